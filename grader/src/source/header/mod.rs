//! Judges the comment that a file opens with.
//!
//! Headers have no fixed form, so this works by taking away: dates, labels and course details go
//! first, and what is left is sorted into names and phrases. The program's own words tell a title
//! from a name. An item fails only when nothing in the header could be it.

mod dates;
mod words;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::check::Finding;
use super::facts::{Comment, Facts};
use super::{comments, pattern};
use crate::types::HeaderItem;
use words::Word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Presence {
    #[default]
    Absent,
    Doubtful,
    Present,
}

use Presence::{Absent, Doubtful, Present};

/// No header is longer, so the rest of a long opening comment is not read.
const MOST_LINES: usize = 100;
const MOST_BYTES_A_LINE: usize = 1000;

/// Stands where something was taken out of a line, so that its neighbours stay apart.
const CUT: &str = " | ";

pub fn judge(facts: &Facts, items: &[HeaderItem]) -> Finding {
    let vocabulary = words::vocabulary(facts);
    let header = find(facts, &vocabulary);
    let (Some(first), Some(last)) = (header.first(), header.last()) else {
        let excerpts =
            (!facts.lines.is_empty()).then(|| facts.excerpt(0..=2, "the file begins here"));
        return Finding::Fails(
            format!("{} has no comment at the top.", facts.file),
            Vec::from_iter(excerpts),
        );
    };
    let excerpts = vec![facts.excerpt(*first.rows.start()..=*last.rows.end(), "the header")];
    let reading = Reading::of(header.iter().flat_map(|comment| comment.prose()), &vocabulary);
    let those = |presence| {
        let found = items.iter().filter(|item| reading.presence(**item, items) == presence);
        found.map(|item| format!("{item:?}").to_lowercase()).collect::<Vec<_>>().join(" or ")
    };
    let file = &facts.file;
    match (those(Absent), those(Doubtful)) {
        (absent, _) if !absent.is_empty() => {
            Finding::Fails(format!("The comment at the top of {file} gives no {absent}."), excerpts)
        }
        (_, doubtful) if !doubtful.is_empty() => Finding::Unclear(
            format!("It is unclear whether the comment at the top of {file} gives the {doubtful}."),
            excerpts,
        ),
        _ => Finding::Holds(excerpts),
    }
}

/// The comments that make up the header, and those of their lines that describe the program.
pub fn description(facts: &Facts) -> (Vec<&Comment>, Vec<&str>) {
    let vocabulary = words::vocabulary(facts);
    let header = find(facts, &vocabulary);
    let describes = |line: &&str| Reading::of([*line].into_iter(), &vocabulary).described;
    let lines = header.iter().flat_map(|comment| comment.prose()).take(MOST_LINES);
    let lines = lines.filter(describes).collect();
    (header, lines)
}

/// A line without its dates, course details and labels.
pub fn unlabelled(line: &str) -> String {
    let (_, line) = dates::take(&line[..line.floor_char_boundary(MOST_BYTES_A_LINE)]);
    let labels = [&words::PLACEHOLDER, &words::OTHERS, &words::COURSE];
    labels.iter().fold(line.to_string(), |line, label| label.replace_all(&line, CUT).into_owned())
}

/// Whether a line only announces the imports or the like. `above_import` says that one follows.
fn is_signpost(line: &str, above_import: bool) -> bool {
    static SIGNPOST: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?ix) ^\W*(?:
                (?:(?:i|we|first|this|need|to|the)\W+)* (?:import(?:s|ing|ed)?|includes?)\b
              | (?:(?:global|helper|needed|required|standard|define|the)\s+)*
                (?:libraries|modules|constants|globals|variables|functions|helpers)\W*$
              | todo\b )",
        )
    });
    SIGNPOST.is_match(line) && (above_import || line.split_whitespace().count() <= 4)
}

/// The comments that make up the header.
fn find<'a>(facts: &'a Facts, vocabulary: &BTreeSet<String>) -> Vec<&'a Comment> {
    static WHOLE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?im)\bthis (?:\w+ )?(?:program|script|file|module|game)\b|^\W*(?:a |an |the )?(?:program|description)\b",
        )
    });
    let first_code = facts.code_rows().next().map_or(usize::MAX, |(row, _)| row);
    let statement = facts.first_statement.unwrap_or(usize::MAX);
    let leading = comments::above(facts, statement);
    // Whether this student parts a function's comment from the function.
    let leaves_gaps = facts.functions.iter().skip(1).any(|function| {
        comments::above(facts, *function.rows.start())
            .is_some_and(|(c, gap)| gap > 0 && c.column == 0)
    });
    let is_header = |comment: &&Comment| {
        let row = *comment.rows.start();
        let is_about_next = leading
            .is_some_and(|(next, gap)| std::ptr::eq(next, *comment) && (gap == 0 || leaves_gaps))
            || facts.code.get(comment.rows.end() + 1).is_some_and(|code| !code.trim().is_empty());
        let above_import = facts.imports.iter().any(|import| import.row == comment.rows.end() + 1);
        if comment.trailing || comment.prose().all(|line| is_signpost(line, above_import)) {
            return false;
        }
        // Below the imports, a comment has to show that it is about more than the next statement.
        row < first_code || row < statement && !is_about_next || {
            let reading = Reading::of(comment.prose(), vocabulary);
            let (is_signed, is_dated) = (reading.signed, reading.date == Present);
            match row < statement {
                true => is_signed || is_dated || WHOLE.is_match(&comment.text),
                false => is_dated && reading.presence(HeaderItem::Author, &[]) == Present,
            }
        }
    };
    // A header may also open the class or function that the file consists of.
    let near = facts.comments.iter().take_while(|c| *c.rows.start() <= statement.saturating_add(2));
    near.filter(is_header).collect()
}

/// What the lines of a header were found to hold.
#[derive(Debug, Default)]
struct Reading {
    /// A label or a byline names the author.
    signed: bool,
    date: Presence,
    /// It has a phrase that can be no name.
    described: bool,
    /// Lines with a few words that can only be a name.
    names: usize,
    /// One of those is several words in lower case, which may as well be an unknown phrase.
    uncapitalised: bool,
    /// It has a student's number or user name.
    account: bool,
    /// Lines with a few words that may be a name or a title.
    either: usize,
}

impl Reading {
    fn of<'a>(lines: impl Iterator<Item = &'a str>, vocabulary: &BTreeSet<String>) -> Self {
        let mut reading = Self::default();
        for line in lines.filter(|line| !is_signpost(line, false)).take(MOST_LINES) {
            let line = &line[..line.floor_char_boundary(MOST_BYTES_A_LINE)];
            let line = words::PLACEHOLDER.replace_all(line, CUT);
            let (date, line) = dates::take(&line);
            reading.date = reading.date.max(date);
            let line = words::OTHERS.replace_all(&line, CUT);
            let line = words::SIGNATURE.replace_all(&line, |signature: &regex::Captures<'_>| {
                let name = signature.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
                if !words::is_signature(name, vocabulary) {
                    return format!("{CUT}by {name}");
                }
                reading.signed = true;
                // A description may run on from the name.
                let rest = words::of(name, vocabulary).into_iter().skip(1);
                let rest: Vec<String> =
                    rest.skip_while(|word| !word.common).map(|word| word.text).collect();
                format!("{CUT}{}", rest.join(" "))
            });
            reading.described |= words::DESCRIPTION.is_match(&line);
            let line = words::DESCRIPTION.replace(&line, CUT);
            reading.sort(&words::COURSE.replace_all(&line, CUT), date == Present, vocabulary);
        }
        reading
    }

    /// Sorts what is left of a line into names and phrases. A name is likelier beside a date.
    fn sort(&mut self, line: &str, dated: bool, vocabulary: &BTreeSet<String>) {
        let line = if dated { line.replace(". ", CUT) } else { line.to_owned() };
        let (mut name, mut either) = (false, false);
        let mut in_sentence = false;
        for piece in words::BREAK.split(&line) {
            let words = words::of(piece, vocabulary);
            let capitals = words.iter().all(|word| word.capital);
            let strange = words.iter().all(Word::is_strange);
            let longest = words::LONGEST_NAME + 2 * usize::from(capitals);
            let ends_sentence = in_sentence || self.described && piece.ends_with('.');
            if words.iter().all(|word| word.filler) || ends_sentence && !capitals && words.len() < 3
            {
                continue;
            }
            if words.len() > longest || words.iter().any(|word| word.common) {
                self.described = true;
                name |= words::hold_a_name(&words, dated);
                in_sentence = words.len() > 3 && !dated && !line.contains(" - ");
            } else if matches!(&words[..], [only] if only.text.contains(char::is_numeric)) {
                self.account = true;
            } else if strange && (capitals || words.len() < 3) {
                name = true;
                self.uncapitalised |= !capitals && words.len() > 1;
            } else if strange || capitals && words.len() > 1 {
                either = true;
            } else {
                self.described = true;
            }
        }
        self.names += usize::from(name);
        self.either += usize::from(either);
    }

    /// Each line that could be either a name or a title serves as one of them, never as both.
    fn presence(&self, item: HeaderItem, wanted: &[HeaderItem]) -> Presence {
        let names = self.names + usize::from(self.signed);
        let is_named = names > 0 || self.account;
        // Once a label has named the author, what looks like another name is a title.
        let is_described = self.described || names > 1 && (self.uncapitalised || self.signed);
        let (is_given, is_other_settled) = match item {
            HeaderItem::Date => return self.date,
            HeaderItem::Author => (is_named, is_described),
            HeaderItem::Description => {
                (is_described, is_named || !wanted.contains(&HeaderItem::Author))
            }
        };
        match self.either {
            _ if is_given => Present,
            0 if item == HeaderItem::Description && names > 1 => Doubtful,
            0 => Absent,
            1 if !is_other_settled => Doubtful,
            _ => Present,
        }
    }
}
