use super::super::propose;
use super::{parse, sources};
use crate::types::{Band, Fault, Kind, Line, Outcome, Points, Proposal, Verdict};

/// Each flaw, a program that has it once, and what is said of it. [`CLEAN`] has none of them.
const FLAWS: [(&str, &str, &str); 28] = [
    ("{ poor-names.except = ['n'] }", "for i in y: n, x2 = 1, 2", "the name `x2` says little"),
    (
        "'mixed-naming'",
        "my_sum = 1\nmyMean = 2",
        "`myMean` is written in another style than `my_sum` on line 1",
    ),
    ("'no-description'", "# Maya Okafor\ny = 1", "no opening comment describes the program"),
    (
        "'no-comments'",
        "# Maya Okafor\n# CS 21\ny = 1\n# print(1)",
        "no comment says anything of the code",
    ),
    ("{ uncommented-functions = {} }", "def f(): pass", "`f` has no comment"),
    ("{ terse-function-comments = 3 }", "def f(): pass  # adds", "its comment has 1 word"),
    (
        "'incomplete-function-comments'",
        "def f(low, top):\n  '''Uses low.'''\n  return 1",
        "its comment leaves out `top` and the result",
    ),
    (
        "{ uncommented-code = 3 }",
        "a\n# b\nb\nc\n\nd\ne",
        "4 lines of code, down to line 7, have no comment among them",
    ),
    (
        "{ long-lines = 40 }",
        "a = 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'",
        "42 columns, where the limit is 40",
    ),
    ("{ long-functions = 3 }", "def f():\n  a\n  b\n  c", "`f` has 4 lines of code"),
    ("{ long-files = 5 }", "a\nb\nc\nd\ne\nf", "6 lines of code, which is over 5"),
    (
        "{ deep-nesting = 1 }",
        "if a:\n  b\nelif c:\n  while d:\n    if e: f",
        "loops and branches are 2 deep here",
    ),
    (
        "{ repeated-code = 2 }",
        "a1 = f(1)\ng(a1)\nh()\nx\na2 = f(2)\ng(a2)\nh()",
        "starts a passage that repeats lines 1 to 3, numbers apart",
    ),
    (
        "'uneven-indentation'",
        "if a:\n    b\nif c:\n\td",
        "indented by 1 tab, but line 2 by 4 spaces",
    ),
    (
        "'globals'",
        "def f():\n  global a",
        "uses `global`, where a parameter and a `return` would be clearer",
    ),
    (
        "'bare-excepts'",
        "try: a\nexcept E: b\nexcept: c",
        "names no error, so it catches everything, even Ctrl+C",
    ),
    ("'unused-imports'", "import os, sys\nsys.exit()  # os", "`os` is never used"),
    ("'syntax-errors'", "a = (1\nb = 2\nc = 3", "has a syntax error, here or just before"),
    (
        "'numbered-names'",
        "try1 = try2 = rot13 = 1",
        "`try1` is a numbered name: words, or a list, are often clearer",
    ),
    (
        "'capitalised-names'",
        "Total = MOST = 1",
        "`Total` starts with a capital, which is usually kept for classes",
    ),
    ("'built-in-names'", "sum = 1", "`sum` is already the name of one of Python's own functions"),
    ("'uneven-spacing'", "f('a,b',\n  end='')\nf(a,b)\nf(c,d)", "a comma has no space after it"),
    ("{ wide-gaps = 2 }", "a\n\n\nb\n\n\n\nc", "comes after 3 empty lines"),
    (
        "'commented-out-code'",
        "a\n# if a > 1:\n\n# if it is low:",
        "is code that was left in a comment",
    ),
    (
        "'unreachable-code'",
        "while a:\n  break\n  b",
        "never runs, since it follows a `return`, `break` or `continue`",
    ),
    ("'unused-names'", "a = b = 1\nprint(f'{a}')", "`b` is never used in this file"),
    (
        "'repeated-lines'",
        "a = g('x')\nprint('x')\na = g('y')\nprint('x')",
        "is the same as line 1, apart from its numbers, text or spaces",
    ),
    (
        "'needless-tests'",
        "if a < b:\n  c\nelif a >= b:\n  d",
        "tests for the only case that is left, so `else` would do",
    ),
];

const CLEAN: &str = "'''Prints a doubled number.'''\nimport sys\ndef double(number):\n    \
    '''Returns twice the number.'''\n    return 2 * number\nprint(double(len(sys.argv)))\n";

fn line() -> Line {
    let band = |name: &str, from: usize, to: usize| Band {
        name: name.into(),
        from: from.into(),
        to: to.into(),
        description: String::new(),
    };
    Line {
        id: "style".into(),
        title: String::new(),
        section: None,
        kind: Kind::Judgement,
        points: 30.into(),
        extra_credit: false,
        hint: None,
        weight: 3.into(),
        bands: vec![band("Poor", 0, 6), band("Good", 7, 10)],
    }
}

/// The reason, the points and the remarks.
pub fn proposed(
    rules: &str,
    files: &[(&str, impl AsRef<[u8]>)],
    earlier: &[Verdict],
) -> (String, Option<Points>, Vec<String>) {
    let (outcome, excerpts) = propose(&parse(rules), &line(), &sources(files), &["p"], earlier);
    let Outcome::Pending { reason, proposed } = outcome else { panic!("{outcome:?}") };
    (reason, proposed, excerpts.into_iter().map(|excerpt| excerpt.remark).collect())
}

pub fn by_every_flaw(files: &[(&str, impl AsRef<[u8]>)]) -> Option<Points> {
    let rules = FLAWS.map(|(flaw, ..)| format!("{{ flaw = {flaw}, each = 1 }}")).join(",");
    let merits =
        ["explanation", "overview", "commented-functions", "functions", "conventions", "short"];
    let merits = merits.map(|merit| format!("{{ merit.{merit} = 1, each = 1 }}")).join(",");
    proposed(&format!("start = 10\nadd = [{merits}]\ndeduct = [{rules}]"), files, &[]).1
}

#[test]
fn each_flaw_costs_and_shows_its_place() {
    for (flaw, text, remark) in FLAWS {
        let rules = format!("deduct = [{{ flaw = {flaw}, each = 1 }}]");
        let (_, points, remarks) = proposed(&rules, &[("a.py", text)], &[]);
        assert_eq!((points, remarks), (Some(27.into()), vec![remark.to_owned()]), "{flaw}");
    }
    assert_eq!(by_every_flaw(&[("a.py", CLEAN)]), Some(30.into()));
}

#[test]
fn deductions_are_capped_weighted_and_banded() {
    let files = [("a.py", "a = b = c = d = 1")];
    let with = |rule: &str| {
        proposed(&format!("deduct = [{{ flaw.poor-names = {{}}, {rule} }}]"), &files, &[])
    };
    assert_eq!(with("each = 0.5, free = 1").0, "Good, 8.5 of 10. Taken off: 1.5 for 4 poor names.");
    assert_eq!(with("each = 2, most = 4").1, Some(18.into()));
    assert_eq!(with("each = 5").1, Some(Points::ZERO));
}

#[test]
fn an_empty_file_earns_nothing_and_an_executable_gets_no_proposal() {
    assert_eq!(by_every_flaw(&[("a.py", "# Prints a number.\n")]), Some(Points::ZERO));
    assert_eq!(by_every_flaw(&[("a.exe", "MZ")]), None);
}

#[test]
fn a_score_can_follow_from_other_lines() {
    let fail = Outcome::Fail { reason: String::new(), fault: Fault::Seen, earned: Points::ZERO };
    let open = Outcome::Pending { reason: String::new(), proposed: None };
    let error = Outcome::Error { reason: String::new() };
    let pass = Outcome::Pass;
    let follow = |outcomes: [&Outcome; 3]| {
        let verdict = |(line, outcome): (&str, &Outcome)| Verdict::new(line, outcome.clone());
        let earlier: Vec<Verdict> =
            ["a", "b", "c"].into_iter().zip(outcomes).map(verdict).collect();
        proposed(
            "follows = { lines = ['a', 'b', 'c'], scores = [8, 5, 1] }",
            &[("a.exe", "")],
            &earlier,
        )
    };
    assert_eq!(follow([&pass, &pass, &pass]).1, Some(24.into()));
    assert_eq!(
        follow([&pass, &fail, &pass]).0,
        "Poor, 5 of 10. It rests on 3 checks, and 1 failed: b."
    );
    assert_eq!(follow([&fail, &fail, &fail]).1, Some(3.into()));
    assert_eq!(follow([&pass, &pass, &open]).1, Some(24.into()));
    assert_eq!(follow([&pass, &open, &open]).1, None);
    assert_eq!(follow([&pass, &pass, &error]).1, None);
}

#[test]
fn a_mistake_in_the_rules_is_named() {
    let mistake =
        |rules: &str| parse::<Proposal>(rules).mistake(&line(), &["game.win"]).unwrap_or_default();
    assert_eq!(mistake("follows = { lines = ['game.win'], scores = [10] }"), "");
    assert!(
        mistake("follows = { lines = ['game.won'], scores = [10] }")
            .contains("did you mean `game.win`")
    );
    assert!(mistake("start = 11").contains("0 to 10"));
    assert!(mistake("deduct = [{ flaw = 'globals', each = -1 }]").contains("minus"));
    for (rules, advice) in [
        ("add = [{ merit.short = 9, each = 1 }]", "give a lower `start`"),
        ("start = 0\nadd = [{ merit.short = 9, each = -1 }]", "use `deduct`"),
        ("best.needs = []", "at least one merit"),
        ("best = { score = 6, needs = [{ short = 9 }] }", "below Good, which starts at 7"),
        ("unsure = [{ from = 6, to = 5 }]", "runs upwards"),
        ("unsure = [{ from = 0, to = 30 }]", "0 to 10"),
    ] {
        assert!(mistake(rules).contains(advice), "{rules}: {}", mistake(rules));
    }
    let unbanded = Line { bands: Vec::new(), ..line() };
    let best = parse::<Proposal>("best.needs = [{ short = 9 }]");
    assert!(best.mistake(&unbanded, &[]).unwrap().contains("two `bands`"));
}
