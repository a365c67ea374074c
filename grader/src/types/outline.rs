//! What a rubric says to people: its lines and their points, without the means to judge them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Points;

/// All that reports and the gradebook need of a rubric.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub id: String,
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub id: String,
    pub title: String,
    /// The heading that it stands under.
    pub section: Option<String>,
    pub kind: Kind,
    /// Already weighted.
    pub points: Points,
    pub extra_credit: bool,
    pub hint: Option<String>,
    /// What a band's score is multiplied by.
    pub weight: Points,
    pub bands: Vec<Band>,
}

/// How a line is decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// By running the program.
    #[default]
    Run,
    /// By reading it.
    Source,
    /// By a person, who may be shown a proposal.
    Judgement,
}

/// A named range of scores, before the line's weight is applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub name: String,
    pub from: Points,
    pub to: Points,
    pub description: String,
}

impl Outline {
    /// The full score, without extra credit.
    pub fn max(&self) -> Points {
        let counted = self.lines.iter().filter(|line| !line.extra_credit);
        counted.map(|line| line.points).sum()
    }

    pub fn line(&self, id: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.id == id)
    }
}

impl Line {
    /// Its full score before the weight, which is what bands and proposals count in.
    pub fn unweighted(&self) -> Points {
        self.points.share(1, self.weight)
    }

    /// The highest band that these points reach, so that a half point between two is in the lower.
    pub fn band_of(&self, points: Points) -> Option<&Band> {
        let score = points.share(1, self.weight);
        self.bands.iter().filter(|band| band.from <= score).max_by_key(|band| band.from)
    }

    /// Whether failing it makes `check` and `verify` exit 1.
    pub fn is_required(&self) -> bool {
        self.kind != Kind::Judgement && !self.extra_credit
    }
}
