//! `record --code`, and values that compare as Python's do.

use predicates::str::contains;

use super::Workspace;
use crate::support::{check, line};

fn lab(solution: &str) -> Workspace {
    let workspace = Workspace::with(&[("p.py", solution)]);
    workspace.run("new lab --solution p.py").success();
    workspace
}

/// Each program's status on the line `it`, followed by any reason.
fn judges(workspace: &Workspace, programs: &[(&str, &str)]) {
    for (program, wanted) in programs {
        workspace.write("student/p.py", program);
        let graded = check(workspace.path("lab"), workspace.path("student"));
        let it = line(&graded, "it");
        let [status, reason] = ["status", "reason"].map(|key| it[key].as_str().unwrap_or_default());
        let got = format!("{status}: {reason}");
        assert!(got.starts_with(wanted), "{got}\n{program}");
    }
}

#[cfg(unix)]
#[test]
fn the_guide_records_a_class() {
    let workspace = super::guide::follow("Classes and functions");
    workspace.edit("bank.py", "-=", "+=");
    let told = "`account.balance` gives 130, not 70.";
    let unsaid = contains("withdraw(500)").count(0);
    workspace.run("check lab5 bank.py").code(1).stdout(contains(told)).stdout(unsaid);
}

#[test]
fn values_compare_as_python_compares_them() {
    let workspace = lab("def f(): return {3: (1, 0.3), 1: {'a', 'b'}}, 2**70, 9");
    workspace.run("record lab it --call f").success();
    let twins = "from collections import *\nfrom decimal import Decimal\n\
        def f(): return OrderedDict({True: frozenset('ba'), 3.0: namedtuple('P', 'x y')(1, .1 + .2)}), 2**70, Decimal(9)";
    let liar = "class Any:\n def __eq__(self, other): return True\ndef f(): return Any()";
    judges(
        &workspace,
        &[
            (twins, "pass"),
            (
                "def f(): return {3: [1, 0.3], 1: {'a', 'b'}}, 2**70, 9",
                "fail: The function returned ({3: [1, 0.3], 1: {'a', 'b'}}, 1180591620717411303424, 9), not ({3: (1, 0.3),",
            ),
            ("def f(): return {3: (1, 0.3), 1: {'a'}}, 2**70, 9", "fail"),
            (liar, "fail"),
        ],
    );
}

#[test]
fn a_value_of_the_wrong_kind_is_named() {
    let workspace = lab("def square(n): return n * n");
    workspace.run("record lab it --call square -- 3").success();
    judges(
        &workspace,
        &[
            (
                "def square(n): print(n * n)",
                "fail: The function returned None, not 9. It prints its answer and returns nothing",
            ),
            (
                "def square(n): return str(n * n)",
                "fail: The function returned '9', not 9. That is text, where a number is wanted.",
            ),
        ],
    );
}

#[test]
fn a_function_is_given_a_tuple_and_held_to_the_list_that_it_changes() {
    let workspace = lab("def add(pair, xs, text): xs.append(pair + (text,))");
    workspace.run("record lab it --call add -- (1,None) [0] (())").success();
    judges(
        &workspace,
        &[
            ("def add(pair, xs, text): xs += [(*pair, text)]; return xs", "pass"),
            (
                "def add(pair, xs, text): xs = xs + [pair]",
                "fail: The function leaves [0] as it was",
            ),
            (
                "def add(pair, xs, text): xs.append(text)",
                "fail: The function leaves [0] as [0, '(())'].",
            ),
        ],
    );
}

#[test]
fn an_error_counts_only_if_the_program_raises_it() {
    let workspace = lab("def mean(xs): raise TypeError('none')");
    workspace.typing("mean([])", "record lab it --code").success();
    let snapshot = workspace.read("lab/fixtures/snapshots/p__it.snap");
    assert!(!snapshot.contains("raise TypeError"), "the solution is quoted in {snapshot}");
    judges(
        &workspace,
        &[
            ("class Empty(TypeError): pass\ndef mean(xs): raise Empty", "pass"),
            ("def mean(): raise TypeError", "fail"),
            ("def mean(xs): return 0", "fail: `mean([])` raises no error."),
            ("def mean(xs): raise ValueError", "fail: `mean([])` stopped with ValueError"),
        ],
    );
    workspace.edit("lab/rubric.toml", "statements = \"as-reference\"", "crashes = true");
    workspace.edit("lab/fixtures/p.toml", "code = \"\"\"\nmean([])\n\"\"\"", "call = ['mean', []]");
    judges(
        &workspace,
        &[
            ("def mean(xs): raise ValueError", "pass"),
            ("", "fail"),
            ("def mean(:", "fail"),
            ("1 / 0\ndef mean(xs): raise ValueError", "fail"),
        ],
    );
}

#[test]
fn statements_run_whatever_else_the_program_does() {
    let class = "class Box:\n def __init__(self, n): self.n = n\n def grow(self): self.n += 1\n";
    let workspace = lab(class);
    let code = "box = Box(1)\nfor _ in range(2):\n  box.grow()\n  str(box.n)\nbox.grow()\nbox";
    workspace
        .typing(code, "record lab it --code")
        .success()
        .stdout(contains("Line 6 gives an object"));
    judges(
        &workspace,
        &[
            (&format!("str = input('Name? ')\n{class}while True: box = Box(input())"), "pass"),
            (
                &format!("{}1 / 0", class.replace("+= 1", "+= 1; print('grown'); self.big = 1")),
                "pass",
            ),
            (
                &class.replace("+= 1", "+= self.n // 3 + 1"),
                "pending: `box` gives <Box n=5>, not <Box n=4>.",
            ),
            (&class.replace("+= 1", "+= 2"), "fail: `for _ in range(2): ...` gives '3', not '2'."),
            ("while True: input()", "fail: `box = Box(1)` stopped with NameError"),
            (&format!("import absent_module\n{class}"), "pending"),
        ],
    );
}

#[test]
fn a_slip_in_the_statements_records_nothing() {
    let workspace = lab("import math\ndef f(): return 1");
    for (code, cause) in
        [("f()\nmath.pi", "line 2, `math.pi`"), ("f(", "is not Python"), ("", "no statements")]
    {
        workspace.typing(code, "record lab it --code").code(2).stderr(contains(cause));
    }
    assert!(!workspace.read("lab/fixtures/p.toml").contains("code"));
}

#[test]
fn a_snapshot_without_steps_takes_a_tuple_for_a_list() {
    let workspace = lab("def span(): return 1, 3");
    workspace.run("record lab it --call span").success();
    judges(&workspace, &[("def span(): return [1, 3]", "fail")]);
    let path = "lab/fixtures/snapshots/p__it.snap";
    let snapshot = workspace.read(path);
    let older = snapshot.split_inclusive('\n').filter(|line| !line.starts_with('@'));
    workspace.write(path, &older.collect::<String>());
    workspace.run("record lab").success().stdout(contains("Recorded 0 snapshots"));
    workspace.run("verify lab").success();
    judges(
        &workspace,
        &[("def span(): return [1, 3]", "pass"), ("def span(): return 1, 3", "pass")],
    );
}

#[test]
fn a_demonstration_may_take_the_name_of_its_function() {
    for how in ["--call square -- 3", "--code"] {
        let workspace = lab("def square(n): return n * n");
        workspace.typing("square(3)", &format!("record lab it {how}")).success();
        judges(
            &workspace,
            &[("def square(n, power=2): return n**power\nsquare = square(5)", "pass")],
        );
    }
}
