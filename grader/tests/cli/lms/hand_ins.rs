//! One submission, in the shapes that `check` is given.

use std::fs;
use std::io::Write;

use serde_json::Value;

use super::*;
use crate::support::{line, lines_with};

const HELPED: &str =
    "import sys, tools\nprint(tools.times(int(sys.argv[1]), int(open('by.txt').read())))\n";
const TOOLS: &str = "def times(a, b):\n    return a * b\n";

fn check(course: &Course, path: &str) -> Value {
    crate::support::check(course.path("double.toml"), course.path(path))
}

#[track_caller]
fn assert_right(submission: &Value) {
    assert_eq!(lines_with(submission, "pass"), ["small", "large"], "{submission}");
}

#[test]
fn nested_renamed_and_littered_work_grades_as_the_clean_file_does() {
    let inner = zip(&[
        (
            "Lab 1\\Double (1).py.txt",
            format!("\u{feff}# coding: utf-8\r\n{}", HELPED.replace('\n', "\r\n")),
        ),
        ("Lab 1\\tools-1.py", TOOLS.into()),
        ("Lab 1\\by.txt", "2".into()),
        ("Lab 1/double.py~", BROKEN.into()),
        ("Lab 1/env/pyvenv.cfg", String::new()),
        ("Lab 1/env/bin/double.py", BROKEN.into()),
        ("Lab 1/.git/double.py", BROKEN.into()),
        ("__MACOSX/Lab 1/._double.py", BROKEN.into()),
    ]);
    let course = course();
    course.write("work.zip", zip(&[("final.zip", inner)]));
    let submission = check(&course, "work.zip");
    assert_right(&submission);
    has(&submission["notes"].to_string(), "Double (1).py.txt was graded as double.py.");
}

#[test]
fn a_tarball_is_unpacked_like_a_zip() {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(RIGHT.len() as u64);
    tar.append_data(&mut header, "lab/double.py", RIGHT.as_bytes()).unwrap();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&tar.into_inner().unwrap()).unwrap();
    let course = course();
    course.write("work/lab-1.tar.gz", gzip.finish().unwrap());
    assert_right(&check(&course, "work"));
}

#[test]
fn one_file_brings_its_helpers_and_data_but_no_rival() {
    let course = course();
    for (name, text) in
        [("new.py", HELPED), ("tools.py", TOOLS), ("by.txt", "2"), ("double.py", BROKEN)]
    {
        course.write(&format!("workspace/{name}"), text);
    }
    assert_right(&check(&course, "workspace/new.py"));
}

#[test]
fn work_inside_an_environment_or_beside_a_crowd_of_files_is_found() {
    let course = course();
    course.write("workspace/z/venv/double.py", RIGHT);
    course.write("workspace/z/venv/pyvenv.cfg", "");
    course.write("workspace/z/venv/Scripts/double.py", BROKEN);
    (0..1_010).for_each(|n| course.write(&format!("workspace/{n}.jpg"), ""));
    let submission = check(&course, "workspace");
    assert_right(&submission);
    has(&submission["notes"].to_string(), "past the limit of 1000 other files");
}

#[test]
fn a_file_that_python_refuses_fails_as_it_would_for_the_student() {
    let course = course();
    let utf16: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, [b"name = 'Jos\xe9'\n", RIGHT.as_bytes()].concat()] {
        course.write("work/double.py", bytes);
        assert_eq!(lines_with(&check(&course, "work"), "fail"), ["small", "large"]);
    }
}

#[test]
fn a_word_file_fails_with_its_cause_and_two_candidates_wait_for_a_person() {
    let course = course();
    course.write("word/double.py", zip(&[("word/document.xml", RIGHT)]));
    let word = check(&course, "word");
    assert_eq!(line(&word, "small")["status"], "fail");
    has(&word.to_string(), "double.py is really a Word document");

    course.write("two/double (1).py", RIGHT);
    course.write("two/double (2).py", BROKEN);
    let two = check(&course, "two");
    assert_eq!(line(&two, "small")["status"], "pending");
    has(&two.to_string(), "double (1).py and double (2).py could each be double.py");
}

#[test]
fn what_cannot_be_opened_at_all_is_an_error_that_names_it() {
    let course = course();
    course.write("cut.zip", &zip(&[("double.py", RIGHT)])[..60]);
    has(
        &course.run("check double.toml cut.zip", 2).err,
        "cut.zip: it is a damaged or incomplete zip",
    );
    has(&course.run("check double.toml nowhere", 2).err, "cannot read nowhere");
}

#[cfg(unix)]
#[test]
fn links_stay_inside_the_submission_and_a_pipe_never_blocks() {
    use std::os::unix::fs::symlink;
    let course = course();
    course.write("inside/real.txt", RIGHT);
    symlink("real.txt", course.path("inside/double.py")).unwrap();
    assert_right(&check(&course, "inside"));

    fs::create_dir(course.path("outside")).unwrap();
    symlink("../class/ann/double.py", course.path("outside/double.py")).unwrap();
    symlink("../class/ann", course.path("outside/ann")).unwrap();
    symlink(".", course.path("outside/loop")).unwrap();
    let made = std::process::Command::new("mkfifo").arg(course.path("outside/pipe.py")).status();
    assert!(made.unwrap().success());
    let outside = check(&course, "outside");
    assert_eq!(line(&outside, "small")["status"], "fail");
    has(&outside["notes"].to_string(), "ann, double.py and loop: it is a link");
    has(&outside["notes"].to_string(), "pipe.py: it is a pipe");
    has(&course.run("check double.toml outside/pipe.py", 2).err, "it is a pipe");
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_executable_runs_out_of_a_zip_that_lost_its_mode() {
    let course = course();
    let source = "#include <stdio.h>\n#include <stdlib.h>\nchar ballast[20 << 20] = {1};\n\
                  int main(int n, char **v) { printf(\"%d\\n\", 2 * atoi(v[1])); }\n";
    course.write("double.c", source);
    let mut cc = std::process::Command::new("cc");
    assert!(
        cc.current_dir(course.path(""))
            .args(["double.c", "-o", "double"])
            .status()
            .unwrap()
            .success()
    );
    course.write(
        "work.zip",
        zip(&[("target/debug/double", fs::read(course.path("double")).unwrap())]),
    );
    assert_right(&check(&course, "work.zip"));
}

#[test]
#[cfg(target_os = "linux")]
fn folders_whose_names_are_not_utf_8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;

    let course = course();
    for (name, program) in [(b"m\xfcller", RIGHT), (b"m\xf6ller", ALWAYS_SIX)] {
        let folder = course.path("latin").join(std::ffi::OsStr::from_bytes(name));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("double.py"), program).unwrap();
    }
    course.ok("grade double.toml latin --out out");
    assert_eq!(course.scores("out"), "m%F6ller=4 m%FCller=6");
}
