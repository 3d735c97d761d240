offered = { $label }（可选）

menu = 菜单
rules = 规则
log = 记录
undo = 撤回
hint = 提示
hint-is = 提示：{ $mv }。
hint-shown = 建议：{ $details }
seeking-hint = 正在思考提示…
cancel = 取消
confirm = 确认
close = 关闭
continue = 继续
hand-is = 手牌：{ $cards }。
discards = 弃牌堆
discards-are = 弃牌堆：{ $cards }。

pass-to = 该{ $name }了。
hands-covered = 手牌已盖上
tap-to-show = 点一下，查看你的手牌
lift-cover = { $name }：显示我的手牌
peeking = { $name }正在查看自己的手牌。
turn-over = { $name }：你的回合结束了。
hand-over = 交给{ $name }
thinking = { $name }正在行动，点一下可快进。
away = 轮到{ $name }。
well-done = 做得好！

game-over = 游戏结束。
wins-game = { $names }获胜
share-win = { $names }并列获胜
no-winner = 不分胜负
by-score = 得分最高：{ $points } 分。
by-stock = 同为 { $points } 分，材料堆砖头较多者胜。
by-tie = 同为 { $points } 分，材料堆的砖头也一样多。
by-breakthrough = 突破战线：占领三面相邻的旗帜。
by-envelopment = 全面包围：占领 { $flags } 面旗帜。
by-settlement = 所有人都跳过，剩余的旗帜已结算。
by-resignation = { $names }认输了。
by-stop = 大家同意结束本局。
rematch = 再来一局

note-peeked = { $name }查看了自己的手牌。
note-took-back = 经全桌同意撤回，重新轮到{ $name }。
note-to-computer = { $name }改由电脑托管。
note-to-person = { $name }的座位改由真人接管。
note-opened = 所有手牌改为明牌。
nothing-yet = 还没有任何行动。

replay = 回放
step-back = 上一步
step-on = 下一步
play-on = 从这步接着玩
review = 复盘
reviewing = 正在复盘：{ $done }
try-it = 试一试
graph = { $name }的胜率随步数变化的图表
no-mistakes = 没有发现明显的失误。

name-at-level = { $name } · { $level } 级
peek = 我是{ $name }，看我的手牌
peek-note = 等待时可以看自己的手牌，记录中会注明。
hide-hand = 盖牌

note-saw-hands = 本局曾经结束，所有手牌都亮过了。
note-went-apart = 从这里开始，各用各的设备。
note-gathered = 经全桌同意，改回轮流使用一台设备。
note-took-seat = { $name }已入座。
note-exported = 有人导出了牌谱，里面能看到所有手牌。

motion-undo = 撤回上一个回合
motion-open-hands = 亮出所有手牌
motion-stop = 不分胜负直接结束，并亮出所有手牌
motion-gather = 改回轮流使用一台设备
motion-to-computer = 让电脑（{ $level }）替{ $name }打
motion-to-person = 让真人接管{ $name }的座位
proposed = { $name }提议{ $motion }。
awaits-votes = 你提议{ $motion }，正在等{ $names }同意。
agree = 同意
decline = 不同意
withdraw = 取消提议

name-and-score = { $name }（{ $score }）
best-of-stands = { $games }局制，第{ $game }局：{ $totals }。
points-stand = 计分赛第{ $game }局，共{ $games }局：{ $totals }。
wins-match = { $names }赢得整场比赛：{ $totals }。
share-match = { $names }并列整场第一：{ $totals }。
next-game = 下一局

way-face-to-face = 面对面
face-to-face-note = 把平板平放在中间，一人坐一边，按住自己的牌就能看。
face-to-face-instead = 改为面对面玩
pass-instead = 改为轮流传着玩
hold-to-look = 按住看牌
hold-and-slide = 按住手牌，往上滑到要出的牌。
hold-for-reason = 这样不行，按住手牌看原因。
hold-for-hint = 按住手牌看提示。
play-hidden-card = 点一面旗，把牌打出去。
cards-picked = 已选{ $count }张
turn-of = 第{ $number }回合，共{ $turns }回合
you-win = 你赢了
autoplay = 自动播放
pause = 暂停
