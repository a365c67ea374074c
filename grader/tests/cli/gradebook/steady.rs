//! The same submissions get the same verdicts, however they are graded.

use std::process::Stdio;
use std::thread;

use super::course::Course;
use crate::support::repository;

/// Grades a sample of an example class alone, and then in crowded shards on a loaded machine.
fn is_steady(assignment: &str) {
    let course = Course::new();
    for id in ["s01", "s05", "s09", "s13"] {
        let example = repository(&format!("examples/class/{assignment}/{id}"));
        course.copy(example.to_str().unwrap(), &format!("sample/{id}"));
    }
    let grade = format!("grade {assignment} sample");
    course.ok(&format!("{grade} --jobs 1 --out alone"));

    let shards = [1, 2].map(|i| {
        let typed = format!("{grade} --jobs 8 --shard {i}/2 --out s{i}");
        course.command(&typed).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    let waiter = thread::spawn(|| shards.map(|mut shard| shard.wait().unwrap().code()));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !waiter.is_finished() {
                    std::hint::spin_loop();
                }
            });
        }
    });
    assert_eq!(waiter.join().unwrap(), [Some(0); 2]);
    course.ok("merge s1 s2 --out crowded");
    course.assert_same("alone", "crowded");
}

#[test]
#[ignore = "slow: keeps every core busy"]
fn a3() {
    is_steady("a3");
}

#[test]
#[ignore = "slow: keeps every core busy"]
fn dice() {
    is_steady("dice");
}

#[test]
#[ignore = "slow: keeps every core busy"]
fn guess_number() {
    is_steady("guess-number");
}
