//! One line of a trial's input, as the player understands it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue<'a> {
    /// `<yes>` answers as the program wants it, and `<yes:Y>` with that spelling.
    Yes(Option<&'a str>),
    No(Option<&'a str>),
    Text(&'a str),
}

impl<'a> Cue<'a> {
    pub fn of(line: &'a str) -> Self {
        let marked = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or("");
        match marked.split_once(':').map_or((marked, None), |(word, as_)| (word, Some(as_))) {
            ("yes", spelling) => Self::Yes(spelling),
            ("no", spelling) => Self::No(spelling),
            _ => Self::Text(line),
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_))
    }

    /// What to type at a question that takes these for yes and no.
    pub fn typed(self, yes: &str, no: &str) -> String {
        match self {
            Self::Yes(spelling) => spelling.unwrap_or(yes),
            Self::No(spelling) => spelling.unwrap_or(no),
            Self::Text(text) => text,
        }
        .to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_yes_and_no_are_marks() {
        let typed = ["<yes>", "<no>", "<no:Q>", "2", "<b>"].map(|it| Cue::of(it).typed("1", "2"));
        assert_eq!(typed, ["1", "2", "Q", "2", "<b>"]);
    }
}
