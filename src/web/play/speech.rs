//! Tells what has just happened: to a screen reader, by a banner, and by a sound.

use crate::i18n;
use crate::table::{Sight, Stage, Table};
use crate::ui::Prompt;
use crate::web::dom::{by_id, el};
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

fn speak(sentence: &str) {
    let region = by_id("spoken");
    region
        .all("p")
        .iter()
        .rev()
        .skip(MOST_SPOKEN - 1)
        .for_each(|old| old.remove());
    if !sentence.is_empty() {
        region.push(el("p").text(sentence));
    }
}

impl Speech {
    pub fn new(table: &Table) -> Speech {
        Speech {
            moves: table.game().move_count(),
            stage: table.stage(),
            viewer: None,
            detail: String::new(),
        }
    }

    pub fn tell(&mut self, sight: &Sight, prompt: &Prompt) -> Option<Sound> {
        let is_new_viewer = std::mem::replace(&mut self.viewer, sight.viewer) != sight.viewer;
        let stage_before = std::mem::replace(&mut self.stage, sight.stage);
        if is_new_viewer {
            // What was said to the last viewer may have been a secret.
            by_id("spoken").clear();
        }
        if sight.move_count < self.moves {
            // What it announced is no longer on the table.
            by_id("banner").clear();
        }
        let mut sound = None;
        for event in sight
            .turns
            .iter()
            .flat_map(|turn| &turn.events)
            .filter(|event| event.move_number >= self.moves)
        {
            let sentence = i18n::event(&sight.view.names, event.what).unwrap_or_default();
            speak(&sentence);
            let own = sound_of(event.what);
            if own == Sound::Fanfare {
                by_id("banner").refill(&[el("p").text(&sentence)]);
            }
            sound = sound.max(Some(own));
        }
        self.moves = sight.move_count;

        let is_seeking = matches!(sight.stage, Stage::Replay(_)) && stage_before != sight.stage;
        if is_seeking
            || is_new_viewer && sight.viewer.is_some()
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
