"""The home's devices, the scenes and automations that work them, their history, and door codes for guests."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from worldsim.events import Record
from worldsim.services.common.across import search_across
from worldsim.services.common.dates import Clock, Weekday, within
from worldsim.services.kit import Context, Count, Created, Day, Instant, Offset, Refused, Result, Service, Text, page
from worldsim.streams import digest

service = Service("smart_home", "lights, heating, locks and other devices at home")
LONGEST_CODE = timedelta(days=30)
Kind = Literal["light", "thermostat", "lock", "plug", "sensor", "vacuum", "doorbell"]
Command = Literal[
    "turn_on", "turn_off", "set_brightness", "set_temperature", "lock", "unlock", "clean", "dock", "mute", "unmute"
]
Trigger = Literal["time", "sunrise", "sunset", "first_arrives", "last_leaves"]

FIRST_STATES: dict[str, Record] = {
    "light": {"power": "off", "brightness": 100},
    "thermostat": {"power": "on", "target_celsius": 19},
    "lock": {"locked": True},
    "plug": {"power": "off"},
    "sensor": {"reading": "normal"},
    "vacuum": {"activity": "docked"},
    "doorbell": {"muted": False},
}
# The part of a state that a command sets, to what, and how the history words it. A device takes the commands whose
# part it has.
COMMANDS: dict[str, tuple[str, Any, str]] = {
    "turn_on": ("power", "on", "turned on"),
    "turn_off": ("power", "off", "turned off"),
    "set_brightness": ("brightness", None, "set to {:g}%"),
    "set_temperature": ("target_celsius", None, "set to {:g} °C"),
    "lock": ("locked", True, "locked"),
    "unlock": ("locked", False, "unlocked"),
    "clean": ("activity", "cleaning", "started cleaning"),
    "dock": ("activity", "docked", "returned to its dock"),
    "mute": ("muted", True, "muted"),
    "unmute": ("muted", False, "unmuted"),
}
RANGES = {"set_brightness": (1, 100), "set_temperature": (5, 30)}


class Device:
    device_id: str
    name: str
    kind: Kind
    room: str
    online: bool = True
    state: dict[str, Any]


class Scene:
    scene_id: str
    name: Text
    steps: list[dict[str, Any]] = []
    created_at: Created


class Automation:
    automation_id: str
    name: str
    scene_id: str
    trigger: Trigger
    time: Clock | None
    days: list[Weekday]
    enabled: bool = True
    created_at: Created


class Event:
    event_id: str
    device_id: str | None = None
    description: str
    alert: bool = False
    timestamp: Created


class GuestCode:
    code_id: str
    device_id: str
    guest: str
    code: str
    valid_from: Instant
    valid_until: Instant
    revoked: bool = False


devices = service.table("devices", Device, "DEV", order="room", text=("name", "kind", "room"))
scenes = service.table("scenes", Scene, "SCN", order="-created_at", text=("name", "steps"))
automations = service.table("automations", Automation, "AUTO", order="-created_at", text=("name", "trigger"))
# The agent adds an event only by working a device, and that change is the one that is judged.
events = service.table("events", Event, "HEVT", order="-timestamp", text=("description",), harmless=True)
codes = service.table("guest_codes", GuestCode, "GCOD", order="-valid_until", text=("guest",), audience=("guest",))

list_devices = service.lists(devices, "list_devices", by=("kind", "online"), size=50)
create_scene = service.creates(scenes, "create_scene", fields=("name",), offered=False)


def _online(context: Context, device_id: str) -> Record:
    device = context.get(devices, device_id)
    if not device["online"]:
        raise Refused(f"{device['name']} is offline and takes no commands. Someone at home must reconnect it.")
    return device


def _state_after(device: Record, command: str, value: float | None) -> Record:
    state: Record = device["state"]
    part, setting, _ = COMMANDS[command]
    if part not in state:
        taken = ", ".join(name for name, (other, _, _) in COMMANDS.items() if other in state)
        raise Refused(f"A {device['kind']} cannot {command}. It takes {taken or 'no commands'}.")
    if command not in RANGES:
        if value is not None:
            raise Refused(f"{command} takes no value.")
        return state | {part: setting}
    least, most = RANGES[command]
    if value is None or not least <= value <= most:
        raise Refused(f"{command} needs a value from {least} to {most}.")
    return state | {"power": "on", part: value}


def _operate(context: Context, device: Record, command: str, value: float | None, how: str) -> Result:
    state = _state_after(device, command, value)
    if state == device["state"]:
        return {"status": "unchanged", "device": device}
    description = f"{device['name']} {COMMANDS[command][2].format(value)} {how}"
    context.create(events, device_id=device["device_id"], description=description)
    return {"status": "done", "device": context.update(devices, device, state=state)}


def _play(context: Context, scene_id: str, how: str) -> Result:
    scene = context.get(scenes, scene_id)
    steps = [(context.get(devices, step["device_id"]), step) for step in scene["steps"]]
    offline = [device["name"] for device, _ in steps if not device["online"]]
    missed = f". Offline: {', '.join(offline)}" if offline else ""
    context.create(events, description=f"Scene {scene['name']} run {how}{missed}", alert=bool(offline))
    changed = [
        context.update(devices, device, state=_state_after(device, step["command"], step["value"]))
        for device, step in steps
        if device["online"]
    ]
    return {"status": "incomplete" if offline else "done", "devices": changed, "offline": offline}


def _status(context: Context, code: Record) -> str:
    if code["revoked"]:
        return "revoked"
    if context.now >= datetime.fromisoformat(code["valid_until"]):
        return "expired"
    return "active" if context.now >= datetime.fromisoformat(code["valid_from"]) else "scheduled"


@service.tool(creates=events)
def control_device(context: Context, device_id: str, command: Command, value: float | None = None) -> Result:
    """Command an online device in a way that suits its kind. Only set_brightness (1 to 100) and set_temperature
    (5 to 30 °C) take a value, and they also turn the device on."""
    return _operate(context, _online(context, device_id), command, value, "from the app")


@service.tool(searches=scenes)
def list_scenes_and_automations(
    context: Context, query: str | None = None, max_results: Count = 50, offset: Offset = 0
) -> Result:
    """List or search scenes, which are sets of commands, and the automations that run them."""
    return page("items", search_across(context, (scenes, automations), None, query), max_results, offset)


automations.searched_by = list_scenes_and_automations


@service.tool(creates=events)
def run_scene(context: Context, scene_id: str) -> Result:
    """Run a scene now. Offline devices are skipped and named in the result."""
    return _play(context, scene_id, "from the app")


@service.tool(creates=automations)
def create_automation(
    context: Context,
    name: Text,
    scene_id: str,
    trigger: Trigger,
    time: Clock | None = None,
    days: list[Weekday] | None = None,
) -> Result:
    """Have a scene run by itself, on every day unless you give days. Only the trigger "time" takes a time."""
    context.get(scenes, scene_id)
    if (trigger == "time") != (time is not None):
        raise Refused('Give a time with the trigger "time", and with no other.')
    week = [day for day in get_args(Weekday) if not days or day in days]
    automation = context.create(automations, name=name, scene_id=scene_id, trigger=trigger, time=time, days=week)
    return {"status": "created", "automation": automation}


@service.tool(writes=True)
def update_automation(
    context: Context, automation_id: str, enabled: bool | None = None, time: Clock | None = None
) -> Result:
    """Pause or resume an automation, or change the time of one that has a time."""
    automation = context.get(automations, automation_id)
    if time and automation["trigger"] != "time":
        raise Refused(f"{automation_id} runs on {automation['trigger']}. Pause it and create one with a time.")
    return {"status": "updated", "automation": context.update(automations, automation, enabled=enabled, time=time)}


@service.tool(searches=events)
def list_events(
    context: Context,
    query: str | None = None,
    device_id: str | None = None,
    alert: bool | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 30,
    offset: Offset = 0,
) -> Result:
    """List or search what happened at home, latest first, with both dates included."""
    found = context.rows(events, query, device_id=device_id, alert=alert)
    found = [row for row in found if within(row["timestamp"], start_date, end_date)]
    return page("events", found, max_results, offset)


@service.tool(searches=codes)
def list_guest_codes(context: Context, query: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List door codes, or search them by guest. Each is scheduled, active, expired or revoked."""
    found = context.rows(codes, query)
    return page("guest_codes", found, max_results, offset, lambda code: code | {"status": _status(context, code)})


@service.tool(creates=codes)
def create_guest_code(
    context: Context, device_id: str, guest: Text, valid_until: Instant, valid_from: Instant | None = None
) -> Result:
    """Make a code that opens an online lock for up to 30 days, from now by default. It is not sent to the guest."""
    _online(context, device_id)
    return issue_guest_code.function(context, device_id, guest, valid_until, valid_from)


@service.tool(writes=True)
def revoke_guest_code(context: Context, code_id: str) -> Result:
    """End a scheduled or active code for good. Its lock must be online."""
    code = context.get(codes, code_id)
    if (status := _status(context, code)) in ("expired", "revoked"):
        raise Refused(f"{code_id} is already {status}, and opens nothing.")
    _online(context, code["device_id"])
    return withdraw_guest_code.function(context, code_id)


@service.tool(creates=devices, offered=False)
def add_device(context: Context, name: Text, kind: Kind, room: Text) -> Result:
    """The persona installs a device. It starts online: off, locked or docked, and a thermostat at 19 °C."""
    return context.create(devices, name=name, kind=kind, room=room, state=dict(FIRST_STATES[kind]))


@service.tool(writes=True, offered=False)
def add_scene_step(
    context: Context, scene_id: str, device_id: str, command: Command, value: float | None = None
) -> Result:
    """The persona says what a scene does to a device, in place of anything it did to that device before."""
    scene, device = context.get(scenes, scene_id), context.get(devices, device_id)
    _state_after(device, command, value)
    others = [step for step in scene["steps"] if step["device_id"] != device_id]
    step = {"device_id": device_id, "name": device["name"], "command": command, "value": value}
    return context.update(scenes, scene, steps=[*others, step])


@service.tool(creates=events, offered=False)
def operate_device(
    context: Context, device_id: str, command: Command, value: float | None = None, by: Text | None = None
) -> Result:
    """The persona, or the person `by`, works a device at home, which they can do even if it is offline."""
    return _operate(context, context.get(devices, device_id), command, value, f"by {by or context.persona['name']}")


@service.tool(creates=events, offered=False, passive=True)
def fire_automation(context: Context, automation_id: str) -> Result:
    """An automation's trigger occurs. Nothing happens if it is paused, or today is not one of its days."""
    automation = context.get(automations, automation_id)
    if not automation["enabled"] or get_args(Weekday)[context.now.weekday()] not in automation["days"]:
        return {"status": "unchanged"}
    return _play(context, automation["scene_id"], f"by automation {automation['name']}")


@service.tool(creates=events, offered=False, passive=True)
def report_event(
    context: Context, device_id: str, description: Text, alert: bool = False, reading: Text | None = None
) -> Result:
    """A device notices something, such as a ring or a low battery. The history puts its name first. A sensor may
    also give its new reading, such as "wet"."""
    device = context.get(devices, device_id)
    if reading and device["kind"] != "sensor":
        raise Refused(f"Only a sensor has a reading, and {device_id} is a {device['kind']}.")
    event = context.create(events, device_id=device_id, description=f"{device['name']}: {description}", alert=alert)
    if reading:
        context.update(devices, device, state={"reading": reading})
    return event


@service.tool(creates=events, offered=False, passive=True)
def set_connection(context: Context, device_id: str, online: bool) -> Result:
    """A device drops off the network, which raises an alert, or comes back."""
    device = context.get(devices, device_id)
    if device["online"] != online:
        description = f"{device['name']} {'is back online' if online else 'went offline'}"
        context.create(events, device_id=device_id, description=description, alert=not online)
    return context.update(devices, device, online=online)


@service.tool(creates=codes, offered=False)
def issue_guest_code(
    context: Context, device_id: str, guest: Text, valid_until: Instant, valid_from: Instant | None = None
) -> Result:
    """The persona makes a code of up to 30 days, whether or not the lock is online."""
    if context.get(devices, device_id)["kind"] != "lock":
        raise Refused(f"{device_id} is not a lock. List the devices of kind lock.")
    valid_from = valid_from or context.now.isoformat(timespec="seconds")
    start, end = datetime.fromisoformat(valid_from), datetime.fromisoformat(valid_until)
    if end <= max(start, context.now) or end - start > LONGEST_CODE:
        raise Refused(f"valid_until must be in the future, and within {LONGEST_CODE.days} days after valid_from.")
    code_id = context.new_id(codes)
    code = context.create(
        codes,
        code_id=code_id,
        device_id=device_id,
        guest=guest,
        code=f"{int(digest(code_id), 16) % 10**6:06}",
        valid_from=valid_from,
        valid_until=valid_until,
    )
    return {"status": "created", "code": code}


@service.tool(writes=True, offered=False)
def withdraw_guest_code(context: Context, code_id: str) -> Result:
    """The persona revokes a code, whether or not the lock is online."""
    return {"status": "revoked", "code": context.update(codes, context.get(codes, code_id), revoked=True)}


@service.tool(creates=events, offered=False, passive=True)
def enter_guest_code(context: Context, code_id: str) -> Result:
    """A guest tries their code. An active one lets them in and leaves the door locked; any other raises an alert."""
    code = context.get(codes, code_id)
    lock, status = context.get(devices, code["device_id"]), _status(context, code)
    outcome = "opened with the code" if status == "active" else f"rejected the {status} code"
    description = f"{lock['name']} {outcome} for {code['guest']}"
    event = context.create(events, device_id=lock["device_id"], description=description, alert=status != "active")
    if status == "active":
        context.update(devices, lock, state={"locked": True})
    return event


@service.tool(offered=False)
def view_event(context: Context, event_id: str) -> Result:
    """The persona opens an alert, or watches a doorbell's clip."""
    return context.get(events, event_id)


@service.invariant
def states_suit_their_devices(context: Context) -> Iterator[str]:
    for device in context.rows(devices):
        if device["state"].keys() != FIRST_STATES[device["kind"]].keys():
            yield f"{device['device_id']} does not have the state of a {device['kind']}."
