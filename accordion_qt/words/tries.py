"""The tries at a deal, and going back."""

from accordion_qt.core.attempt import Attempt, Score
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree, Try
from accordion_qt.method.answers import Par
from accordion_qt.method.choice import Choice, sweepers_in
from accordion_qt.method.going_back import Signpost, WayBack, signpost
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_list, move_label, rank_plural


def try_words(tree: Tree, each: Try, fork: int = 0, is_on_table: bool = False) -> str:
    game, piles = tree.game, tree.piles(each)
    if piles <= game.rules.winning_piles:
        ending = translate("Tries", "Try {number} won.")
    else:
        ending = translate("Tries", "Try {number} reached %n pile(s).", None, piles)
    parts = [ending.format(number=tree.tries.index(each) + 1)]
    if is_on_table:
        parts.append(translate("Tries", "It is on the table."))
    if (rank := sweepers_in(game, each.sweepers)) is not None:
        parts.append(translate("Tries", "Sweepers: {rank}.").format(rank=rank_plural(rank)))
    if fork:
        parts.append(translate("Tries", "It branches off after move {number}.").format(number=fork))
    if any(map(each.route.startswith, tree.bookmarks)):
        parts.append(translate("Tries", "It passes a bookmark."))
    return sentences(*parts)


def nearest_words(tree: Tree) -> str:
    if tree.best is None:
        return translate("Tries", "You have made no move yet")
    if (piles := tree.piles(tree.best)) <= tree.game.rules.winning_piles:
        words = translate("Tries", "Try {number} won")
    else:
        words = translate("Tries", "Try {number} came nearest, at %n pile(s)", None, piles)
    return words.format(number=tree.tries.index(tree.best) + 1)


def tried_words(tree: Tree) -> str:
    """The moves that have been made from the position on the table."""
    said = []
    for move, piles in sorted(tree.tried.items(), key=lambda pair: pair[1])[:2]:
        words = translate("Tries", "You tried {move} here, and reached %n pile(s).", None, piles)
        if not tree.has(f"{tree.place} {move}".strip()):
            words = translate(
                "Tries", "{move} joins an earlier try, which reached %n pile(s).", None, piles
            )
        said.append(words.format(move=move_label(move)))
    return sentences(*said)


def way_back_words(tree: Tree, way: WayBack) -> str:
    """For a button."""
    game = tree.game
    if way.sweepers is not sweepers_in(game, tree.sweepers):
        words = translate("Tries", "Try the {rank} as sweepers")
        return words.format(rank=rank_plural(way.sweepers))
    return translate("Tries", "Go back to %n pile(s)", None, len(game.cards) - way.cursor)


def par_words(par: Par) -> str:
    if par.won:
        return translate("Tries", "Par: the method wins at try {number}.").format(
            number=len(par.tries)
        )
    return translate("Tries", "This deal beats the method.")


def score_words(attempt: Attempt) -> str:
    """Of a won game. Nothing for one that was begun before take-backs were counted."""
    if attempt.is_clean:
        return translate("Tries", "A clean win, with no take-back.")
    if attempt.takebacks is None:
        return ""
    words = translate(
        "Tries", "You won at try {number}, after %n take-back(s).", None, attempt.takebacks
    )
    return words.format(number=attempt.tries)


def signpost_words(choice: Choice) -> tuple[str, str]:
    if choice.stranded:
        words = translate("Sweepers", "Stranded behind the last sweeper: {cards}.")
        detail = words.format(cards=card_list(choice.stranded))
    else:
        detail = translate("Sweepers", "No card is stranded behind the last sweeper.")
    match signpost(choice):
        case Signpost.GOOD:
            return translate("Sweepers", "The signpost is good"), detail
        case Signpost.DOUBTFUL:
            return translate("Sweepers", "The signpost is doubtful"), detail
    advice = translate("Sweepers", "Such a try hardly ever wins. Think of changing your sweepers.")
    return translate("Sweepers", "The signpost is bad"), sentences(detail, advice)


def to_beat_words(score: Score, game: Game) -> str:
    if score.piles > game.rules.winning_piles:
        return translate("Sharing", "Your friend reached %n pile(s).", None, score.piles)
    if score.tries:
        return translate("Sharing", "Your friend won at try {number}.").format(number=score.tries)
    return translate("Sharing", "Your friend won.")
