//! What an assignment needs of the Python that runs it.

use std::fmt;
use std::str::FromStr;

use pep440_rs::{Version, VersionSpecifiers};

use crate::text::pattern;

#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// The oldest Python that will do.
    pub python: Option<Release>,
    pub requirements: Vec<Requirement>,
}

/// A release of Python, such as 3.12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u32, pub u32);

impl Release {
    /// The release that a version such as `3.12.1` belongs to.
    pub fn of(version: &str) -> Option<Self> {
        let found = pattern!(r"^([0-9]+)\.([0-9]+)(?:\.[0-9]+)?$").captures(version)?;
        Some(Self(found[1].parse().ok()?, found[2].parse().ok()?))
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

/// A package with the versions of it that will do, as pip takes it: `numpy>=1.26`.
#[derive(Clone, Debug)]
pub struct Requirement {
    name: String,
    /// With their brackets. pip installs them, and the grader does not look for them.
    extras: String,
    versions: VersionSpecifiers,
}

impl Requirement {
    /// Package names are the same whatever their case and punctuation.
    pub fn is_for(&self, package: &str) -> bool {
        let plain = |name| pattern!("[-_.]+").replace_all(name, "-").to_lowercase();
        plain(&self.name) == plain(package)
    }

    pub fn takes(&self, version: &str) -> bool {
        self.versions.is_empty()
            || Version::from_str(version).is_ok_and(|version| self.versions.contains(&version))
    }
}

impl FromStr for Requirement {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let form = pattern!(r"(?-u)^([[:alnum:]][\w.-]*)(\[[\w.,-]+\])?([<>=!~][\w<>=!~.,*+-]+)?$");
        let text = pattern!(r"\s*([<>=!~,\[\]]+)\s*").replace_all(text.trim(), "$1");
        let found = form.captures(&text).ok_or(())?;
        let part = |index| found.get(index).map_or("", |part| part.as_str());
        let versions = part(3).parse().map_err(drop)?;
        Ok(Self { name: part(1).to_owned(), extras: part(2).to_owned(), versions })
    }
}

/// It holds no space and no quote, so a shell takes it whole between quotes of either kind.
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.name, self.extras, self.versions.to_string().replace(' ', ""))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_requirement_is_read_as_pip_reads_it() {
        let requirement: Requirement = " Scikit_Learn [all] >= 1.2, <2 ".parse().unwrap();
        assert_eq!(requirement.to_string(), "Scikit_Learn[all]>=1.2,<2");
        assert!(requirement.is_for("scikit-learn") && !requirement.is_for("scikit"));
        assert_eq!(["1.1", "1.10.0", "2.0"].map(|it| requirement.takes(it)), [false, true, false]);
        for other in ["", "-e .", "numpy 2", "numpy=2", "a @ https://a.example", "a; os_name=='nt'"]
        {
            assert!(other.parse::<Requirement>().is_err(), "{other}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_is_taken_is_safe_in_a_shell(text in r#"a[a1 '"$;\n]{0,2}([<>=]=[1. '`*]{1,3})?"#) {
            if let Ok(requirement) = text.parse::<Requirement>() {
                prop_assert!(!requirement.to_string().contains([' ', '\'', '"', '$', '`', '\n']));
            }
        }
    }
}
