//! Reads a TOML file, and points at the mistakes in it.

use std::ops::Range;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Error, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::DeTable;

use super::FORMAT;
use super::document::At;

/// The marks that can begin a value. Parsing takes some hundreds of bytes for each.
const MOST_MARKS: usize = 2_000_000;

/// A rubric or fixture file.
pub struct TomlFile {
    pub path: PathBuf,
    pub text: String,
}

impl TomlFile {
    /// Parses the file, once its format is known to be one that this release reads.
    pub fn table(&self) -> Result<Spanned<DeTable<'_>>> {
        ensure!(
            self.text.bytes().filter(|byte| b",=[.\n".contains(byte)).count() <= MOST_MARKS,
            "{} is past the limit of {MOST_MARKS} lines and values; move long input to a file of \
             its own, and name it with `stdin-file`",
            self.path.display()
        );
        let table = DeTable::parse(&self.text).map_err(|error| {
            let help = "this is TOML: text needs straight quotes, brackets come in pairs, and a \
                        non-breaking space is no space";
            self.error(&error.span().unwrap_or_default(), error.message(), help)
        })?;
        let Some(format) = table.get_ref().get("format") else {
            let help = format!("begin the file with `format = {FORMAT}`");
            return Err(self.error(&(0..0), "the file does not state its format", &help));
        };
        match u32::deserialize(format.clone().into_deserializer()) {
            Ok(FORMAT) => Ok(table),
            _ => Err(self.error(
                &format.span(),
                &format!("this release of grader reads format {FORMAT}"),
                "install a newer grader, or correct the number, which takes no quotes",
            )),
        }
    }

    pub fn read<'a, T: Deserialize<'a>>(&'a self, table: Spanned<DeTable<'a>>) -> Result<T> {
        T::deserialize(table.into_deserializer()).map_err(|error| {
            let (mistake, help) = explain(error.message());
            self.error(&error.span().unwrap_or_default(), &mistake, &help)
        })
    }

    /// An error that shows the place, says what is wrong there, and what to do.
    pub fn error(&self, span: &Range<usize>, mistake: &str, help: &str) -> Error {
        let path = self.path.to_string_lossy();
        let place = Snippet::source(&self.text)
            .path(path.as_ref())
            .annotation(AnnotationKind::Primary.span(span.clone()));
        let title = Level::ERROR.no_name().primary_title(mistake);
        let report = [title.element(place).element(Level::HELP.message(help))];
        anyhow!(Renderer::plain().render(&report))
    }

    /// The mistake of naming a `what` that does not exist.
    pub fn unknown<'a>(
        &self,
        span: &Range<usize>,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Error {
        self.error(span, &format!("there is no {what} `{name}`"), &suggest(name, known))
    }

    pub fn no_file(&self, file: &At<String>) -> Error {
        self.no_file_at(&file.span, file)
    }

    pub fn no_file_at(&self, span: &Range<usize>, file: &str) -> Error {
        let mistake = format!("there is no file `{file}`");
        self.error(span, &mistake, "paths are relative to the file that names them")
    }

    pub fn require_name(&self, name: &str, span: &Range<usize>) -> Result<()> {
        if is_name(name) {
            return Ok(());
        }
        let help =
            "use up to 100 letters, digits, `-`, `_` and `.`, starting with a letter or digit";
        Err(self.error(span, &format!("`{name}` cannot be a name"), help))
    }
}

/// Names become parts of file names and commands, so they are kept plain.
pub fn is_name(name: &str) -> bool {
    let plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    name.starts_with(char::is_alphanumeric) && name.len() <= 100 && name.chars().all(plain)
}

/// Turns serde's message into a mistake and a suggestion.
fn explain(message: &str) -> (String, String) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let first = quoted.next().unwrap_or_default();
    if message.starts_with("unknown field") {
        (format!("unknown key `{first}`"), suggest(first, quoted))
    } else if message.starts_with("unknown variant") {
        (format!("unknown value `{first}`"), suggest(first, quoted))
    } else if message.starts_with("missing field") {
        (format!("the key `{first}` is missing"), format!("add `{first} = ...` to this table"))
    } else {
        (message.to_owned(), "docs/rubrics.md describes every key".to_owned())
    }
}

fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        None => "none is defined yet".to_owned(),
        Some(best) if likeness(best) > 0.8 => format!("did you mean `{best}`?"),
        Some(_) => format!("the choices are: {}", known.join(", ")),
    }
}
