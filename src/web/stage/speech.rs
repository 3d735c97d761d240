//! Tells what has just happened: to a screen reader, by a banner, and by a sound.

use crate::client::{Perspective, Stage};
use crate::i18n;
use crate::ui::Prompt;
use crate::web::dom::{self, by_id};
use crate::web::sound::Sound;
use crate::{Happening, Seat, battle_line, blox};

/// The live region keeps no more sentences than this.
const MOST_SPOKEN: usize = 12;

pub struct Speech {
    /// The moves that have been told.
    moves: usize,
    stage: Stage,
    viewer: Option<Seat>,
    detail: String,
}

fn append(parent: &str, sentence: &str) {
    let line = dom::create("p");
    dom::set_text(&line, sentence);
    dom::insert(&by_id(parent), &line, None);
}

fn speak(sentence: &str) {
    let spoken = dom::select_all(&by_id("spoken"), "p");
    for old in spoken.iter().rev().skip(MOST_SPOKEN - 1) {
        old.remove();
    }
    if !sentence.is_empty() {
        append("spoken", sentence);
    }
}

impl Speech {
    pub fn new(sight: &Perspective) -> Speech {
        Speech {
            moves: sight.snapshot.move_count,
            stage: sight.stage,
            viewer: None,
            detail: String::new(),
        }
    }

    pub fn tell(&mut self, sight: &Perspective, prompt: &Prompt) -> Option<Sound> {
        let is_new_viewer =
            std::mem::replace(&mut self.viewer, sight.snapshot.viewer) != sight.snapshot.viewer;
        let stage_before = std::mem::replace(&mut self.stage, sight.stage);
        if is_new_viewer {
            // What was said to the last viewer may have been a secret.
            by_id("spoken").set_text_content(None);
        }
        if sight.snapshot.move_count < self.moves || sight.snapshot.is_finished {
            // What it announced is no longer on the table.
            by_id("banner").set_text_content(None);
        }
        let mut sound = None;
        for event in sight
            .snapshot
            .turns
            .iter()
            .flat_map(|turn| &turn.events)
            .filter(|event| event.move_number >= self.moves)
        {
            let sentence = i18n::event(&sight.narrator, event.what).unwrap_or_default();
            speak(&sentence);
            let own = sound_of(event.what);
            if own == Sound::Fanfare {
                // The last round is no news once the game is over.
                by_id("banner").set_text_content(None);
                if !sight.snapshot.is_finished {
                    append("banner", &sentence);
                }
            }
            sound = sound.max(Some(own));
        }
        self.moves = sight.snapshot.move_count;

        let is_seeking = matches!(sight.stage, Stage::Replay(_)) && stage_before != sight.stage;
        if is_seeking
            || is_new_viewer && sight.snapshot.viewer.is_some()
            || !prompt.is_recap && prompt.detail != self.detail
        {
            speak(&prompt.detail);
        }
        self.detail.clone_from(&prompt.detail);
        let has_ended = matches!(sight.stage, Stage::Over | Stage::Learned);
        sound.map(|sound| if has_ended { Sound::Fanfare } else { sound })
    }
}

fn sound_of(what: Happening) -> Sound {
    use blox::Event::{Built, Demolished, Knocked, LastRound, Phase};
    match what {
        Happening::Blox(Phase { .. } | LastRound { .. }) => Sound::Fanfare,
        Happening::Blox(Demolished { .. } | Built { .. } | Knocked { .. })
        | Happening::BattleLine(battle_line::Event::Claimed { .. }) => Sound::Score,
        _ => Sound::Move,
    }
}
