//! Names the build after its source, so that a mended grader grades again. Also rebuilds when a
//! bundled assignment changes, which `include_dir!` cannot notice by itself.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=rubrics");
    println!("cargo::rerun-if-changed=fixtures");
    let mut hash = DefaultHasher::new();
    for source in ["grader/src", "Cargo.lock"].map(Path::new).into_iter().filter(|it| it.exists()) {
        println!("cargo::rerun-if-changed={}", source.display());
        digest(source, &mut hash)?;
    }
    println!("cargo::rustc-env=GRADER_BUILD={:012x}", hash.finish() >> 16);
    Ok(())
}

/// The same on every system, whatever its line ends and its tools' caches.
fn digest(path: &Path, hash: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        let mut bytes = fs::read(path)?;
        bytes.retain(|&byte| byte != b'\r');
        hash.write(&bytes);
        return Ok(());
    }
    let mut names =
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name != "__pycache__" && !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    names.iter().try_for_each(|name| digest(&path.join(name), hash))
}
