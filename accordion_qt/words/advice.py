"""A hint's reason, as a sentence that can be learnt from."""

from accordion_qt.solver.answers import Advice, Reason
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label


def advice_words(advice: Advice) -> str:
    """It describes the move, and never tells whether the deal can be won."""
    names = {}
    if advice.card is not None:
        names["card"] = card_label(advice.card)
    if advice.opens is not None:
        names["source"], names["target"] = map(card_label, advice.opens)
    return _sentence(advice.reason).format(**names)


def _sentence(reason: Reason) -> str:
    match reason:
        case Reason.NO_MOVE:
            return translate("Advice", "No move is left.")
        case Reason.WINS:
            return translate("Advice", "This move wins.")
        case Reason.ONLY_MOVE:
            return translate("Advice", "It is the only move.")
        case Reason.TURN_UP_FORCED:
            return translate("Advice", "No pile can move until another card is face up.")
        case Reason.TURN_UP_FREE:
            return translate("Advice", "Every move can wait, so see more cards before you choose.")
        case Reason.JOINS_SWEEPERS:
            return translate("Advice", "Joins two sweepers, and leaves {card} to carry on.")
        case Reason.SWEEPS_HOME:
            return translate("Advice", "Your sweepers are at the end, so {card} sweeps left.")
        case Reason.GATHERS_SWEEPERS:
            return translate("Advice", "Brings {card} closer to the sweeper on its left.")
        case Reason.JUMPS_SWEEPER:
            return translate("Advice", "Jumps over your sweeper {card}, leaving it nearer the end.")
        case Reason.CLEARS_BEHIND_SWEEPER:
            return translate(
                "Advice",
                "Brings your sweeper {card} towards the end: one pile fewer lies beyond it.",
            )
        case Reason.GIVES_UP_SWEEPER:
            return translate(
                "Advice", "Gives up your sweeper {card}: the best line found does not keep it."
            )
        case Reason.JUMPS_TARGET:
            return translate(
                "Advice", "Jumps over {card}, which must end on top, leaving it nearer the end."
            )
        case Reason.OPENS_MATCH:
            return translate("Advice", "Opens a new move: {source} onto {target}.")
        case Reason.LAST_SWEEPER:
            return translate("Advice", "Your last sweeper, {card}, sweeps left.")
        case Reason.OPENS_FOR_SWEEPER:
            return translate("Advice", "Opens the way for your sweeper {source}, onto {target}.")
        case Reason.OPENS_WHILE_SWEEPERS_WAIT:
            return translate(
                "Advice",
                "Your sweepers can wait at the end. Clear ahead of them: this opens "
                "{source} onto {target}.",
            )
        case Reason.CLEARS_WHILE_SWEEPERS_WAIT:
            return translate(
                "Advice",
                "Your sweepers can wait at the end: this leaves them one pile fewer to sweep.",
            )
        case Reason.BURIES_LONER:
            return translate("Advice", "Gets rid of {card}, one of the hardest cards to match.")
        case Reason.KEEPS_MOST_MOVES:
            return translate("Advice", "No other move leaves more moves open.")
        case Reason.SPARES_SWEEPERS:
            return translate("Advice", "Shortens the line, and keeps your sweepers uncovered.")
        case Reason.SHORTENS_LINE:
            return translate("Advice", "Shortens the line by one pile.")
