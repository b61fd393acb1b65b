"""Drills: positions from real deals, in which one part of the method decides."""

from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import NamedTuple

from accordion_qt.core.cards import Card, Line, Rank, Suit
from accordion_qt.core.deals import LAST_RANDOM_DEAL, deal_line
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import Choice, Merges
from accordion_qt.method.going_back import SIGNPOST_PILES, Signpost, signpost
from accordion_qt.method.habits import CHOOSE, SIGNPOST, Habit
from accordion_qt.method.model_player import ModelPlayer, model_sweepers

_LEAST_PILES, _MOST_PILES = 6, 26


class Drill(NamedTuple):
    """Under the classic rules."""

    topic: str
    cards: Line
    sweepers: Rank

    @property
    def choice(self) -> Choice:
        return Choice(CLASSIC, Position.of(self.cards), self.sweepers)

    def accepted(self) -> Merges:
        """For a habit: the moves that keep it, and any other after which the habits win."""
        choice, habit = self.choice, Habit(self.topic)
        keeping = choice.left_by[habit]
        if habit is Habit.FINISH:
            return keeping
        return tuple(move for move in choice.merges if move in keeping or _wins(choice, move))

    def is_spoilt_by(self, move: Merge) -> bool:
        """Whether this move costs what keeping the habit would have had."""
        choice = self.choice
        is_open = choice.is_finish or (choice.move is not None and _wins(choice, choice.move))
        return is_open and move not in self.accepted()

    def varied(self, dice: Random) -> "Drill":
        """The same idea in another picture: matches, and so the method, are as they were."""
        ranks, suits = dice.sample(list(Rank), len(Rank)), dice.sample(list(Suit), len(Suit))
        cards = tuple(Card(ranks[card.rank], suits[card.suit]) for card in self.cards)
        return Drill(self.topic, cards, ranks[self.sweepers])


def make_drill(topic: str, seed: int, clock: Callable[[], object]) -> Drill:
    dice = Random(f"{topic} {seed}")
    wanted = dice.choice(list(Signpost))
    while True:
        clock()
        position = Position.of(deal_line(dice.randint(1, LAST_RANDOM_DEAL)))
        sweepers = model_sweepers(CLASSIC, position.tops)
        if topic == CHOOSE:
            return Drill(topic, position.tops, sweepers)
        player = ModelPlayer(CLASSIC, position, sweepers)
        moves = player.up_to_finish()[0] if topic == SIGNPOST else player.method_win()
        lines = accumulate(moves, CLASSIC.play, initial=position)
        drills = [Drill(topic, each.tops, sweepers) for each in lines]
        for drill in dice.sample(drills, len(drills)):
            if topic == SIGNPOST:
                if len(drill.cards) == SIGNPOST_PILES and signpost(drill.choice) is wanted:
                    return drill
            elif _decides(drill):
                return drill


def _decides(drill: Drill) -> bool:
    """Every move that keeps the habit wins, and a tempting one that breaks it does not."""
    choice, habit = drill.choice, Habit(drill.topic)
    if habit is Habit.FINISH:
        is_long = choice.is_finish and len(drill.cards) >= _LEAST_PILES
        return is_long and len(choice.merges) > len(choice.left_by[habit]) + 1
    if choice.is_finish or len(drill.cards) > _MOST_PILES:
        return False
    breaking = [move for move in choice.merges if choice.broken_by(move) is habit]
    # The eye starts from the right, so that is where a wrong move tempts.
    if not breaking or _wins(choice, breaking[-1]):
        return False
    return all(_wins(choice, move) for move in choice.left_by[habit])


def _wins(choice: Choice, move: Merge) -> bool:
    after = CLASSIC.play(choice.position, move)
    return ModelPlayer(CLASSIC, after, choice.sweepers).wins_without_slips()
