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
        let has_room = self
            .seat
            .is_some_and(|seat| self.stocks[seat.index()].total() < STOCK_LIMIT);
        if !has_room {
            return Vec::new();
        }
        let mut fields = Vec::new();
        for from in self.own_figures() {
            for (field, crossed) in self.in_line(from) {
                if self.could_demolish(field, crossed) && !fields.contains(&field) {
                    fields.push(field);
                }
            }
        }
        fields
    }

    /// Whether `field` has a tower that may be demolished over a path with the colours `crossed`.
    fn could_demolish(&self, field: Field, crossed: Colours) -> bool {
        self.towers.get(&field).is_some_and(|tower| {
            self.demolish_heights.contains(&tower.height())
                && tower.blocks().all(|block| crossed.count(block) == 0)
        })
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
            let colours = from.path(to)?.map(|field| self.options.board.colour(field));
            Some((to, colours.collect()))
        })
    }
}
