//! Carries a correction's changes over to a newer version of the file.

use similar::{DiffTag, TextDiff};

/// `newer`, changed as `old` was to give `mended`. `None` if it differs in any of the same places.
pub(super) fn carry(old: &str, mended: &str, newer: &str) -> Option<String> {
    fn lines(text: &str) -> Vec<&str> {
        text.split_inclusive('\n').collect()
    }
    let (old, mended, mut newer) = (lines(old), lines(mended), lines(newer));
    let kept = TextDiff::from_slices(&old, &newer).ops().to_vec();
    let changes = TextDiff::from_slices(&old, &mended).ops().to_vec();
    for change in changes.iter().rev().filter(|change| change.tag() != DiffTag::Equal) {
        let place = change.old_range();
        let around = kept
            .iter()
            .filter(|run| run.tag() == DiffTag::Equal)
            .find(|run| run.old_range().start <= place.start && place.end <= run.old_range().end)?;
        let start = around.new_range().start + place.start - around.old_range().start;
        let added = &mended[change.new_range()];
        // The student may have added the same lines.
        if place.is_empty()
            && (newer[start..].starts_with(added) || newer[..start].ends_with(added))
        {
            return None;
        }
        newer.splice(start..start + place.len(), added.iter().copied());
    }
    Some(newer.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_follows_its_line_unless_that_has_changed_too() {
        let (old, mended) = ("a\nb(\nc\n", "a\nb()\nc\nd\n");
        assert_eq!(carry(old, mended, "top\na\nb(\nc\n").unwrap(), "top\na\nb()\nc\nd\n");
        assert_eq!(carry(old, mended, "a\nb(1)\nc\n"), None);
        assert_eq!(carry("a\n", "a\nb\n", "a\nb\n"), None);
    }
}
