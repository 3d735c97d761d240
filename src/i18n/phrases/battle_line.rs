//! What is said of Battle Line.

phrases! {
    BATTLE_LINE: "Battle Line", "最終戰線", "最终战线";
    RED: "red", "紅", "红";
    ORANGE: "orange", "橙", "橙";
    YELLOW: "yellow", "黃", "黄";
    GREEN: "green", "綠", "绿";
    BLUE: "blue", "藍", "蓝";
    PURPLE: "purple", "紫", "紫";
    TROOP: "{0} {1}", "{0}{1}", "{0}{1}";
    TROOP_KIND: "a troop", "一張部隊卡", "一张部队卡";
    TACTIC_KIND: "a tactic", "一張戰術卡", "一张战术卡";
    TROOP_DECK: "Troop deck: {0} card{0s}.", "部隊卡牌庫：{0} 張。", "部队卡牌库：{0} 张。";
    TACTIC_DECK: "Tactics deck: {0} card{0s}.", "戰術卡牌庫：{0} 張。", "战术卡牌库：{0} 张。";
    GENERAL_HOLDINGS: "{0} flag{0s}. Holds {1} troop{1s} and {2} tactic{2s}. Tactics played: {3}.",
        "{0} 面旗幟。手上有 {1} 張部隊卡、{2} 張戰術卡。已打出的戰術卡：{3}。", "{0} 面旗帜。手里有 {1} 张部队卡、{2} 张战术卡。已打出的战术卡：{3}。";

    SUM: "Sum", "散牌", "散牌";
    STRAIGHT: "Straight", "順子", "顺子";
    FLUSH: "Flush", "同花", "同花";
    THREE_OF_A_KIND: "Three of a kind", "三條", "三条";
    STRAIGHT_FLUSH: "Straight flush", "同花順", "同花顺";

    ALEXANDER: "Alexander", "亞歷山大", "亚历山大";
    DARIUS: "Darius", "大流士", "大流士";
    CAVALRY: "Companion Cavalry", "夥伴騎兵", "伙伴骑兵";
    CAVALRY_SHORT: "Cavalry", "夥伴騎兵", "伙伴骑兵";
    SHIELD: "Shield Bearers", "盾牆", "盾墙";
    SHIELD_SHORT: "Shields", "盾牆", "盾墙";
    FOG: "Fog", "迷霧", "迷雾";
    MUD: "Mud", "沼澤", "沼泽";
    SCOUT: "Scout", "偵察", "侦察";
    REDEPLOY: "Redeploy", "重新部署", "重新部署";
    DESERTER: "Deserter", "逃亡者", "逃亡者";
    TRAITOR: "Traitor", "叛逆者", "叛逆者";
    LEADER_EFFECT: "A troop of any colour and value. You may play only one leader in a game.", "當作任何顏色、任何數字的部隊卡。每局只能打出一位領袖。", "当作任意颜色、任意点数的部队卡。每局只能打出一位领袖。";
    CAVALRY_EFFECT: "An 8 of any colour.", "當作任何顏色的 8。", "当作任意颜色的 8。";
    SHIELD_EFFECT: "A 1, 2 or 3 of any colour.", "當作任何顏色的 1、2 或 3。", "当作任意颜色的 1、2 或 3。";
    FOG_EFFECT: "At its flag, only the sum counts.", "這面旗不看陣型，只比點數總和。", "这面旗不看阵型，只比点数总和。";
    MUD_EFFECT: "At its flag, formations have four cards.", "這面旗改成四張牌才算一個陣型。", "这面旗改为四张牌才算一个阵型。";
    SCOUT_EFFECT: "Draw three cards from either deck, then put two back on top.", "從任一牌庫共抽三張，再把兩張放回牌庫頂。", "从任意牌库共摸三张，再把两张放回牌库顶。";
    REDEPLOY_EFFECT: "Move one of your cards from an open flag to another, or discard it.", "從還沒被佔領的旗，把自己的一張牌調到另一面旗，或直接棄掉。", "从还没被占领的旗，把自己的一张牌调到另一面旗，或直接弃掉。";
    DESERTER_EFFECT: "Discard one of a rival's cards from an open flag.", "從還沒被佔領的旗，棄掉對手的一張牌。", "从还没被占领的旗，弃掉对手的一张牌。";
    TRAITOR_EFFECT: "Take a rival's troop from an open flag to your own side of one.", "從還沒被佔領的旗，把對手的一張部隊卡搶到自己這邊。", "从还没被占领的旗，把对手的一张部队卡抢到自己这边。";

    FLAG: "Flag {0}", "{0} 號旗", "{0} 号旗";
    CLAIMED_BY: "claimed by {0}", "由{0}佔領", "由{0}占领";
    WITH_CHANCE: "{0} Your chance: {1}.", "{0}你的勝算：{1}。", "{0}你的胜率：{1}。";
    CARDS_OF: "{0} of {1} cards", "{0}／{1} 張", "{0}/{1} 张";
    AT_BEST: "At best {0}, for example with:", "最好能湊成{0}，例如補上：", "最好能凑成{0}，比如补上：";
    CANNOT_FILL: "Too few unseen troops are left to fill this side.", "剩下的部隊卡已經不夠把這一邊補滿。", "剩下的部队卡已经不够把这一边补满。";
    FLAG_OPEN: "Open. A side needs {0} cards before it can claim.", "尚未佔領。湊滿 {0} 張才能佔領。", "尚未占领。凑满 {0} 张才能占领。";
    WON_OVER: "{0} won it: {1} beats {2}.", "{0}佔領：{1} 勝過{2}。", "{0}占领：{1} 胜过{2}。";
    WON_TIE: "{0} won it: both have {1}, and the side completed first wins.", "{0}佔領：雙方都是{1}，先完成的一方獲勝。", "{0}占领：双方都是{1}，先完成的一方获胜。";
    WON_PROOF: "{0} won it with {1}: no unseen troops could have made {2}'s side stronger.", "{0}以{1}佔領：{2}再怎麼補牌也贏不了。", "{0}以{1}占领：{2}再怎么补牌也赢不了。";
    WON_SETTLED: "{0} won it when everybody had passed, with the only complete side.", "所有人都跳過後，只有{0}完成陣型，因此佔領。", "所有人都跳过后，只有{0}完成阵型，因此占领。";
    CLAIM_DUE: "{0} will claim it in their own turn, unless a tactic changes it.", "除非戰術卡改變局面，{0}會在自己的回合佔領。", "除非战术卡改变局面，{0}将在自己的回合占领。";
    CAN_BEAT: "Open: {0} could still beat {1}.", "尚未佔領：{0}仍有機會勝過{1}。", "尚未占领：{0}仍有机会胜过{1}。";
    CAN_TIE: "Open: {0} could still tie with {1}, so the claim must wait.", "尚未佔領：{0}仍可能追平{1}，所以還不能佔領。", "尚未占领：{0}仍可能追平{1}，所以还不能占领。";
    SORT: "Sort", "排序", "排序";
    UNSEEN: "Unseen", "記牌表", "记牌表";
    UNSEEN_TROOPS: "Unseen troops", "還沒出現的部隊卡", "还没出现的部队卡";
    UNSEEN_NOTE: "{0} troop{0s} in the deck or in a hand, yours included.", "還有 {0} 張在牌庫或手牌中，包括你的手牌。", "还有 {0} 张在牌库或手牌中，包括你的手牌。";
    KNOWN_IN_DECK: "Your Scout knows that {0} is card {1} from the top of its deck.", "你偵察得知：{0}是牌庫由上往下第 {1} 張。", "你侦察得知：{0}是牌库从上往下第 {1} 张。";
    KNOWN_IN_HAND: "Your Scout knows that {1} holds {0}.", "你偵察得知：{0}在{1}手上。", "你侦察得知：{0}在{1}手里。";

    PICK_CARD: "Pick a card to play.", "選一張要打出的牌。", "选一张要打出的牌。";
    PICK_ANOTHER: "Pick another card.", "請改選別張牌。", "请改选其他牌。";
    PLAY_OR_PASS: "You can play no troop. Play a tactic, or pass.", "你無法打出部隊卡，請打戰術卡或跳過。", "你无法打出部队卡，请打战术卡或跳过。";
    PICK_FLAG: "Pick a marked flag.", "選一面有標示的旗。", "选一面有标记的旗。";
    PICK_OWN_CARD: "Pick one of your cards at a flag.", "選一張自己場上的牌。", "选一张自己场上的牌。";
    PICK_RIVAL_CARD: "Pick a rival's card at a flag.", "選一張對手場上的牌。", "选一张对手场上的牌。";
    FLAG_OR_DISCARD: "Pick a marked flag, or the discard pile.", "選一面有標示的旗，或點棄牌堆。", "选一面有标记的旗，或点弃牌堆。";
    DRAW_CARD: "Tap a deck to draw and end your turn.", "點牌庫抽一張牌，結束回合。", "点牌库摸一张牌，结束回合。";
    PLAY_SCOUT_LINE: "Send the Scout out?", "要派出偵察嗎？", "要派出侦察吗？";
    SCOUT_DRAW: "Tap a deck: {0} card{0s} to draw.", "點牌庫抽牌，還要抽 {0} 張。", "点牌库摸牌，还要摸 {0} 张。";
    SCOUT_RETURN: "Pick a card to put back: {0} to go.", "選要放回的牌，還要放 {0} 張。", "选要放回的牌，还要放 {0} 张。";
    SCOUT_PUT_BACK: "Put it back on its deck?", "要放回牌庫頂嗎？", "要放回牌库顶吗？";
    PLAY_SCOUT: "Play Scout", "打出偵察", "打出侦察";
    PUT_BACK: "Put back", "放回", "放回";
    PASS: "Pass", "跳過", "跳过";

    DO_PLAY: "{0} to flag {1}", "把{0}打到 {1} 號旗", "把{0}打到 {1} 号旗";
    DO_REDEPLOY: "Redeploy {0} to flag {1}", "把{0}重新部署到{1}號旗", "把{0}重新部署到{1}号旗";
    DO_WITHDRAW: "Redeploy {0} to the discard pile", "用重新部署棄掉{0}", "用重新部署弃掉{0}";
    DO_DESERTER: "Deserter on {0}", "對{0}使用逃亡者", "对{0}使用逃亡者";
    DO_TRAITOR: "Traitor takes {0} to flag {1}", "用叛逆者把{0}搶到 {1} 號旗", "用叛逆者把{0}夺到 {1} 号旗";
    DO_DRAW: "Draw {0}", "抽{0}", "摸{0}";
    DO_RETURN: "Put {0} back", "放回{0}", "放回{0}";

    PLAYED: "{0} played {1} at flag {2}.", "{0}在 {2} 號旗打出{1}。", "{0}在 {2} 号旗打出{1}。";
    SCOUTED: "{0} played Scout.", "{0}打出偵察。", "{0}打出侦察。";
    REDEPLOYED: "{0} redeployed {1} from flag {2} to flag {3}.", "{0}把{1}從{2}號旗重新部署到{3}號旗。", "{0}把{1}从{2}号旗重新部署到{3}号旗。";
    WITHDREW: "{0} used Redeploy to discard {1} from flag {2}.", "{0}用重新部署棄掉 {2} 號旗的{1}。", "{0}用重新部署弃掉 {2} 号旗的{1}。";
    DESERTED: "{0} used Deserter to discard {1} from flag {2}.", "{0}用逃亡者棄掉 {2} 號旗的{1}。", "{0}用逃亡者弃掉 {2} 号旗的{1}。";
    BETRAYED: "{0} used Traitor to take {1} from flag {2} to flag {3}.", "{0}用叛逆者把{1}從 {2} 號旗搶到 {3} 號旗。", "{0}用叛逆者把{1}从 {2} 号旗夺到 {3} 号旗。";
    DREW: "{0} drew {1}.", "{0}抽了{1}。", "{0}摸了{1}。";
    RETURNED: "{0} put {1} back.", "{0}放回{1}。", "{0}放回{1}。";
    PASSED: "{0} passed.", "{0}跳過。", "{0}跳过。";
    CLAIMED: "{0} claimed flag {1}.", "{0}佔領 {1} 號旗。", "{0}占领 {1} 号旗。";
    SETTLED: "Flag {1} was settled for {0}.", "{1} 號旗結算給{0}。", "{1} 号旗结算给{0}。";

    MUST_PLAY: "Play a card first.", "請先打出一張牌。", "请先打出一张牌。";
    MUST_DRAW: "You have played your card. Now draw from a deck.", "你已經出牌了，現在請從牌庫抽牌。", "你已经出牌了，现在请从牌库摸牌。";
    MUST_RETURN: "Pick a card of your hand, and put it back on its own deck.", "請選一張手牌，放回它所屬的牌庫。", "请选一张手牌，放回它所属的牌库。";
    NOT_FOR_FLAG: "{0} is not played to a flag.", "{0}不是打在旗幟上的牌。", "{0}不是打在旗帜上的牌。";
    OUTSIDE_FRONT: "Flag {0} lies between the other two players.", "{0} 號旗在另外兩位玩家之間。", "{0} 号旗在另外两位玩家之间。";
    FLAG_CLAIMED: "Flag {0} is already claimed.", "{0} 號旗已被佔領。", "{0} 号旗已被占领。";
    SIDE_FULL: "Your side of flag {0} is full.", "你在 {0} 號旗的這一邊已經滿了。", "你在 {0} 号旗的这一边已经满了。";
    TACTIC_LIMIT: "You have played more tactics than {0}, and may be only one ahead.", "打出的戰術卡最多只能比對手多一張，你已經比{0}多了。", "打出的战术卡最多只能比对手多一张，你已经比{0}多了。";
    SECOND_LEADER: "You have already played a leader.", "你已經打出過一位領袖了。", "你已经打出过一位领袖了。";
    NOT_OWN_CARD: "Redeploy moves only your own cards.", "重新部署只能移動自己的牌。", "重新部署只能移动自己的牌。";
    NOT_RIVAL_CARD: "This tactic takes only a rival's card.", "這張戰術卡只能用在對手的牌上。", "这张战术卡只能用在对手的牌上。";
    NOT_A_TROOP: "Traitor takes only troops, not wild cards.", "叛逆者只能搶部隊卡，不能搶百搭卡。", "叛逆者只能夺部队卡，不能夺百搭卡。";
    TERRAIN_LOCKS: "Fog or Mud holds the cards at flag {0}.", "{0} 號旗的牌被迷霧或沼澤鎖住了。", "{0} 号旗的牌被迷雾或沼泽锁住了。";
    SAME_FLAG: "The card is at that flag already.", "這張牌本來就在那面旗幟。", "这张牌本来就在那面旗帜。";
    DECK_EMPTY: "That deck is empty.", "那個牌庫已經空了。", "那个牌库已经空了。";
    NOTHING_TO_SCOUT: "Scout needs a card to draw.", "牌庫沒有牌，不能偵察。", "牌库没有牌，不能侦察。";
    RETURN_TROOPS: "Scout puts back troops, as long as you hold any.", "只要手上有部隊卡，偵察就只能放回部隊卡。", "只要手里有部队卡，侦察就只能放回部队卡。";

    FOUR_OF_A_KIND: "Four of a kind", "四條", "四条";
    SCOUT_EFFECT_TROOPS: "Draw three cards from either deck, then put two troops back on top.", "從任一牌庫共抽三張，再把兩張部隊卡放回牌庫頂。", "从任意牌库共摸三张，再把两张部队卡放回牌库顶。";
    DREW_TROOPS: "{0} drew {1} troop{1s}.", "{0}抽了{1}張部隊卡。", "{0}摸了{1}张部队卡。";
    DREW_TACTICS: "{0} drew {1} tactic{1s}.", "{0}抽了{1}張戰術卡。", "{0}摸了{1}张战术卡。";
    DREW_BOTH: "{0} drew {1} troop{1s} and {2} tactic{2s}.", "{0}抽了{1}張部隊卡、{2}張戰術卡。", "{0}摸了{1}张部队卡、{2}张战术卡。";
    MUST_PASS: "You can play no card, and so must pass.", "你沒有牌可以打，只能跳過。", "你没有牌可以打，只能跳过。";
    NO_FREE_SIDE: "Your side is full at every open flag.", "還沒被佔領的旗，你這邊都已經放滿了。", "还没被占领的旗，你这边都已经放满了。";
    NO_OWN_CARD: "You have no card at an open flag.", "還沒被佔領的旗，都沒有你的牌。", "还没被占领的旗，都没有你的牌。";
    NO_RIVAL_CARD: "No rival has a card at one of your open flags.", "你面前還沒被佔領的旗，都沒有對手的牌。", "你面前还没被占领的旗，都没有对手的牌。";
    ALL_LOCKED: "The only cards to take lie under Fog or Mud, as at flag {0}.", "能動的牌都被迷霧或沼澤鎖住了，例如{0}號旗。", "能动的牌都被迷雾或沼泽锁住了，比如{0}号旗。";

    DO_CLAIM: "Claim flag {0}", "宣告佔領{0}號旗", "宣告占领{0}号旗";
    END_TURN: "End turn", "結束回合", "结束回合";
    CLAIM_OR_DRAW: "Tap a flag to claim it, or a deck to draw and end your turn.", "點旗宣告佔領，或點牌庫抽牌、結束回合。", "点旗宣告占领，或点牌库摸牌、结束回合。";
    CLAIM_OR_END: "Tap a flag to claim it, or end your turn.", "點旗宣告佔領，或結束回合。", "点旗宣告占领，或结束回合。";
    CLAIM_OR_PLAY: "Tap a flag to claim it, or pick a card to play.", "點旗宣告佔領，或選一張牌打出。", "点旗宣告占领，或选一张牌打出。";
    CLAIM_OR_SCOUT: "Tap a flag to claim it, or a deck: {0} card{0s} to draw.", "點旗宣告佔領，或點牌庫抽牌，要抽{0}張。", "点旗宣告占领，或点牌库摸牌，要摸{0}张。";
    MUST_FINISH: "You have played your card. Claim a flag, or end your turn.", "你已經出牌了，現在可以宣告佔領，或結束回合。", "你已经出牌了，现在可以宣告占领，或结束回合。";
    CLAIMS_AUTOMATIC: "In this game, flags are claimed for you.", "這一局的旗會自動佔領。", "本局的旗会自动占领。";
    NOT_PROVED: "Flag {0} is not proved: the other side could still get {1}.", "{0}號旗還不能佔領：對方還可能補到{1}。", "{0}号旗还不能占领：对方还可能补到{1}。";
    CLAIM_INCOMPLETE: "Flag {0} is not proved: your side must be complete.", "{0}號旗還不能佔領：你這邊要先湊滿。", "{0}号旗还不能占领：你这边要先凑满。";
    CLAIM_OUTMATCHED: "Flag {0} is not yours: the other side is complete, and stronger.", "{0}號旗不能佔領：對方已經湊滿，而且比你強。", "{0}号旗不能占领：对方已经凑满，而且比你强。";
    CLAIM_TIED_SECOND: "Flag {0} is not yours: the sides are equal, and the other was complete first.", "{0}號旗不能佔領：雙方一樣強，而對方先湊滿。", "{0}号旗不能占领：双方一样强，而对方先凑满。";
    CLAIM_COULD_TIE: "Flag {0} is not proved: the other side could still tie with {1}, so the claim must wait.", "{0}號旗還不能佔領：對方補到{1}就能追平，所以要再等。", "{0}号旗还不能占领：对方补到{1}就能追平，所以要再等。";
    OPEN_UNTIL_DECLARED: "Open, until a player declares a claim and can prove it.", "尚未佔領。要有人宣告，而且證明得了才算。", "尚未占领。要有人宣告，而且能证明才算。";
    PROOF_BEST: "The best that {0} could still make was {1}, for example with:", "{0}當時最好只能湊成{1}，例如補上：", "{0}当时最好只能凑成{1}，比如补上：";
    PROOF_RULED_OUT: "These cards on the table ruled out anything better:", "這些牌已經出現，所以湊不出更大的：", "这些牌已经出现，所以凑不出更大的：";
}
