//! Keeps computed results and people's decisions, and adds them up.
//!
//! The two never mix. Results can be computed again from the stored files at any time, while what
//! people said goes into a ledger that only grows. A [`Scorecard`] lays one over the other.

mod correction;
mod edit;
mod ledger;
mod merge;
mod moves;
mod names;
mod published;
mod results;
mod setup;
mod shard;
mod sheet;
mod standing;
mod store;
mod students;

pub use correction::Correction;
pub use edit::{Edit, whoami};
pub use ledger::Change;
pub use merge::Sources;
pub use published::Publication;
pub use results::Version;
pub use setup::{Recipe, Setup};
pub use shard::Shard;
pub use standing::Doubt;
pub use store::{FileLock, Gradebook};
