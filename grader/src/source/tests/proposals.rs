use super::super::propose;
use super::{parse, sources};
use crate::types::{Band, Fault, Kind, Line, Outcome, Points, Proposal, Verdict};

/// Each flaw, a program that has it once, and what is said of it. [`CLEAN`] has none of them.
const FLAWS: [(&str, &str, &str); 18] = [
    ("{ poor-names.except = ['n'] }", "for i in y: n, x2 = 1, 2", "the name `x2` says little"),
    ("'mixed-naming'", "my_sum = 1\nmyMean = 2", "`myMean` here, but `my_sum` on line 1"),
    ("'no-description'", "# Maya Okafor\ny = 1", "no opening comment describes the program"),
    ("'no-comments'", "# print(1)\ny = 1", "the file has no comment"),
    ("{ uncommented-functions = {} }", "def f(): pass", "`f` has no comment"),
    ("{ terse-function-comments = 3 }", "def f(): pass  # adds", "its comment has 1 word"),
    (
        "'incomplete-function-comments'",
        "def f(low, top):\n  '''Uses low.'''\n  return 1",
        "its comment does not mention `top` and the result",
    ),
    (
        "{ uncommented-code = 3 }",
        "a\n# b\nb\nc\n\nd\ne",
        "4 lines of code, down to line 7, have no comment",
    ),
    ("{ long-lines = 40 }", "a = 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'", "42 columns"),
    ("{ long-functions = 3 }", "def f():\n  a\n  b\n  c", "`f` has 4 lines of code"),
    ("{ long-files = 5 }", "a\nb\nc\nd\ne\nf", "6 lines of code, which is over 5"),
    ("{ deep-nesting = 1 }", "if a:\n  b\nelif c:\n  while d:\n    if e: f", "nested 2 deep"),
    (
        "{ repeated-code = 2 }",
        "a1 = f(1)\ng(a1)\nh()\nx\na2 = f(2)\ng(a2)\nh()",
        "repeats lines 1 to 3",
    ),
    (
        "'uneven-indentation'",
        "if a:\n    b\nif c:\n\td",
        "indented by 1 tab, but line 2 by 4 spaces",
    ),
    ("'globals'", "def f():\n  global a", "shares a global variable"),
    ("'bare-excepts'", "try: a\nexcept E: b\nexcept: c", "catches everything, even Ctrl+C"),
    ("'unused-imports'", "import os, sys\nsys.exit()  # os", "`os` is never used"),
    ("'syntax-errors'", "a = (1\nb = 2\nc = 3", "does not parse"),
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
fn proposed(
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
    proposed(&format!("deduct = [{rules}]"), files, &[]).1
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
        "Poor, 5 of 10. It follows from 3 lines, of which 1 failed: b."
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
}
