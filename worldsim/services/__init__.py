"""The services of a digital life. Each module or package here that defines a `service` is one, with no list to edit."""

import pkgutil
from functools import cache
from importlib import import_module

from worldsim.services.kit import Service


@cache
def module_names() -> tuple[str, ...]:
    """A service is named as its module is, so one can be found without importing the rest."""
    return tuple(found.name for found in pkgutil.iter_modules(__path__))


def builtin_service(module: str) -> Service | None:
    service = getattr(import_module(f"{__name__}.{module}"), "service", None)
    return service if isinstance(service, Service) else None
