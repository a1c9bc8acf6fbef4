"""One standard-library client for both servers of benchmarks/peers.py, on connections that are kept alive."""

import json
from collections.abc import Callable
from functools import partial
from http.client import HTTPConnection
from itertools import count
from statistics import median
from typing import Any

import peers_work as work

Caller = Callable[[str, dict[str, Any]], object]
_HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
_HELLO = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}
_numbers = count()


def _connect(server: dict[str, Any]) -> HTTPConnection:
    return HTTPConnection(server["url"].removeprefix("http://"), timeout=60)


def poster(server: dict[str, Any]) -> Callable[[str, object], bytes]:
    connection = _connect(server)
    headers = _HEADERS | ({"Authorization": f"Bearer {server['token']}"} if "token" in server else {})

    def post(route: str, body: object) -> bytes:
        connection.request("POST", route, json.dumps(body).encode(), headers)
        response = connection.getresponse()
        work.require(response.status < 300, route)
        return response.read()

    return post


def _request(method: str, parameters: object) -> dict[str, Any]:
    return {"jsonrpc": "2.0", "id": next(_numbers), "method": method, "params": parameters}


def _tool_caller(ask: Callable[[dict[str, Any]], Any]) -> Caller:
    def call(tool: str, arguments: dict[str, Any]) -> None:
        work.require(not ask(_request("tools/call", {"name": tool, "arguments": arguments}))["result"]["isError"], tool)

    return call


def plain(server: dict[str, Any]) -> Caller:
    post = poster(server)
    return lambda tool, arguments: json.loads(post(f"/tools/{tool}", arguments))


def mcp(server: dict[str, Any]) -> Caller:
    post = poster(server)
    return _tool_caller(lambda request: json.loads(post("/mcp", request)))


def mcp_over_sse(server: dict[str, Any]) -> Caller:
    post, listening = poster(server), _connect(server)
    listening.request("GET", "/sse")
    data = (line[5:].strip() for line in listening.getresponse() if line.startswith(b"data:"))
    route = next(data).decode()

    def ask(request: dict[str, Any], _kept_open: HTTPConnection = listening) -> Any:
        post(route, request)
        return next(reply for reply in map(json.loads, data) if reply.get("id") == request["id"])

    ask(_request("initialize", _HELLO))
    post(route, {"jsonrpc": "2.0", "method": "notifications/initialized"})
    return _tool_caller(ask)


def timed(call: Caller, server: dict[str, Any], name: str) -> float:
    """The median wall time of one call."""
    tool, arguments = server["calls"][name]
    return median(work.wall(partial(call, tool, given)) for given in arguments * 15)
