"""The milestones in words."""

from accordion_qt.course.milestones import Milestone
from accordion_qt.words import translate


def milestone_words(milestone: Milestone) -> tuple[str, str]:
    """Its name, and what earns it."""
    return {
        Milestone.RULES: (
            translate("Milestones", "Ready to play"),
            translate("Milestones", "Finish the last lesson on the rules."),
        ),
        Milestone.GUIDED: (
            translate("Milestones", "Five good habits"),
            translate("Milestones", "Finish the guided deal."),
        ),
        Milestone.HALFWAY: (
            translate("Milestones", "Halfway up"),
            translate("Milestones", "On the path, win a deal of 28 cards or more."),
        ),
        Milestone.FIRST_WIN: (
            translate("Milestones", "One pile"),
            translate("Milestones", "Win a full classic deal."),
        ),
        Milestone.UNAIDED: (
            translate("Milestones", "On your own"),
            translate("Milestones", "Win a full classic deal without help."),
        ),
        Milestone.FOUR_SWEEPERS: (
            translate("Milestones", "All four brooms"),
            translate(
                "Milestones",
                "Win without help, with all four of a rank among the last eight piles.",
            ),
        ),
        Milestone.BY_THE_BOOK: (
            translate("Milestones", "By the book"),
            translate(
                "Milestones", "Win a full deal without help, keeping every habit on every move."
            ),
        ),
        Milestone.SUMMIT: (
            translate("Milestones", "The summit"),
            translate("Milestones", "On the path, win a deal of 52 cards."),
        ),
        Milestone.OFF_THE_LADDER: (
            translate("Milestones", "Into the open"),
            translate("Milestones", "Away from the path, win a full classic deal without help."),
        ),
        Milestone.DAILY: (
            translate("Milestones", "Seize the day"),
            translate("Milestones", "Win the daily deal on its day, without help."),
        ),
        Milestone.PUZZLER: (
            translate("Milestones", "A long reader"),
            translate("Milestones", "Solve a puzzle of 15 piles or more, without help."),
        ),
        Milestone.BEYOND: (
            translate("Milestones", "Beyond the habits"),
            translate(
                "Milestones", "Win, without help, a full deal that the habits alone would lose."
            ),
        ),
        Milestone.THREE_RUNNING: (
            translate("Milestones", "Three running"),
            translate("Milestones", "Win three full classic games in a row, without help."),
        ),
        Milestone.REVENGE: (
            translate("Milestones", "Called your card"),
            translate("Milestones", "Win a game of Revenge without help."),
        ),
        Milestone.THREE_RULES: (
            translate("Milestones", "At home anywhere"),
            translate("Milestones", "Win without help under three different rules."),
        ),
        Milestone.TEN_DEALS: (
            translate("Milestones", "Ten times over"),
            translate("Milestones", "Win ten different full classic deals without help."),
        ),
        Milestone.PERFECT: (
            translate("Milestones", "A perfect game"),
            translate("Milestones", "Win a full classic deal with no spare move and no help."),
        ),
        Milestone.MONTH: (
            translate("Milestones", "A month of days"),
            translate("Milestones", "Keep a daily streak for 30 days."),
        ),
        Milestone.HUNDRED_DEALS: (
            translate("Milestones", "A hundred times over"),
            translate("Milestones", "Win 100 different full classic deals without help."),
        ),
        Milestone.HUNDRED_DAYS: (
            translate("Milestones", "A hundred days"),
            translate("Milestones", "Win 100 daily deals."),
        ),
        Milestone.MANY_PERFECT: (
            translate("Milestones", "No fluke"),
            translate("Milestones", "Play 25 perfect games."),
        ),
        Milestone.BOOK: (
            translate("Milestones", "Cover to cover"),
            translate("Milestones", "Solve every puzzle of the book."),
        ),
        Milestone.MANY_PUZZLES: (
            translate("Milestones", "Five hundred puzzles"),
            translate("Milestones", "Solve 500 puzzles without help."),
        ),
    }[milestone]
