//! The same flaws and merits, in each language with braces.

use super::proposals::proposed;

/// The file's name, and its text before, between and after the bodies of its two functions.
const FRAMES: [(&str, [&str; 3]); 5] = [
    (
        "a.c",
        [
            "#define MOST 9\n// Gives the number halved.\nint half(int size) {",
            "}\n// Starts the whole program.\nint main(void) {",
            "}",
        ],
    ),
    (
        "a.cpp",
        [
            "const int MOST = 9;\n// Gives the number halved.\nint half(int size) {",
            "}\n// Starts the whole program.\nint main() {",
            "}",
        ],
    ),
    (
        "A.java",
        [
            "class A {\nstatic final int MOST = 9;\n/** Gives the number halved. */\nstatic int half(int size) {",
            "}\n/** Starts the whole program. */\npublic static void main(String[] args) {",
            "}\n}",
        ],
    ),
    (
        "a.rs",
        [
            "const MOST: i32 = 9;\n/// Gives the number halved.\nfn half(mut size: i32) -> i32 {",
            "}\n/// Starts the whole program.\nfn main() {",
            "}",
        ],
    ),
    (
        "a.js",
        [
            "const MOST = 9;\n// Gives the number halved.\nfunction half(size) {",
            "}\n// Starts the whole program.\nfunction main() {",
            "}\nmain();",
        ],
    ),
];

const RULES: &str = "deduct = [
    { flaw = 'capitalised-names', each = 1 }, { flaw = 'uneven-spacing', each = 1 },
    { flaw = 'commented-out-code', each = 1 }, { flaw = 'unreachable-code', each = 1 },
    { flaw = 'unused-names', each = 1 }, { flaw = 'repeated-lines', each = 1 },
    { flaw = 'needless-tests', each = 1 }, { flaw = 'built-in-names', each = 1 },
]
best.needs = [{ functions = 2 }, { conventions = 2 }, { commented-functions = 4 }, { short = 12 }]";

fn reasons(body: &str) -> [String; 5] {
    FRAMES.map(|(file, [before, between, after])| {
        let declare = if file.ends_with('s') { "let" } else { "int" };
        let body = body.replace("DECLARE", declare);
        let text = format!("{before}\n{body}\n{between}\n    half(MOST);\n{after}\n");
        format!("{file}: {}", proposed(RULES, &[(file, text)], &[]).0)
    })
}

#[test]
fn a_clean_program_has_the_merits_and_none_of_the_flaws() {
    for reason in reasons("    DECLARE sum = size / 2;\n    log(\"a,b==true\");\n    return sum;") {
        assert!(reason.contains("Good, 10 of 10."), "{reason}");
    }
}

#[test]
fn each_flaw_is_found() {
    for (body, flaw) in [
        ("    DECLARE Half = size / 2;\n    return Half;", "capitalised name"),
        ("    size=size / 2;\n    return size;", "spacing slip"),
        ("    // size = round(size);\n    return size;", "commented-out line"),
        ("    return size;\n    size = 1;", "unreachable statement"),
        ("    DECLARE spare = 1;\n    return size;", "unused name"),
        ("    size = step(1);\n    size = step(2);\n    return size;", "repeated line"),
        (
            "    if (size < 1) {\n        up();\n    } else if (size >= 1) {\n        down();\n    }\n    return size;",
            "needless test",
        ),
    ] {
        for reason in reasons(body) {
            assert!(reason.contains(&format!("Taken off: 1 for 1 {flaw}.")), "{reason}");
        }
    }
}

#[test]
fn a_language_s_own_forms_are_no_flaws() {
    for (file, text) in [
        (
            "a.rs",
            "fn main() {\n    let Some(size) = read() else { return };\n    match size {\n        _ => stop(),\n    }\n}\n",
        ),
        ("a.cpp", "Die::Die() {\n    roll();\n}\n"),
        (
            "a.js",
            "const Die = require('die');\nfunction go() {\n    return up(Die);\n    function up() {}\n}\ngo();\n",
        ),
        ("a.c", "int main(void) {\n    goto end;\n    return 1;\nend:\n    return 0;\n}\n"),
        ("a.py", "# O(n^2)\n@register\ndef greet():\n    pass\nrun()\n"),
    ] {
        let reason = proposed(RULES, &[(file, text)], &[]).0;
        assert!(reason.contains("Nothing was taken off."), "{file}: {reason}");
    }
}
