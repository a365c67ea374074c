//! The part of a script's vocabulary that reads what was shown.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context as _, Result};
use itertools::Itertools;
use num_bigint::BigInt;
use regex::Regex;
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::dict::UnpackDictEntries;
use starlark::values::list::UnpackList;
use starlark::values::none::NoneOr;
use starlark::values::structs::AllocStruct;
use starlark::values::{Heap, Value};

use super::Context;
use crate::judge::player::YesOrNo;
use crate::judge::reading::{self, Number, Tolerance};

type List<'v> = UnpackList<Value<'v>>;
type Texts<'v> = UnpackList<&'v str>;

#[starlark_module]
pub fn vocabulary(builder: &mut GlobalsBuilder) {
    /// How often `text` says `phrase`, as the check of that name reads it.
    fn says(text: &str, phrase: &str, eval: &mut Evaluator) -> anyhow::Result<usize> {
        Ok(Context::of(eval)?.subject.count(text, phrase))
    }

    /// Whether `text` has a word from the rubric's list of this name.
    fn mentions(text: &str, list: &str, eval: &mut Evaluator) -> anyhow::Result<bool> {
        Ok(reading::mentions(text, &word_list(list, eval)?))
    }

    /// Whether any fair reading of `text` has this number.
    fn shows<'v>(text: &str, number: Value<'v>) -> anyhow::Result<bool> {
        Ok(reading::shows(text, &Number::new(&number.to_str()), Tolerance::default()))
    }

    fn numbers<'v>(text: &str, heap: Heap<'v>) -> anyhow::Result<Vec<Value<'v>>> {
        let value = |number: Number| match number.to_string().parse::<BigInt>() {
            Ok(integer) => heap.alloc(integer),
            Err(_) => heap.alloc(number.value()),
        };
        Ok(reading::numbers(text).into_iter().map(value).collect())
    }

    fn grid(text: &str, width: usize) -> anyhow::Result<Vec<Vec<i64>>> {
        Ok(reading::grid(text, width))
    }

    fn blanks<'v>(examples: Texts<'v>, text: &str) -> anyhow::Result<Vec<NoneOr<String>>> {
        Ok(reading::blanks(&examples.items, text).into_iter().map(NoneOr::from_option).collect())
    }

    /// Every match of a regular expression.
    fn find_all(pattern: &str, text: &str) -> anyhow::Result<Vec<String>> {
        Ok(compiled(pattern)?.find_iter(text).map(|found| found.as_str().to_owned()).collect())
    }

    fn fold(text: &str) -> anyhow::Result<String> {
        Ok(reading::fold(text))
    }

    fn mask<'v>(
        text: &str,
        labels: Option<UnpackDictEntries<&'v str, &'v str>>,
    ) -> anyhow::Result<String> {
        let labels = labels.into_iter().flat_map(|labels| labels.entries);
        let labels = labels.map(|(mark, pattern)| Ok((mark, compiled(pattern)?)));
        let labels = labels.collect::<Result<Vec<_>>>()?;
        let labels: Vec<_> = labels.iter().map(|(mark, label)| (*mark, &**label)).collect();
        Ok(reading::mask(text, &labels))
    }

    fn sentences(text: &str) -> anyhow::Result<Vec<String>> {
        Ok(reading::sentences(text).into_iter().map(String::from).collect())
    }

    fn clauses(text: &str) -> anyhow::Result<Vec<String>> {
        Ok(reading::clauses(text).into_iter().map(String::from).collect())
    }

    fn parts<'v>(masked: &str, marks: Texts<'v>) -> anyhow::Result<Vec<String>> {
        Ok(reading::parts(masked, &marks.items))
    }

    fn named_with<'v>(
        masked: &str,
        marks: Texts<'v>,
        list: &str,
        #[starlark(require = named)] unless: Option<Texts<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Vec<String>> {
        let unless = unless.into_iter().flatten().map(|list| word_list(list, eval));
        let unless = unless.collect::<Result<Vec<_>>>()?.concat();
        let named = reading::named_with(masked, &marks.items, &word_list(list, eval)?, &unless);
        Ok(named.into_iter().map(String::from).collect())
    }

    /// `items` less one of each of `others`.
    fn without<'v>(
        items: UnpackList<Value<'v>>,
        others: UnpackList<Value<'v>>,
    ) -> anyhow::Result<Vec<Value<'v>>> {
        let mut items = items.items;
        for other in others {
            if let Some(index) = items.iter().position(|item| *item == other) {
                items.remove(index);
            }
        }
        Ok(items)
    }

    /// Those of `items` that are not among `others` at all.
    fn only_in<'v>(items: List<'v>, others: List<'v>) -> anyhow::Result<Vec<Value<'v>>> {
        Ok(items.into_iter().filter(|item| !others.items.contains(item)).collect())
    }

    /// The items that each of the lists has, and equally often.
    fn constant<'v>(lists: UnpackList<List<'v>>) -> anyhow::Result<Vec<Value<'v>>> {
        let counts = |item: &Value<'v>| {
            let count = |list: &List<'v>| list.items.iter().filter(|other| *other == item).count();
            lists.items.iter().map(count).all_equal()
        };
        Ok(lists
            .items
            .iter()
            .take(1)
            .flat_map(|first| &first.items)
            .copied()
            .filter(counts)
            .collect())
    }

    /// For each of two lines, a pattern for the words that it has in place of the other's.
    fn alternating(one: &str, other: &str) -> anyhow::Result<Vec<String>> {
        Ok(reading::alternating(one, other).map(Vec::from).unwrap_or_default())
    }

    /// The lines of input that say yes, and no, at the question that `text` ends with.
    fn answers<'v>(text: &str, eval: &mut Evaluator<'v, '_, '_>) -> anyhow::Result<Value<'v>> {
        let YesOrNo { yes, no, .. } = YesOrNo::of(text, Context::of(eval)?.subject.target.words);
        let lines = |(word, all): (&'static str, Vec<String>)| {
            (word, all.iter().map(|spelling| format!("<{word}:{spelling}>")).collect::<Vec<_>>())
        };
        Ok(eval.heap().alloc(AllocStruct([("yes", yes), ("no", no)].map(lines))))
    }
}

fn word_list(name: &str, evaluator: &Evaluator) -> Result<Vec<String>> {
    let target = Context::of(evaluator)?.subject.target;
    let own = target
        .rubric
        .words
        .get(name)
        .map(|list| list.iter().map(|it| reading::entry(it)).collect());
    let built_in = || Some(target.words.list(name).to_vec()).filter(|list| !list.is_empty());
    own.or_else(built_in)
        .with_context(|| format!("the rubric's [words] has no list named {name:?}"))
}

/// Scripts use a few patterns very often, and compiling one costs far more than using it.
fn compiled(pattern: &str) -> Result<Rc<Regex>> {
    thread_local! {
        static COMPILED: RefCell<HashMap<String, Rc<Regex>>> = RefCell::default();
    }
    COMPILED.with_borrow_mut(|compiled| {
        if let Some(known) = compiled.get(pattern) {
            return Ok(known.clone());
        }
        let new = Rc::new(Regex::new(pattern)?);
        compiled.insert(pattern.to_owned(), new.clone());
        Ok(new)
    })
}
