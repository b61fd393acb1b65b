"""A result to pass to a friend."""

from accordion_qt.core.attempt import Attempt, Score
from accordion_qt.core.game import Game
from accordion_qt.formats.shared_line import write_shared
from accordion_qt.words import translate


def shared_words(game: Game, attempt: Attempt | None) -> str:
    """The shared line, and then the same in the player's language."""
    if attempt is None or attempt.piles is None:
        return f"{write_shared(game, None)} · " + translate("Sharing", "Can you win it?")
    words = translate("Daily", "%n pile(s) left", None, attempt.piles)
    if attempt.is_won:
        aided, alone = translate("Daily", "Won, aided"), translate("Daily", "Won unaided")
        words = aided if attempt.aided else alone
    return f"{write_shared(game, Score(attempt.piles, attempt.tries or 0))} · {words}"
