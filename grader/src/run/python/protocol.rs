//! What the grader and the driver say to each other. `driver/channel.py` is the other end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::types::{Call, Ending, Files, Pick, Picture, Request, Step, Told};

/// Asks for a child, and is followed by the child's tag.
pub const START: char = '\u{1}';

/// What a new child is to do. Each wait of a run is answered with a typed line, or with null if it
/// is to end there.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order<'a> {
    Template {
        scene: Scene<'a>,
    },
    /// The child of a template needs no scene.
    Run {
        scene: Option<Scene<'a>>,
        run: Run<'a>,
    },
    /// It is to fork, and will be stopped there.
    Lend,
    /// The child of that fork has not been given a tag.
    Borrow {
        tag: String,
        run: Run<'a>,
    },
}

/// What is the same for every run of one program.
#[derive(Serialize)]
pub struct Scene<'a> {
    file: &'a str,
    /// What the program could import from its own folder: each name, with its source files.
    modules: BTreeMap<&'a str, Vec<&'a str>>,
    names: Vec<&'a str>,
}

impl<'a> Scene<'a> {
    /// `code` is the Python source among a fixture's files.
    pub fn new(file: &'a str, files: &'a Files, code: &'a BTreeMap<String, String>) -> Self {
        let folder = file.rfind('/').map_or("", |slash| &file[..=slash]);
        let mut names: Vec<&str> = files.keys().chain(code.keys()).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        let mut modules = BTreeMap::<_, Vec<_>>::new();
        for &name in &names {
            let Some(module) = name.strip_prefix(folder).and_then(|it| it.strip_suffix(".py"))
            else {
                continue;
            };
            let is_package = |top: &&str| names.contains(&&*format!("{folder}{top}/__init__.py"));
            let top = module
                .split_once('/')
                .map_or(Some(module), |(top, _)| Some(top).filter(is_package));
            if let Some(top) = top {
                modules.entry(top).or_default().push(name);
            }
        }
        Self { file, modules, names }
    }
}

/// The rest of a request.
#[derive(Serialize)]
pub struct Run<'a> {
    args: &'a [String],
    batch: Option<&'a str>,
    picks: &'a [Pick],
    seed: Option<u64>,
    call: Option<&'a Call>,
    clock: u32,
    traced: bool,
    cpu_ms: u64,
    memory_mb: u64,
    data: Vec<&'a String>,
}

impl<'a> Run<'a> {
    pub fn of(request: &'a Request) -> Self {
        Self {
            args: &request.args,
            batch: request.batch.as_deref(),
            picks: &request.randomness.picks,
            seed: request.randomness.seed,
            call: request.call.as_ref(),
            clock: request.clock,
            traced: request.traced,
            cpu_ms: request.limits.cpu_ms,
            memory_mb: request.limits.memory_mb,
            data: request.files.keys().collect(),
        }
    }
}

/// How many bytes the program had shown.
pub type Position = usize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// From the warm interpreter: it has loaded the driver.
    Ready,
    /// The child's process id.
    Started(u32),
    /// From the child's parent: it has gone, with this status from the system, and held this many
    /// bytes of memory at most.
    Reaped(i64, u64),
    /// The child has become a template, which holds this many bytes of memory, and has used this
    /// many microseconds of CPU time.
    Prepared(u64, u64),
    /// A library has begun to load.
    Loading,
    /// It has loaded, in this many microseconds of CPU time.
    Loaded(u64),
    /// It is in a sleep that takes real time, and may say nothing for this many seconds.
    Sleeping(u64),
    Note(String),
    /// The file's top level never names the function to call.
    Undefined,
    /// The function is being called.
    Begin(Position),
    Seed(String),
    /// A site, its number of outcomes, the one that came up, and that in words.
    Draw(String, Option<u64>, Option<u64>, Option<Told>, Position),
    Called(String, Vec<Value>, Position),
    /// Which call, counted from 0, and its result.
    Returned(usize, Value, Position),
    /// A statement or the call has come to this.
    Step(Step, Position),
    /// In a traced run, a typed line was compared with this text.
    Compared(String),
    /// It has opened a window, whose pictures it will send as it ends.
    Pictured,
    Pictures(Vec<Picture>),
    /// It wants a line: whether it will throw that away, and the calls under way.
    Wait(bool, Vec<String>),
    End(Ending),
    /// The driver or the machine has failed.
    Fault(String),
}
