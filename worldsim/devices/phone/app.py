"""What an app is declared with, and where on the phone one can be."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from worldsim.events import Record
from worldsim.services.kit import Call, Context, Refused, Service, Table, Tool
from worldsim.services.kit.context import add_to_layer
from worldsim.services.kit.tool import encode

Values: TypeAlias = Mapping[str, Any]


class View(Context):
    """The records as a screen shows them: with what the call in progress has changed so far."""

    __slots__ = ("services",)

    def __init__(self, context: Context, services: Collection[str]) -> None:
        layer = context.layer
        if context.changes:
            layer = {table: dict(records) for table, records in layer.items()}
            add_to_layer(layer, context.changes)
        super().__init__(context.snapshot, layer, context.now, context.new_id, context.setting)
        self.services = services

    def has(self, service: Service) -> bool:
        """A pack's own service of the same name does not count, since the apps do not know its tables."""
        if isinstance(self.services, Mapping):
            return self.services.get(service.name) is service
        return service.name in self.services

    def run(self, call: Call) -> None:
        call.tool.function(self, **call.tool.parse(self, encode(call.arguments)))


class Row(NamedTuple):
    """A record in a list."""

    title: str
    body: str = ""
    when: str = ""
    figure: str = ""
    icon: str = ""  # the title's initial by default
    unread: bool = False
    switch: tuple[bool, Call] | None = None  # whether it is on, and the call that flips it


@dataclass(frozen=True)
class Field:
    """A form's field, which gives the tool's argument `name`. With `choices` it is tapped, and otherwise typed."""

    name: str
    label: str
    hint: str = ""  # its format, with no example, which an agent could take for a fact
    read: Callable[[Context, str], Any] | None = None
    choices: Mapping[str, Any] = field(default_factory=dict)  # by their labels
    many: bool = False
    lines: int = 1

    @property
    def caption(self) -> str:
        return f"{self.label} ({self.hint})" if self.hint else self.label

    def argument(self, context: Context, value: Any) -> Any:
        if self.choices:
            return value
        try:
            return self.read(context, value.strip()) if self.read else value
        except ValueError as error:
            raise Refused(f"{self.label}: {error}.") from None


@dataclass(frozen=True, eq=False)
class Form:
    """One write. A form with no fields only asks for confirmation."""

    title: str
    icon: str
    tool: Tool
    fields: Sequence[Field] = ()
    commit: str = "Save"
    key: str = ""  # the argument that takes the id of the record that it was opened from
    edits: bool = False  # it starts from that record, and sends only what has changed
    deletes: bool = False
    start: Callable[[View, Record], Values] = lambda view, record: {}
    applies: Callable[[Record], bool] = lambda record: True
    route: Callable[[View, Values], Call] | None = None  # picks the call, if it is not simply the tool's
    is_chat: bool = False


@dataclass(frozen=True, eq=False)
class Tab:
    """A list of one table's records, each of which opens as a card of `details` with `actions` below."""

    name: str
    table: Table
    row: Callable[[View, Record], Row]
    details: Callable[[View, Record], Mapping[str, Any]] = lambda view, record: {}
    actions: Sequence[Form] = ()
    new: Form | None = None
    listed: Callable[[View], Iterable[Record]] | None = None  # the whole table by default
    found: Callable[[View, str], Sequence[Record]] | None = None  # the table's own search by default
    related: Callable[[View, Record], Iterable[tuple[str, Row]]] | None = None  # more rows under the card, by id
    on_open: Callable[[Record], Call] | None = None
    search_hint: str = ""
    is_chat: bool = False


@dataclass(frozen=True, eq=False)
class App:
    name: str
    icon: str
    colour: str
    service: Service
    tabs: Sequence[Tab]


class Place(NamedTuple):
    """A screen and what has been done on it. Nothing in one is ever altered, so forks share them."""

    layout: Literal["launcher", "shade", "list", "detail", "form", "chat"]
    app: App | None = None
    tab: Tab | None = None
    record: str = ""  # for a chat, the contact's id or the number
    form: Form | None = None
    entered: Values = {}
    focus: str = ""
    scroll: tuple[int, int] = (0, 0)  # the first item that shows, and how many pixels of it do not


class Tap(NamedTuple):
    """What tapping a node does."""

    verb: Literal["open", "switch", "press", "focus", "enter", "commit", "call"]
    what: Any = None
