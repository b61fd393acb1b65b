"""What is said of a game as it stands, without the solver."""

from accordion_qt.core.cards import Card
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.rules import distance_words, rules_differences, rules_title


def game_title(game: Game) -> str:
    if game.deal:
        words = translate("Game", "Deal {number} · {rules}")
    else:
        words = translate("Game", "Typed deal · {rules}")
    return words.format(number=game.deal, rules=rules_title(game.rules))


def how_to_play(game: Game) -> str:
    rules, lines = game.rules, []
    if game.merges:
        lines.append(distance_words(rules).invitation)
    if TURN_UP in game.legal_moves:
        lines.append(translate("Game", "Click the stock, or press D, to turn up a card."))
    if game.merges and (rules.precedence or rules.target):
        lines += rules_differences(rules)[-1:]
    return sentences(*lines)


def held_words(game: Game, held: Card) -> str:
    """What the pile in hand can do."""
    targets = [card_label(target) for source, target in game.merges if source == held]
    words = (
        distance_words(game.rules).no_match,
        translate("Hint", "{card} can go onto {first}."),
        translate("Hint", "{card} can go onto {first} or {second}."),
        translate("Hint", "{card} can go onto {first}, {second} or {third}."),
        translate("Hint", "{card} can go onto {first}, {second}, {third} or {fourth}."),
    )[len(targets)]
    if len(targets) == 2 and game.rules.distances == (1, 3):
        words = translate(
            "Hint", "{card} can go one left onto {first}, or three left onto {second}."
        )
    names = dict(zip(("first", "second", "third", "fourth"), targets, strict=False))
    if any(pile[-1] == held for pile in game.position.piles if len(pile) > 1):
        buried = translate("Hint", "A right-click, or B, shows the cards under it.")
        words = sentences(words, buried)
    return words.format(card=card_label(held), **names)


def stock_note(game: Game) -> str:
    if not game.position.stock:
        return ""
    return translate("Coach", "The solver has looked at the face-down cards.")
