//! End-to-end tests, through the real binary.

mod agreement;
mod authoring;
mod browser;
mod bundled;
mod check;
mod containment;
mod gradebook;
mod http;
mod languages;
mod layers;
mod lms;
mod mutants;
mod outputs;
mod platforms;
mod replay;
mod reports;
mod review;
mod review_page;
mod review_truth;
mod reviewing;
mod similar;
mod similar_page;
mod sums;
mod support;
mod verify;
mod wordings;
