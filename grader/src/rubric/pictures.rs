//! The keys of a check that are about pictures.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Check, Fixture};
use crate::types::Picture;

/// Something about a turtle drawing that the handout dictates. Each includes the shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DrawingAspect {
    /// Its outline, anywhere, at any size, and turned or mirrored in any way.
    Shape,
    Size,
    /// Where it lies and which way it faces, and so its size too.
    Place,
    /// Those of its lines, fills and background.
    #[serde(alias = "colors")]
    Colours,
}

/// Something about a plot that the handout dictates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PlotAspect {
    /// Lines, dots, bars or a pie.
    Kind,
    Data,
    /// A title, labels on the axes and a legend, wherever the reference has them.
    Labels,
}

impl Check {
    pub fn is_on_pictures(&self) -> bool {
        self.picture || !self.drawing.is_empty() || !self.plot.is_empty()
    }

    /// A key that checks nothing, since the reference makes no such picture in these fixtures.
    pub(super) fn idle_picture_key(&self, fixtures: &[&Fixture]) -> Option<&'static str> {
        let lacks = |such: fn(&Picture) -> bool| {
            let snapshots = fixtures.iter().flat_map(|fixture| &fixture.snapshot);
            !snapshots.flat_map(|snapshot| &snapshot.pictures).any(such)
        };
        let keys = [
            ("picture", self.picture && lacks(|_| true)),
            ("drawing", !self.drawing.is_empty() && lacks(|it| it.drawing().is_some())),
            ("plot", !self.plot.is_empty() && lacks(|it| it.plot().is_some())),
        ];
        keys.into_iter().find_map(|(key, is_idle)| is_idle.then_some(key))
    }
}
