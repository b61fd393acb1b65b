<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>About Accordion</source>
        <translation>Об «Аккордеоне»</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Текст лицензии</translation>
    </message>
    <message>
        <source>&amp;Licences:</source>
        <translation>&amp;Лицензии:</translation>
    </message>
    <message>
        <source>Accordion {version}</source>
        <translation>Аккордеон {version}</translation>
    </message>
    <message>
        <source>Classic rules {rules} · Qt {qt} · Python {python}</source>
        <translation>Классические правила {rules} · Qt {qt} · Python {python}</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile.</source>
        <translation>Соберите пятьдесят две карты в одну стопку.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>For fewer piles: {move}</source>
        <translation>Чтобы стопок осталось меньше: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Подсказка: {move}</translation>
    </message>
    <message>
        <source>It keeps the win. Now compare another move.</source>
        <translation>Этот ход сохраняет выигрыш. Сравните с другим.</translation>
    </message>
    <message>
        <source>After {move}, no other pile matches {cards}.</source>
        <translation>После хода {move} ни одна другая стопка не подходит к {cards}.</translation>
    </message>
    <message>
        <source>{move} strands {cards}, to the right of every sweeper.</source>
        <translation>После хода {move} правее всех мётел отрезаны: {cards}.</translation>
    </message>
    <message>
        <source>After {move}, no pile can move.</source>
        <translation>После хода {move} ходов не остаётся.</translation>
    </message>
    <message>
        <source>After {move}, no way leads to a win.</source>
        <translation>После хода {move} выиграть нельзя.</translation>
    </message>
    <message>
        <source>{move} covers a sweeper that is still needed.</source>
        <translation>Ход {move} накрывает метлу, которая ещё нужна.</translation>
    </message>
    <message>
        <source>{move} covers the link {target}, and cuts off {cards}.</source>
        <translation>Ход {move} накрывает {target}, а это звено. Без связи останутся: {cards}.</translation>
    </message>
    <message>
        <source>After {move}, you soon lose. You get no further than {way}.</source>
        <translation>После хода {move} вы скоро проиграете. Самое долгое продолжение: {way}.</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Решатель не успел ни найти выигрыш, ни доказать проигрыш.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards first.</source>
        <translation>Любой ход может подождать: сначала откройте ещё карты.</translation>
    </message>
    <message>
        <source>A win starts like this: {moves}.</source>
        <translation>Выигрыш начинается так: {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>This move can lead to %n pile(s), the fewest found.</source>
        <translation>
            <numerusform>Этот ход может привести к %n стопке, меньше не найдено.</numerusform>
            <numerusform>Этот ход может привести к %n стопкам, меньше не найдено.</numerusform>
            <numerusform>Этот ход может привести к %n стопкам, меньше не найдено.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Здесь не выигрывает ни один ход.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Ходов больше нет.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>Это единственный ход.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>Судя по открытым картам, играть стоит так: {moves}.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Показать ход</translation>
    </message>
    <message>
        <source>This move keeps the win too.</source>
        <translation>Этот ход тоже сохраняет выигрыш.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the left</source>
        <translation>
            <numerusform>{move}, на %n место влево</numerusform>
            <numerusform>{move}, на %n места влево</numerusform>
            <numerusform>{move}, на %n мест влево</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the right</source>
        <translation>
            <numerusform>{move}, на %n место вправо</numerusform>
            <numerusform>{move}, на %n места вправо</numerusform>
            <numerusform>{move}, на %n мест вправо</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Spare the link</source>
        <translation>Берегите звено</translation>
    </message>
    <message>
        <source>Never cover the only card that joins the others.</source>
        <translation>Не накрывайте единственную карту, которая связывает остальные.</translation>
    </message>
    <message>
        <source>Bring it within reach</source>
        <translation>Сократите расстояние</translation>
    </message>
    <message>
        <source>Each move closes a gap, and can bring two other cards together.</source>
        <translation>Каждый ход смыкает цепочку и может свести две другие карты.</translation>
    </message>
    <message>
        <source>Jump before you step</source>
        <translation>Сначала прыжок</translation>
    </message>
    <message>
        <source>Make a jump before a move between its two cards spoils it.</source>
        <translation>Прыгайте, пока ход между двумя картами не сбил расстояние.</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>Считайте с конца</translation>
    </message>
    <message>
        <source>A card whose only partner lies to its left must move last of all.</source>
        <translation>Карта, чей единственный напарник лежит левее, ходит последней.</translation>
    </message>
    <message>
        <source>The first pile</source>
        <translation>Первая стопка</translation>
    </message>
    <message>
        <source>It never moves, so its only partner must come all the way to it.</source>
        <translation>Она не ходит, и её единственный напарник должен дойти до неё сам.</translation>
    </message>
    <message>
        <source>The last pile</source>
        <translation>Последняя стопка</translation>
    </message>
    <message>
        <source>Nothing can cover it, so keep a card for it to land on.</source>
        <translation>Её нечем накрыть, так что оставьте карту, на которую она пойдёт.</translation>
    </message>
    <message>
        <source>The move that must wait</source>
        <translation>Ход, с которым не спешат</translation>
    </message>
    <message>
        <source>A move that is open now may be right only later.</source>
        <translation>Ход, возможный сейчас, может стать верным лишь позже.</translation>
    </message>
    <message>
        <source>The card on top</source>
        <translation>Карта сверху</translation>
    </message>
    <message>
        <source>The named card makes the last move, so plan its way first.</source>
        <translation>Названная карта ходит последней, поэтому сначала продумайте её путь.</translation>
    </message>
    <message>
        <source>The long read</source>
        <translation>Дальний расчёт</translation>
    </message>
    <message>
        <source>The wrong ways go on for long. Follow each to its end.</source>
        <translation>Ложные пути обрываются не сразу. Проследите каждый до конца.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A</source>
        <comment>on an ace</comment>
        <translation>Т</translation>
    </message>
    <message>
        <source>J</source>
        <comment>on a jack</comment>
        <translation>В</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>Д</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>К</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>туз</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>валет</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>дама</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>тузы</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>двойки</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>тройки</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>четвёрки</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>пятёрки</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>шестёрки</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>семёрки</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>восьмёрки</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>девятки</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>десятки</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>валеты</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>дамы</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>короли</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>треф</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>бубен</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>червей</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>пик</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>{source} onto {target}</source>
        <translation>{source} на {target}</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>Открыть карту</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the cards or moves of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>-</source>
        <comment>for speech: a row for each case, as “words before: the 13 ranks”; or -</comment>
        <translation>на через бережёт выберите запирает использует накрывает накрыл накрыли накрыть накроет накройте переложите перетащите положите: туза двойку тройку четвёрку пятёрку шестёрку семёрку восьмёрку девятку десятку валета даму короля
у для без до от из левее правее прыжком: туза двойки тройки четвёрки пятёрки шестёрки семёрки восьмёрки девятки десятки валета дамы короля
к: тузу двойке тройке четвёрке пятёрке шестёрке семёрке восьмёрке девятке десятке валету даме королю
с: тузом двойкой тройкой четвёркой пятёркой шестёркой семёркой восьмёркой девяткой десяткой валетом дамой королём
: туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won</source>
        <translation>Расклад ещё можно выиграть</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>The Coach is looking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>Отсюда расклад можно выиграть</translation>
    </message>
    <message>
        <source>Moves that keep the win: {keeping} of {moves}.</source>
        <translation>Ходов, сохраняющих выигрыш: {keeping} из {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>The best you can reach is %n pile(s).</source>
        <translation>
            <numerusform>В лучшем случае останется %n стопка.</numerusform>
            <numerusform>В лучшем случае останется %n стопки.</numerusform>
            <numerusform>В лучшем случае останется %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal cannot be won</source>
        <translation>Этот расклад не выиграть</translation>
    </message>
    <message>
        <source>This deal can no longer be won</source>
        <translation>Этот расклад уже не выиграть</translation>
    </message>
    <message>
        <source>The solver found no win from here</source>
        <translation>Решатель не нашёл отсюда выигрыша</translation>
    </message>
    <message>
        <source>The solver has looked at the face-down cards.</source>
        <translation>Решатель заглянул в закрытые карты.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>The first piles of the line</source>
        <translation>Первые стопки цепочки</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Копировать итог</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, Page Up and Page Down a month, and Home today. Enter plays it.</source>
        <translation>{day}. Ваша серия&#xa0;— {streak}, лучшая&#xa0;— {best}. Стрелки выбирают день, Page Up и Page Down&#xa0;— месяц, Home&#xa0;— сегодняшний день. Enter начинает игру.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>A late game counts in no streak.</source>
        <translation>Партия, сыгранная с опозданием, в серию не идёт.</translation>
    </message>
    <message>
        <source>Play it to keep your streak.</source>
        <translation>Сыграйте, чтобы не прервать серию.</translation>
    </message>
    <message>
        <source>Everyone has the same deal.</source>
        <translation>У всех один и тот же расклад.</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Скопировано. Карты остаются в тайне.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончено</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Победа с помощью</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Победа без помощи</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left</source>
        <translation>
            <numerusform>Осталась %n стопка</numerusform>
            <numerusform>Осталось %n стопки</numerusform>
            <numerusform>Осталось %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Не сыграно</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ещё впереди</translation>
    </message>
    <message>
        <source>Played late</source>
        <translation>Сыгран с опозданием</translation>
    </message>
    <message>
        <source>Puzzle: {state}</source>
        <translation>Задача: {state}</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d MMMM</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d MMMM yyyy</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Accordion</source>
        <translation>Аккордеон</translation>
    </message>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Карточный пасьянс</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile</source>
        <translation>Соберите пятьдесят две карты в одну стопку</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;idle year;</source>
        <translation>пасьянс;солитер;карты;гармошка;баян;solitaire;accordion;</translation>
    </message>
    <message>
        <source>Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or three places to the left, onto the same suit or rank, until one pile is left. Nearly every deal can be won, and few are won by luck.</source>
        <translation>«Аккордеон» — пасьянс, в котором вся колода лежит в открытую одной цепочкой. Перекладывайте стопки на одно или три места влево, на ту же масть или то же достоинство, пока не останется одна. Выиграть можно почти любой расклад, но на одном везении сходятся немногие.</translation>
    </message>
    <message>
        <source>Thousands of rated puzzles, and a new one every day</source>
        <translation>Тысячи задач с рейтингом и новая задача каждый день</translation>
    </message>
    <message>
        <source>Guided lessons, a rulebook and a guide to print</source>
        <translation>Пошаговые уроки, справочник правил и памятка для печати</translation>
    </message>
    <message>
        <source>A coach that solves each position and shows where a game was lost</source>
        <translation>Тренер, который решает каждую позицию и показывает, где была проиграна партия</translation>
    </message>
    <message>
        <source>Variants, a history of your games, and statistics</source>
        <translation>Разновидности пасьянса, история ваших партий и статистика</translation>
    </message>
    <message>
        <source>Play by mouse, touch, keyboard or screen reader, with no network</source>
        <translation>Игра мышью, касаниями, с клавиатуры или с экранным диктором, без сети</translation>
    </message>
    <message>
        <source>Accordion game</source>
        <translation>Партия «Аккордеона»</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Enter a deal</source>
        <translation>Ввод расклада</translation>
    </message>
    <message>
        <source>The cards so far</source>
        <translation>Введённые карты</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>Карта, которая должна остаться сверху</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Мётлы</translation>
    </message>
    <message>
        <source>as the method chooses</source>
        <translation>по методу</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;Play this deal</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message numerus="yes">
        <source>%n more to mend after that.</source>
        <translation>
            <numerusform>После этого нужно исправить ещё %n ошибку.</numerusform>
            <numerusform>После этого нужно исправить ещё %n ошибки.</numerusform>
            <numerusform>После этого нужно исправить ещё %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or pick the cards in order: a whole deal, or the top cards as they lie now.</source>
        <translation>Введите или выберите карты по порядку: весь расклад или верхние карты, как они лежат сейчас.</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n card(s). A shorter line has hints too, and is not counted.</source>
        <translation>
            <numerusform>{count} из %n карты. В короткой цепочке тоже есть подсказки, но она не засчитывается.</numerusform>
            <numerusform>{count} из %n карт. В короткой цепочке тоже есть подсказки, но она не засчитывается.</numerusform>
            <numerusform>{count} из %n карт. В короткой цепочке тоже есть подсказки, но она не засчитывается.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>По этим правилам из начала колоды берут %n карту.</numerusform>
            <numerusform>По этим правилам из начала колоды берут %n карты.</numerusform>
            <numerusform>По этим правилам из начала колоды берут %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n card(s), each once. Ready to play.</source>
        <translation>
            <numerusform>Всего %n карта, без повторов. Можно играть.</numerusform>
            <numerusform>Всего %n карты, без повторов. Можно играть.</numerusform>
            <numerusform>Всего %n карт, без повторов. Можно играть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card for me</source>
        <translation>Выбрать карту за меня</translation>
    </message>
    <message>
        <source>The cards, from left to right</source>
        <translation>Карты слева направо</translation>
    </message>
    <message>
        <source>Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades</source>
        <translation>Введите или вставьте цепочку: 7D AD 10C, или 7♦ Т♦ 10♣, или туз пик</translation>
    </message>
    <message>
        <source>That is too long for this box, which holds 5,000 characters.</source>
        <translation>Слишком длинный текст: поле вмещает 5000 знаков.</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Space adds a card or takes it back. Backspace takes back the last.</source>
        <translation>Пробел добавляет или убирает карту. Backspace убирает последнюю.</translation>
    </message>
    <message>
        <source>{card}, in the line</source>
        <translation>{card}, в цепочке</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Unexpected error</source>
        <translation>Непредвиденная ошибка</translation>
    </message>
    <message>
        <source>Accordion could not start. Your saved games are safe.</source>
        <translation>Не удалось запустить «Аккордеон». Сохранённые партии целы.</translation>
    </message>
    <message>
        <source>Your saved games are safe, and you can play on. If anything looks wrong, start Accordion again: it opens where you left off.</source>
        <translation>Сохранённые партии целы, можно играть дальше. Если что-то выглядит не так, перезапустите «Аккордеон»: он откроется там, где вы остановились.</translation>
    </message>
    <message>
        <source>The log could not be written, so copy these details.</source>
        <translation>Не удалось записать журнал, поэтому скопируйте эти сведения.</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>Эти сведения есть и в файле {path}</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Сведения об ошибке</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>&amp;Копировать сведения</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Что-то пошло не так</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} cannot be opened</source>
        <translation>Не удаётся открыть {name}</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Это нельзя вставить</translation>
    </message>
    <message>
        <source>Check the line</source>
        <translation>Проверьте цепочку</translation>
    </message>
    <message>
        <source>Games and deals</source>
        <translation>Партии и расклады</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Партия не сохранена</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Партия сохранена</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Accordion games</source>
        <translation>Партии «Аккордеона»</translation>
    </message>
    <message>
        <source>A friend can paste it into Accordion: {line}</source>
        <translation>Друг может вставить его в «Аккордеон»: {line}</translation>
    </message>
    <message>
        <source>The opening line is on the clipboard, as text.</source>
        <translation>Начальная цепочка&#xa0;— в буфере обмена, в виде текста.</translation>
    </message>
    <message>
        <source>It is not counted. Seeing its moves is help on this deal.</source>
        <translation>Она не засчитывается. Просмотр её ходов считается помощью в этом раскладе.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>К моей партии</translation>
    </message>
    <message>
        <source>It is open as you left it.</source>
        <translation>Она открыта там, где вы остановились.</translation>
    </message>
    <message>
        <source>That game is already in your history</source>
        <translation>Эта партия уже есть в вашей истории</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Не поместилась %n ранняя попытка.</numerusform>
            <numerusform>Не поместились %n ранние попытки.</numerusform>
            <numerusform>Не поместилось %n ранних попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal copied</source>
        <translation>Расклад скопирован</translation>
    </message>
    <message>
        <source>Cards copied</source>
        <translation>Карты скопированы</translation>
    </message>
    <message>
        <source>The rules, the cards and every move are on the clipboard.</source>
        <translation>Правила, карты и все ходы&#xa0;— в буфере обмена.</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Партия скопирована</translation>
    </message>
    <message>
        <source>{name} cannot be written: {reason}.</source>
        <translation>Не удаётся записать {name}: {reason}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The rest is forced</source>
        <translation>Дальше всё предрешено</translation>
    </message>
    <message>
        <source>Every move from here wins. Play them, or press F.</source>
        <translation>Отсюда выигрывает любой ход. Доиграйте сами или нажмите F.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>В этой партии ходы не отменяются</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Назад к выигрышу</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Выбрать мётлы</translation>
    </message>
    <message>
        <source>Most wins take more than one try, so go back.</source>
        <translation>С первой попытки выигрывают редко: вернитесь назад.</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>Впервые в «Аккордеоне»?</translation>
    </message>
    <message>
        <source>Short lessons and small deals lead you to a win with all 52 cards.</source>
        <translation>Короткие уроки и малые расклады научат выигрывать с полной колодой.</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Начать уроки</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Новый расклад</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Итог скопирован</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Сделать вынужденные ходы</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>A friend’s game, which is not counted</source>
        <translation>Партия друга, она не засчитывается</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Соберите цепочку в одну стопку</translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s) or fewer</source>
        <translation>
            <numerusform>Соберите цепочку в %n стопку или меньше</numerusform>
            <numerusform>Соберите цепочку в %n стопки или меньше</numerusform>
            <numerusform>Соберите цепочку в %n стопок или меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s)</source>
        <translation>
            <numerusform>Соберите цепочку в %n стопку</numerusform>
            <numerusform>Соберите цепочку в %n стопки</numerusform>
            <numerusform>Соберите цепочку в %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, and it had to end on top</source>
        <translation>Накрыта карта, которая должна остаться сверху: {card}</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Ходов нет, осталась %n стопка</numerusform>
            <numerusform>Ходов нет, осталось %n стопки</numerusform>
            <numerusform>Ходов нет, осталось %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has split, so no win is left</source>
        <translation>Цепочка распалась, выиграть уже нельзя</translation>
    </message>
    <message>
        <source>No other card shares a suit or a rank with {cards}.</source>
        <translation>У других карт нет общей масти или достоинства с {cards}.</translation>
    </message>
    <message>
        <source>The marked groups can never join.</source>
        <translation>Отмеченные группы уже не соединить.</translation>
    </message>
    <message>
        <source>This game was won</source>
        <translation>Эта партия выиграна</translation>
    </message>
    <message numerus="yes">
        <source>You won: %n card(s) in one pile</source>
        <translation>
            <numerusform>Победа: %n карта в одной стопке</numerusform>
            <numerusform>Победа: %n карты в одной стопке</numerusform>
            <numerusform>Победа: %n карт в одной стопке</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won, with %n pile(s) left</source>
        <translation>
            <numerusform>Победа! Осталась %n стопка</numerusform>
            <numerusform>Победа! Осталось %n стопки</numerusform>
            <numerusform>Победа! Осталось %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>You may play on for fewer.</source>
        <translation>Можно играть дальше, чтобы стопок стало меньше.</translation>
    </message>
    <message>
        <source>Deal {number} · {rules}</source>
        <translation>Расклад {number} · {rules}</translation>
    </message>
    <message>
        <source>Typed deal · {rules}</source>
        <translation>Свой расклад · {rules}</translation>
    </message>
    <message>
        <source>Click the stock, or press D, to turn up a card.</source>
        <translation>Чтобы открыть карту, щёлкните по запасу или нажмите D.</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Gentle</source>
        <translation>Разминка</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Simple play usually wins it, even with slips.</source>
        <translation>Обычно выигрывается простой игрой, даже с промахами.</translation>
    </message>
    <message>
        <source>The habits alone win it, if you keep them on every move.</source>
        <translation>Для победы хватит принципов, если соблюдать их на каждом ходу.</translation>
    </message>
    <message>
        <source>The habits lose at first. It takes more than one try.</source>
        <translation>С первой попытки по принципам не выиграть: придётся возвращаться.</translation>
    </message>
    <message>
        <source>It can be won, but it beats the method.</source>
        <translation>Выиграть можно, но методу он не поддаётся.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Moves that kept the win</source>
        <translation>Ходы, сохранявшие выигрыш</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Проигрышный ход</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Accordion: your own line</source>
        <translation>Аккордеон: свой расклад</translation>
    </message>
    <message>
        <source>Accordion: deal {number}</source>
        <translation>Аккордеон: расклад {number}</translation>
    </message>
    <message>
        <source>The moves, in order, from the cards overleaf.</source>
        <translation>Ходы по порядку для карт на обороте.</translation>
    </message>
    <message numerus="yes">
        <source>These are the top cards after %n move(s).</source>
        <translation>
            <numerusform>Это верхние карты после %n хода.</numerusform>
            <numerusform>Это верхние карты после %n ходов.</numerusform>
            <numerusform>Это верхние карты после %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stock is the last %n card(s).</source>
        <translation>
            <numerusform>В конце — запас: %n карта.</numerusform>
            <numerusform>В конце — запас: %n карты.</numerusform>
            <numerusform>В конце — запас: %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack the cards face down in this order, with the first on top, and turn them up one at a time.</source>
        <translation>Сложите карты рубашкой вверх в этом порядке, первую&#xa0;— сверху, и открывайте по одной.</translation>
    </message>
    <message>
        <source>Lay the cards face up in this order, from left to right. The rows are one line.</source>
        <translation>Разложите карты лицом вверх в этом порядке, слева направо. Все ряды&#xa0;— одна цепочка.</translation>
    </message>
    <message>
        <source>Accordion: table-side guide</source>
        <translation>Аккордеон: памятка игроку</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Частые ошибки</translation>
    </message>
    <message>
        <source>Accordion</source>
        <translation>Аккордеон</translation>
    </message>
    <message>
        <source>A patience for one player · {rules} rules</source>
        <translation>Пасьянс для одного игрока · правила «{rules}»</translation>
    </message>
    <message>
        <source>My fewest piles:</source>
        <translation>Мой рекорд, стопок:</translation>
    </message>
    <message>
        <source>{rules} rules, version {version}</source>
        <translation>Правила «{rules}», версия {version}</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with the {card} on top.</source>
        <translation>Соберите цепочку карт в одну стопку; верхняя карта&#xa0;— {card}.</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with your card on top.</source>
        <translation>Соберите цепочку карт в одну стопку с вашей картой сверху.</translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s) or fewer.</source>
        <translation>
            <numerusform>Соберите цепочку карт в %n стопку или меньше.</numerusform>
            <numerusform>Соберите цепочку карт в %n стопки или меньше.</numerusform>
            <numerusform>Соберите цепочку карт в %n стопок или меньше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s).</source>
        <translation>
            <numerusform>Соберите цепочку карт в %n стопку.</numerusform>
            <numerusform>Соберите цепочку карт в %n стопки.</numerusform>
            <numerusform>Соберите цепочку карт в %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squeeze a long line of cards, move by move, into a single pile.</source>
        <translation>Ход за ходом соберите длинную цепочку карт в одну стопку.</translation>
    </message>
    <message>
        <source>One pack of 52 cards, with no jokers, and a wide table.</source>
        <translation>Колода из 52 карт без джокеров и широкий стол.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Move the whole pile, its top card still on top, and close the gap at once. Buried cards never match again. Now count afresh: new matches may have appeared.</source>
        <translation>Переложите стопку целиком, не меняя верхнюю карту, и сразу сомкните цепочку. Накрытые карты больше не играют. Считайте заново: могли появиться новые пары.</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Разложите</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Найдите пару</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Сомкните</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Планируйте</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершите</translation>
    </message>
    <message>
        <source>One left</source>
        <translation>На одно место влево</translation>
    </message>
    <message>
        <source>Onto the neighbour: here, the same suit.</source>
        <translation>На соседнюю: здесь та же масть.</translation>
    </message>
    <message>
        <source>Two left</source>
        <translation>На два места влево</translation>
    </message>
    <message>
        <source>Over one pile: here, the same suit.</source>
        <translation>Через одну стопку: здесь та же масть.</translation>
    </message>
    <message>
        <source>Three left</source>
        <translation>На три места влево</translation>
    </message>
    <message>
        <source>Over two piles: here, the same rank.</source>
        <translation>Через две стопки: здесь то же достоинство.</translation>
    </message>
    <message>
        <source>Three right</source>
        <translation>На три места вправо</translation>
    </message>
    <message>
        <source>Across a row break</source>
        <translation>Из ряда в ряд</translation>
    </message>
    <message>
        <source>Count on from the end of the row above.</source>
        <translation>Считайте дальше с конца ряда выше.</translation>
    </message>
    <message>
        <source>Wrong distance</source>
        <translation>Не то расстояние</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>По соседству</translation>
    </message>
    <message>
        <source>Neighbours never merge, even if they match.</source>
        <translation>Соседние стопки не складывают, даже подходящие.</translation>
    </message>
    <message>
        <source>Only looking left</source>
        <translation>Ходы только влево</translation>
    </message>
    <message>
        <source>Either of two matching piles may cover the other.</source>
        <translation>Любая из двух подходящих стопок может накрыть другую.</translation>
    </message>
    <message>
        <source>A forced distance</source>
        <translation>Лишнее правило</translation>
    </message>
    <message>
        <source>Neither move has to come before the other.</source>
        <translation>Ни один из двух ходов не обязан быть первым.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) is close, but no win.</source>
        <translation>
            <numerusform>%n стопка&#xa0;— близко, но не победа.</numerusform>
            <numerusform>%n стопки&#xa0;— близко, но не победа.</numerusform>
            <numerusform>%n стопок&#xa0;— близко, но не победа.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two or three piles is close, but no win.</source>
        <translation>Две-три стопки&#xa0;— близко, но не победа.</translation>
    </message>
    <message>
        <source>Red on red</source>
        <translation>Красное на красное</translation>
    </message>
    <message>
        <source>Colour is no match. Only suit or rank is.</source>
        <translation>Цвет не в счёт: только масть или достоинство.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Деление стопки</translation>
    </message>
    <message>
        <source>The top card never travels alone.</source>
        <translation>Верхняя карта не ходит отдельно.</translation>
    </message>
    <message>
        <source>An old count</source>
        <translation>Счёт по-старому</translation>
    </message>
    <message>
        <source>Distances change whenever a gap closes.</source>
        <translation>После хода расстояния уже другие.</translation>
    </message>
    <message>
        <source>An early cheer</source>
        <translation>Рано радоваться</translation>
    </message>
    <message>
        <source>How to win the classic game</source>
        <translation>Как выиграть по классическим правилам</translation>
    </message>
    <message>
        <source>This method does not fit the rules overleaf. It is for all 52 cards face up, where any pile may go one or three places left.</source>
        <translation>Этот метод не подходит к правилам на обороте. Он для игры, где все 52 карты открыты и любая стопка может идти на одно или три места влево.</translation>
    </message>
    <message>
        <source>Never cover your own card, not even in the finish.</source>
        <translation>Никогда не накрывайте свою карту, даже в концовке.</translation>
    </message>
    <message>
        <source>In so short a line, some of your four sweepers may not have been dealt.</source>
        <translation>В такой короткой цепочке могут оказаться не все четыре метлы.</translation>
    </message>
    <message>
        <source>Choose any move: none is forced.</source>
        <translation>Выбирайте любой ход: обязательных нет.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>Keep two rules, spare the links, and go back when stuck.</source>
        <translation>Соблюдайте два правила, берегите звенья, а в тупике возвращайтесь назад.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever no pile can move, and only then, turn up the next at the right end of the line.</source>
        <translation>Перетасуйте колоду и откройте одну карту. Когда ходов нет, и только тогда, открывайте следующую в правом конце цепочки.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever you like, turn up the next at the right end of the line.</source>
        <translation>Перетасуйте колоду и откройте одну карту. В любой момент можно открыть следующую в правом конце цепочки.</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. Put the rest away.</source>
        <translation>
            <numerusform>Перетасуйте колоду и выложите %n карту лицом вверх слева направо: каждая&#xa0;— отдельная стопка. Остальные уберите.</numerusform>
            <numerusform>Перетасуйте колоду и выложите %n карты лицом вверх слева направо: каждая&#xa0;— отдельная стопка. Остальные уберите.</numerusform>
            <numerusform>Перетасуйте колоду и выложите %n карт лицом вверх слева направо: каждая&#xa0;— отдельная стопка. Остальные уберите.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle, and lay every card face up from left to right, each a pile of its own.</source>
        <translation>Перетасуйте колоду и выложите все карты лицом вверх слева направо: каждая&#xa0;— отдельная стопка.</translation>
    </message>
    <message>
        <source>Start a new row when you run out of room: it is still one line.</source>
        <translation>Кончилось место&#xa0;— начните новый ряд: цепочка всё та же.</translation>
    </message>
    <message>
        <source>Name your card: any but the first two.</source>
        <translation>Назовите свою карту: любую, кроме первых двух.</translation>
    </message>
    <message>
        <source>Deal again if your card is first or second.</source>
        <translation>Если ваша карта первая или вторая, разложите заново.</translation>
    </message>
    <message>
        <source>Picture the line as it will be after the move.</source>
        <translation>Представьте, какой станет цепочка после хода.</translation>
    </message>
    <message>
        <source>When several piles can move, start with the one that leaves most moves open.</source>
        <translation>Если ходить могут несколько стопок, начните с той, что оставит больше ходов.</translation>
    </message>
    <message>
        <source>There is no hurry to move: the more you turn up, the further you can plan.</source>
        <translation>Не спешите ходить: чем больше карт открыто, тем дальше можно планировать.</translation>
    </message>
    <message>
        <source>Before your first move, turn this sheet over: it has a method for winning.</source>
        <translation>Перед первым ходом переверните лист: там метод, который помогает выиграть.</translation>
    </message>
    <message>
        <source>Cover the cards that have few matches early, and keep those that have many.</source>
        <translation>Карты, у которых мало пар, накрывайте пораньше, а те, у которых много, берегите.</translation>
    </message>
    <message>
        <source>One pile with your card on top wins. Cover that card, and the deal is over.</source>
        <translation>Одна стопка с вашей картой сверху&#xa0;— победа. Накроете эту карту&#xa0;— партия окончена.</translation>
    </message>
    <message>
        <source>One pile wins, once every card is turned up. If none is left to turn and no pile can move, the deal has stalled: count the piles, and try for fewer.</source>
        <translation>Одна стопка, когда открыты все карты,&#xa0;— победа. Если открывать нечего и ходов нет, это тупик: сосчитайте стопки и постарайтесь оставить меньше.</translation>
    </message>
    <message>
        <source>One pile wins.</source>
        <translation>Одна стопка&#xa0;— победа.</translation>
    </message>
    <message>
        <source>If nothing can move before then, the deal has stalled: count the piles, and try for fewer next time.</source>
        <translation>Если ходы кончились раньше, это тупик: сосчитайте стопки и в другой раз постарайтесь оставить меньше.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>{card} can go onto {first}.</source>
        <translation>{card} может пойти на {first}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first} or {second}.</source>
        <translation>{card} может пойти на {first} или на {second}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second} or {third}.</source>
        <translation>{card} может пойти на {first}, на {second} или на {third}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second}, {third} or {fourth}.</source>
        <translation>{card} может пойти на {first}, на {second}, на {third} или на {fourth}.</translation>
    </message>
    <message>
        <source>{card} can go one left onto {first}, or three left onto {second}.</source>
        <translation>{card} может пойти на {first} (одно место влево) или на {second} (три места).</translation>
    </message>
    <message>
        <source>A right-click, or B, shows the cards under it.</source>
        <translation>Правый щелчок или клавиша B покажет накрытые карты.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Played</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Мин. стопок</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message numerus="yes">
        <source>Path, %n card(s)</source>
        <translation>
            <numerusform>Обучение, %n карта</numerusform>
            <numerusform>Обучение, %n карты</numerusform>
            <numerusform>Обучение, %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Лишние ходы</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончено</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Не сыграно</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <translation>Расклад дня, {date}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Партия друга</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Победа с помощью</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Чистая победа</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Space sorts by the column.</source>
        <translation>Пробел сортирует по столбцу.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>The position that was left</source>
        <translation>Оставленная позиция</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Все правила</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Все итоги</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Номер расклада</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>По&amp;втор</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Play on from where the game was left</source>
        <translation>Продолжить с того места, где партия была оставлена</translation>
    </message>
    <message>
        <source>Watch the game’s best try</source>
        <translation>Посмотреть лучшую попытку партии</translation>
    </message>
    <message>
        <source>Start a new game on the same deal</source>
        <translation>Начать новую партию с тем же раскладом</translation>
    </message>
    <message numerus="yes">
        <source>{count} game(s)</source>
        <translation>
            <numerusform>{count} партия</numerusform>
            <numerusform>{count} партии</numerusform>
            <numerusform>{count} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Эта партия открыта в другом окне.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>По этим правилам из начала колоды берут %n карту.</numerusform>
            <numerusform>По этим правилам из начала колоды берут %n карты.</numerusform>
            <numerusform>По этим правилам из начала колоды берут %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>row {row}, word {word}</source>
        <translation>строка {row}, слово {word}</translation>
    </message>
    <message>
        <source>word {word}</source>
        <translation>слово {word}</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Не удаётся прочитать файл: {text}.</translation>
    </message>
    <message>
        <source>This is too large for a deal or a game. The limit is 1 MiB.</source>
        <translation>Слишком большой объём для расклада или партии. Предел&#xa0;— 1 МиБ.</translation>
    </message>
    <message>
        <source>The brackets are nested too deep for a deal or a game.</source>
        <translation>Слишком глубокая вложенность скобок для расклада или партии.</translation>
    </message>
    <message>
        <source>No cards were found. Write them like 7D AD 10C.</source>
        <translation>Карты не найдены. Записывайте их так: 7D AD 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.</source>
        <translation>«{text}» ({place})&#xa0;— не карта. Укажите достоинство и масть, например 7D или 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is a joker. Take the jokers out.</source>
        <translation>«{text}» ({place})&#xa0;— джокер. Уберите джокеры.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) stands where a card should, like a spreadsheet’s error. Put the card there, or a space after the # of a remark.</source>
        <translation>«{text}» ({place}) стоит на месте карты и похоже на ошибку электронной таблицы. Впишите карту, а если это примечание, поставьте пробел после #.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) may be mistyped: the other cards do not show that ranks are numbered that way. Write A, 10, J, Q or K.</source>
        <translation>«{text}» ({place})&#xa0;— возможно, опечатка: по другим картам не видно, что достоинства нумеруются так. Пишите A, 10, J, Q или K.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds in English. Write a queen like QH.</source>
        <translation>«{text}» ({place}) читается двояко: D&#xa0;— это дама по-немецки и по-французски, но бубны по-английски. Записывайте даму так: QH.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. Write J or Q.</source>
        <translation>«{text}» ({place}) читается двояко: V&#xa0;— это валет по-французски, но дама по-нидерландски. Пишите J или Q.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten but a Cyrillic one an ace. Write 10 or A.</source>
        <translation>«{text}» ({place}) читается двояко: в цепочке смешаны алфавиты, а латинская T&#xa0;— это десятка, русская же&#xa0;— туз. Пишите 10 или латинскую A.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. Type it again in Latin letters, or with a suit symbol.</source>
        <translation>В «{text}» ({place}) есть русская буква, похожая на латинскую. Наберите заново латиницей или со значком масти.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) leaves it unclear whether its cards are part of the line. Put # before the row if they are not, or else leave only the cards.</source>
        <translation>«{text}» ({place}): неясно, входят ли эти карты в цепочку. Если нет, поставьте # в начале строки, а если да, оставьте только карты.</translation>
    </message>
    <message>
        <source>In line {number} of “lines”: {fault}</source>
        <translation>В записи {number} списка «lines»: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«{text}»</translation>
    </message>
    <message>
        <source>Passed over: {texts}.</source>
        <translation>Пропущено: {texts}.</translation>
    </message>
    <message>
        <source>Joined into one line: {texts}.</source>
        <translation>Объединено в одну цепочку: {texts}.</translation>
    </message>
    <message>
        <source>{second} comes after {first}. A row may be missing or out of order.</source>
        <translation>{second} идёт после {first}. Возможно, строка пропущена или стоит не на месте.</translation>
    </message>
    <message>
        <source>This has too many rows or words for one deal.</source>
        <translation>Для одного расклада здесь слишком много строк или слов.</translation>
    </message>
    <message>
        <source>This is not text, or not in an encoding that can be read. Save it as UTF-8.</source>
        <translation>Это не текст, или его кодировку не удаётся прочитать. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>There seem to be several deals (see row {row}). Give one at a time.</source>
        <translation>Похоже, здесь несколько раскладов (см. строку {row}). Вводите по одному.</translation>
    </message>
    <message>
        <source>{card} is repeated: at {first} and again at {place}.</source>
        <translation>Карта {card} встречается дважды: сначала&#xa0;— {first}, затем&#xa0;— {place}.</translation>
    </message>
    <message>
        <source>“{text}” is not one card.</source>
        <translation>«{text}»&#xa0;— это не одна карта.</translation>
    </message>
    <message>
        <source>The text is broken or cut short at row {row}, column {column}.</source>
        <translation>Текст повреждён или оборван: строка {row}, столбец {column}.</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>Нет ключа «{key}».</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice, with different values.</source>
        <translation>Ключ «{key}» указан дважды с разными значениями.</translation>
    </message>
    <message>
        <source>The key “{key}” cannot hold {text}.</source>
        <translation>Ключ «{key}» не может иметь значение {text}.</translation>
    </message>
    <message>
        <source>This game is in format {text}. It needs a newer Accordion.</source>
        <translation>Эта партия в формате {text}. Для неё нужна более новая версия «Аккордеона».</translation>
    </message>
    <message>
        <source>This version of Accordion has no rules named “{text}”.</source>
        <translation>В этой версии «Аккордеона» нет правил с названием «{text}».</translation>
    </message>
    <message>
        <source>This Accordion has no version “{text}” of the {rules} rules.</source>
        <translation>В этом «Аккордеоне» нет версии «{text}» правил «{rules}».</translation>
    </message>
    <message>
        <source>{card} must end on top, but it is not in the line.</source>
        <translation>Карта {card} должна остаться сверху, но её нет в цепочке.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not written as a move.</source>
        <translation>Ход {number}, «{text}», записан не как ход.</translation>
    </message>
    <message>
        <source>This names several deals. Give one at a time.</source>
        <translation>Здесь указано несколько раскладов. Вводите по одному.</translation>
    </message>
    <message>
        <source>Part of this shared deal is missing or wrong.</source>
        <translation>Присланный расклад неполон или содержит ошибку.</translation>
    </message>
    <message>
        <source>This Accordion has no puzzle {number}.</source>
        <translation>В этом «Аккордеоне» нет задачи {number}.</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {reason}</source>
        <translation>Ход {number} ({move}) недопустим. {reason}</translation>
    </message>
    <message>
        <source>The cursor is {text}, but must be from 0 to {number}, the number of moves.</source>
        <translation>Курсор равен {text}, а должен быть от 0 до {number}&#xa0;— числа ходов.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Мышь и касания</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Клавиши на столе</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>{key}+wheel</source>
        <translation>{key}+колесо</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Перетаскивание</translation>
    </message>
    <message>
        <source>Move a pile onto one that lights up</source>
        <translation>Переложить стопку на подсвеченную</translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation>Щелчок, затем ещё один</translation>
    </message>
    <message>
        <source>Pick up a pile, then put it on its target</source>
        <translation>Взять стопку, затем положить на другую</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Двойной щелчок</translation>
    </message>
    <message>
        <source>Make a pile’s only move, or show its moves</source>
        <translation>Сделать единственный ход стопки или показать её ходы</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Правый щелчок или долгое касание</translation>
    </message>
    <message>
        <source>Look at buried cards</source>
        <translation>Посмотреть накрытые карты</translation>
    </message>
    <message>
        <source>Wheel, or drag the felt or the map</source>
        <translation>Колесо, перетаскивание сукна или схемы</translation>
    </message>
    <message>
        <source>Scroll the single line</source>
        <translation>Прокрутить цепочку в один ряд</translation>
    </message>
    <message>
        <source>Zoom the single line</source>
        <translation>Изменить масштаб цепочки в один ряд</translation>
    </message>
    <message>
        <source>Back and forward buttons</source>
        <translation>Кнопки «Назад» и «Вперёд»</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Отменить и вернуть ход</translation>
    </message>
    <message>
        <source>Click, drag or scroll the timeline</source>
        <translation>Щелчок, перетаскивание или колесо на шкале ходов</translation>
    </message>
    <message>
        <source>Go to any move</source>
        <translation>Перейти к любому ходу</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>Стрелки, Home, End, Page Up, Page Down</translation>
    </message>
    <message>
        <source>Go to a pile</source>
        <translation>Перейти к стопке</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter или пробел</translation>
    </message>
    <message>
        <source>Pick up a pile, or put it on this one</source>
        <translation>Взять стопку или положить её на эту</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the pile down, or clear a hint</source>
        <translation>Отпустить стопку или убрать подсказку</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) left</source>
        <translation>
            <numerusform>Переложить стопку на %n место влево</numerusform>
            <numerusform>Переложить стопку на %n места влево</numerusform>
            <numerusform>Переложить стопку на %n мест влево</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) right</source>
        <translation>
            <numerusform>Переложить стопку на %n место вправо</numerusform>
            <numerusform>Переложить стопку на %n места вправо</numerusform>
            <numerusform>Переложить стопку на %n мест вправо</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Отлично</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Урок пройден</translation>
    </message>
    <message>
        <source>That move loses</source>
        <translation>Этот ход проигрывает</translation>
    </message>
    <message>
        <source>At best it leaves {cards}, and no move. Try another.</source>
        <translation>В лучшем случае останутся {cards}, и ходов не будет. Попробуйте другой ход.</translation>
    </message>
    <message>
        <source>The win was lost before that move</source>
        <translation>Выигрыш был упущен ещё до этого хода</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>Вернитесь кнопкой «Отменить».</translation>
    </message>
    <message>
        <source>That splits the line</source>
        <translation>Так цепочка распадается</translation>
    </message>
    <message>
        <source>It cuts off {cards}. Try another move.</source>
        <translation>Без связи останутся: {cards}. Попробуйте другой ход.</translation>
    </message>
    <message>
        <source>Colour is not a match</source>
        <translation>Цвет не в счёт</translation>
    </message>
    <message>
        <source>Those two do not match</source>
        <translation>Эти карты&#xa0;— не пара</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>В другую сторону</translation>
    </message>
    <message>
        <source>Count the places</source>
        <translation>Сосчитайте места</translation>
    </message>
    <message>
        <source>They match, but piles only move left. Take {target} to {source}.</source>
        <translation>Это пара, но стопки ходят только влево. Переложите {target} на {source}.</translation>
    </message>
    <message>
        <source>{target} was three places from {source} before your last move. The gap has closed, and now it is two.</source>
        <translation>До вашего последнего хода от {source} до {target} было три места. Цепочка сомкнулась, и теперь их два.</translation>
    </message>
    <message>
        <source>{buried} is buried, and only top cards count. {source} does not match {target}.</source>
        <translation>Карта {buried} накрыта, а играют только верхние. {source} не подходит к {target}.</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Ход на соседнюю</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}. Or reach {JH} with the arrow keys, and press 1.</source>
        <translation>Картой можно накрыть соседнюю слева той же масти. Перетащите {JH} на {4H}. Или выберите {JH} стрелками и нажмите 1.</translation>
    </message>
    <message>
        <source>The same rank matches too. The same colour does not. Fold these into one pile. A double-click moves a card too.</source>
        <translation>Подходит и то же достоинство, а вот одного цвета мало. Соберите карты в одну стопку. Ходить можно и двойным щелчком.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Прыжок через две</translation>
    </message>
    <message>
        <source>A card may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: press 3.</source>
        <translation>Карта может и прыгнуть на подходящую, ровно через две стопки. Переложите {4C} на {7C}. С клавиатуры — нажмите 3.</translation>
    </message>
    <message>
        <source>One place or three, always to the left: there is no other move.</source>
        <translation>На одно место влево или на три: других ходов нет.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Сомкните цепочку</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Подготовьте прыжок</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Планируйте</translation>
    </message>
    <message>
        <source>One pile has both moves, and only one of them wins.</source>
        <translation>У одной стопки два хода, но выигрывает только один.</translation>
    </message>
    <message>
        <source>Cards that share a suit or a rank are partners. {4H} has only one, {KH}. Win, and do not cover {KH} too soon.</source>
        <translation>Карты одной масти или одного достоинства — напарники. У {4H} напарник один: {KH}. Выиграйте, но не накройте {KH} раньше времени.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Выбирайте из двух</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Доиграйте в уме</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернитесь из тупика</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Выбор за вами</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Не запирайте стопки</translation>
    </message>
    <message>
        <source>Who else needs that card?</source>
        <translation>Кому ещё нужна эта карта?</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Открывайте новые ходы</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Смотрите, куда ляжет карта</translation>
    </message>
    <message>
        <source>By suit or by rank, never by colour.</source>
        <translation>По масти или достоинству, но не по цвету.</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>Одна масть</translation>
    </message>
    <message>
        <source>One pile. That is the aim of every deal.</source>
        <translation>Одна стопка. Это цель любого расклада.</translation>
    </message>
    <message>
        <source>The same rank</source>
        <translation>Одно достоинство</translation>
    </message>
    <message>
        <source>Suit or rank: either is enough.</source>
        <translation>Масть или достоинство: достаточно чего-то одного.</translation>
    </message>
    <message>
        <source>Over exactly two piles, also from row to row.</source>
        <translation>Ровно через две стопки, в том числе из ряда в ряд.</translation>
    </message>
    <message>
        <source>Over two piles</source>
        <translation>Через две стопки</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Из ряда в ряд</translation>
    </message>
    <message>
        <source>The rows are one line, read like a book. Count three back from a card in the lower row, and jump.</source>
        <translation>Ряды — это одна цепочка, её читают как книгу. Отсчитайте от карты нижнего ряда три места назад и прыгните.</translation>
    </message>
    <message>
        <source>Only the line counts, never what lies above.</source>
        <translation>Считайте только по цепочке: неважно, какая карта лежит в ряду выше.</translation>
    </message>
    <message>
        <source>The gap closes, and the distances change.</source>
        <translation>Просвет закрывается, и расстояния меняются.</translation>
    </message>
    <message>
        <source>The gap closes after every move. Bring {7S} within a jump of {7C}, then jump.</source>
        <translation>После каждого хода просвет закрывается. Сделайте так, чтобы от {7S} до {7C} стало три места, и прыгните.</translation>
    </message>
    <message>
        <source>Four places became three. Count afresh after every move.</source>
        <translation>Было четыре места, стало три. Считайте заново после каждого хода.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Следите за порядком</translation>
    </message>
    <message>
        <source>One move can spoil another. Fold the line into one pile.</source>
        <translation>Один ход может испортить другой. Соберите цепочку в одну стопку.</translation>
    </message>
    <message>
        <source>A pile moves whole, and only its top card counts.</source>
        <translation>Стопка ходит целиком, и важна только её верхняя карта.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Ближний ход или прыжок?</translation>
    </message>
    <message>
        <source>{7S} can fold this line alone. Near or far? Picture each move before you choose.</source>
        <translation>{7S} может собрать эту цепочку в одиночку. Ближний ход или прыжок? Прежде чем выбрать, представьте оба.</translation>
    </message>
    <message>
        <source>The near move won each time.</source>
        <translation>Каждый раз выигрывал ближний ход.</translation>
    </message>
    <message>
        <source>Only one first move wins. Look at what each would bury.</source>
        <translation>Выигрывает только один первый ход. Посмотрите, что накроет каждый.</translation>
    </message>
    <message>
        <source>You know all the rules. In a deal, Undo takes back any move, as often as you like.</source>
        <translation>Теперь вы знаете все правила. В партии кнопкой «Отменить» можно взять назад сколько угодно ходов.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Напарники и звенья</translation>
    </message>
    <message>
        <source>See at a glance which moves lose.</source>
        <translation>Как сразу видеть проигрышные ходы.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Напарники</translation>
    </message>
    <message>
        <source>A card with no partner can never be folded in.</source>
        <translation>Карту без напарника уже не убрать в общую стопку.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Звено</translation>
    </message>
    <message>
        <source>{9C} is a link: it joins the hearts to the rest. Cover it too soon, and the line splits in two.</source>
        <translation>{9C} — звено: только эта карта связывает червовые с остальными. Накроете её раньше времени — цепочка распадётся надвое.</translation>
    </message>
    <message>
        <source>A line that has split can never be won. So spare the links.</source>
        <translation>Распавшуюся цепочку не выиграть. Поэтому берегите звенья.</translation>
    </message>
    <message>
        <source>Three traps</source>
        <translation>Три ловушки</translation>
    </message>
    <message>
        <source>Of the four moves here, three cover a link. Find the other. Point at a pile to see its partners.</source>
        <translation>Из четырёх ходов три накрывают звено. Найдите четвёртый. Наведите указатель на стопку, чтобы увидеть её напарников.</translation>
    </message>
    <message>
        <source>The line holds together, and can still be won.</source>
        <translation>Цепочка цела, и выиграть ещё можно.</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Мётлы</translation>
    </message>
    <message>
        <source>Four cards of one rank hold the whole line together.</source>
        <translation>Четыре карты одного достоинства связывают всю цепочку.</translation>
    </message>
    <message>
        <source>Four of a rank</source>
        <translation>Все четыре девятки</translation>
    </message>
    <message>
        <source>Every card has a nine for a partner, so the nines are your sweepers. Let each sweep up its suit. Only then may it be covered.</source>
        <translation>У каждой карты есть напарник-девятка, поэтому девятки — ваши мётлы. Пусть каждая выметет свою масть. Только потом её можно накрыть.</translation>
    </message>
    <message>
        <source>Sweepers all match each other, so alone they always win.</source>
        <translation>Мётлы подходят друг к другу: остались только они — победа обеспечена.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Правило 1: берегите мётлы</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit. Only one move here spares the fives.</source>
        <translation>Не накрывайте метлу, пока есть другие верхние карты её масти. Здесь только один ход бережёт пятёрки.</translation>
    </message>
    <message>
        <source>Sweepers may move freely. They only have to stay on top.</source>
        <translation>Мётлы ходят свободно. Им нужно лишь оставаться сверху.</translation>
    </message>
    <message>
        <source>Start from the right</source>
        <translation>Начинайте справа</translation>
    </message>
    <message>
        <source>The second rule, and a win by the two rules alone.</source>
        <translation>Второе правило. Для победы здесь хватит двух.</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Отрезанная карта</translation>
    </message>
    <message>
        <source>{4C} is stranded: it lies right of every sweeper, and piles only go left. Get it out first.</source>
        <translation>{4C} отрезана: она правее всех мётел, а стопки ходят только влево. Выведите её первой.</translation>
    </message>
    <message>
        <source>Stranded cards lose deals. The left end can wait.</source>
        <translation>Из-за отрезанных карт и проигрывают. Левый край подождёт.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Правило 2: начинайте справа</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers. Do that again and again.</source>
        <translation>Ходите самой правой стопкой, которая может пойти, не накрыв метлу. И так раз за разом.</translation>
    </message>
    <message>
        <source>Two rules were enough. In the deals ahead, your sweepers are chosen for you.</source>
        <translation>Двух правил хватило. В следующих раскладах мётлы будут выбраны за вас.</translation>
    </message>
    <message>
        <source>A dead end is not the end.</source>
        <translation>Тупик — ещё не конец.</translation>
    </message>
    <message>
        <source>Try another way</source>
        <translation>Попробуйте иначе</translation>
    </message>
    <message>
        <source>Two moves were made here, and the win was lost on the way. Undo them, and find a better start.</source>
        <translation>Здесь сделаны два хода, и выигрыш уже упущен. Отмените их и найдите начало получше.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Going back is how good players win.</source>
        <translation>Обычно выигрывают не с первой попытки. Сильные игроки тоже возвращаются назад.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Самый правый ход не всегда лучший.</translation>
    </message>
    <message>
        <source>A second candidate</source>
        <translation>Второй кандидат</translation>
    </message>
    <message>
        <source>Find the two rightmost piles that can move and spare the sweepers. Here they are {9H} and {8D}, and only one of them wins.</source>
        <translation>Найдите две самые правые стопки, которые могут пойти, не накрыв метлу. Здесь это {9H} и {8D}, и выигрывает лишь одна из них.</translation>
    </message>
    <message>
        <source>Two piles are enough to look at. The next two lessons show how to choose between them.</source>
        <translation>Достаточно смотреть на две стопки. Следующие два урока покажут, как выбирать.</translation>
    </message>
    <message>
        <source>Find your two</source>
        <translation>Найдите две стопки</translation>
    </message>
    <message>
        <source>Start at the right end, and pass by any pile that could only cover a sweeper. Play the better of your two.</source>
        <translation>Начните справа и пропускайте стопки, которые могут накрыть только метлу. Найдя две, пойдите лучшей из них.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move.</source>
        <translation>После каждого хода ищите две стопки заново.</translation>
    </message>
    <message>
        <source>Take no other pile&apos;s last move away.</source>
        <translation>Не отнимайте у другой стопки последний ход.</translation>
    </message>
    <message>
        <source>{AC} and {9H} want the same card. One of them has no other way out. Let that one go first.</source>
        <translation>{AC} и {9H} претендуют на одну карту. У одной из этих стопок нет другого выхода. Пусть она и пойдёт первой.</translation>
    </message>
    <message>
        <source>A pile with a move is one that you can get rid of.</source>
        <translation>От стопки, у которой есть ход, можно избавиться.</translation>
    </message>
    <message>
        <source>Leave no pile stuck</source>
        <translation>Не запирайте стопки</translation>
    </message>
    <message>
        <source>Start with the move that leaves no other pile stuck. A move onto a sweeper is no way out. Then win.</source>
        <translation>Начните с хода, который не запрёт другую стопку. Ход на метлу — не выход. Затем выиграйте.</translation>
    </message>
    <message>
        <source>Before you move, ask which pile would lose its last move.</source>
        <translation>Перед ходом спросите себя, какая стопка лишится последнего хода.</translation>
    </message>
    <message>
        <source>Let each move make another, or the moves run out.</source>
        <translation>Пусть каждый ход открывает новый, иначе ходы кончатся.</translation>
    </message>
    <message>
        <source>Your two piles are {QC} and {9C}. Play the one that can go on from its new place. Count no move by or onto a sweeper.</source>
        <translation>Ваши две стопки — {QC} и {9C}. Пойдите той, что сможет идти дальше с нового места. Ходы метлой и на метлу не в счёт.</translation>
    </message>
    <message>
        <source>From there, {QC} can go on to {QD}.</source>
        <translation>Оттуда {QC} может пойти на {QD}.</translation>
    </message>
    <message>
        <source>Close a gap for another pile</source>
        <translation>Сократите путь другой стопке</translation>
    </message>
    <message>
        <source>{JC} is four places from {4C}. Which move gives it a jump?</source>
        <translation>От {JC} до {4C} четыре места. После какого хода валет сможет прыгнуть?</translation>
    </message>
    <message>
        <source>Every move uses one up, so keep opening new ones.</source>
        <translation>Ходы расходуются, поэтому всё время открывайте новые.</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Просчитайте концовку</translation>
    </message>
    <message>
        <source>At eight piles, stop and plan to the end.</source>
        <translation>Осталось восемь стопок&#xa0;— остановитесь и считайте до конца.</translation>
    </message>
    <message>
        <source>Give every card its cover</source>
        <translation>Решите, чем накрыть каждую карту</translation>
    </message>
    <message>
        <source>Sweepers alone always win, so plan only for the other cards. Name the card that will cover each of them, then play.</source>
        <translation>Останутся только мётлы — победа обеспечена, так что думайте об остальных картах. Решите, чем накроете каждую, и ходите.</translation>
    </message>
    <message>
        <source>Spend a spare sweeper</source>
        <translation>Потратьте лишнюю метлу</translation>
    </message>
    <message>
        <source>A sweeper whose suit is gone has no work left. Cover one, to bring {3D} within reach of {JD}. Then win.</source>
        <translation>Метла, чья масть кончилась, — лишняя. Накройте такую, чтобы {3D} достала до {JD}. Затем выиграйте.</translation>
    </message>
    <message>
        <source>Such a sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Лишняя метла — ваш резерв. Тратьте её, когда нужно сократить расстояние.</translation>
    </message>
    <message>
        <source>Touch nothing until you have seen the end. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Ничего не трогайте, пока не увидите конец. Первая стопка не ходит, её надо накрыть. Последнюю не накрыть, она должна пойти.</translation>
    </message>
    <message>
        <source>A wrong move costs nothing while it is in your head. Puzzles are the place to practise this.</source>
        <translation>В уме неверный ход ничего не стоит. Упражняться в этом лучше всего на задачах.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Карта, до которой не достаёт ни одна метла, должна перейти туда, где метла её достанет.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Справочник</translation>
    </message>
    <message>
        <source>Stop waiting for the solver</source>
        <translation>Не ждать решателя</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Новый расклад</translation>
    </message>
    <message>
        <source>&amp;New deal…</source>
        <translation>&amp;Новый расклад…</translation>
    </message>
    <message>
        <source>&amp;Another deal, at once</source>
        <translation>Сразу &amp;другой расклад</translation>
    </message>
    <message>
        <source>Deal of the &amp;day</source>
        <translation>Расклад дн&amp;я</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>&amp;Ввести расклад…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Сохранить как…</translation>
    </message>
    <message>
        <source>&amp;Copy deal</source>
        <translation>Копировать &amp;расклад</translation>
    </message>
    <message>
        <source>Copy &amp;game</source>
        <translation>Копировать парти&amp;ю</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>И&amp;стория</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>С&amp;егодня</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Задачи</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Календарь раскладов дня</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>С&amp;татистика</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вс&amp;тавить</translation>
    </message>
    <message>
        <source>Print this &amp;deal…</source>
        <translation>&amp;Печать расклада…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>В&amp;ернуться назад</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Turn up a card</source>
        <translation>Открыть &amp;карту</translation>
    </message>
    <message>
        <source>Look at buried &amp;cards</source>
        <translation>Посмотреть &amp;накрытые карты</translation>
    </message>
    <message>
        <source>&amp;Switch between table and buttons</source>
        <translation>Переход &amp;между столом и кнопками</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>Copy the c&amp;ards only</source>
        <translation>Копировать только &amp;карты</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Р&amp;езервная копия…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>Tr&amp;ies</source>
        <translation>Поп&amp;ытки</translation>
    </message>
    <message>
        <source>Set or remove a boo&amp;kmark</source>
        <translation>Поставить или убрать &amp;закладку</translation>
    </message>
    <message>
        <source>Return to a &amp;bookmark</source>
        <translation>Вернуться к зак&amp;ладке</translation>
    </message>
    <message>
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Доиграть или сделать вынужденные ходы</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>Перечислить &amp;ходы</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Previous pile that can move</source>
        <translation>&amp;Предыдущая стопка с ходом</translation>
    </message>
    <message>
        <source>&amp;Next pile that can move</source>
        <translation>&amp;Следующая стопка с ходом</translation>
    </message>
    <message>
        <source>Next s&amp;weeper</source>
        <translation>Следующая ме&amp;тла</translation>
    </message>
    <message>
        <source>The last &amp;eight piles</source>
        <translation>Последние &amp;восемь стопок</translation>
    </message>
    <message>
        <source>Say it &amp;again</source>
        <translation>П&amp;овторить сказанное</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Тренер: можно ли ещё выиграть?</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Разобрать партию</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Посмотреть, как &amp;доиграет решатель</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>Выбрать &amp;мётлы</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;Back to where I could win</source>
        <translation>Назад к &amp;выигрышу</translation>
    </message>
    <message>
        <source>&amp;Print the guide…</source>
        <translation>&amp;Печать памятки…</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>&amp;About Accordion</source>
        <translation>&amp;Об «Аккордеоне»</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Звук включён</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Звук выключен</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Spare the sweepers</source>
        <translation>Берегите мётлы</translation>
    </message>
    <message>
        <source>The finer habits</source>
        <translation>Принципы для опытных</translation>
    </message>
    <message>
        <source>Apply the habits in order. Each chooses among the moves that the one before it left. If none of those moves keeps a habit, pass over it.</source>
        <translation>Применяйте принципы по порядку: каждый выбирает из ходов, которые оставил предыдущий. Если принципу не отвечает ни один, пропустите его.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Выбирайте из двух</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Не запирайте стопки</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Открывайте новые ходы</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Ходите той, что правее</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Просчитайте концовку</translation>
    </message>
    <message>
        <source>{number}. {habit}</source>
        <translation>{number}. {habit}</translation>
    </message>
    <message>
        <source>Do not cover a sweeper until it is idle. It is idle when no other top card has its suit.</source>
        <translation>Не накрывайте метлу, пока есть другие верхние карты её масти. Когда их нет, метла лишняя.</translation>
    </message>
    <message>
        <source>Look only at the two piles nearest the right end that can move and spare the sweepers.</source>
        <translation>Смотрите только на две самые правые стопки из тех, что могут пойти, не накрыв метлу.</translation>
    </message>
    <message>
        <source>Prefer a move that takes no other pile&apos;s last move away. Count no move by or onto a sweeper.</source>
        <translation>Старайтесь не отнимать у другой стопки последний ход. Ходы метлой и на метлу не в счёт.</translation>
    </message>
    <message>
        <source>Prefer a move that opens a new move. Count no move by or onto a sweeper.</source>
        <translation>Лучше тот ход, который открывает новый. Ходы метлой и на метлу не в счёт.</translation>
    </message>
    <message>
        <source>Play the pile nearest the right end. If it has two moves, prefer suit to rank, then one place to three.</source>
        <translation>Ходите самой правой стопкой. Из двух её ходов лучше ход по масти, а при равенстве — ближний.</translation>
    </message>
    <message>
        <source>With eight piles left, put the habits aside. Read the game out to its end before you move.</source>
        <translation>Осталось восемь стопок — отложите принципы. Прежде чем ходить, просчитайте игру до конца.</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>На полпути</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Одна стопка</translation>
    </message>
    <message>
        <source>Win a full classic deal.</source>
        <translation>Выиграйте полный классический расклад.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Своими силами</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Как по нотам</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>День в день</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Дальний расчёт</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Можно играть</translation>
    </message>
    <message>
        <source>Finish the last lesson on the rules.</source>
        <translation>Пройдите последний урок о правилах.</translation>
    </message>
    <message>
        <source>Five good habits</source>
        <translation>Дело принципа</translation>
    </message>
    <message>
        <source>Finish the guided deal.</source>
        <translation>Пройдите расклад с наставником.</translation>
    </message>
    <message>
        <source>On the path, win a deal of 28 cards or more.</source>
        <translation>В «Обучении» выиграйте расклад из 28 карт или больше.</translation>
    </message>
    <message>
        <source>Win a full classic deal without help.</source>
        <translation>Выиграйте полный классический расклад без помощи.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Все четыре метлы</translation>
    </message>
    <message>
        <source>Win without help, with all four of a rank among the last eight piles.</source>
        <translation>Выиграйте без помощи, сохранив четыре карты одного достоинства среди последних восьми стопок.</translation>
    </message>
    <message>
        <source>Win a full deal without help, keeping every habit on every move.</source>
        <translation>Выиграйте полный расклад без помощи, соблюдая все принципы на каждом ходу.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>On the path, win a deal of 52 cards.</source>
        <translation>В «Обучении» выиграйте расклад из 52 карт.</translation>
    </message>
    <message>
        <source>Into the open</source>
        <translation>В открытое море</translation>
    </message>
    <message>
        <source>Away from the path, win a full classic deal without help.</source>
        <translation>Вне «Обучения» выиграйте без помощи полный классический расклад.</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, without help.</source>
        <translation>Выиграйте расклад дня в тот же день и без помощи.</translation>
    </message>
    <message>
        <source>Solve a puzzle of 15 piles or more, without help.</source>
        <translation>Решите без помощи задачу из 15 или более стопок.</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Не по шаблону</translation>
    </message>
    <message>
        <source>Win, without help, a full deal that the habits alone would lose.</source>
        <translation>Выиграйте без помощи полный расклад, который по одним принципам не сходится.</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, without help.</source>
        <translation>Выиграйте без помощи три полные классические партии подряд.</translation>
    </message>
    <message>
        <source>Win a game of Revenge without help.</source>
        <translation>Выиграйте без помощи партию в «Реванш».</translation>
    </message>
    <message>
        <source>Win without help under three different rules.</source>
        <translation>Выиграйте без помощи по трём разным наборам правил.</translation>
    </message>
    <message>
        <source>Win ten different full classic deals without help.</source>
        <translation>Выиграйте без помощи десять разных полных классических раскладов.</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Идеальная партия</translation>
    </message>
    <message>
        <source>Win a full classic deal with no spare move and no help.</source>
        <translation>Выиграйте полный классический расклад без лишних ходов и без помощи.</translation>
    </message>
    <message>
        <source>A month of days</source>
        <translation>Месяц без пропусков</translation>
    </message>
    <message>
        <source>Keep a daily streak for 30 days.</source>
        <translation>Продержите серию 30 дней.</translation>
    </message>
    <message>
        <source>A hundred times over</source>
        <translation>Сто побед</translation>
    </message>
    <message>
        <source>Win 100 different full classic deals without help.</source>
        <translation>Выиграйте без помощи 100 разных полных классических раскладов.</translation>
    </message>
    <message>
        <source>A hundred days</source>
        <translation>Сто дней</translation>
    </message>
    <message>
        <source>Win 100 daily deals.</source>
        <translation>Выиграйте 100 раскладов дня.</translation>
    </message>
    <message>
        <source>No fluke</source>
        <translation>Не случайно</translation>
    </message>
    <message>
        <source>Play 25 perfect games.</source>
        <translation>Сыграйте 25 идеальных партий.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>От корки до корки</translation>
    </message>
    <message>
        <source>Solve every puzzle of the book.</source>
        <translation>Решите весь задачник.</translation>
    </message>
    <message>
        <source>Five hundred puzzles</source>
        <translation>Пятьсот задач</translation>
    </message>
    <message>
        <source>Solve 500 puzzles without help.</source>
        <translation>Решите 500 задач без помощи.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Три подряд</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Заветная карта</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Везде как дома</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Десять побед</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n move(s), from the right</source>
        <translation>
            <numerusform>%n ход, справа налево</numerusform>
            <numerusform>%n хода, справа налево</numerusform>
            <numerusform>%n ходов, справа налево</numerusform>
        </translation>
    </message>
    <message>
        <source>The end of the line, from left to right</source>
        <translation>Конец цепочки, слева направо</translation>
    </message>
    <message>
        <source>From the top: {cards}</source>
        <translation>Сверху вниз: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translation>Открыта карта {card}.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Отменено: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Now after %n move(s).</source>
        <translation>
            <numerusform>Позиция после %n хода.</numerusform>
            <numerusform>Позиция после %n ходов.</numerusform>
            <numerusform>Позиция после %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s).</source>
        <translation>
            <numerusform>%n стопка.</numerusform>
            <numerusform>%n стопки.</numerusform>
            <numerusform>%n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter presses {button}.</source>
        <translation>Enter нажимает кнопку «{button}».</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6&#xa0;— переход к кнопке «{button}».</translation>
    </message>
    <message>
        <source>Page: {title}.</source>
        <translation>Страница: {title}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translation>Взята стопка: {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Стопка отпущена.</translation>
    </message>
    <message>
        <source>Stranded: {cards}.</source>
        <translation>Отрезаны: {cards}.</translation>
    </message>
    <message>
        <source>Outlined: {cards}.</source>
        <translation>Обведены: {cards}.</translation>
    </message>
    <message>
        <source>covers a sweeper</source>
        <translation>накрывает метлу</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>уже пробовали</translation>
    </message>
    <message>
        <source>keeps the win</source>
        <translation>сохраняет выигрыш</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>проигрывает</translation>
    </message>
    <message>
        <source>Partners: {cards}.</source>
        <translation>Напарники: {cards}.</translation>
    </message>
    <message>
        <source>No partners.</source>
        <translation>Напарников нет.</translation>
    </message>
    <message>
        <source>Group {number}: {cards}.</source>
        <translation>Группа {number}: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Group {number}: %n pile(s).</source>
        <translation>
            <numerusform>Группа {number}: %n стопка.</numerusform>
            <numerusform>Группа {number}: %n стопки.</numerusform>
            <numerusform>Группа {number}: %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}.</source>
        <translation>{move}.</translation>
    </message>
</context>
<context>
    <name>NewDeal</name>
    <message>
        <source>New deal</source>
        <translation>Новый расклад</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>Card on &amp;top</source>
        <translation>&amp;Карта сверху</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>&amp;Номер расклада</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>&amp;Сложность</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Разложить</translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Выбрать за меня</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любая</translation>
    </message>
    <message>
        <source>Leave empty to shuffle</source>
        <translation>Пусто&#xa0;— случайный</translation>
    </message>
    <message>
        <source>Only a deal that the solver has &amp;won</source>
        <translation>Только расклад, &amp;выигранный решателем</translation>
    </message>
    <message>
        <source>No &amp;Undo: one try only</source>
        <translation>Без &amp;отмены ходов: одна попытка</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to {last}.</source>
        <translation>Номер расклада&#xa0;— целое число от 1 до {last}.</translation>
    </message>
    <message>
        <source>{card} is one of this deal’s first two cards, which cannot end on top.</source>
        <translation>{card}&#xa0;— одна из первых двух карт этого расклада, а они не могут остаться сверху.</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>{milestone}, reached {date}</source>
        <translation>{milestone} — {date}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Ваш путь</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>Начать уроки &amp;заново…</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>Milestones ({reached} of {count})</source>
        <translation>Достижения ({reached} из {count})</translation>
    </message>
    <message>
        <source>Start the lessons afresh?</source>
        <translation>Начать уроки заново?</translation>
    </message>
    <message>
        <source>Their ticks are cleared. Your games and all other progress stay.</source>
        <translation>Галочки уроков будут сняты. Партии и остальные успехи сохранятся.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Далее: {title}</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>Larger deals</source>
        <translation>Расклады побольше</translation>
    </message>
    <message>
        <source>The finer habits, if you like</source>
        <translation>Принципы для опытных, по желанию</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Win one deal of this size, with help or without.</source>
        <translation>Выиграйте один расклад такого размера, можно и с помощью.</translation>
    </message>
    <message>
        <source>Won. Another deal of this size is always waiting.</source>
        <translation>Пройдено. Новый расклад такого размера всегда наготове.</translation>
    </message>
    <message numerus="yes">
        <source>Skip to %n card(s)</source>
        <translation>
            <numerusform>Сразу к %n карте</numerusform>
            <numerusform>Сразу к %n картам</numerusform>
            <numerusform>Сразу к %n картам</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>The same deal for everyone, and a new one tomorrow.</source>
        <translation>Один расклад для всех, а завтра&#xa0;— новый.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>{language} (needs a font)</source>
        <translation>{language} (нужен шрифт)</translation>
    </message>
    <message>
        <source>{variable} overrules this choice.</source>
        <translation>Переменная {variable} важнее этого выбора.</translation>
    </message>
    <message>
        <source>Translated by a language model.</source>
        <translation>Переведено языковой моделью.</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <comment>the app, for a new language</comment>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>&amp;Сукно</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Колода</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Рубашка</translation>
    </message>
    <message>
        <source>Fo&amp;ur colours</source>
        <translation>&amp;Четыре цвета</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Звуки</translation>
    </message>
    <message>
        <source>Sound and motion</source>
        <translation>Звук и движение</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Громкость</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>&amp;One tap makes a pile’s only move</source>
        <translation>&amp;Единственный ход стопки&#xa0;— одним касанием</translation>
    </message>
    <message>
        <source>Mark every pile that can &amp;move</source>
        <translation>&amp;Отмечать стопки, у которых есть ход</translation>
    </message>
    <message>
        <source>Sa&amp;y when the line splits</source>
        <translation>Сообщать, когда &amp;цепочка распалась</translation>
    </message>
    <message>
        <source>Say when a s&amp;weeper is covered</source>
        <translation>Сообщать, когда &amp;накрыта метла</translation>
    </message>
    <message>
        <source>The &amp;Coach marks each move</source>
        <translation>Тренер отмечает каждый &amp;ход</translation>
    </message>
    <message>
        <source>One scrolling &amp;line</source>
        <translation>Один ряд с &amp;прокруткой</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Показывать &amp;время</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of your language, such as de or zh-CN</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a felt</comment>
        <translation>Зелёное</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a felt</comment>
        <translation>Синее</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>the colour of a felt</comment>
        <translation>Бордовое</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>the colour of a felt</comment>
        <translation>Графитовое</translation>
    </message>
    <message>
        <source>Emblems</source>
        <comment>a deck with crowns</comment>
        <translation>Эмблемы</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>a deck</comment>
        <translation>Крупные знаки</translation>
    </message>
    <message>
        <source>Bellows</source>
        <comment>a card back, pleated like an accordion</comment>
        <translation>Мехи</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>a card back</comment>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Scallops</source>
        <comment>a card back, like fish scales</comment>
        <translation>Чешуя</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>a card back</comment>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>an animation speed</comment>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>an animation speed</comment>
        <translation>Медленная</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>an animation speed</comment>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>The deck {name} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать колоду {name}: {reason}.</translation>
    </message>
    <message>
        <source>{name} is too big. A deck may unpack to {size} MB.</source>
        <translation>Файл {name} слишком велик. Предел для распакованной колоды — {size} МБ.</translation>
    </message>
    <message>
        <source>{name} could not be drawn within {seconds} seconds and {size} MB.</source>
        <translation>Не удалось нарисовать {name} за {seconds} с, уложившись в {size} МБ.</translation>
    </message>
    <message>
        <source>{name} is not an SVG picture, or it is damaged.</source>
        <translation>Файл {name} повреждён, или это не изображение SVG.</translation>
    </message>
    <message>
        <source>{name} is not an Aisleriot or KPatience deck.</source>
        <translation>{name} — не колода Aisleriot или KPatience.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lacks %n card(s): {cards}.</source>
        <translation>
            <numerusform>В колоде {name} не хватает %n карты: {cards}.</numerusform>
            <numerusform>В колоде {name} не хватает %n карт: {cards}.</numerusform>
            <numerusform>В колоде {name} не хватает %n карт: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>O&amp;pen a deck…</source>
        <translation>Открыть ко&amp;лоду…</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Открыть колоду</translation>
    </message>
    <message>
        <source>Aisleriot and KPatience decks</source>
        <translation>Колоды Aisleriot и KPatience</translation>
    </message>
    <message>
        <source>Drawing the deck…</source>
        <translation>Отрисовка колоды…</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить как PDF</translation>
    </message>
    <message>
        <source>Saved as PDF</source>
        <translation>Сохранено как PDF</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Предварительный просмотр страницы</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Бумага:</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Сохранить как PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Документы PDF</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Отправлено на принтер</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>Принтер {printer} не принял страницу. Попробуйте «Сохранить как PDF».</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>Начальная цепочка</translation>
    </message>
    <message>
        <source>The opening line, and a win (help)</source>
        <translation>Начальная цепочка и решение (это помощь)</translation>
    </message>
    <message>
        <source>The opening line, and my moves</source>
        <translation>Начальная цепочка и мои ходы</translation>
    </message>
    <message>
        <source>The position on the table</source>
        <translation>Позиция на столе</translation>
    </message>
    <message>
        <source>The position, and a win (help)</source>
        <translation>Позиция и решение (это помощь)</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Что печатать</translation>
    </message>
    <message>
        <source>No win was found from there.</source>
        <translation>Из этой позиции выигрыш не найден.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Соберите цепочку в одну стопку</translation>
    </message>
    <message>
        <source>Fold the line into one pile, with {card} on top</source>
        <translation>Соберите цепочку в одну стопку, сверху — {card}</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message numerus="yes">
        <source>Take back up to %n move(s) for full marks.</source>
        <translation>
            <numerusform>Высший балл — если отменить не больше %n хода.</numerusform>
            <numerusform>Высший балл — если отменить не больше %n ходов.</numerusform>
            <numerusform>Высший балл — если отменить не больше %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Эта задача не меняет ваш рейтинг.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend solved it with %n spare move(s).</source>
        <translation>
            <numerusform>Друг решил её, сделав %n лишний ход.</numerusform>
            <numerusform>Друг решил её, сделав %n лишних хода.</numerusform>
            <numerusform>Друг решил её, сделав %n лишних ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Легче</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Труднее</translation>
    </message>
    <message>
        <source>That is the answer</source>
        <translation>Вот и решение</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Решено с помощью</translation>
    </message>
    <message>
        <source>marks out of 100</source>
        <translation>из 100 баллов</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}</source>
        <translation>Ваш рейтинг был {before}, стал {after}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>Решение: {move}</translation>
    </message>
    <message>
        <source>The turn that mattered: {move}</source>
        <translation>Решающий ход: {move}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>From your own play</source>
        <translation>Из вашей партии</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Ваш рейтинг: {rating}</translation>
    </message>
    <message>
        <source>Pinned and failed puzzles wait here, with your own lost positions.</source>
        <translation>Здесь будут закреплённые и нерешённые задачи, а также позиции из проигранных вами партий.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>Go on solving</source>
        <translation>Решать дальше</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Other days…</source>
        <translation>Другие дни…</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>Задачник</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>Отложенные</translation>
    </message>
    <message>
        <source>Help on its deal, if that is not yet won</source>
        <translation>Считается помощью, если этот расклад ещё не выигран</translation>
    </message>
    <message>
        <source>To come back to ({count})</source>
        <translation>Отложенные ({count})</translation>
    </message>
    <message>
        <source>Start solving</source>
        <translation>Решать</translation>
    </message>
    <message>
        <source>{title}: {solved} of {count} solved</source>
        <translation>{title}: решено {solved} из {count}</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Не решено</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n game(s) exported to {name}.</source>
        <translation>
            <numerusform>В файл {name} экспортирована %n партия.</numerusform>
            <numerusform>В файл {name} экспортировано %n партии.</numerusform>
            <numerusform>В файл {name} экспортировано %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Экспорт в CSV</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Таблицы CSV</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>spare move(s)</source>
        <translation>
            <numerusform>лишний ход</numerusform>
            <numerusform>лишних хода</numerusform>
            <numerusform>лишних ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Milestones: {names}</source>
        <translation>Достижения: {names}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Идеальная партия</translation>
    </message>
    <message>
        <source>time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>попытка {number}</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Ваша самая быстрая победа</translation>
    </message>
    <message>
        <source>A new best on this deal</source>
        <translation>Новый рекорд в этом раскладе</translation>
    </message>
    <message>
        <source>under par</source>
        <translation>лучше нормы</translation>
    </message>
    <message>
        <source>over par</source>
        <translation>хуже нормы</translation>
    </message>
    <message>
        <source>par</source>
        <translation>ровно норма</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>No Undo</source>
        <translation>Без отмены</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Чисто</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Вы обошли друга</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>У друга результат лучше</translation>
    </message>
    <message>
        <source>You tied with your friend</source>
        <translation>Ничья с другом</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Переиграть расклад</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>При разборе учтены закрытые карты.</translation>
    </message>
    <message>
        <source>Moves that kept the win: at least {keeping} of {moves}.</source>
        <translation>Ходов, сохранявших выигрыш: не меньше {keeping} из {moves}.</translation>
    </message>
    <message>
        <source>Moves that kept the win: {keeping} of {moves}.</source>
        <translation>Ходов, сохранявших выигрыш: {keeping} из {moves}.</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>Ход {at}: {move}</translation>
    </message>
    <message numerus="yes">
        <source>You avoided a losing move at %n turn(s).</source>
        <translation>
            <numerusform>В %n позиции был проигрышный ход, и вы его избежали.</numerusform>
            <numerusform>В %n позициях был проигрышный ход, и вы его избежали.</numerusform>
            <numerusform>В %n позициях был проигрышный ход, и вы его избежали.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Пробуйте любые ходы: ваша партия не изменится.</translation>
    </message>
    <message>
        <source>Another move here keeps the win. Find it, and make it.</source>
        <translation>Здесь выигрыш сохраняет другой ход. Найдите и сделайте его.</translation>
    </message>
    <message>
        <source>Trying {move}</source>
        <translation>Проверяем ход {move}</translation>
    </message>
    <message>
        <source>Good: {move} keeps the win</source>
        <translation>Верно: ход {move} сохраняет выигрыш</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>No win is left after {move}</source>
        <translation>После хода {move} выигрыша нет</translation>
    </message>
    <message>
        <source>Next find</source>
        <translation>Следующая находка</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message numerus="yes">
        <source>You found the only winning move %n time(s)</source>
        <translation>
            <numerusform>Вы нашли единственный выигрышный ход %n раз</numerusform>
            <numerusform>Вы нашли единственный выигрышный ход %n раза</numerusform>
            <numerusform>Вы нашли единственный выигрышный ход %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept the win at every turn</source>
        <translation>Вы сохраняли выигрыш на каждом ходу</translation>
    </message>
    <message>
        <source>Move {at} lost the deal: {move}</source>
        <translation>Расклад проигран на ходу {at}: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Этот расклад нельзя было выиграть с самого начала</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Ничего не потеряно: расклад можно выиграть</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Решатель не успел найти проигрышный ход</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Try it</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
    <message>
        <source>Print the guide</source>
        <translation>Печать памятки</translation>
    </message>
    <message>
        <source>Print this deal</source>
        <translation>Печать расклада</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>Играть по правилам «{rules}»</translation>
    </message>
    <message>
        <source>Accordion rulebook</source>
        <translation>Справочник «Аккордеона»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search the rulebook</source>
        <translation>Поиск по справочнику</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>A−</source>
        <translation>А−</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Уменьшить текст</translation>
    </message>
    <message>
        <source>A+</source>
        <translation>А+</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Увеличить текст</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>{number} of {count}. Enter finds the next.</source>
        <translation>{number} из {count}. Enter&#xa0;— найти далее.</translation>
    </message>
    <message>
        <source>From the rulebook: {page}</source>
        <translation>Из справочника: {page}</translation>
    </message>
</context>
<context>
    <name>Rulebook texts</name>
    <message>
        <source>In one minute</source>
        <translation>За одну минуту</translation>
    </message>
    <message>
        <source>Accordion is a patience for one player. You squeeze a long line of cards shorter and shorter, until it is a single pile.</source>
        <translation>«Аккордеон»&#xa0;— пасьянс для одного игрока. Вы сжимаете длинную цепочку карт, пока она не превратится в одну стопку.</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Разложите карты</translation>
    </message>
    <message>
        <source>All 52 cards lie face up in one line. Each is a pile of one.</source>
        <translation>Все 52 карты лежат лицом вверх одной цепочкой. Каждая&#xa0;— стопка из одной карты.</translation>
    </message>
    <message>
        <source>Move one or three left</source>
        <translation>Ходите на одно или три места влево</translation>
    </message>
    <message>
        <source>Put a pile on the pile one place to its left, or three places to its left, if their top cards share a suit or a rank. The gap closes.</source>
        <translation>Кладите стопку на ту, что лежит на одно или на три места левее, если у их верхних карт совпадает масть или достоинство. Просвет закрывается.</translation>
    </message>
    <message>
        <source>One left: the {JH} covers its neighbour, the {4H}. They share a suit.</source>
        <translation>На одно место влево: {JH} накрывает соседнюю {4H:четвёрку червей}. У них одна масть.</translation>
    </message>
    <message>
        <source>Three left: the {7S} jumps two piles to the {7C}. They share a rank.</source>
        <translation>На три места влево: {7S:семёрка пик} прыгает через две стопки на {7C:семёрку треф}. У них одно достоинство.</translation>
    </message>
    <message>
        <source>Reach one pile</source>
        <translation>Соберите одну стопку</translation>
    </message>
    <message>
        <source>A win in two moves: the {5H} covers the {5S}, and then the {QH}.</source>
        <translation>Победа в два хода: {5H:пятёрка червей} накрывает {5S:пятёрку пик}, а затем {QH:даму червей}.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>Keep four cards of one rank on top, and work from the right end. Never cover the one card that joins others to the rest. When you are stuck, go back. The Strategy page shows each idea.</source>
        <translation>Держите сверху четыре карты одного достоинства и играйте с правого конца. Не накрывайте единственную карту, которая связывает часть карт с остальными. В тупике вернитесь назад. Каждый приём показан на странице «Стратегия».</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>These are the classic rules, version {version}. The version is kept with every saved game, so that a deal is always the same puzzle.</source>
        <translation>Это классические правила, версия {version}. Версия хранится с каждой сохранённой партией, чтобы расклад всегда оставался той же задачей.</translation>
    </message>
    <message>
        <source>1. The line</source>
        <translation>1. Цепочка</translation>
    </message>
    <message>
        <source>Use one pack of 52 cards, with no jokers and no stock. Every card starts face up, as a pile of its own, in one line.</source>
        <translation>Нужна одна колода из 52 карт, без джокеров и без запаса. Вначале все карты лежат лицом вверх одной цепочкой, и каждая&#xa0;— отдельная стопка.</translation>
    </message>
    <message>
        <source>2. Top cards</source>
        <translation>2. Верхние карты</translation>
    </message>
    <message>
        <source>Only the top card of a pile counts. A buried card never matches again.</source>
        <translation>Играет только верхняя карта стопки. Накрытая карта больше никогда не составляет пару.</translation>
    </message>
    <message>
        <source>Not allowed: the {4H} cannot cover the {9C}, although the {4C} lies under it.</source>
        <translation>Так нельзя: {4H:четвёрка червей} не может накрыть {9C:девятку треф}, хотя под той лежит {4C:четвёрка треф}.</translation>
    </message>
    <message>
        <source>3. The two moves</source>
        <translation>3. Два хода</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, when the two top cards have the same rank or the same suit. Either is enough. The same colour is not. Nothing ever moves to the right.</source>
        <translation>Стопку можно положить на ту, что лежит на одно место левее или ровно на три места левее, если у их верхних карт одно достоинство или одна масть. Достаточно чего-то одного. Совпадения цвета мало. Вправо не ходят никогда.</translation>
    </message>
    <message>
        <source>4. Whole piles</source>
        <translation>4. Стопка целиком</translation>
    </message>
    <message>
        <source>A pile moves as one, in its order, and its top card stays on top.</source>
        <translation>Стопка ходит целиком, порядок карт в ней не меняется, и верхняя остаётся сверху.</translation>
    </message>
    <message>
        <source>5. The gap</source>
        <translation>5. Просвет</translation>
    </message>
    <message>
        <source>The gap closes at once. Distances are always counted in the line as it now stands.</source>
        <translation>Просвет сразу закрывается. Расстояния всегда считают по цепочке в её нынешнем виде.</translation>
    </message>
    <message>
        <source>The {9C} covers the {4C}, and the gap closes. Now the pile of two can go onto the {9D}.</source>
        <translation>{9C:Девятка треф} накрывает {4C:четвёрку треф}, и просвет закрывается. Теперь стопка из двух карт может пойти на {9D:девятку бубен}.</translation>
    </message>
    <message>
        <source>6. Free choice</source>
        <translation>6. Свобода выбора</translation>
    </message>
    <message>
        <source>7. The end</source>
        <translation>7. Конец игры</translation>
    </message>
    <message>
        <source>8. Rows</source>
        <translation>8. Ряды</translation>
    </message>
    <message>
        <source>A line that wraps onto several rows is still one line. Every row reads from left to right, and the count runs on from the start of a row back to the end of the row above.</source>
        <translation>Цепочка, разбитая на несколько рядов, остаётся одной цепочкой. Каждый ряд читается слева направо, а счёт с начала ряда переходит назад, на конец ряда выше.</translation>
    </message>
    <message>
        <source>From the {5D}, the {QS} is one, the {3C} in the row above is two, and the {TD} is three.</source>
        <translation>Считаем от {5D:пятёрки бубен}: {QS}&#xa0;— раз, {3C:тройка треф} в ряду выше&#xa0;— два, {TD:десятка бубен}&#xa0;— три.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Two rules bring most deals to 20 piles that can still be won. From there it is a puzzle: spare the links, and go back when you are stuck.</source>
        <translation>Выиграть можно почти любой классический расклад, но ходами наугад — почти никогда. Два правила доводят большинство раскладов до 20 стопок, сохраняя выигрыш. Дальше это задача: берегите звенья, а в тупике возвращайтесь назад.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Напарники и звенья</translation>
    </message>
    <message>
        <source>Top cards that share a suit or a rank are partners. A card that alone joins some of them to the rest is a link.</source>
        <translation>Верхние карты одной масти или одного достоинства — напарники. Единственная карта, которая связывает часть из них с остальными, — звено.</translation>
    </message>
    <message>
        <source>Cover a link, and the line splits into groups that can never meet. A card with many partners is safe. Deal early with one that has few.</source>
        <translation>Накроете звено — цепочка распадётся на группы, которым уже не соединиться. Карте, у которой много напарников, ничто не грозит. Той, у которой их мало, займитесь пораньше.</translation>
    </message>
    <message>
        <source>That would cut the hearts off.</source>
        <translation>Так червовые останутся без связи.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Выберите мётлы</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Запомните достоинства последних четырёх карт. Идите справа налево, пока одно из них не встретится трижды. Четыре карты этого достоинства — ваши мётлы.</translation>
    </message>
    <message>
        <source>Any other card is a partner of one of them. When a card must end on top, take its rank.</source>
        <translation>Любая другая карта — напарник одной из них. Если какая-то карта должна остаться сверху, берите её достоинство.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Правило 1: берегите мётлы</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit.</source>
        <translation>Не накрывайте метлу, пока есть другие верхние карты её масти.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. Alone, they always win.</source>
        <translation>Мётлы ходят как любые стопки. Остались только они — победа обеспечена.</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>Метла отмечена значком, худший ход&#xa0;— крестиком.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Правило 2: начинайте справа</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers.</source>
        <translation>Ходите самой правой стопкой, которая может пойти, не накрыв метлу.</translation>
    </message>
    <message>
        <source>A card to the right of every sweeper is stranded: none can reach it. That is what loses deals.</source>
        <translation>Карта правее всех мётел отрезана: ни одна её не достанет. Из-за этого и проигрывают.</translation>
    </message>
    <message>
        <source>The {4C} is stranded, so it goes first.</source>
        <translation>{4C:Четвёрка треф} отрезана и идёт первой.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Зашли в тупик — вернитесь</translation>
    </message>
    <message>
        <source>Go back to 20 piles, or halfway in a short deal, and make a move that you have not tried. Next time go back further.</source>
        <translation>Вернитесь к 20 стопкам, а в коротком раскладе — к середине, и сделайте ход, который ещё не пробовали. В следующий раз отступите дальше.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Play a deal again to beat your fewest piles. With a real pack, note the line at 20 piles.</source>
        <translation>Обычно выигрывают не с первой попытки. Переигрывайте расклад, чтобы оставить меньше стопок. Играя настоящей колодой, запишите цепочку, когда останется 20 стопок.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Ближний ход или прыжок?</translation>
    </message>
    <message>
        <source>Neither distance is always right. Picture the line as it will be after each move: what it buries, where it leaves the moving card, and which gap it closes.</source>
        <translation>Ни то ни другое не бывает верным всегда. Представьте цепочку после каждого хода: что он накроет, где окажется карта и какой просвет закроется.</translation>
    </message>
    <message>
        <source>A hint shows a move that keeps the win, and why another would not. It promises a win only where the solver has found one, and says so when none is left. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Подсказка показывает ход, сохраняющий выигрыш, и объясняет, почему другой его упустит. Она обещает выигрыш, только если решатель его нашёл, и сообщает, когда выиграть уже нельзя. Если есть закрытые карты, она судит только по открытым.</translation>
    </message>
    <message>
        <source>If every move covers one that has work, pass this habit over.</source>
        <translation>Если каждый ход накрывает ещё нужную метлу, пропустите этот принцип.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Самый правый ход не всегда лучший.</translation>
    </message>
    <message>
        <source>Moving the five first would spoil the jump.</source>
        <translation>Ход пятёркой сорвал бы прыжок.</translation>
    </message>
    <message>
        <source>The sixes come within a jump.</source>
        <translation>Теперь шестёрка может прыгнуть.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Семёрка прыгает туда, где её достанет метла.</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in Preferences, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>Когда карты лежат рядами, видны все стопки. Если в настройках выбран «Один ряд с прокруткой», прокручивайте его колесом мыши, пальцем или стрелками. Он прокручивается и сам, когда вы подносите стопку к краю или нужно показать подсказку.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>{8S:Восьмёрка пик} может накрыть {6S:шестёрку пик} или прыгнуть на {8H:восьмёрку червей}. Выигрывает только прыжок.</translation>
    </message>
    <message>
        <source>One pile wins. If nothing can move before then, the deal has stalled: go back, and try another way.</source>
        <translation>Одна стопка — победа. Если ходы кончились раньше, это тупик: вернитесь и попробуйте иначе.</translation>
    </message>
    <message>
        <source>You may make any move that these rules allow. None is forced, and neither distance comes before the other.</source>
        <translation>Можно делать любой ход, разрешённый этими правилами. Обязательных ходов нет, и оба расстояния равноправны.</translation>
    </message>
    <message>
        <source>One pile of 52 cards is a win. Two or more piles with no move are a stalled deal, however few they are. A shorter line, from a lesson or typed in, is also won at one pile.</source>
        <translation>Одна стопка из 52 карт — победа. Две стопки или больше без единого хода — тупик, как бы мало их ни было. В короткой цепочке, из урока или введённой вами, победа — тоже одна стопка.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>Справа первыми набираются три девятки.</translation>
    </message>
    <message>
        <source>The outlined piles are your two.</source>
        <translation>Ваши две стопки обведены.</translation>
    </message>
    <message>
        <source>Do not take the card that a pile needs, or close the gap under its jump. The pile that you cover does not count.</source>
        <translation>Не забирайте карту, нужную другой стопке, и не смыкайте цепочку под её прыжком. Стопка, которую вы накрываете, не в счёт.</translation>
    </message>
    <message>
        <source>Every move uses one up. Can the card go on from its new place, or be covered there? Check the three piles after the gap too.</source>
        <translation>Ходы расходуются. Может ли карта пойти с нового места? Можно ли её там накрыть? Проверьте и три стопки за просветом.</translation>
    </message>
    <message>
        <source>A move further left can usually wait.</source>
        <translation>Ход левее обычно может подождать.</translation>
    </message>
    <message>
        <source>Name a cover for each card that is no sweeper. Play it out in your head. If it stalls, try another move.</source>
        <translation>Решите, чем накрыть каждую карту, кроме мётел. Доиграйте в уме. Вышел тупик — пробуйте другой ход.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>О чём говорит подсказка</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Частые ошибки</translation>
    </message>
    <message>
        <source>Taking red on red for a match</source>
        <translation>Считать парой красное на красном</translation>
    </message>
    <message>
        <source>Colour means nothing in Accordion. Hearts match hearts, diamonds match diamonds, and otherwise the ranks must agree. The same goes for black on black.</source>
        <translation>Цвет в «Аккордеоне» ничего не значит. Черви подходят к червям, бубны&#xa0;— к бубнам, а иначе должно совпадать достоинство. То же и с чёрными мастями.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Делить стопку</translation>
    </message>
    <message>
        <source>You cannot lift off the top card and leave the rest. The whole pile travels, and what is buried stays buried.</source>
        <translation>Нельзя снять верхнюю карту и оставить остальные. Стопка ходит целиком, и что накрыто, то накрыто.</translation>
    </message>
    <message>
        <source>Counting from before the last move</source>
        <translation>Считать так, как до последнего хода</translation>
    </message>
    <message>
        <source>Each move closes a gap, and so changes the distances across it. Count again every time.</source>
        <translation>После каждого хода закрывается просвет, а значит, меняются расстояния через него. Каждый раз считайте заново.</translation>
    </message>
    <message>
        <source>The sevens are three apart, until the {5S} covers the {5D}. Then they are two apart, and the jump is gone.</source>
        <translation>От семёрки до семёрки три места, пока {5S:пятёрка пик} не накроет {5D:пятёрку бубен}. Тогда мест станет два, и прыжок пропадёт.</translation>
    </message>
    <message>
        <source>Believing that one distance must go first</source>
        <translation>Думать, что одно расстояние важнее другого</translation>
    </message>
    <message>
        <source>Some books give one of the two moves precedence. The classic rules do not: take whichever you like, or neither.</source>
        <translation>В некоторых книгах у одного из двух ходов есть преимущество. В классических правилах его нет: делайте любой из них или ни одного.</translation>
    </message>
    <message>
        <source>The {8D} may cover the {8S} or jump to the {8C}. Here only the near move wins.</source>
        <translation>{8D:Восьмёрка бубен} может накрыть {8S:восьмёрку пик} или прыгнуть на {8C:восьмёрку треф}. Здесь выигрывает только ближний ход.</translation>
    </message>
    <message>
        <source>Claiming a win with a few piles left</source>
        <translation>Объявлять победу при нескольких стопках</translation>
    </message>
    <message>
        <source>Two or three piles is a fine result, and worth trying to beat. Only one pile is a win.</source>
        <translation>Две-три стопки&#xa0;— хороший результат, и его стоит попробовать улучшить. Но победа&#xa0;— только одна стопка.</translation>
    </message>
    <message>
        <source>The {QS}, the {7D} and the {3C}: three piles and no move. This deal has stalled.</source>
        <translation>{QS:Дама пик}, {7D:семёрка бубен} и {3C:тройка треф}: три стопки и ни одного хода. Это тупик.</translation>
    </message>
    <message>
        <source>With a real pack</source>
        <translation>С настоящей колодой</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Подготовьтесь</translation>
    </message>
    <message>
        <source>Take out the jokers, and find a wide table or a clear stretch of floor. Shuffle well.</source>
        <translation>Уберите джокеры и найдите широкий стол или свободное место на полу. Хорошо перетасуйте колоду.</translation>
    </message>
    <message>
        <source>Deal all 52 cards face up from left to right, as separate piles. Leave every card in plain view, so that their order is never in doubt.</source>
        <translation>Выложите все 52 карты лицом вверх слева направо отдельными стопками. Каждая карта должна быть хорошо видна, чтобы порядок не вызывал сомнений.</translation>
    </message>
    <message>
        <source>Wrap into rows</source>
        <translation>Разбейте на ряды</translation>
    </message>
    <message>
        <source>When you run out of room, start a new row below, again from the left. Four rows of 13 suit most tables. It is still one line, so keep counting across the breaks.</source>
        <translation>Когда кончится место, начните ниже новый ряд, снова слева. На большинстве столов удобны четыре ряда по 13 карт. Цепочка всё та же, поэтому счёт продолжается из ряда в ряд.</translation>
    </message>
    <message>
        <source>Keep it tidy</source>
        <translation>Соблюдайте порядок</translation>
    </message>
    <message>
        <source>Square up each pile so that only its top card shows. After a move, slide the later piles along to close the gap, bringing the first pile of each row up to the end of the row above.</source>
        <translation>Подравнивайте стопки, чтобы видна была только верхняя карта. После хода сдвигайте следующие стопки, закрывая просвет, и переносите первую стопку каждого ряда в конец ряда выше.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Если зашли в тупик</translation>
    </message>
    <message>
        <source>Take a guide to the table</source>
        <translation>Возьмите памятку за стол</translation>
    </message>
    <message>
        <source>The rules and the method fit on one sheet, a side each. You can also print the deal that you are playing, to lay it out with real cards.</source>
        <translation>Правила и метод умещаются на двух сторонах одного листа. Можно напечатать и расклад, который вы играете, чтобы выложить его настоящими картами.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Разновидности</translation>
    </message>
    <message>
        <source>Accordion has been played in many ways since the 1880s, and the books disagree on three points.</source>
        <translation>С 1880-х годов «Аккордеон» раскладывают по-разному, и книги расходятся в трёх вопросах.</translation>
    </message>
    <message>
        <source>Do the cards come one at a time?</source>
        <translation>Выкладывают ли карты по одной?</translation>
    </message>
    <message>
        <source>In many books they do. In the classic rules the whole pack is face up from the start, so nothing is hidden and everything can be planned.</source>
        <translation>Во многих книгах&#xa0;— да. По классическим правилам вся колода открыта с самого начала: ничего не скрыто, и всё можно спланировать.</translation>
    </message>
    <message>
        <source>Must a move be made?</source>
        <translation>Обязательно ли ходить?</translation>
    </message>
    <message>
        <source>Some books force every move, and say which distance goes first. In the classic rules no move is forced, and the choice is always yours.</source>
        <translation>В некоторых книгах каждый ход обязателен и указано, какое расстояние важнее. По классическим правилам обязательных ходов нет, и выбор всегда за вами.</translation>
    </message>
    <message>
        <source>Do a few piles count as success?</source>
        <translation>Считаются ли успехом несколько стопок?</translation>
    </message>
    <message>
        <source>Some books are content with five. In the classic rules only one pile wins, though your lowest count is kept.</source>
        <translation>Некоторым книгам достаточно пяти. По классическим правилам победа&#xa0;— только одна стопка, хотя ваш лучший результат сохраняется.</translation>
    </message>
    <message>
        <source>Choose your rules</source>
        <translation>Выберите правила</translation>
    </message>
    <message>
        <source>The rules are chosen before the deal, and stay fixed until it ends. Starting a new deal keeps the one in progress in your history.</source>
        <translation>Правила выбирают до начала партии, и до её конца они не меняются. Когда вы берёте новый расклад, начатая партия остаётся в истории.</translation>
    </message>
    <message>
        <source>Three right: the {7S} jumps two piles and lands on top of the {7C}. Its own gap closes.</source>
        <translation>На три места вправо: {7S:семёрка пик} прыгает через две стопки и ложится на {7C:семёрку треф}. Просвет на её месте закрывается.</translation>
    </message>
    <message>
        <source>Two left: the {JH} jumps one pile to the {4H}. The {JS} may not cover the {JH} while they are neighbours.</source>
        <translation>На два места влево: {JH} прыгает через одну стопку на {4H:четвёрку червей}. {JS:Валет пик} не может накрыть {JH:валета червей}, пока они соседи.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Can a pile go right?</source>
        <translation>Может ли стопка пойти вправо?</translation>
    </message>
    <message>
        <source>Not in the classic rules: if two cards match, it is the one further right that moves. In Relaxed, either may.</source>
        <translation>По классическим правилам&#xa0;— нет: из двух подходящих карт ходит та, что правее. По правилам «Вольный»&#xa0;— любая.</translation>
    </message>
    <message>
        <source>How many piles does a jump pass?</source>
        <translation>Через сколько стопок прыгают?</translation>
    </message>
    <message>
        <source>Exactly two. It lands on the third. Only in 23 Skidoo may it pass one.</source>
        <translation>Ровно через две, на третью. Прыгать через одну можно только по правилам «Два-три».</translation>
    </message>
    <message>
        <source>Must both rank and suit match?</source>
        <translation>Должны ли совпадать и достоинство, и масть?</translation>
    </message>
    <message>
        <source>No, either will do. In a single pack, no two cards share both.</source>
        <translation>Нет, достаточно чего-то одного. В одной колоде нет двух карт, у которых совпадало бы и то и другое.</translation>
    </message>
    <message>
        <source>What happens to buried cards?</source>
        <translation>Что происходит с накрытыми картами?</translation>
    </message>
    <message>
        <source>They travel with their pile and take no further part. You may look at them, but they never match again.</source>
        <translation>Они ходят со своей стопкой и больше не играют. Посмотреть на них можно, но пару они уже не составят.</translation>
    </message>
    <message>
        <source>Do gaps stay?</source>
        <translation>Остаются ли просветы?</translation>
    </message>
    <message>
        <source>No. The line closes up after every move, and an empty place is never counted.</source>
        <translation>Нет. Цепочка смыкается после каждого хода, и пустое место никогда не считается.</translation>
    </message>
    <message>
        <source>Is there a stock?</source>
        <translation>Есть ли запас закрытых карт?</translation>
    </message>
    <message>
        <source>Not in the classic rules, where every card is face up from the start. Two of the variants have one.</source>
        <translation>В классических правилах нет: все карты открыты с самого начала. Запас есть в двух разновидностях.</translation>
    </message>
    <message>
        <source>How do I win?</source>
        <translation>Как выиграть?</translation>
    </message>
    <message>
        <source>Bring all the cards into one pile. The Strategy page explains a method, and the lessons teach it.</source>
        <translation>Соберите все карты в одну стопку. Метод описан на странице «Стратегия», а научиться ему можно на уроках.</translation>
    </message>
    <message>
        <source>What are the marks on the table?</source>
        <translation>Что означают отметки на столе?</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>Так нельзя: у {9H:девятки червей} и {5D:пятёрки бубен} разные и масть, и достоинство. Цвет не в счёт.</translation>
    </message>
    <message>
        <source>Par is what a model player needs for a deal, keeping all five habits and going back when stuck. Two rules usually win a Gentle deal, and the habits win an Easy one. A Medium one takes them more than one try, and a Hard one beats them.</source>
        <translation>Норма — это сколько лишних ходов тратит на расклад модельный игрок, который соблюдает все пять принципов и возвращается из тупиков. На уровне «Разминка» обычно хватает двух правил, на уровне «Легко» — принципов. На уровне «Средне» с ними нужна не одна попытка, а «Трудно» им не по силам.</translation>
    </message>
    <message>
        <source>Note or photograph the line at 20 piles. At a dead end, lay those top cards out again, and try another way. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Когда останется 20 стопок, запишите или сфотографируйте цепочку. В тупике выложите эти верхние карты снова и попробуйте иначе. Чтобы получить подсказку, выберите «Ввести расклад» и наберите верхние карты по порядку.</translation>
    </message>
    <message>
        <source>What does “with help” mean?</source>
        <translation>Что значит «с помощью»?</translation>
    </message>
    <message>
        <source>That the solver has told you something about this deal: by a hint, the Coach, a review, or the way back to where you could win. Watching another player&apos;s moves is help too. A win with help is still a win. Undo, sweepers and seeing a split are never help.</source>
        <translation>Это значит, что решатель сообщил вам что-то об этом раскладе: через подсказку, Тренера, разбор или кнопку «Назад к выигрышу». Просмотр чужих ходов — тоже помощь. Победа с помощью остаётся победой. Отмена ходов, мётлы и показ распавшейся цепочки помощью не считаются.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and a stranded card has a “!”. Point at a pile, and its partners get a dashed outline. Coloured trays hold the groups of a split line. A pale arrow is a move that you have tried. The dashes below the table are the timeline.</source>
        <translation>Мётлы выделены золотистым, на отрезанной карте стоит «!». Наведите указатель на стопку — её напарники будут обведены пунктиром. Цветные подложки показывают группы распавшейся цепочки. Бледная стрелка — ход, который вы уже пробовали. Штрихи под столом — шкала ходов.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>Как добраться до стопок, которых не видно?</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <translation>Пять стопок</translation>
    </message>
    <message>
        <source>Third Left</source>
        <translation>Третья слева</translation>
    </message>
    <message>
        <source>Gradual</source>
        <translation>Постепенный</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <translation>Праздный год</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Короткий</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Вольный</translation>
    </message>
    <message>
        <source>23 Skidoo</source>
        <translation>Два-три</translation>
    </message>
    <message>
        <source>A pile goes one or three places left.</source>
        <translation>Стопка ходит на одно или три места влево.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to its left.</source>
        <translation>У {card} нет пары ни на одно, ни на три места левее.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, if their top cards share a suit or a rank. Nothing moves right.</source>
        <translation>Стопку можно положить на ту, что лежит на одно или ровно на три места левее, если у их верхних карт совпадает масть или достоинство. Вправо не ходят.</translation>
    </message>
    <message>
        <source>A pile goes one or three places, left or right.</source>
        <translation>Стопка ходит на одно или три места влево или вправо.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left or right, onto the same suit or rank.</source>
        <translation>Кладите стопку на одно или три места влево или вправо, на ту же масть или то же достоинство.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to either side.</source>
        <translation>У {card} нет пары ни на одно, ни на три места в обе стороны.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place away, or exactly three places away, to its left or its right, if their top cards share a suit or a rank.</source>
        <translation>Стопку можно положить на ту, что лежит на одно или ровно на три места левее или правее, если у их верхних карт совпадает масть или достоинство.</translation>
    </message>
    <message>
        <source>A pile goes two or three places left, never one.</source>
        <translation>Стопка ходит на два или три места влево, но не на одно.</translation>
    </message>
    <message>
        <source>Move a pile one or three places to the left, onto the same suit or rank.</source>
        <translation>Кладите стопку на одно или три места влево, на ту же масть или то же достоинство.</translation>
    </message>
    <message>
        <source>Move a pile two or three places to the left, onto the same suit or rank.</source>
        <translation>Кладите стопку на два или три места влево, на ту же масть или то же достоинство.</translation>
    </message>
    <message>
        <source>{card} has no match two or three places to its left.</source>
        <translation>У {card} нет пары ни на два, ни на три места левее.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile two or three places to its left, if their top cards share a suit or a rank. It never goes onto its neighbour, and nothing moves right.</source>
        <translation>Стопку можно положить на ту, что лежит на два или три места левее, если у их верхних карт совпадает масть или достоинство. На соседнюю класть нельзя, и вправо не ходят.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) or fewer is a win, and you may play on for fewer.</source>
        <translation>
            <numerusform>%n стопка или меньше&#xa0;— победа, и можно играть дальше, чтобы их стало ещё меньше.</numerusform>
            <numerusform>%n стопки или меньше&#xa0;— победа, и можно играть дальше, чтобы их стало ещё меньше.</numerusform>
            <numerusform>%n стопок или меньше&#xa0;— победа, и можно играть дальше, чтобы их стало ещё меньше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Getting down to %n pile(s) is a win.</source>
        <translation>
            <numerusform>Дойти до %n стопки&#xa0;— победа.</numerusform>
            <numerusform>Дойти до %n стопок&#xa0;— победа.</numerusform>
            <numerusform>Дойти до %n стопок&#xa0;— победа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n card(s) of the deal.</source>
        <translation>
            <numerusform>Из начала расклада берут только %n карту.</numerusform>
            <numerusform>Из начала расклада берут только %n карты.</numerusform>
            <numerusform>Из начала расклада берут только %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, and only when no pile can move.</source>
        <translation>Карты открывают по одной и только тогда, когда ходов нет.</translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, whenever you like.</source>
        <translation>Карты открывают по одной в любой момент.</translation>
    </message>
    <message>
        <source>{card} must end on top.</source>
        <translation>Карта {card} должна остаться сверху.</translation>
    </message>
    <message>
        <source>A card named at the start must end on top.</source>
        <translation>Карта, названная в начале, должна остаться сверху.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go one left.</source>
        <translation>Если есть пара на обоих расстояниях, стопка обязана идти на одно место влево.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go three left.</source>
        <translation>Если есть пара на обоих расстояниях, стопка обязана идти на три места влево.</translation>
    </message>
    <message>
        <source>All 52 cards face up. Any move may be chosen, and one pile wins.</source>
        <translation>Все 52 карты открыты. Ход можно выбрать любой, победа — одна стопка.</translation>
    </message>
    <message>
        <source>{card} is not on top of a pile.</source>
        <translation>{card}&#xa0;— не верхняя карта стопки.</translation>
    </message>
    <message>
        <source>A pile cannot go onto itself.</source>
        <translation>Стопку нельзя положить на саму себя.</translation>
    </message>
    <message>
        <source>{target} is to the right of {source}. Piles only move left.</source>
        <translation>{target} лежит правее, чем {source}. Стопки ходят только влево.</translation>
    </message>
    <message>
        <source>{source} and {target} are the same colour only. They need the same suit or rank.</source>
        <translation>У {source} и у {target} совпадает только цвет. Нужна одна масть или одно достоинство.</translation>
    </message>
    <message>
        <source>{source} and {target} share neither suit nor rank.</source>
        <translation>{source} и {target} не совпадают ни по масти, ни по достоинству.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go three left, to {card}.</source>
        <translation>{rules}: у {source} есть обе пары, поэтому идти нужно на три места влево, на {card}.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go one left, to {card}.</source>
        <translation>{rules}: у {source} есть обе пары, поэтому идти нужно на одно место влево, на {card}.</translation>
    </message>
    <message>
        <source>There is no card left to turn up.</source>
        <translation>Закрытых карт больше нет.</translation>
    </message>
    <message>
        <source>{rules}: no card is turned up while a move exists, and {card} can move.</source>
        <translation>{rules}: пока есть ход, карту не открывают, а {card} может ходить.</translation>
    </message>
    <message>
        <source>{rules}: the deal ended when {card} was covered.</source>
        <translation>{rules}: партия закончилась, когда была накрыта карта {card}.</translation>
    </message>
    <message>
        <source>{target} is next to {source}.</source>
        <translation>{target} лежит рядом с {source}.</translation>
    </message>
    <message>
        <source>{target} is two places away.</source>
        <translation>До {target} два места.</translation>
    </message>
    <message numerus="yes">
        <source>{target} is %n place(s) away.</source>
        <translation>
            <numerusform>До {target} %n место.</numerusform>
            <numerusform>До {target} %n места.</numerusform>
            <numerusform>До {target} %n мест.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not saving: your history is from a newer Accordion, and is left untouched. Update Accordion, or save this game as a file.</source>
        <translation>Сохранение не работает: история создана более новым «Аккордеоном» и оставлена как есть. Обновите программу или сохраните эту партию в файл.</translation>
    </message>
    <message>
        <source>Not saving: {folder} is read-only.</source>
        <translation>Сохранение не работает: папка {folder} доступна только для чтения.</translation>
    </message>
    <message>
        <source>Not saving: the disk is full.</source>
        <translation>Сохранение не работает: диск заполнен.</translation>
    </message>
    <message>
        <source>Not saving: another program has locked your history.</source>
        <translation>Сохранение не работает: историю заблокировала другая программа.</translation>
    </message>
    <message>
        <source>Not saving: writing to {folder} failed. The disk may be full.</source>
        <translation>Сохранение не работает: не удалась запись в папку {folder}. Возможно, диск заполнен.</translation>
    </message>
    <message>
        <source>Play on: saving resumes when it can, if this window stays open.</source>
        <translation>Играйте дальше: если не закрывать окно, сохранение возобновится при первой возможности.</translation>
    </message>
    <message>
        <source>There was no good backup.</source>
        <translation>Исправной резервной копии не нашлось.</translation>
    </message>
    <message>
        <source>Your last moves may be missing.</source>
        <translation>Последние ходы могли пропасть.</translation>
    </message>
    <message>
        <source>Your history file had gone.</source>
        <translation>Файл истории пропал.</translation>
    </message>
    <message>
        <source>Your history was damaged, and is set aside as {name}.</source>
        <translation>История была повреждена и отложена под именем {name}.</translation>
    </message>
    <message>
        <source>The backup of {date} was restored.</source>
        <translation>Восстановлена резервная копия от {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could still be read.</source>
        <translation>
            <numerusform>Удалось прочитать ещё %n более позднюю партию.</numerusform>
            <numerusform>Удалось прочитать ещё %n более поздние партии.</numerusform>
            <numerusform>Удалось прочитать ещё %n более поздних партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stored game is damaged, and cannot be opened.</source>
        <translation>Эта сохранённая партия повреждена, и открыть её нельзя.</translation>
    </message>
    <message>
        <source>The game that you left is damaged, so this is a new deal.</source>
        <translation>Оставленная вами партия повреждена, поэтому перед вами новый расклад.</translation>
    </message>
    <message>
        <source>The game before this one is open in another window, or is no longer stored.</source>
        <translation>Предыдущая партия открыта в другом окне или больше не хранится.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message numerus="yes">
        <source>No pile lies %n place(s) left of {card}.</source>
        <translation>
            <numerusform>На %n место левее {card} стопки нет.</numerusform>
            <numerusform>На %n места левее {card} стопки нет.</numerusform>
            <numerusform>На %n мест левее {card} стопки нет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) right of {card}.</source>
        <translation>
            <numerusform>На %n место правее {card} стопки нет.</numerusform>
            <numerusform>На %n места правее {card} стопки нет.</numerusform>
            <numerusform>На %n мест правее {card} стопки нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>К моей партии</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>Так ходить нельзя</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Piles</source>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The moves that you played in tries that you gave up.</source>
        <translation>Ходы, сделанные в попытках, от которых вы отказались.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Par {spare}</source>
        <translation>Норма {spare}</translation>
    </message>
    <message>
        <source>Par is the spare moves that a model player needs here.</source>
        <translation>Норма — это сколько лишних ходов тратит здесь модельный игрок.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Лишние ходы</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you win it?</source>
        <translation>Сможете выиграть?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend reached %n pile(s).</source>
        <translation>
            <numerusform>У друга осталась %n стопка.</numerusform>
            <numerusform>У друга осталось %n стопки.</numerusform>
            <numerusform>У друга осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won at try {number}.</source>
        <translation>Друг выиграл с {number}-й попытки.</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>Друг выиграл.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>Решатель думает…</translation>
    </message>
    <message>
        <source>No such deal was found in time</source>
        <translation>Не удалось вовремя найти такой расклад</translation>
    </message>
    <message>
        <source>Try again, or ask for any difficulty under New deal.</source>
        <translation>Попробуйте ещё раз или выберите любую сложность в окне «Новый расклад».</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>The solver is not answering</source>
        <translation>Решатель не отвечает</translation>
    </message>
    <message>
        <source>Your game is safe, and you can play on without it.</source>
        <translation>Ваша партия цела, и можно играть дальше без него.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>Пока нечего показать</translation>
    </message>
    <message>
        <source>{date}: {figure}.</source>
        <translation>{date}: {figure}.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>Осталась %n стопка.</numerusform>
            <numerusform>Осталось %n стопки.</numerusform>
            <numerusform>Осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>Победа с помощью.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Победа.</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Победы с первой попытки</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Дней с победой</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>Карта, которая должна остаться сверху</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Последние партии</translation>
    </message>
    <message>
        <source>Your path and the calendar stay as they are.</source>
        <translation>Успехи в обучении и календарь останутся как есть.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Spare moves in a win</source>
        <translation>Лишние ходы в победах</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Сбросить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Любая карта</translation>
    </message>
    <message>
        <source>A deal that you only looked at is not counted.</source>
        <translation>Расклад, на который вы только посмотрели, не учитывается.</translation>
    </message>
    <message>
        <source>Play a full deal under these rules, and it shows here.</source>
        <translation>Сыграйте полный расклад по этим правилам, и он появится здесь.</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Сброс статистики</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Сбросить статистику для правил «{rules}»?</translation>
    </message>
    <message>
        <source>Wins and streaks start again from 0. This cannot be undone.</source>
        <translation>Счёт побед и серий начнётся с нуля. Отменить это нельзя.</translation>
    </message>
    <message>
        <source>Also &amp;erase these games and their best results</source>
        <translation>Также &amp;удалить эти партии и их рекорды</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Сбросить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The statistics were reset.</source>
        <translation>Статистика сброшена.</translation>
    </message>
    <message>
        <source>Nothing was reset: the history cannot be written.</source>
        <translation>Ничего не сброшено: не удаётся записать историю.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>{count} with help</source>
        <translation>с помощью: {count}</translation>
    </message>
    <message>
        <source>Fastest win
without help</source>
        <translation>Лучшее время
без помощи</translation>
    </message>
    <message>
        <source>best: {count}</source>
        <translation>лучшая: {count}</translation>
    </message>
    <message>
        <source>Won at the
first try</source>
        <translation>С первой
попытки</translation>
    </message>
    <message>
        <source>Spare moves
lately</source>
        <translation>Недавние
лишние ходы</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Ваши мётлы&#xa0;— {rank}</translation>
    </message>
    <message>
        <source>Keep them uncovered, and play from the right end.</source>
        <translation>Не накрывайте их и играйте с правого конца.</translation>
    </message>
    <message>
        <source>Another rank</source>
        <translation>Другое достоинство</translation>
    </message>
    <message>
        <source>No sweepers</source>
        <translation>Без мётел</translation>
    </message>
    <message>
        <source>That covered your sweeper {card}</source>
        <translation>Накрыта ваша метла: {card}</translation>
    </message>
    <message>
        <source>It still had cards of its suit to sweep.</source>
        <translation>Карты её масти ещё не выметены.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Stock, %n card(s)</source>
        <translation>
            <numerusform>Запас, %n карта</numerusform>
            <numerusform>Запас, %n карты</numerusform>
            <numerusform>Запас, %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {place}, {card}, %n card(s)</source>
        <translation>
            <numerusform>Стопка {place}, {card}, %n карта</numerusform>
            <numerusform>Стопка {place}, {card}, %n карты</numerusform>
            <numerusform>Стопка {place}, {card}, %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>sweeper</source>
        <translation>метла</translation>
    </message>
    <message>
        <source>idle sweeper</source>
        <translation>лишняя метла</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>отрезана</translation>
    </message>
    <message>
        <source>group {number}</source>
        <translation>группа {number}</translation>
    </message>
    <message>
        <source>must end on top</source>
        <translation>должна остаться сверху</translation>
    </message>
    <message>
        <source>Map of the line</source>
        <translation>Схема цепочки</translation>
    </message>
    <message>
        <source>On top</source>
        <comment>on a card: keep it short</comment>
        <translation>Сверху</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), from the top</source>
        <translation>
            <numerusform>%n карта, сверху вниз</numerusform>
            <numerusform>%n карты, сверху вниз</numerusform>
            <numerusform>%n карт, сверху вниз</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>Цепочка стопок</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. M reads the possible moves.</source>
        <translation>Стрелки выбирают стопку. {near} или {far} перекладывает её влево, а с {key} — вправо. M перечисляет возможные ходы.</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.</source>
        <translation>Стрелки выбирают стопку. {near} или {far} перекладывает её. M перечисляет возможные ходы.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline of the moves</source>
        <translation>Шкала ходов</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>Начальная цепочка</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>Ход {number}: {move}</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Can still be won.</source>
        <translation>Ход {number}: {move}. Ещё можно выиграть.</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Lost.</source>
        <translation>Ход {number}: {move}. Проиграно.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>{name} has not been replaced.</source>
        <translation>Файл {name} не заменён.</translation>
    </message>
    <message>
        <source>All your games and progress are in {name}. Import it on the other computer.</source>
        <translation>Все ваши партии и успехи — в файле {name}. Импортируйте его на другом компьютере.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импортировать</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Импорт завершён.</translation>
    </message>
    <message>
        <source>All that it holds is already here.</source>
        <translation>Всё это у вас уже есть.</translation>
    </message>
    <message>
        <source>Nothing of yours is lost.</source>
        <translation>Ваши данные не пропадут.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>Не удалось импортировать {name}.</translation>
    </message>
    <message>
        <source>Accordion backups</source>
        <translation>Резервные копии «Аккордеона»</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать: {reason}.</translation>
    </message>
    <message>
        <source>That folder holds no games.sqlite3.</source>
        <translation>В этой папке нет файла games.sqlite3.</translation>
    </message>
    <message>
        <source>A CSV export holds no moves. On the other computer choose “Back up everything”, and import that file.</source>
        <translation>В таблице CSV нет ходов. На другом компьютере выберите «Резервная копия» и импортируйте полученный файл.</translation>
    </message>
    <message>
        <source>It is no Accordion backup or history.</source>
        <translation>Это не резервная копия и не история «Аккордеона».</translation>
    </message>
    <message>
        <source>A newer Accordion wrote it. Update this one first.</source>
        <translation>Файл создан более новым «Аккордеоном». Сначала обновите программу.</translation>
    </message>
    <message>
        <source>It is damaged. Make a new backup on the other computer.</source>
        <translation>Файл повреждён. Сделайте на другом компьютере новую резервную копию.</translation>
    </message>
    <message>
        <source>New games: {added}. Games with more play: {updated}. Already here: {known}.</source>
        <translation>Новых партий: {added}. Дополненных: {updated}. Уже есть: {known}.</translation>
    </message>
    <message>
        <source>Lessons and other progress are joined.</source>
        <translation>Уроки и другие успехи объединяются.</translation>
    </message>
    <message>
        <source>It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. Quit Accordion there, and copy it again.</source>
        <translation>Рядом нет файла games.sqlite3-wal, поэтому, если «Аккордеон» был запущен, не хватает последних ходов. Закройте «Аккордеон» на том компьютере и скопируйте файл снова.</translation>
    </message>
    <message>
        <source>It is no backup that this Accordion can read.</source>
        <translation>Этот «Аккордеон» не может прочитать его как резервную копию.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n game(s) that this computer lacks.</source>
        <translation>
            <numerusform>В нём %n партия, которой нет на этом компьютере.</numerusform>
            <numerusform>В нём %n партии, которых нет на этом компьютере.</numerusform>
            <numerusform>В нём %n партий, которых нет на этом компьютере.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds progress that this computer lacks.</source>
        <translation>В нём есть ваши успехи, которых нет на этом компьютере.</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Try it again</source>
        <translation>Попробовать снова</translation>
    </message>
    <message>
        <source>That is a win.</source>
        <translation>Это победа.</translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Сделайте ход, который ещё не пробовали</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Назад к началу</translation>
    </message>
    <message>
        <source>A pale arrow marks each one that you have.</source>
        <translation>Прежние ходы отмечены бледными стрелками.</translation>
    </message>
    <message>
        <source>Press J to return here, or K to remove it.</source>
        <translation>J — вернуться сюда, K — убрать закладку.</translation>
    </message>
    <message>
        <source>Bookmark set</source>
        <translation>Закладка поставлена</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>Закладка убрана</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Выберите попытку, чтобы перейти в её конец.</translation>
    </message>
    <message>
        <source>Try {number} won.</source>
        <translation>Попытка {number}: победа.</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} reached %n pile(s).</source>
        <translation>
            <numerusform>Попытка {number}: осталась %n стопка.</numerusform>
            <numerusform>Попытка {number}: осталось %n стопки.</numerusform>
            <numerusform>Попытка {number}: осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the table.</source>
        <translation>Она сейчас на столе.</translation>
    </message>
    <message>
        <source>Sweepers: {rank}.</source>
        <translation>Мётлы: {rank}.</translation>
    </message>
    <message>
        <source>It branches off after move {number}.</source>
        <translation>Она ответвляется после хода {number}.</translation>
    </message>
    <message>
        <source>It passes a bookmark.</source>
        <translation>В ней есть закладка.</translation>
    </message>
    <message>
        <source>You have made no move yet</source>
        <translation>Вы ещё не сделали ни одного хода</translation>
    </message>
    <message>
        <source>Try {number} won</source>
        <translation>Победа с {number}-й попытки</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} came nearest, at %n pile(s)</source>
        <translation>
            <numerusform>Лучшей была попытка {number}: %n стопка</numerusform>
            <numerusform>Лучшей была попытка {number}: %n стопки</numerusform>
            <numerusform>Лучшей была попытка {number}: %n стопок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried {move} here, and reached %n pile(s).</source>
        <translation>
            <numerusform>Вы уже пробовали здесь ход {move}: осталась %n стопка.</numerusform>
            <numerusform>Вы уже пробовали здесь ход {move}: осталось %n стопки.</numerusform>
            <numerusform>Вы уже пробовали здесь ход {move}: осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} joins an earlier try, which reached %n pile(s).</source>
        <translation>
            <numerusform>Ход {move} ведёт в прежнюю попытку, где осталась %n стопка.</numerusform>
            <numerusform>Ход {move} ведёт в прежнюю попытку, где осталось %n стопки.</numerusform>
            <numerusform>Ход {move} ведёт в прежнюю попытку, где осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Назад к %n стопке</numerusform>
            <numerusform>Назад к %n стопкам</numerusform>
            <numerusform>Назад к %n стопкам</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s).</source>
        <translation>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %n партии.</numerusform>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %n партиях.</numerusform>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %n партиях.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting now loses your latest progress.</source>
        <translation>Если выйти сейчас, пропадут ваши последние успехи.</translation>
    </message>
    <message>
        <source>&amp;Save this game to a file…</source>
        <translation>&amp;Сохранить партию в файл…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Всё равно &amp;выйти</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Your own game is untouched.</source>
        <translation>Ваша партия не изменилась.</translation>
    </message>
    <message numerus="yes">
        <source>{title}: finished, at %n pile(s)</source>
        <translation>
            <numerusform>{title}: конец, осталась %n стопка</numerusform>
            <numerusform>{title}: конец, осталось %n стопки</numerusform>
            <numerusform>{title}: конец, осталось %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Посмотреть снова</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Speed {speed}</source>
        <translation>Скорость {speed}</translation>
    </message>
    <message>
        <source>{title}: {move}</source>
        <translation>{title}: {move}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first full win</source>
        <translation>Ваша первая полная победа</translation>
    </message>
    <message numerus="yes">
        <source>Your first win with %n card(s)</source>
        <translation>
            <numerusform>Первая победа с %n картой</numerusform>
            <numerusform>Первая победа с %n картами</numerusform>
            <numerusform>Первая победа с %n картами</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Messages</source>
        <translation>Сообщения</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Звуковое устройство не найдено, поэтому звука не будет.</translation>
    </message>
    <message>
        <source>{button} (gives help)</source>
        <translation>{button} (это помощь)</translation>
    </message>
    <message>
        <source>{title} – Accordion</source>
        <translation>{title} – Аккордеон</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n стопка – Аккордеон</numerusform>
            <numerusform>{title} · %n стопки – Аккордеон</numerusform>
            <numerusform>{title} · %n стопок – Аккордеон</numerusform>
        </translation>
    </message>
</context>
</TS>
