//! Texts and messages in a link's fragment: raw deflate, in URL-safe base 64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::ImportError;
use crate::Game;

/// LINE opens a link in its own browser, which has its own storage, unless it is told not to.
const QUERY: &str = "?openExternalBrowser=1";
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const BEST_COMPRESSION: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkKind {
    Record,
    /// An invitation to a game apart, or its latest moves.
    Apart,
    /// A save, and an invitation, of the releases that had no sealed deal.
    Turn,
    Live,
    /// For the analysis board.
    Position,
    /// A day's deal, or a challenge.
    Deal,
}

impl LinkKind {
    fn marker(self) -> &'static str {
        match self {
            LinkKind::Record => "#record=",
            LinkKind::Apart => "#apart=",
            LinkKind::Turn => "#turn=",
            LinkKind::Live => "#live=",
            LinkKind::Position => "#position=",
            LinkKind::Deal => "#deal=",
        }
    }
}

pub fn to_site(address: &str) -> String {
    format!("{address}{QUERY}")
}

/// The link ends in a letter or digit, since chat apps take a last `_` or `-` for punctuation.
pub fn make(address: &str, kind: LinkKind, contents: impl AsRef<[u8]>) -> String {
    let mut contents = contents.as_ref().to_vec();
    loop {
        let payload = BASE64.encode(compress_to_vec(&contents, BEST_COMPRESSION));
        if !payload.ends_with(['_', '-']) {
            return format!("{}{}{payload}", to_site(address), kind.marker());
        }
        contents.push(b'\n');
    }
}

/// The first link in a text, and what it holds.
pub fn find(text: &str) -> Option<(LinkKind, Result<Vec<u8>, ImportError>)> {
    let found = [
        LinkKind::Apart,
        LinkKind::Record,
        LinkKind::Turn,
        LinkKind::Live,
        LinkKind::Position,
        LinkKind::Deal,
    ]
    .map(|kind| Some((text.find(kind.marker())?, kind)));
    let (start, kind) = found
        .into_iter()
        .flatten()
        .min_by_key(|&(start, _)| start)?;
    Some((kind, read(&text[start + kind.marker().len()..])))
}

/// Mail may have wrapped and quoted the payload, and words may follow it: deflate knows its own end.
fn read(rest: &str) -> Result<Vec<u8>, ImportError> {
    if rest.len() > 2 * Game::MAX_RECORD_BYTES {
        return Err(ImportError::RecordTooLarge);
    }
    let rest = ["%20", "%0A", "%0D"]
        .iter()
        .fold(rest.to_owned(), |rest, it| rest.replace(it, " "));
    let is_payload = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let is_gap = |c: char| c.is_whitespace() || c == '>';
    let run = rest
        .split(|c| !is_payload(c) && !is_gap(c))
        .next()
        .unwrap_or("");
    let joined: String = run.split(is_gap).collect();
    let first_word = run.split(is_gap).next().unwrap_or("");
    // A chat app may have left the last `_` of an older link out of it.
    match inflate(&joined) {
        Err(ImportError::LinkDamaged) => {
            inflate(&format!("{first_word}_")).or_else(|_| inflate(&format!("{joined}_")))
        }
        outcome => outcome,
    }
}

fn inflate(payload: &str) -> Result<Vec<u8>, ImportError> {
    // One character alone is less than a byte.
    let whole = &payload[..payload.len() - usize::from(payload.len() % 4 == 1)];
    let deflated = BASE64.decode(whole).map_err(|_| ImportError::LinkDamaged)?;
    let bytes = decompress_to_vec_with_limit(&deflated, Game::MAX_RECORD_BYTES);
    bytes.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ImportError::RecordTooLarge,
        _ => ImportError::LinkDamaged,
    })
}
