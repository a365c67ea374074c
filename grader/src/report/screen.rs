//! Chooses which lines of a long dialogue a brief report shows.

use itertools::Itertools;

use super::evidence::Run;

/// Up to this many turns are all shown.
pub const FEW_TURNS: usize = 12;
/// Of a longer dialogue, this many at each end are shown beside those that tell.
const ENDS: usize = 2;
/// How many lines are kept at the head and at the tail of a turn, and of one that tells.
const KEPT: (usize, usize) = (2, 6);
const KEPT_IF_TELLING: (usize, usize) = (6, 18);
/// A line is not shown more often than this in a row.
const REPEATS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// A line that was shown, and what was typed at its end.
    Line(&'a str, Option<&'a str>),
    /// This many lines are left out.
    Gap(usize),
}

pub fn whole(run: &Run) -> Vec<Piece<'_>> {
    let mut pieces = (0..run.turns.len()).flat_map(|turn| lines(run, turn)).collect_vec();
    while pieces.pop_if(|it| *it == Piece::Line("", None)).is_some() {}
    pieces
}

/// Never without the turns that tell: those that show the fault, and those that we improvised.
pub fn brief(run: &Run) -> Vec<Piece<'_>> {
    let count = run.turns.len();
    let shortened = |turn: usize| {
        let (lines, tells) = (lines(run, turn), run.telling.contains(&turn));
        let is_at_an_end = turn < ENDS || turn + ENDS >= count;
        if count > FEW_TURNS && !is_at_an_end && !tells {
            return vec![Piece::Gap(lines.len())];
        }
        let mut pieces = without_repeats(lines);
        let (head, tail) = if tells { KEPT_IF_TELLING } else { KEPT };
        if pieces.len() > head + tail + 1 {
            let cut = head..pieces.len() - tail;
            let gap = Piece::Gap(pieces[cut.clone()].iter().map(Piece::length).sum());
            pieces.splice(cut, [gap]);
        }
        pieces
    };
    let pieces = (0..count).flat_map(shortened).coalesce(|one, next| match (&one, &next) {
        (Piece::Gap(one), Piece::Gap(next)) => Ok(Piece::Gap(one + next)),
        _ => Err((one, next)),
    });
    let mut pieces = pieces.skip_while(|it| *it == Piece::Line("", None)).collect_vec();
    while pieces.pop_if(|it| *it == Piece::Line("", None)).is_some() {}
    pieces
}

impl Piece<'_> {
    fn length(&self) -> usize {
        if let Self::Gap(lines) = self { *lines } else { 1 }
    }
}

fn lines(run: &Run, turn: usize) -> Vec<Piece<'_>> {
    let turn = &run.turns[turn];
    let mut lines = turn.shown.split('\n').map(|line| Piece::Line(line, None)).collect_vec();
    if let Some(Piece::Line(_, typed)) = lines.last_mut() {
        *typed = turn.typed.as_deref();
    }
    lines
}

/// With one blank line for several, and a gap for the rest of a flood.
fn without_repeats(lines: Vec<Piece<'_>>) -> Vec<Piece<'_>> {
    let kept = |(times, line): (usize, Piece<'_>)| match line {
        Piece::Line("", None) => (1, 0),
        _ if times > 4 * REPEATS => (REPEATS, times - REPEATS),
        _ => (times, 0),
    };
    let mut pieces = Vec::new();
    for (times, line) in lines.into_iter().dedup_with_count() {
        let (shown, left_out) = kept((times, line.clone()));
        pieces.extend(std::iter::repeat_n(line, shown));
        pieces.extend((left_out > 0).then_some(Piece::Gap(left_out)));
    }
    pieces
}
