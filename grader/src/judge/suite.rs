//! Judges the lines that an instructor's own tests decide.

use itertools::Itertools;

use super::by_hand;
use super::exhibit::shortened;
use crate::rubric::{Method, Rubric};
use crate::run::Runner;
use crate::text::{cut, decode, pattern, visible};
use crate::types::{
    Arranged, Dialogue, Ending, Evidence, Fault, Found, Line, Outcome, Points, Test, TestCase,
    TestReport, TestResult, Testing, Turn, Verdict,
};

/// How much of a test is quoted, before the line that failed and after it.
const MOST_QUOTED: usize = 8;
/// A reason is one line on the screen, or not much more.
const LONGEST_REASON: usize = 200;

const UNPACK: &str = "If you lack the file of tests, `grader unpack` writes it from your package.";

/// A verdict for each such line whose program was handed in.
pub fn judge(rubric: &Rubric, arranged: &Arranged, runner: &mut dyn Runner) -> Vec<Verdict> {
    let tests = rubric.lines().filter_map(|(line, rule)| {
        match (&rule.method, arranged.programs.get(rule.programs.first()?)?) {
            (Method::Test(test), Found::File(program)) => Some((line, test, program)),
            _ => None,
        }
    });
    let mut verdicts: Vec<Verdict> = Vec::new();
    // Tests that share their files run together. No open line is then held up by a hidden one.
    for (line, test, program) in tests.sorted_by_key(|(_, it, _)| (it.hidden, &it.framework.name)) {
        let testing = Testing { test, lists: false, program, limits: rubric.limits };
        verdicts.push(match runner.test(&testing) {
            Ok(report) => verdict(line, test, &report, &verdicts),
            Err(error) => {
                let reason = format!("{error:#}");
                let evidence = test.hidden.then(|| dialogue(test, Ending::Exited(0), "", None));
                let error = Verdict::new(&line.id, Outcome::Error { reason });
                Verdict { evidence: evidence.into_iter().collect(), ..error }
            }
        });
    }
    verdicts
}

fn verdict(line: &Line, test: &Test, report: &TestReport, earlier: &[Verdict]) -> Verdict {
    let case = report.gravest();
    let broke = matches!(report.ending, Ending::Crashed(_) | Ending::Limit(_));
    let pending = |reason| Outcome::Pending { reason, proposed: None };
    let mut shown = visible(&report.shown);
    let outcome = match case {
        _ if report.ending.needs_a_person() => pending(report.ending.sentence()),
        _ if broke => {
            let (reason, fault) = (report.ending.sentence(), fault(&report.ending, earlier));
            Outcome::Fail { reason, fault, earned: Points::ZERO }
        }
        None if report.is_whole => {
            pending(format!("With this program, {} has no test {}.", test.file, test.name))
        }
        None => Outcome::failed("The program ended before the test was over.".to_owned()),
        Some(case) if case.result == TestResult::Skipped => {
            pending(format!("The test was skipped: {}", summary(&case.message).0))
        }
        Some(case) => {
            let (reason, details) = summary(&case.message);
            shown += &details;
            decided(line, case, &reason)
        }
    };
    let ending = match broke || report.ending.needs_a_person() {
        true => report.ending.clone(),
        false => Ending::Exited(0),
    };
    let quoted = case.and_then(|case| quote(test, case));
    let notes = case.and_then(|case| case.property("note")).map(shortened);
    let is_open_fault = !test.hidden && matches!(outcome, Outcome::Fail { .. });
    let notes = notes.into_iter().chain(is_open_fault.then(|| UNPACK.to_owned()));
    // One note is enough, though every test meets its cause.
    let notes = notes.filter(|note| earlier.iter().all(|it| !it.notes.contains(note)));
    Verdict {
        evidence: vec![dialogue(test, ending, &shown, quoted)],
        notes: notes.collect(),
        ..Verdict::new(&line.id, outcome)
    }
}

/// The outcome of a test that came to its end. One with `@partial_credit` gives its own score.
fn decided(line: &Line, case: &TestCase, reason: &str) -> Outcome {
    let part = case.shortfall();
    let reason = match (case.result, part) {
        (TestResult::Passed, None) => return Outcome::Pass,
        (TestResult::Passed, Some((score, weight))) => {
            format!("The test gave {score} of {weight}.")
        }
        _ if reason.is_empty() => "The test failed.".to_owned(),
        _ => format!("The test failed: {reason}"),
    };
    let share = |(score, weight): (Points, _)| line.points.share(score.max(Points::ZERO), weight);
    Outcome::Fail { reason, fault: Fault::Seen, earned: part.map_or(Points::ZERO, share) }
}

/// A framework's message as one line, and whatever more it has to say.
fn summary(message: &str) -> (String, String) {
    let message =
        pattern!(r"\n *(?:Use -v to get|\.\.\.Full output truncated).*").replace_all(message, "");
    // pytest explains each value on a line of its own.
    let message = pattern!(r"\n *\+ +(where|and) +").replace_all(&message, ", $1 ");
    // A line that ends in a colon only leads up to the next.
    let message = pattern!(r"^(.*:)\s*\n\s*").replace(&message, "$1 ");
    let message = message.lines().filter(|line| !line.trim().is_empty()).join("\n");
    let (first, rest) = message.split_once('\n').unwrap_or((&message, ""));
    let reason = cut(first, LONGEST_REASON);
    let more = if reason == first { rest } else { &message };
    (reason, more.to_owned())
}

/// The fault is an earlier line's if that line met the same crash.
fn fault(ending: &Ending, earlier: &[Verdict]) -> Fault {
    let is_same = |evidence: &Evidence| matches!((evidence, ending), (Evidence::Run(run), Ending::Crashed(_)) if run.ending == *ending);
    let first = earlier.iter().find(|verdict| verdict.evidence.iter().any(is_same));
    first.map_or(Fault::Seen, |first| Fault::BlockedBy(first.line.clone()))
}

/// The test's own code, from its start to the end of the statement that failed.
fn quote(test: &Test, case: &TestCase) -> Option<String> {
    let text = decode(&test.files.get(&test.file)?.bytes);
    let lines: Vec<&str> = text.lines().collect();
    let (before, after) = lines.split_at_checked(case.place.as_ref()?.line.checked_sub(1)?)?;
    let depth = |line: &str| line.len() - line.trim_start().len();
    let failed = *after.first()?;
    let is_example = failed.trim_start().starts_with(">>>");
    let is_heading = |line: &str| match is_example {
        true => line.trim().is_empty(),
        false => pattern!(r"^\s*(?:async )?def |\bvoid ").is_match(line),
    };
    let before = before.iter().rev().take_while(|line| !is_heading(line) && !is_heading(failed));
    let mut quoted: Vec<&str> = before.take(MOST_QUOTED).copied().collect();
    quoted.reverse();
    quoted.push(failed);
    let goes_on = |line: &&&str| {
        depth(line) > depth(failed)
            || line.trim_start().starts_with([')', ']'])
            // What a doctest expects stands under its example.
            || (is_example && !line.contains(">>>") && !line.trim().is_empty())
    };
    quoted.extend(after[1..].iter().take_while(goes_on).take(MOST_QUOTED));
    quoted.retain(|line| !line.trim().is_empty() && !line.trim().starts_with("\"\"\""));
    let margin = quoted.iter().map(|line| depth(line)).min()?;
    Some(quoted.iter().map(|line| line.get(margin..).unwrap_or(line)).join("\n"))
}

fn dialogue(test: &Test, ending: Ending, shown: &str, quoted: Option<String>) -> Evidence {
    // A test is no dialogue, so silence is nothing to report.
    let turn = (!shown.is_empty()).then(|| Turn { shown: shortened(shown), typed: None });
    let words = test.fill(&test.framework.command);
    Evidence::Run(Dialogue {
        command: by_hand::command(&words[0], &words[1..]),
        statements: Vec::new(),
        setting: None,
        turns: turn.into_iter().collect(),
        telling: Vec::new(),
        ending,
        expected: quoted.as_deref().map(shortened),
        diff: None,
        hidden: test.hidden,
        rejected: false,
        pictures: None,
    })
}
