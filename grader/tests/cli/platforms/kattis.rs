//! `grader import kattis`, with the default validator.

use std::io::Write;

use super::*;
use crate::support::lines_with;

/// A package in `double/`, with these files added.
pub fn package(yaml: &str, more: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with(&[]);
    let least = [
        ("problem.yaml", yaml),
        ("data/sample/1.in", "21\n"),
        ("data/sample/1.ans", "42\n"),
        ("data/secret/1.in", "7919\n"),
        ("data/secret/1.ans", "15838\n"),
    ];
    least
        .iter()
        .chain(more)
        .for_each(|(name, text)| workspace.put(&format!("double/{name}"), text));
    workspace
}

pub const IMPORT: &str = "import kattis double --out lab";

/// Each example's path within `submissions/`, with what the import says of it.
pub fn verdicts(workspace: &Workspace) -> Vec<String> {
    let said = workspace.says(IMPORT);
    let rows = said.lines().filter_map(|line| line.trim().strip_prefix("submissions/"));
    rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn each_example_gets_the_verdict_of_its_folder() {
    let workspace = package(
        "name: {sv: Dubbla, en: Double}\nlicense: cc0\nlimits: {time_limit: 0.3}",
        &[
            ("submissions/accepted/a.py", RIGHT),
            ("submissions/accepted/b.hs", "main = undefined"),
            ("submissions/accepted/c.py", "#!/usr/bin/env python2\nprint 2 * input()"),
            ("submissions/accepted/two/main.py", "import twice"),
            ("submissions/accepted/two/twice.py", RIGHT),
            ("submissions/wrong_answer/cheat.py", CHEAT),
            ("submissions/wrong_answer/misfiled.py", RIGHT),
            ("submissions/time_limit_exceeded/spin.py", "while True: pass"),
            ("submissions/run_time_error/status.py", &format!("{RIGHT}exit(3)")),
        ],
    );
    assert_eq!(
        verdicts(&workspace),
        [
            "accepted/a.py accepted",
            "accepted/b.hs not judged: its language is not supported",
            "accepted/c.py not judged: its language is not supported",
            "accepted/two accepted",
            "wrong_answer/cheat.py wrong answer",
            "wrong_answer/misfiled.py accepted, which is not what its folder says",
            "time_limit_exceeded/spin.py time limit exceeded",
            "run_time_error/status.py run-time error",
        ]
    );
    let rubric = workspace.read("lab/rubric.toml");
    assert!(rubric.contains("title = \"Double\"") && rubric.contains("# license: cc0"), "{rubric}");
    workspace.run("verify lab").success();

    let cheat = workspace.grade("lab", "cheat.py", CHEAT);
    assert_eq!(
        (lines_with(&cheat, "pass"), lines_with(&cheat, "fail")),
        (vec!["sample"], vec!["secret"])
    );
    assert_keeps_secrets(&cheat.to_string());
    workspace.says("package lab --for students");
    assert_keeps_secrets(&workspace.read("double.grader"));
}

#[test]
fn an_unstated_time_limit_follows_from_the_slowest_accepted_example() {
    // It spends a fixed share of CPU time, however fast or busy the machine is.
    let slow = format!("import os\nwhile sum(os.times()[:2]) < 0.25: pass\n{RIGHT}");
    let workspace =
        package("", &[("submissions/accepted/a.py", RIGHT), ("submissions/accepted/b.py", &slow)]);
    assert!(workspace.says(IMPORT).contains("a time limit of 2 s"));
    fs::remove_file(workspace.path("double/submissions/accepted/b.py")).unwrap();
    assert!(workspace.says("import kattis double --out quick").contains("a time limit of 1 s"));
}

#[test]
fn flags_come_from_the_problem_the_group_and_the_case() {
    let workspace = package(
        "validator_flags: float_absolute_tolerance 1e-2",
        &[
            ("data/sample/1.in", "0.505 yes\n"),
            ("data/sample/1.ans", "0.5 YES\n"),
            ("data/secret/testdata.yaml", "output_validator_flags: case_sensitive"),
            ("data/secret/1.in", "1.0\nYES\n"),
            ("data/secret/1.ans", "1 YES\n"),
            ("data/secret/big/1.in", "1001\n"),
            ("data/secret/big/1.ans", "1000\n"),
            (
                "data/secret/big/1.yaml",
                "output_validator_args: [float_relative_tolerance, 0.01, space_change_sensitive]",
            ),
        ],
    );
    workspace.says(IMPORT);
    let passed = |shown: &str| {
        let source = format!("import sys\ntext = sys.stdin.read()\nprint({shown}, end='')");
        lines_with(&workspace.grade("lab", "echo.py", &source), "pass").join(" ")
    };
    assert_eq!(passed("text"), "sample secret");
    assert_eq!(passed("text.lower()"), "sample");
    assert_eq!(passed("text.strip()"), "sample");
    assert_eq!(passed("text.replace('0.505', '0.52')"), "");
}

#[test]
fn groups_are_worth_what_the_package_says() {
    let groups = |name: &str, small: &str, large: &str| {
        [("small", 1, small), ("small", 2, small), ("large", 10, large), ("large", 200, large)].map(
            |(group, n, yaml)| {
                let at = format!("double/data/secret/{group}");
                [
                    (format!("{at}/{name}"), yaml.to_owned()),
                    (format!("{at}/{n}.in"), format!("{n}")),
                    (format!("{at}/{n}.ans"), format!("{}", 2 * n)),
                ]
            },
        )
    };
    let legacy = groups("testdata.yaml", "grader_flags: min\naccept_score: 30", "accept_score: 10");
    let current = groups("test_group.yaml", "max_score: 30", "score_aggregation: sum");
    let chained = groups("test_group.yaml", "require_pass: secret/large", "max_score: 60");
    let modern = "problem_format_version: 2025-09\ntype: scoring";
    for (yaml, files, score, max) in
        [("type: scoring", legacy, 40, 50), (modern, current, 65, 100), (modern, chained, 0, 100)]
    {
        let workspace = Workspace::with(&[
            ("double/problem.yaml", yaml),
            ("double/data/testdata.yaml", "on_reject: continue"),
        ]);
        files.iter().flatten().for_each(|(name, text)| workspace.put(name, text));
        workspace.says(IMPORT);
        let result = workspace.grade("lab", "a.py", "print(2 * int(input()) % 100)");
        assert_eq!((&result["score"], &result["max"]), (&score.into(), &max.into()), "{result:#}");
    }
}

#[test]
fn drafts_plain_folders_and_minimums_score_as_the_format_says() {
    const MIN: &str = "score_aggregation: min";
    let drafted = |score| format!("scoring: {{score: {score}, aggregation: min}}");
    let older = |score| format!("grader_flags: min\naccept_score: {score}");
    // The settings of `secret`, of its folder of one case and of its folder of three.
    for (settings, wanted) in [
        (["on_reject: continue", &older(30), &older(70)], "30 70"),
        (["scoring: {aggregation: sum}", &drafted(30), &drafted(70)], "30 70"),
        ([MIN, "max_score: 30", "max_score: 70"], "30"),
        (["score_aggregation: pass-fail", "max_score: 30", "max_score: 70"], "100"),
        (["", "", ""], "100 shared"),
        ([MIN, "max_score: 30", "score_aggregation: sum"], "`min` over sums"),
        (["", "max_score: 30", &older(70)], "both `accept_score` and `max_score`"),
    ] {
        let workspace = Workspace::with(&[]);
        workspace
            .put("double/problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring");
        for case in ["a/1", "b/1", "b/2", "b/3"] {
            workspace.put(&format!("double/data/secret/{case}.in"), "1");
            workspace.put(&format!("double/data/secret/{case}.ans"), "2");
        }
        for (folder, yaml) in ["", "a/", "b/"].iter().zip(settings).filter(|it| !it.1.is_empty()) {
            workspace.put(&format!("double/data/secret/{folder}testdata.yaml"), yaml);
        }
        if wanted.contains('`') {
            workspace.assert_refuses(IMPORT, wanted);
            continue;
        }
        workspace.says(IMPORT);
        let rubric: toml::Table = workspace.read("lab/rubric.toml").parse().unwrap();
        let worth = |line: &toml::Value| {
            format!("{}{}", line["points"], line.get("partial-credit").map_or("", |_| " shared"))
        };
        let lines = Vec::from_iter(rubric["line"].as_array().unwrap().iter().map(worth));
        assert_eq!(lines.join(" "), wanted, "{settings:?}");
    }
}

#[test]
fn a_zip_is_read_with_its_links_arguments_and_data_files() {
    let workspace = Workspace::with(&[]);
    let mut zip = zip::ZipWriter::new(fs::File::create(workspace.path("sum.kpp")).unwrap());
    let options = zip::write::SimpleFileOptions::default();
    for (name, text) in [
        ("__MACOSX/sum/._problem.yaml", "junk"),
        ("sum/problem.yaml", "\u{feff}problem_format_version: 2023-07-draft\r\nname: No\r\n"),
        ("sum/data/secret/a.in", "1"),
        ("sum/data/secret/a.ans", "111"),
        ("sum/data/secret/a.yaml", "args: [10]"),
        ("sum/data/secret/a.files/more.txt", "100"),
    ] {
        zip.start_file(name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    for name in ["a.in", "a.ans", "a.yaml"] {
        zip.add_symlink(format!("sum/data/sample/{name}"), format!("../secret/{name}"), options)
            .unwrap();
    }
    zip.add_symlink("sum/data/sample/a.files/more.txt", "../../secret/a.files/more.txt", options)
        .unwrap();
    zip.finish().unwrap();
    assert!(workspace.says("import kattis sum.kpp --out lab").contains("2 cases, 1 hidden"));
    let source =
        "import sys\nprint(int(input()) + int(sys.argv[1]) + int(open('more.txt').read()))";
    assert_eq!(workspace.grade("lab", "a.py", source)["score"], 100);
}
