//! Messages to and from the driver. Only those that carry the current child's tag are heard.

use std::io;
use std::io::ErrorKind::{BrokenPipe, ConnectionReset, UnexpectedEof};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::protocol::{Event, START};
use crate::run::platform::Link;

/// How long the driver's own steps may take, on the busiest of machines.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Channel {
    link: Link,
    tag: String,
    buffer: Vec<u8>,
    /// How much of `buffer` is known to hold no line end.
    scanned: usize,
    /// How many bytes have come from the current child.
    pub received: usize,
}

/// Whether the error is that the other end has gone.
pub fn is_cut(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    matches!(kind, Some(UnexpectedEof | BrokenPipe | ConnectionReset))
}

impl Channel {
    pub fn new(link: Link) -> Self {
        Self { link, tag: String::new(), buffer: Vec::new(), scanned: 0, received: 0 }
    }

    /// Asks for a new child, and gives its process id.
    pub fn start_child(&mut self) -> Result<u32> {
        self.listen_anew()?;
        self.send_bytes(format!("{START}{}", self.tag).as_bytes())?;
        self.await_event(|event| match event {
            Event::Started(pid) => Some(pid),
            _ => None,
        })
    }

    /// From now on, hears only of a child that is given the new tag.
    pub fn listen_anew(&mut self) -> Result<()> {
        self.listen_to(format!("{:016x}", getrandom::u64()?));
        Ok(())
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// From now on, hears only of the child with this tag.
    pub fn listen_to(&mut self, tag: String) {
        (self.tag, self.scanned, self.received) = (tag, 0, 0);
        self.buffer.clear();
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.send_bytes(&line)
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.link.send(bytes, PATIENCE)
    }

    /// The events of the next message. None if no message is complete after one wait.
    pub fn receive(&mut self, patience: Duration) -> io::Result<Vec<Event>> {
        if let Some(events) = self.take_message() {
            return Ok(events);
        }
        let before = self.buffer.len();
        self.link.receive(&mut self.buffer, patience)?;
        self.received += self.buffer.len() - before;
        Ok(self.take_message().unwrap_or_default())
    }

    /// Waits for one event, passing over all others.
    pub fn await_event<T>(&mut self, wanted: impl Fn(Event) -> Option<T>) -> Result<T> {
        const STEP: Duration = Duration::from_secs(1);
        // Counted in steps, so that time spent suspended is not held against the interpreter.
        let mut waited = Duration::ZERO;
        while waited < PATIENCE {
            let began = Instant::now();
            let events = self.receive(STEP).context("the interpreter ended")?;
            if let Some(found) = events.into_iter().find_map(&wanted) {
                return Ok(found);
            }
            waited += began.elapsed().min(STEP);
        }
        bail!("the interpreter does not answer")
    }

    fn take_message(&mut self) -> Option<Vec<Event>> {
        while let Some(found) = self.buffer[self.scanned..].iter().position(|&byte| byte == b'\n') {
            let end = self.scanned + found;
            let message = self.buffer[..end].strip_prefix(self.tag.as_bytes());
            let events = message.and_then(|message| serde_json::from_slice(message).ok());
            self.buffer.drain(..=end);
            self.scanned = 0;
            if events.is_some() {
                return events;
            }
        }
        self.scanned = self.buffer.len();
        None
    }
}
