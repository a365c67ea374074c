//! Reads a Jupyter notebook as a Python script. What it shows of earlier runs is never read.

mod magics;
#[cfg(test)]
mod tests;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;

use self::magics::Code;
use super::kind::{Kind, NOTEBOOK};
use super::names;
use crate::text::{cells, decode, pattern};

pub struct Notebook {
    pub script: String,
    /// The files that its cells write with `%%writefile`, each with its text.
    pub written: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Saved {
    cells: Option<Vec<Cell>>,
    /// Where version 3 of the format keeps its cells.
    worksheets: Option<Vec<Saved>>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    #[serde(alias = "input", alias = "code")]
    source: Option<Text>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// Whether a file is a notebook as an editor saves it, under any name, or a damaged one.
pub fn is_saved(path: &str, bytes: &[u8]) -> bool {
    // A notebook can be large, and its name spares us a search of it.
    let start = if names::is_notebook(path) { &bytes[..bytes.len().min(1024)] } else { bytes };
    Kind::of(path, start) == NOTEBOOK
}

impl Notebook {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        const ADVICE: &str = "open it in Jupyter and save it again";
        let saved: Saved = serde_json::from_str(&decode(bytes)).map_err(|error| {
            anyhow!("the notebook is damaged at line {}; {ADVICE}", error.line().max(1))
        })?;
        let languages = ["/kernelspec/language", "/language_info/name"];
        let language = languages.iter().find_map(|at| saved.metadata.pointer(at)?.as_str());
        if let Some(language) = language.filter(|it| !is_python(it)) {
            bail!("the notebook is in {language}, and only those in Python can be run");
        }
        let older = || Some(saved.worksheets?.into_iter().flat_map(|it| it.cells).flatten());
        let Some(cells) = saved.cells.or_else(|| older().map(Iterator::collect)) else {
            bail!("the notebook has no list of cells; {ADVICE}");
        };
        let mut notebook = Self { script: cells::HEADING.to_owned(), written: Vec::new() };
        for (cell, number) in cells.into_iter().zip(1..) {
            notebook.add(cell, number);
        }
        Ok(notebook)
    }

    fn add(&mut self, cell: Cell, number: usize) {
        let text = match cell.source {
            Some(Text::Whole(text)) => text,
            Some(Text::Lines(lines)) if lines.iter().any(|it| it.contains('\n')) => lines.concat(),
            // The oldest versions of the format leave the line ends out.
            Some(Text::Lines(lines)) => lines.join("\n"),
            None => String::new(),
        };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // VS Code lets each cell have a language of its own.
        let language = cell.metadata.pointer("/vscode/languageId").and_then(|it| it.as_str());
        let lines = if cell.cell_type == "code" && language.is_none_or(is_python) {
            let Code { lines, written } = Code::of(&text);
            self.written.extend(written);
            lines
        } else {
            prose(&text)
        };
        self.script += &cells::heading(number);
        self.script.extend(lines.into_iter().map(|line| line + "\n"));
        self.script.push('\n');
    }
}

fn is_python(language: &str) -> bool {
    language.is_empty() || language.to_lowercase().contains("python")
}

/// Text as comments, for people to read. Colab keeps a pasted picture within it.
fn prose(text: &str) -> Vec<String> {
    let text = pattern!(r"(?-u)data:[\w/+.-]+;base64,[\w+/=]*").replace_all(text, "...");
    text.lines().map(|line| format!("# {}", line.replace('\0', "")).trim_end().to_owned()).collect()
}
