//! The kinds of fault that can be told from runs alone, and what to advise for each.

use super::reading::Number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// No run shows or asks anything.
    Mute,
    /// It answers elsewhere, and here it does not.
    Silence,
    /// It asks for more where an answer is due.
    Asking,
    /// It asks again for input that is valid.
    Refusal,
    /// It gives the right answer, in other words than the handout quotes.
    Reworded,
    /// It says something where the handout quotes a message, and that may or may not mean the same.
    OtherWords,
    /// It is wrong only next to the case that has this other answer.
    Boundary(String),
    /// It gives this other answer here, and the one that is due here in the other's cases.
    Swapped(String),
    /// It has the other answers, and never this one.
    Never,
    /// It gives this answer in every case.
    Always,
    /// It gives this answer in some of its cases.
    Sometimes,
    OffByOne,
    /// It has the whole part of a number, and not the rest.
    Truncated,
    /// It draws from other outcomes than it should.
    Range,
    FixedSeed,
    DrawsTooOften,
    DrawsOnce,
}

impl Symptom {
    /// What it suggests that one of these numbers stands where another is wanted.
    pub fn of_numbers(got: &[Number], wanted: &Number) -> Option<Self> {
        let has = |value: f64| got.iter().any(|got| got.is_integer() && got.value() == value);
        let value = wanted.value();
        if value.fract() != 0.0 {
            has(value.trunc()).then_some(Self::Truncated)
        } else {
            (value + 1.0 != value && (has(value - 1.0) || has(value + 1.0)))
                .then_some(Self::OffByOne)
        }
    }

    /// Whether the fault is of another kind than any that a check was written to find.
    pub fn is_beside_the_check(&self) -> bool {
        matches!(
            self,
            Self::Mute | Self::Reworded | Self::OtherWords | Self::Asking | Self::Refusal
        )
    }

    pub fn advice(&self) -> String {
        let fixed = match self {
            Self::Boundary(other) => {
                return format!(
                    "It goes wrong just where the answer changes to \"{other}\". Check the number in \
                     that comparison, and whether it needs an equals sign, as in <= or >=."
                );
            }
            Self::Swapped(other) => {
                return format!(
                    "This answer and \"{other}\" have changed places. Turn the comparison round, or \
                     exchange the two messages."
                );
            }
            Self::Mute => {
                "Nothing in the file prints or asks. If your code is in a function, call it at the \
                 bottom of the file, with its brackets."
            }
            Self::Silence => {
                "No branch prints an answer for this input. Follow it through your conditions, and \
                 see which one should have been true."
            }
            Self::Asking => "The program asks for more input where it should give its answer.",
            Self::Refusal => "Check the test by which the program decides that input is valid.",
            Self::Reworded => {
                "The answer is right, and only its words differ. Print the handout's own words."
            }
            Self::OtherWords => "The handout gives the words for this case, so print just those.",
            Self::Never => {
                "None of the cases that call for this answer gets it. Either no branch gives it, or \
                 an earlier condition takes those cases first."
            }
            Self::Always => {
                "That line is printed in every case. It belongs in a branch of its own."
            }
            Self::Sometimes => {
                "Other cases that call for this answer do get it. Follow this one through your \
                 conditions, and see where it takes the wrong branch."
            }
            Self::OffByOne => {
                "That is off by one. Check where the counting starts, and whether the last step \
                 is included."
            }
            Self::Truncated => {
                "The decimals are lost. Look for a division of whole numbers, or a conversion to one."
            }
            Self::Range => {
                "All that the handout allows must be able to come up, and nothing else. Check what the \
                 program draws from, and the two ends of any range."
            }
            Self::FixedSeed => {
                "Do not set the seed to a fixed number. In C and C++, set it once from the clock."
            }
            Self::DrawsTooOften => {
                "Draw once, keep the result in a variable, and use that from then on."
            }
            Self::DrawsOnce => "Draw again at the start of each round, and not once for them all.",
        };
        fixed.to_owned()
    }
}
