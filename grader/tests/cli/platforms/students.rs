//! `grader package --for students`.

use super::*;
use crate::support::{line, lines_with, repository};

#[test]
fn a_package_holds_no_secret_and_checks_the_rest() {
    let workspace = lab();
    assert!(
        workspace.says("package lab --for students").contains("1 fixture, with 1 hidden left out")
    );
    assert_keeps_secrets(&workspace.read("double.grader"));
    fs::remove_dir_all(workspace.path("lab")).unwrap();

    let right = workspace.grade("double.grader", "double.py", RIGHT);
    assert_eq!(lines_with(&right, "pass"), ["open", "mixed"]);
    assert_eq!(lines_with(&right, "pending"), ["closed", "style"]);
    assert_eq!(
        line(&right, "mixed")["notes"][0],
        "1 hidden test will count too, once you hand in."
    );
    assert_eq!(right["max"], 10);

    // The package lies among the student's own files.
    workspace.put("double.py", RIGHT);
    assert!(workspace.says("check double.grader").contains("Once you hand in, 4 more points"));
    workspace.put("double.py", "print(0)");
    workspace.run("check double.grader").code(1);
}

#[test]
fn a_bundled_assignment_grades_the_same_from_its_package() {
    let workspace = Workspace::with(&[]);
    assert!(workspace.says("package guess-number --for students --out to/game").contains(".star"));
    let model = repository("reference/python/guess-number/guess_number.py");
    assert_eq!(check(workspace.path("to/game"), &model), check("guess-number", &model));
}

#[test]
fn a_package_of_format_1_still_reads() {
    let package = repository("grader/tests/data/package-1.grader");
    let result = check(package, folder(&[("double.py", RIGHT)]));
    assert_eq!(lines_with(&result, "pass"), ["open", "mixed"]);
}

#[test]
fn a_damaged_or_newer_package_is_refused() {
    let workspace = lab();
    workspace.says("package lab --for students");
    let whole = workspace.read("double.grader");
    workspace.put("double.grader", &whole[..whole.len() / 2]);
    workspace.assert_refuses("check double.grader", "get a fresh copy");
    workspace.put("double.grader", whole.replace("\"format\": 1", "\"format\": 2"));
    workspace.assert_refuses("check double.grader", "install a newer one");
}

#[test]
fn only_an_earlier_package_is_overwritten() {
    let workspace = lab();
    workspace.says("package lab --for students");
    workspace.says("package lab --for students");
    workspace.assert_refuses("package lab --for students --out lab/model.py", "is in use");
    assert_eq!(workspace.read("lab/model.py"), RIGHT);
}

#[test]
fn a_script_that_needs_a_hidden_fixture_is_refused() {
    let workspace = lab();
    workspace.put(
        "lab/rubric.toml",
        workspace.read("lab/rubric.toml").replace("model =", "script = 'a.star', model ="),
    );
    workspace.put("lab/a.star", "LARGE = 'prime'\n");
    workspace
        .assert_refuses("package lab --for students", "a.star names the hidden fixture `prime`");
}
