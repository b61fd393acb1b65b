"""The position in which one of the player's games was lost becomes a puzzle."""

from contextlib import suppress
from functools import partial

from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import GameReview
from accordion_qt.method.review import judge_game
from accordion_qt.play.services import Services
from accordion_qt.scenes.dead_end import dead_end
from accordion_qt.storage import games
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import SpoiltRecord, now

_MOST_PILES = 20
_ENDING_AS_PUZZLES_DO = ("classic", "short", "gradual")


def collect_lost_positions(services: Services) -> None:
    """From now on, at each game's first dead end."""
    session, store, judged = services.session, services.store, set()

    def keep(game_id: int, ending: Game, review: GameReview) -> None:
        if review.lost_at and game_id not in store.known(Kind.OWN_PUZZLE).values():
            cards = write_line(ending.positions[review.lost_at - 1].tops)
            store.note([Fact(Kind.OWN_PUZZLE, cards, game_id, now())])

    def look() -> None:
        game, is_new = session.table.game, session.table.has_moved and session.id not in judged
        is_apt = session.play.is_own and game.rules.name in _ENDING_AS_PUZZLES_DO
        if is_new and is_apt and dead_end(game, shows_splits=True):
            # Only the ending is judged, since a proof with more piles could hold up the solver.
            for at, position in enumerate(game.positions[: game.cursor]):
                if len(position.piles) <= _MOST_PILES and not position.stock:
                    judged.add(session.id)
                    ending = Game(CLASSIC, position.tops).following(game.played[at:])
                    services.solver.ask(judge_game, (ending,), partial(keep, session.id, ending))
                    break

    session.updated.connect(look)


def help_its_deal(name: str, services: Services) -> None:
    """The puzzle shows where a win was still open, which is help until the deal has been won."""
    database = services.store.database
    with suppress(KeyError, SpoiltRecord):  # It comes from no game, or from one that was erased.
        deal = games.whole(database, services.store.known(Kind.OWN_PUZZLE)[name])[1].deal
        if not any(game.play.is_won and game.play.is_own for game in games.on_deal(database, deal)):
            services.session.mark_helped(deal)
