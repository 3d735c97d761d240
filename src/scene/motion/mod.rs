//! Animation. The state of a game changes at once, and a timeline of its events follows.

mod animator;
mod storyboard;
mod track;

pub use animator::{Animator, Speed};
pub(super) use storyboard::Storyboard;
pub(super) use track::Motion;

use super::Sprite;
use track::Track;

/// The least important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    /// A card is drawn or paid.
    Swish,
    /// A pawn is set down.
    Step,
    /// A card lands.
    Snap,
    /// A brick lands.
    Clack,
    /// Points are counted.
    Chime,
    /// A pawn is knocked off.
    Thud,
    /// A tower shakes.
    Rumble,
    Drum,
    Horn,
    Fanfare,
    /// In live play, the turn has come to this device.
    Call,
}

/// Tracks and sounds on one clock, in milliseconds.
#[derive(Debug, Default)]
struct Timeline {
    /// From the back to the front.
    tracks: Vec<Track>,
    /// Those that are still to be heard.
    sounds: Vec<(f32, Sound)>,
    length: f32,
}

impl Timeline {
    fn new(tracks: Vec<Track>, sounds: Vec<(f32, Sound)>) -> Timeline {
        let ends = tracks
            .iter()
            .map(Track::end)
            .chain(sounds.iter().map(|&(time, _)| time));
        Timeline {
            length: ends.fold(0.0, f32::max),
            tracks,
            sounds,
        }
    }

    /// The picture at a time. What is in the air passes over the rest.
    fn frame(&self, time: f32) -> Vec<Sprite> {
        let mut resting = Vec::new();
        let mut airborne = Vec::new();
        for track in &self.tracks {
            match track.at(time) {
                (sprite, _) if sprite.opacity == 0.0 => {}
                (sprite, true) => airborne.push(sprite),
                (sprite, false) => resting.push(sprite),
            }
        }
        resting.append(&mut airborne);
        resting
    }

    fn take_sounds_until(&mut self, time: f32) -> impl Iterator<Item = Sound> {
        self.sounds
            .extract_if(.., move |&mut (due, _)| due <= time)
            .map(|(_, sound)| sound)
    }
}
