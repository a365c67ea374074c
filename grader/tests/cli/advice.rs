//! What a student is told of each kind of fault. `cargo insta review` accepts a change.

use std::fs;

use insta::assert_snapshot;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::support::{folder, grader, repository};

const SIZES: &str =
    "n = int(input('Size? '))\nprint('Small' if n < 10 else 'Medium' if n < 20 else 'Large')\n";

/// A folder in which the assignment `lab` has been made from a solution.
fn lab(solution: &str, options: &[&str], typed: &str) -> TempDir {
    let course = folder(&[("p.py", solution)]);
    let run = |args: &[&str]| grader().current_dir(&course).args(args).write_stdin(typed).assert();
    run(&["new", "lab", "--solution", "p.py"]).success();
    run(&[&["record", "lab", "it"], options].concat()).success();
    course
}

fn printed(course: &TempDir, program: &str, args: &[&str]) -> String {
    fs::create_dir_all(course.path().join("work")).unwrap();
    fs::write(course.path().join("work/p.py"), program).unwrap();
    let run = grader().current_dir(course).arg("check").args(args).assert();
    String::from_utf8_lossy(&run.get_output().stdout).replace("python p.py", "python3 p.py")
}

/// The first fix for each program, which is the solution with one text in place of another.
fn first_fixes(course: &TempDir, assignment: &str, solution: &str, faults: &[[&str; 3]]) -> String {
    let fix = |[kind, old, new]: &[&str; 3]| {
        assert!(solution.contains(old), "{old}");
        let report = printed(course, &solution.replace(old, new), &[assignment, "work"]);
        let (_, fixes) = report.split_once("Fix this first\n").expect(kind);
        format!("# {kind}\n{}\n\n", fixes.split("\n\n").next().unwrap())
    };
    faults.iter().map(fix).collect()
}

fn model() -> String {
    fs::read_to_string(repository("reference/python/guess-number/guess_number.py")).unwrap()
}

#[test]
fn faults_in_choosing_an_answer() {
    let course = lab(SIZES, &["--explore"], "0..29");
    assert_snapshot!(first_fixes(
        &course,
        "lab",
        SIZES,
        &[
            ["a boundary", "n < 10", "n <= 10"],
            [
                "two answers swapped",
                "'Small' if n < 10 else 'Medium'",
                "'Medium' if n < 10 else 'Small'"
            ],
            ["an answer that is never given", "n < 20", "n < 5"],
            ["a wrong branch", "n < 20", "n < 13"],
            ["an answer in every case", " else 'Large')", " else '')\nprint('Large')"],
            ["silence", "'Large'", "''"],
            ["a crash", "int(input('Size? '))", "input('Size? ')"],
            ["nothing is run", SIZES, "def main():\n    print('Small')\n"],
        ]
    ));
}

#[test]
fn faults_in_a_number() {
    let solution = "n = int(input('Up to? '))\nprint('Count', len(range(3, 2 * n + 1)))\nprint('Half', 7 * n / 2)\n";
    let course = lab(solution, &[], "25");
    let rubric = course.path().join("lab/rubric.toml");
    let hinted = fs::read_to_string(&rubric)
        .unwrap()
        .replace("points = 1\n", "points = 1\nhint = 'Add up.'\n");
    fs::write(rubric, hinted).unwrap();
    assert_snapshot!(first_fixes(
        &course,
        "lab",
        solution,
        &[
            ["off by one", "n + 1", "n"],
            ["decimals lost", "/ 2", "// 2"],
            ["nothing is known, so the line's hint is shown", "3, 2 * n", "9 * n"],
        ]
    ));
}

#[test]
fn faults_in_a_game() {
    assert_snapshot!(first_fixes(
        &folder(&[]),
        "guess-number",
        &model(),
        &[
            ["other words", "You guessed it!", "Spot on, well played"],
            ["a wrong range", "randint(1, 10)", "randint(1, 100)"],
        ]
    ));
}

#[test]
fn faults_in_a_class() {
    let class = "class Box:\n    def holds(self, count):\n        return count - 1\n";
    let course = lab(class, &["--code"], "Box().holds(3)");
    assert_snapshot!(first_fixes(
        &course,
        "lab",
        class,
        &[
            ["another name", "holds", "has"],
            ["another parameter", "count):", "count, size):"],
            ["off by one", " - 1", ""],
        ]
    ));
}

/// Its answers alone would fit another order of the outcomes just as well.
#[test]
fn the_outcome_that_a_program_keeps_to_itself_is_the_one_that_is_quoted() {
    let solution = "import random\nown = input('Side? ')\ncoin = random.choice(['heads', 'tails'])\n\
        print('It is', coin)\nprint('You win' if own == coin else 'You lose')\n";
    let course = lab(solution, &["--explore"], "heads|tails");
    let silent = solution.replace("print('It is', coin)\n", "").replace("==", "!=");
    let report = printed(&course, &silent, &["lab", "work", "--line", "it.win"]);
    assert!(report.contains("gave 'heads'") && report.contains("Side? heads\n"), "{report}");
}

#[test]
fn a_replay_has_the_draws_of_the_failing_run() {
    let program =
        model().replace("random.randint(1, 10)", "print(n := random.randint(1, 100)) or n");
    let args = ["guess-number", "work", "--replay", "logic.secret"];
    assert_snapshot!(printed(&folder(&[]), &program, &args));
}

#[test]
fn a_hidden_run_is_neither_replayed_nor_explained() {
    let course = lab(SIZES, &["--explore", "--hidden"], "0..29");
    let report = printed(
        &course,
        &SIZES.replace("< 10", "<= 10"),
        &["lab", "work", "--replay", "it.medium"],
    );
    assert_eq!(report.lines().skip(1).collect::<Vec<_>>(), ["    A hidden test did not pass."]);
}

#[test]
fn a_long_dialogue_keeps_the_turn_at_fault_and_the_one_made_up() {
    let solution = "for _ in range(30):\n    print('Double:', 2 * int(input('Next? ')))\n";
    let typed: String = (101..=130).map(|n| format!("{n}\n")).collect();
    let course = lab(solution, &[], &typed);
    let rubric = course.path().join("lab/rubric.toml");
    let line = "[[line]]\nid = 'mid'\ntitle = 'Mid'\npoints = 0\nchecks = [{ fixture = 'it', turn = 20, shows = 240 }]\n";
    fs::write(&rubric, fs::read_to_string(&rubric).unwrap() + line).unwrap();
    let program = "for turn in range(30):\n    if turn == 9:\n        input('Press Enter')\n    print('Double:', 2 * int(input('Next? ')) * (turn != 19))\n";
    let report = printed(&course, program, &["lab", "work"]);
    let (_, fix) = report.split_once("FAIL  mid").unwrap();
    assert_snapshot!(fix.split("\n\n").next().unwrap());
}

#[test]
fn part_marks_and_untried_extra_credit_are_no_faults() {
    let course = lab("def f(): return 1\n", &["--call", "f"], "");
    let rubric = course.path().join("lab/rubric.toml");
    let lines = "[[line]]\nid = 'style'\ntitle = 'Style'\nkind = 'judgement'\npoints = 10\nweight = 3\n\
        bands = [{ name = 'Fair', from = 0, to = 8, description = 'Lapses.' }, { name = 'Fine', from = 9, to = 10, description = 'Tidy.' }]\n";
    let extra = fs::read_to_string(&rubric).unwrap().replace("total = 1", "total = 30");
    fs::write(rubric, extra.replace("points = 1\n", "points = 1\nextra-credit = true\n") + lines)
        .unwrap();
    fs::create_dir_all(course.path().join("class/ann")).unwrap();
    fs::write(course.path().join("class/ann/p.py"), "pass\n").unwrap();
    let run = |words: &str| grader().current_dir(&course).args(words.split(' ')).assert().success();
    run("check lab class/ann --replay it");
    run("grade lab class --out out");
    run("set out ann style 27 --comment Nearly");
    assert_snapshot!(String::from_utf8_lossy(&run("feedback out ann").get_output().stdout));
    let page = fs::read_to_string(course.path().join("out/feedback/ann.html")).unwrap();
    assert!(contains("Fine:</strong> Tidy.").and(contains("Fix this first").not()).eval(&page));
    run("set out ann --adjust=-40 --reason Copied").stdout(contains("0 of 30"));
    run("feedback out ann").stdout(contains("Score: 0 of 30 points."));
}
