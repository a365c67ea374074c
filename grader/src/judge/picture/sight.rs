//! A drawing as the eye has it: where there is ink, and what colour lies behind that.
//!
//! Strokes become specks of ink, which have no order, direction or ends. Fills and dots become
//! paint, in which a later one hides an earlier, and hides the ink below it too.

use std::f64::consts::TAU;

use itertools::Itertools;

use super::geometry::{Near, between, distance};
use crate::types::picture::{Colour, Drawing, Mark, Point};

/// How far a line may be from its place, in steps. The corners of `circle`'s polygon account for
/// up to 0.7, and a circle of 360 short lines lies half a step to the side.
pub const SLACK: f64 = 1.5;

/// The distance between specks.
const GRAIN: f64 = 0.5;
const MOST_SPECKS: f64 = 2e6;
/// In square steps: the box around all paint, and the boxes around each fill together.
const LARGEST_PAINT: f64 = 9e6;
const MOST_PAINTED: f64 = 2e8;

/// A pen up to this wide does not show along the edge of paint in its own colour.
const THIN: f64 = 3.0;
const DOT_CORNERS: u32 = 48;

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    colour: Colour,
    width: f64,
}

struct Speck {
    at: Point,
    pen: Pen,
    /// It is neither at the edge of a fill that may hide it, nor on its own colour.
    is_plain: bool,
}

pub struct Sight {
    ink: Vec<Speck>,
    pub paint: Paint,
}

impl Sight {
    /// `None` if the drawing is too large to look at in good time.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        let paint = Paint::of(drawing)?;
        if lines(drawing).map(|(_, _, [a, b])| distance(a, b) / GRAIN).sum::<f64>() > MOST_SPECKS {
            return None;
        }
        let mut ink = Vec::new();
        for (layer, pen, [from, to]) in lines(drawing) {
            let steps = (distance(from, to) / GRAIN).ceil();
            for step in 0..=steps as u32 {
                let at = between(from, to, f64::from(step) / steps);
                let around = paint.around(at);
                let blends = |it: u32| pen.width <= THIN && paint.colour_of(it) == pen.colour;
                if around.iter().any(|&it| it < layer) {
                    let is_plain = around.iter().all(|&it| it < layer && !blends(it));
                    ink.push(Speck { at, pen, is_plain });
                }
            }
        }
        Some(Self { ink, paint })
    }

    /// Whether both look the same: in their colours, and with `widths` in their pens' widths too.
    pub fn matches(&self, other: &Self, widths: bool) -> bool {
        self.is_within(other, widths) && other.is_within(self, widths)
    }

    fn is_within(&self, other: &Self, widths: bool) -> bool {
        let near = Near::new(SLACK, other.ink.iter().map(|it| (it.at, it.pen)));
        let is_there = |Speck { at, pen, .. }: &Speck| {
            near.has(*at, |it| {
                is_alike(it.colour, pen.colour) && (!widths || (it.width - pen.width).abs() < 1.0)
            })
        };
        self.ink.iter().filter(|it| it.is_plain).all(is_there) && self.paint.is_within(&other.paint)
    }

    /// Its lines and the edges of its paint, whatever their colours.
    pub fn outline(&self) -> Vec<Point> {
        let ink = self.ink.iter().filter(|it| it.is_plain).map(|it| it.at);
        ink.chain(self.paint.edges()).collect()
    }

    /// Every colour that shows.
    pub fn colours(&self) -> Vec<Colour> {
        let ink = self.ink.iter().filter(|it| it.is_plain).map(|it| it.pen.colour);
        let paint = self.paint.cells.iter().dedup().map(|&layer| self.paint.colour_of(layer));
        ink.chain(paint).chain([self.paint.colour_of(0)]).dedup().unique().collect()
    }
}

/// Each straight line, with its layer and pen. The background is layer 0, and each mark the next.
pub fn lines(drawing: &Drawing) -> impl Iterator<Item = (u32, Pen, [Point; 2])> {
    let strokes = drawing.marks.iter().zip(1..).filter_map(|(mark, layer)| match mark {
        Mark::Stroke { colour, width, points } => {
            Some((layer, Pen { colour: *colour, width: *width }, points))
        }
        _ => None,
    });
    strokes.flat_map(|(layer, pen, points)| {
        let pairs = points.iter().tuple_windows().filter(|(from, to)| from != to);
        pairs.map(move |(from, to)| (layer, pen, [*from, *to]))
    })
}

impl Pen {
    pub fn key(self) -> (Colour, u64) {
        (self.colour, self.width.round() as u64)
    }
}

/// The greatest difference in red, green or blue.
pub fn contrast(one: Colour, other: Colour) -> u8 {
    one.into_iter().zip(other).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

/// As `(0, 0.5, 0)` and "green" are, after rounding.
pub fn is_alike(one: Colour, other: Colour) -> bool {
    contrast(one, other) <= 4
}

/// The topmost fill or dot in each square step.
pub struct Paint {
    /// Of the lowest cell on the left.
    corner: Point,
    width: usize,
    cells: Vec<u32>,
    /// By layer.
    colours: Vec<Colour>,
}

impl Paint {
    fn of(drawing: &Drawing) -> Option<Self> {
        let shapes =
            drawing.marks.iter().zip(1..).filter_map(|(it, layer)| Some((area(it)?, layer)));
        let shapes = shapes.collect_vec();
        let size = |[low, high]: [Point; 2]| (high[0] - low[0]) * (high[1] - low[1]);
        let [corner, top] = bounds(shapes.iter().flat_map(|(corners, _)| corners));
        // Each edge is followed from end to end, as well as the inside being painted.
        let work = shapes.iter().map(|(corners, _)| {
            let edges = corners.iter().circular_tuple_windows().map(|(a, b)| distance(*a, *b));
            size(bounds(corners.iter())) + 20.0 * edges.sum::<f64>()
        });
        if size([corner, top]) > LARGEST_PAINT || work.sum::<f64>() > MOST_PAINTED {
            return None;
        }
        let [width, height] = [0, 1].map(|axis| (top[axis] - corner[axis]) as usize);
        let colours =
            [drawing.background].into_iter().chain(drawing.marks.iter().map(Mark::colour));
        let cells = vec![0; width * height];
        let mut paint = Self { corner, width: width.max(1), cells, colours: colours.collect() };
        shapes.iter().for_each(|(corners, layer)| paint.fill(corners, *layer));
        Some(paint)
    }

    /// Row by row, between every other pair of edges, as Tk fills.
    fn fill(&mut self, corners: &[Point], layer: u32) {
        let first_from = |at: f64| (at - 0.5).ceil() as usize;
        let corners = corners.iter().map(|[x, y]| [x - self.corner[0], y - self.corner[1]]);
        let mut crossings = Vec::new();
        for (a, b) in corners.circular_tuple_windows() {
            for row in first_from(a[1].min(b[1]))..first_from(a[1].max(b[1])) {
                let [x, _] = between(a, b, (row as f64 + 0.5 - a[1]) / (b[1] - a[1]));
                crossings.push(row * self.width + first_from(x));
            }
        }
        crossings.sort_unstable();
        for (from, to) in crossings.into_iter().tuples() {
            self.cells.get_mut(from..to).unwrap_or_default().fill(layer);
        }
    }

    pub fn layer_at(&self, [x, y]: Point) -> u32 {
        let (x, y) = (x - self.corner[0], y - self.corner[1]);
        if x < 0.0 || y < 0.0 || x >= self.width as f64 || y >= self.cells.len() as f64 {
            return 0;
        }
        self.cells.get(y as usize * self.width + x as usize).copied().unwrap_or(0)
    }

    /// The layers at a point and on each side of it.
    pub fn around(&self, [x, y]: Point) -> [u32; 9] {
        if self.cells.is_empty() {
            return [0; 9];
        }
        let by = [0.0, -SLACK, SLACK];
        std::array::from_fn(|at| self.layer_at([x + by[at % 3], y + by[at / 3]]))
    }

    fn colour_of(&self, layer: u32) -> Colour {
        self.colours[layer as usize]
    }

    fn middle_of(&self, cell: usize) -> Point {
        let (x, y) = (cell % self.width, cell / self.width);
        [self.corner[0] + x as f64 + 0.5, self.corner[1] + y as f64 + 0.5]
    }

    /// The middle of each cell that is painted, with its colour.
    pub fn painted(&self) -> impl Iterator<Item = (Point, Colour)> {
        let cells = self.cells.iter().enumerate().filter(|(_, layer)| **layer > 0);
        cells.map(|(cell, &layer)| (self.middle_of(cell), self.colour_of(layer)))
    }

    fn is_within(&self, other: &Self) -> bool {
        let is_there = |(at, colour): (Point, Colour)| {
            let is_so = |layer: u32| is_alike(other.colour_of(layer), colour);
            is_so(other.layer_at(at)) || other.around(at).into_iter().any(is_so)
        };
        is_alike(self.colour_of(0), other.colour_of(0)) && self.painted().all(is_there)
    }

    /// Where one colour meets another.
    fn edges(&self) -> Vec<Point> {
        let mut edges = Vec::new();
        for (step, offset) in [(1, [0.5, 0.0]), (self.width, [0.0, 0.5])] {
            let pairs = self.cells.iter().zip(self.cells.iter().skip(step)).enumerate();
            let differ = |a: u32, b: u32| a != b && self.colour_of(a) != self.colour_of(b);
            for (cell, _) in pairs.filter(|(_, (a, b))| differ(**a, **b)) {
                let [x, y] = self.middle_of(cell);
                edges.push([x + offset[0], y + offset[1]]);
            }
        }
        edges
    }
}

/// The polygon that a fill or a dot covers.
fn area(mark: &Mark) -> Option<Vec<Point>> {
    match mark {
        Mark::Fill { points, .. } => Some(points.clone()),
        Mark::Stroke { width, points, .. } => {
            let [x, y] = points.iter().all_equal_value().ok()?;
            let corner = |corner| {
                let (sin, cos) = (TAU * f64::from(corner) / f64::from(DOT_CORNERS)).sin_cos();
                [x + cos * width / 2.0, y + sin * width / 2.0]
            };
            // A step of no length leaves a speck with the usual pen, which nobody sees.
            (*width > 1.0).then(|| (0..DOT_CORNERS).map(corner).collect())
        }
        Mark::Text { .. } => None,
    }
}

/// In whole steps, with one to spare on each side.
fn bounds<'a>(points: impl Iterator<Item = &'a Point> + Clone) -> [Point; 2] {
    let [x, y] = [0, 1].map(|axis| {
        let ends = points.clone().map(|point| point[axis]).minmax().into_option();
        ends.map_or((0.0, 0.0), |(low, high)| (low.floor() - 1.0, high.ceil() + 1.0))
    });
    [[x.0, y.0], [x.1, y.1]]
}
