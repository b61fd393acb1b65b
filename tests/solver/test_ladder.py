import pytest
from accordion_qt.worker.questions import GradeDeal, LadderDeal

from accordion_qt.core.cards import PACK
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import Grade
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.model_player import ModelPlayer, roll_dice


@pytest.mark.parametrize("step", LADDER_CARDS)
def test_a_step_deals_whole_ranks_that_the_method_usually_wins(compiled, step):
    games = [LadderDeal(step, seed).answer() for seed in (1, 2, 1)]
    assert games[0] == games[2] != games[1]
    for game in games[:2]:
        assert tuple(sorted(game.cards)) == PACK[: LADDER_CARDS[step]]
        line = Choice(CLASSIC, game.position, choose_sweepers(CLASSIC, game.position)).line()
        assert CLASSIC.is_won(game.following(line).position)
        assert ModelPlayer(CLASSIC, game.position).wins(roll_dice(7, 200)) > 90


def test_the_last_step_is_a_numbered_gentle_deal(compiled):
    game = LadderDeal(7, seed=3).answer()
    assert game == Game.numbered(game.deal, CLASSIC)
    assert GradeDeal(game).answer().grade is Grade.GENTLE


def test_a_seed_gives_the_same_deal_compiled_or_not(compiled, monkeypatch):
    game = LadderDeal(1, seed=1).answer()
    monkeypatch.setenv("ACCORDION_KERNEL", "plain")
    assert LadderDeal(1, seed=1).answer() == game
