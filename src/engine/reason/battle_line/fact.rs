//! All that a reason can say in Battle Line.

use serde::{Deserialize, Serialize};

use crate::rules::battle_line::{Card, Cards, Deck, Flag, Formation};

/// A formation that a side is, or can still become.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub flag: Flag,
    pub formation: Formation,
    /// The cards in a complete side.
    pub size: u8,
}

/// A way to win the game in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    pub flag: Flag,
    /// Each of these would do it, here or at another flag. With none, no card is needed.
    pub cards: Cards,
}

/// The mover's chance of taking a flag, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub flag: Flag,
    pub before: u8,
    pub after: u8,
    /// After the move that this one is compared with.
    pub otherwise: u8,
}

impl Shift {
    /// Whether the gap comes mostly from this move, and not from the other.
    pub fn is_own_doing(self) -> bool {
        let is_away = (self.after > self.before) == (self.after > self.otherwise);
        is_away && self.after.abs_diff(self.before) > self.otherwise.abs_diff(self.before)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    // What differs between the two moves.
    Shift(Shift),
    /// The next player would have this way to win after the other move, and has none after this.
    Stops(Threat),
    /// So many cards win for the next player, and so many after the other move.
    Narrows(u8, u8),
    Allows(Threat),
    /// The mover can win next turn with a card of the hand.
    Threatens(Threat),
    /// The other move would have made this threat.
    Relents(Threat),
    /// The flag could be claimed now.
    Overlooks(Flag),
    /// A flag's mean chance over the cards that this deck may bring, and over those of the other.
    Promises(Deck, Flag, u8, u8),
    /// The card of the deck that would do most for the flag, and the chance with it.
    HopesFor(Card, Flag, u8),
    /// The move's flag and the other's, each with the runs of three that can still be won through it.
    Runs((Flag, u8), (Flag, u8)),
    /// The other move plays this tactic, and this one plays none.
    SavesTactic(Card),
    SpendsTactic(Card),
    /// The limit barred a rival's tactics, of which they hold so many, and no longer does.
    FreesTactics(u8),
    /// The other move would show this card, which a rival's side needs.
    Withholds(Card),
    Shows(Card),
    /// The card goes back on the deck, and a rival's side needs it.
    Feeds(Card),
    /// The move's own flag stands at this chance without it.
    CouldWait(u8),
    /// The card goes to a flag that stood at this chance.
    Sacrifices(u8),
    /// The move adds nothing to a flag at which the other does, and with `true` would be a card ahead of the rival.
    Waits(Flag, bool),
    /// The other move spends this card, which would serve the formation.
    Keeps(Prospect, Card),

    // Why a flag's chance rises.
    Proves(Flag),
    /// The flag is proved because the troop now lies face up somewhere else.
    ProvesByShowing(Flag, Card),
    /// The other side can no longer become this.
    Spoils(Prospect),
    /// The other side could have become this with the troop, which now lies elsewhere.
    Deprives(Prospect, Card),
    /// The other side cannot become this without some of these cards, which the mover holds.
    Denies(Prospect, Cards),
    /// This is the best that the other side can become, and the mover's can beat it.
    Outranks(Prospect),
    /// With the formation's sum.
    Completes(Prospect, u8),
    /// The hand holds these cards, which complete it.
    Holds(Prospect, Cards),
    /// Each of these hidden cards completes it.
    KeepsOpen(Prospect, Cards),
    /// It stays open with this card of the hand added.
    Pairs(Prospect, Card),
    /// It is the best that the side can still become.
    Aims(Prospect),
    /// The side can become no more than a sum, which stands at this.
    Adds(Flag, u8),
    /// With the mover's sum and the rival's.
    Fog(Flag, u8, u8),
    Mud(Flag),
    /// The other side has a card less.
    SetsBack(Flag),
    Frees(Flag),

    // Why it falls.
    /// No troops can win the flag any more.
    Concedes(Flag),
    /// The card, played elsewhere, was needed for this.
    Spends(Prospect, Card),
    /// The card, played elsewhere, would have led towards this.
    Diverts(Prospect, Card),
    /// The other side is complete, and only these troops complete the mover's to beat it.
    Needs(Flag, Cards),
    /// The mover's side is complete, and each of these hidden troops completes the other to beat it.
    Beatable(Flag, Cards),
    /// The mover's side is complete as this, and the other has two places or more to beat it with.
    Settles(Prospect),
    /// These troops would complete it, and all lie face up.
    DeadOuts(Prospect, Cards),
    /// The mover's side can no longer become this.
    GivesUp(Prospect),
    /// Only these hidden troops complete it.
    LongShot(Prospect, Cards),
    /// Each of these hidden troops completes the other side as this, which beats all that the mover's can become.
    Outgunned(Prospect, Cards),
    /// The best that the mover's side can become, and the other's, which beats it.
    Capped(Prospect, Formation),
    /// The mover's side has more cards than the other.
    CommitsFirst(Flag),

    // What a move does that goes to no flag.
    Scouts,
    Passes,
    EndsTurn,
    /// So many of the hidden troops complete three of a kind or better, out of so many.
    DrawsForOuts(u8, u8),
    /// The same count, against drawing a troop.
    FewOuts(u8, u8),
    /// The same count, against drawing a tactic.
    PassesOuts(u8, u8),
    /// The hand would hold so many troops, and this many tactics.
    Hoards(u8, u8),
    /// The hand will hold so many troops.
    DrawsTroop(u8),
    /// Whether the limit on tactics lets the mover play one now.
    DrawsTactic(bool),
    /// Whether the card would complete three of a kind or better.
    Returns(bool),
}
