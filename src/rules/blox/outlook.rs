//! What the viewer's figures could do or suffer, whatever cards anybody holds.

use super::{Colours, Direction, Field, Owner, STOCK_LIMIT, View};

#[doc(hidden)]
impl View {
    /// The viewer's figures that another seat could knock off with the right cards.
    pub fn threatened(&self) -> Vec<Field> {
        let is_rival =
            |owner: &Owner| matches!(*owner, Owner::Seat(seat) if Some(seat) != self.seat);
        let mut own = self.own_figures();
        own.retain(|&field| {
            self.in_line(field).any(|(other, crossed)| {
                self.figures.get(&other).is_some_and(is_rival)
                    && crossed.count(self.options.board.colour(field)) == 0
            })
        });
        own
    }

    /// The towers that the viewer could demolish with the right cards.
    pub fn in_reach(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        let has_room = self
            .seat
            .is_some_and(|seat| self.stocks[seat.index()].total() < STOCK_LIMIT);
        for (field, crossed) in self
            .own_figures()
            .into_iter()
            .flat_map(|from| self.in_line(from))
        {
            let Some(tower) = self.towers.get(&field).filter(|_| has_room) else {
                continue;
            };
            let is_clear = tower.blocks().all(|block| crossed.count(block) == 0);
            if is_clear
                && self.demolish_heights.contains(&tower.height())
                && !fields.contains(&field)
            {
                fields.push(field);
            }
        }
        fields
    }

    fn own_figures(&self) -> Vec<Field> {
        let own = self
            .figures
            .iter()
            .filter(|&(_, &owner)| Some(owner) == self.seat.map(Owner::Seat));
        own.map(|(&field, _)| field).collect()
    }

    /// The first thing in each direction, and the colours of the path to it.
    fn in_line(&self, from: Field) -> impl Iterator<Item = (Field, Colours)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let is_taken =
                |field: &Field| self.towers.contains_key(field) || self.figures.contains_key(field);
            let to = from.ray(direction).find(is_taken)?;
            Some((
                to,
                from.path(to)?
                    .map(|field| self.options.board.colour(field))
                    .collect(),
            ))
        })
    }
}
