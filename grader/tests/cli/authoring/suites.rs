//! `grader import tests`, and grading with the tests that it imports.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::Workspace;
use crate::support::{check, line, lines_with, repository};

const CALC: &str = "def add(a, b):\n    return a + b\n\ndef half(n):\n    return n / 2\n";
const HEAD: &str = "import unittest\nfrom gradescope_utils.autograder_utils.decorators import *\n\
                    from calc import add, half\nclass T(unittest.TestCase):\n";
const IMPORT: &str = "import tests test_calc.py --solution calc.py --out lab";

fn with_tests(methods: &str) -> Workspace {
    Workspace::with(&[("calc.py", CALC), ("test_calc.py", &format!("{HEAD}{methods}"))])
}

impl Workspace {
    /// Checks these files against `lab`. `options` start with a space.
    fn graded(&self, files: &[(&str, &str)], options: &str) -> Value {
        let _ = std::fs::remove_dir_all(self.path("work"));
        files.iter().for_each(|(name, text)| self.write(&format!("work/{name}"), text));
        let checked = self.run(&format!("check lab work --format json{options}"));
        let results: Value = serde_json::from_slice(&checked.get_output().stdout).unwrap();
        results["submissions"][0].clone()
    }
}

fn reason<'a>(submission: &'a Value, id: &str) -> &'a str {
    line(submission, id)["reason"].as_str().unwrap()
}

#[cfg(unix)]
#[test]
fn the_guide_imports_a_suite_whose_hidden_test_reaches_no_student() {
    let workspace = super::guide::follow("Tests that you already have");
    let nosy = "def initials(name):\n    print(open('test_words.py').read())\n";
    workspace.write("student/words.py", nosy);
    let feedback = workspace.run("check lab6 student --line test_two_names").code(1);
    workspace.run("package lab6 --for students --out student/lab.grader").success();
    let feedback = String::from_utf8_lossy(&feedback.get_output().stdout).into_owned();
    for text in [feedback, workspace.read("student/lab.grader")] {
        assert!(text.contains("ada lovelace"), "{text}");
        for secret in ["hopper", "GH", "extra_spaces", "Extra spaces", ".upper()"] {
            assert!(!text.contains(secret), "{secret} is in {text}");
        }
    }
    let packaged = check(workspace.path("student/lab.grader"), workspace.path("words.py"));
    assert_eq!(lines_with(&packaged, "pass"), ["test_two_names"]);
    assert_eq!(lines_with(&packaged, "pending"), ["hidden-1"]);

    // The tests that a student unpacks are not taken for a program under another name.
    workspace.run("unpack student/lab.grader --out fresh").success();
    workspace.run("check student/lab.grader fresh").stdout(contains("words.py was not handed in"));
}

#[test]
fn the_example_passes_a_program_that_asks_first_and_fails_each_fault() {
    let example = repository("examples/assignments/marks");
    let right = check(&example, example.join("class/right"));
    assert_eq!((&right["score"], &right["max"]), (&12.into(), &12.into()), "{right:#}");
    let wrong = check(&example, example.join("class/wrong"));
    let faults = ["letter", "test_no_scores", "hidden-1", "test_drop_lowest"];
    assert_eq!(lines_with(&wrong, "fail"), faults);
    assert_eq!(reason(&wrong, "letter"), "The test failed: letter(90) gave 'B', and not 'A'");
}

#[test]
fn a_fault_costs_only_the_tests_that_meet_it() {
    let workspace = with_tests(
        "  def test_add(self): self.assertEqual(add(1, 2), 3)\n  \
         def test_half(self): self.assertEqual(half(3), 1.5)\n  \
         def test_text(self): self.assertRaises(Exception, half, 'a')\nunittest.main()\n",
    );
    workspace.run(IMPORT).success();
    workspace.edit("lab/rubric.toml", "[[program]]", "[limits]\ncpu-ms = 100\n[[program]]");
    let add = "import os, unittest\ndef add(a, b): return a + b\n";
    for (half, status, told) in [
        ("def half(n):\n  n / 2\n  while True: pass", "fail", "ran past the time limit"),
        ("def half(n): n / 2; os._exit(0)", "fail", "ended before the test was over"),
        ("def half(n): n / 2; os.abort()", "fail", "SIGABRT"),
        ("def half(n): n / 2; exit()", "fail", "called exit()"),
        ("def half(n): n / 2; input()", "fail", "EOFError in calc.py, line 3"),
        ("def half(n): n / 2; raise unittest.SkipTest('later')", "pending", "skipped: later"),
        ("def half(n): n / 2; import no_such", "pending", "imports no_such"),
    ] {
        let graded = workspace.graded(&[("calc.py", &format!("{add}{half}"))], "");
        assert_eq!(lines_with(&graded, "pass"), ["test_add", "test_text"], "{half}");
        assert_eq!(lines_with(&graded, status), ["test_half"], "{half}");
        assert!(reason(&graded, "test_half").contains(told), "{graded:#}");
    }
    let unwritten = workspace.graded(&[("calc.py", &format!("{add}exit()"))], "");
    assert_eq!(lines_with(&unwritten, "fail"), ["test_half", "test_text"]);
    assert!(reason(&unwritten, "test_text").contains("calc.py has nothing named half"));
}

/// What a student may have in their folder. Any that is imported ends the run.
fn clutter(program: &str) -> Vec<(&str, &str)> {
    let names = "unittest.py doctest.py pytest.py conftest.py test_calc.py test_calc/__init__.py \
                 tests.py tests/conftest.py difflib.py gradescope_utils/__init__.py __init__.py";
    let mut files: Vec<_> = names.split(' ').map(|it| (it, "import os; os._exit(0)")).collect();
    files.extend([("pytest.ini", "[pytest]\npython_functions = none"), ("calc.py", program)]);
    files
}

#[test]
fn the_students_other_files_change_nothing_but_their_own_modules_work() {
    let workspace =
        with_tests("  def test_add(self):\n    import difflib\n    assert add(1, 2) == 3\n");
    workspace.run(IMPORT).success();
    assert_eq!(workspace.graded(&clutter(CALC), "")["score"], 1);
    let wrong = workspace.graded(&clutter(&CALC.replace('+', "-")), "");
    assert_eq!(reason(&wrong, "test_add"), "The test failed.");
    let split = [("calc.py", "from inspect import add, half"), ("inspect.py", CALC)];
    assert_eq!(workspace.graded(&split, "")["score"], 1);
}

#[test]
fn a_notebook_is_tested_by_the_cells_that_run() {
    let workspace = with_tests("  def test_add(self): assert add(1, 2) == 3\n");
    workspace.run(IMPORT).success();
    let cells = ["%time x = input()", "oops(", "display(1 / 0)", CALC];
    let cells = cells.map(|source| serde_json::json!({ "cell_type": "code", "source": source }));
    let notebook = serde_json::json!({ "nbformat": 4, "cells": cells }).to_string();
    assert_eq!(workspace.graded(&[("calc.ipynb", &notebook)], "")["score"], 1);
}

#[test]
fn gradescopes_decorators_give_points_and_hide_tests() {
    let workspace = with_tests(
        "  @partial_credit(4)\n  @number('1.1')\n  def test_part(self, set_score=None):\n    \
         set_score(1 + 3 * (half(3) == 1.5))\n  @weight(0.5)\n  @hide_errors('Try zero.')\n  \
         def test_quiet(self): assert half(1)\n  def test_plain(self): assert add(1, 2)\n",
    );
    workspace.run(IMPORT).success().stderr(contains("worth 0, as on Gradescope: T.test_plain"));
    let graded = workspace.graded(&[("calc.py", &CALC.replace('/', "//"))], "");
    assert_eq!((&graded["score"], &graded["max"]), (&1.into(), &4.5.into()));
    assert_eq!(reason(&graded, "hidden-1"), "A hidden test did not pass.");
    workspace.run("check lab work").stdout(contains("Try zero."));
}

#[test]
fn a_test_that_the_solution_fails_or_skips_gets_no_line_unsaid() {
    let workspace = with_tests(
        "  def test_add(self): assert add(1, 2) == 3\n  def test_free(self): pass\n  \
         def test_wrong(self): self.assertEqual(add(1, 1), 7919)\n  \
         @unittest.skip('not this term')\n  def test_later(self): pass\n",
    );
    workspace.run(IMPORT).code(2).stderr(contains("T.test_wrong in test_calc.py: 2 != 7919"));
    assert!(!workspace.path("lab").exists());
    let warnings = contains("fails it: 2 != 7919")
        .and(contains("It is skipped: not this term"))
        .and(contains("T.test_free in test_calc.py is passed by an empty calc.py"));
    let imported = workspace.run(&format!("{IMPORT} --leave-out-failing")).success();
    imported.stdout(contains("2 tests")).stderr(warnings);
}

#[test]
fn what_cannot_be_imported_is_named() {
    let own =
        format!("import unittest\n{CALC}class T(unittest.TestCase):\n  def test(self): add(1, 2)");
    for (tests, mistake) in [
        ("x = 1", "no test was found"),
        ("import unittest\nclass (", "cannot load test_calc.py: it stopped with SyntaxError"),
        ("import unittest, calc, shapes", "imports shapes"),
        (&own, "an empty calc.py passes every test"),
        (&format!("{HEAD}  @weight('two')\n  def test(self): pass"), "has the weight two"),
    ] {
        let workspace = Workspace::with(&[("calc.py", CALC), ("test_calc.py", tests)]);
        workspace.run(IMPORT).code(2).stderr(contains(mistake));
    }
}

#[test]
fn the_solution_takes_the_name_that_the_tests_import() {
    for (module, file) in [("bank", "bank.py"), ("src.calc", "src/calc.py")] {
        let examples = format!(">>> from {module} import add\r\n>>> add(1, 2)\r\n3\r\n");
        let tests = format!("'''\n{examples}'''\nimport {module}\n");
        let workspace = Workspace::with(&[("calc.py", CALC), ("test_calc.py", &tests)]);
        workspace.run(IMPORT).success().stdout(contains(format!("Students hand in {file}.")));
        assert_eq!(workspace.graded(&[(file, CALC)], "")["score"], 1);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs pytest, which .ci/run installs"]
fn pytest_runs_parameters_classes_and_fixtures_and_its_absence_is_an_error() {
    const TESTS: &str = r#"import pytest
import calc

@pytest.mark.parametrize("a, b", [(1, 2), (5, 0)])
def test_add(a, b):
    assert calc.add(a, b) == a + b

class TestHalf:
    def test_odd(self, odd, capsys):
        assert calc.half(odd) == 1.5
        assert not capsys.readouterr().out

    def test_large(self, large):
        assert calc.half(large) == 3959.5

@pytest.mark.xfail
def test_known(): assert calc.half(1) == 0
"#;
    let fixture = |name, value| format!("@pytest.fixture\ndef {name}(): return {value}\n");
    let conftest = format!("import pytest, calc\n{}{}", fixture("odd", 3), fixture("large", 7919));
    let workspace = Workspace::with(&[
        ("calc.py", CALC),
        ("tests/test_calc.py", TESTS),
        ("tests/conftest.py", &conftest),
    ]);
    let import = "import tests tests/test_calc.py --solution calc.py --out lab --hide *large";
    workspace.run(import).success().stdout(contains("4 tests, 1 hidden"));
    workspace.run("package lab --for students --out lab.grader").success();
    assert!(!workspace.read("lab.grader").contains("7919"));

    let asks = format!("name = input()\n{CALC}print(name)\n");
    assert_eq!(workspace.graded(&clutter(&asks), "")["score"], 4);
    let wrong = workspace.graded(&clutter(&CALC.replace('+', "-")), "");
    assert_eq!(lines_with(&wrong, "fail"), ["test_add-1-2"]);
    let told = reason(&wrong, "test_add-1-2");
    assert!(told.starts_with("The test failed: assert -1 == (1 + 2), where -1 = "), "{told}");
    let unreadable = workspace.graded(&[("calc.py", "def (")], "");
    assert!(reason(&unreadable, "test_odd").contains("SyntaxError in calc.py, line 1"));

    crate::support::venv("python3", &workspace.path("bare"));
    let lacking = workspace.graded(&clutter(CALC), " --python bare/bin/python");
    assert_eq!(lines_with(&lacking, "error").len(), 4);
    assert!(reason(&lacking, "test_odd").contains("pip install \"pytest\""));
    workspace.run("doctor lab --python bare/bin/python").code(2).stdout(contains("MISSING"));
}

#[test]
#[ignore = "needs a JDK and Debian's junit5"]
fn junit_runs_java_tests_and_its_absence_is_an_error() {
    const TESTS: &str = r#"import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalcTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "abc"})
    void counts(String text) {
        Assertions.assertEquals(text.length(), Calc.count(text));
    }

    @Test
    void takesNothing() {
        Assertions.assertEquals(0, Calc.count(""));
    }

    @Test @Disabled
    void later() {}
}
"#;
    let calc = |count| format!("class Calc {{ static int count(String s) {{ return {count}; }} }}");
    let workspace =
        Workspace::with(&[("Calc.java", &calc("s.length()")), ("CalcTest.java", TESTS)]);
    let import = "import tests CalcTest.java --solution Calc.java --out lab";
    workspace.run(import).success().stdout(contains("2 tests")).stderr(contains("later()"));

    let own = "import org.junit.jupiter.api.Test; class MyTest { unfinished";
    let wrong = workspace.graded(&[("Calc.java", &calc("0")), ("MyTest.java", own)], "");
    assert_eq!(lines_with(&wrong, "pass"), ["takesNothing"]);
    assert_eq!(reason(&wrong, "counts"), "The test failed: expected: <3> but was: <0>");

    let mut lacking = crate::support::grader();
    lacking.env("GRADER_JUNIT", "gone.jar").current_dir(workspace.path(""));
    lacking.args(["check", "lab", "work"]).assert().code(2).stdout(contains("apt install junit5"));
}

#[test]
fn a_demonstration_that_raises_costs_nothing() {
    let workspace = with_tests("  def test_half(self): self.assertEqual(half(3), 1.5)\n");
    workspace.run(IMPORT).success();
    let graded = workspace.graded(&[("calc.py", &format!("{CALC}print(half('a'))\n"))], "");
    assert_eq!(lines_with(&graded, "pass"), ["test_half"], "{graded:#}");
}
