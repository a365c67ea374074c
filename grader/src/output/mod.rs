//! The guard on every file that a command is told to write.
//!
//! An output never lands on one of the command's inputs or on a gradebook, and replaces only a file
//! that the grader wrote, which each kind of output tells by its contents.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub const GRADEBOOK: &str = "gradebook.sqlite";
pub const RESULTS: &str = "results.json";
pub const GRADES: &str = "grades.csv";
pub const FEEDBACK: &str = "feedback";
/// The files that were fetched from Canvas.
pub const FETCHED: &str = ".canvas-files";

/// Whether a file, open at its start, is an earlier output of the same kind.
pub type IsOurs = fn(&File) -> bool;

/// Knows what one command reads, and what it has been allowed to write.
pub struct Guard {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

/// A file that appears whole or not at all: half an upload would pass for all of it.
pub struct Output(PathBuf);

impl Guard {
    pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let inputs = inputs.into_iter().map(|path| resolved(path.as_ref())).collect();
        Self { inputs, outputs: Vec::new() }
    }

    pub fn file(&mut self, path: &Path, is_ours: IsOurs) -> Result<Output> {
        self.claim(path)?;
        ensure_replaceable(path, is_ours)?;
        Ok(Output(path.to_owned()))
    }

    /// A folder that is to be filled from nothing.
    pub fn new_folder(&mut self, path: &Path) -> Result<()> {
        self.claim(path)?;
        ensure!(is_unused(path), "{} is already in use; choose a new folder", path.display());
        Ok(())
    }

    /// A gradebook's folder, in which `is_used` says that the grader has worked before. It may hold
    /// other files, but none under the names that are written there.
    pub fn gradebook(&mut self, dir: &Path, is_used: bool) -> Result<()> {
        ensure!(!dir.is_file(), "cannot write in the folder {}: it is a file", dir.display());
        self.claim(dir)?;
        for path in [RESULTS, GRADES, FEEDBACK].map(|name| dir.join(name)) {
            self.spare_inputs(&path)?;
            ensure!(is_used || is_unused(&path), not_ours(&path));
        }
        Ok(())
    }

    fn claim(&mut self, path: &Path) -> Result<()> {
        let (real, shown) = (resolved(path), path.display());
        ensure!(!self.inputs.contains(&real), is_input(path));
        ensure!(!self.outputs.contains(&real), "{shown} is named for two outputs; rename one");
        ensure!(
            !real.ancestors().any(is_part_of_gradebook),
            "{shown} is part of a gradebook; choose another name"
        );
        self.outputs.push(real);
        Ok(())
    }

    fn spare_inputs(&self, path: &Path) -> Result<()> {
        let real = resolved(path);
        ensure!(!self.inputs.iter().any(|input| input.starts_with(&real)), is_input(path));
        Ok(())
    }
}

impl Output {
    /// A file that the command exists to edit, such as a rubric.
    pub fn edited(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn write(&self, write: impl FnOnce(&File) -> Result<()>) -> Result<()> {
        let attempt = || -> Result<()> {
            let path = resolved(&self.0);
            let folder = path.parent().unwrap_or(&path);
            fs::create_dir_all(folder)?;
            // As for any new file, and not for its owner alone as a temporary one is.
            let draft: NamedTempFile =
                tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
            write(draft.as_file())?;
            if let Ok(old) = fs::metadata(&path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            Ok(draft.persist(&path).map(drop)?)
        };
        attempt().with_context(|| format!("cannot write {}", self.0.display()))
    }

    pub fn write_bytes(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write(|mut file| Ok(io::Write::write_all(&mut file, bytes.as_ref())?))
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Refuses a path that holds anything but an earlier output.
pub fn ensure_replaceable(path: &Path, is_ours: IsOurs) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    ensure!(path.is_file(), "cannot write {}: it is not an ordinary file", path.display());
    let open = || File::open(path).with_context(|| format!("cannot write {}", path.display()));
    // A power cut can leave a file empty, or full of zeros.
    let is_blank = |file| io::BufReader::new(file).bytes().all(|byte| matches!(byte, Ok(0)));
    ensure!(is_ours(&open()?) || is_blank(open()?), not_ours(path));
    Ok(())
}

/// Enough of a file's start to tell what wrote it.
pub fn head(file: &File) -> String {
    let mut bytes = Vec::new();
    // What cannot be read is not recognised, and so is left alone.
    let _ = file.take(16 << 10).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned()
}

/// The path without links, though its end need not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            std::path::Component::ParentDir => drop(real.pop()),
            std::path::Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            root => real.push(root),
        }
    }
    real
}

fn is_unused(path: &Path) -> bool {
    !path.exists() || fs::read_dir(path).is_ok_and(|mut names| names.next().is_none())
}

/// SQLite's journal and the locks count, though they may not be there at the moment.
fn is_part_of_gradebook(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_reserved = [RESULTS, GRADES, FEEDBACK, FETCHED].contains(&&*name)
        || name.starts_with(GRADEBOOK)
        || (name.starts_with('.') && name.ends_with(".lock"));
    is_reserved && path.with_file_name(GRADEBOOK).is_file()
}

fn is_input(path: &Path) -> String {
    let path = path.display();
    format!(
        "{path} is an input of this command, and is never overwritten; choose another folder or name"
    )
}

fn not_ours(path: &Path) -> String {
    let path = path.display();
    format!(
        "{path} is in use, and the grader did not write it; move it, or choose another folder or name"
    )
}
