//! What is written on the tables themselves.

phrases! {
    MAY_PLAY_TACTIC: "May play a tactic", "可打戰術卡", "可打战术卡";
    NO_TACTIC_NOW: "No tactic for now", "暫不能打戰術卡", "暂不能打战术卡";
    FLAGS_TO_WIN: "{0} flags win", "{0} 面旗獲勝", "{0} 面旗获胜";
    THREE_OF: "Three {0}s", "三條 {0}", "三条 {0}";
    FOUR_OF: "Four {0}s", "四條 {0}", "四条 {0}";
    YOURS_ARE_WHITE: "White: yours", "白底：你的手牌", "白底：你的手牌";
    WOULD_WIN_GAME: "This flag would win {0} the game.", "{0}拿下這面旗就贏了。", "{0}拿下这面旗就赢了。";
    LADDER: "Formations, strongest first: {0}.", "陣型由大到小：{0}。", "阵型从大到小：{0}。";
    MATCH_TOTAL: "Match {0}", "比分 {0}", "比分 {0}";
    ANIMATION: "Animation", "動畫", "动画";
    SPEED_SLOW: "Slow", "慢", "慢";
    SPEED_NORMAL: "Normal", "適中", "适中";
    SPEED_FAST: "Fast", "快", "快";
    SPEED_INSTANT: "Off", "關閉", "关闭";
    TROOP_EFFECT: "A troop. Play it to a free place on your side of an open flag.", "部隊卡：挑一面還沒被佔領的旗，放在自己這邊。", "部队卡：选一面还没被占领的旗，放在自己这边。";

    SLINGERS: "Slingers", "投石兵", "投石兵";
    ARCHERS: "Archers", "弓箭手", "弓箭手";
    PELTASTS: "Peltasts", "輕裝步兵", "轻装步兵";
    PIKEMEN: "Pikemen", "長槍兵", "长枪兵";
    HOPLITES: "Hoplites", "重裝步兵", "重装步兵";
    GUARDS: "Guards", "禁衛軍", "禁卫军";
    CAMELS: "Camels", "駱駝兵", "骆驼兵";
    HORSEMEN: "Horsemen", "騎兵", "骑兵";
    CHARIOTS: "Chariots", "戰車", "战车";
    ELEPHANTS: "Elephants", "戰象", "战象";

    TOWER_OF: "A tower of {0}", "{0} 層高的樓", "{0} 层高的楼";
    TOWER_COSTS: "It costs {0}, and scores {1} point{1s}.", "要出{0}，可得 {1} 分。", "要出{0}，可得 {1} 分。";
    TOWER_IS_DUE: "It may be demolished now.", "現在可以拆。", "现在可以拆。";
    TOWER_WAITS: "It may be demolished in phase {0}.", "到第 {0} 階段才能拆。", "到第 {0} 阶段才能拆。";
    TOWER_STAYS: "It will stand to the end of the game.", "這棟樓不會再被拆了。", "这栋楼不会再被拆了。";
    ART_CREDITS: "Silhouettes by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0), recoloured. Type: Cinzel and Alegreya Sans (SIL Open Font License).",
        "剪影取自 game-icons.net，作者為 Lorc、Delapouite 等人（CC BY 3.0），顏色經過調整。字型：Cinzel、Alegreya Sans（SIL Open Font License）。",
        "剪影取自 game-icons.net，作者为 Lorc、Delapouite 等人（CC BY 3.0），颜色经过调整。字体：Cinzel、Alegreya Sans（SIL Open Font License）。";
    PHASE_NUMBER: "Phase {0}", "第 {0} 階段", "第 {0} 阶段";
    POINTS_FROM: "{0} from demolitions, {1} from builds, {2} from knock-offs.",
        "拆除 {0} 分，建造 {1} 分，踢除 {2} 分。", "拆除 {0} 分，建造 {1} 分，踢除 {2} 分。";
}
