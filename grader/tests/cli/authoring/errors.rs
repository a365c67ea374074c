//! An error in a rubric or a fixture is reported with its place and a suggestion, before any grading.

use super::Workspace;

const RUBRIC: &str = r#"format = 1
id = "sum"
title = "Sum"
total = 3

[[program]]
name = "sum"
file = "sum.py"

[[line]]
id = "small"
title = "Adds small numbers"
points = 2
checks = [{ fixture = "small", shows = 5 }]

[[line]]
id = "style"
title = "Is easy to read"
kind = "judgement"
points = 1
"#;

const FIXTURES: &str = "format = 1

[small]
input = [2, 3]
";

/// What to replace and with what, then the line that is pointed at and what is said of it.
type Case = (&'static str, &'static str, usize, [&'static str; 2]);

fn assert_reported(file: &str, cases: &[Case]) {
    for (old, new, line, said) in cases {
        let workspace = Workspace::with(&[
            ("lab/rubric.toml", RUBRIC),
            ("lab/fixtures/sum.toml", FIXTURES),
            ("class/ann/sum.py", "print(5)\n"),
        ]);
        workspace.edit(file, old, new);
        let assert = workspace.run("grade lab/rubric.toml class --out out").code(2).stdout("");
        let stderr = String::from_utf8_lossy(&assert.get_output().stderr).replace('\\', "/");
        for wanted in said.iter().chain([&format!("{file}:{line}:").as_str()]) {
            assert!(stderr.contains(wanted), "{new}: no {wanted} in\n{stderr}");
        }
        assert!(!workspace.path("out").exists());
    }
}

#[test]
fn an_error_in_a_rubric() {
    #[rustfmt::skip]
    let cases = [
        ("points = 2", "pionts = 2", 13, ["unknown key `pionts`", "did you mean `points`?"]),
        ("shows = 5", "show = 5", 14, ["unknown key `show`", "did you mean `shows`?"]),
        ("fixture = \"small\"", "fixture = \"smal\"", 14, ["`smal`", "did you mean `small`?"]),
        ("total = 3", "total = 4", 4, ["add up to 3, not 4", "write `total = 3`"]),
        ("\"judgement\"", "\"judgment\"", 19, ["unknown value", "did you mean `judgement`?"]),
        ("id = \"style\"", "id = \"small\"", 17, ["defined twice", "another name"]),
        ("title = \"Adds small numbers\"\n", "", 10, ["`title` is missing", "add `title = ...`"]),
        ("points = 2", "points = \"two\"", 13, ["a number of points", "such as 3"]),
        ("points = 2", "points = -2", 13, ["below zero", "only add points"]),
        ("\"Sum\"", "“Sum”", 3, ["TOML", "straight quotes"]),
        ("format = 1", "format = 2", 1, ["reads format 1", "install a newer grader"]),
        ("format = 1\n", "", 1, ["does not state its format", "`format = 1`"]),
        (", shows = 5", "", 14, ["expects nothing", "add `says`"]),
        ("shows = 5", "shows = \"five\"", 14, ["takes numbers", "use `says`"]),
        ("shows = 5", "returns = 5", 14, ["call a function", "`call = ["]),
        ("shows = 5", "values = \"Sum\"", 14, ["has no blank", "{} in place of numbers"]),
        ("shows = 5", "shows = 5, tolerance = -1", 14, ["below zero", "such as 0.01"]),
        ("shows = 5", "contrast = \"large\"", 14, ["`large`", "small"]),
        ("shows = 5", "matches = \"(\"", 14, ["unclosed group", "docs/rubrics.md"]),
        ("points = 2", "points = 2\nprogram = \"sun\"", 14, ["no program `sun`", "`sum`"]),
        ("\"sum.py\"", "\"sum.py\"\nscript = \"s.star\"", 9, ["no file `s.star`", "relative to"]),
        ("kind = \"judgement\"\n", "", 17, ["has no checks", "`kind = \"judgement\"`"]),
    ];
    assert_reported("lab/rubric.toml", &cases);
}

#[test]
fn an_error_in_a_fixture() {
    #[rustfmt::skip]
    let cases = [
        ("input", "inputs", 4, ["unknown key `inputs`", "did you mean `input`?"]),
        ("[2, 3]", "[2, 3]\nstdin = \"2\"", 3, ["given twice", "keep one of"]),
        ("[2, 3]", "[2, 3]\ndraws = [0]", 3, ["out of range", "counted from 1"]),
        ("[2, 3]", "[2, 3]\ncollect = [\"../x\"]", 3, ["outside", "a plain name"]),
        ("input = [2, 3]", "stdin-file = \"1.in\"", 4, ["no file `1.in`", "relative to"]),
        ("input = [2, 3]", "data = [\"a.csv\"]", 4, ["no file `a.csv`", "relative to"]),
        ("[2, 3]", "[2, true]", 4, ["text in quotes", "docs/rubrics.md"]),
    ];
    assert_reported("lab/fixtures/sum.toml", &cases);
}
