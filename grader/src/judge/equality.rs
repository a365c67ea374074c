//! Compares two values as Python would, though neither process is there to ask.

use std::collections::HashMap;

use super::reading::{Number, Tolerance};
use crate::types::{Instance, Object};

/// Items that equal none outright are tried against each other, which takes the square of this.
const MOST_UNPAIRED: usize = 2000;

/// A whole is as far from the wanted one as its farthest part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// Only the classes' own code could tell.
    Unknown,
    Different,
}

impl From<bool> for Likeness {
    fn from(is_same: bool) -> Self {
        if is_same { Self::Same } else { Self::Different }
    }
}

pub fn likeness(got: &Object, wanted: &Object, tolerance: Tolerance) -> Likeness {
    if let Some((got, wanted)) = got.digits().zip(wanted.digits()) {
        return Number::new(&got).matches(&Number::new(&wanted), tolerance).into();
    }
    match (got, wanted) {
        (Object::Unknown(_), Object::Unknown(_)) => Likeness::Unknown,
        (Object::List(got), Object::List(wanted)) | (Object::Tuple(got), Object::Tuple(wanted))
            if got.len() == wanted.len() =>
        {
            all(got.iter().zip(wanted).map(|(got, wanted)| likeness(got, wanted, tolerance)))
        }
        (Object::Set(got), Object::Set(wanted)) => {
            let [got, wanted] = [got, wanted].map(|it| it.iter().map(|key| (key, &Object::None)));
            unordered(got.collect(), wanted.collect(), tolerance)
        }
        (Object::Dict(got), Object::Dict(wanted)) => {
            let [got, wanted] = [got, wanted].map(|it| it.iter().map(|(key, item)| (key, item)));
            unordered(got.collect(), wanted.collect(), tolerance)
        }
        (Object::Instance(got), Object::Instance(wanted)) => instances(got, wanted, tolerance),
        _ => (got == wanted).into(),
    }
}

fn all(parts: impl Iterator<Item = Likeness>) -> Likeness {
    parts.max().unwrap_or(Likeness::Same)
}

type Entry<'a> = (&'a Object, &'a Object);

fn unordered(got: Vec<Entry<'_>>, wanted: Vec<Entry<'_>>, tolerance: Tolerance) -> Likeness {
    if got.len() != wanted.len() {
        return Likeness::Different;
    }
    let places: HashMap<_, _> = got.iter().enumerate().map(|(at, (key, _))| (*key, at)).collect();
    let mut left: Vec<Option<Entry<'_>>> = got.into_iter().map(Some).collect();
    let mut unpaired = Vec::new();
    let mut farthest = Likeness::Same;
    let apart = |got: Entry<'_>, wanted: Entry<'_>| match likeness(got.0, wanted.0, tolerance) {
        Likeness::Different => Likeness::Different,
        keys => keys.max(likeness(got.1, wanted.1, tolerance)),
    };
    for entry in wanted {
        match places.get(entry.0).and_then(|&at| left[at].take()) {
            Some(own) => farthest = farthest.max(apart(own, entry)),
            None => unpaired.push(entry),
        }
    }
    let mut left: Vec<_> = left.into_iter().flatten().collect();
    let is_too_many = unpaired.len() > MOST_UNPAIRED;
    for entry in unpaired {
        let nearest = left.iter().map(|&own| apart(own, entry)).zip(0..).min();
        match nearest {
            Some((Likeness::Different, _)) | None => return Likeness::Different,
            Some(_) if is_too_many => return farthest.max(Likeness::Unknown),
            Some((likeness, at)) => {
                farthest = farthest.max(likeness);
                left.swap_remove(at);
            }
        }
    }
    farthest
}

/// Right programs keep an object's state under names of their own, and may keep more of it.
fn instances(got: &Instance, wanted: &Instance, tolerance: Tolerance) -> Likeness {
    let loosely = |name: &str| name.replace('_', "").to_lowercase();
    if loosely(&got.class) != loosely(&wanted.class) {
        return Likeness::Different;
    }
    if wanted.fields.is_empty() {
        return (wanted.shown.is_none() || got.shown == wanted.shown).into();
    }
    let by_name = wanted.fields.iter().map(|(name, wanted)| {
        let (_, got) = got.fields.iter().find(|(own, _)| loosely(own) == loosely(name))?;
        Some(likeness(got, wanted, tolerance))
    });
    let is_shown_alike = wanted.shown.is_some() && got.shown == wanted.shown;
    match by_name.collect::<Option<Vec<_>>>().map(|fields| all(fields.into_iter())) {
        Some(Likeness::Same) => Likeness::Same,
        Some(Likeness::Different) if wanted.shown.is_some() && !is_shown_alike => {
            Likeness::Different
        }
        Some(_) => Likeness::Unknown,
        None => {
            let mut own = got.fields.iter();
            let is_kept = |(_, wanted): &(String, Object)| {
                own.any(|(_, got)| likeness(got, wanted, tolerance) == Likeness::Same)
            };
            let is_same = is_shown_alike || wanted.fields.iter().all(is_kept);
            if is_same { Likeness::Same } else { Likeness::Unknown }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn objects() -> impl Strategy<Value = Object> {
        let leaf = prop_oneof![
            Just(Object::None),
            any::<bool>().prop_map(Object::Bool),
            any::<i64>().prop_map(Object::Int),
            any::<f64>().prop_map(|float| Object::Number(format!("{float:?}"))),
            "(?s).{0,4}".prop_map(Object::Text),
        ];
        leaf.prop_recursive(3, 24, 4, |inner| {
            let items = || prop::collection::vec(inner.clone(), 0..4);
            let numbered = |items: Vec<_>| (0..).map(Object::Int).zip(items).collect();
            prop_oneof![
                items().prop_map(Object::List),
                items().prop_map(Object::Tuple),
                items().prop_map(Object::Set),
                items().prop_map(move |items| Object::Dict(numbered(items))),
            ]
        })
    }

    /// The same to Python, with every set and dictionary built backwards.
    fn backwards(object: &Object) -> Object {
        match object {
            Object::List(items) => Object::List(items.iter().map(backwards).collect()),
            Object::Set(items) => Object::Set(items.iter().rev().map(backwards).collect()),
            Object::Dict(pairs) => Object::Dict(
                pairs.iter().rev().map(|(key, item)| (key.clone(), backwards(item))).collect(),
            ),
            other => other.clone(),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_stored_value_equals_itself_in_any_order_and_no_wrapping_of_it(object in objects()) {
            let stored: Object = serde_json::from_str(&serde_json::to_string(&object)?)?;
            prop_assert_eq!(&stored, &object);
            let exact = Tolerance::default();
            prop_assert_eq!(likeness(&backwards(&object), &stored, exact), Likeness::Same);
            let (list, tuple) = (Object::List(vec![object.clone()]), Object::Tuple(vec![object]));
            prop_assert_eq!(likeness(&list, &tuple, exact), Likeness::Different);
        }
    }
}
