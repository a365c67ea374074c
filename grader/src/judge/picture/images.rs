//! Collected images. Equal files are the same picture, and others may be too.

use super::{Compared, Miss, doubt, gravest};
use crate::rubric::Check;
use crate::rubric::snapshot::Snapshot;
use crate::types::Picture;
use crate::types::picture::{Bytes, Image};

/// Those of the reference's images that a check holds a run to.
pub fn to_compare(check: &Check, snapshot: &Snapshot) -> Vec<Image> {
    let images = snapshot.pictures.iter().filter_map(Picture::image);
    let images = images.filter(|image| {
        check.writes.is_some()
            || (check.is_on_pictures() && !image.is_a_plot_of(&snapshot.pictures))
    });
    // An older snapshot has its images among its texts.
    let older = snapshot.files.iter().filter(|(name, text)| {
        let has_values = || check.values.iter().any(|line| line.finds(text));
        Image::is_named(name) && (check.writes.is_some() || has_values())
    });
    let older =
        older.map(|(name, it)| Image { name: name.clone(), bytes: Bytes::new(it.as_bytes()) });
    images.cloned().chain(older).collect()
}

pub fn compare(wanted: &Image, own: &[Picture]) -> Compared {
    let got = written(wanted, own)?;
    if got == wanted && !got.bytes.is_empty() {
        return Ok(());
    }
    doubt(format!("{} is not the same file as the reference's.", wanted.name))
}

/// Whether a plot is saved wherever the reference saves one. What it shows is judged as a plot.
pub fn are_saved(own: &[Picture], reference: &[Picture]) -> Compared {
    let saved = reference.iter().filter_map(Picture::image).filter(|it| it.is_a_plot_of(reference));
    gravest(saved.map(|wanted| match written(wanted, own)?.is_a_plot_of(own) {
        true => Ok(()),
        // As when it is saved after `show`, which has closed the figure.
        false => doubt(format!("{} does not seem to hold its plot.", wanted.name)),
    }))
}

fn written<'a>(wanted: &Image, own: &'a [Picture]) -> Result<&'a Image, Miss> {
    let got = own.iter().filter_map(Picture::image).find(|it| it.name == wanted.name);
    got.ok_or_else(|| Miss::Wrong(format!("It does not write {}.", wanted.name)))
}
