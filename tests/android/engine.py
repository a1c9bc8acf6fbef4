"""Stands in for a Docker engine, over its HTTP API. A container's port leads to the sandbox's adbd."""

import json
import socketserver
import threading
from http.server import BaseHTTPRequestHandler

SOCKET = "/tmp/engine.sock"


class Engine(socketserver.ThreadingUnixStreamServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(SOCKET, Handler)
        self.containers, self.status = [], "running"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, request, body):
        if request == "GET version":
            return {"ApiVersion": "1.43"}
        if request == "GET images/phone/json":
            return {"Id": "phone", "Config": {"Entrypoint": ["/boot.sh"], "Cmd": ["tail", "-f", "a log"]}}
        if request == "POST containers/create":
            self.containers.append(json.loads(body))
            return {"Id": "one"}
        if request == "GET containers/one/json":
            ports = {port: [{"HostPort": "5555"}] for port in self.containers[-1]["ExposedPorts"]}
            state = {"State": {"Status": self.status}, "Config": {"Tty": True}}
            return {"Id": "one", "NetworkSettings": {"Ports": ports}, **state}
        if request == "DELETE containers/one":
            return self.containers.pop()
        return {"POST containers/one/start": {}, "GET containers/one/logs": "no binder"}.get(request)


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        path = self.path.partition("?")[0].removeprefix("/v1.43").lstrip("/")
        answer = self.server.answer(f"{self.command} {path}", self.rfile.read(int(self.headers["Content-Length"] or 0)))
        self.send_response(404 if answer is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"message": "No such image"} if answer is None else answer).encode())

    do_GET = do_POST = do_DELETE = respond

    def log_message(self, *_):
        pass
