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
        <source>It keeps the win. Now compare another move.</source>
        <translation>这一步能保住胜机。再看看另一步。</translation>
    </message>
    <message>
        <source>After {move}, no other pile matches {cards}.</source>
        <translation>走“{move}”之后，其他牌堆都与 {cards} 不匹配。</translation>
    </message>
    <message>
        <source>{move} strands {cards}, to the right of every sweeper.</source>
        <translation>“{move}”会让 {cards} 掉队，落在所有清扫牌的右边。</translation>
    </message>
    <message>
        <source>After {move}, no pile can move.</source>
        <translation>走“{move}”之后就无牌可走了。</translation>
    </message>
    <message>
        <source>After {move}, no way leads to a win.</source>
        <translation>走“{move}”之后，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>{move} covers a sweeper that is still needed.</source>
        <translation>“{move}”会盖住仍然有用的清扫牌。</translation>
    </message>
    <message>
        <source>{move} covers the link {target}, and cuts off {cards}.</source>
        <translation>“{move}”会盖住纽带 {target}，使 {cards} 断开。</translation>
    </message>
    <message>
        <source>After {move}, you soon lose. You get no further than {way}.</source>
        <translation>走“{move}”之后很快就会输，最多只能再走 {way}。</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>求解器在限时内既没找到赢法，也没能证明必输。</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards first.</source>
        <translation>每一步都可以等，所以先多翻几张牌。</translation>
    </message>
    <message>
        <source>A win starts like this: {moves}.</source>
        <translation>一种赢法这样开头：{moves}。</translation>
    </message>
    <message numerus="yes">
        <source>This move can lead to %n pile(s), the fewest found.</source>
        <translation>
            <numerusform>这一步可以走到 %n 堆，是已找到的最少堆数。</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>此时怎么走都赢不了。</translation>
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
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>只看明牌，应走：{moves}。</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>显示走法</translation>
    </message>
    <message>
        <source>This move keeps the win too.</source>
        <translation>这一步也能保住胜机。</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the left</source>
        <translation>
            <numerusform>{move}，向左 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the right</source>
        <translation>
            <numerusform>{move}，向右 %n 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Spare the link</source>
        <translation>护住纽带</translation>
    </message>
    <message>
        <source>Never cover the only card that joins the others.</source>
        <translation>若其余的牌全靠一张牌相连，就别盖住它。</translation>
    </message>
    <message>
        <source>Bring it within reach</source>
        <translation>拉近距离</translation>
    </message>
    <message>
        <source>Each move closes a gap, and can bring two other cards together.</source>
        <translation>每一步都会合拢空位，可能让另外两张牌正好够得着。</translation>
    </message>
    <message>
        <source>Jump before you step</source>
        <translation>先跳后走</translation>
    </message>
    <message>
        <source>Make a jump before a move between its two cards spoils it.</source>
        <translation>能跳就先跳：两张牌之间一有牌走掉，就跳不成了。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>从后往前推</translation>
    </message>
    <message>
        <source>A card whose only partner lies to its left must move last of all.</source>
        <translation>唯一搭档在左边的牌，必须最后才走。</translation>
    </message>
    <message>
        <source>The first pile</source>
        <translation>第一堆</translation>
    </message>
    <message>
        <source>It never moves, so its only partner must come all the way to it.</source>
        <translation>它从不移动，唯一的搭档必须一路走过来。</translation>
    </message>
    <message>
        <source>The last pile</source>
        <translation>最后一堆</translation>
    </message>
    <message>
        <source>Nothing can cover it, so keep a card for it to land on.</source>
        <translation>没有牌能盖住它，所以要给它留一张落脚的牌。</translation>
    </message>
    <message>
        <source>The move that must wait</source>
        <translation>要等一等的一步</translation>
    </message>
    <message>
        <source>A move that is open now may be right only later.</source>
        <translation>现在能走的一步，也许稍后走才对。</translation>
    </message>
    <message>
        <source>The card on top</source>
        <translation>顶上的牌</translation>
    </message>
    <message>
        <source>The named card makes the last move, so plan its way first.</source>
        <translation>指定的牌走最后一步，所以先想好它的路。</translation>
    </message>
    <message>
        <source>The long read</source>
        <translation>长考</translation>
    </message>
    <message>
        <source>The wrong ways go on for long. Follow each to its end.</source>
        <translation>错路也能走很远。把每条路都算到底。</translation>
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
    <name>Coach</name>
    <message>
        <source>This deal can still be won</source>
        <translation>这局还能赢</translation>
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
        <source>From here the deal can be won</source>
        <translation>从这里起，这局能赢</translation>
    </message>
    <message>
        <source>Moves that keep the win: {keeping} of {moves}.</source>
        <translation>{moves} 种走法中，有 {keeping} 种能保住胜机。</translation>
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
        <source>The solver found no win from here</source>
        <translation>求解器从这里没找到赢法</translation>
    </message>
    <message>
        <source>The solver has looked at the face-down cards.</source>
        <translation>求解器看过了背面朝上的牌。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily calendar</source>
        <translation>每日牌局日历</translation>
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
        <source>Puzzle</source>
        <translation>残局题</translation>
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
        <translation>玩牌(&amp;P)</translation>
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
        <source>Won with help</source>
        <translation>获胜，有辅助</translation>
    </message>
    <message>
        <source>Won without help</source>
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
        <source>Puzzle: {state}</source>
        <translation>残局题：{state}</translation>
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
        <source>Thousands of rated puzzles, and a new one every day</source>
        <translation>数千道带等级分的残局题，每天还有一道新题</translation>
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
    <message>
        <source>It is not counted. Seeing its moves is help on this deal.</source>
        <translation>此局不计入成绩。看过其中的走法，本牌局即算有辅助。</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>返回我的对局</translation>
    </message>
    <message>
        <source>It is open as you left it.</source>
        <translation>已按你离开时的样子打开。</translation>
    </message>
    <message>
        <source>That game is already in your history</source>
        <translation>该对局已在你的历史记录中</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>容量有限，前 %n 次尝试未能包含在内。</numerusform>
        </translation>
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
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>本局不能撤销</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>回到还能赢的地方</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>选定清扫牌</translation>
    </message>
    <message>
        <source>Most wins take more than one try, so go back.</source>
        <translation>多数胜局都要尝试不止一次，回退再试吧。</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>第一次玩手风琴纸牌？</translation>
    </message>
    <message>
        <source>Short lessons and small deals lead you to a win with all 52 cards.</source>
        <translation>几节短课加几局小牌局，带你赢下整副 52 张牌。</translation>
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
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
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
        <source>Play forced moves</source>
        <translation>走完唯一走法</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>A friend’s game, which is not counted</source>
        <translation>朋友的对局，不计入统计</translation>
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
    <message>
        <source>{card} is covered, and it had to end on top</source>
        <translation>{card} 被盖住了，而它必须留在最上面</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>无牌可走，还剩 %n 堆</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has split, so no win is left</source>
        <translation>牌列断开了，已经赢不了</translation>
    </message>
    <message>
        <source>No other card shares a suit or a rank with {cards}.</source>
        <translation>其他牌与 {cards} 的花色和点数都不同。</translation>
    </message>
    <message>
        <source>The marked groups can never join.</source>
        <translation>标出的各组再也无法合到一起。</translation>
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
        <source>Simple play usually wins it, even with slips.</source>
        <translation>用简单的走法通常就能赢，偶有失误也无妨。</translation>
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
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Moves that kept the win</source>
        <translation>保住胜机的走法</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>败着</translation>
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
        <source>Choose any move: none is forced.</source>
        <translation>走法任选，没有哪一步非走不可。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>取胜之道</translation>
    </message>
    <message>
        <source>Keep two rules, spare the links, and go back when stuck.</source>
        <translation>守住两条规则，护住纽带，走不通就回退。</translation>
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
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message numerus="yes">
        <source>Path, %n card(s)</source>
        <translation>
            <numerusform>进阶之路，%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>多余步数</translation>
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
        <source>A friend’s game</source>
        <translation>朋友的对局</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>获胜，有辅助</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>完胜</translation>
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
        <source>This is not text, or not in an encoding that can be read. Save it as UTF-8.</source>
        <translation>这不是文本，或其编码无法读取。请另存为 UTF-8。</translation>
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
        <source>This Accordion has no puzzle {number}.</source>
        <translation>此版本的手风琴纸牌没有第 {number} 道残局题。</translation>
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
        <source>{key}+wheel</source>
        <translation>{key}+滚轮</translation>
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
        <source>Lesson: {title}</source>
        <translation>课程：{title}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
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
        <source>That move loses</source>
        <translation>这步会输</translation>
    </message>
    <message>
        <source>At best it leaves {cards}, and no move. Try another.</source>
        <translation>最好也只能剩下 {cards}，无牌可走。换一步试试。</translation>
    </message>
    <message>
        <source>The win was lost before that move</source>
        <translation>胜机在这步之前就丢了</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>点“撤销”即可退回。</translation>
    </message>
    <message>
        <source>That splits the line</source>
        <translation>这会让牌列断开</translation>
    </message>
    <message>
        <source>It cuts off {cards}. Try another move.</source>
        <translation>{cards} 会与其余的牌断开。换一步试试。</translation>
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
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>与邻牌匹配</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}. Or reach {JH} with the arrow keys, and press 1.</source>
        <translation>一张牌可以盖住左边相邻的同花色牌。把 {JH} 拖到 {4H} 上。也可以用方向键选中 {JH}，再按 1。</translation>
    </message>
    <message>
        <source>The same rank matches too. The same colour does not. Fold these into one pile. A double-click moves a card too.</source>
        <translation>点数相同也算匹配，仅颜色相同不算。把这几张叠成一堆。双击也能走牌。</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>跳三格</translation>
    </message>
    <message>
        <source>A card may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: press 3.</source>
        <translation>一张牌也可以正好跳过两堆，盖到匹配的牌上。把 {4C} 移到 {7C} 上。用键盘则按 3。</translation>
    </message>
    <message>
        <source>One place or three, always to the left: there is no other move.</source>
        <translation>向左一格或三格，没有别的走法。</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>合拢牌列</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>造出跳牌的机会</translation>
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
        <source>Cards that share a suit or a rank are partners. {4H} has only one, {KH}. Win, and do not cover {KH} too soon.</source>
        <translation>花色或点数相同的牌互为搭档。{4H} 只有一个搭档 {KH}。别太早盖住 {KH}，赢下这局。</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>只看两堆</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>在心里走到底</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>你来选</translation>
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
        <source>Open a move</source>
        <translation>开辟新路</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>看落点</translation>
    </message>
    <message>
        <source>By suit or by rank, never by colour.</source>
        <translation>看花色或点数，不看红黑。</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>花色相同</translation>
    </message>
    <message>
        <source>One pile. That is the aim of every deal.</source>
        <translation>只剩一堆。这就是每一局的目标。</translation>
    </message>
    <message>
        <source>The same rank</source>
        <translation>点数相同</translation>
    </message>
    <message>
        <source>Suit or rank: either is enough.</source>
        <translation>花色或点数，有一样相同就够了。</translation>
    </message>
    <message>
        <source>Over exactly two piles, also from row to row.</source>
        <translation>正好跳过两堆，跨行也一样。</translation>
    </message>
    <message>
        <source>Over two piles</source>
        <translation>跳过两堆</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>拐个弯</translation>
    </message>
    <message>
        <source>The rows are one line, read like a book. Count three back from a card in the lower row, and jump.</source>
        <translation>各行连起来是同一个牌列，像读书一样逐行看。从下面一行的某张牌往回数三格，再跳过去。</translation>
    </message>
    <message>
        <source>Only the line counts, never what lies above.</source>
        <translation>只按牌列数，不看正上方是什么。</translation>
    </message>
    <message>
        <source>The gap closes, and the distances change.</source>
        <translation>空位合拢，距离随之改变。</translation>
    </message>
    <message>
        <source>The gap closes after every move. Bring {7S} within a jump of {7C}, then jump.</source>
        <translation>每走一步，空位都会合拢。让 {7S} 与 {7C} 正好相距三格，再跳过去。</translation>
    </message>
    <message>
        <source>Four places became three. Count afresh after every move.</source>
        <translation>四格变成了三格。每走一步都要重新数。</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>注意先后</translation>
    </message>
    <message>
        <source>One move can spoil another. Fold the line into one pile.</source>
        <translation>走了这一步，另一步可能就走不成了。把牌列叠成一堆。</translation>
    </message>
    <message>
        <source>A pile moves whole, and only its top card counts.</source>
        <translation>牌堆整堆移动，只有顶牌算数。</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>走一格还是跳三格？</translation>
    </message>
    <message>
        <source>{7S} can fold this line alone. Near or far? Picture each move before you choose.</source>
        <translation>只走 {7S} 就能叠完这个牌列。走一格还是跳三格？先想想走完的样子再选。</translation>
    </message>
    <message>
        <source>The near move won each time.</source>
        <translation>每次都是走一格才能赢。</translation>
    </message>
    <message>
        <source>Only one first move wins. Look at what each would bury.</source>
        <translation>第一步只有一种走法能赢。看看每种走法会压住哪张牌。</translation>
    </message>
    <message>
        <source>You know all the rules. In a deal, Undo takes back any move, as often as you like.</source>
        <translation>规则你都学会了。正式对局中，“撤销”可以收回任何一步，次数不限。</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>搭档与纽带</translation>
    </message>
    <message>
        <source>See at a glance which moves lose.</source>
        <translation>一眼看出哪些走法会输。</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>A card with no partner can never be folded in.</source>
        <translation>没有搭档的牌永远叠不进去。</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>纽带</translation>
    </message>
    <message>
        <source>{9C} is a link: it joins the hearts to the rest. Cover it too soon, and the line splits in two.</source>
        <translation>{9C} 是纽带：它把红桃和其余的牌连在一起。过早盖住它，牌列就会断成两组。</translation>
    </message>
    <message>
        <source>A line that has split can never be won. So spare the links.</source>
        <translation>断开的牌列再也赢不了。所以要护住纽带。</translation>
    </message>
    <message>
        <source>Three traps</source>
        <translation>三个陷阱</translation>
    </message>
    <message>
        <source>Of the four moves here, three cover a link. Find the other. Point at a pile to see its partners.</source>
        <translation>这里有四种走法，三种会盖住纽带。找出另一种。指向一堆牌就能看到它的搭档。</translation>
    </message>
    <message>
        <source>The line holds together, and can still be won.</source>
        <translation>牌列仍连在一起，还能赢。</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>清扫牌</translation>
    </message>
    <message>
        <source>Four cards of one rank hold the whole line together.</source>
        <translation>四张同点数的牌把整个牌列连在一起。</translation>
    </message>
    <message>
        <source>Four of a rank</source>
        <translation>四张同点数</translation>
    </message>
    <message>
        <source>Every card has a nine for a partner, so the nines are your sweepers. Let each sweep up its suit. Only then may it be covered.</source>
        <translation>每张牌都有一张 9 作搭档，所以四张 9 就是你的清扫牌。让每张 9 扫清自己的花色，之后才可以盖住它。</translation>
    </message>
    <message>
        <source>Sweepers all match each other, so alone they always win.</source>
        <translation>清扫牌彼此都匹配，只剩它们时必胜。</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>规则一：护住清扫牌</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit. Only one move here spares the fives.</source>
        <translation>只要还有同花色的顶牌，就别盖住那张清扫牌。这里只有一步能护住所有的 5。</translation>
    </message>
    <message>
        <source>Sweepers may move freely. They only have to stay on top.</source>
        <translation>清扫牌可以随意走，只要留在顶上就行。</translation>
    </message>
    <message>
        <source>Start from the right</source>
        <translation>从右边开始</translation>
    </message>
    <message>
        <source>The second rule, and a win by the two rules alone.</source>
        <translation>学会第二条规则，只靠两条规则赢一局。</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>掉队</translation>
    </message>
    <message>
        <source>{4C} is stranded: it lies right of every sweeper, and piles only go left. Get it out first.</source>
        <translation>{4C} 掉队了：它在所有清扫牌的右边，而牌堆只能向左走。先把它救出来。</translation>
    </message>
    <message>
        <source>Stranded cards lose deals. The left end can wait.</source>
        <translation>掉队的牌会让你输。左边可以等一等。</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>规则二：从右边开始</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers. Do that again and again.</source>
        <translation>在能走又不盖清扫牌的牌堆中，走最右边的一堆。一直这样走下去。</translation>
    </message>
    <message>
        <source>Two rules were enough. In the deals ahead, your sweepers are chosen for you.</source>
        <translation>两条规则就够了。接下来的牌局中，清扫牌会自动选好。</translation>
    </message>
    <message>
        <source>A dead end is not the end.</source>
        <translation>死路不是终点。</translation>
    </message>
    <message>
        <source>Try another way</source>
        <translation>换条路走</translation>
    </message>
    <message>
        <source>Two moves were made here, and the win was lost on the way. Undo them, and find a better start.</source>
        <translation>这里已经走了两步，胜机也丢了。撤销这两步，找个更好的开头。</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Going back is how good players win.</source>
        <translation>多数胜局都要尝试不止一次。高手正是靠回退取胜的。</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>最右边的一步不一定最好。</translation>
    </message>
    <message>
        <source>A second candidate</source>
        <translation>第二个候选</translation>
    </message>
    <message>
        <source>Find the two rightmost piles that can move and spare the sweepers. Here they are {9H} and {8D}, and only one of them wins.</source>
        <translation>在能走又不盖清扫牌的牌堆中，找出最靠右的两堆。这里是 {9H} 和 {8D}，只有一堆能赢。</translation>
    </message>
    <message>
        <source>Two piles are enough to look at. The next two lessons show how to choose between them.</source>
        <translation>看两堆就够了。接下来两课教你怎样取舍。</translation>
    </message>
    <message>
        <source>Find your two</source>
        <translation>找出那两堆</translation>
    </message>
    <message>
        <source>Start at the right end, and pass by any pile that could only cover a sweeper. Play the better of your two.</source>
        <translation>从最右边看起，略过只能盖清扫牌的牌堆。找到两堆后，走较好的一堆。</translation>
    </message>
    <message>
        <source>Find your two afresh after every move.</source>
        <translation>每走一步，都要重新找那两堆。</translation>
    </message>
    <message>
        <source>Take no other pile&apos;s last move away.</source>
        <translation>别断了其他牌堆最后的出路。</translation>
    </message>
    <message>
        <source>{AC} and {9H} want the same card. One of them has no other way out. Let that one go first.</source>
        <translation>{AC} 和 {9H} 都想盖同一张牌。其中一张别无出路，让它先走。</translation>
    </message>
    <message>
        <source>A pile with a move is one that you can get rid of.</source>
        <translation>有路可走的牌堆，才消得掉。</translation>
    </message>
    <message>
        <source>Leave no pile stuck</source>
        <translation>别让牌堆卡住</translation>
    </message>
    <message>
        <source>Start with the move that leaves no other pile stuck. A move onto a sweeper is no way out. Then win.</source>
        <translation>先走不会卡住别的牌堆的那一步。盖清扫牌不算出路。然后赢下这局。</translation>
    </message>
    <message>
        <source>Before you move, ask which pile would lose its last move.</source>
        <translation>走之前先想想，哪一堆会失去最后的出路。</translation>
    </message>
    <message>
        <source>Let each move make another, or the moves run out.</source>
        <translation>让每一步带出新的一步，否则会无牌可走。</translation>
    </message>
    <message>
        <source>Your two piles are {QC} and {9C}. Play the one that can go on from its new place. Count no move by or onto a sweeper.</source>
        <translation>要看的两堆是 {QC} 和 {9C}。哪一堆到了新位置还能接着走，就走哪一堆。涉及清扫牌的走法不算。</translation>
    </message>
    <message>
        <source>From there, {QC} can go on to {QD}.</source>
        <translation>从那里，{QC} 可以接着走到 {QD} 上。</translation>
    </message>
    <message>
        <source>Close a gap for another pile</source>
        <translation>替别的牌堆缩短距离</translation>
    </message>
    <message>
        <source>{JC} is four places from {4C}. Which move gives it a jump?</source>
        <translation>{JC} 离 {4C} 有四格。哪一步能让它跳过去？</translation>
    </message>
    <message>
        <source>Every move uses one up, so keep opening new ones.</source>
        <translation>走法用一种少一种，所以要不断开出新的走法。</translation>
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
        <source>Sweepers alone always win, so plan only for the other cards. Name the card that will cover each of them, then play.</source>
        <translation>只剩清扫牌时必胜，所以只需为其他牌打算。先说出每张由谁来盖，再走。</translation>
    </message>
    <message>
        <source>Spend a spare sweeper</source>
        <translation>用掉闲置的清扫牌</translation>
    </message>
    <message>
        <source>A sweeper whose suit is gone has no work left. Cover one, to bring {3D} within reach of {JD}. Then win.</source>
        <translation>同花色的牌扫完后，清扫牌就闲置了。盖住一张，让 {3D} 够得着 {JD}。然后赢下这局。</translation>
    </message>
    <message>
        <source>Such a sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>闲置的清扫牌可作备用，需要缩短距离时就用掉它。</translation>
    </message>
    <message>
        <source>Touch nothing until you have seen the end. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>看清结局之前先别动。第一堆永远不能走，得有牌盖它。最后一堆永远盖不到，得自己走。</translation>
    </message>
    <message>
        <source>A wrong move costs nothing while it is in your head. Puzzles are the place to practise this.</source>
        <translation>在脑子里走错不用付出代价。残局题正适合练这个。</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>清扫牌够不着的牌，得自己走到够得着的地方。</translation>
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
        <source>&amp;Enter a deal…</source>
        <translation>输入牌局(&amp;E)…</translation>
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
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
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
        <source>&amp;Today</source>
        <translation>今天(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>玩牌(&amp;P)</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>残局题(&amp;Z)</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>首选项(&amp;E)…</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>每日牌局日历(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Print this &amp;deal…</source>
        <translation>打印本局(&amp;D)…</translation>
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
        <source>Re&amp;start</source>
        <translation>重玩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>回退(&amp;G)</translation>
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
        <source>&amp;Back up everything…</source>
        <translation>全部备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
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
        <source>&amp;Finish, or play forced moves</source>
        <translation>自动完成，或走完唯一走法(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>列出走法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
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
        <source>&amp;Coach: can it still be won?</source>
        <translation>教练：还能赢吗？(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘本局(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>观看求解器走完(&amp;W)</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>选定清扫牌(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Back to where I could win</source>
        <translation>回到还能赢的地方(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Print the guide…</source>
        <translation>打印指南(&amp;P)…</translation>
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
        <source>Spare the sweepers</source>
        <translation>护住清扫牌</translation>
    </message>
    <message>
        <source>The finer habits</source>
        <translation>进阶要诀</translation>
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
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>登上半程</translation>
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
        <source>By the book</source>
        <translation>循规蹈矩</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>只争朝夕</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>深谋远虑</translation>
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
        <source>On the path, win a deal of 28 cards or more.</source>
        <translation>在进阶之路上赢下一局 28 张或更多的牌局。</translation>
    </message>
    <message>
        <source>Win a full classic deal without help.</source>
        <translation>无辅助赢下一局完整的经典牌局。</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>四帚齐全</translation>
    </message>
    <message>
        <source>Win without help, with all four of a rank among the last eight piles.</source>
        <translation>无辅助获胜，且最后八堆的顶牌中有同点数的全部四张。</translation>
    </message>
    <message>
        <source>Win a full deal without help, keeping every habit on every move.</source>
        <translation>无辅助赢下一局完整的牌局，且每一步都遵守所有要诀。</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>登顶</translation>
    </message>
    <message>
        <source>On the path, win a deal of 52 cards.</source>
        <translation>在进阶之路上赢下一局 52 张的牌局。</translation>
    </message>
    <message>
        <source>Into the open</source>
        <translation>海阔天空</translation>
    </message>
    <message>
        <source>Away from the path, win a full classic deal without help.</source>
        <translation>在进阶之路之外，无辅助赢下一局完整的经典牌局。</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, without help.</source>
        <translation>在当天无辅助赢下每日牌局。</translation>
    </message>
    <message>
        <source>Solve a puzzle of 15 piles or more, without help.</source>
        <translation>无辅助解开一道至少 15 堆的残局题。</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>青出于蓝</translation>
    </message>
    <message>
        <source>Win, without help, a full deal that the habits alone would lose.</source>
        <translation>无辅助赢下只靠要诀会输的完整牌局。</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, without help.</source>
        <translation>无辅助连赢三局完整的经典牌局。</translation>
    </message>
    <message>
        <source>Win a game of Revenge without help.</source>
        <translation>无辅助赢下一局“复仇”。</translation>
    </message>
    <message>
        <source>Win without help under three different rules.</source>
        <translation>在三种不同的规则下无辅助获胜。</translation>
    </message>
    <message>
        <source>Win ten different full classic deals without help.</source>
        <translation>无辅助赢下十个不同的完整经典牌局。</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>完美一局</translation>
    </message>
    <message>
        <source>Win a full classic deal with no spare move and no help.</source>
        <translation>赢下一局完整的经典牌局，既无辅助，也无多余步数。</translation>
    </message>
    <message>
        <source>A month of days</source>
        <translation>整月不断</translation>
    </message>
    <message>
        <source>Keep a daily streak for 30 days.</source>
        <translation>每日牌局连续天数达到 30 天。</translation>
    </message>
    <message>
        <source>A hundred times over</source>
        <translation>百局告捷</translation>
    </message>
    <message>
        <source>Win 100 different full classic deals without help.</source>
        <translation>无辅助赢下 100 个不同的完整经典牌局。</translation>
    </message>
    <message>
        <source>A hundred days</source>
        <translation>一百天</translation>
    </message>
    <message>
        <source>Win 100 daily deals.</source>
        <translation>赢下 100 个每日牌局。</translation>
    </message>
    <message>
        <source>No fluke</source>
        <translation>绝非侥幸</translation>
    </message>
    <message>
        <source>Play 25 perfect games.</source>
        <translation>打出 25 局完美对局。</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>从头到尾</translation>
    </message>
    <message>
        <source>Solve every puzzle of the book.</source>
        <translation>解开题集里的每一道题。</translation>
    </message>
    <message>
        <source>Five hundred puzzles</source>
        <translation>五百道题</translation>
    </message>
    <message>
        <source>Solve 500 puzzles without help.</source>
        <translation>无辅助解开 500 道残局题。</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>连下三城</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>言出必中</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>样样精通</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>十全十美</translation>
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
        <source>Enter presses {button}.</source>
        <translation>按 Enter 执行“{button}”。</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>按 F6 转到“{button}”。</translation>
    </message>
    <message>
        <source>Page: {title}.</source>
        <translation>页面：{title}。</translation>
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
        <source>Stranded: {cards}.</source>
        <translation>掉队：{cards}。</translation>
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
        <source>Partners: {cards}.</source>
        <translation>搭档：{cards}。</translation>
    </message>
    <message>
        <source>No partners.</source>
        <translation>没有搭档。</translation>
    </message>
    <message>
        <source>Group {number}: {cards}.</source>
        <translation>第 {number} 组：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>Group {number}: %n pile(s).</source>
        <translation>
            <numerusform>第 {number} 组：%n 堆。</numerusform>
        </translation>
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
        <source>Milestones</source>
        <translation>里程碑</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>从头重学(&amp;A)…</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Milestones ({reached} of {count})</source>
        <translation>里程碑（{reached}/{count}）</translation>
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
        <source>How to win</source>
        <translation>取胜之道</translation>
    </message>
    <message>
        <source>Larger deals</source>
        <translation>更大的牌局</translation>
    </message>
    <message>
        <source>The finer habits, if you like</source>
        <translation>进阶要诀（选学）</translation>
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
        <source>Win one deal of this size, with help or without.</source>
        <translation>赢一局这个张数的牌局，有无辅助均可。</translation>
    </message>
    <message>
        <source>Won. Another deal of this size is always waiting.</source>
        <translation>已获胜。随时可以再来一局同样张数的。</translation>
    </message>
    <message numerus="yes">
        <source>Skip to %n card(s)</source>
        <translation>
            <numerusform>跳到 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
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
        <source>Sa&amp;y when the line splits</source>
        <translation>牌列断开时提醒(&amp;Y)</translation>
    </message>
    <message>
        <source>Say when a s&amp;weeper is covered</source>
        <translation>清扫牌被盖住时提醒(&amp;W)</translation>
    </message>
    <message>
        <source>The &amp;Coach marks each move</source>
        <translation>教练标出每种走法(&amp;C)</translation>
    </message>
    <message>
        <source>One scrolling &amp;line</source>
        <translation>单行滚动(&amp;L)</translation>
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
        <source>{name} could not be drawn within {seconds} seconds and {size} MB.</source>
        <translation>无法在 {seconds} 秒和 {size} MB 之内绘制 {name}。</translation>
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
    <message>
        <source>Drawing the deck…</source>
        <translation>正在绘制牌面…</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>存为 PDF</translation>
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
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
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
        <source>The opening line</source>
        <translation>开局牌列</translation>
    </message>
    <message>
        <source>The opening line, and a win (help)</source>
        <translation>开局牌列和一种赢法（算作辅助）</translation>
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
        <source>The position, and a win (help)</source>
        <translation>当前局面和一种赢法（算作辅助）</translation>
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
        <source>Pin</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>把牌列叠成一堆</translation>
    </message>
    <message>
        <source>Fold the line into one pile, with {card} on top</source>
        <translation>把牌列叠成一堆，{card} 须在顶上</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message numerus="yes">
        <source>Take back up to %n move(s) for full marks.</source>
        <translation>
            <numerusform>撤销不超过 %n 步可得满分。</numerusform>
        </translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>这道题不影响你的等级分。</translation>
    </message>
    <message numerus="yes">
        <source>Your friend solved it with %n spare move(s).</source>
        <translation>
            <numerusform>你的朋友解开了这道题，多余步数为 %n。</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>容易些</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>难一些</translation>
    </message>
    <message>
        <source>That is the answer</source>
        <translation>这就是答案</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>已解开，有辅助</translation>
    </message>
    <message>
        <source>marks out of 100</source>
        <translation>得分（满分 100）</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}</source>
        <translation>你的等级分从 {before} 变为 {after}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>答案：{move}</translation>
    </message>
    <message>
        <source>The turn that mattered: {move}</source>
        <translation>关键的一步：{move}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>From your own play</source>
        <translation>来自你的对局</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局题</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等级分：{rating}</translation>
    </message>
    <message>
        <source>Pinned and failed puzzles wait here, with your own lost positions.</source>
        <translation>收藏的题、没解出的题和你输掉的局面都会留在这里。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>Go on solving</source>
        <translation>继续解题</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日残局题</translation>
    </message>
    <message>
        <source>Other days…</source>
        <translation>其他日期…</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>留待再做</translation>
    </message>
    <message>
        <source>Help on its deal, if that is not yet won</source>
        <translation>若该牌局尚未获胜，则算作辅助</translation>
    </message>
    <message>
        <source>To come back to ({count})</source>
        <translation>留待再做（{count}）</translation>
    </message>
    <message>
        <source>Start solving</source>
        <translation>开始解题</translation>
    </message>
    <message>
        <source>{title}: {solved} of {count} solved</source>
        <translation>{title}：已解 {solved} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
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
    <name>Result</name>
    <message numerus="yes">
        <source>spare move(s)</source>
        <translation>
            <numerusform>多余步数</numerusform>
        </translation>
    </message>
    <message>
        <source>Milestones: {names}</source>
        <translation>里程碑：{names}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>完美一局</translation>
    </message>
    <message>
        <source>time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>第 {number} 次尝试</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>你迄今最快的胜局</translation>
    </message>
    <message>
        <source>A new best on this deal</source>
        <translation>本牌局的新纪录</translation>
    </message>
    <message>
        <source>under par</source>
        <translation>少于标准</translation>
    </message>
    <message>
        <source>over par</source>
        <translation>多于标准</translation>
    </message>
    <message>
        <source>par</source>
        <translation>与标准持平</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>No Undo</source>
        <translation>禁用撤销</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>完胜</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>你胜过了朋友</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>朋友的成绩更好</translation>
    </message>
    <message>
        <source>You tied with your friend</source>
        <translation>你和朋友打平</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>再试这一局</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>复盘已看过暗牌。</translation>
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
        <source>Move {at} was {move}</source>
        <translation>第 {at} 步走的是“{move}”</translation>
    </message>
    <message numerus="yes">
        <source>You avoided a losing move at %n turn(s).</source>
        <translation>
            <numerusform>有 %n 处走错就会输，你都避开了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>尽管试走，你的对局不受影响。</translation>
    </message>
    <message>
        <source>Another move here keeps the win. Find it, and make it.</source>
        <translation>这里有另一步能保住胜机。找到它，走出来。</translation>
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
        <source>Play on from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>No win is left after {move}</source>
        <translation>走“{move}”之后就赢不了了</translation>
    </message>
    <message>
        <source>Next find</source>
        <translation>下一处妙手</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看一看</translation>
    </message>
    <message numerus="yes">
        <source>You found the only winning move %n time(s)</source>
        <translation>
            <numerusform>你有 %n 次找到了唯一能赢的一步</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept the win at every turn</source>
        <translation>你每一步都保住了胜机</translation>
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
        <source>How to win</source>
        <translation>取胜之道</translation>
    </message>
    <message>
        <source>Keep four cards of one rank on top, and work from the right end. Never cover the one card that joins others to the rest. When you are stuck, go back. The Strategy page shows each idea.</source>
        <translation>把四张同点数的牌留在顶上，从右端走起。若某些牌全靠一张牌与其余的牌相连，就别盖住它。走不通就回退。“策略”页会逐一说明。</translation>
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
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Two rules bring most deals to 20 piles that can still be won. From there it is a puzzle: spare the links, and go back when you are stuck.</source>
        <translation>经典牌局几乎都能赢，但随手乱走几乎赢不了。靠两条规则，多数牌局都能叠到 20 堆且仍有胜机。此后就是一道残局题：护住纽带，走不通就回退。</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>搭档与纽带</translation>
    </message>
    <message>
        <source>Top cards that share a suit or a rank are partners. A card that alone joins some of them to the rest is a link.</source>
        <translation>花色或点数相同的顶牌互为搭档。若某些牌全靠一张牌与其余的牌相连，这张牌就是纽带。</translation>
    </message>
    <message>
        <source>Cover a link, and the line splits into groups that can never meet. A card with many partners is safe. Deal early with one that has few.</source>
        <translation>盖住纽带，牌列就会断成永远合不到一起的几组。搭档多的牌很安全，搭档少的要趁早处理。</translation>
    </message>
    <message>
        <source>That would cut the hearts off.</source>
        <translation>这样红桃就与其余的牌断开了。</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>选定清扫牌</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>记住最后四张牌的点数。从右端往左看，其中哪个点数最先出现三次，该点数的四张牌就是你的清扫牌。</translation>
    </message>
    <message>
        <source>Any other card is a partner of one of them. When a card must end on top, take its rank.</source>
        <translation>其他任何牌都是其中一张的搭档。若指定某张牌最后在顶上，就选它的点数。</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>规则一：护住清扫牌</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit.</source>
        <translation>只要还有同花色的顶牌，就别盖住那张清扫牌。</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. Alone, they always win.</source>
        <translation>清扫牌和别的牌堆一样可以走。只剩它们时必胜。</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>扫帚标出清扫牌，叉号标出较差的一步。</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>规则二：从右边开始</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers.</source>
        <translation>在能走又不盖清扫牌的牌堆中，走最右边的一堆。</translation>
    </message>
    <message>
        <source>A card to the right of every sweeper is stranded: none can reach it. That is what loses deals.</source>
        <translation>位于所有清扫牌右边的牌就是掉队的牌，哪张清扫牌都够不着它。牌局往往因此而输。</translation>
    </message>
    <message>
        <source>The {4C} is stranded, so it goes first.</source>
        <translation>{4C}掉队了，所以先走。</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>走不通就回退</translation>
    </message>
    <message>
        <source>Go back to 20 piles, or halfway in a short deal, and make a move that you have not tried. Next time go back further.</source>
        <translation>回退到 20 堆（短牌局回退到一半），走一步没试过的。下次退得更远些。</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Play a deal again to beat your fewest piles. With a real pack, note the line at 20 piles.</source>
        <translation>多数胜局都要尝试不止一次。重玩同一局，争取剩下更少的堆数。用实体牌时，在 20 堆时记下牌列。</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>走一格还是跳三格？</translation>
    </message>
    <message>
        <source>Neither distance is always right. Picture the line as it will be after each move: what it buries, where it leaves the moving card, and which gap it closes.</source>
        <translation>两种走法都不总是对的。想想每步之后的牌列：压住了哪张牌，走的牌落在哪里，哪个空位合拢了。</translation>
    </message>
    <message>
        <source>A hint shows a move that keeps the win, and why another would not. It promises a win only where the solver has found one, and says so when none is left. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>提示会给出保住胜机的一步，并说明另一步为什么不行。只有求解器找到赢法时它才说能赢，没有胜机时也会直说。有暗牌时，它只根据明牌判断。</translation>
    </message>
    <message>
        <source>If every move covers one that has work, pass this habit over.</source>
        <translation>如果每一步都会盖住还有用的清扫牌，就略过这条要诀。</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>最右边的一步不一定最好。</translation>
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
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>7 跳到清扫牌够得着的地方。</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in Preferences, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>分行显示时，所有牌堆都在画面内。如果在“首选项”中选了“单行滚动”，可用滚轮、手指或方向键来滚动。把牌堆拖到边缘或显示提示时，牌列也会自动滚动。</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>{8S}可以盖{6S}，也可以跳到{8H}上。只有跳才能赢。</translation>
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
        <source>From the right, the nines come three times first.</source>
        <translation>从右往左，9 最先出现三次。</translation>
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
        <source>Par</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>提示能告诉你什么</translation>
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
        <source>What are the marks on the table?</source>
        <translation>牌桌上的标记是什么意思？</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>不可以：{9H}和{5D}花色、点数都不同。颜色相同不算。</translation>
    </message>
    <message>
        <source>Par is what a model player needs for a deal, keeping all five habits and going back when stuck. Two rules usually win a Gentle deal, and the habits win an Easy one. A Medium one takes them more than one try, and a Hard one beats them.</source>
        <translation>标准是模拟玩家遵守全部五条要诀、走不通就回退时，一局所需的多余步数。两条规则通常能赢“入门”局，要诀能赢“简单”局。“中等”局要尝试不止一次，“困难”局则连要诀也赢不了。</translation>
    </message>
    <message>
        <source>Note or photograph the line at 20 piles. At a dead end, lay those top cards out again, and try another way. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>剩 20 堆时记下或拍下牌列。走进死路时，重新摆出那些顶牌，换条路走。想要提示，就打开“输入牌局”，依次填入当前的顶牌。</translation>
    </message>
    <message>
        <source>What does “with help” mean?</source>
        <translation>“有辅助”是什么意思？</translation>
    </message>
    <message>
        <source>That the solver has told you something about this deal: by a hint, the Coach, a review, or the way back to where you could win. Watching another player&apos;s moves is help too. A win with help is still a win. Undo, sweepers and seeing a split are never help.</source>
        <translation>意思是求解器向你透露过这局的信息：提示、教练、复盘，或“回到还能赢的地方”。观看别人的走法也算辅助。有辅助的胜利仍是胜利。撤销、清扫牌和看到牌列断开都不算辅助。</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and a stranded card has a “!”. Point at a pile, and its partners get a dashed outline. Coloured trays hold the groups of a split line. A pale arrow is a move that you have tried. The dashes below the table are the timeline.</source>
        <translation>清扫牌呈金色，掉队的牌带有“!”。指向一堆牌，它的搭档会被虚线框出。牌列断开后，各组用彩色底盘区分。浅色箭头是你试过的走法。牌桌下方的短线是时间轴。</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>怎样找到画面之外的牌堆？</translation>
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
        <source>Move a pile one or three places to the left, onto the same suit or rank.</source>
        <translation>把一堆牌向左移一格或三格，盖到同花色或同点数的牌上。</translation>
    </message>
    <message>
        <source>Move a pile two or three places to the left, onto the same suit or rank.</source>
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
        <source>Piles</source>
        <translation>堆数</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>指定顶牌</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The moves that you played in tries that you gave up.</source>
        <translation>你在已放弃的尝试中走过的步数。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Par {spare}</source>
        <translation>标准 {spare}</translation>
    </message>
    <message>
        <source>Par is the spare moves that a model player needs here.</source>
        <translation>标准是模拟玩家在这一局所需的多余步数。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌数</translation>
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
    <message>
        <source>Your rating</source>
        <translation>你的等级分</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>多余步数</translation>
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
        <source>The solver is thinking…</source>
        <translation>求解器正在思考…</translation>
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
    <message>
        <source>Nothing to show yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>{date}: {figure}.</source>
        <translation>{date}：{figure}。</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>剩 %n 堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>获胜，有辅助。</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>获胜。</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>首次尝试即获胜</translation>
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
        <source>Latest games</source>
        <translation>最近的对局</translation>
    </message>
    <message>
        <source>Your path and the calendar stay as they are.</source>
        <translation>进阶之路和日历保持不变。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Spare moves in a win</source>
        <translation>获胜时的多余步数</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>残局题等级分</translation>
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
        <source>{count} with help</source>
        <translation>{count} 局有辅助</translation>
    </message>
    <message>
        <source>Fastest win
without help</source>
        <translation>无辅助
最快获胜</translation>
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
        <source>Spare moves
lately</source>
        <translation>近期
多余步数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>你的清扫牌是 {rank}</translation>
    </message>
    <message>
        <source>Keep them uncovered, and play from the right end.</source>
        <translation>别盖住它们，从右端开始走。</translation>
    </message>
    <message>
        <source>Another rank</source>
        <translation>换个点数</translation>
    </message>
    <message>
        <source>No sweepers</source>
        <translation>不用清扫牌</translation>
    </message>
    <message>
        <source>That covered your sweeper {card}</source>
        <translation>这一步盖住了你的清扫牌 {card}</translation>
    </message>
    <message>
        <source>It still had cards of its suit to sweep.</source>
        <translation>它还有同花色的牌要清扫。</translation>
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
        <source>stranded</source>
        <translation>掉队</translation>
    </message>
    <message>
        <source>group {number}</source>
        <translation>第 {number} 组</translation>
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
        <source>The line of piles</source>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. M reads the possible moves.</source>
        <translation>方向键选择牌堆。按 {near} 或 {far} 向左走，同时按住 {key} 则向右走。按 M 朗读可选走法。</translation>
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
    <name>Today</name>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>全部备份</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>{name} has not been replaced.</source>
        <translation>{name} 尚未被替换。</translation>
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
    <message>
        <source>It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. Quit Accordion there, and copy it again.</source>
        <translation>它缺少 games.sqlite3-wal 文件；如果当时手风琴纸牌正在运行，最后几步就不在其中。请在那台电脑上退出手风琴纸牌，再重新复制。</translation>
    </message>
    <message>
        <source>It is no backup that this Accordion can read.</source>
        <translation>它不是此版本手风琴纸牌能读取的备份。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n game(s) that this computer lacks.</source>
        <translation>
            <numerusform>其中有 %n 局是这台电脑上没有的。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds progress that this computer lacks.</source>
        <translation>其中有这台电脑上没有的进度。</translation>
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
</context>
<context>
    <name>Tries</name>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>换一步没试过的走法</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>回退到开局</translation>
    </message>
    <message>
        <source>A pale arrow marks each one that you have.</source>
        <translation>试过的走法都标有浅色箭头。</translation>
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
        <source>Choose a try to go to its end.</source>
        <translation>选择一次尝试，即可跳到它的末尾。</translation>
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
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>回退到 %n 堆</numerusform>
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
        <source>The solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first full win</source>
        <translation>你首次赢下整副牌</translation>
    </message>
    <message numerus="yes">
        <source>Your first win with %n card(s)</source>
        <translation>
            <numerusform>首次赢下 %n 张的牌局</numerusform>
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
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>没找到声音设备，游戏将没有声音。</translation>
    </message>
    <message>
        <source>{button} (gives help)</source>
        <translation>{button}（算作辅助）</translation>
    </message>
    <message>
        <source>{title} – Accordion</source>
        <translation>{title} – 手风琴纸牌</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n 堆 – 手风琴纸牌</numerusform>
        </translation>
    </message>
</context>
</TS>
