//! Learns from examples where a program puts its values, and reads them in another of its texts.

use crate::text::pattern;

/// What `text` has in each place where the examples differ from one another.
///
/// A place is a number or a single letter. Lines are matched by what stays the same in them, so a
/// line that `text` words differently or leaves out gives `None` for its places.
pub fn blanks(examples: &[&str], text: &str) -> Vec<Option<String>> {
    let examples: Vec<Vec<Vec<&str>>> = examples.iter().map(|example| lines(example)).collect();
    let Some(first) =
        examples.first().filter(|first| examples.iter().all(|e| e.len() == first.len()))
    else {
        return Vec::new();
    };
    let mut unread = lines(text);
    let mut values = Vec::new();
    for (index, line) in first.iter().enumerate() {
        if examples.iter().any(|example| example[index].len() != line.len()) {
            continue;
        }
        let varies = |at: usize| examples.iter().any(|example| example[index][at] != line[at]);
        let fits = |other: &Vec<&str>| {
            let fits_at =
                |at: usize| line[at] == other[at] || (varies(at) && alike(line[at], other[at]));
            other.len() == line.len() && (0..line.len()).all(fits_at)
        };
        let found = unread.iter().position(fits).map(|position| unread.remove(position));
        let places = (0..line.len()).filter(|&at| varies(at));
        values.extend(places.map(|at| found.as_ref().map(|found| found[at].to_owned())));
    }
    values
}

fn lines(text: &str) -> Vec<Vec<&str>> {
    let token = pattern!(r"[0-9]+(,[0-9]{3})*(\.[0-9]+)?(st|nd|rd|th)?|\S");
    let tokens = |line| token.find_iter(line).map(|found| found.as_str()).collect::<Vec<_>>();
    text.lines().map(tokens).filter(|line| !line.is_empty()).collect()
}

fn alike(a: &str, b: &str) -> bool {
    [char::is_numeric, char::is_alphabetic]
        .into_iter()
        .any(|kind| a.starts_with(kind) && b.starts_with(kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_where_the_examples_have_theirs() {
        let examples =
            ["Part 1\nThe 10th is 55\nratio 1.61", "Part 1\nThe 20th is 6,765\nratio 1.6"];
        let read = blanks(&examples, "Part 1\nThe 1st is 0\nratio infinity");
        assert_eq!(read, [Some("1st".into()), Some("0".into()), None]);
    }

    #[test]
    fn letters_may_be_run_together() {
        let read = blanks(&["It was gh.", "It was bm."], "Hard luck!\nIt was ai.");
        assert_eq!(read, [Some("a".into()), Some("i".into())]);
    }
}
