//! Gathers a rubric's references and model solutions as if a student had handed them in.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::intake;
use crate::rubric::{Program, Rubric};
use crate::types::{File, Files, Submission};

/// The references, built first if they are stale.
pub fn references(rubric: &Rubric) -> Result<Submission> {
    gather("references", rubric, |program| program.reference.as_deref())
}

pub fn models(rubric: &Rubric) -> Result<Submission> {
    gather("model solutions", rubric, |program| program.model.as_deref())
}

fn gather(id: &str, rubric: &Rubric, path_of: fn(&Program) -> Option<&Path>) -> Result<Submission> {
    let mut solutions = Submission { id: id.to_owned(), ..Submission::default() };
    for program in &rubric.programs {
        let Some(path) = path_of(program) else { continue };
        let path = if path.is_dir() { build(path, &program.name)? } else { path.to_owned() };
        let bytes = read(&path).with_context(|| {
            format!("cannot read {}, which the rubric names for {}", path.display(), program.name)
        })?;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let executable =
            extension != "ipynb" && !rubric.languages.extensions().contains(&&*extension);
        // Under the name that the rubric expects, whatever the instructor calls it.
        let name = match Path::new(&program.file).with_extension(&*extension) {
            _ if program.file.contains('*') => path.file_name().unwrap_or_default().into(),
            expected => expected,
        };
        if !executable {
            solutions.files.extend(helpers(&path)?);
        }
        let file = File { bytes: bytes.into(), executable };
        solutions.files.insert(name.to_string_lossy().into_owned(), file);
    }
    Ok(solutions)
}

/// A notebook is read as a student's would be.
fn read(solution: &Path) -> Result<Vec<u8>> {
    let name = intake::composed(&solution.file_name().unwrap_or_default().to_string_lossy());
    if !intake::is_notebook(&name) {
        return Ok(fs::read(solution)?);
    }
    let script = intake::open(solution)?.files.remove(&name).context("it is no notebook")?;
    Ok(script.bytes.to_vec())
}

/// The source files beside a solution that it imports or includes. Its data is left out, since
/// only a fixture's data is the same for students.
pub fn helpers(solution: &Path) -> Result<Files> {
    let ending = solution.extension().unwrap_or_default();
    let ending = if ending == "ipynb" { "py".as_ref() } else { ending };
    let mut files = intake::open(solution)?.files;
    files.retain(|name, _| {
        let is_source = |found| found == ending || found == "h" || found == "hpp";
        Path::new(name).extension().is_some_and(is_source)
            && solution.file_name() != Some(name.as_ref())
    });
    Ok(files)
}

/// Has Cargo build one binary of a package, and says where it is.
fn build(package: &Path, binary: &str) -> Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--message-format=json-render-diagnostics", "--bin", binary])
        .arg("--manifest-path")
        .arg(package.join("Cargo.toml"))
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| {
            format!("cannot run cargo to build {}; install Rust", package.display())
        })?;
    ensure!(output.status.success(), "cargo could not build {binary} in {}", package.display());
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let mut built = messages
        .flatten()
        .filter_map(|message: serde_json::Value| message["executable"].as_str().map(PathBuf::from));
    built.next().with_context(|| format!("{} has no binary named {binary}", package.display()))
}
