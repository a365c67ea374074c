//! Asks each framework for its tests, and for what the instructor has said of them.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::sources::Sources;
use super::trial::{Attempt, Bench};
use crate::intake;
use crate::text::{decode, fits, listed};
use crate::types::{Ending, File, Framework, Points, Test, TestCase, TestReport, TestResult};

/// Each is a process of its own, for every student.
const MOST_TESTS: usize = 1000;

pub struct Listed {
    pub framework: &'static Framework,
    pub file: String,
    pub name: String,
    pub title: Option<String>,
    pub weight: Option<Points>,
    pub hidden: bool,
    /// What `@hide_errors` says in place of a failure.
    pub hint: Option<String>,
    /// Why it is skipped, if that is known already.
    pub skipped: Option<String>,
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.name {
            "" => f.write_str(&self.file),
            name => write!(f, "{name} in {}", self.file),
        }
    }
}

pub fn list(sources: &mut Sources, bench: &mut Bench<'_>) -> Result<Vec<Listed>> {
    copy_docstrings(sources, bench)?;
    let (files, mut tests) = (Arc::new(sources.tests.clone()), Vec::new());
    bench.load(sources, None);
    for (file, framework) in sources.suites() {
        let test =
            Test { framework, file, name: String::new(), hidden: false, files: files.clone() };
        let mut report = bench.list(&test)?;
        if matches!(&report.ending, Ending::NoModule(module) if sources.rename(module)) {
            bench.load(sources, None);
            report = bench.list(&test)?;
        }
        // A test that is repeated counts as skipped only if it always is.
        let cases = cases(&test, report)?.into_iter().sorted_by_key(|case| case.result);
        let cases = cases.unique_by(|case| case.name.clone());
        let mut listed: Vec<_> = cases.map(|case| Listed::new(&test, &case)).try_collect()?;
        let text = decode(&files[&test.file].bytes);
        listed.sort_by_cached_key(|listed| listed.position(&text));
        tests.extend(listed);
    }
    ensure!(
        !tests.is_empty(),
        "no test was found; give files for pytest, unittest, doctest or JUnit 5"
    );
    ensure!(tests.len() <= MOST_TESTS, "there are more tests than the limit of {MOST_TESTS}");
    Ok(tests)
}

/// A student's own docstrings may say anything, so the instructor's become files of text.
fn copy_docstrings(sources: &mut Sources, bench: &mut Bench<'_>) -> Result<()> {
    let Some((text, framework)) = sources.docstrings.take().zip(Framework::named("doctest")) else {
        return Ok(());
    };
    bench.load(sources, Some(&text));
    let (file, name, files) = (sources.program.clone(), String::new(), Arc::default());
    let test = Test { framework, file, name, hidden: false, files };
    for case in cases(&test, bench.list(&test)?)? {
        let (module, text) = (sources.name(), case.property("text").unwrap_or_default());
        let name = if case.name.is_empty() { module } else { &case.name };
        let file = File::of(&format!(">>> from {module} import *\n\n{text}\n"));
        sources.tests.insert(format!("doctests/{name}.txt"), file);
    }
    Ok(())
}

/// A file that cannot be loaded is reported as one case, which has no name.
fn cases(test: &Test, report: TestReport) -> Result<Vec<TestCase>> {
    let is_loaded = report.is_whole && report.cases.iter().all(|case| !case.name.is_empty());
    let advice = match report.ending {
        Ending::NoModule(_) => "install that, or name its file with the tests",
        _ => "the tests must run with the solution and the files that you name",
    };
    match Attempt::of(&report) {
        Attempt::Failed(why) if !is_loaded => bail!("cannot load {}: {why}\n{advice}", test.file),
        _ => Ok(report.cases),
    }
}

impl Listed {
    fn new(test: &Test, case: &TestCase) -> Result<Self> {
        let weight = case.property("weight").map(|text| {
            case.points("weight").filter(|weight| *weight >= Points::ZERO).with_context(|| {
                format!("{} has the weight {text}; give it a number from 0 up", case.name)
            })
        });
        let hint = case.property("hide-errors");
        Ok(Self {
            framework: test.framework,
            file: test.file.clone(),
            name: case.name.clone(),
            title: case.property("title").map(str::to_owned),
            weight: weight.transpose()?,
            // Gradescope shows some tests at a later date, which the grader does not know.
            hidden: hint.is_some() || case.property("visibility").is_some_and(|it| it != "visible"),
            hint: hint.filter(|hint| !hint.is_empty()).map(str::to_owned),
            skipped: (case.result == TestResult::Skipped).then(|| case.message.clone()),
        })
    }

    /// The names of its classes and then its own, and any values that it is repeated with.
    pub fn parts(&self) -> (Vec<&str>, &str) {
        let (path, values) = self.name.split_at(self.name.find('[').unwrap_or(self.name.len()));
        let path = path.split('(').next().unwrap_or_default();
        match path.split([':', '.', '#', '$']).filter(|part| !part.is_empty()).collect_vec() {
            parts if parts.is_empty() => (vec![intake::stem(&self.file)], values),
            parts => (parts, values),
        }
    }

    /// Where its file defines it. Frameworks have orders of their own, such as by name.
    fn position(&self, text: &str) -> usize {
        let after = |start: usize, name: &str| {
            let heads = ["class", "def", "void"].map(|keyword| format!("{keyword} {name}"));
            let found = heads.iter().flat_map(|head| text[start..].match_indices(head));
            let is_whole = |end: usize| text[end..].starts_with(['(', ':', ' ', '{', '\n']);
            let ends = found.map(|(at, head)| start + at + head.len());
            ends.filter(|&end| is_whole(end)).min().unwrap_or(start)
        };
        self.parts().0.into_iter().fold(0, after)
    }

    pub fn points(&self) -> Points {
        self.weight.unwrap_or(Points::from(1))
    }
}

pub fn hide(tests: &mut [Listed], patterns: &[String]) -> Result<()> {
    for pattern in patterns {
        let is_meant = |test: &Listed| {
            let own = [&*test.name, &test.file, test.file.rsplit('/').next().unwrap_or_default()];
            test.parts().0.into_iter().chain(own).any(|name| fits(pattern, name))
        };
        ensure!(
            tests.iter().any(is_meant),
            "--hide {pattern} fits no test, class or file; the first test is {}",
            tests[0]
        );
        tests.iter_mut().for_each(|test| test.hidden |= is_meant(test));
    }
    Ok(())
}

/// Where some tests have a weight, Gradescope gives the others no points. Says so, if there are any.
pub fn weigh(tests: &mut [Listed]) -> Option<String> {
    // A doctest has no place for a weight, so each framework's tests are taken apart.
    let weighted = tests.iter().filter(|test| test.weight.is_some()).map(|test| test.framework);
    let weighted: Vec<&String> = weighted.map(|framework| &framework.name).collect();
    let mut unweighted = Vec::new();
    for test in tests.iter_mut().filter(|test| weighted.contains(&&test.framework.name)) {
        if test.weight.is_none() {
            test.weight = Some(Points::ZERO);
            unweighted.push(test.to_string());
        }
    }
    let names = (!unweighted.is_empty()).then(|| listed(&unweighted))?;
    Some(format!("a test with no @weight is worth 0, as on Gradescope: {names}"))
}
