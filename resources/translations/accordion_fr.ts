<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>About Accordion</source>
        <translation>À propos d’Accordéon</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>&amp;Licences:</source>
        <translation>&amp;Licences&#xa0;:</translation>
    </message>
    <message>
        <source>Accordion {version}</source>
        <translation>Accordéon {version}</translation>
    </message>
    <message>
        <source>Classic rules {rules} · Qt {qt} · Python {python}</source>
        <translation>Règles classiques {rules} · Qt {qt} · Python {python}</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile.</source>
        <translation>Repliez cinquante-deux cartes en une seule pile.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>For fewer piles: {move}</source>
        <translation>Pour moins de piles&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Indice&#xa0;: {move}</translation>
    </message>
    <message>
        <source>After this move the habits win.</source>
        <translation>Après ce coup, les principes gagnent.</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Aucun coup ne gagne à partir d’ici.</translation>
    </message>
    <message>
        <source>{move} lost the game. {better} keeps the win.</source>
        <translation>{move} a fait perdre la partie. {better} préserve la victoire.</translation>
    </message>
    <message>
        <source>{move} left a chance of {after}. {better} leaves {better_chance}.</source>
        <translation>{move} laissait {after} de chances. {better} en laisse {better_chance}.</translation>
    </message>
    <message>
        <source>Only reading ahead finds it.</source>
        <translation>Il faut calculer pour le trouver.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) left</source>
        <translation>
            <numerusform>{move}, %n place à gauche</numerusform>
            <numerusform>{move}, %n places à gauche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) right</source>
        <translation>
            <numerusform>{move}, %n place à droite</numerusform>
            <numerusform>{move}, %n places à droite</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Il ne reste aucun coup.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>C’est le seul coup.</translation>
    </message>
    <message>
        <source>No pile can move until another card is face up.</source>
        <translation>Aucune pile ne peut bouger avant qu’une autre carte soit retournée.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards before you choose.</source>
        <translation>Tous les coups peuvent attendre&#xa0;: voyez d’autres cartes avant de choisir.</translation>
    </message>
    <message>
        <source>The solver&apos;s win starts like this: {moves}.</source>
        <translation>Pour gagner, le solveur commence ainsi&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This move can lead to a single pile.</source>
        <translation>Ce coup permet de finir à une pile.</translation>
    </message>
    <message>
        <source>This move can lead to {piles} piles, the fewest found.</source>
        <translation>Ce coup permet de finir à {piles} piles, le meilleur résultat trouvé.</translation>
    </message>
    <message>
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>D’après les seules cartes visibles, jouez {moves}.</translation>
    </message>
    <message>
        <source>An exception: the solver found no win after {move}.</source>
        <translation>Exception&#xa0;: le solveur n’a pas trouvé de victoire après {move}.</translation>
    </message>
    <message>
        <source>An exception: the habits say {move}, but that loses.</source>
        <translation>Exception&#xa0;: les principes dictent {move}, mais ce coup perd.</translation>
    </message>
    <message>
        <source>No other card would share a suit or rank with {cards}.</source>
        <translation>Plus aucune carte ne s’accorderait avec {cards}.</translation>
    </message>
    <message>
        <source>The habits would reach a dead end at {piles} piles.</source>
        <translation>Les principes mèneraient à une impasse, à {piles} piles.</translation>
    </message>
    <message>
        <source>The wrong card would end on top.</source>
        <translation>La mauvaise carte finirait au-dessus.</translation>
    </message>
    <message>
        <source>{move} keeps the win too.</source>
        <translation>{move} préserve aussi la victoire.</translation>
    </message>
    <message>
        <source>{move} is possible too.</source>
        <translation>{move} est aussi possible.</translation>
    </message>
    <message>
        <source>It breaks a habit.</source>
        <translation>Ce coup enfreint un principe.</translation>
    </message>
    <message>
        <source>This is the move that the habits would make.</source>
        <translation>C’est le coup que dictent les principes.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Où regarder</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Montrer le coup</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Où mènent les principes</translation>
    </message>
    <message>
        <source>Redo steps through their moves.</source>
        <translation>«&#xa0;Rétablir&#xa0;» déroule leurs coups un à un.</translation>
    </message>
    <message>
        <source>No move wins from here</source>
        <translation>Aucun coup ne gagne à partir d’ici</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>The move to find is by one of the outlined piles.</source>
        <translation>Le coup à trouver part d’une des piles entourées.</translation>
    </message>
    <message>
        <source>No pile needs to move yet.</source>
        <translation>Aucune pile n’a encore besoin de bouger.</translation>
    </message>
    <message>
        <source>Look beyond the habits</source>
        <translation>Voyez au-delà des principes</translation>
    </message>
    <message>
        <source>Which outlined pile can move and spare the sweepers?</source>
        <translation>Quelle pile entourée peut bouger en épargnant les balais&#xa0;?</translation>
    </message>
    <message>
        <source>Which outlined pile can move and leave the others free?</source>
        <translation>Quelle pile entourée peut bouger sans en bloquer une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Which outlined pile can open a new move?</source>
        <translation>Quelle pile entourée peut ouvrir un nouveau coup&#xa0;?</translation>
    </message>
    <message>
        <source>Try the outlined piles. The other habits leave a tie.</source>
        <translation>Essayez les piles entourées. Les autres principes ne tranchent pas.</translation>
    </message>
    <message>
        <source>Follow each outlined pile to the end before you move.</source>
        <translation>Avant de jouer, calculez jusqu’au bout pour chaque pile entourée.</translation>
    </message>
    <message>
        <source>this move spares {cards}.</source>
        <translation>ce coup épargne {cards}.</translation>
    </message>
    <message>
        <source>this move uses {cards} in time.</source>
        <translation>ce coup utilise {cards} à temps.</translation>
    </message>
    <message>
        <source>this move leaves {cards} free.</source>
        <translation>ce coup évite de bloquer {cards}.</translation>
    </message>
    <message>
        <source>this move opens {moves}.</source>
        <translation>ce coup ouvre {moves}.</translation>
    </message>
    <message>
        <source>after this move come {moves}.</source>
        <translation>après ce coup, jouez {moves}.</translation>
    </message>
    <message>
        <source>this is the last move.</source>
        <translation>c’est le dernier coup.</translation>
    </message>
    <message>
        <source>{rival} would cover the sweeper {cards}.</source>
        <translation>{rival} couvrirait le balai {cards}.</translation>
    </message>
    <message>
        <source>{rival} is too far left. Choose from {cards}.</source>
        <translation>{rival} est trop à gauche. Choisissez parmi {cards}.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move, except onto a sweeper.</source>
        <translation>{rival} ne laisserait aucun coup à {cards}, sauf sur un balai.</translation>
    </message>
    <message>
        <source>{rival} would leave {cards} with no move.</source>
        <translation>{rival} bloquerait {cards}.</translation>
    </message>
    <message>
        <source>{rival} would open only moves by or onto a sweeper.</source>
        <translation>{rival} n’ouvrirait que des coups avec ou sur un balai.</translation>
    </message>
    <message>
        <source>{rival} would open no move.</source>
        <translation>{rival} n’ouvrirait aucun coup.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it matches by rank.</source>
        <translation>{rival} serait aussi bon, mais l’accord se fait par la valeur.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it goes three places.</source>
        <translation>{rival} serait aussi bon, mais c’est un saut.</translation>
    </message>
    <message>
        <source>{rival} is otherwise as good, but it lies further left.</source>
        <translation>{rival} serait aussi bon, mais se joue plus à gauche.</translation>
    </message>
    <message>
        <source>{rival} would end with more piles. Play {moves}.</source>
        <translation>{rival} laisserait plus de piles à la fin. Jouez {moves}.</translation>
    </message>
    <message>
        <source>{habit}: {why}</source>
        <translation>{habit}&#xa0;: {why}</translation>
    </message>
</context>
<context>
    <name>Aid</name>
    <message>
        <source>A hint marks this game as aided</source>
        <translation>Avec un indice, la partie sera marquée «&#xa0;avec aide&#xa0;»</translation>
    </message>
    <message>
        <source>The Coach marks this game as aided</source>
        <translation>Avec le Coach, la partie sera marquée «&#xa0;avec aide&#xa0;»</translation>
    </message>
    <message>
        <source>Playing on after a review marks this game as aided</source>
        <translation>Reprise après une analyse, la partie sera marquée «&#xa0;avec aide&#xa0;»</translation>
    </message>
    <message>
        <source>Help from the solver marks this game as aided</source>
        <translation>Avec le solveur, la partie sera marquée «&#xa0;avec aide&#xa0;»</translation>
    </message>
    <message>
        <source>An aided win still counts, with a hollow star, but it clears no step of the ladder.</source>
        <translation>Une victoire avec aide compte, avec une étoile creuse, mais ne fait franchir aucun échelon.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Toujours autoriser</translation>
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
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>as</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>six</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>valets</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>dames</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>rois</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>{source} onto {target}</source>
        <translation>{source} sur {target}</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>Retourner une carte</translation>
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
        <translation>C’est la part des parties que gagne d’ici un joueur simulé qui suit les principes, se trompe une fois sur cinq et n’annule jamais.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>This deal can still be won. The method’s chance is {chance}</source>
        <translation>Cette donne est encore gagnable. Chances de la méthode&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>This deal can still be won</source>
        <translation>Cette donne est encore gagnable</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Dans le temps imparti, le solveur n’a ni trouvé de victoire ni prouvé qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Issue inconnue</translation>
    </message>
    <message>
        <source>The Coach is looking…</source>
        <translation>Le Coach réfléchit…</translation>
    </message>
    <message>
        <source>The solver could not decide what follows {move}.</source>
        <translation>Le solveur n’a pas pu déterminer l’issue après {move}.</translation>
    </message>
    <message>
        <source>The win was lost by the next move, {move}.</source>
        <translation>La victoire s’est envolée au coup suivant, {move}.</translation>
    </message>
    <message>
        <source>From here the deal can be won</source>
        <translation>À partir d’ici, la donne est gagnable</translation>
    </message>
    <message>
        <source>The solver found no win in time</source>
        <translation>Le solveur n’a pas trouvé de victoire à temps</translation>
    </message>
    <message>
        <source>This deal has no grade</source>
        <translation>Cette donne n’est pas classée</translation>
    </message>
    <message>
        <source>Only a deal that the solver has won is graded.</source>
        <translation>Seules les donnes que le solveur a gagnées sont classées par difficulté.</translation>
    </message>
    <message>
        <source>Difficulty: {grade}</source>
        <translation>Difficulté&#xa0;: {grade}</translation>
    </message>
    <message numerus="yes">
        <source>The best you can reach is %n pile(s).</source>
        <translation>
            <numerusform>Au mieux, vous finirez à %n pile.</numerusform>
            <numerusform>Au mieux, vous finirez à %n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal cannot be won</source>
        <translation>Cette donne n’est pas gagnable</translation>
    </message>
    <message>
        <source>This deal can no longer be won</source>
        <translation>Cette donne n’est plus gagnable</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Rien n’est perdu&#xa0;: cette donne est gagnable</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Cette donne n’a jamais été gagnable</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Le solveur n’a pas trouvé le coup perdant à temps</translation>
    </message>
    <message>
        <source>The Coach has looked at the face-down cards.</source>
        <translation>Le Coach a regardé les cartes cachées.</translation>
    </message>
    <message>
        <source>Every move keeps the win, unless it is marked.</source>
        <translation>Tous les coups préservent la victoire, sauf ceux qui sont marqués.</translation>
    </message>
    <message>
        <source>Only the moves with a tick are known to keep the win.</source>
        <translation>Seuls les coups cochés préservent à coup sûr la victoire.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>The first piles of the line</source>
        <translation>Les premières piles de la ligne</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, Page Up and Page Down a month, and Home today. Enter plays it.</source>
        <translation>{day}. Votre série est de {streak}, et votre record de {best}. Les flèches choisissent un jour, Page précédente et Page suivante un mois, et Début aujourd’hui. Entrée lance la partie.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>A late game counts in no streak.</source>
        <translation>Une partie en retard ne compte dans aucune série.</translation>
    </message>
    <message>
        <source>Play it to keep your streak.</source>
        <translation>Jouez-la pour prolonger votre série.</translation>
    </message>
    <message>
        <source>Everyone has the same deal.</source>
        <translation>Tout le monde a la même donne.</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Copié. Aucune carte n’est dévoilée.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquée</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won unaided</source>
        <translation>Gagnée sans aide</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left</source>
        <translation>
            <numerusform>%n pile restante</numerusform>
            <numerusform>%n piles restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Played late</source>
        <translation>Jouée en retard</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd d MMMM</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Accordion</source>
        <translation>Accordéon</translation>
    </message>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Jeu de réussite</translation>
    </message>
    <message>
        <source>Fold fifty-two cards into one pile</source>
        <translation>Repliez cinquante-deux cartes en une seule pile</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;idle year;</source>
        <translation>solitaire;patience;réussite;cartes;accordion;idle year;</translation>
    </message>
    <message>
        <source>Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or three places to the left, onto the same suit or rank, until one pile is left. Nearly every deal can be won, and few are won by luck.</source>
        <translation>L’Accordéon est une réussite où tout le jeu est étalé, face visible, sur une seule ligne. Déplacez une pile d’une ou de trois places vers la gauche, sur une carte de même couleur (pique, cœur, carreau, trèfle) ou de même valeur, jusqu’à n’avoir plus qu’une pile. Presque toutes les donnes sont gagnables, et peu se gagnent par hasard.</translation>
    </message>
    <message>
        <source>Guided lessons, a rulebook and a guide to print</source>
        <translation>Des leçons guidées, un livret de règles et un aide-mémoire à imprimer</translation>
    </message>
    <message>
        <source>A coach that solves each position and shows where a game was lost</source>
        <translation>Un coach qui résout chaque position et montre où la partie a été perdue</translation>
    </message>
    <message>
        <source>Variants, a history of your games, and statistics</source>
        <translation>Des variantes, l’historique de vos parties et des statistiques</translation>
    </message>
    <message>
        <source>Play by mouse, touch, keyboard or screen reader, with no network</source>
        <translation>Se joue à la souris, au doigt, au clavier ou au lecteur d’écran, sans réseau</translation>
    </message>
    <message>
        <source>Accordion game</source>
        <translation>Partie d’Accordéon</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Enter a deal</source>
        <translation>Saisir une donne</translation>
    </message>
    <message>
        <source>The cards so far</source>
        <translation>Les cartes déjà saisies</translation>
    </message>
    <message>
        <source>Correct a card</source>
        <translation>Corriger une carte</translation>
    </message>
    <message>
        <source>&amp;Keep my moves</source>
        <translation>&amp;Garder mes coups</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>La carte qui doit finir au-dessus</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Balais</translation>
    </message>
    <message>
        <source>as the method chooses</source>
        <translation>selon la méthode</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Play this deal</source>
        <translation>&amp;Jouer cette donne</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message numerus="yes">
        <source>%n more to mend after that.</source>
        <translation>
            <numerusform>Encore %n erreur à corriger ensuite.</numerusform>
            <numerusform>Encore %n erreurs à corriger ensuite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or pick the cards in order: a whole deal, or the top cards as they lie now.</source>
        <translation>Tapez ou choisissez les cartes dans l’ordre&#xa0;: toute une donne, ou les cartes du dessus de vos piles.</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n card(s). A shorter line has hints too, and is not counted.</source>
        <translation>
            <numerusform>{count} sur %n carte. Une ligne plus courte a aussi ses indices, mais ne compte pas.</numerusform>
            <numerusform>{count} sur %n cartes. Une ligne plus courte a aussi ses indices, mais ne compte pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Ces règles utilisent %n carte, la première.</numerusform>
            <numerusform>Ces règles utilisent les %n premières cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n card(s), each once. Ready to play.</source>
        <translation>
            <numerusform>%n carte, sans doublon. Prêt à jouer.</numerusform>
            <numerusform>Les %n cartes, sans doublon. Prêt à jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card for me</source>
        <translation>Choisir une carte pour moi</translation>
    </message>
    <message>
        <source>The cards, from left to right</source>
        <translation>Les cartes, de gauche à droite</translation>
    </message>
    <message>
        <source>Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades</source>
        <translation>Tapez ou collez la ligne&#xa0;: 7D AD 10C, ou 7♦ A♦ 10♣, ou as de pique</translation>
    </message>
    <message>
        <source>That is too long for this box, which holds 5,000 characters.</source>
        <translation>C’est trop long pour ce champ, limité à 5&#xa0;000 caractères.</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Le jeu de cartes</translation>
    </message>
    <message>
        <source>Space adds a card or takes it back. Backspace takes back the last.</source>
        <translation>Espace ajoute ou retire une carte. Retour arrière retire la dernière.</translation>
    </message>
    <message>
        <source>{card}, in the line</source>
        <translation>{card}, dans la ligne</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Unexpected error</source>
        <translation>Erreur inattendue</translation>
    </message>
    <message>
        <source>Accordion could not start. Your saved games are safe.</source>
        <translation>Accordéon n’a pas pu démarrer. Vos parties enregistrées sont intactes.</translation>
    </message>
    <message>
        <source>Your saved games are safe, and you can play on. If anything looks wrong, start Accordion again: it opens where you left off.</source>
        <translation>Vos parties enregistrées sont intactes, et vous pouvez continuer. Si quelque chose semble anormal, relancez Accordéon&#xa0;: il reprend là où vous en étiez.</translation>
    </message>
    <message>
        <source>The log could not be written, so copy these details.</source>
        <translation>Le journal n’a pas pu être écrit&#xa0;: copiez ces détails.</translation>
    </message>
    <message>
        <source>These details are also in {path}</source>
        <translation>Ces détails figurent aussi dans {path}</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Détails de l’erreur</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>Copier les &amp;détails</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} cannot be opened</source>
        <translation>Impossible d’ouvrir {name}</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Impossible de coller ce contenu</translation>
    </message>
    <message>
        <source>Check the line</source>
        <translation>Vérifiez la ligne</translation>
    </message>
    <message>
        <source>Games and deals</source>
        <translation>Parties et donnes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Game saved</source>
        <translation>Partie enregistrée</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Accordion games</source>
        <translation>Parties d’Accordéon</translation>
    </message>
    <message>
        <source>A friend can paste it into Accordion: {line}</source>
        <translation>Un ami peut la coller dans Accordéon&#xa0;: {line}</translation>
    </message>
    <message>
        <source>The opening line is on the clipboard, as text.</source>
        <translation>La ligne de départ est dans le presse-papiers, sous forme de texte.</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Faute de place, il manque %n essai, le premier.</numerusform>
            <numerusform>Faute de place, il manque les %n premiers essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it beside my tries</source>
        <translation>L’ajouter à mes essais</translation>
    </message>
    <message>
        <source>Open it as another game</source>
        <translation>L’ouvrir à part</translation>
    </message>
    <message>
        <source>That game is on your deal</source>
        <translation>Cette partie porte sur votre donne</translation>
    </message>
    <message>
        <source>Beside your tries, a friend’s game does not count as yours.</source>
        <translation>Même ajoutée à vos essais, la partie d’un ami ne compte pas comme la vôtre.</translation>
    </message>
    <message>
        <source>Deal copied</source>
        <translation>Donne copiée</translation>
    </message>
    <message>
        <source>Cards copied</source>
        <translation>Cartes copiées</translation>
    </message>
    <message>
        <source>The rules, the cards and every move are on the clipboard.</source>
        <translation>Les règles, les cartes et tous les coups sont dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Partie copiée</translation>
    </message>
    <message>
        <source>{name} cannot be written: {reason}.</source>
        <translation>Impossible d’écrire {name}&#xa0;: {reason}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The rest is forced</source>
        <translation>La suite est forcée</translation>
    </message>
    <message>
        <source>Every move from here wins. Play them, or press F.</source>
        <translation>Tous les coups gagnent désormais. Jouez-les, ou appuyez sur F.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>Échelon {step}</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>Cette partie se joue sans annulation</translation>
    </message>
    <message>
        <source>Cover it anyway</source>
        <translation>Couvrir quand même</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>Vous découvrez l’Accordéon&#xa0;?</translation>
    </message>
    <message>
        <source>Short lessons and a ladder of small deals lead to a full win. Or just play.</source>
        <translation>De courtes leçons et une échelle de petites donnes mènent à la victoire. Ou jouez, tout simplement.</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Commencer les leçons</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>A Gentle deal: the habits alone win it</source>
        <translation>Une donne Tranquille&#xa0;: les principes suffisent</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Donne au hasard</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Autre donne</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Échelon suivant</translation>
    </message>
    <message>
        <source>Play the daily deal</source>
        <translation>Jouer la donne du jour</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Résultat copié</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <translation>Dernière position gagnable</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Jouer les coups forcés</translation>
    </message>
    <message>
        <source>Continue learning</source>
        <translation>Continuer d’apprendre</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Choisir les balais</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Comparer au par</translation>
    </message>
    <message>
        <source>All tries</source>
        <translation>Tous les essais</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): your best on this deal so far</source>
        <translation>
            <numerusform>%n pile&#xa0;: votre record sur cette donne</numerusform>
            <numerusform>%n piles&#xa0;: votre record sur cette donne</numerusform>
        </translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Repliez la ligne en une seule pile</translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s) or fewer</source>
        <translation>
            <numerusform>Repliez la ligne en %n pile au plus</numerusform>
            <numerusform>Repliez la ligne en %n piles au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fold the line into %n pile(s)</source>
        <translation>
            <numerusform>Repliez la ligne en %n pile</numerusform>
            <numerusform>Repliez la ligne en %n piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: fold %n card(s) into one pile</source>
        <translation>
            <numerusform>Échelon {step}&#xa0;: repliez %n carte en une pile</numerusform>
            <numerusform>Échelon {step}&#xa0;: repliez %n cartes en une pile</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is covered, which ends the deal</source>
        <translation>La carte {card} est couverte, ce qui met fin à la donne</translation>
    </message>
    <message>
        <source>Under {rules}, that card must end on top.</source>
        <translation>Avec les règles {rules}, cette carte doit finir au-dessus.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Plus aucun coup, à&#xa0;%n&#xa0;pile</numerusform>
            <numerusform>Plus aucun coup, à&#xa0;%n&#xa0;piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s): a new best on this deal</source>
        <translation>
            <numerusform>Plus aucun coup, à %n pile&#xa0;: nouveau record sur cette donne</numerusform>
            <numerusform>Plus aucun coup, à %n piles&#xa0;: nouveau record sur cette donne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move is left, only %n pile(s) short of a win</source>
        <translation>
            <numerusform>Plus aucun coup, à %n pile de la victoire</numerusform>
            <numerusform>Plus aucun coup, à %n piles de la victoire</numerusform>
        </translation>
    </message>
    <message>
        <source>Most deals take more than one try.</source>
        <translation>La plupart des donnes demandent plusieurs essais.</translation>
    </message>
    <message numerus="yes">
        <source>Your nearest try reached %n pile(s).</source>
        <translation>
            <numerusform>Votre meilleur essai est descendu à %n&#xa0;pile.</numerusform>
            <numerusform>Votre meilleur essai est descendu à %n&#xa0;piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back is no aid, but playing on after a review is.</source>
        <translation>Revenir en arrière n’est pas une aide, mais continuer après une analyse en est une.</translation>
    </message>
    <message>
        <source>The review shows why.</source>
        <translation>L’analyse montre pourquoi.</translation>
    </message>
    <message>
        <source>The review shows why. If you then go back and play on, the game counts as aided.</source>
        <translation>L’analyse montre pourquoi. Si vous revenez ensuite en arrière pour continuer, la partie comptera «&#xa0;avec aide&#xa0;».</translation>
    </message>
    <message>
        <source>This game was won</source>
        <translation>Cette partie a été gagnée</translation>
    </message>
    <message numerus="yes">
        <source>You won: %n card(s) in one pile</source>
        <translation>
            <numerusform>Gagné&#xa0;: %n carte en une seule pile</numerusform>
            <numerusform>Gagné&#xa0;: %n cartes en une seule pile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won, with %n pile(s) left</source>
        <translation>
            <numerusform>Gagné, avec %n pile restante</numerusform>
            <numerusform>Gagné, avec %n piles restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not play this win here, so it is not counted.</source>
        <translation>Cette victoire n’a pas été jouée ici&#xa0;: elle ne compte pas.</translation>
    </message>
    <message>
        <source>A short line is practice, and is not counted.</source>
        <translation>Une ligne courte est un entraînement, et ne compte pas.</translation>
    </message>
    <message>
        <source>It counts as a win, marked as aided.</source>
        <translation>C’est une victoire, marquée «&#xa0;avec aide&#xa0;».</translation>
    </message>
    <message>
        <source>And with no hints and no Coach.</source>
        <translation>Et sans indice ni Coach.</translation>
    </message>
    <message>
        <source>That is a new best on this deal!</source>
        <translation>C’est un nouveau record sur cette donne&#xa0;!</translation>
    </message>
    <message>
        <source>You may play on for fewer.</source>
        <translation>Vous pouvez continuer pour en laisser moins.</translation>
    </message>
    <message>
        <source>Deal {number} · {rules}</source>
        <translation>Donne {number} · {rules}</translation>
    </message>
    <message>
        <source>Typed deal · {rules}</source>
        <translation>Donne saisie · {rules}</translation>
    </message>
    <message>
        <source>Click the stock, or press D, to turn up a card.</source>
        <translation>Cliquez sur la pioche, ou appuyez sur D, pour retourner une carte.</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>Les principes</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Gentle</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>The habits alone win it, and it forgives a slip or two.</source>
        <translation>Les principes suffisent à la gagner, même avec une erreur ou deux.</translation>
    </message>
    <message>
        <source>The habits alone win it, if you keep them on every move.</source>
        <translation>Les principes suffisent à la gagner, à condition de ne jamais s’en écarter.</translation>
    </message>
    <message>
        <source>The habits lose at first. It takes more than one try.</source>
        <translation>Les principes perdent d’abord&#xa0;: il faut plusieurs essais.</translation>
    </message>
    <message>
        <source>It can be won, but it beats the method.</source>
        <translation>Elle est gagnable, mais résiste à la méthode.</translation>
    </message>
    <message>
        <source>This deal can be won. A simple computer player wins {chance} of its tries.</source>
        <translation>Cette donne est gagnable. Un joueur simulé rudimentaire gagne {chance} de ses essais.</translation>
    </message>
    <message>
        <source>New deals are Gentle until your first unaided win.</source>
        <translation>Les nouvelles donnes sont Tranquilles jusqu’à votre première victoire sans aide.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of the chance after each move</source>
        <translation>Courbe des chances après chaque coup</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>{step} (chance {chance})</source>
        <translation>{step} (chances&#xa0;: {chance})</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Moves that kept the win</source>
        <translation>Coups gagnants</translation>
    </message>
    <message>
        <source>Only one did</source>
        <translation>Un seul gagnait</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Coup perdant</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Accordion: your own line</source>
        <translation>Accordéon&#xa0;: votre propre ligne</translation>
    </message>
    <message>
        <source>Accordion: deal {number}</source>
        <translation>Accordéon&#xa0;: donne {number}</translation>
    </message>
    <message>
        <source>The moves, in order, from the cards overleaf.</source>
        <translation>Les coups, dans l’ordre, à partir des cartes du recto.</translation>
    </message>
    <message numerus="yes">
        <source>These are the top cards after %n move(s).</source>
        <translation>
            <numerusform>Voici les cartes du dessus après %n coup.</numerusform>
            <numerusform>Voici les cartes du dessus après %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stock is the last %n card(s).</source>
        <translation>
            <numerusform>La pioche compte %n carte, la dernière.</numerusform>
            <numerusform>Les %n dernières cartes forment la pioche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack the cards face down in this order, with the first on top, and turn them up one at a time.</source>
        <translation>Empilez les cartes face cachée dans cet ordre, la première au-dessus, et retournez-les une à une.</translation>
    </message>
    <message>
        <source>Lay the cards face up in this order, from left to right. The rows are one line.</source>
        <translation>Étalez les cartes face visible dans cet ordre, de gauche à droite. Les rangées forment une seule ligne.</translation>
    </message>
    <message>
        <source>Accordion: table-side guide</source>
        <translation>Accordéon&#xa0;: aide-mémoire</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Erreurs courantes</translation>
    </message>
    <message>
        <source>Accordion</source>
        <translation>Accordéon</translation>
    </message>
    <message>
        <source>A patience for one player · {rules} rules</source>
        <translation>Une réussite pour un joueur · Règles&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>My fewest piles:</source>
        <translation>Mon record de piles&#xa0;:</translation>
    </message>
    <message>
        <source>{rules} rules, version {version}</source>
        <translation>Règles&#xa0;: {rules}, version {version}</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with the {card} on top.</source>
        <translation>Resserrez une ligne de cartes en une pile. Carte à garder au-dessus&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Squeeze a line of cards into one pile, with your card on top.</source>
        <translation>Resserrez une ligne de cartes en une pile, votre carte au-dessus.</translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s) or fewer.</source>
        <translation>
            <numerusform>Resserrez une ligne de cartes en %n pile au plus.</numerusform>
            <numerusform>Resserrez une ligne de cartes en %n piles au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Squeeze a line of cards into %n pile(s).</source>
        <translation>
            <numerusform>Resserrez une ligne de cartes en %n pile.</numerusform>
            <numerusform>Resserrez une ligne de cartes en %n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squeeze a long line of cards, move by move, into a single pile.</source>
        <translation>Resserrez une longue ligne de cartes, coup après coup, en une seule pile.</translation>
    </message>
    <message>
        <source>One pack of 52 cards, with no jokers, and a wide table.</source>
        <translation>Un jeu de 52 cartes, sans jokers, et une grande table.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Le matériel</translation>
    </message>
    <message>
        <source>Move the whole pile, its top card still on top, and close the gap at once. Buried cards never match again. Now count afresh: new matches may have appeared.</source>
        <translation>Déplacez toute la pile, sans changer sa carte du dessus, et comblez aussitôt le vide. Les cartes enfouies ne comptent plus. Recomptez&#xa0;: de nouveaux accords ont pu naître.</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Étaler</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Accorder</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Resserrer</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>One left</source>
        <translation>Une place à gauche</translation>
    </message>
    <message>
        <source>Onto the neighbour: here, the same suit.</source>
        <translation>Sur la voisine&#xa0;: ici, même couleur.</translation>
    </message>
    <message>
        <source>Two left</source>
        <translation>Deux places à gauche</translation>
    </message>
    <message>
        <source>Over one pile: here, the same suit.</source>
        <translation>Par-dessus une pile&#xa0;: ici, même couleur.</translation>
    </message>
    <message>
        <source>Three left</source>
        <translation>Trois places à gauche</translation>
    </message>
    <message>
        <source>Over two piles: here, the same rank.</source>
        <translation>Par-dessus deux piles&#xa0;: ici, même valeur.</translation>
    </message>
    <message>
        <source>Three right</source>
        <translation>Trois places à droite</translation>
    </message>
    <message>
        <source>Across a row break</source>
        <translation>D’une rangée à l’autre</translation>
    </message>
    <message>
        <source>Count on from the end of the row above.</source>
        <translation>Le compte se poursuit au bout de la rangée du dessus.</translation>
    </message>
    <message>
        <source>Wrong distance</source>
        <translation>Mauvaise distance</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go one left.</source>
        <translation>Si elle a le choix, la pile doit avancer d’une place.</translation>
    </message>
    <message>
        <source>With both moves open, a pile must go three left.</source>
        <translation>Si elle a le choix, la pile doit avancer de trois places.</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Entre voisines</translation>
    </message>
    <message>
        <source>Neighbours never merge, even if they match.</source>
        <translation>Deux voisines ne se couvrent jamais, même si elles s’accordent.</translation>
    </message>
    <message>
        <source>Only looking left</source>
        <translation>Oublier la droite</translation>
    </message>
    <message>
        <source>Either of two matching piles may cover the other.</source>
        <translation>Si deux piles s’accordent, chacune peut couvrir l’autre.</translation>
    </message>
    <message>
        <source>A forced distance</source>
        <translation>Distance imposée</translation>
    </message>
    <message>
        <source>Neither move has to come before the other.</source>
        <translation>Aucun des deux coups n’a la priorité.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) is close, but no win.</source>
        <translation>
            <numerusform>%n pile, c’est bien, mais pas gagné.</numerusform>
            <numerusform>%n piles, c’est bien, mais pas gagné.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two or three piles is close, but no win.</source>
        <translation>Deux ou trois piles, c’est bien, mais pas gagné.</translation>
    </message>
    <message>
        <source>Red on red</source>
        <translation>Rouge sur rouge</translation>
    </message>
    <message>
        <source>Colour is no match. Only suit or rank is.</source>
        <translation>Cœur et carreau sont deux couleurs différentes.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Couper une pile</translation>
    </message>
    <message>
        <source>The top card never travels alone.</source>
        <translation>La carte du dessus ne part jamais seule.</translation>
    </message>
    <message>
        <source>An old count</source>
        <translation>Sans recompter</translation>
    </message>
    <message>
        <source>Distances change whenever a gap closes.</source>
        <translation>Chaque vide comblé change les distances.</translation>
    </message>
    <message>
        <source>An early cheer</source>
        <translation>Crier victoire</translation>
    </message>
    <message>
        <source>How to win the classic game</source>
        <translation>Gagner au jeu classique</translation>
    </message>
    <message>
        <source>This method does not fit the rules overleaf. It is for all 52 cards face up, where any pile may go one or three places left.</source>
        <translation>Cette méthode ne convient pas aux règles du recto. Elle suppose 52 cartes visibles, et des piles libres d’aller une ou trois places à gauche.</translation>
    </message>
    <message>
        <source>Never cover your own card, not even in the finish.</source>
        <translation>Ne couvrez jamais votre carte, même en finale.</translation>
    </message>
    <message>
        <source>In so short a line, some of your four sweepers may not have been dealt.</source>
        <translation>Dans une ligne si courte, certains de vos quatre balais peuvent manquer.</translation>
    </message>
    <message>
        <source>Find each move by five habits. Most deals take more than one try.</source>
        <translation>Cinq principes guident chaque coup. Il faut souvent plusieurs essais.</translation>
    </message>
    <message>
        <source>Choose any move: none is forced.</source>
        <translation>Jouez le coup que vous voulez&#xa0;: aucun n’est imposé.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever no pile can move, and only then, turn up the next at the right end of the line.</source>
        <translation>Battez et retournez une carte. Quand aucune pile ne peut bouger, et seulement alors, retournez la suivante à droite de la ligne.</translation>
    </message>
    <message>
        <source>Shuffle, and turn up one card. Whenever you like, turn up the next at the right end of the line.</source>
        <translation>Battez et retournez une carte. Quand vous le voulez, retournez la suivante à droite de la ligne.</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. Put the rest away.</source>
        <translation>
            <numerusform>Battez et étalez %n carte face visible&#xa0;: elle forme une pile. Rangez le reste.</numerusform>
            <numerusform>Battez et étalez %n cartes face visible, de gauche à droite&#xa0;: chacune forme une pile. Rangez le reste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle, and lay every card face up from left to right, each a pile of its own.</source>
        <translation>Battez et étalez toutes les cartes face visible, de gauche à droite&#xa0;: chacune forme une pile.</translation>
    </message>
    <message>
        <source>Start a new row when you run out of room: it is still one line.</source>
        <translation>Faute de place, entamez une autre rangée&#xa0;: la ligne continue.</translation>
    </message>
    <message>
        <source>Name your card: any but the first two.</source>
        <translation>Annoncez votre carte, hormis les deux premières.</translation>
    </message>
    <message>
        <source>Deal again if your card is first or second.</source>
        <translation>Redonnez si votre carte est première ou deuxième.</translation>
    </message>
    <message>
        <source>Picture the line as it will be after the move.</source>
        <translation>Imaginez la ligne après le coup.</translation>
    </message>
    <message>
        <source>When several piles can move, start with the one that leaves most moves open.</source>
        <translation>Si plusieurs piles peuvent bouger, commencez par celle qui laisse le plus de coups.</translation>
    </message>
    <message>
        <source>There is no hurry to move: the more you turn up, the further you can plan.</source>
        <translation>Rien ne presse&#xa0;: plus vous retournez de cartes, plus vous voyez loin.</translation>
    </message>
    <message>
        <source>Before your first move, turn this sheet over: it has a method for winning.</source>
        <translation>Avant de jouer, lisez au verso la méthode pour gagner.</translation>
    </message>
    <message>
        <source>Cover the cards that have few matches early, and keep those that have many.</source>
        <translation>Couvrez tôt les cartes qui ont peu d’accords, et gardez celles qui en ont beaucoup.</translation>
    </message>
    <message>
        <source>One pile with your card on top wins. Cover that card, and the deal is over.</source>
        <translation>Une seule pile, votre carte au-dessus&#xa0;: c’est gagné. Si vous la couvrez, la donne est finie.</translation>
    </message>
    <message>
        <source>One pile wins, once every card is turned up. If none is left to turn and no pile can move, the deal has stalled: count the piles, and try for fewer.</source>
        <translation>Une seule pile, toutes cartes retournées&#xa0;: c’est gagné. Sans carte à retourner ni coup à jouer, c’est l’impasse&#xa0;: comptez les piles, et visez moins.</translation>
    </message>
    <message>
        <source>One pile wins.</source>
        <translation>Une seule pile&#xa0;: c’est gagné.</translation>
    </message>
    <message>
        <source>If nothing can move before then, the deal has stalled: count the piles, and try for fewer next time.</source>
        <translation>Si plus rien ne bouge avant, c’est l’impasse&#xa0;: comptez les piles, et faites mieux la prochaine fois.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: {move}</source>
        <translation>Indice&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{card} can go onto {first}.</source>
        <translation>{card} peut aller sur {first}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first} or {second}.</source>
        <translation>{card} peut aller sur {first} ou {second}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second} or {third}.</source>
        <translation>{card} peut aller sur {first}, {second} ou {third}.</translation>
    </message>
    <message>
        <source>{card} can go onto {first}, {second}, {third} or {fourth}.</source>
        <translation>{card} peut aller sur {first}, {second}, {third} ou {fourth}.</translation>
    </message>
    <message>
        <source>{card} can go one left onto {first}, or three left onto {second}.</source>
        <translation>{card} peut aller une place à gauche sur {first}, ou trois places à gauche sur {second}.</translation>
    </message>
    <message>
        <source>A right-click, or B, shows the cards under it.</source>
        <translation>Un clic droit, ou B, montre les cartes du dessous.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Played</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Piles (min.)</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Won, aided</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>Ladder, step {step}</source>
        <translation>Échelon {step}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <translation>Donne du {date}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Victoire nette</translation>
    </message>
    <message numerus="yes">
        <source>{tries} (%n take-back(s))</source>
        <translation>
            <numerusform>{tries} (%n annulation)</numerusform>
            <numerusform>{tries} (%n annulations)</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Space sorts by the column.</source>
        <translation>Espace trie selon la colonne.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>The position that was left</source>
        <translation>La dernière position</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Nº de donne</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play on from where the game was left</source>
        <translation>Reprendre la partie là où elle en était</translation>
    </message>
    <message>
        <source>Watch the game’s best try</source>
        <translation>Revoir le meilleur essai de la partie</translation>
    </message>
    <message>
        <source>Start a new game on the same deal</source>
        <translation>Commencer une nouvelle partie sur la même donne</translation>
    </message>
    <message numerus="yes">
        <source>{count} game(s)</source>
        <translation>
            <numerusform>{count} partie</numerusform>
            <numerusform>{count} parties</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>These rules use the first %n card(s).</source>
        <translation>
            <numerusform>Ces règles utilisent %n carte, la première.</numerusform>
            <numerusform>Ces règles utilisent les %n premières cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>row {row}, word {word}</source>
        <translation>rangée {row}, mot {word}</translation>
    </message>
    <message>
        <source>word {word}</source>
        <translation>mot {word}</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>This is too large for a deal or a game. The limit is 1 MiB.</source>
        <translation>C’est trop volumineux pour une donne ou une partie. La limite est de 1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The brackets are nested too deep for a deal or a game.</source>
        <translation>Les crochets sont trop imbriqués pour une donne ou une partie.</translation>
    </message>
    <message>
        <source>This is not text, so it is no game file or line of cards.</source>
        <translation>Ce n’est pas du texte, donc ni un fichier de partie ni une ligne de cartes.</translation>
    </message>
    <message>
        <source>No cards were found. Write them like 7D AD 10C.</source>
        <translation>Aucune carte trouvée. Écrivez-les ainsi&#xa0;: 7D AD 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) n’est pas une carte. Écrivez une valeur et une couleur, comme 7D ou 10C.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is a joker. Take the jokers out.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est un joker. Retirez les jokers.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) stands where a card should, like a spreadsheet’s error. Put the card there, or a space after the # of a remark.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) occupe la place d’une carte, comme une erreur de tableur. Mettez-y la carte, ou une espace après le # d’un commentaire.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) may be mistyped: the other cards do not show that ranks are numbered that way. Write A, 10, J, Q or K.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est peut-être une faute de frappe&#xa0;: les autres cartes n’indiquent pas que les valeurs sont numérotées ainsi. Écrivez A, 10, J, Q ou K.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds in English. Write a queen like QH.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est ambigu&#xa0;: D désigne la dame en allemand et en français, et le carreau en anglais. Écrivez une dame ainsi&#xa0;: QH.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. Write J or Q.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est ambigu&#xa0;: V désigne le valet en français, et la dame en néerlandais. Écrivez J ou Q.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten but a Cyrillic one an ace. Write 10 or A.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est ambigu&#xa0;: la ligne mêle les alphabets, et le T latin est un dix, mais le T cyrillique un as. Écrivez 10 ou A.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. Type it again in Latin letters, or with a suit symbol.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) contient une lettre cyrillique qui ressemble à une lettre latine. Retapez-le en lettres latines, ou avec un symbole de couleur.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) leaves it unclear whether its cards are part of the line. Put # before the row if they are not, or else leave only the cards.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) ne permet pas de savoir si ses cartes font partie de la ligne. Si ce n’est pas le cas, mettez # devant la rangée&#xa0;; sinon, ne laissez que les cartes.</translation>
    </message>
    <message>
        <source>In line {number} of “lines”: {fault}</source>
        <translation>Dans la ligne {number} de «&#xa0;lines&#xa0;»&#xa0;: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Passed over: {texts}.</source>
        <translation>Texte ignoré&#xa0;: {texts}.</translation>
    </message>
    <message>
        <source>Joined into one line: {texts}.</source>
        <translation>Mis bout à bout en une seule ligne&#xa0;: {texts}.</translation>
    </message>
    <message>
        <source>{second} comes after {first}. A row may be missing or out of order.</source>
        <translation>{second} vient après {first}. Une rangée manque peut-être, ou n’est pas à sa place.</translation>
    </message>
    <message>
        <source>This has too many rows or words for one deal.</source>
        <translation>Il y a trop de rangées ou de mots pour une seule donne.</translation>
    </message>
    <message>
        <source>There seem to be several deals (see row {row}). Give one at a time.</source>
        <translation>Il semble y avoir plusieurs donnes (voir la rangée {row}). Donnez-en une à la fois.</translation>
    </message>
    <message>
        <source>{card} is repeated: at {first} and again at {place}.</source>
        <translation>{card} figure deux fois&#xa0;: {first}, puis {place}.</translation>
    </message>
    <message>
        <source>“{text}” is not one card.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte unique.</translation>
    </message>
    <message>
        <source>The text is broken or cut short at row {row}, column {column}.</source>
        <translation>Le texte est abîmé ou tronqué à la rangée {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>“{text}” ({place}) is outside the braces. A file holds one deal or game.</source>
        <translation>«&#xa0;{text}&#xa0;» ({place}) est hors des accolades. Un fichier contient une seule donne ou partie.</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>La clé «&#xa0;{key}&#xa0;» est absente.</translation>
    </message>
    <message>
        <source>The key “{key}” is given twice, with different values.</source>
        <translation>La clé «&#xa0;{key}&#xa0;» figure deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>The key “{key}” cannot hold {text}.</source>
        <translation>La clé «&#xa0;{key}&#xa0;» ne peut pas contenir {text}.</translation>
    </message>
    <message>
        <source>This game is in format {text}. It needs a newer Accordion.</source>
        <translation>Cette partie est au format {text}. Il faut une version plus récente d’Accordéon.</translation>
    </message>
    <message>
        <source>This version of Accordion has no rules named “{text}”.</source>
        <translation>Cette version d’Accordéon n’a pas de règles nommées «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>This Accordion has no version “{text}” of the {rules} rules.</source>
        <translation>Cet Accordéon ne connaît pas la version «&#xa0;{text}&#xa0;» des règles {rules}.</translation>
    </message>
    <message>
        <source>{card} must end on top, but it is not in the line.</source>
        <translation>{card} doit finir au-dessus, mais n’est pas dans la ligne.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not written as a move.</source>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», n’est pas écrit comme un coup.</translation>
    </message>
    <message>
        <source>This names several deals. Give one at a time.</source>
        <translation>Ce texte désigne plusieurs donnes. N’en indiquez qu’une à la fois.</translation>
    </message>
    <message>
        <source>Part of this shared deal is missing or wrong.</source>
        <translation>Cette donne partagée est incomplète ou erronée.</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {reason}</source>
        <translation>Le coup {number} ({move}) est interdit. {reason}</translation>
    </message>
    <message>
        <source>The cursor is {text}, but must be from 0 to {number}, the number of moves.</source>
        <translation>Le curseur vaut {text}, mais doit être compris entre 0 et {number}, le nombre de coups.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et clavier</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Souris et écran tactile</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Touches sur la table</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Move a pile onto one that lights up</source>
        <translation>Poser une pile sur une autre qui s’allume</translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation>Cliquer, puis cliquer</translation>
    </message>
    <message>
        <source>Pick up a pile, then put it on its target</source>
        <translation>Prendre une pile, puis la poser sur sa cible</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Make a pile’s only move, or show its moves</source>
        <translation>Jouer le seul coup d’une pile, ou montrer ses coups</translation>
    </message>
    <message>
        <source>Right-click, or touch and hold</source>
        <translation>Clic droit, ou appui long</translation>
    </message>
    <message>
        <source>Look at buried cards</source>
        <translation>Voir les cartes enfouies</translation>
    </message>
    <message>
        <source>Wheel, or drag the felt or the map</source>
        <translation>Molette, ou glisser le tapis ou le plan</translation>
    </message>
    <message>
        <source>Scroll the single line</source>
        <translation>Faire défiler la ligne unique</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+molette</translation>
    </message>
    <message>
        <source>Zoom the single line</source>
        <translation>Zoomer sur la ligne unique</translation>
    </message>
    <message>
        <source>Back and forward buttons</source>
        <translation>Boutons Précédent et Suivant</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Annuler et rétablir</translation>
    </message>
    <message>
        <source>Click, drag or scroll the timeline</source>
        <translation>Clic, glisser ou molette sur la frise</translation>
    </message>
    <message>
        <source>Go to any move</source>
        <translation>Aller à n’importe quel coup</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>Flèches, Début, Fin, Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Go to a pile</source>
        <translation>Aller à une pile</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Pick up a pile, or put it on this one</source>
        <translation>Prendre une pile, ou la poser sur celle-ci</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Put the pile down, or clear a hint</source>
        <translation>Reposer la pile, ou effacer un indice</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) left</source>
        <translation>
            <numerusform>Déplacer la pile de %n place à gauche</numerusform>
            <numerusform>Déplacer la pile de %n places à gauche</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+{digit}</source>
        <translation>Ctrl+{digit}</translation>
    </message>
    <message numerus="yes">
        <source>Move the pile %n place(s) right</source>
        <translation>
            <numerusform>Déplacer la pile de %n place à droite</numerusform>
            <numerusform>Déplacer la pile de %n places à droite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>The piles to look at are outlined. Go down the habits.</source>
        <translation>Les piles à regarder sont entourées. Suivez les principes dans l’ordre.</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Essayez un autre coup</translation>
    </message>
    <message>
        <source>Not the {rank}</source>
        <translation>Pas les {rank}</translation>
    </message>
    <message>
        <source>Look at the {rank}</source>
        <translation>Regardez les {rank}</translation>
    </message>
    <message>
        <source>You have tried that rank.</source>
        <translation>Vous avez déjà essayé cette valeur.</translation>
    </message>
    <message>
        <source>A rank that you have not tried lies nearer the right end.</source>
        <translation>Il y a, plus à droite, une valeur que vous n’avez pas essayée.</translation>
    </message>
    <message>
        <source>Not that pile</source>
        <translation>Pas cette pile</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more pile(s) to find.</source>
        <translation>
            <numerusform>Bien. Encore %n pile à trouver.</numerusform>
            <numerusform>Bien. Encore %n piles à trouver.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at {card}</source>
        <translation>Regardez {card}</translation>
    </message>
    <message>
        <source>{card} does not lie behind the last sweeper.</source>
        <translation>{card} n’est pas derrière le dernier balai.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>C’est une impasse</translation>
    </message>
    <message>
        <source>That is not the goal of this step</source>
        <translation>Ce n’est pas le but de cette étape</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Annuler %n coup</numerusform>
            <numerusform>Annuler %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Leçon&#xa0;: {title}</translation>
    </message>
    <message>
        <source>{number}/{count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bravo</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Gravir l’échelle</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Pick one of the outlined cards.</source>
        <translation>Choisissez l’une des cartes entourées.</translation>
    </message>
    <message>
        <source>after {move}, the best that you can reach is {cards}.</source>
        <translation>après {move}, vous finirez au mieux avec {cards}.</translation>
    </message>
    <message>
        <source>Makes no difference here.</source>
        <translation>Ne change rien ici.</translation>
    </message>
    <message numerus="yes">
        <source>Rules out %n move(s).</source>
        <translation>
            <numerusform>Écarte %n coup.</numerusform>
            <numerusform>Écarte %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves {moves}.</source>
        <translation>Laisse {moves}.</translation>
    </message>
    <message>
        <source>Colour is not a match</source>
        <translation>Rouge ou noir, cela ne compte pas</translation>
    </message>
    <message>
        <source>Those two do not match</source>
        <translation>Ces deux cartes ne s’accordent pas</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>Dans l’autre sens</translation>
    </message>
    <message>
        <source>Count the places</source>
        <translation>Comptez les places</translation>
    </message>
    <message>
        <source>They match, but piles only move left. Take {target} to {source}.</source>
        <translation>Elles s’accordent, mais les piles ne vont qu’à gauche. Posez {target} sur {source}.</translation>
    </message>
    <message>
        <source>{target} was three places from {source} before your last move. The gap has closed, and now it is two.</source>
        <translation>Avant votre dernier coup, {target} était à trois places de {source}. Le vide s’est comblé&#xa0;: il n’y en a plus que deux.</translation>
    </message>
    <message>
        <source>{buried} is buried, and only top cards count. {source} does not match {target}.</source>
        <translation>La carte {buried} est enfouie, et seules celles du dessus comptent. {source} ne s’accorde pas avec {target}.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, no way to one pile is left.</source>
        <translation>Après {source} sur {target}, impossible de finir à une pile.</translation>
    </message>
    <message>
        <source>After {source} onto {target}, the goal is out of reach.</source>
        <translation>Après {source} sur {target}, le but est hors d’atteinte.</translation>
    </message>
    <message>
        <source>Only sweepers are left, and they all match. Fold them together.</source>
        <translation>Il ne reste que des balais, et ils s’accordent tous. Réunissez-les.</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n pile(s) left, and the win is still there.</source>
        <translation>
            <numerusform>Bien. Il reste %n pile, et vous pouvez toujours gagner.</numerusform>
            <numerusform>Bien. Il reste %n piles, et vous pouvez toujours gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good. %n move(s) to go. Start again from the right end.</source>
        <translation>
            <numerusform>Bien. Encore %n coup. Repartez de la droite.</numerusform>
            <numerusform>Bien. Encore %n coups. Repartez de la droite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good. The line is shorter now, so count again.</source>
        <translation>Bien. La ligne a raccourci&#xa0;: recomptez.</translation>
    </message>
    <message>
        <source>None of the last four cards has that rank.</source>
        <translation>Aucune des quatre dernières cartes n’a cette valeur.</translation>
    </message>
    <message>
        <source>From the right end, you meet another rank three times first.</source>
        <translation>En partant de la droite, une autre valeur apparaît trois fois avant celle-ci.</translation>
    </message>
    <message>
        <source>{card} can move, but two such piles lie further right.</source>
        <translation>{card} peut bouger, mais deux piles plus à droite le peuvent aussi.</translation>
    </message>
    <message>
        <source>{card} has no move: it matches neither one nor three left.</source>
        <translation>{card} n’a aucun coup&#xa0;: aucun accord à une ni à trois places à gauche.</translation>
    </message>
    <message>
        <source>{card} can move only onto a sweeper, so pass it by.</source>
        <translation>{card} ne peut aller que sur un balai&#xa0;: passez.</translation>
    </message>
    <message>
        <source>Pass that move by, unless every other covers a sweeper. Apply the habits to the rest.</source>
        <translation>Écartez ce coup, sauf si tous les autres couvrent un balai. Appliquez les principes au reste.</translation>
    </message>
    <message>
        <source>Now make another move</source>
        <translation>Jouez maintenant un autre coup</translation>
    </message>
    <message>
        <source>Play on by the habits</source>
        <translation>Continuez selon les principes</translation>
    </message>
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Couvrir la voisine</translation>
    </message>
    <message>
        <source>By suit or by rank, and why colour is not enough.</source>
        <translation>Même couleur (pique, cœur, carreau, trèfle) ou même valeur&#xa0;: rouge sur rouge ne suffit pas.</translation>
    </message>
    <message>
        <source>Match by suit</source>
        <translation>Même couleur</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}, or pick one and then the other. By keys: arrow to {JH}, press 1.</source>
        <translation>Une carte peut couvrir sa voisine de gauche si elle est de la même couleur&#xa0;: pique, cœur, carreau ou trèfle. Glissez le {JH} sur le {4H}, ou choisissez l’un puis l’autre. Au clavier&#xa0;: flèches jusqu’au {JH}, puis 1.</translation>
    </message>
    <message>
        <source>Two hearts became one pile. Every move in Accordion goes to the left.</source>
        <translation>Deux cœurs ne font plus qu’une pile. À l’Accordéon, tous les coups vont vers la gauche.</translation>
    </message>
    <message>
        <source>When you pick a pile up, a tag shows how many places it can go. When it lands, a line underneath marks it, and a number on its corner counts its cards. The timeline then appears below the table, with a dash for each move.</source>
        <translation>Quand vous prenez une pile, une étiquette indique de combien de places elle peut avancer. Une fois la pile posée, un trait la souligne, et un nombre dans le coin compte ses cartes. La frise apparaît alors sous la table, avec un tiret par coup.</translation>
    </message>
    <message>
        <source>Match by rank</source>
        <translation>Même valeur</translation>
    </message>
    <message>
        <source>The same rank is just as good, whatever the suits. Put one eight on the other.</source>
        <translation>La même valeur convient tout autant, quelles que soient les couleurs. Posez un huit sur l’autre.</translation>
    </message>
    <message>
        <source>Suit or rank: one of the two is enough.</source>
        <translation>Couleur ou valeur&#xa0;: l’une des deux suffit.</translation>
    </message>
    <message>
        <source>Colour is not enough</source>
        <translation>Rouge sur rouge ne suffit pas</translation>
    </message>
    <message>
        <source>That is a true match. Red on red, or black on black, counts for nothing.</source>
        <translation>Voilà un véritable accord. Rouge sur rouge, ou noir sur noir, ne compte pas.</translation>
    </message>
    <message>
        <source>One pile wins</source>
        <translation>Une seule pile pour gagner</translation>
    </message>
    <message>
        <source>That is the aim of the game. Fold these three cards into one pile.</source>
        <translation>C’est le but du jeu. Repliez ces trois cartes en une seule pile.</translation>
    </message>
    <message>
        <source>One pile: a win. A full deal is the same game with 52 cards.</source>
        <translation>Une seule pile&#xa0;: c’est gagné. Une donne complète, c’est le même jeu avec 52 cartes.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Sauter de trois places</translation>
    </message>
    <message>
        <source>Over exactly two piles, also across a row break.</source>
        <translation>Par-dessus deux piles exactement, même d’une rangée à l’autre.</translation>
    </message>
    <message>
        <source>The other move: three left</source>
        <translation>L’autre coup&#xa0;: trois places à gauche</translation>
    </message>
    <message>
        <source>A pile may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: arrow to {4C}, press 3.</source>
        <translation>Une pile peut aussi sauter exactement deux piles, s’il y a accord. Posez le {4C} sur le {7C}. Au clavier&#xa0;: flèches jusqu’au {4C}, puis 3.</translation>
    </message>
    <message>
        <source>One left or three left: those are the only two moves in the game.</source>
        <translation>Une ou trois places à gauche&#xa0;: ce sont les deux seuls coups du jeu.</translation>
    </message>
    <message>
        <source>Never two, never four</source>
        <translation>Jamais deux, jamais quatre</translation>
    </message>
    <message>
        <source>Each outlined card has a match further left. Only one of them can jump now. Count, then jump.</source>
        <translation>Chaque carte entourée s’accorde avec une carte plus à gauche. Une seule peut sauter maintenant. Comptez, puis sautez.</translation>
    </message>
    <message>
        <source>Exactly three places, over exactly two piles.</source>
        <translation>Trois places exactement, par-dessus deux piles exactement.</translation>
    </message>
    <message>
        <source>The eights match, but only one pile lies between them. A jump passes two.</source>
        <translation>Les huit s’accordent, mais une seule pile les sépare. Un saut en franchit deux.</translation>
    </message>
    <message>
        <source>The threes match, but three piles lie between them. A jump passes two.</source>
        <translation>Les trois s’accordent, mais trois piles les séparent. Un saut en franchit deux.</translation>
    </message>
    <message>
        <source>That went one left, which is no jump. Closing the gap has changed the distances, so count again.</source>
        <translation>Une place à gauche, ce n’est pas un saut. Le vide comblé a changé les distances&#xa0;: recomptez.</translation>
    </message>
    <message>
        <source>The rows are one line</source>
        <translation>Les rangées forment une seule ligne</translation>
    </message>
    <message>
        <source>Count left from {5D}: {QS} is one, {3C} at the end of the row above is two, and {TD} is three.</source>
        <translation>Comptez vers la gauche depuis le {5D}&#xa0;: un, la {QS}&#xa0;; deux, le {3C} au bout de la rangée du dessus&#xa0;; trois, le {TD}.</translation>
    </message>
    <message>
        <source>From the start of a row, the count runs on at the end of the row above.</source>
        <translation>Depuis le début d’une rangée, le compte se poursuit au bout de la rangée du dessus.</translation>
    </message>
    <message>
        <source>{AS} lies just above, but along the line it is four places away. Only the line counts.</source>
        <translation>L’{AS} est juste au-dessus, mais à quatre places le long de la ligne. Seule la ligne compte.</translation>
    </message>
    <message>
        <source>Find the jump</source>
        <translation>Trouvez le saut</translation>
    </message>
    <message>
        <source>One of the outlined cards can jump into the row above. Count back along the line.</source>
        <translation>L’une des cartes entourées peut sauter dans la rangée du dessus. Comptez en remontant la ligne.</translation>
    </message>
    <message>
        <source>Over {4S} and {6D}, and round the corner to {KC}.</source>
        <translation>Par-dessus le {4S} et le {6D}, jusqu’au {KC} dans la rangée du dessus.</translation>
    </message>
    <message>
        <source>{4D} lies just above, but along the line it is five places away. Three left of {4S} is {2H}.</source>
        <translation>Le {4D} est juste au-dessus, mais à cinq places le long de la ligne. À trois places à gauche du {4S} se trouve le {2H}.</translation>
    </message>
    <message>
        <source>{2H} lies just above, but along the line it is five places away. Three left of {TH} is {6D}.</source>
        <translation>Le {2H} est juste au-dessus, mais à cinq places le long de la ligne. À trois places à gauche du {TH} se trouve le {6D}.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Resserrer la ligne</translation>
    </message>
    <message>
        <source>The whole pile travels, the gap closes, and new matches appear.</source>
        <translation>Toute la pile se déplace, le vide se comble, et de nouveaux accords apparaissent.</translation>
    </message>
    <message>
        <source>Watch the gap</source>
        <translation>Observez le vide</translation>
    </message>
    <message>
        <source>Put {9C} on {4C}, and see what the rest of the line does.</source>
        <translation>Posez le {9C} sur le {4C}, et voyez ce que fait le reste de la ligne.</translation>
    </message>
    <message>
        <source>The nines are two places apart for now. Play {9C} onto {4C}, and look again.</source>
        <translation>Pour l’instant, les neuf sont à deux places l’un de l’autre. Jouez le {9C} sur le {4C}, puis regardez de nouveau.</translation>
    </message>
    <message>
        <source>The gap closed, and the nines met</source>
        <translation>Le vide s’est comblé, et les neuf se touchent</translation>
    </message>
    <message>
        <source>{9C} now tops a pile of two. Move it again: the whole pile goes with it.</source>
        <translation>Le {9C} coiffe maintenant une pile de deux. Déplacez-le encore&#xa0;: toute la pile le suit.</translation>
    </message>
    <message>
        <source>Three cards in one pile, and only {9C} counts. {4C} is buried for good, so {4H} cannot use it.</source>
        <translation>Trois cartes dans une pile, et seul le {9C} compte. Le {4C} est enfoui pour de bon&#xa0;: le {4H} ne peut pas s’en servir.</translation>
    </message>
    <message>
        <source>{4C} is in that pile, but buried. Only the top card counts, and {9C} does not match {4H}.</source>
        <translation>Le {4C} est dans cette pile, mais enfoui. Seule la carte du dessus compte, et le {9C} ne s’accorde pas avec le {4H}.</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Faites apparaître un saut</translation>
    </message>
    <message>
        <source>The sixes are four places apart, one too many. Shorten the line between them, then jump.</source>
        <translation>Les six sont à quatre places l’un de l’autre, une de trop. Raccourcissez la ligne entre eux, puis sautez.</translation>
    </message>
    <message>
        <source>Four places became three. After every move, count afresh.</source>
        <translation>De quatre places, on passe à trois. Recomptez après chaque coup.</translation>
    </message>
    <message>
        <source>Not yet: they are four places apart. First make a move between them.</source>
        <translation>Pas encore&#xa0;: ils sont à quatre places. Jouez d’abord un coup entre les deux.</translation>
    </message>
    <message>
        <source>A closing gap can spoil a jump</source>
        <translation>Un vide comblé peut empêcher un saut</translation>
    </message>
    <message>
        <source>Two piles can move, and the order matters. Fold the line into one pile.</source>
        <translation>Deux piles peuvent bouger, et l’ordre compte. Repliez la ligne en une seule pile.</translation>
    </message>
    <message>
        <source>You jumped while the distance was right, and each move then opened the next.</source>
        <translation>Vous avez sauté tant que la distance était bonne, et chaque coup a ouvert le suivant.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump: the sevens are now two apart, and nothing can move.</source>
        <translation>Le vide s’est comblé sous le saut&#xa0;: les sept sont maintenant à deux places, et plus rien ne bouge.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>One pile has both moves, and only one of them wins.</source>
        <translation>Une pile a deux coups possibles, et un seul gagne.</translation>
    </message>
    <message>
        <source>One pile, two moves</source>
        <translation>Une pile, deux coups</translation>
    </message>
    <message>
        <source>{8S} can go one left or three left, and the choice is yours. Try the near one first: {8S} onto {6S}.</source>
        <translation>Le {8S} peut aller une ou trois places à gauche&#xa0;: à vous de choisir. Essayez d’abord le coup court&#xa0;: le {8S} sur le {6S}.</translation>
    </message>
    <message>
        <source>A good move, and you will come back to it. First undo, and see where the near move leads.</source>
        <translation>Bon coup, vous y reviendrez. Annulez d’abord, et voyez où mène le coup court.</translation>
    </message>
    <message>
        <source>That move is allowed, but this step is about the two moves of {8S}. Undo, and take it one left.</source>
        <translation>Ce coup est permis, mais cette étape porte sur les deux coups du {8S}. Annulez, et posez-le une place à gauche.</translation>
    </message>
    <message>
        <source>The timeline below the table also takes you back, to any move.</source>
        <translation>La frise, sous la table, vous ramène aussi à n’importe quel coup.</translation>
    </message>
    <message>
        <source>In a full deal, “Fewest piles” above the table shows how near you have come on that deal.</source>
        <translation>Dans une donne complète, «&#xa0;Record&#xa0;», au-dessus de la table, indique votre plus petit nombre de piles sur cette donne.</translation>
    </message>
    <message>
        <source>Piles move only left, so sweepers do best near the right end. The last four cards give you four ranks to choose from. Read backwards from {KH}. Which of those ranks do you meet three times first? Pick one of its cards.</source>
        <translation>Les piles ne vont qu’à gauche&#xa0;: les meilleurs balais sont donc à droite. Les quatre dernières cartes vous proposent quatre valeurs. Remontez la ligne depuis le {KH}. Laquelle de ces valeurs est la première à apparaître trois fois&#xa0;? Choisissez l’une de ses cartes.</translation>
    </message>
    <message>
        <source>{3H}, {3S} and {3D} come first. All four threes are your sweepers, wherever the fourth lies.</source>
        <translation>Le {3H}, le {3S} et le {3D} arrivent en premier. Les quatre trois sont vos balais, où que soit le quatrième.</translation>
    </message>
    <message>
        <source>A new deal. Note the ranks of the last four cards. Read backwards until you have met one of them three times. Pick a card of that rank.</source>
        <translation>Nouvelle donne. Notez les valeurs des quatre dernières cartes. Remontez la ligne jusqu’à voir l’une d’elles trois fois. Choisissez une carte de cette valeur.</translation>
    </message>
    <message>
        <source>The fours. Five habits will find your moves. Be warned: the habits alone lose more deals than they win. The last three lessons teach what to do then.</source>
        <translation>Les quatre. Cinq principes vont guider vos coups. Attention&#xa0;: à eux seuls, ils perdent plus de donnes qu’ils n’en gagnent. Les trois dernières leçons montrent que faire alors.</translation>
    </message>
    <message>
        <source>In your own games, “Choose sweepers” in the Coach menu applies this rule for you. That does not count as help.</source>
        <translation>Dans vos parties, «&#xa0;Choisir les balais&#xa0;», dans le menu Coach, applique cette règle pour vous. Cela ne compte pas comme une aide.</translation>
    </message>
    <message>
        <source>Habit 1: keep a sweeper on top while it has work.</source>
        <translation>Principe 1&#xa0;: gardez un balai au-dessus tant qu’il a de quoi balayer.</translation>
    </message>
    <message>
        <source>This is the middle of a real deal, and the threes are your sweepers. {AC} has two moves, and one of them would bury a three. Make a move that covers no sweeper.</source>
        <translation>Vous voici au milieu d’une vraie donne, avec les trois pour balais. L’{AC} a deux coups, dont l’un enfouirait un trois. Jouez un coup qui ne couvre aucun balai.</translation>
    </message>
    <message>
        <source>All four threes are still on top. Each may be the only card left to sweep up its suit.</source>
        <translation>Les quatre trois sont toujours au-dessus. Chacun sera peut-être le seul à pouvoir balayer sa couleur.</translation>
    </message>
    <message>
        <source>The nines all match, but one nine on another leaves you only three. A sweeper may still make its other moves, as {9C} can. Make a move that keeps all four.</source>
        <translation>Les neuf s’accordent tous, mais si l’un couvre l’autre, il ne vous en reste que trois. Un balai peut jouer ses autres coups, comme ici le {9C}. Jouez un coup qui les garde tous les quatre.</translation>
    </message>
    <message>
        <source>An idle sweeper may be covered</source>
        <translation>Un balai au repos peut être couvert</translation>
    </message>
    <message>
        <source>Here every move covers a king. But one king has nothing left to sweep: no other top card has its suit. That sweeper is idle. Find it, and cover it.</source>
        <translation>Ici, tous les coups couvrent un roi. Mais l’un des rois n’a plus rien à balayer&#xa0;: aucune autre carte du dessus n’est de sa couleur. Ce balai est au repos. Trouvez-le, et couvrez-le.</translation>
    </message>
    <message>
        <source>No diamond was left for {KD} to sweep. The other three kings still have work.</source>
        <translation>Le {KD} n’avait plus de carreau à balayer. Les trois autres rois ont encore du travail.</translation>
    </message>
    <message>
        <source>An idle sweeper loses its gold. In your own games, the panel also tells you when one falls idle.</source>
        <translation>Un balai au repos perd sa teinte dorée. Dans vos parties, le panneau vous le signale aussi.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Regarder deux piles</translation>
    </message>
    <message>
        <source>Habit 2: work at the right end, and leave no card stranded.</source>
        <translation>Principe 2&#xa0;: jouez à droite, et ne laissez aucune carte à la traîne.</translation>
    </message>
    <message>
        <source>What loses games</source>
        <translation>Ce qui fait perdre</translation>
    </message>
    <message>
        <source>{4C} lies behind the last sweeper. Piles move only left, so no sweeper can ever reach it there. It is stranded. Get it out while it has a move, then fold the line into one pile.</source>
        <translation>Le {4C} est derrière le dernier balai. Les piles ne vont qu’à gauche&#xa0;: là, aucun balai ne l’atteindra jamais. Il est à la traîne. Sortez-le tant qu’il a un coup, puis repliez la ligne en une seule pile.</translation>
    </message>
    <message>
        <source>Most lost games end with cards stranded at the right end. So always work there first. The left end can wait.</source>
        <translation>La plupart des parties perdues finissent avec des cartes à la traîne, tout à droite. Commencez donc toujours par là. La gauche peut attendre.</translation>
    </message>
    <message>
        <source>That closed the gap under the jump of {4C}. Now it can get out only by burying the last sweeper of its suit.</source>
        <translation>Le vide s’est comblé sous le saut du {4C}. Il ne peut plus sortir qu’en enfouissant le dernier balai de sa couleur.</translation>
    </message>
    <message>
        <source>Find your two piles</source>
        <translation>Trouvez vos deux piles</translation>
    </message>
    <message>
        <source>You need not search the whole line. Start at {3D} and work backwards. Does the pile match one left, or three left? Pick the first two piles that can move and spare the sweepers.</source>
        <translation>Inutile de fouiller toute la ligne. Remontez-la depuis le {3D}. La pile a-t-elle un accord à une ou trois places à gauche&#xa0;? Choisissez les deux premières qui peuvent bouger en épargnant les balais.</translation>
    </message>
    <message>
        <source>{3D} and {8C}. A sweeper counts like any other pile, and its jumps are easily missed. Your move will be by one of these two.</source>
        <translation>Le {3D} et le {8C}. Un balai compte comme toute autre pile, et on oublie vite ses sauts. Vous jouerez l’une de ces deux piles.</translation>
    </message>
    <message>
        <source>Pass by a pile whose only move would cover a sweeper that has work. Go backwards from the right end, and pick your two piles.</source>
        <translation>Passez toute pile dont le seul coup couvrirait un balai qui a encore du travail. Partez de la droite, et choisissez vos deux piles.</translation>
    </message>
    <message>
        <source>{4S} and {8D} could only cover an eight. That leaves {8H} and {8S}, however many moves lie further left.</source>
        <translation>Le {4S} et le {8D} ne pouvaient couvrir qu’un huit. Restent le {8H} et le {8S}, quels que soient les coups plus à gauche.</translation>
    </message>
    <message>
        <source>Find the two piles in your head, and move either of them.</source>
        <translation>Trouvez de tête les deux piles, et jouez l’une ou l’autre.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move. The next three habits choose between their moves.</source>
        <translation>Cherchez à nouveau vos deux piles après chaque coup. Les trois principes suivants départagent leurs coups.</translation>
    </message>
    <message>
        <source>Habit 3: take no other pile&apos;s last move away.</source>
        <translation>Principe 3&#xa0;: ne privez aucune autre pile de son dernier coup.</translation>
    </message>
    <message>
        <source>Your two piles are outlined. One of them would land on a card that {3H} needs. That would leave {3H} stuck, with no move. Play the move that gets no pile stuck.</source>
        <translation>Vos deux piles sont entourées. L’une couvrirait une carte dont le {3H} a besoin. Il n’aurait plus de coup&#xa0;: il serait bloqué. Jouez le coup qui ne bloque aucune pile.</translation>
    </message>
    <message>
        <source>{3H} can still go onto {2H}. A pile with a move is one that you can get rid of later.</source>
        <translation>Le {3H} peut toujours aller sur le {2H}. Tant qu’une pile a un coup, vous pourrez vous en débarrasser.</translation>
    </message>
    <message>
        <source>When a pile leaves from under a jump, three places become two, and the jump is gone. Only piles to the right of where you land can be hurt, so check those. Play the move that gets no pile stuck.</source>
        <translation>Quand une pile s’en va de sous un saut, les trois places n’en font plus que deux, et le saut disparaît. Seules les piles à droite de votre place d’arrivée sont en danger&#xa0;: vérifiez-les. Jouez le coup qui ne bloque aucune pile.</translation>
    </message>
    <message>
        <source>{4D} lay under the jump of {3S}, so the jump had to go first.</source>
        <translation>Le {4D} était sous le saut du {3S}&#xa0;: il fallait donc sauter d’abord.</translation>
    </message>
    <message>
        <source>Leave the sweepers out of it</source>
        <translation>Laissez les balais de côté</translation>
    </message>
    <message>
        <source>Four. With two, the habits win one try in four. With three or more, they hardly ever win. Here they stall at four piles. So do not play on: start again, with other sweepers.</source>
        <translation>Quatre. Avec deux, les principes gagnent un essai sur quatre. Avec trois ou plus, presque jamais. Ici, c’est l’impasse à quatre piles. N’insistez pas&#xa0;: recommencez avec d’autres balais.</translation>
    </message>
    <message>
        <source>{AC} lost its jump, but it is a sweeper, so never mind. Its jump would have left {TD} stuck.</source>
        <translation>L’{AC} a perdu son saut, mais peu importe&#xa0;: c’est un balai. Ce saut aurait bloqué le {TD}.</translation>
    </message>
    <message>
        <source>Each time, find your two piles, and try their moves in your head. A pile that loses one move but has another afterwards is not stuck.</source>
        <translation>À chaque fois, trouvez vos deux piles, et essayez leurs coups de tête. Une pile qui perd un coup, mais en a un autre ensuite, n’est pas bloquée.</translation>
    </message>
    <message>
        <source>Habit 4: let each move make another, or the moves run out.</source>
        <translation>Principe 4&#xa0;: que chaque coup en ouvre un autre, sinon ils s’épuisent.</translation>
    </message>
    <message>
        <source>Give a stranded card a way out</source>
        <translation>Une issue pour la carte à la traîne</translation>
    </message>
    <message>
        <source>{8S} is stranded, and its only move would cover a sweeper. It needs a new move. When a gap closes, a match four places away becomes a jump. Which of your two piles opens one for it?</source>
        <translation>Le {8S} est à la traîne, et son seul coup couvrirait un balai. Il lui en faut un autre. Quand un vide se comble, un accord à quatre places devient un saut. Laquelle de vos deux piles lui en ouvre un&#xa0;?</translation>
    </message>
    <message>
        <source>{8S} was four places from {KS}. Now it can jump. Every move uses one up, so keep opening new ones.</source>
        <translation>Le {8S} était à quatre places du {KS}. Il peut maintenant sauter. Un coup joué est un coup en moins&#xa0;: ouvrez-en sans cesse de nouveaux.</translation>
    </message>
    <message>
        <source>From its new place, {7D} can go on to {TD}.</source>
        <translation>De sa nouvelle place, le {7D} peut repartir sur le {TD}.</translation>
    </message>
    <message>
        <source>Both moves of {2S} open a new move. But one of them would get a pile stuck, and the earlier habit comes first.</source>
        <translation>Les deux coups du {2S} en ouvrent un nouveau. Mais l’un d’eux bloquerait une pile, et le principe précédent l’emporte.</translation>
    </message>
    <message>
        <source>{2S} can now go on to {8S}. Its jump would have opened that move too, but left {TD} stuck.</source>
        <translation>Le {2S} peut maintenant repartir sur le {8S}. Son saut aurait aussi ouvert ce coup, mais en bloquant le {TD}.</translation>
    </message>
    <message>
        <source>Find your two piles. Drop the moves that get a pile stuck. Of the rest, play one that opens a move. Look past the sweepers too: a pile behind them can gain a jump over them.</source>
        <translation>Trouvez vos deux piles. Écartez les coups qui bloquent une pile. Parmi les autres, jouez-en un qui ouvre un coup. Regardez aussi derrière les balais&#xa0;: une pile peut y gagner un saut par-dessus eux.</translation>
    </message>
    <message>
        <source>Neither of your two piles gets another stuck, and both open a move. Play the one that lies further right.</source>
        <translation>Aucune de vos deux piles n’en bloque une autre, et toutes deux ouvrent un coup. Jouez celle de droite.</translation>
    </message>
    <message>
        <source>This habit only settles a tie. If just one move keeps the other habits, play that one.</source>
        <translation>Ce principe ne sert qu’à départager. Si un seul coup respecte les autres principes, jouez celui-là.</translation>
    </message>
    <message>
        <source>Suit before rank</source>
        <translation>La couleur avant la valeur</translation>
    </message>
    <message>
        <source>No move here opens another, so pass that habit over. Both moves of {KS} are left. One matches by suit, and the other by rank. Prefer the suit.</source>
        <translation>Ici, aucun coup n’en ouvre un autre&#xa0;: passez ce principe. Restent les deux coups du {KS}, l’un par la couleur, l’autre par la valeur. Préférez la couleur.</translation>
    </message>
    <message>
        <source>Each sweeper has one suit to sweep, so keep a suit together. If both moves match in the same way, go one place.</source>
        <translation>Chaque balai n’a qu’une couleur à balayer&#xa0;: regroupez donc les couleurs. Si les deux accords sont du même type, jouez le coup court.</translation>
    </message>
    <message>
        <source>A shortcut: try your two piles from the right, suit before rank. Play the first move that gets no pile stuck and opens a move. If there is none, play the first that gets no pile stuck.</source>
        <translation>Un raccourci&#xa0;: essayez vos deux piles en partant de la droite, la couleur avant la valeur. Jouez le premier coup qui ne bloque rien et en ouvre un autre. À défaut, jouez le premier qui ne bloque rien.</translation>
    </message>
    <message>
        <source>{JD} needs {3D}, which is four places away. No other spade or heart is left, so {3S} and {3H} are idle. Cover an idle sweeper, to put the distance right.</source>
        <translation>Le {JD} a besoin du {3D}, qui est à quatre places. Il ne reste aucun autre pique ni cœur&#xa0;: le {3S} et le {3H} sont au repos. Couvrez un balai au repos pour ajuster la distance.</translation>
    </message>
    <message>
        <source>An idle sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Un balai au repos est une pile en réserve. Sacrifiez-le quand il faut raccourcir une distance.</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Jouez la fin de tête</translation>
    </message>
    <message>
        <source>Only a few moves need reading, and a wrong move costs nothing while it is in your head.</source>
        <translation>Il n’y a que quelques coups à calculer, et de tête, une erreur ne coûte rien.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head. Start with the two ends. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Cherchez qui couvrira chaque carte, repérez les balais au repos, et jouez la fin de tête. Commencez par les deux bouts. La première pile ne peut pas bouger&#xa0;: il faut la couvrir. La dernière ne peut pas être couverte&#xa0;: elle doit bouger.</translation>
    </message>
    <message>
        <source>Reading takes practice. Until it comes, the habits will play most of a finish for you.</source>
        <translation>Le calcul vient avec la pratique. D’ici là, les principes joueront pour vous l’essentiel de la finale.</translation>
    </message>
    <message>
        <source>The habits win this deal. Each move is explained at first, then less and less, and again if you slip. First pick a card of the sweepers&apos; rank.</source>
        <translation>Les principes gagnent cette donne. Chaque coup est d’abord expliqué, puis de moins en moins, sauf si vous vous trompez. Choisissez d’abord une carte de la valeur des balais.</translation>
    </message>
    <message>
        <source>The kings. Now the five habits, move by move.</source>
        <translation>Les rois. Place aux cinq principes, coup par coup.</translation>
    </message>
    <message>
        <source>Give every card its cover, find the idle sweepers, and play it out in your head.</source>
        <translation>Cherchez qui couvrira chaque carte, repérez les balais au repos, et jouez la fin de tête.</translation>
    </message>
    <message>
        <source>Fifty-two cards in one pile. The habits win about four deals in ten like this. The next lessons are for the other six.</source>
        <translation>Cinquante-deux cartes en une seule pile. Les principes gagnent ainsi environ quatre donnes sur dix. Les leçons suivantes s’occupent des six autres.</translation>
    </message>
    <message>
        <source>To keep this list beside your own games, choose “Show the habits” in the Coach menu.</source>
        <translation>Pour garder cette liste sous les yeux dans vos parties, choisissez «&#xa0;Afficher les principes&#xa0;» dans le menu Coach.</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Faire le pronostic</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards.</source>
        <translation>À 20 piles, comptez les cartes à la traîne.</translation>
    </message>
    <message>
        <source>How is this try going?</source>
        <translation>Comment se présente cet essai&#xa0;?</translation>
    </message>
    <message>
        <source>A try is one way of playing a deal. At 20 piles, you can tell how it is going. Find the last sweeper, and pick every card that is stranded behind it.</source>
        <translation>Un essai est une façon de jouer une donne. À 20 piles, on voit déjà comment il se présente. Trouvez le dernier balai, et choisissez toutes les cartes à la traîne derrière lui.</translation>
    </message>
    <message>
        <source>Only {7S}. With one stranded card or none, the habits win about half the time. They win this deal.</source>
        <translation>Seulement le {7S}. Avec au plus une carte à la traîne, les principes gagnent environ une fois sur deux. Ils gagnent cette donne.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>Et celui-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Another deal at 20 piles. Pick every stranded card.</source>
        <translation>Une autre donne, à 20 piles. Choisissez toutes les cartes à la traîne.</translation>
    </message>
    <message>
        <source>In your own games, the panel reads the signpost with you, once your sweepers are marked.</source>
        <translation>Dans vos parties, le panneau fait le pronostic avec vous, si vos balais sont marqués.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>At a dead end, go back a little and make another move.</source>
        <translation>Dans l’impasse, revenez un peu en arrière et jouez un autre coup.</translation>
    </message>
    <message>
        <source>A dead end is not the end</source>
        <translation>Une impasse n’est pas la fin</translation>
    </message>
    <message>
        <source>This deal was played with perfect habits, and it stalled. That is normal. Good players go back. First go back to 12 piles.</source>
        <translation>Cette donne a été jouée sans un écart aux principes, et c’est l’impasse. C’est normal&#xa0;: les bons joueurs reviennent en arrière. Revenez d’abord à 12 piles.</translation>
    </message>
    <message>
        <source>One other move won it. Going back uses no solver, so it never counts as help.</source>
        <translation>Il suffisait de changer un coup. Revenir en arrière se fait sans le solveur&#xa0;: cela ne compte jamais comme une aide.</translation>
    </message>
    <message>
        <source>A pale arrow shows a move that you have tried. Its flag says how few piles it led to.</source>
        <translation>Une flèche pâle montre un coup déjà essayé. Son fanion indique à combien de piles il a mené, au mieux.</translation>
    </message>
    <message>
        <source>Then go back further</source>
        <translation>Puis revenez plus loin</translation>
    </message>
    <message>
        <source>Here the first try stalled, and so did the second, from 12 piles. Each time, go back further: to 12 piles, then 16, then 20.</source>
        <translation>Ici, le premier essai a échoué, et le deuxième aussi, repris à 12 piles. Revenez chaque fois plus loin&#xa0;: à 12 piles, puis à 16, puis à 20.</translation>
    </message>
    <message>
        <source>Won at the third try. In your own games, the panel offers the next step at every dead end.</source>
        <translation>Gagné au troisième essai. Dans vos parties, le panneau propose la suite à chaque impasse.</translation>
    </message>
    <message>
        <source>Each try stays under the timeline as a branch, so nothing is lost. “Tries” in the Move menu shows them all.</source>
        <translation>Chaque essai forme une branche sous la frise&#xa0;: rien ne se perd. «&#xa0;Essais&#xa0;», dans le menu Coup, les montre tous.</translation>
    </message>
    <message>
        <source>Change your sweepers</source>
        <translation>Changer de balais</translation>
    </message>
    <message>
        <source>When going back has failed three times, start again with another rank.</source>
        <translation>Après trois retours en arrière sans succès, recommencez avec une autre valeur.</translation>
    </message>
    <message>
        <source>Take the next rank</source>
        <translation>Prenez la valeur suivante</translation>
    </message>
    <message>
        <source>The eights have failed here, also from 12, 16 and 20 piles. So start again with other sweepers. Read from the right end, and pick the first card whose rank you have not tried.</source>
        <translation>Ici, les huit ont échoué, même en revenant à 12, 16 et 20 piles. Recommencez donc avec d’autres balais. Partez de la droite, et choisissez la première carte dont vous n’avez pas essayé la valeur.</translation>
    </message>
    <message>
        <source>The sevens. If they fail too, go back three times as before. Then take the queens, and so on.</source>
        <translation>Les sept. S’ils échouent aussi, revenez trois fois en arrière, comme avant. Puis prenez les dames, et ainsi de suite.</translation>
    </message>
    <message>
        <source>The same deal, with the sevens</source>
        <translation>La même donne, avec les sept</translation>
    </message>
    <message>
        <source>With the sevens as sweepers, the same habits lead here. Finish the deal.</source>
        <translation>Avec les sept pour balais, les mêmes principes mènent ici. Terminez la donne.</translation>
    </message>
    <message>
        <source>That is the whole method: the habits, going back, and other sweepers. Played without a slip, it wins nearly nine deals in ten.</source>
        <translation>Voilà toute la méthode&#xa0;: suivre les principes, revenir en arrière, changer de balais. Jouée sans erreur, elle gagne près de neuf donnes sur dix.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line first, and lay it out again for other sweepers.</source>
        <translation>Avec de vraies cartes, impossible de revenir en arrière. Notez d’abord la ligne de départ, et étalez-la de nouveau pour changer de balais.</translation>
    </message>
    <message>
        <source>Stalled at three piles</source>
        <translation>L’impasse, à trois piles</translation>
    </message>
    <message>
        <source>In a usual pack {9H} and {5D} are both red, but they do not match. Find two neighbours that do.</source>
        <translation>Dans un jeu ordinaire, le {9H} et le {5D} sont rouges, mais cœur et carreau sont deux couleurs différentes. Trouvez deux voisines qui s’accordent.</translation>
    </message>
    <message>
        <source>One is a heart and the other a diamond, and a nine is not a five.</source>
        <translation>L’une est un cœur et l’autre un carreau, et un neuf n’est pas un cinq.</translation>
    </message>
    <message>
        <source>One is a spade and the other a club, and a two is not a queen.</source>
        <translation>L’une est un pique et l’autre un trèfle, et un deux n’est pas une dame.</translation>
    </message>
    <message>
        <source>Nothing can move, and only one pile is a win. Undo takes a move back, as often as you like. Use it now.</source>
        <translation>Plus rien ne bouge, et il faut une seule pile pour gagner. «&#xa0;Annuler&#xa0;» reprend un coup, aussi souvent que vous voulez. Servez-vous-en.</translation>
    </message>
    <message>
        <source>Now compare</source>
        <translation>Comparez maintenant</translation>
    </message>
    <message>
        <source>The near move buried {6S}, the only link to {6D}. Jump instead, and play on to one pile.</source>
        <translation>Le coup court a enfoui le {6S}, seul lien avec le {6D}. Sautez plutôt, et continuez jusqu’à une seule pile.</translation>
    </message>
    <message>
        <source>The same pile, the other distance, and a win. Before you move, look at what you will bury.</source>
        <translation>La même pile, l’autre distance, et c’est gagné. Avant de jouer, regardez ce que vous allez enfouir.</translation>
    </message>
    <message>
        <source>That is the near move again. It buries {6S}, and then nothing matches {6D}.</source>
        <translation>C’est encore le coup court. Il enfouit le {6S}, et plus rien ne s’accorde avec le {6D}.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>À vous de choisir</translation>
    </message>
    <message>
        <source>{8D} has both moves, and only one of them wins. Picture the line after each, then play it out.</source>
        <translation>Le {8D} a deux coups possibles, et un seul gagne. Imaginez la ligne après chacun, puis jouez jusqu’au bout.</translation>
    </message>
    <message>
        <source>This time the near move won. You know all the rules now. The lessons that follow teach you to win a full deal.</source>
        <translation>Cette fois, le coup court gagnait. Vous connaissez toutes les règles. Les leçons suivantes vous apprennent à gagner une donne complète.</translation>
    </message>
    <message>
        <source>The jump buried {KD}, and no way to one pile is left. Undo, and compare the near move.</source>
        <translation>Le saut a enfoui le {KD}&#xa0;: impossible de finir à une pile. Annulez, et comparez avec le coup court.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Choisir ses balais</translation>
    </message>
    <message>
        <source>Four cards of one rank, kept on top for the finish.</source>
        <translation>Quatre cartes de même valeur, gardées au-dessus pour la finale.</translation>
    </message>
    <message>
        <source>What sweepers are</source>
        <translation>À quoi servent les balais</translation>
    </message>
    <message>
        <source>The four nines hold all four suits, so any other card matches one of them. Cover {8S} with the nine of its suit. Then fold the nines into one pile.</source>
        <translation>Les quatre neuf réunissent les quatre couleurs&#xa0;: toute autre carte s’accorde avec l’un d’eux. Couvrez le {8S} avec le neuf de sa couleur. Puis réunissez les neuf en une pile.</translation>
    </message>
    <message>
        <source>Cards of one rank all match, so alone they always win. That is the plan for every deal: keep four of a rank on top, and let them sweep up the rest. They are your sweepers.</source>
        <translation>Les cartes de même valeur s’accordent toutes&#xa0;: seules, elles gagnent toujours. C’est le plan de chaque donne&#xa0;: gardez-en quatre au-dessus, et laissez-les balayer le reste. Ce sont vos balais.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and wear a broom.</source>
        <translation>Les balais sont teintés d’or et marqués d’un petit balai.</translation>
    </message>
    <message>
        <source>That buried {9S}, the only card that could cover {8S}.</source>
        <translation>Vous avez enfoui le {9S}, la seule carte qui pouvait couvrir le {8S}.</translation>
    </message>
    <message>
        <source>Choose them from the right end</source>
        <translation>Choisissez-les en partant de la droite</translation>
    </message>
    <message>
        <source>Choose for yourself</source>
        <translation>Choisissez vous-même</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Épargner les balais</translation>
    </message>
    <message>
        <source>Look before you land</source>
        <translation>Regardez ce que vous couvrez</translation>
    </message>
    <message>
        <source>In these lessons, a move that breaks a habit is not played. It gets a red arrow, and a cross marks what it would cost.</source>
        <translation>Dans ces leçons, un coup qui enfreint un principe n’est pas joué. Il reçoit une flèche rouge, et une croix marque ce qu’il coûterait.</translation>
    </message>
    <message>
        <source>Not even with another sweeper</source>
        <translation>Pas même avec un autre balai</translation>
    </message>
    <message>
        <source>Sweepers may move as often as any pile. They must only stay on top.</source>
        <translation>Les balais peuvent bouger autant que les autres piles. Ils doivent seulement rester au-dessus.</translation>
    </message>
    <message>
        <source>Pass some piles by</source>
        <translation>Passez certaines piles</translation>
    </message>
    <message>
        <source>Now move one</source>
        <translation>Jouez-en une</translation>
    </message>
    <message>
        <source>A dotted outline marks a pile to look at.</source>
        <translation>Un contour en pointillé signale une pile à regarder.</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Ne rien bloquer</translation>
    </message>
    <message>
        <source>Who else needs that card?</source>
        <translation>Qui d’autre a besoin de cette carte&#xa0;?</translation>
    </message>
    <message>
        <source>A tag on a pile names the card that it can go onto: with a tick if that move is kept, and a cross if it would be lost.</source>
        <translation>Sur une pile, une étiquette indique la carte où elle peut aller&#xa0;: avec une coche si ce coup reste possible, une croix s’il disparaît.</translation>
    </message>
    <message>
        <source>Mind the gap under a jump</source>
        <translation>Attention au vide sous un saut</translation>
    </message>
    <message>
        <source>When you count the moves that a pile has left, leave out any by a sweeper or onto one. You may still play them. The pile that you cover does not count either. Which move gets no other pile stuck?</source>
        <translation>En comptant les coups qui restent à une pile, laissez de côté ceux avec ou sur un balai. Vous pouvez quand même les jouer. La pile que vous couvrez ne compte pas non plus. Quel coup ne bloque aucune autre pile&#xa0;?</translation>
    </message>
    <message>
        <source>Three moves on your own</source>
        <translation>Trois coups sans aide</translation>
    </message>
    <message>
        <source>If every move would get some pile stuck, this habit cannot choose. Pass it over: the next habit chooses among them all.</source>
        <translation>Si tous les coups bloquent une pile, ce principe ne peut pas trancher. Passez-le&#xa0;: le suivant choisit parmi tous ces coups.</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Ouvrir un coup</translation>
    </message>
    <message>
        <source>A tag with a plus names a move that is new.</source>
        <translation>Une étiquette marquée d’un plus signale un nouveau coup.</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Regardez la place d’arrivée</translation>
    </message>
    <message>
        <source>Picture the card in its new place. Can it go on, one or three left? Can a pile one or three to its right go onto it? Either is a new move. Again, count no move by or onto a sweeper.</source>
        <translation>Imaginez la carte à sa nouvelle place. Peut-elle repartir, une ou trois places à gauche&#xa0;? Une pile à une ou trois places à sa droite peut-elle la couvrir&#xa0;? Dans les deux cas, c’est un nouveau coup. Là encore, ne comptez pas les coups avec ou sur un balai.</translation>
    </message>
    <message>
        <source>Keep first, then open</source>
        <translation>D’abord ne rien bloquer, ensuite ouvrir</translation>
    </message>
    <message>
        <source>One new move is enough: there is no need to count them.</source>
        <translation>Un seul nouveau coup suffit&#xa0;: inutile de les compter.</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Jouer le plus à droite</translation>
    </message>
    <message>
        <source>Habit 5: settle every tie, then use all five.</source>
        <translation>Principe 5&#xa0;: départagez les coups, puis appliquez les cinq.</translation>
    </message>
    <message>
        <source>The move on the left can wait</source>
        <translation>Le coup de gauche peut attendre</translation>
    </message>
    <message>
        <source>Two piles can move. Play the one on the right first, and see whether the other move is still there. Then fold the line into one pile.</source>
        <translation>Deux piles peuvent bouger. Jouez d’abord celle de droite, et voyez si l’autre coup est toujours là. Puis repliez la ligne en une seule pile.</translation>
    </message>
    <message>
        <source>The move on the left waited for you. A move changes no distance to the left of where it lands, so start from the right.</source>
        <translation>Le coup de gauche vous a attendu. Un coup ne change aucune distance à gauche de sa place d’arrivée&#xa0;: commencez donc par la droite.</translation>
    </message>
    <message>
        <source>That move could have waited. It buried {7D}, and now no other card matches {KD}.</source>
        <translation>Ce coup pouvait attendre. Il a enfoui le {7D}, et plus aucune carte ne s’accorde avec le {KD}.</translation>
    </message>
    <message>
        <source>Two good moves</source>
        <translation>Deux bons coups</translation>
    </message>
    <message>
        <source>Five moves with all five habits</source>
        <translation>Cinq coups avec les cinq principes</translation>
    </message>
    <message>
        <source>If they all get a pile stuck, play the first that opens a move, or else the very first. That is the whole middle game: play like this until eight piles are left.</source>
        <translation>S’ils bloquent tous une pile, jouez le premier qui ouvre un coup, ou sinon le tout premier. Voilà tout le milieu de partie&#xa0;: jouez ainsi jusqu’à ce qu’il reste huit piles.</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Calculer la finale</translation>
    </message>
    <message>
        <source>At eight piles, stop and plan to the end.</source>
        <translation>À huit piles, arrêtez-vous et prévoyez jusqu’au bout.</translation>
    </message>
    <message>
        <source>Give every card its cover</source>
        <translation>Qui couvrira chaque carte&#xa0;?</translation>
    </message>
    <message>
        <source>Sweepers alone always win, so plan only for the other cards. For each, name a matching card on its right that will cover it. Here two hearts need covering, and {TH} is left of one of them. Solve that first.</source>
        <translation>Seuls, les balais gagnent toujours&#xa0;: ne pensez qu’aux autres cartes. Pour chacune, trouvez à sa droite la carte qui la couvrira. Ici, deux cœurs sont à couvrir, et le {TH} est à gauche de l’un d’eux. Réglez cela d’abord.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Une carte qu’aucun balai ne peut atteindre doit se mettre à la portée de l’un d’eux.</translation>
    </message>
    <message>
        <source>On a hint, the tags number the cards in the order in which they are covered.</source>
        <translation>Dans un indice, les étiquettes numérotent les cartes dans l’ordre où elles sont couvertes.</translation>
    </message>
    <message>
        <source>Spend an idle sweeper</source>
        <translation>Sacrifiez un balai au repos</translation>
    </message>
    <message>
        <source>Pick a move, and say the shorter line to yourself. Go on until only sweepers are left. If you stall, come back and try the next move. Touch nothing until you have seen the end.</source>
        <translation>Choisissez un coup, et récitez-vous la ligne raccourcie. Continuez jusqu’à n’avoir plus que des balais. En cas d’impasse, essayez le coup suivant. Ne touchez à rien avant d’avoir vu la fin.</translation>
    </message>
    <message>
        <source>A finish on your own</source>
        <translation>Une finale sans aide</translation>
    </message>
    <message>
        <source>A guided deal</source>
        <translation>Une donne guidée</translation>
    </message>
    <message>
        <source>All 52 cards, with help that fades as you get them right.</source>
        <translation>Les 52 cartes, avec une aide qui s’efface à mesure que vous progressez.</translation>
    </message>
    <message>
        <source>First, your sweepers</source>
        <translation>D’abord, vos balais</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Carry on. Hint explains a move whenever you want.</source>
        <translation>Continuez. «&#xa0;Indice&#xa0;» explique un coup quand vous le voulez.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>La finale</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Stop waiting for the solver</source>
        <translation>Ne plus attendre le solveur</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;New deal…</source>
        <translation>&amp;Nouvelle donne…</translation>
    </message>
    <message>
        <source>&amp;Another deal, at once</source>
        <translation>&amp;Autre donne, tout de suite</translation>
    </message>
    <message>
        <source>Deal of the &amp;day</source>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>Dai&amp;ly calendar</source>
        <translation>Ca&amp;lendrier des donnes</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>Saisir une &amp;donne…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Back to &amp;my game</source>
        <translation>Retour à &amp;ma partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Copy deal</source>
        <translation>&amp;Copier la donne</translation>
    </message>
    <message>
        <source>Copy &amp;game</source>
        <translation>Copier la &amp;partie</translation>
    </message>
    <message>
        <source>&amp;Paste a deal or game</source>
        <translation>Coll&amp;er une donne ou une partie</translation>
    </message>
    <message>
        <source>Pr&amp;int this deal…</source>
        <translation>&amp;Imprimer cette donne…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistiques</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Turn up a card</source>
        <translation>Retourner &amp;une carte</translation>
    </message>
    <message>
        <source>Look at buried &amp;cards</source>
        <translation>Voir les cartes &amp;enfouies</translation>
    </message>
    <message>
        <source>&amp;Switch between table and buttons</source>
        <translation>&amp;Basculer entre table et boutons</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>Copy the c&amp;ards only</source>
        <translation>Copier les cartes &amp;seules</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>&amp;Correct a card…</source>
        <translation>&amp;Corriger une carte…</translation>
    </message>
    <message>
        <source>Real &amp;pack</source>
        <translation>Vraies &amp;cartes</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Tout sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Fichiers</translation>
    </message>
    <message>
        <source>&amp;Go back by the method</source>
        <translation>Re&amp;venir en arrière selon la méthode</translation>
    </message>
    <message>
        <source>Tr&amp;ies</source>
        <translation>E&amp;ssais</translation>
    </message>
    <message>
        <source>Set or remove a boo&amp;kmark</source>
        <translation>Poser ou retirer un si&amp;gnet</translation>
    </message>
    <message>
        <source>Return to a &amp;bookmark</source>
        <translation>Retour&amp;ner à un signet</translation>
    </message>
    <message>
        <source>&amp;Nudge: where to look</source>
        <translation>&amp;Piste&#xa0;: où regarder</translation>
    </message>
    <message>
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Terminer, ou jouer les coups forcés</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>&amp;Lister les coups</translation>
    </message>
    <message>
        <source>&amp;Previous pile that can move</source>
        <translation>Pile jouable &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next pile that can move</source>
        <translation>Pile jouable &amp;suivante</translation>
    </message>
    <message>
        <source>Next s&amp;weeper</source>
        <translation>Balai sui&amp;vant</translation>
    </message>
    <message>
        <source>The last &amp;eight piles</source>
        <translation>Les &amp;huit dernières piles</translation>
    </message>
    <message>
        <source>Say it &amp;again</source>
        <translation>&amp;Répéter</translation>
    </message>
    <message>
        <source>By k&amp;eys and by ear</source>
        <translation>Au &amp;clavier et à l’oreille</translation>
    </message>
    <message>
        <source>One &amp;scrolling line</source>
        <translation>&amp;Ligne unique défilante</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Coach&#xa0;: est-ce encore gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>&amp;Mark each move as keeping or losing the win</source>
        <translation>&amp;Marquer chaque coup comme gagnant ou perdant</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>Revenir à la dernière &amp;position gagnable</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Regarder le &amp;solveur terminer</translation>
    </message>
    <message>
        <source>How &amp;hard is this deal?</source>
        <translation>&amp;Difficulté de cette donne</translation>
    </message>
    <message>
        <source>Show the hab&amp;its</source>
        <translation>Afficher &amp;les principes</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>Choisir les &amp;balais</translation>
    </message>
    <message>
        <source>Mark &amp;sweepers</source>
        <translation>Mar&amp;quer les balais</translation>
    </message>
    <message>
        <source>Wa&amp;rn before a sweeper is covered</source>
        <translation>A&amp;vertir avant de couvrir un balai</translation>
    </message>
    <message>
        <source>Warn before a game becomes &amp;aided</source>
        <translation>Avertir avant de recevoir une a&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>&amp;Your path</source>
        <translation>Votre &amp;parcours</translation>
    </message>
    <message>
        <source>A round of pr&amp;actice</source>
        <translation>&amp;Séance d’entraînement</translation>
    </message>
    <message>
        <source>&amp;Print the table-side guide…</source>
        <translation>&amp;Imprimer l’aide-mémoire…</translation>
    </message>
    <message>
        <source>&amp;Save the guide as a PDF…</source>
        <translation>&amp;Enregistrer l’aide-mémoire en PDF…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>&amp;About Accordion</source>
        <translation>À &amp;propos d’Accordéon</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Son activé</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Son coupé</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Choose your sweepers</source>
        <translation>Choisir ses balais</translation>
    </message>
    <message>
        <source>When a card must end on top, the four cards of its rank are your sweepers.</source>
        <translation>Quand une carte doit finir au-dessus, les quatre cartes de sa valeur sont vos balais.</translation>
    </message>
    <message>
        <source>Spare the sweepers</source>
        <translation>Épargner les balais</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Notez les valeurs des quatre dernières cartes. Remontez la ligne depuis la droite jusqu’à voir l’une d’elles trois fois. Les quatre cartes de cette valeur sont vos balais.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Dans l’impasse, revenir en arrière</translation>
    </message>
    <message>
        <source>Go back to 12 piles, and make a move that you have not tried. Next time go back to 16, then to 20. Then start again, with the next rank from the right end as sweepers.</source>
        <translation>Revenez à 12 piles, et jouez un coup pas encore essayé. Ensuite, revenez à 16, puis à 20. Enfin, recommencez avec pour balais la valeur suivante en partant de la droite.</translation>
    </message>
    <message>
        <source>Apply the habits in order. Each chooses among the moves that the one before it left. If none of those moves keeps a habit, pass over it.</source>
        <translation>Appliquez les principes dans l’ordre. Chacun choisit parmi les coups laissés par le précédent. Si aucun de ces coups ne le respecte, passez-le.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Regarder deux piles</translation>
    </message>
    <message>
        <source>Keep piles free</source>
        <translation>Ne rien bloquer</translation>
    </message>
    <message>
        <source>Open a move</source>
        <translation>Ouvrir un coup</translation>
    </message>
    <message>
        <source>Take the rightmost</source>
        <translation>Jouer le plus à droite</translation>
    </message>
    <message>
        <source>Read out the finish</source>
        <translation>Calculer la finale</translation>
    </message>
    <message>
        <source>{number}. {habit}</source>
        <translation>{number}. {habit}</translation>
    </message>
    <message>
        <source>Do not cover a sweeper until it is idle. It is idle when no other top card has its suit.</source>
        <translation>Ne couvrez un balai que s’il est au repos&#xa0;: aucune autre carte du dessus n’est alors de sa couleur.</translation>
    </message>
    <message>
        <source>Look only at the two piles nearest the right end that can move and spare the sweepers.</source>
        <translation>Ne regardez que les deux piles les plus à droite qui peuvent bouger en épargnant les balais.</translation>
    </message>
    <message>
        <source>Prefer a move that takes no other pile&apos;s last move away. Count no move by or onto a sweeper.</source>
        <translation>Préférez un coup qui ne prive aucune autre pile de son dernier coup. Ne comptez pas les coups avec ou sur un balai.</translation>
    </message>
    <message>
        <source>Prefer a move that opens a new move. Count no move by or onto a sweeper.</source>
        <translation>Préférez un coup qui en ouvre un nouveau. Ne comptez pas les coups avec ou sur un balai.</translation>
    </message>
    <message>
        <source>Play the pile nearest the right end. If it has two moves, prefer suit to rank, then one place to three.</source>
        <translation>Jouez la pile la plus à droite. Si elle a deux coups, préférez la couleur à la valeur, puis une place à trois.</translation>
    </message>
    <message>
        <source>With eight piles left, put the habits aside. Read the game out to its end before you move.</source>
        <translation>À huit piles, oubliez les principes. Calculez jusqu’au bout avant de jouer.</translation>
    </message>
    <message>
        <source>Read the signpost</source>
        <translation>Faire le pronostic</translation>
    </message>
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>À mi-hauteur</translation>
    </message>
    <message>
        <source>Clear step 4 of the ladder, or a higher one.</source>
        <translation>Franchir l’échelon 4, ou un échelon supérieur.</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Une seule pile</translation>
    </message>
    <message>
        <source>Win a full classic deal.</source>
        <translation>Gagner une donne classique complète.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Sans filet</translation>
    </message>
    <message>
        <source>Win a full classic deal unaided.</source>
        <translation>Gagner sans aide une donne classique complète.</translation>
    </message>
    <message>
        <source>Win unaided, with all four of a rank among the last eight piles.</source>
        <translation>Gagner sans aide, avec un carré parmi les huit dernières piles.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Dans les règles de l’art</translation>
    </message>
    <message>
        <source>Win a full deal unaided, keeping every habit on every move.</source>
        <translation>Gagner sans aide une donne complète, sans jamais enfreindre un principe.</translation>
    </message>
    <message>
        <source>The top of the ladder</source>
        <translation>En haut de l’échelle</translation>
    </message>
    <message>
        <source>Clear step 7.</source>
        <translation>Franchir l’échelon 7.</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Le jour J</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, unaided.</source>
        <translation>Gagner sans aide la donne du jour, le jour même.</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Voir loin</translation>
    </message>
    <message>
        <source>Solve a puzzle of level 10 without a slip.</source>
        <translation>Résoudre sans erreur une énigme de niveau 10.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Finish the last lesson on the rules.</source>
        <translation>Terminer la dernière leçon sur les règles.</translation>
    </message>
    <message>
        <source>Five good habits</source>
        <translation>Cinq bons principes</translation>
    </message>
    <message>
        <source>Finish the guided deal.</source>
        <translation>Terminer la donne guidée.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Carré de balais</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Au-delà des principes</translation>
    </message>
    <message>
        <source>Win, unaided, a full deal that the habits alone would lose.</source>
        <translation>Gagner sans aide une donne complète que les seuls principes perdraient.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Jamais deux sans trois</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, unaided.</source>
        <translation>Gagner sans aide trois parties classiques complètes de suite.</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Carte annoncée</translation>
    </message>
    <message>
        <source>Win a game of Revenge unaided.</source>
        <translation>Gagner sans aide une partie de Revanche.</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Partout chez soi</translation>
    </message>
    <message>
        <source>Win unaided under three different rules.</source>
        <translation>Gagner sans aide avec trois règles différentes.</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Dix victoires</translation>
    </message>
    <message>
        <source>Win ten different full classic deals unaided.</source>
        <translation>Gagner sans aide dix donnes classiques complètes différentes.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n move(s), from the right</source>
        <translation>
            <numerusform>%n coup, en partant de la droite</numerusform>
            <numerusform>%n coups, en partant de la droite</numerusform>
        </translation>
    </message>
    <message>
        <source>The end of the line, from left to right</source>
        <translation>La fin de la ligne, de gauche à droite</translation>
    </message>
    <message>
        <source>From the top: {cards}</source>
        <translation>Depuis le dessus&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translation>Carte retournée&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Annulé&#xa0;: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Now after %n move(s).</source>
        <translation>
            <numerusform>Position après %n coup.</numerusform>
            <numerusform>Position après %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s).</source>
        <translation>
            <numerusform>%n pile.</numerusform>
            <numerusform>%n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance {chance}.</source>
        <translation>Chances&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>Enter presses {button}.</source>
        <translation>Entrée active {button}.</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6 mène à {button}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translation>Pile prise&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Pile reposée.</translation>
    </message>
    <message>
        <source>Outlined: {cards}.</source>
        <translation>Piles entourées&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>covers a sweeper</source>
        <translation>couvre un balai</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>déjà essayé</translation>
    </message>
    <message>
        <source>keeps the win</source>
        <translation>préserve la victoire</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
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
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Card on &amp;top</source>
        <translation>&amp;Carte au-dessus</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>&amp;Numéro de donne</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>D&amp;ifficulté</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Distribuer</translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Choisir pour moi</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférente</translation>
    </message>
    <message>
        <source>Leave empty to shuffle</source>
        <translation>Vide&#xa0;: au hasard</translation>
    </message>
    <message>
        <source>Only a deal that the solver has &amp;won</source>
        <translation>Seulement une donne &amp;gagnée par le solveur</translation>
    </message>
    <message>
        <source>No &amp;Undo: one try only</source>
        <translation>Sans &amp;annulation&#xa0;: un seul essai</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to {last}.</source>
        <translation>Un numéro de donne est un nombre entier de 1 à {last}.</translation>
    </message>
    <message>
        <source>{card} is one of this deal’s first two cards, which cannot end on top.</source>
        <translation>{card} est l’une des deux premières cartes de cette donne, qui ne peuvent pas finir au-dessus.</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>{milestone}, reached {date}</source>
        <translation>{milestone}, obtenu le {date}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Votre parcours</translation>
    </message>
    <message>
        <source>&amp;Stops</source>
        <translation>Éta&amp;pes</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>&amp;Milestones ({reached} of {count})</source>
        <translation>&amp;Trophées ({reached} sur {count})</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>Reprendre les leçons à &amp;zéro…</translation>
    </message>
    <message>
        <source>Start the lessons afresh?</source>
        <translation>Reprendre les leçons à zéro&#xa0;?</translation>
    </message>
    <message>
        <source>Their ticks are cleared. Your games and all other progress stay.</source>
        <translation>Leurs coches seront effacées. Vos parties et vos autres progrès sont conservés.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Reprendre à zéro</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Ensuite&#xa0;: {title}</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>The habits</source>
        <translation>Les principes</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Dans l’impasse</translation>
    </message>
    <message>
        <source>The ladder, and every day</source>
        <translation>L’échelle, et le jeu au quotidien</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>{title} (step {step} of {steps})</source>
        <translation>{title} (étape {step} sur {steps})</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step} of the ladder, %n card(s)</source>
        <translation>
            <numerusform>Échelon {step}, %n carte</numerusform>
            <numerusform>Échelon {step}, %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n deal(s) unaided to clear it.</source>
        <translation>
            <numerusform>Gagnez %n donne sans aide pour le franchir.</numerusform>
            <numerusform>Gagnez %n donnes sans aide pour le franchir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared. Its deals never run out.</source>
        <translation>Franchi. Ses donnes sont inépuisables.</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Commencer ici</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation>La donne du jour</translation>
    </message>
    <message>
        <source>The same deal for everyone, and a new one tomorrow.</source>
        <translation>La même donne pour tous, et une nouvelle demain.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Ten positions, in about five minutes.</source>
        <translation>Dix positions, en cinq minutes environ.</translation>
    </message>
    <message>
        <source>Some of your own mistakes are ready to be practised.</source>
        <translation>Certaines de vos erreurs sont prêtes à être retravaillées.</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Énigmes de finale</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>You once got this wrong, with other cards.</source>
        <translation>Vous avez déjà fait cette erreur, avec d’autres cartes.</translation>
    </message>
    <message>
        <source>Practice: {topic}</source>
        <translation>Entraînement&#xa0;: {topic}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Sans erreur</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>Round finished: {right} of {count} right at once</source>
        <translation>Séance terminée&#xa0;: {right} sur {count} sans erreur</translation>
    </message>
    <message>
        <source>Not one slip.</source>
        <translation>Un sans-faute.</translation>
    </message>
    <message>
        <source>The hardest was “{topic}”. What you missed comes back tomorrow.</source>
        <translation>Le plus difficile&#xa0;: «&#xa0;{topic}&#xa0;». Ce que vous avez manqué reviendra demain.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Autre séance</translation>
    </message>
    <message>
        <source>{habit}: make the best move</source>
        <translation>{habit}&#xa0;: jouez le meilleur coup</translation>
    </message>
    <message>
        <source>The habits choose another move, but this one will do.</source>
        <translation>Les principes dictent un autre coup, mais celui-ci convient.</translation>
    </message>
    <message>
        <source>Pick a card of the sweepers’ rank</source>
        <translation>Choisissez une carte de la valeur des balais</translation>
    </message>
    <message>
        <source>It is good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>It is doubtful</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>It is bad</source>
        <translation>Mauvais</translation>
    </message>
    <message>
        <source>What does the signpost say?</source>
        <translation>Quel est le pronostic&#xa0;?</translation>
    </message>
    <message>
        <source>Count the stranded cards. One or none is good. Three or more is bad.</source>
        <translation>Comptez les cartes à la traîne. Une au plus, c’est bon. Trois ou plus, c’est mauvais.</translation>
    </message>
    <message>
        <source>Count the cards to the right of the outlined sweeper.</source>
        <translation>Comptez les cartes à droite du balai entouré.</translation>
    </message>
    <message>
        <source>Your own mistakes, and the habits that you break most.</source>
        <translation>Vos propres erreurs, et les principes que vous enfreignez le plus.</translation>
    </message>
    <message>
        <source>Start a round</source>
        <translation>Lancer une séance</translation>
    </message>
    <message>
        <source>Level {level}. Solved so far: {count}.</source>
        <translation>Niveau {level}. Énigmes résolues&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Résoudre une énigme</translation>
    </message>
    <message>
        <source>Retry failed puzzles ({count})</source>
        <translation>Refaire les énigmes ratées ({count})</translation>
    </message>
    <message>
        <source>A mixed round</source>
        <translation>Une séance variée</translation>
    </message>
    <message>
        <source>One thing at a time</source>
        <translation>Un thème à la fois</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Suivre le système</translation>
    </message>
    <message>
        <source>{language} (needs a font)</source>
        <translation>{language} (police requise)</translation>
    </message>
    <message>
        <source>{variable} overrules this choice.</source>
        <translation>{variable} l’emporte sur ce choix.</translation>
    </message>
    <message>
        <source>Translated by a language model.</source>
        <translation>Traduit par un modèle de langage.</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <comment>the app, for a new language</comment>
        <translation>Relancer pour appliquer</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>Ta&amp;pis</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Cartes</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Dos</translation>
    </message>
    <message>
        <source>Fo&amp;ur colours</source>
        <translation>&amp;Quatre teintes</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Jouer les &amp;sons</translation>
    </message>
    <message>
        <source>Sound and motion</source>
        <translation>Son et animation</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;One tap makes a pile’s only move</source>
        <translation>&amp;Un appui joue le seul coup d’une pile</translation>
    </message>
    <message>
        <source>Mark every pile that can &amp;move</source>
        <translation>&amp;Marquer les piles qui peuvent bouger</translation>
    </message>
    <message>
        <source>P&amp;review the line after a move</source>
        <translation>Ape&amp;rçu de la ligne après un coup</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Afficher le c&amp;hronomètre</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of your language, such as de or zh-CN</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a felt</comment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a felt</comment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>the colour of a felt</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>the colour of a felt</comment>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Emblems</source>
        <comment>a deck with crowns</comment>
        <translation>Emblèmes</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>a deck</comment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Bellows</source>
        <comment>a card back, pleated like an accordion</comment>
        <translation>Soufflet</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>a card back</comment>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Scallops</source>
        <comment>a card back, like fish scales</comment>
        <translation>Écailles</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>a card back</comment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>an animation speed</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>an animation speed</comment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>an animation speed</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mouvements réduits</translation>
    </message>
    <message>
        <source>The deck {name} cannot be read: {reason}.</source>
        <translation>Impossible de lire le jeu {name}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{name} is too big. A deck may unpack to {size} MB.</source>
        <translation>{name} est trop volumineux. Un jeu décompressé est limité à {size} Mo.</translation>
    </message>
    <message>
        <source>{name} is not an SVG picture, or it is damaged.</source>
        <translation>{name} n’est pas une image SVG, ou est endommagé.</translation>
    </message>
    <message>
        <source>{name} is not an Aisleriot or KPatience deck.</source>
        <translation>{name} n’est pas un jeu de cartes Aisleriot ou KPatience.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lacks %n card(s): {cards}.</source>
        <translation>
            <numerusform>Il manque %n carte à {name}&#xa0;: {cards}.</numerusform>
            <numerusform>Il manque %n cartes à {name}&#xa0;: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>O&amp;pen a deck…</source>
        <translation>&amp;Ouvrir un jeu…</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Ouvrir un jeu de cartes</translation>
    </message>
    <message>
        <source>Aisleriot and KPatience decks</source>
        <translation>Jeux de cartes Aisleriot et KPatience</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>{path}: {cause}. Any older file there is unchanged.</source>
        <translation>{path}&#xa0;: {cause}. Si un fichier s’y trouvait, il est intact.</translation>
    </message>
    <message>
        <source>The PDF could not be saved</source>
        <translation>Le PDF n’a pas pu être enregistré</translation>
    </message>
    <message>
        <source>Saved as PDF</source>
        <translation>Enregistré en PDF</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Aperçu de la page</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Envoyé à l’imprimante</translation>
    </message>
    <message>
        <source>{printer} did not take the page. Try Save as PDF.</source>
        <translation>{printer} n’a pas accepté la page. Essayez «&#xa0;Enregistrer en PDF&#xa0;».</translation>
    </message>
    <message>
        <source>The page could not be printed</source>
        <translation>La page n’a pas pu être imprimée</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>La ligne de départ</translation>
    </message>
    <message>
        <source>The opening line, and a win</source>
        <translation>La ligne de départ et une solution</translation>
    </message>
    <message>
        <source>The opening line, and my moves</source>
        <translation>La ligne de départ et mes coups</translation>
    </message>
    <message>
        <source>The position on the table</source>
        <translation>La position actuelle</translation>
    </message>
    <message>
        <source>The position, and a win</source>
        <translation>La position et une solution</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Contenu à imprimer</translation>
    </message>
    <message>
        <source>No win was found from there.</source>
        <translation>Aucune solution n’a été trouvée à partir de là.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Another puzzle</source>
        <translation>Autre énigme</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>After {move}, no way leads to one pile.</source>
        <translation>Après {move}, impossible de finir à une pile.</translation>
    </message>
    <message>
        <source>That is a dead end</source>
        <translation>C’est une impasse</translation>
    </message>
    <message>
        <source>Now finish it</source>
        <translation>À vous de conclure</translation>
    </message>
    <message>
        <source>Read the line as it will be after each move.</source>
        <translation>Imaginez la ligne après chaque coup.</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle: fold %n pile(s) into one</source>
        <translation>
            <numerusform>Énigme&#xa0;: repliez %n pile en une seule</numerusform>
            <numerusform>Énigme&#xa0;: repliez %n piles en une seule</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the {moves} possible first moves, only %n can win.</source>
        <translation>
            <numerusform>Sur les {moves} premiers coups possibles, %n seul peut gagner.</numerusform>
            <numerusform>Sur les {moves} premiers coups possibles, %n seulement peuvent gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>No other card shares a suit or rank with {cards}.</source>
        <translation>Aucune autre carte ne s’accorde avec {cards}.</translation>
    </message>
    <message>
        <source>Played on by the habits, it stalls with {cards}.</source>
        <translation>En suivant les principes, c’est l’impasse avec {cards}.</translation>
    </message>
    <message>
        <source>Without a slip this time.</source>
        <translation>Sans erreur, cette fois.</translation>
    </message>
    <message>
        <source>Without a slip, so the next one is a level harder.</source>
        <translation>Sans erreur&#xa0;: la prochaine monte d’un niveau.</translation>
    </message>
    <message>
        <source>Solve one with no dead end and no hint to go up a level.</source>
        <translation>Résolvez-en une sans impasse ni indice pour monter d’un niveau.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n game(s) exported to {name}.</source>
        <translation>
            <numerusform>%n partie exportée vers {name}.</numerusform>
            <numerusform>%n parties exportées vers {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Tableaux CSV</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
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
        <translation>d MMM yyyy</translation>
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
        <translation>C’est l’un des bons coups ici.</translation>
    </message>
    <message>
        <source>That is the move that you made</source>
        <translation>C’est le coup que vous aviez joué</translation>
    </message>
    <message>
        <source>Go back, and try another.</source>
        <translation>Revenez, et essayez-en un autre.</translation>
    </message>
    <message>
        <source>Compare the ranks</source>
        <translation>Comparer les valeurs</translation>
    </message>
    <message>
        <source>Review try {number}</source>
        <translation>Analyser l’essai {number}</translation>
    </message>
    <message>
        <source>Play on as a new game</source>
        <translation>Continuer dans une autre partie</translation>
    </message>
    <message>
        <source>First turning point</source>
        <translation>Premier tournant</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Tournant suivant</translation>
    </message>
    <message>
        <source>Finish the review</source>
        <translation>Terminer l’analyse</translation>
    </message>
    <message>
        <source>Try this deal again</source>
        <translation>Rejouer cette donne</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>S’y exercer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>À travailler</translation>
    </message>
    <message>
        <source>The graph shows for how long the deal could still be won.</source>
        <translation>La courbe montre jusqu’où la donne restait gagnable.</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>L’analyse a regardé les cartes cachées.</translation>
    </message>
    <message>
        <source>The curve is your chance by the habits, with a slip now and then. The bars show how many of the moves kept the win.</source>
        <translation>La courbe donne vos chances en suivant les principes, avec une erreur de temps en temps. Les barres montrent combien de coups étaient gagnants.</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}: move {at}</source>
        <translation>Tournant {number} sur {count}&#xa0;: coup {at}</translation>
    </message>
    <message>
        <source>You played {move}. There was a better move. Find it, and make it.</source>
        <translation>Vous avez joué {move}. Il y avait mieux. Trouvez ce coup, et jouez-le.</translation>
    </message>
    <message>
        <source>Moves that kept the win: at least {keeping} of {moves}.</source>
        <translation>Coups gagnants&#xa0;: au moins {keeping} sur {moves}.</translation>
    </message>
    <message>
        <source>Moves that kept the win: {keeping} of {moves}.</source>
        <translation>Coups gagnants&#xa0;: {keeping} sur {moves}.</translation>
    </message>
    <message>
        <source>The chance with each rank as sweepers</source>
        <translation>Vos chances selon la valeur des balais</translation>
    </message>
    <message>
        <source>Move {at} was {move}</source>
        <translation>Le coup {at} était {move}</translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Essayez le coup que vous voulez&#xa0;: votre partie reste intacte.</translation>
    </message>
    <message>
        <source>It keeps the habits.</source>
        <translation>Il respecte les principes.</translation>
    </message>
    <message>
        <source>{move} does not keep the win either</source>
        <translation>{move} ne gagne pas non plus</translation>
    </message>
    <message>
        <source>{move} is not much better</source>
        <translation>{move} ne vaut guère mieux</translation>
    </message>
    <message>
        <source>Trying {move}</source>
        <translation>Essai de {move}</translation>
    </message>
    <message>
        <source>Good: {move} keeps the win</source>
        <translation>Bien&#xa0;: {move} préserve la victoire</translation>
    </message>
    <message>
        <source>Good: {move} leaves a better chance</source>
        <translation>Bien&#xa0;: {move} laisse plus de chances</translation>
    </message>
    <message>
        <source>Play on here if you like: your game is untouched.</source>
        <translation>Continuez ici si vous voulez&#xa0;: votre partie reste intacte.</translation>
    </message>
    <message>
        <source>That wins. Your game is untouched.</source>
        <translation>C’est gagné. Votre partie reste intacte.</translation>
    </message>
    <message>
        <source>That is a dead end. Your game is untouched.</source>
        <translation>C’est une impasse. Votre partie reste intacte.</translation>
    </message>
    <message>
        <source>This deal can be won</source>
        <translation>Cette donne est gagnable</translation>
    </message>
    <message>
        <source>Try it again, and make another move at move {at}.</source>
        <translation>Rejouez-la, en changeant le coup {at}.</translation>
    </message>
    <message>
        <source>No broken habit is to blame. Most deals take more than one try.</source>
        <translation>Aucun écart aux principes n’est en cause. La plupart des donnes demandent plusieurs essais.</translation>
    </message>
    <message>
        <source>The habit to work on: {habit}</source>
        <translation>Le principe à travailler&#xa0;: {habit}</translation>
    </message>
    <message>
        <source>No broken habit cost you anything. Play on like this.</source>
        <translation>Aucun écart aux principes ne vous a coûté cher. Continuez ainsi.</translation>
    </message>
    <message>
        <source>It breaks the habit “{habit}”.</source>
        <translation>Il enfreint le principe «&#xa0;{habit}&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>Vous avez gagné en %n coup</numerusform>
            <numerusform>Vous avez gagné en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {at} lost the deal: {move}</source>
        <translation>Le coup {at} a fait perdre la donne&#xa0;: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won</source>
        <translation>Cette donne n’a jamais été gagnable</translation>
    </message>
    <message>
        <source>Nothing is lost: this deal can be won</source>
        <translation>Rien n’est perdu&#xa0;: cette donne est gagnable</translation>
    </message>
    <message>
        <source>The solver could not find the losing move in time</source>
        <translation>Le solveur n’a pas trouvé le coup perdant à temps</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Five habits</source>
        <translation>Cinq principes</translation>
    </message>
    <message>
        <source>Print the guide</source>
        <translation>Imprimer l’aide-mémoire</translation>
    </message>
    <message>
        <source>Print this deal</source>
        <translation>Imprimer cette donne</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>Jouer&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Accordion rulebook</source>
        <translation>Règles de l’Accordéon</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the rulebook</source>
        <translation>Rechercher dans les règles</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>A−</source>
        <translation>A−</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>A+</source>
        <translation>A+</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>{number} of {count}. Enter finds the next.</source>
        <translation>{number} sur {count}. Entrée passe au suivant.</translation>
    </message>
    <message>
        <source>From the rulebook: {page}</source>
        <translation>Extrait des règles&#xa0;: {page}</translation>
    </message>
</context>
<context>
    <name>Rulebook texts</name>
    <message>
        <source>In one minute</source>
        <translation>En une minute</translation>
    </message>
    <message>
        <source>Accordion is a patience for one player. You squeeze a long line of cards shorter and shorter, until it is a single pile.</source>
        <translation>L’Accordéon est une réussite pour un joueur. Vous resserrez peu à peu une longue ligne de cartes, jusqu’à ce qu’elle ne forme plus qu’une pile.</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Étaler les cartes</translation>
    </message>
    <message>
        <source>All 52 cards lie face up in one line. Each is a pile of one.</source>
        <translation>Les 52 cartes sont étalées face visible sur une seule ligne. Chacune forme une pile d’une carte.</translation>
    </message>
    <message>
        <source>Move one or three left</source>
        <translation>Une ou trois places à gauche</translation>
    </message>
    <message>
        <source>Put a pile on the pile one place to its left, or three places to its left, if their top cards share a suit or a rank. The gap closes.</source>
        <translation>Posez une pile sur celle qui se trouve une ou trois places à sa gauche, si leurs cartes du dessus ont la même couleur (pique, cœur, carreau ou trèfle) ou la même valeur&#xa0;: on dit qu’elles s’accordent. Le vide se comble.</translation>
    </message>
    <message>
        <source>One left: the {JH} covers its neighbour, the {4H}. They share a suit.</source>
        <translation>Une place à gauche&#xa0;: le {JH} couvre son voisin, le {4H}. Ce sont deux cœurs.</translation>
    </message>
    <message>
        <source>Three left: the {7S} jumps two piles to the {7C}. They share a rank.</source>
        <translation>Trois places à gauche&#xa0;: le {7S} saute deux piles jusqu’au {7C}. Ils ont la même valeur.</translation>
    </message>
    <message>
        <source>Reach one pile</source>
        <translation>Finir à une pile</translation>
    </message>
    <message>
        <source>A win in two moves: the {5H} covers the {5S}, and then the {QH}.</source>
        <translation>Victoire en deux coups&#xa0;: le {5H} couvre le {5S}, puis la {QH}.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>These are the classic rules, version {version}. The version is kept with every saved game, so that a deal is always the same puzzle.</source>
        <translation>Voici les règles classiques, version {version}. La version est conservée avec chaque partie enregistrée, pour qu’une donne pose toujours le même problème.</translation>
    </message>
    <message>
        <source>1. The line</source>
        <translation>1. La ligne</translation>
    </message>
    <message>
        <source>Use one pack of 52 cards, with no jokers and no stock. Every card starts face up, as a pile of its own, in one line.</source>
        <translation>Prenez un jeu de 52 cartes, sans jokers ni pioche. Au départ, toutes les cartes sont face visible sur une seule ligne, et chacune forme une pile.</translation>
    </message>
    <message>
        <source>2. Top cards</source>
        <translation>2. Les cartes du dessus</translation>
    </message>
    <message>
        <source>Only the top card of a pile counts. A buried card never matches again.</source>
        <translation>Seule la carte du dessus d’une pile compte. Une carte enfouie ne s’accorde plus jamais.</translation>
    </message>
    <message>
        <source>Not allowed: the {4H} cannot cover the {9C}, although the {4C} lies under it.</source>
        <translation>Interdit&#xa0;: le {4H} ne peut pas couvrir le {9C}, bien que le {4C} soit dessous.</translation>
    </message>
    <message>
        <source>3. The two moves</source>
        <translation>3. Les deux coups</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, when the two top cards have the same rank or the same suit. Either is enough. The same colour is not. Nothing ever moves to the right.</source>
        <translation>Une pile peut aller sur celle qui se trouve une place à sa gauche, ou exactement trois places à sa gauche, quand les deux cartes du dessus ont la même valeur ou la même couleur (pique, cœur, carreau ou trèfle). L’une des deux suffit. Être toutes deux rouges, ou noires, ne suffit pas. Rien ne va jamais vers la droite.</translation>
    </message>
    <message>
        <source>4. Whole piles</source>
        <translation>4. Des piles entières</translation>
    </message>
    <message>
        <source>A pile moves as one, in its order, and its top card stays on top.</source>
        <translation>Une pile se déplace d’un bloc, dans son ordre, et sa carte du dessus reste au-dessus.</translation>
    </message>
    <message>
        <source>5. The gap</source>
        <translation>5. Le vide</translation>
    </message>
    <message>
        <source>The gap closes at once. Distances are always counted in the line as it now stands.</source>
        <translation>Le vide se comble aussitôt. Les distances se comptent toujours sur la ligne telle qu’elle est à présent.</translation>
    </message>
    <message>
        <source>The {9C} covers the {4C}, and the gap closes. Now the pile of two can go onto the {9D}.</source>
        <translation>Le {9C} couvre le {4C}, et le vide se comble. La pile de deux peut alors aller sur le {9D}.</translation>
    </message>
    <message>
        <source>6. Free choice</source>
        <translation>6. Libre choix</translation>
    </message>
    <message>
        <source>7. The end</source>
        <translation>7. La fin</translation>
    </message>
    <message>
        <source>8. Rows</source>
        <translation>8. Les rangées</translation>
    </message>
    <message>
        <source>A line that wraps onto several rows is still one line. Every row reads from left to right, and the count runs on from the start of a row back to the end of the row above.</source>
        <translation>Une ligne répartie sur plusieurs rangées reste une seule ligne. Chaque rangée se lit de gauche à droite, et le compte passe du début d’une rangée au bout de celle du dessus.</translation>
    </message>
    <message>
        <source>From the {5D}, the {QS} is one, the {3C} in the row above is two, and the {TD} is three.</source>
        <translation>Depuis le {5D}&#xa0;: un, la {QS}&#xa0;; deux, le {3C} dans la rangée du dessus&#xa0;; trois, le {TD}.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>L’icône marque un balai, et la croix le moins bon coup.</translation>
    </message>
    <message>
        <source>Moving the five first would spoil the jump.</source>
        <translation>Jouer d’abord le cinq empêcherait le saut.</translation>
    </message>
    <message>
        <source>The sixes come within a jump.</source>
        <translation>Les six arrivent à portée de saut.</translation>
    </message>
    <message>
        <source>The other habits leave both moves.</source>
        <translation>Les autres principes ne tranchent pas.</translation>
    </message>
    <message>
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Le sept saute à la portée de son balai.</translation>
    </message>
    <message>
        <source>Three stranded cards at 20 piles: change your sweepers.</source>
        <translation>À 20 piles, trois cartes à la traîne&#xa0;: changez de balais.</translation>
    </message>
    <message>
        <source>Looking further</source>
        <translation>Voir plus loin</translation>
    </message>
    <message>
        <source>The habits are good bets, not proofs. In a short line, or under rules that the method does not fit, look at what each move buries and where it leaves the moving card. Neither distance is always right.</source>
        <translation>Les principes sont de bons paris, pas des preuves. Dans une ligne courte, ou avec des règles auxquelles la méthode ne convient pas, regardez ce que chaque coup enfouit et où il laisse la carte déplacée. Aucune distance n’est toujours la bonne.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>Le {8S} peut couvrir le {6S} ou sauter sur le {8H}. Seul le saut gagne.</translation>
    </message>
    <message>
        <source>A card with few matches is a danger: deal with it while it still has one. If a top card matches no other, one pile is out of reach.</source>
        <translation>Une carte qui a peu d’accords est un danger&#xa0;: occupez-vous-en tant qu’il lui en reste un. Si une carte du dessus ne s’accorde avec aucune autre, finir à une pile est impossible.</translation>
    </message>
    <message>
        <source>The {6D} matches only the {6S}. Cover that with the {8S}, and the line stalls.</source>
        <translation>Le {6D} ne s’accorde qu’avec le {6S}. Couvrez celui-ci avec le {8S}, et c’est l’impasse.</translation>
    </message>
    <message>
        <source>One pile wins. If nothing can move before then, the deal has stalled: go back, and try another way.</source>
        <translation>Une seule pile&#xa0;: c’est gagné. Si plus rien ne bouge avant, c’est l’impasse&#xa0;: revenez en arrière, et essayez autrement.</translation>
    </message>
    <message>
        <source>You may make any move that these rules allow. None is forced, and neither distance comes before the other.</source>
        <translation>Vous pouvez jouer tout coup permis par ces règles. Aucun n’est imposé, et aucune distance n’a la priorité.</translation>
    </message>
    <message>
        <source>One pile of 52 cards is a win. Two or more piles with no move are a stalled deal, however few they are. A shorter line, from a lesson or typed in, is also won at one pile.</source>
        <translation>Une pile de 52 cartes, c’est gagné. S’il reste plusieurs piles et aucun coup, c’est l’impasse, même à deux piles. Une ligne plus courte, saisie ou tirée d’une leçon, se gagne aussi à une pile.</translation>
    </message>
    <message>
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Choose your sweepers, find each move by five habits, and read out the finish. That alone loses more deals than it wins. So when you are stuck, go back: with no slips, the whole method wins nearly nine deals in ten.</source>
        <translation>Presque toutes les donnes classiques sont gagnables, mais on ne gagne presque jamais au hasard. Choisissez vos balais, trouvez chaque coup grâce à cinq principes, et calculez la finale. Si vous en restez là, vous perdrez plus de donnes que vous n’en gagnerez. Dans l’impasse, revenez donc en arrière&#xa0;: jouée sans erreur, la méthode complète gagne près de neuf donnes sur dix.</translation>
    </message>
    <message>
        <source>Between them they hold every suit, so any other card matches one. Choose before your first move.</source>
        <translation>Ils réunissent les quatre couleurs&#xa0;: toute carte s’accorde avec l’un d’eux. Choisissez-les avant de jouer.</translation>
    </message>
    <message>
        <source>From the right, the nines come three times first.</source>
        <translation>En partant de la droite, les neuf sont les premiers vus trois fois.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. If every move covers one that has work, pass this habit over.</source>
        <translation>Les balais bougent comme toute pile. Si chaque coup en couvre un qui sert encore, passez ce principe.</translation>
    </message>
    <message>
        <source>A card behind the last sweeper is stranded: no sweeper can reach it. That is what loses games, so work at the right end.</source>
        <translation>Derrière le dernier balai, une carte est à la traîne&#xa0;: aucun ne peut l’atteindre. C’est ce qui fait perdre&#xa0;: jouez à droite.</translation>
    </message>
    <message>
        <source>The outlined piles are your two.</source>
        <translation>Vos deux piles sont entourées.</translation>
    </message>
    <message>
        <source>Do not take the card that a pile needs, or close the gap under its jump. The pile that you cover does not count.</source>
        <translation>N’ôtez pas à une pile la carte qu’il lui faut, et ne raccourcissez pas son saut. La pile couverte ne compte pas.</translation>
    </message>
    <message>
        <source>Every move uses one up. Can the card go on from its new place, or be covered there? Check the three piles after the gap too.</source>
        <translation>Les coups s’épuisent. De sa nouvelle place, la carte peut-elle repartir, ou être couverte&#xa0;? Voyez aussi les trois piles après le vide.</translation>
    </message>
    <message>
        <source>A move further left can usually wait.</source>
        <translation>Un coup plus à gauche peut souvent attendre.</translation>
    </message>
    <message>
        <source>Name a cover for each card that is no sweeper. Play it out in your head. If it stalls, try another move.</source>
        <translation>Hors balais, cherchez qui couvrira chaque carte. Jouez de tête. En cas d’impasse, essayez un autre coup.</translation>
    </message>
    <message>
        <source>With a real pack you cannot go back. Note the opening line, and lay it out again for other sweepers.</source>
        <translation>Avec de vraies cartes, pas de retour en arrière&#xa0;: notez la ligne de départ, et étalez-la de nouveau pour changer de balais.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>Le pronostic</translation>
    </message>
    <message>
        <source>At 20 piles, count the stranded cards. With one or none, the habits win about half the time. With two, they win one try in four. With three or more, they hardly ever win.</source>
        <translation>À 20 piles, comptez les cartes à la traîne. Avec une au plus, les principes gagnent environ un essai sur deux. Avec deux, un sur quatre. Avec trois ou plus, presque jamais.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Le par</translation>
    </message>
    <message>
        <source>Par is the number of tries that the method needs for a deal. The habits alone win a Gentle or Easy deal. A Medium one takes more tries. A Hard one beats the method.</source>
        <translation>Comme au golf, le par est le nombre d’essais qu’il faut à la méthode pour gagner une donne. Les principes suffisent pour une donne Tranquille ou Facile. Une donne Moyenne demande plusieurs essais. Une donne Difficile résiste à la méthode.</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Ce que dit un indice</translation>
    </message>
    <message>
        <source>A hint is the method&apos;s move whenever that keeps the win, and it names the habit. When the method&apos;s move would lose, the hint says that it is an exception. When no win is left, it says so. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>L’indice donne le coup de la méthode tant que celui-ci préserve la victoire, et nomme le principe. Quand le coup de la méthode perdrait, l’indice signale une exception. Quand il n’y a plus de victoire possible, il le dit. Si des cartes sont cachées, il ne tient compte que des cartes visibles.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Erreurs courantes</translation>
    </message>
    <message>
        <source>Taking red on red for a match</source>
        <translation>Croire que rouge sur rouge suffit</translation>
    </message>
    <message>
        <source>Colour means nothing in Accordion. Hearts match hearts, diamonds match diamonds, and otherwise the ranks must agree. The same goes for black on black.</source>
        <translation>Le rouge et le noir ne comptent pas à l’Accordéon. Le cœur va sur le cœur, le carreau sur le carreau&#xa0;; sinon, il faut la même valeur. Il en va de même pour noir sur noir.</translation>
    </message>
    <message>
        <source>Splitting a pile</source>
        <translation>Couper une pile</translation>
    </message>
    <message>
        <source>You cannot lift off the top card and leave the rest. The whole pile travels, and what is buried stays buried.</source>
        <translation>Vous ne pouvez pas prendre la carte du dessus et laisser le reste. Toute la pile se déplace, et ce qui est enfoui le reste.</translation>
    </message>
    <message>
        <source>Counting from before the last move</source>
        <translation>Oublier de recompter</translation>
    </message>
    <message>
        <source>Each move closes a gap, and so changes the distances across it. Count again every time.</source>
        <translation>Chaque coup comble un vide, et change donc les distances de part et d’autre. Recomptez à chaque fois.</translation>
    </message>
    <message>
        <source>The sevens are three apart, until the {5S} covers the {5D}. Then they are two apart, and the jump is gone.</source>
        <translation>Les sept sont à trois places, jusqu’à ce que le {5S} couvre le {5D}. Ils sont alors à deux places, et le saut a disparu.</translation>
    </message>
    <message>
        <source>Believing that one distance must go first</source>
        <translation>Croire qu’une distance a la priorité</translation>
    </message>
    <message>
        <source>Some books give one of the two moves precedence. The classic rules do not: take whichever you like, or neither.</source>
        <translation>Certains livres donnent la priorité à l’un des deux coups. Pas les règles classiques&#xa0;: jouez celui que vous voulez, ou aucun des deux.</translation>
    </message>
    <message>
        <source>The {8D} may cover the {8S} or jump to the {8C}. Here only the near move wins.</source>
        <translation>Le {8D} peut couvrir le {8S} ou sauter sur le {8C}. Ici, seul le coup court gagne.</translation>
    </message>
    <message>
        <source>Claiming a win with a few piles left</source>
        <translation>Crier victoire à quelques piles</translation>
    </message>
    <message>
        <source>Two or three piles is a fine result, and worth trying to beat. Only one pile is a win.</source>
        <translation>Deux ou trois piles, c’est un beau résultat, qui mérite d’être battu. Mais il faut une seule pile pour gagner.</translation>
    </message>
    <message>
        <source>The {QS}, the {7D} and the {3C}: three piles and no move. This deal has stalled.</source>
        <translation>La {QS}, le {7D} et le {3C}&#xa0;: trois piles et aucun coup. C’est l’impasse.</translation>
    </message>
    <message>
        <source>With a real pack</source>
        <translation>Avec de vraies cartes</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Se préparer</translation>
    </message>
    <message>
        <source>Take out the jokers, and find a wide table or a clear stretch of floor. Shuffle well.</source>
        <translation>Retirez les jokers, et trouvez une grande table ou un coin de sol dégagé. Battez bien les cartes.</translation>
    </message>
    <message>
        <source>Deal all 52 cards face up from left to right, as separate piles. Leave every card in plain view, so that their order is never in doubt.</source>
        <translation>Étalez les 52 cartes face visible, de gauche à droite, en piles séparées. Laissez chaque carte bien en vue, pour que leur ordre ne fasse aucun doute.</translation>
    </message>
    <message>
        <source>Wrap into rows</source>
        <translation>Faire des rangées</translation>
    </message>
    <message>
        <source>When you run out of room, start a new row below, again from the left. Four rows of 13 suit most tables. It is still one line, so keep counting across the breaks.</source>
        <translation>Quand la place manque, entamez une nouvelle rangée en dessous, en repartant de la gauche. Quatre rangées de 13 conviennent à la plupart des tables. C’est toujours une seule ligne&#xa0;: continuez à compter d’une rangée à l’autre.</translation>
    </message>
    <message>
        <source>Keep it tidy</source>
        <translation>Garder la ligne en ordre</translation>
    </message>
    <message>
        <source>Square up each pile so that only its top card shows. After a move, slide the later piles along to close the gap, bringing the first pile of each row up to the end of the row above.</source>
        <translation>Égalisez chaque pile pour n’en laisser voir que la carte du dessus. Après un coup, faites glisser les piles suivantes pour combler le vide, en remontant la première pile de chaque rangée au bout de la rangée du dessus.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Dans l’impasse</translation>
    </message>
    <message>
        <source>You cannot go back with real cards, so note or photograph the opening line. At a dead end, lay it out again, and take the next rank as sweepers. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Avec de vraies cartes, impossible de revenir en arrière&#xa0;: notez ou photographiez la ligne de départ. Dans l’impasse, étalez-la de nouveau, et prenez la valeur suivante pour balais. Pour obtenir un indice, tapez les cartes du dessus, dans l’ordre, dans «&#xa0;Saisir une donne&#xa0;».</translation>
    </message>
    <message>
        <source>Take a guide to the table</source>
        <translation>Un aide-mémoire sous la main</translation>
    </message>
    <message>
        <source>The rules and the method fit on one sheet, a side each. You can also print the deal that you are playing, to lay it out with real cards.</source>
        <translation>Les règles et la méthode tiennent sur une feuille, recto verso. Vous pouvez aussi imprimer la donne en cours, pour l’étaler avec de vraies cartes.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Accordion has been played in many ways since the 1880s, and the books disagree on three points.</source>
        <translation>L’Accordéon se joue de bien des façons depuis les années 1880, et les livres divergent sur trois points.</translation>
    </message>
    <message>
        <source>Do the cards come one at a time?</source>
        <translation>Les cartes arrivent-elles une à une&#xa0;?</translation>
    </message>
    <message>
        <source>In many books they do. In the classic rules the whole pack is face up from the start, so nothing is hidden and everything can be planned.</source>
        <translation>Dans bien des livres, oui. Dans les règles classiques, tout le jeu est visible dès le départ&#xa0;: rien n’est caché, et tout peut se prévoir.</translation>
    </message>
    <message>
        <source>Must a move be made?</source>
        <translation>Est-on obligé de jouer un coup&#xa0;?</translation>
    </message>
    <message>
        <source>Some books force every move, and say which distance goes first. In the classic rules no move is forced, and the choice is always yours.</source>
        <translation>Certains livres imposent chaque coup, et fixent la distance prioritaire. Dans les règles classiques, aucun coup n’est imposé, et le choix vous appartient toujours.</translation>
    </message>
    <message>
        <source>Do a few piles count as success?</source>
        <translation>Finir à quelques piles, est-ce réussir&#xa0;?</translation>
    </message>
    <message>
        <source>Some books are content with five. In the classic rules only one pile wins, though your lowest count is kept.</source>
        <translation>Certains livres se contentent de cinq. Dans les règles classiques, il faut une seule pile pour gagner, mais votre record est conservé.</translation>
    </message>
    <message>
        <source>Choose your rules</source>
        <translation>Choisir ses règles</translation>
    </message>
    <message>
        <source>The rules are chosen before the deal, and stay fixed until it ends. Starting a new deal keeps the one in progress in your history.</source>
        <translation>Les règles se choisissent avant la donne, et ne changent plus jusqu’à sa fin. Si vous lancez une nouvelle donne, celle en cours reste dans votre historique.</translation>
    </message>
    <message>
        <source>Three right: the {7S} jumps two piles and lands on top of the {7C}. Its own gap closes.</source>
        <translation>Trois places à droite&#xa0;: le {7S} saute deux piles et se pose sur le {7C}. Le vide qu’il laisse se comble.</translation>
    </message>
    <message>
        <source>Two left: the {JH} jumps one pile to the {4H}. The {JS} may not cover the {JH} while they are neighbours.</source>
        <translation>Deux places à gauche&#xa0;: le {JH} saute une pile jusqu’au {4H}. Le {JS} ne peut pas couvrir le {JH} tant qu’ils sont voisins.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Can a pile go right?</source>
        <translation>Une pile peut-elle aller à droite&#xa0;?</translation>
    </message>
    <message>
        <source>Not in the classic rules: if two cards match, it is the one further right that moves. In Relaxed, either may.</source>
        <translation>Pas dans les règles classiques&#xa0;: si deux cartes s’accordent, c’est celle de droite qui bouge. Dans la variante Détente, l’une ou l’autre le peut.</translation>
    </message>
    <message>
        <source>How many piles does a jump pass?</source>
        <translation>Combien de piles un saut franchit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Exactly two. It lands on the third. Only in 23 Skidoo may it pass one.</source>
        <translation>Exactement deux. Il arrive sur la troisième. Seule la variante 23 Skidoo permet de n’en franchir qu’une.</translation>
    </message>
    <message>
        <source>Must both rank and suit match?</source>
        <translation>Faut-il à la fois la valeur et la couleur&#xa0;?</translation>
    </message>
    <message>
        <source>No, either will do. In a single pack, no two cards share both.</source>
        <translation>Non, l’une des deux suffit. Dans un jeu, deux cartes n’ont jamais à la fois même valeur et même couleur.</translation>
    </message>
    <message>
        <source>What happens to buried cards?</source>
        <translation>Que deviennent les cartes enfouies&#xa0;?</translation>
    </message>
    <message>
        <source>They travel with their pile and take no further part. You may look at them, but they never match again.</source>
        <translation>Elles suivent leur pile et ne jouent plus aucun rôle. Vous pouvez les regarder, mais elles ne s’accordent plus jamais.</translation>
    </message>
    <message>
        <source>Do gaps stay?</source>
        <translation>Les vides restent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>No. The line closes up after every move, and an empty place is never counted.</source>
        <translation>Non. La ligne se resserre après chaque coup, et une place vide ne se compte jamais.</translation>
    </message>
    <message>
        <source>Is there a stock?</source>
        <translation>Y a-t-il une pioche&#xa0;?</translation>
    </message>
    <message>
        <source>Not in the classic rules, where every card is face up from the start. Two of the variants have one.</source>
        <translation>Pas dans les règles classiques, où toutes les cartes sont visibles dès le départ. Deux des variantes en ont une.</translation>
    </message>
    <message>
        <source>How do I win?</source>
        <translation>Comment gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Bring all the cards into one pile. The Strategy page explains a method, and the lessons teach it.</source>
        <translation>Réunissez toutes les cartes en une seule pile. La page Stratégie explique une méthode, et les leçons la couleurnt.</translation>
    </message>
    <message>
        <source>What does “aided” mean?</source>
        <translation>Que signifie «&#xa0;avec aide&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A game is marked as aided once the solver has helped with it: by a hint, by the Coach being on, by going back to the last winnable position, by watching the solver finish, or by playing on after you have seen its review or watched another player’s try. An aided win is still a win, and is shown as aided in your history.</source>
        <translation>Une partie est marquée «&#xa0;avec aide&#xa0;» dès que le solveur y a contribué&#xa0;: vous avez demandé un indice, activé le Coach, repris la dernière position gagnable, regardé le solveur terminer, ou continué après avoir vu l’analyse ou l’essai d’un autre joueur. Une victoire avec aide reste une victoire, signalée comme telle dans l’historique.</translation>
    </message>
    <message>
        <source>Choosing sweepers does not mark a game, whether you pick them or the app applies its rule. Nor do the warnings, the deal&apos;s grade, the list of habits or going back.</source>
        <translation>Choisir les balais n’est pas une aide, que vous le fassiez vous-même ou que le jeu applique sa règle. Les avertissements, la difficulté de la donne, la liste des principes et les retours en arrière non plus.</translation>
    </message>
    <message>
        <source>The number on a pile&apos;s corner counts its cards, and a line under a pile shows that it moved last. Sweepers are tinted gold. The dashes below the table are the timeline, with a branch for each other try. A pale arrow is a move that you have tried, and its flag says how few piles it led to.</source>
        <translation>Le nombre dans le coin d’une pile compte ses cartes, et un trait souligne la dernière pile jouée. Les balais sont teintés d’or. Les tirets sous la table forment la frise, avec une branche pour chaque autre essai. Une flèche pâle est un coup déjà essayé&#xa0;; son fanion indique à combien de piles il a mené, au mieux.</translation>
    </message>
    <message>
        <source>What are the marks on the table?</source>
        <translation>Que sont les repères sur la table&#xa0;?</translation>
    </message>
    <message>
        <source>Not allowed: the {9H} and the {5D} share neither suit nor rank. Colour does not count.</source>
        <translation>Interdit&#xa0;: le {9H} et le {5D} n’ont ni la même couleur ni la même valeur. Rouge sur rouge ne compte pas.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>Comment atteindre les piles hors de vue&#xa0;?</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in the View menu, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>En rangées, toutes les piles sont visibles. Si vous avez choisi «&#xa0;Ligne unique défilante&#xa0;» dans le menu Affichage, faites-la défiler à la molette, au doigt ou avec les flèches. Elle défile aussi d’elle-même quand vous amenez une pile au bord, et pour montrer un indice.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <translation>Cinq piles</translation>
    </message>
    <message>
        <source>Third Left</source>
        <translation>Saut prioritaire</translation>
    </message>
    <message>
        <source>Gradual</source>
        <translation>Progressif</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <translation>Année oisive</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Court</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Détente</translation>
    </message>
    <message>
        <source>23 Skidoo</source>
        <translation>23 Skidoo</translation>
    </message>
    <message>
        <source>A pile goes one or three places left.</source>
        <translation>Une pile va une ou trois places à gauche.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left, onto the same suit or rank.</source>
        <translation>Posez une pile une ou trois places à gauche, sur la même couleur (♠♥♦♣) ou la même valeur.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to its left.</source>
        <translation>{card} n’a aucun accord à une ou trois places à sa gauche.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place to its left, or exactly three places to its left, if their top cards share a suit or a rank. Nothing moves right.</source>
        <translation>Une pile peut couvrir celle qui est à une place, ou à trois places exactement, à sa gauche, si leurs cartes du dessus ont même couleur (♠♥♦♣) ou même valeur. Rien ne va à droite.</translation>
    </message>
    <message>
        <source>A pile goes one or three places, left or right.</source>
        <translation>Une pile va une ou trois places à gauche ou à droite.</translation>
    </message>
    <message>
        <source>Move a pile one or three places left or right, onto the same suit or rank.</source>
        <translation>Posez une pile une ou trois places à gauche ou à droite, sur la même couleur (♠♥♦♣) ou la même valeur.</translation>
    </message>
    <message>
        <source>{card} has no match one or three places to either side.</source>
        <translation>{card} n’a aucun accord à une ou trois places, ni à gauche ni à droite.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile one place away, or exactly three places away, to its left or its right, if their top cards share a suit or a rank.</source>
        <translation>Une pile peut couvrir celle qui est à une place, ou à trois places exactement, à sa gauche ou à sa droite, si leurs cartes du dessus ont même couleur (♠♥♦♣) ou même valeur.</translation>
    </message>
    <message>
        <source>A pile goes two or three places left, never one.</source>
        <translation>Une pile va deux ou trois places à gauche, jamais une.</translation>
    </message>
    <message>
        <source>Move a pile two or three places left, onto the same suit or rank.</source>
        <translation>Posez une pile deux ou trois places à gauche, sur la même couleur (♠♥♦♣) ou la même valeur.</translation>
    </message>
    <message>
        <source>{card} has no match two or three places to its left.</source>
        <translation>{card} n’a aucun accord à deux ou trois places à sa gauche.</translation>
    </message>
    <message>
        <source>A pile may go onto the pile two or three places to its left, if their top cards share a suit or a rank. It never goes onto its neighbour, and nothing moves right.</source>
        <translation>Une pile peut couvrir celle qui est à deux ou trois places à sa gauche, si leurs cartes du dessus ont même couleur (♠♥♦♣) ou même valeur. Jamais sa voisine, et rien ne va à droite.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) or fewer is a win, and you may play on for fewer.</source>
        <translation>
            <numerusform>À %n pile, c’est gagné, et vous pouvez continuer.</numerusform>
            <numerusform>À %n piles ou moins, c’est gagné, et vous pouvez continuer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Getting down to %n pile(s) is a win.</source>
        <translation>
            <numerusform>Descendre à %n pile, c’est gagner.</numerusform>
            <numerusform>Descendre à %n piles, c’est gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n card(s) of the deal.</source>
        <translation>
            <numerusform>Seulement %n carte, la première de la donne.</numerusform>
            <numerusform>Seulement les %n premières cartes de la donne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, and only when no pile can move.</source>
        <translation>Les cartes se retournent une à une, et seulement quand aucune pile ne peut bouger.</translation>
    </message>
    <message>
        <source>Cards are turned up one at a time, whenever you like.</source>
        <translation>Les cartes se retournent une à une, quand vous le voulez.</translation>
    </message>
    <message>
        <source>{card} must end on top.</source>
        <translation>{card} doit finir au-dessus.</translation>
    </message>
    <message>
        <source>A card named at the start must end on top.</source>
        <translation>Une carte annoncée au départ doit finir au-dessus.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go one left.</source>
        <translation>Une pile qui s’accorde aux deux distances doit aller une place à gauche.</translation>
    </message>
    <message>
        <source>A pile that matches at both distances must go three left.</source>
        <translation>Une pile qui s’accorde aux deux distances doit aller trois places à gauche.</translation>
    </message>
    <message>
        <source>All 52 cards face up. Any move may be chosen, and one pile wins.</source>
        <translation>Les 52 cartes sont visibles. Le choix des coups est libre, et il faut finir à une pile.</translation>
    </message>
    <message>
        <source>{card} is not on top of a pile.</source>
        <translation>{card} n’est pas au-dessus d’une pile.</translation>
    </message>
    <message>
        <source>A pile cannot go onto itself.</source>
        <translation>Une pile ne peut pas aller sur elle-même.</translation>
    </message>
    <message>
        <source>{target} is to the right of {source}. Piles only move left.</source>
        <translation>{target} est à droite de {source}. Les piles ne vont qu’à gauche.</translation>
    </message>
    <message>
        <source>{source} and {target} are the same colour only. They need the same suit or rank.</source>
        <translation>{source} et {target} n’ont en commun que le rouge ou le noir. Il faut la même couleur (♠♥♦♣) ou la même valeur.</translation>
    </message>
    <message>
        <source>{source} and {target} share neither suit nor rank.</source>
        <translation>{source} et {target} n’ont ni la même couleur ni la même valeur.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go three left, to {card}.</source>
        <translation>{rules}&#xa0;: {source} s’accorde aux deux distances, et doit donc aller trois places à gauche, sur {card}.</translation>
    </message>
    <message>
        <source>{rules}: {source} matches both ways, so it must go one left, to {card}.</source>
        <translation>{rules}&#xa0;: {source} s’accorde aux deux distances, et doit donc aller une place à gauche, sur {card}.</translation>
    </message>
    <message>
        <source>There is no card left to turn up.</source>
        <translation>Il ne reste aucune carte à retourner.</translation>
    </message>
    <message>
        <source>{rules}: no card is turned up while a move exists, and {card} can move.</source>
        <translation>{rules}&#xa0;: on ne retourne pas de carte tant qu’il reste un coup, et {card} peut bouger.</translation>
    </message>
    <message>
        <source>{rules}: the deal ended when {card} was covered.</source>
        <translation>{rules}&#xa0;: la donne a pris fin quand la carte {card} a été couverte.</translation>
    </message>
    <message>
        <source>{target} is next to {source}.</source>
        <translation>{target} est à côté de {source}.</translation>
    </message>
    <message>
        <source>{target} is two places away.</source>
        <translation>{target} est à deux places.</translation>
    </message>
    <message numerus="yes">
        <source>{target} is %n place(s) away.</source>
        <translation>
            <numerusform>{target} est à %n place.</numerusform>
            <numerusform>{target} est à %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not saving: your history is from a newer Accordion, and is left untouched. Update Accordion, or save this game as a file.</source>
        <translation>Enregistrement suspendu&#xa0;: votre historique vient d’un Accordéon plus récent, et reste intact. Mettez Accordéon à jour, ou enregistrez cette partie dans un fichier.</translation>
    </message>
    <message>
        <source>Not saving: {folder} is read-only.</source>
        <translation>Enregistrement suspendu&#xa0;: {folder} est en lecture seule.</translation>
    </message>
    <message>
        <source>Not saving: the disk is full.</source>
        <translation>Enregistrement suspendu&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>Not saving: another program has locked your history.</source>
        <translation>Enregistrement suspendu&#xa0;: un autre programme a verrouillé votre historique.</translation>
    </message>
    <message>
        <source>Not saving: writing to {folder} failed. The disk may be full.</source>
        <translation>Enregistrement suspendu&#xa0;: l’écriture dans {folder} a échoué. Le disque est peut-être plein.</translation>
    </message>
    <message>
        <source>Play on: saving resumes when it can, if this window stays open.</source>
        <translation>Continuez&#xa0;: l’enregistrement reprendra dès que possible, si cette fenêtre reste ouverte.</translation>
    </message>
    <message>
        <source>There was no good backup.</source>
        <translation>Il n’y avait aucune sauvegarde utilisable.</translation>
    </message>
    <message>
        <source>Your last moves may be missing.</source>
        <translation>Vos derniers coups manquent peut-être.</translation>
    </message>
    <message>
        <source>Your history file had gone.</source>
        <translation>Votre fichier d’historique avait disparu.</translation>
    </message>
    <message>
        <source>Your history was damaged, and is set aside as {name}.</source>
        <translation>Votre historique était endommagé&#xa0;; il est mis de côté sous le nom {name}.</translation>
    </message>
    <message>
        <source>The backup of {date} was restored.</source>
        <translation>La sauvegarde du {date} a été restaurée.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could still be read.</source>
        <translation>
            <numerusform>%n partie plus récente a pu être lue.</numerusform>
            <numerusform>%n parties plus récentes ont pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stored game is damaged, and cannot be opened.</source>
        <translation>Cette partie enregistrée est endommagée, et ne peut pas être ouverte.</translation>
    </message>
    <message>
        <source>The game that you left is damaged, so this is a new deal.</source>
        <translation>La partie que vous aviez laissée est endommagée&#xa0;: voici une nouvelle donne.</translation>
    </message>
    <message>
        <source>The game before this one is open in another window, or is no longer stored.</source>
        <translation>La partie précédente est ouverte dans une autre fenêtre, ou n’est plus enregistrée.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) left of {card}.</source>
        <translation>
            <numerusform>Il n’y a pas de pile à %n place à gauche de {card}.</numerusform>
            <numerusform>Il n’y a pas de pile à %n places à gauche de {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pile lies %n place(s) right of {card}.</source>
        <translation>
            <numerusform>Il n’y a pas de pile à %n place à droite de {card}.</numerusform>
            <numerusform>Il n’y a pas de pile à %n places à droite de {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Retour à ma partie</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>Ce coup n’est pas permis</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Puzzle level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Lost at move</source>
        <translation>Perdu au coup</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Coups joués</translation>
    </message>
    <message>
        <source>Moves open</source>
        <translation>Coups possibles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Ladder step</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Par, in tries</source>
        <translation>Par, en essais</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Au-dessus</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Tries to beat</source>
        <translation>Essais à battre</translation>
    </message>
    <message>
        <source>Piles to beat</source>
        <translation>Piles à battre</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Record battu</translation>
    </message>
    <message>
        <source>Fewest piles</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Saisie</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you win it?</source>
        <translation>Saurez-vous la gagner&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend reached %n pile(s).</source>
        <translation>
            <numerusform>Votre ami est descendu à %n pile.</numerusform>
            <numerusform>Votre ami est descendu à %n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won at try {number}.</source>
        <translation>Votre ami a gagné à l’essai {number}.</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>Votre ami a gagné.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Mélange des cartes…</translation>
    </message>
    <message>
        <source>The solver is thinking…</source>
        <translation>Le solveur réfléchit…</translation>
    </message>
    <message>
        <source>Moves that could be kept: {kept} of {made}.</source>
        <translation>Coups conservés&#xa0;: {kept} sur {made}.</translation>
    </message>
    <message>
        <source>The line is corrected</source>
        <translation>La ligne est corrigée</translation>
    </message>
    <message>
        <source>No such deal was found in time</source>
        <translation>Aucune donne de ce type n’a été trouvée à temps</translation>
    </message>
    <message>
        <source>Try again, or ask for any difficulty under New deal.</source>
        <translation>Réessayez, ou choisissez la difficulté «&#xa0;Indifférente&#xa0;» dans «&#xa0;Nouvelle donne&#xa0;».</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The solver is not answering</source>
        <translation>Le solveur ne répond pas</translation>
    </message>
    <message>
        <source>Your game is safe, and you can play on without it.</source>
        <translation>Votre partie est intacte, et vous pouvez continuer sans lui.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s): {games}.</source>
        <translation>
            <numerusform>%n pile&#xa0;: {games}.</numerusform>
            <numerusform>%n piles&#xa0;: {games}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>%n pile restante.</numerusform>
            <numerusform>%n piles restantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, aided.</source>
        <translation>Gagnée avec aide.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>{date}: {wins} of %n game(s) won, piles left on average {mean}.</source>
        <translation>
            <numerusform>{date}&#xa0;: parties gagnées, {wins} sur %n&#xa0;; piles restantes, {mean} en moyenne.</numerusform>
            <numerusform>{date}&#xa0;: parties gagnées, {wins} sur %n&#xa0;; piles restantes, {mean} en moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnées au premier essai</translation>
    </message>
    <message>
        <source>Classic deals won with no take-back.</source>
        <translation>Donnes classiques gagnées sans annulation.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Cette semaine</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Récent</translation>
    </message>
    <message numerus="yes">
        <source>Week of {date}: {share}, {kept} of %n time(s).</source>
        <translation>
            <numerusform>Semaine du {date}&#xa0;: {share}, {kept} fois sur %n.</numerusform>
            <numerusform>Semaine du {date}&#xa0;: {share}, {kept} fois sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Jours gagnés</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>The card that must end on top</source>
        <translation>La carte qui doit finir au-dessus</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Part des parties gagnées</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Dernières parties</translation>
    </message>
    <message>
        <source>Games by piles left</source>
        <translation>Parties par piles restantes</translation>
    </message>
    <message>
        <source>Piles left, over time</source>
        <translation>Piles restantes, au fil du temps</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Principes</translation>
    </message>
    <message>
        <source>How often you kept each habit when it ruled a move out.</source>
        <translation>Votre respect de chaque principe, quand il écartait un coup.</translation>
    </message>
    <message>
        <source>Play a game, and its habits show here.</source>
        <translation>Jouez une partie pour voir ici comment vous suivez les principes.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Réinitialiser…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>A deal that you only looked at is not counted.</source>
        <translation>Une donne que vous avez seulement regardée ne compte pas.</translation>
    </message>
    <message>
        <source>Play a full deal under these rules, and it shows here.</source>
        <translation>Jouez une donne complète avec ces règles, et elle s’affichera ici.</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Réinitialiser les statistiques</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Réinitialiser les statistiques de «&#xa0;{rules}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Wins and streaks start again from 0. This cannot be undone.</source>
        <translation>Les victoires et les séries repartent de 0. C’est irréversible.</translation>
    </message>
    <message>
        <source>The ladder and the calendar stay as they are.</source>
        <translation>L’échelle et le calendrier ne changent pas.</translation>
    </message>
    <message>
        <source>Also &amp;erase these games and their best results</source>
        <translation>&amp;Effacer aussi ces parties et leurs records</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The statistics were reset.</source>
        <translation>Les statistiques ont été réinitialisées.</translation>
    </message>
    <message>
        <source>Nothing was reset: the history cannot be written.</source>
        <translation>Rien n’a été réinitialisé&#xa0;: impossible d’écrire dans l’historique.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>{count} aided</source>
        <translation>{count} avec aide</translation>
    </message>
    <message>
        <source>best: {count}</source>
        <translation>(record&#xa0;: {count})</translation>
    </message>
    <message>
        <source>Won at the
first try</source>
        <translation>Gagnées au
premier essai</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Piles left
on average</source>
        <translation>Piles restantes
en moyenne</translation>
    </message>
    <message>
        <source>Fastest
unaided win</source>
        <translation>Temps record
sans aide</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Vos balais sont les {rank}</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is the first met three times: {cards}.</source>
        <translation>Parmi les valeurs des quatre dernières cartes, c’est la première vue trois fois&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Of the last four cards’ ranks, this is met most: {cards}.</source>
        <translation>Parmi les valeurs des quatre dernières cartes, c’est la plus fréquente&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>That would cover {card}, which must end on top</source>
        <translation>Ce coup couvrirait {card}, qui doit finir au-dessus</translation>
    </message>
    <message>
        <source>Covering it ends the deal. Repeat the move to make it.</source>
        <translation>Couvrir cette carte met fin à la donne. Répétez le coup pour le jouer.</translation>
    </message>
    <message>
        <source>That would cover your sweeper {card}</source>
        <translation>Ce coup couvrirait votre balai {card}</translation>
    </message>
    <message>
        <source>It still has cards of its suit to sweep. Repeat the move to make it.</source>
        <translation>Il lui reste des cartes de sa couleur à balayer. Répétez le coup pour le jouer.</translation>
    </message>
    <message>
        <source>The finish begins</source>
        <translation>La finale commence</translation>
    </message>
    <message>
        <source>Your sweeper {card} is idle</source>
        <translation>Votre balai {card} est au repos</translation>
    </message>
    <message>
        <source>No other top card has the suit of {card}. You may cover it.</source>
        <translation>Aucune autre carte du dessus n’est de la couleur de {card}. Vous pouvez couvrir ce balai.</translation>
    </message>
    <message>
        <source>Stranded behind the last sweeper: {cards}.</source>
        <translation>À la traîne derrière le dernier balai&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>No card is stranded behind the last sweeper.</source>
        <translation>Aucune carte n’est à la traîne derrière le dernier balai.</translation>
    </message>
    <message>
        <source>The signpost is good</source>
        <translation>Le pronostic est bon</translation>
    </message>
    <message>
        <source>The signpost is doubtful</source>
        <translation>Le pronostic est incertain</translation>
    </message>
    <message>
        <source>Such a try hardly ever wins. Think of changing your sweepers.</source>
        <translation>Un tel essai ne gagne presque jamais. Pensez à changer de balais.</translation>
    </message>
    <message>
        <source>The signpost is bad</source>
        <translation>Le pronostic est mauvais</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Stock, %n card(s)</source>
        <translation>
            <numerusform>Pioche, %n carte</numerusform>
            <numerusform>Pioche, %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {place}, {card}, %n card(s)</source>
        <translation>
            <numerusform>Pile {place}, {card}, %n carte</numerusform>
            <numerusform>Pile {place}, {card}, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>sweeper</source>
        <translation>balai</translation>
    </message>
    <message>
        <source>idle sweeper</source>
        <translation>balai au repos</translation>
    </message>
    <message>
        <source>must end on top</source>
        <translation>doit finir au-dessus</translation>
    </message>
    <message>
        <source>Map of the line</source>
        <translation>Plan de la ligne</translation>
    </message>
    <message>
        <source>On top</source>
        <comment>on a card: keep it short</comment>
        <translation>Dessus</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), from the top</source>
        <translation>
            <numerusform>%n carte, depuis le dessus</numerusform>
            <numerusform>%n cartes, depuis le dessus</numerusform>
        </translation>
    </message>
    <message>
        <source>This opens no new move</source>
        <translation>N’ouvre aucun nouveau coup</translation>
    </message>
    <message>
        <source>It leaves {cards} with no move</source>
        <translation>Bloque {cards}</translation>
    </message>
    <message>
        <source>(ignoring moves by or onto a sweeper)</source>
        <translation>(hors coups avec ou sur un balai)</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s)</source>
        <translation>
            <numerusform>Ouvre %n nouveau coup</numerusform>
            <numerusform>Ouvre %n nouveaux coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of piles</source>
        <translation>La ligne de piles</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. M reads the possible moves.</source>
        <translation>Les flèches choisissent une pile. {near} ou {far} la déplace à gauche, et à droite avec Contrôle. M lit les coups possibles.</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.</source>
        <translation>Les flèches choisissent une pile. {near} ou {far} la déplace. M lit les coups possibles.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline of the moves</source>
        <translation>Frise des coups</translation>
    </message>
    <message>
        <source>The opening line</source>
        <translation>La ligne de départ</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>Coup {number}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Can still be won.</source>
        <translation>Coup {number}&#xa0;: {move}. Encore gagnable.</translation>
    </message>
    <message>
        <source>Move {number}: {move}. Lost.</source>
        <translation>Coup {number}&#xa0;: {move}. Perdu.</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>All your games and progress are in {name}. Import it on the other computer.</source>
        <translation>Toutes vos parties et vos progrès sont dans {name}. Importez ce fichier sur l’autre ordinateur.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importation terminée.</translation>
    </message>
    <message>
        <source>All that it holds is already here.</source>
        <translation>Tout le contenu de ce fichier est déjà ici.</translation>
    </message>
    <message>
        <source>Nothing of yours is lost.</source>
        <translation>Vous ne perdez rien.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>{name} n’a pas été importé.</translation>
    </message>
    <message>
        <source>Accordion backups</source>
        <translation>Sauvegardes d’Accordéon</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Lecture impossible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>That folder holds no games.sqlite3.</source>
        <translation>Ce dossier ne contient pas de fichier games.sqlite3.</translation>
    </message>
    <message>
        <source>A CSV export holds no moves. On the other computer choose “Back up everything”, and import that file.</source>
        <translation>Un export CSV ne contient pas les coups. Sur l’autre ordinateur, choisissez «&#xa0;Tout sauvegarder&#xa0;», puis importez ce fichier-là.</translation>
    </message>
    <message>
        <source>It is no Accordion backup or history.</source>
        <translation>Ce n’est ni une sauvegarde ni un historique d’Accordéon.</translation>
    </message>
    <message>
        <source>A newer Accordion wrote it. Update this one first.</source>
        <translation>Il vient d’une version plus récente d’Accordéon. Mettez d’abord celle-ci à jour.</translation>
    </message>
    <message>
        <source>It is damaged. Make a new backup on the other computer.</source>
        <translation>Il est endommagé. Refaites une sauvegarde sur l’autre ordinateur.</translation>
    </message>
    <message>
        <source>New games: {added}. Games with more play: {updated}. Already here: {known}.</source>
        <translation>Nouvelles parties&#xa0;: {added}. Parties complétées&#xa0;: {updated}. Déjà présentes&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>Lessons and other progress are joined.</source>
        <translation>Les leçons et les autres progrès sont fusionnés.</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>That is a win.</source>
        <translation>C’est gagné.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s).</source>
        <translation>
            <numerusform>Plus aucun coup, à %n pile.</numerusform>
            <numerusform>Plus aucun coup, à %n piles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tries</name>
    <message>
        <source>The method has nothing left to try</source>
        <translation>La méthode n’a plus rien à essayer</translation>
    </message>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Jouez un coup pas encore essayé</translation>
    </message>
    <message>
        <source>Play by the habits from the start.</source>
        <translation>Suivez les principes depuis le début.</translation>
    </message>
    <message>
        <source>Press J to return here, or K to remove it.</source>
        <translation>Appuyez sur J pour revenir ici, ou sur K pour le retirer.</translation>
    </message>
    <message>
        <source>Bookmark set</source>
        <translation>Signet posé</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>Signet retiré</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Your friend’s tries</source>
        <translation>Les essais de votre ami</translation>
    </message>
    <message>
        <source>Choose a try to go to its end.</source>
        <translation>Choisissez un essai pour aller à son dernier coup.</translation>
    </message>
    <message>
        <source>If you watch another’s and play on, the game is aided.</source>
        <translation>Si vous continuez après avoir vu l’essai d’un autre, la partie sera marquée «&#xa0;avec aide&#xa0;».</translation>
    </message>
    <message>
        <source>The method’s tries</source>
        <translation>Les essais de la méthode</translation>
    </message>
    <message>
        <source>Try {number} won.</source>
        <translation>L’essai {number} a gagné.</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} reached %n pile(s).</source>
        <translation>
            <numerusform>L’essai {number} est descendu à %n pile.</numerusform>
            <numerusform>L’essai {number} est descendu à %n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is on the table.</source>
        <translation>Il est sur la table.</translation>
    </message>
    <message>
        <source>Sweepers: {rank}.</source>
        <translation>Balais&#xa0;: les {rank}.</translation>
    </message>
    <message>
        <source>It branches off after move {number}.</source>
        <translation>Il bifurque après le coup {number}.</translation>
    </message>
    <message>
        <source>It passes a bookmark.</source>
        <translation>Il passe par un signet.</translation>
    </message>
    <message>
        <source>You have made no move yet</source>
        <translation>Vous n’avez encore joué aucun coup</translation>
    </message>
    <message>
        <source>Try {number} won</source>
        <translation>L’essai {number} a gagné</translation>
    </message>
    <message numerus="yes">
        <source>Try {number} came nearest, at %n pile(s)</source>
        <translation>
            <numerusform>L’essai {number} est le meilleur, à %n pile</numerusform>
            <numerusform>L’essai {number} est le meilleur, à %n piles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You tried {move} here, and reached %n pile(s).</source>
        <translation>
            <numerusform>Vous avez déjà essayé {move} ici, jusqu’à %n pile.</numerusform>
            <numerusform>Vous avez déjà essayé {move} ici, jusqu’à %n piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} joins an earlier try, which reached %n pile(s).</source>
        <translation>
            <numerusform>{move} rejoint un essai précédent, descendu à %n pile.</numerusform>
            <numerusform>{move} rejoint un essai précédent, descendu à %n piles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the {rank} as sweepers</source>
        <translation>Prendre les {rank} pour balais</translation>
    </message>
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Revenir à %n pile</numerusform>
            <numerusform>Revenir à %n piles</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: the method wins at try {number}.</source>
        <translation>Par&#xa0;: la méthode gagne à l’essai {number}.</translation>
    </message>
    <message>
        <source>This deal beats the method.</source>
        <translation>Cette donne résiste à la méthode.</translation>
    </message>
    <message>
        <source>A clean win, with no take-back.</source>
        <translation>Une victoire nette, sans annulation.</translation>
    </message>
    <message numerus="yes">
        <source>You won at try {number}, after %n take-back(s).</source>
        <translation>
            <numerusform>Vous avez gagné à l’essai {number}, après %n annulation.</numerusform>
            <numerusform>Vous avez gagné à l’essai {number}, après %n annulations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Quitting now loses the latest moves of %n game(s).</source>
        <translation>
            <numerusform>En quittant maintenant, vous perdez les derniers coups de %n partie.</numerusform>
            <numerusform>En quittant maintenant, vous perdez les derniers coups de %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting now loses your latest progress.</source>
        <translation>En quittant maintenant, vous perdez vos derniers progrès.</translation>
    </message>
    <message>
        <source>&amp;Save this game to a file…</source>
        <translation>&amp;Enregistrer la partie dans un fichier…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Quitter quand même</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Your own game is untouched.</source>
        <translation>Votre partie reste intacte.</translation>
    </message>
    <message>
        <source>This is the solver’s win, not yours. Your game is untouched.</source>
        <translation>C’est la victoire du solveur, pas la vôtre. Votre partie reste intacte.</translation>
    </message>
    <message>
        <source>It has looked at the face-down cards.</source>
        <translation>Il a regardé les cartes cachées.</translation>
    </message>
    <message numerus="yes">
        <source>{title}: finished, at %n pile(s)</source>
        <translation>
            <numerusform>{title}&#xa0;: terminé, à %n pile</numerusform>
            <numerusform>{title}&#xa0;: terminé, à %n piles</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Speed {speed}</source>
        <translation>Vitesse {speed}</translation>
    </message>
    <message>
        <source>{title}: {move}</source>
        <translation>{title}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Where the habits lead</source>
        <translation>Où mènent les principes</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Le solveur</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Relecture</translation>
    </message>
    <message numerus="yes">
        <source>A dead end, at %n pile(s)</source>
        <translation>
            <numerusform>Impasse, à %n pile</numerusform>
            <numerusform>Impasse, à %n piles</numerusform>
        </translation>
    </message>
    <message>
        <source>The habits play {move}</source>
        <translation>Les principes dictent {move}</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first unaided win</source>
        <translation>Votre première victoire sans aide</translation>
    </message>
    <message>
        <source>Your first full win</source>
        <translation>Votre première donne complète gagnée</translation>
    </message>
    <message>
        <source>You have climbed the ladder</source>
        <translation>Vous avez gravi l’échelle</translation>
    </message>
    <message>
        <source>Step {step} cleared</source>
        <translation>Échelon {step} franchi</translation>
    </message>
    <message>
        <source>A new milestone</source>
        <translation>Un nouveau trophée</translation>
    </message>
    <message>
        <source>{title}!</source>
        <translation>{title}&#xa0;!</translation>
    </message>
    <message>
        <source>Milestones reached: {names}.</source>
        <translation>Trophées obtenus&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Gentle deals like these are also in New deal.</source>
        <translation>La difficulté Tranquille, dans «&#xa0;Nouvelle donne&#xa0;», en offre d’autres comme celles-ci.</translation>
    </message>
    <message numerus="yes">
        <source>The next step has %n card(s).</source>
        <translation>
            <numerusform>L’échelon suivant compte %n carte.</numerusform>
            <numerusform>L’échelon suivant compte %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played. Only unaided wins clear a step, so try one alone.</source>
        <translation>Bien joué. Seules les victoires sans aide font franchir un échelon&#xa0;: à vous d’essayer.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n more deal(s) unaided to clear this step.</source>
        <translation>
            <numerusform>Gagnez encore %n donne sans aide pour franchir cet échelon.</numerusform>
            <numerusform>Gagnez encore %n donnes sans aide pour franchir cet échelon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n pile – Accordéon</numerusform>
            <numerusform>{title} · %n piles – Accordéon</numerusform>
        </translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Aucun périphérique audio n’a été trouvé&#xa0;: le jeu restera muet.</translation>
    </message>
</context>
</TS>
