//! Finds a language's tools on this machine, and what they must be allowed to read.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use anyhow::{Result, anyhow};
use sha2::{Digest, Sha256};

use crate::run::platform::Launch;
use crate::types::{Language, Template, Values};

/// The folders of an installation that hold code. The installation itself may be somebody's home.
const INSTALLED: [&str; 7] = ["bin", "conf", "include", "lib", "lib64", "libexec", "release"];

/// An executable's id and the names of its libraries are within this many bytes of its start.
const DIGESTED: u64 = 64 << 10;

/// One language's tools.
#[derive(Clone, Debug)]
pub struct Toolchain {
    /// By the word that names them in a command.
    tools: Vec<(String, PathBuf)>,
    readable: Vec<PathBuf>,
    env: Vec<(String, String)>,
}

impl Toolchain {
    pub fn find(name: &str, language: &Language) -> Result<Self> {
        let missing = |tool: &str| {
            let advice = language.install.as_deref().unwrap_or("Install it, or add it to PATH.");
            anyhow!("cannot run {name} programs, because `{tool}` was not found. {advice}")
        };
        let home = language.home.as_deref().and_then(ask_home);
        let mut folders: Vec<_> =
            home.into_iter().flat_map(|home| [home.join("bin"), home]).collect();
        folders.extend(search_path());
        let mut tools = Vec::new();
        for tool in language.tools() {
            tools.push((tool.to_owned(), locate(tool, &folders).ok_or_else(|| missing(tool))?));
        }
        tools.dedup();

        // A compiler calls on an assembler and a linker, which may be installed apart from it.
        let linker = language.build.as_ref().and_then(|_| locate("cc", &folders));
        let programs: Vec<_> = tools.iter().map(|(_, path)| path).chain(&linker).collect();
        let mut readable: Vec<_> = programs.iter().flat_map(|tool| installation(tool)).collect();
        readable.extend(language.readable.iter().flatten().flat_map(|path| expand(path)));
        let beside = programs.iter().filter_map(|tool| tool.parent());
        let path = env::join_paths(beside.chain(["/usr/bin", "/bin"].map(Path::new)))?;
        let mut env = vec![("PATH".to_owned(), path.to_string_lossy().into_owned())];
        env.extend(language.env.clone().into_iter().flatten());
        Ok(Self { tools, readable, env })
    }

    /// Adds what tells these tools from other versions of them, wherever they are installed.
    pub fn digest(&self, hash: &mut Sha256) {
        for file in self.tools.iter().filter_map(|(_, path)| fs::File::open(path).ok()) {
            let mut start = Vec::new();
            let _ = (&file).take(DIGESTED).read_to_end(&mut start);
            hash.update(file.metadata().map_or(0, |it| it.len()).to_le_bytes());
            hash.update(start);
        }
    }

    pub fn launch(&self, command: &Template, values: &Values) -> Launch {
        let mut words = command.fill(values).into_iter();
        let first = words.next().unwrap_or_default();
        let tool = self.tools.iter().find(|(name, _)| *name == first);
        Launch {
            program: tool.map_or_else(|| first.into(), |(_, path)| path.clone()),
            args: words.map(Into::into).collect(),
            env: self.env.clone(),
            readable: self.readable.clone(),
        }
    }
}

impl fmt::Display for Toolchain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths: Vec<_> = self.tools.iter().map(|(_, path)| path.to_string_lossy()).collect();
        f.write_str(&paths.join(", "))
    }
}

/// Runs outside the sandbox, where a version manager can read its settings. No student's file is
/// in reach of it, not even in its working folder.
fn ask_home(command: &[String]) -> Option<PathBuf> {
    let (tool, args) = command.split_first()?;
    let tool = locate(tool, &search_path())?;
    let mut command = Command::new(&tool);
    let output =
        command.args(args).current_dir(tool.parent()?).stdin(Stdio::null()).output().ok()?;
    let home = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim());
    (output.status.success() && home.is_absolute()).then_some(home)
}

fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

fn locate(tool: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let names = [format!("{tool}{}", env::consts::EXE_SUFFIX), tool.to_owned()];
    let paths = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    paths.chain([tool.into()]).find(|path| path.is_absolute() && path.is_file())
}

/// A tool, and what was installed with it if it sits in a `bin` folder.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let Ok(real) = tool.canonicalize() else { return Vec::new() };
    let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let mut paths = vec![real.clone()];
    if let Some(prefix) = prefix {
        paths.extend(INSTALLED.map(|folder| prefix.join(folder)));
        // Conda's Node.js does not start if it may not read this.
        paths.push(prefix.join("ssl/openssl.cnf"));
        // Conda's compilers keep their C library in a folder named after the target.
        paths.extend(expand(&format!("{}/{}-*", prefix.display(), env::consts::ARCH)));
    }
    paths
}

/// The paths that a pattern with an optional last `*` stands for.
fn expand(pattern: &str) -> Vec<PathBuf> {
    let Some(start) = pattern.strip_suffix('*') else { return vec![pattern.into()] };
    let folder = start.rsplit_once('/').map_or("", |(folder, _)| folder);
    let entries = fs::read_dir(format!("{folder}/")).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    paths.filter(|path| path.to_string_lossy().starts_with(start)).collect()
}
