//! Why a move is good or bad. They speak to the player who makes it.

phrases! {
    OR: " or ", "或", "或";
    AND: " and ", "和", "和";
    WHY_WINS: "Wins the game.", "這一步直接獲勝。", "这一步直接获胜。";
    WHY_MISSES_WIN: "Another move wins at once.", "有別的打法可以直接獲勝。", "有别的打法可以直接获胜。";

    WHY_PROVES: "Proves flag {0}.", "拿下{0}號旗。", "拿下{0}号旗。";
    WHY_PROVES_BY_SHOWING: "With {1} face up, flag {0} is proved.", "{1}一亮出來，{0}號旗就穩贏了。", "{1}一亮出来，{0}号旗就稳赢了。";
    WHY_STOPS: "Stops your rival from winning the game at flag {0} next turn.", "擋住對手，下回合不能靠{0}號旗獲勝了。", "挡住对手，下回合不能靠{0}号旗获胜了。";
    WHY_SPOILS: "Spoils your rival's {1} at flag {0}.", "破壞對手在{0}號旗的{1}。", "破坏对手在{0}号旗的{1}。";
    WHY_SPARE: "No troop can win flag {0}, so a card you can spare goes there.", "{0}號旗靠部隊卡已經贏不了，正好用來墊牌。", "{0}号旗靠部队卡已经赢不了，正好用来垫牌。";
    WHY_COMPLETES: "Completes your {1} at flag {0}, with a sum of {2}.", "在{0}號旗湊成{1}，總和{2}。", "在{0}号旗凑成{1}，总和{2}。";
    WHY_HOLDS: "Sets up your {1} at flag {0}: you hold {2}.", "在{0}號旗準備{1}：{2}就在你手上。", "在{0}号旗准备{1}：{2}就在你手里。";
    WHY_KEEPS_OPEN: "Keeps the {1} open at flag {0}: {2} would do, still unseen.", "{0}號旗還有機會湊{1}：等{2}，都還沒出現。", "{0}号旗还有机会凑{1}：等{2}，都还没出现。";
    WHY_KEEPS_OPEN_COUNT: "Keeps the {1} open at flag {0}: {2} unseen troops would do.", "{0}號旗還有機會湊{1}：有{2}張牌可以等。", "{0}号旗还有机会凑{1}：有{2}张牌可以等。";
    WHY_PAIRS: "Goes with your {2}, towards the {1} at flag {0}.", "配上手中的{2}，可以在{0}號旗拚{1}。", "配上手里的{2}，可以在{0}号旗做{1}。";
    WHY_AIMS: "At flag {0}, the {1} is still possible.", "{0}號旗還有機會湊成{1}。", "{0}号旗还有机会凑成{1}。";
    WHY_ADDS: "Brings your sum at flag {0} to {1}.", "讓{0}號旗的點數總和來到{1}。", "让{0}号旗的点数总和达到{1}。";
    WHY_FOG: "Only the sum counts at flag {0} now: your {1} against {2}.", "{0}號旗改成只比總和：你{1}點，對手{2}點。", "{0}号旗改为只比总和：你{1}点，对手{2}点。";
    WHY_MUD: "Both sides of flag {0} now need four cards.", "{0}號旗雙方都要湊滿四張才行。", "{0}号旗双方都要凑满四张才行。";
    WHY_SETS_BACK: "Sets your rival back a card at flag {0}.", "讓對手在{0}號旗少一張牌。", "让对手在{0}号旗少一张牌。";
    WHY_FREES: "Frees a place on your side of flag {0}.", "在{0}號旗替自己空出一個位置。", "在{0}号旗给自己腾出一个位置。";
    WHY_SCOUTS: "Looks at new cards, and commits none to a flag.", "先看看新牌，不必急著把牌押在旗上。", "先看看新牌，不用急着把牌押在旗上。";
    WHY_PASSES: "You have no troop to play.", "你沒有部隊卡可以打。", "你没有部队卡可以打。";
    WHY_ENDS_TURN: "Your claims are made.", "宣告完畢。", "宣告完毕。";
    WHY_DRAWS_FOR_OUTS: "{0} of the {1} hidden troops would complete three of a kind or better.", "沒看到的{1}張部隊卡裡，有{0}張能湊成三條以上。", "没看到的{1}张部队卡里，有{0}张能凑成三条或更大。";
    WHY_DRAWS_TROOP: "Gives you {0} troop{0s} to choose from.", "手上會有{0}張部隊卡可以選。", "手里会有{0}张部队卡可以选。";
    WHY_DRAWS_TACTIC: "The limit on tactics lets you play one.", "你現在還有打戰術卡的額度。", "你现在还有打战术卡的额度。";
    WHY_DRAWS_TACTIC_LATER: "A tactic for later: you may play it once your rival catches up.", "戰術卡先留著，等對手也打了才能用。", "战术卡先留着，等对手也打了才能用。";
    WHY_RETURNS: "It completes no three of a kind or straight flush of yours.", "這張牌湊不成你場上的三條或同花順。", "这张牌凑不成你场上的三条或同花顺。";
    WHY_RETURNS_USEFUL: "You could use this card, and will know where it lies.", "這張牌你用得上，放回去也知道它在哪。", "这张牌你用得上，放回去也知道它在哪儿。";
    WHY_ALLOWS: "Flag {0} would win the game for your rival.", "對手會拿下{0}號旗，贏得這一局。", "对手会拿下{0}号旗，赢得这一局。";
    WHY_ALLOWS_WITH: "With {1}, flag {0} would win the game for your rival.", "對手只要有{1}，就能拿下{0}號旗獲勝。", "对手只要有{1}，就能拿下{0}号旗获胜。";
    WHY_OVERLOOKS: "Flag {0} could be claimed first.", "{0}號旗其實可以先宣告佔領。", "{0}号旗其实可以先宣告占领。";
    WHY_CONCEDES: "After it, no troop can win you flag {0}.", "這樣一來，{0}號旗靠部隊卡就贏不了了。", "这样一来，{0}号旗靠部队卡就赢不了了。";
    WHY_GIVES_UP: "It gives up the {1} at flag {0}.", "這樣就放棄了{0}號旗的{1}。", "这样就放弃了{0}号旗的{1}。";
    WHY_SPENDS: "Your {2} would complete the {1} at flag {0}.", "{2}本來可以在{0}號旗湊成{1}。", "{2}本来可以在{0}号旗凑成{1}。";

    WHY_SCORES: "Scores {0} point{0s}.", "得{0}分。", "得{0}分。";
    WHY_SCORES_MOST: "Scores {0} point{0s}, the most on offer.", "得{0}分，是這回合最高的。", "得{0}分，是这回合最高的。";
    WHY_PREPARES: "Sets up {1} point{1s} on {0}, and you keep what it takes to pay.", "準備在{0}拿{1}分，要用的牌都留著。", "准备在{0}拿{1}分，要用的牌都留着。";
    WHY_ESCAPES: "Steps out of line: on {0} you could be knocked off.", "先閃開：留在{0}可能被踢除。", "先躲开：留在{0}可能被踢除。";
    WHY_BLOCKS: "Keeps your rival from the tower on {0}.", "讓對手拆不到{0}的大樓。", "让对手拆不到{0}的大楼。";
    WHY_LINES_UP: "Lines up with the tower on {0}, and you keep {1} of its {2} card{2s}.", "對準{0}的大樓，要{2}張牌，你留著{1}張。", "对准{0}的大楼，要{2}张牌，你留着{1}张。";
    WHY_KEEPS_CARDS: "Keeps {1} of the {2} card{2s} for the tower on {0}.", "拆{0}的大樓要{2}張牌，先留住{1}張。", "拆{0}的大楼要{2}张牌，先留住{1}张。";
    WHY_AWAITS: "Waits beside the tower on {0}, which is due in the next phase.", "守在{0}的大樓旁邊，下個階段就能拆。", "守在{0}的大楼旁边，下个阶段就能拆。";
    WHY_RESTORES_JOKER: "Turns your joker face up again.", "把百搭牌翻回正面。", "把百搭牌翻回正面。";
    WHY_KEEPS_HAND: "Keeps all five of your cards.", "五張手牌都留著。", "五张手牌都留着。";
    WHY_DRAWS: "Brings {0} new card{0s} into your hand.", "可以抽{0}張新牌。", "可以摸{0}张新牌。";
    WHY_ENTERS: "Gives you {0} figure{0s} on the board.", "版圖上就有{0}個你的建商。", "版图上就有{0}个你的建商。";
    WHY_ENDS_BEHIND: "It ends the game while you are behind.", "遊戲會在你落後時結束。", "游戏会在你落后时结束。";
    WHY_FORGOES: "Another move scores {0} point{0s}.", "有別的打法可以得{0}分。", "有别的打法可以得{0}分。";
    WHY_IN_LINE: "On {0} you stand in line for a knock-off.", "站在{0}可能會被踢除。", "站在{0}可能会被踢除。";
    WHY_OPENS: "It lets your rival reach the tower on {0}.", "這會讓對手拆得到{0}的大樓。", "这会让对手能拆到{0}的大楼。";
    WHY_WASTES_JOKER: "You could pay without the joker.", "不用百搭牌也付得起。", "不用百搭牌也付得起。";
}
