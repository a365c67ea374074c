//! Learns what a program wants before the handout's first question: a name, a level, or the
//! arguments that it should have read.
//!
//! Words tell most extra questions, but not in every language. The program's twin fixtures need
//! none: a right program answers them differently at once, so whichever lead-in makes them differ
//! has reached the handout's dialogue.

use super::finding::{Finding, Judged};
use super::play::{Play, Trial};
use super::player::{Filler, LeadIn};
use super::reading;
use super::subject::Subject;

pub fn learn(subject: &Subject<'_>) -> Judged<LeadIn> {
    let program = subject.program;
    let twins = program.twins.iter().flatten().filter_map(|name| program.fixture(name));
    let twins: Vec<Trial> = twins.map(Trial::of).collect();
    let [one, other] = twins.as_slice() else {
        return Ok(by_default(subject));
    };
    for lead_in in candidates(one.request.args.len()) {
        let plays = match (subject.play_with(one, &lead_in), subject.play_with(other, &lead_in)) {
            (Ok(one), Ok(other)) => [one, other],
            (Err(Finding::Trouble(error)), _) | (_, Err(Finding::Trouble(error))) => {
                return Err(error.into());
            }
            // The lines that need the same things will say what is lacking.
            _ => break,
        };
        if differ(&plays[0], &plays[1]) {
            return Ok(lead_in);
        }
        if plays.iter().all(|play| play.asks == 0 && play.transcript.turns.len() == 1) {
            break;
        }
    }
    Ok(by_default(subject))
}

/// Where the handout has no dialogue, a question can only be after an argument.
fn by_default(subject: &Subject<'_>) -> LeadIn {
    let most = subject.program.fixtures.iter().map(|fixture| fixture.request.args.len()).max();
    let typed = if subject.handout.is_dialogue { 0 } else { most.unwrap_or(0) };
    LeadIn { literal: false, fillers: (0..typed).map(Filler::Argument).collect() }
}

/// The shortest first, since a longer one than is needed spends the handout's own questions.
/// Of one length, arguments come before made-up answers, which they also pass for.
fn candidates(args: usize) -> Vec<LeadIn> {
    use Filler::{Argument, Arguments, Name, Text};
    let spans = (0..args).flat_map(|start| (start..args).map(move |end| start..=end));
    let mut lists: Vec<Vec<Filler>> = spans.map(|span| span.map(Argument).collect()).collect();
    lists.extend((args > 1).then(|| vec![Arguments]));
    // The first item of a menu, and a number that serves as a bound or a count.
    let (first, ten) = (Text("1"), Text("10"));
    let made_up: [&[Filler]; 9] = [
        &[Name],
        &[first],
        &[ten],
        &[Name, Name],
        &[Name, first],
        &[first, Name],
        &[first; 2],
        &[first, ten],
        &[first; 3],
    ];
    lists.extend(made_up.map(<[Filler]>::to_vec));
    lists.sort_by_key(Vec::len);
    let plain = [false, true].map(|literal| LeadIn { literal, fillers: Vec::new() });
    let filled = lists.into_iter().map(|fillers| LeadIn { literal: false, fillers });
    plain.into_iter().chain(filled).collect()
}

fn differ(one: &Play, other: &Play) -> bool {
    if one.trial.input.is_empty() {
        return one.ended() && other.ended() && one.text() != other.text();
    }
    // Masked, since a name or a wrong answer is often echoed.
    let reply = |play: &Play| play.replies.get(1).map(|reply| reading::mask(reply, &[]));
    reply(one).zip(reply(other)).is_some_and(|(one, other)| one != other)
}
