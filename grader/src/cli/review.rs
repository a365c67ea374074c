//! `grader review`: the page on which people decide what the grader cannot.

use std::path::PathBuf;

use anyhow::Result;

use super::similar::BackgroundArgs;
use super::{Exit, complain, print, tell};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::review::{App, Comparer, Part, Server, Share};
use crate::text::count;

/// Review a graded class in your web browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader review results
  grader review results --as Ann --part 2/6
  grader review results --as Ben --line style.readable")]
pub struct Args {
    /// The folder that `grader grade` wrote
    dir: PathBuf,
    /// The name to record your decisions under [default: your login name]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
    /// Review one of several equal parts of the class, such as 2/6
    #[arg(long, value_name = "N/OF")]
    part: Option<Part>,
    /// Review only this line; give it again for more
    #[arg(long, value_name = "ID")]
    line: Vec<String>,
    #[command(flatten)]
    background: BackgroundArgs,
    /// The port to listen on [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// Print the page's address without opening a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let share = Share { part: self.part, lines: self.line };
        let (students, rubric) = {
            let book = Gradebook::open(&self.dir)?;
            share.lines.iter().try_for_each(|id| book.line(id).map(drop))?;
            // A copy of the gradebook may have come without its rubric, which only helps to
            // compare submissions.
            let rubric = grade::rubric_of(&book);
            (count(share.students(&book.batches()?).len(), "student"), rubric)
        };
        let (handout, expected) =
            rubric.map(|it| (it.handout(), it.expected())).unwrap_or_default();
        let comparer = Comparer::new(self.background.read(handout, &expected)?, expected);
        let (server, person) = (Server::bind(self.port.unwrap_or(0))?, whoami(self.person));
        tell(format_args!("Reviewing {students} as {person}. Each change is saved at once."));
        print(format_args!("{}\n", server.url()))?;
        if self.no_open || open::that_detached(server.url()).is_err() {
            tell("Open that address in your web browser.");
        }
        tell("Press Ctrl+C when you have finished.");
        server.serve(App::new(self.dir, person, share, comparer, complain))?;
        Ok(Exit::Done)
    }
}
