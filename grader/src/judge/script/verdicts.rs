//! The part of a script's vocabulary that gives its verdict.

use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::Value;
use starlark::values::none::{NoneOr, NoneType};
use starlark::values::tuple::UnpackTuple;

use super::{Context, run_value};
use crate::judge::finding::{Finding, Seen};

#[starlark_module]
pub fn vocabulary(builder: &mut GlobalsBuilder) {
    /// Fails the line on the evidence of `run`: as blocked, if the line named by `after` failed.
    fn wrong<'v>(
        run: Value<'v>,
        reason: String,
        expected: Option<String>,
        #[starlark(require = named, default = NoneOr::None)] after: NoneOr<String>,
        #[starlark(require = named, default = NoneOr::None)] hint: NoneOr<String>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<NoneType> {
        let context = Context::of(eval)?;
        let play = Some(run_value::play(run, context.subject)?);
        let (after, hint) = (after.into_option(), hint.into_option());
        let seen = Seen { reason, play, expected, after, hint, ..Seen::default() };
        context.unwind(Err(Finding::Wrong(Box::new(seen))))
    }

    /// Leaves the line to a person.
    fn unsure<'v>(
        run: Value<'v>,
        reason: String,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<NoneType> {
        let context = Context::of(eval)?;
        let play = run_value::play(run, context.subject)?;
        context.unwind(Err(Finding::unsure(Some(&play), reason)))
    }

    /// Tells the student something that costs nothing.
    fn note(text: String, eval: &mut Evaluator) -> anyhow::Result<NoneType> {
        Context::of(eval)?.subject.note(text);
        Ok(NoneType)
    }

    /// Tries several routes to the same evidence, and keeps the verdict kindest to the student.
    fn best_of<'v>(
        #[starlark(args)] routes: UnpackTuple<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<NoneType> {
        let context = Context::of(eval)?;
        let mut kindest = None;
        for route in routes {
            kindest = match (context.call(eval, route, &[]), kindest) {
                (Ok(_), _) => return Ok(NoneType),
                (Err(trouble @ Finding::Trouble(_)), _) => return context.unwind(Err(trouble)),
                (Err(doubt @ Finding::Unsure(_)), Some(Finding::Wrong(_))) => Some(doubt),
                (Err(finding), Some(Finding::Skipped)) => Some(finding),
                (Err(finding), first) => first.or(Some(finding)),
            };
        }
        context.unwind(kindest.map_or(Ok(NoneType), Err))
    }
}
