//! Following a page of the docs as it is written.

use std::fs;

#[cfg(unix)]
use super::Workspace;
use crate::support::repository;

/// A fenced block, with the file that the text before it says to save it as.
pub struct Block {
    pub file: Option<String>,
    pub text: String,
    #[cfg_attr(not(unix), expect(dead_code))]
    language: String,
}

pub fn page(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

pub fn blocks(page: &str) -> Vec<Block> {
    let pieces: Vec<&str> = page.split("\n```").collect();
    let block = |[before, block]: &[&str; 2]| {
        let (language, text) = block.split_once('\n').unwrap();
        let file =
            before.trim_end().strip_suffix("`:").and_then(|s| s.split_once("Save this as `"));
        let file = file.map(|(_, file)| file.to_owned());
        Block { language: language.to_owned(), file, text: format!("{text}\n") }
    };
    pieces.as_chunks().0.iter().map(block).collect()
}

/// Follows one section of the authoring guide, in an empty folder.
#[cfg(unix)]
pub fn follow(heading: &str) -> Workspace {
    follow_between(&format!("\n## {heading}\n"), "\n## ")
}

/// Saves each file, runs each command, and looks for any other block in what was last printed.
#[cfg(unix)]
pub fn follow_between(start: &str, end: &str) -> Workspace {
    let guide = page("docs/authoring.md");
    let part = guide.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let workspace = Workspace::with(&[]);
    let installed = std::path::Path::new(env!("CARGO_BIN_EXE_grader")).parent().unwrap();
    let path = format!("{}:{}", installed.display(), std::env::var("PATH").unwrap());
    let mut printed = String::new();
    for Block { language, file, text } in blocks(part) {
        match (file, language.as_str()) {
            (Some(file), _) => workspace.write(&file, &text),
            (None, "sh") => {
                let mut shell = assert_cmd::Command::new("sh");
                shell.args(["-ec", &text]).env("PATH", &path).current_dir(workspace.path(""));
                let done = shell.assert().success();
                printed = String::from_utf8_lossy(&done.get_output().stdout).replace('\r', "");
            }
            _ => assert!(printed.contains(text.trim_end()), "no\n{text}in\n{printed}"),
        }
    }
    workspace
}
