//! Finds out what this machine can run, and how safely.

use anyhow::{Result, ensure};

use super::native::Toolchain;
use super::platform::{Protection, Sandbox};
use super::{Runner, Settings, Silent, Worker};
use crate::types::{Ending, File, Files, Needs, Request};

pub struct Health {
    /// Its version and path, if it ran a program in the sandbox.
    pub python: Result<String>,
    /// The paths of each other language's tools.
    pub languages: Vec<(String, Result<String>)>,
    pub protections: Vec<Protection>,
    /// Why programs cannot be contained, if they cannot.
    pub lack: Option<&'static str>,
}

impl Health {
    pub fn examine(settings: &Settings) -> Result<Self> {
        let languages = settings.languages.all().map(|(name, language)| {
            (name.to_owned(), Toolchain::find(name, language).map(|tools| tools.to_string()))
        });
        Ok(Self {
            python: try_python(settings),
            languages: languages.collect(),
            protections: Sandbox::new(settings.policy())?.protections(),
            lack: settings.policy().lack(),
        })
    }
}

impl Settings {
    /// Each need, with the version that meets it or else what to do about it.
    pub fn meets(&self, needs: &Needs) -> Result<Vec<(String, Result<String>)>> {
        if needs.python.is_none() && needs.requirements.is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.interpreter()?.meets(needs))
    }
}

fn try_python(settings: &Settings) -> Result<String> {
    let interpreter = settings.interpreter()?;
    let found = format!("{} ({})", interpreter.executable.display(), interpreter.version);
    let request = Request { file: "trial.py".to_owned(), ..Request::default() };
    let trial = File::of("import decimal, fractions");
    let mut worker = Worker::new(settings);
    worker.load(&Files::from([(request.file.clone(), trial)]));
    let ending = worker.run(&request, &mut Silent)?.ending;
    ensure!(ending == Ending::Exited(0), "with {found}, a trial program {ending}");
    Ok(found)
}
