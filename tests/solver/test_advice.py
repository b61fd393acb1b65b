from itertools import count
from random import Random

import pytest
from accordion_qt.worker.questions import Advise, FindDeal, Judge, WinningHints
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.answers import Reason
from accordion_qt.method.choice import Choice, choose_sweepers, method_fits
from accordion_qt.method.habits import Habit
from accordion_qt.method.reasons import explain
from accordion_qt.solver.answers import Verdict
from accordion_qt.words.advice import advice_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.method import habit_name
from tests.support.brute_force import HUGE_LOSS, can_win, fewest, position_of, puzzles

FACE_UP = [name for name, rules in VARIANTS.items() if not rules.has_stock]
FITTING = [name for name, rules in VARIANTS.items() if method_fits(rules)]


def follow(rules, position, sweepers=None, keep_plan=True):
    """Every hint to the end of the game, and the last position."""
    hints, plan = [], ()
    while (advice := Advise(rules, position, sweepers, plan).answer()).move:
        hints.append(advice)
        plan, position = advice.plan if keep_plan else (), rules.play(position, advice.move)
    return hints, position


@pytest.mark.parametrize("name", [name for name in VARIANTS if not VARIANTS[name].often_lost])
def test_following_the_hint_wins_whole_deals(name):
    rules = VARIANTS[name]
    for number in (1, 617, 123456789):
        assert rules.is_won(follow(rules, Game.numbered(number, rules).position)[1])


@pytest.mark.parametrize("name", FACE_UP)
@settings(max_examples=25)
@given(data=st.data(), sweepers=st.sampled_from([None, Rank.ACE, Rank.TWO]), keep=st.booleans())
def test_the_hint_wins_what_can_be_won_and_else_leaves_fewest_piles(name, data, sweepers, keep):
    rules, position = data.draw(puzzles(name))
    hints, last = follow(rules, position, sweepers, keep)
    winnable = can_win(rules, position)
    assert rules.is_won(last) == winnable
    assert last.piles_left <= fewest(rules, position)
    assert {hint.verdict for hint in hints} <= {Verdict.WINNABLE if winnable else Verdict.LOST}


def test_a_stale_plan_that_no_longer_wins_is_dropped():
    advice = Advise(CLASSIC, position_of("5D 2H 9C 5H 9H"), None, plain_moves("9H>2H")).answer()
    assert advice.verdict is Verdict.WINNABLE
    assert CLASSIC.is_won(CLASSIC.replay(position_of("5D 2H 9C 5H 9H"), advice.plan))


def test_the_win_counts_for_more_than_the_players_sweepers():
    advice = Advise(CLASSIC, position_of("5D 5S 2H 5H"), Rank.TWO).answer()
    assert advice.verdict is Verdict.WINNABLE
    assert plain_move("5H>2H") in advice.plan


def test_with_no_win_the_hint_still_spares_the_sweepers():
    position = position_of("3C 6D 7S 4D 5D")
    for rank, move in ((Rank.FOUR, "5D>6D"), (Rank.SIX, "5D>4D")):
        advice = Advise(CLASSIC, position, rank).answer()
        assert (advice.verdict, str(advice.move)) == (Verdict.LOST, move)


def test_when_nothing_is_known_the_hint_is_still_a_legal_move():
    position = Position.of(HUGE_LOSS)
    advice = Advise(CLASSIC, position).answer(count().__next__)
    assert advice.verdict is Verdict.UNKNOWN
    assert advice.move in CLASSIC.legal_moves(position)


@pytest.mark.parametrize("name", [name for name in VARIANTS if name not in FACE_UP])
def test_the_hint_never_looks_at_face_down_cards(name):
    rules, dice = VARIANTS[name], Random(1)
    position = Game.numbered(617, rules).position
    while position.stock:
        advice = Advise(rules, position, Rank.ACE).answer()
        shuffled = tuple(dice.sample(position.stock, len(position.stock)))
        assert Advise(rules, Position(position.piles, shuffled), Rank.ACE).answer() == advice
        assert advice.verdict is Verdict.UNKNOWN
        position = rules.play(position, advice.move)


@pytest.mark.parametrize("name", FITTING)
@settings(max_examples=12)
@given(data=st.data(), sweepers=st.sampled_from([Rank.ACE, Rank.TWO]))
def test_the_hint_is_the_methods_move_exactly_when_that_keeps_the_win(name, data, sweepers):
    rules, position = data.draw(puzzles(name, 9, 10))
    advice, own = Advise(rules, position, sweepers).answer(), Choice(rules, position, sweepers).move
    assert advice.method_move == own
    if own and can_win(rules, position):
        keeps = can_win(rules, rules.play(position, own))
        assert (advice.move == own) == keeps == (advice.habit is not None)
        assert (advice.reason is Reason.EXCEPTION) != keeps
        assert rules.is_won(rules.replay(position, advice.plan))


@pytest.fixture(scope="module")
def hints_of_six_deals():
    found = []
    for number in range(1, 7):
        position = Game.numbered(number, CLASSIC).position
        for hint in WinningHints(CLASSIC, position).answer():
            found.append((position, hint))
            position = CLASSIC.play(position, hint.move)
        assert CLASSIC.is_won(position)
    return found


def test_most_hints_are_the_methods_and_name_their_habit(hints_of_six_deals):
    hints = [hint for _, hint in hints_of_six_deals]
    own = [hint for hint in hints if hint.reason is Reason.HABIT]
    assert len(own) > 0.8 * len(hints)
    assert {hint.habit for hint in own} == set(Habit) - {Habit.NARROW}
    for hint in own:
        words = advice_words(hint)
        assert words.startswith(habit_name(hint.habit))
        assert not any(gap in words for gap in (" ,", " .", "  ", "None", "{"))


def test_watching_the_solver_shows_the_same_hints(hints_of_six_deals):
    opening = Game.numbered(3, CLASSIC).position
    hints, _ = follow(CLASSIC, opening, choose_sweepers(CLASSIC, opening))
    watched = [hint for _, hint in hints_of_six_deals[102:153]]
    assert list(map(advice_words, hints)) == list(map(advice_words, watched))
    assert WinningHints(CLASSIC, position_of("5D 2H 9C")).answer() == ()


@pytest.mark.parametrize("name", ["gradual", "idle-year"])
def test_the_solver_finishes_a_deal_with_a_stock(name):
    rules = VARIANTS[name]
    position = FindDeal(rules, None, True, seed=1).answer().position
    hints = WinningHints(rules, position).answer()
    assert rules.is_won(rules.replay(position, [hint.move for hint in hints]))


def test_no_reason_is_true_of_every_move(hints_of_six_deals):
    """Each has a rival of which it is false, or spells out a line that only this move starts."""
    for position, hint in hints_of_six_deals:
        choice, evidence = Choice(CLASSIC, position, hint.sweepers), hint.evidence
        if hint.reason is Reason.ONLY_MOVE:
            assert len(choice.merges) == 1
        elif hint.reason is Reason.EXCEPTION:
            after = CLASSIC.play(position, hint.method_move)
            assert Judge(CLASSIC, after).answer().verdict is Verdict.LOST
        elif hint.habit is Habit.FINISH:
            assert CLASSIC.is_won(CLASSIC.replay(position, (hint.move, *evidence.moves)))
        else:
            assert choice.broken_by(evidence.rival) is hint.habit
            assert move_label(evidence.rival) in advice_words(hint)
            assert set(evidence.moves) <= {hint.move, *choice.after(hint.move).merges}


def test_every_other_move_is_explained_by_the_habit_that_it_breaks(hints_of_six_deals):
    for position, hint in hints_of_six_deals[:51:2]:
        choice = Choice(CLASSIC, position, hint.sweepers)
        words = {
            move: advice_words(explain(CLASSIC, position, (move,), hint.verdict, hint.sweepers))
            for move in choice.merges
            if choice.broken_by(move) is not Habit.FINISH
        }
        assert len(set(words.values())) == len(words)
        for move, sentence in words.items():
            assert habit_name(choice.broken_by(move) or choice.habit) in sentence or len(words) == 1


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        (
            "7S 4C 7D 4D 7H 2D 3H 4H 2C 4S",
            "2♣ onto 2♦, but that loses. The habits would reach a dead end at 2 piles.",
        ),
        (
            "4S 5C 2C 7C 2D 6H 7D 4D AD AH",
            "A♦ onto 4♦, but that loses. No other card would share a suit or rank with 4♠.",
        ),
    ],
)
def test_an_exception_shows_how_the_methods_move_loses(cards, why):
    position = position_of(cards)
    hint = Advise(CLASSIC, position).answer()
    assert advice_words(hint) == (
        f"An exception: the habits say {why} After this move the habits win."
    )
    assert not can_win(CLASSIC, CLASSIC.play(position, hint.method_move))
    after = CLASSIC.play(position, hint.move)
    assert CLASSIC.is_won(CLASSIC.replay(after, Choice(CLASSIC, after, hint.sweepers).line()))


@pytest.mark.parametrize("cards", ["5D 9C 2S 5H 5C", "KS 5D 5H", "3C 6D 7S 4D 5D"])
def test_a_hint_in_a_lost_position_says_so_first(cards):
    position = position_of(cards)
    hints = [Advise(CLASSIC, position).answer()]
    hints += [
        explain(CLASSIC, position, (m,), Verdict.LOST, None) for m in CLASSIC.merges(position)
    ]
    assert all(advice_words(hint).startswith("No move wins from here. ") for hint in hints)
