"""The network's faults, injected into calls: errors that a retry mends, and slow replies."""

from datetime import datetime

from worldsim.services.kit import Result
from worldsim.streams import stream

# The line to the user and the devices are no network services, and a lost answer would be our fault.
SPARED = ("assistant", "phone", "shell")
_ERRORS: tuple[Result, ...] = (
    {
        "error": "rate_limit_exceeded",
        "message": "Too many requests. Try again.",
        "status": 429,
        "retry_after_seconds": 2,
    },
    {"error": "internal_server_error", "message": "The service failed and changed nothing. Try again.", "status": 500},
)
_SHARE = 0.35  # of each error above; the remaining faults are slow replies


def draw_fault(seed: int, start: datetime, number: int, rate: float) -> tuple[Result | None, int]:
    """The error that an episode's call of this number meets, if any, and the seconds by which its reply is late."""
    rng = stream(seed, "fault", start.isoformat(), number)
    if rng.random() >= rate:
        return None, 0
    fault = int(rng.random() / _SHARE)
    return (_ERRORS[fault], 0) if fault < len(_ERRORS) else (None, rng.randint(2, 4))
