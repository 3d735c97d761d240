//! The eight computer players.

use crate::i18n::Phrase;

/// Each level's name and how it plays, from level 1.
pub const LEVELS: [(Phrase, Phrase); 8] = [
    (DUCKLING, DUCKLING_STYLE),
    (RABBIT, RABBIT_STYLE),
    (TORTOISE, TORTOISE_STYLE),
    (CAT, CAT_STYLE),
    (FOX, FOX_STYLE),
    (WOLF, WOLF_STYLE),
    (OWL, OWL_STYLE),
    (DRAGON, DRAGON_STYLE),
];

phrases! {
    DUCKLING: "Duckling", "小鴨", "小鸭";
    RABBIT: "Rabbit", "兔子", "兔子";
    TORTOISE: "Tortoise", "烏龜", "乌龟";
    CAT: "Cat", "花貓", "花猫";
    FOX: "Fox", "狐狸", "狐狸";
    WOLF: "Wolf", "灰狼", "灰狼";
    OWL: "Owl", "貓頭鷹", "猫头鹰";
    DRAGON: "Dragon", "神龍", "神龙";
    DUCKLING_STYLE: "Has only just learnt the rules.", "才剛學會規則。", "才刚学会规则。";
    RABBIT_STYLE: "Plays what first catches its eye.", "看到什麼就打什麼。", "看到什么就打什么。";
    TORTOISE_STYLE: "Weighs two moves, and loses count of the cards.", "會比較兩種打法，但記不住牌。", "会比较两种打法，但记不住牌。";
    CAT_STYLE: "Weighs a few moves, and misses a threat now and then.", "會多想幾種打法，偶爾漏看威脅。", "会多想几种打法，偶尔漏看威胁。";
    FOX_STYLE: "Seldom overlooks a good move.", "很少錯過好機會。", "很少错过好机会。";
    WOLF_STYLE: "Counts every card, and answers at once.", "每張牌都記得，出手很快。", "每张牌都记得，出手很快。";
    OWL_STYLE: "Thinks ahead before it moves.", "出手前會往後推算。", "出手前会往后推算。";
    DRAGON_STYLE: "Thinks furthest ahead. The strongest there is.", "算得最遠，是最強的對手。", "算得最远，是最强的对手。";
}
