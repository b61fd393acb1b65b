"""The method on plain strings, sharing no code with the product, to check its drills."""

from functools import cache


def moves(line):
    """As pairs of places, from the left."""
    return [
        (at, at - far)
        for at, card in enumerate(line)
        for far in (1, 3)
        if at >= far and (card[0] == line[at - far][0] or card[1] == line[at - far][1])
    ]


def after(line, move):
    source, target = move
    return (*line[:target], line[source], *line[target + 1 : source], *line[source + 1 :])


@cache
def fewest(line):
    return min((fewest(after(line, move)) for move in moves(line)), default=len(line))


def keeping(line, rank):
    """The moves that each habit leaves."""

    def plain(cards):
        named = {(cards[source], cards[target]) for source, target in moves(cards)}
        return {pair for pair in named if rank not in (pair[0][0], pair[1][0])}

    def spares(move):
        card = line[move[1]]
        return card[0] != rank or sum(other[1] == card[1] for other in line) == 1

    def keeps(move):
        stuck = {pair[0] for pair in plain(line)} - {pair[0] for pair in plain(after(line, move))}
        return not stuck - {line[move[0]], line[move[1]]}

    left = {"spare": [move for move in moves(line) if spares(move)] or moves(line)}
    two = sorted({source for source, _ in left["spare"]})[-2:]
    left["narrow"] = [move for move in left["spare"] if move[0] in two]
    left["keep"] = [move for move in left["narrow"] if keeps(move)] or left["narrow"]
    opening = [move for move in left["keep"] if plain(after(line, move)) - plain(line)]
    left["open"] = opening or left["keep"]
    order = sorted(left["open"], key=lambda m: (m[0], line[m[0]][1] == line[m[1]][1], m[1]))
    return left | {"rightmost": order[-1:]}


def habits_win(line, rank):
    while len(line) > 8 and moves(line):
        line = after(line, keeping(line, rank)["rightmost"][0])
    return len(line) <= 8 and fewest(line) == 1


def check(topic, line, rank, accepted):
    """`accepted` is the moves in plain notation, or for a signpost its name."""
    if topic == "choose":
        read = [card[0] for card in reversed(line)]
        thrice = (r for at, r in enumerate(read) if r in read[:4] and read[: at + 1].count(r) == 3)
        assert rank == next(thrice)
    elif topic == "signpost":
        stranded = [card[0] for card in reversed(line)].index(rank)
        assert len(line) == 20
        assert accepted == ("GOOD" if stranded < 2 else "DOUBTFUL" if stranded == 2 else "BAD")
    else:
        right = [move for move in moves(line) if habits_win(after(line, move), rank)]
        assert sorted(accepted) == sorted(f"{line[a]}>{line[b]}" for a, b in right)
        assert 0 < len(right) < len(moves(line))
        assert topic == "finish" or set(keeping(line, rank)[topic]) <= set(right)
