//! One still picture of the table, with all that can be tapped on it.

use super::{
    Action, Align, Edge, Mark, Prompt, Rect, Screen, Sprite, SpriteKind, Target, TargetId,
    TextStyle, coaching, edges, games,
};
use crate::Seat;
use crate::client::Perspective;
use crate::i18n::Language;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub screen: Screen,
    pub language: Language,
    /// The seat that the table is turned to, if it looks different from each.
    pub facing: Option<Seat>,
    /// From the back to the front.
    pub sprites: Vec<Sprite>,
    pub targets: Vec<Target>,
    pub prompt: Prompt,
    pub prompt_area: Rect,
    pub prompt_flow: PromptFlow,
    /// The side of the screen from which the prompt is read.
    pub prompt_edge: Edge,
    /// Face to face, the seats whose fans show.
    pub open_hands: Vec<Seat>,
    /// Whether the table tells the last move in a place of its own, so that the prompt need not.
    pub shows_last_move: bool,
    /// Where the earlier turns are listed, on a screen with room for them.
    pub log_area: Option<Rect>,
    /// Where a replay's slider lies.
    pub slider: Option<Rect>,
    /// The DOM id of the target or button that a lesson asks for next.
    pub spotlight: Option<String>,
    /// The table in words, a sentence for each thing on it.
    pub description: Vec<String>,
}

/// How the prompt's words and buttons share its area.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PromptFlow {
    /// The buttons stand beside the words.
    #[default]
    Row,
    /// The buttons stand under the words.
    Column,
    /// The table shows the words in its own way, and only the buttons are left.
    Buttons,
}

impl Scene {
    pub fn new(sight: &Perspective, screen: Screen) -> Scene {
        let mut scene = Scene {
            screen,
            prompt: Prompt::new(sight),
            language: sight.language(),
            ..Scene::default()
        };
        match sight.face_to_face {
            Some(_) => edges::lay_out(&mut scene, sight, screen),
            None => games::table(&sight.snapshot.view.table).lay_out(&mut scene, sight, screen),
        }
        coaching::add_marks(&mut scene, sight);
        scene
    }

    pub fn target(&self, id: TargetId) -> Option<&Target> {
        self.targets.iter().find(|target| target.id == id)
    }

    /// The target whose button has this DOM id.
    pub fn find(&self, id: &str) -> Option<&Target> {
        self.targets
            .iter()
            .find(|target| target.id.to_string() == id)
    }

    /// What the target or the prompt's button with this DOM id does.
    pub fn action(&self, id: &str) -> Option<Action> {
        let button = self.prompt.buttons.iter().find(|button| button.id == id);
        button
            .map(|button| button.action)
            .or_else(|| self.find(id)?.action)
    }

    pub(super) fn add(&mut self, rect: Rect, kind: impl Into<SpriteKind>) -> &mut Sprite {
        self.push(Sprite::new(rect, kind))
    }

    pub(super) fn push(&mut self, sprite: Sprite) -> &mut Sprite {
        let place = self.sprites.len();
        self.sprites.push(sprite);
        &mut self.sprites[place]
    }

    pub(super) fn text(
        &mut self,
        rect: Rect,
        text: impl Into<String>,
        style: TextStyle,
        align: Align,
    ) -> &mut Sprite {
        self.add(rect, SpriteKind::Text(text.into(), style, align))
    }

    /// Marks a place, rather than a sprite.
    pub(super) fn mark(&mut self, rect: Rect, mark: Mark, is_shown: bool) {
        if is_shown {
            self.add(rect, SpriteKind::Mark(mark));
        }
    }

    pub(super) fn add_target(
        &mut self,
        id: TargetId,
        rect: Rect,
        label: String,
        action: Option<Action>,
    ) -> &mut Target {
        let place = self.targets.len();
        self.targets.push(Target::new(id, rect, label, action));
        &mut self.targets[place]
    }

    /// A target whose label is part of the table's description.
    pub(super) fn add_landmark(
        &mut self,
        id: TargetId,
        rect: Rect,
        label: String,
        action: impl Into<Action>,
    ) -> &mut Target {
        self.description.push(label.clone());
        self.add_target(id, rect, label, Some(action.into()))
    }
}
