"""Draw a screen's nodes as a PNG."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import Lock

from fonticon_mdi7 import MDI7  # type: ignore[import-untyped]
from PIL import Image, ImageColor, ImageDraw, ImageFont

from worldsim.devices.phone.nodes import HEIGHT, WIDTH, Box, Icon, Label, Node, Rect, placed

Colour = tuple[int, ...]
_SMOOTHING = 4
_FIXED = {"ink": "#1b1c1f", "muted": "#474a51", "faint": "#70747c", "line": "#d9dbe1", "white": "#fff", "card": "#fff"}
_FIXED |= {"glass": "#6a5aa8"}
_TINTS = {"accent": 1.0, "tint": 0.16, "ground": 0.06}  # the app's colour, thinned with white
_fonts = Lock()  # FreeType's faces are not safe to share between threads


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf"
    font = ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_name("SemiBold" if bold else "Regular")
    return font


@cache
def _icon_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"), size)


def _lettering(text: str, font: ImageFont.FreeTypeFont, anchor: str) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor)
    return mask, left, top


@lru_cache(maxsize=8192)
def _word(word: str, size: int, bold: bool) -> tuple[Image.Image, int, int, float]:
    """Its mask, the mask's corner, and its advance. Words recur far more often than lines do."""
    with _fonts:
        font = _font(size, bold)
        return *_lettering(word, font, "lm"), font.getlength(f"{word} ")


@cache
def _icon(name: str, size: int) -> tuple[Image.Image, int, int]:
    with _fonts:
        return _lettering(getattr(MDI7, name).rpartition(".")[2], _icon_font(size), "mm")


@cache
def _corners(radius: int) -> list[Image.Image]:
    disc = Image.new("L", (2 * radius * _SMOOTHING,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(_SMOOTHING)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@cache
def _wallpaper() -> Image.Image:
    shades = Image.linear_gradient("L").resize((WIDTH, HEIGHT))
    return Image.composite(Image.new("RGB", shades.size, "#54408f"), Image.new("RGB", shades.size, "#14508c"), shades)


@cache
def _colour(name: str, accent: str) -> Colour:
    if name in _TINTS:
        return tuple(round(255 - (255 - part) * _TINTS[name]) for part in ImageColor.getrgb(accent))
    return ImageColor.getrgb(_FIXED.get(name, name))


class _Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, HEIGHT))
        self.clip: Rect = (0, 0, WIDTH, HEIGHT)

    def fill(self, colour: Colour, left: int, top: int, right: int, bottom: int) -> None:
        top, bottom = max(top, self.clip[1]), min(bottom, self.clip[3])
        if top < bottom and left < right:
            self.image.paste(colour, (left, top, right, bottom))

    def stamp(self, colour: Colour, mask: Image.Image, x: int, y: int) -> None:
        top, bottom = max(y, self.clip[1]), min(y + mask.height, self.clip[3])
        if top < bottom and mask.width:
            shown = mask if bottom - top == mask.height else mask.crop((0, top - y, mask.width, bottom - y))
            self.image.paste(colour, (x, top), shown)

    def box(self, box: Box, colour: Colour, x: int, y: int) -> None:
        radius, right, bottom = min(box.radius, box.width // 2, box.height // 2), x + box.width, y + box.height
        self.fill(colour, x, y + radius, right, bottom - radius)
        if radius:
            self.fill(colour, x + radius, y, right - radius, y + radius)
            self.fill(colour, x + radius, bottom - radius, right - radius, bottom)
            places = ((left, top) for top in (y, bottom - radius) for left in (x, right - radius))
            for corner, (left, top) in zip(_corners(radius), places, strict=True):
                self.stamp(colour, corner, left, top)

    def label(self, label: Label, colour: Colour, x: float, y: int) -> None:
        if not self.clip[1] - label.size < y < self.clip[3] + label.size:
            return
        words = [_word(word, label.size, label.bold) for word in label.text.split()]
        width = sum(word[3] for word in words) - _word("", label.size, label.bold)[3]
        x -= width * "lmr".index(label.align) / 2
        for mask, left, top, advance in words:
            self.stamp(colour, mask, round(x) + left, y + top)
            x += advance

    def icon(self, icon: Icon, colour: Colour, x: int, y: int) -> None:
        mask, left, top = _icon(icon.name, icon.size)
        self.stamp(colour, mask, x + left, y + top)


def paint(root: Node, accent: str) -> bytes:
    canvas = _Canvas()
    for node, left, top, canvas.clip in placed(root):
        for mark in node.marks:
            if mark.colour == "wallpaper":
                canvas.image.paste(_wallpaper())
                continue
            colour, x, y = _colour(mark.colour, accent), left + mark.x, top + mark.y
            if isinstance(mark, Box):
                canvas.box(mark, colour, x, y)
            elif isinstance(mark, Label):
                canvas.label(mark, colour, x, y)
            else:
                canvas.icon(mark, colour, x, y)
    output = BytesIO()
    canvas.image.save(output, "PNG", compress_level=1)
    return output.getvalue()
