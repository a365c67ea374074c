//! Canvas by its REST API, in place of files that are downloaded and uploaded by hand.
//!
//! What was sent is kept nowhere but in Canvas, as a mark in each comment. So an export that was cut
//! short, or that someone else began, is finished from what Canvas itself shows.

mod address;
mod api;
mod client;
mod fetch;
mod parcel;
mod send;

pub use address::Address;
pub use fetch::Fetch;
pub use send::{Options, Sending};
