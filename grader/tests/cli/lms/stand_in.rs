//! A stand-in for Canvas and for the host that keeps its files, both on loopback. It follows the
//! documentation of the Submissions, Late Policy and file upload APIs, and Canvas's source.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::{Value, json};

pub const TOKEN: &str = "7~a-token-for-the-tests";
const ASSIGNMENT: &str = "/api/v1/courses/12/assignments/345";
const TEACHER: u64 = 1;
/// Fewer than the grader asks for.
const PAGE: usize = 4;

pub struct StandIn(Arc<Mutex<Canvas>>);

#[derive(Default)]
pub struct Canvas {
    pub assignment: Value,
    pub late_policy: Option<Value>,
    pub submissions: BTreeMap<u64, Value>,
    /// Each file's name and text. Its id is its index.
    pub files: Vec<(String, String)>,
    /// Each befalls the request that is so many matches of `METHOD /path` away.
    pub mishaps: Vec<(&'static str, usize, Mishap)>,
    pub is_expired: bool,
    /// Each request's `METHOD /path`.
    pub log: Vec<String>,
    /// The requests that brought the token where it does not belong.
    pub leaks: Vec<String>,
    pub page_size: usize,
    site: String,
    store: String,
}

#[derive(Clone, Copy)]
pub enum Mishap {
    Throttle(u16),
    /// The connection closes, before the request has had its effect or after.
    Drop {
        is_done: bool,
    },
    /// The grade is saved, and the server fails before the comment is.
    FailHalfway,
    /// All is well, the answer says, and nothing is saved.
    Ignore,
    Expire,
}

struct Request {
    method: String,
    target: String,
    headers: BTreeMap<String, String>,
    body: String,
}

/// A status, header lines and a body.
type Reply = (u16, String, String);

fn ok(value: &Value) -> Reply {
    (200, String::new(), value.to_string())
}

fn refusal(status: u16, headers: &str, message: &str) -> Reply {
    (status, headers.to_owned(), json!({"errors": [{"message": message}]}).to_string())
}

fn redirect(to: &str) -> Reply {
    (302, format!("Location: {to}\r\n"), String::new())
}

impl StandIn {
    pub fn start() -> Self {
        let listeners = [(); 2].map(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        let [site, store] =
            listeners.each_ref().map(|it| format!("http://{}", it.local_addr().unwrap()));
        let assignment = json!({
            "name": "Double", "points_possible": 9.0, "grading_type": "points", "published": true,
            "post_manually": false, "due_at": "2026-03-02T23:59:59Z", "grade_group_students_individually": false,
        });
        let canvas = Arc::new(Mutex::new(Canvas {
            assignment,
            site,
            store,
            page_size: PAGE,
            ..Canvas::default()
        }));
        for (listener, is_store) in listeners.into_iter().zip([false, true]) {
            let canvas = Arc::clone(&canvas);
            thread::spawn(move || {
                for stream in listener.incoming().flatten() {
                    let canvas = Arc::clone(&canvas);
                    thread::spawn(move || serve(&stream, &canvas, is_store));
                }
            });
        }
        Self(canvas)
    }

    pub fn get(&self) -> MutexGuard<'_, Canvas> {
        self.0.lock().unwrap()
    }

    pub fn address(&self) -> String {
        format!("{}/courses/12/assignments/345", self.get().site)
    }
}

fn serve(mut stream: &TcpStream, canvas: &Mutex<Canvas>, is_store: bool) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let mut lines =
            reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty());
        let first = lines.next()?;
        let header =
            |line: String| line.split_once(": ").map(|(k, v)| (k.to_lowercase(), v.to_owned()));
        let headers: BTreeMap<_, _> = lines.filter_map(header).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |it| it.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        let mut words = first.split(' ').map(str::to_owned);
        let request = Request {
            method: words.next()?,
            target: words.next()?,
            headers,
            body: String::from_utf8(body).unwrap(),
        };
        let (status, headers, body) = canvas.lock().unwrap().answer(&request, is_store)?;
        let reply =
            format!("HTTP/1.1 {status} -\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(reply.as_bytes()).ok()?;
    }
}

impl Canvas {
    pub fn enrol(&mut self, user: u64) -> &mut Value {
        self.submissions.entry(user).or_insert_with(|| {
            json!({
                "user_id": user, "attempt": null, "submitted_at": null, "score": null, "grade": null,
                "excused": null, "late": false, "grade_matches_current_submission": true,
                "cached_due_date": "2026-03-02T23:59:59Z", "submission_comments": [],
                "user": {"sortable_name": "Li, Ø"}, "group": {"id": null, "name": null},
            })
        })
    }

    pub fn hand_in(&mut self, user: u64, program: &str) -> &mut Value {
        let id = self.files.len();
        self.files.push(("double.py".to_owned(), program.to_owned()));
        let url = format!("{}/files/{id}/download?verifier=v", self.site);
        let submission = self.enrol(user);
        let attempt = submission["attempt"].as_u64().unwrap_or(0) + 1;
        submission["attempt"] = json!(attempt);
        submission["submitted_at"] = json!(format!("2026-03-02T1{attempt}:00:00Z"));
        submission["submission_type"] = json!("online_upload");
        submission["grade_matches_current_submission"] = json!(submission["score"].is_null());
        submission["attachments"] =
            json!([{"id": id, "display_name": "double-1.py", "url": url, "size": program.len()}]);
        submission
    }

    /// As a teacher or the API gives it: to the whole group, apart from those who are excused.
    pub fn set_grade(&mut self, user: u64, grade: &str) {
        let group = self.submissions[&user]["group"]["id"].clone();
        let is_shared =
            !group.is_null() && self.assignment["grade_group_students_individually"] == false;
        let full = self.assignment["points_possible"].as_f64().unwrap();
        let is_pass_fail = self.assignment["grading_type"] == "pass_fail";
        let score = grade.parse().unwrap_or(if grade == "complete" { full } else { 0.0 });
        let grade =
            if is_pass_fail { ["incomplete", "complete"][usize::from(score > 0.0)] } else { grade };
        let deducts = self
            .late_policy
            .as_ref()
            .is_some_and(|it| it["late_submission_deduction_enabled"] == true);
        for (&id, it) in &mut self.submissions {
            if id == user || (is_shared && it["group"]["id"] == group && it["excused"] != true) {
                let deduction = if deducts && it["late"] == true { 1.0 } else { 0.0 };
                (it["entered_score"], it["score"]) = (json!(score), json!(score - deduction));
                (it["grade"], it["excused"]) = (json!(grade), json!(false));
                it["grade_matches_current_submission"] = json!(true);
            }
        }
    }

    pub fn comments(&self, user: u64) -> &[Value] {
        self.submissions[&user]["submission_comments"].as_array().unwrap()
    }

    /// Such as `11=9/1`: each student's grade, and how many comments they have.
    pub fn standing(&self) -> String {
        let one = |(&id, it): (&u64, &Value)| {
            format!("{id}={}/{}", it["grade"].as_str().unwrap_or("-"), self.comments(id).len())
        };
        Vec::from_iter(self.submissions.iter().map(one)).join(" ")
    }

    pub fn count(&self, start: &str) -> usize {
        self.log.iter().filter(|it| it.starts_with(start)).count()
    }

    /// `None` drops the connection.
    fn answer(&mut self, request: &Request, is_store: bool) -> Option<Reply> {
        let (path, query) = request.target.split_once('?').unwrap_or((&request.target, ""));
        let line = format!("{} {}", request.method, path.trim_start_matches(ASSIGNMENT));
        self.log.push(line.clone());
        let mut mishap = None;
        self.mishaps.retain_mut(|(start, away, it)| {
            *away -= usize::from(line.starts_with(*start));
            mishap = mishap.or((*away == 0).then_some(*it));
            *away > 0
        });
        match mishap {
            Some(Mishap::Throttle(status)) => {
                return Some((
                    status,
                    String::new(),
                    "403 Forbidden (Rate Limit Exceeded)".to_owned(),
                ));
            }
            Some(Mishap::Drop { is_done: false }) => return None,
            Some(Mishap::Ignore) => return Some(ok(&json!({}))),
            Some(Mishap::Expire) => self.is_expired = true,
            _ => {}
        }
        let token = request.headers.get("authorization");
        let reply = if is_store {
            if format!("{:?}{query}{}", request.headers, request.body).contains(TOKEN) {
                self.leaks.push(line);
            }
            self.keep_files(request, path)
        } else if self.is_expired || token != Some(&format!("Bearer {TOKEN}")) {
            refusal(
                401,
                "WWW-Authenticate: Bearer realm=\"canvas-lms\"\r\n",
                "Invalid access token.",
            )
        } else {
            self.api(&line, query, &request.body, matches!(mishap, Some(Mishap::FailHalfway)))
        };
        Some(reply).filter(|_| !matches!(mishap, Some(Mishap::Drop { .. })))
    }

    fn api(&mut self, line: &str, query: &str, body: &str, fails_halfway: bool) -> Reply {
        let body: Value = serde_json::from_str(body).unwrap_or_default();
        let shown = |submission: &Value| {
            let mut shown = submission.clone();
            for extra in ["user", "group", "submission_comments"] {
                if !query.contains(&format!("include%5B%5D={extra}")) {
                    shown.as_object_mut().unwrap().remove(extra);
                }
            }
            shown
        };
        match line.split('/').collect::<Vec<_>>()[..] {
            ["GET "] => ok(&self.assignment),
            ["GET ", .., "late_policy"] if self.late_policy.is_some() => {
                ok(&json!({"late_policy": self.late_policy}))
            }
            ["GET ", "submissions"] => {
                let (rest, from) = query.split_once("&page=after,").unwrap_or((query, "0"));
                let from: usize = from.parse().unwrap();
                let link = |from, rel| {
                    format!(
                        "<{}{ASSIGNMENT}/submissions?{rest}&page=after,{from}>; rel=\"{rel}\"",
                        self.site
                    )
                };
                let mut links = vec![link(from, "current"), link(0, "first")];
                if from + self.page_size < self.submissions.len() {
                    links.insert(1, link(from + self.page_size, "next"));
                }
                let page: Value =
                    self.submissions.values().skip(from).take(self.page_size).map(shown).collect();
                (200, format!("link: {}\r\n", links.join(",")), page.to_string())
            }
            ["GET ", "submissions", user] => ok(&shown(&self.submissions[&user.parse().unwrap()])),
            ["GET ", "files", id, "download"] => redirect(&format!("{}/kept/{id}", self.store)),
            ["GET ", "api", "v1", "files", id, "create_success"] => {
                ok(&json!({"id": id.parse::<u64>().unwrap()}))
            }
            ["POST ", "submissions", _, "comments", "files"] => ok(&json!({
                "upload_url": format!("{}/upload", self.store),
                "upload_params": {"key": body["name"], "size": body["size"]},
            })),
            ["PUT ", "submissions", user] => {
                let user = user.parse().unwrap();
                assert_eq!(body["prefer_points_over_scheme"], true);
                self.set_grade(user, body["submission"]["posted_grade"].as_str().unwrap());
                if fails_halfway {
                    return refusal(500, "", "An error occurred.");
                }
                if let Some(text) = body["comment"].get("text_comment") {
                    let comment = json!({
                        "id": self.log.len(), "author_id": TEACHER, "comment": text,
                        "attachments": [{"id": body["comment"]["file_ids"][0]}],
                    });
                    self.enrol(user)["submission_comments"].as_array_mut().unwrap().push(comment);
                }
                ok(&self.submissions[&user])
            }
            _ => refusal(404, "", "The specified resource does not exist."),
        }
    }

    fn keep_files(&mut self, request: &Request, path: &str) -> Reply {
        if let Some(id) = path.strip_prefix("/kept/") {
            return (200, String::new(), self.files[id.parse::<usize>().unwrap()].1.clone());
        }
        let boundary = request.headers["content-type"].split_once("boundary=").unwrap().1;
        let parts = request
            .body
            .split(&format!("\r\n--{boundary}"))
            .filter_map(|it| it.split_once("\r\n\r\n"))
            .collect::<Vec<_>>();
        let [(_, name), (_, size), (head, text)] = parts[..] else { panic!("{parts:?}") };
        assert!(head.contains("name=\"file\"") && size == text.len().to_string());
        self.files.push((name.to_owned(), text.to_owned()));
        // Canvas answers in either way, depending on where it keeps files.
        match self.files.len() - 1 {
            id if id % 2 == 0 => (201, String::new(), json!({"id": id}).to_string()),
            id => redirect(&format!("{}/api/v1/files/{id}/create_success?uuid=u", self.site)),
        }
    }
}
