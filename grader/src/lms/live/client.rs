//! Requests to Canvas: who gets the token, pages, redirects, throttling and trying again.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt, thread};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{Request, Response};
use ureq::tls::TlsConfig;
use ureq::unversioned::multipart::{Form, Part};
use ureq::{Agent, Body};

use super::address::{Address, follow};
use crate::text::one_line;

const TOKEN: &str = "CANVAS_TOKEN";
/// Each wait is twice the last, so these come to about a minute and about four seconds.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const MOST_THROTTLES: u32 = 8;
const MOST_RETRIES: u32 = 4;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const SILENCE: Duration = Duration::from_secs(120);
const MOST_REDIRECTS: usize = 10;
const MOST_REPLY_BYTES: u64 = 64 << 20;

/// Has no `Debug`, so that nothing can print the token.
pub struct Client {
    pub address: Address,
    token: String,
    agent: Agent,
}

/// A failure of one request, which says nothing of the next. Any other error ends the command.
#[derive(Debug)]
pub enum Trouble {
    /// Canvas said no, with this status.
    Refused(u16, String),
    /// The connection or the server failed, and the request may or may not have taken effect.
    Broken(String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(status, why) => write!(f, "Canvas refused with status {status}{why}"),
            Self::Broken(why) => write!(f, "the connection to Canvas failed: {why}"),
        }
    }
}

impl std::error::Error for Trouble {}

fn broken(error: ureq::Error) -> Error {
    Trouble::Broken(error.to_string()).into()
}

impl Client {
    pub fn new(address: Address) -> Result<Self> {
        let token = env::var(TOKEN).unwrap_or_default().trim().to_owned();
        ensure!(
            !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()),
            "{TOKEN} holds no token. Make one in Canvas under Account, Settings, New Access Token, \
             and put it in that environment variable"
        );
        // It lacks post-quantum key exchange. The provider that has it is a large C library, which
        // every build for every system would have to compile.
        #[expect(deprecated)]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build(),
            )
            .user_agent(concat!("grader/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(SILENCE))
            .timeout_per_read(Some(SILENCE))
            .timeout_per_write(Some(SILENCE));
        if address.is_loopback() {
            // A proxy would see plain HTTP, and so the token.
            config = config.proxy(None);
        }
        Ok(Self { address, token, agent: config.build().new_agent() })
    }

    pub fn get<T: DeserializeOwned>(&self, url: &str) -> Result<T> {
        patiently(|| json(self.open(url)?))
    }

    /// Every page of a list.
    pub fn list<T: DeserializeOwned>(&self, url: &str) -> Result<Vec<T>> {
        let (mut all, mut next, mut seen) = (Vec::new(), Some(url.to_owned()), HashSet::new());
        while let Some(url) = next {
            ensure!(seen.insert(url.clone()), "Canvas's pages lead in a circle");
            let page: Vec<T>;
            (next, page) = patiently(|| {
                let reply = self.open(&url)?;
                Ok((next_page(&reply), json(reply)?))
            })?;
            all.extend(page);
        }
        Ok(all)
    }

    pub fn download(&self, url: &str, size: u64) -> Result<Vec<u8>> {
        patiently(|| {
            let body = self.open(url)?.into_body().into_with_config();
            let bytes = body.limit(size + 1).read_to_vec().map_err(broken)?;
            // A login page, for one, must not pass for the file.
            ensure!(bytes.len() as u64 == size, Trouble::Broken("a file came cut short".into()));
            Ok(bytes)
        })
    }

    /// Made once: after a broken connection, only reading back can tell whether it took effect.
    pub fn send<T: DeserializeOwned>(&self, method: &str, url: &str, body: &Value) -> Result<T> {
        let reply = self.request(method, url, Some(body))?;
        ensure!(
            !reply.status().is_redirection(),
            "Canvas has moved; give the address that the browser shows for the assignment now"
        );
        json(reply)
    }

    /// Posts a file where Canvas said to, which never takes the token, and returns the file's id.
    pub fn upload(
        &self,
        url: &str,
        fields: &[(String, String)],
        name: &str,
        page: &str,
    ) -> Result<u64> {
        self.address.trusts(url)?;
        let form = fields.iter().fold(Form::new(), |form, (key, value)| form.text(key, value));
        let file = Part::bytes(page.as_bytes()).file_name(name).mime_str("text/html")?;
        let reply = self.agent.post(url).send(form.part("file", file)).map_err(broken)?;
        let reply = self.accepted(reply, false)?;
        let location = header(&reply, "location").map(|to| follow(url, to)).transpose()?;
        let id = |file: Value| file["id"].as_u64();
        let stated = if reply.status().is_success() { json(reply).ok().and_then(id) } else { None };
        match (stated, location) {
            (Some(id), _) => Some(id),
            (None, Some(location)) => id(self.get(&location)?),
            (None, None) => None,
        }
        .ok_or_else(|| Trouble::Broken("the uploaded page got no id".into()).into())
    }

    /// Follows redirects here, so that each step is checked for where it leads.
    fn open(&self, url: &str) -> Result<Response<Body>> {
        let mut url = url.to_owned();
        for _ in 0..MOST_REDIRECTS {
            let reply = self.request("GET", &url, None)?;
            match header(&reply, "location").filter(|_| reply.status().is_redirection()) {
                Some(location) => url = follow(&url, location)?,
                None => return Ok(reply),
            }
        }
        bail!("Canvas redirects more than {MOST_REDIRECTS} times")
    }

    /// Waits while Canvas throttles, which it does before a request has any effect.
    fn request(&self, method: &str, url: &str, body: Option<&Value>) -> Result<Response<Body>> {
        let is_trusted = self.address.trusts(url)?;
        for throttles in 0..=MOST_THROTTLES {
            let mut request = Request::builder().method(method).uri(url);
            if is_trusted {
                request = request.header("authorization", format!("Bearer {}", self.token));
            }
            let reply = match body {
                None => self.agent.run(request.body(())?),
                Some(body) => self.agent.run(
                    request.header("content-type", "application/json").body(body.to_string())?,
                ),
            };
            let reply = reply.map_err(broken)?;
            let asked = header(&reply, "retry-after").and_then(|seconds| seconds.parse().ok());
            match self.accepted(reply, is_trusted) {
                Err(error) if is_throttle(&error) => {
                    let own = FIRST_WAIT * 2u32.pow(throttles);
                    thread::sleep(asked.map_or(own, Duration::from_secs).min(LONGEST_WAIT));
                }
                outcome => return outcome,
            }
        }
        bail!("Canvas keeps throttling this token; wait a few minutes, and run the command again")
    }

    fn accepted(&self, mut reply: Response<Body>, had_token: bool) -> Result<Response<Body>> {
        let status = reply.status().as_u16();
        // Canvas also answers 401 for a want of rights, but then asks for no token.
        let wants_token = status == 401 && header(&reply, "www-authenticate").is_some();
        match status {
            ..400 => Ok(reply),
            500.. => Err(Trouble::Broken(format!("it answered with status {status}")).into()),
            _ if wants_token && had_token => Err(anyhow!(
                "Canvas does not take the token in {TOKEN}, which may have expired; make a new one, \
                 and run the command again"
            )),
            _ => {
                let text = reply.body_mut().read_to_string().unwrap_or_default();
                Err(Trouble::Refused(status, explanation(&text.replace(&self.token, TOKEN))).into())
            }
        }
    }
}

/// Tries a request that can do no harm twice again, for as long as it is the connection that fails.
pub fn patiently<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    for retries in 0..MOST_RETRIES {
        match attempt() {
            Err(error) if matches!(error.downcast_ref(), Some(Trouble::Broken(_))) => {
                thread::sleep(FIRST_WAIT * 2u32.pow(retries));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

fn is_throttle(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Trouble::Refused(status, why))
        if *status == 429 || why.contains("Rate Limit Exceeded"))
}

/// What a refusal says, unless it is a whole web page.
fn explanation(text: &str) -> String {
    const LONGEST: usize = 200;
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let message =
        json["errors"][0]["message"].as_str().or(json["message"].as_str()).unwrap_or(text);
    match message.trim() {
        message if (1..=LONGEST).contains(&message.len()) => format!(" ({})", one_line(message)),
        _ => String::new(),
    }
}

fn header<'a>(reply: &'a Response<Body>, name: &str) -> Option<&'a str> {
    reply.headers().get(name)?.to_str().ok()
}

/// From `Link: <URL>; rel="current",<URL>; rel="next"`. A URL may hold commas.
fn next_page(reply: &Response<Body>) -> Option<String> {
    let headers = reply.headers().get_all("link").iter().filter_map(|it| it.to_str().ok());
    let mut links = headers.flat_map(|it| it.split('<')).filter_map(|link| link.split_once('>'));
    let is_next = |rest: &str| rest.to_lowercase().replace('"', "").contains("rel=next");
    links.find(|(_, rest)| is_next(rest)).map(|(url, _)| url.to_owned())
}

fn json<T: DeserializeOwned>(reply: Response<Body>) -> Result<T> {
    let body = reply.into_body().into_with_config().limit(MOST_REPLY_BYTES);
    serde_json::from_slice(&body.read_to_vec().map_err(broken)?)
        .context("the answer is not one of Canvas's; check the address")
}
