use super::{expect, judge};
use crate::types::Outcome;

const FULL: &str = r#"header = ["author", "date", "description"]"#;
const CODE: &str =
    "import sys\n\nside = int(sys.argv[1])\nprint('Square area:', max(side, 0) ** 2)\n";

/// Each header as line comments, above the same code.
fn programs(headers: &[impl AsRef<str>]) -> Vec<String> {
    let comment =
        |header: &str| header.lines().map(|line| format!("# {line}\n")).collect::<String>();
    headers.iter().map(|header| comment(header.as_ref()) + CODE).collect()
}

#[track_caller]
fn lack(item: &str, headers: &[&str]) {
    let wrong = programs(headers).into_iter().filter_map(|text| {
        match judge(FULL, &[("area.py", &text)]).0 {
            Outcome::Fail { reason, .. } if reason.ends_with(&format!("gives no {item}.")) => None,
            outcome => Some(format!("{text}=> {outcome:?}")),
        }
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_date_may_take_any_form() {
    let dates = [
        "10/21/2024",
        "10/21/24",
        "10/21",
        "21/10",
        "3/4",
        "10-21",
        "10-21-24",
        "21.10.",
        "21.10.2024",
        "10.21.24",
        "2024-10-21",
        "2024.10.21",
        "2024/1/5",
        "20241021",
        "10212024",
        "10 21 2024",
        "10 / 21 / 2024",
        "Oct 21",
        "oct 21st",
        "Oct. 21, 2024",
        "October 21st 2024",
        "21 October",
        "21st of October",
        "21OCT2024",
        "21-Oct-24",
        "Oct21",
        "October 2024",
        "May 3",
        "3 May",
        "Sept 9",
        "Oct '24",
        "Monday, October 21",
        "Mon Oct 21 14:03:22 2024",
        "October twenty-first",
        "the third of May",
        "21 de octubre de 2024",
        "21 octobre",
        "le 3 février",
        "21. März",
        "21 октября",
        "21 października 2024",
        "2024年10月21日",
        "10月21日",
        "2024년 10월 21일",
        "21 Ekim 2024",
        "Date: 10.21",
        "Date: 1021",
        "Due 10/21",
        "Last modified: Tue 10/22",
        "10/2024",
        "2024-10-21T10:00:00",
        "Date - 10-21",
        "(10/21)",
        "Created on Mon Oct 21 2024",
        "Date:10/21",
    ];
    let headers = dates.map(|date| format!("Maya Okafor\n{date}\nPrints the area of a square."));
    expect("pass", FULL, "area.py", &programs(&headers));
    lack(
        "author",
        &dates
            .map(|date| format!("{date}\nPrints the area of a square."))
            .each_ref()
            .map(String::as_str),
    );
    lack(
        "description",
        &dates.map(|date| format!("Maya Okafor\n{date}")).each_ref().map(String::as_str),
    );
}

#[test]
fn an_author_may_take_any_form() {
    let authors = [
        "Maya Okafor",
        "maya okafor",
        "MAYA OKAFOR",
        "Maya",
        "maya",
        "M. Okafor",
        "Okafor, Maya",
        "M.O.",
        "Maya A. Okafor",
        "Max Power",
        "Will Smith",
        "Mark Side",
        "April Jones",
        "June Park",
        "An Nguyen",
        "Ludwig van der Berg",
        "María José de la Cruz García",
        "Jean-Luc O'Neil",
        "mokafor3",
        "王小明",
        "Иван Петров",
        "김민준",
        "Author: maya",
        "author - Maya",
        "AUTHOR:Maya",
        "@author Maya",
        "Name: Max",
        "Student: Maya Okafor",
        "Student 07",
        "Student ID 4412, Maya Okafor",
        "By Maya",
        "by: maya okafor",
        "Written by maya",
        "Programmer....: Maya Okafor",
        "maya@example.edu",
        "(c) Maya Okafor",
        "Maya Okafor and Li Wei",
        "Maya Okafor & Li Wei",
        "Maya Okafor (W0123456)",
        "Autor: Juan",
        "Maya Okafor, CSCI 141",
        "CSCI 141 Maya Okafor",
        "Maya Okafor Assignment 3",
        "area.py by maya",
        "Author:\n  Maya Okafor",
        "*** Maya Okafor ***",
        "| Maya Okafor |",
        "My name is maya",
        "A. Student",
        "maya j okafor",
        "juan carlos de leon",
        "Student Name",
        "Anonymous",
        "Maya's program",
        "- Maya",
        "Name: A B",
        "Author: Student",
        "Student A",
        "Student Twelve",
        "s07",
    ];
    let headers =
        authors.map(|author| format!("{author}\n10/21/2024\nPrints the area of a square."));
    expect("pass", FULL, "area.py", &programs(&headers));
}

#[test]
fn any_phrase_about_the_program_describes_it() {
    let phrases = [
        "square area",
        "Square Area",
        "Area",
        "Area Calculator",
        "area program",
        "Description: geometry",
        "Purpose:\n  to work out how big it is",
        "Calcula el área de un cuadrado",
        "berechnet die Fläche",
        "计算正方形的面积",
        "Вычисляет площадь квадрата",
        "Assignment 3 - area",
        "area.py: square area",
        "A3 Part 1: Square Area",
        "Usage: python3 area.py SIDE",
        "Imports a side and prints the area",
        "import sys, then print the area of the square that was asked for",
        "quadrilateral measurement",
        "area(side) = side * side",
        "Name: Measure the Square",
        "Program Name: Geometry Helper Tool",
    ];
    let headers = phrases.map(|phrase| format!("Maya Okafor\n10/21/2024\n{phrase}"));
    expect("pass", FULL, "area.py", &programs(&headers));
}

#[test]
fn all_three_may_share_a_line() {
    let headers = [
        "Maya Okafor, 10/21, square area",
        "maya okafor 10/21/24 prints the area",
        "Maya Okafor | Oct 21 | Area Calculator",
        "Square area by Maya Okafor on October 21",
        "square area by maya okafor, oct 21",
        "This program was written by Maya on 10/21 and prints an area.",
        "Written by Maya Okafor to print the area of a square, Oct 21",
        "Author: Maya Okafor Date: 10/21/2024 Description: prints an area",
        "Author: Maya; Date: 10/21; prints an area",
        "Prints the area of a square. Maya Okafor, 10/21",
        "Prints the area of a square. Maya, 10/21",
        "prints the area of a square - maya okafor - 10/21",
        "Prints the area of a square (Maya, 21 Oct)",
        "Maya Okafor - 10-21 - prints the area of a square",
        "Maya Okafor wrote this on 10/21. It prints an area.",
        "Maya wrote this on Oct 21 to print an area.",
        "Hi, I'm Maya, it is Oct 21 and this prints an area",
    ];
    expect("pass", FULL, "area.py", &programs(&headers));
}

#[test]
fn a_header_may_be_written_and_placed_in_any_way() {
    let texts = [
        "'''Maya Okafor\n10/21\nPrints an area'''\nx = 1\n",
        "r\"\"\"\n  Maya Okafor\n  10/21\n  Prints an area\n\"\"\"\n",
        "#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n\n# Maya Okafor\n\n# 10/21\n\n# Prints an area\nx = 1\n",
        "import sys\n# Maya Okafor\n# 10/21\n# Prints an area\nx = 1\n",
        "import sys\n\n'''Maya Okafor, 10/21\nPrints an area'''\n\ndef f(): pass\n",
        "# Maya Okafor\n# 10/21\nimport sys\n\n# Prints an area\n\nx = 1\n",
        "# Maya Okafor\n# 10/21\nimport sys\n# This program prints an area\nx = 1\n",
        "'''Prints an area'''\n__author__ = 'maya'\n__date__ = '2024-10-21'\nx = 1\n",
        "\u{feff}\r\n\r\n####\r\n# Maya Okafor  #\r\n# 10/21 #\r\n# Prints an area #\r\n####\r\nx = 1\r\n",
        "\"Maya Okafor\"\n\"10/21\"\n\"Prints an area\"\nx = 1\n",
        "def main():\n    '''Maya Okafor, 10/21\n    Prints an area'''\n",
        "// Maya Okafor\n// 10/21\n// Prints an area\nx = 1\n",
        "# Maya Okafor\n# 10/21\n# Prints an area\nprint 'it's', (\n",
    ];
    expect("pass", FULL, "area.py", &texts);
    let block = "/**\n * Prints an area.\n * @author Maya\n * @since 2024-10-21\n */\n";
    expect(
        "pass",
        FULL,
        "A.java",
        &[format!("package a;\nimport java.util.*;\n{block}class A {{}}")],
    );
    expect("pass", FULL, "a.c", &[format!("{block}#include <stdio.h>\nint main() {{}}")]);
    expect("pass", FULL, "a.rs", &["//! Maya Okafor, 10/21\n//! Prints an area\nfn main() {}"]);
    expect("pass", FULL, "a.js", &[format!("#!/usr/bin/env node\n'use strict';\n{block}f();")]);
}

#[test]
fn what_is_plainly_absent_fails() {
    lack(
        "date",
        &[
            "Maya Okafor\nPrints an area",
            "Maya Okafor\nDate:\nPrints an area",
            "Maya Okafor\nDate: <today's date>\nPrints an area",
            "Maya Okafor\nCSCI 141, Assignment 3.1\nPrints an area for sides 1-10, or 1/0 as 1.618",
            "Maya Okafor\nPython 3.10.12\nPrints an area",
            "April Okafor\nPart 1/4\nPrints an area",
            "Maya Okafor\nPython 3.8\nPrints an area",
            "Maya Okafor\nVersion: 1.2\nPrints an area",
            "Maya Okafor\nPrints an area\nExample: 1 2 3",
            "Maya Okafor\nPrints the area, or 1/2 of it",
        ],
    );
    lack(
        "author",
        &[
            "10/21\nPrints an area",
            "Author:\nDate: 10/21\nDescription: Prints an area",
            "Author: YOUR NAME HERE\nDate: 10/21\nPrints an area",
            "Name: area.py\nDate: 10/21\nPrints an area",
            "CSCI 141 Assignment 3\n10/21\nArea Calculator",
            "area.py\n10/21\nWorks out an area by multiplying, quickly, and prints it.",
            "Instructor: Li Wei\n10/21\nPrints an area",
            "Western State University\n10/21\nPrints an area",
            "10/21\nPrints an area by Heron's formula",
            "10/21\nPrints the area of a square and its Golden Ratio",
            "10/21\nPrints the area of a square and then\nstops.",
            "Date: 10/21\nDescription: Geometry",
            "10/21\nPrints an area.\nArguments: side\nOutput: area",
        ],
    );
    lack(
        "description",
        &[
            "Maya Okafor\n10/21",
            "Author: Maya Okafor\nDate: 10/21\nDescription:",
            "area.py\nMaya Okafor\nCSCI 141, Lab 4\nOctober 21, 2024",
            "Maya Okafor\n10/21\nAssignment 3, Problem 1\nProfessor Wei",
            "Written by Maya Okafor on October 21",
            "Maya Okafor\n10/21\nimport the modules",
            "File: area.py\nName: Maya Okafor\nCourse: Computer Programming I\nDate: 10/21",
            "Maya Okafor\n10/21\nCS 21 Lab 4, Fall 2024",
        ],
    );
}

#[test]
fn a_comment_on_something_else_is_no_header() {
    expect(
        "fail",
        r#"header = ["description"]"#,
        "area.py",
        &[
            "",
            "#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\nx = 1\n",
            "import sys  # for the arguments\nx = 1\n",
            "# import the random module\nimport random\nx = 1\n",
            "import sys\n\n# Asks for a side\ndef ask(): pass\n",
            "import sys\n\n# Asks for a side\n\ndef ask(): pass\n\n# Shows it\n\ndef show(): pass\n",
            "def ask():\n    '''Asks for a side, by Maya's rule'''\n",
            "import sys\n\n# Constants\n\nSIDE = 1\n",
            "import sys\n# read the side\nx = 1\n",
            "# Maya Okafor\nimport sys\n# read the side\nx = 1\n",
            "########\nx = 1\n",
        ],
    );
}

#[test]
fn what_may_or_may_not_be_there_is_for_a_person() {
    let headers =
        ["Maya Okafor\nFall 2024\nPrints an area", "Maya Okafor\n10/21\nPythagorean Theorem"];
    expect("pending", FULL, "area.py", &programs(&headers));
}
