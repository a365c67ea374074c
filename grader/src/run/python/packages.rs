//! Sums up what an interpreter can import, in a way that is the same on machines that are set up alike.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::Interpreter;

/// A folder on the module path may be a whole project, so only this many of its files are looked at.
const MOST_FILES: usize = 5_000;

impl Interpreter {
    /// An installed package counts by its name and version, and any other module by its source.
    pub fn digest_packages(&self, hash: &mut Sha256) {
        for folder in &self.path {
            let names = names(folder);
            names.iter().for_each(|name| hash.update(format!("{name}\n")));
            let is_standard = folder.starts_with(&self.base_prefix)
                && !folder.ends_with("site-packages")
                && !folder.ends_with("dist-packages");
            if !is_standard {
                let installed = installed(folder, &names);
                let loose = names.difference(&installed).map(|name| folder.join(name));
                let entries = loose.flat_map(|path| WalkDir::new(path).sort_by_file_name());
                for entry in entries.flatten().take(MOST_FILES) {
                    if entry.path().extension().is_some_and(|ending| ending == "py") {
                        hash.update(fs::read(entry.path()).unwrap_or_default());
                    }
                }
            }
        }
    }
}

fn names(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| name != "__pycache__" && !name.starts_with('.')).collect()
}

/// Those of a folder's entries that an installer has put there.
fn installed(folder: &Path, names: &BTreeSet<String>) -> BTreeSet<String> {
    let mut installed = BTreeSet::new();
    for name in names.iter().filter(|name| name.ends_with("-info")) {
        for list in ["RECORD", "top_level.txt"] {
            let list = fs::read_to_string(folder.join(name).join(list)).unwrap_or_default();
            let mut tops: Vec<_> =
                list.lines().filter_map(|line| line.split(['/', ',']).next()).collect();
            tops.dedup();
            installed.extend(tops.into_iter().map(str::to_owned));
        }
    }
    installed
}
