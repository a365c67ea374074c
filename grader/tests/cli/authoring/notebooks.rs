//! Notebooks, handed in by students and given as a solution.

use serde_json::{Value, json};

use super::Workspace;
use crate::support::{check, line, lines_with};

const SOLUTION: &str =
    "def double(x):\n    return 2 * x\n\n\nprint(double(int(input('Number: '))))\n";

/// A notebook with a title and these code cells, each of which claims to have shown 42.
fn notebook(cells: &[&str]) -> String {
    let title =
        json!({"cell_type": "markdown", "metadata": {}, "source": ["# Lab\n", "while 1: 42"]});
    let code = cells.iter().map(|cell| {
        let outputs = json!([{"output_type": "stream", "name": "stdout", "text": ["42\n"]}]);
        let source: Vec<&str> = cell.split_inclusive('\n').collect();
        json!({"cell_type": "code", "metadata": {}, "outputs": outputs, "source": source})
    });
    let cells: Vec<Value> = [title].into_iter().chain(code).collect();
    format!("{:#}", json!({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}))
}

fn lab() -> Workspace {
    let rubric = r#"format = 1
        id = "lab"
        title = "Lab"
        total = 3
        program = [{ name = "lab", file = "lab.py" }]
        line = [
          { id = "shows", title = "-", points = 1, checks = [{ fixture = "typed", shows = 42, crashes = false }] },
          { id = "returns", title = "-", points = 1, checks = [{ fixture = "called", returns = 8 }] },
          { id = "no-loop", title = "-", points = 1, kind = "source", source = [{ forbid = { constructs = ["loop"] } }] },
        ]"#;
    let fixtures = "format = 1\ntyped = { input = ['21'] }\ncalled = { call = ['double', 4] }";
    Workspace::with(&[("rubric.toml", rubric), ("fixtures/lab.toml", fixtures)])
}

fn graded(lab: &Workspace, student: &str, files: &[(&str, &str)]) -> Value {
    files.iter().for_each(|(file, text)| lab.write(&format!("class/{student}/{file}"), text));
    check(lab.path("rubric.toml"), lab.path(&format!("class/{student}")))
}

#[cfg(unix)]
#[test]
fn the_guide_grades_a_notebook() {
    super::guide::follow("Notebooks");
}

#[test]
fn a_notebook_is_graded_by_its_code_cells_and_not_by_what_it_showed() {
    let lab = lab();
    let right = notebook(&[
        "!pip install tools\n%matplotlib inline\nfrom IPython.display import clear_output",
        "%%writefile tools.py\nTWO = 2",
        "%%time\nimport tools\ndef double(x):\n    return tools.TWO * x\ndouble?",
        "clear_output()\ndouble(int(input()))",
    ]);
    // Past the limit for a source file.
    let right = right.replacen("42\\n", &"A".repeat(17 << 20), 1);
    let wrong = notebook(&["def double(x):\n    while x: return x", "print(double(int(input())))"]);
    let files = [("Lab (1).ipynb", &*right), (".ipynb_checkpoints/lab-checkpoint.ipynb", &wrong)];
    let result = graded(&lab, "right", &files);
    assert_eq!(result["score"], 3, "{result:#}");
    let result = graded(&lab, "wrong", &[("lab.ipynb", &wrong)]);
    assert_eq!(lines_with(&result, "fail"), ["shows", "returns", "no-loop"], "{result:#}");
    lab.run("check rubric.toml class/wrong").stdout(predicates::str::contains("cell 2, line 2"));
    let result = graded(&lab, "exported", &[("mine.ipynb", &wrong), ("mine.py", SOLUTION)]);
    assert_eq!(result["score"], 3, "{result:#}");
}

#[test]
fn a_mistake_names_its_cell_and_spares_the_functions_of_the_others() {
    let lab = lab();
    for (mistake, kind) in [("x = 0\n1 / x", "ZeroDivisionError"), ("\nx = (", "SyntaxError")] {
        let result = graded(&lab, kind, &[("lab.ipynb", &notebook(&["%ls", mistake, SOLUTION]))]);
        assert_eq!(lines_with(&result, "fail"), ["shows"], "{result:#}");
        let reason = line(&result, "shows")["reason"].as_str().unwrap();
        assert!(reason.contains(&format!("{kind} in cell 3, line 2")), "{reason}");
    }
}

#[test]
fn a_damaged_notebook_goes_to_a_person() {
    let whole = notebook(&[SOLUTION]);
    let result = graded(&lab(), "cut", &[("lab.ipynb", &whole[..whole.len() / 2])]);
    assert_eq!(lines_with(&result, "pending").len(), 3, "{result:#}");
    assert!(line(&result, "shows")["reason"].as_str().unwrap().contains("is damaged"));
}

#[test]
fn a_notebook_is_compared_with_scripts() {
    let lab = lab();
    let game = std::fs::read_to_string(crate::support::repository(
        "examples/assignments/pantry/solution/pantry.py",
    ));
    let game = game.unwrap();
    lab.write("class/ann/lab.py", &game);
    lab.write("class/bob/lab.ipynb", &notebook(&["%matplotlib inline", &game]));
    lab.write("class/cy/lab.ipynb", &notebook(&["%matplotlib inline", SOLUTION]));
    let printed = lab.run("similar rubric.toml class --format json").success();
    let pairs: Value = serde_json::from_slice(&printed.get_output().stdout).unwrap();
    assert_eq!([&pairs["pairs"][0]["a"], &pairs["pairs"][0]["b"]], ["ann", "bob"], "{pairs:#}");
}
