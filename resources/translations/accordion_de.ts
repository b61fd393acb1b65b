<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>About Accordion</source>
        <translation>Über Akkordeon</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>&amp;Licences:</source>
        <translation>&amp;Lizenzen:</translation>
    </message>
    <message>
        <source>Accordion {version}</source>
        <translation>Akkordeon {version}</translation>
    </message>
    <message>
        <source>Classic rules {rules} · Qt {qt} · Python {python}</source>
        <translation>Klassische Regeln {rules} · Qt {qt} · Python {python}</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile.</source>
        <translation>Schiebe 52 Karten zu einem Stapel zusammen.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>For fewer piles: {move}</source>
        <translation>Für weniger Stapel: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>After this move the habits win.</source>
        <translation>Nach diesem Zug gewinnst du mit den Faustregeln.</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Von hier aus gewinnt kein Zug.</translation>
    </message>
    <message>
        <source>{move} lost the game. {better} keeps the win.</source>
        <translation>{move} hat den Sieg verspielt. Mit {better} bleibt er möglich.</translation>
    </message>
    <message>
        <source>{move} left a chance of {after}. {better} leaves {better_chance}.</source>
        <translation>Nach {move} lag die Chance bei {after}. Mit {better} sind es {better_chance}.</translation>
    </message>
    <message>
        <source>Only reading ahead finds it.</source>
        <translation>Das findet nur, wer vorausrechnet.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) left</source>
        <translation>
            <numerusform>{move}, %n Platz nach links</numerusform>
            <numerusform>{move}, %n Plätze nach links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) right</source>
        <translation>
            <numerusform>{move}, %n Platz nach rechts</numerusform>
            <numerusform>{move}, %n Plätze nach rechts</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>Es ist der einzige Zug.</translation>
    </message>
    <message>
        <source>No pile can move until another card is face up.</source>
        <translation>Kein Stapel kann ziehen, bevor eine weitere Karte aufgedeckt ist.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards before you choose.</source>
        <translation>Jeder Zug kann warten. Sieh dir erst mehr Karten an.</translation>
    </message>
    <message>
        <source>The solver&apos;s win starts like this: {moves}.</source>
        <translation>Der Gewinnweg des Lösers beginnt so: {moves}.</translation>
    </message>
    <message>
        <source>This move can lead to a single pile.</source>
        <translation>Mit diesem Zug kannst du auf einen einzigen Stapel kommen.</translation>
    </message>
    <message>
        <source>This move can lead to {piles} piles, the fewest found.</source>
        <translation>Mit diesem Zug kannst du auf {piles} Stapel kommen. Besseres fand sich nicht.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>Nach den offenen Karten zu urteilen: Spiel {moves}.</translation>
    </message>
    <message>
        <source>An exception: the solver found no win after {move}.</source>
        <translation>Eine Ausnahme: Nach {move} fand der Löser keinen Gewinnweg.</translation>
    </message>
    <message>
        <source>An exception: the habits say {move}, but that loses.</source>
        <translation>Eine Ausnahme: Die Faustregeln raten zu {move}, doch das verliert.</translation>
    </message>
    <message>
        <source>No other card would share a suit or rank with {cards}.</source>
        <translation>Zu {cards} würde keine andere Karte mehr passen.</translation>
    </message>
    <message>
        <source>The habits would reach a dead end at {piles} piles.</source>
        <translation>Die Faustregeln würden bei {piles} Stapeln in eine Sackgasse führen.</translation>
    </message>
    <message>
        <source>The wrong card would end on top.</source>
        <translation>Am Ende läge die falsche Karte oben.</translation>
    </message>
    <message>
        <source>{move} keeps the win too.</source>
        <translation>Auch mit {move} bleibt der Sieg möglich.</translation>
    </message>
    <message>
        <source>{move} is possible too.</source>
        <translation>{move} geht auch.</translation>
    </message>
    <message>
        <source>It breaks a habit.</source>
        <translation>Der Zug verstößt gegen eine Faustregel.</translation>
    </message>
    <message>
        <source>This is the move that the habits would make.</source>
        <translation>Diesen Zug empfehlen die Faustregeln.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Hier lohnt ein Blick</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Wohin die Faustregeln führen</translation>
    </message>
    <message>
        <source>Redo steps through their moves.</source>
        <translation>Mit „Vor“ gehst du ihre Züge einzeln durch.</translation>
    </message>
    <message>
        <source>No move wins from here</source>
        <translation>Von hier aus gewinnt kein Zug</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>The move to find is by one of the outlined piles.</source>
        <translation>Gesucht ist ein Zug mit einem der umrandeten Stapel.</translation>
    </message>
    <message>
        <source>No pile needs to move yet.</source>
        <translation>Noch muss kein Stapel ziehen.</translation>
    </message>
    <message>
        <source>Look beyond the habits</source>
        <translation>Hier reichen die Faustregeln nicht</translation>
    </message>
    <message>
        <source>Which outlined pile can move and spare the sweepers?</source>
        <translation>Welcher umrandete Stapel kann ziehen und schont dabei die Feger?</translation>
    </message>
    <message>
        <source>Which outlined pile can move and leave the others free?</source>
        <translation>Welcher umrandete Stapel kann ziehen, ohne andere zu blockieren?</translation>
    </message>
    <message>
        <source>Which outlined pile can open a new move?</source>
        <translation>Welcher umrandete Stapel kann einen neuen Zug ermöglichen?</translation>
    </message>
    <message>
        <source>Try the outlined piles. The other habits leave a tie.</source>
        <translation>Prüfe die umrandeten Stapel. Nach den anderen Faustregeln sind sie gleich gut.</translation>
    </message>
    <message>
        <source>Follow each outlined pile to the end before you move.</source>
        <translation>Rechne jeden umrandeten Stapel bis zum Ende durch, bevor du ziehst.</translation>
    </message>
    <message>
        <source>this move spares {cards}.</source>
        <translation>Dieser Zug schont {cards}.</translation>
    </message>
    <message>
        <source>this move uses {cards} in time.</source>
        <translation>Dieser Zug nutzt {cards} rechtzeitig.</translation>
    </message>
    <message>
        <source>this move leaves {cards} free.</source>
        <translation>Dieser Zug blockiert {cards} nicht.</translation>
    </message>
    <message>
        <source>this move opens {moves}.</source>
        <translation>Dieser Zug ermöglicht {moves}.</translation>
    </message>
    <message>
        <source>after this move come {moves}.</source>
        <translation>Danach geht es weiter mit {moves}.</translation>
    </message>
    <message>
        <source>this is the last move.</source>
        <translation>Das ist der letzte Zug.</translation>
    </message>
    <message>
        <source>{rival} would cover the sweeper {cards}.</source>
        <translation>{rival} würde den Feger {cards} bedecken.</translation>
    </message>
    <message>
        <source>{rival} is too far left. Choose from {cards}.</source>
        <translation>{rival} liegt zu weit links. Zur Wahl stehen: {cards}.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move, except onto a sweeper.</source>
        <translation>Nach {rival} bliebe für {cards} kein Zug, außer auf einen Feger.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move.</source>
        <translation>{rival} würde {cards} blockieren.</translation>
    </message>
    <message>
        <source>{rival} would open only moves by or onto a sweeper.</source>
        <translation>{rival} würde nur Züge mit Fegern oder auf Feger ermöglichen.</translation>
    </message>
    <message>
        <source>{rival} would open no move.</source>
        <translation>{rival} würde keinen neuen Zug ermöglichen.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it matches by rank.</source>
        <translation>{rival} ist sonst ebenso gut, aber Farbe geht vor Wert.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it goes three places.</source>
        <translation>{rival} ist sonst ebenso gut, geht aber drei Plätze weit.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it lies further left.</source>
        <translation>{rival} ist sonst ebenso gut, liegt aber weiter links.</translation>
    </message>
    <message>
        <source>{rival} would end with more piles. Play {moves}.</source>
        <translation>Nach {rival} blieben mehr Stapel übrig. Spiel {moves}.</translation>
    </message>
    <message>
        <source>{habit}: {why}</source>
        <translation>{habit}: {why}</translation>
    </message>
</context>
<context>
    <name>Aid</name>
    <message>
        <source>A hint marks this game as aided</source>
        <translation>Nach einem Tipp gilt die Partie als „mit Hilfe“</translation>
    </message>
    <message>
        <source>The Coach marks this game as aided</source>
        <translation>Mit dem Coach gilt die Partie als „mit Hilfe“</translation>
    </message>
    <message>
        <source>Playing on after a review marks this game as aided</source>
        <translation>Spielst du nach der Analyse weiter, gilt die Partie als „mit Hilfe“</translation>
    </message>
    <message>
        <source>Help from the solver marks this game as aided</source>
        <translation>Hilft der Löser, gilt die Partie als „mit Hilfe“</translation>
    </message>
    <message>
        <source>An aided win still counts, with a hollow star, but it clears no step of the ladder.</source>
        <translation>Ein Sieg mit Hilfe zählt und bekommt einen leeren Stern. Auf der Leiter bringt er dich aber nicht weiter.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Nur zu</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Immer erlauben</translation>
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
        <translation>B</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>Siebenen</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>Achten</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>Neunen</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>Zehnen</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>Buben</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>Könige</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}-{rank}</translation>
    </message>
    <message>
        <source>{source} onto {target}</source>
        <translation>{source} auf {target}</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>Karte aufdecken</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the cards or moves of a list</comment>
        <translation>, </translation>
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
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>That is how often a model player wins from here by the habits, slipping on one move in five and never undoing.</source>
        <translation>So oft gewinnt ein simulierter Spieler von hier aus mit den Faustregeln, wenn er bei jedem fünften Zug patzt und nichts zurücknimmt.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won. The method’s chance is {chance}</source>
        <translation>Diese Auslage ist noch zu gewinnen. Chance der Methode: {chance}</translation>
    </message>
    <message>
        <source>This deal can still be won</source>
        <translation>Diese Auslage ist noch zu gewinnen</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Der Löser fand in der verfügbaren Zeit weder einen Gewinnweg noch den Beweis, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>The Coach is looking…</source>
        <translation>Der Coach rechnet&#xa0;…</translation>
    </message>
    <message>
        <source>The solver could not decide what follows {move}.</source>
        <translation>Der Löser konnte nicht klären, wie es nach {move} ausgeht.</translation>
    </message>
    <message>
        <source>The win was lost by the next move, {move}.</source>
        <translation>Mit dem nächsten Zug, {move}, war der Sieg verspielt.</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>Von hier aus ist die Auslage zu gewinnen</translation>
    </message>
    <message>
        <source>The solver found no win in time</source>
        <translation>Der Löser fand so schnell keinen Gewinnweg</translation>
    </message>
    <message>
        <source>This deal has no grade</source>
        <translation>Diese Auslage ist nicht eingestuft</translation>
    </message>
    <message>
        <source>Only a deal that the solver has won is graded.</source>
        <translation>Eingestuft werden nur Auslagen, die der Löser gewonnen hat.</translation>
    </message>
    <message>
        <source>Difficulty: {grade}</source>
        <translation>Schwierigkeit: {grade}</translation>
    </message>
    <message numerus="yes">
        <source>The best you can reach is %n pile(s).</source>
        <translation>
            <numerusform>Bestenfalls bleibt %n Stapel.</numerusform>
            <numerusform>Bestenfalls bleiben %n Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal cannot be won</source>
        <translation>Diese Auslage ist nicht zu gewinnen</translation>
    </message>
    <message>
        <source>This deal can no longer be won</source>
        <translation>Diese Auslage ist nicht mehr zu gewinnen</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Nichts ist verloren: Diese Auslage ist zu gewinnen</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Diese Auslage war nie zu gewinnen</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Der Löser fand den Verlustzug nicht so schnell</translation>
    </message>
    <message>
        <source>The Coach has looked at the face-down cards.</source>
        <translation>Der Coach hat die verdeckten Karten gesehen.</translation>
    </message>
    <message>
        <source>Every move keeps the win, unless it is marked.</source>
        <translation>Mit jedem nicht markierten Zug bleibt der Sieg möglich.</translation>
    </message>
    <message>
        <source>Only the moves with a tick are known to keep the win.</source>
        <translation>Nur bei Zügen mit Haken steht fest, dass der Sieg möglich bleibt.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily deals</source>
        <translation>Tagespatiencen</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>The first piles of the line</source>
        <translation>Die ersten Stapel der Reihe</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>Ergebnis &amp;kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, Page Up and Page Down a month, and Home today. Enter plays it.</source>
        <translation>{day}. Deine Serie steht bei {streak}, deine beste bei {best}. Die Pfeiltasten wählen einen Tag, Bild auf und Bild ab einen Monat, Pos1 den heutigen Tag. Die Eingabetaste startet die Partie.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>A late game counts in no streak.</source>
        <translation>Nachgeholte Partien zählen nicht zur Serie.</translation>
    </message>
    <message>
        <source>Play it to keep your streak.</source>
        <translation>Spiel sie, damit deine Serie hält.</translation>
    </message>
    <message>
        <source>Everyone has the same deal.</source>
        <translation>Alle spielen dieselbe Auslage.</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Kopiert. Der Text verrät keine Karte.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Gewonnen, mit Hilfe</translation>
    </message>
    <message>
        <source>Won unaided</source>
        <translation>Ohne Hilfe gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left</source>
        <translation>
            <numerusform>%n Stapel übrig</numerusform>
            <numerusform>%n Stapel übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Kommt noch</translation>
    </message>
    <message>
        <source>Played late</source>
        <translation>Nachgeholt</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d. MMMM</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>{number}. Partie</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Accordion</source>
        <translation>Akkordeon</translation>
    </message>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Patience-Kartenspiel</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile</source>
        <translation>Schiebe 52 Karten zu einem Stapel zusammen</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;idle year;</source>
        <translation>Solitär;Patience;Karten;Ziehharmonika;Accordion;</translation>
    </message>
    <message>
        <source>Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or three places to the left, onto the same suit or rank, until one pile is left. Nearly every deal can be won, and few are won by luck.</source>
        <translation>Akkordeon ist eine Patience, bei der das ganze Blatt offen in einer Reihe liegt. Zieh einen Stapel einen oder drei Plätze nach links, auf gleiche Farbe oder gleichen Wert, bis nur ein Stapel übrig ist. Fast jede Auslage ist zu gewinnen, aber kaum eine durch Glück.</translation>
    </message>
    <message>
        <source>Guided lessons, a rulebook and a guide to print</source>
        <translation>Geführte Lektionen, ein Regelheft und eine Kurzanleitung zum Ausdrucken</translation>
    </message>
    <message>
        <source>A coach that solves each position and shows where a game was lost</source>
        <translation>Ein Coach, der jede Stellung löst und zeigt, wo eine Partie verloren ging</translation>
    </message>
    <message>
        <source>Variants, a history of your games, and statistics</source>
        <translation>Varianten, ein Verlauf deiner Partien und Statistiken</translation>
    </message>
    <message>
        <source>Play by mouse, touch, keyboard or screen reader, with no network</source>
        <translation>Spielbar mit Maus, Finger, Tastatur oder Screenreader, ganz ohne Netz</translation>
    </message>
    <message>
        <source>Accordion game</source>
        <translation>Akkordeon-Partie</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Enter a deal</source>
        <translation>Auslage eingeben</translation>
    </message>
    <message>
        <source>The cards so far</source>
        <translation>Die bisherigen Karten</translation>
    </message>
    <message>
        <source>Correct a card</source>
        <translation>Karte korrigieren</translation>
    </message>
    <message>
        <source>&amp;Keep my moves</source>
        <translation>Züge &amp;behalten</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>Die Karte, die am Ende oben liegen muss</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Feger</translation>
    </message>
    <message>
        <source>as the method chooses</source>
        <translation>nach der Methode</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Play this deal</source>
        <translation>Auslage &amp;spielen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message numerus="yes">
        <source>%n more to mend after that.</source>
        <translation>
            <numerusform>Danach ist noch %n Stelle zu berichtigen.</numerusform>
            <numerusform>Danach sind noch %n Stellen zu berichtigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or pick the cards in order: a whole deal, or the top cards as they lie now.</source>
        <translation>Tippe oder wähle die Karten der Reihe nach: eine ganze Auslage oder die obersten Karten, wie sie gerade liegen.</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n card(s). A shorter line has hints too, and is not counted.</source>
        <translation>
            <numerusform>{count} von %n Karte. Auch für eine kürzere Reihe gibt es Tipps, sie zählt aber nicht.</numerusform>
            <numerusform>{count} von %n Karten. Auch für eine kürzere Reihe gibt es Tipps, sie zählt aber nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Diese Regeln nutzen nur %n Karte, die erste.</numerusform>
            <numerusform>Diese Regeln nutzen die ersten %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n card(s), each once. Ready to play.</source>
        <translation>
            <numerusform>%n Karte. Es kann losgehen.</numerusform>
            <numerusform>Alle %n Karten, jede einmal. Es kann losgehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card for me</source>
        <translation>Karte für mich wählen</translation>
    </message>
    <message>
        <source>The cards, from left to right</source>
        <translation>Die Karten von links nach rechts</translation>
    </message>
    <message>
        <source>Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades</source>
        <translation>Reihe eintippen oder einfügen: 7♦ A♦ 10♣, Pik-Ass oder 7D AD 10C</translation>
    </message>
    <message>
        <source>That is too long for this box, which holds 5,000 characters.</source>
        <translation>Das ist zu lang für dieses Feld. Es fasst 5000 Zeichen.</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Das Blatt</translation>
    </message>
    <message>
        <source>Space adds a card or takes it back. Backspace takes back the last.</source>
        <translation>Die Leertaste fügt eine Karte hinzu oder nimmt sie zurück. Die Rücktaste nimmt die letzte zurück.</translation>
    </message>
    <message>
        <source>{card}, in the line</source>
        <translation>{card}, in der Reihe</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Unexpected error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
    <message>
        <source>Accordion could not start. Your saved games are safe.</source>
        <translation>Akkordeon konnte nicht starten. Deine gespeicherten Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Your saved games are safe, and you can play on. If anything looks wrong, start Accordion again: it opens where you left off.</source>
        <translation>Deine gespeicherten Partien bleiben erhalten, und du kannst weiterspielen. Falls etwas seltsam aussieht, starte Akkordeon neu: Es geht dort weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>The log could not be written, so copy these details.</source>
        <translation>Das Protokoll ließ sich nicht schreiben. Kopiere deshalb diese Details.</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>Diese Details stehen auch in {path}</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Details zum Fehler</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>&amp;Details kopieren</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} cannot be opened</source>
        <translation>{name} lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Das lässt sich nicht einfügen</translation>
    </message>
    <message>
        <source>Check the line</source>
        <translation>Reihe prüfen</translation>
    </message>
    <message>
        <source>Games and deals</source>
        <translation>Partien und Auslagen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Die Partie wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partie gespeichert</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Accordion games</source>
        <translation>Akkordeon-Partien</translation>
    </message>
    <message>
        <source>A friend can paste it into Accordion: {line}</source>
        <translation>Freunde können das in Akkordeon einfügen: {line}</translation>
    </message>
    <message>
        <source>The opening line is on the clipboard, as text.</source>
        <translation>Die Anfangsreihe liegt als Text in der Zwischenablage.</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Für %n Versuch am Anfang war kein Platz mehr.</numerusform>
            <numerusform>Für die ersten %n Versuche war kein Platz mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it beside my tries</source>
        <translation>Zu meinen Versuchen</translation>
    </message>
    <message>
        <source>Open it as another game</source>
        <translation>Als weitere Partie öffnen</translation>
    </message>
    <message>
        <source>That game is on your deal</source>
        <translation>Diese Partie hat dieselbe Auslage wie deine</translation>
    </message>
    <message>
        <source>Beside your tries, a friend’s game does not count as yours.</source>
        <translation>Eine fremde Partie steht dann neben deinen Versuchen, zählt aber nicht für dich.</translation>
    </message>
    <message>
        <source>Deal copied</source>
        <translation>Auslage kopiert</translation>
    </message>
    <message>
        <source>Cards copied</source>
        <translation>Karten kopiert</translation>
    </message>
    <message>
        <source>The rules, the cards and every move are on the clipboard.</source>
        <translation>Regeln, Karten und alle Züge liegen in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Partie kopiert</translation>
    </message>
    <message>
        <source>{name} cannot be written: {reason}.</source>
        <translation>{name} lässt sich nicht schreiben: {reason}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The rest is forced</source>
        <translation>Der Rest geht von selbst</translation>
    </message>
    <message>
        <source>Every move from here wins. Play them, or press F.</source>
        <translation>Von hier aus gewinnt jeder Zug. Spiel zu Ende oder drücke F.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Cover it anyway</source>
        <translation>Trotzdem bedecken</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>Neu bei Akkordeon?</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>Leiter, Stufe {step}</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>In dieser Partie gibt es kein Zurück</translation>
    </message>
    <message>
        <source>Short lessons and a ladder of small deals lead to a full win. Or just play.</source>
        <translation>Kurze Lektionen und eine Leiter aus kleinen Auslagen führen zum großen Sieg. Oder spiel einfach los.</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Lektionen starten</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>A Gentle deal: the habits alone win it</source>
        <translation>Sehr leichte Auslage: Die Faustregeln genügen</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Beliebige Auslage</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Partie analysieren</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neue Auslage</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Noch eine Auslage</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Play the daily deal</source>
        <translation>Tagespatience spielen</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Ergebnis kopiert</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <translation>Zur letzten Gewinnstellung</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Zwangszüge spielen</translation>
    </message>
    <message>
        <source>Continue learning</source>
        <translation>Weiterlernen</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Feger wählen</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Noch mal ansehen</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Mit Par vergleichen</translation>
    </message>
    <message>
        <source>All tries</source>
        <translation>Alle Versuche</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): your best on this deal so far</source>
        <translation>
            <numerusform>%n Stapel: dein Bestwert bei dieser Auslage</numerusform>
            <numerusform>%n Stapel: dein Bestwert bei dieser Auslage</numerusform>
        </translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Schiebe die Reihe zu einem Stapel zusammen</translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s) or fewer</source>
        <translation>
            <numerusform>Schiebe die Reihe auf höchstens %n Stapel zusammen</numerusform>
            <numerusform>Schiebe die Reihe auf höchstens %n Stapel zusammen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s)</source>
        <translation>
            <numerusform>Schiebe die Reihe auf %n Stapel zusammen</numerusform>
            <numerusform>Schiebe die Reihe auf %n Stapel zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was won</source>
        <translation>Diese Partie wurde gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>You won: %n card(s) in one pile</source>
        <translation>
            <numerusform>Gewonnen: %n Karte in einem Stapel</numerusform>
            <numerusform>Gewonnen: %n Karten in einem Stapel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won, with %n pile(s) left</source>
        <translation>
            <numerusform>Gewonnen, mit %n Stapel</numerusform>
            <numerusform>Gewonnen, mit %n Stapeln</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not play this win here, so it is not counted.</source>
        <translation>Diesen Sieg hast du nicht hier erspielt, daher zählt er nicht.</translation>
    </message>
    <message>
        <source>A short line is practice, and is not counted.</source>
        <translation>Eine kurze Reihe ist eine Übung und wird nicht gezählt.</translation>
    </message>
    <message>
        <source>It counts as a win, marked as aided.</source>
        <translation>Das zählt als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>And with no hints and no Coach.</source>
        <translation>Und das ohne Tipps und ohne Coach.</translation>
    </message>
    <message>
        <source>That is a new best on this deal!</source>
        <translation>Ein neuer Bestwert bei dieser Auslage!</translation>
    </message>
    <message>
        <source>You may play on for fewer.</source>
        <translation>Spiel ruhig weiter: Vielleicht schaffst du noch weniger.</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: fold %n card(s) into one pile</source>
        <translation>
            <numerusform>Stufe {step}: Bring %n Karte auf einen Stapel</numerusform>
            <numerusform>Stufe {step}: Bring %n Karten auf einen Stapel</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, which ends the deal</source>
        <translation>{card} ist bedeckt, damit ist die Partie aus</translation>
    </message>
    <message>
        <source>Under {rules}, that card must end on top.</source>
        <translation>Bei „{rules}“ muss diese Karte am Ende oben liegen.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Kein Zug mehr: %n Stapel übrig</numerusform>
            <numerusform>Kein Zug mehr: %n Stapel übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s): a new best on this deal</source>
        <translation>
            <numerusform>Kein Zug mehr: %n Stapel, ein neuer Bestwert</numerusform>
            <numerusform>Kein Zug mehr: %n Stapel, ein neuer Bestwert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, only %n pile(s) short of a win</source>
        <translation>
            <numerusform>Kein Zug mehr: nur %n Stapel zu viel</numerusform>
            <numerusform>Kein Zug mehr: nur %n Stapel zu viel</numerusform>
        </translation>
    </message>
    <message>
        <source>Most deals take more than one try.</source>
        <translation>Meist braucht es mehr als einen Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>Your nearest try reached %n pile(s).</source>
        <translation>
            <numerusform>Dein bester Versuch kam auf %n Stapel.</numerusform>
            <numerusform>Dein bester Versuch kam auf %n Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back is no aid, but playing on after a review is.</source>
        <translation>Zurückgehen gilt nicht als Hilfe, Weiterspielen nach der Analyse schon.</translation>
    </message>
    <message>
        <source>The review shows why.</source>
        <translation>Die Analyse zeigt, warum.</translation>
    </message>
    <message>
        <source>The review shows why. If you then go back and play on, the game counts as aided.</source>
        <translation>Die Analyse zeigt, warum. Gehst du danach zurück und spielst weiter, gilt die Partie als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Deal {number} · {rules}</source>
        <translation>Auslage {number} · {rules}</translation>
    </message>
    <message>
        <source>Typed deal · {rules}</source>
        <translation>Eigene Auslage · {rules}</translation>
    </message>
    <message>
        <source>Click the stock, or press D, to turn up a card.</source>
        <translation>Klicke auf den Talon oder drücke D, um eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>Die Faustregeln</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Gentle</source>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>The habits alone win it, and it forgives a slip or two.</source>
        <translation>Die Faustregeln genügen zum Sieg, auch mit ein, zwei Patzern.</translation>
    </message>
    <message>
        <source>The habits alone win it, if you keep them on every move.</source>
        <translation>Die Faustregeln genügen zum Sieg, wenn du sie bei jedem Zug befolgst.</translation>
    </message>
    <message>
        <source>The habits lose at first. It takes more than one try.</source>
        <translation>Mit den Faustregeln klappt es nicht auf Anhieb. Du brauchst mehrere Versuche.</translation>
    </message>
    <message>
        <source>It can be won, but it beats the method.</source>
        <translation>Sie ist zu gewinnen, aber die Methode scheitert an ihr.</translation>
    </message>
    <message>
        <source>This deal can be won. A simple computer player wins {chance} of its tries.</source>
        <translation>Diese Auslage ist zu gewinnen. Ein einfacher Computerspieler gewinnt {chance} seiner Versuche.</translation>
    </message>
    <message>
        <source>New deals are Gentle until your first unaided win.</source>
        <translation>Bis zu deinem ersten Sieg ohne Hilfe sind neue Auslagen sehr leicht.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of the chance after each move</source>
        <translation>Kurve der Chance nach jedem Zug</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>{step} (chance {chance})</source>
        <translation>{step} (Chance {chance})</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Zu gewinnen</translation>
    </message>
    <message>
        <source>Moves that kept the win</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message>
        <source>Only one did</source>
        <translation>Einziger Gewinnzug</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Verlustzug</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Accordion: your own line</source>
        <translation>Akkordeon: deine eigene Reihe</translation>
    </message>
    <message>
        <source>Accordion: deal {number}</source>
        <translation>Akkordeon: Auslage {number}</translation>
    </message>
    <message>
        <source>The moves, in order, from the cards overleaf.</source>
        <translation>Die Züge der Reihe nach, ausgehend von den umseitigen Karten.</translation>
    </message>
    <message numerus="yes">
        <source>These are the top cards after %n move(s).</source>
        <translation>
            <numerusform>Das sind die obersten Karten nach %n Zug.</numerusform>
            <numerusform>Das sind die obersten Karten nach %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stock is the last %n card(s).</source>
        <translation>
            <numerusform>Im Talon liegt %n Karte, die letzte.</numerusform>
            <numerusform>Die letzten %n Karten bilden den Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack the cards face down in this order, with the first on top, and turn them up one at a time.</source>
        <translation>Staple die Karten verdeckt in dieser Folge, die erste zuoberst, und decke sie einzeln auf.</translation>
    </message>
    <message>
        <source>Lay the cards face up in this order, from left to right. The rows are one line.</source>
        <translation>Lege die Karten in dieser Folge offen von links nach rechts. Die Zeilen bilden eine Reihe.</translation>
    </message>
    <message>
        <source>Accordion: table-side guide</source>
        <translation>Akkordeon: Kurzanleitung</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Häufige Fehler</translation>
    </message>
    <message>
        <source>Accordion</source>
        <translation>Akkordeon</translation>
    </message>
    <message>
        <source>A patience for one player · {rules} rules</source>
        <translation>Eine Patience für eine Person · Regeln: {rules}</translation>
    </message>
    <message>
        <source>My fewest piles:</source>
        <translation>Mein Bestwert:</translation>
    </message>
    <message>
        <source>{rules} rules, version {version}</source>
        <translation>Regeln: {rules}, Version {version}</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with the {card} on top.</source>
        <translation>Schiebe eine Kartenreihe zu einem Stapel zusammen. Oben liegen muss: {card}.</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with your card on top.</source>
        <translation>Schiebe eine Kartenreihe zu einem Stapel zusammen, mit deiner Karte obenauf.</translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s) or fewer.</source>
        <translation>
            <numerusform>Schiebe eine Kartenreihe auf höchstens %n Stapel zusammen.</numerusform>
            <numerusform>Schiebe eine Kartenreihe auf höchstens %n Stapel zusammen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s).</source>
        <translation>
            <numerusform>Schiebe eine Kartenreihe auf %n Stapel zusammen.</numerusform>
            <numerusform>Schiebe eine Kartenreihe auf %n Stapel zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squeeze a long line of cards, move by move, into a single pile.</source>
        <translation>Schiebe eine lange Kartenreihe Zug um Zug zu einem einzigen Stapel zusammen.</translation>
    </message>
    <message>
        <source>One pack of 52 cards, with no jokers, and a wide table.</source>
        <translation>Ein Blatt mit 52 Karten, ohne Joker, und ein breiter Tisch.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Das Material</translation>
    </message>
    <message>
        <source>Move the whole pile, its top card still on top, and close the gap at once. Buried cards never match again. Now count afresh: new matches may have appeared.</source>
        <translation>Versetze den ganzen Stapel, die oberste Karte bleibt oben, und schließe sofort die Lücke. Begrabene Karten zählen nie wieder. Zähle neu: Vielleicht passt jetzt mehr.</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Auslegen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Paare finden</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Aufrücken</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>One left</source>
        <translation>Eins nach links</translation>
    </message>
    <message>
        <source>Onto the neighbour: here, the same suit.</source>
        <translation>Auf den Nachbarn: hier gleiche Farbe.</translation>
    </message>
    <message>
        <source>Two left</source>
        <translation>Zwei nach links</translation>
    </message>
    <message>
        <source>Over one pile: here, the same suit.</source>
        <translation>Über einen Stapel: hier gleiche Farbe.</translation>
    </message>
    <message>
        <source>Three left</source>
        <translation>Drei nach links</translation>
    </message>
    <message>
        <source>Over two piles: here, the same rank.</source>
        <translation>Über zwei Stapel: hier gleicher Wert.</translation>
    </message>
    <message>
        <source>Three right</source>
        <translation>Drei nach rechts</translation>
    </message>
    <message>
        <source>Across a row break</source>
        <translation>Über das Zeilenende</translation>
    </message>
    <message>
        <source>Count on from the end of the row above.</source>
        <translation>Zähle am Ende der Zeile darüber weiter.</translation>
    </message>
    <message>
        <source>Wrong distance</source>
        <translation>Falsche Zugweite</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go one left.</source>
        <translation>Gehen beide Züge, muss der Stapel eins nach links.</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go three left.</source>
        <translation>Gehen beide Züge, muss der Stapel drei nach links.</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Nebenan</translation>
    </message>
    <message>
        <source>Neighbours never merge, even if they match.</source>
        <translation>Nachbarn kommen nie aufeinander, auch wenn sie passen.</translation>
    </message>
    <message>
        <source>Only looking left</source>
        <translation>Nur nach links sehen</translation>
    </message>
    <message>
        <source>Either of two matching piles may cover the other.</source>
        <translation>Von zwei passenden Stapeln darf jeder den anderen bedecken.</translation>
    </message>
    <message>
        <source>A forced distance</source>
        <translation>Falscher Vorrang</translation>
    </message>
    <message>
        <source>Neither move has to come before the other.</source>
        <translation>Keiner der beiden Züge hat Vorrang.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) is close, but no win.</source>
        <translation>
            <numerusform>%n Stapel ist knapp, aber kein Sieg.</numerusform>
            <numerusform>%n Stapel sind knapp, aber kein Sieg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two or three piles is close, but no win.</source>
        <translation>Zwei oder drei Stapel sind knapp, aber kein Sieg.</translation>
    </message>
    <message>
        <source>Red on red</source>
        <translation>Rot auf Rot</translation>
    </message>
    <message>
        <source>Colour is no match. Only suit or rank is.</source>
        <translation>Herz passt nicht zu Karo, Pik nicht zu Kreuz.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Stapel teilen</translation>
    </message>
    <message>
        <source>The top card never travels alone.</source>
        <translation>Die oberste Karte zieht nie allein.</translation>
    </message>
    <message>
        <source>An old count</source>
        <translation>Nicht neu gezählt</translation>
    </message>
    <message>
        <source>Distances change whenever a gap closes.</source>
        <translation>Jede geschlossene Lücke ändert die Abstände.</translation>
    </message>
    <message>
        <source>An early cheer</source>
        <translation>Zu früh gefreut</translation>
    </message>
    <message>
        <source>How to win the classic game</source>
        <translation>So gewinnst du das klassische Spiel</translation>
    </message>
    <message>
        <source>This method does not fit the rules overleaf. It is for all 52 cards face up, where any pile may go one or three places left.</source>
        <translation>Diese Methode passt nicht zu den umseitigen Regeln. Sie gilt für 52 offene Karten, wenn jeder Stapel einen oder drei Plätze nach links darf.</translation>
    </message>
    <message>
        <source>Never cover your own card, not even in the finish.</source>
        <translation>Bedecke nie deine eigene Karte, auch nicht im Endspiel.</translation>
    </message>
    <message>
        <source>In so short a line, some of your four sweepers may not have been dealt.</source>
        <translation>In einer so kurzen Reihe liegen vielleicht nicht alle vier Feger.</translation>
    </message>
    <message>
        <source>Find each move by five habits. Most deals take more than one try.</source>
        <translation>Fünf Faustregeln zeigen dir jeden Zug. Meist braucht es mehrere Versuche.</translation>
    </message>
    <message>
        <source>Choose any move: none is forced.</source>
        <translation>Du hast die Wahl: Kein Zug ist Pflicht.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever no pile can move, and only then, turn up the next at the right end of the line.</source>
        <translation>Mische und decke eine Karte auf. Nur wenn kein Stapel ziehen kann, deckst du am rechten Ende der Reihe die nächste auf.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever you like, turn up the next at the right end of the line.</source>
        <translation>Mische und decke eine Karte auf. Wann immer du willst, deckst du am rechten Ende der Reihe die nächste auf.</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. Put the rest away.</source>
        <translation>
            <numerusform>Mische und lege %n Karte offen als eigenen Stapel aus. Der Rest kommt beiseite.</numerusform>
            <numerusform>Mische und lege %n Karten offen von links nach rechts aus, jede als eigenen Stapel. Der Rest kommt beiseite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle, and lay every card face up from left to right, each a pile of its own.</source>
        <translation>Mische und lege alle Karten offen von links nach rechts aus, jede als eigenen Stapel.</translation>
    </message>
    <message>
        <source>Start a new row when you run out of room: it is still one line.</source>
        <translation>Wird der Platz knapp, beginne eine neue Zeile: Es bleibt eine Reihe.</translation>
    </message>
    <message>
        <source>Name your card: any but the first two.</source>
        <translation>Sage deine Karte an: jede außer den ersten beiden.</translation>
    </message>
    <message>
        <source>Deal again if your card is first or second.</source>
        <translation>Gib neu, wenn deine Karte die erste oder zweite ist.</translation>
    </message>
    <message>
        <source>Picture the line as it will be after the move.</source>
        <translation>Stell dir die Reihe nach dem Zug vor.</translation>
    </message>
    <message>
        <source>When several piles can move, start with the one that leaves most moves open.</source>
        <translation>Können mehrere Stapel ziehen, beginne mit dem, der dir die meisten Züge lässt.</translation>
    </message>
    <message>
        <source>There is no hurry to move: the more you turn up, the further you can plan.</source>
        <translation>Lass dir Zeit: Je mehr du aufdeckst, desto weiter kannst du planen.</translation>
    </message>
    <message>
        <source>Before your first move, turn this sheet over: it has a method for winning.</source>
        <translation>Dreh dieses Blatt vor dem ersten Zug um: Dort steht, wie du gewinnst.</translation>
    </message>
    <message>
        <source>Cover the cards that have few matches early, and keep those that have many.</source>
        <translation>Bedecke früh die Karten, zu denen wenig passt, und behalte die mit vielen Partnern.</translation>
    </message>
    <message>
        <source>One pile with your card on top wins. Cover that card, and the deal is over.</source>
        <translation>Ein Stapel mit deiner Karte obenauf gewinnt. Wird sie bedeckt, ist die Partie aus.</translation>
    </message>
    <message>
        <source>One pile wins, once every card is turned up. If none is left to turn and no pile can move, the deal has stalled: count the piles, and try for fewer.</source>
        <translation>Ein Stapel gewinnt, sobald alle Karten aufgedeckt sind. Ist der Talon leer und geht kein Zug mehr, ist die Partie festgefahren: Zähle die Stapel und versuche, weniger zu schaffen.</translation>
    </message>
    <message>
        <source>One pile wins.</source>
        <translation>Bleibt ein Stapel, hast du gewonnen.</translation>
    </message>
    <message>
        <source>If nothing can move before then, the deal has stalled: count the piles, and try for fewer next time.</source>
        <translation>Geht vorher kein Zug mehr, ist die Partie festgefahren: Zähle die Stapel und unterbiete das beim nächsten Mal.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>{card} can go onto {first}.</source>
        <translation>{card} kann auf {first}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first} or {second}.</source>
        <translation>{card} kann auf {first} oder {second}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second} or {third}.</source>
        <translation>{card} kann auf {first}, {second} oder {third}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second}, {third} or {fourth}.</source>
        <translation>{card} kann auf {first}, {second}, {third} oder {fourth}.</translation>
    </message>
    <message>
        <source>{card} can go one left onto {first}, or three left onto {second}.</source>
        <translation>{card} kann eins nach links auf {first} oder drei nach links auf {second}.</translation>
    </message>
    <message>
        <source>A right-click, or B, shows the cards under it.</source>
        <translation>Ein Rechtsklick oder B zeigt die Karten darunter.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Auslage</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>Leiter, Stufe {step}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <translation>Tag: {date}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Glatter Sieg</translation>
    </message>
    <message numerus="yes">
        <source>{tries} (%n take-back(s))</source>
        <translation>
            <numerusform>{tries} (%n Rücknahme)</numerusform>
            <numerusform>{tries} (%n Rücknahmen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Space sorts by the column.</source>
        <translation>Die Leertaste sortiert nach dieser Spalte.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Keine passende Partie.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The position that was left</source>
        <translation>Die letzte Stellung</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Neu spielen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play on from where the game was left</source>
        <translation>Dort weiterspielen, wo die Partie stand</translation>
    </message>
    <message>
        <source>Watch the game’s best try</source>
        <translation>Den besten Versuch der Partie ansehen</translation>
    </message>
    <message>
        <source>Start a new game on the same deal</source>
        <translation>Eine neue Partie mit derselben Auslage beginnen</translation>
    </message>
    <message numerus="yes">
        <source>{count} game(s)</source>
        <translation>
            <numerusform>{count} Partie</numerusform>
            <numerusform>{count} Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Diese Partie ist in einem anderen Fenster geöffnet.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Diese Regeln nutzen nur %n Karte, die erste.</numerusform>
            <numerusform>Diese Regeln nutzen die ersten %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>row {row}, word {word}</source>
        <translation>Zeile {row}, Wort {word}</translation>
    </message>
    <message>
        <source>word {word}</source>
        <translation>Wort {word}</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Die Datei lässt sich nicht lesen: {text}.</translation>
    </message>
    <message>
        <source>This is too large for a deal or a game. The limit is 1 MiB.</source>
        <translation>Das ist zu groß für eine Auslage oder Partie. Die Grenze liegt bei 1 MiB.</translation>
    </message>
    <message>
        <source>The brackets are nested too deep for a deal or a game.</source>
        <translation>Die Klammern sind für eine Auslage oder Partie zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not text, so it is no game file or line of cards.</source>
        <translation>Das ist kein Text, also weder eine Partiedatei noch eine Kartenreihe.</translation>
    </message>
    <message>
        <source>No cards were found. Write them like 7D AD 10C.</source>
        <translation>Keine Karten gefunden. Schreibe sie so: 7♦ A♦ 10♣ oder 7D AD 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.</source>
        <translation>„{text}“ ({place}) ist keine Karte. Schreibe Farbe und Wert, etwa Karo-7, 7♦ oder 7D.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is a joker. Take the jokers out.</source>
        <translation>„{text}“ ({place}) ist ein Joker. Nimm die Joker heraus.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) stands where a card should, like a spreadsheet’s error. Put the card there, or a space after the # of a remark.</source>
        <translation>„{text}“ ({place}) steht an der Stelle einer Karte und sieht aus wie ein Tabellenfehler. Trage dort die Karte ein, oder setze hinter das # einer Anmerkung ein Leerzeichen.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) may be mistyped: the other cards do not show that ranks are numbered that way. Write A, 10, J, Q or K.</source>
        <translation>„{text}“ ({place}) ist vielleicht vertippt: An den übrigen Karten ist nicht zu erkennen, dass die Werte so nummeriert sind. Schreibe A, 10, J, Q oder K.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds in English. Write a queen like QH.</source>
        <translation>„{text}“ ({place}) ist mehrdeutig: D heißt auf Deutsch und Französisch Dame, auf Englisch aber Karo. Schreibe eine Dame wie Herz-Dame oder QH.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. Write J or Q.</source>
        <translation>„{text}“ ({place}) ist mehrdeutig: V heißt auf Französisch Bube, auf Niederländisch aber Dame. Schreibe J oder Q.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten but a Cyrillic one an ace. Write 10 or A.</source>
        <translation>„{text}“ ({place}) ist mehrdeutig: Die Reihe mischt Alphabete, und ein lateinisches T ist eine Zehn, ein kyrillisches aber ein Ass. Schreibe 10 oder A.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. Type it again in Latin letters, or with a suit symbol.</source>
        <translation>„{text}“ ({place}) enthält einen kyrillischen Buchstaben, der wie ein lateinischer aussieht. Tippe es in lateinischer Schrift oder mit einem Farbsymbol neu.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) leaves it unclear whether its cards are part of the line. Put # before the row if they are not, or else leave only the cards.</source>
        <translation>Bei „{text}“ ({place}) ist unklar, ob die Karten zur Reihe gehören. Wenn nicht, setze # vor die Zeile. Sonst lass nur die Karten stehen.</translation>
    </message>
    <message>
        <source>In line {number} of “lines”: {fault}</source>
        <translation>In Eintrag {number} von „lines“: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>„{text}“</translation>
    </message>
    <message>
        <source>Passed over: {texts}.</source>
        <translation>Übergangen: {texts}.</translation>
    </message>
    <message>
        <source>Joined into one line: {texts}.</source>
        <translation>Zu einer Reihe verbunden: {texts}.</translation>
    </message>
    <message>
        <source>{second} comes after {first}. A row may be missing or out of order.</source>
        <translation>{second} folgt auf {first}. Vielleicht fehlt eine Zeile oder steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>This has too many rows or words for one deal.</source>
        <translation>Das sind zu viele Zeilen oder Wörter für eine Auslage.</translation>
    </message>
    <message>
        <source>There seem to be several deals (see row {row}). Give one at a time.</source>
        <translation>Das scheinen mehrere Auslagen zu sein (siehe Zeile {row}). Gib immer nur eine an.</translation>
    </message>
    <message>
        <source>{card} is repeated: at {first} and again at {place}.</source>
        <translation>{card} kommt doppelt vor: bei {first} und noch einmal bei {place}.</translation>
    </message>
    <message>
        <source>“{text}” is not one card.</source>
        <translation>„{text}“ ist keine einzelne Karte.</translation>
    </message>
    <message>
        <source>The text is broken or cut short at row {row}, column {column}.</source>
        <translation>Der Text ist in Zeile {row}, Spalte {column} fehlerhaft oder abgeschnitten.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is outside the braces. A file holds one deal or game.</source>
        <translation>„{text}“ ({place}) steht außerhalb der geschweiften Klammern. Eine Datei enthält genau eine Auslage oder Partie.</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>Der Schlüssel „{key}“ fehlt.</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice, with different values.</source>
        <translation>Der Schlüssel „{key}“ kommt zweimal vor, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>The key “{key}” cannot hold {text}.</source>
        <translation>Der Schlüssel „{key}“ darf nicht {text} enthalten.</translation>
    </message>
    <message>
        <source>This game is in format {text}. It needs a newer Accordion.</source>
        <translation>Diese Partie hat das Format {text}. Dafür ist ein neueres Akkordeon nötig.</translation>
    </message>
    <message>
        <source>This version of Accordion has no rules named “{text}”.</source>
        <translation>Diese Version von Akkordeon kennt keine Regeln namens „{text}“.</translation>
    </message>
    <message>
        <source>This Accordion has no version “{text}” of the {rules} rules.</source>
        <translation>Dieses Akkordeon kennt keine Version „{text}“ der Regeln „{rules}“.</translation>
    </message>
    <message>
        <source>{card} must end on top, but it is not in the line.</source>
        <translation>{card} muss am Ende oben liegen, kommt in der Reihe aber nicht vor.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not written as a move.</source>
        <translation>Zug {number}, „{text}“, ist nicht als Zug geschrieben.</translation>
    </message>
    <message>
        <source>This names several deals. Give one at a time.</source>
        <translation>Hier werden mehrere Auslagen genannt. Gib immer nur eine an.</translation>
    </message>
    <message>
        <source>Part of this shared deal is missing or wrong.</source>
        <translation>Diese geteilte Auslage ist unvollständig oder fehlerhaft.</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {reason}</source>
        <translation>Zug {number} ({move}) ist nicht erlaubt. {reason}</translation>
    </message>
    <message>
        <source>The cursor is {text}, but must be from 0 to {number}, the number of moves.</source>
        <translation>Der Cursor steht auf {text}, muss aber zwischen 0 und {number} liegen, der Zahl der Züge.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Maus und Finger</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Tasten am Tisch</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move a pile onto one that lights up</source>
        <translation>Stapel auf einen aufleuchtenden legen</translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation>Klick, dann Klick</translation>
    </message>
    <message>
        <source>Pick up a pile, then put it on its target</source>
        <translation>Stapel aufnehmen und auf sein Ziel legen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Make a pile’s only move, or show its moves</source>
        <translation>Einzigen Zug machen oder Züge zeigen</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Rechtsklick oder lange berühren</translation>
    </message>
    <message>
        <source>Look at buried cards</source>
        <translation>Begrabene Karten ansehen</translation>
    </message>
    <message>
        <source>Wheel, or drag the felt or the map</source>
        <translation>Mausrad, oder Filz oder Übersicht ziehen</translation>
    </message>
    <message>
        <source>Scroll the single line</source>
        <translation>Die einzeilige Reihe verschieben</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Zoom the single line</source>
        <translation>Die einzeilige Reihe zoomen</translation>
    </message>
    <message>
        <source>Back and forward buttons</source>
        <translation>Maustasten Zurück und Vor</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Zug zurücknehmen und wiederholen</translation>
    </message>
    <message>
        <source>Click, drag or scroll the timeline</source>
        <translation>Zugleiste: klicken, ziehen oder scrollen</translation>
    </message>
    <message>
        <source>Go to any move</source>
        <translation>Zu einem beliebigen Zug gehen</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>Pfeile, Pos1, Ende, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Go to a pile</source>
        <translation>Zu einem Stapel gehen</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Eingabe- oder Leertaste</translation>
    </message>
    <message>
        <source>Pick up a pile, or put it on this one</source>
        <translation>Stapel aufnehmen oder hier ablegen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the pile down, or clear a hint</source>
        <translation>Stapel zurücklegen oder Tipp ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) left</source>
        <translation>
            <numerusform>Stapel %n Platz nach links ziehen</numerusform>
            <numerusform>Stapel %n Plätze nach links ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+{digit}</source>
        <translation>Strg+{digit}</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) right</source>
        <translation>
            <numerusform>Stapel %n Platz nach rechts ziehen</numerusform>
            <numerusform>Stapel %n Plätze nach rechts ziehen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your move</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>The piles to look at are outlined. Go down the habits.</source>
        <translation>Die Stapel, um die es geht, sind umrandet. Geh die Faustregeln der Reihe nach durch.</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Versuch einen anderen Zug</translation>
    </message>
    <message>
        <source>Not the {rank}</source>
        <translation>Nicht die {rank}</translation>
    </message>
    <message>
        <source>Look at the {rank}</source>
        <translation>Achte auf die {rank}</translation>
    </message>
    <message>
        <source>You have tried that rank.</source>
        <translation>Diesen Wert hast du schon versucht.</translation>
    </message>
    <message>
        <source>A rank that you have not tried lies nearer the right end.</source>
        <translation>Weiter rechts liegt ein Wert, den du noch nicht versucht hast.</translation>
    </message>
    <message>
        <source>Not that pile</source>
        <translation>Nicht dieser Stapel</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more pile(s) to find.</source>
        <translation>
            <numerusform>Gut. %n Stapel fehlt noch.</numerusform>
            <numerusform>Gut. %n Stapel fehlen noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at {card}</source>
        <translation>Achte auf {card}</translation>
    </message>
    <message>
        <source>{card} does not lie behind the last sweeper.</source>
        <translation>{card} liegt nicht hinter dem letzten Feger.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Das ist eine Sackgasse</translation>
    </message>
    <message>
        <source>That is not the goal of this step</source>
        <translation>Darum geht es in diesem Schritt nicht</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>%n Zug zurück</numerusform>
            <numerusform>%n Züge zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lektion: {title}</translation>
    </message>
    <message>
        <source>{number}/{count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Gut gemacht</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Weiter zur Leiter</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Pick one of the outlined cards.</source>
        <translation>Wähle eine der umrandeten Karten.</translation>
    </message>
    <message>
        <source>after {move}, the best that you can reach is {cards}.</source>
        <translation>Nach {move} bleiben bestenfalls {cards} übrig.</translation>
    </message>
    <message>
        <source>Makes no difference here.</source>
        <translation>Ändert hier nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Rules out %n move(s).</source>
        <translation>
            <numerusform>Schließt %n Zug aus.</numerusform>
            <numerusform>Schließt %n Züge aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves {moves}.</source>
        <translation>Übrig: {moves}.</translation>
    </message>
    <message>
        <source>Colour is not a match</source>
        <translation>Nur Rot oder Schwarz genügt nicht</translation>
    </message>
    <message>
        <source>Those two do not match</source>
        <translation>Diese beiden passen nicht</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>Andersherum</translation>
    </message>
    <message>
        <source>Count the places</source>
        <translation>Zähle die Plätze</translation>
    </message>
    <message>
        <source>They match, but piles only move left. Take {target} to {source}.</source>
        <translation>Sie passen, aber Stapel ziehen nur nach links. Zieh {target} auf {source}.</translation>
    </message>
    <message>
        <source>{target} was three places from {source} before your last move. The gap has closed, and now it is two.</source>
        <translation>Vor deinem letzten Zug lag {target} drei Plätze von {source} entfernt. Die Lücke ist zu, jetzt sind es zwei.</translation>
    </message>
    <message>
        <source>{buried} is buried, and only top cards count. {source} does not match {target}.</source>
        <translation>{buried} ist begraben, und nur oberste Karten zählen. {source} passt nicht zu {target}.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, no way to one pile is left.</source>
        <translation>Nach {source} auf {target} kommst du nicht mehr auf einen einzigen Stapel.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, the goal is out of reach.</source>
        <translation>Nach {source} auf {target} ist das Ziel nicht mehr zu erreichen.</translation>
    </message>
    <message>
        <source>Only sweepers are left, and they all match. Fold them together.</source>
        <translation>Nur noch Feger sind übrig, und sie passen alle. Schiebe sie zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n pile(s) left, and the win is still there.</source>
        <translation>
            <numerusform>Gut. Noch %n Stapel, und der Sieg ist weiter drin.</numerusform>
            <numerusform>Gut. Noch %n Stapel, und der Sieg ist weiter drin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good. %n move(s) to go. Start again from the right end.</source>
        <translation>
            <numerusform>Gut. Noch %n Zug. Beginne wieder am rechten Ende.</numerusform>
            <numerusform>Gut. Noch %n Züge. Beginne wieder am rechten Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good. The line is shorter now, so count again.</source>
        <translation>Gut. Die Reihe ist jetzt kürzer, also zähle neu.</translation>
    </message>
    <message>
        <source>None of the last four cards has that rank.</source>
        <translation>Keine der letzten vier Karten hat diesen Wert.</translation>
    </message>
    <message>
        <source>From the right end, you meet another rank three times first.</source>
        <translation>Von rechts gelesen kommt ein anderer Wert früher dreimal vor.</translation>
    </message>
    <message>
        <source>{card} can move, but two such piles lie further right.</source>
        <translation>{card} kann ziehen, aber zwei solche Stapel liegen weiter rechts.</translation>
    </message>
    <message>
        <source>{card} has no move: it matches neither one nor three left.</source>
        <translation>{card} hat keinen Zug: Weder eins noch drei weiter links passt etwas.</translation>
    </message>
    <message>
        <source>{card} can move only onto a sweeper, so pass it by.</source>
        <translation>{card} kann nur auf einen Feger. Lass diesen Stapel aus.</translation>
    </message>
    <message>
        <source>Pass that move by, unless every other covers a sweeper. Apply the habits to the rest.</source>
        <translation>Lass diesen Zug aus, außer alle anderen bedecken einen Feger. Wende die Faustregeln auf die übrigen an.</translation>
    </message>
    <message>
        <source>Now make another move</source>
        <translation>Mach jetzt einen anderen Zug</translation>
    </message>
    <message>
        <source>Play on by the habits</source>
        <translation>Spiel nach den Faustregeln weiter</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Auf den Nachbarn</translation>
    </message>
    <message>
        <source>By suit or by rank, and why colour is not enough.</source>
        <translation>Nach Farbe oder Wert, und warum Rot auf Rot nicht genügt.</translation>
    </message>
    <message>
        <source>Match by suit</source>
        <translation>Gleiche Farbe</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}, or pick one and then the other. By keys: arrow to {JH}, press 1.</source>
        <translation>Eine Karte darf ihre linke Nachbarin bedecken, wenn beide dieselbe Farbe haben. Zieh {JH} auf {4H} oder wähle erst die eine, dann die andere. Per Tastatur: mit den Pfeilen zu {JH}, dann 1.</translation>
    </message>
    <message>
        <source>Two hearts became one pile. Every move in Accordion goes to the left.</source>
        <translation>Aus zweimal Herz wurde ein Stapel. Bei Akkordeon geht jeder Zug nach links.</translation>
    </message>
    <message>
        <source>When you pick a pile up, a tag shows how many places it can go. When it lands, a line underneath marks it, and a number on its corner counts its cards. The timeline then appears below the table, with a dash for each move.</source>
        <translation>Nimmst du einen Stapel auf, zeigt ein Schildchen, wie weit er ziehen kann. Nach dem Zug ist er unterstrichen, und an seiner Ecke steht, wie viele Karten er hat. Unter dem Tisch erscheint dann die Zugleiste, mit einem Strich für jeden Zug.</translation>
    </message>
    <message>
        <source>Match by rank</source>
        <translation>Gleicher Wert</translation>
    </message>
    <message>
        <source>The same rank is just as good, whatever the suits. Put one eight on the other.</source>
        <translation>Der gleiche Wert ist genauso gut, egal in welcher Farbe. Lege eine Acht auf die andere.</translation>
    </message>
    <message>
        <source>Suit or rank: one of the two is enough.</source>
        <translation>Farbe oder Wert: Eins von beiden genügt.</translation>
    </message>
    <message>
        <source>Colour is not enough</source>
        <translation>Rot auf Rot genügt nicht</translation>
    </message>
    <message>
        <source>That is a true match. Red on red, or black on black, counts for nothing.</source>
        <translation>So passt es. Rot auf Rot oder Schwarz auf Schwarz zählt nicht.</translation>
    </message>
    <message>
        <source>One pile wins</source>
        <translation>Ein Stapel gewinnt</translation>
    </message>
    <message>
        <source>That is the aim of the game. Fold these three cards into one pile.</source>
        <translation>Das ist das Ziel des Spiels. Schiebe diese drei Karten zu einem Stapel zusammen.</translation>
    </message>
    <message>
        <source>One pile: a win. A full deal is the same game with 52 cards.</source>
        <translation>Ein Stapel: gewonnen. Eine volle Auslage ist dasselbe Spiel mit 52 Karten.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Der Dreiersprung</translation>
    </message>
    <message>
        <source>Over exactly two piles, also across a row break.</source>
        <translation>Über genau zwei Stapel, auch über das Zeilenende.</translation>
    </message>
    <message>
        <source>The other move: three left</source>
        <translation>Der andere Zug: drei nach links</translation>
    </message>
    <message>
        <source>A pile may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: arrow to {4C}, press 3.</source>
        <translation>Ein Stapel darf auch über genau zwei Stapel auf eine passende Karte springen. Zieh {4C} auf {7C}. Per Tastatur: mit den Pfeilen zu {4C}, dann 3.</translation>
    </message>
    <message>
        <source>One left or three left: those are the only two moves in the game.</source>
        <translation>Eins nach links oder drei nach links: Andere Züge gibt es nicht.</translation>
    </message>
    <message>
        <source>Never two, never four</source>
        <translation>Nie zwei, nie vier</translation>
    </message>
    <message>
        <source>Each outlined card has a match further left. Only one of them can jump now. Count, then jump.</source>
        <translation>Zu jeder umrandeten Karte passt eine weiter links. Nur eine kann jetzt springen. Erst zählen, dann springen.</translation>
    </message>
    <message>
        <source>Exactly three places, over exactly two piles.</source>
        <translation>Genau drei Plätze, über genau zwei Stapel.</translation>
    </message>
    <message>
        <source>The eights match, but only one pile lies between them. A jump passes two.</source>
        <translation>Die Achten passen, aber zwischen ihnen liegt nur ein Stapel. Ein Sprung geht über zwei.</translation>
    </message>
    <message>
        <source>The threes match, but three piles lie between them. A jump passes two.</source>
        <translation>Die Dreien passen, aber zwischen ihnen liegen drei Stapel. Ein Sprung geht über zwei.</translation>
    </message>
    <message>
        <source>That went one left, which is no jump. Closing the gap has changed the distances, so count again.</source>
        <translation>Das war eins nach links, also kein Sprung. Die Lücke ist zu und die Abstände sind anders: Zähle neu.</translation>
    </message>
    <message>
        <source>The rows are one line</source>
        <translation>Die Zeilen sind eine Reihe</translation>
    </message>
    <message>
        <source>Count left from {5D}: {QS} is one, {3C} at the end of the row above is two, and {TD} is three.</source>
        <translation>Zähle von {5D} nach links: {QS} ist eins, {3C} am Ende der Zeile darüber ist zwei, und {TD} ist drei.</translation>
    </message>
    <message>
        <source>From the start of a row, the count runs on at the end of the row above.</source>
        <translation>Vom Anfang einer Zeile zählst du am Ende der Zeile darüber weiter.</translation>
    </message>
    <message>
        <source>{AS} lies just above, but along the line it is four places away. Only the line counts.</source>
        <translation>{AS} liegt direkt darüber, in der Reihe aber vier Plätze entfernt. Nur die Reihe zählt.</translation>
    </message>
    <message>
        <source>Find the jump</source>
        <translation>Finde den Sprung</translation>
    </message>
    <message>
        <source>One of the outlined cards can jump into the row above. Count back along the line.</source>
        <translation>Eine der umrandeten Karten kann in die Zeile darüber springen. Zähle in der Reihe rückwärts.</translation>
    </message>
    <message>
        <source>Over {4S} and {6D}, and round the corner to {KC}.</source>
        <translation>Über {4S} und {6D} und um die Ecke auf {KC}.</translation>
    </message>
    <message>
        <source>{4D} lies just above, but along the line it is five places away. Three left of {4S} is {2H}.</source>
        <translation>{4D} liegt direkt darüber, in der Reihe aber fünf Plätze entfernt. Drei links von {4S} liegt {2H}.</translation>
    </message>
    <message>
        <source>{2H} lies just above, but along the line it is five places away. Three left of {TH} is {6D}.</source>
        <translation>{2H} liegt direkt darüber, in der Reihe aber fünf Plätze entfernt. Drei links von {TH} liegt {6D}.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Die Reihe rückt auf</translation>
    </message>
    <message>
        <source>The whole pile travels, the gap closes, and new matches appear.</source>
        <translation>Der ganze Stapel zieht, die Lücke schließt sich, und neue Paare entstehen.</translation>
    </message>
    <message>
        <source>Watch the gap</source>
        <translation>Achte auf die Lücke</translation>
    </message>
    <message>
        <source>Put {9C} on {4C}, and see what the rest of the line does.</source>
        <translation>Lege {9C} auf {4C} und sieh zu, was der Rest der Reihe macht.</translation>
    </message>
    <message>
        <source>The nines are two places apart for now. Play {9C} onto {4C}, and look again.</source>
        <translation>Noch liegen die Neunen zwei Plätze auseinander. Zieh {9C} auf {4C} und sieh noch einmal hin.</translation>
    </message>
    <message>
        <source>The gap closed, and the nines met</source>
        <translation>Die Lücke ist zu, die Neunen treffen sich</translation>
    </message>
    <message>
        <source>{9C} now tops a pile of two. Move it again: the whole pile goes with it.</source>
        <translation>{9C} liegt jetzt auf einem Zweierstapel. Zieh die Karte noch einmal: Der ganze Stapel geht mit.</translation>
    </message>
    <message>
        <source>Three cards in one pile, and only {9C} counts. {4C} is buried for good, so {4H} cannot use it.</source>
        <translation>Drei Karten in einem Stapel, und nur {9C} zählt. {4C} ist für immer begraben, {4H} hat also nichts davon.</translation>
    </message>
    <message>
        <source>{4C} is in that pile, but buried. Only the top card counts, and {9C} does not match {4H}.</source>
        <translation>{4C} steckt in diesem Stapel, ist aber begraben. Nur die oberste Karte zählt, und {9C} passt nicht zu {4H}.</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Ermögliche einen Sprung</translation>
    </message>
    <message>
        <source>The sixes are four places apart, one too many. Shorten the line between them, then jump.</source>
        <translation>Die Sechsen liegen vier Plätze auseinander, einen zu viel. Verkürze die Reihe zwischen ihnen und spring dann.</translation>
    </message>
    <message>
        <source>Four places became three. After every move, count afresh.</source>
        <translation>Aus vier Plätzen wurden drei. Zähle nach jedem Zug neu.</translation>
    </message>
    <message>
        <source>Not yet: they are four places apart. First make a move between them.</source>
        <translation>Noch nicht: Sie liegen vier Plätze auseinander. Mach erst einen Zug zwischen ihnen.</translation>
    </message>
    <message>
        <source>A closing gap can spoil a jump</source>
        <translation>Aufrücken kann einen Sprung verderben</translation>
    </message>
    <message>
        <source>Two piles can move, and the order matters. Fold the line into one pile.</source>
        <translation>Zwei Stapel können ziehen, und auf die Reihenfolge kommt es an. Schiebe die Reihe zu einem Stapel zusammen.</translation>
    </message>
    <message>
        <source>You jumped while the distance was right, and each move then opened the next.</source>
        <translation>Du bist gesprungen, solange der Abstand stimmte, und dann ergab ein Zug den nächsten.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump: the sevens are now two apart, and nothing can move.</source>
        <translation>Damit ist die Reihe unter dem Sprung aufgerückt: Die Siebenen liegen jetzt zwei auseinander, und nichts geht mehr.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>One pile has both moves, and only one of them wins.</source>
        <translation>Ein Stapel hat zwei Züge, und nur einer gewinnt.</translation>
    </message>
    <message>
        <source>One pile, two moves</source>
        <translation>Ein Stapel, zwei Züge</translation>
    </message>
    <message>
        <source>{8S} can go one left or three left, and the choice is yours. Try the near one first: {8S} onto {6S}.</source>
        <translation>{8S} kann eins oder drei nach links, du hast die Wahl. Probiere zuerst den kurzen Zug: {8S} auf {6S}.</translation>
    </message>
    <message>
        <source>A good move, and you will come back to it. First undo, and see where the near move leads.</source>
        <translation>Ein guter Zug, auf den du noch zurückkommst. Nimm ihn erst zurück und sieh, wohin der kurze Zug führt.</translation>
    </message>
    <message>
        <source>That move is allowed, but this step is about the two moves of {8S}. Undo, and take it one left.</source>
        <translation>Der Zug ist erlaubt, aber hier geht es um die beiden Züge von {8S}. Nimm ihn zurück und zieh diese Karte eins nach links.</translation>
    </message>
    <message>
        <source>The timeline below the table also takes you back, to any move.</source>
        <translation>Auch mit der Zugleiste unter dem Tisch kommst du zu jedem Zug zurück.</translation>
    </message>
    <message>
        <source>In a full deal, “Fewest piles” above the table shows how near you have come on that deal.</source>
        <translation>Bei einer vollen Auslage zeigt „Bestwert“ über dem Tisch, auf wie wenige Stapel du sie schon gebracht hast.</translation>
    </message>
    <message>
        <source>Piles move only left, so sweepers do best near the right end. The last four cards give you four ranks to choose from. Read backwards from {KH}. Which of those ranks do you meet three times first? Pick one of its cards.</source>
        <translation>Stapel ziehen nur nach links, also liegen Feger am besten weit rechts. Zur Wahl stehen die Werte der letzten vier Karten. Lies von {KH} aus rückwärts. Welcher dieser Werte kommt zuerst dreimal vor? Wähle eine Karte dieses Werts.</translation>
    </message>
    <message>
        <source>{3H}, {3S} and {3D} come first. All four threes are your sweepers, wherever the fourth lies.</source>
        <translation>{3H}, {3S} und {3D} kommen zuerst. Alle vier Dreien sind deine Feger, egal wo die vierte liegt.</translation>
    </message>
    <message>
        <source>A new deal. Note the ranks of the last four cards. Read backwards until you have met one of them three times. Pick a card of that rank.</source>
        <translation>Eine neue Auslage. Merke dir die Werte der letzten vier Karten. Lies rückwärts, bis einer davon dreimal vorkam. Wähle eine Karte dieses Werts.</translation>
    </message>
    <message>
        <source>The fours. Five habits will find your moves. Be warned: the habits alone lose more deals than they win. The last three lessons teach what to do then.</source>
        <translation>Die Vieren. Deine Züge findest du mit fünf Faustregeln. Aber Achtung: Mit ihnen allein verlierst du öfter, als du gewinnst. Was dann hilft, zeigen die letzten drei Lektionen.</translation>
    </message>
    <message>
        <source>In your own games, “Choose sweepers” in the Coach menu applies this rule for you. That does not count as help.</source>
        <translation>In deinen Partien erledigt das „Feger wählen“ im Menü „Coach“ für dich. Das gilt nicht als Hilfe.</translation>
    </message>
    <message>
        <source>Habit 1: keep a sweeper on top while it has work.</source>
        <translation>Faustregel 1: Ein Feger bleibt oben, solange er gebraucht wird.</translation>
    </message>
    <message>
        <source>This is the middle of a real deal, and the threes are your sweepers. {AC} has two moves, and one of them would bury a three. Make a move that covers no sweeper.</source>
        <translation>Du bist mitten in einer echten Partie, und die Dreien sind deine Feger. {AC} hat zwei Züge, und einer würde eine Drei begraben. Mach einen Zug, der keinen Feger bedeckt.</translation>
    </message>
    <message>
        <source>All four threes are still on top. Each may be the only card left to sweep up its suit.</source>
        <translation>Alle vier Dreien liegen noch oben. Jede kann am Ende die einzige Karte sein, die ihre Farbe noch wegfegt.</translation>
    </message>
    <message>
        <source>The nines all match, but one nine on another leaves you only three. A sweeper may still make its other moves, as {9C} can. Make a move that keeps all four.</source>
        <translation>Die Neunen passen alle zueinander, aber legst du eine auf die andere, hast du nur noch drei. Andere Züge darf ein Feger machen, so wie hier {9C}. Zieh so, dass alle vier oben bleiben.</translation>
    </message>
    <message>
        <source>An idle sweeper may be covered</source>
        <translation>Ausgediente Feger darfst du bedecken</translation>
    </message>
    <message>
        <source>Here every move covers a king. But one king has nothing left to sweep: no other top card has its suit. That sweeper is idle. Find it, and cover it.</source>
        <translation>Hier bedeckt jeder Zug einen König. Doch einer hat nichts mehr zu fegen: Keine andere oberste Karte hat seine Farbe. Dieser Feger hat ausgedient. Finde und bedecke ihn.</translation>
    </message>
    <message>
        <source>No diamond was left for {KD} to sweep. The other three kings still have work.</source>
        <translation>Für {KD} gab es kein Karo mehr zu fegen. Die anderen drei Könige werden noch gebraucht.</translation>
    </message>
    <message>
        <source>An idle sweeper loses its gold. In your own games, the panel also tells you when one falls idle.</source>
        <translation>Ein ausgedienter Feger verliert seinen Goldton. In deinen Partien bekommst du dann auch eine Meldung.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Nur zwei Stapel prüfen</translation>
    </message>
    <message>
        <source>Habit 2: work at the right end, and leave no card stranded.</source>
        <translation>Faustregel 2: Spiel am rechten Ende, damit keine Karte abgehängt wird.</translation>
    </message>
    <message>
        <source>What loses games</source>
        <translation>Woran Partien scheitern</translation>
    </message>
    <message>
        <source>{4C} lies behind the last sweeper. Piles move only left, so no sweeper can ever reach it there. It is stranded. Get it out while it has a move, then fold the line into one pile.</source>
        <translation>{4C} liegt hinter dem letzten Feger. Stapel ziehen nur nach links, also kommt dort nie ein Feger hin. Die Karte ist abgehängt. Hol sie heraus, solange sie ziehen kann, und schiebe dann alles zusammen.</translation>
    </message>
    <message>
        <source>Most lost games end with cards stranded at the right end. So always work there first. The left end can wait.</source>
        <translation>Die meisten Partien scheitern an abgehängten Karten am rechten Ende. Spiel also immer zuerst dort. Das linke Ende kann warten.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump of {4C}. Now it can get out only by burying the last sweeper of its suit.</source>
        <translation>Damit ist die Reihe aufgerückt und der Sprung von {4C} dahin. Jetzt kommt die Karte nur noch heraus, wenn sie den letzten Feger ihrer Farbe begräbt.</translation>
    </message>
    <message>
        <source>Find your two piles</source>
        <translation>Finde deine zwei Stapel</translation>
    </message>
    <message>
        <source>You need not search the whole line. Start at {3D} and work backwards. Does the pile match one left, or three left? Pick the first two piles that can move and spare the sweepers.</source>
        <translation>Du musst nicht die ganze Reihe absuchen. Beginne bei {3D} und geh rückwärts. Passt eins oder drei weiter links etwas? Wähle die ersten zwei Stapel, die ziehen können und dabei die Feger schonen.</translation>
    </message>
    <message>
        <source>{3D} and {8C}. A sweeper counts like any other pile, and its jumps are easily missed. Your move will be by one of these two.</source>
        <translation>{3D} und {8C}. Ein Feger zählt wie jeder andere Stapel, und seine Sprünge übersieht man leicht. Mit einem dieser beiden wirst du ziehen.</translation>
    </message>
    <message>
        <source>Pass by a pile whose only move would cover a sweeper that has work. Go backwards from the right end, and pick your two piles.</source>
        <translation>Lass einen Stapel aus, wenn er nur auf einen Feger kann, der noch gebraucht wird. Geh vom rechten Ende rückwärts und wähle deine zwei Stapel.</translation>
    </message>
    <message>
        <source>{4S} and {8D} could only cover an eight. That leaves {8H} and {8S}, however many moves lie further left.</source>
        <translation>{4S} und {8D} könnten nur eine Acht bedecken. Bleiben {8H} und {8S}, egal wie viele Züge es weiter links gibt.</translation>
    </message>
    <message>
        <source>Find the two piles in your head, and move either of them.</source>
        <translation>Finde die zwei Stapel im Kopf und zieh einen davon.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move. The next three habits choose between their moves.</source>
        <translation>Suche deine zwei Stapel nach jedem Zug neu. Unter ihren Zügen entscheiden die nächsten drei Faustregeln.</translation>
    </message>
    <message>
        <source>Habit 3: take no other pile&apos;s last move away.</source>
        <translation>Faustregel 3: Nimm keinem anderen Stapel den letzten Zug.</translation>
    </message>
    <message>
        <source>Your two piles are outlined. One of them would land on a card that {3H} needs. That would leave {3H} stuck, with no move. Play the move that gets no pile stuck.</source>
        <translation>Deine zwei Stapel sind umrandet. Einer würde auf einer Karte landen, die {3H} braucht. Dann wäre {3H} blockiert, hätte also keinen Zug mehr. Mach den Zug, der keinen Stapel blockiert.</translation>
    </message>
    <message>
        <source>{3H} can still go onto {2H}. A pile with a move is one that you can get rid of later.</source>
        <translation>{3H} kann weiterhin auf {2H}. Einen Stapel, der ziehen kann, wirst du später noch los.</translation>
    </message>
    <message>
        <source>When a pile leaves from under a jump, three places become two, and the jump is gone. Only piles to the right of where you land can be hurt, so check those. Play the move that gets no pile stuck.</source>
        <translation>Fällt ein Stapel weg, über den ein Sprung führt, werden aus drei Plätzen zwei, und der Sprung ist dahin. Das trifft nur Stapel rechts von deinem Ziel, also prüfe diese. Mach den Zug, der keinen Stapel blockiert.</translation>
    </message>
    <message>
        <source>{4D} lay under the jump of {3S}, so the jump had to go first.</source>
        <translation>Der Sprung von {3S} führte über {4D} und musste deshalb zuerst kommen.</translation>
    </message>
    <message>
        <source>Leave the sweepers out of it</source>
        <translation>Feger zählen hier nicht</translation>
    </message>
    <message>
        <source>Four. With two, the habits win one try in four. With three or more, they hardly ever win. Here they stall at four piles. So do not play on: start again, with other sweepers.</source>
        <translation>Vier. Bei zweien gewinnst du mit den Faustregeln jeden vierten Versuch, ab drei fast nie. Hier wäre bei vier Stapeln Schluss. Spiel also nicht weiter, sondern fang mit anderen Fegern neu an.</translation>
    </message>
    <message>
        <source>{AC} lost its jump, but it is a sweeper, so never mind. Its jump would have left {TD} stuck.</source>
        <translation>{AC} kann nicht mehr springen, aber bei einem Feger macht das nichts. Sein Sprung hätte {TD} blockiert.</translation>
    </message>
    <message>
        <source>Each time, find your two piles, and try their moves in your head. A pile that loses one move but has another afterwards is not stuck.</source>
        <translation>Suche jedes Mal deine zwei Stapel und probiere ihre Züge im Kopf. Verliert ein Stapel einen Zug, hat danach aber einen anderen, ist er nicht blockiert.</translation>
    </message>
    <message>
        <source>Habit 4: let each move make another, or the moves run out.</source>
        <translation>Faustregel 4: Ein Zug soll den nächsten ergeben, sonst gehen sie dir aus.</translation>
    </message>
    <message>
        <source>Give a stranded card a way out</source>
        <translation>Ein Ausweg für die abgehängte Karte</translation>
    </message>
    <message>
        <source>{8S} is stranded, and its only move would cover a sweeper. It needs a new move. When a gap closes, a match four places away becomes a jump. Which of your two piles opens one for it?</source>
        <translation>{8S} ist abgehängt und kann nur auf einen Feger. Ein neuer Zug muss her. Schließt sich eine Lücke, kommt eine vier Plätze entfernte Karte in Sprungweite. Welcher deiner zwei Stapel sorgt dafür?</translation>
    </message>
    <message>
        <source>{8S} was four places from {KS}. Now it can jump. Every move uses one up, so keep opening new ones.</source>
        <translation>{8S} lag vier Plätze von {KS} entfernt und kann jetzt springen. Jeder gespielte Zug ist verbraucht, also sorge für Nachschub.</translation>
    </message>
    <message>
        <source>From its new place, {7D} can go on to {TD}.</source>
        <translation>Vom neuen Platz aus kann {7D} weiter auf {TD}.</translation>
    </message>
    <message>
        <source>Both moves of {2S} open a new move. But one of them would get a pile stuck, and the earlier habit comes first.</source>
        <translation>Beide Züge von {2S} ermöglichen einen neuen. Aber einer würde einen Stapel blockieren, und die frühere Faustregel geht vor.</translation>
    </message>
    <message>
        <source>{2S} can now go on to {8S}. Its jump would have opened that move too, but left {TD} stuck.</source>
        <translation>{2S} kann jetzt weiter auf {8S}. Das hätte auch der Sprung ermöglicht, aber er hätte {TD} blockiert.</translation>
    </message>
    <message>
        <source>Find your two piles. Drop the moves that get a pile stuck. Of the rest, play one that opens a move. Look past the sweepers too: a pile behind them can gain a jump over them.</source>
        <translation>Suche deine zwei Stapel. Streiche die Züge, die einen Stapel blockieren. Mach von den übrigen einen, der einen neuen ermöglicht. Schau auch hinter die Feger: Vielleicht kann ein Stapel danach über sie springen.</translation>
    </message>
    <message>
        <source>Neither of your two piles gets another stuck, and both open a move. Play the one that lies further right.</source>
        <translation>Keiner deiner zwei Stapel blockiert einen anderen, und beide ermöglichen einen neuen Zug. Zieh den, der weiter rechts liegt.</translation>
    </message>
    <message>
        <source>This habit only settles a tie. If just one move keeps the other habits, play that one.</source>
        <translation>Diese Faustregel entscheidet nur bei Gleichstand. Erfüllt nur ein Zug die anderen, dann mach diesen.</translation>
    </message>
    <message>
        <source>Suit before rank</source>
        <translation>Farbe vor Wert</translation>
    </message>
    <message>
        <source>No move here opens another, so pass that habit over. Both moves of {KS} are left. One matches by suit, and the other by rank. Prefer the suit.</source>
        <translation>Hier ermöglicht kein Zug einen neuen, also überspringe diese Faustregel. Bleiben die beiden Züge von {KS}. Bei einem passt die Farbe, beim anderen der Wert. Die Farbe geht vor.</translation>
    </message>
    <message>
        <source>Each sweeper has one suit to sweep, so keep a suit together. If both moves match in the same way, go one place.</source>
        <translation>Jeder Feger ist für eine Farbe zuständig, also halte die Farben beisammen. Passen beide Züge auf dieselbe Art, nimm den kurzen.</translation>
    </message>
    <message>
        <source>A shortcut: try your two piles from the right, suit before rank. Play the first move that gets no pile stuck and opens a move. If there is none, play the first that gets no pile stuck.</source>
        <translation>So geht es schneller: Prüfe deine zwei Stapel von rechts, Farbe vor Wert. Mach den ersten Zug, der nichts blockiert und einen neuen ermöglicht. Gibt es keinen, mach den ersten, der nichts blockiert.</translation>
    </message>
    <message>
        <source>{JD} needs {3D}, which is four places away. No other spade or heart is left, so {3S} and {3H} are idle. Cover an idle sweeper, to put the distance right.</source>
        <translation>{JD} braucht {3D}, doch der Abstand ist vier. Von Pik und Herz ist sonst nichts mehr übrig, also haben {3S} und {3H} ausgedient. Bedecke einen ausgedienten Feger, damit der Abstand stimmt.</translation>
    </message>
    <message>
        <source>An idle sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Einen ausgedienten Feger kannst du entbehren. Opfere ihn, wenn die Reihe aufrücken soll.</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Spiel es im Kopf durch</translation>
    </message>
    <message>
        <source>Only a few moves need reading, and a wrong move costs nothing while it is in your head.</source>
        <translation>Du musst nur wenige Züge durchrechnen, und im Kopf kostet ein falscher Zug nichts.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head. Start with the two ends. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Suche zu jeder Karte den Deckel, finde die ausgedienten Feger und spiel alles im Kopf durch. Beginne an den Enden. Der erste Stapel kann nie ziehen, braucht also einen Deckel. Der letzte kann nie bedeckt werden, muss also ziehen.</translation>
    </message>
    <message>
        <source>Reading takes practice. Until it comes, the habits will play most of a finish for you.</source>
        <translation>Durchrechnen braucht Übung. Bis es sitzt, kommst du auch im Endspiel mit den Faustregeln weit.</translation>
    </message>
    <message>
        <source>The habits win this deal. Each move is explained at first, then less and less, and again if you slip. First pick a card of the sweepers&apos; rank.</source>
        <translation>Diese Auslage gewinnst du mit den Faustregeln. Anfangs wird jeder Zug erklärt, dann immer weniger, und nach einem Patzer wieder mehr. Wähle zuerst einen deiner Feger.</translation>
    </message>
    <message>
        <source>The kings. Now the five habits, move by move.</source>
        <translation>Die Könige. Jetzt die fünf Faustregeln, Zug um Zug.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head.</source>
        <translation>Suche zu jeder Karte den Deckel, finde die ausgedienten Feger und spiel alles im Kopf durch.</translation>
    </message>
    <message>
        <source>Fifty-two cards in one pile. The habits win about four deals in ten like this. The next lessons are for the other six.</source>
        <translation>52 Karten in einem Stapel. So gewinnst du mit den Faustregeln etwa vier von zehn Auslagen. Um die übrigen sechs geht es in den nächsten Lektionen.</translation>
    </message>
    <message>
        <source>To keep this list beside your own games, choose “Show the habits” in the Coach menu.</source>
        <translation>Mit „Faustregeln anzeigen“ im Menü „Coach“ hast du diese Liste auch in deinen Partien vor Augen.</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Prognose stellen</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards.</source>
        <translation>Zähle bei 20 Stapeln die abgehängten Karten.</translation>
    </message>
    <message>
        <source>How is this try going?</source>
        <translation>Wie läuft dieser Versuch?</translation>
    </message>
    <message>
        <source>A try is one way of playing a deal. At 20 piles, you can tell how it is going. Find the last sweeper, and pick every card that is stranded behind it.</source>
        <translation>Jeder Weg, auf dem du eine Auslage spielst, ist ein Versuch. Bei 20 Stapeln siehst du, wie er läuft. Suche den letzten Feger und wähle alle abgehängten Karten dahinter.</translation>
    </message>
    <message>
        <source>Only {7S}. With one stranded card or none, the habits win about half the time. They win this deal.</source>
        <translation>Nur {7S}. Ist höchstens eine Karte abgehängt, gewinnst du mit den Faustregeln etwa jedes zweite Mal. Hier klappt es.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>Und dieser?</translation>
    </message>
    <message>
        <source>Another deal at 20 piles. Pick every stranded card.</source>
        <translation>Eine andere Partie bei 20 Stapeln. Wähle alle abgehängten Karten.</translation>
    </message>
    <message>
        <source>In your own games, the panel reads the signpost with you, once your sweepers are marked.</source>
        <translation>In deinen Partien erscheint die Prognose von selbst, wenn deine Feger markiert sind.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>At a dead end, go back a little and make another move.</source>
        <translation>Geh in einer Sackgasse ein Stück zurück und zieh anders.</translation>
    </message>
    <message>
        <source>A dead end is not the end</source>
        <translation>Eine Sackgasse ist nicht das Ende</translation>
    </message>
    <message>
        <source>This deal was played with perfect habits, and it stalled. That is normal. Good players go back. First go back to 12 piles.</source>
        <translation>Diese Partie folgte genau den Faustregeln und ist doch festgefahren. Das ist normal. Gute Spieler gehen dann zurück. Geh zuerst auf 12 Stapel zurück.</translation>
    </message>
    <message>
        <source>One other move won it. Going back uses no solver, so it never counts as help.</source>
        <translation>Ein einziger anderer Zug brachte den Sieg. Zurückgehen kommt ohne den Löser aus und gilt daher nie als Hilfe.</translation>
    </message>
    <message>
        <source>A pale arrow shows a move that you have tried. Its flag says how few piles it led to.</source>
        <translation>Ein blasser Pfeil zeigt einen Zug, den du schon versucht hast. Auf seinem Fähnchen steht, auf wie wenige Stapel du damit kamst.</translation>
    </message>
    <message>
        <source>Then go back further</source>
        <translation>Dann geh weiter zurück</translation>
    </message>
    <message>
        <source>Here the first try stalled, and so did the second, from 12 piles. Each time, go back further: to 12 piles, then 16, then 20.</source>
        <translation>Hier endete der erste Versuch in einer Sackgasse, der zweite ab 12 Stapeln auch. Geh jedes Mal weiter zurück: auf 12 Stapel, dann auf 16, dann auf 20.</translation>
    </message>
    <message>
        <source>Won at the third try. In your own games, the panel offers the next step at every dead end.</source>
        <translation>Im dritten Versuch gewonnen. In deinen Partien wird dir in jeder Sackgasse der nächste Schritt angeboten.</translation>
    </message>
    <message>
        <source>Each try stays under the timeline as a branch, so nothing is lost. “Tries” in the Move menu shows them all.</source>
        <translation>Jeder Versuch bleibt als Zweig unter der Zugleiste erhalten. „Versuche“ im Menü „Zug“ zeigt sie alle.</translation>
    </message>
    <message>
        <source>Change your sweepers</source>
        <translation>Feger wechseln</translation>
    </message>
    <message>
        <source>When going back has failed three times, start again with another rank.</source>
        <translation>Bist du dreimal vergeblich zurückgegangen, beginne mit einem anderen Wert von vorn.</translation>
    </message>
    <message>
        <source>Take the next rank</source>
        <translation>Nimm den nächsten Wert</translation>
    </message>
    <message>
        <source>The eights have failed here, also from 12, 16 and 20 piles. So start again with other sweepers. Read from the right end, and pick the first card whose rank you have not tried.</source>
        <translation>Mit den Achten hat es hier nicht geklappt, auch nicht ab 12, 16 und 20 Stapeln. Beginne also mit anderen Fegern von vorn. Lies von rechts und wähle die erste Karte, deren Wert du noch nicht versucht hast.</translation>
    </message>
    <message>
        <source>The sevens. If they fail too, go back three times as before. Then take the queens, and so on.</source>
        <translation>Die Siebenen. Klappt es auch damit nicht, geh wieder dreimal zurück. Dann nimm die Damen, und so weiter.</translation>
    </message>
    <message>
        <source>The same deal, with the sevens</source>
        <translation>Dieselbe Auslage mit den Siebenen</translation>
    </message>
    <message>
        <source>With the sevens as sweepers, the same habits lead here. Finish the deal.</source>
        <translation>Mit den Siebenen als Fegern führen dieselben Faustregeln hierher. Spiel zu Ende.</translation>
    </message>
    <message>
        <source>That is the whole method: the habits, going back, and other sweepers. Played without a slip, it wins nearly nine deals in ten.</source>
        <translation>Das ist die ganze Methode: Faustregeln, Zurückgehen und andere Feger. Ohne Patzer gewinnst du so fast neun von zehn Auslagen.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line first, and lay it out again for other sweepers.</source>
        <translation>Mit echten Karten kannst du nicht zurückgehen. Notiere vorher die Anfangsreihe und lege sie für andere Feger neu aus.</translation>
    </message>
    <message>
        <source>Stalled at three piles</source>
        <translation>Festgefahren bei drei Stapeln</translation>
    </message>
    <message>
        <source>In a usual pack {9H} and {5D} are both red, but they do not match. Find two neighbours that do.</source>
        <translation>Im üblichen Blatt sind {9H} und {5D} beide rot, passen aber nicht. Finde zwei Nachbarn, die passen.</translation>
    </message>
    <message>
        <source>One is a heart and the other a diamond, and a nine is not a five.</source>
        <translation>Herz ist nicht Karo, und eine Neun ist keine Fünf.</translation>
    </message>
    <message>
        <source>One is a spade and the other a club, and a two is not a queen.</source>
        <translation>Pik ist nicht Kreuz, und eine Zwei ist keine Dame.</translation>
    </message>
    <message>
        <source>Nothing can move, and only one pile is a win. Undo takes a move back, as often as you like. Use it now.</source>
        <translation>Nichts geht mehr, und nur ein einziger Stapel gewinnt. Mit „Zurück“ nimmst du Züge zurück, so oft du willst. Tu das jetzt.</translation>
    </message>
    <message>
        <source>Now compare</source>
        <translation>Vergleiche jetzt</translation>
    </message>
    <message>
        <source>The near move buried {6S}, the only link to {6D}. Jump instead, and play on to one pile.</source>
        <translation>Der kurze Zug hat {6S} begraben, die einzige Verbindung zu {6D}. Spring stattdessen und spiel bis zu einem Stapel weiter.</translation>
    </message>
    <message>
        <source>The same pile, the other distance, and a win. Before you move, look at what you will bury.</source>
        <translation>Derselbe Stapel, der andere Zug, und du gewinnst. Sieh vor jedem Zug nach, was du begräbst.</translation>
    </message>
    <message>
        <source>That is the near move again. It buries {6S}, and then nothing matches {6D}.</source>
        <translation>Das ist wieder der kurze Zug. Er begräbt {6S}, und dann passt nichts mehr zu {6D}.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Du hast die Wahl</translation>
    </message>
    <message>
        <source>{8D} has both moves, and only one of them wins. Picture the line after each, then play it out.</source>
        <translation>{8D} hat zwei Züge, und nur einer gewinnt. Stell dir vor, wie die Reihe danach jeweils aussieht, und spiel dann zu Ende.</translation>
    </message>
    <message>
        <source>This time the near move won. You know all the rules now. The lessons that follow teach you to win a full deal.</source>
        <translation>Diesmal hat der kurze Zug gewonnen. Du kennst jetzt alle Regeln. In den nächsten Lektionen lernst du, eine volle Auslage zu gewinnen.</translation>
    </message>
    <message>
        <source>The jump buried {KD}, and no way to one pile is left. Undo, and compare the near move.</source>
        <translation>Der Sprung hat {KD} begraben, so ist nicht mehr zu gewinnen. Nimm ihn zurück und probiere den kurzen Zug.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Wähle deine Feger</translation>
    </message>
    <message>
        <source>Four cards of one rank, kept on top for the finish.</source>
        <translation>Vier Karten eines Werts, die bis zum Endspiel oben bleiben.</translation>
    </message>
    <message>
        <source>What sweepers are</source>
        <translation>Was Feger sind</translation>
    </message>
    <message>
        <source>The four nines hold all four suits, so any other card matches one of them. Cover {8S} with the nine of its suit. Then fold the nines into one pile.</source>
        <translation>Die vier Neunen haben alle vier Farben, also passt jede andere Karte zu einer von ihnen. Bedecke {8S} mit der Neun ihrer Farbe. Schiebe dann die Neunen zusammen.</translation>
    </message>
    <message>
        <source>Cards of one rank all match, so alone they always win. That is the plan for every deal: keep four of a rank on top, and let them sweep up the rest. They are your sweepers.</source>
        <translation>Karten eines Werts passen alle zueinander, allein gewinnen sie also immer. Das ist der Plan für jede Auslage: Halte vier Karten eines Werts oben und lass sie den Rest zusammenfegen. Sie sind deine Feger.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and wear a broom.</source>
        <translation>Feger erkennst du am Goldton und am Besen.</translation>
    </message>
    <message>
        <source>That buried {9S}, the only card that could cover {8S}.</source>
        <translation>Damit ist {9S} begraben, die einzige Karte, die {8S} bedecken konnte.</translation>
    </message>
    <message>
        <source>Choose them from the right end</source>
        <translation>Wähle vom rechten Ende her</translation>
    </message>
    <message>
        <source>Choose for yourself</source>
        <translation>Wähle selbst</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Feger schonen</translation>
    </message>
    <message>
        <source>Look before you land</source>
        <translation>Erst schauen, dann ziehen</translation>
    </message>
    <message>
        <source>In these lessons, a move that breaks a habit is not played. It gets a red arrow, and a cross marks what it would cost.</source>
        <translation>In diesen Lektionen wird ein Zug gegen eine Faustregel nicht ausgeführt. Er bekommt einen roten Pfeil, und ein Kreuzchen zeigt, was er kosten würde.</translation>
    </message>
    <message>
        <source>Not even with another sweeper</source>
        <translation>Auch nicht mit einem Feger</translation>
    </message>
    <message>
        <source>Sweepers may move as often as any pile. They must only stay on top.</source>
        <translation>Feger dürfen so oft ziehen wie jeder Stapel. Sie müssen nur oben bleiben.</translation>
    </message>
    <message>
        <source>Pass some piles by</source>
        <translation>Lass manche Stapel aus</translation>
    </message>
    <message>
        <source>Now move one</source>
        <translation>Zieh jetzt einen davon</translation>
    </message>
    <message>
        <source>A dotted outline marks a pile to look at.</source>
        <translation>Ein gepunkteter Rand zeigt einen Stapel, um den es geht.</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Nichts blockieren</translation>
    </message>
    <message>
        <source>Who else needs that card?</source>
        <translation>Wer braucht diese Karte noch?</translation>
    </message>
    <message>
        <source>A tag on a pile names the card that it can go onto: with a tick if that move is kept, and a cross if it would be lost.</source>
        <translation>Das Schildchen an einem Stapel nennt die Karte, auf die er kann: mit Haken, wenn der Zug bleibt, mit Kreuzchen, wenn er verloren ginge.</translation>
    </message>
    <message>
        <source>Mind the gap under a jump</source>
        <translation>Vorsicht beim Aufrücken</translation>
    </message>
    <message>
        <source>When you count the moves that a pile has left, leave out any by a sweeper or onto one. You may still play them. The pile that you cover does not count either. Which move gets no other pile stuck?</source>
        <translation>Wenn du zählst, welche Züge einem Stapel bleiben, lass die mit Fegern oder auf Feger weg. Spielen darfst du sie trotzdem. Auch der Stapel, den du bedeckst, zählt nicht. Welcher Zug blockiert keinen anderen Stapel?</translation>
    </message>
    <message>
        <source>Three moves on your own</source>
        <translation>Drei Züge ohne Anleitung</translation>
    </message>
    <message>
        <source>If every move would get some pile stuck, this habit cannot choose. Pass it over: the next habit chooses among them all.</source>
        <translation>Blockiert jeder Zug irgendeinen Stapel, kann diese Faustregel nicht entscheiden. Überspringe sie: Die nächste wählt unter allen.</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Neuen Zug ermöglichen</translation>
    </message>
    <message>
        <source>A tag with a plus names a move that is new.</source>
        <translation>Ein Schildchen mit Plus nennt einen neuen Zug.</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Achte auf den neuen Platz</translation>
    </message>
    <message>
        <source>Picture the card in its new place. Can it go on, one or three left? Can a pile one or three to its right go onto it? Either is a new move. Again, count no move by or onto a sweeper.</source>
        <translation>Stell dir die Karte an ihrem neuen Platz vor. Kann sie eins oder drei nach links weiter? Kann ein Stapel, der eins oder drei weiter rechts liegt, auf sie? Beides ist ein neuer Zug. Züge mit Fegern oder auf Feger zählen wieder nicht.</translation>
    </message>
    <message>
        <source>Keep first, then open</source>
        <translation>Nichts blockieren geht vor</translation>
    </message>
    <message>
        <source>One new move is enough: there is no need to count them.</source>
        <translation>Ein neuer Zug genügt: Du musst sie nicht zählen.</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Rechts vor links</translation>
    </message>
    <message>
        <source>Habit 5: settle every tie, then use all five.</source>
        <translation>Faustregel 5: So entscheidest du bei Gleichstand. Dann alle fünf zusammen.</translation>
    </message>
    <message>
        <source>The move on the left can wait</source>
        <translation>Der linke Zug kann warten</translation>
    </message>
    <message>
        <source>Two piles can move. Play the one on the right first, and see whether the other move is still there. Then fold the line into one pile.</source>
        <translation>Zwei Stapel können ziehen. Zieh zuerst den rechten und sieh nach, ob der andere Zug noch geht. Schiebe dann die Reihe zu einem Stapel zusammen.</translation>
    </message>
    <message>
        <source>The move on the left waited for you. A move changes no distance to the left of where it lands, so start from the right.</source>
        <translation>Der linke Zug ist dir nicht weggelaufen. Links von seinem Ziel ändert ein Zug keinen Abstand, also beginne rechts.</translation>
    </message>
    <message>
        <source>That move could have waited. It buried {7D}, and now no other card matches {KD}.</source>
        <translation>Dieser Zug hätte warten können. Er hat {7D} begraben, und jetzt passt keine Karte mehr zu {KD}.</translation>
    </message>
    <message>
        <source>Two good moves</source>
        <translation>Zwei gute Züge</translation>
    </message>
    <message>
        <source>Five moves with all five habits</source>
        <translation>Fünf Züge mit allen fünf Faustregeln</translation>
    </message>
    <message>
        <source>If they all get a pile stuck, play the first that opens a move, or else the very first. That is the whole middle game: play like this until eight piles are left.</source>
        <translation>Blockiert jeder Zug einen Stapel, mach den ersten, der einen neuen ermöglicht, sonst den allerersten. Das ist das ganze Mittelspiel: Spiel so, bis acht Stapel übrig sind.</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Endspiel durchrechnen</translation>
    </message>
    <message>
        <source>At eight piles, stop and plan to the end.</source>
        <translation>Halte bei acht Stapeln inne und plane bis zum Ende.</translation>
    </message>
    <message>
        <source>Give every card its cover</source>
        <translation>Jede Karte braucht ihren Deckel</translation>
    </message>
    <message>
        <source>Sweepers alone always win, so plan only for the other cards. For each, name a matching card on its right that will cover it. Here two hearts need covering, and {TH} is left of one of them. Solve that first.</source>
        <translation>Feger allein gewinnen immer, plane also nur für die übrigen Karten. Suche zu jeder rechts von ihr eine passende Karte als Deckel. Hier muss zweimal Herz bedeckt werden, und {TH} liegt links von einer der beiden Karten. Löse das zuerst.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Eine Karte, die kein Feger erreicht, muss dorthin ziehen, wo einer sie erreicht.</translation>
    </message>
    <message>
        <source>On a hint, the tags number the cards in the order in which they are covered.</source>
        <translation>Bei einem Tipp zeigen die Schildchen, in welcher Reihenfolge die Karten bedeckt werden.</translation>
    </message>
    <message>
        <source>Spend an idle sweeper</source>
        <translation>Opfere einen ausgedienten Feger</translation>
    </message>
    <message>
        <source>Pick a move, and say the shorter line to yourself. Go on until only sweepers are left. If you stall, come back and try the next move. Touch nothing until you have seen the end.</source>
        <translation>Wähle einen Zug und sag dir die kürzere Reihe vor. Mach weiter, bis nur Feger übrig sind. Steckst du fest, fang mit dem nächsten Zug neu an. Rühre nichts an, bevor du das Ende gesehen hast.</translation>
    </message>
    <message>
        <source>A finish on your own</source>
        <translation>Ein Endspiel ohne Anleitung</translation>
    </message>
    <message>
        <source>A guided deal</source>
        <translation>Eine geführte Partie</translation>
    </message>
    <message>
        <source>All 52 cards, with help that fades as you get them right.</source>
        <translation>Alle 52 Karten. Je sicherer du wirst, desto weniger Hilfe gibt es.</translation>
    </message>
    <message>
        <source>First, your sweepers</source>
        <translation>Zuerst deine Feger</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Jetzt ohne Anleitung</translation>
    </message>
    <message>
        <source>Carry on. Hint explains a move whenever you want.</source>
        <translation>Mach weiter. „Tipp“ erklärt dir jederzeit einen Zug.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>Das Endspiel</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Regelheft</translation>
    </message>
    <message>
        <source>Stop waiting for the solver</source>
        <translation>Nicht mehr auf den Löser warten</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>&amp;New deal…</source>
        <translation>&amp;Neue Auslage…</translation>
    </message>
    <message>
        <source>&amp;Another deal, at once</source>
        <translation>Sofort neu &amp;geben</translation>
    </message>
    <message>
        <source>Deal of the &amp;day</source>
        <translation>&amp;Tagespatience</translation>
    </message>
    <message>
        <source>Dai&amp;ly calendar</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>Auslage &amp;eingeben…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>Back to &amp;my game</source>
        <translation>&amp;Zurück zu meiner Partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Copy deal</source>
        <translation>&amp;Auslage kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;game</source>
        <translation>&amp;Partie kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a deal or game</source>
        <translation>Auslage oder Partie e&amp;infügen</translation>
    </message>
    <message>
        <source>Pr&amp;int this deal…</source>
        <translation>Diese Auslage &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ver&amp;lauf</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Vor</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Turn up a card</source>
        <translation>&amp;Karte aufdecken</translation>
    </message>
    <message>
        <source>Look at buried &amp;cards</source>
        <translation>Be&amp;grabene Karten ansehen</translation>
    </message>
    <message>
        <source>&amp;Switch between table and buttons</source>
        <translation>Zwischen Tisch und Schaltflächen &amp;wechseln</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>Copy the c&amp;ards only</source>
        <translation>Nur die &amp;Karten kopieren</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>T&amp;eilen</translation>
    </message>
    <message>
        <source>&amp;Correct a card…</source>
        <translation>Karte &amp;korrigieren…</translation>
    </message>
    <message>
        <source>Real &amp;pack</source>
        <translation>E&amp;chte Karten</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Alles &amp;sichern…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;Go back by the method</source>
        <translation>Nach der &amp;Methode zurückgehen</translation>
    </message>
    <message>
        <source>Tr&amp;ies</source>
        <translation>V&amp;ersuche</translation>
    </message>
    <message>
        <source>Set or remove a boo&amp;kmark</source>
        <translation>&amp;Lesezeichen setzen oder entfernen</translation>
    </message>
    <message>
        <source>Return to a &amp;bookmark</source>
        <translation>Zum Lesezeichen &amp;springen</translation>
    </message>
    <message>
        <source>&amp;Nudge: where to look</source>
        <translation>&amp;Wink: Wo lohnt ein Blick?</translation>
    </message>
    <message>
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Abräumen oder Zwangszüge spielen</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>&amp;Züge aufzählen</translation>
    </message>
    <message>
        <source>&amp;Previous pile that can move</source>
        <translation>&amp;Voriger Stapel, der ziehen kann</translation>
    </message>
    <message>
        <source>&amp;Next pile that can move</source>
        <translation>&amp;Nächster Stapel, der ziehen kann</translation>
    </message>
    <message>
        <source>Next s&amp;weeper</source>
        <translation>Nächster &amp;Feger</translation>
    </message>
    <message>
        <source>The last &amp;eight piles</source>
        <translation>Die letzten &amp;acht Stapel</translation>
    </message>
    <message>
        <source>Say it &amp;again</source>
        <translation>Ansage wieder&amp;holen</translation>
    </message>
    <message>
        <source>By k&amp;eys and by ear</source>
        <translation>Tastatur und S&amp;prachausgabe</translation>
    </message>
    <message>
        <source>One &amp;scrolling line</source>
        <translation>Reihe in einer &amp;Zeile</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Coach: Ist noch ein Sieg möglich?</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>&amp;Mark each move as keeping or losing the win</source>
        <translation>Bei &amp;jedem Zug zeigen, ob der Sieg möglich bleibt</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Partie &amp;analysieren</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>Zur letzten &amp;Gewinnstellung</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Den &amp;Löser zu Ende spielen lassen</translation>
    </message>
    <message>
        <source>How &amp;hard is this deal?</source>
        <translation>Wie &amp;schwer ist diese Auslage?</translation>
    </message>
    <message>
        <source>Show the hab&amp;its</source>
        <translation>Faust&amp;regeln anzeigen</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>&amp;Feger wählen</translation>
    </message>
    <message>
        <source>Mark &amp;sweepers</source>
        <translation>Feger &amp;markieren</translation>
    </message>
    <message>
        <source>Wa&amp;rn before a sweeper is covered</source>
        <translation>Warnen, bevor ein Feger &amp;bedeckt wird</translation>
    </message>
    <message>
        <source>Warn before a game becomes &amp;aided</source>
        <translation>Warnen, bevor eine Partie als „mit &amp;Hilfe“ gilt</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>&amp;Your path</source>
        <translation>Dein &amp;Lernpfad</translation>
    </message>
    <message>
        <source>A round of pr&amp;actice</source>
        <translation>Übungs&amp;runde</translation>
    </message>
    <message>
        <source>&amp;Print the table-side guide…</source>
        <translation>Kurzanleitung &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Save the guide as a PDF…</source>
        <translation>Kurzanleitung als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Accordion</source>
        <translation>Über &amp;Akkordeon</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Der Ton ist an</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Der Ton ist aus</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Choose your sweepers</source>
        <translation>Wähle deine Feger</translation>
    </message>
    <message>
        <source>When a card must end on top, the four cards of its rank are your sweepers.</source>
        <translation>Muss eine Karte am Ende oben liegen, sind die vier Karten ihres Werts deine Feger.</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Feger schonen</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Merke dir die Werte der letzten vier Karten. Lies die Reihe von rechts, bis einer davon dreimal vorkam. Die vier Karten dieses Werts sind deine Feger.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Geht nichts mehr, geh zurück</translation>
    </message>
    <message>
        <source>Go back to 12 piles, and make a move that you have not tried. Next time go back to 16, then to 20. Then start again, with the next rank from the right end as sweepers.</source>
        <translation>Geh auf 12 Stapel zurück und mach einen noch nicht versuchten Zug. Beim nächsten Mal auf 16, dann auf 20. Danach beginne von vorn, mit dem nächsten Wert von rechts als Feger.</translation>
    </message>
    <message>
        <source>Apply the habits in order. Each chooses among the moves that the one before it left. If none of those moves keeps a habit, pass over it.</source>
        <translation>Geh die Faustregeln der Reihe nach durch. Jede wählt unter den Zügen, die noch übrig sind. Erfüllt keiner sie, überspringe sie.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Nur zwei Stapel prüfen</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Nichts blockieren</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Neuen Zug ermöglichen</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Rechts vor links</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Endspiel durchrechnen</translation>
    </message>
    <message>
        <source>{number}. {habit}</source>
        <translation>{number}. {habit}</translation>
    </message>
    <message>
        <source>Do not cover a sweeper until it is idle. It is idle when no other top card has its suit.</source>
        <translation>Bedecke einen Feger erst, wenn er ausgedient hat: wenn keine andere oberste Karte seine Farbe hat.</translation>
    </message>
    <message>
        <source>Look only at the two piles nearest the right end that can move and spare the sweepers.</source>
        <translation>Prüfe von rechts nur die ersten zwei Stapel, die ziehen können und dabei die Feger schonen.</translation>
    </message>
    <message>
        <source>Prefer a move that takes no other pile&apos;s last move away. Count no move by or onto a sweeper.</source>
        <translation>Nimm möglichst keinem anderen Stapel den letzten Zug. Züge mit Fegern oder auf Feger zählen nicht.</translation>
    </message>
    <message>
        <source>Prefer a move that opens a new move. Count no move by or onto a sweeper.</source>
        <translation>Zieh möglichst so, dass ein neuer Zug entsteht. Züge mit Fegern oder auf Feger zählen nicht.</translation>
    </message>
    <message>
        <source>Play the pile nearest the right end. If it has two moves, prefer suit to rank, then one place to three.</source>
        <translation>Zieh den Stapel, der weiter rechts liegt. Hat er zwei Züge, gilt: Farbe vor Wert, dann kurzer Zug vor Sprung.</translation>
    </message>
    <message>
        <source>With eight piles left, put the habits aside. Read the game out to its end before you move.</source>
        <translation>Lass ab acht Stapeln die Faustregeln beiseite. Rechne bis zum Ende, bevor du ziehst.</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Prognose stellen</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>Halbe Höhe</translation>
    </message>
    <message>
        <source>Clear step 4 of the ladder, or a higher one.</source>
        <translation>Schaffe Stufe 4 der Leiter oder eine höhere.</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Ein Stapel</translation>
    </message>
    <message>
        <source>Win a full classic deal.</source>
        <translation>Gewinne eine volle klassische Auslage.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Aus eigener Kraft</translation>
    </message>
    <message>
        <source>Win a full classic deal unaided.</source>
        <translation>Gewinne eine volle klassische Auslage ohne Hilfe.</translation>
    </message>
    <message>
        <source>Win unaided, with all four of a rank among the last eight piles.</source>
        <translation>Gewinne ohne Hilfe, mit allen vier Karten eines Werts unter den letzten acht Stapeln.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Wie aus dem Lehrbuch</translation>
    </message>
    <message>
        <source>Win a full deal unaided, keeping every habit on every move.</source>
        <translation>Gewinne eine volle Auslage ohne Hilfe und halte dich bei jedem Zug an alle Faustregeln.</translation>
    </message>
    <message>
        <source>The top of the ladder</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Clear step 7.</source>
        <translation>Schaffe Stufe 7.</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Nutze den Tag</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, unaided.</source>
        <translation>Gewinne die Tagespatience an ihrem Tag, ohne Hilfe.</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Weitblick</translation>
    </message>
    <message>
        <source>Solve a puzzle of level 10 without a slip.</source>
        <translation>Löse ein Rätsel auf Level 10 ohne Patzer.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Startklar</translation>
    </message>
    <message>
        <source>Finish the last lesson on the rules.</source>
        <translation>Schließe die letzte Lektion zu den Regeln ab.</translation>
    </message>
    <message>
        <source>Five good habits</source>
        <translation>Fünf Faustregeln im Griff</translation>
    </message>
    <message>
        <source>Finish the guided deal.</source>
        <translation>Spiel die geführte Partie zu Ende.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Alle vier Besen</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Mehr als Faustregeln</translation>
    </message>
    <message>
        <source>Win, unaided, a full deal that the habits alone would lose.</source>
        <translation>Gewinne ohne Hilfe eine volle Auslage, bei der die Faustregeln allein nicht reichen.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Hattrick</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, unaided.</source>
        <translation>Gewinne drei volle klassische Partien in Folge ohne Hilfe.</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Mit Ansage</translation>
    </message>
    <message>
        <source>Win a game of Revenge unaided.</source>
        <translation>Gewinne eine Partie „Revanche“ ohne Hilfe.</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Überall zu Hause</translation>
    </message>
    <message>
        <source>Win unaided under three different rules.</source>
        <translation>Gewinne ohne Hilfe in drei verschiedenen Varianten.</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Zehn auf einen Streich</translation>
    </message>
    <message>
        <source>Win ten different full classic deals unaided.</source>
        <translation>Gewinne zehn verschiedene volle klassische Auslagen ohne Hilfe.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n move(s), from the right</source>
        <translation>
            <numerusform>%n Zug, von rechts</numerusform>
            <numerusform>%n Züge, von rechts</numerusform>
        </translation>
    </message>
    <message>
        <source>The end of the line, from left to right</source>
        <translation>Das Ende der Reihe, von links nach rechts</translation>
    </message>
    <message>
        <source>From the top: {cards}</source>
        <translation>Von oben: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translation>Aufgedeckt: {card}.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Zurückgenommen: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Now after %n move(s).</source>
        <translation>
            <numerusform>Jetzt nach %n Zug.</numerusform>
            <numerusform>Jetzt nach %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s).</source>
        <translation>
            <numerusform>%n Stapel.</numerusform>
            <numerusform>%n Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance {chance}.</source>
        <translation>Chance {chance}.</translation>
    </message>
    <message>
        <source>Enter presses {button}.</source>
        <translation>Die Eingabetaste wählt „{button}“.</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6 führt zu „{button}“.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translation>Aufgenommen: {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>Outlined: {cards}.</source>
        <translation>Umrandet: {cards}.</translation>
    </message>
    <message>
        <source>covers a sweeper</source>
        <translation>bedeckt einen Feger</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>schon versucht</translation>
    </message>
    <message>
        <source>keeps the win</source>
        <translation>Sieg bleibt möglich</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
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
        <translation>Neue Auslage</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Card on &amp;top</source>
        <translation>&amp;Oberste Karte</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>&amp;Nummer</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Geben</translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Für mich wählen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Leave empty to shuffle</source>
        <translation>Leer lassen, um zu mischen</translation>
    </message>
    <message>
        <source>Only a deal that the solver has &amp;won</source>
        <translation>Nur Auslagen, die der &amp;Löser gewonnen hat</translation>
    </message>
    <message>
        <source>No &amp;Undo: one try only</source>
        <translation>Kein &amp;Zurück: nur ein Versuch</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to {last}.</source>
        <translation>Die Nummer einer Auslage ist eine ganze Zahl von 1 bis {last}.</translation>
    </message>
    <message>
        <source>{card} is one of this deal’s first two cards, which cannot end on top.</source>
        <translation>{card} ist eine der ersten beiden Karten dieser Auslage. Diese können am Ende nicht oben liegen.</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>{milestone}, reached {date}</source>
        <translation>{milestone}, erreicht am {date}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Dein Lernpfad</translation>
    </message>
    <message>
        <source>&amp;Stops</source>
        <translation>&amp;Stationen</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Ü&amp;ben</translation>
    </message>
    <message>
        <source>&amp;Milestones ({reached} of {count})</source>
        <translation>&amp;Meilensteine ({reached} von {count})</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Meilensteine</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>Lektionen &amp;neu beginnen…</translation>
    </message>
    <message>
        <source>Start the lessons afresh?</source>
        <translation>Die Lektionen neu beginnen?</translation>
    </message>
    <message>
        <source>Their ticks are cleared. Your games and all other progress stay.</source>
        <translation>Ihre Haken werden entfernt. Deine Partien und alle anderen Fortschritte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Als Nächstes: {title}</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>Die Faustregeln</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Wenn nichts mehr geht</translation>
    </message>
    <message>
        <source>The ladder, and every day</source>
        <translation>Leiter und Tagespatience</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>{title} (step {step} of {steps})</source>
        <translation>{title} (Schritt {step} von {steps})</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step} of the ladder, %n card(s)</source>
        <translation>
            <numerusform>Stufe {step} der Leiter, %n Karte</numerusform>
            <numerusform>Stufe {step} der Leiter, %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n deal(s) unaided to clear it.</source>
        <translation>
            <numerusform>Gewinne %n Auslage ohne Hilfe, um sie zu schaffen.</numerusform>
            <numerusform>Gewinne %n Auslagen ohne Hilfe, um sie zu schaffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared. Its deals never run out.</source>
        <translation>Geschafft. Die Auslagen gehen hier nie aus.</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspringen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation>Die Tagespatience</translation>
    </message>
    <message>
        <source>The same deal for everyone, and a new one tomorrow.</source>
        <translation>Dieselbe Auslage für alle, und morgen eine neue.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Ten positions, in about five minutes.</source>
        <translation>Zehn Stellungen in etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>Some of your own mistakes are ready to be practised.</source>
        <translation>Du kannst jetzt an eigenen Fehlern üben.</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Endspielrätsel</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>You once got this wrong, with other cards.</source>
        <translation>Hier lagst du schon einmal falsch, mit anderen Karten.</translation>
    </message>
    <message>
        <source>Practice: {topic}</source>
        <translation>Übung: {topic}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Round finished: {right} of {count} right at once</source>
        <translation>Runde beendet: {right} von {count} auf Anhieb richtig</translation>
    </message>
    <message>
        <source>Not one slip.</source>
        <translation>Kein einziger Patzer.</translation>
    </message>
    <message>
        <source>The hardest was “{topic}”. What you missed comes back tomorrow.</source>
        <translation>Am schwersten war „{topic}“. Was danebenging, kommt morgen wieder dran.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>{habit}: make the best move</source>
        <translation>{habit}: Mach den besten Zug</translation>
    </message>
    <message>
        <source>The habits choose another move, but this one will do.</source>
        <translation>Die Faustregeln raten zu einem anderen Zug, aber dieser geht auch.</translation>
    </message>
    <message>
        <source>Pick a card of the sweepers’ rank</source>
        <translation>Welcher Wert wird Feger? Wähle eine Karte</translation>
    </message>
    <message>
        <source>It is good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>It is doubtful</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>It is bad</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>What does the signpost say?</source>
        <translation>Wie lautet die Prognose?</translation>
    </message>
    <message>
        <source>Count the stranded cards. One or none is good. Three or more is bad.</source>
        <translation>Zähle die abgehängten Karten. Höchstens eine ist gut, drei oder mehr sind schlecht.</translation>
    </message>
    <message>
        <source>Count the cards to the right of the outlined sweeper.</source>
        <translation>Zähle die Karten rechts vom umrandeten Feger.</translation>
    </message>
    <message>
        <source>Your own mistakes, and the habits that you break most.</source>
        <translation>Deine eigenen Fehler und die Faustregeln, gegen die du am häufigsten verstößt.</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>Runde starten</translation>
    </message>
    <message>
        <source>Level {level}. Solved so far: {count}.</source>
        <translation>Level {level}. Bisher gelöst: {count}.</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Rätsel lösen</translation>
    </message>
    <message>
        <source>Retry failed puzzles ({count})</source>
        <translation>Ungelöste wiederholen ({count})</translation>
    </message>
    <message>
        <source>A mixed round</source>
        <translation>Gemischte Übungsrunde</translation>
    </message>
    <message>
        <source>One thing at a time</source>
        <translation>Gezielt üben</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>&amp;Filz</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Rücken</translation>
    </message>
    <message>
        <source>Fo&amp;ur colours</source>
        <translation>&amp;Vier Farben</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Töne abspielen</translation>
    </message>
    <message>
        <source>Sound and motion</source>
        <translation>Ton und Bewegung</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;One tap makes a pile’s only move</source>
        <translation>&amp;Ein Klick macht den einzigen Zug eines Stapels</translation>
    </message>
    <message>
        <source>Mark every pile that can &amp;move</source>
        <translation>Jeden Stapel &amp;markieren, der ziehen kann</translation>
    </message>
    <message>
        <source>P&amp;review the line after a move</source>
        <translation>Vors&amp;chau der Reihe nach einem Zug</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>{language} (needs a font)</source>
        <translation>{language} (Schrift fehlt)</translation>
    </message>
    <message>
        <source>{variable} overrules this choice.</source>
        <translation>{variable} hat Vorrang vor dieser Wahl.</translation>
    </message>
    <message>
        <source>Translated by a language model.</source>
        <translation>Von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <comment>the app, for a new language</comment>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a felt</comment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a felt</comment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>the colour of a felt</comment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>the colour of a felt</comment>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Emblems</source>
        <comment>a deck with crowns</comment>
        <translation>Embleme</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>a deck</comment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Bellows</source>
        <comment>a card back, pleated like an accordion</comment>
        <translation>Balg</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>a card back</comment>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Scallops</source>
        <comment>a card back, like fish scales</comment>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>a card back</comment>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>an animation speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>an animation speed</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>an animation speed</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of your language, such as de or zh-CN</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>The deck {name} cannot be read: {reason}.</source>
        <translation>Das Blatt {name} lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>{name} is too big. A deck may unpack to {size} MB.</source>
        <translation>{name} ist zu groß. Ein Blatt darf entpackt höchstens {size} MB haben.</translation>
    </message>
    <message>
        <source>{name} is not an SVG picture, or it is damaged.</source>
        <translation>{name} ist kein SVG-Bild oder ist beschädigt.</translation>
    </message>
    <message>
        <source>{name} is not an Aisleriot or KPatience deck.</source>
        <translation>{name} ist kein Blatt für Aisleriot oder KPatience.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lacks %n card(s): {cards}.</source>
        <translation>
            <numerusform>In {name} fehlt %n Karte: {cards}.</numerusform>
            <numerusform>In {name} fehlen %n Karten: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>O&amp;pen a deck…</source>
        <translation>Blatt öff&amp;nen…</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Blatt öffnen</translation>
    </message>
    <message>
        <source>Aisleriot and KPatience decks</source>
        <translation>Blätter für Aisleriot und KPatience</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>{path}: {cause}. Any older file there is unchanged.</source>
        <translation>{path}: {cause}. Eine ältere Datei dort bleibt unverändert.</translation>
    </message>
    <message>
        <source>The PDF could not be saved</source>
        <translation>Das PDF ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Saved as PDF</source>
        <translation>Als PDF gespeichert</translation>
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
        <translation>Seitenvorschau</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>An den Drucker gesendet</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>{printer} hat die Seite nicht angenommen. Versuche „Als PDF speichern“.</translation>
    </message>
    <message>
        <source>The page could not be printed</source>
        <translation>Die Seite ließ sich nicht drucken</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>Anfangsreihe</translation>
    </message>
    <message>
        <source>The opening line, and a win</source>
        <translation>Anfangsreihe mit Gewinnweg</translation>
    </message>
    <message>
        <source>The opening line, and my moves</source>
        <translation>Anfangsreihe mit meinen Zügen</translation>
    </message>
    <message>
        <source>The position on the table</source>
        <translation>Aktuelle Stellung</translation>
    </message>
    <message>
        <source>The position, and a win</source>
        <translation>Stellung mit Gewinnweg</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>No win was found from there.</source>
        <translation>Von dort aus fand sich kein Gewinnweg.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Another puzzle</source>
        <translation>Anderes Rätsel</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>After {move}, no way leads to one pile.</source>
        <translation>Nach {move} kommst du nicht mehr auf einen einzigen Stapel.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Das ist eine Sackgasse</translation>
    </message>
    <message>
        <source>Now finish it</source>
        <translation>Jetzt spiel zu Ende</translation>
    </message>
    <message>
        <source>Read the line as it will be after each move.</source>
        <translation>Stell dir die Reihe nach jedem Zug vor.</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle: fold %n pile(s) into one</source>
        <translation>
            <numerusform>Rätsel: Mach aus %n Stapel einen</numerusform>
            <numerusform>Rätsel: Mach aus %n Stapeln einen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the {moves} possible first moves, only %n can win.</source>
        <translation>
            <numerusform>Von den {moves} möglichen ersten Zügen gewinnt nur %n.</numerusform>
            <numerusform>Von den {moves} möglichen ersten Zügen gewinnen nur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>No other card shares a suit or rank with {cards}.</source>
        <translation>Zu {cards} passt keine andere Karte mehr.</translation>
    </message>
    <message>
        <source>Played on by the habits, it stalls with {cards}.</source>
        <translation>Spielst du nach den Faustregeln weiter, bleiben {cards} übrig.</translation>
    </message>
    <message>
        <source>Without a slip this time.</source>
        <translation>Diesmal ohne Patzer.</translation>
    </message>
    <message>
        <source>Without a slip, so the next one is a level harder.</source>
        <translation>Ohne Patzer: Das nächste ist ein Level schwerer.</translation>
    </message>
    <message>
        <source>Solve one with no dead end and no hint to go up a level.</source>
        <translation>Löse eins ohne Sackgasse und ohne Tipp, um ein Level aufzusteigen.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n game(s) exported to {name}.</source>
        <translation>
            <numerusform>%n Partie nach {name} exportiert.</numerusform>
            <numerusform>%n Partien nach {name} exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-Tabellen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This is one of the good moves here.</source>
        <translation>Das ist hier einer der guten Züge.</translation>
    </message>
    <message>
        <source>That is the move that you made</source>
        <translation>Diesen Zug hast du in der Partie gemacht</translation>
    </message>
    <message>
        <source>Go back, and try another.</source>
        <translation>Geh zurück und versuch einen anderen.</translation>
    </message>
    <message>
        <source>Compare the ranks</source>
        <translation>Werte vergleichen</translation>
    </message>
    <message>
        <source>Review try {number}</source>
        <translation>Versuch {number} analysieren</translation>
    </message>
    <message>
        <source>Play on as a new game</source>
        <translation>Als neue Partie weiterspielen</translation>
    </message>
    <message>
        <source>First turning point</source>
        <translation>Erster Wendepunkt</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Nächster Wendepunkt</translation>
    </message>
    <message>
        <source>Finish the review</source>
        <translation>Analyse beenden</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Was du üben kannst</translation>
    </message>
    <message>
        <source>The graph shows for how long the deal could still be won.</source>
        <translation>Die Kurve zeigt, wie lange die Auslage noch zu gewinnen war.</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>Die Analyse hat die verdeckten Karten gesehen.</translation>
    </message>
    <message>
        <source>The curve is your chance by the habits, with a slip now and then. The bars show how many of the moves kept the win.</source>
        <translation>Die Kurve zeigt deine Chance mit den Faustregeln, samt gelegentlichen Patzern. Die Balken zeigen, wie viele Züge zum Sieg führen konnten.</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}: move {at}</source>
        <translation>Wendepunkt {number} von {count}: Zug {at}</translation>
    </message>
    <message>
        <source>You played {move}. There was a better move. Find it, and make it.</source>
        <translation>Du hast {move} gespielt. Es gab einen besseren Zug. Finde und spiel ihn.</translation>
    </message>
    <message>
        <source>Moves that kept the win: at least {keeping} of {moves}.</source>
        <translation>Gewinnzüge: mindestens {keeping} von {moves}.</translation>
    </message>
    <message>
        <source>Moves that kept the win: {keeping} of {moves}.</source>
        <translation>Gewinnzüge: {keeping} von {moves}.</translation>
    </message>
    <message>
        <source>The chance with each rank as sweepers</source>
        <translation>Die Chance, je nach Wahl der Feger</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>Zug {at} war {move}</translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Probiere, was du willst: Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>It keeps the habits.</source>
        <translation>Er folgt den Faustregeln.</translation>
    </message>
    <message>
        <source>{move} does not keep the win either</source>
        <translation>Auch {move} verspielt den Sieg</translation>
    </message>
    <message>
        <source>{move} is not much better</source>
        <translation>{move} ist nicht viel besser</translation>
    </message>
    <message>
        <source>Trying {move}</source>
        <translation>Du probierst {move}</translation>
    </message>
    <message>
        <source>Good: {move} keeps the win</source>
        <translation>Gut: Mit {move} bleibt der Sieg möglich</translation>
    </message>
    <message>
        <source>Good: {move} leaves a better chance</source>
        <translation>Gut: Mit {move} ist die Chance größer</translation>
    </message>
    <message>
        <source>Play on here if you like: your game is untouched.</source>
        <translation>Spiel hier weiter, wenn du magst: Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>That wins. Your game is untouched.</source>
        <translation>So gewinnst du. Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>That is a dead end. Your game is untouched.</source>
        <translation>Das ist eine Sackgasse. Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>This deal can be won</source>
        <translation>Diese Auslage ist zu gewinnen</translation>
    </message>
    <message>
        <source>Try it again, and make another move at move {at}.</source>
        <translation>Versuch es noch einmal und spiel bei Zug {at} anders.</translation>
    </message>
    <message>
        <source>No broken habit is to blame. Most deals take more than one try.</source>
        <translation>An einem Verstoß gegen die Faustregeln lag es nicht. Meist braucht es mehr als einen Versuch.</translation>
    </message>
    <message>
        <source>The habit to work on: {habit}</source>
        <translation>Daran kannst du arbeiten: {habit}</translation>
    </message>
    <message>
        <source>No broken habit cost you anything. Play on like this.</source>
        <translation>Kein Verstoß gegen eine Faustregel hat dir geschadet. Weiter so.</translation>
    </message>
    <message>
        <source>It breaks the habit “{habit}”.</source>
        <translation>Er verstößt gegen die Faustregel „{habit}“.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>Du hast in %n Zug gewonnen</numerusform>
            <numerusform>Du hast in %n Zügen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {at} lost the deal: {move}</source>
        <translation>Zug {at} hat den Sieg verspielt: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Diese Auslage war nie zu gewinnen</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Nichts ist verloren: Diese Auslage ist zu gewinnen</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Der Löser fand den Verlustzug nicht so schnell</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Five habits</source>
        <translation>Fünf Faustregeln</translation>
    </message>
    <message>
        <source>Print the guide</source>
        <translation>Kurzanleitung drucken</translation>
    </message>
    <message>
        <source>Print this deal</source>
        <translation>Diese Auslage drucken</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>„{rules}“ spielen</translation>
    </message>
    <message>
        <source>Accordion rulebook</source>
        <translation>Akkordeon-Regelheft</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the rulebook</source>
        <translation>Im Regelheft suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>A−</source>
        <translation>A−</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>A+</source>
        <translation>A+</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>{number} of {count}. Enter finds the next.</source>
        <translation>{number} von {count}. Weiter mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>From the rulebook: {page}</source>
        <translation>Aus dem Regelheft: {page}</translation>
    </message>
</context>
<context>
    <name>Rulebook texts</name>
    <message>
        <source>In one minute</source>
        <translation>In einer Minute</translation>
    </message>
    <message>
        <source>Accordion is a patience for one player. You squeeze a long line of cards shorter and shorter, until it is a single pile.</source>
        <translation>Akkordeon ist eine Patience für eine Person. Du schiebst eine lange Kartenreihe immer weiter zusammen, bis sie ein einziger Stapel ist.</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Auslegen</translation>
    </message>
    <message>
        <source>All 52 cards lie face up in one line. Each is a pile of one.</source>
        <translation>Alle 52 Karten liegen offen in einer Reihe. Jede ist ein eigener Stapel.</translation>
    </message>
    <message>
        <source>Move one or three left</source>
        <translation>Eins oder drei nach links ziehen</translation>
    </message>
    <message>
        <source>Put a pile on the pile one place to its left, or three places to its left, if their top cards share a suit or a rank. The gap closes.</source>
        <translation>Lege einen Stapel auf den Stapel einen oder drei Plätze links von ihm, wenn die obersten Karten dieselbe Farbe oder denselben Wert haben. Die Lücke schließt sich.</translation>
    </message>
    <message>
        <source>One left: the {JH} covers its neighbour, the {4H}. They share a suit.</source>
        <translation>Eins nach links: Der {JH} bedeckt seine Nachbarin, die {4H}. Sie haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>Three left: the {7S} jumps two piles to the {7C}. They share a rank.</source>
        <translation>Drei nach links: Die {7S} springt über zwei Stapel auf die {7C}. Sie haben denselben Wert.</translation>
    </message>
    <message>
        <source>Reach one pile</source>
        <translation>Auf einen Stapel kommen</translation>
    </message>
    <message>
        <source>A win in two moves: the {5H} covers the {5S}, and then the {QH}.</source>
        <translation>Ein Sieg in zwei Zügen: Die {5H} bedeckt die {5S} und dann die {QH}.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>These are the classic rules, version {version}. The version is kept with every saved game, so that a deal is always the same puzzle.</source>
        <translation>Dies sind die klassischen Regeln, Version {version}. Die Version wird mit jeder Partie gespeichert, damit eine Auslage immer dieselbe Aufgabe bleibt.</translation>
    </message>
    <message>
        <source>1. The line</source>
        <translation>1. Die Reihe</translation>
    </message>
    <message>
        <source>Use one pack of 52 cards, with no jokers and no stock. Every card starts face up, as a pile of its own, in one line.</source>
        <translation>Gespielt wird mit 52 Karten, ohne Joker und ohne Talon. Jede Karte liegt zu Beginn offen als eigener Stapel in einer Reihe.</translation>
    </message>
    <message>
        <source>2. Top cards</source>
        <translation>2. Oberste Karten</translation>
    </message>
    <message>
        <source>Only the top card of a pile counts. A buried card never matches again.</source>
        <translation>Nur die oberste Karte eines Stapels zählt. Eine begrabene Karte passt nie wieder.</translation>
    </message>
    <message>
        <source>Not allowed: the {4H} cannot cover the {9C}, although the {4C} lies under it.</source>
        <translation>Nicht erlaubt: Die {4H} darf die {9C} nicht bedecken, obwohl die {4C} darunter liegt.</translation>
    </message>
    <message>
        <source>3. The two moves</source>
        <translation>3. Die beiden Züge</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, when the two top cards have the same rank or the same suit. Either is enough. The same colour is not. Nothing ever moves to the right.</source>
        <translation>Ein Stapel darf auf den Stapel einen oder genau drei Plätze links von ihm, wenn die beiden obersten Karten denselben Wert oder dieselbe Farbe (Kreuz, Pik, Herz, Karo) haben. Eins von beiden genügt. Dass beide rot oder schwarz sind, genügt nicht. Nach rechts wird nie gezogen.</translation>
    </message>
    <message>
        <source>4. Whole piles</source>
        <translation>4. Ganze Stapel</translation>
    </message>
    <message>
        <source>A pile moves as one, in its order, and its top card stays on top.</source>
        <translation>Ein Stapel zieht als Ganzes und behält seine Ordnung. Die oberste Karte bleibt oben.</translation>
    </message>
    <message>
        <source>5. The gap</source>
        <translation>5. Die Lücke</translation>
    </message>
    <message>
        <source>The gap closes at once. Distances are always counted in the line as it now stands.</source>
        <translation>Die Lücke schließt sich sofort. Abstände werden immer in der Reihe gezählt, wie sie gerade liegt.</translation>
    </message>
    <message>
        <source>The {9C} covers the {4C}, and the gap closes. Now the pile of two can go onto the {9D}.</source>
        <translation>Die {9C} bedeckt die {4C}, und die Lücke schließt sich. Jetzt kann der Zweierstapel auf die {9D}.</translation>
    </message>
    <message>
        <source>6. Free choice</source>
        <translation>6. Freie Wahl</translation>
    </message>
    <message>
        <source>7. The end</source>
        <translation>7. Das Ende</translation>
    </message>
    <message>
        <source>8. Rows</source>
        <translation>8. Zeilen</translation>
    </message>
    <message>
        <source>A line that wraps onto several rows is still one line. Every row reads from left to right, and the count runs on from the start of a row back to the end of the row above.</source>
        <translation>Eine Reihe über mehrere Zeilen bleibt eine Reihe. Jede Zeile wird von links nach rechts gelesen, und vom Anfang einer Zeile zählst du am Ende der Zeile darüber weiter.</translation>
    </message>
    <message>
        <source>From the {5D}, the {QS} is one, the {3C} in the row above is two, and the {TD} is three.</source>
        <translation>Von der {5D} aus ist die {QS} eins, die {3C} in der Zeile darüber zwei und die {TD} drei.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>Ein Besen zeigt einen Feger, ein Kreuzchen den schlechteren Zug.</translation>
    </message>
    <message>
        <source>Moving the five first would spoil the jump.</source>
        <translation>Zöge die Fünf zuerst, wäre der Sprung dahin.</translation>
    </message>
    <message>
        <source>The sixes come within a jump.</source>
        <translation>Die Sechsen kommen in Sprungweite.</translation>
    </message>
    <message>
        <source>The other habits leave both moves.</source>
        <translation>Sonst sind beide Züge gleich gut.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Die Sieben springt dorthin, wo ihr Feger sie erreicht.</translation>
    </message>
    <message>
        <source>Three stranded cards at 20 piles: change your sweepers.</source>
        <translation>Drei Karten abgehängt bei 20 Stapeln: Wechsle die Feger.</translation>
    </message>
    <message>
        <source>Looking further</source>
        <translation>Weiter vorausdenken</translation>
    </message>
    <message>
        <source>The habits are good bets, not proofs. In a short line, or under rules that the method does not fit, look at what each move buries and where it leaves the moving card. Neither distance is always right.</source>
        <translation>Faustregeln stimmen oft, aber nicht immer. Ist die Reihe kurz oder passt die Methode nicht zu den Regeln, achte darauf, was jeder Zug begräbt und wo die ziehende Karte landet. Mal ist der kurze Zug richtig, mal der Sprung.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>Die {8S} kann die {6S} bedecken oder auf die {8H} springen. Nur der Sprung gewinnt.</translation>
    </message>
    <message>
        <source>A card with few matches is a danger: deal with it while it still has one. If a top card matches no other, one pile is out of reach.</source>
        <translation>Eine Karte mit wenigen Partnern ist eine Gefahr: Kümmere dich um sie, solange sie noch einen hat. Passt eine oberste Karte zu keiner anderen, ist ein einziger Stapel nicht mehr zu erreichen.</translation>
    </message>
    <message>
        <source>The {6D} matches only the {6S}. Cover that with the {8S}, and the line stalls.</source>
        <translation>Die {6D} passt nur zur {6S}. Bedeckst du diese mit der {8S}, steckt die Reihe fest.</translation>
    </message>
    <message>
        <source>One pile wins. If nothing can move before then, the deal has stalled: go back, and try another way.</source>
        <translation>Bleibt ein Stapel, hast du gewonnen. Geht vorher kein Zug mehr, ist die Partie festgefahren: Geh zurück und versuch es anders.</translation>
    </message>
    <message>
        <source>You may make any move that these rules allow. None is forced, and neither distance comes before the other.</source>
        <translation>Du darfst jeden Zug machen, den diese Regeln erlauben. Keiner ist Pflicht, und weder der kurze Zug noch der Sprung hat Vorrang.</translation>
    </message>
    <message>
        <source>One pile of 52 cards is a win. Two or more piles with no move are a stalled deal, however few they are. A shorter line, from a lesson or typed in, is also won at one pile.</source>
        <translation>Liegen alle 52 Karten auf einem Stapel, hast du gewonnen. Bleiben mehrere Stapel ohne Zug, ist die Partie festgefahren, und seien es nur zwei. Auch eine kürzere Reihe, aus einer Lektion oder selbst eingegeben, ist bei einem Stapel gewonnen.</translation>
    </message>
    <message>
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Choose your sweepers, find each move by five habits, and read out the finish. That alone loses more deals than it wins. So when you are stuck, go back: with no slips, the whole method wins nearly nine deals in ten.</source>
        <translation>Fast jede klassische Auslage ist zu gewinnen, aber so gut wie nie mit wahllosen Zügen. Wähle deine Feger, finde jeden Zug mit fünf Faustregeln und rechne das Endspiel durch. Damit allein verlierst du öfter, als du gewinnst. Geh also zurück, wenn nichts mehr geht: Ohne Patzer gewinnst du mit der ganzen Methode fast neun von zehn Auslagen.</translation>
    </message>
    <message>
        <source>Between them they hold every suit, so any other card matches one. Choose before your first move.</source>
        <translation>Zusammen haben sie alle Farben, also passt jede andere Karte zu einem. Wähle vor dem ersten Zug.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>Von rechts zuerst dreimal: die Neun.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. If every move covers one that has work, pass this habit over.</source>
        <translation>Feger ziehen wie jeder Stapel. Bedeckt jeder Zug einen, der noch gebraucht wird, überspringe diese Faustregel.</translation>
    </message>
    <message>
        <source>A card behind the last sweeper is stranded: no sweeper can reach it. That is what loses games, so work at the right end.</source>
        <translation>Eine Karte hinter dem letzten Feger ist abgehängt: Kein Feger erreicht sie. Daran scheitern Partien, also spiel am rechten Ende.</translation>
    </message>
    <message>
        <source>The outlined piles are your two.</source>
        <translation>Deine zwei Stapel sind umrandet.</translation>
    </message>
    <message>
        <source>Do not take the card that a pile needs, or close the gap under its jump. The pile that you cover does not count.</source>
        <translation>Nimm keinem Stapel die Karte, die er braucht, und verdirb keinen Sprung durch Aufrücken. Der Stapel, den du bedeckst, zählt nicht.</translation>
    </message>
    <message>
        <source>Every move uses one up. Can the card go on from its new place, or be covered there? Check the three piles after the gap too.</source>
        <translation>Züge verbrauchen sich. Kann die Karte vom neuen Platz weiter oder dort bedeckt werden? Prüfe auch die drei Stapel hinter der Lücke.</translation>
    </message>
    <message>
        <source>A move further left can usually wait.</source>
        <translation>Ein Zug weiter links kann meist warten.</translation>
    </message>
    <message>
        <source>Name a cover for each card that is no sweeper. Play it out in your head. If it stalls, try another move.</source>
        <translation>Suche zu jeder Karte außer den Fegern eine, die sie bedeckt. Spiel es im Kopf durch. Geht es nicht auf, zieh anders.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line, and lay it out again for other sweepers.</source>
        <translation>Mit echten Karten gibt es kein Zurück. Notiere die Anfangsreihe und lege sie für andere Feger neu aus.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>Die Prognose</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards. With one or none, the habits win about half the time. With two, they win one try in four. With three or more, they hardly ever win.</source>
        <translation>Zähle bei 20 Stapeln die abgehängten Karten. Bei höchstens einer gewinnst du mit den Faustregeln etwa jeden zweiten Versuch, bei zweien jeden vierten, ab drei fast nie.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the number of tries that the method needs for a deal. The habits alone win a Gentle or Easy deal. A Medium one takes more tries. A Hard one beats the method.</source>
        <translation>Par ist die Zahl der Versuche, die die Methode für eine Auslage braucht. Bei „Sehr leicht“ und „Leicht“ genügen die Faustregeln. „Mittel“ braucht mehrere Versuche. An „Schwer“ scheitert die Methode.</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Was ein Tipp dir sagt</translation>
    </message>
    <message>
        <source>A hint is the method&apos;s move whenever that keeps the win, and it names the habit. When the method&apos;s move would lose, the hint says that it is an exception. When no win is left, it says so. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Ein Tipp zeigt den Zug der Methode, sofern damit der Sieg möglich bleibt, und nennt die Faustregel. Würde der Zug der Methode verlieren, weist der Tipp auf die Ausnahme hin. Ist kein Sieg mehr möglich, sagt er das. Liegen Karten verdeckt, richtet er sich nur nach den offenen.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Häufige Fehler</translation>
    </message>
    <message>
        <source>Taking red on red for a match</source>
        <translation>Rot auf Rot legen</translation>
    </message>
    <message>
        <source>Colour means nothing in Accordion. Hearts match hearts, diamonds match diamonds, and otherwise the ranks must agree. The same goes for black on black.</source>
        <translation>Rot und Schwarz bedeuten bei Akkordeon nichts. Herz passt zu Herz, Karo zu Karo, und sonst müssen die Werte gleich sein. Dasselbe gilt für Pik und Kreuz.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Einen Stapel teilen</translation>
    </message>
    <message>
        <source>You cannot lift off the top card and leave the rest. The whole pile travels, and what is buried stays buried.</source>
        <translation>Du darfst nicht die oberste Karte abheben und den Rest liegen lassen. Der ganze Stapel zieht, und was begraben ist, bleibt begraben.</translation>
    </message>
    <message>
        <source>Counting from before the last move</source>
        <translation>Mit alten Abständen rechnen</translation>
    </message>
    <message>
        <source>Each move closes a gap, and so changes the distances across it. Count again every time.</source>
        <translation>Jeder Zug schließt eine Lücke und ändert damit die Abstände über sie hinweg. Zähle jedes Mal neu.</translation>
    </message>
    <message>
        <source>The sevens are three apart, until the {5S} covers the {5D}. Then they are two apart, and the jump is gone.</source>
        <translation>Die Siebenen liegen drei auseinander, bis die {5S} die {5D} bedeckt. Dann sind es zwei, und der Sprung ist dahin.</translation>
    </message>
    <message>
        <source>Believing that one distance must go first</source>
        <translation>Glauben, ein Zug habe Vorrang</translation>
    </message>
    <message>
        <source>Some books give one of the two moves precedence. The classic rules do not: take whichever you like, or neither.</source>
        <translation>Manche Bücher geben einem der beiden Züge den Vorrang. Die klassischen Regeln nicht: Nimm, welchen du willst, oder keinen.</translation>
    </message>
    <message>
        <source>The {8D} may cover the {8S} or jump to the {8C}. Here only the near move wins.</source>
        <translation>Die {8D} darf die {8S} bedecken oder auf die {8C} springen. Hier gewinnt nur der kurze Zug.</translation>
    </message>
    <message>
        <source>Claiming a win with a few piles left</source>
        <translation>Wenige Stapel für einen Sieg halten</translation>
    </message>
    <message>
        <source>Two or three piles is a fine result, and worth trying to beat. Only one pile is a win.</source>
        <translation>Zwei oder drei Stapel sind ein schönes Ergebnis, das zu unterbieten sich lohnt. Gewonnen ist erst bei einem.</translation>
    </message>
    <message>
        <source>The {QS}, the {7D} and the {3C}: three piles and no move. This deal has stalled.</source>
        <translation>Die {QS}, die {7D} und die {3C}: drei Stapel und kein Zug. Diese Partie ist festgefahren.</translation>
    </message>
    <message>
        <source>With a real pack</source>
        <translation>Mit echten Karten</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Take out the jokers, and find a wide table or a clear stretch of floor. Shuffle well.</source>
        <translation>Nimm die Joker heraus und such dir einen breiten Tisch oder ein freies Stück Boden. Mische gut.</translation>
    </message>
    <message>
        <source>Deal all 52 cards face up from left to right, as separate piles. Leave every card in plain view, so that their order is never in doubt.</source>
        <translation>Lege alle 52 Karten offen von links nach rechts als einzelne Stapel aus. Lass jede Karte gut sichtbar, damit die Reihenfolge immer klar ist.</translation>
    </message>
    <message>
        <source>Wrap into rows</source>
        <translation>In Zeilen legen</translation>
    </message>
    <message>
        <source>When you run out of room, start a new row below, again from the left. Four rows of 13 suit most tables. It is still one line, so keep counting across the breaks.</source>
        <translation>Wird der Platz knapp, beginne darunter eine neue Zeile, wieder von links. Vier Zeilen zu 13 Karten passen auf die meisten Tische. Es bleibt eine Reihe, zähle also über die Zeilenenden hinweg.</translation>
    </message>
    <message>
        <source>Keep it tidy</source>
        <translation>Ordnung halten</translation>
    </message>
    <message>
        <source>Square up each pile so that only its top card shows. After a move, slide the later piles along to close the gap, bringing the first pile of each row up to the end of the row above.</source>
        <translation>Richte jeden Stapel so aus, dass nur die oberste Karte zu sehen ist. Schiebe nach einem Zug die folgenden Stapel nach. Der erste Stapel jeder Zeile rückt dabei ans Ende der Zeile darüber.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Wenn nichts mehr geht</translation>
    </message>
    <message>
        <source>You cannot go back with real cards, so note or photograph the opening line. At a dead end, lay it out again, and take the next rank as sweepers. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Mit echten Karten kannst du nicht zurückgehen, also notiere oder fotografiere die Anfangsreihe. Lege sie nach einer Sackgasse neu aus und nimm den nächsten Wert als Feger. Für einen Tipp trägst du die obersten Karten, wie sie liegen, unter „Auslage eingeben“ ein.</translation>
    </message>
    <message>
        <source>Take a guide to the table</source>
        <translation>Eine Anleitung für den Tisch</translation>
    </message>
    <message>
        <source>The rules and the method fit on one sheet, a side each. You can also print the deal that you are playing, to lay it out with real cards.</source>
        <translation>Regeln und Methode passen auf ein Blatt Papier, je eine Seite. Du kannst auch die Auslage drucken, die du gerade spielst, und sie mit echten Karten nachlegen.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Accordion has been played in many ways since the 1880s, and the books disagree on three points.</source>
        <translation>Akkordeon wird seit den 1880er-Jahren auf viele Arten gespielt, und in drei Punkten sind sich die Bücher uneins.</translation>
    </message>
    <message>
        <source>Do the cards come one at a time?</source>
        <translation>Kommen die Karten einzeln?</translation>
    </message>
    <message>
        <source>In many books they do. In the classic rules the whole pack is face up from the start, so nothing is hidden and everything can be planned.</source>
        <translation>In vielen Büchern ja. Nach den klassischen Regeln liegt das ganze Blatt von Anfang an offen. Nichts ist verborgen, und alles lässt sich planen.</translation>
    </message>
    <message>
        <source>Must a move be made?</source>
        <translation>Muss man ziehen?</translation>
    </message>
    <message>
        <source>Some books force every move, and say which distance goes first. In the classic rules no move is forced, and the choice is always yours.</source>
        <translation>Manche Bücher schreiben jeden Zug vor und sagen, ob der kurze Zug oder der Sprung Vorrang hat. Nach den klassischen Regeln ist kein Zug Pflicht, und du hast immer die Wahl.</translation>
    </message>
    <message>
        <source>Do a few piles count as success?</source>
        <translation>Gelten wenige Stapel als Erfolg?</translation>
    </message>
    <message>
        <source>Some books are content with five. In the classic rules only one pile wins, though your lowest count is kept.</source>
        <translation>Manchen Büchern genügen fünf. Nach den klassischen Regeln gewinnt nur ein Stapel, doch dein Bestwert wird festgehalten.</translation>
    </message>
    <message>
        <source>Choose your rules</source>
        <translation>Wähle deine Regeln</translation>
    </message>
    <message>
        <source>The rules are chosen before the deal, and stay fixed until it ends. Starting a new deal keeps the one in progress in your history.</source>
        <translation>Die Regeln werden vor dem Geben gewählt und gelten bis zum Ende der Partie. Beginnst du eine neue, bleibt die laufende in deinem Verlauf.</translation>
    </message>
    <message>
        <source>Three right: the {7S} jumps two piles and lands on top of the {7C}. Its own gap closes.</source>
        <translation>Drei nach rechts: Die {7S} springt über zwei Stapel und landet auf der {7C}. Ihre eigene Lücke schließt sich.</translation>
    </message>
    <message>
        <source>Two left: the {JH} jumps one pile to the {4H}. The {JS} may not cover the {JH} while they are neighbours.</source>
        <translation>Zwei nach links: Der {JH} springt über einen Stapel auf die {4H}. Der {JS} darf den {JH:Herz-Buben} nicht bedecken, solange sie Nachbarn sind.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Can a pile go right?</source>
        <translation>Darf ein Stapel nach rechts?</translation>
    </message>
    <message>
        <source>Not in the classic rules: if two cards match, it is the one further right that moves. In Relaxed, either may.</source>
        <translation>Nicht nach den klassischen Regeln: Von zwei passenden Karten zieht die rechte. In der Variante „Locker“ dürfen beide ziehen.</translation>
    </message>
    <message>
        <source>How many piles does a jump pass?</source>
        <translation>Über wie viele Stapel geht ein Sprung?</translation>
    </message>
    <message>
        <source>Exactly two. It lands on the third. Only in 23 Skidoo may it pass one.</source>
        <translation>Über genau zwei. Er landet auf dem dritten. Nur bei „23 Skidoo“ darf er auch über einen gehen.</translation>
    </message>
    <message>
        <source>Must both rank and suit match?</source>
        <translation>Müssen Wert und Farbe beide passen?</translation>
    </message>
    <message>
        <source>No, either will do. In a single pack, no two cards share both.</source>
        <translation>Nein, eins von beiden genügt. In einem Blatt haben keine zwei Karten beides gemeinsam.</translation>
    </message>
    <message>
        <source>What happens to buried cards?</source>
        <translation>Was wird aus begrabenen Karten?</translation>
    </message>
    <message>
        <source>They travel with their pile and take no further part. You may look at them, but they never match again.</source>
        <translation>Sie ziehen mit ihrem Stapel und spielen keine Rolle mehr. Du darfst sie ansehen, aber sie passen nie wieder.</translation>
    </message>
    <message>
        <source>Do gaps stay?</source>
        <translation>Bleiben Lücken offen?</translation>
    </message>
    <message>
        <source>No. The line closes up after every move, and an empty place is never counted.</source>
        <translation>Nein. Die Reihe rückt nach jedem Zug auf, und ein leerer Platz wird nie mitgezählt.</translation>
    </message>
    <message>
        <source>Is there a stock?</source>
        <translation>Gibt es einen Talon?</translation>
    </message>
    <message>
        <source>Not in the classic rules, where every card is face up from the start. Two of the variants have one.</source>
        <translation>Nicht nach den klassischen Regeln, bei denen jede Karte von Anfang an offen liegt. Zwei der Varianten haben einen.</translation>
    </message>
    <message>
        <source>How do I win?</source>
        <translation>Wie gewinne ich?</translation>
    </message>
    <message>
        <source>Bring all the cards into one pile. The Strategy page explains a method, and the lessons teach it.</source>
        <translation>Bring alle Karten auf einen Stapel. Die Seite „Strategie“ erklärt eine Methode, und die Lektionen bringen sie dir bei.</translation>
    </message>
    <message>
        <source>What does “aided” mean?</source>
        <translation>Was heißt „mit Hilfe“?</translation>
    </message>
    <message>
        <source>A game is marked as aided once the solver has helped with it: by a hint, by the Coach being on, by going back to the last winnable position, by watching the solver finish, or by playing on after you have seen its review or watched another player’s try. An aided win is still a win, and is shown as aided in your history.</source>
        <translation>Eine Partie gilt als „mit Hilfe“, sobald der Löser geholfen hat: wenn du einen Tipp holst, den Coach einschaltest, zur letzten Gewinnstellung zurückgehst oder den Löser zu Ende spielen lässt. Ebenso, wenn du weiterspielst, nachdem du die Analyse oder einen fremden Versuch angesehen hast. Auch ein Sieg mit Hilfe ist ein Sieg. Im Verlauf ist er entsprechend gekennzeichnet.</translation>
    </message>
    <message>
        <source>Choosing sweepers does not mark a game, whether you pick them or the app applies its rule. Nor do the warnings, the deal&apos;s grade, the list of habits or going back.</source>
        <translation>Die Wahl der Feger gilt nicht als Hilfe, ob du selbst wählst oder das Programm nach seiner Regel. Dasselbe gilt für Warnungen, die Schwierigkeit der Auslage, die Liste der Faustregeln und das Zurückgehen.</translation>
    </message>
    <message>
        <source>The number on a pile&apos;s corner counts its cards, and a line under a pile shows that it moved last. Sweepers are tinted gold. The dashes below the table are the timeline, with a branch for each other try. A pale arrow is a move that you have tried, and its flag says how few piles it led to.</source>
        <translation>Die Zahl an der Ecke eines Stapels sagt, wie viele Karten er hat. Der zuletzt gezogene Stapel ist unterstrichen. Feger sind golden getönt. Die Striche unter dem Tisch sind die Zugleiste, mit einem Zweig für jeden weiteren Versuch. Ein blasser Pfeil ist ein Zug, den du schon versucht hast. Auf seinem Fähnchen steht, auf wie wenige Stapel du damit kamst.</translation>
    </message>
    <message>
        <source>What are the marks on the table?</source>
        <translation>Was bedeuten die Zeichen auf dem Tisch?</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>Nicht erlaubt: Die {9H} und die {5D} haben weder Farbe noch Wert gemeinsam. Rot auf Rot zählt nicht.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>Wie komme ich an Stapel, die nicht zu sehen sind?</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in the View menu, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>In mehreren Zeilen sind alle Stapel zu sehen. Hast du im Menü „Ansicht“ „Reihe in einer Zeile“ gewählt, verschiebst du sie mit dem Mausrad, dem Finger oder den Pfeiltasten. Sie rollt auch von selbst, wenn du einen Stapel an den Rand ziehst oder ein Tipp erscheint.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <translation>Fünf Stapel</translation>
    </message>
    <message>
        <source>Third Left</source>
        <translation>Sprung zuerst</translation>
    </message>
    <message>
        <source>Gradual</source>
        <translation>Nach und nach</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <translation>Faules Jahr</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>23 Skidoo</source>
        <translation>23 Skidoo</translation>
    </message>
    <message>
        <source>A pile goes one or three places left.</source>
        <translation>Ein Stapel zieht einen oder drei Plätze nach links.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left, onto the same suit or rank.</source>
        <translation>Zieh einen Stapel einen oder drei Plätze nach links, auf gleiche Farbe oder gleichen Wert.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to its left.</source>
        <translation>Zu {card} passt weder einen noch drei Plätze weiter links etwas.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, if their top cards share a suit or a rank. Nothing moves right.</source>
        <translation>Ein Stapel darf auf den Stapel einen oder genau drei Plätze links von ihm, wenn die obersten Karten dieselbe Farbe oder denselben Wert haben. Nach rechts geht nichts.</translation>
    </message>
    <message>
        <source>A pile goes one or three places, left or right.</source>
        <translation>Ein Stapel zieht einen oder drei Plätze nach links oder rechts.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left or right, onto the same suit or rank.</source>
        <translation>Zieh einen Stapel einen oder drei Plätze nach links oder rechts, auf gleiche Farbe oder gleichen Wert.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to either side.</source>
        <translation>Zu {card} passt auf keiner Seite etwas im Abstand eins oder drei.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place away, or exactly three places away, to its left or its right, if their top cards share a suit or a rank.</source>
        <translation>Ein Stapel darf auf den Stapel einen oder genau drei Plätze links oder rechts von ihm, wenn die obersten Karten dieselbe Farbe oder denselben Wert haben.</translation>
    </message>
    <message>
        <source>A pile goes two or three places left, never one.</source>
        <translation>Ein Stapel zieht zwei oder drei Plätze nach links, nie einen.</translation>
    </message>
    <message>
        <source>Move a pile two or three places left, onto the same suit or rank.</source>
        <translation>Zieh einen Stapel zwei oder drei Plätze nach links, auf gleiche Farbe oder gleichen Wert.</translation>
    </message>
    <message>
        <source>{card} has no match two or three places to its left.</source>
        <translation>Zu {card} passt weder zwei noch drei Plätze weiter links etwas.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile two or three places to its left, if their top cards share a suit or a rank. It never goes onto its neighbour, and nothing moves right.</source>
        <translation>Ein Stapel darf auf den Stapel zwei oder drei Plätze links von ihm, wenn die obersten Karten dieselbe Farbe oder denselben Wert haben. Auf den Nachbarn darf er nie, und nach rechts geht nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) or fewer is a win, and you may play on for fewer.</source>
        <translation>
            <numerusform>Mit höchstens %n Stapel hast du gewonnen und darfst weiterspielen.</numerusform>
            <numerusform>Mit höchstens %n Stapeln hast du gewonnen und darfst weiterspielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Getting down to %n pile(s) is a win.</source>
        <translation>
            <numerusform>Bei %n Stapel hast du gewonnen.</numerusform>
            <numerusform>Bei %n Stapeln hast du gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n card(s) of the deal.</source>
        <translation>
            <numerusform>Nur %n Karte, die erste der Auslage.</numerusform>
            <numerusform>Nur die ersten %n Karten der Auslage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, and only when no pile can move.</source>
        <translation>Die Karten werden einzeln aufgedeckt, und nur, wenn kein Stapel ziehen kann.</translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, whenever you like.</source>
        <translation>Die Karten werden einzeln aufgedeckt, wann immer du willst.</translation>
    </message>
    <message>
        <source>{card} must end on top.</source>
        <translation>{card} muss am Ende oben liegen.</translation>
    </message>
    <message>
        <source>A card named at the start must end on top.</source>
        <translation>Eine zu Beginn angesagte Karte muss am Ende oben liegen.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go one left.</source>
        <translation>Kann ein Stapel beide Züge machen, muss er eins nach links.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go three left.</source>
        <translation>Kann ein Stapel beide Züge machen, muss er drei nach links.</translation>
    </message>
    <message>
        <source>All 52 cards face up. Any move may be chosen, and one pile wins.</source>
        <translation>Alle 52 Karten liegen offen. Du wählst jeden Zug frei und gewinnst mit einem Stapel.</translation>
    </message>
    <message>
        <source>{card} is not on top of a pile.</source>
        <translation>{card} liegt auf keinem Stapel oben.</translation>
    </message>
    <message>
        <source>A pile cannot go onto itself.</source>
        <translation>Ein Stapel kann nicht auf sich selbst.</translation>
    </message>
    <message>
        <source>{target} is to the right of {source}. Piles only move left.</source>
        <translation>{target} liegt rechts von {source}. Stapel ziehen nur nach links.</translation>
    </message>
    <message>
        <source>{source} and {target} are the same colour only. They need the same suit or rank.</source>
        <translation>{source} und {target} sind nur beide rot oder beide schwarz. Sie brauchen dieselbe Farbe (etwa Herz) oder denselben Wert.</translation>
    </message>
    <message>
        <source>{source} and {target} share neither suit nor rank.</source>
        <translation>{source} und {target} haben weder Farbe noch Wert gemeinsam.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go three left, to {card}.</source>
        <translation>{rules}: Für {source} passen beide Züge. Dann gilt: drei nach links, auf {card}.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go one left, to {card}.</source>
        <translation>{rules}: Für {source} passen beide Züge. Dann gilt: eins nach links, auf {card}.</translation>
    </message>
    <message>
        <source>There is no card left to turn up.</source>
        <translation>Es ist keine Karte mehr aufzudecken.</translation>
    </message>
    <message>
        <source>{rules}: no card is turned up while a move exists, and {card} can move.</source>
        <translation>{rules}: Solange ein Zug geht, wird nicht aufgedeckt, und {card} kann ziehen.</translation>
    </message>
    <message>
        <source>{rules}: the deal ended when {card} was covered.</source>
        <translation>{rules}: Die Partie war aus, als {card} bedeckt wurde.</translation>
    </message>
    <message>
        <source>{target} is next to {source}.</source>
        <translation>{target} liegt direkt neben {source}.</translation>
    </message>
    <message>
        <source>{target} is two places away.</source>
        <translation>{target} ist zwei Plätze entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>{target} is %n place(s) away.</source>
        <translation>
            <numerusform>{target} ist %n Platz entfernt.</numerusform>
            <numerusform>{target} ist %n Plätze entfernt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not saving: your history is from a newer Accordion, and is left untouched. Update Accordion, or save this game as a file.</source>
        <translation>Es wird nicht gespeichert: Dein Verlauf stammt aus einem neueren Akkordeon und bleibt unberührt. Aktualisiere Akkordeon oder speichere diese Partie als Datei.</translation>
    </message>
    <message>
        <source>Not saving: {folder} is read-only.</source>
        <translation>Es wird nicht gespeichert: {folder} ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Not saving: the disk is full.</source>
        <translation>Es wird nicht gespeichert: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Not saving: another program has locked your history.</source>
        <translation>Es wird nicht gespeichert: Ein anderes Programm hat deinen Verlauf gesperrt.</translation>
    </message>
    <message>
        <source>Not saving: writing to {folder} failed. The disk may be full.</source>
        <translation>Es wird nicht gespeichert: Das Schreiben in {folder} ist fehlgeschlagen. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>Play on: saving resumes when it can, if this window stays open.</source>
        <translation>Spiel weiter: Solange dieses Fenster offen bleibt, wird das Speichern nachgeholt, sobald es geht.</translation>
    </message>
    <message>
        <source>There was no good backup.</source>
        <translation>Es gab keine brauchbare Sicherung.</translation>
    </message>
    <message>
        <source>Your last moves may be missing.</source>
        <translation>Deine letzten Züge fehlen vielleicht.</translation>
    </message>
    <message>
        <source>Your history file had gone.</source>
        <translation>Deine Verlaufsdatei war verschwunden.</translation>
    </message>
    <message>
        <source>Your history was damaged, and is set aside as {name}.</source>
        <translation>Dein Verlauf war beschädigt und wurde als {name} beiseitegelegt.</translation>
    </message>
    <message>
        <source>The backup of {date} was restored.</source>
        <translation>Die Sicherung vom {date} wurde wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could still be read.</source>
        <translation>
            <numerusform>%n spätere Partie war noch lesbar.</numerusform>
            <numerusform>%n spätere Partien waren noch lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stored game is damaged, and cannot be opened.</source>
        <translation>Diese gespeicherte Partie ist beschädigt und lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The game that you left is damaged, so this is a new deal.</source>
        <translation>Deine letzte Partie ist beschädigt, daher wurde neu gegeben.</translation>
    </message>
    <message>
        <source>The game before this one is open in another window, or is no longer stored.</source>
        <translation>Die vorige Partie ist in einem anderen Fenster geöffnet oder nicht mehr gespeichert.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) left of {card}.</source>
        <translation>
            <numerusform>%n Platz links von {card} liegt kein Stapel.</numerusform>
            <numerusform>%n Plätze links von {card} liegt kein Stapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) right of {card}.</source>
        <translation>
            <numerusform>%n Platz rechts von {card} liegt kein Stapel.</numerusform>
            <numerusform>%n Plätze rechts von {card} liegt kein Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>Dieser Zug ist nicht erlaubt</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Puzzle level</source>
        <translation>Rätsellevel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Lost at move</source>
        <translation>Verlustzug</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Moves open</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Ladder step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Par, in tries</source>
        <translation>Par (Versuche)</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Tries to beat</source>
        <translation>Versuche zu schlagen</translation>
    </message>
    <message>
        <source>Piles to beat</source>
        <translation>Stapel zu schlagen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kein</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Tagespatience</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Auslage</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you win it?</source>
        <translation>Gewinnst du diese Auslage?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend reached %n pile(s).</source>
        <translation>
            <numerusform>Zu schlagen: %n Stapel.</numerusform>
            <numerusform>Zu schlagen: %n Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won at try {number}.</source>
        <translation>Zu schlagen: ein Sieg im {number}. Versuch.</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>Wer sie dir geschickt hat, hat gewonnen.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Wird gemischt&#xa0;…</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>Der Löser rechnet&#xa0;…</translation>
    </message>
    <message>
        <source>Moves that could be kept: {kept} of {made}.</source>
        <translation>Beibehaltene Züge: {kept} von {made}.</translation>
    </message>
    <message>
        <source>The line is corrected</source>
        <translation>Die Reihe ist korrigiert</translation>
    </message>
    <message>
        <source>No such deal was found in time</source>
        <translation>So schnell fand sich keine passende Auslage</translation>
    </message>
    <message>
        <source>Try again, or ask for any difficulty under New deal.</source>
        <translation>Versuch es noch einmal, oder wähle unter „Neue Auslage“ eine beliebige Schwierigkeit.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The solver is not answering</source>
        <translation>Der Löser antwortet nicht</translation>
    </message>
    <message>
        <source>Your game is safe, and you can play on without it.</source>
        <translation>Deine Partie bleibt erhalten, und du kannst ohne ihn weiterspielen.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): {games}.</source>
        <translation>
            <numerusform>%n Stapel: {games}.</numerusform>
            <numerusform>%n Stapel: {games}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>%n Stapel übrig.</numerusform>
            <numerusform>%n Stapel übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, aided.</source>
        <translation>Gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>{date}: {wins} of %n game(s) won, piles left on average {mean}.</source>
        <translation>
            <numerusform>{date}: {wins} von %n Partie gewonnen, Reststapel im Schnitt {mean}.</numerusform>
            <numerusform>{date}: {wins} von %n Partien gewonnen, Reststapel im Schnitt {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Im ersten Versuch gewonnen</translation>
    </message>
    <message>
        <source>Classic deals won with no take-back.</source>
        <translation>Klassische Auslagen, ohne Rücknahme gewonnen.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message numerus="yes">
        <source>Week of {date}: {share}, {kept} of %n time(s).</source>
        <translation>
            <numerusform>Woche ab {date}: {share}, {kept} von %n Mal.</numerusform>
            <numerusform>Woche ab {date}: {share}, {kept} von %n Malen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>Die Karte, die am Ende oben liegen muss</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Anteil gewonnener Partien</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Letzte Partien</translation>
    </message>
    <message>
        <source>Games by piles left</source>
        <translation>Partien nach Reststapeln</translation>
    </message>
    <message>
        <source>Piles left, over time</source>
        <translation>Reststapel im Zeitverlauf</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Faustregeln</translation>
    </message>
    <message>
        <source>How often you kept each habit when it ruled a move out.</source>
        <translation>Wie oft du jede Faustregel befolgt hast, wenn sie einen Zug ausschloss.</translation>
    </message>
    <message>
        <source>Play a game, and its habits show here.</source>
        <translation>Spiel eine Partie, dann siehst du hier, wie du die Faustregeln befolgst.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Jede Karte</translation>
    </message>
    <message>
        <source>A deal that you only looked at is not counted.</source>
        <translation>Eine Auslage ohne Zug zählt nicht.</translation>
    </message>
    <message>
        <source>Play a full deal under these rules, and it shows here.</source>
        <translation>Spiel eine volle Auslage nach diesen Regeln, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Statistik zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Die Statistik für „{rules}“ zurücksetzen?</translation>
    </message>
    <message>
        <source>Wins and streaks start again from 0. This cannot be undone.</source>
        <translation>Siege und Serien beginnen wieder bei 0. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The ladder and the calendar stay as they are.</source>
        <translation>Leiter und Kalender bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Also &amp;erase these games and their best results</source>
        <translation>Auch diese Partien und ihre Bestwerte &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The statistics were reset.</source>
        <translation>Die Statistik wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Nothing was reset: the history cannot be written.</source>
        <translation>Nichts wurde zurückgesetzt: Der Verlauf lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>{count} aided</source>
        <translation>{count} mit Hilfe</translation>
    </message>
    <message>
        <source>best: {count}</source>
        <translation>beste: {count}</translation>
    </message>
    <message>
        <source>Won at the
first try</source>
        <translation>Siege im
1. Versuch</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Piles left
on average</source>
        <translation>Reststapel
im Schnitt</translation>
    </message>
    <message>
        <source>Fastest
unaided win</source>
        <translation>Bestzeit
ohne Hilfe</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Deine Feger sind die {rank}</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is the first met three times: {cards}.</source>
        <translation>Von den Werten der letzten vier Karten kommt dieser zuerst dreimal vor: {cards}.</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is met most: {cards}.</source>
        <translation>Von den Werten der letzten vier Karten kommt dieser am häufigsten vor: {cards}.</translation>
    </message>
    <message>
        <source>That would cover {card}, which must end on top</source>
        <translation>Das würde {card} bedecken, und diese Karte muss oben bleiben</translation>
    </message>
    <message>
        <source>Covering it ends the deal. Repeat the move to make it.</source>
        <translation>Damit wäre die Partie aus. Wiederhole den Zug, um ihn trotzdem zu machen.</translation>
    </message>
    <message>
        <source>That would cover your sweeper {card}</source>
        <translation>Das würde deinen Feger {card} bedecken</translation>
    </message>
    <message>
        <source>It still has cards of its suit to sweep. Repeat the move to make it.</source>
        <translation>Er hat noch Karten seiner Farbe zu fegen. Wiederhole den Zug, um ihn trotzdem zu machen.</translation>
    </message>
    <message>
        <source>The finish begins</source>
        <translation>Das Endspiel beginnt</translation>
    </message>
    <message>
        <source>Your sweeper {card} is idle</source>
        <translation>Dein Feger {card} hat ausgedient</translation>
    </message>
    <message>
        <source>No other top card has the suit of {card}. You may cover it.</source>
        <translation>Keine andere oberste Karte hat die Farbe von {card}. Du darfst diesen Feger bedecken.</translation>
    </message>
    <message>
        <source>Stranded behind the last sweeper: {cards}.</source>
        <translation>Hinter dem letzten Feger abgehängt: {cards}.</translation>
    </message>
    <message>
        <source>No card is stranded behind the last sweeper.</source>
        <translation>Hinter dem letzten Feger ist keine Karte abgehängt.</translation>
    </message>
    <message>
        <source>The signpost is good</source>
        <translation>Die Prognose ist gut</translation>
    </message>
    <message>
        <source>The signpost is doubtful</source>
        <translation>Die Prognose ist unsicher</translation>
    </message>
    <message>
        <source>Such a try hardly ever wins. Think of changing your sweepers.</source>
        <translation>So ein Versuch gelingt fast nie. Wechsle lieber die Feger.</translation>
    </message>
    <message>
        <source>The signpost is bad</source>
        <translation>Die Prognose ist schlecht</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Stock, %n card(s)</source>
        <translation>
            <numerusform>Talon, %n Karte</numerusform>
            <numerusform>Talon, %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {place}, {card}, %n card(s)</source>
        <translation>
            <numerusform>Stapel {place}, {card}, %n Karte</numerusform>
            <numerusform>Stapel {place}, {card}, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>sweeper</source>
        <translation>Feger</translation>
    </message>
    <message>
        <source>idle sweeper</source>
        <translation>ausgedienter Feger</translation>
    </message>
    <message>
        <source>must end on top</source>
        <translation>muss am Ende oben liegen</translation>
    </message>
    <message>
        <source>Map of the line</source>
        <translation>Übersicht der Reihe</translation>
    </message>
    <message>
        <source>On top</source>
        <comment>on a card: keep it short</comment>
        <translation>Oben</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), from the top</source>
        <translation>
            <numerusform>%n Karte, von oben</numerusform>
            <numerusform>%n Karten, von oben</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>Die Reihe der Stapel</translation>
    </message>
    <message>
        <source>This opens no new move</source>
        <translation>So entsteht kein neuer Zug</translation>
    </message>
    <message>
        <source>It leaves {cards} with no move</source>
        <translation>Der Zug blockiert {cards}</translation>
    </message>
    <message>
        <source>(ignoring moves by or onto a sweeper)</source>
        <translation>(ohne Züge mit Fegern oder auf Feger)</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s)</source>
        <translation>
            <numerusform>So entsteht %n neuer Zug</numerusform>
            <numerusform>So entstehen %n neue Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. M reads the possible moves.</source>
        <translation>Die Pfeiltasten wählen einen Stapel. {near} oder {far} zieht ihn nach links, mit Steuerung nach rechts. M liest die möglichen Züge vor.</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.</source>
        <translation>Die Pfeiltasten wählen einen Stapel. {near} oder {far} zieht ihn. M liest die möglichen Züge vor.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline of the moves</source>
        <translation>Zugleiste</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>Die Anfangsreihe</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>Zug {number}: {move}</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Can still be won.</source>
        <translation>Zug {number}: {move}. Noch zu gewinnen.</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Lost.</source>
        <translation>Zug {number}: {move}. Verloren.</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>All your games and progress are in {name}. Import it on the other computer.</source>
        <translation>Alle deine Partien und Fortschritte sind in {name} gesichert. Importiere die Datei auf dem anderen Computer.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importiert.</translation>
    </message>
    <message>
        <source>All that it holds is already here.</source>
        <translation>Der ganze Inhalt ist hier schon vorhanden.</translation>
    </message>
    <message>
        <source>Nothing of yours is lost.</source>
        <translation>Von deinen Daten geht nichts verloren.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>{name} wurde nicht importiert.</translation>
    </message>
    <message>
        <source>Accordion backups</source>
        <translation>Akkordeon-Sicherungen</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Die Datei lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>That folder holds no games.sqlite3.</source>
        <translation>In diesem Ordner liegt keine games.sqlite3.</translation>
    </message>
    <message>
        <source>A CSV export holds no moves. On the other computer choose “Back up everything”, and import that file.</source>
        <translation>Ein CSV-Export enthält keine Züge. Wähle auf dem anderen Computer „Alles sichern“ und importiere diese Datei.</translation>
    </message>
    <message>
        <source>It is no Accordion backup or history.</source>
        <translation>Das ist weder eine Sicherung noch ein Verlauf von Akkordeon.</translation>
    </message>
    <message>
        <source>A newer Accordion wrote it. Update this one first.</source>
        <translation>Die Datei stammt aus einer neueren Version. Aktualisiere Akkordeon zuerst.</translation>
    </message>
    <message>
        <source>It is damaged. Make a new backup on the other computer.</source>
        <translation>Die Datei ist beschädigt. Erstelle auf dem anderen Computer eine neue Sicherung.</translation>
    </message>
    <message>
        <source>New games: {added}. Games with more play: {updated}. Already here: {known}.</source>
        <translation>Neue Partien: {added}. Weitergespielte: {updated}. Schon vorhanden: {known}.</translation>
    </message>
    <message>
        <source>Lessons and other progress are joined.</source>
        <translation>Lektionen und andere Fortschritte werden zusammengeführt.</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>That is a win.</source>
        <translation>Das ist ein Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s).</source>
        <translation>
            <numerusform>Kein Zug mehr: %n Stapel übrig.</numerusform>
            <numerusform>Kein Zug mehr: %n Stapel übrig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>The method has nothing left to try</source>
        <translation>Die Methode ist ausgeschöpft</translation>
    </message>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Mach einen Zug, den du noch nicht versucht hast</translation>
    </message>
    <message>
        <source>Play by the habits from the start.</source>
        <translation>Spiel von vorn nach den Faustregeln.</translation>
    </message>
    <message>
        <source>Press J to return here, or K to remove it.</source>
        <translation>Mit J kehrst du hierher zurück, mit K entfernst du es.</translation>
    </message>
    <message>
        <source>Bookmark set</source>
        <translation>Lesezeichen gesetzt</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>Lesezeichen entfernt</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Your friend’s tries</source>
        <translation>Fremde Versuche</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Wähle einen Versuch, um an sein Ende zu springen.</translation>
    </message>
    <message>
        <source>If you watch another’s and play on, the game is aided.</source>
        <translation>Siehst du dir einen fremden an und spielst weiter, gilt die Partie als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>The method’s tries</source>
        <translation>Versuche der Methode</translation>
    </message>
    <message>
        <source>Try {number} won.</source>
        <translation>Versuch {number}: gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} reached %n pile(s).</source>
        <translation>
            <numerusform>Versuch {number} kam auf %n Stapel.</numerusform>
            <numerusform>Versuch {number} kam auf %n Stapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the table.</source>
        <translation>Er liegt auf dem Tisch.</translation>
    </message>
    <message>
        <source>Sweepers: {rank}.</source>
        <translation>Feger: {rank}.</translation>
    </message>
    <message>
        <source>It branches off after move {number}.</source>
        <translation>Er zweigt nach Zug {number} ab.</translation>
    </message>
    <message>
        <source>It passes a bookmark.</source>
        <translation>Er enthält ein Lesezeichen.</translation>
    </message>
    <message>
        <source>You have made no move yet</source>
        <translation>Du hast noch nicht gezogen</translation>
    </message>
    <message>
        <source>Try {number} won</source>
        <translation>Im {number}. Versuch gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} came nearest, at %n pile(s)</source>
        <translation>
            <numerusform>Versuch {number} war mit %n Stapel der beste</numerusform>
            <numerusform>Versuch {number} war mit %n Stapeln der beste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried {move} here, and reached %n pile(s).</source>
        <translation>
            <numerusform>Mit {move} kamst du von hier auf %n Stapel.</numerusform>
            <numerusform>Mit {move} kamst du von hier auf %n Stapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} joins an earlier try, which reached %n pile(s).</source>
        <translation>
            <numerusform>{move} führt in einen früheren Versuch, der auf %n Stapel kam.</numerusform>
            <numerusform>{move} führt in einen früheren Versuch, der auf %n Stapel kam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the {rank} as sweepers</source>
        <translation>Die {rank} als Feger nehmen</translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Zurück auf %n Stapel</numerusform>
            <numerusform>Zurück auf %n Stapel</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: the method wins at try {number}.</source>
        <translation>Par: Die Methode gewinnt im {number}. Versuch.</translation>
    </message>
    <message>
        <source>This deal beats the method.</source>
        <translation>An dieser Auslage scheitert die Methode.</translation>
    </message>
    <message>
        <source>A clean win, with no take-back.</source>
        <translation>Ein glatter Sieg, ohne Rücknahme.</translation>
    </message>
    <message numerus="yes">
        <source>You won at try {number}, after %n take-back(s).</source>
        <translation>
            <numerusform>Du hast im {number}. Versuch gewonnen, nach %n Rücknahme.</numerusform>
            <numerusform>Du hast im {number}. Versuch gewonnen, nach %n Rücknahmen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s).</source>
        <translation>
            <numerusform>Wenn du jetzt beendest, gehen die letzten Züge von %n Partie verloren.</numerusform>
            <numerusform>Wenn du jetzt beendest, gehen die letzten Züge von %n Partien verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting now loses your latest progress.</source>
        <translation>Wenn du jetzt beendest, geht dein letzter Fortschritt verloren.</translation>
    </message>
    <message>
        <source>&amp;Save this game to a file…</source>
        <translation>Partie als Datei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Your own game is untouched.</source>
        <translation>Deine eigene Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>This is the solver’s win, not yours. Your game is untouched.</source>
        <translation>Das ist der Sieg des Lösers, nicht deiner. Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>It has looked at the face-down cards.</source>
        <translation>Er hat die verdeckten Karten gesehen.</translation>
    </message>
    <message numerus="yes">
        <source>{title}: finished, at %n pile(s)</source>
        <translation>
            <numerusform>{title}: zu Ende, bei %n Stapel</numerusform>
            <numerusform>{title}: zu Ende, bei %n Stapeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Noch mal ansehen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Speed {speed}</source>
        <translation>Tempo {speed}</translation>
    </message>
    <message>
        <source>{title}: {move}</source>
        <translation>{title}: {move}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Wohin die Faustregeln führen</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Der Löser</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message numerus="yes">
        <source>A dead end, at %n pile(s)</source>
        <translation>
            <numerusform>Sackgasse bei %n Stapel</numerusform>
            <numerusform>Sackgasse bei %n Stapeln</numerusform>
        </translation>
    </message>
    <message>
        <source>The habits play {move}</source>
        <translation>Nach den Faustregeln: {move}</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first unaided win</source>
        <translation>Dein erster Sieg ohne Hilfe</translation>
    </message>
    <message>
        <source>Your first full win</source>
        <translation>Dein erster voller Sieg</translation>
    </message>
    <message>
        <source>You have climbed the ladder</source>
        <translation>Du hast die Leiter erklommen</translation>
    </message>
    <message>
        <source>Step {step} cleared</source>
        <translation>Stufe {step} geschafft</translation>
    </message>
    <message>
        <source>A new milestone</source>
        <translation>Ein neuer Meilenstein</translation>
    </message>
    <message>
        <source>{title}!</source>
        <translation>{title}!</translation>
    </message>
    <message>
        <source>Milestones reached: {names}.</source>
        <translation>Erreichte Meilensteine: {names}.</translation>
    </message>
    <message>
        <source>Gentle deals like these are also in New deal.</source>
        <translation>Sehr leichte Auslagen wie diese gibt es auch unter „Neue Auslage“.</translation>
    </message>
    <message numerus="yes">
        <source>The next step has %n card(s).</source>
        <translation>
            <numerusform>Die nächste Stufe hat %n Karte.</numerusform>
            <numerusform>Die nächste Stufe hat %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played. Only unaided wins clear a step, so try one alone.</source>
        <translation>Gut gespielt. Für eine Stufe zählen nur Siege ohne Hilfe, also versuch es einmal allein.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more deal(s) unaided to clear this step.</source>
        <translation>
            <numerusform>Gewinne noch %n Auslage ohne Hilfe, um diese Stufe zu schaffen.</numerusform>
            <numerusform>Gewinne noch %n Auslagen ohne Hilfe, um diese Stufe zu schaffen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n Stapel – Akkordeon</numerusform>
            <numerusform>{title} · %n Stapel – Akkordeon</numerusform>
        </translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Kein Audiogerät gefunden, das Spiel bleibt stumm.</translation>
    </message>
</context>
</TS>
