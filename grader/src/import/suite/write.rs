//! Writes a suite as an assignment that an instructor can go on editing.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use toml::{Table, Value};

use super::{Listed, Suite};
use crate::import::write::{names, put, quoted};
use crate::rubric::FORMAT;
use crate::text::pattern;
use crate::types::{Limits, Points};

impl Suite {
    pub fn write(&self, out: &Path) -> Result<()> {
        let sources = &self.sources;
        let folders = [
            ("tests", &sources.tests),
            ("helpers", &sources.helpers),
            ("solution", &sources.modules),
        ];
        for (folder, files) in folders {
            for (name, file) in files {
                put(out, &format!("{folder}/{name}"), &file.bytes)?;
            }
        }
        put(out, &self.solution(), &sources.solution.bytes)?;
        // Last, so that an import that was cut short is no assignment.
        put(out, "rubric.toml", self.rubric()?.as_bytes())
    }

    fn solution(&self) -> String {
        format!("solution/{}", self.program().rsplit('/').next().unwrap_or_default())
    }

    fn rubric(&self) -> Result<String> {
        let (sources, mut page) = (&self.sources, String::new());
        let total: Points = self.tests.iter().map(Listed::points).sum();
        writeln!(page, "format = {FORMAT}\nid = {}", quoted(&names([&*self.id]).concat()))?;
        writeln!(page, "title = {}\ntotal = {total}", quoted(&sentence(sources.name())))?;
        for (key, files) in [("tests", &sources.tests), ("helpers", &sources.helpers)] {
            if !files.is_empty() {
                writeln!(page, "{key} = \"{key}\"")?;
            }
        }
        if self.limits != Limits::default() {
            writeln!(page, "\n[limits]\ncpu-ms = {}", self.limits.cpu_ms)?;
        }
        writeln!(page, "\n[[program]]\nname = {}", quoted(&names([sources.name()]).concat()))?;
        writeln!(
            page,
            "file = {}\nreference = {}",
            quoted(self.program()),
            quoted(&self.solution())
        )?;
        if self.program().ends_with(".py") {
            writeln!(page, "model = {}", quoted(&self.solution()))?;
        }
        let (ids, titles): (Vec<_>, Vec<_>) = self.labels().into_iter().unzip();
        let ids = names(ids.iter().map(String::as_str));
        for ((test, id), title) in self.tests.iter().zip(ids).zip(titles) {
            writeln!(page, "\n[[line]]\nid = {}\ntitle = {}", quoted(&id), quoted(&title))?;
            writeln!(page, "points = {}", test.points())?;
            test.hint.iter().try_for_each(|hint| writeln!(page, "hint = {}", quoted(hint)))?;
            let keys =
                [("framework", &test.framework.name), ("file", &test.file), ("name", &test.name)];
            let keys = keys.into_iter().filter(|(_, value)| !value.is_empty());
            let mut keys: Table = keys.map(|(key, value)| (key.into(), quoted(value))).collect();
            keys.extend(test.hidden.then(|| ("hidden".to_owned(), true.into())));
            writeln!(page, "test = {}", Value::Table(keys))?;
        }
        Ok(page)
    }

    /// Each line's id and title. Students see these, and a hidden test's name may give it away.
    fn labels(&self) -> Vec<(String, String)> {
        let own =
            |test: &Listed| (test.parts().0.pop().map(str::to_owned), test.parts().1.to_owned());
        let namesakes = self.tests.iter().filter(|test| !test.hidden).map(own).counts();
        let mut hidden = 0;
        let label = |test: &Listed| {
            if test.hidden {
                hidden += 1;
                return (format!("hidden-{hidden}"), format!("Hidden test {hidden}"));
            }
            let (parts, values) = test.parts();
            let name = parts.last().copied().unwrap_or_default();
            let path = if namesakes[&own(test)] > 1 { parts.join("/") } else { name.to_owned() };
            let title = match &test.title {
                Some(title) => title.clone(),
                None if test.framework.name == "doctest" => format!("The examples of {name} hold"),
                None => sentence(name),
            };
            let id = format!("{path}{}", values.trim_end_matches(']'));
            (id, format!("{title} {values}").trim_end().to_owned())
        };
        self.tests.iter().map(label).collect()
    }
}

/// `test_adds_two` and `testAddsTwo` both make "Adds two".
fn sentence(name: &str) -> String {
    let spaced = pattern!(r"(\p{Ll})(\p{Lu})").replace_all(name, "$1 $2").replace('_', " ");
    let spaced = spaced.split_whitespace().join(" ").to_lowercase();
    let mut letters = spaced.strip_prefix("test ").unwrap_or(&spaced).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
