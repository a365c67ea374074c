//! Lays out feedback for a terminal. The colours are ANSI, which `anstream` drops where unwanted.
//!
//! Our own marks are ASCII, since a beginner's console may have no font for anything else.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::evidence::{EvidenceView, Run, Source};
use super::feedback::{Feedback, Mark, Row};
use super::fixes::Fix;
use super::screen::{self, Piece};
use crate::text::{count, cut};
use crate::types::{Ending, Transcript};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const NOTE: Style = AnsiColor::Yellow.on_default();
const TYPED: Style = AnsiColor::Cyan.on_default().bold();

/// How much of the evidence to show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    Brief,
    Whole,
}

/// A brief report keeps this many runs or excerpts, and this many lines and columns of each.
const BRIEF_EVIDENCE: usize = 3;
const BRIEF_LINES: usize = 14;
const BRIEF_COLUMNS: usize = 200;

/// The whole report: what to fix, every line, and the standing.
pub fn terminal_report(feedback: &Feedback) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "{BOLD}{}{BOLD:#}", feedback.title)?;
        for fix in &feedback.fixes {
            match fix.heading {
                Some(text) => heading(f, text)?,
                None => writeln!(f)?,
            }
            write_fix(f, fix)?;
        }
        feedback.annotated.iter().try_for_each(|file| file.write(f))?;
        write_checklist(f, &feedback.rows)?;
        write_apart(f, "For a person to judge", Mark::Pending, &feedback.rows)?;
        write_apart(f, "The grader could not judge these", Mark::Error, &feedback.rows)?;
        if !feedback.notes.is_empty() {
            heading(f, "Before you hand in")?;
        }
        for note in &feedback.notes {
            writeln!(f, "  {NOTE}!{NOTE:#} {}", hanging(note, 4))?;
        }
        write_standing(f, feedback)
    })
}

/// One line with all of its evidence.
pub fn line_report(row: &Row) -> impl Display {
    fmt::from_fn(move |f| {
        write_row(f, row, 0)?;
        write_details(f, row, Length::Whole)
    })
}

/// What follows a run that was played again: how it ended, and what the grader made of it.
pub fn after_replay(row: &Row, transcript: &Transcript) -> impl Display {
    fmt::from_fn(move |f| {
        if !matches!(transcript.ending, Ending::Exited(0) | Ending::Waiting) {
            writeln!(f, "{}\n", crate::text::one_line(&transcript.ending.sentence()))?;
        }
        write_row(f, row, 0)?;
        if let Some(reason) = &row.reason {
            writeln!(f, "    {}", hanging(reason, 4))?;
        }
        for view in &row.evidence {
            if let EvidenceView::Run(Run { expected: Some(expected), .. }) = view {
                field(f, "Expected:", expected)?;
            }
        }
        write_advice(f, row)
    })
}

fn heading(f: &mut Formatter<'_>, text: &str) -> fmt::Result {
    writeln!(f, "\n{BOLD}{text}{BOLD:#}")
}

fn write_fix(f: &mut Formatter<'_>, fix: &Fix) -> fmt::Result {
    write_row(f, &fix.row, 0)?;
    write_details(f, &fix.row, Length::Brief)?;
    if !fix.folded.is_empty() {
        let (lines, ids) = (count(fix.folded.len(), "more line"), fix.folded.join(", "));
        writeln!(f, "    {DIM}This holds up {lines}: {ids}{DIM:#}")?;
    }
    Ok(())
}

fn write_checklist(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let decided = |row: &&Row| !matches!(row.mark, Mark::Pending | Mark::Error);
    let width = rows.iter().filter(decided).map(|row| row.id.len()).max().unwrap_or(0);
    let mut section = None;
    for row in rows.iter().filter(decided) {
        let title = row.section.as_deref().unwrap_or("Checks");
        if section.replace(title) != Some(title) {
            heading(f, title)?;
        }
        write_row(f, row, width)?;
        if let Some((name, description)) = &row.band {
            writeln!(f, "        {name}: {}", hanging(description, 8))?;
        }
        let is_above = matches!(row.mark, Mark::Fail | Mark::Blocked);
        if let Some(comment) = row.comment.as_ref().filter(|_| !is_above) {
            writeln!(f, "        {NOTE}Comment:{NOTE:#} {}", hanging(comment, 17))?;
        }
        for note in row.notes.iter().filter(|_| row.mark == Mark::Pass) {
            writeln!(f, "        {NOTE}Note:{NOTE:#} {}", hanging(note, 14))?;
        }
    }
    Ok(())
}

/// Lists the undecided lines of one kind, giving a reason that neighbours share only once.
fn write_apart(f: &mut Formatter<'_>, title: &str, mark: Mark, rows: &[Row]) -> fmt::Result {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.mark == mark).collect();
    let Some(width) = rows.iter().map(|row| row.id.len()).max() else { return Ok(()) };
    heading(f, title)?;
    for alike in rows.chunk_by(|one, next| one.reason == next.reason) {
        for row in alike {
            write_row(f, row, width)?;
        }
        if let Some(reason) = &alike[0].reason {
            writeln!(f, "        {DIM}{}{DIM:#}", hanging(reason, 8))?;
        }
    }
    Ok(())
}

fn write_standing(f: &mut Formatter<'_>, feedback: &Feedback) -> fmt::Result {
    let done = feedback.fixes.is_empty() && feedback.rows.iter().all(|row| row.mark != Mark::Error);
    let style = if done { GOOD.bold() } else { BOLD };
    writeln!(f, "\n{style}{}{style:#}", feedback.headline)?;
    for caveat in &feedback.caveats {
        writeln!(f, "{caveat}")?;
    }
    for (points, reason) in &feedback.adjustments {
        writeln!(f, "This includes an adjustment of {points}: {}", hanging(reason, 2))?;
    }
    let first = feedback.fixes.first().filter(|fix| !fix.row.extra_credit);
    let Some(Fix { row: Row { id, evidence, .. }, .. }) = first else {
        return Ok(());
    };
    write!(f, "Start with {id}, at the top.")?;
    if evidence.is_empty() {
        writeln!(f)
    } else {
        writeln!(f, " To see all of it, add --line {id}")
    }
}

fn write_row(f: &mut Formatter<'_>, row: &Row, width: usize) -> fmt::Result {
    let (word, style) = match row.mark {
        Mark::Pass => ("pass", GOOD),
        Mark::Fail => ("FAIL", BAD.bold()),
        Mark::Marked => ("mark", Style::new()),
        Mark::Blocked => ("held", BAD),
        Mark::NotAttempted => ("-", DIM),
        Mark::Pending => ("?", NOTE),
        Mark::Error => ("!", NOTE),
    };
    let Row { id, title, points, .. } = row;
    write!(f, "  {style}{word:4}{style:#}  {id:width$}  {title}")?;
    match row.mark {
        Mark::NotAttempted => writeln!(f, " {DIM}(optional, not attempted){DIM:#}"),
        _ if points.is_empty() => writeln!(f),
        _ => writeln!(f, " {DIM}({points}){DIM:#}"),
    }
}

fn write_details(f: &mut Formatter<'_>, row: &Row, length: Length) -> fmt::Result {
    if let Some(comment) = &row.comment {
        field(f, "Comment:", comment)?;
    }
    if let Some(reason) = &row.reason {
        writeln!(f, "    {}", hanging(reason, 4))?;
    }
    let most = if length == Length::Brief { BRIEF_EVIDENCE } else { usize::MAX };
    for view in row.evidence.iter().take(most) {
        match view {
            EvidenceView::Run(run) => write_run(f, run, row.reason.as_deref(), length)?,
            EvidenceView::Source(source) => write_source(f, source, length)?,
        }
    }
    if row.evidence.len() > most {
        writeln!(f, "    {DIM}... and {} more{DIM:#}", row.evidence.len() - most)?;
    }
    for note in &row.notes {
        field(f, "Note:", note)?;
    }
    write_advice(f, row)?;
    row.replay.as_ref().map_or(Ok(()), |it| field(f, "Replay:", &format!("{BOLD}{it}{BOLD:#}")))
}

fn write_advice(f: &mut Formatter<'_>, row: &Row) -> fmt::Result {
    let said = [("Advice:", &row.advice), ("Hint:", &row.hint)];
    said.iter().try_for_each(|(label, text)| text.iter().try_for_each(|it| field(f, label, it)))
}

fn write_run(
    f: &mut Formatter<'_>,
    run: &Run,
    reason: Option<&str>,
    length: Length,
) -> fmt::Result {
    if !run.statements.is_empty() {
        field(f, "Run:", &run.statements.iter().map(|it| format!(">>> {it}")).join("\n"))?;
    } else if run.is_arranged() {
        field(f, "Run:", &run.command)?;
    } else {
        field(f, "Try:", &format!("{BOLD}{}{BOLD:#}", run.command))?;
    }
    if let Some(setting) = &run.setting {
        field(f, "With:", setting)?;
    }
    let typed: Vec<&str> = run.turns.iter().filter_map(|turn| turn.typed.as_deref()).collect();
    if !typed.is_empty() && !run.is_arranged() {
        field(f, "Type:", &keystrokes(&typed, length))?;
    }
    match (&run.diff, &run.expected) {
        (Some(diff), _) => block(f, "Compare:", diff.lines().map(diff_line).collect(), length)?,
        (None, Some(text)) if text.trim_end().contains('\n') => {
            block(f, "Expected:", text.lines().map(|line| clip(line, length)).collect(), length)?;
        }
        (None, Some(text)) => field(f, "Expected:", text.trim_end())?,
        (None, None) => {}
    }
    match screen(run, length) {
        lines if lines.is_empty() && (run.ending.is_some() || !run.statements.is_empty()) => {}
        lines if lines.is_empty() && (run.pictures.is_some() || run.turns.is_empty()) => {}
        lines if lines.is_empty() => field(f, "It showed:", "nothing")?,
        lines => block(f, "It showed:", lines, Length::Whole)?,
    }
    if let Some(pictures) = &run.pictures {
        field(f, "It drew:", &format!("{}; --html shows the pictures", pictures.summary()))?;
    }
    if let Some(ending) = run.ending.as_ref().filter(|_| !run.ending_is_in(reason)) {
        field(f, "Then:", ending)?;
    }
    if let Some(details) = &run.details {
        block(f, "", details.lines().map(|line| clip(line, length)).collect(), length)?;
    }
    for frame in &run.frames {
        write_source(f, frame, length)?;
    }
    run.advice.map_or(Ok(()), |advice| field(f, "Meaning:", advice))
}

fn write_source(f: &mut Formatter<'_>, source: &Source, length: Length) -> fmt::Result {
    let Source { file, line, code, remark } = source;
    let colon = if remark.is_empty() { "" } else { ": " };
    field(f, "In:", &format!("{file}, line {line}{colon}{remark}"))?;
    block(f, "", code.lines().map(|line| clip(line, length)).collect(), length)
}

fn keystrokes(typed: &[&str], length: Length) -> String {
    let key = |line: &&str| match *line {
        "" => "(just Enter)".to_owned(),
        line => format!("{TYPED}{}{TYPED:#}", clip(line, length)),
    };
    typed.iter().map(key).join(", ")
}

/// The dialogue's lines, with what was typed echoed after its prompt.
fn screen(run: &Run, length: Length) -> Vec<String> {
    let pieces = if length == Length::Brief { screen::brief(run) } else { screen::whole(run) };
    let line = |piece| match piece {
        Piece::Line(shown, None) => clip(shown, length),
        Piece::Line(shown, Some(typed)) => {
            format!("{}{TYPED}{}{TYPED:#}", clip(shown, length), clip(typed, length))
        }
        Piece::Gap(lines) => gap(lines),
    };
    pieces.into_iter().map(line).collect()
}

fn diff_line(line: &str) -> String {
    let style = match line.chars().next() {
        Some('-') => BAD,
        Some('+') => GOOD,
        _ => Style::new(),
    };
    format!("{style}{line}{style:#}")
}

const LABEL: usize = "It showed: ".len();

fn field(f: &mut Formatter<'_>, label: &str, text: &str) -> fmt::Result {
    writeln!(f, "    {DIM}{label:LABEL$}{DIM:#}{}", hanging(text, 4 + LABEL))
}

/// Quoted lines, each behind a bar so that none can pass for ours.
fn block(
    f: &mut Formatter<'_>,
    label: &str,
    mut lines: Vec<String>,
    length: Length,
) -> fmt::Result {
    // A fault usually shows at the end, so more of the end is kept.
    const HEAD: usize = 3;
    if length == Length::Brief && lines.len() > BRIEF_LINES + 1 {
        let cut = HEAD..lines.len() - (BRIEF_LINES - HEAD);
        lines.splice(cut.clone(), [gap(cut.len())]);
    }
    for (index, line) in lines.iter().enumerate() {
        let label = if index == 0 { label } else { "" };
        let space = if line.is_empty() { "" } else { " " };
        writeln!(f, "    {DIM}{label:LABEL$}|{DIM:#}{space}{line}")?;
    }
    Ok(())
}

fn gap(lines: usize) -> String {
    format!("{DIM}... {} left out ...{DIM:#}", count(lines, "line"))
}

fn clip(line: &str, length: Length) -> String {
    if length == Length::Brief { cut(line, BRIEF_COLUMNS) } else { line.to_owned() }
}

fn hanging(text: &str, indent: usize) -> String {
    text.trim_end().replace('\n', &format!("\n{:indent$}", ""))
}
