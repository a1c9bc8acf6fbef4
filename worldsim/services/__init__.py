"""The services of a digital life. Each module or package here that defines a `service` is one, with no list to edit."""

import pkgutil
from importlib import import_module

from worldsim.services.kit import Service


def builtin_services() -> list[Service]:
    modules = [import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    return [module.service for module in modules if isinstance(getattr(module, "service", None), Service)]
