"""Time the simulated phone's steps on a default world's last round. Prints the table in docs/phone.md."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import worldsim
from worldsim.devices.phone.apps import ON_THE_LAUNCHER
from worldsim.devices.phone.nodes import bounds_of, views_in
from worldsim.tasks.session import Session

Gesture = tuple[str, dict[str, Any]]
TOURS = 5


def tap_on(session: Session, wanted: Callable[[str], bool]) -> Gesture:
    views = views_in(session.calls[-1].result["tree"])
    view = next(view for view in views if view.get("clickable") and wanted(view.get("resource-id", "")))
    left, top, right, bottom = bounds_of(view)
    return "phone_tap", {"x": (left + right) // 2, "y": (top + bottom) // 2}


def tour(session: Session) -> Iterator[Gesture]:
    """Open the shade; in every app, scroll, open a record and search; and add a note."""
    home: Gesture = ("phone_press", {"key": "home"})
    yield home
    yield "phone_swipe", {"x": 270, "y": 0, "to_x": 270, "to_y": 600}
    for app in ON_THE_LAUNCHER:
        yield home
        yield tap_on(session, f"app:{app.name}".__eq__)
        yield "phone_swipe", {"x": 270, "y": 1000, "to_x": 270, "to_y": 300}
        yield tap_on(session, lambda name: name[-1:].isdigit())
        yield "phone_press", {"key": "back"}
        yield tap_on(session, "field:search".__eq__)
        yield "phone_type", {"text": "the"}
    yield home
    for name in ("app:Notes", "new", "field:title"):
        yield tap_on(session, name.__eq__)
    yield "phone_type", {"text": "Milk"}
    yield tap_on(session, "commit".__eq__)


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU time, in milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return 1e3 * (time.perf_counter() - wall), 1e3 * (time.process_time() - cpu)


def line(name: str, times: list[tuple[float, float]]) -> str:
    wall, cpu = (sorted(column) for column in zip(*times, strict=True))
    return f"| {name} | {median(wall):.3g} | {median(cpu):.3g} | {cpu[len(cpu) * 95 // 100]:.3g} | {cpu[-1]:.3g} |"


def main() -> None:
    world = worldsim.simulate("product_manager", seed=7)
    snapshot = world.at(world.rounds)
    print("| ms | Wall, median | CPU, median | CPU, 95th percentile | CPU, most |\n|---|---|---|---|---|")
    for name, screenshots in (("A step", False), ("A step with a screenshot", True)):
        tours = []
        for _ in range(1 + TOURS):
            session = Session(snapshot, world.toolbox, {}, screenshots=screenshots)
            tours.append([timed(partial(session.call, *gesture)) for gesture in tour(session)])
        print(line(name, [step for steps in tours[1:] for step in steps]))
        print(line("The same, on a process's first tour", tours[0]))
    print(line(f"A fork after {len(session.calls)} steps", [timed(session.fork) for _ in range(1000)]))


if __name__ == "__main__":
    main()
