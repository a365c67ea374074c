//! What passes, fails and goes to a person, in each aspect of a plot.

use crate::judge::picture::{Miss, images, plot};
use crate::rubric::PlotAspect::{self, Data, Labels};
use crate::types::Picture;
use crate::types::picture::Kind::{Bar, Histogram, Line, Other, Scatter};
use crate::types::picture::{Bytes, Chart, Image, Kind, Plot, Series};

fn series(kind: Kind, xs: &[f64], ys: &[f64]) -> Series {
    Series { kind, points: xs.iter().zip(ys).map(|(x, y)| [*x, *y]).collect(), names: Vec::new() }
}

fn bars(names: &str, ys: &[f64]) -> Series {
    Series {
        names: names.split(' ').map(Into::into).collect(),
        ..series(Bar, &[0.0, 1.0, 2.0], ys)
    }
}

fn plot_of(all: &[Series], labels: [&str; 3]) -> Plot {
    let [title, x_label, y_label] = labels.map(str::to_owned);
    let chart = Chart { title, x_label, y_label, legend: Vec::new(), series: all.to_vec() };
    Plot { charts: vec![chart], files: Vec::new(), image: Bytes::default(), gap: None }
}

fn word(compared: Result<(), Miss>) -> &'static str {
    match compared {
        Ok(()) => "pass",
        Err(Miss::Doubt(_)) => "pending",
        Err(Miss::Wrong(_)) => "fail",
    }
}

fn verdict(aspect: PlotAspect, got: &[Series], wanted: &Series) -> &'static str {
    let [got, wanted] = [got, std::slice::from_ref(wanted)].map(|all| plot_of(all, [""; 3]));
    word(plot::compare(&[&got], &[&wanted], &[aspect]))
}

const XS: [f64; 4] = [1.0, 2.0, 3.0, 4.0];
const YS: [f64; 4] = [10.4, 40.4, 20.4, 30.4];

#[test]
fn a_line_fails_only_for_other_values() {
    let line = |xs: &[f64], ys: &[f64]| series(Line, xs, ys);
    let wanted = line(&XS, &YS);
    for (got, expected) in [
        (line(&[4.0, 3.0, 2.0, 1.0], &[30.4, 20.4, 40.4, 10.4]), "pass"),
        (line(&XS, &YS.map(|y| y + 0.004)), "pass"),
        (line(&[0.0, 1.0, 2.0, 3.0], &YS), "pending"),
        (line(&XS, &YS.map(f64::round)), "pending"),
        (line(&XS, &YS.map(|y| y * 1000.0)), "pending"),
        (line(&YS, &XS), "pending"),
        (line(&[1.0, 1.5, 2.0, 3.0, 4.0], &[10.4, 25.4, 40.4, 20.4, 30.4]), "pending"),
        (series(Other, &[], &[]), "pending"),
        (line(&XS, &[10.4, 40.4, 25.0, 30.4]), "fail"),
        (line(&XS, &YS.map(|y| y * 2.0)), "fail"),
        (line(&[], &[]), "fail"),
    ] {
        assert_eq!(verdict(Data, std::slice::from_ref(&got), &wanted), expected, "{got:?}");
    }
    assert_eq!(verdict(Data, &[wanted.clone(), line(&XS, &[25.0; 4])], &wanted), "pending");
}

#[test]
fn bars_go_by_their_names_or_else_by_their_order() {
    let wanted = bars("Mon Tue Wed", &[3.0, 11.0, 7.0]);
    for (got, expected) in [
        (bars("tue wed mon", &[11.0, 7.0, 3.0]), "pass"),
        (bars("Monday Tuesday Wednesday", &[3.0, 11.0, 7.0]), "pass"),
        (bars("Tue Mon Wed", &[3.0, 11.0, 7.0]), "pending"),
        (bars("Mon Tue Wed", &[14.3, 52.4, 33.3]), "pending"),
        (series(Histogram, &XS, &YS), "pending"),
        (bars("Mon Tue Wed", &[3.0, 14.0, 21.0]), "fail"),
    ] {
        assert_eq!(verdict(Data, std::slice::from_ref(&got), &wanted), expected, "{got:?}");
    }
}

#[test]
fn another_kind_fails_unless_it_is_not_read() {
    let of = |kind| series(kind, &XS, &YS);
    let verdicts = [Bar, Histogram, Other, Line, Scatter]
        .map(|it| verdict(PlotAspect::Kind, &[of(it)], &of(Bar)));
    assert_eq!(verdicts, ["pass", "pass", "pending", "fail", "fail"]);
    assert_eq!(verdict(PlotAspect::Kind, &[of(Other)], &of(Other)), "pending");
}

#[test]
fn labels_must_be_there_and_other_words_go_to_a_person() {
    let labelled = |labels| plot_of(&[series(Line, &XS, &YS)], labels);
    let wanted = labelled(["Temperatures in May", "Day", "Degrees (C)"]);
    for (labels, expected) in [
        (["TEMP", "days of the month", "degree"], "pass"),
        (["Weather", "Day", "Degrees"], "pending"),
        (["Temperature", "Degrees", "Day"], "pending"),
        (["Temperature", " ", "Degrees"], "fail"),
    ] {
        assert_eq!(word(plot::compare(&[&labelled(labels)], &[&wanted], &[Labels])), expected);
    }
}

#[test]
fn a_collected_file_must_be_the_one_that_the_plot_was_saved_as() {
    let shown = plot_of(&[series(Line, &XS, &YS)], [""; 3]);
    let saved = Picture::Plot(Plot { files: vec!["a.png".into()], ..shown.clone() });
    let file = |bytes| Picture::Image(Image { name: "a.png".into(), bytes: Bytes::new(bytes) });
    let verdict = |own: &[Picture]| word(images::are_saved(own, &[saved.clone(), file(b"1")]));
    assert_eq!(verdict(&[saved.clone(), file(b"2")]), "pass");
    assert_eq!(verdict(&[Picture::Plot(shown.clone()), file(b"2")]), "pending");
    assert_eq!(verdict(&[Picture::Plot(shown)]), "fail");
}
