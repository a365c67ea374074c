//! `grader package`: an assignment as one file, for students or for Gradescope.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::{Exit, print, tell};
use crate::gradescope;
use crate::judge::GLOBALS;
use crate::output::Guard;
use crate::rubric::{LARGEST_FILE, Package, Rubric};
use crate::run::{Containment, Settings};
use crate::text::{count, listed, plain};
use crate::types::{Points, Release};

/// Make one file of an assignment, for students or for Gradescope
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader package lab2 --for students      then students run: grader check lab2.grader
  grader package lab2 --for gradescope    upload the zip as the autograder")]
pub struct Args {
    /// An id from `grader list`, or a rubric's path
    assignment: String,
    /// Whom the file is for
    #[arg(long = "for", value_enum, value_name = "WHOM")]
    audience: Audience,
    /// The file to write [default: ID.grader, or ID-gradescope.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// For Gradescope: a grader built for Linux on x86-64 [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Audience {
    /// A file that `grader check` takes, with no hidden fixture and no solution
    Students,
    /// An autograder zip, which has the hidden fixtures too
    Gradescope,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (package, rubric) = Package::of(&self.assignment, &GLOBALS)?;
        match self.audience {
            Audience::Students => self.for_students(package, &rubric)?,
            Audience::Gradescope => self.for_gradescope(&package, &rubric)?,
        }
        Ok(Exit::Done)
    }

    fn for_students(&self, package: Package, whole: &Rubric) -> Result<()> {
        ensure!(self.binary.is_none(), "--binary is only for --for gradescope");
        let (package, open) = package.for_students(whole, &GLOBALS)?;
        let out = self.write(whole, ".grader", package.to_json()?.as_bytes())?;
        let cases = |rubric: &Rubric| {
            rubric.tests().count()
                + rubric.programs.iter().map(|it| it.fixtures.len()).sum::<usize>()
        };
        let noun = if whole.tests().next().is_some() { "test" } else { "fixture" };
        let (kept, hidden) = (count(cases(&open), noun), cases(whole) - cases(&open));
        let mut text = format!("Wrote {}: {kept}, with {hidden} hidden left out.\n", out.display());
        let is_code = |path: &&str| path.ends_with(".star") || open.languages.runs(path);
        let supplied = open.handout();
        let is_supplied = |path: &&str| supplied.keys().any(|name| Path::new(path).ends_with(name));
        let code: Vec<&str> =
            package.paths().filter(|it| is_code(it) && !is_supplied(it)).collect();
        if !code.is_empty() {
            text += &format!("Students can read the code that judges them: {}.\n", code.join(", "));
        }
        let name = out.file_name().unwrap_or_default().display();
        if !supplied.is_empty() {
            let names = listed(&Vec::from_iter(supplied.keys()));
            text += &format!("They get {names} with: grader unpack {name}\n");
        }
        print(plain(&format!("{text}They check their work with: grader check {name}\n")))
    }

    fn for_gradescope(&self, package: &Package, rubric: &Rubric) -> Result<()> {
        let path = self.binary.clone().map_or_else(env::current_exe, Ok)?;
        let binary = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            gradescope::can_run(&binary),
            "Gradescope cannot run {}; give --binary a grader that was built for Linux on x86-64",
            path.display()
        );
        // What passes on the instructor's own Python must not be a syntax error on the image's.
        let python = rubric.needs.python.max(own_python());
        let mut zip = Cursor::new(Vec::new());
        gradescope::write_zip(package, rubric, python, &binary, &mut zip)?;
        let out = self.write(rubric, "-gradescope.zip", zip.get_ref())?;
        if let Some(version) = gradescope::lacking_glibc(&binary) {
            tell(format_args!(
                "warning: this grader needs glibc {version}, which Ubuntu 22.04 lacks; choose a \
                 newer base image on Gradescope, or give --binary another build"
            ));
        }
        let automatic = rubric.outline.lines.iter().filter(|line| line.is_required());
        let points: Points = automatic.map(|line| line.points).sum();
        let mut text = format!(
            "Wrote {}. It holds the hidden fixtures, so keep it from students.\nOn Gradescope, upload it as the autograder, and set Autograder Points to {points}.\n",
            out.display()
        );
        if points < rubric.outline.max() {
            let rest = count(rubric.outline.max() - points, "point");
            text += &format!("Enable manual grading for the {rest} that a person judges.\n");
        }
        print(plain(&text))
    }

    fn write(&self, rubric: &Rubric, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
        let out =
            self.out.clone().unwrap_or_else(|| format!("{}{ending}", rubric.outline.id).into());
        Guard::reading([&self.assignment]).file(&out, is_package)?.write_bytes(bytes)?;
        Ok(out)
    }
}

fn own_python() -> Option<Release> {
    Release::of(&Settings::new(None, Containment::Off).ok()?.interpreter().ok()?.version)
}

fn is_package(file: &File) -> bool {
    let is_for_students = || {
        let text = io::read_to_string(file.take(2 * LARGEST_FILE));
        text.is_ok_and(|text| Package::parse(&text).is_ok_and(|it| it.is_some()))
    };
    is_for_students()
        || zip::ZipArchive::new(file)
            .is_ok_and(|zip| zip.index_for_name(gradescope::ASSIGNMENT).is_some())
}
