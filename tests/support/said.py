"""The hints and previews of a game with slips, each put to the sentence checker."""

from random import Random

from accordion_qt.words.habits_at_work import effect_words
from accordion_qt.worker.questions import Advise, Judge

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import choose_sweepers
from accordion_qt.method.effect import effect_of
from accordion_qt.method.reasons import explain
from accordion_qt.solver.answers import Verdict
from accordion_qt.words.advice import advice_words, hint_headline
from accordion_qt.words.cards import card_label, rank_label
from tests.support.sentence_checker import untrue_in_hint, untrue_in_preview


def labels(cards):
    return tuple(map(card_label, cards))


def solver_wins(line):
    by_label = dict(zip(labels(PACK), PACK, strict=True))
    position = Position.of(tuple(map(by_label.get, line)))
    return Judge(CLASSIC, position).answer().verdict is Verdict.WINNABLE


def untrue_in(advice, position):
    headline = hint_headline(advice.move, position)
    line, rank, plan = labels(position.tops), rank_label(advice.sweepers), advice.plan
    detail = advice_words(advice)
    return untrue_in_hint(line, rank, headline, detail, solver_wins, list(map(labels, plan)))


def checked(deal):
    """At each move: the hint, another move's reason and a preview, with what is untrue in each."""
    game, dice, plan = Game.numbered(deal, CLASSIC), Random(deal), ()
    sweepers = choose_sweepers(CLASSIC, game.position)
    while game.merges:
        position, other = game.position, dice.choice(game.merges)
        advice = Advise(CLASSIC, position, sweepers, plan).answer()
        yield "hint", untrue_in(advice, position)
        instead = explain(CLASSIC, position, (other,), Verdict.UNKNOWN, sweepers)
        yield "other move", untrue_in(instead, position)
        rows = effect_words(effect_of(game, other, sweepers))
        line, rank = labels(position.tops), rank_label(sweepers)
        yield "preview", untrue_in_preview(line, rank, labels(other), rows)
        game, plan = game.after(other if dice.random() < 0.1 else advice.move), advice.plan
