"""The phone that needs nothing installed."""

from collections.abc import Collection
from copy import copy
from typing import Self

from worldsim.devices.phone.tools import Phone


class SimulatedPhone(Phone):
    def __init__(self, services: Collection[str]) -> None:
        self._services = services

    def fork(self) -> Self:
        return copy(self)
