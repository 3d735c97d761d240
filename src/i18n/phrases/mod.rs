//! Every phrase, in English, Traditional Chinese and Simplified Chinese. One that lacks a language does not
//! compile. The terms are those of `docs/rules/glossary.md`.

macro_rules! phrases {
    ($($name:ident: $english:literal, $traditional:literal, $simplified:literal;)+) => {
        $(pub const $name: crate::i18n::Phrase =
            crate::i18n::Phrase([$english, $traditional, $simplified]);)+

        #[cfg(test)]
        pub(super) const LIST: &[crate::i18n::Phrase] = &[$($name),+];
    };
}

mod battle_line;
mod blox;
mod coach;
mod levels;
mod live;
mod menus;
mod reasons;
mod saves;
mod scene;
mod start;
mod table;

pub use {
    battle_line::*, blox::*, coach::*, levels::*, live::*, menus::*, reasons::*, saves::*,
    scene::*, start::*, table::*,
};

#[cfg(test)]
pub fn all() -> Vec<super::Phrase> {
    let named = [
        battle_line::LIST,
        blox::LIST,
        coach::LIST,
        levels::LIST,
        live::LIST,
        menus::LIST,
        reasons::LIST,
        saves::LIST,
        scene::LIST,
        start::LIST,
        table::LIST,
    ];
    named.concat()
}
