//! `data/`: the cases, and the groups that they lie in.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use toml::Table;

use super::metadata::Metadata;
use super::validators::default_check;
use super::yaml::Yaml;
use crate::import::{Case, Validator, text, tree};
use crate::text::decode;
use crate::types::Files;

#[rustfmt::skip]
const GROUP_KEYS: &[&str] = &[
    "accept_score", "args", "full_feedback", "grader_flags", "grading", "input_validator_args",
    "input_validator_flags", "input_visualizer_args", "max_score", "on_reject",
    "output_validator_args", "output_validator_flags", "output_visualizer_args", "range",
    "reject_score", "require_pass", "score_aggregation", "scoring",
];
#[rustfmt::skip]
const CASE_KEYS: &[&str] = &[
    "args", "description", "full_feedback", "hint", "input_validator_args",
    "input_visualizer_args", "output_validator_args", "output_visualizer_args",
];
const SETTINGS: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
/// Folders of cases that test the validators, and not a submission.
const FOR_VALIDATORS: [&str; 3] = ["invalid_", "valid_", "bad"];

pub struct Data {
    pub cases: Vec<Case>,
    pub sample: Group,
    pub secret: Group,
}

pub struct Group {
    /// From `data/`.
    pub path: String,
    /// Whether it has a file of settings, though that may be empty.
    pub is_declared: bool,
    pub own: Yaml,
    /// With what it inherits.
    pub settings: Yaml,
    /// The cases that lie directly in it, and those that lie anywhere below it.
    pub cases: Vec<usize>,
    pub all: Range<usize>,
    pub groups: Vec<Group>,
}

pub fn read(files: &Files, metadata: &Metadata, validators: &[Validator]) -> Result<Data> {
    let is_placed = |path: &str| {
        ["sample/", "secret/"].iter().chain(&FOR_VALIDATORS).any(|start| path.starts_with(start))
    };
    let mut paths = tree::below(files, "data/").map(|(path, _)| path);
    if let Some(stray) = paths.find(|path| path.ends_with(".in") && !is_placed(path)) {
        bail!("data/{stray} is in neither data/sample/ nor data/secret/; move it to one of them");
    }
    let mut reader = Reader { files, metadata, validators, cases: Vec::new() };
    let root = reader.settings("data/")?;
    root.only("grading", "default")?;
    let (sample, secret) = (reader.group("sample", &root)?, reader.group("secret", &root)?);
    ensure!(!reader.cases.is_empty(), "there is no case in data/sample/ or data/secret/");
    Ok(Data { cases: reader.cases, sample, secret })
}

struct Reader<'a> {
    files: &'a Files,
    metadata: &'a Metadata,
    validators: &'a [Validator],
    cases: Vec<Case>,
}

impl Reader<'_> {
    fn yaml(&self, path: &str, known: &[&str]) -> Result<Yaml> {
        if let Some(file) = self.files.get(path) {
            self.metadata.forbid_constants(path, &decode(&file.bytes))?;
        }
        Yaml::read(self.files, path, known)
    }

    fn settings(&self, folder: &str) -> Result<Yaml> {
        let read = |name| self.yaml(&format!("{folder}{name}"), GROUP_KEYS);
        let [current, older] = SETTINGS.map(read);
        Ok(current?.over(&older?))
    }

    fn group(&mut self, path: &str, inherited: &Yaml) -> Result<Group> {
        let folder = format!("data/{path}/");
        let own = self.settings(&folder)?;
        own.only("grading", "default")?;
        let settings = own.over(inherited);
        // Each name, and whether it is a group's.
        let mut members = BTreeSet::new();
        for (inner, _) in tree::below(self.files, &folder) {
            members.extend(match inner.split_once('/') {
                Some((name, _)) => (!name.ends_with(".files")).then_some((name, true)),
                None => inner
                    .strip_suffix(".in")
                    .or(inner.strip_suffix(".ans"))
                    .map(|name| (name, false)),
            });
        }
        let (start, mut cases, mut groups) = (self.cases.len(), Vec::new(), Vec::new());
        for (name, is_group) in members {
            let path = format!("{path}/{name}");
            if is_group {
                groups.push(self.group(&path, &settings)?);
            } else {
                cases.push(self.cases.len());
                self.cases.push(self.case(path, &settings)?);
            }
        }
        groups.retain(|group| !group.all.is_empty());
        Ok(Group {
            path: path.to_owned(),
            is_declared: SETTINGS
                .iter()
                .any(|name| self.files.contains_key(&format!("{folder}{name}"))),
            own,
            settings,
            cases,
            all: start..self.cases.len(),
            groups,
        })
    }

    fn case(&self, path: String, group: &Yaml) -> Result<Case> {
        let read = |ending: &str| {
            let name = format!("data/{path}.{ending}");
            match self.files.get(&name) {
                Some(file) => text(&name, file),
                None if ending == "ans" && !self.validators.is_empty() => Ok(String::new()),
                None => bail!("{name} is missing; each case has a .in and a .ans"),
            }
        };
        let settings = self.yaml(&format!("data/{path}.yaml"), CASE_KEYS)?.over(group);
        let mut flags = self.metadata.validator_flags.clone();
        flags.extend(settings.words("output_validator_flags")?);
        flags.extend(settings.words("output_validator_args")?);
        let mut keys = Table::new();
        let mut list = |key: &str, words: Vec<String>| {
            keys.extend((!words.is_empty()).then(|| (key.to_owned(), words.into())));
        };
        list("args", settings.words("args")?);
        let expects = if self.validators.is_empty() {
            default_check(&flags).with_context(|| format!("in the flags for data/{path}"))?
        } else {
            list("validator", self.validators.iter().map(|it| it.name.clone()).collect());
            list("validator-args", flags);
            toml::toml! { accepted = true }
        };
        let folder = format!("data/{path}.files/");
        let data = tree::below(self.files, &folder).map(|(name, file)| {
            Ok((name.to_owned(), text(&format!("{folder}{name}"), file)?.into()))
        });
        let data = data.collect::<Result<Table>>()?;
        keys.extend((!data.is_empty()).then(|| ("files".to_owned(), data.into())));
        let (input, answer) = (read("in")?, read("ans")?);
        Ok(Case { hidden: path.starts_with("secret/"), path, input, answer, keys, expects })
    }
}
