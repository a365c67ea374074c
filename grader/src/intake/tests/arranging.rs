use super::arranged;
use crate::types::{Arranged, Found};

const SEVERAL: &[&str] = &["fib.py", "guessing_game.py", "binary.py?"];
const ELF: &str = "\x7fELF\x02\x01\x01\0";

/// The name that a program runs under, and its text.
#[track_caller]
fn found<'a>(arranged: &'a Arranged, program: &str) -> (&'a str, &'a str) {
    match &arranged.programs[program] {
        Found::File(key) => (key, text(arranged, key)),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn text<'a>(arranged: &'a Arranged, key: &str) -> &'a str {
    let file = arranged.files.get(key).unwrap_or_else(|| panic!("{:?}", arranged.files.keys()));
    str::from_utf8(&file.bytes).unwrap()
}

#[track_caller]
fn assert_missing(arranged: &Arranged, program: &str, words: &str) {
    let found = &arranged.programs[program];
    assert!(matches!(found, Found::Missing(why) if why.contains(words)), "{found:?}");
}

#[track_caller]
fn assert_unclear(arranged: &Arranged, program: &str, words: &str) {
    let found = &arranged.programs[program];
    assert!(matches!(found, Found::Unclear(why) if why.contains(words)), "{found:?}");
}

#[test]
fn a_misnamed_file_is_found_with_a_note() {
    let names = [
        "Guessing_Game.py",
        "GUESSING_GAME.PY",
        "guessing-game.py",
        "guessing game.py",
        "guessingGame.py",
        "guessing_game-1.py",
        "guessing_game-1-1.py",
        "guessing_game-3f2b8c1e-7a44-4d0e-9b1a-52c6e0d7f913.py",
        "guessing_game (1).py",
        "guessing_game(12).py",
        "guessing_game[1].py",
        "guessing_game - Copy (2).py",
        "guessing_game copy 2.py",
        "Copy of guessing_game.py",
        "guessing_game .py",
        "guessing_game.py.py",
        "guessing_game.py.txt",
        "guessing_game.py-1.txt",
        "guessing_game.py (1)",
        "guessing_game.pyw",
        "guessing_game.txt",
        "guessing_game",
        "guessing_game_final_v2.py",
        "OkaforGuessingGame.py",
        "a3_guessing_game.py",
        "guesing_game.py",
        "guess_game.py",
        "game.py",
    ];
    for name in names {
        let work = arranged(SEVERAL, &[(name, "import sys\r\n"), ("fib.py", "")]);
        assert_eq!(found(&work, "guessing_game"), ("guessing_game.py", "import sys\r\n"), "{name}");
        assert_eq!(work.notes, [format!("{name} was graded as guessing_game.py.")]);
        assert_eq!(Vec::from_iter(work.files.keys()), ["fib.py", "guessing_game.py"]);
    }
}

#[test]
fn clean_files_get_no_note() {
    let work = arranged(SEVERAL, &[("fib.py", "1"), ("guessing_game.py", "2"), ("notes.txt", "")]);
    assert!(work.notes.is_empty());
    assert_missing(&work, "binary", "binary.py was not handed in.");
}

#[test]
fn another_file_is_not_taken_for_a_missing_one() {
    for name in ["scratch.py", "fi.py", "test_fib.py", "fib.txt", "fib.c", "guessing_game.py"] {
        assert_missing(&arranged(SEVERAL, &[(name, "55")]), "fib", "fib.py was not handed in");
    }
    let parts = arranged(&["part1.py", "part2.py"], &[("part2-1.py", ""), ("part12.py", "")]);
    assert_missing(&parts, "part1", "Found instead: part12.py");
    assert_eq!(found(&parts, "part2").0, "part2.py");
}

#[test]
fn a_name_that_ends_in_a_number_may_be_the_real_one() {
    let work = arranged(&["lab.py", "lab-1.py"], &[("lab-1.py", "one"), ("lab-2.py", "plain")]);
    assert_eq!([found(&work, "lab").1, found(&work, "lab-1").1], ["plain", "one"]);
}

#[test]
fn of_two_candidates_the_exact_or_the_outer_one_wins_with_a_note() {
    for loser in ["fib (1).py", "Fib.py", "old/fib.py", "a3.zip/a3/fib.py"] {
        let work = arranged(SEVERAL, &[("fib.py", "new"), (loser, "old")]);
        assert_eq!(found(&work, "fib").1, "new");
        assert_eq!(work.notes, [format!("fib.py was graded, and not {loser}.")]);
    }
}

#[test]
fn equal_candidates_are_unclear_unless_they_are_copies() {
    for [one, other] in
        [["fib (1).py", "fib-2.py"], ["v1/fib.py", "v2/fib.py"], ["fib-1.py", "old/fib.py"]]
    {
        let work = arranged(SEVERAL, &[(one, "a"), (other, "b")]);
        assert_unclear(&work, "fib", &format!("{one} and {other} could each be fib.py"));
        assert_eq!(found(&arranged(SEVERAL, &[(one, "a"), (other, "a")]), "fib").1, "a");
    }
}

#[test]
fn a_document_in_a_programs_place_is_named_for_what_it_is() {
    let documents = [
        ("fib.pdf", "", "a PDF"),
        ("fib.py.docx", "", "a Word document"),
        ("Fib-1.ipynb", "", "a Jupyter notebook"),
        ("Screenshot 1.png", "", "an image"),
        ("fib.py", "%PDF-1.7", "a PDF"),
        ("fib.py", "{\\rtf1\\ansi", "RTF"),
        ("fib.py", "{\n \"cells\": [], \"nbformat\": 4}", "a Jupyter notebook"),
        ("fib.py", "\n<!DOCTYPE html>", "a web page"),
        ("fib.py", "GIF89a\0", "an image"),
        ("fib.py", ELF, "compiled code"),
    ];
    for (name, content, what) in documents {
        for expected in [SEVERAL, &["fib.py"], &["*.py"]] {
            let work = arranged(expected, &[(name, content)]);
            let program = if expected == ["*.py"] { "game" } else { "fib" };
            assert_missing(&work, program, what);
            assert_missing(&work, program, name);
        }
        let both = arranged(SEVERAL, &[(name, content), ("fib (1).py", "real")]);
        assert_eq!(found(&both, "fib"), ("fib.py", "real"));
    }
}

#[test]
fn source_that_opens_like_a_signature_is_still_source() {
    for source in ["MZ = 1", "GIF8 = 1", "PK = 1", "{'cells': 1}", "\u{feff}# coding: ascii\n"] {
        assert_eq!(found(&arranged(SEVERAL, &[("fib.py", source)]), "fib").1, source);
    }
}

#[test]
fn an_archive_that_cannot_be_opened_is_for_a_person() {
    let work = arranged(SEVERAL, &[("a3.rar", "Rar!\x1a\x07")]);
    assert_unclear(&work, "fib", "a3.rar is a RAR archive");
    assert_missing(&work, "binary", "binary.py");
}

#[test]
fn no_lesser_file_is_graded_for_one_that_could_not_be_read() {
    let files = [("dice.py.unread", "Too large."), ("dice_old.py", "")];
    assert_unclear(&arranged(&["dice.py"], &files), "dice", "Too large.");
}

#[test]
fn one_program_may_have_any_name() {
    let work = arranged(
        &["dice.py"],
        &[("lab5.py", "import dice_tools"), ("dice_tools.py", "x"), ("dice.pdf", "")],
    );
    assert_eq!(found(&work, "dice"), ("dice.py", "import dice_tools"));
    assert_unclear(
        &arranged(&["dice.py"], &[("a.py", "1"), ("b.py", "2")]),
        "dice",
        "a.py and b.py",
    );
    assert_missing(
        &arranged(&["dice.py"], &[("dice.py", "%PDF-"), ("tools.py", "x")]),
        "dice",
        "PDF",
    );
}

#[test]
fn a_wildcard_takes_the_file_that_is_no_helper_and_keeps_its_name() {
    let cases: &[(&[(&str, &str)], &str)] = &[
        (&[("random.py", "import random")], "random.py"),
        (&[("My Game (1).py", "x")], "My Game (1).py"),
        (&[("play.py.txt", "x")], "play.py"),
        (&[("play.txt", "def main():\n"), ("notes.txt", "Hello")], "play.py"),
        (&[("z.py", "from a import *"), ("a.py", "import b"), ("b.py", "x")], "z.py"),
        (&[("z.py", "try: import os, a as b\n"), ("a-1.py", "x")], "z.py"),
        (
            &[("z.py", "from lib import (\n a,\n)"), ("lib/a.py", "x"), ("lib/__init__.py", "x")],
            "z.py",
        ),
        (&[("z.py", "import random"), ("random.py", "x")], "z.py"),
        (&[("z.py", "x"), ("test_z.py", "import z"), ("empty.py", "\n")], "z.py"),
        (&[("z.py", "x"), ("test.py", "print(1)")], "z.py"),
        (&[("test.py", "import tools"), ("tools.py", "x")], "test.py"),
        (&[("z.py", "new"), ("backup/z.py", "old")], "z.py"),
        (&[("z.py", "x"), ("z.c", "int main() {}"), ("z", ELF)], "z.py"),
    ];
    for (files, name) in cases {
        assert_eq!(found(&arranged(&["*.py"], files), "game").0, *name, "{files:?}");
    }
    for files in
        [[("a.py", "# import b"), ("b.py", "2")], [("notes.py", "1"), ("project/b.py", "2")]]
    {
        assert_unclear(&arranged(&["*.py"], &files), "game", "could each be the program");
    }
    assert_missing(
        &arranged(&["*.py"], &[("a.c", "")]),
        "game",
        "No .py file was handed in. Found instead: a.c.",
    );
}

#[test]
fn any_language_will_do_for_a_bare_wildcard() {
    let c = [
        ("main.c", "#include \"util.h\"\nint main() {}"),
        ("util-1.h", "h"),
        ("util-1.c", "c"),
        ("a.out", ELF),
    ];
    let work = arranged(&["*"], &c);
    assert_eq!(found(&work, "game").0, "main.c");
    assert_eq!(Vec::from_iter(work.files.keys()), ["main.c", "util.c", "util.h"]);

    let java = [
        ("Main-1.java", "class Main { void main() { new Die(); } }"),
        ("Die-2.java", "class Die {}"),
    ];
    let work = arranged(&["*"], &java);
    assert_eq!(found(&work, "game").0, "Main.java");
    assert_eq!(Vec::from_iter(work.files.keys()), ["Die.java", "Main.java"]);

    let js = [("z.js", "require('./a')"), ("a.js", "x")];
    assert_eq!(found(&arranged(&["*"], &js), "game").0, "z.js");
}

#[test]
fn helpers_and_data_come_along_under_the_names_that_the_program_uses() {
    let source = "import tools\nopen('Words.txt')\nopen('data/more.csv')";
    let files = [
        ("A3/fib.py", source),
        ("A3/tools-1.py", "from deep import x"),
        ("A3/Deep (2).py", "deep"),
        ("A3/words.txt", "words"),
        ("A3/computed.dat", "computed"),
        ("more.csv", "more"),
        ("elsewhere.py", ""),
    ];
    let work = arranged(SEVERAL, &files);
    let names = ["Words.txt", "computed.dat", "data/more.csv", "deep.py", "fib.py", "tools.py"];
    assert_eq!(Vec::from_iter(work.files.keys()), names);
    assert_eq!(text(&work, "deep.py"), "deep");
    assert!(
        work.notes.contains(&"tools-1.py was used as tools.py.".to_owned()),
        "{:?}",
        work.notes
    );
}

#[test]
fn only_a_file_that_hid_the_standard_library_hides_it() {
    let shadows = |name| {
        arranged(SEVERAL, &[("fib.py", "import random"), (name, "")])
            .files
            .contains_key("random.py")
    };
    assert_eq!(["random.py", "random (1).py", "Random.py"].map(shadows), [true, false, false]);
}

#[test]
fn programs_whose_helpers_clash_keep_their_own() {
    let files = [
        ("one/fib.py", "import util"),
        ("one/util.py", "1"),
        ("two/guessing_game.py", "import util"),
        ("two/util.py", "2"),
    ];
    let work = arranged(SEVERAL, &files);
    assert_eq!(
        [found(&work, "fib").0, found(&work, "guessing_game").0],
        ["fib.py", "two/guessing_game.py"]
    );
    assert_eq!([text(&work, "util.py"), text(&work, "two/util.py")], ["1", "2"]);
}

#[test]
fn an_executable_is_found_by_its_stem() {
    let work = arranged(
        SEVERAL,
        &[("target/debug/fib", ELF), ("guessing_game.exe", "MZ\0"), ("other", ELF)],
    );
    assert_eq!(
        [found(&work, "fib").0, found(&work, "guessing_game").0],
        ["fib", "guessing_game.exe"]
    );
    assert!(work.files.values().all(|file| file.executable) && work.files.len() == 2);

    assert_eq!(found(&arranged(SEVERAL, &[("fib", ELF), ("Fib.py", "")]), "fib").0, "fib.py");
    assert_eq!(found(&arranged(SEVERAL, &[("fib", "#!/bin/sh\n")]), "fib").0, "fib");
    assert_eq!(found(&arranged(&["*.py"], &[("a.out", ELF), ("lib.so", ELF)]), "game").0, "a.out");
    assert_eq!(found(&arranged(&["*.py"], &[("game", ELF), ("fib", "\x7fELF")]), "game").0, "game");
}
