from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import CARDS_BY_NAME, PACK, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP, plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.solver.answers import Advice, Reason, Verdict
from accordion_qt.solver.questions import Advise, SuggestSweepers
from accordion_qt.solver.reasons import explain
from accordion_qt.words.advice import advice_words
from tests.support.brute_force import HUGE_LOSS, can_win, fewest, position_of, puzzles

FACE_UP = [name for name, rules in VARIANTS.items() if not rules.has_stock]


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


def test_the_hint_keeps_one_plan_and_one_rank_of_sweepers():
    opening = Game.numbered(617, CLASSIC).position
    hints, _ = follow(CLASSIC, opening)
    assert tuple(hint.move for hint in hints) == hints[0].plan
    assert {hint.sweepers for hint in hints} == {SuggestSweepers(CLASSIC, opening).answer()}


def test_the_plan_outlives_one_of_its_moves_made_early():
    opening = Game.numbered(617, CLASSIC).position
    plan = Advise(CLASSIC, opening).answer().plan
    early = next(move for move in plan[1:] if move in CLASSIC.merges(opening))
    advice = Advise(CLASSIC, CLASSIC.play(opening, early), None, plan).answer()
    assert set(advice.plan) == set(plan) - {early}


def test_a_stale_plan_that_no_longer_wins_is_dropped():
    advice = Advise(CLASSIC, position_of("5D 2H 9C 5H 9H"), None, plain_moves("9H>2H")).answer()
    assert advice.verdict is Verdict.WINNABLE
    assert CLASSIC.is_won(CLASSIC.replay(position_of("5D 2H 9C 5H 9H"), advice.plan))


def test_the_hint_follows_the_players_sweepers():
    opening = Game.numbered(617, CLASSIC).position
    own = SuggestSweepers(CLASSIC, opening).answer()
    old_plan = Advise(CLASSIC, opening).answer().plan
    for rank in {card.rank for card in opening.tops[-4:]} - {own}:
        plan = Advise(CLASSIC, opening, rank, old_plan).answer().plan
        assert CLASSIC.replay(opening, plan).tops[0].rank is rank
        assert all(source.rank is rank for source, target in plan if target.rank is rank)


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
        assert SuggestSweepers(rules, position).answer() is None
        position = rules.play(position, advice.move)


@pytest.mark.parametrize(
    ("cards", "move", "words"),
    [
        ("5D 5H", "5H>5D", "This move wins."),
        ("KS 5D 5H", "5H>5D", "It is the only move."),
        ("2S 3S 7D 7C", "7C>7D", "Joins two sweepers, and leaves 7♣ to carry on."),
        ("2S 3S 9C 7C 7H", "7C>9C", "Your sweepers are at the end, so 7♣ sweeps left."),
        ("2S 3S 9C 7C", "7C>9C", "Your last sweeper, 7♣, sweeps left."),
        ("9H 9C KD 2S 3S 7C", "3S>2S", "Opens the way for your sweeper 7♣, onto 9♣."),
        ("TD 2S TS KH 7C 7H", "TS>2S", "Your sweepers can wait at the end. Clear ahead"),
        ("2S 3S KH 7C 7D", "3S>2S", "Your sweepers can wait at the end: this leaves"),
        ("2S 3S 7D KH 9C 7C", "7C>9C", "Brings 7♣ closer to the sweeper on its left."),
        ("2S 3S 7C KH 4S", "4S>3S", "Jumps over your sweeper 7♣, leaving it nearer the end."),
        ("2S 3S 7C KH 4H", "4H>KH", "Brings your sweeper 7♣ towards the end"),
        ("2S 3S 7C 4C", "4C>7C", "Gives up your sweeper 7♣"),
        ("TD 2S TS KH KC", "TS>2S", "Opens a new move: 10♠ onto 10♦."),
        ("9S 2H 2D 3C 4D 3S 4S 9C", "2D>2H", "Gets rid of 2♥, one of the hardest cards to match."),
        ("2S 3S KH KC 7D", "3S>2S", "Shortens the line, and keeps your sweepers uncovered."),
        ("2S 3S KH KC", "3S>2S", "Shortens the line by one pile."),
    ],
)
def test_the_reason_is_what_the_move_does_on_the_table(cards, move, words):
    for verdict in Verdict:
        advice = explain(CLASSIC, position_of(cards), plain_moves(move), verdict, Rank.SEVEN)
        assert advice_words(advice).startswith(words)


def test_sweepers_are_not_at_the_end_while_another_pile_is():
    position = position_of("5H 6D 8C 7C 7H 6H")
    advice = explain(CLASSIC, position, plain_moves("7C>8C"), Verdict.UNKNOWN, Rank.SEVEN)
    assert "at the end" not in advice_words(advice)


def test_jumping_the_target_is_a_reason():
    rules = VARIANTS["revenge"].with_target(CARDS_BY_NAME["KH"])
    position = position_of("2S 3S 7C KH 4S")
    advice = explain(rules, position, plain_moves("4S>3S"), Verdict.UNKNOWN, None)
    assert advice_words(advice).startswith("Jumps over K♥, which must end on top")


def test_every_reason_has_a_sentence_of_its_own():
    card, opens = PACK[0], plain_move("5H>5D")
    advice = [Advice(TURN_UP, reason, Verdict.LOST, (), None, card, opens) for reason in Reason]
    sentences = set(map(advice_words, advice))
    assert len(sentences) == len(Reason)
    assert not any("{" in sentence for sentence in sentences)
