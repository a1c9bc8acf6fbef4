"""A progress bar, for a terminal or a notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int, shown: bool) -> Iterator[Callable[[int], object]]:
    # The plain bar, since the notebook ones need widgets that many kernels lack.
    from tqdm import tqdm

    with tqdm(desc=label, total=total, disable=not shown) as bar:
        yield bar.update
