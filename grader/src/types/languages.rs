//! Languages as data: the bundled table, and what a rubric adds to it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Changes to the bundled languages, and new ones, by name.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "BTreeMap<String, Language>")]
pub struct Languages(BTreeMap<String, Language>);

/// How to recognise, build and run one language. For a bundled one, give only the keys to change.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Language {
    /// The endings of its source files, without the dot.
    pub extensions: Option<Vec<String>>,
    /// The command that compiles a program, once for each submission.
    pub build: Option<Template>,
    /// The command that runs it. The fixture's arguments follow.
    pub run: Option<Template>,
    /// How feedback tells a student to start the program.
    pub command: Option<String>,
    /// Matches a source file that is a program of its own. The others are its `{helpers}`.
    pub entry: Option<Pattern>,
    /// Captures the name that the compiler wants the file to have.
    pub file_name: Option<Pattern>,
    /// Captures `{name}`, which is otherwise the file's name without its ending.
    pub name: Option<Pattern>,
    /// Captures what goes before `{name}`, with a dot between.
    pub package: Option<Pattern>,
    /// A command that prints the toolchain's folder, where a version manager hides it.
    pub home: Option<Vec<String>>,
    /// More files and folders for the toolchain to read. A last `*` stands for any ending.
    pub readable: Option<Vec<String>>,
    /// Environment variables for both commands.
    pub env: Option<BTreeMap<String, String>>,
    /// CPU time for the runtime's own use, on top of each run's limit.
    pub extra_cpu_ms: Option<u64>,
    /// Memory for the runtime's own use, on top of each run's limit.
    pub extra_memory_mb: Option<u64>,
    /// Matches the start of the runtime's report of a crash, with groups `kind` and `message`.
    pub crash: Option<Pattern>,
    /// That report lists the innermost call last, and not first.
    pub innermost_last: Option<bool>,
    /// Captures the name of a library that is not installed, from the runtime's report.
    pub no_module: Option<Pattern>,
    /// Matches the runtime's report that memory ran out.
    pub out_of_memory: Option<Pattern>,
    /// A right program. If it does not compile either, the fault is not the student's.
    pub sample: Option<String>,
    /// What to advise when the toolchain is missing.
    pub install: Option<String>,
    /// The Debian and Ubuntu packages of the toolchain, for Gradescope to install.
    pub packages: Option<Vec<String>>,
}

static BUNDLED: LazyLock<BTreeMap<String, Language>> = LazyLock::new(|| {
    toml::from_str(include_str!("languages.toml")).expect("the bundled languages are tested")
});

impl Languages {
    /// The language of a file, with its name. A rubric's claim to an ending comes first.
    pub fn of(&self, file: &str) -> Option<(&str, &Language)> {
        self.0.iter().chain(&*BUNDLED).find(|(_, language)| language.owns(file)).map(named)
    }

    pub fn add(&mut self, name: &str, language: Language) {
        self.0.insert(name.to_owned(), language);
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &Language)> {
        let unchanged = BUNDLED.iter().filter(|(name, _)| !self.0.contains_key(*name));
        self.0.iter().chain(unchanged).map(named)
    }

    /// Only those that are added or changed.
    pub fn changed(&self) -> impl Iterator<Item = (&str, &Language)> {
        self.0.iter().map(named)
    }

    /// Whether a file is source that can be run, in Python or in one of these.
    pub fn runs(&self, file: &str) -> bool {
        file.ends_with(".py") || self.of(file).is_some()
    }

    /// The endings of all the source files that can be run, Python's included.
    pub fn extensions(&self) -> Vec<&str> {
        let listed = self.all().flat_map(|(_, language)| language.extensions.iter().flatten());
        ["py"].into_iter().chain(listed.map(String::as_str)).collect()
    }
}

fn named<'a>((name, language): (&'a String, &'a Language)) -> (&'a str, &'a Language) {
    (name, language)
}

impl TryFrom<BTreeMap<String, Language>> for Languages {
    type Error = String;

    fn try_from(changes: BTreeMap<String, Language>) -> Result<Self, String> {
        let complete = |(name, language): (String, Language)| {
            let language = language.over(BUNDLED.get(&name).cloned().unwrap_or_default());
            let endings = language.extensions.as_deref().unwrap_or_default();
            if endings.is_empty() || language.run.is_none() {
                let bundled = BUNDLED.keys().cloned().collect::<Vec<_>>().join(", ");
                return Err(format!(
                    "language `{name}` needs `extensions` and `run`, unless it is one of {bundled}"
                ));
            }
            match endings.iter().find(|ending| ending.contains('.') || *ending == "py") {
                Some(ending) if ending == "py" => {
                    Err(format!("language `{name}` cannot take `py`; choose Python with --python"))
                }
                Some(ending) => {
                    Err(format!("in language `{name}`, write `{ending}` without a dot"))
                }
                None => Ok((name, language)),
            }
        };
        changes.into_iter().map(complete).collect::<Result<_, _>>().map(Self)
    }
}

impl Language {
    pub fn owns(&self, file: &str) -> bool {
        let Some((_, ending)) = file.rsplit_once('.') else { return false };
        self.extensions.iter().flatten().any(|known| known.eq_ignore_ascii_case(ending))
    }

    /// The tools that its commands start.
    pub fn tools(&self) -> impl Iterator<Item = &str> {
        [&self.build, &self.run].into_iter().flatten().filter_map(Template::tool)
    }

    fn over(self, base: Self) -> Self {
        Self {
            extensions: self.extensions.or(base.extensions),
            build: self.build.or(base.build),
            run: self.run.or(base.run),
            command: self.command.or(base.command),
            entry: self.entry.or(base.entry),
            file_name: self.file_name.or(base.file_name),
            name: self.name.or(base.name),
            package: self.package.or(base.package),
            home: self.home.or(base.home),
            readable: self.readable.or(base.readable),
            env: self.env.or(base.env),
            extra_cpu_ms: self.extra_cpu_ms.or(base.extra_cpu_ms),
            extra_memory_mb: self.extra_memory_mb.or(base.extra_memory_mb),
            crash: self.crash.or(base.crash),
            innermost_last: self.innermost_last.or(base.innermost_last),
            no_module: self.no_module.or(base.no_module),
            out_of_memory: self.out_of_memory.or(base.out_of_memory),
            sample: self.sample.or(base.sample),
            install: self.install.or(base.install),
            packages: self.packages.or(base.packages),
        }
    }
}

/// A regular expression.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern(#[schemars(with = "String")] pub Regex);

impl Pattern {
    /// What the first group captures.
    pub fn capture<'a>(&self, text: &'a str) -> Option<&'a str> {
        Some(self.0.captures(text)?.get(1)?.as_str())
    }
}

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(pattern: String) -> Result<Self, regex::Error> {
        Regex::new(&pattern).map(Self)
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.0.as_str().to_owned()
    }
}

/// A command, word by word, with placeholders such as `{file}`. No shell reads it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "Vec<String>")]
pub struct Template(Vec<String>);

/// What the placeholders stand for.
#[derive(Clone, Default)]
pub struct Values {
    pub file: String,
    pub helpers: Vec<String>,
    pub name: String,
    pub build: String,
    pub memory_mb: u64,
}

const HELPERS: &str = "{helpers}";
static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$?\{[a-z_-]+\}").expect("a valid pattern"));

impl Values {
    fn get(&self, placeholder: &str) -> Option<String> {
        Some(match placeholder {
            "{file}" => self.file.clone(),
            "{name}" => self.name.clone(),
            "{build}" => self.build.clone(),
            "{program}" => format!("{}/program{}", self.build, std::env::consts::EXE_SUFFIX),
            "{memory-mb}" => self.memory_mb.to_string(),
            _ if placeholder.starts_with('$') => placeholder.to_owned(),
            _ => return None,
        })
    }

    pub fn fill(&self, text: &str) -> String {
        let value = |found: &regex::Captures| self.get(&found[0]).unwrap_or(found[0].to_owned());
        PLACEHOLDER.replace_all(text, value).into_owned()
    }
}

impl Template {
    /// The tool that it starts, unless it starts what was built.
    pub fn tool(&self) -> Option<&str> {
        self.0.first().map(String::as_str).filter(|word| !PLACEHOLDER.is_match(word))
    }

    pub fn takes_helpers(&self) -> bool {
        self.0.iter().any(|word| word == HELPERS)
    }

    /// Never empty.
    pub fn fill(&self, values: &Values) -> Vec<String> {
        let words = |word: &String| match word.as_str() {
            HELPERS => values.helpers.clone(),
            word => vec![values.fill(word)],
        };
        self.0.iter().flat_map(words).collect()
    }
}

impl TryFrom<Vec<String>> for Template {
    type Error = String;

    fn try_from(words: Vec<String>) -> Result<Self, String> {
        if words.first().is_none_or(|word| word.is_empty() || word == HELPERS) {
            return Err("a command starts with the program to run".to_owned());
        }
        let others = words.iter().filter(|word| *word != HELPERS);
        let mut placeholders = others.flat_map(|word| PLACEHOLDER.find_iter(word));
        match placeholders.find(|found| Values::default().get(found.as_str()).is_none()) {
            Some(unknown) => Err(format!(
                "unknown placeholder {}; use {{file}}, {{name}}, {{build}}, {{program}}, \
                 {{memory-mb}}, or {HELPERS} as a word of its own",
                unknown.as_str()
            )),
            None => Ok(Self(words)),
        }
    }
}
