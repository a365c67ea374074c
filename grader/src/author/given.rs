//! What a program is given in one run, in the form in which it is typed, varied and written down.

use std::collections::BTreeMap;

use serde_json::Value;
use toml_edit::{Array, Table, value};

use crate::rubric::Fixture;
use crate::types::{Call, Pick, Randomness, Request};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    /// Those of the command, or of `function`.
    pub args: Vec<String>,
    pub function: Option<String>,
    pub input: Vec<String>,
    pub stdin: Option<String>,
    pub seed: Option<u64>,
    pub draws: Vec<u64>,
    pub outcomes: Option<u64>,
    /// Data files: name, then text.
    pub files: BTreeMap<String, String>,
    pub collect: Vec<String>,
}

impl Given {
    /// The arguments and all that is typed.
    pub fn texts(&mut self) -> Vec<&mut String> {
        self.args.iter_mut().chain(&mut self.input).chain(&mut self.stdin).collect()
    }

    pub fn request(&self) -> Request {
        let pick = |&outcome| Pick { outcome, of: self.outcomes, site: None };
        let call = |function: &String| Call {
            function: function.clone(),
            args: self.args.iter().map(|arg| argument(arg).1).collect(),
            ..Call::default()
        };
        Request {
            args: if self.function.is_some() { Vec::new() } else { self.args.clone() },
            batch: self.stdin.clone(),
            randomness: Randomness {
                picks: self.draws.iter().map(pick).collect(),
                seed: self.seed,
            },
            call: self.function.as_ref().map(call),
            files: self.files.clone(),
            collect: self.collect.clone(),
            ..Request::default()
        }
    }

    pub fn fixture(&self, name: &str) -> Fixture {
        let (request, input) = (self.request(), self.input.clone());
        Fixture { name: name.to_owned(), request, input, ..Fixture::default() }
    }

    /// Its table in a fixtures file. `data` says where its files are kept.
    pub fn table(&self, data: &[String], hidden: bool) -> Table {
        let texts = |texts: &[String]| texts.iter().map(|text| bare(text)).collect::<Array>();
        let mut lists = vec![("input", texts(&self.input))];
        lists.insert(
            0,
            match &self.function {
                None => ("args", texts(&self.args)),
                Some(function) => {
                    let args = self.args.iter().map(|arg| argument(arg).0);
                    ("call", [function.into()].into_iter().chain(args).collect())
                }
            },
        );
        lists.push(("data", data.iter().collect()));
        lists.push(("collect", self.collect.iter().collect()));
        lists.push(("draws", self.draws.iter().map(|&draw| draw.cast_signed()).collect()));
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        let single = [
            ("outcomes", self.outcomes.map(|outcomes| value(outcomes.cast_signed()))),
            ("seed", self.seed.map(|seed| value(seed.cast_signed()))),
            ("stdin", self.stdin.as_ref().map(value)),
            ("hidden", hidden.then(|| value(true))),
        ];
        let single = single.into_iter().filter_map(|(key, item)| Some((key, item?)));
        lists.map(|(key, list)| (key, value(list))).chain(single).collect()
    }
}

/// A whole number needs no quotes, unless they keep its spelling.
fn bare(text: &str) -> toml_edit::Value {
    match text.parse::<i64>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// A function's argument is read as a TOML value, or else taken for text.
fn argument(text: &str) -> (toml_edit::Value, Value) {
    let written = text.parse::<toml_edit::Value>().ok().filter(|written| !written.is_datetime());
    let read = text.parse::<toml::Value>().ok().and_then(|read| serde_json::to_value(read).ok());
    written.zip(read.filter(|read| !read.is_null())).unwrap_or_else(|| (text.into(), text.into()))
}
