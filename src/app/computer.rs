//! Keeps the computer at work on what the table needs, and shows its moves slowly enough to follow.

use super::worker::{Answer, Task};
use super::{Effect, Model, Reply, Request, Timer};
use crate::Move;
use crate::client::{Hint, Stage};
use crate::table::Table;

/// The least time before a computer's turn, and before each later move of that turn.
const TURN_MILLIS: u32 = 900;
const STEP_MILLIS: u32 = 400;
/// A worker that has not answered by then is taken to hang.
const PATIENCE_MILLIS: u32 = 10_000;

#[derive(Default)]
pub(super) struct Computer {
    /// What the table needs, and at which of its revisions.
    job: Option<(Task, u32)>,
    /// The request that is still to be answered.
    request: Option<Request>,
    /// A move that waits for the pause to end.
    ready: Option<Move>,
    is_paused: bool,
    /// Whether pauses are skipped, until a person is to move.
    is_hurried: bool,
}

fn need(table: &Table) -> Option<Task> {
    if let Stage::Thinking(seat) = table.stage() {
        return table.referee().config().computers[seat.index()].map(Task::Move);
    }
    if table.game_to_check().is_some() {
        return Some(Task::Check);
    }
    if table.client().hint() == Hint::Wanted {
        return Some(Task::Hint);
    }
    if let Some(round) = table.analysis_round() {
        return Some(Task::Analysis(round));
    }
    let review = table.review.as_ref().filter(|review| review.is_running)?;
    Some(Task::Review(review.judgements().len()))
}

impl Model {
    /// Plays what is ready, and asks what has not been asked. Computers wait while a dialog is open.
    pub(super) fn drive_computer(&mut self) {
        let Some(session) = &mut self.session else {
            return;
        };
        let job = |table: &Table| need(table).map(|task| (task, table.revision()));
        let computer = &mut session.computer;
        let may_play = self.dialog.is_none() && !computer.is_paused;
        if let Some(mv) = computer
            .ready
            .take_if(|_| may_play && computer.job == job(&session.table))
        {
            session.table.play_for_computer(mv);
        }
        let job = job(&session.table);
        if job == computer.job {
            return;
        }
        let is_hurried = computer.is_hurried && job.is_some();
        self.stop_computer();
        if let Some(job) = job {
            self.start_computer(job, is_hurried);
        }
    }

    pub(super) fn stop_computer(&mut self) {
        let Some(session) = &mut self.session else {
            return;
        };
        if std::mem::take(&mut session.computer).request.is_some() {
            self.effects
                .extend([Effect::StopThinking, Effect::CancelTimer(Timer::Worker)]);
        }
    }

    fn start_computer(&mut self, job: (Task, u32), is_hurried: bool) {
        let Some(session) = &mut self.session else {
            return;
        };
        let referee = session.table.referee();
        let checked = session.table.game_to_check();
        self.ticket += 1;
        let request = Request {
            ticket: self.ticket,
            record: checked.as_ref().unwrap_or(referee.game()).save(),
            task: job.0,
            // The same game gets the same answer in every tab and on every device, and after a reload.
            seed: format!(
                "{} {}",
                session.id().unwrap_or(""),
                referee.game().move_count()
            ),
        };
        let is_paused = matches!(job.0, Task::Move(_)) && !is_hurried;
        if is_paused {
            let millis = if referee.is_mid_turn() {
                STEP_MILLIS
            } else {
                TURN_MILLIS
            };
            let millis = if self.settings.quick_computers {
                millis / 4
            } else {
                millis
            };
            self.effects.push(Effect::StartTimer(Timer::Pause, millis));
        }
        self.effects.push(Effect::Think(request.clone()));
        self.effects
            .push(Effect::StartTimer(Timer::Worker, PATIENCE_MILLIS));
        session.computer = Computer {
            job: Some(job),
            request: Some(request),
            ready: None,
            is_paused,
            is_hurried,
        };
    }

    pub(super) fn answered(&mut self, reply: Reply) {
        let Some(session) = &mut self.session else {
            return;
        };
        let computer = &mut session.computer;
        let Some(request) = computer.request.take_if(|it| it.ticket == reply.ticket) else {
            return;
        };
        self.effects.push(Effect::CancelTimer(Timer::Worker));
        match (reply.answer, request.task) {
            (Answer::Move(notation), _) => {
                let mv = session.table.referee().game().parse_move(&notation);
                computer.ready = Some(mv.expect("the worker answers in the game's notation"));
            }
            (Answer::Judgement(judgement), Task::Review(_)) => self.add_to_review(judgement),
            (Answer::Judgement(judgement), _) => session.table.advise(&judgement),
        }
    }

    /// The page answers this one request itself. The next goes to a new worker.
    pub(super) fn think_without_worker(&mut self) {
        self.effects.push(Effect::StopThinking);
        let request = self
            .session
            .as_ref()
            .and_then(|it| it.computer.request.clone());
        self.effects.extend(request.map(Effect::ThinkHere));
    }

    pub(super) fn end_pause(&mut self) {
        if let Some(session) = &mut self.session {
            session.computer.is_paused = false;
        }
    }

    pub(super) fn hurry(&mut self) {
        if let Some(session) = &mut self.session
            && matches!(session.table.stage(), Stage::Thinking(_))
        {
            session.computer.is_hurried = true;
            session.computer.is_paused = false;
        }
    }
}
