"""The Docker engine, and the image that containers start from."""

import os
import threading
import time
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from worldsim.errors import Error

if TYPE_CHECKING:
    from docker import DockerClient

LABEL = "worldsim.shell"
AGENT_ID = 1000
PACKAGES = "python3 python3-pytest git sqlite3 jq poppler-utils faketime tzdata"
# Under libfaketime 0.9.10, Python's timed locks hang unless the monotonic clock is left real, and then `time.sleep`
# fails. A sleep made of `select` works.
_SLEEP = "import select, time; time.sleep = staticmethod(lambda s, wait=select.select: wait([], [], [], s) and None)"
DOCKERFILE = f"""\
FROM debian:bookworm-slim
RUN apt-get update \\
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {PACKAGES} \\
 && rm -rf /var/lib/apt/lists/* \\
 && ln -s python3 /usr/bin/python \\
 && echo '{_SLEEP}' >/usr/local/lib/python3.11/dist-packages/sleep.pth \\
 && useradd --uid {AGENT_ID} --home-dir /tmp --shell /bin/bash user
"""
DEFAULT_IMAGE = f"worldsim-shell:{sha256(DOCKERFILE.encode()).hexdigest()[:12]}"
_building = threading.Lock()


def connect(needed_by: str) -> "DockerClient":
    """A client of an engine that answers. The caller closes it."""
    import docker

    try:
        client = docker.from_env()  # which asks the engine for its version
    except (docker.errors.DockerException, OSError) as error:
        raise Error(
            f"{needed_by} needs Docker, and no engine answers: install and start Docker, or set DOCKER_HOST ({error})."
        ) from None
    if not client.api.base_url.startswith("http+docker://localhost"):
        client.close()
        raise Error(f"{needed_by} needs a Docker engine on this machine: set DOCKER_HOST to a unix:// address.")
    return client


def image_on(client: "DockerClient") -> str:
    """The name of the image to run. The default one is built if the engine lacks it."""
    from docker.errors import DockerException, ImageNotFound

    chosen = os.environ.get("WORLDSIM_IMAGE")
    name = chosen or DEFAULT_IMAGE
    with _building:
        with suppress(ImageNotFound):
            client.images.get(name)
            return name
        if chosen:
            raise Error(f"WORLDSIM_IMAGE names {chosen!r}, which Docker does not have: pull or build it first.")
        try:
            client.images.build(fileobj=BytesIO(DOCKERFILE.encode()), tag=name, rm=True, forcerm=True)
        except DockerException as error:
            raise Error(f"The shell's image cannot be built: set WORLDSIM_IMAGE to use another ({error}).") from None
    return name


def sweep(client: "DockerClient", older_than_seconds: float = 600) -> None:
    """Remove what a process left if it was killed between making a container and starting it."""
    from docker.errors import APIError

    for found in client.api.containers(all=True, filters={"label": LABEL, "status": "created"}):
        if found["Created"] < time.time() - older_than_seconds:
            with suppress(APIError, OSError):  # another process may be sweeping too
                client.api.remove_container(found["Id"], v=True)
                for path in (Path(mount["Source"]) for mount in found["Mounts"] if mount["Type"] == "bind"):
                    if path.parent.name.startswith("worldsim-") and path.is_socket():
                        path.unlink()
                        path.parent.rmdir()
