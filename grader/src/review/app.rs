//! What every route works with: the gradebook, the reviewer and their share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::{Error, Result};
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::{Comparer, Share};
use crate::grade;
use crate::gradebook::Gradebook;
use crate::text::plain;

#[derive(Clone)]
pub struct App {
    dir: Arc<Path>,
    pub person: Arc<str>,
    pub share: Arc<Share>,
    pub comparer: Arc<Comparer>,
    publisher: SyncSender<()>,
}

/// A route's answer as JSON, or else a sentence for the reviewer.
pub type Reply<T> = Result<Json<T>, Refusal>;

pub struct Refusal(Error);

impl App {
    /// `complain` hears when the files beside the gradebook could not be rewritten.
    pub fn new(
        dir: PathBuf,
        person: String,
        share: Share,
        comparer: Comparer,
        complain: fn(&Error),
    ) -> Self {
        let dir: Arc<Path> = dir.into();
        // Rewriting the files takes too long to wait for at each key. One waiting request is
        // enough, since the next pass covers all that has changed by then.
        let (publisher, requests) = sync_channel(1);
        let published = Arc::clone(&dir);
        thread::spawn(move || {
            for () in requests {
                if let Err(error) =
                    Gradebook::open(&published).and_then(|mut book| grade::publish(&mut book))
                {
                    complain(&error);
                }
            }
        });
        let (person, share, comparer) = (person.into(), share.into(), comparer.into());
        let app = Self { dir, person, share, comparer, publisher };
        // The last review may have been stopped between a change and its files.
        app.publish();
        app
    }

    /// Opens the gradebook anew, so that a regrade or a colleague's decision is seen.
    pub async fn read<T: Send + 'static>(
        self,
        job: impl FnOnce(&Self, &Gradebook) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        off_the_event_loop(move || job(&self, &Gradebook::open(&self.dir)?)).await
    }

    /// As [`Self::read`], and then has the files beside the gradebook rewritten.
    pub async fn write<T: Send + 'static>(
        self,
        job: impl FnOnce(&Self, &mut Gradebook) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        off_the_event_loop(move || {
            let answer = job(&self, &mut Gradebook::open(&self.dir)?)?;
            self.publish();
            Ok(answer)
        })
        .await
    }

    fn publish(&self) {
        let _ = self.publisher.try_send(());
    }
}

async fn off_the_event_loop<T: Send + 'static>(
    job: impl FnOnce() -> Result<T> + Send + 'static,
) -> Reply<T> {
    let finished = tokio::task::spawn_blocking(job).await;
    finished.unwrap_or_else(|error| Err(error.into())).map(Json).map_err(Refusal)
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, plain(&format!("{:#}", self.0))).into_response()
    }
}
