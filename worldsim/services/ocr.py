"""Scans, screenshots and photos that have writing in them."""

from worldsim.services.common.by_path import Confidence, at_path
from worldsim.services.kit import Context, Created, Result, Service, Text

service = Service("ocr", "the text in scans, screenshots and photographed papers")


class Image:
    image_id: str
    image_path: Text
    text: str
    language: str = "en"
    confidence: Confidence = 0.95
    saved_at: Created


images = service.table(
    "images",
    Image,
    "OCR",
    order="-saved_at",
    text=("image_path", "text"),
    brief=("image_id", "image_path", "language", "saved_at"),
)

list_images = service.lists(images, "list_images", "images")
get_image = service.gets(images, "get_image", "images/get")
save_image = service.creates(
    images, "save_image", fields=("image_path", "text", "language", "confidence"), offered=False
)


@service.tool("extract")
def extract_text(context: Context, image_path: str = "", language: str = "auto") -> Result:
    """Read the text in the latest image with this path or file name. Its language is detected, whatever you give."""
    return at_path(context, images, "image_path", image_path)
