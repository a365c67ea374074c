//! Runs tests through a framework's own program, once they are compiled with the student's files.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::run::native::{Native, Toolchain};
use crate::run::platform::Input;
use crate::run::{Runner, Settings};
use crate::types::{Console, Ending, Files, Framework, Languages, Request, Testing, Transcript};

impl Console {
    /// The first of its files, if it and its toolchain are installed.
    pub(super) fn find(&self) -> Result<String> {
        let libraries = self.libraries()?;
        for (name, language) in self.language.changed() {
            Toolchain::find(name, language)?;
        }
        Ok(libraries.first().map(|path| path.display().to_string()).unwrap_or_default())
    }

    pub(super) fn runner(
        &self,
        settings: &Settings,
        framework: &Framework,
        files: &Files,
    ) -> Result<Native> {
        settings.find(framework)?;
        let libraries = self.libraries()?;
        let path = env::join_paths(&libraries)?.to_string_lossy().into_owned();
        let mut languages = Languages::default();
        for (name, language) in self.language.changed() {
            let mut language = language.clone();
            language.env.get_or_insert_default().insert(self.path_variable.clone(), path.clone());
            let readable = libraries.iter().map(|path| path.to_string_lossy().into_owned());
            language.readable.get_or_insert_default().extend(readable);
            languages.add(name, language);
        }
        let mut native = Native::new(&languages, settings.policy())?;
        native.load(files);
        Ok(native)
    }

    pub(super) fn run(
        &self,
        native: &mut Native,
        Testing { test, lists, .. }: &Testing<'_>,
        request: &mut Request,
    ) -> Result<Transcript> {
        request.file.clone_from(&test.file);
        request.args = test.fill(if *lists { &self.list } else { &self.select });
        request.collect = vec![self.report.clone()];
        let mut running = match native.start(request, Input::Batch(&[]))? {
            Ok(running) => running,
            Err(complaint) => return Ok(Transcript::of(complaint)),
        };
        let last = running.step()?;
        let errors = String::from_utf8_lossy(&last.errors).into_owned();
        let mut transcript = running.finish(Vec::new(), last)?;
        // What the program printed cannot be told from the framework's own account.
        let shown = std::mem::take(&mut transcript.turns[0].shown);
        ensure!(
            shown.contains(&self.started) || matches!(transcript.ending, Ending::Limit(_)),
            "{} did not come to run the test: {}",
            test.framework.name,
            errors.lines().chain(shown.lines()).next().unwrap_or("it said nothing")
        );
        Ok(transcript)
    }

    fn libraries(&self) -> Result<Vec<PathBuf>> {
        let libraries: Vec<PathBuf> = match env::var_os(&self.variable) {
            Some(named) => env::split_paths(&named).flat_map(std::path::absolute).collect(),
            None => self.libraries.iter().map(PathBuf::from).collect(),
        };
        ensure!(
            !libraries.is_empty() && libraries.iter().all(|path| path.is_file()),
            "it is not installed; on Debian or Ubuntu run `apt install {}`, or else set {} to the \
             path of its standalone console",
            self.package,
            self.variable
        );
        Ok(libraries)
    }
}
