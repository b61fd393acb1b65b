<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About Accordion</source>
        <translation>关于手风琴纸牌</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>许可证全文</translation>
    </message>
    <message>
        <source>&amp;Licences:</source>
        <translation>许可证(&amp;L)：</translation>
    </message>
    <message>
        <source>Accordion {version}</source>
        <translation>手风琴纸牌 {version}</translation>
    </message>
    <message>
        <source>Classic rules {rules} · Qt {qt} · Python {python}</source>
        <translation>经典规则 {rules} · Qt {qt} · Python {python}</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile.</source>
        <translation>把五十二张牌叠成一堆。</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>For fewer piles: {move}</source>
        <translation>想少剩几堆：{move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>提示：{move}</translation>
    </message>
    <message>
        <source>After this move the habits win.</source>
        <translation>走完这步，按要诀就能赢。</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>此时怎么走都赢不了。</translation>
    </message>
    <message>
        <source>{move} lost the game. {better} keeps the win.</source>
        <translation>“{move}”是败着，“{better}”才能保住胜机。</translation>
    </message>
    <message>
        <source>{move} left a chance of {after}. {better} leaves {better_chance}.</source>
        <translation>“{move}”之后胜率为 {after}，改走“{better}”则为 {better_chance}。</translation>
    </message>
    <message>
        <source>Only reading ahead finds it.</source>
        <translation>这一步要往后算才找得到。</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) left</source>
        <translation>
            <numerusform>{move}，向左 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) right</source>
        <translation>
            <numerusform>{move}，向右 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已无牌可走。</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>这是唯一的走法。</translation>
    </message>
    <message>
        <source>No pile can move until another card is face up.</source>
        <translation>要再翻开一张牌，才可能有牌可走。</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards before you choose.</source>
        <translation>每一步都不急着走，不妨多翻几张再决定。</translation>
    </message>
    <message>
        <source>The solver&apos;s win starts like this: {moves}.</source>
        <translation>求解器赢法的头几步：{moves}。</translation>
    </message>
    <message>
        <source>This move can lead to a single pile.</source>
        <translation>这样走有办法叠成一堆。</translation>
    </message>
    <message>
        <source>This move can lead to {piles} piles, the fewest found.</source>
        <translation>这样走可以叠到 {piles} 堆，是目前找到的最少堆数。</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>只看明牌，应走：{moves}。</translation>
    </message>
    <message>
        <source>An exception: the solver found no win after {move}.</source>
        <translation>这是例外：求解器没找到“{move}”之后的赢法。</translation>
    </message>
    <message>
        <source>An exception: the habits say {move}, but that loses.</source>
        <translation>这是例外：按要诀该走“{move}”，但那样会输。</translation>
    </message>
    <message>
        <source>No other card would share a suit or rank with {cards}.</source>
        <translation>那样就没有牌与 {cards} 同花色或同点数了。</translation>
    </message>
    <message>
        <source>The habits would reach a dead end at {piles} piles.</source>
        <translation>按要诀走下去，会在剩 {piles} 堆时走进死路。</translation>
    </message>
    <message>
        <source>The wrong card would end on top.</source>
        <translation>那样最后留在顶上的就不是指定的牌了。</translation>
    </message>
    <message>
        <source>{move} keeps the win too.</source>
        <translation>“{move}”也能保住胜机。</translation>
    </message>
    <message>
        <source>{move} is possible too.</source>
        <translation>也可以走“{move}”。</translation>
    </message>
    <message>
        <source>It breaks a habit.</source>
        <translation>这一步违背了一条要诀。</translation>
    </message>
    <message>
        <source>This is the move that the habits would make.</source>
        <translation>按要诀就该走这一步。</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>该看哪里</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>显示走法</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>按要诀走下去</translation>
    </message>
    <message>
        <source>Redo steps through their moves.</source>
        <translation>用“重做”可逐步查看这些走法。</translation>
    </message>
    <message>
        <source>No move wins from here</source>
        <translation>此时怎么走都赢不了</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>The move to find is by one of the outlined piles.</source>
        <translation>该走的那一堆就在框出的牌堆中。</translation>
    </message>
    <message>
        <source>No pile needs to move yet.</source>
        <translation>眼下哪一堆都不必走。</translation>
    </message>
    <message>
        <source>Look beyond the habits</source>
        <translation>跳出要诀想一想</translation>
    </message>
    <message>
        <source>Which outlined pile can move and spare the sweepers?</source>
        <translation>框出的牌堆中，哪一堆能走，又不盖清扫牌？</translation>
    </message>
    <message>
        <source>Which outlined pile can move and leave the others free?</source>
        <translation>框出的牌堆中，哪一堆能走，又不卡住别的牌堆？</translation>
    </message>
    <message>
        <source>Which outlined pile can open a new move?</source>
        <translation>框出的牌堆中，哪一堆能开出新走法？</translation>
    </message>
    <message>
        <source>Try the outlined piles. The other habits leave a tie.</source>
        <translation>试试框出的牌堆。按其他要诀，它们不分高下。</translation>
    </message>
    <message>
        <source>Follow each outlined pile to the end before you move.</source>
        <translation>先把框出的每一堆都算到底，再动牌。</translation>
    </message>
    <message>
        <source>this move spares {cards}.</source>
        <translation>这一步护住了 {cards}。</translation>
    </message>
    <message>
        <source>this move uses {cards} in time.</source>
        <translation>这一步及时用上了 {cards}。</translation>
    </message>
    <message>
        <source>this move leaves {cards} free.</source>
        <translation>这一步给 {cards} 留了出路。</translation>
    </message>
    <message>
        <source>this move opens {moves}.</source>
        <translation>这一步开出了“{moves}”。</translation>
    </message>
    <message>
        <source>after this move come {moves}.</source>
        <translation>这一步之后接着走“{moves}”。</translation>
    </message>
    <message>
        <source>this is the last move.</source>
        <translation>这是最后一步。</translation>
    </message>
    <message>
        <source>{rival} would cover the sweeper {cards}.</source>
        <translation>“{rival}”会压住清扫牌 {cards}。</translation>
    </message>
    <message>
        <source>{rival} is too far left. Choose from {cards}.</source>
        <translation>“{rival}”太靠左了。请从 {cards} 中选。</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move, except onto a sweeper.</source>
        <translation>“{rival}”会卡住 {cards}，使其只剩清扫牌可盖。</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move.</source>
        <translation>“{rival}”会卡住 {cards}。</translation>
    </message>
    <message>
        <source>{rival} would open only moves by or onto a sweeper.</source>
        <translation>“{rival}”开出的走法都涉及清扫牌。</translation>
    </message>
    <message>
        <source>{rival} would open no move.</source>
        <translation>“{rival}”开不出新走法。</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it matches by rank.</source>
        <translation>“{rival}”别的都不差，只是靠点数匹配。</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it goes three places.</source>
        <translation>“{rival}”别的都不差，只是要走三格。</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it lies further left.</source>
        <translation>“{rival}”别的都不差，只是更靠左。</translation>
    </message>
    <message>
        <source>{rival} would end with more piles. Play {moves}.</source>
        <translation>“{rival}”最后剩的堆数更多。应走：{moves}。</translation>
    </message>
    <message>
        <source>{habit}: {why}</source>
        <translation>{habit}：{why}</translation>
    </message>
</context>
<context>
    <name>Aid</name>
    <message>
        <source>A hint marks this game as aided</source>
        <translation>使用提示后，本局将记为“有辅助”</translation>
    </message>
    <message>
        <source>The Coach marks this game as aided</source>
        <translation>开启教练后，本局将记为“有辅助”</translation>
    </message>
    <message>
        <source>Playing on after a review marks this game as aided</source>
        <translation>复盘后继续玩，本局将记为“有辅助”</translation>
    </message>
    <message>
        <source>Help from the solver marks this game as aided</source>
        <translation>借助求解器后，本局将记为“有辅助”</translation>
    </message>
    <message>
        <source>An aided win still counts, with a hollow star, but it clears no step of the ladder.</source>
        <translation>有辅助的胜局照样算数，以空心星标示，但不能用于天梯过关。</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>关闭教练</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>总是允许</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A</source>
        <comment>on an ace</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>on a jack</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>2</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>9</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>K</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{source} onto {target}</source>
        <translation>{source} 盖 {target}</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>翻一张牌</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the cards or moves of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>-</source>
        <comment>for speech: a row for each case, as “words before: the 13 ranks”; or -</comment>
        <translation>-</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>That is how often a model player wins from here by the habits, slipping on one move in five and never undoing.</source>
        <translation>这是模拟玩家从这里起按要诀走、每五步失误一次且从不撤销时，获胜的比例。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won. The method’s chance is {chance}</source>
        <translation>这局还能赢。打法胜率为 {chance}</translation>
    </message>
    <message>
        <source>This deal can still be won</source>
        <translation>这局还能赢</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>求解器在限时内既没找到赢法，也没能证明必输。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>胜负未知</translation>
    </message>
    <message>
        <source>The Coach is looking…</source>
        <translation>教练正在分析…</translation>
    </message>
    <message>
        <source>The solver could not decide what follows {move}.</source>
        <translation>求解器无法判定“{move}”之后的胜负。</translation>
    </message>
    <message>
        <source>The win was lost by the next move, {move}.</source>
        <translation>胜机丢在下一步：{move}。</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>从这里起，这局能赢</translation>
    </message>
    <message>
        <source>The solver found no win in time</source>
        <translation>求解器在限时内没找到赢法</translation>
    </message>
    <message>
        <source>This deal has no grade</source>
        <translation>这局没有难度评级</translation>
    </message>
    <message>
        <source>Only a deal that the solver has won is graded.</source>
        <translation>只有求解器赢过的牌局才会评级。</translation>
    </message>
    <message>
        <source>Difficulty: {grade}</source>
        <translation>难度：{grade}</translation>
    </message>
    <message numerus="yes">
        <source>The best you can reach is %n pile(s).</source>
        <translation>
            <numerusform>最少可以叠到 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal cannot be won</source>
        <translation>这局赢不了</translation>
    </message>
    <message>
        <source>This deal can no longer be won</source>
        <translation>这局已无法获胜</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>胜机还在：这局能赢</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>这局从一开始就赢不了</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>求解器在限时内没找到败着</translation>
    </message>
    <message>
        <source>The Coach has looked at the face-down cards.</source>
        <translation>教练已看过暗牌。</translation>
    </message>
    <message>
        <source>Every move keeps the win, unless it is marked.</source>
        <translation>没有标记的走法都能保住胜机。</translation>
    </message>
    <message>
        <source>Only the moves with a tick are known to keep the win.</source>
        <translation>只有带对勾的走法确定能保住胜机。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily deals</source>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>The first piles of the line</source>
        <translation>牌列开头的几堆</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>复制成绩(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, Page Up and Page Down a month, and Home today. Enter plays it.</source>
        <translation>{day}。你当前连续 {streak} 天，最长连续 {best} 天。方向键选择日期，Page Up 和 Page Down 切换月份，Home 回到今天，Enter 开始玩。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>A late game counts in no streak.</source>
        <translation>补玩不计入连续天数。</translation>
    </message>
    <message>
        <source>Play it to keep your streak.</source>
        <translation>玩这一局，连续天数就不会中断。</translation>
    </message>
    <message>
        <source>Everyone has the same deal.</source>
        <translation>所有人的牌局都相同。</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>已复制，不会泄露任何一张牌。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>错过</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>获胜，有辅助</translation>
    </message>
    <message>
        <source>Won unaided</source>
        <translation>无辅助获胜</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left</source>
        <translation>
            <numerusform>剩 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>尚未开放</translation>
    </message>
    <message>
        <source>Played late</source>
        <translation>已补玩</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>M月d日dddd</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>yyyy年M月d日dddd</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连续</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Accordion</source>
        <translation>手风琴纸牌</translation>
    </message>
    <message>
        <source>Solitaire Card Game</source>
        <translation>单人纸牌游戏</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile</source>
        <translation>把五十二张牌叠成一堆</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;idle year;</source>
        <translation>纸牌;接龙;单人;扑克;手风琴;悠闲岁月;solitaire;accordion;</translation>
    </message>
    <message>
        <source>Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or three places to the left, onto the same suit or rank, until one pile is left. Nearly every deal can be won, and few are won by luck.</source>
        <translation>手风琴纸牌是一种单人纸牌游戏：整副牌正面朝上排成一列，把牌堆向左移一格或三格，盖到同花色或同点数的牌上，直到只剩一堆。几乎每一局都能赢，但很少能靠运气赢。</translation>
    </message>
    <message>
        <source>Guided lessons, a rulebook and a guide to print</source>
        <translation>分步课程、规则手册和可打印的指南</translation>
    </message>
    <message>
        <source>A coach that solves each position and shows where a game was lost</source>
        <translation>教练会求解每个局面，指出一局输在哪里</translation>
    </message>
    <message>
        <source>Variants, a history of your games, and statistics</source>
        <translation>多种变体、对局历史和统计</translation>
    </message>
    <message>
        <source>Play by mouse, touch, keyboard or screen reader, with no network</source>
        <translation>可用鼠标、触屏、键盘或屏幕阅读器操作，无需联网</translation>
    </message>
    <message>
        <source>Accordion game</source>
        <translation>手风琴纸牌对局</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Enter a deal</source>
        <translation>输入牌局</translation>
    </message>
    <message>
        <source>The cards so far</source>
        <translation>已输入的牌</translation>
    </message>
    <message>
        <source>Correct a card</source>
        <translation>更正一张牌</translation>
    </message>
    <message>
        <source>&amp;Keep my moves</source>
        <translation>保留我的走法(&amp;K)</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>最后须在顶上的牌</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>清扫牌</translation>
    </message>
    <message>
        <source>as the method chooses</source>
        <translation>按打法选定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Play this deal</source>
        <translation>玩这一局(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message numerus="yes">
        <source>%n more to mend after that.</source>
        <translation>
            <numerusform>此后还有 %n 处要改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or pick the cards in order: a whole deal, or the top cards as they lie now.</source>
        <translation>按顺序输入或点选各张牌：整副牌局，或眼下各堆的顶牌。</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n card(s). A shorter line has hints too, and is not counted.</source>
        <translation>
            <numerusform>已有 {count} 张，共需 %n 张。较短的牌列也有提示，但不计入成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>此规则只用前 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n card(s), each once. Ready to play.</source>
        <translation>
            <numerusform>%n 张牌齐全，没有重复，可以开始了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card for me</source>
        <translation>替我选一张</translation>
    </message>
    <message>
        <source>The cards, from left to right</source>
        <translation>各张牌，从左到右</translation>
    </message>
    <message>
        <source>Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades</source>
        <translation>输入或粘贴牌列，如“7D AD 10C”“7♦ A♦ 10♣”或“黑桃A”</translation>
    </message>
    <message>
        <source>That is too long for this box, which holds 5,000 characters.</source>
        <translation>内容太长，此框最多容纳 5,000 个字符。</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>整副牌</translation>
    </message>
    <message>
        <source>Space adds a card or takes it back. Backspace takes back the last.</source>
        <translation>空格键添加或收回一张牌，退格键收回最后一张。</translation>
    </message>
    <message>
        <source>{card}, in the line</source>
        <translation>{card}，已在牌列中</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Accordion could not start. Your saved games are safe.</source>
        <translation>手风琴纸牌无法启动。已保存的对局不受影响。</translation>
    </message>
    <message>
        <source>Your saved games are safe, and you can play on. If anything looks wrong, start Accordion again: it opens where you left off.</source>
        <translation>已保存的对局不受影响，你可以继续玩。如有异常，请重新启动手风琴纸牌，它会回到你离开时的局面。</translation>
    </message>
    <message>
        <source>The log could not be written, so copy these details.</source>
        <translation>无法写入日志，请复制这些详情。</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>这些详情也记录在 {path}</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>错误详情</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>复制详情(&amp;D)</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} cannot be opened</source>
        <translation>无法打开 {name}</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>无法粘贴此内容</translation>
    </message>
    <message>
        <source>Check the line</source>
        <translation>检查牌列</translation>
    </message>
    <message>
        <source>Games and deals</source>
        <translation>对局和牌局</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>对局未能保存</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>对局已保存</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Accordion games</source>
        <translation>手风琴纸牌对局</translation>
    </message>
    <message>
        <source>A friend can paste it into Accordion: {line}</source>
        <translation>朋友把它粘贴到手风琴纸牌中即可：{line}</translation>
    </message>
    <message>
        <source>The opening line is on the clipboard, as text.</source>
        <translation>开局牌列已作为文本复制到剪贴板。</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>容量有限，前 %n 次尝试未能包含在内。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it beside my tries</source>
        <translation>与我的尝试并列</translation>
    </message>
    <message>
        <source>Open it as another game</source>
        <translation>作为另一局打开</translation>
    </message>
    <message>
        <source>That game is on your deal</source>
        <translation>该对局与你玩的是同一牌局</translation>
    </message>
    <message>
        <source>Beside your tries, a friend’s game does not count as yours.</source>
        <translation>朋友的对局与你的尝试并列时，不算你的成绩。</translation>
    </message>
    <message>
        <source>Deal copied</source>
        <translation>牌局已复制</translation>
    </message>
    <message>
        <source>Cards copied</source>
        <translation>牌列已复制</translation>
    </message>
    <message>
        <source>The rules, the cards and every move are on the clipboard.</source>
        <translation>规则、牌和每一步走法都已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>对局已复制</translation>
    </message>
    <message>
        <source>{name} cannot be written: {reason}.</source>
        <translation>无法写入 {name}：{reason}。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The rest is forced</source>
        <translation>胜局已定</translation>
    </message>
    <message>
        <source>Every move from here wins. Play them, or press F.</source>
        <translation>从这里起怎么走都能赢。自己走完，或按 F。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>自动完成</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>天梯第 {step} 阶</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>本局不能撤销</translation>
    </message>
    <message>
        <source>Cover it anyway</source>
        <translation>仍要盖住</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>第一次玩手风琴纸牌？</translation>
    </message>
    <message>
        <source>Short lessons and a ladder of small deals lead to a full win. Or just play.</source>
        <translation>几节短课，加上由小牌局组成的天梯，带你赢下整副牌。也可以直接开玩。</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>A Gentle deal: the habits alone win it</source>
        <translation>“入门”牌局：只靠要诀就能赢</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>任意牌局</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一阶</translation>
    </message>
    <message>
        <source>Play the daily deal</source>
        <translation>玩每日牌局</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>成绩已复制</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <translation>回到最后能赢的局面</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>走完唯一走法</translation>
    </message>
    <message>
        <source>Continue learning</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>选定清扫牌</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>对比标准次数</translation>
    </message>
    <message>
        <source>All tries</source>
        <translation>所有尝试</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): your best on this deal so far</source>
        <translation>
            <numerusform>%n 堆：你在本局的最佳成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>把牌列叠成一堆</translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s) or fewer</source>
        <translation>
            <numerusform>把牌列叠到 %n 堆或更少</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s)</source>
        <translation>
            <numerusform>把牌列叠成 %n 堆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: fold %n card(s) into one pile</source>
        <translation>
            <numerusform>第 {step} 阶：把 %n 张牌叠成一堆</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, which ends the deal</source>
        <translation>{card} 被盖住，本局结束</translation>
    </message>
    <message>
        <source>Under {rules}, that card must end on top.</source>
        <translation>按“{rules}”规则，这张牌最后须在顶上。</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>无牌可走，还剩 %n 堆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s): a new best on this deal</source>
        <translation>
            <numerusform>无牌可走，还剩 %n 堆：刷新了本局最佳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, only %n pile(s) short of a win</source>
        <translation>
            <numerusform>无牌可走，离获胜只差 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>Most deals take more than one try.</source>
        <translation>多数牌局都要尝试不止一次。</translation>
    </message>
    <message numerus="yes">
        <source>Your nearest try reached %n pile(s).</source>
        <translation>
            <numerusform>你最好的一次尝试叠到了 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back is no aid, but playing on after a review is.</source>
        <translation>回退不算辅助，复盘后接着玩才算。</translation>
    </message>
    <message>
        <source>The review shows why.</source>
        <translation>复盘可以看到原因。</translation>
    </message>
    <message>
        <source>The review shows why. If you then go back and play on, the game counts as aided.</source>
        <translation>复盘可以看到原因。若之后退回去继续玩，本局将记为“有辅助”。</translation>
    </message>
    <message>
        <source>This game was won</source>
        <translation>此对局已获胜</translation>
    </message>
    <message numerus="yes">
        <source>You won: %n card(s) in one pile</source>
        <translation>
            <numerusform>你赢了：%n 张牌叠成一堆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won, with %n pile(s) left</source>
        <translation>
            <numerusform>你赢了，还剩 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not play this win here, so it is not counted.</source>
        <translation>这个胜局不是你在这里打出来的，所以不计入成绩。</translation>
    </message>
    <message>
        <source>A short line is practice, and is not counted.</source>
        <translation>短牌列属于练习，不计入成绩。</translation>
    </message>
    <message>
        <source>It counts as a win, marked as aided.</source>
        <translation>本局算作获胜，记为“有辅助”。</translation>
    </message>
    <message>
        <source>And with no hints and no Coach.</source>
        <translation>而且没用提示，也没靠教练。</translation>
    </message>
    <message>
        <source>That is a new best on this deal!</source>
        <translation>刷新了本局最佳！</translation>
    </message>
    <message>
        <source>You may play on for fewer.</source>
        <translation>你可以继续玩，争取剩得更少。</translation>
    </message>
    <message>
        <source>Deal {number} · {rules}</source>
        <translation>牌局 {number} · {rules}</translation>
    </message>
    <message>
        <source>Typed deal · {rules}</source>
        <translation>自定牌局 · {rules}</translation>
    </message>
    <message>
        <source>Click the stock, or press D, to turn up a card.</source>
        <translation>点击牌库或按 D，翻一张牌。</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>要诀</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Gentle</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>The habits alone win it, and it forgives a slip or two.</source>
        <translation>只靠要诀就能赢，失误一两次也无妨。</translation>
    </message>
    <message>
        <source>The habits alone win it, if you keep them on every move.</source>
        <translation>只靠要诀就能赢，但每一步都得遵守。</translation>
    </message>
    <message>
        <source>The habits lose at first. It takes more than one try.</source>
        <translation>按要诀走，头一次会输，要尝试不止一次。</translation>
    </message>
    <message>
        <source>It can be won, but it beats the method.</source>
        <translation>这局能赢，但这套打法赢不了。</translation>
    </message>
    <message>
        <source>This deal can be won. A simple computer player wins {chance} of its tries.</source>
        <translation>这局能赢。简单的电脑玩家每次尝试的胜率为 {chance}。</translation>
    </message>
    <message>
        <source>New deals are Gentle until your first unaided win.</source>
        <translation>首次无辅助获胜之前，新牌局都是“入门”难度。</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of the chance after each move</source>
        <translation>每步之后的胜率图</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>{step} (chance {chance})</source>
        <translation>{step}（胜率 {chance}）</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>能赢</translation>
    </message>
    <message>
        <source>Moves that kept the win</source>
        <translation>保住胜机的走法</translation>
    </message>
    <message>
        <source>Only one did</source>
        <translation>仅有一种</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Accordion: your own line</source>
        <translation>手风琴纸牌：自定牌列</translation>
    </message>
    <message>
        <source>Accordion: deal {number}</source>
        <translation>手风琴纸牌：牌局 {number}</translation>
    </message>
    <message>
        <source>The moves, in order, from the cards overleaf.</source>
        <translation>从背面的牌列开始，依次这样走。</translation>
    </message>
    <message numerus="yes">
        <source>These are the top cards after %n move(s).</source>
        <translation>
            <numerusform>这是走完 %n 步后各堆的顶牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stock is the last %n card(s).</source>
        <translation>
            <numerusform>最后 %n 张是牌库。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack the cards face down in this order, with the first on top, and turn them up one at a time.</source>
        <translation>按此顺序把牌背面朝上叠好，第一张在最上面，然后逐张翻开。</translation>
    </message>
    <message>
        <source>Lay the cards face up in this order, from left to right. The rows are one line.</source>
        <translation>按此顺序把牌正面朝上从左到右摆开。各行连起来是同一个牌列。</translation>
    </message>
    <message>
        <source>Accordion: table-side guide</source>
        <translation>手风琴纸牌：桌边指南</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Accordion</source>
        <translation>手风琴纸牌</translation>
    </message>
    <message>
        <source>A patience for one player · {rules} rules</source>
        <translation>单人纸牌游戏 · {rules}规则</translation>
    </message>
    <message>
        <source>My fewest piles:</source>
        <translation>我的最少堆数：</translation>
    </message>
    <message>
        <source>{rules} rules, version {version}</source>
        <translation>{rules}规则，第 {version} 版</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with the {card} on top.</source>
        <translation>把一列牌叠成一堆，并让{card}留在顶上。</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with your card on top.</source>
        <translation>把一列牌叠成一堆，并让你指定的牌留在顶上。</translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s) or fewer.</source>
        <translation>
            <numerusform>把一列牌叠到 %n 堆或更少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s).</source>
        <translation>
            <numerusform>把一列牌叠成 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Squeeze a long line of cards, move by move, into a single pile.</source>
        <translation>把长长的一列牌，一步步叠成一堆。</translation>
    </message>
    <message>
        <source>One pack of 52 cards, with no jokers, and a wide table.</source>
        <translation>一副去掉大小王的 52 张牌，一张宽桌子。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>用具</translation>
    </message>
    <message>
        <source>Move the whole pile, its top card still on top, and close the gap at once. Buried cards never match again. Now count afresh: new matches may have appeared.</source>
        <translation>整堆移动，顶牌仍在顶上，并立即合拢空位。被压住的牌不再参与匹配。然后重新数格：可能出现了新的匹配。</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>合拢</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>One left</source>
        <translation>向左一格</translation>
    </message>
    <message>
        <source>Onto the neighbour: here, the same suit.</source>
        <translation>盖住邻堆：图中花色相同。</translation>
    </message>
    <message>
        <source>Two left</source>
        <translation>向左两格</translation>
    </message>
    <message>
        <source>Over one pile: here, the same suit.</source>
        <translation>跳过一堆：图中花色相同。</translation>
    </message>
    <message>
        <source>Three left</source>
        <translation>向左三格</translation>
    </message>
    <message>
        <source>Over two piles: here, the same rank.</source>
        <translation>跳过两堆：图中点数相同。</translation>
    </message>
    <message>
        <source>Three right</source>
        <translation>向右三格</translation>
    </message>
    <message>
        <source>Across a row break</source>
        <translation>跨行</translation>
    </message>
    <message>
        <source>Count on from the end of the row above.</source>
        <translation>从上一行的末尾接着数。</translation>
    </message>
    <message>
        <source>Wrong distance</source>
        <translation>走错距离</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go one left.</source>
        <translation>两种走法都可行时，必须向左走一格。</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go three left.</source>
        <translation>两种走法都可行时，必须向左走三格。</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>盖住邻堆</translation>
    </message>
    <message>
        <source>Neighbours never merge, even if they match.</source>
        <translation>相邻的两堆即使匹配也不能合并。</translation>
    </message>
    <message>
        <source>Only looking left</source>
        <translation>只往左看</translation>
    </message>
    <message>
        <source>Either of two matching piles may cover the other.</source>
        <translation>匹配的两堆，哪一堆盖哪一堆都可以。</translation>
    </message>
    <message>
        <source>A forced distance</source>
        <translation>以为距离有先后</translation>
    </message>
    <message>
        <source>Neither move has to come before the other.</source>
        <translation>两种走法不分先后。</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) is close, but no win.</source>
        <translation>
            <numerusform>剩 %n 堆虽然很接近，但不算赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two or three piles is close, but no win.</source>
        <translation>剩两三堆虽然很接近，但不算赢。</translation>
    </message>
    <message>
        <source>Red on red</source>
        <translation>红牌盖红牌</translation>
    </message>
    <message>
        <source>Colour is no match. Only suit or rank is.</source>
        <translation>同色不算匹配，须同花色或同点数。</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>拆开牌堆</translation>
    </message>
    <message>
        <source>The top card never travels alone.</source>
        <translation>顶牌不能单独移动。</translation>
    </message>
    <message>
        <source>An old count</source>
        <translation>沿用旧距离</translation>
    </message>
    <message>
        <source>Distances change whenever a gap closes.</source>
        <translation>空位一合拢，距离就会变。</translation>
    </message>
    <message>
        <source>An early cheer</source>
        <translation>高兴得太早</translation>
    </message>
    <message>
        <source>How to win the classic game</source>
        <translation>经典规则取胜之道</translation>
    </message>
    <message>
        <source>This method does not fit the rules overleaf. It is for all 52 cards face up, where any pile may go one or three places left.</source>
        <translation>这套打法不适用于背面的规则。它适用于 52 张牌全部明摆、任何一堆都可向左走一格或三格的玩法。</translation>
    </message>
    <message>
        <source>Never cover your own card, not even in the finish.</source>
        <translation>绝不要盖住你指定的牌，残局中也不例外。</translation>
    </message>
    <message>
        <source>In so short a line, some of your four sweepers may not have been dealt.</source>
        <translation>牌列这么短，四张清扫牌未必都已发出。</translation>
    </message>
    <message>
        <source>Find each move by five habits. Most deals take more than one try.</source>
        <translation>每一步都按五条要诀来选。多数牌局要尝试不止一次。</translation>
    </message>
    <message>
        <source>Choose any move: none is forced.</source>
        <translation>走法任选，没有哪一步非走不可。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>取胜之道</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever no pile can move, and only then, turn up the next at the right end of the line.</source>
        <translation>洗牌，翻开一张。每当无牌可走时（也只有此时），再翻一张放到牌列右端。</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever you like, turn up the next at the right end of the line.</source>
        <translation>洗牌，翻开一张。随时可以再翻一张，放到牌列右端。</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. Put the rest away.</source>
        <translation>
            <numerusform>洗牌，把 %n 张牌正面朝上从左到右摆开，每张自成一堆。其余的牌收起不用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle, and lay every card face up from left to right, each a pile of its own.</source>
        <translation>洗牌，把所有牌正面朝上从左到右摆开，每张自成一堆。</translation>
    </message>
    <message>
        <source>Start a new row when you run out of room: it is still one line.</source>
        <translation>摆不下就另起一行，仍算同一个牌列。</translation>
    </message>
    <message>
        <source>Name your card: any but the first two.</source>
        <translation>指定一张牌：除了头两张，哪张都行。</translation>
    </message>
    <message>
        <source>Deal again if your card is first or second.</source>
        <translation>若你指定的牌排在第一或第二张，就重新发牌。</translation>
    </message>
    <message>
        <source>Picture the line as it will be after the move.</source>
        <translation>先想一想走完这步后牌列的样子。</translation>
    </message>
    <message>
        <source>When several piles can move, start with the one that leaves most moves open.</source>
        <translation>有几堆都能走时，先走能留下最多走法的那一堆。</translation>
    </message>
    <message>
        <source>There is no hurry to move: the more you turn up, the further you can plan.</source>
        <translation>不必急着走：翻开的牌越多，就能算得越远。</translation>
    </message>
    <message>
        <source>Before your first move, turn this sheet over: it has a method for winning.</source>
        <translation>走第一步之前，请翻到背面：那里有一套取胜的打法。</translation>
    </message>
    <message>
        <source>Cover the cards that have few matches early, and keep those that have many.</source>
        <translation>难配的牌尽早盖掉，好配的牌留在顶上。</translation>
    </message>
    <message>
        <source>One pile with your card on top wins. Cover that card, and the deal is over.</source>
        <translation>叠成一堆且你指定的牌在顶上，即获胜。盖住那张牌，本局就结束。</translation>
    </message>
    <message>
        <source>One pile wins, once every card is turned up. If none is left to turn and no pile can move, the deal has stalled: count the piles, and try for fewer.</source>
        <translation>所有牌都翻开后，叠成一堆即获胜。若无牌可翻又无牌可走，就是死路：数数剩几堆，争取剩得更少。</translation>
    </message>
    <message>
        <source>One pile wins.</source>
        <translation>叠成一堆即获胜。</translation>
    </message>
    <message>
        <source>If nothing can move before then, the deal has stalled: count the piles, and try for fewer next time.</source>
        <translation>若在此之前就无牌可走，便是死路：数数剩几堆，下次争取剩得更少。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: {move}</source>
        <translation>提示：{move}</translation>
    </message>
    <message>
        <source>{card} can go onto {first}.</source>
        <translation>{card} 可以盖到 {first} 上。</translation>
    </message>
    <message>
        <source>{card} can go onto {first} or {second}.</source>
        <translation>{card} 可以盖到 {first} 或 {second} 上。</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second} or {third}.</source>
        <translation>{card} 可以盖到 {first}、{second} 或 {third} 上。</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second}, {third} or {fourth}.</source>
        <translation>{card} 可以盖到 {first}、{second}、{third} 或 {fourth} 上。</translation>
    </message>
    <message>
        <source>{card} can go one left onto {first}, or three left onto {second}.</source>
        <translation>{card} 可以向左一格盖 {first}，或向左三格盖 {second}。</translation>
    </message>
    <message>
        <source>A right-click, or B, shows the cards under it.</source>
        <translation>右键单击或按 B，可查看下面压着的牌。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Played</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>最少堆数</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>获胜，有辅助</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>天梯第 {step} 阶</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <translation>每日牌局，{date}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>自定</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>完胜</translation>
    </message>
    <message numerus="yes">
        <source>{tries} (%n take-back(s))</source>
        <translation>
            <numerusform>{tries}（悔牌 %n 次）</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Space sorts by the column.</source>
        <translation>按空格键可按此列排序。</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>没有符合条件的对局。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The position that was left</source>
        <translation>离开时的局面</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>牌局编号</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play on from where the game was left</source>
        <translation>从上次离开的地方接着玩</translation>
    </message>
    <message>
        <source>Watch the game’s best try</source>
        <translation>观看本局最好的一次尝试</translation>
    </message>
    <message>
        <source>Start a new game on the same deal</source>
        <translation>用同一牌局重新开一局</translation>
    </message>
    <message numerus="yes">
        <source>{count} game(s)</source>
        <translation>
            <numerusform>{count} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>该对局已在另一个窗口中打开。</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>此规则只用前 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>row {row}, word {word}</source>
        <translation>第 {row} 行第 {word} 个词</translation>
    </message>
    <message>
        <source>word {word}</source>
        <translation>第 {word} 个词</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>无法读取文件：{text}。</translation>
    </message>
    <message>
        <source>This is too large for a deal or a game. The limit is 1 MiB.</source>
        <translation>内容太大，不像牌局或对局。上限为 1 MiB。</translation>
    </message>
    <message>
        <source>The brackets are nested too deep for a deal or a game.</source>
        <translation>括号嵌套太深，不像牌局或对局。</translation>
    </message>
    <message>
        <source>This is not text, so it is no game file or line of cards.</source>
        <translation>这不是文本，因此不是对局文件，也不是牌列。</translation>
    </message>
    <message>
        <source>No cards were found. Write them like 7D AD 10C.</source>
        <translation>没有找到牌。请按 7D AD 10C 这样的格式书写。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.</source>
        <translation>“{text}”（{place}）不是一张牌。请写明点数和花色，如 7D 或 10C。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is a joker. Take the jokers out.</source>
        <translation>“{text}”（{place}）是大王或小王。请去掉大小王。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) stands where a card should, like a spreadsheet’s error. Put the card there, or a space after the # of a remark.</source>
        <translation>“{text}”（{place}）占了一张牌的位置，像是电子表格的错误值。请在此填上牌；若是注释，请在 # 后加一个空格。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) may be mistyped: the other cards do not show that ranks are numbered that way. Write A, 10, J, Q or K.</source>
        <translation>“{text}”（{place}）可能有误：从其他牌看不出点数是这样编号的。请写 A、10、J、Q 或 K。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds in English. Write a queen like QH.</source>
        <translation>“{text}”（{place}）有歧义：D 在德语和法语中是 Q，在英语中是方块。Q 请写成 QH 这样。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. Write J or Q.</source>
        <translation>“{text}”（{place}）有歧义：V 在法语中是 J，在荷兰语中是 Q。请写 J 或 Q。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten but a Cyrillic one an ace. Write 10 or A.</source>
        <translation>“{text}”（{place}）有歧义：牌列混用了两种字母，拉丁字母 T 是 10，西里尔字母的则是 A。请写 10 或 A。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. Type it again in Latin letters, or with a suit symbol.</source>
        <translation>“{text}”（{place}）含有形似拉丁字母的西里尔字母。请用拉丁字母或花色符号重新输入。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) leaves it unclear whether its cards are part of the line. Put # before the row if they are not, or else leave only the cards.</source>
        <translation>无法确定“{text}”（{place}）所在行的牌是否属于牌列。若不属于，请在行首加 #；否则请只保留牌。</translation>
    </message>
    <message>
        <source>In line {number} of “lines”: {fault}</source>
        <translation>“lines”的第 {number} 项：{fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>Passed over: {texts}.</source>
        <translation>已略过：{texts}。</translation>
    </message>
    <message>
        <source>Joined into one line: {texts}.</source>
        <translation>已连成一个牌列：{texts}。</translation>
    </message>
    <message>
        <source>{second} comes after {first}. A row may be missing or out of order.</source>
        <translation>{second}排在{first}之后，可能缺了一行，或顺序有误。</translation>
    </message>
    <message>
        <source>This has too many rows or words for one deal.</source>
        <translation>行数或词数太多，不像一个牌局。</translation>
    </message>
    <message>
        <source>There seem to be several deals (see row {row}). Give one at a time.</source>
        <translation>这里似乎有多个牌局（见第 {row} 行）。请一次只提供一个。</translation>
    </message>
    <message>
        <source>{card} is repeated: at {first} and again at {place}.</source>
        <translation>{card} 重复了：一处在{first}，另一处在{place}。</translation>
    </message>
    <message>
        <source>“{text}” is not one card.</source>
        <translation>“{text}”不是单独一张牌。</translation>
    </message>
    <message>
        <source>The text is broken or cut short at row {row}, column {column}.</source>
        <translation>文本在第 {row} 行第 {column} 列处损坏或被截断。</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is outside the braces. A file holds one deal or game.</source>
        <translation>“{text}”（{place}）在花括号之外。一个文件只能存放一个牌局或对局。</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>缺少键“{key}”。</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice, with different values.</source>
        <translation>键“{key}”出现了两次，且值不同。</translation>
    </message>
    <message>
        <source>The key “{key}” cannot hold {text}.</source>
        <translation>键“{key}”的值不能是 {text}。</translation>
    </message>
    <message>
        <source>This game is in format {text}. It needs a newer Accordion.</source>
        <translation>此对局的格式为 {text}，需要更新版本的手风琴纸牌。</translation>
    </message>
    <message>
        <source>This version of Accordion has no rules named “{text}”.</source>
        <translation>此版本的手风琴纸牌没有名为“{text}”的规则。</translation>
    </message>
    <message>
        <source>This Accordion has no version “{text}” of the {rules} rules.</source>
        <translation>此版本的手风琴纸牌没有“{rules}”规则的“{text}”版。</translation>
    </message>
    <message>
        <source>{card} must end on top, but it is not in the line.</source>
        <translation>{card} 最后须在顶上，但牌列中没有这张牌。</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not written as a move.</source>
        <translation>第 {number} 步“{text}”不是走法的正确写法。</translation>
    </message>
    <message>
        <source>This names several deals. Give one at a time.</source>
        <translation>这里有多个牌局。请一次只提供一个。</translation>
    </message>
    <message>
        <source>Part of this shared deal is missing or wrong.</source>
        <translation>分享的牌局不完整或有误。</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {reason}</source>
        <translation>第 {number} 步（{move}）不合规则。{reason}</translation>
    </message>
    <message>
        <source>The cursor is {text}, but must be from 0 to {number}, the number of moves.</source>
        <translation>当前步位置（cursor）为 {text}，但必须在 0 到总步数 {number} 之间。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>鼠标与触屏</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>牌桌按键</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Move a pile onto one that lights up</source>
        <translation>把一堆牌移到亮起的牌堆上</translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation>先后点击</translation>
    </message>
    <message>
        <source>Pick up a pile, then put it on its target</source>
        <translation>拿起一堆牌，再放到目标上</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Make a pile’s only move, or show its moves</source>
        <translation>走出该堆唯一的一步，或显示其走法</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>右键单击或长按</translation>
    </message>
    <message>
        <source>Look at buried cards</source>
        <translation>查看被压住的牌</translation>
    </message>
    <message>
        <source>Wheel, or drag the felt or the map</source>
        <translation>滚轮，或拖动桌布、缩略图</translation>
    </message>
    <message>
        <source>Scroll the single line</source>
        <translation>滚动单行牌列</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Zoom the single line</source>
        <translation>缩放单行牌列</translation>
    </message>
    <message>
        <source>Back and forward buttons</source>
        <translation>后退键和前进键</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>撤销和重做</translation>
    </message>
    <message>
        <source>Click, drag or scroll the timeline</source>
        <translation>点击、拖动或滚动时间轴</translation>
    </message>
    <message>
        <source>Go to any move</source>
        <translation>跳到任意一步</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>方向键、Home、End、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Go to a pile</source>
        <translation>选择牌堆</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 或空格键</translation>
    </message>
    <message>
        <source>Pick up a pile, or put it on this one</source>
        <translation>拿起一堆牌，或把它放到这一堆上</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the pile down, or clear a hint</source>
        <translation>放下牌堆，或清除提示</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) left</source>
        <translation>
            <numerusform>把牌堆向左移 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+{digit}</source>
        <translation>Ctrl+{digit}</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) right</source>
        <translation>
            <numerusform>把牌堆向右移 %n 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your move</source>
        <translation>该你走了</translation>
    </message>
    <message>
        <source>The piles to look at are outlined. Go down the habits.</source>
        <translation>要看的牌堆已框出。请依次运用各条要诀。</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>换一步试试</translation>
    </message>
    <message>
        <source>Not the {rank}</source>
        <translation>不是 {rank}</translation>
    </message>
    <message>
        <source>Look at the {rank}</source>
        <translation>看看 {rank}</translation>
    </message>
    <message>
        <source>You have tried that rank.</source>
        <translation>这个点数你已经试过了。</translation>
    </message>
    <message>
        <source>A rank that you have not tried lies nearer the right end.</source>
        <translation>还有没试过的点数更靠近右端。</translation>
    </message>
    <message>
        <source>Not that pile</source>
        <translation>不是这一堆</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more pile(s) to find.</source>
        <translation>
            <numerusform>很好。还要再找 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at {card}</source>
        <translation>看看 {card}</translation>
    </message>
    <message>
        <source>{card} does not lie behind the last sweeper.</source>
        <translation>{card} 不在最后一张清扫牌的右边。</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>这是死路</translation>
    </message>
    <message>
        <source>That is not the goal of this step</source>
        <translation>这不是本节的目标</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>课程：{title}</translation>
    </message>
    <message>
        <source>{number}/{count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一节</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>本课完成</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>挑战天梯</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局题</translation>
    </message>
    <message>
        <source>Pick one of the outlined cards.</source>
        <translation>请在框出的牌中选一张。</translation>
    </message>
    <message>
        <source>after {move}, the best that you can reach is {cards}.</source>
        <translation>“{move}”之后，最好也只能叠到 {cards}。</translation>
    </message>
    <message>
        <source>Makes no difference here.</source>
        <translation>在这里没有影响。</translation>
    </message>
    <message numerus="yes">
        <source>Rules out %n move(s).</source>
        <translation>
            <numerusform>排除 %n 种走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves {moves}.</source>
        <translation>剩下：{moves}。</translation>
    </message>
    <message>
        <source>Colour is not a match</source>
        <translation>同色不算匹配</translation>
    </message>
    <message>
        <source>Those two do not match</source>
        <translation>这两张不匹配</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>方向反了</translation>
    </message>
    <message>
        <source>Count the places</source>
        <translation>数一数格数</translation>
    </message>
    <message>
        <source>They match, but piles only move left. Take {target} to {source}.</source>
        <translation>它们匹配，但牌堆只能向左走。请把 {target} 移到 {source} 上。</translation>
    </message>
    <message>
        <source>{target} was three places from {source} before your last move. The gap has closed, and now it is two.</source>
        <translation>上一步之前，{target} 与 {source} 相距三格。空位合拢后，现在只有两格了。</translation>
    </message>
    <message>
        <source>{buried} is buried, and only top cards count. {source} does not match {target}.</source>
        <translation>{buried} 已被压住，只有顶牌才算数。{source} 与 {target} 不匹配。</translation>
    </message>
    <message>
        <source>After {source} onto {target}, no way to one pile is left.</source>
        <translation>“{source} 盖 {target}”之后，就无法叠成一堆了。</translation>
    </message>
    <message>
        <source>After {source} onto {target}, the goal is out of reach.</source>
        <translation>“{source} 盖 {target}”之后，就无法达成目标了。</translation>
    </message>
    <message>
        <source>Only sweepers are left, and they all match. Fold them together.</source>
        <translation>只剩清扫牌了，它们彼此都匹配。把它们叠到一起吧。</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n pile(s) left, and the win is still there.</source>
        <translation>
            <numerusform>很好。还剩 %n 堆，胜机仍在。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good. %n move(s) to go. Start again from the right end.</source>
        <translation>
            <numerusform>很好。还要走 %n 步。再从右端看起。</numerusform>
        </translation>
    </message>
    <message>
        <source>Good. The line is shorter now, so count again.</source>
        <translation>很好。牌列变短了，请重新数格。</translation>
    </message>
    <message>
        <source>None of the last four cards has that rank.</source>
        <translation>最后四张牌里没有这个点数。</translation>
    </message>
    <message>
        <source>From the right end, you meet another rank three times first.</source>
        <translation>从右端看起，另一个点数先出现三次。</translation>
    </message>
    <message>
        <source>{card} can move, but two such piles lie further right.</source>
        <translation>{card} 能走，但它右边已有两堆能走。</translation>
    </message>
    <message>
        <source>{card} has no move: it matches neither one nor three left.</source>
        <translation>{card} 走不了：它与左边第一堆、第三堆都不匹配。</translation>
    </message>
    <message>
        <source>{card} can move only onto a sweeper, so pass it by.</source>
        <translation>{card} 只能盖到清扫牌上，所以略过它。</translation>
    </message>
    <message>
        <source>Pass that move by, unless every other covers a sweeper. Apply the habits to the rest.</source>
        <translation>略过这一步，除非其他走法都会盖住清扫牌。按要诀从其余走法中选。</translation>
    </message>
    <message>
        <source>Now make another move</source>
        <translation>现在换一步走</translation>
    </message>
    <message>
        <source>Play on by the habits</source>
        <translation>按要诀继续走</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>与邻牌匹配</translation>
    </message>
    <message>
        <source>By suit or by rank, and why colour is not enough.</source>
        <translation>同花色或同点数，光是同色还不够。</translation>
    </message>
    <message>
        <source>Match by suit</source>
        <translation>按花色匹配</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}, or pick one and then the other. By keys: arrow to {JH}, press 1.</source>
        <translation>一张牌可以盖住左边相邻的同花色牌。把 {JH} 拖到 {4H} 上，或先后点选这两张。用键盘：按方向键选中 {JH}，再按 1。</translation>
    </message>
    <message>
        <source>Two hearts became one pile. Every move in Accordion goes to the left.</source>
        <translation>两张红桃合成了一堆。在手风琴纸牌中，每一步都向左走。</translation>
    </message>
    <message>
        <source>When you pick a pile up, a tag shows how many places it can go. When it lands, a line underneath marks it, and a number on its corner counts its cards. The timeline then appears below the table, with a dash for each move.</source>
        <translation>拿起一堆牌时，标签会显示它能走几格。落下后，它下方会有一条横线，角上的数字是这堆牌的张数。随后牌桌下方会出现时间轴，每条短线代表一步。</translation>
    </message>
    <message>
        <source>Match by rank</source>
        <translation>按点数匹配</translation>
    </message>
    <message>
        <source>The same rank is just as good, whatever the suits. Put one eight on the other.</source>
        <translation>不论花色，点数相同也可以。把一张 8 盖到另一张上。</translation>
    </message>
    <message>
        <source>Suit or rank: one of the two is enough.</source>
        <translation>花色或点数，有一样相同就够了。</translation>
    </message>
    <message>
        <source>Colour is not enough</source>
        <translation>光是同色还不够</translation>
    </message>
    <message>
        <source>That is a true match. Red on red, or black on black, counts for nothing.</source>
        <translation>这才是真正的匹配。红对红、黑对黑都不算数。</translation>
    </message>
    <message>
        <source>One pile wins</source>
        <translation>叠成一堆即获胜</translation>
    </message>
    <message>
        <source>That is the aim of the game. Fold these three cards into one pile.</source>
        <translation>这就是游戏的目标。把这三张牌叠成一堆。</translation>
    </message>
    <message>
        <source>One pile: a win. A full deal is the same game with 52 cards.</source>
        <translation>只剩一堆，赢了！完整的牌局玩法相同，只是有 52 张牌。</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>跳三格</translation>
    </message>
    <message>
        <source>Over exactly two piles, also across a row break.</source>
        <translation>恰好跳过两堆，跨行也一样。</translation>
    </message>
    <message>
        <source>The other move: three left</source>
        <translation>另一种走法：向左三格</translation>
    </message>
    <message>
        <source>A pile may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: arrow to {4C}, press 3.</source>
        <translation>牌堆也可以恰好跳过两堆，盖到匹配的牌上。把 {4C} 移到 {7C} 上。用键盘：按方向键选中 {4C}，再按 3。</translation>
    </message>
    <message>
        <source>One left or three left: those are the only two moves in the game.</source>
        <translation>向左一格或向左三格：游戏中只有这两种走法。</translation>
    </message>
    <message>
        <source>Never two, never four</source>
        <translation>两格不行，四格也不行</translation>
    </message>
    <message>
        <source>Each outlined card has a match further left. Only one of them can jump now. Count, then jump.</source>
        <translation>框出的每张牌，左边都有与它匹配的牌，但现在只有一张能跳。先数，再跳。</translation>
    </message>
    <message>
        <source>Exactly three places, over exactly two piles.</source>
        <translation>恰好三格，恰好跳过两堆。</translation>
    </message>
    <message>
        <source>The eights match, but only one pile lies between them. A jump passes two.</source>
        <translation>两张 8 匹配，但中间只隔一堆。跳牌要跳过两堆。</translation>
    </message>
    <message>
        <source>The threes match, but three piles lie between them. A jump passes two.</source>
        <translation>两张 3 匹配，但中间隔了三堆。跳牌要跳过两堆。</translation>
    </message>
    <message>
        <source>That went one left, which is no jump. Closing the gap has changed the distances, so count again.</source>
        <translation>这是向左一格，不是跳牌。空位合拢后距离变了，请重新数。</translation>
    </message>
    <message>
        <source>The rows are one line</source>
        <translation>各行连成一个牌列</translation>
    </message>
    <message>
        <source>Count left from {5D}: {QS} is one, {3C} at the end of the row above is two, and {TD} is three.</source>
        <translation>从 {5D} 向左数：{QS} 是一，上一行末尾的 {3C} 是二，{TD} 是三。</translation>
    </message>
    <message>
        <source>From the start of a row, the count runs on at the end of the row above.</source>
        <translation>数到行首，就从上一行的末尾接着数。</translation>
    </message>
    <message>
        <source>{AS} lies just above, but along the line it is four places away. Only the line counts.</source>
        <translation>{AS} 虽在正上方，沿牌列数却相距四格。只有沿牌列数才算数。</translation>
    </message>
    <message>
        <source>Find the jump</source>
        <translation>找出能跳的牌</translation>
    </message>
    <message>
        <source>One of the outlined cards can jump into the row above. Count back along the line.</source>
        <translation>框出的牌中，有一张能跳到上一行。沿牌列往回数。</translation>
    </message>
    <message>
        <source>Over {4S} and {6D}, and round the corner to {KC}.</source>
        <translation>跳过 {4S} 和 {6D}，拐个弯落到 {KC} 上。</translation>
    </message>
    <message>
        <source>{4D} lies just above, but along the line it is five places away. Three left of {4S} is {2H}.</source>
        <translation>{4D} 虽在正上方，沿牌列数却相距五格。{4S} 向左三格是 {2H}。</translation>
    </message>
    <message>
        <source>{2H} lies just above, but along the line it is five places away. Three left of {TH} is {6D}.</source>
        <translation>{2H} 虽在正上方，沿牌列数却相距五格。{TH} 向左三格是 {6D}。</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>合拢牌列</translation>
    </message>
    <message>
        <source>The whole pile travels, the gap closes, and new matches appear.</source>
        <translation>整堆移动，空位合拢，新的匹配随之出现。</translation>
    </message>
    <message>
        <source>Watch the gap</source>
        <translation>留意空位</translation>
    </message>
    <message>
        <source>Put {9C} on {4C}, and see what the rest of the line does.</source>
        <translation>把 {9C} 盖到 {4C} 上，看看其余的牌会怎样。</translation>
    </message>
    <message>
        <source>The nines are two places apart for now. Play {9C} onto {4C}, and look again.</source>
        <translation>两张 9 眼下相距两格。先把 {9C} 盖到 {4C} 上，再看一看。</translation>
    </message>
    <message>
        <source>The gap closed, and the nines met</source>
        <translation>空位合拢，两张 9 相邻了</translation>
    </message>
    <message>
        <source>{9C} now tops a pile of two. Move it again: the whole pile goes with it.</source>
        <translation>现在 {9C} 是一堆两张牌的顶牌。再移动它，整堆都会跟着走。</translation>
    </message>
    <message>
        <source>Three cards in one pile, and only {9C} counts. {4C} is buried for good, so {4H} cannot use it.</source>
        <translation>三张牌叠成一堆，只有 {9C} 算数。{4C} 已被永远压住，{4H} 用不上它了。</translation>
    </message>
    <message>
        <source>{4C} is in that pile, but buried. Only the top card counts, and {9C} does not match {4H}.</source>
        <translation>{4C} 在那一堆里，但被压住了。只有顶牌才算数，而 {9C} 与 {4H} 不匹配。</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>造出跳牌的机会</translation>
    </message>
    <message>
        <source>The sixes are four places apart, one too many. Shorten the line between them, then jump.</source>
        <translation>两张 6 相距四格，多了一格。先缩短它们之间的牌列，再跳。</translation>
    </message>
    <message>
        <source>Four places became three. After every move, count afresh.</source>
        <translation>四格变成了三格。每走一步，都要重新数。</translation>
    </message>
    <message>
        <source>Not yet: they are four places apart. First make a move between them.</source>
        <translation>还不行：它们相距四格。先在两者之间走一步。</translation>
    </message>
    <message>
        <source>A closing gap can spoil a jump</source>
        <translation>空位合拢也会毁掉跳牌</translation>
    </message>
    <message>
        <source>Two piles can move, and the order matters. Fold the line into one pile.</source>
        <translation>有两堆能走，先后顺序很重要。把牌列叠成一堆。</translation>
    </message>
    <message>
        <source>You jumped while the distance was right, and each move then opened the next.</source>
        <translation>你趁距离正好时先跳，之后每一步都带出了下一步。</translation>
    </message>
    <message>
        <source>That closed the gap under the jump: the sevens are now two apart, and nothing can move.</source>
        <translation>这一步合拢了跳牌途中的空位：两张 7 现在相距两格，无牌可走了。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>One pile has both moves, and only one of them wins.</source>
        <translation>一堆牌有两种走法，只有一种能赢。</translation>
    </message>
    <message>
        <source>One pile, two moves</source>
        <translation>一堆牌，两种走法</translation>
    </message>
    <message>
        <source>{8S} can go one left or three left, and the choice is yours. Try the near one first: {8S} onto {6S}.</source>
        <translation>{8S} 可以向左一格，也可以向左三格，由你决定。先试试走一格：{8S} 盖 {6S}。</translation>
    </message>
    <message>
        <source>A good move, and you will come back to it. First undo, and see where the near move leads.</source>
        <translation>这步很好，稍后还会走到。先撤销，看看走一格会怎样。</translation>
    </message>
    <message>
        <source>That move is allowed, but this step is about the two moves of {8S}. Undo, and take it one left.</source>
        <translation>这样走合乎规则，但本节要讲的是 {8S} 的两种走法。请撤销，再让它向左走一格。</translation>
    </message>
    <message>
        <source>The timeline below the table also takes you back, to any move.</source>
        <translation>用牌桌下方的时间轴，也能回退到任意一步。</translation>
    </message>
    <message>
        <source>In a full deal, “Fewest piles” above the table shows how near you have come on that deal.</source>
        <translation>玩完整牌局时，牌桌上方的“最少堆数”是你在该牌局的最好成绩。</translation>
    </message>
    <message>
        <source>Piles move only left, so sweepers do best near the right end. The last four cards give you four ranks to choose from. Read backwards from {KH}. Which of those ranks do you meet three times first? Pick one of its cards.</source>
        <translation>牌堆只能向左走，所以清扫牌越靠右越好。最后四张牌的点数就是四个候选。从 {KH} 往左看，哪个候选点数最先出现三次？选一张该点数的牌。</translation>
    </message>
    <message>
        <source>{3H}, {3S} and {3D} come first. All four threes are your sweepers, wherever the fourth lies.</source>
        <translation>{3H}、{3S} 和 {3D} 最先凑齐。不论第四张在哪里，四张 3 都是你的清扫牌。</translation>
    </message>
    <message>
        <source>A new deal. Note the ranks of the last four cards. Read backwards until you have met one of them three times. Pick a card of that rank.</source>
        <translation>换一局。记住最后四张牌的点数，从右往左看，直到其中一个出现三次。选一张该点数的牌。</translation>
    </message>
    <message>
        <source>The fours. Five habits will find your moves. Be warned: the habits alone lose more deals than they win. The last three lessons teach what to do then.</source>
        <translation>正是 4。接下来用五条要诀来选每一步。不过要知道：只靠要诀，输多赢少。输了怎么办，最后三课会讲。</translation>
    </message>
    <message>
        <source>In your own games, “Choose sweepers” in the Coach menu applies this rule for you. That does not count as help.</source>
        <translation>自己玩时，“教练”菜单中的“选定清扫牌”会替你按此法来选。这不算辅助。</translation>
    </message>
    <message>
        <source>Habit 1: keep a sweeper on top while it has work.</source>
        <translation>要诀 1：清扫牌还有牌要扫，就留在顶上。</translation>
    </message>
    <message>
        <source>This is the middle of a real deal, and the threes are your sweepers. {AC} has two moves, and one of them would bury a three. Make a move that covers no sweeper.</source>
        <translation>这是一局真实牌局的中盘，清扫牌是 3。{AC} 有两种走法，其中一种会压住一张 3。请走一步，不要盖住清扫牌。</translation>
    </message>
    <message>
        <source>All four threes are still on top. Each may be the only card left to sweep up its suit.</source>
        <translation>四张 3 都还在顶上。到最后，每种花色可能都只能靠它那一张来扫清。</translation>
    </message>
    <message>
        <source>The nines all match, but one nine on another leaves you only three. A sweeper may still make its other moves, as {9C} can. Make a move that keeps all four.</source>
        <translation>四张 9 彼此都匹配，但用 9 盖 9，就只剩三张了。清扫牌仍可以走别的步，比如 {9C}。请走一步，把四张都留住。</translation>
    </message>
    <message>
        <source>An idle sweeper may be covered</source>
        <translation>闲置的清扫牌可以盖</translation>
    </message>
    <message>
        <source>Here every move covers a king. But one king has nothing left to sweep: no other top card has its suit. That sweeper is idle. Find it, and cover it.</source>
        <translation>这里每一步都会盖住一张 K。但有一张 K 已无牌可扫：其他顶牌都不是它的花色。这张清扫牌就闲置了。找出它，盖住它。</translation>
    </message>
    <message>
        <source>No diamond was left for {KD} to sweep. The other three kings still have work.</source>
        <translation>已经没有方块要 {KD} 来扫了。另外三张 K 还有牌要扫。</translation>
    </message>
    <message>
        <source>An idle sweeper loses its gold. In your own games, the panel also tells you when one falls idle.</source>
        <translation>清扫牌闲置后，金色会褪去。自己玩时，面板也会告诉你哪张闲置了。</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>只看两堆</translation>
    </message>
    <message>
        <source>Habit 2: work at the right end, and leave no card stranded.</source>
        <translation>要诀 2：从右端下手，别让牌掉队。</translation>
    </message>
    <message>
        <source>What loses games</source>
        <translation>输牌的根源</translation>
    </message>
    <message>
        <source>{4C} lies behind the last sweeper. Piles move only left, so no sweeper can ever reach it there. It is stranded. Get it out while it has a move, then fold the line into one pile.</source>
        <translation>{4C} 落在最后一张清扫牌的右边。牌堆只能向左走，清扫牌永远够不着它，这就叫掉队。趁它还能走，先把它救出来，再把牌列叠成一堆。</translation>
    </message>
    <message>
        <source>Most lost games end with cards stranded at the right end. So always work there first. The left end can wait.</source>
        <translation>输掉的对局，大多是右端有牌掉队。所以总要先处理右端，左端不急。</translation>
    </message>
    <message>
        <source>That closed the gap under the jump of {4C}. Now it can get out only by burying the last sweeper of its suit.</source>
        <translation>这一步合拢了 {4C} 跳牌途中的空位。现在它要脱身，只能压住同花色仅有的那张清扫牌。</translation>
    </message>
    <message>
        <source>Find your two piles</source>
        <translation>找出要看的两堆</translation>
    </message>
    <message>
        <source>You need not search the whole line. Start at {3D} and work backwards. Does the pile match one left, or three left? Pick the first two piles that can move and spare the sweepers.</source>
        <translation>不必找遍整个牌列。从 {3D} 往左逐堆看：它与左边第一堆或第三堆匹配吗？选出最先找到的两堆：既能走，又不盖清扫牌。</translation>
    </message>
    <message>
        <source>{3D} and {8C}. A sweeper counts like any other pile, and its jumps are easily missed. Your move will be by one of these two.</source>
        <translation>是 {3D} 和 {8C}。清扫牌和别的牌堆一样要算在内，它能跳时很容易漏看。下一步就从这两堆中选。</translation>
    </message>
    <message>
        <source>Pass by a pile whose only move would cover a sweeper that has work. Go backwards from the right end, and pick your two piles.</source>
        <translation>如果一堆牌只能盖尚未闲置的清扫牌，就略过它。从右端往左看，选出要看的两堆。</translation>
    </message>
    <message>
        <source>{4S} and {8D} could only cover an eight. That leaves {8H} and {8S}, however many moves lie further left.</source>
        <translation>{4S} 和 {8D} 都只能盖 8。所以要看的是 {8H} 和 {8S}，再往左有多少走法都不用管。</translation>
    </message>
    <message>
        <source>Find the two piles in your head, and move either of them.</source>
        <translation>在心里找出那两堆，任选一堆来走。</translation>
    </message>
    <message>
        <source>Find your two afresh after every move. The next three habits choose between their moves.</source>
        <translation>每走一步，都重新找两堆。后三条要诀用来从它们的走法中挑选。</translation>
    </message>
    <message>
        <source>Habit 3: take no other pile&apos;s last move away.</source>
        <translation>要诀 3：别断了其他牌堆最后的出路。</translation>
    </message>
    <message>
        <source>Your two piles are outlined. One of them would land on a card that {3H} needs. That would leave {3H} stuck, with no move. Play the move that gets no pile stuck.</source>
        <translation>要看的两堆已框出。其中一堆会盖住 {3H} 需要的牌，{3H} 就走不了，被卡住了。请走不会卡住任何一堆的那一步。</translation>
    </message>
    <message>
        <source>{3H} can still go onto {2H}. A pile with a move is one that you can get rid of later.</source>
        <translation>{3H} 仍能盖到 {2H} 上。一堆牌只要还能走，以后就能处理掉。</translation>
    </message>
    <message>
        <source>When a pile leaves from under a jump, three places become two, and the jump is gone. Only piles to the right of where you land can be hurt, so check those. Play the move that gets no pile stuck.</source>
        <translation>跳牌途中少了一堆，三格就变成两格，跳不成了。只有落点右边的牌堆会受影响，查看它们即可。请走不会卡住任何一堆的那一步。</translation>
    </message>
    <message>
        <source>{4D} lay under the jump of {3S}, so the jump had to go first.</source>
        <translation>{4D} 在 {3S} 跳牌的途中，所以得先跳。</translation>
    </message>
    <message>
        <source>Leave the sweepers out of it</source>
        <translation>清扫牌不用管</translation>
    </message>
    <message>
        <source>Four. With two, the habits win one try in four. With three or more, they hardly ever win. Here they stall at four piles. So do not play on: start again, with other sweepers.</source>
        <translation>有四张。掉队两张时，按要诀走四次能赢一次；三张或更多，就几乎赢不了。这一局走到剩四堆就是死路。所以别再走了，换一组清扫牌重来吧。</translation>
    </message>
    <message>
        <source>{AC} lost its jump, but it is a sweeper, so never mind. Its jump would have left {TD} stuck.</source>
        <translation>{AC} 跳不成了，但它是清扫牌，不要紧。若让它跳，就会卡住 {TD}。</translation>
    </message>
    <message>
        <source>Each time, find your two piles, and try their moves in your head. A pile that loses one move but has another afterwards is not stuck.</source>
        <translation>每次都先找出两堆，在心里试走。一堆牌少了一种走法，只要之后还有别的走法，就不算卡住。</translation>
    </message>
    <message>
        <source>Habit 4: let each move make another, or the moves run out.</source>
        <translation>要诀 4：走一步，开一步，才不会无牌可走。</translation>
    </message>
    <message>
        <source>Give a stranded card a way out</source>
        <translation>给掉队的牌找出路</translation>
    </message>
    <message>
        <source>{8S} is stranded, and its only move would cover a sweeper. It needs a new move. When a gap closes, a match four places away becomes a jump. Which of your two piles opens one for it?</source>
        <translation>{8S} 掉队了，唯一的走法又会盖住清扫牌，得给它开一条新路。空位合拢后，相距四格的匹配牌就能跳了。两堆之中，走哪一堆能为它开路？</translation>
    </message>
    <message>
        <source>{8S} was four places from {KS}. Now it can jump. Every move uses one up, so keep opening new ones.</source>
        <translation>{8S} 原本与 {KS} 相距四格，现在能跳了。走法用一种少一种，所以要不断开出新的。</translation>
    </message>
    <message>
        <source>From its new place, {7D} can go on to {TD}.</source>
        <translation>到了新位置，{7D} 还能接着盖 {TD}。</translation>
    </message>
    <message>
        <source>Both moves of {2S} open a new move. But one of them would get a pile stuck, and the earlier habit comes first.</source>
        <translation>{2S} 的两种走法都能开出新走法。但其中一种会卡住一堆牌，而排在前面的要诀优先。</translation>
    </message>
    <message>
        <source>{2S} can now go on to {8S}. Its jump would have opened that move too, but left {TD} stuck.</source>
        <translation>现在 {2S} 可以接着盖 {8S}。刚才跳牌也能开出这一步，却会卡住 {TD}。</translation>
    </message>
    <message>
        <source>Find your two piles. Drop the moves that get a pile stuck. Of the rest, play one that opens a move. Look past the sweepers too: a pile behind them can gain a jump over them.</source>
        <translation>找出两堆，排除会卡住牌堆的走法，再从剩下的里面选能开出新走法的。清扫牌右边也要看：那里的牌堆可能变得能跳过它们。</translation>
    </message>
    <message>
        <source>Neither of your two piles gets another stuck, and both open a move. Play the one that lies further right.</source>
        <translation>这两堆都不会卡住别的牌堆，也都能开出新走法。走更靠右的那一堆。</translation>
    </message>
    <message>
        <source>This habit only settles a tie. If just one move keeps the other habits, play that one.</source>
        <translation>这条要诀只在不分高下时才用。如果只有一步符合其他要诀，就走那一步。</translation>
    </message>
    <message>
        <source>Suit before rank</source>
        <translation>花色先于点数</translation>
    </message>
    <message>
        <source>No move here opens another, so pass that habit over. Both moves of {KS} are left. One matches by suit, and the other by rank. Prefer the suit.</source>
        <translation>这里哪一步都开不出新走法，所以略过那条要诀。{KS} 的两种走法都还在：一种同花色，一种同点数。优先选同花色的。</translation>
    </message>
    <message>
        <source>Each sweeper has one suit to sweep, so keep a suit together. If both moves match in the same way, go one place.</source>
        <translation>每张清扫牌只扫一种花色，所以要把同花色的牌聚在一起。若两种走法的匹配方式相同，就走一格。</translation>
    </message>
    <message>
        <source>A shortcut: try your two piles from the right, suit before rank. Play the first move that gets no pile stuck and opens a move. If there is none, play the first that gets no pile stuck.</source>
        <translation>有个窍门：两堆从右往左试，先花色，后点数。一遇到既不卡住牌堆、又能开出新走法的，就走它。若没有，就走第一个不卡住牌堆的。</translation>
    </message>
    <message>
        <source>{JD} needs {3D}, which is four places away. No other spade or heart is left, so {3S} and {3H} are idle. Cover an idle sweeper, to put the distance right.</source>
        <translation>{JD} 需要 {3D}，可两者相距四格。别的黑桃和红桃都没有了，{3S} 和 {3H} 已经闲置。盖住一张闲置的清扫牌，把距离调好。</translation>
    </message>
    <message>
        <source>An idle sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>闲置的清扫牌是一堆富余的牌。需要缩短距离时，就舍掉它。</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>在心里走到底</translation>
    </message>
    <message>
        <source>Only a few moves need reading, and a wrong move costs nothing while it is in your head.</source>
        <translation>要算的只有几步，而且在心里走错了也没有损失。</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head. Start with the two ends. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>给每张牌找好盖它的牌，找出闲置的清扫牌，再在心里走到底。先看两头：第一堆永远走不了，得有牌来盖；最后一堆永远没牌盖它，得自己走。</translation>
    </message>
    <message>
        <source>Reading takes practice. Until it comes, the habits will play most of a finish for you.</source>
        <translation>算牌要靠多练。练熟之前，残局的大部分仍可以按要诀来走。</translation>
    </message>
    <message>
        <source>The habits win this deal. Each move is explained at first, then less and less, and again if you slip. First pick a card of the sweepers&apos; rank.</source>
        <translation>这一局按要诀就能赢。起初每步都有讲解，之后逐渐减少，走错了会再讲。先想想该用哪个点数当清扫牌，选一张。</translation>
    </message>
    <message>
        <source>The kings. Now the five habits, move by move.</source>
        <translation>正是 K。现在按五条要诀，一步一步走。</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head.</source>
        <translation>给每张牌找好盖它的牌，找出闲置的清扫牌，再在心里走到底。</translation>
    </message>
    <message>
        <source>Fifty-two cards in one pile. The habits win about four deals in ten like this. The next lessons are for the other six.</source>
        <translation>五十二张牌叠成了一堆。像这样按要诀走，十局约能赢四局。另外六局怎么办，后面几课会讲。</translation>
    </message>
    <message>
        <source>To keep this list beside your own games, choose “Show the habits” in the Coach menu.</source>
        <translation>想在自己玩时也看到这份清单，请在“教练”菜单中选“显示要诀”。</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>看路标</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards.</source>
        <translation>剩 20 堆时，数数有几张牌掉队。</translation>
    </message>
    <message>
        <source>How is this try going?</source>
        <translation>这次尝试顺利吗？</translation>
    </message>
    <message>
        <source>A try is one way of playing a deal. At 20 piles, you can tell how it is going. Find the last sweeper, and pick every card that is stranded behind it.</source>
        <translation>把牌局按一种路线走一遍，叫一次尝试。剩 20 堆时，就能看出它顺不顺利。找到最后一张清扫牌，选出它右边所有掉队的牌。</translation>
    </message>
    <message>
        <source>Only {7S}. With one stranded card or none, the habits win about half the time. They win this deal.</source>
        <translation>只有 {7S}。掉队的牌不超过一张时，按要诀走约有一半能赢。这一局就能赢。</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>这一局呢？</translation>
    </message>
    <message>
        <source>Another deal at 20 piles. Pick every stranded card.</source>
        <translation>另一局，也剩 20 堆。选出所有掉队的牌。</translation>
    </message>
    <message>
        <source>In your own games, the panel reads the signpost with you, once your sweepers are marked.</source>
        <translation>自己玩时，只要标记了清扫牌，面板就会帮你看路标。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>At a dead end, go back a little and make another move.</source>
        <translation>走进死路，就退回几步，换一步走。</translation>
    </message>
    <message>
        <source>A dead end is not the end</source>
        <translation>死路不是终点</translation>
    </message>
    <message>
        <source>This deal was played with perfect habits, and it stalled. That is normal. Good players go back. First go back to 12 piles.</source>
        <translation>这一局每步都符合要诀，还是走进了死路。这很正常，高手也会回退。先回退到 12 堆。</translation>
    </message>
    <message>
        <source>One other move won it. Going back uses no solver, so it never counts as help.</source>
        <translation>只换了一步就赢了。回退不用求解器，所以从不算辅助。</translation>
    </message>
    <message>
        <source>A pale arrow shows a move that you have tried. Its flag says how few piles it led to.</source>
        <translation>浅色箭头是你试过的走法，上面的小旗写着那样走最少剩几堆。</translation>
    </message>
    <message>
        <source>Then go back further</source>
        <translation>不行就再退远些</translation>
    </message>
    <message>
        <source>Here the first try stalled, and so did the second, from 12 piles. Each time, go back further: to 12 piles, then 16, then 20.</source>
        <translation>这里第一次尝试走进了死路，从 12 堆起的第二次也是。每次都退得更远：先 12 堆，再 16 堆，然后 20 堆。</translation>
    </message>
    <message>
        <source>Won at the third try. In your own games, the panel offers the next step at every dead end.</source>
        <translation>第三次尝试赢了。自己玩时，每遇死路，面板都会建议下一步怎么办。</translation>
    </message>
    <message>
        <source>Each try stays under the timeline as a branch, so nothing is lost. “Tries” in the Move menu shows them all.</source>
        <translation>每次尝试都作为分支留在时间轴下方，不会丢失。在“走牌”菜单中选“所有尝试”即可查看。</translation>
    </message>
    <message>
        <source>Change your sweepers</source>
        <translation>更换清扫牌</translation>
    </message>
    <message>
        <source>When going back has failed three times, start again with another rank.</source>
        <translation>回退三次仍不成，就换个点数从头再来。</translation>
    </message>
    <message>
        <source>Take the next rank</source>
        <translation>换下一个点数</translation>
    </message>
    <message>
        <source>The eights have failed here, also from 12, 16 and 20 piles. So start again with other sweepers. Read from the right end, and pick the first card whose rank you have not tried.</source>
        <translation>这里用 8 没能赢，从 12、16、20 堆重走也不行。那就换清扫牌从头再来。从右端看起，选出第一张点数还没试过的牌。</translation>
    </message>
    <message>
        <source>The sevens. If they fail too, go back three times as before. Then take the queens, and so on.</source>
        <translation>正是 7。若还不行，照样回退三次，然后换 Q，依此类推。</translation>
    </message>
    <message>
        <source>The same deal, with the sevens</source>
        <translation>同一局，改用 7</translation>
    </message>
    <message>
        <source>With the sevens as sweepers, the same habits lead here. Finish the deal.</source>
        <translation>以 7 为清扫牌，按同样的要诀就走到了这里。请把这一局走完。</translation>
    </message>
    <message>
        <source>That is the whole method: the habits, going back, and other sweepers. Played without a slip, it wins nearly nine deals in ten.</source>
        <translation>整套打法就是这些：要诀、回退、更换清扫牌。只要不失误，十局能赢将近九局。</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line first, and lay it out again for other sweepers.</source>
        <translation>用实体牌无法回退。请先记下开局牌列，换清扫牌时再重新摆出来。</translation>
    </message>
    <message>
        <source>Stalled at three piles</source>
        <translation>剩三堆，走进了死路</translation>
    </message>
    <message>
        <source>In a usual pack {9H} and {5D} are both red, but they do not match. Find two neighbours that do.</source>
        <translation>在普通牌里，{9H} 和 {5D} 都是红色，但并不匹配。找出两张真正匹配的相邻牌。</translation>
    </message>
    <message>
        <source>One is a heart and the other a diamond, and a nine is not a five.</source>
        <translation>一张是红桃，一张是方块，9 和 5 点数也不同。</translation>
    </message>
    <message>
        <source>One is a spade and the other a club, and a two is not a queen.</source>
        <translation>一张是黑桃，一张是梅花，2 和 Q 点数也不同。</translation>
    </message>
    <message>
        <source>Nothing can move, and only one pile is a win. Undo takes a move back, as often as you like. Use it now.</source>
        <translation>无牌可走了，而只有叠成一堆才算赢。“撤销”可以收回一步，次数不限。现在就试试。</translation>
    </message>
    <message>
        <source>Now compare</source>
        <translation>再来比一比</translation>
    </message>
    <message>
        <source>The near move buried {6S}, the only link to {6D}. Jump instead, and play on to one pile.</source>
        <translation>走一格压住了 {6S}，而只有它能与 {6D} 匹配。这次改为跳牌，一直走到只剩一堆。</translation>
    </message>
    <message>
        <source>The same pile, the other distance, and a win. Before you move, look at what you will bury.</source>
        <translation>同一堆牌，换个距离就赢了。走牌之前，先看看会压住什么。</translation>
    </message>
    <message>
        <source>That is the near move again. It buries {6S}, and then nothing matches {6D}.</source>
        <translation>这又是走一格。它会压住 {6S}，之后就没有牌能与 {6D} 匹配了。</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>你来选</translation>
    </message>
    <message>
        <source>{8D} has both moves, and only one of them wins. Picture the line after each, then play it out.</source>
        <translation>{8D} 两种走法都可行，但只有一种能赢。先想想各自走完后的牌列，再走到底。</translation>
    </message>
    <message>
        <source>This time the near move won. You know all the rules now. The lessons that follow teach you to win a full deal.</source>
        <translation>这次是走一格赢了。规则你已全部掌握，后面的课程将教你赢下完整的牌局。</translation>
    </message>
    <message>
        <source>The jump buried {KD}, and no way to one pile is left. Undo, and compare the near move.</source>
        <translation>这一跳压住了 {KD}，已无法叠成一堆。请撤销，再试试走一格。</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>选定清扫牌</translation>
    </message>
    <message>
        <source>Four cards of one rank, kept on top for the finish.</source>
        <translation>同点数的四张牌，留在顶上用于残局。</translation>
    </message>
    <message>
        <source>What sweepers are</source>
        <translation>什么是清扫牌</translation>
    </message>
    <message>
        <source>The four nines hold all four suits, so any other card matches one of them. Cover {8S} with the nine of its suit. Then fold the nines into one pile.</source>
        <translation>四张 9 包含了全部四种花色，所以其他任何牌都能与其中一张匹配。用同花色的 9 盖住 {8S}，再把四张 9 叠成一堆。</translation>
    </message>
    <message>
        <source>Cards of one rank all match, so alone they always win. That is the plan for every deal: keep four of a rank on top, and let them sweep up the rest. They are your sweepers.</source>
        <translation>同点数的牌彼此都匹配，只剩它们时必赢。每一局的思路都是如此：把同点数的四张牌留在顶上，让它们扫清其余的牌。这就是你的清扫牌。</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and wear a broom.</source>
        <translation>清扫牌呈金色，并带有扫帚标记。</translation>
    </message>
    <message>
        <source>That buried {9S}, the only card that could cover {8S}.</source>
        <translation>这一步压住了 {9S}，而只有它能盖住 {8S}。</translation>
    </message>
    <message>
        <source>Choose them from the right end</source>
        <translation>从右端选起</translation>
    </message>
    <message>
        <source>Choose for yourself</source>
        <translation>自己来选</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>护住清扫牌</translation>
    </message>
    <message>
        <source>Look before you land</source>
        <translation>看清再落牌</translation>
    </message>
    <message>
        <source>In these lessons, a move that breaks a habit is not played. It gets a red arrow, and a cross marks what it would cost.</source>
        <translation>在这几课中，违背要诀的走法不会真正走出，而是以红色箭头标示，并用叉号标出它的代价。</translation>
    </message>
    <message>
        <source>Not even with another sweeper</source>
        <translation>用清扫牌盖也不行</translation>
    </message>
    <message>
        <source>Sweepers may move as often as any pile. They must only stay on top.</source>
        <translation>清扫牌和别的牌堆一样，走多少次都行，只要留在顶上。</translation>
    </message>
    <message>
        <source>Pass some piles by</source>
        <translation>有些牌堆要略过</translation>
    </message>
    <message>
        <source>Now move one</source>
        <translation>现在走一堆</translation>
    </message>
    <message>
        <source>A dotted outline marks a pile to look at.</source>
        <translation>虚线框标出的是要看的牌堆。</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>留住出路</translation>
    </message>
    <message>
        <source>Who else needs that card?</source>
        <translation>还有谁需要那张牌？</translation>
    </message>
    <message>
        <source>A tag on a pile names the card that it can go onto: with a tick if that move is kept, and a cross if it would be lost.</source>
        <translation>牌堆上的标签写着它能盖的牌：对勾表示这步走法留住了，叉号表示会失去。</translation>
    </message>
    <message>
        <source>Mind the gap under a jump</source>
        <translation>当心跳牌途中的空位</translation>
    </message>
    <message>
        <source>When you count the moves that a pile has left, leave out any by a sweeper or onto one. You may still play them. The pile that you cover does not count either. Which move gets no other pile stuck?</source>
        <translation>数一堆还剩几种走法时，移动清扫牌或盖清扫牌的都不算，但这些走法仍然可以走。被你盖住的那一堆也不算。哪一步不会卡住别的牌堆？</translation>
    </message>
    <message>
        <source>Three moves on your own</source>
        <translation>自己走三步</translation>
    </message>
    <message>
        <source>If every move would get some pile stuck, this habit cannot choose. Pass it over: the next habit chooses among them all.</source>
        <translation>如果每一步都会卡住某一堆，这条要诀就无从选择。略过它，由下一条要诀从所有这些走法中来选。</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>开辟新路</translation>
    </message>
    <message>
        <source>A tag with a plus names a move that is new.</source>
        <translation>带加号的标签表示新出现的走法。</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>看落点</translation>
    </message>
    <message>
        <source>Picture the card in its new place. Can it go on, one or three left? Can a pile one or three to its right go onto it? Either is a new move. Again, count no move by or onto a sweeper.</source>
        <translation>想象这张牌已落到新位置。它还能向左走一格或三格吗？右边第一堆或第三堆能盖它吗？两者都算新走法。同样，涉及清扫牌的走法不算。</translation>
    </message>
    <message>
        <source>Keep first, then open</source>
        <translation>先留出路，再开新路</translation>
    </message>
    <message>
        <source>One new move is enough: there is no need to count them.</source>
        <translation>有一种新走法就够了，不必比谁开得多。</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>最右优先</translation>
    </message>
    <message>
        <source>Habit 5: settle every tie, then use all five.</source>
        <translation>要诀 5：先学不分高下时如何取舍，再把五条连起来用。</translation>
    </message>
    <message>
        <source>The move on the left can wait</source>
        <translation>左边那一步不急</translation>
    </message>
    <message>
        <source>Two piles can move. Play the one on the right first, and see whether the other move is still there. Then fold the line into one pile.</source>
        <translation>有两堆能走。先走右边那一堆，看看另一步还在不在。再把牌列叠成一堆。</translation>
    </message>
    <message>
        <source>The move on the left waited for you. A move changes no distance to the left of where it lands, so start from the right.</source>
        <translation>左边那一步还在。走牌不会改变落点左边的距离，所以要从右边走起。</translation>
    </message>
    <message>
        <source>That move could have waited. It buried {7D}, and now no other card matches {KD}.</source>
        <translation>这一步本来不急。它压住了 {7D}，现在没有牌能与 {KD} 匹配了。</translation>
    </message>
    <message>
        <source>Two good moves</source>
        <translation>两步都不错</translation>
    </message>
    <message>
        <source>Five moves with all five habits</source>
        <translation>五条要诀连走五步</translation>
    </message>
    <message>
        <source>If they all get a pile stuck, play the first that opens a move, or else the very first. That is the whole middle game: play like this until eight piles are left.</source>
        <translation>如果每步都会卡住牌堆，就走第一个能开出新走法的；再没有，就走最先试的那一步。中盘的打法就是这些：照此走到只剩八堆。</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>算清残局</translation>
    </message>
    <message>
        <source>At eight piles, stop and plan to the end.</source>
        <translation>剩八堆时停下来，一直算到底。</translation>
    </message>
    <message>
        <source>Give every card its cover</source>
        <translation>给每张牌找好盖它的牌</translation>
    </message>
    <message>
        <source>Sweepers alone always win, so plan only for the other cards. For each, name a matching card on its right that will cover it. Here two hearts need covering, and {TH} is left of one of them. Solve that first.</source>
        <translation>只剩清扫牌时必赢，所以只需为其他牌打算。为每一张在它右边找一张匹配的牌来盖它。这里有两张红桃要盖，而 {TH} 在其中一张的左边。先解决这个问题。</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>清扫牌够不着的牌，得自己走到够得着的地方。</translation>
    </message>
    <message>
        <source>On a hint, the tags number the cards in the order in which they are covered.</source>
        <translation>使用提示时，标签会按被盖住的先后给各张牌编号。</translation>
    </message>
    <message>
        <source>Spend an idle sweeper</source>
        <translation>舍弃闲置的清扫牌</translation>
    </message>
    <message>
        <source>Pick a move, and say the shorter line to yourself. Go on until only sweepers are left. If you stall, come back and try the next move. Touch nothing until you have seen the end.</source>
        <translation>选一步，默念变短后的牌列，一直推到只剩清扫牌。走不通就退回来，再试下一步。没看到结局之前，先别动牌。</translation>
    </message>
    <message>
        <source>A finish on your own</source>
        <translation>自己解残局</translation>
    </message>
    <message>
        <source>A guided deal</source>
        <translation>带你打一局</translation>
    </message>
    <message>
        <source>All 52 cards, with help that fades as you get them right.</source>
        <translation>整副 52 张牌，走对得越多，指点就越少。</translation>
    </message>
    <message>
        <source>First, your sweepers</source>
        <translation>先选清扫牌</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>自己来</translation>
    </message>
    <message>
        <source>Carry on. Hint explains a move whenever you want.</source>
        <translation>继续。需要时，随时可用“提示”查看讲解。</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>残局</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Rulebook</source>
        <translation>规则手册(&amp;R)</translation>
    </message>
    <message>
        <source>Stop waiting for the solver</source>
        <translation>停止等待求解器</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>&amp;New deal…</source>
        <translation>新牌局(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Another deal, at once</source>
        <translation>立即再来一局(&amp;A)</translation>
    </message>
    <message>
        <source>Deal of the &amp;day</source>
        <translation>今日牌局(&amp;D)</translation>
    </message>
    <message>
        <source>Dai&amp;ly calendar</source>
        <translation>每日牌局日历(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>输入牌局(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重玩(&amp;R)</translation>
    </message>
    <message>
        <source>Back to &amp;my game</source>
        <translation>返回我的对局(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy deal</source>
        <translation>复制牌局(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;game</source>
        <translation>复制对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste a deal or game</source>
        <translation>粘贴牌局或对局(&amp;P)</translation>
    </message>
    <message>
        <source>Pr&amp;int this deal…</source>
        <translation>打印本局(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Turn up a card</source>
        <translation>翻一张牌(&amp;T)</translation>
    </message>
    <message>
        <source>Look at buried &amp;cards</source>
        <translation>查看被压住的牌(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Switch between table and buttons</source>
        <translation>在牌桌与按钮间切换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>走牌(&amp;M)</translation>
    </message>
    <message>
        <source>Copy the c&amp;ards only</source>
        <translation>只复制牌列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>分享(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Correct a card…</source>
        <translation>更正一张牌(&amp;C)…</translation>
    </message>
    <message>
        <source>Real &amp;pack</source>
        <translation>实体牌(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>全部备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go back by the method</source>
        <translation>按打法回退(&amp;G)</translation>
    </message>
    <message>
        <source>Tr&amp;ies</source>
        <translation>所有尝试(&amp;I)</translation>
    </message>
    <message>
        <source>Set or remove a boo&amp;kmark</source>
        <translation>添加或移除书签(&amp;K)</translation>
    </message>
    <message>
        <source>Return to a &amp;bookmark</source>
        <translation>回到书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Nudge: where to look</source>
        <translation>点拨：该看哪里(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish, or play forced moves</source>
        <translation>自动完成，或走完唯一走法(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>列出走法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous pile that can move</source>
        <translation>上一个能走的牌堆(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next pile that can move</source>
        <translation>下一个能走的牌堆(&amp;N)</translation>
    </message>
    <message>
        <source>Next s&amp;weeper</source>
        <translation>下一张清扫牌(&amp;W)</translation>
    </message>
    <message>
        <source>The last &amp;eight piles</source>
        <translation>最后八堆(&amp;E)</translation>
    </message>
    <message>
        <source>Say it &amp;again</source>
        <translation>再读一遍(&amp;A)</translation>
    </message>
    <message>
        <source>By k&amp;eys and by ear</source>
        <translation>键盘与朗读(&amp;E)</translation>
    </message>
    <message>
        <source>One &amp;scrolling line</source>
        <translation>单行滚动(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>教练：还能赢吗？(&amp;C)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>&amp;Mark each move as keeping or losing the win</source>
        <translation>标出每步是否保住胜机(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘本局(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>回到最后能赢的局面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>观看求解器走完(&amp;W)</translation>
    </message>
    <message>
        <source>How &amp;hard is this deal?</source>
        <translation>这局有多难？(&amp;H)</translation>
    </message>
    <message>
        <source>Show the hab&amp;its</source>
        <translation>显示要诀(&amp;I)</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>选定清扫牌(&amp;O)</translation>
    </message>
    <message>
        <source>Mark &amp;sweepers</source>
        <translation>标记清扫牌(&amp;S)</translation>
    </message>
    <message>
        <source>Wa&amp;rn before a sweeper is covered</source>
        <translation>盖住清扫牌前提醒(&amp;R)</translation>
    </message>
    <message>
        <source>Warn before a game becomes &amp;aided</source>
        <translation>记为“有辅助”前提醒(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>进阶之路</translation>
    </message>
    <message>
        <source>&amp;Your path</source>
        <translation>进阶之路(&amp;Y)</translation>
    </message>
    <message>
        <source>A round of pr&amp;actice</source>
        <translation>练习一轮(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Print the table-side guide…</source>
        <translation>打印桌边指南(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save the guide as a PDF…</source>
        <translation>将指南存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Accordion</source>
        <translation>关于手风琴纸牌(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>声音已开启</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>声音已关闭</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Choose your sweepers</source>
        <translation>选定清扫牌</translation>
    </message>
    <message>
        <source>When a card must end on top, the four cards of its rank are your sweepers.</source>
        <translation>若某张牌最后须在顶上，该点数的四张牌就是你的清扫牌。</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>护住清扫牌</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>记住最后四张牌的点数。从右端往左看，其中哪个点数最先出现三次，该点数的四张牌就是你的清扫牌。</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>走不通就回退</translation>
    </message>
    <message>
        <source>Go back to 12 piles, and make a move that you have not tried. Next time go back to 16, then to 20. Then start again, with the next rank from the right end as sweepers.</source>
        <translation>回退到 12 堆，换一步没试过的走法。再不行就退到 16 堆，然后 20 堆。之后从头再来，改用从右端数起的下一个点数当清扫牌。</translation>
    </message>
    <message>
        <source>Apply the habits in order. Each chooses among the moves that the one before it left. If none of those moves keeps a habit, pass over it.</source>
        <translation>依次运用各条要诀，每条只从上一条留下的走法中选。若这些走法都不符合某条要诀，就略过那一条。</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>只看两堆</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>留住出路</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>开辟新路</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>最右优先</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>算清残局</translation>
    </message>
    <message>
        <source>{number}. {habit}</source>
        <translation>{number}. {habit}</translation>
    </message>
    <message>
        <source>Do not cover a sweeper until it is idle. It is idle when no other top card has its suit.</source>
        <translation>清扫牌闲置前不要盖。其他顶牌都没有它的花色，即为闲置。</translation>
    </message>
    <message>
        <source>Look only at the two piles nearest the right end that can move and spare the sweepers.</source>
        <translation>在能走又不盖清扫牌的牌堆中，只看最靠右的两堆。</translation>
    </message>
    <message>
        <source>Prefer a move that takes no other pile&apos;s last move away. Count no move by or onto a sweeper.</source>
        <translation>尽量别断了其他牌堆最后的出路。涉及清扫牌的走法不算。</translation>
    </message>
    <message>
        <source>Prefer a move that opens a new move. Count no move by or onto a sweeper.</source>
        <translation>尽量走能开出新走法的一步。涉及清扫牌的走法不算。</translation>
    </message>
    <message>
        <source>Play the pile nearest the right end. If it has two moves, prefer suit to rank, then one place to three.</source>
        <translation>走最靠右的一堆。若有两种走法，花色先于点数，其次一格先于三格。</translation>
    </message>
    <message>
        <source>With eight piles left, put the habits aside. Read the game out to its end before you move.</source>
        <translation>剩八堆时放下要诀，先一直算到底，再动牌。</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>看路标</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>登上半程</translation>
    </message>
    <message>
        <source>Clear step 4 of the ladder, or a higher one.</source>
        <translation>通过天梯第 4 阶或更高一阶。</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>合而为一</translation>
    </message>
    <message>
        <source>Win a full classic deal.</source>
        <translation>赢下一局完整的经典牌局。</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>全凭自己</translation>
    </message>
    <message>
        <source>Win a full classic deal unaided.</source>
        <translation>无辅助赢下一局完整的经典牌局。</translation>
    </message>
    <message>
        <source>Win unaided, with all four of a rank among the last eight piles.</source>
        <translation>无辅助获胜，且最后八堆的顶牌中有同点数的全部四张。</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>循规蹈矩</translation>
    </message>
    <message>
        <source>Win a full deal unaided, keeping every habit on every move.</source>
        <translation>无辅助赢下一局完整的牌局，且每一步都遵守所有要诀。</translation>
    </message>
    <message>
        <source>The top of the ladder</source>
        <translation>天梯登顶</translation>
    </message>
    <message>
        <source>Clear step 7.</source>
        <translation>通过第 7 阶。</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>只争朝夕</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, unaided.</source>
        <translation>在当天无辅助赢下每日牌局。</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>深谋远虑</translation>
    </message>
    <message>
        <source>Solve a puzzle of level 10 without a slip.</source>
        <translation>零失误解开一道 10 级残局题。</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>整装待发</translation>
    </message>
    <message>
        <source>Finish the last lesson on the rules.</source>
        <translation>学完最后一堂规则课。</translation>
    </message>
    <message>
        <source>Five good habits</source>
        <translation>五诀在手</translation>
    </message>
    <message>
        <source>Finish the guided deal.</source>
        <translation>学完“带你打一局”。</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>四帚齐全</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>青出于蓝</translation>
    </message>
    <message>
        <source>Win, unaided, a full deal that the habits alone would lose.</source>
        <translation>无辅助赢下只靠要诀会输的完整牌局。</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>连下三城</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, unaided.</source>
        <translation>无辅助连赢三局完整的经典牌局。</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>言出必中</translation>
    </message>
    <message>
        <source>Win a game of Revenge unaided.</source>
        <translation>无辅助赢下一局“复仇”。</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>样样精通</translation>
    </message>
    <message>
        <source>Win unaided under three different rules.</source>
        <translation>在三种不同的规则下无辅助获胜。</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>十全十美</translation>
    </message>
    <message>
        <source>Win ten different full classic deals unaided.</source>
        <translation>无辅助赢下十个不同的完整经典牌局。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n move(s), from the right</source>
        <translation>
            <numerusform>%n 种走法，从右往左</numerusform>
        </translation>
    </message>
    <message>
        <source>The end of the line, from left to right</source>
        <translation>牌列末尾，从左到右</translation>
    </message>
    <message>
        <source>From the top: {cards}</source>
        <translation>从上到下：{cards}</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translation>翻开了 {card}。</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>已撤销：{move}。</translation>
    </message>
    <message numerus="yes">
        <source>Now after %n move(s).</source>
        <translation>
            <numerusform>当前为第 %n 步之后。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s).</source>
        <translation>
            <numerusform>%n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance {chance}.</source>
        <translation>胜率 {chance}。</translation>
    </message>
    <message>
        <source>Enter presses {button}.</source>
        <translation>按 Enter 执行“{button}”。</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>按 F6 转到“{button}”。</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translation>已拿起 {card}。</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>已放下。</translation>
    </message>
    <message>
        <source>Outlined: {cards}.</source>
        <translation>已框出：{cards}。</translation>
    </message>
    <message>
        <source>covers a sweeper</source>
        <translation>会盖住清扫牌</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>已试过</translation>
    </message>
    <message>
        <source>keeps the win</source>
        <translation>能保住胜机</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>会输</translation>
    </message>
    <message>
        <source>{move}.</source>
        <translation>{move}。</translation>
    </message>
</context>
<context>
    <name>NewDeal</name>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Card on &amp;top</source>
        <translation>指定顶牌(&amp;T)</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>牌局编号(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>难度(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>发牌(&amp;D)</translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>替我选一张</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Leave empty to shuffle</source>
        <translation>留空则随机洗牌</translation>
    </message>
    <message>
        <source>Only a deal that the solver has &amp;won</source>
        <translation>只发求解器赢过的牌局(&amp;W)</translation>
    </message>
    <message>
        <source>No &amp;Undo: one try only</source>
        <translation>不能撤销：只有一次尝试(&amp;U)</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to {last}.</source>
        <translation>牌局编号须是 1 到 {last} 之间的整数。</translation>
    </message>
    <message>
        <source>{card} is one of this deal’s first two cards, which cannot end on top.</source>
        <translation>{card} 是这一局的头两张牌之一，最后不可能在顶上。</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>{milestone}, reached {date}</source>
        <translation>{milestone}，达成于 {date}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>进阶之路</translation>
    </message>
    <message>
        <source>&amp;Stops</source>
        <translation>路线(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>练习(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Milestones ({reached} of {count})</source>
        <translation>里程碑 {reached}/{count}(&amp;M)</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>里程碑</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>从头重学(&amp;A)…</translation>
    </message>
    <message>
        <source>Start the lessons afresh?</source>
        <translation>要从头重学所有课程吗？</translation>
    </message>
    <message>
        <source>Their ticks are cleared. Your games and all other progress stay.</source>
        <translation>课程的对勾将被清除。对局和其他进度都会保留。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头重学</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>下一站：{title}</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>要诀</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>走不通时</translation>
    </message>
    <message>
        <source>The ladder, and every day</source>
        <translation>天梯与每日牌局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重温</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{title} (step {step} of {steps})</source>
        <translation>{title}（第 {step} 节，共 {steps} 节）</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step} of the ladder, %n card(s)</source>
        <translation>
            <numerusform>天梯第 {step} 阶，%n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n deal(s) unaided to clear it.</source>
        <translation>
            <numerusform>无辅助赢 %n 局即可过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared. Its deals never run out.</source>
        <translation>已过关。这一阶的牌局永远玩不完。</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>直接挑战</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>The same deal for everyone, and a new one tomorrow.</source>
        <translation>人人同一局，明天换新局。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Ten positions, in about five minutes.</source>
        <translation>十个局面，约五分钟。</translation>
    </message>
    <message>
        <source>Some of your own mistakes are ready to be practised.</source>
        <translation>你走错过的一些局面可以拿来练了。</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>残局题</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>You once got this wrong, with other cards.</source>
        <translation>你曾在同类局面走错过，只是牌不同。</translation>
    </message>
    <message>
        <source>Practice: {topic}</source>
        <translation>练习：{topic}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>一次做对</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>下一个局面</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>做对了</translation>
    </message>
    <message>
        <source>Round finished: {right} of {count} right at once</source>
        <translation>本轮结束：{count} 题中有 {right} 题一次做对</translation>
    </message>
    <message>
        <source>Not one slip.</source>
        <translation>零失误。</translation>
    </message>
    <message>
        <source>The hardest was “{topic}”. What you missed comes back tomorrow.</source>
        <translation>最难的是“{topic}”。做错的题明天还会再练。</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>再练一轮</translation>
    </message>
    <message>
        <source>{habit}: make the best move</source>
        <translation>{habit}：走出最好的一步</translation>
    </message>
    <message>
        <source>The habits choose another move, but this one will do.</source>
        <translation>按要诀会选另一步，不过这样走也行。</translation>
    </message>
    <message>
        <source>Pick a card of the sweepers’ rank</source>
        <translation>该用哪个点数当清扫牌？选一张</translation>
    </message>
    <message>
        <source>It is good</source>
        <translation>顺利</translation>
    </message>
    <message>
        <source>It is doubtful</source>
        <translation>难说</translation>
    </message>
    <message>
        <source>It is bad</source>
        <translation>不妙</translation>
    </message>
    <message>
        <source>What does the signpost say?</source>
        <translation>从路标看，形势如何？</translation>
    </message>
    <message>
        <source>Count the stranded cards. One or none is good. Three or more is bad.</source>
        <translation>数一数掉队的牌：不超过一张是顺利，三张或更多就不妙。</translation>
    </message>
    <message>
        <source>Count the cards to the right of the outlined sweeper.</source>
        <translation>数一数框出的清扫牌右边有几张牌。</translation>
    </message>
    <message>
        <source>Your own mistakes, and the habits that you break most.</source>
        <translation>你走错过的局面，以及你最常违背的要诀。</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>开始一轮</translation>
    </message>
    <message>
        <source>Level {level}. Solved so far: {count}.</source>
        <translation>第 {level} 级。已解开 {count} 题。</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>做一题</translation>
    </message>
    <message>
        <source>Retry failed puzzles ({count})</source>
        <translation>重做错题（{count}）</translation>
    </message>
    <message>
        <source>A mixed round</source>
        <translation>综合练习</translation>
    </message>
    <message>
        <source>One thing at a time</source>
        <translation>专项练习</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>{language} (needs a font)</source>
        <translation>{language}（缺少字体）</translation>
    </message>
    <message>
        <source>{variable} overrules this choice.</source>
        <translation>{variable} 优先于此选项。</translation>
    </message>
    <message>
        <source>Translated by a language model.</source>
        <translation>译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <comment>the app, for a new language</comment>
        <translation>重启以生效</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>桌布(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>牌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>牌背(&amp;B)</translation>
    </message>
    <message>
        <source>Fo&amp;ur colours</source>
        <translation>四色牌(&amp;U)</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>播放音效(&amp;S)</translation>
    </message>
    <message>
        <source>Sound and motion</source>
        <translation>声音与动画</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>&amp;One tap makes a pile’s only move</source>
        <translation>牌堆只有一种走法时，点一下就走(&amp;O)</translation>
    </message>
    <message>
        <source>Mark every pile that can &amp;move</source>
        <translation>标出所有能走的牌堆(&amp;M)</translation>
    </message>
    <message>
        <source>P&amp;review the line after a move</source>
        <translation>预览走完一步后的牌列(&amp;R)</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>显示计时(&amp;K)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of your language, such as de or zh-CN</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a felt</comment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a felt</comment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>the colour of a felt</comment>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>the colour of a felt</comment>
        <translation>岩灰</translation>
    </message>
    <message>
        <source>Emblems</source>
        <comment>a deck with crowns</comment>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>a deck</comment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Bellows</source>
        <comment>a card back, pleated like an accordion</comment>
        <translation>风箱</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>a card back</comment>
        <translation>格纹</translation>
    </message>
    <message>
        <source>Scallops</source>
        <comment>a card back, like fish scales</comment>
        <translation>鱼鳞</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>a card back</comment>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>an animation speed</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>an animation speed</comment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>an animation speed</comment>
        <translation>快</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>The deck {name} cannot be read: {reason}.</source>
        <translation>无法读取牌面 {name}：{reason}。</translation>
    </message>
    <message>
        <source>{name} is too big. A deck may unpack to {size} MB.</source>
        <translation>{name} 太大。牌面解压后不能超过 {size} MB。</translation>
    </message>
    <message>
        <source>{name} is not an SVG picture, or it is damaged.</source>
        <translation>{name} 不是 SVG 图片，或已损坏。</translation>
    </message>
    <message>
        <source>{name} is not an Aisleriot or KPatience deck.</source>
        <translation>{name} 不是 Aisleriot 或 KPatience 的牌面。</translation>
    </message>
    <message numerus="yes">
        <source>{name} lacks %n card(s): {cards}.</source>
        <translation>
            <numerusform>{name} 缺少 %n 张牌：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>O&amp;pen a deck…</source>
        <translation>打开牌面(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>打开牌面</translation>
    </message>
    <message>
        <source>Aisleriot and KPatience decks</source>
        <translation>Aisleriot 和 KPatience 牌面</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>存为 PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>{path}: {cause}. Any older file there is unchanged.</source>
        <translation>{path}：{cause}。该位置原有的文件未被改动。</translation>
    </message>
    <message>
        <source>The PDF could not be saved</source>
        <translation>无法保存 PDF</translation>
    </message>
    <message>
        <source>Saved as PDF</source>
        <translation>已存为 PDF</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>页面预览</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>{printer} 未接收此页。请试试“存为 PDF”。</translation>
    </message>
    <message>
        <source>The page could not be printed</source>
        <translation>无法打印此页</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>开局牌列</translation>
    </message>
    <message>
        <source>The opening line, and a win</source>
        <translation>开局牌列和一种赢法</translation>
    </message>
    <message>
        <source>The opening line, and my moves</source>
        <translation>开局牌列和我的走法</translation>
    </message>
    <message>
        <source>The position on the table</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>The position, and a win</source>
        <translation>当前局面和一种赢法</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>No win was found from there.</source>
        <translation>没找到从该局面起的赢法。</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Another puzzle</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>撤销这步</translation>
    </message>
    <message>
        <source>After {move}, no way leads to one pile.</source>
        <translation>“{move}”之后，就无法叠成一堆了。</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>这是死路</translation>
    </message>
    <message>
        <source>Now finish it</source>
        <translation>现在把它走完</translation>
    </message>
    <message>
        <source>Read the line as it will be after each move.</source>
        <translation>想一想每走一步之后牌列的样子。</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle: fold %n pile(s) into one</source>
        <translation>
            <numerusform>残局题：把 %n 堆叠成一堆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the {moves} possible first moves, only %n can win.</source>
        <translation>
            <numerusform>第一步有 {moves} 种走法，只有 %n 种能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>残局题</translation>
    </message>
    <message>
        <source>No other card shares a suit or rank with {cards}.</source>
        <translation>没有别的牌与 {cards} 同花色或同点数。</translation>
    </message>
    <message>
        <source>Played on by the habits, it stalls with {cards}.</source>
        <translation>按要诀走下去是死路，会剩下 {cards}。</translation>
    </message>
    <message>
        <source>Without a slip this time.</source>
        <translation>这次零失误。</translation>
    </message>
    <message>
        <source>Without a slip, so the next one is a level harder.</source>
        <translation>零失误，下一题难度升一级。</translation>
    </message>
    <message>
        <source>Solve one with no dead end and no hint to go up a level.</source>
        <translation>不走入死路、不用提示解开一题，即可升级。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解开了</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n game(s) exported to {name}.</source>
        <translation>
            <numerusform>已将 %n 局导出到 {name}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>This is one of the good moves here.</source>
        <translation>这是此处较好的走法之一。</translation>
    </message>
    <message>
        <source>That is the move that you made</source>
        <translation>这正是你当时走的一步</translation>
    </message>
    <message>
        <source>Go back, and try another.</source>
        <translation>退回去，换一步试试。</translation>
    </message>
    <message>
        <source>Compare the ranks</source>
        <translation>比较各点数</translation>
    </message>
    <message>
        <source>Review try {number}</source>
        <translation>复盘第 {number} 次尝试</translation>
    </message>
    <message>
        <source>Play on as a new game</source>
        <translation>另开一局接着玩</translation>
    </message>
    <message>
        <source>First turning point</source>
        <translation>第一个转折点</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>下一个转折点</translation>
    </message>
    <message>
        <source>Finish the review</source>
        <translation>结束复盘</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>再试这一局</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>去练习</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>该练什么</translation>
    </message>
    <message>
        <source>The graph shows for how long the deal could still be won.</source>
        <translation>图中显示这一局到哪一步为止还能赢。</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>复盘已看过暗牌。</translation>
    </message>
    <message>
        <source>The curve is your chance by the habits, with a slip now and then. The bars show how many of the moves kept the win.</source>
        <translation>曲线是按要诀走、偶有失误时的胜率。柱形表示有多少种走法能保住胜机。</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}: move {at}</source>
        <translation>转折点 {number}/{count}：第 {at} 步</translation>
    </message>
    <message>
        <source>You played {move}. There was a better move. Find it, and make it.</source>
        <translation>你当时走的是“{move}”。还有更好的一步，请找到并走出来。</translation>
    </message>
    <message>
        <source>Moves that kept the win: at least {keeping} of {moves}.</source>
        <translation>{moves} 种走法中，至少 {keeping} 种能保住胜机。</translation>
    </message>
    <message>
        <source>Moves that kept the win: {keeping} of {moves}.</source>
        <translation>{moves} 种走法中，有 {keeping} 种能保住胜机。</translation>
    </message>
    <message>
        <source>The chance with each rank as sweepers</source>
        <translation>各点数当清扫牌时的胜率</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>第 {at} 步走的是“{move}”</translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>尽管试走，你的对局不受影响。</translation>
    </message>
    <message>
        <source>It keeps the habits.</source>
        <translation>这一步符合要诀。</translation>
    </message>
    <message>
        <source>{move} does not keep the win either</source>
        <translation>“{move}”也保不住胜机</translation>
    </message>
    <message>
        <source>{move} is not much better</source>
        <translation>“{move}”好不了多少</translation>
    </message>
    <message>
        <source>Trying {move}</source>
        <translation>试走：{move}</translation>
    </message>
    <message>
        <source>Good: {move} keeps the win</source>
        <translation>很好：“{move}”保住了胜机</translation>
    </message>
    <message>
        <source>Good: {move} leaves a better chance</source>
        <translation>很好：“{move}”的胜率更高</translation>
    </message>
    <message>
        <source>Play on here if you like: your game is untouched.</source>
        <translation>想接着走也可以，你的对局不受影响。</translation>
    </message>
    <message>
        <source>That wins. Your game is untouched.</source>
        <translation>这样就赢了。你的对局不受影响。</translation>
    </message>
    <message>
        <source>That is a dead end. Your game is untouched.</source>
        <translation>这是死路。你的对局不受影响。</translation>
    </message>
    <message>
        <source>This deal can be won</source>
        <translation>这局能赢</translation>
    </message>
    <message>
        <source>Try it again, and make another move at move {at}.</source>
        <translation>再试一次，在第 {at} 步换一种走法。</translation>
    </message>
    <message>
        <source>No broken habit is to blame. Most deals take more than one try.</source>
        <translation>输牌不是因为违背要诀。多数牌局都要尝试不止一次。</translation>
    </message>
    <message>
        <source>The habit to work on: {habit}</source>
        <translation>最该练的要诀：{habit}</translation>
    </message>
    <message>
        <source>No broken habit cost you anything. Play on like this.</source>
        <translation>你没有因违背要诀而吃亏。就这样打下去。</translation>
    </message>
    <message>
        <source>It breaks the habit “{habit}”.</source>
        <translation>这一步违背了要诀“{habit}”。</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>你用 %n 步获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {at} lost the deal: {move}</source>
        <translation>第 {at} 步是败着：{move}</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>这局从一开始就赢不了</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>胜机还在：这局能赢</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>求解器在限时内没找到败着</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>去上这一课</translation>
    </message>
    <message>
        <source>Five habits</source>
        <translation>五条要诀</translation>
    </message>
    <message>
        <source>Print the guide</source>
        <translation>打印指南</translation>
    </message>
    <message>
        <source>Print this deal</source>
        <translation>打印本局</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>玩“{rules}”</translation>
    </message>
    <message>
        <source>Accordion rulebook</source>
        <translation>手风琴纸牌规则手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the rulebook</source>
        <translation>搜索规则手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>A−</source>
        <translation>A−</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>A+</source>
        <translation>A+</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>{number} of {count}. Enter finds the next.</source>
        <translation>第 {number} 处，共 {count} 处。按 Enter 查找下一处。</translation>
    </message>
    <message>
        <source>From the rulebook: {page}</source>
        <translation>摘自规则手册：{page}</translation>
    </message>
</context>
<context>
    <name>Rulebook texts</name>
    <message>
        <source>In one minute</source>
        <translation>一分钟入门</translation>
    </message>
    <message>
        <source>Accordion is a patience for one player. You squeeze a long line of cards shorter and shorter, until it is a single pile.</source>
        <translation>手风琴纸牌是一种单人纸牌游戏。你要把长长的一列牌越收越短，直到叠成一堆。</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>摆牌</translation>
    </message>
    <message>
        <source>All 52 cards lie face up in one line. Each is a pile of one.</source>
        <translation>52 张牌全部正面朝上，排成一个牌列。每张牌自成一堆。</translation>
    </message>
    <message>
        <source>Move one or three left</source>
        <translation>向左走一格或三格</translation>
    </message>
    <message>
        <source>Put a pile on the pile one place to its left, or three places to its left, if their top cards share a suit or a rank. The gap closes.</source>
        <translation>一堆牌的顶牌若与左边第一堆或第三堆的顶牌同花色或同点数，就可以盖上去。空位随即合拢。</translation>
    </message>
    <message>
        <source>One left: the {JH} covers its neighbour, the {4H}. They share a suit.</source>
        <translation>向左一格：{JH}盖住相邻的{4H}，两者花色相同。</translation>
    </message>
    <message>
        <source>Three left: the {7S} jumps two piles to the {7C}. They share a rank.</source>
        <translation>向左三格：{7S}跳过两堆，盖住{7C}，两者点数相同。</translation>
    </message>
    <message>
        <source>Reach one pile</source>
        <translation>叠成一堆</translation>
    </message>
    <message>
        <source>A win in two moves: the {5H} covers the {5S}, and then the {QH}.</source>
        <translation>两步获胜：{5H}先盖{5S}，再盖{QH}。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>These are the classic rules, version {version}. The version is kept with every saved game, so that a deal is always the same puzzle.</source>
        <translation>以下是经典规则第 {version} 版。每个保存的对局都会记下规则版本，因此同一牌局永远是同一道题。</translation>
    </message>
    <message>
        <source>1. The line</source>
        <translation>1. 牌列</translation>
    </message>
    <message>
        <source>Use one pack of 52 cards, with no jokers and no stock. Every card starts face up, as a pile of its own, in one line.</source>
        <translation>使用一副 52 张的牌，不含大小王，也没有牌库。开局时所有牌正面朝上排成一个牌列，每张自成一堆。</translation>
    </message>
    <message>
        <source>2. Top cards</source>
        <translation>2. 顶牌</translation>
    </message>
    <message>
        <source>Only the top card of a pile counts. A buried card never matches again.</source>
        <translation>每堆只有顶牌算数。被压住的牌不再参与匹配。</translation>
    </message>
    <message>
        <source>Not allowed: the {4H} cannot cover the {9C}, although the {4C} lies under it.</source>
        <translation>不可以：{4H}不能盖{9C}，尽管它下面压着{4C}。</translation>
    </message>
    <message>
        <source>3. The two moves</source>
        <translation>3. 两种走法</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, when the two top cards have the same rank or the same suit. Either is enough. The same colour is not. Nothing ever moves to the right.</source>
        <translation>两张顶牌点数相同或花色相同时，一堆牌可以向左走一格，或恰好走三格，盖到那一堆上。两个条件满足其一即可，仅颜色相同则不行。任何牌都不能向右走。</translation>
    </message>
    <message>
        <source>4. Whole piles</source>
        <translation>4. 整堆移动</translation>
    </message>
    <message>
        <source>A pile moves as one, in its order, and its top card stays on top.</source>
        <translation>牌堆整体移动，顺序不变，顶牌仍在顶上。</translation>
    </message>
    <message>
        <source>5. The gap</source>
        <translation>5. 空位</translation>
    </message>
    <message>
        <source>The gap closes at once. Distances are always counted in the line as it now stands.</source>
        <translation>空位立即合拢。距离一律按当前的牌列来数。</translation>
    </message>
    <message>
        <source>The {9C} covers the {4C}, and the gap closes. Now the pile of two can go onto the {9D}.</source>
        <translation>{9C}盖住{4C}，空位合拢。现在这两张一堆的牌可以盖到{9D}上了。</translation>
    </message>
    <message>
        <source>6. Free choice</source>
        <translation>6. 自由选择</translation>
    </message>
    <message>
        <source>7. The end</source>
        <translation>7. 结束</translation>
    </message>
    <message>
        <source>8. Rows</source>
        <translation>8. 分行</translation>
    </message>
    <message>
        <source>A line that wraps onto several rows is still one line. Every row reads from left to right, and the count runs on from the start of a row back to the end of the row above.</source>
        <translation>牌列分成几行摆放，仍是同一个牌列。每行都从左往右排；向左数到行首，就从上一行的末尾接着数。</translation>
    </message>
    <message>
        <source>From the {5D}, the {QS} is one, the {3C} in the row above is two, and the {TD} is three.</source>
        <translation>从{5D}数起，{QS}是一，上一行的{3C}是二，{TD}是三。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>扫帚标出清扫牌，叉号标出较差的一步。</translation>
    </message>
    <message>
        <source>Moving the five first would spoil the jump.</source>
        <translation>先走 5，就跳不成了。</translation>
    </message>
    <message>
        <source>The sixes come within a jump.</source>
        <translation>两张 6 变得正好能跳。</translation>
    </message>
    <message>
        <source>The other habits leave both moves.</source>
        <translation>按其他要诀，这两步都可以。</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>7 跳到清扫牌够得着的地方。</translation>
    </message>
    <message>
        <source>Three stranded cards at 20 piles: change your sweepers.</source>
        <translation>剩 20 堆时有三张掉队：换清扫牌。</translation>
    </message>
    <message>
        <source>Looking further</source>
        <translation>看得更远</translation>
    </message>
    <message>
        <source>The habits are good bets, not proofs. In a short line, or under rules that the method does not fit, look at what each move buries and where it leaves the moving card. Neither distance is always right.</source>
        <translation>要诀只是胜算较大的选择，并非定理。牌列较短，或规则不适用这套打法时，要看每一步会压住什么，又会把移动的牌带到哪里。走一格还是走三格，没有定论。</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>{8S}可以盖{6S}，也可以跳到{8H}上。只有跳才能赢。</translation>
    </message>
    <message>
        <source>A card with few matches is a danger: deal with it while it still has one. If a top card matches no other, one pile is out of reach.</source>
        <translation>难配的牌是隐患，要趁它还有牌可配时处理掉。只要有一张顶牌与其他顶牌都不匹配，就不可能叠成一堆。</translation>
    </message>
    <message>
        <source>The {6D} matches only the {6S}. Cover that with the {8S}, and the line stalls.</source>
        <translation>{6D}只与{6S}匹配。用{8S}盖住后者，就走进了死路。</translation>
    </message>
    <message>
        <source>One pile wins. If nothing can move before then, the deal has stalled: go back, and try another way.</source>
        <translation>叠成一堆即获胜。若在此之前就无牌可走，便是死路：回退几步，换条路再试。</translation>
    </message>
    <message>
        <source>You may make any move that these rules allow. None is forced, and neither distance comes before the other.</source>
        <translation>规则允许的走法都可以走。没有哪一步非走不可，两种距离也不分先后。</translation>
    </message>
    <message>
        <source>One pile of 52 cards is a win. Two or more piles with no move are a stalled deal, however few they are. A shorter line, from a lesson or typed in, is also won at one pile.</source>
        <translation>52 张牌叠成一堆即获胜。若剩两堆或更多而无牌可走，不论剩得多么少，都是死路。课程中的或自己输入的短牌列，同样是叠成一堆获胜。</translation>
    </message>
    <message>
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Choose your sweepers, find each move by five habits, and read out the finish. That alone loses more deals than it wins. So when you are stuck, go back: with no slips, the whole method wins nearly nine deals in ten.</source>
        <translation>经典牌局几乎局局能赢，但随便乱走几乎赢不了。先选定清扫牌，再按五条要诀选每一步，最后算清残局。光靠这些仍是输多赢少，所以走不通就回退：只要不失误，整套打法十局能赢将近九局。</translation>
    </message>
    <message>
        <source>Between them they hold every suit, so any other card matches one. Choose before your first move.</source>
        <translation>这四张牌花色齐全，其他任何牌都能与其中一张匹配。走第一步之前就要选好。</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>从右往左，9 最先出现三次。</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. If every move covers one that has work, pass this habit over.</source>
        <translation>清扫牌和别的牌堆一样可以走。若每一步都会盖住尚未闲置的清扫牌，就略过这条要诀。</translation>
    </message>
    <message>
        <source>A card behind the last sweeper is stranded: no sweeper can reach it. That is what loses games, so work at the right end.</source>
        <translation>落在最后一张清扫牌右边的牌就掉队了：清扫牌都够不着它。输牌往往就输在这里，所以要从右端下手。</translation>
    </message>
    <message>
        <source>The outlined piles are your two.</source>
        <translation>框出的就是要看的两堆。</translation>
    </message>
    <message>
        <source>Do not take the card that a pile needs, or close the gap under its jump. The pile that you cover does not count.</source>
        <translation>别拿走或盖住别的牌堆需要的牌，也别抽走它跳牌途中的牌堆。被你盖住的那一堆不算。</translation>
    </message>
    <message>
        <source>Every move uses one up. Can the card go on from its new place, or be covered there? Check the three piles after the gap too.</source>
        <translation>走法用一种少一种。这张牌到了新位置，还能再走或被盖吗？空位右边的三堆也要看。</translation>
    </message>
    <message>
        <source>A move further left can usually wait.</source>
        <translation>靠左的走法通常不急。</translation>
    </message>
    <message>
        <source>Name a cover for each card that is no sweeper. Play it out in your head. If it stalls, try another move.</source>
        <translation>给清扫牌以外的每张牌找好盖它的牌。在心里走到底，走不通就换一步。</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line, and lay it out again for other sweepers.</source>
        <translation>用实体牌无法回退。请记下开局牌列，换清扫牌时再重新摆出来。</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards. With one or none, the habits win about half the time. With two, they win one try in four. With three or more, they hardly ever win.</source>
        <translation>剩 20 堆时，数数掉队的牌。不超过一张，按要诀走约有一半能赢；两张，四次能赢一次；三张或更多，就几乎赢不了。</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准次数</translation>
    </message>
    <message>
        <source>Par is the number of tries that the method needs for a deal. The habits alone win a Gentle or Easy deal. A Medium one takes more tries. A Hard one beats the method.</source>
        <translation>标准次数是这套打法赢下一局所需的尝试次数，好比高尔夫的标准杆。“入门”和“简单”牌局只靠要诀就能赢，“中等”牌局要多试几次，“困难”牌局则是这套打法赢不了的。</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>提示能告诉你什么</translation>
    </message>
    <message>
        <source>A hint is the method&apos;s move whenever that keeps the win, and it names the habit. When the method&apos;s move would lose, the hint says that it is an exception. When no win is left, it says so. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>只要按打法走能保住胜机，提示就会给出这一步，并指明所依据的要诀。若按打法走会输，提示会说明这是例外。若已无法获胜，它也会直说。有暗牌时，提示只根据明牌判断。</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Taking red on red for a match</source>
        <translation>以为红牌配红牌就算匹配</translation>
    </message>
    <message>
        <source>Colour means nothing in Accordion. Hearts match hearts, diamonds match diamonds, and otherwise the ranks must agree. The same goes for black on black.</source>
        <translation>在手风琴纸牌中，颜色不起作用。红桃配红桃，方块配方块，否则就必须点数相同。黑牌配黑牌也是同理。</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>拆开牌堆</translation>
    </message>
    <message>
        <source>You cannot lift off the top card and leave the rest. The whole pile travels, and what is buried stays buried.</source>
        <translation>不能只拿走顶牌而留下其余的牌。整堆一起走，压住的牌始终压着。</translation>
    </message>
    <message>
        <source>Counting from before the last move</source>
        <translation>沿用上一步之前的距离</translation>
    </message>
    <message>
        <source>Each move closes a gap, and so changes the distances across it. Count again every time.</source>
        <translation>每走一步都会合拢一个空位，跨过它的距离也随之改变。每次都要重新数。</translation>
    </message>
    <message>
        <source>The sevens are three apart, until the {5S} covers the {5D}. Then they are two apart, and the jump is gone.</source>
        <translation>两张 7 原本相距三格。{5S}盖住{5D}后，它们只相距两格，就跳不成了。</translation>
    </message>
    <message>
        <source>Believing that one distance must go first</source>
        <translation>以为某种距离必须先走</translation>
    </message>
    <message>
        <source>Some books give one of the two moves precedence. The classic rules do not: take whichever you like, or neither.</source>
        <translation>有些书规定两种走法中的一种优先。经典规则没有这一条：想走哪种就走哪种，都不走也行。</translation>
    </message>
    <message>
        <source>The {8D} may cover the {8S} or jump to the {8C}. Here only the near move wins.</source>
        <translation>{8D}可以盖{8S}，也可以跳到{8C}上。这里只有走一格才能赢。</translation>
    </message>
    <message>
        <source>Claiming a win with a few piles left</source>
        <translation>还剩几堆就宣布获胜</translation>
    </message>
    <message>
        <source>Two or three piles is a fine result, and worth trying to beat. Only one pile is a win.</source>
        <translation>剩两三堆已是不错的成绩，值得再去突破。但只有叠成一堆才算赢。</translation>
    </message>
    <message>
        <source>The {QS}, the {7D} and the {3C}: three piles and no move. This deal has stalled.</source>
        <translation>{QS}、{7D}和{3C}：还剩三堆，无牌可走。这就是死路。</translation>
    </message>
    <message>
        <source>With a real pack</source>
        <translation>用实体牌玩</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Take out the jokers, and find a wide table or a clear stretch of floor. Shuffle well.</source>
        <translation>去掉大小王，找一张宽桌子或一块空地板，把牌洗匀。</translation>
    </message>
    <message>
        <source>Deal all 52 cards face up from left to right, as separate piles. Leave every card in plain view, so that their order is never in doubt.</source>
        <translation>把 52 张牌正面朝上从左到右发开，各成一堆。每张牌都要看得清楚，免得弄不清顺序。</translation>
    </message>
    <message>
        <source>Wrap into rows</source>
        <translation>分行摆放</translation>
    </message>
    <message>
        <source>When you run out of room, start a new row below, again from the left. Four rows of 13 suit most tables. It is still one line, so keep counting across the breaks.</source>
        <translation>摆不下时，就在下面另起一行，仍从左边摆起。每行 13 张、共四行，适合大多数桌子。这仍是同一个牌列，所以跨行时要接着数。</translation>
    </message>
    <message>
        <source>Keep it tidy</source>
        <translation>保持整齐</translation>
    </message>
    <message>
        <source>Square up each pile so that only its top card shows. After a move, slide the later piles along to close the gap, bringing the first pile of each row up to the end of the row above.</source>
        <translation>把每堆牌理齐，只露出顶牌。每走一步，就把后面的牌堆前移以合拢空位，各行的第一堆移到上一行的末尾。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>走不通时</translation>
    </message>
    <message>
        <source>You cannot go back with real cards, so note or photograph the opening line. At a dead end, lay it out again, and take the next rank as sweepers. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>实体牌无法回退，所以请记下或拍下开局牌列。走进死路就重新摆好，改用下一个点数当清扫牌。想要提示，可在“输入牌局”中按顺序输入眼下各堆的顶牌。</translation>
    </message>
    <message>
        <source>Take a guide to the table</source>
        <translation>带一份指南上桌</translation>
    </message>
    <message>
        <source>The rules and the method fit on one sheet, a side each. You can also print the deal that you are playing, to lay it out with real cards.</source>
        <translation>规则和打法正好印在一张纸的正反两面。你也可以打印正在玩的牌局，用实体牌摆出来。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Accordion has been played in many ways since the 1880s, and the books disagree on three points.</source>
        <translation>自 19 世纪 80 年代以来，手风琴纸牌有过许多玩法，各家书籍在三点上说法不一。</translation>
    </message>
    <message>
        <source>Do the cards come one at a time?</source>
        <translation>牌是一张一张发的吗？</translation>
    </message>
    <message>
        <source>In many books they do. In the classic rules the whole pack is face up from the start, so nothing is hidden and everything can be planned.</source>
        <translation>许多书里是这样。在经典规则中，整副牌一开始就正面朝上，毫无隐藏，一切都可以事先规划。</translation>
    </message>
    <message>
        <source>Must a move be made?</source>
        <translation>能走就必须走吗？</translation>
    </message>
    <message>
        <source>Some books force every move, and say which distance goes first. In the classic rules no move is forced, and the choice is always yours.</source>
        <translation>有些书要求能走必走，并规定哪种距离优先。在经典规则中，没有哪一步非走不可，始终由你选择。</translation>
    </message>
    <message>
        <source>Do a few piles count as success?</source>
        <translation>剩下几堆也算成功吗？</translation>
    </message>
    <message>
        <source>Some books are content with five. In the classic rules only one pile wins, though your lowest count is kept.</source>
        <translation>有些书认为剩五堆就行。在经典规则中，只有叠成一堆才算赢，不过你的最少堆数会记录下来。</translation>
    </message>
    <message>
        <source>Choose your rules</source>
        <translation>选择规则</translation>
    </message>
    <message>
        <source>The rules are chosen before the deal, and stay fixed until it ends. Starting a new deal keeps the one in progress in your history.</source>
        <translation>规则在发牌前选定，到本局结束都不再改变。开始新牌局时，正在进行的一局会保存在历史中。</translation>
    </message>
    <message>
        <source>Three right: the {7S} jumps two piles and lands on top of the {7C}. Its own gap closes.</source>
        <translation>向右三格：{7S}跳过两堆，落在{7C}上。它留下的空位随即合拢。</translation>
    </message>
    <message>
        <source>Two left: the {JH} jumps one pile to the {4H}. The {JS} may not cover the {JH} while they are neighbours.</source>
        <translation>向左两格：{JH}跳过一堆，盖住{4H}。{JS}与{JH}相邻时，不能盖住它。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问答</translation>
    </message>
    <message>
        <source>Can a pile go right?</source>
        <translation>牌堆能向右走吗？</translation>
    </message>
    <message>
        <source>Not in the classic rules: if two cards match, it is the one further right that moves. In Relaxed, either may.</source>
        <translation>经典规则中不能：两张牌匹配时，移动的是靠右的那张。在“宽松”规则中，两张都可以移动。</translation>
    </message>
    <message>
        <source>How many piles does a jump pass?</source>
        <translation>跳牌要跳过几堆？</translation>
    </message>
    <message>
        <source>Exactly two. It lands on the third. Only in 23 Skidoo may it pass one.</source>
        <translation>恰好两堆，落在第三堆上。只有“二三跳”规则允许跳过一堆。</translation>
    </message>
    <message>
        <source>Must both rank and suit match?</source>
        <translation>点数和花色都要相同吗？</translation>
    </message>
    <message>
        <source>No, either will do. In a single pack, no two cards share both.</source>
        <translation>不必，有一样相同即可。一副牌里，没有两张牌是两样都相同的。</translation>
    </message>
    <message>
        <source>What happens to buried cards?</source>
        <translation>被压住的牌会怎样？</translation>
    </message>
    <message>
        <source>They travel with their pile and take no further part. You may look at them, but they never match again.</source>
        <translation>它们随所在的牌堆移动，不再起任何作用。你可以查看，但它们不再参与匹配。</translation>
    </message>
    <message>
        <source>Do gaps stay?</source>
        <translation>空位会保留吗？</translation>
    </message>
    <message>
        <source>No. The line closes up after every move, and an empty place is never counted.</source>
        <translation>不会。每走一步牌列都会合拢，空位从不计入距离。</translation>
    </message>
    <message>
        <source>Is there a stock?</source>
        <translation>有牌库吗？</translation>
    </message>
    <message>
        <source>Not in the classic rules, where every card is face up from the start. Two of the variants have one.</source>
        <translation>经典规则中没有，所有牌一开始就正面朝上。有两种变体带牌库。</translation>
    </message>
    <message>
        <source>How do I win?</source>
        <translation>怎样才能赢？</translation>
    </message>
    <message>
        <source>Bring all the cards into one pile. The Strategy page explains a method, and the lessons teach it.</source>
        <translation>把所有牌叠成一堆。“策略”页讲解了一套打法，课程则会教你掌握它。</translation>
    </message>
    <message>
        <source>What does “aided” mean?</source>
        <translation>“有辅助”是什么意思？</translation>
    </message>
    <message>
        <source>A game is marked as aided once the solver has helped with it: by a hint, by the Coach being on, by going back to the last winnable position, by watching the solver finish, or by playing on after you have seen its review or watched another player’s try. An aided win is still a win, and is shown as aided in your history.</source>
        <translation>求解器一旦帮过忙，对局就记为“有辅助”，包括：使用提示、开启教练、回到最后能赢的局面、观看求解器走完，以及看过复盘或别人的尝试后接着玩。有辅助的胜局仍是胜局，只是在历史中会注明。</translation>
    </message>
    <message>
        <source>Choosing sweepers does not mark a game, whether you pick them or the app applies its rule. Nor do the warnings, the deal&apos;s grade, the list of habits or going back.</source>
        <translation>选定清扫牌不算辅助，无论是你自己选，还是程序按打法替你选。各种提醒、牌局难度、要诀清单和回退也都不算。</translation>
    </message>
    <message>
        <source>The number on a pile&apos;s corner counts its cards, and a line under a pile shows that it moved last. Sweepers are tinted gold. The dashes below the table are the timeline, with a branch for each other try. A pale arrow is a move that you have tried, and its flag says how few piles it led to.</source>
        <translation>牌堆角上的数字是它的张数，下方的横线表示它是刚走过的一堆。清扫牌呈金色。牌桌下方的短线是时间轴，其他每次尝试各占一条分支。浅色箭头是你试过的走法，上面的小旗写着那样走最少剩几堆。</translation>
    </message>
    <message>
        <source>What are the marks on the table?</source>
        <translation>牌桌上的标记是什么意思？</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>不可以：{9H}和{5D}花色、点数都不同。颜色相同不算。</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>怎样找到画面之外的牌堆？</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in the View menu, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>分行显示时，所有牌堆都在画面内。如果在“视图”菜单中选了“单行滚动”，可用滚轮、手指或方向键来滚动。把牌堆拖到边缘或显示提示时，牌列也会自动滚动。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <translation>五堆</translation>
    </message>
    <message>
        <source>Third Left</source>
        <translation>左三优先</translation>
    </message>
    <message>
        <source>Gradual</source>
        <translation>逐张翻牌</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <translation>悠闲岁月</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>复仇</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短局</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>23 Skidoo</source>
        <translation>二三跳</translation>
    </message>
    <message>
        <source>A pile goes one or three places left.</source>
        <translation>牌堆向左走一格或三格。</translation>
    </message>
    <message>
        <source>Move a pile one or three places left, onto the same suit or rank.</source>
        <translation>把一堆牌向左移一格或三格，盖到同花色或同点数的牌上。</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to its left.</source>
        <translation>{card} 向左一格或三格都没有匹配的牌。</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, if their top cards share a suit or a rank. Nothing moves right.</source>
        <translation>两张顶牌同花色或同点数时，一堆牌可以向左走一格，或恰好走三格，盖到那一堆上。不能向右走。</translation>
    </message>
    <message>
        <source>A pile goes one or three places, left or right.</source>
        <translation>牌堆向左或向右走一格或三格。</translation>
    </message>
    <message>
        <source>Move a pile one or three places left or right, onto the same suit or rank.</source>
        <translation>把一堆牌向左或向右移一格或三格，盖到同花色或同点数的牌上。</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to either side.</source>
        <translation>{card} 左右两侧一格或三格处都没有匹配的牌。</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place away, or exactly three places away, to its left or its right, if their top cards share a suit or a rank.</source>
        <translation>两张顶牌同花色或同点数时，一堆牌可以向左或向右走一格，或恰好走三格，盖到那一堆上。</translation>
    </message>
    <message>
        <source>A pile goes two or three places left, never one.</source>
        <translation>牌堆向左走两格或三格，不能走一格。</translation>
    </message>
    <message>
        <source>Move a pile two or three places left, onto the same suit or rank.</source>
        <translation>把一堆牌向左移两格或三格，盖到同花色或同点数的牌上。</translation>
    </message>
    <message>
        <source>{card} has no match two or three places to its left.</source>
        <translation>{card} 向左两格或三格都没有匹配的牌。</translation>
    </message>
    <message>
        <source>A pile may go onto the pile two or three places to its left, if their top cards share a suit or a rank. It never goes onto its neighbour, and nothing moves right.</source>
        <translation>两张顶牌同花色或同点数时，一堆牌可以向左走两格或三格，盖到那一堆上。不能盖相邻的一堆，也不能向右走。</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) or fewer is a win, and you may play on for fewer.</source>
        <translation>
            <numerusform>叠到 %n 堆或更少即获胜，之后还可以继续玩，争取剩得更少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Getting down to %n pile(s) is a win.</source>
        <translation>
            <numerusform>叠到只剩 %n 堆即获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n card(s) of the deal.</source>
        <translation>
            <numerusform>只用牌局的前 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, and only when no pile can move.</source>
        <translation>牌逐张翻开，且只有无牌可走时才能翻。</translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, whenever you like.</source>
        <translation>牌逐张翻开，随时都可以翻。</translation>
    </message>
    <message>
        <source>{card} must end on top.</source>
        <translation>{card} 最后须在顶上。</translation>
    </message>
    <message>
        <source>A card named at the start must end on top.</source>
        <translation>开局时指定的一张牌，最后须在顶上。</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go one left.</source>
        <translation>一堆牌在两种距离上都匹配时，必须向左走一格。</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go three left.</source>
        <translation>一堆牌在两种距离上都匹配时，必须向左走三格。</translation>
    </message>
    <message>
        <source>All 52 cards face up. Any move may be chosen, and one pile wins.</source>
        <translation>52 张牌全部明摆。走法任选，叠成一堆即获胜。</translation>
    </message>
    <message>
        <source>{card} is not on top of a pile.</source>
        <translation>{card} 不是顶牌。</translation>
    </message>
    <message>
        <source>A pile cannot go onto itself.</source>
        <translation>牌堆不能盖到自己身上。</translation>
    </message>
    <message>
        <source>{target} is to the right of {source}. Piles only move left.</source>
        <translation>{target} 在 {source} 的右边。牌堆只能向左走。</translation>
    </message>
    <message>
        <source>{source} and {target} are the same colour only. They need the same suit or rank.</source>
        <translation>{source} 和 {target} 只是颜色相同，须同花色或同点数才行。</translation>
    </message>
    <message>
        <source>{source} and {target} share neither suit nor rank.</source>
        <translation>{source} 和 {target} 的花色、点数都不同。</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go three left, to {card}.</source>
        <translation>{rules}：{source} 两处都匹配，所以必须向左走三格，盖 {card}。</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go one left, to {card}.</source>
        <translation>{rules}：{source} 两处都匹配，所以必须向左走一格，盖 {card}。</translation>
    </message>
    <message>
        <source>There is no card left to turn up.</source>
        <translation>已无牌可翻。</translation>
    </message>
    <message>
        <source>{rules}: no card is turned up while a move exists, and {card} can move.</source>
        <translation>{rules}：有牌可走时不能翻牌，而 {card} 还能走。</translation>
    </message>
    <message>
        <source>{rules}: the deal ended when {card} was covered.</source>
        <translation>{rules}：{card} 被盖住时，本局就已结束。</translation>
    </message>
    <message>
        <source>{target} is next to {source}.</source>
        <translation>{target} 与 {source} 相邻。</translation>
    </message>
    <message>
        <source>{target} is two places away.</source>
        <translation>与 {target} 相距两格。</translation>
    </message>
    <message numerus="yes">
        <source>{target} is %n place(s) away.</source>
        <translation>
            <numerusform>与 {target} 相距 %n 格。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not saving: your history is from a newer Accordion, and is left untouched. Update Accordion, or save this game as a file.</source>
        <translation>无法保存：你的历史记录来自更新版本的手风琴纸牌，已原样保留。请更新程序，或把本局另存为文件。</translation>
    </message>
    <message>
        <source>Not saving: {folder} is read-only.</source>
        <translation>无法保存：{folder} 为只读。</translation>
    </message>
    <message>
        <source>Not saving: the disk is full.</source>
        <translation>无法保存：磁盘已满。</translation>
    </message>
    <message>
        <source>Not saving: another program has locked your history.</source>
        <translation>无法保存：历史记录被另一个程序锁定。</translation>
    </message>
    <message>
        <source>Not saving: writing to {folder} failed. The disk may be full.</source>
        <translation>无法保存：写入 {folder} 失败，磁盘可能已满。</translation>
    </message>
    <message>
        <source>Play on: saving resumes when it can, if this window stays open.</source>
        <translation>可以继续玩：只要不关闭此窗口，一有可能就会恢复保存。</translation>
    </message>
    <message>
        <source>There was no good backup.</source>
        <translation>没有可用的备份。</translation>
    </message>
    <message>
        <source>Your last moves may be missing.</source>
        <translation>你最后走的几步可能已丢失。</translation>
    </message>
    <message>
        <source>Your history file had gone.</source>
        <translation>历史记录文件不见了。</translation>
    </message>
    <message>
        <source>Your history was damaged, and is set aside as {name}.</source>
        <translation>历史记录已损坏，已另存为 {name}。</translation>
    </message>
    <message>
        <source>The backup of {date} was restored.</source>
        <translation>已还原 {date} 的备份。</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could still be read.</source>
        <translation>
            <numerusform>另外读出了此后的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>That stored game is damaged, and cannot be opened.</source>
        <translation>保存的这一局已损坏，无法打开。</translation>
    </message>
    <message>
        <source>The game that you left is damaged, so this is a new deal.</source>
        <translation>你上次离开的对局已损坏，因此发了一局新牌。</translation>
    </message>
    <message>
        <source>The game before this one is open in another window, or is no longer stored.</source>
        <translation>上一局已在另一个窗口中打开，或已不在记录中。</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) left of {card}.</source>
        <translation>
            <numerusform>{card} 向左 %n 格处没有牌堆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) right of {card}.</source>
        <translation>
            <numerusform>{card} 向右 %n 格处没有牌堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>返回我的对局</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>不能这样走</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Puzzle level</source>
        <translation>题目等级</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>Lost at move</source>
        <translation>败着所在步</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>堆数</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Moves open</source>
        <translation>可选走法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Ladder step</source>
        <translation>天梯阶数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Par, in tries</source>
        <translation>标准次数</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>指定顶牌</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌库</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Tries to beat</source>
        <translation>朋友的次数</translation>
    </message>
    <message>
        <source>Piles to beat</source>
        <translation>朋友的堆数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>最少堆数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>自定</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you win it?</source>
        <translation>你能赢吗？</translation>
    </message>
    <message numerus="yes">
        <source>Your friend reached %n pile(s).</source>
        <translation>
            <numerusform>你的朋友叠到了 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won at try {number}.</source>
        <translation>你的朋友在第 {number} 次尝试时获胜。</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>你的朋友赢了。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>正在洗牌…</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>求解器正在思考…</translation>
    </message>
    <message>
        <source>Moves that could be kept: {kept} of {made}.</source>
        <translation>已走的 {made} 步中，保留了 {kept} 步。</translation>
    </message>
    <message>
        <source>The line is corrected</source>
        <translation>牌列已更正</translation>
    </message>
    <message>
        <source>No such deal was found in time</source>
        <translation>限时内没找到这样的牌局</translation>
    </message>
    <message>
        <source>Try again, or ask for any difficulty under New deal.</source>
        <translation>请重试，或在“新牌局”中把难度设为“不限”。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The solver is not answering</source>
        <translation>求解器没有响应</translation>
    </message>
    <message>
        <source>Your game is safe, and you can play on without it.</source>
        <translation>你的对局不受影响，没有求解器也可以继续玩。</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): {games}.</source>
        <translation>
            <numerusform>%n 堆：{games}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>剩 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, aided.</source>
        <translation>获胜，有辅助。</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>获胜。</translation>
    </message>
    <message numerus="yes">
        <source>{date}: {wins} of %n game(s) won, piles left on average {mean}.</source>
        <translation>
            <numerusform>{date}：%n 局中赢了 {wins} 局，平均剩 {mean} 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>首次尝试即获胜</translation>
    </message>
    <message>
        <source>Classic deals won with no take-back.</source>
        <translation>没有悔牌就赢下的经典牌局。</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message numerus="yes">
        <source>Week of {date}: {share}, {kept} of %n time(s).</source>
        <translation>
            <numerusform>{date}起的一周：{share}，%n 次中遵守了 {kept} 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>获胜天数</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>最后须在顶上的牌</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>获胜比例</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>最近的对局</translation>
    </message>
    <message>
        <source>Games by piles left</source>
        <translation>剩余堆数分布</translation>
    </message>
    <message>
        <source>Piles left, over time</source>
        <translation>剩余堆数走势</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>要诀</translation>
    </message>
    <message>
        <source>How often you kept each habit when it ruled a move out.</source>
        <translation>每条要诀排除了某些走法时，你遵守它的比例。</translation>
    </message>
    <message>
        <source>Play a game, and its habits show here.</source>
        <translation>玩一局，这里就会显示要诀的遵守情况。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>任意牌</translation>
    </message>
    <message>
        <source>A deal that you only looked at is not counted.</source>
        <translation>只看过而没走过的牌局不计入。</translation>
    </message>
    <message>
        <source>Play a full deal under these rules, and it shows here.</source>
        <translation>按此规则玩一局完整的牌局，就会显示在这里。</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>重置统计</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>要重置“{rules}”的统计吗？</translation>
    </message>
    <message>
        <source>Wins and streaks start again from 0. This cannot be undone.</source>
        <translation>胜局数和连胜将从 0 重新计算。此操作无法撤销。</translation>
    </message>
    <message>
        <source>The ladder and the calendar stay as they are.</source>
        <translation>天梯和日历保持不变。</translation>
    </message>
    <message>
        <source>Also &amp;erase these games and their best results</source>
        <translation>同时删除这些对局及其最佳成绩(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The statistics were reset.</source>
        <translation>统计已重置。</translation>
    </message>
    <message>
        <source>Nothing was reset: the history cannot be written.</source>
        <translation>未能重置：无法写入历史记录。</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>{count} aided</source>
        <translation>{count} 局有辅助</translation>
    </message>
    <message>
        <source>best: {count}</source>
        <translation>最佳：{count}</translation>
    </message>
    <message>
        <source>Won at the
first try</source>
        <translation>首次尝试
即获胜</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Piles left
on average</source>
        <translation>平均
剩余堆数</translation>
    </message>
    <message>
        <source>Fastest
unaided win</source>
        <translation>最快
无辅助获胜</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>你的清扫牌是 {rank}</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is the first met three times: {cards}.</source>
        <translation>最后四张牌的点数中，它最先出现三次：{cards}。</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is met most: {cards}.</source>
        <translation>最后四张牌的点数中，它出现得最多：{cards}。</translation>
    </message>
    <message>
        <source>That would cover {card}, which must end on top</source>
        <translation>这一步会盖住 {card}，而它最后须在顶上</translation>
    </message>
    <message>
        <source>Covering it ends the deal. Repeat the move to make it.</source>
        <translation>盖住它，本局就结束了。确定要走，请再走一次。</translation>
    </message>
    <message>
        <source>That would cover your sweeper {card}</source>
        <translation>这一步会盖住你的清扫牌 {card}</translation>
    </message>
    <message>
        <source>It still has cards of its suit to sweep. Repeat the move to make it.</source>
        <translation>它还有同花色的牌要扫。确定要走，请再走一次。</translation>
    </message>
    <message>
        <source>The finish begins</source>
        <translation>进入残局</translation>
    </message>
    <message>
        <source>Your sweeper {card} is idle</source>
        <translation>清扫牌 {card} 闲置了</translation>
    </message>
    <message>
        <source>No other top card has the suit of {card}. You may cover it.</source>
        <translation>其他顶牌都不与 {card} 同花色，可以盖住它了。</translation>
    </message>
    <message>
        <source>Stranded behind the last sweeper: {cards}.</source>
        <translation>掉队的牌（在最后一张清扫牌右边）：{cards}。</translation>
    </message>
    <message>
        <source>No card is stranded behind the last sweeper.</source>
        <translation>最后一张清扫牌右边没有掉队的牌。</translation>
    </message>
    <message>
        <source>The signpost is good</source>
        <translation>路标：形势顺利</translation>
    </message>
    <message>
        <source>The signpost is doubtful</source>
        <translation>路标：形势难说</translation>
    </message>
    <message>
        <source>Such a try hardly ever wins. Think of changing your sweepers.</source>
        <translation>这样的尝试几乎赢不了，不妨换一组清扫牌。</translation>
    </message>
    <message>
        <source>The signpost is bad</source>
        <translation>路标：形势不妙</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Stock, %n card(s)</source>
        <translation>
            <numerusform>牌库，%n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {place}, {card}, %n card(s)</source>
        <translation>
            <numerusform>第 {place} 堆，{card}，%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>sweeper</source>
        <translation>清扫牌</translation>
    </message>
    <message>
        <source>idle sweeper</source>
        <translation>闲置的清扫牌</translation>
    </message>
    <message>
        <source>must end on top</source>
        <translation>最后须在顶上</translation>
    </message>
    <message>
        <source>Map of the line</source>
        <translation>牌列缩略图</translation>
    </message>
    <message>
        <source>On top</source>
        <comment>on a card: keep it short</comment>
        <translation>指定</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), from the top</source>
        <translation>
            <numerusform>共 %n 张，从上到下</numerusform>
        </translation>
    </message>
    <message>
        <source>This opens no new move</source>
        <translation>这一步开不出新走法</translation>
    </message>
    <message>
        <source>It leaves {cards} with no move</source>
        <translation>这一步会卡住 {cards}</translation>
    </message>
    <message>
        <source>(ignoring moves by or onto a sweeper)</source>
        <translation>（涉及清扫牌的走法不算）</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s)</source>
        <translation>
            <numerusform>这一步开出 %n 种新走法</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. M reads the possible moves.</source>
        <translation>方向键选择牌堆。按 {near} 或 {far} 向左走，同时按住 Control 则向右走。按 M 朗读可选走法。</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.</source>
        <translation>方向键选择牌堆。按 {near} 或 {far} 走牌。按 M 朗读可选走法。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline of the moves</source>
        <translation>走牌时间轴</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>开局牌列</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>第 {number} 步：{move}</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Can still be won.</source>
        <translation>第 {number} 步：{move}。还能赢。</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Lost.</source>
        <translation>第 {number} 步：{move}。已无法获胜。</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>全部备份</translation>
    </message>
    <message>
        <source>All your games and progress are in {name}. Import it on the other computer.</source>
        <translation>你的所有对局和进度都已存入 {name}。请在另一台电脑上导入。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>已导入。</translation>
    </message>
    <message>
        <source>All that it holds is already here.</source>
        <translation>要导入的内容都已存在。</translation>
    </message>
    <message>
        <source>Nothing of yours is lost.</source>
        <translation>你原有的内容不会丢失。</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>未能导入 {name}。</translation>
    </message>
    <message>
        <source>Accordion backups</source>
        <translation>手风琴纸牌备份</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>无法读取：{reason}。</translation>
    </message>
    <message>
        <source>That folder holds no games.sqlite3.</source>
        <translation>该文件夹中没有 games.sqlite3。</translation>
    </message>
    <message>
        <source>A CSV export holds no moves. On the other computer choose “Back up everything”, and import that file.</source>
        <translation>导出的 CSV 不含走法。请在另一台电脑上选择“全部备份”，再导入得到的文件。</translation>
    </message>
    <message>
        <source>It is no Accordion backup or history.</source>
        <translation>这不是手风琴纸牌的备份或历史记录。</translation>
    </message>
    <message>
        <source>A newer Accordion wrote it. Update this one first.</source>
        <translation>它来自更新版本的手风琴纸牌。请先更新本程序。</translation>
    </message>
    <message>
        <source>It is damaged. Make a new backup on the other computer.</source>
        <translation>它已损坏。请在另一台电脑上重新备份。</translation>
    </message>
    <message>
        <source>New games: {added}. Games with more play: {updated}. Already here: {known}.</source>
        <translation>新增 {added} 局，{updated} 局有新进展，{known} 局已存在。</translation>
    </message>
    <message>
        <source>Lessons and other progress are joined.</source>
        <translation>课程和其他进度会合并。</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>That is a win.</source>
        <translation>赢了。</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s).</source>
        <translation>
            <numerusform>无牌可走，还剩 %n 堆。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>The method has nothing left to try</source>
        <translation>这套打法已无路可试</translation>
    </message>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>换一步没试过的走法</translation>
    </message>
    <message>
        <source>Play by the habits from the start.</source>
        <translation>按要诀从头走起。</translation>
    </message>
    <message>
        <source>Press J to return here, or K to remove it.</source>
        <translation>按 J 回到这里，按 K 移除书签。</translation>
    </message>
    <message>
        <source>Bookmark set</source>
        <translation>已添加书签</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>已移除书签</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>所有尝试</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>堆数</translation>
    </message>
    <message>
        <source>Your friend’s tries</source>
        <translation>朋友的尝试</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>选择一次尝试，即可跳到它的末尾。</translation>
    </message>
    <message>
        <source>If you watch another’s and play on, the game is aided.</source>
        <translation>看过别人的尝试再接着玩，本局将记为“有辅助”。</translation>
    </message>
    <message>
        <source>The method’s tries</source>
        <translation>按打法的尝试</translation>
    </message>
    <message>
        <source>Try {number} won.</source>
        <translation>第 {number} 次尝试获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} reached %n pile(s).</source>
        <translation>
            <numerusform>第 {number} 次尝试叠到 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the table.</source>
        <translation>牌桌上正是这一次。</translation>
    </message>
    <message>
        <source>Sweepers: {rank}.</source>
        <translation>清扫牌：{rank}。</translation>
    </message>
    <message>
        <source>It branches off after move {number}.</source>
        <translation>在第 {number} 步之后分出。</translation>
    </message>
    <message>
        <source>It passes a bookmark.</source>
        <translation>途中有书签。</translation>
    </message>
    <message>
        <source>You have made no move yet</source>
        <translation>你还一步都没走</translation>
    </message>
    <message>
        <source>Try {number} won</source>
        <translation>第 {number} 次尝试获胜</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} came nearest, at %n pile(s)</source>
        <translation>
            <numerusform>第 {number} 次尝试最好，叠到 %n 堆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried {move} here, and reached %n pile(s).</source>
        <translation>
            <numerusform>你在这里试过“{move}”，叠到了 %n 堆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} joins an earlier try, which reached %n pile(s).</source>
        <translation>
            <numerusform>{move}会回到先前的一次尝试，那次叠到了 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the {rank} as sweepers</source>
        <translation>改用 {rank} 当清扫牌</translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>回退到 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: the method wins at try {number}.</source>
        <translation>标准次数：按打法，第 {number} 次尝试获胜。</translation>
    </message>
    <message>
        <source>This deal beats the method.</source>
        <translation>这套打法赢不了这一局。</translation>
    </message>
    <message>
        <source>A clean win, with no take-back.</source>
        <translation>完胜，一次也没悔牌。</translation>
    </message>
    <message numerus="yes">
        <source>You won at try {number}, after %n take-back(s).</source>
        <translation>
            <numerusform>你在第 {number} 次尝试时获胜，共悔牌 %n 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出？</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s).</source>
        <translation>
            <numerusform>现在退出，将丢失 %n 个对局最近走的几步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting now loses your latest progress.</source>
        <translation>现在退出，将丢失你最近的进度。</translation>
    </message>
    <message>
        <source>&amp;Save this game to a file…</source>
        <translation>将本局存为文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>仍要退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Your own game is untouched.</source>
        <translation>你自己的对局不受影响。</translation>
    </message>
    <message>
        <source>This is the solver’s win, not yours. Your game is untouched.</source>
        <translation>这是求解器赢的，不算你的胜局。你的对局不受影响。</translation>
    </message>
    <message>
        <source>It has looked at the face-down cards.</source>
        <translation>它已看过暗牌。</translation>
    </message>
    <message numerus="yes">
        <source>{title}: finished, at %n pile(s)</source>
        <translation>
            <numerusform>{title}：已结束，剩 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed {speed}</source>
        <translation>速度 {speed}</translation>
    </message>
    <message>
        <source>{title}: {move}</source>
        <translation>{title}：{move}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>按要诀走下去</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message numerus="yes">
        <source>A dead end, at %n pile(s)</source>
        <translation>
            <numerusform>死路，剩 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>The habits play {move}</source>
        <translation>按要诀走：{move}</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到末尾</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first unaided win</source>
        <translation>你的首次无辅助获胜</translation>
    </message>
    <message>
        <source>Your first full win</source>
        <translation>你首次赢下整副牌</translation>
    </message>
    <message>
        <source>You have climbed the ladder</source>
        <translation>你登上了天梯之巅</translation>
    </message>
    <message>
        <source>Step {step} cleared</source>
        <translation>第 {step} 阶过关</translation>
    </message>
    <message>
        <source>A new milestone</source>
        <translation>新的里程碑</translation>
    </message>
    <message>
        <source>{title}!</source>
        <translation>{title}！</translation>
    </message>
    <message>
        <source>Milestones reached: {names}.</source>
        <translation>达成里程碑：{names}。</translation>
    </message>
    <message>
        <source>Gentle deals like these are also in New deal.</source>
        <translation>这类“入门”牌局在“新牌局”中也能选到。</translation>
    </message>
    <message numerus="yes">
        <source>The next step has %n card(s).</source>
        <translation>
            <numerusform>下一阶有 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played. Only unaided wins clear a step, so try one alone.</source>
        <translation>打得好。只有无辅助的胜局才能过关，自己独立试一局吧。</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more deal(s) unaided to clear this step.</source>
        <translation>
            <numerusform>再赢 %n 局（无辅助），即可通过这一阶。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n 堆 – 手风琴纸牌</numerusform>
        </translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>没找到声音设备，游戏将没有声音。</translation>
    </message>
</context>
</TS>
