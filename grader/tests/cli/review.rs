//! The review server: whom it lets in, and what it lets them change.

use std::collections::BTreeSet;

use predicates::str::contains;
use serde_json::{Value, json};

use crate::reviewing::Review;
use crate::sums::{Course, JOINS, RIGHT, SECRETS};
use crate::support::line;

fn three_students() -> Course {
    Course::graded(&[
        ("class/ada/add.py", RIGHT),
        ("class/bo/add.py", JOINS),
        ("class/=cy/add.py", JOINS),
    ])
}

fn decision(student: &str, line: &str, points: f64) -> Value {
    json!({ "students": [student], "edit": { "edit": "decide", "line": line, "points": points } })
}

#[test]
fn only_its_own_page_is_let_in() {
    let course = three_students();
    let review = Review::start(&course.path("out"), &[]);
    let (server, port) = (&review.server, review.server.port);
    let body = decision("bo", "style", 1.0).to_string();
    let wrong_token = format!("/{}/api/edit", "0".repeat(32));
    for path in ["/", "/api/class", "/assets/main.js", &wrong_token] {
        assert_eq!(server.send("GET", path, &[], "").status, 403, "{path}");
        assert_eq!(server.send("POST", path, &[], &body).status, 403, "{path}");
    }
    let strangers = [
        ("Host", format!("other.test:{port}")),
        ("Host", format!("127.0.0.1.other.test:{port}")),
        ("Host", "127.0.0.1".to_owned()),
        ("Origin", "http://other.test".to_owned()),
        ("Origin", "http://127.0.0.1:1".to_owned()),
        ("Origin", "null".to_owned()),
    ];
    for (name, value) in &strangers {
        let headers = [(*name, value.as_str())];
        assert_eq!(server.send("GET", &review.path("api/class"), &headers, "").status, 403);
        assert_eq!(server.send("POST", &review.path("api/edit"), &headers, &body).status, 403);
    }
    assert_eq!(review.get("api/history").json(), json!([]));

    let (host, origin) = (format!("localhost:{port}"), format!("http://localhost:{port}"));
    let own = [("Host", host.as_str()), ("Origin", origin.as_str())];
    assert_eq!(server.send("POST", &review.path("api/edit"), &own, &body).status, 200);
    assert!(review.get("").head.contains("content-security-policy: default-src 'none'"));
    assert_eq!(review.get("assets/../../gradebook.sqlite").status, 404);
    assert_ne!(Review::start(&course.path("out"), &[]).path(""), review.path(""));
}

#[test]
fn a_decision_is_recorded_by_name_and_reaches_the_files() {
    let course = three_students();
    let review = Review::start(&course.path("out"), &["--as", "Ann"]);
    assert_eq!(review.post("api/edit", decision("=cy", "style", 4.5)).status, 200);
    let entry = course.published("=cy", |entry| entry["score"] == 4.5);
    assert_eq!(line(&entry, "style")["decided"], true);
    assert_eq!(review.get("api/history").json()[0]["by"], "Ann");

    let refused = review.post("api/edit", decision("=cy", "style", 7.0));
    assert!(refused.status == 422 && refused.body.contains("0 to 6"), "{}", refused.body);
}

#[test]
fn the_spreadsheet_has_no_formula_and_no_zero_for_an_undecided_line() {
    let expected = "id,name,score,max,undecided,late,adjustment,add.small,add.negative,add.large,style,bonus\n\
                    '=cy,,0,12,1,no,0,0,0,0,,0\nada,,6,12,1,no,0,3,2,1,,0\nbo,,0,12,1,no,0,0,0,0,,0\n";
    assert_eq!(three_students().read("out/grades.csv"), expected);
    let accented = Course::graded(&[("class/zoë/add.py", RIGHT)]).read("out/grades.csv");
    assert!(accented.starts_with("\u{feff}id,"));
}

#[test]
fn staff_see_a_hidden_fixture_and_the_feedback_does_not() {
    let course = three_students();
    let review = Review::start(&course.path("out"), &[]);
    assert!(review.get("api/student?id=bo").body.contains(SECRETS[0]));
    for page in [review.get("api/feedback?id=bo").body, course.read("out/feedback/bo.html")] {
        assert!(
            page.contains("hidden test") && SECRETS.iter().all(|secret| !page.contains(secret))
        );
    }
}

#[test]
fn a_colleagues_decision_is_not_overwritten_unseen() {
    let course = three_students();
    let review = Review::start(&course.path("out"), &["--as", "Ann"]);
    review.post("api/edit", decision("bo", "style", 2.0));
    let mut late = decision("bo", "style", 5.0);
    late["undecided"] = json!(["bo"]);
    let colleague = Review::start(&course.path("out"), &["--as", "Ben"]);
    assert!(colleague.post("api/edit", late).body.contains("Ann gave 2"));
    assert_eq!(review.get("api/student?id=bo").json()["standing"]["score"], 2);
}

#[test]
fn shares_divide_the_class_and_bound_the_changes() {
    let course = three_students();
    let parts = ["1/2", "2/2"]
        .map(|part| Review::start(&course.path("out"), &["--part", part, "--line", "style"]));
    let ids = |review: &Review| -> BTreeSet<String> {
        let class = review.get("api/class").json();
        class["students"]
            .as_array()
            .unwrap()
            .iter()
            .map(|s| s["id"].as_str().unwrap().into())
            .collect()
    };
    assert_eq!(ids(&parts[0]), ["=cy".into(), "ada".into()].into());
    assert_eq!(ids(&parts[1]), ["bo".into()].into());
    assert_eq!(parts[1].post("api/edit", decision("bo", "style", 1.0)).status, 200);
    for outside in [decision("ada", "style", 1.0), decision("bo", "add.small", 1.0)] {
        assert!(parts[1].post("api/edit", outside).body.contains("not in your share"));
    }
}

#[test]
fn an_error_on_the_command_line_is_explained() {
    let course = three_students();
    let running = Review::start(&course.path("out"), &[]);
    let taken = running.server.port.to_string();
    let cases =
        [(["--part", "3/2"], "2/6"), (["--line", "styl"], "style"), (["--port", &taken], "in use")];
    for (args, advice) in cases {
        course
            .run(&[&["review", "out", "--no-open"], &args[..]].concat())
            .code(2)
            .stderr(contains(advice));
    }
    course.run(&["review", "class", "--no-open"]).code(2).stderr(contains("grader grade"));
}
