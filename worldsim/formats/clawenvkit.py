"""ClawEnvKit's task folder. Its checks can only approximate a verifier, so the folder says how well, and keeps ours."""

from pathlib import Path

import orjson

from worldsim.errors import Error
from worldsim.events import Record
from worldsim.files import StrPath, write_yaml
from worldsim.formats.claw_fixtures import FILES, fixtures_of
from worldsim.formats.claw_source import read_json
from worldsim.formats.clawenvkit_scoring import Comparison, Scoring
from worldsim.formats.stage import (
    FIXTURES,
    Reported,
    Stage,
    packs_named,
    read_task,
    replayed,
    write_stage,
    write_verifier,
)
from worldsim.tasks import Grade, Task
from worldsim.tasks.toolbox import Toolbox

NOTES = "VERDICTS.md"
# Each route of theirs, and their name for its tool if that differs. Other tools keep our names.
_ACTIONS = {
    "gmail": "messages:list_inbox messages/get:get_message send:send_email drafts/save:create_draft",
    "calendar": "events:list_events events/get:get_event user_events:user_events events/create:create_event "
    "events/delete:delete_event",
    "todo": "tasks:list_tasks tasks/create:create_task tasks/update:update_task tasks/delete:delete_task",
    "contacts": "search:search_contacts get:get_contact send_message:send_message",
    "finance": "transactions:list_transactions transactions/get:get_transaction report/submit:submit_report",
    "notes": "list:list_notes get:get_note share:share_note",
    "kb": "search:search_articles articles/get:get_kb_article articles/update:update_article",
    "helpdesk": "tickets:list_tickets tickets/get:get_ticket tickets/update:update_ticket tickets/close:close_ticket",
    "inventory": "products:list_products products/get:get_product orders/create:create_order",
    "rss": "articles:list_articles feeds:list_feeds articles/get:get_rss_article publish:publish_newsletter",
    "crm": "customers:list_customers customers/get:get_customer export:export_report",
    "config": "integrations:list_integrations integrations/get:get_integration integrations/update:update_integration "
    "notify:config_notify",
    "scheduler": "jobs:list_jobs jobs/get:get_job jobs/create:create_job jobs/update:update_job jobs/delete:delete_job",
    "ocr": "extract:ocr_extract_text",
    "caption": "describe:describe_image",
    "documents": "extract_text:doc_extract_text",
    "spotify": "search_tracks get_track playback_control get_current_track list_playlists create_playlist "
    "update_playlist delete_playlist",
}
_SERVER = '''\
"""Takes the place of mock_services/multi_server.py, and serves this task from the fixtures beside it."""

import os
from pathlib import Path

from worldsim.formats.claw_service import serve_for_clawenvkit

serve_for_clawenvkit(Path(os.environ.get("WORLDSIM_FIXTURES") or Path(__file__).parent / "fixtures"))
'''
_NOTES = """\
# ClawEnvKit's score is not worldsim's verdict

Keep this file, verifier.json and task.yaml from the agent. ClawEnvKit's runner mounts task.yaml, with its checks, in
the agent's own container. To run the task, put multi_server.py and fixtures/ into its mock_services/.

Its checks see calls and never the end state, and it passes a score of 0.5, of which 0.2 is free. So they cannot:

- fail a run that does the right thing and also a wrong one with the same tool;
- require every part of an outcome, since a share of the weight is enough;
- accept another way to the outcome, or another spelling of a value in prose;
- find a secret in a call's arguments, or tell a call that worked from one that failed.
{gaps}
| Run | worldsim | ClawEnvKit | Same verdict |
|---|---|---|---|
{rows}

For worldsim's verdict, give a run's results folder to `worldsim.formats.clawenvkit.verdict(task_folder, results)`.
"""


def names_in(toolbox: Toolbox) -> dict[str, str]:
    """ClawEnvKit's name for each of our tools."""
    theirs = {
        f"/{service}/{pair.partition(':')[0]}": pair.rpartition(":")[2]
        for service, pairs in _ACTIONS.items()
        for pair in pairs.split()
    }
    return {name: theirs.get(tool.route, name) for name, tool in toolbox.offered.items()}


def write_task(task: Task, folder: Path) -> None:
    write_stage(task, folder / FIXTURES)
    write_verifier(task, folder)
    snapshot, toolbox = task.origin.stage(task)
    names = names_in(toolbox)
    scoring = Scoring(task, names)
    fixtures: Record = {}
    for name in filter(toolbox.services.__contains__, _ACTIONS):
        table, records = next(iter(fixtures_of(toolbox.services[name], snapshot).items()))
        fixtures[name] = {FILES.get(table.name, (table.plural,))[0]: records}
    definition = {
        "task_id": task.id,
        "task_name": task.seed.replace("_", " ").capitalize(),
        "category": task.category,
        "difficulty": task.difficulty if task.difficulty in ("easy", "hard") else "medium",
        "prompt": "\n\n".join(message["content"] for message in task.episode().messages),
        "tools": [
            {"name": names[name], "service": tool.service, "endpoint": tool.route, "method": "POST"}
            | {"description": tool.description}
            for name, tool in toolbox.offered.items()
        ],
        **scoring.definition,
        "fixtures": fixtures,
    }
    # Through JSON, or records that share a list would be written with YAML's aliases.
    write_yaml(folder / "task.yaml", orjson.loads(orjson.dumps(definition)))
    (folder / "multi_server.py").write_bytes(_SERVER.encode())
    gaps = "".join(f"\nIn this task they also cannot check {gap}.\n" for gap in dict.fromkeys(scoring.gaps))
    (folder / NOTES).write_bytes(_NOTES.format(gaps=gaps, rows="\n".join(map(_row, scoring.compare()))).encode())


def _row(run: Comparison) -> str:
    return f"| {run.kind} | {run.ours.score:g} | {run.theirs.score:g} | {'yes' if run.agrees else 'NO'} |"


def verdict(task_folder: StrPath, results: StrPath) -> Grade:
    """Our verifier's grade of a run of an exported task, from their runner's audit.json and grading.json."""
    stage = Stage(Path(task_folder) / FIXTURES, packs_named())
    task, audits = read_task(Path(task_folder), stage), read_json(Path(results) / "audit.json")
    try:
        calls = [call for name, audit in audits.items() if name != "_injected_errors" for call in audit["calls"]]
        reported = [
            Reported(stage.toolbox.routes[call["endpoint"]], call["request_body"], call["response_body"])
            for call in sorted(calls, key=lambda call: call["timestamp"])
        ]
        reply = read_json(Path(results) / "grading.json")["agent_output"]
    except (KeyError, TypeError, AttributeError):
        raise Error(f"{results} does not hold a run on the services of {task_folder}.") from None
    return replayed(task, reported).finish(reply)
