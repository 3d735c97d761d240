## What each computer says. It must hold in both games, and tell of no card.

duckling-says =
    { $moment ->
       *[start] 轮到我了吗？好期待呀！
        [ahead] 妈妈快看，我领先了！
        [behind] 哇，你好厉害呀。
        [overtook] 咦，换我领先了吗？
        [overtaken] 咦？我的领先跑哪儿去了？
        [won] 我赢了？我赢了！嘎！
        [lost] 真好玩！再来再来！
    }

rabbit-says =
    { $moment ->
       *[start] 快快快，开始吧！
        [ahead] 追得上就来追呀！
        [behind] 喂，等等我！
        [overtook] 蹦一下就超过你啦！
        [overtaken] 我只是打了个盹儿！
        [won] 我先到终点啦！
        [lost] 又太心急了。再来一局？
    }

tortoise-says =
    { $moment ->
       *[start] 不急，咱们有的是时间。
        [ahead] 一步一步来。
        [behind] 落后嘛，我习惯了。
        [overtook] 你看，慢慢走也能到。
        [overtaken] 年轻人就是性子急。
        [won] 总算走到了。
        [lost] 打得好，下回我会跟上。
    }

cat-says =
    { $moment ->
       *[start] 好吧，就陪你玩一局。
        [ahead] 呼噜，本来就该这样。
        [behind] 我是故意的。
        [overtook] 猫总是四脚着地。
        [overtaken] 嘶，那是我的位置。
        [won] 理所当然。来，给我挠挠耳朵。
        [lost] 我根本没认真。
    }

fox-says =
    { $moment ->
       *[start] 友谊赛嘛，当然好。
        [ahead] 哎呀，怎么会这样呢？
        [behind] 趁现在好好得意吧。
        [overtook] 没料到吧？
        [overtaken] 真聪明。我不喜欢聪明人。
        [won] 承让，别记仇啊。
        [lost] 居然比我还狡猾！别说出去。
    }

wolf-says =
    { $moment ->
       *[start] 狩猎开始。
        [ahead] 我闻到你的气味了。
        [behind] 跑吧，我喜欢追。
        [overtook] 逮到你了。
        [overtaken] 吼，这猎物会反咬。
        [won] 今晚狼群有的吃了。
        [lost] 今天由你当狼王。
    }

owl-says =
    { $moment ->
       *[start] 让我看看你学到了什么。
        [ahead] 和我算的一样。
        [behind] 咕，很有启发。
        [overtook] 夜晚是我的主场。
        [overtaken] 我得重新验算一下。
        [won] 这局值得你好好研究。
        [lost] 青出于蓝，佩服。
    }

dragon-says =
    { $moment ->
       *[start] 是谁吵醒了我？坐下吧。
        [ahead] 我的宝库又多了一枚金币。
        [behind] 一点火星，烧得起来吗？
        [overtook] 你以为我睡着了？
        [overtaken] 好久没有这种感觉了。
        [won] 一百年后再来吧。
        [lost] 宝库归你了，这是你应得的。
    }
