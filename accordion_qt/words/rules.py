"""The rules in words. A variant's title goes by its name, and the rest by what it changes."""

from typing import NamedTuple

from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Fault, Refusal, Rules
from accordion_qt.core.variants import CLASSIC
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label


class DistanceWords(NamedTuple):
    """Each sentence that names the distances. `{card}` is the pile in hand."""

    rule: str
    invitation: str
    no_match: str
    in_full: str


def rules_title(rules: Rules) -> str:
    return {
        "classic": translate("Rules", "Classic"),
        "five-piles": translate("Rules", "Five Piles"),
        "third-left": translate("Rules", "Third Left"),
        "gradual": translate("Rules", "Gradual"),
        "idle-year": translate("Rules", "Idle Year"),
        "revenge": translate("Rules", "Revenge"),
        "short": translate("Rules", "Short"),
        "relaxed": translate("Rules", "Relaxed"),
        "skidoo": translate("Rules", "23 Skidoo"),
    }[rules.name]


def distance_words(rules: Rules) -> DistanceWords:
    match rules.distances:
        case (1, 3):
            return DistanceWords(
                translate("Rules", "A pile goes one or three places left."),
                translate(
                    "Rules",
                    "Move a pile one or three places to the left, onto the same suit or rank.",
                ),
                translate("Rules", "{card} has no match one or three places to its left."),
                translate(
                    "Rules",
                    "A pile may go onto the pile one place to its left, or exactly three places to "
                    "its left, if their top cards share a suit or a rank. Nothing moves right.",
                ),
            )
        case (1, 3, -1, -3):
            return DistanceWords(
                translate("Rules", "A pile goes one or three places, left or right."),
                translate(
                    "Rules",
                    "Move a pile one or three places left or right, onto the same suit or rank.",
                ),
                translate("Rules", "{card} has no match one or three places to either side."),
                translate(
                    "Rules",
                    "A pile may go onto the pile one place away, or exactly three places away, to "
                    "its left or its right, if their top cards share a suit or a rank.",
                ),
            )
        case (2, 3):
            return DistanceWords(
                translate("Rules", "A pile goes two or three places left, never one."),
                translate(
                    "Rules",
                    "Move a pile two or three places to the left, onto the same suit or rank.",
                ),
                translate("Rules", "{card} has no match two or three places to its left."),
                translate(
                    "Rules",
                    "A pile may go onto the pile two or three places to its left, if their top "
                    "cards share a suit or a rank. It never goes onto its neighbour, and nothing "
                    "moves right.",
                ),
            )
    raise LookupError(rules.distances)


def goal_words(rules: Rules) -> str:
    """For rules under which several piles win."""
    if rules.may_play_on:
        return translate(
            "Rules",
            "%n pile(s) or fewer is a win, and you may play on for fewer.",
            None,
            rules.winning_piles,
        )
    return translate("Rules", "Getting down to %n pile(s) is a win.", None, rules.winning_piles)


def rules_differences(rules: Rules) -> list[str]:
    """One sentence for each way in which these rules differ from the classic ones."""
    lines = []
    if rules.deal_size != CLASSIC.deal_size:
        lines.append(
            translate("Rules", "Only the first %n card(s) of the deal.", None, rules.deal_size)
        )
    if rules.distances != CLASSIC.distances:
        lines.append(distance_words(rules).rule)
    if rules.winning_piles != CLASSIC.winning_piles:
        lines.append(goal_words(rules))
    if rules.must_move:
        lines.append(
            translate("Rules", "Cards are turned up one at a time, and only when no pile can move.")
        )
    elif rules.has_stock:
        lines.append(translate("Rules", "Cards are turned up one at a time, whenever you like."))
    if rules.precedence:
        lines.append(precedence_words(rules))
    if rules.target is not None:
        lines.append(
            translate("Rules", "{card} must end on top.").format(card=card_label(rules.target))
        )
    elif rules.needs_target:
        lines.append(translate("Rules", "A card named at the start must end on top."))
    return lines


def precedence_words(rules: Rules) -> str:
    if rules.precedence == 1:
        return translate("Rules", "A pile that matches at both distances must go one left.")
    return translate("Rules", "A pile that matches at both distances must go three left.")


def rules_summary(rules: Rules) -> str:
    return sentences(*rules_differences(rules)) or translate(
        "Rules", "All 52 cards face up. Any move may be chosen, and one pile wins."
    )


def refusal_words(refusal: Refusal, rules: Rules) -> str:
    """Why a move is illegal, in the game's terms."""
    names = {"rules": rules_title(rules)}
    if isinstance(refusal.move, Merge):
        names["source"], names["target"] = map(card_label, refusal.move)
    if refusal.card is not None:
        names["card"] = card_label(refusal.card)
    return _refusal_text(refusal, rules).format(**names)


def _refusal_text(refusal: Refusal, rules: Rules) -> str:
    match refusal.fault:
        case Fault.NOT_ON_TOP:
            return translate("Rules", "{card} is not on top of a pile.")
        case Fault.SAME_PILE:
            return translate("Rules", "A pile cannot go onto itself.")
        case Fault.TO_THE_RIGHT:
            return translate("Rules", "{target} is to the right of {source}. Piles only move left.")
        case Fault.WRONG_DISTANCE:
            return sentences(_how_far(abs(refusal.distance)), distance_words(rules).rule)
        case Fault.COLOUR_ONLY:
            return translate(
                "Rules",
                "{source} and {target} are the same colour only. They need the same suit or rank.",
            )
        case Fault.NO_MATCH:
            return translate("Rules", "{source} and {target} share neither suit nor rank.")
        case Fault.OTHER_DISTANCE_FIRST if refusal.distance == 1:
            return translate(
                "Rules", "{rules}: {source} matches both ways, so it must go three left, to {card}."
            )
        case Fault.OTHER_DISTANCE_FIRST:
            return translate(
                "Rules", "{rules}: {source} matches both ways, so it must go one left, to {card}."
            )
        case Fault.NO_STOCK:
            return translate("Rules", "There is no card left to turn up.")
        case Fault.MOVE_EXISTS:
            return translate(
                "Rules", "{rules}: no card is turned up while a move exists, and {card} can move."
            )
        case Fault.TARGET_COVERED:
            return translate("Rules", "{rules}: the deal ended when {card} was covered.")


def _how_far(places: int) -> str:
    if places == 1:
        return translate("Rules", "{target} is next to {source}.")
    if places == 2:
        return translate("Rules", "{target} is two places away.")
    return translate("Rules", "{target} is %n place(s) away.", None, places)
