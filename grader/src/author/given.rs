//! What a program is given in one run, in the form in which it is typed, varied and written down.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use toml_edit::{Array, InlineTable, Table, value};
use tree_sitter::Node;

use crate::rubric::Fixture;
use crate::source::PYTHON;
use crate::types::{Call, Pick, Randomness, Request};

/// Bounds how deep a literal can nest. A longer one belongs in statements.
const LONGEST_LITERAL: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    /// Those of the command, or of `function`.
    pub args: Vec<String>,
    pub function: Option<String>,
    /// Statements, in place of a function.
    pub code: Option<String>,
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
            call: self.function.as_ref().map(call).or(self.code.as_deref().map(Call::of_code)),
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
            ("code", self.code.as_ref().map(value)),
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

/// A function's argument is read as a value of TOML's or of Python's, or else taken for text.
fn argument(text: &str) -> (toml_edit::Value, Value) {
    let written = text.parse::<toml_edit::Value>().ok().filter(|written| !written.is_datetime());
    let read = text.parse::<toml::Value>().ok().and_then(|read| serde_json::to_value(read).ok());
    written.zip(read.filter(|read| !read.is_null())).unwrap_or_else(|| match is_python(text) {
        true => (InlineTable::from_iter([("repr", text)]).into(), json!({ "repr": text })),
        false => (text.into(), text.into()),
    })
}

/// Whether it is a literal that TOML lacks, such as a tuple. Bare brackets are likelier to be text.
fn is_python(text: &str) -> bool {
    fn is_literal(node: Node<'_>) -> bool {
        match node.kind() {
            "integer" | "float" | "string" | "none" | "true" | "false" => true,
            "tuple" | "list" | "set" | "dictionary" | "pair" | "unary_operator" => {
                node.named_children(&mut node.walk()).all(is_literal)
            }
            _ => false,
        }
    }
    let is_shaped = ["None", "True", "False"].contains(&text) || text.starts_with(['(', '[', '{']);
    if !is_shaped || !text.contains(char::is_alphanumeric) || text.len() > LONGEST_LITERAL {
        return false;
    }
    let tree = PYTHON.parse(text);
    let whole = tree.root_node().named_descendant_for_byte_range(0, text.len());
    !tree.root_node().has_error() && whole.is_some_and(is_literal)
}
