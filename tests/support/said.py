"""The hints of a game with slips, each put to the sentence checker."""

from random import Random

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.advice import advise
from accordion_qt.method.answers import Term
from accordion_qt.method.choice import choose_sweepers
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from accordion_qt.words.advice import advice_words, hint_headline, pitfall_words
from accordion_qt.words.cards import card_label, rank_label
from tests.support.sentence_checker import untrue_in_hint


def labels(cards):
    return tuple(map(card_label, cards))


def solver_loses(line):
    by_label = dict(zip(labels(PACK), PACK, strict=True))
    return solve(CLASSIC, Position.of(tuple(map(by_label.get, line)))).verdict is Verdict.LOST


def checked(deal):
    """Each reason that a hint could give at each move, with what is untrue in it."""
    game, dice, plan = Game.numbered(deal, CLASSIC), Random(deal), ()
    sweepers = choose_sweepers(CLASSIC, game.position)
    while game.merges:
        advice = advise(CLASSIC, game.position, sweepers, plan, Deadline())
        cards = labels(game.position.tops), rank_label(sweepers)
        headline, moves = hint_headline(advice.move, game.position), [*map(labels, advice.plan)]
        details = set()
        for terms in ((), (Term.LINK, Term.SWEEPER)):
            details.add(advice_words(advice, terms))
            details.update(pitfall_words(each, terms) for each in advice.pitfalls)
        for detail in details:
            yield detail, untrue_in_hint(*cards, headline, detail, solver_loses, moves)
        move = dice.choice(game.merges) if dice.random() < 0.1 else advice.move
        game, plan = game.after(move), advice.plan
