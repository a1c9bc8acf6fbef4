"""What an episode needs of a device."""

from typing import ClassVar, Self

from worldsim.errors import Error


class Device:
    # A real device's replies do not follow from the calls, so a run stores them, and a replay needs no device.
    is_real: ClassVar[bool] = False

    def fork(self) -> Self:
        raise Error("An episode with a shell or a real phone cannot be forked.")

    def close(self) -> None:
        """Leave nothing behind. It may be called more than once."""
