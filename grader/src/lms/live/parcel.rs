//! One grade with its feedback, and whether Canvas lacks it, has it, or must be left alone.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::api::{Listing, Submission, latest, points};

/// Opens the mark that ends each comment: `[grader 8.5 1a2b3c4d]`, a grade and a hash.
const MARK: &str = "[grader ";

pub struct Parcel {
    /// Who it is for, in messages.
    pub label: String,
    /// Everyone whom Canvas gives this one grade.
    pub users: Vec<u64>,
    /// The time and the attempt of the work that they had in Canvas when it was graded.
    pub work: (Option<Timestamp>, Option<u32>),
    /// Points, `complete` or `incomplete`.
    pub grade: String,
    pub page: String,
    /// Opens the comment.
    pub summary: String,
}

/// What one student lacks of a parcel.
pub struct Lack {
    pub user: u64,
    /// The grade that they have.
    pub grade: Option<String>,
    pub comment: bool,
}

pub enum Obstacle {
    Excused,
    Resubmitted,
    /// Someone gave this grade in Canvas, or cleared ours.
    Changed(Option<String>),
}

impl Parcel {
    pub fn comment(&self) -> String {
        format!(
            "{} The attached page has the details. {MARK}{} {}]",
            self.summary,
            self.grade,
            self.hash()
        )
    }

    fn hash(&self) -> String {
        let hash =
            Sha256::digest(format!("{:?} {} {}", self.work.1.unwrap_or(0), self.grade, self.page));
        hash[..4].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// What is left to send, given its users' submissions as they are `now`.
    pub fn lacks(
        &self,
        now: &[&Submission],
        class: &Listing,
        overwrite: bool,
    ) -> Result<Vec<Lack>, Obstacle> {
        let open = Vec::from_iter(now.iter().filter(|it| it.excused != Some(true)));
        if open.is_empty() {
            return Err(Obstacle::Excused);
        }
        if latest(now) != self.work {
            return Err(Obstacle::Resubmitted);
        }
        let mut lacks = Vec::new();
        for submission in open {
            let (grade, sent) = (standing_grade(submission, class), last_sent(submission, class));
            let is_right = grade.as_ref() == Some(&self.grade);
            // A zero for missing work is not about the work that came after it.
            let was_for_nothing = sent.is_none()
                && submission.score == Some(0.0)
                && submission.grade_matches_current_submission == Some(false);
            let is_ours = grade.as_deref() == sent.map(|(grade, _)| grade);
            if !(is_right || is_ours || was_for_nothing || overwrite) {
                return Err(Obstacle::Changed(grade));
            }
            let comment = sent.is_none_or(|(_, hash)| hash != self.hash());
            if comment || !is_right {
                lacks.push(Lack { user: submission.user_id, grade, comment });
            }
        }
        Ok(lacks)
    }
}

fn standing_grade(submission: &Submission, class: &Listing) -> Option<String> {
    match &*class.assignment.grading_type {
        "pass_fail" => submission.grade.clone(),
        _ => Some(points(submission.entered_score.or(submission.score)?)?.to_string()),
    }
}

/// The grade and the hash in the last marked comment. Students can comment too, and do not count.
fn last_sent<'a>(submission: &'a Submission, class: &Listing) -> Option<(&'a str, &'a str)> {
    let is_staff =
        |author: Option<u64>| author.is_none_or(|id| !class.submissions.contains_key(&id));
    let comments = submission.submission_comments.iter().filter(|it| is_staff(it.author_id));
    let marks = comments.filter_map(|it| {
        let (_, mark) = it.comment.as_deref()?.rsplit_once(MARK)?;
        Some((it.id, mark.split_once(']')?.0.split_once(' ')?))
    });
    marks.max().map(|(_, mark)| mark)
}
