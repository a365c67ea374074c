//! Python without the driver, for a validator and for a program that talks with one. Both need
//! real pipes, which the driver does not give.

use std::collections::BTreeMap;
use std::env;

use anyhow::{Error, Result};

use super::Native;
use crate::run::python::Interpreter;
use crate::types::{Language, Template};

/// A traceback, or a syntax error's report, which has no heading.
const CRASH: &str = r#"(?s)(?:Traceback \(most recent call last\):|  File ").*\n(?:\w+\.)*(?<kind>\w+)(?:: (?<message>[^\n]*))?\n?$"#;

impl Native {
    /// Lets it run `.py` files.
    pub fn learn_python(&mut self, interpreter: &Interpreter) -> Result<()> {
        if self.languages.of(".py").is_some() {
            return Ok(());
        }
        let executable = interpreter.executable.to_string_lossy();
        let run = [&*executable, "-B", "-X", "utf8", "{file}"].map(str::to_owned);
        let readable = interpreter.readable().into_iter();
        let mut env = BTreeMap::from([("PYTHONHASHSEED".to_owned(), "0".to_owned())]);
        env.extend(env::var("LD_LIBRARY_PATH").map(|path| ("LD_LIBRARY_PATH".to_owned(), path)));
        let language = Language {
            extensions: Some(vec!["py".to_owned()]),
            run: Some(Template::try_from(run.to_vec()).map_err(Error::msg)?),
            readable: Some(readable.map(|path| path.to_string_lossy().into_owned()).collect()),
            env: Some(env),
            // The driver's runs are forked from an interpreter that has already started.
            extra_cpu_ms: Some(100),
            crash: Some(CRASH.to_owned().try_into()?),
            innermost_last: Some(true),
            out_of_memory: Some(r"\nMemoryError\b".to_owned().try_into()?),
            no_module: Some(
                r"\nModuleNotFoundError: No module named '(\w+)'".to_owned().try_into()?,
            ),
            ..Language::default()
        };
        self.languages.add("python", language);
        Ok(())
    }
}
