//! Keeps the computer at work on what the table needs, and shows its moves slowly enough to follow.

use gloo_timers::callback::Timeout;
use serde_json::Value;

use crate::battle_line::Step;
use crate::table::{Stage, Table};
use crate::web::App;
use crate::web::dom::after;
use crate::web::thinker::Ask;
use crate::{Move, TableView};

/// The least time before a computer's turn, and before each later move of that turn.
const TURN_MILLIS: u32 = 900;
const STEP_MILLIS: u32 = 400;

#[derive(Default)]
pub struct Computer {
    /// What was asked, and at which revision of the table.
    asked: Option<(Ask, u32)>,
    /// A move that waits for the pause to end.
    ready: Option<Move>,
    pause: Option<Timeout>,
    is_hurried: bool,
}

impl Computer {
    /// Skips the pauses until a person is to move.
    pub fn hurry(&mut self) {
        (self.is_hurried, self.pause) = (true, None);
    }
}

fn need(table: &Table) -> Option<Ask> {
    match table.stage() {
        Stage::Thinking(seat) => table.terms().computers[seat.index()].map(Ask::Move),
        _ if table.wants_hint() => Some(Ask::Hint),
        _ => table
            .review
            .as_ref()
            .filter(|review| review.is_running)
            .map(|review| Ask::Review(review.chances.len())),
    }
}

fn is_mid_turn(table: &Table) -> bool {
    table.game().view(None).is_ok_and(
        |view| matches!(view.table, TableView::BattleLine(view) if view.step != Step::Play),
    )
}

impl App {
    /// Asks what has not been asked, and plays what is ready. Computers wait while a dialog is open.
    pub fn drive(&mut self) {
        let seed = self.game_id().unwrap_or_default().to_owned();
        let Some(play) = &mut self.play else { return };
        let (table, computer) = (&mut play.table, &mut play.computer);

        let need = need(table).map(|ask| (ask, table.revision()));
        if need != computer.asked {
            self.thinker.forget();
            let is_hurried = computer.is_hurried && need.is_some();
            *computer = Computer {
                is_hurried,
                ..Computer::default()
            };
        }
        let Some((ask, _)) = need.filter(|_| self.dialog.is_none()) else {
            return;
        };
        if computer.asked.is_none() {
            computer.asked = need;
            // The same game gets the same answer in every tab, and after a reload.
            self.thinker.ask(
                table.game(),
                ask,
                &format!("{seed} {}", table.game().move_count()),
            );
            let millis = if is_mid_turn(table) {
                STEP_MILLIS
            } else {
                TURN_MILLIS
            };
            let millis = if self.settings.quick_computers {
                millis / 4
            } else {
                millis
            };
            computer.pause = (matches!(ask, Ask::Move(_)) && !computer.is_hurried)
                .then(|| after(millis, App::end_pause));
        } else if let Some(mv) = computer.ready.take_if(|_| computer.pause.is_none()) {
            table.play_for_computer(mv);
            self.render();
        }
    }

    fn end_pause(&mut self) {
        if let Some(play) = &mut self.play {
            play.computer.pause = None;
            self.drive();
        }
    }

    pub fn answered(&mut self, answer: &Value) {
        let Some(play) = &mut self.play else { return };
        let (table, computer) = (&mut play.table, &mut play.computer);
        let mv = answer
            .as_str()
            .and_then(|notation| table.game().parse_move(notation).ok());
        match computer.asked {
            Some((Ask::Move(_), _)) => {
                computer.ready = mv;
                return self.drive();
            }
            Some((Ask::Hint, _)) => mv.into_iter().for_each(|mv| table.show_hint(mv)),
            Some((Ask::Review(_), _)) => table.add_to_review(answer),
            None => {}
        }
        if self.dialog.is_none() {
            self.render();
        }
    }
}
