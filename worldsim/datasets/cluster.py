"""A Dask cluster as an `Executor`. Its workers need no disk in common with the caller.

A job's packs and worlds are left out of its pickle. A worker that lacks one asks for it, and keeps it.
"""

import pickle
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Union
from zipfile import ZIP_DEFLATED, ZipFile

from worldsim.datasets.dataset import code_version
from worldsim.errors import Error
from worldsim.files import replacing
from worldsim.simulation.origin import WorldHandle
from worldsim.simulation.pack import PackSource, load_pack, toolbox_of
from worldsim.simulation.world import stored_handle
from worldsim.streams import digest

if TYPE_CHECKING:
    from distributed import Client

Cluster: TypeAlias = Union[str, "Client"]
Done = TypeVar("Done")
MAX_PACK_BYTES = 50_000_000
_PACK_FILES = (".py", ".yaml", ".yml")
_CONNECT_SECONDS = 10
_JOBS_AT_ONCE = 1024
_unpacking = Lock()


class WorkersLost(Error):
    """The workers or their scheduler went away. Nothing is wrong with the job."""


@dataclass(frozen=True, repr=False)  # Dask may log a job's arguments, and a job may hold an API key
class _Letter:
    version: str
    job: bytes
    packs: list[str]
    worlds: list[str]
    parcels: dict[str, bytes]  # zipped folders, by the names above


@contextmanager
def connected(cluster: Cluster, packs: Sequence[PackSource]) -> Iterator[Executor]:
    """A client that was given stays open."""
    try:
        from distributed import Client
    except ImportError:
        raise Error("A cluster needs Dask: install worldsim's `cluster` extra.") from None
    with ExitStack() as stack:
        # With no address, Dask would start a cluster of its own.
        if isinstance(cluster, str) and cluster.strip():
            try:
                cluster = stack.enter_context(Client(cluster, timeout=_CONNECT_SECONDS, set_as_default=False))  # type: ignore[no-untyped-call]
            except (OSError, ValueError):
                raise Error(
                    f"No Dask scheduler answers at {cluster}: give its address, like tcp://127.0.0.1:8786."
                ) from None
        if not isinstance(cluster, Client):
            raise Error(f"cluster must be a Dask scheduler's address or a Client, not {cluster!r:.60}.")
        remote = _Remote(cluster, packs)
        stack.callback(remote.shutdown)
        yield remote


class _Remote(Executor):
    def __init__(self, client: Any, packs: Sequence[PackSource]) -> None:
        folders = {source: _zipped_pack(source) for source in packs if isinstance(source, Path)}
        self._client = client
        self._pack_names = {folder: digest(content) for folder, content in folders.items()}
        self._packs = {self._pack_names[folder]: content for folder, content in folders.items()}
        self._threads = ThreadPoolExecutor(_JOBS_AT_ONCE)  # each only waits for its job
        self._sent: set[Any] = set()
        self._open, self._lock = True, Lock()

    def submit(self, work: Callable[..., Done], /, *args: Any, **keywords: Any) -> Future[Done]:
        import cloudpickle  # type: ignore[import-untyped]

        worlds: dict[str, WorldHandle] = {}

        def stand_in(value: object) -> object:
            if isinstance(value, WorldHandle):
                worlds[value.digest] = value
                return value.digest, value.packs
            return self._pack_names.get(value) if isinstance(value, Path) else None

        class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
            persistent_id = staticmethod(stand_in)

        try:
            Pickler(job := BytesIO()).dump(partial(work, *args, **keywords))
        except (TypeError, pickle.PicklingError) as error:
            raise Error(f"An agent or a seed cannot be sent to the cluster: {error}.") from None
        return self._threads.submit(self._carry_out, job.getvalue(), worlds)

    def _carry_out(self, job: bytes, worlds: dict[str, WorldHandle]) -> Any:
        letter = partial(_Letter, code_version(), job, list(self._packs), list(worlds))
        answer = self._send(letter({}))
        if answer is None:
            answer = self._send(letter(self._packs | {name: _zipped_world(world) for name, world in worlds.items()}))
        assert answer is not None
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    def _send(self, letter: _Letter) -> bytes | None:
        from distributed import KilledWorker

        try:
            with self._lock:
                if not self._open:
                    raise CancelledError
                self._sent.add(future := self._client.submit(_open, letter, pure=False))
            answer: bytes | None = future.result()
            with self._lock:
                self._sent.discard(future)
            return answer
        except KilledWorker:
            raise WorkersLost("One job ended several workers in a row, most likely for lack of memory.") from None
        except Exception as error:  # the job's own come back as its answer
            raise WorkersLost(
                f"The cluster failed ({type(error).__name__}: {' '.join(str(error).split()):.200}). "
                "Its scheduler and workers must be up, and have worldsim installed."
            ) from None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            self._open, sent = False, list(self._sent)
        with suppress(Exception):  # the scheduler may have gone
            self._client.cancel(sent)
        self._threads.shutdown(wait=False, cancel_futures=True)


def _zipped_pack(folder: Path) -> bytes:
    load_pack(folder)
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.suffix.lower() in _PACK_FILES)
    names = sorted(name for name in found if not any(part.startswith(".") for part in name.parts))
    if sum((folder / name).stat().st_size for name in names) > MAX_PACK_BYTES:
        raise Error(f"The pack {folder} is past the limit of {MAX_PACK_BYTES:,} bytes for a cluster.")
    return _zipped(folder, names)


def _zipped_world(world: WorldHandle) -> bytes:
    with TemporaryDirectory(prefix="worldsim-") as scratch:
        world.store(folder := Path(scratch, "world"))
        return _zipped(folder, [Path(file.name) for file in folder.iterdir()])


def _zipped(folder: Path, names: list[Path]) -> bytes:
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name in names:
            archive.write(folder / name, name)
    return content.getvalue()


def worker_folder() -> Path:
    """Where this worker keeps what it was sent. Dask removes it with the worker."""
    from distributed import get_worker

    return Path(get_worker().local_directory, "worldsim")


def _open(letter: _Letter) -> bytes | None:
    """On a worker: the pickled result and error, or None if it needs the parcels."""
    import cloudpickle

    try:
        if letter.version != code_version():
            raise Error("A worker has another version of worldsim, faker or holidays: install the same everywhere.")
        folder = worker_folder()
        with _unpacking:
            folder.mkdir(exist_ok=True)
            for name in (name for name in (*letter.packs, *letter.worlds) if not (folder / name).exists()):
                if name not in letter.parcels:
                    return None
                with ZipFile(BytesIO(letter.parcels[name])) as archive, replacing(folder / name) as aside:
                    archive.extractall(aside)
            toolbox_of([folder / name for name in letter.packs])  # the job may use classes of theirs

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, key: Any) -> object:
                return folder / key if isinstance(key, str) else stored_handle(key[0], folder / key[0], key[1])

        return bytes(cloudpickle.dumps((Unpickler(BytesIO(letter.job)).load()(), None)))
    except Error as error:
        return pickle.dumps((None, Error(str(error))))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"A job failed on a worker.\n{traceback.format_exc()}")))
