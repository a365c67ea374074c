//! Gradescope's `results.json`. Students read all of it.

use serde_json::{Value, json};

use super::feedback::{Feedback, Mark, Row};
use super::terminal::line_report;
use crate::types::{Outline, Points, Scorecard, Scored};

pub fn gradescope(outline: &Outline, card: &Scorecard) -> Value {
    let Feedback { headline, caveats, notes, rows, .. } = Feedback::new(outline, card);
    json!({
        "score": card.score(),
        "output": ([vec![headline], caveats, notes].concat().join("\n")),
        // Any other format would let a program's output pass for markup.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": (rows.iter().zip(&card.lines).map(test).collect::<Value>()),
    })
}

fn test((row, scored): (&Row, &Scored)) -> Value {
    let mut test = json!({
        "name": (format!("{}{}", row.title, if row.extra_credit { " (extra credit)" } else { "" })),
        "tags": [row.id],
        "output": (anstream::adapter::strip_str(&line_report(row).to_string()).to_string()),
    });
    // A line that waits for a person has no score, so that it shows as neither passed nor failed.
    if let Some(points) = scored.points() {
        test["score"] = json!(points);
        test["max_score"] = json!(if row.extra_credit { Points::ZERO } else { scored.line.points });
        if !matches!(row.mark, Mark::NotAttempted | Mark::Marked) {
            test["status"] = json!(if row.mark == Mark::Pass { "passed" } else { "failed" });
        }
    }
    test
}
