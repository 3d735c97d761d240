//! The page's end of the engine's threads. Assignments and contributions cross as JSON.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};

use super::{dom, queue};
use crate::app::{EngineMsg, Msg, RoundStatus, SharedSearch};
use crate::engine::curve::{Curve, Operation};
use crate::engine::{Assignment, Contribution, Request};
use crate::web::dom::now;

/// The cap on a search that freezes the page.
const PAGE_MILLIS: f64 = 250.0;

// See `www/engine.js`.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Engine;
    #[wasm_bindgen(method, catch, js_name = startWorker)]
    fn start_worker(this: &Engine) -> Result<Worker, JsValue>;
    #[wasm_bindgen(method, js_name = answerHere)]
    fn answer_here(this: &Engine, assignment: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn curve(this: &Engine, operation: &[u8]) -> Option<Vec<u8>>;
}

#[derive(Clone)]
pub struct Workers {
    /// Returns a promise of the engine.
    loader: Function,
    /// Its listeners go from round to round by themselves, so that the page is not drawn anew for each.
    team: Rc<RefCell<Team>>,
}

#[derive(Default)]
struct Team {
    engine: Option<Engine>,
    workers: Vec<(Worker, [EventListener; 2])>,
    search: Option<SharedSearch>,
}

fn send(msg: EngineMsg) {
    queue::send(Msg::Engine(msg));
}

fn to_json(assignment: &Assignment) -> String {
    serde_json::to_string(assignment).expect("an assignment is plain data")
}

fn read_contribution(json: &JsValue) -> Option<Contribution> {
    serde_json::from_str(&json.as_string()?).ok()
}

impl Workers {
    pub fn new(loader: Function) -> Workers {
        Workers {
            loader,
            team: Rc::default(),
        }
    }

    pub fn load_engine(&self) {
        let loading = self.loader.call0(&JsValue::NULL);
        let loading: Promise = loading.expect("the loader only promises").unchecked_into();
        let team = self.team.clone();
        spawn_local(async move {
            let engine = JsFuture::from(loading)
                .await
                .ok()
                .map(JsCast::unchecked_into);
            let msg = if engine.is_some() {
                EngineMsg::Loaded
            } else {
                EngineMsg::Unreachable
            };
            team.borrow_mut().engine = engine;
            send(msg);
        });
    }

    pub fn ask(&self, request: Request) {
        let cores = dom::window().navigator().hardware_concurrency();
        self.team.borrow_mut().search = Some(SharedSearch::new(request, cores as usize));
        begin_round(&self.team);
    }

    pub fn answer_here(&self, request: Request) {
        let assignment = to_json(&Assignment::alone(request, PAGE_MILLIS));
        let answer = JsFuture::from(self.team.borrow().engine().answer_here(&assignment));
        spawn_local(async move {
            let contribution = answer.await.ok().and_then(|json| read_contribution(&json));
            send(contribution.map_or(EngineMsg::Unreachable, |it| EngineMsg::Answered(it.reply)));
        });
    }

    pub fn stop(&self) {
        let mut team = self.team.borrow_mut();
        team.search = None;
        for (worker, _) in team.workers.drain(..) {
            worker.terminate();
        }
    }
}

impl Curve for Workers {
    fn run(&self, operation: Operation) -> Option<Vec<u8>> {
        let bytes = postcard::to_allocvec(&operation).expect("an operation is plain data");
        self.team.borrow().engine().curve(&bytes)
    }
}

fn begin_round(team: &Rc<RefCell<Team>>) {
    let posted = team.borrow_mut().post_assignments(&Rc::downgrade(team));
    if posted.is_err() {
        send(EngineMsg::WorkerFailed);
    }
}

fn receive(team: &Rc<RefCell<Team>>, worker: usize, contribution: Contribution) {
    let status = match &mut team.borrow_mut().search {
        Some(search) => search.receive(worker, contribution, now()),
        None => return,
    };
    match status {
        RoundStatus::Waiting => {}
        RoundStatus::NextRound => begin_round(team),
        RoundStatus::Answered(reply) => send(EngineMsg::Answered(reply)),
    }
}

impl Team {
    fn engine(&self) -> &Engine {
        self.engine
            .as_ref()
            .expect("the model asks only an engine that has loaded")
    }

    fn post_assignments(&mut self, team: &Weak<RefCell<Team>>) -> Result<(), JsValue> {
        let assignments = self
            .search
            .as_ref()
            .map_or(Vec::new(), |search| search.assignments(now()));
        for (number, assignment) in assignments.iter().enumerate() {
            if number == self.workers.len() {
                let worker = self.engine().start_worker()?;
                self.workers.push(listen_to(worker, team.clone(), number));
            }
            self.workers[number]
                .0
                .post_message(&to_json(assignment).into())?;
        }
        Ok(())
    }
}

fn listen_to(
    worker: Worker,
    team: Weak<RefCell<Team>>,
    number: usize,
) -> (Worker, [EventListener; 2]) {
    let on_message = EventListener::new(&worker, "message", move |event| {
        match team.upgrade().zip(read_contribution(
            &event.unchecked_ref::<MessageEvent>().data(),
        )) {
            Some((team, contribution)) => receive(&team, number, contribution),
            None => send(EngineMsg::WorkerFailed),
        }
    });
    let on_error = EventListener::new(&worker, "error", |_| send(EngineMsg::WorkerFailed));
    (worker, [on_message, on_error])
}
