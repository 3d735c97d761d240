//! The table on the page: the canvas, the see-through buttons over it, and the prompt.

mod fit;
mod holds;
mod keys;
mod overlay;
mod pointer;
mod speech;
mod sprite_cache;
mod surface;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlInputElement, ResizeObserver};

use super::art::RenderConfig;
use super::dom::{self, by_id};
use super::patch::Paint;
use super::sound::Speaker;
use super::{canvas, device, guard, queue};
use crate::app::Msg;
use crate::client::{self, Intent};
use crate::html::CanvasView;
use crate::scene::{Animator, CoverGuard, Scene, Speed};
use crate::web::dom::now;
use fit::Fit;
use holds::Holds;
use overlay::Overlay;
use pointer::Pointer;
use speech::Speech;
use surface::Surface;

/// Shared between the runtime, the listeners and the animation frames.
#[derive(Clone)]
pub struct TableCanvas(Rc<RefCell<State>>);

struct State {
    /// What was last shown, to be shown again at another size.
    table: Option<CanvasView>,
    paint: Paint,
    scene: Scene,
    surface: Surface,
    animator: Animator,
    frame: Option<AnimationFrame>,
    fit: Fit,
    overlay: Overlay,
    pointer: Pointer,
    holds: Holds,
    cover: CoverGuard,
    /// Runs until the cover's button can be pressed.
    arming: Option<Timeout>,
    speech: Option<Speech>,
    speaker: Option<Speaker>,
    /// Whether the focus should go on to the next thing to choose.
    leads_focus: bool,
}

impl TableCanvas {
    pub fn new() -> TableCanvas {
        let stage = TableCanvas(Rc::new(RefCell::new(State {
            table: None,
            paint: Paint::default(),
            scene: Scene::default(),
            surface: Surface::new(by_id("canvas").unchecked_into()),
            animator: Animator::default(),
            frame: None,
            fit: Fit::default(),
            overlay: Overlay::new(),
            pointer: Pointer::default(),
            holds: Holds::default(),
            cover: CoverGuard::default(),
            arming: None,
            speech: None,
            speaker: None,
            leads_focus: false,
        })));
        stage.add_input_listeners();
        stage.add_repaint_listeners();
        stage
    }

    pub fn show(&self, table: Option<CanvasView>, paint: Paint) {
        let mut state = self.0.borrow_mut();
        state.show(table, paint);
        let stage = self.clone();
        let wait = state.cover.millis_until_armed(now());
        state.arming =
            wait.map(|millis| Timeout::new(millis.ceil() as u32, move || stage.show_again()));
        drop(state);
        self.paint();
    }

    /// Sounds in a hidden tab too.
    pub fn call_player(&self) {
        let mut state = self.0.borrow_mut();
        state.wake_speaker();
        if let Some(speaker) = &state.speaker {
            speaker.play(crate::scene::Sound::Call);
        }
    }

    fn add_input_listeners(&self) {
        let (stage, window) = (by_id("stage"), dom::window());
        self.listen(&stage, "click", |state, event| {
            state.animator.finish();
            state.wake_speaker();
            if state.holds.has_dealt_with(event, &state.scene) {
                return Vec::new();
            }
            let mut messages = state.pointer.click(event, &state.scene);
            let lift = Msg::Act(Intent::Lift.into());
            messages.retain(|msg| *msg != lift || state.cover.admits_click(!guard::is_by_keys()));
            state.leads_focus = guard::is_by_keys() && messages.iter().any(keys::leads_on);
            messages
        });
        // A press in a dialog or on the start screen counts too.
        let own = self.clone();
        dom::listen(&window, "pointerdown", move |event| {
            let (x, y) = dom::point(event.unchecked_ref());
            let table = dom::bounds(&by_id("table"));
            let state = &mut *own.0.borrow_mut();
            state.cover.press((x - table.x, y - table.y), &state.scene);
        });
        self.listen(&stage, "pointerdown", |state, event| {
            state.animator.finish();
            state.pointer.press(event.unchecked_ref(), &state.scene);
            Vec::from_iter(state.holds.press(event.unchecked_ref(), &state.scene))
        });
        self.listen(&window, "pointermove", |state, event| {
            let mut messages = state.pointer.drag(event.unchecked_ref(), &state.fit);
            messages.extend(state.holds.slide(event.unchecked_ref(), &state.scene));
            messages
        });
        for kind in ["pointerup", "pointercancel"] {
            self.listen(&window, kind, |state, event| {
                if let Some((key, way)) = state.pointer.carried() {
                    state.animator.put_down(key, way, now());
                }
                let mut messages = state.pointer.release(event.unchecked_ref(), &state.scene);
                messages.extend(state.holds.release(event.unchecked_ref(), &state.scene));
                messages
            });
        }
        self.listen(&window, "keydown", |state, event| {
            keys::key(event.unchecked_ref(), &state.scene, &mut state.overlay)
        });
        self.listen(&by_id("slider"), "input", |_, _| {
            let at = by_id("slider")
                .unchecked_into::<HtmlInputElement>()
                .value()
                .parse()
                .ok();
            vec![Msg::Act(Intent::Replay(at).into())]
        });
        self.listen(&stage, "contextmenu", |state, event| {
            event.prevent_default();
            state.pointer.ask_for_close_up(event, &state.scene)
        });
    }

    /// The messages go out only once the state is let go, since they lead to a render.
    fn listen(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handler: fn(&mut State, &Event) -> Vec<Msg>,
    ) {
        let stage = self.clone();
        dom::listen(target, kind, move |event| {
            let mut state = stage.0.borrow_mut();
            if state.table.is_none() {
                return;
            }
            let was_moving = state.pointer.carried().is_some();
            let messages = handler(&mut state, event);
            drop(state);
            if was_moving {
                stage.paint_soon();
            }
            queue::send_all(messages);
        });
    }

    fn add_repaint_listeners(&self) {
        let stage = self.clone();
        let resized = Closure::<dyn Fn()>::new(move || stage.show_again());
        let observer = ResizeObserver::new(resized.into_js_value().unchecked_ref());
        observer
            .expect("the callback is a function")
            .observe(&by_id("table"));
        let stage = self.clone();
        device::on_new_pixel_ratio(Rc::new(move || stage.show_again()));
        // A browser may take a canvas's memory, and its bitmaps', most of all in the background.
        let losses: [(EventTarget, _); 2] = [
            (by_id("canvas").into(), "contextrestored"),
            (dom::document().into(), "visibilitychange"),
        ];
        for (target, kind) in losses {
            let stage = self.clone();
            dom::listen(&target, kind, move |_| {
                stage.0.borrow_mut().surface.forget();
                stage.show_again();
            });
        }
    }

    fn show_again(&self) {
        let state = self.0.borrow();
        let (table, paint) = (state.table.clone(), state.paint);
        drop(state);
        self.show(table, paint);
    }

    /// Paints the present moment of the animation, and asks for another frame only while something moves.
    fn paint(&self) {
        let is_moving = self.0.borrow_mut().paint();
        if is_moving {
            self.paint_soon();
        }
    }

    fn paint_soon(&self) {
        let stage = self.clone();
        self.0.borrow_mut().frame.get_or_insert_with(|| {
            request_animation_frame(move |_| {
                stage.0.borrow_mut().frame = None;
                stage.paint();
            })
        });
    }
}

impl State {
    fn show(&mut self, table: Option<CanvasView>, paint: Paint) {
        let session_number =
            |table: &Option<CanvasView>| table.as_ref().map(|table| table.session_number);
        if session_number(&table) != session_number(&self.table) {
            self.clear();
        }
        let before = self.table.take().map(|table| table.perspective.stage);
        if std::mem::replace(&mut self.paint, paint).loaded_fonts != paint.loaded_fonts {
            self.surface.forget();
        }
        let Some(table) = table else { return };
        let perspective = &table.perspective;
        self.fit.fill(perspective);
        let screen = self.fit.screen();
        let language = perspective.language();
        let scene = self
            .cover
            .scene(perspective, screen, table.is_behind_dialog, now());
        self.speech
            .get_or_insert_with(|| Speech::new(perspective))
            .tell(perspective, &scene.prompt);
        self.overlay.show(&scene, perspective);
        let ratio = canvas::pixel_ratio(screen);
        self.surface.prepare(
            screen,
            RenderConfig {
                ratio,
                least_font_size: screen.least_font_size(),
                is_dark: paint.is_dark,
                language,
                chairs: perspective.shown.snapshot.config.chairs(),
            },
        );
        let is_calm = device::prefers_calm() || dom::document().hidden();
        let speed = if is_calm { Speed::Instant } else { table.speed };
        self.animator.show(&scene, perspective, speed, now());
        self.scene = scene;
        self.settle_input(before, perspective.stage);
        self.table = Some(table);
        if before.is_none() {
            self.wake_speaker();
        }
    }

    /// Opening the speaker takes several frames, so that is done before there is anything to hear.
    fn wake_speaker(&mut self) {
        // Before the first tap, a browser only complains.
        if self.table.as_ref().is_some_and(|table| table.has_sound) && device::has_been_used() {
            self.speaker = self.speaker.take().or_else(|| Speaker::open().ok());
            self.speaker.iter().for_each(Speaker::resume);
        }
    }

    /// Leaves no trace of the last game.
    fn clear(&mut self) {
        self.table = None;
        self.scene = Scene::default();
        self.animator = Animator::default();
        self.pointer = Pointer::default();
        self.holds = Holds::default();
        self.cover.restart();
        self.speech = None;
        self.surface.wipe();
        self.overlay.clear();
        speech::clear();
    }

    /// Nothing that was under way carries over into another stage, which may be another player's.
    fn settle_input(&mut self, before: Option<client::Stage>, stage: client::Stage) {
        use client::Stage::Replay;
        let is_new =
            before != Some(stage) && !matches!((before, stage), (Some(Replay(_)), Replay(_)));
        if is_new {
            self.pointer.let_go();
        }
        let is_arriving = before.is_none() && device::has_been_used();
        let is_astray = guard::is_by_keys() && (is_new || dom::has_lost_focus());
        if std::mem::take(&mut self.leads_focus) || is_arriving || is_astray {
            keys::lead_focus(&self.scene, &mut self.overlay);
        }
    }

    /// Returns whether anything still moves.
    fn paint(&mut self) -> bool {
        let Some(table) = &self.table else {
            return false;
        };
        let mut sprites = self.animator.frame(now());
        self.pointer.carry(&mut sprites);
        self.surface.show(&sprites);
        for sound in self.animator.take_sounds() {
            if let Some(speaker) = self.speaker.as_ref().filter(|_| table.has_sound) {
                speaker.play(sound);
            }
        }
        let is_moving = self.animator.is_moving();
        let is_ending = is_moving && table.perspective.stage == client::Stage::Over;
        dom::set_flag(&by_id("buttons"), "data-ending", is_ending);
        is_moving
    }
}
