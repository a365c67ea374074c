//! Reads the instructor's files, and sorts them into the solution, its helpers and the tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::grade;
use crate::import::text;
use crate::intake;
use crate::text::{decode, imports, pattern};
use crate::types::{File, Files, Framework};

/// Frameworks read these unasked, from a test's folder and those above it.
const UNASKED: [&str; 3] = ["conftest.py", "__init__.py", "pytest.ini"];
const LARGEST_FILE: u64 = 16 << 20;
const MOST_FILES: usize = 1000;

pub struct Sources {
    /// The file that students hand in, under the name that the tests know it by.
    pub program: String,
    pub solution: File,
    /// The other modules that the solution uses, and that students are not given.
    pub modules: Files,
    pub helpers: Files,
    /// The files of tests, and those that they need.
    pub tests: Files,
    /// A copy of the program itself, whose docstrings are the tests.
    pub docstrings: Option<String>,
}

impl Sources {
    pub fn read(named: &[PathBuf], solution: &Path) -> Result<Self> {
        let own = real(solution)?;
        let program = own.file_name().unwrap_or_default().to_string_lossy().into_owned();
        ensure!(
            program.ends_with(".py") || program.ends_with(".java"),
            "{} is neither Python nor Java; give --solution a .py or .java file",
            solution.display()
        );
        let mut sources = Self {
            solution: read(&own)?,
            modules: grade::helpers(&own)?,
            helpers: data_of(&own)?,
            tests: Files::new(),
            docstrings: None,
            program,
        };
        let mut files = BTreeMap::new();
        for path in expand(named, &own)? {
            let (file, name) = (read(&path)?, name_in(own.parent().unwrap_or(&own), &path));
            if path.file_name() == own.file_name() {
                sources.docstrings = Some(docstrings(&path, &file)?);
            } else if sources.modules.remove(&name).is_some() || sources.helpers.contains_key(&name)
            {
                sources.helpers.insert(name, file);
            } else {
                files.insert(path, file);
            }
        }
        sources.add_tests(files, &own)?;
        Ok(sources)
    }

    /// The program's file, without its folder and its ending.
    pub fn name(&self) -> &str {
        intake::stem(&self.program)
    }

    /// Each file that has tests, with their framework.
    pub fn suites(&self) -> Vec<(String, &'static Framework)> {
        let has_conftest = self.tests.keys().any(|name| name.ends_with(UNASKED[0]));
        let suite = |(name, file): (&String, &File)| {
            let own = Framework::of(name, &decode(&file.bytes))?;
            // Its fixtures reach unittest's classes too, when pytest runs them.
            let pytest =
                Framework::named("pytest").filter(|_| has_conftest && own.name == "unittest");
            Some((name.clone(), pytest.unwrap_or(own)))
        };
        let is_unasked = |name: &str| UNASKED.iter().any(|it| Path::new(name).ends_with(it));
        self.tests.iter().filter(|(name, _)| !is_unasked(name)).filter_map(suite).collect()
    }

    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.modules.keys().map(|name| {
            format!("{name} is kept as part of the solution. If students are given it, name it with the tests.")
        })
    }

    /// Keeps the tests' places relative to the solution, where they lie near it.
    fn add_tests(&mut self, files: BTreeMap<PathBuf, File>, solution: &Path) -> Result<()> {
        let Some(first) = files.keys().next() else { return Ok(()) };
        let holds_all = |folder: &&Path| files.keys().all(|path| path.starts_with(folder));
        let base = first.ancestors().skip(1).find(holds_all).unwrap_or(first);
        let root = base.ancestors().take(2).find(|it| solution.starts_with(it)).unwrap_or(base);
        for (path, file) in &files {
            let folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(root));
            let unasked = folders.flat_map(|folder| UNASKED.map(|name| folder.join(name)));
            for path in unasked.filter(|path| path.is_file() && *path != root.join(UNASKED[1])) {
                self.tests.insert(name_in(root, &path), read(&path)?);
            }
            // Source that a test imports is never taken unasked, as it may be a solution.
            for (name, data) in data_of(path)? {
                self.tests.insert(name_in(root, &path.with_file_name(name)), data);
            }
            self.tests.insert(name_in(root, path), file.clone());
        }
        Ok(())
    }

    /// Gives the solution the name of a module that the tests lack, and says whether it did. It may
    /// be `solution.py` where they import `bank`, or `bank.py` where they import `src.bank`.
    pub fn rename(&mut self, module: &str) -> bool {
        let statement = pattern!(r"(?m)^[ \t]*(?:>>> )?((?:from [\w.]+ )?import [^\n]+)");
        let texts: Vec<String> = self.tests.values().map(|file| decode(&file.bytes)).collect();
        let statements = texts.iter().flat_map(|text| statement.captures_iter(text));
        let imported = statements.flat_map(|found| imports::read(&found[1], 0));
        let imported: Vec<String> = imported.map(|import| import.path + ".").collect();
        let imports = |start: String| imported.iter().any(|path| path.starts_with(&start));
        let name = self.name();
        let renamed = if imports(format!("{module}.{name}.")) {
            format!("{module}/{name}.py")
        } else if imports(format!("{module}.")) && !imports(format!("{name}.")) {
            format!("{module}.py")
        } else {
            return false;
        };
        let is_new = self.program.ends_with(".py") && !self.program.contains('/');
        if is_new {
            self.program = renamed;
        }
        is_new
    }
}

fn real(path: &Path) -> Result<PathBuf> {
    path.canonicalize().with_context(|| format!("cannot read {}", path.display()))
}

/// The files that are named, and those in the folders that are, apart from the solution.
fn expand(named: &[PathBuf], solution: &Path) -> Result<BTreeSet<PathBuf>> {
    let is_meant = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.') || name == "__pycache__" || entry.path() == solution)
    };
    let mut files = BTreeSet::new();
    for path in named {
        for entry in WalkDir::new(real(path)?).into_iter().filter_entry(is_meant) {
            let entry = entry.with_context(|| format!("cannot read {}", path.display()))?;
            files.extend(Some(entry.into_path()).filter(|path| !path.is_dir()));
            ensure!(
                files.len() <= MOST_FILES,
                "the tests are past the limit of {MOST_FILES} files"
            );
        }
    }
    Ok(files)
}

/// The file in UTF-8, however it was saved.
fn read(path: &Path) -> Result<File> {
    let read = || {
        let found = fs::metadata(path)?;
        ensure!(found.is_file(), "it is not a file");
        ensure!(found.len() <= LARGEST_FILE, "it is past the limit of {} MiB", LARGEST_FILE >> 20);
        let text = decode(&fs::read(path)?);
        ensure!(!text.contains('\0'), "it is not text");
        Ok(File::of(&text))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The files of text beside a source file that it names, and that are not source themselves.
fn data_of(path: &Path) -> Result<Files> {
    let mut files = intake::open(path)?.files;
    files.retain(|name, file| {
        intake::language(name).is_none() && !path.ends_with(name) && text(name, file).is_ok()
    });
    Ok(files)
}

fn docstrings(path: &Path, file: &File) -> Result<String> {
    let text = decode(&file.bytes);
    ensure!(
        text.contains(">>> "),
        "{} is the program itself, and has no doctests; put its tests in a file of their own",
        path.display()
    );
    Ok(text)
}

fn name_in(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}
