//! What the trials show of a rubric, and how that is told.

use std::fmt;

use super::record::{Record, Survivor};
use super::trial::{Purpose, Trial};
use crate::rubric::Rubric;
use crate::types::{Fault, Kind, Outcome, Outline, Verdict};
use crate::verify::Proof;

pub struct Survey {
    outline: Outline,
    /// What costs the rubric nothing.
    remarks: Vec<Section>,
    demands: Vec<Demand>,
    /// Versions on which the grader or a script broke.
    troubles: Section,
    tally: Vec<String>,
}

struct Section {
    heading: String,
    entries: Vec<String>,
}

/// Something that must hold of a rubric, with whatever shows that it does not.
struct Demand {
    id: &'static str,
    title: &'static str,
    breaches: Section,
}

impl Survey {
    /// `unproved` names the programs that have no Python model.
    pub(super) fn new(
        rubric: &Rubric,
        record: &Record,
        trials: &[Trial<'_>],
        unproved: Vec<String>,
    ) -> Self {
        let file = rubric.mutants.display();
        let section = |heading: &str, entries| Section { heading: heading.to_owned(), entries };
        let demand = |id, title, heading: &str, entries| Demand {
            id,
            title,
            breaches: section(heading, entries),
        };
        let each =
            |entry: fn(&Trial<'_>) -> Option<String>| trials.iter().filter_map(entry).collect();
        let (recorded, open): (Vec<_>, Vec<_>) =
            survivors(record, trials).partition(|it| it.reason.is_some());
        let entries = |found: &[Found<'_>], is_alike: bool| {
            found.iter().filter(|it| it.trial.is_alike == is_alike).map(Found::entry).collect()
        };
        let is_stale =
            |record: &&Survivor| !recorded.iter().chain(&open).any(|it| names(record, it.trial));
        let stale = record.survivors.iter().filter(is_stale).map(Survivor::to_toml).collect();
        let demands = vec![
            demand(
                "survivors",
                "Every mutant that behaves differently is caught or recorded",
                &format!(
                    "Survivors. Add a check that catches each, or record it with a reason in {file}:"
                ),
                entries(&open, false),
            ),
            demand(
                "alike",
                "Every mutant that behaves like the model is caught or recorded",
                &format!(
                    "Survivors that behave like the model on every fixture. Add a fixture that tells each \
                     apart or, if it is equivalent, record it with a reason in {file}:"
                ),
                entries(&open, true),
            ),
            demand(
                "lines",
                "Every run line fails some mutant",
                &format!(
                    "Run lines that no mutant fails. Tighten each, or plant a fault for it in {file}:"
                ),
                unfailed(rubric, trials, &unproved),
            ),
            demand(
                "planted",
                "Every planted fault fails its line alone",
                "Planted faults that do not fail their line alone:",
                each(misplanted),
            ),
            demand(
                "harmless",
                "Every harmless version keeps full marks",
                "Harmless versions that lose a line, as a student's right program would:",
                each(harmed),
            ),
        ];
        let remarks = vec![
            section("Recorded survivors:", entries(&recorded, false)),
            section(
                "Recorded survivors that behave like the model on every fixture:",
                entries(&recorded, true),
            ),
            section(
                &format!("Records that name no survivor, and can be taken out of {file}:"),
                stale,
            ),
            section("Programs that were not tried, since they have no Python model:", unproved),
        ];
        Self {
            outline: rubric.outline.clone(),
            remarks,
            demands,
            troubles: section("Versions that could not be judged:", each(troubled)),
            tally: tally(trials, recorded.len(), open.len()),
        }
    }

    /// One line for each demand.
    pub fn proof(&self) -> Proof {
        let outcome = |section: &Section, unmet: fn(String) -> Outcome| match section.entries[..] {
            [] => Outcome::Pass,
            _ => unmet(section.to_string()),
        };
        let demands = self.demands.iter();
        let demands =
            demands.map(|it| (it.id.to_owned(), it.title, outcome(&it.breaches, Outcome::failed)));
        let judged = outcome(&self.troubles, |reason| Outcome::Error { reason });
        let checks = demands.chain([("judged".to_owned(), "Every version can be judged", judged)]);
        Proof::of("mutants", &self.outline, checks.collect())
    }
}

/// What needs doing comes last, where a terminal leaves it in view.
impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let breaches = self.demands.iter().map(|demand| &demand.breaches);
        let sections = self.remarks.iter().chain(breaches).chain([&self.troubles]);
        let shown: Vec<&Section> = sections.filter(|section| !section.entries.is_empty()).collect();
        shown.iter().try_for_each(|section| write!(f, "\n{section}"))?;
        if !shown.is_empty() {
            writeln!(f)?;
        }
        self.tally.iter().try_for_each(|line| writeln!(f, "{}: {line}", self.outline.id))
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading)?;
        let mut lines = self.entries.iter().flat_map(|entry| [""].into_iter().chain(entry.lines()));
        lines.try_for_each(|line| writeln!(f, "{}", format!("  {line}").trim_end()))
    }
}

fn tally(trials: &[Trial<'_>], recorded: usize, open: usize) -> Vec<String> {
    let those =
        |test: fn(&Purpose) -> bool| trials.iter().filter(move |it| test(&it.version.purpose));
    let faulty = those(|purpose| matches!(purpose, Purpose::Faulty(_)));
    let planted = those(|purpose| matches!(purpose, Purpose::Planted(_)));
    let harmless = those(|purpose| matches!(purpose, Purpose::Harmless(_)));
    let total = faulty.clone().count();
    let failed = faulty.filter(|trial| trial.lost.iter().any(|it| fault(it).is_some())).count();
    let undecided = total - failed - recorded - open;
    let alone = planted.clone().filter(|trial| misplanted(trial).is_none()).count();
    let kept = harmless.clone().filter(|trial| trial.lost.is_empty()).count();
    vec![
        format!(
            "mutants: {failed} of {total} fail, {undecided} undecided, {recorded} recorded as \
             survivors, {open} not recorded"
        ),
        format!("planted faults: {alone} of {} fail their line alone", planted.count()),
        format!("harmless versions: {kept} of {} keep full marks", harmless.count()),
    ]
}

/// A faulty version that kept full marks.
struct Found<'a> {
    trial: &'a Trial<'a>,
    blank: Survivor,
    reason: Option<&'a str>,
}

impl Found<'_> {
    fn entry(&self) -> String {
        match self.reason {
            Some(reason) => format!("{}Reason: {reason}", diff(self.trial)),
            None => format!("{}\n{}", diff(self.trial), self.blank.to_toml()),
        }
    }
}

fn survivors<'a>(record: &'a Record, trials: &'a [Trial<'a>]) -> impl Iterator<Item = Found<'a>> {
    trials.iter().filter(|trial| trial.lost.is_empty()).filter_map(|trial| {
        let Purpose::Faulty(change) = &trial.version.purpose else { return None };
        let reason =
            record.survivors.iter().filter(|it| names(it, trial)).find_map(Survivor::reason);
        Some(Found { trial, blank: Survivor::blank(&trial.version.model.program, change), reason })
    })
}

fn names(record: &Survivor, trial: &Trial<'_>) -> bool {
    matches!(&trial.version.purpose, Purpose::Faulty(change) if record.is(&trial.version.model.program, change))
}

/// Being blocked by another line says nothing of a line's own checks.
fn unfailed(rubric: &Rubric, trials: &[Trial<'_>], unproved: &[String]) -> Vec<String> {
    let mutants =
        trials.iter().filter(|trial| !matches!(trial.version.purpose, Purpose::Harmless(_)));
    let verdicts = mutants.flat_map(|trial| &trial.lost);
    let failed: Vec<&String> =
        verdicts.filter(|it| fault(it) == Some(&Fault::Seen)).map(|it| &it.line).collect();
    let tried = rubric.lines().filter(|(line, rule)| {
        line.kind == Kind::Run && !rule.programs.iter().any(|it| unproved.contains(it))
    });
    let unfailed = tried.filter(|(line, _)| !failed.contains(&&line.id));
    unfailed.map(|(line, _)| format!("{}: {}", line.id, line.title)).collect()
}

fn misplanted(trial: &Trial<'_>) -> Option<String> {
    let Purpose::Planted(line) = &trial.version.purpose else { return None };
    let is_own = |verdict: &Verdict| verdict.line == *line && fault(verdict) == Some(&Fault::Seen);
    let is_blocked =
        |verdict: &Verdict| matches!(fault(verdict), Some(Fault::BlockedBy(by)) if by == line);
    let is_alone =
        trial.lost.iter().any(is_own) && trial.lost.iter().all(|it| is_own(it) || is_blocked(it));
    (!is_alone).then(|| format!("The fault for {line}:\n{}{}", diff(trial), losses(trial)))
}

fn harmed(trial: &Trial<'_>) -> Option<String> {
    let Purpose::Harmless(name) = trial.version.purpose else { return None };
    (!trial.lost.is_empty())
        .then(|| format!("A version that {name}:\n{}{}", diff(trial), losses(trial)))
}

fn troubled(trial: &Trial<'_>) -> Option<String> {
    let is_troubled = trial.lost.iter().any(|it| matches!(it.outcome, Outcome::Error { .. }));
    is_troubled.then(|| format!("{}{}", diff(trial), losses(trial)))
}

fn fault(verdict: &Verdict) -> Option<&Fault> {
    match &verdict.outcome {
        Outcome::Fail { fault, .. } => Some(fault),
        _ => None,
    }
}

fn diff(trial: &Trial<'_>) -> String {
    trial.version.model.diff(&trial.version.text)
}

fn losses(trial: &Trial<'_>) -> String {
    let loss = |Verdict { line, outcome, .. }: &Verdict| match outcome {
        Outcome::Fail { fault: Fault::BlockedBy(first), .. } => {
            format!("{line} is blocked by {first}.")
        }
        Outcome::Fail { reason, .. } => format!("{line} fails: {reason}"),
        Outcome::Pending { reason, .. } => format!("{line} is left to a person: {reason}"),
        Outcome::Error { reason } => format!("{line} could not be judged: {reason}"),
        Outcome::Pass => String::new(),
    };
    match &trial.lost[..] {
        [] => "Every line passes.".to_owned(),
        lost => lost.iter().map(loss).collect::<Vec<_>>().join("\n"),
    }
}
