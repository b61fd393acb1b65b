"""Saying, before it happens, that something will mark the game as aided."""

from accordion_qt.scenes.shared.scene import Command
from accordion_qt.scenes.shared.showing import Message, Offer, Tone
from accordion_qt.words import translate


def aid_notice(command: Command, offers: tuple[Offer, ...]) -> Message:
    match command:
        case Command.HINT | Command.NUDGE:
            headline = translate("Aid", "A hint marks this game as aided")
        case Command.COACH:
            headline = translate("Aid", "The Coach marks this game as aided")
        case Command.REVIEW:
            headline = translate("Aid", "Playing on after a review marks this game as aided")
        case _:
            headline = translate("Aid", "Help from the solver marks this game as aided")
    detail = translate(
        "Aid", "An aided win still counts, with a hollow star, but it clears no step of the ladder."
    )
    return Message(headline, detail, Tone.UNSURE, offers, is_question=True)
