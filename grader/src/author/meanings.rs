//! Writes what reviewers said that students' words mean into a rubric, as its checks' `phrases`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::Changes;
use crate::rubric::Rubric;
use crate::types::Meaning;

/// What became of one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taught {
    /// To this many checks.
    Added(usize),
    Known,
    /// It means none of the situations, which a rubric has no way to say.
    Meaningless,
    Disputed,
    /// No check of its program has its situation.
    Unplaced,
}

/// Adds each meaning's text to the `phrases` of its program's checks of that situation.
pub fn teach(rubric: &Rubric, meanings: &[Meaning]) -> Result<(Changes, Vec<Taught>)> {
    let path = rubric.path.as_deref().context(
        "a bundled assignment or a package cannot be changed; name a rubric of your own, or make \
         one with `grader new`",
    )?;
    let old = fs::read_to_string(path).with_context(|| cannot_edit(path))?;
    let programs: Vec<&[String]> = rubric.rules.iter().map(|rule| &*rule.programs).collect();
    let (new, taught) = edited(&old, &programs, meanings).with_context(|| cannot_edit(path))?;
    let mut changes = Changes::default();
    if taught.iter().any(|it| matches!(it, Taught::Added(_))) {
        changes.write(path.to_owned(), new);
    }
    Ok((changes, taught))
}

fn cannot_edit(path: &Path) -> String {
    format!("cannot edit {}; it must be a rubric, saved as UTF-8", path.display())
}

/// `programs` has each line's, in order.
fn edited(
    old: &str,
    programs: &[&[String]],
    meanings: &[Meaning],
) -> Result<(String, Vec<Taught>)> {
    let body = old.trim_start_matches('\u{feff}');
    let mut document: DocumentMut = body.parse()?;
    ensure!(tables(document.get_mut("line")).len() == programs.len(), "its lines have changed");
    let taught = meanings.iter().map(|meaning| add(&mut document, programs, meaning)).collect();
    let mut new = old[..old.len() - body.len()].to_owned() + &document.to_string();
    if old.contains("\r\n") {
        new = new.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok((new, taught))
}

fn add(document: &mut DocumentMut, programs: &[&[String]], meaning: &Meaning) -> Taught {
    let situation = match &meaning.situation {
        _ if meaning.is_disputed => return Taught::Disputed,
        None => return Taught::Meaningless,
        Some(situation) => situation.as_str(),
    };
    let lines = tables(document.get_mut("line")).into_iter().zip(programs);
    let lines = lines.filter(|(_, programs)| programs.contains(&meaning.program));
    let checks = lines.flat_map(|(line, _)| tables(line.get_mut("checks")));
    let checks = checks.filter(|it| it.get("situation").and_then(Item::as_str) == Some(situation));
    let added: Vec<bool> = checks.map(|check| add_phrase(check, &meaning.text)).collect();
    match added.iter().filter(|&&is_new| is_new).count() {
        0 if added.is_empty() => Taught::Unplaced,
        0 => Taught::Known,
        checks => Taught::Added(checks),
    }
}

/// The tables of a list, whether it is written inline or under `[[headings]]`.
fn tables(list: Option<&mut Item>) -> Vec<&mut dyn TableLike> {
    match list {
        Some(Item::ArrayOfTables(list)) => list.iter_mut().map(|table| table as _).collect(),
        Some(Item::Value(Value::Array(list))) => {
            list.iter_mut().filter_map(Value::as_inline_table_mut).map(|it| it as _).collect()
        }
        _ => Vec::new(),
    }
}

/// Returns whether the check lacked it.
fn add_phrase(check: &mut dyn TableLike, text: &str) -> bool {
    if !check.contains_key("phrases") {
        // The space before an inline table's closing brace belongs to its last value.
        let last = check.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
        last.into_iter().filter(|it| is_space(it.decor().suffix())).for_each(|value| {
            value.decor_mut().set_suffix("");
        });
        check.insert("phrases", Item::Value(Array::new().into()));
    }
    let Some(phrases) = check.get_mut("phrases").and_then(Item::as_value_mut) else { return false };
    if let Some(only) = phrases.as_str() {
        let (mut list, decor) = (Value::from_iter([only]), phrases.decor().clone());
        *list.decor_mut() = decor;
        *phrases = list;
    }
    let list = phrases.as_array_mut().filter(|it| it.iter().all(|old| old.as_str() != Some(text)));
    list.map(|list| list.push(text)).is_some()
}

fn is_space(text: Option<&toml_edit::RawString>) -> bool {
    text.and_then(|text| text.as_str()) == Some(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUBRIC: &str = r#"# Kept.
[[line]]
checks = [
  { situation = "Low" }, # Kept too.
  { situation = "High", phrases = "big" },
]

[[line]]
[[line.checks]]
situation = "Low"
phrases = ["small"] # Ours.

[[line]] # Of another program.
checks = [{ situation = "Low" }]
"#;

    #[test]
    fn a_meaning_joins_its_programs_checks_of_that_situation_and_the_rest_is_kept() {
        let meaning = |text: &str, situation: Option<&str>, is_disputed| Meaning {
            program: "a".into(),
            text: text.into(),
            situation: situation.map(str::to_owned),
            is_disputed,
        };
        let meanings = [
            meaning("kicsi", Some("Low"), false),
            meaning("nagy", Some("High"), false),
            meaning("big", Some("High"), false),
            meaning("x", Some("Gone"), false),
            meaning("x", None, false),
            meaning("x", Some("Low"), true),
        ];
        let expected = RUBRIC
            .replacen(r#""Low" }"#, r#""Low", phrases = ["kicsi"] }"#, 1)
            .replace(r#""big""#, r#"["big", "nagy"]"#)
            .replace(r#""small""#, r#""small", "kicsi""#);
        let (a, b) = (["a".to_owned()], ["b".to_owned()]);
        let as_on_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [str::to_owned, as_on_windows] {
            let (new, taught) = edited(&saved(RUBRIC), &[&a, &a, &b], &meanings).unwrap();
            assert_eq!(new, saved(&expected));
            use Taught::*;
            assert_eq!(taught, [Added(2), Added(1), Known, Unplaced, Meaningless, Disputed]);
        }
    }
}
