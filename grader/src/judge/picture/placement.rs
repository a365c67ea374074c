//! Finds how one outline can be moved, turned, mirrored and scaled to lie on another.

use std::f64::consts::FRAC_PI_2;

use itertools::Itertools;

use super::geometry::{Near, between, distance, hull};
use crate::types::picture::Point;

/// Only a round outline has so many corners that could be the same one.
const MOST_TURNS: usize = 400;

/// Takes a point of the reference's drawing to the student's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    from: Point,
    to: Point,
    is_mirrored: bool,
    angle: f64,
    pub scale: f64,
}

impl Placement {
    pub const SAME: Self =
        Self { from: [0.0; 2], to: [0.0; 2], is_mirrored: false, angle: 0.0, scale: 1.0 };

    fn forth(&self, [x, y]: Point) -> Point {
        let (x, y) = (x - self.from[0], y - self.from[1]);
        let [x, y] = turned([x, if self.is_mirrored { -y } else { y }], self.angle);
        [self.to[0] + x * self.scale, self.to[1] + y * self.scale]
    }

    pub fn back(&self, [x, y]: Point) -> Point {
        let [x, y] =
            turned([x - self.to[0], y - self.to[1]], -self.angle).map(|it| it / self.scale);
        [self.from[0] + x, self.from[1] + if self.is_mirrored { -y } else { y }]
    }
}

fn turned([x, y]: Point, angle: f64) -> Point {
    let (sin, cos) = angle.sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// Its measures are those of its hull, which a line drawn twice does not change.
pub struct Outline {
    points: Vec<Point>,
    hull: Vec<Point>,
    middle: Point,
    /// The diameter of a circle with the same perimeter.
    pub size: f64,
}

impl Outline {
    pub fn new(points: Vec<Point>) -> Self {
        let hull = hull(&points);
        let (mut middle, mut perimeter) = ([0.0; 2], 0.0);
        for (&a, &b) in hull.iter().circular_tuple_windows() {
            perimeter += distance(a, b);
            middle = between(middle, between(a, b, 0.5), distance(a, b) / perimeter);
        }
        Self { points, hull, middle, size: perimeter / std::f64::consts::PI }
    }

    fn bearing(&self, [x, y]: Point) -> f64 {
        (y - self.middle[1]).atan2(x - self.middle[0])
    }

    /// Spread over the outline first, so that a placement that does not fit is soon found out.
    fn probes(&self) -> impl Iterator<Item = Point> {
        let sparse = self.points.iter().step_by(self.points.len() / 64 + 1);
        sparse.chain(&self.points).copied()
    }
}

/// Two outlines, and how far a point of the reference's may be from the student's.
pub struct Overlay<'a> {
    got: &'a Outline,
    wanted: &'a Outline,
    slack: f64,
    scale: f64,
    near_got: Near<()>,
    near_wanted: Near<()>,
}

impl<'a> Overlay<'a> {
    /// Without `is_scaled` the outlines are laid on each other at the sizes that they have.
    pub fn new(got: &'a Outline, wanted: &'a Outline, slack: f64, is_scaled: bool) -> Self {
        let has_sizes = got.size > 0.0 && wanted.size > 0.0;
        let scale = if is_scaled && has_sizes { got.size / wanted.size } else { 1.0 };
        let near = |it: &Outline, reach| Near::new(reach, it.points.iter().map(|&at| (at, ())));
        // A small drawing has the same unevenness as a large one, and so more once it is enlarged.
        let slack = slack * (1.0 / scale).clamp(1.0, 2.0);
        let (near_got, near_wanted) = (near(got, slack * scale), near(wanted, slack));
        Self { got, wanted, slack, scale, near_got, near_wanted }
    }

    /// Whether the student has drawn all of the reference's outline, and perhaps more.
    pub fn covers(&self, placement: &Placement) -> bool {
        self.wanted.probes().all(|at| self.near_got.has(placement.forth(at), |()| true))
    }

    pub fn fits(&self, placement: &Placement) -> bool {
        self.covers(placement)
            && self.got.probes().all(|at| self.near_wanted.has(placement.back(at), |()| true))
    }

    /// Each placement that fits, the plainest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let Self { got, wanted, slack, scale, .. } = *self;
        let radius = |of: &Outline, at: &Point| distance(of.middle, *at);
        let tip = wanted.hull.iter().max_by(|a, b| radius(wanted, a).total_cmp(&radius(wanted, b)));
        let tip = tip.copied().unwrap_or_default();
        // The farthest corner of one must lie on a corner of the other that is as far out.
        let is_as_far =
            move |at: &&Point| (radius(got, at) / scale - radius(wanted, &tip)).abs() <= slack;
        let corners = got.hull.iter().filter(is_as_far).collect_vec();
        let bearings = corners.iter().step_by(corners.len() / MOST_TURNS + 1);
        let bearings = bearings.map(|at| got.bearing(**at)).collect_vec();
        let square =
            (0..4).map(|turns| f64::from(turns) * FRAC_PI_2).cartesian_product([false, true]);
        let others = bearings.into_iter().flat_map(move |bearing| {
            [(bearing - wanted.bearing(tip), false), (bearing + wanted.bearing(tip), true)]
        });
        let (from, to) = (wanted.middle, got.middle);
        let placed = move |(angle, is_mirrored)| Placement { from, to, is_mirrored, angle, scale };
        square.chain(others).map(placed).filter(|placement| self.fits(placement))
    }
}
