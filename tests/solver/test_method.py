"""The method, habit by habit, and the model player that must make the same moves."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import CARDS_BY_NAME, PACK, Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.choice import (
    Choice,
    choose_sweepers,
    sweeper_order,
)
from accordion_qt.method.habits import FINISH_PILES, HABITS, Habit, method_fits
from accordion_qt.method.model_player import ModelPlayer, chance, roll_dice
from tests.support.brute_force import can_win, fewest, position_of, puzzles
from tests.support.games import wander

FITTING = [name for name, rules in VARIANTS.items() if method_fits(rules)]


def choice_at(cards, sweepers=Rank.KING, rules=CLASSIC):
    return Choice(rules, position_of(cards), sweepers)


def some_choices(deals):
    for number in deals:
        game = wander(Game.numbered(number, CLASSIC), seed=number)
        sweepers = choose_sweepers(CLASSIC, game.positions[0])
        yield from (Choice(CLASSIC, position, sweepers) for position in game.positions[:-1])


@pytest.mark.parametrize(
    ("cards", "settling"),
    [
        ("7H 9C 2D 7S 9D 4C 7D", "7H 7S 7D"),
        ("7C 7H 9H 9C 2D 9D 7D", "9H 9C 9D"),
        ("AC AD AH 5C 5D 5H 5S 2C 3D 4H AS", "AD AH AS"),  # No five is among the last four.
        ("7H 9C 2D 9D 7D", "9C 9D"),
        ("2C 3D 4H", "4H"),
    ],
)
def test_the_sweepers_are_the_first_of_the_last_four_ranks_met_three_times(cards, settling):
    assert choose_sweepers(CLASSIC, position_of(cards)) is plain_line(settling)[0].rank
    assert sorted(sweeper_order(CLASSIC, position_of(cards))) == sorted(
        {card.rank for card in plain_line(cards)}
    )


def test_an_idle_sweeper_may_be_covered():
    choice = choice_at("AC 2D 3S 4C 5C 6D 7S 8S KH KD")
    assert choice.idle == plain_line("KH")
    assert choice.broken_by(plain_move("KD>KH")) is not Habit.SPARE
    revenge = VARIANTS["revenge"].with_target(CARDS_BY_NAME["KH"])
    assert Choice(revenge, choice.position, Rank.KING).idle == ()


def test_a_target_settles_the_sweepers_and_a_stock_leaves_none():
    revenge = VARIANTS["revenge"].with_target(CARDS_BY_NAME["2D"])
    assert choose_sweepers(revenge, position_of("7H 9C 2D 9D")) is Rank.TWO
    gradual = Game.numbered(1, VARIANTS["gradual"])
    assert choose_sweepers(gradual.rules, gradual.position) is None


def test_a_sweeper_is_spared_even_by_another():
    choice = choice_at("AC 2D 3S 4H 5C 6D 7S 8S KH KD")
    assert (str(choice.move), choice.habit) == ("8S>7S", Habit.SPARE)
    assert choice.broken_by(plain_move("KD>KH")) is Habit.SPARE


def test_with_no_safe_move_the_target_is_the_last_to_be_covered():
    cards = "AC 2D 3S 4H 5C 6D 7S KH KC"
    assert str(choice_at(cards).move) == "KC>KH"
    revenge = VARIANTS["revenge"].with_target(CARDS_BY_NAME["KC"])
    assert str(choice_at(f"{cards} KS", rules=revenge).left_by[Habit.SPARE]) == "(KS>7S,)"
    assert str(choice_at(f"{cards} 9C", rules=revenge).move) == "KC>KH"


def test_each_habit_means_what_its_sentence_says():
    decided = set()
    for choice in some_choices(range(1, 4)):
        if choice.is_finish:
            continue
        decided.add(choice.habit)
        tops, left = choice.position.tops, choice.left_by

        def plain(position, choice=choice):
            moves = CLASSIC.merges(position)
            return {m for m in moves if choice.sweepers not in (m.source.rank, m.target.rank)}

        before = plain(choice.position)
        after = {move: plain(CLASSIC.play(choice.position, move)) for move in choice.merges}
        suits = [top.suit for top in tops]
        working = [t for t in tops if t.rank is choice.sweepers and suits.count(t.suit) > 1]
        safe = [m for m in choice.merges if m.target not in working] or choice.merges
        two = sorted({m.source for m in safe}, key=tops.index)[-2:]
        near = [m for m in safe if m.source in two]
        keep = [
            move
            for move in near
            if {m.source for m in before} - set(move) <= {m.source for m in after[move]}
        ] or near
        opening = [move for move in keep if after[move] - before] or keep
        last = max(
            opening,
            key=lambda m: (
                tops.index(m.source),
                m.source.suit is m.target.suit,
                tops.index(m.target),
            ),
        )
        assert [list(left[h]) for h in HABITS] == [list(safe), near, keep, opening, [last]]
    assert decided >= {Habit.KEEP, Habit.OPEN, Habit.RIGHTMOST}


def test_every_move_but_the_methods_breaks_one_habit():
    for choice in some_choices([4]):
        for move in choice.merges:
            assert choice.is_finish or bool(choice.broken_by(move)) == (move != choice.move)


@pytest.mark.parametrize("name", FITTING)
@settings(max_examples=10)
@given(data=st.data(), sweepers=st.sampled_from([Rank.ACE, Rank.TWO]))
def test_the_finish_is_read_out_perfectly(name, data, sweepers):
    rules, position = data.draw(puzzles(name, most=FINISH_PILES))
    line = Choice(rules, position, sweepers).line()
    assert rules.is_won(rules.replay(position, line)) == can_win(rules, position)
    assert len(position.piles) - len(line) <= fewest(rules, position)
    assert chance(rules, position, sweepers) == can_win(rules, position)


@pytest.mark.parametrize("name", FITTING)
def test_the_model_player_makes_the_methods_moves(kernel, name):
    dice, wins = Random(name), 0
    for ranks in (3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 9, 13):
        cards = tuple(dice.sample(PACK[: 4 * ranks], 4 * ranks - dice.randrange(2)))
        rules = VARIANTS[name]
        rules = rules.with_target(dice.choice(cards[-3:])) if rules.needs_target else rules
        position = Position.of(cards)
        line = Choice(rules, position, choose_sweepers(rules, position)).line()
        win = ModelPlayer(rules, position).method_win()
        assert bool(win) == rules.is_won(rules.replay(position, line))
        if win:
            wins += 1
            assert win[: len(cards) - FINISH_PILES] == line[: len(cards) - FINISH_PILES]
            assert rules.is_won(rules.replay(position, win))
    assert wins >= 3


def test_the_model_player_slips_alike_compiled_or_not(compiled, monkeypatch):
    def wins():
        games = [Game.numbered(number, VARIANTS[name]) for name in VARIANTS for number in (1, 4)]
        return [ModelPlayer(game.rules, game.position).wins(roll_dice(1, 4)) for game in games]

    fast = wins()
    monkeypatch.setenv("ACCORDION_KERNEL", "plain")
    assert wins() == fast
    assert len(set(fast)) > 2


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=10)
@given(data=st.data())
def test_a_lost_position_has_no_chance(name, data):
    rules, position = data.draw(puzzles(name, 9, 10))
    assert chance(rules, position, None) == 0 or can_win(rules, position)
