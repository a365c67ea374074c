//! The authoring guide and the rubric reference, followed as they are written.

use serde_json::Value;

use super::Workspace;
use super::guide::{blocks, page};
use crate::support::{check, line};

#[cfg(unix)]
#[test]
fn the_guide_goes_from_a_solution_to_a_graded_class() {
    let workspace = super::guide::follow_between("# Writing an", "## Other kinds of case");
    let results: Value = serde_json::from_str(&workspace.read("grades/results.json")).unwrap();
    let scores = [0, 1].map(|student| results["submissions"][student]["score"].clone());
    assert_eq!(scores, [8, 6]);
}

#[test]
fn each_check_of_the_reference_passes_its_solution_and_fails_another() {
    let workspace = Workspace::with(&[
        ("idle/shop.py", "def cost(price, count):\n    return 0\n"),
        ("rude/shop.py", "input()\ninput()\nprint('We have none')\n"),
    ]);
    let blocks = blocks(&page("docs/rubrics.md"));
    for block in &blocks {
        block.file.iter().for_each(|file| workspace.write(file, &block.text));
    }
    let examples = blocks.iter().filter(|block| block.text.starts_with("checks = "));
    let examples: Vec<&str> = examples.map(|block| block.text.as_str()).collect();
    let mut rubric = workspace.read("rubric.toml");
    for (number, checks) in examples.iter().enumerate() {
        rubric += &format!("[[line]]\nid = \"{number}\"\ntitle = \"-\"\npoints = 0\n{checks}");
    }
    workspace.write("rubric.toml", &rubric);
    workspace.run("record rubric.toml").success();

    let [right, idle, rude] = ["shop.py", "idle", "rude"]
        .map(|work| check(workspace.path("rubric.toml"), workspace.path(work)));
    for (number, checks) in examples.iter().enumerate() {
        let status = |graded: &Value| line(graded, &number.to_string())["status"].clone();
        assert_eq!(status(&right), "pass", "{checks}");
        assert!(status(&idle) == "fail" || status(&rude) == "fail", "{checks}");
    }
    for key in keys(&schema("rubric")["definitions"]["Check"]) {
        let has_example = examples.iter().any(|checks| checks.contains(&format!(" {key} = ")));
        // A till draws nothing, so these have their examples beside the tests of pictures.
        let has_example = has_example || ["picture", "drawing", "plot"].contains(&key.as_str());
        // A validator is a program, so its example is in docs/validators.md.
        assert!(has_example || key == "accepted", "no example of {key}");
    }
}

#[test]
fn the_reference_names_every_key_of_the_schemas() {
    let page = page("docs/rubrics.md");
    let (rubric, fixtures) = (schema("rubric"), schema("fixtures"));
    let inner = ["Program", "Line", "Check", "Limits", "Band"].map(|it| &rubric["definitions"][it]);
    for table in inner.into_iter().chain([&rubric, &fixtures["definitions"]["Entry"]]) {
        assert_eq!(table["additionalProperties"], false);
        for key in keys(table) {
            assert!(page.contains(&format!("`{key}`")), "{key} is not described");
        }
    }
}

fn schema(of: &str) -> Value {
    let printed = Workspace::with(&[]).run(&format!("schema {of}")).success();
    serde_json::from_slice(&printed.get_output().stdout).unwrap()
}

fn keys(table: &Value) -> impl Iterator<Item = &String> {
    table["properties"].as_object().unwrap().keys()
}
