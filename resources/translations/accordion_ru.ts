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
        <source>After this move the habits win.</source>
        <translation>После этого хода игра по принципам ведёт к победе.</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Здесь не выигрывает ни один ход.</translation>
    </message>
    <message>
        <source>{move} lost the game. {better} keeps the win.</source>
        <translation>Ход {move} упустил выигрыш. Ход {better} его сохраняет.</translation>
    </message>
    <message>
        <source>{move} left a chance of {after}. {better} leaves {better_chance}.</source>
        <translation>После хода {move} шанс — {after}, а после хода {better} — {better_chance}.</translation>
    </message>
    <message>
        <source>Only reading ahead finds it.</source>
        <translation>Найти его можно только расчётом.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) left</source>
        <translation>
            <numerusform>{move}, на %n место влево</numerusform>
            <numerusform>{move}, на %n места влево</numerusform>
            <numerusform>{move}, на %n мест влево</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) right</source>
        <translation>
            <numerusform>{move}, на %n место вправо</numerusform>
            <numerusform>{move}, на %n места вправо</numerusform>
            <numerusform>{move}, на %n мест вправо</numerusform>
        </translation>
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
        <source>No pile can move until another card is face up.</source>
        <translation>Ходов нет, пока не открыта ещё одна карта.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards before you choose.</source>
        <translation>Любой ход может подождать: откройте ещё карты, прежде чем выбирать.</translation>
    </message>
    <message>
        <source>The solver&apos;s win starts like this: {moves}.</source>
        <translation>Решение начинается так: {moves}.</translation>
    </message>
    <message>
        <source>This move can lead to a single pile.</source>
        <translation>После этого хода можно собрать одну стопку.</translation>
    </message>
    <message>
        <source>This move can lead to {piles} piles, the fewest found.</source>
        <translation>После этого хода число стопок можно свести к {piles}. Лучшего не найдено.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>Судя по открытым картам, играть стоит так: {moves}.</translation>
    </message>
    <message>
        <source>An exception: the solver found no win after {move}.</source>
        <translation>Исключение: после хода {move} решатель не нашёл выигрыша.</translation>
    </message>
    <message>
        <source>An exception: the habits say {move}, but that loses.</source>
        <translation>Исключение: принципы советуют ход {move}, но он проигрывает.</translation>
    </message>
    <message>
        <source>No other card would share a suit or rank with {cards}.</source>
        <translation>Ни одна другая карта не подошла бы к {cards} ни по масти, ни по достоинству.</translation>
    </message>
    <message>
        <source>The habits would reach a dead end at {piles} piles.</source>
        <translation>Принципы завели бы в тупик, а стопок осталось бы {piles}.</translation>
    </message>
    <message>
        <source>The wrong card would end on top.</source>
        <translation>Сверху осталась бы не та карта.</translation>
    </message>
    <message>
        <source>{move} keeps the win too.</source>
        <translation>Ход {move} тоже сохраняет выигрыш.</translation>
    </message>
    <message>
        <source>{move} is possible too.</source>
        <translation>Возможен и ход {move}.</translation>
    </message>
    <message>
        <source>It breaks a habit.</source>
        <translation>Он нарушает принцип.</translation>
    </message>
    <message>
        <source>This is the move that the habits would make.</source>
        <translation>Именно этот ход следует из принципов.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Куда смотреть</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Показать ход</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Куда ведут принципы</translation>
    </message>
    <message>
        <source>Redo steps through their moves.</source>
        <translation>Кнопка «Вернуть» покажет эти ходы по одному.</translation>
    </message>
    <message>
        <source>No move wins from here</source>
        <translation>Здесь не выигрывает ни один ход</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Показать почему</translation>
    </message>
    <message>
        <source>The move to find is by one of the outlined piles.</source>
        <translation>Ходить нужно одной из обведённых стопок.</translation>
    </message>
    <message>
        <source>No pile needs to move yet.</source>
        <translation>Пока можно не ходить.</translation>
    </message>
    <message>
        <source>Look beyond the habits</source>
        <translation>Здесь одних принципов мало</translation>
    </message>
    <message>
        <source>Which outlined pile can move and spare the sweepers?</source>
        <translation>Какая из обведённых стопок может пойти, не накрыв метлу?</translation>
    </message>
    <message>
        <source>Which outlined pile can move and leave the others free?</source>
        <translation>Какая из обведённых стопок может пойти, не заперев другие?</translation>
    </message>
    <message>
        <source>Which outlined pile can open a new move?</source>
        <translation>Какая из обведённых стопок может открыть новый ход?</translation>
    </message>
    <message>
        <source>Try the outlined piles. The other habits leave a tie.</source>
        <translation>Сравните обведённые стопки. По остальным принципам их ходы равны.</translation>
    </message>
    <message>
        <source>Follow each outlined pile to the end before you move.</source>
        <translation>Прежде чем ходить, просчитайте до конца ход каждой обведённой стопки.</translation>
    </message>
    <message>
        <source>this move spares {cards}.</source>
        <translation>Этот ход бережёт {cards}.</translation>
    </message>
    <message>
        <source>this move uses {cards} in time.</source>
        <translation>Этот ход вовремя использует {cards}.</translation>
    </message>
    <message>
        <source>this move leaves {cards} free.</source>
        <translation>Этот ход не запирает {cards}.</translation>
    </message>
    <message>
        <source>this move opens {moves}.</source>
        <translation>Этот ход открывает продолжение: {moves}.</translation>
    </message>
    <message>
        <source>after this move come {moves}.</source>
        <translation>После этого хода играйте так: {moves}.</translation>
    </message>
    <message>
        <source>this is the last move.</source>
        <translation>Это последний ход.</translation>
    </message>
    <message>
        <source>{rival} would cover the sweeper {cards}.</source>
        <translation>Ход {rival} накрывает {cards}, а это метла.</translation>
    </message>
    <message>
        <source>{rival} is too far left. Choose from {cards}.</source>
        <translation>Ход {rival} слишком далеко от правого конца. Выбирайте из {cards}.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move, except onto a sweeper.</source>
        <translation>Ход {rival} запирает {cards}: пойти можно будет только на метлу.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move.</source>
        <translation>Ход {rival} запирает {cards}.</translation>
    </message>
    <message>
        <source>{rival} would open only moves by or onto a sweeper.</source>
        <translation>Ход {rival} открывает только ходы метлой или на метлу.</translation>
    </message>
    <message>
        <source>{rival} would open no move.</source>
        <translation>Ход {rival} не открывает новых ходов.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it matches by rank.</source>
        <translation>Ход {rival} в остальном не хуже, но он по достоинству, а не по масти.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it goes three places.</source>
        <translation>Ход {rival} в остальном не хуже, но он на три места, а не на одно.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it lies further left.</source>
        <translation>Ход {rival} в остальном не хуже, но эта стопка левее.</translation>
    </message>
    <message>
        <source>{rival} would end with more piles. Play {moves}.</source>
        <translation>После хода {rival} стопок останется больше. Играйте так: {moves}.</translation>
    </message>
    <message>
        <source>{habit}: {why}</source>
        <translation>{habit}. {why}</translation>
    </message>
</context>
<context>
    <name>Aid</name>
    <message>
        <source>A hint marks this game as aided</source>
        <translation>Подсказка даст партии пометку «с помощью»</translation>
    </message>
    <message>
        <source>The Coach marks this game as aided</source>
        <translation>Тренер даст партии пометку «с помощью»</translation>
    </message>
    <message>
        <source>Playing on after a review marks this game as aided</source>
        <translation>Игра после разбора даст партии пометку «с помощью»</translation>
    </message>
    <message>
        <source>Help from the solver marks this game as aided</source>
        <translation>Решатель даст партии пометку «с помощью»</translation>
    </message>
    <message>
        <source>An aided win still counts, with a hollow star, but it clears no step of the ladder.</source>
        <translation>Победа с помощью засчитывается и отмечается пустой звездой, но для лестницы она не в счёт.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Выключить</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Разрешать всегда</translation>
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
    <name>Chance</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>That is how often a model player wins from here by the habits, slipping on one move in five and never undoing.</source>
        <translation>Так часто отсюда выигрывает модельный игрок, который следует принципам, допускает один промах на пять ходов и не отменяет ходы.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won. The method’s chance is {chance}</source>
        <translation>Расклад ещё можно выиграть. Шанс метода&#xa0;— {chance}</translation>
    </message>
    <message>
        <source>This deal can still be won</source>
        <translation>Расклад ещё можно выиграть</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Решатель не успел ни найти выигрыш, ни доказать проигрыш.</translation>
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
        <source>The solver could not decide what follows {move}.</source>
        <translation>Решатель не смог определить, к чему ведёт ход {move}.</translation>
    </message>
    <message>
        <source>The win was lost by the next move, {move}.</source>
        <translation>Выигрыш был упущен следующим ходом: {move}.</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>Отсюда расклад можно выиграть</translation>
    </message>
    <message>
        <source>The solver found no win in time</source>
        <translation>Решатель не успел найти выигрыш</translation>
    </message>
    <message>
        <source>This deal has no grade</source>
        <translation>Сложность расклада не определена</translation>
    </message>
    <message>
        <source>Only a deal that the solver has won is graded.</source>
        <translation>Оцениваются только расклады, которые выиграл решатель.</translation>
    </message>
    <message>
        <source>Difficulty: {grade}</source>
        <translation>Сложность: {grade}</translation>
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
        <source>Nothing is lost: this deal can be won</source>
        <translation>Ничего не потеряно: расклад можно выиграть</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Этот расклад нельзя было выиграть с самого начала</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Решатель не успел найти проигрышный ход</translation>
    </message>
    <message>
        <source>The Coach has looked at the face-down cards.</source>
        <translation>Тренер заглянул в закрытые карты.</translation>
    </message>
    <message>
        <source>Every move keeps the win, unless it is marked.</source>
        <translation>Все ходы, кроме отмеченных, сохраняют выигрыш.</translation>
    </message>
    <message>
        <source>Only the moves with a tick are known to keep the win.</source>
        <translation>Выигрыш точно сохраняют только ходы с галочкой.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily deals</source>
        <translation>Расклады дня</translation>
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
        <translation>Не окончен</translation>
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
        <source>Won, aided</source>
        <translation>Победа с помощью</translation>
    </message>
    <message>
        <source>Won unaided</source>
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
        <translation>Не сыгран</translation>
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
    <message>
        <source>Game {number}</source>
        <translation>Партия {number}</translation>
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
        <source>Correct a card</source>
        <translation>Исправление карты</translation>
    </message>
    <message>
        <source>&amp;Keep my moves</source>
        <translation>&amp;Сохранить мои ходы</translation>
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
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Не поместилась %n ранняя попытка.</numerusform>
            <numerusform>Не поместились %n ранние попытки.</numerusform>
            <numerusform>Не поместилось %n ранних попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it beside my tries</source>
        <translation>Добавить к моим попыткам</translation>
    </message>
    <message>
        <source>Open it as another game</source>
        <translation>Открыть отдельно</translation>
    </message>
    <message>
        <source>That game is on your deal</source>
        <translation>В этой партии ваш расклад</translation>
    </message>
    <message>
        <source>Beside your tries, a friend’s game does not count as yours.</source>
        <translation>Партия друга появится рядом с вашими попытками, но вам не засчитается.</translation>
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
        <source>Ladder, step {step}</source>
        <translation>Лестница, ступень {step}</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>В этой партии ходы не отменяются</translation>
    </message>
    <message>
        <source>Cover it anyway</source>
        <translation>Всё равно накрыть</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>Впервые в «Аккордеоне»?</translation>
    </message>
    <message>
        <source>Short lessons and a ladder of small deals lead to a full win. Or just play.</source>
        <translation>Короткие уроки и лестница малых раскладов приведут к полной победе. А можно просто играть.</translation>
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
        <source>A Gentle deal: the habits alone win it</source>
        <translation>«Разминка»: для победы хватит принципов</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Любой расклад</translation>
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
        <source>Another deal</source>
        <translation>Другой расклад</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующая ступень</translation>
    </message>
    <message>
        <source>Play the daily deal</source>
        <translation>Сыграть расклад дня</translation>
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
        <source>Back to the last winnable position</source>
        <translation>К последней выигрышной позиции</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Сделать вынужденные ходы</translation>
    </message>
    <message>
        <source>Continue learning</source>
        <translation>Продолжить обучение</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Выбрать мётлы</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Посмотреть снова</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Сравнить с нормой</translation>
    </message>
    <message>
        <source>All tries</source>
        <translation>Все попытки</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): your best on this deal so far</source>
        <translation>
            <numerusform>%n стопка: пока это ваш рекорд в этом раскладе</numerusform>
            <numerusform>%n стопки: пока это ваш рекорд в этом раскладе</numerusform>
            <numerusform>%n стопок: пока это ваш рекорд в этом раскладе</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>Step {step}: fold %n card(s) into one pile</source>
        <translation>
            <numerusform>Ступень {step}: соберите %n карту в одну стопку</numerusform>
            <numerusform>Ступень {step}: соберите %n карты в одну стопку</numerusform>
            <numerusform>Ступень {step}: соберите %n карт в одну стопку</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, which ends the deal</source>
        <translation>Карта {card} накрыта, и партия окончена</translation>
    </message>
    <message>
        <source>Under {rules}, that card must end on top.</source>
        <translation>По правилам «{rules}» эта карта должна остаться сверху.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Ходов нет, осталась %n стопка</numerusform>
            <numerusform>Ходов нет, осталось %n стопки</numerusform>
            <numerusform>Ходов нет, осталось %n стопок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s): a new best on this deal</source>
        <translation>
            <numerusform>Ходов нет, осталась %n стопка: новый рекорд расклада</numerusform>
            <numerusform>Ходов нет, осталось %n стопки: новый рекорд расклада</numerusform>
            <numerusform>Ходов нет, осталось %n стопок: новый рекорд расклада</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, only %n pile(s) short of a win</source>
        <translation>
            <numerusform>Ходов нет, а до победы всего %n стопка</numerusform>
            <numerusform>Ходов нет, а до победы всего %n стопки</numerusform>
            <numerusform>Ходов нет, а до победы всего %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>Most deals take more than one try.</source>
        <translation>Большинство раскладов сходится не с первой попытки.</translation>
    </message>
    <message numerus="yes">
        <source>Your nearest try reached %n pile(s).</source>
        <translation>
            <numerusform>В лучшей попытке осталась %n стопка.</numerusform>
            <numerusform>В лучшей попытке осталось %n стопки.</numerusform>
            <numerusform>В лучшей попытке осталось %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back is no aid, but playing on after a review is.</source>
        <translation>Возврат не считается помощью, а игра после разбора — считается.</translation>
    </message>
    <message>
        <source>The review shows why.</source>
        <translation>Разбор покажет почему.</translation>
    </message>
    <message>
        <source>The review shows why. If you then go back and play on, the game counts as aided.</source>
        <translation>Разбор покажет почему. Если потом вернуться и играть дальше, партия получит пометку «с помощью».</translation>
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
        <source>You did not play this win here, so it is not counted.</source>
        <translation>Вы выиграли её не здесь, поэтому победа не засчитана.</translation>
    </message>
    <message>
        <source>A short line is practice, and is not counted.</source>
        <translation>Короткая цепочка&#xa0;— это тренировка, она не засчитывается.</translation>
    </message>
    <message>
        <source>It counts as a win, marked as aided.</source>
        <translation>Победа засчитана с пометкой «с помощью».</translation>
    </message>
    <message>
        <source>And with no hints and no Coach.</source>
        <translation>Причём без подсказок и Тренера.</translation>
    </message>
    <message>
        <source>That is a new best on this deal!</source>
        <translation>Это новый рекорд расклада!</translation>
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
    <message>
        <source>The habits</source>
        <translation>Принципы</translation>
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
        <source>The habits alone win it, and it forgives a slip or two.</source>
        <translation>Для победы хватит принципов, даже с парой промахов.</translation>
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
    <message>
        <source>This deal can be won. A simple computer player wins {chance} of its tries.</source>
        <translation>Расклад можно выиграть. Простая программа выигрывает {chance} попыток.</translation>
    </message>
    <message>
        <source>New deals are Gentle until your first unaided win.</source>
        <translation>До первой победы без помощи сложность новых раскладов — «Разминка».</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of the chance after each move</source>
        <translation>График шанса после каждого хода</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>{step} (chance {chance})</source>
        <translation>{step} (шанс {chance})</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Есть выигрыш</translation>
    </message>
    <message>
        <source>Moves that kept the win</source>
        <translation>Ходы, сохранявшие выигрыш</translation>
    </message>
    <message>
        <source>Only one did</source>
        <translation>Только один</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Проигрышный ход</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Ключевой момент</translation>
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
        <source>With both moves open, a pile must go one left.</source>
        <translation>Если есть оба хода, стопка идёт на одно место влево.</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go three left.</source>
        <translation>Если есть оба хода, стопка идёт на три места влево.</translation>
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
        <source>Find each move by five habits. Most deals take more than one try.</source>
        <translation>Ищите ходы по пяти принципам. Обычно нужна не одна попытка.</translation>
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
        <source>Hint: {move}</source>
        <translation>Подсказка: {move}</translation>
    </message>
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
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Победа с помощью</translation>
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
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Не сыграна</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>Лестница, ступень {step}</translation>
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
        <source>Won, clean</source>
        <translation>Чистая победа</translation>
    </message>
    <message numerus="yes">
        <source>{tries} (%n take-back(s))</source>
        <translation>
            <numerusform>{tries} (%n отмена)</numerusform>
            <numerusform>{tries} (%n отмены)</numerusform>
            <numerusform>{tries} (%n отмен)</numerusform>
        </translation>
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
        <source>No game matches.</source>
        <translation>Подходящих партий нет.</translation>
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
        <source>This is not text, so it is no game file or line of cards.</source>
        <translation>Это не текст, а значит, не файл партии и не цепочка карт.</translation>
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
        <source>“{text}” ({place}) is outside the braces. A file holds one deal or game.</source>
        <translation>«{text}» ({place}) стоит вне фигурных скобок. В файле может быть один расклад или одна партия.</translation>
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
        <source>Ctrl+wheel</source>
        <translation>Ctrl+колесо</translation>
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
    <message>
        <source>Ctrl+{digit}</source>
        <translation>Ctrl+{digit}</translation>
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
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>The piles to look at are outlined. Go down the habits.</source>
        <translation>Нужные стопки обведены. Примените принципы по порядку.</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Попробуйте другой ход</translation>
    </message>
    <message>
        <source>Not the {rank}</source>
        <translation>Нет, не {rank}</translation>
    </message>
    <message>
        <source>Look at the {rank}</source>
        <translation>Посмотрите, где лежат {rank}</translation>
    </message>
    <message>
        <source>You have tried that rank.</source>
        <translation>Это достоинство вы уже пробовали.</translation>
    </message>
    <message>
        <source>A rank that you have not tried lies nearer the right end.</source>
        <translation>Ближе к правому концу есть достоинство, которое вы ещё не пробовали.</translation>
    </message>
    <message>
        <source>Not that pile</source>
        <translation>Не эта стопка</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more pile(s) to find.</source>
        <translation>
            <numerusform>Верно. Найдите ещё %n стопку.</numerusform>
            <numerusform>Верно. Найдите ещё %n стопки.</numerusform>
            <numerusform>Верно. Найдите ещё %n стопок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at {card}</source>
        <translation>Посмотрите на {card}</translation>
    </message>
    <message>
        <source>{card} does not lie behind the last sweeper.</source>
        <translation>{card} не лежит за последней метлой.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Это тупик</translation>
    </message>
    <message>
        <source>That is not the goal of this step</source>
        <translation>У этого шага другая цель</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Отменить %n ход</numerusform>
            <numerusform>Отменить %n хода</numerusform>
            <numerusform>Отменить %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message>
        <source>{number}/{count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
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
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>На лестницу</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Pick one of the outlined cards.</source>
        <translation>Выберите одну из обведённых карт.</translation>
    </message>
    <message>
        <source>after {move}, the best that you can reach is {cards}.</source>
        <translation>После хода {move} в лучшем случае останутся {cards}.</translation>
    </message>
    <message>
        <source>Makes no difference here.</source>
        <translation>Здесь ничего не меняет.</translation>
    </message>
    <message numerus="yes">
        <source>Rules out %n move(s).</source>
        <translation>
            <numerusform>Исключает %n ход.</numerusform>
            <numerusform>Исключает %n хода.</numerusform>
            <numerusform>Исключает %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves {moves}.</source>
        <translation>Остаётся: {moves}.</translation>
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
    <message>
        <source>After {source} onto {target}, no way to one pile is left.</source>
        <translation>После хода {source} на {target} одну стопку уже не собрать.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, the goal is out of reach.</source>
        <translation>После хода {source} на {target} цель недостижима.</translation>
    </message>
    <message>
        <source>Only sweepers are left, and they all match. Fold them together.</source>
        <translation>Остались одни мётлы, и все они подходят друг к другу. Сложите их вместе.</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n pile(s) left, and the win is still there.</source>
        <translation>
            <numerusform>Верно. Осталась %n стопка, и выигрыш не упущен.</numerusform>
            <numerusform>Верно. Осталось %n стопки, и выигрыш не упущен.</numerusform>
            <numerusform>Верно. Осталось %n стопок, и выигрыш не упущен.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good. %n move(s) to go. Start again from the right end.</source>
        <translation>
            <numerusform>Верно. Ещё %n ход. Снова начните с правого конца.</numerusform>
            <numerusform>Верно. Ещё %n хода. Снова начните с правого конца.</numerusform>
            <numerusform>Верно. Ещё %n ходов. Снова начните с правого конца.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good. The line is shorter now, so count again.</source>
        <translation>Верно. Цепочка стала короче, так что считайте заново.</translation>
    </message>
    <message>
        <source>None of the last four cards has that rank.</source>
        <translation>Среди последних четырёх карт нет такого достоинства.</translation>
    </message>
    <message>
        <source>From the right end, you meet another rank three times first.</source>
        <translation>Если идти справа, другое достоинство встретится трижды раньше.</translation>
    </message>
    <message>
        <source>{card} can move, but two such piles lie further right.</source>
        <translation>{card} может ходить, но правее есть две такие стопки.</translation>
    </message>
    <message>
        <source>{card} has no move: it matches neither one nor three left.</source>
        <translation>У {card} нет хода: пары нет ни на одно, ни на три места левее.</translation>
    </message>
    <message>
        <source>{card} can move only onto a sweeper, so pass it by.</source>
        <translation>{card} может пойти только на метлу, поэтому пропустите эту стопку.</translation>
    </message>
    <message>
        <source>Pass that move by, unless every other covers a sweeper. Apply the habits to the rest.</source>
        <translation>Пропустите этот ход, если только все остальные не накрывают метлу. Из остальных выберите по принципам.</translation>
    </message>
    <message>
        <source>Now make another move</source>
        <translation>Теперь пойдите иначе</translation>
    </message>
    <message>
        <source>Play on by the habits</source>
        <translation>Играйте дальше по принципам</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Ход на соседнюю</translation>
    </message>
    <message>
        <source>By suit or by rank, and why colour is not enough.</source>
        <translation>По масти или по достоинству&#xa0;— и почему мало цвета.</translation>
    </message>
    <message>
        <source>Match by suit</source>
        <translation>Пара по масти</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}, or pick one and then the other. By keys: arrow to {JH}, press 1.</source>
        <translation>Картой можно накрыть соседнюю слева, если у них одна масть. Перетащите {JH} на {4H} или выберите одну, а затем другую. С клавиатуры: стрелками выберите {JH} и нажмите 1.</translation>
    </message>
    <message>
        <source>Two hearts became one pile. Every move in Accordion goes to the left.</source>
        <translation>Две карты червей стали одной стопкой. Все ходы в «Аккордеоне» делаются влево.</translation>
    </message>
    <message>
        <source>When you pick a pile up, a tag shows how many places it can go. When it lands, a line underneath marks it, and a number on its corner counts its cards. The timeline then appears below the table, with a dash for each move.</source>
        <translation>Когда вы берёте стопку, ярлык показывает, на сколько мест она может пойти. После хода она подчёркнута, а число в её углу&#xa0;— это количество карт. Под столом появляется шкала ходов, по штриху на ход.</translation>
    </message>
    <message>
        <source>Match by rank</source>
        <translation>Пара по достоинству</translation>
    </message>
    <message>
        <source>The same rank is just as good, whatever the suits. Put one eight on the other.</source>
        <translation>То же достоинство годится не хуже, при любых мастях. Положите одну восьмёрку на другую.</translation>
    </message>
    <message>
        <source>Suit or rank: one of the two is enough.</source>
        <translation>Масть или достоинство: хватит чего-то одного.</translation>
    </message>
    <message>
        <source>Colour is not enough</source>
        <translation>Одного цвета мало</translation>
    </message>
    <message>
        <source>That is a true match. Red on red, or black on black, counts for nothing.</source>
        <translation>Вот это настоящая пара. Красное на красное или чёрное на чёрное не в счёт.</translation>
    </message>
    <message>
        <source>One pile wins</source>
        <translation>Одна стопка&#xa0;— победа</translation>
    </message>
    <message>
        <source>That is the aim of the game. Fold these three cards into one pile.</source>
        <translation>В этом и цель игры. Соберите эти три карты в одну стопку.</translation>
    </message>
    <message>
        <source>One pile: a win. A full deal is the same game with 52 cards.</source>
        <translation>Одна стопка&#xa0;— победа. Полный расклад&#xa0;— та же игра, только с 52 картами.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Прыжок через две</translation>
    </message>
    <message>
        <source>Over exactly two piles, also across a row break.</source>
        <translation>Ровно через две стопки, в том числе из ряда в ряд.</translation>
    </message>
    <message>
        <source>The other move: three left</source>
        <translation>Второй ход: на три места влево</translation>
    </message>
    <message>
        <source>A pile may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: arrow to {4C}, press 3.</source>
        <translation>Стопка может и прыгнуть ровно через две стопки на подходящую карту. Переложите {4C} на {7C}. С клавиатуры: стрелками выберите {4C} и нажмите 3.</translation>
    </message>
    <message>
        <source>One left or three left: those are the only two moves in the game.</source>
        <translation>На одно место влево или на три: других ходов в игре нет.</translation>
    </message>
    <message>
        <source>Never two, never four</source>
        <translation>Не на два и не на четыре</translation>
    </message>
    <message>
        <source>Each outlined card has a match further left. Only one of them can jump now. Count, then jump.</source>
        <translation>У каждой обведённой карты есть пара левее. Но прыгнуть сейчас может только одна. Сосчитайте и прыгайте.</translation>
    </message>
    <message>
        <source>Exactly three places, over exactly two piles.</source>
        <translation>Ровно на три места, ровно через две стопки.</translation>
    </message>
    <message>
        <source>The eights match, but only one pile lies between them. A jump passes two.</source>
        <translation>Восьмёрки&#xa0;— пара, но между ними только одна стопка. А прыгают через две.</translation>
    </message>
    <message>
        <source>The threes match, but three piles lie between them. A jump passes two.</source>
        <translation>Тройки&#xa0;— пара, но между ними три стопки. А прыгают через две.</translation>
    </message>
    <message>
        <source>That went one left, which is no jump. Closing the gap has changed the distances, so count again.</source>
        <translation>Это ход на одно место, а не прыжок. Цепочка сомкнулась, и расстояния изменились: считайте заново.</translation>
    </message>
    <message>
        <source>The rows are one line</source>
        <translation>Все ряды&#xa0;— одна цепочка</translation>
    </message>
    <message>
        <source>Count left from {5D}: {QS} is one, {3C} at the end of the row above is two, and {TD} is three.</source>
        <translation>Считайте влево от {5D}: {QS}&#xa0;— раз, {3C} в конце ряда выше&#xa0;— два, {TD}&#xa0;— три.</translation>
    </message>
    <message>
        <source>From the start of a row, the count runs on at the end of the row above.</source>
        <translation>С начала ряда счёт переходит на конец ряда выше.</translation>
    </message>
    <message>
        <source>{AS} lies just above, but along the line it is four places away. Only the line counts.</source>
        <translation>{AS} лежит прямо сверху, но по цепочке до него четыре места. Считают только по цепочке.</translation>
    </message>
    <message>
        <source>Find the jump</source>
        <translation>Найдите прыжок</translation>
    </message>
    <message>
        <source>One of the outlined cards can jump into the row above. Count back along the line.</source>
        <translation>Одна из обведённых карт может прыгнуть в ряд выше. Считайте назад по цепочке.</translation>
    </message>
    <message>
        <source>Over {4S} and {6D}, and round the corner to {KC}.</source>
        <translation>Через {4S}, через {6D}, за поворот — и на {KC}.</translation>
    </message>
    <message>
        <source>{4D} lies just above, but along the line it is five places away. Three left of {4S} is {2H}.</source>
        <translation>{4D} лежит прямо сверху, но по цепочке до неё пять мест. На три места левее {4S} лежит {2H}.</translation>
    </message>
    <message>
        <source>{2H} lies just above, but along the line it is five places away. Three left of {TH} is {6D}.</source>
        <translation>{2H} лежит прямо сверху, но по цепочке до неё пять мест. На три места левее {TH} лежит {6D}.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Сомкните цепочку</translation>
    </message>
    <message>
        <source>The whole pile travels, the gap closes, and new matches appear.</source>
        <translation>Стопка ходит целиком, просвет закрывается, и появляются новые пары.</translation>
    </message>
    <message>
        <source>Watch the gap</source>
        <translation>Следите за просветом</translation>
    </message>
    <message>
        <source>Put {9C} on {4C}, and see what the rest of the line does.</source>
        <translation>Положите {9C} на {4C} и посмотрите, что станет с остальной цепочкой.</translation>
    </message>
    <message>
        <source>The nines are two places apart for now. Play {9C} onto {4C}, and look again.</source>
        <translation>Пока от девятки до девятки два места. Положите {9C} на {4C} и посмотрите ещё раз.</translation>
    </message>
    <message>
        <source>The gap closed, and the nines met</source>
        <translation>Просвет закрылся, и девятки встретились</translation>
    </message>
    <message>
        <source>{9C} now tops a pile of two. Move it again: the whole pile goes with it.</source>
        <translation>Теперь {9C}&#xa0;— верхняя в стопке из двух карт. Пойдите ею снова: с ней переедет вся стопка.</translation>
    </message>
    <message>
        <source>Three cards in one pile, and only {9C} counts. {4C} is buried for good, so {4H} cannot use it.</source>
        <translation>В стопке три карты, но играет только {9C}. {4C} накрыта навсегда, и {4H} на неё уже не пойдёт.</translation>
    </message>
    <message>
        <source>{4C} is in that pile, but buried. Only the top card counts, and {9C} does not match {4H}.</source>
        <translation>{4C} в этой стопке, но накрыта. Играет только верхняя карта, а {9C} и {4H}&#xa0;— не пара.</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Подготовьте прыжок</translation>
    </message>
    <message>
        <source>The sixes are four places apart, one too many. Shorten the line between them, then jump.</source>
        <translation>От шестёрки до шестёрки четыре места&#xa0;— на одно больше, чем нужно. Сократите цепочку между ними и прыгайте.</translation>
    </message>
    <message>
        <source>Four places became three. After every move, count afresh.</source>
        <translation>Было четыре места, стало три. После каждого хода считайте заново.</translation>
    </message>
    <message>
        <source>Not yet: they are four places apart. First make a move between them.</source>
        <translation>Ещё рано: от одной до другой четыре места. Сначала сделайте ход между ними.</translation>
    </message>
    <message>
        <source>A closing gap can spoil a jump</source>
        <translation>Сомкнув цепочку, можно сорвать прыжок</translation>
    </message>
    <message>
        <source>Two piles can move, and the order matters. Fold the line into one pile.</source>
        <translation>Ходить могут две стопки, и порядок важен. Соберите цепочку в одну стопку.</translation>
    </message>
    <message>
        <source>You jumped while the distance was right, and each move then opened the next.</source>
        <translation>Вы прыгнули, пока расстояние было верным, а дальше каждый ход открывал следующий.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump: the sevens are now two apart, and nothing can move.</source>
        <translation>Цепочка под прыжком сомкнулась: от семёрки до семёрки теперь два места, и ходов нет.</translation>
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
        <source>One pile, two moves</source>
        <translation>Одна стопка, два хода</translation>
    </message>
    <message>
        <source>{8S} can go one left or three left, and the choice is yours. Try the near one first: {8S} onto {6S}.</source>
        <translation>{8S} может пойти влево на одно место или на три&#xa0;— выбор за вами. Сначала попробуйте ближний ход: {8S} на {6S}.</translation>
    </message>
    <message>
        <source>A good move, and you will come back to it. First undo, and see where the near move leads.</source>
        <translation>Хороший ход, и вы к нему вернётесь. Но сначала отмените его и посмотрите, куда ведёт ближний.</translation>
    </message>
    <message>
        <source>That move is allowed, but this step is about the two moves of {8S}. Undo, and take it one left.</source>
        <translation>Так ходить можно, но сейчас речь о двух ходах, которые есть у {8S}. Отмените ход и переложите её на одно место влево.</translation>
    </message>
    <message>
        <source>The timeline below the table also takes you back, to any move.</source>
        <translation>Вернуться к любому ходу можно и по шкале под столом.</translation>
    </message>
    <message>
        <source>In a full deal, “Fewest piles” above the table shows how near you have come on that deal.</source>
        <translation>В полном раскладе «Мин. стопок» над столом показывает ваш лучший результат в нём.</translation>
    </message>
    <message>
        <source>Piles move only left, so sweepers do best near the right end. The last four cards give you four ranks to choose from. Read backwards from {KH}. Which of those ranks do you meet three times first? Pick one of its cards.</source>
        <translation>Стопки ходят только влево, поэтому мётлы полезнее всего у правого конца. Выбирать нужно из достоинств последних четырёх карт. Идите от {KH} влево. Какое из этих достоинств первым встретится трижды? Выберите любую такую карту.</translation>
    </message>
    <message>
        <source>{3H}, {3S} and {3D} come first. All four threes are your sweepers, wherever the fourth lies.</source>
        <translation>Первыми набираются {3H}, {3S} и {3D}. Ваши мётлы — все четыре тройки, где бы ни лежала четвёртая.</translation>
    </message>
    <message>
        <source>A new deal. Note the ranks of the last four cards. Read backwards until you have met one of them three times. Pick a card of that rank.</source>
        <translation>Новый расклад. Запомните достоинства последних четырёх карт. Идите справа налево, пока одно из них не встретится трижды. Выберите карту этого достоинства.</translation>
    </message>
    <message>
        <source>The fours. Five habits will find your moves. Be warned: the habits alone lose more deals than they win. The last three lessons teach what to do then.</source>
        <translation>Четвёрки. Находить ходы помогут пять принципов. Но учтите: по одним принципам сходится меньше половины раскладов. Что делать с остальными, расскажут три последних урока.</translation>
    </message>
    <message>
        <source>In your own games, “Choose sweepers” in the Coach menu applies this rule for you. That does not count as help.</source>
        <translation>В ваших партиях это правило применит команда «Выбрать мётлы» из меню «Тренер». Помощью это не считается.</translation>
    </message>
    <message>
        <source>Habit 1: keep a sweeper on top while it has work.</source>
        <translation>Принцип 1: не накрывайте метлу, пока ей есть что мести.</translation>
    </message>
    <message>
        <source>This is the middle of a real deal, and the threes are your sweepers. {AC} has two moves, and one of them would bury a three. Make a move that covers no sweeper.</source>
        <translation>Это середина настоящей партии, ваши мётлы — тройки. У {AC} два хода, и один из них накроет тройку. Пойдите так, чтобы не накрыть метлу.</translation>
    </message>
    <message>
        <source>All four threes are still on top. Each may be the only card left to sweep up its suit.</source>
        <translation>Все четыре тройки по-прежнему сверху. Каждая может оказаться единственной, что сметёт свою масть.</translation>
    </message>
    <message>
        <source>The nines all match, but one nine on another leaves you only three. A sweeper may still make its other moves, as {9C} can. Make a move that keeps all four.</source>
        <translation>Девятки подходят друг к другу, но положите одну на другую — и их останется три. Другие ходы метле делать можно: такой есть у {9C}. Пойдите так, чтобы сохранить все четыре.</translation>
    </message>
    <message>
        <source>An idle sweeper may be covered</source>
        <translation>Лишнюю метлу можно накрыть</translation>
    </message>
    <message>
        <source>Here every move covers a king. But one king has nothing left to sweep: no other top card has its suit. That sweeper is idle. Find it, and cover it.</source>
        <translation>Здесь любой ход накрывает короля. Но одному из них мести уже нечего: других верхних карт его масти нет. Такая метла — лишняя. Найдите и накройте её.</translation>
    </message>
    <message>
        <source>No diamond was left for {KD} to sweep. The other three kings still have work.</source>
        <translation>Для {KD} не осталось ни одной бубновой карты. Трём другим королям ещё есть что мести.</translation>
    </message>
    <message>
        <source>An idle sweeper loses its gold. In your own games, the panel also tells you when one falls idle.</source>
        <translation>Лишняя метла теряет позолоту. В ваших партиях об этом сообщит и панель.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Выбирайте из двух</translation>
    </message>
    <message>
        <source>Habit 2: work at the right end, and leave no card stranded.</source>
        <translation>Принцип 2: играйте у правого конца, чтобы карты не оказались отрезаны.</translation>
    </message>
    <message>
        <source>What loses games</source>
        <translation>Отчего проигрывают</translation>
    </message>
    <message>
        <source>{4C} lies behind the last sweeper. Piles move only left, so no sweeper can ever reach it there. It is stranded. Get it out while it has a move, then fold the line into one pile.</source>
        <translation>{4C} лежит за последней метлой. Стопки ходят только влево, так что ни одна метла её там не достанет. Эта карта отрезана. Выведите её, пока у неё есть ход, и соберите цепочку в одну стопку.</translation>
    </message>
    <message>
        <source>Most lost games end with cards stranded at the right end. So always work there first. The left end can wait.</source>
        <translation>Чаще всего проигрывают из-за карт, отрезанных у правого конца. Поэтому всегда начинайте с него. Левый подождёт.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump of {4C}. Now it can get out only by burying the last sweeper of its suit.</source>
        <translation>Цепочка под прыжком {4C} сомкнулась. Теперь она выберется, только накрыв последнюю метлу своей масти.</translation>
    </message>
    <message>
        <source>Find your two piles</source>
        <translation>Найдите две стопки</translation>
    </message>
    <message>
        <source>You need not search the whole line. Start at {3D} and work backwards. Does the pile match one left, or three left? Pick the first two piles that can move and spare the sweepers.</source>
        <translation>Просматривать всю цепочку не нужно. Идите от {3D} влево. Есть ли у стопки пара на одно или три места левее? Выберите первые две стопки, которые могут пойти, не накрыв метлу.</translation>
    </message>
    <message>
        <source>{3D} and {8C}. A sweeper counts like any other pile, and its jumps are easily missed. Your move will be by one of these two.</source>
        <translation>{3D} и {8C}. Метла — такая же стопка, как другие, а её прыжки легко проглядеть. Ходить вы будете одной из этих двух.</translation>
    </message>
    <message>
        <source>Pass by a pile whose only move would cover a sweeper that has work. Go backwards from the right end, and pick your two piles.</source>
        <translation>Пропускайте стопку, если она может пойти только на нужную метлу. Идите от правого конца влево и выберите две стопки.</translation>
    </message>
    <message>
        <source>{4S} and {8D} could only cover an eight. That leaves {8H} and {8S}, however many moves lie further left.</source>
        <translation>{4S} и {8D} могут накрыть только восьмёрку. Остаются {8H} и {8S}, сколько бы ходов ни было левее.</translation>
    </message>
    <message>
        <source>Find the two piles in your head, and move either of them.</source>
        <translation>Мысленно найдите две стопки и пойдите любой из них.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move. The next three habits choose between their moves.</source>
        <translation>После каждого хода ищите две стопки заново. Выбрать из их ходов помогут следующие три принципа.</translation>
    </message>
    <message>
        <source>Habit 3: take no other pile&apos;s last move away.</source>
        <translation>Принцип 3: не отнимайте у другой стопки последний ход.</translation>
    </message>
    <message>
        <source>Your two piles are outlined. One of them would land on a card that {3H} needs. That would leave {3H} stuck, with no move. Play the move that gets no pile stuck.</source>
        <translation>Ваши две стопки обведены. Одна из них ляжет на карту, нужную для {3H}. Тогда {3H} останется без хода — будет заперта. Сделайте ход, который никого не запирает.</translation>
    </message>
    <message>
        <source>{3H} can still go onto {2H}. A pile with a move is one that you can get rid of later.</source>
        <translation>{3H} по-прежнему может пойти на {2H}. Пока у стопки есть ход, от неё можно избавиться.</translation>
    </message>
    <message>
        <source>When a pile leaves from under a jump, three places become two, and the jump is gone. Only piles to the right of where you land can be hurt, so check those. Play the move that gets no pile stuck.</source>
        <translation>Когда стопка уходит из-под прыжка, три места превращаются в два, и прыжок пропадает. Пострадать могут только стопки правее той, которую вы накрываете: их и проверяйте. Сделайте ход, который никого не запирает.</translation>
    </message>
    <message>
        <source>{4D} lay under the jump of {3S}, so the jump had to go first.</source>
        <translation>{4D} лежала под прыжком {3S}, поэтому сначала нужно было прыгнуть.</translation>
    </message>
    <message>
        <source>Leave the sweepers out of it</source>
        <translation>Мётлы не в счёт</translation>
    </message>
    <message>
        <source>Four. With two, the habits win one try in four. With three or more, they hardly ever win. Here they stall at four piles. So do not play on: start again, with other sweepers.</source>
        <translation>Четыре. При двух принципы выигрывают одну попытку из четырёх, при трёх и больше — почти никогда. Здесь они заводят в тупик при четырёх стопках. Так что не доигрывайте, а начните заново с другими мётлами.</translation>
    </message>
    <message>
        <source>{AC} lost its jump, but it is a sweeper, so never mind. Its jump would have left {TD} stuck.</source>
        <translation>{AC} лишился прыжка, но он метла, так что не беда. А после его прыжка {TD} осталась бы без хода.</translation>
    </message>
    <message>
        <source>Each time, find your two piles, and try their moves in your head. A pile that loses one move but has another afterwards is not stuck.</source>
        <translation>Каждый раз находите две стопки и мысленно пробуйте их ходы. Если стопка теряет один ход, но у неё есть другой, она не заперта.</translation>
    </message>
    <message>
        <source>Habit 4: let each move make another, or the moves run out.</source>
        <translation>Принцип 4: пусть каждый ход открывает новый, иначе ходы кончатся.</translation>
    </message>
    <message>
        <source>Give a stranded card a way out</source>
        <translation>Выручите отрезанную карту</translation>
    </message>
    <message>
        <source>{8S} is stranded, and its only move would cover a sweeper. It needs a new move. When a gap closes, a match four places away becomes a jump. Which of your two piles opens one for it?</source>
        <translation>{8S} отрезана, а её единственный ход накроет метлу. Ей нужен новый ход. Когда цепочка смыкается, до пары в четырёх местах уже можно допрыгнуть. Какая из двух ваших стопок откроет ей прыжок?</translation>
    </message>
    <message>
        <source>{8S} was four places from {KS}. Now it can jump. Every move uses one up, so keep opening new ones.</source>
        <translation>От {8S} до {KS} было четыре места. Теперь она может прыгнуть. Ходы расходуются, так что всё время открывайте новые.</translation>
    </message>
    <message>
        <source>From its new place, {7D} can go on to {TD}.</source>
        <translation>С нового места {7D} может пойти на {TD}.</translation>
    </message>
    <message>
        <source>Both moves of {2S} open a new move. But one of them would get a pile stuck, and the earlier habit comes first.</source>
        <translation>У {2S} два хода, и оба открывают новый. Но один из них запирает стопку, а предыдущий принцип важнее.</translation>
    </message>
    <message>
        <source>{2S} can now go on to {8S}. Its jump would have opened that move too, but left {TD} stuck.</source>
        <translation>Теперь {2S} может пойти на {8S}. Прыжок тоже открывал этот ход, но тогда {TD} была бы заперта.</translation>
    </message>
    <message>
        <source>Find your two piles. Drop the moves that get a pile stuck. Of the rest, play one that opens a move. Look past the sweepers too: a pile behind them can gain a jump over them.</source>
        <translation>Найдите две стопки. Отбросьте ходы, которые кого-то запирают. Из остальных сделайте тот, что открывает новый. Загляните и за мётлы: у стопки за ними может появиться прыжок через них.</translation>
    </message>
    <message>
        <source>Neither of your two piles gets another stuck, and both open a move. Play the one that lies further right.</source>
        <translation>Ни одна из двух ваших стопок не запирает другие, и обе открывают ход. Пойдите той, что правее.</translation>
    </message>
    <message>
        <source>This habit only settles a tie. If just one move keeps the other habits, play that one.</source>
        <translation>Этот принцип выбирает только из равных ходов. Если остальным принципам отвечает лишь один ход, делайте его.</translation>
    </message>
    <message>
        <source>Suit before rank</source>
        <translation>Масть важнее достоинства</translation>
    </message>
    <message>
        <source>No move here opens another, so pass that habit over. Both moves of {KS} are left. One matches by suit, and the other by rank. Prefer the suit.</source>
        <translation>Здесь ни один ход не открывает нового, так что этот принцип пропустите. У {KS} остаются оба хода: один по масти, другой по достоинству. Выбирайте масть.</translation>
    </message>
    <message>
        <source>Each sweeper has one suit to sweep, so keep a suit together. If both moves match in the same way, go one place.</source>
        <translation>Каждая метла метёт свою масть, поэтому держите масть вместе. Если оба хода в этом равны, идите на одно место.</translation>
    </message>
    <message>
        <source>A shortcut: try your two piles from the right, suit before rank. Play the first move that gets no pile stuck and opens a move. If there is none, play the first that gets no pile stuck.</source>
        <translation>Короткий способ: перебирайте ходы двух стопок справа налево, сначала по масти. Делайте первый, который никого не запирает и открывает новый. Нет такого — первый, который никого не запирает.</translation>
    </message>
    <message>
        <source>{JD} needs {3D}, which is four places away. No other spade or heart is left, so {3S} and {3H} are idle. Cover an idle sweeper, to put the distance right.</source>
        <translation>{JD} подходит к {3D}, но до неё четыре места. Других пик и червей не осталось, так что {3S} и {3H} — лишние мётлы. Накройте одну из них, чтобы сократить расстояние.</translation>
    </message>
    <message>
        <source>An idle sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Лишняя метла — это стопка про запас. Пожертвуйте ею, когда нужно сомкнуть цепочку.</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Доиграйте в уме</translation>
    </message>
    <message>
        <source>Only a few moves need reading, and a wrong move costs nothing while it is in your head.</source>
        <translation>Просчитать нужно всего несколько ходов, а ошибка в уме ничего не стоит.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head. Start with the two ends. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Решите, чем накрыть каждую карту, найдите лишние мётлы и доиграйте в уме. Начните с краёв. Первая стопка ходить не может, значит, её нужно накрыть. Последнюю накрыть нельзя, значит, ей придётся ходить.</translation>
    </message>
    <message>
        <source>Reading takes practice. Until it comes, the habits will play most of a finish for you.</source>
        <translation>Расчёт приходит с опытом. А пока большую часть концовки можно играть по принципам.</translation>
    </message>
    <message>
        <source>The habits win this deal. Each move is explained at first, then less and less, and again if you slip. First pick a card of the sweepers&apos; rank.</source>
        <translation>Этот расклад сходится по принципам. Сначала объясняется каждый ход, потом всё реже, а после промаха — снова. Для начала выберите любую из будущих мётел.</translation>
    </message>
    <message>
        <source>The kings. Now the five habits, move by move.</source>
        <translation>Короли. Теперь — пять принципов, ход за ходом.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head.</source>
        <translation>Решите, чем накрыть каждую карту, найдите лишние мётлы и доиграйте в уме.</translation>
    </message>
    <message>
        <source>Fifty-two cards in one pile. The habits win about four deals in ten like this. The next lessons are for the other six.</source>
        <translation>Пятьдесят две карты в одной стопке. Так по принципам сходятся примерно четыре расклада из десяти. Следующие уроки — об остальных шести.</translation>
    </message>
    <message>
        <source>To keep this list beside your own games, choose “Show the habits” in the Coach menu.</source>
        <translation>Чтобы видеть этот список в своих партиях, выберите «Показывать принципы» в меню «Тренер».</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Сделайте прогноз</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards.</source>
        <translation>Осталось 20 стопок — сосчитайте отрезанные карты.</translation>
    </message>
    <message>
        <source>How is this try going?</source>
        <translation>Как идёт попытка?</translation>
    </message>
    <message>
        <source>A try is one way of playing a deal. At 20 piles, you can tell how it is going. Find the last sweeper, and pick every card that is stranded behind it.</source>
        <translation>Попытка — это один путь от начала расклада до победы или тупика. При 20 стопках уже видно, как она идёт. Найдите последнюю метлу и выберите все отрезанные карты за ней.</translation>
    </message>
    <message>
        <source>Only {7S}. With one stranded card or none, the habits win about half the time. They win this deal.</source>
        <translation>Только {7S}. Если отрезано не больше одной карты, принципы выигрывают примерно в половине случаев. Этот расклад сойдётся.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>А эта?</translation>
    </message>
    <message>
        <source>Another deal at 20 piles. Pick every stranded card.</source>
        <translation>Другой расклад, тоже 20 стопок. Выберите все отрезанные карты.</translation>
    </message>
    <message>
        <source>In your own games, the panel reads the signpost with you, once your sweepers are marked.</source>
        <translation>В ваших партиях прогноз покажет панель, если мётлы выделены.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернитесь из тупика</translation>
    </message>
    <message>
        <source>At a dead end, go back a little and make another move.</source>
        <translation>Зашли в тупик — вернитесь на несколько ходов и пойдите иначе.</translation>
    </message>
    <message>
        <source>A dead end is not the end</source>
        <translation>Тупик — ещё не конец</translation>
    </message>
    <message>
        <source>This deal was played with perfect habits, and it stalled. That is normal. Good players go back. First go back to 12 piles.</source>
        <translation>Этот расклад сыгран точно по принципам, и всё же вышел тупик. Это обычное дело: хорошие игроки просто возвращаются. Для начала вернитесь к 12 стопкам.</translation>
    </message>
    <message>
        <source>One other move won it. Going back uses no solver, so it never counts as help.</source>
        <translation>Один другой ход — и победа. Возврат обходится без решателя, поэтому помощью не считается.</translation>
    </message>
    <message>
        <source>A pale arrow shows a move that you have tried. Its flag says how few piles it led to.</source>
        <translation>Бледная стрелка — ход, который вы уже пробовали. На её флажке — сколько стопок тогда осталось.</translation>
    </message>
    <message>
        <source>Then go back further</source>
        <translation>Затем вернитесь дальше</translation>
    </message>
    <message>
        <source>Here the first try stalled, and so did the second, from 12 piles. Each time, go back further: to 12 piles, then 16, then 20.</source>
        <translation>Здесь в тупик зашла и первая попытка, и вторая, с 12 стопок. Каждый раз возвращайтесь дальше: к 12 стопкам, потом к 16, потом к 20.</translation>
    </message>
    <message>
        <source>Won at the third try. In your own games, the panel offers the next step at every dead end.</source>
        <translation>Победа с третьей попытки. В ваших партиях панель в каждом тупике предложит следующий шаг.</translation>
    </message>
    <message>
        <source>Each try stays under the timeline as a branch, so nothing is lost. “Tries” in the Move menu shows them all.</source>
        <translation>Каждая попытка остаётся веткой под шкалой ходов, так что ничего не пропадает. Все они есть в меню «Ход», в пункте «Попытки».</translation>
    </message>
    <message>
        <source>Change your sweepers</source>
        <translation>Смените мётлы</translation>
    </message>
    <message>
        <source>When going back has failed three times, start again with another rank.</source>
        <translation>Три возврата не помогли — начните заново с другими мётлами.</translation>
    </message>
    <message>
        <source>Take the next rank</source>
        <translation>Возьмите следующее достоинство</translation>
    </message>
    <message>
        <source>The eights have failed here, also from 12, 16 and 20 piles. So start again with other sweepers. Read from the right end, and pick the first card whose rank you have not tried.</source>
        <translation>С восьмёрками здесь не вышло, даже после возвратов к 12, 16 и 20 стопкам. Начните заново с другими мётлами. Идите от правого конца и выберите первую карту, достоинство которой ещё не пробовали.</translation>
    </message>
    <message>
        <source>The sevens. If they fail too, go back three times as before. Then take the queens, and so on.</source>
        <translation>Семёрки. Не выйдет и с ними — так же вернитесь три раза. Потом возьмите дам, и так далее.</translation>
    </message>
    <message>
        <source>The same deal, with the sevens</source>
        <translation>Тот же расклад с семёрками</translation>
    </message>
    <message>
        <source>With the sevens as sweepers, the same habits lead here. Finish the deal.</source>
        <translation>Когда мётлы — семёрки, те же принципы приводят сюда. Доиграйте расклад.</translation>
    </message>
    <message>
        <source>That is the whole method: the habits, going back, and other sweepers. Played without a slip, it wins nearly nine deals in ten.</source>
        <translation>Вот и весь метод: принципы, возвраты и смена мётел. Без промахов он выигрывает почти девять раскладов из десяти.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line first, and lay it out again for other sweepers.</source>
        <translation>С настоящей колодой вернуться нельзя. Заранее запишите начальную цепочку, а для других мётел выложите её снова.</translation>
    </message>
    <message>
        <source>Stalled at three piles</source>
        <translation>Тупик при трёх стопках</translation>
    </message>
    <message>
        <source>In a usual pack {9H} and {5D} are both red, but they do not match. Find two neighbours that do.</source>
        <translation>В обычной колоде {9H} и {5D} обе красные, но это не пара. Найдите две соседние карты, которые подходят друг к другу.</translation>
    </message>
    <message>
        <source>One is a heart and the other a diamond, and a nine is not a five.</source>
        <translation>Одна червовая, другая бубновая, а девятка&#xa0;— не пятёрка.</translation>
    </message>
    <message>
        <source>One is a spade and the other a club, and a two is not a queen.</source>
        <translation>Одна пиковая, другая трефовая, а двойка&#xa0;— не дама.</translation>
    </message>
    <message>
        <source>Nothing can move, and only one pile is a win. Undo takes a move back, as often as you like. Use it now.</source>
        <translation>Ходов нет, а победа&#xa0;— это только одна стопка. Кнопка «Отменить» берёт ход назад сколько угодно раз. Нажмите её.</translation>
    </message>
    <message>
        <source>Now compare</source>
        <translation>Теперь сравните</translation>
    </message>
    <message>
        <source>The near move buried {6S}, the only link to {6D}. Jump instead, and play on to one pile.</source>
        <translation>Ближний ход накрыл {6S}&#xa0;— единственную пару для {6D}. Теперь прыгните и доиграйте до одной стопки.</translation>
    </message>
    <message>
        <source>The same pile, the other distance, and a win. Before you move, look at what you will bury.</source>
        <translation>Та же стопка, другое расстояние&#xa0;— и победа. Перед ходом смотрите, что вы накроете.</translation>
    </message>
    <message>
        <source>That is the near move again. It buries {6S}, and then nothing matches {6D}.</source>
        <translation>Это снова ближний ход. Он накрывает {6S}, и для {6D} не остаётся пары.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Выбор за вами</translation>
    </message>
    <message>
        <source>{8D} has both moves, and only one of them wins. Picture the line after each, then play it out.</source>
        <translation>У {8D} два хода, но выигрывает только один. Представьте цепочку после каждого, а затем доиграйте.</translation>
    </message>
    <message>
        <source>This time the near move won. You know all the rules now. The lessons that follow teach you to win a full deal.</source>
        <translation>На этот раз выиграл ближний ход. Теперь вы знаете все правила. Следующие уроки научат выигрывать полный расклад.</translation>
    </message>
    <message>
        <source>The jump buried {KD}, and no way to one pile is left. Undo, and compare the near move.</source>
        <translation>Прыжок накрыл {KD}, и одну стопку уже не собрать. Отмените ход и сравните с ближним.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Выберите мётлы</translation>
    </message>
    <message>
        <source>Four cards of one rank, kept on top for the finish.</source>
        <translation>Четыре карты одного достоинства, которые берегут до концовки.</translation>
    </message>
    <message>
        <source>What sweepers are</source>
        <translation>Что такое мётлы</translation>
    </message>
    <message>
        <source>The four nines hold all four suits, so any other card matches one of them. Cover {8S} with the nine of its suit. Then fold the nines into one pile.</source>
        <translation>У четырёх девяток все четыре масти, поэтому любая другая карта подходит к одной из них. Накройте {8S} девяткой той же масти. Затем соберите девятки в одну стопку.</translation>
    </message>
    <message>
        <source>Cards of one rank all match, so alone they always win. That is the plan for every deal: keep four of a rank on top, and let them sweep up the rest. They are your sweepers.</source>
        <translation>Карты одного достоинства подходят друг к другу, так что, оставшись одни, всегда сходятся. Таков план на любой расклад: держите четыре такие карты сверху, и пусть они сметут остальные. Это ваши мётлы.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and wear a broom.</source>
        <translation>Мётлы выделены золотым и помечены значком метлы.</translation>
    </message>
    <message>
        <source>That buried {9S}, the only card that could cover {8S}.</source>
        <translation>Вы накрыли {9S}&#xa0;— единственную карту, которая могла накрыть {8S}.</translation>
    </message>
    <message>
        <source>Choose them from the right end</source>
        <translation>Выбирайте их с правого конца</translation>
    </message>
    <message>
        <source>Choose for yourself</source>
        <translation>Выберите сами</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Берегите мётлы</translation>
    </message>
    <message>
        <source>Look before you land</source>
        <translation>Смотрите, что накрываете</translation>
    </message>
    <message>
        <source>In these lessons, a move that breaks a habit is not played. It gets a red arrow, and a cross marks what it would cost.</source>
        <translation>В этих уроках ход, нарушающий принцип, не выполняется. Он показан красной стрелкой, а крестик отмечает, чего бы он стоил.</translation>
    </message>
    <message>
        <source>Not even with another sweeper</source>
        <translation>Даже другой метлой</translation>
    </message>
    <message>
        <source>Sweepers may move as often as any pile. They must only stay on top.</source>
        <translation>Мётлы могут ходить так же часто, как любые стопки. Лишь бы они оставались сверху.</translation>
    </message>
    <message>
        <source>Pass some piles by</source>
        <translation>Некоторые стопки пропускайте</translation>
    </message>
    <message>
        <source>Now move one</source>
        <translation>Теперь сделайте ход</translation>
    </message>
    <message>
        <source>A dotted outline marks a pile to look at.</source>
        <translation>Пунктиром обведены стопки, на которые нужно смотреть.</translation>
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
        <source>A tag on a pile names the card that it can go onto: with a tick if that move is kept, and a cross if it would be lost.</source>
        <translation>Ярлык на стопке называет карту, на которую она может пойти: с галочкой, если ход сохраняется, и с крестиком, если он пропадёт.</translation>
    </message>
    <message>
        <source>Mind the gap under a jump</source>
        <translation>Не сорвите чужой прыжок</translation>
    </message>
    <message>
        <source>When you count the moves that a pile has left, leave out any by a sweeper or onto one. You may still play them. The pile that you cover does not count either. Which move gets no other pile stuck?</source>
        <translation>Считая, какие ходы остались у стопки, не учитывайте ходы метлой и на метлу. Делать их можно. Стопка, которую вы накрываете, тоже не в счёт. Какой ход не запирает другие стопки?</translation>
    </message>
    <message>
        <source>Three moves on your own</source>
        <translation>Три хода самостоятельно</translation>
    </message>
    <message>
        <source>If every move would get some pile stuck, this habit cannot choose. Pass it over: the next habit chooses among them all.</source>
        <translation>Если любой ход запирает какую-то стопку, этот принцип выбрать не может. Пропустите его: следующий выберет из всех этих ходов.</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Открывайте новые ходы</translation>
    </message>
    <message>
        <source>A tag with a plus names a move that is new.</source>
        <translation>Ярлык с плюсом называет новый ход.</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Смотрите, куда ляжет карта</translation>
    </message>
    <message>
        <source>Picture the card in its new place. Can it go on, one or three left? Can a pile one or three to its right go onto it? Either is a new move. Again, count no move by or onto a sweeper.</source>
        <translation>Представьте карту на новом месте. Может ли она пойти дальше, на одно или три места влево? Может ли её накрыть стопка, лежащая на одно или три места правее? И то и другое — новый ход. Ходы метлой и на метлу снова не в счёт.</translation>
    </message>
    <message>
        <source>Keep first, then open</source>
        <translation>Главное — не запереть</translation>
    </message>
    <message>
        <source>One new move is enough: there is no need to count them.</source>
        <translation>Одного нового хода достаточно: считать их не нужно.</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Ходите той, что правее</translation>
    </message>
    <message>
        <source>Habit 5: settle every tie, then use all five.</source>
        <translation>Принцип 5: выбор из равных, а затем все пять вместе.</translation>
    </message>
    <message>
        <source>The move on the left can wait</source>
        <translation>Ход слева подождёт</translation>
    </message>
    <message>
        <source>Two piles can move. Play the one on the right first, and see whether the other move is still there. Then fold the line into one pile.</source>
        <translation>Ходить могут две стопки. Сначала пойдите правой и посмотрите, остался ли второй ход. Затем соберите цепочку в одну стопку.</translation>
    </message>
    <message>
        <source>The move on the left waited for you. A move changes no distance to the left of where it lands, so start from the right.</source>
        <translation>Ход слева вас дождался. Левее накрытой стопки расстояния не меняются, поэтому начинайте справа.</translation>
    </message>
    <message>
        <source>That move could have waited. It buried {7D}, and now no other card matches {KD}.</source>
        <translation>Этот ход мог подождать. Он накрыл {7D}, и теперь для {KD} нет пары.</translation>
    </message>
    <message>
        <source>Two good moves</source>
        <translation>Два хороших хода</translation>
    </message>
    <message>
        <source>Five moves with all five habits</source>
        <translation>Пять ходов по всем пяти принципам</translation>
    </message>
    <message>
        <source>If they all get a pile stuck, play the first that opens a move, or else the very first. That is the whole middle game: play like this until eight piles are left.</source>
        <translation>Если запирают все, делайте первый, который открывает ход, а нет такого&#xa0;— самый первый. Вот и вся середина партии: играйте так, пока не останется восемь стопок.</translation>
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
        <source>Sweepers alone always win, so plan only for the other cards. For each, name a matching card on its right that will cover it. Here two hearts need covering, and {TH} is left of one of them. Solve that first.</source>
        <translation>Одни мётлы всегда сходятся, поэтому план нужен только для других карт. Для каждой назовите подходящую карту справа, которая её накроет. Здесь нужно накрыть две карты червей, а {TH} лежит левее одной из них. Начните с этого.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Карта, до которой не достаёт ни одна метла, должна перейти туда, где метла её достанет.</translation>
    </message>
    <message>
        <source>On a hint, the tags number the cards in the order in which they are covered.</source>
        <translation>В подсказке ярлыки нумеруют карты в том порядке, в каком их накрывают.</translation>
    </message>
    <message>
        <source>Spend an idle sweeper</source>
        <translation>Пожертвуйте лишней метлой</translation>
    </message>
    <message>
        <source>Pick a move, and say the shorter line to yourself. Go on until only sweepers are left. If you stall, come back and try the next move. Touch nothing until you have seen the end.</source>
        <translation>Выберите ход и проговорите про себя укороченную цепочку. Продолжайте, пока не останутся одни мётлы. Зашли в тупик&#xa0;— вернитесь и попробуйте следующий ход. Не трогайте карты, пока не увидите конец.</translation>
    </message>
    <message>
        <source>A finish on your own</source>
        <translation>Доиграйте сами</translation>
    </message>
    <message>
        <source>A guided deal</source>
        <translation>Расклад с наставником</translation>
    </message>
    <message>
        <source>All 52 cards, with help that fades as you get them right.</source>
        <translation>Все 52 карты: чем вернее ваши ходы, тем меньше помощи.</translation>
    </message>
    <message>
        <source>First, your sweepers</source>
        <translation>Сначала мётлы</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Самостоятельно</translation>
    </message>
    <message>
        <source>Carry on. Hint explains a move whenever you want.</source>
        <translation>Продолжайте. «Подсказка» объяснит ход в любой момент.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>Концовка</translation>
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
        <source>Dai&amp;ly calendar</source>
        <translation>&amp;Календарь раскладов дня</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>&amp;Ввести расклад…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Начать &amp;заново</translation>
    </message>
    <message>
        <source>Back to &amp;my game</source>
        <translation>К моей &amp;партии</translation>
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
        <source>&amp;Paste a deal or game</source>
        <translation>Вст&amp;авить расклад или партию</translation>
    </message>
    <message>
        <source>Pr&amp;int this deal…</source>
        <translation>Пе&amp;чать расклада…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>С&amp;татистика</translation>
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
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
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
        <source>&amp;Share</source>
        <translation>&amp;Поделиться</translation>
    </message>
    <message>
        <source>&amp;Correct a card…</source>
        <translation>&amp;Исправить карту…</translation>
    </message>
    <message>
        <source>Real &amp;pack</source>
        <translation>Настоящая ко&amp;лода</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Резервная копия…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Файлы</translation>
    </message>
    <message>
        <source>&amp;Go back by the method</source>
        <translation>Вернуться по &amp;методу</translation>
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
        <source>&amp;Nudge: where to look</source>
        <translation>Намёк: к&amp;уда смотреть</translation>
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
        <source>By k&amp;eys and by ear</source>
        <translation>&amp;С клавиатуры и на слух</translation>
    </message>
    <message>
        <source>One &amp;scrolling line</source>
        <translation>&amp;Один ряд с прокруткой</translation>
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
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Тренер: можно ли ещё выиграть?</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>&amp;Mark each move as keeping or losing the win</source>
        <translation>&amp;Отмечать, сохраняет ли ход выигрыш</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Разобрать партию</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>&amp;К последней выигрышной позиции</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Посмотреть, как &amp;доиграет решатель</translation>
    </message>
    <message>
        <source>How &amp;hard is this deal?</source>
        <translation>Насколько &amp;сложен этот расклад?</translation>
    </message>
    <message>
        <source>Show the hab&amp;its</source>
        <translation>Показывать прин&amp;ципы</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>&amp;Выбрать мётлы</translation>
    </message>
    <message>
        <source>Mark &amp;sweepers</source>
        <translation>Выделять &amp;мётлы</translation>
    </message>
    <message>
        <source>Wa&amp;rn before a sweeper is covered</source>
        <translation>&amp;Предупреждать, если ход накроет метлу</translation>
    </message>
    <message>
        <source>Warn before a game becomes &amp;aided</source>
        <translation>Предупреждать о пометке «с помо&amp;щью»</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>&amp;Your path</source>
        <translation>&amp;Ваш путь</translation>
    </message>
    <message>
        <source>A round of pr&amp;actice</source>
        <translation>&amp;Раунд упражнений</translation>
    </message>
    <message>
        <source>&amp;Print the table-side guide…</source>
        <translation>&amp;Печать памятки игроку…</translation>
    </message>
    <message>
        <source>&amp;Save the guide as a PDF…</source>
        <translation>Сохранить памятку &amp;как PDF…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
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
        <source>Choose your sweepers</source>
        <translation>Выберите мётлы</translation>
    </message>
    <message>
        <source>When a card must end on top, the four cards of its rank are your sweepers.</source>
        <translation>Если какая-то карта должна остаться сверху, ваши мётлы&#xa0;— четыре карты её достоинства.</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Берегите мётлы</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Запомните достоинства последних четырёх карт. Идите справа налево, пока одно из них не встретится трижды. Четыре карты этого достоинства — ваши мётлы.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Зашли в тупик — вернитесь</translation>
    </message>
    <message>
        <source>Go back to 12 piles, and make a move that you have not tried. Next time go back to 16, then to 20. Then start again, with the next rank from the right end as sweepers.</source>
        <translation>Вернитесь к 12 стопкам и сделайте ход, который ещё не пробовали. В следующий раз — к 16, потом к 20. Затем начните заново, взяв в мётлы следующее достоинство справа.</translation>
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
    <message>
        <source>Read the signpost</source>
        <translation>Сделайте прогноз</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>На полпути</translation>
    </message>
    <message>
        <source>Clear step 4 of the ladder, or a higher one.</source>
        <translation>Пройдите ступень 4 или более высокую.</translation>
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
        <source>Win a full classic deal unaided.</source>
        <translation>Выиграйте полный классический расклад без помощи.</translation>
    </message>
    <message>
        <source>Win unaided, with all four of a rank among the last eight piles.</source>
        <translation>Выиграйте без помощи, сохранив четыре карты одного достоинства среди последних восьми стопок.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Как по нотам</translation>
    </message>
    <message>
        <source>Win a full deal unaided, keeping every habit on every move.</source>
        <translation>Выиграйте полный расклад без помощи, соблюдая все принципы на каждом ходу.</translation>
    </message>
    <message>
        <source>The top of the ladder</source>
        <translation>Вершина лестницы</translation>
    </message>
    <message>
        <source>Clear step 7.</source>
        <translation>Пройдите ступень 7.</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>День в день</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, unaided.</source>
        <translation>Выиграйте расклад дня в тот же день и без помощи.</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Дальний расчёт</translation>
    </message>
    <message>
        <source>Solve a puzzle of level 10 without a slip.</source>
        <translation>Решите задачу уровня 10 без промаха.</translation>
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
        <source>All four brooms</source>
        <translation>Все четыре метлы</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Не по шаблону</translation>
    </message>
    <message>
        <source>Win, unaided, a full deal that the habits alone would lose.</source>
        <translation>Выиграйте без помощи полный расклад, который по одним принципам не сходится.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Три подряд</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, unaided.</source>
        <translation>Выиграйте без помощи три полные классические партии подряд.</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Заветная карта</translation>
    </message>
    <message>
        <source>Win a game of Revenge unaided.</source>
        <translation>Выиграйте без помощи партию в «Реванш».</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Везде как дома</translation>
    </message>
    <message>
        <source>Win unaided under three different rules.</source>
        <translation>Выиграйте без помощи по трём разным наборам правил.</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Десять побед</translation>
    </message>
    <message>
        <source>Win ten different full classic deals unaided.</source>
        <translation>Выиграйте без помощи десять разных полных классических раскладов.</translation>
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
        <source>Chance {chance}.</source>
        <translation>Шанс {chance}.</translation>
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
        <source>Picked up {card}.</source>
        <translation>Взята стопка: {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Стопка отпущена.</translation>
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
        <source>&amp;Stops</source>
        <translation>&amp;Этапы</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Упражнения</translation>
    </message>
    <message>
        <source>&amp;Milestones ({reached} of {count})</source>
        <translation>&amp;Достижения ({reached} из {count})</translation>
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
        <source>The habits</source>
        <translation>Принципы</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Если зашли в тупик</translation>
    </message>
    <message>
        <source>The ladder, and every day</source>
        <translation>Лестница и игра на каждый день</translation>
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
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>{title} (step {step} of {steps})</source>
        <translation>{title} (шаг {step} из {steps})</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step} of the ladder, %n card(s)</source>
        <translation>
            <numerusform>Ступень {step}, %n карта</numerusform>
            <numerusform>Ступень {step}, %n карты</numerusform>
            <numerusform>Ступень {step}, %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n deal(s) unaided to clear it.</source>
        <translation>
            <numerusform>Чтобы пройти её, выиграйте без помощи %n расклад.</numerusform>
            <numerusform>Чтобы пройти её, выиграйте без помощи %n расклада.</numerusform>
            <numerusform>Чтобы пройти её, выиграйте без помощи %n раскладов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared. Its deals never run out.</source>
        <translation>Пройдена. Расклады на ней не кончаются.</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Забежать вперёд</translation>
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
    <message>
        <source>Practice</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Ten positions, in about five minutes.</source>
        <translation>Десять позиций, минут на пять.</translation>
    </message>
    <message>
        <source>Some of your own mistakes are ready to be practised.</source>
        <translation>Можно поработать над вашими ошибками.</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Задачи на концовку</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>You once got this wrong, with other cards.</source>
        <translation>Однажды вы здесь ошиблись, только карты были другие.</translation>
    </message>
    <message>
        <source>Practice: {topic}</source>
        <translation>Упражнение: {topic}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Сразу верно</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Следующая позиция</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Round finished: {right} of {count} right at once</source>
        <translation>Раунд окончен: сразу верно — {right} из {count}</translation>
    </message>
    <message>
        <source>Not one slip.</source>
        <translation>Ни одного промаха.</translation>
    </message>
    <message>
        <source>The hardest was “{topic}”. What you missed comes back tomorrow.</source>
        <translation>Самая трудная тема — «{topic}». К ошибкам вернёмся завтра.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Ещё раунд</translation>
    </message>
    <message>
        <source>{habit}: make the best move</source>
        <translation>{habit}: найдите лучший ход</translation>
    </message>
    <message>
        <source>The habits choose another move, but this one will do.</source>
        <translation>Принципы выбирают другой ход, но годится и этот.</translation>
    </message>
    <message>
        <source>Pick a card of the sweepers’ rank</source>
        <translation>Выберите любую из будущих мётел</translation>
    </message>
    <message>
        <source>It is good</source>
        <translation>Хороший</translation>
    </message>
    <message>
        <source>It is doubtful</source>
        <translation>Сомнительный</translation>
    </message>
    <message>
        <source>It is bad</source>
        <translation>Плохой</translation>
    </message>
    <message>
        <source>What does the signpost say?</source>
        <translation>Каков прогноз?</translation>
    </message>
    <message>
        <source>Count the stranded cards. One or none is good. Three or more is bad.</source>
        <translation>Сосчитайте отрезанные карты. Одна или ни одной — хорошо. Три и больше — плохо.</translation>
    </message>
    <message>
        <source>Count the cards to the right of the outlined sweeper.</source>
        <translation>Сосчитайте карты правее обведённой метлы.</translation>
    </message>
    <message>
        <source>Your own mistakes, and the habits that you break most.</source>
        <translation>Ваши ошибки и принципы, которые вы нарушаете чаще всего.</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>Начать раунд</translation>
    </message>
    <message>
        <source>Level {level}. Solved so far: {count}.</source>
        <translation>Уровень {level}. Решено задач: {count}.</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Решить задачу</translation>
    </message>
    <message>
        <source>Retry failed puzzles ({count})</source>
        <translation>Повторить нерешённые ({count})</translation>
    </message>
    <message>
        <source>A mixed round</source>
        <translation>Всё вперемешку</translation>
    </message>
    <message>
        <source>One thing at a time</source>
        <translation>По одной теме</translation>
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
        <source>P&amp;review the line after a move</source>
        <translation>&amp;Показывать, что откроет ход</translation>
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
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить как PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Документы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>{path}: {cause}. Any older file there is unchanged.</source>
        <translation>{path}: {cause}. Прежний файл, если он был, не изменён.</translation>
    </message>
    <message>
        <source>The PDF could not be saved</source>
        <translation>Не удалось сохранить PDF</translation>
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
        <source>Sent to the printer</source>
        <translation>Отправлено на принтер</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>Принтер {printer} не принял страницу. Попробуйте «Сохранить как PDF».</translation>
    </message>
    <message>
        <source>The page could not be printed</source>
        <translation>Не удалось напечатать страницу</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>Начальная цепочка</translation>
    </message>
    <message>
        <source>The opening line, and a win</source>
        <translation>Начальная цепочка и решение</translation>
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
        <source>The position, and a win</source>
        <translation>Позиция и решение</translation>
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
        <source>Another puzzle</source>
        <translation>Другая задача</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Взять ход назад</translation>
    </message>
    <message>
        <source>After {move}, no way leads to one pile.</source>
        <translation>После хода {move} одну стопку уже не собрать.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Это тупик</translation>
    </message>
    <message>
        <source>Now finish it</source>
        <translation>Теперь доиграйте</translation>
    </message>
    <message>
        <source>Read the line as it will be after each move.</source>
        <translation>Представляйте, какой станет цепочка после каждого хода.</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle: fold %n pile(s) into one</source>
        <translation>
            <numerusform>Задача: соберите %n стопку в одну</numerusform>
            <numerusform>Задача: соберите %n стопки в одну</numerusform>
            <numerusform>Задача: соберите %n стопок в одну</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the {moves} possible first moves, only %n can win.</source>
        <translation>
            <numerusform>Из {moves} возможных первых ходов к победе ведёт только %n.</numerusform>
            <numerusform>Из {moves} возможных первых ходов к победе ведут только %n.</numerusform>
            <numerusform>Из {moves} возможных первых ходов к победе ведут только %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>No other card shares a suit or rank with {cards}.</source>
        <translation>Ни одна другая карта не подходит к {cards} ни по масти, ни по достоинству.</translation>
    </message>
    <message>
        <source>Played on by the habits, it stalls with {cards}.</source>
        <translation>Дальше принципы заводят в тупик: остаются {cards}.</translation>
    </message>
    <message>
        <source>Without a slip this time.</source>
        <translation>На этот раз без промаха.</translation>
    </message>
    <message>
        <source>Without a slip, so the next one is a level harder.</source>
        <translation>Без промаха, поэтому следующая будет на уровень труднее.</translation>
    </message>
    <message>
        <source>Solve one with no dead end and no hint to go up a level.</source>
        <translation>Чтобы подняться на уровень, решите задачу без тупиков и подсказок.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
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
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>This is one of the good moves here.</source>
        <translation>Это один из хороших ходов в этой позиции.</translation>
    </message>
    <message>
        <source>That is the move that you made</source>
        <translation>Именно так вы и пошли</translation>
    </message>
    <message>
        <source>Go back, and try another.</source>
        <translation>Вернитесь и попробуйте другой ход.</translation>
    </message>
    <message>
        <source>Compare the ranks</source>
        <translation>Сравнить мётлы</translation>
    </message>
    <message>
        <source>Review try {number}</source>
        <translation>Разобрать попытку {number}</translation>
    </message>
    <message>
        <source>Play on as a new game</source>
        <translation>Доиграть как новую партию</translation>
    </message>
    <message>
        <source>First turning point</source>
        <translation>Первый ключевой момент</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Следующий момент</translation>
    </message>
    <message>
        <source>Finish the review</source>
        <translation>Закончить разбор</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Переиграть расклад</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Над чем работать</translation>
    </message>
    <message>
        <source>The graph shows for how long the deal could still be won.</source>
        <translation>График показывает, до каких пор расклад ещё можно было выиграть.</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>При разборе учтены закрытые карты.</translation>
    </message>
    <message>
        <source>The curve is your chance by the habits, with a slip now and then. The bars show how many of the moves kept the win.</source>
        <translation>Кривая — ваш шанс при игре по принципам с редкими промахами. Столбики показывают, сколько ходов сохраняло выигрыш.</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}: move {at}</source>
        <translation>Ключевой момент {number} из {count}: ход {at}</translation>
    </message>
    <message>
        <source>You played {move}. There was a better move. Find it, and make it.</source>
        <translation>Ваш ход — {move}. Но был ход лучше. Найдите и сделайте его.</translation>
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
        <source>The chance with each rank as sweepers</source>
        <translation>Шанс при разном выборе мётел</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>Ход {at}: {move}</translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Пробуйте любые ходы: ваша партия не изменится.</translation>
    </message>
    <message>
        <source>It keeps the habits.</source>
        <translation>Он отвечает принципам.</translation>
    </message>
    <message>
        <source>{move} does not keep the win either</source>
        <translation>Ход {move} тоже не сохраняет выигрыш</translation>
    </message>
    <message>
        <source>{move} is not much better</source>
        <translation>Ход {move} ненамного лучше</translation>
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
        <source>Good: {move} leaves a better chance</source>
        <translation>Верно: после хода {move} шанс выше</translation>
    </message>
    <message>
        <source>Play on here if you like: your game is untouched.</source>
        <translation>Можно играть дальше прямо здесь: ваша партия не изменится.</translation>
    </message>
    <message>
        <source>That wins. Your game is untouched.</source>
        <translation>Это победа. Ваша партия не изменилась.</translation>
    </message>
    <message>
        <source>That is a dead end. Your game is untouched.</source>
        <translation>Это тупик. Ваша партия не изменилась.</translation>
    </message>
    <message>
        <source>This deal can be won</source>
        <translation>Этот расклад можно выиграть</translation>
    </message>
    <message>
        <source>Try it again, and make another move at move {at}.</source>
        <translation>Переиграйте его и на ходу {at} пойдите иначе.</translation>
    </message>
    <message>
        <source>No broken habit is to blame. Most deals take more than one try.</source>
        <translation>Дело не в нарушении принципов. Большинство раскладов сходится не с первой попытки.</translation>
    </message>
    <message>
        <source>The habit to work on: {habit}</source>
        <translation>Над чем работать: «{habit}»</translation>
    </message>
    <message>
        <source>No broken habit cost you anything. Play on like this.</source>
        <translation>На нарушениях принципов вы ничего не потеряли. Так и играйте.</translation>
    </message>
    <message>
        <source>It breaks the habit “{habit}”.</source>
        <translation>Он нарушает принцип «{habit}».</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>Вы выиграли за %n ход</numerusform>
            <numerusform>Вы выиграли за %n хода</numerusform>
            <numerusform>Вы выиграли за %n ходов</numerusform>
        </translation>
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
        <source>Five habits</source>
        <translation>Пять принципов</translation>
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
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>Метла отмечена значком, худший ход&#xa0;— крестиком.</translation>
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
        <source>The other habits leave both moves.</source>
        <translation>Другие принципы оставляют оба хода.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Семёрка прыгает туда, где её достанет метла.</translation>
    </message>
    <message>
        <source>Three stranded cards at 20 piles: change your sweepers.</source>
        <translation>При 20 стопках отрезаны три карты: смените мётлы.</translation>
    </message>
    <message>
        <source>Looking further</source>
        <translation>Когда принципов мало</translation>
    </message>
    <message>
        <source>The habits are good bets, not proofs. In a short line, or under rules that the method does not fit, look at what each move buries and where it leaves the moving card. Neither distance is always right.</source>
        <translation>Принципы чаще всего верны, но ничего не гарантируют. В короткой цепочке или при правилах, к которым метод не подходит, смотрите, что накрывает каждый ход и где после него окажется карта. Ни одно из расстояний не бывает верным всегда.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>{8S:Восьмёрка пик} может накрыть {6S:шестёрку пик} или прыгнуть на {8H:восьмёрку червей}. Выигрывает только прыжок.</translation>
    </message>
    <message>
        <source>A card with few matches is a danger: deal with it while it still has one. If a top card matches no other, one pile is out of reach.</source>
        <translation>Карта, у которой мало пар, опасна: займитесь ею, пока пара ещё есть. Если верхняя карта не подходит ни к одной другой, одну стопку не собрать.</translation>
    </message>
    <message>
        <source>The {6D} matches only the {6S}. Cover that with the {8S}, and the line stalls.</source>
        <translation>{6D:Шестёрка бубен} подходит только к {6S:шестёрке пик}. Накройте ту {8S:восьмёркой пик}&#xa0;— и зайдёте в тупик.</translation>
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
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Choose your sweepers, find each move by five habits, and read out the finish. That alone loses more deals than it wins. So when you are stuck, go back: with no slips, the whole method wins nearly nine deals in ten.</source>
        <translation>Выиграть можно почти любой классический расклад, но наугад он почти никогда не сходится. Выберите мётлы, ищите ходы по пяти принципам и просчитайте концовку. Так сойдётся меньше половины раскладов. Поэтому из тупика возвращайтесь: без промахов весь метод выигрывает почти девять раскладов из десяти.</translation>
    </message>
    <message>
        <source>Between them they hold every suit, so any other card matches one. Choose before your first move.</source>
        <translation>У них все четыре масти, так что любая карта подходит к одной из них. Выбирайте до первого хода.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>Справа первыми набираются три девятки.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. If every move covers one that has work, pass this habit over.</source>
        <translation>Мётлы ходят, как любые стопки. Если каждый ход накрывает нужную метлу, пропустите этот принцип.</translation>
    </message>
    <message>
        <source>A card behind the last sweeper is stranded: no sweeper can reach it. That is what loses games, so work at the right end.</source>
        <translation>Карта за последней метлой отрезана: мётлам её не достать. Из-за таких карт и проигрывают, поэтому играйте у правого конца.</translation>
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
        <source>With a real pack you cannot go back. Note the opening line, and lay it out again for other sweepers.</source>
        <translation>С настоящей колодой вернуться нельзя. Запишите начальную цепочку и выложите её снова для других мётел.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards. With one or none, the habits win about half the time. With two, they win one try in four. With three or more, they hardly ever win.</source>
        <translation>При 20 стопках сосчитайте отрезанные карты. Если их не больше одной, принципы выигрывают примерно в половине случаев. Если две — в одном из четырёх. Если три и больше — почти никогда.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Par is the number of tries that the method needs for a deal. The habits alone win a Gentle or Easy deal. A Medium one takes more tries. A Hard one beats the method.</source>
        <translation>Норма — это число попыток, за которое расклад выигрывает метод. При сложности «Разминка» и «Легко» хватает одних принципов. «Средне» требует нескольких попыток, а «Трудно» методу не поддаётся.</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>О чём говорит подсказка</translation>
    </message>
    <message>
        <source>A hint is the method&apos;s move whenever that keeps the win, and it names the habit. When the method&apos;s move would lose, the hint says that it is an exception. When no win is left, it says so. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Подсказка&#xa0;— это ход по методу, если он сохраняет выигрыш, и она называет принцип. Когда ход по методу проигрывает, подсказка сообщает, что здесь исключение. Если выигрыша уже нет, она так и говорит. Когда есть закрытые карты, она опирается только на открытые.</translation>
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
        <source>You cannot go back with real cards, so note or photograph the opening line. At a dead end, lay it out again, and take the next rank as sweepers. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>С настоящими картами вернуться нельзя, поэтому запишите или сфотографируйте начальную цепочку. В тупике выложите её снова и возьмите в мётлы следующее достоинство. Нужна подсказка — выберите «Ввести расклад» и наберите верхние карты, как они лежат.</translation>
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
        <source>What does “aided” mean?</source>
        <translation>Что значит «с помощью»?</translation>
    </message>
    <message>
        <source>A game is marked as aided once the solver has helped with it: by a hint, by the Coach being on, by going back to the last winnable position, by watching the solver finish, or by playing on after you have seen its review or watched another player’s try. An aided win is still a win, and is shown as aided in your history.</source>
        <translation>Партия получает пометку «с помощью», когда в ней помог решатель: вы взяли подсказку, включили Тренера, вернулись к последней выигрышной позиции, посмотрели, как доигрывает решатель, или продолжили игру после разбора либо просмотра чужой попытки. Такая победа — всё равно победа, но в истории у неё будет эта пометка.</translation>
    </message>
    <message>
        <source>Choosing sweepers does not mark a game, whether you pick them or the app applies its rule. Nor do the warnings, the deal&apos;s grade, the list of habits or going back.</source>
        <translation>Выбор мётел пометки не даёт, сделаете вы его сами или поручите программе. Не дают её и предупреждения, оценка сложности, список принципов и возвраты.</translation>
    </message>
    <message>
        <source>The number on a pile&apos;s corner counts its cards, and a line under a pile shows that it moved last. Sweepers are tinted gold. The dashes below the table are the timeline, with a branch for each other try. A pale arrow is a move that you have tried, and its flag says how few piles it led to.</source>
        <translation>Число в углу стопки — количество карт в ней, а черта под стопкой означает, что она ходила последней. Мётлы выделены золотым. Штрихи под столом — шкала ходов, а ветки на ней — другие попытки. Бледная стрелка — ход, который вы уже пробовали; на её флажке — сколько стопок тогда осталось.</translation>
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
        <source>How do I reach piles that are out of view?</source>
        <translation>Как добраться до стопок, которых не видно?</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in the View menu, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>Когда карты лежат рядами, видны все стопки. Если в меню «Вид» выбран «Один ряд с прокруткой», прокручивайте его колесом мыши, пальцем или стрелками. Он прокручивается и сам, когда вы подносите стопку к краю или нужно показать подсказку.</translation>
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
        <source>Move a pile one or three places left, onto the same suit or rank.</source>
        <translation>Кладите стопку на одно или три места влево, на ту же масть или то же достоинство.</translation>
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
        <source>Move a pile two or three places left, onto the same suit or rank.</source>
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
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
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
        <source>Puzzle level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Lost at move</source>
        <translation>Проигрышный ход</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Moves open</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Ladder step</source>
        <translation>Ступень</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Par, in tries</source>
        <translation>Норма попыток</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Tries to beat</source>
        <translation>Попыток у друга</translation>
    </message>
    <message>
        <source>Piles to beat</source>
        <translation>Стопок у друга</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Мин. стопок</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Свой</translation>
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
        <source>Shuffling…</source>
        <translation>Тасуем…</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>Решатель думает…</translation>
    </message>
    <message>
        <source>Moves that could be kept: {kept} of {made}.</source>
        <translation>Удалось сохранить ходов: {kept} из {made}.</translation>
    </message>
    <message>
        <source>The line is corrected</source>
        <translation>Цепочка исправлена</translation>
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
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): {games}.</source>
        <translation>
            <numerusform>%n стопка: {games}.</numerusform>
            <numerusform>%n стопки: {games}.</numerusform>
            <numerusform>%n стопок: {games}.</numerusform>
        </translation>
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
        <source>Won, aided.</source>
        <translation>Победа с помощью.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Победа.</translation>
    </message>
    <message numerus="yes">
        <source>{date}: {wins} of %n game(s) won, piles left on average {mean}.</source>
        <translation>
            <numerusform>{date}: выиграно {wins} из %n партии, средний остаток стопок&#xa0;— {mean}.</numerusform>
            <numerusform>{date}: выиграно {wins} из %n партий, средний остаток стопок&#xa0;— {mean}.</numerusform>
            <numerusform>{date}: выиграно {wins} из %n партий, средний остаток стопок&#xa0;— {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Победы с первой попытки</translation>
    </message>
    <message>
        <source>Classic deals won with no take-back.</source>
        <translation>Классические расклады, выигранные без отмены ходов.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Эта неделя</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Последняя</translation>
    </message>
    <message numerus="yes">
        <source>Week of {date}: {share}, {kept} of %n time(s).</source>
        <translation>
            <numerusform>Неделя с {date}: {share}, {kept} из %n случая.</numerusform>
            <numerusform>Неделя с {date}: {share}, {kept} из %n случаев.</numerusform>
            <numerusform>Неделя с {date}: {share}, {kept} из %n случаев.</numerusform>
        </translation>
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
        <source>Share of games won</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Последние партии</translation>
    </message>
    <message>
        <source>Games by piles left</source>
        <translation>Партии по остатку стопок</translation>
    </message>
    <message>
        <source>Piles left, over time</source>
        <translation>Остаток стопок со временем</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Принципы</translation>
    </message>
    <message>
        <source>How often you kept each habit when it ruled a move out.</source>
        <translation>Как часто вы соблюдали каждый принцип, когда он исключал какой-то ход.</translation>
    </message>
    <message>
        <source>Play a game, and its habits show here.</source>
        <translation>Сыграйте партию, и здесь появятся данные о принципах.</translation>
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
        <source>The ladder and the calendar stay as they are.</source>
        <translation>Лестница и календарь останутся как есть.</translation>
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
        <source>{count} aided</source>
        <translation>с помощью: {count}</translation>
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
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Piles left
on average</source>
        <translation>Средний
остаток стопок</translation>
    </message>
    <message>
        <source>Fastest
unaided win</source>
        <translation>Лучшее время
без помощи</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Ваши мётлы&#xa0;— {rank}</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is the first met three times: {cards}.</source>
        <translation>Из достоинств последних четырёх карт это первым встречается трижды: {cards}.</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is met most: {cards}.</source>
        <translation>Из достоинств последних четырёх карт это встречается чаще всего: {cards}.</translation>
    </message>
    <message>
        <source>That would cover {card}, which must end on top</source>
        <translation>Этот ход накроет {card}, а эта карта должна остаться сверху</translation>
    </message>
    <message>
        <source>Covering it ends the deal. Repeat the move to make it.</source>
        <translation>Если её накрыть, партия закончится. Чтобы всё же пойти так, повторите ход.</translation>
    </message>
    <message>
        <source>That would cover your sweeper {card}</source>
        <translation>Этот ход накроет {card}, а это ваша метла</translation>
    </message>
    <message>
        <source>It still has cards of its suit to sweep. Repeat the move to make it.</source>
        <translation>Этой метле ещё есть что мести. Чтобы всё же пойти так, повторите ход.</translation>
    </message>
    <message>
        <source>The finish begins</source>
        <translation>Начинается концовка</translation>
    </message>
    <message>
        <source>Your sweeper {card} is idle</source>
        <translation>{card} — теперь лишняя метла</translation>
    </message>
    <message>
        <source>No other top card has the suit of {card}. You may cover it.</source>
        <translation>Других верхних карт той же масти, что {card}, нет. Эту метлу можно накрыть.</translation>
    </message>
    <message>
        <source>Stranded behind the last sweeper: {cards}.</source>
        <translation>Отрезано за последней метлой: {cards}.</translation>
    </message>
    <message>
        <source>No card is stranded behind the last sweeper.</source>
        <translation>За последней метлой нет отрезанных карт.</translation>
    </message>
    <message>
        <source>The signpost is good</source>
        <translation>Прогноз хороший</translation>
    </message>
    <message>
        <source>The signpost is doubtful</source>
        <translation>Прогноз сомнительный</translation>
    </message>
    <message>
        <source>Such a try hardly ever wins. Think of changing your sweepers.</source>
        <translation>Такая попытка почти никогда не выигрывает. Стоит сменить мётлы.</translation>
    </message>
    <message>
        <source>The signpost is bad</source>
        <translation>Прогноз плохой</translation>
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
        <source>This opens no new move</source>
        <translation>Новых ходов не откроется</translation>
    </message>
    <message>
        <source>It leaves {cards} with no move</source>
        <translation>Ход запирает {cards}</translation>
    </message>
    <message>
        <source>(ignoring moves by or onto a sweeper)</source>
        <translation>(не считая ходов метлой и на метлу)</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s)</source>
        <translation>
            <numerusform>Откроется %n новый ход</numerusform>
            <numerusform>Откроется %n новых хода</numerusform>
            <numerusform>Откроется %n новых ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>Цепочка стопок</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. M reads the possible moves.</source>
        <translation>Стрелки выбирают стопку. {near} или {far} перекладывает её влево, а с Control — вправо. M перечисляет возможные ходы.</translation>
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
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Резервная копия</translation>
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
    <message numerus="yes">
        <source>No move is left, at %n pile(s).</source>
        <translation>
            <numerusform>Ходов нет, осталась %n стопка.</numerusform>
            <numerusform>Ходов нет, осталось %n стопки.</numerusform>
            <numerusform>Ходов нет, осталось %n стопок.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>The method has nothing left to try</source>
        <translation>Метод исчерпал все попытки</translation>
    </message>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Сделайте ход, который ещё не пробовали</translation>
    </message>
    <message>
        <source>Play by the habits from the start.</source>
        <translation>Играйте с начала по принципам.</translation>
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
        <source>Your friend’s tries</source>
        <translation>Попытки друга</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Выберите попытку, чтобы перейти в её конец.</translation>
    </message>
    <message>
        <source>If you watch another’s and play on, the game is aided.</source>
        <translation>Если посмотреть чужую и играть дальше, партия получит пометку «с помощью».</translation>
    </message>
    <message>
        <source>The method’s tries</source>
        <translation>Попытки метода</translation>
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
    <message>
        <source>Try the {rank} as sweepers</source>
        <translation>Сменить мётлы: {rank}</translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Вернуться к %n стопке</numerusform>
            <numerusform>Вернуться к %n стопкам</numerusform>
            <numerusform>Вернуться к %n стопкам</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: the method wins at try {number}.</source>
        <translation>Норма: метод выигрывает с {number}-й попытки.</translation>
    </message>
    <message>
        <source>This deal beats the method.</source>
        <translation>Этот расклад методу не поддаётся.</translation>
    </message>
    <message>
        <source>A clean win, with no take-back.</source>
        <translation>Чистая победа: ни одной отмены.</translation>
    </message>
    <message numerus="yes">
        <source>You won at try {number}, after %n take-back(s).</source>
        <translation>
            <numerusform>Вы выиграли с {number}-й попытки, после %n отмены.</numerusform>
            <numerusform>Вы выиграли с {number}-й попытки, после %n отмен.</numerusform>
            <numerusform>Вы выиграли с {number}-й попытки, после %n отмен.</numerusform>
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
    <message>
        <source>This is the solver’s win, not yours. Your game is untouched.</source>
        <translation>Это победа решателя, а не ваша. Ваша партия не изменилась.</translation>
    </message>
    <message>
        <source>It has looked at the face-down cards.</source>
        <translation>Он заглянул в закрытые карты.</translation>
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
        <source>Where the habits lead</source>
        <translation>Куда ведут принципы</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message numerus="yes">
        <source>A dead end, at %n pile(s)</source>
        <translation>
            <numerusform>Тупик: %n стопка</numerusform>
            <numerusform>Тупик: %n стопки</numerusform>
            <numerusform>Тупик: %n стопок</numerusform>
        </translation>
    </message>
    <message>
        <source>The habits play {move}</source>
        <translation>Ход по принципам: {move}</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>В конец</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first unaided win</source>
        <translation>Ваша первая победа без помощи</translation>
    </message>
    <message>
        <source>Your first full win</source>
        <translation>Ваша первая полная победа</translation>
    </message>
    <message>
        <source>You have climbed the ladder</source>
        <translation>Вы поднялись на вершину лестницы</translation>
    </message>
    <message>
        <source>Step {step} cleared</source>
        <translation>Ступень {step} пройдена</translation>
    </message>
    <message>
        <source>A new milestone</source>
        <translation>Новое достижение</translation>
    </message>
    <message>
        <source>{title}!</source>
        <translation>{title}!</translation>
    </message>
    <message>
        <source>Milestones reached: {names}.</source>
        <translation>Получены достижения: {names}.</translation>
    </message>
    <message>
        <source>Gentle deals like these are also in New deal.</source>
        <translation>Такие же расклады есть в окне «Новый расклад»: сложность «Разминка».</translation>
    </message>
    <message numerus="yes">
        <source>The next step has %n card(s).</source>
        <translation>
            <numerusform>На следующей ступени %n карта.</numerusform>
            <numerusform>На следующей ступени %n карты.</numerusform>
            <numerusform>На следующей ступени %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played. Only unaided wins clear a step, so try one alone.</source>
        <translation>Хорошая игра. Но ступень проходят только победами без помощи: попробуйте сами.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more deal(s) unaided to clear this step.</source>
        <translation>
            <numerusform>Чтобы пройти эту ступень, выиграйте без помощи ещё %n расклад.</numerusform>
            <numerusform>Чтобы пройти эту ступень, выиграйте без помощи ещё %n расклада.</numerusform>
            <numerusform>Чтобы пройти эту ступень, выиграйте без помощи ещё %n раскладов.</numerusform>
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
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n стопка – Аккордеон</numerusform>
            <numerusform>{title} · %n стопки – Аккордеон</numerusform>
            <numerusform>{title} · %n стопок – Аккордеон</numerusform>
        </translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Звуковое устройство не найдено, поэтому звука не будет.</translation>
    </message>
</context>
</TS>
