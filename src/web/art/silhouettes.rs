//! The silhouettes from game-icons.net (CC BY 3.0). `scripts/assemble.js` finds their names in this file, and
//! puts their outlines into the page as it is built.

use crate::Seat;
use crate::battle_line::{Deck, Tactic};
use crate::scene::blox::Scoring;

/// The name of one of the site's icons.
#[derive(Clone, Copy)]
pub struct Silhouette(pub &'static str);

impl Silhouette {
    /// The side of the square that an outline is given in.
    pub const SIDE: f32 = 512.0;

    pub fn outline(self) -> Option<String> {
        let document = web_sys::window()?.document()?;
        document
            .get_element_by_id(&format!("art-{}", self.0))?
            .get_attribute("d")
    }
}

pub const LAURELS: Silhouette = Silhouette("laurels");
pub const CRANE: Silhouette = Silhouette("crane");

/// From the slingers at 1 to the elephants at 10.
pub fn troop(value: u8) -> Silhouette {
    [
        Silhouette("sling"),
        Silhouette("bowman"),
        Silhouette("swordman"),
        Silhouette("spears"),
        Silhouette("spartan"),
        Silhouette("guards"),
        Silhouette("camel"),
        Silhouette("cavalry"),
        Silhouette("chariot"),
        Silhouette("elephant"),
    ][usize::from(value - 1)]
}

pub fn tactic(tactic: Tactic) -> Silhouette {
    match tactic {
        Tactic::Alexander => Silhouette("spartan-helmet"),
        Tactic::Darius => Silhouette("old-king"),
        Tactic::Cavalry => Silhouette("horse-head"),
        Tactic::Shield => Silhouette("round-shield"),
        Tactic::Fog => Silhouette("fog"),
        Tactic::Mud => Silhouette("swamp"),
        Tactic::Scout => Silhouette("cloaked-figure-on-horseback"),
        Tactic::Redeploy => Silhouette("back-forth"),
        Tactic::Deserter => Silhouette("run"),
        Tactic::Traitor => Silhouette("cloak-dagger"),
    }
}

pub fn deck(deck: Deck) -> Silhouette {
    match deck {
        Deck::Troop => Silhouette("crested-helmet"),
        Deck::Tactic => Silhouette("greek-sphinx"),
    }
}

/// The sun of Macedon, the wings of Persia, and a lion for the third general.
pub fn general(seat: Seat) -> Silhouette {
    [
        Silhouette("heraldic-sun"),
        Silhouette("winged-emblem"),
        Silhouette("lion"),
    ][seat.index()]
}

/// The animal that the computer at a level, from 1 to 8, is named after.
pub fn computer(level: u8) -> Silhouette {
    [
        Silhouette("duck"),
        Silhouette("rabbit-head"),
        Silhouette("turtle"),
        Silhouette("cat"),
        Silhouette("fox-head"),
        Silhouette("wolf-head"),
        Silhouette("owl"),
        Silhouette("dragon-head"),
    ][usize::from(level - 1)]
}

pub fn scoring(scoring: Scoring) -> Silhouette {
    match scoring {
        Scoring::Demolition => Silhouette("wrecking-ball"),
        Scoring::Build => Silhouette("brick-pile"),
        Scoring::KnockOff => Silhouette("boot-kick"),
    }
}
