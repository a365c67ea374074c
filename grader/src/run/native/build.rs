//! Compiles a program inside the sandbox, once for each submission.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::crash;
use super::toolchain::Toolchain;
use crate::run::folder::Folder;
use crate::run::platform::{Input, Sandbox, Step, Stop};
use crate::text::decode;
use crate::types::{Ending, File, Files, Language, Limits, Pattern, Template, Values};

const LIMITS: Limits = Limits { cpu_ms: 60_000, memory_mb: 2048, output_kb: 256 };
const DONE: Stop = Stop::Exited(0);

/// What compilers say when the machine has failed one of their own helpers.
const STARVED: [&str; 4] =
    ["Killed signal", "command: Killed", "Resource temporarily unavailable", "Input/output error"];

/// A program's source, as its language's commands need it.
pub struct Source<'a> {
    pub language: &'a Language,
    pub files: &'a Files,
    pub file: &'a str,
}

impl Source<'_> {
    /// The placeholders' values, for a build whose output is in `build`.
    pub fn values(&self, build: &str) -> Values {
        let stem = Path::new(self.file).file_stem().unwrap_or_default().to_string_lossy();
        let name = self.capture(&self.language.name).unwrap_or(stem.into_owned());
        let name = match self.capture(&self.language.package) {
            Some(package) => format!("{package}.{name}"),
            None => name,
        };
        let (file, build) = (as_argument(self.file), build.to_owned());
        Values { file, name: as_argument(&name), build, ..Values::default() }
    }

    /// The files that the compiler made, or its complaint.
    pub fn build(
        &self,
        sandbox: &Sandbox,
        tools: &Toolchain,
        values: &Values,
    ) -> Result<Result<Files, Ending>> {
        let Some(command) = &self.language.build else { return Ok(Ok(Files::new())) };
        let (files, file) = (self.files_for_compiler(), as_argument(&self.name_for_compiler()));
        let compile = |helpers: Vec<String>| -> Result<Step> {
            Folder::default().restore(sandbox, &files, &BTreeMap::new())?;
            fs::create_dir_all(sandbox.folder().join(&values.build))?;
            let values = Values {
                file: file.clone(),
                helpers,
                memory_mb: LIMITS.memory_mb,
                ..values.clone()
            };
            Ok(sandbox.start(&tools.launch(command, &values), Input::Batch(&[]), LIMITS)?.step()?)
        };
        let helpers = if command.takes_helpers() { self.helpers() } else { Vec::new() };
        let has_helpers = !helpers.is_empty();
        let step = compile(helpers)?;
        // A broken file that the program does not use, or one that it includes, must not fail it.
        if step.stop == DONE || (has_helpers && compile(Vec::new())?.stop == DONE) {
            let output = output(sandbox.folder(), &values.build);
            return output.map(Ok).context("cannot read the compiled program");
        }
        let said = crash::text(&[step.errors, step.shown].concat(), sandbox);
        let complaint = crash::of_compiler(&said, &step.stop, self);
        sandbox.check_room()?;
        let lacking = self.language.no_module.as_ref().and_then(|pattern| pattern.capture(&said));
        if complaint.frames.is_empty() || lacking.is_some() {
            let is_killed = Ending::from(step.stop).is_killed();
            ensure!(
                !is_killed && !STARVED.iter().any(|sign| said.contains(sign)),
                "the compiler was killed or ran out of room; try fewer --jobs. It said: {said}"
            );
            self.check_compiler(sandbox, tools, command, values)?;
        }
        Ok(Err(lacking.map_or(Ending::Crashed(complaint), |name| Ending::NoModule(name.into()))))
    }

    /// A compiler that fails on a right program too must not cost the student anything.
    fn check_compiler(
        &self,
        sandbox: &Sandbox,
        tools: &Toolchain,
        command: &Template,
        values: &Values,
    ) -> Result<()> {
        let Some(sample) = &self.language.sample else { return Ok(()) };
        let ending = self.language.extensions.iter().flatten().next();
        let file = format!("sample.{}", ending.map_or("", String::as_str));
        let data = BTreeMap::from([(file.clone(), sample.clone())]);
        Folder::default().restore(sandbox, &Files::new(), &data)?;
        fs::create_dir_all(sandbox.folder().join(&values.build))?;
        let values = Values { file, memory_mb: LIMITS.memory_mb, ..values.clone() };
        let step =
            sandbox.start(&tools.launch(command, &values), Input::Batch(&[]), LIMITS)?.step()?;
        ensure!(
            step.stop == DONE,
            "`{}` fails here even on an empty program: {}\nIf it needs files outside its own \
             folder, list them under `readable` in the rubric's table for the language.",
            command.tool().unwrap_or("build"),
            crash::text(&[step.errors, step.shown].concat(), sandbox).trim()
        );
        Ok(())
    }

    /// The submission with its source in UTF-8, however it was saved.
    fn files_for_compiler(&self) -> Files {
        let mut files = self.files.clone();
        for (_, file) in files.iter_mut().filter(|(name, _)| self.language.owns(name)) {
            file.bytes = decode(&file.bytes).into_bytes().into();
        }
        if let Some(file) = files.remove(self.file) {
            files.insert(self.name_for_compiler(), file);
        }
        files
    }

    pub fn name_for_compiler(&self) -> String {
        let path = Path::new(self.file);
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let path = match self.capture(&self.language.file_name) {
            Some(name) if name.chars().all(|c| c.is_alphanumeric() || c == '_') => {
                path.with_file_name(name)
            }
            _ => path.to_owned(),
        };
        path.with_extension(ending).to_string_lossy().replace('\\', "/")
    }

    /// The other files of the language that are not programs themselves.
    fn helpers(&self) -> Vec<String> {
        let is_program = |file: &File| {
            let entry = self.language.entry.as_ref();
            entry.is_some_and(|entry| entry.0.is_match(&decode(&file.bytes)))
        };
        let others = self.files.iter().filter(|(name, _)| *name != self.file);
        let helpers = others.filter(|(name, file)| self.language.owns(name) && !is_program(file));
        helpers.map(|(name, _)| as_argument(name)).collect()
    }

    fn capture(&self, pattern: &Option<Pattern>) -> Option<String> {
        let text = decode(&self.files.get(self.file)?.bytes);
        pattern.as_ref()?.capture(&text).map(str::to_owned)
    }
}

/// A file's name in a form that no tool takes for an option.
fn as_argument(file: &str) -> String {
    if file.starts_with(['-', '@', '+']) { format!("./{file}") } else { file.to_owned() }
}

/// The plain files below `build`. No link is followed, so none leads out of the sandbox.
fn output(scratch: &Path, build: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(scratch) {
        let entry = entry?;
        let name = entry.path().strip_prefix(scratch)?;
        if entry.file_type().is_file() && name.starts_with(build) {
            let file = File { bytes: fs::read(entry.path())?.into(), executable: true };
            files.insert(name.to_string_lossy().replace('\\', "/"), file);
        }
    }
    Ok(files)
}
