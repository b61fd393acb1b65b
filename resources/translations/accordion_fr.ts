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
        <source>It keeps the win. Now compare another move.</source>
        <translation>Il préserve la victoire. Comparez avec un autre coup.</translation>
    </message>
    <message>
        <source>After {move}, no other pile matches {cards}.</source>
        <translation>Après {move}, aucune autre pile ne s’accorde avec {cards}.</translation>
    </message>
    <message>
        <source>{move} strands {cards}, to the right of every sweeper.</source>
        <translation>{move} laisse {cards} à la traîne, à droite de tous les balais.</translation>
    </message>
    <message>
        <source>After {move}, no pile can move.</source>
        <translation>Après {move}, plus aucune pile ne peut bouger.</translation>
    </message>
    <message>
        <source>After {move}, no way leads to a win.</source>
        <translation>Après {move}, aucune suite ne mène à la victoire.</translation>
    </message>
    <message>
        <source>{move} covers a sweeper that is still needed.</source>
        <translation>{move} couvre un balai encore utile.</translation>
    </message>
    <message>
        <source>{move} covers the link {target}, and cuts off {cards}.</source>
        <translation>{move} couvre le maillon {target} et isole {cards}.</translation>
    </message>
    <message>
        <source>After {move}, you soon lose. You get no further than {way}.</source>
        <translation>Après {move}, vous perdez vite. Vous n’irez pas plus loin que {way}.</translation>
    </message>
    <message>
        <source>The solver found no win in time, and no proof of a loss.</source>
        <translation>Dans le temps imparti, le solveur n’a ni trouvé de victoire ni prouvé qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Every move can wait, so see more cards first.</source>
        <translation>Tous les coups peuvent attendre&#xa0;: voyez d’abord d’autres cartes.</translation>
    </message>
    <message>
        <source>A win starts like this: {moves}.</source>
        <translation>Une victoire commence ainsi&#xa0;: {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>This move can lead to %n pile(s), the fewest found.</source>
        <translation>
            <numerusform>Ce coup peut mener à %n pile, le minimum trouvé.</numerusform>
            <numerusform>Ce coup peut mener à %n piles, le minimum trouvé.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Aucun coup ne gagne à partir d’ici.</translation>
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
        <source>Going by the face-up cards alone, play {moves}.</source>
        <translation>D’après les seules cartes visibles, jouez {moves}.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Montrer le coup</translation>
    </message>
    <message>
        <source>This move keeps the win too.</source>
        <translation>Ce coup préserve aussi la victoire.</translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the left</source>
        <translation>
            <numerusform>{move}, %n place à gauche</numerusform>
            <numerusform>{move}, %n places à gauche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}, %n place(s) to the right</source>
        <translation>
            <numerusform>{move}, %n place à droite</numerusform>
            <numerusform>{move}, %n places à droite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Spare the link</source>
        <translation>Épargner le maillon</translation>
    </message>
    <message>
        <source>Never cover the only card that joins the others.</source>
        <translation>Ne couvrez jamais la seule carte qui relie les autres.</translation>
    </message>
    <message>
        <source>Bring it within reach</source>
        <translation>Mettre à portée</translation>
    </message>
    <message>
        <source>Each move closes a gap, and can bring two other cards together.</source>
        <translation>Chaque coup comble un vide, et peut rapprocher deux autres cartes.</translation>
    </message>
    <message>
        <source>Jump before you step</source>
        <translation>Le saut d’abord</translation>
    </message>
    <message>
        <source>Make a jump before a move between its two cards spoils it.</source>
        <translation>Sautez avant qu’un coup entre les deux cartes ne gâche le saut.</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>Partir de la fin</translation>
    </message>
    <message>
        <source>A card whose only partner lies to its left must move last of all.</source>
        <translation>Une carte dont le seul partenaire est à sa gauche doit bouger en dernier.</translation>
    </message>
    <message>
        <source>The first pile</source>
        <translation>La première pile</translation>
    </message>
    <message>
        <source>It never moves, so its only partner must come all the way to it.</source>
        <translation>Elle ne bouge jamais&#xa0;: son seul partenaire doit venir jusqu’à elle.</translation>
    </message>
    <message>
        <source>The last pile</source>
        <translation>La dernière pile</translation>
    </message>
    <message>
        <source>Nothing can cover it, so keep a card for it to land on.</source>
        <translation>Rien ne peut la couvrir&#xa0;: gardez-lui une carte où se poser.</translation>
    </message>
    <message>
        <source>The move that must wait</source>
        <translation>Le coup qui doit attendre</translation>
    </message>
    <message>
        <source>A move that is open now may be right only later.</source>
        <translation>Un coup possible maintenant peut n’être bon que plus tard.</translation>
    </message>
    <message>
        <source>The card on top</source>
        <translation>La carte du dessus</translation>
    </message>
    <message>
        <source>The named card makes the last move, so plan its way first.</source>
        <translation>La carte annoncée joue le dernier coup&#xa0;: prévoyez d’abord son chemin.</translation>
    </message>
    <message>
        <source>The long read</source>
        <translation>Calculer loin</translation>
    </message>
    <message>
        <source>The wrong ways go on for long. Follow each to its end.</source>
        <translation>Les fausses pistes sont longues. Suivez chacune jusqu’au bout.</translation>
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
    <name>Coach</name>
    <message>
        <source>This deal can still be won</source>
        <translation>Cette donne est encore gagnable</translation>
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
        <source>From here the deal can be won</source>
        <translation>À partir d’ici, la donne est gagnable</translation>
    </message>
    <message>
        <source>Moves that keep the win: {keeping} of {moves}.</source>
        <translation>Coups gagnants&#xa0;: {keeping} sur {moves}.</translation>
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
        <source>The solver found no win from here</source>
        <translation>Le solveur n’a trouvé aucune victoire à partir d’ici</translation>
    </message>
    <message>
        <source>The solver has looked at the face-down cards.</source>
        <translation>Le solveur a regardé les cartes face cachée.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily calendar</source>
        <translation>Calendrier</translation>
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
        <source>Puzzle</source>
        <translation>Énigme</translation>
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
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won without help</source>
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
        <source>Puzzle: {state}</source>
        <translation>Énigme&#xa0;: {state}</translation>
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
        <source>Thousands of rated puzzles, and a new one every day</source>
        <translation>Des milliers d’énigmes classées, et une nouvelle chaque jour</translation>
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
    <message>
        <source>It is not counted. Seeing its moves is help on this deal.</source>
        <translation>Elle ne compte pas. Voir ses coups compte comme une aide pour cette donne.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Retour à ma partie</translation>
    </message>
    <message>
        <source>It is open as you left it.</source>
        <translation>Elle est ouverte telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>That game is already in your history</source>
        <translation>Cette partie est déjà dans votre historique</translation>
    </message>
    <message numerus="yes">
        <source>There was no room for its first %n tries.</source>
        <translation>
            <numerusform>Faute de place, il manque %n essai, le premier.</numerusform>
            <numerusform>Faute de place, il manque les %n premiers essais.</numerusform>
        </translation>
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
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>This game has no Undo</source>
        <translation>Cette partie se joue sans annulation</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Revenir avant l’erreur</translation>
    </message>
    <message>
        <source>Choose sweepers</source>
        <translation>Choisir les balais</translation>
    </message>
    <message>
        <source>Most wins take more than one try, so go back.</source>
        <translation>La plupart des victoires demandent plusieurs essais&#xa0;: revenez en arrière.</translation>
    </message>
    <message>
        <source>New to Accordion?</source>
        <translation>Vous découvrez l’Accordéon&#xa0;?</translation>
    </message>
    <message>
        <source>Short lessons and small deals lead you to a win with all 52 cards.</source>
        <translation>De courtes leçons et de petites donnes, jusqu’à gagner avec 52 cartes.</translation>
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
        <source>Review the game</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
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
        <source>Play forced moves</source>
        <translation>Jouer les coups forcés</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A friend’s game, which is not counted</source>
        <translation>La partie d’un ami, qui ne compte pas</translation>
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
    <message>
        <source>{card} is covered, and it had to end on top</source>
        <translation>La carte {card} est couverte, mais devait finir au-dessus</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, at %n pile(s)</source>
        <translation>
            <numerusform>Plus aucun coup, à&#xa0;%n&#xa0;pile</numerusform>
            <numerusform>Plus aucun coup, à&#xa0;%n&#xa0;piles</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has split, so no win is left</source>
        <translation>La ligne s’est scindée&#xa0;: plus de victoire possible</translation>
    </message>
    <message>
        <source>No other card shares a suit or a rank with {cards}.</source>
        <translation>Aucune autre carte n’a la couleur ou la valeur de {cards}.</translation>
    </message>
    <message>
        <source>The marked groups can never join.</source>
        <translation>Les groupes marqués ne pourront jamais se rejoindre.</translation>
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
        <source>Simple play usually wins it, even with slips.</source>
        <translation>Un jeu simple la gagne en général, même avec des écarts.</translation>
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
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Moves that kept the win</source>
        <translation>Coups gagnants</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Coup perdant</translation>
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
        <source>Choose any move: none is forced.</source>
        <translation>Jouez le coup que vous voulez&#xa0;: aucun n’est imposé.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Keep two rules, spare the links, and go back when stuck.</source>
        <translation>Suivez deux règles, épargnez les maillons et revenez en arrière en cas de blocage.</translation>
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
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message numerus="yes">
        <source>Path, %n card(s)</source>
        <translation>
            <numerusform>Parcours, %n carte</numerusform>
            <numerusform>Parcours, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Coups en trop</translation>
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
        <source>A friend’s game</source>
        <translation>Partie d’un ami</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <translation>Victoire nette</translation>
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
        <source>This is not text, or not in an encoding that can be read. Save it as UTF-8.</source>
        <translation>Ce n’est pas du texte, ou son encodage est illisible. Enregistrez-le en UTF-8.</translation>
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
        <source>This Accordion has no puzzle {number}.</source>
        <translation>Cet Accordéon ne connaît pas l’énigme {number}.</translation>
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
        <source>{key}+wheel</source>
        <translation>{key}+molette</translation>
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
        <source>Lesson: {title}</source>
        <translation>Leçon&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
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
        <source>That move loses</source>
        <translation>Ce coup perd</translation>
    </message>
    <message>
        <source>At best it leaves {cards}, and no move. Try another.</source>
        <translation>Au mieux, il reste {cards}, sans aucun coup. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>The win was lost before that move</source>
        <translation>La victoire était perdue avant ce coup</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>«&#xa0;Annuler&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>That splits the line</source>
        <translation>Cela scinde la ligne</translation>
    </message>
    <message>
        <source>It cuts off {cards}. Try another move.</source>
        <translation>Cela isole {cards}. Essayez un autre coup.</translation>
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
</context>
<context>
    <name>Lesson texts</name>
    <message>
        <source>Match the neighbour</source>
        <translation>Couvrir la voisine</translation>
    </message>
    <message>
        <source>A card may cover its left neighbour of the same suit. Drag {JH} onto {4H}. Or reach {JH} with the arrow keys, and press 1.</source>
        <translation>Une carte peut couvrir sa voisine de gauche de même couleur, ici cœur. Glissez le {JH} sur le {4H}. Ou allez au {JH} avec les flèches, puis tapez 1.</translation>
    </message>
    <message>
        <source>The same rank matches too. The same colour does not. Fold these into one pile. A double-click moves a card too.</source>
        <translation>La même valeur convient aussi. Rouge sur rouge ne suffit pas. Repliez ces cartes en une pile. Un double-clic déplace aussi une carte.</translation>
    </message>
    <message>
        <source>Jump three</source>
        <translation>Sauter de trois places</translation>
    </message>
    <message>
        <source>A card may also jump over exactly two piles, onto a match. Take {4C} to {7C}. By keys: press 3.</source>
        <translation>Une carte peut aussi sauter exactement deux piles, si elle s’accorde avec la suivante. Amenez le {4C} sur le {7C}. Au clavier&#xa0;: 3.</translation>
    </message>
    <message>
        <source>One place or three, always to the left: there is no other move.</source>
        <translation>Une ou trois places à gauche&#xa0;: il n’y a pas d’autre coup.</translation>
    </message>
    <message>
        <source>Close the line</source>
        <translation>Resserrer la ligne</translation>
    </message>
    <message>
        <source>Make a jump appear</source>
        <translation>Faites apparaître un saut</translation>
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
        <source>Cards that share a suit or a rank are partners. {4H} has only one, {KH}. Win, and do not cover {KH} too soon.</source>
        <translation>Les cartes de même couleur ou de même valeur sont partenaires. Le {4H} n’en a qu’un, le {KH}. Gagnez sans couvrir le {KH} trop tôt.</translation>
    </message>
    <message>
        <source>Look at two</source>
        <translation>Regarder deux piles</translation>
    </message>
    <message>
        <source>Play it out in your head</source>
        <translation>Jouez mentalement</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>À vous de choisir</translation>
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
        <source>Open a move</source>
        <translation>Ouvrir un coup</translation>
    </message>
    <message>
        <source>Look where you land</source>
        <translation>Regardez la place d’arrivée</translation>
    </message>
    <message>
        <source>By suit or by rank, never by colour.</source>
        <translation>Même couleur ou même valeur&#xa0;; rouge et noir ne comptent pas.</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>La même couleur</translation>
    </message>
    <message>
        <source>One pile. That is the aim of every deal.</source>
        <translation>Une seule pile. C’est le but de chaque donne.</translation>
    </message>
    <message>
        <source>The same rank</source>
        <translation>La même valeur</translation>
    </message>
    <message>
        <source>Suit or rank: either is enough.</source>
        <translation>Couleur ou valeur&#xa0;: l’une des deux suffit.</translation>
    </message>
    <message>
        <source>Over exactly two piles, also from row to row.</source>
        <translation>Par-dessus deux piles exactement, même d’une rangée à l’autre.</translation>
    </message>
    <message>
        <source>Over two piles</source>
        <translation>Par-dessus deux piles</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>D’une rangée à l’autre</translation>
    </message>
    <message>
        <source>The rows are one line, read like a book. Count three back from a card in the lower row, and jump.</source>
        <translation>Les rangées forment une seule ligne, qui se lit comme un livre. Comptez trois places en arrière depuis une carte du bas, et sautez.</translation>
    </message>
    <message>
        <source>Only the line counts, never what lies above.</source>
        <translation>Seul compte l’ordre de la ligne, jamais les colonnes.</translation>
    </message>
    <message>
        <source>The gap closes, and the distances change.</source>
        <translation>Le vide se comble, et les distances changent.</translation>
    </message>
    <message>
        <source>The gap closes after every move. Bring {7S} within a jump of {7C}, then jump.</source>
        <translation>Le vide se comble après chaque coup. Amenez le {7S} à portée de saut du {7C}, puis sautez.</translation>
    </message>
    <message>
        <source>Four places became three. Count afresh after every move.</source>
        <translation>Quatre places sont devenues trois. Recomptez après chaque coup.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Attention à l’ordre</translation>
    </message>
    <message>
        <source>One move can spoil another. Fold the line into one pile.</source>
        <translation>Un coup peut en gâcher un autre. Repliez la ligne en une pile.</translation>
    </message>
    <message>
        <source>A pile moves whole, and only its top card counts.</source>
        <translation>Une pile se déplace entière, et seule sa carte du dessus compte.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Près ou loin&#xa0;?</translation>
    </message>
    <message>
        <source>{7S} can fold this line alone. Near or far? Picture each move before you choose.</source>
        <translation>Le {7S} peut replier cette ligne à lui seul. Près ou loin&#xa0;? Imaginez chaque coup avant de choisir.</translation>
    </message>
    <message>
        <source>The near move won each time.</source>
        <translation>Le coup court a gagné chaque fois.</translation>
    </message>
    <message>
        <source>Only one first move wins. Look at what each would bury.</source>
        <translation>Un seul premier coup gagne. Voyez ce que chacun enfouirait.</translation>
    </message>
    <message>
        <source>You know all the rules. In a deal, Undo takes back any move, as often as you like.</source>
        <translation>Vous connaissez toutes les règles. En partie, «&#xa0;Annuler&#xa0;» reprend n’importe quel coup, aussi souvent que vous voulez.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Partenaires et maillons</translation>
    </message>
    <message>
        <source>See at a glance which moves lose.</source>
        <translation>Voyez d’un coup d’œil quels coups perdent.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partenaires</translation>
    </message>
    <message>
        <source>A card with no partner can never be folded in.</source>
        <translation>Une carte sans partenaire reste à jamais à part.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Le maillon</translation>
    </message>
    <message>
        <source>{9C} is a link: it joins the hearts to the rest. Cover it too soon, and the line splits in two.</source>
        <translation>Le {9C} est un maillon&#xa0;: il relie les cœurs au reste. Couvrez-le trop tôt, et la ligne se scinde en deux.</translation>
    </message>
    <message>
        <source>A line that has split can never be won. So spare the links.</source>
        <translation>Une ligne scindée ne se gagne jamais. Épargnez donc les maillons.</translation>
    </message>
    <message>
        <source>Three traps</source>
        <translation>Trois pièges</translation>
    </message>
    <message>
        <source>Of the four moves here, three cover a link. Find the other. Point at a pile to see its partners.</source>
        <translation>Sur les quatre coups, trois couvrent un maillon. Trouvez l’autre. Pointez une pile pour voir ses partenaires.</translation>
    </message>
    <message>
        <source>The line holds together, and can still be won.</source>
        <translation>La ligne tient, et peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Sweepers</source>
        <translation>Balais</translation>
    </message>
    <message>
        <source>Four cards of one rank hold the whole line together.</source>
        <translation>Quatre cartes de même valeur tiennent toute la ligne.</translation>
    </message>
    <message>
        <source>Four of a rank</source>
        <translation>Un carré</translation>
    </message>
    <message>
        <source>Every card has a nine for a partner, so the nines are your sweepers. Let each sweep up its suit. Only then may it be covered.</source>
        <translation>Chaque carte a un neuf pour partenaire&#xa0;: les neuf sont vos balais. Que chacun balaie sa couleur. Alors seulement, on peut le couvrir.</translation>
    </message>
    <message>
        <source>Sweepers all match each other, so alone they always win.</source>
        <translation>Les balais s’accordent tous&#xa0;: quand il ne reste qu’eux, on gagne toujours.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Règle 1&#xa0;: épargner les balais</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit. Only one move here spares the fives.</source>
        <translation>Ne couvrez pas un balai tant qu’une autre carte du dessus est de sa couleur. Ici, un seul coup épargne les cinq.</translation>
    </message>
    <message>
        <source>Sweepers may move freely. They only have to stay on top.</source>
        <translation>Les balais bougent librement. Ils doivent seulement rester au-dessus.</translation>
    </message>
    <message>
        <source>Start from the right</source>
        <translation>Partir de la droite</translation>
    </message>
    <message>
        <source>The second rule, and a win by the two rules alone.</source>
        <translation>La seconde règle, et une victoire avec ces deux seules règles.</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>À la traîne</translation>
    </message>
    <message>
        <source>{4C} is stranded: it lies right of every sweeper, and piles only go left. Get it out first.</source>
        <translation>Le {4C} est à la traîne&#xa0;: il est à droite de tous les balais, et les piles ne vont qu’à gauche. Dégagez-le d’abord.</translation>
    </message>
    <message>
        <source>Stranded cards lose deals. The left end can wait.</source>
        <translation>Les cartes à la traîne font perdre. La gauche peut attendre.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Règle 2&#xa0;: partir de la droite</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers. Do that again and again.</source>
        <translation>Jouez la pile la plus à droite qui peut bouger en épargnant les balais. Recommencez à chaque coup.</translation>
    </message>
    <message>
        <source>Two rules were enough. In the deals ahead, your sweepers are chosen for you.</source>
        <translation>Deux règles ont suffi. Dans les donnes à venir, vos balais sont choisis pour vous.</translation>
    </message>
    <message>
        <source>A dead end is not the end.</source>
        <translation>Une impasse n’est pas la fin.</translation>
    </message>
    <message>
        <source>Try another way</source>
        <translation>Essayez autrement</translation>
    </message>
    <message>
        <source>Two moves were made here, and the win was lost on the way. Undo them, and find a better start.</source>
        <translation>Deux coups ont été joués, et la victoire s’est perdue en route. Annulez-les, et trouvez un meilleur début.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Going back is how good players win.</source>
        <translation>La plupart des victoires demandent plusieurs essais. Les bons joueurs gagnent en revenant en arrière.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Le coup le plus à droite n’est pas toujours le meilleur.</translation>
    </message>
    <message>
        <source>A second candidate</source>
        <translation>Un second candidat</translation>
    </message>
    <message>
        <source>Find the two rightmost piles that can move and spare the sweepers. Here they are {9H} and {8D}, and only one of them wins.</source>
        <translation>Trouvez les deux piles les plus à droite qui peuvent bouger en épargnant les balais. Ici, ce sont le {9H} et le {8D}, et un seul gagne.</translation>
    </message>
    <message>
        <source>Two piles are enough to look at. The next two lessons show how to choose between them.</source>
        <translation>Il suffit de regarder deux piles. Les deux leçons suivantes montrent comment choisir.</translation>
    </message>
    <message>
        <source>Find your two</source>
        <translation>Trouvez vos deux piles</translation>
    </message>
    <message>
        <source>Start at the right end, and pass by any pile that could only cover a sweeper. Play the better of your two.</source>
        <translation>Partez de la droite, et passez toute pile qui ne pourrait couvrir qu’un balai. Jouez la meilleure des deux.</translation>
    </message>
    <message>
        <source>Find your two afresh after every move.</source>
        <translation>Cherchez vos deux piles à nouveau après chaque coup.</translation>
    </message>
    <message>
        <source>Take no other pile&apos;s last move away.</source>
        <translation>Ne privez aucune autre pile de son dernier coup.</translation>
    </message>
    <message>
        <source>{AC} and {9H} want the same card. One of them has no other way out. Let that one go first.</source>
        <translation>L’{AC} et le {9H} visent la même carte. L’un d’eux n’a pas d’autre issue. Laissez-le passer d’abord.</translation>
    </message>
    <message>
        <source>A pile with a move is one that you can get rid of.</source>
        <translation>Une pile qui a un coup est une pile dont on peut se défaire.</translation>
    </message>
    <message>
        <source>Leave no pile stuck</source>
        <translation>Ne bloquez aucune pile</translation>
    </message>
    <message>
        <source>Start with the move that leaves no other pile stuck. A move onto a sweeper is no way out. Then win.</source>
        <translation>Commencez par le coup qui ne bloque aucune autre pile. Un coup sur un balai n’est pas une issue. Puis gagnez.</translation>
    </message>
    <message>
        <source>Before you move, ask which pile would lose its last move.</source>
        <translation>Avant de jouer, demandez-vous quelle pile perdrait son dernier coup.</translation>
    </message>
    <message>
        <source>Let each move make another, or the moves run out.</source>
        <translation>Que chaque coup en crée un autre, sinon ils s’épuisent.</translation>
    </message>
    <message>
        <source>Your two piles are {QC} and {9C}. Play the one that can go on from its new place. Count no move by or onto a sweeper.</source>
        <translation>Vos deux piles sont la {QC} et le {9C}. Jouez celle qui peut repartir de sa nouvelle place. Les coups d’un balai ou sur un balai ne comptent pas.</translation>
    </message>
    <message>
        <source>From there, {QC} can go on to {QD}.</source>
        <translation>De là, la {QC} peut aller sur la {QD}.</translation>
    </message>
    <message>
        <source>Close a gap for another pile</source>
        <translation>Rapprochez une autre pile</translation>
    </message>
    <message>
        <source>{JC} is four places from {4C}. Which move gives it a jump?</source>
        <translation>Le {JC} est à quatre places du {4C}. Quel coup lui donne un saut&#xa0;?</translation>
    </message>
    <message>
        <source>Every move uses one up, so keep opening new ones.</source>
        <translation>Chaque coup en consomme un&#xa0;: ouvrez-en toujours de nouveaux.</translation>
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
        <source>Sweepers alone always win, so plan only for the other cards. Name the card that will cover each of them, then play.</source>
        <translation>Entre eux, les balais gagnent toujours&#xa0;: ne pensez qu’aux autres cartes. Décidez qui couvrira chacune, puis jouez.</translation>
    </message>
    <message>
        <source>Spend a spare sweeper</source>
        <translation>Sacrifiez un balai au repos</translation>
    </message>
    <message>
        <source>A sweeper whose suit is gone has no work left. Cover one, to bring {3D} within reach of {JD}. Then win.</source>
        <translation>Un balai dont la couleur a disparu est au repos. Couvrez-en un pour mettre le {3D} à portée du {JD}. Puis gagnez.</translation>
    </message>
    <message>
        <source>Such a sweeper is a spare pile. Spend it when you need a gap to close.</source>
        <translation>Un tel balai est une pile de réserve. Sacrifiez-le pour raccourcir une distance.</translation>
    </message>
    <message>
        <source>Touch nothing until you have seen the end. The first pile can never move, so it needs a cover. The last can never be covered, so it has to move.</source>
        <translation>Ne touchez à rien avant d’avoir vu la fin. La première pile ne bouge jamais&#xa0;: il faut la couvrir. La dernière n’est jamais couverte&#xa0;: elle doit bouger.</translation>
    </message>
    <message>
        <source>A wrong move costs nothing while it is in your head. Puzzles are the place to practise this.</source>
        <translation>Un mauvais coup ne coûte rien tant qu’il reste dans votre tête. Les énigmes servent à s’y exercer.</translation>
    </message>
    <message>
        <source>A card that no sweeper can reach has to move to where one can.</source>
        <translation>Une carte qu’aucun balai ne peut atteindre doit se mettre à la portée de l’un d’eux.</translation>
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
        <translation>&amp;Donne du jour</translation>
    </message>
    <message>
        <source>&amp;Enter a deal…</source>
        <translation>Saisir une &amp;donne…</translation>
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
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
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
        <source>&amp;Today</source>
        <translation>&amp;Aujourd’hui</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Én&amp;igmes</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>Ca&amp;lendrier des donnes</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Print this &amp;deal…</source>
        <translation>I&amp;mprimer cette donne…</translation>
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
        <source>Re&amp;start</source>
        <translation>Re&amp;commencer</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>Revenir &amp;en arrière</translation>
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
        <translation>Copi&amp;er les cartes seules</translation>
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
        <source>&amp;Finish, or play forced moves</source>
        <translation>&amp;Terminer, ou jouer les coups forcés</translation>
    </message>
    <message>
        <source>&amp;List the moves</source>
        <translation>&amp;Lister les coups</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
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
        <source>&amp;Coach: can it still be won?</source>
        <translation>&amp;Coach&#xa0;: est-ce encore gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>&amp;Watch the solver finish</source>
        <translation>Regarder le &amp;solveur terminer</translation>
    </message>
    <message>
        <source>Ch&amp;oose sweepers</source>
        <translation>Choisir les &amp;balais</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>&amp;Back to where I could win</source>
        <translation>&amp;Revenir avant l’erreur</translation>
    </message>
    <message>
        <source>&amp;Print the guide…</source>
        <translation>&amp;Imprimer l’aide-mémoire…</translation>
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
        <source>Spare the sweepers</source>
        <translation>Épargner les balais</translation>
    </message>
    <message>
        <source>The finer habits</source>
        <translation>Les principes avancés</translation>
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
</context>
<context>
    <name>Milestones</name>
    <message>
        <source>Halfway up</source>
        <translation>À mi-hauteur</translation>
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
        <source>By the book</source>
        <translation>Dans les règles de l’art</translation>
    </message>
    <message>
        <source>Seize the day</source>
        <translation>Le jour J</translation>
    </message>
    <message>
        <source>A long reader</source>
        <translation>Voir loin</translation>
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
        <source>On the path, win a deal of 28 cards or more.</source>
        <translation>Gagner, dans le parcours, une donne de 28 cartes ou plus.</translation>
    </message>
    <message>
        <source>Win a full classic deal without help.</source>
        <translation>Gagner sans aide une donne classique complète.</translation>
    </message>
    <message>
        <source>All four brooms</source>
        <translation>Carré de balais</translation>
    </message>
    <message>
        <source>Win without help, with all four of a rank among the last eight piles.</source>
        <translation>Gagner sans aide, avec un carré parmi les huit dernières piles.</translation>
    </message>
    <message>
        <source>Win a full deal without help, keeping every habit on every move.</source>
        <translation>Gagner sans aide une donne complète, sans jamais enfreindre un principe.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>On the path, win a deal of 52 cards.</source>
        <translation>Gagner, dans le parcours, une donne de 52 cartes.</translation>
    </message>
    <message>
        <source>Into the open</source>
        <translation>Au grand air</translation>
    </message>
    <message>
        <source>Away from the path, win a full classic deal without help.</source>
        <translation>Gagner sans aide une donne classique complète, hors du parcours.</translation>
    </message>
    <message>
        <source>Win the daily deal on its day, without help.</source>
        <translation>Gagner sans aide la donne du jour, le jour même.</translation>
    </message>
    <message>
        <source>Solve a puzzle of 15 piles or more, without help.</source>
        <translation>Résoudre sans aide une énigme de 15 piles ou plus.</translation>
    </message>
    <message>
        <source>Beyond the habits</source>
        <translation>Au-delà des principes</translation>
    </message>
    <message>
        <source>Win, without help, a full deal that the habits alone would lose.</source>
        <translation>Gagner sans aide une donne complète que les seuls principes perdraient.</translation>
    </message>
    <message>
        <source>Win three full classic games in a row, without help.</source>
        <translation>Gagner sans aide trois parties classiques complètes de suite.</translation>
    </message>
    <message>
        <source>Win a game of Revenge without help.</source>
        <translation>Gagner sans aide une partie de Revanche.</translation>
    </message>
    <message>
        <source>Win without help under three different rules.</source>
        <translation>Gagner sans aide dans trois variantes différentes.</translation>
    </message>
    <message>
        <source>Win ten different full classic deals without help.</source>
        <translation>Gagner sans aide dix donnes classiques complètes différentes.</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Une partie parfaite</translation>
    </message>
    <message>
        <source>Win a full classic deal with no spare move and no help.</source>
        <translation>Gagner une donne classique complète sans coup en trop et sans aide.</translation>
    </message>
    <message>
        <source>A month of days</source>
        <translation>Un mois sans faute</translation>
    </message>
    <message>
        <source>Keep a daily streak for 30 days.</source>
        <translation>Tenir une série de 30 jours.</translation>
    </message>
    <message>
        <source>A hundred times over</source>
        <translation>Cent fois</translation>
    </message>
    <message>
        <source>Win 100 different full classic deals without help.</source>
        <translation>Gagner sans aide 100 donnes classiques complètes différentes.</translation>
    </message>
    <message>
        <source>A hundred days</source>
        <translation>Cent jours</translation>
    </message>
    <message>
        <source>Win 100 daily deals.</source>
        <translation>Gagner 100 donnes du jour.</translation>
    </message>
    <message>
        <source>No fluke</source>
        <translation>Pas un hasard</translation>
    </message>
    <message>
        <source>Play 25 perfect games.</source>
        <translation>Réussir 25 parties parfaites.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>De bout en bout</translation>
    </message>
    <message>
        <source>Solve every puzzle of the book.</source>
        <translation>Résoudre toutes les énigmes du livre.</translation>
    </message>
    <message>
        <source>Five hundred puzzles</source>
        <translation>Cinq cents énigmes</translation>
    </message>
    <message>
        <source>Solve 500 puzzles without help.</source>
        <translation>Résoudre 500 énigmes sans aide.</translation>
    </message>
    <message>
        <source>Three running</source>
        <translation>Jamais deux sans trois</translation>
    </message>
    <message>
        <source>Called your card</source>
        <translation>Carte annoncée</translation>
    </message>
    <message>
        <source>At home anywhere</source>
        <translation>Partout chez soi</translation>
    </message>
    <message>
        <source>Ten times over</source>
        <translation>Dix victoires</translation>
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
        <source>Enter presses {button}.</source>
        <translation>Entrée active {button}.</translation>
    </message>
    <message>
        <source>F6 goes to {button}.</source>
        <translation>F6 mène à {button}.</translation>
    </message>
    <message>
        <source>Page: {title}.</source>
        <translation>Page&#xa0;: {title}.</translation>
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
        <source>Stranded: {cards}.</source>
        <translation>À la traîne&#xa0;: {cards}.</translation>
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
        <source>Partners: {cards}.</source>
        <translation>Partenaires&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>No partners.</source>
        <translation>Aucun partenaire.</translation>
    </message>
    <message>
        <source>Group {number}: {cards}.</source>
        <translation>Groupe {number}&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Group {number}: %n pile(s).</source>
        <translation>
            <numerusform>Groupe {number}&#xa0;: %n pile.</numerusform>
            <numerusform>Groupe {number}&#xa0;: %n piles.</numerusform>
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
        <source>Milestones</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>Start the lessons &amp;afresh…</source>
        <translation>Reprendre les leçons à &amp;zéro…</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Milestones ({reached} of {count})</source>
        <translation>Trophées ({reached} sur {count})</translation>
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
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Larger deals</source>
        <translation>Donnes plus grandes</translation>
    </message>
    <message>
        <source>The finer habits, if you like</source>
        <translation>Les principes avancés, si vous voulez</translation>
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
        <source>Win one deal of this size, with help or without.</source>
        <translation>Gagnez une donne de cette taille, avec ou sans aide.</translation>
    </message>
    <message>
        <source>Won. Another deal of this size is always waiting.</source>
        <translation>Gagnée. D’autres donnes de cette taille vous attendent.</translation>
    </message>
    <message numerus="yes">
        <source>Skip to %n card(s)</source>
        <translation>
            <numerusform>Passer à %n carte</numerusform>
            <numerusform>Passer à %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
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
        <source>Sa&amp;y when the line splits</source>
        <translation>Si&amp;gnaler quand la ligne se scinde</translation>
    </message>
    <message>
        <source>Say when a s&amp;weeper is covered</source>
        <translation>Signaler un &amp;balai couvert</translation>
    </message>
    <message>
        <source>The &amp;Coach marks each move</source>
        <translation>&amp;Le Coach marque chaque coup</translation>
    </message>
    <message>
        <source>One scrolling &amp;line</source>
        <translation>L&amp;igne unique défilante</translation>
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
        <source>{name} could not be drawn within {seconds} seconds and {size} MB.</source>
        <translation>{name} n’a pas pu être dessiné en {seconds} secondes avec {size} Mo.</translation>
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
    <message>
        <source>Drawing the deck…</source>
        <translation>Dessin du jeu en cours…</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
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
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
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
        <source>The opening line</source>
        <translation>La ligne de départ</translation>
    </message>
    <message>
        <source>The opening line, and a win (help)</source>
        <translation>La ligne de départ et une solution (aide)</translation>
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
        <source>The position, and a win (help)</source>
        <translation>La position et une solution (aide)</translation>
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
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Désépingler</translation>
    </message>
    <message>
        <source>Fold the line into one pile</source>
        <translation>Repliez la ligne en une seule pile</translation>
    </message>
    <message>
        <source>Fold the line into one pile, with {card} on top</source>
        <translation>Repliez la ligne en une pile, avec {card} au-dessus</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message numerus="yes">
        <source>Take back up to %n move(s) for full marks.</source>
        <translation>
            <numerusform>100 points si vous annulez au plus %n coup.</numerusform>
            <numerusform>100 points si vous annulez au plus %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one does not change your rating.</source>
        <translation>Cette énigme ne change pas votre classement.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend solved it with %n spare move(s).</source>
        <translation>
            <numerusform>Votre ami l’a résolue avec %n coup en trop.</numerusform>
            <numerusform>Votre ami l’a résolue avec %n coups en trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Plus difficile</translation>
    </message>
    <message>
        <source>That is the answer</source>
        <translation>Voilà la solution</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Résolue avec aide</translation>
    </message>
    <message>
        <source>marks out of 100</source>
        <translation>points sur 100</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}</source>
        <translation>Votre classement passe de {before} à {after}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>La solution&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The turn that mattered: {move}</source>
        <translation>Le coup décisif&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>From your own play</source>
        <translation>Tirée de vos parties</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Énigme {number}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Votre classement&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>Pinned and failed puzzles wait here, with your own lost positions.</source>
        <translation>Vous retrouverez ici les énigmes épinglées ou ratées, et vos positions perdues.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglée</translation>
    </message>
    <message>
        <source>Go on solving</source>
        <translation>Continuer à résoudre</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Other days…</source>
        <translation>Autres jours…</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>Le livre</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>À reprendre</translation>
    </message>
    <message>
        <source>Help on its deal, if that is not yet won</source>
        <translation>Compte comme une aide, si la donne n’est pas encore gagnée</translation>
    </message>
    <message>
        <source>To come back to ({count})</source>
        <translation>À reprendre ({count})</translation>
    </message>
    <message>
        <source>Start solving</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>{title}: {solved} of {count} solved</source>
        <translation>{title}&#xa0;: {solved} sur {count} résolues</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonnée</translation>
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
    <name>Result</name>
    <message numerus="yes">
        <source>spare move(s)</source>
        <translation>
            <numerusform>coup en trop</numerusform>
            <numerusform>coups en trop</numerusform>
        </translation>
    </message>
    <message>
        <source>Milestones: {names}</source>
        <translation>Trophées&#xa0;: {names}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>A perfect game</source>
        <translation>Une partie parfaite</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>essai {number}</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Votre victoire la plus rapide</translation>
    </message>
    <message>
        <source>A new best on this deal</source>
        <translation>Nouveau record sur cette donne</translation>
    </message>
    <message>
        <source>under par</source>
        <translation>sous le par</translation>
    </message>
    <message>
        <source>over par</source>
        <translation>au-dessus du par</translation>
    </message>
    <message>
        <source>par</source>
        <translation>par</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>No Undo</source>
        <translation>Sans annulation</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Victoire nette</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Vous avez battu votre ami</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>Votre ami a fait mieux</translation>
    </message>
    <message>
        <source>You tied with your friend</source>
        <translation>Égalité avec votre ami</translation>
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
        <translation>Rejouer cette donne</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The review has looked at the face-down cards.</source>
        <translation>L’analyse a regardé les cartes cachées.</translation>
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
        <source>Move {at} was {move}</source>
        <translation>Le coup {at} était {move}</translation>
    </message>
    <message numerus="yes">
        <source>You avoided a losing move at %n turn(s).</source>
        <translation>
            <numerusform>%n fois, un coup aurait fait perdre, et vous l’avez évité.</numerusform>
            <numerusform>%n fois, un coup aurait fait perdre, et vous l’avez évité.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try any move that you like: your game is untouched.</source>
        <translation>Essayez le coup que vous voulez&#xa0;: votre partie reste intacte.</translation>
    </message>
    <message>
        <source>Another move here keeps the win. Find it, and make it.</source>
        <translation>Un autre coup préserve ici la victoire. Trouvez-le et jouez-le.</translation>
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
        <source>Play on from here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>No win is left after {move}</source>
        <translation>Plus de victoire après {move}</translation>
    </message>
    <message>
        <source>Next find</source>
        <translation>Trouvaille suivante</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message numerus="yes">
        <source>You found the only winning move %n time(s)</source>
        <translation>
            <numerusform>Vous avez trouvé %n fois le seul coup gagnant</numerusform>
            <numerusform>Vous avez trouvé %n fois le seul coup gagnant</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept the win at every turn</source>
        <translation>Vous avez préservé la victoire à chaque coup</translation>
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
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Keep four cards of one rank on top, and work from the right end. Never cover the one card that joins others to the rest. When you are stuck, go back. The Strategy page shows each idea.</source>
        <translation>Gardez au-dessus quatre cartes de même valeur, et partez de la droite. Ne couvrez jamais la seule carte qui en relie d’autres au reste. En cas de blocage, revenez en arrière. La page Stratégie montre chaque idée.</translation>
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
        <source>Nearly every classic deal can be won, yet moving at random almost never wins. Two rules bring most deals to 20 piles that can still be won. From there it is a puzzle: spare the links, and go back when you are stuck.</source>
        <translation>Presque toute donne classique peut se gagner, mais jouer au hasard ne gagne presque jamais. Deux règles mènent la plupart des donnes à 20 piles encore gagnables. C’est alors une énigme&#xa0;: épargnez les maillons, et revenez en arrière en cas de blocage.</translation>
    </message>
    <message>
        <source>Partners and links</source>
        <translation>Partenaires et maillons</translation>
    </message>
    <message>
        <source>Top cards that share a suit or a rank are partners. A card that alone joins some of them to the rest is a link.</source>
        <translation>Les cartes du dessus de même couleur ou de même valeur sont partenaires. Une carte qui est seule à en relier certaines au reste est un maillon.</translation>
    </message>
    <message>
        <source>Cover a link, and the line splits into groups that can never meet. A card with many partners is safe. Deal early with one that has few.</source>
        <translation>Couvrez-le, et la ligne se scinde en groupes qui ne se rejoindront jamais. Une carte riche en partenaires ne craint rien. Traitez tôt celle qui en a peu.</translation>
    </message>
    <message>
        <source>That would cut the hearts off.</source>
        <translation>Cela isolerait les cœurs.</translation>
    </message>
    <message>
        <source>Choose your sweepers</source>
        <translation>Choisir ses balais</translation>
    </message>
    <message>
        <source>Note the ranks of the last four cards. Read the line from its right end until you have met one of those ranks three times. The four cards of that rank are your sweepers.</source>
        <translation>Notez les valeurs des quatre dernières cartes. Remontez la ligne depuis la droite jusqu’à voir l’une d’elles trois fois. Les quatre cartes de cette valeur sont vos balais.</translation>
    </message>
    <message>
        <source>Any other card is a partner of one of them. When a card must end on top, take its rank.</source>
        <translation>Toute autre carte est partenaire de l’un d’eux. Si une carte doit finir au-dessus, prenez sa valeur.</translation>
    </message>
    <message>
        <source>Rule 1: spare the sweepers</source>
        <translation>Règle 1&#xa0;: épargner les balais</translation>
    </message>
    <message>
        <source>Do not cover a sweeper while another top card has its suit.</source>
        <translation>Ne couvrez pas un balai tant qu’une autre carte du dessus est de sa couleur.</translation>
    </message>
    <message>
        <source>Sweepers may move like any other pile. Alone, they always win.</source>
        <translation>Les balais bougent comme toute autre pile. Seuls, ils gagnent toujours.</translation>
    </message>
    <message>
        <source>A broom marks a sweeper, and a cross the worse move.</source>
        <translation>L’icône marque un balai, et la croix le moins bon coup.</translation>
    </message>
    <message>
        <source>Rule 2: start from the right</source>
        <translation>Règle 2&#xa0;: partir de la droite</translation>
    </message>
    <message>
        <source>Play the rightmost pile that can move and spare the sweepers.</source>
        <translation>Jouez la pile la plus à droite qui peut bouger en épargnant les balais.</translation>
    </message>
    <message>
        <source>A card to the right of every sweeper is stranded: none can reach it. That is what loses deals.</source>
        <translation>Une carte à droite de tous les balais est à la traîne&#xa0;: aucun ne l’atteint. C’est ce qui fait perdre.</translation>
    </message>
    <message>
        <source>The {4C} is stranded, so it goes first.</source>
        <translation>Le {4C} est à la traîne&#xa0;: il joue d’abord.</translation>
    </message>
    <message>
        <source>When you are stuck, go back</source>
        <translation>Dans l’impasse, revenir en arrière</translation>
    </message>
    <message>
        <source>Go back to 20 piles, or halfway in a short deal, and make a move that you have not tried. Next time go back further.</source>
        <translation>Revenez à 20 piles, ou à mi-chemin dans une donne courte, et jouez un coup non essayé. La fois suivante, revenez plus loin.</translation>
    </message>
    <message>
        <source>Most wins take more than one try. Play a deal again to beat your fewest piles. With a real pack, note the line at 20 piles.</source>
        <translation>La plupart des victoires demandent plusieurs essais. Rejouez une donne pour finir avec moins de piles. Avec de vraies cartes, notez la ligne à 20 piles.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>Près ou loin&#xa0;?</translation>
    </message>
    <message>
        <source>Neither distance is always right. Picture the line as it will be after each move: what it buries, where it leaves the moving card, and which gap it closes.</source>
        <translation>Aucune distance n’est toujours la bonne. Imaginez la ligne après chaque coup&#xa0;: ce qu’il enfouit, où il laisse la carte jouée, quel vide il comble.</translation>
    </message>
    <message>
        <source>A hint shows a move that keeps the win, and why another would not. It promises a win only where the solver has found one, and says so when none is left. Where cards are face down, it goes by the face-up ones alone.</source>
        <translation>Un indice montre un coup qui préserve la victoire, et pourquoi un autre la perdrait. Il ne la promet que si le solveur en a trouvé une, et dit quand il n’y en a plus. S’il y a des cartes cachées, il ne se fie qu’aux cartes visibles.</translation>
    </message>
    <message>
        <source>If every move covers one that has work, pass this habit over.</source>
        <translation>Si chaque coup en couvre un encore utile, passez ce principe.</translation>
    </message>
    <message>
        <source>The rightmost move is not always the best.</source>
        <translation>Le coup le plus à droite n’est pas toujours le meilleur.</translation>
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
        <source>The seven jumps, to where its sweeper can reach it.</source>
        <translation>Le sept saute à la portée de son balai.</translation>
    </message>
    <message>
        <source>In rows, every pile is in view. If you have chosen One scrolling line in Preferences, scroll it with the wheel, a finger or the arrow keys. It also scrolls by itself when you drag a pile to its edge, and to show a hint.</source>
        <translation>En rangées, toutes les piles sont visibles. Si vous avez choisi «&#xa0;Ligne unique défilante&#xa0;» dans les Préférences, faites-la défiler à la molette, au doigt ou avec les flèches. Elle défile aussi d’elle-même quand vous amenez une pile au bord, et pour montrer un indice.</translation>
    </message>
    <message>
        <source>The {8S} can cover the {6S} or jump to the {8H}. Only the jump wins.</source>
        <translation>Le {8S} peut couvrir le {6S} ou sauter sur le {8H}. Seul le saut gagne.</translation>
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
        <source>From the right, the nines come three times first.</source>
        <translation>En partant de la droite, les neuf sont les premiers vus trois fois.</translation>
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
        <source>Par</source>
        <translation>Le par</translation>
    </message>
    <message>
        <source>What a hint can tell you</source>
        <translation>Ce que dit un indice</translation>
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
        <translation>Réunissez toutes les cartes en une seule pile. La page Stratégie explique une méthode, et les leçons l’enseignent.</translation>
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
        <source>Par is what a model player needs for a deal, keeping all five habits and going back when stuck. Two rules usually win a Gentle deal, and the habits win an Easy one. A Medium one takes them more than one try, and a Hard one beats them.</source>
        <translation>Le par est ce que demande une donne à un joueur modèle, qui suit les cinq principes et revient en arrière s’il est bloqué. Les deux règles suffisent en général pour une donne tranquille, et les principes pour une donne facile. Une donne moyenne leur demande plusieurs essais, et une donne difficile leur résiste.</translation>
    </message>
    <message>
        <source>Note or photograph the line at 20 piles. At a dead end, lay those top cards out again, and try another way. For a hint, type the top cards as they lie into “Enter a deal”.</source>
        <translation>Notez ou photographiez la ligne à 20 piles. Dans une impasse, étalez à nouveau ces cartes et essayez autrement. Pour un indice, choisissez «&#xa0;Saisir une donne&#xa0;» et tapez dans l’ordre les cartes du dessus.</translation>
    </message>
    <message>
        <source>What does “with help” mean?</source>
        <translation>Que veut dire «&#xa0;avec aide&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>That the solver has told you something about this deal: by a hint, the Coach, a review, or the way back to where you could win. Watching another player&apos;s moves is help too. A win with help is still a win. Undo, sweepers and seeing a split are never help.</source>
        <translation>Que le solveur vous a appris quelque chose sur cette donne&#xa0;: par un indice, le Coach, une analyse ou «&#xa0;Revenir avant l’erreur&#xa0;». Regarder les coups d’un autre est aussi une aide. Une victoire avec aide reste une victoire. L’annulation, les balais et le signal d’une ligne scindée ne sont jamais une aide.</translation>
    </message>
    <message>
        <source>Sweepers are tinted gold, and a stranded card has a “!”. Point at a pile, and its partners get a dashed outline. Coloured trays hold the groups of a split line. A pale arrow is a move that you have tried. The dashes below the table are the timeline.</source>
        <translation>Les balais sont teintés d’or, et une carte à la traîne porte un «&#xa0;!&#xa0;». Pointez une pile&#xa0;: ses partenaires sont entourés de tirets. Des plateaux colorés portent les groupes d’une ligne scindée. Une flèche pâle est un coup déjà essayé. Les traits sous la table sont la frise.</translation>
    </message>
    <message>
        <source>How do I reach piles that are out of view?</source>
        <translation>Comment atteindre les piles hors de vue&#xa0;?</translation>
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
        <source>Move a pile one or three places to the left, onto the same suit or rank.</source>
        <translation>Posez une pile une ou trois places à gauche, sur la même couleur (♠♥♦♣) ou la même valeur.</translation>
    </message>
    <message>
        <source>Move a pile two or three places to the left, onto the same suit or rank.</source>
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
        <source>Piles</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Coups joués</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Au-dessus</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The moves that you played in tries that you gave up.</source>
        <translation>Les coups joués dans les essais que vous avez abandonnés.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Par {spare}</source>
        <translation>Par {spare}</translation>
    </message>
    <message>
        <source>Par is the spare moves that a model player needs here.</source>
        <translation>Le par est le nombre de coups en trop d’un joueur modèle sur cette donne.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Spare moves</source>
        <translation>Coups en trop</translation>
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
        <source>The solver is thinking…</source>
        <translation>Le solveur réfléchit…</translation>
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
    <message>
        <source>Nothing to show yet</source>
        <translation>Rien à afficher pour l’instant</translation>
    </message>
    <message>
        <source>{date}: {figure}.</source>
        <translation>{date}&#xa0;: {figure}.</translation>
    </message>
    <message numerus="yes">
        <source>%n pile(s) left.</source>
        <translation>
            <numerusform>%n pile restante.</numerusform>
            <numerusform>%n piles restantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>Gagnée avec aide.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gagnée.</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnées au premier essai</translation>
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
        <source>Latest games</source>
        <translation>Dernières parties</translation>
    </message>
    <message>
        <source>Your path and the calendar stay as they are.</source>
        <translation>Votre parcours et le calendrier restent tels quels.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Spare moves in a win</source>
        <translation>Coups en trop par victoire</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Classement aux énigmes</translation>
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
        <source>{count} with help</source>
        <translation>{count} avec aide</translation>
    </message>
    <message>
        <source>Fastest win
without help</source>
        <translation>Temps record
sans aide</translation>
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
        <source>Spare moves
lately</source>
        <translation>Coups en trop
récemment</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
</context>
<context>
    <name>Sweepers</name>
    <message>
        <source>Your sweepers are the {rank}</source>
        <translation>Vos balais sont les {rank}</translation>
    </message>
    <message>
        <source>Keep them uncovered, and play from the right end.</source>
        <translation>Ne les couvrez pas, et jouez en partant de la droite.</translation>
    </message>
    <message>
        <source>Another rank</source>
        <translation>Autre valeur</translation>
    </message>
    <message>
        <source>No sweepers</source>
        <translation>Pas de balais</translation>
    </message>
    <message>
        <source>That covered your sweeper {card}</source>
        <translation>Ce coup a couvert votre balai {card}</translation>
    </message>
    <message>
        <source>It still had cards of its suit to sweep.</source>
        <translation>Il lui restait des cartes de sa couleur à balayer.</translation>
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
        <source>stranded</source>
        <translation>à la traîne</translation>
    </message>
    <message>
        <source>group {number}</source>
        <translation>groupe {number}</translation>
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
        <source>The line of piles</source>
        <translation>La ligne de piles</translation>
    </message>
    <message>
        <source>Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. M reads the possible moves.</source>
        <translation>Les flèches choisissent une pile. {near} ou {far} la déplace à gauche, et à droite avec {key}. M lit les coups possibles.</translation>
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
    <name>Today</name>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>{name} has not been replaced.</source>
        <translation>{name} n’a pas été remplacé.</translation>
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
    <message>
        <source>It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. Quit Accordion there, and copy it again.</source>
        <translation>Le fichier games.sqlite3-wal manque, et donc les derniers coups si Accordéon était ouvert. Quittez Accordéon sur l’autre ordinateur, puis recopiez l’historique.</translation>
    </message>
    <message>
        <source>It is no backup that this Accordion can read.</source>
        <translation>Ce n’est pas une sauvegarde que cet Accordéon sait lire.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n game(s) that this computer lacks.</source>
        <translation>
            <numerusform>Il contient %n partie absente de cet ordinateur.</numerusform>
            <numerusform>Il contient %n parties absentes de cet ordinateur.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds progress that this computer lacks.</source>
        <translation>Il contient des progrès absents de cet ordinateur.</translation>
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
</context>
<context>
    <name>Tries</name>
    <message>
        <source>Make a move that you have not tried</source>
        <translation>Jouez un coup pas encore essayé</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>A pale arrow marks each one that you have.</source>
        <translation>Une flèche pâle marque ceux que vous avez essayés.</translation>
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
        <source>Choose a try to go to its end.</source>
        <translation>Choisissez un essai pour aller à son dernier coup.</translation>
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
    <message numerus="yes">
        <source>Go back to %n pile(s)</source>
        <translation>
            <numerusform>Revenir à %n pile</numerusform>
            <numerusform>Revenir à %n piles</numerusform>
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
        <source>The solver</source>
        <translation>Le solveur</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Relecture</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Your first full win</source>
        <translation>Votre première donne complète gagnée</translation>
    </message>
    <message numerus="yes">
        <source>Your first win with %n card(s)</source>
        <translation>
            <numerusform>Première victoire à %n carte</numerusform>
            <numerusform>Première victoire à %n cartes</numerusform>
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
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Aucun périphérique audio n’a été trouvé&#xa0;: le jeu restera muet.</translation>
    </message>
    <message>
        <source>{button} (gives help)</source>
        <translation>{button} (compte comme une aide)</translation>
    </message>
    <message>
        <source>{title} – Accordion</source>
        <translation>{title} – Accordéon</translation>
    </message>
    <message numerus="yes">
        <source>{title} · %n pile(s) – Accordion</source>
        <translation>
            <numerusform>{title} · %n pile – Accordéon</numerusform>
            <numerusform>{title} · %n piles – Accordéon</numerusform>
        </translation>
    </message>
</context>
</TS>
