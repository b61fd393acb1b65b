import pytest
from hypothesis import given
from hypothesis import strategies as st

from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP, Merge, plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Fault, IllegalMove, Outcome, Rules
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.words.rules import refusal_words, rules_summary, rules_title
from tests.support import plain_rules
from tests.support.games import wander
from tests.support.plain_rules import piles_of


@st.composite
def games(draw):
    rules = draw(st.sampled_from(list(VARIANTS.values())))
    cards = tuple(draw(st.permutations(PACK)))[: rules.deal_size]
    if rules.needs_target:
        rules = rules.with_target(draw(st.sampled_from(cards)))
    return wander(Game(rules, cards), draw(st.integers(0, 110)), draw(st.integers(0, 999)))


def position(cards, stock=""):
    return Position.of(plain_line(cards), plain_line(stock))


@given(games())
def test_every_card_is_kept(game):
    for each in game.positions:
        cards = [card for pile in each.piles for card in pile] + list(each.stock)
        assert sorted(cards) == sorted(game.cards)


@given(games())
def test_a_pile_moves_whole_and_the_line_keeps_its_order(game):
    for move, before, after in zip(game.moves, game.positions, game.positions[1:], strict=False):
        if move == TURN_UP:
            assert after.piles == (*before.piles, before.stock[:1])
            assert after.stock == before.stock[1:]
        else:
            places = map(before.tops.index, move)
            assert piles_of(after) == plain_rules.merged(piles_of(before), *places)


@given(games())
def test_legal_moves_and_why_not_agree_with_an_independent_model(game):
    rules, now = game.rules, game.position
    expected = set()
    if game.outcome is not Outcome.TARGET_COVERED:
        pairs = plain_rules.legal(piles_of(now), rules.precedence, rules.distances)
        expected = {Merge(now.tops[source], now.tops[target]) for source, target in pairs}
        if now.stock and not (rules.must_move and pairs):
            expected.add(TURN_UP)
    tries = [TURN_UP, *(Merge(source, target) for source in now.tops for target in now.tops)]
    assert set(rules.legal_moves(now)) == expected
    assert {move for move in tries if rules.why_not(now, move) is None} == expected


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("9D>5H", Fault.COLOUR_ONLY),
        ("KC>5H", Fault.NO_MATCH),
        ("2H>5H", Fault.WRONG_DISTANCE),
        ("5S>5H", Fault.WRONG_DISTANCE),
        ("5H>2H", Fault.TO_THE_RIGHT),
        ("5H>5H", Fault.SAME_PILE),
        ("AS>5S", Fault.NOT_ON_TOP),
        ("deal", Fault.NO_STOCK),
    ],
)
def test_an_illegal_move_has_its_own_reason(move, fault):
    with pytest.raises(IllegalMove) as caught:
        CLASSIC.play(position("5H 9D 2H KC 5S"), plain_move(move))
    assert caught.value.refusal.fault is fault


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        (
            "relaxed",
            "5H>2H",
            "2♥ is two places away. A pile goes one or three places, left or right.",
        ),
        (
            "relaxed",
            "5H>5S",
            "5♠ is 4 places away. A pile goes one or three places, left or right.",
        ),
        (
            "skidoo",
            "KS>5S",
            "5♠ is next to K♠. A pile goes two or three places left, never one.",
        ),
        (
            "skidoo",
            "5H>2H",
            "2♥ is to the right of 5♥. Piles only move left.",
        ),
    ],
)
def test_a_refusal_names_the_variants_own_distances(qapp, name, move, words):
    rules = VARIANTS[name]
    refusal = rules.why_not(position("5H 9D 2H KC 5S KS"), plain_move(move))
    assert refusal_words(refusal, rules) == words


def test_a_pile_that_goes_right_lands_on_top_and_its_own_gap_closes():
    after = VARIANTS["relaxed"].play(position("5H 9C 2D 5D 7S"), plain_move("5H>5D"))
    assert piles_of(after) == [["9C"], ["2D"], ["5D", "5H"], ["7S"]]


def test_skidoo_is_won_at_two_piles_which_can_never_merge():
    rules, two = VARIANTS["skidoo"], position("5H 5D")
    assert (rules.outcome(two), rules.merges(two), rules.may_play_on) == (Outcome.WON, [], False)
    assert rules.outcome(position("5H 5D 9D")) is Outcome.STALLED


def test_each_variant_has_a_title_and_a_summary_of_its_own(qapp):
    for words in (rules_title, rules_summary):
        assert len(set(map(words, VARIANTS.values()))) == len(VARIANTS)


def test_a_buried_card_never_matches():
    game = Game(CLASSIC, plain_line("5H 5C 9H")).following(plain_moves("5C>5H"))
    assert game.outcome is Outcome.STALLED


def test_a_game_names_its_first_illegal_move():
    with pytest.raises(IllegalMove) as caught:
        Game(CLASSIC, plain_line("5H 5C 9H"), plain_moves("5C>5H 9H>5C"))
    assert caught.value.number == 2


def test_five_piles_win_only_under_that_rule():
    five = position("AC 2D 3H 4S 5C")
    assert VARIANTS["five-piles"].outcome(five) is Outcome.WON
    assert VARIANTS["five-piles"].outcome(position("AC 2D 3H 4S 5C 6D")) is Outcome.STALLED
    assert CLASSIC.outcome(five) is Outcome.STALLED


def test_one_pile_is_no_win_while_the_stock_has_cards():
    assert VARIANTS["gradual"].outcome(position("AC", stock="2D")) is Outcome.PLAYING


def test_released_rules_never_change():
    assert list(VARIANTS.values())[:9] == [
        Rules("classic", "1.0.0", 52, 1, None, False, False, False),
        Rules("five-piles", "1.0.0", winning_piles=5),
        Rules("third-left", "1.0.0", precedence=3),
        Rules("gradual", "1.0.0", has_stock=True),
        Rules("idle-year", "1.0.0", has_stock=True, must_move=True, precedence=1, often_lost=True),
        Rules("revenge", "1.0.0", needs_target=True, often_lost=True),
        Rules("short", "1.0.0", deal_size=18, often_lost=True),
        Rules("relaxed", "1.0.0", distances=(1, 3, -1, -3)),
        Rules("skidoo", "1.0.0", distances=(2, 3), winning_piles=2),
    ]
    assert CLASSIC.distances == (1, 3)
