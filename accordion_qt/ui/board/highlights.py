"""Which marks each pile wears. Every mark has a shape of its own, not only a colour."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Card, Suit
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.partners import partners
from accordion_qt.scenes.showing import Marks
from accordion_qt.ui.board.hand import Hand
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_label

# The cursor, the held pile and its targets show besides.
_MOST_KINDS = 4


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
    DASHED = auto()
    FINE = auto()


class Ring(NamedTuple):
    ink: Ink
    stroke: Stroke = Stroke.SOLID


class Tag(NamedTuple):
    """A label over a pile's upper edge. With no ink, it is written straight on the felt."""

    ink: Ink | None
    icon: Icon
    text: str = ""
    suit: Suit | None = None


class Arrow(NamedTuple):
    source: int
    target: int
    ink: Ink


@dataclass
class Highlight:
    ring: Ring | None = None
    tags: list[Tag] = field(default_factory=list)
    group: int | None = None
    is_sweeper: bool = False
    is_idle: bool = False
    is_stranded: bool = False
    must_end_on_top: bool = False
    moved_last: bool = False
    has_cursor: bool = False


Highlights = dict[Card | None, Highlight]
"""By top card. None is the stock."""

_VERDICTS = {
    True: (Ink.GOOD, Icon.TICK),
    False: (Ink.BAD, Icon.CROSS),
    None: (Ink.QUIET, Icon.QUERY),
}


class Marking:
    """The marks of one moment. `rested_on` is the pile whose partners are wanted."""

    def __init__(self, hand: Hand, marks: Marks, rested_on: Card | None) -> None:
        self._hand, self._marks, self._rested_on = hand, marks, rested_on
        self._game, self._model = hand.table.game, hand.table.model
        self._tops = self._game.position.tops
        self._worn: Highlights = defaultdict(Highlight)
        self.arrows: list[Arrow] = []
        is_plain = not (marks.groups or marks.pointed)  # These two need the felt to themselves.
        # The most pressing first, each with whether it has anything to show.
        kinds = (
            (self._game.rules.target, self._on_top),
            (marks.pointed or marks.rival, self._pointed),
            (marks.groups, self._groups),
            (marks.spotlight, self._spotlight),
            (marks.keeps_win, self._verdicts),
            (marks.sweepers is not None, self._sweepers),
            (self._model.stranded, self._stranded),
            # Their turn is kept for them, so that pointing at a pile never puts out another mark.
            (True, self._partners),
            (marks.tried, self._tried),
            (marks.shows_movable and is_plain, self._movable),
            (is_plain, self._moved_last),
        )
        for mark in [mark for is_wanted, mark in kinds if is_wanted][:_MOST_KINDS]:
            mark()
        if hand.held:
            self._held()
        self.highlights = {card: self._worn[card] for card in (*self._tops, None)}

    def _on_top(self) -> None:
        worn = self._worn[self._game.rules.target]
        words = translate("Table", "On top", "on a card: keep it short")
        worn.must_end_on_top, worn.tags = True, [Tag(Ink.BAD, Icon.FLAG, words)]

    def _pointed(self) -> None:
        marks = self._marks
        for move in marks.pointed:
            keeps = marks.keeps_win.get(move)
            ink = Ink.HINT if keeps is None else _VERDICTS[keeps][0]
            self._worn[_source(move)].ring = Ring(ink, Stroke.BOLD)
            if isinstance(move, Merge):
                self._outline(move.target, Ring(Ink.TARGET))
            self._point(move, ink)
        if rival := marks.rival:
            self._outline(rival.source, Ring(Ink.BAD))
            self._point(rival, Ink.BAD)
            if rival not in marks.keeps_win:
                self._worn[rival.source].tags.append(Tag(Ink.BAD, Icon.CROSS))

    def _groups(self) -> None:
        for number, group in enumerate(self._marks.groups):
            for card in group:
                self._worn[card].group = number

    def _spotlight(self) -> None:
        for card in self._marks.spotlight:
            self._outline(card, Ring(Ink.HINT))

    def _verdicts(self) -> None:
        usual = self._marks.usual_verdict
        for move, keeps in self._marks.keeps_win.items():
            if not (self._hand.held or (isinstance(move, Merge) and keeps is usual)):
                self._worn[_source(move)].tags.append(self._verdict_tag(move))

    def _sweepers(self) -> None:
        idle = self._model.choice.idle
        for card in self._tops:
            if card.rank is self._marks.sweepers:
                self._worn[card].is_sweeper, self._worn[card].is_idle = True, card in idle

    def _stranded(self) -> None:
        for card in self._model.stranded:
            self._worn[card].is_stranded = True

    def _partners(self) -> None:
        if self._rested_on:
            self._outline(self._rested_on, Ring(Ink.TARGET, Stroke.FINE))
            for card in partners(self._rested_on, self._tops):
                self._outline(card, Ring(Ink.TARGET, Stroke.DASHED))

    def _tried(self) -> None:
        for move, piles in self._marks.tried.items():
            if isinstance(move, Merge) and not self._hand.held:
                self._worn[move.source].tags.append(Tag(Ink.QUIET, Icon.FLAG, str(piles)))
                self._point(move, Ink.QUIET)

    def _movable(self) -> None:
        for merge in () if self._hand.held else self._game.merges:
            if not any(tag.ink for tag in self._worn[merge.source].tags):
                self._worn[merge.source].tags.append(self._distance_tag(merge, None))

    def _moved_last(self) -> None:
        if (move := self._game.last_move) and self._game.position.piles_left > 1:
            self._worn[_source(move) or self._tops[-1]].moved_last = True

    def _held(self) -> None:
        hand, judged = self._hand, self._marks.keeps_win
        self._worn[hand.held].ring = Ring(Ink.SOURCE, Stroke.BOLD)
        for merge in hand.merges_of(hand.held):
            worn = self._worn[merge.target]
            worn.ring = Ring(Ink.TARGET, Stroke.BOLD if merge == hand.aim else Stroke.SOLID)
            distance = self._distance_tag(merge, Ink.TARGET)
            worn.tags.append(self._verdict_tag(merge) if merge in judged else distance)

    def _outline(self, card: Card, ring: Ring) -> None:
        self._worn[card].ring = self._worn[card].ring or ring

    def _point(self, move: Move, ink: Ink) -> None:
        if isinstance(move, Merge) and move.source in self._tops and move.target in self._tops:
            source, target = map(self._tops.index, move)
            if all(arrow[:2] != (source, target) for arrow in self.arrows):
                self.arrows.append(Arrow(source, target, ink))

    def _distance_tag(self, merge: Merge, ink: Ink | None) -> Tag:
        distance = self._tops.index(merge.source) - self._tops.index(merge.target)
        return Tag(ink, Icon.LEFT if distance > 0 else Icon.RIGHT, str(abs(distance)))

    def _verdict_tag(self, move: Move) -> Tag:
        """It names the card, since a cross and a number would read as a multiplier."""
        ink, icon = _VERDICTS[self._marks.keeps_win[move]]
        if isinstance(move, Merge):
            return Tag(ink, icon, rank_label(move.target.rank), move.target.suit)
        return Tag(ink, icon)


def _source(move: Move) -> Card | None:
    return move.source if isinstance(move, Merge) else None
