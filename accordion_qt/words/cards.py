"""Cards and moves, as written on screen and as spoken."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial

from accordion_qt.core.cards import PACK, Card, Rank, Suit
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.words import translate

SUIT_SYMBOLS = "♣♦♥♠"


def rank_label(rank: Rank) -> str:
    """What is printed on the card."""
    match rank:
        case Rank.ACE:
            return translate("Cards", "A", "on an ace")
        case Rank.JACK:
            return translate("Cards", "J", "on a jack")
        case Rank.QUEEN:
            return translate("Cards", "Q", "on a queen")
        case Rank.KING:
            return translate("Cards", "K", "on a king")
    return str(rank + 1)


def card_label(card: Card) -> str:
    """Such as 10♦."""
    return rank_label(card.rank) + SUIT_SYMBOLS[card.suit]


def rank_name(rank: Rank) -> str:
    match rank:
        case Rank.ACE:
            return translate("Cards", "ace")
        case Rank.JACK:
            return translate("Cards", "jack")
        case Rank.QUEEN:
            return translate("Cards", "queen")
        case Rank.KING:
            return translate("Cards", "king")
    return str(rank + 1)


def rank_plural(rank: Rank) -> str:
    """Sentences use it only where the nominative can stand."""
    return (
        translate("Cards", "aces"),
        translate("Cards", "twos"),
        translate("Cards", "threes"),
        translate("Cards", "fours"),
        translate("Cards", "fives"),
        translate("Cards", "sixes"),
        translate("Cards", "sevens"),
        translate("Cards", "eights"),
        translate("Cards", "nines"),
        translate("Cards", "tens"),
        translate("Cards", "jacks"),
        translate("Cards", "queens"),
        translate("Cards", "kings"),
    )[rank]


def suit_name(suit: Suit) -> str:
    return (
        translate("Cards", "clubs"),
        translate("Cards", "diamonds"),
        translate("Cards", "hearts"),
        translate("Cards", "spades"),
    )[suit]


def card_name(card: Card) -> str:
    """Such as "10 of diamonds"."""
    return translate("Cards", "{rank} of {suit}").format(
        rank=rank_name(card.rank), suit=suit_name(card.suit)
    )


def move_label(move: Move) -> str:
    if isinstance(move, Merge):
        return translate("Cards", "{source} onto {target}").format(
            source=card_label(move.source), target=card_label(move.target)
        )
    return translate("Cards", "Turn up a card")


def card_list(cards: Iterable[Card]) -> str:
    return listed(map(card_label, cards))


def move_list(moves: Iterable[Move]) -> str:
    return listed(map(move_label, moves))


def listed(items: Iterable[str]) -> str:
    return translate("Cards", ", ", "between the cards or moves of a list").join(items)


def spoken(text: str) -> str:
    """With every card label in words: screen readers skip suit symbols, or mangle them."""
    text = _inflected(text)
    for suit in Suit:
        if SUIT_SYMBOLS[suit] in text:
            for rank in Rank:
                card = Card(rank, suit)
                text = text.replace(card_label(card), card_name(card))
    return text


def _inflected(text: str) -> str:
    """In a language with cases, the word before a card decides the form of its rank.

    Each rule of the catalogue reads `words before: ace two … king`. A list keeps its first case.
    A last rule with no words takes every card that is left.
    """
    rules = translate(
        "Cards", "-", "for speech: a row for each case, as “words before: the 13 ranks”; or -"
    )
    for pattern, rename in _cases(rules):
        text = pattern.sub(rename, text)
    return text


@cache
def _cases(rules: str) -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
    """The rules are one language's, and so tell the languages apart."""
    cases: list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]] = []
    for rule in rules.split("\n") if ":" in rules else ():
        before, _, forms = rule.partition(":")
        names = {
            card_label(card): card_name(card).replace(
                rank_name(card.rank), forms.split()[card.rank], 1
            )
            for card in PACK
        }
        label = f"(?:{'|'.join(names)})"
        pattern = rf"(?i)\b(?:{'|'.join(before.split())}) {label}(?:, {label}(?![ ]\w+ {label}))*"
        cases.append((re.compile(pattern if before else label), partial(_renamed, label, names)))
    return cases


def _renamed(label: str, names: dict[str, str], phrase: re.Match[str]) -> str:
    return re.sub(label, lambda card: names[card[0]], phrase[0])


def with_distance(move: Move, position: Position) -> str:
    if not isinstance(move, Merge):
        return move_label(move)
    distance = position.tops.index(move.source) - position.tops.index(move.target)
    if distance > 0:
        words = translate("Advice", "{move}, %n place(s) to the left", None, distance)
    else:
        words = translate("Advice", "{move}, %n place(s) to the right", None, -distance)
    return words.format(move=move_label(move))
