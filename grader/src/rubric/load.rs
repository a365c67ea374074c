//! Finds a rubric, and builds it from its files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use starlark::environment::Globals;

use super::document::{self, At, Document};
use super::storage::{Storage, tidy};
use super::suite::Suite;
use super::toml_file::TomlFile;
use super::{
    Method, Package, Program, Rubric, Rule, Script, Supplied, bundled_files, fixture, needs,
    supplied, validate, validator,
};
use crate::types::{Kind, Line, Outline};

impl Rubric {
    /// Loads a bundled assignment by its id, a rubric by its path or its folder's, or a package.
    /// `globals` are the functions that its scripts may call.
    pub fn load(assignment: &str, globals: &Globals) -> Result<Self> {
        let rubric = Self::load_unrecorded(assignment, globals)?;
        validate::snapshots(&rubric, assignment)?;
        Ok(rubric)
    }

    /// The same for the commands that record snapshots, which need none to exist yet.
    pub fn load_unrecorded(assignment: &str, globals: &Globals) -> Result<Self> {
        let (mut storage, path) = locate(assignment)?;
        build(&mut storage, &path, globals)
    }

    pub fn bundled_ids() -> Vec<String> {
        let id = |path: String| {
            let id = path.strip_prefix("rubrics/")?.strip_suffix(".toml")?;
            (!id.contains('/')).then(|| id.to_owned())
        };
        let mut ids: Vec<String> = bundled_files().filter_map(|(path, _)| id(path)).collect();
        ids.sort();
        ids
    }

    /// Where a bundled assignment's rubric lies in the repository.
    pub fn bundled_path(id: &str) -> PathBuf {
        Path::new("rubrics").join(format!("{id}.toml"))
    }
}

/// The storage that an assignment is on, and its rubric's path there.
pub(super) fn locate(assignment: &str) -> Result<(Storage, PathBuf)> {
    let ids = Rubric::bundled_ids();
    if ids.iter().any(|id| id == assignment) {
        return Ok((Storage::bundled(), Rubric::bundled_path(assignment)));
    }
    let named = Path::new(assignment);
    let path = if named.is_dir() { named.join("rubric.toml") } else { named.to_owned() };
    let text = Storage::disk().text(&path)?.with_context(|| {
        format!(
            "there is no assignment or rubric {}; give one of {} or the path of a rubric",
            path.display(),
            ids.join(", ")
        )
    })?;
    let package = Package::parse(&text).with_context(|| format!("cannot read {assignment}"))?;
    Ok(package.map_or((Storage::disk(), path), Package::into_storage))
}

pub(super) fn build(storage: &mut Storage, path: &Path, globals: &Globals) -> Result<Rubric> {
    let toml_file =
        &storage.toml_file(path)?.with_context(|| format!("there is no {}", path.display()))?;
    let document: Document = toml_file.read(toml_file.table()?)?;
    // The rubric's own text is digested apart, so that rewording it regrades nobody.
    storage.digest("");
    let folder = path.parent().unwrap_or(Path::new(""));
    let fixtures = folder.join(document.fixtures.as_deref().unwrap_or("fixtures"));
    let validators = validator::load(storage, toml_file, folder, &document.validators)?;
    let needs = needs::load(storage, toml_file, folder, &document)?;
    let suite = Suite::load(storage, toml_file, folder, &document)?;
    let supplied = Supplied {
        starter: supplied::read(storage, toml_file, folder, &document.starter)?,
        helpers: supplied::read(storage, toml_file, folder, &document.helpers)?,
        tests: suite.open.clone(),
    };
    let mut programs = Vec::new();
    for written in &document.programs {
        toml_file.require_name(&written.name, &written.name.span)?;
        programs.push(Program {
            name: written.name.value.clone(),
            file: written.file.clone(),
            optional: written.optional,
            reference: written.reference.as_ref().map(|path| tidy(&folder.join(path))),
            model: written.model.as_ref().map(|path| tidy(&folder.join(path))),
            fixtures: fixture::load(storage, &fixtures, &written.name, &validators)?,
            script: match &written.script {
                Some(file) => Some(script(storage, toml_file, folder, file, globals)?),
                None => None,
            },
            choices: written
                .choices
                .iter()
                .map(|set| set.split('|').map(|it| it.trim().to_owned()).collect())
                .collect(),
            fixed: written.fixed.to_vec(),
            twins: written.twins.as_ref().map(|twins| twins.each_ref().map(|t| t.value.clone())),
        });
    }
    validate::document(toml_file, &document, &programs)?;
    validate::helpers(toml_file, &document, &supplied)?;
    let (lines, rules) =
        document.lines.into_iter().map(|line| split(line, &programs, &suite)).unzip();
    let outline = Outline { id: document.id.value, title: document.title, lines };
    validate::total(toml_file, &document.total, &outline)?;
    Ok(Rubric {
        outline,
        rules,
        programs,
        limits: document.limits,
        languages: document.languages,
        needs,
        supplied,
        words: document.words,
        fingerprint: storage.digest(&without_wording(&toml_file.text)?),
        path: storage.is_disk().then(|| path.to_owned()),
        mutants: tidy(&folder.join(document.mutants.as_deref().unwrap_or("mutants.toml"))),
        fixtures,
    })
}

fn script(
    storage: &mut Storage,
    toml_file: &TomlFile,
    folder: &Path,
    file: &At<String>,
    globals: &Globals,
) -> Result<Script> {
    let path = folder.join(&**file);
    let source = storage.text(&path)?.ok_or_else(|| toml_file.no_file(file))?;
    Script::compile(&tidy(&path).to_string_lossy(), source, globals)
}

/// Parts what a line says to people from how it is decided.
fn split(written: document::WrittenLine, programs: &[Program], suite: &Suite) -> (Line, Rule) {
    let names = validate::programs_of(&written, programs);
    let line = written.outline();
    let method = match (written.kind, written.test.and_then(|test| suite.test(test.value))) {
        (_, Some(test)) => Method::Test(test),
        (Kind::Run, _) => Method::Run {
            checks: written.checks.into_iter().map(|check| check.value).collect(),
            partial_credit: written.partial_credit,
        },
        (Kind::Source, _) => Method::Source(written.source),
        (Kind::Judgement, _) => Method::Judgement(written.propose),
    };
    (line, Rule { programs: names, method, withheld: written.withheld })
}

/// The rubric less what cannot change a verdict: its wording, and where its other files lie.
fn without_wording(rubric: &str) -> Result<String> {
    const WORDING: [&str; 8] =
        ["title", "hint", "section", "fixtures", "script", "reference", "model", "mutants"];
    let keep = |key: &str, _: &mut toml::Value| !WORDING.contains(&key);
    let mut table: toml::Table = rubric.parse()?;
    table.retain(keep);
    let arrays = table.iter_mut().filter_map(|(_, value)| value.as_array_mut());
    for inner in arrays.flatten().filter_map(toml::Value::as_table_mut) {
        inner.retain(keep);
    }
    Ok(format!("{} {table:?}", env!("CARGO_PKG_VERSION")))
}
