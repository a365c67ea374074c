//! A program's Starlark file, compiled as the rubric is read so that its mistakes show at once.

use anyhow::{Result, anyhow};
use starlark::environment::{FrozenModule, Globals, Module};
use starlark::eval::Evaluator;
use starlark::syntax::{AstModule, Dialect};

pub struct Script {
    pub source: String,
    pub module: FrozenModule,
}

impl Script {
    /// Starlark has no `while`, but a `for` over a huge range is as endless. This is some seconds' worth.
    pub const MOST_STEPS: u64 = 50_000_000;

    /// `globals` are the functions that it may call.
    pub fn compile(name: &str, source: String, globals: &Globals) -> Result<Self> {
        let dialect = Dialect { enable_f_strings: true, enable_load: false, ..Dialect::Standard };
        let syntax = AstModule::parse(name, source.clone(), &dialect)
            .map_err(|error| Self::error(&error))?;
        Module::with_temp_heap(|module| {
            {
                let mut evaluator = Evaluator::new(&module);
                evaluator.set_max_tick_count(Self::MOST_STEPS)?;
                evaluator.eval_module(syntax, globals).map_err(|error| Self::error(&error))?;
            }
            Ok(Self {
                source,
                module: module.freeze().map_err(|error| anyhow!("{name}: {error:?}"))?,
            })
        })
    }

    pub fn functions(&self) -> Vec<String> {
        let is_function = |name: &String| {
            self.module.get(name).is_ok_and(|found| found.value().get_type() == "function")
        };
        self.module.names().map(|name| name.as_str().to_owned()).filter(is_function).collect()
    }

    pub fn error(error: &starlark::Error) -> anyhow::Error {
        anyhow!("the rubric's script has a fault:\n{}", error.to_string().trim())
    }
}
