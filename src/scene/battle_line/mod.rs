//! The Battle Line table.

mod aids;
mod battlefield;
mod caption;
pub(super) mod diagram;
mod edges;
mod flags;
mod formation;
mod hand;
mod layout;
mod moments;
mod piece;
mod prompt;
mod seats;
pub(super) mod target;
mod wing;

pub(super) use diagram::box_cover;
pub use piece::{Key, Piece, Whereabouts};
pub use wing::LEAST_WITH_STRIP;

use super::diagram::Diagram;
use super::games::GameScene;
use super::motion::Storyboard;
use super::{Action, Prompt, Scene, Screen, Tint, tools, tray};
use crate::battle_line::View;
use crate::client::battle_line::{Tap, taps};
use crate::client::{Choices, Intent};
use crate::i18n::Language;
use crate::table::{Perspective, SeatView};
use crate::{Happening, Move, Seat};
use battlefield::Battlefield;
use layout::Layout;

impl GameScene for View {
    fn tint(&self, seat: Seat) -> Tint {
        Tint::General(seat)
    }

    fn prompt(&self, prompt: &mut Prompt, perspective: &Perspective) {
        prompt.battle_line(perspective, self);
    }

    fn picked_effect(&self, language: Language, choices: &Choices) -> Option<String> {
        prompt::effect(language, choices.battle_line(), self)
    }

    fn lay_out(&self, scene: &mut Scene, perspective: &Perspective, screen: Screen) {
        let layout = Layout::new(screen, perspective);
        scene.facing = Some(perspective.near);
        scene.prompt_area = layout.prompt;
        scene.prompt_flow = layout.prompt_flow;
        scene.log_area = layout.log;
        scene.board = layout.field;
        scene.add(layout.ground, Piece::Ground);
        tools::add_tools(scene, perspective, layout.tools);
        for seat in Seat::all(self.players) {
            seats::add_seat(
                scene,
                perspective,
                self,
                seat,
                layout.seat(seat, perspective.near),
            );
        }

        let battlefield = Battlefield::new(
            self,
            perspective.near,
            layout.field,
            screen.is_phone(),
            flags::is_taking(perspective),
        );
        flags::add_battlefield(scene, perspective, self, &battlefield);
        if let Some(area) = layout
            .ladder
            .or(battlefield.ladder)
            .filter(|_| perspective.shows_ladder)
        {
            aids::add_ladder(scene, area);
        }
        if let Some(area) = layout.unseen {
            aids::add_unseen(scene, self, area);
        }
        aids::add_switches(scene, perspective, &layout);
        hand::add_piles(scene, perspective, self, layout.piles);
        if tray::holds_hand(perspective) {
            hand::add_hand(scene, perspective, self, layout.tray);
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
            if let Happening::BattleLine(event) = *event {
                moments::act_out(storyboard, self, event);
            }
        }
        moments::count_flags(storyboard, self);
        moments::ending(storyboard, perspective, self);
    }

    fn excerpt(
        &self,
        [first, last]: [&str; 2],
        _: Option<Move>,
        language: Language,
    ) -> Option<Diagram> {
        Some(diagram::flags(
            self,
            first.parse().ok()?,
            last.parse().ok()?,
            language,
        ))
    }

    fn thumbnail(&self) -> Diagram {
        diagram::thumbnail(self)
    }
}

fn action(tap: Tap) -> Action {
    Intent::BattleLine(tap).into()
}

/// Whether a tap leads on to a legal move.
fn is_offered(perspective: &Perspective, tap: Tap) -> bool {
    perspective
        .shown
        .choices
        .battle_line()
        .next_taps
        .contains(&tap)
}

/// Whether a tap is part of the hint.
fn is_advised(seat_view: &SeatView, tap: Tap) -> bool {
    let advice = seat_view.advice.as_ref().map(|advice| advice.mv);
    matches!(advice, Some(Move::BattleLine(mv)) if taps(mv).contains(&tap))
}
