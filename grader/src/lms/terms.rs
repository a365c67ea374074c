//! Reads a deadline, the list of extensions and the list of partners.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, ZonedDateTime};

use super::roster;
use crate::intake::{Row, Table};

pub const DEDUCTS_TOO: &str = "Canvas's late policy takes points off late work in this course, so \
    students would pay twice. Turn that off in Canvas's gradebook settings and run `grader grade` \
    again, or leave lateness to Canvas with `grader late DIR --off`";

/// A date and a time in `zone`, unless it states its own. A date alone is due at its end.
pub fn deadline(text: &str, zone: &TimeZone) -> Result<ZonedDateTime> {
    let text = text.trim();
    let on_the_clock = || {
        let days = ["%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"];
        let clocks = [" %H:%M", " %H:%M:%S", "T%H:%M", "T%H:%M:%S", " %I:%M %p"];
        let mut forms = days.iter().flat_map(|day| clocks.map(|clock| format!("{day}{clock}")));
        let timed = forms.find_map(|form| DateTime::strptime(form, text).ok());
        let day = || days.iter().find_map(|form| Date::strptime(form, text).ok());
        let dated = || Some(day()?.at(23, 59, 0, 0));
        zone.to_zoned_datetime(timed.or_else(dated).filter(|at| at.year() >= 1000)?).ok()
    };
    let exact = text.parse().ok().map(|at: Timestamp| at.to_zoned_datetime(zone.clone()));
    exact.or_else(on_the_clock).ok_or_else(|| {
        anyhow!(
            "{text:?} is not a time with the year first, such as 2026-03-02 23:59 or 2026-03-02"
        )
    })
}

/// Each student's own deadline, from the columns `id` and either `due` or `days`.
pub fn read_extensions(
    path: &Path,
    due: &ZonedDateTime,
    known: &[String],
) -> Result<BTreeMap<String, Timestamp>> {
    let table = Table::read(path)?;
    let read = || {
        let has = |heading| table.column(heading).is_some();
        ensure!(
            has("id") && (has("due") || has("days")),
            "its first row must name a column \"id\", and a column \"due\" or \"days\""
        );
        let mut extensions = BTreeMap::new();
        for row in &table.rows {
            let (id, own) =
                extension(&table, row, due).with_context(|| format!("line {}", row.line))?;
            let earlier = extensions.insert(settled(id, known), own);
            ensure!(
                earlier.is_none_or(|it| it == own),
                "line {}: {id} has another extension above; keep one",
                row.line
            );
        }
        Ok(extensions)
    };
    read().with_context(|| format!("cannot use {} as the extensions", path.display()))
}

fn extension<'a>(table: &Table, row: &'a Row, due: &ZonedDateTime) -> Result<(&'a str, Timestamp)> {
    let own = match ["id", "due", "days"].map(|heading| roster::cell(table, row, heading)) {
        [Some(id), Some(time), None] => (id, deadline(time, due.time_zone())?),
        [Some(id), None, Some(days)] => {
            let whole = days
                .split_once(['.', ','])
                .filter(|it| it.1.trim_matches('0').is_empty() && it.1.len() < 3);
            let number = whole.map_or(days, |it| it.0).parse::<u16>();
            let number = number.map_err(|_| anyhow!("{days:?} is not a whole number of days"))?;
            (id, due.checked_add(Span::new().try_days(number)?)?)
        }
        _ => bail!("give an id, and either a time under \"due\" or a number under \"days\""),
    };
    ensure!(own.1 >= *due, "{} is before the class's deadline", own.1.strftime("%Y-%m-%d %H:%M"));
    Ok((own.0, own.1.timestamp()))
}

/// A team from each row: the column `id`, and every column whose name starts with `partner`.
pub fn read_partners(path: &Path, known: &[String]) -> Result<Vec<Vec<String>>> {
    let table = Table::read(path)?;
    let read = || {
        let names_one = |at: &usize| {
            let heading = table.header[*at].to_lowercase();
            heading == "id" || heading.starts_with("partner")
        };
        let columns = Vec::from_iter((0..table.header.len()).filter(names_one));
        ensure!(
            columns.len() > 1,
            "its first row must name a column \"id\" and a column \"partner\""
        );
        let mut teams = BTreeMap::<String, (u64, BTreeSet<String>)>::new();
        for row in &table.rows {
            let ids = columns.iter().map(|&at| &row.cells[at]).filter(|id| !id.is_empty());
            let team: BTreeSet<String> = ids.map(|id| settled(id, known)).collect();
            for id in team.iter().filter(|_| team.len() > 1) {
                let (line, earlier) = teams.entry(id.clone()).or_insert((row.line, team.clone()));
                ensure!(
                    *earlier == team,
                    "lines {line} and {} give {id} different partners; put a whole team in one row",
                    row.line
                );
            }
        }
        let teams: BTreeSet<_> =
            teams.into_values().map(|(_, team)| Vec::from_iter(team)).collect();
        Ok(Vec::from_iter(teams))
    };
    read().with_context(|| format!("cannot use {} as the partners", path.display()))
}

/// The one known id that a cell stands for, though a spreadsheet dropped its zeros. Otherwise the
/// cell, since a student need not have handed anything in.
fn settled(cell: &str, known: &[String]) -> String {
    let key = |id: &str| id.trim_start_matches(['\'', '0']).to_lowercase();
    let wanted = key(cell);
    match known.iter().filter(|id| key(id) == wanted).collect::<Vec<_>>()[..] {
        [id] => id.clone(),
        _ => cell.to_owned(),
    }
}
