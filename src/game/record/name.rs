//! Names in quotes. Whatever a name holds, it comes back the same, even from a record whose spacing
//! was changed on the way.

use crate::rules::words::fold;
use crate::rules::{Invalid, ensure, invalid};

pub fn write(name: &str) -> String {
    let mut text = String::from('"');
    let mut previous = ' ';
    for c in name.chars() {
        match c {
            '"' | '\\' => text.extend(['\\', c]),
            '\n' => text.push_str("\\n"),
            ' ' if previous != ' ' => text.push(c),
            _ if is_invisible(c) || c.is_whitespace() || fold(c) == '"' => {
                text += &format!("\\u{:04x}", u32::from(c))
            }
            _ => text.push(c),
        }
        previous = c;
    }
    text + "\""
}

/// Whether a character may be dropped on the way, or reorder the text around it.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Reads the name that `text` starts with, and says how many bytes it took.
pub fn read(text: &str) -> Result<(String, usize), Invalid> {
    let mut chars = text.chars();
    ensure!(
        chars.next().map(fold) == Some('"'),
        "expected a name in quotes for each player"
    );
    let mut name = String::new();
    loop {
        let c = chars
            .next()
            .ok_or_else(|| invalid!("the record is cut off, or a name has no closing quote"))?;
        match c {
            _ if fold(c) == '"' => return Ok((name, text.len() - chars.as_str().len())),
            // At the very end, the next turn of the loop names the cause.
            '\\' => match unescape(&mut chars) {
                None if chars.as_str().is_empty() => {}
                c => name.push(
                    c.ok_or_else(|| invalid!("a name has a backslash that escapes nothing"))?,
                ),
            },
            _ if c.is_whitespace() => {
                let rest = chars.as_str().trim_start();
                let blanks = &text
                    [text.len() - chars.as_str().len() - c.len_utf8()..text.len() - rest.len()];
                // Mail breaks a long line at a space, and may pad or indent the halves.
                name += if blanks.contains(['\r', '\n']) {
                    " "
                } else {
                    blanks
                };
                chars = rest.chars();
            }
            _ => name.push(c),
        }
    }
}

fn unescape(chars: &mut std::str::Chars) -> Option<char> {
    match fold(chars.next()?) {
        c @ ('"' | '\\') => Some(c),
        'n' => Some('\n'),
        'u' => char::from_u32((0..4).try_fold(0, |code, _| {
            Some(code * 16 + fold(chars.next()?).to_digit(16)?)
        })?),
        _ => None,
    }
}
