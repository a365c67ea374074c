//! Paths that hold only on the student's own machine.

use super::*;

fn run(source: &str, typed: &str) -> Transcript {
    let mut lab = Lab::new();
    let source = format!("import os\nfrom pathlib import Path\n{source}");
    lab.load_files(&[("main.py", &*source), ("data/own.txt", "own")]);
    let files = [("words.txt".into(), "words".into())].into();
    lab.run(Request { files, collect: vec!["out.txt".into()], ..main() }, &[typed])
}

#[test]
fn a_path_is_read_as_windows_reads_it() {
    for (expression, text) in [
        ("open('Words.TXT').read()", "words\n"),
        (r"open('.\\words.txt').read()", "words\n"),
        (r"Path('DATA\\own.txt').read_text()", "own\n"),
        ("os.path.exists('WORDS.txt'), Path('Data/Own.txt').is_file()", "True True\n"),
        ("os.path.exists('backup/words.txt'), os.path.exists('')", "False False\n"),
    ] {
        let transcript = run(&format!("print({expression})"), "");
        assert_eq!((shown(&transcript), &transcript.notes[..]), (vec![text], &[][..]));
    }
    assert_eq!(run(r"open('.\\out.txt', 'w').write('1')", "").files["out.txt"], "1");
}

#[test]
fn a_data_file_is_found_by_its_name_with_a_note() {
    for path in
        ["../../data/words.txt", "C:/Users/me/words.txt", "/Users/me/Words.txt", "a/words.txt"]
    {
        let transcript = run(&format!("print(open('{path}').read())"), "");
        assert_eq!(shown(&transcript), ["words\n"]);
        let note = format!("There is no {path} here, so words.txt was found by its name.");
        assert_eq!(transcript.notes, [note]);
    }
    let transcript = run("os.chdir('/Users/me'); open('/Users/me/out.txt', 'w').write('1')", "");
    assert_eq!((&*transcript.files["out.txt"], transcript.notes.len()), ("1", 2));
}

#[test]
fn a_file_that_is_meant_to_be_missing_stays_missing() {
    for source in [
        "open('other.txt')",
        "open(input())",
        "os.rename('words.txt', 'data/words.txt'); open('words.txt')",
    ] {
        assert_eq!(crash(&run(source, "nowhere/words.txt")).kind, "FileNotFoundError");
    }
}
