"""The rules once more, on plain strings, sharing nothing with the product."""


def is_legal(piles, source, target, first=None):
    """`first` is the distance that a pile must go when it matches at both."""

    def matches(distance):
        if distance > source:
            return False
        mover, under = piles[source][-1], piles[source - distance][-1]
        return mover[0] == under[0] or mover[1] == under[1]

    distance = source - target
    if distance not in (1, 3) or not matches(distance):
        return False
    return first in (None, distance) or not matches(first)


def legal(piles, first=None):
    places = range(len(piles))
    return [(s, t) for s in places for t in places if is_legal(piles, s, t, first)]


def merged(piles, source, target):
    moved = [pile + piles[source] if at == target else pile for at, pile in enumerate(piles)]
    return moved[:source] + moved[source + 1 :]


def piles_of(position):
    return [[str(card) for card in pile] for pile in position.piles]
