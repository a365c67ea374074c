//! `grader doctor`: which interpreter, toolchains and protections this machine gives.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Exit, print};
use crate::grade;
use crate::rubric::Rubric;
use crate::run::{Containment, Health, Settings};
use crate::text::plain;

/// Show which Python, which compilers and which protections are in force
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader doctor
  grader doctor lab3
  grader doctor --python ~/course/.venv/bin/python

Exits with status 2 if Python programs cannot be run, or if the assignment's needs are not met.")]
pub struct Args {
    /// Also look for what this assignment needs [default: the .grader file in this folder]
    assignment: Option<String>,
    /// The Python to try [default: the first on PATH]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let assignment = self.assignment.or_else(|| grade::package_in(Path::new(".")).ok()?);
        let rubric = assignment.as_deref().map(grade::load).transpose()?;
        let mut settings = Settings::new(self.python.as_deref(), Containment::WhereAvailable)?;
        if let Some(rubric) = &rubric {
            settings.languages = rubric.languages.clone();
        }
        let health = Health::examine(&settings)?;
        print(plain(&describe(&health)?))?;
        let is_met = rubric.map_or(Ok(true), |rubric| show_needs(&rubric, &settings))?;
        Ok(if health.python.is_ok() && is_met { Exit::Done } else { Exit::Trouble })
    }
}

/// Says whether all are met.
fn show_needs(rubric: &Rubric, settings: &Settings) -> Result<bool> {
    let mut needs = settings.meets(&rubric.needs)?;
    needs.extend(rubric.frameworks().map(|it| (it.name.clone(), settings.find(it))));
    let mut text = format!("\nWhat {} needs\n", rubric.outline.id);
    for (need, found) in &needs {
        match found {
            Ok(version) => writeln!(text, "  {need:<25} {version}")?,
            Err(trouble) => writeln!(text, "  {need:<25} MISSING: {trouble:#}")?,
        }
    }
    if needs.is_empty() {
        text += "  nothing more\n";
    }
    print(plain(&text))?;
    Ok(needs.iter().all(|(_, found)| found.is_ok()))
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
