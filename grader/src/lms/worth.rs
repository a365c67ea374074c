//! Fits a rubric's scores to what the assignment is worth in an LMS.

use anyhow::{Result, ensure};

use super::grade::Grade;
use super::remarks::Remarks;
use crate::types::Points;

pub struct Worth {
    /// The rubric's full score.
    max: Points,
    there: Option<Points>,
    scale: bool,
    /// The LMS skips a grade above its maximum.
    is_capped: bool,
}

impl Worth {
    pub fn new(max: Points, there: Option<Points>, scale: bool, is_capped: bool) -> Result<Self> {
        ensure!(
            !scale || (there.is_some() && max > Points::ZERO),
            "--scale needs the points that the assignment is worth, both there and in the rubric"
        );
        Ok(Self { max, there, scale, is_capped })
    }

    pub fn check(&self, grades: &[Grade], remarks: &mut Remarks) -> Result<()> {
        let Some(there) = self.there.filter(|&there| there != self.max && !self.scale) else {
            return Ok(());
        };
        let mismatch =
            format!("the rubric is out of {} and the assignment out of {there}", self.max);
        // Cutting ordinary scores down to the maximum would give much of the class full marks.
        ensure!(
            !self.is_capped || there > self.max || grades.iter().all(|grade| grade.score <= there),
            "{mismatch}, and a grade above the maximum is skipped. Add --scale, or change the \
             assignment's maximum and download the grades again"
        );
        remarks.add("Check the total", format_args!("{mismatch}; --scale converts the scores"));
        Ok(())
    }

    /// The score as the LMS will take it.
    pub fn score(&self, grade: &Grade, who: &str, remarks: &mut Remarks) -> Points {
        let scaled = self.there.filter(|_| self.scale);
        let score = scaled.map_or(grade.score, |there| there.share(grade.score, self.max));
        let (taken, why) = match self.there.filter(|&most| self.is_capped && score > most) {
            Some(most) => (most, "Lowered to the maximum, since a grade above it is skipped"),
            None => (score.max(Points::ZERO), "Raised to zero"),
        };
        if taken != score {
            remarks.add(why, format_args!("{who}: {score} becomes {taken}"));
        }
        taken
    }
}
