//! Holds the source to the layers that `docs/architecture.md` lists.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

/// Each module's row in the page's table, counted from the top.
fn layers(root: &Path) -> HashMap<String, usize> {
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let rows = table.lines().enumerate();
    rows.flat_map(|(row, line)| line.split_whitespace().map(move |name| (name.to_owned(), row)))
        .collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (layers, source) = (layers(root), root.join("grader/src"));
    let path_to_module = Regex::new(r"\b(crate::|(?:super::)+)(\w+|\{)").unwrap();
    let (mut upward, mut crossings) = (Vec::new(), 0);
    for entry in WalkDir::new(&source).min_depth(2) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|ending| ending != "rs") {
            continue;
        }
        let inner = path.strip_prefix(&source).unwrap();
        let own = inner.iter().next().unwrap().to_str().unwrap();
        let own_layer = layers.get(own).unwrap_or_else(|| panic!("{own} is in no layer"));
        let depth = inner.iter().count() - usize::from(inner.ends_with("mod.rs"));
        for found in path_to_module.captures_iter(&fs::read_to_string(&path).unwrap()) {
            let used = &found[2];
            let climbs_out =
                found[1].matches("super").count() >= depth && layers.contains_key(used);
            if used != own && (&found[1] == "crate::" || climbs_out) {
                crossings += 1;
                if layers.get(used).is_none_or(|layer| layer <= own_layer) {
                    upward.push(format!("{} uses {}", inner.display(), &found[0]));
                }
            }
        }
    }
    assert!(crossings > 100, "only {crossings} imports were found");
    assert!(upward.is_empty(), "{}", upward.join("\n"));
}
