//! Tells what kind of fault a wrong answer is, from the cases in which the program is right.

use itertools::Itertools;

use super::survey::Reply;
use super::{Case, Situations, Survey};
use crate::judge::reading::{self, Number};
use crate::judge::symptom::Symptom;

/// `case` is one in which the program lacks the answer for `situation`.
pub fn symptom(
    survey: &Survey,
    situations: &Situations<'_>,
    (situation, case): (usize, usize),
    is_silent: bool,
) -> Option<Symptom> {
    let says = |case: usize, situation: usize| {
        survey.reply(case).map(|reply| situations.read(situation, &reply.sentences).has(situation))
    };
    let cases_of = |situation: usize| {
        let all = situations.cases.iter().positions(move |it| it.situations.contains(&situation));
        all.filter(|&it| survey.reply(it).is_some_and(|reply| !reply.broke()))
    };
    let gets = |cases: usize, answer: usize| cases_of(cases).map(move |it| says(it, answer));
    let always = |cases, answer| gets(cases, answer).dedup().eq([Some(true)]);
    let name = |situation: usize| situations.all[situation].line.for_people();
    let rivals = &situations.all[situation].rivals;
    if let Some(&rival) = rivals.iter().find(|&&it| always(situation, it) && always(it, situation))
    {
        return Some(Symptom::Swapped(name(rival)));
    }
    let (right, wrong): (Vec<_>, Vec<_>) =
        cases_of(situation).partition(|&it| says(it, situation) == Some(true));
    let beside = |case: usize| {
        let own = &situations.cases[case];
        let is_near = |(other, it): &(usize, &Case<'_>)| {
            are_neighbours(own, it) || own.turn == it.turn && show_neighbours(survey, case, *other)
        };
        let others = situations.cases.iter().enumerate();
        let others = others.filter(|(_, it)| !it.situations.contains(&situation));
        others.filter(is_near).find_map(|(_, it)| it.situations.first().copied())
    };
    let is_at_edges = !right.is_empty() && wrong.iter().all(|&it| beside(it).is_some());
    // Where every case is next to another, as with a handful of choices, an edge tells nothing.
    let has_inside = right.iter().any(|&it| beside(it).is_none());
    let is_read = |&rival: &usize| gets(rival, rival).contains(&Some(true));
    match beside(case) {
        Some(other) if is_at_edges && has_inside => Some(Symptom::Boundary(name(other))),
        _ if is_silent => rivals.iter().any(is_read).then_some(Symptom::Silence),
        _ if !right.is_empty() => Some(Symptom::Sometimes),
        _ => (wrong.len() > 1 && rivals.iter().any(is_read)).then_some(Symptom::Never),
    }
}

/// Whether the program ends its replies in two cases with numbers in a row, such as its totals.
fn show_neighbours(survey: &Survey, one: usize, other: usize) -> bool {
    let last = |case: usize| {
        let Reply { play, turn, .. } = survey.reply(case)?;
        reading::numbers(&play.news(*turn)).pop().filter(Number::is_integer).map(|it| it.value())
    };
    last(one).zip(last(other)).is_some_and(|(one, other)| (one - other).abs() == 1.0)
}

/// Whether two cases differ only in one number, and by one in its last place.
fn are_neighbours(one: &Case<'_>, other: &Case<'_>) -> bool {
    let given = |case: &Case<'_>| {
        let (request, input) = (&case.fixture.request, &case.fixture.input);
        let args = request.call.iter().flat_map(|call| &call.args).map(ToString::to_string);
        let typed = input.iter().take(case.turn).cloned();
        request.args.iter().cloned().chain(args).chain(typed).collect_vec()
    };
    let (own, theirs) = (given(one), given(other));
    let is_a_step = |(own, theirs): (&String, &String)| {
        let [own, theirs] = [own, theirs].map(|it| it.parse::<rust_decimal::Decimal>().ok());
        let apart = own.zip(theirs).and_then(|(own, theirs)| own.checked_sub(theirs));
        apart.is_some_and(|apart| apart.mantissa().abs() == 1)
    };
    let differences = own.iter().zip(&theirs).filter(|(own, theirs)| own != theirs);
    own.len() == theirs.len()
        && one.fixture.request.randomness == other.fixture.request.randomness
        && differences.exactly_one().is_ok_and(is_a_step)
}
