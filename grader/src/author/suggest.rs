//! The checks that a recording suggests. None holds a student to the solution's wording.

use anyhow::Result;
use itertools::Itertools;
use toml_edit::{Array, Value};

use super::findings::{Findings, Sample};
use super::given::Given;
use super::shape::Wording;
use super::take::{Take, is_sound};
use super::vary::variants;
use crate::judge::Rehearsal;
use crate::rubric::template::Template;
use crate::text::visible;
use crate::types::{Ending, Object, Step};

/// Forgives the order of a function's arithmetic, and nothing more.
const FLOAT_ERROR: f64 = 1e-9;
/// Only a take that shows a new kind of line is varied, and no more of them than this.
const MOST_VARIED: usize = 4;
const MOST_PROMPTS: usize = 20;

/// The keys of one check.
pub type Expectations = Vec<(&'static str, Value)>;

/// The checks for some takes. There are none if the solution showed nothing to hold a program to.
pub fn checks(
    rehearsal: &mut Rehearsal<'_>,
    takes: &[Take],
    mut wording: Wording,
) -> Result<Vec<Expectations>> {
    if takes[0].given.code.is_some() {
        let mut keys = vec![("statements", "as-reference".into())];
        keys.extend(tolerance(takes));
        keys.extend(super::pictures::keys(takes));
        return Ok(vec![keys]);
    }
    wording.prompts = prompts(rehearsal, &takes[0].given)?;
    let samples = with_variants(rehearsal, takes, &wording)?;
    let recorded = &samples[..takes.len()];
    let Findings { mut templates, situations, .. } = Findings::of(recorded, &samples);
    let mut situations = situations.into_iter().map(|it| it.line).collect_vec();
    let mut keys = returned(takes);
    keys.extend(super::pictures::keys(takes));
    // A file of data has a format that the handout must dictate. One of prose has its `values`.
    let is_unread = |text: &String| !templates.iter().any(|template| template.finds(text));
    if takes.iter().any(|take| take.transcript.files.values().any(is_unread)) {
        keys.push(("writes", "normalized".into()));
    }
    let has_input = recorded[0].turns > 0 || takes[0].transcript.ending != Ending::Waiting;
    if keys.is_empty() && templates.is_empty() && situations.is_empty() && has_input {
        // Nothing that was varied changed its answer, which is then whatever it showed last.
        let shown = recorded[0].statements.iter().filter(|it| it.turn == recorded[0].turns);
        let shown = shown.filter(|it| !it.slots.is_empty() || !it.words.is_empty()).collect_vec();
        let whole = shown.last().map(|it| {
            it.template(|slot| it.words.is_empty() || !recorded[0].echoes(&it.slots[slot]))
        });
        templates.extend(whole.clone().and_then(|text| Template::try_from(text).ok()));
        situations.extend(
            whole.filter(|_| templates.is_empty()).and_then(|text| Template::new(text).ok()),
        );
    }
    if !templates.is_empty() {
        keys.insert(0, ("values", texts(&templates.iter().collect_vec())));
    }
    if takes.iter().any(repeats_a_question) {
        keys.push(("asks-again", true.into()));
    }
    if keys.is_empty()
        && situations.is_empty()
        && takes.iter().all(|it| it.transcript.ending == Ending::Waiting)
    {
        keys.push(("ends", false.into()));
    }
    let situations = situations.iter().map(|line| vec![("situation", line.text.as_str().into())]);
    let mut checks =
        Some(keys).filter(|keys| !keys.is_empty()).into_iter().chain(situations).collect_vec();
    checks.iter_mut().take(1).for_each(|first| first.push(("crashes", false.into())));
    Ok(checks)
}

/// What the solution asks if input that was given whole is typed instead.
fn prompts(rehearsal: &mut Rehearsal<'_>, given: &Given) -> Result<Vec<String>> {
    let Some(stdin) = &given.stdin else { return Ok(Vec::new()) };
    let input = stdin.lines().take(MOST_PROMPTS).map(str::to_owned).collect();
    let turns = rehearsal.play(&Given { input, stdin: None, ..given.clone() }.fixture(""))?.turns;
    let shown = turns.iter().filter(|turn| turn.typed.is_some()).map(|turn| visible(&turn.shown));
    let last_line =
        |shown: String| Some(shown.rsplit('\n').next()?.strip_suffix(' ')?.trim().to_owned());
    Ok(shown.filter_map(last_line).filter(|it| !it.is_empty()).unique().collect())
}

/// The takes, and then runs that differ a little from them and take the same course.
fn with_variants(
    rehearsal: &mut Rehearsal<'_>,
    takes: &[Take],
    wording: &Wording,
) -> Result<Vec<Sample>> {
    let mut samples = takes.iter().map(|take| Sample::of(take, wording)).collect_vec();
    let kinds = |index: &usize| {
        samples[*index].statements.iter().map(|it| it.key.clone()).unique().collect_vec()
    };
    for index in (0..takes.len()).unique_by(kinds).take(MOST_VARIED).collect_vec() {
        for given in variants(&takes[index].given, wording) {
            let transcript = rehearsal.play(&given.fixture(""))?;
            let is_usable = is_sound(&transcript.ending);
            let sample = Sample::of(&Take { given, transcript }, wording);
            // A run that was refused shows no values, and would make every other line a verdict.
            let is_refused = sample.numbers().is_empty() && !samples[index].numbers().is_empty();
            samples.extend((is_usable && !is_refused).then_some(sample));
        }
    }
    Ok(samples)
}

/// Whether the solution put a question again, which a program that asks once does not.
fn repeats_a_question(take: &Take) -> bool {
    let asked = take
        .transcript
        .turns
        .iter()
        .filter(|turn| turn.typed.as_ref().is_some_and(|it| !it.is_empty()));
    let prompts = asked.filter_map(|turn| turn.shown.lines().last());
    take.given.draws.is_empty() && take.given.seed.is_none() && !prompts.into_iter().all_unique()
}

/// The keys for what a function returned. One that returns nothing is held to what it changes.
pub fn returned(takes: &[Take]) -> Expectations {
    let values = takes.iter().map(|take| match &take.transcript.ending {
        Ending::Returned(value) => Some(value),
        _ => None,
    });
    let values: Vec<_> = values.collect::<Option<_>>().unwrap_or_default();
    let mut keys = Vec::new();
    if values.iter().any(|value| !value.is_null()) {
        keys.push(("returns", "as-reference".into()));
    } else if steps(takes).any(|step| !step.changed.is_empty()) {
        keys.push(("arguments", "as-reference".into()));
    }
    keys.extend(tolerance(takes).filter(|_| !keys.is_empty()));
    keys
}

fn tolerance(takes: &[Take]) -> Option<(&'static str, Value)> {
    let is_float =
        |it: &Object| matches!(it, Object::Number(digits) if digits.contains(['.', 'e']));
    let returned = takes.iter().filter_map(|take| match &take.transcript.ending {
        Ending::Returned(value) => Some(Object::from(value)),
        _ => None,
    });
    let changed = steps(takes).flat_map(|step| &step.changed).map(|(_, value)| value);
    let mut values = steps(takes).filter_map(Step::value).chain(changed).cloned().chain(returned);
    values.any(|value| value.has(&is_float)).then(|| ("relative-tolerance", FLOAT_ERROR.into()))
}

fn steps(takes: &[Take]) -> impl Iterator<Item = &Step> {
    takes.iter().flat_map(|take| &take.transcript.steps)
}

pub fn texts(templates: &[&Template]) -> Value {
    templates.iter().map(|it| &it.text).collect::<Array>().into()
}

/// The key `checks`, laid out as a person would.
pub fn written(checks: &[(String, Expectations)]) -> String {
    const WIDTH: usize = 100;
    let pairs = |(fixtures, keys): &(String, Expectations)| {
        let keys = keys.iter().map(|(key, value)| format!("{key} = {value}"));
        [format!("fixture = {}", Value::from(fixtures))].into_iter().chain(keys).collect_vec()
    };
    let inline = checks.iter().map(|keys| format!("{{ {} }}", pairs(keys).join(", "))).join(", ");
    if inline.len() + "checks = []".len() <= WIDTH {
        return format!("checks = [{inline}]\n");
    }
    checks.iter().map(|keys| format!("[[line.checks]]\n{}\n", pairs(keys).join("\n"))).collect()
}
