//! Holds a play to the expectations of a check.

mod answers;
mod course;
mod shown;
mod steps;

use std::rc::Rc;

use anyhow::Context;

use super::compare::{self, Tokens};
use super::draws::free;
use super::finding::{Finding, Judged};
use super::play::{Play, Trial};
use super::reading::Tolerance;
use super::subject::{Subject, Target};
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Check, Fixture, Place};
use crate::types::{Ruling, Turn};

/// One check on one fixture, or one that chooses its own runs.
pub struct Case<'a> {
    check: &'a Check,
    fixture: Option<&'a Fixture>,
}

pub fn cases<'a>(checks: &'a [Check], target: &Target<'a>) -> Vec<Case<'a>> {
    let mut cases = Vec::new();
    for check in checks {
        if check.fixture.is_empty() || check.draws.is_some() {
            cases.push(Case { check, fixture: None });
        }
        let fixtures = check.fixture.iter().flat_map(|pattern| target.program.matching(pattern));
        let fixtures = fixtures.filter(|_| check.is_for_each_fixture());
        cases.extend(fixtures.map(|fixture| Case { check, fixture: Some(fixture) }));
    }
    cases
}

impl Case<'_> {
    pub fn judge(&self, subject: &Subject<'_>) -> Judged {
        self.findings(subject).map_err(|finding| finding.found_by(self.check))
    }

    fn findings(&self, subject: &Subject<'_>) -> Judged {
        let play = match self.fixture {
            Some(fixture) => {
                let held = self.hold(fixture, subject);
                Some(super::picture::judge(self.check, fixture, subject, held)?)
            }
            None if self.check.draws.is_some() => return subject.matching()?.judge(subject),
            None => None,
        };
        match (&self.check.script, &subject.target.program.script) {
            (Some(function), Some(script)) => super::script::call(script, function, play, subject),
            _ => Ok(()),
        }
    }

    fn hold(&self, fixture: &Fixture, subject: &Subject<'_>) -> Judged<Rc<Play>> {
        let (check, situations) = (self.check, &subject.target.situations);
        let mut places: Vec<Option<Place>> = check.turn.iter().copied().map(Some).collect();
        if let Some(situation) = check.situation.as_ref().and_then(|it| situations.index_of(it)) {
            let mut doubt = None;
            places.clear();
            for (index, case) in situations.cases_in(fixture) {
                match subject.survey()?.judge(subject, situation, index) {
                    Err(Finding::Skipped) => continue,
                    Err(unsure @ Finding::Unsure(_)) => doubt = doubt.or(Some(unsure)),
                    judged => judged?,
                }
                places.push(Some(Place::After(case.turn)));
            }
            if places.is_empty() {
                return Err(Finding::Skipped);
            }
            let play = subject.play_fixture(fixture)?;
            let is_understood = doubt.is_none();
            Checker { check, fixture, subject, play: &play, places, is_understood }.all()?;
            // A message that is quoted needs nobody to read it.
            return doubt.filter(|_| check.says.is_empty()).map_or(Ok(play), Err);
        }
        places.extend(places.is_empty().then_some(None));
        let play = subject.play_fixture(fixture)?;
        Checker { check, fixture, subject, play: &play, places, is_understood: false }.all()?;
        subject.remarks.borrow_mut().example = Some(play.clone());
        Ok(play)
    }
}

/// A play, with what it is held to.
struct Checker<'a> {
    check: &'a Check,
    fixture: &'a Fixture,
    subject: &'a Subject<'a>,
    play: &'a Rc<Play>,
    /// The turns to look in. `None` is the whole dialogue.
    places: Vec<Option<Place>>,
    /// What it says there is known to mean the check's situation.
    is_understood: bool,
}

impl Checker<'_> {
    fn all(&self) -> Judged {
        self.validated()?;
        self.shown()?;
        self.course()?;
        self.returned()?;
        self.arguments()?;
        self.compared()?;
        self.differs()?;
        if self.check.random == Some(true) || self.check.random_length.is_some() {
            free::judge(self.subject, self.fixture, self.check.random_length)?;
        }
        self.answers()
    }

    /// What its validator ruled.
    fn validated(&self) -> Judged {
        let Some(wanted) = self.check.accepted else { return Ok(()) };
        let transcript = &self.play.transcript;
        let Some(Ruling { accepts, for_student, for_staff }) = &transcript.ruling else {
            let reason = format!("The program {}.", transcript.ending);
            return self.wrong(reason, "that it ends with status 0");
        };
        let lines = |lines: &[&str]| {
            lines.iter().copied().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
        };
        // Students see the reason for a verdict unless the fixture is hidden, and any error.
        let if_hidden = |hidden| if self.fixture.hidden == hidden { &**for_staff } else { "" };
        match accepts {
            Ok(accepts) if *accepts == wanted => Ok(()),
            Ok(true) => self.wrong("Its answer is accepted.".to_owned(), "a rejected answer"),
            Ok(false) => {
                let reason = lines(&["Its answer is not accepted.", for_student, if_hidden(true)]);
                self.wrong(reason, "an answer that the validator accepts")
            }
            Err(how) => {
                let trouble = format!("on {}, the assignment's validator {how}", self.fixture.name);
                Err(anyhow::anyhow!(lines(&[&trouble, if_hidden(false)])).into())
            }
        }
    }

    /// Output and files that the rubric dictates.
    fn compared(&self) -> Judged {
        let transcript = &self.play.transcript;
        let mut pairs = Vec::new();
        if let Some(how) = self.check.output {
            let wanted = on_screen(&self.snapshot()?.turns);
            pairs.push(("Its output", how, on_screen(&transcript.turns), wanted));
        }
        if let Some(how) = self.check.writes {
            for (name, wanted) in self.snapshot()?.texts() {
                let Some(got) = transcript.files.get(name) else {
                    return self
                        .wrong(format!("It does not write {name}."), format!("a file {name}"));
                };
                pairs.push((name, how, got.clone(), wanted.clone()));
            }
        }
        let Check { case_sensitive, space_sensitive, .. } = *self.check;
        let tokens = Tokens { case_sensitive, space_sensitive, tolerance: self.tolerance() };
        for (what, how, got, wanted) in pairs {
            if !compare::texts(&got, &wanted, how, tokens) {
                let reason = format!("{what} is not as expected.");
                let finding = Finding::wrong(self.play, reason, "the lines marked - below");
                return Err(finding.with_diff(compare::diff(&wanted, &got)));
            }
        }
        Ok(())
    }

    fn differs(&self) -> Judged {
        let patterns = self.check.differs_from.iter();
        let mut same = None;
        for other in patterns.flat_map(|pattern| self.subject.target.program.matching(pattern)) {
            let prompted = Some(self.fixture.request.args.clone());
            // The arguments are typed alike only for a program that asks for them.
            let prompted =
                prompted.filter(|_| self.play.transcript.turns.len() > self.play.replies.len());
            let other = self.subject.play(&Trial { prompted, ..self.subject.trial(other)? })?;
            if (&other.replies, other.asks) != (&self.play.replies, self.play.asks) {
                return Ok(());
            }
            same = Some(other);
        }
        match same {
            Some(other) => self.wrong(
                format!("It does just the same when it is run as `{}`.", other.command),
                "another answer for each",
            ),
            None => Ok(()),
        }
    }

    fn wrong(&self, reason: String, expected: impl Into<String>) -> Judged {
        Err(Finding::wrong(self.play, reason, expected))
    }

    fn snapshot(&self) -> Judged<&Snapshot> {
        let missing = || format!("fixture {} has no snapshot", self.fixture.name);
        Ok(self.fixture.snapshot.as_ref().with_context(missing)?)
    }

    /// The reference's replies, as the program's are counted.
    fn references(&self) -> Judged<Vec<String>> {
        self.snapshot().map(|_| self.fixture.replies())
    }

    fn tolerance(&self) -> Tolerance {
        Tolerance { absolute: self.check.tolerance, relative: self.check.relative_tolerance }
    }
}

fn at(replies: &[String], place: Option<Place>) -> String {
    match place {
        None => replies.join("\n"),
        Some(Place::After(line)) => replies.get(line).cloned().unwrap_or_default(),
        Some(Place::Last) => replies.last().cloned().unwrap_or_default(),
    }
}

/// The dialogue as a terminal shows it, typed lines echoed.
fn on_screen(turns: &[Turn]) -> String {
    let turn = |turn: &Turn| match &turn.typed {
        Some(typed) => format!("{}{typed}\n", turn.shown),
        None => turn.shown.clone(),
    };
    turns.iter().map(turn).collect()
}
