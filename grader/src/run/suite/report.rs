//! Makes one report of a framework's XML and of how its process ended.

use super::xml::{self, Entry};
use crate::text::{decode, pattern};
use crate::types::{
    Crash, Ending, Files, Frame, Limit, Test, TestCase, TestReport, TestResult, Testing, Transcript,
};

/// Runaway recursion has thousands.
const MOST_FRAMES: usize = 20;

pub fn report(testing: &Testing<'_>, submission: &Files, run: Transcript) -> TestReport {
    let test = testing.test;
    let entries = run.files.values().find_map(|xml| xml::entries(xml));
    let (is_whole, mut entries) = (entries.is_some(), entries.unwrap_or_default());
    let mut ending = run.ending;
    if test.framework.console.is_some() {
        // It runs the tests of every file that was compiled.
        let text = test.files.get(&test.file).map(|file| decode(&file.bytes)).unwrap_or_default();
        entries.retain(|entry| declares(&text, &entry.class));
        if let Some(entry) = entries.iter().find(|entry| entry.result == TestResult::Crashed) {
            ending = crash(entry, test, submission);
        }
    }
    if let Ending::Crashed(Crash { frames, .. }) = &mut ending {
        frames.retain(|frame| !frame.file.starts_with(".grader/"));
        // So the same mistake is the same crash, whichever test meets it.
        if frames.iter().any(|frame| !test.files.contains_key(&frame.file)) {
            frames.retain(|frame| !test.files.contains_key(&frame.file));
        }
    }
    let cases = entries.into_iter().map(|entry| case(entry, test)).collect();
    TestReport {
        cases,
        is_whole,
        ending,
        shown: run.turns.into_iter().map(|turn| turn.shown).collect(),
    }
}

/// Whether the source declares the outermost class of a name such as `bank.AccountTest$Empty`.
fn declares(source: &str, class: &str) -> bool {
    let outermost = class.split('$').next().and_then(|name| name.rsplit('.').next());
    pattern!(r"\bclass\s+(\w+)").captures_iter(source).any(|found| Some(&found[1]) == outermost)
}

fn case(entry: Entry, test: &Test) -> TestCase {
    let mut places = frames(&entry.trace, test, &test.files).into_iter();
    let place = places.find(|frame| frame.file == test.file);
    let Entry { mut name, class, result, mut message, trace, output, mut properties, .. } = entry;
    if result == TestResult::Skipped && message.is_empty() {
        message = trace.lines().next().unwrap_or_default().to_owned();
    }
    if let Some(console) = &test.framework.console {
        let member = console.member.capture(&output).unwrap_or(&name);
        // A repeat of a test is named after its number, and titled after its values.
        match (console.title.capture(&output), name.ends_with(']')) {
            (Some(values), true) => message = format!("{message}\nIn the case {values}"),
            (Some(title), false) => drop(properties.insert("title".into(), title.into())),
            (None, _) => {}
        }
        name = format!("{class}#{member}");
    }
    // An address differs from run to run, and tells a student nothing.
    let message = pattern!(r" at 0x[0-9a-fA-F]+").replace_all(message.trim(), "").into_owned();
    TestCase { name, result, message, place, properties }
}

/// The exception that a console caught. Under the driver, a run ends with it.
fn crash(entry: &Entry, test: &Test, submission: &Files) -> Ending {
    let kind = entry.kind.rsplit('.').next().unwrap_or_default().to_owned();
    if kind == "OutOfMemoryError" {
        return Ending::Limit(Limit::Memory);
    }
    let files = submission.clone().into_iter().chain((*test.files).clone()).collect();
    let frames = frames(&entry.trace, test, &files);
    Ending::Crashed(Crash { kind, message: entry.message.clone(), frames })
}

/// The places of a trace that lie in these files, outermost first.
fn frames(trace: &str, test: &Test, files: &Files) -> Vec<Frame> {
    let places = pattern!(r#"["(]([^"()\n]+?)(?::|", line )([0-9]+)"#).captures_iter(trace);
    let frame = |place: regex::Captures<'_>| {
        let is_named = |path: &String| path.rsplit('/').next() == Some(&place[1]);
        let by_name = || files.iter().find(|(path, _)| is_named(path));
        let (file, content) = files.get_key_value(&place[1]).or_else(by_name)?;
        let line: usize = place[2].parse().ok()?;
        let code = decode(&content.bytes).lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        Some(Frame { file: file.clone(), line, code, cell: None })
    };
    let mut frames: Vec<Frame> = places.filter_map(frame).take(MOST_FRAMES).collect();
    if test.framework.console.is_some() {
        frames.reverse();
    }
    frames
}
