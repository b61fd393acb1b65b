"""Tells a screen reader of each move, message and ending."""

import re

from PySide6.QtCore import QObject, QTimer

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Pile
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.ui.board.view import Board
from accordion_qt.ui.chrome.help_sign import name_with_help
from accordion_qt.ui.chrome.spoken_marks import spoken_groups, spoken_move, spoken_partners
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.cards import card_label, card_list, listed, move_label
from accordion_qt.words.game import held_words


class Narrator(QObject):
    """One action changes several things. They are gathered, and said once."""

    def __init__(self, stage: Stage, board: Board) -> None:
        super().__init__(board)
        self._stage, self._board = stage, board
        self._held: Card | None = None
        self._has_tried, self._title = False, stage.view.title
        self._game, self._move, self._last = stage.game, "", ""
        self._groups = 0
        self._stranded: Line = ()
        self._said: list[tuple[str, str]] = []
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)
        stage.table_changed.connect(self._note_move)
        stage.scene_changed.connect(self._note_scene)
        stage.updated.connect(self._soon.start)
        board.hand.picked.connect(self._note_hand)
        board.cursor_rested.connect(self._read_partners)

    def read_moves(self) -> None:
        """Aloud, and in the message panel for those who would rather read a list."""
        game, marks = self._stage.game, self._stage.view.marks
        choice = Choice(game.rules, game.position, marks.sweepers)
        moves = [spoken_move(move, choice, marks) for move in reversed(game.legal_moves)]
        headline = translate("Narrator", "%n move(s), from the right", None, len(moves))
        self._show(headline, sentences(*moves))

    def read_end(self) -> None:
        last = self._stage.game.position.tops[-FINISH_PILES:]
        headline = translate("Narrator", "The end of the line, from left to right")
        self._show(headline, card_list(last))

    def repeat(self) -> None:
        message = self._stage.view.message
        self._say(self._last or f"{message.headline}. {message.detail}")

    def read_pile(self, pile: Pile) -> None:
        cards = card_list(reversed(pile))
        self._say(translate("Narrator", "From the top: {cards}").format(cards=cards))

    def _show(self, headline: str, detail: str) -> None:
        """What is asked for is said, even if it has just been."""
        self._said = [words for words in self._said if words[0] != headline]
        self._stage.scene.say(Message(headline, detail))

    def _say(self, text: str) -> None:
        self._last = text
        announce(self._board, text)

    def _read_partners(self, card: Card) -> None:
        """In passing, so it is not what "Say it again" repeats."""
        announce(self._board, spoken_partners(card, self._stage.game.position.tops))

    def _note_hand(self, card: Card | None) -> None:
        self._has_tried |= card is not None
        self._soon.start()

    def _note_scene(self) -> None:
        title, self._title = self._title, str(self._stage.page or self._stage.view.title)
        # Coming back from a dialog, the screen reader names the window by itself.
        is_news = title != self._title and self._board.isActiveWindow()
        self._game, self._move = self._stage.game, f"{self._title}." if is_news else ""
        self._held, self._groups, self._stranded = None, 0, ()
        self._said.clear()
        self._soon.start()

    def _note_move(self) -> None:
        before, game = self._game, self._stage.game
        self._game, move = game, game.last_move
        if move and game.positions[game.cursor - 1] == before.position:
            if isinstance(move, Merge):
                self._move = move_label(move) + "."
            else:
                card = card_label(game.position.tops[-1])
                self._move = translate("Narrator", "Turned up {card}.").format(card=card)
        elif before.last_move and before.positions[before.cursor - 1] == game.position:
            self._move = translate("Narrator", "Undone: {move}.").format(
                move=move_label(before.last_move)
            )
        else:
            self._move = translate("Narrator", "Now after %n move(s).", None, game.cursor)
        self._move = sentences(
            self._move, translate("Narrator", "%n pile(s).", None, len(game.position.piles))
        )

    def _way_on(self, message: Message) -> str:
        """The key for the main button, which would otherwise go unnoticed."""
        table = self._stage.scene.table
        if table.is_locked or not table.game.legal_moves:
            words = translate("Narrator", "Enter presses {button}.")
        else:
            words = translate("Narrator", "F6 goes to {button}.")
        return " ".join(
            words.format(button=name_with_help(each.label) if each.gives_help else each.label)
            for each in message.offers
            if each.is_main
        )

    def _speak(self) -> None:
        if self._stage.page:  # Nothing of the hidden table. The page's buttons tell the rest.
            if self._move:
                words = translate("Narrator", "Page: {title}.")
                self._say(words.format(title=self._board.window().accessibleName()))
            self._move = ""
            return
        message, held = self._stage.view.message, self._board.hand.held
        parts, news = [self._move], []
        if held is not None and held != self._held:
            choices = held_words(self._game, held)
            picked = translate("Narrator", "Picked up {card}.").format(card=card_label(held))
            parts += [picked, choices]
            if message.detail != choices:
                news = self._news(message)
        else:
            if held != self._held and not self._move and message.tone is not Tone.WARNING:
                parts.append(translate("Narrator", "Put down."))
            news = self._news(message)
        parts += [*news, *self._new_marks(), self._way_on(message) if news else ""]
        self._move, self._held, self._has_tried = "", held, False
        if text := " ".join(filter(None, parts)):
            self._say(text)

    def _new_marks(self) -> list[str]:
        """A split's groups, and the stranded cards, whenever there come to be more."""
        model, parts = self._board.table.model, []
        if len(model.groups) > self._groups:
            parts += spoken_groups(model.groups, model.position.tops)
        if set(model.stranded) - set(self._stranded):
            words = translate("Narrator", "Stranded: {cards}.")
            parts.append(words.format(cards=card_list(model.stranded)))
        self._groups, self._stranded = len(model.groups), model.stranded
        return parts

    def _news(self, message: Message) -> list[str]:
        """What is worth hearing of a message. The standing advice comes back after every move."""
        said, words = self._said, (message.headline, message.detail)
        if said[-1:] != [words]:
            self._said = [*said[-2:], words]
        if message.tone is Tone.WARNING and self._has_tried:
            said = [("", "")]  # A move that is refused again is explained again.
        if words in (said if message.tone is Tone.PLAIN else said[-1:]):
            return []
        parts, (last_headline, last_detail) = [], said[-1] if said else ("", "")
        is_recount = self._move and _uncounted(message.headline) == _uncounted(last_headline)
        if message.headline != last_headline and not (is_recount and message.detail == last_detail):
            parts.append(message.headline + "." * (not message.headline.endswith(("?", "!"))))
        if not (self._move and message.detail == last_detail):
            parts.append(message.detail)
        outlined = dict.fromkeys(self._stage.view.marks.spotlight)
        if parts and any(card_label(card) not in " ".join(words) for card in outlined):
            cards = card_list(outlined)
            parts.append(translate("Narrator", "Outlined: {cards}.").format(cards=cards))
        if card := self._stage.view.triumph:
            figures = listed(f"{figure.value} {figure.label}".strip() for figure in card.figures)
            parts += map(stopped, filter(None, (card.title, figures, *card.honours)))
        return parts


def _uncounted(headline: str) -> str:
    return re.sub(r"\d+", "", headline)
