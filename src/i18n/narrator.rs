//! The language and the players' names: all that it takes to put a game into words.

use unicode_segmentation::UnicodeSegmentation;

use super::{Language, is_wide, level_name, list, say};
use crate::{Level, Seat};

const MAX_NAME_LENGTH: usize = 20;
const SHORT_NAME_COLUMNS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Narrator {
    pub language: Language,
    /// Fit to stand in a sentence, and no two alike.
    names: Vec<String>,
}

/// What a record calls a player who typed no name. It is shown in the reader's language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DefaultName {
    Player(u8),
    Computer(Option<u8>),
}

impl DefaultName {
    /// As a record holds it. These spellings are part of the stored format, and no phrase.
    pub fn stored(self) -> String {
        match self {
            DefaultName::Player(number) => format!("Player {number}"),
            DefaultName::Computer(None) => "Computer".to_owned(),
            DefaultName::Computer(Some(number)) => format!("Computer {number}"),
        }
    }

    /// A record may hold them in Chinese too. They are not rewritten, since the next game's deal follows from it.
    pub fn parse(name: &str) -> Option<DefaultName> {
        let word = name.trim_end_matches(['1', '2', '3', '4']);
        let number = name[word.len()..].parse().ok();
        match word.trim_end() {
            "Player" | "玩家" => number.map(DefaultName::Player),
            "Computer" | "電腦" | "电脑" => Some(DefaultName::Computer(number)),
            _ => None,
        }
    }

    fn shown(self, language: Language, computer: Option<Level>) -> String {
        match (self, computer) {
            (DefaultName::Player(number), _) => say!(language, "player-number", number),
            (DefaultName::Computer(_), Some(level)) => level_name(language, level).to_owned(),
            (DefaultName::Computer(None), None) => say!(language, "computer"),
            (DefaultName::Computer(Some(number)), None) => {
                say!(language, "computer-number", number)
            }
        }
    }
}

impl Narrator {
    /// `computers` has each seat's level, or is empty.
    pub fn new(language: Language, names: &[String], computers: &[Option<Level>]) -> Narrator {
        let plain: Vec<String> = (names.iter().enumerate())
            .map(|(place, name)| {
                let name = cut(without_controls(name).trim(), MAX_NAME_LENGTH);
                let unnamed = (name.is_empty()).then_some(DefaultName::Player(place as u8 + 1));
                let computer = computers.get(place).copied().flatten();
                let default = unnamed.or_else(|| DefaultName::parse(&name));
                default.map_or(name, |default| default.shown(language, computer))
            })
            .collect();
        let names = (plain.iter().enumerate())
            .map(|(place, name)| {
                let namesakes = |names: &[String]| names.iter().filter(|it| *it == name).count();
                let name = match namesakes(&plain) {
                    1 => name.clone(),
                    _ => format!("{name} {}", namesakes(&plain[..=place])),
                };
                isolated(name)
            })
            .collect();
        Narrator { language, names }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        let names = seats.into_iter().map(|seat| self.name(seat).to_owned());
        list(self.language, names)
    }

    /// For a title, or a line with little room.
    pub fn short_name(&self, seat: Seat) -> String {
        let columns = |name: &String| {
            name.chars()
                .map(|it| if is_wide(it) { 2 } else { 1 })
                .sum::<usize>()
        };
        let mut forms = self.abbreviations(seat).into_iter();
        forms
            .find(|it| columns(it) <= SHORT_NAME_COLUMNS)
            .unwrap_or_default()
    }

    pub fn short_names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        list(
            self.language,
            seats.into_iter().map(|seat| self.short_name(seat)),
        )
    }

    /// A seat's name, and then ever shorter forms of it, none of which could be another seat's.
    pub fn abbreviations(&self, seat: Seat) -> Vec<String> {
        let names: Vec<String> = self
            .names
            .iter()
            .map(|it| without_controls(it).trim().to_owned())
            .collect();
        let name = &names[seat.index()];
        let is_own = |form: &dyn Fn(&str) -> String| {
            names.iter().filter(|it| form(it) == form(name)).count() == 1
        };
        let start =
            |name: &str, length: usize| name.graphemes(true).take(length).collect::<String>();
        // The initials of the later words, or else the last letter.
        let end = |name: &str| match name.split_once(' ') {
            Some((_, rest)) => rest.split(' ').map(|word| start(word, 1)).collect(),
            None => name
                .graphemes(true)
                .next_back()
                .unwrap_or_default()
                .to_owned(),
        };
        let first = name.split(' ').next().unwrap_or_default();
        let mut forms = vec![name.clone()];
        for length in (2..=first.graphemes(true).count()).rev() {
            let head = cut(first, length);
            if is_own(&|it| start(it, length)) {
                forms.push(head);
            } else if is_own(&|it| start(it, length) + &end(it)) && head != *name {
                forms.push(format!(
                    "{head}{}{}",
                    if head == first { " " } else { "" },
                    end(name)
                ));
            }
        }
        let initials = |name: &str| start(name, 1) + &end(name);
        forms.extend(is_own(&initials).then(|| initials(name)));
        forms.push(format!("{}{}", start(name, 1), seat.0 + 1));
        forms.into_iter().map(isolated).collect()
    }

    /// A name, with a computer's level.
    pub fn title(&self, seat: Seat, computer: Option<Level>) -> String {
        let name = self.name(seat);
        computer.map_or(name.to_owned(), |level| {
            say!(self, "name-at-level", name, level = level.number())
        })
    }
}

impl AsRef<Language> for Narrator {
    fn as_ref(&self) -> &Language {
        &self.language
    }
}

/// At most `length` characters and an ellipsis, never parting a letter from its accents or an emoji from its
/// halves.
pub fn cut(text: &str, length: usize) -> String {
    match text.grapheme_indices(true).nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Line breaks and changes of direction would upset the sentence round a name.
fn without_controls(name: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.replace(is_control, " ")
}

/// Unless it is isolated, a right-to-left name takes the numbers beside it along.
fn isolated(name: String) -> String {
    if name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}')) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name
    }
}
