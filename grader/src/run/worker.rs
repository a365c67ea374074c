//! Sends each program to the runner for its language.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail, ensure};
use sha2::{Digest, Sha256};

use super::native::{Native, Toolchain};
use super::platform::{self, Containment, Policy};
use super::python::{Interpreter, Python};
use super::suite::{self, Suites};
use super::{Abilities, Runner, Typist, validator};
use crate::types::{
    Ending, Files, Languages, Request, TestReport, Testing, Transcript, Validation, Validator,
};

/// How the names of the errors for a missing file begin.
const NO_FILE: [&str; 2] = ["FileNotFound", "NoSuchFile"];

/// How programs are run. Made once for a command, and shared by its workers.
#[derive(Clone)]
pub struct Settings {
    /// What the rubric adds to the bundled languages.
    pub languages: Languages,
    policy: Policy,
    python: Option<PathBuf>,
    /// Found when first needed. Failing to find it matters only if a Python file is run.
    interpreter: Arc<OnceLock<Result<Interpreter, String>>>,
}

impl Settings {
    /// Fails if containment is required and cannot be had, or if `python` is named and is no use.
    pub fn new(python: Option<&Path>, containment: Containment) -> Result<Self> {
        let settings = Self {
            languages: Languages::default(),
            policy: Policy::new(containment)?,
            python: python.map(Path::to_owned),
            interpreter: Arc::default(),
        };
        if python.is_some() {
            settings.interpreter()?;
        }
        Ok(settings)
    }

    /// Keeps programs from reading `path`, even if it lies among the interpreter's own files.
    pub fn hide(&mut self, path: &Path) {
        self.policy.hide(path);
    }

    #[cfg(test)]
    pub(super) fn with_interpreter(&self, interpreter: Interpreter) -> Self {
        Self { interpreter: Arc::new(Ok(interpreter).into()), ..self.clone() }
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    pub fn interpreter(&self) -> Result<&Interpreter> {
        let find =
            || Interpreter::find(self.python.as_deref()).map_err(|error| format!("{error:#}"));
        self.interpreter.get_or_init(find).as_ref().map_err(|error| anyhow!("{error}"))
    }

    fn load_native(&self, files: &Files) -> Result<Native> {
        let mut native = Native::new(&self.languages, &self.policy)?;
        native.load(files);
        Ok(native)
    }

    /// The runner in `kept`, which is made when first needed.
    fn native<'a>(&self, kept: &'a mut Option<Native>, files: &Files) -> Result<&'a mut Native> {
        let native = kept.take().map_or_else(|| self.load_native(files), Ok)?;
        Ok(kept.insert(native))
    }

    /// The same for a validator.
    fn validator<'a>(
        &self,
        kept: &'a mut HashMap<String, Native>,
        validator: &Validator,
    ) -> Result<&'a mut Native> {
        let native = match kept.entry(validator.name.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.load_native(&validator.files)?),
        };
        self.prepare_for(&validator.file, native)?;
        Ok(native)
    }

    fn prepare_for(&self, file: &str, native: &mut Native) -> Result<()> {
        if is_python(file) { native.learn_python(self.interpreter()?) } else { Ok(()) }
    }

    pub fn python_version(&self) -> String {
        self.interpreter().map_or("no Python".to_owned(), |it| format!("Python {}", it.version))
    }

    /// Changes with whatever else on this machine could make these files run differently. `*`
    /// stands for a file in any language.
    pub fn fingerprint(&self, files: &[&str]) -> String {
        let mut hash = Sha256::new();
        if let Ok(interpreter) = self.interpreter() {
            interpreter.digest_packages(&mut hash);
        }
        for (name, language) in self.languages.all() {
            if files.iter().any(|file| *file == "*" || language.owns(file))
                && let Ok(tools) = Toolchain::find(name, language)
            {
                hash.update(name);
                tools.digest(&mut hash);
            }
        }
        let tools: String = hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        format!("packages and tools {tools}, {}", self.policy)
    }
}

/// Runs one submission after another, and keeps between them whatever is slow to start.
pub struct Worker {
    settings: Settings,
    /// Whether the submission had files that were too large or too many to be taken in.
    pub is_partial: bool,
    files: Files,
    python: Option<Python>,
    native: Option<Native>,
    /// By name. Each is compiled once, and serves every submission.
    validators: HashMap<String, Native>,
    suites: Suites,
}

impl Worker {
    pub fn new(settings: &Settings) -> Self {
        let (files, python, native, validators, suites) = Default::default();
        Self {
            settings: settings.clone(),
            is_partial: false,
            files,
            python,
            native,
            validators,
            suites,
        }
    }

    fn python(&mut self) -> Result<&mut Python> {
        let python = match self.python.take() {
            Some(python) => python,
            None => {
                let mut python = Python::new(self.settings.interpreter()?, &self.settings.policy)?;
                python.load(&self.files);
                python
            }
        };
        Ok(self.python.insert(python))
    }

    /// Joins the program to an interactive validator.
    fn converse(
        &mut self,
        request: &Request,
        with: &Validator,
        told: &Request,
    ) -> Result<Transcript> {
        let mut request = request.clone();
        if is_python(&request.file) {
            // Without the driver, nothing stops the clock for a library. It may load slower this time.
            let loading = 2 * self.python()?.loading(&request)?.as_millis() as u64;
            request.limits.cpu_ms = request.limits.cpu_ms.saturating_add(loading);
        }
        let student = self.settings.native(&mut self.native, &self.files)?;
        self.settings.prepare_for(&request.file, student)?;
        let staff = self.settings.validator(&mut self.validators, with)?;
        validator::relay((student, &request), (staff, told))
    }

    /// Adds the first ruling that does not accept the output, or else the last.
    fn validate(
        &mut self,
        request: &Request,
        validation: &Validation,
        run: &mut Transcript,
    ) -> Result<()> {
        for validator in &validation.validators {
            let native = self.settings.validator(&mut self.validators, validator)?;
            let told = validator.request(request, validation);
            let ruling = run.ruling.insert(validator::read(native, &told, &run.turns[0].shown)?);
            if ruling.accepts != Ok(true) {
                break;
            }
        }
        Ok(())
    }

    /// Takes the blame for a bad ending that the machine or the grader may have caused.
    fn acquit(&self, request: &Request, mut run: Transcript) -> Result<Transcript> {
        ensure!(
            !run.ending.is_killed(),
            "something else killed {}, as the system does when memory runs out; try fewer --jobs",
            request.file
        );
        if let Ending::Crashed(_) | Ending::Limit(_) | Ending::Exited(1..) = run.ending {
            platform::check_inherited(request.limits)?;
        }
        if let Ending::Crashed(crash) = &run.ending
            && self.is_partial
            && NO_FILE.iter().any(|start| crash.kind.starts_with(start))
        {
            run.ending = Ending::Lacks("a file that may be past the limits on size".to_owned());
        }
        Ok(run)
    }

    fn runner(&mut self, file: &str) -> Result<&mut dyn Runner> {
        if !self.files.contains_key(file) {
            bail!("cannot run {file}, which is not in the submission");
        }
        if is_python(file) {
            Ok(self.python()?)
        } else {
            Ok(self.settings.native(&mut self.native, &self.files)?)
        }
    }
}

impl Runner for Worker {
    fn load(&mut self, files: &Files) {
        self.files.clone_from(files);
        self.suites.forget();
        if let Some(python) = &mut self.python {
            python.load(files);
        }
        if let Some(native) = &mut self.native {
            native.load(files);
        }
    }

    fn abilities(&mut self, file: &str) -> Result<Abilities> {
        self.runner(file)?.abilities(file)
    }

    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        if let Some((validation, with)) = request.validation.as_ref().zip(request.interactor()) {
            let transcript = self.converse(request, with, &with.request(request, validation))?;
            return self.acquit(request, transcript);
        }
        let transcript = self.runner(&request.file)?.run(request, typist)?;
        let mut transcript = self.acquit(request, transcript)?;
        if let (Some(validation), Ending::Exited(0)) = (&request.validation, &transcript.ending) {
            self.validate(request, validation, &mut transcript)?;
        }
        Ok(transcript)
    }

    fn test(&mut self, testing: &Testing<'_>) -> Result<TestReport> {
        let (request, transcript) = self.suites.run(&self.settings, &self.files, testing)?;
        Ok(suite::report(testing, &self.files, self.acquit(&request, transcript)?))
    }
}

fn is_python(file: &str) -> bool {
    Path::new(file).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}
