//! What the API says of a bad record or board. The English is the API's own, word for word, since that is
//! how `i18n::fault` finds the translation. The first phrase that fits is taken.

wordings! {
    // Moves
    "{0} is not allowed: {1}", "{0} 不合規則：{1}", "{0} 不合规则：{1}";
    "the game is over", "對局已經結束", "对局已经结束";
    "{0} is not a Blox move: enter, move, demolish, build, knock or change", "{0} 不是建商爭奪戰的走法：enter、move、demolish、build、knock 或 change", "{0} 不是建商争夺战的走法：enter、move、demolish、build、knock 或 change";
    "{0} is not a Battle Line move: play, scout, redeploy, deserter, traitor, draw, return or pass", "{0} 不是最終戰線的走法：play、scout、redeploy、deserter、traitor、draw、return 或 pass", "{0} 不是最终战线的走法：play、scout、redeploy、deserter、traitor、draw、return 或 pass";
    "{0} is not a field, a1 to i9", "{0} 不是格子（a1 到 i9）", "{0} 不是格子（a1 到 i9）";
    "{0} is not a colour: k, g, w or r", "{0} 不是顏色：k、g、w 或 r", "{0} 不是颜色：k、g、w 或 r";
    "{0} is not made of the colours k, g, w and r", "{0} 含有 k、g、w、r 以外的顏色", "{0} 含有 k、g、w、r 以外的颜色";
    "{0} has more than {1} colours", "{0} 的顏色超過 {1} 個", "{0} 的颜色超过 {1} 个";
    "{0} is not a card, such as r7 or darius", "{0} 不是牌名（例如 r7 或 darius）", "{0} 不是牌名（例如 r7 或 darius）";
    "{0} is not a flag, 1 to 9", "{0} 不是旗幟（1 到 9）", "{0} 不是旗帜（1 到 9）";
    "{0} is not a deck: troop or tactic", "{0} 不是牌庫：troop 或 tactic", "{0} 不是牌库：troop 或 tactic";

    // Blox's refusals
    "this seat has no figure on {0}", "這位玩家在 {0} 沒有建商", "该玩家在 {0} 没有建商";
    "all four of this seat's figures are on the board", "這位玩家的四位建商都已進場", "该玩家的四名建商都已进场";
    "{0} is not empty", "{0} 不是空格子", "{0} 不是空格子";
    "from no edge is {0} the first field of its colour, with an empty way to it", "從任何一邊進場，{0} 都不是路徑暢通的第一個同色格子", "从任何一边进场，{0} 都不是路径畅通的第一个同色格子";
    "{0} is not another field of the figure's row or column", "{0} 不是與建商同一直線上的其他格子", "{0} 不是与建商同一直线上的其他格子";
    "the path is blocked at {0}", "路徑在 {0} 被擋住了", "路径在 {0} 被挡住了";
    "a figure stops on the first field of the card's colour, which is {0}", "建商會停在第一個同色的格子，也就是 {0}", "建商会停在第一个同色的格子，也就是 {0}";
    "the path crosses {0}, and the tower has a block of its colour, {1}", "路徑經過 {0}，而大樓有同色（{1}）的磚頭", "路径经过 {0}，而大楼有同色（{1}）的砖头";
    "the path crosses {0}, which has the colour of the victim's field, {1}", "路徑經過 {0}，它和對方所在的格子同色（{1}）", "路径经过 {0}，它和对方所在的格子同色（{1}）";
    "there is no tower on {0}", "{0} 沒有大樓", "{0} 没有大楼";
    "the tower on {0} has height {1}, which is not demolished in phase {2}", "{0} 的大樓有 {1} 層，第 {2} 階段不能拆除", "{0} 的大楼有 {1} 层，第 {2} 阶段不能拆除";
    "a seat with 7 or more blocks in stock may not demolish", "材料堆有 7 塊以上就不能拆除", "材料堆有 7 块或更多时不能拆除";
    "a new tower has exactly {0} blocks in this phase", "這個階段的新大樓必須剛好 {0} 層", "本阶段的新大楼必须正好 {0} 层";
    "the stock has too few blocks of colour {0}", "材料堆裡顏色 {0} 的磚頭不夠", "材料堆里颜色 {0} 的砖头不够";
    "a tower on {0} would not be open: nobody could reach it", "蓋在 {0} 的話，就沒有人能走到旁邊拆除了", "建在 {0} 的话，就没有人能走到旁边拆除了";
    "there is no other seat's figure, and no neutral one, on {0}", "{0} 沒有別人的建商，也沒有中立建商", "{0} 没有别人的建商，也没有中立建商";
    "a knock-off takes 3 to 6 cards, the joker included", "踢除需要 3 到 6 張牌（含百搭牌）", "踢除需要 3 到 6 张牌（含百搭牌）";
    "1 to 5 cards are changed", "一次只能換 1 到 5 張牌", "一次只能换 1 到 5 张牌";
    "the hand has too few cards of colour {0}", "顏色 {0} 的手牌不夠", "颜色 {0} 的手牌不够";
    "the joker is face down", "百搭牌已翻面", "百搭牌已翻面";
    "this action takes no card of colour {0} for the joker to stand for", "這一步用不到顏色 {0} 的牌，百搭牌無從代替", "这一步用不到颜色 {0} 的牌，百搭牌无法代替";

    // Battle Line's refusals
    "a card must be played first", "必須先出一張牌", "必须先出一张牌";
    "a card must be drawn now", "現在必須抽牌", "现在必须抽牌";
    "Scout must put a card back now", "偵察現在必須放回一張牌", "侦察现在必须放回一张牌";
    "{0} is not in the hand", "手牌裡沒有 {0}", "手牌里没有 {0}";
    "{0} is not played to a flag", "{0} 不能打在旗幟旁", "{0} 不能打在旗帜旁";
    "flag {0} is not in this seat's front", "{0} 號旗不在這位玩家的戰線上", "{0} 号旗不在该玩家的战线上";
    "flag {0} is already claimed", "{0} 號旗已被佔領", "{0} 号旗已被占领";
    "this seat's side of flag {0} is full", "這位玩家在 {0} 號旗的牌已經放滿", "该玩家在 {0} 号旗的牌已经放满";
    "this seat has played more tactics than seat {0}", "這位玩家打出的戰術卡比座位 {0} 多", "该玩家打出的战术卡比座位 {0} 多";
    "{0} would be this seat's second leader", "{0} 會是這位玩家的第二位領袖", "{0} 会是该玩家的第二位领袖";
    "{0} is not on this seat's side of a flag", "{0} 不在這位玩家的陣型裡", "{0} 不在该玩家的阵型里";
    "{0} is not on an opponent's side of a flag", "{0} 不在對手的陣型裡", "{0} 不在对手的阵型里";
    "Traitor takes only troops, and {0} is not one", "叛逆者只能帶走部隊卡，而 {0} 不是", "叛逆者只能带走军队卡，而 {0} 不是";
    "Fog or Mud locks the cards at flag {0}", "迷霧或沼澤鎖住了 {0} 號旗的牌", "迷雾或沼泽锁住了 {0} 号旗的牌";
    "the card is already at flag {0}", "這張牌已經在 {0} 號旗", "这张牌已经在 {0} 号旗";
    "the {0} deck is empty", "牌庫 {0} 已經空了", "牌库 {0} 已经空了";
    "Scout needs a card to draw", "沒有牌可以偵察", "没有牌可以侦察";
    "Scout returns troops while the hand has any, and {0} is not one", "手上有部隊卡時，偵察必須放回部隊卡，而 {0} 不是", "手上有军队卡时，侦察必须放回军队卡，而 {0} 不是";
    "a seat that can play a troop may not pass", "還能打出部隊卡時不能跳過", "还能打出军队卡时不能跳过";

    // Boards
    "a board has at most {0} bytes", "版圖最多 {0} 位元組", "版图最多 {0} 字节";
    "the board has {0} rows, not 9", "版圖有 {0} 行，應該是 9 行", "版图有 {0} 行，应该是 9 行";
    "the board has {0} fields, not 81", "版圖有 {0} 格，應該是 81 格", "版图有 {0} 格，应该是 81 格";
    "line {0} of the board has {1} fields, not 9", "版圖第 {0} 行有 {1} 格，應該是 9 格", "版图第 {0} 行有 {1} 格，应该是 9 格";
    "field {0} of the board is {1}, not k, g, w or r with a mark of 1 to 4 or none", "格子 {0} 寫成了 {1}，應該是 k、g、w 或 r，後面可加 1 到 4", "格子 {0} 写成了 {1}，应该是 k、g、w 或 r，后面可加 1 到 4";
    "the board has no field of colour {0}", "版圖沒有顏色 {0} 的格子", "版图没有颜色 {0} 的格子";
    "the board needs an edge field with no mark", "版圖邊緣至少要有一格沒有大樓", "版图边缘至少要有一格没有大楼";
    "the board's marks add up to {0}, not 40", "大樓共有 {0} 塊磚頭，必須剛好 40 塊", "大楼共有 {0} 块砖头，必须正好 40 块";
    "for two players the board needs exactly 12 marks of height 1, not {0}", "兩人遊戲需要剛好 12 棟 1 層大樓，目前有 {0} 棟", "两人游戏需要正好 12 栋 1 层大楼，目前有 {0} 栋";
    "for two players the board needs at least two marks of height 1 on colour {0}", "兩人遊戲至少要有兩棟 1 層大樓在顏色 {0} 的格子上", "两人游戏至少要有两栋 1 层大楼在颜色 {0} 的格子上";

    // Set-ups and positions
    "this game is for {0} to {1} players, not {2}", "這款遊戲的人數是 {0} 到 {1} 人，不是 {2} 人", "这款游戏的人数是 {0} 到 {1} 人，不是 {2} 人";
    "a name has at most {0} characters", "名字最多 {0} 個字", "名字最多 {0} 个字";
    "{0} is not a seed of 32 hex digits", "{0} 不是 32 位十六進位的亂數種子", "{0} 不是 32 位十六进制的随机种子";
    "handSize is 9 or 7, not {0}", "手牌張數是 9 或 7，不是 {0}", "手牌张数是 9 或 7，不是 {0}";
    "there is no seat {0}: the seats are 0 to {1}", "沒有座位 {0}：座位是 0 到 {1}", "没有座位 {0}：座位是 0 到 {1}";
    "{0} has {1} entries for {2} seats", "{0} 有 {1} 項，但只有 {2} 個座位", "{0} 有 {1} 项，但只有 {2} 个座位";
    "phase is 1 to 4, not {0}", "階段是 1 到 4，不是 {0}", "阶段是 1 到 4，不是 {0}";
    "a tower has 1 to 5 blocks", "一棟大樓有 1 到 5 塊磚頭", "一栋大楼有 1 到 5 块砖头";
    "{0} has both a tower and a figure", "{0} 同時有大樓和建商", "{0} 同时有大楼和建商";
    "seat {0} has a fifth figure", "座位 {0} 有第五位建商", "座位 {0} 有第五名建商";
    "the hand of seat {0} comes to {1} cards, not {2}", "座位 {0} 的手牌有 {1} 張，應該是 {2} 張", "座位 {0} 的手牌有 {1} 张，应该是 {2} 张";
    "there are more than {0} {1} of colour {2}", "顏色 {2} 的{1}數量超過 {0}", "颜色 {2} 的{1}数量超过 {0}";
    "there are 9 flags, not {0}", "旗幟有 9 面，不是 {0} 面", "旗帜有 9 面，不是 {0} 面";
    "scout is given when step is \"scout\", and only then", "step 是 \"scout\" 時必須有 scout，其他時候不能有", "step 是 \"scout\" 时必须有 scout，其他时候不能有";
    "Scout draws at most 3 cards, and returns at most 2", "偵察最多抽 3 張、放回 2 張", "侦察最多抽 3 张、放回 2 张";
    "Scout has nothing left to do", "偵察已經做完了", "侦察已经做完了";
    "Scout puts back at most 2 cards in all", "偵察總共最多放回 2 張", "侦察总共最多放回 2 张";
    "scout is there twice: played, and still to come", "偵察出現了兩次：已經打出，卻還在牌裡", "侦察出现了两次：已经打出，却还在牌里";
    "flag {0} is not in the front of seat {1}", "{0} 號旗不在座位 {1} 的戰線上", "{0} 号旗不在座位 {1} 的战线上";
    "seat {0} has more than {1} cards at flag {2}", "座位 {0} 在 {2} 號旗的牌超過 {1} 張", "座位 {0} 在 {2} 号旗的牌超过 {1} 张";
    "{0} cannot be in {1}", "{0} 不能放在這裡：{1}", "{0} 不能放在这里：{1}";
    "{0} is there twice", "{0} 出現了兩次", "{0} 出现了两次";
    "a draw is owed from empty decks", "該抽牌了，但牌庫是空的", "该抽牌了，但牌库是空的";
    "all seats have passed, which ends the game", "所有人都跳過了，對局應該已經結束", "所有人都跳过了，对局应该已经结束";
    "seat {0} has too few cards for Scout to put back", "座位 {0} 的手牌不夠偵察放回", "座位 {0} 的手牌不够侦察放回";
    "the hand of seat {0} comes to more than {1} cards", "座位 {0} 的手牌超過 {1} 張", "座位 {0} 的手牌超过 {1} 张";
    "seat {0} has won, but the game is not over", "座位 {0} 已經獲勝，對局卻沒有結束", "座位 {0} 已经获胜，对局却没有结束";

    // A record's form
    "there is no format version 0", "沒有第 0 版格式", "没有第 0 版格式";
    "the record is cut off: it does not close with \"end\"", "棋譜被截斷了：缺少結尾的 \"end\"", "棋谱被截断了：缺少结尾的 \"end\"";
    "the record has {0} moves, but its end says {1}", "棋譜有 {0} 步，結尾卻寫 {1} 步", "棋谱有 {0} 步，结尾却写着 {1} 步";
    "expected a name in quotes for each player", "每位玩家都要有一個加上引號的名字", "每位玩家都要有一个带引号的名字";
    "the record is cut off, or a name has no closing quote", "棋譜被截斷了，或名字缺少結尾的引號", "棋谱被截断了，或名字缺少结尾的引号";
    "a name has a backslash that escapes nothing", "名字裡有多餘的反斜線", "名字里有多余的反斜杠";
    "the brackets are nested too deeply", "括號的層數太多", "括号的层数太多";
    "{0} is not a key that belongs here", "這裡沒有 {0} 這個項目", "这里没有 {0} 这一项";
    "unknown key {0}: expected {1}", "沒有 {0} 這個項目，應為：{1}", "没有 {0} 这一项，应为：{1}";
    "{0} is given twice", "{0} 重複了", "{0} 重复了";
    "{0} is missing", "缺少 {0}", "缺少 {0}";
    "{0} has too few or too many entries", "{0} 的項目太少或太多", "{0} 的项数太少或太多";
    "expected {0}, found {1}", "應為：{0}；實為：{1}", "应为：{0}；实为：{1}";
    "the text ends where {0} should be", "內容提早結束，缺少{0}", "内容提前结束，缺少{0}";
    "{0} follows the end of {1}", "{1}結束後還有 {0}", "{1}结束后还有 {0}";

    // What the blanks above may hold
    "one of {0}", "{0} 其中之一", "{0} 其中之一";
    "a closing {0}", "結尾的 {0}", "结尾的 {0}";
    "a seat or \"neutral\"", "座位或 \"neutral\"", "座位或 \"neutral\"";
    "an object with draw and return", "含 draw 和 return 的物件", "含 draw 和 return 的对象";
    "a whole number, 0 or more", "0 或正整數", "0 或正整数";
    "true or false", "true 或 false", "true 或 false";
    "the format version", "格式版本", "格式版本";
    "the game", "遊戲名稱", "游戏名称";
    "the joker's colour", "百搭牌的顏色", "百搭牌的颜色";
    "the number of moves", "步數", "步数";
    "the number of players", "人數", "人数";
    "the record", "棋譜", "棋谱";
    "the seed", "亂數種子", "随机种子";
    "a card", "牌名", "牌名";
    "a deck", "牌庫", "牌库";
    "a field", "格子", "格子";
    "a flag", "旗幟", "旗帜";
    "a hand", "手牌", "手牌";
    "a huge number", "過大的數字", "过大的数字";
    "a list of colours", "一串顏色", "一串颜色";
    "a move", "走法", "走法";
    "a number", "數字", "数字";
    "a number of cards", "張數", "张数";
    "a seat", "座位", "座位";
    "a side", "陣型", "阵型";
    "a smaller number", "較小的數字", "较小的数字";
    "a string", "文字", "文本";
    "a value", "一個值", "一个值";
    "an array", "清單", "列表";
    "an object", "物件", "对象";
    "blocks", "磚頭", "砖头";
    "cards", "牌", "牌";
}
