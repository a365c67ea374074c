//! Keeps a fresh copy of a submission in a scratch folder, rewriting it only when a run changed it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::platform::{self, Sandbox};
use crate::types::picture::{Bytes, Image};
use crate::types::{Files, Picture};

/// Every copy is dated 1 January 2024, so that any write shows, however coarse the file clock is.
/// Each is two seconds after the last, so that one cannot take the place of another.
const WRITTEN: Duration = Duration::from_secs(1_704_067_200);

#[derive(Default)]
pub struct Folder {
    /// The data files that were laid out with the submission, and how everything looked then.
    laid_out: Option<(BTreeMap<String, String>, Vec<Stamp>)>,
}

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    kind: walkdir::FileType,
    permissions: walkdir::Permissions,
    /// Length and date. A folder has none, since its entries tell.
    contents: Option<(u64, SystemTime)>,
}

impl Folder {
    /// Makes the scratch folder hold the submission and the data files, and nothing else.
    ///
    /// One `Folder` serves one submission.
    pub fn restore(
        &mut self,
        sandbox: &Sandbox,
        files: &Files,
        data: &BTreeMap<String, String>,
    ) -> Result<()> {
        let root = sandbox.folder();
        if let Some((earlier_data, earlier)) = &self.laid_out
            && earlier_data == data
            && unchanged(root, earlier)
        {
            return Ok(());
        }
        self.laid_out = None;
        sandbox.clear().context("cannot empty the scratch folder")?;
        let handed_in = files.iter().map(|(name, file)| (name, &*file.bytes, file.executable));
        let supplied = data.iter().map(|(name, text)| (name, text.as_bytes(), false));
        // A stray file that this system cannot hold must not keep the others from running.
        let handed_in = handed_in.filter(|(name, ..)| platform::can_name(name));
        for ((name, bytes, executable), number) in handed_in.chain(supplied).zip(0..) {
            let date = SystemTime::UNIX_EPOCH + WRITTEN + Duration::from_secs(2 * number);
            write(&inside(root, name)?, bytes, executable, date)
                .with_context(|| format!("cannot copy {name} to the scratch folder"))?;
        }
        self.laid_out = Some((data.clone(), stamps(root).collect::<io::Result<_>>()?));
        Ok(())
    }
}

/// What a run left in these files: the first `most` bytes of each text, and the images.
/// Links out of the folder are not followed.
pub fn collect(
    root: &Path,
    names: &[String],
    most: u64,
) -> (BTreeMap<String, String>, Vec<Picture>) {
    let read = |name: &String, most: u64| {
        let path = root.join(name);
        let mut within = path.ancestors().take_while(|&folder| folder != root);
        if within.any(Path::is_symlink) || !path.is_file() {
            return None;
        }
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    };
    let text = |name: &String| {
        Some((name.clone(), String::from_utf8_lossy(&read(name, most)?).replace("\r\n", "\n")))
    };
    let image = |name: &String| {
        let bytes = Bytes::new(&read(name, Bytes::MOST as u64 + 1)?);
        Some(Picture::Image(Image { name: name.clone(), bytes }))
    };
    let names = names.iter().filter(|name| inside(root, name).is_ok());
    let (images, texts): (Vec<_>, Vec<_>) = names.partition(|name| Image::is_named(name));
    (texts.into_iter().filter_map(text).collect(), images.into_iter().filter_map(image).collect())
}

fn inside(root: &Path, name: &str) -> Result<PathBuf> {
    let plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    ensure!(Path::new(name).components().all(plain), "{name} lies outside the submission");
    Ok(root.join(name))
}

fn write(path: &Path, bytes: &[u8], executable: bool, date: SystemTime) -> io::Result<()> {
    if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if executable {
        platform::make_executable(&file)?;
    }
    file.set_modified(date)
}

fn stamps(root: &Path) -> impl Iterator<Item = io::Result<Stamp>> {
    WalkDir::new(root).into_iter().map(|entry| {
        let entry = entry?;
        let metadata = entry.metadata()?;
        let contents =
            if metadata.is_dir() { None } else { Some((metadata.len(), metadata.modified()?)) };
        let (kind, permissions) = (metadata.file_type(), metadata.permissions());
        Ok(Stamp { path: entry.into_path(), kind, permissions, contents })
    })
}

/// Stops at the first difference, since a run may have left any number of files.
fn unchanged(root: &Path, earlier: &[Stamp]) -> bool {
    let mut now = stamps(root);
    earlier.iter().all(|stamp| matches!(now.next(), Some(Ok(found)) if found == *stamp))
        && now.next().is_none()
}
