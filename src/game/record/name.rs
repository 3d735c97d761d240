//! Names in quotes. Whatever a name holds, it comes back the same, even from a record whose spacing
//! was changed on the way.

use crate::rules::words::fold;
use crate::rules::{Invalid, ensure, invalid};

pub fn write(name: &str) -> String {
    let mut text = String::from('"');
    let mut previous = ' ';
    for c in name.chars() {
        let invisible =
            c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{feff}');
        match c {
            '"' | '\\' => text.extend(['\\', c]),
            '\n' => text.push_str("\\n"),
            ' ' if previous != ' ' => text.push(c),
            _ if invisible || c.is_whitespace() || fold(c) == '"' => {
                text += &format!("\\u{:04x}", u32::from(c))
            }
            _ => text.push(c),
        }
        previous = c;
    }
    text + "\""
}

/// Reads the name that `text` starts with, and says how many bytes it took.
pub fn read(text: &str) -> Result<(String, usize), Invalid> {
    let mut chars = text.chars();
    ensure!(chars.next().map(fold) == Some('"'), "expected a name in quotes for each player");
    let (mut name, mut after_break) = (String::new(), false);
    loop {
        let c = chars.next().ok_or_else(|| invalid!("a name has no closing quote"))?;
        match c {
            _ if fold(c) == '"' => return Ok((name, text.len() - chars.as_str().len())),
            '\\' => name.push(
                unescape(&mut chars)
                    .ok_or_else(|| invalid!("a name has a backslash that escapes nothing"))?,
            ),
            // Mail breaks long lines at a space.
            '\r' | '\n' if after_break || name.ends_with(' ') => {}
            '\r' | '\n' => name.push(' '),
            _ => name.push(c),
        }
        after_break = matches!(c, '\r' | '\n');
    }
}

fn unescape(chars: &mut std::str::Chars) -> Option<char> {
    match fold(chars.next()?) {
        c @ ('"' | '\\') => Some(c),
        'n' => Some('\n'),
        'u' => {
            char::from_u32((0..4).try_fold(0, |code, _| Some(code * 16 + fold(chars.next()?).to_digit(16)?))?)
        }
        _ => None,
    }
}
