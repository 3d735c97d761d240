//! Errors in a record's layout.

use super::illegal_move;
use crate::RecordError;
use crate::i18n::Language;

pub fn record_error(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoHeader => word!(
            language,
            "this is not a record, which would start with “blox-battle-line”",
            "這不是對局紀錄，紀錄的開頭是「blox-battle-line」",
            "这不是对局记录，记录的开头是“blox-battle-line”"
        ),
        RecordError::VersionZero => word!(
            language,
            "there is no format version 0",
            "沒有第 0 版格式",
            "没有第 0 版格式"
        ),
        RecordError::CutOff => word!(
            language,
            "it is cut off, and its closing “end” is missing",
            "內容被截斷了，少了結尾的「end」",
            "内容被截断了，缺少结尾的“end”"
        ),
        RecordError::MoveCount { found, stated } => word!(
            language,
            "it has {0} move{0s}, but its end says {1}",
            "共有 {0} 步，結尾卻寫 {1} 步",
            "共有 {0} 步，结尾却写着 {1} 步",
            found,
            stated
        ),
        RecordError::AfterEnd(extra) => word!(
            language,
            "“{0}” follows its end",
            "結尾後面多了「{0}」",
            "结尾后面多了“{0}”",
            extra
        ),
        RecordError::NameMissing => word!(
            language,
            "each player needs a name in quotes",
            "每位玩家都要有一個加上引號的名字",
            "每位玩家都要有一个带引号的名字"
        ),
        RecordError::NameUnclosed => word!(
            language,
            "it is cut off, or a name has no closing quote",
            "內容被截斷了，或名字少了結尾的引號",
            "内容被截断了，或名字缺少结尾的引号"
        ),
        RecordError::BadEscape => word!(
            language,
            "a name has a backslash that escapes nothing",
            "名字裡有多餘的反斜線",
            "名字里有多余的反斜杠"
        ),
        RecordError::TooDeep => word!(
            language,
            "the brackets are nested too deeply",
            "括號的層數太多",
            "括号的层数太多"
        ),
        RecordError::UnknownKey(key) => word!(
            language,
            "“{0}” is not a key that belongs here",
            "這裡沒有「{0}」這個項目",
            "这里没有“{0}”这一项",
            key
        ),
        RecordError::RepeatedKey(key) => word!(
            language,
            "“{0}” is given twice",
            "「{0}」重複了",
            "“{0}”重复了",
            key
        ),
        RecordError::MissingKey(key) => word!(
            language,
            "“{0}” is missing",
            "少了「{0}」",
            "缺少“{0}”",
            key
        ),
        RecordError::FlagCount(count) => word!(
            language,
            "all 9 flags must be listed, not {0}",
            "要列出全部 9 面旗，這裡有 {0} 面",
            "要列出全部 9 面旗，这里有 {0} 面",
            count
        ),
        RecordError::GameOver => word!(
            language,
            "the game is over, but the moves go on",
            "對局已經結束，後面卻還有動作",
            "对局已经结束，后面却还有动作"
        ),
        RecordError::IllegalBloxMove { mv, refusal } => {
            illegal_move(language, mv, (*refusal).into())
        }
        RecordError::IllegalBattleLineMove { mv, refusal } => {
            illegal_move(language, mv, (*refusal).into())
        }
    }
}
