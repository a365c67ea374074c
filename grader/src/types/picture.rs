//! What a run drew. It is the student's data, so it holds numbers and text, and never markup.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::count;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    /// What turtles left on their screen.
    Drawing(Drawing),
    /// A figure of matplotlib's.
    Plot(Plot),
    /// A file that the fixture collects.
    Image(Image),
}

/// A run's pictures, beside the reference's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pictures {
    pub own: Vec<Picture>,
    pub reference: Vec<Picture>,
    /// The same for runs whose own pictures are equal, however they were drawn.
    pub likeness: String,
}

/// In a turtle's steps, with y upwards.
pub type Point = [f64; 2];

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub background: Colour,
    /// The lowest first.
    pub marks: Vec<Mark>,
    /// The turtles themselves, where they were left. They are shown, and never compared.
    pub turtles: Vec<Mark>,
    pub gap: Option<Gap>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// One that stays in its place is a dot.
    Stroke {
        colour: Colour,
        width: f64,
        points: Vec<Point>,
    },
    Fill {
        colour: Colour,
        points: Vec<Point>,
    },
    /// `size` is in steps, and `at` lies below the last line.
    Text {
        colour: Colour,
        size: f64,
        at: Point,
        align: Align,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Why a picture may not be all that a person at the screen would see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    Size,
    Events,
    Erased,
    Colourless,
    Images,
    Unreadable,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plot {
    pub charts: Vec<Chart>,
    /// The names of the files that it was saved as, without their folders.
    pub files: Vec<String>,
    /// A PNG.
    pub image: Bytes,
    pub gap: Option<Gap>,
}

/// One pair of axes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub legend: Vec<String>,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    pub kind: Kind,
    /// For a bar, its middle and its length. For a slice, its number and its share.
    pub points: Vec<Point>,
    /// One for each bar or slice, if all have one.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Line,
    Scatter,
    Bar,
    /// Bars that touch.
    Histogram,
    Pie,
    /// Something that is not read, such as a heat map. It has no points.
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Image {
    pub name: String,
    pub bytes: Bytes,
}

/// An image's file, which is stored as Base64. It is empty if the file was too large to keep.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bytes(Arc<[u8]>);

impl Picture {
    pub fn gap(&self) -> Option<Gap> {
        match self {
            Self::Drawing(drawing) => drawing.gap,
            Self::Plot(plot) => plot.gap,
            Self::Image(image) => image.bytes.is_empty().then_some(Gap::Size),
        }
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        if let Self::Drawing(drawing) = self { Some(drawing) } else { None }
    }

    pub fn plot(&self) -> Option<&Plot> {
        if let Self::Plot(plot) = self { Some(plot) } else { None }
    }

    pub fn image(&self) -> Option<&Image> {
        if let Self::Image(image) = self { Some(image) } else { None }
    }
}

/// A run's pictures, less the files that its plots were saved as, which differ from run to run.
pub fn distinct(all: &[Picture]) -> impl Iterator<Item = &Picture> {
    all.iter().filter(|it| it.image().is_none_or(|image| !image.is_a_plot_of(all)))
}

impl Mark {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Stroke { points, .. } | Self::Fill { points, .. } => points,
            Self::Text { at, .. } => std::slice::from_ref(at),
        }
    }

    pub fn colour(&self) -> Colour {
        let (Self::Stroke { colour, .. } | Self::Fill { colour, .. } | Self::Text { colour, .. }) =
            self;
        *colour
    }
}

impl Image {
    /// Whether a file of this name is an image, and so no text to compare.
    pub fn is_named(name: &str) -> bool {
        const ENDINGS: [&str; 12] =
            ["png", "jpg", "jpeg", "gif", "bmp", "webp", "svg", "tif", "tiff", "pdf", "ps", "eps"];
        name.rsplit_once('.').is_some_and(|(_, it)| ENDINGS.contains(&it.to_lowercase().as_str()))
    }

    /// Whether a plot among these was saved as this file.
    pub fn is_a_plot_of(&self, pictures: &[Picture]) -> bool {
        let name = self.name.rsplit('/').next().unwrap_or_default();
        pictures.iter().filter_map(Picture::plot).any(|plot| plot.files.iter().any(|it| it == name))
    }
}

impl Bytes {
    pub const MOST: usize = 2 << 20;

    pub fn new(bytes: &[u8]) -> Self {
        if bytes.len() > Self::MOST { Self::default() } else { Self(bytes.into()) }
    }

    pub fn base64(&self) -> String {
        BASE64_STANDARD.encode(&self.0)
    }
}

impl std::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.base64())
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        Ok(Self::new(&bytes.map_err(de::Error::custom)?))
    }
}

/// Whatever its image, which differs between versions of matplotlib.
impl PartialEq for Plot {
    fn eq(&self, other: &Self) -> bool {
        (&self.charts, &self.files, self.gap) == (&other.charts, &other.files, other.gap)
    }
}

/// Whatever the last digits of its numbers, which differ between machines.
impl PartialEq for Series {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.points.as_flattened(), other.points.as_flattened());
        let noise = 1e-9 * ours.iter().fold(0.0, |most, it| it.abs().max(most));
        (self.kind, &self.names, ours.len()) == (other.kind, &other.names, theirs.len())
            && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() <= noise)
    }
}

/// "a drawing of 4 lines and 1 filled shape"
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drawing(drawing) => {
                let mut counts = [(0, "line"), (0, "filled shape"), (0, "text")];
                for mark in &drawing.marks {
                    match mark {
                        Mark::Stroke { points, .. } => counts[0].0 += points.len().max(2) - 1,
                        Mark::Fill { .. } => counts[1].0 += 1,
                        Mark::Text { .. } => counts[2].0 += 1,
                    }
                }
                let parts = counts.iter().filter(|it| it.0 > 0).map(|(n, noun)| count(n, noun));
                match crate::text::listed(&parts.collect::<Vec<_>>()) {
                    parts if parts.is_empty() => write!(f, "an empty drawing"),
                    parts => write!(f, "a drawing of {parts}"),
                }
            }
            Self::Plot(plot) => {
                let series = || plot.charts.iter().flat_map(|chart| &chart.series);
                let kind = series().next().map_or(Kind::Other, |series| series.kind);
                match series().map(|series| series.points.len()).sum() {
                    0_usize => write!(f, "{kind}"),
                    points => write!(f, "{kind} of {}", count(points, "value")),
                }
            }
            Self::Image(image) => write!(f, "the image {}", image.name),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Line => "a line plot",
            Self::Scatter => "a scatter plot",
            Self::Bar => "a bar chart",
            Self::Histogram => "a histogram",
            Self::Pie => "a pie chart",
            Self::Other => "a plot",
        })
    }
}

/// A sentence.
impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "The picture is too large to keep whole.",
            Self::Events => "The program goes on with keys, clicks or a timer.",
            Self::Erased => "The program erased something that it had drawn.",
            Self::Colourless => "The program draws with an empty colour, which does not show.",
            Self::Images => "The drawing has images, which are left out.",
            Self::Unreadable => "The grader could not read all of the picture.",
        })
    }
}
