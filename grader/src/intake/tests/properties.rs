use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::arranged;
use crate::intake::Table;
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
    fn any_bytes_are_read_or_refused(
        bytes in prop::collection::vec(prop::sample::select(&b"a1,;\t\"\r\n\0\xff\xfe\xe9sep="[..]), 0..40),
    ) {
        prop_assert!(!decode(&bytes).contains('\r'));
        if let Ok(table) = Table::parse(&bytes) {
            prop_assert!(table.rows.iter().all(|row| row.cells.len() == table.header.len()));
        }
    }
}
