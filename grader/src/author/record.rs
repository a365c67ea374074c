//! Keeps a recording: its fixtures, their snapshots and data files, and a line that checks them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sha2::{Digest, Sha256};
use toml_edit::{Array, DocumentMut, Item, Table, Value};

use super::explore::Explored;
use super::shape::Wording;
use super::suggest::Expectations;
use super::take::Take;
use super::{Changes, DATA, FIXTURES, suggest};
use crate::judge::Rehearsal;
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{FORMAT, Method, Program, Rubric};
use crate::text::{decode, fits};
use crate::types::{Points, Submission};

/// A data file is copied for every run, and quoted in feedback.
const LARGEST_DATA: u64 = 16 << 20;

/// The fixture and the line that `grader new` guesses, and that line's titles.
pub const FIRST: &str = "first";
pub const FIRST_TITLES: [&str; 2] = ["A first example", "It starts"];

/// A recording to be made for one program.
pub struct Recording<'a> {
    pub rubric: &'a Rubric,
    pub program: &'a Program,
    /// Of the fixture and of its line. Generated fixtures add `_01`, `_02` and so on.
    pub name: &'a str,
    pub is_generated: bool,
    pub hidden: bool,
    pub title: Option<&'a str>,
    pub points: Option<Points>,
}

/// What checks a recording.
pub enum Checked {
    /// This line was there already.
    By(String),
    /// A new line, with this text.
    Anew(String),
    /// The solution showed nothing that a line could check.
    Not,
}

impl Recording<'_> {
    /// The fixtures that it would take the place of.
    pub fn replaced(&self) -> Vec<&str> {
        let is_ours = |name: &&str| match name.strip_prefix(self.name) {
            Some("") => true,
            Some(rest) => rest.strip_prefix('_').is_some_and(|n| n.parse::<u32>().is_ok()),
            None => false,
        };
        self.program.fixtures.iter().map(|fixture| fixture.name.as_str()).filter(is_ours).collect()
    }

    /// The line that checks it already, unless it is to have a new one.
    pub fn line(&self) -> Result<Option<&str>> {
        let first = format!("{}{}", self.name, if self.is_generated { "_01" } else { "" });
        let wants_line = self.title.is_some() || self.points.is_some();
        let line = self.line_checking(&first).filter(|_| !wants_line);
        ensure!(
            line.is_some() || self.rubric.outline.line(self.name).is_none(),
            "the rubric has a line `{}` already; choose another name, or edit that line",
            self.name
        );
        Ok(line)
    }

    /// The same name gives the same generated cases and draws.
    pub fn seed(&self) -> u64 {
        let digest = Sha256::digest(self.name);
        u16::from_le_bytes([digest[0], digest[1]]).into()
    }

    /// The files that every recording is given.
    pub fn common_data(&self) -> Result<BTreeMap<String, String>> {
        let Ok(entries) = self.folder()?.join(DATA).read_dir() else { return Ok(BTreeMap::new()) };
        let shown = entries.flatten().filter(|e| !e.file_name().to_string_lossy().starts_with('.'));
        data_files(
            &shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect::<Vec<_>>(),
        )
    }

    /// Keeps what exploring found, in place of the guess that `grader new` made.
    pub fn keep_explored(&self, explored: &Explored) -> Result<Changes> {
        let mut rubric = document(self.path()?)?;
        let is_guess = |line: &Table| {
            let text = |key| line.get(key).and_then(Item::as_str);
            text("id") == Some(FIRST)
                && text("title").is_some_and(|it| FIRST_TITLES.contains(&it))
                && line.get("points").and_then(Item::as_integer) == Some(1)
        };
        let lines = rubric.get_mut("line").and_then(Item::as_array_of_tables_mut);
        let guess = lines.and_then(|lines| {
            let at = lines.iter().position(is_guess)?;
            Some(lines.remove(at))
        });
        let is_unused = guess.is_some() && !rubric.to_string().contains(&format!("\"{FIRST}\""));
        let mut changes = self.fixtures(&explored.takes, is_unused.then_some(FIRST))?;
        let programs = rubric.get_mut("program").and_then(Item::as_array_of_tables_mut);
        let mut programs = programs.into_iter().flat_map(|programs| programs.iter_mut());
        let known = self.program.choices.iter().map(|set| set.join("|"));
        let choices: Array = known.chain(explored.choices.iter().cloned()).unique().collect();
        if let Some(program) =
            programs.find(|it| it.get("name").and_then(Item::as_str) == Some(&self.program.name))
            && !choices.is_empty()
        {
            program["choices"] = toml_edit::value(choices);
        }
        drop(programs);
        let (pattern, names) = (format!("{}_*", self.name), self.names(explored.takes.len()));
        let lines =
            explored.lines.iter().map(|line| (format!("{}.{}", self.name, line.name), line));
        let lines =
            lines.filter(|(id, _)| self.rubric.outline.line(id).is_none()).map(|(id, line)| {
                let named = |(take, keys): &(Option<usize>, Expectations)| {
                    (take.map_or(pattern.clone(), |take| names[take].clone()), keys.clone())
                };
                self.line_text(
                    &id,
                    &line.title,
                    &suggest::written(&line.checks.iter().map(named).collect_vec()),
                )
            });
        let dropped = Points::from(usize::from(guess.is_some()));
        self.add_lines(rubric, &lines.collect_vec(), dropped, &mut changes)?;
        Ok(changes)
    }

    pub fn keep(
        &self,
        takes: &[Take],
        rehearsal: &mut Rehearsal<'_>,
        references: &Submission,
    ) -> Result<(Changes, Checked)> {
        let mut changes = self.fixtures(takes, None)?;
        if let Some(line) = self.line()? {
            return Ok((changes, Checked::By(line.to_owned())));
        }
        let checks = suggest::checks(rehearsal, takes, Wording::of(references))?;
        if checks.is_empty() {
            return Ok((changes, Checked::Not));
        }
        let pattern = format!("{}{}", self.name, if self.is_generated { "_*" } else { "" });
        let title = self.title.map_or_else(|| title_of(self.name), str::to_owned);
        let checks = checks.into_iter().map(|keys| (pattern.clone(), keys)).collect_vec();
        let text = self.line_text(self.name, &title, &suggest::written(&checks));
        self.add_lines(
            document(self.path()?)?,
            std::slice::from_ref(&text),
            Points::ZERO,
            &mut changes,
        )?;
        Ok((changes, Checked::Anew(text)))
    }

    /// Writes the takes in place of the fixtures of their name, and of the one that is `obsolete`.
    fn fixtures(&self, takes: &[Take], obsolete: Option<&str>) -> Result<Changes> {
        let names = self.names(takes.len());
        let (folder, common) = (self.folder()?, self.common_data()?);
        let path = folder.join(format!("{}.toml", self.program.name));
        let mut file = if path.exists() { document(&path)? } else { blank_fixtures(&folder)? };
        let mut changes = Changes::default();
        let mut data = Vec::new();
        for (name, text) in &takes[0].given.files {
            if common.get(name) == Some(text) {
                data.push(format!("{DATA}/{name}"));
            } else {
                let own = format!("{DATA}/{}/{name}", self.name);
                changes.write(folder.join(&own), text.as_str());
                data.push(own);
            }
        }
        let snapshot = |name: &str| folder.join(Snapshot::path(&self.program.name, name));
        for old in self.replaced().into_iter().chain(obsolete) {
            file.remove(old);
            if !names.iter().any(|name| name == old) {
                changes.remove(snapshot(old));
            }
        }
        for (name, Take { given, transcript }) in names.iter().zip(takes) {
            file.insert(name, Item::Table(given.table(&data, self.hidden)));
            let text = given.fixture(name).snapshot_file(&self.program.name, &transcript.into());
            changes.write(snapshot(name), text);
        }
        changes.write(path, file.to_string());
        Ok(changes)
    }

    fn names(&self, count: usize) -> Vec<String> {
        let digits = count.to_string().len().max(2);
        let name = |number: usize| match self.is_generated {
            true => format!("{}_{number:0digits$}", self.name),
            false => self.name.to_owned(),
        };
        (1..=count).map(name).collect()
    }

    fn line_checking(&self, fixture: &str) -> Option<&str> {
        self.rubric.lines().find_map(|(line, rule)| {
            let Method::Run { checks, .. } = &rule.method else { return None };
            let mut patterns = checks.iter().flat_map(|check| check.fixture.iter());
            let checks_it = patterns.any(|pattern| fits(pattern, fixture));
            (checks_it && rule.programs.contains(&self.program.name)).then_some(line.id.as_str())
        })
    }

    fn line_text(&self, id: &str, title: &str, checks: &str) -> String {
        let mut line = format!("[[line]]\nid = {}\n", Value::from(id));
        if self.rubric.programs.len() > 1 {
            line += &format!("program = {}\n", Value::from(&self.program.name));
        }
        line + &format!("title = {}\npoints = {}\n{checks}", Value::from(title), self.worth())
    }

    fn worth(&self) -> Points {
        self.points.unwrap_or(Points::from(1))
    }

    /// `dropped` is what the lines were worth that have been taken out of `rubric`.
    fn add_lines(
        &self,
        mut rubric: DocumentMut,
        lines: &[String],
        dropped: Points,
        changes: &mut Changes,
    ) -> Result<()> {
        let path = self.path()?;
        let total = rubric.get_mut("total").and_then(Item::as_value_mut).context("no total")?;
        let comment = total.decor().clone();
        let sum = self.rubric.outline.max() - dropped + self.worth().times(lines.len());
        *total = sum.to_string().parse()?;
        *total.decor_mut() = comment;
        let old = rubric.to_string().trim_end().to_owned() + "\n";
        let text = [&old].into_iter().chain(lines).join("\n");
        if text.parse::<DocumentMut>().is_err() {
            bail!("cannot add a line to {}; write each of its lines as [[line]]", path.display());
        }
        changes.write(path.to_owned(), text);
        Ok(())
    }

    fn path(&self) -> Result<&Path> {
        self.rubric.path.as_deref().context("this assignment is not a folder that can be written")
    }

    fn folder(&self) -> Result<PathBuf> {
        let rubric = document(self.path()?)?;
        let folder = rubric.get("fixtures").and_then(Item::as_str).unwrap_or(FIXTURES);
        Ok(self.path()?.with_file_name(folder))
    }
}

/// "no-tip" makes "No tip".
pub fn title_of(name: &str) -> String {
    let mut letters = name.chars().map(|c| if matches!(c, '-' | '_') { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Each file's name and text.
pub fn data_files(paths: &[PathBuf]) -> Result<BTreeMap<String, String>> {
    let read = |path: &PathBuf| {
        let found = fs::metadata(path)?;
        ensure!(found.is_file(), "it is not a file");
        ensure!(found.len() <= LARGEST_DATA, "it is past the limit of {} MiB", LARGEST_DATA >> 20);
        let text = decode(&fs::read(path)?);
        ensure!(!text.contains('\0'), "it is not text; save it as plain text or CSV");
        Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), text))
    };
    let named = |path| read(path).with_context(|| format!("cannot use {} as data", path.display()));
    paths.iter().map(named).collect()
}

fn document(path: &Path) -> Result<DocumentMut> {
    let read = || anyhow::Ok(decode(&fs::read(path)?).parse()?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn blank_fixtures(folder: &Path) -> Result<DocumentMut> {
    let schema = format!("../{}", super::FIXTURES_SCHEMA);
    let has_schema = folder.with_file_name(super::FIXTURES_SCHEMA).exists();
    let head = if has_schema { format!("#:schema {schema}\n") } else { String::new() };
    Ok(format!("{head}format = {FORMAT}\n").parse()?)
}
