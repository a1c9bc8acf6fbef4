"""Compare two branches of one history."""

from worldsim.errors import Error
from worldsim.events.event import Change, Delta, PersonaChange
from worldsim.events.history import History


def compare(one: History, other: History) -> Delta:
    if not isinstance(other, History) or other.link(0) != one.link(0):
        raise Error("compare takes another branch of the same world, such as one from fork.")
    mine, theirs = one.at(one.rounds), other.at(other.rounds)
    logged, learnt = set(mine.logs), dict(change for event in one.events for change in event.persona)
    their_persona = dict(change for event in other.events for change in event.persona)
    return Delta(
        tuple(
            Change(name, key, records.get(key))
            for name, records in theirs.tables.items()
            for key in records | mine.tables[name]
            if records.get(key) != mine.tables[name].get(key)
        ),
        tuple(entry for entry in theirs.logs if entry not in logged),
        tuple(
            PersonaChange(key, their_persona.get(key))
            for key in their_persona | learnt
            if their_persona.get(key) != learnt.get(key)
        ),
    )
