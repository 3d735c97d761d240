//! The menu, the settings and the frame of the rules.

phrases! {
    START_SCREEN: "Start screen", "主畫面", "主界面";
    BACK_TO_REVIEW: "Back to the review", "回到覆盤", "返回复盘";
    READ_TABLE: "The table in words", "用文字描述牌桌", "用文字描述牌桌";
    ARE_YOU_SURE: "Are you sure?", "確定嗎？", "确定吗？";
    CONSENT: "A card has been drawn, or the device handed on. Does the whole table agree to take the turn back? The log will say so.",
        "已經抽過牌，或已經換人了。全桌都同意收回這個回合嗎？紀錄會註明。", "已经摸过牌，或已经换人了。全桌都同意撤回这个回合吗？记录中会注明。";
    OPEN_HANDS_CONSENT: "Everybody will see every hand. Does the whole table agree? The log will say so.", "所有人都會看到每一手牌。全桌都同意嗎？紀錄會註明。", "所有人都会看到每一手牌。全桌都同意吗？记录中会注明。";
    ALL_AGREE: "We all agree", "大家都同意", "大家都同意";
    END_GAME: "Resign or stop", "認輸或結束", "认输或结束";
    END_NOTE: "This ends the game. To go on with it another day, just leave: every move is saved.", "這會結束整局。想改天再玩的話，直接離開就好，每一步都已儲存。", "这会结束整局。想改天再玩的话，直接离开即可，每一步都已保存。";
    RESIGNS: "{0} resigns", "{0}認輸", "{0}认输";
    AGREE_TO_STOP: "We agree to stop, with no winner", "大家同意結束，不分勝負", "大家同意结束，不分胜负";
    SEATS_NOTE: "A computer can take over a seat, and a person can take it back. The log notes it.", "座位可以交給電腦代打，也可以再由真人接手，紀錄會註明。", "座位可以交给电脑托管，也可以再由真人接管，记录中会注明。";
    PLAYING_APART: "This game is played by links, each player on their own device.", "這一局用連結進行，各人使用自己的裝置。", "本局通过链接进行，各人使用自己的设备。";
    GATHER: "Pass this device round instead", "改成輪流使用這台裝置", "改为轮流使用这台设备";

    SETTINGS: "Settings", "設定", "设置";
    LANGUAGE: "Language", "語言", "语言";
    THEME: "Theme", "外觀", "主题";
    THEME_AUTO: "Automatic", "自動", "自动";
    THEME_LIGHT: "Light", "淺色", "浅色";
    THEME_DARK: "Dark", "深色", "深色";
    SOUND: "Sounds", "音效", "音效";
    CONFIRM_MOVES: "Confirm each move in Blox", "建商爭奪戰的每一步都要確認", "建商争夺战的每一步都需确认";
    QUICK_COMPUTERS: "Show computers' moves more quickly", "加快顯示電腦的行動", "加快显示电脑的行动";
    KEYS: "Keyboard: Tab and the arrow keys move, Enter picks, Escape cancels. Shift and an arrow move a card within your hand.",
        "鍵盤：Tab 與方向鍵移動，Enter 選取，Esc 取消。Shift 加方向鍵可調整手牌順序。", "键盘：Tab 和方向键移动，Enter 选择，Esc 取消。Shift 加方向键可调整手牌顺序。";

    AID: "At a glance", "速查表", "速查表";
    FULL_RULES: "Full rules", "完整規則", "完整规则";
    RULINGS: "Our rulings", "本站裁定", "本站裁定";
    LOADING: "Loading…", "載入中…", "加载中…";
    FETCH_FAILED: "This could not be loaded. Check the connection, and open it again.", "無法載入。請檢查網路連線後再開一次。", "无法加载。请检查网络连接后重新打开。";
    UPDATE_READY: "A new version is ready. Your game will go on where it is.", "有新版本了，更新後可以接著玩。", "有新版本了，更新后可以接着玩。";
    UPDATE: "Update", "更新", "更新";

    RESIGN_WARNING: "{0} gives up. The game ends, and every hand is shown.", "{0}認輸，這一局就此結束，所有手牌都會亮出來。", "{0}认输，本局就此结束，所有手牌都会亮出来。";
    UNDO_END_CONSENT: "Every hand has been shown. Does the whole table agree to play on? The log will say so.", "所有手牌都已經亮過了。全桌都同意繼續玩嗎？紀錄會註明。", "所有手牌都已经亮过了。全桌都同意继续玩吗？记录中会注明。";
    TABLE_CONSENT: "Does the whole table agree to {0}? The log will say so.", "全桌都同意{0}嗎？紀錄會註明。", "全桌都同意{0}吗？记录中会注明。";
    OWN_CONSENT: "Do you want to {0}?", "要{0}嗎？", "要{0}吗？";
    ASK_OTHERS: "Ask the others to {0}? It happens once everybody has agreed on their own device.", "要提議{0}嗎？每個人都在自己的裝置上同意後才會生效。", "要提议{0}吗？每个人都在自己的设备上同意后才会生效。";
    ASK: "Ask them", "提議", "提议";
    YES: "Yes", "確定", "确定";
    PLAY_APART: "Go on by links, each on their own device", "改用連結，各用各的裝置", "改用链接，各用各的设备";
    APART_NOTE: "From now on this device shows that player's hand alone, and the log says so.", "之後這台裝置只會顯示這位玩家的手牌，紀錄會註明。", "之后这台设备只会显示这位玩家的手牌，记录中会注明。";
    MEANT_FOR: "This game was sent to {0}.", "這一局是傳給{0}的。", "这一局是发给{0}的。";
    AUTO_COVER: "Cover a hand by itself after its turn", "回合結束後自動蓋牌", "回合结束后自动盖牌";
    LATER: "Later", "稍後", "稍后";
    PROBLEM: "That did not work", "沒有成功", "没有成功";
}
