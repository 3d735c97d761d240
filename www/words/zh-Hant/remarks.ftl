## What each computer says. It must hold in both games, and tell of no card.

duckling-says =
    { $moment ->
       *[start] 輪到我了嗎？好期待喔！
        [ahead] 媽媽快看，我領先了！
        [behind] 哇，你好厲害喔。
        [overtook] 咦，換我領先了嗎？
        [overtaken] 咦？我的領先跑哪去了？
        [won] 我贏了？我贏了！呱！
        [lost] 好好玩！再來再來！
    }

rabbit-says =
    { $moment ->
       *[start] 快快快，開始吧！
        [ahead] 追得上就來追啊！
        [behind] 喂，等等我！
        [overtook] 跳一下就超過你啦！
        [overtaken] 我只是打個盹而已！
        [won] 我先到終點啦！
        [lost] 又太心急了。再一局？
    }

tortoise-says =
    { $moment ->
       *[start] 不急，我們有的是時間。
        [ahead] 一步一步來。
        [behind] 落後嘛，我習慣了。
        [overtook] 你看，慢慢走也會到。
        [overtaken] 年輕人就是性子急。
        [won] 總算走到了。
        [lost] 打得好，下次我會跟上。
    }

cat-says =
    { $moment ->
       *[start] 好吧，就陪你玩一局。
        [ahead] 呼嚕，本來就該這樣。
        [behind] 我是故意的。
        [overtook] 貓總是四腳著地。
        [overtaken] 嘶，那是我的位子。
        [won] 理所當然。來，幫我抓抓耳朵。
        [lost] 我根本沒認真。
    }

fox-says =
    { $moment ->
       *[start] 友誼賽嘛，當然好。
        [ahead] 哎呀，怎麼會這樣呢？
        [behind] 趁現在好好得意吧。
        [overtook] 沒料到吧？
        [overtaken] 真聰明。我不喜歡聰明人。
        [won] 承讓，別記仇喔。
        [lost] 居然比我還狡猾！別說出去。
    }

wolf-says =
    { $moment ->
       *[start] 狩獵開始。
        [ahead] 我聞到你的氣味了。
        [behind] 跑吧，我喜歡追。
        [overtook] 逮到你了。
        [overtaken] 吼，這獵物會反咬。
        [won] 今晚狼群有得吃了。
        [lost] 今天由你當狼王。
    }

owl-says =
    { $moment ->
       *[start] 讓我看看你學到了什麼。
        [ahead] 和我算的一樣。
        [behind] 咕，真有啟發。
        [overtook] 夜晚是我的主場。
        [overtaken] 我得重新驗算一下。
        [won] 這局值得你好好研究。
        [lost] 青出於藍，佩服。
    }

dragon-says =
    { $moment ->
       *[start] 是誰吵醒了我？坐下吧。
        [ahead] 我的寶庫又多了一枚金幣。
        [behind] 一點火星，燒得起來嗎？
        [overtook] 你以為我睡著了？
        [overtaken] 好久沒有這種感覺了。
        [won] 一百年後再來吧。
        [lost] 寶庫歸你了，這是你應得的。
    }
