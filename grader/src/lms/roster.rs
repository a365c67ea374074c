//! The list of students that an LMS gives out, which is also the form that grades go back on.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::system::{self, SYSTEMS, System};
use crate::intake::{Row, Student, Table};
use crate::types::Origin;

/// The columns by which a school, and not only its LMS, knows a student.
#[rustfmt::skip]
const OTHER_IDS: [&str; 9] = [
    "SIS User ID", "SIS Login ID", "Integration ID", "ID number", "Username", "Email address",
    "Student ID", "OrgDefinedId", "Email",
];

pub struct Roster {
    pub(super) system: &'static dyn System,
    pub(super) table: Table,
    pub(super) members: Vec<Member>,
    by_id: HashMap<String, usize>,
    by_other_id: HashMap<String, Vec<usize>>,
}

#[derive(Debug)]
pub struct Member {
    pub id: String,
    pub name: Option<String>,
    /// An index into the table's rows.
    pub row: usize,
}

/// The people whom one submission belongs to.
#[derive(Default)]
pub struct Owners<'a> {
    pub members: Vec<&'a Member>,
    /// It could be any of them, so it is given to none.
    pub is_ambiguous: bool,
    /// Nothing but a name joins it to its row.
    pub is_by_name: bool,
}

impl<'a> Owners<'a> {
    /// The candidates for a submission of one person's.
    pub fn sole(members: impl IntoIterator<Item = &'a Member>) -> Self {
        let owners = Self::group(members);
        Self { is_ambiguous: owners.members.len() > 1, ..owners }
    }

    pub fn group(members: impl IntoIterator<Item = &'a Member>) -> Self {
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|member| member.row);
        members.dedup_by_key(|member| member.row);
        Self { members, ..Self::default() }
    }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(Table::read(path)?)
            .with_context(|| format!("cannot use {} as a roster", path.display()))
    }

    fn new(table: Table) -> Result<Self> {
        let Some((system, members)) = recognise(&table) else {
            bail!(
                "it has neither the ID column of Canvas, the Identifier of Moodle, the Username of \
                 Blackboard nor the End-of-Line Indicator of Brightspace; download the grades from \
                 one of those"
            );
        };
        let members = members?;
        ensure!(!members.is_empty(), "it lists no students; download it again");
        let columns: Vec<usize> = OTHER_IDS.iter().filter_map(|it| table.column(it)).collect();
        let (mut by_id, mut by_other_id) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (index, member) in members.iter().enumerate() {
            if let Some(first) = by_id.insert(member.id.clone(), index) {
                let [first, second] =
                    [&members[first], member].map(|member| table.rows[member.row].line);
                bail!("lines {first} and {second} both have the id {}; remove one", member.id);
            }
            for &column in &columns {
                let cell = table.rows[member.row].cells[column].trim_start_matches('#');
                let keys = cell.split('@').next().into_iter().chain([cell]);
                for key in keys.filter(|key| !key.is_empty()) {
                    by_other_id.entry(key.to_lowercase()).or_default().push(index);
                }
            }
        }
        Ok(Self { system, table, members, by_id, by_other_id })
    }

    pub(super) fn is_from(&self, system: &dyn System) -> bool {
        self.system.name() == system.name()
    }

    pub(super) fn member(&self, id: &str) -> Option<&Member> {
        self.by_id.get(id).map(|&index| &self.members[index])
    }

    /// Those with this student number, login or email address.
    pub(super) fn known_as(&self, id: &str) -> Vec<&Member> {
        let indices = self.by_other_id.get(&id.to_lowercase()).into_iter().flatten();
        indices.map(|&index| &self.members[index]).collect()
    }

    pub(super) fn owners(&self, id: &str, origin: &Origin) -> Owners<'_> {
        system::of(origin).owners(self, id, origin)
    }

    /// Adds a student's real name, and whatever else the roster says of their work.
    pub(super) fn look_up(&self, student: &mut Student) {
        let owners = self.owners(&student.id, &student.origin);
        if owners.is_ambiguous {
            return;
        }
        student.is_listed = !owners.members.is_empty();
        // A group keeps its own name.
        if let [member] = owners.members[..] {
            student.name = member.name.clone().or(student.name.take());
        }
        self.system.look_up(student, self, &owners.members);
    }

    /// A member's cell under this heading, unless it is empty.
    pub(super) fn cell(&self, member: &Member, heading: &str) -> Option<&str> {
        cell(&self.table, &self.table.rows[member.row], heading)
    }
}

pub fn recognise(table: &Table) -> Option<(&'static dyn System, Result<Vec<Member>>)> {
    SYSTEMS.into_iter().find_map(|system| Some((system, system.members(table)?)))
}

pub fn cell<'a>(table: &Table, row: &'a Row, heading: &str) -> Option<&'a str> {
    Some(row.cells[table.column(heading)?].as_str()).filter(|cell| !cell.is_empty())
}

/// `Okafor, Nia`, from the columns with these headings.
pub fn full_name(table: &Table, row: &Row, last_and_first: [&str; 2]) -> Option<String> {
    match last_and_first.map(|heading| cell(table, row, heading)) {
        [Some(last), Some(first)] => Some(format!("{last}, {first}")),
        [last, first] => last.or(first).map(str::to_owned),
    }
}

/// A member for each row that has an id.
pub fn members(
    table: &Table,
    id: impl Fn(&Row) -> Option<&str>,
    name: impl Fn(&Row) -> Option<String>,
) -> Vec<Member> {
    let member =
        |(index, row)| Some(Member { id: id(row)?.to_owned(), name: name(row), row: index });
    table.rows.iter().enumerate().filter_map(member).collect()
}
