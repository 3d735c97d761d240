//! Saves, records and links.

phrases! {
    YOUR_GAMES: "Your games", "你的對局", "你的对局";
    NO_GAMES: "Games are saved here after every move.", "每走一步，對局就會自動儲存在這裡。", "每走一步，对局都会自动保存在这里。";
    UNFINISHED: "Unfinished", "未完成", "未完成";
    FINISHED: "Finished", "已結束", "已结束";
    MOVES_SO_FAR: "{0} move{0s}", "{0} 步", "{0} 步";
    RESUME: "Resume", "繼續", "继续";
    SHOW_MORE: "Show more", "顯示更多", "显示更多";
    DELETE: "Delete", "刪除", "删除";
    DELETE_GAME: "This game will be gone for good.", "這一局刪除後就無法復原。", "本局删除后将无法恢复。";
    BACKUP_NOTE: "A browser may wipe what a site has stored. Export all games now and then to keep a copy.", "瀏覽器可能會清除網站的資料，建議不時匯出全部對局作為備份。", "浏览器可能会清除网站数据，建议定期导出全部对局作为备份。";
    NOT_SAVED: "Not saved: this browser's storage is full or blocked. Delete old games, or export this one.",
        "尚未儲存：瀏覽器的空間已滿或被封鎖。請刪除舊對局，或匯出這一局。", "尚未保存：浏览器的空间已满或被禁用。请删除旧对局，或导出本局。";
    NEWER_VERSION: "This comes from a newer version. Update the page to open it.", "這份資料來自較新的版本，請更新頁面後再開啟。", "这份数据来自更新的版本，请更新页面后再打开。";
    UNREADABLE: "This saved data cannot be read.", "這份存檔無法讀取。", "这份存档无法读取。";
    KEPT_AS_IS: "{0} It is kept as it is.", "{0}資料會原樣保留。", "{0}数据会原样保留。";
    FORKED_TAB: "Another tab has played this game differently. This one goes on as a separate game, and both are saved.", "另一個分頁在這一局走了不同的步。這裡改為另一局繼續，兩局都已儲存。", "另一个标签页在本局走了不同的步。这里改为另一局继续，两局都已保存。";

    EXPORT: "Export", "匯出", "导出";
    EXPORT_ALL: "Export all", "全部匯出", "全部导出";
    REVEALS_HANDS: "A record holds the deal, so it reveals every hand to whoever opens it.", "牌譜包含發牌順序，開啟的人可以看到所有手牌。", "牌谱包含发牌顺序，打开的人可以看到所有手牌。";
    SAVE_FILE: "Save as a file", "存成檔案", "保存为文件";
    LINK: "Link", "連結", "链接";
    COPY_LINK: "Copy link", "複製連結", "复制链接";
    SHARE: "Share", "分享", "分享";
    COPIED: "Copied.", "已複製。", "已复制。";
    COPY_BY_HAND: "It is selected: copy it from there.", "已經選取，請自行複製。", "已经选中，请手动复制。";
    SEND: "Send a link", "傳送連結", "发送链接";
    SEND_NOTE: "Send this link to {0}. It opens on their view alone, and they send one back after their turn.", "把連結傳給{0}。開啟後只會顯示對方的視角，走完再傳連結回來。", "把链接发给{0}。打开后只会显示对方的视角，走完再把链接发回来。";
    OTHERS_LINK: "This link is meant for {0}, and this device plays another seat. The game is up to date now. Go on only if you are {0}.",
        "這個連結是給{0}的，而這台裝置是另一位玩家的。對局進度已更新；如果你就是{0}，才請繼續。", "这个链接是发给{0}的，而这台设备属于另一位玩家。对局进度已同步；如果你就是{0}，再继续。";
    I_AM: "I am {0}", "我是{0}", "我是{0}";
    TRUST_NOTE: "This rests on trust: the link holds the whole deal.", "這種玩法靠的是互信：連結裡包含完整的發牌順序。", "这种玩法靠的是互相信任：链接里包含完整的发牌顺序。";

    IMPORT: "Import", "匯入", "导入";
    FROM_FILE: "From a file", "從檔案", "从文件";
    PASTE_HERE: "Or paste a record, a position or a link", "或貼上牌譜、局面、連結", "或粘贴牌谱、局面、链接";
    OPEN: "Open", "開啟", "打开";
    OLDER_LINK: "This game has gone further here than in what you opened, so it stays as it is.", "這一局在這裡的進度比你開啟的還新，因此維持不變。", "本局在这里的进度比你打开的靠后，因此保持不变。";
    FORKED_LINK: "This differs from the game that is saved here, so it is kept as a separate game.", "內容和這裡儲存的對局不同，已另存為一局。", "内容与这里保存的对局不同，已另存为一局。";
    LINK_DAMAGED: "The link is cut off or damaged. Ask for it again, whole.", "連結不完整或已損壞，請對方重新傳一次。", "链接不完整或已损坏，请对方重新发送。";
    FILE_UNREADABLE: "The file cannot be read.", "無法讀取這個檔案。", "无法读取这个文件。";

    COPY_TEXT: "Copy text", "複製文字", "复制文本";
    AS_TEXT: "As text, if no file is saved", "文字版（存不了檔時可用）", "文本版（存不了文件时可用）";
    A_COPY: "a copy", "副本", "副本";
    PLAYED_APART: "played apart", "各用各的裝置", "各用各的设备";
    TO_MOVE: "{0} to move", "輪到{0}", "轮到{0}";
    FILE_TOO_LARGE: "That is too large: a file has at most 30 MB.", "檔案太大：最多 30 MB。", "文件过大：最多 30 MB。";
    NOT_UTF_8: "Some characters in this file cannot be read. Please save it as UTF-8.", "這個檔案有些字讀不出來，請改用 UTF-8 編碼另存。", "这个文件有些字读不出来，请改用 UTF-8 编码另存。";
    NOT_AN_ARCHIVE: "This is not a file that Export all wrote.", "這不是「全部匯出」產生的檔案。", "这不是“全部导出”生成的文件。";
    ARCHIVE_CUT_OFF: "This text is cut off: its end is missing. Copy or export it again, whole.", "這份內容少了結尾，不完整，請重新複製或匯出。", "这份内容少了结尾，不完整，请重新复制或导出。";
    ARCHIVE_DAMAGED: "This text is damaged at line {0}, character {1}.", "這份內容在第{0}行第{1}個字損壞了。", "这份内容在第{0}行第{1}个字损坏了。";
    IMPORTED_NEW: "Added {0} game{0s}.", "新增{0}局。", "新增{0}局。";
    IMPORTED_FURTHER: "Brought {0} game{0s} up to date.", "更新{0}局的進度。", "更新{0}局的进度。";
    IMPORTED_COPIES: "Kept {0} differing game{0s} beside yours.", "有{0}局和這裡的不同，已另存副本。", "有{0}局和这里的不同，已另存副本。";
    IMPORTED_KNOWN: "Already had {0} game{0s}.", "有{0}局本來就在。", "有{0}局本来就在。";
    IMPORTED_UNREADABLE: "Kept {0} game{0s} that this version cannot open.", "有{0}局這個版本打不開，已原樣保留。", "有{0}局这个版本打不开，已原样保留。";
    IMPORTED_BOARDS: "Added {0} board{0s}.", "新增{0}張版圖。", "新增{0}张版图。";
    IMPORTED_LESSONS: "Ticked {0} lesson{0s}.", "{0}課教學標為完成。", "{0}课教程标为完成。";
    IMPORTED_WITHOUT_REVIEWS: "Left out {0} review{0s} for lack of room. Review works one out again.", "空間不足，略過{0}份覆盤，需要時可以重新分析。", "空间不足，略过{0}份复盘，需要时可以重新分析。";
    PAST_LIMITS: "This holds more than any game could, and was not opened.", "裡面的內容多到不可能是真的對局，所以沒有開啟。", "里面的内容多到不可能是真的对局，所以没有打开。";
    TIDY: "Delete finished games", "刪除已結束的對局", "删除已结束的对局";
    TIDY_NOTE: "Ratings and records stay. Export all keeps a copy of the games.", "等級分與戰績會保留。想留下對局，請先全部匯出。", "等级分和战绩会保留。想留下对局，请先全部导出。";
    OLDER_THAN_MONTH: "Older than a month", "一個月以前的", "一个月以前的";
    OLDER_THAN_WEEK: "Older than a week", "一週以前的", "一周以前的";
    ALL_FINISHED: "All finished games", "所有已結束的對局", "所有已结束的对局";
    DELETE_GAMES: "{0} game{0s} will be gone for good.", "這{0}局刪除後就無法復原。", "这{0}局删除后将无法恢复。";
    IMPORTED_NOTHING: "There was nothing new in it.", "裡面沒有新的東西。", "里面没有新的内容。";
}
