//! Keeps the engine at work on what the table needs, and shows a computer's moves slowly enough to follow.

use super::{ApartMsg, Context, Effect, Event, Session, Timer};
use crate::client::Stage;
use crate::engine::{Answer, Reply, Request, Task};
use crate::table::Table;

/// The least time before a computer's turn, and before each later move of that turn.
const TURN_MILLIS: u32 = 900;
const STEP_MILLIS: u32 = 400;
/// A worker that has not answered by then is taken to hang.
const PATIENCE_MILLIS: u32 = 10_000;
/// How long to wait before another try to load the engine.
const RETRY_MILLIS: u32 = 3000;

#[derive(Clone, Debug, PartialEq)]
pub enum EngineMsg {
    /// The engine's module has come. The page starts to load it once its first screen shows.
    Loaded,
    Unreachable,
    Answered(Reply),
    WorkerFailed,
}

/// Why the table is waiting for the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EngineWait {
    #[default]
    Loading,
    Unreachable,
}

#[derive(Default)]
pub(super) struct Computer {
    engine: Engine,
    job: Option<Job>,
    /// The number of the last request.
    ticket: u32,
    /// Whether pauses are skipped, until a person is to move.
    is_hurried: bool,
}

#[derive(Default, PartialEq)]
enum Engine {
    #[default]
    Loading,
    Unreachable,
    Ready,
}

struct Job {
    request: Request,
    state: JobState,
    /// Whether a move must wait, so that the one before it can be followed.
    is_paused: bool,
}

#[derive(PartialEq)]
enum JobState {
    Unsent,
    Sent,
    Answered(Answer),
}

impl Computer {
    /// Why a computer's turn, a hint, a review or a game apart does not go on, if the engine is the reason.
    pub fn wait(&self, is_needed_apart: bool) -> Option<EngineWait> {
        let is_missed = |job: &Job| {
            !job.is_paused && !matches!(job.request.task, Task::Odds(_) | Task::Course(_))
        };
        (is_needed_apart || self.job.iter().any(is_missed))
            .then_some(())
            .and(match self.engine {
                Engine::Loading => Some(EngineWait::Loading),
                Engine::Unreachable => Some(EngineWait::Unreachable),
                Engine::Ready => None,
            })
    }

    pub fn update(&mut self, msg: EngineMsg, cx: &mut Context) {
        match (
            msg,
            self.job.as_mut().filter(|job| job.state == JobState::Sent),
        ) {
            (EngineMsg::Loaded, _) => {
                self.engine = Engine::Ready;
                cx.emit(Event::Apart(ApartMsg::EngineLoaded));
            }
            (EngineMsg::Unreachable, sent) => {
                self.engine = Engine::Unreachable;
                sent.into_iter()
                    .for_each(|job| job.state = JobState::Unsent);
                cx.run(Effect::StartTimer(Timer::EngineRetry, RETRY_MILLIS));
            }
            (EngineMsg::Answered(reply), Some(job)) if reply.ticket == job.request.ticket => {
                job.state = JobState::Answered(reply.answer);
                cx.run(Effect::CancelTimer(Timer::Worker));
            }
            (EngineMsg::Answered(_), _) => {}
            // The page answers this one request itself. The next goes to a new worker.
            (EngineMsg::WorkerFailed, sent) => {
                cx.effects
                    .extend([Effect::StopThinking, Effect::CancelTimer(Timer::Worker)]);
                cx.effects
                    .extend(sent.map(|job| Effect::ThinkHere(job.request.clone())));
            }
        }
        cx.emit(Event::TableChanged);
    }

    pub fn timer_rang(&mut self, timer: Timer, cx: &mut Context) {
        match timer {
            Timer::Worker => self.update(EngineMsg::WorkerFailed, cx),
            Timer::EngineRetry => cx.run(Effect::LoadEngine),
            _ => self.end_pause(cx),
        }
    }

    pub fn hurry(&mut self, session: &Session, cx: &mut Context) {
        if matches!(session.table.stage(), Stage::Thinking(_)) {
            self.is_hurried = true;
            self.end_pause(cx);
        }
    }

    /// Hands the table an answer that is ready, and asks for what it needs next. A move waits while a dialog is open.
    /// Returns whether the table has changed.
    pub fn follow(
        &mut self,
        table: &mut Table,
        id: &str,
        has_dialog: bool,
        cx: &mut Context,
    ) -> bool {
        let needed = table.task();
        let is_for = |job: &Job, needed: &Option<(Task, String)>| {
            needed
                .iter()
                .any(|(task, record)| (task, record) == (&job.request.task, &job.request.record))
        };
        let is_due = |job: &mut Job| match job.state {
            JobState::Answered(Answer::Move(_)) if has_dialog || job.is_paused => false,
            JobState::Answered(_) => is_for(job, &needed),
            JobState::Unsent | JobState::Sent => false,
        };
        if let Some(Job {
            request,
            state: JobState::Answered(answer),
            ..
        }) = self.job.take_if(is_due)
        {
            table.answer(request.task, answer);
            return true;
        }
        if !self.job.as_ref().is_some_and(|job| is_for(job, &needed)) {
            self.abandon_job(cx);
            self.is_hurried &= matches!(table.stage(), Stage::Thinking(_));
            self.job = needed.map(|(task, record)| self.new_job(task, record, (table, id), cx));
        }
        if let Some(job) = self
            .job
            .as_mut()
            .filter(|job| job.state == JobState::Unsent && self.engine == Engine::Ready)
        {
            job.state = JobState::Sent;
            cx.run(Effect::Think(job.request.clone()));
            cx.run(Effect::StartTimer(Timer::Worker, PATIENCE_MILLIS));
        }
        false
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.abandon_job(cx);
        self.is_hurried = false;
    }

    fn abandon_job(&mut self, cx: &mut Context) {
        if self
            .job
            .take()
            .is_some_and(|job| job.state == JobState::Sent)
        {
            cx.effects
                .extend([Effect::StopThinking, Effect::CancelTimer(Timer::Worker)]);
        }
    }

    fn new_job(
        &mut self,
        task: Task,
        record: String,
        (table, id): (&Table, &str),
        cx: &mut Context,
    ) -> Job {
        let referee = table.referee();
        let is_paused = matches!(task, Task::Move(_)) && !self.is_hurried;
        if is_paused {
            let millis = if referee.is_mid_turn() {
                STEP_MILLIS
            } else {
                TURN_MILLIS
            };
            cx.run(Effect::StartTimer(
                Timer::Pause,
                millis / if cx.settings.quick_computers { 4 } else { 1 },
            ));
        }
        self.ticket += 1;
        // The same game gets the same answer in every tab and on every device, and after a reload.
        let seed = format!(
            "{} {}",
            referee.config().luck(id),
            referee.game().move_count()
        );
        Job {
            request: Request {
                ticket: self.ticket,
                record,
                task,
                seed,
            },
            state: JobState::Unsent,
            is_paused,
        }
    }

    fn end_pause(&mut self, cx: &mut Context) {
        self.job.iter_mut().for_each(|job| job.is_paused = false);
        cx.emit(Event::TableChanged);
    }
}
