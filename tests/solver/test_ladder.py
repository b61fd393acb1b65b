"""The kind deals that ship, and the player for whom they were chosen."""

from itertools import islice
from random import Random

import pytest

from accordion_qt.core.cards import PACK
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import LAST_STEP, kind_deals
from accordion_qt.method.answers import Grade
from accordion_qt.method.grades import grade_won_deal, is_kind
from accordion_qt.method.model_player import (
    ModelPlayer,
    model_sweepers,
    roll_dice,
    two_rule_player,
)
from tests.guide.claims import ByEye


@pytest.mark.parametrize("step", LADDER_CARDS)
def test_a_step_has_hundreds_of_kind_deals_in_whole_ranks(compiled, step):
    games, fresh = list(kind_deals(step, Random(1))), roll_dice(99, 1000)
    assert len({game.cards for game in games}) == len(games) >= 300
    for game in games[:30]:
        assert tuple(sorted(game.cards)) == PACK[: LADDER_CARDS[step]]
        assert is_kind(game)
        assert two_rule_player(CLASSIC, game.position).wins(fresh) > 470
        win = ModelPlayer(CLASSIC, game.position).method_win()
        assert CLASSIC.is_won(game.following(win).position)


def test_the_last_step_has_numbered_gentle_deals(compiled):
    for game in islice(kind_deals(LAST_STEP, Random(2)), 10):
        assert game == Game.numbered(game.deal, CLASSIC)
        assert grade_won_deal(game).grade is Grade.GENTLE


@pytest.mark.parametrize("kernel", ["compiled", "plain"])
def test_the_two_rule_player_plays_the_rightmost_pile_that_spares_the_sweepers(kernel, monkeypatch):
    monkeypatch.setenv("ACCORDION_KERNEL", kernel)
    for number in range(1, 11):
        opening = Game.numbered(number, CLASSIC).position
        sweepers, tops = model_sweepers(CLASSIC, opening.tops), opening.tops
        moves, _ = two_rule_player(CLASSIC, opening).up_to_finish()
        assert len(moves) > 20
        for move in moves:
            eye = ByEye(tops, sweepers)
            assert (move in eye.safe(), move.source) == (True, eye.two()[-1])
            tops = CLASSIC.play(Position.of(tops), move).tops
