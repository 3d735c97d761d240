//! Asks the computer, in a worker. If that cannot start, dies or hangs, the page thinks for itself.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::dom::{after, by_id};
use super::{App, js, with_app};
use crate::api::convert::{plain, to_js};
use crate::game::data;
use crate::table::Review;
use crate::{Error, Game, Level, Search};

/// The clock only caps a turn: on a slow device, and more tightly where thinking would freeze the page.
const WORKER_MILLIS: f64 = 4000.0;
const PAGE_MILLIS: f64 = 250.0;
const PATIENCE_MILLIS: u32 = 10_000;
const MOST_FAILURES: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Move(Level),
    Hint,
    /// The review of the point after this many moves.
    Review(usize),
}

#[derive(Default)]
pub struct Thinker {
    worker: Option<(JsValue, [EventListener; 2])>,
    /// The failures since the last answer. One may only mean that the device slept.
    failures: u8,
    /// Only the answer to the latest question counts.
    ticket: u32,
    question: Option<(Value, Timeout)>,
}

/// Not part of the API: the page's worker calls it.
#[wasm_bindgen(js_name = __answer, skip_typescript)]
pub fn answer_in_worker(question: &JsValue) -> JsValue {
    to_js(&answer(&plain(question).unwrap_or_default(), WORKER_MILLIS).unwrap_or_default())
}

/// A question is a record, a level or the point to review, and a seed.
fn answer(question: &Value, millis: f64) -> Result<Value, Error> {
    let game = Game::load(question[0].as_str().unwrap_or_default())?;
    let search = Search {
        millis: Some(millis),
        seed: question[2].as_str().map(str::to_owned),
        ..Search::default()
    };
    match question[1].as_u64() {
        Some(at) => Review::judge(&game, at as usize, &search),
        None => Ok(game
            .suggest(
                data::read(question[1].clone()).map_err(Error::BadArgument)?,
                &search,
            )?
            .to_string()
            .into()),
    }
}

impl Thinker {
    /// The answer goes to [`App::answered`].
    pub fn ask(&mut self, game: &Game, ask: Ask, seed: &str) {
        let what = match ask {
            Ask::Move(level) => data::write(&level),
            Ask::Hint => data::write(&Level::Hard),
            Ask::Review(at) => (at as u32).into(),
        };
        let question = json!([game.save(), what, seed]);
        self.ticket += 1;
        let is_alone = self.failures >= MOST_FAILURES || self.post(&question).is_err();
        self.question = Some((
            question,
            after(
                if is_alone { 30 } else { PATIENCE_MILLIS },
                App::think_alone,
            ),
        ));
    }

    pub fn forget(&mut self) {
        self.question = None;
    }

    fn post(&mut self, question: &Value) -> js::Outcome {
        let worker = match &self.worker {
            Some((worker, _)) => worker,
            None => &self.worker.insert(start_worker()?).0,
        };
        let [module, wasm] = ["data-js", "data-wasm"].map(|name| by_id("boot").get_attribute(name));
        let message =
            json!({ "js": module, "wasm": wasm, "ticket": self.ticket, "question": question });
        js::call(worker, "postMessage", &[to_js(&message)])
    }
}

fn start_worker() -> Result<(JsValue, [EventListener; 2]), JsValue> {
    let worker = js::construct(
        "Worker",
        &["worker.js".into(), js::options(r#"{"type":"module"}"#)],
    )?;
    let on_message = EventListener::new(worker.unchecked_ref(), "message", |event| {
        let reply = plain(&js::get(event, "data")).unwrap_or_default();
        with_app(|app| match &reply["answer"] {
            Value::Null => app.think_alone(),
            answer
                if reply["ticket"] == app.thinker.ticket
                    && app.thinker.question.take().is_some() =>
            {
                app.thinker.failures = 0;
                app.answered(answer);
            }
            _ => {}
        });
    });
    let on_error = EventListener::new(worker.unchecked_ref(), "error", |_| {
        with_app(App::think_alone)
    });
    Ok((worker, [on_message, on_error]))
}

impl App {
    fn think_alone(&mut self) {
        drop(
            self.thinker
                .worker
                .take()
                .map(|(worker, _)| js::call(&worker, "terminate", &[])),
        );
        self.thinker.failures = self.thinker.failures.saturating_add(1);
        if let Some((question, _)) = self.thinker.question.take() {
            self.answered(&answer(&question, PAGE_MILLIS).unwrap_or_default());
        }
    }
}
