"""The rules in words. A variant is described from what it changes, never from its name."""

from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Fault, Refusal, Rules
from accordion_qt.core.variants import CLASSIC
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label


def rules_title(rules: Rules) -> str:
    if rules.needs_target:
        return translate("Rules", "Revenge")
    if rules.must_move:
        return translate("Rules", "Idle Year")
    if rules.has_stock:
        return translate("Rules", "Gradual")
    if rules.precedence:
        return translate("Rules", "Third Left")
    if rules.winning_piles != CLASSIC.winning_piles:
        return translate("Rules", "Five Piles")
    if rules.deal_size != CLASSIC.deal_size:
        return translate("Rules", "Short")
    return translate("Rules", "Classic")


def rules_differences(rules: Rules) -> list[str]:
    """One sentence for each way in which these rules differ from the classic ones."""
    lines = []
    if rules.deal_size != CLASSIC.deal_size:
        lines.append(
            translate("Rules", "Only the first %n card(s) of the deal.", None, rules.deal_size)
        )
    if rules.winning_piles != CLASSIC.winning_piles:
        lines.append(
            translate(
                "Rules",
                "%n pile(s) or fewer is a win, and you may play on for fewer.",
                None,
                rules.winning_piles,
            )
        )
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
    return " ".join(rules_differences(rules)) or translate(
        "Rules", "All 52 cards face up. Any legal move may be chosen, and one pile wins."
    )


def refusal_words(refusal: Refusal, rules: Rules) -> str:
    """Why a move is illegal, in the game's terms."""
    names = {"rules": rules_title(rules)}
    if isinstance(refusal.move, Merge):
        names["source"] = card_label(refusal.move.source)
        names["target"] = card_label(refusal.move.target)
    if refusal.card is not None:
        names["card"] = card_label(refusal.card)
    return _refusal_text(refusal).format(**names)


def _refusal_text(refusal: Refusal) -> str:
    match refusal.fault:
        case Fault.NOT_ON_TOP:
            return translate("Rules", "{card} is not on top of a pile.")
        case Fault.SAME_PILE:
            return translate("Rules", "A pile cannot go onto itself.")
        case Fault.TO_THE_RIGHT:
            return translate("Rules", "{target} is to the right of {source}. Piles only move left.")
        case Fault.WRONG_DISTANCE if refusal.distance == 2:
            return translate(
                "Rules", "{target} is two places away. A pile goes one or three places left."
            )
        case Fault.WRONG_DISTANCE:
            return translate(
                "Rules",
                "{target} is %n place(s) away. A pile goes one or three places left.",
                None,
                refusal.distance,
            )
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
