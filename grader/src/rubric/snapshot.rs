//! A transcript as an insta snapshot.
//!
//! insta has no way to write a snapshot at run time, and its reader drops trailing white space, so
//! the body is our own, with a mark at the head of each line:
//!
//! ```text
//! | a whole line that was shown
//! : text with no line end, such as a prompt
//! > a line that was typed
//! # the name of a collected file, whose text follows
//! @ what a statement or a call came to in Python, as JSON
//! * a picture, as JSON
//! = the ending, as JSON
//! ```

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use super::FORMAT;
use crate::types::picture::{Image, distinct};
use crate::types::{Ending, Picture, Step, Transcript, Turn};

const STAMP: &str = "  given: ";

/// The part of a transcript that a person at the terminal could see.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub turns: Vec<Turn>,
    pub files: BTreeMap<String, String>,
    pub pictures: Vec<Picture>,
    pub steps: Vec<Step>,
    pub ending: Ending,
}

impl From<&Transcript> for Snapshot {
    fn from(transcript: &Transcript) -> Self {
        let Transcript { turns, files, pictures, mut steps, ending, .. } = transcript.clone();
        // Students get snapshots, and frames would quote the solution.
        steps.iter_mut().filter_map(Step::crash_mut).for_each(|crash| crash.frames.clear());
        Self { turns, files, pictures, steps, ending }
    }
}

impl Snapshot {
    /// The file's name, in insta's `module__name.snap` form.
    pub fn name(program: &str, fixture: &str) -> String {
        format!("{program}__{fixture}.snap")
    }

    /// Where it is kept, from the folder of the fixtures.
    pub fn path(program: &str, fixture: &str) -> PathBuf {
        Path::new("snapshots").join(Self::name(program, fixture))
    }

    /// Whether a new recording says the same. One kept without steps or pictures goes on without
    /// them, and so keeps its meaning.
    pub fn stands_for(&self, recorded: &Self) -> bool {
        let steps = if self.steps.is_empty() { Vec::new() } else { recorded.steps.clone() };
        (&self.turns, &self.steps, &self.ending) == (&recorded.turns, &steps, &recorded.ending)
            && self.texts().eq(recorded.texts())
            && (self.pictures.is_empty()
                || distinct(&self.pictures).eq(distinct(&recorded.pictures)))
    }

    /// The whole file. `command` says what was run.
    pub fn file(&self, command: &str) -> String {
        self.stamped_file(command, None)
    }

    /// The same, with a digest of what the program was given.
    pub(super) fn stamped_file(&self, command: &str, stamp: Option<&str>) -> String {
        // A JSON string is a YAML string too, once it is rid of what YAML alone must escape.
        let printable = command.replace(char::is_control, " ");
        let description = serde_json::Value::from(printable);
        let stamp = stamp.map(|stamp| format!("{STAMP}{stamp}\n")).unwrap_or_default();
        let body = self.text(|picture| serde_json::to_string(picture).unwrap_or_default());
        format!("---\ndescription: {description}\ninfo:\n  format: {FORMAT}\n{stamp}---\n{body}")
    }

    pub(super) fn stamp(file: &str) -> Option<&str> {
        file.lines().find_map(|line| line.strip_prefix(STAMP))
    }

    /// The collected files that are text. An older snapshot has its images among them.
    pub fn texts(&self) -> impl Iterator<Item = (&String, &String)> {
        self.files.iter().filter(|(name, _)| !Image::is_named(name))
    }

    /// For a person to read in a diff, so a picture is only described.
    pub fn body(&self) -> String {
        self.text(|picture| {
            let digest = Sha256::digest(format!("{picture:?}"));
            format!("{picture} ({:02x}{:02x}{:02x})", digest[0], digest[1], digest[2])
        })
    }

    fn text(&self, written: impl Fn(&Picture) -> String) -> String {
        let mut body = String::new();
        for turn in &self.turns {
            write_text(&mut body, &turn.shown);
            if let Some(typed) = &turn.typed {
                write_line(&mut body, '>', typed);
            }
        }
        for (name, text) in &self.files {
            write_line(&mut body, '#', name);
            write_text(&mut body, text);
        }
        for step in &self.steps {
            body += &format!("@ {}\n", serde_json::to_string(step).unwrap_or_default());
        }
        body.extend(self.pictures.iter().map(|picture| format!("* {}\n", written(picture))));
        let ending = serde_json::to_string(&self.ending).unwrap_or_default();
        body + "= " + &ending + "\n"
    }

    pub fn parse(file: &str) -> Result<Self> {
        let parts = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
        let (header, body) = parts.context("it has no header between two `---` lines")?;
        let format = header.lines().find_map(|line| line.strip_prefix("  format: "));
        ensure!(format == Some(&FORMAT.to_string()), "it is not of format {FORMAT}");
        let (mut turns, mut steps) = (Vec::new(), Vec::new());
        let mut files: Vec<(String, String)> = Vec::new();
        let mut pictures = Vec::new();
        let mut shown = String::new();
        for line in body.lines() {
            let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
            let text = files.last_mut().map_or(&mut shown, |(_, text)| text);
            match mark {
                "|" => *text += &(unescape(rest)? + "\n"),
                ":" => *text += &unescape(rest)?,
                ">" => {
                    turns.push(Turn { shown: std::mem::take(text), typed: Some(unescape(rest)?) })
                }
                "#" => files.push((unescape(rest)?, String::new())),
                "@" => steps.push(serde_json::from_str(rest).context("a step is unreadable")?),
                "*" => {
                    pictures.push(serde_json::from_str(rest).context("a picture is unreadable")?)
                }
                "=" => {
                    turns.push(Turn { shown, typed: None });
                    let ending = serde_json::from_str(rest).context("its ending is unreadable")?;
                    return Ok(Self {
                        turns,
                        files: files.into_iter().collect(),
                        pictures,
                        steps,
                        ending,
                    });
                }
                _ => bail!("the line {line:?} has no mark"),
            }
        }
        bail!("it stops before its `=` line")
    }
}

fn write_text(body: &mut String, text: &str) {
    for line in text.split_inclusive('\n') {
        match line.strip_suffix('\n') {
            Some(whole) => write_line(body, '|', whole),
            None => write_line(body, ':', line),
        }
    }
}

/// A last space is written as `\s`, so that an editor that trims lines changes nothing.
fn write_line(body: &mut String, mark: char, text: &str) {
    body.push(mark);
    if !text.is_empty() {
        body.push(' ');
    }
    for (index, c) in text.char_indices() {
        match c {
            '\\' => body.push_str("\\\\"),
            ' ' if index + 1 == text.len() => body.push_str("\\s"),
            c if c.is_control() => drop(write!(body, "\\x{:02x}", u32::from(c))),
            c => body.push(c),
        }
    }
    body.push('\n');
}

fn unescape(escaped: &str) -> Result<String> {
    let mut text = String::new();
    let mut chars = escaped.chars();
    while let Some(c) = chars.next() {
        text.push(match c {
            '\\' => match chars.next() {
                Some('\\') => '\\',
                Some('s') => ' ',
                Some('x') => {
                    u8::from_str_radix(&chars.by_ref().take(2).collect::<String>(), 16)?.into()
                }
                _ => bail!("{escaped:?} has an unknown escape"),
            },
            c => c,
        });
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const TEXT: &str = "(?s)([a-z |:>#=\\\\\r\n\u{1b}\u{85}é]|---){0,12}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_survives_the_file(shown in TEXT, typed in TEXT, last in TEXT, file in TEXT) {
            let snapshot = Snapshot {
                turns: vec![Turn { shown, typed: Some(typed) }, Turn { shown: last, typed: None }],
                files: [("out.txt".to_owned(), file)].into(),
                pictures: Vec::new(),
                steps: Vec::new(),
                ending: Ending::Returned("y".into()),
            };
            prop_assert_eq!(Snapshot::parse(&snapshot.file("a: \"b\"\n")).unwrap(), snapshot);
        }
    }
}
