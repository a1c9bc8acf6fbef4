"""What a service is written with. docs/services.md walks through one."""

from worldsim.services.kit.context import Context, Layer, Refused
from worldsim.services.kit.fields import Address, Amount, Count, Created, Day, Instant, Offset, Text, Touched
from worldsim.services.kit.service import Service, page
from worldsim.services.kit.table import Stay, Table
from worldsim.services.kit.tool import Call, Result, Tool

__all__ = [
    "Address",
    "Amount",
    "Call",
    "Context",
    "Count",
    "Created",
    "Day",
    "Instant",
    "Layer",
    "Offset",
    "Refused",
    "Result",
    "Service",
    "Stay",
    "Table",
    "Text",
    "Tool",
    "Touched",
    "page",
]
