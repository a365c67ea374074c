//! The whole text of each report, held by insta. `cargo insta review` accepts a change.

use insta::assert_snapshot;

use crate::sums::Course;

/// Drops a minus sign, so that the reports have a pass, a fail, a pending line and a missing file.
const UNSIGNED: &str =
    "first = int(input('First? '))\nlast = abs(int(input('Last? ')))\nprint(first + last)\n";

/// Checks that program, and gives what was printed.
fn check(course: &Course, options: &[&str]) -> String {
    let run = course.run(&[&["check", "sums/rubric.toml", "ann"], options].concat()).code(1);
    portable(str::from_utf8(&run.get_output().stdout).unwrap())
}

fn course() -> Course {
    Course::with(&[("ann/add.py", UNSIGNED)])
}

/// Reports quote the command that was run, and Windows has another name for Python.
fn portable(report: &str) -> String {
    report.replace("python add.py", "python3 add.py")
}

#[test]
fn terminal() {
    assert_snapshot!(check(&course(), &[]));
}

#[test]
fn junit() {
    assert_snapshot!(check(&course(), &["--format", "junit"]));
}

/// The style sheet is left out, since it is the same file on every page.
#[test]
fn feedback_page() {
    let course = course();
    check(&course, &["--html", "feedback.html"]);
    let page = portable(&course.read("feedback.html"));
    let (head, rest) = page.split_once("<style>").unwrap();
    let (_, body) = rest.split_once("</style>").unwrap();
    assert_snapshot!(format!("{head}<style>…</style>{body}"));
}
