//! Finds the Python to run programs with, and learns where its files are.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::bytecode::Bytecode;

const OLDEST: (u32, u32) = (3, 8);

const END_OF_FACTS: u8 = 0;

/// The variable by which `python -m grader` names the interpreter that started it.
const PREFERRED: &str = "GRADER_PYTHON";

/// On Windows `python` and `python3` may be the Store's stubs, which fail and are passed over.
/// The launcher comes last, since it ignores a virtual environment's or an editor's place on `PATH`.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

#[derive(Clone, Debug)]
pub struct Interpreter {
    /// The interpreter itself, behind any shim or launcher.
    pub executable: PathBuf,
    /// Such as `3.12.1`.
    pub version: String,
    pub(super) prefix: PathBuf,
    pub(super) base_prefix: PathBuf,
    /// Where it looks for modules.
    pub(super) path: Vec<PathBuf>,
    pub(super) driver: Bytecode,
}

impl Interpreter {
    /// The one that is named, here or in [`PREFERRED`], or else the first usable one on `PATH`.
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let preferred = env::var_os(PREFERRED).filter(|path| !path.is_empty()).map(PathBuf::from);
        if let Some(named) = named.or(preferred.as_deref()) {
            let program = on_path(named).unwrap_or_else(|| named.to_owned());
            return Self::probe(&program).with_context(|| {
                format!(
                    "cannot use {} as Python; give --python the path of Python 3.8 or later",
                    named.display()
                )
            });
        }
        let mut trouble = None;
        for program in NAMES.iter().filter_map(|name| on_path(Path::new(name))) {
            match Self::probe(&program) {
                Ok(interpreter) => return Ok(interpreter),
                Err(error) => {
                    trouble = trouble.or(Some(error.context(program.display().to_string())))
                }
            }
        }
        let cause = trouble.unwrap_or_else(|| anyhow!("none is on PATH"));
        bail!(
            "cannot find a usable Python ({cause:#}); install Python 3.8 or later, or name it with --python"
        )
    }

    /// What a person types to start it. Thonny's has no launcher, and python.org's is off `PATH`.
    pub(super) fn command(&self) -> &'static str {
        if !cfg!(windows) {
            return "python3";
        }
        let is_first = on_path(Path::new("python")).is_some_and(|first| first == self.executable);
        if is_first || on_path(Path::new("py")).is_none() { "python" } else { "py" }
    }

    /// What a contained interpreter must be able to read. Not its whole prefix, since a virtual
    /// environment may be the course's own folder.
    pub fn readable(&self) -> Vec<PathBuf> {
        let own =
            [self.prefix.join("lib"), self.base_prefix.join("lib"), self.prefix.join("pyvenv.cfg")];
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let all =
            own.into_iter().chain(self.path.iter().cloned()).chain(env::split_paths(&libraries));
        all.filter(|path| path.is_absolute() && path.exists()).collect()
    }

    fn probe(program: &Path) -> Result<Self> {
        let mut python =
            Command::new(behind_pyenv_shim(program).unwrap_or_else(|| program.to_owned()))
                .args(["-E", "-S", "-c", include_str!("probe.py")])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()?;
        let mut output = BufReader::new(python.stdout.take().context("it has no output")?);
        let mut facts = Vec::new();
        output.read_until(END_OF_FACTS, &mut facts)?;
        let facts =
            String::from_utf8_lossy(facts.strip_suffix(&[END_OF_FACTS]).unwrap_or_default());
        let facts: Vec<&str> = facts.lines().collect();
        let [version, executable, prefix, base_prefix, path @ ..] = &facts[..] else {
            let complaint = python.wait_with_output()?.stderr;
            match String::from_utf8_lossy(&complaint).lines().rfind(|line| !line.trim().is_empty())
            {
                Some(line) => bail!("it does not answer as Python 3 does ({})", line.trim()),
                None => bail!("it does not answer as Python 3 does"),
            }
        };
        let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
        let release = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        ensure!(release >= OLDEST, "it is Python {version}");
        Ok(Self {
            executable: executable.into(),
            version: (*version).to_owned(),
            prefix: prefix.into(),
            base_prefix: base_prefix.into(),
            path: path.iter().map(PathBuf::from).collect(),
            driver: Bytecode::order(python, output)?,
        })
    }
}

/// Where a bare name leads. The current folder is not searched, as it may be a student's.
fn on_path(name: &Path) -> Option<PathBuf> {
    if name.components().count() != 1 {
        return None;
    }
    let mut name = name.to_owned();
    if name.extension().is_none() {
        name.set_extension(env::consts::EXE_EXTENSION);
    }
    let folders = env::var_os("PATH")?;
    let mut programs = env::split_paths(&folders).map(|folder| folder.join(&name));
    // The Store's aliases cannot be followed. Elsewhere, a link that we cannot follow is no use.
    let is_there = |it: &PathBuf| it.exists() || (cfg!(windows) && it.symlink_metadata().is_ok());
    programs.find(|program| program.is_absolute() && is_there(program))
}

/// What a pyenv shim would start, in the plain cases. The shim takes 200 ms to work it out.
fn behind_pyenv_shim(program: &Path) -> Option<PathBuf> {
    let root = program.parent().filter(|folder| folder.ends_with("shims"))?.parent()?;
    if env::var_os("PYENV_DIR").is_some() {
        return None;
    }
    let chosen =
        env::var("PYENV_VERSION").ok().filter(|chosen| !chosen.is_empty()).or_else(|| {
            let here = env::current_dir().ok()?;
            let local = here.ancestors().map(|folder| folder.join(".python-version"));
            local.chain([root.join("version")]).find_map(|file| fs::read_to_string(file).ok())
        })?;
    let version = chosen.split([':', ' ', '\r', '\n']).next()?;
    if version.starts_with('.') || version.contains(['/', '\\']) {
        return None;
    }
    let real = root.join("versions").join(version).join("bin").join(program.file_name()?);
    real.is_file().then_some(real)
}
