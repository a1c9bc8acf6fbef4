"""A progress bar, for a terminal or a notebook."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int, shown: bool) -> Iterator[Callable[[int], object]]:
    # The plain bar, since the notebook ones need widgets that many kernels lack.
    from tqdm import tqdm

    # A notebook paints stderr red, as if something were wrong.
    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    with tqdm(desc=label, total=total, disable=not shown, file=sys.stdout if in_notebook else sys.stderr) as bar:
        yield bar.update
