//! A real, headless Chromium, driven through `chromedriver` on the PATH.
//!
//! Tests that use it are marked `#[ignore = "needs Chromium"]`. Elements are named by CSS selector,
//! and every action waits for its element to appear.

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::http::Server;

pub const DOWN: &str = "\u{e015}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const TAB: &str = "\u{e004}";

pub struct Browser {
    session: String,
    driver: Server,
    _profile: TempDir,
}

impl Browser {
    pub fn open(url: &str) -> Self {
        let mut command = Command::new("chromedriver");
        let driver = Server::start(command.arg("--port=0"), "started successfully on port ");
        let profile = TempDir::new().unwrap();
        let options = json!({ "args": flags(profile.path()) });
        let wanted = json!({ "capabilities": { "alwaysMatch": {
            "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" },
        } } });
        let started = driver.send("POST", "/session", &[], &wanted.to_string()).json();
        let id = started["value"]["sessionId"].as_str().unwrap_or_else(|| panic!("{started}"));
        let browser = Self { session: format!("/session/{id}"), driver, _profile: profile };
        browser.visit(url);
        browser
    }

    pub fn visit(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn click(&self, selector: &str) {
        self.post(&format!("{}/click", self.element(selector)), json!({}));
    }

    /// Two clicks at one spot, whatever is there by the second.
    pub fn click_twice(&self, selector: &str, pause_ms: u32) {
        let [down, up] = mouse_button();
        let pause = json!({ "type": "pause", "duration": pause_ms });
        self.use_mouse(json!([self.move_to(selector), down, up, pause, down, up]));
    }

    pub fn drag(&self, from: &str, to: &str) {
        let [down, up] = mouse_button();
        self.use_mouse(json!([self.move_to(from), down, self.move_to(to), up]));
    }

    /// Gives the page this many pixels.
    pub fn resize(&self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": size });
        self.post("/goog/cdp/execute", command);
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Opens an empty tab, and goes on in it.
    pub fn new_tab(&self) {
        let tab = self.post("/window/new", json!({ "type": "tab" }));
        self.post("/window", json!({ "handle": tab["handle"] }));
    }

    /// Replaces a field's text by typing.
    pub fn fill(&self, selector: &str, text: &str) {
        let element = self.element(selector);
        self.post(&format!("{element}/clear"), json!({}));
        self.post(&format!("{element}/value"), json!({ "text": text }));
    }

    /// Presses keys, one after another, wherever the focus is.
    pub fn press(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let strokes: Vec<Value> = keys.chars().flat_map(stroke).collect();
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": strokes });
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    pub fn text(&self, selector: &str) -> String {
        self.wait_for(selector, "");
        let text = self.eval(&format!("document.querySelector({}).innerText", json!(selector)));
        text.as_str().unwrap().to_owned()
    }

    pub fn count(&self, selector: &str) -> usize {
        let all = format!("document.querySelectorAll({}).length", json!(selector));
        self.eval(&all).as_u64().unwrap() as usize
    }

    /// Waits until some element that matches holds this text, and the page is not busy.
    pub fn wait_for(&self, selector: &str, text: &str) {
        let (selector, text) = (json!(selector), json!(text));
        self.wait_until(&format!(
            "!document.querySelector('[aria-busy=true]') && \
             [...document.querySelectorAll({selector})].some(e => e.textContent.includes({text}))"
        ));
    }

    pub fn wait_until(&self, condition: &str) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while self.eval(condition) != true {
            if Instant::now() > deadline {
                let page = self.eval("document.body.innerText");
                panic!("never true: {condition}\nerrors: {:?}\npage: {page}", self.errors());
            }
            sleep(Duration::from_millis(25));
        }
    }

    /// The value of a JavaScript expression.
    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// What the page has logged as an error since the last call, uncaught exceptions included.
    pub fn errors(&self) -> Vec<String> {
        let log = self.post("/se/log", json!({ "type": "browser" }));
        log.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    /// `scheme` is "light" or "dark".
    pub fn prefer(&self, scheme: &str) {
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
        let command = json!({ "cmd": "Emulation.setEmulatedMedia", "params": features });
        self.post("/goog/cdp/execute", command);
    }

    /// Saves the window as a PNG.
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        let reply = self.driver.send("GET", &format!("{}/screenshot", self.session), &[], "");
        let decode = format!("Array.from(atob({}), c => c.charCodeAt(0))", reply.json()["value"]);
        std::fs::write(path, serde_json::from_value::<Vec<u8>>(self.eval(&decode)).unwrap())
            .unwrap();
    }

    fn move_to(&self, selector: &str) -> Value {
        self.wait_for(selector, "");
        let origin = self.post("/element", json!({ "using": "css selector", "value": selector }));
        json!({ "type": "pointerMove", "origin": origin, "x": 0, "y": 0 })
    }

    fn use_mouse(&self, actions: Value) {
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": actions });
        self.post("/actions", json!({ "actions": [mouse] }));
    }

    fn element(&self, selector: &str) -> String {
        self.wait_for(selector, "");
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap();
        format!("/element/{}", id.as_str().unwrap())
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let path = format!("{}{path}", self.session);
        let reply = self.driver.send("POST", &path, &[], &body.to_string());
        assert_eq!(reply.status, 200, "{path} {body}: {}", reply.body);
        reply.json()["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.driver.try_send("DELETE", &self.session, &[], "");
    }
}

fn mouse_button() -> [Value; 2] {
    ["pointerDown", "pointerUp"].map(|it| json!({ "type": it, "button": 0 }))
}

fn flags(profile: &Path) -> Vec<String> {
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update --window-size=1440,1040";
    let mut flags: Vec<String> = quiet.split_whitespace().map(str::to_owned).collect();
    flags.push(format!("--user-data-dir={}", profile.display()));
    // Chromium refuses to start its sandbox as root, who then owns the profile just made.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&profile.metadata().unwrap()) == 0 {
        flags.push("--no-sandbox".to_owned());
    }
    flags
}
