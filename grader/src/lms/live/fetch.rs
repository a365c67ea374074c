//! Brings a class from Canvas. An upload never changes, so each is fetched once and kept.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::address::Address;
use super::api::{Attachment, Listing, Submission, latest};
use super::client::{Client, Trouble};
use crate::gradebook::Gradebook;
use crate::intake::{Class, Download, Entry, Place, Student, squash};
use crate::lms::canvas::TYPED;
use crate::lms::sorting::file_name;
use crate::output::FETCHED;
use crate::types::{Fetched, Origin};

/// No larger file would be read.
const MOST_MEGABYTES: u64 = 128;

pub struct Fetch {
    client: Client,
    listing: Listing,
    deducts: bool,
}

impl Fetch {
    /// Reads who handed in what, and no file yet.
    pub fn start(address: Address) -> Result<Self> {
        let client = Client::new(address)?;
        let listing = client.listing()?;
        // An assistant may lack the right to see this. It is asked again before a penalty is sent.
        let deducts = client.deducts().unwrap_or(false);
        let fetch = Self { client, listing, deducts };
        ensure!(fetch.count() > 0, "nobody has handed anything in at {}", fetch.client.address);
        Ok(fetch)
    }

    pub fn count(&self) -> usize {
        self.works().count()
    }

    /// The class, with its files in the gradebook's folder, and how many of those are new.
    pub fn class(&self, dir: &Path, fetched_one: impl Fn()) -> Result<(Class, usize)> {
        self.check_same_assignment(dir)?;
        let (mut students, mut new) = (Vec::new(), 0);
        for (first, work) in self.works() {
            let mut student = self.student(first, work);
            for file in &work.attachments {
                let path = dir.join(FETCHED).join(file.id.to_string());
                let was_there = fs::metadata(&path).is_ok_and(|it| Some(it.len()) == file.size);
                let place = if was_there { Place::File(path) } else { self.fetch(file, &path)? };
                new += usize::from(!was_there && matches!(place, Place::File(_)));
                let (path, size) = (file_name(&file.display_name), file.size.unwrap_or(0));
                student.entries.push(Entry { path, size, place });
            }
            students.push(student);
            fetched_one();
        }
        students.sort_by(|a, b| a.id.cmp(&b.id));
        Ok((Class { students, download: Download::default() }, new))
    }

    /// Each piece of work, after the student whose id it goes by: in a group, the lowest.
    fn works(&self) -> impl Iterator<Item = (&Submission, &Submission)> {
        self.listing.submissions.values().filter_map(|first| {
            let sharers = self.listing.sharers(first);
            let work = sharers.iter().max_by_key(|it| (it.submitted_at, it.attempt))?;
            (sharers[0].user_id == first.user_id && work.submitted_at.is_some())
                .then_some((first, *work))
        })
    }

    fn student(&self, first: &Submission, work: &Submission) -> Student {
        let (listing, sharers) = (&self.listing, self.listing.sharers(first));
        let group =
            first.group.as_ref().and_then(|it| it.name.as_deref()).filter(|_| sharers.len() > 1);
        let name = group.or(first.name()).map(str::to_owned);
        let (at, attempt) = latest(&sharers);
        let own_due = sharers.iter().filter_map(|it| it.cached_due_date).max();
        let fetched = Fetched {
            address: self.client.address.to_string(),
            at,
            attempt,
            extension: own_due
                .filter(|&own| listing.assignment.due_at.is_some_and(|due| own > due)),
            team: listing.team(first).iter().map(|it| it.user_id.to_string()).collect(),
            is_one_grade: listing.is_one_grade_a_group(),
            deducts: self.deducts,
        };
        let origin = Origin::Canvas {
            slug: Some(squash(name.as_deref().unwrap_or_default())),
            attachment: work.attachments.first().map(|file| file.id.to_string()),
            fetched: Some(fetched),
        };
        let (id, late) = (first.user_id.to_string(), work.late == Some(true));
        let mut student = Student { id, name, late, origin, is_listed: true, ..Student::default() };
        match (work.submission_type.as_deref(), &work.body, &work.url) {
            (Some("online_text_entry"), Some(text), _) => {
                student.entries.push(Entry::text("text.html", text))
            }
            (Some("online_url"), _, Some(url)) => {
                student.entries.push(Entry::text("link.url", url))
            }
            _ if work.attachments.is_empty() => {
                student.refer("The work is in Canvas, and is no file")
            }
            _ => {}
        }
        if !student.entries.is_empty() {
            student.refer(TYPED);
        }
        student
    }

    /// A file that Canvas withholds is for a person, and is asked for again the next time.
    fn fetch(&self, file: &Attachment, path: &Path) -> Result<Place> {
        let (Some(url), Some(size)) =
            (file.url.as_deref().filter(|url| !url.is_empty()), file.size)
        else {
            return Ok(Place::Unreadable("it is locked in Canvas".to_owned()));
        };
        if size > MOST_MEGABYTES << 20 {
            return Ok(Place::Unreadable(format!("it is past the limit of {MOST_MEGABYTES} MB")));
        }
        let bytes = match self.client.download(url, size) {
            Ok(bytes) => bytes,
            Err(error) if error.is::<Trouble>() => {
                // If Canvas itself is out of reach, every other file would fail as slowly.
                self.client.get::<serde_json::Value>(&self.client.address.api())?;
                return Ok(Place::Unreadable(error.to_string()));
            }
            Err(error) => return Err(error),
        };
        let keep = || -> Result<()> {
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder)?;
            let mut draft = NamedTempFile::new_in(folder)?;
            draft.write_all(&bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(path).map(drop)?)
        };
        keep().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Place::File(path.to_owned()))
    }

    /// Another assignment's work would pass for everyone's resubmission, and another site's files
    /// for those that are kept.
    fn check_same_assignment(&self, dir: &Path) -> Result<()> {
        // Enrolling says what is wrong with a gradebook that does not open.
        let Ok(book) = Gradebook::open(dir) else { return Ok(()) };
        let address = self.client.address.to_string();
        for id in book.students()? {
            if let Some(earlier) = book.origin(&id)?.fetched() {
                ensure!(
                    earlier.address == address,
                    "{} holds the work from {}; choose another folder for --out",
                    dir.display(),
                    earlier.address
                );
            }
        }
        Ok(())
    }
}
