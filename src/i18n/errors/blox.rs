//! Errors in Blox's boards, positions and moves.

use super::text::noun;
use super::{extra_seats, game_over, no_such_turn, player};
use crate::Expected;
use crate::blox::{BoardFault, BoardTextError, Colour, PositionFault, Refusal};
use crate::i18n::Language;

pub fn board_text_error(language: Language, error: &BoardTextError) -> String {
    match error {
        BoardTextError::TooLong { limit } => word!(
            language,
            "a board has at most {0} bytes",
            "版圖最多 {0} 位元組",
            "版图最多 {0} 字节",
            limit
        ),
        BoardTextError::RowCount(rows) => word!(
            language,
            "the board has {0} rows, not 9",
            "版圖有 {0} 行，應該是 9 行",
            "版图有 {0} 行，应该是 9 行",
            rows
        ),
        BoardTextError::RowLength { row, fields } => word!(
            language,
            "row {0} from the top has {1} field{1s}, not 9",
            "版圖由上往下第 {0} 行有 {1} 格，應該是 9 格",
            "版图从上往下第 {0} 行有 {1} 格，应该是 9 格",
            row,
            fields
        ),
        BoardTextError::FieldCount(fields) => word!(
            language,
            "the board has {0} field{0s}, not 81",
            "版圖有 {0} 格，應該是 81 格",
            "版图有 {0} 格，应该是 81 格",
            fields
        ),
        BoardTextError::BadField { field, found } => word!(
            language,
            "field {0} is “{1}”, and must be k, g, w or r, with 1 to 4 after it for a tower",
            "{0} 寫成了「{1}」，應該是 k、g、w 或 r，有大樓就再加 1 到 4",
            "{0} 写成了“{1}”，应该是 k、g、w 或 r，有大楼就再加 1 到 4",
            field,
            found
        ),
    }
}

pub fn board_fault(language: Language, fault: &BoardFault) -> String {
    match *fault {
        BoardFault::MissingColour(colour) => word!(
            language,
            "the board has no {0} field",
            "版圖沒有{0}的格子",
            "版图没有{0}的格子",
            colour_name(language, colour)
        ),
        BoardFault::NoEntrance => word!(
            language,
            "at least one edge field must have no tower",
            "邊緣至少要有一格沒有大樓",
            "边缘至少要有一格没有大楼"
        ),
        BoardFault::MarkTotal(total) => word!(
            language,
            "the towers add up to {0} block{0s}, and must come to 40",
            "大樓共有 {0} 塊磚頭，必須剛好 40 塊",
            "大楼共有 {0} 块砖头，必须正好 40 块",
            total
        ),
        BoardFault::LowMarks(count) => word!(
            language,
            "for two players the board needs exactly 12 towers of height 1, and has {0}",
            "兩人玩需要剛好 12 棟 1 層高的樓，目前有 {0} 棟",
            "两人玩需要正好 12 栋 1 层高的楼，目前有 {0} 栋",
            count
        ),
        BoardFault::LowMarksOn(colour) => word!(
            language,
            "for two players, two towers of height 1 must stand on {0}",
            "兩人玩至少要有兩棟 1 層高的樓在{0}格子上",
            "两人玩至少要有两栋 1 层高的楼在{0}格子上",
            colour_name(language, colour)
        ),
    }
}

pub fn position_fault(language: Language, fault: &PositionFault) -> String {
    match *fault {
        PositionFault::ExtraSeats { key } => extra_seats(language, key),
        PositionFault::NoSuchTurn { seat } => no_such_turn(language, seat),
        PositionFault::NoSuchPhase { phase } => word!(
            language,
            "the phase is 1 to 4, not {0}",
            "只有第 1 到第 4 階段，沒有第 {0} 階段",
            "只有第 1 到第 4 阶段，没有第 {0} 阶段",
            phase
        ),
        PositionFault::NoSuchOwner { field, seat } => word!(
            language,
            "there is no player {1} to own the figure on {0}",
            "{0} 的建商屬於玩家 {1}，但沒有這位玩家",
            "{0} 的建商属于玩家 {1}，但没有这位玩家",
            field,
            player(seat)
        ),
        PositionFault::TowerAndFigure { field } => word!(
            language,
            "field {0} has both a tower and a figure",
            "{0} 同時有大樓和建商",
            "{0} 同时有大楼和建商",
            field
        ),
        PositionFault::ExtraFigure { field, seat } => word!(
            language,
            "player {1} has only four figures, and the one on {0} is too many",
            "玩家 {1} 只有四位建商，{0} 這位是多的",
            "玩家 {1} 只有四名建商，{0} 这名是多的",
            field,
            player(seat)
        ),
        PositionFault::ExtraBlocks { colour } => word!(
            language,
            "there are more than 10 {0} blocks",
            "{0}磚頭超過 10 塊",
            "{0}砖头超过 10 块",
            colour_name(language, colour)
        ),
        PositionFault::ExtraCards { colour } => word!(
            language,
            "there are more than 15 {0} cards",
            "{0}牌超過 15 張",
            "{0}牌超过 15 张",
            colour_name(language, colour)
        ),
        PositionFault::HandSize { seat, cards } => word!(
            language,
            "the hand of player {0} comes to {1} card{1s}, not 5",
            "玩家 {0} 的手牌有 {1} 張，應該是 5 張",
            "玩家 {0} 的手牌有 {1} 张，应该是 5 张",
            player(seat),
            cards
        ),
        PositionFault::DeckLetters => word!(
            language,
            "the deck is not {0}",
            "牌庫不是{0}",
            "牌库不是{0}",
            noun(language, Expected::Colours)
        ),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => game_over(language),
        Refusal::NoFigure { field } => word!(
            language,
            "this player has no figure on {0}",
            "這位玩家在 {0} 沒有建商",
            "该玩家在 {0} 没有建商",
            field
        ),
        Refusal::NoFigureLeft => word!(
            language,
            "all four of this player's figures are on the board",
            "這位玩家的四位建商都已進場",
            "该玩家的四名建商都已进场"
        ),
        Refusal::Occupied { field } => word!(
            language,
            "{0} is not empty",
            "{0} 不是空格",
            "{0} 不是空格",
            field
        ),
        Refusal::NoEntrance { field } => word!(
            language,
            "on every way in to {0}, something blocks it or a field of its colour comes first",
            "進不到 {0}：途中會被擋住，或先停在別的同色格",
            "进不到 {0}：途中会被挡住，或先停在别的同色格",
            field
        ),
        Refusal::NotInLine { field } => word!(
            language,
            "{0} is not another field of the figure's row or column",
            "{0} 和建商不在同一直線上",
            "{0} 和建商不在同一直线上",
            field
        ),
        Refusal::PathBlocked { field } => word!(
            language,
            "the path is blocked at {0}",
            "途中在 {0} 被擋住了",
            "途中在 {0} 被挡住了",
            field
        ),
        Refusal::StopsEarlier { field } => word!(
            language,
            "a figure stops on the first field of the card's colour, which is {0}",
            "建商會先停在同色的 {0}",
            "建商会先停在同色的 {0}",
            field
        ),
        Refusal::PathHasTowerColour { field, colour } => word!(
            language,
            "the path crosses {0}, and the tower has a {1} block",
            "大樓有{1}磚頭，途中不能經過同色的 {0}",
            "大楼有{1}砖头，途中不能经过同色的 {0}",
            field,
            colour_name(language, colour)
        ),
        Refusal::PathHasVictimColour { field, colour } => word!(
            language,
            "the path crosses {0}, which is {1} like the victim's field",
            "對方站在{1}格，途中不能經過同色的 {0}",
            "对方站在{1}格，途中不能经过同色的 {0}",
            field,
            colour_name(language, colour)
        ),
        Refusal::NoTower { field } => word!(
            language,
            "there is no tower on {0}",
            "{0} 沒有大樓",
            "{0} 没有大楼",
            field
        ),
        Refusal::WrongHeight {
            field,
            height,
            phase,
        } => word!(
            language,
            "the tower on {0} has height {1}, which is not demolished in phase {2}",
            "{0} 的樓有 {1} 層高，第 {2} 階段不能拆",
            "{0} 的楼有 {1} 层高，第 {2} 阶段不能拆",
            field,
            height,
            phase
        ),
        Refusal::StockFull => word!(
            language,
            "a player with 7 or more blocks in stock may not demolish",
            "材料堆滿 7 塊就不能再拆",
            "材料堆满 7 块就不能再拆"
        ),
        Refusal::BuildHeight { height } => word!(
            language,
            "a new tower has exactly {0} blocks in this phase",
            "這個階段要蓋剛好 {0} 層高的樓",
            "本阶段要建正好 {0} 层高的楼",
            height
        ),
        Refusal::MissingBlocks { colour } => word!(
            language,
            "the stock has too few {0} blocks",
            "材料堆的{0}磚頭不夠",
            "材料堆的{0}砖头不够",
            colour_name(language, colour)
        ),
        Refusal::NotOpen { field } => word!(
            language,
            "nobody could reach a tower on {0}",
            "蓋在 {0} 就沒有人拆得到了",
            "建在 {0} 就没有人拆得到了",
            field
        ),
        Refusal::NoVictim { field } => word!(
            language,
            "there is no rival or neutral figure on {0}",
            "{0} 沒有別人的建商，也沒有中立建商",
            "{0} 没有别人的建商，也没有中立建商",
            field
        ),
        Refusal::KnockCount => word!(
            language,
            "a knock-off takes 3 to 6 cards, the joker included",
            "踢除要出 3 到 6 張牌（含百搭牌）",
            "踢除要出 3 到 6 张牌（含百搭牌）"
        ),
        Refusal::ChangeCount => word!(
            language,
            "1 to 5 cards are changed",
            "一次可以換 1 到 5 張牌",
            "一次可以换 1 到 5 张牌"
        ),
        Refusal::MissingCards { colour } => word!(
            language,
            "the hand has too few {0} cards",
            "{0}手牌不夠",
            "{0}手牌不够",
            colour_name(language, colour)
        ),
        Refusal::JokerDown => word!(
            language,
            "the joker is face down",
            "百搭牌已經翻面",
            "百搭牌已经翻面"
        ),
        Refusal::JokerColour { colour } => word!(
            language,
            "this action takes no {0} card for the joker to stand for",
            "這一步用不到{0}牌，百搭牌無從代替",
            "这一步用不到{0}牌，百搭牌无法代替",
            colour_name(language, colour)
        ),
    }
}

fn colour_name(language: Language, colour: Colour) -> String {
    match colour {
        Colour::Black => word!(language, "black", "黑色", "黑色"),
        Colour::Grey => word!(language, "grey", "灰色", "灰色"),
        Colour::White => word!(language, "white", "白色", "白色"),
        Colour::Burgundy => word!(language, "burgundy", "酒紅色", "酒红色"),
    }
}
