"""The page's files, and the JSON that it asks for."""

from datetime import date
from importlib.resources import files
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Body, Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError

from worldsim.datasets import review
from worldsim.errors import Error
from worldsim.ui.browser import apps, calls, replay, runs, tasks
from worldsim.ui.browser.playing import Attempts
from worldsim.ui.browser.records import Finder
from worldsim.ui.browser.source import Moment, Source

# Spelt out, since a machine's own table of types may call a module plain text.
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
Text = Annotated[str, Body(embed=True, max_length=100_000)]
Gestures = Annotated[list[tuple[Literal["tap", "swipe", "type", "press"], dict[str, Any]]], Body(max_length=1000)]
Week = Annotated[date | None, Query(ge=date(1000, 1, 1), le=date(9000, 1, 1))]


def _json(data: object, status: int = 200) -> Response:
    return Response(orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS), status, media_type="application/json")


def make_app(source: Source) -> FastAPI:
    app = FastAPI(openapi_url=None)
    static = {file.name: file for file in files(__package__).joinpath("static").iterdir()}

    @app.exception_handler(Error)
    def refused(_: Request, error: Error) -> Response:
        return _json({"error": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return _json({"error": f"{fault['loc'][-1]}: {fault['msg']}."}, 400)

    for router in (_world_routes(source), _task_routes(source), _play_routes(source)):
        app.include_router(router, prefix="/api")

    @app.get("/")
    @app.get("/static/{name}")
    async def file(name: str = "index.html") -> Response:
        if name not in static:
            raise HTTPException(404)
        # The token in the address is new with each server, so a kept file is never out of date.
        kept = {"cache-control": "private, max-age=86400"} if name != "index.html" else None
        return Response(static[name].read_bytes(), headers=kept, media_type=_TYPES.get(name.rpartition(".")[2]))

    return app


def _world_routes(source: Source) -> APIRouter:
    router, finder = APIRouter(), Finder()
    Now = Annotated[Moment, Depends(source.moment)]

    @router.get("/timeline")
    def timeline(now: Now) -> Response:
        return _json(replay.timeline(now.world))

    @router.get("/deltas")
    def deltas(now: Now) -> Response:
        return _json(replay.deltas(now))

    @router.get("/mail")
    def mail(
        now: Now, table: str = "", folder: str = "", q: str = "", id: str = "", offset: int | None = None
    ) -> Response:
        return _json(apps.mail(now.snapshot, finder, table, folder, q, id, offset))

    @router.get("/calendar")
    def calendar(now: Now, week: Week = None, id: str = "") -> Response:
        return _json(apps.calendar(now.snapshot, week, id) | {"now": now.snapshot.time})

    @router.get("/chats")
    def chats(now: Now, table: str = "", room: str = "", id: str = "", offset: int | None = None) -> Response:
        return _json(apps.chats(now.snapshot, table, room, id, offset))

    @router.get("/tables")
    def tables(now: Now, table: str = "", q: str = "", id: str = "", offset: int | None = None) -> Response:
        return _json(finder.table(now.snapshot, table, q, id, offset))

    @router.get("/logs")
    def logs(now: Now, service: str = "", q: str = "", offset: int | None = None) -> Response:
        return _json(replay.logs(now.snapshot, service, q, offset))

    @router.get("/persona")
    def persona(now: Now) -> Response:
        return _json(now.snapshot.persona)

    @router.get("/search")
    def search(now: Now, q: str = "", table: str = "", offset: int | None = None) -> Response:
        return _json(finder.search(now.snapshot, q, table, offset))

    @router.get("/schemas")
    def schemas(now: Now) -> Response:
        return _json(replay.filled_schemas(now.snapshot))

    @router.post("/sql")
    def sql(now: Now, query: Text) -> Response:
        return _json(replay.sql(now.snapshot, query))

    @router.post("/phone")
    def phone(now: Now, gestures: Gestures) -> Response:
        return _json(calls.phone_after(now, gestures))

    return router


def _task_routes(source: Source) -> APIRouter:
    router = APIRouter()

    @router.get("/source")
    def overview() -> Response:
        return _json(source.overview())

    @router.get("/tasks")
    def listing() -> Response:
        return _json(tasks.listing(source))

    @router.get("/answer")
    def answer(task: str) -> Response:
        return _json(tasks.answer(source.task(task)))

    if report := source.report:

        @router.get("/run")
        def run() -> Response:
            return _json(runs.overview(report))

        @router.get("/trial")
        def trial(task: str, number: int = 0) -> Response:
            return _json(runs.trajectory(report, task, number))

    if dataset := source.dataset:

        @router.get("/reviews")
        def reviews() -> Response:
            return _json(tasks.reviews(dataset))

        @router.post("/reviews")
        def decide(
            task: Text,
            verdict: Annotated[review.Verdict | None, Body()] = None,
            note: Annotated[str | None, Body()] = None,
        ) -> Response:
            return _json(review.decide(dataset, task, verdict, note).model_dump())

    return router


def _play_routes(source: Source) -> APIRouter:
    router, attempts = APIRouter(prefix="/attempts"), Attempts()

    @router.post("")
    def start(task: Text) -> Response:
        return _json({"attempt": attempts.start(source.task(task))})

    @router.get("/{key}")
    def resume(key: str) -> Response:
        return _json(attempts[key].opening() | attempts[key].progress())

    @router.post("/{key}/calls")
    def call(key: str, tool: Text, arguments: Annotated[dict[str, Any], Body()]) -> Response:
        return _json(attempts[key].call(tool, arguments))

    @router.post("/{key}/finish")
    def finish(key: str, reply: Text) -> Response:
        return _json(attempts[key].finish(reply))

    return router
