"""A stand-in for a model: an OpenAI-compatible server on loopback, whose replies a test scripts."""

import json
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

USAGE = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}


class Failure(NamedTuple):
    status: int
    message: str = "It went wrong."
    stall: float = 0


OVERFLOW = Failure(400, "This model's maximum context length is 4096 tokens. However, you requested 9000 tokens.")


def says(text):
    return {"role": "assistant", "content": text}


def calls(*made, ids=True):
    """Each is a tool's name and its arguments, as a dict or as raw text."""
    listed = [
        {
            "id": f"call{time.monotonic_ns()}{index}" if ids else "",
            "type": "function",
            "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
        }
        for index, (name, given) in enumerate(made)
    ]
    return {"role": "assistant", "content": None, "tool_calls": listed}


def in_turn(*replies):
    remaining = iter(replies)
    return lambda _: next(remaining)


def following(tasks, prefix=""):
    """Plays the reference of the task whose query is in the prompt."""

    def reply(request):
        prompt = json.dumps(request["messages"])
        task = next(task for task in tasks if json.dumps(task.query)[1:-1] in prompt)
        done = sum(message["role"] == "tool" for message in request["messages"])
        return (
            calls(*[(prefix + step.tool, step.arguments) for step in task.reference[done : done + 1]])
            if done < len(task.reference)
            else says("All done.")
        )

    return reply


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, Failure):
            time.sleep(reply.stall)
            return self.send(reply.status, json.dumps({"error": {"message": reply.message, "type": "error"}}))
        head = {"id": "scripted", "created": 0, "model": request["model"], "usage": USAGE}
        reason = "tool_calls" if reply.get("tool_calls") else "stop"
        if not request.get("stream"):
            choice = {"index": 0, "message": reply, "finish_reason": reason}
            return self.send(200, json.dumps(head | {"object": "chat.completion", "choices": [choice]}))
        delta = reply | {
            "tool_calls": [call | {"index": index} for index, call in enumerate(reply.get("tool_calls", ()))] or None
        }
        choices = [
            {"index": 0, "delta": delta, "finish_reason": None},
            {"index": 0, "delta": {}, "finish_reason": reason},
        ]
        chunks = [json.dumps(head | {"object": "chat.completion.chunk", "choices": [choice]}) for choice in choices]
        return self.send(200, "".join(f"data: {chunk}\n\n" for chunk in [*chunks, "[DONE]"]), "text/event-stream")

    def send(self, status, body, kind="application/json"):
        with suppress(ConnectionError):  # a client that timed out has gone
            self.send_response(status)
            for name, value in {"Content-Type": kind, "Content-Length": len(body.encode()), "Retry-After": "0"}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def scripted_model(script):
    """Yields the server, which has `url` and the `requests` that it got. `script` maps a request to a reply."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.requests, server.url = script, [], f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
