//! The rubric's lines for what exploring found: one for each situation and each value, one for
//! asking again, and one for the draws.

use itertools::{Itertools, Position};
use toml_edit::Value;

use super::search::Search;
use super::space::{Axis, Space};
use crate::author::findings::{Findings, Sample, Situation};
use crate::author::pictures;
use crate::author::suggest::{self, Expectations};
use crate::judge::is_common;
use crate::rubric::template::{NUMBERS, Template, WORDS};
use crate::text::pattern;

pub struct NewLine {
    /// The end of its id.
    pub name: String,
    pub title: String,
    /// Each holds for one take, by its index, or else for all.
    pub checks: Vec<(Option<usize>, Expectations)>,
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
    let wordings = findings.situations.iter().map(|it| it.line.wording()).collect_vec();
    let mut lines = Vec::new();
    for situation in findings
        .situations
        .iter()
        .filter(|it| it.members.iter().any(|(take, _)| chosen.contains(take)))
    {
        lines.push(NewLine {
            name: name(&situation.line.wording(), &wordings),
            title: format!(
                "Says \"{}\" when that is so, in any words",
                situation.line.for_people()
            ),
            checks: vec![(
                None,
                vec![("situation", situation.line.text.as_str().into()), no_crash()],
            )],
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
        let before = first.text.split(NUMBERS).flat_map(|it| it.split(WORDS)).next();
        let before = before.unwrap_or_default().to_owned();
        let names = [first.label(0).unwrap_or_default(), before, first.wording()];
        lines.push(NewLine {
            name: names.iter().map(|it| name(it, &[])).find(|it| it.len() > 1).unwrap_or_default(),
            title: match value.example.contains(char::is_alphabetic) {
                true => format!("Shows the right value for \"{}\"", value.example),
                false => "Shows the right answer".to_owned(),
            },
            checks: vec![(None, vec![("values", suggest::texts(&templates)), no_crash()])],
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
            checks: vec![(None, returned)],
            remark: "the value that it returns".to_owned(),
        });
    }
    let drawing = pictures::keys(&takes);
    if !drawing.is_empty() {
        lines.push(NewLine {
            name: "picture".to_owned(),
            title: "Draws the right picture".to_owned(),
            checks: vec![(None, [drawing, vec![no_crash()]].concat())],
            remark: "the picture that it draws".to_owned(),
        });
    }
    let goes_on = |(take, turn): &(usize, usize)| {
        chosen.contains(take) && (1..search.takes[*take].given.input.len()).contains(turn)
    };
    if findings.situations.iter().flat_map(|it| &it.members).any(goes_on) {
        lines.push(NewLine {
            name: "asks-again".to_owned(),
            title: "Asks again until it is done".to_owned(),
            checks: vec![(None, vec![("asks-again", true.into())])],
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
            checks: vec![(
                None,
                vec![(
                    "draws",
                    if drawn.is_empty() { "as-reference".into() } else { suggest::texts(&drawn) },
                )],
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

/// The first few words that tell a line from the others, with hyphens between.
fn name(line: &str, all: &[String]) -> String {
    let words = |line: &str, keeps_all: bool| {
        let line = line.to_lowercase().replace('\'', "").replace('+', " plus");
        let line = pattern!(r"\b(\w)-(\W|$)").replace_all(&line, "$1 minus ");
        let words = line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        // A last "a" is a grade, and no article.
        let words = words.with_position().filter(|(at, word)| {
            if keeps_all {
                true
            } else if word.len() == 1 {
                matches!(at, Position::Last | Position::Only)
            } else {
                !is_common(word)
            }
        });
        words.map(|(_, word)| word.to_owned()).collect_vec()
    };
    // "I win" and "You win" differ only in their common words.
    let keeps_all = !all.iter().map(|it| words(it, false)).all_unique();
    let telling = |line: &str| words(line, keeps_all);
    let all = all.iter().map(|it| telling(it)).collect_vec();
    let is_shared = |word: &String| all.len() > 1 && all.iter().all(|it| it.contains(word));
    let has_own = all.iter().all(|words| !words.iter().all(is_shared));
    telling(line).into_iter().filter(|word| !(has_own && is_shared(word))).take(3).join("-")
}

/// For which input a situation holds, where one number decides that, or else how often.
fn extent(space: &Space, search: &Search, situation: &Situation) -> String {
    let holds = |take: &usize| situation.members.iter().any(|(member, _)| member == take);
    if let [Axis::Answer(range)] = &space.axes[..]
        && range.is_unbroken()
    {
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
