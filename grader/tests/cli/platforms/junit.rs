//! `--format junit`, as another parser reads it, and the example workflows.

use serde_json::json;

use super::*;
use crate::support::repository;

/// Each case's class, name and child, and then the report's own counts.
fn parsed(xml: &[u8]) -> Value {
    const READER: &str = "import json, sys, xml.etree.ElementTree as tree
root = tree.parse(sys.stdin.buffer).getroot()
cases = [[c.get('classname'), c.get('name'), *(d.tag for d in c)] for c in root.findall('testsuite/testcase')]
print(json.dumps([cases, [int(root.get(n)) for n in ('tests', 'failures', 'errors')]]))";
    let mut python = assert_cmd::Command::new(if cfg!(windows) { "py" } else { "python3" });
    let read = python.args(["-c", READER]).write_stdin(xml).assert().success();
    serde_json::from_slice(&read.get_output().stdout).unwrap()
}

#[test]
fn check_reports_each_line_whatever_the_program_prints() {
    let workspace = lab();
    workspace.put("kim/double.py", r"print(input(), '\0\x1b[31m\x0c\ufffe]]></failure>&')");
    let run = workspace.run("check lab kim --format junit").code(1);
    let xml = &run.get_output().stdout;
    let case = |name, child| json!(["double.kim", name, child]);
    let cases = [
        case("open", "failure"),
        case("mixed", "failure"),
        case("closed", "failure"),
        case("style", "skipped"),
        case("polite", "skipped"),
    ];
    assert_eq!(parsed(xml), json!([cases, [5, 3, 0]]));
    assert_keeps_secrets(&String::from_utf8_lossy(xml));
}

#[test]
fn the_graders_own_trouble_is_an_error() {
    let workspace = lab();
    workspace.put("kim/double.py", RIGHT);
    let mut check = grader();
    check
        .current_dir(&workspace.0)
        .args(["check", "lab", "kim", "--format", "junit"])
        .env("PATH", "");
    assert_eq!(parsed(&check.assert().code(2).get_output().stdout)[1], json!([5, 0, 4]));
}

#[test]
fn verify_reports_the_lines_that_a_solution_misses() {
    let workspace = lab();
    let run = workspace.run("verify lab --format junit").code(1);
    let report = parsed(&run.get_output().stdout);
    assert_eq!(report[0][3], json!(["double.model solutions", "polite", "failure"]));
    assert_eq!(report[1], json!([4, 1, 0]));
}

#[test]
#[cfg(unix)]
fn the_example_workflows_commands_run() {
    for (name, command, report) in [
        ("course.github.yml", "grader verify", "reports/lab.xml"),
        ("student.gitlab-ci.yml", "grader check", "report.xml"),
    ] {
        let workspace = lab();
        let rubric = workspace.read("lab/rubric.toml").replace("says = \"thanks\"", "ends = true");
        workspace.put("lab/rubric.toml", rubric);
        workspace.says("package lab --for students --out assignment.grader");
        workspace.put("double.py", RIGHT);

        let workflow = fs::read_to_string(repository(&format!("examples/ci/{name}"))).unwrap();
        let workflow: Value = serde_saphyr::from_str(&workflow).unwrap();
        let steps = workflow["jobs"]["verify"]["steps"].as_array().into_iter().flatten();
        let scripts = steps.map(|step| &step["run"]).chain([&workflow["check"]["script"][0]]);
        let script = scripts.filter_map(Value::as_str).find(|script| script.contains(command));
        let installed = PathBuf::from(env!("CARGO_BIN_EXE_grader")).with_file_name("");
        let path = format!("{}:{}", installed.display(), std::env::var("PATH").unwrap());
        let mut shell = assert_cmd::Command::new("bash");
        shell.args(["-ec", script.unwrap()]).current_dir(&workspace.0).env("PATH", path);
        shell.assert().success();
        let counts = &parsed(workspace.read(report).as_bytes())[1];
        assert!(counts[0].as_u64() > Some(3) && counts[1] == 0, "{name}: {counts}");
    }
}
