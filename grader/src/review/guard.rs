//! Lets in only the page that this server gave out.
//!
//! Other sites open in the same browser can send requests to a local port, and so can other users
//! of the machine. The token stops both. It is part of the path, since a cookie would also go to
//! every other local port. The `Host` check stops a site that points its own name at this machine.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

const REFUSAL: &str = "Open the whole address that `grader review` printed. It is new each time.";

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

#[derive(Clone)]
pub struct Guard {
    port: u16,
    token: Arc<str>,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| anyhow!("no random numbers: {error}"))?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(secret)).into() })
    }

    /// The path that every route starts with.
    pub fn root(&self) -> String {
        format!("/{}/", self.token)
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.root())
    }

    fn admits(&self, request: &Request) -> bool {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
        let host = header(header::HOST).unwrap_or("");
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let token = request.uri().path().split('/').nth(1).unwrap_or("");
        matches!(name, "127.0.0.1" | "localhost")
            && port == self.port.to_string()
            && header(header::ORIGIN).is_none_or(|from| from == format!("http://{host}"))
            // The time it takes to compare digests tells nothing of the token.
            && Sha256::digest(token) == Sha256::digest(&*self.token)
    }
}

pub async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = if guard.admits(&request) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, REFUSAL).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
