"""Reading the player's progress."""

from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import now


def known(database: Database, kind: Kind) -> dict[str, int]:
    """Each name's value."""
    return {fact.name: fact.value for fact in facts_of(database, kind)}


def replacing(database: Database, kind: Kind, name: str, value: int) -> Fact:
    """A fact that outweighs the stored one, even if the clock has been put back."""
    weights = [fact.weight + 1 for fact in facts_of(database, kind) if fact.name == name]
    return Fact(kind, name, value, max([now(), *weights]))


def facts_of(database: Database, kind: Kind) -> list[Fact]:
    rows = database.read("SELECT * FROM facts WHERE kind = ?", [kind])
    if not rows and database.is_first_use:
        rows = [fact for fact in database.inherited() if fact.kind is kind]
    return [fact for fact in map(Fact._make, rows) if fact.is_sound]
