//! An instructor's programs that rule on a run, and their rulings.

use std::sync::Arc;

use serde::Serialize;

use super::{Files, Request};

#[derive(Debug, PartialEq, Serialize)]
pub struct Validator {
    pub name: String,
    /// The program's key in `files`.
    #[serde(skip)]
    pub file: String,
    #[serde(skip)]
    pub files: Files,
    /// It talks with the program, which then never sees the request's input.
    #[serde(skip)]
    pub interactive: bool,
}

/// Who rules on one run, and what they are told.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Validation {
    /// All must accept. An interactive one stands alone.
    pub validators: Vec<Arc<Validator>>,
    pub args: Vec<String>,
    pub answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// `Err` says how the validator itself failed.
    pub accepts: Result<bool, String>,
    pub for_student: String,
    pub for_staff: String,
}

impl Request {
    /// The validator that the program talks with, if there is one.
    pub fn interactor(&self) -> Option<&Arc<Validator>> {
        self.validation.as_ref()?.validators.first().filter(|validator| validator.interactive)
    }
}
