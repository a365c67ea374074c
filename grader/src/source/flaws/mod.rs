//! Flaws of style that a proposal can count, each with the places that show it.

mod commenting;
mod layout;
mod naming;
mod waste;

use super::check::{self, Finding};
use super::facts::{Facts, Function, Used};
use super::{comments, explanation, header};
use crate::text::count;
use crate::types::{Construct, Excerpt, Flaw, HeaderItem};

impl Flaw {
    /// What one of them is called. The plural adds an s.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::PoorNames(_) => "poor name",
            Self::MixedNaming => "mixed naming style",
            Self::NoDescription => "missing description",
            Self::NoComments => "uncommented file",
            Self::UncommentedFunctions(_) => "uncommented function",
            Self::TerseFunctionComments(_) => "terse function comment",
            Self::IncompleteFunctionComments => "incomplete function comment",
            Self::UncommentedCode(_) => "uncommented passage",
            Self::LongLines(_) => "long line",
            Self::LongFunctions(_) => "long function",
            Self::LongFiles(_) => "long file",
            Self::DeepNesting(_) => "deeply nested block",
            Self::RepeatedCode(_) => "repeated block",
            Self::UnevenIndentation => "unevenly indented file",
            Self::Globals => "global statement",
            Self::BareExcepts => "bare except",
            Self::UnusedImports => "unused import",
            Self::SyntaxErrors => "syntax error",
            Self::NumberedNames => "numbered name",
            Self::CapitalisedNames => "capitalised name",
            Self::BuiltInNames => "reused built-in name",
            Self::UnevenSpacing => "spacing slip",
            Self::WideGaps(_) => "wide gap",
            Self::CommentedOutCode => "commented-out line",
            Self::UnreachableCode => "unreachable statement",
            Self::UnusedNames => "unused name",
            Self::RepeatedLines => "repeated line",
            Self::NeedlessTests => "needless test",
        }
    }

    /// One excerpt for each time that the file has the flaw.
    pub fn find(&self, facts: &Facts) -> Vec<Excerpt> {
        let functions = |fault: &dyn Fn(&Function) -> Option<String>| {
            facts
                .functions
                .iter()
                .filter_map(|f| Some(facts.excerpt_at(f.row, fault(f)?)))
                .collect()
        };
        let uses = |what: Used, remark: &str| {
            let found = facts.uses.iter().filter(|used| used.what == what);
            found.map(|used| facts.excerpt_at(used.row, remark)).collect()
        };
        let rows = |rows: &[usize], remark: &str| {
            rows.iter().map(|&row| facts.excerpt_at(row, remark)).collect()
        };
        let whole =
            |remark: Option<String>| Vec::from_iter(remark.map(|it| facts.excerpt(0..=2, it)));
        match self {
            Self::PoorNames(rule) => naming::poor_names(facts, &rule.except),
            Self::MixedNaming => Vec::from_iter(naming::mixed_naming(facts)),
            Self::NoDescription => {
                let fails =
                    matches!(header::judge(facts, &[HeaderItem::Description]), Finding::Fails(..));
                whole(fails.then(|| "no opening comment describes the program".into()))
            }
            Self::NoComments if facts.comments.is_empty() => {
                whole(Some("the file has no comment".into()))
            }
            Self::NoComments => whole(
                explanation::is_absent(facts)
                    .then(|| "no comment says anything of the code".into()),
            ),
            Self::UncommentedFunctions(rule) => {
                let bare = comments::uncommented_functions(facts, &rule.except).into_iter();
                bare.map(|f| facts.excerpt_at(f.row, format!("`{}` has no comment", f.name)))
                    .collect()
            }
            Self::TerseFunctionComments(least) => functions(&|function| {
                let words = commenting::comment_of(facts, function)?.split_whitespace().count();
                (words < *least).then(|| format!("its comment has {}", count(words, "word")))
            }),
            Self::IncompleteFunctionComments => {
                functions(&|function| commenting::omissions(facts, function))
            }
            Self::UncommentedCode(most) => commenting::uncommented_code(facts, *most),
            Self::LongLines(most) => check::long_lines(facts, *most, check::TAB),
            Self::LongFunctions(most) => functions(&|function| {
                let size = facts.size(&function.rows);
                (size > *most).then(|| format!("`{}` has {size} lines of code", function.name))
            }),
            Self::LongFiles(most) => {
                let size = facts.code_rows().count();
                whole((size > *most).then(|| format!("{size} lines of code, which is over {most}")))
            }
            Self::DeepNesting(most) => {
                let deep = facts.blocks.iter().filter(|block| block.depth - 1 == *most);
                deep.map(|it| {
                    facts.excerpt_at(
                        *it.rows.start(),
                        format!("loops and branches are {} deep here", it.depth),
                    )
                })
                .collect()
            }
            Self::RepeatedCode(least) => waste::repeated_code(facts, (*least).max(2)),
            Self::UnevenIndentation => Vec::from_iter(layout::uneven_indentation(facts)),
            Self::Globals => uses(
                Used::Construct(Construct::Global),
                "uses `global`, where a parameter and a `return` would be clearer",
            ),
            Self::BareExcepts => {
                uses(Used::BareExcept, "names no error, so it catches everything, even Ctrl+C")
            }
            Self::UnusedImports => waste::unused_imports(facts),
            Self::SyntaxErrors => rows(&facts.broken, "has a syntax error, here or just before"),
            Self::NumberedNames => naming::numbered_names(facts),
            Self::CapitalisedNames => naming::capitalised_names(facts),
            Self::BuiltInNames => naming::built_in_names(facts),
            Self::UnevenSpacing => layout::uneven_spacing(facts),
            Self::WideGaps(most) => layout::wide_gaps(facts, *most),
            Self::CommentedOutCode => {
                rows(&explanation::commented_out(facts), "is code that was left in a comment")
            }
            Self::UnreachableCode if !facts.broken.is_empty() => Vec::new(),
            Self::UnreachableCode => rows(
                &facts.unreachable,
                "never runs, since it follows a `return`, `break` or `continue`",
            ),
            Self::UnusedNames => waste::unused_names(facts),
            Self::RepeatedLines => waste::repeated_lines(facts),
            Self::NeedlessTests => waste::needless_tests(facts),
        }
    }
}
