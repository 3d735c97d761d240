//! The engine's errors in the three languages, each worded by an exhaustive match. Cards, fields, moves and keys
//! stay in the notation, since that is what the reader has to correct. Seats are counted from 1, as players are.

/// The text for `language`, with `{0}`, `{1}` and so on filled in.
macro_rules! word {
    ($language:expr, $english:literal, $traditional:literal, $simplified:literal $(, $argument:expr)* $(,)?) => {
        crate::i18n::Phrase([$english, $traditional, $simplified])
            .fill($language, &[$(&$argument),*])
    };
}

mod battle_line;
mod blox;
mod record;
#[cfg(test)]
mod tests;
mod text;

use std::fmt::Display;

use super::Language;
use crate::blox::BoardFault;
use crate::{Error, Invalid, Refusal, Seat, SetupError};

/// Why a call was refused, as a sentence.
pub fn error(language: Language, error: &Error) -> String {
    let clause = match error {
        Error::BadSetup(cause)
        | Error::BadPosition(cause)
        | Error::BadNotation(cause)
        | Error::BadArgument(cause) => cause_clause(language, cause),
        Error::IllegalMove { mv, refusal } => illegal_move(language, mv, *refusal),
        Error::GameOver => game_over(language),
        Error::BadRecord { line, cause } => word!(
            language,
            "line {0} of the record: {1}",
            "對局紀錄第 {0} 行：{1}",
            "对局记录第 {0} 行：{1}",
            line,
            cause_clause(language, cause),
        ),
        Error::RecordTooLarge => word!(
            language,
            "the record is larger than 1 MB",
            "對局紀錄超過 1 MB",
            "对局记录超过 1 MB"
        ),
        Error::NewerRecord(_) => word!(
            language,
            "this record comes from a newer version: update the page to open it",
            "這份對局紀錄來自較新的版本，請更新頁面後再開啟",
            "这份对局记录来自较新的版本，请更新页面后再打开",
        ),
        Error::NoRandomness => word!(
            language,
            "this browser gives no random numbers to shuffle with",
            "這個瀏覽器無法產生洗牌用的亂數",
            "这个浏览器无法生成洗牌用的随机数",
        ),
    };
    sentence(language, &clause)
}

/// Why a board's text or a position cannot be used, as a sentence.
pub fn invalid(language: Language, cause: &Invalid) -> String {
    sentence(language, &cause_clause(language, cause))
}

/// Why a Blox board cannot be played on, as a sentence.
pub fn board_error(language: Language, fault: &BoardFault) -> String {
    sentence(language, &blox::board_fault(language, fault))
}

fn sentence(language: Language, clause: &str) -> String {
    let mut sentence = word!(language, "{0}.", "{0}。", "{0}。", clause);
    // Every English clause begins with a word or a quotation mark, and never with notation.
    if language == Language::English
        && let Some(initial) = sentence.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    sentence
}

fn cause_clause(language: Language, cause: &Invalid) -> String {
    match cause {
        Invalid::Text(error) => text::text_error(language, error),
        Invalid::Data(error) => text::data_error(language, error),
        Invalid::Setup(error) => setup_error(language, *error),
        Invalid::BoardText(error) => blox::board_text_error(language, error),
        Invalid::Board(faults) => summary(language, faults, blox::board_fault),
        Invalid::BloxPosition(faults) => summary(language, faults, blox::position_fault),
        Invalid::BattleLinePosition(faults) => {
            summary(language, faults, battle_line::position_fault)
        }
        Invalid::Record(error) => record::record_error(language, error),
        Invalid::NoSuchSeat { seat, players } => word!(
            language,
            "there is no seat {0}: the seats are 0 to {1}",
            "沒有座位 {0}：座位是 0 到 {1}",
            "没有座位 {0}：座位是 0 到 {1}",
            seat,
            players - 1,
        ),
        Invalid::NoSuchMove { number, moves } => word!(
            language,
            "the game has {1} move{1s}, not {0}",
            "這局只有 {1} 步，沒有第 {0} 步",
            "这局只有 {1} 步，没有第 {0} 步",
            number,
            moves,
        ),
        Invalid::OtherGame => word!(
            language,
            "this belongs to the other game",
            "這是另一款遊戲的操作",
            "这是另一款游戏的操作"
        ),
    }
}

/// The first few faults, and how many more there are.
fn summary<T>(language: Language, faults: &[T], clause: fn(Language, &T) -> String) -> String {
    let (told, untold) = faults.split_at(faults.len().min(Invalid::FAULTS_TOLD));
    let mut parts: Vec<String> = told.iter().map(|fault| clause(language, fault)).collect();
    if !untold.is_empty() {
        parts.push(word!(
            language,
            "and {0} more",
            "另有 {0} 處錯誤",
            "另有 {0} 处错误",
            untold.len()
        ));
    }
    parts.join(&word!(language, "; ", "；", "；"))
}

fn setup_error(language: Language, error: SetupError) -> String {
    match error {
        SetupError::Players {
            players,
            fewest,
            most,
        } => word!(
            language,
            "this game is for {0} to {1} players, not {2}",
            "這款遊戲是 {0} 到 {1} 人玩的，不能 {2} 人",
            "这款游戏是 {0} 到 {1} 人玩的，不能 {2} 人",
            fewest,
            most,
            players,
        ),
        SetupError::HandSize(size) => word!(
            language,
            "a hand has 9 or 7 cards, not {0}",
            "手牌是 9 張或 7 張，不是 {0} 張",
            "手牌是 9 张或 7 张，不是 {0} 张",
            size
        ),
        SetupError::NameCount { names, players } => word!(
            language,
            "{1} players need {1} names, not {0}",
            "有 {1} 位玩家，卻有 {0} 個名字",
            "有 {1} 位玩家，却有 {0} 个名字",
            names,
            players
        ),
        SetupError::NameTooLong { seat, limit } => word!(
            language,
            "the name of player {0} has more than {1} characters",
            "玩家 {0} 的名字超過 {1} 個字",
            "玩家 {0} 的名字超过 {1} 个字",
            player(seat),
            limit
        ),
    }
}

fn illegal_move(language: Language, mv: &dyn Display, refusal: Refusal) -> String {
    let rule = match refusal {
        Refusal::Blox(refusal) => blox::refusal(language, refusal),
        Refusal::BattleLine(refusal) => battle_line::refusal(language, refusal),
    };
    word!(
        language,
        "“{0}” is not allowed: {1}",
        "「{0}」不合規則：{1}",
        "“{0}”不合规则：{1}",
        mv,
        rule
    )
}

fn game_over(language: Language) -> String {
    word!(language, "the game is over", "對局已經結束", "对局已经结束")
}

fn extra_seats(language: Language, key: &str) -> String {
    word!(
        language,
        "“{0}” has more entries than there are players",
        "「{0}」的項目比玩家還多",
        "“{0}”的项数比玩家还多",
        key
    )
}

fn no_such_turn(language: Language, seat: Seat) -> String {
    word!(
        language,
        "there is no player {0} to have the turn",
        "輪到玩家 {0}，但沒有這位玩家",
        "轮到玩家 {0}，但没有这位玩家",
        player(seat)
    )
}

/// The number by which people know a seat.
fn player(seat: Seat) -> usize {
    seat.index() + 1
}
