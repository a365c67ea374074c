//! Straight from Canvas and back, against the stand-in.

use serde_json::json;

use super::stand_in::{Mishap, StandIn, TOKEN};
use super::*;
use crate::support::line;

struct Term {
    course: Course,
    canvas: StandIn,
}

const GRADE: &str = "grade double.toml ADDRESS?module_item_id=6 --out out";
const PREVIEW: &str = "export out --to ADDRESS --accept-proposals";
const SEND: &str = "export out --to ADDRESS --accept-proposals --yes";

impl Term {
    /// The students are numbered from 11.
    fn with(programs: &[&str]) -> Self {
        let canvas = StandIn::start();
        for (user, program) in (11..).zip(programs) {
            canvas.get().hand_in(user, program);
        }
        Self { course: course(), canvas }
    }

    fn graded(programs: &[&str]) -> Self {
        let term = Self::with(programs);
        term.run(GRADE, 0);
        term
    }

    /// Everything that the command said, when given this answer.
    #[track_caller]
    fn answer(&self, typed: &str, answer: &str, status: i32) -> String {
        let command = self.course.command(&typed.replace("ADDRESS", &self.canvas.address()));
        let mut command = assert_cmd::Command::from_std(command);
        let done = command.env("CANVAS_TOKEN", TOKEN).write_stdin(answer).assert().code(status);
        let said = [&done.get_output().stdout[..], &done.get_output().stderr].concat();
        let said = String::from_utf8(said).unwrap();
        assert!(!said.contains(TOKEN) && self.canvas.get().leaks.is_empty());
        said
    }

    #[track_caller]
    fn run(&self, typed: &str, status: i32) -> String {
        self.answer(typed, "", status)
    }

    fn standing(&self) -> String {
        self.canvas.get().standing()
    }

    /// The name and the text of the file in a student's last comment.
    fn page(&self, user: u64) -> (String, String) {
        let canvas = self.canvas.get();
        let id = canvas.comments(user).last().unwrap()["attachments"][0]["id"].as_u64().unwrap();
        canvas.files[id as usize].clone()
    }
}

#[test]
fn every_page_is_fetched_through_trouble_and_later_only_what_changed() {
    let term = Term::with(&[RIGHT, ALWAYS_SIX, RIGHT, RIGHT, RIGHT]);
    {
        let mut canvas = term.canvas.get();
        canvas.enrol(12)["late"] = json!(true);
        canvas.enrol(13)["attachments"][0]["url"] = json!("");
        let typed = canvas.enrol(14);
        (typed["submission_type"], typed["body"]) = (json!("online_text_entry"), json!("print(6)"));
        typed["attachments"] = json!([]);
        canvas.enrol(16);
        canvas.mishaps = vec![
            ("GET /submissions", 1, Mishap::Throttle(403)),
            ("GET /submissions", 3, Mishap::Throttle(429)),
            ("GET /kept", 1, Mishap::Drop { is_done: false }),
        ];
    }
    has(&term.run(GRADE, 0), "Fetched 3 new files");
    assert_eq!(term.course.scores("out"), "11=6 12=4 13=0 14=0 15=6");
    let student = term.course.student("12");
    assert_eq!((&student["name"], &student["late"]), (&json!("Li, Ø"), &json!(true)));
    for id in ["13", "14"] {
        assert_eq!(line(&term.course.student(id), "small")["status"], "pending");
    }

    term.canvas.get().hand_in(12, RIGHT);
    term.canvas.get().log.clear();
    has(&term.run(GRADE, 0), "Graded 1 submission and kept 4 unchanged");
    assert_eq!(term.canvas.get().count("GET /kept"), 1);
}

#[test]
fn the_token_reaches_no_file_and_no_students_program() {
    let term = Term::graded(&[
        "# Looks around.\nimport os\nprint(os.environ.get('CANVAS_TOKEN', 'no-' + 'token'))\n",
    ]);
    term.run(SEND, 0);
    has(&term.page(11).1, "no-token");
    assert!(term.course.files("").values().all(|it| !String::from_utf8_lossy(it).contains(TOKEN)));

    let mut command = term.course.command(&GRADE.replace("ADDRESS", &term.canvas.address()));
    has(
        &String::from_utf8_lossy(&command.env_remove("CANVAS_TOKEN").output().unwrap().stderr),
        "holds no token",
    );
}

#[test]
fn nothing_is_sent_or_accepted_without_a_yes() {
    let term = Term::graded(&[RIGHT, ALWAYS_SIX]);
    has(&term.run("export out --to ADDRESS --yes", 2), "lines are still open");
    for answer in ["", "no\n"] {
        let said = term.answer(PREVIEW, answer, 2);
        has(&said, "  11 (Li, Ø): 9\n  12 (Li, Ø): 7\n2 grades to send");
        has(&said, "Students will see them at once");
    }
    assert_eq!(
        (term.standing(), term.course.scores("out")),
        ("11=-/0 12=-/0".into(), "11=6 12=4".into())
    );

    term.canvas.get().assignment["post_manually"] = json!(true);
    let said = term.answer(PREVIEW, "yes\n", 0);
    has(&said, "until you post");
    has(&said, "Canvas confirms 2 of 2 grades");
    assert_eq!(
        term.page(12),
        ("double-feedback.html".into(), term.course.read("out/feedback/12.html"))
    );
    has(&term.run(PREVIEW, 0), "0 grades to send, and 2 already there");
    assert_eq!(term.standing(), "11=9/1 12=7/1");
}

#[test]
fn what_has_happened_in_canvas_since_is_left_alone() {
    let term = Term::graded(&[ALWAYS_SIX; 6]);
    term.course.ok("set out 15 --hold --reason ask");
    term.canvas.get().enrol(14)["excused"] = json!(true);
    term.canvas.get().set_grade(16, "2");
    let forged = json!([{"id": 1, "author_id": 16, "comment": "[grader 2 00000000]"}]);
    term.canvas.get().enrol(16)["submission_comments"] = forged;
    term.run(SEND, 0);
    assert_eq!(term.standing(), "11=7/1 12=7/1 13=7/1 14=-/0 15=-/0 16=2/1");

    term.canvas.get().set_grade(12, "8");
    term.canvas.get().hand_in(13, RIGHT);
    for id in [11, 13] {
        term.course.ok(&format!("set out {id} large 0.5"));
    }
    let said = term.run(SEND, 0);
    has(&said, "11 (Li, Ø): 7 becomes 7.5");
    has(&said, "--overwrite replaces it (2):\n  12 (Li, Ø): 8 there, 7 here");
    has(&said, "`grader grade` again (1):\n  13");
    assert_eq!(term.standing(), "11=7.5/2 12=8/1 13=7/1 14=-/0 15=-/0 16=2/1");
    term.run(&format!("{SEND} --overwrite"), 0);
    assert_eq!(term.standing(), "11=7.5/2 12=7/1 13=7/1 14=-/0 15=-/0 16=7/2");
}

#[test]
fn a_sending_that_fails_in_any_way_is_finished_without_a_second_comment() {
    let term = Term::graded(&[RIGHT; 6]);
    term.canvas.get().mishaps = vec![
        ("POST /upload", 1, Mishap::Drop { is_done: true }),
        ("PUT", 1, Mishap::Drop { is_done: true }),
        ("PUT", 2, Mishap::Drop { is_done: false }),
        ("PUT", 3, Mishap::Throttle(429)),
        ("PUT", 5, Mishap::FailHalfway),
        ("PUT", 6, Mishap::Ignore),
    ];
    has(&term.run(SEND, 2), "Not confirmed (3):");
    assert_eq!(term.standing(), "11=9/1 12=-/0 13=9/1 14=9/0 15=-/0 16=9/1");

    term.canvas.get().mishaps = vec![("PUT", 2, Mishap::Expire)];
    has(&term.run(SEND, 2), "may have expired");
    term.canvas.get().is_expired = false;
    has(&term.run(SEND, 0), "Canvas confirms 2 of 2");
    assert_eq!(term.standing(), "11=9/1 12=9/1 13=9/1 14=9/1 15=9/1 16=9/1");
}

#[test]
fn the_assignments_grading_type_and_worth_are_minded() {
    let term = Term::graded(&[RIGHT, ALWAYS_SIX]);
    let set = |key: &str, value| term.canvas.get().assignment[key] = value;
    set("points_possible", json!(100));
    has(&term.run(PREVIEW, 2), "out of 9 and the assignment out of 100");
    has(&term.run(&format!("{PREVIEW} --scale"), 2), "12 (Li, Ø): 77.78");
    set("grading_type", json!("not_graded"));
    has(&term.run(SEND, 2), "Not Graded");
    set("grading_type", json!("pass_fail"));
    has(&term.run(SEND, 0), "--complete-at draws the line (1):\n  12");
    term.run(&format!("{SEND} --complete-at 8"), 0);
    assert_eq!(term.standing(), "11=complete/1 12=incomplete/1");

    has(&term.run("export out --to ADDRESS6", 2), "was fetched from");
}

#[test]
fn a_group_is_graded_once_and_partners_share_a_grade() {
    let term = Term::with(&[RIGHT, RIGHT, RIGHT, ALWAYS_SIX, RIGHT]);
    for user in [11, 12, 13] {
        term.canvas.get().enrol(user)["group"] = json!({"id": 14, "name": "Team"});
    }
    term.canvas.get().enrol(13)["excused"] = json!(true);
    term.canvas.get().enrol(16);
    term.run(GRADE, 0);
    assert_eq!(term.course.scores("out"), "11=6 14=4 15=6");
    term.course.write("partners.csv", "id,partner\n14,16\n");
    term.course.ok("partners out partners.csv");
    // Since the grading, so that either grade would overwrite the other.
    for user in [15, 17] {
        term.canvas.get().enrol(user)["group"] = json!({"id": 11, "name": "New"});
    }
    has(&term.run(SEND, 0), "group in Canvas has changed (1):\n  15");
    assert_eq!(term.standing(), "11=9/1 12=9/1 13=-/0 14=7/1 15=-/0 16=7/1 17=-/0");
}

#[test]
fn lateness_is_never_paid_for_twice() {
    const LATE: &str = "late out --due 2026-03-02 --zone UTC --per-day 2";
    let term = Term::with(&[RIGHT, RIGHT]);
    for user in [11, 12] {
        term.canvas.get().enrol(user)["submitted_at"] = json!("2026-03-03T08:00:00Z");
    }
    term.canvas.get().enrol(11)["late"] = json!(true);
    term.canvas.get().enrol(12)["cached_due_date"] = json!("2026-03-04T23:59:59Z");
    term.run(GRADE, 0);
    term.course.ok(LATE);
    assert_eq!(term.course.scores("out"), "11=4 12=6");

    term.canvas.get().late_policy = Some(json!({"late_submission_deduction_enabled": true}));
    has(&term.run(SEND, 2), "would pay twice");
    term.course.ok("late out --off");
    has(&term.run(SEND, 0), "Canvas confirms 2 of 2");
    term.run(GRADE, 0);
    term.course.refuses(LATE, "would pay twice");
}

#[test]
#[ignore = "slow: takes 300 students there and back"]
fn a_class_of_300_gets_each_grade_with_exactly_one_comment() {
    const DECIDED: u64 = 12;
    const RESUBMITS: u64 = 15;
    let programs = Vec::from_iter(
        (0..300).map(|n| format!("{}student = {n}\n", [RIGHT, ALWAYS_SIX][n % 3 % 2])),
    );
    let term = Term::with(&Vec::from_iter(programs.iter().map(String::as_str)));
    term.canvas.get().page_size = 50;
    term.run(GRADE, 0);
    term.course.ok(&format!("set out {DECIDED} large 0.5 --comment 'Nearly there'"));
    term.canvas.get().hand_in(RESUBMITS, RIGHT);
    term.canvas.get().mishaps = vec![
        ("PUT", 40, Mishap::Drop { is_done: true }),
        ("PUT", 90, Mishap::FailHalfway),
        ("PUT", 150, Mishap::Expire),
    ];
    has(&term.run(SEND, 2), "the sending stopped");
    term.canvas.get().is_expired = false;
    has(&term.run(GRADE, 0), "Graded 1 submission and kept 299");
    term.run(SEND, 0);

    let points = |user: u64| match user {
        DECIDED => "7.5",
        RESUBMITS => "9",
        _ => ["9", "7", "9"][(user as usize - 11) % 3],
    };
    let wanted = Vec::from_iter((11..311).map(|user| format!("{user}={}/1", points(user))));
    assert_eq!(term.standing(), wanted.join(" "));
    for user in 11..311 {
        assert_eq!(term.page(user).1, term.course.read(&format!("out/feedback/{user}.html")));
    }
    has(&term.page(DECIDED).1, "Nearly there");
}
