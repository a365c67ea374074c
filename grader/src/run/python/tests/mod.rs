//! Runs small programs under the driver, with the Python on `PATH` or that of `GRADER_PYTHON`.

mod calls;
mod draws;
mod endings;
mod isolation;
mod libraries;
mod limits;
mod loans;
mod paths;
mod surroundings;
mod threads;
mod waits;

use std::sync::LazyLock;

use crate::run::*;
use crate::types::*;

static SETTINGS: LazyLock<Settings> =
    LazyLock::new(|| Settings::new(None, Containment::WhereAvailable).unwrap());

/// Types its lines in order, then stops the program.
#[derive(Default)]
struct Script {
    lines: Vec<String>,
    /// For each wait: what was shown, whether the answer is discarded, and whether it is before the call.
    waits: Vec<(String, bool, bool)>,
    places: Vec<Vec<String>>,
}

impl Typist for Script {
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String> {
        self.waits.push((wait.shown.to_owned(), wait.discarded, wait.before_call));
        self.places.push(wait.place.to_vec());
        self.lines.get(self.waits.len() - 1).cloned()
    }

    fn start_again(&mut self) -> bool {
        self.waits.clear();
        self.places.clear();
        true
    }
}

struct Lab {
    worker: Worker,
    script: Script,
}

impl Lab {
    fn new() -> Self {
        Self { worker: Worker::new(&SETTINGS), script: Script::default() }
    }

    fn of(source: &str) -> Self {
        let mut lab = Self::new();
        lab.load(source);
        lab
    }

    fn load(&mut self, source: impl AsRef<[u8]>) -> &mut Self {
        self.load_files(&[("main.py", source)])
    }

    fn load_files(&mut self, files: &[(&str, impl AsRef<[u8]>)]) -> &mut Self {
        let file = |bytes: &[u8]| File { bytes: bytes.into(), executable: false };
        let files: Files =
            files.iter().map(|(name, bytes)| (name.to_string(), file(bytes.as_ref()))).collect();
        self.worker.load(&files);
        self
    }

    fn run(&mut self, request: Request, lines: &[&str]) -> Transcript {
        self.script = Script {
            lines: lines.iter().map(|line| line.to_string()).collect(),
            ..Script::default()
        };
        self.worker.run(&request, &mut self.script).unwrap()
    }

    fn typing(&mut self, lines: &[&str]) -> Transcript {
        self.run(main(), lines)
    }

    /// All that a program shows, which must end well.
    fn output(&mut self, request: Request) -> String {
        let transcript = self.run(request, &[]);
        assert_eq!(transcript.ending, Ending::Exited(0), "{transcript:?}");
        shown(&transcript).concat()
    }
}

fn main() -> Request {
    Request { file: "main.py".into(), ..Request::default() }
}

fn shown(transcript: &Transcript) -> Vec<&str> {
    transcript.turns.iter().map(|turn| turn.shown.as_str()).collect()
}

fn crash(transcript: &Transcript) -> &Crash {
    match &transcript.ending {
        Ending::Crashed(crash) => crash,
        other => panic!("it {other}"),
    }
}

#[test]
fn a_named_python_that_is_none_is_refused_at_once() {
    let missing = Settings::new(Some("no-such-python".as_ref()), Containment::Off);
    let message = format!("{:#}", missing.err().unwrap());
    assert!(message.contains("no-such-python") && message.contains("--python"), "{message}");
}
