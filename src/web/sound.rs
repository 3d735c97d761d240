//! The table's sounds, synthesised from tones and filtered noise.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioNode, BiquadFilterType, OscillatorType};

use crate::scene::Sound;
use OscillatorType::{Sawtooth, Sine, Triangle};

const NOISE_SECONDS: f32 = 0.5;

/// One part of a sound. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
struct Voice {
    source: Source,
    delay: f64,
    attack: f64,
    length: f64,
    volume: f32,
}

#[derive(Clone, Copy)]
enum Source {
    /// A tone that slides from one pitch to another.
    Tone(OscillatorType, f32, f32),
    /// Noise in a band round a pitch.
    Noise(f32),
}

impl Voice {
    /// Something that is struck, and dies away.
    fn struck(source: Source, length: f64, volume: f32) -> Voice {
        Voice {
            source,
            delay: 0.0,
            attack: 0.002,
            length,
            volume,
        }
    }

    /// A note on a horn.
    fn blown(pitch: f32, delay: f64, length: f64) -> Voice {
        let source = Source::Tone(Sawtooth, pitch * 0.985, pitch);
        Voice {
            source,
            delay,
            attack: 0.045,
            length,
            volume: 0.075,
        }
    }

    fn after(self, delay: f64) -> Voice {
        Voice { delay, ..self }
    }
}

fn voices(sound: Sound) -> Vec<Voice> {
    let noise = |pitch, length, volume| Voice::struck(Source::Noise(pitch), length, volume);
    let tone =
        |from, to, length, volume| Voice::struck(Source::Tone(Sine, from, to), length, volume);
    let bell = |pitch| Voice::struck(Source::Tone(Triangle, pitch, pitch), 0.35, 0.08);
    match sound {
        Sound::Swish => vec![Voice {
            attack: 0.06,
            ..noise(3200.0, 0.17, 0.09)
        }],
        Sound::Step => vec![tone(420.0, 260.0, 0.05, 0.14), noise(1300.0, 0.03, 0.12)],
        Sound::Snap => vec![noise(2400.0, 0.05, 0.42), tone(190.0, 120.0, 0.06, 0.16)],
        Sound::Clack => vec![
            noise(3600.0, 0.03, 0.4),
            tone(1500.0, 1380.0, 0.05, 0.1),
            tone(720.0, 660.0, 0.07, 0.12),
        ],
        Sound::Chime => vec![bell(1046.5), bell(1568.0).after(0.07)],
        Sound::Call => vec![
            bell(659.3),
            bell(880.0).after(0.16),
            bell(1318.5).after(0.32),
        ],
        Sound::Thud => vec![tone(210.0, 70.0, 0.2, 0.4), noise(800.0, 0.07, 0.36)],
        Sound::Rumble => vec![Voice {
            attack: 0.07,
            ..noise(190.0, 0.45, 0.9)
        }],
        Sound::Drum => vec![
            tone(150.0, 62.0, 0.3, 0.42),
            noise(380.0, 0.09, 0.3),
            tone(150.0, 62.0, 0.35, 0.34).after(0.15),
        ],
        Sound::Horn => vec![
            Voice::blown(293.7, 0.0, 0.24),
            Voice::blown(440.0, 0.16, 0.75),
        ],
        Sound::Fanfare => vec![
            Voice::blown(293.7, 0.0, 0.24),
            Voice::blown(370.0, 0.17, 0.24),
            Voice::blown(440.0, 0.34, 0.24),
            Voice::blown(587.3, 0.52, 1.6),
            Voice::blown(440.0, 0.52, 1.6),
            Voice::blown(370.0, 0.52, 1.6),
            tone(150.0, 62.0, 0.5, 0.4).after(0.52),
        ],
    }
}

pub struct Speaker {
    context: AudioContext,
    noise: AudioBuffer,
}

impl Speaker {
    /// Takes several frames, so it is best done while nothing moves.
    pub fn open() -> Result<Speaker, JsValue> {
        let context = AudioContext::new()?;
        let length = (context.sample_rate() * NOISE_SECONDS) as u32;
        let samples: Vec<f32> = (0..length)
            .map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0)
            .collect();
        let noise = context.create_buffer(1, length, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        // The browser works out a waveform when it is first asked for.
        for waveform in [Sine, Triangle, Sawtooth] {
            context.create_oscillator()?.set_type(waveform);
        }
        Ok(Speaker { context, noise })
    }

    /// A browser suspends the speaker of a hidden page, and some let only a tap resume it.
    pub fn resume(&self) {
        _ = self.context.resume();
    }

    /// A game is whole without its sounds, so one that fails is passed over.
    pub fn play(&self, sound: Sound) {
        for voice in voices(sound) {
            _ = self.start(voice);
        }
    }

    fn start(&self, voice: Voice) -> Result<(), JsValue> {
        let start = self.context.current_time() + voice.delay;
        let end = start + voice.length;
        let filter = self.context.create_biquad_filter()?;
        let source: web_sys::AudioScheduledSourceNode = match voice.source {
            Source::Tone(waveform, from, to) => {
                let tone = self.context.create_oscillator()?;
                tone.set_type(waveform);
                let slide = if waveform == Sawtooth {
                    voice.attack
                } else {
                    voice.length
                };
                tone.frequency()
                    .set_value_at_time(from, start)?
                    .exponential_ramp_to_value_at_time(to, start + slide)?;
                filter.frequency().set_value(from * 4.0);
                tone.into()
            }
            Source::Noise(pitch) => {
                let noise = self.context.create_buffer_source()?;
                noise.set_buffer(Some(&self.noise));
                filter.set_type(BiquadFilterType::Bandpass);
                filter.frequency().set_value(pitch);
                noise.into()
            }
        };
        let envelope = self.context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(voice.volume, start + voice.attack)?
            .exponential_ramp_to_value_at_time(0.002, end)?;
        let output: &AudioNode = &self.context.destination();
        source
            .connect_with_audio_node(&filter)?
            .connect_with_audio_node(&envelope)?
            .connect_with_audio_node(output)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}
