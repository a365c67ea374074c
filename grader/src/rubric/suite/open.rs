//! Cuts the files of tests down to what students may read.
//!
//! Every test goes that no open line names, and then whatever only those tests used: functions,
//! variables, imports and files. Use is told by names in the text, which errs toward keeping.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::Written;
use super::definitions::{self, Definition, Role};
use crate::rubric::document::At;
use crate::text::decode;
use crate::types::{File, Files, Framework};

/// `Err` is a hidden test that cannot be parted from the open ones.
pub fn files<'a>(all: &Files, tests: &[&'a At<Written>]) -> Result<Files, &'a At<Written>> {
    let texts = all.iter().map(|(name, file)| (name.as_str(), decode(&file.bytes))).collect();
    let (hidden, open): (Vec<_>, Vec<_>) = tests.iter().copied().partition(|test| test.hidden);
    let mut left = Remainder { texts, open: &open, cut: String::new() };
    let (found, uses) = (left.definitions(), left.words());
    let kept: HashSet<_> = open.iter().flat_map(|test| test.sources(&found)).collect();
    let (mut secret, mut unfound) = (HashSet::new(), Vec::new());
    for &test in &hidden {
        let sources = test.sources(&found);
        if sources.iter().any(|source| kept.contains(source)) {
            return Err(test);
        }
        unfound.extend(sources.is_empty().then_some(test));
        secret.extend(sources);
    }
    let defined = found.values().flatten().map(|it| it.names[0].clone()).counts();
    let goes = |file, definition: &Definition| {
        let (source, name) = ((file, definition.range.start), &definition.names[0]);
        let is_test = match definition.role {
            // A helper is named more often than it is defined.
            Role::NamedLikeTest => uses.get(name) <= defined.get(name),
            role => role == Role::Test,
        };
        secret.contains(&source) || (is_test && !kept.contains(&source))
    };
    let cuts = select(&found, goes);
    let mut spent: HashSet<&str> = cuts.keys().copied().collect();
    left.take_out(&cuts);
    for test in &hidden {
        spent.insert(&test.file);
        left.cut.extend(test.parts().flat_map(|part| [part, "\n"]));
    }
    while left.drop_files(&spent) | left.drop_unused() {}
    match unfound.into_iter().find(|test| left.texts.contains_key(&*test.file)) {
        Some(test) => Err(test),
        None => Ok(left.texts.iter().map(|(&name, text)| (name.into(), File::of(text))).collect()),
    }
}

type Found<'a> = BTreeMap<&'a str, Vec<Definition>>;

/// The definitions that pass a test, for each file that has any.
fn select<'a, 'b>(
    found: &'b Found<'a>,
    test: impl Fn(&'a str, &Definition) -> bool,
) -> BTreeMap<&'a str, Vec<&'b Definition>> {
    let each = found
        .iter()
        .map(|(&file, all)| (file, all.iter().filter(|it| test(file, it)).collect_vec()));
    each.filter(|(_, selected)| !selected.is_empty()).collect()
}

impl Written {
    /// The names of its function and of the classes around that, innermost first.
    fn parts(&self) -> impl Iterator<Item = &str> {
        let path = self.name.split(['[', '(']).next().unwrap_or_default();
        path.rsplit([':', '.', '#', '$']).filter(|part| !part.is_empty())
    }

    /// Its definitions, each as a file and a place in it. A test that its own class lacks is
    /// inherited, from a class in any file, or is generated, as `test_add_0` is from `test_add`.
    fn sources<'a>(&self, found: &Found<'a>) -> Vec<(&'a str, usize)> {
        let mut parts = self.parts();
        let (function, class) = (parts.next().unwrap_or_default(), parts.next());
        let stems = function.rmatch_indices('_').map(|(at, _)| &function[..at]);
        let all = found.iter().flat_map(|(&file, all)| all.iter().map(move |it| (file, it)));
        for name in [function].into_iter().chain(stems) {
            let named = all.clone().filter(|(_, it)| it.names[0] == name);
            let (own, others): (Vec<_>, Vec<_>) =
                named.partition(|(file, it)| *file == self.file && it.class.as_deref() == class);
            let inherited =
                others.into_iter().filter(|(_, it)| class.and(it.class.as_deref()).is_some());
            let sources = if own.is_empty() { inherited.collect() } else { own };
            if !sources.is_empty() {
                return sources.into_iter().map(|(file, it)| (file, it.range.start)).collect();
            }
        }
        Vec::new()
    }
}

/// What is left of the files, as they are cut down.
struct Remainder<'a> {
    texts: BTreeMap<&'a str, String>,
    open: &'a [&'a At<Written>],
    /// All that has been taken out.
    cut: String,
}

impl<'a> Remainder<'a> {
    fn definitions(&self) -> Found<'a> {
        self.texts.iter().map(|(&file, text)| (file, definitions::of(file, text))).collect()
    }

    /// The files that can name things, which data files do not.
    fn code(&self) -> impl Iterator<Item = (&'a str, &String)> {
        let is_code = |file| definitions::is_source(file) || self.has_open_test(file);
        self.texts.iter().map(|(&file, text)| (file, text)).filter(move |(file, _)| is_code(file))
    }

    fn has_open_test(&self, file: &str) -> bool {
        self.open.iter().any(|test| test.file == file)
    }

    /// How often each word stands in the code.
    fn words(&self) -> HashMap<String, usize> {
        self.code().flat_map(|(_, text)| words(text)).map(str::to_owned).counts()
    }

    fn take_out(&mut self, cuts: &BTreeMap<&str, Vec<&Definition>>) {
        for (file, text) in &mut self.texts {
            let cut = cuts.get(file).map_or(&[][..], Vec::as_slice);
            let (kept, taken) = definitions::without(text, cut);
            *text = kept;
            self.cut += &taken;
        }
    }

    /// Takes out the definitions that only what was cut has named, and says if there were any.
    fn drop_unused(&mut self) -> bool {
        if self.cut.is_empty() {
            return false;
        }
        let (found, uses) = (self.definitions(), self.words());
        let named: HashSet<&str> = words(&self.cut).collect();
        let needed: HashSet<&str> = self.open.iter().flat_map(|test| test.parts()).collect();
        let is_unused = |file: &str, definition: &Definition| {
            let text = &self.texts[file];
            // The module that it imports from has the name too, which is no use of it.
            let is_local = definition.role == Role::Import && self.has_open_test(file);
            let is_only_here = |name: &String| {
                let count = |text: &str| words(text).filter(|word| word == name).count();
                let all = if is_local { Some(count(text)) } else { uses.get(name).copied() };
                !needed.contains(&**name) && all == Some(count(&text[definition.range.clone()]))
            };
            definition.role != Role::Hook
                && definition.names.iter().any(|name| named.contains(&**name))
                && definition.names.iter().all(is_only_here)
        };
        let cuts = select(&found, is_unused);
        self.take_out(&cuts);
        !cuts.is_empty()
    }

    /// The same for whole files. Those that are `spent` have lost a test.
    fn drop_files(&mut self, spent: &HashSet<&str>) -> bool {
        let is_unused = |file: &str, text: &str| {
            let mut parts: Vec<&str> = file.split('/').collect();
            let mut name = parts.pop().unwrap_or_default();
            if definitions::is_source(file) {
                name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            }
            let is_kept =
                |part| self.code().any(|(other, text)| other != file && names(text, part));
            let is_tests = spent.contains(file)
                || (!definitions::is_source(file) && Framework::of(file, text).is_some());
            !self.has_open_test(file)
                && !["conftest", "__init__"].contains(&name)
                && !is_kept(name)
                && (is_tests
                    || parts
                        .into_iter()
                        .chain([name])
                        .any(|it| names(&self.cut, it) && !is_kept(it)))
        };
        let unused = self.texts.iter().filter(|(file, text)| is_unused(file, text));
        let unused: Vec<&str> = unused.map(|(&file, _)| file).collect();
        for file in &unused {
            self.cut.extend(self.texts.remove(file).filter(|_| definitions::is_source(file)));
        }
        !unused.is_empty()
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}

/// Whether the text has the name, and not as part of a longer word.
fn names(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(is_in_word) && !text[at + name.len()..].starts_with(is_in_word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The open text of each file. A test is `FILE NAME`, with `!` before it if it is hidden.
    fn open(all: &[(&str, &str)], tests: &[&str]) -> Option<Vec<(String, String)>> {
        let test = |text: &&str| {
            let (file, name) = text.trim_start_matches('!').split_once(' ').unwrap();
            let (file, name, hidden) = (file.into(), name.into(), text.starts_with('!'));
            At { value: Written { framework: String::new(), file, name, hidden }, span: 0..0 }
        };
        let all = all.iter().map(|(name, text)| ((*name).to_owned(), File::of(text))).collect();
        let tests: Vec<_> = tests.iter().map(test).collect();
        let open = files(&all, &tests.iter().collect_vec()).ok()?;
        Some(open.into_iter().map(|(name, file)| (name, decode(&file.bytes))).collect())
    }

    fn only(file: &str, text: &str) -> Option<Vec<(String, String)>> {
        Some(vec![(file.to_owned(), text.to_owned())])
    }

    #[test]
    fn what_only_a_hidden_test_uses_goes_with_it() {
        let kept = "def test_data(): return 1\ndef test_a(): assert test_data()\n";
        let text = format!(
            "from cases import LARGE\n{kept}def check(n): open('answers/' + n)\n\
             # Primes.\n@mark(LARGE)\ndef test_b(n):\n    check(n)  # Slow.\ndef test_no_line(): ...\n"
        );
        let all = [("t.py", &*text), ("cases.py", "LARGE = [7919]"), ("answers/7919", "prime")];
        assert_eq!(open(&all, &["t.py test_a", "!t.py test_b[7919]"]), only("t.py", kept));
    }

    #[test]
    fn a_test_is_found_where_it_is_inherited_or_generated() {
        let text =
            "class Base:\n    def test_b(self): 7919\nclass A(Base):\n    def test_a(self): 1\n";
        let kept = "class Base:\n    pass\nclass A(Base):\n    def test_a(self): 1\n";
        let tests = ["t.py A.test_a_0", "!t.py A.test_b"];
        assert_eq!(open(&[("t.py", text)], &tests), only("t.py", kept));
    }

    #[test]
    fn a_java_test_goes_with_its_source_of_values() {
        let kept = "class T {\n  @Test void add() { Calc.add(); Calc.large(); }\n";
        let text = format!(
            "{kept}  /** Primes. */\n  @ParameterizedTest @MethodSource(\"primes\") void large(int n) {{}}\n  \
             static int[] primes() {{ return new int[] {{ P }}; }}\n  static int P = 7919;\n}}\n"
        );
        let tests = ["T.java T#add()", "!T.java T#large(int)"];
        assert_eq!(open(&[("T.java", &text)], &tests), only("T.java", &format!("{kept}}}\n")));
    }

    #[test]
    fn a_hidden_test_that_cannot_be_cut_out_is_refused() {
        let all = [("t.py", "def test_a(n): ...\nglobals()['test_b'] = lambda: 7919\n")];
        assert_eq!(open(&all, &["t.py test_a[1]", "!t.py test_a[7919]"]), None);
        assert_eq!(open(&all, &["t.py test_a[1]", "!t.py test_b"]), None);
        assert_eq!(open(&all, &["!t.py test_a[1]", "!t.py test_b"]), Some(Vec::new()));
    }
}
