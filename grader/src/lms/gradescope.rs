//! Gradescope's "Export Submissions". Grades go to the course's LMS, since Gradescope takes none.
//!
//! ```text
//! submission_111/main.py      111 numbers the submission, and not the student
//! submission_metadata.yml     who handed in each, and when
//! ```

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use serde::Deserialize;

use super::roster::{Owners, Roster};
use super::sorting::Sorter;
use super::system::{System, is_number};
use crate::intake::{Download, Item};
use crate::text::{decode, listed};
use crate::types::{Origin, Submitter};

const METADATA: &str = "submission_metadata.yml";
/// It holds every test's output, for every attempt.
const MOST_METADATA_MEGABYTES: u64 = 256;

pub struct Gradescope;

#[derive(Deserialize)]
struct Record {
    #[serde(rename = ":submitters")]
    submitters: Vec<Person>,
    #[serde(rename = ":created_at")]
    at: Option<String>,
}

#[derive(Deserialize)]
struct Person {
    #[serde(rename = ":name")]
    name: Option<String>,
    #[serde(rename = ":sid")]
    sid: Option<String>,
    #[serde(rename = ":email")]
    email: Option<String>,
}

impl From<Person> for Submitter {
    fn from(Person { name, sid, email }: Person) -> Self {
        Self { name, ids: [sid, email].into_iter().flatten().filter(|id| !id.is_empty()).collect() }
    }
}

fn records(download: &Download, metadata: &Item) -> Result<BTreeMap<String, Record>> {
    let text = decode(&download.read(&metadata.entries[0], MOST_METADATA_MEGABYTES)?);
    // The file's size bounds these. Nesting and what aliases expand to keep their usual limits.
    let most = text.len().max(1 << 20);
    let budget = serde_saphyr::budget! {
        max_events: most, max_nodes: most, max_total_scalar_bytes: 2 * most,
        max_anchors: most, max_aliases: most, enforce_alias_anchor_ratio: false,
    };
    let options = serde_saphyr::options! { budget: budget, with_snippet: false };
    serde_saphyr::from_str_with_options(&text, options).map_err(|error| anyhow!("{error}"))
}

/// Ruby writes `2026-03-02 21:05:33.120000000 -08:00`, and YAML takes a time with no offset as UTC.
fn time(text: &str) -> Option<Timestamp> {
    let text = text.replacen(' ', "T", 1).replace(' ', "");
    text.parse().or_else(|_| format!("{text}Z").parse()).ok()
}

impl System for Gradescope {
    fn name(&self) -> &'static str {
        "Gradescope"
    }

    fn names(&self, item: &Item) -> bool {
        item.name == METADATA || item.name.strip_prefix("submission_").is_some_and(is_number)
    }

    fn is_download(&self, items: &[Item]) -> bool {
        items.iter().any(|item| item.name == METADATA)
    }

    fn sort(&self, mut items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        let metadata =
            items.extract_if(.., |item| item.name == METADATA).next().context(METADATA)?;
        let mut records = records(&sorter.download, &metadata).map_err(|error| {
            anyhow!("cannot read {METADATA}: {error:#}; export the submissions again")
        })?;
        for item in items {
            let Some(record) = records.remove(&item.name) else {
                sorter.set_aside(item, &format!("{METADATA} does not say whose it is"));
                continue;
            };
            let mut submitters = Vec::from_iter(record.submitters.into_iter().map(Submitter::from));
            // A group keeps its id whichever of them hands in next.
            submitters.sort_by_key(|it| (it.ids.is_empty(), it.ids.clone()));
            let id = submitters.iter().flat_map(|it| &it.ids).next().unwrap_or(&item.name).clone();
            ensure!(
                !sorter.students.contains_key(&id),
                "{METADATA} gives {id} more than one submission; mend the roster in Gradescope, \
                 and export again"
            );
            let names: Vec<&str> = submitters.iter().filter_map(|it| it.name.as_deref()).collect();
            let name = (!names.is_empty()).then(|| listed(&names));
            let at = record.at.as_deref().and_then(time);
            let student = sorter.student(&id, Origin::Gradescope { submitters, at });
            (student.name, student.entries) = (name, item.entries);
        }
        for name in records.into_keys() {
            sorter.download.set_aside(name, &format!("{METADATA} lists it, but it is not there"));
        }
        Ok(())
    }

    fn owners<'a>(&self, roster: &'a Roster, _: &str, origin: &Origin) -> Owners<'a> {
        let Origin::Gradescope { submitters, .. } = origin else { return Owners::default() };
        let rows = |it: &Submitter| Owners::sole(it.ids.iter().flat_map(|id| roster.known_as(id)));
        let each: Vec<Owners> = submitters.iter().map(rows).collect();
        let is_ambiguous = each.iter().any(|owners| owners.is_ambiguous);
        Owners { is_ambiguous, ..Owners::group(each.into_iter().flat_map(|it| it.members)) }
    }

    fn misfit(&self, _: &Origin) -> &'static str {
        "The submissions came from Gradescope: the roster needs their student ids or email addresses"
    }
}
