//! Errors in words and in JSON.

use crate::i18n::Language;
use crate::{DataError, DataProblem, Expected, TextError};

pub fn text_error(language: Language, error: &TextError) -> String {
    match error {
        TextError::Unexpected { found, expected } => word!(
            language,
            "“{0}” is not {1}",
            "「{0}」不是{1}",
            "“{0}”不是{1}",
            found,
            noun(language, *expected)
        ),
        TextError::Ends(expected) => word!(
            language,
            "the text ends too soon: expected {0}",
            "內容不完整，少了{0}",
            "内容不完整，缺少{0}",
            noun(language, *expected)
        ),
        TextError::AfterMove(extra) => word!(
            language,
            "“{0}” follows the end of the move",
            "這一步後面多了「{0}」",
            "这一步后面多了“{0}”",
            extra
        ),
        TextError::MoveTooLong { limit } => word!(
            language,
            "a move has at most {0} bytes",
            "一步最多 {0} 位元組",
            "一步最多 {0} 字节",
            limit
        ),
    }
}

pub fn noun(language: Language, expected: Expected) -> String {
    match expected {
        Expected::Word(word) => word!(language, "“{0}”", "「{0}」", "“{0}”", word),
        Expected::BloxMove => word!(
            language,
            "a Blox move: enter, move, demolish, build, knock or change",
            "建商爭奪戰的動作（enter、move、demolish、build、knock 或 change）",
            "建商争夺战的动作（enter、move、demolish、build、knock 或 change）"
        ),
        Expected::BattleLineMove => word!(
            language,
            "a Battle Line move: play, scout, redeploy, deserter, traitor, draw, return, pass, claim or done",
            "最終戰線的打法（play、scout、redeploy、deserter、traitor、draw、return、pass、claim 或 done）",
            "最终战线的打法（play、scout、redeploy、deserter、traitor、draw、return、pass、claim 或 done）"
        ),
        Expected::Card => word!(
            language,
            "a card, such as r7 or darius",
            "牌名（例如 r7 或 darius）",
            "牌名（例如 r7 或 darius）"
        ),
        Expected::Flag => word!(
            language,
            "a flag, 1 to 9",
            "旗幟的編號（1 到 9）",
            "旗帜的编号（1 到 9）"
        ),
        Expected::Deck => word!(
            language,
            "a deck: troop or tactic",
            "牌庫（troop 或 tactic）",
            "牌库（troop 或 tactic）"
        ),
        Expected::Field => word!(
            language,
            "a field, a1 to i9",
            "格子（a1 到 i9）",
            "格子（a1 到 i9）"
        ),
        Expected::Colour => word!(
            language,
            "a colour: k, g, w or r",
            "顏色（k、g、w 或 r）",
            "颜色（k、g、w 或 r）"
        ),
        Expected::Colours => word!(
            language,
            "a list of at most 60 of the colours k, g, w and r",
            "一串顏色（k、g、w、r，最多 60 個）",
            "一串颜色（k、g、w、r，最多 60 个）"
        ),
        Expected::Tower => word!(
            language,
            "a tower: 1 to 5 blocks of the colours k, g, w and r",
            "大樓（1 到 5 塊 k、g、w、r 的磚頭）",
            "大楼（1 到 5 块 k、g、w、r 的砖头）"
        ),
        Expected::CardCount => word!(language, "a number of cards", "張數", "张数"),
        Expected::Seat => word!(language, "a seat", "座位編號", "座位编号"),
        Expected::Game => word!(
            language,
            "a game: blox or battle-line",
            "遊戲名稱（blox 或 battle-line）",
            "游戏名称（blox 或 battle-line）"
        ),
        Expected::Players => word!(language, "a number of players", "人數", "人数"),
        Expected::Version => word!(language, "a format version", "格式版本", "格式版本"),
        Expected::Seed => word!(
            language,
            "a seed of 32 hex digits",
            "亂數種子（32 位十六進位數）",
            "随机种子（32 位十六进制数）"
        ),
        Expected::MoveCount => word!(language, "a number of moves", "步數", "步数"),
        Expected::Value => word!(language, "a value", "一個值", "一个值"),
    }
}

pub fn data_error(language: Language, error: &DataError) -> String {
    let problem = data_problem(language, &error.problem);
    if error.path.is_empty() {
        return problem;
    }
    word!(
        language,
        "“{0}”: {1}",
        "「{0}」：{1}",
        "“{0}”：{1}",
        error.path,
        problem
    )
}

fn data_problem(language: Language, problem: &DataProblem) -> String {
    match problem {
        DataProblem::Mismatch(explanation) if language == Language::English => explanation.clone(),
        DataProblem::Mismatch(_) => word!(
            language,
            "the key or its value is wrong",
            "沒有這個項目，或它的值不對",
            "没有这一项，或它的值不对"
        ),
        DataProblem::Missing => word!(language, "it is missing", "少了這個項目", "缺少这一项"),
        DataProblem::NotAnObject => {
            word!(language, "it must be an object", "必須是物件", "必须是对象")
        }
        DataProblem::NotAString => {
            word!(language, "it must be a string", "必須是文字", "必须是文本")
        }
        DataProblem::Negative => word!(
            language,
            "it cannot be negative",
            "不能是負數",
            "不能是负数"
        ),
        DataProblem::NotFinite => word!(
            language,
            "it must be a finite number",
            "必須是有限的數字",
            "必须是有限的数字"
        ),
        DataProblem::NotPlain => word!(
            language,
            "it must be plain data",
            "必須是單純的資料",
            "必须是普通的数据"
        ),
        DataProblem::Unreadable => word!(language, "it cannot be read", "無法讀取", "无法读取"),
        DataProblem::TooDeep => word!(language, "it is nested too deeply", "層數太多", "层数太多"),
        DataProblem::TooManyValues { limit } => word!(
            language,
            "there are more than {0} values",
            "超過 {0} 個值",
            "超过 {0} 个值",
            limit
        ),
        DataProblem::TooManyCharacters { limit } => word!(
            language,
            "there are more than {0} characters",
            "超過 {0} 個字",
            "超过 {0} 个字",
            limit
        ),
    }
}
