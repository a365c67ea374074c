//! Has a Python compile the driver, once for all jobs, while the grader reads the class.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin};
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("driver/", $name, ".py")))),*] };
}

/// Each module comes after those that it imports.
const DRIVER: &[(&str, &str)] = &modules![
    "channel",
    "frames",
    "limits",
    "notebook",
    "sources",
    "imports",
    "pictures",
    "screen",
    "threads",
    "processes",
    "lacks",
    "ending",
    "colours",
    "canvas",
    "turtles",
    "charts",
    "plots",
    "clock",
    "telling",
    "chance",
    "arrays",
    "paths",
    "keyboard",
    "shell",
    "values",
    "objects",
    "steps",
    "calls",
    "statements",
    "tracing",
    "program",
    "template",
    "prestart",
    "server"
];

#[derive(Clone, Debug)]
pub struct Bytecode(Arc<OnceLock<Result<Vec<u8>, String>>>);

impl Bytecode {
    /// `python` is running `probe.py`, and `output` is what is left of its output after the facts.
    pub fn order(mut python: Child, output: impl Read + Send + 'static) -> io::Result<Self> {
        let bytecode = Self(Arc::default());
        let place = Arc::clone(&bytecode.0);
        thread::Builder::new().spawn(move || {
            let compiled = compile(python.stdin.take(), output);
            let has_finished = python.wait().is_ok_and(|status| status.success());
            place.get_or_init(|| match compiled {
                Ok(_) if !has_finished => Err("it stopped halfway".to_owned()),
                compiled => compiled.map_err(|error| error.to_string()),
            });
        })?;
        Ok(bytecode)
    }

    /// The driver's modules, marshalled.
    pub fn wait(&self) -> Result<&[u8]> {
        self.0.wait().as_deref().map_err(|cause| anyhow!("it cannot compile the driver: {cause}"))
    }
}

fn compile(input: Option<ChildStdin>, mut output: impl Read) -> io::Result<Vec<u8>> {
    input.ok_or(io::ErrorKind::BrokenPipe)?.write_all(&serde_json::to_vec(DRIVER)?)?;
    let mut compiled = Vec::new();
    output.read_to_end(&mut compiled)?;
    Ok(compiled)
}
