//! Runs Python files under the driver, in children forked from one warm interpreter.
//!
//! A child never serves two submissions. It serves several runs of one when the driver finds that
//! they can leave no trace (`driver/reuse.py`).

mod channel;
mod dialogue;
mod interpreter;
mod protocol;
mod recorder;
mod screen;
#[cfg(test)]
mod tests;
mod warm;
mod watch;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};

use self::dialogue::Played;
pub use self::interpreter::Interpreter;
use self::protocol::Order;
use self::warm::Warm;
use super::folder::{self, Folder};
use super::platform::{Forked, Policy, Sandbox};
use super::{Abilities, Runner, Typist};
use crate::text::decode;
use crate::types::{Ending, Files, Limits, Request, Transcript};

pub struct Python {
    interpreter: Interpreter,
    /// The child, the interpreter and the sandbox end in this order.
    ready: Option<(Forked, Conditions)>,
    warm: Option<Warm>,
    sandbox: Sandbox,
    files: Files,
    folder: Folder,
    /// The submission's compiled programs, by file.
    compiled: HashMap<String, String>,
}

/// What is settled for a child's whole life.
#[derive(PartialEq)]
struct Conditions {
    limits: Limits,
    batch: bool,
    data: BTreeMap<String, String>,
}

impl Conditions {
    fn of(request: &Request) -> Self {
        Self { limits: request.limits, batch: request.batch.is_some(), data: request.files.clone() }
    }
}

impl Python {
    pub fn new(interpreter: &Interpreter, policy: &Policy) -> Result<Self> {
        Ok(Self {
            interpreter: interpreter.clone(),
            ready: None,
            warm: None,
            sandbox: Sandbox::new(policy)?,
            files: Files::new(),
            folder: Folder::default(),
            compiled: HashMap::new(),
        })
    }

    fn dismiss_child(&mut self) {
        if let (Some((child, _)), Some(warm)) = (self.ready.take(), &mut self.warm)
            && warm.end(child).is_err()
        {
            self.warm = None;
        }
    }

    /// Gives the order to the child that is ready, or else to a new one.
    fn play(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Played> {
        let conditions = Conditions::of(request);
        if self.ready.as_ref().is_some_and(|(_, settled)| *settled != conditions) {
            self.dismiss_child();
        }
        let mut order = Self::order(&self.files, request);
        // The interpreter is put back only if the run ends in good order.
        let (mut warm, child) = match (self.warm.take(), self.ready.take()) {
            (Some(warm), Some((child, _))) => (warm, child),
            (warm, _) => {
                self.folder.restore(&self.sandbox, &self.files, &request.files)?;
                order.compiled = self.compiled.get(&request.file).map(String::as_str);
                self.fork(warm, request.limits)?
            }
        };
        let mut played = dialogue::play(&mut warm, child, &order, request, typist)
            .with_context(|| format!("lost touch with Python while running {}", request.file))?;
        self.warm = Some(warm);
        self.ready = played.child.take().map(|child| (child, conditions));
        if let Some(compiled) = played.compiled.take() {
            self.compiled.entry(request.file.clone()).or_insert(compiled);
        }
        Ok(played)
    }

    /// An interpreter that has died or been tampered with is replaced.
    fn fork(&self, warm: Option<Warm>, limits: Limits) -> Result<(Warm, Forked)> {
        if let Some(mut warm) = warm
            && let Ok(child) = warm.fork(limits.memory_mb)
        {
            return Ok((warm, child));
        }
        let mut warm = Warm::start(&self.interpreter, &self.sandbox)
            .with_context(|| format!("cannot start {}", self.interpreter.executable.display()))?;
        let child = warm.fork(limits.memory_mb)?;
        Ok((warm, child))
    }

    fn order<'a>(files: &'a Files, request: &'a Request) -> Order<'a> {
        let folder = request.file.rfind('/').map_or("", |slash| &request.file[..=slash]);
        let beside =
            files.keys().chain(request.files.keys()).filter_map(|name| name.strip_prefix(folder));
        let modules = beside
            .filter_map(|name| name.strip_suffix("/__init__.py").or(name.strip_suffix(".py")));
        Order {
            file: &request.file,
            args: &request.args,
            batch: request.batch.as_deref(),
            picks: &request.randomness.picks,
            seed: request.randomness.seed,
            call: request.call.as_ref(),
            clock: request.clock,
            traced: request.traced,
            cpu_ms: request.limits.cpu_ms,
            memory_mb: request.limits.memory_mb,
            modules: modules.filter(|name| !name.contains('/')).collect(),
            compiled: None,
        }
    }

    /// Fills in each frame's line of code, as it was handed in.
    fn quote(&self, ending: &mut Ending) {
        let Ending::Crashed(crash) = ending else { return };
        for frame in &mut crash.frames {
            let Some(file) = self.files.get(&frame.file) else { continue };
            let text = decode(&file.bytes);
            let line = text.lines().nth(frame.line.saturating_sub(1)).unwrap_or_default();
            frame.code = line.trim().chars().take(200).collect();
        }
    }
}

impl Runner for Python {
    fn load(&mut self, files: &Files) {
        self.dismiss_child();
        self.files.clone_from(files);
        self.folder = Folder::default();
        self.compiled.clear();
    }

    fn abilities(&mut self, file: &str) -> Result<Abilities> {
        let file = if file.contains(' ') { format!("\"{file}\"") } else { file.to_owned() };
        let python = self.interpreter.command();
        Ok(Abilities {
            seed: true,
            picks: true,
            call: true,
            watch: true,
            command: format!("{python} {file}"),
            shell: Some(format!("{python} -i {file}")),
        })
    }

    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let mut played = self.play(request, typist)?;
        if played.ending.is_none() {
            played = self.play(request, typist)?;
        }
        let Played { recorder, ending, .. } = played;
        let mut ending = ending.context("a fresh Python process declined its program")?;
        self.quote(&mut ending);
        let most = request.limits.output_kb.saturating_mul(1024);
        Ok(recorder.finish(ending, folder::collect(self.sandbox.folder(), &request.collect, most)))
    }
}
