"""What the services that keep tagged or growing text have in common."""

from collections.abc import Callable, Iterable

from worldsim.events import Record


def tagged(
    records: list[Record],
    tags: Iterable[str | None] | None,
    column: str = "tags",
    match: Callable[[Iterable[bool]], bool] = all,
) -> list[Record]:
    """The records whose list has the tags, in any case and with or without a #. With no tag given, all of them."""

    def spelt(names: Iterable[str | None]) -> set[str]:
        return {name.lstrip("#").casefold() for name in names if name}

    wanted = spelt(tags or ())
    return [record for record in records if not wanted or match(map(spelt(record[column]).__contains__, wanted))]


def with_line(content: str, line: str) -> str:
    return content + line if not content or content.endswith("\n") else f"{content}\n{line}"
