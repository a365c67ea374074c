//! Writes assignments for instructors, from their own solution or from a bundled assignment.
//!
//! ```text
//! keyboard ─ take ─ vary ─ findings ─ suggest ─┬─ record ─ changes
//! ranges ───────── explore ─ findings ─────────┘
//! ```

mod audit;
mod changes;
mod copy;
mod explore;
mod findings;
mod generate;
mod given;
mod keyboard;
mod meanings;
mod pictures;
mod record;
mod refresh;
mod shape;
mod situations;
mod start;
pub mod statements;
mod suggest;
mod take;
mod vary;

use std::path::Path;

pub use audit::unearned;
pub use changes::Changes;
pub use copy::copy;
pub use explore::{Explored, explore};
pub use given::Given;
pub use keyboard::{Console, Keyboard};
pub use meanings::{Taught, teach};
pub use record::{Checked, Recording, data_files};
pub use refresh::refresh;
pub use start::start;
pub use take::takes;

use crate::rubric::schema;

pub const RUBRIC: &str = "rubric.toml";
const FIXTURES: &str = "fixtures";
/// Inside the fixtures' folder.
const DATA: &str = "data";
const RUBRIC_SCHEMA: &str = "schemas/rubric.json";
const FIXTURES_SCHEMA: &str = "schemas/fixtures.json";

/// What every new assignment's folder starts with.
fn with_schemas(folder: &Path) -> Changes {
    let mut changes = Changes::default();
    changes.write(folder.join(RUBRIC_SCHEMA), schema::rubric());
    changes.write(folder.join(FIXTURES_SCHEMA), schema::fixtures());
    changes
}
