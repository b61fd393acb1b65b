"""The inks that cards are printed in."""

from typing import NamedTuple


class Deck(NamedTuple):
    inks: tuple[str, str, str, str]
    """Clubs, diamonds, hearts, spades."""
    paper: str = "#fffef9"
    paper_foot: str = "#f4edda"
    edge: str = "#cfc5ab"
    gold: str = "#e0ac3a"
    gold_edge: str = "#94690f"
    flat: bool = False
    """No shading or tints."""
    hollow_reds: bool = False
    """Red suits are outlines, so that they differ from black ones with no colour at all."""


TWO_COLOUR = Deck(("#1b2233", "#bf1e2e", "#bf1e2e", "#1b2233"))
FOUR_COLOUR = Deck(("#0f6b35", "#1253c4", "#bf1e2e", "#1b2233"))
INK = Deck(
    ("#000000",) * 4, "#ffffff", "#ffffff", "#000000", "#ffffff", "#000000", True, hollow_reds=True
)


def choose_deck(four_colour: bool, high_contrast: bool) -> Deck:
    deck = FOUR_COLOUR if four_colour else TWO_COLOUR
    if high_contrast:
        return deck._replace(paper="#ffffff", paper_foot="#ffffff", edge="#000000", flat=True)
    return deck
