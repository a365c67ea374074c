//! What one statement of a fixture came to, or its one call. Only Python has these.

use serde::{Deserialize, Serialize};

use super::{Crash, Object};

/// A loop makes one for each value that the prompt would show, and a last for itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Empty for a call.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
    /// How many lines of the statements have been entered by its end.
    pub line: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub printed: String,
    pub gave: Gave,
    /// Each argument that a call changed: its place, counted from 0, and what it became.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<(usize, Object)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gave {
    /// It is no expression, or it calls a function that never returns a value.
    Nothing,
    Value(Object),
    Raised {
        crash: Crash,
        /// The other names under which `except` would catch it.
        bases: Vec<String>,
        /// It came from the program's code. A function that is absent raises too, but not there.
        within: bool,
    },
}

impl Step {
    pub fn value(&self) -> Option<&Object> {
        if let Gave::Value(value) = &self.gave { Some(value) } else { None }
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let Gave::Raised { crash, .. } = &self.gave { Some(crash) } else { None }
    }

    pub fn crash_mut(&mut self) -> Option<&mut Crash> {
        if let Gave::Raised { crash, .. } = &mut self.gave { Some(crash) } else { None }
    }

    /// An error that the statement met before it reached the program's code.
    pub fn own_crash(&self) -> Option<&Crash> {
        self.crash().filter(|_| matches!(self.gave, Gave::Raised { within: false, .. }))
    }
}
