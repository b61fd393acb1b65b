"""Carrying a game over to a line in which a mistyped card has been put right."""

from accordion_qt.core.cards import Card, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move, plain_moves, write_moves
from accordion_qt.core.tree import Tree


def corrected(tree: Tree, deal: Game, sweepers: Rank | None = None) -> Tree:
    """Each try keeps its moves for as long as they are legal.

    Either a card was misnamed, and its moves are the right card's, or it lay in the wrong place.
    """
    renamed = dict(zip(tree.game.cards, deal.cards, strict=False))
    played = tree.game.played
    names = max(renamed, {}, key=lambda each: len(_legal(deal, played, each)))
    tries = [
        each._replace(route=write_moves(_legal(deal, plain_moves(each.route), names)))
        for each in tree.tries
    ]
    game = deal.following(_legal(deal, played, names))
    marks = (write_moves(_legal(deal, plain_moves(mark), names)) for mark in tree.bookmarks)
    return Tree.of(game, tries, tree.sweepers if sweepers is None else sweepers, marks)


def _legal(deal: Game, moves: tuple[Move, ...], names: dict[Card, Card]) -> tuple[Move, ...]:
    game = deal
    for move in moves:
        meant = (
            Merge(*(names.get(card, card) for card in move)) if isinstance(move, Merge) else move
        )
        if meant not in game.legal_moves:
            break
        game = game.after(meant)
    return game.moves
