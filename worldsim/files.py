"""Reading users' YAML, and writing files and folders so that a failure leaves nothing half done."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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


def read_yaml(path: Path) -> dict[str, Any]:
    """Read a mapping. Every scalar stays text, so that `9:30` and `no` reach their field as they were typed."""
    import yaml

    try:
        if path.stat().st_size > MAX_YAML_BYTES:
            raise Error(f"{path} is larger than the limit of {MAX_YAML_BYTES:,} bytes.")
        source = path.read_bytes()
        refuse_bombs(path, yaml.parse(source, yaml.CBaseLoader))
        data = yaml.load(source, yaml.CBaseLoader)
    except OSError as error:
        raise Error(f"Cannot read {path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Error(f"{path} is not valid YAML{line}: {error.problem}.") from None
    except yaml.YAMLError:
        raise Error(f"{path} is not readable text: save it as UTF-8.") from None
    if not isinstance(data, dict):
        raise Error(f"{path} must hold `key: value` lines.")
    return data


def refuse_bombs(path: Path, events: Iterator[Any]) -> None:
    import yaml

    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > MAX_YAML_DEPTH or values > MAX_YAML_VALUES:
            raise Error(f"{path} is past the limit of {MAX_YAML_DEPTH} levels or {MAX_YAML_VALUES:,} values.")


def write_yaml(path: Path, data: object) -> None:
    import yaml

    path.write_bytes(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, encoding="utf-8"))


def validate(model: type[Model], data: object, where: object = None) -> Model:
    from pydantic import ValidationError

    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Error((f"{where}: " if where else "") + explain(error, model.model_fields)) from None


def read_manifest(folder: Path, name: str, what: str) -> dict[str, Any]:
    """Read the JSON file that says what a stored folder is, and refuse a format from a later version."""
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
    return dict(manifest)


def write_json(path: Path, data: object) -> None:
    with replacing(path) as aside:
        aside.write_bytes(orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Be the folder's one writer."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / ".lock", timeout=0):
            yield
    except Timeout:
        raise Error(f"Another process is writing to {folder}: wait for it to finish.") from None
    except OSError as error:
        raise Error(f"Cannot write to {folder}: {error.strerror}.") from None


def append_lines(path: Path, lines: Iterable[bytes]) -> None:
    """Return once they are on disk."""
    with path.open("ab") as file:
        file.writelines(lines)
        file.flush()
        os.fsync(file.fileno())


def trim_torn_line(path: Path) -> bytes:
    """Cut off what a killed writer left unfinished, and return the last whole line."""
    stored = path.read_bytes()
    end = stored.rfind(b"\n") + 1
    if end < len(stored):
        os.truncate(path, end)
    return stored[stored.rfind(b"\n", 0, end - 1) + 1 : end]


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    elif path.exists():
        path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a name beside `path`, and rename what was written there into place."""
    aside = path.with_name(f".{uuid4().hex}.partial")
    try:
        yield aside
        aside.replace(path)
    finally:
        remove(aside)


def require_vacant(path: StrPath) -> Path:
    folder = Path(path).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Error(f"{os.fspath(path)} already holds something: choose a new or empty folder.")
    return folder


@contextmanager
def new_folder(path: StrPath) -> Iterator[Path]:
    """Yield a folder to fill. It appears at `path` whole or not at all, and never over anything."""
    folder = require_vacant(path)
    # An existing folder may be a mount point or the working directory, so it is filled and not replaced.
    existed = folder.exists()
    aside = (folder if existed else folder.parent) / f".{uuid4().hex}.partial"
    try:
        aside.mkdir(parents=True)
        yield aside
        if existed:
            for child in sorted(aside.iterdir()):
                child.rename(folder / child.name)
        else:
            aside.rename(folder)
    except OSError as error:
        raise Error(f"Cannot write {os.fspath(path)}: {error.strerror}.") from None
    finally:
        remove(aside)
