//! The pairs that are unusually alike, and what each of them shares.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Context;
use axum::Router;
use axum::extract::{Query, State};
use axum::routing::get;
use serde::{Deserialize, Serialize};

use super::files::{FileView, views};
use crate::gradebook::stamp;
use crate::review::app::{App, Reply};
use crate::similar::{FOR_SCALE, Note, Pair};
use crate::text::{one_line, plain};
use crate::types::File;

/// Each submission is listed with this many of its closest. A solution that went round a large
/// class makes thousands of pairs, which would bury every other group.
const CLOSEST: usize = 2;

pub fn routes() -> Router<App> {
    Router::new().route("/similar", get(similar)).route("/pair", get(pair))
}

/// Holds the pairs with a student of the reviewer's share, whoever the other is.
#[derive(Serialize)]
struct Similar {
    compared: usize,
    standing_out: usize,
    pairs: Vec<Listed>,
    groups: Vec<Vec<String>>,
    notes: Vec<Note>,
    /// Those in `pairs`, by id.
    authors: BTreeMap<String, Author>,
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    pair: Pair,
    seen: bool,
    /// Names the pair in an address, whatever its rank, and gives no id away.
    handle: String,
}

#[derive(Serialize)]
struct Author {
    id: String,
    label: String,
    held: Option<String>,
    outside: bool,
    stamp: Option<String>,
}

#[derive(Deserialize)]
struct Which {
    a: String,
    b: String,
}

#[derive(Serialize)]
struct Opened {
    pair: Pair,
    a: Vec<FileView>,
    b: Vec<FileView>,
}

async fn similar(State(app): State<App>) -> Reply<Similar> {
    app.read(|app, book| {
        let comparison = app.comparer.compare(book)?;
        let share = BTreeSet::from_iter(app.share.students(&book.batches()?));
        let is_mine = |pair: &Pair| share.contains(&pair.a) || share.contains(&pair.b);
        let mine = || comparison.pairs(0).filter(is_mine);
        let standing_out = mine().take_while(|pair| pair.stands_out).count();
        let mut pairs = closest(mine().take(standing_out));
        pairs.extend(mine().skip(standing_out).take(FOR_SCALE));

        let sides = pairs.iter().flat_map(|pair| [(&pair.a, false), (&pair.b, pair.against)]);
        let mut authors = BTreeMap::new();
        for (id, outside) in sides.collect::<BTreeSet<_>>() {
            let dossier = if outside { None } else { Some(book.dossier(id)?) };
            let (stamp, card) = dossier.map(|it| (it.stamp(None), it.card)).unzip();
            let (name, held) = card.map(|card| (card.name, card.held)).unwrap_or_default();
            let (label, held) = (one_line(name.as_ref().unwrap_or(id)), held.as_deref().map(plain));
            authors.insert(id.clone(), Author { id: id.clone(), label, held, outside, stamp });
        }

        let seen = book.seen_pairs()?;
        let listed = |pair: Pair| {
            let (a, b) = (pair.a.clone(), pair.b.clone());
            let ids = if a < b { (a, b) } else { (b, a) };
            Listed { seen: seen.contains(&ids), handle: stamp(&ids), pair }
        };
        let notes = comparison.notes().into_iter();
        Ok(Similar {
            compared: comparison.submissions(),
            standing_out,
            pairs: pairs.into_iter().map(listed).collect(),
            groups: comparison.groups(),
            notes: notes.map(|note| Note { text: one_line(&note.text), ..note }).collect(),
            authors,
        })
    })
    .await
}

/// Takes pairs best first, and keeps those that are among the closest of either side.
fn closest(pairs: impl Iterator<Item = Pair>) -> Vec<Pair> {
    let mut met: BTreeMap<String, usize> = BTreeMap::new();
    let mut is_new = |id: &String| {
        let times = met.entry(id.clone()).or_default();
        *times += 1;
        *times <= CLOSEST
    };
    pairs.filter(|pair| is_new(&pair.a) | is_new(&pair.b)).collect()
}

async fn pair(State(app): State<App>, Query(Which { a, b }): Query<Which>) -> Reply<Opened> {
    app.read(move |app, book| {
        let comparison = app.comparer.compare(book)?;
        let mut pair =
            comparison.pair(&a, &b).context("these two have nothing unusual in common")?;
        for finding in pair.evidence.iter_mut().flat_map(|evidence| &mut evidence.findings) {
            finding.text = one_line(&finding.text);
        }
        let files = |id| {
            let file = |text: &str| File { bytes: text.as_bytes().into(), executable: false };
            let sources = comparison.sources(id);
            views(&sources.map(|(name, text)| (name.to_owned(), file(text))).collect())
        };
        Ok(Opened { pair, a: files(&a), b: files(&b) })
    })
    .await
}
