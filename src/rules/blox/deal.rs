//! The set-up. The order of its shuffles and draws is part of the record's format.

use tinyvec::ArrayVec;

use super::{
    BLOCKS_PER_COLOUR, CARDS_PER_COLOUR, Colour, Colours, Field, HAND_SIZE, Options, Owner,
    Position, Tower,
};
use crate::rules::{Invalid, Rng, Seat, Seed, Stream, check_players};

pub(super) fn deal(players: u8, options: &Options, seed: Seed) -> Result<Position, Invalid> {
    check_players::<Position>(players)?;
    options.check(players)?;
    let mut position = Position::bare(players, *options, seed);
    let mut rng = seed.rng(Stream::Deal);
    place_pieces(&mut position, &mut rng);
    position.deck = shuffled(Colours::each(CARDS_PER_COLOUR), &mut rng);
    for seat in Seat::all(players) {
        position.deal_hand(seat);
    }
    Ok(position)
}

fn place_pieces(position: &mut Position, rng: &mut Rng) {
    let board = position.options.board;
    let for_two = position.players == 2;
    let mut blocks = shuffled(Colours::each(BLOCKS_PER_COLOUR - u8::from(for_two)), rng);
    // For two, this many fields marked 1 get a tower of height 2, and the others a neutral figure.
    let mut raised = Colours::repeat(Colour::Grey, 2) + Colours::repeat(Colour::White, 2);
    for field in Field::all() {
        let colour = Colours::from(board.colour(field));
        let height = match board.mark(field) {
            0 => continue,
            1 if for_two && raised.covers(colour) => {
                raised = raised - colour;
                2
            }
            1 if for_two => {
                position.toggle_figure(field, Owner::Neutral);
                continue;
            }
            mark => mark,
        };
        position.put_tower(
            field,
            Tower::stack((0..height).filter_map(|_| blocks.pop())),
        );
    }
}

pub(super) fn shuffled(colours: Colours, rng: &mut Rng) -> ArrayVec<[Colour; 60]> {
    let mut pile: ArrayVec<[Colour; 60]> = colours.iter().collect();
    rng.shuffle(&mut pile);
    pile
}

impl Position {
    /// Gives `seat` a hand from the top of the deck.
    pub(super) fn deal_hand(&mut self, seat: Seat) {
        self.hands[seat] = (0..HAND_SIZE).filter_map(|_| self.deck.pop()).collect();
    }
}
