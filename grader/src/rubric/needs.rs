//! Reads the version of Python and the packages that a rubric asks for.

use std::path::Path;

use anyhow::Result;

use super::document::Document;
use super::storage::Storage;
use super::toml_file::TomlFile;
use crate::types::{Needs, Release};

const FORM: &str = "give a name and any versions, as in \"numpy>=1.26\"; the grader takes no \
                    addresses, options or markers";

pub fn load(
    storage: &mut Storage,
    toml_file: &TomlFile,
    folder: &Path,
    document: &Document,
) -> Result<Needs> {
    let mut needs = Needs::default();
    if let Some(written) = &document.python {
        // Without quotes, 3.10 is the number 3.1.
        let version = written.as_str().map(|text| text.trim_matches(['>', '=', '+', ' ']));
        let release = version.and_then(Release::of).filter(|release| release.0 == 3);
        needs.python = Some(release.ok_or_else(|| {
            let help = "give the oldest that will do, in quotes: python = \"3.12\"";
            toml_file.error(&written.span, "this is no version of Python 3", help)
        })?);
    }
    let span = &document.requirements.span;
    for item in document.requirements.iter() {
        let (text, place) = match item.ends_with(".txt") {
            true => {
                let text = storage.text(&folder.join(item))?;
                (text.ok_or_else(|| toml_file.no_file_at(span, item))?, format!(", in {item},"))
            }
            false => (item.clone(), String::new()),
        };
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
        for line in lines.filter(|line| !line.is_empty()) {
            let mistake = format!("`{line}`{place} is not a requirement");
            let requirement = line.parse().map_err(|()| toml_file.error(span, &mistake, FORM))?;
            needs.requirements.push(requirement);
        }
    }
    Ok(needs)
}
