<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>About Accordion</source>
        <translation>Acerca de Acordeón</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>&amp;Licences:</source>
        <translation>&amp;Licencias:</translation>
    </message>
    <message>
        <source>Accordion {version}</source>
        <translation>Acordeón {version}</translation>
    </message>
    <message>
        <source>Classic rules {rules} · Qt {qt} · Python {python}</source>
        <translation>Reglas clásicas {rules} · Qt {qt} · Python {python}</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile.</source>
        <translation>Reúne las cincuenta y dos cartas en una sola pila.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>For fewer piles: {move}</source>
        <translation>Para dejar menos pilas: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Pista: {move}</translation>
    </message>
    <message>
        <source>It keeps the win. Now compare another move.</source>
        <translation>Conserva la victoria. Compárala con otra jugada.</translation>
    </message>
    <message>
        <source>After {move}, no other pile matches {cards}.</source>
        <translation>Tras {move}, ninguna otra pila coincide con {cards}.</translation>
    </message>
    <message>
        <source>{move} strands {cards}, to the right of every sweeper.</source>
        <translation>{move} deja atrás {cards}, a la derecha de todas las escobas.</translation>
    </message>
    <message>
        <source>After {move}, no pile can move.</source>
        <translation>Tras {move}, ninguna pila puede moverse.</translation>
    </message>
    <message>
        <source>After {move}, no way leads to a win.</source>
        <translation>Tras {move}, ningún camino lleva a la victoria.</translation>
    </message>
    <message>
        <source>{move} covers a sweeper that is still needed.</source>
        <translation>{move} cubre una escoba que aún hace falta.</translation>
    </message>
    <message>
        <source>{move} covers the link {target}, and cuts off {cards}.</source>
        <translation>{move} cubre el enlace {target} y aísla {cards}.</translation>
    </message>
    <message>
        <source>After {move}, you soon lose. You get no further than {way}.</source>
        <translation>Tras {move}, pierdes pronto. No pasarás de {way}.</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>El solucionador no pudo determinar a tiempo si se gana o se pierde.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards first.</source>
        <translation>Todas las jugadas pueden esperar, así que mira antes más cartas.</translation>
    </message>
    <message>
        <source>A win starts like this: {moves}.</source>
        <translation>Una victoria empieza así: {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>This move can lead to %n pile(s), the fewest found.</source>
        <translation>
            <numerusform>Esta jugada puede llevar a %n pila, el mínimo hallado.</numerusform>
            <numerusform>Esta jugada puede llevar a %n pilas, el mínimo hallado.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Desde aquí no gana ninguna jugada.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>Es la única jugada.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>A juzgar solo por las cartas a la vista, juega {moves}.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>This move keeps the win too.</source>
        <translation>Esta jugada también conserva la victoria.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the left</source>
        <translation>
            <numerusform>{move}, %n lugar a la izquierda</numerusform>
            <numerusform>{move}, %n lugares a la izquierda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the right</source>
        <translation>
            <numerusform>{move}, %n lugar a la derecha</numerusform>
            <numerusform>{move}, %n lugares a la derecha</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Spare the link</source>
        <translation>Protege el enlace</translation>
    </message>
    <message>
        <source>Never cover the only card that joins the others.</source>
        <translation>Nunca cubras la única carta que une a las demás.</translation>
    </message>
    <message>
        <source>Bring it within reach</source>
        <translation>Ponla al alcance</translation>
    </message>
    <message>
        <source>Each move closes a gap, and can bring two other cards together.</source>
        <translation>Cada jugada cierra un hueco y puede acercar otras dos cartas.</translation>
    </message>
    <message>
        <source>Jump before you step</source>
        <translation>Primero el salto</translation>
    </message>
    <message>
        <source>Make a jump before a move between its two cards spoils it.</source>
        <translation>Salta antes de que una jugada entre las dos cartas lo impida.</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>Empieza por el final</translation>
    </message>
    <message>
        <source>A card whose only partner lies to its left must move last of all.</source>
        <translation>Una carta cuya única compañera está a su izquierda debe ser la última en moverse.</translation>
    </message>
    <message>
        <source>The first pile</source>
        <translation>La primera pila</translation>
    </message>
    <message>
        <source>It never moves, so its only partner must come all the way to it.</source>
        <translation>Nunca se mueve, así que su única compañera debe llegar hasta ella.</translation>
    </message>
    <message>
        <source>The last pile</source>
        <translation>La última pila</translation>
    </message>
    <message>
        <source>Nothing can cover it, so keep a card for it to land on.</source>
        <translation>Nada puede cubrirla, así que guárdale una carta donde caer.</translation>
    </message>
    <message>
        <source>The move that must wait</source>
        <translation>La jugada que debe esperar</translation>
    </message>
    <message>
        <source>A move that is open now may be right only later.</source>
        <translation>Una jugada posible ahora quizá solo sea buena más tarde.</translation>
    </message>
    <message>
        <source>The card on top</source>
        <translation>La carta de encima</translation>
    </message>
    <message>
        <source>The named card makes the last move, so plan its way first.</source>
        <translation>La carta cantada hace la última jugada: planea primero su camino.</translation>
    </message>
    <message>
        <source>The long read</source>
        <translation>Calcula a fondo</translation>
    </message>
    <message>
        <source>The wrong ways go on for long. Follow each to its end.</source>
        <translation>Los caminos falsos son largos. Sigue cada uno hasta el final.</translation>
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
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>los ases</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>los doses</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>los treses</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>los cuatros</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>los cincos</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>los seises</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>los sietes</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>los ochos</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>los nueves</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>los dieces</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>las jotas</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>las reinas</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>los reyes</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>{source} onto {target}</source>
        <translation>{source} sobre {target}</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>Sacar una carta</translation>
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
        <translation>Este reparto aún se puede ganar</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>The Coach is looking…</source>
        <translation>El Tutor está pensando…</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>Desde aquí se puede ganar el reparto</translation>
    </message>
    <message>
        <source>Moves that keep the win: {keeping} of {moves}.</source>
        <translation>Jugadas ganadoras: {keeping} de {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>The best you can reach is %n pile(s).</source>
        <translation>
            <numerusform>Lo mejor que puedes lograr es %n pila.</numerusform>
            <numerusform>Lo mejor que puedes lograr son %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal cannot be won</source>
        <translation>Este reparto no se puede ganar</translation>
    </message>
    <message>
        <source>This deal can no longer be won</source>
        <translation>Este reparto ya no se puede ganar</translation>
    </message>
    <message>
        <source>The solver found no win from here</source>
        <translation>El solucionador no halló ninguna victoria desde aquí</translation>
    </message>
    <message>
        <source>The solver has looked at the face-down cards.</source>
        <translation>El solucionador ha mirado las cartas boca abajo.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>The first piles of the line</source>
        <translation>Las primeras pilas de la línea</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, Page Up and Page Down a month, and Home today. Enter plays it.</source>
        <translation>{day}. Tu racha es de {streak}, y tu récord, de {best}. Las flechas eligen un día; Re Pág y Av Pág, un mes; Inicio, hoy. Intro lo juega.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>A late game counts in no streak.</source>
        <translation>Una partida atrasada no cuenta para ninguna racha.</translation>
    </message>
    <message>
        <source>Play it to keep your streak.</source>
        <translation>Juégalo para mantener tu racha.</translation>
    </message>
    <message>
        <source>Everyone has the same deal.</source>
        <translation>Todos tienen el mismo reparto.</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Copiado. No revela ninguna carta.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Victoria con ayuda</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Victoria sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left</source>
        <translation>
            <numerusform>Queda %n pila</numerusform>
            <numerusform>Quedan %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Próximamente</translation>
    </message>
    <message>
        <source>Played late</source>
        <translation>Jugado con retraso</translation>
    </message>
    <message>
        <source>Puzzle: {state}</source>
        <translation>Reto: {state}</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Accordion</source>
        <translation>Acordeón</translation>
    </message>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Solitario de cartas</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile</source>
        <translation>Reúne las cincuenta y dos cartas en una sola pila</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;idle year;</source>
        <translation>solitario;paciencia;cartas;naipes;accordion;idle year;</translation>
    </message>
    <message>
        <source>Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or three places to the left, onto the same suit or rank, until one pile is left. Nearly every deal can be won, and few are won by luck.</source>
        <translation>El Acordeón es un solitario en el que toda la baraja está boca arriba en una sola línea. Mueve una pila uno o tres lugares a la izquierda, sobre el mismo palo o valor, hasta que solo quede una. Casi todos los repartos se pueden ganar, y pocos se ganan por suerte.</translation>
    </message>
    <message>
        <source>Thousands of rated puzzles, and a new one every day</source>
        <translation>Miles de retos con puntuación y uno nuevo cada día</translation>
    </message>
    <message>
        <source>Guided lessons, a rulebook and a guide to print</source>
        <translation>Lecciones guiadas, un reglamento y una guía para imprimir</translation>
    </message>
    <message>
        <source>A coach that solves each position and shows where a game was lost</source>
        <translation>Un tutor que resuelve cada posición y muestra dónde se perdió la partida</translation>
    </message>
    <message>
        <source>Variants, a history of your games, and statistics</source>
        <translation>Variantes, historial de tus partidas y estadísticas</translation>
    </message>
    <message>
        <source>Play by mouse, touch, keyboard or screen reader, with no network</source>
        <translation>Juega con ratón, pantalla táctil, teclado o lector de pantalla, sin conexión</translation>
    </message>
    <message>
        <source>Accordion game</source>
        <translation>Partida de Acordeón</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Enter a deal</source>
        <translation>Escribir un reparto</translation>
    </message>
    <message>
        <source>The cards so far</source>
        <translation>Las cartas hasta ahora</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>La carta que debe acabar encima</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Escobas</translation>
    </message>
    <message>
        <source>as the method chooses</source>
        <translation>según el método</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Play this deal</source>
        <translation>&amp;Jugar este reparto</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message numerus="yes">
        <source>%n more to mend after that.</source>
        <translation>
            <numerusform>Después queda %n error por corregir.</numerusform>
            <numerusform>Después quedan %n errores por corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or pick the cards in order: a whole deal, or the top cards as they lie now.</source>
        <translation>Escribe o elige las cartas en orden: un reparto entero, o las cartas superiores tal como están.</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n card(s). A shorter line has hints too, and is not counted.</source>
        <translation>
            <numerusform>{count} de %n carta. Una línea más corta también tiene pistas, pero no cuenta.</numerusform>
            <numerusform>{count} de %n cartas. Una línea más corta también tiene pistas, pero no cuenta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Estas reglas usan %n carta, la primera.</numerusform>
            <numerusform>Estas reglas usan las primeras %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n card(s), each once. Ready to play.</source>
        <translation>
            <numerusform>%n carta, sin repetir. Listo para jugar.</numerusform>
            <numerusform>Las %n cartas, sin repetir. Listo para jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card for me</source>
        <translation>Elegir una carta por mí</translation>
    </message>
    <message>
        <source>The cards, from left to right</source>
        <translation>Las cartas, de izquierda a derecha</translation>
    </message>
    <message>
        <source>Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades</source>
        <translation>Escribe o pega la línea: 7D AD 10C, o 7♦ A♦ 10♣, o as de picas</translation>
    </message>
    <message>
        <source>That is too long for this box, which holds 5,000 characters.</source>
        <translation>Es demasiado largo para este cuadro, que admite 5000 caracteres.</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>La baraja</translation>
    </message>
    <message>
        <source>Space adds a card or takes it back. Backspace takes back the last.</source>
        <translation>Espacio añade o retira una carta. Retroceso retira la última.</translation>
    </message>
    <message>
        <source>{card}, in the line</source>
        <translation>{card}, en la línea</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Unexpected error</source>
        <translation>Error inesperado</translation>
    </message>
    <message>
        <source>Accordion could not start. Your saved games are safe.</source>
        <translation>Acordeón no pudo iniciarse. Tus partidas guardadas están a salvo.</translation>
    </message>
    <message>
        <source>Your saved games are safe, and you can play on. If anything looks wrong, start Accordion again: it opens where you left off.</source>
        <translation>Tus partidas guardadas están a salvo y puedes seguir jugando. Si notas algo raro, vuelve a iniciar Acordeón: se abre donde lo dejaste.</translation>
    </message>
    <message>
        <source>The log could not be written, so copy these details.</source>
        <translation>No se pudo escribir el registro, así que copia estos detalles.</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>Estos detalles también están en {path}</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Detalles del error</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>Copiar &amp;detalles</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} cannot be opened</source>
        <translation>No se puede abrir {name}</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Eso no se puede pegar</translation>
    </message>
    <message>
        <source>Check the line</source>
        <translation>Revisa la línea</translation>
    </message>
    <message>
        <source>Games and deals</source>
        <translation>Partidas y repartos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partida no se guardó</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Accordion games</source>
        <translation>Partidas de Acordeón</translation>
    </message>
    <message>
        <source>A friend can paste it into Accordion: {line}</source>
        <translation>Un amigo puede pegarlo en Acordeón: {line}</translation>
    </message>
    <message>
        <source>The opening line is on the clipboard, as text.</source>
        <translation>La línea inicial está en el portapapeles, como texto.</translation>
    </message>
    <message>
        <source>It is not counted. Seeing its moves is help on this deal.</source>
        <translation>No cuenta. Ver sus jugadas es una ayuda en este reparto.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>It is open as you left it.</source>
        <translation>Está abierta tal como la dejaste.</translation>
    </message>
    <message>
        <source>That game is already in your history</source>
        <translation>Esa partida ya está en tu historial</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Quedó fuera %n intento, el primero, por falta de espacio.</numerusform>
            <numerusform>Los primeros %n intentos quedaron fuera por falta de espacio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal copied</source>
        <translation>Reparto copiado</translation>
    </message>
    <message>
        <source>Cards copied</source>
        <translation>Cartas copiadas</translation>
    </message>
    <message>
        <source>The rules, the cards and every move are on the clipboard.</source>
        <translation>Las reglas, las cartas y todas las jugadas están en el portapapeles.</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Partida copiada</translation>
    </message>
    <message>
        <source>{name} cannot be written: {reason}.</source>
        <translation>No se puede escribir {name}: {reason}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The rest is forced</source>
        <translation>El resto es forzado</translation>
    </message>
    <message>
        <source>Every move from here wins. Play them, or press F.</source>
        <translation>Desde aquí ganan todas las jugadas. Hazlas o pulsa F.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>En esta partida no se puede deshacer</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Volver a donde ganaba</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Elegir escobas</translation>
    </message>
    <message>
        <source>Most wins take more than one try, so go back.</source>
        <translation>La mayoría de las victorias exigen varios intentos, así que retrocede.</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>¿Primera vez con el Acordeón?</translation>
    </message>
    <message>
        <source>Short lessons and small deals lead you to a win with all 52 cards.</source>
        <translation>Lecciones breves y repartos pequeños te llevan a ganar con las 52 cartas.</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Empezar las lecciones</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Resultado copiado</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Hacer jugadas forzadas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>A friend’s game, which is not counted</source>
        <translation>La partida de un amigo, que no cuenta</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Reduce la línea a una sola pila</translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s) or fewer</source>
        <translation>
            <numerusform>Reduce la línea a %n pila o menos</numerusform>
            <numerusform>Reduce la línea a %n pilas o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s)</source>
        <translation>
            <numerusform>Reduce la línea a %n pila</numerusform>
            <numerusform>Reduce la línea a %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, and it had to end on top</source>
        <translation>La carta {card} está cubierta, y debía acabar encima</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Sin jugadas: queda %n pila</numerusform>
            <numerusform>Sin jugadas: quedan %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has split, so no win is left</source>
        <translation>La línea se ha dividido: ya no se puede ganar</translation>
    </message>
    <message>
        <source>No other card shares a suit or a rank with {cards}.</source>
        <translation>Ninguna otra carta comparte palo ni valor con {cards}.</translation>
    </message>
    <message>
        <source>The marked groups can never join.</source>
        <translation>Los grupos marcados ya no pueden unirse.</translation>
    </message>
    <message>
        <source>This game was won</source>
        <translation>Partida ganada</translation>
    </message>
    <message numerus="yes">
        <source>You won: %n card(s) in one pile</source>
        <translation>
            <numerusform>Ganaste: %n carta en una sola pila</numerusform>
            <numerusform>Ganaste: %n cartas en una sola pila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won, with %n pile(s) left</source>
        <translation>
            <numerusform>Ganaste, con %n pila</numerusform>
            <numerusform>Ganaste, con %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>You may play on for fewer.</source>
        <translation>Puedes seguir para dejar menos.</translation>
    </message>
    <message>
        <source>Deal {number} · {rules}</source>
        <translation>Reparto {number} · {rules}</translation>
    </message>
    <message>
        <source>Typed deal · {rules}</source>
        <translation>Reparto escrito · {rules}</translation>
    </message>
    <message>
        <source>Click the stock, or press D, to turn up a card.</source>
        <translation>Haz clic en el mazo o pulsa D para sacar una carta.</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Gentle</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Simple play usually wins it, even with slips.</source>
        <translation>Suele ganarse con un juego sencillo, aun con despistes.</translation>
    </message>
    <message>
        <source>The habits alone win it, if you keep them on every move.</source>
        <translation>Se gana solo con las pautas, si las cumples en cada jugada.</translation>
    </message>
    <message>
        <source>The habits lose at first. It takes more than one try.</source>
        <translation>Con las pautas no sale a la primera. Requiere más de un intento.</translation>
    </message>
    <message>
        <source>It can be won, but it beats the method.</source>
        <translation>Se puede ganar, pero el método no basta.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Moves that kept the win</source>
        <translation>Jugadas ganadoras</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Jugada perdedora</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Accordion: your own line</source>
        <translation>Acordeón: tu propia línea</translation>
    </message>
    <message>
        <source>Accordion: deal {number}</source>
        <translation>Acordeón: reparto {number}</translation>
    </message>
    <message>
        <source>The moves, in order, from the cards overleaf.</source>
        <translation>Las jugadas, en orden, para las cartas de la otra cara.</translation>
    </message>
    <message numerus="yes">
        <source>These are the top cards after %n move(s).</source>
        <translation>
            <numerusform>Estas son las cartas superiores tras %n jugada.</numerusform>
            <numerusform>Estas son las cartas superiores tras %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stock is the last %n card(s).</source>
        <translation>
            <numerusform>El mazo es %n carta, la última.</numerusform>
            <numerusform>Las últimas %n cartas forman el mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack the cards face down in this order, with the first on top, and turn them up one at a time.</source>
        <translation>Apila las cartas boca abajo en este orden, con la primera encima, y sácalas de una en una.</translation>
    </message>
    <message>
        <source>Lay the cards face up in this order, from left to right. The rows are one line.</source>
        <translation>Coloca las cartas boca arriba en este orden, de izquierda a derecha. Las filas son una sola línea.</translation>
    </message>
    <message>
        <source>Accordion: table-side guide</source>
        <translation>Acordeón: guía de mesa</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Errores comunes</translation>
    </message>
    <message>
        <source>Accordion</source>
        <translation>Acordeón</translation>
    </message>
    <message>
        <source>A patience for one player · {rules} rules</source>
        <translation>Un solitario de cartas · Reglas: {rules}</translation>
    </message>
    <message>
        <source>My fewest piles:</source>
        <translation>Mi récord de pilas:</translation>
    </message>
    <message>
        <source>{rules} rules, version {version}</source>
        <translation>Reglas: {rules}, versión {version}</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with the {card} on top.</source>
        <translation>Reduce una línea de cartas a una pila, con esta carta encima: {card}.</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with your card on top.</source>
        <translation>Reduce una línea de cartas a una pila, con tu carta encima.</translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s) or fewer.</source>
        <translation>
            <numerusform>Reduce una línea de cartas a %n pila o menos.</numerusform>
            <numerusform>Reduce una línea de cartas a %n pilas o menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s).</source>
        <translation>
            <numerusform>Reduce una línea de cartas a %n pila.</numerusform>
            <numerusform>Reduce una línea de cartas a %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squeeze a long line of cards, move by move, into a single pile.</source>
        <translation>Reduce una larga línea de cartas, jugada a jugada, a una sola pila.</translation>
    </message>
    <message>
        <source>One pack of 52 cards, with no jokers, and a wide table.</source>
        <translation>Una baraja de 52 cartas, sin comodines, y una mesa amplia.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>La baraja</translation>
    </message>
    <message>
        <source>Move the whole pile, its top card still on top, and close the gap at once. Buried cards never match again. Now count afresh: new matches may have appeared.</source>
        <translation>Mueve la pila entera, con la misma carta encima, y cierra el hueco enseguida. Las cartas enterradas ya no cuentan. Vuelve a contar: puede haber nuevas coincidencias.</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Empareja</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Junta</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planea</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>One left</source>
        <translation>Uno a la izquierda</translation>
    </message>
    <message>
        <source>Onto the neighbour: here, the same suit.</source>
        <translation>Sobre la vecina: aquí, el mismo palo.</translation>
    </message>
    <message>
        <source>Two left</source>
        <translation>Dos a la izquierda</translation>
    </message>
    <message>
        <source>Over one pile: here, the same suit.</source>
        <translation>Saltando una pila: aquí, el mismo palo.</translation>
    </message>
    <message>
        <source>Three left</source>
        <translation>Tres a la izquierda</translation>
    </message>
    <message>
        <source>Over two piles: here, the same rank.</source>
        <translation>Saltando dos pilas: aquí, el mismo valor.</translation>
    </message>
    <message>
        <source>Three right</source>
        <translation>Tres a la derecha</translation>
    </message>
    <message>
        <source>Across a row break</source>
        <translation>De una fila a otra</translation>
    </message>
    <message>
        <source>Count on from the end of the row above.</source>
        <translation>Sigue contando desde el final de la fila de arriba.</translation>
    </message>
    <message>
        <source>Wrong distance</source>
        <translation>Distancia equivocada</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Entre vecinas</translation>
    </message>
    <message>
        <source>Neighbours never merge, even if they match.</source>
        <translation>Las vecinas nunca se juntan, aunque coincidan.</translation>
    </message>
    <message>
        <source>Only looking left</source>
        <translation>Olvidar la derecha</translation>
    </message>
    <message>
        <source>Either of two matching piles may cover the other.</source>
        <translation>Si dos pilas coinciden, cualquiera puede cubrir a la otra.</translation>
    </message>
    <message>
        <source>A forced distance</source>
        <translation>Distancia obligada</translation>
    </message>
    <message>
        <source>Neither move has to come before the other.</source>
        <translation>Ninguna de las dos jugadas tiene prioridad.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) is close, but no win.</source>
        <translation>
            <numerusform>%n pila está cerca, pero no gana.</numerusform>
            <numerusform>Con %n pilas estás cerca, pero no ganas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two or three piles is close, but no win.</source>
        <translation>Con dos o tres pilas estás cerca, pero no ganas.</translation>
    </message>
    <message>
        <source>Red on red</source>
        <translation>Rojo sobre rojo</translation>
    </message>
    <message>
        <source>Colour is no match. Only suit or rank is.</source>
        <translation>El color no vale: solo el palo o el valor.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Dividir una pila</translation>
    </message>
    <message>
        <source>The top card never travels alone.</source>
        <translation>La carta superior nunca se mueve sola.</translation>
    </message>
    <message>
        <source>An old count</source>
        <translation>No volver a contar</translation>
    </message>
    <message>
        <source>Distances change whenever a gap closes.</source>
        <translation>Cada hueco que se cierra cambia las distancias.</translation>
    </message>
    <message>
        <source>An early cheer</source>
        <translation>Cantar victoria</translation>
    </message>
    <message>
        <source>How to win the classic game</source>
        <translation>Cómo ganar el juego clásico</translation>
    </message>
    <message>
        <source>This method does not fit the rules overleaf. It is for all 52 cards face up, where any pile may go one or three places left.</source>
        <translation>Este método no sirve para las reglas de la otra cara. Es para 52 cartas boca arriba, cuando toda pila puede ir uno o tres lugares a la izquierda.</translation>
    </message>
    <message>
        <source>Never cover your own card, not even in the finish.</source>
        <translation>Nunca cubras tu carta, ni siquiera en el final.</translation>
    </message>
    <message>
        <source>In so short a line, some of your four sweepers may not have been dealt.</source>
        <translation>En una línea tan corta puede faltar alguna de tus cuatro escobas.</translation>
    </message>
    <message>
        <source>Choose any move: none is forced.</source>
        <translation>Elige cualquier jugada: ninguna es obligatoria.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Keep two rules, spare the links, and go back when stuck.</source>
        <translation>Sigue dos reglas, protege los enlaces y retrocede si te atascas.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever no pile can move, and only then, turn up the next at the right end of the line.</source>
        <translation>Baraja y saca una carta. Cuando ninguna pila pueda moverse, y solo entonces, saca la siguiente al extremo derecho de la línea.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever you like, turn up the next at the right end of the line.</source>
        <translation>Baraja y saca una carta. Cuando quieras, saca la siguiente al extremo derecho de la línea.</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. Put the rest away.</source>
        <translation>
            <numerusform>Baraja y coloca %n carta boca arriba: es una pila. Aparta el resto.</numerusform>
            <numerusform>Baraja y coloca %n cartas boca arriba, de izquierda a derecha: cada una es una pila. Aparta el resto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle, and lay every card face up from left to right, each a pile of its own.</source>
        <translation>Baraja y coloca todas las cartas boca arriba, de izquierda a derecha: cada una es una pila.</translation>
    </message>
    <message>
        <source>Start a new row when you run out of room: it is still one line.</source>
        <translation>Si falta espacio, empieza otra fila: sigue siendo una línea.</translation>
    </message>
    <message>
        <source>Name your card: any but the first two.</source>
        <translation>Canta tu carta: cualquiera salvo las dos primeras.</translation>
    </message>
    <message>
        <source>Deal again if your card is first or second.</source>
        <translation>Reparte de nuevo si tu carta es la primera o la segunda.</translation>
    </message>
    <message>
        <source>Picture the line as it will be after the move.</source>
        <translation>Imagina cómo quedará la línea tras la jugada.</translation>
    </message>
    <message>
        <source>When several piles can move, start with the one that leaves most moves open.</source>
        <translation>Si pueden moverse varias pilas, empieza por la que deje más jugadas.</translation>
    </message>
    <message>
        <source>There is no hurry to move: the more you turn up, the further you can plan.</source>
        <translation>No hay prisa por mover: cuantas más cartas saques, más podrás planear.</translation>
    </message>
    <message>
        <source>Before your first move, turn this sheet over: it has a method for winning.</source>
        <translation>Antes de empezar, mira el dorso: trae un método para ganar.</translation>
    </message>
    <message>
        <source>Cover the cards that have few matches early, and keep those that have many.</source>
        <translation>Cubre pronto las cartas con pocas coincidencias y conserva las que tienen muchas.</translation>
    </message>
    <message>
        <source>One pile with your card on top wins. Cover that card, and the deal is over.</source>
        <translation>Ganas con una sola pila y tu carta encima. Si la cubres, el reparto termina.</translation>
    </message>
    <message>
        <source>One pile wins, once every card is turned up. If none is left to turn and no pile can move, the deal has stalled: count the piles, and try for fewer.</source>
        <translation>Ganas con una sola pila, una vez sacadas todas las cartas. Sin cartas que sacar ni jugadas, el reparto se ha atascado: cuenta las pilas e intenta dejar menos.</translation>
    </message>
    <message>
        <source>One pile wins.</source>
        <translation>Ganas con una sola pila.</translation>
    </message>
    <message>
        <source>If nothing can move before then, the deal has stalled: count the piles, and try for fewer next time.</source>
        <translation>Si antes nada puede moverse, el reparto se ha atascado: cuenta las pilas e intenta dejar menos la próxima vez.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>{card} can go onto {first}.</source>
        <translation>{card} puede ir sobre {first}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first} or {second}.</source>
        <translation>{card} puede ir sobre {first} o {second}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second} or {third}.</source>
        <translation>{card} puede ir sobre {first}, {second} o {third}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second}, {third} or {fourth}.</source>
        <translation>{card} puede ir sobre {first}, {second}, {third} o {fourth}.</translation>
    </message>
    <message>
        <source>{card} can go one left onto {first}, or three left onto {second}.</source>
        <translation>{card} puede ir un lugar a la izquierda, sobre {first}, o tres, sobre {second}.</translation>
    </message>
    <message>
        <source>A right-click, or B, shows the cards under it.</source>
        <translation>Un clic derecho, o B, muestra las cartas de debajo.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Played</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Mín. de pilas</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message numerus="yes">
        <source>Path, %n card(s)</source>
        <translation>
            <numerusform>Ruta, %n carta</numerusform>
            <numerusform>Ruta, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Jugadas de más</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <translation>Del día, {date}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Partida de un amigo</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Victoria con ayuda</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Victoria limpia</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Space sorts by the column.</source>
        <translation>Espacio ordena por esa columna.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The position that was left</source>
        <translation>La posición en que quedó la partida</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>N.º de reparto</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play on from where the game was left</source>
        <translation>Seguir la partida donde quedó</translation>
    </message>
    <message>
        <source>Watch the game’s best try</source>
        <translation>Ver el mejor intento de la partida</translation>
    </message>
    <message>
        <source>Start a new game on the same deal</source>
        <translation>Empezar otra partida con el mismo reparto</translation>
    </message>
    <message numerus="yes">
        <source>{count} game(s)</source>
        <translation>
            <numerusform>{count} partida</numerusform>
            <numerusform>{count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Esa partida está abierta en otra ventana.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Estas reglas usan %n carta, la primera.</numerusform>
            <numerusform>Estas reglas usan las primeras %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>row {row}, word {word}</source>
        <translation>fila {row}, palabra {word}</translation>
    </message>
    <message>
        <source>word {word}</source>
        <translation>palabra {word}</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>No se puede leer el archivo: {text}.</translation>
    </message>
    <message>
        <source>This is too large for a deal or a game. The limit is 1 MiB.</source>
        <translation>Es demasiado grande para un reparto o una partida. El límite es 1&#xa0;MiB.</translation>
    </message>
    <message>
        <source>The brackets are nested too deep for a deal or a game.</source>
        <translation>Los corchetes están demasiado anidados para un reparto o una partida.</translation>
    </message>
    <message>
        <source>No cards were found. Write them like 7D AD 10C.</source>
        <translation>No se encontraron cartas. Escríbelas así: 7D AD 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.</source>
        <translation>«{text}» ({place}) no es una carta. Escribe un valor y un palo, como 7D o 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is a joker. Take the jokers out.</source>
        <translation>«{text}» ({place}) es un comodín. Quita los comodines.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) stands where a card should, like a spreadsheet’s error. Put the card there, or a space after the # of a remark.</source>
        <translation>«{text}» ({place}) ocupa el lugar de una carta, como un error de hoja de cálculo. Pon ahí la carta, o un espacio tras el # de un comentario.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) may be mistyped: the other cards do not show that ranks are numbered that way. Write A, 10, J, Q or K.</source>
        <translation>«{text}» ({place}) puede ser una errata: las demás cartas no indican que los valores se numeren así. Escribe A, 10, J, Q o K.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds in English. Write a queen like QH.</source>
        <translation>«{text}» ({place}) es ambiguo: D es la reina en alemán y francés, y diamantes en inglés. Escribe una reina así: QH.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. Write J or Q.</source>
        <translation>«{text}» ({place}) es ambiguo: V es la jota en francés y la reina en neerlandés. Escribe J o Q.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten but a Cyrillic one an ace. Write 10 or A.</source>
        <translation>«{text}» ({place}) es ambiguo: la línea mezcla alfabetos, y la T latina es un diez, pero la cirílica es un as. Escribe 10 o A.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. Type it again in Latin letters, or with a suit symbol.</source>
        <translation>«{text}» ({place}) tiene una letra cirílica que parece latina. Vuelve a escribirlo con letras latinas o con el símbolo del palo.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) leaves it unclear whether its cards are part of the line. Put # before the row if they are not, or else leave only the cards.</source>
        <translation>«{text}» ({place}) no deja claro si sus cartas son parte de la línea. Si no lo son, pon # delante de la fila; si lo son, deja solo las cartas.</translation>
    </message>
    <message>
        <source>In line {number} of “lines”: {fault}</source>
        <translation>En el elemento {number} de «lines»: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«{text}»</translation>
    </message>
    <message>
        <source>Passed over: {texts}.</source>
        <translation>Se omitió: {texts}.</translation>
    </message>
    <message>
        <source>Joined into one line: {texts}.</source>
        <translation>Se unió en una sola línea: {texts}.</translation>
    </message>
    <message>
        <source>{second} comes after {first}. A row may be missing or out of order.</source>
        <translation>{second} viene después de {first}. Puede que falte una fila o que esté fuera de orden.</translation>
    </message>
    <message>
        <source>This has too many rows or words for one deal.</source>
        <translation>Hay demasiadas filas o palabras para un solo reparto.</translation>
    </message>
    <message>
        <source>This is not text, or not in an encoding that can be read. Save it as UTF-8.</source>
        <translation>Esto no es texto, o su codificación no se puede leer. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>There seem to be several deals (see row {row}). Give one at a time.</source>
        <translation>Parece haber varios repartos (mira la fila {row}). Indica solo uno.</translation>
    </message>
    <message>
        <source>{card} is repeated: at {first} and again at {place}.</source>
        <translation>{card} se repite: en {first} y de nuevo en {place}.</translation>
    </message>
    <message>
        <source>“{text}” is not one card.</source>
        <translation>«{text}» no es una sola carta.</translation>
    </message>
    <message>
        <source>The text is broken or cut short at row {row}, column {column}.</source>
        <translation>El texto está dañado o cortado en la fila {row}, columna {column}.</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>Falta la clave «{key}».</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice, with different values.</source>
        <translation>La clave «{key}» aparece dos veces, con valores distintos.</translation>
    </message>
    <message>
        <source>The key “{key}” cannot hold {text}.</source>
        <translation>La clave «{key}» no puede contener {text}.</translation>
    </message>
    <message>
        <source>This game is in format {text}. It needs a newer Accordion.</source>
        <translation>Esta partida tiene el formato {text}. Necesita una versión más reciente de Acordeón.</translation>
    </message>
    <message>
        <source>This version of Accordion has no rules named “{text}”.</source>
        <translation>Esta versión de Acordeón no tiene reglas llamadas «{text}».</translation>
    </message>
    <message>
        <source>This Accordion has no version “{text}” of the {rules} rules.</source>
        <translation>Este Acordeón no tiene la versión «{text}» de las reglas {rules}.</translation>
    </message>
    <message>
        <source>{card} must end on top, but it is not in the line.</source>
        <translation>{card} debe acabar encima, pero no está en la línea.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not written as a move.</source>
        <translation>La jugada {number}, «{text}», no está escrita como una jugada.</translation>
    </message>
    <message>
        <source>This names several deals. Give one at a time.</source>
        <translation>Aquí figuran varios repartos. Indica solo uno.</translation>
    </message>
    <message>
        <source>Part of this shared deal is missing or wrong.</source>
        <translation>Este reparto compartido está incompleto o tiene errores.</translation>
    </message>
    <message>
        <source>This Accordion has no puzzle {number}.</source>
        <translation>Este Acordeón no tiene el reto {number}.</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {reason}</source>
        <translation>La jugada {number} ({move}) no es válida. {reason}</translation>
    </message>
    <message>
        <source>The cursor is {text}, but must be from 0 to {number}, the number of moves.</source>
        <translation>El cursor es {text}, pero debe estar entre 0 y {number}, el número de jugadas.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclado</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Ratón y pantalla táctil</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Teclas en la mesa</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>{key}+wheel</source>
        <translation>{key}+rueda</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Move a pile onto one that lights up</source>
        <translation>Llevar una pila a otra que se ilumina</translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation>Clic y otro clic</translation>
    </message>
    <message>
        <source>Pick up a pile, then put it on its target</source>
        <translation>Tomar una pila y ponerla en su destino</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Make a pile’s only move, or show its moves</source>
        <translation>Hacer la única jugada de una pila, o ver sus jugadas</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Clic derecho o toque largo</translation>
    </message>
    <message>
        <source>Look at buried cards</source>
        <translation>Ver las cartas enterradas</translation>
    </message>
    <message>
        <source>Wheel, or drag the felt or the map</source>
        <translation>Rueda, o arrastrar el tapete o el mapa</translation>
    </message>
    <message>
        <source>Scroll the single line</source>
        <translation>Desplazar la línea única</translation>
    </message>
    <message>
        <source>Zoom the single line</source>
        <translation>Acercar o alejar la línea única</translation>
    </message>
    <message>
        <source>Back and forward buttons</source>
        <translation>Botones Atrás y Adelante</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Deshacer y rehacer</translation>
    </message>
    <message>
        <source>Click, drag or scroll the timeline</source>
        <translation>Clic, arrastre o rueda en la cronología</translation>
    </message>
    <message>
        <source>Go to any move</source>
        <translation>Ir a cualquier jugada</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>Flechas, Inicio, Fin, Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Go to a pile</source>
        <translation>Ir a una pila</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Pick up a pile, or put it on this one</source>
        <translation>Tomar una pila, o ponerla sobre esta</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the pile down, or clear a hint</source>
        <translation>Soltar la pila o quitar una pista</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) left</source>
        <translation>
            <numerusform>Mover la pila %n lugar a la izquierda</numerusform>
            <numerusform>Mover la pila %n lugares a la izquierda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) right</source>
        <translation>
            <numerusform>Mover la pila %n lugar a la derecha</numerusform>
            <numerusform>Mover la pila %n lugares a la derecha</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lección: {title}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Muy bien</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>That move loses</source>
        <translation>Esa jugada pierde</translation>
    </message>
    <message>
        <source>At best it leaves {cards}, and no move. Try another.</source>
        <translation>En el mejor caso quedan {cards}, sin jugada. Prueba otra.</translation>
    </message>
    <message>
        <source>The win was lost before that move</source>
        <translation>La victoria se perdió antes de esa jugada</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>Con «Deshacer» retrocedes.</translation>
    </message>
    <message>
        <source>That splits the line</source>
        <translation>Eso divide la línea</translation>
    </message>
    <message>
        <source>It cuts off {cards}. Try another move.</source>
        <translation>Aísla {cards}. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>Colour is not a match</source>
        <translation>El color no basta</translation>
    </message>
    <message>
        <source>Those two do not match</source>
        <translation>Esas dos no coinciden</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>Count the places</source>
        <translation>Cuenta los lugares</translation>
    </message>
    <message>
        <source>They match, but piles only move left. Take {target} to {source}.</source>
        <translation>Coinciden, pero las pilas solo van a la izquierda. Lleva {target} a {source}.</translation>
    </message>
    <message>
        <source>{target} was three places from {source} before your last move. The gap has closed, and now it is two.</source>
        <translation>Antes de tu última jugada, {target} estaba a tres lugares de {source}. El hueco se cerró y ahora está a dos.</translation>
    </message>
    <message>
        <source>{buried} is buried, and only top cards count. {source} does not match {target}.</source>
        <translation>La carta {buried} está enterrada, y solo cuentan las superiores. {source} no coincide con {target}.</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Cubre a la vecina</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}. Or reach {JH} with the arrow keys, and press 1.</source>
        <translation>Una carta puede cubrir a su vecina de la izquierda si es del mismo palo. Arrastra la {JH} sobre el {4H}. O ve a la {JH} con las flechas y pulsa 1.</translation>
    </message>
    <message>
        <source>The same rank matches too. The same colour does not. Fold these into one pile. A double-click moves a card too.</source>
        <translation>El mismo valor también sirve. El mismo color, no. Reduce estas cartas a una pila. Un doble clic también mueve una carta.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Salta tres lugares</translation>
    </message>
    <message>
        <source>A card may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: press 3.</source>
        <translation>Una carta también puede saltar justo dos pilas, si coincide con la siguiente. Lleva el {4C} al {7C}. Con el teclado: pulsa 3.</translation>
    </message>
    <message>
        <source>One place or three, always to the left: there is no other move.</source>
        <translation>Uno o tres a la izquierda: no hay otra jugada.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Cierra la línea</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Haz aparecer un salto</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planea</translation>
    </message>
    <message>
        <source>One pile has both moves, and only one of them wins.</source>
        <translation>Una pila tiene las dos jugadas, y solo una gana.</translation>
    </message>
    <message>
        <source>Cards that share a suit or a rank are partners. {4H} has only one, {KH}. Win, and do not cover {KH} too soon.</source>
        <translation>Las cartas del mismo palo o valor son compañeras. El {4H} solo tiene una: el {KH}. Gana sin cubrir el {KH} antes de tiempo.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Mira solo dos</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Juégalo mentalmente</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retrocede</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Tú eliges</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>No bloquees pilas</translation>
    </message>
    <message>
        <source>Who else needs that card?</source>
        <translation>¿Quién más necesita esa carta?</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Abre una jugada</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Mira adónde llegas</translation>
    </message>
    <message>
        <source>By suit or by rank, never by colour.</source>
        <translation>Por palo o por valor, nunca por color.</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>El mismo palo</translation>
    </message>
    <message>
        <source>One pile. That is the aim of every deal.</source>
        <translation>Una sola pila. Ese es el objetivo de todo reparto.</translation>
    </message>
    <message>
        <source>The same rank</source>
        <translation>El mismo valor</translation>
    </message>
    <message>
        <source>Suit or rank: either is enough.</source>
        <translation>Palo o valor: basta con uno.</translation>
    </message>
    <message>
        <source>Over exactly two piles, also from row to row.</source>
        <translation>Saltando justo dos pilas, también de una fila a otra.</translation>
    </message>
    <message>
        <source>Over two piles</source>
        <translation>Saltando dos pilas</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>De una fila a otra</translation>
    </message>
    <message>
        <source>The rows are one line, read like a book. Count three back from a card in the lower row, and jump.</source>
        <translation>Las filas son una sola línea, que se lee como un libro. Cuenta tres hacia atrás desde una carta de abajo y salta.</translation>
    </message>
    <message>
        <source>Only the line counts, never what lies above.</source>
        <translation>Solo cuenta el orden de la línea, nunca las columnas.</translation>
    </message>
    <message>
        <source>The gap closes, and the distances change.</source>
        <translation>El hueco se cierra y las distancias cambian.</translation>
    </message>
    <message>
        <source>The gap closes after every move. Bring {7S} within a jump of {7C}, then jump.</source>
        <translation>El hueco se cierra tras cada jugada. Deja el {7S} a un salto del {7C} y salta.</translation>
    </message>
    <message>
        <source>Four places became three. Count afresh after every move.</source>
        <translation>Cuatro lugares pasaron a ser tres. Vuelve a contar tras cada jugada.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Cuida el orden</translation>
    </message>
    <message>
        <source>One move can spoil another. Fold the line into one pile.</source>
        <translation>Una jugada puede estropear otra. Reduce la línea a una pila.</translation>
    </message>
    <message>
        <source>A pile moves whole, and only its top card counts.</source>
        <translation>La pila se mueve entera y solo cuenta su carta superior.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>¿Cerca o lejos?</translation>
    </message>
    <message>
        <source>{7S} can fold this line alone. Near or far? Picture each move before you choose.</source>
        <translation>El {7S} puede recoger esta línea él solo. ¿Cerca o lejos? Imagina cada jugada antes de elegir.</translation>
    </message>
    <message>
        <source>The near move won each time.</source>
        <translation>La jugada corta ganó todas las veces.</translation>
    </message>
    <message>
        <source>Only one first move wins. Look at what each would bury.</source>
        <translation>Solo gana una primera jugada. Mira qué enterraría cada una.</translation>
    </message>
    <message>
        <source>You know all the rules. In a deal, Undo takes back any move, as often as you like.</source>
        <translation>Ya conoces todas las reglas. En una partida puedes «Deshacer» cualquier jugada, cuantas veces quieras.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Compañeras y enlaces</translation>
    </message>
    <message>
        <source>See at a glance which moves lose.</source>
        <translation>Descubre de un vistazo qué jugadas pierden.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Compañeras</translation>
    </message>
    <message>
        <source>A card with no partner can never be folded in.</source>
        <translation>Una carta sin compañera nunca podrá recogerse.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>El enlace</translation>
    </message>
    <message>
        <source>{9C} is a link: it joins the hearts to the rest. Cover it too soon, and the line splits in two.</source>
        <translation>El {9C} es un enlace: une los corazones con el resto. Si lo cubres demasiado pronto, la línea se divide en dos.</translation>
    </message>
    <message>
        <source>A line that has split can never be won. So spare the links.</source>
        <translation>Una línea dividida nunca se gana. Así que protege los enlaces.</translation>
    </message>
    <message>
        <source>Three traps</source>
        <translation>Tres trampas</translation>
    </message>
    <message>
        <source>Of the four moves here, three cover a link. Find the other. Point at a pile to see its partners.</source>
        <translation>De las cuatro jugadas, tres cubren un enlace. Encuentra la otra. Señala una pila para ver sus compañeras.</translation>
    </message>
    <message>
        <source>The line holds together, and can still be won.</source>
        <translation>La línea sigue unida y aún puede ganarse.</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Escobas</translation>
    </message>
    <message>
        <source>Four cards of one rank hold the whole line together.</source>
        <translation>Cuatro cartas del mismo valor mantienen unida toda la línea.</translation>
    </message>
    <message>
        <source>Four of a rank</source>
        <translation>Cuatro del mismo valor</translation>
    </message>
    <message>
        <source>Every card has a nine for a partner, so the nines are your sweepers. Let each sweep up its suit. Only then may it be covered.</source>
        <translation>Cada carta tiene un nueve como compañera: los nueves son tus escobas. Deja que cada uno barra su palo. Solo entonces puedes cubrirlo.</translation>
    </message>
    <message>
        <source>Sweepers all match each other, so alone they always win.</source>
        <translation>Las escobas coinciden entre sí: si solo quedan ellas, siempre ganas.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Regla 1: protege las escobas</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit. Only one move here spares the fives.</source>
        <translation>No cubras una escoba mientras otra carta superior tenga su palo. Aquí solo una jugada protege los cincos.</translation>
    </message>
    <message>
        <source>Sweepers may move freely. They only have to stay on top.</source>
        <translation>Las escobas se mueven con libertad. Solo deben seguir encima.</translation>
    </message>
    <message>
        <source>Start from the right</source>
        <translation>Empieza por la derecha</translation>
    </message>
    <message>
        <source>The second rule, and a win by the two rules alone.</source>
        <translation>La segunda regla, y una victoria solo con las dos reglas.</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Rezagada</translation>
    </message>
    <message>
        <source>{4C} is stranded: it lies right of every sweeper, and piles only go left. Get it out first.</source>
        <translation>El {4C} está rezagado: queda a la derecha de todas las escobas, y las pilas solo van a la izquierda. Rescátalo primero.</translation>
    </message>
    <message>
        <source>Stranded cards lose deals. The left end can wait.</source>
        <translation>Las cartas rezagadas hacen perder. La izquierda puede esperar.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Regla 2: empieza por la derecha</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers. Do that again and again.</source>
        <translation>Juega la pila más a la derecha que pueda moverse sin cubrir escobas. Hazlo una y otra vez.</translation>
    </message>
    <message>
        <source>Two rules were enough. In the deals ahead, your sweepers are chosen for you.</source>
        <translation>Bastaron dos reglas. En los próximos repartos, tus escobas ya vienen elegidas.</translation>
    </message>
    <message>
        <source>A dead end is not the end.</source>
        <translation>Un callejón sin salida no es el final.</translation>
    </message>
    <message>
        <source>Try another way</source>
        <translation>Prueba otro camino</translation>
    </message>
    <message>
        <source>Two moves were made here, and the win was lost on the way. Undo them, and find a better start.</source>
        <translation>Aquí se hicieron dos jugadas y la victoria se perdió por el camino. Deshazlas y busca un comienzo mejor.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Going back is how good players win.</source>
        <translation>La mayoría de las victorias exigen varios intentos. Los buenos jugadores ganan retrocediendo.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>La jugada más a la derecha no siempre es la mejor.</translation>
    </message>
    <message>
        <source>A second candidate</source>
        <translation>Una segunda candidata</translation>
    </message>
    <message>
        <source>Find the two rightmost piles that can move and spare the sweepers. Here they are {9H} and {8D}, and only one of them wins.</source>
        <translation>Busca las dos pilas más a la derecha que puedan moverse sin cubrir escobas. Aquí son el {9H} y el {8D}, y solo una gana.</translation>
    </message>
    <message>
        <source>Two piles are enough to look at. The next two lessons show how to choose between them.</source>
        <translation>Basta con mirar dos pilas. Las dos lecciones siguientes enseñan a elegir.</translation>
    </message>
    <message>
        <source>Find your two</source>
        <translation>Busca tus dos pilas</translation>
    </message>
    <message>
        <source>Start at the right end, and pass by any pile that could only cover a sweeper. Play the better of your two.</source>
        <translation>Empieza por la derecha y sáltate las pilas que solo podrían cubrir una escoba. Juega la mejor de las dos.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move.</source>
        <translation>Vuelve a buscar tus dos pilas tras cada jugada.</translation>
    </message>
    <message>
        <source>Take no other pile&apos;s last move away.</source>
        <translation>No le quites a otra pila su última jugada.</translation>
    </message>
    <message>
        <source>{AC} and {9H} want the same card. One of them has no other way out. Let that one go first.</source>
        <translation>El {AC} y el {9H} quieren la misma carta. Uno de ellos no tiene otra salida. Deja que vaya primero.</translation>
    </message>
    <message>
        <source>A pile with a move is one that you can get rid of.</source>
        <translation>Una pila con jugada es una pila que puedes quitar.</translation>
    </message>
    <message>
        <source>Leave no pile stuck</source>
        <translation>No atasques ninguna pila</translation>
    </message>
    <message>
        <source>Start with the move that leaves no other pile stuck. A move onto a sweeper is no way out. Then win.</source>
        <translation>Empieza por la jugada que no atasca otra pila. Una jugada sobre una escoba no es salida. Luego gana.</translation>
    </message>
    <message>
        <source>Before you move, ask which pile would lose its last move.</source>
        <translation>Antes de mover, pregúntate qué pila perdería su última jugada.</translation>
    </message>
    <message>
        <source>Let each move make another, or the moves run out.</source>
        <translation>Que cada jugada cree otra, o se acabarán.</translation>
    </message>
    <message>
        <source>Your two piles are {QC} and {9C}. Play the one that can go on from its new place. Count no move by or onto a sweeper.</source>
        <translation>Tus dos pilas son la {QC} y el {9C}. Juega la que pueda seguir desde su nuevo lugar. No cuentes jugadas de escobas ni sobre ellas.</translation>
    </message>
    <message>
        <source>From there, {QC} can go on to {QD}.</source>
        <translation>Desde ahí, la {QC} puede seguir hasta la {QD}.</translation>
    </message>
    <message>
        <source>Close a gap for another pile</source>
        <translation>Acerca a otra pila</translation>
    </message>
    <message>
        <source>{JC} is four places from {4C}. Which move gives it a jump?</source>
        <translation>La {JC} está a cuatro lugares del {4C}. ¿Qué jugada le da un salto?</translation>
    </message>
    <message>
        <source>Every move uses one up, so keep opening new ones.</source>
        <translation>Cada jugada gasta una, así que sigue abriendo otras.</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Calcula el final</translation>
    </message>
    <message>
        <source>At eight piles, stop and plan to the end.</source>
        <translation>Con ocho pilas, detente y planea hasta el final.</translation>
    </message>
    <message>
        <source>Give every card its cover</source>
        <translation>Decide quién cubre cada carta</translation>
    </message>
    <message>
        <source>Sweepers alone always win, so plan only for the other cards. Name the card that will cover each of them, then play.</source>
        <translation>Las escobas solas siempre ganan, así que planea solo las demás cartas. Di cuál cubrirá a cada una y luego juega.</translation>
    </message>
    <message>
        <source>Spend a spare sweeper</source>
        <translation>Sacrifica una escoba sobrante</translation>
    </message>
    <message>
        <source>A sweeper whose suit is gone has no work left. Cover one, to bring {3D} within reach of {JD}. Then win.</source>
        <translation>Una escoba sin cartas de su palo ya no tiene trabajo. Cubre una para que el {3D} alcance la {JD}. Luego gana.</translation>
    </message>
    <message>
        <source>Such a sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Esa escoba es una pila de reserva. Sacrifícala cuando necesites acortar una distancia.</translation>
    </message>
    <message>
        <source>Touch nothing until you have seen the end. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>No toques nada hasta ver el final. La primera pila nunca se mueve: hay que cubrirla. La última nunca se cubre: tiene que moverse.</translation>
    </message>
    <message>
        <source>A wrong move costs nothing while it is in your head. Puzzles are the place to practise this.</source>
        <translation>Una mala jugada no cuesta nada mientras solo la imagines. Practícalo en los retos.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Si ninguna escoba alcanza una carta, esta debe moverse adonde alguna llegue.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Reglamento</translation>
    </message>
    <message>
        <source>Stop waiting for the solver</source>
        <translation>Dejar de esperar al solucionador</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;New deal…</source>
        <translation>&amp;Nuevo reparto…</translation>
    </message>
    <message>
        <source>&amp;Another deal, at once</source>
        <translation>&amp;Otro reparto, al instante</translation>
    </message>
    <message>
        <source>Deal of the &amp;day</source>
        <translation>Reparto del &amp;día</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>&amp;Escribir un reparto…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Copy deal</source>
        <translation>&amp;Copiar reparto</translation>
    </message>
    <message>
        <source>Copy &amp;game</source>
        <translation>Copiar &amp;partida</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>H&amp;oy</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Retos</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>Ca&amp;lendario de repartos</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Pega&amp;r</translation>
    </message>
    <message>
        <source>Print this &amp;deal…</source>
        <translation>I&amp;mprimir este reparto…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>Rei&amp;niciar</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>Retr&amp;oceder</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Turn up a card</source>
        <translation>&amp;Sacar una carta</translation>
    </message>
    <message>
        <source>Look at buried &amp;cards</source>
        <translation>Ver las cartas &amp;enterradas</translation>
    </message>
    <message>
        <source>&amp;Switch between table and buttons</source>
        <translation>&amp;Alternar entre mesa y botones</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>Copy the c&amp;ards only</source>
        <translation>Copiar &amp;solo las cartas</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Copia &amp;de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Tr&amp;ies</source>
        <translation>&amp;Intentos</translation>
    </message>
    <message>
        <source>Set or remove a boo&amp;kmark</source>
        <translation>Poner o &amp;quitar un marcador</translation>
    </message>
    <message>
        <source>Return to a &amp;bookmark</source>
        <translation>&amp;Volver a un marcador</translation>
    </message>
    <message>
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Terminar o hacer las jugadas forzadas</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>&amp;Leer las jugadas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Previous pile that can move</source>
        <translation>Pila a&amp;nterior con jugada</translation>
    </message>
    <message>
        <source>&amp;Next pile that can move</source>
        <translation>&amp;Siguiente pila con jugada</translation>
    </message>
    <message>
        <source>Next s&amp;weeper</source>
        <translation>Siguiente &amp;escoba</translation>
    </message>
    <message>
        <source>The last &amp;eight piles</source>
        <translation>Las &amp;ocho últimas pilas</translation>
    </message>
    <message>
        <source>Say it &amp;again</source>
        <translation>&amp;Repetir lo leído</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Tutor: ¿aún se puede ganar?</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Analizar la partida</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Ver terminar al &amp;solucionador</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>&amp;Elegir escobas</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;Back to where I could win</source>
        <translation>&amp;Volver a donde ganaba</translation>
    </message>
    <message>
        <source>&amp;Print the guide…</source>
        <translation>&amp;Imprimir la guía…</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>Ratón y &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Accordion</source>
        <translation>&amp;Acerca de Acordeón</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Sonido activado</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Sonido desactivado</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Spare the sweepers</source>
        <translation>Protege las escobas</translation>
    </message>
    <message>
        <source>The finer habits</source>
        <translation>Las pautas avanzadas</translation>
    </message>
    <message>
        <source>Apply the habits in order. Each chooses among the moves that the one before it left. If none of those moves keeps a habit, pass over it.</source>
        <translation>Aplica las pautas en orden. Cada una elige entre las jugadas que dejó la anterior. Si ninguna la cumple, omítela.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Mira solo dos</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>No bloquees pilas</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Abre una jugada</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Prefiere la derecha</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Calcula el final</translation>
    </message>
    <message>
        <source>{number}. {habit}</source>
        <translation>{number}. {habit}</translation>
    </message>
    <message>
        <source>Do not cover a sweeper until it is idle. It is idle when no other top card has its suit.</source>
        <translation>Cubre una escoba solo cuando sobra, es decir, cuando ninguna otra carta superior es de su palo.</translation>
    </message>
    <message>
        <source>Look only at the two piles nearest the right end that can move and spare the sweepers.</source>
        <translation>Mira solo las dos pilas más a la derecha que puedan moverse sin cubrir una escoba que haga falta.</translation>
    </message>
    <message>
        <source>Prefer a move that takes no other pile&apos;s last move away. Count no move by or onto a sweeper.</source>
        <translation>Procura no quitarle a otra pila su última jugada. No cuentan las jugadas en que interviene una escoba.</translation>
    </message>
    <message>
        <source>Prefer a move that opens a new move. Count no move by or onto a sweeper.</source>
        <translation>Procura abrir una jugada nueva. No cuentan las jugadas en que interviene una escoba.</translation>
    </message>
    <message>
        <source>Play the pile nearest the right end. If it has two moves, prefer suit to rank, then one place to three.</source>
        <translation>Mueve la pila más a la derecha. Si tiene dos jugadas, prefiere el palo al valor; si empatan, la jugada corta.</translation>
    </message>
    <message>
        <source>With eight piles left, put the habits aside. Read the game out to its end before you move.</source>
        <translation>Con ocho pilas, deja las pautas. Antes de mover, calcula la partida hasta el final.</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>A media altura</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Una sola pila</translation>
    </message>
    <message>
        <source>Win a full classic deal.</source>
        <translation>Gana un reparto clásico completo.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Por tu cuenta</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>De manual</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Vista de lince</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>A jugar</translation>
    </message>
    <message>
        <source>Finish the last lesson on the rules.</source>
        <translation>Termina la última lección sobre las reglas.</translation>
    </message>
    <message>
        <source>Five good habits</source>
        <translation>Cinco buenas pautas</translation>
    </message>
    <message>
        <source>Finish the guided deal.</source>
        <translation>Termina el reparto guiado.</translation>
    </message>
    <message>
        <source>On the path, win a deal of 28 cards or more.</source>
        <translation>Gana en la ruta un reparto de 28 cartas o más.</translation>
    </message>
    <message>
        <source>Win a full classic deal without help.</source>
        <translation>Gana sin ayuda un reparto clásico completo.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Las cuatro escobas</translation>
    </message>
    <message>
        <source>Win without help, with all four of a rank among the last eight piles.</source>
        <translation>Gana sin ayuda, con las cuatro cartas de un valor entre las últimas ocho pilas.</translation>
    </message>
    <message>
        <source>Win a full deal without help, keeping every habit on every move.</source>
        <translation>Gana sin ayuda un reparto completo, cumpliendo siempre todas las pautas.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>En lo más alto</translation>
    </message>
    <message>
        <source>On the path, win a deal of 52 cards.</source>
        <translation>Gana en la ruta un reparto de 52 cartas.</translation>
    </message>
    <message>
        <source>Into the open</source>
        <translation>A campo abierto</translation>
    </message>
    <message>
        <source>Away from the path, win a full classic deal without help.</source>
        <translation>Gana sin ayuda un reparto clásico completo, fuera de la ruta.</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, without help.</source>
        <translation>Gana sin ayuda el reparto del día, en su día.</translation>
    </message>
    <message>
        <source>Solve a puzzle of 15 piles or more, without help.</source>
        <translation>Resuelve sin ayuda un reto de 15 pilas o más.</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Más allá de las pautas</translation>
    </message>
    <message>
        <source>Win, without help, a full deal that the habits alone would lose.</source>
        <translation>Gana sin ayuda un reparto completo que las pautas solas perderían.</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, without help.</source>
        <translation>Gana sin ayuda tres partidas clásicas completas seguidas.</translation>
    </message>
    <message>
        <source>Win a game of Revenge without help.</source>
        <translation>Gana sin ayuda una partida de Revancha.</translation>
    </message>
    <message>
        <source>Win without help under three different rules.</source>
        <translation>Gana sin ayuda en tres variantes distintas.</translation>
    </message>
    <message>
        <source>Win ten different full classic deals without help.</source>
        <translation>Gana sin ayuda diez repartos clásicos completos distintos.</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Una partida perfecta</translation>
    </message>
    <message>
        <source>Win a full classic deal with no spare move and no help.</source>
        <translation>Gana un reparto clásico completo sin jugadas de más y sin ayuda.</translation>
    </message>
    <message>
        <source>A month of days</source>
        <translation>Un mes sin faltar</translation>
    </message>
    <message>
        <source>Keep a daily streak for 30 days.</source>
        <translation>Mantén una racha de 30 días.</translation>
    </message>
    <message>
        <source>A hundred times over</source>
        <translation>Cien veces</translation>
    </message>
    <message>
        <source>Win 100 different full classic deals without help.</source>
        <translation>Gana sin ayuda 100 repartos clásicos completos distintos.</translation>
    </message>
    <message>
        <source>A hundred days</source>
        <translation>Cien días</translation>
    </message>
    <message>
        <source>Win 100 daily deals.</source>
        <translation>Gana 100 repartos del día.</translation>
    </message>
    <message>
        <source>No fluke</source>
        <translation>No es casualidad</translation>
    </message>
    <message>
        <source>Play 25 perfect games.</source>
        <translation>Juega 25 partidas perfectas.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>De cabo a rabo</translation>
    </message>
    <message>
        <source>Solve every puzzle of the book.</source>
        <translation>Resuelve todos los retos del libro.</translation>
    </message>
    <message>
        <source>Five hundred puzzles</source>
        <translation>Quinientos retos</translation>
    </message>
    <message>
        <source>Solve 500 puzzles without help.</source>
        <translation>Resuelve 500 retos sin ayuda.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Tres seguidas</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Carta cantada</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Diez victorias</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n move(s), from the right</source>
        <translation>
            <numerusform>%n jugada, desde la derecha</numerusform>
            <numerusform>%n jugadas, desde la derecha</numerusform>
        </translation>
    </message>
    <message>
        <source>The end of the line, from left to right</source>
        <translation>El final de la línea, de izquierda a derecha</translation>
    </message>
    <message>
        <source>From the top: {cards}</source>
        <translation>Desde arriba: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translation>Carta sacada: {card}.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Deshecho: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Now after %n move(s).</source>
        <translation>
            <numerusform>Posición tras %n jugada.</numerusform>
            <numerusform>Posición tras %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s).</source>
        <translation>
            <numerusform>%n pila.</numerusform>
            <numerusform>%n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter presses {button}.</source>
        <translation>Intro pulsa {button}.</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6 va a {button}.</translation>
    </message>
    <message>
        <source>Page: {title}.</source>
        <translation>Página: {title}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translation>Tomaste {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Pila soltada.</translation>
    </message>
    <message>
        <source>Stranded: {cards}.</source>
        <translation>Rezagadas: {cards}.</translation>
    </message>
    <message>
        <source>Outlined: {cards}.</source>
        <translation>Cartas señaladas: {cards}.</translation>
    </message>
    <message>
        <source>covers a sweeper</source>
        <translation>cubre una escoba</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>ya probada</translation>
    </message>
    <message>
        <source>keeps the win</source>
        <translation>conserva la victoria</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>Partners: {cards}.</source>
        <translation>Compañeras: {cards}.</translation>
    </message>
    <message>
        <source>No partners.</source>
        <translation>Sin compañeras.</translation>
    </message>
    <message>
        <source>Group {number}: {cards}.</source>
        <translation>Grupo {number}: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Group {number}: %n pile(s).</source>
        <translation>
            <numerusform>Grupo {number}: %n pila.</numerusform>
            <numerusform>Grupo {number}: %n pilas.</numerusform>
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
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Card on &amp;top</source>
        <translation>&amp;Carta encima</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>&amp;Número de reparto</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Re&amp;partir</translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Elegir por mí</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Leave empty to shuffle</source>
        <translation>Vacío: al azar</translation>
    </message>
    <message>
        <source>Only a deal that the solver has &amp;won</source>
        <translation>Solo un reparto &amp;ganado por el solucionador</translation>
    </message>
    <message>
        <source>No &amp;Undo: one try only</source>
        <translation>&amp;Sin deshacer: un solo intento</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to {last}.</source>
        <translation>El número de reparto es un entero de 1 a {last}.</translation>
    </message>
    <message>
        <source>{card} is one of this deal’s first two cards, which cannot end on top.</source>
        <translation>{card} es una de las dos primeras cartas de este reparto, que no pueden acabar encima.</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>{milestone}, reached {date}</source>
        <translation>{milestone}, conseguido el {date}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Tu ruta</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>&amp;Reiniciar las lecciones…</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Milestones ({reached} of {count})</source>
        <translation>Logros ({reached} de {count})</translation>
    </message>
    <message>
        <source>Start the lessons afresh?</source>
        <translation>¿Reiniciar las lecciones?</translation>
    </message>
    <message>
        <source>Their ticks are cleared. Your games and all other progress stay.</source>
        <translation>Dejarán de figurar como hechas. Tus partidas y el resto de tu progreso se conservan.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Siguiente: {title}</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Larger deals</source>
        <translation>Repartos más grandes</translation>
    </message>
    <message>
        <source>The finer habits, if you like</source>
        <translation>Las pautas avanzadas, si quieres</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Win one deal of this size, with help or without.</source>
        <translation>Gana un reparto de este tamaño, con ayuda o sin ella.</translation>
    </message>
    <message>
        <source>Won. Another deal of this size is always waiting.</source>
        <translation>Ganado. Siempre hay otro reparto de este tamaño.</translation>
    </message>
    <message numerus="yes">
        <source>Skip to %n card(s)</source>
        <translation>
            <numerusform>Saltar a %n carta</numerusform>
            <numerusform>Saltar a %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation>El reparto del día</translation>
    </message>
    <message>
        <source>The same deal for everyone, and a new one tomorrow.</source>
        <translation>El mismo reparto para todos, y mañana otro nuevo.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>{language} (needs a font)</source>
        <translation>{language} (falta una fuente)</translation>
    </message>
    <message>
        <source>{variable} overrules this choice.</source>
        <translation>{variable} prevalece sobre esta elección.</translation>
    </message>
    <message>
        <source>Translated by a language model.</source>
        <translation>Traducido por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <comment>the app, for a new language</comment>
        <translation>Reiniciar para aplicar</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>Ta&amp;pete</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Baraja</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Dorso</translation>
    </message>
    <message>
        <source>Fo&amp;ur colours</source>
        <translation>&amp;Cuatro colores</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Reproducir &amp;sonidos</translation>
    </message>
    <message>
        <source>Sound and motion</source>
        <translation>Sonido y movimiento</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;One tap makes a pile’s only move</source>
        <translation>&amp;Un toque hace la única jugada de una pila</translation>
    </message>
    <message>
        <source>Mark every pile that can &amp;move</source>
        <translation>&amp;Marcar las pilas que pueden moverse</translation>
    </message>
    <message>
        <source>Sa&amp;y when the line splits</source>
        <translation>Avisar si &amp;la línea se divide</translation>
    </message>
    <message>
        <source>Say when a s&amp;weeper is covered</source>
        <translation>Avisar si se cubre una &amp;escoba</translation>
    </message>
    <message>
        <source>The &amp;Coach marks each move</source>
        <translation>El Tutor marca cada &amp;jugada</translation>
    </message>
    <message>
        <source>One scrolling &amp;line</source>
        <translation>Lí&amp;nea única desplazable</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Mostrar el &amp;reloj</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of your language, such as de or zh-CN</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a felt</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a felt</comment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>the colour of a felt</comment>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>the colour of a felt</comment>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Emblems</source>
        <comment>a deck with crowns</comment>
        <translation>Emblemas</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>a deck</comment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Bellows</source>
        <comment>a card back, pleated like an accordion</comment>
        <translation>Fuelle</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>a card back</comment>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Scallops</source>
        <comment>a card back, like fish scales</comment>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>a card back</comment>
        <translation>Sol radiante</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>an animation speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>an animation speed</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>an animation speed</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Movimiento reducido</translation>
    </message>
    <message>
        <source>The deck {name} cannot be read: {reason}.</source>
        <translation>No se puede leer la baraja {name}: {reason}.</translation>
    </message>
    <message>
        <source>{name} is too big. A deck may unpack to {size} MB.</source>
        <translation>{name} es demasiado grande. Una baraja descomprimida no puede pasar de {size} MB.</translation>
    </message>
    <message>
        <source>{name} could not be drawn within {seconds} seconds and {size} MB.</source>
        <translation>No se pudo dibujar {name} en {seconds} segundos y con {size} MB.</translation>
    </message>
    <message>
        <source>{name} is not an SVG picture, or it is damaged.</source>
        <translation>{name} no es una imagen SVG o está dañado.</translation>
    </message>
    <message>
        <source>{name} is not an Aisleriot or KPatience deck.</source>
        <translation>{name} no es una baraja de Aisleriot ni de KPatience.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lacks %n card(s): {cards}.</source>
        <translation>
            <numerusform>A {name} le falta %n carta: {cards}.</numerusform>
            <numerusform>A {name} le faltan %n cartas: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>O&amp;pen a deck…</source>
        <translation>Abr&amp;ir una baraja…</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Abrir una baraja</translation>
    </message>
    <message>
        <source>Aisleriot and KPatience decks</source>
        <translation>Barajas de Aisleriot y KPatience</translation>
    </message>
    <message>
        <source>Drawing the deck…</source>
        <translation>Dibujando la baraja…</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Saved as PDF</source>
        <translation>Guardado como PDF</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE.&#xa0;UU.)</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Vista previa de la página</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>{printer} no aceptó la página. Prueba «Guardar como PDF».</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>La línea inicial</translation>
    </message>
    <message>
        <source>The opening line, and a win (help)</source>
        <translation>La línea inicial y una solución (ayuda)</translation>
    </message>
    <message>
        <source>The opening line, and my moves</source>
        <translation>La línea inicial y mis jugadas</translation>
    </message>
    <message>
        <source>The position on the table</source>
        <translation>La posición actual</translation>
    </message>
    <message>
        <source>The position, and a win (help)</source>
        <translation>La posición y una solución (ayuda)</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>No win was found from there.</source>
        <translation>No se halló cómo ganar desde ahí.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Reduce la línea a una sola pila</translation>
    </message>
    <message>
        <source>Fold the line into one pile, with {card} on top</source>
        <translation>Reduce la línea a una pila, con {card} encima</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message numerus="yes">
        <source>Take back up to %n move(s) for full marks.</source>
        <translation>
            <numerusform>100 puntos si deshaces como mucho %n jugada.</numerusform>
            <numerusform>100 puntos si deshaces como mucho %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Este reto no cambia tu puntuación.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend solved it with %n spare move(s).</source>
        <translation>
            <numerusform>Tu amigo lo resolvió con %n jugada de más.</numerusform>
            <numerusform>Tu amigo lo resolvió con %n jugadas de más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>That is the answer</source>
        <translation>Esa es la solución</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>marks out of 100</source>
        <translation>puntos sobre 100</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}</source>
        <translation>Tu puntuación pasa de {before} a {after}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>La solución: {move}</translation>
    </message>
    <message>
        <source>The turn that mattered: {move}</source>
        <translation>La jugada decisiva: {move}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>From your own play</source>
        <translation>De tus partidas</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Reto {number}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Tu puntuación: {rating}</translation>
    </message>
    <message>
        <source>Pinned and failed puzzles wait here, with your own lost positions.</source>
        <translation>Aquí esperan los retos fijados o fallados, y tus posiciones perdidas.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>Go on solving</source>
        <translation>Seguir resolviendo</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Other days…</source>
        <translation>Otros días…</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>El libro</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>Para retomar</translation>
    </message>
    <message>
        <source>Help on its deal, if that is not yet won</source>
        <translation>Cuenta como ayuda, si el reparto aún no está ganado</translation>
    </message>
    <message>
        <source>To come back to ({count})</source>
        <translation>Para retomar ({count})</translation>
    </message>
    <message>
        <source>Start solving</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>{title}: {solved} of {count} solved</source>
        <translation>{title}: {solved} de {count} resueltos</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonado</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n game(s) exported to {name}.</source>
        <translation>
            <numerusform>%n partida exportada a {name}.</numerusform>
            <numerusform>%n partidas exportadas a {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Tablas CSV</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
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
            <numerusform>jugada de más</numerusform>
            <numerusform>jugadas de más</numerusform>
        </translation>
    </message>
    <message>
        <source>Milestones: {names}</source>
        <translation>Logros: {names}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Una partida perfecta</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>intento {number}</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Tu victoria más rápida</translation>
    </message>
    <message>
        <source>A new best on this deal</source>
        <translation>Nuevo récord en este reparto</translation>
    </message>
    <message>
        <source>under par</source>
        <translation>bajo par</translation>
    </message>
    <message>
        <source>over par</source>
        <translation>sobre par</translation>
    </message>
    <message>
        <source>par</source>
        <translation>par</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>No Undo</source>
        <translation>Sin deshacer</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Victoria limpia</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Superaste a tu amigo</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>Tu amigo lo hizo mejor</translation>
    </message>
    <message>
        <source>You tied with your friend</source>
        <translation>Empataste con tu amigo</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Reintentar este reparto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>El análisis ha mirado las cartas boca abajo.</translation>
    </message>
    <message>
        <source>Moves that kept the win: at least {keeping} of {moves}.</source>
        <translation>Jugadas ganadoras: al menos {keeping} de {moves}.</translation>
    </message>
    <message>
        <source>Moves that kept the win: {keeping} of {moves}.</source>
        <translation>Jugadas ganadoras: {keeping} de {moves}.</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>La jugada {at} fue {move}</translation>
    </message>
    <message numerus="yes">
        <source>You avoided a losing move at %n turn(s).</source>
        <translation>
            <numerusform>En %n turno había una jugada perdedora, y la evitaste.</numerusform>
            <numerusform>En %n turnos había una jugada perdedora, y la evitaste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Prueba la jugada que quieras: tu partida no cambia.</translation>
    </message>
    <message>
        <source>Another move here keeps the win. Find it, and make it.</source>
        <translation>Aquí otra jugada conserva la victoria. Encuéntrala y hazla.</translation>
    </message>
    <message>
        <source>Trying {move}</source>
        <translation>Probando {move}</translation>
    </message>
    <message>
        <source>Good: {move} keeps the win</source>
        <translation>Bien: {move} conserva la victoria</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>No win is left after {move}</source>
        <translation>Ya no se gana tras {move}</translation>
    </message>
    <message>
        <source>Next find</source>
        <translation>Siguiente acierto</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver</translation>
    </message>
    <message numerus="yes">
        <source>You found the only winning move %n time(s)</source>
        <translation>
            <numerusform>Hallaste la única jugada ganadora %n vez</numerusform>
            <numerusform>Hallaste la única jugada ganadora %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept the win at every turn</source>
        <translation>Conservaste la victoria en cada turno</translation>
    </message>
    <message>
        <source>Move {at} lost the deal: {move}</source>
        <translation>El reparto se perdió en la jugada {at}: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Este reparto no tenía solución</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Aún hay opciones: este reparto se puede ganar</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>El solucionador no halló a tiempo la jugada perdedora</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Hacer la lección</translation>
    </message>
    <message>
        <source>Print the guide</source>
        <translation>Imprimir la guía</translation>
    </message>
    <message>
        <source>Print this deal</source>
        <translation>Imprimir este reparto</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>Jugar: {rules}</translation>
    </message>
    <message>
        <source>Accordion rulebook</source>
        <translation>Reglamento del Acordeón</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the rulebook</source>
        <translation>Buscar en el reglamento</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>A−</source>
        <translation>A−</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>A+</source>
        <translation>A+</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>{number} of {count}. Enter finds the next.</source>
        <translation>{number} de {count}. Intro busca el siguiente.</translation>
    </message>
    <message>
        <source>From the rulebook: {page}</source>
        <translation>Del reglamento: {page}</translation>
    </message>
</context>
<context>
    <name>Rulebook texts</name>
    <message>
        <source>In one minute</source>
        <translation>En un minuto</translation>
    </message>
    <message>
        <source>Accordion is a patience for one player. You squeeze a long line of cards shorter and shorter, until it is a single pile.</source>
        <translation>El Acordeón es un solitario de cartas. Consiste en ir acortando una larga línea hasta dejar una sola pila.</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Coloca las cartas</translation>
    </message>
    <message>
        <source>All 52 cards lie face up in one line. Each is a pile of one.</source>
        <translation>Las 52 cartas están boca arriba en una sola línea. Cada una es una pila de una carta.</translation>
    </message>
    <message>
        <source>Move one or three left</source>
        <translation>Mueve uno o tres a la izquierda</translation>
    </message>
    <message>
        <source>Put a pile on the pile one place to its left, or three places to its left, if their top cards share a suit or a rank. The gap closes.</source>
        <translation>Pon una pila sobre la que está uno o tres lugares a su izquierda, si sus cartas superiores coinciden en palo o en valor. El hueco se cierra.</translation>
    </message>
    <message>
        <source>One left: the {JH} covers its neighbour, the {4H}. They share a suit.</source>
        <translation>Uno a la izquierda: la {JH} cubre a su vecino, el {4H}. Son del mismo palo.</translation>
    </message>
    <message>
        <source>Three left: the {7S} jumps two piles to the {7C}. They share a rank.</source>
        <translation>Tres a la izquierda: el {7S} salta dos pilas hasta el {7C}. Son del mismo valor.</translation>
    </message>
    <message>
        <source>Reach one pile</source>
        <translation>Llega a una sola pila</translation>
    </message>
    <message>
        <source>A win in two moves: the {5H} covers the {5S}, and then the {QH}.</source>
        <translation>Victoria en dos jugadas: el {5H} cubre el {5S} y luego la {QH}.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Keep four cards of one rank on top, and work from the right end. Never cover the one card that joins others to the rest. When you are stuck, go back. The Strategy page shows each idea.</source>
        <translation>Mantén encima cuatro cartas del mismo valor y juega desde la derecha. No cubras nunca la única carta que une a otras con el resto. Si te atascas, retrocede. La página Estrategia muestra cada idea.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>These are the classic rules, version {version}. The version is kept with every saved game, so that a deal is always the same puzzle.</source>
        <translation>Estas son las reglas clásicas, versión {version}. La versión se guarda con cada partida, para que un reparto plantee siempre el mismo problema.</translation>
    </message>
    <message>
        <source>1. The line</source>
        <translation>1. La línea</translation>
    </message>
    <message>
        <source>Use one pack of 52 cards, with no jokers and no stock. Every card starts face up, as a pile of its own, in one line.</source>
        <translation>Usa una baraja de 52 cartas, sin comodines ni mazo de robo. Todas empiezan boca arriba en una sola línea, y cada una es una pila.</translation>
    </message>
    <message>
        <source>2. Top cards</source>
        <translation>2. Las cartas superiores</translation>
    </message>
    <message>
        <source>Only the top card of a pile counts. A buried card never matches again.</source>
        <translation>Solo cuenta la carta superior de una pila. Una carta enterrada no vuelve a coincidir con nada.</translation>
    </message>
    <message>
        <source>Not allowed: the {4H} cannot cover the {9C}, although the {4C} lies under it.</source>
        <translation>No vale: el {4H} no puede cubrir el {9C}, aunque debajo esté el {4C}.</translation>
    </message>
    <message>
        <source>3. The two moves</source>
        <translation>3. Las dos jugadas</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, when the two top cards have the same rank or the same suit. Either is enough. The same colour is not. Nothing ever moves to the right.</source>
        <translation>Una pila puede ir sobre la que está un lugar a su izquierda, o exactamente tres lugares a su izquierda, si las dos cartas superiores tienen el mismo valor o el mismo palo. Basta con una de las dos cosas. El mismo color no basta. Nada se mueve nunca a la derecha.</translation>
    </message>
    <message>
        <source>4. Whole piles</source>
        <translation>4. Pilas enteras</translation>
    </message>
    <message>
        <source>A pile moves as one, in its order, and its top card stays on top.</source>
        <translation>Una pila se mueve en bloque, en su orden, y su carta superior sigue encima.</translation>
    </message>
    <message>
        <source>5. The gap</source>
        <translation>5. El hueco</translation>
    </message>
    <message>
        <source>The gap closes at once. Distances are always counted in the line as it now stands.</source>
        <translation>El hueco se cierra enseguida. Las distancias se cuentan siempre en la línea tal como está ahora.</translation>
    </message>
    <message>
        <source>The {9C} covers the {4C}, and the gap closes. Now the pile of two can go onto the {9D}.</source>
        <translation>El {9C} cubre el {4C} y el hueco se cierra. Ahora la pila de dos puede ir sobre el {9D}.</translation>
    </message>
    <message>
        <source>6. Free choice</source>
        <translation>6. Libre elección</translation>
    </message>
    <message>
        <source>7. The end</source>
        <translation>7. El desenlace</translation>
    </message>
    <message>
        <source>8. Rows</source>
        <translation>8. Las filas</translation>
    </message>
    <message>
        <source>A line that wraps onto several rows is still one line. Every row reads from left to right, and the count runs on from the start of a row back to the end of the row above.</source>
        <translation>Una línea repartida en varias filas sigue siendo una sola. Cada fila se lee de izquierda a derecha, y la cuenta pasa del principio de una fila al final de la de arriba.</translation>
    </message>
    <message>
        <source>From the {5D}, the {QS} is one, the {3C} in the row above is two, and the {TD} is three.</source>
        <translation>Desde el {5D}: uno, la {QS}; dos, el {3C} en la fila de arriba; tres, el {TD}.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Two rules bring most deals to 20 piles that can still be won. From there it is a puzzle: spare the links, and go back when you are stuck.</source>
        <translation>Casi todo reparto clásico puede ganarse, pero al azar casi nunca se gana. Dos reglas llevan la mayoría de los repartos a 20 pilas que aún pueden ganarse. Desde ahí es un reto: protege los enlaces y retrocede si te atascas.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Compañeras y enlaces</translation>
    </message>
    <message>
        <source>Top cards that share a suit or a rank are partners. A card that alone joins some of them to the rest is a link.</source>
        <translation>Las cartas superiores del mismo palo o valor son compañeras. La única carta que une a algunas con el resto es un enlace.</translation>
    </message>
    <message>
        <source>Cover a link, and the line splits into groups that can never meet. A card with many partners is safe. Deal early with one that has few.</source>
        <translation>Si lo cubres, la línea se divide en grupos que nunca se unirán. Una carta con muchas compañeras está a salvo. Ocúpate pronto de la que tenga pocas.</translation>
    </message>
    <message>
        <source>That would cut the hearts off.</source>
        <translation>Eso aislaría los corazones.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Elige tus escobas</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Mira los valores de las cuatro últimas cartas. Recorre la línea desde la derecha hasta ver uno de ellos tres veces. Las cuatro cartas de ese valor son tus escobas.</translation>
    </message>
    <message>
        <source>Any other card is a partner of one of them. When a card must end on top, take its rank.</source>
        <translation>Cualquier otra carta es compañera de una de ellas. Si una carta debe acabar encima, toma su valor.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Regla 1: protege las escobas</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit.</source>
        <translation>No cubras una escoba mientras otra carta superior tenga su palo.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. Alone, they always win.</source>
        <translation>Las escobas se mueven como cualquier pila. Solas, siempre ganan.</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>El icono señala las escobas; la cruz, la peor jugada.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Regla 2: empieza por la derecha</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers.</source>
        <translation>Juega la pila más a la derecha que pueda moverse sin cubrir escobas.</translation>
    </message>
    <message>
        <source>A card to the right of every sweeper is stranded: none can reach it. That is what loses deals.</source>
        <translation>Una carta a la derecha de todas las escobas está rezagada: ninguna la alcanza. Así se pierden los repartos.</translation>
    </message>
    <message>
        <source>The {4C} is stranded, so it goes first.</source>
        <translation>El {4C} está rezagado, así que va primero.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Si te atascas, retrocede</translation>
    </message>
    <message>
        <source>Go back to 20 piles, or halfway in a short deal, and make a move that you have not tried. Next time go back further.</source>
        <translation>Retrocede a 20 pilas, o a la mitad en un reparto corto, y haz una jugada que no hayas probado. La próxima vez, retrocede más.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Play a deal again to beat your fewest piles. With a real pack, note the line at 20 piles.</source>
        <translation>La mayoría de las victorias exigen varios intentos. Repite un reparto para dejar menos pilas. Con baraja real, anota la línea al llegar a 20 pilas.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>¿Cerca o lejos?</translation>
    </message>
    <message>
        <source>Neither distance is always right. Picture the line as it will be after each move: what it buries, where it leaves the moving card, and which gap it closes.</source>
        <translation>Ninguna distancia es siempre la buena. Imagina la línea tras cada jugada: qué entierra, dónde deja la carta movida y qué hueco cierra.</translation>
    </message>
    <message>
        <source>A hint shows a move that keeps the win, and why another would not. It promises a win only where the solver has found one, and says so when none is left. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Una pista muestra una jugada que conserva la victoria, y por qué otra no. Solo la promete si el solucionador ha hallado una, y avisa cuando ya no queda. Si hay cartas boca abajo, se guía solo por las visibles.</translation>
    </message>
    <message>
        <source>If every move covers one that has work, pass this habit over.</source>
        <translation>Si todas las jugadas cubren una que aún hace falta, omite esta pauta.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>La jugada más a la derecha no siempre es la mejor.</translation>
    </message>
    <message>
        <source>Moving the five first would spoil the jump.</source>
        <translation>Mover primero el cinco arruinaría el salto.</translation>
    </message>
    <message>
        <source>The sixes come within a jump.</source>
        <translation>Los seises quedan a un salto.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>El siete salta adonde su escoba lo alcanza.</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in Preferences, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>En filas, todas las pilas están a la vista. Si elegiste «Línea única desplazable» en Preferencias, desplázala con la rueda, el dedo o las flechas. También se desplaza sola cuando arrastras una pila al borde, y para mostrar una pista.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>El {8S} puede cubrir el {6S} o saltar al {8H}. Solo gana el salto.</translation>
    </message>
    <message>
        <source>One pile wins. If nothing can move before then, the deal has stalled: go back, and try another way.</source>
        <translation>Se gana con una sola pila. Si antes te quedas sin jugadas, el reparto se ha atascado: retrocede y prueba otro camino.</translation>
    </message>
    <message>
        <source>You may make any move that these rules allow. None is forced, and neither distance comes before the other.</source>
        <translation>Puedes hacer cualquier jugada que permitan estas reglas. Ninguna es obligatoria, y ninguna distancia tiene prioridad.</translation>
    </message>
    <message>
        <source>One pile of 52 cards is a win. Two or more piles with no move are a stalled deal, however few they are. A shorter line, from a lesson or typed in, is also won at one pile.</source>
        <translation>Se gana con las 52 cartas en una pila. Con dos o más pilas y ninguna jugada, el reparto se ha atascado, por pocas que sean. Una línea más corta, de una lección o escrita por ti, también se gana con una pila.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>Desde la derecha, el nueve es el primero en salir tres veces.</translation>
    </message>
    <message>
        <source>The outlined piles are your two.</source>
        <translation>Tus dos pilas son las señaladas.</translation>
    </message>
    <message>
        <source>Do not take the card that a pile needs, or close the gap under its jump. The pile that you cover does not count.</source>
        <translation>No le quites a una pila la carta que necesita ni le estropees el salto. La pila que cubres no cuenta.</translation>
    </message>
    <message>
        <source>Every move uses one up. Can the card go on from its new place, or be covered there? Check the three piles after the gap too.</source>
        <translation>Mover gasta una jugada. En su nuevo lugar, ¿puede la carta seguir o ser cubierta? Mira también las tres pilas tras el hueco.</translation>
    </message>
    <message>
        <source>A move further left can usually wait.</source>
        <translation>Una jugada más a la izquierda suele poder esperar.</translation>
    </message>
    <message>
        <source>Name a cover for each card that is no sweeper. Play it out in your head. If it stalls, try another move.</source>
        <translation>Decide quién cubre cada carta que no sea escoba. Juégalo mentalmente. Si te atascas, prueba otra jugada.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>El par</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Qué te dice una pista</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Errores comunes</translation>
    </message>
    <message>
        <source>Taking red on red for a match</source>
        <translation>Creer que rojo sobre rojo vale</translation>
    </message>
    <message>
        <source>Colour means nothing in Accordion. Hearts match hearts, diamonds match diamonds, and otherwise the ranks must agree. The same goes for black on black.</source>
        <translation>El color no significa nada en el Acordeón. Los corazones van con corazones y los diamantes con diamantes; si no, debe coincidir el valor. Lo mismo pasa con negro sobre negro.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Dividir una pila</translation>
    </message>
    <message>
        <source>You cannot lift off the top card and leave the rest. The whole pile travels, and what is buried stays buried.</source>
        <translation>No puedes levantar la carta superior y dejar el resto. La pila se mueve entera, y lo enterrado sigue enterrado.</translation>
    </message>
    <message>
        <source>Counting from before the last move</source>
        <translation>Contar como antes de la última jugada</translation>
    </message>
    <message>
        <source>Each move closes a gap, and so changes the distances across it. Count again every time.</source>
        <translation>Cada jugada cierra un hueco y acerca las pilas de ambos lados. Vuelve a contar cada vez.</translation>
    </message>
    <message>
        <source>The sevens are three apart, until the {5S} covers the {5D}. Then they are two apart, and the jump is gone.</source>
        <translation>Los sietes están a tres lugares, hasta que el {5S} cubre el {5D}. Entonces quedan a dos, y el salto desaparece.</translation>
    </message>
    <message>
        <source>Believing that one distance must go first</source>
        <translation>Creer que una distancia tiene prioridad</translation>
    </message>
    <message>
        <source>Some books give one of the two moves precedence. The classic rules do not: take whichever you like, or neither.</source>
        <translation>Algunos libros dan prioridad a una de las dos jugadas. Las reglas clásicas no: haz la que quieras, o ninguna.</translation>
    </message>
    <message>
        <source>The {8D} may cover the {8S} or jump to the {8C}. Here only the near move wins.</source>
        <translation>El {8D} puede cubrir el {8S} o saltar al {8C}. Aquí solo gana la jugada corta.</translation>
    </message>
    <message>
        <source>Claiming a win with a few piles left</source>
        <translation>Cantar victoria con unas pocas pilas</translation>
    </message>
    <message>
        <source>Two or three piles is a fine result, and worth trying to beat. Only one pile is a win.</source>
        <translation>Dos o tres pilas son un gran resultado, y vale la pena intentar mejorarlo. Solo se gana con una.</translation>
    </message>
    <message>
        <source>The {QS}, the {7D} and the {3C}: three piles and no move. This deal has stalled.</source>
        <translation>La {QS}, el {7D} y el {3C}: tres pilas y ninguna jugada. Este reparto se ha atascado.</translation>
    </message>
    <message>
        <source>With a real pack</source>
        <translation>Con una baraja real</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
    <message>
        <source>Take out the jokers, and find a wide table or a clear stretch of floor. Shuffle well.</source>
        <translation>Quita los comodines y busca una mesa amplia o un trozo de suelo despejado. Baraja bien.</translation>
    </message>
    <message>
        <source>Deal all 52 cards face up from left to right, as separate piles. Leave every card in plain view, so that their order is never in doubt.</source>
        <translation>Reparte las 52 cartas boca arriba, de izquierda a derecha, como pilas separadas. Déjalas todas bien a la vista, para que su orden nunca ofrezca dudas.</translation>
    </message>
    <message>
        <source>Wrap into rows</source>
        <translation>Forma filas</translation>
    </message>
    <message>
        <source>When you run out of room, start a new row below, again from the left. Four rows of 13 suit most tables. It is still one line, so keep counting across the breaks.</source>
        <translation>Cuando falte espacio, empieza otra fila debajo, de nuevo por la izquierda. Cuatro filas de 13 caben en casi cualquier mesa. Sigue siendo una sola línea, así que continúa la cuenta de una fila a otra.</translation>
    </message>
    <message>
        <source>Keep it tidy</source>
        <translation>Mantén el orden</translation>
    </message>
    <message>
        <source>Square up each pile so that only its top card shows. After a move, slide the later piles along to close the gap, bringing the first pile of each row up to the end of the row above.</source>
        <translation>Cuadra cada pila para que solo se vea su carta superior. Tras una jugada, desliza las pilas siguientes para cerrar el hueco, subiendo la primera de cada fila al final de la fila de arriba.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si te atascas</translation>
    </message>
    <message>
        <source>Take a guide to the table</source>
        <translation>Lleva una guía a la mesa</translation>
    </message>
    <message>
        <source>The rules and the method fit on one sheet, a side each. You can also print the deal that you are playing, to lay it out with real cards.</source>
        <translation>Las reglas y el método caben en una hoja, una cara para cada cosa. También puedes imprimir el reparto que estás jugando, para colocarlo con cartas reales.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Accordion has been played in many ways since the 1880s, and the books disagree on three points.</source>
        <translation>El Acordeón se ha jugado de muchas formas desde la década de 1880, y los libros discrepan en tres puntos.</translation>
    </message>
    <message>
        <source>Do the cards come one at a time?</source>
        <translation>¿Salen las cartas de una en una?</translation>
    </message>
    <message>
        <source>In many books they do. In the classic rules the whole pack is face up from the start, so nothing is hidden and everything can be planned.</source>
        <translation>En muchos libros, sí. En las reglas clásicas toda la baraja está boca arriba desde el principio: nada queda oculto y todo se puede planear.</translation>
    </message>
    <message>
        <source>Must a move be made?</source>
        <translation>¿Es obligatorio mover?</translation>
    </message>
    <message>
        <source>Some books force every move, and say which distance goes first. In the classic rules no move is forced, and the choice is always yours.</source>
        <translation>Algunos libros obligan a hacer cada jugada y dicen qué distancia va primero. En las reglas clásicas ninguna es obligatoria, y siempre eliges tú.</translation>
    </message>
    <message>
        <source>Do a few piles count as success?</source>
        <translation>¿Es un éxito acabar con pocas pilas?</translation>
    </message>
    <message>
        <source>Some books are content with five. In the classic rules only one pile wins, though your lowest count is kept.</source>
        <translation>Algunos libros se conforman con cinco. En las reglas clásicas solo se gana con una, aunque tu récord se guarda.</translation>
    </message>
    <message>
        <source>Choose your rules</source>
        <translation>Elige tus reglas</translation>
    </message>
    <message>
        <source>The rules are chosen before the deal, and stay fixed until it ends. Starting a new deal keeps the one in progress in your history.</source>
        <translation>Las reglas se eligen antes del reparto y no cambian hasta que termina. Al empezar un reparto nuevo, el que está en curso se guarda en tu historial.</translation>
    </message>
    <message>
        <source>Three right: the {7S} jumps two piles and lands on top of the {7C}. Its own gap closes.</source>
        <translation>Tres a la derecha: el {7S} salta dos pilas y cae sobre el {7C}. El hueco que deja se cierra.</translation>
    </message>
    <message>
        <source>Two left: the {JH} jumps one pile to the {4H}. The {JS} may not cover the {JH} while they are neighbours.</source>
        <translation>Dos a la izquierda: la {JH} salta una pila hasta el {4H}. La {JS} no puede cubrir la {JH} mientras sean vecinas.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Can a pile go right?</source>
        <translation>¿Puede una pila ir a la derecha?</translation>
    </message>
    <message>
        <source>Not in the classic rules: if two cards match, it is the one further right that moves. In Relaxed, either may.</source>
        <translation>En las reglas clásicas, no: si dos cartas coinciden, se mueve la de la derecha. En la variante Relajado, puede moverse cualquiera de las dos.</translation>
    </message>
    <message>
        <source>How many piles does a jump pass?</source>
        <translation>¿Cuántas pilas se saltan?</translation>
    </message>
    <message>
        <source>Exactly two. It lands on the third. Only in 23 Skidoo may it pass one.</source>
        <translation>Exactamente dos: se cae en la tercera. Solo en 23 Skidoo se puede saltar una.</translation>
    </message>
    <message>
        <source>Must both rank and suit match?</source>
        <translation>¿Deben coincidir el valor y el palo?</translation>
    </message>
    <message>
        <source>No, either will do. In a single pack, no two cards share both.</source>
        <translation>No, basta con uno. En una sola baraja no hay dos cartas que compartan ambos.</translation>
    </message>
    <message>
        <source>What happens to buried cards?</source>
        <translation>¿Qué pasa con las cartas enterradas?</translation>
    </message>
    <message>
        <source>They travel with their pile and take no further part. You may look at them, but they never match again.</source>
        <translation>Se mueven con su pila y ya no intervienen. Puedes mirarlas, pero no vuelven a coincidir con nada.</translation>
    </message>
    <message>
        <source>Do gaps stay?</source>
        <translation>¿Se quedan los huecos?</translation>
    </message>
    <message>
        <source>No. The line closes up after every move, and an empty place is never counted.</source>
        <translation>No. La línea se cierra tras cada jugada, y un lugar vacío nunca se cuenta.</translation>
    </message>
    <message>
        <source>Is there a stock?</source>
        <translation>¿Hay mazo?</translation>
    </message>
    <message>
        <source>Not in the classic rules, where every card is face up from the start. Two of the variants have one.</source>
        <translation>No en las reglas clásicas, donde todas las cartas están boca arriba desde el principio. Dos de las variantes sí lo tienen.</translation>
    </message>
    <message>
        <source>How do I win?</source>
        <translation>¿Cómo gano?</translation>
    </message>
    <message>
        <source>Bring all the cards into one pile. The Strategy page explains a method, and the lessons teach it.</source>
        <translation>Reúne todas las cartas en una sola pila. La página Estrategia explica un método, y las lecciones lo enseñan.</translation>
    </message>
    <message>
        <source>What are the marks on the table?</source>
        <translation>¿Qué son las marcas de la mesa?</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>No vale: el {9H} y el {5D} no comparten palo ni valor. El color no cuenta.</translation>
    </message>
    <message>
        <source>Par is what a model player needs for a deal, keeping all five habits and going back when stuck. Two rules usually win a Gentle deal, and the habits win an Easy one. A Medium one takes them more than one try, and a Hard one beats them.</source>
        <translation>El par es lo que necesita en un reparto un jugador modelo, que sigue las cinco pautas y retrocede al atascarse. Las dos reglas suelen bastar para un reparto muy fácil, y las pautas, para uno fácil. Uno de dificultad media les exige varios intentos, y uno difícil se les resiste.</translation>
    </message>
    <message>
        <source>Note or photograph the line at 20 piles. At a dead end, lay those top cards out again, and try another way. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Anota o fotografía la línea al llegar a 20 pilas. Si te atascas, vuelve a colocar esas cartas y prueba otro camino. Para una pista, escribe las cartas superiores tal como están en «Escribir un reparto».</translation>
    </message>
    <message>
        <source>What does “with help” mean?</source>
        <translation>¿Qué significa «con ayuda»?</translation>
    </message>
    <message>
        <source>That the solver has told you something about this deal: by a hint, the Coach, a review, or the way back to where you could win. Watching another player&apos;s moves is help too. A win with help is still a win. Undo, sweepers and seeing a split are never help.</source>
        <translation>Que el solucionador te ha dicho algo de este reparto: con una pista, el Tutor, un análisis o «Volver a donde ganaba». Ver las jugadas de otro también es ayuda. Una victoria con ayuda sigue siendo una victoria. Deshacer, las escobas y el aviso de línea dividida nunca son ayuda.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and a stranded card has a “!”. Point at a pile, and its partners get a dashed outline. Coloured trays hold the groups of a split line. A pale arrow is a move that you have tried. The dashes below the table are the timeline.</source>
        <translation>Las escobas son doradas y una carta rezagada lleva un «!». Señala una pila y sus compañeras reciben un borde discontinuo. Unas bandejas de color reúnen los grupos de una línea dividida. Una flecha pálida es una jugada ya probada. Las rayas bajo la mesa son la cronología.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>¿Cómo llego a las pilas que no se ven?</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <translation>Cinco pilas</translation>
    </message>
    <message>
        <source>Third Left</source>
        <translation>Salto primero</translation>
    </message>
    <message>
        <source>Gradual</source>
        <translation>Gradual</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <translation>Año de ocio</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Relajado</translation>
    </message>
    <message>
        <source>23 Skidoo</source>
        <translation>23 Skidoo</translation>
    </message>
    <message>
        <source>A pile goes one or three places left.</source>
        <translation>Una pila va uno o tres lugares a la izquierda.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to its left.</source>
        <translation>{card} no coincide a uno ni a tres lugares a su izquierda.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, if their top cards share a suit or a rank. Nothing moves right.</source>
        <translation>Una pila puede ir sobre la que está un lugar, o exactamente tres, a su izquierda, si sus cartas superiores comparten palo o valor. Nada va a la derecha.</translation>
    </message>
    <message>
        <source>A pile goes one or three places, left or right.</source>
        <translation>Una pila va uno o tres lugares a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left or right, onto the same suit or rank.</source>
        <translation>Mueve una pila uno o tres lugares a la izquierda o a la derecha, sobre el mismo palo o valor.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to either side.</source>
        <translation>{card} no coincide a uno ni a tres lugares por ningún lado.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place away, or exactly three places away, to its left or its right, if their top cards share a suit or a rank.</source>
        <translation>Una pila puede ir sobre la que está a un lugar, o exactamente a tres, a su izquierda o a su derecha, si sus cartas superiores comparten palo o valor.</translation>
    </message>
    <message>
        <source>A pile goes two or three places left, never one.</source>
        <translation>Una pila va dos o tres lugares a la izquierda, nunca uno.</translation>
    </message>
    <message>
        <source>Move a pile one or three places to the left, onto the same suit or rank.</source>
        <translation>Mueve una pila uno o tres lugares a la izquierda, sobre el mismo palo o valor.</translation>
    </message>
    <message>
        <source>Move a pile two or three places to the left, onto the same suit or rank.</source>
        <translation>Mueve una pila dos o tres lugares a la izquierda, sobre el mismo palo o valor.</translation>
    </message>
    <message>
        <source>{card} has no match two or three places to its left.</source>
        <translation>{card} no coincide a dos ni a tres lugares a su izquierda.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile two or three places to its left, if their top cards share a suit or a rank. It never goes onto its neighbour, and nothing moves right.</source>
        <translation>Una pila puede ir sobre la que está dos o tres lugares a su izquierda, si sus cartas superiores comparten palo o valor. Nunca va sobre su vecina, y nada va a la derecha.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) or fewer is a win, and you may play on for fewer.</source>
        <translation>
            <numerusform>Ganas con %n pila o menos, y puedes seguir para dejar menos.</numerusform>
            <numerusform>Ganas con %n pilas o menos, y puedes seguir para reducirlas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Getting down to %n pile(s) is a win.</source>
        <translation>
            <numerusform>Ganas al bajar a %n pila.</numerusform>
            <numerusform>Ganas al bajar a %n pilas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n card(s) of the deal.</source>
        <translation>
            <numerusform>Solo %n carta, la primera del reparto.</numerusform>
            <numerusform>Solo las primeras %n cartas del reparto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, and only when no pile can move.</source>
        <translation>Las cartas se sacan de una en una, y solo cuando ninguna pila puede moverse.</translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, whenever you like.</source>
        <translation>Las cartas se sacan de una en una, cuando quieras.</translation>
    </message>
    <message>
        <source>{card} must end on top.</source>
        <translation>{card} debe acabar encima.</translation>
    </message>
    <message>
        <source>A card named at the start must end on top.</source>
        <translation>La carta cantada al principio debe acabar encima.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go one left.</source>
        <translation>Una pila que coincide a ambas distancias debe ir un lugar a la izquierda.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go three left.</source>
        <translation>Una pila que coincide a ambas distancias debe ir tres lugares a la izquierda.</translation>
    </message>
    <message>
        <source>All 52 cards face up. Any move may be chosen, and one pile wins.</source>
        <translation>Las 52 cartas boca arriba. Eliges cualquier jugada y ganas con una sola pila.</translation>
    </message>
    <message>
        <source>{card} is not on top of a pile.</source>
        <translation>{card} no está encima de ninguna pila.</translation>
    </message>
    <message>
        <source>A pile cannot go onto itself.</source>
        <translation>Una pila no puede ir sobre sí misma.</translation>
    </message>
    <message>
        <source>{target} is to the right of {source}. Piles only move left.</source>
        <translation>{target} está a la derecha de {source}. Las pilas solo van a la izquierda.</translation>
    </message>
    <message>
        <source>{source} and {target} are the same colour only. They need the same suit or rank.</source>
        <translation>{source} y {target} solo comparten el color. Necesitan el mismo palo o valor.</translation>
    </message>
    <message>
        <source>{source} and {target} share neither suit nor rank.</source>
        <translation>{source} y {target} no comparten palo ni valor.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go three left, to {card}.</source>
        <translation>{rules}: {source} coincide a ambas distancias, así que debe ir tres lugares a la izquierda, sobre {card}.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go one left, to {card}.</source>
        <translation>{rules}: {source} coincide a ambas distancias, así que debe ir un lugar a la izquierda, sobre {card}.</translation>
    </message>
    <message>
        <source>There is no card left to turn up.</source>
        <translation>No quedan cartas por sacar.</translation>
    </message>
    <message>
        <source>{rules}: no card is turned up while a move exists, and {card} can move.</source>
        <translation>{rules}: no se saca carta mientras haya jugada, y {card} puede moverse.</translation>
    </message>
    <message>
        <source>{rules}: the deal ended when {card} was covered.</source>
        <translation>{rules}: el reparto terminó al cubrirse {card}.</translation>
    </message>
    <message>
        <source>{target} is next to {source}.</source>
        <translation>{target} está junto a {source}.</translation>
    </message>
    <message>
        <source>{target} is two places away.</source>
        <translation>{target} está a dos lugares.</translation>
    </message>
    <message numerus="yes">
        <source>{target} is %n place(s) away.</source>
        <translation>
            <numerusform>{target} está a %n lugar.</numerusform>
            <numerusform>{target} está a %n lugares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not saving: your history is from a newer Accordion, and is left untouched. Update Accordion, or save this game as a file.</source>
        <translation>No se está guardando: tu historial es de un Acordeón más reciente y se deja intacto. Actualiza Acordeón o guarda esta partida en un archivo.</translation>
    </message>
    <message>
        <source>Not saving: {folder} is read-only.</source>
        <translation>No se está guardando: {folder} es de solo lectura.</translation>
    </message>
    <message>
        <source>Not saving: the disk is full.</source>
        <translation>No se está guardando: el disco está lleno.</translation>
    </message>
    <message>
        <source>Not saving: another program has locked your history.</source>
        <translation>No se está guardando: otro programa ha bloqueado tu historial.</translation>
    </message>
    <message>
        <source>Not saving: writing to {folder} failed. The disk may be full.</source>
        <translation>No se está guardando: falló la escritura en {folder}. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>Play on: saving resumes when it can, if this window stays open.</source>
        <translation>Sigue jugando: se volverá a guardar en cuanto se pueda, si esta ventana sigue abierta.</translation>
    </message>
    <message>
        <source>There was no good backup.</source>
        <translation>No había ninguna copia de seguridad válida.</translation>
    </message>
    <message>
        <source>Your last moves may be missing.</source>
        <translation>Puede que falten tus últimas jugadas.</translation>
    </message>
    <message>
        <source>Your history file had gone.</source>
        <translation>Tu archivo de historial había desaparecido.</translation>
    </message>
    <message>
        <source>Your history was damaged, and is set aside as {name}.</source>
        <translation>Tu historial estaba dañado y se ha apartado como {name}.</translation>
    </message>
    <message>
        <source>The backup of {date} was restored.</source>
        <translation>Se restauró la copia de seguridad del {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could still be read.</source>
        <translation>
            <numerusform>Aún se pudo leer %n partida posterior.</numerusform>
            <numerusform>Aún se pudieron leer %n partidas posteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stored game is damaged, and cannot be opened.</source>
        <translation>Esa partida guardada está dañada y no se puede abrir.</translation>
    </message>
    <message>
        <source>The game that you left is damaged, so this is a new deal.</source>
        <translation>La partida que dejaste está dañada, así que este es un reparto nuevo.</translation>
    </message>
    <message>
        <source>The game before this one is open in another window, or is no longer stored.</source>
        <translation>La partida anterior está abierta en otra ventana o ya no está guardada.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message numerus="yes">
        <source>No pile lies %n place(s) left of {card}.</source>
        <translation>
            <numerusform>No hay ninguna pila %n lugar a la izquierda de {card}.</numerusform>
            <numerusform>No hay ninguna pila %n lugares a la izquierda de {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) right of {card}.</source>
        <translation>
            <numerusform>No hay ninguna pila %n lugar a la derecha de {card}.</numerusform>
            <numerusform>No hay ninguna pila %n lugares a la derecha de {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>Esa jugada no está permitida</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Piles</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The moves that you played in tries that you gave up.</source>
        <translation>Las jugadas de los intentos que abandonaste.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Par {spare}</source>
        <translation>Par {spare}</translation>
    </message>
    <message>
        <source>Par is the spare moves that a model player needs here.</source>
        <translation>El par es el número de jugadas de más que necesita aquí un jugador modelo.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Reparto de hoy</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu puntuación</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Jugadas de más</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you win it?</source>
        <translation>¿Puedes ganarlo?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend reached %n pile(s).</source>
        <translation>
            <numerusform>Tu amigo llegó a %n pila.</numerusform>
            <numerusform>Tu amigo llegó a %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won at try {number}.</source>
        <translation>Tu amigo ganó en el intento {number}.</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>Tu amigo ganó.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>El solucionador está pensando…</translation>
    </message>
    <message>
        <source>No such deal was found in time</source>
        <translation>No se encontró a tiempo un reparto así</translation>
    </message>
    <message>
        <source>Try again, or ask for any difficulty under New deal.</source>
        <translation>Reinténtalo o elige la dificultad «Cualquiera» en «Nuevo reparto».</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The solver is not answering</source>
        <translation>El solucionador no responde</translation>
    </message>
    <message>
        <source>Your game is safe, and you can play on without it.</source>
        <translation>Tu partida está a salvo y puedes seguir sin él.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>Aún no hay nada que mostrar</translation>
    </message>
    <message>
        <source>{date}: {figure}.</source>
        <translation>{date}: {figure}.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>Queda %n pila.</numerusform>
            <numerusform>Quedan %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>Ganada con ayuda.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Ganada.</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Ganadas a la primera</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Días ganados</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>La carta que debe acabar encima</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Your path and the calendar stay as they are.</source>
        <translation>Tu ruta y el calendario se quedan como están.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Spare moves in a win</source>
        <translation>Jugadas de más por victoria</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Puntuación en retos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Restablecer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Cualquier carta</translation>
    </message>
    <message>
        <source>A deal that you only looked at is not counted.</source>
        <translation>Un reparto que solo miraste no cuenta.</translation>
    </message>
    <message>
        <source>Play a full deal under these rules, and it shows here.</source>
        <translation>Juega un reparto completo con estas reglas y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Restablecer las estadísticas</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>¿Restablecer las estadísticas de «{rules}»?</translation>
    </message>
    <message>
        <source>Wins and streaks start again from 0. This cannot be undone.</source>
        <translation>Las victorias y las rachas vuelven a 0. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Also &amp;erase these games and their best results</source>
        <translation>&amp;Borrar también estas partidas y sus récords</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The statistics were reset.</source>
        <translation>Se restablecieron las estadísticas.</translation>
    </message>
    <message>
        <source>Nothing was reset: the history cannot be written.</source>
        <translation>No se restableció nada: no se puede escribir en el historial.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>{count} with help</source>
        <translation>{count} con ayuda</translation>
    </message>
    <message>
        <source>Fastest win
without help</source>
        <translation>Mejor tiempo
sin ayuda</translation>
    </message>
    <message>
        <source>best: {count}</source>
        <translation>(récord: {count})</translation>
    </message>
    <message>
        <source>Won at the
first try</source>
        <translation>Ganadas a
la primera</translation>
    </message>
    <message>
        <source>Spare moves
lately</source>
        <translation>Jugadas de más
últimamente</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Tus escobas son {rank}</translation>
    </message>
    <message>
        <source>Keep them uncovered, and play from the right end.</source>
        <translation>No las cubras, y juega desde el extremo derecho.</translation>
    </message>
    <message>
        <source>Another rank</source>
        <translation>Otro valor</translation>
    </message>
    <message>
        <source>No sweepers</source>
        <translation>Sin escobas</translation>
    </message>
    <message>
        <source>That covered your sweeper {card}</source>
        <translation>Cubriste tu escoba {card}</translation>
    </message>
    <message>
        <source>It still had cards of its suit to sweep.</source>
        <translation>Aún le quedaban cartas de su palo por barrer.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Stock, %n card(s)</source>
        <translation>
            <numerusform>Mazo, %n carta</numerusform>
            <numerusform>Mazo, %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {place}, {card}, %n card(s)</source>
        <translation>
            <numerusform>Pila {place}, {card}, %n carta</numerusform>
            <numerusform>Pila {place}, {card}, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>sweeper</source>
        <translation>escoba</translation>
    </message>
    <message>
        <source>idle sweeper</source>
        <translation>escoba sobrante</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>rezagada</translation>
    </message>
    <message>
        <source>group {number}</source>
        <translation>grupo {number}</translation>
    </message>
    <message>
        <source>must end on top</source>
        <translation>debe acabar encima</translation>
    </message>
    <message>
        <source>Map of the line</source>
        <translation>Mapa de la línea</translation>
    </message>
    <message>
        <source>On top</source>
        <comment>on a card: keep it short</comment>
        <translation>Encima</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), from the top</source>
        <translation>
            <numerusform>%n carta, desde arriba</numerusform>
            <numerusform>%n cartas, desde arriba</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>La línea de pilas</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. M reads the possible moves.</source>
        <translation>Las flechas eligen una pila. {near} o {far} la mueve a la izquierda y, con {key}, a la derecha. M lee las jugadas posibles.</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.</source>
        <translation>Las flechas eligen una pila. {near} o {far} la mueve. M lee las jugadas posibles.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline of the moves</source>
        <translation>Cronología de las jugadas</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>La línea inicial</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>Jugada {number}: {move}</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Can still be won.</source>
        <translation>Jugada {number}: {move}. Aún se puede ganar.</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Lost.</source>
        <translation>Jugada {number}: {move}. Perdida.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Rating</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>{name} has not been replaced.</source>
        <translation>No se ha reemplazado {name}.</translation>
    </message>
    <message>
        <source>All your games and progress are in {name}. Import it on the other computer.</source>
        <translation>Todas tus partidas y tu progreso están en {name}. Impórtalo en el otro equipo.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importación terminada.</translation>
    </message>
    <message>
        <source>All that it holds is already here.</source>
        <translation>Ya tienes todo lo que contiene.</translation>
    </message>
    <message>
        <source>Nothing of yours is lost.</source>
        <translation>No se pierde nada tuyo.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>No se importó {name}.</translation>
    </message>
    <message>
        <source>Accordion backups</source>
        <translation>Copias de seguridad de Acordeón</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>No se puede leer: {reason}.</translation>
    </message>
    <message>
        <source>That folder holds no games.sqlite3.</source>
        <translation>Esa carpeta no contiene games.sqlite3.</translation>
    </message>
    <message>
        <source>A CSV export holds no moves. On the other computer choose “Back up everything”, and import that file.</source>
        <translation>Un CSV exportado no contiene las jugadas. En el otro equipo, elige «Copia de seguridad» e importa aquí ese archivo.</translation>
    </message>
    <message>
        <source>It is no Accordion backup or history.</source>
        <translation>No es una copia de seguridad ni un historial de Acordeón.</translation>
    </message>
    <message>
        <source>A newer Accordion wrote it. Update this one first.</source>
        <translation>Es de una versión más reciente de Acordeón. Actualiza esta primero.</translation>
    </message>
    <message>
        <source>It is damaged. Make a new backup on the other computer.</source>
        <translation>El archivo está dañado. Haz otra copia de seguridad en el otro equipo.</translation>
    </message>
    <message>
        <source>New games: {added}. Games with more play: {updated}. Already here: {known}.</source>
        <translation>Partidas nuevas: {added}. Más avanzadas: {updated}. Ya guardadas: {known}.</translation>
    </message>
    <message>
        <source>Lessons and other progress are joined.</source>
        <translation>Las lecciones y el resto del progreso se combinan.</translation>
    </message>
    <message>
        <source>It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. Quit Accordion there, and copy it again.</source>
        <translation>Falta el archivo games.sqlite3-wal y, con él, las últimas jugadas si Acordeón estaba abierto. Cierra Acordeón en el otro equipo y vuelve a copiar el historial.</translation>
    </message>
    <message>
        <source>It is no backup that this Accordion can read.</source>
        <translation>No es una copia de seguridad que este Acordeón pueda leer.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n game(s) that this computer lacks.</source>
        <translation>
            <numerusform>Contiene %n partida que falta en este equipo.</numerusform>
            <numerusform>Contiene %n partidas que faltan en este equipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds progress that this computer lacks.</source>
        <translation>Contiene progresos que faltan en este equipo.</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Try it again</source>
        <translation>Probar de nuevo</translation>
    </message>
    <message>
        <source>That is a win.</source>
        <translation>Es una victoria.</translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Haz una jugada que no hayas probado</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>A pale arrow marks each one that you have.</source>
        <translation>Una flecha pálida marca las que ya probaste.</translation>
    </message>
    <message>
        <source>Press J to return here, or K to remove it.</source>
        <translation>Pulsa J para volver aquí o K para quitarlo.</translation>
    </message>
    <message>
        <source>Bookmark set</source>
        <translation>Marcador añadido</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>Marcador quitado</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Elige un intento para ir a su final.</translation>
    </message>
    <message>
        <source>Try {number} won.</source>
        <translation>El intento {number} ganó.</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} reached %n pile(s).</source>
        <translation>
            <numerusform>El intento {number} llegó a %n pila.</numerusform>
            <numerusform>El intento {number} llegó a %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the table.</source>
        <translation>Es el que está en la mesa.</translation>
    </message>
    <message>
        <source>Sweepers: {rank}.</source>
        <translation>Escobas: {rank}.</translation>
    </message>
    <message>
        <source>It branches off after move {number}.</source>
        <translation>Se desvía tras la jugada {number}.</translation>
    </message>
    <message>
        <source>It passes a bookmark.</source>
        <translation>Pasa por un marcador.</translation>
    </message>
    <message>
        <source>You have made no move yet</source>
        <translation>Aún no has hecho ninguna jugada</translation>
    </message>
    <message>
        <source>Try {number} won</source>
        <translation>Victoria en el intento {number}</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} came nearest, at %n pile(s)</source>
        <translation>
            <numerusform>El mejor intento fue el {number}, con %n pila</numerusform>
            <numerusform>El mejor intento fue el {number}, con %n pilas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried {move} here, and reached %n pile(s).</source>
        <translation>
            <numerusform>Aquí probaste {move} y llegaste a %n pila.</numerusform>
            <numerusform>Aquí probaste {move} y llegaste a %n pilas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} joins an earlier try, which reached %n pile(s).</source>
        <translation>
            <numerusform>{move} lleva a un intento anterior, que llegó a %n pila.</numerusform>
            <numerusform>{move} lleva a un intento anterior, que llegó a %n pilas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Volver a %n pila</numerusform>
            <numerusform>Volver a %n pilas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s).</source>
        <translation>
            <numerusform>Si sales ahora, perderás las últimas jugadas de %n partida.</numerusform>
            <numerusform>Si sales ahora, perderás las últimas jugadas de %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting now loses your latest progress.</source>
        <translation>Si sales ahora, perderás tu progreso más reciente.</translation>
    </message>
    <message>
        <source>&amp;Save this game to a file…</source>
        <translation>&amp;Guardar la partida en un archivo…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Salir igualmente</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Your own game is untouched.</source>
        <translation>Tu partida no cambia.</translation>
    </message>
    <message numerus="yes">
        <source>{title}: finished, at %n pile(s)</source>
        <translation>
            <numerusform>{title}: fin, con %n pila</numerusform>
            <numerusform>{title}: fin, con %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Volver a ver</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Speed {speed}</source>
        <translation>Velocidad {speed}</translation>
    </message>
    <message>
        <source>{title}: {move}</source>
        <translation>{title}: {move}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>El solucionador</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first full win</source>
        <translation>Tu primer reparto completo ganado</translation>
    </message>
    <message numerus="yes">
        <source>Your first win with %n card(s)</source>
        <translation>
            <numerusform>Tu primera victoria con %n carta</numerusform>
            <numerusform>Tu primera victoria con %n cartas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>No se encontró ningún dispositivo de audio, así que no hay sonido.</translation>
    </message>
    <message>
        <source>{button} (gives help)</source>
        <translation>{button} (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>{title} – Accordion</source>
        <translation>{title} – Acordeón</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n pila – Acordeón</numerusform>
            <numerusform>{title} · %n pilas – Acordeón</numerusform>
        </translation>
    </message>
</context>
</TS>
