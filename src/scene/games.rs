//! What a game must bring to be shown, and the list of the games.

use super::diagram::Diagram;
use super::edges::EdgeScene;
use super::motion::Storyboard;
use super::{Prompt, Scene, Screen, Tint, battle_line, blox};
use crate::client::Choices;
use crate::game::data::GameName;
use crate::i18n::Language;
use crate::table::Perspective;
use crate::{Happening, Move, Seat, TableView};

/// A game's table. Each game implements it for its view.
pub(super) trait GameScene: EdgeScene {
    /// The colour and sign of a seat.
    fn tint(&self, seat: Seat) -> Tint;

    /// Says what the player to move can do next.
    fn prompt(&self, prompt: &mut Prompt, perspective: &Perspective);

    /// What the picked card does, if it needs explaining.
    fn picked_effect(&self, _: Language, _: &Choices) -> Option<String> {
        None
    }

    /// Adds all the sprites and targets.
    fn lay_out(&self, scene: &mut Scene, perspective: &Perspective, screen: Screen);

    /// Acts out the events that led to this view, and the ending if they ended the game.
    fn act_out(&self, storyboard: &mut Storyboard, perspective: &Perspective, events: &[Happening]);

    /// The part of the table between two places that the rules pages name, with a move marked on it.
    fn excerpt(&self, corners: [&str; 2], mv: Option<Move>, language: Language) -> Option<Diagram>;

    /// The position at a glance.
    fn thumbnail(&self) -> Diagram;
}

pub(super) fn scene_of(view: &TableView) -> &dyn GameScene {
    match view {
        TableView::Blox(view) => view,
        TableView::BattleLine(view) => view,
    }
}

/// The picture by which the start screen offers a game.
pub fn box_cover(game: GameName) -> Diagram {
    match game {
        GameName::Blox => blox::box_cover(),
        GameName::BattleLine => battle_line::box_cover(),
    }
}
