use std::collections::BTreeMap;

use blox_battle_line::Setup;
use blox_battle_line::battle_line::{
    Card, ClaimTime, Deck, Flag, Move, Options, PossibleTie, ScoutReturns, Step, Tactic, Terrain,
};
use blox_battle_line::internals::rules::battle_line::{Cards, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use super::{Subject, claims};

impl Subject for Position {
    const SETUPS: u32 = 1 << 8;
    /// Each card is played and drawn once, with at most two passes between and a `done` after each. Scout and
    /// the claims add a few.
    const TOO_LONG: usize = 70 * 6 + 20;
    const TO_MEET: &str = "Played Scouted Redeployed Deserted Betrayed Drew Returned Passed Claimed
        Breakthrough Envelopment";

    fn setup(number: u32, _: &mut Rng) -> (u8, Options) {
        let bit = |place: u32| (number >> place & 1) as usize;
        let mut options = Options::default();
        options.tactics = Some([true, false][bit(0)]);
        options.hand_size = [9, 7][bit(1)];
        options.scout_returns = [ScoutReturns::Troops, ScoutReturns::Any][bit(2)];
        options.possible_tie = [PossibleTie::Wait, PossibleTie::Claim][bit(3)];
        options.claim = [ClaimTime::AfterPlay, ClaimTime::TurnStart][bit(4)];
        options.terrain = [Terrain::Stays, Terrain::Locks][bit(5)];
        options.declare = bit(7) == 1;
        ([2, 3][bit(6)], options)
    }

    fn api_setup(players: u8, options: Options) -> Setup {
        Setup::battle_line_with(players, options)
    }

    fn is_rare(mv: Move) -> bool {
        matches!(
            mv,
            Move::Scout | Move::Pass | Move::Deserter(_) | Move::Redeploy(_, None) | Move::Claim(_)
        )
    }

    fn check_pieces(&self) {
        let data = self.to_data();
        let decks = [
            data.troop_deck.as_deref().unwrap(),
            data.tactic_deck.as_deref().unwrap(),
        ]
        .concat();
        let mut on_table = data.discard.clone();
        for flag in &data.flags {
            on_table.extend(flag.sides.iter().flatten());
            on_table.extend(flag.fog.then_some(Tactic::Fog.card()));
            on_table.extend(flag.mud.then_some(Tactic::Mud.card()));
        }
        let (mut staying, spent): (Vec<Card>, Vec<Card>) = data
            .tactics_played
            .iter()
            .flatten()
            .partition(|&&card| card <= Tactic::Mud.card());
        let mut all = [&decks[..], &on_table, &spent, &data.hands.concat()].concat();
        all.sort_unstable();
        let tactics = if data.options.tactics == Some(true) {
            Cards::TACTICS
        } else {
            Cards::default()
        };
        assert!(
            all.into_iter().eq((Cards::TROOPS | tactics).iter()),
            "{data:?}"
        );
        on_table.retain(|card| card.deck() == Deck::Tactic);
        on_table.sort_unstable();
        staying.sort_unstable();
        assert_eq!(on_table, staying, "{data:?}");

        let (full, scout) = (
            usize::from(data.options.hand_size),
            data.scout.unwrap_or_default(),
        );
        for (seat, hand) in Seat::all(data.players).zip(&data.hands) {
            let size = match data.step {
                _ if seat != data.turn => hand.len(),
                Step::Draw => hand.len() + 1,
                // A play that wins is followed by no draw.
                Step::Over if hand.len() < full => hand.len() + 1,
                _ => hand.len() + usize::from(scout.draws) - usize::from(scout.returns),
            };
            assert!(
                size == full || size < full && decks.is_empty(),
                "the hand of seat {seat} in {data:?}"
            );
        }
    }

    fn check_against_reference(&self, legal: &[Move]) {
        claims::check_declarations(self, legal);
    }

    fn conceivable_moves(&self) -> Vec<Move> {
        let mut moves = vec![
            Move::Scout,
            Move::Pass,
            Move::Draw(Deck::Troop),
            Move::Draw(Deck::Tactic),
        ];
        moves.push(Move::Done);
        moves.extend(Flag::all().map(Move::Claim));
        for card in (Cards::TROOPS | Cards::TACTICS).iter() {
            moves.extend([
                Move::Return(card),
                Move::Deserter(card),
                Move::Redeploy(card, None),
            ]);
            for flag in Flag::all() {
                moves.extend([
                    Move::Play(card, flag),
                    Move::Traitor(card, flag),
                    Move::Redeploy(card, Some(flag)),
                ]);
            }
        }
        moves
    }

    fn twin(&self, mv: Move, viewer: Option<Seat>, rng: &mut Rng) -> (Position, Move) {
        let mut data = self.to_data();
        let mut known: Vec<Card> = mv.card_played().into_iter().collect();
        if let Some(seat) = viewer {
            known.extend(&data.hands[seat.index()]);
            if data.tactics_played[seat.index()].contains(&Tactic::Scout.card()) {
                known.extend(&data.scouted);
            }
            if let (Move::Draw(deck), true) = (mv, seat == data.turn) {
                let deck = if deck == Deck::Troop {
                    &data.troop_deck
                } else {
                    &data.tactic_deck
                };
                known.push(deck.as_ref().unwrap()[0]);
            }
        }
        // Hidden cards change places with others that have the same back.
        let hidden = data
            .hands
            .iter()
            .chain(&data.troop_deck)
            .chain(&data.tactic_deck)
            .flatten();
        let hidden: Vec<Card> = hidden
            .filter(|card| !known.contains(card))
            .copied()
            .collect();
        let mut swaps = BTreeMap::new();
        for deck in Deck::ALL {
            let cards: Vec<Card> = hidden
                .iter()
                .copied()
                .filter(|card| card.deck() == deck)
                .collect();
            let mut mixed = cards.clone();
            rng.shuffle(&mut mixed);
            swaps.extend(cards.into_iter().zip(mixed));
        }
        let swap = |card: Card| swaps.get(&card).copied().unwrap_or(card);
        let piles = data
            .hands
            .iter_mut()
            .chain(&mut data.troop_deck)
            .chain(&mut data.tactic_deck);
        piles
            .chain([&mut data.scouted])
            .flatten()
            .for_each(|card| *card = swap(*card));
        let mv = if let Move::Return(card) = mv {
            Move::Return(swap(card))
        } else {
            mv
        };
        (
            Position::from_data(&data, Seed(rng.next_u32().into())).unwrap(),
            mv,
        )
    }
}
