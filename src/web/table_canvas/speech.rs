//! Tells a screen reader what has just happened.

use crate::Seat;
use crate::client::Stage;
use crate::i18n;
use crate::scene::Prompt;
use crate::table::Perspective;
use crate::web::dom::{self, by_id};

/// The live region keeps no more sentences than this.
const MAX_SENTENCES: usize = 12;

pub struct Speech {
    /// The moves that have been told.
    moves: usize,
    stage: Stage,
    viewer: Option<Seat>,
    detail: String,
}

pub fn clear() {
    by_id("spoken").set_text_content(None);
}

fn speak(sentence: &str) {
    let region = by_id("spoken");
    for old in dom::select_all(&region, "p")
        .iter()
        .rev()
        .skip(MAX_SENTENCES - 1)
    {
        old.remove();
    }
    if !sentence.is_empty() {
        let line = dom::create("p");
        dom::set_text(&line, sentence);
        dom::insert(&region, &line, None);
    }
}

impl Speech {
    pub fn new(perspective: &Perspective) -> Speech {
        Speech {
            moves: perspective.shown.snapshot.move_count,
            stage: perspective.stage,
            viewer: None,
            detail: String::new(),
        }
    }

    pub fn tell(&mut self, perspective: &Perspective, prompt: &Prompt) {
        let snapshot = &perspective.shown.snapshot;
        let is_new_viewer = self.viewer != snapshot.viewer;
        if is_new_viewer {
            // What was said to the last viewer may have been a secret.
            clear();
        }
        let events = snapshot.turns.iter().flat_map(|turn| &turn.events);
        for event in events.filter(|event| event.move_number >= self.moves) {
            if let Some(sentence) = i18n::event(&perspective.narrator, event.what) {
                speak(&sentence);
            }
        }
        let is_seeking =
            matches!(perspective.stage, Stage::Replay(_)) && self.stage != perspective.stage;
        let is_fresh = !prompt.is_recap && prompt.detail != self.detail;
        if is_seeking || is_fresh || is_new_viewer && snapshot.viewer.is_some() {
            speak(&prompt.detail);
        }
        *self = Speech {
            viewer: snapshot.viewer,
            detail: prompt.detail.clone(),
            ..Speech::new(perspective)
        };
    }
}
