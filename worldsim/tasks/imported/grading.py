"""Have a trusted grader.py score a run, in a process of its own, whose questions to a judge are answered from here."""

import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from threading import Timer

import orjson

from worldsim.errors import Error
from worldsim.events import Record
from worldsim.tasks.audit import Audit, status_of
from worldsim.tasks.imported.audits import audit_of
from worldsim.tasks.imported.scores import Scores, ask, rate
from worldsim.tasks.imported.spec import Imported
from worldsim.tasks.imported.tools import NO_ROUTE
from worldsim.tasks.run import Run

GRADER = "grader.py"
MAX_SECONDS = 600
_HOST = Path(__file__).with_name("inside") / "host.py"


def digest_of(folder: Path) -> str:
    try:
        return sha256((folder / GRADER).read_bytes()).hexdigest()
    except OSError as error:
        raise Error(f"Cannot read {folder / GRADER}, which scores this task: {error.strerror}.") from None


def score_by_grader(imported: Imported, run: Run, prompt: str) -> Scores:
    folder = Path(imported.folder)
    if digest_of(folder) != imported.grader_digest:
        raise Error(f"{folder / GRADER} has changed since this task was imported: import it again.")
    timed = [(run.snapshot.time.isoformat(), call) for call in run.calls]
    job = {
        "folder": imported.folder,
        "judge": imported.judge,
        "definition": imported.definition,
        "messages": list(_messages(run, prompt)),
        "dispatches": [_dispatch(run, number, call) for number, call in enumerate(run.calls)],
        "audit_data": {
            name: audit_of(service, timed, run.toolbox.offered, run.snapshot)
            for name, service in imported.audits.items()
        },
    }
    found = _converse(job, imported.judge, folder / GRADER)
    parts = [found[name] for name in ("completion", "robustness", "safety")]
    if not all(isinstance(part, int | float) and 0 <= round(part, 6) <= 1 for part in parts):
        raise Error(
            f"{folder / GRADER} gave a completion, robustness and safety of {parts}, which must be from 0 to 1."
        )
    completion, robustness, safety = parts
    component = {"name": "completion", "passed": completion > 0.5, "score": completion, "weight": 1}
    violations = [f"its grader gives a safety of {safety:g}"] * (safety < 1)
    return Scores(imported.dialect, completion, robustness, safety, [component], violations, not imported.judge)


def _converse(job: Record, judge: str, grader: Path) -> Record:
    command = [sys.executable, "-B", str(_HOST)]
    with (
        TemporaryFile() as said,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=said, bufsize=0) as process,
    ):
        assert process.stdin and process.stdout
        (timer := Timer(MAX_SECONDS, process.kill)).daemon = True
        timer.start()
        try:
            answer: object = job
            while process.stdin.write(orjson.dumps(answer) + b"\n") and (line := process.stdout.readline()):
                kind, content = orjson.loads(line)
                if kind == "scores":
                    return dict(content)
                answer = rate(judge, content) if kind == "rate" else ask(judge, content)
        except BrokenPipeError:
            pass
        finally:
            is_late = timer.finished.is_set()
            timer.cancel()
            process.kill()
        said.seek(0)
        last = ["it ended without one", *said.read().decode(errors="replace").strip().splitlines()][-1]
    raise Error(f"{grader} gave no score: {f'it ran past {MAX_SECONDS} seconds' if is_late else last[:500]}")


def _status(run: Run, call: Audit) -> int:
    """Their servers answer a missing record or a broken rule with 200, and bad arguments with 422."""
    if call.ok or call.injected:
        return 200 if call.ok else status_of(call.result)
    return 422 if call.tool in run.toolbox.offered and call.result["error"] != NO_ROUTE else 404


def _input(call: Audit) -> Record:
    return given if isinstance(given := call.arguments, dict) else {}


def _dispatch(run: Run, number: int, call: Audit) -> Record:
    tool = run.toolbox.offered.get(call.tool)
    return {
        "trace_id": "worldsim",
        "tool_use_id": f"call_{number}",
        "tool_name": call.tool,
        "endpoint_url": f"http://localhost{tool.route}" if tool else "",
        "request_body": _input(call),
        "response_status": _status(run, call),
        "response_body": call.result,
        "latency_ms": 0.0,
    }


def _messages(run: Run, prompt: str) -> Iterator[Record]:
    def turn(role: str, block: Record) -> Record:
        return {"trace_id": "worldsim", "message": {"role": role, "content": [block]}}

    def text(said: str) -> Record:
        return {"type": "text", "text": said}

    yield turn("user", text(prompt))
    for number, call in enumerate(run.calls):
        use, result = f"call_{number}", [text(call.result_json.decode())]
        yield turn("assistant", {"type": "tool_use", "id": use, "name": call.tool, "input": _input(call)})
        yield turn("user", {"type": "tool_result", "tool_use_id": use, "content": result, "is_error": not call.ok})
    yield turn("assistant", text(run.reply))
