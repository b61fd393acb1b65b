"""Checks the claims that stand beside a lesson's step or a diagram, by plain search."""

from functools import cache

from accordion_qt.core.cards import CARDS_BY_NAME, RANK_LETTERS, Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import shared_moves
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lesson import Goal
from accordion_qt.method.choice import Choice, choose_sweepers, sweeper_order
from accordion_qt.method.par import par


@cache
def after(tops, move):
    return CLASSIC.play(Position.of(tops), move).tops


@cache
def moves(tops):
    return CLASSIC.legal_moves(Position.of(tops))


def distance(tops, move):
    return tops.index(move.source) - tops.index(move.target)


@cache
def can_win(tops):
    return len(tops) == 1 or any(can_win(after(tops, move)) for move in moves(tops))


def meets(step, tops, move):
    """Written apart from the product's judge, to check it."""
    left = after(tops, move)
    return {
        Goal.MATCH: True,
        Goal.SUIT: str(move.source)[1] == str(move.target)[1],
        Goal.RANK: str(move.source)[0] == str(move.target)[0],
        Goal.JUMP: distance(tops, move) == 3,
        Goal.ARROW: (tops, move) == (step.cards, step.arrow),
        Goal.WIN: len(left) == 1,
    }[step.goal]


def good_moves(step):
    """A function from a line to the moves in it that meet the goal, or leave it in reach."""

    @cache
    def good(tops):
        return [m for m in moves(tops) if meets(step, tops, m) or good(after(tops, m))]

    return good


class ByEye:
    """The habits as their sentences give them, written apart from the product's."""

    def __init__(self, tops, sweepers):
        self.tops, self.sweepers = tops, sweepers

    def plain(self, tops):
        return [m for m in moves(tops) if self.sweepers not in (m.source.rank, m.target.rank)]

    def idle(self):
        suits = [card.suit for card in self.tops]
        return [c for c in self.tops if c.rank is self.sweepers and suits.count(c.suit) == 1]

    def safe(self):
        every = moves(self.tops)
        working = {card for card in self.tops if card.rank is self.sweepers} - set(self.idle())
        return [m for m in every if m.target not in working] or every

    def two(self):
        return [card for card in self.tops if any(m.source == card for m in self.safe())][-2:]

    def rightmost_first(self, move):
        by_rank = move.source.suit is not move.target.suit
        return -self.tops.index(move.source), by_rank, distance(self.tops, move)

    def sticks(self, move):
        free = {m.source for m in self.plain(after(self.tops, move))}
        return {m.source for m in self.plain(self.tops)} - free - set(move)

    def opens(self, move):
        return set(self.plain(after(self.tops, move))) - set(moves(self.tops))

    def takes(self, move):
        return set(moves(self.tops)) - set(moves(after(self.tops, move))) - {move}

    def left(self, habit):
        left = self.safe()
        for name, keeps in (
            ("spare", bool),
            ("narrow", lambda m: m.source in self.two()),
            ("keep", lambda m: not self.sticks(m)),
            ("open", self.opens),
        ):
            left = [m for m in left if keeps(m)] or left
            if name == habit:
                return left
        return [min(left, key=self.rightmost_first)]


@cache
def method_lines(deal, sweepers=None):
    """Every line on the table as the method plays a deal, and its sweepers."""
    game = Game.numbered(deal, CLASSIC)
    if sweepers is None:
        sweepers = choose_sweepers(CLASSIC, game.position)
    game = game.following(Choice(CLASSIC, game.position, sweepers).line())
    return [position.tops for position in game.positions], sweepers


def check(claims, position, sweepers, step=None, columns=None, rules=CLASSIC):
    tops = position.tops
    eye = ByEye(tops, sweepers)
    for kind, claim in claims.items():
        match kind:
            case "legal":
                assert set(moves(tops)) == set(plain_moves(claim))
            case "wins":
                winning = {move for move in moves(tops) if can_win(after(tops, move))}
                assert winning == set(plain_moves(claim))
            case "reach":
                assert set(good_moves(step)(tops)) == set(plain_moves(claim))
            case "stalls":
                assert (
                    CLASSIC.outcome(CLASSIC.replay(position, plain_moves(claim))) is Outcome.STALLED
                )
            case "won_by":
                assert rules.is_won(rules.replay(position, plain_moves(claim)))
            case "line":
                *first, last = plain_moves(claim)
                before = CLASSIC.replay(position, first)
                assert CLASSIC.why_not(before, last) is None
                assert step is None or meets(step, before.tops, last)
            case "refused":
                assert {
                    m: rules.why_not(position, plain_move(m)).fault.name for m in claim
                } == claim
            case "distance":
                assert {move: distance(tops, plain_move(move)) for move in claim} == claim
            case "above":
                assert {distance(tops, move) for move in plain_moves(claim)} == {columns}
            case "only_match":
                for name, partner in claim.items():
                    card = CARDS_BY_NAME[name]
                    assert [str(c) for c in tops if c != card and c.matches(card)] == [partner]
            case "deal":
                lines, _ = method_lines(claim, sweepers)
                assert tops in lines
                assert sweepers in sweeper_order(CLASSIC, Position.of(lines[0]))[:2]
            case "ends_at":
                assert len(method_lines(claims["deal"])[0][-1]) == claim
            case "read":
                *first, last = read = plain_line(claim)
                assert read == tops[::-1][: len(read)]
                ranks = [card.rank for card in first]
                assert ranks.count(last.rank) == 2
                assert last.rank in ranks[:4]
                assert all(ranks.count(rank) < 3 for rank in ranks[:4])
                assert last.rank is choose_sweepers(CLASSIC, position)
            case "order":
                ranks = [Rank(RANK_LETTERS.index(letter)) for letter in claim.split()]
                assert [card.rank for card in tops[::-1][: len(ranks)]] == ranks
                tries = par(Game(CLASSIC, tops)).tries
                assert [each.sweepers for each in tries] == [sweepers] * 4 + [ranks[1]]
            case "returns_to":
                played = par(Game(CLASSIC, tops))
                assert played.won
                *_, lost, won = played.tries
                assert (len(played.tries), won.sweepers) == (step.tries + 1, sweepers)
                assert len(tops) - shared_moves(lost.route, won.route) == claim
            case "stranded":
                behind = plain_line(claim)
                assert tops[-len(behind) :] == behind
                assert [c.rank is sweepers for c in tops[::-1]].index(True) == len(behind)
            case "moves_of":
                for name, listed in claim.items():
                    own = {move for move in moves(tops) if str(move.source) == name}
                    assert own == set(plain_moves(listed))
            case "two":
                assert tuple(eye.two()) == plain_line(claim)
            case "left":
                for habit, listed in claim.items():
                    assert set(eye.left(habit)) == set(plain_moves(listed))
            case "sticks" | "opens" | "takes":
                find = {"sticks": eye.sticks, "opens": eye.opens, "takes": eye.takes}[kind]
                for move, listed in claim.items():
                    assert set(map(str, find(plain_move(move)))) == set(listed.split())
            case "keeps":
                for move, listed in claim.items():
                    assert set(plain_moves(listed)) <= set(moves(after(tops, plain_move(move))))
            case "idle":
                assert set(eye.idle()) == set(plain_line(claim))
            case _:
                raise AssertionError(f"no check for a claim of {kind!r}")
