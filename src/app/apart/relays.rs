//! The relays that a new room meets at: this device's own choice, or else the site's.

use super::ApartEffect;
use crate::apart::{Connection, RelayError, RelayState, Room, parse_relays};
use crate::app::{Context, Dialog, Fetch};

/// The key of this device's list.
const KEY: &str = "relays";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RelayForm {
    /// `None` until the list is edited.
    typed: Option<String>,
    pub error: Option<RelayError>,
    /// How the last test stands.
    pub trial: Connection,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelayChange {
    Typed(String),
    /// Goes back to the site's list.
    Reset,
    Test,
    Tested(String, RelayState),
    Save,
}

pub(super) fn chosen(cx: &Context) -> Fetch<Vec<String>> {
    let own = cx
        .library
        .store
        .get(KEY)
        .and_then(|text| parse_relays(&text).ok());
    match (own, cx.files.relays()) {
        (Some(own), _) => Fetch::Done(own),
        (None, Fetch::Done(site)) => Fetch::Done(site.to_vec()),
        (None, Fetch::Waiting) => Fetch::Waiting,
        (None, Fetch::Failed) => Fetch::Failed,
    }
}

/// The relays at which the others of a room meet, or else those of a new room.
pub(super) fn for_room(room: &Room, cx: &Context) -> Vec<String> {
    let theirs = room
        .state()
        .map(|it| it.relays.clone())
        .filter(|it| !it.is_empty());
    theirs.or_else(|| chosen(cx).done()).unwrap_or_default()
}

impl RelayForm {
    /// What the form's field holds, where `chosen` is the list in use.
    pub fn text(&self, chosen: &Fetch<Vec<String>>) -> String {
        match (&self.typed, chosen) {
            (Some(typed), _) => typed.clone(),
            (None, Fetch::Done(relays)) => relays.join("\n"),
            (None, _) => String::new(),
        }
    }

    pub(in crate::app) fn update(&mut self, change: RelayChange, cx: &mut Context) {
        let listed = parse_relays(&self.text(&chosen(cx)));
        match (change, listed) {
            (RelayChange::Typed(text), _) => {
                *self = RelayForm {
                    typed: Some(text),
                    ..RelayForm::default()
                }
            }
            (RelayChange::Reset, _) => {
                cx.library.store.remove(KEY);
                *self = RelayForm::default();
            }
            (RelayChange::Tested(relay, state), _) => self.trial.set(&relay, state),
            (RelayChange::Test | RelayChange::Save, Err(error)) => self.error = Some(error),
            (RelayChange::Test, Ok(relays)) => {
                self.trial = Connection::new(&relays);
                cx.run(ApartEffect::Test(relays));
            }
            (RelayChange::Save, Ok(relays)) => {
                // A device that has the site's list goes on following it.
                match cx.files.relays() {
                    Fetch::Done(site) if *site == relays => cx.library.store.remove(KEY),
                    _ => cx.library.store.set(KEY, relays.join("\n")),
                }
                cx.open(Dialog::Settings);
            }
        }
    }
}
