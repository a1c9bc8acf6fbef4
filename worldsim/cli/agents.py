"""Commands that run agents, serve episodes and report."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import worldsim
from worldsim.cli.datasets import Cluster
from worldsim.cli.shared import Json, Packs, Stored, choose, emit, open_stored, tasks_of

if TYPE_CHECKING:
    from worldsim import Android, Report

app = typer.Typer()

By = Annotated[
    list[str] | None,
    typer.Option(help="Split by a facet, such as category, seed, difficulty, conflicts, stage or interface."),
]
ErrorRate = Annotated[float | None, typer.Option(help="The share of calls that meet an injected fault. 0 by default.")]
Port = Annotated[int, typer.Option(help="0 takes a free one.")]


def _option(text: str, panel: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel)


Shell = Annotated[bool, _option("Give the agent a Linux container. It needs Docker.", "Devices", "--shell")]
Phones = Annotated[
    list[str] | None,
    _option("A real phone: an adb serial, which may be repeated, or emulator or redroid.", "Devices", "--android"),
]
AllowWiping = Annotated[
    bool, _option("Accept a physical phone, and erase its apps' data.", "Devices", "--allow-wiping")
]
Screenshots = Annotated[
    bool | None,
    _option(
        "A picture with every result of the phone. By default, only for a --model that can see.",
        "Devices",
        "--screenshots/--no-screenshots",
    ),
]


def _android(phones: list[str] | None, allow_wiping: bool) -> "Android | None":
    if not phones:
        return None
    started = {"emulator": worldsim.Android.emulator, "redroid": worldsim.Android.redroid}
    if not started.keys() & phones:
        return worldsim.Android(phones, allow_wiping=allow_wiping)
    if len(phones) > 1:
        raise worldsim.Error("Give --android either serials, or emulator or redroid alone.")
    return started[phones[0]]()


def _print_report(report: "Report", by: list[str] | None, as_json: bool) -> None:
    from worldsim.ui import terminal

    emit(report.summary(by or ["category"]), as_json, terminal.print_report)


def _read_files(pairs: list[str]) -> dict[str, str]:
    files = {}
    for pair in pairs:
        target, _, source = pair.partition("=")
        try:
            files[target] = Path(source or target).read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError):
            raise worldsim.Error(f"Cannot read {source or target} as UTF-8 text: write --file TARGET=SOURCE.") from None
    return files


@app.command()
def run(
    path: Stored,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="A folder for the run. The same command resumes it.")
    ] = None,
    agent: Annotated[str | None, typer.Option("--agent", "--model", help="A litellm model, reference or idle.")] = None,
    split: Annotated[str, typer.Option(help="Of a dataset.")] = "eval",
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first tasks.")] = None,
    trials: Annotated[int | None, typer.Option(help="For each task. 1 by default.")] = None,
    preset: Annotated[str | None, typer.Option(help="A paper's protocol: claw-anything or clawenvkit.")] = None,
    concurrency: Annotated[int | None, typer.Option(help="Trials at a time. 8 by default.")] = None,
    cluster: Cluster = None,
    seed: Annotated[int | None, _option("Drives the injected errors.", "Episodes")] = None,
    error_rate: ErrorRate = None,
    tool_mode: Annotated[str | None, _option("tool or skill.", "Episodes")] = None,
    without: Annotated[list[str] | None, _option("Take away logs, or a service. May be repeated.", "Episodes")] = None,
    one_service: Annotated[
        bool | None, _option("Leave only the task's main service.", "Episodes", "--one-service")
    ] = None,
    shell: Shell = False,
    phones: Phones = None,
    allow_wiping: AllowWiping = False,
    screenshots: Screenshots = None,
    max_turns: Annotated[int | None, _option("100 by default.", "Limits")] = None,
    timeout: Annotated[float | None, _option("Seconds for a trial. 1200 by default.", "Limits")] = None,
    max_calls: Annotated[int | None, _option("Tool calls in a trial.", "Limits")] = None,
    max_result_chars: Annotated[int | None, _option("Cut longer results.", "Limits")] = None,
    max_cost: Annotated[float | None, _option("Dollars for the whole run.", "Limits")] = None,
    api_base: Annotated[
        str | None, _option("A server of your own. Its key, if any, is WORLDSIM_API_KEY.", "Model")
    ] = None,
    price: Annotated[
        tuple[float, float] | None, _option("Dollars for a million input and output tokens.", "Model")
    ] = None,
    temperature: Annotated[float | None, _option("The provider's by default.", "Model")] = None,
    max_tokens: Annotated[int | None, _option("In one reply.", "Model")] = None,
    judge: Annotated[str | None, _option("A model that rates the final reply.", "Model")] = None,
    judge_weight: Annotated[float | None, _option("At most 0.2, and 0.1 by default.", "Model")] = None,
    judge_api_base: Annotated[str | None, _option("A server of your own for the judge.", "Model")] = None,
    command: Annotated[str | None, _option("A template such as: oh -p {prompt}", "Outside harness")] = None,
    file: Annotated[list[str] | None, _option("TARGET=SOURCE: a template for its folder.", "Outside harness")] = None,
    expose: Annotated[list[Path] | None, _option("A path that it may read.", "Outside harness")] = None,
    sandbox: Annotated[bool, _option("Only for a command that confines itself.", "Outside harness")] = True,
    by: By = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Run an agent on a dataset's split or a world's tasks. The exit status is 1 if any trial has no verdict."""
    from worldsim.harness.report import require_facets
    from worldsim.harness.settings import Settings

    given = locals() | {"api_key": os.environ.get("WORLDSIM_API_KEY")}
    settings = {name: given[name] for name in Settings.model_fields if given.get(name) is not None}
    settings["android"] = _android(phones, allow_wiping)
    require_facets(by or ())
    if (agent is None) == (command is None):
        raise worldsim.Error("Give either --agent, such as openai/some-model or reference, or --command.")
    player = agent or worldsim.Command(
        command or "", files=_read_files(file or []), expose=expose or (), sandbox=sandbox
    )
    tasks = tasks_of(open_stored(path, packs), split)[:limit]
    report = worldsim.evaluate(
        tasks, player, path=out, preset=preset, progress=sys.stderr.isatty(), cluster=cluster, **settings
    )
    _print_report(report, by, as_json)
    raise typer.Exit(bool(report.errors))


@app.command()
def report(
    path: Annotated[Path, typer.Argument(help="The folder of a run.")],
    by: By = None,
    regrade: Annotated[bool, typer.Option("--regrade", help="Replay its calls against today's checks first.")] = False,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Report on a stored run, finished or not."""
    _print_report((worldsim.regrade if regrade else worldsim.load_run)(path, packs or ()), by, as_json)


@app.command()
def serve(
    path: Stored,
    port: Port = 9100,
    host: Annotated[
        str, typer.Option(help="There is no TLS, so leave it unless the network is your own.")
    ] = "127.0.0.1",
    shell: Shell = False,
    phones: Phones = None,
    allow_wiping: AllowWiping = False,
    screenshots: Screenshots = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Serve episodes over HTTP and MCP. The operator's token is WORLDSIM_OPERATOR_TOKEN, or else a new one."""
    tasks = tasks_of(open_stored(path, packs))
    server = worldsim.Server(
        tasks,
        port=port,
        host=host,
        token=os.environ.get("WORLDSIM_OPERATOR_TOKEN"),
        shell=shell,
        android=_android(phones, allow_wiping),
        screenshots=bool(screenshots),
    )
    said = f"Serving {len(tasks)} tasks at {server.url}, with docs at {server.url}/docs\nOperator token: {server.token}"
    emit({"url": server.url, "token": server.token, "tasks": len(tasks)}, as_json, lambda _: print(said))
    sys.stdout.flush()
    server.run()


@app.command()
def mcp(
    path: Annotated[Path | None, typer.Argument(help="The folder of a world or a dataset.")] = None,
    task: Annotated[str, typer.Argument(help="An id, or a number from `worldsim tasks`.")] = "1",
    url: Annotated[
        str | None, typer.Option(help="Bridge to a served episode instead, whose token is WORLDSIM_TOKEN.")
    ] = None,
    http: Annotated[bool, typer.Option("--http", help="Serve over HTTP and not stdio, until interrupted.")] = False,
    port: Port = 0,
    result: Annotated[Path | None, typer.Option(help="A new file for the grade, which is written at the end.")] = None,
    error_rate: ErrorRate = None,
    shell: Shell = False,
    phones: Phones = None,
    allow_wiping: AllowWiping = False,
    screenshots: Screenshots = None,
    packs: Packs = None,
) -> None:
    """Serve one episode over MCP. When it ends, its grade goes to standard error."""
    from worldsim.files import write_json
    from worldsim.harness.mcp_server import Backend, serve_stdio

    if url and not path and not (http or result or shell or phones or screenshots):
        serve_stdio(Backend.remote(url, os.environ.get("WORLDSIM_TOKEN", "")))
        return
    if url or not path:
        raise worldsim.Error("Give either the folder of a world or a dataset, or --url alone.")
    if result and (result.exists() or not result.parent.is_dir()):
        raise worldsim.Error(f"{result} must be a new file in a folder that exists.")
    episode = choose(tasks_of(open_stored(path, packs)), task).episode(
        error_rate=error_rate or 0, shell=shell, android=_android(phones, allow_wiping), screenshots=bool(screenshots)
    )

    def finish(*_: object) -> None:
        # A second signal would wait for the closing that it interrupted.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, signal.SIG_IGN)
        try:
            grade = episode.finish()
        except worldsim.Error as error:
            print(error, file=sys.stderr, flush=True)
            os._exit(1)
        if result:
            write_json(result, grade.to_data())
        print(grade, file=sys.stderr, flush=True)
        # The thread that waits for input would keep the process alive.
        os._exit(0)

    signal.signal(signal.SIGTERM, finish)
    signal.signal(signal.SIGINT, finish)
    if http:
        server = worldsim.Server(port=port)
        print(f"{server.url}/mcp/{server.episodes.admit(episode).token}", flush=True)
        server.run()
    else:
        serve_stdio(Backend.local(episode))
    finish()
