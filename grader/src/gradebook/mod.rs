//! Keeps computed results and people's decisions, and adds them up.
//!
//! The two never mix. Results can be computed again from the stored files at any time, while what
//! people said goes into a ledger that only grows. A [`Scorecard`] lays one over the other.

mod annotations;
mod arrivals;
mod basis;
mod correction;
mod doubts;
mod edit;
mod follow;
mod ledger;
mod meanings;
mod merge;
mod moves;
mod names;
mod pins;
mod published;
mod reapply;
mod results;
mod setup;
mod shard;
mod sheet;
mod standing;
mod store;
mod students;
mod terms;
mod undo;
mod upgrade;

pub use annotations::{Annotate, Annotation, Listed};
pub use arrivals::Batch;
pub use correction::{Contents, Correction, Draft};
pub use doubts::Doubt;
pub use edit::{Edit, whoami};
pub use ledger::{Change, Subject};
pub use meanings::{Answer, Usage};
pub use merge::Sources;
pub use published::Publication;
pub use results::Version;
pub use setup::{Recipe, Setup};
pub use shard::{Shard, stamp};
pub use standing::Dossier;
pub use store::{FileLock, Gradebook};
pub use undo::Direction;
