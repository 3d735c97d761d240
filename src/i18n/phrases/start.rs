//! The start screen and the board's editor.

phrases! {
    TITLE: "Blox and Battle Line", "BLOX 建商爭奪戰｜Battle Line 最終戰線", "BLOX 建商争夺战｜Battle Line 最终战线";
    CREDITS: "Blox is by Wolfgang Kramer, Hans Raggan and Jürgen P. K. Grunau, and Battle Line by Reiner Knizia. This is an unofficial version. Your games stay on this device.",
        "《建商爭奪戰》（Blox）由 Wolfgang Kramer、Hans Raggan 與 Jürgen P. K. Grunau 設計，《最終戰線》（古戰陣，Battle Line）由 Reiner Knizia 設計。這是非官方版本。對局只存在這台裝置上。",
        "《建商争夺战》（Blox）由 Wolfgang Kramer、Hans Raggan 和 Jürgen P. K. Grunau 设计，《最终战线》（古战阵，Battle Line）由 Reiner Knizia 设计。这是非官方版本。对局只保存在本设备上。";
    BLOX_BLURB: "Pull towers down, and build taller ones.", "拆掉舊樓，蓋出更高的大樓。", "拆掉旧楼，建起更高的大楼。";
    BATTLE_LINE_BLURB: "Fight for nine flags, three cards a side.", "用三張牌的陣型，爭奪九面旗。", "用三张牌的阵型，争夺九面旗。";
    PLAYERS: "Players", "玩家", "玩家";
    PLAYER_NUMBER: "Player {0}", "玩家{0}", "玩家{0}";
    COMPUTER: "Computer", "電腦", "电脑";
    COMPUTER_NUMBER: "Computer {0}", "電腦{0}", "电脑{0}";
    COMPUTER_AT: "Computer: {0}, level {1}", "電腦：{0}（{1}級）", "电脑：{0}（{1}级）";
    PERSON: "Person", "真人", "真人";
    NAME_OF: "Name of player {0}", "玩家{0}的名字", "玩家{0}的名字";
    WHO_PLAYS: "Who plays as player {0}", "玩家{0}由誰來玩", "玩家{0}由谁来玩";
    WHO_BEGINS: "Who begins", "起始玩家", "起始玩家";
    PLAYER_COUNT: "{0} players", "{0}人", "{0}人";
    SWITCHED_OFF: "Off: {0}", "關閉：{0}", "关闭：{0}";
    NEW_BOARD: "New board", "新版圖", "新版图";
    BOARD_NAME_TAKEN: "Another board is called {0}.", "已經有一張版圖叫{0}了。", "已经有一张版图叫{0}了。";
    BOARD_WOULD_SPOIL: "This board is unfinished. Finish it to replace {0}, or give it another name.", "這張版圖還沒完成。完成後才能取代{0}，不然請換個名稱。", "这张版图还没完成。完成后才能替换{0}，否则请换个名称。";
    BY_LOT: "Drawn by lot", "抽籤決定", "随机决定";
    START: "Play", "開始", "开始";
    CANNOT_START: "The game cannot start: {0}", "無法開始遊戲：{0}", "无法开始游戏：{0}";

    NINE_CARD: "Nine-card", "九張牌", "九张牌";
    SEVEN_CARD: "Seven-card", "七張牌", "七张牌";
    BEGINNER: "Beginner", "入門", "入门";
    MORE_OPTIONS: "Options and aids", "選項與輔助", "选项与辅助";
    OPTION_UP_TO: "Lower towers may be demolished too (German edition)", "較矮的大樓也可以拆除（德文版規則）", "较矮的大楼也可以拆除（德文版规则）";
    OPTION_TACTICS: "Play with the tactics cards", "使用戰術卡", "使用战术卡";
    OPTION_SEVEN: "Deal seven cards, not nine", "手牌七張，而非九張", "手牌七张，而不是九张";
    OPTION_SCOUT: "Scout may put back tactics too", "偵察也可以放回戰術卡", "侦察也可以放回战术卡";
    OPTION_TIE: "Claim a flag when the other side can at best tie", "對方最多只能追平時，即可佔領", "对方最多只能追平时，即可占领";
    OPTION_EXPERT: "Claim only as your turn begins (expert rule)", "只在回合開始時佔領（專家規則）", "只在回合开始时占领（专家规则）";
    OPTION_LOCKS: "No tactic takes a card from under Fog or Mud", "迷霧與沼澤中的牌不能被戰術卡移走", "迷雾和沼泽中的牌不能被战术卡移走";
    AIDS: "Aids, agreed for the whole game", "輔助（開局時約定，整局適用）", "辅助（开局时约定，整局有效）";
    AID_HINTS: "Hints", "提示", "提示";
    AID_ODDS: "Odds and warnings", "勝算與警示", "胜率与警示";
    AID_UNSEEN: "The grid of unseen troops", "記牌表", "记牌表";
    OPEN_HANDS: "Open hands, for teaching", "公開手牌（教學用）", "明牌（教学用）";

    BOARD: "Board", "版圖", "版图";
    OUR_BOARD: "Our board", "本站版圖", "本站版图";
    MY_BOARD: "My board", "我的版圖", "我的版图";
    EDIT_BOARD: "Edit", "編輯", "编辑";
    BOARD_NOTE: "Our board is not the printed layout. If you own the box, you can copy yours in.", "本站版圖與原版印刷的配置不同。如果你有實體遊戲，可以照著輸入。", "本站版图与原版印刷的布局不同。如果你有实体游戏，可以照着录入。";
    OWN_BOARD: "Your own board", "自訂版圖", "自定义版图";
    BRUSH: "Pick a colour or a tower's height, then tap fields", "選顏色或大樓高度，再點格子", "选颜色或大楼高度，再点格子";
    NO_TOWER_BRUSH: "No tower", "無大樓", "无大楼";
    EDITED_FIELD: "{0}, {1}, height {2}", "{0}，{1}色，高度 {2}", "{0}，{1}色，高度 {2}";
    BOARD_TEXT: "Or paste it as text", "或貼上文字格式", "或粘贴文本格式";
    BOARD_OK: "This board can be played on.", "這張版圖可以使用。", "这张版图可以使用。";
    BOARD_NAME: "Name", "名稱", "名称";
    KEEP_BOARD: "Keep this board", "儲存版圖", "保存版图";

    LEARN: "Learn", "學玩法", "学玩法";
    LEARN_NOTE: "New to it? The lessons are played on the real table, a move or two each.", "第一次玩嗎？教學就在真正的牌桌上進行，每課只要一兩步。", "第一次玩？教程就在真正的牌桌上进行，每课只需一两步。";
    LESSON: "Lesson: {0}", "教學：{0}", "教程：{0}";
    LESSONS_OF: "{0}: lessons", "{0}教學", "{0}教程";
    LESSON_DONE: "{0} ✓", "{0} ✓", "{0} ✓";
    LEARNER: "Pupil", "學員", "学员";
    RIVAL: "Rival", "對手", "对手";
    AGAINST: "Against", "對手", "对手";
    WINS: "Wins", "勝", "胜";
    LOSSES: "Losses", "敗", "负";
    HELPED: "With hints or undo", "用過提示或收回", "用过提示或撤回";

    BLOX_FACTS: "2–4 players · about an hour", "2–4 人 · 約 1 小時", "2–4 人 · 约 1 小时";
    BATTLE_LINE_FACTS: "2–3 players · 30 minutes · age 8+", "2–3 人 · 30 分鐘 · 8 歲以上", "2–3 人 · 30 分钟 · 8 岁以上";
    FRIENDS: "Friends", "和朋友玩", "和朋友玩";
    PLAY_COMPUTER: "Computer", "和電腦玩", "和电脑玩";
    OPPONENT: "Opponent", "對手", "对手";
    EVEN_MATCH: "An even match for you.", "和你實力相當。", "和你实力相当。";
    HOW_TO_SHARE: "How you play", "怎麼玩", "怎么玩";
    WAY_PASS: "Pass one device", "輪流用一台", "轮流用一台";
    WAY_LINKS: "Send links", "互傳連結", "互发链接";
    WAY_LINKS_NOTE: "This device is {0}'s. After each turn, send the link to the next player.", "這台裝置是{0}的。每回合打完，把連結傳給下一位。", "这台设备是{0}的。每回合打完，把链接发给下一位。";
    MATCH: "Match", "賽制", "赛制";
    SINGLE_GAME: "A single game", "單局", "单局";
    BEST_OF: "Best of {0}", "{0}局制", "{0}局制";
    POINTS_OVER: "Points over {0} games", "積分賽，共{0}局", "积分赛，共{0}局";
    POINTS_NOTE: "The winner scores 5, and a loser 1 for each flag.", "贏家得 5 分，輸家每面旗得 1 分。", "赢家得 5 分，输家每面旗得 1 分。";
    NAME_TAKEN: "Two players are called {0}. Please tell them apart.", "有兩位玩家都叫{0}，請改一個名字。", "有两位玩家都叫{0}，请改一个名字。";
    OPTION_DECLARE: "Declare your own claims, as with the box", "自己宣告佔領（同實體遊戲）", "自己宣告占领（同实体游戏）";
    RECORDS: "Records", "戰績", "战绩";
    YOUR_RATING: "{0}: your rating is {1}", "{0}：你的等級分是{1}", "{0}：你的等级分是{1}";
    UNRATED: "{0}: win or lose without help to get a rating", "{0}：不靠輔助打完一局，就會有等級分", "{0}：不靠辅助打完一局，就会有等级分";
    CLEAR_BOARD: "Clear", "清空", "清空";
    REVERT_BOARD: "Revert", "還原", "还原";
    DELETE_BOARD: "This board will be gone for good. Games on it are kept.", "這張版圖刪除後就無法復原，用它玩的對局不受影響。", "这张版图删除后将无法恢复，用它玩的对局不受影响。";
}
