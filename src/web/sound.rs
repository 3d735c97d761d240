//! A few quiet sounds, made on the spot.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::device;
use super::dom::after;

const WAVEFORM: OscillatorType = OscillatorType::Triangle;
const PICTURE_MILLIS: u32 = 20;
const STILL_MILLIS: u32 = 230;

/// The least important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Score,
    Fanfare,
}

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    cued: Option<Sound>,
    timer: Option<Timeout>,
}

impl Speaker {
    /// Follows every render of the table. A sound waits for the picture. Opening the speaker takes several
    /// frames, so that is done beforehand, when all is still.
    pub fn cue(&mut self, sound: Option<Sound>) {
        self.cued = self.cued.max(sound);
        if self.cued.is_some() || self.context.is_none() {
            let wait = if self.context.is_some() {
                PICTURE_MILLIS
            } else {
                STILL_MILLIS
            };
            self.timer = Some(after(wait, |app| app.speaker.play()));
        }
    }

    fn play(&mut self) {
        let sound = self.cued.take();
        // Before the first tap, a browser only complains.
        if !device::has_been_used() {
            return;
        }
        self.context = self.context.take().or_else(|| open().ok());
        let Some((context, sound)) = self.context.as_ref().zip(sound) else {
            return;
        };
        drop(context.resume());
        let (pitches, length): (&[f32], f64) = match sound {
            Sound::Move => (&[290.0], 0.07),
            Sound::Score => (&[523.3, 784.0], 0.22),
            Sound::Fanfare => (&[392.0, 523.3, 659.3, 784.0], 0.45),
        };
        for (place, &pitch) in pitches.iter().enumerate() {
            drop(note(
                context,
                pitch,
                context.current_time() + 0.09 * place as f64,
                length,
            ));
        }
    }
}

/// The browser works out a waveform when it is first asked for, which takes a frame or more.
fn open() -> Result<AudioContext, JsValue> {
    let context = AudioContext::new()?;
    context.create_oscillator()?.set_type(WAVEFORM);
    Ok(context)
}

fn note(context: &AudioContext, pitch: f32, start: f64, length: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(WAVEFORM);
    tone.frequency().set_value(pitch);
    volume
        .gain()
        .set_value_at_time(0.09, start)?
        .exponential_ramp_to_value_at_time(0.001, start + length)?;
    tone.connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
