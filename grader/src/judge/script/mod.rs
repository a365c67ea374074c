//! Checks written in Starlark, for what data cannot say.
//!
//! A script's function passes by returning. It fails, or leaves the line to a person, by calling
//! `wrong` or `unsure`, which end it.
#![allow(
    unsafe_code,
    reason = "starlark's derive of `ProvidesStaticType` implements an unsafe trait"
)]

mod run_value;
mod running;
mod texts;
mod verdicts;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use starlark::any::ProvidesStaticType;
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension, Module};
use starlark::eval::Evaluator;
use starlark::values::Value;

use super::finding::{Finding, Judged};
use super::play::Play;
use super::subject::Subject;
use crate::rubric::Script;

/// The functions that scripts can call.
pub static GLOBALS: LazyLock<Globals> = LazyLock::new(|| {
    GlobalsBuilder::extended_by(&[LibraryExtension::StructType, LibraryExtension::SetType])
        .with(running::vocabulary)
        .with(texts::vocabulary)
        .with(verdicts::vocabulary)
        .build()
});

/// Runs one of a script's functions as a check, on `play` if the check names a fixture.
pub(super) fn call(
    script: &Script,
    function: &str,
    play: Option<Rc<Play>>,
    subject: &Subject<'_>,
) -> Judged {
    let context = Context { subject, finding: RefCell::new(None) };
    let function = script.module.get(function)?;
    Module::with_temp_heap(|module| {
        let mut evaluator = Evaluator::new(&module);
        evaluator.extra = Some(&context);
        evaluator.set_max_tick_count(Script::MOST_STEPS)?;
        let function = module.heap().access_owned_frozen_value(&function);
        let run = play.map(|play| run_value::new(&play, module.heap()));
        let returned = context.call(&mut evaluator, function, run.as_slice())?;
        // `return False` would otherwise pass in silence.
        match returned.is_none() {
            true => Ok(()),
            false => Err(anyhow!(
                "{function} returned {returned}; a check returns nothing, or calls wrong()"
            )
            .into()),
        }
    })
}

/// What the vocabulary's functions reach the judge through.
#[derive(ProvidesStaticType)]
struct Context<'a> {
    subject: &'a Subject<'a>,
    /// Starlark's errors cannot carry a finding, so it waits here while the script unwinds.
    finding: RefCell<Option<Finding>>,
}

impl<'e> Context<'e> {
    fn of<'a>(evaluator: &Evaluator<'_, 'a, 'e>) -> Result<&'a Self> {
        let context = evaluator.extra.and_then(|extra| extra.downcast_ref());
        context.ok_or_else(|| anyhow!("this can only be used inside a function"))
    }

    /// Ends the script if `judged` is a finding.
    fn unwind<T>(&self, judged: Judged<T>) -> Result<T> {
        judged.map_err(|finding| {
            self.finding.replace(Some(finding));
            anyhow!("the check has its verdict")
        })
    }

    /// Calls one of the script's functions, and catches the finding that ends it.
    fn call<'v>(
        &self,
        evaluator: &mut Evaluator<'v, '_, '_>,
        function: Value<'v>,
        args: &[Value<'v>],
    ) -> Judged<Value<'v>> {
        let called = evaluator.eval_function(function, args, &[]);
        called.map_err(|error| self.finding.take().unwrap_or_else(|| Script::error(&error).into()))
    }
}
