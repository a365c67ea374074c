use serde_json::{Value, json};

use super::*;

fn call(function: &str, args: &[Value]) -> Call {
    Call { function: function.into(), args: args.into(), ..Call::default() }
}

fn calling(call: Call) -> Request {
    Request { call: Some(call), ..main() }
}

#[test]
fn only_a_demonstration_may_take_the_name_of_a_builtin() {
    let function = "def total(): return sum([1, 2]) + max\n";
    let mut lab = Lab::of(&format!("{function}max = 4\nsum = total()"));
    assert_eq!(lab.run(calling(call("total", &[])), &[]).ending, Ending::Returned(json!(7)));
    lab.load(format!("def other(): sum = 0\n{function}max = 4\nsum = total()"));
    assert_eq!(lab.run(calling(call("total", &[])), &[]).ending, Ending::Returned(json!(7)));
    for own in ["sum = 0", "def other(): global sum; sum = 0\nother()"] {
        lab.load(format!("max = 4\n{own}\n{function}"));
        assert_eq!(crash(&lab.run(calling(call("total", &[])), &[])).kind, "TypeError");
    }
}

#[test]
fn a_function_is_called_however_the_file_ends() {
    let mut lab = Lab::new();
    for bottom in [
        "if __name__ == '__main__': 1 / 0",
        "print('Welcome')\nwhile True:\n try: double(1)\n except: pass",
        "print('Bye'); exit()",
        "1 / 0",
        "for line in stdin: pass",
    ] {
        lab.load(format!(
            "from sys import stdin\ndef double(n): return n * int(input('Times? '))\n{bottom}"
        ));
        let transcript = lab.run(calling(call("double", &[json!(21)])), &["2"]);
        assert_eq!(
            (shown(&transcript), &transcript.ending),
            (vec!["Times? ", ""], &Ending::Returned(json!(42))),
            "{bottom}"
        );
    }
}

#[test]
fn the_transcript_and_the_picks_begin_at_the_call() {
    let source = "import random\nrandom.seed(3)\nname = input(f'{random.randint(1, 6)} Name? ')\nprint('Hi')\ndef roll(): print(name); return random.randint(1, 6)";
    let mut lab = Lab::of(source);
    let randomness =
        Randomness { picks: vec![Pick { outcome: 4, of: None, site: None }], seed: None };
    let transcript = lab.run(Request { randomness, ..calling(call("roll", &[])) }, &["Jo"]);
    assert_eq!(lab.script.waits, [("1 Name? ".into(), false, true)]);
    assert_eq!(
        (shown(&transcript), &transcript.ending),
        (vec!["Jo\n"], &Ending::Returned(json!(4)))
    );
    assert_eq!((transcript.draws.len(), &transcript.seeds[..]), (1, &["3".to_owned()][..]));
}

#[test]
fn a_missing_function_is_told_from_a_broken_file() {
    let mut lab = Lab::new();
    let mut ending =
        |source: &str| lab.load(source).run(calling(call("yes_or_no", &[])), &["a"]).ending;
    for source in ["yes_or_no = 1", "exit()", "while True: input()"] {
        assert_eq!(ending(source), Ending::NoFunction("yes_or_no".into()), "{source}");
    }
    assert_eq!(ending("input(); input()\ndef yes_or_no(): pass"), Ending::Waiting);
    assert!(matches!(ending("1 / 0\ndef yes_or_no(): pass"), Ending::Crashed(_)));
    assert_eq!(ending("def YesOrNo(): return 1"), Ending::Returned(json!(1)));
    assert_eq!(
        ending("def yesOrNo(): return 1\ndef yes_or_no(): return 2"),
        Ending::Returned(json!(2))
    );
}

#[test]
fn values_keep_their_types() {
    let source = r"def f(): return True, 1, '7', 7.0, None, 2**64, {'a': (1,)}, {1}, float('nan'), '\ud800', object()";
    let expected = json!([true, 1, "7", 7.0, null, {"repr": "18446744073709551616"}, {"a": [1]}, {"repr": "{1}"}, {"repr": "nan"}, "?", {"repr": "<object object>"}]);
    let mut lab = Lab::of(source);
    assert_eq!(lab.run(calling(call("f", &[])), &[]).ending, Ending::Returned(expected));
    let huge = json!({"repr": format!("1{}", "0".repeat(5000))});
    assert_eq!(
        lab.load("def f(): return 10**5000").run(calling(call("f", &[])), &[]).ending,
        Ending::Returned(huge)
    );
    let cycle =
        lab.load("def f():\n x = []; x += [x, x]\n return x").run(calling(call("f", &[])), &[]);
    assert!(matches!(cycle.ending, Ending::Returned(_)));
}

#[test]
fn stubs_and_watches_reach_into_helper_modules() {
    let helper = "def roll(sides, name='', score=0): return 0\ndef turn(): print('é'); return roll(score=5, sides=6)";
    let mut lab = Lab::new();
    lab.load_files(&[
        ("main.py", "from helper import *\ndef play():\n while True: print(turn(), roll(4))"),
        ("helper.py", helper),
    ]);
    let stubs = [("roll".into(), vec![json!(2), json!(3)])].into();
    let transcript =
        lab.run(calling(Call { stubs, watch: vec!["turn".into()], ..call("play", &[]) }), &[]);
    let calls: Vec<_> = transcript
        .calls
        .iter()
        .map(|called| {
            json!([
                called.function,
                called.args,
                called.began.offset,
                called.returned.as_ref().map(|returned| &returned.1)
            ])
        })
        .collect();
    let expected = json!([
        ["turn", [], 0, 2],
        ["roll", [6, "", 5], 3, 2],
        ["roll", [4], 3, 3],
        ["turn", [], 7, null],
        ["roll", [6, "", 5], 10, null]
    ]);
    assert_eq!((json!(calls), transcript.ending), (expected, Ending::Waiting));
}

#[test]
fn a_stub_does_not_hide_a_wrong_call() {
    let stubs = [("roll".into(), vec![json!(2)])].into();
    let transcript = Lab::of("def roll(sides): pass\ndef play(): roll()")
        .run(calling(Call { stubs, ..call("play", &[]) }), &[]);
    assert_eq!(crash(&transcript).kind, "TypeError");
}
