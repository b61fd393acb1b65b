"""The rules once more, on plain strings, sharing nothing with the product."""


def is_legal(piles, source, target, first=None, distances=(1, 3)):
    """`first` is the distance that a pile must go when it matches at both."""

    def matches(distance):
        if not 0 <= source - distance < len(piles):
            return False
        mover, under = piles[source][-1], piles[source - distance][-1]
        return mover[0] == under[0] or mover[1] == under[1]

    distance = source - target
    if distance not in distances or not matches(distance):
        return False
    return first in (None, distance) or not matches(first)


def legal(piles, first=None, distances=(1, 3)):
    pairs = [(source, source - distance) for source in range(len(piles)) for distance in distances]
    return [pair for pair in pairs if is_legal(piles, *pair, first, distances)]


def fewest(cards, rules):
    """The fewest piles that a face-up line can reach, by making every move of every position."""
    layer, spared, first = {tuple(map(str, cards))}, str(rules.target), rules.precedence
    while True:
        after = set()
        for line in layer:
            for source, mover in enumerate(line):
                targets = [
                    target
                    for distance in rules.distances
                    if 0 <= (target := source - distance) < len(line)
                    and (mover[0] == line[target][0] or mover[1] == line[target][1])
                ]
                for target in [source - first] if first and source - first in targets else targets:
                    if line[target] != spared:
                        moved = list(line)
                        moved[target] = mover
                        del moved[source]
                        after.add(tuple(moved))
        if not after:
            return len(layer.pop())
        layer = after


def merged(piles, source, target):
    moved = [pile + piles[source] if at == target else pile for at, pile in enumerate(piles)]
    return moved[:source] + moved[source + 1 :]


def piles_of(position):
    return [[str(card) for card in pile] for pile in position.piles]


def groups(cards):
    """The sets of cards that following partners reaches. A card's last letter is its suit."""
    left, found = set(cards), []
    while left:
        reached = [left.pop()]
        for card in reached:
            partners = {other for other in left if other[-1] == card[-1] or other[:-1] == card[:-1]}
            reached += partners
            left -= partners
        found.append(set(reached))
    return found
