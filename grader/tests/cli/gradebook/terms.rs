//! The late policy and the partners, in merged copies.

use super::course::{Course, RIGHT, has};

const LATE: &str = "--due 2026-03-02 --zone UTC --per-day";

#[test]
fn a_merge_brings_them_and_an_old_copy_takes_nothing_back() {
    let course = Course::new();
    course.write("late/Lab_ann_attempt_2026-03-04-12-00-00_double.py", RIGHT);
    course.write("teams.csv", "id,partner\nann,bo\n");
    course.ok("grade double.toml late --out out");
    course.copy("out", "nia");
    course.ok(&format!("late nia {LATE} 1 --as Nia"));
    course.ok("partners nia teams.csv");
    course.ok("merge nia --out out");
    assert_eq!(course.scores("out"), "ann=4");
    has(&course.ok("partners out"), "ann, bo");
    has(&course.ok("set out --history"), "Nia  (everyone)  late policy: due 2026-03-02 23:59 UTC");
    has(&course.ok("set out --undo --as Nia"), "nothing to undo");
    course.ok("late out --off");
    course.ok("merge nia --out out");
    assert_eq!(course.scores("out"), "ann=6");

    course.ok(&format!("late nia {LATE} 2 --as Nia"));
    has(&course.run("merge nia --out out", 2).out, "to settle with `grader late`");
    assert_eq!(course.scores("out"), "ann=6");
    course.ok(&format!("late out {LATE} 2"));
    course.ok("merge nia --out out");
    assert_eq!(course.scores("out"), "ann=2");
}
