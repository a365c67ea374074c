//! Custom and interactive validators.

use super::kattis::{IMPORT, package, verdicts};
use super::*;
use crate::support::{line, lines_with, repository};

/// Accepts any multiple of the input times the factor in its flags.
const MULTIPLE: &str = "import sys
given, answer, feedback, factor = sys.argv[1:]
if int(input()) % (int(open(given).read()) * int(factor)) == 0 and open(answer).read():
    sys.exit(42)
open(feedback + 'teammessage.txt', 'w').write('Not a multiple.')
open(feedback + 'judgemessage.txt', 'w').write('For staff.')
sys.exit(43)
";
const CUSTOM: &str = "validation: custom\nvalidator_flags: '2'";

#[test]
fn a_custom_validator_rules_and_keeps_the_staffs_message_from_students() {
    let odd = "print(1)";
    let workspace = package(
        CUSTOM,
        &[("output_validators/multiple.py", MULTIPLE), ("class/kim/a.py", "print(42)")],
    );
    workspace.says(IMPORT);
    assert_eq!(workspace.grade("lab", "a.py", "print(6 * int(input()))")["score"], 100);
    assert_eq!(
        reason(&workspace.grade("lab", "a.py", odd), "sample"),
        "Its answer is not accepted.\nNot a multiple."
    );
    let status = workspace.grade("lab", "a.py", &format!("{RIGHT}exit(42)"));
    assert_eq!(reason(&status, "sample"), "The program ended with status 42.");

    assert_eq!(
        reason(&workspace.grade("lab", "a.py", "print(42)"), "secret"),
        "A hidden test did not pass."
    );
    workspace.says("grade lab double/class --out grades --no-sandbox");
    assert!(workspace.read("grades/results.json").contains("For staff."));

    assert!(
        workspace
            .says("package lab --for students --out double.grader")
            .contains("validators/judge/multiple.py")
    );
    assert_eq!(
        lines_with(&workspace.grade("double.grader", "a.py", RIGHT), "pass"),
        ["sample", "secret"]
    );
}

#[test]
fn the_manuals_example_holds() {
    let page = fs::read_to_string(repository("docs/validators.md")).unwrap();
    let block = |name: &str| page.split_once(name).unwrap().1.split("```").next().unwrap();
    let head =
        "format = 1\nid = 'a'\ntitle = 'A'\ntotal = 5\nprogram = [{ name = 'a', file = '*' }]";
    let workspace = Workspace::with(&[
        ("lab/rubric.toml", &format!("{head}{}", block("# rubric.toml"))),
        ("lab/fixtures/a.toml", &format!("format = 1{}", block("# fixtures/PROGRAM.toml"))),
        ("lab/divisor.py", block("# divisor.py")),
    ]);
    let scores = [7, 13, 91]
        .map(|n| workspace.grade("lab", "a.py", &format!("print({n})"))["score"].clone());
    assert_eq!(scores, [5, 5, 0]);
}

#[test]
#[cfg(unix)]
fn a_validator_may_be_a_run_script() {
    let run = "#!/bin/sh\nread got; [ \"$got\" = \"$(cat \"$2\")\" ] && exit 42; exit 43";
    let workspace = package(CUSTOM, &[("output_validators/same/run", run)]);
    workspace.says(IMPORT);
    assert_eq!(
        [RIGHT, CHEAT].map(|it| workspace.grade("lab", "a.py", it)["score"].clone()),
        [100, 0]
    );
}

#[test]
fn every_validator_must_accept() {
    let small = "#include <stdio.h>\n#include \"most.h\"\nint main() { int n; scanf(\"%d\", &n); return n < MOST ? 42 : 43; }";
    let workspace = package(
        CUSTOM,
        &[
            ("output_validators/multiple.py", MULTIPLE),
            ("output_validators/small/check.c", small),
            ("output_validators/small/most.h", "#define MOST 20000"),
            ("submissions/accepted/a.py", RIGHT),
            ("submissions/wrong_answer/large.py", "print(4 * int(input()))"),
            ("submissions/wrong_answer/odd.py", "print(1)"),
        ],
    );
    let wrong = ["wrong_answer/large.py wrong answer", "wrong_answer/odd.py wrong answer"];
    assert_eq!(verdicts(&workspace), [&["accepted/a.py accepted"][..], &wrong].concat());
}

#[test]
fn a_validator_that_fails_is_an_error_and_tells_no_secret() {
    let on_secret = "import sys\ngiven = open(sys.argv[1]).read()\nsys.exit(42 if given == '21\\n' else int('x' + given))";
    let scores = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('1')\nsys.exit(42)";
    for (file, source, how) in [
        ("check.py", "", "ended with status 0, and not 42 or 43"),
        ("check.py", on_secret, "on secret.1, the assignment's validator stopped with ValueError"),
        ("check.py", scores, "wrote score.txt, which is not supported"),
        ("check.c", "int main() { return ; ; nonsense }", "compile error in check.c"),
    ] {
        let workspace = package(
            "problem_format_version: 2025-09",
            &[(&format!("output_validator/{file}"), source)],
        );
        workspace.says(IMPORT);
        let result = workspace.grade("lab", "a.py", RIGHT);
        assert_eq!(line(&result, "secret")["status"], "error");
        assert!(reason(&result, "secret").contains(how), "{result:#}");
        assert_keeps_secrets(&result.to_string());
    }
}

/// Says how many numbers there are, answers guesses, and then wants to hear no more.
const OPPONENT: &str = "import sys
secret = int(open(sys.argv[1]).read())
print(10000, flush=True)
for _ in range(14):
    guess = sys.stdin.readline().strip()
    print('debug', file=sys.stderr)
    if not guess.isdigit():
        break
    print('=' if int(guess) == secret else '<' if secret < int(guess) else '>', flush=True)
    if int(guess) == secret:
        sys.exit(43 if sys.stdin.read().strip() else 42)
sys.exit(43)
";

const GUESSER: &str = "import sys
low, high, reply = 1, int(input()), ''
while reply != '=':
    guess = (low + high) // 2
    print(guess, flush=True)
    print('thinking', file=sys.stderr)
    reply = input()
    low, high = (low, guess - 1) if reply == '<' else (guess + 1, high)
";

const GUESSER_IN_C: &str = r#"#include <stdio.h>
int main(void) {
    int low = 1, high, guess;
    char reply = 0;
    for (scanf("%d", &high); reply != '='; reply == '<' ? (high = guess - 1) : (low = guess + 1)) {
        printf("%d\n", guess = (low + high) / 2);
        fflush(stdout);
        scanf(" %c", &reply);
    }
}"#;

fn game(more: &[(&str, &str)]) -> Workspace {
    let yaml = "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.5}";
    package(yaml, &[&[("output_validator/opponent.py", OPPONENT)], more].concat())
}

#[test]
fn an_interactive_validator_gives_each_verdict_in_the_contests_order() {
    let workspace = game(&[
        ("submissions/accepted/a.c", GUESSER_IN_C),
        ("submissions/accepted/a.py", GUESSER),
        ("submissions/wrong_answer/chatty.py", &format!("{GUESSER}print('bye')")),
        ("submissions/wrong_answer/silent.py", "pass"),
        ("submissions/wrong_answer/stubborn.py", "while True: input(); print(1, flush=True)"),
        ("submissions/wrong_answer/then_crashes.py", "print('x', flush=True)\n1 / 0"),
        ("submissions/wrong_answer/then_spins.py", "print('x', flush=True)\nwhile True: pass"),
        ("submissions/time_limit_exceeded/late.py", &format!("{GUESSER}while True: pass")),
        (
            "submissions/time_limit_exceeded/unflushed.c",
            &GUESSER_IN_C.replace("fflush(stdout);", ""),
        ),
        ("submissions/run_time_error/early.py", "exit(42)"),
        ("submissions/run_time_error/late.py", &format!("{GUESSER}1 / 0")),
    ]);
    let verdicts = verdicts(&workspace);
    assert_eq!(verdicts.len(), 11);
    for row in verdicts {
        let (folder, verdict) = (row.split('/').next().unwrap(), row.split_once(' ').unwrap().1);
        assert_eq!(verdict.replace([' ', '-'], "_"), folder, "{row}");
    }

    let crash = workspace.grade("lab", "a.py", "def half(n):\n    return n / 0\nhalf(1)");
    assert_eq!(
        reason(&crash, "sample"),
        "The program stopped with ZeroDivisionError in a.py, line 2: division by zero."
    );
    assert!(
        reason(&workspace.grade("lab", "a.py", "\nprint("), "sample")
            .contains("SyntaxError in a.py, line 2")
    );
    assert_eq!(
        lines_with(&workspace.grade("lab", "a.py", "import rare"), "pending"),
        ["sample", "secret"]
    );

    // The student sees the dialogue, and not the validator's input.
    workspace.put("kim/a.py", "print(input(), flush=True)\ninput()");
    let report = workspace.run("check lab kim --line sample").code(1).get_output().stdout.clone();
    let report = String::from_utf8(report).unwrap();
    assert!(report.contains("10000") && !report.contains("21"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_library_loads_outside_the_time_limit_of_a_dialogue() {
    let spin = "import os\nwhile sum(os.times()[:2]) < 0.9: pass\n";
    let workspace = game(&[]);
    workspace.says(IMPORT);
    fs::write(crate::support::venv("python3", &workspace.path("env")).join("slow.py"), spin)
        .unwrap();
    for (start, status) in [("import slow\n", 0), ("__import__('slow')\n", 0), (spin, 1)] {
        workspace.put("kim/a.py", format!("{start}{GUESSER}"));
        workspace.run("check lab kim --line sample --python env/bin/python").code(status);
    }
}

#[test]
#[cfg(unix)]
fn an_interactive_validator_on_the_portable_path() {
    let workspace = game(&[("kim/a.c", GUESSER_IN_C)]);
    workspace.says(IMPORT);
    let mut check = grader();
    check
        .current_dir(&workspace.0)
        .args(["check", "lab", "double/kim"])
        .env("GRADER_PORTABLE", "1");
    check.assert().success();
}

#[test]
fn a_dialogue_may_be_long_and_its_messages_larger_than_a_pipe() {
    let validator = "import sys
for size in [200000] + [1] * 2000:
    print('x' * size, flush=True)
    if input() != 'x' * size: sys.exit(43)
sys.exit(42)";
    let workspace = game(&[("output_validator/opponent.py", validator)]);
    workspace
        .put("double/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 10}");
    workspace.says(IMPORT);
    // It goes on until its input ends, which is when the validator does.
    let echo = "import sys\nfor line in sys.stdin: print(line, end='', flush=True)";
    assert_eq!(workspace.grade("lab", "a.py", echo)["score"], 100);
}

#[test]
#[ignore = "needs a JDK and Node.js"]
fn java_and_javascript_talk_with_a_validator() {
    let java = "public class Guess { public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    for (int low = 1, high = in.nextInt();;) {
        int guess = (low + high) / 2;
        System.out.println(guess);
        String reply = in.next();
        if (reply.equals(\"=\")) return;
        if (reply.equals(\"<\")) high = guess - 1; else low = guess + 1;
    }
} }";
    let javascript = "let low = 1, high, guess;
require('readline').createInterface({ input: process.stdin }).on('line', line => {
  if (line == '=') process.exit();
  if (line == '<') high = guess - 1; else if (line == '>') low = guess + 1; else high = +line;
  console.log(guess = (low + high) >> 1);
});";
    let workspace =
        game(&[("submissions/accepted/a.java", java), ("submissions/accepted/a.js", javascript)]);
    assert_eq!(verdicts(&workspace), ["accepted/a.java accepted", "accepted/a.js accepted"]);
}

#[test]
fn errors_in_a_rubric_are_pointed_at() {
    let workspace = game(&[]);
    workspace.says(IMPORT);
    let fixtures = workspace.read("lab/fixtures/solution.toml");
    for (written, wrong, told) in [
        ("\"judge\"", "\"jugde\"", "did you mean `judge`?"),
        ("validator = [\"judge\"]", "", "`accepted` needs fixtures that have a validator"),
        ("validator = [\"judge\"]", "validator-args = [1]", "no validator for these arguments"),
        ("stdin-file = \"data/sample.1.in\"", "input = [1]", "needs a whole run on batch input"),
        ("[\"judge\"]", "[\"judge\", \"judge\"]", "only one validator"),
        ("hidden = true", "seed = 1", "draws cannot be chosen"),
    ] {
        workspace.put("lab/fixtures/solution.toml", fixtures.replace(written, wrong));
        workspace.assert_refuses("check lab double", told);
    }
}
