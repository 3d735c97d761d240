//! Live play: the way in, the seats, the connection and the relays.

phrases! {
    LIVE_PLAY: "Live play", "連線對戰", "联机对战";
    WAY_LIVE: "Live on phones", "即時連線", "实时联机";
    MENU_GO_LIVE: "Go on live, each on their own device", "改用即時連線，各用各的裝置", "改为实时联机，各用各的设备";
    LIVE_NOTE: "Friends scan a code or open a link, and play on their own phones. A tablet can be the table.",
        "朋友掃描 QR Code 或開啟連結，就能用自己的手機玩。平板可以當作牌桌。", "朋友扫码或打开链接，就能用自己的手机玩。平板可以当作牌桌。";
    USES_RELAYS: "Moves travel encrypted through these relays, which see your IP address: {0}.",
        "每一步都會加密，再經由這些中繼站傳送，它們看得到你的 IP 位址：{0}。", "每一步都会加密，再通过这些中继服务器发送，它们能看到你的 IP 地址：{0}。";
    LIVE_TRUST: "The deal rests on trust: every device holds all of it, and shows only its own hand.",
        "這種玩法靠的是互信：每台裝置都存有完整的發牌順序，但只顯示自己的手牌。", "这种玩法靠的是互相信任：每台设备都存有完整的发牌顺序，但只显示自己的手牌。";
    GO_LIVE: "Go live", "開始連線", "开始联机";
    INVITED: "You are invited to a live game.", "有人邀請你加入連線對戰。", "有人邀请你加入联机对战。";
    JOIN: "Join", "加入", "加入";
    AWAITING_GAME: "Waiting for the game. If it does not come, ask whoever invited you to open it.",
        "正在等待對局。如果一直沒出現，請邀請你的人開啟這一局。", "正在等待对局。如果一直没出现，请让邀请你的人打开这一局。";
    CANNOT_JOIN: "No relay can be reached. The page keeps trying.", "連不上任何中繼站，會繼續重試。", "连不上任何中继服务器，将继续重试。";
    QR_CODE: "The invitation as a QR code", "邀請的 QR Code", "邀请二维码";
    SCAN_TO_JOIN: "Scan the code, or send the link. Whoever has it can join.", "掃描 QR Code 或傳送連結，拿到的人都能加入。", "扫码或发送链接，拿到的人都能加入。";

    CHOOSE_SEAT: "Choose your seat", "選擇座位", "选择座位";
    YOUR_NAME: "Your name", "你的名字", "你的名字";
    SIT_HERE: "Sit here", "坐這裡", "坐这里";
    GIVE_UP_SEAT: "Leave seat", "讓出座位", "让出座位";
    TAKE_OVER: "Take over", "接手", "接管";
    TAKE_OVER_WARNING: "This device will play for {0}, and can show their cards. Everybody's log will say so.",
        "這台裝置將接手{0}的座位，也看得到手牌。每個人的紀錄都會註明。", "这台设备将接管{0}的座位，也能看到手牌。每个人的记录中都会注明。";
    SEAT_LOST: "Another device has taken this seat: {0}.", "這個座位被另一台裝置坐走了：{0}。", "这个座位已被另一台设备占用：{0}。";
    SEAT_FREE: "free", "空位", "空位";
    SEAT_HERE: "on this device", "在這台裝置", "在这台设备";
    SEAT_CONNECTED: "connected", "在線上", "在线";
    SEAT_ABSENT: "not connected", "不在線上", "不在线";
    ONLY_WATCH: "Only watch", "只觀戰", "只观战";
    BE_THE_TABLE: "Use this device as the table", "把這台裝置當作牌桌", "把这台设备当作牌桌";
    TO_THE_GAME: "To the game", "回到對局", "返回对局";
    HAND_ONLY: "Show mainly my hand: the table is on another screen", "以我的手牌為主：牌桌在另一個螢幕上", "以我的手牌为主：牌桌在另一块屏幕上";
    NOTE_TOOK_OVER: "{0}'s seat was taken up on another device.", "{0}的座位改由另一台裝置接手。", "{0}的座位改由另一台设备接管。";

    YOUR_TURN_TITLE: "● Your turn · {0}", "● 輪到你了 · {0}", "● 轮到你了 · {0}";
    AWAY_LIVE: "{0} is to move.", "輪到{0}了。", "轮到{0}了。";
    MOTION_REMATCH: "play the next game", "再玩一局", "再来一局";
    NOTE_REMATCH: "The table agreed to play the next game.", "全桌同意再玩一局。", "全桌同意再来一局。";
    OVERRULED: "Two devices changed the game at once, and a move had to give way. The game with that move is saved as a copy.",
        "兩台裝置同時更動了對局，有一步因此作廢。包含那一步的對局已另存一份。", "两台设备同时改动了对局，有一步因此作废。包含那一步的对局已另存为副本。";

    CONNECTION: "Connection, and other ways to go on", "連線狀態與其他玩法", "连接状态与其他玩法";
    CONNECTING: "Connecting…", "連線中…", "连接中…";
    SENDING: "Sending…", "傳送中…", "发送中…";
    ALL_SENT: "✓ Sent", "✓ 已送出", "✓ 已发送";
    NOT_SENT: "Not sent yet", "尚未送出", "尚未发送";
    OFFLINE: "Offline", "離線", "离线";
    RELAYS_DOWN: "No relay can be reached. Moves go out when one is back, or by link.",
        "連不上任何中繼站。恢復後會自動送出，也可以改傳連結。", "连不上任何中继服务器。恢复后会自动发送，也可以改发链接。";
    RELAYS_REFUSE: "No relay takes your move. The page keeps trying, or you can send a link.",
        "沒有中繼站接受你這一步。會繼續重試，也可以改傳連結。", "没有中继服务器接收你这一步。将继续重试，也可以改发链接。";
    LIVE_OUTDATED: "Another device has a newer version. Update or reload this page to go on.",
        "另一台裝置的版本比較新，請更新或重新載入這個頁面。", "另一台设备的版本较新，请更新或刷新本页面。";
    ALL_PLAY_HERE: "Everybody plays on this device", "大家都改用這台裝置", "大家都改用这台设备";
    LEAVE_LIVE: "Leave live play", "離開連線", "退出联机";
    LEAVE_LIVE_WARNING: "This device stops using the relays. The game stays here, and can go on by links.",
        "這台裝置將不再使用中繼站。對局會保留，可以改用連結繼續。", "这台设备将不再使用中继服务器。对局会保留，可以改用链接继续。";

    RELAYS: "Relays for live play", "連線對戰的中繼站", "联机对战的中继服务器";
    RELAY_LIST: "One address on each line", "每行一個位址", "每行一个地址";
    RELAYS_NOTE: "Games that you take live from now on use these Nostr relays. Any one that works is enough. A test sends each a short message.",
        "之後由你發起的連線對戰會使用這些 Nostr 中繼站，只要有一個能用就夠了。測試時會傳一則簡短的訊息給每個中繼站。",
        "之后由你发起的联机对战会使用这些 Nostr 中继服务器，只要有一个可用即可。测试时会向每个服务器发送一条简短的消息。";
    SITE_RELAYS: "Reset", "還原預設", "恢复默认";
    TEST_RELAYS: "Test", "測試", "测试";
    SAVE_RELAYS: "Save", "儲存", "保存";
    RELAY_WORKS: "works", "正常", "正常";
    RELAY_REFUSES: "refuses our messages", "拒收訊息", "拒收消息";
    RELAY_DOWN: "cannot be reached", "連不上", "无法连接";
    NO_RELAYS: "Give at least one relay.", "請至少輸入一個中繼站。", "请至少输入一个中继服务器。";
    TOO_MANY_RELAYS: "At most {0} relays can be used.", "最多只能使用 {0} 個中繼站。", "最多只能使用 {0} 个中继服务器。";
    NOT_A_RELAY: "“{0}” is not a relay's address, such as wss://relay.example.org.", "「{0}」不是中繼站的位址，格式應該像 wss://relay.example.org。", "“{0}”不是中继服务器的地址，格式应类似 wss://relay.example.org。";
    NO_SITE_RELAYS: "This site's list of relays could not be loaded. Check the connection, or give your own in Settings.",
        "無法載入本站的中繼站清單。請檢查網路連線，或到設定裡自行輸入。", "无法加载本站的中继服务器列表。请检查网络连接，或在设置中自行输入。";
}
