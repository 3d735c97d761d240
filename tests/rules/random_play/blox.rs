use std::sync::LazyLock;

use blox_battle_line::Setup;
use blox_battle_line::blox::{
    Board, Colour, Colours, Demolish, Event, Field, Move, Options, Owner,
};
use blox_battle_line::internals::rules::blox::Position;
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use super::Subject;

/// Every choice of up to six cards or blocks.
static SELECTIONS: LazyLock<Vec<Colours>> = LazyLock::new(|| {
    let selection = |code: usize| -> Colours {
        let counts = [code % 7, code / 7 % 7, code / 49 % 7, code / 343];
        Colour::ALL
            .into_iter()
            .zip(counts)
            .flat_map(|(colour, count)| vec![colour; count])
            .collect()
    };
    (0..7 * 343)
        .map(selection)
        .filter(|colours| colours.total() <= 6)
        .collect()
});

/// The fields of our own board, in a random order.
fn random_board(players: u8, rng: &mut Rng) -> Board {
    static OURS: LazyLock<String> = LazyLock::new(|| Board::default().to_string());
    let mut fields: Vec<&str> = OURS.split_whitespace().collect();
    rng.shuffle(&mut fields);
    let board: Board = fields.join(" ").parse().unwrap();
    assert_eq!(board.faults(players), []);
    board
}

impl Subject for Position {
    const SETUPS: u32 = 3 * 2 * 2;
    /// A phase has at most 40 demolitions and 20 builds, with at most 60 turns before each and after the last.
    const TOO_LONG: usize = 4 * 61 * 60 + 4;
    const TO_MEET: &str =
        "Entered Moved Demolished Built Knocked Changed Reshuffled Drew Phase LastRound Score";

    fn setup(number: u32, rng: &mut Rng) -> (u8, Options) {
        let players = 2 + (number / 4 % 3) as u8;
        let mut options = Options::default();
        if number & 1 != 0 {
            options.demolish = Demolish::UpTo;
        }
        if number & 2 != 0 {
            options.board = random_board(players, rng);
        }
        (players, options)
    }

    fn api_setup(players: u8, options: Options) -> Setup {
        Setup::blox_with(players, options)
    }

    fn is_rare(mv: Move) -> bool {
        matches!(
            mv,
            Move::Demolish { .. } | Move::Build { .. } | Move::Knock { .. }
        )
    }

    fn check_pieces(&self) {
        let data = self.to_data();
        let hands = || data.hands.iter().map(|hand| hand.unwrap());
        assert!(hands().all(|hand| hand.total() == 5), "{data:?}");
        let deck: Colours = data.deck.as_ref().unwrap().parse().unwrap();
        for colour in Colour::ALL {
            let cards: u8 = hands()
                .chain([deck, data.discard])
                .map(|pile| pile.count(colour))
                .sum();
            let piles = data
                .towers
                .values()
                .map(|tower| tower.colours())
                .chain(data.stocks.iter().copied());
            let blocks: u8 = piles.map(|pile| pile.count(colour)).sum();
            assert_eq!(
                (cards, blocks),
                (15, if data.players == 2 { 9 } else { 10 }),
                "{colour} in {data:?}"
            );
        }
        let figures = |owner: Owner| {
            data.figures
                .values()
                .filter(|&&other| other == owner)
                .count()
        };
        assert!(
            Seat::all(data.players).all(|seat| figures(Owner::Seat(seat)) <= 4),
            "{data:?}"
        );
        assert!(
            figures(Owner::Neutral) <= if data.players == 2 { 8 } else { 0 },
            "{data:?}"
        );
    }

    fn conceivable_moves(&self) -> Vec<Move> {
        let data = self.to_data();
        let (own, others): (Vec<Field>, Vec<Field>) = data
            .figures
            .keys()
            .partition(|field| data.figures[field] == Owner::Seat(data.turn));
        let empty = Field::all().find(|field| !data.figures.contains_key(field));
        let starts: Vec<Field> = own
            .into_iter()
            .chain(others.first().copied())
            .chain(empty)
            .collect();

        let mut moves: Vec<Move> = SELECTIONS
            .iter()
            .map(|&cards| Move::Change { cards })
            .collect();
        for joker in Colour::ALL.map(Some).into_iter().chain([None]) {
            moves.extend(Field::all().map(|to| Move::Enter { to, joker }));
            for &from in &starts {
                moves.extend(SELECTIONS.iter().map(|&blocks| Move::Build {
                    field: from,
                    blocks,
                    joker,
                }));
                let near = |to: &Field| {
                    to.row()
                        .abs_diff(from.row())
                        .min(to.column().abs_diff(from.column()))
                        < 2
                };
                for to in Field::all().filter(near) {
                    moves.extend([
                        Move::Move { from, to, joker },
                        Move::Demolish { from, to, joker },
                    ]);
                    let counts = if data.figures.contains_key(&to) {
                        0..8
                    } else {
                        3..4
                    };
                    moves.extend(counts.map(|cards| Move::Knock {
                        from,
                        to,
                        cards,
                        joker,
                    }));
                }
            }
        }
        moves
    }

    fn twin(&self, mv: Move, viewer: Option<Seat>, rng: &mut Rng) -> (Position, Move) {
        let mut spent = Colours::default();
        { *self }.play_with(mv, &mut |event| match event {
            Event::Entered { cards, .. }
            | Event::Moved { cards, .. }
            | Event::Demolished { cards, .. }
            | Event::Built { cards, .. }
            | Event::Knocked { cards, .. }
            | Event::Changed { cards, .. } => spent = cards,
            _ => {}
        });
        let mut data = self.to_data();
        let deck = data.deck.take().unwrap();
        let drawn = if viewer == Some(data.turn) {
            usize::from(spent.total())
        } else {
            0
        };
        if drawn > deck.len() {
            // The viewer is about to see all of the deck, and the reshuffle, which follows from the seed.
            return (*self, mv);
        }
        let (top, rest) = deck.split_at(drawn);
        let shown = |seat: Seat| {
            if seat == data.turn {
                spent
            } else {
                Colours::default()
            }
        };
        let others: Vec<Seat> = Seat::all(data.players)
            .filter(|&seat| Some(seat) != viewer)
            .collect();

        let mut hidden: Vec<Colour> = rest.parse::<Colours>().unwrap().iter().collect();
        for &seat in &others {
            hidden.extend((data.hands[seat.index()].unwrap() - shown(seat)).iter());
        }
        rng.shuffle(&mut hidden);
        for &seat in &others {
            let dealt = hidden.drain(..usize::from(5 - shown(seat).total()));
            data.hands[seat.index()] = Some(shown(seat).iter().chain(dealt).collect());
        }
        data.deck =
            Some(top.to_owned() + &hidden.iter().map(Colour::to_string).collect::<String>());
        (
            Position::from_data(&data, Seed(rng.next_u32().into())).unwrap(),
            mv,
        )
    }
}
