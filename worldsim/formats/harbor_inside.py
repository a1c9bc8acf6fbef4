"""What runs in a Harbor task's containers: `serve` beside the agent, and `grade` once it has gone."""

import sys
from pathlib import Path
from typing import NoReturn

import orjson

from worldsim.devices.shell.switchboard import Switchboard
from worldsim.errors import Error
from worldsim.files import append_lines, write_json
from worldsim.formats.stage import Reported, Stage, read_task, replayed
from worldsim.services.kit import Result

STAGE = Path("/opt/stage")
SOCKET = Path("/run/worldsim/socket")
CALLS = Path("/var/lib/worldsim/calls.jsonl")
TESTS = Path("/tests")
VERDICT = Path("/logs/verifier")


class _OpenSwitchboard(Switchboard):
    """It answers at any time, since the agent's commands are not ours to run."""

    def serve(self, path: Path) -> NoReturn:
        self._listener.bind(str(path))
        path.chmod(0o666)
        self._listener.listen(128)
        while True:
            self._calls = 0
            self.answer_one()


def serve(stage: Path = STAGE, socket: Path = SOCKET, calls: Path = CALLS) -> NoReturn:
    session = Stage(stage).session()
    calls.parent.mkdir(parents=True, exist_ok=True)
    calls.write_bytes(b"")

    def call(tool: str, arguments: str) -> Result:
        result = None
        try:
            result = session.call(tool, arguments)
            return result
        finally:  # a call that breaks the server is kept too, so that its run gets no verdict
            append_lines(calls, [orjson.dumps(Reported(tool, arguments, result)) + b"\n"])

    _OpenSwitchboard(call, session.offered).serve(socket)


def grade(stage: Path = STAGE, tests: Path = TESTS, calls: Path = CALLS, verdict: Path = VERDICT) -> None:
    """Whatever keeps the calls from being replayed leaves no reward, which Harbor counts as an error and not as 0."""
    try:
        made = [Reported(**orjson.loads(line)) for line in calls.read_bytes().splitlines()]
    except (OSError, ValueError, TypeError):
        raise Error(f"{calls} was not collected whole from the world's container, so there is no verdict.") from None
    result = replayed(read_task(tests, Stage(stage)), made).finish()
    print(result)
    write_json(verdict / "grade.json", result.to_data())
    (verdict / "reward.txt").write_text(f"{result.score}\n", encoding="utf-8")


if __name__ == "__main__":
    serve() if sys.argv[1] == "serve" else grade()
