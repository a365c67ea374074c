//! An instructor's home with a course in it, and the different machines that it may be on.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::lchown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::TempDir;

const NOBODY: u32 = 65534;

#[derive(Clone, Copy, Default)]
pub struct Machine {
    /// Run as an ordinary user, which takes root to arrange.
    pub as_nobody: bool,
    /// System calls that fail, as some do in a container.
    pub refused: &'static [i64],
    pub portable: bool,
}

/// The course's folder is also a virtual environment, and is on its module path. The results are
/// among its libraries. It could hardly be laid out worse.
pub struct Course {
    root: TempDir,
    machine: Machine,
}

impl Course {
    pub fn new(machine: Machine) -> Self {
        let course = Self { root: TempDir::new().unwrap(), machine };
        fs::create_dir(course.path("tmp")).unwrap();
        fs::create_dir(course.path("home")).unwrap();
        let binary = (env!("CARGO_BIN_EXE_grader"), course.path("grader"));
        fs::hard_link(binary.0, &binary.1)
            .or_else(|_| fs::copy(binary.0, &binary.1).map(drop))
            .unwrap();
        // Root's own Python may be out of an ordinary user's reach.
        let python = if machine.as_nobody { "/usr/bin/python3" } else { "python3" };
        let packages = crate::support::venv(python, &course.path("home/course"));
        fs::write(packages.join("course.pth"), course.text("home/course")).unwrap();
        course
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    pub fn text(&self, path: &str) -> String {
        self.path(path).to_str().unwrap().to_owned()
    }

    pub fn packages(&self) -> PathBuf {
        let versions = fs::read_dir(self.path("home/course/lib")).unwrap();
        let mut packages = versions.map(|entry| entry.unwrap().path().join("site-packages"));
        packages.find(|path| path.is_dir()).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) -> String {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
        self.text(path)
    }

    pub fn hand_in(&self, path: &str, text: &str) -> String {
        self.write(&format!("home/course/class/{path}"), text)
    }

    /// One line for each name, which runs the program with that argument and makes the check.
    /// Files ending in `.plain` are Python too, but are run as any other language is.
    pub fn assign(&self, names: &[&str], check: &str) {
        let mut rubric = format!(
            r#"format = 1
id = "guards"
title = "Guards"
total = {}
limits = {{ cpu-ms = 20000, memory-mb = 256 }}
program = [{{ name = "main", file = "*" }}]

[language.plain]
extensions = ["plain"]
home = ["{}", "-c", "import sys; print(sys.base_prefix)"]
run = ["python3", "{{file}}"]
"#,
            names.len(),
            self.text("home/course/bin/python"),
        );
        let mut fixtures = "format = 1\n".to_owned();
        for name in names {
            let id = name.replace('_', "-");
            rubric += &format!("[[line]]\nid = '{id}'\ntitle = '{id}'\npoints = 1\n");
            rubric += &format!("checks = [{{ fixture = '{id}', {check} }}]\n");
            fixtures += &format!("{id} = {{ args = ['{name}'], stdin = '' }}\n");
        }
        self.write("home/course/guards/rubric.toml", &rubric);
        self.write("home/course/guards/fixtures/main.toml", &fixtures);
    }

    /// A command of the instructor's.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path("home")).env("HOME", self.path("home"));
        command.env("TMPDIR", self.path("tmp")).env("COURSE_TOKEN", "secret");
        command.envs(self.machine.portable.then_some(("GRADER_PORTABLE", "1")));
        if self.machine.as_nobody {
            let all = walkdir::WalkDir::new(self.root.path()).into_iter().map(Result::unwrap);
            // The binary is a second name for the one that was built.
            for entry in all.filter(|entry| entry.path() != self.path("grader")) {
                lchown(entry.path(), Some(NOBODY), Some(NOBODY)).expect("only root can do this");
            }
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub fn grader(&self, args: &[&str]) -> Command {
        let mut command = self.command(self.path("grader"));
        command.args(args).args(["--python", "course/bin/python"]);
        command
    }

    pub fn grading(&self, flags: &[&str]) -> Command {
        let (rubric, out) = ("course/guards/rubric.toml", "course/lib/results");
        self.grader(
            &[&["grade", rubric, "course/class", "--out", out, "--jobs", "1"], flags].concat(),
        )
    }

    /// Does something on this course's machine. A filter binds one thread and what it starts.
    pub fn on_machine<T: Send>(&self, action: impl FnOnce() -> T + Send) -> T {
        let refuse = || {
            let rules = self.machine.refused.iter().map(|&call| (call, Vec::new())).collect();
            let refusal = SeccompAction::Errno(libc::EPERM as u32);
            let processor = std::env::consts::ARCH.try_into().unwrap();
            let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor);
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            action()
        };
        std::thread::scope(|scope| scope.spawn(refuse).join().unwrap())
    }

    pub fn output(&self, mut command: Command) -> Output {
        self.on_machine(|| command.output().unwrap())
    }

    /// Grades the class, and gives each student's entry.
    pub fn grade(&self, flags: &[&str]) -> BTreeMap<String, Value> {
        let output = self.output(self.grading(flags));
        let complaint = String::from_utf8_lossy(&output.stderr);
        let results =
            fs::read(self.path("home/course/lib/results/results.json")).expect(&complaint);
        let results: Value = serde_json::from_slice(&results).unwrap();
        let entries = results["submissions"].as_array().unwrap().iter();
        entries.map(|entry| (entry["id"].as_str().unwrap().to_owned(), entry.clone())).collect()
    }
}
