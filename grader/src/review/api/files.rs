//! A submission's files, as the page shows them.

use serde::Serialize;

use crate::review::highlight::{Span, highlight};
use crate::source::Grammar;
use crate::text::{decode, one_line};
use crate::types::Files;

/// How much of one student's text is sent. A beginner's whole program is a few kilobytes.
const MOST_BYTES: usize = 512 * 1024;

#[derive(Serialize)]
pub struct FileView {
    path: String,
    label: String,
    /// As it is, for the reviewer to correct. `None` if it is not text, or too long.
    text: Option<String>,
    is_utf8: bool,
    lines: Vec<Vec<Span>>,
}

/// Source files come first, and the shallowest of them first, since those are the student's own.
pub fn views(files: &Files) -> Vec<FileView> {
    let mut files: Vec<_> = files.iter().collect();
    files.sort_by_key(|(path, _)| (Grammar::of(path).is_none(), path.matches('/').count()));
    let mut room = MOST_BYTES;
    let views = files.into_iter().map(|(path, file)| {
        let text = (file.bytes.len() <= room).then(|| decode(&file.bytes));
        let text = text.filter(|text| !text.contains('\0'));
        room = room.saturating_sub(text.as_ref().map_or(0, String::len));
        let lines = text.as_deref().map(|text| highlight(path, text)).unwrap_or_default();
        let is_utf8 = str::from_utf8(&file.bytes).is_ok();
        FileView { path: path.clone(), label: one_line(path), text, is_utf8, lines }
    });
    views.collect()
}
