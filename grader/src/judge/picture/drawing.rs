//! Compares two turtle drawings.

use std::collections::HashSet;

use itertools::Itertools;

use super::geometry::distance;
use super::placement::{Outline, Overlay, Placement};
use super::sight::{SLACK, Sight, contrast, is_alike};
use super::{Compared, Miss, doubt, gravest, wrong};
use crate::judge::reading;
use crate::rubric::DrawingAspect as Aspect;
use crate::types::picture::{Drawing, Mark};

/// A line that is out by less than this share of the drawing's size, or this many steps, is too
/// nearly right to fail.
const NEARLY: (f64, f64) = (0.03, 4.0);

/// Colours within this may be two people's idea of one, as "green" and "lime" are.
const SHADE: u8 = 128;

/// How many of a symmetrical outline's placements are tried for its colours.
const MOST_PLACEMENTS: usize = 24;

/// Nothing is wrong by this, since the handout may have left any of it free.
pub fn is_the_same(got: &Drawing, wanted: &Drawing) -> Compared {
    if (got.background, &got.marks) == (wanted.background, &wanted.marks) {
        return Ok(());
    }
    let [ours, theirs] = sights(got, wanted)?;
    if ours.matches(&theirs, true) {
        let is_within = |a: &Drawing, b: &Drawing| {
            let mut texts = a.marks.iter().filter(|it| matches!(it, Mark::Text { .. }));
            texts.all(|text| b.marks.iter().any(|it| is_the_same_text(text, it)))
        };
        return match is_within(got, wanted) && is_within(wanted, got) {
            true => Ok(()),
            false => doubt("It draws what the reference does, with other text."),
        };
    }
    let [got, wanted] = [&ours, &theirs].map(|it| Outline::new(it.outline()));
    let unscaled = Overlay::new(&got, &wanted, slack(&wanted), false);
    doubt(if unscaled.fits(&Placement::SAME) {
        "It draws the reference's shape, in other colours or with another pen."
    } else if unscaled.placements().next().is_some() {
        "It draws the reference's shape, moved, turned or mirrored."
    } else if Overlay::new(&got, &wanted, slack(&wanted), true).placements().next().is_some() {
        "It draws the reference's shape, at another size."
    } else {
        "Its drawing is not the same as the reference's."
    })
}

/// Any aspect includes the shape, and the place includes the size.
pub fn is_as_dictated(got: &Drawing, wanted: &Drawing, aspects: &[Aspect]) -> Compared {
    let [ours, theirs] = sights(got, wanted)?;
    let outlines = [&ours, &theirs].map(|it| Outline::new(it.outline()));
    let placements = placements(&outlines, aspects)?;
    let colours = aspects.contains(&Aspect::Colours).then(|| {
        let is_right = |placement: &Placement| {
            Sight::of(&placed_back(got, placement)).is_some_and(|it| it.matches(&theirs, false))
        };
        let shown = ours.colours();
        let is_shown = |wanted| shown.iter().any(|&it| contrast(it, wanted) <= SHADE);
        if placements.iter().any(is_right) {
            Ok(())
        } else if theirs.colours().into_iter().all(is_shown) {
            doubt("It draws the right shape, but its colours are not just the reference's.")
        } else {
            wrong("It draws the right shape, in the wrong colours.")
        }
    });
    let has_words = words(wanted).is_subset(&words(got));
    let text = (!has_words).then(|| doubt("It draws the right shape, with other text."));
    gravest(colours.into_iter().chain(text))
}

/// Some ways in which the outlines fit that the aspects allow.
fn placements([got, wanted]: &[Outline; 2], aspects: &[Aspect]) -> Result<Vec<Placement>, Miss> {
    let is_placed = aspects.contains(&Aspect::Place);
    let is_sized = is_placed || aspects.contains(&Aspect::Size);
    let most = if aspects.contains(&Aspect::Colours) { MOST_PLACEMENTS } else { 1 };
    let within = |slack: f64, is_placed: bool, is_sized: bool| {
        let unscaled = Overlay::new(got, wanted, slack, false);
        let mut found = Vec::from_iter(Some(Placement::SAME).filter(|it| unscaled.fits(it)));
        if !is_placed {
            found.extend(unscaled.placements().take(most - found.len()));
        }
        if !is_sized && found.is_empty() {
            found.extend(Overlay::new(got, wanted, slack, true).placements().take(most));
        }
        found
    };
    let found = within(slack(wanted), is_placed, is_sized);
    if !found.is_empty() {
        return Ok(found);
    }
    let nearly = (NEARLY.0 * wanted.size).max(NEARLY.1);
    let is_near = |is_placed, is_sized| !within(nearly, is_placed, is_sized).is_empty();
    let (miss, reason): (fn(String) -> Miss, _) = if is_near(is_placed, is_sized) {
        (Miss::Doubt, "Its drawing is very nearly the reference's.")
    } else if is_placed && is_near(false, true) {
        (Miss::Wrong, "It draws the right shape, but in the wrong place or direction.")
    } else if is_sized && is_near(false, false) {
        (Miss::Wrong, "It draws the right shape, at the wrong size.")
    } else if Overlay::new(got, wanted, slack(wanted), false).covers(&Placement::SAME) {
        (Miss::Doubt, "It draws all that the reference does, and more.")
    } else {
        (Miss::Wrong, "It draws the wrong shape.")
    };
    Err(miss(reason.to_owned()))
}

/// Less for a tiny outline, which any other would otherwise fit once it is shrunk.
fn slack(wanted: &Outline) -> f64 {
    (NEARLY.0 * wanted.size).clamp(0.4, SLACK)
}

fn sights(got: &Drawing, wanted: &Drawing) -> Result<[Sight; 2], Miss> {
    let both = Sight::of(got).zip(Sight::of(wanted));
    both.map(Into::into).ok_or_else(|| Miss::Doubt("The drawing is too large to compare.".into()))
}

/// The student's drawing, laid on the reference's.
fn placed_back(drawing: &Drawing, placement: &Placement) -> Drawing {
    let mut drawing = drawing.clone();
    for mark in &mut drawing.marks {
        if let Mark::Stroke { width, points, .. } = mark
            && points.iter().all_equal()
        {
            *width /= placement.scale;
        }
        if let Mark::Stroke { points, .. } | Mark::Fill { points, .. } = mark {
            points.iter_mut().for_each(|point| *point = placement.back(*point));
        }
    }
    drawing
}

fn is_the_same_text(one: &Mark, other: &Mark) -> bool {
    let (
        Mark::Text { colour, size, at, align, text },
        Mark::Text { colour: its_colour, size: its_size, at: place, align: its_align, text: said },
    ) = (one, other)
    else {
        return false;
    };
    (text.trim(), align) == (said.trim(), its_align)
        && is_alike(*colour, *its_colour)
        && (size - its_size).abs() <= SLACK
        && distance(*at, *place) <= SLACK
}

fn words(drawing: &Drawing) -> HashSet<String> {
    let words = drawing.marks.iter().flat_map(|mark| match mark {
        Mark::Text { text, .. } => reading::tokens(&reading::fold(text)),
        _ => Vec::new(),
    });
    words.collect()
}
