use super::{expect, judge, status};
use crate::types::Outcome;

const MAIN: &str =
    r#"require = { functions = ["main"], calls = ["main"], within = ["top-level"] }"#;

#[test]
fn a_function_is_called_when_the_start_leads_to_it() {
    let with_main = |calls: &[&str]| -> Vec<String> {
        calls.iter().map(|call| format!("def main():\n    main()\n{call}\n")).collect()
    };
    expect(
        "pass",
        MAIN,
        "a.py",
        &with_main(&[
            "main()",
            "main ( )",
            "if __name__ == '__main__':\n    sys.exit(main())",
            "if (\"__main__\" == __name__): main()",
            "if __name__ in ('__main__', 'a'): main()",
            "try:\n    main()\nexcept KeyboardInterrupt:\n    pass",
            "def start():\n    main()\nstart()",
            "curses.wrapper(main)",
            "run = main\nrun()",
            "def pick():\n    return main\npick()()",
            "print(wrap(main))",
            "class App:\n    def go(self):\n        main()\nApp().go()",
        ]),
    );
    expect(
        "fail",
        MAIN,
        "a.py",
        &with_main(&[
            "",
            "main",
            "# main()",
            "print('main()')",
            "print(main)",
            "print(f'{main}')",
            "if main: pass",
            "while main == 1: pass",
            "def start():\n    return main\nstart()",
            "if __name__ == '__main__':\n    main",
            "if __name__ == 'main':\n    main()",
            "if '__name__' == '__main__':\n    main()",
            "def start():\n    main()",
        ]),
    );
    expect("fail", MAIN, "a.py", &["def Main(): pass\nMain()\n", "print(1)\n"]);
}

#[test]
fn loose_names_ignore_case_and_underscores() {
    let text = ["def playGame(): pass\ndef Main():\n    playGame()\n"];
    let rule = r#"require = { functions = ["play_game"], calls = ["play_game"], within = ["main"]"#;
    expect("pass", &format!("{rule}, loose-names = true }}"), "a.py", &text);
    expect("fail", &format!("{rule} }}"), "a.py", &text);
}

#[test]
fn a_call_is_followed_through_imports_and_helpers() {
    let rule =
        r#"require = { calls = ["random.randint"], constructs = ["while"], within = ["play"] }"#;
    let program =
        |(top, call): (&str, &str)| format!("{top}\ndef play():\n    while {call}: pass\n");
    expect(
        "pass",
        rule,
        "a.py",
        &[
            ("import random", "random.randint(1, 2)"),
            ("import os, random as r", "r.randint(1, 2)"),
            ("from random import randint", "randint(1, 2)"),
            ("from random import (choice,  # unused\n    randint as pick)", "pick(1, 2)"),
            ("from random import *", "randint(1, 2)"),
            ("import random\ndef draw(): return random.randint(1, 2)", "f'{draw()}'"),
            ("import random\ndraw = random.randint", "draw(1, 2)"),
            ("import random\ndraw = lambda: random.randint(1, 2)", "draw()"),
            ("import random\nclass Die:\n    def __init__(self): random.randint(1, 2)", "Die()"),
        ]
        .map(program),
    );
    expect(
        "fail",
        rule,
        "a.py",
        &[
            ("from random import randint, choice", "choice([1])"),
            ("import random\ndef unused(): random.randint(1, 2)", "True"),
            ("import random", "'random.randint(1, 2)'"),
        ]
        .map(program),
    );

    let helper = "from random import randint\ndef draw(): return randint(1, 2)\n".to_owned();
    for (used, wanted) in [
        (("import tools", "tools.draw()"), "pass"),
        (("import tools as t", "t.draw()"), "pass"),
        (("from tools import draw as d", "d()"), "pass"),
        (("from tools import *", "draw()"), "pass"),
        (("import os", "draw()"), "fail"),
    ] {
        assert_eq!(
            status(rule, &[("a.py", program(used)), ("tools.py", helper.clone())]),
            wanted,
            "{used:?}"
        );
    }
}

#[test]
fn a_ban_falls_only_on_the_real_thing() {
    let rule = r#"forbid = { calls = ["sort", "sum", "math.sqrt"], imports = ["numpy"], operators = ["**"] }"#;
    expect(
        "fail",
        rule,
        "a.py",
        &[
            "x.sort()",
            "f(x)[0].sort()",
            "print(sum(x))",
            "from math import sqrt as root\nroot(2)",
            "import numpy.linalg as la",
            "from numpy import array",
            "__import__('numpy')",
            "x = 2 ** 3",
            "x **= 3",
            "def sort(x):\n    x.sort()",
        ],
    );
    expect(
        "pass",
        rule,
        "a.py",
        &[
            "sum = 0\nprint(sum)  # sum(x)",
            "def sort(x): pass\nsort([])",
            "def sqrt(x): pass\nsqrt(2)",
            "import numpydoc\nresort()",
            "f(**options)",
        ],
    );
}

#[test]
fn recursion_is_a_function_that_leads_back_to_itself() {
    let (require, forbid) =
        (r#"require.constructs = ["recursion"]"#, r#"forbid.constructs = ["recursion"]"#);
    let recursive =
        ["def f(): f()", "def f(): g()\ndef g(): f()", "class A:\n  def f(self): self.f()"];
    expect("pass", require, "a.py", &recursive);
    expect("fail", forbid, "a.py", &recursive);
    let plain = [
        "def f(): g()\ndef g(): pass",
        "def append(x): x.append(1)",
        "def f():\n  f = 1\n  print(f)",
    ];
    expect("fail", require, "a.py", &plain);
    expect("pass", forbid, "a.py", &plain);
    expect("pass", forbid, "A.java", &["class A { void f() { f(1); } void f(int a) {} }"]);
}

#[test]
fn every_language_has_its_calls_loops_and_imports() {
    for (file, import, call, text) in [
        (
            "a.c",
            "math.h",
            "sqrt",
            "#include <math.h>\nvoid f() { while (1) sqrt(2); }\nint main() { f(); }",
        ),
        (
            "a.cpp",
            "algorithm",
            "std::sort",
            "#include <algorithm>\nvoid f() { for (auto x : y) std::sort(a, b); }\nint main() { f(); }",
        ),
        (
            "A.java",
            "java.util",
            "Arrays.sort",
            "import java.util.*;\nclass A { static void f() { do { Arrays.sort(a); } while (b); }\npublic static void main(String[] a) { f(); } }",
        ),
        (
            "a.rs",
            "std::io",
            "io::stdin",
            "use std::{fs, io};\nfn f() { loop { io::stdin(); } }\nfn main() { println!(\"{:?}\", f()); }",
        ),
        (
            "a.js",
            "fs",
            "fs.readFileSync",
            "const fs = require('node:fs');\nconst f = () => { for (x of y) fs.readFileSync(0); };\nf();",
        ),
        (
            "a.mjs",
            "fs",
            "fs.readFileSync",
            "import { readFileSync as read } from 'fs';\nfunction f() { while (1) read(0); }\nf();",
        ),
    ] {
        let each = [
            format!("imports = ['{import}']"),
            format!("calls = ['{call}']"),
            "constructs = ['loop']".into(),
            "functions = ['f']".into(),
        ];
        for feature in each {
            expect(
                "pass",
                &format!("require = {{ {feature}, within = ['top-level'] }}"),
                file,
                &[text],
            );
            expect("fail", &format!("forbid = {{ {feature} }}"), file, &[text]);
        }
        expect("fail", "require.constructs = ['recursion']", file, &[text]);
        expect(
            "pass",
            "forbid = { constructs = ['if', 'switch'], calls = ['exit'] }",
            file,
            &[text],
        );
    }
}

#[test]
fn a_failure_says_what_is_missing_and_shows_the_near_miss() {
    let text = "def play():\n    pass\ndef main():\n    while True: play()\n";
    let rule = r#"require = { constructs = ["while"], within = ["play"] }"#;
    let (Outcome::Fail { reason, .. }, excerpts) = judge(rule, &[("a.py", text)]) else { panic!() };
    assert_eq!(reason, "`play` must use a `while` loop.");
    assert_eq!((excerpts[0].line, excerpts[0].code.as_str()), (4, "    while True: play()"));
}

#[test]
fn a_name_is_never_reported_as_a_call() {
    let remarks = |rest: &str| -> Vec<String> {
        let rule = r#"require = { calls = ["title"], within = ["main"] }"#;
        let text = format!("def title(): pass\n{rest}\n");
        judge(rule, &[("a.py", text)]).1.into_iter().map(|excerpt| excerpt.remark).collect()
    };
    assert_eq!(
        remarks("def main():\n    title\ndef outer():\n    return title"),
        [
            "names `title` without calling it: a call is written `title(...)`",
            "passes `title` on without calling it",
        ]
    );
    assert_eq!(remarks("def main(): run(title)"), ["passes `title` on without calling it"]);
    assert_eq!(
        remarks("def main(): pass\ntitle()"),
        ["calls `title`, but this line is not run by `main`"]
    );
}

#[test]
fn a_guard_that_is_never_true_is_pointed_out() {
    let (_, excerpts) =
        judge(MAIN, &[("a.py", "def main(): pass\nif __name__ == 'main':\n    main()\n")]);
    assert!(
        matches!(&excerpts[..], [only] if only.line == 2 && only.remark.starts_with("is never true"))
    );
}
