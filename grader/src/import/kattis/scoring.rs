//! Makes lines of the groups, worth what the package says.

use anyhow::{Result, bail, ensure};

use super::cases::{Data, Group};
use super::metadata::Metadata;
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
    } else if metadata.is_legacy {
        lines.extend(legacy(secret)?);
    } else {
        let worth = secret.own.points("max_score")?.unwrap_or(Points::from(FULL));
        lines.extend(current(secret, worth, data)?);
    }
    lines.retain(|line| !line.cases.is_empty());
    Ok(lines)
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

/// An equal share for each case that lies directly in the group.
fn shared(group: &Group, points: Points) -> Option<ImportedLine> {
    let line =
        ImportedLine { partial_credit: true, cases: group.cases.clone(), ..whole(group, points) };
    (!line.cases.is_empty()).then_some(line)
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
        let is_whole =
            |lines: &Vec<ImportedLine>| matches!(&lines[..], [line] if !line.partial_credit);
        ensure!(
            inner.iter().all(is_whole),
            "data/{}: `min` over sums is not supported",
            group.path
        );
        let scores = inner.iter().flatten().map(|line| line.points);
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
    Ok(shared(group, points).into_iter().chain(inner.into_iter().flatten()).collect())
}

/// Scores are handed from the top down. What no group claims is shared equally.
fn current(group: &Group, worth: Points, data: &Data) -> Result<Vec<ImportedLine>> {
    let required = group.own.words("require_pass")?;
    let is_sum = match group.own.get("score_aggregation") {
        None => group.path == data.secret.path,
        Some(how) => match &*how.text() {
            "sum" => true,
            "pass-fail" | "min" => false,
            _ => return Err(how.unsupported()),
        },
    };
    if !is_sum {
        let mut line = whole(group, worth);
        require(&required, data, &mut line.cases)?;
        return Ok(vec![line]);
    }
    let claims = group.groups.iter().map(|inner| inner.own.points("max_score"));
    let claims = claims.collect::<Result<Vec<_>>>()?;
    let mut left = worth - claims.iter().flatten().copied().sum();
    ensure!(
        left >= Points::ZERO,
        "data/{}: its groups are worth more than its `max_score`",
        group.path
    );
    let mut sharers = group.cases.len() + claims.iter().filter(|claim| claim.is_none()).count();
    let mut take = |shares: usize| {
        let taken = left.share(shares, sharers);
        (left, sharers) = (left - taken, sharers - shares);
        taken
    };
    let mut lines = Vec::from_iter(shared(group, take(group.cases.len())));
    for (inner, claim) in group.groups.iter().zip(claims) {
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
