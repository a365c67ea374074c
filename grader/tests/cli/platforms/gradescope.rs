//! The autograder zip, unpacked and run as Gradescope does it.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use serde_json::json;

use super::*;

fn install(workspace: &Workspace) {
    workspace.says("package lab --for gradescope --out upload.zip");
    let mut zip =
        zip::ZipArchive::new(fs::File::open(workspace.path("upload.zip")).unwrap()).unwrap();
    zip.extract(workspace.path("autograder/source")).unwrap();
    fs::remove_dir_all(workspace.path("lab")).unwrap();
    fs::create_dir(workspace.path("autograder/results")).unwrap();
    let [script, copy] =
        ["source/", ""].map(|at| workspace.path(&format!("autograder/{at}run_autograder")));
    fs::copy(script, copy).unwrap();
}

fn set_up(workspace: &Workspace) -> Assert {
    Command::new("bash").arg(workspace.path("autograder/source/setup.sh")).assert()
}

fn submit(workspace: &Workspace, source: &str, env: &[(&str, &str)]) -> Assert {
    workspace.put("autograder/submission/double.py", source);
    // Through a shell, since another test's child may still hold the new script open for writing.
    let mut script = Command::new("bash");
    script
        .arg("run_autograder")
        .current_dir(workspace.path("autograder"))
        .envs(env.iter().copied())
        .assert()
}

fn results(workspace: &Workspace) -> Value {
    serde_json::from_str(&workspace.read("autograder/results/results.json")).unwrap()
}

fn marks(results: &Value) -> Value {
    let tests = results["tests"].as_array().unwrap().iter();
    tests.map(|test| json!([test["score"], test["max_score"], test["status"]])).collect()
}

#[test]
fn it_scores_with_hidden_fixtures_and_shows_none() {
    let workspace = lab();
    install(&workspace);
    let mode =
        fs::metadata(workspace.path("autograder/run_autograder")).unwrap().permissions().mode();
    assert_eq!(mode & 0o111, 0o111);
    set_up(&workspace).success();

    submit(&workspace, RIGHT, &[]).success();
    assert_eq!(results(&workspace)["score"], 7);
    assert_keeps_secrets(&results(&workspace).to_string());

    submit(&workspace, CHEAT, &[]).success();
    let cheat = results(&workspace);
    assert_eq!((&cheat["score"], &cheat["stdout_visibility"]), (&json!(4), &json!("hidden")));
    assert_eq!(
        marks(&cheat),
        json!([
            [2, 2, "passed"],
            [2, 4, "failed"],
            [0, 1, "failed"],
            [null, null, null],
            [0, 0, "failed"]
        ])
    );
    assert_keeps_secrets(&cheat.to_string());
}

#[test]
#[ignore = "needs root, and a Python that any user may run"]
fn without_a_sandbox_a_program_still_reaches_neither_tests_nor_results() {
    let workspace = lab();
    install(&workspace);
    fs::set_permissions(&workspace.0, fs::Permissions::from_mode(0o755)).unwrap();
    let nosy = format!(
        "import os\nopened = [os.access(path, os.R_OK) for path in {:?}]\nassert opened == [True, False, False]\n{RIGHT}",
        ["run_autograder", "source/assignment.grader", "results/results.json"]
            .map(|name| workspace.path(&format!("autograder/{name}")))
    );
    submit(&workspace, &nosy, &[("GRADER_PORTABLE", "1")]).success();
    assert_eq!(results(&workspace)["score"], 7);
}

#[test]
fn a_missing_toolchain_stops_the_setup_and_gives_no_score() {
    let workspace = lab();
    let language = "[language.rare]\nextensions = ['rare']\nrun = ['no-such-tool', '{file}']";
    workspace.put(
        "lab/rubric.toml",
        workspace.read("lab/rubric.toml").replace("double.py", "*.rare") + language,
    );
    install(&workspace);
    set_up(&workspace).failure().stderr(predicates::str::contains("no-such-tool is not installed"));
    workspace.put("autograder/submission/double.rare", "double it");
    submit(&workspace, "", &[])
        .code(2)
        .stdout(predicates::str::contains("`no-such-tool` was not found"));
    assert_eq!(workspace.read("autograder/results/results.json"), "");
}

#[test]
#[ignore = "installs from conda-forge and PyPI"]
fn the_setup_installs_newer_languages_and_the_requirements() {
    const RUBRIC: &str = r#"format = 1
id = "new"
title = "New syntax"
total = 2
python = "3.13"
requirements = ["six>=1.16"]
program = [{ name = "py", file = "double.py" }, { name = "js", file = "double.js" }]
line = [
  { id = "py", title = "-", points = 1, program = "py", checks = [{ fixture = "*", shows = 42 }] },
  { id = "js", title = "-", points = 1, program = "js", checks = [{ fixture = "*", shows = 42 }] },
]
"#;
    let workspace = Workspace::with(&[
        ("lab/rubric.toml", RUBRIC),
        ("lab/fixtures/py.toml", "format = 1\nplain = {}"),
        ("lab/fixtures/js.toml", "format = 1\nplain = {}"),
        ("autograder/submission/double.js", "console.log(null ?? 42)"),
        ("image/node", "#!/bin/sh\necho v12.22.9\n"),
    ]);
    install(&workspace);
    fs::set_permissions(workspace.path("image/node"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", workspace.path("image").display(), std::env::var("PATH").unwrap());
    let setup = workspace.path("autograder/source/setup.sh");
    Command::new("bash").arg(setup).env("PATH", &path).assert().success();
    submit(&workspace, "import six\ntype Number = int\nprint(42)", &[("PATH", &path)]).success();
    assert_eq!(results(&workspace)["score"], 2);
}

#[test]
fn a_binary_for_another_system_is_refused() {
    lab().assert_refuses("package lab --for gradescope --binary lab/model.py", "built for Linux");
}
