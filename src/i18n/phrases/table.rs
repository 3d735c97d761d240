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
    UNDO: "Undo", "收回", "撤回";
    HINT: "Hint", "提示", "提示";
    HINT_IS: "Hint: {0}.", "提示：{0}。", "提示：{0}。";
    HINT_SHOWN: "This is the hint. {0}", "這是提示的打法。{0}", "这是提示的打法。{0}";
    SEEKING_HINT: "Looking for a hint…", "正在想提示…", "正在思考提示…";
    CANCEL: "Cancel", "取消", "取消";
    CONFIRM: "Confirm", "確認", "确认";
    CLOSE: "Close", "關閉", "关闭";
    CONTINUE: "Continue", "繼續", "继续";
    HAND_IS: "Hand: {0}.", "手牌：{0}。", "手牌：{0}。";
    DISCARDS: "Discard pile", "棄牌堆", "弃牌堆";
    DISCARDS_ARE: "Discard pile: {0}.", "棄牌堆：{0}。", "弃牌堆：{0}。";

    PASS_TO: "Pass the device to {0}.", "換{0}了。", "该{0}了。";
    HANDS_COVERED: "The hands are covered", "手牌已蓋上", "手牌已盖上";
    TAP_TO_SHOW: "Tap to see your hand", "點一下，看你的手牌", "点一下，查看你的手牌";
    LIFT_COVER: "{0}: show my hand", "{0}：顯示我的手牌", "{0}：显示我的手牌";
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
    NOTE_TOOK_BACK: "With the table's consent, play went back to {0}.", "經全桌同意收回，重新輪到{0}。", "经全桌同意撤回，重新轮到{0}。";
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
    TRY_IT: "Try it", "試試看", "试一试";
    SHOW: "Show", "查看", "查看";
    GRAPH: "A graph of each player's chance of winning, move by move", "每位玩家勝率隨步數變化的圖表", "每位玩家胜率随步数变化的图表";
    GRAPH_NOTE: "Each line is a player's chance of winning. Moves are judged by what their player could know at the time.",
        "每條線是一位玩家的勝率。每一步只依當時該玩家能知道的資訊來評判。", "每条线是一位玩家的胜率。每一步只根据当时该玩家能知道的信息来评判。";
    NO_MISTAKES: "No costly move was found.", "沒有發現明顯的失誤。", "没有发现明显的失误。";

    NAME_AT_LEVEL: "{0} · level {1}", "{0} · {1} 級", "{0} · {1} 级";
    PEEK: "I am {0}: show my hand", "我是{0}，看我的手牌", "我是{0}，看我的手牌";
    PEEK_NOTE: "You may look at your own hand while you wait. The log notes it.", "等待時可以看自己的手牌，紀錄會註明。", "等待时可以看自己的手牌，记录中会注明。";
    HIDE_HAND: "Hide my hand", "蓋牌", "盖牌";
    WHO_IS_HERE: "Which player has this device?", "這台裝置是誰的？", "这台设备是谁的？";
    CHOOSE: "Choose", "選擇", "选择";

    NOTE_SAW_HANDS: "The game had ended, and every hand was shown.", "這一局曾經結束，所有手牌都亮過了。", "本局曾经结束，所有手牌都亮过了。";
    NOTE_WENT_APART: "From here on, each player has their own device.", "從這裡開始，各用各的裝置。", "从这里开始，各用各的设备。";
    NOTE_GATHERED: "With the table's consent, one device is passed round again.", "經全桌同意，改回輪流使用一台裝置。", "经全桌同意，改回轮流使用一台设备。";
    NOTE_TOOK_SEAT: "{0} took their seat on a device.", "{0}在一台裝置上入座。", "{0}在一台设备上入座。";
    NOTE_EXPORTED: "The record, which reveals every hand, was exported.", "有人匯出了牌譜，裡面看得到所有手牌。", "有人导出了牌谱，里面能看到所有手牌。";

    MOTION_UNDO: "take back the last turn", "收回上一個回合", "撤回上一个回合";
    MOTION_OPEN_HANDS: "lay all hands open", "公開所有手牌", "亮出所有手牌";
    MOTION_STOP: "stop with no winner, which shows every hand", "不分勝負直接結束，並亮出所有手牌", "不分胜负直接结束，并亮出所有手牌";
    MOTION_GATHER: "pass one device round again", "改回輪流使用一台裝置", "改回轮流使用一台设备";
    MOTION_TO_COMPUTER: "let a computer, {1}, play for {0}", "讓電腦（{1}）替{0}打", "让电脑（{1}）替{0}打";
    MOTION_TO_PERSON: "let a person take over from {0}", "讓真人接手{0}的座位", "让真人接管{0}的座位";
    PROPOSED: "{0} asks to {1}.", "{0}提議{1}。", "{0}提议{1}。";
    AWAITS_VOTES: "You ask to {1}. Waiting for {0}.", "你提議{1}，正在等{0}同意。", "你提议{1}，正在等{0}同意。";
    AGREE: "Agree", "同意", "同意";
    DECLINE: "Refuse", "不同意", "不同意";
    WITHDRAW: "Withdraw", "取消提議", "取消提议";

    BEST_OF_STANDS: "Game {0}, best of {1}: {2}.", "{1}局制，第{0}局：{2}。", "{1}局制，第{0}局：{2}。";
    POINTS_STAND: "Game {0} of {1}, in points: {2}.", "積分賽第{0}局，共{1}局：{2}。", "积分赛第{0}局，共{1}局：{2}。";
    WINS_MATCH: "{0} wins the match: {1}.", "{0}贏得整場比賽：{1}。", "{0}赢得整场比赛：{1}。";
    SHARE_MATCH: "{0} share the match: {1}.", "{0}並列整場第一：{1}。", "{0}并列整场第一：{1}。";
    NEXT_GAME: "Next game", "下一局", "下一局";

    WAY_FACE_TO_FACE: "Face to face", "面對面", "面对面";
    FACE_TO_FACE_NOTE: "Lay the tablet flat between you. Each player has an edge, and holds their cards to see them.", "把平板平放在中間，一人坐一邊，按住自己的牌就能看。", "把平板平放在中间，一人坐一边，按住自己的牌就能看。";
    FACE_TO_FACE_INSTEAD: "Play face to face", "改成面對面玩", "改为面对面玩";
    PASS_INSTEAD: "Pass the device round", "改成輪流傳著玩", "改为轮流传着玩";
    HOLD_TO_LOOK: "Hold to look", "按住看牌", "按住看牌";
    HOLD_AND_SLIDE: "Hold your hand, and slide up to a card.", "按住手牌，往上滑到要出的牌。", "按住手牌，往上滑到要出的牌。";
    HOLD_FOR_REASON: "That is not possible. Hold your hand to see why.", "這樣不行，按住手牌看原因。", "这样不行，按住手牌看原因。";
    HOLD_FOR_HINT: "Hold your hand to read the hint.", "按住手牌看提示。", "按住手牌看提示。";
    PLAY_HIDDEN_CARD: "Tap a flag to play the card.", "點一面旗，把牌打出去。", "点一面旗，把牌打出去。";
    CARDS_PICKED: "{0} card{0s} picked", "已選{0}張", "已选{0}张";
}
