//! An instructor's test, and what its framework reported.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Ending, Files, Frame, Framework, Limits, Points};

#[derive(Clone, Debug)]
pub struct Test {
    pub framework: &'static Framework,
    /// Its key in `files`.
    pub file: String,
    /// As its framework names it within the file.
    pub name: String,
    pub hidden: bool,
    /// What is laid over the student's files. Unless the test is hidden, these hold no hidden test.
    pub files: Arc<Files>,
}

impl Test {
    /// Fills in the `{file}` and `{name}` of a framework's command.
    pub fn fill(&self, words: &[String]) -> Vec<String> {
        let word = |word: &String| word.replace("{file}", &self.file).replace("{name}", &self.name);
        words.iter().map(word).collect()
    }
}

/// One run of a framework.
pub struct Testing<'a> {
    pub test: &'a Test,
    /// Whether to report every test of the file, in place of running the one.
    pub lists: bool,
    /// The student's file, relative to the submission's folder.
    pub program: &'a str,
    pub limits: Limits,
}

pub struct TestReport {
    /// One for each test, and for each time that a test is repeated with other values.
    pub cases: Vec<TestCase>,
    /// Whether the framework came to its end, and wrote its report.
    pub is_whole: bool,
    /// A crash has only the student's frames, if it has any of those.
    pub ending: Ending,
    /// What the student's code and the test printed.
    pub shown: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct TestCase {
    pub name: String,
    pub result: TestResult,
    pub message: String,
    /// The line of the test itself at which it went wrong.
    pub place: Option<Frame>,
    /// Such as its `title`, `weight` and `visibility`.
    pub properties: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TestResult {
    Failed,
    /// It met an exception that was no failed assertion.
    Crashed,
    #[default]
    Passed,
    Skipped,
}

impl TestReport {
    /// The case that decides a test which was run.
    pub fn gravest(&self) -> Option<&TestCase> {
        self.cases.iter().min_by_key(|case| case.result)
    }
}

impl TestCase {
    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.get(name).map(String::as_str)
    }

    /// A property that is a number. Python's floats have more digits than points do.
    pub fn points(&self, name: &str) -> Option<Points> {
        format!("{:.4}", self.property(name)?.parse::<f64>().ok()?).parse().ok()
    }

    /// The score that a test gave itself and its weight, if that is less than full marks.
    pub fn shortfall(&self) -> Option<(Points, Points)> {
        self.points("score").zip(self.points("weight")).filter(|(score, weight)| score < weight)
    }
}
