"""An emulator or redroid in a Docker container, which lasts for one episode."""

from contextlib import ExitStack
from typing import Any, Literal, TypeAlias

from worldsim.devices.android.adb import Adb, wait_until
from worldsim.errors import Error

Kind: TypeAlias = Literal["emulator", "redroid"]
LABEL = "worldsim.android"
_PORTS = {"emulator": "5556/tcp", "redroid": "5555/tcp"}
# An image may be saved with its emulator's locks in it, and the emulator listens only on the container's loopback.
_BEFORE_EMULATOR = (
    'rm -rf /root/.android/avd/*.avd/*.lock; socat TCP-LISTEN:5556,reuseaddr,fork TCP:127.0.0.1:5555 & exec "$@"'
)


def start(kind: Kind, image: str, boot_seconds: float, undo: ExitStack) -> Adb:
    import docker
    from docker.errors import DockerException, ImageNotFound

    try:
        engine = docker.from_env()
    except DockerException as error:
        raise Error(f"Android.{kind} needs a Docker engine, and none answers: {error}") from error
    undo.callback(engine.close)
    port = _PORTS[kind]
    try:
        config = engine.images.get(image).attrs["Config"]
        options: dict[str, Any] = {"command": ["androidboot.redroid_gpu_mode=guest"]}
        if kind == "emulator":
            own = [*(config.get("Entrypoint") or ()), *(config.get("Cmd") or ())]
            options = {"entrypoint": ["/bin/sh", "-c", _BEFORE_EMULATOR, "sh", *own], "devices": ["/dev/kvm"]}
        options["ports"] = {port: ("127.0.0.1", None)}
        container = engine.containers.create(image, privileged=True, labels={LABEL: kind}, **options)
        undo.callback(container.remove, force=True, v=True)
        container.start()

        def require_running() -> None:
            container.reload()
            if container.status != "running":
                raise DockerException(f"it stopped, saying {container.logs(tail=5).decode(errors='replace')!r}")

        def has_booted() -> bool:
            require_running()
            adb.connect()
            return adb.run("getprop", "sys.boot_completed") == "1"

        require_running()
        adb = Adb(f"127.0.0.1:{container.attrs['NetworkSettings']['Ports'][port][0]['HostPort']}")
        undo.callback(adb.disconnect)
        wait_until(has_booted, boot_seconds, f"{image} did not boot in {boot_seconds:g} s.")
    except ImageNotFound:
        raise Error(f"Docker has no image {image}. It runs privileged, so pull and tag one that you trust.") from None
    except DockerException as error:
        raise Error(f"Docker could not run {image}: {error}") from error
    return adb
