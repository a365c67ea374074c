//! Proposes a score for a judgement line, by rules that the rubric states.

use indexmap::IndexMap;

use super::facts::Facts;
use super::program::Sources;
use super::{MOST_EXCERPTS, stall};
use crate::text::{count, listed};
use crate::types::{Best, Excerpt, Follows, Line, Outcome, Points, Proposal, Verdict, best_band};

/// A score on its way, with a sentence for each step.
#[derive(Default)]
struct Working {
    score: Points,
    steps: Vec<String>,
    /// The places that show each flaw and merit.
    evidence: Vec<Vec<Excerpt>>,
    /// Each flaw and merit that was found, without its points.
    seen: Vec<String>,
    /// It has a flaw, or has failed a line that the score follows.
    is_faulted: bool,
}

impl Working {
    fn note(&mut self, what: String, excerpts: Vec<Excerpt>) {
        if !self.seen.contains(&what) {
            self.seen.push(what);
            self.evidence.push(excerpts);
        }
    }
}

/// Always `Pending`, since a proposal counts for nothing until a person accepts it.
pub fn propose(
    proposal: &Proposal,
    line: &Line,
    sources: &Sources,
    programs: &[&str],
    earlier: &[Verdict],
) -> (Outcome, Vec<Excerpt>) {
    let working = match proposal.work(line, sources, programs, earlier) {
        Ok(working) => working,
        Err(reason) => return (Outcome::Pending { reason, proposed: None }, Vec::new()),
    };
    let score = working.score;
    let outcome = if proposal.unsure.iter().any(|it| (it.from..=it.to).contains(&score)) {
        let seen = match working.seen.is_empty() {
            true => String::new(),
            false => format!(" The grader found {}.", listed(&working.seen)),
        };
        let reason = format!("A person grades this line, and no score is proposed.{seen}");
        Outcome::Pending { reason, proposed: None }
    } else {
        let band = line.bands.iter().filter(|band| band.from <= score).max_by_key(|band| band.from);
        let heading = band.map(|band| format!("{}, {score} of {}.", band.name, line.unweighted()));
        let reason = heading.into_iter().chain(working.steps).collect::<Vec<_>>().join(" ");
        Outcome::Pending { reason, proposed: Some(score.times(line.weight).min(line.points)) }
    };
    // Every flaw and merit that counted is shown, however many there are of the others.
    let share = (MOST_EXCERPTS / working.evidence.len().max(1)).max(1);
    (outcome, working.evidence.into_iter().flat_map(|it| it.into_iter().take(share)).collect())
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
        let full = line.unweighted();
        let mut working = Working { score: self.start.unwrap_or(full), ..Working::default() };
        if let Some(follows) = &self.follows {
            follows.apply(earlier, &mut working)?;
        }
        let mut files = Vec::new();
        if !self.add.is_empty() || !self.deduct.is_empty() || self.best.is_some() {
            let own = |name: &&str| sources.program(name).map(|program| program.own());
            files = programs.iter().map(own).collect::<Result<Vec<_>, _>>()?;
            if files.iter().all(|facts| facts.first_statement.is_none()) {
                let steps = vec!["There is no code to judge.".into()];
                return Ok(Working { steps, ..Working::default() });
            }
            if let Some(start) = self.start.filter(|it| Points::ZERO < *it && *it < full) {
                working.steps.push(format!("The count starts at {start}."));
            }
            self.add(&files, &mut working);
            self.deduct(&files, &mut working);
        }
        working.score = working.score.min(full).max(Points::ZERO);
        self.guard_best_band(line, &files, stall::find(sources, programs, earlier), &mut working);
        Ok(working)
    }

    fn add(&self, files: &[&Facts], working: &mut Working) {
        // Rules that count the same thing make one entry.
        let mut gains: IndexMap<String, Points> = IndexMap::new();
        for rule in &self.add {
            let Some(shown) = rule.merit.find(files) else { continue };
            let gain = rule.each.times(shown.times);
            let gain = gain.min(rule.most.unwrap_or(gain));
            working.score = working.score + gain;
            let sum = gains.entry(shown.what.clone()).or_default();
            *sum = *sum + gain;
            working.note(shown.what, shown.excerpts);
        }
        let gains: Vec<_> = gains.iter().map(|(what, gain)| format!("{gain} for {what}")).collect();
        if !gains.is_empty() {
            working.steps.push(format!("Given: {}.", listed(&gains)));
        } else if let Some(first) = self.add.first() {
            working
                .steps
                .push(format!("Nothing was given, since it lacks {}.", first.merit.demand()));
        }
    }

    fn deduct(&self, files: &[&Facts], working: &mut Working) {
        let (mut costs, mut free) = (Vec::new(), Vec::new());
        for rule in &self.deduct {
            let found: Vec<Excerpt> =
                files.iter().flat_map(|facts| rule.flaw.find(facts)).collect();
            if found.len() > rule.free {
                let cost = rule.each.times(found.len() - rule.free);
                let cost = cost.min(rule.most.unwrap_or(cost));
                let what = count(found.len(), rule.flaw.noun());
                match cost > Points::ZERO {
                    true => costs.push(format!("{cost} for {what}")),
                    false => free.push(what.clone()),
                }
                working.score = working.score - cost;
                working.is_faulted = true;
                working.note(what, found);
            }
        }
        if !costs.is_empty() {
            working.steps.push(format!("Taken off: {}.", listed(&costs)));
        } else if !self.deduct.is_empty() && self.add.is_empty() {
            working.steps.push("Nothing was taken off.".into());
        }
        if !free.is_empty() {
            working.steps.push(format!("Also found: {}.", listed(&free)));
        }
    }

    /// The best band goes to no program that does not start, nor to one without the evidence for it.
    fn guard_best_band(
        &self,
        line: &Line,
        files: &[&Facts],
        stall: Option<&str>,
        working: &mut Working,
    ) {
        let Some((band, below)) = best_band(line) else { return };
        let name = &band.name;
        let is_in_reach = working.score >= below;
        let hindrance = match (&self.best, stall) {
            (None, _) if stall.is_none() || working.score < band.from => return,
            (_, Some(stall)) => format!("{name} is not proposed for a program that {stall}."),
            (Some(best), _) if is_in_reach && !working.is_faulted => {
                match best.shown(files, working) {
                    Ok(merits) => {
                        working.score = best.score.unwrap_or(line.unweighted());
                        working.steps.push(format!("It has what {name} needs: {merits}."));
                        return;
                    }
                    Err(missing) => format!("{name} also needs {missing}."),
                }
            }
            _ => format!("{name} is proposed only when no fault is found."),
        };
        if working.score > below || is_in_reach && !working.is_faulted {
            working.score = below;
            working.steps.push(hindrance);
        }
    }
}

impl Best {
    /// The merits that it needs, if the files have them all, or else those that they lack.
    fn shown(&self, files: &[&Facts], working: &mut Working) -> Result<String, String> {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for merit in &self.needs {
            match merit.find(files) {
                Some(shown) => found.push(shown),
                None => missing.push(merit.demand()),
            }
        }
        if !missing.is_empty() {
            return Err(listed(&missing));
        }
        let merits: Vec<String> = found.iter().map(|shown| shown.what.clone()).collect();
        for shown in found {
            working.note(shown.what, shown.excerpts);
        }
        Ok(listed(&merits))
    }
}

impl Follows {
    fn apply(&self, earlier: &[Verdict], working: &mut Working) -> Result<(), String> {
        let those = |test: fn(&Outcome) -> bool| -> Vec<&str> {
            let outcome =
                |id: &String| earlier.iter().find(|it| it.line == *id).map(|it| &it.outcome);
            self.lines
                .iter()
                .filter(|id| outcome(id).is_some_and(test))
                .map(String::as_str)
                .collect()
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
        working.is_faulted = !failed.is_empty();
        let checks = count(total, "check");
        working.steps.push(match failed.len() {
            0 => format!("It rests on {checks}, and none failed."),
            count => format!("It rests on {checks}, and {count} failed: {}.", listed(&failed)),
        });
        if !open.is_empty() {
            working.steps.push(format!("Undecided, and not held against it: {}.", listed(&open)));
        }
        Ok(())
    }
}
