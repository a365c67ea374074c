//! What one file says, as plain data. Rows count from 0.

use std::ops::RangeInclusive;

use super::grammar::Grammar;
use crate::text::imports::Import;
use crate::types::{Construct, Excerpt};

pub type Rows = RangeInclusive<usize>;

/// An excerpt is a reminder of the place, not a copy of it.
const EXCERPT_ROWS: usize = 8;
const EXCERPT_COLUMNS: usize = 200;

#[derive(Debug, Default)]
pub struct Facts {
    pub file: String,
    /// As the student wrote them.
    pub lines: Vec<String>,
    /// The same lines without their comments and docstrings.
    pub code: Vec<String>,
    /// The code again, with quotation marks for every byte of its strings.
    pub bare: Vec<String>,
    /// The first row of each statement that follows a `return`, a `break` or the like.
    pub unreachable: Vec<usize>,
    /// The first row of each statement that does not parse.
    pub broken: Vec<usize>,
    /// The row of each main guard that is never true.
    pub false_guards: Vec<usize>,
    /// The first row that is neither a comment nor an import.
    pub first_statement: Option<usize>,
    pub comments: Vec<Comment>,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub imports: Vec<Import>,
    pub uses: Vec<Use>,
    /// Loops and branches.
    pub blocks: Vec<Block>,
}

/// A docstring, a block comment, or line comments that follow one another.
#[derive(Debug)]
pub struct Comment {
    pub rows: Rows,
    pub column: usize,
    /// Without the marks that make it a comment.
    pub text: String,
    /// Code stands before it on its row.
    pub trailing: bool,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// The row of its name.
    pub row: usize,
    /// From its first decorator to its last statement.
    pub rows: Rows,
    /// The row of its first statement that is no docstring.
    pub body: usize,
    pub parameters: Vec<String>,
    pub returns_value: bool,
    /// The name and first row of the class that it is a method of.
    pub class: Option<(String, usize)>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    pub row: usize,
    pub scope: Scope,
    /// A loop sets it.
    pub counter: bool,
}

/// The function that code stands in, as an index of [`Facts::functions`], or the top level.
pub type Scope = Option<usize>;

#[derive(Debug)]
pub struct Use {
    pub what: Used,
    pub row: usize,
    pub scope: Scope,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Used {
    Construct(Construct),
    Operator(String),
    /// The path is as written, with dots between its parts.
    Call {
        path: String,
        arguments: usize,
    },
    /// A name used as a value, which is how a function is handed on to be called later.
    Name(String),
    /// A name whose value goes nowhere that could call it: it is tested, printed or dropped.
    Mention(String),
    /// A handler that catches everything.
    BareExcept,
}

#[derive(Debug)]
pub struct Block {
    pub rows: Rows,
    /// 1 for a block in no other.
    pub depth: usize,
}

impl Facts {
    pub fn excerpt(&self, rows: Rows, remark: impl Into<String>) -> Excerpt {
        let lines = self.lines.iter().take(rows.end() + 1).skip(*rows.start()).take(EXCERPT_ROWS);
        let cut = |line: &String| line.trim_end().chars().take(EXCERPT_COLUMNS).collect::<String>();
        Excerpt {
            file: self.file.clone(),
            line: rows.start() + 1,
            code: lines.map(cut).collect::<Vec<_>>().join("\n"),
            remark: remark.into(),
        }
    }

    pub fn excerpt_at(&self, row: usize, remark: impl Into<String>) -> Excerpt {
        self.excerpt(row..=row, remark)
    }

    /// The rows that hold code, each with its code.
    pub fn code_rows(&self) -> impl Iterator<Item = (usize, &str)> {
        let rows = self.code.iter().map(|line| line.trim()).enumerate();
        rows.filter(|(_, code)| !code.is_empty())
    }

    /// The rows that hold code, each with its [bare](Self::bare) code.
    pub fn bare_rows(&self) -> impl Iterator<Item = (usize, &str)> {
        let rows = self.bare.iter().map(|line| line.trim()).enumerate();
        rows.filter(|(_, code)| !code.is_empty())
    }

    /// How many of these rows hold code.
    pub fn size(&self, rows: &Rows) -> usize {
        let lines = self.code.iter().take(rows.end() + 1).skip(*rows.start());
        lines.filter(|code| !code.trim().is_empty()).count()
    }

    /// The spaces and tabs that a row begins with.
    pub fn indent(&self, row: usize) -> &str {
        self.lines.get(row).map_or("", |line| indent(line))
    }

    pub fn is_python(&self) -> bool {
        Grammar::of(&self.file).is_some_and(Grammar::is_python)
    }

    /// The file's name without its folder and extension, which is how an import names it.
    pub fn module(&self) -> &str {
        let mut parts = self.file.rsplit('/').filter(|part| *part != "__init__.py");
        let name = parts.next().unwrap_or_default();
        name.split('.').next().unwrap_or_default()
    }
}

impl Function {
    /// Whether making an object of its class is enough to run it.
    pub fn is_implicit(&self) -> bool {
        self.class.as_ref().is_some_and(|(class, _)| {
            self.name.starts_with("__") || self.name == "constructor" || self.name == *class
        })
    }
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The names, keywords and numbers in a piece of code.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
