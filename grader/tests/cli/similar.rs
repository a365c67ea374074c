//! `grader similar`.

use std::fs;
use std::path::Path;

use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{folder, grader, repository};

pub const ORIGINAL: &str = r#"# Sends the player hunting for a number, and keeps a diary of the hunt.
import random

def display_title():
    for width in (3, 9, 3):
        print("~" * width)

def play_game():
    treasure = random.randint(1, 10)
    diary = []
    while treasure not in diary:
        diary.append(int(input("Where shall we dig, captain? ")))
        gap = diary[-1] - treasure
        if gap * gap == 1:
            print("The spade rings on something nearby")
        if gap < 0:
            print("Too low")
        elif gap > 0:
            print("Too high")
    print("You guessed it after digging at", sorted(diary))
    return len(diary)

def main():
    display_title()
    holes = play_game()
    while input("Sail to another island (yes/no)? ").startswith("y"):
        holes += play_game()
    print(f"{holes} holes in all")

main()
"#;

/// `ORIGINAL` with other names, words, layout and order, and with statements that do nothing.
pub const DISGUISED: &str = r#"from random import randint
BIGGEST = 10
def main():
  """Starts up."""
  display_title()
  version = 2
  n = play_game()
  while input('More? yes or no ').startswith('y'):
    n = n + play_game()
  print('Tries: ' + str(n))
def play_game():
  x = randint(1, BIGGEST)
  xs = []
  spare = 'abc'
  while x not in xs:
    g = int(input('Number: '))
    xs.append(g)
    d = xs[-1] - x
    if False:
      print(d)
    if 1 == d*d: print('Close')
    if 0 > d: print('too low')
    elif 0 < d: print('too high')
  print('you guessed it', sorted(xs))
  return len(xs)
def display_title():
  for k in (3, 9, 3): print(k * '=')
main()
"#;

/// The labelled class of an assignment, with these files added.
fn class_with(assignment: &str, files: &[(&str, &str)]) -> TempDir {
    let class = folder(files);
    let labelled = repository("examples/class").join(assignment);
    for file in walkdir::WalkDir::new(&labelled).min_depth(2).into_iter().map(Result::unwrap) {
        let copy = class.path().join(file.path().strip_prefix(&labelled).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), copy).unwrap();
    }
    class
}

fn similar(assignment: &str, class: &Path, options: &[(&str, &Path)]) -> Value {
    let mut command = grader();
    command.args(["similar", assignment, "--format", "json"]).arg(class);
    for (option, path) in options {
        command.arg(option).arg(path);
    }
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}

fn standing_out(listing: &Value) -> Vec<[&str; 2]> {
    let pairs = listing["pairs"].as_array().unwrap().iter();
    let marked = pairs.filter(|pair| pair["stands_out"] == true);
    marked.map(|pair| ["a", "b"].map(|side| pair[side].as_str().unwrap())).collect()
}

fn pair<'a>(listing: &'a Value, a: &str, b: &str) -> &'a Value {
    let mut pairs = listing["pairs"].as_array().unwrap().iter();
    pairs.find(|pair| pair["a"] == a && pair["b"] == b).unwrap()
}

fn finding<'a>(pair: &'a Value, clue: &str) -> &'a Value {
    let mut findings = pair["evidence"]["findings"].as_array().unwrap().iter();
    findings.find(|finding| finding["clue"] == clue).unwrap_or_else(|| panic!("{pair:#}"))
}

/// The submissions that a note with this text is about.
fn noted<'a>(listing: &'a Value, text: &str) -> &'a Value {
    let mut notes = listing["notes"].as_array().unwrap().iter();
    let note = notes.find(|note| note["text"].as_str().unwrap().contains(text));
    &note.unwrap_or_else(|| panic!("{:#}", listing["notes"]))["submissions"]
}

#[test]
fn no_independent_pair_stands_out() {
    for assignment in ["a3", "dice", "guess-number"] {
        let listing = similar(assignment, &repository("examples/class").join(assignment), &[]);
        assert_eq!(listing["standing_out"], 0, "{:#}", listing["pairs"][0]);
    }
}

#[test]
fn a_disguised_copy_comes_first_with_its_matching_lines() {
    let class = class_with("guess-number", &[("ann/hunt.py", ORIGINAL), ("bo/x.py", DISGUISED)]);
    let listing = similar("guess-number", class.path(), &[]);
    assert_eq!(standing_out(&listing), [["ann", "bo"]]);
    assert_eq!(listing["groups"], json!([["ann", "bo"]]));
    let scores = listing["pairs"].as_array().unwrap().iter().map(|pair| pair["score"].as_f64());
    assert!(scores.rev().is_sorted());

    let files = &listing["pairs"][0]["evidence"]["files"][0];
    assert_eq!((&files["a"], &files["b"]), (&json!("hunt.py"), &json!("x.py")));
    let within = |span: &Value, line| (span[0].as_u64()..=span[1].as_u64()).contains(&Some(line));
    for (a, b) in [(5, 27), (13, 18), (27, 9)] {
        let mut passages = files["passages"].as_array().unwrap().iter();
        assert!(passages.any(|both| within(&both["a"], a) && within(&both["b"], b)), "{files}");
    }
    assert_eq!(similar("guess-number", class.path(), &[]), listing);
}

#[test]
fn copies_of_one_source_form_one_group() {
    let ring = ["r1/a.py", "r2/a.py", "r3/a.py", "r4/a.py", "r5/a.py", "r6/a.py"];
    let files: Vec<_> = ring.into_iter().zip([ORIGINAL, DISGUISED].into_iter().cycle()).collect();
    let listing = similar("guess-number", class_with("guess-number", &files).path(), &[]);
    assert_eq!(listing["groups"], json!([["r1", "r2", "r3", "r4", "r5", "r6"]]));
    assert_eq!(listing["standing_out"], 15);
}

#[test]
fn one_copied_file_among_several_stands_out() {
    let class = class_with("a3", &[]);
    let game = |student: &str| class.path().join(student).join("guessing_game.py");
    fs::copy(game("s02"), game("s05")).unwrap();
    let listing = similar("a3", class.path(), &[]);
    assert_eq!(standing_out(&listing), [["s02", "s05"]]);
    assert_eq!(listing["pairs"][0]["evidence"]["files"][0]["a"], "guessing_game.py");
}

#[test]
fn one_copied_function_in_a_long_file_stands_out() {
    let function = |program: &str, next: &str| {
        let rest = program.split_once("def play_game").unwrap().1;
        format!("\ndef extra{}", rest.split_once(next).unwrap().0)
    };
    let class = class_with("dice", &[]);
    let copies = [function(ORIGINAL, "def main"), function(DISGUISED, "def display_title")];
    for (student, copy) in ["s01", "s02"].into_iter().zip(copies) {
        let read = |name| fs::read_to_string(repository("examples/class").join(name)).unwrap();
        let mut text = read(format!("dice/{student}/dice.py"));
        text.extend(
            ["fib", "circulant", "guessing_game"].map(|it| read(format!("a3/{student}/{it}.py"))),
        );
        text += &copy.replace("BIGGEST", "10");
        fs::write(class.path().join(student).join("dice.py"), text).unwrap();
    }
    assert_eq!(standing_out(&similar("dice", class.path(), &[])), [["s01", "s02"]]);
}

#[test]
fn the_same_short_program_is_too_short_to_tell() {
    let binary = "import sys\nn = int(sys.argv[1])\nout = ''\nwhile n:\n    \
                  out = '01'[n & 1] + out\n    n >>= 1\nprint(out or 0)\n";
    let class = class_with("a3", &[("ann/binary.py", binary), ("bo/binary.py", binary)]);
    let listing = similar("a3", class.path(), &[]);
    assert_eq!(listing["standing_out"], 0);
    assert_eq!(pair(&listing, "ann", "bo")["too_short"], true);
    assert_eq!(noted(&listing, "binary.py is too short to tell")[0], "ann");
}

#[test]
fn starter_code_is_no_likeness() {
    let (ann, bo) = (format!("{ORIGINAL}print(1)\n"), format!("{ORIGINAL}exit()\n"));
    let class = class_with("guess-number", &[("ann/a.py", &ann), ("bo/a.py", &bo)]);
    assert_eq!(similar("guess-number", class.path(), &[])["standing_out"], 1);
    let handout = folder(&[("start.py", ORIGINAL)]);
    let listing = similar("guess-number", class.path(), &[("--starter", handout.path())]);
    assert_eq!(listing["standing_out"], 0);
}

#[test]
fn outside_work_is_compared_with_the_class_and_not_with_itself() {
    let class = class_with("guess-number", &[("bo/x.py", DISGUISED)]);
    let earlier = folder(&[("s01/a.py", ORIGINAL), ("s02/a.py", ORIGINAL), ("web.py", ORIGINAL)]);
    let listing = similar("guess-number", class.path(), &[("--against", earlier.path())]);
    let last_name = |[a, b]: [&str; 2]| format!("{a} {}", b.rsplit('/').next().unwrap());
    let pairs: Vec<_> = standing_out(&listing).into_iter().map(last_name).collect();
    assert_eq!(pairs, ["bo s01", "bo s02", "bo web.py"]);
    assert_eq!(listing["pairs"][0]["against"], true);

    let one_file = earlier.path().join("web.py");
    assert_eq!(
        similar("guess-number", class.path(), &[("--against", &one_file)])["standing_out"],
        1
    );
}

#[test]
fn the_same_typo_and_the_same_wording_are_evidence() {
    let class = class_with(
        "guess-number",
        &[
            ("ann/a.py", "print('Pick a nubmer')\nprint('The owl is never wrong')\n"),
            ("bo/a.py", "x = input('Your nubmer? ')\nif x:\n  exit('the owl is never wrong!')\n"),
        ],
    );
    let listing = similar("guess-number", class.path(), &[]);
    let typo = finding(pair(&listing, "ann", "bo"), "spelling");
    assert_eq!((&typo["text"], &typo["usual"]), (&json!("nubmer"), &json!("number")));
    let message = finding(pair(&listing, "ann", "bo"), "messages");
    assert_eq!((&message["a"]["line"], &message["b"]["line"]), (&json!(2), &json!(3)));
    assert_eq!(message["others"], 0);
}

#[test]
fn the_same_wrong_output_is_evidence() {
    let class = folder(&[
        ("ann/fib.py", "import sys\nprint(int(sys.argv[1]) * 7 + 1000)\n"),
        ("bo/fib.py", "from sys import argv\nprint('It is', sum([7] * int(argv[1]), 1000))\n"),
        ("cy/fib.py", "import sys\nprint(int(sys.argv[1]) * 9 + 2000)\n"),
    ]);
    let out = TempDir::new().unwrap();
    grader()
        .args(["grade", "a3"])
        .arg(class.path())
        .arg("--out")
        .arg(out.path())
        .assert()
        .success();
    let listing = similar("a3", class.path(), &[("--gradebook", out.path())]);
    let output = finding(pair(&listing, "ann", "bo"), "output");
    assert!(output["text"].as_str().unwrap().starts_with("fib."), "{output}");
    let pairs = listing["pairs"].as_array().unwrap().iter();
    assert_eq!(pairs.filter(|pair| pair["alike"]["output"].is_number()).count(), 1, "{listing:#}");

    let mut other = grader();
    other.args(["similar", "dice"]).arg(class.path()).arg("--gradebook").arg(out.path());
    other.assert().code(2).stderr(contains("holds the grades of a3"));
}

#[test]
fn a_file_that_does_not_parse_is_compared_as_far_as_it_does() {
    for (written, made) in [("(1, 10)", "(1, 10"), ("play_game():", "play_game()"), ("~\"", "~")] {
        let broken = ORIGINAL.replacen(written, made, 1);
        let class = class_with("guess-number", &[("ann/a.py", &broken), ("bo/x.py", DISGUISED)]);
        let listing = similar("guess-number", class.path(), &[]);
        assert_eq!(standing_out(&listing), [["ann", "bo"]], "{made}");
        assert_eq!(noted(&listing, "a.py does not parse near line"), &json!(["ann"]));
    }
}

#[test]
fn files_past_the_limits_get_a_note() {
    let deep = format!("x = {}1{}\n", "[".repeat(20_000), "]".repeat(20_000));
    let large = "x = 1\n".repeat(100_000);
    let class = folder(&[("a/a.py", &deep), ("b/b.py", &large), ("c/essay.txt", "Sorry.")]);
    let listing = similar("guess-number", class.path(), &[]);
    assert_eq!(noted(&listing, "a.py is compared only to a depth"), &json!(["a"]));
    assert_eq!(noted(&listing, "b.py is not compared"), &json!(["b"]));
    assert_eq!(noted(&listing, "no source file"), &json!(["b", "c"]));
}

#[test]
fn the_listing_quotes_evidence_and_keeps_it_text() {
    let marked = ORIGINAL.replace("captain?", "captain? \x1b[2J");
    let class = class_with("guess-number", &[("ann/a.py", &marked), ("bo/b.py", &marked)]);
    let done = grader().args(["similar", "guess-number"]).arg(class.path()).assert().success();
    let text = String::from_utf8_lossy(&done.get_output().stdout);
    for part in
        ["16 submissions. 1 pair stands out", "ann and bo", "a.py ~ b.py: lines", "treasure"]
    {
        assert!(text.contains(part), "{text}");
    }
    assert!(text.contains("Where shall we dig") && !text.contains('\x1b'), "{text}");
}

#[test]
fn a_pair_that_shares_only_code_comes_with_a_caution() {
    let class = class_with("guess-number", &[("ann/a.py", ORIGINAL), ("bo/b.py", DISGUISED)]);
    let done = grader().args(["similar", "guess-number"]).arg(class.path()).assert().success();
    done.stdout(contains("1 pair stands out")).stdout(contains("can agree by chance"));
}

#[test]
fn a_folder_with_no_source_is_refused() {
    let (class, empty) = (repository("examples/class/dice"), folder(&[("notes.txt", "None.")]));
    for option in ["--starter", "--against"] {
        let mut command = grader();
        command.args(["similar", "dice"]).arg(&class).arg(option).arg(empty.path());
        command.assert().code(2).stderr(contains("holds no source files")).stderr(contains(option));
    }
}
