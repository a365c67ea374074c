//! Plain pairs of files: `NAME.in` for the input, and `NAME.out` for the output that is right.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{Case, ImportedLine, Problem, name_of, own_id, text, tree};
use crate::text::fits;
use crate::types::{File, Limits, Points};

/// Cases in a folder of one of these names are hidden.
const SECRET: [&str; 3] = ["hidden", "private", "secret"];

pub struct Options {
    /// The keys of every check.
    pub expects: toml::Table,
    /// Patterns for the cases to hide.
    pub hide: Vec<String>,
}

pub fn read(source: &Path, options: &Options) -> Result<Problem> {
    let files = tree::read(source, &|path| side(path).is_some())?;
    let mut pairs: BTreeMap<_, [Option<&String>; 2]> = BTreeMap::new();
    // A compiler's `a.out` is no case's output.
    let is_compiled = |path: &str, file: &File| {
        path.rsplit('/').next() == Some("a.out") && text(path, file).is_err()
    };
    for (path, _) in files.iter().filter(|(path, file)| !is_compiled(path, file)) {
        let Some((name, side)) = side(path) else { continue };
        if let Some(other) = pairs.entry((order(name), name)).or_default()[side].replace(path) {
            bail!("{other} and {path} are for the same case; keep one of them");
        }
    }
    let (mut cases, mut lone) = (Vec::new(), Vec::new());
    for ((_, name), pair) in pairs {
        let [Some(input), Some(answer)] = pair else {
            lone.extend(pair.into_iter().flatten().map(String::as_str));
            continue;
        };
        let is_secret = |folder: &str| SECRET.iter().any(|name| name.eq_ignore_ascii_case(folder));
        cases.push(Case {
            path: name.to_owned(),
            input: text(input, &files[input])?,
            answer: text(answer, &files[answer])?,
            hidden: name.rsplit('/').skip(1).any(is_secret)
                || options.hide.iter().any(|pattern| fits(pattern, name)),
            keys: toml::Table::new(),
            expects: options.expects.clone(),
        });
    }
    let source_name = source.display();
    ensure!(
        lone.is_empty(),
        "in {source_name}, these files are half of a pair: {}\nGive each NAME.in a NAME.out, or remove it.",
        lone.join(", ")
    );
    ensure!(!cases.is_empty(), "{source_name} holds no pair of files NAME.in and NAME.out");
    for pattern in &options.hide {
        ensure!(
            cases.iter().any(|case| fits(pattern, &case.path)),
            "--hide {pattern} fits no case; they are named without an ending, such as {}",
            cases[0].path
        );
    }
    let line = |(index, case): (usize, &Case)| ImportedLine {
        name: case.path.clone(),
        title: format!("Gives the right output for {}", case.path),
        points: Points::from(1),
        partial_credit: false,
        cases: vec![index],
    };
    Ok(Problem {
        id: own_id(&name_of(source), cases.iter().flat_map(Case::texts)),
        title: name_of(source),
        credits: Vec::new(),
        limits: limits(&cases),
        lines: cases.iter().enumerate().map(line).collect(),
        cases,
        validators: Vec::new(),
        model: None,
    })
}

/// The case that a file belongs to, and 0 if it is the input or 1 if it is the output.
fn side(path: &str) -> Option<(&str, usize)> {
    let (name, ending) = path.rsplit_once('.')?;
    match &*ending.to_lowercase() {
        "in" => Some((name, 0)),
        "out" | "ans" => Some((name, 1)),
        // Notepad adds it.
        "txt" => side(name),
        _ => None,
    }
}

/// Puts case 2 before case 10.
fn order(name: &str) -> Vec<(usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run)).collect()
}

/// The usual ones, with room for a right answer that is spaced more widely.
fn limits(cases: &[Case]) -> Limits {
    let longest = cases.iter().map(|case| case.answer.len() as u64).max().unwrap_or(0);
    let usual = Limits::default();
    Limits { output_kb: usual.output_kb.max((2 * longest).div_ceil(1024)), ..usual }
}
