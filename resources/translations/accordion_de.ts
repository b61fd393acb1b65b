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
        <source>It keeps the win. Now compare another move.</source>
        <translation>So bleibt der Sieg möglich. Zum Vergleich ein anderer Zug.</translation>
    </message>
    <message>
        <source>After {move}, no other pile matches {cards}.</source>
        <translation>Nach {move} passt kein anderer Stapel zu {cards}.</translation>
    </message>
    <message>
        <source>{move} strands {cards}, to the right of every sweeper.</source>
        <translation>{move} hängt {cards} ab, rechts von allen Fegern.</translation>
    </message>
    <message>
        <source>After {move}, no pile can move.</source>
        <translation>Nach {move} kann kein Stapel mehr ziehen.</translation>
    </message>
    <message>
        <source>After {move}, no way leads to a win.</source>
        <translation>Nach {move} führt kein Weg zum Sieg.</translation>
    </message>
    <message>
        <source>{move} covers a sweeper that is still needed.</source>
        <translation>{move} bedeckt einen Feger, der noch gebraucht wird.</translation>
    </message>
    <message>
        <source>{move} covers the link {target}, and cuts off {cards}.</source>
        <translation>{move} bedeckt das Bindeglied {target} und schneidet {cards} ab.</translation>
    </message>
    <message>
        <source>After {move}, you soon lose. You get no further than {way}.</source>
        <translation>Nach {move} verlierst du bald. Weiter als {way} kommst du nicht.</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Der Löser fand in der verfügbaren Zeit weder einen Gewinnweg noch den Beweis, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards first.</source>
        <translation>Jeder Zug kann warten, sieh dir also erst mehr Karten an.</translation>
    </message>
    <message>
        <source>A win starts like this: {moves}.</source>
        <translation>Ein Gewinnweg beginnt so: {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>This move can lead to %n pile(s), the fewest found.</source>
        <translation>
            <numerusform>Dieser Zug kann zu %n Stapel führen. Weniger fand der Löser nicht.</numerusform>
            <numerusform>Dieser Zug kann zu %n Stapeln führen. Weniger fand der Löser nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Von hier aus gewinnt kein Zug.</translation>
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
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>Nach den offenen Karten zu urteilen: Spiel {moves}.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>This move keeps the win too.</source>
        <translation>Auch mit diesem Zug bleibt der Sieg möglich.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the left</source>
        <translation>
            <numerusform>{move}, %n Platz nach links</numerusform>
            <numerusform>{move}, %n Plätze nach links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the right</source>
        <translation>
            <numerusform>{move}, %n Platz nach rechts</numerusform>
            <numerusform>{move}, %n Plätze nach rechts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Spare the link</source>
        <translation>Das Bindeglied schonen</translation>
    </message>
    <message>
        <source>Never cover the only card that joins the others.</source>
        <translation>Bedecke nie die einzige Karte, die die anderen verbindet.</translation>
    </message>
    <message>
        <source>Bring it within reach</source>
        <translation>In Reichweite bringen</translation>
    </message>
    <message>
        <source>Each move closes a gap, and can bring two other cards together.</source>
        <translation>Jeder Zug schließt eine Lücke und kann zwei andere Karten zusammenbringen.</translation>
    </message>
    <message>
        <source>Jump before you step</source>
        <translation>Erst der Sprung</translation>
    </message>
    <message>
        <source>Make a jump before a move between its two cards spoils it.</source>
        <translation>Springe, bevor ein Zug zwischen den beiden Karten den Sprung verdirbt.</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>Vom Ende her</translation>
    </message>
    <message>
        <source>A card whose only partner lies to its left must move last of all.</source>
        <translation>Eine Karte, deren einziger Partner links von ihr liegt, muss zuletzt ziehen.</translation>
    </message>
    <message>
        <source>The first pile</source>
        <translation>Der erste Stapel</translation>
    </message>
    <message>
        <source>It never moves, so its only partner must come all the way to it.</source>
        <translation>Er zieht nie, also muss sein einziger Partner bis zu ihm kommen.</translation>
    </message>
    <message>
        <source>The last pile</source>
        <translation>Der letzte Stapel</translation>
    </message>
    <message>
        <source>Nothing can cover it, so keep a card for it to land on.</source>
        <translation>Nichts kann ihn bedecken, also lass ihm eine Karte zum Landen.</translation>
    </message>
    <message>
        <source>The move that must wait</source>
        <translation>Der Zug, der warten muss</translation>
    </message>
    <message>
        <source>A move that is open now may be right only later.</source>
        <translation>Ein Zug, der schon möglich ist, ist vielleicht erst später richtig.</translation>
    </message>
    <message>
        <source>The card on top</source>
        <translation>Die Karte obenauf</translation>
    </message>
    <message>
        <source>The named card makes the last move, so plan its way first.</source>
        <translation>Die angesagte Karte macht den letzten Zug, also plane zuerst ihren Weg.</translation>
    </message>
    <message>
        <source>The long read</source>
        <translation>Weit vorausrechnen</translation>
    </message>
    <message>
        <source>The wrong ways go on for long. Follow each to its end.</source>
        <translation>Die falschen Wege sind lang. Verfolge jeden bis zum Ende.</translation>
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
    <name>Coach</name>
    <message>
        <source>This deal can still be won</source>
        <translation>Diese Auslage ist noch zu gewinnen</translation>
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
        <source>From here the deal can be won</source>
        <translation>Von hier aus ist die Auslage zu gewinnen</translation>
    </message>
    <message>
        <source>Moves that keep the win: {keeping} of {moves}.</source>
        <translation>Gewinnzüge: {keeping} von {moves}.</translation>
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
        <source>The solver found no win from here</source>
        <translation>Der Löser fand von hier aus keinen Gewinnweg</translation>
    </message>
    <message>
        <source>The solver has looked at the face-down cards.</source>
        <translation>Der Löser hat die verdeckten Karten gesehen.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily calendar</source>
        <translation>Kalender</translation>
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
        <source>Puzzle</source>
        <translation>Rätsel</translation>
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
        <source>Won with help</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Sieg ohne Hilfe</translation>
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
        <source>Puzzle: {state}</source>
        <translation>Rätsel: {state}</translation>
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
        <source>Thousands of rated puzzles, and a new one every day</source>
        <translation>Tausende Rätsel mit Wertung und jeden Tag ein neues</translation>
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
    <message>
        <source>It is not counted. Seeing its moves is help on this deal.</source>
        <translation>Sie zählt nicht. Ihre Züge zu sehen gilt bei dieser Auslage als Hilfe.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>It is open as you left it.</source>
        <translation>Sie ist so geöffnet, wie du sie verlassen hast.</translation>
    </message>
    <message>
        <source>That game is already in your history</source>
        <translation>Diese Partie steht schon in deinem Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Für %n Versuch am Anfang war kein Platz mehr.</numerusform>
            <numerusform>Für die ersten %n Versuche war kein Platz mehr.</numerusform>
        </translation>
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
        <source>New to Accordion?</source>
        <translation>Neu bei Akkordeon?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>In dieser Partie gibt es kein Zurück</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Zur Gewinnstellung</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Feger wählen</translation>
    </message>
    <message>
        <source>Most wins take more than one try, so go back.</source>
        <translation>Die meisten Siege brauchen mehrere Versuche, also geh zurück.</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Lektionen starten</translation>
    </message>
    <message>
        <source>Short lessons and small deals lead you to a win with all 52 cards.</source>
        <translation>Kurze Lektionen und kleine Auslagen führen dich zum Sieg mit allen 52 Karten.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neue Auslage</translation>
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
        <source>Play forced moves</source>
        <translation>Zwangszüge spielen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A friend’s game, which is not counted</source>
        <translation>Eine fremde Partie, die nicht zählt</translation>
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
        <source>You may play on for fewer.</source>
        <translation>Spiel ruhig weiter: Vielleicht schaffst du noch weniger.</translation>
    </message>
    <message>
        <source>{card} is covered, and it had to end on top</source>
        <translation>{card} ist bedeckt, sollte aber am Ende oben liegen</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Kein Zug mehr: %n Stapel übrig</numerusform>
            <numerusform>Kein Zug mehr: %n Stapel übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has split, so no win is left</source>
        <translation>Die Reihe ist zerfallen, ein Sieg ist nicht mehr möglich</translation>
    </message>
    <message>
        <source>No other card shares a suit or a rank with {cards}.</source>
        <translation>Keine andere Karte hat Farbe oder Wert mit {cards} gemeinsam.</translation>
    </message>
    <message>
        <source>The marked groups can never join.</source>
        <translation>Die markierten Gruppen kommen nie mehr zusammen.</translation>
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
        <source>Simple play usually wins it, even with slips.</source>
        <translation>Einfaches Spiel reicht meist zum Sieg, auch mit Patzern.</translation>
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
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Moves that kept the win</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Verlustzug</translation>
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
        <source>Choose any move: none is forced.</source>
        <translation>Du hast die Wahl: Kein Zug ist Pflicht.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Keep two rules, spare the links, and go back when stuck.</source>
        <translation>Halte zwei Regeln ein, schone die Bindeglieder und geh zurück, wenn du festsitzt.</translation>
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
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message numerus="yes">
        <source>Path, %n card(s)</source>
        <translation>
            <numerusform>Lernpfad, %n Karte</numerusform>
            <numerusform>Lernpfad, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Extrazüge</translation>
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
        <source>A friend’s game</source>
        <translation>Fremde Partie</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Glatter Sieg</translation>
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
        <source>This is not text, or not in an encoding that can be read. Save it as UTF-8.</source>
        <translation>Das ist kein Text, oder seine Kodierung ist nicht lesbar. Speichere ihn als UTF-8.</translation>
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
        <source>This Accordion has no puzzle {number}.</source>
        <translation>Dieses Akkordeon kennt kein Rätsel {number}.</translation>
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
        <source>{key}+wheel</source>
        <translation>{key}+Mausrad</translation>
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
        <source>Lesson: {title}</source>
        <translation>Lektion: {title}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next</source>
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
        <source>That move loses</source>
        <translation>Dieser Zug verliert</translation>
    </message>
    <message>
        <source>At best it leaves {cards}, and no move. Try another.</source>
        <translation>Bestenfalls bleiben {cards}, und kein Zug geht mehr. Versuch einen anderen.</translation>
    </message>
    <message>
        <source>The win was lost before that move</source>
        <translation>Der Sieg war schon vor diesem Zug verloren</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>Mit „Zurück“ kommst du zu einer früheren Stellung.</translation>
    </message>
    <message>
        <source>That splits the line</source>
        <translation>So zerfällt die Reihe</translation>
    </message>
    <message>
        <source>It cuts off {cards}. Try another move.</source>
        <translation>Das schneidet {cards} ab. Versuch einen anderen Zug.</translation>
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
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Auf den Nachbarn</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}. Or reach {JH} with the arrow keys, and press 1.</source>
        <translation>Eine Karte darf ihre linke Nachbarin gleicher Farbe bedecken, hier Herz. Zieh {JH} auf {4H}. Oder geh mit den Pfeiltasten zu {JH} und drücke 1.</translation>
    </message>
    <message>
        <source>The same rank matches too. The same colour does not. Fold these into one pile. A double-click moves a card too.</source>
        <translation>Auch derselbe Wert passt. Rot auf Rot genügt nicht. Schiebe die Karten zu einem Stapel zusammen. Auch ein Doppelklick zieht eine Karte.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Der Dreiersprung</translation>
    </message>
    <message>
        <source>A card may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: press 3.</source>
        <translation>Eine Karte darf auch über genau zwei Stapel auf eine passende springen. Zieh {4C} auf {7C}. Mit der Tastatur: Drücke 3.</translation>
    </message>
    <message>
        <source>One place or three, always to the left: there is no other move.</source>
        <translation>Eins oder drei nach links: Andere Züge gibt es nicht.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Die Reihe rückt auf</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Ermögliche einen Sprung</translation>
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
        <source>Cards that share a suit or a rank are partners. {4H} has only one, {KH}. Win, and do not cover {KH} too soon.</source>
        <translation>Karten mit gleicher Farbe oder gleichem Wert sind Partner. {4H} hat nur einen: {KH}. Gewinne, und bedecke {KH} nicht zu früh.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Nur zwei Stapel prüfen</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Spiel es im Kopf durch</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Du hast die Wahl</translation>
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
        <source>Open a move</source>
        <translation>Neuen Zug ermöglichen</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Achte auf den neuen Platz</translation>
    </message>
    <message>
        <source>By suit or by rank, never by colour.</source>
        <translation>Nach Farbe oder Wert, nie nach Rot und Schwarz.</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>Dieselbe Farbe</translation>
    </message>
    <message>
        <source>One pile. That is the aim of every deal.</source>
        <translation>Ein Stapel. Das ist das Ziel jeder Auslage.</translation>
    </message>
    <message>
        <source>The same rank</source>
        <translation>Derselbe Wert</translation>
    </message>
    <message>
        <source>Suit or rank: either is enough.</source>
        <translation>Farbe oder Wert: Eines genügt.</translation>
    </message>
    <message>
        <source>Over exactly two piles, also from row to row.</source>
        <translation>Über genau zwei Stapel, auch von Zeile zu Zeile.</translation>
    </message>
    <message>
        <source>Over two piles</source>
        <translation>Über zwei Stapel</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Um die Ecke</translation>
    </message>
    <message>
        <source>The rows are one line, read like a book. Count three back from a card in the lower row, and jump.</source>
        <translation>Die Zeilen bilden eine Reihe, die du wie ein Buch liest. Zähle von einer Karte der unteren Zeile drei zurück und spring.</translation>
    </message>
    <message>
        <source>Only the line counts, never what lies above.</source>
        <translation>Es zählt nur die Reihe, nie die Karte in der Zeile darüber.</translation>
    </message>
    <message>
        <source>The gap closes, and the distances change.</source>
        <translation>Die Lücke schließt sich, und die Abstände ändern sich.</translation>
    </message>
    <message>
        <source>The gap closes after every move. Bring {7S} within a jump of {7C}, then jump.</source>
        <translation>Nach jedem Zug schließt sich die Lücke. Bring {7S} auf Sprungweite an {7C} heran und spring.</translation>
    </message>
    <message>
        <source>Four places became three. Count afresh after every move.</source>
        <translation>Aus vier Plätzen wurden drei. Zähle nach jedem Zug neu.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Achte auf die Reihenfolge</translation>
    </message>
    <message>
        <source>One move can spoil another. Fold the line into one pile.</source>
        <translation>Ein Zug kann einen anderen verderben. Schiebe die Reihe zu einem Stapel zusammen.</translation>
    </message>
    <message>
        <source>A pile moves whole, and only its top card counts.</source>
        <translation>Ein Stapel zieht als Ganzes, und nur seine oberste Karte zählt.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Nah oder weit?</translation>
    </message>
    <message>
        <source>{7S} can fold this line alone. Near or far? Picture each move before you choose.</source>
        <translation>{7S} schafft diese Reihe allein. Nah oder weit? Stell dir jeden Zug vor, ehe du wählst.</translation>
    </message>
    <message>
        <source>The near move won each time.</source>
        <translation>Der kurze Zug hat jedes Mal gewonnen.</translation>
    </message>
    <message>
        <source>Only one first move wins. Look at what each would bury.</source>
        <translation>Nur einer der ersten Züge gewinnt. Schau, was jeder begraben würde.</translation>
    </message>
    <message>
        <source>You know all the rules. In a deal, Undo takes back any move, as often as you like.</source>
        <translation>Jetzt kennst du alle Regeln. In einer Partie nimmst du mit „Zurück“ jeden Zug zurück, sooft du willst.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Partner und Bindeglieder</translation>
    </message>
    <message>
        <source>See at a glance which moves lose.</source>
        <translation>Erkenne auf einen Blick, welche Züge verlieren.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>A card with no partner can never be folded in.</source>
        <translation>Eine Karte ohne Partner bleibt für immer übrig.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Das Bindeglied</translation>
    </message>
    <message>
        <source>{9C} is a link: it joins the hearts to the rest. Cover it too soon, and the line splits in two.</source>
        <translation>{9C} ist ein Bindeglied: Die Karte verbindet die Herzkarten mit dem Rest. Bedeckst du sie zu früh, zerfällt die Reihe in zwei Teile.</translation>
    </message>
    <message>
        <source>A line that has split can never be won. So spare the links.</source>
        <translation>Eine zerfallene Reihe ist nicht mehr zu gewinnen. Schone also die Bindeglieder.</translation>
    </message>
    <message>
        <source>Three traps</source>
        <translation>Drei Fallen</translation>
    </message>
    <message>
        <source>Of the four moves here, three cover a link. Find the other. Point at a pile to see its partners.</source>
        <translation>Von den vier Zügen bedecken drei ein Bindeglied. Finde den vierten. Zeig auf einen Stapel, um seine Partner zu sehen.</translation>
    </message>
    <message>
        <source>The line holds together, and can still be won.</source>
        <translation>Die Reihe hält zusammen und ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Feger</translation>
    </message>
    <message>
        <source>Four cards of one rank hold the whole line together.</source>
        <translation>Vier Karten eines Werts halten die ganze Reihe zusammen.</translation>
    </message>
    <message>
        <source>Four of a rank</source>
        <translation>Vier gleiche Werte</translation>
    </message>
    <message>
        <source>Every card has a nine for a partner, so the nines are your sweepers. Let each sweep up its suit. Only then may it be covered.</source>
        <translation>Jede Karte hat eine Neun als Partner, also sind die Neunen deine Feger. Lass jede ihre Farbe auffegen. Erst dann darf sie bedeckt werden.</translation>
    </message>
    <message>
        <source>Sweepers all match each other, so alone they always win.</source>
        <translation>Feger passen alle zueinander. Sind nur noch sie übrig, gewinnst du immer.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Regel 1: Feger schonen</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit. Only one move here spares the fives.</source>
        <translation>Bedecke keinen Feger, solange eine andere oberste Karte seine Farbe hat. Nur ein Zug schont hier die Fünfen.</translation>
    </message>
    <message>
        <source>Sweepers may move freely. They only have to stay on top.</source>
        <translation>Feger dürfen frei ziehen. Sie müssen nur oben bleiben.</translation>
    </message>
    <message>
        <source>Start from the right</source>
        <translation>Rechts beginnen</translation>
    </message>
    <message>
        <source>The second rule, and a win by the two rules alone.</source>
        <translation>Die zweite Regel, und ein Sieg nur mit den zwei Regeln.</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Abgehängt</translation>
    </message>
    <message>
        <source>{4C} is stranded: it lies right of every sweeper, and piles only go left. Get it out first.</source>
        <translation>{4C} ist abgehängt: Die Karte liegt rechts von allen Fegern, und Stapel ziehen nur nach links. Hol sie zuerst heraus.</translation>
    </message>
    <message>
        <source>Stranded cards lose deals. The left end can wait.</source>
        <translation>Abgehängte Karten kosten den Sieg. Das linke Ende kann warten.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Regel 2: Rechts beginnen</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers. Do that again and again.</source>
        <translation>Zieh von rechts gesehen den ersten Stapel, der ziehen kann und dabei die Feger schont. Mach das immer wieder.</translation>
    </message>
    <message>
        <source>Two rules were enough. In the deals ahead, your sweepers are chosen for you.</source>
        <translation>Zwei Regeln haben genügt. In den nächsten Auslagen werden deine Feger für dich gewählt.</translation>
    </message>
    <message>
        <source>A dead end is not the end.</source>
        <translation>Eine Sackgasse ist nicht das Ende.</translation>
    </message>
    <message>
        <source>Try another way</source>
        <translation>Versuch es anders</translation>
    </message>
    <message>
        <source>Two moves were made here, and the win was lost on the way. Undo them, and find a better start.</source>
        <translation>Hier wurden zwei Züge gemacht, und dabei ging der Sieg verloren. Nimm sie zurück und finde einen besseren Anfang.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Going back is how good players win.</source>
        <translation>Die meisten Siege brauchen mehrere Versuche. Gute Spieler gewinnen, indem sie zurückgehen.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Der Zug ganz rechts ist nicht immer der beste.</translation>
    </message>
    <message>
        <source>A second candidate</source>
        <translation>Ein zweiter Kandidat</translation>
    </message>
    <message>
        <source>Find the two rightmost piles that can move and spare the sweepers. Here they are {9H} and {8D}, and only one of them wins.</source>
        <translation>Finde von rechts die ersten zwei Stapel, die ziehen können und die Feger schonen. Hier sind es {9H} und {8D}, und nur einer gewinnt.</translation>
    </message>
    <message>
        <source>Two piles are enough to look at. The next two lessons show how to choose between them.</source>
        <translation>Zwei Stapel zu prüfen genügt. Die nächsten zwei Lektionen zeigen, wie du wählst.</translation>
    </message>
    <message>
        <source>Find your two</source>
        <translation>Finde deine zwei Stapel</translation>
    </message>
    <message>
        <source>Start at the right end, and pass by any pile that could only cover a sweeper. Play the better of your two.</source>
        <translation>Beginne rechts und übergehe jeden Stapel, der nur einen Feger bedecken könnte. Zieh den besseren deiner zwei Stapel.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move.</source>
        <translation>Such deine zwei Stapel nach jedem Zug neu.</translation>
    </message>
    <message>
        <source>Take no other pile&apos;s last move away.</source>
        <translation>Nimm keinem anderen Stapel den letzten Zug.</translation>
    </message>
    <message>
        <source>{AC} and {9H} want the same card. One of them has no other way out. Let that one go first.</source>
        <translation>{AC} und {9H} wollen dieselbe Karte. Eine der beiden hat keinen anderen Ausweg. Lass sie zuerst ziehen.</translation>
    </message>
    <message>
        <source>A pile with a move is one that you can get rid of.</source>
        <translation>Einen Stapel, der ziehen kann, kannst du auch loswerden.</translation>
    </message>
    <message>
        <source>Leave no pile stuck</source>
        <translation>Lass keinen Stapel festsitzen</translation>
    </message>
    <message>
        <source>Start with the move that leaves no other pile stuck. A move onto a sweeper is no way out. Then win.</source>
        <translation>Beginne mit dem Zug, nach dem kein anderer Stapel festsitzt. Ein Zug auf einen Feger ist kein Ausweg. Dann gewinne.</translation>
    </message>
    <message>
        <source>Before you move, ask which pile would lose its last move.</source>
        <translation>Frag dich vor jedem Zug, welcher Stapel seinen letzten Zug verlieren würde.</translation>
    </message>
    <message>
        <source>Let each move make another, or the moves run out.</source>
        <translation>Jeder Zug sollte einen neuen ermöglichen, sonst gehen dir die Züge aus.</translation>
    </message>
    <message>
        <source>Your two piles are {QC} and {9C}. Play the one that can go on from its new place. Count no move by or onto a sweeper.</source>
        <translation>Deine zwei Stapel sind {QC} und {9C}. Zieh den, der vom neuen Platz aus weiterziehen kann. Züge mit Fegern oder auf Feger zählen nicht.</translation>
    </message>
    <message>
        <source>From there, {QC} can go on to {QD}.</source>
        <translation>Von dort kann {QC} weiter auf {QD}.</translation>
    </message>
    <message>
        <source>Close a gap for another pile</source>
        <translation>Schließ eine Lücke für andere</translation>
    </message>
    <message>
        <source>{JC} is four places from {4C}. Which move gives it a jump?</source>
        <translation>{JC} ist vier Plätze von {4C} entfernt. Welcher Zug macht daraus einen Sprung?</translation>
    </message>
    <message>
        <source>Every move uses one up, so keep opening new ones.</source>
        <translation>Jeder Zug verbraucht eine Möglichkeit, also schaffe immer neue.</translation>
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
        <source>Sweepers alone always win, so plan only for the other cards. Name the card that will cover each of them, then play.</source>
        <translation>Sind nur noch Feger übrig, gewinnst du immer. Plane also nur für die anderen Karten: Überlege, wer jede bedeckt, und zieh erst dann.</translation>
    </message>
    <message>
        <source>Spend a spare sweeper</source>
        <translation>Opfere einen ausgedienten Feger</translation>
    </message>
    <message>
        <source>A sweeper whose suit is gone has no work left. Cover one, to bring {3D} within reach of {JD}. Then win.</source>
        <translation>Ein Feger, dessen Farbe weg ist, hat ausgedient. Bedecke einen, damit {3D} an {JD} herankommt. Gewinne dann.</translation>
    </message>
    <message>
        <source>Such a sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>So ein Feger ist ein Stapel in Reserve. Opfere ihn, wenn sich eine Lücke schließen soll.</translation>
    </message>
    <message>
        <source>Touch nothing until you have seen the end. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Rühr nichts an, bis du das Ende siehst. Der erste Stapel kann nie ziehen, er muss bedeckt werden. Der letzte kann nie bedeckt werden, er muss ziehen.</translation>
    </message>
    <message>
        <source>A wrong move costs nothing while it is in your head. Puzzles are the place to practise this.</source>
        <translation>Im Kopf kostet ein falscher Zug nichts. In den Rätseln kannst du das üben.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Eine Karte, die kein Feger erreicht, muss dorthin ziehen, wo einer sie erreicht.</translation>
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
        <source>&amp;Enter a deal…</source>
        <translation>Auslage &amp;eingeben…</translation>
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
        <source>&amp;History</source>
        <translation>V&amp;erlauf</translation>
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
        <source>&amp;Today</source>
        <translation>&amp;Heute</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>St&amp;atistik</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ei&amp;nfügen</translation>
    </message>
    <message>
        <source>Print this &amp;deal…</source>
        <translation>&amp;Diese Auslage drucken…</translation>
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
        <source>Re&amp;start</source>
        <translation>V&amp;on vorn</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>Z&amp;urückgehen</translation>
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
        <source>&amp;Back up everything…</source>
        <translation>Alles &amp;sichern…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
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
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Abräumen oder Zwangszüge spielen</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>&amp;Züge aufzählen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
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
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Coach: Ist noch ein Sieg möglich?</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Partie &amp;analysieren</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Den &amp;Löser zu Ende spielen lassen</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>&amp;Feger wählen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Back to where I could win</source>
        <translation>&amp;Zur Gewinnstellung</translation>
    </message>
    <message>
        <source>&amp;Print the guide…</source>
        <translation>&amp;Kurzanleitung drucken…</translation>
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
        <source>Spare the sweepers</source>
        <translation>Feger schonen</translation>
    </message>
    <message>
        <source>The finer habits</source>
        <translation>Die feineren Faustregeln</translation>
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
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>Halbe Höhe</translation>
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
        <source>By the book</source>
        <translation>Wie aus dem Lehrbuch</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Nutze den Tag</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Weitblick</translation>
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
        <source>On the path, win a deal of 28 cards or more.</source>
        <translation>Gewinne auf dem Lernpfad eine Auslage mit 28 Karten oder mehr.</translation>
    </message>
    <message>
        <source>Win a full classic deal without help.</source>
        <translation>Gewinne eine volle klassische Auslage ohne Hilfe.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Alle vier Besen</translation>
    </message>
    <message>
        <source>Win without help, with all four of a rank among the last eight piles.</source>
        <translation>Gewinne ohne Hilfe, mit allen vier Karten eines Werts unter den letzten acht Stapeln.</translation>
    </message>
    <message>
        <source>Win a full deal without help, keeping every habit on every move.</source>
        <translation>Gewinne eine volle Auslage ohne Hilfe und halte dich bei jedem Zug an alle Faustregeln.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>On the path, win a deal of 52 cards.</source>
        <translation>Gewinne auf dem Lernpfad eine Auslage mit 52 Karten.</translation>
    </message>
    <message>
        <source>Into the open</source>
        <translation>In freier Wildbahn</translation>
    </message>
    <message>
        <source>Away from the path, win a full classic deal without help.</source>
        <translation>Gewinne abseits des Lernpfads eine volle klassische Auslage ohne Hilfe.</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, without help.</source>
        <translation>Gewinne die Tagespatience an ihrem Tag, ohne Hilfe.</translation>
    </message>
    <message>
        <source>Solve a puzzle of 15 piles or more, without help.</source>
        <translation>Löse ohne Hilfe ein Rätsel mit 15 oder mehr Stapeln.</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Mehr als Faustregeln</translation>
    </message>
    <message>
        <source>Win, without help, a full deal that the habits alone would lose.</source>
        <translation>Gewinne ohne Hilfe eine volle Auslage, bei der die Faustregeln allein nicht reichen.</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, without help.</source>
        <translation>Gewinne drei volle klassische Partien in Folge ohne Hilfe.</translation>
    </message>
    <message>
        <source>Win a game of Revenge without help.</source>
        <translation>Gewinne eine Partie „Revanche“ ohne Hilfe.</translation>
    </message>
    <message>
        <source>Win without help under three different rules.</source>
        <translation>Gewinne ohne Hilfe in drei verschiedenen Varianten.</translation>
    </message>
    <message>
        <source>Win ten different full classic deals without help.</source>
        <translation>Gewinne zehn verschiedene volle klassische Auslagen ohne Hilfe.</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Eine perfekte Partie</translation>
    </message>
    <message>
        <source>Win a full classic deal with no spare move and no help.</source>
        <translation>Gewinne eine volle klassische Auslage ohne Extrazug und ohne Hilfe.</translation>
    </message>
    <message>
        <source>A month of days</source>
        <translation>Ein Monat am Stück</translation>
    </message>
    <message>
        <source>Keep a daily streak for 30 days.</source>
        <translation>Halte eine Serie 30 Tage lang.</translation>
    </message>
    <message>
        <source>A hundred times over</source>
        <translation>Hundertmal</translation>
    </message>
    <message>
        <source>Win 100 different full classic deals without help.</source>
        <translation>Gewinne 100 verschiedene volle klassische Auslagen ohne Hilfe.</translation>
    </message>
    <message>
        <source>A hundred days</source>
        <translation>Hundert Tage</translation>
    </message>
    <message>
        <source>Win 100 daily deals.</source>
        <translation>Gewinne 100 Tagespatiencen.</translation>
    </message>
    <message>
        <source>No fluke</source>
        <translation>Kein Zufall</translation>
    </message>
    <message>
        <source>Play 25 perfect games.</source>
        <translation>Spiele 25 perfekte Partien.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Von vorn bis hinten</translation>
    </message>
    <message>
        <source>Solve every puzzle of the book.</source>
        <translation>Löse jedes Rätsel des Buchs.</translation>
    </message>
    <message>
        <source>Five hundred puzzles</source>
        <translation>Fünfhundert Rätsel</translation>
    </message>
    <message>
        <source>Solve 500 puzzles without help.</source>
        <translation>Löse 500 Rätsel ohne Hilfe.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Hattrick</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Mit Ansage</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Überall zu Hause</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Zehn auf einen Streich</translation>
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
        <source>Enter presses {button}.</source>
        <translation>Die Eingabetaste wählt „{button}“.</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6 führt zu „{button}“.</translation>
    </message>
    <message>
        <source>Page: {title}.</source>
        <translation>Seite: {title}.</translation>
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
        <source>Stranded: {cards}.</source>
        <translation>Abgehängt: {cards}.</translation>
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
        <source>Partners: {cards}.</source>
        <translation>Partner: {cards}.</translation>
    </message>
    <message>
        <source>No partners.</source>
        <translation>Keine Partner.</translation>
    </message>
    <message>
        <source>Group {number}: {cards}.</source>
        <translation>Gruppe {number}: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Group {number}: %n pile(s).</source>
        <translation>
            <numerusform>Gruppe {number}: %n Stapel.</numerusform>
            <numerusform>Gruppe {number}: %n Stapel.</numerusform>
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
        <source>Milestones</source>
        <translation>Meilensteine</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>Lektionen &amp;neu beginnen…</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Milestones ({reached} of {count})</source>
        <translation>Meilensteine ({reached} von {count})</translation>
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
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Larger deals</source>
        <translation>Größere Auslagen</translation>
    </message>
    <message>
        <source>The finer habits, if you like</source>
        <translation>Die feineren Faustregeln, wenn du magst</translation>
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
        <source>Win one deal of this size, with help or without.</source>
        <translation>Gewinne eine Auslage dieser Größe, mit oder ohne Hilfe.</translation>
    </message>
    <message>
        <source>Won. Another deal of this size is always waiting.</source>
        <translation>Gewonnen. Weitere Auslagen dieser Größe gibt es jederzeit.</translation>
    </message>
    <message numerus="yes">
        <source>Skip to %n card(s)</source>
        <translation>
            <numerusform>Gleich zu %n Karte</numerusform>
            <numerusform>Gleich zu %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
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
        <source>Sa&amp;y when the line splits</source>
        <translation>Melden, &amp;wenn die Reihe zerfällt</translation>
    </message>
    <message>
        <source>Say when a s&amp;weeper is covered</source>
        <translation>Melden, wenn ein Fe&amp;ger bedeckt wird</translation>
    </message>
    <message>
        <source>The &amp;Coach marks each move</source>
        <translation>Der &amp;Coach markiert jeden Zug</translation>
    </message>
    <message>
        <source>One scrolling &amp;line</source>
        <translation>Reihe &amp;in einer Zeile</translation>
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
        <source>{name} could not be drawn within {seconds} seconds and {size} MB.</source>
        <translation>{name} ließ sich nicht in {seconds} Sekunden und mit {size} MB zeichnen.</translation>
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
    <message>
        <source>Drawing the deck…</source>
        <translation>Das Blatt wird gezeichnet …</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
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
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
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
        <source>The opening line</source>
        <translation>Anfangsreihe</translation>
    </message>
    <message>
        <source>The opening line, and a win (help)</source>
        <translation>Anfangsreihe mit Gewinnweg (Hilfe)</translation>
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
        <source>The position, and a win (help)</source>
        <translation>Stellung mit Gewinnweg (Hilfe)</translation>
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
        <source>Pin</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Nicht merken</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Schiebe die Reihe zu einem Stapel zusammen</translation>
    </message>
    <message>
        <source>Fold the line into one pile, with {card} on top</source>
        <translation>Schiebe die Reihe zusammen, mit {card} obenauf</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message numerus="yes">
        <source>Take back up to %n move(s) for full marks.</source>
        <translation>
            <numerusform>Volle Punkte, wenn du höchstens %n Zug zurücknimmst.</numerusform>
            <numerusform>Volle Punkte, wenn du höchstens %n Züge zurücknimmst.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Dieses Rätsel ändert deine Wertung nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend solved it with %n spare move(s).</source>
        <translation>
            <numerusform>Wer es dir geschickt hat, brauchte %n Extrazug.</numerusform>
            <numerusform>Wer es dir geschickt hat, brauchte %n Extrazüge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>That is the answer</source>
        <translation>Das ist die Lösung</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>marks out of 100</source>
        <translation>von 100 Punkten</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}</source>
        <translation>Deine Wertung: von {before} auf {after}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>Die Lösung: {move}</translation>
    </message>
    <message>
        <source>The turn that mattered: {move}</source>
        <translation>Hier kam es darauf an: {move}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>From your own play</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Deine Wertung: {rating}</translation>
    </message>
    <message>
        <source>Pinned and failed puzzles wait here, with your own lost positions.</source>
        <translation>Hier warten gemerkte und ungelöste Rätsel und deine verlorenen Stellungen.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Go on solving</source>
        <translation>Weiterlösen</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Other days…</source>
        <translation>Andere Tage…</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>Das Buch</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>Für später</translation>
    </message>
    <message>
        <source>Help on its deal, if that is not yet won</source>
        <translation>Gilt als Hilfe, falls die Auslage noch nicht gewonnen ist</translation>
    </message>
    <message>
        <source>To come back to ({count})</source>
        <translation>Für später ({count})</translation>
    </message>
    <message>
        <source>Start solving</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>{title}: {solved} of {count} solved</source>
        <translation>{title}: {solved} von {count} gelöst</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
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
    <name>Result</name>
    <message numerus="yes">
        <source>spare move(s)</source>
        <translation>
            <numerusform>Extrazug</numerusform>
            <numerusform>Extrazüge</numerusform>
        </translation>
    </message>
    <message>
        <source>Milestones: {names}</source>
        <translation>Meilensteine: {names}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Eine perfekte Partie</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>Versuch {number}</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Dein bisher schnellster Sieg</translation>
    </message>
    <message>
        <source>A new best on this deal</source>
        <translation>Neuer Bestwert für diese Auslage</translation>
    </message>
    <message>
        <source>under par</source>
        <translation>unter Par</translation>
    </message>
    <message>
        <source>over par</source>
        <translation>über Par</translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>No Undo</source>
        <translation>Ohne Zurück</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Glatter Sieg</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Du warst besser als dein Freund</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>Dein Freund war besser</translation>
    </message>
    <message>
        <source>You tied with your friend</source>
        <translation>Gleichauf mit deinem Freund</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>Die Analyse hat die verdeckten Karten gesehen.</translation>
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
        <source>Move {at} was {move}</source>
        <translation>Zug {at} war {move}</translation>
    </message>
    <message numerus="yes">
        <source>You avoided a losing move at %n turn(s).</source>
        <translation>
            <numerusform>In %n Stellung gab es einen Verlustzug, und du hast ihn vermieden.</numerusform>
            <numerusform>In %n Stellungen gab es einen Verlustzug, und du hast ihn vermieden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Probiere, was du willst: Deine Partie bleibt unberührt.</translation>
    </message>
    <message>
        <source>Another move here keeps the win. Find it, and make it.</source>
        <translation>Mit einem anderen Zug bleibt hier der Sieg möglich. Finde ihn und spiel ihn.</translation>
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
        <source>Play on from here</source>
        <translation>Von hier weiterspielen</translation>
    </message>
    <message>
        <source>No win is left after {move}</source>
        <translation>Nach {move} ist kein Sieg mehr möglich</translation>
    </message>
    <message>
        <source>Next find</source>
        <translation>Nächste Stelle</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message numerus="yes">
        <source>You found the only winning move %n time(s)</source>
        <translation>
            <numerusform>Du hast %n-mal den einzigen Gewinnzug gefunden</numerusform>
            <numerusform>Du hast %n-mal den einzigen Gewinnzug gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept the win at every turn</source>
        <translation>Du hast den Sieg nie aus der Hand gegeben</translation>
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
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Keep four cards of one rank on top, and work from the right end. Never cover the one card that joins others to the rest. When you are stuck, go back. The Strategy page shows each idea.</source>
        <translation>Halte vier Karten eines Werts oben und arbeite von rechts. Bedecke nie die eine Karte, die andere mit dem Rest verbindet. Sitzt du fest, geh zurück. Die Seite „Strategie“ zeigt jede Idee.</translation>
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
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Two rules bring most deals to 20 piles that can still be won. From there it is a puzzle: spare the links, and go back when you are stuck.</source>
        <translation>Fast jede klassische Auslage ist zu gewinnen, doch zufällige Züge gewinnen fast nie. Zwei Regeln bringen die meisten Auslagen auf 20 Stapel, die noch zu gewinnen sind. Ab da ist es ein Rätsel: Schone die Bindeglieder und geh zurück, wenn du festsitzt.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Partner und Bindeglieder</translation>
    </message>
    <message>
        <source>Top cards that share a suit or a rank are partners. A card that alone joins some of them to the rest is a link.</source>
        <translation>Oberste Karten mit gleicher Farbe oder gleichem Wert sind Partner. Eine Karte, die allein einige davon mit dem Rest verbindet, ist ein Bindeglied.</translation>
    </message>
    <message>
        <source>Cover a link, and the line splits into groups that can never meet. A card with many partners is safe. Deal early with one that has few.</source>
        <translation>Bedeckst du es, zerfällt die Reihe in Gruppen, die nie zusammenkommen. Eine Karte mit vielen Partnern ist sicher. Kümmere dich früh um eine mit wenigen.</translation>
    </message>
    <message>
        <source>That would cut the hearts off.</source>
        <translation>Das würde die Herzkarten abschneiden.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Wähle deine Feger</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Merke dir die Werte der letzten vier Karten. Lies die Reihe von rechts, bis einer davon dreimal vorkam. Die vier Karten dieses Werts sind deine Feger.</translation>
    </message>
    <message>
        <source>Any other card is a partner of one of them. When a card must end on top, take its rank.</source>
        <translation>Jede andere Karte ist Partner eines Fegers. Muss eine Karte am Ende oben liegen, nimm ihren Wert.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Regel 1: Feger schonen</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit.</source>
        <translation>Bedecke keinen Feger, solange eine andere oberste Karte seine Farbe hat.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. Alone, they always win.</source>
        <translation>Feger ziehen wie jeder andere Stapel. Allein gewinnen sie immer.</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>Ein Besen zeigt einen Feger, ein Kreuzchen den schlechteren Zug.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Regel 2: Rechts beginnen</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers.</source>
        <translation>Zieh von rechts gesehen den ersten Stapel, der ziehen kann und die Feger schont.</translation>
    </message>
    <message>
        <source>A card to the right of every sweeper is stranded: none can reach it. That is what loses deals.</source>
        <translation>Eine Karte rechts von allen Fegern ist abgehängt: Keiner erreicht sie. So gehen Partien verloren.</translation>
    </message>
    <message>
        <source>The {4C} is stranded, so it goes first.</source>
        <translation>Die {4C} ist abgehängt und zieht zuerst.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Geht nichts mehr, geh zurück</translation>
    </message>
    <message>
        <source>Go back to 20 piles, or halfway in a short deal, and make a move that you have not tried. Next time go back further.</source>
        <translation>Geh zurück auf 20 Stapel, bei kurzen Auslagen bis zur Mitte, und probiere einen neuen Zug. Geh nächstes Mal weiter zurück.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Play a deal again to beat your fewest piles. With a real pack, note the line at 20 piles.</source>
        <translation>Die meisten Siege brauchen mehrere Versuche. Spiel eine Auslage erneut, um deinen Bestwert zu unterbieten. Mit echten Karten: Notiere die Reihe bei 20 Stapeln.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Nah oder weit?</translation>
    </message>
    <message>
        <source>Neither distance is always right. Picture the line as it will be after each move: what it buries, where it leaves the moving card, and which gap it closes.</source>
        <translation>Keine Zugweite ist immer richtig. Stell dir die Reihe nach jedem Zug vor: was er begräbt, wo die ziehende Karte landet und welche Lücke er schließt.</translation>
    </message>
    <message>
        <source>A hint shows a move that keeps the win, and why another would not. It promises a win only where the solver has found one, and says so when none is left. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Ein Tipp zeigt einen Zug, mit dem der Sieg möglich bleibt, und warum ein anderer ihn verspielt. Einen Sieg verspricht er nur, wo der Löser einen gefunden hat, und er sagt, wenn keiner mehr möglich ist. Liegen Karten verdeckt, richtet er sich nur nach den offenen.</translation>
    </message>
    <message>
        <source>If every move covers one that has work, pass this habit over.</source>
        <translation>Bedeckt jeder Zug einen, der noch gebraucht wird, überspringe diese Faustregel.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Der Zug ganz rechts ist nicht immer der beste.</translation>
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
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Die Sieben springt dorthin, wo ihr Feger sie erreicht.</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in Preferences, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>In mehreren Zeilen sind alle Stapel zu sehen. Hast du in den Einstellungen „Reihe in einer Zeile“ gewählt, verschiebst du sie mit dem Mausrad, dem Finger oder den Pfeiltasten. Sie rollt auch von selbst, wenn du einen Stapel an den Rand ziehst oder ein Tipp erscheint.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>Die {8S} kann die {6S} bedecken oder auf die {8H} springen. Nur der Sprung gewinnt.</translation>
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
        <source>From the right, the nines come three times first.</source>
        <translation>Von rechts zuerst dreimal: die Neun.</translation>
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
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Was ein Tipp dir sagt</translation>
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
        <source>What are the marks on the table?</source>
        <translation>Was bedeuten die Zeichen auf dem Tisch?</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>Nicht erlaubt: Die {9H} und die {5D} haben weder Farbe noch Wert gemeinsam. Rot auf Rot zählt nicht.</translation>
    </message>
    <message>
        <source>Par is what a model player needs for a deal, keeping all five habits and going back when stuck. Two rules usually win a Gentle deal, and the habits win an Easy one. A Medium one takes them more than one try, and a Hard one beats them.</source>
        <translation>Par ist, was ein Modellspieler für eine Auslage braucht, der alle fünf Faustregeln befolgt und zurückgeht, wenn er festsitzt. Für eine sehr leichte Auslage genügen meist die zwei Regeln, für eine leichte die Faustregeln. Bei einer mittleren brauchen sie mehrere Versuche, an einer schweren scheitern sie.</translation>
    </message>
    <message>
        <source>Note or photograph the line at 20 piles. At a dead end, lay those top cards out again, and try another way. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Notiere oder fotografiere die Reihe bei 20 Stapeln. Lege in einer Sackgasse diese obersten Karten neu aus und versuch es anders. Für einen Tipp gib die obersten Karten, wie sie liegen, unter „Auslage eingeben“ ein.</translation>
    </message>
    <message>
        <source>What does “with help” mean?</source>
        <translation>Was heißt „mit Hilfe“?</translation>
    </message>
    <message>
        <source>That the solver has told you something about this deal: by a hint, the Coach, a review, or the way back to where you could win. Watching another player&apos;s moves is help too. A win with help is still a win. Undo, sweepers and seeing a split are never help.</source>
        <translation>Dass der Löser dir etwas über diese Auslage verraten hat: durch einen Tipp, den Coach, eine Analyse oder „Zur Gewinnstellung“. Auch fremde Züge anzusehen ist Hilfe. Ein Sieg mit Hilfe bleibt ein Sieg. Zurücknehmen, Feger und der Hinweis auf eine zerfallene Reihe sind nie Hilfe.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and a stranded card has a “!”. Point at a pile, and its partners get a dashed outline. Coloured trays hold the groups of a split line. A pale arrow is a move that you have tried. The dashes below the table are the timeline.</source>
        <translation>Feger sind golden getönt, und eine abgehängte Karte trägt ein „!“. Zeigst du auf einen Stapel, werden seine Partner gestrichelt umrandet. Farbige Unterlagen zeigen die Gruppen einer zerfallenen Reihe. Ein blasser Pfeil ist ein Zug, den du schon versucht hast. Die Striche unter dem Tisch sind die Zugleiste.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>Wie komme ich an Stapel, die nicht zu sehen sind?</translation>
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
        <source>Move a pile one or three places to the left, onto the same suit or rank.</source>
        <translation>Zieh einen Stapel einen oder drei Plätze nach links, auf gleiche Farbe oder gleichen Wert.</translation>
    </message>
    <message>
        <source>Move a pile two or three places to the left, onto the same suit or rank.</source>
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
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kein</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The moves that you played in tries that you gave up.</source>
        <translation>Die Züge aus den Versuchen, die du aufgegeben hast.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Par {spare}</source>
        <translation>Par {spare}</translation>
    </message>
    <message>
        <source>Par is the spare moves that a model player needs here.</source>
        <translation>Par ist die Zahl der Extrazüge, die ein Modellspieler hier braucht.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Tagespatience</translation>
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
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Extrazüge</translation>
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
        <source>The solver is thinking…</source>
        <translation>Der Löser rechnet&#xa0;…</translation>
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
    <message>
        <source>Nothing to show yet</source>
        <translation>Noch nichts zu zeigen</translation>
    </message>
    <message>
        <source>{date}: {figure}.</source>
        <translation>{date}: {figure}.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>%n Stapel übrig.</numerusform>
            <numerusform>%n Stapel übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>Gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gewonnen.</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Im ersten Versuch gewonnen</translation>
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
        <source>Latest games</source>
        <translation>Letzte Partien</translation>
    </message>
    <message>
        <source>Your path and the calendar stay as they are.</source>
        <translation>Dein Lernpfad und der Kalender bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Spare moves in a win</source>
        <translation>Extrazüge je Sieg</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rätselwertung</translation>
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
        <source>{count} with help</source>
        <translation>{count} mit Hilfe</translation>
    </message>
    <message>
        <source>Fastest win
without help</source>
        <translation>Bestzeit
ohne Hilfe</translation>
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
        <source>Spare moves
lately</source>
        <translation>Extrazüge
zuletzt</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Deine Feger sind die {rank}</translation>
    </message>
    <message>
        <source>Keep them uncovered, and play from the right end.</source>
        <translation>Bedecke sie nicht und spiele vom rechten Ende her.</translation>
    </message>
    <message>
        <source>Another rank</source>
        <translation>Anderer Wert</translation>
    </message>
    <message>
        <source>No sweepers</source>
        <translation>Keine Feger</translation>
    </message>
    <message>
        <source>That covered your sweeper {card}</source>
        <translation>Damit ist dein Feger {card} bedeckt</translation>
    </message>
    <message>
        <source>It still had cards of its suit to sweep.</source>
        <translation>Er hatte noch Karten seiner Farbe zu fegen.</translation>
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
        <source>stranded</source>
        <translation>abgehängt</translation>
    </message>
    <message>
        <source>group {number}</source>
        <translation>Gruppe {number}</translation>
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
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. M reads the possible moves.</source>
        <translation>Die Pfeiltasten wählen einen Stapel. {near} oder {far} zieht ihn nach links, mit {key} nach rechts. M liest die möglichen Züge vor.</translation>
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
    <name>Today</name>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>{name} has not been replaced.</source>
        <translation>{name} wurde nicht ersetzt.</translation>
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
    <message>
        <source>It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. Quit Accordion there, and copy it again.</source>
        <translation>Die Datei games.sqlite3-wal fehlt, und damit fehlen die letzten Züge, falls Akkordeon gerade lief. Beende Akkordeon dort und kopiere den Verlauf erneut.</translation>
    </message>
    <message>
        <source>It is no backup that this Accordion can read.</source>
        <translation>Die Datei ist keine Sicherung, die dieses Akkordeon lesen kann.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n game(s) that this computer lacks.</source>
        <translation>
            <numerusform>Die Datei enthält %n Partie, die auf diesem Computer fehlt.</numerusform>
            <numerusform>Die Datei enthält %n Partien, die auf diesem Computer fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds progress that this computer lacks.</source>
        <translation>Die Datei enthält Fortschritte, die auf diesem Computer fehlen.</translation>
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
</context>
<context>
    <name>Tries</name>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Mach einen Zug, den du noch nicht versucht hast</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>A pale arrow marks each one that you have.</source>
        <translation>Ein blasser Pfeil zeigt jeden, den du schon versucht hast.</translation>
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
        <source>Choose a try to go to its end.</source>
        <translation>Wähle einen Versuch, um an sein Ende zu springen.</translation>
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
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Zurück auf %n Stapel</numerusform>
            <numerusform>Zurück auf %n Stapel</numerusform>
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
        <source>The solver</source>
        <translation>Der Löser</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first full win</source>
        <translation>Dein erster voller Sieg</translation>
    </message>
    <message numerus="yes">
        <source>Your first win with %n card(s)</source>
        <translation>
            <numerusform>Dein erster Sieg mit %n Karte</numerusform>
            <numerusform>Dein erster Sieg mit %n Karten</numerusform>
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
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Kein Audiogerät gefunden, das Spiel bleibt stumm.</translation>
    </message>
    <message>
        <source>{button} (gives help)</source>
        <translation>{button} (gilt als Hilfe)</translation>
    </message>
    <message>
        <source>{title} – Accordion</source>
        <translation>{title} – Akkordeon</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n Stapel – Akkordeon</numerusform>
            <numerusform>{title} · %n Stapel – Akkordeon</numerusform>
        </translation>
    </message>
</context>
</TS>
