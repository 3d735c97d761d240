//! Random taps, menu actions, links, imports and reloads on two devices: a hand shows only after a deliberate
//! act in its holder's name, or else everybody has agreed or the game is over.

use super::*;
use crate::client::Intent;
use crate::html::Handler;
use crate::referee::{Motion, NoteKind};
use crate::rules::Rng;
use crate::scene::Action;
use crate::table::testing::rng;

const RUNS: usize = 40;
const STEPS: usize = 400;

struct Device {
    tab: Tab,
    /// Who has last said, by a control that names them, that they hold the device.
    holder: Option<String>,
    /// All who have said that the device is their own.
    owners: Vec<String>,
    /// Face to face, whose hand was last asked to open.
    opened: Vec<String>,
}

#[derive(Default)]
struct Seen {
    hands: usize,
    apart: usize,
    opened: usize,
}

impl Device {
    /// Everything that can be pressed, but what starts a game among other people.
    fn choices(&self) -> Vec<Msg> {
        let mut messages = vec![Msg::Hurry, Msg::Hidden];
        for node in self.tab.nodes() {
            match node.handler {
                Some(Handler::Click(msg)) => messages.push(msg),
                Some(Handler::Select(options)) => messages.extend(options.into_iter().take(2)),
                _ => {}
            }
        }
        if let Some(scene) = self.tab.scene().filter(|_| self.tab.model.dialog.is_none()) {
            messages.extend(
                scene
                    .targets
                    .iter()
                    .filter_map(|it| it.action)
                    .map(Msg::Act),
            );
            let buttons = scene.prompt.buttons.iter().map(|it| Msg::Act(it.action));
            let menu = Msg::Open(Dialog::Menu);
            messages.extend(
                buttons
                    .chain([menu, Msg::Act(Intent::Lift.into())])
                    .flat_map(|it| vec![it; 6]),
            );
        }
        messages.retain(|msg| {
            !matches!(
                msg,
                Msg::SetUp(..)
                    | Msg::Go(Route::Lesson(..) | Route::Puzzle(..) | Route::PositionEditor(_))
                    | Msg::FirstGame(_)
                    | Msg::Occasion(_)
                    | Msg::Analysis(AnalysisMsg::Edit | AnalysisMsg::PlayOn)
                    | Msg::Setting(_)
                    | Msg::Apart(ApartMsg::MoveSeat)
                    | Msg::Act(Action::Review | Action::PlayOn)
            )
        });
        messages
    }

    fn press(&mut self, msg: Msg) {
        let name = |seat: Seat| self.tab.game().names()[seat.index()].clone();
        let stage = self.tab.model.screen.session().map(|it| it.table.stage());
        match (&msg, stage, &self.tab.model.dialog) {
            (Msg::Act(Action::Intend(Intent::Lift)), Some(Stage::Covered(seat)), _)
                if self.tab.viewer().is_none() =>
            {
                self.holder = Some(name(seat));
            }
            (Msg::Act(Action::Intend(Intent::Peek(Some(seat)))), ..) => {
                self.holder = Some(name(*seat))
            }
            (
                Msg::Apart(
                    ApartMsg::Sit(seat)
                    | ApartMsg::Host(
                        _,
                        Parting {
                            seat: Some(seat), ..
                        },
                    ),
                ),
                ..,
            )
            | (
                Msg::Confirmed,
                _,
                Some(Dialog::Confirm(Confirmation::Motion(Motion::SetPlayer {
                    seat,
                    computer: None,
                }))),
            ) => self.owners.push(name(*seat)),
            (Msg::Act(Action::Intend(Intent::Latch(seat))), ..) => self.opened = vec![name(*seat)],
            _ => {}
        }
        self.tab.send(msg);
    }

    fn step(&mut self, rng: &mut Rng, post: &mut Vec<String>) {
        if let Some(Dialog::Export(export)) = &self.tab.model.dialog {
            // Export all holds the device's own seats, and is for its own person.
            post.extend(
                export
                    .link
                    .iter()
                    .chain(&export.text)
                    .filter(|it| !it.contains("\"apart/"))
                    .cloned(),
            );
        }
        if self.tab.model.dialog == Some(ApartDialog::Room.into()) {
            post.extend(
                self.tab
                    .model
                    .view()
                    .apart
                    .room
                    .map(|it| it.link.to_owned()),
            );
        }
        match rng.below(30) {
            0 => {
                self.holder = None;
                self.tab.reload();
            }
            1 | 2 if !post.is_empty() => {
                let recent = post.len().saturating_sub(1 + rng.below(3) as usize);
                self.tab.send(Msg::Import(Ok(post[recent].clone())));
            }
            3..=5 if self.tab.request.is_some() => self.tab.answer(),
            6 => self.tab.wait(3000.0),
            7 | 8 if self.tab.model.dialog.is_none() && self.is_turn() => {
                self.tab.play_turn(1);
            }
            _ => {
                let choices = self.choices();
                self.press(choices[rng.below(choices.len() as u32) as usize].clone());
            }
        }
    }

    fn is_turn(&self) -> bool {
        self.tab.is_at_table() && matches!(self.tab.table().stage(), Stage::Turn(_))
    }

    fn check(&self, seen: &mut Seen, seed: &str) {
        let Some(perspective) = self
            .tab
            .perspective()
            .filter(|it| !it.shown.snapshot.is_finished)
        else {
            return;
        };
        if let Some(id) = perspective
            .activity
            .analysis()
            .and_then(|it| it.secret_of.as_ref())
        {
            let table = self.tab.model.cx.library.table(id).unwrap().unwrap();
            let game = table.referee().game();
            let mover = &game.names()[game.turn().unwrap().index()];
            return assert_eq!(self.holder.as_ref(), Some(mover), "seed {seed}");
        }
        // Any other board was opened from a hand that could show, and was checked then.
        if !perspective.activity.is_game() {
            return;
        }
        let config = &perspective.shown.snapshot.config;
        if config.open_hands {
            seen.opened += 1;
            let is_noted = perspective
                .shown
                .snapshot
                .log
                .notes
                .iter()
                .any(|note| note.kind == NoteKind::OpenedHands);
            // A rematch or a copy keeps the open hands of the game before it.
            assert!(
                is_noted || self.tab.game_id() != Some("test"),
                "seed {seed}"
            );
            return;
        }
        assert!(
            Seat::all(config.players()).all(|seat| perspective
                .shown
                .snapshot
                .open_battle_line_hand(seat)
                .is_none()),
            "seed {seed}"
        );
        for seat in
            Seat::all(config.players()).filter(|&seat| perspective.open_hand(seat).is_some())
        {
            assert!(
                self.opened
                    .contains(&perspective.shown.snapshot.view.names[seat.index()]),
                "seed {seed}"
            );
        }
        let Some(viewer) = perspective.shown.snapshot.viewer else {
            return;
        };
        let name = &perspective.shown.snapshot.view.names[viewer.index()];
        let is_holder = self.holder.as_ref() == Some(name);
        let is_owner = config.is_apart && self.owners.contains(name);
        // Nobody else has ever had a hand in such a game.
        let is_alone = config.people() == [viewer] && self.tab.game_id() != Some("test");
        assert!(
            is_holder || is_owner || is_alone,
            "seed {seed}: {name}'s hand shows at {:?}",
            perspective.stage
        );
        seen.hands += 1;
        seen.apart += usize::from(config.is_apart);
    }
}

#[test]
fn a_hand_shows_only_to_somebody_who_has_said_that_it_is_theirs() {
    let mut seen = Seen::default();
    for run in 0..RUNS {
        let seed = format!("secrecy {run}");
        let mut rng = rng(&seed);
        let names = &["Ann", "Mei", "Omar"][..2 + run % 2];
        let game = Game::new(
            Setup::battle_line(names.len() as u8)
                .names(names.to_vec())
                .seed(&seed),
        )
        .unwrap();
        let mut devices = [Tab::at(&among_people(game)), Tab::new()].map(|tab| Device {
            tab,
            holder: None,
            owners: Vec::new(),
            opened: Vec::new(),
        });
        let mut post = Vec::new();
        for _ in 0..STEPS {
            let device = &mut devices[usize::from(rng.below(3) == 0)];
            device.step(&mut rng, &mut post);
            device.check(&mut seen, &seed);
        }
    }
    assert!(
        seen.hands > 500 && seen.apart > 100 && seen.opened > 10,
        "{} {} {}",
        seen.hands,
        seen.apart,
        seen.opened
    );
}
