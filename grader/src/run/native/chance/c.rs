//! Finds the draws of C and C++, and sends them through `chance.h` and `chance.hpp`.

use std::collections::HashSet;

use itertools::Itertools;

use super::Survey;
use super::tokens::{Span, Tokens};

pub const LIBRARY: &[(&str, &str)] = &[
    (".grader/chance.h", include_str!("chance.h")),
    (".grader/chance.hpp", include_str!("chance.hpp")),
];

const SEEDERS: [&str; 3] = ["srand", "srandom", "srand48"];
const DISTRIBUTIONS: [&str; 3] =
    ["uniform_int_distribution", "uniform_real_distribution", "bernoulli_distribution"];
#[rustfmt::skip]
const ENGINES: [&str; 9] = [
    "default_random_engine", "knuth_b", "minstd_rand", "minstd_rand0", "mt19937", "mt19937_64",
    "random_device", "ranlux24", "ranlux48",
];
#[rustfmt::skip]
const CLOCKS: [&str; 12] = [
    "arc4random", "clock", "clock_gettime", "getentropy", "getpid", "getrandom", "gettimeofday",
    "now", "popen", "__rdtsc", "time", "timespec_get",
];

/// What a program does with a number that it has drawn.
#[derive(PartialEq)]
enum Use {
    /// Takes it modulo this.
    Below(String),
    /// Scales it by `RAND_MAX`.
    Scaled,
}

struct Rewriter<'a> {
    survey: Survey,
    /// The variables that hold a generator of `<random>`.
    engines: HashSet<&'a str>,
    has_rand_max: bool,
}

pub fn rewrite(parts: &mut [Tokens<'_>]) -> Survey {
    let words = || parts.iter().flat_map(|code| code.words(code.all()));
    let named = words().filter(|word| !matches!(*word, "&" | "*")).tuple_windows();
    let engines = named.filter(|(kind, _)| ENGINES.contains(kind)).map(|(_, name)| name);
    let mut rewriter = Rewriter {
        survey: Survey::default(),
        engines: engines.filter(|name| name.starts_with(char::is_alphabetic)).collect(),
        has_rand_max: words().any(|word| word == "RAND_MAX"),
    };
    for code in parts {
        let mut header = "chance.h";
        for at in code.all() {
            rewriter.observe(code, at);
            rewriter.rewrite_call(code, at);
            if rewriter.rewrite_library(code, at) {
                header = "chance.hpp";
            }
        }
        if code.is_edited() {
            let top = "../".repeat(code.file.matches('/').count());
            code.prepend(format!("#include \"{top}.grader/{header}\"\n#line 1\n"));
        }
    }
    rewriter.survey
}

impl Rewriter<'_> {
    fn observe(&mut self, code: &Tokens<'_>, at: usize) {
        let (word, survey) = (code.at(at), &mut self.survey);
        let is_engine = ENGINES.contains(&word) || self.engines.contains(word);
        survey.has_clock |= (CLOCKS.contains(&word) && code.at(at + 1) == "(")
            || word == "random_device"
            || word.starts_with("\"/dev/");
        survey.may_draw |= is_engine || word.ends_with("_engine") || word.contains("rand48");
        survey.may_draw |= matches!(word, "rand" | "rand_r" | "random" | "arc4random_buf");
        survey.computes_seed |= (is_engine || SEEDERS.contains(&word) || word == "seed")
            && code.has_computed_argument(at);
        // A device that is drawn from directly needs no seed.
        survey.computes_seed |= code.before(at, 1) == "random_device" && self.engines.len() == 1;
        let is_of_library = code.before(at, 2) == "std" || code.at(at + 1) == "<";
        survey.is_unclear |= is_of_library
            && (matches!(word, "sample" | "generate_canonical")
                || (word.ends_with("_distribution") && !DISTRIBUTIONS.contains(&word)));
    }

    /// `rand()` and its like, and what seeds them.
    fn rewrite_call(&mut self, code: &mut Tokens<'_>, at: usize) {
        let Some((call, arguments)) = free_call(code, at) else { return };
        let origin = match code.at(at) {
            _ if arguments.is_empty() && self.engines.contains(code.at(at)) => "GRADER_ENGINE",
            "rand" | "random" | "lrand48" | "drand48" if arguments.is_empty() => "GRADER_RAND",
            "arc4random" | "arc4random_uniform" => "GRADER_SYSTEM",
            word if SEEDERS.contains(&word) && !arguments.is_empty() => {
                return code.wrap(arguments, "grader_seed((unsigned long)(", "))");
            }
            _ => return,
        };
        let head = |name: &str| format!("{name}({}, {origin}, ", self.survey.sites + 1);
        let used = match code.at(at) {
            "arc4random_uniform" if code.is_pure(arguments.clone()) => {
                Some(Use::Below(code.text(arguments)))
            }
            _ => self.use_of(code, call.clone()).or_else(|| self.later_use(code, &call)),
        };
        match used {
            _ if code.at(at) == "drand48" => code.wrap(call, &head("grader_fraction"), ")"),
            Some(Use::Below(modulus)) => {
                code.wrap(call.clone(), &head("GRADER_BELOW"), &format!(", ({modulus}))"));
                if let Some(spent) = code.modulus(call).filter(|it| !code.is_pure(it.clone())) {
                    // It has been worked out already, and the draw is below it.
                    self.survey.is_unclear |=
                        code.words(spent.clone()).any(|it| it.contains("rand"));
                    code.replace(spent, "2147483647");
                }
            }
            Some(Use::Scaled) if origin == "GRADER_RAND" => {
                code.wrap(call, &head("GRADER_SCALED"), ")");
            }
            _ if self.is_no_draw(code, &call) => return,
            _ => self.survey.is_unclear = true,
        }
        self.survey.sites += 1;
    }

    /// Whether the number is thrown away, or is a device's seed for an engine.
    fn is_no_draw(&self, code: &Tokens<'_>, call: &Span) -> bool {
        let statement = code.statement(call.start);
        let is_seeded = |at: usize| {
            let word = code.at(at);
            !call.contains(&at)
                && (word.contains("seed") || SEEDERS.contains(&word) || self.engines.contains(word))
        };
        // `mt19937 engine{device()}` is parted at its brace.
        let mut around = statement.start.saturating_sub(2)..statement.end;
        statement == *call || (self.engines.contains(code.at(call.start)) && around.any(is_seeded))
    }

    fn use_of(&self, code: &Tokens<'_>, value: Span) -> Option<Use> {
        if let Some(modulus) = code.modulus(value.clone()) {
            return Some(Use::Below(code.text(modulus)));
        }
        let has = |word: &str| code.words(code.statement(value.start)).any(|it| it == word);
        let is_scaled = has("RAND_MAX") || (self.has_rand_max && code.at(value.end) == "/");
        (is_scaled && !has("%") && !has("%=") && !has("&")).then_some(Use::Scaled)
    }

    /// For `x = rand();`, the one use that is made of `x` until it is given another value.
    fn later_use(&self, code: &Tokens<'_>, call: &Span) -> Option<Use> {
        let name = code.before(call.start, 2);
        if code.before(call.start, 1) != "=" || !matches!(code.at(call.end), ";" | ",") {
            return None;
        }
        let mut block = call.end..code.close(call.end)?;
        let is_set = |&at: &usize| code.at(at) == name && matches!(code.at(at + 1), "=" | "%=");
        block.end = block.clone().find(is_set).map_or(block.end, |at| code.statement(at).end);
        let uses = block.filter(|&at| code.at(at) == name && code.at(at + 1) != "=").collect_vec();
        let used =
            uses.iter().map(|&at| self.use_of(code, at..at + 1)).all_equal_value().ok()??;
        // The modulus is worked out at the draw, so it must be known by then.
        let is_known = |modulus: Span| {
            let is_unchanged = |at: usize| {
                !code.is_name(at) || code.words(call.end..uses[0]).all(|it| it != code.at(at))
            };
            code.is_pure(modulus.clone()) && modulus.into_iter().all(is_unchanged)
        };
        code.modulus(uses[0]..uses[0] + 1).is_none_or(is_known).then_some(used)
    }

    /// The distributions and shuffles of C++. Says whether this was one.
    fn rewrite_library(&mut self, code: &mut Tokens<'_>, at: usize) -> bool {
        let (word, name) = (code.at(at), code.path(at)..at + 1);
        // A student's own `shuffle` takes no iterators.
        let is_standard = |(call, arguments): &(Span, Span)| {
            call.start < at || code.words(arguments.clone()).any(|it| it == "begin")
        };
        if DISTRIBUTIONS.contains(&word) {
            code.replace(name, format!("::grader_chance::{word}"));
        } else if matches!(word, "shuffle" | "random_shuffle")
            && let Some((call, _)) = free_call(code, at).filter(is_standard)
        {
            let origin = if word == "shuffle" { "GRADER_ENGINE" } else { "GRADER_RAND" };
            let head = format!("GRADER_SHUFFLE({origin}, {}, ", code.text(name));
            code.replace(call.start..at + 2, head);
        } else {
            return false;
        }
        self.survey.sites += 1;
        true
    }
}

/// The whole of a call to a function that is no method, and its arguments.
fn free_call(code: &Tokens<'_>, name: usize) -> Option<(Span, Span)> {
    if !code.is_name(name) || code.at(name + 1) != "(" {
        return None;
    }
    let start = match (code.before(name, 2), code.before(name, 1)) {
        ("std", "::") => name - 2,
        (_, "." | "->" | "::") => return None,
        (_, "return" | "else" | "do") => name,
        // After a type it is being declared, but a macro's body follows a name too.
        _ if name > 0 && code.is_name(name - 1) && code.before(name, 2) != "define" => return None,
        _ => name,
    };
    let arguments = code.arguments(name)?;
    Some((start..arguments.end + 1, arguments))
}
