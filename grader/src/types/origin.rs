//! Where a submission came from, which tells whose it is and how its grade goes back.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Folder,
    Canvas {
        /// The student's or group's name as Canvas spells it. `None` when grading is anonymous.
        slug: Option<String>,
        /// The id of one uploaded file. Text typed into Canvas has none.
        attachment: Option<String>,
        /// `None` for a download.
        fetched: Option<Fetched>,
    },
    Moodle {
        /// The student's or group's.
        name: String,
        /// Only the worksheet has it.
        at: Option<DateTime>,
    },
    Blackboard {
        at: Option<DateTime>,
    },
    Brightspace {
        name: String,
        /// The numbers of the user and of the assignment, as in `70211-48810`.
        numbers: String,
        at: Option<DateTime>,
    },
    Gradescope {
        submitters: Vec<Submitter>,
        at: Option<Timestamp>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submitter {
    pub name: Option<String>,
    /// Their student id and their email address, as far as they are known.
    pub ids: Vec<String>,
}

/// What Canvas's API said of a submission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fetched {
    /// The assignment's.
    pub address: String,
    pub at: Option<Timestamp>,
    pub attempt: Option<u32>,
    /// The student's own due date, where it is later than the class's.
    pub extension: Option<Timestamp>,
    /// The ids of everyone in the student's group, in Canvas's order.
    pub team: Vec<String>,
    /// Canvas gives them all one grade.
    pub is_one_grade: bool,
    /// Canvas takes points off late work itself.
    pub deducts: bool,
}

impl Origin {
    pub fn fetched(&self) -> Option<&Fetched> {
        match self {
            Self::Canvas { fetched, .. } => fetched.as_ref(),
            _ => None,
        }
    }

    /// When the work was handed in. Some systems give a time on the clock, which is read in `zone`.
    pub fn time(&self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::Folder => None,
            Self::Canvas { fetched, .. } => fetched.as_ref()?.at,
            Self::Gradescope { at, .. } => *at,
            Self::Moodle { at, .. } | Self::Blackboard { at } | Self::Brightspace { at, .. } => {
                zone.to_timestamp((*at)?).ok()
            }
        }
    }

    /// The ids of those whom the system says worked on it.
    pub fn team(&self) -> Vec<String> {
        match self {
            Self::Canvas { fetched: Some(fetched), .. } => fetched.team.clone(),
            Self::Gradescope { submitters, .. } => {
                submitters.iter().flat_map(|it| it.ids.clone()).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Fetched {
    /// Everyone whom Canvas gives the grade of the submission with this id.
    pub fn sharers(&self, id: &str) -> Vec<String> {
        if self.is_one_grade { self.team.clone() } else { vec![id.to_owned()] }
    }
}
