//! An assignment's address, and where requests may go from there.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use ureq::http::Uri;

use crate::lms::system::is_number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    site: Site,
    course: String,
    assignment: String,
}

/// A scheme, a host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Site {
    name: String,
    is_secure: bool,
    is_loopback: bool,
}

impl Site {
    fn of(uri: &Uri) -> Option<Self> {
        let (scheme, host) = (uri.scheme_str()?.to_lowercase(), uri.host()?.to_lowercase());
        let usual = [("https", 443), ("http", 80)].into_iter().find(|it| it.0 == scheme)?.1;
        let port = uri.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        Some(Self {
            name: format!("{scheme}://{host}{}", port.unwrap_or_default()),
            is_secure: scheme == "https",
            is_loopback: host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback()),
        })
    }
}

impl Address {
    /// Whether an argument is meant as an address, and not as a path or a name.
    pub fn is_meant(text: &str) -> bool {
        ["https://", "http://"].iter().any(|start| text.trim().to_lowercase().starts_with(start))
    }

    pub(super) fn is_loopback(&self) -> bool {
        self.site.is_loopback
    }

    pub(super) fn course_api(&self) -> String {
        format!("{}/api/v1/courses/{}", self.site.name, self.course)
    }

    pub(super) fn api(&self) -> String {
        format!("{}/assignments/{}", self.course_api(), self.assignment)
    }

    /// Whether a request for this URL carries the token. Fails if it must not be made at all.
    pub(super) fn trusts(&self, url: &str) -> Result<bool> {
        let site = site(url)?;
        ensure!(
            site.is_secure || (site.is_loopback && self.site.is_loopback),
            "Canvas points to {}, and plain HTTP is not followed",
            site.name
        );
        Ok(site == self.site)
    }
}

fn site(url: &str) -> Result<Site> {
    // A file's URL is a secret too, so it is not quoted.
    url.parse()
        .ok()
        .as_ref()
        .and_then(Site::of)
        .context("Canvas gave a link that is no web address")
}

/// A redirect's target, which may leave out the site.
pub fn follow(from: &str, location: &str) -> Result<String> {
    Ok(match location.starts_with('/') && !location.starts_with("//") {
        true => format!("{}{location}", site(from)?.name),
        false => location.to_owned(),
    })
}

impl FromStr for Address {
    type Err = Error;

    /// Takes the assignment's own page or any below it, and SpeedGrader's.
    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let uri: Uri = text.trim().parse().ok()?;
            let after = |word: &str| uri.path().split('/').skip_while(|it| *it != word).nth(1);
            let asked = || uri.query()?.split('&').find_map(|it| it.strip_prefix("assignment_id="));
            let id =
                |id: Option<&str>| Some(id.filter(|id| id.split('~').all(is_number))?.to_owned());
            let (course, assignment) =
                (id(after("courses"))?, id(after("assignments").or_else(asked))?);
            Some(Self { site: Site::of(&uri)?, course, assignment })
        };
        let address = read().context(
            "that is not the address of a Canvas assignment; copy it from the browser, as in \
             https://canvas.example.edu/courses/12/assignments/345",
        )?;
        ensure!(
            address.site.is_secure || address.site.is_loopback,
            "plain HTTP would show the token to the network; start the address with https://"
        );
        Ok(address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/courses/{}/assignments/{}", self.site.name, self.course, self.assignment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "https://canvas.example/courses/12/assignments/345";

    #[test]
    fn an_address_is_read_as_a_browser_shows_it() {
        for text in [
            "https://Canvas.example:443/courses/12/assignments/345?module_item_id=6#top",
            " https://me:secret@canvas.example/courses/12/assignments/345/submissions/7 ",
            "https://canvas.example/courses/12/gradebook/speed_grader?assignment_id=345&student_id=7",
        ] {
            assert_eq!(text.parse::<Address>().unwrap().to_string(), PLAIN);
        }
        assert!("https://canvas.example/courses/12/assignments".parse::<Address>().is_err());
    }

    #[test]
    fn plain_http_is_for_loopback_alone() {
        let is_taken =
            |host| format!("http://{host}/courses/1/assignments/2").parse::<Address>().is_ok();
        assert!(["localhost:3000", "127.0.0.1", "[::1]:80"].into_iter().all(is_taken));
        assert!(
            !["canvas.example", "localhost.example", "localhost@canvas.example"]
                .into_iter()
                .any(is_taken)
        );
    }

    #[test]
    fn only_the_same_site_is_trusted() {
        let trusts = |url| PLAIN.parse::<Address>().unwrap().trusts(url).ok();
        assert_eq!(trusts("https://CANVAS.example:443/files/1"), Some(true));
        for url in [
            "https://files.canvas.example/",
            "https://canvas.example:8443/",
            "https://canvas.example@other.example/",
        ] {
            assert_eq!(trusts(url), Some(false), "{url}");
        }
        for url in
            ["http://canvas.example/", "http://localhost/", "ftp://canvas.example/", "files/1"]
        {
            assert_eq!(trusts(url), None, "{url}");
        }
    }
}
