//! A rubric's rules for proposing a score on a judgement line.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Exceptions, Line, Points};

/// How a score is proposed. All scores here are before the line's weight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Proposal {
    /// The score to start from. Without this or `follows`, it is the line's full score.
    pub start: Option<Points>,
    /// Takes the score to start from out of other lines' verdicts.
    pub follows: Option<Follows>,
    /// What to take off for flaws in the source.
    #[serde(default)]
    pub deduct: Vec<Deduction>,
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
        let full = line.unweighted();
        let mut scores = self.start.iter().chain(self.follows.iter().flat_map(|it| &it.scores));
        if let Some(score) = scores.find(|score| !(Points::ZERO..=full).contains(score)) {
            return Some(format!("a proposed score of {score} is outside this line's 0 to {full}"));
        }
        if self
            .deduct
            .iter()
            .any(|rule| rule.each.min(rule.most.unwrap_or_default()) < Points::ZERO)
        {
            return Some(
                "`each` and `most` are taken off, so write them without a minus sign".into(),
            );
        }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Flaw {
    /// A name of one letter, or one that says nothing, such as `x2` or `thing`.
    PoorNames(Exceptions),
    /// A file that writes some names `likeThis` and others `like_this`.
    MixedNaming,
    /// A file with no opening comment that describes it.
    NoDescription,
    /// A file with no comment at all.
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
}
