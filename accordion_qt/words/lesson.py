"""What a lesson says to a move that the rules refuse."""

from accordion_qt.core.cards import Card
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Fault, Refusal
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.rules import refusal_words


def refusal_headline(refusal: Refusal) -> str:
    match refusal.fault:
        case Fault.COLOUR_ONLY:
            return translate("Lesson", "Colour is not a match")
        case Fault.NO_MATCH:
            return translate("Lesson", "Those two do not match")
        case Fault.TO_THE_RIGHT:
            return translate("Lesson", "The other way")
    return translate("Lesson", "Count the places")


def refusal_answer(refusal: Refusal, game: Game) -> str:
    """Names the misunderstanding where the try gives it away, and otherwise the rule."""
    move, rules, position = refusal.move, game.rules, game.position
    if not isinstance(move, Merge):
        return refusal_words(refusal, rules)
    names = {"source": card_label(move.source), "target": card_label(move.target)}
    if rules.why_not(position, Merge(move.target, move.source)) is None:
        words = translate(
            "Lesson", "They match, but piles only move left. Take {target} to {source}."
        )
    elif refusal.distance == 2 and _was_legal(move, game):
        words = translate(
            "Lesson",
            "{target} was three places from {source} before your last move. "
            "The gap has closed, and now it is two.",
        )
    elif buried := _buried_match(refusal, move, game):
        names["buried"] = card_label(buried)
        words = translate(
            "Lesson",
            "{buried} is buried, and only top cards count. {source} does not match {target}.",
        )
    else:
        return refusal_words(refusal, rules)
    return words.format(**names)


def _was_legal(move: Merge, game: Game) -> bool:
    return game.cursor > 0 and game.rules.why_not(game.positions[game.cursor - 1], move) is None


def _buried_match(refusal: Refusal, move: Merge, game: Game) -> Card | None:
    if refusal.fault not in (Fault.NO_MATCH, Fault.COLOUR_ONLY):
        return None
    pile = game.position.piles[game.position.tops.index(move.target)]
    return next((card for card in reversed(pile) if card.matches(move.source)), None)
