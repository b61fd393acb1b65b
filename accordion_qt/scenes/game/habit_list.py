"""The habits, listed beside a game. They say nothing of the position, so they are no aid."""

from accordion_qt.method.habits import Habit
from accordion_qt.scenes.shared.showing import Point, Teaching
from accordion_qt.storage.habits import Keeping, Tally
from accordion_qt.words import translate
from accordion_qt.words.method import habit_sentence, numbered_name

_LEAST_AT_STAKE, _LEAST_SHARE = 20, 0.9


def habit_list(tally: Tally) -> Teaching:
    """A habit fades once the player has been keeping it."""

    def point(habit: Habit) -> Point:
        kept, at_stake = tally.get(habit.value, Keeping())
        is_learnt = at_stake >= _LEAST_AT_STAKE and kept >= _LEAST_SHARE * at_stake
        return Point(numbered_name(habit), habit_sentence(habit), is_faded=is_learnt)

    return Teaching(translate("Game", "The habits"), points=tuple(map(point, Habit)))
