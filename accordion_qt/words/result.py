"""What a win was worth."""

from accordion_qt.core.score import Score
from accordion_qt.words import translate


def against_par(spare: int, par: int) -> tuple[str, str]:
    """A figure and its label, which read as one: "20", "under par"."""
    if spare < par:
        return str(par - spare), translate("Result", "under par")
    if spare > par:
        return str(spare - par), translate("Result", "over par")
    return "=", translate("Result", "par")


def manner(score: Score, is_clean: bool) -> str:
    if score.is_helped:
        return translate("Result", "With help")
    if score.no_undo and is_clean:
        return translate("Result", "No Undo")
    return translate("Result", "Clean") if is_clean else translate("Result", "No help")


def against_friend(own: Score, friend: Score, winning_piles: int) -> str:
    """For a win. No help beats help, and then fewer spare moves, or else fewer tries."""

    def standing(score: Score) -> tuple[int, ...]:
        has_spare = own.spare is not None and friend.spare is not None
        effort = score.spare if has_spare else friend.tries and score.tries
        return max(score.piles, winning_piles), score.is_helped, effort or 0

    if standing(own) < standing(friend):
        return translate("Result", "You beat your friend")
    if standing(own) > standing(friend):
        return translate("Result", "Your friend did better")
    return translate("Result", "You tied with your friend")
