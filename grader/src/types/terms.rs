//! What an instructor has laid down for a whole class: the cost of lateness, and who works together.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use jiff::{SignedDuration, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::{Adjustment, Cause, Origin, Points, Scorecard};

const DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub late: Option<LatePolicy>,
    /// Each team's ids. Nobody is in two.
    pub partners: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LatePolicy {
    /// Its zone is also that of the times that an LMS gives without one.
    pub due: ZonedDateTime,
    pub grace: SignedDuration,
    pub per_day: Penalty,
    /// Students' own deadlines.
    pub extensions: BTreeMap<String, Timestamp>,
    pub by: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Penalty {
    Points(Points),
    /// Of the full score.
    Percent(Points),
}

impl Terms {
    /// The ids of everyone who worked on a submission: its own, its group's and its partners'.
    pub fn team(&self, id: &str, origin: &Origin) -> Vec<String> {
        let partners = self.partners.iter().filter(|team| team.iter().any(|it| it == id));
        [id.to_owned()]
            .into_iter()
            .chain(origin.team())
            .chain(partners.flatten().cloned())
            .collect()
    }

    /// Each day that has begun counts. `None` without a policy, or where the time is not known.
    pub fn days_late(&self, id: &str, origin: &Origin) -> Option<usize> {
        let policy = self.late.as_ref()?;
        let own =
            self.team(id, origin).into_iter().filter_map(|id| policy.extensions.get(&id).copied());
        let due = own
            .chain(origin.fetched().and_then(|it| it.extension))
            .chain([policy.due.timestamp()])
            .max()?;
        // Work is on time throughout the deadline's minute.
        let minute = |at: Timestamp| at.as_second().div_euclid(60) * 60;
        let seconds = minute(origin.time(policy.due.time_zone())?) - minute(due);
        Some(if seconds <= policy.grace.as_secs() {
            0
        } else {
            ((seconds + DAY - 1) / DAY) as usize
        })
    }

    /// Adds the penalty, which takes no more than the student has.
    pub fn charge(&self, card: &mut Scorecard, origin: &Origin) {
        let (Some(policy), Some(days)) = (&self.late, self.days_late(&card.id, origin)) else {
            return;
        };
        card.late = days > 0;
        let owed = match policy.per_day {
            Penalty::Points(each) => each.times(days),
            Penalty::Percent(each) => card.max().share(each.times(days), 100),
        };
        // Counting proposals keeps the penalty as it is when they are accepted.
        let points = owed.min(card.likely_score());
        if points > Points::ZERO {
            let unit = if days == 1 { "day" } else { "days" };
            let reason = format!("{days} {unit} late, at {} a day", policy.per_day);
            let (by, cause) = (policy.by.clone(), Cause::Lateness);
            card.adjustments.push(Adjustment { points: -points, reason, by, cause });
        }
    }
}

impl FromStr for Penalty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.parse().ok().filter(|it| *it >= Points::ZERO);
        match text.trim().strip_suffix('%') {
            Some(percent) => number(percent).map(Self::Percent),
            None => number(text).map(Self::Points),
        }
        .ok_or("write the points that each day costs, such as 5, or a share of the full score, such as 10%")
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) if *points == Points::from(1) => write!(f, "1 point"),
            Self::Points(points) => write!(f, "{points} points"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}
