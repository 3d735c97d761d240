//! What both games' tables say.

phrases! {
    COMMA: ", ", "、", "、";
    SENTENCE: "{0}.", "{0}。", "{0}。";
    LABELLED: "{0}: {1}", "{0}：{1}", "{0}：{1}";
    COUNTED: "{0} ({1})", "{0}（{1}）", "{0}（{1}）";
    NONE: "none", "無", "无";
    OFFERED: "{0} (possible)", "{0}（可選）", "{0}（可选）";

    MENU: "Menu", "選單", "菜单";
    RULES: "Rules", "規則", "规则";
    LOG: "Log", "紀錄", "记录";
    UNDO: "Undo", "悔棋", "悔棋";
    HINT: "Hint", "提示", "提示";
    HINT_IS: "Hint: {0}.", "提示：{0}。", "提示：{0}。";
    HINT_SHOWN: "This is the hint. {0}", "這是提示的走法。{0}", "这是提示的走法。{0}";
    SEEKING_HINT: "Looking for a hint…", "正在想提示…", "正在思考提示…";
    CANCEL: "Cancel", "取消", "取消";
    CONFIRM: "Confirm", "確認", "确认";
    CLOSE: "Close", "關閉", "关闭";
    CONTINUE: "Continue", "繼續", "继续";
    HAND_IS: "Hand: {0}.", "手牌：{0}。", "手牌：{0}。";
    DISCARDS: "Discard pile", "棄牌堆", "弃牌堆";
    DISCARDS_ARE: "Discard pile: {0}.", "棄牌堆：{0}。", "弃牌堆：{0}。";

    PASS_TO: "Pass the device to {0}.", "請把裝置交給{0}。", "请把设备交给{0}。";
    TAP_TO_SHOW: "Tap to see your hand", "點一下，看你的手牌", "点一下，查看你的手牌";
    LIFT_COVER: "{0}: show my hand", "{0}：顯示我的手牌", "{0}：显示我的手牌";
    HOLD_TO_PEEK: "{0} Hold to look at this hand.", "{0}按住可看這手牌。", "{0}按住可查看这手牌。";
    PEEK_NOTE: "While you wait, hold your own name to look at your hand. The log notes it.",
        "等待時，按住自己的名字就能看手牌，紀錄會註明。", "等待时，按住自己的名字即可查看手牌，记录中会注明。";
    PEEKING: "{0} is looking at their hand.", "{0}正在看自己的手牌。", "{0}正在查看自己的手牌。";
    TURN_OVER: "{0}: your turn is over.", "{0}：你的回合結束了。", "{0}：你的回合结束了。";
    HAND_OVER: "Hand over to {0}", "交給{0}", "交给{0}";
    THINKING: "{0} is playing. Tap to skip ahead.", "{0}正在行動，點一下可快轉。", "{0}正在行动，点一下可快进。";
    AWAY: "{0} is to move. Send them the link.", "輪到{0}了，請把連結傳過去。", "轮到{0}了，请把链接发过去。";
    WELL_DONE: "Well done!", "做得好！", "做得好！";

    GAME_OVER: "The game is over.", "遊戲結束。", "游戏结束。";
    WINS_GAME: "{0} wins", "{0}獲勝", "{0}获胜";
    SHARE_WIN: "{0} share the win", "{0}共同獲勝", "{0}并列获胜";
    NO_WINNER: "No winner", "不分勝負", "不分胜负";
    BY_SCORE: "The highest score: {0} point{0s}.", "分數最高：{0} 分。", "得分最高：{0} 分。";
    BY_STOCK: "A tie at {0} point{0s}, broken by the most blocks in stock.", "同為 {0} 分，材料堆磚頭較多者勝。", "同为 {0} 分，材料堆砖头较多者胜。";
    BY_TIE: "A tie at {0} point{0s}, and on blocks in stock too.", "同為 {0} 分，材料堆的磚頭也一樣多。", "同为 {0} 分，材料堆的砖头也一样多。";
    BY_BREAKTHROUGH: "A breakthrough: three neighbouring flags.", "突破戰線：佔領三面相鄰的旗幟。", "突破战线：占领三面相邻的旗帜。";
    BY_ENVELOPMENT: "An envelopment: {0} flags.", "全面包圍：佔領 {0} 面旗幟。", "全面包围：占领 {0} 面旗帜。";
    BY_SETTLEMENT: "Everybody passed, and the open flags were settled.", "所有人都跳過，剩下的旗幟已結算。", "所有人都跳过，剩余的旗帜已结算。";
    BY_RESIGNATION: "{0} resigned.", "{0}認輸了。", "{0}认输了。";
    BY_STOP: "The table agreed to stop.", "大家同意結束這一局。", "大家同意结束本局。";
    REMATCH: "Rematch", "再玩一局", "再来一局";

    NOTE_PEEKED: "{0} looked at their hand.", "{0}看了自己的手牌。", "{0}查看了自己的手牌。";
    NOTE_TOOK_BACK: "With the table's consent, play went back to {0}.", "經全桌同意悔棋，重新輪到{0}。", "经全桌同意悔棋，重新轮到{0}。";
    NOTE_TO_COMPUTER: "A computer took over from {0}.", "{0}改由電腦代打。", "{0}改由电脑托管。";
    NOTE_TO_PERSON: "A person took over {0}'s seat.", "{0}的座位改由真人接手。", "{0}的座位改由真人接管。";
    NOTE_OPENED: "All hands were laid open.", "所有手牌改為公開。", "所有手牌改为明牌。";
    NOTHING_YET: "Nothing has happened yet.", "還沒有任何行動。", "还没有任何行动。";

    REPLAY: "Replay", "重播", "回放";
    MOVE_OF: "Move {0} of {1}", "第 {0} 步，共 {1} 步", "第 {0} 步，共 {1} 步";
    STEP_BACK: "One move back", "上一步", "上一步";
    STEP_ON: "One move on", "下一步", "下一步";
    PLAY_ON: "Play from here", "從這步接著玩", "从这步接着玩";
    REVIEW: "Review", "覆盤", "复盘";
    REVIEWING: "Reviewing the game: {0}%", "覆盤中：{0}%", "正在复盘：{0}%";
    STOP: "Stop", "停止", "停止";
    COSTLIEST: "Costliest moves", "最大失誤", "最大失误";
    VERDICT: "Played: {0}. Better by {2}: {1}.", "實戰：{0}。勝率高 {2} 的走法：{1}。", "实战：{0}。胜率高 {2} 的走法：{1}。";
    AT_MOVE: "After move {0}. {1}", "第 {0} 步之後。{1}", "第 {0} 步之后。{1}";
    TRY_IT: "Try it", "試試看", "试一试";
    SHOW: "Show", "查看", "查看";
    GRAPH: "A graph of each player's chance of winning, move by move", "每位玩家勝率隨步數變化的圖表", "每位玩家胜率随步数变化的图表";
    GRAPH_NOTE: "Each line is a player's chance of winning. Moves are judged by what their player could know at the time.",
        "每條線是一位玩家的勝率。每一步只依當時該玩家能知道的資訊來評判。", "每条线是一位玩家的胜率。每一步只根据当时该玩家能知道的信息来评判。";
    NO_MISTAKES: "No costly move was found.", "沒有發現明顯的失誤。", "没有发现明显的失误。";
}
