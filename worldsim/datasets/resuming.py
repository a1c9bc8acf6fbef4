"""The worlds that a build has finished, kept so that the same call can take them up after a kill."""

from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from worldsim.datasets.dataset import code_version
from worldsim.datasets.filling import Delivery
from worldsim.datasets.ordering import Order
from worldsim.errors import Error
from worldsim.files import link_or_copy, read_manifest, remove, write_manifest
from worldsim.simulation.storage import Rejection
from worldsim.streams import digest

_RECEIPT = "delivery.json"


class Kept:
    """Nothing here is synced. What is not whole fails its checksum, and is made again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._this_call = uuid4().hex

    def place_of(self, order: Order) -> Path:
        """Named by all that decides the world. A seed defined in the running program may have changed unseen."""
        who = order.who if isinstance(order.who, str) else order.who.model_dump_json()
        code = code_version() if all(isinstance(pack, Path) for pack in order.packs) else self._this_call
        return self.folder / digest(order.recipe.model_dump_json(), who, order.stage, order.held_out_seeds, code)

    def put(self, order: Order, delivery: Delivery, files: dict[str, bytes]) -> None:
        remove(place := self.place_of(order))
        place.mkdir(parents=True)
        for name, content in files.items():
            (place / name).write_bytes(content)
        plain = delivery._asdict() | {
            "lines": [[line.decode() for line in lines] for lines in delivery.lines],
            "marks": list(map(sorted, delivery.marks)),
            "rejections": list(map(tuple, delivery.rejections)),
        }
        seals = {name: sha256(content).hexdigest() for name, content in files.items()}
        write_manifest(place / _RECEIPT, {"files": seals, "delivery": plain})

    def get(self, order: Order) -> Delivery | None:
        place = self.place_of(order)
        try:
            receipt = read_manifest(place, _RECEIPT, "delivery")
            if any(sha256((place / name).read_bytes()).hexdigest() != seal for name, seal in receipt["files"].items()):
                return None
        except (Error, OSError):
            return None
        plain = Delivery(**(data := receipt["delivery"]))
        return plain._replace(
            lines=[[line.encode() for line in lines] for lines in data["lines"]],
            marks=list(map(set, plain.marks)),
            rejections=list(map(Rejection._make, plain.rejections)),
        )

    def copy_world(self, order: Order, target: Path) -> None:
        target.mkdir(parents=True)
        for file in self.place_of(order).iterdir():
            if file.name != _RECEIPT:
                link_or_copy(file, target / file.name)
