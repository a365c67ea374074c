//! Points in the plane.

use std::collections::HashMap;

use itertools::Itertools;

use crate::types::picture::Point;

pub fn distance([ax, ay]: Point, [bx, by]: Point) -> f64 {
    (ax - bx).hypot(ay - by)
}

/// The point that is `share` of the way from one to the other.
pub fn between([ax, ay]: Point, [bx, by]: Point, share: f64) -> Point {
    [ax + (bx - ax) * share, ay + (by - ay) * share]
}

/// The corners of the smallest convex polygon around the points, by Andrew's method.
pub fn hull(points: &[Point]) -> Vec<Point> {
    let sorted = points.iter().copied().sorted_by(by_place).dedup().collect_vec();
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &c in points {
            while let [.., a, b] = chain[..]
                && (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) <= 1e-6
            {
                chain.pop();
            }
            chain.push(c);
        }
        chain.pop();
        chain
    };
    [half(&mut sorted.iter()), half(&mut sorted.iter().rev())].concat()
}

/// From left to right, and then upwards.
pub fn by_place(a: &Point, b: &Point) -> std::cmp::Ordering {
    a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1]))
}

/// Finds what lies within a fixed reach of a point.
pub struct Near<T> {
    reach: f64,
    cells: HashMap<[i64; 2], Vec<(Point, T)>>,
}

impl<T: PartialEq> Near<T> {
    pub fn new(reach: f64, items: impl IntoIterator<Item = (Point, T)>) -> Self {
        let mut near = Self { reach, cells: HashMap::new() };
        for (at, item) in items {
            let cell = near.cells.entry(near.cell(at)).or_default();
            // A line may be drawn over a thousand times.
            let repeats = |(it, old): &(Point, T)| *old == item && distance(*it, at) < reach / 6.0;
            if !cell.iter().rev().take(64).any(repeats) {
                cell.push((at, item));
            }
        }
        near
    }

    pub fn has(&self, at: Point, such: impl Fn(&T) -> bool) -> bool {
        let [x, y] = self.cell(at);
        let around = [0, -1, 1].into_iter().cartesian_product([0, -1, 1]);
        let cells = around.map(|(dx, dy)| [x.saturating_add(dx), y.saturating_add(dy)]);
        let mut items = cells.filter_map(|cell| self.cells.get(&cell)).flatten();
        items.any(|(it, item)| distance(*it, at) <= self.reach && such(item))
    }

    fn cell(&self, at: Point) -> [i64; 2] {
        at.map(|it| (it / self.reach).floor() as i64)
    }
}
