"""Par, and the rule for going back."""

import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.cli.main import main
from accordion_qt.core.deals import deal_line
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import VARIANTS
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.par import par


@settings(max_examples=25)
@given(
    st.integers(1, 10**6),
    st.sampled_from([5, 9, 14, 30, 52]),
    st.sampled_from(["classic", "five-piles", "third-left"]),
)
def test_par_plays_legal_tries_and_counts_its_moves(number, size, name):
    game = Game(VARIANTS[name], deal_line(number)[:size])
    won, tries, made = par(game)
    ends = [game.following(each.moves) for each in tries]
    assert won == (ends[-1].outcome is Outcome.WON)
    assert all(end.outcome is not Outcome.WON for end in ends[:-1])
    plain = Choice(game.rules, game.position, choose_sweepers(game.rules, game.position)).line()
    assert ends[0].moves == plain[: len(ends[0].moves)]
    routes = [(), *(each.moves for each in tries)]
    anew = [b[:at] != a[:at] for a, b in pairwise(routes) for at in range(1, len(b) + 1)]
    assert made == sum(anew) <= 400


def test_the_command_gives_each_try(capsys):
    assert main(["par", "--deal", "1069", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["won"], answer["made"]) == (True, 59)
    assert [(each["sweepers"], len(each["moves"])) for each in answer["tries"]] == [
        ("3", 48),
        ("3", 51),
    ]


def test_rules_that_the_method_does_not_fit_have_no_par(capsys):
    assert main(["par", "--deal", "1069", "--rules", "relaxed"]) == 2
    assert "does not fit relaxed" in capsys.readouterr().err
