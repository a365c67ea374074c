//! The validators that a rubric names, read with their files.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::document::At;
use super::storage::{Storage, tidy};
use super::toml_file::TomlFile;
use crate::types::{File, Files, Validator};

pub type Validators = BTreeMap<String, Arc<Validator>>;

/// A program of yours that rules on a run, where there is more than one right answer.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Validator")]
pub struct Written {
    /// Its source, in any language that the grader runs, relative to this file.
    file: At<String>,
    /// The other files that it needs, such as headers. They lie in its folder, or below.
    #[serde(default)]
    helpers: Vec<At<String>>,
    /// It talks with the student's program, which never sees the fixture's input.
    #[serde(default)]
    interactive: bool,
}

pub fn load(
    storage: &mut Storage,
    toml_file: &TomlFile,
    folder: &Path,
    written: &BTreeMap<String, Written>,
) -> Result<Validators> {
    let mut validators = Validators::new();
    for (name, Written { file, helpers, interactive }) in written {
        let home = tidy(Path::new(&**file).parent().unwrap_or(Path::new("")));
        let mut read = |path: &At<String>| -> Result<(String, File)> {
            let text =
                storage.text(&folder.join(&**path))?.ok_or_else(|| toml_file.no_file(path))?;
            let whole = tidy(Path::new(&**path));
            let inner = whole.strip_prefix(&home).ok().filter(|inner| !inner.starts_with(".."));
            let inner = inner.ok_or_else(|| {
                toml_file.error(
                    &path.span,
                    "this is outside the validator's folder",
                    "move it there",
                )
            })?;
            let file = File { executable: text.starts_with("#!"), bytes: text.as_bytes().into() };
            Ok((inner.to_string_lossy().replace('\\', "/"), file))
        };
        let (file, program) = read(file)?;
        let mut files = helpers.iter().map(read).collect::<Result<Files>>()?;
        files.insert(file.clone(), program);
        let validator = Validator { name: name.clone(), file, files, interactive: *interactive };
        validators.insert(name.clone(), Arc::new(validator));
    }
    Ok(validators)
}
