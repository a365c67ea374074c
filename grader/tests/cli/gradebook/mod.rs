//! `grade`, `set` and `merge`, on an assignment small enough to add up in one's head.

mod annotations;
pub mod course;
mod formats;
mod grade;
#[cfg(target_os = "linux")]
mod machine;
mod merge;
mod regrade;
mod sequences;
mod set;
mod shards;
mod stale;
mod steady;
mod survival;
mod terms;
