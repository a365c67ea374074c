//! Pictures made ready for an `<img>`, in which nothing can run or be fetched.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use serde::Serialize;

use crate::text::{listed, one_line};
use crate::types::picture::{Align, Bytes, Colour, Drawing, Mark, Point};
use crate::types::{Picture, Pictures};

/// The least width and height of a drawing's frame, so that a dot does not fill the page.
const SMALLEST_FRAME: f64 = 120.0;
/// A drawing shares its frame with the other unless that makes it this many times smaller.
const MOST_SHRUNK: f64 = 5.0;
/// The height of a line of text, and the width of a letter, as multiples of its size.
const LEADING: f64 = 1.2;
const LETTER: f64 = 0.6;

/// The first bytes of each kind of image that every browser shows.
const SIGNATURES: [(&[u8], &str); 5] = [
    (b"\x89PNG", "png"),
    (b"\xff\xd8\xff", "jpeg"),
    (b"GIF8", "gif"),
    (b"BM", "bmp"),
    (b"RIFF", "webp"),
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PicturesView {
    pub own: Vec<PictureView>,
    pub reference: Vec<PictureView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PictureView {
    /// Such as "a drawing of 4 lines".
    pub description: String,
    /// A `data:` address, unless it cannot be shown.
    pub source: Option<String>,
    /// A sentence on what is missing from it.
    pub gap: Option<String>,
}

impl PicturesView {
    pub fn new(Pictures { own, reference, .. }: &Pictures) -> Self {
        // In one frame, a difference of size or place can be seen.
        let shared = Frame::around(own.iter().chain(reference).filter_map(Picture::drawing));
        let views = |all: &[Picture]| all.iter().map(|it| PictureView::new(it, shared)).collect();
        Self { own: views(own), reference: views(reference) }
    }

    /// What the student's program drew, in words.
    pub fn summary(&self) -> String {
        let all = self.own.iter().map(|view| &view.description).collect_vec();
        if all.is_empty() { "nothing".to_owned() } else { listed(&all) }
    }
}

impl PictureView {
    fn new(picture: &Picture, shared: Frame) -> Self {
        let source = match picture {
            Picture::Drawing(drawing) => {
                let own = Frame::around([drawing]);
                let frame = if shared.side > MOST_SHRUNK * own.side { own } else { shared };
                Some(svg_address(&svg(drawing, frame)))
            }
            Picture::Plot(plot) => address(&plot.image),
            Picture::Image(image) if image.name.to_lowercase().ends_with(".svg") => {
                Some(svg_address(&enclosed(&image.bytes))).filter(|_| !image.bytes.is_empty())
            }
            Picture::Image(image) => address(&image.bytes),
        };
        let unshown = || "A page cannot show this file.".to_owned();
        let gap = picture.gap().map(|gap| gap.to_string());
        let gap = gap.or_else(|| source.is_none().then(unshown));
        Self { description: one_line(&picture.to_string()), source, gap }
    }
}

fn address(bytes: &Bytes) -> Option<String> {
    let (_, kind) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))?;
    Some(format!("data:image/{kind};base64,{}", bytes.base64()))
}

fn svg_address(inside: &str) -> String {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {inside}</svg>"#);
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
}

/// A student's SVG may hold script. As an image within ours it runs none, even in a tab of its own.
fn enclosed(svg: &Bytes) -> String {
    let (size, data) = (r#"width="640" height="480""#, svg.base64());
    format!(r#"{size}><image {size} href="data:image/svg+xml;base64,{data}"/>"#)
}

/// A square, with a margin.
#[derive(Clone, Copy)]
struct Frame {
    middle: Point,
    side: f64,
}

impl Frame {
    fn around<'a>(drawings: impl IntoIterator<Item = &'a Drawing>) -> Self {
        let marks = drawings.into_iter().flat_map(|it| it.marks.iter().chain(&it.turtles));
        let corners = marks.flat_map(corners).collect_vec();
        let [(left, right), (low, high)] = [0, 1].map(|axis| {
            corners.iter().map(|point| point[axis]).minmax().into_option().unwrap_or_default()
        });
        let side = (right - left).max(high - low).max(SMALLEST_FRAME) * 1.1;
        Self { middle: [left.midpoint(right), low.midpoint(high)], side }
    }
}

/// Points that a mark lies among.
fn corners(mark: &Mark) -> Vec<Point> {
    match mark {
        Mark::Stroke { width, points, .. } => {
            let around = |&[x, y]: &Point| [-0.5, 0.5].map(|by| [x + by * width, y + by * width]);
            points.iter().flat_map(around).collect()
        }
        Mark::Fill { points, .. } => points.clone(),
        Mark::Text { size, at: [x, y], align, text, .. } => {
            let letters = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
            let width = letters as f64 * size * LETTER;
            let left = match align {
                Align::Left => *x,
                Align::Centre => x - width / 2.0,
                Align::Right => x - width,
            };
            vec![[left, *y], [left + width, y + text.lines().count() as f64 * size * LEADING]]
        }
    }
}

/// The attributes and content of an `<svg>`, whose y runs downwards.
fn svg(drawing: &Drawing, Frame { middle: [x, y], side }: Frame) -> String {
    let (left, top) = (x - side / 2.0, -y - side / 2.0);
    let mut svg = format!(
        r#"width="480" height="480" viewBox="{left} {top} {side} {side}" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" font-family="Arial,sans-serif"><rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{}"/>"#,
        hex(drawing.background)
    );
    for mark in drawing.marks.iter().chain(&drawing.turtles) {
        let colour = hex(mark.colour());
        let points = mark.points().iter().map(|[x, y]| format!("{x},{}", -y)).join(" ");
        // Writing to a string cannot fail.
        let _ = match mark {
            Mark::Stroke { width, .. } => {
                // A thin line of a large drawing must not fade away.
                let width = width.max(side / 480.0);
                let pen = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
                write!(svg, r#"<polyline points="{points}" {pen}/>"#)
            }
            Mark::Fill { .. } => write!(svg, r#"<polygon points="{points}" fill="{colour}"/>"#),
            Mark::Text { size, at: [x, y], align, text, .. } => {
                let anchor = match align {
                    Align::Left => "start",
                    Align::Centre => "middle",
                    Align::Right => "end",
                };
                let font = format!(r#"font-size="{size}" text-anchor="{anchor}" fill="{colour}""#);
                text.lines().rev().zip(0..).try_for_each(|(line, above)| {
                    let y = -y - size * (LEADING * f64::from(above) + LEADING - 1.0);
                    let line = escaped(line);
                    write!(
                        svg,
                        r#"<text x="{x}" y="{y}" {font} xml:space="preserve">{line}</text>"#
                    )
                })
            }
        };
    }
    svg
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Each character by its number, less those that XML does not allow.
fn escaped(text: &str) -> String {
    let allowed = text.chars().filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'));
    allowed.map(|c| format!("&#{};", u32::from(c))).join("")
}
