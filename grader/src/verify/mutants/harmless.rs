//! Makes versions of a model solution that are as right as it is.

use super::fixed::Fixed;
use super::model::{Edit, Model, children};
use super::wording::{self, Message};

/// Ways to pick one of `items`, and whether each makes one draw with the outcomes in order.
const PICKS: [(&str, &str, bool); 5] = [
    ("draws with randrange", "items[_random.randrange(len(items))]", true),
    ("draws with choice", "_random.choice(list(items))", true),
    ("draws by scaling a fraction", "items[int(_random.random() * len(items))]", true),
    ("draws with SystemRandom", "_random.SystemRandom().choice(items)", true),
    ("draws by shuffling", "_random.sample(list(items), len(items))[0]", false),
];

/// Ways to do what `input(prompt)` does, and whether each shows just the same.
const READS: [(&str, &str, bool); 4] = [
    ("prints each prompt itself", "print(prompt, end=''); return input()", true),
    (
        "reads with sys.stdin.readline",
        "print(prompt, end='', flush=True); line = _sys.stdin.readline()\n    \
         return line.rstrip('\\n') if line else input()",
        true,
    ),
    ("sleeps before each question", "_time.sleep(1.5); return input(prompt)", true),
    ("puts each prompt on a line of its own", "print(prompt); return input('> ')", false),
];

/// Each version's name, which completes "a version that ...", and its text.
pub fn versions(model: &Model, fixed: &Fixed) -> Vec<(&'static str, String)> {
    let mut versions = vec![("has no main guard", unguarded(model))];
    versions.push((
        "sleeps at the start",
        vec![model.at_start("import time as _time; _time.sleep(2)")],
    ));
    for (name, body, is_same) in READS {
        if is_same || !fixed.output {
            versions.push((name, reading(model, body)));
        }
    }
    for (name, pick, is_plain) in PICKS {
        if !fixed.generator && !model.text.contains("seed(") && (is_plain || !fixed.draws) {
            versions.push((name, drawing(model, pick)));
        }
    }
    if !fixed.output {
        versions.extend(decorated(model, fixed));
    }
    let changed = versions.into_iter().map(|(name, edits)| (name, model.edited(edits)));
    changed.filter(|(_, text)| *text != model.text).collect()
}

fn decorated(model: &Model, fixed: &Fixed) -> Vec<(&'static str, Vec<Edit>)> {
    let messages = wording::messages(model, &fixed.quotes);
    let reworded = |prompts: bool| {
        let chosen = messages.iter().filter(|message| message.is_prompt == prompts);
        chosen.flat_map(|message| message.reworded(&fixed.quotes)).collect()
    };
    let start = |statement: &str| vec![model.at_start(statement)];
    let mut versions = vec![
        ("rewords its prompts", reworded(true)),
        ("rewords its messages", reworded(false)),
        ("writes in capitals", messages.iter().flat_map(Message::in_capitals).collect()),
        ("shows a banner", start("print('=' * 24); print('  Welcome, visitor!'); print('=' * 24)")),
        ("says goodbye", vec![model.at_end("print('\\nThanks for stopping by.')")]),
        (
            "clears the screen and writes in colour",
            start("print('\\033[2J\\033[H\\033[1;36m', end='')"),
        ),
    ];
    if !fixed.input {
        versions.push(("waits for Enter at the start", start("input('Press Enter to begin...')")));
        versions.push((
            "waits for Enter at the end",
            vec![model.at_end("input('Press Enter to exit...')")],
        ));
    }
    if !fixed.draws && !fixed.generator && model.text.contains("random") {
        let greeting =
            "import random as _random; print(_random.choice(['Hello.', 'Greetings.', 'Welcome.']))";
        versions.push(("draws its greeting at random", start(greeting)));
    }
    versions
}

/// Only for a guard that holds one call, whose functions are then safe to call unguarded too.
fn unguarded(model: &Model) -> Vec<Edit> {
    let edit = model.main_guard().filter(|guard| children(*guard).len() == 2).and_then(|guard| {
        let [only] = children(guard.child_by_field_name("consequence")?)[..] else { return None };
        (only.kind() == "expression_statement").then(|| Edit::replace(guard, model.of(only)))
    });
    Vec::from_iter(edit)
}

fn reading(model: &Model, body: &str) -> Vec<Edit> {
    let calls = model.calls().filter(|(callee, _)| model.of(*callee) == "input");
    let edits = calls.map(|(callee, _)| Edit::replace(callee, "_ask")).collect();
    with_prelude(
        model,
        &format!("import sys as _sys, time as _time\ndef _ask(prompt=''):\n    {body}"),
        edits,
    )
}

fn drawing(model: &Model, pick: &str) -> Vec<Edit> {
    let is_imported = model.text.contains("from random import");
    let edits = model.calls().filter_map(|(callee, arguments)| {
        let written = model.of(callee);
        let items = match written.strip_prefix("random.").or(is_imported.then_some(written))? {
            "randint" => "range(given[0], given[1] + 1)",
            "randrange" => "range(*given)",
            "choice" => "given[0]",
            _ => return None,
        };
        let is_positional = arguments.iter().all(|it| it.kind() != "keyword_argument");
        is_positional.then(|| {
            Edit::replace(callee, format!("(lambda *given: (lambda items: {pick})({items}))"))
        })
    });
    with_prelude(model, "import random as _random", edits.collect())
}

fn with_prelude(model: &Model, code: &str, mut edits: Vec<Edit>) -> Vec<Edit> {
    if !edits.is_empty() {
        edits.push(model.prelude(code));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::PYTHON;

    const MODEL: &str = r#"import random
def main():
    guess = input(f"Enter guess {1 + 1} (yes/no): ")
    print("The total is %d\n" % random.randint(1, 6), "number")
    print("You win the game" if guess == "the number" else "")
    print("You win the game")
if __name__ == "__main__":
    main()
"#;

    fn made(fixed: &Fixed) -> Vec<(&'static str, String)> {
        versions(&Model::new("", "", MODEL), fixed)
    }

    #[test]
    fn only_what_is_shown_and_not_quoted_is_reworded() {
        let mut fixed = Fixed::default();
        fixed.quotes.add("you win");
        let all = made(&fixed);
        let text = |name: &str| &all.iter().find(|(it, _)| *it == name).unwrap().1;
        assert!(
            text("rewords its prompts").contains(r#"f"Tell me: type attempt {1 + 1} (yes/no): ""#)
        );
        assert!(text("rewords its messages").contains(r#""For the record: The sum is %d\n" %"#));
        assert!(text("writes in capitals").contains(r#""THE TOTAL IS %d\n""#));
        for (name, text) in &all {
            assert!(
                text.contains(r#"print("You win the game")"#) && text.contains(r#""the number""#),
                "{name}"
            );
            assert!(!PYTHON.parse(text).root_node().has_error(), "{name}");
        }
    }

    #[test]
    fn nothing_that_the_rubric_fixes_is_changed() {
        let fixed = Fixed { output: true, generator: true, ..Fixed::default() };
        let names: Vec<&str> = made(&fixed).into_iter().map(|(name, _)| name).collect();
        assert_eq!(
            names,
            [
                "has no main guard",
                "sleeps at the start",
                "prints each prompt itself",
                "reads with sys.stdin.readline",
                "sleeps before each question",
            ]
        );
    }
}
