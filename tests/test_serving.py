import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from mcp import Client, StdioServerParameters, stdio_client
from support import steps_as_calls, writes

import worldsim


@pytest.fixture(scope="module")
def server(world, dataset):
    with worldsim.Server([*world.tasks(), *dataset.eval]) as running:
        yield running


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def start(server, http):
    return lambda task, **options: http.post(
        "/episodes", json={"task_id": task.id, **options}, headers=bearer(server.token)
    ).json()


@pytest.fixture
def finish(server, http):
    return lambda opened: http.post(f"/episodes/{opened['episode_id']}/finish", headers=bearer(server.token)).json()


def over_http(http, opened, made):
    return [
        http.post(f"/tools/{tool}", json=arguments, headers=bearer(opened["token"])).json() for tool, arguments in made
    ]


def over_mcp(target, made):
    async def play():
        async with Client(target if isinstance(target, str) else stdio_client(target)) as client:
            assert len((await client.list_tools()).tools) > 150
            assert "personal assistant" in (await client.get_prompt("task")).messages[0].content.text
            results = [await client.call_tool(tool, arguments) for tool, arguments in made]
        assert all(result.is_error == ("error" in json.loads(result.content[0].text)) for result in results)
        return [json.loads(result.content[0].text) for result in results]

    return asyncio.run(play())


def over_curl(http, opened, made):
    """Run SKILL.md's own lines, with their example bodies replaced."""
    skill = http.get("/SKILL.md", headers=bearer(opened["token"])).text
    lines = dict(re.findall(r"^## (\w+)$.*?^(curl .*?) -d ", skill, re.DOTALL | re.MULTILINE))
    script = "".join(f"{lines[tool]} -d {shlex.quote(json.dumps(arguments))}; echo\n" for tool, arguments in made)
    environment = {"PATH": os.environ["PATH"], "WORLDSIM_URL": str(http.base_url), "WORLDSIM_TOKEN": opened["token"]}
    return list(
        map(
            json.loads,
            subprocess.run(["sh", "-c", script], env=environment, capture_output=True, text=True).stdout.splitlines(),
        )
    )


ROUTES = {"http": over_http, "mcp": lambda http, opened, made: over_mcp(opened["mcp_url"], made), "curl": over_curl}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_gives_the_librarys_results_and_verdicts(route, dataset, http, start, finish):
    if route == "curl" and not shutil.which("curl"):
        pytest.skip("curl is not installed.")
    for task in dataset.eval:
        reference, wrong = (
            steps_as_calls(task.reference),
            [("todo_get_task", {"task_id": "it's"}), *steps_as_calls(task.decoys[0].steps)],
        )
        for made, score in [(reference, 1)] * 3 + [([], 0), (wrong, 0)]:
            opened, episode = start(task), task.episode()
            assert opened["messages"] == episode.messages
            assert ROUTES[route](http, opened, made) == [episode.call(*call) for call in made]
            verdict = finish(opened)
            assert len(verdict.pop("calls")) == len(made)
            assert verdict == episode.finish().to_data() and verdict["score"] == score


def test_mcp_on_stdio_serves_a_stored_task_and_grades_it_at_the_end(dataset, tmp_path):
    task = dataset.eval[1]
    for number, (made, score) in enumerate([(steps_as_calls(task.reference), 1), ([], 0)]):
        result = tmp_path / f"{number}.json"
        arguments = ["-m", "worldsim", "mcp", str(dataset.path), task.id, "--result", str(result)]
        over_mcp(StdioServerParameters(command=sys.executable, args=arguments), made)
        assert json.loads(result.read_bytes())["score"] == score


def test_mcp_on_stdio_bridges_to_a_served_episode(dataset, server, start, finish):
    task = dataset.eval[0]
    opened, arguments = start(task), ["-m", "worldsim", "mcp", "--url", server.url]
    bridge = StdioServerParameters(command=sys.executable, args=arguments, env={"WORLDSIM_TOKEN": opened["token"]})
    assert "Unknown tool" in over_mcp(bridge, [("../episodes", {}), *steps_as_calls(task.reference)])[0]["error"]
    assert finish(opened)["passed"]


def test_the_commands_serve_over_http(dataset):
    task, command = dataset.eval[0], [sys.executable, "-m", "worldsim"]
    with subprocess.Popen(
        [*command, "mcp", dataset.path, "1", "--http"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            over_mcp(process.stdout.readline().strip(), steps_as_calls(task.reference))
        finally:
            process.terminate()
        assert "Passed, score 1" in process.stderr.read()
    environment = os.environ | {"WORLDSIM_OPERATOR_TOKEN": "chosen"}
    with subprocess.Popen(
        [*command, "serve", dataset.path, "--port", "0"], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            assert len(httpx.get(f"{url}/tasks", headers=bearer("chosen"), trust_env=False).json()["tasks"]) == 37
        finally:
            process.terminate()


def test_an_agents_token_reaches_its_own_tools_and_nothing_else(task_of, server, http, start, finish):
    task = task_of("move_meeting")
    mine, other = start(task), start(task)
    closed = [("GET", "/tasks"), ("GET", "/episodes"), ("POST", "/episodes")]
    closed += [
        (verb, f"/episodes/{opened['episode_id']}{tail}")
        for opened in (mine, other)
        for verb, tail in (("POST", "/finish"), ("DELETE", ""))
    ]
    for verb, path in closed:
        for headers in (bearer(mine["token"]), {}):
            assert http.request(verb, path, json={"task_id": task.id}, headers=headers).status_code == 401
    for path in (
        "/todo/reset",
        "/todo/audit",
        "/gmail/receive_message",
        "/tools/gmail_receive_message",
        "/tools/finish",
    ):
        assert http.post(path, headers=bearer(mine["token"])).status_code in (400, 404)
    for token in (server.token, mine["episode_id"], "x"):
        assert (
            http.post("/todo/tasks", headers=bearer(token)).status_code == http.post(f"/mcp/{token}").status_code == 401
        )
    over_http(http, mine, steps_as_calls(writes(task)))
    assert (finish(mine)["passed"], finish(other)["passed"]) == (True, False)
    assert http.post("/todo/tasks", headers=bearer(mine["token"])).status_code == 401
    assert "no open episode" in finish(mine)["error"]


def test_bad_requests_get_a_status_and_change_nothing(task_of, http, start, finish):
    task = task_of("move_meeting")
    opened = start(task)
    for body, status in ((b'{"title": ', 400), (b"\xff\xfe", 400), (b" " * 1_100_000, 413), (b"[" * 5000, 400)):
        reply = http.post("/todo/tasks/create", content=body, headers=bearer(opened["token"]))
        assert (reply.status_code, "error" in reply.json()) == (status, True)
    assert not finish(opened)["collateral"]
    assert "did you mean 'logs'" in start(task, without=["log"])["error"] and "detail" in start(task, error_rate=7)


def test_injected_errors_have_their_status_and_a_slow_reply_is_really_slow(task_of, http, start, finish):
    task = task_of("move_meeting")

    def first_fault(seed):
        episode = task.episode(error_rate=1, seed=seed)
        return episode.call("todo_list_tasks").get("status") or (episode.time - task.time).seconds

    seeds = {first_fault(seed): seed for seed in range(60)}
    for fault, status in ((429, 429), (500, 500), (2, 200)):
        opened, began = start(task, error_rate=1, seed=seeds[fault]), time.monotonic()
        reply = http.post("/todo/tasks", headers=bearer(opened["token"]))
        assert (reply.status_code, reply.headers.get("Retry-After")) == (status, "2" if fault == 429 else None)
        assert fault != 2 or time.monotonic() - began >= 2
        finish(opened)


def test_the_openapi_document_has_every_tool(task_of, http):
    paths = http.get("/openapi.json").json()["paths"]
    for tool in task_of("move_meeting").episode().offered.values():
        assert paths[tool.route]["post"]["requestBody"]["content"]["application/json"]["schema"] == tool.schema
    assert "/episodes/{episode_id}/finish" in paths and http.get("/docs").status_code == 200


def test_2000_episodes_are_open_at_once_with_no_state_crossing(one_of_each, server, http, start, finish):
    tasks, before = [one_of_each[index % len(one_of_each)] for index in range(2000)], len(server.episodes)

    def write(index):
        solution = steps_as_calls(tasks[index].reference if tasks[index].mode == "quiet" else writes(tasks[index]))
        over_http(http, opened[index], [("notes_create", {"title": f"marker{index}."}), *solution * (index // 12 % 2)])

    def read(index):
        return [
            note["title"]
            for note in over_http(http, opened[index], [("notes_list", {"query": "marker ."})])[0]["notes"]
            if note["title"].startswith("marker")
        ]

    with ThreadPoolExecutor(8) as pool:
        opened = list(pool.map(start, tasks))
        assert len(server.episodes) == before + 2000
        list(pool.map(write, range(2000)))
        assert list(pool.map(read, range(2000))) == [[f"marker{index}."] for index in range(2000)]
        assert [verdict["score"] for verdict in pool.map(finish, opened)] == [index // 12 % 2 for index in range(2000)]
    assert len(server.episodes) == before


def test_a_port_in_use_is_an_error(server):
    with pytest.raises(worldsim.Error, match="Cannot listen"):
        worldsim.Server(port=int(server.url.rpartition(":")[2]))
