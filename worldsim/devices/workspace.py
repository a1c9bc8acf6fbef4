"""File tools over an in-memory workspace that holds the activity logs. No path ever reaches the host."""

import posixpath
from typing import Annotated

from pydantic import AfterValidator, Field

from worldsim.services.kit import Context, Count, Offset, Refused, Result, Service, Text, Touched, page

service = Service("workspace", "files, among them the activity logs")


def _inside(path: str) -> str:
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


files = service.table("files", File, "FILE", text=("path", "content"), harmless=True)


def _paths(context: Context, under: str) -> list[str]:
    everything = [*context.snapshot.log_files, *(file["path"] for file in context.rows(files))]
    found = [path for path in everything if not under or f"{path}/".startswith(f"{under}/")]
    if under and not found:
        raise Refused(f"There is no file or folder {under}. List the files to see what there is.")
    return found


def _lines(context: Context, path: str) -> list[str]:
    if path in context.snapshot.log_files:
        return context.snapshot.log_files[path]
    lines: list[str] = context.get(files, path)["content"].splitlines()
    return lines


@service.tool("files")
def list_files(context: Context, path: Path = "", max_results: Count = 100, offset: Offset = 0) -> Result:
    """List the files under a folder, or all of them."""
    return page("files", _paths(context, path), max_results, offset)


@service.tool("files/read")
def read_file(
    context: Context,
    path: Path,
    offset: Annotated[int, Field(ge=-(10**9), le=10**9)] = 0,
    max_lines: Annotated[int, Field(ge=1, le=1000)] = 200,
) -> Result:
    """Read a file, skipping `offset` lines. A negative offset counts from the end, where a log's latest entries are."""
    if path not in _paths(context, path):
        raise Refused(f"{path or '/'} is a folder. List it to see its files.")
    lines = _lines(context, path)
    start = max(len(lines) + offset, 0) if offset < 0 else offset
    shown = lines[start : start + max_lines]
    return {"path": path, "content": "\n".join(shown), "total": len(lines), "returned": len(shown), "offset": start}


@service.tool("files/search")
def search_files(context: Context, query: Text, path: Path = "", max_results: Count = 50, offset: Offset = 0) -> Result:
    """Find the lines that hold every word of the query, in one file or under a folder. Case is ignored."""
    words = query.casefold().split()
    matches = []
    for name in _paths(context, path):
        hits = list(enumerate(_lines(context, name), 1))
        for word in words:
            hits = [hit for hit in hits if word in hit[1].casefold()]
        matches += [{"path": name, "line": number, "text": line} for number, line in hits]
    return page("matches", matches, max_results, offset)


@service.tool("files/write", creates=files)
def write_file(context: Context, path: Path, content: str) -> Result:
    """Create or replace a text file. The logs are read-only."""
    if not path or path.split("/")[0] == "logs":
        raise Refused("Give the path of a file outside logs/, which is read-only.")
    for other in _paths(context, ""):
        if other.startswith(f"{path}/") or path.startswith(f"{other}/"):
            raise Refused(f"{path} clashes with {other}: one name cannot be both a file and a folder.")
    context.create(files, path=path, content=content)
    return {"status": "written", "path": path, "characters": len(content)}
