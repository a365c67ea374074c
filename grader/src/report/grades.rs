//! `grades.csv`: a row for each student and a column for each line.

use std::io::Write;

use anyhow::Result;

use crate::text::one_line;
use crate::types::{Outline, Points, Scorecard, Scored};

const COLUMNS: [&str; 7] = ["id", "name", "score", "max", "undecided", "late", "adjustment"];

/// An undecided line's cell is empty, so that no spreadsheet takes it for a zero.
pub fn grades_csv(
    outline: &Outline,
    cards: impl Iterator<Item = Scorecard>,
    mut out: impl Write,
) -> Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let lines = outline.lines.iter().map(|line| line.id.as_str());
    table.write_record(COLUMNS.into_iter().chain(lines).map(cell))?;
    for card in cards {
        let undecided = card.lines.iter().filter(|scored| scored.points().is_none()).count();
        let adjustment: Points = card.adjustments.iter().map(|adjustment| adjustment.points).sum();
        let standing = [
            cell(&card.id),
            cell(card.name.as_deref().unwrap_or_default()),
            card.score().to_string(),
            card.max().to_string(),
            undecided.to_string(),
            if card.late { "yes" } else { "no" }.to_owned(),
            adjustment.to_string(),
        ];
        let points = outline.lines.iter().map(|line| {
            let scored = card.lines.iter().find(|scored| scored.line.id == line.id);
            scored.and_then(Scored::points).map(|points| points.to_string()).unwrap_or_default()
        });
        table.write_record(standing.into_iter().chain(points))?;
    }
    let table = table.into_inner()?;
    // Excel garbles accents without the mark, and scripts are better off without it.
    if !table.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&table)?;
    Ok(out.flush()?)
}

/// Text that a spreadsheet will show and never evaluate.
pub fn cell(text: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    // Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).trim_start().starts_with(FORMULA);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    one_line(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_becomes_text() {
        assert_eq!(cell("=cmd|' /C calc'!A0"), "'=cmd|' /C calc'!A0");
        assert_eq!(cell("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(cell("x;=1+1"), "x;'=1+1");
        assert_eq!(cell("Núñez-Li, Zoë"), "Núñez-Li, Zoë");
    }
}
