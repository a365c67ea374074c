//! Reads a folder, or a zip of one, into memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::rubric::{LARGEST_FILE, tidy};
use crate::types::{File, Files};

const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 1 << 30;
const DEEPEST: usize = 32;

/// The files whose paths are `wanted`. A link stands for the file that it leads to, as packages
/// use links to share cases between groups.
pub fn read(source: &Path, wanted: &dyn Fn(&str) -> bool) -> Result<Files> {
    let mut tree = Tree { files: Files::new(), bytes: 0 };
    let read = if source.is_dir() { tree.folder(source, wanted) } else { tree.zip(source, wanted) };
    read.with_context(|| format!("cannot read {}", source.display()))?;
    Ok(tree.files)
}

/// The files below `folder`, which ends in a slash, with their paths from there.
pub fn below<'a>(files: &'a Files, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a File)> {
    let from = files.range(folder.to_owned()..);
    from.map_while(move |(path, file)| Some((path.strip_prefix(folder)?, file)))
}

struct Tree {
    files: Files,
    bytes: u64,
}

impl Tree {
    fn folder(&mut self, root: &Path, wanted: &dyn Fn(&str) -> bool) -> Result<()> {
        let root = root.canonicalize()?;
        let entries = WalkDir::new(&root).min_depth(1).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| !is_junk(&entry.file_name().to_string_lossy())) {
            let entry = entry?;
            let path = entry.path().strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            // A package from a stranger must not pass your own files off as its samples.
            let is_inside = || entry.path().canonicalize().map(|real| real.starts_with(&root));
            ensure!(!entry.path_is_symlink() || is_inside()?, "{path} {LEADS_OUT}");
            if entry.file_type().is_file() && wanted(&path) {
                let file = fs::File::open(entry.path()).with_context(|| path.clone())?;
                self.add(path, file)?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, source: &Path, wanted: &dyn Fn(&str) -> bool) -> Result<()> {
        let mut zip = ZipArchive::new(fs::File::open(source)?)
            .ok()
            .context("it is neither a folder nor a whole zip")?;
        let name = |raw: &[u8]| String::from_utf8_lossy(raw).replace('\\', "/");
        let names = zip.file_names_raw().map(name).enumerate();
        let is_file = |name: &str| !name.ends_with('/') && !name.split('/').any(is_junk);
        let names: Vec<_> = names.filter(|(_, name)| is_file(name)).collect();
        // Zipping a folder puts its name before every path.
        let top = names.first().and_then(|(_, name)| name.split_inclusive('/').next());
        let top = top.filter(|top| {
            top.ends_with('/') && names.iter().all(|(_, name)| name.starts_with(top))
        });
        let mut links = Vec::new();
        for (index, name) in &names {
            let path = &name[top.map_or(0, str::len)..];
            let is_plain = |part: &str| !matches!(part, "" | "..") && !part.contains(':');
            ensure!(path.split('/').all(is_plain), "{name} {LEADS_OUT}");
            if wanted(path) {
                let member = zip.by_index(*index).with_context(|| name.clone())?;
                links.extend(member.is_symlink().then_some(path));
                self.add(path.to_owned(), member)?;
            }
        }
        let targets = links.iter().map(|link| Ok((*link, self.target(link, &links)?)));
        for (link, file) in targets.collect::<Result<Vec<_>>>()? {
            self.count(link, file.bytes.len())?;
            self.files.insert(link.to_owned(), file);
        }
        Ok(())
    }

    /// In a zip, a link is a file that holds a path.
    fn target(&self, link: &str, links: &[&str]) -> Result<File> {
        let mut path = link.to_owned();
        for _ in 0..DEEPEST {
            let Some(file) = self.files.get(&path) else { break };
            if !links.contains(&path.as_str()) {
                return Ok(file.clone());
            }
            let next = Path::new(&path).with_file_name(&*String::from_utf8_lossy(&file.bytes));
            path = tidy(&next).to_string_lossy().replace('\\', "/");
        }
        anyhow::bail!("{link} is a link to no file of the zip; put a copy in its place")
    }

    fn add(&mut self, path: String, content: impl Read) -> Result<()> {
        let mut bytes = Vec::new();
        content.take(LARGEST_FILE + 1).read_to_end(&mut bytes).with_context(|| path.clone())?;
        self.count(&path, bytes.len())?;
        self.files.insert(path, File { bytes: bytes.into(), executable: false });
        Ok(())
    }

    fn count(&mut self, path: &str, size: usize) -> Result<()> {
        self.bytes += size as u64;
        ensure!(
            size as u64 <= LARGEST_FILE,
            "{path} is past the limit of {} MiB",
            LARGEST_FILE >> 20
        );
        ensure!(
            self.bytes <= MOST_BYTES,
            "it is past the limit of {} GiB in all",
            MOST_BYTES >> 30
        );
        ensure!(self.files.len() < MOST_FILES, "it is past the limit of {MOST_FILES} files");
        ensure!(path.split('/').count() <= DEEPEST, "{path} is past the limit of {DEEPEST} levels");
        Ok(())
    }
}

const LEADS_OUT: &str = "leads out of the folder; put a copy of the file in its place";

fn is_junk(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | ".."))
        || ["__MACOSX", "__pycache__"].contains(&name)
}

/// Each file or folder in `folder` as a program, by its path.
pub fn programs(files: &Files, folder: &str) -> BTreeMap<String, Files> {
    let mut programs: BTreeMap<String, Files> = BTreeMap::new();
    for (path, file) in below(files, folder) {
        let (program, name) = path.split_once('/').unwrap_or((path, path));
        let program = programs.entry(format!("{folder}{program}")).or_default();
        program.insert(name.to_owned(), file.clone());
    }
    programs
}
