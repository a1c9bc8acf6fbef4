"""The browser's server, for the command line and for notebooks."""

import secrets
import webbrowser
from collections.abc import Iterable
from threading import Thread

from worldsim.harness.listener import Listener
from worldsim.simulation.pack import PackSource
from worldsim.ui.browser.guard import Guard
from worldsim.ui.browser.routes import make_app
from worldsim.ui.browser.source import Browsable, Source


class Browser(Listener):
    """`url` holds a token that is new each time, and whoever has it on this machine can read and review."""

    def __init__(self, source: Browsable, *, port: int = 0, packs: Iterable[PackSource] = ()) -> None:
        token = secrets.token_urlsafe(18)
        super().__init__(Guard(make_app(Source(source, packs)), token), port=port)
        self.url += f"/{token}/"

    def launch(self) -> None:
        """Open the page in the user's web browser, some of which do not return until they are closed."""
        Thread(target=webbrowser.open, args=[self.url], daemon=True).start()

    def __repr__(self) -> str:
        return f"<Browser at {self.url}>"

    def _repr_html_(self) -> str:
        # A link and not a frame, since the page refuses to be framed.
        return f'<a href="{self.url}" target="_blank" rel="noopener noreferrer">Open the worldsim browser</a>'


def browse(source: Browsable, *, port: int = 0, packs: Iterable[PackSource] = (), launch: bool = False) -> Browser:
    """Serve a world, a dataset, a run, some tasks or a stored folder in the background, until `close()`.

    A notebook shows the result as a link. `launch` opens the page at once.
    """
    browser = Browser(source, port=port, packs=packs)
    browser.start()
    if launch:
        browser.launch()
    return browser
