//! File names, and how far one that was handed in is from one that was asked for.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::types::Languages;

/// The last part of a path.
pub fn base(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The rest of a path: empty, or ending in `/`.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - base(path).len()]
}

pub fn extension(path: &str) -> &str {
    base(path).rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// A path's last part without its extension.
pub fn stem(path: &str) -> &str {
    base(path).rsplit_once('.').map_or(base(path), |(stem, _)| stem)
}

static EXTENSIONS: LazyLock<Vec<String>> =
    LazyLock::new(|| Languages::default().extensions().into_iter().map(str::to_owned).collect());

/// The language that a name claims, also in `main.PY`, `main.py (1)` and `main.py-1.txt`.
pub fn language(path: &str) -> Option<&'static str> {
    let known = |name: &str| {
        let last = peelings(extension(name)).last()?.to_lowercase();
        let last = if matches!(&*last, "pyw" | "py3" | "ipynb") { "py" } else { &last };
        EXTENSIONS.iter().map(String::as_str).find(|&known| known == last)
    };
    let is_text = matches!(&*extension(path).to_lowercase(), "txt" | "text");
    known(if is_text { stem(path) } else { path })
}

/// The language of a source file, among those that the grader does not bring.
pub fn foreign_language(path: &str) -> Option<&'static str> {
    #[rustfmt::skip]
    const LANGUAGES: &[(&str, &str)] = &[
        ("adb", "Ada"), ("asm", "assembly language"), ("bas", "BASIC"), ("clj", "Clojure"),
        ("cob", "COBOL"), ("cs", "C#"), ("d", "D"), ("dart", "Dart"), ("erl", "Erlang"),
        ("ex", "Elixir"), ("exs", "Elixir"), ("f90", "Fortran"), ("fs", "F#"), ("go", "Go"),
        ("groovy", "Groovy"), ("hs", "Haskell"), ("jl", "Julia"), ("kt", "Kotlin"),
        ("lisp", "Lisp"), ("lua", "Lua"), ("m", "MATLAB or Objective-C"), ("ml", "OCaml"),
        ("nim", "Nim"), ("pas", "Pascal"), ("php", "PHP"), ("pl", "Perl or Prolog"),
        ("ps1", "PowerShell"), ("r", "R"), ("rb", "Ruby"), ("rkt", "Racket"),
        ("s", "assembly language"), ("scala", "Scala"), ("scm", "Scheme"), ("sh", "shell script"),
        ("sml", "Standard ML"), ("swift", "Swift"), ("tcl", "Tcl"), ("ts", "TypeScript"),
        ("vb", "Visual Basic"), ("zig", "Zig"),
    ];
    let found = LANGUAGES.iter().find(|(ending, _)| extension(path).eq_ignore_ascii_case(ending));
    found.map(|&(_, language)| language)
}

pub fn is_notebook(path: &str) -> bool {
    peelings(extension(path)).any(|ending| ending.eq_ignore_ascii_case("ipynb"))
}

pub fn is_archive(path: &str) -> bool {
    matches!(&*extension(path).to_lowercase(), "zip" | "tar" | "tgz" | "gz")
}

/// Whether the name could be that of an executable or an archive.
pub fn may_be_bulky(path: &str) -> bool {
    is_archive(path)
        || matches!(&*extension(path).to_lowercase(), "" | "exe" | "out" | "bin" | "rar" | "7z")
}

/// A stem, and then what is left as each mark of a copy is taken off it: `a.py (1)`, `a.py`, `a`.
fn peelings(stem: &str) -> impl Iterator<Item = &str> {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        let uuid = r"-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
        let copy = r"[-_ ]+\(?(copy|copie|copia|cópia|kopie|kopia)\)?";
        let number = r"[-_ ]*[(\[][0-9]+[)\]]|[-_ ][0-9]+";
        let mark = format!(
            r"(?i)^copy of |({uuid}|{copy}|{number}|\.ipynb|\.[a-z][a-z0-9]{{0,3}}|[. ]+)$"
        );
        Regex::new(&mark).expect("a fixed pattern")
    });
    std::iter::successors(Some(stem), |stem| {
        let mark = MARK.find(stem)?;
        let rest = if mark.start() == 0 { &stem[mark.end()..] } else { &stem[..mark.start()] };
        Some(rest).filter(|rest| !rest.is_empty())
    })
}

/// Letters and digits alone, in lower case and without accents.
pub fn squash(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// How a name resembles the one asked for, closest first. Extensions are for the caller to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Exact,
    /// The same but for case, separators and this many marks of a copy: `Main (1).py.txt`.
    Mended(usize),
    /// With more or fewer words, or a typo: `okafor_main_final.py`, `mian.py`.
    Loose,
}

pub fn likeness(path: &str, wanted: &str) -> Option<Likeness> {
    if base(path) == base(wanted) {
        return Some(Likeness::Exact);
    }
    let target = squash(stem(wanted));
    if let Some(marks) = peelings(stem(path)).position(|stem| squash(stem) == target) {
        return Some(Likeness::Mended(marks));
    }
    let loose = peelings(stem(path)).any(|given| is_loosely(given, stem(wanted)));
    loose.then_some(Likeness::Loose)
}

/// Whether a file has the wanted name but for case, separators, extension and marks of a copy.
pub fn is_named(path: &str, wanted: &str) -> bool {
    likeness(path, wanted).is_some_and(|likeness| likeness < Likeness::Loose)
}

/// Whether a file is `wanted` under a name that an LMS, a browser or a change of case gave it.
pub fn mends_to(path: &str, wanted: &str) -> bool {
    let same_type = extension(path).eq_ignore_ascii_case(extension(wanted))
        // Python cannot import a notebook, so `turtle.ipynb` hides nothing.
        || (language(path) == Some(extension(wanted)) && !is_notebook(path));
    same_type && is_named(path, wanted)
}

fn is_loosely(given: &str, wanted: &str) -> bool {
    let (given_words, wanted_words) = (words(given), words(wanted));
    let (given, wanted) = (given_words.concat(), wanted_words.concat());
    let numbers = |words: &[String]| -> Vec<String> {
        words.iter().filter(|word| word.starts_with(char::is_numeric)).cloned().collect()
    };
    // `part2` is no typo for `part1`, and `part12` no longer form of it.
    let given_numbers = numbers(&given_words);
    if !numbers(&wanted_words).iter().all(|number| given_numbers.contains(number)) {
        return false;
    }
    let starts_a_word = (0..given_words.len()).any(|first| {
        let whole = given_words[first] == wanted;
        whole || (wanted.len() >= 3 && given_words[first..].concat().starts_with(&wanted))
    });
    let is_shortened = given.len() >= 4
        && given_words.iter().all(|word| wanted_words.iter().any(|full| full.starts_with(word)));
    let typos = wanted.chars().count().min(10) / 5;
    starts_a_word || is_shortened || strsim::osa_distance(&given, &wanted) <= typos
}

/// Splits at separators, at capitals and around numbers: `A3myGame` is `a`, `3`, `my`, `game`.
pub fn words(name: &str) -> Vec<String> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\d+|\p{Lu}*[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+").expect("a fixed pattern")
    });
    WORD.find_iter(name).map(|word| squash(word.as_str())).collect()
}

/// `a`, `a and b`, `a, b and c`, with a count in place of a long tail.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 5;
    let names: Vec<&str> = names.into_iter().collect();
    match names.len().saturating_sub(SHOWN) {
        0 | 1 => crate::text::listed(&names),
        more => format!("{} and {more} more", names[..SHOWN].join(", ")),
    }
}
