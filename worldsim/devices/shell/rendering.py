"""PDFs and pictures of a record's text. The same text gives the same bytes."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from itertools import islice
from textwrap import wrap

from worldsim.devices.shell.inside import rules

_PDF_COLUMNS, _PDF_POINTS, _PDF_MARGIN = 200, 10, 50
_A4 = (595, 842)
_MAX_PAGES = 1000
_IMAGE_DESCRIPTION = 270  # an Exif tag
_PICTURE_COLUMNS, _PICTURE_LINES, _PICTURE_POINTS = 70, 150, 20


def rendered(path: str, content: str) -> str | None:
    """The file as a "base64:" line, or None if its content needs no drawing."""
    kind = rules.kind_of(path)
    if kind not in ("pdf", "picture") or rules.binary_in(content) is not None:
        return None
    return _drawn("PDF" if kind == "pdf" else "PNG" if path.lower().endswith(".png") else "JPEG", content)


@lru_cache(maxsize=256)
def _drawn(form: str, content: str) -> str:
    return rules.as_line(_pdf(content) if form == "PDF" else _picture(content, form))


def _lines(text: str, columns: int) -> Iterator[str]:
    for line in text.expandtabs().splitlines():
        yield from wrap(line, columns, break_on_hyphens=False) or [""]


def _pdf(content: str) -> bytes:
    from reportlab.pdfgen.canvas import Canvas

    file = BytesIO()
    canvas = Canvas(file, invariant=1)
    for page in content.split("\f", _MAX_PAGES):
        lines = list(_lines(page, _PDF_COLUMNS))
        # A page grows to fit its text, so that pages and lines stay as the record has them.
        width = max(_A4[0], 2 * _PDF_MARGIN + 0.6 * _PDF_POINTS * max(map(len, lines), default=0))
        height = max(_A4[1], 2 * _PDF_MARGIN + 1.3 * _PDF_POINTS * len(lines))
        canvas.setPageSize((width, height))
        canvas.setFont("Courier", _PDF_POINTS)
        for number, line in enumerate(lines):
            shown = line.encode("cp1252", errors="replace").decode("cp1252")
            if shown != line:  # the font lacks a letter, but the text layer need not
                canvas.addLiteral(f"/Span <</ActualText <FEFF{line.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawString(_PDF_MARGIN, height - _PDF_MARGIN - 1.3 * _PDF_POINTS * number, shown)
            if shown != line:
                canvas.addLiteral("EMC")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _picture(content: str, form: str) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    lines = list(islice(_lines(content, _PICTURE_COLUMNS), _PICTURE_LINES))
    # Pillow's own font has no accents and no currency signs.
    font = ImageFont.truetype(BytesIO(files("reportlab").joinpath("fonts/Vera.ttf").read_bytes()), _PICTURE_POINTS)
    step = _PICTURE_POINTS * 3 // 2
    width = max((int(font.getlength(line)) for line in lines), default=0)
    picture = Image.new("L", (max(width + 2 * step, 480), step * (len(lines) + 2)), "white")
    draw = ImageDraw.Draw(picture)
    for number, line in enumerate(lines, 1):
        draw.text((step, step * number), line, font=font, fill="black")
    # The container knows a picture by its bytes, so two texts that look alike must not give the same ones.
    label = Image.Exif()
    label[_IMAGE_DESCRIPTION] = sha256(content.encode()).hexdigest()[:16]
    file = BytesIO()
    picture.save(file, form, exif=label)
    return file.getvalue()
