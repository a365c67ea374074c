//! `grader new --solution` and `grader record`: what they suggest passes right programs in other
//! words, and fails wrong ones.

use predicates::prelude::*;
use predicates::str::contains;

use super::Workspace;
use crate::support::{check, line};

const SUM: &str = "a = int(input('First: '))\nb = int(input('Last: '))\nprint('Sum:', a + b)\n";

impl Workspace {
    /// With the assignment `lab`, made from this solution.
    fn solving(solution: &str) -> Self {
        let workspace = Self::with(&[("task.py", solution)]);
        workspace.run("new lab --solution task.py").success();
        workspace
    }

    /// The status that each of these programs gets on one line.
    fn statuses<const N: usize>(&self, id: &str, programs: [&str; N]) -> [String; N] {
        programs.map(|program| {
            self.write("student/task.py", program);
            let graded = check(self.path("lab"), self.path("student"));
            line(&graded, id)["status"].as_str().unwrap().to_owned()
        })
    }
}

#[test]
fn a_new_assignment_grades_before_anything_is_recorded() {
    let workspace = Workspace::solving(SUM);
    workspace.run("verify lab").success();
    let programs = ["print('=', int(input()) + int(input()))", "print(input() + input())"];
    assert_eq!(workspace.statuses("first", programs), ["pass", "fail"]);
    workspace.run("new lab --solution task.py").code(2).stderr(contains("is there already"));
}

#[test]
fn arguments_are_guessed_and_a_solution_that_cannot_run_leaves_nothing() {
    let workspace = Workspace::solving("import sys\nprint(int(sys.argv[1]) * int(sys.argv[2]))\n");
    assert!(workspace.read("lab/fixtures/task.toml").contains("args = [7, 3]"));
    workspace.write("open.py", "print(1\n");
    workspace.write("bad.c", "int main( {\n");
    workspace.write("notes.txt", "hello\n");
    for (file, cause) in [
        ("open.py", "SyntaxError"),
        ("bad.c", "compile error"),
        ("notes.txt", "no known language"),
        ("gone.py", "cannot read gone.py"),
    ] {
        workspace.run(&format!("new other --solution {file}")).code(2).stderr(contains(cause));
        assert!(!workspace.path("other").exists());
    }
}

#[test]
fn echoes_counters_and_constants_are_no_answers() {
    let workspace = Workspace::solving(
        "print('Scores, out of 100')\nscores = []\nfor i in range(int(input('How many? '))):\n    \
         scores.append(int(input(f'Score {i + 1}: ')))\n    print(f'No. {i + 1} is {scores[-1]}')\n\
         print('Best:', max(scores))\nprint('Mean:', sum(scores) / len(scores))\n",
    );
    let recorded = workspace.typing("3\n41\n97\n62\n", "record lab three").success();
    recorded.stdout(contains(r#"values = ["Best: {}", "Mean: {}"]"#));
    let program = |best: &str| {
        format!(
            "s = [int(input()) for _ in range(int(input()))]\nprint(f'{{sum(s) / len(s):.1f}}', {best})"
        )
    };
    assert_eq!(
        workspace.statuses("three", [&program("max(s)"), &program("min(s)")]),
        ["pass", "fail"]
    );
}

#[test]
fn a_computed_word_is_an_answer_and_a_chosen_one_is_not() {
    let workspace =
        Workspace::solving("word = input('Word: ')\nprint('Backwards,', word, 'is', word[::-1])\n");
    let recorded = workspace.typing("planet\n", "record lab planet").success();
    recorded.stdout(contains("Backwards, {*} is {words}"));
    let programs = ["print('->', input()[::-1].upper())", "print('Backwards it is', input()[1:])"];
    assert_eq!(workspace.statuses("planet", programs), ["pass", "fail"]);
}

#[test]
fn a_verdict_is_a_situation_and_unknown_words_are_for_a_person() {
    let program = |test: &str, yes: &str, no: &str| {
        format!("y = int(input('? '))\nprint(y, '{yes}' if {test} else '{no}')\n")
    };
    let rule = "y % 4 == 0 and y % 100 or y % 400 == 0";
    let workspace = Workspace::solving(&program(rule, "is leap", "is common"));
    workspace.typing("2024\n", "record lab leap").success();
    workspace.typing("1900\n", "record lab century").success().stdout(contains("situation"));
    let programs = [
        program(rule, "est bissextile", "ne compte que 365 jours"),
        program("y % 4 == 0", "has a leap day", "has none"),
        program(rule, "is common", "is leap"),
        format!("y = int(input('? '))\nif {rule}: print('Leap!')\n"),
    ];
    let programs = programs.each_ref().map(String::as_str);
    assert_eq!(workspace.statuses("century", programs), ["pending", "fail", "fail", "fail"]);
}

#[test]
fn text_and_an_answer_of_zero_are_checked() {
    let workspace = Workspace::solving("print('Spaces:', input('Text: ').count(' '))\n");
    workspace.typing("one two three\n", "record lab some").success();
    workspace.typing("word\n", "record lab none").success();
    let programs = ["print(len(input().split()) - 1)", "print(len(input()))", "input()"];
    for line in ["some", "none"] {
        assert_eq!(workspace.statuses(line, programs), ["pass", "fail", "fail"]);
    }
}

#[test]
fn a_run_that_shows_nothing_gets_no_line() {
    let workspace = Workspace::solving("def idle(n):\n    pass\n");
    workspace
        .run("record lab idle --call idle -- 3")
        .success()
        .stdout(contains("No line was added"));
}

#[test]
fn prompts_in_batch_input_are_no_answers_and_a_surplus_answer_does_not_pass() {
    let program = |prompt: &str, test: &str| {
        format!(
            "while (n := int(input('{prompt}'))) > 0:\n    if {test}:\n        print('Half', n // 2)\n"
        )
    };
    let workspace = Workspace::solving(&program("Next: ", "n % 2 == 0"));
    let recorded = workspace.typing("28\n29\n64\n0\n", "record lab even --batch").success();
    recorded.stdout(contains("Next").count(4));
    let programs = [&*program("", "n % 2 < 1"), &program("", "n != 29 or print('Half', 32)")];
    assert_eq!(workspace.statuses("even", programs), ["pass", "pending"]);
}

#[test]
fn a_question_above_a_function_is_answered_as_it_needs() {
    let function = "def double(n):\n    return 2 * n\n";
    let workspace = Workspace::solving(function);
    workspace.run("record lab double --call double -- 4").success();
    assert_eq!(workspace.statuses("double", [&format!("n = int(input())\n{function}")]), ["pass"]);
}

#[test]
fn a_silent_pause_in_c_costs_nothing() {
    let program = |pause: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); {pause} }}"
        )
    };
    let workspace = Workspace::with(&[("task.c", &program(""))]);
    workspace.run("new lab --solution task.c").success();
    workspace.edit("lab/rubric.toml", "crashes = false", "ends = true, asks = 1");
    workspace.write("student/task.c", &program("getchar(); getchar();"));
    workspace.run("check lab student").success();
}

#[test]
fn a_question_that_only_looks_like_an_extra_one_gets_its_answer() {
    let program = |opening: &str, count: &str, item: &str| {
        format!(
            "{opening}\nn = int(input('{count}'))\nprint('Letters:', n * len(input('{item}')))\n"
        )
    };
    let workspace = Workspace::solving(&program("", "Count: ", "Item: "));
    workspace.typing("13\nmelon\n", "record lab melons").success();
    let programs = [
        program("", "Un nombre, svp : ", "Quoi ? "),
        program("who = input('What is your name? ')", "How many? ", "Enter the item name: "),
        program("len = lambda word: 1", "Un nombre, svp : ", "Quoi ? "),
    ];
    let programs = programs.each_ref().map(String::as_str);
    assert_eq!(workspace.statuses("melons", programs), ["pass", "pass", "fail"]);
}

#[test]
fn draws_are_kept_and_fit_a_program_that_draws_in_another_way() {
    let game = |roll: &str, again: &str, yes: &str| {
        format!(
            "import random\ntotal = 0\nwhile True:\n    total += {roll}\n    print('Total', total)\n    \
             if input('{again}') != '{yes}':\n        break\n"
        )
    };
    let workspace = Workspace::solving(&game("random.randint(1, 20)", "Again (y/n)? ", "y"));
    workspace
        .typing("y\nn\n", "record lab twice --draws 14,19")
        .success()
        .stdout(contains("Total 33"));
    let kept = "input = [\"<yes>\", \"<no>\"]\ndraws = [14, 19]\noutcomes = 20\n";
    assert!(workspace.read("lab/fixtures/task.toml").contains(kept));
    let programs = [
        game("int(random.random() * 20) + 1", "More? (yes/no) ", "yes"),
        game("random.randrange(20)", "Again (y/n)? ", "y"),
        game("random.randrange(400) // 20 + 1", "Again (y/n)? ", "y"),
    ];
    let programs = programs.each_ref().map(String::as_str);
    assert_eq!(workspace.statuses("twice", programs), ["pass", "fail", "pending"]);
}

#[test]
fn generated_fixtures_follow_their_seed_and_catch_known_answers() {
    let workspace = Workspace::solving(SUM);
    let generate = |options: &str| {
        let words = format!("record lab any --hidden --generate {options}");
        workspace.typing("100..999\n-50..50\n", &words).success();
        workspace.read("lab/fixtures/task.toml")
    };
    let first = generate("8");
    assert_eq!(first.matches("hidden = true").count(), 8);
    assert_eq!(generate("8 --replace"), first);
    assert!(!first.starts_with(&generate("3 --replace --seed 2")));
    assert!(!workspace.path("lab/fixtures/snapshots/task__any_04.snap").exists());
    assert_eq!(workspace.read("lab/rubric.toml").matches("[[line]]").count(), 2);
    assert_eq!(workspace.statuses("any", [SUM, "input(); input(); print(10)"]), ["pass", "fail"]);
    workspace.run("check lab student").code(1).stdout(contains("hidden test"));
    workspace.edit(
        "lab/rubric.toml",
        "fixture = \"first\"",
        "fixture = \"first\", contrast = \"any_*\"",
    );
    workspace.run("package lab --for students").success().stdout(contains("3 hidden left out"));

    let narrow = workspace.typing("1..2\n5\n", "record lab few --generate 9").success();
    narrow.stdout(contains("Recorded 2 fixtures"));
    workspace
        .typing("1\n5\n", "record lab same --generate 9")
        .code(2)
        .stderr(contains("give a range"));
    workspace
        .typing("9..1\n", "record lab back --generate 9")
        .code(2)
        .stderr(contains("lower end"));
}

#[test]
fn a_function_is_recorded_with_a_tolerance_for_its_arithmetic() {
    let workspace = Workspace::solving(
        "def mean(all):\n    return sum(all) / len(all)\n\nprint(mean([int(input('N: '))]))\n",
    );
    workspace.run("record lab mean --call mean -- [0.1,0.2,0.3]").success();
    let programs =
        ["def mean(a): return 0.2", "def mean(a): return 0.21", "def mean(a): print(0.2)"];
    assert_eq!(workspace.statuses("mean", programs), ["pass", "fail", "fail"]);
}

#[test]
fn batch_input_data_files_and_files_written() {
    let program = |sign: &str| {
        format!(
            "import sys\nn = int(open('base.txt').read()) {sign} sum(map(int, sys.stdin))\n\
             open('out.txt', 'w').write(str(n))\n"
        )
    };
    let workspace = Workspace::solving(&program("+"));
    workspace.run("check lab task.py").code(2).stderr(contains("has no lines yet"));
    workspace.write("base.txt", "\u{feff}100\r\n");
    let words = "record lab file --batch --data base.txt --collect";
    workspace
        .typing("1\n2\n", &format!("{words} other.txt"))
        .code(2)
        .stderr(contains("wrote no file"));
    workspace.typing("1\n2\n", &format!("{words} out.txt")).success();
    assert_eq!(workspace.statuses("file", [&program("+"), &program("-")]), ["pass", "fail"]);
}

#[test]
fn a_report_that_is_written_may_be_in_any_words() {
    let program =
        |report: &str| format!("n = int(input())\nopen('r.txt', 'w').write(f'{report}')\n");
    let workspace = Workspace::solving(&program("The square is {n * n}"));
    workspace.typing("12\n", "record lab report --collect r.txt").success();
    let programs =
        [&program("{n} squared: {n * n}"), &program("The square is {n + n}"), "print(144)"];
    assert_eq!(workspace.statuses("report", programs), ["pass", "fail", "fail"]);
}

#[test]
fn a_solution_brings_its_helpers() {
    let workspace = Workspace::with(&[
        (
            "main.c",
            "#include <stdio.h>\n#include \"twice.h\"\nint main() { printf(\"%d\", twice(4)); }",
        ),
        ("twice.h", "int twice(int);\n"),
        ("twice.c", "int twice(int n) { return 2 * n; }\n"),
        ("other.c", "int main() {}\n"),
    ]);
    workspace.run("new lab --solution main.c").success().stdout(contains("\n8\n"));
    workspace.run("verify lab").success();
    assert!(!workspace.path("lab/solution/other.c").exists());
}

#[test]
fn piped_input_reads_the_same_however_it_was_saved() {
    let workspace = Workspace::solving(&format!("input('Press Enter')\n{SUM}"));
    let utf16 = "\u{feff}\r\n20\r\n3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for typed in ["\n20 \n3".into(), "\u{feff}\r\n20\r\n3\r\n".into(), utf16] {
        workspace.typing::<Vec<u8>>(typed, "record lab small --replace").success();
        assert!(workspace.read("lab/fixtures/task.toml").ends_with("[small]\ninput = [20, 3]\n"));
    }
    assert_eq!(workspace.statuses("small", [SUM]), ["pass"]);
}

#[cfg(unix)]
#[test]
fn a_person_plays_at_a_terminal() {
    const PERSON: &str = "
import os, pty, sys
child, terminal = pty.fork()
if not child:
    os.execv(sys.argv[1], ['grader', 'record', 'lab', 'live'])
seen = b''
for prompt, typed in [(b'First: ', b'20\\n'), (b'Last: ', b'3\\n'), (b'crashes = false', b'')]:
    while prompt not in seen:
        seen += os.read(terminal, 4096)
    os.write(terminal, typed)
print(seen.decode().replace('\\r', ''))
sys.exit(os.waitpid(child, 0)[1] >> 8)
";
    let workspace = Workspace::solving(SUM);
    let mut person = assert_cmd::Command::new("python3");
    person.args(["-c", PERSON, env!("CARGO_BIN_EXE_grader")]).current_dir(workspace.path(""));
    let played = person.timeout(std::time::Duration::from_secs(120)).assert().success();
    played.stdout(contains("Ctrl+D").and(contains("First: 20\nLast: 3\nSum: 23\n")));
}

#[test]
fn refreshing_shows_what_changed_and_nothing_stale_is_graded() {
    let workspace = Workspace::solving(SUM);
    workspace.run("record lab").success().stdout("Recorded 0 snapshots; 1 had not changed.\n");

    workspace.edit("lab/fixtures/task.toml", "[7, 3]", "[7, 30]");
    workspace.run("check lab task.py").code(2).stderr(contains("`grader record lab` records it"));
    workspace
        .run("record lab")
        .success()
        .stdout(contains("-| Sum: 10").and(contains("+| Sum: 37")));
    workspace.run("check lab task.py").success();

    workspace.edit("lab/solution/task.py", "Sum:", "Total:");
    workspace.run("record lab").code(2).stderr(contains("`Sum: {}` fits no line"));
    workspace.edit("lab/rubric.toml", "Sum:", "Total:");
    workspace.run("check lab task.py").success();
}

#[test]
fn a_recording_that_goes_wrong_changes_nothing() {
    let workspace = Workspace::solving(SUM);
    let files = ["rubric.toml", "fixtures/task.toml", "fixtures/snapshots/task__first.snap"];
    let state = || files.map(|file| workspace.read(&format!("lab/{file}")));
    let before = state();
    workspace.typing("x\n", "record lab word").code(2).stderr(contains("ValueError"));
    workspace.typing("1\n2\n", "record lab first").code(2).stderr(contains("--replace"));
    workspace.run("record lab ../up").code(2).stderr(contains("use letters"));
    workspace.edit("lab/solution/task.py", "a + b", "a / 0");
    workspace.run("record lab").code(2).stderr(contains("on fixture first"));
    assert_eq!(state(), before);
}
