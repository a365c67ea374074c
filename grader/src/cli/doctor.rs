//! `grader doctor`: which interpreter, toolchains and protections this machine gives.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, print};
use crate::run::{Containment, Health, Settings};
use crate::text::plain;

/// Show which Python, which compilers and which protections are in force
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader doctor
  grader doctor --python ~/course/.venv/bin/python

Exits with status 2 if Python programs cannot be run.")]
pub struct Args {
    /// The Python to try [default: the first on PATH]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let settings = Settings::new(self.python.as_deref(), Containment::WhereAvailable)?;
        let health = Health::examine(&settings)?;
        print(plain(&describe(&health)?))?;
        Ok(if health.python.is_ok() { Exit::Done } else { Exit::Trouble })
    }
}

fn describe(health: &Health) -> Result<String> {
    let mut text = String::from("Languages\n");
    let others = health.languages.iter().map(|(name, found)| (name.as_str(), found));
    for (name, found) in [("python", &health.python)].into_iter().chain(others) {
        match found {
            Ok(tools) => writeln!(text, "  {name:<12}{tools}")?,
            Err(trouble) => writeln!(text, "  {name:<12}{trouble:#}")?,
        }
    }
    writeln!(text, "\nWhat keeps a student's program from")?;
    for protection in &health.protections {
        let by = protection.by.as_deref().unwrap_or("NOTHING");
        writeln!(text, "  {:<26}{by}", protection.against)?;
    }
    match health.lack {
        None => writeln!(text, "\nPrograms are contained.")?,
        Some(lack) => writeln!(
            text,
            "\nPrograms are not contained: {lack}.\nThat is no risk for checking your own work. \
             To grade a class here, `grader grade` needs --no-sandbox."
        )?,
    }
    Ok(text)
}
