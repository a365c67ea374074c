//! The rubric's lines for what exploring found: one for each situation and each value, one for
//! asking again, and one for the draws.

use itertools::Itertools;
use toml_edit::Value;

use super::search::Search;
use super::space::{Axis, Space};
use crate::author::findings::{Findings, Sample, Situation};
use crate::author::suggest::{self, Expectations};
use crate::rubric::template::Template;

pub struct NewLine {
    /// The end of its id.
    pub name: String,
    pub title: String,
    pub check: Expectations,
    /// What was found, for the author to read.
    pub remark: String,
}

pub fn of(
    space: &Space,
    search: &Search,
    samples: &[Sample],
    findings: &Findings,
    chosen: &[usize],
) -> Vec<NewLine> {
    let is_shown = |line: &&Template| {
        chosen.iter().any(|&it| samples[it].statements.iter().any(|it| line.finds(&it.line)))
    };
    let no_crash = || ("crashes", Value::from(false));
    let mut lines = Vec::new();
    for situation in findings
        .situations
        .iter()
        .filter(|it| it.members.iter().any(|(take, _)| chosen.contains(take)))
    {
        let rivals = findings.situations.iter().map(|it| it.line.wording()).collect_vec();
        let name = slug(&situation.line.wording());
        let is_common = |word: &str| {
            rivals.len() > 1 && rivals.iter().all(|it| slug(it).split('-').any(|it| it == word))
        };
        lines.push(NewLine {
            name: Some(name.split('-').filter(|word| !is_common(word)).take(4).join("-")).filter(|it| !it.is_empty()).unwrap_or(name),
            title: format!(
                "Says \"{}\" when that is so, in any words",
                situation.line.for_people()
            ),
            check: vec![("situation", situation.line.text.as_str().into()), no_crash()],
            remark: format!(
                "\"{}\" {}",
                situation.line.for_people(),
                extent(space, search, situation)
            ),
        });
    }
    let mut drawn = Vec::new();
    for value in &findings.values {
        let templates = value.templates.iter().filter(is_shown).collect_vec();
        let Some(first) = templates.first() else { continue };
        if value.is_drawn {
            drawn.extend(templates.iter().copied());
        }
        // A handout seldom asks for the drawn word itself to be shown, once it says what came of it.
        if value.is_drawn && (value.is_words() || findings.situations.is_empty()) {
            continue;
        }
        lines.push(NewLine {
            name: first
                .label(0)
                .unwrap_or_else(|| slug(&first.wording()))
                .split('-')
                .filter(|it| it.len() > 2)
                .take(4)
                .join("-"),
            title: format!("Shows the right value for \"{}\"", value.example),
            check: vec![("values", suggest::texts(&templates)), no_crash()],
            remark: format!("the value in \"{}\"", value.example),
        });
    }
    let takes = chosen.iter().map(|&it| search.takes[it].clone()).collect_vec();
    let returned = suggest::returned(&takes);
    let is_drawing = takes.iter().any(|it| !it.given.draws.is_empty() || it.given.seed.is_some());
    if !returned.is_empty() {
        let (name, title) = ("returns".to_owned(), "Returns the right value".to_owned());
        lines.push(NewLine {
            name,
            title,
            check: returned,
            remark: "the value that it returns".to_owned(),
        });
    }
    let goes_on = |(take, turn): &(usize, usize)| {
        chosen.contains(take) && (1..search.takes[*take].given.input.len()).contains(turn)
    };
    if findings.situations.iter().flat_map(|it| &it.members).any(goes_on) {
        lines.push(NewLine {
            name: "asks-again".to_owned(),
            title: "Asks again until it is done".to_owned(),
            check: vec![("asks-again", true.into())],
            remark: "after some answers it asks again".to_owned(),
        });
    }
    if is_drawing && (!lines.is_empty() || !drawn.is_empty()) {
        let sizes = space
            .axes
            .iter()
            .filter(|axis| matches!(axis, Axis::Draw(_)))
            .map(Axis::len)
            .dedup()
            .join(" or ");
        lines.push(NewLine {
            name: "draws".to_owned(),
            title: "Draws at random from the right outcomes".to_owned(),
            check: vec![(
                "draws",
                if drawn.is_empty() { "as-reference".into() } else { suggest::texts(&drawn) },
            )],
            remark: if sizes.is_empty() {
                "it draws at random".to_owned()
            } else {
                format!("it draws one of {sizes} outcomes")
            },
        });
    }
    for index in 0..lines.len() {
        let name = Some(lines[index].name.clone())
            .filter(|it| !it.is_empty())
            .unwrap_or("value".to_owned());
        let names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
        lines[index].name = names
            .into_iter()
            .find(|it| lines[..index].iter().all(|line| line.name != *it))
            .unwrap_or(name);
    }
    lines
}

fn slug(text: &str) -> String {
    let text = text.to_lowercase().replace('\'', "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}

/// For which input a situation holds, where one number decides that, or else how often.
fn extent(space: &Space, search: &Search, situation: &Situation) -> String {
    let holds = |take: &usize| situation.members.iter().any(|(member, _)| member == take);
    if let [Axis::Answer(range)] = &space.axes[..] && !range.has_words() {
        let runs = search.points.iter().chunk_by(|(_, take)| holds(take));
        let spans = runs.into_iter().filter(|(holds, _)| *holds).filter_map(|(_, run)| {
            let (low, high) = run.map(|(point, _)| point[0]).minmax().into_option()?;
            Some(if low == high {
                range.value(low)
            } else {
                format!("{} to {}", range.value(low), range.value(high))
            })
        });
        let spans = spans.collect_vec();
        if spans.len() <= 4 {
            return format!("for {}", crate::text::listed(&spans));
        }
    }
    let count = situation.members.iter().map(|(take, _)| take).dedup().count();
    format!("in {count} of the {} runs", search.takes.len())
}
