//! Follows one run from its order to its end, and answers its waits.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::protocol::Event;
use super::recorder::Recorder;
use super::warm::Warm;
use super::watch::{LOOK, Watch};
use crate::run::platform::{Forked, Lender};
use crate::run::{Typist, Wait};
use crate::types::{Ending, Limit, Request};

/// Far more than the driver's bounded logs come to in any ordinary run.
const MOST_RECEIVED: usize = 16 << 20;

/// A program that prints in a loop says nothing else, so the screen is read early, and then less often.
const FIRST_WAIT: Duration = Duration::from_millis(4);

/// A fork is little beside a run that takes more CPU time than this.
const LOAN_CPU: Duration = Duration::from_millis(50);
/// Too short for a run to have stalled.
const LONGEST_LOAN: Duration = Duration::from_millis(500);

/// Follows a child that has its order. `shared` is how many bytes of its memory are its template's.
pub fn play(
    warm: &mut Warm,
    (child, shared): (Forked, u64),
    request: &Request,
    typist: &mut dyn Typist,
) -> Result<(Recorder, Ending)> {
    let mut dialogue = Dialogue::new(warm, request, typist);
    let stop = dialogue.follow(|watch, news| watch.look(&child, news.received))?;
    dialogue.close(stop, child, shared)
}

/// The same for a borrower, which is ended too. `None` unless the run was short and met no limit.
pub fn play_borrowed(
    warm: &mut Warm,
    lender: &mut Lender,
    request: &Request,
    typist: &mut dyn Typist,
) -> Result<Option<(Recorder, Ending)>> {
    let (began, mut had_stopped) = (Instant::now(), false);
    let mut dialogue = Dialogue::new(warm, request, typist);
    let stop = dialogue.follow(|_, news| {
        // Its last words may have come just after the last look.
        let is_lost = news.is_silent && mem::replace(&mut had_stopped, !lender.is_in_use());
        let age = began.elapsed();
        let is_long = age > LONGEST_LOAN || (age > LOAN_CPU && lender.cpu() > LOAN_CPU);
        Ok((is_lost || is_long).then_some(Limit::Stalled))
    })?;
    lender.recall();
    Ok(match stop {
        Stop::Over(Ending::Limit(_)) | Stop::Gone(..) => None,
        Stop::Over(_) if lender.has_breached() => None,
        Stop::Over(ending) => (!dialogue.read_screen()?).then_some((dialogue.recorder, ending)),
    })
}

/// Why there is no more to follow.
enum Stop {
    /// The child may still be there, and must go.
    Over(Ending),
    /// The child has gone, and held this many bytes of memory at most.
    Gone(Ending, u64),
}

/// What one wait for the child has brought.
struct News {
    is_silent: bool,
    /// How many bytes it has sent in all.
    received: usize,
}

struct Dialogue<'a> {
    warm: &'a mut Warm,
    request: &'a Request,
    typist: &'a mut dyn Typist,
    recorder: Recorder,
    watch: Watch,
    before_call: bool,
    undefined: bool,
    is_pictured: bool,
}

impl<'a> Dialogue<'a> {
    fn new(warm: &'a mut Warm, request: &'a Request, typist: &'a mut dyn Typist) -> Self {
        Self {
            warm,
            request,
            typist,
            recorder: Recorder::default(),
            watch: Watch::new(request.limits),
            before_call: request.call.is_some(),
            undefined: false,
            is_pictured: false,
        }
    }

    /// `look` gives the limit that the run is past.
    fn follow(
        &mut self,
        mut look: impl FnMut(&mut Watch, News) -> Result<Option<Limit>>,
    ) -> Result<Stop> {
        let mut wait = FIRST_WAIT;
        loop {
            let events = self.warm.line.receive(wait)?;
            wait = if events.is_empty() { LOOK.min(wait * 3 / 2) } else { FIRST_WAIT };
            let news = News { is_silent: events.is_empty(), received: self.warm.line.received };
            let flood = self.read_screen()? || news.received > MOST_RECEIVED;
            for event in events {
                if flood && matches!(event, Event::Wait(..) | Event::End(..)) {
                    break;
                }
                if let Some(stop) = self.handle(event)? {
                    return Ok(stop);
                }
            }
            let limit = if flood { Some(Limit::Output) } else { look(&mut self.watch, news)? };
            if let Some(limit) = limit {
                return Ok(Stop::Over(Ending::Limit(limit)));
            }
        }
    }

    fn handle(&mut self, event: Event) -> Result<Option<Stop>> {
        let recorder = &mut self.recorder;
        match event {
            Event::Ready | Event::Started(_) | Event::Prepared(..) => {}
            Event::Sleeping(seconds) => self.watch.allow_sleep(Duration::from_secs(seconds)),
            Event::Loading => self.watch.begin_loading(),
            Event::Loaded(micros) => {
                self.watch.end_loading(Duration::from_micros(micros));
                recorder.loading = self.watch.loading_cpu();
            }
            Event::Note(note) => recorder.note(note),
            Event::Undefined => self.undefined = true,
            Event::Begin(at) => {
                self.before_call = false;
                recorder.begin(at);
            }
            Event::Seed(seed) => recorder.seed(seed),
            Event::Draw(site, of, outcome, told, at) => recorder.draw(site, of, outcome, told, at),
            Event::Called(function, args, at) => recorder.call(function, args, at),
            Event::Returned(call, value, at) => recorder.returned(call, value, at),
            Event::Step(step, at) => recorder.step(step, at),
            Event::Compared(text) => recorder.compared(text),
            Event::Pictured => self.is_pictured = true,
            Event::Pictures(pictures) => recorder.pictures = pictures,
            Event::Wait(discarded, place) => {
                return Ok(self.answer(discarded, &place)?.map(Stop::Over));
            }
            Event::End(ending) => return Ok(Some(Stop::Over(ending))),
            Event::Reaped(status, peak_memory) => {
                return Ok(Some(Stop::Gone(Forked::ending(status), peak_memory)));
            }
            Event::Fault(fault) => bail!("the run failed for a reason of the machine's: {fault}"),
        }
        Ok(None)
    }

    /// Types a line, or gives the ending if the typist has none.
    fn answer(&mut self, discarded: bool, place: &[String]) -> Result<Option<Ending>> {
        let recorder = &mut self.recorder;
        let wait =
            Wait { shown: recorder.shown(), place, discarded, before_call: self.before_call };
        let Some(line) = self.typist.answer(&wait) else {
            // It is left to end by itself, and so to send its pictures.
            if !self.before_call && mem::take(&mut self.is_pictured) {
                self.warm.line.send(&())?;
                return Ok(None);
            }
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

    /// Ends the child. A limit that it broke outranks any other ending.
    fn close(mut self, stop: Stop, child: Forked, shared: u64) -> Result<(Recorder, Ending)> {
        let breach = child.breach();
        let (ending, peak_memory) = match stop {
            Stop::Over(ending) => (ending, self.warm.end(child)?),
            Stop::Gone(ending, peak_memory) => {
                drop(child);
                (ending, peak_memory)
            }
        };
        let flood = self.read_screen()?.then_some(Limit::Output);
        let own_mb = peak_memory.saturating_sub(shared) >> 20;
        let swollen = (own_mb >= self.request.limits.memory_mb).then_some(Limit::Memory);
        Ok((self.recorder, flood.or(breach).or(swollen).map_or(ending, Ending::Limit)))
    }

    /// Keeps what is within the output limit, and says if there was more.
    fn read_screen(&mut self) -> Result<bool> {
        let most = self.request.limits.output_kb.saturating_mul(1024);
        Ok(self.warm.screen.read(&mut self.recorder.bytes, most)?)
    }
}
