//! Starts the warm interpreter, and begins and ends its templates and children.

use std::time::{Duration, Instant};
use std::{env, mem};

use anyhow::Result;
use serde_json::json;

use super::Interpreter;
use super::channel::Channel;
use super::loans::Loans;
use super::protocol::{Event, Order, Run, Scene};
use super::screen::Screen;
use super::watch::{LOADING, LOOK};
use crate::run::platform::{Forked, Launch, Lender, Sandbox, Server};

#[rustfmt::skip]
const ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONHASHSEED", "0"),
    ("MPLBACKEND", "Agg"),
    // From 3.14, argparse colours what it shows at a terminal.
    ("PYTHON_COLORS", "0"),
    // Otherwise each child looks up again every function of the C library that it is first to call.
    ("LD_BIND_NOW", "1"),
];

/// The most memory that a template may hold, in mebibytes.
const TEMPLATE_MB: u64 = 2048;

/// Each of its processes ends before the one that it was forked from.
pub struct Warm {
    pub loans: Loans,
    template: Option<Template>,
    server: Server,
    suits_lender: bool,
    pub screen: Screen,
    pub line: Channel,
}

/// While there is one, it forks the children, and the server waits for it.
struct Template {
    process: Forked,
    tag: String,
    /// In bytes.
    memory: u64,
    /// What it took to prepare.
    cpu: Duration,
    /// False once the system has refused it a lender.
    may_lend: bool,
}

impl Warm {
    pub fn start(interpreter: &Interpreter, sandbox: &Sandbox) -> Result<Self> {
        let fixed = ENVIRONMENT.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let libraries =
            env::var("LD_LIBRARY_PATH").map(|path| ("LD_LIBRARY_PATH".to_owned(), path));
        let launch = Launch {
            program: interpreter.executable.clone(),
            args: ["-S", "-B", "-X", "utf8", "-c", include_str!("boot.py")].map(Into::into).into(),
            env: fixed.into_iter().chain(libraries).collect(),
            readable: interpreter.readable(),
        };
        let (screen, stderr) = Screen::new()?;
        let (server, link) = sandbox.serve(&launch, stderr.into())?;
        let (suits_lender, line) = (Lender::suits(sandbox), Channel::new(link));
        let (loans, template) = Default::default();
        let mut warm = Self { loans, template, server, suits_lender, screen, line };
        if let Err(error) = warm.load_driver(interpreter) {
            let mut complaint = Vec::new();
            warm.screen.read(&mut complaint, 4096)?;
            return Err(error.context(String::from_utf8_lossy(&complaint).trim().to_owned()));
        }
        Ok(warm)
    }

    /// Whether a run has tampered with what it shared with the interpreter.
    pub fn is_tainted(&self) -> bool {
        self.server.is_tainted()
    }

    pub fn has_template(&self) -> bool {
        self.template.is_some()
    }

    /// The CPU time that the template has spared each run.
    pub fn template_cpu(&self) -> Duration {
        self.template.as_ref().map_or(Duration::ZERO, |template| template.cpu)
    }

    /// Until the result is dropped, runs take turns with the calling thread on one core.
    pub fn keep_near(&self) -> impl Sized + use<> {
        self.template.as_ref().map(|template| template.process.keep_near())
    }

    /// Makes a template, unless the program or its libraries do not lend themselves to one.
    pub fn make_template(&mut self, scene: Scene<'_>) -> Result<()> {
        let (process, _) = self.fork(&Order::Template { scene }, TEMPLATE_MB)?;
        let began = Instant::now();
        while began.elapsed() < LOADING {
            for event in self.line.receive(LOOK)? {
                match event {
                    Event::Prepared(memory, micros) => {
                        process.make_parent();
                        let (tag, may_lend) = (self.line.tag().to_owned(), self.suits_lender);
                        let cpu = Duration::from_micros(micros);
                        self.template = Some(Template { process, tag, memory, cpu, may_lend });
                        return Ok(());
                    }
                    Event::Reaped(..) => return Ok(()),
                    _ => {}
                }
            }
        }
        self.end(process).map(drop)
    }

    pub fn end_template(&mut self) -> Result<()> {
        mem::take(&mut self.loans).end(self)?;
        let Some(Template { process, tag, .. }) = self.template.take() else { return Ok(()) };
        self.line.listen_to(tag);
        self.end(process).map(drop)
    }

    /// A new child, which is carrying out the order, and how many bytes it shares with its template.
    pub fn fork(&mut self, order: &Order<'_>, memory_mb: u64) -> Result<(Forked, u64)> {
        self.screen.clear()?;
        let shared = self.template.as_ref().map_or(0, |template| template.memory);
        let pid = self.line.start_child()?;
        let child = self.server.forked(pid, memory_mb.saturating_add(shared >> 20))?;
        // Only now that it is watched.
        self.line.send(order)?;
        Ok((child, shared))
    }

    pub fn can_lend(&self) -> bool {
        self.template.as_ref().is_some_and(|template| template.may_lend)
    }

    /// A child of the template that lends its memory, with its tag, unless the system refuses.
    pub fn make_lender(&mut self) -> Result<Option<(Lender, String)>> {
        let _near = self.keep_near();
        let child = self.server.forked(self.line.start_child()?, TEMPLATE_MB)?;
        let Ok(lender) = Lender::new(child, || self.line.send(&Order::Lend)) else {
            self.template.iter_mut().for_each(|template| template.may_lend = false);
            return self.await_end().map(|_| None);
        };
        Ok(Some((lender, self.line.tag().to_owned())))
    }

    /// Has a new borrower make the run.
    pub fn lend(&mut self, lender: &mut Lender, run: Run<'_>) -> Result<()> {
        self.screen.clear()?;
        self.line.listen_anew()?;
        lender.lend()?;
        Ok(self.line.send(&Order::Borrow { tag: self.line.tag().to_owned(), run })?)
    }

    /// Kills a child and all that it started. Gives the most bytes of memory that it held.
    pub fn end(&mut self, child: Forked) -> Result<u64> {
        drop(child);
        self.await_end()
    }

    /// The same for a child that has been dropped.
    pub fn await_end(&mut self) -> Result<u64> {
        self.line.await_event(|event| match event {
            Event::Reaped(_, peak_memory) => Some(peak_memory),
            _ => None,
        })
    }

    fn load_driver(&mut self, interpreter: &Interpreter) -> Result<()> {
        let Interpreter { prefix, path, driver, .. } = interpreter;
        let driver = driver.wait()?;
        self.line.send(&json!({ "prefix": prefix, "path": path, "size": driver.len() }))?;
        self.line.send_bytes(driver)?;
        self.line.await_event(|event| matches!(event, Event::Ready).then_some(()))
    }
}
