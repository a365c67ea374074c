//! Text as people save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Reads UTF-8, UTF-16 or a legacy code page, with or without a byte order mark. Lines end in LF.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => encoding(bytes).decode(bytes).0.into_owned(),
    };
    // A file that went through two editors can carry two marks, or two CRs a line.
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with the encoding, byte order mark and line ends of `model`. `None` if that encoding
/// lacks one of its characters.
pub fn encode_like(model: &[u8], text: &str) -> Option<Vec<u8>> {
    if decode(model) == text {
        return Some(model.to_vec());
    }
    let marked = Encoding::for_bom(model).map(|(encoding, _)| encoding);
    let encoding = marked.unwrap_or_else(|| encoding(model));
    let old = encoding.decode(model).0;
    let end = ["\r\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
    let mark = if marked.is_some() { "\u{feff}" } else { "" };
    let text = mark.to_owned() + &text.replace("\r\n", "\n").replace('\n', end);
    let wide = |bytes: fn(u16) -> [u8; 2]| Some(text.encode_utf16().flat_map(bytes).collect());
    match model {
        // No language that we run reads UTF-32.
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => None,
        _ if encoding == UTF_16LE => wide(u16::to_le_bytes),
        _ if encoding == UTF_16BE => wide(u16::to_be_bytes),
        _ => match encoding.encode(&text) {
            (bytes, _, false) => Some(bytes.into_owned()),
            _ => None,
        },
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|unit| char::from_u32(number(*unit)));
    units.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every character of ASCII has a zero byte on the same side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(1) * 4 > bytes.len() {
        UTF_16LE
    } else if zeros(0) * 4 > bytes.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}
