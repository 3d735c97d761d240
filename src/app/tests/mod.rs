//! The page's flows, played natively through the controls that the view shows.

mod analysing;
mod apart;
mod boards;
mod campaigns;
mod computers;
mod deals;
mod importing;
mod languages;
mod late_taps;
mod navigation;
mod network;
mod opponents;
mod practising;
mod relays;
mod released;
mod retrying;
mod reviewing;
mod saving;
mod secrecy;
mod shared_search;
mod starting;

use super::testing::{Disk, Tab};
use super::*;
use crate::client::Stage;
use crate::table::Table;
use crate::table::testing::{among_people, battle_line};
use crate::{Game, Level, Seat, Setup};

/// A new game of Battle Line between Ann and Mei.
fn ann_and_mei() -> Table {
    among_people(Game::new(Setup::battle_line(2).names(["Ann", "Mei"]).seed("tabs")).unwrap())
}
