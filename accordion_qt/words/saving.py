"""What the player is told when storage goes wrong."""

from pathlib import Path
from typing import TYPE_CHECKING

from accordion_qt.storage.connections import DiskProblem
from accordion_qt.words import sentences, translate
from accordion_qt.words.figures import day_words, time_words

if TYPE_CHECKING:
    from accordion_qt.storage.backups import Recovery


def problem_words(problem: DiskProblem, folder: Path) -> str:
    match problem:
        case DiskProblem.NEWER_FORMAT:
            return translate(
                "Saving",
                "Not saving: your history is from a newer Accordion, and is left untouched. "
                "Update Accordion, or save this game as a file.",
            )
        case DiskProblem.READ_ONLY:
            cause = translate("Saving", "Not saving: {folder} is read-only.")
        case DiskProblem.FULL:
            cause = translate("Saving", "Not saving: the disk is full.")
        case DiskProblem.LOCKED:
            cause = translate("Saving", "Not saving: another program has locked your history.")
        case DiskProblem.DAMAGED | DiskProblem.OTHER:
            cause = translate(
                "Saving", "Not saving: writing to {folder} failed. The disk may be full."
            )
    advice = translate("Saving", "Play on: saving resumes when it can, if this window stays open.")
    return sentences(cause.format(folder=folder), advice)


def recovery_words(recovery: "Recovery") -> str:
    if recovery.set_aside is None:
        fault = translate("Saving", "Your history file had gone.")
    else:
        fault = translate("Saving", "Your history was damaged, and is set aside as {name}.")
        fault = fault.format(name=recovery.set_aside.name)
    if recovery.backup_time is None:
        said = [fault, translate("Saving", "There was no good backup.")]
    else:
        when = int(recovery.backup_time * 1000)
        restored = translate("Saving", "The backup of {date} was restored.")
        said = [fault, restored.format(date=f"{day_words(when)} {time_words(when)}")]
    if games := recovery.games:
        said.append(translate("Saving", "%n later game(s) could still be read.", None, games))
    return sentences(*said, translate("Saving", "Your last moves may be missing."))


def spoilt_words() -> str:
    return translate("Saving", "That stored game is damaged, and cannot be opened.")


def last_game_spoilt_words() -> str:
    return translate("Saving", "The game that you left is damaged, so this is a new deal.")


def cannot_take_back_words() -> str:
    return translate(
        "Saving", "The game before this one is open in another window, or is no longer stored."
    )
