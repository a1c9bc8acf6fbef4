"""The HTTP API. The operator's token opens and finishes episodes. An episode's reaches its own prompt and tools."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import orjson
from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException as Refusal

from worldsim.errors import Error
from worldsim.harness.episodes import OpenEpisodes, Ticket, call_for_real, in_thread, without_blocking
from worldsim.harness.mcp_server import HttpEndpoint
from worldsim.harness.settings import EpisodeOptions
from worldsim.harness.skill import skill_md
from worldsim.tasks import Episode, Task
from worldsim.tasks.audit import MAX_ARGUMENT_BYTES, status_of
from worldsim.tasks.data import Data
from worldsim.tasks.hardware import AndroidSource, DeviceError, with_shell
from worldsim.tasks.toolbox import toolbox_with

_OPERATOR = HTTPBearer(scheme_name="operator", auto_error=False)
_AGENT = HTTPBearer(scheme_name="episode", auto_error=False)


class Opening(EpisodeOptions, defer_build=False):
    task_id: str


class Offer(NamedTuple):
    """What episodes get unless their opening says otherwise. An opening can decline a device, and never name one."""

    shell: bool = False
    android: "AndroidSource | None" = None
    screenshots: bool = False

    def start(self, task: Task, opening: Opening) -> Episode:
        devices = {"shell": self.shell, "android": self.android is not None}
        for name, offered in devices.items():
            if getattr(opening, name) and not offered:
                raise Error(f"This server offers no {name}: whoever starts it can give --{name}.")
        unsaid = {name: offered for name, offered in devices.items() if name not in opening.model_fields_set}
        return task.episode(**opening.model_copy(update=unsaid).for_episode(0, self.android, self.screenshots))


class Closing(Data, defer_build=False):
    reply: str = ""


def _json(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(orjson.dumps(data), status, headers, "application/json")


def _bearer(request: Request) -> str:
    return request.headers.get("authorization", "").partition(" ")[2].strip()


async def _body(request: Request) -> str:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_ARGUMENT_BYTES:
            raise HTTPException(413, f"The body is past the limit of {MAX_ARGUMENT_BYTES:,} bytes.")
    try:
        return body.decode("utf-8-sig")
    except UnicodeError:
        raise HTTPException(400, "Send the arguments as JSON in UTF-8.") from None


def make_app(tasks: Mapping[str, Task], episodes: OpenEpisodes, operator_token: str, offer: Offer) -> FastAPI:
    def episode_of(request: Request) -> Episode:
        episode = episodes.with_token(request.path_params.get("token") or _bearer(request))
        if episode is None:
            raise HTTPException(401, "Give an open episode's token, as: Authorization: Bearer TOKEN")
        return episode

    async def call_tool(request: Request) -> Response:
        episode, path = episode_of(request), request.scope["path"]
        name = path.removeprefix("/tools/") if path.startswith("/tools/") else episode.routes.get(path)
        if name is None:
            raise HTTPException(404, "No tool has this route. GET /SKILL.md lists them.")
        result = await call_for_real(episode, name, await _body(request))
        status = status_of(result)
        return _json(result, status, {"Retry-After": str(result["retry_after_seconds"])} if status == 429 else None)

    mcp = HttpEndpoint(episode_of)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with mcp.running():
                yield
        finally:
            # Here, since uvicorn passes a SIGTERM on once it has stopped, and nothing runs after that.
            await in_thread(episodes.close)

    app = FastAPI(title="worldsim", summary=__doc__, lifespan=lifespan, redoc_url=None)
    app.add_exception_handler(
        Refusal, lambda _, error: _json({"error": getattr(error, "detail", "")}, getattr(error, "status_code", 500))
    )
    app.add_exception_handler(Error, lambda _, error: _json({"error": str(error)}, 400))
    app.add_exception_handler(DeviceError, lambda _, error: _json({"error": str(error)}, 503))
    app.include_router(_operator_routes(tasks, episodes, operator_token, offer))
    agent: dict[str, Any] = {"tags": ["agent"], "dependencies": [Depends(_AGENT)]}

    @app.get("/prompt", **agent)
    async def prompt(request: Request) -> Response:
        """The opening chat messages, in OpenAI's format."""
        return _json({"messages": episode_of(request).messages})

    @app.get("/tools", **agent)
    async def tools(request: Request) -> Response:
        """The tools' schemas, in OpenAI's format. Call one by name at POST /tools/NAME, or at its own route."""
        return _json({"tools": episode_of(request).tools})

    @app.get("/SKILL.md", response_class=PlainTextResponse, **agent)
    async def skill(request: Request) -> str:
        """The tools as curl commands."""
        return skill_md(episode_of(request))

    # Plain routes, which skip FastAPI's own parsing: a tool validates its arguments itself.
    app.router.add_route("/mcp", mcp)  # type: ignore[arg-type]
    app.router.add_route("/mcp/{token}", mcp)  # type: ignore[arg-type]
    app.router.add_route("/{service}/{route:path}", call_tool, methods=["POST"])
    _document_tools(app, tasks, offer.shell)
    return app


def _operator_routes(tasks: Mapping[str, Task], episodes: OpenEpisodes, token: str, offer: Offer) -> APIRouter:
    async def operator(request: Request) -> None:
        if not secrets.compare_digest(_bearer(request).encode(), token.encode()):
            raise HTTPException(401, "This needs the operator's token, as: Authorization: Bearer TOKEN")

    def release(episode_id: str) -> Episode:
        if (episode := episodes.release(episode_id)) is None:
            raise HTTPException(404, f"There is no open episode {episode_id!r:.40}.")
        return episode

    router = APIRouter(tags=["operator"], dependencies=[Depends(_OPERATOR), Depends(operator)])

    @router.get("/tasks")
    async def list_tasks() -> Response:
        shown = ("id", "seed", "category", "query")
        return _json({"tasks": [{name: getattr(task, name) for name in shown} for task in tasks.values()]})

    @router.get("/episodes")
    async def count_episodes() -> Response:
        return _json({"open": len(episodes)})

    @router.post("/episodes", status_code=201)
    async def open_episode(opening: Opening, request: Request) -> Response:
        """Start an episode. Give the agent its token, and keep its id."""
        if opening.task_id not in tasks:
            raise HTTPException(404, f"There is no task {opening.task_id!r:.120}. GET /tasks lists them.")

        def start() -> tuple[Episode, Ticket]:
            episode = offer.start(tasks[opening.task_id], opening)
            return episode, episodes.admit(episode)

        # It may have to load a world or wait for a phone, which would hold up every other episode.
        episode, ticket = await in_thread(start)
        if episode.has_real_devices and await request.is_disconnected():  # nobody has its id, so nobody would free them
            return await discard_episode(ticket.id)
        mcp_url = f"{request.base_url}mcp/{ticket.token}"
        return _json(
            {"episode_id": ticket.id, "token": ticket.token, "mcp_url": mcp_url, "messages": episode.messages}, 201
        )

    @router.post("/episodes/{episode_id}/finish")
    async def finish_episode(episode_id: str, closing: Closing | None = None) -> Response:
        """End an episode, and get its grade and its calls."""
        episode = release(episode_id)
        # A check may run a command, even if the episode has no shell.
        grade = await in_thread(lambda: episode.finish(closing.reply if closing else ""))
        return _json(grade.to_data() | {"calls": [(call.tool, call.arguments_json.decode()) for call in episode.calls]})

    @router.delete("/episodes/{episode_id}")
    async def discard_episode(episode_id: str) -> Response:
        episode = release(episode_id)
        await without_blocking(episode, episode.close)
        return _json({"status": "discarded"})

    return router


def _document_tools(app: FastAPI, tasks: Mapping[str, Task], shell: bool) -> None:
    """Add each tool's route to the OpenAPI document, when that is first asked for."""
    plain = app.openapi
    replies = {
        "200": {"description": "The result."},
        "400": {"description": "The call changed nothing. `error` says how to mend it."},
        "429": {"description": "An injected error. Try again."},
        "500": {"description": "An injected error. Try again."},
        "503": {"description": "A real device broke, and the episode has no verdict."},
    }

    def openapi() -> dict[str, Any]:
        document = plain()
        toolbox = next((task.origin.stage(task)[1] for task in tasks.values()), toolbox_with())
        for tool in (with_shell(toolbox) if shell else toolbox).offered.values():
            body = {"required": True, "content": {"application/json": {"schema": tool.schema}}}
            operation = {"operationId": tool.name, "tags": [tool.service], "description": tool.description}
            document["paths"][tool.route] = {
                "post": operation | {"requestBody": body, "responses": replies, "security": [{"episode": []}]}
            }
        return document

    app.openapi = openapi  # type: ignore[method-assign]
