"""A newcomer who wins everything at the first try, and counts what that takes."""

import re

from PySide6.QtWidgets import QLabel

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.method.model_player import ModelPlayer
from tests.guide.claims import after, winning

TERMS = {
    "partner": "partner",
    "link": r"\blinks?\b",
    "split": "split",
    "sweeper": "sweeper",
    "stranded": "strand",
    "idle": r"\bidle",
    "habit": "habit",
    "ladder": "ladder",
    "par": r"\bpar\b",
    "clean": r"\bclean",
    "spare move": "spare move",
    "grade": r"gentle|\bgrade",
    "Coach": "coach",
    "solver": "solver",
    "finish": "the finish",
}
"""Every word that the product gives a meaning of its own, and how to find it."""


def solve_step(player):
    """Gives the moves as it makes them, until the lesson's step is passed."""
    while not player.table.is_locked:
        tops = player.table.position.tops
        move = max(winning(tops), key=lambda move: (tops.index(move.source), after(tops, move)))
        player.play([move])
        yield move


def win_deal(player):
    game = player.table.game
    for move in ModelPlayer(game.rules, game.position).method_win():
        player.play([move])
        yield move


class Learner:
    def __init__(self, player):
        self.player, self.actions = player, 0
        self.read, self._on_show = [], []
        """Each text of the panel and the scoreboard's labels, as often as it appears anew."""

    @property
    def words(self):
        return sum(len(text.split()) for text in self.read)

    @property
    def terms(self):
        text = " ".join(self.read)
        return [term for term, pattern in TERMS.items() if re.search(pattern, text, re.I)]

    def walk_to_a_full_win(self):
        """It takes every skip. Gives the title of each step and deal as it comes to it."""
        player = self.player
        self._look()
        while True:
            onward = ("Skip to", "Continue", "Next", "Start")
            player.press(next(each for each in player.offers if each.startswith(onward)))
            self._acted()
            yield player.stage.view.title
            for _ in win_deal(player) if player.stage.is_at_own_game else solve_step(player):
                self._acted()
            if len(player.table.game.cards) == max(LADDER_CARDS.values()):
                return

    def _acted(self):
        self.actions += 1
        self._look()

    def _look(self):
        player = self.player
        labels = [each for each in player.window.panel.findChildren(QLabel) if each.isVisible()]
        shown = [*map(QLabel.text, labels), *player.offers, *player.figures]
        self.read += [text for text in shown if text not in self._on_show]
        self._on_show = shown
