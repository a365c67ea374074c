//! Lays a submission out as the handout asks, with what each program needs beside it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::choose::{Choice, choose};
use super::class::FOR_A_PERSON;
use super::handed::Handed;
use super::kind::Kind;
use super::names::{self, listed};
use super::needs::serves;
use crate::types::{Arranged, Expected, File, Files, Found, Submission};

/// The notes open with the submission's own.
pub fn arrange(submission: &Submission, expected: &[Expected]) -> Arranged {
    let expected: &[Expected] = &expected.iter().map(as_script).collect::<Vec<_>>();
    let handed = Handed::all(&submission.files);
    let mut arranged = Arranged { notes: submission.notes.clone(), ..Arranged::default() };
    let elsewhere = submission.notes.iter().find(|note| note.ends_with(FOR_A_PERSON));
    let mut chosen = Vec::new();
    for (wanted, choice) in expected.iter().zip(choose(expected, &handed)) {
        match choice {
            Ok(choice) => chosen.push((wanted, choice)),
            Err(absence) => {
                let absence = match (absence, elsewhere.filter(|_| !wanted.optional)) {
                    (Found::Missing(why), Some(note)) => Found::Unclear(format!("{why} {note}")),
                    (absence, _) => absence,
                };
                arranged.programs.insert(wanted.program.clone(), absence);
            }
        }
    }
    let spoken_for: BTreeSet<&str> = (chosen.iter())
        .flat_map(|(_, choice)| choice.rivals.iter().chain([&choice.file]))
        .map(|file| file.path)
        .collect();

    for (wanted, choice) in &chosen {
        let mut layout = Layout::new(choice.file, proper_name(choice.file, wanted));
        layout.note_choice(choice);
        layout.add_needs(choice.file, &handed);
        layout.add_bystanders(handed.iter().filter(|file| !spoken_for.contains(file.path)));
        let key = layout.merge_into(&mut arranged);
        arranged.programs.insert(wanted.program.clone(), Found::File(key));
    }
    let mut seen = BTreeSet::new();
    arranged.notes.retain(|note| seen.insert(note.clone()));
    arranged
}

/// A handout that asks for a notebook takes a script too, and either runs as one.
fn as_script(wanted: &Expected) -> Expected {
    let file = wanted.file.strip_suffix(".ipynb").map(|stem| format!("{stem}.py"));
    Expected { file: file.unwrap_or_else(|| wanted.file.clone()), ..wanted.clone() }
}

/// The name that a program runs under.
fn proper_name(file: &Handed, wanted: &Expected) -> String {
    let name = names::base(file.path);
    match file.kind.language() {
        None if file.kind == Kind::Executable => name.to_owned(),
        _ if !wanted.is_wildcard() => wanted.file.clone(),
        // As `turtle.py`, the notebook `turtle.ipynb` would import itself.
        _ if file.kind == Kind::Cells => format!("{name}.py"),
        // Java insists that a file be named after its class.
        Some("java") => (file.needs().into_iter())
            .find(|class| names::mends_to(name, class))
            .unwrap_or_else(|| name.to_owned()),
        Some(language) if names::extension(name) != language => {
            format!("{}.{language}", name.split('.').next().unwrap_or(name))
        }
        _ => name.to_owned(),
    }
}

/// One program and its company.
struct Layout<'a> {
    /// The folder that it was found in.
    home: &'a str,
    name: String,
    files: Files,
    notes: Vec<String>,
}

impl<'a> Layout<'a> {
    fn new(program: &'a Handed, name: String) -> Self {
        let folder = names::folder(program.path);
        let home = folder.strip_suffix(names::folder(&name)).unwrap_or(folder);
        Self { home, files: Files::from([(name.clone(), program.file())]), name, notes: Vec::new() }
    }

    fn note_choice(&mut self, Choice { file, rivals }: &Choice) {
        if !self.home.is_empty() {
            self.notes
                .push(format!("The work was found inside {}.", self.home.trim_end_matches('/')));
        }
        if file.kind == Kind::Cells {
            let (notebook, name) = (names::base(file.path), &self.name);
            self.notes.push(format!("The code cells of {notebook} were graded as {name}."));
        } else if names::base(file.path) != names::base(&self.name) {
            self.notes.push(format!("{} was graded as {}.", names::base(file.path), self.name));
        }
        let differing = rivals.iter().filter(|rival| rival.bytes != file.bytes);
        let passed_over = listed(differing.map(|rival| rival.path));
        if !passed_over.is_empty() {
            self.notes.push(format!("{} was graded, and not {passed_over}.", file.path));
        }
    }

    /// Adds what the program names, and what that names in turn, under the names that they use.
    fn add_needs(&mut self, program: &Handed, handed: &[Handed]) {
        let mut users = vec![(program, self.name.clone())];
        while let Some((user, place)) = users.pop() {
            for need in user.needs_from(&place) {
                let provider = is_free(&self.files, &need).then(|| self.provider(&need, handed));
                let Some(file) = provider.flatten() else { continue };
                if file.name() != names::base(&need) {
                    // `game-1.py` may import a library called `game`, and does not mean itself.
                    if file.path == program.path {
                        continue;
                    }
                    self.notes.push(format!("{} was used as {need}.", file.name()));
                }
                self.files.insert(need.clone(), file.file());
                users.push((file, need));
            }
        }
    }

    fn provider<'b>(&self, need: &str, handed: &'b [Handed<'b>]) -> Option<&'b Handed<'b>> {
        let exact = format!("{}{need}", self.home);
        let sole = |test: &dyn Fn(&Handed) -> bool| {
            let mut files = handed.iter().filter(|file| test(file));
            let first = files.next()?;
            files.all(|other| other.bytes == first.bytes).then_some(first)
        };
        // An editor runs `src/main.py` from the project's folder, and an LMS flattens `data/`.
        let is_stray_data =
            |file: &Handed| file.kind == Kind::Data && names::base(file.path) == names::base(need);
        sole(&|file| file.path == exact)
            .or_else(|| sole(&|file| serves(file.path, self.home, need)))
            .or_else(|| sole(&is_stray_data))
    }

    /// Adds the rest of its folder, since a program can work out a name as it runs.
    fn add_bystanders<'b>(&mut self, handed: impl Iterator<Item = &'b Handed<'b>>) {
        let beside: Vec<(&str, &Handed)> = handed
            .filter(|file| matches!(file.kind, Kind::Source(_) | Kind::UnmarkedPython | Kind::Data))
            // A compiler would take a second copy of a helper for a second definition.
            .filter(|file| {
                !self.files.values().any(|placed| Arc::ptr_eq(&placed.bytes, file.bytes))
            })
            .filter_map(|file| Some((file.path.strip_prefix(self.home)?, file)))
            .collect();
        for (path, file) in beside {
            if is_free(&self.files, path) {
                self.files.insert(path.to_owned(), file.file());
            }
        }
    }

    /// Returns the program's key. Programs whose helpers clash keep their own folders.
    fn merge_into(self, arranged: &mut Arranged) -> String {
        let fits = |(path, file): (&String, &File)| {
            is_free(&arranged.files, path)
                || arranged.files.get(path).is_some_and(|there| there.bytes == file.bytes)
        };
        let folder = if self.files.iter().all(fits) { "" } else { self.home };
        arranged
            .files
            .extend(self.files.into_iter().map(|(path, file)| (format!("{folder}{path}"), file)));
        arranged.notes.extend(self.notes);
        format!("{folder}{}", self.name)
    }
}

/// Whether a file can go here: an executable `main` and a folder `main/` cannot both exist.
fn is_free(files: &Files, path: &str) -> bool {
    let folder = format!("{path}/");
    let holds = files.range(folder.clone()..).next().is_some_and(|(it, _)| it.starts_with(&folder));
    let mut outer = path.match_indices('/').map(|(slash, _)| &path[..slash]).chain([path]);
    !holds && !outer.any(|outer| files.contains_key(outer))
}
