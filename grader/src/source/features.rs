//! Requires or forbids functions, calls, constructs, operators and imports.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::MOST_EXCERPTS;
use super::check::Finding;
use super::facts::{Use, Used};
use super::program::{Link, Part, Program};
use crate::types::{Construct, Excerpt, Features};

/// Stands in `within` for the code outside any function. No function can have this name.
const TOP_LEVEL: &str = "top-level";

#[derive(Clone, Copy)]
enum Feature<'a> {
    Function(&'a str),
    Call(&'a str),
    Construct(Construct),
    Operator(&'a str),
    Import(&'a str),
}

impl Features {
    /// Doubt favours the student: whatever is likely to run counts.
    pub fn require(&self, program: &Program<'_>) -> Vec<Finding> {
        let search = Search::new(self, program, Link::Likely);
        if search.parts.as_ref().is_some_and(BTreeSet::is_empty) {
            return self
                .within
                .iter()
                .map(|name| search.missing(Feature::Function(name)))
                .collect();
        }
        let judge = |feature| match search.places(feature).first() {
            Some(&place) => Finding::Holds(vec![search.excerpt(feature, place, "")]),
            None => search.missing(feature),
        };
        // That a function is missing says enough about its calls.
        let is_moot = |feature: &Feature<'_>| {
            matches!(feature, Feature::Call(name) if self.functions.iter().any(|it| it == name)
                && search.places(Feature::Function(name)).is_empty())
        };
        self.each().filter(|feature| !is_moot(feature)).map(judge).collect()
    }

    /// Doubt favours the student: only what is sure to run counts.
    pub fn forbid(&self, program: &Program<'_>) -> Vec<Finding> {
        let search = Search::new(self, program, Link::Sure);
        let judge = |feature| {
            let (verb, object) = phrase(feature);
            let places = search.places(feature);
            let excerpt = |&place| search.excerpt(feature, place, "");
            let reason = format!("{} must not {verb} {object}.", search.subject(feature));
            (!places.is_empty()).then(|| {
                Finding::Fails(reason, places.iter().take(MOST_EXCERPTS).map(excerpt).collect())
            })
        };
        self.each().filter_map(judge).collect()
    }

    fn each(&self) -> impl Iterator<Item = Feature<'_>> {
        (self.functions.iter().map(|name| Feature::Function(name)))
            .chain(self.calls.iter().map(|name| Feature::Call(name)))
            .chain(self.constructs.iter().copied().map(Feature::Construct))
            .chain(self.operators.iter().map(|sign| Feature::Operator(sign)))
            .chain(self.imports.iter().map(|name| Feature::Import(name)))
    }

    fn spelling(&self, name: &str) -> String {
        let name = name.replace("::", ".");
        if self.loose_names { name.replace('_', "").to_lowercase() } else { name }
    }

    /// Whether `path` is `name`, or ends in it after a dot.
    fn names(&self, path: &str, name: &str) -> bool {
        format!(".{}", self.spelling(path)).ends_with(&format!(".{}", self.spelling(name)))
    }
}

/// The verb and its object, for a sentence about a feature.
fn phrase(feature: Feature<'_>) -> (&'static str, String) {
    match feature {
        Feature::Function(name) => ("define", format!("`{name}`")),
        Feature::Call(name) => ("call", format!("`{name}`")),
        Feature::Construct(construct) => ("use", construct.phrase()),
        Feature::Operator(sign) => ("use", format!("the operator `{sign}`")),
        Feature::Import(name) => ("import", format!("`{name}`")),
    }
}

struct Search<'a> {
    features: &'a Features,
    program: &'a Program<'a>,
    link: Link,
    /// The code that `within` leads to. `None` is all of it.
    parts: Option<BTreeSet<Part>>,
    /// The file and row of each top-level statement that sets a variable which that code reads.
    settings: BTreeSet<(usize, usize)>,
}

impl<'a> Search<'a> {
    fn new(features: &'a Features, program: &'a Program<'a>, link: Link) -> Self {
        let roots = |name: &String| {
            let named = program.functions().filter(|(_, f)| features.names(&f.name, name));
            if name == TOP_LEVEL { program.start() } else { named.map(|(part, _)| part).collect() }
        };
        let reach = || program.graph(link).reach(features.within.iter().flat_map(roots).collect());
        let parts = (!features.within.is_empty()).then(reach);
        let mut search = Self { features, program, link, parts, settings: BTreeSet::new() };
        if link == Link::Likely && search.parts.is_some() {
            search.settings = program.settings(search.uses());
        }
        search
    }

    fn uses(&self) -> impl Iterator<Item = (Part, &'a Use)> {
        let uses = self.program.uses();
        uses.filter(|(part, used)| {
            self.parts.as_ref().is_none_or(|parts| parts.contains(part))
                || self.settings.contains(&(part.file, used.row))
        })
    }

    /// The file and row of each place that has the feature.
    fn places(&self, feature: Feature<'_>) -> Vec<(usize, usize)> {
        let uses = |test: &dyn Fn(Part, &Used) -> bool| {
            let found = self.uses().filter(|(part, used)| test(*part, &used.what));
            found.map(|(part, used)| (part.file, used.row)).collect()
        };
        let mut places: Vec<_> = match feature {
            Feature::Function(name) => {
                let named =
                    self.program.functions().filter(|(_, f)| self.features.names(&f.name, name));
                named.map(|(part, function)| (part.file, function.row)).collect()
            }
            Feature::Import(name) => {
                let module = format!("{}.", name.replace("::", "."));
                let files = self.program.files.iter().enumerate();
                let imports =
                    files.flat_map(|(file, facts)| facts.imports.iter().map(move |i| (file, i)));
                let named =
                    imports.filter(|(_, import)| format!("{}.", import.path).starts_with(&module));
                named.map(|(file, import)| (file, import.row)).collect()
            }
            Feature::Call(name) => uses(&|part, used| self.calls(part, used, name)),
            Feature::Operator(sign) => {
                uses(&|_, used| matches!(used, Used::Operator(it) if it == sign))
            }
            Feature::Construct(Construct::Recursion) => {
                let graph = self.program.graph(self.link);
                let functions =
                    self.program.functions().map(|(part, _)| (part, graph.reach(vec![part])));
                let reach: BTreeMap<Part, BTreeSet<Part>> = functions.collect();
                uses(&|part, used| {
                    let mut targets = self.program.targets(part, used, self.link).into_iter();
                    matches!(used, Used::Call { .. })
                        && targets.any(|it| reach[&it].contains(&part))
                })
            }
            Feature::Construct(construct) => {
                uses(&|_, used| matches!(used, Used::Construct(it) if construct.includes(*it)))
            }
        };
        places.dedup();
        places
    }

    fn calls(&self, from: Part, used: &Used, name: &str) -> bool {
        let is_named = |path: &str| {
            self.program.meanings(from.file, path).iter().any(|it| self.features.names(it, name))
        };
        match (used, self.link) {
            (Used::Call { path, .. }, Link::Likely) => is_named(path),
            (Used::Name(path), Link::Likely) => {
                is_named(path) && self.is_function(from, used, path)
            }
            // A ban on a library's `sort` is no ban on writing one's own.
            (Used::Call { path, .. }, Link::Sure) => {
                is_named(path) && self.program.targets(from, used, Link::Likely).is_empty()
            }
            _ => false,
        }
    }

    /// Whether a name that is handed on is the student's function or an imported one.
    fn is_function(&self, from: Part, used: &Used, path: &str) -> bool {
        let is_imported = self.program.meanings(from.file, path).len() > 1;
        is_imported && !self.program.is_local(from, path)
            || !self.program.targets(from, used, Link::Likely).is_empty()
    }

    /// Who a sentence about the feature speaks of.
    fn subject(&self, feature: Feature<'_>) -> String {
        let within = &self.features.within;
        let whole = matches!(feature, Feature::Function(_) | Feature::Import(_));
        if whole || within.is_empty() || within.iter().any(|name| name == TOP_LEVEL) {
            return self.program.own().file.clone();
        }
        within.iter().map(|name| format!("`{name}`")).join(" or ")
    }

    /// A place that has the feature, with `more` said of it.
    fn excerpt(&self, feature: Feature<'_>, (file, row): (usize, usize), more: &str) -> Excerpt {
        let (verb, object) = phrase(feature);
        let mut here =
            self.program.uses().filter(|(part, used)| (part.file, used.row) == (file, row));
        let remark = match feature {
            Feature::Call(name)
                if !here.any(|(part, used)| {
                    matches!(used.what, Used::Call { .. }) && self.calls(part, &used.what, name)
                }) =>
            {
                format!("passes {object} on without calling it")
            }
            _ => format!("{verb}s {object}{more}"),
        };
        self.program.files[file].excerpt_at(row, remark)
    }

    /// The places that name a function where its call may have been meant.
    fn mentions(&self, name: &str) -> Vec<Excerpt> {
        let excerpt = |(part, used): (Part, &Use)| match &used.what {
            Used::Mention(path)
                if self.features.names(path, name) && !self.program.is_local(part, path) =>
            {
                let remark =
                    format!("names `{path}` without calling it: a call is written `{path}(...)`");
                Some(self.program.files[part.file].excerpt_at(used.row, remark))
            }
            _ => None,
        };
        self.uses().filter_map(excerpt).collect()
    }

    fn missing(&self, feature: Feature<'_>) -> Finding {
        let (verb, object) = phrase(feature);
        let reason = format!("{} must {verb} {object}.", self.subject(feature));
        let elsewhere = Search { parts: None, settings: BTreeSet::new(), ..*self }.places(feature);
        let mut excerpts = match feature {
            Feature::Call(name) => self.mentions(name),
            _ => Vec::new(),
        };
        let but = if self.features.within.iter().any(|name| name == TOP_LEVEL) {
            let own = self.program.own();
            let remark = r#"is never true: write `if __name__ == "__main__":`"#;
            excerpts.extend(own.false_guards.iter().map(|&row| own.excerpt_at(row, remark)));
            ", but running the program never leads to this line".to_owned()
        } else {
            format!(", but this line is not run by {}", self.subject(feature))
        };
        let elsewhere = elsewhere.into_iter().take(MOST_EXCERPTS);
        excerpts.extend(elsewhere.map(|place| self.excerpt(feature, place, &but)));
        Finding::Fails(reason, excerpts)
    }
}
