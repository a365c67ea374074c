//! Follows one run from its order to its end, and answers its waits.

use std::time::Duration;

use anyhow::{Result, bail};

use super::protocol::{Event, Order};
use super::recorder::Recorder;
use super::warm::Warm;
use super::watch::{LOOK, Watch};
use crate::run::platform::Forked;
use crate::run::{Typist, Wait};
use crate::types::{Ending, Limit, Request};

/// Far more than the driver's bounded logs come to in any ordinary run.
const MOST_RECEIVED: usize = 16 << 20;

/// A program that prints in a loop says nothing else, so the screen is read early, and then less often.
const FIRST_WAIT: Duration = Duration::from_millis(1);

/// What one order yielded.
#[derive(Default)]
pub struct Played {
    pub recorder: Recorder,
    /// `None` if the child declined to run the program, which needs a fresh one.
    pub ending: Option<Ending>,
    pub compiled: Option<String>,
    /// The child, if it is fit for another order. Otherwise it has gone, with all that it started.
    pub child: Option<Forked>,
}

pub fn play(
    warm: &mut Warm,
    child: Forked,
    order: &Order<'_>,
    request: &Request,
    typist: &mut dyn Typist,
) -> Result<Played> {
    warm.screen.clear()?;
    warm.line.received = 0;
    warm.line.send(order)?;
    let mut dialogue = Dialogue {
        warm,
        request,
        typist,
        played: Played::default(),
        before_call: request.call.is_some(),
        undefined: false,
    };
    let stop = dialogue.follow(&child)?;
    dialogue.close(stop, child)
}

/// Why there is no more to follow.
enum Stop {
    /// The child could take another order.
    Ready(Ending),
    /// The child is still there, and must go.
    Spent(Ending),
    /// The child has gone, and held this many bytes of memory at most.
    Gone(Ending, u64),
    Declined,
}

impl Stop {
    fn new(ending: Ending, reusable: bool) -> Self {
        if reusable { Self::Ready(ending) } else { Self::Spent(ending) }
    }
}

struct Dialogue<'a> {
    warm: &'a mut Warm,
    request: &'a Request,
    typist: &'a mut dyn Typist,
    played: Played,
    before_call: bool,
    undefined: bool,
}

impl Dialogue<'_> {
    fn follow(&mut self, child: &Forked) -> Result<Stop> {
        let mut watch = Watch::new(self.request.limits);
        let mut wait = FIRST_WAIT;
        loop {
            let events = self.warm.line.receive(wait)?;
            wait = if events.is_empty() { LOOK.min(wait * 3 / 2) } else { FIRST_WAIT };
            let received = self.warm.line.received;
            let flood = self.read_screen()? || received > MOST_RECEIVED;
            for event in events {
                if flood && matches!(event, Event::Wait(..) | Event::End(..)) {
                    break;
                }
                if let Some(stop) = self.handle(event)? {
                    return Ok(stop);
                }
            }
            if let Some(limit) =
                flood.then_some(Limit::Output).or_else(|| watch.look(child, received))
            {
                return Ok(Stop::Spent(Ending::Limit(limit)));
            }
        }
    }

    fn handle(&mut self, event: Event) -> Result<Option<Stop>> {
        let recorder = &mut self.played.recorder;
        match event {
            Event::Ready | Event::Started(_) => {}
            Event::Compiled(code) => self.played.compiled = Some(code),
            Event::Undefined => self.undefined = true,
            Event::Begin(at) => {
                self.before_call = false;
                recorder.begin(at);
            }
            Event::Seed(seed) => recorder.seed(seed),
            Event::Draw(site, of, outcome, at) => recorder.draw(site, of, outcome, at),
            Event::Called(function, args, at) => recorder.call(function, args, at),
            Event::Returned(call, value, at) => recorder.returned(call, value, at),
            Event::Compared(text) => recorder.compared(text),
            Event::Wait(discarded, place, reusable) => {
                return Ok(self
                    .answer(discarded, &place)?
                    .map(|ending| Stop::new(ending, reusable)));
            }
            Event::End(ending, reusable) => return Ok(Some(Stop::new(ending, reusable))),
            Event::Reaped(ending, peak_memory) => return Ok(Some(Stop::Gone(ending, peak_memory))),
            Event::Declined => return Ok(Some(Stop::Declined)),
            Event::Fault(fault) => bail!("the Python driver failed: {fault}"),
        }
        Ok(None)
    }

    /// Types a line, or gives the ending if the typist has none.
    fn answer(&mut self, discarded: bool, place: &[String]) -> Result<Option<Ending>> {
        let recorder = &mut self.played.recorder;
        let wait =
            Wait { shown: recorder.shown(), place, discarded, before_call: self.before_call };
        let Some(line) = self.typist.answer(&wait) else {
            let undefined =
                self.request.call.as_ref().filter(|_| self.before_call && self.undefined);
            return Ok(Some(
                undefined.map_or(Ending::Waiting, |call| Ending::NoFunction(call.function.clone())),
            ));
        };
        self.warm.line.send(&line)?;
        if self.before_call {
            recorder.forget_turn();
        } else {
            recorder.typed(line);
        }
        Ok(None)
    }

    /// Keeps the child or ends it. A limit that it broke outranks any other ending.
    fn close(mut self, stop: Stop, child: Forked) -> Result<Played> {
        let breach = child.breach();
        let (ending, peak_memory) = match stop {
            Stop::Ready(ending) if breach.is_none() => {
                return Ok(Played { ending: Some(ending), child: Some(child), ..self.played });
            }
            Stop::Declined => return self.warm.end(child).map(|_| self.played),
            Stop::Ready(ending) | Stop::Spent(ending) => (ending, self.warm.end(child)?),
            Stop::Gone(ending, peak_memory) => {
                drop(child);
                (ending, peak_memory)
            }
        };
        let flood = self.read_screen()?.then_some(Limit::Output);
        let swollen = (peak_memory >> 20 >= self.request.limits.memory_mb).then_some(Limit::Memory);
        let ending = flood.or(breach).or(swollen).map_or(ending, Ending::Limit);
        if matches!(&ending, Ending::Crashed(crash) if crash.kind == "SIGKILL") {
            bail!(
                "something else killed it, as the system does when memory runs out; try fewer --jobs"
            );
        }
        Ok(Played { ending: Some(ending), ..self.played })
    }

    /// Keeps what is within the output limit, and says if there was more.
    fn read_screen(&mut self) -> Result<bool> {
        let most = self.request.limits.output_kb.saturating_mul(1024);
        Ok(self.warm.screen.read(&mut self.played.recorder.bytes, most)?)
    }
}
