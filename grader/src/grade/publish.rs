//! Writes the files beside the gradebook: `results.json`, `grades.csv` and `feedback/`.
//!
//! They are only ever a view of it. Each is written under another name and renamed into place, so a
//! reader sees the old one or the new one, and the next command catches up with a killed one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::gradebook::{Gradebook, Publication};
use crate::output::{self, FEEDBACK, GRADES, IsOurs, RESULTS};
use crate::report;
use crate::types::Scorecard;

/// One name will do, since commands take turns, and it leaves no litter after a kill.
const PARTIAL_FILE: &str = ".partial";
const PARTIAL_FOLDER: &str = ".partial-folder";

/// Brings the files up to date.
pub fn publish(book: &mut Gradebook) -> Result<()> {
    let _lock = book.lock_files()?;
    let publications = book.publications()?;
    write_files(book, &publications).with_context(|| {
        format!(
            "the gradebook in {} is saved, but the files beside it are out of date until you \
             mend this and run the command again",
            book.dir().display()
        )
    })?;
    book.mark_published(&publications)
}

fn write_files(book: &Gradebook, feedback: &[Publication]) -> Result<()> {
    let outline = book.outline();
    write_table(book, (RESULTS, is_results), feedback, |cards, out| {
        report::results_json(outline, cards, out)
    })?;
    write_table(book, (GRADES, is_grades), feedback, |cards, out| {
        report::grades_csv(outline, cards, out)
    })?;
    let folder = book.dir().join(FEEDBACK);
    fs::create_dir_all(&folder).with_context(|| cannot_write(&folder))?;
    for student in feedback {
        // Feedback is not flushed to the disk, so a power cut can leave a page empty.
        let page = folder.join(format!("{}.html", student.stem));
        let is_lost = !fs::metadata(&page).is_ok_and(|page| page.len() > 0);
        if student.page_is_due || is_lost {
            let html = report::feedback_page(outline, &book.scorecard(&student.id)?)?;
            replace(book, &page, report::is_feedback_page, |mut file| {
                Ok(file.write_all(html.as_bytes())?)
            })?;
        }
        let transcripts = folder.join(&student.stem);
        if student.transcripts_are_due || is_lost || !transcripts.is_dir() {
            write_transcripts(book, &transcripts, student)
                .with_context(|| cannot_write(&transcripts))?;
        }
    }
    Ok(())
}

/// Streams the class through `write`, one scorecard in memory at a time.
fn write_table(
    book: &Gradebook,
    (name, is_ours): (&str, IsOurs),
    students: &[Publication],
    write: impl FnOnce(&mut dyn Iterator<Item = Scorecard>, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    replace(book, &book.dir().join(name), is_ours, |file| {
        let mut read = Ok(());
        let mut cards = students.iter().map_while(|student| {
            book.scorecard(&student.id).map_err(|error| read = Err(error)).ok()
        });
        let mut out = BufWriter::new(file);
        write(&mut cards, &mut out)?;
        read?;
        out.flush()?;
        Ok(file.sync_all()?)
    })
}

fn write_transcripts(book: &Gradebook, folder: &Path, student: &Publication) -> Result<()> {
    let transcripts = book.transcripts(student)?;
    let partial = book.dir().join(PARTIAL_FOLDER);
    remove_folder(&partial)?;
    fs::create_dir(&partial)?;
    for (name, text) in transcripts {
        fs::write(partial.join(name), text)?;
    }
    if !folder.exists() {
        return Ok(fs::rename(partial, folder)?);
    }
    // Someone may keep notes of their own among the transcripts.
    for old in fs::read_dir(folder)? {
        let old = old?.path();
        let is_named = old.extension().is_some_and(|ending| ending == "snap");
        if is_named && output::ensure_replaceable(&old, is_transcript).is_ok() {
            fs::remove_file(old)?;
        }
    }
    for new in fs::read_dir(&partial)?.collect::<io::Result<Vec<_>>>()? {
        let path = folder.join(new.file_name());
        output::ensure_replaceable(&path, is_transcript)?;
        fs::rename(new.path(), path)?;
    }
    Ok(fs::remove_dir(partial)?)
}

fn is_results(file: &File) -> bool {
    let head = output::head(file);
    head.starts_with('{') && ["\"format\"", "\"assignment\""].iter().all(|key| head.contains(key))
}

fn is_grades(file: &File) -> bool {
    output::head(file).starts_with("id,name,score,max,")
}

fn is_transcript(file: &File) -> bool {
    output::head(file).starts_with("---")
}

fn replace(
    book: &Gradebook,
    path: &Path,
    is_ours: IsOurs,
    write: impl FnOnce(&File) -> Result<()>,
) -> Result<()> {
    output::ensure_replaceable(path, is_ours)?;
    let partial = book.dir().join(PARTIAL_FILE);
    let attempt = || -> Result<()> {
        write(&File::create(&partial)?)?;
        Ok(fs::rename(&partial, path)?)
    };
    attempt().with_context(|| cannot_write(path)).inspect_err(|_| {
        // It may be what fills the disk.
        let _ = fs::remove_file(&partial);
    })
}

fn remove_folder(path: &Path) -> io::Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
