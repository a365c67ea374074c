//! Each language grades a right, a wrong, a non-compiling and an interactive program.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{folder, grader, line, lines_with};

const RUBRIC: &str = r#"format = 1
id = "sum"
title = "Add two numbers"
total = 2
program = [{ name = "sum", file = "*" }]

[[line]]
id = "batch"
title = "Adds what it is given"
points = 1
checks = [{ fixture = "batch", shows = 42 }]

[[line]]
id = "dialogue"
title = "Asks for each number in turn"
points = 1
checks = [
  { fixture = "dialogue", turn = "first", says = "first", never-says = "second" },
  { fixture = "dialogue", turn = 1, says = "second" },
  { fixture = "dialogue", turn = "last", shows = 42, asks = 2, ends = true },
]
"#;

const FIXTURES: &str = r#"format = 1
batch = { stdin = "40\n2\n" }
dialogue = { input = ["40", "2"] }
"#;

/// Its prompts are never flushed.
const C: &str = r#"#include <stdio.h>
int main(void) {
    int a, b;
    printf("First? ");
    scanf("%d", &a);
    printf("Second? ");
    scanf("%d", &b);
    printf("%d\n", a + b);
}"#;

const CPP: &str = r#"#include <iostream>
int main() {
    int a, b;
    std::cout << "First? ";
    std::cin >> a;
    std::cout << "Second? ";
    std::cin >> b;
    std::cout << a + b << "\n";
}"#;

const JAVA: &str = r#"import java.util.Scanner;
public class Sum {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First? ");
        int a = in.nextInt();
        System.out.print("Second? ");
        int b = in.nextInt();
        System.out.println(a + b);
    }
}"#;

const RUST: &str = r#"fn ask(prompt: &str) -> i32 {
    println!("{prompt}");
    std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap()
}
fn main() {
    let (a, b) = (ask("First?"), ask("Second?"));
    println!("{}", a + b);
}"#;

const JAVASCRIPT: &str = r#"const lines = require('readline').createInterface(process.stdin, process.stdout);
lines.question('First? ', first => lines.question('Second? ', second => {
  const [a, b] = [Number(first), Number(second)];
  console.log(a + b);
  lines.close();
}));"#;

fn assignment(languages: &str) -> TempDir {
    let rubric = format!("{RUBRIC}{languages}");
    folder(&[("rubric.toml", &rubric), ("fixtures/sum.toml", FIXTURES)])
}

fn check(assignment: &TempDir, (file, source): (&str, &str), env: &[(&str, &str)]) -> (Value, i32) {
    let submission = folder(&[(file, source)]);
    let mut command = grader();
    command.arg("check").arg(assignment.path().join("rubric.toml")).arg(submission.path());
    let output = command.args(["--format", "json"]).envs(env.iter().copied()).output().unwrap();
    let results: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    (results["submissions"][0].clone(), output.status.code().unwrap())
}

fn assert_grades(file: &str, right: &str, env: &[(&str, &str)]) {
    let assignment = assignment("");
    let grade = |sum| check(&assignment, (file, &right.replace("a + b", sum)), env).0;
    let (right, wrong, broken) = (grade("a + b"), grade("a - b"), grade("a + ; b"));
    assert_eq!(lines_with(&right, "pass"), ["batch", "dialogue"], "{right:#}");
    assert_eq!(lines_with(&wrong, "fail"), ["batch", "dialogue"], "{wrong:#}");
    assert_eq!(lines_with(&broken, "fail"), ["batch", "dialogue"], "{broken:#}");
    let reason = line(&broken, "batch")["reason"].as_str().unwrap();
    assert!(reason.contains(&format!("compile error in {file}, line")), "{reason}");
}

#[test]
fn c() {
    assert_grades("sum.c", C, &[]);
}

#[test]
#[cfg(unix)]
fn c_on_the_portable_path() {
    assert_grades("sum.c", C, &[("GRADER_PORTABLE", "1")]);
}

#[test]
fn rust() {
    assert_grades("sum.rs", RUST, &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    assert_grades("sum.cpp", CPP, &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_grades("Sum.java", JAVA, &[]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_grades("sum.js", JAVASCRIPT, &[]);
}

#[test]
#[cfg(unix)]
fn a_rubric_adds_a_language() {
    let shell = assignment("[language.shell]\nextensions = ['sh']\nrun = ['sh', '{file}']");
    let source = "printf 'First? '; read a; printf 'Second? '; read b; echo $((a + b))";
    let (result, _) = check(&shell, ("sum.sh", source), &[]);
    assert_eq!(lines_with(&result, "pass"), ["batch", "dialogue"], "{result:#}");
}

#[test]
fn a_missing_toolchain_is_an_error_and_not_a_zero() {
    for (program, advice) in [
        (("sum.c", C), "Install GCC"),
        (("sum.cpp", CPP), "Install G++"),
        (("Sum.java", JAVA), "Install a JDK"),
        (("sum.rs", RUST), "Install Rust"),
        (("sum.js", JAVASCRIPT), "Install Node.js"),
    ] {
        let (result, status) = check(&assignment(""), program, &[("PATH", "")]);
        assert_eq!((lines_with(&result, "error"), status), (vec!["batch", "dialogue"], 2));
        assert!(line(&result, "batch")["reason"].as_str().unwrap().contains(advice), "{result:#}");
    }
}

#[test]
fn a_language_that_the_grader_lacks_is_named_and_goes_to_a_person() {
    let course = folder(&[
        ("rubric.toml", RUBRIC),
        ("fixtures/sum.toml", FIXTURES),
        ("work/sum.rb", "puts gets.to_i + gets.to_i"),
    ]);
    let graded =
        crate::support::check(course.path().join("rubric.toml"), course.path().join("work"));
    assert_eq!(lines_with(&graded, "pending"), ["batch", "dialogue"]);
    assert!(line(&graded, "batch")["reason"].as_str().unwrap().contains("Ruby"));
}
