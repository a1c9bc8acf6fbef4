"""What the host and the container agree on."""

import re
from base64 import b64decode, b64encode

WORKSPACE = "/workspace"
MAX_OUTPUT_BYTES = 16_000  # of each stream
MAX_FILE_BYTES = 1_000_000
MAX_FILES = 1000
MAX_TOTAL_CHARS = 16_000_000
MAX_PATH_CHARS = 255

DATABASES = (".db", ".sqlite")
PICTURES = (".png", ".jpg", ".jpeg")
_UNKEPT = {".git", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis"}
_SIDE_FILES = tuple(f"{suffix}-{side}" for suffix in DATABASES for side in ("journal", "wal", "shm"))
_BINARY = re.compile(r"base64:([A-Za-z0-9+/]*={0,2})\n?")


def is_kept(path: str) -> bool:
    """Whether a file passes between the records and the container, in either direction."""
    parts = path.split("/")
    return parts[0] != "logs" and _UNKEPT.isdisjoint(parts) and not path.lower().endswith(_SIDE_FILES)


def kind_of(path: str) -> str:
    name = path.lower()
    if name.endswith(DATABASES):
        return "database"
    return "picture" if name.endswith(PICTURES) else "pdf" if name.endswith(".pdf") else "text"


def as_line(data: bytes) -> str:
    return f"base64:{b64encode(data).decode()}"


def binary_in(content: str) -> bytes | None:
    """The bytes that a "base64:" line stands for."""
    found = _BINARY.fullmatch(content)
    try:
        return b64decode(found[1], validate=True) if found else None
    except ValueError:
        return None
