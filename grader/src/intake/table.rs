//! CSV as people save it: any encoding, separated by commas, semicolons or tabs.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::kind::Kind;
use crate::text::decode;

/// A gradebook of 10,000 students and 500 columns takes half of this.
const MOST_MEGABYTES: u64 = 64;

/// An empty cell takes more memory than it does of the file. That gradebook has half of these too.
const MOST_CELLS: usize = 10_000_000;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;
const MOST_ROWS: usize = 1 << 20;

/// The rows that show how a file is laid out.
const SAMPLE: usize = 20;
const MOST_TITLES: usize = 5;

/// Every row has as many cells as the header. Empty rows are left out.
#[derive(Clone, Debug)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// Where it starts in the file, from 1.
    pub line: u64,
    /// Without the spaces around them.
    pub cells: Vec<String>,
}

impl Table {
    /// Errors name the file.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let mut bytes = Vec::new();
            let most = MOST_MEGABYTES << 20;
            ensure!(!path.is_dir(), "it is a folder; name the CSV file in it");
            fs::File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= most, "it is past the limit of {MOST_MEGABYTES} MB");
            Self::parse(&bytes)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if let Some(what) = Kind::by_content(bytes).and_then(Kind::description) {
            bail!("it is {what}; save it as CSV");
        }
        let text = decode(bytes);
        // Before any row is held in memory.
        let width = |line: &str| line.bytes().filter(|byte| b",;\t".contains(byte)).count();
        ensure!(
            text.split(['\n', '\r']).all(|line| width(line) <= 4 * MOST_COLUMNS),
            "it is past the limit of {MOST_COLUMNS} columns"
        );
        let (separator, body) = match text.split_once('\n') {
            // Excel's own way to name the separator. The line end stays, for the line numbers.
            Some((first, _)) if first.len() == 5 && first.starts_with("sep=") => {
                (first.as_bytes()[4], &text[5..])
            }
            _ => (separator(&text), text.as_str()),
        };
        if let Some(line) = unclosed_quote(body, separator) {
            bail!("line {line} opens a quotation mark that is never closed; close or remove it");
        }
        let mut rows = rows(body, separator).skip(titles(body, separator));
        let mut header = rows.next().context("it is empty")?.cells;
        header.truncate(filled(&header));
        ensure!(header.len() <= MOST_COLUMNS, "it is past the limit of {MOST_COLUMNS} columns");
        let most_rows = MOST_ROWS.min(MOST_CELLS / header.len().max(1));
        let fit = |(number, mut row): (usize, Row)| {
            ensure!(
                number < most_rows,
                "it is past the limit of {most_rows} rows for {} columns; delete the columns or \
                 rows that are not needed",
                header.len()
            );
            ensure!(
                filled(&row.cells) <= header.len(),
                "line {} has more cells than the header has names; put a cell that holds {:?} in \
                 quotation marks",
                row.line,
                char::from(separator),
            );
            row.cells.resize(header.len(), String::new());
            row.cells.shrink_to_fit();
            Ok(row)
        };
        let rows = rows.enumerate().map(fit).collect::<Result<_>>()?;
        Ok(Self { header, rows })
    }

    /// The first column with this heading, in any letter case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.header.iter().position(|name| name.to_lowercase() == heading.to_lowercase())
    }
}

/// How many cells there are before the empty ones at the end.
fn filled(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Reading valid UTF-8 from memory, with rows of any length, cannot fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| {
        // A record's position is that of the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blanks = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        Row { line: line + blanks as u64, cells: record.iter().map(unwrapped).collect() }
    });
    rows.filter(|row| filled(&row.cells) > 0)
}

/// `="007"` is how Canvas, and others, keep a spreadsheet from reading text as a number or formula.
fn unwrapped(cell: &str) -> String {
    cell.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(cell).to_owned()
}

/// How many rows of one cell stand above a wider header, as a title does.
fn titles(text: &str, separator: u8) -> usize {
    let widths: Vec<usize> =
        rows(text, separator).take(SAMPLE).map(|row| filled(&row.cells)).collect();
    let titles = widths.iter().take_while(|&&width| width == 1).count();
    // In a file of one column, a stray separator makes no header.
    let wide = widths.iter().filter(|&&width| width > 1).count();
    if wide >= 2 && titles <= MOST_TITLES { titles } else { 0 }
}

/// The separator that gives the first rows the same number of cells, and then the most.
fn separator(text: &str) -> u8 {
    let merit = |&separator: &u8| {
        let rows = rows(text, separator).skip(titles(text, separator));
        let sample: Vec<Row> = rows.take(SAMPLE).collect();
        let names = sample.first().map_or(0, |header| filled(&header.cells));
        let even = sample.iter().filter(|row| row.cells.len() == sample[0].cells.len()).count();
        (names > 1, even, names)
    };
    [b'\t', b';', b','].into_iter().max_by_key(merit).unwrap_or(b',')
}

/// The line of a quotation mark that would swallow other rows into one cell: nothing closes it, or
/// a mark in the middle of a later line's cell does.
fn unclosed_quote(text: &str, separator: u8) -> Option<usize> {
    let (mut line, mut opened, mut may_open) = (1, None, true);
    let mut bytes = text.bytes().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, opened) {
            (b'"', Some(_)) if bytes.next_if_eq(&b'"').is_some() => {}
            (b'"', Some(from)) => {
                while bytes.next_if_eq(&b' ').is_some() {}
                let ends_cell = bytes.peek().is_none_or(|next| [separator, b'\n'].contains(next));
                if from < line && !ends_cell {
                    return opened;
                }
                (opened, may_open) = (None, false);
            }
            (b'"', None) if may_open => opened = Some(line),
            _ => may_open = byte == separator || byte == b'\n',
        }
        line += usize::from(byte == b'\n');
    }
    opened
}
