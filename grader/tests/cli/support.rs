//! What the end-to-end tests share.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub fn grader() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Makes a virtual environment with no packages, and gives the folder where they would go.
#[cfg(unix)]
pub fn venv(python: &str, home: &Path) -> PathBuf {
    Command::new(python).args(["-m", "venv", "--without-pip"]).arg(home).assert().success();
    let version = home.join("lib").read_dir().unwrap().next().unwrap().unwrap();
    version.path().join("site-packages")
}

/// One submission's entry in the JSON that `grader check` prints.
pub fn check(assignment: impl AsRef<Path>, submission: impl AsRef<Path>) -> Value {
    let output = grader()
        .arg("check")
        .args([assignment.as_ref(), submission.as_ref()])
        .args(["--format", "json"])
        .output()
        .unwrap();
    let results: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    results["submissions"][0].clone()
}

/// One line of a submission's entry.
pub fn line<'a>(submission: &'a Value, id: &str) -> &'a Value {
    let mut lines = submission["lines"].as_array().unwrap().iter();
    lines.find(|line| line["id"] == id).unwrap_or_else(|| panic!("no line {id}"))
}

/// The ids of the lines that have this status.
pub fn lines_with<'a>(submission: &'a Value, status: &str) -> Vec<&'a str> {
    let lines = submission["lines"].as_array().unwrap().iter();
    let matching = lines.filter(|line| line["status"] == status);
    matching.map(|line| line["id"].as_str().unwrap()).collect()
}
