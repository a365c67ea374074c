//! Finds a passage of one version of a file in another.

use similar::{DiffOp, DiffTag, TextDiff};

use crate::types::Passage;

/// Where the very same lines stand in `new`, if they still do.
pub(super) fn follow(passage: &Passage, old: &str, new: &str) -> Option<Passage> {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let start = passage.first.checked_sub(1)?;
    let lines = old.get(start..passage.last).filter(|lines| !lines.is_empty())?;
    let kept = changes(&old, &new).into_iter().find_map(|run| {
        let (tag, old, new) = run.as_tag_tuple();
        let holds = tag == DiffTag::Equal && old.start <= start && passage.last <= old.end;
        holds.then(|| new.start + start - old.start)
    });
    // A diff takes a moved function for a new one. Lines that occur only once can still be told.
    let only_place = |text: &[&str]| {
        let mut places = text.windows(lines.len()).enumerate().filter(|(_, it)| *it == lines);
        places.next().filter(|_| places.next().is_none()).map(|(at, _)| at)
    };
    let at = kept.or_else(|| only_place(&old).and(only_place(&new)))?;
    Some(Passage { file: passage.file.clone(), first: at + 1, last: at + lines.len() })
}

/// As [`follow`], or else the lines that took their place.
pub(super) fn nearest(passage: &Passage, old: &str, new: &str) -> Option<Passage> {
    follow(passage, old, new).or_else(|| {
        let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
        let changes = changes(&old, &new);
        let image = |number: usize| {
            let at = number.checked_sub(1)?;
            let run = changes.iter().find(|run| run.old_range().contains(&at))?;
            let shifted = run.new_range().start + at - run.old_range().start;
            Some(if run.tag() == DiffTag::Equal { shifted..shifted + 1 } else { run.new_range() })
        };
        let first = (image(passage.first)?.start + 1).min(new.len());
        let last = image(passage.last)?.end.min(new.len()).max(first);
        (first > 0).then(|| Passage { file: passage.file.clone(), first, last })
    })
}

fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    TextDiff::from_slices(old, new).ops().to_vec()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn at(first: usize, last: usize) -> Passage {
        Passage { file: "a.py".into(), first, last }
    }

    #[test]
    fn a_passage_follows_its_lines_even_when_they_are_moved() {
        let old = "a\nb\nc\nd\ne\n";
        assert_eq!(follow(&at(2, 3), old, "top\na\nb\nc\n"), Some(at(3, 4)));
        assert_eq!(follow(&at(1, 1), old, "b\nc\nd\ne\na\n"), Some(at(5, 5)));
        assert_eq!(follow(&at(2, 3), old, "a\nb\nnew\nc\n"), None);
        assert_eq!(follow(&at(1, 1), "x\na\nx\n", "y\na\nx\n"), None);
        assert_eq!(nearest(&at(2, 2), old, "a\nB\nB\nc\nd\ne\n"), Some(at(2, 3)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_is_found_lies_in_the_new_file(
            old in "([abc]?\n){1,8}", new in "([abc]?\n){1,8}", start in 0..8usize, more in 0..3usize,
        ) {
            let lines = |text: &str, it: &Passage| {
                Vec::from_iter(text.lines().map(str::to_owned))[it.first - 1..it.last].to_vec()
            };
            let length = old.lines().count();
            let passage = at(start % length + 1, (start % length + 1 + more).min(length));
            if let Some(found) = follow(&passage, &old, &new) {
                prop_assert_eq!(lines(&new, &found), lines(&old, &passage));
            }
            prop_assert!(!lines(&new, &nearest(&passage, &old, &new).unwrap()).is_empty());
            prop_assert_eq!(follow(&passage, &old, &old), Some(passage));
        }
    }
}
