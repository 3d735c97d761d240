//! Blox's facts in sentences.

use crate::engine::reason::blox::{Fact, Shot, Target};
use crate::i18n::{Language, Narrator, Phrase, phrase, say};

pub fn fact(narrator: &Narrator, fact: Fact) -> String {
    use Fact::*;
    let language = narrator.language;
    let plain = |phrase: Phrase| phrase.text(language);
    match fact {
        Scores(0, otherwise) => say!(language, "why-forgoes", otherwise),
        Scores(points, otherwise) if points < otherwise => {
            say!(language, "why-scores-less", points, otherwise)
        }
        Scores(points, otherwise) if points > otherwise && otherwise > 0 => {
            say!(language, "why-scores-more", points, otherwise)
        }
        Scores(points, _) => say!(language, "why-scores", points),
        Shot(shot) => own_shot(language, shot),
        RivalShot(seat, shot) => rival_shot(language, narrator.name(seat), shot),
        KeepsJoker => plain(phrase!("why-keeps-joker")),
        SpendsJoker => plain(phrase!("why-spends-joker")),
        RestoresJoker => plain(phrase!("why-restores-joker")),
        LeavesJoker => plain(phrase!("why-leaves-joker")),
        FullStock(blocks) => say!(language, "why-full-stock", blocks),
        RoomInStock(blocks) => say!(language, "why-room-in-stock", blocks),
        Hurries(phase) => say!(language, "why-hurries", phase),
        HoldsBack(phase) => say!(language, "why-holds-back", phase),
        Ends(lead @ 1..) => say!(language, "why-ends-ahead", lead),
        Ends(_) => plain(phrase!("why-ends-behind")),
        PlaysOn(lead @ 1..) => say!(language, "why-plays-on-ahead", lead),
        PlaysOn(_) => plain(phrase!("why-plays-on-behind")),
        Awaits(field) => say!(language, "why-awaits", field),
        Strays(field) => say!(language, "why-strays", field),
        Reaches(field) => say!(language, "why-reaches", field),
        FallsShort(field) => say!(language, "why-falls-short", field),
        CouldWait(field, 100) => say!(language, "why-keeps-for-later", field),
        CouldWait(field, chance) => say!(language, "why-may-keep-for-later", field, chance),
        Figures(count, otherwise) => say!(language, "why-figures", count, otherwise),
        Draws(count, otherwise) => say!(language, "why-draws", count, otherwise),
        KeepsCards(count) => say!(language, "why-keeps-cards", count),
    }
}

fn own_shot(language: Language, shot: Shot) -> String {
    let Shot {
        chance, otherwise, ..
    } = shot;
    let goal = goal(language, shot);
    match (chance, otherwise) {
        (100, _) => say!(language, "why-sets-up-surely", goal),
        (_, 0) => say!(language, "why-sets-up", goal, chance),
        (0, 100) => say!(language, "why-no-sure-shot", goal),
        (0, _) => say!(language, "why-no-shot", goal, otherwise),
        _ if chance > otherwise => say!(language, "why-better-shot", goal, chance, otherwise),
        _ => say!(language, "why-worse-shot", goal, chance, otherwise),
    }
}

fn rival_shot(language: Language, name: &str, shot: Shot) -> String {
    let Shot {
        chance, otherwise, ..
    } = shot;
    let goal = goal(language, shot);
    match (chance, otherwise) {
        (0, _) if matches!(shot.target, Target::Mover(_)) => {
            say!(language, "why-out-of-line", name, goal, otherwise)
        }
        (0, _) => say!(language, "why-denies-shot", name, goal, otherwise),
        (_, 0) => say!(language, "why-exposes", name, goal, chance),
        _ => say!(language, "why-rival-shot", name, goal, chance, otherwise),
    }
}

/// What a shot does, to follow "can".
fn goal(language: Language, Shot { target, points, .. }: Shot) -> String {
    match target {
        Target::Tower(field) => say!(language, "shot-tower", field, points),
        Target::Mover(field) => say!(language, "shot-mover", field),
        Target::Figure(field) => say!(language, "shot-figure", field),
        Target::Build => say!(language, "shot-build", points),
    }
}
