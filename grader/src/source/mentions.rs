//! Tells a function that is handed on, and so may be called later, from one that is only named.

use std::collections::BTreeSet;

use super::facts::{Facts, Used};
use crate::text::imports::last_part;

/// Whether a call does no more with its arguments than show them.
pub fn prints(path: &str) -> bool {
    ["print", "println", "printf", "puts", "log", "str"].contains(&last_part(path))
}

/// Whether a name's value goes no further than a node of this kind.
pub fn only_reads(kind: &str, printed: bool) -> bool {
    const READERS: [&str; 5] = [
        "expression_statement",
        "comparison_operator",
        "not_operator",
        "interpolation",
        "template_substitution",
    ];
    READERS.contains(&kind) || printed && matches!(kind, "argument_list" | "arguments")
}

/// What a file's functions return, and what their callers do with it.
#[derive(Default)]
pub struct Results {
    /// Each name that is returned, as an index of [`Facts::uses`].
    returned: Vec<usize>,
    /// The functions whose result some code may keep.
    kept: BTreeSet<String>,
    /// Those with a call that is a statement by itself.
    dropped: BTreeSet<String>,
}

impl Results {
    /// `within` is the kind of node that the use stands in, and `index` its place among the uses.
    pub fn note(&mut self, used: &Used, within: &str, index: usize) {
        match used {
            Used::Call { path, .. } if within == "expression_statement" => {
                self.dropped.insert(last_part(path).to_owned());
            }
            Used::Call { path, .. } | Used::Name(path) => {
                self.kept.insert(last_part(path).to_owned());
            }
            _ => {}
        }
        if matches!(used, Used::Name(_)) && within.starts_with("return_") {
            self.returned.push(index);
        }
    }

    /// A name that is returned to callers who all drop it has not been handed on.
    pub fn drop_unused(&self, facts: &mut Facts) {
        for &index in &self.returned {
            let used = &mut facts.uses[index];
            let Some(function) = used.scope.map(|scope| &facts.functions[scope].name) else {
                continue;
            };
            if let Used::Name(name) = &used.what
                && self.dropped.contains(function)
                && !self.kept.contains(function)
            {
                used.what = Used::Mention(name.clone());
            }
        }
    }
}
