"""The designs that cards come in, and the inks that they are printed in."""

from enum import StrEnum
from typing import NamedTuple

from accordion_qt.core.cards import Card


class CardPicture(NamedTuple):
    pixels: bytes
    """Premultiplied ARGB, in rows of `width`."""
    width: int
    aspect: float
    """The height over the width that its artist gave it."""


Pictures = dict[Card | None, CardPicture]
"""None is the back, which a deck may lack."""


class Face(StrEnum):
    """The values of this and of `Back` are stored in the settings."""

    EMBLEMS = "emblems"
    LARGE = "large"


class Back(StrEnum):
    BELLOWS = "bellows"
    LATTICE = "lattice"
    SCALLOPS = "scallops"
    SUNBURST = "sunburst"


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
    face: Face = Face.EMBLEMS
    back: Back = Back.BELLOWS
    own: Pictures | None = None
    """These take the place of the face and the back."""


TWO_COLOUR = Deck(("#1b2233", "#bf1e2e", "#bf1e2e", "#1b2233"))
# Green and blue differ in lightness, and green and red in blueness, for colour-blind players.
FOUR_COLOUR = Deck(("#097f66", "#1f2fa6", "#dc100c", "#0e1118"), paper_foot="#faf6ea")
INK = Deck(
    ("#000000",) * 4, "#ffffff", "#ffffff", "#000000", "#ffffff", "#000000", True, hollow_reds=True
)


def choose_deck(
    four_colour: bool, high_contrast: bool, face: Face = Face.EMBLEMS, back: Back = Back.BELLOWS
) -> Deck:
    deck = (FOUR_COLOUR if four_colour else TWO_COLOUR)._replace(face=face, back=back)
    if high_contrast:
        return deck._replace(paper="#ffffff", paper_foot="#ffffff", edge="#000000", flat=True)
    return deck
