//! `grader import pairs`.

use super::*;
use crate::support::lines_with;

#[test]
fn each_pair_is_a_line_and_any_source_file_will_do() {
    let workspace = Workspace::with(&[
        ("tests/10.in", "10\n"),
        ("tests/10.out", "20\n"),
        ("tests/2.in", "\u{feff}2\r\n"),
        ("tests/2.OUT", "4\r\n\r\n"),
        ("tests/-1 (neg).in.txt", "-1"),
        ("tests/-1 (neg).out.txt", "-2"),
        ("tests/secret/big.in", "7919\n"),
        ("tests/secret/big.ans", "15838\n"),
        ("tests/._2.in", "junk"),
        ("tests/a.out", "\x7fELF\x02\x01\x01\0 and so on, and so on"),
        ("tests/notes.txt", ""),
    ]);
    assert!(
        workspace.says("import pairs tests --out lab").contains("4 cases, 1 hidden, for 4 points")
    );
    let all = ["2", "10", "case-1--neg-", "secret.big"];
    assert_eq!(lines_with(&workspace.grade("lab", "my answer.py", RIGHT), "pass"), all);
    let c = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }";
    let square = workspace.grade("lab/rubric.toml", "x.c", c);
    assert_eq!(lines_with(&square, "pass"), ["2"]);
    assert_eq!(reason(&square, "secret.big"), "A hidden test did not pass.");
    let crash = workspace.grade("lab", "x.py", &format!("{RIGHT}raise ValueError(15838)"));
    assert_eq!(reason(&crash, "secret.big"), "A hidden test did not pass. The program crashed.");
}

#[test]
fn options_choose_the_comparison_and_what_to_hide() {
    let workspace = Workspace::with(&[("t/a.in", ""), ("t/a.out", "Half: 0.5\n")]);
    let passes =
        |lab, shown| workspace.grade(lab, "a.py", &format!("print({shown:?})"))["score"] == 1;
    workspace.says("import pairs t --out exact --compare exact");
    assert!(passes("exact", "Half: 0.5") && !passes("exact", "half: 0.5"));
    assert!(
        workspace.says("import pairs t --out near --tolerance 0.01 --hide a*").contains("1 hidden")
    );
    assert!(passes("near", "HALF:\n0.504") && !passes("near", "Half: 0.52"));
    workspace.assert_refuses("import pairs t --out x --hide b*", "--hide b* fits no case");
}

#[test]
fn python_reads_a_large_input_in_every_usual_way() {
    let workspace = Workspace::with(&[("t/a.in", &"1\n".repeat(100_000)), ("t/a.out", "100000")]);
    workspace.put("t/b.in", "1\n");
    workspace.put("t/b.out", "1");
    workspace.says("import pairs t --out lab");
    for numbers in [
        "sys.stdin",
        "open(0)",
        "sys.stdin.buffer.read().split()",
        "os.read(0, os.fstat(0).st_size).split()",
        "[input(), *sys.stdin]",
    ] {
        let result = workspace.grade(
            "lab",
            "a.py",
            &format!("import os, sys\nprint(sum(map(int, {numbers})))"),
        );
        assert_eq!(result["score"], 2, "{numbers}: {result:#}");
    }
}

#[test]
fn names_that_would_clash_are_kept_apart() {
    let names = ["a b", "a-b", "a.b", "format"];
    let workspace = Workspace::with(&[]);
    for (number, name) in names.iter().enumerate() {
        workspace.put(&format!("t/{name}.in"), number.to_string());
        workspace.put(&format!("t/{name}.out"), (2 * number).to_string());
    }
    workspace.says("import pairs t --out lab");
    assert_eq!(
        lines_with(&workspace.grade("lab", "a.py", RIGHT), "pass"),
        ["a-b", "a-b-2", "a-b-3", "format-2"]
    );
}

#[test]
fn errors_are_named_and_nothing_is_written() {
    let workspace =
        Workspace::with(&[("t/a.in", "1"), ("t/a.out", "2"), ("t/b.in", "2"), ("none/x.txt", "")]);
    workspace.assert_refuses("import pairs t --out lab", "half of a pair: b.in");
    workspace.assert_refuses("import pairs none --out lab", "holds no pair");
    workspace.assert_refuses("import pairs gone --out lab", "cannot read gone");
    workspace.assert_refuses("import pairs t --out none", "none is already in use");
    assert!(!workspace.path("lab").exists());
}

#[test]
fn two_folders_of_one_name_give_two_ids() {
    let workspace = Workspace::with(&[
        ("one/tests/a.in", "4"),
        ("one/tests/a.out", "8"),
        ("two/tests/a.in", "5"),
        ("two/tests/a.out", "25"),
    ]);
    let id = |typed: &str, out: &str| {
        workspace.says(&format!("import pairs {typed} --out {out}"));
        let rubric: toml::Table = workspace.read(&format!("{out}/rubric.toml")).parse().unwrap();
        rubric["id"].as_str().unwrap().to_owned()
    };
    let first = id("one/tests", "a");
    assert_ne!(id("two/tests", "b"), first);
    assert_eq!(id("one/tests", "c"), first);
    assert_eq!(id(&format!("two/tests --id {first}"), "d"), first);
}
