//! Finds the mistakes that a rubric's syntax lets through, before anything runs.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::document::{At, Document, WrittenLine};
use super::template::Template;
use super::toml_file::TomlFile;
use super::{Check, Comparison, Expect, Fixture, Method, Program, Rubric, Supplied};
use crate::text::visible;
use crate::types::{Kind, Outline, Points};

pub fn document(toml_file: &TomlFile, document: &Document, programs: &[Program]) -> Result<()> {
    toml_file.require_name(&document.id, &document.id.span)?;
    distinct(toml_file, document.programs.iter().map(|program| &program.name))?;
    distinct(toml_file, document.lines.iter().map(|line| &line.id))?;
    for (written, program) in document.programs.iter().zip(programs) {
        for twin in written.twins.iter().flatten() {
            if program.fixture(twin).is_none() {
                return Err(toml_file.unknown(&twin.span, "fixture", twin, fixture_names(program)));
            }
        }
    }
    let automatic = document.lines.iter().filter(|line| line.kind != Kind::Judgement);
    let automatic: Vec<&str> = automatic.map(|line| line.id.as_str()).collect();
    for written in &document.lines {
        line(toml_file, written, programs)?;
        let proposed =
            written.propose.as_ref().and_then(|p| p.mistake(&written.outline(), &automatic));
        if let Some(mistake) = written.source.iter().find_map(|check| check.mistake()).or(proposed)
        {
            return Err(toml_file.error(&written.id.span, &mistake, "see docs/source-checks.md"));
        }
    }
    Ok(())
}

/// A helper takes the place of the student's file, so none may be a file that they write.
pub fn helpers(toml_file: &TomlFile, document: &Document, supplied: &Supplied) -> Result<()> {
    let programs = document.programs.iter().map(|program| &program.file);
    match programs.chain(supplied.starter.keys()).find(|it| supplied.helpers.contains_key(*it)) {
        Some(name) => Err(toml_file.error(
            &document.helpers.span,
            &format!("students write {name}, so it cannot be a helper"),
            "name it under `starter` alone",
        )),
        None => Ok(()),
    }
}

pub fn total(toml_file: &TomlFile, stated: &At<Points>, outline: &Outline) -> Result<()> {
    let sum = outline.max();
    if sum == **stated {
        return Ok(());
    }
    Err(toml_file.error(
        &stated.span,
        &format!("the lines add up to {sum}, not {}", **stated),
        &format!(
            "correct a line's points, mark it `extra-credit = true`, or write `total = {sum}`"
        ),
    ))
}

/// Every check that compares with the reference must have a snapshot to compare with.
pub fn snapshots(rubric: &Rubric, assignment: &str) -> Result<()> {
    ensure!(
        !rubric.rules.is_empty(),
        "{assignment} has no lines yet; add one with `grader record {assignment} NAME`"
    );
    for (line, rule) in rubric.lines() {
        let Method::Run { checks, .. } = &rule.method else { continue };
        let Some(program) = rubric.program(&rule.programs[0]) else { continue };
        let compared = checks.iter().filter(|check| check.needs_snapshot());
        let patterns = compared.flat_map(|check| check.fixture.iter());
        let mut fixtures = patterns.flat_map(|pattern| program.matching(pattern));
        if let Some(fixture) = fixtures.find(|fixture| fixture.snapshot.is_none()) {
            bail!(
                "{assignment}: line {} compares with the snapshot of fixture `{}`, which has not \
                 been recorded as it now stands; `grader record {assignment}` records it",
                line.id,
                fixture.name
            );
        }
        if let Some(key) = checks.iter().find_map(|check| idle_picture_key(check, program)) {
            bail!(
                "{assignment}: in line {}, `{key}` checks nothing, since the reference makes no \
                 such picture in those fixtures; see docs/rubrics.md for the key that fits",
                line.id
            );
        }
        if let Some(template) = checks.iter().find_map(|check| idle_template(check, program)) {
            bail!(
                "{assignment}: in line {}, `{template}` fits no line of the snapshots, and so \
                 checks nothing; word it as the reference does",
                line.id
            );
        }
    }
    Ok(())
}

/// One of a check's `values` that finds nothing, as happens when the reference is reworded.
fn idle_template<'a>(check: &'a Check, program: &Program) -> Option<&'a str> {
    // A copy with no reference may also be without the hidden fixtures that a template is for.
    program.reference.as_ref()?;
    let finds = |template: &Template| {
        let fixtures = check.fixture.iter().flat_map(|pattern| program.matching(pattern));
        fixtures.flat_map(|fixture| &fixture.snapshot).any(|snapshot| {
            let shown = snapshot.turns.iter().map(|turn| &turn.shown);
            shown.chain(snapshot.files.values()).any(|text| template.finds(&visible(text)))
        })
    };
    let mut templates = check.values.iter().chain(&check.situation).chain(check.drawn());
    templates.find(|template| !finds(template)).map(|template| template.text.as_str())
}

fn idle_picture_key(check: &Check, program: &Program) -> Option<&'static str> {
    program.reference.as_ref()?;
    let fixtures = check.fixture.iter().flat_map(|pattern| program.matching(pattern));
    check.idle_picture_key(&fixtures.collect::<Vec<_>>())
}

/// The programs that a line names, or else the required ones.
pub fn programs_of(line: &WrittenLine, programs: &[Program]) -> Vec<String> {
    if !line.program.is_empty() {
        return line.program.to_vec();
    }
    let required = programs.iter().filter(|program| !program.optional);
    required.map(|program| program.name.clone()).collect()
}

fn distinct<'a>(toml_file: &TomlFile, names: impl Iterator<Item = &'a At<String>>) -> Result<()> {
    let mut seen = HashSet::new();
    for name in names {
        if !seen.insert(name.as_str()) {
            let mistake = format!("`{}` is defined twice", **name);
            return Err(toml_file.error(&name.span, &mistake, "give one of the two another name"));
        }
    }
    Ok(())
}

fn line(toml_file: &TomlFile, line: &WrittenLine, programs: &[Program]) -> Result<()> {
    toml_file.require_name(&line.id, &line.id.span)?;
    if let Some(points) = line.weight.iter().chain([&line.points]).find(|p| ***p < Points::ZERO) {
        return Err(toml_file.error(
            &points.span,
            "this is below zero",
            "a line can only add points",
        ));
    }
    let mut named = Vec::new();
    for name in programs_of(line, programs) {
        let known = programs.iter().map(|program| program.name.as_str());
        let found = programs.iter().find(|program| program.name == name);
        named.push(
            found.ok_or_else(|| toml_file.unknown(&line.program.span, "program", &name, known))?,
        );
    }
    if let Some((mistake, help)) = misfit(line, named.len()) {
        return Err(toml_file.error(&line.id.span, mistake, help));
    }
    line.checks.iter().try_for_each(|written| check(toml_file, written, named[0]))
}

/// What is wrong with a line whose keys do not go with its kind.
fn misfit(line: &WrittenLine, programs: usize) -> Option<(&'static str, &'static str)> {
    let runs = !line.checks.is_empty() || line.partial_credit;
    let reads = !line.source.is_empty();
    let judges = line.propose.is_some() || !line.bands.is_empty();
    let outside = |band: &crate::types::Band| band.from > band.to || band.to > *line.points;
    Some(match line.kind {
        kind if line.test.is_some() && (runs || kind != Kind::Run) => {
            ("a `test` decides its line alone", "remove `checks`, `partial-credit` and `kind`")
        }
        kind if runs && kind != Kind::Run => {
            ("only a run line has `checks`", "remove them, or write `kind = \"run\"`")
        }
        kind if reads && kind != Kind::Source => {
            ("only a source line has `source`", "add `kind = \"source\"` to this line")
        }
        kind if judges && kind != Kind::Judgement => {
            ("only a judgement line has `propose` or `bands`", "add `kind = \"judgement\"`")
        }
        Kind::Run if line.checks.is_empty() && line.test.is_none() && line.withheld == 0 => (
            "this line has no checks",
            "add `checks = [...]`, or `kind = \"judgement\"` to leave it to a person",
        ),
        Kind::Run if programs != 1 => {
            ("a run line is about exactly one program", "say which, with `program = \"NAME\"`")
        }
        Kind::Source if !reads => ("this line has no checks", "add `source = [...]`"),
        _ if line.bands.iter().any(outside) => {
            ("a band lies outside the line's points", "bands run upwards, and before the weight")
        }
        _ => return None,
    })
}

fn check(toml_file: &TomlFile, check: &At<Check>, program: &Program) -> Result<()> {
    for pattern in check.fixture.iter().chain(&*check.differs_from).chain(&*check.contrast) {
        if program.matching(pattern).next().is_none() {
            let what = format!("fixture of {} named", program.name);
            return Err(toml_file.unknown(&check.span, &what, pattern, fixture_names(program)));
        }
    }
    if let Some(function) = &check.script {
        let known = program.script.as_ref().map(|script| script.functions()).unwrap_or_default();
        if !known.contains(function) {
            let what = format!("function in the script of {} named", program.name);
            return Err(toml_file.unknown(
                &check.span,
                &what,
                function,
                known.iter().map(String::as_str),
            ));
        }
    }
    let fixtures = || check.fixture.iter().flat_map(|pattern| program.matching(pattern));
    let has_code = |fixture: &Fixture| fixture.request.call.as_ref().map(|it| it.code.is_some());
    let is_number = |text: &str| text.parse::<f64>().is_ok_and(f64::is_finite);
    let (mistake, help) = if check.fixture.is_empty()
        && (check.has_expectation() || check.script.is_none())
    {
        ("this check names no fixture", "add `fixture = \"NAME\"`, or \"*\" for all")
    } else if !check.has_expectation() && check.script.is_none() {
        ("this check expects nothing", "add `says`, `shows`, `output` or another expectation")
    } else if matches!(&check.shows, Some(Expect::Given(all)) if !all.iter().all(|n| is_number(&n.0)))
    {
        ("`shows` takes numbers, or \"as-reference\"", "use `says` for words")
    } else if check.says.iter().chain(check.never_says.iter()).any(|p| p.trim().is_empty()) {
        ("a phrase is empty", "write the words, or remove the key")
    } else if !check.phrases.is_empty() && check.situation.is_none() {
        ("`phrases` are other words for a `situation`", "add the `situation`, or use `says`")
    } else if check.situation.is_some() && !check.turn.is_empty() {
        ("a `situation` has its own turns", "remove `turn`")
    } else if check.draws.is_some()
        && fixtures().all(|f| f.request.randomness == Default::default())
    {
        ("`draws` needs fixtures in which the reference draws", "give each its `draws` or a `seed`")
    } else if check.in_order.is_some() && check.values.is_empty() {
        ("`in-order` applies only to `values`", "add `values`, or remove it")
    } else if [check.tolerance, check.relative_tolerance]
        .into_iter()
        .flatten()
        .any(|t| t.is_nan() || t < 0.0)
    {
        ("a tolerance is below zero", "give the distance either way, such as 0.01")
    } else if check.returns.is_some() && fixtures().any(|f| has_code(f) != Some(false)) {
        ("`returns` needs fixtures that call a function", "give each a `call = [\"name\", ...]`")
    } else if check.arguments.is_some() && fixtures().any(|f| has_code(f) != Some(false)) {
        ("`arguments` needs fixtures that call a function", "give each a `call = [\"name\", ...]`")
    } else if check.statements.is_some() && fixtures().any(|f| has_code(f) != Some(true)) {
        ("`statements` needs fixtures that have some", "give each a `code = \"...\"`")
    } else if check.accepted.is_some() && fixtures().any(|f| f.request.validation.is_none()) {
        ("`accepted` needs fixtures that have a validator", "give each a `validator = \"NAME\"`")
    } else if (check.case_sensitive || check.space_sensitive)
        && ![check.output, check.writes].contains(&Some(Comparison::Tokens))
    {
        ("only tokens can be made sensitive to case or space", "add `output = \"tokens\"`")
    } else if check.writes.is_some() && fixtures().any(|f| f.request.collect.is_empty()) {
        ("`writes` needs fixtures that collect a file", "give each a `collect = [\"FILE\"]`")
    } else {
        return Ok(());
    };
    Err(toml_file.error(&check.span, mistake, help))
}

fn fixture_names(program: &Program) -> impl Iterator<Item = &str> {
    program.fixtures.iter().map(|fixture| fixture.name.as_str())
}
