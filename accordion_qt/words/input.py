"""Why a typed line or a game file cannot be read, and what to remark on one that can."""

from collections.abc import Callable

from accordion_qt.formats.input_faults import Place, Problem, Remark, RemarkKind, Unreadable
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, listed, move_label
from accordion_qt.words.rules import refusal_words, rules_title


def fault_words(fault: Unreadable, restyle: Callable[[str], str] = str) -> str:
    """`restyle` is given our own words for cards, and never the user's text."""
    rules, refusal = fault.rules, fault.refusal
    words = _problem_text(fault.problem).format(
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
    match remark.kind:
        case RemarkKind.CUT:
            return translate("Input", "These rules use the first %n card(s).", None, remark.number)
        case RemarkKind.PASSED_OVER:
            return translate("Input", "Passed over: {texts}.").format(texts=texts)
        case RemarkKind.JOINED:
            return translate("Input", "Joined into one line: {texts}.").format(texts=texts)
        case RemarkKind.OUT_OF_STEP:
            return translate(
                "Input", "{second} comes after {first}. A row may be missing or out of order."
            ).format(first=quoted[0], second=quoted[1])


def _place_words(place: Place) -> str:
    if place.row:
        return translate("Input", "row {row}, word {word}").format(row=place.row, word=place.word)
    return translate("Input", "word {word}").format(word=place.word)


def _problem_text(problem: Problem) -> str:
    return {
        Problem.CANNOT_OPEN: translate("Input", "The file cannot be read: {text}."),
        Problem.TOO_BIG: translate(
            "Input", "This is too large for a deal or a game. The limit is 1 MiB."
        ),
        Problem.TOO_DEEP: translate(
            "Input", "The brackets are nested too deep for a deal or a game."
        ),
        Problem.TOO_LONG: translate("Input", "This has too many rows or words for one deal."),
        Problem.NOT_TEXT: translate(
            "Input", "This is not text, or not in an encoding that can be read. Save it as UTF-8."
        ),
        Problem.NO_CARDS: translate("Input", "No cards were found. Write them like 7D AD 10C."),
        Problem.NOT_A_CARD: translate(
            "Input",
            "“{text}” ({place}) is not a card. Write a rank and a suit, like 7D or 10C.",
        ),
        Problem.JOKER: translate("Input", "“{text}” ({place}) is a joker. Take the jokers out."),
        Problem.ERROR_CELL: translate(
            "Input",
            "“{text}” ({place}) stands where a card should, like a spreadsheet’s error. "
            "Put the card there, or a space after the # of a remark.",
        ),
        Problem.NUMBER_RANK: translate(
            "Input",
            "“{text}” ({place}) may be mistyped: the other cards do not show that ranks are "
            "numbered that way. Write A, 10, J, Q or K.",
        ),
        Problem.QUEEN_OR_DIAMONDS: translate(
            "Input",
            "“{text}” ({place}) is in doubt: D is a queen in German and French, and diamonds "
            "in English. Write a queen like QH.",
        ),
        Problem.JACK_OR_QUEEN: translate(
            "Input",
            "“{text}” ({place}) is in doubt: V is a jack in French, and a queen in Dutch. "
            "Write J or Q.",
        ),
        Problem.TEN_OR_ACE: translate(
            "Input",
            "“{text}” ({place}) is in doubt: the line mixes alphabets, and a Latin T is a ten "
            "but a Cyrillic one an ace. Write 10 or A.",
        ),
        Problem.CYRILLIC_LETTER: translate(
            "Input",
            "“{text}” ({place}) has a Cyrillic letter that looks like a Latin one. "
            "Type it again in Latin letters, or with a suit symbol.",
        ),
        Problem.DOUBTFUL_LABEL: translate(
            "Input",
            "“{text}” ({place}) leaves it unclear whether its cards are part of the line. "
            "Put # before the row if they are not, or else leave only the cards.",
        ),
        Problem.SEVERAL_DEALS: translate(
            "Input",
            "There seem to be several deals (see row {row}). Give one at a time.",
        ),
        Problem.REPEATED_CARD: translate(
            "Input", "{card} is repeated: at {first} and again at {place}."
        ),
        Problem.NOT_ONE_CARD: translate("Input", "“{text}” is not one card."),
        Problem.BROKEN_JSON: translate(
            "Input", "The text is broken or cut short at row {row}, column {column}."
        ),
        Problem.MISSING_KEY: translate("Input", "The key “{key}” is missing."),
        Problem.REPEATED_KEY: translate(
            "Input", "The key “{key}” is given twice, with different values."
        ),
        Problem.BAD_VALUE: translate("Input", "The key “{key}” cannot hold {text}."),
        Problem.NEWER_FORMAT: translate(
            "Input", "This game is in format {text}. It needs a newer Accordion."
        ),
        Problem.UNKNOWN_RULES: translate(
            "Input", "This version of Accordion has no rules named “{text}”."
        ),
        Problem.UNKNOWN_VERSION: translate(
            "Input", "This Accordion has no version “{text}” of the {rules} rules."
        ),
        Problem.TARGET_ABSENT: translate(
            "Input", "{card} must end on top, but it is not in the line."
        ),
        Problem.NOT_A_MOVE: translate(
            "Input", "Move {number}, “{text}”, is not written as a move."
        ),
        Problem.SEVERAL_GAMES: translate("Input", "This names several deals. Give one at a time."),
        Problem.SPOILT_SHARED: translate("Input", "Part of this shared deal is missing or wrong."),
        Problem.UNKNOWN_PUZZLE: translate("Input", "This Accordion has no puzzle {number}."),
        Problem.ILLEGAL_MOVE: translate("Input", "Move {number} ({move}) is illegal. {reason}"),
        Problem.BAD_CURSOR: translate(
            "Input",
            "The cursor is {text}, but must be from 0 to {number}, the number of moves.",
        ),
    }[problem]
