offered = { $label }（可選）

menu = 選單
rules = 規則
log = 紀錄
undo = 收回
hint = 提示
hint-is = 提示：{ $mv }。
hint-shown = 建議：{ $details }
seeking-hint = 正在想提示…
cancel = 取消
confirm = 確認
close = 關閉
continue = 繼續
hand-is = 手牌：{ $cards }。
discards = 棄牌堆
discards-are = 棄牌堆：{ $cards }。

pass-to = 換{ $name }了。
hands-covered = 手牌已蓋上
tap-to-show = 點一下，看你的手牌
lift-cover = { $name }：顯示我的手牌
peeking = { $name }正在看自己的手牌。
turn-over = { $name }：你的回合結束了。
hand-over = 交給{ $name }
thinking = { $name }正在行動，點一下可快轉。
away = 輪到{ $name }。
well-done = 做得好！

game-over = 遊戲結束。
wins-game = { $names }獲勝
share-win = { $names }共同獲勝
no-winner = 不分勝負
by-score = 分數最高：{ $points } 分。
by-stock = 同為 { $points } 分，材料堆磚頭較多者勝。
by-tie = 同為 { $points } 分，材料堆的磚頭也一樣多。
by-breakthrough = 突破戰線：佔領三面相鄰的旗幟。
by-envelopment = 全面包圍：佔領 { $flags } 面旗幟。
by-settlement = 所有人都跳過，剩下的旗幟已結算。
by-resignation = { $names }認輸了。
by-stop = 大家同意結束這一局。
rematch = 再玩一局

note-peeked = { $name }看了自己的手牌。
note-took-back = 經全桌同意收回，重新輪到{ $name }。
note-to-computer = { $name }改由電腦代打。
note-to-person = { $name }的座位改由真人接手。
note-opened = 所有手牌改為公開。
nothing-yet = 還沒有任何行動。

replay = 重播
step-back = 上一步
step-on = 下一步
play-on = 從這步接著玩
review = 覆盤
reviewing = 覆盤中：{ $done }
try-it = 試試看
graph = { $name }的勝率隨步數變化的圖表
no-mistakes = 沒有發現明顯的失誤。

name-at-level = { $name } · { $level } 級
peek = 我是{ $name }，看我的手牌
peek-note = 等待時可以看自己的手牌，紀錄會註明。
hide-hand = 蓋牌

note-saw-hands = 這一局曾經結束，所有手牌都亮過了。
note-went-apart = 從這裡開始，各用各的裝置。
note-gathered = 經全桌同意，改回輪流使用一台裝置。
note-took-seat = { $name }已入座。
note-exported = 有人匯出了牌譜，裡面看得到所有手牌。

motion-undo = 收回上一個回合
motion-open-hands = 公開所有手牌
motion-stop = 不分勝負直接結束，並亮出所有手牌
motion-gather = 改回輪流使用一台裝置
motion-to-computer = 讓電腦（{ $level }）替{ $name }打
motion-to-person = 讓真人接手{ $name }的座位
proposed = { $name }提議{ $motion }。
awaits-votes = 你提議{ $motion }，正在等{ $names }同意。
agree = 同意
decline = 不同意
withdraw = 取消提議

name-and-score = { $name }（{ $score }）
best-of-stands = { $games }局制，第{ $game }局：{ $totals }。
points-stand = 計分賽第{ $game }局，共{ $games }局：{ $totals }。
wins-match = { $names }贏得整場比賽：{ $totals }。
share-match = { $names }並列整場第一：{ $totals }。
next-game = 下一局

way-face-to-face = 面對面
face-to-face-note = 把平板平放在中間，一人坐一邊，按住自己的牌就能看。
face-to-face-instead = 改成面對面玩
pass-instead = 改成輪流傳著玩
hold-to-look = 按住看牌
hold-and-slide = 按住手牌，往上滑到要出的牌。
hold-for-reason = 這樣不行，按住手牌看原因。
hold-for-hint = 按住手牌看提示。
play-hidden-card = 點一面旗，把牌打出去。
cards-picked = 已選{ $count }張
turn-of = 第{ $number }回合，共{ $turns }回合
you-win = 你贏了
autoplay = 自動播放
pause = 暫停
