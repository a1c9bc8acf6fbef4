"""Calls and the phone's screens, as the page shows them in a reference, a trajectory or a task being played."""

from collections.abc import Iterable, Sequence
from typing import Any

from worldsim.devices.phone.nodes import bounds_of, views_in
from worldsim.errors import Error
from worldsim.services.kit import Result
from worldsim.tasks.audit import Audit
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.hardware import PHONE, on_phone
from worldsim.tasks.session import SCREENSHOT, Session
from worldsim.ui.browser.source import Moment


def calls_data(
    calls: Iterable[Audit], evidence: Sequence[Evidence] = (), screen: dict[str, Any] | None = None
) -> list[dict[str, Any]]:
    """With `evidence`, each call says which of it its result was the first to show. `screen` is the one before them."""
    shown: list[dict[str, Any]] = []
    unseen = list(evidence)
    for call in calls:
        seen = [item for item in unseen if item.seen_in(call)]
        unseen = [item for item in unseen if item not in seen]
        tapped = _tapped(screen, call.arguments) if screen and call.ok and call.tool == "phone_tap" else ""
        result = call.result
        if is_screen := on_phone(call.tool) and "tree" in result:
            screen = screen_data(result)
        shown.append(
            {
                "tool": call.tool,
                "arguments": call.arguments,
                "tapped": tapped,
                "result": None if is_screen else result,
                "screen": screen if is_screen else None,
                "ok": call.ok,
                "injected": call.injected,
                "writes": bool(call.changes),
                "shows": sorted({item.role for item in seen}),
            }
        )
    return shown


def screen_data(result: Result) -> dict[str, Any]:
    views = [
        {
            "text": view.get("text") or view.get("content-desc", ""),
            "id": view.get("resource-id", ""),
            "bounds": bounds_of(view),
            "clickable": view.get("clickable", False),
        }
        for view in views_in(result["tree"])
    ]
    return {"app": result["app"], "size": result["size"], "views": views, "picture": result.get(SCREENSHOT)}


def _tapped(screen: dict[str, Any], point: dict[str, Any]) -> str:
    x, y, text = float(point["x"]), float(point["y"]), ""
    for view in screen["views"]:
        left, top, right, bottom = view["bounds"]
        if view["clickable"] and left <= x < right and top <= y < bottom:
            text = view["text"] or text
    return text.partition("\n")[0]


def phone_after(moment: Moment, gestures: Iterable[tuple[str, dict[str, Any]]]) -> dict[str, Any]:
    """The screen that some gestures lead to from the launcher. What they change is thrown away."""
    if PHONE not in moment.world.toolbox.services:
        raise Error("This world has no phone.")
    with Session(moment.snapshot, moment.world.toolbox, {"answer": None, "replies": {}}) as session:
        for gesture, arguments in gestures:
            session.call(f"phone_{gesture}", arguments)
        return screen_data(session.call("phone_screenshot"))
