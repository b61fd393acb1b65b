"""Writes resources/puzzles/puzzles.tsv. docs/developers/puzzles.md says how they are chosen.

.venv/bin/python packaging/make_puzzles.py            chooses them from the seed
.venv/bin/python packaging/make_puzzles.py --ratings  only rates them again
"""

import sys
from collections.abc import Iterator
from functools import partial
from math import log10
from random import Random

from accordion_qt.core.cards import PACK, write_line
from accordion_qt.puzzles.collection import CHAPTER_LENGTH, DAILY, FILE, NUMBERS, Puzzle, numbered
from project import say
from puzzle_making.choosing import Finder, Found, mean_cost, takes_thought
from puzzle_making.ideas import IDEAS
from puzzle_making.study import Study

SEED = "Accordion 2.0.0"
CHAPTERS = dict(zip(IDEAS, (6, 6, 7, 7, 9, 9, 9, 9, 11), strict=True))
"""The piles of each chapter's shortest puzzle. Its longest has four more."""
WEEK = (
    ((7, 8), (10, 15)),
    ((9, 10), (18, 26)),
    ((10, 11), (30, 45)),
    ((11, 12), (52, 76)),
    ((13, 14), (88, 130)),
    ((14, 15), (150, 230)),
    ((15, 16, 17), (270, 480)),
)
"""From Monday: the piles, and the least and greatest cost."""
RATED_COUNTS = (15, 125, 400, 535, 600, 600, 600, 550, 500, 400, 300, 200, 130, 70, 40)
"""How many have 6 piles, how many 7, and so on."""
ONE_IN_SO_MANY_HAS_A_TARGET = 8


def teaches(chapter: str, study: Study) -> bool:
    """One first move wins. In the first chapter seeing splits finds it, and later it does not."""
    if not study.opening.only_win:
        return False
    is_apt = not study.opening.traps if chapter == "spare-the-link" else takes_thought(study)
    return is_apt and IDEAS[chapter](study)


def book(finder: Finder) -> Iterator[tuple[Found, str | None]]:
    chapters = {}
    for chapter, fewest in CHAPTERS.items():
        say(chapter)
        sizes = (fewest + place * 5 // CHAPTER_LENGTH for place in range(CHAPTER_LENGTH))
        find = partial(finder.find, is_wanted=partial(teaches, chapter))
        found = [find(n, has_target=chapter == "on-top", costs=(0, 0.6 * n * n)) for n in sizes]
        chapters[chapter] = sorted(found, key=lambda each: each.cost)
    for chapter in sorted(chapters, key=lambda name: sum(log10(f.cost) for f in chapters[name])):
        yield from ((each, chapter) for each in chapters[chapter])


def daily(finder: Finder, dice: Random) -> Iterator[Found]:
    say("the daily puzzles")
    for day in range(len(DAILY)):
        sizes, costs = WEEK[day % 7]
        has_target = not dice.randrange(ONE_IN_SO_MANY_HAS_A_TARGET)
        yield finder.find(dice.choice(sizes), has_target=has_target, costs=costs)


def rated(finder: Finder, dice: Random) -> list[Found]:
    found = []
    for piles, count in enumerate(RATED_COUNTS, 6):
        say(f"{count} of {piles} piles")
        for place in range(1, count + 1):
            has_target = 7 <= piles <= 17 and not place % ONE_IN_SO_MANY_HAS_A_TARGET
            found.append(finder.find(piles, has_target=has_target))
    dice.shuffle(found)
    return found


def chosen() -> Iterator[Puzzle]:
    finder, dice = Finder(SEED), Random(SEED)
    rows = [*book(finder)]
    rows += [(found, None) for found in (*daily(finder, dice), *rated(finder, dice))]
    for number, ((_, line, target), chapter) in zip(NUMBERS, rows, strict=True):
        cards = tuple(PACK[card] for card in line)
        yield Puzzle(cards, None if target is None else PACK[target], number, chapter=chapter)


def rating_of(puzzle: Puzzle, seed: int = 0) -> int:
    """Ten times the explorer's work is 500 points."""
    target = puzzle.target and PACK.index(puzzle.target)
    cost = mean_cost(bytes(map(PACK.index, puzzle.cards)), target, seed)
    return round(400 + 500 * log10(cost))


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--ratings"]):
        sys.exit(__doc__)
    rows = ["puzzle\trating\tcards\ttarget\tchapter\n"]
    for each in map(numbered, NUMBERS) if arguments else chosen():
        cells = each.number, rating_of(each), write_line(each.cards), each.target, each.chapter
        rows.append("\t".join(str(cell or "") for cell in cells) + "\n")
    FILE.write_text("".join(rows), "ascii", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
