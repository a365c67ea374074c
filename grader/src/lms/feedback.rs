//! Everyone's feedback page, in a zip with the names by which an LMS hands them out.

use std::fs::File;
use std::io::{Seek, Write};

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::grade::Grade;
use super::remarks::Remarks;
use super::sheet::Sheet;
use super::system::System;
use crate::gradebook::Gradebook;
use crate::report::feedback_page;

/// Ends the name of every page.
pub const PAGE: &str = "feedback.html";

/// One page of the zip.
pub struct Page {
    path: String,
    student: String,
}

/// Where each student's page goes.
pub fn pages(
    system: &dyn System,
    grades: &[Grade],
    sheet: Option<&Sheet>,
    remarks: &mut Remarks,
) -> Result<Vec<Page>> {
    // The grades' own remarks name whoever has no row.
    let rows = sheet.map(|sheet| (&sheet.roster, sheet.owners(grades, &mut Remarks::default())));
    let mut pages = Vec::new();
    for grade in grades {
        let own = rows.iter().flat_map(|(_, rows)| rows).filter(|(_, its)| its.id == grade.id);
        let members: Vec<_> = own.map(|(member, _)| *member).collect();
        match system.pages(grade, rows.as_ref().map(|(roster, _)| (*roster, &members[..])))? {
            Ok(paths) => {
                pages
                    .extend(paths.into_iter().map(|path| Page { path, student: grade.id.clone() }));
            }
            Err(why) => remarks.add(&format!("No feedback, because {why}"), &grade.label),
        }
    }
    ensure!(
        !pages.is_empty() || grades.is_empty(),
        "no feedback can be sent back, because the submissions did not come from that LMS's download. \
         The pages are in the gradebook's feedback folder"
    );
    Ok(pages)
}

pub fn write_zip(book: &Gradebook, pages: &[Page], out: impl Write + Seek) -> Result<()> {
    let mut zip = ZipWriter::new(out);
    for page in pages {
        zip.start_file(&page.path, SimpleFileOptions::default())?;
        zip.write_all(feedback_page(book.outline(), &book.scorecard(&page.student)?)?.as_bytes())?;
    }
    Ok(zip.finish()?.flush()?)
}

pub fn is_feedback_zip(file: &File) -> bool {
    let zip = ZipArchive::new(file);
    zip.is_ok_and(|zip| zip.file_names_raw().all(|name| name.ends_with(PAGE.as_bytes())))
}

/// A name that any system can unpack, and that none takes for a hidden file's.
pub fn harmless(name: &str) -> String {
    let name = name.replace(|c: char| c.is_control() || r#"_/\:*?"<>|"#.contains(c), " ");
    name.trim_start_matches(['.', '~', ' ']).to_owned()
}
