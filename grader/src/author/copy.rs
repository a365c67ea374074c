//! An editable copy of a bundled assignment.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, value};

use super::{Changes, FIXTURES, RUBRIC, RUBRIC_SCHEMA, with_schemas};
use crate::rubric::{Rubric, bundled_files};
use crate::text::decode;

/// The copy grades as the original does, and names no solution.
pub fn copy(id: &str, folder: &Path) -> Result<Changes> {
    let bundled: BTreeMap<String, &[u8]> = bundled_files().collect();
    let original = bundled.get(&format!("rubrics/{id}.toml")).with_context(|| {
        format!(
            "{id} is not a bundled assignment; give one of {}",
            Rubric::bundled_ids().join(", ")
        )
    })?;
    let mut rubric: DocumentMut = decode(original).parse()?;
    let mut changes = with_schemas(folder);

    for (path, bytes) in &bundled {
        let Some(name) = path.strip_prefix(&format!("fixtures/{id}/")) else { continue };
        // Byte for byte, so that the fingerprint stays and a gradebook regrades nobody.
        changes.write(folder.join(FIXTURES).join(name), *bytes);
    }
    rubric.remove("fixtures");
    rubric.remove("mutants");

    let programs = rubric.get_mut("program").and_then(Item::as_array_of_tables_mut);
    for program in programs.into_iter().flat_map(|programs| programs.iter_mut()) {
        program.remove("reference");
        program.remove("model");
        let Some(path) = program.get("script").and_then(Item::as_str) else { continue };
        let script = bundled.get(&format!("rubrics/{path}")).context("a script is not bundled")?;
        let name = path.rsplit('/').next().unwrap_or(path).to_owned();
        changes.write(folder.join(&name), *script);
        program["script"] = value(name);
    }
    changes.write(folder.join(RUBRIC), format!("#:schema ./{RUBRIC_SCHEMA}\n{rubric}"));
    Ok(changes)
}
