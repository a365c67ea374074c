//! Finds an assignment's column among all those of a course.

use anyhow::{Result, bail};

use crate::intake::{Table, words};
use crate::types::Outline;

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// By its heading, its title or its number.
    Typed(&'a str),
    /// The one that is named like the rubric.
    Like(&'a Outline),
}

/// `read` gives the title and the id in an assignment's heading, and `example` is such a heading.
pub fn find(
    table: &Table,
    wanted: Wanted,
    read: fn(&str) -> Option<(&str, &str)>,
    example: &str,
) -> Result<usize> {
    let headings = table.header.iter().enumerate();
    let assignments: Vec<(usize, &str, &str)> = headings
        .filter_map(|(at, heading)| read(heading).map(|(title, id)| (at, title, id)))
        .collect();
    if assignments.is_empty() {
        bail!(
            "it has no assignment's column, such as {example:?}. Publish the assignment, and \
             download the grades again"
        );
    }
    let names = match wanted {
        Wanted::Typed(name) => vec![name.trim()],
        Wanted::Like(outline) => vec![&*outline.id, &*outline.title],
    };
    let matching = |test: &dyn Fn(&str, &str, &str, &str) -> bool| -> Vec<usize> {
        let is_match = |&&(at, title, id): &&(usize, &str, &str)| {
            names.iter().any(|name| test(name, &table.header[at], title, id))
        };
        assignments.iter().filter(is_match).map(|&(at, ..)| at).collect()
    };
    let ways = [
        matching(&|name, heading, _, id| {
            name.to_lowercase() == heading.to_lowercase() || name == id
        }),
        matching(&|name, _, title, _| words(name) == words(title)),
        matching(&|name, _, title, _| {
            let name = words(name);
            !name.is_empty() && words(title).windows(name.len()).any(|run| run == name)
        }),
    ];
    let (trouble, candidates) = match ways.into_iter().find(|found| !found.is_empty()) {
        Some(found) if found.len() == 1 => return Ok(found[0]),
        Some(found) => ("more than one column fits", found),
        None => ("no column fits", matching(&|_, _, _, _| true)),
    };
    let list: String = candidates.iter().map(|&at| format!("\n  {}", table.header[at])).collect();
    bail!("{trouble} {:?}. Pick one with --column, by its name or its number:{list}", names[0])
}
