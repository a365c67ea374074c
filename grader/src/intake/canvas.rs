//! The names in Canvas's "Download submissions" zip.
//!
//! ```text
//! okafornia_LATE_4411_90210_main.py    slug, user id, attachment id, the file's own name
//! okafornia_4411_text.html             text typed into Canvas, which has no attachment
//! LATE_anon_k7Qx2_90210_main.py        anonymous
//! ```

use super::names::{self, Likeness};
use super::roster::Roster;
use crate::types::Expected;

/// One way to read a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// `None` when grading is anonymous.
    pub slug: Option<String>,
    pub late: bool,
    pub user: String,
    pub attachment: Option<String>,
    pub file: String,
}

/// Every way to read a name, from the leftmost pair of ids to the rightmost.
pub fn readings(name: &str) -> Vec<Reading> {
    let tokens: Vec<&str> = name.split('_').collect();
    let is_late = |token: &&str| token.eq_ignore_ascii_case("late");
    let reading = |at: usize, slug: Option<&[&str]>, late| {
        let (attachment, file) = match &tokens[at + 1..] {
            [page @ ("text.html" | "link.html")] => (None, (*page).to_owned()),
            [id, file @ ..] if is_number(id) && !file.is_empty() => {
                (Some((*id).to_owned()), file.join("_"))
            }
            _ => return None,
        };
        let slug = slug.map(|slug| slug.join("_"));
        Some(Reading { slug, late, user: tokens[at].to_owned(), attachment, file })
    };
    let anonymous = match tokens.as_slice() {
        ["anon", _, _, ..] => reading(1, None, false),
        ["LATE", "anon", _, _, ..] => reading(2, None, true),
        _ => None,
    };
    // `anon_LATE_4411_...` is a late student called Anon.
    if let Some(anonymous) = anonymous.filter(|reading| reading.user != "LATE") {
        return vec![anonymous];
    }
    let named = (1..tokens.len()).filter(|&at| is_number(tokens[at])).filter_map(|at| {
        let late = at > 1 && is_late(&tokens[at - 1]);
        reading(at, Some(&tokens[..at - usize::from(late)]), late)
    });
    named.collect()
}

fn is_number(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

/// The likeliest reading, and whether it is a guess.
pub fn settle(
    mut readings: Vec<Reading>,
    expected: &[Expected],
    roster: Option<&Roster>,
) -> Option<(Reading, bool)> {
    let mut narrow = |test: &dyn Fn(&Reading) -> bool| {
        if readings.iter().any(test) {
            readings.retain(test);
        }
        readings.len()
    };
    let member = |reading: &Reading| roster.and_then(|roster| roster.member(&reading.user));
    // The marker stands right before the user id, and a slug has no capitals.
    narrow(&|reading| reading.late);
    narrow(&|reading| member(reading).is_some());
    let left = narrow(&|reading| {
        let name = member(reading).and_then(|member| member.name.as_deref());
        name.is_some() && name.map(names::squash) == reading.slug.as_deref().map(names::squash)
    });
    narrow(&|reading| {
        let likeness =
            expected.iter().filter_map(|wanted| names::likeness(&reading.file, &wanted.file));
        likeness.min().is_some_and(|likeness| likeness < Likeness::Loose)
    });
    Some((readings.pop()?, left > 1))
}
