//! Turns playing a solution into runs that can be repeated.

use anyhow::{Result, bail, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::given::Given;
use super::keyboard::Keyboard;
use super::{generate, statements};
use crate::judge::{Rehearsal, yes_or_no};
use crate::run::{Typist, Wait};
use crate::text::visible;
use crate::types::picture::distinct;
use crate::types::{Ending, Transcript};

/// More draws than this are kept as a seed, since nobody would read the list.
const MOST_DRAWS: usize = 100;
/// Piping in `yes` must come to an end.
const MOST_LINES: usize = 1000;
/// How often a generator is tried for each fixture, before its ranges are found too narrow.
const TRIES: usize = 20;

/// One run of the solution, and all that it takes to have it again.
#[derive(Clone)]
pub struct Take {
    pub given: Given,
    pub transcript: Transcript,
}

impl Take {
    /// The run as a terminal would show it.
    pub fn screen(&self) -> String {
        let mut screen = match &self.given.args[..] {
            [] => String::new(),
            args => format!("(with the arguments {})\n", args.join(" ")),
        };
        for turn in &self.transcript.turns {
            screen += &visible(&turn.shown);
            screen.extend(turn.typed.iter().map(|typed| format!("{typed}\n")));
        }
        screen = screen.trim_end().to_owned();
        screen.extend(self.transcript.pictures.iter().map(|picture| format!("\n({picture})")));
        screen.trim_start_matches('\n').to_owned() + "\n"
    }
}

/// Lets `keyboard` play the solution once. With a `count`, arguments and typed lines may hold
/// ranges, and the rest of that many takes are made with other values.
pub fn takes(
    rehearsal: &mut Rehearsal<'_>,
    keyboard: &mut dyn Keyboard,
    mut open: Given,
    count: Option<usize>,
) -> Result<Vec<Take>> {
    let mut random = Pcg64::seed_from_u64(open.seed.unwrap_or_default());
    if !rehearsal.abilities()?.seed {
        open.seed = None;
    }
    let mut given = if count.is_some() { filled(&open, &mut random)? } else { open.clone() };
    let mut typing = Typing { keyboard, random: count.map(|_| &mut random), lines: Ok(Vec::new()) };
    let played = rehearsal.improvise(given.request(), &mut typing)?;
    let lines = typing.lines?;
    if played.ending != Ending::Waiting {
        let session = given.code.as_ref().map(|_| statements::session(&played.steps));
        let last = session.as_deref().unwrap_or(played.turns.last().map_or("", |it| &it.shown));
        keyboard.show(last);
        keyboard.show(if last.is_empty() || last.ends_with('\n') { "" } else { "\n" });
    }
    ensure!(is_sound(&played.ending), Unsound(played.ending));
    statements::require_sound(&played.steps)?;
    ensure!(
        given.code.is_none() || played.ending != Ending::Waiting,
        "the solution waits for input, so nothing was recorded; record at a terminal, or write the \
         fixture by hand with `code` and `input`"
    );
    let images = || played.pictures.iter().filter_map(|it| it.image()).map(|it| &it.name);
    let is_written = |name: &String| played.files.keys().chain(images()).any(|it| it == name);
    if let Some(name) = given.collect.iter().find(|name| !is_written(name)) {
        bail!("the solution wrote no file {name}, so nothing was recorded");
    }

    given.input = lines.iter().map(|line| line.typed.clone()).collect();
    open.input = lines.iter().map(|line| line.written.clone()).collect();
    for (index, line) in lines.iter().enumerate() {
        let Some(answer) = line.stands_for.filter(|_| line.typed == line.written) else { continue };
        let mut general = given.clone();
        general.input[index] = answer.to_owned();
        // The solution may take only the spelling that was typed.
        if shows_the_same(&rehearsal.play(&general.fixture(""))?, &played) {
            open.input[index] = answer.to_owned();
            given = general;
        }
    }
    let mut takes = vec![repeatable(rehearsal, given, &played)?];
    if let Some(count) = count {
        generate_more(rehearsal, &mut open, &mut takes, count, &mut random)?;
    }
    Ok(takes)
}

/// The solution came to grief.
#[derive(Debug)]
pub struct Unsound(pub Ending);

impl std::fmt::Display for Unsound {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the solution {}; nothing was recorded", self.0)
    }
}

pub fn is_sound(ending: &Ending) -> bool {
    matches!(ending, Ending::Exited(_) | Ending::Returned(_) | Ending::Waiting)
}

fn generate_more(
    rehearsal: &mut Rehearsal<'_>,
    open: &mut Given,
    takes: &mut Vec<Take>,
    count: usize,
    random: &mut Pcg64,
) -> Result<()> {
    ensure!(
        open.texts().iter().any(|text| generate::is_open(text))
            || takes.iter().any(|take| !take.transcript.draws.is_empty()),
        "there is nothing to generate from; give a range such as 1..100, or a choice such as \
         add|take, as an argument or an answer"
    );
    for _ in 0..count * TRIES {
        if takes.len() == count {
            break;
        }
        let mut given = filled(open, random)?;
        given.seed = given.seed.map(|_| random.random_range(1..1_000_000));
        let played = rehearsal.play(&given.fixture(""))?;
        if !is_sound(&played.ending) {
            let texts: Vec<&str> = given.texts().into_iter().map(|text| text.as_str()).collect();
            bail!("given {texts:?}, {}", Unsound(played.ending));
        }
        let repeats = |take: &Take| {
            (&take.given.args, &take.given.stdin, &take.transcript.turns)
                == (&given.args, &given.stdin, &played.turns)
                && take.transcript.pictures == played.pictures
        };
        if !takes.iter().any(repeats) {
            takes.push(repeatable(rehearsal, given, &played)?);
        }
    }
    Ok(())
}

fn filled(open: &Given, random: &mut Pcg64) -> Result<Given> {
    let mut given = open.clone();
    for text in given.texts() {
        *text = generate::fill(text, random)?;
    }
    Ok(given)
}

/// Keeps the outcomes of the draws where that repeats the run, since they also fit a program that
/// draws in another way, and otherwise the seed.
fn repeatable(rehearsal: &mut Rehearsal<'_>, given: Given, played: &Transcript) -> Result<Take> {
    let size = played.draws.first().and_then(|draw| draw.outcomes);
    let outcomes = size.filter(|_| played.draws.iter().all(|draw| draw.outcomes == size));
    let draws: Option<Vec<u64>> = played.draws.iter().map(|draw| draw.outcome).collect();
    // The draws of an executable cannot be seen, so it keeps whatever it was given.
    let is_logged = rehearsal.abilities()?.logs_draws;
    let draws = draws.filter(|draws| is_logged && draws.len() <= MOST_DRAWS);
    let drawn = draws.map(|draws| Given { seed: None, draws, outcomes, ..given.clone() });
    for given in drawn.into_iter().chain([given]) {
        let transcript = rehearsal.play(&given.fixture(""))?;
        if shows_the_same(&transcript, played) && transcript.files == played.files {
            return Ok(Take { given, transcript });
        }
    }
    bail!(
        "the solution did something else when it was run again, so nothing was recorded; if it \
         draws at random, use a way that the grader can steer, or have it take --seed N (see \
         docs/languages.md)"
    )
}

fn shows_the_same(one: &Transcript, other: &Transcript) -> bool {
    let shown = |run: &Transcript| run.turns.iter().map(|t| t.shown.clone()).collect::<Vec<_>>();
    (&one.ending, &one.steps) == (&other.ending, &other.steps)
        && shown(one) == shown(other)
        && distinct(&one.pictures).eq(distinct(&other.pictures))
}

struct Answer {
    /// With any ranges still open.
    written: String,
    typed: String,
    /// `<yes>` or `<no>`, if that is what it means.
    stands_for: Option<&'static str>,
}

struct Typing<'a> {
    keyboard: &'a mut dyn Keyboard,
    /// Fills in ranges, when generating.
    random: Option<&'a mut Pcg64>,
    /// A typist cannot fail, so trouble waits here.
    lines: Result<Vec<Answer>>,
}

impl Typing<'_> {
    fn line(&mut self, wait: &Wait<'_>) -> Result<Option<Answer>> {
        let count = self.lines.as_ref().map_or(0, Vec::len);
        ensure!(count < MOST_LINES, "a dialogue may have {MOST_LINES} lines at most; try --batch");
        let Some(written) = self.keyboard.line(wait)? else { return Ok(None) };
        let typed = match &mut self.random {
            Some(random) => generate::fill(&written, random)?,
            None => written.clone(),
        };
        if typed != written {
            self.keyboard.show(&format!("(this time: {typed})\n"));
        }
        let stands_for = yes_or_no(wait.shown, &typed);
        Ok(Some(Answer { written, typed, stands_for }))
    }
}

impl Typist for Typing<'_> {
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String> {
        // What the program asks on the way to a function is no part of its dialogue.
        if wait.before_call {
            return None;
        }
        match self.line(wait) {
            Ok(line) => {
                let line = line?;
                let typed = line.typed.clone();
                // Nor is a pause, which a student's program need not have.
                if !wait.discarded {
                    self.lines.as_mut().ok()?.push(line);
                }
                Some(typed)
            }
            Err(error) => {
                self.lines = Err(error);
                None
            }
        }
    }
}
