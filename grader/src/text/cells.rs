//! The script that stands for a notebook: its cells in order, each under a comment with its number.
//!
//! `run/python/driver/notebook.py` reads it too.

/// Two lines, since Python would take "coding: x" in either of them for an encoding.
pub const HEADING: &str = "# %% notebook\n\n";
const CELL: &str = "# %% cell ";

pub fn is_notebook(bytes: &[u8]) -> bool {
    bytes.starts_with(HEADING.as_bytes())
}

/// The line above a cell. Cells of every type count, from 1.
pub fn heading(number: usize) -> String {
    format!("{CELL}{number}\n")
}

/// Where a line of the script stands in its notebook, as "cell 3, line 2".
pub fn place(bytes: &[u8], line: usize) -> Option<String> {
    let script = str::from_utf8(bytes).ok().filter(|_| is_notebook(bytes))?;
    let above = script.lines().zip(1..line);
    let (cell, at) = above.filter_map(|(text, at)| Some((text.strip_prefix(CELL)?, at))).last()?;
    Some(format!("cell {cell}, line {}", line - at))
}
