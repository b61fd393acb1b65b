"""The puzzles that ship, their ratings, and the command that prints them."""

import hashlib
import json
from datetime import date, timedelta
from functools import cache
from itertools import groupby, pairwise
from random import Random
from statistics import fmean

import pytest

from accordion_qt.cli.main import main
from accordion_qt.core.cards import PACK, write_line
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.puzzles.collection import BOOK, DAILY, NUMBERS, RATED, numbered, of_the_day
from accordion_qt.puzzles.rating import marks_for
from accordion_qt.puzzles.words import chapters
from accordion_qt.solver.kernel_choice import is_compiled
from accordion_qt.solver.search import solve
from puzzle_making.ideas import IDEAS
from puzzle_making.study import Study, shape
from tests.support.explorer import STRENGTHS, career, explore, rank_agreement

MONDAY = date(2027, 1, 4)


@cache
def every_puzzle():
    return list(map(numbered, NUMBERS))


def coded(puzzle):
    return bytes(map(PACK.index, puzzle.cards)), puzzle.target and PACK.index(puzzle.target)


def can_win(line, target):
    rules = CLASSIC if target is None else CLASSIC.with_target(PACK[target])
    return len(line) == 1 or solve(rules, Position.of(tuple(PACK[card] for card in line))).moves


def run(capsys, *arguments):
    return main(["puzzle", *arguments]), *capsys.readouterr()


def test_a_number_keeps_its_cards_and_a_date_its_number():
    """Released numbers are frozen: new puzzles go after them, and this never changes."""
    rows = (
        f"{each.number} {write_line(each.cards)} {each.target}" for each in every_puzzle()[:7000]
    )
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:24] == "ee731c480bb168578f7a1320"
    days = date(2026, 12, 28), date(2027, 3, 14), date(2031, 12, 28), date(2031, 12, 29)
    assert [of_the_day(day).number for day in days] == [109, 185, 1935, 109]


def test_every_puzzle_is_won_through_the_rules():
    for puzzle in every_puzzle()[:: 1 if is_compiled() else 100]:
        game = puzzle.game
        assert 6 <= len(set(game.cards)) == len(game.cards) <= 20
        assert game.following(solve(game.rules, game.position).moves).is_folded_up, puzzle


def test_no_two_are_the_same_with_other_suits_and_ranks():
    assert len({shape(*coded(puzzle)) for puzzle in every_puzzle()}) == len(NUMBERS) >= 5000


def test_few_first_moves_win_and_the_obvious_way_fails():
    for puzzle in every_puzzle()[::70]:
        study = Study(*coded(puzzle), can_win)
        assert len(study.opening.wins) <= len(study.opening.plays) / 3
        assert any(turn.plays[0] not in turn.wins for turn in study.turns)


def test_after_the_first_chapter_steps_alone_finish_no_puzzle_from_halfway():
    for puzzle in every_puzzle()[12::70]:
        half = max(6, len(puzzle.cards) // 2 + 1)
        assert Study(*coded(puzzle), can_win).always_has(
            lambda turn, play, half=half: len(turn.line) <= half and turn.distance(play) == 3
        ), puzzle


def test_each_puzzle_of_the_book_needs_its_chapters_idea():
    book = [
        (name, list(group)) for name, group in groupby(map(numbered, BOOK), lambda p: p.chapter)
    ]
    assert [(name, len(group)) for name, group in book] == [(name, 12) for name in chapters()]
    for name, group in book:
        studies = [Study(*coded(puzzle), can_win) for puzzle in group]
        assert all(map(IDEAS[name], studies)), name
        assert not all(IDEAS[name](Study(*coded(numbered(n)), can_win)) for n in DAILY[:8])
        assert group == sorted(group, key=lambda puzzle: puzzle.rating)
    means = [fmean(puzzle.rating for puzzle in group) for _, group in book]
    assert means == sorted(means)


def test_every_week_climbs_from_monday_to_sunday_outside_the_book_and_rated_play():
    days = [of_the_day(MONDAY + timedelta(count)) for count in range(len(DAILY))]
    assert sorted(puzzle.number for puzzle in days) == list(DAILY)
    assert not any(puzzle.chapter or puzzle.number in RATED for puzzle in days)
    for today, tomorrow in pairwise(days):
        assert (today.rating < tomorrow.rating) == (today.day.weekday() != 6)


def test_ratings_agree_with_another_explorer():
    dice, rated = Random(1), [numbered(number) for number in RATED[:700]]
    for sizes, least in ((range(6, 14), 0.85), ([10], 0.6)):
        puzzles = [puzzle for puzzle in rated if len(puzzle.cards) in sizes][:50]
        costs = [sum(explore(puzzle, dice) for _ in range(8)) for puzzle in puzzles]
        assert rank_agreement([puzzle.rating for puzzle in puzzles], costs) >= least


def test_stronger_model_solvers_reach_higher_ratings_within_a_dozen_puzzles():
    reached = [list(career(12, Random(1), **each))[-1] for each in STRENGTHS.values()]
    assert all(stronger > weaker + 100 for weaker, stronger in pairwise(reached)), reached


def test_marks_are_full_for_few_spare_moves_and_never_nothing():
    assert [marks_for(10, spare) for spare in (0, 10, 20, 40, 5000)] == [100, 100, 50, 25, 1]


def test_the_command_prints_a_puzzle_by_number_or_by_day(capsys):
    assert run(capsys, "1") == (0, "7H JS QS 2H 3S JH\n", "")
    assert run(capsys, "--daily", "2027-03-14") == run(capsys, "185")
    assert json.loads(run(capsys, "90", "--json")[1]) == {
        "puzzle": 90,
        "cards": "8D 5S TD TC KH AD AS KS QS TS",
        "target": "QS",
        "rating": numbered(90).rating,
        "chapter": "on-top",
    }
    rows = list(map(json.loads, run(capsys, "--all", "--json")[1].splitlines()))
    assert [row["puzzle"] for row in rows] == list(NUMBERS)
    assert rows[-1]["chapter"] is None is rows[0]["target"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("puzzle 0", "from 1 to 7000"),
        ("puzzle 7001", "from 1 to 7000"),
        ("puzzle five", "from 1 to 7000"),
        ("puzzle --daily 2027-02-30", "not a date"),
        ("puzzle --daily 03/04/2027", "not a date"),
        ("puzzle 5 --all", "not allowed with"),
        ("puzzle", "is required"),
        ("--puzzle 7001", "from 1 to 7000"),
        ("--puzzle 5 --deal 3", "--puzzle alone"),
    ],
)
def test_what_is_no_puzzle_is_refused_by_its_cause(capsys, monkeypatch, arguments, cause):
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_shared_puzzle_is_a_source_with_its_target(capsys):
    assert main(["solve", "--cards", "Accordion puzzle #90 →1 +2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"][-1].startswith("QS>")
