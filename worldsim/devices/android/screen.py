"""The screen, as `uiautomator` sees it."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from worldsim.devices.android.adb import PATIENCE_SECONDS, SCRATCH, Adb, wait_until
from worldsim.errors import Error
from worldsim.services.kit import Result

DUMP = f"{SCRATCH}.xml"
_TEXTS = ("class", "text", "resource-id", "content-desc")
_FLAGS = ("clickable", "scrollable", "focused", "checked")
_FIELD = re.compile("EditText|AutoComplete")
# Android may write an emoji as references to its two UTF-16 halves, which is not XML.
_HALVES = re.compile(r"(?:&#5[5-7]\d{3};)+")


class Screen(NamedTuple):
    package: str
    is_sideways: bool
    tree: Result

    @property
    def has_focused_field(self) -> bool:
        return any(node.get("focused") and _FIELD.search(node.get("class", "")) for node in _walk(self.tree))


def see(adb: Adb) -> Screen:
    """This waits until the screen is still. While it moves, the command writes no file and yet exits with 0."""
    complaint = f"uiautomator could not read the screen of {adb.serial}."
    command = f"rm -f {DUMP} && uiautomator dump {DUMP} && test -s {DUMP}"
    wait_until(lambda: adb.script(command) is not None, PATIENCE_SECONDS, complaint)
    try:
        hierarchy = ElementTree.fromstring(_HALVES.sub(_joined, adb.pull(DUMP).decode(errors="replace")))
        root = hierarchy[0]
    except (ElementTree.ParseError, IndexError) as error:
        raise Error(f"{complaint} Its dump is malformed: {error}.") from error
    return Screen(root.get("package", ""), hierarchy.get("rotation") in ("1", "3"), _node(root))


def _joined(halves: re.Match[str]) -> str:
    units = b"".join(int(unit).to_bytes(2, "big") for unit in re.findall(r"\d+", halves[0]))
    return units.decode("utf-16-be", errors="replace")


def _node(element: ElementTree.Element) -> Result:
    node: Result = {name: element.get(name) for name in _TEXTS}
    node |= {name: element.get(name) == "true" for name in _FLAGS}
    node |= {"bounds": element.get("bounds"), "children": list(map(_node, element))}
    return {name: value for name, value in node.items() if value}


def _walk(node: Result) -> Iterator[Result]:
    yield node
    for child in node.get("children", ()):
        yield from _walk(child)
