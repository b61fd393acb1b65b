"""A result to pass to a friend."""

from accordion_qt.core.game import Game
from accordion_qt.core.play import Play
from accordion_qt.formats.shared_line import write_shared
from accordion_qt.words import translate


def shared_words(game: Game, play: Play | None) -> str:
    """The shared line, and then the same in the player's language."""
    if play is None or (score := play.score) is None:
        return f"{write_shared(game, None)} · " + translate("Sharing", "Can you win it?")
    words = translate("Daily", "%n pile(s) left", None, score.piles)
    if play.is_won:
        helped, alone = translate("Daily", "Won with help"), translate("Daily", "Won without help")
        words = helped if play.is_helped else alone
    return f"{write_shared(game, score)} · {words}"
