//! The computer players' thread: both ends of it. Requests and replies cross as JSON.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{dom, queue};
use crate::api::convert::to_js;
use crate::app::{Msg, Request};

/// The clock only caps a turn: on a slow device, and more tightly where thinking would freeze the page.
const WORKER_MILLIS: f64 = 4000.0;
const PAGE_MILLIS: f64 = 250.0;
/// Time for a paint, before the page freezes to think.
const PAINT_MILLIS: u32 = 30;

#[derive(Default)]
pub struct AiWorker {
    running: Option<(Worker, [EventListener; 2])>,
    /// The page's own thinking, which is about to begin.
    stand_in: Option<Timeout>,
}

/// What `www/worker.js` reads: where the module is, and the request.
#[derive(Serialize)]
struct Envelope {
    js: Option<String>,
    wasm: Option<String>,
    request: String,
}

/// Not part of the API: the page's worker calls it.
#[wasm_bindgen(js_name = __answer, skip_typescript)]
pub fn answer_in_worker(request: &str) -> Option<String> {
    let request: Request = serde_json::from_str(request).ok()?;
    serde_json::to_string(&request.answer(WORKER_MILLIS).ok()?).ok()
}

impl AiWorker {
    pub fn ask(&mut self, request: &Request) {
        if self.post(request).is_err() {
            queue::send(Msg::WorkerFailed);
        }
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
        if let Some((worker, _)) = self.running.take() {
            worker.terminate();
        }
    }

    fn post(&mut self, request: &Request) -> Result<(), JsValue> {
        let (worker, _) = match &self.running {
            Some(running) => running,
            None => self.running.insert(start()?),
        };
        let loader = dom::by_id("boot");
        worker.post_message(&to_js(&Envelope {
            js: loader.get_attribute("data-js"),
            wasm: loader.get_attribute("data-wasm"),
            request: serde_json::to_string(request).expect("a request is plain data"),
        }))
    }
}

fn start() -> Result<(Worker, [EventListener; 2]), JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("worker.js", &options)?;
    let on_message = EventListener::new(&worker, "message", |event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string();
        let reply = json.and_then(|json| serde_json::from_str(&json).ok());
        queue::send(reply.map_or(Msg::WorkerFailed, Msg::Answered));
    });
    let on_error = EventListener::new(&worker, "error", |_| queue::send(Msg::WorkerFailed));
    Ok((worker, [on_message, on_error]))
}
