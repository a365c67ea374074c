//! Who types while a fixture is made: the instructor, or for a first try the grader.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};

use crate::judge::refusal;
use crate::run::Wait;
use crate::text::{decode, plain, visible};

/// More input than this belongs in a file that `stdin-file` names.
const MOST_INPUT: u64 = 1 << 20;

pub trait Keyboard {
    /// The answer to a question, or `None` to stop the program there.
    fn line(&mut self, wait: &Wait<'_>) -> Result<Option<String>>;

    /// Shows what no question follows.
    fn show(&mut self, text: &str);
}

/// Standard input and output, be they a terminal or pipes.
#[derive(Default)]
pub struct Console {
    read: VecDeque<String>,
}

impl Console {
    /// All of standard input.
    pub fn batch() -> Result<String> {
        let mut bytes = Vec::new();
        let read = io::stdin().take(MOST_INPUT + 1).read_to_end(&mut bytes);
        read.context("cannot read standard input")?;
        text(&bytes)
    }

    /// Every line of standard input that is not blank.
    pub fn lines() -> Result<Vec<String>> {
        let text = Self::batch()?;
        Ok(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect())
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        if self.read.is_empty() {
            let mut stdin = io::stdin().lock().take(MOST_INPUT + 1);
            let mut bytes = Vec::new();
            stdin.read_until(b'\n', &mut bytes).context("cannot read standard input")?;
            // UTF-16, as PowerShell saves it, cannot be cut at a byte.
            if bytes.contains(&0) || bytes.starts_with(&[0xff, 0xfe]) {
                stdin.read_to_end(&mut bytes).context("cannot read standard input")?;
            }
            // A space that nobody sees would still be typed at every student's program.
            self.read.extend(text(&bytes)?.lines().map(|line| line.trim_end().to_owned()));
        }
        Ok(self.read.pop_front())
    }
}

fn text(bytes: &[u8]) -> Result<String> {
    ensure!(
        bytes.len() as u64 <= MOST_INPUT,
        "the input is past the limit of {} MiB; name it as a fixture's `stdin-file`",
        MOST_INPUT >> 20
    );
    Ok(decode(bytes))
}

impl Keyboard for Console {
    fn line(&mut self, wait: &Wait<'_>) -> Result<Option<String>> {
        self.show(wait.shown);
        let line = self.next_line()?;
        if line.is_none() || !io::stdin().is_terminal() {
            self.show(&format!("{}\n", line.as_deref().unwrap_or_default()));
        }
        Ok(line)
    }

    fn show(&mut self, text: &str) {
        let mut stdout = io::stdout();
        // The fixture is worth keeping even if nobody reads along.
        let _ = stdout.write_all(plain(&visible(text)).as_bytes()).and_then(|()| stdout.flush());
    }
}

/// Small numbers that differ, so that their sum, product and quotient do too.
pub const GUESSES: [&str; 6] = ["7", "3", "5", "2", "9", "4"];

/// Types those, and gives up when a question comes back: the answer was refused, or it is a loop.
#[derive(Default)]
pub struct Guesser {
    asked: Vec<String>,
    /// Types nothing at all.
    is_silent: bool,
}

impl Guesser {
    pub fn silent() -> Self {
        Self { is_silent: true, ..Self::default() }
    }
}

impl Keyboard for Guesser {
    fn line(&mut self, wait: &Wait<'_>) -> Result<Option<String>> {
        let prompt = wait.shown.trim_end().lines().last().unwrap_or_default().to_owned();
        let is_back = !prompt.is_empty() && self.asked.contains(&prompt);
        let guess = GUESSES.get(self.asked.len()).filter(|_| !is_back && !self.is_silent);
        self.asked.push(prompt);
        Ok(guess.map(|&guess| refusal(wait.shown).unwrap_or(guess.to_owned())))
    }

    fn show(&mut self, _: &str) {}
}
