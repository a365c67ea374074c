//! A comparison as text for a terminal, or as JSON.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::clue::Clue;
use super::comparison::{Comparison, Note, Pair};
use super::evidence::{FilePair, Finding};
use crate::text::{count, one_line};

/// Evidence is most of the output, and no one reads that of a thousandth pair.
const MOST_EXPLAINED: usize = 200;

/// A terminal shows this many ids or passages of a list, and counts the rest.
const MOST_SHOWN: usize = 6;

/// In a smaller class, too few others show what is usual.
const SMALL_CLASS: usize = 8;

const ONLY_CODE: &str =
    "They share no unusual name, wording or mistake. Short, plain programs can agree by chance.";

#[derive(Serialize)]
pub struct Listing<'a> {
    format: u32,
    assignment: &'a str,
    compared: usize,
    standing_out: usize,
    pairs: Vec<Pair>,
    groups: Vec<Vec<String>>,
    notes: Vec<Note>,
}

impl<'a> Listing<'a> {
    /// Lists the `top` best pairs.
    pub fn new(assignment: &'a str, comparison: &Comparison, top: usize) -> Self {
        Self {
            format: 1,
            assignment,
            compared: comparison.submissions(),
            standing_out: comparison.standing_out(),
            pairs: comparison.pairs(MOST_EXPLAINED).take(top).collect(),
            groups: comparison.groups(),
            notes: comparison.notes(),
        }
    }
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verdict = match self.standing_out {
            0 => "No pair stands out".to_owned(),
            1 => "1 pair stands out".to_owned(),
            many => format!("{many} pairs stand out"),
        };
        writeln!(f, "Compared {}. {verdict}.", count(self.compared, "submission"))?;
        if self.compared < SMALL_CLASS {
            writeln!(
                f,
                "So few show little of what is usual; --against can add an earlier class."
            )?;
        }
        let (standing_out, rest) = self.pairs.split_at(self.standing_out.min(self.pairs.len()));
        for pair in standing_out {
            writeln!(f, "\n{}", headline(pair))?;
            explain(pair, f)?;
        }
        if self.standing_out > self.pairs.len() {
            writeln!(f, "\nTo list all that stand out, add --top {}.", self.standing_out)?;
        }
        let large = self.groups.iter().filter(|group| group.len() > 2);
        section(f, "Groups", large.map(|group| shortened(group)))?;
        section(f, "Next closest, and not unusually alike", rest.iter().map(headline))?;
        let note = |note: &Note| format!("{} ({})", note.text, shortened(&note.submissions));
        section(f, "Notes", self.notes.iter().map(note))?;
        if self.standing_out > 0 {
            writeln!(
                f,
                "\nA likeness can have many causes. Read both before you conclude anything."
            )?;
        }
        Ok(())
    }
}

fn section(f: &mut Formatter<'_>, title: &str, lines: impl Iterator<Item = String>) -> fmt::Result {
    for (position, line) in lines.enumerate() {
        if position == 0 {
            writeln!(f, "\n{title}:")?;
        }
        writeln!(f, "  {}", one_line(&line))?;
    }
    Ok(())
}

fn headline(pair: &Pair) -> String {
    let short = if pair.too_short { " (the code is too short to tell)" } else { "" };
    let hundredths = (pair.score * 100.0).floor() / 100.0;
    format!("{hundredths:.2}  {} and {}{short}", one_line(&pair.a), one_line(&pair.b))
}

fn explain(pair: &Pair, f: &mut Formatter<'_>) -> fmt::Result {
    let Some(evidence) = &pair.evidence else { return Ok(()) };
    let files = evidence.files.iter().take(MOST_SHOWN).map(passages);
    let by_clue = evidence.findings.chunk_by(|a, b| a.clue == b.clue);
    let caution = evidence.findings.is_empty().then(|| ONLY_CODE.to_owned());
    let mut lines = files.chain(by_clue.map(findings)).chain(caution);
    lines.try_for_each(|line| writeln!(f, "      {}", one_line(&line)))
}

fn passages(files: &FilePair) -> String {
    let lines = |[first, last]: [u32; 2]| match first == last {
        true => first.to_string(),
        false => format!("{first}-{last}"),
    };
    let each = files.passages.iter().map(|both| format!("{} ~ {}", lines(both.a), lines(both.b)));
    let names =
        if files.a == files.b { files.a.clone() } else { format!("{} ~ {}", files.a, files.b) };
    format!("code      {names}: lines {}", shortened(&each.collect::<Vec<_>>()))
}

/// The findings of one clue: the strongest, or all of them if they are names.
fn findings(findings: &[Finding]) -> String {
    let first = &findings[0];
    let label = match first.clue {
        Clue::Names => {
            let names: Vec<&str> = findings.iter().map(|name| name.text.as_str()).collect();
            return format!("names     {}", names.join(", "));
        }
        Clue::Output => "output",
        Clue::Spelling => "spelling",
        Clue::Messages => "message",
        Clue::Comments => "comment",
        Clue::Structure | Clue::Code => "code",
    };
    let usual = first.usual.as_ref().map_or(String::new(), |usual| format!(", for {usual}"));
    let others = match first.others {
        0 => "only these two".to_owned(),
        others => format!("and {}", count(others, "other")),
    };
    format!("{label:10}{}{usual} ({others})", first.text)
}

fn shortened(items: &[impl AsRef<str>]) -> String {
    let shown: Vec<&str> = items.iter().take(MOST_SHOWN).map(AsRef::as_ref).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
