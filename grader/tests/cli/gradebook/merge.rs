//! Assistants' copies.

use super::course::{Course, GRADE, RIGHT, has};

fn shared() -> Course {
    let course = Course::graded();
    course.ok("set out ann paper 1");
    for copy in ["nia", "omar", "pat"] {
        course.copy("out", copy);
    }
    course
}

#[test]
fn every_kind_of_decision_comes_back_once_with_its_name() {
    let course = shared();
    course.ok("set nia bo style 2 --as Nia");
    course.ok("set nia ann paper --clear --as Nia");
    course.ok("set omar bo --adjust -1 --reason Late --as Omar");
    course.ok("set omar cy --correct class/ann/double.py --deduct 2 --reason Bracket --as Omar");
    course.ok("set out ann style 3");
    has(&course.ok("merge nia omar --out out"), "From nia: 0 submissions and 2 changes");
    assert_eq!(course.scores("out"), "ann=9 bo=5 cy=4");
    let history = course.ok("set out --history");
    has(&history, "Nia  bo  style: 2 of 3");
    course.ok("merge out nia omar --out out");
    assert_eq!(course.ok("set out --history"), history);
    course.ok("merge omar nia out --out fresh");
    course.assert_same("out", "fresh");
}

#[test]
fn a_conflict_overwrites_nothing_and_is_listed_until_it_is_settled() {
    let course = shared();
    course.ok("set nia bo style 1 --as Nia");
    course.ok("set omar bo style 2 --as Omar");
    course.ok("set pat bo style 1 --as Pat");
    course.ok("set omar cy style 3 --as Omar");
    for _ in 0..2 {
        let said = course.run("merge nia omar pat --out out", 2);
        has(&said.out, "bo: kept style: 1 of 3 by Nia, in conflict with style: 2 of 3 by Omar");
        assert_eq!(course.scores("out"), "ann=7 bo=5 cy=3");
    }
    course.run("merge out --out omar", 2);
    assert_eq!(course.scores("omar"), "ann=7 bo=6 cy=3", "nor on the way back");
    course.ok("set out bo style 1");
    assert!(!course.ok("merge nia omar pat --out out").contains("conflict"));
    course.ok("merge out --out omar");
    assert_eq!(course.scores("omar"), "ann=7 bo=5 cy=3");
}

#[test]
fn a_copy_that_agreed_is_no_conflict_when_it_is_merged_again() {
    let course = shared();
    course.ok("set nia bo style 1 --as Nia");
    course.ok("set pat bo style 1 --as Pat");
    course.ok("merge nia pat --out out");
    course.ok("set out bo style 3");
    course.ok("merge nia pat omar --out out");
    assert_eq!(course.scores("out"), "ann=7 bo=7 cy=0");
}

#[test]
fn undo_brings_back_the_conflict_that_it_had_settled() {
    let course = shared();
    course.ok("set nia bo style 1 --as Nia");
    course.ok("set omar bo style 2 --as Omar");
    course.run("merge nia omar --out out", 2);
    course.ok("set out bo style 3");
    course.ok("set out --undo");
    has(&course.ok(GRADE), "kept style: 1 of 3 by Nia, in conflict with style: 2 of 3 by Omar");
    course.ok("set out --redo");
    assert!(!course.ok(GRADE).contains("conflict"));
    has(&course.ok("set out --redo"), "nothing to redo");
}

#[test]
fn an_old_copy_brings_back_nothing_that_was_changed_since() {
    let course = shared();
    course.ok("set out ann paper 0");
    course.hand_in("bo", RIGHT);
    course.ok(GRADE);
    course.ok("set nia bo style 1 --as Nia");
    course.ok("set nia ann paper 0.5 --as Nia");
    course.ok("set nia --undo --as Nia");
    has(&course.ok("merge nia --out out"), "by Nia is stale: the submission has changed");
    assert_eq!(course.scores("out"), "ann=6 bo=7 cy=0");
}

#[test]
fn a_copy_of_another_assignment_is_refused() {
    let course = shared();
    course.ok("set nia bo style 1");
    course.edit("double.toml", "id = \"double\"", "id = \"triple\"");
    course.ok("grade double.toml class --out other");
    course.refuses("merge nia other --out out", "one assignment at a time");
    course.refuses("merge other --out out", "one assignment at a time");
    course.refuses("merge nia class --out out", "class holds no gradebook");
    assert_eq!(course.scores("out"), "ann=7 bo=4 cy=0");
}
