"""The workspace as real files: putting records in, and finding what a command did to them."""

import os
import shutil
import stat
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from . import databases, rules

ROOT = Path(rules.WORKSPACE)


class Known(NamedTuple):
    digest: bytes
    size: int
    content: str
    meaning: str  # two files with one meaning are the same, whatever their bytes


class Unkept(Exception):
    """Why a file is not read back."""


class Folder:
    def __init__(self) -> None:
        self._known: dict[str, Known] = {}
        # A copied or moved document says what the original said. A picture's text cannot be had in any other way.
        self._documents: dict[tuple[str, bytes], Known] = {}
        # A database that is changed and changed back gets its record's own text again.
        self._spellings: dict[tuple[str, str], str] = {}
        self._unkept: dict[str, str] = {}

    def remove(self, name: str) -> None:
        self._known.pop(name, None)
        with suppress(OSError):
            (ROOT / name).unlink()

    def put(self, name: str, content: str, rendered: str | None, modified: float) -> bool:
        """`rendered` is a "base64:" line, if the host has drawn the file."""
        kind, meaning = rules.kind_of(name), content
        data = rules.binary_in(rendered or content)
        if data is None and kind == "database" and (built := databases.build(content)):
            data, meaning = built
        data = content.encode() if data is None else data
        path = ROOT / name
        self.remove(name)
        try:
            _make_room(path)
            for side in ("journal", "wal", "shm") if kind == "database" else ():
                Path(f"{path}-{side}").unlink(missing_ok=True)
            path.write_bytes(data)
            path.chmod(0o755 if data.startswith(b"#!") else 0o644)
            os.utime(path, (modified, modified))
        except OSError:
            self.remove(name)
            return False
        self._known[name] = known = Known(sha256(data).digest(), len(data), content, _plain(kind, meaning))
        if kind != "text":
            self._documents[kind, known.digest] = known
            self._spellings.setdefault((name, known.meaning), content)
        return True

    def read_back(self, began: float, now: float) -> dict[str, Any]:
        """What differs from the last look. A file written since the real time `began` gets the world's time."""
        before, unkept, changed = self._known, dict[str, str](), {}
        self._known, total = {}, 0
        # The files that were there come first, so that new ones cannot crowd them out.
        for name in sorted(_names(ROOT), key=lambda name: (name not in before, name)):
            old = before.get(name)
            try:
                if not old and len(self._known) >= rules.MAX_FILES:
                    raise Unkept(f"the workspace keeps {rules.MAX_FILES:,} files")
                new = self._read(name, old)
                is_changed = not old or new.content != old.content
                if is_changed and total + len(new.content) > rules.MAX_TOTAL_CHARS:
                    raise Unkept(f"the workspace keeps {rules.MAX_TOTAL_CHARS:,} characters")
            except Unkept as reason:
                unkept[name] = str(reason)
                continue
            self._known[name], total = new, total + len(new.content)
            if is_changed:
                changed[name] = new.content
            if began - 1 <= (ROOT / name).stat().st_mtime <= began + 3600:
                os.utime(ROOT / name, (now, now))
        news = {ascii(name)[1:-1]: reason for name, reason in unkept.items() if self._unkept.get(name) != reason}
        self._unkept = unkept
        return {"changed": changed, "deleted": [name for name in before if name not in self._known], "unkept": news}

    def _read(self, name: str, old: Known | None) -> Known:
        path, kind = ROOT / name, rules.kind_of(name)
        if len(name) > rules.MAX_PATH_CHARS or not name.isprintable() or name != name.strip():
            raise Unkept("its path is too long or has odd characters")
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode):
            raise Unkept("it is a link or a special file")
        if status.st_size > max(rules.MAX_FILE_BYTES, old.size if old else 0):
            raise Unkept(f"it is over {rules.MAX_FILE_BYTES:,} bytes")
        _grant(path, stat.S_IRUSR)
        data = path.read_bytes()
        digest = sha256(data).digest()
        # A database's latest rows may still be in a file beside it.
        if kind != "database" or not any(Path(f"{path}-{side}").exists() for side in ("wal", "journal")):
            if old and old.digest == digest:
                return old
            if same := self._documents.get((kind, digest)):
                return same._replace(content=old.content) if old and old.meaning == same.meaning else same
        content = _text_of(path, kind, data)
        if kind == "database":  # opening it has moved those rows in
            data = path.read_bytes()
            digest = sha256(data).digest()
        content = rules.as_line(data) if content is None else content
        meaning = _plain(kind, content)
        content = old.content if old and old.meaning == meaning else self._spellings.get((name, meaning), content)
        return Known(digest, len(data), content, meaning)


def date_folders(now: float) -> None:
    for folder, inner, _ in os.walk(ROOT):
        inner[:] = [name for name in inner if rules.is_kept(name) and len(folder) <= rules.MAX_PATH_CHARS]
        with suppress(OSError):
            os.utime(folder, (now, now))


def _plain(kind: str, content: str) -> str:
    return " ".join(content.split()) if kind == "pdf" else content


def _text_of(path: Path, kind: str, data: bytes) -> str | None:
    """None for a file that no text would bring back."""
    if kind == "database":
        return databases.dump(path)
    with suppress(OSError, subprocess.SubprocessError, UnicodeError):
        if kind == "pdf":
            command = ["pdftotext", "-layout", "-enc", "UTF-8", "-", "-"]
            text = subprocess.run(command, input=data, capture_output=True, timeout=5, check=True).stdout.decode()
            return "\f".join(page.rstrip() for page in text.removesuffix("\f").split("\f")) if text.strip() else None
        if kind == "text" and b"\0" not in data and rules.binary_in(text := data.decode()) is None:
            return text
    return None


def _grant(path: Path, bits: int) -> None:
    if (mode := path.stat().st_mode) & bits != bits:
        path.chmod(stat.S_IMODE(mode) | bits)


def _names(folder: Path) -> Iterator[str]:
    """Everything that is not a folder. No link is followed."""
    _grant(folder, stat.S_IRWXU)
    for entry in list(os.scandir(folder)):
        name, is_folder = entry.path.removeprefix(f"{ROOT}/"), entry.is_dir(follow_symlinks=False)
        if not rules.is_kept(name):
            if entry.name == ".git" and is_folder:
                # Edits all bear one time here. With an index older than they are, git compares what the files hold.
                with suppress(OSError):
                    os.utime(f"{entry.path}/index", (1, 1), follow_symlinks=False)
        elif is_folder and len(name) <= rules.MAX_PATH_CHARS:
            yield from _names(Path(entry.path))
        else:
            yield name


def _make_room(path: Path) -> None:
    """What stands in a record's way was never read back: a link, a special file or a folder of such."""
    for folder in reversed(path.parents[: -len(ROOT.parts)]):
        if folder.is_symlink() or not folder.is_dir():
            folder.unlink(missing_ok=True)
            folder.mkdir()
    if path.is_dir():
        shutil.rmtree(path)
