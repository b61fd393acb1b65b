"""Find the kind deals, and write resources/kind-deals.txt: a row of deal numbers for each step.

It takes about three minutes with the compiled kernels, and always finds the same deals.
"""

from array import array
from collections.abc import Iterator
from itertools import count, islice

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.course.ladder import LAST_STEP, ladder_deal
from accordion_qt.method.grades import is_kind
from accordion_qt.method.model_player import ModelPlayer, roll_dice, two_rule_player
from accordion_qt.method.player_kernel import SLIP_ONE_IN
from accordion_qt.paths import resource

DEALS_A_STEP, WHOLE_DEALS = 300, 500
GAMES, RANDOM_GAMES = 4000, 500
# The two-rule player's least share of wins. It stays above half, so that a deal that had luck with
# these slips is still kind with others.
FLOORS = {1: 0.75, 2: 0.7, 3: 0.66, 4: 0.6, 5: 0.55, 6: 0.525, 7: 0.525}
# The path comes to these steps before it teaches sweepers, so random moves must do well too.
RANDOM_FLOORS = {1: 0.16, 2: 0.045}

DICE = roll_dice(1, GAMES)
ALL_SLIPS = array("H", [roll - roll % SLIP_ONE_IN for roll in roll_dice(2, RANDOM_GAMES)])


def suits(step: int, game: Game) -> bool:
    """The quickest tests come first."""
    rules, opening = game.rules, game.position
    player = two_rule_player(rules, opening)
    if not player.may_reach(FLOORS[step]):
        return False
    if step in RANDOM_FLOORS:
        at_random = ModelPlayer(rules, opening, Rank.KING, reads=4)  # No king is there to spare.
        if at_random.wins(ALL_SLIPS) < RANDOM_FLOORS[step] * RANDOM_GAMES:
            return False
    if not is_kind(game) or player.wins(DICE) < FLOORS[step] * GAMES:
        return False
    # The habits win it too, so that hints and par agree with its grade.
    win = ModelPlayer(rules, opening).method_win()
    return rules.is_won(rules.replay(opening, win))


def found(step: int) -> Iterator[int]:
    """Each step has numbers of its own, so that no deal is another with some ranks left out."""
    numbers = count((step + 1) * 1_000_000)
    return (number for number in numbers if suits(step, ladder_deal(step, number)))


if __name__ == "__main__":
    rows = (
        islice(found(step), WHOLE_DEALS if step == LAST_STEP else DEALS_A_STEP) for step in FLOORS
    )
    text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
    resource("kind-deals.txt").write_text(text, "ascii", newline="\n")
