"""Reading users' YAML, and writing files and folders so that a failure leaves nothing half done."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar
from uuid import uuid4

import orjson

from worldsim.errors import Error, explain

if TYPE_CHECKING:
    from pydantic import BaseModel

StrPath: TypeAlias = str | os.PathLike[str]
Model = TypeVar("Model", bound="BaseModel")

FORMAT = 1
MAX_YAML_BYTES = 2_000_000
MAX_YAML_DEPTH = 20
MAX_YAML_VALUES = 200_000
_YAML_SLIPS = {
    rb"(?m)^ *\t": "indent with spaces, not tabs",
    rb"(?m)^```": "take out the ``` lines",
    rb"(?m)(^ *|:)\xc2\xa0": "here or just above is a no-break space, which must be a plain one",
}
_NULLS = ("null", "Null", "NULL", "~")
_READABLE = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
_STAGING = ".worldsim-partial"
_ASIDE = re.compile(r"\.[0-9a-f]{32}\.partial.*")
_FEW_FILES = 300  # past which one sync of the file system is quicker than one for each


def read_yaml(path: Path) -> dict[str, Any]:
    """Read a mapping. Every scalar stays text, so that `9:30` and `no` reach their field as they were typed.

    A key whose value is `null` is left out.
    """
    try:
        with path.open("rb") as file:
            source = file.read(MAX_YAML_BYTES + 1)
        if len(source) > MAX_YAML_BYTES:
            raise Error(f"{path} is larger than the limit of {MAX_YAML_BYTES:,} bytes.")
    except OSError as error:
        raise Error(f"Cannot read {path}: {error.strerror}.") from None
    documents = [document for document in yaml_documents(path, source) if document != ""]
    if len(documents) > 1:
        raise Error(f"{path} holds several YAML documents: take out the `---` between them.")
    if not documents or not isinstance(documents[0], dict):
        raise Error(f"{path} must hold `key: value` lines.")
    return documents[0]


def yaml_documents(path: Path, source: bytes) -> list[Any]:
    """Each document with its scalars as text, unless the YAML is faulty or past a limit."""
    import yaml

    try:
        return _documents(path, refuse_bombs(path, yaml.parse(source, yaml.CBaseLoader)))
    except yaml.MarkedYAMLError as error:
        last = error.problem_mark.line + 1 if error.problem_mark else 1
        near = b"\n".join(source.splitlines()[max(last - 2, 0) : last])
        problem = next((cause for sign, cause in _YAML_SLIPS.items() if re.search(sign, near)), error.problem)
        raise Error(f"{path} is not valid YAML at line {last}: {problem}.") from None
    except yaml.YAMLError:
        raise Error(f"{path} is not readable text: save it as UTF-8.") from None


def _documents(path: Path, events: Iterable[Any]) -> list[Any]:
    """PyYAML's loaders let the last of two equal keys win without a word."""
    from yaml import AliasEvent, CollectionEndEvent, CollectionStartEvent, MappingEndEvent, ScalarEvent

    def fault(event: Any, problem: str) -> Error:
        return Error(f"{path} is not valid YAML at line {event.start_mark.line + 1}: {problem}.")

    def mapping(items: list[tuple[Any, Any]]) -> dict[str, Any]:
        found, seen = {}, set()
        for (where, key), (event, value) in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, str):
                raise fault(where, "a key must be text, so put quotes around what begins with { or [")
            if key in seen:
                raise fault(where, f"the key {key!r} is given twice")
            seen.add(key)
            if not (value in _NULLS and isinstance(event, ScalarEvent) and not event.style):
                found[key] = value
        return found

    opened: list[tuple[Any, list[tuple[Any, Any]]]] = [(None, [])]
    anchors: dict[str | None, Any] = {}
    for event in events:
        value: Any
        if isinstance(event, ScalarEvent):
            value = event.value
        elif isinstance(event, CollectionStartEvent):
            opened.append((event, []))
            continue
        elif isinstance(event, CollectionEndEvent):
            is_mapping, (event, items) = isinstance(event, MappingEndEvent), opened.pop()
            value = mapping(items) if is_mapping else [item for _, item in items]
        elif not isinstance(event, AliasEvent):
            continue
        elif (value := anchors.get(event.anchor)) is None:
            raise fault(event, f"*{event.anchor} names nothing before it, so put quotes around it if it is text")
        anchors[event.anchor] = value
        opened[-1][1].append((event, value))
    return [document for _, document in opened[0][1]]


def refuse_bombs(path: Path, events: Iterator[Any]) -> list[Any]:
    """The events, unless with their aliases spelt out they are too many or too deep."""
    import yaml

    values, kept = 0, []
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        kept.append(event)
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > MAX_YAML_DEPTH or values > MAX_YAML_VALUES:
            raise Error(f"{path} is past the limit of {MAX_YAML_DEPTH} levels or {MAX_YAML_VALUES:,} values.")
    return kept


def write_yaml(path: Path, data: object) -> None:
    import yaml

    path.write_bytes(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, encoding="utf-8"))


def validate(model: type[Model], data: object, where: object = None) -> Model:
    from pydantic import ValidationError

    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Error((f"{where}: " if where else "") + explain(error, model)) from None


def _checksum(manifest: object) -> str:
    # The standard library's JSON, whose spelling of numbers is the same in every version.
    return sha256(json.dumps(manifest).encode()).hexdigest()[:16]


def manifest_of(data: dict[str, Any]) -> bytes:
    """The JSON file that says what a stored folder is, with the format version and a checksum."""
    manifest = orjson.loads(orjson.dumps({"format": FORMAT, **data}))
    return orjson.dumps(manifest | {"checksum": _checksum(manifest)}, option=_READABLE)


def write_manifest(path: Path, data: dict[str, Any]) -> None:
    with replacing(path) as aside:
        aside.write_bytes(manifest_of(data))


def read_manifest(folder: Path, name: str, what: str) -> dict[str, Any]:
    """Refuse a format from a later version, and damage. Format 1 may lack the checksum."""
    try:
        manifest = orjson.loads((folder / name).read_bytes())
        newer = manifest["format"] > FORMAT
    except OSError:
        raise Error(f"{folder} is not a {what}: it has no readable {name}.") from None
    except (ValueError, KeyError, TypeError):
        raise Error(f"{folder / name} is damaged.") from None
    if newer:
        raise Error(
            f"{folder} has format {manifest['format']} and this version reads up to {FORMAT}: upgrade worldsim."
        )
    if manifest.pop("checksum", None) not in (None, _checksum(manifest)):
        raise Error(f"{folder / name} is damaged or was edited: it does not match its checksum.")
    return dict(manifest)


def write_json(path: Path, data: object) -> None:
    with replacing(path) as aside:
        aside.write_bytes(orjson.dumps(data, option=_READABLE))


@contextmanager
def locked(folder: Path, shown: StrPath | None = None) -> Iterator[None]:
    """Be the folder's one writer, and clear away what a killed one left."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / ".lock", timeout=0):
            for child in list(folder.iterdir()):
                if _ASIDE.fullmatch(child.name):
                    remove(child)
            yield
    except Timeout:
        raise Error(f"Another process is writing to {shown or folder}: wait for it to finish.") from None
    except OSError as error:
        raise Error(f"Cannot write to {shown or folder}: {error.strerror or error}.") from None


def append_lines(path: Path, lines: Iterable[bytes]) -> None:
    """Return once they are on disk. If that fails, as on a full disk, none of them stays."""
    size = path.stat().st_size if path.exists() else 0
    try:
        with path.open("ab", buffering=1 << 20) as file:
            file.writelines(lines)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise
    if not size:
        _sync(path.parent)


def trim_torn_line(path: Path) -> bytes:
    """Cut off what a killed writer left unfinished, and return the last whole line. Only the file's end is read."""
    with path.open("r+b") as file:
        start, tail = file.seek(0, os.SEEK_END), b""
        while start and tail.count(b"\n") < 2:
            step = min(start, max(len(tail), 8192))
            start = file.seek(start - step)
            tail = file.read(step) + tail
        end = tail.rfind(b"\n") + 1
        if end < len(tail):
            file.truncate(start + end)
    return tail[tail.rfind(b"\n", 0, end - 1) + 1 : end]


def link_or_copy(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def remove(path: Path) -> None:
    """A folder goes at once or not at all, so that half of one is never taken for the whole."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path.rename(_aside(path)))
    else:
        path.unlink(missing_ok=True)


def _aside(path: Path) -> Path:
    return path.with_name(f".{uuid4().hex}.partial")


def _sync(path: Path) -> None:
    """Put a file's content or a folder's entries on disk. Windows cannot open a folder."""
    if os.name == "posix" or path.is_file():
        descriptor = os.open(path, os.O_RDONLY if os.name == "posix" else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sync_all(path: Path) -> None:
    everything = [*path.rglob("*"), path] if path.is_dir() else [path]
    if len(everything) <= _FEW_FILES or sys.platform != "linux":
        for item in everything:
            _sync(item)
        return
    import ctypes

    descriptor = os.open(path, os.O_RDONLY)
    try:
        if ctypes.CDLL(None, use_errno=True).syncfs(descriptor):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a name beside `path`, and rename what was written there into place, durably."""
    # What is in a new folder is synced once, with all of it.
    aside, durable = _aside(path), not any(part.endswith(_STAGING) for part in path.parts)
    try:
        yield aside
        if durable:
            _sync_all(aside)
        aside.replace(path)
        if durable:
            _sync(path.parent)
    finally:
        remove(aside)


def _staging_for(folder: Path) -> Path:
    """Where a new folder is put together. The name is fixed, so that the next try finds what a killed one left."""
    beside = folder.parent / f".{folder.name}{_STAGING}"
    # An existing folder may be a mount point or the working directory, so it is filled and not replaced.
    return folder / _STAGING if folder.is_dir() and not beside.exists() else beside


def clear_up(folder: Path) -> None:
    """Finish the work of a `new_folder` that was killed in its last steps."""
    if (staging := _staging_for(folder)).exists() and (_holds_something(folder) or (staging / "ready").exists()):
        with locked(staging, folder):
            _publish(staging, folder)


def require_vacant(path: StrPath) -> Path:
    folder = Path(path).expanduser().resolve()
    try:
        clear_up(folder)
        if _holds_something(folder):
            raise Error(f"{os.fspath(path)} already holds something: choose a new or empty folder.")
    except OSError as error:
        raise Error(f"Cannot write to {os.fspath(path)}: {error.strerror}.") from None
    return folder


def _holds_something(folder: Path) -> bool:
    return folder.exists() and (not folder.is_dir() or any(child.name != _STAGING for child in folder.iterdir()))


@contextmanager
def new_folder(path: StrPath) -> Iterator[Path]:
    """Yield a folder to fill. It appears at `path` whole and on disk or not at all, and never over anything."""
    folder = require_vacant(path)
    staging = _staging_for(folder)
    try:
        missing = [parent for parent in folder.parents if not parent.exists()]
        staging.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Error(f"Cannot write to {os.fspath(path)}: {error.strerror}.") from None
    with locked(staging, path):
        try:
            remove(filling := staging / "new")
            filling.mkdir()
            yield filling
            _sync_all(filling)
            if _holds_something(folder):
                raise Error(f"Something else has been put in {os.fspath(path)} meanwhile: choose another folder.")
            filling.rename(staging / "ready")
        except BaseException:
            remove(filling)
            if not any(kept_beside(filling).glob("*")):
                shutil.rmtree(staging, ignore_errors=True)
            raise
        _publish(staging, folder)
        for made in missing:
            _sync(made.parent)


def kept_beside(filling: Path) -> Path:
    """A place for finished work, which outlives a failure to fill the folder that `new_folder` gave."""
    return filling.with_name("kept")


def _publish(staging: Path, folder: Path) -> None:
    if (ready := staging / "ready").exists() and not folder.exists():
        ready.rename(folder)
        _sync(folder.parent)
    elif ready.exists():
        # The manifest comes last, so that a reader finds all or nothing.
        for child in sorted(ready.iterdir(), key=lambda child: (child.suffix == ".json", child.name)):
            if not (folder / child.name).exists():
                child.rename(folder / child.name)
        _sync(folder)
    shutil.rmtree(staging, ignore_errors=True)
