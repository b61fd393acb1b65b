"""Model solvers of puzzles, on plain strings. They share no code with what rated the puzzles."""

from functools import cache
from statistics import correlation

from accordion_qt.puzzles.collection import numbered, ratings
from accordion_qt.puzzles.rating import Rating, marks_for

STRENGTHS = {
    "blind": {"sees_splits": False},
    "sees splits": {},
    "reads nine piles": {"reads": 9},
}


def _match(card, other):
    return card[0] == other[0] or card[1] == other[1]


@cache
def _is_whole(cards):
    reached = [min(cards)]
    for card in reached:
        reached += [other for other in cards if other not in reached and _match(card, other)]
    return len(reached) == len(cards)


def _following(line, target, sees_splits):
    for source, card in enumerate(line):
        for place in (source - 1, source - 3):
            if place >= 0 and _match(card, line[place]) and line[place] != target:
                after = (*line[:place], card, *line[place + 1 : source], *line[source + 1 :])
                if not sees_splits or _is_whole(frozenset(after)):
                    yield after


def explore(puzzle, dice, sees_splits=True, reads=4):
    """The moves made until it is won: in random order, depth first, and no position twice."""
    target, met, moves = str(puzzle.target), set(), 0

    @cache
    def can_win(line):
        return len(line) == 1 or any(map(can_win, _following(line, target, True)))

    def wins(line):
        nonlocal moves
        met.add(line)
        if len(line) <= reads:
            moves += (len(line) - 1) * can_win(line)
            return can_win(line)
        choices = list(_following(line, target, sees_splits))
        for after in dice.sample(choices, len(choices)):
            if after not in met:
                moves += 1
                if wins(after):
                    return True
        return False

    assert wins(tuple(map(str, puzzle.cards)))
    return moves


def career(count, dice, **strength):
    """A model solver's rating after each of so many puzzles, each one new and near that rating."""
    rating, unseen = Rating.first(0), dict(dice.sample(list(ratings().items()), 1000))
    for _ in range(count):
        del unseen[name := min(unseen, key=lambda name: abs(unseen[name] - rating.points))]
        puzzle = numbered(int(name))
        spare = explore(puzzle, dice, **strength) - len(puzzle.cards) + 1
        rating = rating.after(puzzle.rating, marks_for(len(puzzle.cards), spare))
        yield rating.points


def rank_agreement(first, second):
    """Spearman's."""

    def ranks(values):
        first_place, last_place = {}, {}
        for place, value in enumerate(sorted(values)):
            first_place.setdefault(value, place)
            last_place[value] = place
        return [first_place[value] + last_place[value] for value in values]

    return correlation(ranks(first), ranks(second))
