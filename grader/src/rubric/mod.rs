//! Rubrics and fixtures: read once, checked at the door, and then plain data.

mod check;
mod document;
mod fixture;
mod load;
mod needs;
mod package;
mod pictures;
pub mod schema;
mod script;
pub mod snapshot;
mod storage;
mod suite;
mod supplied;
pub mod template;
mod toml_file;
mod validate;
mod validator;
mod withhold;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use check::{Check, Comparison, Expect, Place};
pub use document::Freedom;
pub use fixture::{Fixture, is_inside};
pub use package::Package;
pub use pictures::{DrawingAspect, PlotAspect};
pub use script::Script;
pub use storage::{LARGEST_FILE, bundled_files, tidy};
pub use supplied::Supplied;
pub use toml_file::is_name;

use crate::text::fits;
use crate::types::{
    Expected, Files, Framework, Languages, Limits, Line, Needs, Outline, Proposal, SourceCheck,
    Test,
};

/// The version of the rubric and fixture formats that this release writes.
pub const FORMAT: u32 = 1;

pub struct Rubric {
    pub outline: Outline,
    /// How each of the outline's lines is decided, in the same order.
    pub rules: Vec<Rule>,
    pub programs: Vec<Program>,
    pub limits: Limits,
    pub languages: Languages,
    pub needs: Needs,
    pub supplied: Supplied,
    pub words: WordLists,
    /// Changes whenever a verdict could. Titles and hints are left out.
    pub fingerprint: String,
    /// The rubric's file; `None` for one that is bundled in the binary, or in a package.
    pub path: Option<PathBuf>,
    /// Where its survivors and planted faults are written down, if they are.
    pub mutants: PathBuf,
    /// The folder of its fixtures and snapshots.
    fixtures: PathBuf,
}

pub type WordLists = BTreeMap<String, Vec<String>>;

/// One of the programs that the handout asks for.
pub struct Program {
    pub name: String,
    /// The file to hand in: a name, `*.py` or `*`.
    pub file: String,
    pub optional: bool,
    /// A source file, an executable, or a Cargo package with a binary of the program's name.
    pub reference: Option<PathBuf>,
    pub model: Option<PathBuf>,
    pub fixtures: Vec<Fixture>,
    pub script: Option<Script>,
    /// Each set of choices that its questions take.
    pub choices: Vec<Vec<String>>,
    pub fixed: Vec<Freedom>,
    /// Two fixtures that a right program answers differently, if the rubric names any.
    pub twins: Option<[String; 2]>,
}

pub struct Rule {
    /// The names of the programs that the line is about. A run line has exactly one.
    pub programs: Vec<String>,
    pub method: Method,
    /// How many of its cases are hidden, and were left out of this copy of the assignment.
    pub withheld: usize,
}

pub enum Method {
    Run { checks: Vec<Check>, partial_credit: bool },
    Test(Test),
    Source(Vec<SourceCheck>),
    Judgement(Option<Proposal>),
}

impl Rubric {
    pub fn program(&self, name: &str) -> Option<&Program> {
        self.programs.iter().find(|program| program.name == name)
    }

    /// The files that intake should look for.
    pub fn expected(&self) -> Vec<Expected> {
        let expected = |program: &Program| Expected {
            program: program.name.clone(),
            file: program.file.clone(),
            optional: program.optional,
            endings: self.languages.extensions().into_iter().map(str::to_owned).collect(),
        };
        self.programs.iter().map(expected).collect()
    }

    /// The files that students start with.
    pub fn handout(&self) -> Files {
        self.supplied.all()
    }

    /// The instructor's own tests, in the order of their lines.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.rules.iter().filter_map(|rule| match &rule.method {
            Method::Test(test) => Some(test),
            _ => None,
        })
    }

    /// The frameworks of those tests, once each.
    pub fn frameworks(&self) -> impl Iterator<Item = &'static Framework> {
        Framework::all().filter(|it| self.tests().any(|test| test.framework.name == it.name))
    }

    /// Where on the disk its answers are, which no student's program may read.
    pub fn private_paths(&self) -> Vec<PathBuf> {
        let Some(path) = &self.path else { return Vec::new() };
        let solutions = self.programs.iter().flat_map(|it| it.reference.iter().chain(&it.model));
        let others = solutions.chain([&self.fixtures, &self.mutants]).cloned();
        others.chain([path.with_file_name(".")]).collect()
    }

    /// The checks of every run line about a program.
    pub fn checks_of<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = &'a Check> {
        let rules = self.rules.iter().filter(|rule| rule.programs.contains(&program.name));
        rules.flat_map(|rule| {
            if let Method::Run { checks, .. } = &rule.method { &checks[..] } else { &[] }
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = (&Line, &Rule)> {
        self.outline.lines.iter().zip(&self.rules)
    }
}

impl Program {
    pub fn fixture(&self, name: &str) -> Option<&Fixture> {
        self.fixtures.iter().find(|fixture| fixture.name == name)
    }

    /// The fixtures whose names fit `pattern`, in which `*` stands for any text.
    pub fn matching<'a>(&'a self, pattern: &'a str) -> impl Iterator<Item = &'a Fixture> {
        self.fixtures.iter().filter(move |fixture| fits(pattern, &fixture.name))
    }
}
