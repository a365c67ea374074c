//! The few things that are asked of Canvas, and the parts of its answers that matter.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{Client, Trouble, patiently};
use crate::types::Points;

#[derive(Deserialize)]
pub struct Assignment {
    pub name: String,
    pub points_possible: Option<f64>,
    pub grading_type: String,
    pub due_at: Option<Timestamp>,
    pub published: Option<bool>,
    pub post_manually: Option<bool>,
    pub moderated_grading: Option<bool>,
    anonymize_students: Option<bool>,
    grade_group_students_individually: Option<bool>,
}

/// Canvas has one for every student, whether or not they handed anything in.
#[derive(Deserialize)]
pub struct Submission {
    pub user_id: u64,
    pub user: Option<User>,
    pub group: Option<Group>,
    pub attempt: Option<u32>,
    pub submitted_at: Option<Timestamp>,
    /// The student's own due date.
    pub cached_due_date: Option<Timestamp>,
    pub late: Option<bool>,
    pub submission_type: Option<String>,
    pub body: Option<String>,
    pub url: Option<String>,
    #[serde(default)]
    pub attachments: Vec<Attachment>,
    pub excused: Option<bool>,
    pub score: Option<f64>,
    /// Before Canvas's own deduction for lateness.
    pub entered_score: Option<f64>,
    pub grade: Option<String>,
    pub grade_matches_current_submission: Option<bool>,
    pub posted_at: Option<Timestamp>,
    #[serde(default)]
    pub submission_comments: Vec<Comment>,
}

#[derive(Deserialize)]
pub struct User {
    pub sortable_name: Option<String>,
}

#[derive(Deserialize)]
pub struct Group {
    pub id: Option<u64>,
    pub name: Option<String>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub display_name: String,
    pub url: Option<String>,
    pub size: Option<u64>,
}

#[derive(Deserialize)]
pub struct Comment {
    pub id: u64,
    pub author_id: Option<u64>,
    pub comment: Option<String>,
}

/// An assignment and its whole class, at one moment.
pub struct Listing {
    pub assignment: Assignment,
    pub submissions: BTreeMap<u64, Submission>,
    groups: HashMap<u64, Vec<u64>>,
}

impl Listing {
    pub fn is_one_grade_a_group(&self) -> bool {
        self.assignment.grade_group_students_individually != Some(true)
    }

    /// Everyone in a student's group, by id. Without a group, that is the student alone.
    pub fn team<'a>(&'a self, of: &'a Submission) -> Vec<&'a Submission> {
        match of.group.as_ref().and_then(|group| self.groups.get(&group.id?)) {
            Some(members) => members.iter().map(|id| &self.submissions[id]).collect(),
            None => vec![of],
        }
    }

    /// Everyone whom Canvas gives a grade that is sent for this student.
    pub fn sharers<'a>(&'a self, of: &'a Submission) -> Vec<&'a Submission> {
        if self.is_one_grade_a_group() { self.team(of) } else { vec![of] }
    }
}

impl Submission {
    pub fn name(&self) -> Option<&str> {
        self.user.as_ref()?.sortable_name.as_deref()
    }
}

/// The latest time and the highest attempt among those who share a piece of work.
pub fn latest(sharers: &[&Submission]) -> (Option<Timestamp>, Option<u32>) {
    let handed_in = || sharers.iter().filter(|it| it.submitted_at.is_some());
    (
        handed_in().filter_map(|it| it.submitted_at).max(),
        handed_in().filter_map(|it| it.attempt).max(),
    )
}

/// To the hundredth, as Canvas shows them.
pub fn points(number: f64) -> Option<Points> {
    format!("{number:.2}").parse().ok()
}

impl Client {
    pub fn listing(&self) -> Result<Listing> {
        let read = || {
            let api = self.address.api();
            let assignment: Assignment = self.get(&api)?;
            ensure!(
                assignment.anonymize_students != Some(true),
                "it is graded anonymously, so Canvas does not say whose work is whose; download the \
                 submissions instead"
            );
            let with = "include%5B%5D=user&include%5B%5D=group&include%5B%5D=submission_comments";
            let all: Vec<Submission> =
                self.list(&format!("{api}/submissions?per_page=100&{with}"))?;
            let submissions = BTreeMap::from_iter(all.into_iter().map(|it| (it.user_id, it)));
            let mut groups = HashMap::<_, Vec<_>>::new();
            for (&user, submission) in &submissions {
                if let Some(group) = submission.group.as_ref().and_then(|group| group.id) {
                    groups.entry(group).or_default().push(user);
                }
            }
            Ok(Listing { assignment, submissions, groups })
        };
        read().with_context(|| format!("cannot read {}", self.address))
    }

    pub fn submission(&self, user: u64) -> Result<Submission> {
        self.get(&format!("{}?include%5B%5D=submission_comments", self.of(user)))
    }

    /// Whether the course has Canvas take points off late work.
    pub fn deducts(&self) -> Result<bool> {
        match self.get::<Value>(&format!("{}/late_policy", self.address.course_api())) {
            Ok(reply) => Ok(reply["late_policy"]["late_submission_deduction_enabled"] == true),
            Err(error) if matches!(error.downcast_ref(), Some(Trouble::Refused(404, _))) => {
                Ok(false)
            }
            Err(error) => Err(error.context("cannot read the course's late policy")),
        }
    }

    /// A file that no comment names is seen by nobody, so this may be tried again.
    pub fn upload_page(&self, user: u64, name: &str, page: &str) -> Result<u64> {
        #[derive(Deserialize)]
        struct Ticket {
            upload_url: String,
            upload_params: serde_json::Map<String, Value>,
        }
        patiently(|| {
            let file = json!({ "name": name, "size": page.len(), "content_type": "text/html" });
            let ticket: Ticket =
                self.send("POST", &format!("{}/comments/files", self.of(user)), &file)?;
            let text =
                |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let fields = ticket.upload_params.into_iter().filter(|(key, _)| key != "file");
            let fields = Vec::from_iter(fields.map(|(key, value)| (key, text(value))));
            self.upload(&ticket.upload_url, &fields, name, page)
        })
    }

    /// One student at a time. The bulk call only queues a job, which a later run could not see and
    /// would repeat, and it reads a number as a step of a grading scheme.
    pub fn grade(&self, user: u64, grade: &str, comment: Option<(&str, u64)>) -> Result<()> {
        let mut change =
            json!({ "submission": { "posted_grade": grade }, "prefer_points_over_scheme": true });
        if let Some((text, file)) = comment {
            change["comment"] = json!({ "text_comment": text, "file_ids": [file] });
        }
        self.send::<Value>("PUT", &self.of(user), &change).map(drop)
    }

    fn of(&self, user: u64) -> String {
        format!("{}/submissions/{user}", self.address.api())
    }
}
