//! Fixtures: what a program is given in one run, and what the reference made of it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::document::{At, Many, Text};
use super::snapshot::Snapshot;
use super::storage::Storage;
use super::toml_file::TomlFile;
use super::validator::Validators;
use crate::text::visible;
use crate::types::{Call, Ending, Pick, Randomness, Request, Transcript, Turn, Validation};

#[derive(Debug, Default)]
pub struct Fixture {
    pub name: String,
    /// With no file and the default limits: those depend on who is run.
    pub request: Request,
    /// The answers to the handout's questions.
    pub input: Vec<String>,
    pub hidden: bool,
    pub snapshot: Option<Snapshot>,
    /// Where the snapshot is kept; `None` when a given file or a validator takes its place.
    pub snapshot_path: Option<PathBuf>,
}

impl Fixture {
    /// What the reference showed before the first line was typed, and after each. A pause is none.
    pub fn replies(&self) -> Vec<String> {
        let (mut replies, mut lines) = (Vec::new(), self.input.iter().peekable());
        let mut reply = String::new();
        for Turn { shown, typed } in self.snapshot.iter().flat_map(|snapshot| &snapshot.turns) {
            reply += &visible(shown);
            match typed.as_deref() {
                Some("") if lines.next_if(|it| it.is_empty() || it.starts_with('<')).is_none() => {
                    reply.push('\n')
                }
                typed => {
                    lines.next_if(|_| typed != Some(""));
                    replies.push(std::mem::take(&mut reply));
                }
            }
        }
        replies
    }

    /// How the reference's run ended.
    pub fn ending(&self) -> Option<&Ending> {
        self.snapshot.as_ref().map(|snapshot| &snapshot.ending)
    }

    /// What the reference's function returned.
    pub fn returned(&self) -> Option<&Value> {
        if let Ending::Returned(value) = self.ending()? { Some(value) } else { None }
    }

    /// The function that it calls in place of the whole program, or its statements.
    pub fn function(&self) -> Option<&str> {
        self.request.call.as_ref().map(|call| call.name())
    }

    /// The file that keeps `snapshot` as this fixture's.
    pub fn snapshot_file(&self, program: &str, snapshot: &Snapshot) -> String {
        snapshot.stamped_file(&format!("{program}/{}", self.name), Some(&self.stamp()))
    }

    /// Tells a snapshot of this fixture from one made before it was edited. It is part of the
    /// format, so what goes into it must never change.
    fn stamp(&self) -> String {
        let Request { args, batch, randomness, call, files, collect, .. } = &self.request;
        let picks: Vec<_> = randomness.picks.iter().map(|pick| (pick.outcome, pick.of)).collect();
        let call = call.as_ref().map(|call| (call.name(), &call.args));
        let given = json!([args, self.input, batch, randomness.seed, picks, call, files, collect]);
        let digest = Sha256::digest(given.to_string());
        // The letter keeps YAML from reading a number.
        digest[..6].iter().fold("x".to_owned(), |stamp, byte| stamp + &format!("{byte:02x}"))
    }
}

/// One run of a program.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Entry {
    /// Command-line arguments.
    #[serde(default)]
    args: Vec<Text>,
    /// Lines to type, one at each question. "<yes>" and "<no>" answer as the prompt asks.
    #[serde(default)]
    input: Vec<Text>,
    /// Input to give whole, followed by end-of-file.
    stdin: Option<String>,
    /// The same from a file, relative to this one.
    stdin_file: Option<At<String>>,
    /// A file with the expected output, in place of a snapshot.
    expected_file: Option<At<String>>,
    /// The rubric's validators that rule on the run, for a check with `accepted = true`.
    #[serde(default)]
    validator: At<Many<String>>,
    /// More arguments for them.
    #[serde(default)]
    validator_args: Vec<Text>,
    /// Seeds the program's random draws.
    seed: Option<u64>,
    /// The outcomes of its first draws, each counted from 1.
    #[serde(default)]
    draws: Vec<u64>,
    /// How many outcomes those draws have. Draws of any other size are then left alone.
    outcomes: Option<u64>,
    /// A function's name and arguments, to run in place of the whole program.
    call: Option<At<Vec<Value>>>,
    /// Python statements as they are typed at `>>>`, to run with the program's names in scope.
    code: Option<String>,
    /// Data files to put beside the program: name, then text.
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// The same from files, relative to this one. Each keeps its name, without its folder.
    #[serde(default)]
    data: Vec<At<String>>,
    /// Files that the program writes, to be compared by `writes`.
    #[serde(default)]
    collect: Vec<String>,
    /// Students are told only whether it passed, crashed or ran past a limit.
    #[serde(default)]
    hidden: bool,
}

/// Reads the fixtures of `program` from `folder`, with the snapshots that have been recorded.
pub fn load(
    storage: &mut Storage,
    folder: &Path,
    program: &str,
    validators: &Validators,
) -> Result<Vec<Fixture>> {
    let Some(toml_file) = storage.toml_file(&folder.join(format!("{program}.toml")))? else {
        return Ok(Vec::new());
    };
    let mut table = toml_file.table()?;
    table.get_mut().remove("format");
    let entries: IndexMap<String, At<Entry>> = toml_file.read(table)?;
    let mut reader = Reader { storage, toml_file: &toml_file, folder, program, validators };
    entries.into_iter().map(|(name, entry)| reader.fixture(name, entry)).collect()
}

struct Reader<'a> {
    storage: &'a mut Storage,
    toml_file: &'a TomlFile,
    folder: &'a Path,
    program: &'a str,
    validators: &'a Validators,
}

impl Reader<'_> {
    fn fixture(&mut self, name: String, entry: At<Entry>) -> Result<Fixture> {
        self.validate(&name, &entry)?;
        let expected = self.given(entry.expected_file.as_ref())?;
        let validation = self.validation(&entry, expected.as_deref())?;
        let entry = entry.value;
        let texts = |texts: Vec<Text>| texts.into_iter().map(|text| text.0).collect();
        let pick = |outcome| Pick { outcome, of: entry.outcomes, site: None };
        let mut files = entry.files;
        for path in &entry.data {
            let text = self.storage.text(&self.folder.join(&**path))?;
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
            if files.insert(name, text.ok_or_else(|| self.toml_file.no_file(path))?).is_some() {
                return Err(self.toml_file.error(
                    &path.span,
                    "two data files have this name",
                    "keep one",
                ));
            }
        }
        let call = entry.call.map(|call| self.call(&call)).transpose()?;
        let request = Request {
            args: texts(entry.args),
            batch: self.given(entry.stdin_file.as_ref())?.or(entry.stdin),
            randomness: Randomness {
                picks: entry.draws.into_iter().map(pick).collect(),
                seed: entry.seed,
            },
            call: call.or(entry.code.as_deref().map(Call::of_code)),
            files,
            collect: entry.collect,
            validation,
            ..Request::default()
        };
        let (snapshot, snapshot_path) = match expected {
            Some(shown) => {
                let turns = vec![Turn { shown, typed: None }];
                (
                    Some(Snapshot { turns, ..Snapshot::from(&Transcript::of(Ending::Exited(0))) }),
                    None,
                )
            }
            // Whatever the reference says, the validator's word counts.
            None if request.validation.is_some() => (None, None),
            None => {
                let path = self.folder.join(Snapshot::path(self.program, &name));
                (None, Some(path))
            }
        };
        let input = texts(entry.input);
        let mut fixture =
            Fixture { name, request, input, hidden: entry.hidden, snapshot, snapshot_path };
        if let Some(path) = &fixture.snapshot_path {
            fixture.snapshot = self.snapshot(path, &fixture.stamp())?;
        }
        Ok(fixture)
    }

    fn validate(&self, name: &str, entry: &At<Entry>) -> Result<()> {
        self.toml_file.require_name(name, &entry.span)?;
        let inputs = [!entry.input.is_empty(), entry.stdin.is_some(), entry.stdin_file.is_some()];
        let mut files = entry.files.keys().chain(&entry.collect);
        let (mistake, help) = if inputs.into_iter().filter(|&given| given).count() > 1 {
            ("the input is given twice", "keep one of `input`, `stdin` and `stdin-file`")
        } else if entry.call.is_some() && entry.code.is_some() {
            ("it has both `call` and `code`", "keep one; statements can call any function")
        } else if entry.input.iter().any(|line| line.0.contains('\n')) {
            ("a typed line holds a line break", "make it two items of `input`, or use `stdin`")
        } else if entry.draws.iter().any(|&d| d == 0 || entry.outcomes.is_some_and(|n| d > n)) {
            ("a draw is out of range", "outcomes are counted from 1 up to `outcomes`")
        } else if files.any(|file| !is_inside(file)) {
            ("a file lies outside the program's folder", "use a plain name, such as \"data.txt\"")
        } else {
            return Ok(());
        };
        Err(self.toml_file.error(&entry.span, mistake, help))
    }

    fn validation(&self, entry: &At<Entry>, answer: Option<&str>) -> Result<Option<Validation>> {
        let span = &entry.validator.span;
        let find = |name: &String| {
            let known = self.validators.keys().map(String::as_str);
            let found = self.validators.get(name).cloned();
            found.ok_or_else(|| self.toml_file.unknown(span, "validator", name, known))
        };
        let validators = entry.validator.iter().map(find).collect::<Result<Vec<_>>>()?;
        let talks = validators.iter().any(|validator| validator.interactive);
        let (mistake, help) = if validators.is_empty() {
            if entry.validator_args.is_empty() {
                return Ok(None);
            }
            ("there is no validator for these arguments", "add `validator = \"NAME\"`")
        } else if entry.call.is_some()
            || entry.code.is_some()
            || (entry.stdin.is_none() && entry.stdin_file.is_none())
        {
            (
                "a validator needs a whole run on batch input",
                "give `stdin` or `stdin-file`, and no `call`",
            )
        } else if talks && validators.len() > 1 {
            ("a program can talk with only one validator", "name the interactive one alone")
        } else if talks && (entry.seed.is_some() || !entry.draws.is_empty()) {
            ("draws cannot be chosen in an interactive run", "remove `seed` and `draws`")
        } else {
            let args = entry.validator_args.iter().map(|arg| arg.0.clone()).collect();
            let answer = answer.unwrap_or_default().to_owned();
            return Ok(Some(Validation { validators, args, answer }));
        };
        Err(self.toml_file.error(&entry.span, mistake, help))
    }

    fn call(&self, call: &At<Vec<Value>>) -> Result<Call> {
        match call.split_first() {
            Some((Value::String(function), args)) => {
                Ok(Call { function: function.clone(), args: args.to_vec(), ..Call::default() })
            }
            _ => Err(self.toml_file.error(
                &call.span,
                "a call must begin with the function's name",
                "write it as call = [\"name\", 1, 2]",
            )),
        }
    }

    fn given(&mut self, file: Option<&At<String>>) -> Result<Option<String>> {
        let Some(file) = file else { return Ok(None) };
        let text = self.storage.text(&self.folder.join(&**file))?;
        text.map(Some).ok_or_else(|| self.toml_file.no_file(file))
    }

    /// A snapshot of some other run would fail right programs, so it counts as none.
    fn snapshot(&mut self, path: &Path, stamp: &str) -> Result<Option<Snapshot>> {
        let is_current = |text: &String| Snapshot::stamp(text).is_none_or(|found| found == stamp);
        let text = self.storage.text(path)?.filter(is_current);
        let parsed = text.map(|text| Snapshot::parse(&text)).transpose();
        parsed.with_context(|| {
            format!(
                "{} is damaged; delete it, and `grader record` records it again",
                path.display()
            )
        })
    }
}

pub fn is_inside(file: &str) -> bool {
    file.split(['/', '\\']).all(|part| !matches!(part, "" | "." | "..") && !part.contains(':'))
}
