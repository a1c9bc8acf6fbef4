"""A local web page that replays a world, plays and reviews tasks, and reads a run."""

from worldsim.ui.browser.server import Browser, browse

__all__ = ["Browser", "browse"]
