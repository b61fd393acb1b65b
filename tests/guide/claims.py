"""Checks the claims that stand beside a lesson's step or a diagram, by plain search."""

from functools import cache

from accordion_qt.core.cards import CARDS_BY_NAME, plain_line
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import choose_sweepers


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


def winning(tops):
    return {move for move in moves(tops) if can_win(after(tops, move))}


def joined_to(card, tops):
    found = [card]
    for each in found:
        found += [other for other in tops if other not in found and other.matches(each)]
    return set(found)


def is_split(tops):
    return joined_to(tops[0], tops) != set(tops)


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

    def sticks(self, move):
        free = {m.source for m in self.plain(after(self.tops, move))}
        return {m.source for m in self.plain(self.tops)} - free - set(move)

    def opens(self, move):
        return set(self.plain(after(self.tops, move))) - set(moves(self.tops))

    def two_rules_win(self):
        """Whichever move the rightmost pile makes."""
        rightmost = [m for m in self.safe() if m.source == self.two()[-1]]
        onward = [ByEye(after(self.tops, move), self.sweepers) for move in rightmost]
        return all(eye.two_rules_win() for eye in onward) if onward else len(self.tops) == 1


def check(claims, position, sweepers, rules=CLASSIC):
    tops = position.tops
    eye = ByEye(tops, sweepers)
    for kind, claim in claims.items():
        match kind:
            case "legal":
                assert set(moves(tops)) == set(plain_moves(claim))
            case "wins":
                assert winning(tops) == set(plain_moves(claim))
            case "only_way":
                line = tops
                for move in plain_moves(claim):
                    assert winning(line) == {move}
                    line = after(line, move)
            case "splits":
                splitting = {move for move in moves(tops) if is_split(after(tops, move))}
                assert splitting == set(plain_moves(claim))
            case "cuts_off":
                for link, names in claim.items():
                    rest, cut = [card for card in tops if str(card) != link], plain_line(names)
                    assert joined_to(cut[0], rest) == set(cut) != set(rest)
            case "spares":
                assert set(eye.safe()) == set(plain_moves(claim))
            case "two_rules_win":
                assert eye.two_rules_win() == claim
            case "stalls":
                assert (
                    CLASSIC.outcome(CLASSIC.replay(position, plain_moves(claim))) is Outcome.STALLED
                )
            case "won_by":
                assert rules.is_won(rules.replay(position, plain_moves(claim)))
            case "line":
                CLASSIC.replay(position, plain_moves(claim))  # It raises at an illegal move.
            case "refused":
                assert {
                    m: rules.why_not(position, plain_move(m)).fault.name for m in claim
                } == claim
            case "distance":
                assert {move: distance(tops, plain_move(move)) for move in claim} == claim
            case "only_match":
                for name, partner in claim.items():
                    card = CARDS_BY_NAME[name]
                    assert [str(c) for c in tops if c != card and c.matches(card)] == [partner]
            case "read":
                *first, last = read = plain_line(claim)
                assert read == tops[::-1][: len(read)]
                ranks = [card.rank for card in first]
                assert ranks.count(last.rank) == 2
                assert last.rank in ranks[:4]
                assert all(ranks.count(rank) < 3 for rank in ranks[:4])
                assert last.rank is choose_sweepers(CLASSIC, position)
            case "stranded":
                behind = plain_line(claim)
                assert tops[-len(behind) :] == behind
                assert [c.rank is sweepers for c in tops[::-1]].index(True) == len(behind)
            case "two":
                assert tuple(eye.two()) == plain_line(claim)
            case "sticks" | "opens":
                find = {"sticks": eye.sticks, "opens": eye.opens}[kind]
                for move, listed in claim.items():
                    assert set(map(str, find(plain_move(move)))) == set(listed.split())
            case "idle":
                assert set(eye.idle()) == set(plain_line(claim))
            case _:
                raise AssertionError(f"no check for a claim of {kind!r}")
