"""The agent's tools, which are the same on the simulated phone and on a real one."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from worldsim.devices.device import Device
from worldsim.devices.phone.records import service
from worldsim.services.kit import Context, Result

Pixel = Annotated[int, Field(ge=0, le=10_000)]
Key: TypeAlias = Literal["back", "home", "enter"]


class Phone(Device):
    """An action leaves what it changes in `context.changes`. `look` then gives the screen as it has become."""

    def look(self, context: Context) -> Result:
        """{"app": its name, "size": [width, height], "tree": nodes with uiautomator's attributes and `children`}"""
        raise NotImplementedError

    def screenshot(self, context: Context) -> bytes:
        """A PNG, with the tree's coordinates."""
        raise NotImplementedError

    def tap(self, context: Context, x: int, y: int) -> None:
        raise NotImplementedError

    def swipe(self, context: Context, x: int, y: int, to_x: int, to_y: int) -> None:
        raise NotImplementedError

    def type(self, context: Context, text: str, replace: bool) -> None:
        raise NotImplementedError

    def press(self, context: Context, key: Key) -> None:
        raise NotImplementedError


def phone_of(context: Context) -> Phone:
    phone: Phone = context.devices[service.name]
    return phone


@service.tool()
def screen(context: Context) -> Result:
    """See the phone's screen as a tree of views, each with its bounds as [left,top][right,bottom]. Every phone tool
    returns the screen as it then is."""
    return phone_of(context).look(context)


@service.tool()
def screenshot(context: Context) -> Result:
    """See the phone's screen as a picture, beside its tree."""
    return phone_of(context).look(context)


@service.tool(writes=True)
def tap(context: Context, x: Pixel, y: Pixel) -> Result:
    """Tap a point of the phone's screen."""
    phone_of(context).tap(context, x, y)
    return phone_of(context).look(context)


@service.tool(writes=True)
def swipe(context: Context, x: Pixel, y: Pixel, to_x: Pixel, to_y: Pixel) -> Result:
    """Swipe from one point of the phone's screen to another. Swipe up to see what lies further down, and down from
    the top edge for the notifications."""
    phone_of(context).swipe(context, x, y, to_x, to_y)
    return phone_of(context).look(context)


@service.tool(writes=True)
def type_(context: Context, text: Annotated[str, Field(max_length=5000)], replace: bool = False) -> Result:
    """Type into the phone's focused field: tap one first. The text follows what is there, unless replace is true."""
    phone_of(context).type(context, text, replace)
    return phone_of(context).look(context)


@service.tool(writes=True)
def press(context: Context, key: Key) -> Result:
    """Press a key of the phone."""
    phone_of(context).press(context, key)
    return phone_of(context).look(context)
