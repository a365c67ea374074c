//! A rubric's rules for proposing a score on a judgement line.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Band, Exceptions, Line, Points};

/// How a score is proposed. All scores here are before the line's weight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Proposal {
    /// The score to start from. Without this or `follows`, it is the line's full score.
    pub start: Option<Points>,
    /// Takes the score to start from out of other lines' verdicts.
    pub follows: Option<Follows>,
    /// What to add for merits in the source.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub add: Vec<Addition>,
    /// What to take off for flaws in the source.
    #[serde(default)]
    pub deduct: Vec<Deduction>,
    /// Keeps the best band for programs that show evidence for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Best>,
    /// Scores that the rules cannot be trusted with. They show the evidence, and propose nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsure: Vec<Scores>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Addition {
    pub merit: Merit,
    /// Added each time that the merit is found.
    pub each: Points,
    /// The most that this merit can earn.
    pub most: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Best {
    /// The merits that a program must have, besides having none of the flaws in `deduct`.
    pub needs: Vec<Merit>,
    /// What is then proposed. Without this, it is the line's full score.
    pub score: Option<Points>,
}

/// A range of scores, with both of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    pub from: Points,
    pub to: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Follows {
    /// Ids of run and source lines.
    pub lines: Vec<String>,
    /// The score when none of them fails, when one fails, and so on. The last serves for any more.
    pub scores: Vec<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deduction {
    pub flaw: Flaw,
    /// Taken off each time that the flaw is found.
    pub each: Points,
    /// The most that this flaw can cost.
    pub most: Option<Points>,
    /// How many are let pass before any costs.
    #[serde(default)]
    pub free: usize,
}

impl Proposal {
    /// A mistake that the rubric's types let through. `automatic` has the ids of its run and source lines.
    pub fn mistake(&self, line: &Line, automatic: &[&str]) -> Option<String> {
        self.misplaced_score(line).or(self.misfit_best(line)).or(self.misfit_follows(automatic))
    }

    fn misplaced_score(&self, line: &Line) -> Option<String> {
        let full = line.unweighted();
        let mut scores = (self.start.into_iter())
            .chain(self.follows.iter().flat_map(|it| it.scores.iter().copied()))
            .chain(self.best.iter().filter_map(|best| best.score))
            .chain(self.unsure.iter().flat_map(|scores| [scores.from, scores.to]));
        if let Some(score) = scores.find(|score| !(Points::ZERO..=full).contains(score)) {
            return Some(format!("a proposed score of {score} is outside this line's 0 to {full}"));
        }
        let is_negative =
            |each: Points, most: Option<Points>| each.min(most.unwrap_or_default()) < Points::ZERO;
        let mistake = if self.deduct.iter().any(|rule| is_negative(rule.each, rule.most)) {
            "`each` and `most` are taken off, so write them without a minus sign"
        } else if self.add.iter().any(|rule| is_negative(rule.each, rule.most)) {
            "`add` only adds: to take points off, use `deduct`"
        } else if !self.add.is_empty() && self.start.is_none() && self.follows.is_none() {
            "nothing can be added to the full score: give a lower `start`, such as `start = 0`"
        } else if self.unsure.iter().any(|scores| scores.from > scores.to) {
            "`unsure` runs upwards: swap its `from` and `to`"
        } else {
            return None;
        };
        Some(mistake.into())
    }

    fn misfit_best(&self, line: &Line) -> Option<String> {
        let best = self.best.as_ref()?;
        let Some((band, _)) = best_band(line) else {
            return Some(
                "`best` is about the best band, so give this line two `bands` or more".into(),
            );
        };
        if best.needs.is_empty() {
            return Some(
                "`best` asks for no evidence: list at least one merit in its `needs`".into(),
            );
        }
        let score = best.score.filter(|score| *score < band.from)?;
        Some(format!(
            "a `best` score of {score} is below {}, which starts at {}",
            band.name, band.from
        ))
    }

    fn misfit_follows(&self, automatic: &[&str]) -> Option<String> {
        let follows = self.follows.as_ref()?;
        if self.start.is_some() {
            return Some(
                "`start` and `follows` both give the score to start from: keep one".into(),
            );
        }
        if follows.lines.is_empty() || follows.scores.is_empty() {
            return Some(
                "`follows` needs at least one of its `lines` and one of its `scores`".into(),
            );
        }
        let unknown = follows.lines.iter().find(|id| !automatic.contains(&id.as_str()))?;
        let nearest = automatic.iter().min_by_key(|id| strsim::levenshtein(id, unknown));
        let advice = nearest.map(|id| format!(": did you mean `{id}`?")).unwrap_or_default();
        Some(format!("`{unknown}` is no run or source line{advice}"))
    }
}

/// A line's best band, and the highest score of the bands below it.
pub fn best_band(line: &Line) -> Option<(&Band, Points)> {
    let best = line.bands.iter().max_by_key(|band| band.from)?;
    let lower = line.bands.iter().filter(|band| band.from < best.from);
    // Bands may share their ends, and the shared score is the upper band's.
    let highest = |band: &Band| if band.to < best.from { band.to } else { band.from };
    Some((best, lower.map(highest).max()?))
}

/// Something in the source that speaks for a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Merit {
    /// Comments that explain, counted once for every so many of their words.
    Explanation(usize),
    /// An opening comment that describes the program in at least this many words.
    Overview(usize),
    /// Every function has a comment of at least this many words.
    CommentedFunctions(usize),
    /// At least this many functions, and next to no work outside them.
    Functions(usize),
    /// At least this many of: named constants, a docstring on every function, a main guard, and
    /// type hints.
    Conventions(usize),
    /// No more lines of code than this, not counting those that only print a fixed message.
    Short(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Flaw {
    /// A name of one letter, or one that says nothing, such as `x2` or `thing`.
    PoorNames(Exceptions),
    /// A file that writes some names `likeThis` and others `like_this`.
    MixedNaming,
    /// A file with no opening comment that describes it.
    NoDescription,
    /// A file with no comment, names, course details and old code apart.
    NoComments,
    /// A function with no comment or docstring.
    UncommentedFunctions(Exceptions),
    /// A function whose comment has fewer words than this.
    TerseFunctionComments(usize),
    /// A function whose comment leaves out a parameter or the result.
    IncompleteFunctionComments,
    /// A run of more lines of code than this with no comment.
    UncommentedCode(usize),
    /// A line with more columns than this.
    LongLines(usize),
    /// A function with more lines of code than this.
    LongFunctions(usize),
    /// A file with more lines of code than this.
    LongFiles(usize),
    /// Loops and branches nested deeper than this.
    DeepNesting(usize),
    /// At least this many lines of code that repeat earlier ones, numbers apart.
    RepeatedCode(usize),
    /// A file that indents by steps of different widths.
    UnevenIndentation,
    /// A `global` statement.
    Globals,
    /// An `except` that catches everything.
    BareExcepts,
    /// An import that nothing uses.
    UnusedImports,
    /// A statement that does not parse.
    SyntaxErrors,
    /// Names that end in a digit, such as `guess1` and `guess2`.
    NumberedNames,
    /// A variable or function whose name is written as a class's is.
    CapitalisedNames,
    /// A name that hides one of Python's own functions, such as `sum`.
    BuiltInNames,
    /// A habit such as `x=1` or `f(a,b)`.
    UnevenSpacing,
    /// More empty lines together than this.
    WideGaps(usize),
    /// A line of code in a comment.
    CommentedOutCode,
    /// A statement just after a `return`, `break` or `continue`.
    UnreachableCode,
    /// A variable or function that nothing uses.
    UnusedNames,
    /// A line that repeats an earlier one, numbers and text apart.
    RepeatedLines,
    /// A comparison with true or false, or a test for the only case that is left.
    NeedlessTests,
}
