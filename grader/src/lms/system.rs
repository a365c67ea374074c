//! What the grader needs to know of a system, in both directions.

use anyhow::{Result, bail};

use super::blackboard::Blackboard;
use super::brightspace::Brightspace;
use super::canvas::Canvas;
use super::column::Wanted;
use super::folders::Folders;
use super::grade::Grade;
use super::gradescope::Gradescope;
use super::moodle::Moodle;
use super::roster::{Member, Owners, Roster};
use super::sheet::Form;
use super::sorting::Sorter;
use crate::intake::{Item, Student, Table};
use crate::types::Origin;

/// Canvas comes last, since its names and its roster are the easiest to resemble by chance.
pub const SYSTEMS: [&dyn System; 5] = [&Gradescope, &Blackboard, &Brightspace, &Moodle, &Canvas];

pub trait System {
    fn name(&self) -> &'static str;

    // The way in.

    /// Whether it could have given a file or a folder this name.
    fn names(&self, item: &Item) -> bool;

    fn is_download(&self, items: &[Item]) -> bool {
        items.iter().any(|item| self.names(item))
    }

    /// Gives each item to its student, or sets it aside.
    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()>;

    /// The students of a table, if it is this system's roster.
    fn members(&self, _table: &Table) -> Option<Result<Vec<Member>>> {
        None
    }

    /// The rows that one of this system's submissions belongs to.
    fn owners<'a>(&self, roster: &'a Roster, id: &str, origin: &Origin) -> Owners<'a>;

    /// Takes what only this system's roster says of a submission.
    fn look_up(&self, _student: &mut Student, _roster: &Roster, _owners: &[&Member]) {}

    // The way back.

    /// What to do when none of its submissions is on a roster.
    fn misfit(&self, origin: &Origin) -> &'static str;

    /// How its roster is written back.
    fn form(&self, _table: &Table, _column: Wanted) -> Result<Form> {
        bail!("{} takes no grades", self.name())
    }

    /// Why a row must not, or cannot, take a grade in place of the one that it has.
    fn closed(&self, _roster: &Roster, _member: &Member, _grade: &str) -> Option<&'static str> {
        None
    }

    /// Whether a row is nobody's, so that it is not missed.
    fn is_stand_in(&self, _member: &Member) -> bool {
        false
    }

    /// Where a grade's feedback goes in the zip, or else why it cannot be sent. `owners` is known
    /// if there is a roster.
    fn pages(&self, _grade: &Grade, _owners: Option<(&Roster, &[&Member])>) -> Result<Pages> {
        bail!(
            "{} takes no feedback files. The pages are in the gradebook's feedback folder",
            self.name()
        )
    }

    /// What to know before uploading.
    fn advice(&self) -> &'static str {
        ""
    }
}

pub type Pages = Result<Vec<String>, &'static str>;

/// The systems that take grades back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lms {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

impl Lms {
    pub(super) fn system(self) -> &'static dyn System {
        match self {
            Self::Canvas => &Canvas,
            Self::Moodle => &Moodle,
            Self::Blackboard => &Blackboard,
            Self::Brightspace => &Brightspace,
        }
    }
}

/// The system that a submission came from.
pub fn of(origin: &Origin) -> &'static dyn System {
    match origin {
        Origin::Folder => &Folders,
        Origin::Canvas { .. } => &Canvas,
        Origin::Moodle { .. } => &Moodle,
        Origin::Blackboard { .. } => &Blackboard,
        Origin::Brightspace { .. } => &Brightspace,
        Origin::Gradescope { .. } => &Gradescope,
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
