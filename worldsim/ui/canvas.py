"""What the plots share: a figure that shows itself once in a notebook, its colours, and text that stays text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING, Any

from worldsim.errors import Error

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which people with colour blindness can tell apart.
BLUE, RED, GREEN, ORANGE, PINK, SKY = "#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9"
PALETTE = (BLUE, RED, GREEN, ORANGE, PINK, SKY)
GREY = "#8c8c8c"
_STYLE: Any = {"font.size": 9, "axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False}


@contextmanager
def canvas(width: float, height: float, title: str) -> Iterator["Figure"]:
    """pyplot never knows of the figure, so it is not shown a second time, opens no window and needs no closing."""
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
        from matplotlib.text import Text
    except ImportError:
        raise Error("Plots need worldsim's plots extra, or `pip install matplotlib`.") from None

    with rc_context(_STYLE):
        figure = Figure(figsize=(width, height), layout="constrained")
        figure.suptitle(title, x=0.01, ha="left", fontsize=11, fontweight="bold")
        yield figure
        for text in figure.findobj(Text):
            text.set(parse_math=False, usetex=False)
    vars(figure)["_repr_png_"] = partial(_png, figure)


def _png(figure: "Figure") -> tuple[bytes, dict[str, int]]:
    """At twice the size that it is shown at, for sharp text."""
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=2 * figure.dpi)
    return picture.getvalue(), {"width": round(figure.get_figwidth() * figure.dpi)}


def legend(figure: "Figure", entries: Sequence[tuple[Any, str]]) -> None:
    """Under the plot. The labels are set afterwards, since matplotlib drops one that starts with an underscore."""
    if entries:
        handles = [handle for handle, _ in entries]
        made = figure.legend(handles, ["-"] * len(entries), loc="outside lower center", ncols=min(len(entries), 4))
        for text, (_, label) in zip(made.get_texts(), entries, strict=True):
            text.set_text(label)
