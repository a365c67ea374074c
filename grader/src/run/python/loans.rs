//! Tries a template's runs on borrowed memory, which is quicker than a fork.
//!
//! Such a run counts only if it is short and ordinary. Any other is given up and made again as a
//! fork, so no limit is ever decided here, and no failure here is a student's.

use std::mem;

use anyhow::Result;

use super::dialogue;
use super::protocol::Run;
use super::recorder::Recorder;
use super::warm::Warm;
use crate::run::Typist;
use crate::run::platform::Lender;
use crate::types::{Ending, Request};

/// A loan that fails costs about as much as several save, so no more than one in this many may.
const RUNS_PER_FAILURE: usize = 8;

#[derive(Default)]
pub struct Loans {
    /// With its tag. While there is one, the template waits for it, and cannot fork.
    lender: Option<(Lender, String)>,
    /// Whether the lender has served a hidden fixture.
    has_seen_hidden: bool,
    runs: usize,
    failures: usize,
}

/// What came of an attempt. Unless the run was made, the template and the typist are ready for a fork.
pub enum Loan {
    Made(Box<(Recorder, Ending)>),
    GivenUp,
    NotTried,
}

impl Loans {
    pub fn attempt(
        &mut self,
        warm: &mut Warm,
        request: &Request,
        typist: &mut dyn Typist,
    ) -> Result<Loan> {
        self.runs += 1;
        if !(warm.can_lend()
            && self.runs > RUNS_PER_FAILURE * self.failures
            && typist.start_again())
        {
            return self.end(warm).map(|()| Loan::NotTried);
        }
        // A run can tell which pages earlier ones wrote to, and so could pass on what it was typed.
        if mem::replace(&mut self.has_seen_hidden, request.hidden) && !request.hidden {
            self.end(warm)?;
        }
        if let Ok(Some(played)) = self.play(warm, request, typist) {
            return Ok(Loan::Made(Box::new(played)));
        }
        self.failures += 1;
        typist.start_again();
        self.end(warm).map(|()| Loan::GivenUp)
    }

    /// Ends the lender, if there is one.
    pub fn end(&mut self, warm: &mut Warm) -> Result<()> {
        let Some((lender, tag)) = self.lender.take() else { return Ok(()) };
        warm.line.listen_to(tag);
        drop(lender);
        warm.await_end().map(drop)
    }

    fn play(
        &mut self,
        warm: &mut Warm,
        request: &Request,
        typist: &mut dyn Typist,
    ) -> Result<Option<(Recorder, Ending)>> {
        if self.lender.is_none() {
            self.lender = warm.make_lender()?;
        }
        let Some((lender, _)) = &mut self.lender else { return Ok(None) };
        let _near = lender.keep_near();
        warm.lend(lender, Run::of(request))?;
        dialogue::play_borrowed(warm, lender, request, typist)
    }
}
