//! Files going out, files coming in, and the site's own files that are fetched on demand.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dom::{self, el};
use super::{js, with_app};
use crate::i18n::{self, Language};

pub fn download(name: &str, text: &str) {
    const LONG_ENOUGH_MILLIS: u32 = 60_000;
    let blob = js::construct(
        "Blob",
        &[
            Array::of1(&text.into()).into(),
            js::options(r#"{"type":"text/plain;charset=utf-8"}"#),
        ],
    );
    let Ok(url) = blob.and_then(|blob| js::call(&js::global("URL"), "createObjectURL", &[blob]))
    else {
        return;
    };
    el("a")
        .attr("href", &url.as_string().unwrap_or_default())
        .attr("download", name)
        .click();
    let revoke = move || drop(js::call(&js::global("URL"), "revokeObjectURL", &[url]));
    gloo_timers::callback::Timeout::new(LONG_ENOUGH_MILLIS, revoke).forget();
}

/// A file's text, in whichever encoding Notepad may have saved it.
pub async fn text_of(file: &JsValue) -> js::Outcome {
    let bytes = Uint8Array::new(&js::ask(file, "arrayBuffer", &[]).await?);
    let encoding = match bytes.slice(0, 2).to_vec()[..] {
        [0xff, 0xfe] | [_, 0] => "utf-16le",
        [0xfe, 0xff] | [0, _] => "utf-16be",
        _ => "utf-8",
    };
    let decode = |encoding: &str, options: &str| {
        let decoder = js::construct("TextDecoder", &[encoding.into(), js::options(options)])?;
        js::call(&decoder, "decode", &[bytes.clone().into()])
    };
    let legacy = match i18n::language() {
        _ if encoding != "utf-8" => encoding,
        Language::English => "windows-1252",
        Language::Traditional => "big5",
        Language::Simplified => "gb18030",
    };
    decode(encoding, r#"{"fatal":true}"#).or_else(|_| decode(legacy, "{}"))
}

#[derive(Clone, PartialEq)]
pub enum Fetch {
    Waiting,
    Failed,
    Done(String),
}

#[derive(Default)]
pub struct Fetched(Vec<(String, Fetch)>);

impl Fetched {
    /// The first call for a path starts to fetch it, and the page is rendered again when it has come.
    pub fn get(&mut self, path: &str) -> Fetch {
        if let Some((_, fetch)) = self.0.iter().find(|(own, _)| own == path) {
            return fetch.clone();
        }
        self.0.push((path.to_owned(), Fetch::Waiting));
        let path = path.to_owned();
        spawn_local(async move {
            let fetch = fetch_text(&path).await.map_or(Fetch::Failed, Fetch::Done);
            with_app(|app| {
                app.fetched.0.retain(|(own, _)| *own != path);
                app.fetched.0.push((path, fetch));
                app.render();
            });
        });
        Fetch::Waiting
    }

    pub fn forget_failures(&mut self) {
        self.0.retain(|(_, fetch)| *fetch != Fetch::Failed);
    }
}

async fn fetch_text(path: &str) -> Option<String> {
    let response = js::ask(&dom::window(), "fetch", &[path.into()])
        .await
        .ok()?;
    js::ask(&response, "text", &[])
        .await
        .ok()
        .filter(|_| js::get(&response, "ok").is_truthy())?
        .as_string()
}
