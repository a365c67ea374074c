//! A key that is the same for equal pictures, by which a class's are grouped.
//!
//! It errs one way: rounding may part two that are alike, and never joins two that look different.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;

use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::geometry::between;
use super::sight::{self, Sight};
use crate::types::Picture;
use crate::types::picture::{Drawing, Mark};

/// Pieces of a line that are this near each other are one.
const JOINED: f64 = 0.1;

pub fn of(pictures: &[Picture]) -> String {
    let mut hash = Sha256::new();
    for picture in pictures {
        match picture {
            Picture::Drawing(drawing) => add_drawing(&mut hash, drawing),
            Picture::Plot(plot) if plot.image.is_empty() => hash.update(format!("{plot:?}")),
            Picture::Plot(plot) => hash.update(&*plot.image),
            Picture::Image(image) => hash.update(&*image.bytes),
        }
    }
    hash.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).join("")
}

fn add_drawing(hash: &mut Sha256, drawing: &Drawing) {
    let Some(Sight { paint, .. }) = Sight::of(drawing) else {
        return hash.update(format!("{drawing:?}"));
    };
    // For each pen and each endless straight line, the stretches of it that are drawn.
    let mut stretches = BTreeMap::<_, Vec<_>>::new();
    for (layer, pen, [from, to]) in sight::lines(drawing) {
        if paint.around(between(from, to, 0.5)).iter().all(|&above| above > layer) {
            continue;
        }
        // The turn by a fraction keeps lines that are all but level from pointing both ways.
        let angle = ((to[1] - from[1]).atan2(to[0] - from[0]) + 0.005).rem_euclid(PI) - 0.005;
        let (sin, cos) = angle.sin_cos();
        let line = (pen.key(), whole(angle.to_degrees()), whole(from[1] * cos - from[0] * sin));
        let mut ends = [from, to].map(|at| (at[0] * cos + at[1] * sin, at));
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        stretches.entry(line).or_default().push(ends);
    }
    let mut lines = BTreeSet::new();
    for ((pen, ..), mut all) in stretches {
        all.sort_by(|a, b| a[0].0.total_cmp(&b[0].0));
        let joined = all.into_iter().coalesce(|a, b| match b[0].0 - a[1].0 <= JOINED {
            true => Ok([a[0], if b[1].0 > a[1].0 { b[1] } else { a[1] }]),
            false => Err((a, b)),
        });
        lines.extend(joined.map(|ends| (pen, ends.map(|(_, at)| at.map(whole)))));
    }
    let texts = drawing.marks.iter().filter(|it| matches!(it, Mark::Text { .. }));
    let texts = texts.map(|text| format!("{text:?}")).sorted().collect_vec();
    hash.update(format!("{:?}", (drawing.background, lines, texts, &drawing.turtles)));
    for (at, colour) in paint.painted() {
        hash.update(at.map(f64::to_le_bytes).as_flattened());
        hash.update(colour);
    }
}

/// Rounds at a fraction that is seldom met, where halves are common.
fn whole(number: f64) -> i64 {
    (number + 0.437).floor() as i64
}
