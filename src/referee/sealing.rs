//! In a game apart, a device's game has stand-ins for the cards that it cannot know. This says which are real, so
//! that no stand-in is ever shown.

use serde::{Deserialize, Serialize};

use super::{Referee, Rejection};
use crate::deal::{KnownHand, Played, PublicMove};
use crate::game::cards::CardId;
use crate::{Event, Game, Happening, Seat, TableView, battle_line, blox};

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Sealing {
    /// The number of moves that the room has. Any later ones have not left this device.
    pub synced: usize,
    /// The number of moves before the latest deal, which cannot be taken back.
    pub dealt_at: usize,
    /// For each seat. It is empty if all the cards are real.
    pub hands: Vec<KnownHand>,
    /// The seats whose players, or devices, the deal waits for.
    pub awaited: Vec<Seat>,
    /// Once the game is over.
    pub check: Option<Check>,
}

/// What the audit of a sealed deal has found. It names people, whose seats may have changed hands since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub finding: Finding,
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Fair,
    /// Those named have not told their secrets.
    Unchecked,
    Cheated,
    /// They told their secrets in mid-game, although nothing was wrong.
    BrokenOff,
}

impl Sealing {
    /// Whether the deal has been checked for good.
    pub fn is_audited(&self) -> bool {
        self.check.iter().any(|it| it.finding != Finding::Unchecked)
    }

    /// Whether any card of the game is a stand-in.
    pub fn has_stand_ins(&self) -> bool {
        self.hands
            .iter()
            .any(|hand| hand.whole != Some((0, self.synced)))
            || self.check.is_none() && !self.hands.is_empty()
    }
    pub(super) fn fits(&self, game: &Game) -> bool {
        let players = game.players();
        [0, players.into()].contains(&self.hands.len())
            && self.awaited.iter().all(|seat| seat.0 < players)
            && self.synced <= game.move_count()
    }
}

impl Referee {
    pub fn sealing(&self) -> Option<&Sealing> {
        self.sealing.as_ref()
    }

    /// `None` if `sealing` is not for this game.
    pub fn sealed(self, sealing: Option<Sealing>) -> Option<Referee> {
        sealing
            .iter()
            .all(|it| it.fits(&self.game))
            .then_some(Referee { sealing, ..self })
    }

    /// The same table, at a game with the same moves and other hidden cards.
    pub fn with_cards_of(&self, mut game: Game) -> Referee {
        for (seat, name) in Seat::all(game.players()).zip(self.game.names()) {
            game.rename(seat, name);
        }
        if self.game.is_cut_short() {
            let ended = match self.game.resigned() {
                Some(seat) => game.resign(seat),
                None => game.stop(),
            };
            ended.expect("both games were still running");
        }
        Referee {
            game,
            movers: self.movers.clone(),
            config: self.config.clone(),
            log: self.log.clone(),
            sealing: None,
        }
    }

    /// Plays a move of a hand that is not known, with stand-ins for its cards.
    pub fn play_blind(&mut self, mv: &PublicMove) -> Result<Played, Rejection> {
        let seat = self.game.turn().ok_or(Rejection::OutOfOrder)?;
        let (stand_in, flow, pack) = mv.stand_in(&self.game).ok_or(Rejection::OutOfOrder)?;
        if pack != self.game.packs()[flow.pack] {
            self.game
                .arrange(flow.pack, pack)
                .expect("the cards were only moved round");
        }
        self.play(seat, stand_in)?;
        Ok(Played {
            seat,
            mv: mv.clone(),
            flow,
        })
    }

    /// Whether all the cards of a hand are real, after so many moves.
    pub fn knows_hand(&self, seat: Seat, at: usize) -> bool {
        let size = |game: Game| {
            game.packs()
                .iter()
                .map(|pack| pack.hands[seat.index()].len())
                .sum()
        };
        self.face_up(seat, at)
            .is_none_or(|cards| self.game.at(at).map(size) == Ok(cards.len()))
    }

    /// Whether the deal keeps the table waiting. A mover that is `here` needs its cards for all but a draw.
    pub fn is_dealing(&self, is_here: impl Fn(Seat) -> bool) -> bool {
        let (Some(sealing), Some(mover)) = (&self.sealing, self.game.turn()) else {
            return false;
        };
        let lacks_cards =
            || !self.knows_hand(mover, self.game.move_count()) && !self.game.is_drawing();
        !sealing.awaited.is_empty() || is_here(mover) && lacks_cards()
    }

    /// Takes the stand-ins out of the hand in a seat's view of the game after `at` moves.
    pub(super) fn hide_stand_ins(&self, view: &mut TableView, seat: Seat, at: usize) {
        let Some(real) = self.face_up(seat, at) else {
            return;
        };
        match view {
            TableView::Blox(view) => {
                view.hand = Some(
                    real.iter()
                        .filter_map(|&it| blox::Colour::ALL.get(usize::from(it)).copied())
                        .collect(),
                )
            }
            TableView::BattleLine(view) => view
                .hand
                .iter_mut()
                .for_each(|hand| hand.retain(|card| real.contains(&card.0))),
        }
    }

    /// Whether the cards in an event, which only its own seat is told, are stand-ins.
    pub(super) fn tells_stand_in(&self, event: &Event) -> bool {
        let hands = self.sealing.as_ref().map_or(&[][..], |it| &it.hands);
        let (Happening::Blox(blox::Event::Drew { seat, .. })
        | Happening::BattleLine(
            battle_line::Event::Drew { seat, .. } | battle_line::Event::Returned { seat, .. },
        )) = event.what
        else {
            return false;
        };
        hands.get(seat.index()).is_some_and(|hand| {
            hand.whole
                .is_none_or(|(from, until)| !(from..until).contains(&event.move_number))
        })
    }

    /// The real cards of a hand after `at` moves. `None` means all of them.
    fn face_up(&self, seat: Seat, at: usize) -> Option<Vec<CardId>> {
        let sealing = self.sealing.as_ref()?;
        let hand = sealing.hands.get(seat.index())?;
        if hand
            .whole
            .is_some_and(|(from, until)| (from..=until).contains(&at))
        {
            return None;
        }
        let mut real = if at < sealing.synced {
            Vec::new()
        } else {
            hand.face_up.clone()
        };
        let moves = self.game.moves();
        for number in (sealing.synced..at).filter(|&number| self.movers[number] == seat) {
            let flow = self
                .game
                .at(number)
                .ok()
                .and_then(|game| game.flow(moves[number]));
            for card in flow
                .into_iter()
                .flat_map(|it| it.spent)
                .chain(moves[number].card_put_back())
            {
                real.iter()
                    .position(|&it| it == card)
                    .map(|place| real.remove(place));
            }
        }
        Some(real)
    }
}
