//! Reads a spreadsheet that gives many students their points on one line.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Edit, Gradebook, names};
use crate::intake::Table;
use crate::types::Points;

/// In order of preference. Canvas has names under `Student` and ids under `ID`.
const ID_HEADINGS: [&str; 5] = ["id", "identifier", "student id", "user id", "student"];
const POINTS_HEADINGS: [&str; 2] = ["points", "grade"];
const COMMENT_HEADINGS: [&str; 2] = ["comment", "comments"];
/// A wrong column makes every row wrong, and a few show that.
const MOST_FAULTS_SHOWN: usize = 10;

struct Columns {
    id: usize,
    points: usize,
    comment: Option<usize>,
}

impl Gradebook {
    /// The decision for each student whose row has points. Fails on any row that is wrong.
    pub fn read_sheet(&self, path: &Path, line: &str) -> Result<BTreeMap<String, Edit>> {
        self.line(line)?;
        let table = Table::read(path)?;
        self.read(|| self.decisions_in(&table, line))
            .with_context(|| format!("nothing was set from {}", path.display()))
    }

    fn decisions_in(&self, table: &Table, line: &str) -> Result<BTreeMap<String, Edit>> {
        let columns = Columns::find(table, line)?;
        let ids = Ids::new(self.students()?);
        let mut decisions = BTreeMap::new();
        let mut take = |cells: &[String]| {
            let mut later_lines = cells.iter().flat_map(|cell| cell.lines().skip(1));
            if let Some(row) = later_lines.find(|text| columns.fit(text, &ids)) {
                bail!("a quotation mark there takes in the row {row:?}; close or remove it");
            }
            let comment = columns.comment.map(|at| cells[at].clone()).filter(|c| !c.is_empty());
            if cells[columns.points].is_empty() {
                ensure!(comment.is_none(), "it has a comment but no points");
                return Ok(());
            }
            let student = ids.find(&cells[columns.id]);
            let points = points(&cells[columns.points])?;
            let edit = Edit::Decide { line: line.to_owned(), points, comment, fails: None };
            self.check(student, &edit)?;
            let earlier = decisions.insert(student.to_owned(), edit.clone());
            ensure!(
                earlier.is_none_or(|earlier| earlier == edit),
                "an earlier row gives {student:?} something else; keep one of the two"
            );
            Ok(())
        };
        let faults = table.rows.iter().filter_map(|row| {
            take(&row.cells).err().map(|error| format!("\n  line {}: {error:#}", row.line))
        });
        let faults: Vec<String> = faults.collect();
        let shown = faults[..faults.len().min(MOST_FAULTS_SHOWN)].concat();
        ensure!(faults.is_empty(), "mend {} of its rows{shown}", faults.len());
        let heading = &table.header[columns.points];
        ensure!(!decisions.is_empty(), "its column {heading:?} is empty");
        Ok(decisions)
    }
}

impl Columns {
    /// Whether a line within a cell is really a student's row, between two stray quotation marks.
    fn fit(&self, text: &str, ids: &Ids) -> bool {
        [',', ';', '\t'].into_iter().any(|separator| {
            let cells: Vec<&str> = text.split(separator).map(str::trim).collect();
            cells.get(self.id).is_some_and(|id| ids.0.contains_key(&Ids::key(id)))
                && cells.get(self.points).is_some_and(|it| it.is_empty() || points(it).is_ok())
        })
    }

    fn find(table: &Table, line: &str) -> Result<Self> {
        let first = |headings: &[&str]| headings.iter().find_map(|name| table.column(name));
        let (id, points) = (first(&ID_HEADINGS), first(&[line]).or(first(&POINTS_HEADINGS)));
        // In grades.csv the score is the total, but that file also has a column for every line.
        let (Some(id), Some(points)) = (id, points.or(first(&["score"]))) else {
            bail!(
                "its first row must name a column \"id\" and a column \"points\" or {line:?}, \
                 but has {:?}",
                table.header
            );
        };
        for heading in [id, points].map(|at| &table.header[at]) {
            let alike = table.header.iter().filter(|other| other.eq_ignore_ascii_case(heading));
            ensure!(alike.count() == 1, "two of its columns are named {heading:?}; rename one");
        }
        Ok(Self { id, points, comment: first(&COMMENT_HEADINGS) })
    }
}

/// Finds ids as spreadsheets and typists leave them, where only one student can be meant.
struct Ids(HashMap<String, Vec<String>>);

impl Ids {
    fn new(ids: Vec<String>) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for id in ids {
            by_key.entry(Self::key(&id)).or_default().push(id);
        }
        Self(by_key)
    }

    /// Spreadsheets drop leading zeros, and Moodle's worksheet says "Participant 12" for 12.
    fn key(id: &str) -> String {
        let id = names::folded(id);
        let id = id.trim_start_matches('\'').trim_start_matches("participant ");
        id.trim_start_matches('0').to_owned()
    }

    fn find<'a>(&'a self, cell: &'a str) -> &'a str {
        match self.0.get(&Self::key(cell)).map(Vec::as_slice) {
            Some([id]) if !cell.is_empty() => id,
            _ => cell,
        }
    }
}

/// Takes a decimal comma too, except where it could as well mark thousands.
fn points(cell: &str) -> Result<Points> {
    let plain: String = names::folded(cell);
    let number = match plain.split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole != "0" => {
            bail!("{cell:?} can be read two ways; write {whole}.{rest} or {whole}{rest}")
        }
        Some((whole, rest)) => format!("{whole}.{rest}"),
        None => plain,
    };
    number.parse().map_err(|_| anyhow!("{cell:?} is not a number of points, such as 3 or 2.5"))
}
