//! A few quiet sounds, made on the spot.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::device;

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
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        // Before the first tap, a browser only complains.
        if device::has_been_used() {
            // A game is whole without its sounds.
            self.try_to_play(sound).ok();
        }
    }

    fn try_to_play(&mut self, sound: Sound) -> Result<(), JsValue> {
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        let _resuming = context.resume()?;
        let (pitches, length): (&[f32], f64) = match sound {
            Sound::Move => (&[290.0], 0.07),
            Sound::Score => (&[523.3, 784.0], 0.22),
            Sound::Fanfare => (&[392.0, 523.3, 659.3, 784.0], 0.45),
        };
        for (place, &pitch) in pitches.iter().enumerate() {
            note(
                context,
                pitch,
                context.current_time() + 0.09 * place as f64,
                length,
            )?;
        }
        Ok(())
    }
}

fn note(context: &AudioContext, pitch: f32, start: f64, length: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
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
