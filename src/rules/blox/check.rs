//! Whether one move is legal, and if not, why.

use super::{
    Colours, FIGURES, Field, HAND_SIZE, KNOCK_CARDS, Move, Period, Position, Refusal, STOCK_LIMIT,
};
use crate::rules::require;

type Checked<T = ()> = Result<T, Refusal>;

impl Position {
    pub(super) fn check_move(&self, mv: Move) -> Checked {
        require(self.stage != Period::Over, Refusal::GameOver)?;
        match mv {
            Move::Enter { to, .. } => self.check_enter(to),
            Move::Move { from, to, .. } => self.check_walk(from, to),
            Move::Demolish { from, to, .. } => self.check_demolish(from, to),
            Move::Build { field, blocks, .. } => self.check_build(field, blocks),
            Move::Knock {
                from, to, cards, ..
            } => self.check_knock(from, to, cards),
            Move::Change { cards } => require(
                (1..=HAND_SIZE).contains(&cards.total()),
                Refusal::ChangeCount,
            ),
        }?;
        self.check_payment(mv)
    }

    fn check_enter(&self, to: Field) -> Checked {
        require(
            self.figures[self.turn].count() < FIGURES,
            Refusal::NoFigureLeft,
        )?;
        require(!self.occupied.contains(to), Refusal::Occupied { field: to })?;
        require(
            self.entries(self.options.board.colour(to)).contains(to),
            Refusal::NoEntrance { field: to },
        )
    }

    fn check_walk(&self, from: Field, to: Field) -> Checked {
        let board = &self.options.board;
        let earlier = self
            .clear_path(from, to)?
            .find(|&field| board.colour(field) == board.colour(to));
        require(!self.occupied.contains(to), Refusal::Occupied { field: to })?;
        earlier.map_or(Ok(()), |field| Err(Refusal::StopsEarlier { field }))
    }

    fn check_demolish(&self, from: Field, to: Field) -> Checked {
        let board = &self.options.board;
        let tower = self.towers[to.index()];
        let barred = self
            .clear_path(from, to)?
            .find(|&field| tower.colours().count(board.colour(field)) > 0);
        let height = tower.height();
        require(height > 0, Refusal::NoTower { field: to })?;
        require(
            self.may_demolish(height),
            Refusal::WrongHeight {
                field: to,
                height,
                phase: self.phase,
            },
        )?;
        require(
            self.stocks[self.turn].total() < STOCK_LIMIT,
            Refusal::StockFull,
        )?;
        barred.map_or(Ok(()), |field| {
            Err(Refusal::PathHasTowerColour {
                field,
                colour: board.colour(field),
            })
        })
    }

    fn check_build(&self, field: Field, blocks: Colours) -> Checked {
        self.check_figure(field)?;
        require(
            blocks.total() == self.build_height(),
            Refusal::BuildHeight {
                height: self.build_height(),
            },
        )?;
        if let Some(colour) = self.stocks[self.turn].lacks(blocks) {
            return Err(Refusal::MissingBlocks { colour });
        }
        require(self.would_be_open(field), Refusal::NotOpen { field })
    }

    fn check_knock(&self, from: Field, to: Field, cards: u8) -> Checked {
        let board = &self.options.board;
        let colour = board.colour(to);
        let barred = self
            .clear_path(from, to)?
            .find(|&field| board.colour(field) == colour);
        let victim = self.owner(to).is_some() && !self.figures[self.turn].contains(to);
        require(victim, Refusal::NoVictim { field: to })?;
        require(
            (KNOCK_CARDS..=HAND_SIZE + 1).contains(&cards),
            Refusal::KnockCount,
        )?;
        barred.map_or(Ok(()), |field| {
            Err(Refusal::PathHasVictimColour { field, colour })
        })
    }

    fn check_figure(&self, field: Field) -> Checked {
        require(
            self.figures[self.turn].contains(field),
            Refusal::NoFigure { field },
        )
    }

    /// The empty path from one of the mover's figures to `to`.
    fn clear_path(&self, from: Field, to: Field) -> Checked<impl Iterator<Item = Field> + use<>> {
        self.check_figure(from)?;
        let path = from.path(to).ok_or(Refusal::NotInLine { field: to })?;
        let blocked = path.clone().find(|&field| self.occupied.contains(field));
        blocked.map_or(Ok(path), |field| Err(Refusal::PathBlocked { field }))
    }

    fn check_payment(&self, mv: Move) -> Checked {
        if let Some(colour) = mv.joker() {
            require(self.jokers[self.turn], Refusal::JokerDown)?;
            require(
                self.cost(mv).count(colour) > 0,
                Refusal::JokerColour { colour },
            )?;
        }
        let missing = self.hands[self.turn].lacks(self.cards_spent(mv));
        missing.map_or(Ok(()), |colour| Err(Refusal::MissingCards { colour }))
    }
}
