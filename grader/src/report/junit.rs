//! JUnit XML, which CI systems show as a list of tests.

use std::io::Write;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::feedback::{Feedback, Mark, Row};
use super::terminal::line_report;
use crate::text::one_line;
use crate::types::{Outline, Scorecard};

/// A suite for each scorecard and a case for each line, as a student may see them.
///
/// A case fails exactly where the exit status would: extra credit that was missed and lines that
/// wait for a person are skipped.
pub fn junit<'a>(
    cards: impl IntoIterator<Item = (&'a Outline, &'a Scorecard)>,
    mut out: impl Write,
) -> Result<()> {
    let mut report = Report::new("grader");
    for (outline, card) in cards {
        let name = one_line(&format!("{}.{}", outline.id, card.id));
        let mut suite = TestSuite::new(&name);
        let feedback = Feedback::new(outline, card);
        for (row, scored) in feedback.rows.iter().zip(&card.lines) {
            let mut case = TestCase::new(&row.id, status(row, scored.line.is_required()));
            case.set_classname(&name);
            suite.add_test_case(case);
        }
        if !feedback.notes.is_empty() {
            suite.set_system_out(feedback.notes.join("\n"));
        }
        report.add_test_suite(suite);
    }
    out.write_all(report.to_string()?.as_bytes())?;
    Ok(out.flush()?)
}

fn status(row: &Row, required: bool) -> TestCaseStatus {
    let mut status = match row.mark {
        Mark::Pass => return TestCaseStatus::success(),
        Mark::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Mark::Pending => TestCaseStatus::skipped(),
        _ if required => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::skipped(),
    };
    let details = anstream::adapter::strip_str(&line_report(row).to_string()).to_string();
    status.set_message(row.reason.as_ref().unwrap_or(&row.title)).set_description(details);
    status
}
