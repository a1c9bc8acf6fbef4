"""Pictures, each known by a description of what it shows."""

from worldsim.services.common.by_path import Confidence, at_path
from worldsim.services.kit import Context, Created, Result, Service, Text

service = Service("caption", "descriptions of what pictures show")


class Image:
    image_id: str
    image_path: Text
    caption: Text
    confidence: Confidence = 0.92
    saved_at: Created


images = service.table(
    "images",
    Image,
    "CAP",
    order="-saved_at",
    text=("image_path", "caption"),
    brief=("image_id", "image_path", "saved_at"),
)

list_images = service.lists(images, "list_images", "images")
get_image = service.gets(images, "get_image", "images/get")
save_image = service.creates(images, "save_image", fields=("image_path", "caption", "confidence"), offered=False)


@service.tool("describe")
def describe_image(context: Context, image_path: str = "") -> Result:
    """Say what the latest image with this path or file name shows."""
    return at_path(context, images, "image_path", image_path)
