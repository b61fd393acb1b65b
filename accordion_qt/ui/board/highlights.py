"""Which marks each pile wears. Every mark has a shape of its own, not only a colour."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Card, Suit
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.method.choice import Choice
from accordion_qt.method.effect import effect_of
from accordion_qt.play.options import Options
from accordion_qt.scenes.showing import Marks
from accordion_qt.ui.board.hand import Hand
from accordion_qt.words.cards import rank_label


class Ink(Enum):
    """A colour of the theme, by its name there."""

    SOURCE = "source"
    TARGET = "target"
    HINT = "hint"
    GOOD = "good"
    BAD = "bad"
    QUIET = "on_felt"


class Stroke(Enum):
    SOLID = auto()
    BOLD = auto()
    DOTTED = auto()


class Ring(NamedTuple):
    ink: Ink
    stroke: Stroke = Stroke.SOLID
    strength: float = 1.0


class Tag(NamedTuple):
    """A label on a pile's upper edge."""

    ink: Ink
    icon: Icon
    text: str = ""
    suit: Suit | None = None


class Highlight(NamedTuple):
    ring: Ring | None = None
    tags: tuple[Tag, ...] = ()
    is_stock: bool = False
    is_sweeper: bool = False
    is_idle: bool = False
    must_end_on_top: bool = False
    moved_last: bool = False
    has_cursor: bool = False


class Arrow(NamedTuple):
    source: int
    target: int
    ink: Ink
    strength: float


Highlights = dict[Card | None, Highlight]
"""By top card. None is the stock."""

_PALE = 0.6
_VERDICTS = {
    True: (Ink.GOOD, Icon.TICK),
    False: (Ink.BAD, Icon.CROSS),
    None: (Ink.QUIET, Icon.QUERY),
}


def highlights(hand: Hand, marks: Marks, options: Options, cursor: int | None) -> Highlights:
    game = hand.table.game
    tops = game.position.tops
    rings = _pointed_rings(marks)
    if hand.held is None:
        tags = _move_tags(hand, marks, options.mark_movable or marks.shows_movable)
        _pin_evidence(marks, rings, tags)
    else:
        tags = _held_marks(hand, marks, options.mark_new_matches, rings)
    last, idle = game.last_move, Choice(game.rules, game.position, marks.sweepers).idle
    moved = last.source if isinstance(last, Merge) else last and tops[-1]
    return {
        card: Highlight(
            rings.get(card),
            tuple(tags.get(card, ())),
            is_stock=card is None,
            is_sweeper=card is not None and card.rank is marks.sweepers,
            is_idle=card in idle,
            must_end_on_top=card is not None and card == game.rules.target,
            moved_last=card == moved and card is not None and game.position.piles_left > 1,
            has_cursor=place == cursor,
        )
        for place, card in enumerate([*tops, None])
    }


def arrows(hand: Hand, marks: Marks) -> list[Arrow]:
    tops = hand.table.position.tops
    looks = dict.fromkeys(marks.tried, (Ink.QUIET, _PALE))
    for move in (*marks.pointed, marks.rival):
        if move is not None:
            looks[move] = _ink(move, marks), 1.0
    return [
        Arrow(tops.index(move.source), tops.index(move.target), *look)
        for move, look in looks.items()
        if isinstance(move, Merge) and move.source in tops and move.target in tops
    ]


def _ink(move: Move, marks: Marks) -> Ink:
    keeps = False if move == marks.rival else marks.keeps_win.get(move)
    return Ink.HINT if keeps is None else _VERDICTS[keeps][0]


def _pointed_rings(marks: Marks) -> dict[Card | None, Ring]:
    rings: dict[Card | None, Ring] = {}
    for card in marks.spotlight:
        rings[card] = Ring(Ink.HINT, strength=1.0)
    for move in marks.pointed:
        if isinstance(move, Merge):
            rings.setdefault(move.target, Ring(Ink.TARGET, strength=1.0))
        source = move.source if isinstance(move, Merge) else None
        rings[source] = Ring(_ink(move, marks), Stroke.BOLD, 1.0)
    return rings


def _move_tags(hand: Hand, marks: Marks, mark_all: bool) -> dict[Card | None, list[Tag]]:
    tags: dict[Card | None, list[Tag]] = defaultdict(list)
    for move, piles in marks.tried.items():
        if isinstance(move, Merge):
            tags[move.source].append(Tag(Ink.QUIET, Icon.FLAG, str(piles)))
    if mark_all or marks.keeps_win:
        usual = marks.usual_verdict
        for merge in hand.table.game.merges:
            if mark_all or marks.keeps_win.get(merge, usual) is not usual:
                tags[merge.source].append(_distance_tag(merge, hand, marks, Ink.QUIET))
    if TURN_UP in marks.keeps_win:
        tags[None].append(Tag(*_VERDICTS[marks.keeps_win[TURN_UP]]))
    return tags


def _pin_evidence(
    marks: Marks, rings: dict[Card | None, Ring], tags: dict[Card | None, list[Tag]]
) -> None:
    if marks.rival is not None:
        rings.setdefault(marks.rival.source, Ring(Ink.BAD))
        if marks.rival not in marks.keeps_win:
            tags[marks.rival.source].append(Tag(Ink.BAD, Icon.CROSS))


def _held_marks(
    hand: Hand, marks: Marks, preview: bool, rings: dict[Card | None, Ring]
) -> dict[Card | None, list[Tag]]:
    tags: dict[Card | None, list[Tag]] = defaultdict(list)
    rings[hand.held] = Ring(Ink.SOURCE, Stroke.BOLD)
    for merge in hand.merges_of(hand.held):
        rings[merge.target] = Ring(Ink.TARGET, Stroke.BOLD if merge == hand.aim else Stroke.SOLID)
        tags[merge.target].append(_distance_tag(merge, hand, marks, Ink.TARGET))
    if hand.aim and preview:
        effect = effect_of(hand.table.game, hand.aim, marks.sweepers)
        for source, target in effect.opened:
            rings.setdefault(source, Ring(Ink.QUIET, Stroke.DOTTED))
            tags[source].append(Tag(Ink.QUIET, Icon.PLUS, rank_label(target.rank), target.suit))
        for source, target in effect.lost:
            rings.setdefault(source, Ring(Ink.BAD, Stroke.DOTTED))
            tags[source].append(Tag(Ink.BAD, Icon.CROSS, rank_label(target.rank), target.suit))
    return tags


def _distance_tag(merge: Merge, hand: Hand, marks: Marks, ink: Ink) -> Tag:
    tops = hand.table.position.tops
    distance = tops.index(merge.source) - tops.index(merge.target)
    if merge not in marks.keeps_win:
        return Tag(ink, Icon.LEFT if distance > 0 else Icon.RIGHT, str(abs(distance)))
    # It names the card, since a cross and a number would read as a multiplier.
    return Tag(*_VERDICTS[marks.keeps_win[merge]], rank_label(merge.target.rank), merge.target.suit)
