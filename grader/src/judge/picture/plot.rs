//! Compares plots by their kind and data. Their colours, sizes and styles are free.

use itertools::Itertools;

use super::geometry::by_place;
use super::{Compared, Miss, doubt, gravest, labels, wrong};
use crate::judge::reading::fold;
use crate::rubric::PlotAspect as Aspect;
use crate::text::count;
use crate::types::picture::{Chart, Kind, Plot, Point, Series};

/// Shares of the span of the reference's values: about a pixel, and too little to fail.
const SAME: f64 = 0.002;
const NEARLY: f64 = 0.02;

/// Past this many series, only all of them together are compared.
const MOST_SERIES: usize = 50;

pub fn are_the_same(got: &[&Plot], wanted: &[&Plot]) -> bool {
    let looks_so = |(got, wanted): (&&Plot, &&Plot)| {
        got.charts == wanted.charts && got.image == wanted.image && !got.image.is_empty()
    };
    got.len() == wanted.len() && got.iter().zip(wanted).all(looks_so)
}

/// Each of the reference's charts is held to whichever of the student's comes nearest.
pub fn compare(got: &[&Plot], wanted: &[&Plot], aspects: &[Aspect]) -> Compared {
    let [got, wanted] = [got, wanted].map(|all| all.iter().flat_map(|it| &it.charts).collect_vec());
    let nearest = |wanted: &&Chart| {
        let tried = got.iter().map(|got| {
            aspects.iter().sorted().map(|aspect| compare_in(*aspect, got, wanted)).collect_vec()
        });
        let distance = |all: &Vec<Compared>| {
            let misses = all.iter().filter_map(|it| it.as_ref().err());
            (misses.clone().filter(|it| matches!(it, Miss::Wrong(_))).count(), misses.count())
        };
        tried.min_by_key(distance).map_or_else(|| doubt("It makes no plot."), gravest)
    };
    let compared = gravest(wanted.iter().map(nearest));
    let [ours, theirs] =
        [&got, &wanted].map(|all| all.iter().flat_map(|it| it.series.clone()).collect_vec());
    let is_shared_out = got.len() != wanted.len() && data(&ours, &theirs).is_ok();
    if (is_shared_out && compared.is_err()) || (compared.is_ok() && got.len() < wanted.len()) {
        return doubt(format!("It has {}, not {}.", count(got.len(), "chart"), wanted.len()));
    }
    compared
}

fn compare_in(aspect: Aspect, got: &Chart, wanted: &Chart) -> Compared {
    match aspect {
        Aspect::Kind => kind(&got.series, &wanted.series),
        Aspect::Data => data(&got.series, &wanted.series),
        Aspect::Labels => labels::compare(got, wanted),
    }
}

fn kind(got: &[Series], wanted: &[Series]) -> Compared {
    // Whether bars touch is a matter of style.
    let family = |kind: Kind| if kind == Kind::Histogram { Kind::Bar } else { kind };
    let is_there = |wanted: &&Series| got.iter().any(|it| family(it.kind) == family(wanted.kind));
    let (Some(missing), Some(first)) = (wanted.iter().find(|it| !is_there(it)), got.first()) else {
        return if has_other(wanted) { unread() } else { Ok(()) };
    };
    if has_other(got) || has_other(wanted) {
        unread()
    } else if wanted.iter().any(|it| is_there(&it)) {
        doubt(format!("The reference has {} in its chart as well.", missing.kind))
    } else {
        wrong(format!("It makes {}, not {}.", first.kind, missing.kind))
    }
}

fn data(got: &[Series], wanted: &[Series]) -> Compared {
    if has_other(wanted) {
        return unread();
    }
    let (all_got, all_wanted) = (together(got), together(wanted));
    let is_few = got.len().max(wanted.len()) <= MOST_SERIES;
    let each = |is_so: fn(&Series, &Series) -> bool| {
        is_few && wanted.iter().all(|wanted| got.iter().any(|got| is_so(got, wanted)))
    };
    let is_expected = |got: &Series| wanted.iter().any(|wanted| agree(got, wanted));
    // A program may add one dot or bar at a time.
    let is_piecemeal = [got, wanted].iter().any(|all| all.iter().all(|it| it.points.len() == 1));
    if (each(agree) && got.iter().all(is_expected))
        || (is_piecemeal && agree(&all_got, &all_wanted))
    {
        Ok(())
    } else if each(agree) {
        doubt("It plots the reference's data, and more.")
    } else if has_other(got) {
        unread()
    } else if each(may_agree) || may_agree(&all_got, &all_wanted) {
        doubt("Its data may be the reference's, in another form.")
    } else {
        wrong("It plots the wrong data.")
    }
}

fn has_other(all: &[Series]) -> bool {
    all.iter().any(|it| it.kind == Kind::Other)
}

fn unread() -> Compared {
    doubt("The grader does not read this kind of plot.")
}

fn together(all: &[Series]) -> Series {
    Series {
        kind: all.first().map_or(Kind::Other, |it| it.kind),
        points: all.iter().flat_map(|it| it.points.clone()).collect(),
        names: all.iter().flat_map(|it| it.names.clone()).collect(),
    }
}

fn agree(got: &Series, wanted: &Series) -> bool {
    let same = |got: &[Point], wanted: &[Point]| {
        [0, 1].into_iter().all(|it| are_near(&along(got, it), &along(wanted, it), SAME))
    };
    let [ours, theirs] =
        [got, wanted].map(|it| it.points.iter().copied().sorted_by(by_place).collect_vec());
    match wanted.kind {
        // A line through the same points in another order is a scribble.
        Kind::Line if got.kind == Kind::Line => {
            let backwards = got.points.iter().copied().rev().collect_vec();
            same(&got.points, &wanted.points) || same(&backwards, &wanted.points)
        }
        Kind::Bar | Kind::Pie => {
            let [(names, values), (their_names, their_values)] = [got, wanted].map(by_name);
            match !names.is_empty() && names == their_names {
                true => are_near(&values, &their_values, SAME),
                false => are_near(&along(&ours, 1), &along(&theirs, 1), SAME),
            }
        }
        _ => same(&ours, &theirs),
    }
}

fn by_name(series: &Series) -> (Vec<String>, Vec<f64>) {
    let pairs = series.names.iter().map(|name| fold(name.trim())).zip(along(&series.points, 1));
    pairs.sorted_by(|a, b| a.0.cmp(&b.0)).unzip()
}

/// Whether a handout could allow both: other bins, order, axes, units, rounding or samples.
fn may_agree(got: &Series, wanted: &Series) -> bool {
    let is_counted = matches!(wanted.kind, Kind::Bar | Kind::Pie);
    let sorted = |series: &Series, axis| {
        let values = along(&series.points, axis).into_iter();
        values.filter(|&it| !is_counted || it != 0.0).sorted_by(f64::total_cmp).collect_vec()
    };
    let theirs = sorted(wanted, 1);
    let has_the_values = |ours: Vec<f64>| {
        let [sum, their_sum] =
            [&ours, &theirs].map(|all| all.iter().map(|it| it.abs()).sum::<f64>());
        let tens = 10_f64.powf((their_sum / sum).log10().round());
        let is_whole = |sum: f64| [1.0, 100.0].iter().any(|it| (sum / it - 1.0).abs() < NEARLY);
        let is_share = is_counted && (is_whole(sum) || is_whole(their_sum));
        let scaled = |by: f64| ours.iter().map(|it| it * by).collect_vec();
        let is_rounded = |(a, b): (&f64, &f64)| a.round() == *b || b.round() == *a;
        are_near(&ours, &theirs, NEARLY)
            || are_near(&scaled(tens), &theirs, NEARLY)
            || (is_share && are_near(&scaled(their_sum / sum), &theirs, NEARLY))
            || (ours.len() == theirs.len() && ours.iter().zip(&theirs).all(is_rounded))
    };
    [got.kind, wanted.kind].contains(&Kind::Histogram)
        || has_the_values(sorted(got, 1))
        || (wanted.kind != Kind::Bar && has_the_values(sorted(got, 0)) && is_swapped(got, wanted))
        || (wanted.kind == Kind::Line && (lies_on(got, wanted) || lies_on(wanted, got)))
}

fn is_swapped(got: &Series, wanted: &Series) -> bool {
    let sorted = |it: &Series, axis| along(&it.points, axis).into_iter().sorted_by(f64::total_cmp);
    // Names along an axis count from 0, and numbers often from 1, so only the span is compared.
    let [ours, theirs] = [sorted(got, 1), sorted(wanted, 0)].map(|all| span(all.as_slice()));
    (ours - theirs).abs() <= NEARLY * theirs
}

/// Whether the points of one are on the line of the other, as far as that goes.
fn lies_on(points: &Series, line: &Series) -> bool {
    let line = line.points.iter().copied().sorted_by(by_place).collect_vec();
    let slack = NEARLY * span(&along(&line, 1));
    let is_on = |&[x, y]: &Point| {
        let after = line.partition_point(|it| it[0] < x).max(1);
        let ([ax, ay], [bx, by]) = (*line.get(after - 1)?, *line.get(after)?);
        (ax <= x && ax < bx).then(|| (ay + (by - ay) * (x - ax) / (bx - ax) - y).abs() <= slack)
    };
    let within = points.points.iter().filter_map(is_on).collect_vec();
    within.len() > 2 && within.into_iter().all(|it| it)
}

fn along(points: &[Point], axis: usize) -> Vec<f64> {
    points.iter().map(|point| point[axis]).collect()
}

fn span(values: &[f64]) -> f64 {
    match values.iter().minmax().into_option() {
        Some((low, high)) if low < high => high - low,
        same => same.map_or(0.0, |(only, _)| only.abs()),
    }
}

fn are_near(got: &[f64], wanted: &[f64], share: f64) -> bool {
    let slack = share * span(wanted);
    got.len() == wanted.len() && got.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= slack)
}
