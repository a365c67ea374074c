//! A working assignment, made from a solution alone.

use std::path::{self, Path, PathBuf};
use std::{fs, iter};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use toml_edit::Value;
use walkdir::WalkDir;

use super::given::Given;
use super::keyboard::{GUESSES, Guesser};
use super::record::{Checked, FIRST, FIRST_TITLES, Recording, data_files, title_of};
use super::take::{Take, Unsound, takes};
use super::{Changes, DATA, FIXTURES, RUBRIC, RUBRIC_SCHEMA, with_schemas};
use crate::grade::{self, Grader};
use crate::judge::Rehearsal;
use crate::rubric::{FORMAT, Rubric};
use crate::run::Runner;
use crate::types::picture::Gap;
use crate::types::{Ending, Files, Languages};

const MOST_ARGS: usize = 3;

pub struct Started {
    pub changes: Changes,
    /// The run that became its first fixture, and what checks that.
    pub first: Option<(Take, Checked)>,
}

pub fn start(
    folder: &Path,
    solution: &Path,
    data: &[PathBuf],
    python: Option<&Path>,
) -> Result<Started> {
    // Made elsewhere first, so that a solution which does not run leaves nothing behind.
    let draft = TempDir::new().context("cannot make a temporary folder")?;
    let folder_name = path::absolute(folder)?.file_name().unwrap_or_default().to_owned();
    skeleton(draft.path(), &folder_name.to_string_lossy(), solution, data)?.apply()?;

    let rubric = grade::load_with_solutions(&draft.path().join(RUBRIC).to_string_lossy())?;
    let first = Grader::single(&rubric, python)?
        .with_runner(|runner| record_first(&rubric, solution, runner))?;

    let mut changes = Changes::default();
    for entry in WalkDir::new(draft.path()).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            changes.write(folder.join(path.strip_prefix(&draft)?), fs::read(&path)?);
        }
    }
    Ok(Started { changes, first })
}

/// Records a guessed run as the fixture `first`, if the solution takes any.
fn record_first(
    rubric: &Rubric,
    solution: &Path,
    runner: &mut dyn Runner,
) -> Result<Option<(Take, Checked)>> {
    let (program, references) = (&rubric.programs[0], grade::references(rubric)?);
    let mut rehearsal = Rehearsal::new(rubric, program, &references, runner)?;
    let mut recording = Recording {
        rubric,
        program,
        name: FIRST,
        is_generated: false,
        hidden: false,
        title: Some(FIRST_TITLES[0]),
        points: None,
    };
    let given = Given { files: recording.common_data()?, seed: Some(1), ..Given::default() };
    let take = first_take(&mut rehearsal, &given)
        .with_context(|| format!("cannot use {}", solution.display()))?;
    let mut first = None;
    if let Some(take) = take {
        if take.transcript.ending == Ending::Waiting {
            recording.title = Some(FIRST_TITLES[1]);
        }
        let (changes, checked) =
            recording.keep(std::slice::from_ref(&take), &mut rehearsal, &references)?;
        changes.apply()?;
        first = Some((take, checked));
    }

    Ok(first)
}

fn skeleton(draft: &Path, folder: &str, solution: &Path, data: &[PathBuf]) -> Result<Changes> {
    let name = solution.file_name().unwrap_or_default().to_string_lossy();
    ensure!(!solution.is_dir(), "{} is a folder; name the program's file", solution.display());
    let source =
        fs::read(solution).with_context(|| format!("cannot read {}", solution.display()))?;
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let languages = Languages::default();
    let is_source = ending == "ipynb" || languages.extensions().contains(&ending);
    ensure!(
        is_source || matches!(ending, "" | "exe") || source.starts_with(b"#!"),
        "{name} is in no known language; give an executable, or source that ends in .{}",
        languages.extensions().join(", .")
    );
    let program = plain_name(stem).unwrap_or("main".to_owned());
    let id = plain_name(folder).unwrap_or(program.clone());
    let path = format!("solution/{name}");
    let mut rubric = format!(
        "#:schema ./{RUBRIC_SCHEMA}\nformat = {FORMAT}\nid = \"{id}\"\ntitle = \"{}\"\ntotal = 0\n\n\
         [[program]]\nname = \"{program}\"\nfile = {}\nreference = {}\n",
        title_of(&id),
        // An executable says nothing of the language that students write in.
        Value::from(if is_source { &name } else { "*" }),
        Value::from(&path),
    );
    if ending == "py" {
        rubric += &format!("model = {}\n", Value::from(&path));
    }
    let mut changes = with_schemas(draft);
    changes.write(draft.join(path), source);
    for (name, file) in if is_source { grade::helpers(solution)? } else { Files::new() } {
        changes.write(draft.join("solution").join(name), &*file.bytes);
    }
    for (name, text) in data_files(data)? {
        changes.write(draft.join(FIXTURES).join(DATA).join(name), text);
    }
    changes.write(draft.join(RUBRIC), rubric);
    Ok(changes)
}

/// "Lab 3 (final)" makes "Lab-3-final".
fn plain_name(text: &str) -> Option<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    Some(name).filter(|name| name.starts_with(char::is_alphanumeric) && name.len() <= 100)
}

/// A whole run on guessed input, with as few arguments as will do; or else only its opening.
fn first_take(rehearsal: &mut Rehearsal<'_>, given: &Given) -> Result<Option<Take>> {
    let guessers: [fn() -> Guesser; 2] = [Guesser::default, Guesser::silent];
    let attempts = (0..=MOST_ARGS).flat_map(|args| iter::repeat(args).zip(guessers));
    for (args, guesser) in attempts {
        let args = GUESSES[..args].iter().map(|&guess| guess.to_owned()).collect();
        let take = match takes(rehearsal, &mut guesser(), Given { args, ..given.clone() }, None) {
            Ok(mut takes) => takes.swap_remove(0),
            Err(error) => match error.downcast_ref() {
                Some(Unsound(ending)) if !never_runs(ending) => continue,
                Some(Unsound(ending)) => bail!("it {ending}"),
                None => return Err(error),
            },
        };
        let shows_usage = take.transcript.turns[0].shown.to_lowercase().contains("usage");
        // A guess at the depth of a fractal may draw more than can be compared.
        let is_vast = take.transcript.pictures.iter().any(|it| it.gap() == Some(Gap::Size));
        match take.transcript.ending {
            Ending::Exited(0) if !shows_usage && !is_vast => return Ok(Some(take)),
            Ending::Waiting if take.given.input.is_empty() => return Ok(Some(take)),
            _ => {}
        }
    }
    Ok(None)
}

/// Whether no other input would help.
fn never_runs(ending: &Ending) -> bool {
    const REFUSALS: [&str; 4] = ["compile error", "SyntaxError", "IndentationError", "TabError"];
    matches!(ending, Ending::NoModule(_))
        || matches!(ending, Ending::Crashed(crash) if REFUSALS.contains(&crash.kind.as_str()))
}
