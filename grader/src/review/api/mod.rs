//! The routes under `api/`. They serve the page of the same version, and are no public interface.

mod annotations;
mod class;
mod edits;
mod files;
mod similar;
mod student;
mod wordings;

use axum::Router;

use super::App;

pub fn routes() -> Router<App> {
    let parts = [
        annotations::routes(),
        class::routes(),
        edits::routes(),
        similar::routes(),
        student::routes(),
        wordings::routes(), // One line for each file of routes.
    ];
    parts.into_iter().fold(Router::new(), Router::merge)
}
