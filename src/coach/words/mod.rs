//! The coach's reasons and the puzzles' goals, in sentences.

mod battle_line;
mod blox;
pub mod puzzle;

use crate::engine::reason::Fact;
use crate::i18n::{Narrator, say, sentences};

pub fn reason(narrator: &Narrator, facts: &[Fact]) -> String {
    let language = narrator.language;
    let sentence = |fact: &Fact| match *fact {
        Fact::Wins => say!(language, "why-wins"),
        Fact::MissesWin => say!(language, "why-misses-win"),
        Fact::Trails => say!(language, "why-trails"),
        Fact::BattleLine(fact) => battle_line::fact(language, fact),
        Fact::Blox(fact) => blox::fact(narrator, fact),
    };
    sentences(
        language,
        &facts.iter().map(sentence).collect::<Vec<String>>(),
    )
}
