"""Games with known endings, and histories made of them."""

import random

from accordion_qt.core.cards import PACK, Suit
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.play import Play, Result
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.search import solve
from accordion_qt.storage.record import Record
from accordion_qt.storage.writing import Save


def wander(game, count=200, seed=0):
    """With up to `count` more random moves."""
    pick, moves, position = random.Random(seed), list(game.played), game.position
    while count and (legal := game.rules.legal_moves(position)):
        moves.append(pick.choice(legal))
        position, count = game.rules.play(position, moves[-1]), count - 1
    return game.following(tuple(moves))


def easy_win(rules=CLASSIC):
    """A whole won game, on a line in which every card matches the next."""
    line = []
    for suit in Suit:
        run = [card for card in PACK if card.suit is suit]
        line += run[::-1] if suit % 2 else run
    line = tuple(line[: rules.deal_size])
    if rules.needs_target:
        rules = rules.with_target(line[-1])
    if rules.distances != CLASSIC.distances:  # Then the first move is not always a good one.
        return Game(rules, line).following(solve(rules, rules.opening(line)).moves)
    game = Game(rules, line)
    moves, position = [], game.position
    while legal := rules.legal_moves(position):
        moves.append(next((move for move in legal if isinstance(move, Merge)), legal[0]))
        position = rules.play(position, moves[-1])
    game = game.following(tuple(moves))
    assert game.outcome is Outcome.WON
    return game


def opening(game):
    return game.following(())


def play(table, moves):
    for move in moves:
        assert table.play(move), move


def finished(number, piles, rules=CLASSIC, seconds=0.0, **play):
    """The save of a game that ended with so many piles, an hour after the one before it."""
    game = wander(Game.numbered(number, rules), 3)
    result = Result.WON if piles <= rules.winning_piles else Result.LOST
    played = 1_780_000_000_000 + number % 9999 * 3600_000
    record = Record.of(game).showing(Tree(game))
    play = Play(result, piles, tries=1)._replace(**play)
    return Save(record._replace(played=played, seconds=float(seconds), play=play))
