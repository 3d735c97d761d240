//! The cover over the hands of a device that is passed round, and the button that lifts it.
//!
//! Only a deliberate act may show a hand. So the button keeps away from where the last player was tapping, and
//! takes only a press that began on it after it had been there for a moment.

use super::{Align, Rect, Scene, Screen, SpriteKind, TargetId, TextStyle, games};
use crate::Seat;
use crate::client::{Intent, Stage};
use crate::i18n::say;
use crate::table::Perspective;

/// How long the button is there before it can be pressed.
const ARMING_MILLIS: f64 = 800.0;
/// The button keeps this far from each of the last few presses.
const CLEARANCE: f32 = 36.0;
const REMEMBERED_PRESSES: usize = 6;
const BUTTON_SIZE: (f32, f32) = (270.0, 64.0);

type Point = (f32, f32);

/// What a scene needs to know of the button.
#[derive(Clone, Debug, Default)]
pub(super) struct CoverButton {
    /// The presses to keep away from, in CSS pixels, the latest last.
    avoided: Vec<Point>,
    is_arming: bool,
}

/// Follows the presses and the clock for one tab. Points are in CSS pixels, from the table's top left corner.
#[derive(Default)]
pub struct CoverGuard {
    /// Since a cover was last lifted, the latest last.
    presses: Vec<Point>,
    shown: Option<Shown>,
    /// Whether the press that is under way began anywhere but on the armed button.
    is_press_stray: bool,
}

struct Shown {
    seat: Seat,
    armed_at: f64,
    /// The presses before the cover came. Later ones do not move the button.
    avoided: Vec<Point>,
}

impl CoverGuard {
    /// The scene to show now. A cover that comes out from behind a dialog counts as new.
    pub fn scene(
        &mut self,
        perspective: &Perspective,
        screen: Screen,
        is_behind_dialog: bool,
        now: f64,
    ) -> Scene {
        let covered = match perspective.stage {
            Stage::Covered(seat) if !perspective.is_peeking && !is_behind_dialog => Some(seat),
            _ => None,
        };
        if covered != self.shown.as_ref().map(|shown| shown.seat) {
            self.is_press_stray = true;
            self.shown = covered.map(|seat| Shown {
                seat,
                armed_at: now + ARMING_MILLIS,
                avoided: self.presses.clone(),
            });
        }
        let button = CoverButton {
            avoided: (self.shown.as_ref().map_or(&self.presses, |it| &it.avoided)).clone(),
            is_arming: self.shown.as_ref().is_none_or(|it| now < it.armed_at),
        };
        Scene::with_cover_button(perspective, screen, &button)
    }

    /// Another game has been put on the table.
    pub fn restart(&mut self) {
        self.shown = None;
    }

    /// When the scene changes by itself, as the button becomes pressable.
    pub fn millis_until_armed(&self, now: f64) -> Option<f64> {
        let left = self.shown.as_ref()?.armed_at - now;
        (left > 0.0).then_some(left)
    }

    /// A finger or mouse button has gone down anywhere on the page, over `scene`.
    pub fn press(&mut self, point: Point, scene: &Scene) {
        let armed = scene
            .target(TargetId::Cover)
            .filter(|it| it.action.is_some());
        self.is_press_stray = armed.is_none_or(|it| !is_near(it.rect, point, scene.screen, 1.0));
        self.presses.push(point);
        if self.presses.len() > REMEMBERED_PRESSES {
            self.presses.remove(0);
        }
    }

    /// Whether a click on the button lifts the cover. A key or a screen reader makes no press.
    pub fn admits_click(&mut self, ends_press: bool) -> bool {
        let is_admitted = !ends_press || !self.is_press_stray;
        if is_admitted {
            self.presses.clear();
        }
        is_admitted
    }
}

fn is_near(rect: Rect, (x, y): Point, screen: Screen, reach: f32) -> bool {
    let point = (x / screen.scale, y / screen.scale);
    rect.meets(Rect::around(point, 2.0 * reach, 2.0 * reach))
}

/// What lies in the hand's place. It does nothing, and the keyboard's focus rests on it.
pub(super) fn add_cloth(scene: &mut Scene, area: Rect) {
    let words = say!(scene.language, "hands-covered");
    let cloth = area.centred((area.w - 6.0).min(560.0), (area.h - 8.0).min(120.0));
    scene.add(cloth, SpriteKind::Panel { is_lit: false });
    let line = cloth.centred(cloth.w - 16.0, 22.0);
    scene.text(line, words.clone(), TextStyle::Faint, Align::Centre);
    scene.add_target(TargetId::Cloth, area, words, None);
}

/// Lays the button over the board, in place of the targets under it.
pub(super) fn add_button(scene: &mut Scene, perspective: &Perspective, button: &CoverButton) {
    let (Stage::Covered(seat), Some(_)) = (perspective.stage, scene.target(TargetId::Cloth)) else {
        return;
    };
    let rect = place(scene.board, &button.avoided, scene.screen);
    scene.targets.retain(|target| !target.rect.meets(rect));

    let language = scene.language;
    let name = perspective.narrator.name(seat).to_owned();
    let tint = games::scene_of(&perspective.shown.snapshot.view.table).tint(seat);
    let label = say!(language, "lift-cover", name);
    let row = rect.centred(rect.w * 0.6, 28.0);
    let mut names = perspective.narrator.abbreviations(seat).into_iter();
    let name = names
        .find(|it| scene.fits(row, it, TextStyle::Title))
        .unwrap_or(name);
    let kind = SpriteKind::Cover(tint, name, say!(language, "tap-to-show"));
    scene.add(rect, kind).opacity = if button.is_arming { 0.55 } else { 1.0 };
    let action = (!button.is_arming).then_some(Intent::Lift.into());
    scene
        .add_target(TargetId::Cover, rect, label, action)
        .is_offered = true;
}

/// The first place on the board that is clear of the presses, or else of as many of the latest as can be.
fn place(board: Rect, avoided: &[Point], screen: Screen) -> Rect {
    let (w, h) = BUTTON_SIZE;
    let room = board.inset(6.0);
    let (w, h) = (w.min(room.w), h.min(room.h / 3.0).max(44.0));
    let places = [0.5, 0.0, 1.0].into_iter().flat_map(|across| {
        let at = move |down: f32| {
            Rect::new(
                room.x + across * (room.w - w),
                room.y + down * (room.h - h),
                w,
                h,
            )
        };
        [0.0, 0.25, 0.5, 0.75, 1.0].map(at)
    });
    let presses_cleared = |rect: &Rect| {
        let is_clear = |&&press: &&Point| !is_near(*rect, press, screen, CLEARANCE);
        avoided.iter().rev().take_while(is_clear).count()
    };
    places
        .rev()
        .max_by_key(presses_cleared)
        .expect("there are places")
}
