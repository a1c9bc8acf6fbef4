"""File tools over an in-memory workspace that holds the persona's files and the logs. No path reaches the host."""

import posixpath
from typing import Annotated

from pydantic import AfterValidator, Field

from worldsim.events import Record
from worldsim.services.kit import Context, Count, Offset, Refused, Result, Service, Text, Touched, page

service = Service("workspace", "the files on the user's computer, and the activity logs")

_MAX_MATCH_CHARS = 1000


def _inside(path: str) -> str:
    if "\0" in path:
        raise ValueError("a path cannot hold a null character")
    relative = posixpath.normpath(posixpath.join("/workspace", path.strip()))
    if relative != "/workspace" and not relative.startswith("/workspace/"):
        if ".." in path.split("/"):
            raise ValueError("the path leads out of the workspace")
        return relative.lstrip("/")
    return relative.removeprefix("/workspace").lstrip("/")


Path = Annotated[str, Field(max_length=255), AfterValidator(_inside)]


class File:
    path: str
    content: str
    modified_at: Touched


# A check on a new file covers its path and its content, even if the call that made it was a move.
files = service.table("files", File, "FILE", text=("path", "content"), audience=("path", "content"), harmless=True)


def _paths(context: Context, under: str) -> list[str]:
    """The persona's files come first, so that the logs do not bury them."""
    everything = [*(file["path"] for file in context.rows(files)), *context.snapshot.log_files]
    found = [path for path in everything if not under or f"{path}/".startswith(f"{under}/")]
    if under and not found:
        raise Refused(f"There is no file or folder {under}. List the files to see what there is.")
    return found


def _lines(context: Context, path: str) -> list[str]:
    """Only a line feed ends a line, so that what is read can be quoted to `edit_file`."""
    if file := context.find(files, path):
        content: str = file["content"]
        return content.removesuffix("\n").split("\n") if content else []
    if (lines := context.snapshot.log_files.get(path)) is None:
        _paths(context, path)
        raise Refused(f"{path or '/'} is a folder. List it to see its files.")
    return lines


def _folded_log(context: Context, path: str) -> str:
    return context.snapshot.derived(("folded", path), lambda: "\n".join(_lines(context, path)).casefold())


def _outside_logs(path: str) -> str:
    if not path or path.split("/")[0] == "logs":
        raise Refused("Give the path of a file outside logs/, which is read-only.")
    return path


def _existing(context: Context, path: str) -> Record:
    file = context.find(files, _outside_logs(path))
    if file is None:
        _paths(context, path)
        raise Refused(f"{path} is a folder. Give one file at a time.")
    return file


def _put(context: Context, path: str, content: str) -> None:
    if file := context.find(files, _outside_logs(path)):
        context.update(files, file, content=content)
        return
    for other in (file["path"] for file in context.rows(files)):
        if other.startswith(f"{path}/") or path.startswith(f"{other}/"):
            raise Refused(f"{path} clashes with {other}: one name cannot be both a file and a folder.")
    context.create(files, path=path, content=content)


@service.tool("files")
def list_files(context: Context, path: Path = "", max_results: Count = 100, offset: Offset = 0) -> Result:
    """List the files under a folder, or all of them."""
    return page("files", _paths(context, path), max_results, offset)


@service.tool("files/read", opens=files)
def read_file(
    context: Context,
    path: Path,
    offset: Annotated[int, Field(ge=-(10**9), le=10**9)] = 0,
    max_lines: Annotated[int, Field(ge=1, le=1000)] = 200,
    skip_chars: Offset = 0,
    max_chars: Annotated[int, Field(ge=1, le=10**6)] = 100_000,
) -> Result:
    """Read a file, skipping `offset` lines. A negative offset counts from the end, where a log's latest entries are.

    `skip_chars` and `max_chars` page within very long lines. A PDF or a picture gives its text, a database its SQL.
    """
    lines = _lines(context, path)
    start = max(len(lines) + offset, 0) if offset < 0 else offset
    shown = lines[start : start + max_lines]
    text, end = "\n".join(shown), skip_chars + max_chars
    result = {"path": path, "content": text[skip_chars:end], "total": len(lines), "returned": len(shown)}
    return result | {"offset": start} | ({"next_skip_chars": end} if end < len(text) else {})


@service.tool("files/search", searches=files)
def search_files(context: Context, query: Text, path: Path = "", max_results: Count = 50, offset: Offset = 0) -> Result:
    """Find the lines that hold every word of the query, in one file or under a folder. Case is ignored.

    A file that has the words only in its path is shown by its first line.
    """
    words = query.casefold().split()
    matches = []
    for name in _paths(context, path):
        if name.startswith("logs/") and not all(word in _folded_log(context, name) for word in words):
            continue
        lines = _lines(context, name)
        hits = list(enumerate(lines, 1))
        for word in words:
            hits = [hit for hit in hits if word in hit[1].casefold()]
        if not hits and name != path and context.find(files, name) and all(word in name.casefold() for word in words):
            hits = [(1, lines[0] if lines else "")]
        matches += [{"path": name, "line": number, "text": _around(words[0], line)} for number, line in hits]
    return page("matches", matches, max_results, offset)


def _around(word: str, line: str) -> str:
    if len(line) <= _MAX_MATCH_CHARS:
        return line
    start = max(line.casefold().find(word) - _MAX_MATCH_CHARS // 2, 0)
    return line[start : start + _MAX_MATCH_CHARS]


@service.tool("files/write", creates=files)
def write_file(context: Context, path: Path, content: str) -> Result:
    """Create or replace a file. The logs are read-only. Keep working files of your own under scratch/."""
    _put(context, path, content)
    return {"status": "written", "path": path, "characters": len(content)}


@service.tool("files/edit", writes=True)
def edit_file(context: Context, path: Path, old_text: Annotated[str, Field(min_length=1)], new_text: str) -> Result:
    """Replace one passage of a file. `old_text` must occur exactly once, spaces and line ends included."""
    file = _existing(context, path)
    content: str = file["content"]
    start = content.find(old_text)
    if start < 0:
        raise Refused(f"old_text is not in {path}. Read the file, and copy the passage exactly.")
    if start != content.rfind(old_text):
        raise Refused(f"old_text occurs more than once in {path}. Include more of the text around it.")
    context.update(files, file, content=content.replace(old_text, new_text))
    return {"status": "edited", "path": path, "line": content.count("\n", 0, start) + 1}


@service.tool("files/move", creates=files)
def move_file(context: Context, path: Path, new_path: Path) -> Result:
    """Move or rename one file. `new_path` includes the file's name, and must not be taken."""
    file = _existing(context, path)
    if context.find(files, new_path):
        raise Refused(f"{new_path} already exists. Choose another name, or delete it first.")
    _put(context, new_path, file["content"])
    context.delete(files, path)
    return {"status": "moved", "path": new_path}


@service.tool("files/delete", writes=True)
def delete_file(context: Context, path: Path) -> Result:
    """Delete one file."""
    context.delete(files, _existing(context, path)["path"])
    return {"status": "deleted", "path": path}


@service.tool(creates=files, offered=False)
def append_to_file(context: Context, path: Path, text: str, header: str = "") -> Result:
    """Add lines to the end of a file. One that does not exist is begun with `header`."""
    file = context.find(files, path)
    parts = (file["content"] if file else header, text)
    _put(context, path, "".join(part.removesuffix("\n") + "\n" for part in parts if part))
    return {"status": "appended", "path": path}
