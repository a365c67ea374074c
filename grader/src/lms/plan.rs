//! Turns a gradebook into the files that an LMS takes back. Only reads.

use std::io::{Seek, Write};

use anyhow::Result;

use super::grade::{self, Readiness};
use super::remarks::Remarks;
use super::sheet::{self, Sheet};
use super::{Lms, feedback};
use crate::gradebook::Gradebook;
use crate::types::Origin;

/// All that an export would write. Whatever refuses it does so here, before anything is written.
pub struct Plan {
    /// Those who are finished and not held.
    pub students: Vec<String>,
    pub upload: Option<sheet::Upload>,
    pub pages: Vec<feedback::Page>,
    pub remarks: Remarks,
}

impl Plan {
    pub fn new(
        book: &Gradebook,
        lms: Lms,
        sheet: Option<&Sheet>,
        readiness: Readiness,
        with_feedback: bool,
    ) -> Result<Self> {
        let mut remarks = Remarks::default();
        if let Some(sheet) = sheet {
            let with_origin = |id: String| book.origin(&id).map(|origin| (id, origin));
            let students = book.students()?;
            let teams = book.terms().partners.iter();
            let teams = teams.filter(|team| team.iter().any(|id| students.contains(id)));
            let absent = teams.flatten().filter(|id| !students.contains(id));
            let absent = absent.map(|id| Ok((id.clone(), Origin::Folder)));
            let everyone: Result<Vec<_>> =
                students.iter().cloned().map(with_origin).chain(absent).collect();
            sheet.check_fit(&everyone?, &mut remarks)?;
            if book.terms().late.is_some() {
                remarks.add(
                    "Check the LMS",
                    "the grades hold late penalties, so it must deduct none itself",
                );
            }
        }
        let grades = grade::grades(book, readiness, &mut remarks)?;
        let upload = sheet.map(|sheet| sheet.fill(&grades, &mut remarks)).transpose()?;
        let pages = match with_feedback {
            true => feedback::pages(lms.system(), &grades, sheet, &mut remarks)?,
            false => Vec::new(),
        };
        Ok(Self {
            students: grades.into_iter().map(|grade| grade.id).collect(),
            upload,
            pages,
            remarks,
        })
    }

    pub fn write_feedback(&self, book: &Gradebook, out: impl Write + Seek) -> Result<()> {
        feedback::write_zip(book, &self.pages, out)
    }
}
