//! Errors in Battle Line's positions and moves.

use super::{extra_seats, game_over, no_such_turn, player};
use crate::battle_line::{Deck, Pile, PositionFault, Refusal};
use crate::i18n::Language;

pub fn position_fault(language: Language, fault: &PositionFault) -> String {
    match *fault {
        PositionFault::ExtraSeats { key } => extra_seats(language, key),
        PositionFault::ExtraSides { flag } => word!(
            language,
            "flag {0} has more sides than there are players",
            "{0} 號旗的陣型比玩家還多",
            "{0} 号旗的阵型比玩家还多",
            flag
        ),
        PositionFault::ExtraFlags => word!(
            language,
            "there are more than 9 flags",
            "旗幟超過 9 面",
            "旗帜超过 9 面"
        ),
        PositionFault::NoSuchTurn { seat } => no_such_turn(language, seat),
        PositionFault::CardTwice {
            card,
            piles: [first, second],
        } => word!(
            language,
            "the card {0} is there twice: in {1}, and in {2}",
            "{0} 出現了兩次：{1}、{2}",
            "{0} 出现了两次：{1}、{2}",
            card,
            pile_name(language, first),
            pile_name(language, second)
        ),
        PositionFault::CardMisplaced { card, pile } => word!(
            language,
            "the card {0} cannot be in {1}",
            "{0} 不能放在{1}",
            "{0} 不能放在{1}",
            card,
            pile_name(language, pile)
        ),
        PositionFault::OutsideFront { flag, seat } => word!(
            language,
            "player {1} does not fight over flag {0}",
            "{0} 號旗不在玩家 {1} 的戰線上",
            "{0} 号旗不在玩家 {1} 的战线上",
            flag,
            player(seat)
        ),
        PositionFault::SideOverfull { flag, seat, size } => word!(
            language,
            "player {1} has more than {2} cards at flag {0}",
            "玩家 {1} 在 {0} 號旗的牌超過 {2} 張",
            "玩家 {1} 在 {0} 号旗的牌超过 {2} 张",
            flag,
            player(seat),
            size
        ),
        PositionFault::HandOverfull { seat, size } => word!(
            language,
            "the hand of player {0} comes to more than {1} cards",
            "玩家 {0} 的手牌超過 {1} 張",
            "玩家 {0} 的手牌超过 {1} 张",
            player(seat),
            size
        ),
        PositionFault::HandGivenTwice { seat } => word!(
            language,
            "the hand of player {0} is given both as cards and as backs",
            "玩家 {0} 的手牌不能又是明牌、又是未知",
            "玩家 {0} 的手牌不能既是明牌、又是未知",
            player(seat)
        ),
        PositionFault::NothingToDeal { seat, deck } => word!(
            language,
            "too few {1} cards are left to deal the hand of player {0}",
            "剩下的{1}不夠發給玩家 {0}",
            "剩下的{1}不够发给玩家 {0}",
            player(seat),
            deck_name(language, deck)
        ),
        PositionFault::NothingToDraw => word!(
            language,
            "a draw is owed from empty decks",
            "該抽牌了，但牌庫的牌不夠",
            "该抽牌了，但牌库的牌不够"
        ),
        PositionFault::NothingToReturn { seat } => word!(
            language,
            "player {0} has too few cards for Scout to put back",
            "玩家 {0} 的手牌不夠偵察放回",
            "玩家 {0} 的手牌不够侦察放回",
            player(seat)
        ),
        PositionFault::ScoutStep => word!(
            language,
            "“scout” is given when the step is “scout”, and only then",
            "只有正在偵察時才要填「scout」，而且一定要填",
            "只有正在侦察时才要填“scout”，而且必须填"
        ),
        PositionFault::ScoutCounts => word!(
            language,
            "a Scout must have something left to do: at most 3 draws, and 2 returns in all",
            "偵察必須還沒做完，而且最多抽 3 張、總共放回 2 張",
            "侦察必须还没做完，而且最多抽 3 张、总共放回 2 张"
        ),
        PositionFault::ClaimStep => word!(
            language,
            "the step is “claim” only where claims are declared after the play",
            "只有出牌後自行宣告佔領的對局，才有「claim」這一步",
            "只有出牌后自行宣告占领的对局，才有“claim”这一步"
        ),
        PositionFault::AllPassed => word!(
            language,
            "all players have passed, which ends the game",
            "所有人都跳過了，對局應該已經結束",
            "所有人都跳过了，对局应该已经结束"
        ),
        PositionFault::AlreadyWon { seat } => word!(
            language,
            "player {0} has won, but the game is not over",
            "玩家 {0} 已經贏了，對局卻還沒結束",
            "玩家 {0} 已经赢了，对局却还没结束",
            player(seat)
        ),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => game_over(language),
        Refusal::MustPlay => word!(
            language,
            "a card must be played first",
            "要先出一張牌",
            "要先出一张牌"
        ),
        Refusal::MustDraw => word!(
            language,
            "a card must be drawn now",
            "現在要抽牌",
            "现在要抽牌"
        ),
        Refusal::MustReturn => word!(
            language,
            "Scout must put a card back now",
            "偵察現在要放回一張牌",
            "侦察现在要放回一张牌"
        ),
        Refusal::MustFinish => word!(
            language,
            "the player can only claim or end the turn now",
            "現在只能宣告佔領，或結束回合",
            "现在只能宣告占领，或结束回合"
        ),
        Refusal::NotInHand { card } => word!(
            language,
            "{0} is not in the hand",
            "手上沒有 {0}",
            "手里没有 {0}",
            card
        ),
        Refusal::NotForFlag { card } => word!(
            language,
            "{0} is not played to a flag",
            "{0} 不能打在旗幟旁",
            "{0} 不能打在旗帜旁",
            card
        ),
        Refusal::OutsideFront { flag } => word!(
            language,
            "this player does not fight over flag {0}",
            "{0} 號旗不在這位玩家的戰線上",
            "{0} 号旗不在该玩家的战线上",
            flag
        ),
        Refusal::FlagClaimed { flag } => word!(
            language,
            "flag {0} is already claimed",
            "{0} 號旗已被佔領",
            "{0} 号旗已被占领",
            flag
        ),
        Refusal::SideFull { flag } => word!(
            language,
            "this player's side of flag {0} is full",
            "這位玩家在 {0} 號旗已經放滿",
            "该玩家在 {0} 号旗已经放满",
            flag
        ),
        Refusal::TacticLimit { seat } => word!(
            language,
            "this player has already played more tactics than player {0}",
            "打出的戰術卡最多只能比玩家 {0} 多一張",
            "打出的战术卡最多只能比玩家 {0} 多一张",
            player(seat)
        ),
        Refusal::SecondLeader { card } => word!(
            language,
            "{0} would be this player's second leader",
            "每人只能打出一位領袖，不能再打 {0}",
            "每人只能打出一位领袖，不能再打 {0}",
            card
        ),
        Refusal::NotOwnCard { card } => word!(
            language,
            "{0} is not on this player's side of a flag",
            "{0} 不在這位玩家的陣型裡",
            "{0} 不在该玩家的阵型里",
            card
        ),
        Refusal::NotRivalCard { card } => word!(
            language,
            "{0} is not on a rival's side of a flag",
            "{0} 不在對手的陣型裡",
            "{0} 不在对手的阵型里",
            card
        ),
        Refusal::NotATroop { card } => word!(
            language,
            "Traitor takes only troops, and {0} is not one",
            "叛逆者只能帶走部隊卡，而 {0} 不是",
            "叛逆者只能带走军队卡，而 {0} 不是",
            card
        ),
        Refusal::TerrainLocks { flag } => word!(
            language,
            "Fog or Mud locks the cards at flag {0}",
            "迷霧或沼澤鎖住了 {0} 號旗的牌",
            "迷雾或沼泽锁住了 {0} 号旗的牌",
            flag
        ),
        Refusal::SameFlag { flag } => word!(
            language,
            "the card is already at flag {0}",
            "這張牌已經在 {0} 號旗",
            "这张牌已经在 {0} 号旗",
            flag
        ),
        Refusal::DeckEmpty { deck } => word!(
            language,
            "the {0} deck is empty",
            "{0}已經抽完了",
            "{0}已经抽完了",
            deck_name(language, deck)
        ),
        Refusal::NothingToScout => word!(
            language,
            "Scout needs a card to draw",
            "牌庫空了，不能偵察",
            "牌库空了，不能侦察"
        ),
        Refusal::ReturnTroops { card } => word!(
            language,
            "Scout returns troops while the hand has any, and {0} is not one",
            "手上還有部隊卡，偵察就只能放回部隊卡，而 {0} 不是",
            "手里还有军队卡，侦察就只能放回军队卡，而 {0} 不是",
            card
        ),
        Refusal::CannotPass => word!(
            language,
            "a player who can play a troop may not pass",
            "還能打部隊卡就不能跳過",
            "还能打军队卡就不能跳过"
        ),
        Refusal::ClaimsAutomatic => word!(
            language,
            "claims are automatic in this game",
            "這局會自動佔領，不用宣告",
            "这局会自动占领，不用宣告"
        ),
        Refusal::NotProved { flag, cards } if cards.is_empty() => word!(
            language,
            "this player's side of flag {0} is not complete, or has lost",
            "這位玩家在 {0} 號旗還沒放滿，或已經輸了",
            "该玩家在 {0} 号旗还没放满，或已经输了",
            flag
        ),
        Refusal::NotProved { flag, cards } => word!(
            language,
            "flag {0} is not proved, since the other side could still add {1}",
            "{0} 號旗還不能佔領，對手還可能補上 {1}",
            "{0} 号旗还不能占领，对手还可能补上 {1}",
            flag,
            cards
        ),
    }
}

fn pile_name(language: Language, pile: Pile) -> String {
    match pile {
        Pile::Side { flag, seat } => word!(
            language,
            "the side of player {1} at flag {0}",
            "玩家 {1} 在 {0} 號旗的陣型",
            "玩家 {1} 在 {0} 号旗的阵型",
            flag,
            player(seat)
        ),
        Pile::Terrain { flag } => word!(
            language,
            "the terrain of flag {0}",
            "{0} 號旗的地形",
            "{0} 号旗的地形",
            flag
        ),
        Pile::Hand { seat } => word!(
            language,
            "the hand of player {0}",
            "玩家 {0} 的手牌",
            "玩家 {0} 的手牌",
            player(seat)
        ),
        Pile::TacticsPlayed { seat } => word!(
            language,
            "the tactics played by player {0}",
            "玩家 {0} 打過的戰術卡",
            "玩家 {0} 打过的战术卡",
            player(seat)
        ),
        Pile::Deck { deck } => word!(
            language,
            "the {0} deck",
            "{0}牌庫",
            "{0}牌库",
            deck_name(language, deck)
        ),
        Pile::Discard => word!(language, "the discards", "棄牌堆", "弃牌堆"),
        Pile::Scout => word!(language, "the scouting", "偵察", "侦察"),
    }
}

fn deck_name(language: Language, deck: Deck) -> String {
    match deck {
        Deck::Troop => word!(language, "troop", "部隊卡", "军队卡"),
        Deck::Tactic => word!(language, "tactic", "戰術卡", "战术卡"),
    }
}
