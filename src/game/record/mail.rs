//! Finds the record in a text that was passed on: below a title, or quoted in a mail. Every line keeps its number.

use super::MAGIC;
use crate::rules::words::{Words, digits, fold, is_blank};

/// What a chat puts above and below a block of code.
pub const CODE_FENCE: &str = "```";

/// The text without the `>` marks before its lines, if a record in it is quoted so.
pub fn unquote(text: &str) -> Option<String> {
    let lines = text.split_inclusive(['\n', '\r']);
    let depth = lines.clone().find_map(|line| {
        let (depth, rest) = strip_marks(line, usize::MAX);
        (depth > 0 && Words::new(rest).accept(MAGIC)).then_some(depth)
    })?;
    // Only as many marks as the record's first line has: one more would belong to a name that was wrapped.
    Some(lines.map(|line| strip_marks(line, depth).1).collect())
}

/// Takes up to `limit` quote marks from the start of a line. Returns their number, and the rest.
fn strip_marks(mut line: &str, limit: usize) -> (usize, &str) {
    let mut marks = 0;
    while marks < limit
        && let Some(rest) = line
            .trim_start_matches(is_blank)
            .strip_prefix(|c| fold(c) == '>')
    {
        line = rest;
        marks += 1;
    }
    (marks, line)
}

/// The words of `text` from where its record starts, if it has one.
pub fn skip_title(text: &str) -> Option<Words<'_>> {
    let mut words = Words::new(text);
    let mut first_mention = None;
    loop {
        let here = words.clone();
        let Some(word) = words.next() else {
            // No header is whole. The reader will say what is wrong with this one.
            return first_mention;
        };
        if word == MAGIC {
            // A title may name the product too.
            if continues_as_header(words.clone()) {
                return Some(here);
            }
            first_mention.get_or_insert(here);
        }
    }
}

fn continues_as_header(mut words: Words) -> bool {
    words
        .next()
        .is_some_and(|version| digits(&version).is_some())
        && words.accept("game")
        && words.next().is_some()
        && words.accept("players")
}
