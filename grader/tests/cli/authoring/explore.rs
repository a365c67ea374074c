//! `grader record --explore`: its lines, left unedited, pass right programs however they are
//! written, and charge each fault to its own line.

use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::Workspace;

impl Workspace {
    /// With the assignment `lab`, whose lines are named `play.*`.
    fn explored(file: &str, solution: &str, ranges: &str) -> Self {
        let workspace = Self::with(&[(file, solution)]);
        workspace.run(&format!("new lab --solution {file}")).success();
        workspace.typing(ranges, "record lab play --explore").success();
        workspace
    }

    /// Each program must get what is beside it: the lines that it does not pass, with a `?` after
    /// each that is pending.
    fn assert_loses(&self, file: &str, programs: &[(impl AsRef<str>, &str)]) {
        for (number, (program, _)) in programs.iter().enumerate() {
            self.write(&format!("class/{number:02}/{file}"), program.as_ref());
        }
        self.run("grade lab class --out out").success();
        let results: Value = serde_json::from_str(&self.read("out/results.json")).unwrap();
        let lost = |line: &Value| {
            let id = line["id"].as_str().unwrap().trim_start_matches("play.");
            match line["status"].as_str().unwrap() {
                "pass" => None,
                "fail" => Some(id.to_owned()),
                "pending" => Some(format!("{id}?")),
                _ => panic!("{line:#}"),
            }
        };
        let graded = results["submissions"].as_array().unwrap();
        let wrong = programs.iter().zip_eq(graded).filter_map(|((program, wanted), graded)| {
            let lines = graded["lines"].as_array().unwrap();
            let got = lines.iter().filter_map(lost).sorted().join(" ");
            let reasons = lines.iter().filter_map(|line| line["reason"].as_str()).join("\n");
            let program = program.as_ref();
            (got != *wanted).then(|| format!("{program}\nloses [{got}], not [{wanted}]\n{reasons}"))
        });
        let wrong = wrong.collect_vec().join("\n\n");
        assert!(wrong.is_empty(), "{wrong}");
    }
}

const HANDS: &str = r#"import random
hands = ["rock", "paper", "scissors"]
own = input("Your hand: ")
other = random.choice(hands)
print("I have", other)
gap = (hands.index(own) - hands.index(other)) % 3
print(["A tie.", "You win!", "You lose."][gap])
"#;

/// A game that takes the hands by these `keys`, and tells a tie, a win and a loss in these words.
fn hands(prompt: &str, keys: &str, results: &str) -> String {
    format!(
        "from random import randint\nkeys = {keys}\nown = input({prompt:?})\n\
         while own not in keys:\n    own = input({prompt:?})\n\
         other = randint(0, 2)\nprint('Against you:', ['rock', 'paper', 'scissors'][other])\n\
         print({results}[(keys.index(own) - other) % 3])\n"
    )
}

fn inside(opening: &str, body: &str, closing: &str) -> String {
    format!("{opening}\n{}\n{closing}\n", body.lines().map(|line| format!("    {line}")).join("\n"))
}

#[test]
fn a_game_may_have_its_own_spelling_menu_and_words() {
    let workspace = Workspace::explored("game.py", HANDS, "rock|paper|scissors\n");
    let (keys, told) = ("['rock', 'paper', 'scissors']", "['Draw', 'I lost', 'Computer wins']");
    let plain = hands("Go: ", keys, told);
    let menu = "while True:\n    pick = input('[H]elp, [B]egin or [L]eave: ').lower()\n    \
                if pick == 'l':\n        break\n    if pick != 'b':\n        continue";
    let again = "    if input('Noch einmal? ') != 'jawohl':\n        break";
    workspace.assert_loses(
        "game.py",
        &[
            (hands("r, p or s? ", "['r', 'p', 's']", told), ""),
            (hands("Go: ", "['Rock', 'Paper', 'Scissor']", told), ""),
            (hands("1) rock\n2) paper\n3) scissors\n> ", "['1', '2', '3']", told), ""),
            (inside(menu, &plain, ""), ""),
            (inside("while True:", &plain, again), ""),
            (inside("for _ in range(int(input('Best of? '))):", &plain, ""), ""),
            (hands("Go: ", keys, "['Draw', 'You lose', 'You win']"), "lose win"),
            (hands("Go: ", keys, "['', 'You win', 'You lose']"), "tie"),
            (plain.replace("randint(0, 2)", "randint(0, 1)"), "draws"),
            (hands("Go: ", keys, "['Döntetlen', 'Nyertél', 'Vesztettél']"), "lose? tie? win?"),
        ],
    );
}

#[test]
fn a_rubric_may_fix_the_spelling_and_add_phrases() {
    let workspace = Workspace::explored("game.py", HANDS, "rock|paper|scissors\n");
    workspace.edit("lab/rubric.toml", "choices = ", "fixed = [\"spelling\"]\nchoices = ");
    for (line, phrase) in [("You win!", "nyertél"), ("You lose.", "vesztettél")] {
        let situation = format!("situation = \"{line}\"");
        let more = format!("{situation}, phrases = \"{phrase}\"");
        workspace.edit("lab/rubric.toml", &situation, &more);
    }
    let keys = "['rock', 'paper', 'scissors']";
    let by_initial = HANDS.replace("hands.index(own)", "'rps'.index(own)");
    workspace.assert_loses(
        "game.py",
        &[
            (hands("Go: ", keys, "['Döntetlen', 'Nyertél', 'Vesztettél']"), ""),
            (hands("Go: ", keys, "['Döntetlen', 'Vesztettél', 'Nyertél']"), "lose tie? win"),
            (by_initial, "lose tie win"),
        ],
    );
}

#[test]
#[ignore = "slow: explores 1,800 cases"]
fn both_sides_of_each_boundary_are_tried_beside_a_computed_value() {
    let program = |questions: &str, low: &str, value: &str, words: &str| {
        format!(
            "{questions}\nindex = kilos / metres ** 2\nwords = {words}\n\
             print('Index', {value}, 'is', words[0] if index < {low} else words[1] if index < 25 else words[2])\n"
        )
    };
    let kilos = "kilos = float(input('Weight in kg: '))";
    let metres = "metres = float(input('Height in m: '))";
    let (usual, reordered) = (format!("{kilos}\n{metres}"), format!("{metres}\n{kilos}"));
    let words = "['underweight', 'normal', 'overweight']";
    let solution = program(&usual, "18.5", "round(index, 1)", words);
    let workspace = Workspace::explored("body.py", &solution, "40..120\n1.50..2.00\n");
    workspace.assert_loses(
        "body.py",
        &[
            (program(&reordered, "18.5", "index", "['UNDERWEIGHT', 'healthy', 'Overweight']"), ""),
            (program(&usual, "18", "index", words), "underweight"),
            (program(&usual, "18.5", "kilos / metres", words), "index"),
        ],
    );
}

#[test]
fn a_secret_is_held_through_later_rounds() {
    let game = |opening: &str, secret: &str, turns: &str, high: &str| {
        format!(
            "import random\n{opening}\nsecret = {secret}\nfor _ in range({turns}):\n    \
             guess = int(input('? '))\n    if guess == secret:\n        print('Right!')\n        \
             break\n    print('Too high' if guess {high} secret else 'Too low')\n"
        )
    };
    let fair = "random.randint(1, 8)";
    let workspace = Workspace::explored("game.py", &game("", fair, "99", ">"), "1..8\n1..8\n");
    let limit = "limit = int(input('How many guesses? '))";
    workspace.assert_loses(
        "game.py",
        &[
            (game(limit, "8 - int(random.random() * 8)", "limit", ">"), ""),
            (game("", fair, "99", "<"), "high low"),
            (game("", fair, "1", ">"), "asks-again"),
            (game("", "random.randrange(1, 8)", "99", ">"), "draws"),
            (
                game("", fair, "99", ">")
                    .replace("    guess = ", &format!("    secret = {fair}\n    guess = ")),
                "draws",
            ),
        ],
    );
}

#[test]
fn a_game_that_asks_nothing_is_explored_over_its_draws() {
    let game = |die: &str, test: &str| {
        format!(
            "import random\none, two = {die}, {die}\nprint('You threw', one, 'and', two)\n\
             print('Total:', one + two)\nprint('You win' if {test} else 'You lose')\n"
        )
    };
    let (die, test) = ("random.randint(1, 6)", "one + two in (7, 11)");
    let workspace = Workspace::explored("dice.py", &game(die, test), "");
    workspace.assert_loses(
        "dice.py",
        &[
            (
                format!(
                    "input('Enter throws')\n{}",
                    game("random.choice([6, 5, 4, 3, 2, 1])", test)
                ),
                "",
            ),
            (game(die, "one + two == 7"), "win"),
            (game("random.randint(1, 5)", test), "draws"),
            (game(die, test).replace("'Total:', one + two", "'Total:', one * two"), "total"),
        ],
    );
}

#[test]
fn a_solution_in_c_is_explored_too() {
    let program = |test: &str, yes: &str, no: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int age; printf(\"Age: \"); scanf(\"%d\", &age);\n\
             puts({test} ? \"{yes}\" : \"{no}\"); }}\n"
        )
    };
    let solution = program("age >= 18", "You can vote", "You can't vote");
    let workspace = Workspace::explored("vote.c", &solution, "0..120\n");
    workspace.assert_loses(
        "vote.c",
        &[
            (program("age > 17", "Go and vote!", "Not allowed to vote"), ""),
            (program("age > 18", "You can vote", "You can't vote"), "vote"),
            (program("age < 18", "You can vote", "You can't vote"), "cant-vote vote"),
        ],
    );
}

#[test]
fn a_question_that_we_cannot_get_past_fails_no_line() {
    let solution = "print('Twice that is', 2 * int(input('Number: ')))\n";
    let workspace = Workspace::explored("twice.py", solution, "1..500\n");
    let locked = "import zlib\nwhile zlib.crc32(input('Password: ').encode()) != 1:\n    pass\n";
    workspace.assert_loses("twice.py", &[(format!("{locked}{solution}"), "twice?")]);
}

#[test]
fn it_says_what_it_found_and_refuses_what_it_cannot_explore() {
    let workspace =
        Workspace::with(&[("task.py", "print('pass' if 100 // int(input()) < 2 else 'fail')\n")]);
    workspace.run("new lab --solution task.py").success();
    let before = workspace.read("lab/rubric.toml");
    for (ranges, cause) in [
        ("0..100\n", "ZeroDivisionError"),
        ("9..1\n", "lower end"),
        ("60..100\n", "no message or value"),
    ] {
        workspace.typing(ranges, "record lab play --explore").code(2).stderr(contains(cause));
        assert_eq!(workspace.read("lab/rubric.toml"), before);
    }
    let found = workspace.typing("1..100\n", "record lab play --explore").success();
    found.stdout(contains("\"fail\" for 1 to 50").and(contains("\"pass\" for 51 to 100")));
    workspace.run("verify lab").success();
}

#[test]
fn typed_words_are_data_unless_the_solution_knows_them() {
    let solution = "word = input('Word: ')\n\
                    print(word, 'is a mirror' if word == word[::-1] else 'is not a mirror')\n";
    let workspace = Workspace::explored("task.py", solution, "noon|level|mirror|dog|river\n");
    let offers = "word = input('Word: ')\nif input('Shall I look? (y/n) ') == 'y':\n    \
                  print(word == word[::-1])\n";
    let lazy = "word = input()\nprint(word == word[::-1] or len(word) == 3)\n";
    workspace.assert_loses("task.py", &[(solution, ""), (offers, ""), (lazy, "not-mirror")]);
}

#[test]
#[ignore = "slow: explores 1,800 cases"]
fn equal_numbers_and_named_values_are_tried() {
    let program = |most: &str, least: &str| {
        format!(
            "a, b, c = int(input()), int(input()), int(input())\n\
             print('The top is', 10 * ({most}))\nprint('The floor is', 10 * ({least}))\n"
        )
    };
    let (most, least) = ("max(a, b, c)", "min(a, b, c)");
    let workspace = Workspace::explored("task.py", &program(most, least), &"100..900\n".repeat(3));
    let strict = "a if a > b and a > c else b if b > a and b > c else c";
    workspace.assert_loses("task.py", &[(program(strict, least), "top")]);
}

#[test]
fn a_message_with_no_rival_may_be_in_any_words() {
    let program = |test: &str, message: &str| {
        format!("n = int(input())\nif {test}:\n    print('{message}')\nprint('Left:', 50 - n)\n")
    };
    let workspace = Workspace::explored("task.py", &program("n > 50", "Overdrawn"), "1..99\n");
    workspace.assert_loses(
        "task.py",
        &[
            (program("n > 50", "Nincs fedezet"), ""),
            (program("n >= 50", "Nincs fedezet"), "overdrawn"),
            (program("n > 51", "In the red"), "overdrawn"),
        ],
    );
}

#[test]
fn a_list_may_be_ended_in_the_students_own_way() {
    let program = |word: &str, total: &str| {
        format!(
            "all = []\nwhile (n := input('Next: ')) != '{word}':\n    all.append(int(n))\n\
             print('Sum:', {total})\n"
        )
    };
    let ranges = "11..19\n21..29\ndone\n";
    let workspace = Workspace::explored("task.py", &program("done", "sum(all)"), ranges);
    let asking = "total = int(input('Number: '))\nwhile input('Is that all? (y/n) ') == 'n':\n    \
                  total += int(input('Number: '))\nprint(total)\n";
    workspace.assert_loses(
        "task.py",
        &[
            (program("basta", "sum(all)"), ""),
            (asking.to_owned(), ""),
            (program("stop", "sum(all[1:])"), "sum"),
            (asking.replace("+=", "*="), "sum"),
        ],
    );
}

#[test]
fn a_limit_on_tries_is_found() {
    let game = |tries: usize| {
        format!(
            "import random\nsecret = random.randint(1, 5)\nfor n in range({tries}):\n    \
             if int(input('Guess: ')) == secret:\n        print('Right, in', n + 1)\n        break\n    \
             print('Wrong')\nelse:\n    print('Out of tries')\n"
        )
    };
    let workspace = Workspace::explored("task.py", &game(3), "1..5\n");
    workspace.assert_loses("task.py", &[(game(3), ""), (game(4), "out-tries")]);
}

#[test]
fn a_random_text_is_drawn_from_the_students_own_stock() {
    let program = |stock: &str, count: &str| {
        format!(
            "import random\nn = int(input('Length: '))\n\
             print('Take:', ''.join(random.choice('{stock}') for _ in range({count})))\n"
        )
    };
    let solution = program("abcdefghijklmnopqrstuvwxyz", "n");
    let workspace = Workspace::explored("task.py", &solution, "4..20\n");
    workspace.assert_loses(
        "task.py",
        &[
            (program("XYZ123!?", "n"), ""),
            (program("XYZ123!?", "n - 1"), "length"),
            (program("x", "n"), "length random"),
        ],
    );
}

#[test]
fn a_solution_that_only_starts_fails_no_program_that_asks() {
    let workspace = Workspace::with(&[("task.py", "print({'a': 1}[input('Key: ')])\n")]);
    workspace.run("new lab --solution task.py").success();
    workspace.assert_loses("task.py", &[("print(input('Quit? (y/n) '))", ""), ("pass", "first")]);
}

#[test]
fn two_values_may_stand_on_lines_of_the_same_words() {
    let dice = "import random\na, b = random.randint(1, 4), random.randint(1, 4)\n";
    let solution = format!("{dice}print(f'You rolled {{a}} and {{b}}')\nprint('Total:', a + b)");
    let own = format!("{dice}for die in a, b: print('Die:', die)\nprint('Sum is', a + b)");
    Workspace::explored("p.py", &solution, "").assert_loses("p.py", &[(own, "")]);
}

#[test]
fn a_demonstration_before_the_question_hides_no_answer() {
    let test = "def test(n): print('No ticket' if n <= 5 else 'Pay a fine')\n";
    let ask = "test(int(input('Speed? ')))";
    Workspace::explored("p.py", &format!("{test}{ask}"), "0..9")
        .assert_loses("p.py", &[(format!("{test}test(1)\ntest(9)\n{ask}"), "")]);
}

#[test]
fn a_spare_draw_is_no_fault_unless_both_are_used() {
    let solution = "import random\nlimit = int(input('Limit? '))\nfish = random.randint(3, 6)\n\
        print('It weighs', fish)\nprint('You win' if fish <= limit else 'You lose')";
    let spare = solution.replace("limit = ", "fish = random.randint(3, 6)\nlimit = ");
    let twice = solution.replace("if fish", "if random.randint(3, 6)");
    Workspace::explored("p.py", solution, "3..6")
        .assert_loses("p.py", &[(spare, ""), (twice, "draws")]);
}
