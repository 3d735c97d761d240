//! What is said of Blox.

phrases! {
    BLOX: "Blox", "建商爭奪戰", "建商争夺战";
    BLACK: "black", "黑", "黑";
    GREY: "grey", "灰", "灰";
    WHITE: "white", "白", "白";
    BURGUNDY: "burgundy", "酒紅", "酒红";
    COUNT_OF_COLOUR: "{0} {1}", "{1}×{0}", "{1}×{0}";
    BLOX_CARD: "Card, {0}", "{0}色牌", "{0}色牌";
    JOKER_UP: "Joker face up", "百搭牌正面朝上", "百搭牌正面朝上";
    JOKER_IS_DOWN: "Joker face down", "百搭牌已翻面", "百搭牌已翻面";
    WAITING_FIGURES: "{0} waiting figure{0s}", "{0} 個待命的建商", "{0} 个待命的建商";
    DECK_OF: "Deck: {0} card{0s}.", "牌庫：{0} 張。", "牌库：{0} 张。";
    BLOX_HOLDINGS: "{0} point{0s}. Stock: {1}. {2} figure{2s} waiting. {3}.", "{0} 分。材料堆：{1}。{2} 個建商待命。{3}。", "{0} 分。材料堆：{1}。{2} 个建商待命。{3}。";
    FIELD: "{0}, {1}", "{0}，{1}色格子", "{0}，{1}色格子";
    WITH_TOWER: "{0}, tower of {1}: {2}", "{0}，{1} 層大樓：{2}", "{0}，{1} 层大楼：{2}";
    WITH_FIGURE: "{0}, {1}'s figure", "{0}，{1}的建商", "{0}，{1}的建商";
    WITH_NEUTRAL: "{0}, neutral figure", "{0}，中立建商", "{0}，中立建商";
    A_NEUTRAL: "a neutral figure", "中立建商", "中立建商";
    NEEDS_JOKER: "{0}, needs the joker", "{0}，需要百搭牌", "{0}，需要百搭牌";
    THREATENED: "{0}, in line for a knock-off", "{0}，可能被踢除", "{0}，可能被踢除";
    IN_REACH: "{0}, in reach for {1}, of which you hold {2}", "{0}，可拆除，需要{1}，你有其中 {2} 張", "{0}，可拆除，需要{1}，你有其中 {2} 张";

    PHASE_CHART: "Phase {0}. {1}. {2}", "第 {0} 階段。{1}。{2}", "第 {0} 阶段。{1}。{2}";
    PHASE_ALLOWS: "Demolish {0} · Build {1}", "可拆{0}層高的樓 · 可蓋{1}層", "可拆{0}层高的楼 · 可建{1}层";
    TOWERS_TO_PHASE: "{0} more tower{0s} to the next phase", "再拆 {0} 棟就進入下一階段", "再拆 {0} 栋就进入下一阶段";
    TOWERS_TO_END: "{0} more tower{0s} to the last round", "再拆 {0} 棟就進入最後一輪", "再拆 {0} 栋就进入最后一轮";
    IDLE_TURNS: "Ends after {0} more idle turn{0s}", "再 {0} 回合無人拆建就結束", "再有 {0} 回合无人拆建就结束";
    LAST_ROUND: "Last round", "最後一輪", "最后一轮";

    BLOX_TURN: "Pick a figure, or cards to change.", "選一個建商，或選要換的牌。", "选一个建商，或选要换的牌。";
    PICK_FIELD: "Pick a marked field.", "選一個有標示的格子。", "选一个有标记的格子。";
    FIELD_OR_CHANGE: "Pick a marked field, or change these cards.", "選一個有標示的格子，或換掉這些牌。", "选一个有标记的格子，或换掉这些牌。";
    WHICH_FIGURE: "Which figure goes there?", "要派哪一個建商過去？", "要派哪一个建商过去？";
    FIGURE_STUCK: "This figure has no move with your cards. Pick another, or cancel and pick cards to change.", "手上的牌沒辦法讓這個建商行動。改選別的建商，或取消後選牌來換。", "手里的牌没法让这个建商行动。改选别的建商，或取消后选牌来换。";
    BUILD: "Build", "建造", "建造";
    CHANGE_CARDS: "Change cards", "換牌", "换牌";
    OTHER_BLOCKS: "Other blocks", "換磚頭", "换砖头";
    OTHER_COUNT: "More or fewer", "調整張數", "调整张数";
    OFFER: "{0}?", "{0}？", "{0}？";
    FOR_POINTS: "{0}, for {1} point{1s}?", "{0}，得 {1} 分？", "{0}，得 {1} 分？";
    COSTS: "Costs {0}.", "花費：{0}。", "花费：{0}。";
    JOKER_AS: "the joker as {0}", "百搭牌（當{0}色）", "百搭牌（当作{0}色）";
    WITH_JOKER: "{0}, with the joker", "{0}（用百搭牌）", "{0}（用百搭牌）";
    WOULD_END: "It ends the game.", "這一步會結束遊戲。", "这一步会结束游戏。";
    WOULD_BEGIN_LAST: "It begins the last round.", "將進入最後一輪。", "将进入最后一轮。";
    WOULD_BEGIN: "It begins phase {0}.", "將進入第 {0} 階段。", "将进入第 {0} 阶段。";

    DO_ENTER: "Enter at {0}", "進場到 {0}", "进场到 {0}";
    DO_MOVE: "Move from {0} to {1}", "從 {0} 移動到 {1}", "从 {0} 移动到 {1}";
    DO_DEMOLISH: "Demolish {1} from {0}", "從 {0} 拆除 {1}", "从 {0} 拆除 {1}";
    DO_BUILD: "Build {1} at {0}", "在 {0} 建造{1}", "在 {0} 建造{1}";
    DO_BUILD_UNTOLD: "Build at {0}", "在 {0} 建造", "在 {0} 建造";
    DO_KNOCK_UNTOLD: "Knock off {1} from {0}", "從 {0} 踢除 {1}", "从 {0} 踢除 {1}";
    DO_KNOCK: "Knock off {1} from {0} with {2} cards", "從 {0} 用 {2} 張牌踢除 {1}", "从 {0} 用 {2} 张牌踢除 {1}";
    DO_CHANGE: "Change {0}", "換掉{0}", "换掉{0}";

    ENTERED: "{0} entered at {1}", "{0}進場到 {1}", "{0}进场到 {1}";
    MOVED: "{0} moved from {1} to {2}", "{0}從 {1} 移動到 {2}", "{0}从 {1} 移动到 {2}";
    DEMOLISHED: "{0} demolished {1} for {2} point{2s}", "{0}拆除 {1}，得 {2} 分", "{0}拆除 {1}，得 {2} 分";
    BUILT: "{0} built at {1} for {2} points", "{0}在 {1} 建造，得 {2} 分", "{0}在 {1} 建造，得 {2} 分";
    KNOCKED: "{0} knocked {1} off {2} for {3} points", "{0}在 {2} 踢除{1}，得 {3} 分", "{0}在 {2} 踢除{1}，得 {3} 分";
    CHANGED: "{0} changed {1}", "{0}換掉{1}", "{0}换掉{1}";
    RESHUFFLED: "The discards became a new deck", "棄牌堆洗成新的牌庫", "弃牌堆洗成了新的牌库";
    DREW_CARDS: "{0} drew {1}", "{0}抽到{1}", "{0}摸到{1}";
    PHASE_BEGINS: "Phase {0} begins: demolish height {0}, build height {1}", "第{0}階段開始：可拆{0}層高的樓，可蓋{1}層高的樓", "第{0}阶段开始：可拆{0}层高的楼，可建{1}层高的楼";
    LAST_ROUND_BEGINS: "The last round began", "進入最後一輪", "进入最后一轮";
    STALLED: "Nothing was demolished or built for 15 rounds. {0}", "連續 15 輪無人拆除或建造。{0}", "连续 15 轮无人拆除或建造。{0}";

    PICK_FIGURE: "Pick one of your figures first.", "請先選一個你的建商。", "请先选一个你的建商。";
    NO_FIGURE_IN_LINE: "You need a figure on the board, in the same row or column.", "你得先有建商在版圖上，而且在同一直線。", "你需要先有建商在版图上，并且在同一直线。";
    OTHER_CARDS: "That takes other cards than the ones you picked.", "這個行動用的不是你選的牌。", "这个行动用的不是你选的牌。";
    JOKER_NEEDED: "Without the joker you have too few cards for this.", "不用百搭牌的話，牌就不夠了。", "不用百搭牌的话，牌就不够了。";
    NO_BUILD_CARDS: "To build, you need a card of the same colour for each block.", "蓋樓時，每塊磚要出一張同色牌。", "建楼时，每块砖要出一张同色牌。";
    NO_FIGURE_LEFT: "All four of your figures are on the board.", "你的四個建商都已在版圖上。", "你的四个建商都已在版图上。";
    OCCUPIED: "A figure enters only on an empty field, and {0} is taken.", "只能進場到空格子，{0} 已經有東西了。", "只能进场到空格子，{0} 已被占用。";
    NO_ENTRANCE: "No figure can enter at {0}: from every edge, it is blocked or stops earlier on that colour.", "進不到{0}：途中會被擋住，或先停在別的同色格。", "进不到{0}：途中会被挡住，或先停在别的同色格。";
    NOT_IN_LINE: "Figures go straight along a row or a column.", "建商只能直走或橫走。", "建商只能横着或竖着走直线。";
    PATH_BLOCKED: "The path is blocked at {0}.", "路徑在 {0} 被擋住了。", "路径在 {0} 被挡住了。";
    STOPS_EARLIER: "A figure stops on the first field of the card's colour, and that is {0}.", "建商會停在第一個同色的格子，也就是 {0}。", "建商会停在第一个同色的格子，也就是 {0}。";
    PATH_TOWER_COLOUR: "The path crosses a {0} field ({1}), and this tower has a {0} block.", "路徑經過{0}色格子（{1}），而這棟大樓有{0}色磚頭。", "路径经过{0}色格子（{1}），而这栋大楼有{0}色砖头。";
    PATH_VICTIM_COLOUR: "The path crosses a {0} field ({1}), and that figure stands on {0}.", "路徑經過{0}色格子（{1}），而對方正站在{0}色格子上。", "路径经过{0}色格子（{1}），而对方正站在{0}色格子上。";
    NOTHING_THERE: "There is nothing to demolish or knock off at {0}.", "{0} 沒有可以拆除或踢除的目標。", "{0} 没有可以拆除或踢除的目标。";
    WRONG_HEIGHT: "Towers of height {0} are not demolished in phase {1}.", "第 {1} 階段不能拆除 {0} 層的大樓。", "第 {1} 阶段不能拆除 {0} 层的大楼。";
    STOCK_FULL: "With 7 or more blocks in stock you may not demolish. Build first.", "材料堆有 7 塊以上就不能拆除，請先建造。", "材料堆有 7 块或更多时不能拆除，请先建造。";
    BUILD_HEIGHT: "In this phase a new tower takes {0} blocks from your stock.", "這個階段的新大樓需要材料堆裡的 {0} 塊磚頭。", "本阶段的新大楼需要材料堆里的 {0} 块砖头。";
    NOT_OPEN: "Nobody could reach a tower at {0} to demolish it.", "蓋在 {0} 的話，就沒有人能走到旁邊拆除了。", "建在 {0} 的话，就没有人能走到旁边拆除了。";
    MISSING_CARDS: "You have too few {0} cards for that.", "你的{0}色牌不夠。", "你的{0}色牌不够。";
    JOKER_DOWN: "Your joker is face down. Changing cards turns it up again.", "百搭牌已翻面，換牌就能翻回來。", "百搭牌已翻面，换牌后就能翻回来。";

    NOT_WITH_THESE: "No move of this figure takes what you picked.", "這個建商用不上你選的牌。", "这个建商用不上你选的牌。";
    EMPTY_STOCK: "Your stock is empty. Demolish a tower to get blocks.", "你的材料堆是空的，先拆樓才有磚頭。", "你的材料堆是空的，先拆楼才有砖头。";
    SMALL_STOCK: "A new tower takes {0} blocks in this phase, and your stock has {1}.", "這個階段蓋樓要{0}塊磚，你只有{1}塊。", "本阶段建楼要{0}块砖，你只有{1}块。";
    FEW_KNOCK_CARDS: "A knock-off takes three cards of the colour that the figure stands on: {0}. You have too few.", "踢除要出三張和對方腳下同色的牌，你的{0}色牌不夠。", "踢除要出三张和对方脚下同色的牌，你的{0}色牌不够。";

    CHANGE_THESE: "Change these cards?", "要換掉這些牌嗎？", "要换掉这些牌吗？";
}
