//! Names in quotes. Whatever a name holds, it comes back the same, even from a record whose spacing
//! was changed on the way.

use crate::rules::words::fold;
use crate::rules::{Invalid, RecordError, require};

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
    require(
        chars.next().map(fold) == Some('"'),
        RecordError::NameMissing,
    )?;
    let mut name = String::new();
    loop {
        let rest = chars.as_str();
        let c = chars.next().ok_or(RecordError::NameUnclosed)?;
        if fold(c) == '"' {
            return Ok((name, text.len() - chars.as_str().len()));
        } else if c == '\\' {
            match unescape(&mut chars) {
                Some(escaped) => name.push(escaped),
                None if chars.as_str().is_empty() => return Err(RecordError::NameUnclosed.into()),
                None => return Err(RecordError::BadEscape.into()),
            }
        } else if c.is_whitespace() {
            let (blanks, after) = rest.split_at(rest.len() - rest.trim_start().len());
            // Mail breaks a long line at a space, and may pad or indent the halves.
            let was_wrapped = blanks.contains(['\r', '\n']);
            name += if was_wrapped { " " } else { blanks };
            chars = after.chars();
        } else {
            name.push(c);
        }
    }
}

fn unescape(chars: &mut std::str::Chars) -> Option<char> {
    match fold(chars.next()?) {
        c @ ('"' | '\\') => Some(c),
        'n' => Some('\n'),
        'u' => {
            let mut code = 0;
            for _ in 0..4 {
                code = code * 16 + fold(chars.next()?).to_digit(16)?;
            }
            char::from_u32(code)
        }
        _ => None,
    }
}
