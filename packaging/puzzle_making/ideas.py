"""The ideas of the book. Each is true of a puzzle only if no win does without it."""

from collections.abc import Callable

from puzzle_making.study import Play, Study, after, partners_of


def spare_the_link(study: Study) -> bool:
    """At two turns or more, the first among them, the obvious move splits the line."""
    splitting = [turn for turn in study.turns if turn.plays[0] not in turn.wins + turn.traps]
    return study.opening in splitting and len(splitting) >= 2


def jump_first(study: Study) -> bool:
    """Only a jump wins, and a move that every win makes later would take it out of reach."""
    turn, jump = study.opening, study.opening.only_win
    if not jump or turn.distance(jump) != 3:
        return False
    jumped = turn.line[turn.line.index(jump.covered) + 1 : turn.line.index(jump.mover)]
    steps = (play for play in turn.traps if play.mover in jumped and turn.distance(play) == 1)
    return any(map(study.always_plays, steps))


def within_reach(study: Study) -> bool:
    """The only first move closes a gap between two other cards, and theirs is the only second."""
    first, second = (turn.only_win for turn in study.turns[:2])
    if not (first and second and study.opening.traps):
        return False
    return second not in study.opening.plays and first.mover not in second


def must_wait(study: Study) -> bool:
    """Every win makes a move that is open, and loses, at each of the first three turns."""
    early = (play for play in study.opening.traps if all(play in t.traps for t in study.turns[:3]))
    return any(map(study.always_plays, early))


def last_pile(study: Study) -> bool:
    """The last pile is stuck, and the card that it must land on loses by leaving at once."""
    last = study.line[-1]
    if any(play.mover == last for turn in study.turns[:2] for play in turn.plays):
        return False
    leaving = (play.mover for play in study.opening.traps)
    return any(study.always_plays(Play(last, card)) for card in leaving)


def first_pile(study: Study) -> bool:
    """The first pile has one partner, which lies far off, and has a way to go wrong."""
    partners = partners_of(study.line[0], study.line)
    if len(partners) > 1 or study.line.index(partners[0]) < len(study.line) * 0.6:
        return False
    return any(play.mover in partners for turn in study.turns for play in turn.traps)


def work_backwards(study: Study) -> bool:
    """A card has one partner, to its left. Every win ends with it, and two more moves are fixed."""
    *_, third, second, last = study.answer
    if partners_of(last.mover, study.line) != [last.covered] or not study.opening.traps:
        return False
    is_last = study.always_has(lambda turn, play: len(turn.line) == 2 and play == last)
    return is_last and study.always_plays(second) and study.always_plays(third)


def on_top(study: Study) -> bool:
    """A first move that would fold the line loses, since it leaves another card on top."""
    if study.target is None:
        return False
    return any(study.can_win(after(study.line, play), None) for play in study.opening.traps)


def long_read(study: Study) -> bool:
    """At three turns only one move wins, and another goes on for five more before it fails."""
    deep = (
        turn.only_win and any(study.life(after(turn.line, play), 5) == 5 for play in turn.traps)
        for turn in study.turns
    )
    return sum(map(bool, deep)) >= 3


IDEAS: dict[str, Callable[[Study], bool]] = {
    "spare-the-link": spare_the_link,
    "within-reach": within_reach,
    "jump-first": jump_first,
    "work-backwards": work_backwards,
    "first-pile": first_pile,
    "last-pile": last_pile,
    "must-wait": must_wait,
    "on-top": on_top,
    "long-read": long_read,
}
