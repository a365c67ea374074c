//! Starts the warm interpreter, and begins and ends its children.

use std::env;

use anyhow::{Result, ensure};
use serde_json::json;

use super::Interpreter;
use super::channel::Channel;
use super::protocol::Event;
use super::screen::Screen;
use crate::run::platform::{Forked, Launch, Sandbox, Server};

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("driver/", $name, ".py")))),*] };
}

/// Each module comes after those that it imports.
const DRIVER: &[(&str, &str)] = &modules![
    "channel", "frames", "limits", "reuse", "imports", "screen", "ending", "clock", "chance",
    "keyboard", "shell", "values", "calls", "tracing", "program", "prestart", "server"
];

pub struct Warm {
    server: Server,
    pub screen: Screen,
    pub line: Channel,
}

impl Warm {
    pub fn start(interpreter: &Interpreter, sandbox: &Sandbox) -> Result<Self> {
        let fixed = [("PYTHONHASHSEED", "0"), ("MPLBACKEND", "Agg")];
        let fixed = fixed.map(|(name, value)| (name.to_owned(), value.to_owned()));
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
        let mut warm = Self { server, screen, line: Channel::new(link) };
        if let Err(error) = warm.load_driver(interpreter) {
            let mut complaint = Vec::new();
            warm.screen.read(&mut complaint, 4096)?;
            return Err(error.context(String::from_utf8_lossy(&complaint).trim().to_owned()));
        }
        Ok(warm)
    }

    /// A new child, which waits for its order.
    pub fn fork(&mut self, memory_mb: u64) -> Result<Forked> {
        ensure!(!self.server.is_tainted(), "a run has tampered with the interpreter");
        Ok(self.server.forked(self.line.start_child()?, memory_mb)?)
    }

    /// Kills a child and all that it started. Gives the most bytes of memory that it held.
    pub fn end(&mut self, child: Forked) -> Result<u64> {
        drop(child);
        self.line.await_event(|event| match event {
            Event::Reaped(_, peak_memory) => Some(peak_memory),
            _ => None,
        })
    }

    fn load_driver(&mut self, interpreter: &Interpreter) -> Result<()> {
        let Interpreter { prefix, path, .. } = interpreter;
        self.line.send(&json!({ "modules": DRIVER, "prefix": prefix, "path": path }))?;
        self.line.await_event(|event| matches!(event, Event::Ready).then_some(()))
    }
}
