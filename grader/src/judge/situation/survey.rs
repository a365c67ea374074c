//! A program's reply in every case, less what it says in all of them.

use std::rc::Rc;

use itertools::Itertools;

use super::{Sentence, Situations};
use crate::judge::finding::{Finding, Judged};
use crate::judge::play::Play;
use crate::judge::subject::Subject;

/// A program that waits out its time in this many cases is not run on the rest.
const MOST_TIMEOUTS: usize = 3;

pub struct Reply {
    pub play: Rc<Play>,
    pub turn: usize,
    pub sentences: Vec<Sentence>,
}

/// For each of the cases its reply, unless the program did not get there.
pub struct Survey(Vec<Option<Reply>>);

impl Survey {
    pub fn of(subject: &Subject<'_>) -> anyhow::Result<Self> {
        let (situations, mut replies, mut timeouts) = (&subject.target.situations, Vec::new(), 0);
        for case in &situations.cases {
            let play = match (timeouts < MOST_TIMEOUTS).then(|| subject.play_fixture(case.fixture))
            {
                Some(Ok(play)) => Some(play),
                Some(Err(Finding::Trouble(error))) => return Err(error),
                _ => None,
            };
            timeouts +=
                usize::from(play.as_ref().is_some_and(|it| it.transcript.ending.is_timeout()));
            replies.push(play.and_then(|play| Reply::of(subject, case, play)));
        }
        let mut survey = Self(replies);
        survey.drop_constants(situations);
        Ok(survey)
    }

    /// Drops the sentences and the terms that every reply has, such as a heading or a farewell.
    fn drop_constants(&mut self, situations: &Situations<'_>) {
        let is_whole = |reply: &&Reply| !reply.play.broke();
        let cases = self.0.iter().zip(&situations.cases);
        let cases =
            cases.filter_map(|(reply, case)| Some((reply.as_ref().filter(is_whole)?, case)));
        let (replies, cases): (Vec<&Reply>, Vec<_>) = cases.unzip();
        // If nothing else is said, that is its answer, and it is right in some of the cases.
        if cases.iter().map(|case| &case.situations).all_equal()
            || replies.iter().map(|it| it.plain()).all_equal()
        {
            return;
        }
        let said = |reply: &Reply, plain: &str| {
            reply.sentences.iter().filter(|it| it.plain == plain).count()
        };
        let constant = replies[0].sentences.iter().unique_by(|it| &it.plain).map(|sentence| {
            (
                sentence.plain.clone(),
                replies.iter().map(|it| said(it, &sentence.plain)).min().unwrap_or(0),
            )
        });
        let constant: Vec<(String, usize)> = constant.collect();
        for reply in self.0.iter_mut().flatten() {
            for (plain, count) in &constant {
                let mut left = *count;
                reply.sentences.retain(|it| {
                    it.plain != *plain || left.checked_sub(1).map(|less| left = less).is_none()
                });
            }
        }
        let replies = self.0.iter().flatten().filter(is_whole);
        let terms =
            replies.map(|reply| reply.sentences.iter().flat_map(|it| it.terms.clone()).collect());
        let constant: super::Terms = terms.reduce(|all, these| &all & &these).unwrap_or_default();
        for sentence in self.0.iter_mut().flatten().flat_map(|reply| &mut reply.sentences) {
            // In "Even or odd: even", it is the word that is said twice.
            let is_repeated = |word: &str| {
                sentence.plain.split(' ').filter(|it| it.starts_with(word)).count() > 1
            };
            sentence.terms.retain(|term| {
                !constant.contains(term)
                    || matches!(term, super::meaning::Term::Word(word, _) if is_repeated(word))
            });
        }
    }

    pub fn reply(&self, case: usize) -> Option<&Reply> {
        self.0[case].as_ref()
    }

    pub fn all(&self) -> impl Iterator<Item = &Reply> {
        self.0.iter().flatten()
    }

    /// The replies in one situation.
    pub fn group(&self, situations: &Situations<'_>, situation: usize) -> Vec<&Reply> {
        self.having(situations, |shown| shown.contains(&situation))
    }

    /// The replies in the cases that have neither this situation nor a rival of it.
    pub fn outside(&self, situations: &Situations<'_>, situation: usize) -> Vec<&Reply> {
        let rivals = &situations.all[situation].rivals;
        self.having(situations, |shown| {
            !shown.iter().any(|it| *it == situation || rivals.contains(it))
        })
    }

    /// The replies in all the cases that lack this situation.
    pub fn without(&self, situations: &Situations<'_>, situation: usize) -> Vec<&Reply> {
        self.having(situations, |shown| !shown.contains(&situation))
    }

    fn having(&self, situations: &Situations<'_>, test: impl Fn(&[usize]) -> bool) -> Vec<&Reply> {
        let cases = self.0.iter().zip(&situations.cases).filter(|(_, case)| test(&case.situations));
        cases.filter_map(|(it, _)| it.as_ref()).collect()
    }
}

impl Reply {
    fn of(subject: &Subject<'_>, case: &super::Case<'_>, play: Rc<Play>) -> Option<Self> {
        let (situations, words) = (&subject.target.situations, subject.target.words);
        let turn = situations.turn_in(case, &play)?;
        Some(Self { sentences: situations.sentences(&play, turn, words), play, turn })
    }

    /// For a case that the survey left out.
    pub fn alone(subject: &Subject<'_>, case: &super::Case<'_>) -> Judged<Self> {
        Self::of(subject, case, subject.play_fixture(case.fixture)?).ok_or(Finding::Skipped)
    }

    pub fn plain(&self) -> String {
        self.sentences.iter().map(|it| &it.plain).filter(|it| !it.is_empty()).join(" ")
    }

    pub fn exact(&self) -> String {
        self.sentences.iter().map(|it| &it.exact).join(" ")
    }

    /// Whether the program broke in this reply, and not over an answer that we made up after it.
    pub fn broke(&self) -> bool {
        self.play.broke_in(self.turn)
    }
}
