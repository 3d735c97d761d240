//! The relays that a new room meets at: this device's own choice, or else the site's.

use super::{LiveDialog, LiveEffect};
use crate::app::{Dialog, Effect, Fetch, Model};
use crate::live::{Connection, RelayError, RelayState, parse_relays};

/// The site's list.
pub const PATH: &str = "relays.txt";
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

impl Model {
    pub fn relays(&self) -> Fetch<Vec<String>> {
        let own = self.library.store.get(KEY);
        match own.and_then(|text| parse_relays(&text).ok()) {
            Some(relays) => Fetch::Done(relays),
            None => self.live.site_relays.clone().unwrap_or(Fetch::Waiting),
        }
    }

    pub fn relay_text(&self, form: &RelayForm) -> String {
        match (&form.typed, self.relays()) {
            (Some(typed), _) => typed.clone(),
            (None, Fetch::Done(relays)) => relays.join("\n"),
            (None, _) => String::new(),
        }
    }

    pub(super) fn fetch_relays(&mut self) {
        let is_wanted = match &self.dialog {
            Some(Dialog::NewGame(form)) => form.is_live(),
            Some(Dialog::Live(LiveDialog::Offer | LiveDialog::Relays(_))) => true,
            _ => false,
        };
        if !is_wanted {
            // What failed is fetched again when it is next wanted.
            self.live.site_relays.take_if(|it| *it == Fetch::Failed);
        } else if self.live.site_relays.is_none() {
            self.live.site_relays = Some(Fetch::Waiting);
            self.effects.push(Effect::Fetch(PATH.to_owned()));
        }
    }

    pub(in crate::app) fn site_relays_arrived(&mut self, text: Option<String>) {
        let relays = text.and_then(|text| parse_relays(&text).ok());
        self.live.site_relays = Some(relays.map_or(Fetch::Failed, Fetch::Done));
    }

    pub(super) fn type_relays(&mut self, text: String) {
        if let Some(form) = self.relay_form() {
            *form = RelayForm {
                typed: Some(text),
                ..RelayForm::default()
            };
        }
    }

    pub(super) fn reset_relays(&mut self) {
        self.library.store.remove(KEY);
        if let Some(form) = self.relay_form() {
            *form = RelayForm::default();
        }
    }

    pub(super) fn test_relays(&mut self) {
        if let Some(relays) = self.check_relays()
            && let Some(form) = self.relay_form()
        {
            form.trial = Connection::new(&relays);
            self.ask(LiveEffect::Test(relays));
        }
    }

    pub(super) fn relay_tested(&mut self, relay: &str, state: RelayState) {
        if let Some(form) = self.relay_form() {
            form.trial.set(relay, state);
        }
    }

    pub(super) fn save_relays(&mut self) {
        let Some(relays) = self.check_relays() else {
            return;
        };
        // A device that has the site's list goes on following it.
        if self.live.site_relays == Some(Fetch::Done(relays.clone())) {
            self.library.store.remove(KEY);
        } else {
            self.library.store.set(KEY, relays.join("\n"));
        }
        self.close_dialog();
    }

    /// The form's list, unless it has a fault, which the form then shows.
    fn check_relays(&mut self) -> Option<Vec<String>> {
        let form = self.relay_form()?.clone();
        let relays = parse_relays(&self.relay_text(&form));
        self.relay_form()?.error = relays.clone().err();
        relays.ok()
    }

    fn relay_form(&mut self) -> Option<&mut RelayForm> {
        match &mut self.dialog {
            Some(Dialog::Live(LiveDialog::Relays(form))) => Some(form),
            _ => None,
        }
    }
}
