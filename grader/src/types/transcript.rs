//! What a run left behind, as plain data.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Picture, Ruling, Step};
use crate::text::{literal, sentence};

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    /// Never empty. Every turn but the last has a typed line.
    pub turns: Vec<Turn>,
    pub draws: Vec<Draw>,
    /// The seeds that the program itself set, as text.
    pub seeds: Vec<String>,
    /// In a traced run, each text that a typed line was compared with, and in which turn.
    pub compared: Vec<(usize, String)>,
    /// The calls of stubbed and watched functions, in the order they began.
    pub calls: Vec<Called>,
    /// What the call came to, or each statement.
    pub steps: Vec<Step>,
    /// Those of the files to collect that exist, and are no images.
    pub files: BTreeMap<String, String>,
    pub pictures: Vec<Picture>,
    pub ending: Ending,
    /// What the grader did to help the run along, as sentences for the student.
    pub notes: Vec<String>,
    /// `None` if no validator was asked for, or if the program broke before one could rule.
    pub ruling: Option<Ruling>,
}

impl Transcript {
    /// A run that showed nothing.
    pub fn of(ending: Ending) -> Self {
        let (draws, seeds, compared, calls, steps, files, pictures, notes, ruling) =
            Default::default();
        let turns = vec![Turn::default()];
        Self { turns, draws, seeds, compared, calls, steps, files, pictures, ending, notes, ruling }
    }
}

/// What the program showed, and what was typed in reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// Standard output and error as printed, escapes and all, with `\n` for line ends and no echo.
    pub shown: String,
    pub typed: Option<String>,
}

/// A point in the dialogue: a byte offset into one turn's `shown`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub turn: usize,
    pub offset: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    /// Names the place in the student's code that drew; the same in every run.
    pub site: String,
    /// How many outcomes there were. `None` for a fraction, or a range too large to count.
    pub outcomes: Option<u64>,
    /// Which of those came up, counted from 1.
    pub outcome: Option<u64>,
    pub at: Moment,
    pub told: Option<Told>,
}

/// A draw in the terms of the program's own call.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Told {
    /// `randint(1, 10)`.
    pub call: String,
    pub value: String,
    /// "1 to 10", if it draws from whole numbers in a row.
    pub range: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Called {
    pub function: String,
    /// In the order of the function's parameters, also when passed by name.
    pub args: Vec<Value>,
    pub began: Moment,
    /// When it returned and with what, if it did.
    pub returned: Option<(Moment, Value)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Exited(i32),
    /// The called function returned. What JSON cannot hold comes as `{"repr": "..."}`.
    Returned(Value),
    /// It wanted more input than there was, and was stopped.
    Waiting,
    /// An uncaught exception, a fatal signal, or source that was refused. A traceback is not part
    /// of what the turns show.
    Crashed(Crash),
    Limit(Limit),
    /// The function to call is not defined.
    NoFunction(String),
    /// It imports a module that is neither installed nor handed in.
    NoModule(String),
    /// It needs something else that it cannot have here: "the header conio.h", "a network".
    Lacks(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// `ZeroDivisionError`, `SyntaxError`, `SIGSEGV`, `compile error`.
    pub kind: String,
    pub message: String,
    /// The student's own frames, outermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Relative to the submission's folder.
    pub file: String,
    pub line: usize,
    pub code: String,
    /// Where that line is in a notebook: "cell 3, line 2".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    Cpu,
    Memory,
    Output,
    /// The wall-clock backstop: it neither computed nor waited for input.
    Stalled,
    /// It and an interactive validator each waited for the other.
    Deadlock,
}

impl Ending {
    pub fn sentence(&self) -> String {
        sentence(format!("The program {self}"))
    }

    /// Whether the run ended for want of something that the student's own machine may have.
    pub fn needs_a_person(&self) -> bool {
        matches!(self, Self::NoModule(_) | Self::Lacks(_))
    }

    /// Whether the program has no function or class of the name that was asked for.
    pub fn lacks_a_definition(&self) -> bool {
        match self {
            Self::Crashed(crash) => crash.kind == "NameError" && crash.frames.is_empty(),
            other => matches!(other, Self::NoFunction(_)),
        }
    }

    /// Whether it ended by a signal that comes from outside a program.
    pub fn is_killed(&self) -> bool {
        matches!(self, Self::Crashed(crash) if ["SIGKILL", "SIGTERM", "SIGHUP"].contains(&&*crash.kind))
    }

    /// Whether the run was given all of its time.
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Limit(Limit::Cpu | Limit::Stalled))
    }

    /// Whether its source was refused, which no argument, input or call could change.
    pub fn is_refusal(&self) -> bool {
        const KINDS: [&str; 4] =
            ["SyntaxError", "IndentationError", "TabError", Crash::COMPILE_ERROR];
        matches!(self, Self::Crashed(crash) if KINDS.contains(&crash.kind.as_str()))
    }
}

/// Completes the sentence "The program ...".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(0) => write!(f, "ended"),
            Self::Exited(status) => write!(f, "ended with status {status}"),
            Self::Returned(value) => write!(f, "returned {}", literal(value)),
            Self::Waiting => write!(f, "was still waiting for input"),
            Self::Crashed(crash) => write!(f, "stopped with {crash}"),
            Self::Limit(Limit::Cpu) => write!(f, "ran past the time limit"),
            Self::Limit(Limit::Memory) => write!(f, "ran past the memory limit"),
            Self::Limit(Limit::Output) => write!(f, "printed past the output limit"),
            Self::Limit(Limit::Stalled) => write!(f, "stalled without asking for input"),
            Self::Limit(Limit::Deadlock) => write!(f, "waited for input while its output was due"),
            Self::NoFunction(name) => write!(f, "has no function named {name}"),
            Self::NoModule(name) => {
                write!(f, "imports {name}, which is neither installed nor handed in")
            }
            Self::Lacks(what) => write!(f, "needs {what}, which the grader cannot give it"),
        }
    }
}

impl Crash {
    /// The kind of a compiler's complaint.
    pub const COMPILE_ERROR: &str = "compile error";
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match self.frames.last() {
            Some(Frame { cell: Some(cell), .. }) => write!(f, " in {cell}")?,
            Some(frame) => write!(f, " in {}, line {}", frame.file, frame.line)?,
            None => {}
        }
        match self.message.lines().next() {
            Some(message) => write!(f, ": {message}"),
            None => Ok(()),
        }
    }
}
