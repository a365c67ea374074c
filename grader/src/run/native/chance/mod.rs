//! Owns the random draws of C, C++ and Java, as the driver owns Python's.
//!
//! ```text
//! source ─ tokens ─ c or java ─ rewritten source, with a library ─ script ─ draws
//! ```
//!
//! A copy of the source is compiled in which each draw goes through a small library of ours. No
//! linker could do that: only the source says that `rand() % 6` has six outcomes.

mod c;
mod java;
pub mod script;
mod tokens;

use std::path::Path;

use self::tokens::Tokens;
use super::build::Source;
use crate::text::decode;
use crate::types::{File, Files, Languages};

const HEADERS: [&str; 3] = ["h", "hh", "hpp"];

/// What a program's source shows of its draws.
pub enum Chance {
    /// It makes none.
    Absent,
    /// They can be scripted, by compiling these files in place of the submission's.
    Scripted { files: Files, seeds_vary: bool },
    /// It may draw in a way that cannot be scripted.
    Unsteered,
}

/// What a language's reader finds in all of a program's files.
#[derive(Default)]
struct Survey {
    /// How many places that draw were rewritten.
    sites: usize,
    /// It has a draw whose outcomes could not be made out.
    is_unclear: bool,
    /// It names something that could be a source of chance.
    may_draw: bool,
    /// It reads the clock, or something else that differs from run to run.
    has_clock: bool,
    /// It sets a seed that is more than a number written out.
    computes_seed: bool,
}

impl Chance {
    pub fn of(source: &Source<'_>) -> Self {
        let texts = parts(source);
        let mut parts: Vec<Tokens> =
            texts.iter().map(|(file, text)| Tokens::of(file, text)).collect();
        let (survey, library) = match Languages::default().of(source.file) {
            Some(("c" | "cpp", _)) => (c::rewrite(&mut parts), c::LIBRARY),
            Some(("java", _)) => (java::rewrite(&mut parts), java::LIBRARY),
            _ => return Self::Unsteered,
        };
        // It may be waiting for `--seed`, though it never spells that out.
        let is_seeded_by_argument = (survey.sites == 0
            || (survey.computes_seed && !survey.has_clock))
            && parts.iter().any(reads_arguments);
        let is_hidden = survey.sites == 0 && (survey.may_draw || survey.has_clock);
        if survey.is_unclear || is_hidden || is_seeded_by_argument {
            return Self::Unsteered;
        }
        if survey.sites == 0 {
            return Self::Absent;
        }
        let library = library.iter().map(|&(file, text)| (file, text.to_owned()));
        let mut files = source.files.clone();
        for (file, text) in parts.iter().map(|part| (part.file, part.rewritten())).chain(library) {
            files.insert(file.into(), File { bytes: text.into_bytes().into(), executable: false });
        }
        Self::Scripted { files, seeds_vary: survey.has_clock && survey.computes_seed }
    }
}

/// Whether the last parameter of `main` is named again.
fn reads_arguments(code: &Tokens<'_>) -> bool {
    let mains = code.all().filter(|&at| code.at(at) == "main");
    mains.filter_map(|main| code.arguments(main)).any(|parameters| {
        let name = parameters.clone().rfind(|&at| code.is_name(at)).map(|at| code.at(at));
        let mut rest = code.words(parameters.end..code.all().end);
        parameters.len() > 1 && rest.any(|word| Some(word) == name)
    })
}

/// The files that may be part of the program, with their text. Another program is part of it only
/// if it is named.
fn parts<'a>(source: &Source<'a>) -> Vec<(&'a str, String)> {
    let is_header = |file: &str| file.rsplit_once('.').is_some_and(|it| HEADERS.contains(&it.1));
    let files = source.files.iter().filter(|(it, _)| source.language.owns(it) || is_header(it));
    let (others, mut parts): (Vec<_>, Vec<_>) =
        files.map(|(name, file)| (name.as_str(), decode(&file.bytes))).partition(|(name, text)| {
            let entry = source.language.entry.as_ref();
            *name != source.file && entry.is_some_and(|entry| entry.0.is_match(text))
        });
    for (name, text) in others {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let uses = [format!("{stem}."), format!("new {stem}")];
        if parts.iter().any(|(_, text)| uses.iter().any(|it| text.contains(it))) {
            parts.push((name, text));
        }
    }
    parts
}
