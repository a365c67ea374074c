//! Reads JUnit XML. It comes out of a student's process, so it may be anything.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::types::TestResult;

/// One `<testcase>`.
#[derive(Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    pub class: String,
    pub result: TestResult,
    /// The exception's type, message and trace, if it did not pass.
    pub kind: String,
    pub message: String,
    pub trace: String,
    pub output: String,
    pub properties: BTreeMap<String, String>,
}

/// `None` if the text is not a whole report.
pub fn entries(xml: &str) -> Option<Vec<Entry>> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut entries, mut entry) = (Vec::new(), None);
    loop {
        match (reader.read_event().ok()?, &mut entry) {
            (Event::Start(tag), None) if tag.name().as_ref() == b"testcase" => {
                let (name, class) = (attribute(&tag, "name"), attribute(&tag, "classname"));
                entry = Some(Entry { name, class, ..Entry::default() });
            }
            (Event::Start(tag), Some(entry)) => add(entry, &tag, &mut reader)?,
            (Event::End(tag), _) => match tag.name().as_ref() {
                b"testcase" => entries.extend(entry.take()),
                b"testsuite" => return Some(entries),
                _ => {}
            },
            (Event::Eof, _) => return None,
            _ => {}
        }
    }
}

/// Takes in one element of a test case.
fn add(entry: &mut Entry, tag: &BytesStart<'_>, reader: &mut Reader<&[u8]>) -> Option<()> {
    let result = match tag.name().as_ref() {
        b"failure" => TestResult::Failed,
        b"error" => TestResult::Crashed,
        b"skipped" => TestResult::Skipped,
        b"system-out" => return text(reader).map(|text| entry.output += &text),
        b"property" => {
            entry.properties.insert(attribute(tag, "name"), attribute(tag, "value"));
            return Some(());
        }
        _ => return Some(()),
    };
    (entry.result, entry.trace) = (result, text(reader)?);
    (entry.kind, entry.message) = (attribute(tag, "type"), attribute(tag, "message"));
    Some(())
}

/// The text of the element that has just begun.
fn text(reader: &mut Reader<&[u8]>) -> Option<String> {
    let mut text = String::new();
    loop {
        match reader.read_event().ok()? {
            Event::Text(piece) => text += &String::from_utf8_lossy(&piece),
            Event::CData(piece) => text += &String::from_utf8_lossy(&piece),
            Event::GeneralRef(name) => text += &unescaped(&[b"&", &*name, b";"].concat()),
            Event::End(_) => return Some(text),
            _ => return None,
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    tag.try_get_attribute(name).ok().flatten().map(|it| unescaped(&it.value)).unwrap_or_default()
}

fn unescaped(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    unescape(&text).map_or_else(|_| text.to_string(), Into::into)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const REPORT: &str = r#"<?xml version="1.0"?><testsuite>
        <properties><property name="os" value="any"/></properties>
        <testcase name="a" classname="A"><failure message="&lt;3&gt;&#10;b">x &amp; <![CDATA[<y>]]></failure></testcase>
        <testcase name="b"><properties><property name="weight" value="2"/></properties></testcase>
        <testcase name="c"><skipped/></testcase></testsuite>"#;

    #[test]
    fn each_case_has_its_own_result_text_and_properties() {
        let [a, b, c] = &entries(REPORT).unwrap()[..] else { panic!() };
        assert_eq!((a.result, &*a.message, &*a.trace), (TestResult::Failed, "<3>\nb", "x & <y>"));
        assert_eq!((b.result, b.properties.len()), (TestResult::Passed, 1));
        assert_eq!(c.result, TestResult::Skipped);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_report_that_was_cut_short_is_none(length in 0..REPORT.len()) {
            prop_assert_eq!(entries(&REPORT[..length]), None);
        }
    }
}
