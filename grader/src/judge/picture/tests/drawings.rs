//! Properties of comparing drawings, on random figures.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::judge::picture::geometry::between;
use crate::judge::picture::*;
use crate::rubric::DrawingAspect as Aspect;
use crate::types::picture::{Colour, Drawing, Mark, Point};

const BLACK: Colour = [0; 3];
const RED: Colour = [255, 0, 0];

type Line = (Colour, [Point; 2]);

fn drawing(marks: Vec<Mark>) -> Drawing {
    Drawing { background: [255; 3], marks, turtles: Vec::new(), gap: None }
}

fn stroke(&(colour, ends): &Line) -> Mark {
    Mark::Stroke { colour, width: 1.0, points: ends.to_vec() }
}

fn of_lines(lines: &[Line]) -> Drawing {
    drawing(lines.iter().map(stroke).collect())
}

fn lines() -> impl Strategy<Value = Vec<Line>> {
    let point = || [-60..60, -60..60].prop_map(|it: [i32; 2]| it.map(f64::from));
    let ends = [point(), point()].prop_filter("long", |[a, b]| geometry::distance(*a, *b) > 20.0);
    prop::collection::vec((prop::sample::select(vec![BLACK, RED]), ends), 2..6)
}

fn likeness(drawing: &Drawing) -> String {
    likeness::of(&[Picture::Drawing(drawing.clone())])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn order_direction_cuts_and_retracing_change_nothing(lines in lines(), cut in 0.1..0.9) {
        let pieces = lines.iter().rev().flat_map(|&(colour, [from, to])| {
            let middle = between(from, to, cut);
            [[to, middle], [from, middle], [middle, from]].map(|ends| (colour, ends))
        });
        let (got, wanted) = (of_lines(&pieces.collect_vec()), of_lines(&lines));
        prop_assert_eq!(drawing::is_the_same(&got, &wanted), Ok(()));
        prop_assert_eq!(likeness(&got), likeness(&wanted));
    }

    #[test]
    fn a_line_more_or_less_never_passes_and_never_fails_by_itself(lines in lines()) {
        let more = [lines.clone(), vec![(BLACK, [[0.0, 0.0], [0.0, 70.0]])]].concat();
        let (one, other) = (of_lines(&lines), of_lines(&more));
        prop_assert!(matches!(drawing::is_the_same(&one, &other), Err(Miss::Doubt(_))));
        prop_assert!(matches!(drawing::is_the_same(&other, &one), Err(Miss::Doubt(_))));
        prop_assert_ne!(likeness(&one), likeness(&other));
    }

    #[test]
    fn a_shape_is_found_wherever_and_however_large_it_is_drawn(
        lines in lines(), angle in 0.0..6.3_f64, scale in 1.5..2.5, flip in prop::sample::select(vec![-1.0, 1.0]),
    ) {
        let (sin, cos) = angle.sin_cos();
        let placed = |[x, y]: Point| {
            [scale * (x * cos - flip * y * sin) + 200.0, scale * (x * sin + flip * y * cos)]
        };
        let moved = lines.iter().map(|(colour, ends)| (*colour, ends.map(placed))).collect_vec();
        let (got, wanted) = (of_lines(&moved), of_lines(&lines));
        let free = drawing::is_as_dictated(&got, &wanted, &[Aspect::Shape, Aspect::Colours]);
        prop_assert_eq!(free, Ok(()));
        let sized = drawing::is_as_dictated(&got, &wanted, &[Aspect::Size]);
        prop_assert_eq!(sized, wrong("It draws the right shape, at the wrong size."));
    }
}

#[test]
fn a_fill_hides_what_was_drawn_before_it() {
    let corners = vec![[-50.0, -50.0], [50.0, -50.0], [50.0, 50.0], [-50.0, 50.0]];
    let face = Mark::Fill { colour: RED, points: corners };
    let mouth = stroke(&(BLACK, [[-20.0, 0.0], [20.0, 0.0]]));
    let hidden = drawing(vec![mouth.clone(), face.clone()]);
    assert!(drawing::is_the_same(&hidden, &drawing(vec![face.clone(), mouth])).is_err());
    assert_eq!(drawing::is_the_same(&hidden, &drawing(vec![face])), Ok(()));
}

#[test]
fn a_vast_drawing_goes_to_a_person_at_once() {
    let small = of_lines(&[(BLACK, [[0.0, 0.0], [9.0, 0.0]])]);
    let far = vec![[0.0, 0.0], [1e140, 0.0], [0.0, 1e140]];
    for mark in [stroke(&(BLACK, [far[0], far[1]])), Mark::Fill { colour: RED, points: far }] {
        let compared = drawing::is_as_dictated(&drawing(vec![mark]), &small, &[Aspect::Shape]);
        assert_eq!(compared, doubt("The drawing is too large to compare."));
    }
}

#[test]
fn a_tiny_shape_is_not_taken_for_every_other() {
    let short = of_lines(&[(BLACK, [[0.0, 0.0], [7.0, 0.0]])]);
    let bent =
        of_lines(&[(BLACK, [[0.0, 0.0], [50.0, 0.0]]), (BLACK, [[50.0, 0.0], [75.0, 43.3]])]);
    let long = of_lines(&[(BLACK, [[0.0, 0.0], [60.0, 80.0]])]);
    assert!(drawing::is_as_dictated(&bent, &short, &[Aspect::Shape]).is_err());
    assert_eq!(drawing::is_as_dictated(&long, &short, &[Aspect::Shape]), Ok(()));
}
