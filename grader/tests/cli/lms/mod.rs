//! From what students hand in, through an LMS's download, to the files that go back to it.

mod blackboard;
mod brightspace;
mod canvas;
mod downloads;
mod export;
mod gradescope;
mod hand_ins;
mod journeys;
mod live;
mod moodle;
mod stand_in;
mod terms;

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::gradebook::course::{ALWAYS_SIX, BROKEN, Course, RIGHT, Said, has};

fn zip<N: AsRef<str>, B: AsRef<[u8]>>(files: &[(N, B)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A course whose rubric has no part on paper: `RIGHT` earns 9 of 9 once its proposal is accepted.
fn course() -> Course {
    let course = Course::new();
    let rubric = course.read("double.toml").replace("total = 10", "total = 9");
    course.write("double.toml", rubric.split("[[line]]\nid = \"paper\"").next().unwrap());
    course
}

impl Course {
    fn grade_download<N: AsRef<str>, B: AsRef<[u8]>>(&self, files: &[(N, B)], flags: &str) -> Said {
        self.write("download.zip", zip(files));
        self.run(&format!("grade double.toml download.zip --out out {flags}"), 0)
    }

    fn unzip(&self, name: &str) -> BTreeMap<String, String> {
        let mut zip = ZipArchive::new(std::fs::File::open(self.path(name)).unwrap()).unwrap();
        let count = zip.len();
        let entry = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.name().unwrap().into_owned(), text)
        };
        (0..count).map(entry).collect()
    }
}
