//! The checks that a recording suggests. None holds a student to the solution's wording.

use toml_edit::{Array, Value};

use super::take::Take;
use crate::rubric::template::Template;
use crate::types::Ending;

/// Forgives the order of a function's arithmetic, and nothing more.
const FLOAT_ERROR: f64 = 1e-9;

/// What a check expects of these takes, key by key.
pub fn expectations(takes: &[Take], templates: &[Template]) -> Vec<(&'static str, Value)> {
    let all = |test: fn(&Take) -> bool| takes.iter().all(test);
    let mut keys: Vec<(&str, Value)> = Vec::new();
    if !templates.is_empty() {
        keys.push(("values", templates.iter().map(|it| &it.text).collect::<Array>().into()));
    }
    if all(|take| matches!(&take.transcript.ending, Ending::Returned(value) if !value.is_null())) {
        keys.push(("returns", "as-reference".into()));
        if !all(|take| !matches!(&take.transcript.ending, Ending::Returned(v) if has_fraction(v))) {
            keys.push(("relative-tolerance", FLOAT_ERROR.into()));
        }
    }
    // A file of data has a format that the handout must dictate. One of prose has its `values`.
    let is_unread = |text: &String| !templates.iter().any(|template| template.finds(text));
    if takes.iter().any(|take| take.transcript.files.values().any(is_unread)) {
        keys.push(("writes", "normalized".into()));
    }

    // Under a seed, or draws of mixed sizes, a right program's dialogue may take another course.
    let is_steered = all(|Take { given, .. }| {
        given.seed.is_none() && (given.draws.is_empty() || given.outcomes.is_some())
    });
    if is_steered && keys.is_empty() && all(has_input) {
        keys.push(("contrast", "*".into()));
    }
    let ends = is_steered && all(|take| take.transcript.ending != Ending::Waiting);
    // A pause is a turn of the snapshot, but none of the handout's questions.
    let asks = |take: &Take| {
        let typed = take.transcript.turns.len() - 1;
        typed > 0 && typed <= take.given.input.len()
    };
    if ends && takes.iter().all(asks) {
        keys.push(("asks", "as-reference".into()));
    }
    keys.push(if ends { ("ends", true.into()) } else { ("crashes", false.into()) });
    keys
}

/// Whether the solution has answered anything.
fn has_input(Take { given, transcript }: &Take) -> bool {
    let has_args = !given.args.is_empty() && transcript.ending != Ending::Waiting;
    has_args || !given.input.is_empty() || given.stdin.is_some()
}

fn has_fraction(value: &serde_json::Value) -> bool {
    match value {
        serde_json::Value::Array(items) => items.iter().any(has_fraction),
        serde_json::Value::Object(fields) => fields.values().any(has_fraction),
        other => other.is_f64(),
    }
}

/// The key `checks` with one check, laid out as a person would.
pub fn checks(fixtures: &str, expectations: &[(&str, Value)]) -> String {
    const WIDTH: usize = 100;
    let fixtures = ("fixture", Value::from(fixtures));
    let pairs = [&fixtures].into_iter().chain(expectations);
    let pairs: Vec<String> = pairs.map(|(key, value)| format!("{key} = {value}")).collect();
    let inline = format!("checks = [{{ {} }}]\n", pairs.join(", "));
    if inline.len() <= WIDTH { inline } else { format!("[[line.checks]]\n{}\n", pairs.join("\n")) }
}
