//! Texts in a link's fragment: deflated by the browser, in URL-safe base 64.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{dom, js};
use crate::Game;

/// What follows is a record.
pub const RECORD: &str = "#record=";
/// What follows is a save, for the next player.
pub const TURN: &str = "#turn=";

pub enum LinkFault {
    Damaged,
    TooLarge,
}

impl From<JsValue> for LinkFault {
    fn from(_: JsValue) -> LinkFault {
        LinkFault::Damaged
    }
}

/// This page's address, with no fragment.
pub fn here() -> String {
    js::text(&js::global("location"), "href")
        .split('#')
        .next()
        .unwrap_or_default()
        .to_owned()
}

pub async fn make(kind: &str, text: &str) -> Result<String, LinkFault> {
    let bytes = pipe(text.as_bytes(), "CompressionStream").await?;
    let base64 = dom::window().btoa(
        &bytes
            .iter()
            .map(|&byte| char::from(byte))
            .collect::<String>(),
    )?;
    let safe = base64.chars().filter(|&c| c != '=').map(|c| match c {
        '+' => '-',
        '/' => '_',
        _ => c,
    });
    Ok(format!("{}{kind}{}", here(), safe.collect::<String>()))
}

/// Passes over the line breaks that mail adds.
pub async fn read(payload: &str) -> Result<String, LinkFault> {
    if payload.len() > 2 * Game::MAX_RECORD_BYTES {
        return Err(LinkFault::TooLarge);
    }
    let plain = payload
        .chars()
        .filter(|c| !c.is_whitespace())
        .map_while(|c| match c {
            '-' => Some('+'),
            '_' => Some('/'),
            _ => c.is_ascii_alphanumeric().then_some(c),
        });
    let bytes: Vec<u8> = dom::window()
        .atob(&plain.collect::<String>())?
        .chars()
        .map(|c| c as u8)
        .collect();
    String::from_utf8(pipe(&bytes, "DecompressionStream").await?).map_err(|_| LinkFault::Damaged)
}

/// Stops as soon as the output is too large. The input goes in by small pieces, since a browser may inflate
/// all of a piece at once.
async fn pipe(bytes: &[u8], class: &str) -> Result<Vec<u8>, LinkFault> {
    let stream = js::construct(class, &["deflate-raw".into()])?;
    let (writer, reader) = (
        js::call(&js::get(&stream, "writable"), "getWriter", &[])?,
        js::call(&js::get(&stream, "readable"), "getReader", &[])?,
    );
    let mut writes = Array::new();
    for piece in bytes.chunks(4096) {
        writes.extend([js::call(
            &writer,
            "write",
            &[Uint8Array::from(piece).into()],
        )?]);
    }
    writes.extend([js::call(&writer, "close", &[])?]);
    // A fault shows in the reading, so the writes' own rejections are only to be swallowed.
    js::call(&js::global("Promise"), "allSettled", &[writes.into()])?;
    let mut output = Vec::new();
    loop {
        let Ok(piece) =
            js::get(&js::ask(&reader, "read", &[]).await?, "value").dyn_into::<Uint8Array>()
        else {
            return Ok(output);
        };
        if output.len() + piece.length() as usize > Game::MAX_RECORD_BYTES {
            drop(js::ask(&reader, "cancel", &[]).await);
            return Err(LinkFault::TooLarge);
        }
        output.extend(piece.to_vec());
    }
}
