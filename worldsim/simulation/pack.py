"""Seed packs: folders of personas, task seeds, routines, phrases and services. The built-in one is no different."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from hashlib import sha256
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

from worldsim.errors import Error, unknown
from worldsim.files import StrPath, read_yaml, validate
from worldsim.personas import Archetype, Persona, read_persona, sample
from worldsim.personas.archetype import BASE, complete
from worldsim.services.kit import Service
from worldsim.simulation.seed import TaskSeed
from worldsim.tasks.toolbox import Toolbox, toolbox_with

if TYPE_CHECKING:
    from worldsim.simulation.phrasebook import Phrasebook
    from worldsim.simulation.routine import Routine

# A folder, or a seed or a service defined in the running program.
PackSource: TypeAlias = StrPath | TaskSeed | Service
BUILT_IN = "built-in"
_CODE = ("services", "checks", "carriers", "tasks")
_DATA = ("personas", "open", "noise", "everyday", "text", "text/tasks", "text/personas")
_YAML = (".yaml", ".yml")
_SETTLED = 3 * 10**9  # nanoseconds, which is longer than a tick of any file system's clock
EVERYONES_SERVICES = (
    *("gmail", "workmail", "calendar", "contacts", "todo", "notes", "finance", "sheet", "meeting"),
    *("claw_slack", "claw_wechat", "claw_notion", "shop", "assistant", "workspace", "phone"),
)


def _entries(folder: Path, suffixes: tuple[str, ...]) -> list[os.DirEntry[str]]:
    found = os.scandir(folder) if folder.is_dir() else ()
    wanted = [entry for entry in found if entry.name.lower().endswith(suffixes) and not entry.name.startswith(".")]
    return sorted(wanted, key=lambda entry: entry.name)


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return [folder / entry.name for entry in _entries(folder, suffixes)]


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    fingerprint: str

    @cached_property
    def definitions(self) -> list[Any]:
        """Everything that its modules define. They are imported as one package, so they can import each other."""
        from worldsim.services.kit.declared import read_service

        package = ModuleType(f"worldsim_pack_{self.fingerprint}")
        package.__path__ = [str(self.folder)]
        sys.modules.setdefault(package.__name__, package)
        invalidate_caches()
        found = []
        for path in (path for part in _CODE for path in _files(self.folder / part, (".py",))):
            try:
                module = import_module(f"{package.__name__}.{path.parent.name}.{path.stem}")
            except Exception as error:
                raise Error(f"{path} does not load: {type(error).__name__}: {error}") from error
            kind = Service if path.parent.name == "services" else TaskSeed
            found += [value for value in vars(module).values() if isinstance(value, kind)]
        return [*found, *map(read_service, _files(self.folder / "services", _YAML))]

    def _routines(self, part: str) -> dict[str, Routine]:
        from worldsim.simulation.routine import Routine

        return {
            path.stem.lower(): validate(Routine, read_yaml(path), path) for path in _files(self.folder / part, _YAML)
        }

    @cached_property
    def noise(self) -> dict[str, Routine]:
        routines = self._routines("noise")
        if scheduled := [name for name, routine in routines.items() if routine.every or routine.for_each]:
            raise Error(f"The noise seed {scheduled[0]} has `every` or `for_each`: move it to everyday/.")
        return routines

    @cached_property
    def everyday(self) -> dict[str, Routine]:
        return self._routines("everyday")

    def _phrasebooks(self, part: str) -> dict[Path, Phrasebook]:
        """A user's files are read at once, so that a slip in any of them is reported whoever is simulated."""
        from worldsim.simulation.phrasebook import Phrasebook

        read = Phrasebook.skim if self.name == BUILT_IN else Phrasebook.read
        return {path: read(path) for path in _files(self.folder / part, _YAML)}

    @cached_property
    def task_words(self) -> dict[Path, Phrasebook]:
        """The phrases that only storylines use, some of which a dataset may keep out of its train split."""
        return self._phrasebooks("text/tasks")

    @cached_property
    def words(self) -> Phrasebook:
        from worldsim.simulation.phrasebook import Phrasebook

        books, names = self._phrasebooks("text") | self.task_words, set[str]()
        for path, rules in books.items():
            if repeated := sorted(names.intersection(rules)):
                raise Error(f"{path}: the rule {repeated[0]!r} is already in another file of the pack.")
            names.update(rules)
        return Phrasebook(*books.values())

    @cached_property
    def wording(self) -> dict[str, Callable[[], Phrasebook]]:
        """The phrases of each archetype, read when they are first needed."""
        from worldsim.simulation.phrasebook import Phrasebook

        paths = _files(self.folder / "text" / "personas", _YAML)
        return {path.stem.lower(): cache(partial(Phrasebook.read, path)) for path in paths}


@lru_cache(maxsize=32)
def _cached(pack: Pack) -> Pack:
    return pack


@lru_cache(maxsize=32)
def _fingerprint(folder: Path, files: tuple[str, ...], stamps: object) -> str:
    """Files are read again only when their `stamps` change."""
    content = sha256()
    for file in files:
        # Line ends differ between checkouts and mean nothing.
        content.update(file.encode() + b"\0" + (folder / file).read_bytes().replace(b"\r\n", b"\n"))
    return content.hexdigest()[:16]


def load_pack(path: StrPath, name: str = "") -> Pack:
    folder = Path(path).expanduser().resolve()
    files = {
        f"{part}/{entry.name}": entry.stat()
        for part in (*_CODE, *_DATA)
        for entry in _entries(folder / part, (".py", *_YAML))
    }
    if not files:
        raise Error(f"{path} is not a seed pack: it has no files in {', '.join((*_CODE, *_DATA))}.")
    stamps = tuple((max(stat.st_mtime_ns, stat.st_ctime_ns), stat.st_size, stat.st_ino) for stat in files.values())
    # A file that was written a moment ago could be written again and keep its stamp.
    settled = time.time_ns() - max(stamps)[0] > _SETTLED
    fingerprint = _fingerprint(folder, tuple(files), stamps if settled else object())
    return _cached(Pack(name or folder.name, folder, fingerprint))


def portable(sources: Iterable[PackSource] | PackSource) -> tuple[PackSource, ...]:
    """Sources that mean the same from any working directory."""
    listed = [sources] if isinstance(sources, str | PathLike | TaskSeed | Service) else sources
    return tuple(item if isinstance(item, TaskSeed | Service) else Path(item).expanduser().resolve() for item in listed)


def toolbox_of(sources: Sequence[PackSource]) -> Toolbox:
    """The services that the sources bring, without touching any built-in seed."""
    defined = [
        item
        for source in sources
        for item in ([source] if isinstance(source, TaskSeed | Service) else load_pack(source).definitions)
    ]
    return toolbox_with(*dict.fromkeys(item for item in defined if isinstance(item, Service)))


@dataclass
class Library:
    """The built-in pack and any others. A later one's seed takes the place of an earlier one of its name."""

    sources: Sequence[PackSource] = ()
    packs: list[Pack] = field(init=False)

    def __post_init__(self) -> None:
        spec = find_spec("worldsim_seeds")
        if spec is None or spec.origin is None:
            raise Error("The built-in seed pack is missing: install worldsim with pip.")
        folders = [source for source in self.sources if not isinstance(source, TaskSeed | Service)]
        self.packs = [load_pack(Path(spec.origin).parent, BUILT_IN), *map(load_pack, folders)]

    @cached_property
    def toolbox(self) -> Toolbox:
        return toolbox_of(self.sources)

    def toolbox_for(self, persona: Persona) -> Toolbox:
        """The services that everyone has, the persona's own, and all that the packs bring."""
        services, built_in = self.toolbox.services, toolbox_with().services
        for name in persona.services:
            if name not in services:
                raise Error("services: " + unknown("service", name, services))
        used = {*EVERYONES_SERVICES, *persona.services}
        return Toolbox(found for name, found in services.items() if name in used or found is not built_in.get(name))

    @cached_property
    def task_seeds(self) -> dict[str, TaskSeed]:
        defined = [*(item for pack in self.packs for item in pack.definitions), *self.sources]
        return dict(sorted({item.name: item for item in defined if isinstance(item, TaskSeed)}.items()))

    @cached_property
    def noise(self) -> dict[str, Routine]:
        return {name: routine for pack in self.packs for name, routine in pack.noise.items()}

    @cached_property
    def everyday(self) -> dict[str, Routine]:
        return {name: routine for pack in self.packs for name, routine in pack.everyday.items()}

    @cached_property
    def persona_files(self) -> dict[str, Path]:
        return {path.stem.lower(): path for pack in self.packs for path in _files(pack.folder / "personas", _YAML)}

    @cached_property
    def open_files(self) -> dict[str, Path]:
        return {path.stem.lower(): path for pack in self.packs for path in _files(pack.folder / "open", _YAML)}

    @property
    def personas(self) -> list[str]:
        return sorted(set(self.persona_files) - {BASE})

    def chosen(self, personas: Iterable[StrPath | Persona] | StrPath | None) -> Sequence[StrPath | Persona]:
        """One persona, several, or by default every archetype."""
        listed = self.personas if personas is None else personas
        if found := [listed] if isinstance(listed, str | PathLike | Persona) else list(listed):
            return found
        raise Error("personas is empty: name at least one, or leave it out.")

    def words_for(self, persona: Persona) -> Phrasebook:
        from worldsim.simulation.phrasebook import Phrasebook

        own = [pack.wording[name]() for name in persona.wording for pack in self.packs if name in pack.wording]
        return Phrasebook.merged(*(pack.words for pack in self.packs), *own, persona.words)

    @cached_property
    def task_rules(self) -> list[str]:
        return [name.removesuffix("+") for pack in self.packs for rules in pack.task_words.values() for name in rules]

    def kind_of_person(self, who: StrPath | Persona) -> tuple[str, Archetype | Persona]:
        """A label and an archetype, or one finished person, for a built-in name, a YAML path or a `Persona`."""
        if isinstance(who, Persona):
            return who.archetype, who
        if not isinstance(who, str | PathLike):
            raise Error(f"A persona is a name, a YAML path or a Persona, not {who!r:.60}.")
        name = str(who).strip().lower().replace(" ", "_").replace("-", "_")
        path = self.persona_files[name] if name in self.personas else Path(who).expanduser()
        if name not in self.personas and path.suffix.lower() not in _YAML and not path.is_file():
            raise Error(unknown("persona", str(who), self.personas))
        found = read_persona(path)
        if isinstance(found, Archetype):
            found = complete(found, self.persona_files, name if name in self.personas else None)
        return path.stem.lower(), found

    def persona(self, who: StrPath | Persona, seed: int) -> Persona:
        label, found = self.kind_of_person(who)
        return found if isinstance(found, Persona) else sample(found, label, seed)
