//! An afternoon's reviewing on a laptop. The parts share one class and one browser, for speed.

use serde_json::{Value, json};

use crate::browser::{Browser, DOWN, ENTER, ESCAPE, TAB};
use crate::reviewing::Review;
use crate::sums::{Course, JOINS, UNCLOSED};
use crate::support::line;

const ROSTER: &str = "Student,ID\n\"Żak, Łukasz\",s1\n\"Løkke, Søren\",s2\n\"Kim, Jo\",s3\n\
                      \"Kim, Jo\",s4\n\"O'Brien, Ada\",s5\n";

struct Desk {
    course: Course,
    review: Review,
    page: Browser,
}

#[test]
#[ignore = "needs Chromium"]
fn a_class_is_searched_annotated_and_corrected_on_a_laptop() {
    let signed = format!("# By Ada O'Brien\n{UNCLOSED}");
    let course = Course::with(&[
        ("roster.csv", ROSTER),
        ("class/s1/add.py", JOINS),
        ("class/s2/add.py", JOINS),
        ("class/s3/add.py", JOINS),
        ("class/s4/add.py", JOINS),
        ("class/s5/add.py", &signed),
    ]);
    let grade = ["grade", "sums/rubric.toml", "class", "--out", "out", "--roster", "roster.csv"];
    course.run(&grade).success();
    let review = Review::start(&course.path("out"), &["--as", "Ann"]);
    let page = Browser::open(&review.url);
    page.resize(1366, 650);
    let desk = Desk { course, review, page };
    desk.find_students();
    desk.decide_by_bands();
    desk.annotate();
    desk.read_the_history();
    desk.correct_with_names_hidden();
    assert_eq!(desk.page.errors(), [""; 0]);
}

impl Desk {
    fn visit(&self, place: &str, part: &str, text: &str) {
        self.page.visit(&format!("{}#/{place}", self.review.url));
        self.page.wait_for(part, text);
    }

    fn all(&self, selector: &str, property: &str) -> Value {
        let selector = json!(selector);
        self.page
            .eval(&format!("[...document.querySelectorAll({selector})].map(e => e.{property})"))
    }

    fn names(&self) -> Value {
        self.all("td .actions a, .names a", "textContent")
    }

    fn find_students(&self) {
        let page = &self.page;
        self.visit("faults/add.small", "#ticked", "For 4 of 4");
        let sorted = json!(["Kim, Jo (s3)", "Kim, Jo (s4)", "Løkke, Søren", "Żak, Łukasz"]);
        assert_eq!(self.names(), sorted);

        self.visit("students", "#found", "5 students");
        for (typed, name) in [
            ("lukasz zak", "Żak, Łukasz"),
            ("Soren Lokke", "Løkke, Søren"),
            ("ada obrien", "O'Brien, Ada"),
        ] {
            page.fill("#search", typed);
            assert_eq!(self.names(), json!([name]));
        }
        page.fill("#search", "o k");
        page.click("a.tab[href*=open]");
        page.wait_for("a.tab[aria-current=true]", "Need a person");
        page.click("th button");
        let listed = json!(["Løkke, Søren", "Kim, Jo (s3)", "Kim, Jo (s4)"]);
        assert_eq!(self.names(), listed);
        page.click("td a");
        page.wait_for("#place", "1 of 3");
        page.press("n");
        page.wait_for("h1", "Kim, Jo (s3)");
        page.eval("history.go(-2)");
        page.wait_for("a.tab[aria-current=true]", "Need a person");
        assert_eq!((self.names(), self.all("#search", "value")), (listed, json!(["o k"])));
    }

    fn decide_by_bands(&self) {
        let page = &self.page;
        self.visit("faults/style", "#ticked", "For 4 of 4");
        assert!(self.all(".scroll", "clientHeight")[0].as_u64().unwrap() > 350);
        page.click(".band button[value='4']");
        page.press(ENTER);
        page.wait_for("#left", "1 line to decide");
        page.press("o");
        page.wait_for("a.rate", "mean 4/6");
    }

    fn annotate(&self) {
        let (page, markup) = (&self.page, "<img src=x> Convert these.");
        self.visit("student/s1/style", "h1", "Żak");
        assert!(self.all(".scroll", "clientHeight")[1].as_u64().unwrap() > 350);
        page.drag(".listing [data-line='1']", ".listing [data-line='2']");
        page.wait_for(".palette", "On lines 1 to 2");
        page.press(&format!("c{markup}{TAB}1,5{ENTER}"));
        page.wait_for("[data-line='2'] + .pin", markup);
        page.wait_for("#score", "2.5 / 12");

        page.press("n");
        page.wait_for("h1", "Løkke");
        page.press(&format!("v{DOWN}J1"));
        page.wait_for("[data-line='3'] + .pin", markup);
        assert_eq!((page.count(".pinned"), page.count("img")), (2, 0));
        page.click(".pin .change");
        page.fill("#words", "Use int().");
        page.fill("#deduction", "1");
        page.press(ENTER);
        page.wait_for(".pin", "Use int().");
        self.course.published("s1", |entry| {
            entry["score"] == 3 && entry["annotations"][0]["text"] == "Use int()."
        });
        self.course.published("s2", |it| it["score"] == 3 && line(it, "style")["points"] == 4);

        page.press("u");
        page.wait_for(".annotations", markup);
        page.click(".delete");
        page.press(ENTER);
        page.wait_for(".empty", "no annotations");
        page.press("u");
        page.wait_for("summary", "2 students");
        self.visit("student/s2/style", ".pin", markup);
        page.click(".listing [data-line='2']");
        page.press("x");
        page.wait_for("#score", "4 / 12");
    }

    fn read_the_history(&self) {
        let comment = "A long comment, which goes on. ".repeat(60);
        self.course.run(&["set", "out", "s3", "style", "1", "--comment", &comment]).success();
        self.visit("history", "td", "A long comment");
        let lines = "[...document.querySelectorAll('tbody tr:first-child td')].map(cell => {
            const text = new Range(); text.selectNodeContents(cell);
            return new Set([...text.getClientRects()].map(it => it.top)).size > 1 })";
        assert_eq!(self.page.eval(lines), json!([false, false, false, true]));
    }

    fn correct_with_names_hidden(&self) {
        let page = &self.page;
        self.course.run(&["set", "out", "s5", "style", "4", "--comment", "Good, Ada"]).success();
        self.visit("student/s5/style", "h1", "O'Brien");
        page.press("h");
        page.wait_for("h1", "Student 5");
        page.press("c!");
        assert_eq!(self.all("#comment", "value"), json!(["Good, ‹1›!"]));
        page.press(&format!("{ESCAPE}e"));
        page.wait_for("#source", "");
        page.eval("document.querySelector('#source').setSelectionRange(999, 999)");
        page.press(&format!("{TAB})"));
        let shown = self.all("#source", "value")[0].as_str().unwrap().to_owned();
        assert!(shown.ends_with("last\n    )") && !shown.contains("Ada"), "{shown}");
        page.press(&format!("{ESCAPE}0{TAB}Bracket{ENTER}"));
        page.wait_for("#score", "10 / 12");
        let files = self.review.get("api/files?id=s5").json();
        assert_eq!(files[0]["text"], format!("# By Ada O'Brien\n{UNCLOSED}    )"));
        page.press("a");
        self.course.published("s5", |entry| line(entry, "style")["comment"] == "Good, Ada!");
    }
}
