//! A play as scripts see it: a `run`, with its fields.

use std::rc::Rc;

use anyhow::{Context, Result};
use starlark::values::structs::{AllocStruct, StructRef};
use starlark::values::{Heap, UnpackValue, Value};

use crate::judge::play::Play;
use crate::judge::reading;
use crate::judge::subject::Subject;
use crate::types::{Ending, Moment, Pick};

pub fn new<'v>(play: &Play, heap: Heap<'v>) -> Value<'v> {
    let (request, transcript) = (&play.trial.request, &play.transcript);
    let replies: Vec<Value<'v>> = play.replies.iter().map(|reply| heap.alloc(reply)).collect();
    let closing = play.replies.last().map_or("", String::as_str);
    let waiting = transcript.ending == Ending::Waiting;
    let (returned, has_returned) = match &transcript.ending {
        Ending::Returned(value) => (heap.alloc(value), true),
        _ => (Value::new_none(), false),
    };
    let drawn = transcript.draws.iter().map(|draw| play.reply_at(draw.at));
    heap.alloc(AllocStruct([
        ("number", heap.alloc(play.number)),
        ("args", heap.alloc(request.args.clone())),
        ("input", heap.alloc(play.trial.input.clone())),
        ("draws", draws(&request.randomness.picks, heap)),
        ("text", heap.alloc(play.text())),
        ("opening", replies[0]),
        ("closing", replies[replies.len() - 1]),
        ("prompt", heap.alloc(if waiting { reading::prompt(closing) } else { "" })),
        ("typed", heap.alloc(replies.len() - 1)),
        ("replies", heap.alloc(replies)),
        ("asks", heap.alloc(play.asks)),
        ("ended", Value::new_bool(play.ended())),
        ("waiting", Value::new_bool(waiting)),
        ("asking", Value::new_bool(play.is_asking)),
        ("broke", Value::new_bool(play.broke())),
        ("has_function", Value::new_bool(!matches!(transcript.ending, Ending::NoFunction(_)))),
        ("has_returned", Value::new_bool(has_returned)),
        ("returned", returned),
        ("drawn", heap.alloc(drawn.collect::<Vec<_>>())),
        ("calls", calls(play, heap)),
    ]))
}

/// The play that a `run` stands for.
pub fn play(run: Value<'_>, subject: &Subject<'_>) -> Result<Rc<Play>> {
    let number = StructRef::from_value(run)
        .and_then(|run| run.iter().find(|(name, _)| name.as_str() == "number"))
        .and_then(|(_, number)| usize::unpack_value(number).ok().flatten());
    number
        .and_then(|number| subject.earlier(number))
        .with_context(|| format!("expected a run, not {}", run.get_type()))
}

/// A bare outcome is a number; one that is tied to a draw is `(outcome, of, site)`.
pub fn draws<'v>(picks: &[Pick], heap: Heap<'v>) -> Value<'v> {
    let pick = |pick: &Pick| match (&pick.site, pick.of) {
        (Some(site), Some(of)) => heap.alloc((pick.outcome, of, site.as_str())),
        _ => heap.alloc(pick.outcome),
    };
    heap.alloc(picks.iter().map(pick).collect::<Vec<_>>())
}

pub fn pick(draw: Value<'_>) -> Result<Pick> {
    if let Ok(Some((outcome, of, site))) = <(u64, u64, String)>::unpack_value(draw) {
        return Ok(Pick { outcome, of: Some(of), site: Some(site) });
    }
    let outcome = u64::unpack_value(draw).ok().flatten().filter(|&outcome| outcome > 0);
    let outcome = outcome.with_context(|| format!("{draw} is no outcome; they count from 1"))?;
    Ok(Pick { outcome, of: None, site: None })
}

fn calls<'v>(play: &Play, heap: Heap<'v>) -> Value<'v> {
    let calls = &play.transcript.calls;
    let mut values = Vec::new();
    for (index, call) in calls.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| &calls[index]);
        let since = previous.map_or(Moment::default(), |previous| {
            let returned = previous.returned.as_ref().map(|(at, _)| *at);
            returned.filter(|&at| at <= call.began).unwrap_or(previous.began)
        });
        let next = calls.get(index + 1).map(|next| next.began);
        let after =
            call.returned.as_ref().map(|(at, _)| play.between(*at, next.filter(|next| next >= at)));
        values.push(heap.alloc(AllocStruct([
            ("function", heap.alloc(&call.function)),
            ("args", heap.alloc(call.args.iter().collect::<Vec<_>>())),
            ("has_returned", Value::new_bool(after.is_some())),
            ("before", heap.alloc(play.between(since, Some(call.began)))),
            ("after", heap.alloc(after.unwrap_or_default())),
        ])));
    }
    heap.alloc(values)
}
