"""What is said of a backup and an import."""

from accordion_qt.storage.merge import Merged
from accordion_qt.storage.transfer import Cause, Refused
from accordion_qt.words import sentences, translate


def refused_words(refused: Refused) -> str:
    words = {
        Cause.UNREADABLE: translate("Transfer", "It cannot be read: {reason}."),
        Cause.NO_HISTORY: translate("Transfer", "That folder holds no games.sqlite3."),
        Cause.TABLE: translate(
            "Transfer",
            "A CSV export holds no moves. On the other computer choose “Back up everything”, "
            "and import that file.",
        ),
        Cause.NOT_OURS: translate("Transfer", "It is no Accordion backup or history."),
        Cause.NEWER: translate("Transfer", "A newer Accordion wrote it. Update this one first."),
        Cause.DAMAGED: translate(
            "Transfer", "It is damaged. Make a new backup on the other computer."
        ),
    }[refused.cause]
    return words.format(reason=refused.reason)


def merged_words(merged: Merged) -> str:
    words = translate(
        "Transfer", "New games: {added}. Games with more play: {updated}. Already here: {known}."
    )
    counts = words.format(**merged._asdict())
    if merged.facts:
        return sentences(counts, translate("Transfer", "Lessons and other progress are joined."))
    return counts
