"""The event log, and everything that is a projection of it."""

from worldsim.events.event import Change, Delta, Event, LogEntry, PersonaChange, Record, Tables
from worldsim.events.history import History, When
from worldsim.events.snapshot import Snapshot

__all__ = ["Change", "Delta", "Event", "History", "LogEntry", "PersonaChange", "Record", "Snapshot", "Tables", "When"]
