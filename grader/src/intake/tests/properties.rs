use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{arranged, expecting};
use crate::intake::{Table, canvas};
use crate::text::decode;
use crate::types::Found;

const NAME: &str = "(a/|fib/|a.zip/){0,2}(fib|Fib|util|é)(-1| \\(2\\))?(\\.py|\\.py\\.txt|\\.c|\\.java|\\.py\\.unread)?";
const CONTENT: &str = "import util|import fib|open\\('util/x.txt'\\)|class Fib|%PDF-|\x7fELF|";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn an_arrangement_holds_unaltered_files_that_can_all_be_written(
        files in prop::collection::vec((NAME, CONTENT), 0..7),
        expected in prop::sample::select(vec![vec!["fib.py", "util.py"], vec!["fib.py"], vec!["*"]]),
    ) {
        let files: Vec<(&str, &str)> = files.iter().map(|(path, text)| (&**path, &**text)).collect();
        let work = arranged(&expected, &files);
        for found in work.programs.values() {
            prop_assert!(!matches!(found, Found::File(key) if !work.files.contains_key(key)));
        }
        for (path, file) in &work.files {
            prop_assert!(files.iter().any(|(_, text)| text.as_bytes() == &*file.bytes));
            let folder = format!("{path}/");
            prop_assert!(!work.files.keys().any(|other| other.starts_with(&folder)));
        }
    }

    #[test]
    fn a_canvas_name_gives_back_its_parts(
        slug in "[b-zé]{1,6}(_[0-9]{1,2})?",
        late in any::<bool>(),
        (user, attachment) in ("[0-9]{1,6}", "[0-9]{1,8}"),
        file in "lab_1_2_main(-[1-7])?\\.py",
    ) {
        let name = format!("{slug}_{}{user}_{attachment}_{file}", if late { "LATE_" } else { "" });
        let settled = canvas::settle(canvas::readings(&name), &expecting(&["lab_1_2_main.py"]), None);
        let parts = canvas::Reading { slug: Some(slug), late, user, attachment: Some(attachment), file };
        prop_assert_eq!(settled.unwrap().0, parts);
    }

    #[test]
    fn any_bytes_are_read_or_refused(
        bytes in prop::collection::vec(prop::sample::select(&b"a1,;\t\"\r\n\0\xff\xfe\xe9sep="[..]), 0..40),
    ) {
        prop_assert!(!decode(&bytes).contains('\r'));
        if let Ok(table) = Table::parse(&bytes) {
            prop_assert!(table.rows.iter().all(|row| row.cells.len() == table.header.len()));
        }
    }
}
