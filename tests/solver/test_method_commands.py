"""`accordion hint` and `accordion practice`."""

import subprocess
import sys

import pytest

from accordion_qt.core.cards import PACK, Rank, plain_line, write_line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.moves import plain_move
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.advice import advise
from accordion_qt.method.answers import Term
from accordion_qt.method.deal_finder import find_deal
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from accordion_qt.words.advice import advice_words


def test_the_hint_is_the_windows(run, compiled):
    window = advise(CLASSIC, Position.of(deal_line(3)), Rank.FIVE, (), Deadline())
    assert run("hint", "--deal", 3, "--json")[1] == [
        {
            "move": "5C>8C",
            "method_move": "5C>8C",
            "habit": "rightmost",
            "reason": advice_words(window, set(Term)),
            "sweepers": "5",
            "verdict": "winnable",
            "chance": 0.2775,
        }
    ]
    (said,) = run("hint", "--deal", 3)[1]
    assert said.startswith("winnable: 5C>8C: It keeps the win. ") and said.isascii()


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("5C 2D 2C 7C 7D 6H 4H 3S 3D 4C", {"move": "4H>6H", "method_move": "4C>4H", "habit": None}),
        ("5D 2H 9H", {"move": "9H>2H", "verdict": "lost", "chance": 0}),
        ("5D 2H 9C", {"move": None, "method_move": None, "habit": None, "verdict": "lost"}),
        ("AD", {"move": None, "sweepers": "A", "verdict": "winnable", "chance": 1}),
    ],
)
def test_an_exception_a_loss_and_the_end(run, cards, expected):
    assert run("hint", "--cards", cards, "--json")[1][0].items() >= expected.items()


def test_the_sweepers_come_from_the_opening_line_unless_they_are_named(run, saved):
    path = saved("5D 2C 5S 9C 9S", "9S>9C")
    assert run("hint", path, "--json")[1][0]["sweepers"] == "9"
    for name, letter in (("a", "A"), ("10", "T"), ("Queens", "Q"), ("sixes", "6")):
        assert run("hint", path, "--sweepers", name, "--json")[1][0]["sweepers"] == letter


@pytest.mark.parametrize("name", VARIANTS)
def test_the_hint_keeps_the_win_under_every_variant(run, saved, compiled, name):
    game = find_deal(VARIANTS[name], None, True, 2, Deadline())
    while not game.rules.is_won(game.position):
        path = saved(write_line(game.cards), " ".join(map(str, game.moves)), rules=game.rules)
        (hint,) = run("hint", path, "--json")[1]
        assert hint["verdict"] == "winnable"
        game = game.after(plain_move(hint["move"]))
        # All but every 17th move is left to the solver, to be quick.
        solution = solve(game.rules, game.position)
        assert solution.verdict is Verdict.WINNABLE
        game = game.following(game.moves + solution.moves[:16])


def test_each_line_gets_a_hint_and_a_bad_one_a_message(run, tmp_path):
    (tmp_path / "lines").write_text("5d 5h\n\n5d 5d\n5d 2h 9h\n")
    status, hints, err = run("hint", "--each-line", tmp_path / "lines", "--jobs", 1, "--json")
    assert [(hint["line"], hint["move"]) for hint in hints] == [(1, "5H>5D"), (4, "9H>2H")]
    assert status == 2
    assert "line 3" in err


def test_practice_lines_follow_from_the_seed(run, compiled):
    status, lines, _ = run("practice", 2, "--count", 3, "--seed", 0)
    assert (status, len(set(lines))) == (0, 3)
    assert run("practice", 2, "--seed", 0)[1] == lines[:1] != run("practice", 2, "--seed", 1)[1]
    assert run("practice", 2)[1] != run("practice", 2)[1]
    for cards in map(plain_line, lines):
        assert tuple(sorted(cards)) == PACK[:16]
        assert solve(CLASSIC, Position.of(cards)).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("practice 8", "'8' is not a step"),
        ("practice 0", "'0' is not a step"),
        ("practice 1 --count 0", "'0' is not a whole number from 1 up"),
        ("hint --deal 1 --sweepers 1", "'1' is not a rank"),
        ("hint --deal 1 --rules revenge", "add --target"),
        ("hint", "name the cards"),
    ],
)
def test_bad_arguments_name_their_cause(run, arguments, cause):
    status, lines, err = run(*arguments.split())
    assert (status, lines) == (2, [])
    assert cause in err


@pytest.mark.parametrize("arguments", ["hint --deal 1", "practice 1", "review --deal 1"])
def test_no_qt_is_loaded(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "accordion_qt", *arguments.split()]
    imports = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"accordion_qt.core" in imports
    assert b"PySide6" not in imports
