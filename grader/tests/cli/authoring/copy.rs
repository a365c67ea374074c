//! `grader new --from`.

use predicates::str::contains;
use walkdir::WalkDir;

use super::Workspace;
use crate::support::{check, line, repository};

#[test]
#[ignore = "slow: grades each bundled assignment twice"]
fn a_copy_grades_as_its_original_and_holds_no_solution() {
    let workspace = Workspace::with(&[]);
    for id in ["a3", "dice", "guess-number"] {
        workspace.run(&format!("new my-{id} --from {id}")).success();
        let (copy, student) = (
            workspace.path(&format!("my-{id}/rubric.toml")),
            repository(&format!("examples/class/{id}/s03")),
        );
        assert_eq!(check(&copy, &student), check(id, &student));
        let rubric = std::fs::read_to_string(copy).unwrap();
        assert!(rubric.contains(&format!("id = \"{id}\"")) && !rubric.contains("../"), "{rubric}");
    }
    for entry in WalkDir::new(workspace.path("")) {
        let path = entry.unwrap().into_path();
        let is_data = |ending| ["toml", "snap", "star", "json"].contains(&ending);
        assert!(path.is_dir() || is_data(path.extension().unwrap().to_str().unwrap()), "{path:?}");
    }
}

#[test]
fn an_edit_to_the_copy_counts_and_is_never_overwritten() {
    let workspace = Workspace::with(&[]);
    workspace.run("new mine --from a3").success();
    workspace.edit("mine/rubric.toml", "total = 54", "total = 55");
    workspace.edit("mine/rubric.toml", "points = 3", "points = 4");
    workspace.run("new mine --from a3").code(2).stderr(contains("rubric.toml is there already"));
    let graded = check(workspace.path("mine"), repository("reference/python/a3"));
    assert_eq!(line(&graded, "style.header")["points"], 4);
}

#[test]
fn an_unknown_id_is_answered_with_the_known_ones() {
    let workspace = Workspace::with(&[]);
    workspace.run("new mine --from a4").code(2).stderr(contains("a3, dice, guess-number"));
    assert!(!workspace.path("mine").exists());
}
