mod battle_line;
mod blox;
mod face_to_face;
mod layout;
mod legibility;
mod motion;
mod secrets;

use super::{Rect, Scene, Screen, Sprite, TargetId};
use crate::i18n::testing::english;
use crate::table::Table;

const TABLET: (f32, f32) = (1024.0, 768.0);

fn scene_at(table: &Table, (w, h): (f32, f32)) -> Scene {
    Scene::new(&table.perspective(english()), Screen::fit(w, h))
}

fn scene(table: &Table) -> Scene {
    scene_at(table, TABLET)
}

fn area_of(scene: &Scene, id: TargetId) -> Rect {
    scene.target(id).unwrap().rect
}

fn keyed(sprites: &[Sprite], key: impl Into<super::Key>) -> Option<&Sprite> {
    let key = Some(key.into());
    sprites.iter().find(|sprite| sprite.key == key)
}
