use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{brightspace, canvas, deadline};
use crate::types::Expected;

#[test]
fn a_brightspace_time_is_read_only_where_it_is_certain() {
    for (text, time) in [
        ("Mar 2, 2026 905 PM", Some("2026-03-02T21:05:00")),
        ("2 March 2026 1205 AM", Some("2026-03-02T00:05:00")),
        ("Oct 12, 2026 1230 PM", Some("2026-10-12T12:30:00")),
        ("2026-03-02 2105", Some("2026-03-02T21:05:00")),
        ("02-03-2026 2105", None),
        ("2 mei 2026 2105", None),
        ("2 mar 2026 905 p. m.", None),
    ] {
        assert_eq!(brightspace::time(text).map(|it| it.to_string()).as_deref(), time, "{text}");
    }
}

#[test]
fn a_deadline_is_read_only_where_it_is_certain() {
    let read = |text| Some(deadline(text, &jiff::tz::TimeZone::UTC).ok()?.datetime().to_string());
    for text in [
        "2026-03-04 9:00",
        "2026/3/4 09:00:00",
        "2026-03-04T09:00",
        "4 Mar 2026 9:00 AM",
        "2026-03-04T10:00+01:00",
    ] {
        assert_eq!(read(text).as_deref(), Some("2026-03-04T09:00:00"), "{text}");
    }
    assert_eq!(read("March 4, 2026").as_deref(), Some("2026-03-04T23:59:00"));
    for text in ["3/4/2026", "03/04/26", "04-03-26", "46085.7", "2026-02-30"] {
        assert_eq!(read(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_canvas_name_gives_back_its_parts(
        slug in "[b-zé]{1,6}(_[0-9]{1,2})?",
        late in any::<bool>(),
        (user, attachment) in ("[0-9]{1,6}", "[0-9]{1,8}"),
        file in "lab_1_2_main(-[1-7])?\\.py",
    ) {
        let name = format!("{slug}_{}{user}_{attachment}_{file}", if late { "LATE_" } else { "" });
        let expected = Expected {
            program: "main".into(),
            file: "lab_1_2_main.py".into(),
            optional: false,
            endings: Vec::new(),
        };
        let settled = canvas::settle(canvas::readings(&name), &[expected], None);
        let parts = canvas::Reading { slug: Some(slug), late, user, attachment: Some(attachment), file };
        prop_assert_eq!(settled.unwrap().0, parts);
    }

    #[test]
    fn a_brightspace_time_gives_back_its_minute(seconds in 0..4_000_000_000i64) {
        let at = jiff::Timestamp::from_second(seconds / 60 * 60).unwrap();
        let at = jiff::tz::TimeZone::UTC.to_datetime(at);
        for form in ["%b %-d, %Y %-I%M %p", "%-d %B %Y %-I%M %p", "%d %B %Y %H%M"] {
            prop_assert_eq!(brightspace::time(&at.strftime(form).to_string()), Some(at));
        }
    }
}
