//! Everything that decides a run, apart from what is typed.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Validation;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Request {
    /// The program's file, relative to the submission's folder.
    pub file: String,
    pub args: Vec<String>,
    /// Input that is given whole and followed by end-of-file. The typist is then never asked, and
    /// only standard output is recorded as shown.
    pub batch: Option<String>,
    pub randomness: Randomness,
    /// A function or statements to run in place of the whole program.
    pub call: Option<Call>,
    /// Which of the fixed times the virtual clock starts at. Each is hours from the next.
    pub clock: u32,
    /// Log what typed lines are compared with. That can change the run, so it is never judged.
    pub traced: bool,
    /// It comes from a hidden fixture, so no other kind of run may learn anything from it.
    pub hidden: bool,
    /// Data files to put beside the program, by name.
    pub files: BTreeMap<String, String>,
    /// Files to read back once the program has ended.
    pub collect: Vec<String>,
    pub limits: Limits,
    /// Who rules on a batch run.
    pub validation: Option<Validation>,
}

impl Request {
    /// Whether it runs statements.
    pub fn has_code(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.code.is_some())
    }
}

/// What decides a program's random draws.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Randomness {
    /// Each draw takes the first unused pick that fits it.
    pub picks: Vec<Pick>,
    /// With a seed, the other draws come from the language's own generator, and a seed that the
    /// program sets is obeyed. Without one they are pinned at their first outcome.
    pub seed: Option<u64>,
}

/// A chosen outcome for one draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pick {
    /// Counted from 1. Fits only a draw that has this many outcomes or more.
    pub outcome: u64,
    /// Fits only a draw with exactly this many outcomes, or a fraction, which is then cut into this
    /// many equal parts.
    pub of: Option<u64>,
    /// Fits only a draw made at this [`Draw::site`](super::Draw::site).
    pub site: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Call {
    pub function: String,
    /// One that JSON cannot hold is `{"repr": "..."}`, with Python's source for it.
    pub args: Vec<Value>,
    /// Python statements, which take the place of a function and its arguments.
    pub code: Option<String>,
    /// Functions to replace, each with the values that it returns in turn. A call past the last
    /// value is logged and stops the run, as a wait with no answer does.
    pub stubs: BTreeMap<String, Vec<Value>>,
    /// Functions whose calls are logged.
    pub watch: Vec<String>,
}

impl Call {
    pub fn of_code(code: &str) -> Self {
        Self { code: Some(code.to_owned()), ..Self::default() }
    }

    /// The same for calls that hold the same dialogue.
    pub fn name(&self) -> &str {
        self.code.as_ref().unwrap_or(&self.function)
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// CPU time, in milliseconds.
    pub cpu_ms: u64,
    /// Memory, in mebibytes.
    pub memory_mb: u64,
    /// Output, in kibibytes.
    pub output_kb: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cpu_ms: 2000, memory_mb: 512, output_kb: 1024 }
    }
}
