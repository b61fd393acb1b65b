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
        <source>After this move the habits win.</source>
        <translation>Tras esta jugada, se gana con las pautas.</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Desde aquí no gana ninguna jugada.</translation>
    </message>
    <message>
        <source>{move} lost the game. {better} keeps the win.</source>
        <translation>{move} perdió la partida. {better} conserva la victoria.</translation>
    </message>
    <message>
        <source>{move} left a chance of {after}. {better} leaves {better_chance}.</source>
        <translation>Con {move}, la probabilidad quedó en {after}. Con {better} es de {better_chance}.</translation>
    </message>
    <message>
        <source>Only reading ahead finds it.</source>
        <translation>Solo se encuentra calculando.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) left</source>
        <translation>
            <numerusform>{move}, %n lugar a la izquierda</numerusform>
            <numerusform>{move}, %n lugares a la izquierda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) right</source>
        <translation>
            <numerusform>{move}, %n lugar a la derecha</numerusform>
            <numerusform>{move}, %n lugares a la derecha</numerusform>
        </translation>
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
        <source>No pile can move until another card is face up.</source>
        <translation>Ninguna pila puede moverse hasta que se saque otra carta.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards before you choose.</source>
        <translation>Todas las jugadas pueden esperar: mira más cartas antes de elegir.</translation>
    </message>
    <message>
        <source>The solver&apos;s win starts like this: {moves}.</source>
        <translation>La solución empieza así: {moves}.</translation>
    </message>
    <message>
        <source>This move can lead to a single pile.</source>
        <translation>Con esta jugada se puede llegar a una sola pila.</translation>
    </message>
    <message>
        <source>This move can lead to {piles} piles, the fewest found.</source>
        <translation>Con esta jugada se puede llegar a {piles} pilas, el mínimo encontrado.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>A juzgar solo por las cartas a la vista, juega {moves}.</translation>
    </message>
    <message>
        <source>An exception: the solver found no win after {move}.</source>
        <translation>Una excepción: el solucionador no halló cómo ganar tras {move}.</translation>
    </message>
    <message>
        <source>An exception: the habits say {move}, but that loses.</source>
        <translation>Una excepción: las pautas indican {move}, pero así se pierde.</translation>
    </message>
    <message>
        <source>No other card would share a suit or rank with {cards}.</source>
        <translation>Ninguna otra carta compartiría palo ni valor con {cards}.</translation>
    </message>
    <message>
        <source>The habits would reach a dead end at {piles} piles.</source>
        <translation>Las pautas llevarían a un callejón sin salida con {piles} pilas.</translation>
    </message>
    <message>
        <source>The wrong card would end on top.</source>
        <translation>Acabaría encima otra carta.</translation>
    </message>
    <message>
        <source>{move} keeps the win too.</source>
        <translation>{move} también conserva la victoria.</translation>
    </message>
    <message>
        <source>{move} is possible too.</source>
        <translation>También se puede jugar {move}.</translation>
    </message>
    <message>
        <source>It breaks a habit.</source>
        <translation>Incumple una pauta.</translation>
    </message>
    <message>
        <source>This is the move that the habits would make.</source>
        <translation>Es la jugada que indican las pautas.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Adónde llevan las pautas</translation>
    </message>
    <message>
        <source>Redo steps through their moves.</source>
        <translation>Con «Rehacer» verás sus jugadas una a una.</translation>
    </message>
    <message>
        <source>No move wins from here</source>
        <translation>Desde aquí no gana ninguna jugada</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>The move to find is by one of the outlined piles.</source>
        <translation>Hay que mover una de las pilas señaladas.</translation>
    </message>
    <message>
        <source>No pile needs to move yet.</source>
        <translation>Aún no hace falta mover ninguna pila.</translation>
    </message>
    <message>
        <source>Look beyond the habits</source>
        <translation>Ve más allá de las pautas</translation>
    </message>
    <message>
        <source>Which outlined pile can move and spare the sweepers?</source>
        <translation>¿Qué pila señalada puede moverse sin cubrir una escoba?</translation>
    </message>
    <message>
        <source>Which outlined pile can move and leave the others free?</source>
        <translation>¿Qué pila señalada puede moverse sin bloquear otra?</translation>
    </message>
    <message>
        <source>Which outlined pile can open a new move?</source>
        <translation>¿Qué pila señalada puede abrir una jugada nueva?</translation>
    </message>
    <message>
        <source>Try the outlined piles. The other habits leave a tie.</source>
        <translation>Prueba las pilas señaladas. Con las otras pautas hay empate.</translation>
    </message>
    <message>
        <source>Follow each outlined pile to the end before you move.</source>
        <translation>Antes de mover, calcula hasta el final con cada pila señalada.</translation>
    </message>
    <message>
        <source>this move spares {cards}.</source>
        <translation>esta jugada no cubre {cards}.</translation>
    </message>
    <message>
        <source>this move uses {cards} in time.</source>
        <translation>esta jugada aprovecha {cards} a tiempo.</translation>
    </message>
    <message>
        <source>this move leaves {cards} free.</source>
        <translation>esta jugada no bloquea {cards}.</translation>
    </message>
    <message>
        <source>this move opens {moves}.</source>
        <translation>esta jugada abre {moves}.</translation>
    </message>
    <message>
        <source>after this move come {moves}.</source>
        <translation>tras esta jugada, sigue con {moves}.</translation>
    </message>
    <message>
        <source>this is the last move.</source>
        <translation>esta es la última jugada.</translation>
    </message>
    <message>
        <source>{rival} would cover the sweeper {cards}.</source>
        <translation>{rival} cubriría la escoba {cards}.</translation>
    </message>
    <message>
        <source>{rival} is too far left. Choose from {cards}.</source>
        <translation>{rival} queda demasiado a la izquierda. Elige entre estas: {cards}.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move, except onto a sweeper.</source>
        <translation>{rival} dejaría a {cards} sin jugada, salvo sobre una escoba.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move.</source>
        <translation>{rival} dejaría a {cards} sin jugada.</translation>
    </message>
    <message>
        <source>{rival} would open only moves by or onto a sweeper.</source>
        <translation>{rival} solo abriría jugadas en las que interviene una escoba.</translation>
    </message>
    <message>
        <source>{rival} would open no move.</source>
        <translation>{rival} no abriría ninguna jugada.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it matches by rank.</source>
        <translation>{rival} empata en lo demás, pero coincide por valor.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it goes three places.</source>
        <translation>{rival} empata en lo demás, pero avanza tres lugares.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it lies further left.</source>
        <translation>{rival} empata en lo demás, pero queda más a la izquierda.</translation>
    </message>
    <message>
        <source>{rival} would end with more piles. Play {moves}.</source>
        <translation>{rival} dejaría más pilas al final. Juega {moves}.</translation>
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
        <translation>Una pista marca esta partida como «con ayuda»</translation>
    </message>
    <message>
        <source>The Coach marks this game as aided</source>
        <translation>El Tutor marca esta partida como «con ayuda»</translation>
    </message>
    <message>
        <source>Playing on after a review marks this game as aided</source>
        <translation>Seguir tras un análisis marca esta partida como «con ayuda»</translation>
    </message>
    <message>
        <source>Help from the solver marks this game as aided</source>
        <translation>Usar el solucionador marca esta partida como «con ayuda»</translation>
    </message>
    <message>
        <source>An aided win still counts, with a hollow star, but it clears no step of the ladder.</source>
        <translation>Una victoria con ayuda cuenta, con una estrella hueca, pero no sirve para subir la escalera.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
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
    <name>Chance</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>That is how often a model player wins from here by the habits, slipping on one move in five and never undoing.</source>
        <translation>Es la frecuencia con que un jugador simulado gana desde aquí con las pautas, fallando una jugada de cada cinco y sin deshacer nunca.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won. The method’s chance is {chance}</source>
        <translation>Este reparto aún se puede ganar. Probabilidad del método: {chance}</translation>
    </message>
    <message>
        <source>This deal can still be won</source>
        <translation>Este reparto aún se puede ganar</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>El solucionador no pudo determinar a tiempo si se gana o se pierde.</translation>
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
        <source>The solver could not decide what follows {move}.</source>
        <translation>El solucionador no pudo determinar qué ocurre tras {move}.</translation>
    </message>
    <message>
        <source>The win was lost by the next move, {move}.</source>
        <translation>La victoria se escapó con la jugada siguiente, {move}.</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>Desde aquí se puede ganar el reparto</translation>
    </message>
    <message>
        <source>The solver found no win in time</source>
        <translation>El solucionador no halló a tiempo cómo ganar</translation>
    </message>
    <message>
        <source>This deal has no grade</source>
        <translation>Este reparto no está clasificado</translation>
    </message>
    <message>
        <source>Only a deal that the solver has won is graded.</source>
        <translation>Solo se clasifica la dificultad de los repartos que el solucionador ha ganado.</translation>
    </message>
    <message>
        <source>Difficulty: {grade}</source>
        <translation>Dificultad: {grade}</translation>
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
        <source>Nothing is lost: this deal can be won</source>
        <translation>Aún hay opciones: este reparto se puede ganar</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Este reparto no tenía solución</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>El solucionador no halló a tiempo la jugada perdedora</translation>
    </message>
    <message>
        <source>The Coach has looked at the face-down cards.</source>
        <translation>El Tutor ha mirado las cartas boca abajo.</translation>
    </message>
    <message>
        <source>Every move keeps the win, unless it is marked.</source>
        <translation>Toda jugada sin marca conserva la victoria.</translation>
    </message>
    <message>
        <source>Only the moves with a tick are known to keep the win.</source>
        <translation>Solo es seguro que conservan la victoria las jugadas con marca de visto.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily deals</source>
        <translation>Repartos del día</translation>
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
        <source>Won, aided</source>
        <translation>Ganado con ayuda</translation>
    </message>
    <message>
        <source>Won unaided</source>
        <translation>Ganado sin ayuda</translation>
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
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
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
        <source>Correct a card</source>
        <translation>Corregir una carta</translation>
    </message>
    <message>
        <source>&amp;Keep my moves</source>
        <translation>&amp;Conservar mis jugadas</translation>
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
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Quedó fuera %n intento, el primero, por falta de espacio.</numerusform>
            <numerusform>Los primeros %n intentos quedaron fuera por falta de espacio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it beside my tries</source>
        <translation>Ponerla junto a mis intentos</translation>
    </message>
    <message>
        <source>Open it as another game</source>
        <translation>Abrirla como otra partida</translation>
    </message>
    <message>
        <source>That game is on your deal</source>
        <translation>Esa partida es de tu mismo reparto</translation>
    </message>
    <message>
        <source>Beside your tries, a friend’s game does not count as yours.</source>
        <translation>Junto a tus intentos, la partida de un amigo no cuenta como tuya.</translation>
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
        <source>Ladder, step {step}</source>
        <translation>Escalera, peldaño {step}</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>En esta partida no se puede deshacer</translation>
    </message>
    <message>
        <source>Cover it anyway</source>
        <translation>Cubrir igualmente</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>¿Primera vez con el Acordeón?</translation>
    </message>
    <message>
        <source>Short lessons and a ladder of small deals lead to a full win. Or just play.</source>
        <translation>Unas lecciones breves y una escalera de repartos cortos te llevan a ganar uno completo. O juega sin más.</translation>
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
        <source>A Gentle deal: the habits alone win it</source>
        <translation>Un reparto muy fácil: se gana solo con las pautas</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Cualquier reparto</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analizar la partida</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente peldaño</translation>
    </message>
    <message>
        <source>Play the daily deal</source>
        <translation>Jugar el reparto del día</translation>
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
        <source>Back to the last winnable position</source>
        <translation>Última posición ganable</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Hacer jugadas forzadas</translation>
    </message>
    <message>
        <source>Continue learning</source>
        <translation>Seguir aprendiendo</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Elegir escobas</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Volver a ver</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Comparar con el par</translation>
    </message>
    <message>
        <source>All tries</source>
        <translation>Ver intentos</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): your best on this deal so far</source>
        <translation>
            <numerusform>%n pila: tu récord en este reparto</numerusform>
            <numerusform>%n pilas: tu récord en este reparto</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>Step {step}: fold %n card(s) into one pile</source>
        <translation>
            <numerusform>Peldaño {step}: reúne %n carta en una pila</numerusform>
            <numerusform>Peldaño {step}: reúne %n cartas en una pila</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, which ends the deal</source>
        <translation>Has cubierto {card}: fin del reparto</translation>
    </message>
    <message>
        <source>Under {rules}, that card must end on top.</source>
        <translation>Con las reglas de {rules}, esa carta debe acabar encima.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Sin jugadas: queda %n pila</numerusform>
            <numerusform>Sin jugadas: quedan %n pilas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s): a new best on this deal</source>
        <translation>
            <numerusform>Sin jugadas: queda %n pila, tu récord en este reparto</numerusform>
            <numerusform>Sin jugadas: quedan %n pilas, tu nuevo récord en este reparto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, only %n pile(s) short of a win</source>
        <translation>
            <numerusform>No quedan jugadas, a solo %n pila de ganar</numerusform>
            <numerusform>No quedan jugadas, a solo %n pilas de ganar</numerusform>
        </translation>
    </message>
    <message>
        <source>Most deals take more than one try.</source>
        <translation>La mayoría de los repartos requieren más de un intento.</translation>
    </message>
    <message numerus="yes">
        <source>Your nearest try reached %n pile(s).</source>
        <translation>
            <numerusform>Tu mejor intento llegó a %n pila.</numerusform>
            <numerusform>Tu mejor intento llegó a %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back is no aid, but playing on after a review is.</source>
        <translation>Retroceder no cuenta como ayuda; seguir tras un análisis, sí.</translation>
    </message>
    <message>
        <source>The review shows why.</source>
        <translation>El análisis muestra por qué.</translation>
    </message>
    <message>
        <source>The review shows why. If you then go back and play on, the game counts as aided.</source>
        <translation>El análisis muestra por qué. Si luego retrocedes y sigues jugando, la partida cuenta como «con ayuda».</translation>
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
        <source>You did not play this win here, so it is not counted.</source>
        <translation>No lograste esta victoria aquí, así que no cuenta.</translation>
    </message>
    <message>
        <source>A short line is practice, and is not counted.</source>
        <translation>Una línea corta es solo para practicar y no cuenta.</translation>
    </message>
    <message>
        <source>It counts as a win, marked as aided.</source>
        <translation>Cuenta como victoria, marcada «con ayuda».</translation>
    </message>
    <message>
        <source>And with no hints and no Coach.</source>
        <translation>Y sin pistas ni Tutor.</translation>
    </message>
    <message>
        <source>That is a new best on this deal!</source>
        <translation>¡Es un nuevo récord en este reparto!</translation>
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
    <message>
        <source>The habits</source>
        <translation>Las pautas</translation>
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
        <source>The habits alone win it, and it forgives a slip or two.</source>
        <translation>Se gana solo con las pautas, y perdona uno o dos fallos.</translation>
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
    <message>
        <source>This deal can be won. A simple computer player wins {chance} of its tries.</source>
        <translation>Este reparto se puede ganar. Un jugador simulado sencillo gana el {chance} de sus intentos.</translation>
    </message>
    <message>
        <source>New deals are Gentle until your first unaided win.</source>
        <translation>Los repartos serán muy fáciles hasta que ganes uno sin ayuda.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of the chance after each move</source>
        <translation>Gráfico de la probabilidad tras cada jugada</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>{step} (chance {chance})</source>
        <translation>{step} (probabilidad: {chance})</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Moves that kept the win</source>
        <translation>Jugadas ganadoras</translation>
    </message>
    <message>
        <source>Only one did</source>
        <translation>Solo había una</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Jugada perdedora</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Momento clave</translation>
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
        <source>With both moves open, a pile must go one left.</source>
        <translation>Si tiene las dos jugadas, la pila debe ir un lugar a la izquierda.</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go three left.</source>
        <translation>Si tiene las dos jugadas, la pila debe ir tres lugares a la izquierda.</translation>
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
        <source>Find each move by five habits. Most deals take more than one try.</source>
        <translation>Cinco pautas deciden cada jugada. Suele hacer falta más de un intento.</translation>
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
        <source>Hint: {move}</source>
        <translation>Pista: {move}</translation>
    </message>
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
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Ganada con ayuda</translation>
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
        <source>Ladder, step {step}</source>
        <translation>Peldaño {step}</translation>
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
        <source>Won, clean</source>
        <translation>Victoria limpia</translation>
    </message>
    <message numerus="yes">
        <source>{tries} (%n take-back(s))</source>
        <translation>
            <numerusform>{tries} (%n rectificación)</numerusform>
            <numerusform>{tries} (%n rectificaciones)</numerusform>
        </translation>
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
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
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
        <source>This is not text, so it is no game file or line of cards.</source>
        <translation>Esto no es texto, así que no es un archivo de partida ni una línea de cartas.</translation>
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
        <source>“{text}” ({place}) is outside the braces. A file holds one deal or game.</source>
        <translation>«{text}» ({place}) está fuera de las llaves. Un archivo contiene un solo reparto o partida.</translation>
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
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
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
    <message>
        <source>Ctrl+{digit}</source>
        <translation>Ctrl+{digit}</translation>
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
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>The piles to look at are outlined. Go down the habits.</source>
        <translation>Mira las pilas señaladas y sigue las pautas por orden.</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Prueba otra jugada</translation>
    </message>
    <message>
        <source>Not the {rank}</source>
        <translation>No son {rank}</translation>
    </message>
    <message>
        <source>Look at the {rank}</source>
        <translation>Mira {rank}</translation>
    </message>
    <message>
        <source>You have tried that rank.</source>
        <translation>Ya probaste ese valor.</translation>
    </message>
    <message>
        <source>A rank that you have not tried lies nearer the right end.</source>
        <translation>Más a la derecha hay un valor que no has probado.</translation>
    </message>
    <message>
        <source>Not that pile</source>
        <translation>Esa pila no</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more pile(s) to find.</source>
        <translation>
            <numerusform>Bien. Falta %n pila por encontrar.</numerusform>
            <numerusform>Bien. Faltan %n pilas por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at {card}</source>
        <translation>Mira {card}</translation>
    </message>
    <message>
        <source>{card} does not lie behind the last sweeper.</source>
        <translation>{card} no está detrás de la última escoba.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Es un callejón sin salida</translation>
    </message>
    <message>
        <source>That is not the goal of this step</source>
        <translation>Ese no es el objetivo de este paso</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Deshacer %n jugada</numerusform>
            <numerusform>Deshacer %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lección: {title}</translation>
    </message>
    <message>
        <source>{number}/{count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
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
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Subir la escalera</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Pick one of the outlined cards.</source>
        <translation>Elige una de las cartas señaladas.</translation>
    </message>
    <message>
        <source>after {move}, the best that you can reach is {cards}.</source>
        <translation>tras {move}, lo mejor que puedes lograr es {cards}.</translation>
    </message>
    <message>
        <source>Makes no difference here.</source>
        <translation>Aquí no influye.</translation>
    </message>
    <message numerus="yes">
        <source>Rules out %n move(s).</source>
        <translation>
            <numerusform>Descarta %n jugada.</numerusform>
            <numerusform>Descarta %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves {moves}.</source>
        <translation>Deja {moves}.</translation>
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
    <message>
        <source>After {source} onto {target}, no way to one pile is left.</source>
        <translation>Tras {source} sobre {target}, ya no se puede llegar a una pila.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, the goal is out of reach.</source>
        <translation>Tras {source} sobre {target}, el objetivo es inalcanzable.</translation>
    </message>
    <message>
        <source>Only sweepers are left, and they all match. Fold them together.</source>
        <translation>Solo quedan escobas, y todas coinciden. Júntalas.</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n pile(s) left, and the win is still there.</source>
        <translation>
            <numerusform>Bien. Queda %n pila y aún puedes ganar.</numerusform>
            <numerusform>Bien. Quedan %n pilas y aún puedes ganar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good. %n move(s) to go. Start again from the right end.</source>
        <translation>
            <numerusform>Bien. Falta %n jugada. Vuelve a empezar por la derecha.</numerusform>
            <numerusform>Bien. Faltan %n jugadas. Vuelve a empezar por la derecha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good. The line is shorter now, so count again.</source>
        <translation>Bien. La línea es más corta: vuelve a contar.</translation>
    </message>
    <message>
        <source>None of the last four cards has that rank.</source>
        <translation>Ninguna de las cuatro últimas cartas tiene ese valor.</translation>
    </message>
    <message>
        <source>From the right end, you meet another rank three times first.</source>
        <translation>Desde la derecha, hay otro valor que aparece antes tres veces.</translation>
    </message>
    <message>
        <source>{card} can move, but two such piles lie further right.</source>
        <translation>{card} puede moverse, pero más a la derecha hay dos pilas que también.</translation>
    </message>
    <message>
        <source>{card} has no move: it matches neither one nor three left.</source>
        <translation>{card} no tiene jugada: no coincide ni a uno ni a tres lugares a la izquierda.</translation>
    </message>
    <message>
        <source>{card} can move only onto a sweeper, so pass it by.</source>
        <translation>{card} solo puede ir sobre una escoba: descarta esa pila.</translation>
    </message>
    <message>
        <source>Pass that move by, unless every other covers a sweeper. Apply the habits to the rest.</source>
        <translation>Descarta esa jugada, salvo que todas las demás cubran una escoba. Aplica las pautas al resto.</translation>
    </message>
    <message>
        <source>Now make another move</source>
        <translation>Ahora haz otra jugada</translation>
    </message>
    <message>
        <source>Play on by the habits</source>
        <translation>Sigue jugando con las pautas</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Cubre a la vecina</translation>
    </message>
    <message>
        <source>By suit or by rank, and why colour is not enough.</source>
        <translation>Por palo o por valor, y por qué el color no basta.</translation>
    </message>
    <message>
        <source>Match by suit</source>
        <translation>El mismo palo</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}, or pick one and then the other. By keys: arrow to {JH}, press 1.</source>
        <translation>Una carta puede cubrir a su vecina de la izquierda si son del mismo palo. Arrastra la {JH} sobre el {4H}, o elige una y luego la otra. Con teclado: ve a la {JH} con las flechas y pulsa 1.</translation>
    </message>
    <message>
        <source>Two hearts became one pile. Every move in Accordion goes to the left.</source>
        <translation>Dos corazones ya son una pila. En el Acordeón, todas las jugadas van hacia la izquierda.</translation>
    </message>
    <message>
        <source>When you pick a pile up, a tag shows how many places it can go. When it lands, a line underneath marks it, and a number on its corner counts its cards. The timeline then appears below the table, with a dash for each move.</source>
        <translation>Al tomar una pila, una etiqueta indica cuántos lugares puede avanzar. Al soltarla, queda subrayada, y el número de su esquina dice cuántas cartas tiene. Entonces aparece la cronología bajo la mesa, con una raya por jugada.</translation>
    </message>
    <message>
        <source>Match by rank</source>
        <translation>El mismo valor</translation>
    </message>
    <message>
        <source>The same rank is just as good, whatever the suits. Put one eight on the other.</source>
        <translation>El mismo valor sirve igual, sean cuales sean los palos. Pon un ocho sobre el otro.</translation>
    </message>
    <message>
        <source>Suit or rank: one of the two is enough.</source>
        <translation>Palo o valor: basta con uno de los dos.</translation>
    </message>
    <message>
        <source>Colour is not enough</source>
        <translation>El color no basta</translation>
    </message>
    <message>
        <source>That is a true match. Red on red, or black on black, counts for nothing.</source>
        <translation>Estas sí coinciden. Rojo sobre rojo, o negro sobre negro, no sirve de nada.</translation>
    </message>
    <message>
        <source>One pile wins</source>
        <translation>Se gana con una pila</translation>
    </message>
    <message>
        <source>That is the aim of the game. Fold these three cards into one pile.</source>
        <translation>Ese es el objetivo del juego. Reúne estas tres cartas en una sola pila.</translation>
    </message>
    <message>
        <source>One pile: a win. A full deal is the same game with 52 cards.</source>
        <translation>Una pila: victoria. Un reparto completo es el mismo juego con 52 cartas.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Salta tres lugares</translation>
    </message>
    <message>
        <source>Over exactly two piles, also across a row break.</source>
        <translation>Justo por encima de dos pilas, también de una fila a otra.</translation>
    </message>
    <message>
        <source>The other move: three left</source>
        <translation>La otra jugada: tres a la izquierda</translation>
    </message>
    <message>
        <source>A pile may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: arrow to {4C}, press 3.</source>
        <translation>Una pila también puede saltar exactamente dos pilas, hasta una que coincida. Lleva el {4C} al {7C}. Con teclado: ve al {4C} con las flechas y pulsa 3.</translation>
    </message>
    <message>
        <source>One left or three left: those are the only two moves in the game.</source>
        <translation>Uno o tres a la izquierda: son las dos únicas jugadas que hay.</translation>
    </message>
    <message>
        <source>Never two, never four</source>
        <translation>Nunca dos, nunca cuatro</translation>
    </message>
    <message>
        <source>Each outlined card has a match further left. Only one of them can jump now. Count, then jump.</source>
        <translation>Cada carta señalada coincide con otra más a la izquierda. Solo una puede saltar ahora. Cuenta y salta.</translation>
    </message>
    <message>
        <source>Exactly three places, over exactly two piles.</source>
        <translation>Exactamente tres lugares, por encima de exactamente dos pilas.</translation>
    </message>
    <message>
        <source>The eights match, but only one pile lies between them. A jump passes two.</source>
        <translation>Los ochos coinciden, pero solo hay una pila entre ellos. Tiene que haber dos.</translation>
    </message>
    <message>
        <source>The threes match, but three piles lie between them. A jump passes two.</source>
        <translation>Los treses coinciden, pero hay tres pilas entre ellos. Tiene que haber dos.</translation>
    </message>
    <message>
        <source>That went one left, which is no jump. Closing the gap has changed the distances, so count again.</source>
        <translation>Moviste un solo lugar, y eso no es un salto. Al cerrarse el hueco cambiaron las distancias: vuelve a contar.</translation>
    </message>
    <message>
        <source>The rows are one line</source>
        <translation>Las filas son una sola línea</translation>
    </message>
    <message>
        <source>Count left from {5D}: {QS} is one, {3C} at the end of the row above is two, and {TD} is three.</source>
        <translation>Cuenta hacia la izquierda desde el {5D}: uno, la {QS}; dos, el {3C} al final de la fila de arriba; tres, el {TD}.</translation>
    </message>
    <message>
        <source>From the start of a row, the count runs on at the end of the row above.</source>
        <translation>Desde el principio de una fila, la cuenta sigue al final de la fila de arriba.</translation>
    </message>
    <message>
        <source>{AS} lies just above, but along the line it is four places away. Only the line counts.</source>
        <translation>El {AS} está justo arriba, pero a cuatro lugares siguiendo la línea. Solo cuenta la línea.</translation>
    </message>
    <message>
        <source>Find the jump</source>
        <translation>Encuentra el salto</translation>
    </message>
    <message>
        <source>One of the outlined cards can jump into the row above. Count back along the line.</source>
        <translation>Una de las cartas señaladas puede saltar a la fila de arriba. Cuenta hacia atrás por la línea.</translation>
    </message>
    <message>
        <source>Over {4S} and {6D}, and round the corner to {KC}.</source>
        <translation>Por encima del {4S} y el {6D}, hasta el {KC}, en la fila de arriba.</translation>
    </message>
    <message>
        <source>{4D} lies just above, but along the line it is five places away. Three left of {4S} is {2H}.</source>
        <translation>El {4D} está justo arriba, pero a cinco lugares siguiendo la línea. Tres a la izquierda del {4S} está el {2H}.</translation>
    </message>
    <message>
        <source>{2H} lies just above, but along the line it is five places away. Three left of {TH} is {6D}.</source>
        <translation>El {2H} está justo arriba, pero a cinco lugares siguiendo la línea. Tres a la izquierda del {TH} está el {6D}.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Cierra la línea</translation>
    </message>
    <message>
        <source>The whole pile travels, the gap closes, and new matches appear.</source>
        <translation>La pila se mueve entera, el hueco se cierra y surgen nuevas coincidencias.</translation>
    </message>
    <message>
        <source>Watch the gap</source>
        <translation>Fíjate en el hueco</translation>
    </message>
    <message>
        <source>Put {9C} on {4C}, and see what the rest of the line does.</source>
        <translation>Pon el {9C} sobre el {4C} y mira qué pasa con el resto de la línea.</translation>
    </message>
    <message>
        <source>The nines are two places apart for now. Play {9C} onto {4C}, and look again.</source>
        <translation>Por ahora, los nueves están a dos lugares. Juega el {9C} sobre el {4C} y vuelve a mirar.</translation>
    </message>
    <message>
        <source>The gap closed, and the nines met</source>
        <translation>El hueco se cerró y los nueves se juntaron</translation>
    </message>
    <message>
        <source>{9C} now tops a pile of two. Move it again: the whole pile goes with it.</source>
        <translation>El {9C} está ahora encima de una pila de dos. Muévelo otra vez: toda la pila va con él.</translation>
    </message>
    <message>
        <source>Three cards in one pile, and only {9C} counts. {4C} is buried for good, so {4H} cannot use it.</source>
        <translation>Tres cartas en una pila, y solo cuenta el {9C}. El {4C} queda enterrado para siempre, y el {4H} no puede usarlo.</translation>
    </message>
    <message>
        <source>{4C} is in that pile, but buried. Only the top card counts, and {9C} does not match {4H}.</source>
        <translation>El {4C} está en esa pila, pero enterrado. Solo cuenta la carta superior, y el {9C} no coincide con el {4H}.</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Haz aparecer un salto</translation>
    </message>
    <message>
        <source>The sixes are four places apart, one too many. Shorten the line between them, then jump.</source>
        <translation>Los seises están a cuatro lugares: sobra uno. Acorta la línea entre ellos y salta.</translation>
    </message>
    <message>
        <source>Four places became three. After every move, count afresh.</source>
        <translation>Los cuatro lugares pasaron a ser tres. Vuelve a contar tras cada jugada.</translation>
    </message>
    <message>
        <source>Not yet: they are four places apart. First make a move between them.</source>
        <translation>Aún no: están a cuatro lugares. Haz primero una jugada entre ellos.</translation>
    </message>
    <message>
        <source>A closing gap can spoil a jump</source>
        <translation>Cerrar un hueco puede arruinar un salto</translation>
    </message>
    <message>
        <source>Two piles can move, and the order matters. Fold the line into one pile.</source>
        <translation>Pueden moverse dos pilas, y el orden importa. Reduce la línea a una sola pila.</translation>
    </message>
    <message>
        <source>You jumped while the distance was right, and each move then opened the next.</source>
        <translation>Saltaste cuando la distancia era la justa, y cada jugada abrió la siguiente.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump: the sevens are now two apart, and nothing can move.</source>
        <translation>Al cerrarse el hueco se perdió el salto: los sietes están ahora a dos lugares y nada puede moverse.</translation>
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
        <source>One pile, two moves</source>
        <translation>Una pila, dos jugadas</translation>
    </message>
    <message>
        <source>{8S} can go one left or three left, and the choice is yours. Try the near one first: {8S} onto {6S}.</source>
        <translation>El {8S} puede ir uno o tres a la izquierda: tú eliges. Prueba primero la jugada corta: el {8S} sobre el {6S}.</translation>
    </message>
    <message>
        <source>A good move, and you will come back to it. First undo, and see where the near move leads.</source>
        <translation>Buena jugada, y volverás a ella. Primero deshazla y mira adónde lleva la jugada corta.</translation>
    </message>
    <message>
        <source>That move is allowed, but this step is about the two moves of {8S}. Undo, and take it one left.</source>
        <translation>Esa jugada vale, pero este paso trata de las dos jugadas del {8S}. Deshazla y muévelo un lugar a la izquierda.</translation>
    </message>
    <message>
        <source>The timeline below the table also takes you back, to any move.</source>
        <translation>La cronología, bajo la mesa, también te lleva a cualquier jugada anterior.</translation>
    </message>
    <message>
        <source>In a full deal, “Fewest piles” above the table shows how near you have come on that deal.</source>
        <translation>En un reparto completo, «Mín. de pilas», sobre la mesa, indica lo cerca que has estado de ganarlo.</translation>
    </message>
    <message>
        <source>Piles move only left, so sweepers do best near the right end. The last four cards give you four ranks to choose from. Read backwards from {KH}. Which of those ranks do you meet three times first? Pick one of its cards.</source>
        <translation>Las pilas solo van a la izquierda, así que conviene tener las escobas a la derecha. Las cuatro últimas cartas te dan cuatro valores para elegir. Recorre la línea hacia atrás desde el {KH}. ¿Cuál de esos valores aparece antes tres veces? Elige una de sus cartas.</translation>
    </message>
    <message>
        <source>{3H}, {3S} and {3D} come first. All four threes are your sweepers, wherever the fourth lies.</source>
        <translation>El {3H}, el {3S} y el {3D} aparecen antes. Tus escobas son los cuatro treses, esté donde esté el cuarto.</translation>
    </message>
    <message>
        <source>A new deal. Note the ranks of the last four cards. Read backwards until you have met one of them three times. Pick a card of that rank.</source>
        <translation>Otro reparto. Fíjate en los valores de las cuatro últimas cartas. Ve hacia atrás hasta encontrar uno de ellos tres veces. Elige una carta de ese valor.</translation>
    </message>
    <message>
        <source>The fours. Five habits will find your moves. Be warned: the habits alone lose more deals than they win. The last three lessons teach what to do then.</source>
        <translation>Los cuatros. Cinco pautas te dirán qué jugar. Eso sí: solo con ellas se pierden más repartos de los que se ganan. Las tres últimas lecciones enseñan qué hacer entonces.</translation>
    </message>
    <message>
        <source>In your own games, “Choose sweepers” in the Coach menu applies this rule for you. That does not count as help.</source>
        <translation>En tus partidas, «Elegir escobas», en el menú Tutor, aplica esta regla por ti. No cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Habit 1: keep a sweeper on top while it has work.</source>
        <translation>Pauta 1: no cubras una escoba mientras tenga algo que barrer.</translation>
    </message>
    <message>
        <source>This is the middle of a real deal, and the threes are your sweepers. {AC} has two moves, and one of them would bury a three. Make a move that covers no sweeper.</source>
        <translation>Este es un reparto real a medio jugar, y tus escobas son los treses. El {AC} tiene dos jugadas, y una enterraría un tres. Haz una jugada que no cubra ninguna escoba.</translation>
    </message>
    <message>
        <source>All four threes are still on top. Each may be the only card left to sweep up its suit.</source>
        <translation>Los cuatro treses siguen encima. Cada uno puede acabar siendo la única carta capaz de barrer su palo.</translation>
    </message>
    <message>
        <source>The nines all match, but one nine on another leaves you only three. A sweeper may still make its other moves, as {9C} can. Make a move that keeps all four.</source>
        <translation>Todos los nueves coinciden, pero si pones uno sobre otro solo te quedan tres. Una escoba sí puede hacer otras jugadas, como aquí el {9C}. Haz una jugada que conserve los cuatro.</translation>
    </message>
    <message>
        <source>An idle sweeper may be covered</source>
        <translation>La escoba que sobra se puede cubrir</translation>
    </message>
    <message>
        <source>Here every move covers a king. But one king has nothing left to sweep: no other top card has its suit. That sweeper is idle. Find it, and cover it.</source>
        <translation>Aquí todas las jugadas cubren un rey. Pero a uno no le queda nada que barrer: ninguna otra carta superior es de su palo. Esa escoba sobra. Encuéntrala y cúbrela.</translation>
    </message>
    <message>
        <source>No diamond was left for {KD} to sweep. The other three kings still have work.</source>
        <translation>Al {KD} no le quedaban diamantes que barrer. Los otros tres reyes aún hacen falta.</translation>
    </message>
    <message>
        <source>An idle sweeper loses its gold. In your own games, the panel also tells you when one falls idle.</source>
        <translation>Una escoba sobrante pierde el dorado. En tus partidas, el panel también te avisa cuando sobra una.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Mira solo dos</translation>
    </message>
    <message>
        <source>Habit 2: work at the right end, and leave no card stranded.</source>
        <translation>Pauta 2: juega por la derecha y no dejes cartas rezagadas.</translation>
    </message>
    <message>
        <source>What loses games</source>
        <translation>Por qué se pierde</translation>
    </message>
    <message>
        <source>{4C} lies behind the last sweeper. Piles move only left, so no sweeper can ever reach it there. It is stranded. Get it out while it has a move, then fold the line into one pile.</source>
        <translation>El {4C} está detrás de la última escoba. Como las pilas solo van a la izquierda, ahí ninguna escoba lo alcanzará: es una carta rezagada. Sácalo de ahí mientras tenga jugada y luego reduce la línea a una pila.</translation>
    </message>
    <message>
        <source>Most lost games end with cards stranded at the right end. So always work there first. The left end can wait.</source>
        <translation>La mayoría de las derrotas acaban con cartas rezagadas a la derecha. Empieza siempre por ahí. La izquierda puede esperar.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump of {4C}. Now it can get out only by burying the last sweeper of its suit.</source>
        <translation>Al cerrarse el hueco, el {4C} perdió su salto. Ahora solo puede salir enterrando la última escoba de su palo.</translation>
    </message>
    <message>
        <source>Find your two piles</source>
        <translation>Busca tus dos pilas</translation>
    </message>
    <message>
        <source>You need not search the whole line. Start at {3D} and work backwards. Does the pile match one left, or three left? Pick the first two piles that can move and spare the sweepers.</source>
        <translation>No hace falta revisar toda la línea. Empieza en el {3D} y ve hacia atrás. ¿Coincide la pila a uno o a tres lugares a su izquierda? Elige las dos primeras que puedan moverse sin cubrir una escoba.</translation>
    </message>
    <message>
        <source>{3D} and {8C}. A sweeper counts like any other pile, and its jumps are easily missed. Your move will be by one of these two.</source>
        <translation>El {3D} y el {8C}. Una escoba cuenta como cualquier pila, y es fácil pasar por alto sus saltos. Moverás una de estas dos.</translation>
    </message>
    <message>
        <source>Pass by a pile whose only move would cover a sweeper that has work. Go backwards from the right end, and pick your two piles.</source>
        <translation>Descarta la pila que solo pueda cubrir una escoba que aún hace falta. Ve hacia atrás desde la derecha y elige tus dos pilas.</translation>
    </message>
    <message>
        <source>{4S} and {8D} could only cover an eight. That leaves {8H} and {8S}, however many moves lie further left.</source>
        <translation>El {4S} y el {8D} solo podían cubrir un ocho. Quedan el {8H} y el {8S}, por muchas jugadas que haya más a la izquierda.</translation>
    </message>
    <message>
        <source>Find the two piles in your head, and move either of them.</source>
        <translation>Busca mentalmente las dos pilas y mueve cualquiera de ellas.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move. The next three habits choose between their moves.</source>
        <translation>Vuelve a buscar tus dos pilas tras cada jugada. Las tres pautas siguientes deciden entre sus jugadas.</translation>
    </message>
    <message>
        <source>Habit 3: take no other pile&apos;s last move away.</source>
        <translation>Pauta 3: no le quites a otra pila su última jugada.</translation>
    </message>
    <message>
        <source>Your two piles are outlined. One of them would land on a card that {3H} needs. That would leave {3H} stuck, with no move. Play the move that gets no pile stuck.</source>
        <translation>Tus dos pilas están señaladas. Una caería sobre una carta que necesita el {3H}, y lo dejaría bloqueado, sin jugada. Haz la jugada que no bloquea ninguna pila.</translation>
    </message>
    <message>
        <source>{3H} can still go onto {2H}. A pile with a move is one that you can get rid of later.</source>
        <translation>El {3H} aún puede ir sobre el {2H}. Si una pila tiene jugada, podrás librarte de ella más tarde.</translation>
    </message>
    <message>
        <source>When a pile leaves from under a jump, three places become two, and the jump is gone. Only piles to the right of where you land can be hurt, so check those. Play the move that gets no pile stuck.</source>
        <translation>Si se va una de las pilas que otra iba a saltar, los tres lugares pasan a ser dos y el salto se pierde. Solo peligran las pilas a la derecha de donde caes: revísalas. Haz la jugada que no bloquea ninguna pila.</translation>
    </message>
    <message>
        <source>{4D} lay under the jump of {3S}, so the jump had to go first.</source>
        <translation>El {3S} tenía que saltar por encima del {4D}, así que el salto iba primero.</translation>
    </message>
    <message>
        <source>Leave the sweepers out of it</source>
        <translation>Las escobas no cuentan</translation>
    </message>
    <message>
        <source>Four. With two, the habits win one try in four. With three or more, they hardly ever win. Here they stall at four piles. So do not play on: start again, with other sweepers.</source>
        <translation>Cuatro. Con dos, las pautas ganan uno de cada cuatro intentos. Con tres o más, casi nunca. Aquí se atascan con cuatro pilas. Así que no sigas: empieza de nuevo con otras escobas.</translation>
    </message>
    <message>
        <source>{AC} lost its jump, but it is a sweeper, so never mind. Its jump would have left {TD} stuck.</source>
        <translation>El {AC} perdió su salto, pero no importa: es una escoba. Ese salto habría bloqueado el {TD}.</translation>
    </message>
    <message>
        <source>Each time, find your two piles, and try their moves in your head. A pile that loses one move but has another afterwards is not stuck.</source>
        <translation>Busca cada vez tus dos pilas y prueba mentalmente sus jugadas. Una pila que pierde una jugada, pero después tiene otra, no está bloqueada.</translation>
    </message>
    <message>
        <source>Habit 4: let each move make another, or the moves run out.</source>
        <translation>Pauta 4: que cada jugada abra otra, o te quedarás sin ellas.</translation>
    </message>
    <message>
        <source>Give a stranded card a way out</source>
        <translation>Da salida a una carta rezagada</translation>
    </message>
    <message>
        <source>{8S} is stranded, and its only move would cover a sweeper. It needs a new move. When a gap closes, a match four places away becomes a jump. Which of your two piles opens one for it?</source>
        <translation>El {8S} está rezagado, y su única jugada cubriría una escoba. Necesita otra. Al cerrarse un hueco, una carta que coincide a cuatro lugares queda a un salto. ¿Cuál de tus dos pilas se lo abre?</translation>
    </message>
    <message>
        <source>{8S} was four places from {KS}. Now it can jump. Every move uses one up, so keep opening new ones.</source>
        <translation>El {8S} estaba a cuatro lugares del {KS}. Ahora puede saltar. Cada vez que mueves gastas una jugada, así que no dejes de abrir otras.</translation>
    </message>
    <message>
        <source>From its new place, {7D} can go on to {TD}.</source>
        <translation>Desde su nuevo lugar, el {7D} puede seguir hasta el {TD}.</translation>
    </message>
    <message>
        <source>Both moves of {2S} open a new move. But one of them would get a pile stuck, and the earlier habit comes first.</source>
        <translation>Las dos jugadas del {2S} abren otra nueva. Pero una bloquearía una pila, y manda la pauta anterior.</translation>
    </message>
    <message>
        <source>{2S} can now go on to {8S}. Its jump would have opened that move too, but left {TD} stuck.</source>
        <translation>Ahora el {2S} puede seguir hasta el {8S}. El salto también habría abierto esa jugada, pero bloqueando el {TD}.</translation>
    </message>
    <message>
        <source>Find your two piles. Drop the moves that get a pile stuck. Of the rest, play one that opens a move. Look past the sweepers too: a pile behind them can gain a jump over them.</source>
        <translation>Busca tus dos pilas. Descarta las jugadas que bloquean alguna pila. De las demás, haz una que abra otra. Mira también tras las escobas: una pila puede ganar un salto por encima de ellas.</translation>
    </message>
    <message>
        <source>Neither of your two piles gets another stuck, and both open a move. Play the one that lies further right.</source>
        <translation>Ninguna de tus dos pilas bloquea otra, y ambas abren una jugada. Mueve la que está más a la derecha.</translation>
    </message>
    <message>
        <source>This habit only settles a tie. If just one move keeps the other habits, play that one.</source>
        <translation>Esta pauta solo sirve para desempatar. Si una sola jugada cumple las demás, haz esa.</translation>
    </message>
    <message>
        <source>Suit before rank</source>
        <translation>Antes el palo que el valor</translation>
    </message>
    <message>
        <source>No move here opens another, so pass that habit over. Both moves of {KS} are left. One matches by suit, and the other by rank. Prefer the suit.</source>
        <translation>Aquí ninguna jugada abre otra, así que omite esa pauta. Quedan las dos jugadas del {KS}. Una coincide por palo, y la otra, por valor. Elige la del palo.</translation>
    </message>
    <message>
        <source>Each sweeper has one suit to sweep, so keep a suit together. If both moves match in the same way, go one place.</source>
        <translation>Cada escoba barre un palo, así que conviene agruparlo. Si las dos jugadas coinciden de la misma forma, avanza un solo lugar.</translation>
    </message>
    <message>
        <source>A shortcut: try your two piles from the right, suit before rank. Play the first move that gets no pile stuck and opens a move. If there is none, play the first that gets no pile stuck.</source>
        <translation>Un atajo: prueba tus dos pilas desde la derecha, antes por palo que por valor. Haz la primera jugada que no bloquee ninguna pila y abra otra jugada. Si no la hay, haz la primera que no bloquee ninguna.</translation>
    </message>
    <message>
        <source>{JD} needs {3D}, which is four places away. No other spade or heart is left, so {3S} and {3H} are idle. Cover an idle sweeper, to put the distance right.</source>
        <translation>La {JD} necesita el {3D}, que está a cuatro lugares. No quedan más picas ni corazones, así que el {3S} y el {3H} sobran. Cubre una escoba sobrante para ajustar la distancia.</translation>
    </message>
    <message>
        <source>An idle sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Una escoba sobrante es una pila de reserva. Gástala cuando necesites acortar una distancia.</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Juégalo mentalmente</translation>
    </message>
    <message>
        <source>Only a few moves need reading, and a wrong move costs nothing while it is in your head.</source>
        <translation>Solo hay que calcular unas pocas jugadas, y equivocarse mentalmente no cuesta nada.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head. Start with the two ends. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Decide quién cubre cada carta, busca las escobas sobrantes y juégalo mentalmente. Empieza por los extremos. La primera pila no puede moverse, así que hay que cubrirla. La última no se puede cubrir, así que tiene que moverse.</translation>
    </message>
    <message>
        <source>Reading takes practice. Until it comes, the habits will play most of a finish for you.</source>
        <translation>Calcular requiere práctica. Mientras la adquieres, las pautas te resolverán casi todo el final.</translation>
    </message>
    <message>
        <source>The habits win this deal. Each move is explained at first, then less and less, and again if you slip. First pick a card of the sweepers&apos; rank.</source>
        <translation>Este reparto se gana con las pautas. Al principio se explica cada jugada; luego, cada vez menos, salvo que falles. Primero elige una carta del valor de las escobas.</translation>
    </message>
    <message>
        <source>The kings. Now the five habits, move by move.</source>
        <translation>Los reyes. Ahora, las cinco pautas, jugada a jugada.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head.</source>
        <translation>Decide quién cubre cada carta, busca las escobas sobrantes y juégalo mentalmente.</translation>
    </message>
    <message>
        <source>Fifty-two cards in one pile. The habits win about four deals in ten like this. The next lessons are for the other six.</source>
        <translation>Cincuenta y dos cartas en una pila. Con las pautas se ganan así unos cuatro repartos de cada diez. Las próximas lecciones son para los otros seis.</translation>
    </message>
    <message>
        <source>To keep this list beside your own games, choose “Show the habits” in the Coach menu.</source>
        <translation>Para tener esta lista a la vista en tus partidas, elige «Mostrar las pautas» en el menú Tutor.</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Mira el pronóstico</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards.</source>
        <translation>Con 20 pilas, cuenta las cartas rezagadas.</translation>
    </message>
    <message>
        <source>How is this try going?</source>
        <translation>¿Cómo va este intento?</translation>
    </message>
    <message>
        <source>A try is one way of playing a deal. At 20 piles, you can tell how it is going. Find the last sweeper, and pick every card that is stranded behind it.</source>
        <translation>Un intento es una forma de jugar un reparto. Con 20 pilas ya se ve cómo va. Busca la última escoba y elige todas las cartas rezagadas tras ella.</translation>
    </message>
    <message>
        <source>Only {7S}. With one stranded card or none, the habits win about half the time. They win this deal.</source>
        <translation>Solo el {7S}. Con una rezagada o ninguna, las pautas ganan más o menos la mitad de las veces. Este reparto lo ganan.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>¿Y este?</translation>
    </message>
    <message>
        <source>Another deal at 20 piles. Pick every stranded card.</source>
        <translation>Otro reparto con 20 pilas. Elige todas las cartas rezagadas.</translation>
    </message>
    <message>
        <source>In your own games, the panel reads the signpost with you, once your sweepers are marked.</source>
        <translation>En tus partidas, el panel te da el pronóstico si tienes marcadas las escobas.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retrocede</translation>
    </message>
    <message>
        <source>At a dead end, go back a little and make another move.</source>
        <translation>En un callejón sin salida, retrocede un poco y haz otra jugada.</translation>
    </message>
    <message>
        <source>A dead end is not the end</source>
        <translation>Atascarse no es perder</translation>
    </message>
    <message>
        <source>This deal was played with perfect habits, and it stalled. That is normal. Good players go back. First go back to 12 piles.</source>
        <translation>Este reparto se jugó cumpliendo todas las pautas, y se atascó. Es normal. Un buen jugador retrocede. Retrocede primero a 12 pilas.</translation>
    </message>
    <message>
        <source>One other move won it. Going back uses no solver, so it never counts as help.</source>
        <translation>Bastó cambiar una jugada. Al retroceder no se usa el solucionador, así que nunca cuenta como ayuda.</translation>
    </message>
    <message>
        <source>A pale arrow shows a move that you have tried. Its flag says how few piles it led to.</source>
        <translation>Una flecha tenue indica una jugada ya probada. Su etiqueta dice hasta cuántas pilas llegaste con ella.</translation>
    </message>
    <message>
        <source>Then go back further</source>
        <translation>Luego retrocede más</translation>
    </message>
    <message>
        <source>Here the first try stalled, and so did the second, from 12 piles. Each time, go back further: to 12 piles, then 16, then 20.</source>
        <translation>Aquí se atascó el primer intento, y también el segundo, desde 12 pilas. Retrocede cada vez más: a 12 pilas, luego a 16 y luego a 20.</translation>
    </message>
    <message>
        <source>Won at the third try. In your own games, the panel offers the next step at every dead end.</source>
        <translation>Ganaste al tercer intento. En tus partidas, el panel te propone el siguiente paso en cada callejón sin salida.</translation>
    </message>
    <message>
        <source>Each try stays under the timeline as a branch, so nothing is lost. “Tries” in the Move menu shows them all.</source>
        <translation>Cada intento queda como una rama bajo la cronología, así que no se pierde nada. «Intentos», en el menú Jugada, los muestra todos.</translation>
    </message>
    <message>
        <source>Change your sweepers</source>
        <translation>Cambia de escobas</translation>
    </message>
    <message>
        <source>When going back has failed three times, start again with another rank.</source>
        <translation>Si has retrocedido tres veces en vano, empieza de nuevo con otro valor.</translation>
    </message>
    <message>
        <source>Take the next rank</source>
        <translation>Pasa al siguiente valor</translation>
    </message>
    <message>
        <source>The eights have failed here, also from 12, 16 and 20 piles. So start again with other sweepers. Read from the right end, and pick the first card whose rank you have not tried.</source>
        <translation>Aquí fallaron los ochos, también desde 12, 16 y 20 pilas. Toca empezar de nuevo con otras escobas. Ve desde la derecha y elige la primera carta de un valor que no hayas probado.</translation>
    </message>
    <message>
        <source>The sevens. If they fail too, go back three times as before. Then take the queens, and so on.</source>
        <translation>Los sietes. Si también fallan, retrocede tres veces, como antes. Luego pasa a las reinas, y así sucesivamente.</translation>
    </message>
    <message>
        <source>The same deal, with the sevens</source>
        <translation>El mismo reparto, con los sietes</translation>
    </message>
    <message>
        <source>With the sevens as sweepers, the same habits lead here. Finish the deal.</source>
        <translation>Con los sietes como escobas, las mismas pautas llevan hasta aquí. Termina el reparto.</translation>
    </message>
    <message>
        <source>That is the whole method: the habits, going back, and other sweepers. Played without a slip, it wins nearly nine deals in ten.</source>
        <translation>Ese es todo el método: seguir las pautas, retroceder y cambiar de escobas. Sin fallos, gana casi nueve repartos de cada diez.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line first, and lay it out again for other sweepers.</source>
        <translation>Con una baraja real no puedes retroceder. Anota antes la línea inicial y vuelve a colocarla para probar otras escobas.</translation>
    </message>
    <message>
        <source>Stalled at three piles</source>
        <translation>Atasco con tres pilas</translation>
    </message>
    <message>
        <source>In a usual pack {9H} and {5D} are both red, but they do not match. Find two neighbours that do.</source>
        <translation>En una baraja normal el {9H} y el {5D} son rojos, pero no coinciden. Busca dos vecinas que sí coincidan.</translation>
    </message>
    <message>
        <source>One is a heart and the other a diamond, and a nine is not a five.</source>
        <translation>Una es de corazones y la otra de diamantes, y un nueve no es un cinco.</translation>
    </message>
    <message>
        <source>One is a spade and the other a club, and a two is not a queen.</source>
        <translation>Una es de picas y la otra de tréboles, y un dos no es una reina.</translation>
    </message>
    <message>
        <source>Nothing can move, and only one pile is a win. Undo takes a move back, as often as you like. Use it now.</source>
        <translation>No quedan jugadas, y solo se gana con una pila. Con «Deshacer» puedes rectificar tantas veces como quieras. Úsalo ahora.</translation>
    </message>
    <message>
        <source>Now compare</source>
        <translation>Ahora compara</translation>
    </message>
    <message>
        <source>The near move buried {6S}, the only link to {6D}. Jump instead, and play on to one pile.</source>
        <translation>La jugada corta enterró el {6S}, el único enlace con el {6D}. Esta vez salta, y sigue hasta dejar una pila.</translation>
    </message>
    <message>
        <source>The same pile, the other distance, and a win. Before you move, look at what you will bury.</source>
        <translation>La misma pila, la otra distancia, y victoria. Antes de mover, mira qué vas a enterrar.</translation>
    </message>
    <message>
        <source>That is the near move again. It buries {6S}, and then nothing matches {6D}.</source>
        <translation>Es otra vez la jugada corta. Entierra el {6S}, y entonces nada coincide con el {6D}.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Tú eliges</translation>
    </message>
    <message>
        <source>{8D} has both moves, and only one of them wins. Picture the line after each, then play it out.</source>
        <translation>El {8D} tiene las dos jugadas, y solo una gana. Imagina la línea tras cada una y juega hasta el final.</translation>
    </message>
    <message>
        <source>This time the near move won. You know all the rules now. The lessons that follow teach you to win a full deal.</source>
        <translation>Esta vez ganó la jugada corta. Ya conoces todas las reglas. Las siguientes lecciones te enseñan a ganar un reparto completo.</translation>
    </message>
    <message>
        <source>The jump buried {KD}, and no way to one pile is left. Undo, and compare the near move.</source>
        <translation>El salto enterró el {KD}, y ya no se puede llegar a una pila. Deshazlo y compara con la jugada corta.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Elige tus escobas</translation>
    </message>
    <message>
        <source>Four cards of one rank, kept on top for the finish.</source>
        <translation>Cuatro cartas del mismo valor, que se quedan encima para el final.</translation>
    </message>
    <message>
        <source>What sweepers are</source>
        <translation>Qué son las escobas</translation>
    </message>
    <message>
        <source>The four nines hold all four suits, so any other card matches one of them. Cover {8S} with the nine of its suit. Then fold the nines into one pile.</source>
        <translation>Los cuatro nueves reúnen los cuatro palos, así que cualquier otra carta coincide con uno. Cubre el {8S} con el nueve de su palo. Luego junta los nueves en una pila.</translation>
    </message>
    <message>
        <source>Cards of one rank all match, so alone they always win. That is the plan for every deal: keep four of a rank on top, and let them sweep up the rest. They are your sweepers.</source>
        <translation>Las cartas del mismo valor coinciden todas, así que solas siempre ganan. Ese es el plan en cada reparto: mantén encima las cuatro de un valor y deja que barran el resto. Son tus escobas.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and wear a broom.</source>
        <translation>Las escobas son doradas y llevan un icono que las distingue.</translation>
    </message>
    <message>
        <source>That buried {9S}, the only card that could cover {8S}.</source>
        <translation>Eso enterró el {9S}, la única carta que podía cubrir el {8S}.</translation>
    </message>
    <message>
        <source>Choose them from the right end</source>
        <translation>Elígelas desde la derecha</translation>
    </message>
    <message>
        <source>Choose for yourself</source>
        <translation>Ahora elige tú</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Protege las escobas</translation>
    </message>
    <message>
        <source>Look before you land</source>
        <translation>Mira dónde caes</translation>
    </message>
    <message>
        <source>In these lessons, a move that breaks a habit is not played. It gets a red arrow, and a cross marks what it would cost.</source>
        <translation>En estas lecciones, la jugada que incumple una pauta no se realiza. Aparece con una flecha roja, y una cruz marca lo que perderías.</translation>
    </message>
    <message>
        <source>Not even with another sweeper</source>
        <translation>Ni siquiera con otra escoba</translation>
    </message>
    <message>
        <source>Sweepers may move as often as any pile. They must only stay on top.</source>
        <translation>Las escobas pueden moverse tanto como cualquier pila. Solo deben seguir encima.</translation>
    </message>
    <message>
        <source>Pass some piles by</source>
        <translation>Descarta algunas pilas</translation>
    </message>
    <message>
        <source>Now move one</source>
        <translation>Ahora mueve una</translation>
    </message>
    <message>
        <source>A dotted outline marks a pile to look at.</source>
        <translation>Un recuadro punteado marca una pila que hay que mirar.</translation>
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
        <source>A tag on a pile names the card that it can go onto: with a tick if that move is kept, and a cross if it would be lost.</source>
        <translation>La etiqueta de una pila indica sobre qué carta puede ir: con una marca de visto si conserva esa jugada y con una cruz si la perdería.</translation>
    </message>
    <message>
        <source>Mind the gap under a jump</source>
        <translation>No estropees un salto</translation>
    </message>
    <message>
        <source>When you count the moves that a pile has left, leave out any by a sweeper or onto one. You may still play them. The pile that you cover does not count either. Which move gets no other pile stuck?</source>
        <translation>Al contar las jugadas que le quedan a una pila, deja fuera las de una escoba o sobre una escoba. Aun así puedes hacerlas. Tampoco cuenta la pila que cubres. ¿Qué jugada no bloquea ninguna otra pila?</translation>
    </message>
    <message>
        <source>Three moves on your own</source>
        <translation>Tres jugadas por tu cuenta</translation>
    </message>
    <message>
        <source>If every move would get some pile stuck, this habit cannot choose. Pass it over: the next habit chooses among them all.</source>
        <translation>Si todas las jugadas bloquean alguna pila, esta pauta no puede elegir. Omítela: la siguiente elige entre todas ellas.</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Abre una jugada</translation>
    </message>
    <message>
        <source>A tag with a plus names a move that is new.</source>
        <translation>Una etiqueta con un signo más indica una jugada nueva.</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Mira adónde llegas</translation>
    </message>
    <message>
        <source>Picture the card in its new place. Can it go on, one or three left? Can a pile one or three to its right go onto it? Either is a new move. Again, count no move by or onto a sweeper.</source>
        <translation>Imagina la carta en su nuevo lugar. ¿Puede seguir, uno o tres lugares a la izquierda? ¿Puede cubrirla una pila que esté uno o tres a su derecha? En ambos casos hay una jugada nueva. Tampoco aquí cuentan las jugadas de una escoba ni sobre ella.</translation>
    </message>
    <message>
        <source>Keep first, then open</source>
        <translation>Primero no bloquear, luego abrir</translation>
    </message>
    <message>
        <source>One new move is enough: there is no need to count them.</source>
        <translation>Basta con una jugada nueva: no hace falta contarlas.</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Prefiere la derecha</translation>
    </message>
    <message>
        <source>Habit 5: settle every tie, then use all five.</source>
        <translation>Pauta 5: desempata, y luego usa las cinco.</translation>
    </message>
    <message>
        <source>The move on the left can wait</source>
        <translation>La jugada de la izquierda puede esperar</translation>
    </message>
    <message>
        <source>Two piles can move. Play the one on the right first, and see whether the other move is still there. Then fold the line into one pile.</source>
        <translation>Pueden moverse dos pilas. Mueve primero la de la derecha y mira si la otra conserva su jugada. Luego reduce la línea a una pila.</translation>
    </message>
    <message>
        <source>The move on the left waited for you. A move changes no distance to the left of where it lands, so start from the right.</source>
        <translation>La jugada de la izquierda seguía ahí. Una pila no cambia las distancias a la izquierda de donde cae, así que empieza por la derecha.</translation>
    </message>
    <message>
        <source>That move could have waited. It buried {7D}, and now no other card matches {KD}.</source>
        <translation>Esa jugada podía esperar. Enterró el {7D}, y ahora ninguna carta coincide con el {KD}.</translation>
    </message>
    <message>
        <source>Two good moves</source>
        <translation>Dos buenas jugadas</translation>
    </message>
    <message>
        <source>Five moves with all five habits</source>
        <translation>Cinco jugadas con las cinco pautas</translation>
    </message>
    <message>
        <source>If they all get a pile stuck, play the first that opens a move, or else the very first. That is the whole middle game: play like this until eight piles are left.</source>
        <translation>Si todas bloquean una pila, haz la primera que abra una jugada o, si no, la primera de todas. Ese es todo el medio juego: sigue así hasta que queden ocho pilas.</translation>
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
        <source>Sweepers alone always win, so plan only for the other cards. For each, name a matching card on its right that will cover it. Here two hearts need covering, and {TH} is left of one of them. Solve that first.</source>
        <translation>Las escobas solas siempre ganan, así que planea solo para las demás cartas. Asigna a cada una otra a su derecha que coincida y la cubra. Aquí hay que cubrir dos corazones, y el {TH} está a la izquierda de uno. Resuelve eso primero.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Si ninguna escoba alcanza una carta, esta debe moverse adonde alguna llegue.</translation>
    </message>
    <message>
        <source>On a hint, the tags number the cards in the order in which they are covered.</source>
        <translation>En una pista, las etiquetas numeran las cartas en el orden en que se cubren.</translation>
    </message>
    <message>
        <source>Spend an idle sweeper</source>
        <translation>Gasta una escoba sobrante</translation>
    </message>
    <message>
        <source>Pick a move, and say the shorter line to yourself. Go on until only sweepers are left. If you stall, come back and try the next move. Touch nothing until you have seen the end.</source>
        <translation>Elige una jugada y repasa mentalmente cómo queda la línea. Sigue hasta que solo queden escobas. Si te atascas, vuelve y prueba la siguiente jugada. No toques nada hasta haber visto el final.</translation>
    </message>
    <message>
        <source>A finish on your own</source>
        <translation>Un final por tu cuenta</translation>
    </message>
    <message>
        <source>A guided deal</source>
        <translation>Un reparto guiado</translation>
    </message>
    <message>
        <source>All 52 cards, with help that fades as you get them right.</source>
        <translation>Las 52 cartas, con menos ayuda a medida que aciertas.</translation>
    </message>
    <message>
        <source>First, your sweepers</source>
        <translation>Primero, tus escobas</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Por tu cuenta</translation>
    </message>
    <message>
        <source>Carry on. Hint explains a move whenever you want.</source>
        <translation>Continúa. «Pista» explica una jugada cuando quieras.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>El final</translation>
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
        <source>Dai&amp;ly calendar</source>
        <translation>Ca&amp;lendario de repartos</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>&amp;Escribir un reparto…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Back to &amp;my game</source>
        <translation>&amp;Volver a mi partida</translation>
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
        <source>&amp;Paste a deal or game</source>
        <translation>Pegar &amp;un reparto o una partida</translation>
    </message>
    <message>
        <source>Pr&amp;int this deal…</source>
        <translation>&amp;Imprimir este reparto…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>Es&amp;tadísticas</translation>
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
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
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
        <source>&amp;Share</source>
        <translation>&amp;Compartir</translation>
    </message>
    <message>
        <source>&amp;Correct a card…</source>
        <translation>&amp;Corregir una carta…</translation>
    </message>
    <message>
        <source>Real &amp;pack</source>
        <translation>&amp;Baraja real</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Archivos</translation>
    </message>
    <message>
        <source>&amp;Go back by the method</source>
        <translation>Retroceder según el &amp;método</translation>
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
        <source>&amp;Nudge: where to look</source>
        <translation>I&amp;ndicio: dónde mirar</translation>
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
        <source>By k&amp;eys and by ear</source>
        <translation>Te&amp;clado y lector de pantalla</translation>
    </message>
    <message>
        <source>One &amp;scrolling line</source>
        <translation>&amp;Línea única desplazable</translation>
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
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Tutor: ¿aún se puede ganar?</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>&amp;Mark each move as keeping or losing the win</source>
        <translation>&amp;Marcar si cada jugada conserva o pierde la victoria</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Analizar la partida</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>Volver a la última &amp;posición ganable</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Ver terminar al &amp;solucionador</translation>
    </message>
    <message>
        <source>How &amp;hard is this deal?</source>
        <translation>&amp;Dificultad de este reparto</translation>
    </message>
    <message>
        <source>Show the hab&amp;its</source>
        <translation>Mostrar &amp;las pautas</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>&amp;Elegir escobas</translation>
    </message>
    <message>
        <source>Mark &amp;sweepers</source>
        <translation>Marcar es&amp;cobas</translation>
    </message>
    <message>
        <source>Wa&amp;rn before a sweeper is covered</source>
        <translation>A&amp;visar antes de cubrir una escoba</translation>
    </message>
    <message>
        <source>Warn before a game becomes &amp;aided</source>
        <translation>Avisar antes de recibir a&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>&amp;Your path</source>
        <translation>&amp;Tu ruta</translation>
    </message>
    <message>
        <source>A round of pr&amp;actice</source>
        <translation>&amp;Ronda de práctica</translation>
    </message>
    <message>
        <source>&amp;Print the table-side guide…</source>
        <translation>&amp;Imprimir la guía de mesa…</translation>
    </message>
    <message>
        <source>&amp;Save the guide as a PDF…</source>
        <translation>&amp;Guardar la guía como PDF…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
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
        <source>Choose your sweepers</source>
        <translation>Elige tus escobas</translation>
    </message>
    <message>
        <source>When a card must end on top, the four cards of its rank are your sweepers.</source>
        <translation>Si una carta debe acabar encima, las cuatro de su valor son tus escobas.</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Protege las escobas</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Mira los valores de las cuatro últimas cartas. Recorre la línea desde la derecha hasta ver uno de ellos tres veces. Las cuatro cartas de ese valor son tus escobas.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Si te atascas, retrocede</translation>
    </message>
    <message>
        <source>Go back to 12 piles, and make a move that you have not tried. Next time go back to 16, then to 20. Then start again, with the next rank from the right end as sweepers.</source>
        <translation>Retrocede a 12 pilas y prueba otra jugada. La próxima vez, a 16; luego, a 20. Después empieza de nuevo: tus escobas serán del siguiente valor desde la derecha.</translation>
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
    <message>
        <source>Read the signpost</source>
        <translation>Mira el pronóstico</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>A media altura</translation>
    </message>
    <message>
        <source>Clear step 4 of the ladder, or a higher one.</source>
        <translation>Supera el peldaño 4 de la escalera, o uno más alto.</translation>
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
        <source>Win a full classic deal unaided.</source>
        <translation>Gana sin ayuda un reparto clásico completo.</translation>
    </message>
    <message>
        <source>Win unaided, with all four of a rank among the last eight piles.</source>
        <translation>Gana sin ayuda, con las cuatro de un valor entre las últimas ocho pilas.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>De manual</translation>
    </message>
    <message>
        <source>Win a full deal unaided, keeping every habit on every move.</source>
        <translation>Gana sin ayuda un reparto completo, cumpliendo siempre todas las pautas.</translation>
    </message>
    <message>
        <source>The top of the ladder</source>
        <translation>En lo más alto</translation>
    </message>
    <message>
        <source>Clear step 7.</source>
        <translation>Supera el peldaño 7.</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, unaided.</source>
        <translation>Gana sin ayuda el reparto del día, en su día.</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Vista de lince</translation>
    </message>
    <message>
        <source>Solve a puzzle of level 10 without a slip.</source>
        <translation>Resuelve sin fallos un reto de nivel 10.</translation>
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
        <source>All four brooms</source>
        <translation>Las cuatro escobas</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Más allá de las pautas</translation>
    </message>
    <message>
        <source>Win, unaided, a full deal that the habits alone would lose.</source>
        <translation>Gana sin ayuda un reparto completo que las pautas solas perderían.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Tres seguidas</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, unaided.</source>
        <translation>Gana sin ayuda tres partidas clásicas completas seguidas.</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Carta cantada</translation>
    </message>
    <message>
        <source>Win a game of Revenge unaided.</source>
        <translation>Gana sin ayuda una partida de Revancha.</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Win unaided under three different rules.</source>
        <translation>Gana sin ayuda con tres reglas distintas.</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Diez victorias</translation>
    </message>
    <message>
        <source>Win ten different full classic deals unaided.</source>
        <translation>Gana sin ayuda diez repartos clásicos completos distintos.</translation>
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
        <source>Chance {chance}.</source>
        <translation>Probabilidad: {chance}.</translation>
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
        <source>Picked up {card}.</source>
        <translation>Tomaste {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Pila soltada.</translation>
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
        <source>&amp;Stops</source>
        <translation>&amp;Etapas</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>&amp;Milestones ({reached} of {count})</source>
        <translation>&amp;Logros ({reached} de {count})</translation>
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
        <source>The habits</source>
        <translation>Las pautas</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si te atascas</translation>
    </message>
    <message>
        <source>The ladder, and every day</source>
        <translation>La escalera y el día a día</translation>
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
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>{title} (step {step} of {steps})</source>
        <translation>{title} (paso {step} de {steps})</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step} of the ladder, %n card(s)</source>
        <translation>
            <numerusform>Peldaño {step}, %n carta</numerusform>
            <numerusform>Peldaño {step}, %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n deal(s) unaided to clear it.</source>
        <translation>
            <numerusform>Gana %n reparto sin ayuda para superarlo.</numerusform>
            <numerusform>Gana %n repartos sin ayuda para superarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared. Its deals never run out.</source>
        <translation>Superado. Sus repartos nunca se agotan.</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Adelantarse</translation>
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
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Ten positions, in about five minutes.</source>
        <translation>Diez posiciones en unos cinco minutos.</translation>
    </message>
    <message>
        <source>Some of your own mistakes are ready to be practised.</source>
        <translation>Ya puedes repasar algunos de tus errores.</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Retos de finales</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>You once got this wrong, with other cards.</source>
        <translation>Ya fallaste esto una vez, con otras cartas.</translation>
    </message>
    <message>
        <source>Practice: {topic}</source>
        <translation>Práctica: {topic}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Siguiente posición</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Round finished: {right} of {count} right at once</source>
        <translation>Fin de la ronda: {right} de {count} a la primera</translation>
    </message>
    <message>
        <source>Not one slip.</source>
        <translation>Ni un fallo.</translation>
    </message>
    <message>
        <source>The hardest was “{topic}”. What you missed comes back tomorrow.</source>
        <translation>Lo más difícil fue «{topic}». Mañana repasarás lo que fallaste.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>{habit}: make the best move</source>
        <translation>{habit}: haz la mejor jugada</translation>
    </message>
    <message>
        <source>The habits choose another move, but this one will do.</source>
        <translation>Las pautas indican otra jugada, pero esta también sirve.</translation>
    </message>
    <message>
        <source>Pick a card of the sweepers’ rank</source>
        <translation>Elige una carta del valor de las escobas</translation>
    </message>
    <message>
        <source>It is good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>It is doubtful</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>It is bad</source>
        <translation>Malo</translation>
    </message>
    <message>
        <source>What does the signpost say?</source>
        <translation>¿Cuál es el pronóstico?</translation>
    </message>
    <message>
        <source>Count the stranded cards. One or none is good. Three or more is bad.</source>
        <translation>Cuenta las cartas rezagadas. Con una o ninguna es bueno. Con tres o más, malo.</translation>
    </message>
    <message>
        <source>Count the cards to the right of the outlined sweeper.</source>
        <translation>Cuenta las cartas a la derecha de la escoba señalada.</translation>
    </message>
    <message>
        <source>Your own mistakes, and the habits that you break most.</source>
        <translation>Tus propios errores y las pautas que más incumples.</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>Empezar una ronda</translation>
    </message>
    <message>
        <source>Level {level}. Solved so far: {count}.</source>
        <translation>Nivel {level}. Resueltos: {count}.</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Jugar un reto</translation>
    </message>
    <message>
        <source>Retry failed puzzles ({count})</source>
        <translation>Repetir los fallados ({count})</translation>
    </message>
    <message>
        <source>A mixed round</source>
        <translation>Ronda variada</translation>
    </message>
    <message>
        <source>One thing at a time</source>
        <translation>Por temas</translation>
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
        <source>P&amp;review the line after a move</source>
        <translation>Anticipar la &amp;línea tras una jugada</translation>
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
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>{path}: {cause}. Any older file there is unchanged.</source>
        <translation>{path}: {cause}. Si ya había un archivo ahí, sigue intacto.</translation>
    </message>
    <message>
        <source>The PDF could not be saved</source>
        <translation>No se pudo guardar el PDF</translation>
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
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>{printer} no aceptó la página. Prueba «Guardar como PDF».</translation>
    </message>
    <message>
        <source>The page could not be printed</source>
        <translation>No se pudo imprimir la página</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>La línea inicial</translation>
    </message>
    <message>
        <source>The opening line, and a win</source>
        <translation>La línea inicial y una solución</translation>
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
        <source>The position, and a win</source>
        <translation>La posición y una solución</translation>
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
        <source>Another puzzle</source>
        <translation>Otro reto</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>After {move}, no way leads to one pile.</source>
        <translation>Tras {move}, ya no se puede llegar a una sola pila.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>Es un callejón sin salida</translation>
    </message>
    <message>
        <source>Now finish it</source>
        <translation>Ahora termínalo</translation>
    </message>
    <message>
        <source>Read the line as it will be after each move.</source>
        <translation>Imagina cómo quedará la línea tras cada jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle: fold %n pile(s) into one</source>
        <translation>
            <numerusform>Reto: reúne %n pila en una</numerusform>
            <numerusform>Reto: reúne %n pilas en una</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the {moves} possible first moves, only %n can win.</source>
        <translation>
            <numerusform>De las {moves} primeras jugadas posibles, solo %n puede ganar.</numerusform>
            <numerusform>De las {moves} primeras jugadas posibles, solo %n pueden ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>No other card shares a suit or rank with {cards}.</source>
        <translation>Ninguna otra carta comparte palo ni valor con {cards}.</translation>
    </message>
    <message>
        <source>Played on by the habits, it stalls with {cards}.</source>
        <translation>Si sigues con las pautas, te atascas con {cards}.</translation>
    </message>
    <message>
        <source>Without a slip this time.</source>
        <translation>Esta vez, sin fallos.</translation>
    </message>
    <message>
        <source>Without a slip, so the next one is a level harder.</source>
        <translation>Sin fallos, así que el próximo sube un nivel.</translation>
    </message>
    <message>
        <source>Solve one with no dead end and no hint to go up a level.</source>
        <translation>Resuelve uno sin atascarte ni pedir pistas para subir de nivel.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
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
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>This is one of the good moves here.</source>
        <translation>Es una de las buenas jugadas aquí.</translation>
    </message>
    <message>
        <source>That is the move that you made</source>
        <translation>Esa es la jugada que hiciste</translation>
    </message>
    <message>
        <source>Go back, and try another.</source>
        <translation>Retrocede y prueba otra.</translation>
    </message>
    <message>
        <source>Compare the ranks</source>
        <translation>Comparar valores</translation>
    </message>
    <message>
        <source>Review try {number}</source>
        <translation>Analizar el intento {number}</translation>
    </message>
    <message>
        <source>Play on as a new game</source>
        <translation>Seguir como partida nueva</translation>
    </message>
    <message>
        <source>First turning point</source>
        <translation>Primer momento clave</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Siguiente momento clave</translation>
    </message>
    <message>
        <source>Finish the review</source>
        <translation>Terminar el análisis</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Reintentar este reparto</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicarla</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Qué mejorar</translation>
    </message>
    <message>
        <source>The graph shows for how long the deal could still be won.</source>
        <translation>El gráfico muestra hasta cuándo se podía ganar el reparto.</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>El análisis ha mirado las cartas boca abajo.</translation>
    </message>
    <message>
        <source>The curve is your chance by the habits, with a slip now and then. The bars show how many of the moves kept the win.</source>
        <translation>La curva es tu probabilidad con las pautas y algún fallo. Las barras, cuántas jugadas ganaban.</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}: move {at}</source>
        <translation>Momento clave {number} de {count}: jugada {at}</translation>
    </message>
    <message>
        <source>You played {move}. There was a better move. Find it, and make it.</source>
        <translation>Jugaste {move}. Había una jugada mejor. Encuéntrala y hazla.</translation>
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
        <source>The chance with each rank as sweepers</source>
        <translation>Probabilidad según el valor de las escobas</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>La jugada {at} fue {move}</translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Prueba la jugada que quieras: tu partida no cambia.</translation>
    </message>
    <message>
        <source>It keeps the habits.</source>
        <translation>Cumple las pautas.</translation>
    </message>
    <message>
        <source>{move} does not keep the win either</source>
        <translation>{move} tampoco conserva la victoria</translation>
    </message>
    <message>
        <source>{move} is not much better</source>
        <translation>{move} no es mucho mejor</translation>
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
        <source>Good: {move} leaves a better chance</source>
        <translation>Bien: {move} da más opciones de ganar</translation>
    </message>
    <message>
        <source>Play on here if you like: your game is untouched.</source>
        <translation>Sigue jugando aquí si quieres: tu partida no cambia.</translation>
    </message>
    <message>
        <source>That wins. Your game is untouched.</source>
        <translation>Así se gana. Tu partida no cambia.</translation>
    </message>
    <message>
        <source>That is a dead end. Your game is untouched.</source>
        <translation>Es un callejón sin salida. Tu partida no cambia.</translation>
    </message>
    <message>
        <source>This deal can be won</source>
        <translation>Este reparto se puede ganar</translation>
    </message>
    <message>
        <source>Try it again, and make another move at move {at}.</source>
        <translation>Vuelve a intentarlo y cambia la jugada {at}.</translation>
    </message>
    <message>
        <source>No broken habit is to blame. Most deals take more than one try.</source>
        <translation>No fue por incumplir una pauta. La mayoría de los repartos requieren más de un intento.</translation>
    </message>
    <message>
        <source>The habit to work on: {habit}</source>
        <translation>La pauta que debes practicar: {habit}</translation>
    </message>
    <message>
        <source>No broken habit cost you anything. Play on like this.</source>
        <translation>Ninguna pauta incumplida te costó nada. Sigue así.</translation>
    </message>
    <message>
        <source>It breaks the habit “{habit}”.</source>
        <translation>Incumple la pauta «{habit}».</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>Ganaste en %n jugada</numerusform>
            <numerusform>Ganaste en %n jugadas</numerusform>
        </translation>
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
        <source>Five habits</source>
        <translation>Cinco pautas</translation>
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
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>El icono señala las escobas; la cruz, la peor jugada.</translation>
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
        <source>The other habits leave both moves.</source>
        <translation>Las otras pautas admiten ambas jugadas.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>El siete salta adonde su escoba lo alcanza.</translation>
    </message>
    <message>
        <source>Three stranded cards at 20 piles: change your sweepers.</source>
        <translation>Tres rezagadas con 20 pilas: cambia de escobas.</translation>
    </message>
    <message>
        <source>Looking further</source>
        <translation>Mirar más lejos</translation>
    </message>
    <message>
        <source>The habits are good bets, not proofs. In a short line, or under rules that the method does not fit, look at what each move buries and where it leaves the moving card. Neither distance is always right.</source>
        <translation>Las pautas suelen acertar, pero no garantizan nada. En una línea corta, o con reglas para las que el método no sirve, mira qué entierra cada jugada y dónde deja la carta movida. Ninguna distancia es siempre la correcta.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>El {8S} puede cubrir el {6S} o saltar al {8H}. Solo gana el salto.</translation>
    </message>
    <message>
        <source>A card with few matches is a danger: deal with it while it still has one. If a top card matches no other, one pile is out of reach.</source>
        <translation>Una carta con pocas coincidencias es un peligro: ocúpate de ella mientras le quede alguna. Si una carta superior no coincide con ninguna otra, es imposible llegar a una pila.</translation>
    </message>
    <message>
        <source>The {6D} matches only the {6S}. Cover that with the {8S}, and the line stalls.</source>
        <translation>El {6D} solo coincide con el {6S}. Si cubres este con el {8S}, la línea se atasca.</translation>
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
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Choose your sweepers, find each move by five habits, and read out the finish. That alone loses more deals than it wins. So when you are stuck, go back: with no slips, the whole method wins nearly nine deals in ten.</source>
        <translation>Casi todos los repartos clásicos se pueden ganar, pero jugando al azar casi nunca se gana. Elige tus escobas, decide cada jugada con cinco pautas y calcula el final. Solo con eso se pierden más repartos de los que se ganan. Por eso, si te atascas, retrocede: sin fallos, el método completo gana casi nueve de cada diez.</translation>
    </message>
    <message>
        <source>Between them they hold every suit, so any other card matches one. Choose before your first move.</source>
        <translation>Reúnen los cuatro palos: toda carta coincide con alguna. Elígelas antes de mover.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>Desde la derecha, el nueve es el primero en salir tres veces.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. If every move covers one that has work, pass this habit over.</source>
        <translation>Las escobas se mueven como cualquier pila. Si toda jugada cubre una que hace falta, omite esta pauta.</translation>
    </message>
    <message>
        <source>A card behind the last sweeper is stranded: no sweeper can reach it. That is what loses games, so work at the right end.</source>
        <translation>Una carta tras la última escoba queda rezagada: ninguna escoba la alcanza. Así se pierde, de modo que juega por la derecha.</translation>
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
        <source>With a real pack you cannot go back. Note the opening line, and lay it out again for other sweepers.</source>
        <translation>Con baraja real no puedes retroceder. Anota la línea inicial y vuelve a colocarla para probar otras escobas.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>El pronóstico</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards. With one or none, the habits win about half the time. With two, they win one try in four. With three or more, they hardly ever win.</source>
        <translation>Con 20 pilas, cuenta las cartas rezagadas. Con una o ninguna, las pautas ganan cerca de la mitad de las veces; con dos, una de cada cuatro; con tres o más, casi nunca.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>El par</translation>
    </message>
    <message>
        <source>Par is the number of tries that the method needs for a deal. The habits alone win a Gentle or Easy deal. A Medium one takes more tries. A Hard one beats the method.</source>
        <translation>Como en el golf, el par es una marca de referencia: los intentos que necesita el método para ganar un reparto. Si la dificultad es «Muy fácil» o «Fácil», bastan las pautas. Si es «Media», hacen falta más intentos. Si es «Difícil», el método no basta.</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Qué te dice una pista</translation>
    </message>
    <message>
        <source>A hint is the method&apos;s move whenever that keeps the win, and it names the habit. When the method&apos;s move would lose, the hint says that it is an exception. When no win is left, it says so. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>La pista es la jugada del método siempre que esta conserve la victoria, y nombra la pauta. Cuando la jugada del método perdería, la pista avisa de que es una excepción. Cuando ya no hay victoria, lo dice. Si hay cartas boca abajo, se guía solo por las que están boca arriba.</translation>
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
        <source>You cannot go back with real cards, so note or photograph the opening line. At a dead end, lay it out again, and take the next rank as sweepers. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Con cartas reales no puedes retroceder, así que anota o fotografía la línea inicial. En un callejón sin salida, vuelve a colocarla y usa el siguiente valor como escobas. Para pedir una pista, copia en «Escribir un reparto» las cartas superiores tal como están.</translation>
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
        <source>What does “aided” mean?</source>
        <translation>¿Qué significa «con ayuda»?</translation>
    </message>
    <message>
        <source>A game is marked as aided once the solver has helped with it: by a hint, by the Coach being on, by going back to the last winnable position, by watching the solver finish, or by playing on after you have seen its review or watched another player’s try. An aided win is still a win, and is shown as aided in your history.</source>
        <translation>Una partida se marca «con ayuda» en cuanto interviene el solucionador: si pides una pista, tienes activado el Tutor, vuelves a la última posición ganable, ves terminar al solucionador o sigues jugando tras ver el análisis o el intento de otro jugador. Una victoria con ayuda sigue siendo una victoria, y figura así en tu historial.</translation>
    </message>
    <message>
        <source>Choosing sweepers does not mark a game, whether you pick them or the app applies its rule. Nor do the warnings, the deal&apos;s grade, the list of habits or going back.</source>
        <translation>Elegir escobas no cuenta como ayuda, las elijas tú o el programa con su regla. Tampoco los avisos, ver la dificultad del reparto, la lista de pautas ni retroceder.</translation>
    </message>
    <message>
        <source>The number on a pile&apos;s corner counts its cards, and a line under a pile shows that it moved last. Sweepers are tinted gold. The dashes below the table are the timeline, with a branch for each other try. A pale arrow is a move that you have tried, and its flag says how few piles it led to.</source>
        <translation>El número en la esquina de una pila indica cuántas cartas tiene, y la pila subrayada es la última que se movió. Las escobas son doradas. Las rayas bajo la mesa son la cronología, con una rama por cada uno de los otros intentos. Una flecha tenue es una jugada ya probada, y su etiqueta dice hasta cuántas pilas llegaste con ella.</translation>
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
        <source>How do I reach piles that are out of view?</source>
        <translation>¿Cómo llego a las pilas que no se ven?</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in the View menu, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>En filas, todas las pilas están a la vista. Si elegiste «Línea única desplazable» en el menú Ver, desplázala con la rueda, el dedo o las flechas. También se desplaza sola cuando arrastras una pila al borde, y para mostrar una pista.</translation>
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
        <source>Move a pile one or three places left, onto the same suit or rank.</source>
        <translation>Mueve una pila uno o tres lugares a la izquierda, sobre el mismo palo o valor.</translation>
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
        <source>Move a pile two or three places left, onto the same suit or rank.</source>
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
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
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
        <source>Puzzle level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Lost at move</source>
        <translation>Jugada perdedora</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Moves open</source>
        <translation>Posibles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ladder step</source>
        <translation>Peldaño</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Par, in tries</source>
        <translation>Par (intentos)</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Tries to beat</source>
        <translation>Intentos a batir</translation>
    </message>
    <message>
        <source>Piles to beat</source>
        <translation>Pilas a batir</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Mín. de pilas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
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
        <source>Shuffling…</source>
        <translation>Barajando…</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>El solucionador está pensando…</translation>
    </message>
    <message>
        <source>Moves that could be kept: {kept} of {made}.</source>
        <translation>Jugadas conservadas: {kept} de {made}.</translation>
    </message>
    <message>
        <source>The line is corrected</source>
        <translation>Línea corregida</translation>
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
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): {games}.</source>
        <translation>
            <numerusform>%n pila: {games}.</numerusform>
            <numerusform>%n pilas: {games}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>Queda %n pila.</numerusform>
            <numerusform>Quedan %n pilas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, aided.</source>
        <translation>Ganada con ayuda.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Ganada.</translation>
    </message>
    <message numerus="yes">
        <source>{date}: {wins} of %n game(s) won, piles left on average {mean}.</source>
        <translation>
            <numerusform>{date}: victorias, {wins} de %n partida; pilas restantes, {mean} en promedio.</numerusform>
            <numerusform>{date}: victorias, {wins} de %n partidas; pilas restantes, {mean} en promedio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Ganadas a la primera</translation>
    </message>
    <message>
        <source>Classic deals won with no take-back.</source>
        <translation>Partidas clásicas ganadas sin rectificar.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Reciente</translation>
    </message>
    <message numerus="yes">
        <source>Week of {date}: {share}, {kept} of %n time(s).</source>
        <translation>
            <numerusform>Semana del {date}: {share}, {kept} de %n vez.</numerusform>
            <numerusform>Semana del {date}: {share}, {kept} de %n veces.</numerusform>
        </translation>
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
        <source>Share of games won</source>
        <translation>Proporción de partidas ganadas</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Games by piles left</source>
        <translation>Partidas por pilas restantes</translation>
    </message>
    <message>
        <source>Piles left, over time</source>
        <translation>Evolución de las pilas restantes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>How often you kept each habit when it ruled a move out.</source>
        <translation>Con qué frecuencia cumpliste cada pauta cuando descartaba alguna jugada.</translation>
    </message>
    <message>
        <source>Play a game, and its habits show here.</source>
        <translation>Juega una partida y sus pautas aparecerán aquí.</translation>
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
        <source>The ladder and the calendar stay as they are.</source>
        <translation>La escalera y el calendario no cambian.</translation>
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
        <source>{count} aided</source>
        <translation>{count} con ayuda</translation>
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
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Piles left
on average</source>
        <translation>Pilas restantes
en promedio</translation>
    </message>
    <message>
        <source>Fastest
unaided win</source>
        <translation>Mejor tiempo
sin ayuda</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Tus escobas son {rank}</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is the first met three times: {cards}.</source>
        <translation>De los valores de las cuatro últimas cartas, es el primero que aparece tres veces: {cards}.</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is met most: {cards}.</source>
        <translation>De los valores de las cuatro últimas cartas, es el que más aparece: {cards}.</translation>
    </message>
    <message>
        <source>That would cover {card}, which must end on top</source>
        <translation>Eso cubriría {card}, que debe acabar encima</translation>
    </message>
    <message>
        <source>Covering it ends the deal. Repeat the move to make it.</source>
        <translation>Cubrir esa carta termina el reparto. Repite la jugada para confirmarla.</translation>
    </message>
    <message>
        <source>That would cover your sweeper {card}</source>
        <translation>Eso cubriría tu escoba {card}</translation>
    </message>
    <message>
        <source>It still has cards of its suit to sweep. Repeat the move to make it.</source>
        <translation>Aún le quedan cartas de su palo por barrer. Repite la jugada para confirmarla.</translation>
    </message>
    <message>
        <source>The finish begins</source>
        <translation>Empieza el final</translation>
    </message>
    <message>
        <source>Your sweeper {card} is idle</source>
        <translation>Tu escoba {card} ya sobra</translation>
    </message>
    <message>
        <source>No other top card has the suit of {card}. You may cover it.</source>
        <translation>Ninguna otra carta superior es del palo de {card}. Puedes cubrir esa escoba.</translation>
    </message>
    <message>
        <source>Stranded behind the last sweeper: {cards}.</source>
        <translation>Cartas rezagadas tras la última escoba: {cards}.</translation>
    </message>
    <message>
        <source>No card is stranded behind the last sweeper.</source>
        <translation>No hay cartas rezagadas tras la última escoba.</translation>
    </message>
    <message>
        <source>The signpost is good</source>
        <translation>Buen pronóstico</translation>
    </message>
    <message>
        <source>The signpost is doubtful</source>
        <translation>Pronóstico dudoso</translation>
    </message>
    <message>
        <source>Such a try hardly ever wins. Think of changing your sweepers.</source>
        <translation>Un intento así casi nunca se gana. Quizá convenga cambiar de escobas.</translation>
    </message>
    <message>
        <source>The signpost is bad</source>
        <translation>Mal pronóstico</translation>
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
        <source>This opens no new move</source>
        <translation>No abre ninguna jugada nueva</translation>
    </message>
    <message>
        <source>It leaves {cards} with no move</source>
        <translation>Deja a {cards} sin jugada</translation>
    </message>
    <message>
        <source>(ignoring moves by or onto a sweeper)</source>
        <translation>(sin contar jugadas en que interviene una escoba)</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s)</source>
        <translation>
            <numerusform>Abre %n jugada nueva</numerusform>
            <numerusform>Abre %n jugadas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>La línea de pilas</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. M reads the possible moves.</source>
        <translation>Las flechas eligen una pila. {near} o {far} la mueve a la izquierda y, con Control, a la derecha. M lee las jugadas posibles.</translation>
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
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Copia de seguridad</translation>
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
    <message numerus="yes">
        <source>No move is left, at %n pile(s).</source>
        <translation>
            <numerusform>Sin jugadas: queda %n pila.</numerusform>
            <numerusform>Sin jugadas: quedan %n pilas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>The method has nothing left to try</source>
        <translation>Al método no le queda nada por probar</translation>
    </message>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Haz una jugada que no hayas probado</translation>
    </message>
    <message>
        <source>Play by the habits from the start.</source>
        <translation>Juega con las pautas desde el principio.</translation>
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
        <source>Your friend’s tries</source>
        <translation>Intentos de tu amigo</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Elige un intento para ir a su final.</translation>
    </message>
    <message>
        <source>If you watch another’s and play on, the game is aided.</source>
        <translation>Ver uno ajeno y seguir jugando cuenta como ayuda.</translation>
    </message>
    <message>
        <source>The method’s tries</source>
        <translation>Intentos del método</translation>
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
    <message>
        <source>Try the {rank} as sweepers</source>
        <translation>Probar {rank} como escobas</translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Retroceder a %n pila</numerusform>
            <numerusform>Retroceder a %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: the method wins at try {number}.</source>
        <translation>Par: el método gana en el intento {number}.</translation>
    </message>
    <message>
        <source>This deal beats the method.</source>
        <translation>Este reparto se le resiste al método.</translation>
    </message>
    <message>
        <source>A clean win, with no take-back.</source>
        <translation>Una victoria limpia, sin rectificar.</translation>
    </message>
    <message numerus="yes">
        <source>You won at try {number}, after %n take-back(s).</source>
        <translation>
            <numerusform>Ganaste en el intento {number}, tras %n rectificación.</numerusform>
            <numerusform>Ganaste en el intento {number}, tras %n rectificaciones.</numerusform>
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
    <message>
        <source>This is the solver’s win, not yours. Your game is untouched.</source>
        <translation>Esta victoria es del solucionador, no tuya. Tu partida no cambia.</translation>
    </message>
    <message>
        <source>It has looked at the face-down cards.</source>
        <translation>Ha mirado las cartas boca abajo.</translation>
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
        <source>Where the habits lead</source>
        <translation>Adónde llevan las pautas</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>El solucionador</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message numerus="yes">
        <source>A dead end, at %n pile(s)</source>
        <translation>
            <numerusform>Callejón sin salida, con %n pila</numerusform>
            <numerusform>Callejón sin salida, con %n pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>The habits play {move}</source>
        <translation>Las pautas indican {move}</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first unaided win</source>
        <translation>Tu primera victoria sin ayuda</translation>
    </message>
    <message>
        <source>Your first full win</source>
        <translation>Tu primer reparto completo ganado</translation>
    </message>
    <message>
        <source>You have climbed the ladder</source>
        <translation>Has subido toda la escalera</translation>
    </message>
    <message>
        <source>Step {step} cleared</source>
        <translation>Peldaño {step} superado</translation>
    </message>
    <message>
        <source>A new milestone</source>
        <translation>Un nuevo logro</translation>
    </message>
    <message>
        <source>{title}!</source>
        <translation>¡{title}!</translation>
    </message>
    <message>
        <source>Milestones reached: {names}.</source>
        <translation>Logros conseguidos: {names}.</translation>
    </message>
    <message>
        <source>Gentle deals like these are also in New deal.</source>
        <translation>En «Nuevo reparto» hay más como estos, con la dificultad «Muy fácil».</translation>
    </message>
    <message numerus="yes">
        <source>The next step has %n card(s).</source>
        <translation>
            <numerusform>El siguiente peldaño tiene %n carta.</numerusform>
            <numerusform>El siguiente peldaño tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played. Only unaided wins clear a step, so try one alone.</source>
        <translation>Bien jugado. Un peldaño solo se supera ganando sin ayuda, así que prueba por tu cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more deal(s) unaided to clear this step.</source>
        <translation>
            <numerusform>Gana %n reparto más sin ayuda para superar este peldaño.</numerusform>
            <numerusform>Gana %n repartos más sin ayuda para superar este peldaño.</numerusform>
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
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n pila – Acordeón</numerusform>
            <numerusform>{title} · %n pilas – Acordeón</numerusform>
        </translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>No se encontró ningún dispositivo de audio, así que no hay sonido.</translation>
    </message>
</context>
</TS>
