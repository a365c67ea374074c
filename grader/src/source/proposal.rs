//! Proposes a score for a judgement line, by rules that the rubric states.

use super::MOST_EXCERPTS;
use super::facts::Facts;
use super::program::Sources;
use crate::text::{count, listed};
use crate::types::{Excerpt, Follows, Line, Outcome, Points, Proposal, Verdict};

/// A score on its way, with a sentence for each step.
struct Working {
    score: Points,
    steps: Vec<String>,
    excerpts: Vec<Excerpt>,
}

/// Always `Pending`, since a proposal counts for nothing until a person accepts it.
pub fn propose(
    proposal: &Proposal,
    line: &Line,
    sources: &Sources,
    programs: &[&str],
    earlier: &[Verdict],
) -> (Outcome, Vec<Excerpt>) {
    let Working { score, steps, excerpts } = match proposal.work(line, sources, programs, earlier) {
        Ok(working) => working,
        Err(reason) => return (Outcome::Pending { reason, proposed: None }, Vec::new()),
    };
    let full = line.unweighted();
    let score = score.min(full).max(Points::ZERO);
    let band = line.bands.iter().filter(|band| band.from <= score).max_by_key(|band| band.from);
    let heading = band.map(|band| format!("{}, {score} of {full}.", band.name));
    let reason = heading.into_iter().chain(steps).collect::<Vec<_>>().join(" ");
    (
        Outcome::Pending { reason, proposed: Some(score.times(line.weight).min(line.points)) },
        excerpts,
    )
}

impl Proposal {
    /// `Err` says why nothing can be proposed.
    fn work(
        &self,
        line: &Line,
        sources: &Sources,
        programs: &[&str],
        earlier: &[Verdict],
    ) -> Result<Working, String> {
        let score = self.start.unwrap_or(line.unweighted());
        let mut working = Working { score, steps: Vec::new(), excerpts: Vec::new() };
        if let Some(follows) = &self.follows {
            follows.apply(earlier, &mut working)?;
        }
        if !self.deduct.is_empty() {
            let own = |name: &&str| sources.program(name).map(|program| program.own());
            let files = programs.iter().map(own).collect::<Result<Vec<_>, _>>()?;
            self.deduct(&files, &mut working);
        }
        Ok(working)
    }

    fn deduct(&self, files: &[&Facts], working: &mut Working) {
        if files.iter().all(|facts| facts.first_statement.is_none()) {
            working.score = Points::ZERO;
            working.steps.push("There is no code to judge.".into());
            return;
        }
        let mut costs = Vec::new();
        let mut evidence = Vec::new();
        for rule in &self.deduct {
            let found: Vec<Excerpt> =
                files.iter().flat_map(|facts| rule.flaw.find(facts)).collect();
            let cost = rule.each.times(found.len().saturating_sub(rule.free));
            let cost = cost.min(rule.most.unwrap_or(cost));
            if found.len() > rule.free {
                working.score = working.score - cost;
                costs.push(format!("{cost} for {}", count(found.len(), rule.flaw.noun())));
                evidence.push(found);
            }
        }
        // Every flaw that cost something is shown, however many there are of the others.
        let share = (MOST_EXCERPTS / evidence.len().max(1)).max(1);
        working
            .excerpts
            .extend(evidence.into_iter().flat_map(|found| found.into_iter().take(share)));
        working.steps.push(match costs.is_empty() {
            true => "The rubric's rules found nothing to take off.".into(),
            false => format!("Taken off: {}.", listed(&costs)),
        });
    }
}

impl Follows {
    fn apply(&self, earlier: &[Verdict], working: &mut Working) -> Result<(), String> {
        let those = |test: fn(&Outcome) -> bool| -> Vec<&str> {
            let followed = earlier.iter().filter(|verdict| self.lines.contains(&verdict.line));
            followed.filter(|it| test(&it.outcome)).map(|it| it.line.as_str()).collect()
        };
        let failed = those(|outcome| matches!(outcome, Outcome::Fail { .. }));
        let open =
            those(|outcome| matches!(outcome, Outcome::Pending { .. } | Outcome::Error { .. }));
        let troubled = those(|outcome| matches!(outcome, Outcome::Error { .. }));
        let total = self.lines.len();
        if !troubled.is_empty() || open.len() * 2 >= total {
            return Err(format!(
                "No score is proposed, since {} could not be decided.",
                listed(&open)
            ));
        }
        working.score =
            self.scores.get(failed.len()).or(self.scores.last()).copied().unwrap_or_default();
        let lines = count(total, "line");
        working.steps.push(match failed.len() {
            0 => format!("It follows from {lines}, of which none failed."),
            count => {
                format!("It follows from {lines}, of which {count} failed: {}.", listed(&failed))
            }
        });
        if !open.is_empty() {
            working.steps.push(format!("Undecided, and not held against it: {}.", listed(&open)));
        }
        Ok(())
    }
}
