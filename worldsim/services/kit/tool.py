"""A tool: one typed function, from which its validator, schema and log entry follow."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, NotRequired, TypeAlias, cast

import orjson
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from worldsim.errors import explain
from worldsim.events import LogEntry
from worldsim.services.kit.context import Context, Refused
from worldsim.services.kit.table import Table

Result: TypeAlias = dict[str, Any]
REQUIRED: Any = ...
# Pydantic leaves its own names on bounds that follow a validator.
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


class Parameter(NamedTuple):
    type: Any
    default: Any = REQUIRED


class Call(NamedTuple):
    """A call that has not been made yet. Calling a `Tool` with keywords gives one."""

    tool: "Tool"
    arguments: dict[str, Any]


@dataclass(eq=False, repr=False)
class Tool:
    service: str
    action: str
    route: str
    description: str
    parameters: dict[str, Parameter]
    function: Callable[..., Result]
    writes: bool = False
    creates: Table | None = None
    offered: bool = True  # False for what only the world may do
    passive: bool = False  # it happens to the persona, so its log entry has no duration

    def __post_init__(self) -> None:
        self.name = f"{self.service}_{self.action}"
        self._subjects = [name for name in self.parameters if name.endswith("_id") or name in ("query", "path", "date")]

    def __repr__(self) -> str:
        return f"<Tool {self.name}>"

    def __call__(self, /, **arguments: Any) -> Call:
        return Call(self, arguments)

    @cached_property
    def _adapter(self) -> TypeAdapter[dict[str, Any]]:
        fields = {
            name: kind if default is REQUIRED else NotRequired[Annotated[kind, Field(default=default)]]
            for name, (kind, default) in self.parameters.items()
        }
        shape = cast(Any, TypedDict)(self.name, fields)
        shape.__pydantic_config__ = ConfigDict(extra="forbid", allow_inf_nan=False)
        return TypeAdapter(shape)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of the arguments, with no references, titles or null branches."""
        schema = self._adapter.json_schema()
        return {"required": [], **_simplify(schema, schema.pop("$defs", {}))}

    def parse(self, context: Context, arguments: bytes) -> dict[str, Any]:
        try:
            parsed: dict[str, Any] = self._adapter.validator.validate_json(arguments, context=context.now.tzinfo)
        except ValidationError as error:
            raise Refused(f"Bad arguments for {self.name}. {explain(error, self.parameters)}") from None
        return parsed

    def log_entry(self, context: Context, arguments: dict[str, Any], seconds: int | None) -> LogEntry:
        """What was done and to which record: the one that it made, or else the first one that it names."""
        if self.creates and context.changes:
            reference = context.changes[0].id
        else:
            reference = next((str(arguments[name]) for name in self._subjects if arguments.get(name)), "")
        return LogEntry(context.stamp, self.service, self.action, reference, seconds)


def _simplify(node: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(node, list):
        return [_simplify(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    node = dict(node)
    if "$ref" in node:
        node |= definitions[node.pop("$ref").rpartition("/")[2]]
    branches = [branch for branch in node.pop("anyOf", ()) if branch != {"type": "null"}]
    node |= branches[0] if len(branches) == 1 else {"anyOf": branches} if branches else {}
    properties = node.pop("properties", None)
    simple = {
        _BOUNDS.get(key, key): _simplify(value, definitions)
        for key, value in node.items()
        if key != "title" and value is not None
    }
    if properties is not None:
        simple["properties"] = {name: _simplify(value, definitions) for name, value in properties.items()}
    return simple


def _unwrap(value: Any) -> Any:
    if isinstance(value, float):
        return float(value)
    if hasattr(value, "plain"):
        return value.plain
    raise TypeError


def encode(value: object) -> bytes:
    """JSON, in which dates are ISO text and an object with a `plain` attribute is that attribute."""
    return orjson.dumps(value, default=_unwrap, option=orjson.OPT_PASSTHROUGH_DATACLASS)


def plain(value: object) -> Any:
    return orjson.loads(encode(value))
