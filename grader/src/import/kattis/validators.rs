//! The package's own output validators, and the flags of the default one.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use toml::Table;

use super::metadata::Metadata;
use crate::import::{Validator, text, tree};
use crate::types::{Files, Languages};

/// None, where the default validator is to be used.
pub fn read(files: &Files, metadata: &Metadata) -> Result<Vec<Validator>> {
    let programs = programs(files);
    match (metadata.is_custom, programs.keys().next()) {
        (Some(true), None) => bail!(
            "problem.yaml asks for a validator of its own, but there is none in output_validator/ \
             or output_validators/"
        ),
        (Some(false), Some(path)) => bail!(
            "{path} is a validator, but problem.yaml asks for the default one; write \
             `validation: custom`, or remove it"
        ),
        _ => {}
    }
    ensure!(
        programs.len() < 2 || !metadata.is_interactive,
        "an interactive problem with more than one validator is not supported"
    );
    let validator = |(number, (path, files)): (usize, (String, Files))| {
        for (name, file) in &files {
            metadata.forbid_constants(&path, &text(&format!("{name} in {path}"), file)?)?;
        }
        Ok(Validator {
            name: if number == 0 { "judge".to_owned() } else { format!("judge{}", number + 1) },
            file: entry(&path, &files)?,
            files,
            interactive: metadata.is_interactive,
        })
    };
    programs.into_iter().enumerate().map(validator).collect()
}

/// Each validator's files, by its path.
fn programs(files: &Files) -> BTreeMap<String, Files> {
    const ONE: &str = "output_validator/";
    let mut programs = tree::programs(files, "output_validators/");
    // It is the program itself, though drafts of the format kept that in a folder below.
    if tree::below(files, ONE).any(|(path, _)| !path.contains('/')) {
        let own = tree::below(files, ONE).map(|(path, file)| (path.to_owned(), file.clone()));
        programs.insert(ONE.to_owned(), own.collect());
    } else {
        programs.extend(tree::programs(files, ONE));
    }
    programs
}

/// The file that a validator starts from.
fn entry(path: &str, files: &Files) -> Result<String> {
    ensure!(
        !files.contains_key("build"),
        "{path} has a `build` script, which is not supported; remove it and `run`, so that the \
         source is built as its language is"
    );
    if files.get("run").is_some_and(|run| run.bytes.starts_with(b"#!")) {
        return Ok("run".to_owned());
    }
    let languages = Languages::default();
    let sources: Vec<&String> = files.keys().filter(|name| languages.runs(name)).collect();
    let starts = |name: &&&String| match languages.of(name).and_then(|(_, it)| it.entry.as_ref()) {
        Some(entry) => entry.0.is_match(&String::from_utf8_lossy(&files[**name].bytes)),
        None => name.starts_with("main.") || **name == "__main__.py",
    };
    let names = || files.keys().cloned().collect::<Vec<_>>().join(", ");
    match (&sources[..], &sources.iter().filter(starts).collect::<Vec<_>>()[..]) {
        ([only], _) | (_, &[only]) => Ok((*only).clone()),
        ([], _) => bail!(
            "the language of {path} ({}) is not supported; these are: {}",
            names(),
            languages.extensions().join(", ")
        ),
        _ => bail!("cannot tell which file starts {path} ({}); name it `main`", names()),
    }
}

/// The keys of a check that does as the default validator does with these flags.
pub fn default_check(flags: &[String]) -> Result<Table> {
    let mut keys = toml::toml! { output = "tokens" };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let names: &[&str] = match flag.as_str() {
            "case_sensitive" => &["case-sensitive"],
            "space_change_sensitive" => &["space-sensitive"],
            "float_absolute_tolerance" => &["tolerance"],
            "float_relative_tolerance" => &["relative-tolerance"],
            "float_tolerance" => &["tolerance", "relative-tolerance"],
            _ => bail!("the default validator has no flag `{flag}`"),
        };
        let value = if flag.starts_with("float") {
            let number = flags.next().and_then(|number| number.parse().ok());
            let number = number.filter(|number: &f64| number.is_finite() && *number >= 0.0);
            number.with_context(|| format!("`{flag}` needs a number after it"))?.into()
        } else {
            toml::Value::from(true)
        };
        keys.extend(names.iter().map(|&name| (name.to_owned(), value.clone())));
    }
    keys.insert("exit-status".to_owned(), 0.into());
    Ok(keys)
}
