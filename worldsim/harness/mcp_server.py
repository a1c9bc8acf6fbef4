"""An episode's tools over MCP: on a server's HTTP endpoint, on stdio, or on stdio as a bridge to a server."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from inspect import signature
from typing import Any
from urllib.parse import quote

import orjson
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from worldsim.errors import Error
from worldsim.harness.episodes import call_for_real
from worldsim.services.kit import Result
from worldsim.tasks import Episode
from worldsim.tasks.audit import MAX_ARGUMENT_BYTES
from worldsim.tasks.hardware import DeviceError
from worldsim.tasks.session import SCREENSHOT

NAME = "worldsim"
_PROMPT = "task"
_BRIDGE_TIMEOUT = 60  # but a call waits as long as its command or its phone takes
# Without it, every call lists all the tools to look for parameters that travel in headers. mcp 2.0, which some
# trainers pin, does not have the option.
_NO_HEADER_PARAMETERS: dict[str, Any] = {
    name: lambda _: None for name in signature(Server).parameters.keys() & {"get_tool_input_schema"}
}


class Backend:
    """What MCP needs of an episode, wherever that is."""

    def __init__(
        self,
        tools: Callable[[], list[dict[str, Any]]],
        messages: Callable[[], list[dict[str, str]]],
        call: Callable[[str, dict[str, Any] | None], Awaitable[Result]],
    ) -> None:
        self.tools, self.messages, self.call = tools, messages, call

    @classmethod
    def local(cls, episode: Episode) -> "Backend":
        return cls(
            lambda: episode.tools, lambda: episode.messages, lambda name, given: call_for_real(episode, name, given)
        )

    @classmethod
    def remote(cls, url: str, token: str) -> "Backend":
        """An episode on a server. This process then holds no verifier."""
        import httpx

        client = httpx.Client(
            base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=_BRIDGE_TIMEOUT, trust_env=False
        )
        try:
            opening = client.get("/prompt").json()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise Error(f"No worldsim server answers at {url}: {error}.") from None
        if "messages" not in opening:
            raise Error(f"The server at {url} has no open episode with the token in WORLDSIM_TOKEN.")

        patient = httpx.Timeout(_BRIDGE_TIMEOUT, read=None)

        def post(name: str, given: dict[str, Any] | None) -> Result:
            return dict(client.post(f"/tools/{quote(name, safe='')}", json=given or {}, timeout=patient).json())

        return cls(
            lambda: client.get("/tools").json()["tools"],
            lambda: opening["messages"],
            lambda *call: asyncio.to_thread(post, *call),
        )


def _server(backend_of: Callable[[Any], Backend]) -> Server[Any]:
    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        functions = (tool["function"] for tool in backend_of(context).tools())
        return types.ListToolsResult(
            tools=[
                types.Tool(name=tool["name"], description=tool["description"], input_schema=tool["parameters"])
                for tool in functions
            ]
        )

    async def call_tool(context: Any, request: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await backend_of(context).call(request.name, request.arguments)
        except DeviceError as error:
            result = {"error": str(error)}
        picture = result.pop(SCREENSHOT, None)
        content: list[types.ContentBlock] = [types.TextContent(text=orjson.dumps(result).decode())]
        if picture:
            content.append(types.ImageContent(data=picture, mime_type="image/png"))
        return types.CallToolResult(content=content, is_error="error" in result)

    async def list_prompts(*_: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(
            prompts=[types.Prompt(name=_PROMPT, description="Who you work for, and what they ask.")]
        )

    async def get_prompt(context: Any, _: Any) -> types.GetPromptResult:
        texts = (types.TextContent(text=message["content"]) for message in backend_of(context).messages())
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=text) for text in texts])

    return Server(
        NAME,
        **_NO_HEADER_PARAMETERS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def serve_stdio(backend: Backend) -> None:
    """Serve until the client closes its end."""

    async def serve() -> None:
        server = _server(lambda _: backend)
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    asyncio.run(serve())


class HttpEndpoint:
    """An ASGI app for all of a server's episodes. It keeps no session: each request's token picks the episode."""

    def __init__(self, episode_of: Callable[[Request], Episode]) -> None:
        self._episode_of = episode_of
        server = _server(lambda context: Backend.local(episode_of(context.request)))
        self._manager = StreamableHTTPSessionManager(
            server, json_response=True, stateless=True, max_request_body_size=2 * MAX_ARGUMENT_BYTES
        )

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._manager.run()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._episode_of(Request(scope))
        await self._manager.handle_request(scope, receive, send)
