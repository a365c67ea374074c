//! A chart must be labelled wherever the reference's is. The words are the student's own.

use super::{Compared, doubt, gravest, wrong};
use crate::judge::{is_common, reading};
use crate::text::stem;
use crate::types::picture::{Chart, Kind};

/// What each of [`texts`] is called.
const PLACES: [&str; 4] = ["title", "label on the x axis", "label on the y axis", "legend"];

pub fn compare(got: &Chart, wanted: &Chart) -> Compared {
    let (ours, theirs) = (texts(got), texts(wanted));
    let place = |(at, place): (usize, &&str)| {
        let is_said = |wanted: &&str| ours[at].iter().any(|got| share_a_word(got, wanted));
        // As when the bars lie the other way.
        let is_elsewhere =
            matches!(at, 1 | 2) && theirs[3 - at].is_empty() && !ours[3 - at].is_empty();
        match theirs[at].iter().find(|wanted| !is_said(wanted)) {
            None => Ok(()),
            Some(_) if ours[at].is_empty() && !is_elsewhere => {
                wrong(format!("Its plot has no {place}."))
            }
            Some(wanted) => {
                doubt(format!("Its {place} has no word of the reference's \"{wanted}\"."))
            }
        }
    };
    gravest(PLACES.iter().enumerate().map(place))
}

/// The names beside a pie's slices serve as its legend.
fn texts(chart: &Chart) -> [Vec<&str>; 4] {
    let slices = chart.series.iter().filter(|it| it.kind == Kind::Pie).flat_map(|it| &it.names);
    let legend = chart.legend.iter().chain(slices).collect();
    [vec![&chart.title], vec![&chart.x_label], vec![&chart.y_label], legend]
        .map(|all| all.into_iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect())
}

/// "Temp" has a word of "Temperature (C)".
fn share_a_word(one: &str, other: &str) -> bool {
    let words = |text: &str| reading::tokens(&reading::fold(text));
    let stems = |text: &str| {
        words(text).iter().filter(|it| !is_common(it)).map(|it| stem(it)).collect::<Vec<_>>()
    };
    let starts = |a: &String, b: &String| a == b || (b.len() >= 3 && a.starts_with(b.as_str()));
    words(one) == words(other)
        || stems(one).iter().any(|a| stems(other).iter().any(|b| starts(a, b) || starts(b, a)))
}
