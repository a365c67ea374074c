//! Importing, validators, packages, Gradescope and JUnit.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod junit;
mod kattis;
mod kattis_refusals;
mod pairs;
mod students;
mod validators;

use std::fs;
use std::path::PathBuf;

use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{check, folder, grader};

/// A folder in which commands are run.
struct Workspace(TempDir);

impl Workspace {
    fn with(files: &[(&str, &str)]) -> Self {
        Self(folder(files))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, command: &str) -> Assert {
        grader().current_dir(&self.0).args(command.split(' ')).assert()
    }

    /// What a command that must succeed prints.
    fn says(&self, command: &str) -> String {
        String::from_utf8(self.run(command).success().get_output().stdout.clone()).unwrap()
    }

    fn assert_refuses(&self, command: &str, because: &str) {
        self.run(command).code(2).stderr(predicates::str::contains(because));
    }

    fn grade(&self, assignment: &str, file: &str, source: &str) -> Value {
        check(self.path(assignment), folder(&[(file, source)]))
    }
}

fn reason<'a>(submission: &'a Value, id: &str) -> &'a str {
    crate::support::line(submission, id)["reason"].as_str().unwrap_or_default()
}

const RIGHT: &str = "print(2 * int(input()))\n";
/// Right for the open fixture alone.
const CHEAT: &str = "number = input()\nprint(42 if number == '21' else 'I was given ' + number)\n";
/// Found only in the hidden fixture, its answer, the solution and the instructor's comments.
const SECRETS: [&str; 5] = ["7919", "15838", "prime", "int(input())", "model"];

/// An assignment in `lab/`, with open, hidden, mixed, extra and judgement lines.
fn lab() -> Workspace {
    const RUBRIC: &str = r#"format = 1
id = "double"
title = "Double it"
total = 10
program = [{ name = "double", file = "double.py", model = "model.py" }]

# The hidden input is 7919.
[[line]]
id = "open"
title = "Doubles <21> & ends"
points = 2
checks = [{ fixture = "small", output = "tokens" }]

[[line]]
id = "mixed"
title = "Doubles anything"
points = 4
partial-credit = true
checks = [{ fixture = "*", output = "tokens" }]

[[line]]
id = "closed"
title = "Doubles a large number"
points = 1
checks = [{ fixture = "prime", shows = 15838 }]

[[line]]
id = "style"
title = "Is readable"
kind = "judgement"
points = 3

[[line]]
id = "polite"
title = "Says thanks"
points = 1
extra-credit = true
checks = [{ fixture = "small", says = "thanks" }]
"#;
    const FIXTURES: &str = r#"format = 1
small = { stdin = "21\n", expected-file = "small.out" }
prime = { stdin = "7919\n", expected-file = "prime.out", hidden = true }
"#;
    Workspace::with(&[
        ("lab/rubric.toml", RUBRIC),
        ("lab/model.py", RIGHT),
        ("lab/fixtures/double.toml", FIXTURES),
        ("lab/fixtures/small.out", "42\n"),
        ("lab/fixtures/prime.out", "15838\n"),
    ])
}

fn assert_keeps_secrets(text: &str) {
    for secret in SECRETS {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
}
