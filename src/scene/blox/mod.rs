//! The Blox table.

mod board;
pub(super) mod diagram;
mod edges;
mod grid;
mod hand;
mod layout;
mod moments;
mod piece;
mod prompt;
mod seats;
pub(super) mod target;

pub(super) use diagram::box_cover;
pub use grid::{BRICK_TOP, RIM};
pub use piece::{Key, Piece, Scoring};

use super::diagram::Diagram;
use super::games::GameScene;
use super::motion::Storyboard;
use super::{Action, Prompt, Scene, Screen, Tint, tools, tray};
use crate::blox::{Owner, View};
use crate::client::Intent;
use crate::client::blox::Tap;
use crate::i18n::Language;
use crate::table::Perspective;
use crate::{Happening, Move, Seat};
use layout::Layout;

impl GameScene for View {
    fn tint(&self, seat: Seat) -> Tint {
        Tint::Builder(seat)
    }

    fn prompt(&self, prompt: &mut Prompt, perspective: &Perspective) {
        prompt.blox(perspective);
    }

    fn lay_out(&self, scene: &mut Scene, perspective: &Perspective, screen: Screen) {
        let layout = Layout::new(screen, perspective);
        scene.prompt_area = layout.prompt;
        scene.prompt_flow = layout.prompt_flow;
        scene.log_area = layout.log;
        scene.board = layout.board;
        scene.add(screen.area(), Piece::Felt);
        tools::add_tools(scene, perspective, layout.tools);
        board::add_phase(scene, self, layout.phase);
        for (seat, &area) in Seat::all(self.players).zip(&layout.plates) {
            seats::add_seat(scene, perspective, self, seat, area);
        }
        board::add_board(scene, perspective, self, layout.board);
        hand::add_piles(scene, perspective, self, layout.piles);
        if tray::holds_hand(perspective) {
            hand::add_hand(scene, perspective, self, &layout);
        } else {
            tray::fill(scene, perspective, layout.tray);
        }
    }

    fn act_out(
        &self,
        storyboard: &mut Storyboard,
        perspective: &Perspective,
        events: &[Happening],
    ) {
        for event in events {
            if let Happening::Blox(event) = *event {
                moments::act_out(storyboard, perspective, self, event);
            }
        }
        moments::ending(storyboard, perspective, self);
    }

    fn excerpt(&self, [low, high]: [&str; 2], mv: Option<Move>, _: Language) -> Option<Diagram> {
        Some(diagram::corner(
            self,
            low.parse().ok()?,
            high.parse().ok()?,
            mv,
        ))
    }

    fn thumbnail(&self) -> Diagram {
        diagram::thumbnail(self)
    }
}

fn tap(tap: Tap) -> Action {
    Intent::Blox(tap).into()
}

fn tint(owner: Owner) -> Tint {
    match owner {
        Owner::Seat(seat) => Tint::Builder(seat),
        Owner::Neutral => Tint::Neutral,
    }
}
