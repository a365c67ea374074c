//! A program's files taken together: which they are, and which code leads to which.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::facts::{Facts, Function, Scope, Use, Used};
use super::grammar::Grammar;
use super::read;
use crate::text;
use crate::text::imports::last_part;
use crate::types::{Arranged, Found};

// Far above a first course's programs, and small enough that no file can stall a class.
const MOST_KIB: usize = 256;
const MOST_LINES: usize = 5000;
const MOST_DEFINITIONS: usize = 1000;
const MOST_FILES: usize = 50;
const MOST_NAMESAKES: usize = 20;

/// The source of one submission. Each file is parsed when it is first asked for.
pub struct Sources {
    arranged: Arranged,
    facts: BTreeMap<String, OnceCell<Result<Facts, String>>>,
}

/// A program's own file, and then the files that it draws on.
pub struct Program<'a> {
    pub files: Vec<&'a Facts>,
    /// The rows on which each part sets each of its variables.
    variables: BTreeMap<(Part, &'a str), BTreeSet<usize>>,
    starts_at_main: bool,
}

/// A function or a top level, in one of [`Program::files`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub file: usize,
    pub scope: Scope,
}

/// How sure it must be that one part runs another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// It calls it.
    Sure,
    /// It calls a method of that name, or hands the function on.
    Likely,
}

impl Sources {
    pub fn read(arranged: &Arranged) -> Self {
        let facts = arranged.files.keys().map(|name| (name.clone(), OnceCell::new())).collect();
        Self { arranged: arranged.clone(), facts }
    }

    pub(super) fn expects_one_program(&self) -> bool {
        self.arranged.programs.len() == 1
    }

    /// `Err` says why there is nothing to read.
    pub(super) fn program(&self, name: &str) -> Result<Program<'_>, String> {
        let file = match self.arranged.programs.get(name) {
            Some(Found::File(file)) => file,
            Some(Found::Missing(why) | Found::Unclear(why)) => return Err(why.clone()),
            None => return Err(format!("The submission has no program named {name}.")),
        };
        let (own, grammar) = self.file(file)?;
        let mut files = vec![own];
        let mut next = 0;
        while let Some(&importer) = files.get(next) {
            next += 1;
            for other in self.arranged.files.keys() {
                let is_new = files.iter().all(|known| known.file != *other);
                if is_new && files.len() < MOST_FILES && self.is_helper(other, importer, grammar) {
                    files.extend(self.file(other).map(|(facts, _)| facts));
                }
            }
        }
        let mut variables = BTreeMap::<_, BTreeSet<usize>>::new();
        for (file, facts) in files.iter().enumerate() {
            for variable in &facts.variables {
                let part = Part { file, scope: variable.scope };
                variables.entry((part, variable.name.as_str())).or_default().insert(variable.row);
            }
        }
        Ok(Program { files, variables, starts_at_main: grammar.starts_at_main })
    }

    fn is_helper(&self, file: &str, importer: &Facts, grammar: &Grammar) -> bool {
        let same_language = Grammar::of(file).is_some_and(|other| other.is(grammar));
        let module = file.trim_end_matches("/__init__.py").split('.').next().unwrap_or_default();
        let module = format!(".{}.", module.rsplit('/').next().unwrap_or_default());
        let is_program = |found: &Found| matches!(found, Found::File(name) if name == file);
        let imported =
            |path: &str| path == file || same_language && format!(".{path}.").contains(&module);
        importer.imports.iter().any(|import| imported(&import.path))
            || grammar.links_files
                && same_language
                && !self.arranged.programs.values().any(is_program)
    }

    fn file(&self, name: &str) -> Result<(&Facts, &'static Grammar), String> {
        let unread = || {
            format!(
                "{name} is not source code that the grader can read, so a person must look at the source."
            )
        };
        let (file, facts) =
            self.arranged.files.get(name).zip(self.facts.get(name)).ok_or_else(unread)?;
        let grammar = Grammar::of(name).ok_or_else(unread)?;
        let past = |limit: String| {
            format!("{name} is past the limit of {limit}, so a person must read it.")
        };
        let read = || {
            if file.bytes.len() > MOST_KIB * 1024 {
                return Err(past(format!("{MOST_KIB} KiB")));
            }
            let text = decode(&file.bytes);
            if text.lines().count() > MOST_LINES {
                return Err(past(format!("{MOST_LINES} lines")));
            }
            let facts = read::facts(name, &text, grammar);
            if facts.functions.len() + facts.imports.len() > MOST_DEFINITIONS {
                return Err(past(format!("{MOST_DEFINITIONS} functions and imports")));
            }
            Ok(facts)
        };
        Ok((facts.get_or_init(read).as_ref()?, grammar))
    }
}

/// Obeys a coding line where the bytes are not UTF-8, since that beats any guess.
fn decode(bytes: &[u8]) -> String {
    static CODING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w]+)").expect("a valid pattern")
    });
    let label = CODING.captures(bytes).filter(|_| str::from_utf8(bytes).is_err());
    let declared = label.and_then(|label| encoding_rs::Encoding::for_label(&label[1]));
    match declared.and_then(|it| it.decode_without_bom_handling_and_without_replacement(bytes)) {
        Some(declared) => text::decode(declared.as_bytes()),
        None => text::decode(bytes),
    }
}

impl<'a> Program<'a> {
    pub fn own(&self) -> &'a Facts {
        self.files[0]
    }

    pub fn functions(&self) -> impl Iterator<Item = (Part, &'a Function)> {
        self.files.iter().enumerate().flat_map(|(file, facts)| {
            let functions = facts.functions.iter().enumerate();
            functions.map(move |(index, function)| (Part { file, scope: Some(index) }, function))
        })
    }

    pub fn uses(&self) -> impl Iterator<Item = (Part, &'a Use)> {
        self.files.iter().enumerate().flat_map(|(file, facts)| {
            facts.uses.iter().map(move |used| (Part { file, scope: used.scope }, used))
        })
    }

    /// What runs first when the program is started.
    pub fn start(&self) -> Vec<Part> {
        let mains = self.functions().filter(|(_, f)| self.starts_at_main && f.name == "main");
        let tops = (0..self.files.len()).map(|file| Part { file, scope: None });
        tops.chain(mains.map(|(part, _)| part)).collect()
    }

    /// The paths that a name may stand for, once imports are followed. The first is the surest.
    pub fn meanings(&self, file: usize, path: &str) -> Vec<String> {
        let (first, rest) = path.split_at(path.find('.').unwrap_or(path.len()));
        let imports = &self.files[file].imports;
        let named = imports.iter().filter(|import| import.alias.as_deref() == Some(first));
        let starred = imports.iter().filter_map(|import| import.path.strip_suffix('*'));
        let named = named.map(|import| format!("{}{rest}", import.path));
        named
            .chain([path.to_owned()])
            .chain(starred.map(|module| format!("{module}{path}")))
            .collect()
    }

    /// The student's functions that a use runs.
    pub fn targets(&self, from: Part, used: &Used, link: Link) -> Vec<Part> {
        let (path, arguments) = match used {
            Used::Call { path, arguments } => (path, Some(*arguments)),
            Used::Name(path) if link == Link::Likely && !self.is_local(from, path) => (path, None),
            _ => return Vec::new(),
        };
        let meaning = self.meanings(from.file, path).swap_remove(0);
        let (owner, name) = match meaning.rsplit_once('.') {
            Some((owner, name)) => (Some(last_part(owner)), name),
            None => (None, meaning.as_str()),
        };
        let fits = |&(part, function): &(Part, &Function)| {
            let class = function.class.as_ref().map(|(class, _)| class.as_str());
            let is_owned = match owner {
                None => class.is_none() || self.starts_at_main,
                Some("self" | "Self" | "this" | "cls") => true,
                Some(owner) if class == Some(owner) => true,
                Some(owner)
                    if part.file != from.file && owner == self.files[part.file].module() =>
                {
                    true
                }
                Some(_) => link == Link::Likely && (class.is_some() || self.starts_at_main),
            };
            function.name == name && is_owned || class == Some(name) && function.is_implicit()
        };
        let mut found: Vec<_> = self.functions().filter(fits).collect();
        // Overloads share a name, and differ most plainly in how many arguments they take.
        if found.iter().any(|(_, function)| Some(function.parameters.len()) == arguments) {
            found.retain(|(_, function)| Some(function.parameters.len()) == arguments);
        }
        found.into_iter().rev().take(MOST_NAMESAKES).map(|(part, _)| part).collect()
    }

    /// The file and row of each top-level statement that sets a variable which these uses read.
    pub fn settings(
        &self,
        uses: impl Iterator<Item = (Part, &'a Use)>,
    ) -> BTreeSet<(usize, usize)> {
        let global = |(from, used): (Part, &'a Use)| match &used.what {
            Used::Call { path, .. } | Used::Name(path) | Used::Mention(path)
                if !self.is_local(from, path) =>
            {
                Some((Part { scope: None, ..from }, path.as_str()))
            }
            _ => None,
        };
        let read: BTreeSet<_> = uses.filter_map(global).collect();
        let set = self.variables.iter().filter(|(variable, _)| read.contains(variable));
        set.flat_map(|((part, _), rows)| rows.iter().map(|&row| (part.file, row))).collect()
    }

    /// Whether a name is one of a function's own variables.
    pub fn is_local(&self, within: Part, name: &str) -> bool {
        within.scope.is_some() && self.variables.contains_key(&(within, name))
    }

    pub fn graph(&self, link: Link) -> Graph {
        let mut graph = Graph::default();
        for (from, used) in self.uses() {
            graph.0.entry(from).or_default().extend(self.targets(from, &used.what, link));
        }
        graph
    }
}

/// For each part, the parts that it runs.
#[derive(Default)]
pub struct Graph(BTreeMap<Part, BTreeSet<Part>>);

impl Graph {
    /// These parts, and all that they lead to.
    pub fn reach(&self, mut parts: Vec<Part>) -> BTreeSet<Part> {
        let mut reached = BTreeSet::new();
        while let Some(part) = parts.pop() {
            if reached.insert(part) {
                parts.extend(self.0.get(&part).into_iter().flatten());
            }
        }
        reached
    }
}
