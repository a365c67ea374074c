//! Holds what a run drew to what the reference drew.
//!
//! A picture fails only if it is missing, or plainly differs in something that the check names.
//! Any other difference is left to a person, who is shown both.

mod drawing;
mod geometry;
mod images;
mod labels;
mod likeness;
mod placement;
mod plot;
mod sight;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use itertools::Itertools;

use super::finding::{Finding, Judged};
use super::play::Play;
use super::subject::Subject;
use crate::rubric::{Check, Fixture};
use crate::types::picture::{Gap, distinct};
use crate::types::{Ending, Picture, Pictures, Randomness};

/// How a picture falls short, in a sentence. The lesser comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    Doubt(String),
    Wrong(String),
}

type Compared = Result<(), Miss>;

fn doubt(reason: impl Into<String>) -> Compared {
    Err(Miss::Doubt(reason.into()))
}

fn wrong(reason: impl Into<String>) -> Compared {
    Err(Miss::Wrong(reason.into()))
}

/// The first that is wrong, or else the first doubt.
fn gravest(all: impl IntoIterator<Item = Compared>) -> Compared {
    let misses = all.into_iter().filter_map(Result::err);
    misses.min_by_key(|miss| matches!(miss, Miss::Doubt(_))).map_or(Ok(()), Err)
}

/// Goes on from what the check's other keys have `held`. Whatever comes of it has the pictures.
pub fn judge(
    check: &Check,
    fixture: &Fixture,
    subject: &Subject<'_>,
    held: Judged<Rc<Play>>,
) -> Judged<Rc<Play>> {
    let Some(snapshot) = &fixture.snapshot else { return held };
    let images = images::to_compare(check, snapshot);
    if !check.is_on_pictures() && images.is_empty() {
        return held;
    }
    let beside = |play: &Play| Rc::new(play.beside(&snapshot.pictures));
    let play = match held {
        Ok(play) => beside(&play),
        Err(mut finding) => {
            if let Finding::Wrong(seen) | Finding::Unsure(seen) = &mut finding {
                seen.play = seen.play.as_deref().map(beside);
            }
            return Err(finding);
        }
    };
    let (own, reference) = (&play.transcript.pictures, &snapshot.pictures);
    let mut compared = images.iter().map(|it| images::compare(it, own)).collect_vec();
    if check.is_on_pictures() {
        compared.extend([compare(check, own, reference), images::are_saved(own, reference)]);
    }
    let unsure = |reason: String| Err(Finding::unsure(Some(&play), reason));
    match gravest(compared) {
        Ok(()) => {
            subject.remarks.borrow_mut().example = Some(play.clone());
            Ok(play)
        }
        Err(Miss::Doubt(reason)) if !play.broke() => unsure(reason),
        Err(Miss::Doubt(reason) | Miss::Wrong(reason)) => match excuse(&play, fixture) {
            Some(excuse) => unsure(format!("{reason} {excuse}")),
            None => Err(Finding::wrong(&play, reason, "")),
        },
    }
}

/// Its pictures and the reference's, if it was held to them.
pub fn evidence(play: &Play) -> Option<Pictures> {
    let both = [&play.transcript.pictures, play.expected_pictures.as_ref()?];
    let [own, reference] = both.map(|all| distinct(all).cloned().collect_vec());
    Some(Pictures { likeness: likeness::of(&own), own, reference })
}

/// The drawings and the plots.
fn compare(check: &Check, own: &[Picture], reference: &[Picture]) -> Compared {
    let is_drawn = |it: &Picture| it.image().is_none();
    match (own.iter().any(is_drawn), reference.iter().any(is_drawn)) {
        (false, false) => return Ok(()),
        (false, true) => return wrong("It draws nothing."),
        (true, false) => return doubt("It draws something, and the reference does not."),
        (true, true) => {}
    }
    let is_partial = |gap: &Gap| !matches!(gap, Gap::Events | Gap::Erased | Gap::Colourless);
    let drawn = own.iter().chain(reference).filter(|it| is_drawn(it));
    if let Some(gap) = drawn.filter_map(Picture::gap).find(is_partial) {
        return doubt(gap.to_string());
    }
    let mut compared = Vec::new();
    if let Some(wanted) = reference.iter().find_map(Picture::drawing) {
        let got = own.iter().find_map(Picture::drawing);
        let on = |got| {
            let same = check.picture.then(|| drawing::is_the_same(got, wanted));
            let dictated = (!check.drawing.is_empty())
                .then(|| drawing::is_as_dictated(got, wanted, &check.drawing));
            gravest(dictated.into_iter().chain(same))
        };
        if check.picture || !check.drawing.is_empty() {
            compared.push(got.map_or_else(|| doubt("It does not draw with a turtle."), on));
        }
    }
    let [got, wanted] =
        [own, reference].map(|it| it.iter().filter_map(Picture::plot).collect_vec());
    if !wanted.is_empty() && !plot::are_the_same(&got, &wanted) {
        compared
            .extend((!check.plot.is_empty()).then(|| plot::compare(&got, &wanted, &check.plot)));
        compared.extend(
            check.picture.then(|| doubt("Its plot does not look just like the reference's.")),
        );
    }
    gravest(compared)
}

/// Why a picture that is not the reference's may still be a right program's.
fn excuse(play: &Play, fixture: &Fixture) -> Option<String> {
    let transcript = &play.transcript;
    // A program that draws nothing does not owe that to the reference's luck.
    let is_lucky =
        fixture.request.randomness != Randomness::default() && !transcript.pictures.is_empty();
    let is_random = is_lucky || !transcript.draws.is_empty();
    let is_stopped = transcript.ending == Ending::Waiting && play.trial.should_end == Some(true);
    let excuse = if play.broke() {
        return None;
    } else if is_random {
        "It may be right, since its random draws need not be the reference's."
    } else if is_stopped {
        "It was still waiting for input."
    } else if play.took_a_made_up_number() {
        "The grader made up a number for a question of its own."
    } else {
        return transcript.pictures.iter().find_map(Picture::gap).map(|gap| gap.to_string());
    };
    Some(excuse.to_owned())
}
