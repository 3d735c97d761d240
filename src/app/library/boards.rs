//! The Blox boards that people have painted.

use serde::{Deserialize, Serialize};

use super::{Library, id_for};
use crate::blox::Board;

pub(super) const BOARDS: &str = "board/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedBoard {
    version: u32,
    pub name: String,
    pub board: Board,
}

fn key(board: &Board) -> String {
    format!("{BOARDS}{}", id_for(&board.to_string()))
}

fn unused_name(usual: &str, boards: &[NamedBoard]) -> String {
    let numbered = (2..).map(|number| format!("{usual} {number}"));
    let mut names = [usual.to_owned()].into_iter().chain(numbered);
    let unused = names.find(|name| boards.iter().all(|it| it.name != *name));
    unused.expect("the numbers have no end")
}

impl Library {
    /// Boards of one name, as an import can bring, are told apart by a number.
    pub fn boards(&self) -> Vec<NamedBoard> {
        let keys = self.store.keys(BOARDS);
        let mut boards: Vec<NamedBoard> =
            keys.iter().filter_map(|it| self.store.read(it)).collect();
        boards.sort_by(|one, other| one.name.cmp(&other.name));
        for place in 1..boards.len() {
            if boards[..place]
                .iter()
                .any(|it| it.name == boards[place].name)
            {
                boards[place].name = unused_name(&boards[place].name, &boards);
            }
        }
        boards
    }

    pub(in crate::app) fn unused_board_name(&self, usual: &str) -> String {
        unused_name(usual, &self.boards())
    }

    pub(in crate::app) fn put_board(&mut self, name: String, board: Board) {
        let version = 1;
        self.store.write(
            &key(&board),
            &NamedBoard {
                version,
                name,
                board,
            },
        );
    }

    pub(in crate::app) fn remove_board(&mut self, board: &Board) {
        let keys = self.store.keys(BOARDS).into_iter();
        let holds = |key: &String| {
            self.store
                .read(key)
                .is_some_and(|it: NamedBoard| it.board == *board)
        };
        for key in keys.filter(holds).collect::<Vec<String>>() {
            self.store.remove(&key);
        }
    }
}
