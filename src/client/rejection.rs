//! Why a tap did nothing.

use crate::battle_line::{self, Cards, Flag};
use crate::i18n::{self, Narrator, Translated, say};
use crate::referee::Snapshot;
use crate::{Move, Refusal, blox};

#[derive(Clone, Debug, PartialEq)]
pub enum TapRejection {
    Illegal(Refusal),
    PickFigure,
    NoFigureInLine,
    /// The move is legal, but not with the cards that were picked.
    OtherCards,
    JokerNeeded,
    NoBuildCards,
    /// The stock holds `held` blocks, and a tower takes `height`.
    SmallStock {
        held: u8,
        height: u8,
    },
    FewKnockCards(blox::Colour),
    /// Every flag in the front is claimed, or full on the mover's side.
    NoFreeSide,
    NoOwnCard,
    NoRivalCard,
    /// The only cards that the tactic could take lie under Fog or Mud, as at this flag.
    AllLocked(Flag),
    /// A claim fails, since the other side is complete and stronger.
    Outmatched(Flag),
    /// A claim fails, since the other side is equal and was complete first.
    TiedSecond(Flag),
    /// A claim fails, since the other side would tie with these troops.
    CouldTie(Flag, Cards),
    /// The card that was just picked cannot be played, for this reason.
    Stuck(Box<TapRejection>),
    /// Face to face, a reason that would give away something of the hand.
    Secret,
    /// A lesson's answer to a wrong try.
    Lesson(Translated),
}

impl TapRejection {
    /// What the rules have against a move.
    pub(super) fn against(snapshot: &Snapshot, mv: impl Into<Move>) -> TapRejection {
        let refusal = snapshot.refusal(mv);
        refusal.map_or(TapRejection::OtherCards, TapRejection::Illegal)
    }

    pub fn words(&self, narrator: &Narrator) -> String {
        let language = narrator.language;
        match self {
            TapRejection::Illegal(refusal) => i18n::refusal(narrator, *refusal),
            TapRejection::PickFigure => say!(language, "pick-figure"),
            TapRejection::NoFigureInLine => say!(language, "no-figure-in-line"),
            TapRejection::OtherCards => say!(language, "other-cards"),
            TapRejection::JokerNeeded => say!(language, "joker-needed"),
            TapRejection::NoBuildCards => say!(language, "no-build-cards"),
            TapRejection::SmallStock { held: 0, .. } => say!(language, "empty-stock"),
            TapRejection::SmallStock { held, height } => {
                say!(language, "small-stock", height, held)
            }
            TapRejection::FewKnockCards(colour) => {
                let colour = i18n::blox::colour(language, *colour);
                say!(language, "few-knock-cards", colour)
            }
            TapRejection::NoFreeSide => say!(language, "no-free-side"),
            TapRejection::NoOwnCard => say!(language, "no-own-card"),
            TapRejection::NoRivalCard => say!(language, "no-rival-card"),
            TapRejection::AllLocked(flag) => say!(language, "all-locked", flag),
            TapRejection::Outmatched(flag) => say!(language, "claim-outmatched", flag),
            TapRejection::TiedSecond(flag) => say!(language, "claim-tied-second", flag),
            TapRejection::CouldTie(flag, cards) => {
                let cards: Vec<_> = cards.iter().collect();
                say!(
                    language,
                    "claim-could-tie",
                    flag,
                    cards = i18n::battle_line::cards(language, &cards)
                )
            }
            TapRejection::Stuck(reason) => reason.words(narrator),
            TapRejection::Secret => say!(language, "hold-for-reason"),
            TapRejection::Lesson(answer) => answer.text(language).to_owned(),
        }
    }
}

impl From<blox::Refusal> for TapRejection {
    fn from(refusal: blox::Refusal) -> TapRejection {
        TapRejection::Illegal(refusal.into())
    }
}

impl From<battle_line::Refusal> for TapRejection {
    fn from(refusal: battle_line::Refusal) -> TapRejection {
        TapRejection::Illegal(refusal.into())
    }
}
