//! Writes a problem as an assignment that an instructor can go on editing.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::{ImportedLine, Problem};
use crate::rubric::FORMAT;
use crate::text::one_line;
use crate::types::Points;

/// The one program's name.
const PROGRAM: &str = "solution";
/// Leaves room within a rubric's limit for a number, and within a file system's for any alphabet.
const LONGEST_NAME: usize = 90;

impl Problem {
    pub fn write(&self, out: &Path) -> Result<()> {
        let put = |path: &str, bytes: &[u8]| put(out, path, bytes);
        let fixtures = names(self.cases.iter().map(|case| case.path.as_str()));
        let mut page = format!("format = {FORMAT}\n");
        for (case, name) in self.cases.iter().zip(&fixtures) {
            let mut keys = Table::new();
            for (key, ending, text) in
                [("stdin-file", "in", &case.input), ("expected-file", "out", &case.answer)]
            {
                let file = format!("data/{name}.{ending}");
                put(&format!("fixtures/{file}"), text.as_bytes())?;
                keys.insert(key.to_owned(), file.into());
            }
            keys.extend(case.keys.clone());
            keys.extend(case.hidden.then(|| ("hidden".to_owned(), true.into())));
            writeln!(page, "\n[{}]", quoted(name))?;
            keys.iter().try_for_each(|(key, value)| writeln!(page, "{key} = {value}"))?;
        }
        put(&format!("fixtures/{PROGRAM}.toml"), page.as_bytes())?;
        for validator in &self.validators {
            for (path, file) in &validator.files {
                put(&format!("validators/{}/{path}", validator.name), &file.bytes)?;
            }
        }
        if let Some((name, file)) = &self.model {
            put(&format!("model/{name}"), &file.bytes)?;
        }
        // Last, so that an import that was cut short is no assignment.
        put("rubric.toml", self.rubric(&fixtures)?.as_bytes())
    }

    fn rubric(&self, fixtures: &[String]) -> Result<String> {
        let mut page = String::new();
        self.credits.iter().try_for_each(|credit| writeln!(page, "# {}", one_line(credit)))?;
        let id = names([self.id.as_str()]).concat();
        let total: Points = self.lines.iter().map(|line| line.points).sum();
        writeln!(page, "format = {FORMAT}\nid = {}", quoted(&id))?;
        writeln!(page, "title = {}\ntotal = {total}", quoted(&self.title))?;
        writeln!(page, "\n[limits]\n{}", toml::to_string(&self.limits)?)?;
        writeln!(page, "[[program]]\nname = \"{PROGRAM}\"\nfile = \"*\"")?;
        if let Some((name, _)) = &self.model {
            writeln!(page, "model = {}", quoted(&format!("model/{name}")))?;
        }
        for validator in &self.validators {
            let path = |file: &String| format!("validators/{}/{file}", validator.name);
            writeln!(page, "\n[validator.{}]", quoted(&validator.name))?;
            writeln!(page, "file = {}", quoted(&path(&validator.file)))?;
            let helpers = validator.files.keys().filter(|file| **file != validator.file);
            let helpers: Vec<String> = helpers.map(path).collect();
            if !helpers.is_empty() {
                writeln!(page, "helpers = {}", Value::from(helpers))?;
            }
            if validator.interactive {
                writeln!(page, "interactive = true")?;
            }
        }
        let ids = names(self.lines.iter().map(|line| line.name.as_str()));
        for (line, id) in self.lines.iter().zip(ids) {
            writeln!(page, "\n[[line]]\nid = {}\ntitle = {}", quoted(&id), quoted(&line.title))?;
            writeln!(page, "points = {}", line.points)?;
            if line.partial_credit {
                writeln!(page, "partial-credit = true")?;
            }
            match &self.checks(line, fixtures)[..] {
                [check] => writeln!(page, "checks = [{check}]")?,
                checks => writeln!(page, "checks = [\n  {},\n]", checks.join(",\n  "))?,
            }
        }
        Ok(page)
    }

    /// One for each run of cases that lie in one folder and expect the same.
    fn checks(&self, line: &ImportedLine, fixtures: &[String]) -> Vec<String> {
        let folder = |case: usize| fixtures[case].rfind('.').map(|dot| &fixtures[case][..=dot]);
        let kind = |case: usize| (folder(case), &self.cases[case].expects);
        let check = |run: &[usize]| {
            let is_all = |start: &&str| {
                fixtures.iter().filter(|name| name.starts_with(start)).count() == run.len()
            };
            let named = match (run, folder(run[0]).filter(is_all)) {
                ([case], _) => fixtures[*case].as_str().into(),
                (_, Some(start)) => format!("{start}*").into(),
                _ => Value::Array(run.iter().map(|&case| fixtures[case].as_str().into()).collect()),
            };
            let mut keys = Table::from_iter([("fixture".to_owned(), named)]);
            keys.extend(self.cases[run[0]].expects.clone());
            Value::Table(keys).to_string()
        };
        line.cases.chunk_by(|&one, &next| kind(one) == kind(next)).map(check).collect()
    }
}

pub fn put(out: &Path, path: &str, bytes: &[u8]) -> Result<()> {
    let path = out.join(path);
    fs::create_dir_all(path.parent().unwrap_or(out))
        .and_then(|()| fs::write(&path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn quoted(text: &str) -> Value {
    text.into()
}

/// For each path a name that a rubric allows, and that no file system takes for another's.
pub fn names<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from(["format".to_owned()]);
    let name = |path: &str| {
        let plain = |c: char| match c {
            '/' => '.',
            _ if c.is_alphanumeric() || c == '_' => c,
            _ => '-',
        };
        let mut stem: String = path.chars().map(plain).collect();
        if !stem.starts_with(char::is_alphanumeric) {
            stem.insert_str(0, "case");
        }
        stem.truncate(stem.floor_char_boundary(LONGEST_NAME));
        let (mut name, mut copies) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            copies += 1;
            name = format!("{stem}-{copies}");
        }
        name
    };
    paths.into_iter().map(name).collect()
}
