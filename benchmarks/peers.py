"""Time worldsim beside the peers that install, on equal work, and print each ratio against its target.

The peers get a virtual environment of their own, which the first run makes. docs/performance.md has the method.
"""

import argparse
import json
import os
import subprocess
import sys
import venv
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import peers_http as http
from peers_work import TERMS, Figures, shown

HERE = Path(__file__).resolve().parent
PEERS = ("meta-agents-research-environments==1.2.0", "eventsourcing==9.5.6")
ARE, EVENTSOURCING = "are", "eventsourcing"
_COLD_STARTS = 3
# Each prints the CPU time of a new process, from the interpreter's start to the result of a search.
_COLD = {
    "worldsim": """
import worldsim
episode = worldsim.load(sys.argv[1] + "/world").tasks()[0].episode()
found = episode.call("gmail_list_messages", {"query": sys.argv[2]})["messages"]
""",
    ARE: """
from are.simulation.data_handler.importer import JsonScenarioImporter
from are.simulation.environment import Environment
scenario = JsonScenarioImporter().import_from_json_to_benchmark(open(sys.argv[1] + "/scenario.json").read())[0]
scenario.initialize()
Environment().register_apps(scenario.apps)
found = scenario.get_app("Mail").search_emails(sys.argv[2])
""",
}


class Row(NamedTuple):
    figure: str
    label: str
    target: int | None = None  # how many times better than the peer
    peer: str = ARE


ROWS = [
    Row("cold", "Cold start to first tool call", 6),
    Row("episode", "New episode, against a reset", 500),
    Row("get", "Get", 16),
    Row("first search", "Search: the first of a table in a loaded world", 4),
    Row("search", "Search: later ones, in any episode", 4),
    Row("create", "Create", 15),
    *(Row(f"http {name}", f"HTTP: {name}", 5) for name in ("get", "search", "create")),
    Row("mcp get", "MCP over HTTP: get"),
    Row("grade", "Grading ten calls", 9),
    Row("memory", "Memory for each open episode", 100),
    Row("append 1", "Durable append, for each event: one at a time", None, EVENTSOURCING),
    Row("append 100", "The same, in batches of 100", 2, EVENTSOURCING),
    Row("append 1000", "The same, in batches of 1,000", 2, EVENTSOURCING),
    Row("replay", "Replay, for each event", 5, EVENTSOURCING),
]


def peers_python(folder: Path) -> Path:
    python, record = folder / "bin" / "python", folder / "installed.txt"
    if not record.exists() or record.read_text().split() != list(PEERS):
        print(f"Installing the peers into {folder}, which takes about 800 MB.", file=sys.stderr)
        venv.create(folder, with_pip=True)
        (folder / ".gitignore").write_text("*\n")
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS], check=True)
        record.write_text("\n".join(PEERS))
    return python


class Side:
    """One library. Each of its jobs runs in a new process, which gets no API key and may keep its bytecode."""

    def __init__(self, name: str, python: Path, folder: Path) -> None:
        self.name, self.python, self.folder = name, python, folder
        self.figures: defaultdict[str, list[float]] = defaultdict(list)
        passed_on = ("PATH", "HOME", "PYTHONPATH") if name == "worldsim" else ("PATH", "HOME")
        self._environment = {key: os.environ[key] for key in passed_on if key in os.environ}
        self._environment |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_OFFLINE": "1"}

    @contextmanager
    def _running(self, *arguments: object) -> Iterator[Any]:
        """The first line that a process prints. Its input is closed afterwards, which ends a server."""
        command, pipe = list(map(str, [self.python, *arguments])), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=self._environment, cwd=self.folder) as process:
            assert process.stdout
            if not (line := process.stdout.readline()):
                sys.exit(f"The side of {self.name} failed, as it says above.")
            yield json.loads(line)
            process.communicate()

    def job(self, name: str) -> Any:
        return self._running(HERE / f"peers_{self.name}.py", name, self.folder)

    def record(self, figures: Figures) -> None:
        for name, value in figures.items():
            self.figures[name].append(value)

    def run(self, job: str) -> None:
        with self.job(job) as figures:
            self.record(figures or {})

    def start_cold(self) -> None:
        code = f"import sys, time{_COLD[self.name]}assert found\nprint(time.process_time(), flush=True)"
        with self._running("-c", code, self.folder, TERMS[0]) as seconds:
            self.record({"cold": seconds})

    def serve(self) -> None:
        """ARE's only server is MCP, so that stands against both of worldsim's."""
        with self.job("serve") as server:
            over_mcp = http.mcp_over_sse(server) if self.name == ARE else http.mcp(server)
            call = over_mcp if self.name == ARE else http.plain(server)
            self.record({"mcp get": http.timed(over_mcp, server, "get")})
            self.record({f"http {name}": http.timed(call, server, name) for name in server["calls"]})


def table(ours: Side, peers: dict[str, Side]) -> str:
    lines = ["| | worldsim | Peer | Ratio | Target | |", "|---|---:|---:|---:|---:|---|"]
    for figure, label, target, peer in ROWS:
        pair = [median(side.figures[figure]) for side in (ours, peers[peer])]
        ratio = pair[1] / pair[0]
        cells = [f"{value / 1024:,.1f} KiB" if figure == "memory" else shown(value) for value in pair]
        verdict = [str(target), "met" if ratio >= target else "**missed**"] if target else ["", ""]
        lines.append(f"| {' | '.join([label, *cells, f'{ratio:,.{0 if ratio >= 100 else 1}f}', *verdict])} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--venv", type=Path, default=HERE.parent / ".peers", help="where the peers are installed")
    parser.add_argument("--runs", type=int, default=3, help="each figure is the median of this many")
    options = parser.parse_args()
    python = peers_python(options.venv.resolve())
    with TemporaryDirectory() as scratch:
        ours = Side("worldsim", Path(sys.executable), Path(scratch))
        peers = {name: Side(name, python, Path(scratch)) for name in (ARE, EVENTSOURCING)}
        both = ours, peers[ARE]
        for side in both:
            side.run("prepare")
        # The sides take turns, so that whatever else the machine does slows both.
        for _ in range(options.runs):
            for side in both * _COLD_STARTS:
                side.start_cold()
            for job in ("calls", "memory"):
                for side in both:
                    side.run(job)
            for side in both:
                side.serve()
            for side in (ours, peers[EVENTSOURCING]):
                side.run("log")
    print(table(ours, peers))
    print(f"\nThe peer is {PEERS[0]}, and {PEERS[1]} in the last four rows.")


if __name__ == "__main__":
    main()
