//! `grader check`, as a student meets it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::sums::{Course, JOINS, RIGHT, SECRETS, UNCLOSED};
use crate::support::{folder, grader, line, repository};

fn check(program: &str, more: &[&str]) -> Assert {
    Course::with(&[("work/add.py", program)])
        .run(&[&["check", "sums/rubric.toml", "work"], more].concat())
}

fn stdout(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn model(path: &str) -> String {
    fs::read_to_string(repository("reference/python").join(path)).unwrap()
}

#[test]
fn a_right_program_reads_as_full_marks() {
    let report = stdout(check(RIGHT, &[]).code(0));
    assert!(
        report.contains("All 3 checks passed: 6 of 6 points.\nA person will judge 6 more points.")
    );
    assert!(report.contains("(optional, not attempted)"));
    for complaint in ["12", "FAIL", "Fix", "bonus.py", "\x1b"] {
        assert!(!report.contains(complaint), "{complaint} in {report}");
    }
}

#[test]
fn a_failure_says_how_to_see_it_for_yourself() {
    let report = stdout(check(JOINS, &[]).code(1));
    let first = report.split("Fix this first").nth(1).unwrap().split("\nThen").next().unwrap();
    for part in ["add.small", "add.py", "Type:      2, 3", "| Last? 3", "| 23", "Convert before"] {
        assert!(first.contains(part), "no {part} in {first}");
    }
}

#[test]
fn a_program_that_cannot_start_is_one_thing_to_fix() {
    let report = stdout(check(UNCLOSED, &[]).code(1));
    assert_eq!(report.matches("Try:").count(), 1, "{report}");
    for part in ["add.py, line", "bracket", "This holds up"] {
        assert!(report.contains(part), "no {part} in {report}");
    }
    for beside_the_point in ["Hint:", "Expected:"] {
        assert!(!report.contains(beside_the_point), "{report}");
    }
}

#[test]
fn a_failed_call_is_replayed_by_the_command_that_the_report_gives() {
    let work = repository("examples/class/dice/s02");
    let run = |args: &[&str]| stdout(grader().current_dir(&work).args(args).assert().code(1));
    let report = run(&["check", "--line", "dice.winner"]);
    let shown: Vec<&str> = report.lines().filter_map(|it| Some(it.split_once("| ")?.1)).collect();
    let command = report.split_once("Replay:").unwrap().1.split_whitespace().skip(1);
    let replayed = run(&command.collect::<Vec<_>>());
    assert!(shown.len() > 3 && replayed.contains(&shown.join("\n")), "{report}{replayed}");
}

#[test]
fn a_missing_file_is_one_thing_to_fix() {
    let course = Course::with(&[("work/notes.txt", "soon")]);
    let report = stdout(course.run(&["check", "sums/rubric.toml", "work"]).code(1));
    let automatic = report.split("For a person").next().unwrap();
    assert_eq!(automatic.matches("add.py").count(), 1, "{report}");
}

#[test]
fn the_cause_comes_before_its_effects_and_before_work_not_begun() {
    let cases = [
        ("dice.py", model("dice/dice.py").replace("def roll", "def rolls"), "no function named"),
        ("fib.py", "print(1 / 0)".to_owned(), "ZeroDivisionError"),
        ("fib.py", format!("{}import radnom", model("a3/fib.py")), "spelling of the import"),
    ];
    for (name, program, cause) in cases {
        let work = folder(&[(name, &program)]);
        let report = stdout(grader().current_dir(work.path()).arg("check").assert());
        let first = report.split("Fix this first").nth(1).unwrap().split("\nThen").next().unwrap();
        assert!(first.contains(cause), "{report}");
    }
}

#[test]
fn a_misnamed_file_is_checked_and_warned_of() {
    let course = Course::with(&[("work/Add (1).py", RIGHT)]);
    let report = stdout(course.run(&["check", "sums/rubric.toml", "work"]).code(0));
    let warnings = report.split("Before you hand in").nth(1).unwrap();
    assert!(warnings.contains("Add (1).py") && warnings.contains("to exactly add.py"), "{report}");
}

#[test]
fn an_unsaved_file_and_one_that_hides_a_module_are_warned_of() {
    let course = Course::with(&[("work/add.py", "\n"), ("work/random.py", "x = 1")]);
    let report = course.run(&["check", "sums/rubric.toml", "work"]);
    report.stdout(contains("add.py is empty")).stdout(contains("Rename random.py"));
    assert!(!stdout(check(RIGHT, &[])).contains("Before you hand in"));
}

#[test]
fn json_keeps_the_contract() {
    let results: Value =
        serde_json::from_str(&stdout(check(RIGHT, &["--format", "json"]))).unwrap();
    let work = &results["submissions"][0];
    assert_eq!((&results["format"], &results["assignment"]), (&json!(1), &json!("sums")));
    assert_eq!(
        (&work["id"], &work["score"], &work["max"]),
        (&json!("work"), &json!(6), &json!(12))
    );
    let passed =
        json!({ "id": "add.small", "kind": "run", "status": "pass", "points": 3, "max": 3 });
    assert_eq!(line(work, "add.small"), &passed);
    let (style, bonus) = (line(work, "style"), line(work, "bonus"));
    assert!(style["status"] == "pending" && style["proposed"].is_number(), "{style}");
    assert_eq!(style.get("points"), Some(&Value::Null));
    assert!(bonus["status"] == "fail" && bonus["points"] == 0, "{bonus}");
}

#[test]
fn junit_fails_only_required_lines() {
    let xml = stdout(check(RIGHT, &["--format", "junit"]).code(0));
    assert_eq!((xml.matches("<testcase ").count(), xml.matches("<skipped").count()), (5, 2));
    let xml = stdout(check(JOINS, &["--format", "junit"]).code(1));
    assert_eq!(xml.matches("<failure").count(), 3);
}

#[test]
fn no_format_gives_a_hidden_fixture_away() {
    let crashes = RIGHT.replace("print", "assert first < 1000, first\nprint");
    for program in [RIGHT, JOINS, &crashes] {
        let course = Course::with(&[("work/add.py", program)]);
        let ways = ["--html=page.html", "--format=json", "--format=junit", "--line=add.large"];
        let mut told = ways
            .map(|way| stdout(course.run(&["check", "sums/rubric.toml", "work", way])))
            .concat();
        told += &course.read("page.html");
        assert!(SECRETS.iter().all(|secret| !told.contains(secret)), "{told}");
        assert_eq!(told.contains("A hidden test did not pass."), program != RIGHT);
    }
}

#[test]
fn students_text_never_commands_the_terminal_or_the_page() {
    let program = r"input(); input(); print('<script>\x1b]0;t\x07\x9b2J\u202e'); raise ValueError('\x1b[2J\u202e')";
    let course = Course::with(&[("work/add.py", program)]);
    for way in ["--html=page.html", "--format=json", "--format=junit", "--line=add.small"] {
        let told = stdout(course.run(&["check", "sums/rubric.toml", "work", way]).code(1));
        assert!(!told.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{told:?}");
    }
    let page = course.read("page.html");
    assert!(
        page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains('\u{202e}')
    );
    course.run(&["check", "a3", "no\x1b[2J\u{202e}"]).code(2).stderr(contains(r"\u202e"));
}

#[test]
fn colour_comes_only_where_it_is_wanted() {
    let course = Course::with(&[("work/add.py", RIGHT)]);
    let coloured = |settings: &[&str]| {
        let mut command = grader();
        command.current_dir(course.path("")).args(["check", "sums/rubric.toml", "work"]);
        stdout(command.envs(settings.iter().map(|name| (name, "1"))).assert()).contains('\x1b')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn one_line_shows_its_whole_dialogue() {
    let chatty = format!("for row in range(40): print('row', row + 100)\n{JOINS}");
    assert!(!stdout(check(&chatty, &[])).contains("row 120"));
    check(&chatty, &["--line", "add.small"]).stdout(contains("row 120"));
    check(RIGHT, &["--line", "add.smal"]).code(2).stderr(contains("add.small"));
}

#[test]
fn the_page_never_overwrites_a_program() {
    check(RIGHT, &["--html", "work/add.py"]).code(2).stderr(contains("must end in .html"));
}

#[test]
fn the_assignment_is_worked_out_from_names_or_from_behaviour() {
    let cases = [
        ("Fib.py", model("a3/fib.py"), "a3"),
        ("dice.py", "def main(:".to_owned(), "dice"),
        ("my game.py", model("guess-number/guess_number.py"), "guess-number"),
    ];
    for (name, program, id) in cases {
        let work = folder(&[(name, &program)]);
        for args in [vec!["check", "--format=json"], vec!["check", name, "--format=json"]] {
            let printed = stdout(grader().current_dir(work.path()).args(args).assert());
            assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["assignment"], id);
        }
    }
}

#[test]
fn unclear_files_get_the_choices() {
    for files in [&[][..], &[("hello.py", "print('Hello')")], &[("fib.py", ""), ("dice.py", "")]] {
        let work = folder(files);
        let asked = grader().current_dir(work.path()).arg("check").assert().code(2).stdout("");
        asked.stderr(contains("grader check a3")).stderr(contains("grader check dice"));
    }
}

#[test]
fn a_crowded_folder_is_not_searched_by_running_its_programs() {
    let work = folder(&[("my game.py", &model("guess-number/guess_number.py"))]);
    for number in 0..20 {
        fs::write(work.path().join(format!("letter-{number}.txt")), "Dear all").unwrap();
    }
    grader().current_dir(work.path()).arg("check").assert().code(2).stderr(contains("name one"));
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let help = stdout(grader().arg("--help").assert());
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(names.len() > 10 && help.contains("Example"), "{help}");
    for name in names {
        let help = stdout(grader().args([name, "--help"]).assert());
        let examples = help.split_once("Example").unwrap_or_default().1;
        assert!(examples.contains(&format!("grader {name}")), "{help}");
    }
}

fn spawn(course: &Course, more: &[&str]) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command.current_dir(course.path("")).args(["check", "sums/rubric.toml", "work"]).args(more);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let course = Course::with(&[("work/add.py", JOINS)]);
    let mut child = spawn(&course, &[]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn watching_checks_again_after_a_save() {
    let course = Course::with(&[("work/add.py", JOINS)]);
    let mut child = spawn(&course, &["--watch", "--html=work/page.html"]);
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut standings = lines.filter(|line| line.contains("checks passed"));
    let before = standings.next();
    fs::write(course.path("work/add.py"), RIGHT).unwrap();
    let after = standings.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(before.unwrap(), "0 of 3 checks passed: 0 of 6 points.");
    assert_eq!(after.unwrap(), "All 3 checks passed: 6 of 6 points.");
}

#[test]
fn shells_can_complete_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        grader().args(["completions", shell]).assert().success().stdout(contains("watch"));
    }
}

#[test]
#[cfg(unix)]
fn the_way_that_macos_runs_programs_gives_the_same_report() {
    for work in ["class/dice/s02", "class/a3/s05"] {
        let report = |variables: &[(&str, &str)]| {
            let mut command = grader();
            command.current_dir(repository("examples").join(work)).arg("check");
            stdout(command.envs(variables.iter().copied()).assert().code(1))
        };
        assert_eq!(report(&[("GRADER_PORTABLE", "1")]), report(&[]));
    }
}

#[test]
fn the_wheels_module_chooses_the_python_unless_the_student_does() {
    let doctor = || {
        let mut command = grader();
        command.arg("doctor").env("GRADER_PYTHON", "preferred-python");
        command
    };
    doctor().assert().code(2).stdout(contains("preferred-python"));
    doctor().args(["--python", "named-python"]).assert().code(2).stderr(contains("named-python"));
}
