//! What a package may ask for that a rubric cannot do is refused by name.

use super::kattis::{IMPORT, package};

#[test]
fn settings() {
    for (yaml, named) in [
        ("type: [pass-fail, multi-pass]", "`multi-pass` in `type` is not supported"),
        ("type: submit-answer", "`submit-answer`"),
        ("validation: custom score", "`score` in `validation`"),
        ("problem_format_version: 2031-01", "`problem_format_version: 2031-01`"),
        ("languages: [cpp]", "`languages"),
        ("grading: {objective: min}", "`objective: min`"),
        ("type: scoring\nvalidaton: custom", "the key `validaton`"),
        ("limits: {memory: lots}", "`memory` must be a number"),
        ("validation: custom", "there is none in output_validator/"),
        ("validator_flags: ignore_order", "no flag `ignore_order`"),
        ("validator_flags: float_tolerance", "needs a number"),
        ("name: [", "problem.yaml is not valid YAML"),
        (&format!("name: {}", "[".repeat(5000)), "problem.yaml is not valid YAML"),
    ] {
        let workspace = package(yaml, &[]);
        workspace.assert_refuses(IMPORT, named);
        assert!(!workspace.path("lab").exists());
    }
}

#[test]
fn files() {
    const CUSTOM: &str = "validation: custom\nconstants: {most: 5}";
    const SCORED: &str = "type: scoring";
    for (yaml, file, text, named) in [
        ("", "include/cpp/main.cpp", "", "include/ holds code"),
        ("", "graders/grade.py", "", "a custom grader"),
        ("", "data/secret/2.in", "", "data/secret/2.ans is missing"),
        ("", "data/secret/2.ans", "", "data/secret/2.in is missing"),
        ("", "data/extra/1.in", "", "data/extra/1.in is in neither"),
        ("", "data/secret/1.in", "abcdefgh\0ijklmnop", "binary cases"),
        ("", "output_validators/check.py", "", "write `validation: custom`"),
        (CUSTOM, "output_validators/check.hs", "", "the language of output_validators/check.hs"),
        (CUSTOM, "output_validators/check/build", "#!/bin/sh", "`build` script"),
        (CUSTOM, "output_validator/check.py", "MOST = {{most}}", "uses `most`"),
        (SCORED, "data/secret/testdata.yaml", "grading: custom", "`grading: custom`"),
        (SCORED, "data/secret/testdata.yaml", "grader_flags: max", "`max` in `grader_flags`"),
        (SCORED, "data/secret/testdata.yaml", "reject_score: 2", "`reject_score: 2`"),
    ] {
        package(yaml, &[(file, text)]).assert_refuses(IMPORT, named);
    }
    let two = [("data/secret/2.in", ""), ("data/secret/2.ans", "")];
    package(SCORED, &two).assert_refuses(IMPORT, "`on_reject: break`");
    package("", &[]).assert_refuses("import kattis double/data --out lab", "has no problem.yaml");
}

#[test]
#[cfg(unix)]
fn a_link_out_of_the_package() {
    let workspace = package("", &[("data/sample/2.ans", "")]);
    workspace.put("mine.txt", "private");
    std::os::unix::fs::symlink(
        workspace.path("mine.txt"),
        workspace.path("double/data/sample/2.in"),
    )
    .unwrap();
    workspace.assert_refuses(IMPORT, "data/sample/2.in leads out of the folder");
}
