//! A campaign's stop, a day's deal and a challenge: how each gets onto the table, and how its result goes out.

use serde::{Deserialize, Serialize};

use super::library::{id_for, id_of_day};
use super::link::{self, LinkKind};
use super::{Context, DayState, Dialog, Export, ImportError, Session};
use crate::Level;
use crate::game::data::GameName;
use crate::i18n;
use crate::referee::Occasion;
use crate::solo::{self, Challenge, Daily, Report, words};
use crate::table::{SaveError, Table};

const LINK_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum OccasionMsg {
    /// By its place in the campaign.
    PlayStop(GameName, usize),
    PlayDay(Daily),
    ShareDay(Daily),
}

/// What a `#deal=` link holds: see `docs/saves.md`.
#[derive(Serialize, Deserialize)]
struct DealLink {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Daily>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<Challenge>,
}

pub(super) fn update(msg: OccasionMsg, cx: &mut Context) {
    match msg {
        OccasionMsg::PlayStop(game, place) => play_stop(game, place, cx),
        OccasionMsg::PlayDay(daily) => play_day(daily, cx),
        OccasionMsg::ShareDay(daily) => {
            if let DayState::Done(report) = cx.library.day_state(daily) {
                share_day(daily, &report, cx);
            }
        }
    }
}

/// The map after a try: at the same stop if that earned nothing, and else at the next to win.
pub(super) fn map_after(table: &Table) -> Dialog {
    let snapshot = table.referee().snapshot(None);
    let failed = solo::stars_earned(&snapshot).filter(|it| it.1 == 0);
    Dialog::Campaign(table.game_name(), failed.map(|it| it.0.to_owned()))
}

/// Offers the finished game on the table. A day's deal goes out with the result of its first try.
pub(super) fn share_result(session: &Session, cx: &mut Context) {
    let (referee, game) = (session.table.referee(), session.table.game_name());
    let config = referee.config();
    if let Some(Occasion::Day(day)) = config.occasion
        && let DayState::Done(report) = cx.library.day_state(Daily { game, day })
    {
        return share_day(Daily { game, day }, &report, cx);
    }
    if let Some((id, report)) = session.id().zip(Report::of(&referee.snapshot(None))) {
        let link = DealLink {
            version: LINK_VERSION,
            day: None,
            challenge: Some(Challenge::new(referee, &report, config.luck(id))),
        };
        let rivals: Vec<Level> = config.rivals().collect();
        link.offer(&i18n::game(cx.language(), game), &rivals, &report, cx);
    }
}

pub(super) fn open_link(json: &str, cx: &mut Context) -> Result<(), ImportError> {
    let link: serde_json::Value =
        serde_json::from_str(json).map_err(|_| ImportError::LinkDamaged)?;
    if link["version"].as_u64() > Some(LINK_VERSION.into()) {
        return Err(ImportError::Save(SaveError::Newer));
    }
    let link: DealLink = serde_json::from_str(json).map_err(|_| ImportError::LinkDamaged)?;
    match (link.day, link.challenge) {
        // The date is at most two days further on in another time zone.
        (Some(daily), _) if daily.day > cx.today() + 2 => return Err(ImportError::DayToCome),
        (Some(daily), _) => play_day(daily, cx),
        (None, challenge) => {
            let name = &cx.library.names()[0];
            let referee = challenge.and_then(|it| it.take_up(name));
            let table = Table::shared(referee.ok_or(ImportError::LinkDamaged)?);
            Session::resume_or_begin(&id_for(json), Ok(table), cx);
        }
    }
    Ok(())
}

fn play_stop(game: GameName, place: usize, cx: &mut Context) {
    if let Some(stops) = cx.files.campaign(game).done() {
        let referee = stops[place].deal(&cx.library.names()[0], &cx.fresh_text());
        Session::begin(referee.map(Table::shared), cx);
    }
}

fn play_day(daily: Daily, cx: &mut Context) {
    let is_first_try = cx.library.day_state(daily) == DayState::Untried;
    if is_first_try {
        cx.library.note_first_try(daily, cx.today());
    }
    let referee = daily.deal(&cx.library.names()[0], is_first_try);
    Session::resume_or_begin(&id_of_day(daily), Ok(Table::shared(referee)), cx);
}

fn share_day(daily: Daily, report: &Report, cx: &mut Context) {
    let heading = words::daily_of_game(cx.language(), daily);
    let link = DealLink {
        version: LINK_VERSION,
        day: Some(daily),
        challenge: None,
    };
    link.offer(&heading, &[daily.rival()], report, cx);
}

impl DealLink {
    fn offer(&self, heading: &str, rivals: &[Level], report: &Report, cx: &mut Context) {
        let json = serde_json::to_string(self).expect("a link is plain data");
        let link = link::make(&cx.environment.address, LinkKind::Deal, json);
        Export::offer_post(
            words::post(cx.language(), heading, rivals, report),
            link,
            cx,
        );
    }
}
