"""The phone: the records that only it holds, the agent's tools, and the simulated device."""

from worldsim.devices.phone import records
from worldsim.devices.phone.records import service
from worldsim.devices.phone.tools import Phone

__all__ = ["Phone", "records", "service"]
