//! What the instructor should know before uploading: who was left out, and why.

use std::fmt;

use indexmap::IndexMap;

use crate::text::one_line;

/// Students under headings, in the order that the headings first came up.
#[derive(Default)]
pub struct Remarks(IndexMap<String, Vec<String>>);

impl Remarks {
    pub fn add(&mut self, heading: &str, item: impl fmt::Display) {
        self.0.entry(heading.to_owned()).or_default().push(one_line(&item.to_string()));
    }
}

impl fmt::Display for Remarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, items) in &self.0 {
            writeln!(f, "{heading} ({}):", items.len())?;
            items.iter().try_for_each(|item| writeln!(f, "  {item}"))?;
        }
        Ok(())
    }
}

/// `4411 (Okafor, Nia)`.
pub fn label(id: &str, name: Option<&str>) -> String {
    name.map_or_else(|| id.to_owned(), |name| format!("{id} ({name})"))
}
