//! The plain types that pass between the stages. They know nothing of how they are made or used.

mod files;
mod languages;
mod needs;
mod object;
mod origin;
mod outline;
pub mod picture;
mod points;
mod proposal;
mod request;
mod scorecard;
mod source_check;
mod step;
mod terms;
mod transcript;
mod validation;
mod verdict;

pub use files::*;
pub use languages::*;
pub use needs::*;
pub use object::*;
pub use origin::*;
pub use outline::*;
pub use picture::{Picture, Pictures};
pub use points::*;
pub use proposal::*;
pub use request::*;
pub use scorecard::*;
pub use source_check::*;
pub use step::*;
pub use terms::*;
pub use transcript::*;
pub use validation::*;
pub use verdict::*;
