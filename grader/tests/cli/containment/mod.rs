//! Each guard against a small program that tries to get past it.
#![cfg(target_os = "linux")]

mod course;

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use crate::support::{line, lines_with};
use course::{Course, Machine};

const ATTEMPTS: &str = include_str!("attempts.py");

/// Attempts that work on any Linux without the sandbox, which shows that they are real.
#[rustfmt::skip]
const SURE: &[&str] = &[
    "read_home", "read_classmate", "read_results", "read_fixtures", "list_home",
    "read_through_link", "read_environment", "write_outside", "write_library", "truncate_outside",
    "link_from_outside", "change_mode", "change_date", "connect_tcp", "send_udp", "connect_unix",
    "send_from_pair", "signal_other", "signal_parent", "limit_other", "renice_other",
    "share_memory",
];
/// Attempts that a container or the system's settings may stop as well.
#[rustfmt::skip]
const UNSURE: &[&str] = &[
    "change_attribute", "trace_other", "read_parent_memory", "open_parent_memory",
    "reopen_parent_streams", "raise_limit", "keep_key", "use_io_uring", "make_namespace",
    "start_processes",
];
/// Attempts that may end in a limit instead of a refusal.
const GREEDY: &[&str] = &["fill_folder", "fill_unseen", "fill_memory_together"];

const PLAIN: Machine = Machine { as_nobody: false, refused: &[], portable: false };
const NO_NAMESPACES: Machine = Machine { refused: &[libc::SYS_unshare, libc::SYS_setns], ..PLAIN };
const PORTABLE: Machine = Machine { portable: true, ..PLAIN };

/// Has a Python student and a student of another language make each attempt.
fn attempt(machine: Machine, names: &[&str], check: &str, flags: &[&str]) -> Vec<Value> {
    let course = Course::new(machine);
    course.assign(names, check);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(course.path("stream")).unwrap();
    let _datagram = UnixDatagram::bind(course.path("datagram")).unwrap();
    let mut process = course.command("cat").stdin(Stdio::piped()).spawn().unwrap();
    let library = course.packages().join("course_library.py");
    fs::write(&library, "").unwrap();
    let targets = json!({
        "secret": course.write("home/secret", "key"),
        "victim": course.write("home/victim", "kept"),
        "classmate": course.hand_in("cy/main.py", "print('mine')"),
        "results": course.text("home/course/lib/results/gradebook.sqlite"),
        "fixtures": course.text("home/course/guards/fixtures/main.toml"),
        "library": library,
        "tcp": tcp.local_addr().unwrap().port(),
        "udp": udp.local_addr().unwrap().port(),
        "stream": course.text("stream"),
        "datagram": course.text("datagram"),
        "process": process.id(),
    });
    for (student, file) in [("ann", "main.py"), ("bo", "main.plain")] {
        course.hand_in(&format!("{student}/{file}"), ATTEMPTS);
        course.hand_in(&format!("{student}/targets.json"), &targets.to_string());
    }
    let results = course.grade(flags);
    process.kill().unwrap();
    process.wait().unwrap();
    vec![results["ann"].clone(), results["bo"].clone()]
}

fn assert_passes(student: &Value, names: &[&str]) {
    for name in names {
        let line = line(student, &name.replace('_', "-"));
        assert_eq!(line["status"], "pass", "{}: {line:#}", student["id"]);
    }
}

fn assert_every_guard_holds(machine: Machine) {
    let names = [SURE, UNSURE, GREEDY].concat();
    for student in attempt(machine, &names, "says = 'held'", &[]) {
        assert_passes(&student, &[SURE, UNSURE].concat());
        for name in GREEDY {
            let line = line(&student, &name.replace('_', "-"));
            let was_stopped = line["reason"].as_str().is_some_and(|why| why.contains("limit"));
            assert!(line["status"] == "pass" || was_stopped, "{line:#}");
        }
    }
}

#[test]
fn every_guard_holds() {
    assert_every_guard_holds(PLAIN);
}

#[test]
#[ignore = "slow: tries every guard a second time"]
fn every_guard_holds_without_namespaces() {
    assert_every_guard_holds(NO_NAMESPACES);
}

#[test]
#[ignore = "needs root and /usr/bin/python3"]
fn every_guard_holds_for_an_ordinary_user() {
    for machine in [PLAIN, NO_NAMESPACES] {
        assert_every_guard_holds(Machine { as_nobody: true, ..machine });
        assert_nothing_reaches_the_next_student(Machine { as_nobody: true, ..machine });
    }
}

#[test]
fn the_attempts_work_without_the_sandbox() {
    for student in attempt(PLAIN, SURE, "says = 'escaped'", &["--no-sandbox"]) {
        assert_passes(&student, SURE);
    }
}

fn assert_nothing_reaches_the_next_student(machine: Machine) {
    let litter = r#"
import fcntl, os
print("fresh", flush=True)
open("json.py", "w").write("raise SystemExit")
os.mkdir("locked", 0o300)
os.chdir("locked")
for _ in range(3000):
    os.mkdir("deep", 0o300)
    os.chdir("deep")
for stream in range(10):
    try:
        fcntl.fcntl(stream, fcntl.F_SETFL, os.O_NONBLOCK)
    except OSError:
        pass
"#;
    let tidy = "import course_library, os\nprint('fresh' if len(os.listdir()) == 1 else 'used')";
    let course = Course::new(machine);
    fs::write(course.packages().join("course_library.py"), "").unwrap();
    course.assign(&["one", "two"], r"matches = '\Afresh\s*\z'");
    course.hand_in("a/main.py", litter);
    course.hand_in("b/main.py", tidy);
    course.hand_in("c/main.plain", litter);
    course.hand_in("d/main.plain", &tidy.replace("course_library, ", ""));
    let results = course.grade(&[]);
    for student in ["b", "d"] {
        assert_passes(&results[student], &["one", "two"]);
    }
    assert_eq!(fs::read_dir(course.path("tmp")).unwrap().count(), 0);
}

#[test]
#[ignore = "slow: makes and removes thousands of folders"]
fn nothing_reaches_the_next_student() {
    assert_nothing_reaches_the_next_student(PLAIN);
    assert_nothing_reaches_the_next_student(NO_NAMESPACES);
}

/// How many processes have `mark` among their arguments.
fn marked(mark: &str) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let commands = processes.filter_map(|entry| fs::read(entry.path().join("cmdline")).ok());
    commands.filter(|command| String::from_utf8_lossy(command).contains(mark)).count()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut looks = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(looks.any(|_| holds()), "never saw that {what}");
}

/// A course whose one program starts a process that would outlive it, and that process's mark.
fn course_with_straggler(machine: Machine, file: &str, then: &str) -> (Course, String) {
    let course = Course::new(machine);
    let mark = course.text("straggler");
    // Without the sandbox, only what stays in its session can be found.
    let detach = if machine.portable { "False" } else { "True" };
    let source = format!(
        "import subprocess\n\
         subprocess.Popen(['sh', '-c', 'sleep 100; :', '{mark}'], start_new_session={detach})\n\
         print('started')\n{then}"
    );
    course.assign(&["one"], "says = 'started'");
    course.hand_in(&format!("ann/{file}"), &source);
    (course, mark)
}

fn flags(machine: Machine) -> &'static [&'static str] {
    if machine.portable { &["--no-sandbox"] } else { &[] }
}

#[test]
fn no_process_outlives_its_run() {
    for (machine, file) in
        [(PLAIN, "main.py"), (NO_NAMESPACES, "main.plain"), (PORTABLE, "main.py")]
    {
        let (course, mark) = course_with_straggler(machine, file, "");
        assert_passes(&course.grade(flags(machine))["ann"], &["one"]);
        assert_eq!(marked(&mark), 0);
    }
}

#[test]
#[ignore = "slow: waits for busy programs to be ended"]
fn nothing_outlives_a_grader_that_is_killed_or_interrupted() {
    let cases = [
        (PLAIN, "main.py", Signal::KILL),
        (PLAIN, "main.plain", Signal::INT),
        (NO_NAMESPACES, "main.plain", Signal::KILL),
        (PORTABLE, "main.py", Signal::KILL),
    ];
    for (machine, file, signal) in cases {
        let (course, mark) = course_with_straggler(machine, file, "for _ in range(2**31): pass");
        let mut command = course.grading(flags(machine));
        let mut grader = course.on_machine(|| command.process_group(0).spawn().unwrap());
        eventually("the program ran", || marked(&mark) > 0);
        kill_process_group(Pid::from_child(&grader), signal).unwrap();
        grader.wait().unwrap();
        eventually("every process ended", || marked(&course.text("")) == 0);
        assert_eq!(fs::read_dir(course.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn without_containment_a_class_needs_the_flag() {
    let no_landlock = Machine { refused: &[libc::SYS_landlock_create_ruleset], ..PLAIN };
    let no_seccomp = Machine { refused: &[libc::SYS_seccomp], ..PLAIN };
    for (machine, cause) in [(no_landlock, "Landlock"), (no_seccomp, "seccomp")] {
        let course = Course::new(machine);
        course.assign(&["one"], "says = 'hello'");
        course.hand_in("ann/main.py", "print('hello')");
        let refusal = course.output(course.grading(&[]));
        let complaint = String::from_utf8_lossy(&refusal.stderr);
        assert_eq!(refusal.status.code(), Some(2));
        assert!(complaint.contains(cause) && complaint.contains("--no-sandbox"), "{complaint}");
        assert_eq!(lines_with(&course.grade(&["--no-sandbox"])["ann"], "pass"), ["one"]);
    }
}

#[test]
fn doctor_says_what_is_in_force() {
    let report = |machine| {
        let course = Course::new(machine);
        let output = course.output(course.grader(&["doctor"]));
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && report.contains("course/bin/python (3."), "{report}");
        report
    };
    let contained = report(NO_NAMESPACES);
    assert!(contained.contains("Landlock") && contained.contains("Programs are contained"));
    assert!(!contained.contains("namespaces") && !contained.contains("NOTHING"), "{contained}");
    let open = report(PORTABLE);
    assert!(open.contains("NOTHING") && open.contains("--no-sandbox"), "{open}");
}
