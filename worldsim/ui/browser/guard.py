"""What keeps other sites out, and keeps a record's text from ever running."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Any port, so that one can be forwarded. A name that someone else's DNS points at loopback is neither of these.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"  # so the page cannot turn text into markup at all
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class Guard:
    """Serves `app` under /TOKEN/. The token is not a cookie, which every other port of the host would be sent too."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._root = app, f"/{token}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-store")
            await send(message)

        refusal = self._refusal(scope)
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app({**scope, "root_path": self._root}, receive, send_guarded)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, page = headers.get("host", ""), f"{self._root}/"
        if not _OWN_HOST.fullmatch(host):
            return "This server answers only as 127.0.0.1 or localhost."
        if not secrets.compare_digest(scope["path"][: len(page)].encode(), page.encode()):
            return "Open the whole address that worldsim gave. It is new each time that the browser starts."
        is_own = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        follows_link = scope["path"] == page and headers.get("sec-fetch-dest") == "document"
        if headers.get("origin", f"http://{host}") != f"http://{host}" or not (is_own or follows_link):
            return "Another site's page may not use this server."
        return None
