"""The tries at a deal, and going back."""

from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Node, Tree
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import move_label, rank_plural


def try_words(tree: Tree, end: Node, fork: int) -> str:
    game, piles = tree.deal, end.piles
    if piles <= game.rules.winning_piles:
        ending = translate("Tries", "Try {number} won.")
    else:
        ending = translate("Tries", "Try {number} reached %n pile(s).", None, piles)
    parts = [ending.format(number=tree.tries.index(end) + 1)]
    if end is tree.end:
        parts.append(translate("Tries", "It is on the table."))
    if (rank := end.sweepers) is not None:
        parts.append(translate("Tries", "Sweepers: {rank}.").format(rank=rank_plural(rank)))
    if fork:
        parts.append(translate("Tries", "It branches off after move {number}.").format(number=fork))
    if any(node in tree.bookmarks for node in end.ancestry()):
        parts.append(translate("Tries", "It passes a bookmark."))
    return sentences(*parts)


def nearest_words(tree: Tree) -> str:
    if tree.best is None:
        return translate("Tries", "You have made no move yet")
    if (piles := tree.best.piles) <= tree.game.rules.winning_piles:
        words = translate("Tries", "Try {number} won")
    else:
        words = translate("Tries", "Try {number} came nearest, at %n pile(s)", None, piles)
    return words.format(number=tree.tries.index(tree.best) + 1)


def tried_words(tree: Tree) -> str:
    """The moves that have been made from the position on the table."""
    said = []
    for move, piles in sorted(tree.tried.items(), key=lambda pair: pair[1])[:2]:
        words = translate("Tries", "You tried {move} here, and reached %n pile(s).", None, piles)
        if move not in tree.node.children:
            words = translate(
                "Tries", "{move} joins an earlier try, which reached %n pile(s).", None, piles
            )
        said.append(words.format(move=move_label(move)))
    return sentences(*said)


def to_beat_words(score: Score, game: Game) -> str:
    if score.piles > game.rules.winning_piles:
        return translate("Sharing", "Your friend reached %n pile(s).", None, score.piles)
    if score.tries:
        return translate("Sharing", "Your friend won at try {number}.").format(number=score.tries)
    return translate("Sharing", "Your friend won.")
