//! One still picture of the table, with all that can be tapped on it.

use super::cover::{self, CoverButton};
use super::{
    Action, Align, BattleLineTarget, Edge, Mark, Prompt, PromptSize, Rect, Screen, Sprite,
    SpriteKind, Target, TargetId, TextStyle, annotations, edges, games, prompt_size,
};
use crate::Seat;
use crate::battle_line::Flag;
use crate::client::Intent;
use crate::client::blox::Tap;
use crate::i18n::{self, Language};
use crate::table::Perspective;

const EARLIER_TURNS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub screen: Screen,
    pub language: Language,
    /// The seat that the table is turned to, if it looks different from each.
    pub facing: Option<Seat>,
    /// From the back to the front.
    pub sprites: Vec<Sprite>,
    pub targets: Vec<Target>,
    /// The flags, or the fields.
    pub board: Rect,
    pub prompt: Prompt,
    pub prompt_area: Rect,
    pub prompt_flow: PromptFlow,
    pub prompt_size: PromptSize,
    /// The side of the screen from which the prompt is read.
    pub prompt_edge: Edge,
    /// Face to face, the seats whose fans show.
    pub open_hands: Vec<Seat>,
    /// Whether the table tells the last move in a place of its own, so that the prompt need not.
    pub shows_last_move: bool,
    /// Where the earlier turns are listed, on a screen with room for them.
    pub log_area: Option<Rect>,
    /// Their numbers and their words, the latest first.
    pub earlier_turns: Vec<(usize, String)>,
    /// Where each side of each flag shows a card that the coach proposes.
    pub next_places: Vec<(Flag, Seat, Rect)>,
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
    pub fn new(perspective: &Perspective, screen: Screen) -> Scene {
        Scene::with_cover_button(perspective, screen, &CoverButton::default())
    }

    pub(super) fn with_cover_button(
        perspective: &Perspective,
        screen: Screen,
        button: &CoverButton,
    ) -> Scene {
        let mut scene = Scene {
            screen,
            prompt: Prompt::new(perspective),
            language: perspective.language(),
            ..Scene::default()
        };
        match perspective.face_to_face {
            Some(_) => edges::lay_out(&mut scene, perspective, screen),
            None => games::scene_of(&perspective.shown.snapshot.view.table).lay_out(
                &mut scene,
                perspective,
                screen,
            ),
        }
        if scene.log_area.is_some() && perspective.activity.lesson().is_none() {
            let turns = perspective
                .shown
                .snapshot
                .turns
                .chunks(1)
                .enumerate()
                .rev()
                .take(EARLIER_TURNS);
            scene.earlier_turns = turns
                .map(|(number, turn)| (number, i18n::recap(&perspective.narrator, turn)))
                .collect();
        }
        prompt_size::fit(&mut scene, perspective);
        annotations::add(&mut scene, perspective);
        cover::add_button(&mut scene, perspective, button);
        scene
    }

    pub fn target(&self, id: impl Into<TargetId>) -> Option<&Target> {
        let id = id.into();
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

    /// The DOM id of where the keyboard's focus goes after a choice: what can be chosen next. It is never
    /// what shows a hand, since a late Enter would press that.
    pub fn next_focus(&self) -> Option<String> {
        let targets = &self.targets;
        let main = self.prompt.buttons.iter().find(|button| button.is_main);
        // Building is only one of the things that a picked figure can do.
        let is_optional = main.is_none_or(|main| main.action == Intent::Blox(Tap::Build).into());
        let offered = targets.iter().find(|it| it.is_offered && is_optional);
        if let (None, Some(main)) = (offered, main) {
            return Some(main.id.to_owned());
        }
        let is_own = |it: &&Target| {
            it.is_picked.is_some() && it.id != TargetId::BattleLine(BattleLineTarget::Unseen)
        };
        let steps_on = |it: &&Target| matches!(it.action, Some(Action::Intend(Intent::Replay(_))));
        let target = offered
            .or(targets.iter().find(is_own))
            .or(targets.iter().rfind(steps_on))
            .or(targets.first())?;
        let id = match target.id {
            TargetId::Cover => TargetId::Cloth,
            TargetId::Grip(seat) => TargetId::Seat(seat),
            id => id,
        };
        Some(id.to_string())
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
        id: impl Into<TargetId>,
        rect: Rect,
        label: String,
        action: Option<Action>,
    ) -> &mut Target {
        let place = self.targets.len();
        self.targets
            .push(Target::new(id.into(), rect, label, action));
        &mut self.targets[place]
    }

    /// A target whose label is part of the table's description.
    pub(super) fn add_landmark(
        &mut self,
        id: impl Into<TargetId>,
        rect: Rect,
        label: String,
        action: impl Into<Action>,
    ) -> &mut Target {
        self.description.push(label.clone());
        self.add_target(id, rect, label, Some(action.into()))
    }
}
