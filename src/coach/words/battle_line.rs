//! Battle Line's facts in sentences. Those that tell why a flag's chance changes follow one that names the flag.

use crate::battle_line::{Card, Cards, Deck, Formation};
use crate::engine::reason::battle_line::{Fact, Prospect, Shift};
use crate::i18n::{Language, Phrase, all_of, any_of, battle_line, phrase, say};

/// More cards than this are counted, and not named.
const MAX_CARDS_NAMED: usize = 3;

pub fn fact(language: Language, fact: Fact) -> String {
    use Fact::*;
    let card = |card: Card| battle_line::card(language, card);
    let named = |it: Prospect| battle_line::formation(language, it.formation, it.size);
    let all = |cards: Cards| all_of(language, cards.iter().map(card));
    let any = |cards: Cards| match cards.len() {
        ..=MAX_CARDS_NAMED => any_of(language, cards.iter().map(card)),
        count => say!(language, "any-of-cards", count),
    };
    let plain = |phrase: Phrase| phrase.text(language);
    match fact {
        Shift(it) => shift(language, it),
        Stops(it) => say!(language, "why-stops", flag = it.flag),
        Narrows(count, otherwise) => say!(language, "why-narrows", count, otherwise),
        Allows(it) if it.cards.is_empty() => say!(language, "why-allows", flag = it.flag),
        Allows(it) => say!(
            language,
            "why-allows-with",
            flag = it.flag,
            cards = any(it.cards)
        ),
        Threatens(it) => say!(language, "why-threatens", flag = it.flag),
        Relents(it) => say!(language, "why-relents", flag = it.flag),
        Overlooks(flag) => say!(language, "why-overlooks", flag),
        Promises(Deck::Troop, flag, mean, otherwise) => {
            say!(language, "why-troop-promises", flag, mean, otherwise)
        }
        Promises(_, flag, mean, otherwise) => {
            say!(language, "why-tactic-promises", flag, mean, otherwise)
        }
        HopesFor(best, _, chance) => say!(language, "why-hopes-for", card = card(best), chance),
        Runs((flag, runs), (other, otherwise)) => {
            say!(language, "why-runs", flag, runs, other, otherwise)
        }
        SavesTactic(it) => say!(language, "why-saves-tactic", card = card(it)),
        SpendsTactic(it) => say!(language, "why-spends-tactic", card = card(it)),
        FreesTactics(count) => say!(language, "why-frees-tactics", count),
        Withholds(it) => say!(language, "why-withholds", card = card(it)),
        Shows(it) => say!(language, "why-shows", card = card(it)),
        Feeds(it) => say!(language, "why-feeds", card = card(it)),
        CouldWait(chance) => say!(language, "why-could-wait", chance),
        Sacrifices(chance) => say!(language, "why-sacrifices", chance),
        Waits(_, true) => plain(phrase!("why-waits")),
        Waits(_, false) => plain(phrase!("why-keeps-place")),
        Keeps(it, kept) => say!(
            language,
            "why-keeps",
            formation = named(it),
            card = card(kept)
        ),

        Proves(_) => plain(phrase!("why-proves")),
        ProvesByShowing(_, shown) => say!(language, "why-proves-by-showing", card = card(shown)),
        Spoils(it) => say!(language, "why-spoils", formation = named(it)),
        Deprives(it, shown) => say!(
            language,
            "why-deprives",
            formation = named(it),
            card = card(shown)
        ),
        Denies(it, held) => say!(
            language,
            "why-denies",
            formation = named(it),
            cards = any(held)
        ),
        Outranks(it) => say!(language, "why-outranks", formation = named(it)),
        Completes(it, sum) => say!(language, "why-completes", formation = named(it), sum),
        Holds(it, held) => say!(
            language,
            "why-holds",
            formation = named(it),
            cards = all(held)
        ),
        KeepsOpen(it, outs) => say!(
            language,
            "why-keeps-open",
            formation = named(it),
            cards = any(outs)
        ),
        Pairs(it, partner) => say!(
            language,
            "why-pairs",
            formation = named(it),
            card = card(partner)
        ),
        Aims(it) => say!(language, "why-aims", formation = named(it)),
        Adds(_, sum) => say!(language, "why-adds", sum),
        Fog(_, own, other) => say!(language, "why-fog", own, other),
        Mud(_) => plain(phrase!("why-mud")),
        SetsBack(_) => plain(phrase!("why-sets-back")),
        Frees(_) => plain(phrase!("why-frees")),

        Concedes(_) => plain(phrase!("why-concedes")),
        Spends(it, spent) => say!(
            language,
            "why-spends",
            formation = named(it),
            card = card(spent)
        ),
        Diverts(it, spent) => say!(
            language,
            "why-diverts",
            formation = named(it),
            card = card(spent)
        ),
        Needs(_, outs) if outs.len() > MAX_CARDS_NAMED => {
            say!(language, "why-needs-count", count = outs.len())
        }
        Needs(_, outs) => say!(language, "why-needs", cards = any(outs)),
        Beatable(_, outs) => say!(language, "why-beatable", cards = any(outs)),
        Settles(it) if it.formation == Formation::Sum => plain(phrase!("why-settles-for-sum")),
        Settles(it) => say!(language, "why-settles", formation = named(it)),
        DeadOuts(it, outs) if outs.len() > MAX_CARDS_NAMED => {
            say!(language, "why-all-dead", formation = named(it))
        }
        DeadOuts(it, outs) => say!(
            language,
            "why-dead-outs",
            formation = named(it),
            cards = all(outs)
        ),
        GivesUp(it) => say!(language, "why-gives-up", formation = named(it)),
        LongShot(it, outs) if outs.len() > MAX_CARDS_NAMED => say!(
            language,
            "why-must-draw",
            formation = named(it),
            count = outs.len()
        ),
        LongShot(it, outs) => say!(
            language,
            "why-long-shot",
            formation = named(it),
            cards = any(outs)
        ),
        Outgunned(it, outs) => say!(
            language,
            "why-outgunned",
            formation = named(it),
            cards = any(outs)
        ),
        Capped(own, theirs) if own.formation == theirs => {
            say!(language, "why-outsummed", formation = named(own))
        }
        Capped(own, theirs) => {
            let theirs = named(Prospect {
                formation: theirs,
                ..own
            });
            say!(language, "why-capped", formation = named(own), theirs)
        }
        CommitsFirst(_) => plain(phrase!("why-commits-first")),

        Scouts => plain(phrase!("why-scouts")),
        Passes => plain(phrase!("why-passes")),
        EndsTurn => plain(phrase!("why-ends-turn")),
        DrawsForOuts(outs, hidden) => say!(language, "why-draws-for-outs", outs, hidden),
        FewOuts(outs, hidden) => say!(language, "why-few-outs", outs, hidden),
        PassesOuts(outs, hidden) => say!(language, "why-passes-outs", outs, hidden),
        Hoards(troops, tactics) => say!(language, "why-hoards", troops, tactics),
        DrawsTroop(troops) => say!(language, "why-draws-troop", troops),
        DrawsTactic(true) => plain(phrase!("why-draws-tactic")),
        DrawsTactic(false) => plain(phrase!("why-draws-tactic-later")),
        Returns(true) => plain(phrase!("why-returns-useful")),
        Returns(false) => plain(phrase!("why-returns")),
    }
}

fn shift(language: Language, shift: Shift) -> String {
    let Shift {
        flag,
        before,
        after,
        otherwise,
    } = shift;
    match (shift.is_own_doing(), after > otherwise) {
        (true, true) => say!(language, "why-rises", flag, before, after),
        (true, false) => say!(language, "why-falls", flag, before, after),
        (false, true) => say!(language, "why-stays-up", flag, after, otherwise),
        (false, false) => say!(language, "why-stays-down", flag, after, otherwise),
    }
}
