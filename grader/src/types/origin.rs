//! Where a submission came from, which tells whose it is and how its grade goes back.

use jiff::Timestamp;
use jiff::civil::DateTime;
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
