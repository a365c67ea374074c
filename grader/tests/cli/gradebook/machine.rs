//! The machine's trouble is never the student's, and no input is large enough to abort the grader.

use std::fs;
use std::process::{Command, Output};

use super::course::{Course, GRADE, RIGHT};

/// Types a command in the course's folder, after `first`, in a shell that `shell` starts.
fn after(course: &Course, shell: &[&str], first: &str, typed: &str) -> Output {
    let mut command = Command::new(shell[0]);
    command.args(&shell[1..]).arg("-c").arg(format!("{first} && exec \"$0\" {typed}"));
    command.arg(env!("CARGO_BIN_EXE_grader")).current_dir(course.path("")).output().unwrap()
}

fn capped(course: &Course, typed: &str) -> (Option<i32>, String) {
    let output = after(course, &["sh"], "ulimit -v 2000000", typed);
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

fn results(course: &Course) -> serde_json::Value {
    serde_json::from_str(&course.read("out/results.json")).unwrap()
}

fn anns_statuses(course: &Course) -> Vec<String> {
    let results = results(course);
    let lines = results["submissions"][0]["lines"].as_array().unwrap().iter();
    let runs = lines.filter(|line| line["kind"] == "run");
    runs.map(|line| line["status"].as_str().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_full_temporary_folder_fails_nobody_and_is_not_kept() {
    let fill = "mkdir small && mount -t tmpfs -o size=64k t small && ! cat /dev/zero >small/fill";
    for (variables, flag) in [("", ""), ("", "--no-sandbox"), ("GRADER_PORTABLE=1", "--no-sandbox")]
    {
        let course = Course::new();
        let first = format!("{fill} && export TMPDIR=$PWD/small {variables}");
        let output = after(&course, &["unshare", "-rm", "sh"], &first, &format!("{GRADE} {flag}"));
        let statuses = anns_statuses(&course);
        assert!(!statuses.contains(&"fail".to_owned()), "{output:?}");
        assert_eq!(output.status.success(), !statuses.contains(&"error".to_owned()), "{output:?}");
        course.ok(&format!("{GRADE} {flag}"));
        assert_eq!(anns_statuses(&course), ["pass", "pass"]);
    }
}

#[test]
fn a_limit_that_the_grader_inherits_is_an_error() {
    let course = Course::new();
    course.hand_in("ann", &format!("table = bytes(450 << 20)\n{RIGHT}"));
    let output = after(&course, &["sh"], "ulimit -d 400000", &format!("{GRADE} --jobs 1"));
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(anns_statuses(&course), ["error", "error"]);
}

#[test]
fn a_change_to_the_interpreters_packages_regrades() {
    let course = Course::new();
    let packages = crate::support::venv("python3", &course.path("env"));
    course.hand_in("ann", "import course, sys\nprint(int(sys.argv[1]) * course.FACTOR)");
    let grade = format!("{GRADE} --python env/bin/python");
    course.ok(&grade);
    assert_eq!(anns_statuses(&course), ["pending", "pending"]);
    for (factor, status) in [(3, "fail"), (2, "pass")] {
        fs::write(packages.join("course.py"), format!("FACTOR = {factor}")).unwrap();
        course.ok(&grade);
        assert_eq!(anns_statuses(&course), [status, status]);
    }
}

#[test]
fn shards_from_machines_that_differ_can_be_merged() {
    let course = Course::new();
    course.ok("grade double.toml class --shard 1/2 --out a");
    course.ok("grade double.toml class --shard 2/2 --out b --no-sandbox");
    course.ok("merge a b --out out");
    assert_eq!(anns_statuses(&course), ["pass", "pass"]);
}

#[test]
fn all_data_files_come_along_and_one_past_the_limit_goes_to_a_person() {
    let course = Course::new();
    course.hand_in("ann", &format!("for n in range(151): open(f'data/{{n}}.txt').read()\n{RIGHT}"));
    (0..150).for_each(|n| course.write(&format!("class/ann/data/{n}.txt"), "1"));
    for (megabytes, status) in [(3, "pass"), (17, "pending")] {
        course.write("class/ann/data/150.txt", vec![b'1'; megabytes << 20]);
        course.ok(GRADE);
        assert_eq!(anns_statuses(&course), [status, status]);
    }
}

#[test]
#[ignore = "slow"]
fn long_chains_in_source_take_little_memory() {
    let course = Course::new();
    let (dots, names) = (".b".repeat(50_000), "c,".repeat(30_000));
    for (id, source) in [
        ("v", format!("x = a{dots}")),
        ("w", format!("x = a{}", ".b()".repeat(50_000))),
        ("x", format!("import a{dots}")),
        ("y", format!("from a{dots} import {names}d")),
    ] {
        course.write(&format!("dice/{id}/dice.py"), format!("exit()\n{source}"));
    }
    for typed in ["grade dice dice --out out --jobs 1", "similar dice dice"] {
        let (status, said) = capped(&course, typed);
        assert_eq!(status, Some(0), "{said}");
    }
}

#[test]
fn a_wide_roster_and_a_long_fixture_are_refused() {
    let course = Course::graded();
    course.write(
        "wide.csv",
        format!("Student,ID{}\n{}", ",A".repeat(16_000), "x,1\n".repeat(20_000)),
    );
    course.write(
        "fixtures/double.toml",
        format!("format = 1\na.input = [{}]", "1,".repeat(3_000_000)),
    );
    for typed in ["export out --to canvas --roster wide.csv", "check double.toml class/ann"] {
        let (status, said) = capped(&course, typed);
        assert!(status == Some(2) && said.contains("past the limit"), "{said}");
    }
}
