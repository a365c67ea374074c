//! Turtle programs, as students write them.

use predicates::str::contains;

use super::{assert_verdicts, lab};
use crate::support::{check, lines_with, repository};

const SQUARE: &str = "from turtle import *\nfor _ in range(4): forward(100); left(90)\ndone()\n";

const OPENING: &str = "from turtle import *
def polygon(sides=4, side=100, turn=left):
    for _ in range(sides): forward(side); turn(360 / sides)";

#[cfg(unix)]
#[test]
fn the_guide_grades_a_drawing() {
    let workspace = super::super::guide::follow("A drawing or a plot");
    workspace.edit("ada/polygon.py", "forward(60)", "forward(80)");
    workspace.run("check lab8 ada").code(1).stdout(contains("the right shape, at the wrong size"));
}

#[test]
fn the_example_passes_the_same_flag_and_fails_another() {
    let example = repository("examples/assignments/flag");
    let checked = |student: &str| check(&example, example.join("class").join(student));
    assert_eq!(lines_with(&checked("right"), "pass"), ["outline", "colours", "as-shown"]);
    let mirrored = checked("mirrored");
    assert_eq!(lines_with(&mirrored, "pass"), ["outline", "colours"]);
    assert_eq!(lines_with(&mirrored, "pending"), ["as-shown"]);
    assert_eq!(lines_with(&checked("wrong"), "fail"), ["outline", "colours"]);
}

#[test]
fn the_same_drawing_passes_and_only_none_or_a_crash_fails() {
    let cases = [
        ("for x, y in [(0, 100), (100, 100), (100, 0), (0, 0)]: goto(x, y)\nexitonclick()", "pass"),
        ("speed(1); delay(500)\nfor _ in range(4):\n for _ in range(100): fd(1)\n lt(90)", "pass"),
        ("tracer(0); polygon(); polygon(); done(); done(); bye()", "pass"),
        (
            "a = Turtle('turtle'); b = a.clone(); a.setx(100); a.sety(100); b.sety(100); b.setx(100)",
            "pass",
        ),
        ("circle(9); reset(); polygon(); fd(300); undo(); color('white'); bk(50)", "pass"),
        (
            "s = Screen(); s.setup(500, 500); s.title('Hi'); s.ontimer(polygon, 9000); s.mainloop()",
            "pass",
        ),
        ("textinput('Hello', 'What is your name?'); polygon(); input('Press Enter')", "pass"),
        (
            "color('light blue'); polygon()",
            "pending: It draws the reference's shape, in other colours",
        ),
        ("polygon(turn=right)", "pending: It draws the reference's shape, moved"),
        ("polygon(side=50)", "pending: It draws the reference's shape, at another size"),
        ("polygon(); write('Ada')", "pending: It draws what the reference does, with other text"),
        ("polygon(3)", "pending: Its drawing is not the same"),
        ("polygon(); clear()", "pending"),
        ("pencolor(input('Which colour? ')); polygon()", "pending"),
        ("onkey(polygon, 'space'); listen(); done()", "pending"),
        ("getcanvas().create_oval(0, 0, 9, 9)", "pending: The program needs a window"),
        ("fd(float('inf'))", "pending: The grader could not read"),
        ("penup(); polygon(); done()", "fail: It draws nothing"),
        ("polygon", "fail: It draws nothing"),
        ("color('gren'); polygon()", "fail: The program stopped with TurtleGraphicsError"),
    ];
    assert_verdicts(&lab(SQUARE), "first", OPENING, &cases);
}

#[test]
fn only_what_the_handout_dictates_fails() {
    let workspace = lab(&SQUARE.replace("for _", "color('green')\nfor _"));
    workspace.edit("lab/rubric.toml", "picture = true", r#"drawing = ["size", "colors"]"#);
    let cases = [
        ("pu(); goto(-80, 33); pd(); lt(17); width(3); polygon(turn=right)", "pass"),
        ("polygon(side=103)", "pending: Its drawing is very nearly"),
        ("polygon(); circle(20)", "pending: It draws all that the reference does, and more"),
        ("color('lime'); polygon()", "pending: It draws the right shape, but its colours"),
        ("import random; polygon(side=random.randint(5, 50))", "pending"),
        ("color('red'); polygon()", "fail: It draws the right shape, in the wrong colours"),
        ("polygon(side=50)", "fail: It draws the right shape, at the wrong size"),
        ("fd(100); lt(90); fd(100); lt(90); fd(100)", "fail: It draws the wrong shape"),
    ];
    assert_verdicts(&workspace, "first", &format!("{OPENING}\ncolor('#008000')"), &cases);
}

#[test]
fn an_animation_and_a_vast_drawing_go_to_a_person() {
    let workspace = lab(SQUARE);
    workspace.edit("lab/rubric.toml", "[[program]]", "limits.cpu-ms = 300\n[[program]]");
    let cases = [
        ("polygon()\nwhile True: left(1)", "pending: The program needs more time to draw"),
        ("for _ in range(51): write('x' * 1000)", "pending: The picture is too large"),
    ];
    assert_verdicts(&workspace, "first", OPENING, &cases);
}

#[test]
fn a_drawing_after_the_answer_costs_nothing_even_without_tkinter() {
    let sum = "n = int(input('N: '))\nprint('Sum:', n * (n + 1) // 2)\n";
    let drawn = "import sys; sys.modules['tkinter'] = sys.modules['_tkinter'] = None\n\
                 __import__('turtle').forward(n)";
    assert_verdicts(&lab(sum), "first", sum, &[(drawn, "pass")]);
}

#[test]
fn a_program_that_is_stopped_at_a_question_keeps_its_drawing() {
    let menu = "import turtle\nwhile True: turtle.circle(int(input('Radius: ')))\n";
    let workspace = lab(menu);
    let recorded = workspace.typing("30\n50\n", "record lab two").success();
    recorded.stdout(contains("The solution made a drawing of"));
    let cases = [
        ("while True: circle(numinput('', 'Radius?'), steps=90)", "pass"),
        ("while True: input('Radius? ').strip()", "fail: It draws nothing"),
    ];
    assert_verdicts(&workspace, "two", OPENING, &cases);
}

#[test]
fn exploring_finds_the_picture_and_the_order_of_questions_stays_free() {
    let [sides, length] = ["n = int(input('Number of sides: '))", "s = int(input('Length: '))"];
    let workspace = lab(&format!("{OPENING}\n{sides}\n{length}\npolygon(n, s)\n"));
    workspace.typing("3..6\n40..42\n", "record lab any --explore").success();
    let swapped = format!("{length}\n{sides}\npolygon(n, s)");
    let fixed = format!("{sides}\n{length}\npolygon(4, s)");
    assert_verdicts(&workspace, "any.picture", OPENING, &[(&swapped, "pass"), (&fixed, "pending")]);
}

#[test]
fn a_function_is_judged_by_what_it_draws_itself() {
    let workspace = lab(OPENING);
    workspace.run("record lab five --call polygon -- 5 40").success();
    let cases =
        [("circle(30); fd(70); lt(9); done()", "pass"), ("def polygon(a, b): pass", "fail")];
    assert_verdicts(&workspace, "five", OPENING, &cases);
}

#[test]
fn a_guess_that_draws_too_much_gets_no_line_on_its_picture() {
    let vast = "import turtle\nfor _ in range(99 * int(input('N: '))): turtle.write('x' * 999)\n";
    assert!(!lab(vast).read("lab/rubric.toml").contains("picture"));
}

#[test]
fn a_key_that_checks_nothing_is_a_mistake() {
    let workspace = lab(SQUARE);
    workspace.edit("lab/rubric.toml", "picture = true", r#"plot = "data""#);
    workspace.run("check lab p.py").code(2).stderr(contains("`plot` checks nothing"));
}
