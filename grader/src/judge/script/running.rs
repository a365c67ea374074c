//! The part of a script's vocabulary that runs the program.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Context as _, Result, bail};
use indexmap::IndexMap;
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::Value;
use starlark::values::dict::{AllocDict, UnpackDictEntries};
use starlark::values::list::UnpackList;
use starlark::values::structs::AllocStruct;

use super::{Context, run_value};
use crate::judge::draws::outcomes::{self, Search};
use crate::judge::play::{Play, Trial};
use crate::types::Call;

type List<'v> = UnpackList<Value<'v>>;

#[starlark_module]
pub fn vocabulary(builder: &mut GlobalsBuilder) {
    /// Runs the program: as a fixture or an earlier run did, if one is given, with these changes.
    #[allow(clippy::too_many_arguments, reason = "they are a script's keywords")]
    fn play<'v>(
        #[starlark(require = pos)] like: Option<Value<'v>>,
        #[starlark(require = named)] args: Option<List<'v>>,
        #[starlark(require = named)] input: Option<List<'v>>,
        #[starlark(require = named)] prompted: Option<List<'v>>,
        #[starlark(require = named)] draws: Option<List<'v>>,
        #[starlark(require = named)] seed: Option<u64>,
        #[starlark(require = named)] call: Option<List<'v>>,
        #[starlark(require = named)] stubs: Option<UnpackDictEntries<String, List<'v>>>,
        #[starlark(require = named)] watch: Option<UnpackList<String>>,
        #[starlark(require = named)] improvise: Option<bool>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Value<'v>> {
        let context = Context::of(eval)?;
        let mut trial = like.map_or(Ok(Trial::default()), |like| trial_of(like, context))?;
        if args.is_some() || input.is_some() || call.is_some() {
            trial.should_end = None;
        }
        let request = &mut trial.request;
        if let Some(args) = args {
            request.args = texts(args);
        }
        if let Some(draws) = draws {
            request.randomness.picks =
                draws.into_iter().map(run_value::pick).collect::<Result<_>>()?;
        }
        if let Some(call) = call {
            let (function, args) = call.items.split_first().context("a call begins with a name")?;
            request.call =
                Some(Call { function: function.to_str(), args: json(args)?, ..Call::default() });
        }
        if stubs.is_some() || watch.is_some() {
            let call = request.call.as_mut().context("`stubs` and `watch` go with a `call`")?;
            let stubs = stubs.into_iter().flat_map(|stubs| stubs.entries);
            let stubs = stubs.map(|(name, values)| Ok((name, json(&values.items)?)));
            call.stubs = stubs.collect::<Result<BTreeMap<_, _>>>()?;
            call.watch = watch.map(|watch| watch.items).unwrap_or_default();
        }
        request.randomness.seed = seed.or(request.randomness.seed);
        trial.input = input.map_or(trial.input, texts);
        trial.prompted = prompted.map(texts).or(trial.prompted);
        trial.improvises = improvise.unwrap_or(trial.improvises);
        let play = context.unwind(context.subject.play(&trial))?;
        Ok(run_value::new(&play, eval.heap()))
    }

    /// The fixtures whose names fit `pattern`, as written and without running them.
    fn fixtures<'v>(
        pattern: &str,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Vec<Value<'v>>> {
        let (program, heap) = (Context::of(eval)?.subject.target.program, eval.heap());
        let mut found = Vec::new();
        for fixture in program.matching(pattern) {
            let request = &fixture.request;
            let call = request.call.iter().flat_map(|call| {
                std::iter::once(heap.alloc(&call.function))
                    .chain(call.args.iter().map(|arg| heap.alloc(arg)))
            });
            found.push(heap.alloc(AllocStruct([
                ("name", heap.alloc(&fixture.name)),
                ("args", heap.alloc(request.args.clone())),
                ("input", heap.alloc(fixture.input.clone())),
                ("draws", run_value::draws(&request.randomness.picks, heap)),
                ("call", heap.alloc(call.collect::<Vec<_>>())),
            ])));
        }
        if found.is_empty() {
            bail!("no fixture of {} is named {pattern}", program.name);
        }
        Ok(found)
    }

    /// Replays `run` with every randomness that matters, and asks `observe` what each replay shows.
    fn outcomes<'v>(
        run: Value<'v>,
        observe: Value<'v>,
        #[starlark(require = named, default = 0)] after: usize,
        #[starlark(require = named)] until: Option<usize>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Value<'v>> {
        let (context, heap) = (Context::of(eval)?, eval.heap());
        let base = run_value::play(run, context.subject)?;
        // The values are kept out of the evaluator's sight.
        eval.disable_gc();
        let mut values = BTreeMap::new();
        let mut observe = |play: &Rc<Play>| {
            let value = context.call(eval, observe, &[run_value::new(play, heap)])?;
            values.insert(value.to_repr(), value);
            Ok((!value.is_none()).then(|| value.to_repr()))
        };
        let until = until.unwrap_or(usize::MAX);
        let mut search = Search {
            subject: context.subject,
            after,
            until,
            wanted: None,
            observe: &mut observe,
            found: IndexMap::new(),
        };
        let complete = context.unwind(search.explore(&base.trial))?;
        let mut found = Vec::new();
        for (key, play) in search.found {
            values[&key].get_hashed().map_err(starlark::Error::into_anyhow)?;
            found.push((values[&key], run_value::new(&play, heap)));
        }
        let fields =
            [("found", heap.alloc(AllocDict(found))), ("complete", Value::new_bool(complete))];
        Ok(heap.alloc(AllocStruct(fields)))
    }

    /// Fails unless `observe` can see each of the `wanted` texts in a replay of `run`, and no other.
    /// Gives a run for each.
    fn covers<'v>(
        run: Value<'v>,
        observe: Value<'v>,
        wanted: UnpackList<String>,
        what: &str,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Value<'v>> {
        let (context, heap) = (Context::of(eval)?, eval.heap());
        let base = run_value::play(run, context.subject)?;
        let mut observe = |play: &Rc<Play>| {
            let value = context.call(eval, observe, &[run_value::new(play, heap)])?;
            Ok((!value.is_none()).then(|| value.to_str()))
        };
        let found = context.unwind(outcomes::cover(
            context.subject,
            &base,
            &mut observe,
            &wanted.items,
            what,
        ))?;
        Ok(heap.alloc(AllocDict(
            found.into_iter().map(|(key, play)| (key, run_value::new(&play, heap))),
        )))
    }

    /// Whether the program, in this run, sets a seed that is the same every time.
    fn has_fixed_seed<'v>(
        run: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<bool> {
        let context = Context::of(eval)?;
        let play = run_value::play(run, context.subject)?;
        context.unwind(outcomes::has_fixed_seed(context.subject, &play))
    }

    /// Whether the program can be given a "seed", "draws", a "call", or a "watch" with stubs.
    fn takes(what: &str, eval: &mut Evaluator) -> anyhow::Result<bool> {
        let context = Context::of(eval)?;
        let abilities = context.unwind(context.subject.abilities())?;
        Ok(match what {
            "seed" => abilities.seed,
            "draws" => abilities.picks,
            "call" => abilities.call,
            "watch" => abilities.watch,
            _ => bail!("expected \"seed\", \"draws\", \"call\" or \"watch\", not {what:?}"),
        })
    }
}

fn trial_of(like: Value<'_>, context: &Context<'_>) -> Result<Trial> {
    let subject = context.subject;
    let Some(name) = like.unpack_str() else {
        return Ok(run_value::play(like, subject)?.trial.clone());
    };
    let fixture = subject.target.program.fixture(name);
    let missing = || format!("no fixture of {} is named {name}", subject.target.program.name);
    context.unwind(subject.trial(fixture.with_context(missing)?))
}

fn texts(values: List<'_>) -> Vec<String> {
    values.into_iter().map(Value::to_str).collect()
}

fn json(values: &[Value<'_>]) -> Result<Vec<serde_json::Value>> {
    values.iter().map(|value| value.to_json_value()).collect()
}
