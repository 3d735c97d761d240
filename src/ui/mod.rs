//! A sight of the table and a screen's size become shapes and labelled targets. No DOM.

mod battle_line;
mod blox;
pub mod diagram;
mod motion;
mod pixels;
mod prompt;
mod rect;
mod screen;
mod sprite;
mod target;
#[cfg(test)]
mod tests;
mod tools;
mod tray;

pub use motion::Motion;
pub use pixels::{Format, Print, damage};
pub use prompt::Prompt;
pub use rect::Rect;
pub use screen::Screen;
pub use sprite::{Graph, Icon, Key, Kin, Look, Mark, Sprite, Style, Tint};
pub use target::{Action, Target, Topic, neighbour};

use crate::TableView;
use crate::client::Perspective;
use crate::i18n::Language;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub language: Language,
    /// From the back to the front.
    pub sprites: Vec<Sprite>,
    pub targets: Vec<Target>,
    pub prompt: Prompt,
    pub prompt_area: Rect,
    /// Where a replay's slider lies.
    pub slider: Option<Rect>,
    /// The table in words, a sentence for each thing on it.
    pub description: Vec<String>,
}

impl Scene {
    pub fn of(sight: &Perspective, screen: Screen) -> Scene {
        let mut scene = Scene {
            language: sight.language(),
            prompt: Prompt::new(sight),
            ..Scene::default()
        };
        match &sight.snapshot.view.table {
            TableView::Blox(view) => blox::lay_out(&mut scene, sight, view, screen),
            TableView::BattleLine(view) => battle_line::lay_out(&mut scene, sight, view, screen),
        }
        scene
    }

    pub fn find(&self, id: &str) -> Option<&Target> {
        self.targets.iter().find(|target| target.id == id)
    }

    /// What the target or the prompt's button with this id does.
    pub fn action(&self, id: &str) -> Option<Action> {
        let button = self.prompt.buttons.iter().find(|button| button.id == id);
        button
            .map(|button| button.action)
            .or_else(|| self.find(id)?.action)
    }

    fn add(&mut self, rect: Rect, look: Look) -> &mut Sprite {
        let place = self.sprites.len();
        self.sprites.push(Sprite::new(rect, look));
        &mut self.sprites[place]
    }

    fn text(&mut self, rect: Rect, text: String, style: Style) {
        self.add(rect, Look::Text(text, style));
    }

    fn mark(&mut self, rect: Rect, mark: Mark, is_shown: bool) {
        if is_shown {
            self.add(rect, Look::Mark(mark));
        }
    }

    fn target(
        &mut self,
        id: String,
        rect: Rect,
        label: String,
        action: Option<Action>,
    ) -> &mut Target {
        let place = self.targets.len();
        self.targets.push(Target {
            id,
            rect,
            label,
            action,
            ..Target::default()
        });
        &mut self.targets[place]
    }

    /// A target whose label is part of the table's description.
    fn landmark(
        &mut self,
        id: String,
        rect: Rect,
        label: String,
        action: Option<Action>,
    ) -> &mut Target {
        self.description.push(label.clone());
        self.target(id, rect, label, action)
    }
}
