"""The health app: what the watch records, medicines, and the clinic's appointments and messages."""

from worldsim.services.health import body, clinic, history, medicines
from worldsim.services.health.app import service

__all__ = ["body", "clinic", "history", "medicines", "service"]
