//! Takes out of a package what students must not have.
//!
//! The rubric and the fixtures are written anew, which also drops their comments. The package is
//! then gathered again, so that a file which only hidden fixtures needed is left behind.

use std::path::Path;

use anyhow::{Context, Result, bail};
use starlark::environment::Globals;
use toml::{Table, Value};

use super::package::{Package, RUBRIC};
use super::storage::key;
use super::{Fixture, Method, Program, Rubric};
use crate::text::decode;

/// The package's folder for the open tests. The files that they were cut from are left behind.
const OPEN_TESTS: &str = "open-tests";

impl Package {
    /// `rubric` is this package's.
    pub fn for_students(mut self, rubric: &Rubric, globals: &Globals) -> Result<(Self, Rubric)> {
        let mut document: Table = self.files[RUBRIC].parse()?;
        let folder = document.get("fixtures").and_then(Value::as_str).unwrap_or("fixtures");
        let folder = Path::new(folder).to_owned();
        for (written, program) in tables(&mut document, "program").zip(&rubric.programs) {
            self.ensure_script_is_open(written, program)?;
            let has_hidden_twin = program.twins.iter().flatten().any(|twin| hides(program, twin));
            written.retain(|key, _| match key {
                "reference" | "model" => false,
                "twins" => !has_hidden_twin,
                _ => true,
            });
            let path = key(&folder.join(format!("{}.toml", program.name)));
            if let Some(text) = self.files.get_mut(&path) {
                let mut fixtures: Table = text.parse()?;
                fixtures.retain(|name, _| {
                    name == "format" || program.fixture(name).is_some_and(|it| !it.hidden)
                });
                *text = toml::to_string(&fixtures)?;
            }
        }
        for (written, rule) in tables(&mut document, "line").zip(&rubric.rules) {
            let program = rule.programs.first().and_then(|name| rubric.program(name));
            if let (Method::Run { .. }, Some(program)) = (&rule.method, program) {
                let withheld = rule.withheld + withhold_checks(written, program);
                written.extend(
                    (withheld > 0).then(|| ("withheld".to_owned(), (withheld as i64).into())),
                );
            } else if matches!(&rule.method, Method::Test(test) if test.hidden) {
                written.remove("test");
                written.insert("withheld".to_owned(), 1.into());
            }
        }
        self.keep_open_tests(&mut document, rubric);
        if let Some(Value::Table(validators)) = document.get_mut("validator") {
            let open = rubric.programs.iter().flat_map(|it| &it.fixtures).filter(|it| !it.hidden);
            let used = open.flat_map(|it| &it.request.validation).flat_map(|it| &it.validators);
            validators.retain(|name, _| used.clone().any(|validator| validator.name == name));
        }
        document.remove("mutants");
        self.files.insert(RUBRIC.to_owned(), toml::to_string(&document)?);
        let (storage, path) = self.into_storage();
        Self::gather(storage, &path, globals)
            .context("the assignment does not hold without its hidden fixtures")
    }

    fn keep_open_tests(&mut self, document: &mut Table, rubric: &Rubric) {
        document.remove("tests");
        self.files.retain(|path, _| !Path::new(path).starts_with(OPEN_TESTS));
        for (name, file) in rubric.supplied.tests.iter() {
            self.files.insert(format!("{OPEN_TESTS}/{name}"), decode(&file.bytes));
            document.insert("tests".to_owned(), OPEN_TESTS.into());
        }
    }

    /// A script that plays a hidden fixture of its own accord would fail on a student's machine.
    fn ensure_script_is_open(&self, written: &Table, program: &Program) -> Result<()> {
        let Some(path) = written.get("script").and_then(Value::as_str) else { return Ok(()) };
        let script = self.files.get(&key(Path::new(path))).map_or("", String::as_str);
        let is_named = |fixture: &&Fixture| {
            ['"', '\'']
                .iter()
                .any(|quote| script.contains(&format!("{quote}{}{quote}", fixture.name)))
        };
        match program.fixtures.iter().filter(|fixture| fixture.hidden).find(is_named) {
            Some(Fixture { name, .. }) => bail!(
                "{path} names the hidden fixture `{name}`, which students will not have; give it \
                 to the script's function with the check's `fixture` key instead"
            ),
            None => Ok(()),
        }
    }
}

/// Leaves a line only the checks that need no hidden fixture, and counts the cases that it loses.
fn withhold_checks(line: &mut Table, program: &Program) -> usize {
    let mut lost = 0;
    let Some(Value::Array(checks)) = line.get_mut("checks") else { return lost };
    checks.retain_mut(|check| {
        let Some(check) = check.as_table_mut() else { return true };
        let mut patterns = strings(check.get("fixture"));
        if patterns.is_empty() {
            return true;
        }
        let is_all_hidden = |pattern: &String| program.matching(pattern).all(|it| it.hidden);
        let compares_with_hidden =
            strings(check.get("differs-from")).iter().any(|it| hides(program, it))
                || strings(check.get("contrast")).iter().any(is_all_hidden);
        let is_lost = |fixture: &Fixture| fixture.hidden || compares_with_hidden;
        let fixtures = patterns.iter().flat_map(|pattern| program.matching(pattern));
        lost += fixtures.filter(|fixture| is_lost(fixture)).count();
        patterns.retain(|pattern| !program.matching(pattern).all(is_lost));
        check.insert("fixture".to_owned(), patterns.clone().into());
        !patterns.is_empty()
    });
    lost
}

fn hides(program: &Program, pattern: &str) -> bool {
    program.matching(pattern).any(|fixture| fixture.hidden)
}

fn tables<'a>(document: &'a mut Table, key: &str) -> impl Iterator<Item = &'a mut Table> + use<'a> {
    let array = document.get_mut(key).and_then(Value::as_array_mut);
    array.into_iter().flatten().filter_map(Value::as_table_mut)
}

/// One string, or a list of them.
fn strings(value: Option<&Value>) -> Vec<String> {
    let items =
        value.map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    items.into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}
