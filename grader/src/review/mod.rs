//! The review page: a local web server over the gradebook, with everything embedded.
//!
//! A view is a script in `assets/views/`, listed in its `index.js`, and the routes it needs are a
//! file in `api/`, listed in its `mod.rs`. Every route stands behind the same `guard`.

mod api;
mod app;
mod assets;
mod comparer;
mod grouping;
mod guard;
mod highlight;
mod share;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::middleware::from_fn_with_state;

pub use app::App;
pub use comparer::Comparer;
use guard::Guard;
pub use share::{Part, Share};

/// Listens on the loopback address, and answers once it is told to serve.
pub struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Port 0 is any free one.
    pub fn bind(port: u16) -> Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is in use; choose another, or leave out --port")
            }
            bound => bound.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Self { listener, guard })
    }

    /// Whoever has this address can read and change the grades.
    pub fn url(&self) -> String {
        self.guard.url()
    }

    pub fn serve(self, app: App) -> Result<()> {
        let root = self.guard.root();
        let site = Router::new()
            .nest(&format!("{root}api"), api::routes())
            .merge(assets::routes(&root))
            .layer(from_fn_with_state(self.guard, guard::admit))
            .with_state(app);
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(self.listener)?, site).await?)
        })
    }
}
