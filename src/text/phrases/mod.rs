//! Every phrase, in English, Traditional Chinese and Simplified Chinese. One that lacks a language does not
//! compile. The terms are those of `docs/rules/glossary.md`.

macro_rules! phrases {
    ($($name:ident: $english:literal, $traditional:literal, $simplified:literal;)+) => {
        $(pub const $name: crate::text::Phrase =
            crate::text::Phrase(concat!($english, "\n", $traditional, "\n", $simplified));)+

        #[cfg(test)]
        pub(super) const LIST: &[crate::text::Phrase] = &[$($name),+];
    };
}

mod battle_line;
mod blox;
mod menus;
mod saves;
mod start;
mod table;

pub use {battle_line::*, blox::*, menus::*, saves::*, start::*, table::*};

#[cfg(test)]
pub const ALL: [&[super::Phrase]; 6] =
    [battle_line::LIST, blox::LIST, menus::LIST, saves::LIST, start::LIST, table::LIST];
