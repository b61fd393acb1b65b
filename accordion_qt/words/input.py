"""Why a typed line or a game file cannot be read, and what to remark on one that can."""

from collections.abc import Callable

from accordion_qt.formats.input_faults import Flaw, InputFault, Place, Remark, Topic
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, listed, move_label
from accordion_qt.words.rules import refusal_words, rules_title


def fault_words(fault: InputFault, restyle: Callable[[str], str] = str) -> str:
    """`restyle` is given our own words for cards, and never the user's text."""
    rules, refusal = fault.rules, fault.refusal
    words = _fault_text(fault.flaw).format(
        text=fault.text,
        key=fault.key,
        card=fault.card and restyle(card_label(fault.card)),
        number=fault.number,
        place=_place_words(fault.place),
        first=_place_words(fault.first),
        row=fault.place.row,
        column=fault.place.word,
        rules=rules and rules_title(rules),
        move=refusal and restyle(move_label(refusal.move)),
        reason=refusal and rules and restyle(refusal_words(refusal, rules)),
    )
    if not fault.within:
        return words
    return translate("Input", "In line {number} of “lines”: {fault}").format(
        number=fault.within, fault=words
    )


def remark_words(remark: Remark) -> str:
    quoted = [translate("Input", "“{text}”").format(text=text) for text in remark.quotes]
    texts = listed(quoted).replace(translate("Input", "“{text}”").format(text="…"), "…")
    match remark.topic:
        case Topic.CUT:
            return translate("Input", "These rules use the first %n card(s).", None, remark.number)
        case Topic.PASSED_OVER:
            return translate("Input", "Passed over: {texts}.").format(texts=texts)
        case Topic.JOINED:
            return translate("Input", "Joined into one line: {texts}.").format(texts=texts)
        case Topic.OUT_OF_STEP:
            return translate(
                "Input", "{second} comes after {first}. A row may be missing or out of order."
            ).format(first=quoted[0], second=quoted[1])


def _place_words(place: Place) -> str:
    if place.row:
        return translate("Input", "row {row}, word {word}").format(row=place.row, word=place.word)
    return translate("Input", "word {word}").format(word=place.word)


def _fault_text(flaw: Flaw) -> str:
    return {
        Flaw.CANNOT_OPEN: translate("Input", "The file cannot be read: {text}."),
        Flaw.TOO_BIG: translate(
            "Input", "This is too large for a deal or a game. The limit is 1 MiB."
        ),
        Flaw.TOO_DEEP: translate("Input", "The brackets are nested too deep for a deal or a game."),
        Flaw.TOO_LONG: translate("Input", "This has too many rows or words for one deal."),
        Flaw.NOT_TEXT: translate(
            "Input", "This is not text, so it is no game file or line of cards."
        ),
        Flaw.NO_CARDS: translate("Input", "No cards were found. Write them like 7D AD 10C."),
        Flaw.NOT_A_CARD: translate(
            "Input",
            "“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.",
        ),
        Flaw.JOKER: translate("Input", "“{text}” ({place}) is a joker. Take the jokers out."),
        Flaw.ERROR_CELL: translate(
            "Input",
            "“{text}” ({place}) stands where a card should, like a spreadsheet’s error. "
            "Put the card there, or a space after the # of a remark.",
        ),
        Flaw.NUMBER_RANK: translate(
            "Input",
            "“{text}” ({place}) may be mistyped: the other cards do not show that ranks are "
            "numbered that way. Write A, 10, J, Q or K.",
        ),
        Flaw.QUEEN_OR_DIAMONDS: translate(
            "Input",
            "“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds "
            "in English. Write a queen like QH.",
        ),
        Flaw.JACK_OR_QUEEN: translate(
            "Input",
            "“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. "
            "Write J or Q.",
        ),
        Flaw.TEN_OR_ACE: translate(
            "Input",
            "“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten "
            "but a Cyrillic one an ace. Write 10 or A.",
        ),
        Flaw.CYRILLIC_LETTER: translate(
            "Input",
            "“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. "
            "Type it again in Latin letters, or with a suit symbol.",
        ),
        Flaw.DOUBTFUL_LABEL: translate(
            "Input",
            "“{text}” ({place}) leaves it unclear whether its cards are part of the line. "
            "Put # before the row if they are not, or else leave only the cards.",
        ),
        Flaw.SEVERAL_DEALS: translate(
            "Input",
            "There seem to be several deals (see row {row}). Give one at a time.",
        ),
        Flaw.REPEATED_CARD: translate(
            "Input", "{card} is repeated: at {first} and again at {place}."
        ),
        Flaw.NOT_ONE_CARD: translate("Input", "“{text}” is not one card."),
        Flaw.BROKEN_JSON: translate(
            "Input", "The text is broken or cut short at row {row}, column {column}."
        ),
        Flaw.OUTSIDE_JSON: translate(
            "Input", "“{text}” ({place}) is outside the braces. A file holds one deal or game."
        ),
        Flaw.MISSING_KEY: translate("Input", "The key “{key}” is missing."),
        Flaw.REPEATED_KEY: translate(
            "Input", "The key “{key}” is given twice, with different values."
        ),
        Flaw.BAD_VALUE: translate("Input", "The key “{key}” cannot hold {text}."),
        Flaw.NEWER_FORMAT: translate(
            "Input", "This game is in format {text}. It needs a newer Accordion."
        ),
        Flaw.UNKNOWN_RULES: translate(
            "Input", "This version of Accordion has no rules named “{text}”."
        ),
        Flaw.UNKNOWN_VERSION: translate(
            "Input", "This Accordion has no version “{text}” of the {rules} rules."
        ),
        Flaw.TARGET_ABSENT: translate(
            "Input", "{card} must end on top, but it is not in the line."
        ),
        Flaw.NOT_A_MOVE: translate("Input", "Move {number}, “{text}”, is not written as a move."),
        Flaw.SEVERAL_SHARED: translate("Input", "This names several deals. Give one at a time."),
        Flaw.SPOILT_SHARED: translate("Input", "Part of this shared deal is missing or wrong."),
        Flaw.ILLEGAL_MOVE: translate("Input", "Move {number} ({move}) is illegal. {reason}"),
        Flaw.BAD_CURSOR: translate(
            "Input",
            "The cursor is {text}, but must be from 0 to {number}, the number of moves.",
        ),
    }[flaw]
