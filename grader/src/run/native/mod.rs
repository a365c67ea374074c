//! Runs every program that is not Python: an executable as it is, and source once it is compiled.

mod build;
mod chance;
mod crash;
mod flags;
mod python;
mod running;
#[cfg(all(test, unix))]
mod tests;
mod toolchain;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::folder::Folder;
use super::platform::{self, Input, Launch, Policy, Sandbox};
use super::{Abilities, Runner, Silent, Typist};
use crate::types::{Ending, Files, Languages, Limits, Request, Transcript, Values};
use build::Source;
use chance::{Chance, script};
pub use running::Running;
pub use toolchain::Toolchain;

/// A probe only has to get as far as a usage message or a first prompt.
const PROBE: Limits = Limits { cpu_ms: 500, memory_mb: 512, output_kb: 64 };

pub struct Native {
    sandbox: Sandbox,
    languages: Languages,
    /// By language.
    toolchains: HashMap<String, Toolchain>,
    submission: Files,
    /// The submission, and what has been built from it.
    files: Files,
    folder: Folder,
    /// By file.
    programs: HashMap<String, Arc<Prepared>>,
}

/// What is found out once about each program of a submission.
struct Prepared {
    abilities: Abilities,
    /// For source, what its language's command needs, or why it did not compile.
    built: Option<Result<Values, Ending>>,
    steering: Steering,
}

/// How a program is told what to draw.
#[derive(Clone, Copy)]
enum Steering {
    /// By the flags that it takes, if any.
    Flags,
    /// It draws nothing, so it has any script's draws without being told.
    Needless,
    /// It was compiled to read a script.
    Script { seeds_vary: bool },
}

impl Native {
    pub fn new(languages: &Languages, policy: &Policy) -> Result<Self> {
        Ok(Self {
            sandbox: Sandbox::new(policy)?,
            languages: languages.clone(),
            toolchains: HashMap::new(),
            submission: Files::new(),
            files: Files::new(),
            folder: Folder::default(),
            programs: HashMap::new(),
        })
    }

    fn prepared(&mut self, file: &str) -> Result<Arc<Prepared>> {
        if let Some(prepared) = self.programs.get(file) {
            return Ok(Arc::clone(prepared));
        }
        let mut prepared = self.build(file)?;
        if !matches!(prepared.built, Some(Err(_))) {
            let bytes = Arc::clone(&self.submission[file].bytes);
            let mut run = |args: &[&str]| {
                let args = args.iter().map(|&arg| arg.to_owned()).collect();
                let request =
                    Request { file: file.to_owned(), args, limits: PROBE, ..Request::default() };
                self.play(&prepared, &request, &mut Silent)
            };
            let [seed, picks, call] = flags::probe(&bytes, &mut run)?;
            prepared.abilities = Abilities { seed, picks, call, ..prepared.abilities };
        }
        if !prepared.abilities.seed && !prepared.abilities.picks {
            prepared.steering = self.script(file, &prepared)?;
        }
        if !matches!(prepared.steering, Steering::Flags) {
            let abilities = &mut prepared.abilities;
            (abilities.seed, abilities.picks, abilities.logs_draws) = (true, true, true);
        }
        Ok(Arc::clone(self.programs.entry(file.to_owned()).or_insert(Arc::new(prepared))))
    }

    /// Compiles a program again with its draws scripted, if it has any and they can be.
    ///
    /// Whether it compiles was settled on the source as it was handed in.
    fn script(&mut self, file: &str, prepared: &Prepared) -> Result<Steering> {
        let (values, (name, language)) = match prepared.built.as_ref().zip(self.languages.of(file))
        {
            Some((Ok(values), language)) => (values, language),
            Some((Err(_), _)) => return Ok(Steering::Needless),
            None => return Ok(Steering::Flags),
        };
        let (files, seeds_vary) =
            match Chance::of(&Source { language, files: &self.submission, file }) {
                Chance::Scripted { files, seeds_vary } => (files, seeds_vary),
                Chance::Absent => return Ok(Steering::Needless),
                Chance::Unsteered => return Ok(Steering::Flags),
            };
        self.folder = Folder::default();
        let source = Source { language, files: &files, file };
        match source.build(&self.sandbox, &self.toolchains[name], values)? {
            Ok(output) if !output.is_empty() => self.files.extend(output),
            _ => return Ok(Steering::Flags),
        }
        Ok(Steering::Script { seeds_vary })
    }

    fn build(&mut self, file: &str) -> Result<Prepared> {
        let prepared = |command, built| Prepared {
            abilities: Abilities { command, ..Abilities::default() },
            built,
            steering: Steering::Flags,
        };
        self.folder = Folder::default();
        let handed_in = self.files.get_mut(file).with_context(|| format!("there is no {file}"))?;
        let Some((name, language)) = self.languages.of(file) else {
            ensure!(
                platform::can_execute(&handed_in.bytes),
                "{file} is neither a program for this system nor source in a known language; ask \
                 for its source, or describe its language in the rubric"
            );
            // Archives and learning platforms lose the permission.
            handed_in.executable = true;
            return Ok(prepared(format!("./{file}"), None));
        };
        if !self.toolchains.contains_key(name) {
            self.toolchains.insert(name.to_owned(), Toolchain::find(name, language)?);
        }
        let source = Source { language, files: &self.submission, file };
        let values = source.values(&format!(".build/{}", self.programs.len()));
        let command = values.fill(language.command.as_deref().unwrap_or("./{name}"));
        let built = source.build(&self.sandbox, &self.toolchains[name], &values)?.map(|output| {
            self.files.extend(output);
            values
        });
        Ok(prepared(command, Some(built)))
    }

    /// The program's command without arguments, and its limits with the runtime's share added.
    fn launch(&self, values: Option<&Values>, request: &Request) -> Result<(Launch, Limits)> {
        let mut limits = request.limits;
        let Some((values, (name, language))) = values.zip(self.languages.of(&request.file)) else {
            let program = format!("./{}", request.file).into();
            return Ok((Launch { program, ..Launch::default() }, limits));
        };
        let command = language.run.as_ref().context("its language has no `run` command")?;
        let values = Values { memory_mb: limits.memory_mb, ..values.clone() };
        limits.cpu_ms = limits.cpu_ms.saturating_add(language.extra_cpu_ms.unwrap_or(0));
        limits.memory_mb = limits.memory_mb.saturating_add(language.extra_memory_mb.unwrap_or(0));
        Ok((self.toolchains[name].launch(command, &values), limits))
    }

    /// Starts a program that is not to be steered, or gives its compiler's complaint.
    pub fn start<'a>(
        &'a mut self,
        request: &'a Request,
        input: Input<'_>,
    ) -> Result<Result<Running<'a>, Ending>> {
        if !self.programs.contains_key(&request.file) {
            let prepared = self.build(&request.file)?;
            self.programs.insert(request.file.clone(), Arc::new(prepared));
        }
        let prepared = Arc::clone(&self.programs[&request.file]);
        self.begin(&prepared, request, input)
    }

    fn begin<'a>(
        &'a mut self,
        prepared: &Prepared,
        request: &'a Request,
        input: Input<'_>,
    ) -> Result<Result<Running<'a>, Ending>> {
        let values = match prepared.built.as_ref().map(Result::as_ref).transpose() {
            Ok(values) => values,
            Err(complaint) => return Ok(Err(complaint.clone())),
        };
        if request.call.is_some() && !prepared.abilities.call {
            bail!("cannot call a function of {}, which does not take --call", request.file);
        }
        let (mut launch, mut limits) = self.launch(values, request)?;
        let mut log = None;
        if let Steering::Script { seeds_vary } = prepared.steering {
            launch.env.push(script::variable(&request.randomness, seeds_vary));
            limits.output_kb = limits.output_kb.saturating_add(script::LOG_KB);
            log = Some(script::Log::default());
        }
        launch
            .args
            .extend(flags::arguments(request, &prepared.abilities).into_iter().map(Into::into));
        self.folder.restore(&self.sandbox, &self.files, &request.files)?;
        let program = self.sandbox.start(&launch, input, limits)?;
        let has_terminal = matches!(input, Input::Terminal);
        Ok(Ok(Running { native: self, request, program, has_terminal, log, turn: 0 }))
    }

    fn play(
        &mut self,
        prepared: &Prepared,
        request: &Request,
        typist: &mut dyn Typist,
    ) -> Result<Transcript> {
        let batch = request.batch.as_deref();
        let input = batch.map_or(Input::Terminal, |text| Input::Batch(text.as_bytes()));
        match self.begin(prepared, request, input)? {
            Ok(running) => running.play(typist),
            Err(ending) => Ok(Transcript::of(ending)),
        }
    }
}

impl Runner for Native {
    fn load(&mut self, files: &Files) {
        self.submission.clone_from(files);
        self.files.clone_from(files);
        self.folder = Folder::default();
        self.programs.clear();
    }

    fn abilities(&mut self, file: &str) -> Result<Abilities> {
        Ok(self.prepared(file)?.abilities.clone())
    }

    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let prepared = self.prepared(&request.file)?;
        self.play(&prepared, request, typist)
    }
}
