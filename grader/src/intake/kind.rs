//! Tells what a file is, by its content first and then by its name.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use regex::bytes::Regex;

use super::names;
use crate::text::cells;

/// Ends the name of the stub that stands for a file which could not be read. The stub says why.
pub const UNREAD: &str = ".unread";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In the language that has this extension.
    Source(&'static str),
    /// Text that reads like Python, under a name that does not say so.
    UnmarkedPython,
    /// The script that stands for a notebook.
    Cells,
    Executable,
    /// Something handed in that cannot run: "a PDF".
    Document(&'static str),
    Zip,
    Tarball,
    /// An archive that the grader cannot open: "a RAR archive".
    Sealed(&'static str),
    Unread,
    Data,
}

const PDF: Kind = Kind::Document("a PDF");
const WORD: Kind = Kind::Document("a Word document");
const OFFICE: Kind = Kind::Document("an office document");
const RICH_TEXT: Kind = Kind::Document("a rich text (RTF) document");
pub const NOTEBOOK: Kind = Kind::Document("a Jupyter notebook");
const IMAGE: Kind = Kind::Document("an image");
const PAGE: Kind = Kind::Document("a web page");
const SHORTCUT: Kind = Kind::Document("a shortcut to a file");
const BYTECODE: Kind = Kind::Document("compiled code");

impl Kind {
    pub fn of(path: &str, bytes: &[u8]) -> Self {
        let name = names::base(path);
        if name.ends_with(UNREAD) {
            return Self::Unread;
        }
        let extension = names::extension(name).to_lowercase();
        let language = names::language(name);
        match (Self::by_content(bytes), language, extension.as_str()) {
            (Some(Self::Executable), Some(_), _)
            | (Some(Self::Executable), _, "so" | "o" | "dll" | "dylib" | "pyd" | "class") => {
                BYTECODE
            }
            (Some(Self::Zip), _, "jar" | "whl" | "npz") => Self::Data,
            (Some(Self::Zip), _, "pages" | "key" | "numbers") => OFFICE,
            (Some(kind), ..) => kind,
            (None, ..) if names::is_notebook(name) => NOTEBOOK,
            (None, Some(language), _) => Self::Source(language),
            (None, _, "pdf") => PDF,
            (None, _, "doc" | "docx") => WORD,
            (None, _, "odt" | "pages" | "gdoc") => OFFICE,
            (None, _, "rtf") => RICH_TEXT,
            (None, _, "png" | "jpg" | "jpeg" | "gif" | "heic" | "bmp" | "tiff" | "webp") => IMAGE,
            (None, _, "html" | "htm") => PAGE,
            (None, _, "lnk" | "url" | "webloc") => SHORTCUT,
            (None, _, "pyc") => BYTECODE,
            (None, _, "zip") => Self::Zip,
            (None, _, "" | "txt" | "text") if reads_like_python(bytes) => Self::UnmarkedPython,
            (None, _, "" | "sh") if bytes.starts_with(b"#!") => Self::Executable,
            (None, ..) => Self::Data,
        }
    }

    pub fn by_content(bytes: &[u8]) -> Option<Self> {
        let holds = |mark: &str| bytes.windows(mark.len()).any(|run| run == mark.as_bytes());
        let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
        let opens = |mark: &str| {
            text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark.as_bytes()))
        };
        // Some signatures are plain letters, which source could open with. Source holds no zeros.
        let binary = bytes.iter().take(512).any(|&byte| byte == 0);
        Some(match bytes {
            [0x7f, b'E', b'L', b'F', ..]
            | [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..]
            | [0xca, 0xfe, 0xba, 0xbe, ..] => Self::Executable,
            [b'M', b'Z', ..] if binary => Self::Executable,
            [b'P', b'K', 3, 4, ..] => zipped_document(bytes).unwrap_or(Self::Zip),
            [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => OFFICE,
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => IMAGE,
            [b'G', b'I', b'F', b'8', ..] | [_, _, _, _, b'f', b't', b'y', b'p', ..] if binary => {
                IMAGE
            }
            [b'L', 0, 0, 0, 1, 0x14, 2, 0, ..] | [b'b', b'o', b'o', b'k', 0, 0, 0, 0, ..] => {
                SHORTCUT
            }
            [b'R', b'a', b'r', b'!', 0x1a, ..] => Self::Sealed("a RAR archive"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Sealed("a 7-Zip archive"),
            [0x1f, 0x8b, ..] if is_tar(GzDecoder::new(bytes)) => Self::Tarball,
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Sealed("an xz archive"),
            _ if binary && is_tar(bytes) => Self::Tarball,
            _ if cells::is_notebook(bytes) => Self::Cells,
            _ if opens("%PDF-") => PDF,
            _ if opens("{\\rtf") => RICH_TEXT,
            _ if opens("<!doctype html") || opens("<html") => PAGE,
            _ if opens("{") && holds("\"nbformat\"") && holds("\"cells\"") => NOTEBOOK,
            _ => return None,
        })
    }

    /// What to call it, where text was wanted.
    pub fn description(self) -> Option<&'static str> {
        match self {
            Self::Document(what) | Self::Sealed(what) => Some(what),
            Self::Zip | Self::Tarball => Some("an archive"),
            Self::Executable => Some("an executable"),
            Self::Source(_) | Self::UnmarkedPython | Self::Cells | Self::Unread | Self::Data => {
                None
            }
        }
    }

    /// Whether the grader unpacks it.
    pub fn is_packed(self) -> bool {
        matches!(self, Self::Zip | Self::Tarball)
    }

    /// The extension of its language, if it is source.
    pub fn language(self) -> Option<&'static str> {
        match self {
            Self::Source(language) => Some(language),
            Self::UnmarkedPython | Self::Cells => Some("py"),
            _ => None,
        }
    }
}

fn is_tar(mut content: impl Read) -> bool {
    let mut header = [0; 262];
    content.read_exact(&mut header).is_ok() && header.ends_with(b"ustar")
}

/// Office formats are zips, known by the names at their top.
fn zipped_document(bytes: &[u8]) -> Option<Kind> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    archive.file_names_raw().find_map(|name| match name {
        b"word/document.xml" => Some(WORD),
        b"xl/workbook.xml" => Some(Kind::Document("an Excel workbook")),
        b"ppt/presentation.xml" | b"META-INF/manifest.xml" | b"Index/Document.iwa" => Some(OFFICE),
        _ => None,
    })
}

fn reads_like_python(bytes: &[u8]) -> bool {
    static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
        let statement = r"import [\w., ]+\r?$|from [\w.]+ import |def \w+\(.*\).*:|\s*print\(";
        Regex::new(&format!(r"(?m-u)^(\xEF\xBB\xBF)?({statement})")).expect("a fixed pattern")
    });
    // A shell script may have Python inside it, and a saved session has prompts.
    match bytes.strip_prefix(b"#!").and_then(|rest| rest.split(|&byte| byte == b'\n').next()) {
        Some(interpreter) => String::from_utf8_lossy(interpreter).contains("python"),
        None => STATEMENT.is_match(bytes),
    }
}
