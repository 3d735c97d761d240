//! The Battle Line table.

mod aids;
mod battlefield;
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
mod wing;

pub(super) use diagram::box_cover;
pub use piece::{Key, Piece, Whereabouts};

use super::diagram::Diagram;
use super::games::GameTable;
use super::motion::Storyboard;
use super::{Action, Prompt, Scene, Screen, Tint, tools, tray};
use crate::battle_line::View;
use crate::client::battle_line::{Tap, taps};
use crate::client::{Intent, Perspective};
use crate::i18n::Language;
use crate::{Happening, Move, Seat};
use battlefield::Battlefield;
use layout::Layout;

impl GameTable for View {
    fn tint(&self, seat: Seat) -> Tint {
        Tint::General(seat)
    }

    fn prompt(&self, prompt: &mut Prompt, sight: &Perspective) {
        prompt.battle_line(sight, self);
    }

    fn picked_effect(&self, sight: &Perspective) -> Option<String> {
        prompt::effect(sight, self)
    }

    fn lay_out(&self, scene: &mut Scene, sight: &Perspective, screen: Screen) {
        let layout = Layout::new(screen, sight);
        scene.facing = Some(sight.near);
        scene.prompt_area = layout.prompt;
        scene.prompt_flow = layout.prompt_flow;
        scene.log_area = layout.log;
        scene.board = layout.field;
        scene.add(layout.ground, Piece::Ground);
        tools::add_tools(scene, sight, layout.tools);
        for seat in Seat::all(self.players) {
            seats::add_seat(scene, sight, self, seat, layout.seat(seat, sight.near));
        }

        let battlefield = Battlefield::new(self, sight.near, layout.field, screen.is_phone());
        flags::add_battlefield(scene, sight, self, &battlefield);
        if let Some(area) = battlefield.ladder.or(layout.ladder) {
            aids::add_ladder(scene, area);
        }
        if let Some(area) = layout.unseen {
            aids::add_unseen(scene, self, area);
        }
        aids::add_switches(scene, sight, &layout);
        hand::add_piles(scene, sight, self, layout.piles);
        if tray::holds_hand(sight) {
            hand::add_hand(scene, sight, self, layout.tray);
        } else {
            tray::fill(scene, sight, layout.tray);
        }
    }

    fn act_out(&self, storyboard: &mut Storyboard, sight: &Perspective, events: &[Happening]) {
        for event in events {
            if let Happening::BattleLine(event) = *event {
                moments::act_out(storyboard, self, event);
            }
        }
        moments::count_flags(storyboard, self);
        moments::ending(storyboard, sight, self);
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
fn is_offered(sight: &Perspective, tap: Tap) -> bool {
    sight.battle_line.next_taps.contains(&tap)
}

/// Whether a tap is part of the hint.
fn is_advised(sight: &Perspective, tap: Tap) -> bool {
    let advice = sight.advice.as_ref().map(|advice| advice.mv);
    matches!(advice, Some(Move::BattleLine(mv)) if taps(mv).contains(&tap))
}
