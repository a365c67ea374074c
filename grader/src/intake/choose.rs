//! Decides which file of a submission is each expected program.

use std::collections::BTreeSet;

use super::handed::Handed;
use super::kind::Kind;
use super::names::{self, Likeness, listed};
use super::needs::serves;
use crate::types::{Expected, Found};

/// Comparing candidates is quadratic, and no larger crowd has a winner that deserves trust.
const MOST_CANDIDATES: usize = 100;

pub struct Choice<'a> {
    pub file: &'a Handed<'a>,
    /// The other files that could have been it.
    pub rivals: Vec<&'a Handed<'a>>,
}

/// For each expected program its file, or else why there is none.
pub fn choose<'a>(
    expected: &[Expected],
    files: &'a [Handed<'a>],
) -> Vec<Result<Choice<'a>, Found>> {
    let likenesses = |file: &Handed| -> Vec<Option<Likeness>> {
        let like = |wanted: &Expected| names::likeness(file.name(), &wanted.file);
        expected.iter().map(|wanted| (!wanted.is_wildcard()).then(|| like(wanted))?).collect()
    };
    let likenesses: Vec<_> = files.iter().map(likenesses).collect();
    let has_one_program = expected.iter().filter(|wanted| !wanted.optional).count() == 1;

    let search = |(index, wanted): (usize, &Expected)| {
        // A file belongs to the program whose name is closest to its own.
        let candidates = files.iter().zip(&likenesses).filter_map(|(file, all)| {
            let likeness = all[index];
            (likeness == all.iter().flatten().min().copied())
                .then_some(Candidate { file, likeness })
        });
        let takes_any_name = wanted.is_wildcard() || (has_one_program && !wanted.optional);
        Search { wanted, takes_any_name, candidates: candidates.collect() }.run()
    };
    expected.iter().enumerate().map(search).collect()
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    file: &'a Handed<'a>,
    likeness: Option<Likeness>,
}

impl Candidate<'_> {
    fn is_exact(&self) -> bool {
        self.likeness == Some(Likeness::Exact)
    }

    fn is_named(&self) -> bool {
        self.likeness.is_some_and(|likeness| likeness < Likeness::Loose)
    }

    fn beats(&self, other: &Self) -> bool {
        match (self.is_exact(), other.is_exact()) {
            // `main-1.py` beside `old/main.py` is anyone's guess.
            (true, false) => !other.file.is_above(self.file),
            (false, true) => false,
            // A script beside a notebook was exported from it, to be handed in.
            _ if other.file.is_notebook() && !self.file.is_notebook() => {
                !other.file.is_above(self.file)
            }
            _ => {
                let is_namesake =
                    self.is_named() || names::mends_to(self.file.path, other.file.path);
                is_namesake && self.file.is_above(other.file)
            }
        }
    }
}

struct Search<'a, 'b> {
    wanted: &'b Expected,
    takes_any_name: bool,
    candidates: Vec<Candidate<'a>>,
}

impl<'a> Search<'a, '_> {
    /// The ways to find a program, surest first.
    fn run(&self) -> Result<Choice<'a>, Found> {
        let ways = [
            Self::source_by_name,
            Self::executable_by_name,
            Self::source_by_role,
            Self::any_executable,
        ];
        let found = ways.iter().map(|way| way(self)).find(|found| !found.is_empty());
        match found.map(|found| self.settle(&found)) {
            Some(Ok(choice)) if choice.file.kind == Kind::Unread => Err(unread(choice.file)),
            Some(settled) => settled,
            None => Err(self.absence()),
        }
    }

    fn all(&self, test: impl Fn(&Candidate) -> bool) -> Vec<Candidate<'a>> {
        self.candidates.iter().copied().filter(test).collect()
    }

    /// A stub counts, so that no lesser file is graded in the place of one that could not be read.
    fn is_source(&self, file: &Handed) -> bool {
        let wanted = names::extension(&self.wanted.file);
        let language = match file.kind {
            Kind::Unread => names::language(file.name()),
            kind => kind.language(),
        };
        match language {
            Some(language) => self.wanted.file == "*" || language == wanted,
            // A rubric may bring a language of its own.
            None => {
                let is_text = !matches!(file.kind, Kind::Executable | Kind::Sealed(_));
                let ending = names::extension(file.name());
                let is_known = || self.wanted.endings.iter().any(|known| known == ending);
                is_text
                    && !ending.is_empty()
                    && names::language(file.name()).is_none()
                    && (ending == wanted || (self.wanted.file == "*" && is_known()))
            }
        }
    }

    fn source_by_name(&self) -> Vec<Candidate<'a>> {
        let named = self.all(|it| it.is_named() && self.is_source(it.file));
        prefer(named, |it| it.file.kind != Kind::UnmarkedPython)
    }

    fn executable_by_name(&self) -> Vec<Candidate<'a>> {
        let named = self.all(|it| it.is_named() && it.file.kind == Kind::Executable);
        prefer(named, |it| it.file.runs_here())
    }

    /// Source that is no helper, under a name like the expected one or, where that will do, any.
    fn source_by_role(&self) -> Vec<Candidate<'a>> {
        // With a document under the program's very name, whatever else is there is its helper.
        if self.candidates.iter().any(Candidate::is_exact) {
            return Vec::new();
        }
        let mut sources = self.all(|it| self.is_source(it.file));
        if !self.takes_any_name && sources.iter().all(|it| it.likeness.is_none()) {
            return Vec::new();
        }
        sources = prefer(sources, |it| it.file.kind != Kind::UnmarkedPython);
        sources = prefer(sources, |it| !it.file.bytes.trim_ascii().is_empty());
        // A test imports the program, which must not pass for the test's helper.
        sources = prefer(sources, |it| !it.file.is_scaffolding());
        let helpers = helpers(&sources);
        sources = prefer(sources, |it| !helpers.contains(it.file.path));
        if self.takes_any_name {
            sources = prefer(sources, |it| it.file.kind == Kind::Unread || it.file.can_start());
            prefer(prefer(sources, |it| it.likeness.is_some()), |it| {
                !it.file.is_named_like_a_test()
            })
        } else {
            sources.retain(|it| it.likeness.is_some() && !it.file.is_scaffolding());
            sources
        }
    }

    fn any_executable(&self) -> Vec<Candidate<'a>> {
        let is_script = |it: &Candidate| it.file.bytes.starts_with(b"#!");
        let is_named = |it: &Candidate| names::is_named(it.file.path, &self.wanted.program);
        let all = self.all(|it| self.takes_any_name && it.file.kind == Kind::Executable);
        prefer(prefer(prefer(all, is_named), |it| !is_script(it)), |it| it.file.runs_here())
    }

    /// The candidate that, with its identical copies, beats every other.
    fn settle(&self, found: &[Candidate<'a>]) -> Result<Choice<'a>, Found> {
        let wins = |one: &&Candidate| {
            let (copies, others): (Vec<&Candidate>, Vec<_>) =
                found.iter().partition(|it| it.file.bytes == one.file.bytes);
            others.iter().all(|other| copies.iter().any(|copy| copy.beats(other)))
        };
        let untidiness =
            |it: &&Candidate| (it.file.path.matches('/').count(), it.likeness, it.file.path.len());
        let winner = (found.len() <= MOST_CANDIDATES)
            .then(|| found.iter().filter(wins).min_by_key(untidiness));
        let files = found.iter().map(|it| it.file);
        match winner.flatten() {
            Some(&Candidate { file, .. }) => {
                Ok(Choice { file, rivals: files.filter(|rival| rival.path != file.path).collect() })
            }
            None => Err(Found::Unclear(format!(
                "{} could each be {}, and they differ. Keep only the one to be graded.",
                listed(files.map(|file| file.path)),
                if self.wanted.is_wildcard() { "the program" } else { &self.wanted.file },
            ))),
        }
    }

    fn absence(&self) -> Found {
        let (wanted, missing) = match self.wanted.file.strip_prefix('*') {
            Some("") => ("the program", "No source file was handed in.".to_owned()),
            Some(extension) => ("the program", format!("No {extension} file was handed in.")),
            None => (&*self.wanted.file, format!("{} was not handed in.", self.wanted.file)),
        };
        // What the grader cannot open may hold a right program, so a person must look.
        for Candidate { file, .. } in self.all(|it| it.likeness.is_some() || !self.wanted.optional)
        {
            match file.kind {
                Kind::Unread if names::language(file.name()).is_none() => return unread(file),
                Kind::Sealed(what) => {
                    return Found::Unclear(format!(
                        "{} is {what}, which the grader cannot open. Hand in {wanted} as it is, or in a zip.",
                        file.path
                    ));
                }
                _ => {}
            }
        }
        let foreign =
            |it: &Candidate<'a>| Some((it.file.path, names::foreign_language(it.file.path)?));
        if let ("*", Some((path, language))) =
            (&*self.wanted.file, self.candidates.iter().find_map(foreign))
        {
            return Found::Unclear(format!(
                "{path} is in {language}, which the grader cannot run, so a person must grade it."
            ));
        }
        let stand_ins = self
            .all(|it| it.file.kind.description().is_some() || it.file.kind.language().is_some());
        if let Some(it) = stand_ins.iter().filter(|it| it.is_named()).min_by_key(|it| it.likeness) {
            let what = it.file.kind.description().unwrap_or("in another language");
            let is = if it.is_exact() { "is really" } else { "is" };
            let advice = "Hand in the source code itself, saved as plain text.";
            let start = if it.is_exact() { String::new() } else { format!("{missing} ") };
            return Found::Missing(format!(
                "{start}{} {is} {what}, and cannot be run. {advice}",
                it.file.path
            ));
        }
        if stand_ins.is_empty() || self.wanted.optional {
            return Found::Missing(missing);
        }
        let described = stand_ins.iter().map(|it| match it.file.kind.description() {
            Some(what) => format!("{} ({what})", it.file.path),
            None => it.file.path.to_owned(),
        });
        let described: Vec<String> = described.collect();
        Found::Missing(format!(
            "{missing} Found instead: {}.",
            listed(described.iter().map(String::as_str))
        ))
    }
}

fn unread(stub: &Handed) -> Found {
    Found::Unclear(String::from_utf8_lossy(stub.bytes).into_owned())
}

/// The candidates that pass the test, or all of them if none does.
fn prefer<'a>(all: Vec<Candidate<'a>>, test: impl Fn(&Candidate) -> bool) -> Vec<Candidate<'a>> {
    let passing: Vec<Candidate> = all.iter().copied().filter(test).collect();
    if passing.is_empty() { all } else { passing }
}

/// The sources that another of them uses.
fn helpers<'a>(sources: &[Candidate<'a>]) -> BTreeSet<&'a str> {
    let mut needs = BTreeSet::new();
    for Candidate { file, .. } in sources.iter().take(MOST_CANDIDATES) {
        let folder = names::folder(file.path);
        // Its own name is no need: a Java class says it, and so does each copy of that class.
        let others = file.needs().into_iter().filter(|need| !serves(file.path, folder, need));
        needs.extend(others.map(|need| (folder, need)));
    }
    let paths = sources.iter().map(|it| it.file.path).take(MOST_CANDIDATES);
    paths.filter(|path| needs.iter().any(|(folder, need)| serves(path, folder, need))).collect()
}
