//! Texts going out as files, to the clipboard or to another app; files coming in; and the site's own files.

use gloo_file::{Blob, File, ObjectUrl};
use gloo_net::http::Request;
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlInputElement, HtmlTextAreaElement, ShareData};

use super::{dom, queue};
use crate::app::{ImportError, MAX_FILE_BYTES, Msg};

/// How long a download's address stays valid.
const DOWNLOAD_MILLIS: u32 = 60_000;

pub fn download(stem: &str, extension: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(
        text,
        Some("text/plain;charset=utf-8"),
    ));
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let link = dom::create("a");
    dom::set_attribute(&link, "href", Some(&url));
    dom::set_attribute(
        &link,
        "download",
        Some(&format!("{stem}-{year}-{month:02}-{day:02}.{extension}")),
    );
    link.click();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(url)).forget();
}

/// Selects a field's text and copies it. Unlike `navigator.clipboard`, this works on plain http.
pub fn copy(id: &str) -> bool {
    let field = dom::by_id(id);
    match field.dyn_ref::<HtmlTextAreaElement>() {
        Some(area) => area.select(),
        None => field.unchecked_ref::<HtmlInputElement>().select(),
    }
    dom::document()
        .unchecked_ref::<HtmlDocument>()
        .exec_command("copy")
        == Ok(true)
}

pub fn share(words: &str, link: &str) {
    let data = ShareData::new();
    if !words.is_empty() {
        data.set_text(words);
    }
    data.set_url(link);
    let shared = JsFuture::from(dom::window().navigator().share_with_data(&data));
    // Nothing depends on whether it was sent or cancelled.
    spawn_local(async { drop(shared.await) });
}

/// Reads the file that was chosen in `input`.
pub fn import(input: &HtmlInputElement) {
    let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
        return;
    };
    // Clear the input, so that choosing the same file fires `change` again.
    input.set_value("");
    spawn_local(async move { queue::send(Msg::Import(read(&file).await)) });
}

async fn read(file: &File) -> Result<String, ImportError> {
    if file.size() > MAX_FILE_BYTES {
        return Err(ImportError::FileTooLarge);
    }
    let text = gloo_file::futures::read_as_text(file).await;
    ImportError::check_decoded(text.map_err(|_| ImportError::FileUnreadable)?)
}

pub fn fetch(path: String) {
    spawn_local(async move {
        let text = match Request::get(&path).send().await {
            Ok(response) if response.ok() => response.text().await.ok(),
            _ => None,
        };
        queue::send(Msg::Fetched { path, text });
    });
}
