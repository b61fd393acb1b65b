"""What is said of a backup and an import."""

from pathlib import Path

from accordion_qt.storage.copies import may_lack_its_log
from accordion_qt.storage.merge import Merged
from accordion_qt.storage.transfer import NotImportable, Unfit, history_in
from accordion_qt.words import sentences, translate


def refused_words(refused: NotImportable) -> str:
    words = {
        Unfit.UNREADABLE: translate("Transfer", "It cannot be read: {reason}."),
        Unfit.EMPTY_FOLDER: translate("Transfer", "That folder holds no games.sqlite3."),
        Unfit.CSV_EXPORT: translate(
            "Transfer",
            "A CSV export holds no moves. On the other computer choose “Back up everything”, "
            "and import that file.",
        ),
        Unfit.NOT_OURS: translate("Transfer", "It is no Accordion backup or history."),
        Unfit.NEWER_FORMAT: translate(
            "Transfer", "A newer Accordion wrote it. Update this one first."
        ),
        Unfit.DAMAGED: translate(
            "Transfer", "It is damaged. Make a new backup on the other computer."
        ),
    }[refused.why]
    return words.format(reason=refused.reason)


def merged_words(merged: Merged) -> str:
    words = translate(
        "Transfer", "New games: {added}. Games with more play: {updated}. Already here: {known}."
    )
    counts = words.format(**merged._asdict())
    if merged.facts:
        return sentences(counts, translate("Transfer", "Lessons and other progress are joined."))
    return counts


def lack_words(source: Path) -> str:
    """Empty unless a history may have been copied without its latest moves."""
    words = translate(
        "Transfer",
        "It came without games.sqlite3-wal, so it lacks the latest moves if Accordion was running. "
        "Quit Accordion there, and copy it again.",
    )
    return words if may_lack_its_log(history_in(source)) else ""


def loss_words(loss: Merged | NotImportable) -> str:
    """Why a backup should not take the place of a file."""
    if isinstance(loss, NotImportable):
        return translate("Transfer", "It is no backup that this Accordion can read.")
    if games := loss.added + loss.updated:
        return translate("Transfer", "It holds %n game(s) that this computer lacks.", None, games)
    return translate("Transfer", "It holds progress that this computer lacks.")
