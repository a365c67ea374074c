//! What a student should put right before handing in, though the grader may get by without.

use super::needs::is_standard;
use super::{arrange, names};
use crate::text::{cells, decode};
use crate::types::{Expected, Found, Submission};

/// Each is a sentence that says what to do.
pub fn hazards(submission: &Submission, expected: &[Expected]) -> Vec<String> {
    let arranged = arrange(submission, expected);
    let is_handed_in = |name| submission.files.keys().any(|path| names::base(path) == name);
    let mut hazards = Vec::new();
    for wanted in expected {
        let Some(Found::File(path)) = arranged.programs.get(&wanted.program) else { continue };
        let name = names::base(path);
        if !is_handed_in(name) && !cells::is_notebook(&arranged.files[path].bytes) {
            hazards.push(format!("Rename your file to exactly {name}."));
        }
        if decode(&arranged.files[path].bytes).trim().is_empty() {
            hazards.push(format!("{name} is empty. Save your work, then check again."));
        }
    }
    let is_expected = |path: &str| expected.iter().any(|wanted| wanted.file == path);
    for path in arranged.files.keys().filter(|path| !is_expected(path)) {
        if let Some(module) = path.strip_suffix(".py").filter(|module| is_standard(module)) {
            hazards.push(format!(
                "Rename {path}: Python has a module called {module}, and your file can hide it."
            ));
        }
    }
    hazards
}
