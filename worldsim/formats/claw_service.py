"""An exported task's services for Claw-Anything's, claw-eval's and ClawEnvKit's runners, from fixtures/ alone.

One process serves them all, since they share an episode. It never reads the verifier.
"""

import asyncio
import glob
import os
import secrets
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson
import uvicorn
from fastapi import FastAPI, Request, Response

from worldsim.errors import Error
from worldsim.events import Record
from worldsim.formats.claw_fixtures import OUR_PORT, PORTS
from worldsim.formats.stage import FIXTURES, STAGE, VARIABLE, Stage, packs_named
from worldsim.harness.listener import LOOPBACK
from worldsim.tasks.audit import Audit, status_of
from worldsim.tasks.faults import SPARED, draw_fault
from worldsim.tasks.imported.audits import audit_of

TASKS_VARIABLE = "WORLDSIM_TASKS"
_ERROR_TYPES = {429: "rate_limit", 500: "server_error"}


def _json(data: object, status: int = 200) -> Response:
    return Response(orjson.dumps(data), status, {"Retry-After": "2"} if status == 429 else None, "application/json")


class Services:
    """`with_lists` adds the lists of writes to an audit. ClawEnvKit would count each of them as another call."""

    def __init__(self, stage: Stage, error_rate: float = 0, with_lists: bool = True) -> None:
        self._stage, self._error_rate, self._with_lists = stage, error_rate, with_lists
        self._reset()
        self.app = app = FastAPI(openapi_url=None)
        app.add_api_route("/openapi.json", self._openapi)
        app.add_api_route("/injected_errors", self._injected_errors)
        app.add_api_route("/{service}/audit", self._audit)
        app.add_api_route("/{service}/health", lambda: _json({"status": "ok"}), methods=["GET", "POST"])
        app.add_api_route("/{service}/{route:path}", self._post, methods=["POST"])

    def _reset(self) -> None:
        self._session = self._stage.session()
        self._calls: list[tuple[str, Audit]] = []
        self._injected: list[Record] = []

    async def _openapi(self) -> Response:
        paths = {
            tool.route: {"post": {"requestBody": {"content": {"application/json": {"schema": tool.schema}}}}}
            for tool in self._stage.toolbox.offered.values()
        }
        return _json({"openapi": "3.1.0", "info": {"title": "worldsim", "version": "1"}, "paths": paths})

    async def _injected_errors(self) -> Response:
        return _json({"errors": self._injected, "total": len(self._injected)})

    async def _audit(self, service: str) -> Response:
        audit = audit_of(service, self._calls, self._stage.toolbox.offered, self._stage.snapshot)
        return _json(audit if self._with_lists else {"calls": audit["calls"]})

    async def _post(self, service: str, route: str, request: Request) -> Response:
        if request.headers.get("x-health-check"):
            return _json({"status": "ok"})
        if route == "reset":
            self._reset()
            return _json({"status": "reset"})
        if (name := self._session.routes.get(path := f"/{service}/{route}")) is None:
            return _json({"error": "No tool has this route."}, 404)
        arguments = (await request.body()).decode("utf-8-sig", "replace")
        if self._error_rate and service not in SPARED:
            # Not by the session, whose slow replies move the clock: a trace must replay without them.
            error, delay = draw_fault(secrets.randbits(32), self._session.time, 0, self._error_rate)
            if error:
                noted = {"endpoint": path, "status": error["status"], "error_type": _ERROR_TYPES[error["status"]]}
                self._injected.append(noted | {"timestamp": datetime.now(UTC).timestamp()})
                return _json(error, error["status"])
            await asyncio.sleep(delay)
        result = self._session.call(name, arguments)
        self._calls.append((datetime.now(UTC).isoformat(), self._session.calls[-1]))
        return _json(result, status_of(result))


def find_fixtures(task_id: str) -> Path:
    """Only later versions of Claw-Anything's runner tell a service where its task is."""
    if (named := Path(os.environ.get(VARIABLE, ""))).is_absolute() and named.exists():
        return named if named.is_dir() else named.parent
    root = Path(os.environ.get(TASKS_VARIABLE) or Path.cwd())
    if root.resolve().name == task_id and (root / FIXTURES / STAGE).exists():
        return root / FIXTURES
    for depth in range(4):
        for found in sorted(root.glob("*/" * depth + f"{glob.escape(task_id)}/{FIXTURES}/{STAGE}")):
            return found.parent
    raise Error(f"Task {task_id} is not under {root}: set {TASKS_VARIABLE} to the folder that holds it.")


def _number(kind: type[Any], default: float, *names: str) -> Any:
    name = next((name for name in names if os.environ.get(name)), None)
    try:
        return kind(os.environ[name]) if name else default
    except ValueError:
        raise Error(f"{name} must be a number, not {os.environ[str(name)]!r}.") from None


def _serve(services: Services, port: int, others: Sequence[int] = ()) -> None:
    try:
        listeners = [socket.create_server((LOOPBACK, port))]
    except (OSError, OverflowError) as error:
        raise Error(f"Cannot listen on {LOOPBACK}:{port}: {error}.") from None
    for other in others:
        with suppress(OSError, OverflowError):  # whatever answers there will not replay, which the grader reports
            listeners.append(socket.create_server((LOOPBACK, other)))
    for listener in listeners:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Silent, since their runner never empties the pipe that it gives for errors.
    uvicorn.Server(uvicorn.Config(services.app, ws="none", log_config=None, access_log=False)).run(listeners)


def serve_for_claw(task_id: str, service: str) -> None:
    """PORT is the named service's, and the others move with it."""
    stage, usual = Stage(find_fixtures(task_id), packs_named()), PORTS.get(service, OUR_PORT)
    port = _number(int, usual, "PORT")
    others = [other + port - usual for other in (*PORTS.values(), OUR_PORT) if other != usual]
    _serve(Services(stage, _number(float, 0, "CLAW_INJECT_ERRORS", "ERROR_RATE")), port, others)


def serve_for_clawenvkit(fixtures: Path) -> None:
    services = Services(Stage(fixtures, packs_named()), _number(float, 0, "ERROR_RATE"), with_lists=False)
    _serve(services, _number(int, PORTS["gmail"], "PORT"))


if __name__ == "__main__":
    try:
        if len(sys.argv) != 3:
            raise Error("Give a task's id and the name of one of its services.")
        serve_for_claw(*sys.argv[1:])
    except Error as error:
        sys.exit(str(error))
