//! The computer players' threads: both ends of them. Assignments and contributions cross as JSON.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{dom, queue};
use crate::api::convert::to_js;
use crate::app::{Assignment, Contribution, Msg, Request, RoundStatus, SharedSearch};
use crate::game::now;

/// The cap on a search that freezes the page.
const PAGE_MILLIS: f64 = 250.0;
/// Time for a paint, before the page freezes to think.
const PAINT_MILLIS: u32 = 30;

#[derive(Default)]
pub struct AiWorkers {
    /// Its listeners go from round to round by themselves, so that the page is not drawn anew for each.
    team: Rc<RefCell<Team>>,
    /// The page's own thinking, which is about to begin.
    stand_in: Option<Timeout>,
}

#[derive(Default)]
struct Team {
    workers: Vec<(Worker, [EventListener; 2])>,
    work: Option<SharedSearch>,
}

/// What `www/worker.js` reads: where the module is, and the assignment.
#[derive(Serialize)]
struct Envelope {
    js: Option<String>,
    wasm: Option<String>,
    assignment: String,
}

/// Not part of the API: the page's workers call it.
#[wasm_bindgen(js_name = __answer, skip_typescript)]
pub fn answer_in_worker(assignment: &str) -> Option<String> {
    let assignment: Assignment = serde_json::from_str(assignment).ok()?;
    serde_json::to_string(&assignment.carry_out().ok()?).ok()
}

impl AiWorkers {
    pub fn ask(&mut self, request: Request) {
        let cores = dom::window().navigator().hardware_concurrency();
        self.team.borrow_mut().work = Some(SharedSearch::new(request, cores as usize));
        begin_round(&self.team);
    }

    pub fn answer_here(&mut self, request: Request) {
        self.stand_in = Some(Timeout::new(PAINT_MILLIS, move || {
            let reply = request
                .answer(PAGE_MILLIS)
                .expect("the page asks about its own game");
            queue::send(Msg::Answered(reply));
        }));
    }

    pub fn stop(&mut self) {
        self.stand_in = None;
        for (worker, _) in self.team.take().workers {
            worker.terminate();
        }
    }
}

fn begin_round(team: &Rc<RefCell<Team>>) {
    let posted = team.borrow_mut().post_assignments(&Rc::downgrade(team));
    if posted.is_err() {
        queue::send(Msg::WorkerFailed);
    }
}

fn receive(team: &Rc<RefCell<Team>>, worker: usize, contribution: Contribution) {
    let progress = match &mut team.borrow_mut().work {
        Some(work) => work.receive(worker, contribution, now()),
        None => return,
    };
    match progress {
        RoundStatus::Waiting => {}
        RoundStatus::NextRound => begin_round(team),
        RoundStatus::Answered(reply) => queue::send(Msg::Answered(reply)),
    }
}

impl Team {
    fn post_assignments(&mut self, team: &Weak<RefCell<Team>>) -> Result<(), JsValue> {
        let loader = dom::by_id("boot");
        let assignments = self.work.iter().flat_map(|work| work.assignments(now()));
        for (number, assignment) in assignments.enumerate() {
            if number == self.workers.len() {
                self.workers.push(start(team.clone(), number)?);
            }
            self.workers[number].0.post_message(&to_js(&Envelope {
                js: loader.get_attribute("data-js"),
                wasm: loader.get_attribute("data-wasm"),
                assignment: serde_json::to_string(&assignment).expect("it is plain data"),
            }))?;
        }
        Ok(())
    }
}

fn start(
    team: Weak<RefCell<Team>>,
    number: usize,
) -> Result<(Worker, [EventListener; 2]), JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("worker.js", &options)?;
    let on_message = EventListener::new(&worker, "message", move |event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string();
        let contribution = json.and_then(|json| serde_json::from_str(&json).ok());
        match team.upgrade().zip(contribution) {
            Some((team, contribution)) => receive(&team, number, contribution),
            None => queue::send(Msg::WorkerFailed),
        }
    });
    let on_error = EventListener::new(&worker, "error", |_| queue::send(Msg::WorkerFailed));
    Ok((worker, [on_message, on_error]))
}
