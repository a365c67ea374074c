//! What an assignment needs: a Python, packages, and the files that students are given.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::Workspace;
use crate::support::{check, lines_with};

const RIGHT: &str = "import prices, words\nprint(words.COST, prices.of('jam'))\n";
const PRICES: &str = "def of(item):\n    for name, price in [('tea', 3), ('jam', 5)]:\n        \
                      if name == item:\n            return price\n";

/// An assignment in `lab`, with `keys` at the top of its rubric.
fn lab(keys: &str) -> Workspace {
    let rubric = format!(
        "format = 1\nid = 'lab'\ntitle = 'Till'\ntotal = 2\n{keys}\n\
         program = [{{ name = 'till', file = '*.py' }}]\n\
         [[line]]\nid = 'price'\ntitle = '-'\npoints = 1\n\
         checks = [{{ fixture = 'jam', shows = 5 }}]\n\
         [[line]]\nid = 'no-loop'\ntitle = '-'\npoints = 1\nkind = 'source'\n\
         source = [{{ forbid = {{ constructs = ['loop'] }} }}]\n"
    );
    Workspace::with(&[
        ("lab/rubric.toml", &rubric),
        ("lab/fixtures/till.toml", "format = 1\njam = {}\n"),
        ("lab/given/prices.py", PRICES),
        ("lab/given/.DS_Store", "\0\0\0\u{1}Bud1\0\0"),
        ("lab/words.py", "COST = 'It costs'\n"),
        ("class/ann/till.py", RIGHT),
    ])
}

const FILES: &str = "helpers = 'given'\nstarter = ['words.py']";

#[cfg(unix)]
#[test]
fn the_guide_hands_out_files_and_a_bare_check_finds_the_package() {
    let workspace = super::guide::follow("Starter files, helpers and packages");
    let bare = |command| {
        crate::support::grader().current_dir(workspace.path("student")).arg(command).assert()
    };
    bare("check").code(1).stderr(contains("Checking against lab7.grader."));
    workspace.edit("student/till.py", "# Show its price.", "print(PRICES[item])");
    bare("unpack").success().stdout(contains("Kept your till.py"));
    bare("check").success();
    workspace.run("check student/till.py").success();
    workspace.write("student/lab4.grader", "");
    bare("check").code(2).stderr(contains("lab4.grader and lab7.grader"));
}

#[test]
fn a_run_gets_the_helpers_as_given_and_the_starter_files_as_changed() {
    let workspace = lab(FILES);
    let graded = || check(workspace.path("lab"), workspace.path("class/ann"));
    assert_eq!(graded()["score"], 2);

    workspace.write("class/ann/prices.py", &PRICES.replace('\n', "\r\n"));
    assert_eq!((&graded()["score"], &graded()["notes"]), (&2.into(), &Value::Null));
    workspace.write("class/ann/prices.py", "def of(item): return 0");
    assert_eq!(graded()["score"], 2);
    assert_eq!(graded()["notes"][0], "The assignment's own prices.py was used, and not yours.");

    workspace.write("class/ann/words.py", "");
    assert_eq!(lines_with(&graded(), "fail"), ["price"]);
}

#[test]
fn given_code_is_no_likeness() {
    let score = |keys| {
        let workspace = lab(keys);
        workspace.write("class/bob/till.py", "while True:\n    input()\n");
        workspace.write("class/cy/till.py", "x = 1\n");
        for student in ["ann", "bob"] {
            workspace.write(&format!("class/{student}/prices.py"), PRICES);
        }
        let printed = workspace.run("similar lab class --format json").success();
        let listing: Value = serde_json::from_slice(&printed.get_output().stdout).unwrap();
        listing["pairs"][0]["score"].as_f64().unwrap_or(0.0)
    };
    assert!(score("") > 0.0);
    assert_eq!(score(FILES), 0.0);
}

#[test]
fn nobody_is_graded_on_a_machine_that_lacks_what_is_needed() {
    let workspace = lab("python = '3.99'\nrequirements = 'requirements.txt'");
    workspace
        .write("lab/requirements.txt", "\u{feff}# For the plots\r\n\r\nNo_Such >= 2 # new\r\n");
    let names_both = || contains("Python 3.99 or later").and(contains("install \"No_Such>=2\""));
    workspace.run("doctor lab").code(2).stdout(names_both());
    workspace.run("check lab class/ann").code(2).stderr(names_both());
    workspace.run("grade lab class --out grades").code(2).stderr(names_both());
    assert!(!workspace.path("grades").exists());
}

#[cfg(unix)]
#[test]
fn an_installed_package_counts_by_its_version() {
    let workspace = lab(&format!("{FILES}\nrequirements = ['till-tools>=1.9']"));
    let packages = crate::support::venv("python3", &workspace.path("venv"));
    let record = format!("{}/Till_Tools-1.dist-info/METADATA", packages.display());
    let command = "check lab class/ann --python venv/bin/python";
    workspace.write(&record, "Name: Till_Tools\nVersion: 1.8\n");
    workspace.run(command).code(2).stderr(contains("version 1.8 is installed"));
    workspace.write(&record, "Name: Till_Tools\nVersion: 1.10\n");
    workspace.run(command).success();
}

#[test]
fn a_mistake_in_the_keys_is_named() {
    for (keys, mistake) in [
        ("python = 3.10", "in quotes"),
        ("requirements = ['--pre']", "`--pre` is not a requirement"),
        ("requirements = 'gone.txt'", "there is no file `gone.txt`"),
        ("helpers = 'gone'", "there is no file `gone`"),
        ("helpers = '.'", "holds the rubric itself"),
        ("helpers = 'given/.DS_Store'", "is not text"),
        ("helpers = ['given', 'given/prices.py']", "two of these files are named prices.py"),
        ("helpers = 'words.py'\nstarter = 'words.py'", "cannot be a helper"),
    ] {
        lab(keys).run("check lab class/ann").code(2).stderr(contains(mistake));
    }
}
