"""The statistics of the ladder, the daily deal and the puzzles."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.play.progress import Progress
from accordion_qt.storage.database import Database
from accordion_qt.storage.statistics import ladder_games
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.panels import Figures, framed
from accordion_qt.words import translate
from accordion_qt.words.daily import streak_figures
from accordion_qt.words.figures import count_words


class ProgressPage(QWidget):
    def __init__(self, look: Look, progress: Progress, database: Database) -> None:
        super().__init__()
        calendar = progress.calendar()
        games = ladder_games(database)
        self.ladder, self.daily, self.puzzles = (
            Figures(len(LADDER_CARDS), 1.6),
            Figures(4),
            Figures(3),
        )
        self.ladder.show_figures(
            _step_figure(step, progress.ladder_wins(step), games.get(step, 0))
            for step in LADDER_CARDS
        )
        self.daily.show_figures(
            [
                *streak_figures(calendar),
                (count_words(calendar.days_played), translate("Statistics", "Days played")),
                (count_words(calendar.days_won), translate("Statistics", "Days won")),
            ]
        )
        self.puzzles.show_figures(
            [
                (count_words(progress.puzzle_level + 1), translate("Statistics", "Level")),
                (count_words(progress.puzzles_solved), translate("Statistics", "Solved")),
                (count_words(progress.clean_puzzles), translate("Statistics", "With no slip")),
            ]
        )
        column = QVBoxLayout(self)
        column.addWidget(framed(look, translate("Statistics", "Ladder deals won"), self.ladder))
        column.addWidget(framed(look, translate("Statistics", "Daily deal"), self.daily))
        column.addWidget(framed(look, translate("Statistics", "Puzzles"), self.puzzles))


def _step_figure(step: int, wins: int, games: int) -> tuple[str, str]:
    won = f"{count_words(wins)}/{count_words(max(games, wins))}" if games or wins else "–"
    return won, translate("Statistics", "%n card(s)", None, LADDER_CARDS[step])
