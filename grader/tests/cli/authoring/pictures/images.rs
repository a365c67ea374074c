//! Images that a fixture collects.

use super::{assert_verdicts, lab};

const SAVE: &str = "def save(data): open('a.png', 'wb').write(b'\\x89PNG' + data)";

/// Read as text, each of these bytes would be the same character.
const CASES: [(&str, &str); 4] = [
    ("save(b'\\xfe')", "pass"),
    ("save(b'\\xff')", "pending: a.png is not the same file"),
    ("save(bytes(3 << 20))", "pending"),
    ("print('Saved')", "fail: It does not write a.png"),
];

#[test]
fn an_image_is_never_compared_as_text() {
    let workspace = lab(&format!("{SAVE}\n{}\n", CASES[0].0));
    workspace.run("record lab saved --collect a.png").success();
    assert_verdicts(&workspace, "saved", SAVE, &CASES);
    workspace.edit("lab/rubric.toml", "picture = true", r#"writes = "normalized""#);
    assert_verdicts(&workspace, "saved", SAVE, &CASES);
}

#[test]
fn an_older_snapshot_with_an_image_as_text_fails_no_image() {
    let workspace = lab(&format!("{SAVE}\n{}\n", CASES[0].0));
    workspace.run("record lab saved --collect a.png").success();
    workspace.edit("lab/rubric.toml", "picture = true", r#"writes = "normalized""#);
    let path = "lab/fixtures/snapshots/p__saved.snap";
    let picture = workspace.read(path).lines().find(|it| it.starts_with('*')).unwrap().to_owned();
    workspace.edit(path, &picture, "# a.png\n: \u{fffd}PNG\u{fffd}");
    assert_verdicts(&workspace, "saved", SAVE, &[(CASES[0].0, "pending"), CASES[3]]);
}
