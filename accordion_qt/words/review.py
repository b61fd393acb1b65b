"""What a review says. Each function that gives two texts gives a headline and its detail."""

from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.method.answers import GameReview, Turn
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import move_label


def finds(review: GameReview) -> list[int]:
    """The turns at which only one move kept the win, and the player made it."""
    narrow = (at for at, turn in review.turns.items() if turn.is_narrow)
    return sorted(at for at in narrow if at + 1 != review.lost_at)


def story(game: Game, review: GameReview) -> tuple[str, str]:
    risky = sum(turn.keeping + turn.unknown < turn.moves for turn in review.turns.values())
    detail = ""
    if risky and review.verdicts[-1] is Verdict.WINNABLE:
        detail = translate("Review", "You avoided a losing move at %n turn(s).", None, risky)
    if game.rules.has_stock:
        seen = translate("Review", "The review has looked at the face-down cards.")
        detail = sentences(detail, seen)
    if game.outcome is Outcome.WON and (count := len(finds(review))):
        found = translate("Review", "You found the only winning move %n time(s)", None, count)
        return found, detail
    if game.outcome is Outcome.WON:
        return translate("Review", "You kept the win at every turn"), detail
    if review.lost_at:
        words = translate("Review", "Move {at} lost the deal: {move}")
        move = move_label(game.moves[review.lost_at - 1])
        return words.format(at=review.lost_at, move=move), detail
    if review.verdicts[0] is Verdict.LOST:
        return translate("Review", "This deal could never be won"), detail
    if review.verdicts[-1] is Verdict.WINNABLE:
        return translate("Review", "Nothing is lost: this deal can be won"), detail
    return translate("Review", "The solver could not find the losing move in time"), detail


def move_words(game: Game, at: int, turn: Turn | None) -> tuple[str, str]:
    headline = translate("Review", "Move {at} was {move}")
    free = translate("Review", "Try any move that you like: your game is untouched.")
    detail = sentences(turn_words(turn) if turn else "", free)
    return headline.format(at=at + 1, move=move_label(game.moves[at])), detail


def turn_words(turn: Turn) -> str:
    if turn.unknown:
        words = translate("Review", "Moves that kept the win: at least {keeping} of {moves}.")
    else:
        words = translate("Review", "Moves that kept the win: {keeping} of {moves}.")
    return words.format(keeping=turn.keeping, moves=turn.moves)
