//! Runs Python files under the driver. Each run is a process of its own.
//!
//! It is forked from a template, which has compiled the program and loaded its libraries but has run
//! none of it and seen no input. So no run can tell what ran before it. `loans` has a quicker way
//! to the same end, for short runs.

mod bytecode;
mod channel;
mod dialogue;
mod installed;
mod interpreter;
mod loans;
mod packages;
mod protocol;
mod recorder;
mod screen;
#[cfg(test)]
mod tests;
mod warm;
mod watch;

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use anyhow::{Context, Result};

pub use self::interpreter::Interpreter;
use self::loans::Loan;
use self::protocol::{Order, Run, Scene};
use self::recorder::Recorder;
use self::warm::Warm;
use super::folder::{self, Folder};
use super::platform::{CAN_FORK, Policy, Sandbox};
use super::{Abilities, Runner, Silent, Typist};
use crate::text::{cells, decode};
use crate::types::{Crash, Ending, Files, Request, Transcript};

/// How a person starts a notebook.
const RUN_ALL: &str = "Restart the kernel and run all cells";

pub struct Python {
    interpreter: Interpreter,
    /// It ends before the sandbox does.
    warm: Option<Warm>,
    sandbox: Sandbox,
    files: Files,
    folder: Folder,
    /// What `warm` has been made ready for.
    staged: Option<Staged>,
}

/// All that a template knows of a request.
#[derive(PartialEq)]
struct Staged {
    file: String,
    /// The Python source among the fixture's files.
    code: BTreeMap<String, String>,
}

impl Staged {
    fn of(request: &Request) -> Self {
        let code = request.files.iter().filter(|(name, _)| name.ends_with(".py"));
        let code = code.map(|(name, text)| (name.clone(), text.clone())).collect();
        Self { file: request.file.clone(), code }
    }

    fn scene<'a>(&'a self, files: &'a Files) -> Scene<'a> {
        Scene::new(&self.file, files, &self.code)
    }
}

impl Python {
    pub fn new(interpreter: &Interpreter, policy: &Policy) -> Result<Self> {
        Ok(Self {
            interpreter: interpreter.clone(),
            warm: None,
            sandbox: Sandbox::new(policy)?,
            files: Files::new(),
            folder: Folder::default(),
            staged: None,
        })
    }

    /// The CPU time that the program's libraries take to load, as a run with no input shows it.
    pub fn loading(&mut self, request: &Request) -> Result<Duration> {
        let request = Request { batch: Some(String::new()), ..request.clone() };
        let (recorder, _) = self.play(&request, &mut Silent)?;
        Ok(recorder.loading + self.warm.as_ref().map_or(Duration::ZERO, Warm::template_cpu))
    }

    /// The interpreter, ready for a program. One that has died or been tampered with is replaced.
    fn stage(&mut self, wanted: &Staged) -> Result<Warm> {
        if let Some(mut warm) = self.warm.take().filter(|warm| !warm.is_tainted())
            && (self.staged.as_ref() == Some(wanted) || self.restage(&mut warm, wanted).is_ok())
        {
            return Ok(warm);
        }
        let mut warm = Warm::start(&self.interpreter, &self.sandbox)
            .with_context(|| format!("cannot start {}", self.interpreter.executable.display()))?;
        self.restage(&mut warm, wanted)?;
        Ok(warm)
    }

    fn restage(&mut self, warm: &mut Warm, wanted: &Staged) -> Result<()> {
        warm.end_template()?;
        if CAN_FORK {
            self.folder.restore(&self.sandbox, &self.files, &wanted.code)?;
            warm.make_template(wanted.scene(&self.files))?;
        }
        Ok(())
    }

    /// Makes the run on borrowed memory if that works out, and else as a fork.
    fn play(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<(Recorder, Ending)> {
        let mut warm = self.ready(request)?;
        let mut loans = mem::take(&mut warm.loans);
        let loan = loans.attempt(&mut warm, request, typist)?;
        warm.loans = loans;
        let played = match loan {
            Loan::Made(played) => *played,
            Loan::NotTried => self.fork(&mut warm, request, typist)?,
            Loan::GivenUp => {
                // That run may have left its mark on the interpreter or the folder.
                self.warm = Some(warm);
                warm = self.ready(request)?;
                self.fork(&mut warm, request, typist)?
            }
        };
        // The interpreter is kept only if the run has ended in good order.
        self.warm = Some(warm);
        Ok(played)
    }

    /// The interpreter and the folder, as the run is to find them.
    fn ready(&mut self, request: &Request) -> Result<Warm> {
        let staged = Staged::of(request);
        let warm = self.stage(&staged)?;
        self.staged = Some(staged);
        self.folder.restore(&self.sandbox, &self.files, &request.files)?;
        Ok(warm)
    }

    fn fork(
        &self,
        warm: &mut Warm,
        request: &Request,
        typist: &mut dyn Typist,
    ) -> Result<(Recorder, Ending)> {
        let staged = self.staged.as_ref().filter(|_| !warm.has_template());
        let order =
            Order::Run { scene: staged.map(|it| it.scene(&self.files)), run: Run::of(request) };
        let _near = warm.keep_near();
        let child = warm.fork(&order, request.limits.memory_mb)?;
        dialogue::play(warm, child, request, typist)
    }

    /// Fills in each frame's line of code, as it was handed in.
    fn quote(&self, crash: &mut Crash) {
        for frame in &mut crash.frames {
            let Some(file) = self.files.get(&frame.file) else { continue };
            let text = decode(&file.bytes);
            let line = text.lines().nth(frame.line.saturating_sub(1)).unwrap_or_default();
            frame.code = line.trim().chars().take(200).collect();
            frame.cell = cells::place(&file.bytes, frame.line);
        }
        // What lies in no cell of a notebook is the driver's own.
        crash.frames.retain(|frame| frame.cell.is_some() || !self.is_notebook(&frame.file));
    }

    fn is_notebook(&self, file: &str) -> bool {
        self.files.get(file).is_some_and(|file| cells::is_notebook(&file.bytes))
    }
}

impl Runner for Python {
    fn load(&mut self, files: &Files) {
        self.files.clone_from(files);
        self.folder = Folder::default();
        self.staged = None;
    }

    fn abilities(&mut self, file: &str) -> Result<Abilities> {
        let run_all = self.is_notebook(file).then(|| RUN_ALL.to_owned());
        let file = if file.contains(' ') { format!("\"{file}\"") } else { file.to_owned() };
        let python = self.interpreter.command();
        Ok(Abilities {
            seed: true,
            picks: true,
            call: true,
            logs_draws: true,
            watch: true,
            command: run_all.clone().unwrap_or_else(|| format!("{python} {file}")),
            shell: run_all.or_else(|| Some(format!("{python} -i {file}"))),
        })
    }

    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let played = match self.play(request, typist) {
            // An interpreter that has died once tells nothing of the program, so a new one tries.
            Err(error) if channel::is_cut(&error) && typist.start_again() => {
                self.play(request, typist)
            }
            played => played,
        };
        let (mut recorder, mut ending) =
            played.with_context(|| format!("cannot run {}", request.file))?;
        self.sandbox.check_room()?;
        if let Ending::Crashed(crash) = &mut ending {
            self.quote(crash);
        }
        recorder.crashes().for_each(|crash| self.quote(crash));
        let most = request.limits.output_kb.saturating_mul(1024);
        Ok(recorder.finish(ending, folder::collect(self.sandbox.folder(), &request.collect, most)))
    }
}
