//! `grader record`: makes fixtures by playing the solution, and keeps their snapshots fresh.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;

use super::{Exit, print, tell};
use crate::author::{self, Checked, Console, Explored, Given, Recording, statements};
use crate::grade::{self, Grader};
use crate::judge::Rehearsal;
use crate::rubric::{self, Program, Rubric};
use crate::run::Runner;
use crate::text::{count, plain};
use crate::types::{Ending, Points, Step, Submission};

/// Play your solution and keep the dialogue as a fixture, or refresh the snapshots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 0..100 | grader record lab3 play --explore  find what it does, and write a line for each
  grader record lab3 no-tip                      play it, and keep that as the fixture no-tip
  grader record lab3 large -- 1000               the same, with arguments
  grader record lab3 any --generate 20 -- 1..99  twenty fixtures, with arguments from a range
  grader record lab3 square --call area -- 3 3   call one function
  grader record lab3 account --code < try.py     run statements, as at Python's >>> prompt
  grader record lab3                             refresh every snapshot, and show what changed")]
pub struct Args {
    /// The assignment's folder, or its rubric
    assignment: String,
    /// A name for the fixture and its line [default: refresh the snapshots]
    #[arg(value_parser = name)]
    name: Option<String>,
    /// Arguments for the program, or for the function to call
    #[arg(last = true, requires = "name")]
    args: Vec<String>,
    /// Which program, if the assignment has several
    #[arg(long, value_name = "NAME")]
    program: Option<String>,
    /// What students are shown as the line's title [default: from its name]
    #[arg(long, value_name = "TEXT", requires = "name")]
    title: Option<String>,
    /// What the line is worth [default: 1]
    #[arg(long, value_parser = points, requires = "name")]
    points: Option<Points>,
    /// Tell students only whether it passed
    #[arg(long, requires = "name")]
    hidden: bool,
    /// Make this many fixtures, filling in each range (1..99) and choice (add|take) that you type
    /// or give as an argument
    #[arg(long, value_name = "COUNT", requires = "name")]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    generate: Option<u16>,
    /// Play it over all its input and draws, and write a line for each situation and value. Give
    /// a range (0..100) or the choices (rock|paper) for each question, one on each line
    #[arg(long, requires = "name")]
    #[arg(conflicts_with_all = ["generate", "title", "seed", "draws", "batch", "collect"])]
    explore: bool,
    /// Seeds the generator and the solution's random draws [default: from the name]
    #[arg(long, value_name = "N", requires = "name")]
    seed: Option<u32>,
    /// The outcomes of the solution's first draws, each counted from 1
    #[arg(long, value_name = "N,N", value_delimiter = ',', requires = "name")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    draws: Vec<u32>,
    /// Call this function in place of running the program
    #[arg(long, value_name = "FUNCTION", requires = "name")]
    call: Option<String>,
    /// Read Python statements from standard input, and run them with the program's names in scope
    #[arg(long, requires = "name")]
    #[arg(conflicts_with_all = ["call", "explore", "generate", "batch", "args"])]
    code: bool,
    /// Give the program all of standard input at once, and then end-of-file
    #[arg(long, requires = "name")]
    batch: bool,
    /// Put this file beside the program, as well as those in fixtures/data
    #[arg(long, value_name = "FILE", requires = "name")]
    data: Vec<PathBuf>,
    /// Check this file, which the program writes
    #[arg(long, value_name = "FILE", value_parser = inside, requires = "name")]
    collect: Vec<String>,
    /// Record over the fixtures of this name
    #[arg(long, requires = "name")]
    replace: bool,
    /// The Python interpreter to run programs with
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let rubric = grade::load_with_solutions(&self.assignment)?;
        let programs = self.programs(&rubric)?;
        let references = grade::references(&rubric)?;
        let grader = Grader::single(&rubric, self.python.as_deref())?;
        match (&self.name, &programs[..]) {
            (None, _) => {
                grader.with_runner(|runner| refresh(&rubric, &programs, &references, runner))?
            }
            (Some(name), [program]) => {
                let recording = Recording {
                    rubric: &rubric,
                    program,
                    name,
                    is_generated: self.generate.is_some() || self.explore,
                    hidden: self.hidden,
                    title: self.title.as_deref(),
                    points: self.points,
                };
                grader.with_runner(|runner| self.record(&recording, &references, runner))?;
            }
            _ => bail!("say which program to play, with --program: {}", names(&programs)),
        }
        let path = rubric.path.context("the rubric has no file")?;
        if grade::load_with_solutions(&self.assignment)?.rules.is_empty() {
            return Ok(Exit::Done);
        }
        let unearned =
            author::unearned(&grade::load(&path.to_string_lossy())?, &references, &grader);
        for (line, reason) in &unearned {
            tell(format_args!("The solution does not earn the line {line}: {reason}"));
        }
        Ok(if unearned.is_empty() { Exit::Done } else { Exit::Failed })
    }

    /// Those that have a solution to play, or the one of them that was named.
    fn programs<'a>(&self, rubric: &'a Rubric) -> Result<Vec<&'a Program>> {
        let solved: Vec<_> = rubric.programs.iter().filter(|p| p.reference.is_some()).collect();
        ensure!(
            !solved.is_empty(),
            "{} names no solution to play; give a [[program]] a `reference = \"FILE\"`",
            self.assignment
        );
        let Some(name) = &self.program else { return Ok(solved) };
        let named = solved.iter().find(|program| program.name == *name).with_context(|| {
            format!("no program {name} has a reference; give one of {}", names(&solved))
        })?;
        Ok(vec![named])
    }

    fn record(
        &self,
        recording: &Recording<'_>,
        references: &Submission,
        runner: &mut dyn Runner,
    ) -> Result<()> {
        let Recording { rubric, program, name, .. } = *recording;
        ensure!(
            self.replace || recording.replaced().is_empty(),
            "there is a fixture `{name}` already; choose another name, or add --replace"
        );
        // Before anyone has typed a long dialogue in vain.
        if !self.explore {
            recording.line()?;
        }
        let mut rehearsal = Rehearsal::new(rubric, program, references, runner)?;
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            tell(match self.batch {
                _ if self.explore => format!(
                    "Type a range or the choices for each question, one on each line, and then {end}."
                ),
                _ if self.code => format!("Type statements as you would at >>>, and then {end}."),
                true => format!("Type the whole input, and then {end}."),
                false => format!("Answer as a student would. To stop early, press {end}."),
            });
        }
        let mut files = recording.common_data()?;
        files.extend(author::data_files(&self.data)?);
        let given = Given {
            args: self.args.clone(),
            function: self.call.clone(),
            code: self.code.then(|| statements::typed(&Console::batch()?)).transpose()?,
            stdin: self.batch.then(Console::batch).transpose()?,
            seed: Some(self.seed.map_or(recording.seed(), u64::from)),
            draws: self.draws.iter().map(|&draw| draw.into()).collect(),
            files,
            collect: self.collect.clone(),
            ..Given::default()
        };
        if self.explore {
            let given = Given { input: Console::lines()?, ..given };
            let explored = author::explore(&mut rehearsal, given, references)?;
            recording.keep_explored(&explored)?.apply()?;
            return print(plain(&found(&explored, name)));
        }
        let wanted = self.generate.map(usize::from);
        let takes = author::takes(&mut rehearsal, &mut Console::default(), given, wanted)?;
        let (changes, checked) = recording.keep(&takes, &mut rehearsal, references)?;
        changes.apply()?;

        let mut report = String::from("\n");
        let returned = takes[0].transcript.steps.last().and_then(Step::value);
        match &takes[0].transcript.ending {
            Ending::Exited(0) => {}
            Ending::Returned(_) if let Some(value) = returned => {
                report += &format!("The solution returned {value}.\n");
            }
            ending => report += &format!("The solution {ending}.\n"),
        }
        for caution in statements::cautions(&takes[0].transcript.steps) {
            report += &format!("{caution}\n");
        }
        let pictures = takes[0].transcript.pictures.iter();
        report.extend(pictures.map(|picture| format!("The solution made {picture}.\n")));
        let kind = if self.hidden { "hidden fixture" } else { "fixture" };
        report += &format!("Recorded {} as {name}", count(takes.len(), kind));
        if wanted.is_some_and(|wanted| takes.len() < wanted) {
            report += ", since the ranges gave no more that differ";
        }
        print(plain(&format!("{report}. {}", describe(&checked))))
    }
}

pub(super) fn describe(checked: &Checked) -> String {
    match checked {
        Checked::By(line) => format!("The line {line} checks it.\n"),
        Checked::Anew(text) => format!("Added to the rubric:\n\n{text}"),
        Checked::Not => "No line was added, since the solution showed and returned nothing that a \
                         program could be held to.\n"
            .to_owned(),
    }
}

fn found(Explored { runs, is_complete, takes, lines, .. }: &Explored, name: &str) -> String {
    let cases =
        if *is_complete { format!("all {}", count(runs, "case")) } else { count(runs, "case") };
    let typed = takes.iter().map(|it| &it.given.input).rev().max_by_key(|it| it.len());
    let typed = typed.filter(|it| !it.is_empty()).map(|it| it.join(", "));
    let example = typed.map(|typed| format!(", such as `{typed}`")).unwrap_or_default();
    let width = lines.iter().map(|line| line.name.chars().count()).max().unwrap_or(0);
    let rows = lines.iter().map(|line| format!("  {name}.{:width$}  {}\n", line.name, line.remark));
    format!(
        "Played the solution on {cases}{example}, and found:\n\n{}\nRecorded {}. Each line above is in the \
         rubric: set its title and points, and delete any that the handout does not ask for.\n",
        rows.collect::<String>(),
        count(takes.len(), "fixture")
    )
}

fn refresh(
    rubric: &Rubric,
    programs: &[&Program],
    references: &Submission,
    runner: &mut dyn Runner,
) -> Result<()> {
    let refreshed = author::refresh(rubric, programs, references, runner)?;
    refreshed.changes.apply()?;
    for (fixture, diff) in &refreshed.diffs {
        print(plain(&format!("{fixture}\n{diff}\n")))?;
    }
    let recorded = count(refreshed.diffs.len(), "snapshot");
    print(format_args!("Recorded {recorded}; {} had not changed.\n", refreshed.unchanged))
}

fn names(programs: &[&Program]) -> String {
    programs.iter().map(|program| program.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// With room for a generated fixture's number.
fn name(text: &str) -> Result<String, &'static str> {
    let fits = text != "format" && rubric::is_name(&format!("{text}_1000"));
    let help = "use letters, digits and `-`, such as no-tip; the program's arguments go after `--`";
    fits.then(|| text.to_owned()).ok_or(help)
}

fn inside(text: &str) -> Result<String, &'static str> {
    let help = "use the name that the program gives it, such as report.txt";
    rubric::is_inside(text).then(|| text.to_owned()).ok_or(help)
}

fn points(text: &str) -> Result<Points, String> {
    let points: Points = text.parse()?;
    if points < Points::ZERO { Err("a line can only add points".to_owned()) } else { Ok(points) }
}
