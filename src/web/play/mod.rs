//! The table on the page: the canvas, the see-through buttons over it, and the prompt.

mod computer;
mod fit;
mod keep;
mod keys;
mod overlay;
mod pointer;
mod speech;
mod stamps;
mod surface;
mod touch;

use wasm_bindgen::prelude::*;

use super::dom::{self, El, by_id};
use super::guard::Guard;
use super::{App, device, dialogs, js, with_app};
use crate::table::{Intent, Review, Save, Stage, Table};
use crate::ui::{Action, Motion, Rect, Scene};
use fit::Fit;
use surface::Surface;

const FLIGHT_MILLIS: f64 = 220.0;
/// So that the first frame shows a movement already.
const HEAD_START_MILLIS: f64 = 16.0;

pub struct Play {
    pub table: Table,
    /// The game as it was last stored or read. A lesson is not stored.
    kept: Option<Save>,
    pub scene: Scene,
    surface: Surface,
    motion: Motion,
    motion_start: f64,
    awaits_frame: bool,
    /// Whether a render has painted the coming frame already.
    is_painted: bool,
    fit: Fit,
    overlay: overlay::Overlay,
    pointer: pointer::Pointer,
    /// Whether the focus should go on to the next thing to choose.
    leads_focus: bool,
    /// The stage at the last render.
    stage: Option<Stage>,
    speech: speech::Speech,
    computer: computer::Computer,
}

pub fn wire() {
    pointer::wire();
    touch::wire();
    keys::wire();
    keep::wire();
}

impl Play {
    fn new(table: Table, kept: Option<Save>) -> Play {
        Play {
            speech: speech::Speech::new(&table),
            table,
            kept,
            scene: Scene::default(),
            surface: Surface::on(by_id("canvas")),
            motion: Motion::default(),
            motion_start: 0.0,
            awaits_frame: false,
            is_painted: false,
            fit: Fit::default(),
            overlay: overlay::Overlay::default(),
            pointer: pointer::Pointer::default(),
            leads_focus: false,
            stage: None,
            computer: computer::Computer::default(),
        }
    }

    /// Nothing that was under way carries over into another stage, which may be another player's.
    fn settle_input(&mut self, guard: &mut Guard) {
        let stage = self.table.stage();
        let before = self.stage.replace(stage);
        let is_seeking = matches!((before, stage), (Some(Stage::Replay(_)), Stage::Replay(_)));
        let is_new = before != Some(stage) && !is_seeking;
        if is_new {
            self.pointer.drop_drag();
            let is_shared = self.table.terms().owner().is_none()
                || matches!(stage, Stage::Over | Stage::Learned);
            let is_lift = matches!(
                (before, stage),
                (None, _) | (Some(Stage::Covered(_)), Stage::Turn(_))
            );
            if is_shared && !is_lift {
                guard.raise();
            }
        }
        let is_arriving = before.is_none() && device::has_been_used();
        if std::mem::take(&mut self.leads_focus)
            || is_arriving
            || guard.by_keys && (is_new || dom::has_lost_focus())
        {
            self.lead_focus();
        }
    }

    /// Paints the present moment of the animation, and asks for another frame only while something moves.
    fn paint(&mut self) {
        let time = (js::now() - self.motion_start) / FLIGHT_MILLIS;
        let mut sprites = self.motion.frame(time as f32);
        self.pointer.carry(&mut sprites);
        self.surface.show(sprites);

        if self.surface.warm_up() || time < 1.0 && !self.motion.is_still() {
            self.paint_soon();
        }
    }

    fn paint_soon(&mut self) {
        let paint = |play: &mut Play| {
            play.awaits_frame = false;
            if std::mem::take(&mut play.is_painted) {
                play.paint_soon()
            } else {
                play.paint()
            }
        };
        if !std::mem::replace(&mut self.awaits_frame, true) {
            let frame =
                Closure::once_into_js(move || with_app(|app| app.play.iter_mut().for_each(paint)));
            drop(dom::window().request_animation_frame(frame.unchecked_ref()));
        }
    }

    /// While a finger is down, makes the stamps that its tap will need.
    fn rehearse(&mut self, intent: Intent) {
        let mut table = self.table.clone();
        table.act(intent);
        self.surface
            .stock(&Scene::of(&table.sight(), self.fit.screen()).sprites);
    }

    /// The buttons of the targets that can be tapped in a part of the window.
    pub fn buttons_in(&self, area: Rect) -> Vec<El> {
        let area = self.fit.on_stage(area);
        let within = self
            .scene
            .targets
            .iter()
            .filter(|it| it.action.is_some() && it.rect.meets(area));
        within.map(|target| by_id(&target.id)).collect()
    }
}

impl App {
    pub fn render_table(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.table.confirms = self.settings.confirm;
        play.fit.fill(if self.settings.round_table {
            play.table.terms().side_of(play.table.near())
        } else {
            0
        });
        let sight = play.table.sight();
        let scene = Scene::of(&sight, play.fit.screen());
        let sound = play.speech.tell(&sight, &scene.prompt);
        if self.settings.sound {
            self.speaker.cue(sound);
        }
        play.overlay.show(&scene, &sight);

        play.surface
            .prepare(play.fit.screen(), self.settings.is_dark());
        let is_calm = device::prefers_calm() || dom::document().hidden();
        if scene.sprites != play.scene.sprites || js::now() >= play.motion_start + FLIGHT_MILLIS {
            play.motion = Motion::between(
                if is_calm { &[] } else { play.surface.shown() },
                &scene.sprites,
            );
            play.motion_start = js::now() - HEAD_START_MILLIS;
        }
        play.scene = scene;
        play.settle_input(&mut self.guard);
        play.paint();
        play.is_painted = play.awaits_frame;
    }

    pub fn act(&mut self, action: Action) {
        let Some(play) = &mut self.play else { return };
        match action {
            Action::Table(intent) => play.table.act(intent),
            Action::Peek(seat) => play.table.act(Intent::Peek(
                Some(seat).filter(|_| play.table.viewer().is_none()),
            )),
            Action::Open(topic) => dialogs::open_topic(self, topic),

            Action::Review(is_running) => {
                if is_running && play.table.stage() == Stage::Over {
                    play.table.act(Intent::Replay(Some(usize::MAX)));
                }
                let moves = play.table.game().move_count();
                let review = play.table.review.get_or_insert_with(Review::default);
                review.is_running = is_running && review.chances.len() <= moves;
            }
            Action::Rematch => {
                let table = play.table.rematch();
                self.begin(table);
            }
            Action::PlayOn => {
                if let Some(table) = play.table.play_on() {
                    self.begin(Ok(table));
                }
            }
            Action::NextLesson => dialogs::lessons::go_on(self),
            Action::Home => self.seat(None),
        }
    }

    /// The page goes to the background, and may come back in other hands.
    pub fn put_away(&mut self) {
        let Some(play) = &mut self.play else { return };
        if play.table.terms().covers() && play.table.viewer().is_some() {
            play.table.act(Intent::Cover);
            self.dialog = None;
            self.render();
        }
    }
}
