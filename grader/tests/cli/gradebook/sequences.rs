//! Random sequences of grade, decide, correct, undo and merge, in three copies of one gradebook.
//!
//! Each decision has a number of its own as its comment, by which it is followed through the files
//! and the messages. The test knows what each was made against, and who has knowingly replaced it.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use regex::Regex;

use super::course::{ALWAYS_SIX, BROKEN, Course, RIGHT};
use crate::support::line;

const COPIES: [&str; 3] = ["out", "nia", "omar"];
const STUDENTS: [&str; 2] = ["ann", "bo"];
const PROGRAMS: [&str; 3] = [RIGHT, ALWAYS_SIX, BROKEN];
/// What the line `large` expects, by each of two rubrics.
const ANSWERS: [&str; 2] = ["100", "6"];

type Numbers = BTreeSet<usize>;

#[derive(Clone, Default)]
struct Copy {
    rubric: usize,
    programs: [usize; 2],
    /// The decisions that count or are in an open conflict.
    live: Numbers,
    /// Those that a person replaced or took back, here or in a copy merged into this one.
    replaced: Numbers,
    known: Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Against {
    program: usize,
    is_corrected: bool,
    passes: bool,
}

struct World {
    course: Course,
    copies: [Copy; 3],
    /// By number, with the rubric of the time.
    decisions: BTreeMap<usize, (Against, usize)>,
}

fn numbers(text: &str) -> Numbers {
    let pattern = Regex::new("\"#([0-9]+)\"").unwrap();
    pattern.captures_iter(text).map(|found| found[1].parse().unwrap()).collect()
}

impl World {
    fn new() -> Self {
        let course = Course::new();
        let rubric = course.read("double.toml").replace("total = 10", "total = 6");
        let (run_lines, _) = rubric.split_once("[[line]]\nid = \"style\"").unwrap();
        for (index, answer) in ANSWERS.iter().enumerate() {
            course.write(&format!("{index}.toml"), run_lines.replace("100", answer));
        }
        course.write("mended/double.py", format!("{RIGHT}# Mended.\n"));
        course.write("roster.csv", "Student,ID,Section,Double (7)\nA,ann,A,\nB,bo,A,\n");
        let world = Self { course, copies: Default::default(), decisions: BTreeMap::new() };
        world.grade(0);
        COPIES[1..].iter().for_each(|copy| world.course.copy("out", copy));
        world
    }

    fn run(&self, typed: &str) -> String {
        println!("grader {typed}");
        self.course.ok(typed)
    }

    fn grade(&self, at: usize) {
        let Copy { rubric, programs, .. } = &self.copies[at];
        for (id, program) in STUDENTS.iter().zip(programs) {
            self.course.write(&format!("batch/{id}/double.py"), PROGRAMS[*program]);
        }
        self.run(&format!("grade {rubric}.toml batch --out {}", COPIES[at]));
    }

    fn against(&self, at: usize, student: usize) -> Against {
        let Copy { rubric, programs, .. } = &self.copies[at];
        let is_corrected = self.course.results(COPIES[at])[student]["corrected"] == true;
        let judged = if is_corrected { 0 } else { programs[student] };
        Against { program: programs[student], is_corrected, passes: judged == *rubric }
    }

    /// Exports, checks that just the stale decisions are announced, and returns the live ones.
    fn look(&self, at: usize) -> Numbers {
        let export = format!("export {} --to canvas --roster roster.csv", COPIES[at]);
        let remarks = self.course.run(&export, 0).err;
        let with =
            |part| remarks.lines().filter(|it| it.contains(part)).flat_map(numbers).collect();
        let (stale, mut live): (Numbers, Numbers) = (with("is stale"), with("in conflict"));
        for (student, entry) in self.course.results(COPIES[at]).iter().enumerate() {
            for number in numbers(&line(entry, "large")["comment"].to_string()) {
                let ((then, rubric), now) = (self.decisions[&number], self.against(at, student));
                let says = stale.contains(&number);
                assert!(says || then == now, "#{number}: {then:?} is now {now:?}\n{remarks}");
                assert!(!says || then != now || rubric != self.copies[at].rubric, "{remarks}");
                assert_eq!(line(entry, "large")["stale"] == true, says);
                live.insert(number);
            }
        }
        live
    }

    /// A person's own command, which may replace the decisions that they saw.
    fn set(&mut self, at: usize, typed: &str) {
        self.run(&format!("set {0} {typed} --as {0}", COPIES[at]));
        let live = self.look(at);
        let copy = &mut self.copies[at];
        copy.replaced.extend(copy.live.difference(&live));
        copy.live = live;
    }

    fn decide(&mut self, at: usize, student: usize, and_undo: bool) {
        let (number, before) = (self.decisions.len(), self.copies[at].live.clone());
        self.decisions.insert(number, (self.against(at, student), self.copies[at].rubric));
        self.copies[at].known.insert(number);
        self.set(at, &format!("{} large 1 --comment #{number}", STUDENTS[student]));
        let after = self.copies[at].live.clone();
        assert!(after.contains(&number));
        if and_undo {
            self.set(at, "--undo");
            assert_eq!(self.copies[at].live, before);
            self.set(at, "--redo");
            assert_eq!(self.copies[at].live, after);
        }
    }

    fn merge(&mut self, from: usize, at: usize) {
        let typed = format!("merge {} --out {}", COPIES[from], COPIES[at]);
        let merge = || {
            println!("grader {typed}");
            let output = self.course.command(&typed).output().unwrap();
            assert!(output.stdout.starts_with(b"From "), "{output:?}");
            self.course.ok(&format!("set {} --history", COPIES[at]))
        };
        let history = merge();
        assert_eq!(merge(), history, "the second merge brought something");
        // A corrected copy that came by another rubric has yet to be run by this one.
        self.grade(at);
        let (live, theirs) = (self.look(at), self.copies[from].clone());
        let ours = &mut self.copies[at];
        let kept = &(&ours.live - &theirs.replaced) | &(&theirs.live - &ours.replaced);
        assert!(live.is_superset(&kept), "{kept:?} should be among {live:?}");
        assert!(live.is_subset(&(&ours.live | &theirs.live)), "one of {live:?} was not live");
        ours.replaced.extend(theirs.replaced);
        ours.known.extend(theirs.known);
        assert_eq!(numbers(&history), ours.known);
        ours.live = live;
    }

    fn step(&mut self, random: &mut Pcg64) {
        let (at, student) = (random.random_range(0..3), random.random_range(0..2));
        let id = STUDENTS[student];
        match random.random_range(0..14) {
            0..4 => return self.decide(at, student, random.random_ratio(1, 3)),
            4..8 => return self.merge((at + random.random_range(1..3)) % 3, at),
            8 => return self.set(at, &format!("{id} large --clear")),
            9 | 10 => return self.set(at, "--undo"),
            11 => {
                let correct = "--correct mended/double.py --deduct 1 --reason Mended";
                self.run(&format!("set {0} {id} {correct} --as {0}", COPIES[at]));
            }
            12 => {
                self.copies[at].programs[student] = random.random_range(0..3);
                self.grade(at);
            }
            _ => {
                self.copies[at].rubric ^= 1;
                self.grade(at);
            }
        }
        assert_eq!(self.look(at), self.copies[at].live);
    }
}

fn play(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        println!("seed {seed}");
        let (mut world, mut random) = (World::new(), Pcg64::seed_from_u64(seed));
        (0..40).for_each(|_| world.step(&mut random));
    }
}

#[test]
fn no_sequence_loses_a_decision_or_exports_a_stale_one_unannounced() {
    play(0..1);
}

#[test]
#[ignore = "slow"]
fn nor_do_many_more() {
    play(1..12);
}
