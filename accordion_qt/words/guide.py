"""What the table-side guide says, which follows from what the rules change."""

from typing import NamedTuple

from accordion_qt.core.cards import PACK
from accordion_qt.core.rules import Rules
from accordion_qt.method.habits import method_fits
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_name
from accordion_qt.words.rules import distance_words, goal_words, precedence_words, rules_title


class Topic(NamedTuple):
    heading: str
    text: str


def edition(rules: Rules) -> str:
    return translate("Guide", "{rules} rules, version {version}").format(
        rules=rules_title(rules), version=rules.version
    )


def aim(rules: Rules) -> str:
    if rules.target is not None:
        words = translate("Guide", "Squeeze a line of cards into one pile, with the {card} on top.")
        return words.format(card=card_name(rules.target))
    if rules.needs_target:
        return translate("Guide", "Squeeze a line of cards into one pile, with your card on top.")
    piles = rules.winning_piles
    if rules.may_play_on:
        return translate("Guide", "Squeeze a line of cards into %n pile(s) or fewer.", None, piles)
    if piles > 1:
        return translate("Guide", "Squeeze a line of cards into %n pile(s).", None, piles)
    return translate("Guide", "Squeeze a long line of cards, move by move, into a single pile.")


def essentials(rules: Rules) -> list[Topic]:
    pack = translate("Guide", "One pack of 52 cards, with no jokers, and a wide table.")
    return [
        Topic(translate("Guide", "The aim"), aim(rules)),
        Topic(translate("Guide", "The pack"), pack),
    ]


def steps(rules: Rules) -> list[Topic]:
    compress = translate(
        "Guide",
        "Move the whole pile, its top card still on top, and close the gap at once. "
        "Buried cards never match again. Now count afresh: new matches may have appeared.",
    )
    return [
        Topic(translate("Guide", "Deal"), _deal(rules)),
        Topic(translate("Guide", "Match"), matching(rules)),
        Topic(translate("Guide", "Compress"), compress),
        Topic(translate("Guide", "Plan"), _plan(rules)),
        Topic(translate("Guide", "Finish"), _finish(rules)),
    ]


def captions(rules: Rules) -> dict[str, Topic]:
    """By the name of the diagram: the first and last of the distances, and a row break."""
    over_two = translate("Guide", "Over two piles: here, the same rank.")
    captions = {
        "one-left": Topic(
            translate("Guide", "One left"),
            translate("Guide", "Onto the neighbour: here, the same suit."),
        ),
        "two-left": Topic(
            translate("Guide", "Two left"),
            translate("Guide", "Over one pile: here, the same suit."),
        ),
        "three-left": Topic(translate("Guide", "Three left"), over_two),
        "three-right": Topic(translate("Guide", "Three right"), over_two),
        "row-break": Topic(
            translate("Guide", "Across a row break"),
            translate("Guide", "Count on from the end of the row above."),
        ),
    }
    near = "one-left" if 1 in rules.distances else "two-left"
    far = "three-right" if rules.moves_right else "three-left"
    return {name: captions[name] for name in (near, far, "row-break")}


def mistakes(rules: Rules) -> list[Topic]:
    if rules.precedence:
        distance = Topic(translate("Guide", "Wrong distance"), precedence_words(rules))
    elif 1 not in rules.distances:
        distance = Topic(
            translate("Guide", "Next door"),
            translate("Guide", "Neighbours never merge, even if they match."),
        )
    elif rules.moves_right:
        distance = Topic(
            translate("Guide", "Only looking left"),
            translate("Guide", "Either of two matching piles may cover the other."),
        )
    else:
        distance = Topic(
            translate("Guide", "A forced distance"),
            translate("Guide", "Neither move has to come before the other."),
        )
    if rules.winning_piles > 1:
        early = translate(
            "Guide", "%n pile(s) is close, but no win.", None, rules.winning_piles + 1
        )
    else:
        early = translate("Guide", "Two or three piles is close, but no win.")
    return [
        Topic(
            translate("Guide", "Red on red"),
            translate("Guide", "Colour is no match. Only suit or rank is."),
        ),
        Topic(
            translate("Guide", "Splitting a pile"),
            translate("Guide", "The top card never travels alone."),
        ),
        Topic(
            translate("Guide", "An old count"),
            translate("Guide", "Distances change whenever a gap closes."),
        ),
        distance,
        Topic(translate("Guide", "An early cheer"), early),
    ]


def method_head(rules: Rules) -> Topic:
    """With whatever these rules change about the method."""
    if not method_fits(rules):
        return Topic(
            translate("Guide", "How to win the classic game"),
            translate(
                "Guide",
                "This method does not fit the rules overleaf. It is for all 52 cards face up, "
                "where any pile may go one or three places left.",
            ),
        )
    if rules.needs_target:
        text = translate("Guide", "Never cover your own card, not even in the finish.")
    elif rules.deal_size < len(PACK):
        text = translate(
            "Guide", "In so short a line, some of your four sweepers may not have been dealt."
        )
    else:
        text = translate("Guide", "Keep two rules, spare the links, and go back when stuck.")
    return Topic(translate("Guide", "How to win"), text)


def _deal(rules: Rules) -> str:
    if rules.must_move:
        start = translate(
            "Guide",
            "Shuffle, and turn up one card. Whenever no pile can move, and only then, "
            "turn up the next at the right end of the line.",
        )
    elif rules.has_stock:
        start = translate(
            "Guide",
            "Shuffle, and turn up one card. Whenever you like, turn up the next at the right "
            "end of the line.",
        )
    elif rules.deal_size < len(PACK):
        start = translate(
            "Guide",
            "Shuffle, and lay %n card(s) face up from left to right, each a pile of its own. "
            "Put the rest away.",
            None,
            rules.deal_size,
        )
    else:
        start = translate(
            "Guide",
            "Shuffle, and lay every card face up from left to right, each a pile of its own.",
        )
    rows = translate("Guide", "Start a new row when you run out of room: it is still one line.")
    if rules.needs_target and rules.target is None:
        name = translate("Guide", "Name your card: any but the first two.")
    elif rules.needs_target:
        name = translate("Guide", "Deal again if your card is first or second.")
    else:
        return sentences(start, rows)
    return sentences(start, rows, name)


def matching(rules: Rules) -> str:
    if rules.precedence:
        choice = precedence_words(rules)
    else:
        choice = translate("Guide", "Choose any move: none is forced.")
    return sentences(distance_words(rules).in_full, choice)


def _plan(rules: Rules) -> str:
    look = translate("Guide", "Picture the line as it will be after the move.")
    if rules.must_move:
        method = translate(
            "Guide", "When several piles can move, start with the one that leaves most moves open."
        )
    elif rules.has_stock:
        method = translate(
            "Guide", "There is no hurry to move: the more you turn up, the further you can plan."
        )
    elif method_fits(rules):
        method = translate(
            "Guide", "Before your first move, turn this sheet over: it has a method for winning."
        )
    else:
        method = translate(
            "Guide", "Cover the cards that have few matches early, and keep those that have many."
        )
    return sentences(look, method)


def _finish(rules: Rules) -> str:
    if rules.needs_target:
        win = translate(
            "Guide", "One pile with your card on top wins. Cover that card, and the deal is over."
        )
    elif rules.has_stock:
        return translate(
            "Guide",
            "One pile wins, once every card is turned up. If none is left to turn and no pile "
            "can move, the deal has stalled: count the piles, and try for fewer.",
        )
    elif rules.winning_piles > 1:
        win = goal_words(rules)
    else:
        win = translate("Guide", "One pile wins.")
    stall = translate(
        "Guide",
        "If nothing can move before then, the deal has stalled: count the piles, and try for "
        "fewer next time.",
    )
    return sentences(win, stall)
