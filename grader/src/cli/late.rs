//! `grader late`: what lateness costs.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo};

use super::{Exit, overview, print};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::lms;
use crate::text::count;
use crate::types::{LatePolicy, Penalty};

/// Take points off late work
///
/// The policy replaces any earlier one, and also holds for work that is graded later. With only the
/// folder, this shows the policy and who is late.
#[derive(clap::Args)]
#[command(after_help = "Example:
  grader late a3-grades --due '2026-03-02 23:59' --per-day 10% --grace 15m --extensions extensions.csv")]
pub struct Args {
    /// The folder that `grader grade` wrote
    dir: PathBuf,
    /// The deadline, as in 2026-03-02 23:59. A date alone is due at its end
    #[arg(long, value_name = "TIME", requires = "per_day")]
    due: Option<String>,
    /// What each day that has begun costs: points, or a share of the full score such as 10%
    #[arg(long, value_name = "POINTS", requires = "due")]
    per_day: Option<Penalty>,
    /// How long after the deadline work is still on time, such as 15m or 2h
    #[arg(long, value_name = "TIME", requires = "due", value_parser = grace)]
    grace: Option<SignedDuration>,
    /// A CSV file with the columns id, and due or days
    #[arg(long, value_name = "FILE", requires = "due")]
    extensions: Option<PathBuf>,
    /// The course's time zone, such as America/Chicago [default: this computer's]
    #[arg(long, value_name = "NAME", requires = "due")]
    zone: Option<String>,
    /// Take the policy back, with all its penalties
    #[arg(long, conflicts_with = "due")]
    off: bool,
    /// The name that the penalties are recorded under [default: your login]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut book = Gradebook::open(&self.dir)?;
        let policy = self.policy(&book)?;
        if policy.is_some() || self.off {
            book.set_late_policy(&whoami(self.person.clone()), policy)?;
            grade::publish(&mut book)?;
        }
        show(&book).map(|()| Exit::Done)
    }

    fn policy(&self, book: &Gradebook) -> Result<Option<LatePolicy>> {
        let (Some(due), Some(per_day)) = (&self.due, self.per_day) else { return Ok(None) };
        let zone = match &self.zone {
            Some(name) => TimeZone::get(name).ok().with_context(|| {
                format!("there is no time zone {name:?}; name one such as America/Chicago")
            })?,
            None => TimeZone::try_system()
                .ok()
                .context("this computer's time zone is not known; give --zone")?,
        };
        let due = lms::deadline(due, &zone)?;
        let (mut known, mut has_times) = (Vec::new(), false);
        for id in book.students()? {
            let origin = book.origin(&id)?;
            ensure!(!origin.fetched().is_some_and(|it| it.deducts), lms::DEDUCTS_TOO);
            has_times |= origin.time(&zone).is_some();
            known.extend(book.terms().team(&id, &origin));
        }
        ensure!(
            has_times,
            "no submission's time is known. Folders and Canvas's zip have none: grade from the \
             assignment's address in Canvas, or from Moodle with an English worksheet as --roster"
        );
        known.sort();
        known.dedup();
        let extensions =
            self.extensions.as_deref().map(|path| lms::read_extensions(path, &due, &known));
        Ok(Some(LatePolicy {
            extensions: extensions.transpose()?.unwrap_or_default(),
            due,
            grace: self.grace.unwrap_or_default(),
            per_day,
            by: whoami(self.person.clone()),
        }))
    }
}

fn show(book: &Gradebook) -> Result<()> {
    let terms = book.terms();
    let Some(LatePolicy { due, grace, per_day, extensions, .. }) = &terms.late else {
        return print("Lateness costs nothing.\n");
    };
    let due = due.strftime("%A %Y-%m-%d %H:%M %Z");
    print(format_args!("Due {due}, with a grace of {grace:#}, at {per_day} a day.\n"))?;
    let (mut late, mut unknown, mut unused) = (Vec::new(), Vec::new(), extensions.clone());
    for id in book.students()? {
        let origin = book.origin(&id)?;
        for member in terms.team(&id, &origin) {
            unused.remove(&member);
        }
        match terms.days_late(&id, &origin) {
            None => unknown.push(id),
            Some(0) => {}
            Some(days) => late.push(format!("{id}: {}", count(days, "day"))),
        }
    }
    overview::list("Late", late)?;
    overview::list("No time is known, so they lose nothing", unknown)?;
    overview::list("Extensions that fit no submission yet", unused.keys())
}

fn grace(text: &str) -> Result<SignedDuration, &'static str> {
    let span = text.parse::<Span>().ok().filter(|span| !span.is_negative());
    span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
        .ok_or("write a length of time, such as 15m, 2h or 1d")
}
