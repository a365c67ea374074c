use super::proposals::proposed;
use crate::types::Points;

/// How many times a Python file has a merit.
fn times(merit: &str, text: &str) -> Points {
    let rules = format!("start = 0\nadd = [{{ merit.{merit}, each = 1 }}]");
    proposed(&rules, &[("a.py", text)], &[]).1.unwrap().share(1, 3)
}

#[test]
fn labels_and_old_code_explain_nothing() {
    for comments in [
        "# Maya Okafor\n# CS 100\n# Week 2",
        "'''\nName: Maya Okafor\nDate: 3 May 2025\nInstructor: Dr. Lee\nFile: tip.py\n'''",
        "# Lab 3: Tip Calculator",
        "a = 1\n# main loop",
        "a = 1\n# Maya Okafor, CS 100, Week 2",
        "a = 1\n# while a > 1:\n#     a = int(input('say a number again please'))",
    ] {
        assert_eq!(
            times("explanation = 1", &format!("{comments}\nb = 2\n")),
            0.into(),
            "{comments}"
        );
    }
}

#[test]
fn words_explain_wherever_they_stand_and_in_any_script() {
    for (text, words) in [
        ("# Maya Okafor\n# Prints the tip for a meal.\n\nb = 2", 6),
        ("b = 2  # if it is low, ask again", 6),
        ("def f():\n    '''Pide otro número al jugador.'''\n    pass", 5),
        ("a = 1\n# 让玩家再猜一个数字\nb = 2", 5),
    ] {
        assert_eq!(times("explanation = 1", text), words.into(), "{text}");
    }
}

#[test]
fn each_merit_needs_its_evidence() {
    let commented = "# Gives back one.\ndef f():\n    return 1\n";
    for (merit, with, without) in [
        (
            "overview = 3",
            "# Prints the tip for a meal.\nb = 2",
            "# Prints the tip for a meal.\ndef f(): pass",
        ),
        ("commented-functions = 3", commented, &*format!("{commented}def g(): pass")),
        ("commented-functions = 3", commented, "# Gives back one.\nb = 1"),
        (
            "functions = 1",
            "def f(): pass\nif __name__ == '__main__':\n    f()",
            "def f(): pass\nwhile a: f()",
        ),
        ("conventions = 2", "MOST = 3\ndef f(a: int): pass", "most = 3\ndef f(a: int): pass"),
        ("conventions = 1", "def f():\n    '''Does nothing.'''\n    pass", commented),
        ("short = 2", "a = 1\nprint('hello')\nb = 2", "a = 1\nprint(a)\nb = 2"),
    ] {
        assert_eq!((times(merit, with), times(merit, without)), (1.into(), 0.into()), "{merit}");
    }
}

#[test]
fn the_best_band_needs_evidence_and_no_flaw() {
    let rules = "deduct = [{ flaw = 'globals', each = 1 }]\nbest = { score = 9, needs = [{ functions = 1 }] }";
    let reason = |text: &str| proposed(rules, &[("a.py", text)], &[]).0;
    assert_eq!(
        reason("def f(): pass"),
        "Good, 9 of 10. Nothing was taken off. It has what Good needs: work that is divided into functions."
    );
    assert_eq!(
        reason("a = 1"),
        "Poor, 6 of 10. Nothing was taken off. Good also needs all the work done in 1 function or more."
    );
    assert_eq!(
        reason("def f(): global a"),
        "Poor, 6 of 10. Taken off: 1 for 1 global statement. Good is proposed only when no fault is found."
    );
}

#[test]
fn an_unsure_score_shows_the_evidence_and_proposes_nothing() {
    let rules = "deduct = [{ flaw.poor-names = {}, each = 1 }]\nunsure = [{ from = 6, to = 8 }]";
    let (reason, points, remarks) = proposed(rules, &[("a.py", "a = b = 1")], &[]);
    assert_eq!(
        reason,
        "A person grades this line, and no score is proposed. The grader found 2 poor names."
    );
    assert_eq!((points, remarks.len()), (None, 2));
    assert_eq!(proposed(rules, &[("a.py", "a = 1")], &[]).1, Some(27.into()));
}
