//! Makes lines of the groups, worth what the package says.

use anyhow::{Result, bail, ensure};

use super::cases::{Data, Group};
use super::metadata::Metadata;
use super::yaml::Yaml;
use crate::import::ImportedLine;
use crate::types::Points;

/// What a problem is worth unless it says otherwise.
const FULL: usize = 100;

pub fn lines(data: &Data, metadata: &Metadata) -> Result<Vec<ImportedLine>> {
    let Data { sample, secret, .. } = data;
    let worth = if secret.all.is_empty() { FULL } else { 0 };
    let mut lines = vec![whole(sample, Points::from(worth))];
    if secret.all.is_empty() {
        return Ok(lines);
    }
    if !metadata.is_scored {
        // To be accepted, a program must pass the samples too.
        let (title, cases) = ("Passes every case".to_owned(), (0..data.cases.len()).collect());
        lines.push(ImportedLine { title, cases, ..whole(secret, Points::from(FULL)) });
    } else if scores_from_below(secret, metadata)? {
        lines.extend(legacy(secret)?);
    } else {
        let worth = max_score(secret)?.unwrap_or(Points::from(FULL));
        lines.extend(current(secret, worth, data)?);
    }
    lines.retain(|line| !line.cases.is_empty());
    Ok(lines)
}

/// Packages from the years of the draft score in either way, so the keys that they use decide.
fn scores_from_below(secret: &Group, metadata: &Metadata) -> Result<bool> {
    let used = |keys: &[&'static str]| {
        let is_used = |key: &&str| within(secret).iter().any(|it| it.settings.get(key).is_some());
        keys.iter().copied().find(is_used)
    };
    let older = used(&["accept_score", "reject_score", "grader_flags"]);
    match (older, used(&["max_score", "score_aggregation", "require_pass", "scoring"])) {
        (Some(older), Some(newer)) => bail!(
            "data/ uses both `{older}` and `{newer}`, which score in different ways; keep one"
        ),
        (None, None) => Ok(metadata.is_legacy),
        (older, _) => Ok(older.is_some()),
    }
}

/// The group, and every group below it.
fn within(group: &Group) -> Vec<&Group> {
    [group].into_iter().chain(group.groups.iter().flat_map(within)).collect()
}

/// All or nothing.
fn whole(group: &Group, points: Points) -> ImportedLine {
    ImportedLine {
        name: group.path.clone(),
        title: match group.path.split_once('/') {
            Some((_, name)) => format!("Passes the cases of {name}"),
            None => format!("Passes the {} cases", group.path),
        },
        points,
        partial_credit: false,
        cases: group.all.clone().collect(),
    }
}

/// An equal share for each of these cases.
fn shared(group: &Group, cases: Vec<usize>, points: Points) -> Option<ImportedLine> {
    let line = ImportedLine { partial_credit: true, cases, ..whole(group, points) };
    (!line.cases.is_empty()).then_some(line)
}

/// The points of a part of a `min`, which must be all or nothing.
fn only_whole(lines: &[ImportedLine], outer: &Group) -> Result<Points> {
    match lines {
        [line] if !line.partial_credit => Ok(line.points),
        _ => bail!("data/{}: `min` over sums is not supported", outer.path),
    }
}

/// Scores grow from the cases up.
fn legacy(group: &Group) -> Result<Vec<ImportedLine>> {
    let settings = &group.settings;
    if settings.points("reject_score")?.is_some_and(|score| score != Points::ZERO) {
        settings.only("reject_score", "0")?;
    }
    let each = settings.points("accept_score")?.unwrap_or(Points::from(1));
    let mut mode = "sum".to_owned();
    if let Some(flags) = settings.get("grader_flags") {
        for flag in flags.words()? {
            match &*flag {
                "min" | "sum" => mode = flag,
                "avg" if group.groups.is_empty() => mode = flag,
                // These choose a verdict, and leave the score alone.
                "accept_if_any_accepted"
                | "always_accept"
                | "first_error"
                | "ignore_sample"
                | "worst_error" => {}
                _ => return Err(flags.unsupported_word(&flag)),
            }
        }
    }
    let inner = group.groups.iter().map(legacy).collect::<Result<Vec<_>>>()?;
    if mode == "min" {
        let scores = inner.iter().map(|lines| only_whole(lines, group));
        let scores = scores.collect::<Result<Vec<_>>>()?.into_iter();
        let least = scores.chain((!group.cases.is_empty()).then_some(each)).min();
        return Ok(vec![whole(group, least.unwrap_or(each))]);
    }
    ensure!(
        settings.words("on_reject")? == ["continue"] || group.cases.len() + inner.len() == 1,
        "data/{}: `on_reject: break`, the default, is not supported with `{mode}`; in its \
         testdata.yaml, write `on_reject: continue` or `grader_flags: min`",
        group.path
    );
    let points = if mode == "avg" { each } else { each.times(group.cases.len()) };
    Ok(shared(group, group.cases.clone(), points)
        .into_iter()
        .chain(inner.into_iter().flatten())
        .collect())
}

/// The draft had `score` and `aggregation`, in a table of their own.
fn draft(group: &Group) -> Result<Yaml> {
    group.own.table("scoring", &["score", "aggregation"])
}

fn max_score(group: &Group) -> Result<Option<Points>> {
    let drafted = draft(group)?.points("score")?;
    ensure!(
        drafted.is_none() || aggregation(group)? != Aggregation::Sum,
        "data/{}: in a sum, `score` has meant both each case's and the group's; write `max_score`",
        group.path
    );
    Ok(group.own.points("max_score")?.or(drafted))
}

#[derive(PartialEq, Eq)]
enum Aggregation {
    Sum,
    Min,
    PassFail,
}

fn aggregation(group: &Group) -> Result<Aggregation> {
    let draft = draft(group)?;
    match group.own.get("score_aggregation").or(draft.get("aggregation")) {
        None if group.path == "secret" => Ok(Aggregation::Sum),
        None => Ok(Aggregation::PassFail),
        Some(how) => match &*how.text() {
            "sum" => Ok(Aggregation::Sum),
            "min" => Ok(Aggregation::Min),
            "pass-fail" => Ok(Aggregation::PassFail),
            _ => Err(how.unsupported()),
        },
    }
}

/// A group's own cases and its groups. A folder with no settings only keeps cases tidy.
fn parts(group: &Group) -> (Vec<usize>, Vec<&Group>) {
    let (mut cases, mut groups) = (group.cases.clone(), Vec::new());
    for inner in &group.groups {
        if inner.is_declared {
            groups.push(inner);
        } else {
            let (more_cases, more_groups) = parts(inner);
            cases.extend(more_cases);
            groups.extend(more_groups);
        }
    }
    cases.sort_unstable();
    (cases, groups)
}

/// Scores are handed from the top down. What no group claims is shared equally.
fn current(group: &Group, worth: Points, data: &Data) -> Result<Vec<ImportedLine>> {
    let required = group.own.words("require_pass")?;
    let (cases, groups) = parts(group);
    let how = aggregation(group)?;
    if how != Aggregation::Sum {
        let mut line = whole(group, worth);
        for inner in groups {
            let lines = current(inner, max_score(inner)?.unwrap_or(worth), data)?;
            if how == Aggregation::Min {
                line.points = line.points.min(only_whole(&lines, group)?);
            }
            line.cases.extend(lines.into_iter().flat_map(|line| line.cases));
        }
        require(&required, data, &mut line.cases)?;
        return Ok(vec![line]);
    }
    let claims = groups.iter().map(|inner| max_score(inner)).collect::<Result<Vec<_>>>()?;
    let mut left = worth - claims.iter().flatten().copied().sum();
    ensure!(
        left >= Points::ZERO,
        "data/{}: its groups are worth more than its `max_score`",
        group.path
    );
    let mut sharers = cases.len() + claims.iter().filter(|claim| claim.is_none()).count();
    let mut take = |shares: usize| {
        let taken = left.share(shares, sharers);
        (left, sharers) = (left - taken, sharers - shares);
        taken
    };
    let points = take(cases.len());
    let mut lines = Vec::from_iter(shared(group, cases, points));
    for (inner, claim) in groups.into_iter().zip(claims) {
        lines.extend(current(inner, claim.unwrap_or_else(|| take(1)), data)?);
    }
    for line in lines.iter_mut().filter(|_| !required.is_empty()) {
        ensure!(
            !line.partial_credit,
            "data/{}: `require_pass` with a sum is not supported",
            group.path
        );
        require(&required, data, &mut line.cases)?;
    }
    Ok(lines)
}

/// Adds the cases of the named groups, and of those that they require in turn.
fn require(names: &[String], data: &Data, cases: &mut Vec<usize>) -> Result<()> {
    let (mut due, mut seen) = (names.to_vec(), Vec::new());
    while let Some(name) = due.pop() {
        let Some(group) = [&data.sample, &data.secret].into_iter().find_map(|top| find(top, &name))
        else {
            bail!("`require_pass` names {name}, which is no group of cases in data/");
        };
        if !seen.contains(&name) {
            cases.extend(group.all.clone());
            due.extend(group.own.words("require_pass")?);
            seen.push(name);
        }
    }
    cases.sort_unstable();
    cases.dedup();
    Ok(())
}

fn find<'a>(group: &'a Group, path: &str) -> Option<&'a Group> {
    (group.path == path)
        .then_some(group)
        .or_else(|| group.groups.iter().find_map(|it| find(it, path)))
}
