//! The secrecy property in real time and place: whole games on one device that is passed round, in which the
//! last player taps or presses Enter again, at any moment and wherever they have just been tapping.

use super::*;
use crate::client::Intent;
use crate::referee::{Referee, TableConfig};
use crate::rules::Rng;
use crate::scene::{Action, CoverGuard, Scene, Screen, Target, TargetId};
use crate::table::testing::rng;

const SCREENS: [(f32, f32); 5] = [
    (1024.0, 768.0),
    (768.0, 1024.0),
    (390.0, 664.0),
    (844.0, 390.0),
    (1920.0, 1080.0),
];

/// A tab with a screen, whose input goes through the cover's guard as the page's does.
struct Tablet {
    tab: Tab,
    screen: Screen,
    guard: CoverGuard,
    scene: Scene,
    /// Where the player who has the device has tapped in this turn.
    tapped: Vec<(f32, f32)>,
}

impl Tablet {
    fn new(table: &Table, (w, h): (f32, f32)) -> Tablet {
        let mut tablet = Tablet {
            tab: Tab::at(table),
            screen: Screen::fit(w, h),
            guard: CoverGuard::default(),
            scene: Scene::default(),
            tapped: Vec::new(),
        };
        tablet.render();
        tablet
    }

    fn render(&mut self) {
        let perspective = self.tab.perspective().unwrap();
        let has_dialog = self.tab.model.dialog.is_some();
        self.scene = self
            .guard
            .scene(&perspective, self.screen, has_dialog, self.tab.now);
    }

    fn wait(&mut self, millis: u32) {
        for _ in 0..millis / 200 {
            if self.tab.request.is_some() {
                self.tab.answer();
            }
            self.tab.wait(200.0);
            self.render();
        }
    }

    fn centre(&self, target: &Target) -> (f32, f32) {
        let (x, y) = target.rect.centre();
        (x * self.screen.scale, y * self.screen.scale)
    }

    fn tap(&mut self, point: (f32, f32), held_millis: u32) {
        self.guard.press(point, &self.scene);
        self.wait(held_millis);
        let (x, y) = (point.0 / self.screen.scale, point.1 / self.screen.scale);
        let is_under = |it: &&Target| it.rect.meets(crate::scene::Rect::around((x, y), 2.0, 2.0));
        let action = self
            .scene
            .targets
            .iter()
            .rfind(is_under)
            .and_then(|it| it.action);
        self.choose(action, true);
    }

    fn choose(&mut self, action: Option<Action>, ends_press: bool) {
        let lift = Action::from(Intent::Lift);
        match action.filter(|&it| it != lift || self.guard.admits_click(ends_press)) {
            Some(action) => self.tab.send(Msg::Act(action)),
            None => self.tab.send(Msg::Hurry),
        }
        self.render();
    }

    fn lift_cover(&mut self) {
        self.wait(1000);
        self.tap(self.centre(self.scene.target(TargetId::Cover).unwrap()), 0);
        self.tapped.clear();
    }

    fn play_turn(&mut self, rng: &mut Rng) {
        while matches!(self.tab.table().stage(), Stage::Turn(_)) {
            let is_pick = |it: &&Target| {
                matches!(
                    it.action,
                    Some(Action::Intend(Intent::Blox(_) | Intent::BattleLine(_)))
                )
            };
            let picks: Vec<&Target> = self.scene.targets.iter().filter(is_pick).collect();
            let offered: Vec<&Target> = picks.iter().copied().filter(|it| it.is_offered).collect();
            let target = rng.pick(if offered.is_empty() { &picks } else { &offered });
            match self.scene.prompt.buttons.iter().find(|it| it.is_main) {
                Some(main) if rng.below(2) == 0 => self.choose(Some(main.action), false),
                _ => {
                    self.tapped.push(self.centre(target));
                    self.tap(self.centre(target), 0);
                }
            }
        }
    }

    /// A tap or a key of the player who has just moved.
    fn stray(&mut self, rng: &mut Rng) {
        let anywhere = (
            self.screen.w * self.screen.scale / 2.0,
            rng.below(400) as f32,
        );
        match (rng.below(4), self.tab.table().stage()) {
            (0, _) => {
                let focused = self.scene.next_focus().unwrap();
                self.choose(self.scene.action(&focused), false);
            }
            // A tap to skip ahead, or to pass the time, may be anywhere. It may be held until the cover is there.
            (1, Stage::Done(_) | Stage::Thinking(_)) => {
                self.tapped.push(anywhere);
                self.tap(anywhere, rng.below(2) * rng.below(6000));
            }
            _ => {
                let back = rng.below(2).min(self.tapped.len() as u32 - 1) as usize;
                self.tap(self.tapped[self.tapped.len() - 1 - back], rng.below(400));
            }
        }
        if self.tab.model.dialog.is_some() {
            self.tab.click("dialog-close");
            self.render();
        }
    }
}

#[test]
fn no_late_tap_or_key_of_the_last_player_lifts_the_cover() {
    let mut strays_at_a_cover = 0;
    for run in 0..20 {
        let seed = format!("late {run}");
        let mut rng = rng(&seed);
        let computers = [vec![None, None], vec![None, Some(Level::One), None]][run % 2].clone();
        let setup = [Setup::battle_line, Setup::blox][run / 2 % 2](computers.len() as u8);
        let game = Game::new(setup.seed(&seed)).unwrap();
        let table = Table::shared(Referee::new(game, TableConfig::new(computers)).unwrap());
        let mut tablet = Tablet::new(&table, SCREENS[run % SCREENS.len()]);
        for _ in 0..8 {
            tablet.lift_cover();
            let mover = tablet.tab.viewer();
            assert!(mover.is_some(), "{seed}: a deliberate tap lifts the cover");
            tablet.play_turn(&mut rng);
            for _ in 0..3 {
                tablet.wait(rng.below(2600));
                strays_at_a_cover += usize::from(tablet.scene.target(TargetId::Cover).is_some());
                tablet.stray(&mut rng);
                let viewer = tablet.tab.viewer();
                assert!(viewer.is_none() || viewer == mover, "{seed}");
            }
            while !matches!(
                tablet.tab.table().stage(),
                Stage::Covered(_) | Stage::Turn(_)
            ) {
                tablet.wait(200);
            }
            if tablet.tab.viewer().is_some() {
                // A stray tap on Undo has given the mover their turn back.
                tablet.tab.send(Msg::Hidden);
                tablet.render();
            }
        }
    }
    assert!(strays_at_a_cover > 150, "{strays_at_a_cover}");
}

#[test]
fn a_press_on_the_button_counts_only_if_it_began_after_a_moment() {
    for (delay, is_lifted) in [(0, false), (600, false), (800, true)] {
        let mut tablet = Tablet::new(&ann_and_mei(), SCREENS[0]);
        let button = tablet.centre(tablet.scene.target(TargetId::Cover).unwrap());
        tablet.wait(delay);
        tablet.tap(button, 2000);
        assert_eq!(tablet.tab.viewer().is_some(), is_lifted, "{delay}");
    }
}
