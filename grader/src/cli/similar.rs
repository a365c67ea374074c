//! `grader similar`: ranks the pairs of a class by how alike they are.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::{Exit, print, tell};
use crate::grade;
use crate::grade::Pool;
use crate::gradebook::Gradebook;
use crate::intake::Class;
use crate::lms;
use crate::similar::{Background, Comparison, FOR_SCALE, Listing, Profile};
use crate::text::{count, safe_json};
use crate::types::{Expected, Files, Terms};

/// A terminal gets no more pairs than this, unless it asks.
const MOST_IN_TEXT: usize = 30;

/// Show which submissions are unusually alike, and what they share
///
/// Nothing is run, nothing leaves this computer, and no score changes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader similar a3 submissions.zip
  grader similar a3 submissions.zip --starter handout --against last-year.zip --gradebook graded")]
pub struct Args {
    /// A bundled assignment's id, or the path of a rubric
    assignment: String,
    /// An LMS's download, or a folder with one folder for each student
    submissions: PathBuf,
    #[command(flatten)]
    background: BackgroundArgs,
    /// Also compare wrong outputs, from the folder that `grader grade --out` wrote
    #[arg(long, value_name = "DIR")]
    gradebook: Option<PathBuf>,
    /// A CSV file of partners, who are no pair [default: those that --gradebook has]
    #[arg(long, value_name = "FILE")]
    partners: Option<PathBuf>,
    /// List this many pairs [default: those that stand out, or in JSON all]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(clap::Args)]
pub struct BackgroundArgs {
    /// Code that was handed out, and so is no likeness (may be repeated)
    #[arg(long, value_name = "DIR")]
    starter: Vec<PathBuf>,
    /// An earlier class, or solutions found elsewhere, to compare with (may be repeated)
    #[arg(long, value_name = "DIR")]
    against: Vec<PathBuf>,
}

impl BackgroundArgs {
    pub fn read(&self, handout: Files, expected: &[Expected]) -> Result<Background> {
        Background::read(handout, &self.starter, &self.against, expected)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let rubric = grade::load(&self.assignment)?;
        let (id, expected) = (&rubric.outline.id, rubric.expected());
        let class = lms::open_class(&self.submissions, &expected)?;
        for entry in &class.download.unassigned {
            tell(format_args!("warning: {} is not compared: {}", entry.path, entry.reason));
        }
        let background = self.background.read(rubric.handout(), &expected)?;
        let mut profiles = Pool::new(None)?
            .map(&class.students, |student| Ok(Profile::new(&class.read(student)?, &expected)))?;
        if let Some(dir) = &self.gradebook {
            add_faults(&mut profiles, &class, dir, id)?;
        }
        if let Some(path) = &self.partners {
            let ids = Vec::from_iter(class.students.iter().map(|student| student.id.clone()));
            let terms = Terms { partners: lms::read_partners(path, &ids)?, late: None };
            for (profile, student) in profiles.iter_mut().zip(&class.students) {
                profile.team = terms.team(&student.id, &student.origin);
            }
        }
        let comparison = Comparison::new(profiles, &background);
        match self.format {
            Format::Text => {
                let usual = (comparison.standing_out() + FOR_SCALE).min(MOST_IN_TEXT);
                print(Listing::new(id, &comparison, self.top.unwrap_or(usual)))?;
            }
            Format::Json => {
                let listing = Listing::new(id, &comparison, self.top.unwrap_or(usize::MAX));
                print(format_args!("{}\n", safe_json(&serde_json::to_string(&listing)?)))?;
            }
        }
        Ok(Exit::Done)
    }
}

/// Takes the teams, and the verdicts of each student whose files are those that were graded.
fn add_faults(profiles: &mut [Profile], class: &Class, dir: &Path, assignment: &str) -> Result<()> {
    let gradebook = Gradebook::open(dir)?;
    let graded_as = &gradebook.outline().id;
    ensure!(
        graded_as == assignment,
        "{} holds the grades of {graded_as}; give --gradebook those of {assignment}",
        dir.display()
    );
    let graded = gradebook.students()?;
    let mut ungraded = 0;
    for (profile, student) in profiles.iter_mut().zip(&class.students) {
        let origin = gradebook.origin(&student.id).unwrap_or_default();
        profile.team = gradebook.terms().team(&student.id, &origin);
        if graded.contains(&student.id)
            && gradebook.submission(&student.id)?.digest() == class.read(student)?.digest()
        {
            profile.add_faults(&gradebook.scorecard(&student.id)?);
        } else {
            ungraded += 1;
        }
    }
    if ungraded > 0 {
        tell(format_args!(
            "warning: {} lacks the results of {}; to compare their output too, grade again",
            dir.display(),
            count(ungraded, "submission")
        ));
    }
    Ok(())
}
