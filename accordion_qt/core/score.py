"""How a game went, as far as it is told to a friend."""

import re
from typing import NamedTuple

_STORED = re.compile(r"(\d\d?) (\d{1,4})(?: \+(\d+))?( helped)?( no-undo)?")


class Score(NamedTuple):
    piles: int
    """The fewest that were reached."""
    tries: int = 0
    """0 where they were not counted."""
    spare: int | None = None
    """The moves made beyond what a win needs, or None where they were not counted."""
    is_helped: bool = False
    no_undo: bool = False

    def __str__(self) -> str:
        """The text that is stored, such as `1 3` or `1 3 +14 helped`."""
        spare = "" if self.spare is None else f" +{self.spare}"
        marks = (" helped" if self.is_helped else "") + (" no-undo" if self.no_undo else "")
        return f"{self.piles} {self.tries}{spare}{marks}"

    @classmethod
    def stored(cls, text: str) -> "Score | None":
        if not (found := _STORED.fullmatch(text)):
            return None
        piles, tries, spare, helped, no_undo = found.groups()
        return cls(
            int(piles), int(tries), int(spare) if spare else None, bool(helped), bool(no_undo)
        )
