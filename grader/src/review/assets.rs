//! The page's own files, embedded in the binary.

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

use super::App;
use crate::report::THEME;

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/grader/src/review/assets");

/// `root` ends in a slash, which the page's relative addresses depend on.
pub fn routes(root: &str) -> Router<App> {
    let to_root = Redirect::temporary(root);
    Router::new()
        .route(root.trim_end_matches('/'), get(async || to_root))
        .route(root, get(async || asset("index.html")))
        .route(&format!("{root}assets/{{*path}}"), get(async |path: Path<String>| asset(&path)))
}

fn asset(path: &str) -> Response {
    let contents = match ASSETS.get_file(path) {
        Some(file) => file.contents(),
        None if path == "styles/theme.css" => THEME.as_bytes(),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    ([(header::CONTENT_TYPE, kind)], contents).into_response()
}
