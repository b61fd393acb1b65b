"""The chapters of the book, and what a puzzle is called."""

from accordion_qt.puzzles.collection import Puzzle
from accordion_qt.words import translate
from accordion_qt.words.figures import date_words


def chapters() -> dict[str, tuple[str, str]]:
    """The title and the idea of each, in the book's order."""
    return {
        "spare-the-link": (
            translate("Book", "Spare the link"),
            translate("Book", "Never cover the only card that joins the others."),
        ),
        "within-reach": (
            translate("Book", "Bring it within reach"),
            translate("Book", "Each move closes a gap, and can bring two other cards together."),
        ),
        "work-backwards": (
            translate("Book", "Work backwards"),
            translate("Book", "A card whose only partner lies to its left must move last of all."),
        ),
        "jump-first": (
            translate("Book", "Jump before you step"),
            translate("Book", "Make a jump before a move between its two cards spoils it."),
        ),
        "first-pile": (
            translate("Book", "The first pile"),
            translate("Book", "It never moves, so its only partner must come all the way to it."),
        ),
        "last-pile": (
            translate("Book", "The last pile"),
            translate("Book", "Nothing can cover it, so keep a card for it to land on."),
        ),
        "must-wait": (
            translate("Book", "The move that must wait"),
            translate("Book", "A move that is open now may be right only later."),
        ),
        "on-top": (
            translate("Book", "The card on top"),
            translate("Book", "The named card makes the last move, so plan its way first."),
        ),
        "long-read": (
            translate("Book", "The long read"),
            translate("Book", "The wrong ways go on for long. Follow each to its end."),
        ),
    }


def puzzle_title(puzzle: Puzzle) -> str:
    if not puzzle.number:
        return translate("Puzzle", "From your own play")
    title = translate("Puzzle", "Puzzle {number}").format(number=puzzle.number)
    return f"{title} · {date_words(puzzle.day)}" if puzzle.day else title
