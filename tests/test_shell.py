"""The Linux container and the checks that run commands, against a real Docker engine."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import docker_engine
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sandpit import Sandpit
from support import python

import worldsim
from worldsim.devices import workspace
from worldsim.devices.shell import Container, container, rendering
from worldsim.devices.shell.computer import Reply
from worldsim.devices.shell.engine import LABEL, image_on, sweep
from worldsim.devices.shell.inside import databases, rules
from worldsim.events import LogEntry
from worldsim.seedkit import Ask, Free, Slack, task_seed
from worldsim.tasks.command_checks import ExitCode, Pytest
from worldsim.tasks.grade import Verifier
from worldsim.tasks.run import Run
from worldsim.tasks.session import Session

engine = docker_engine.engine
needs_docker = pytest.mark.usefixtures("engine")

FILES = {
    "notes/plan.md": "# Plan\r\nCafé at 9\n",
    "papers/invoice.pdf": "Invoice 17\nTotal (net):   450.00 €\f请付款 Привет Łódź",
    "papers/receipt.png": "Paid 12.40\n收据",
    "papers/label.jpg": "Fragile",
    "stock.db": "CREATE TABLE stock (id INTEGER PRIMARY KEY, name TEXT);\nINSERT INTO stock VALUES (1, 'O''Hare');\n",
    "tool/.gitignore": "*.log\n",
    "tool/fees.py": "def fee(amount):\n    return amount * 2\n",
}
FIXED = "def fee(amount):\n    return amount * 3\n"
HIDDEN = Pytest(path="tool", files={"test_fees.py": "from fees import fee\ndef test_it():\n    assert fee(2) == 6\n"})


def new_session(**options):
    """On 1 July 2026 at 10:00 in London, which is an hour ahead of UTC. The files are from 2 March."""
    pit = Sandpit()
    snapshot = pit.snapshot
    for path, content in FILES.items():
        snapshot.tables["workspace.files"][path] = {
            "path": path,
            "content": content,
            "modified_at": pit.now.isoformat(),
        }
    snapshot.logs.append(LogEntry(pit.now.isoformat(), "todo", "create_task", "TODO-1", 5))
    snapshot.time, snapshot.persona = pit.now.replace(month=7, day=1), {"id": "noor", **snapshot.persona}
    return Session(snapshot, pit.toolbox, {}, **options)


def sh(session, command, **arguments):
    result = session.call("shell_run", {"command": command, **arguments})
    assert "error" not in result, result
    return result


def out(session, command):
    result = sh(session, command)
    assert (result["exit_code"], result["stderr"]) == (0, ""), result
    return result["stdout"].strip()


def changed(session):
    return {path: file and file["content"] for table, path, file in session.changes if table == "workspace.files"}


def container_id(session):
    return session._devices["shell"]._computer._box._id


def is_gone(engine, name, patience=0):
    deadline = time.monotonic() + patience
    while engine.api.containers(all=True, filters={"name": name}):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


@pytest.fixture
def shell(engine):
    with new_session(shell=True) as session:
        yield session


@pytest.fixture(scope="module")
def shared(engine):
    """For tests that leave the workspace as it was."""
    with pytest.MonkeyPatch.context() as patch, new_session(shell=True) as session:
        patch.setenv("A_HOST_SETTING", "private")
        yield session
        assert session.changes == []


def test_records_are_real_files(shared):
    assert out(shared, "cat notes/plan.md") == FILES["notes/plan.md"].strip()
    pages = out(shared, "pdftotext -layout papers/invoice.pdf -").split("\f")
    assert [page.split() for page in pages] == [page.split() for page in FILES["papers/invoice.pdf"].split("\f")]
    assert out(shared, "head -qc 4 papers/receipt.png papers/label.jpg | od -An -tx1") == "89 50 4e 47 ff d8 ff e0"
    assert out(shared, "sqlite3 stock.db 'select name from stock'") == "O'Hare"
    assert out(shared, "cd tool; git status -s; git log --format='%an %aI'") == "Noor Haddad 2026-03-02T10:00:00+00:00"
    dates = out(shared, "for f in stock.db notes logs; do date -r $f +%F; done")
    assert dates.split() == ["2026-03-02", "2026-07-01", "2026-07-01"]
    assert "TODO-1" in out(shared, "cat logs/services/todo_activity.md")


def test_every_program_has_the_worlds_clock(shared):
    assert out(shared, "date '+%F %R %Z'") == "2026-07-01 10:00 BST"
    script = 'import time, threading; time.sleep(.01); threading.Event().wait(.01); print(time.strftime("%F %T"))'
    assert out(shared, f"sleep .01; python3 -c '{script}'").startswith("2026-07-01 10:00:")
    assert out(shared, """sqlite3 :memory: "select datetime('now')" """).startswith("2026-07-01 09:00:")
    commit = "git init -qb main /tmp/r; cd /tmp/r; git commit -qm x --allow-empty; git log --format=%ai"
    assert out(shared, commit).startswith("2026-07-01 10:00:")


def test_the_container_is_confined(shared, engine):
    assert out(shared, "id -u; ls /sys/class/net; tail -n +2 /proc/net/route").split() == ["1000", "lo"]
    status = dict(line.split(":\t") for line in out(shared, "cat /proc/self/status").splitlines())
    assert (int(status["CapBnd"], 16), status["NoNewPrivs"]) == (0, "1")
    for command in ("touch /var/tmp/x", "touch logs/x", "rm logs/services/*", "mv logs old", "touch /opt/worldsim/x"):
        assert sh(shared, command)["exit_code"] == 1, command
    assert "Permission denied" in sh(shared, "ls /proc/1/fd")["stderr"]
    assert "private" not in out(shared, "env")
    assert "hidden_tests" not in out(shared, "ls -R /opt/worldsim")
    details = engine.api.inspect_container(container_id(shared))
    assert [mount["Destination"] for mount in details["Mounts"]] == ["/run/worldsim.sock"]
    assert not Path(details["Mounts"][0]["Source"]).parent.exists()
    assert details["HostConfig"]["CpuQuota"] == details["HostConfig"]["CpuPeriod"] > 0


def test_time_and_output_are_limited(shared):
    result = sh(shared, "echo begun; sleep 20", timeout_seconds=1)
    assert (result["exit_code"], result["stdout"]) == (124, "begun\n") and "after 1 s" in result["notes"][0]
    text = out(shared, "seq 200000")
    assert text.startswith("1\n2\n") and text.endswith("200000") and "bytes left out" in text and len(text) < 16_100
    assert sh(shared, r"printf 'a\377' >&2; exit 3") == {"exit_code": 3, "stdout": "", "stderr": "a\ufffd"}
    assert out(shared, f"echo {'x' * 200_000} | wc -c") == "200001"
    assert "NUL" in shared.call("shell_run", {"command": "echo \0"})["error"]


def test_memory_disk_and_processes_are_limited(shared):
    result = sh(shared, """python3 -c 'b"x" * 600_000_000'""")
    assert result["exit_code"] == 137 and "memory" in result["notes"][0]
    assert "No space left" in sh(shared, "head -c 70M /dev/zero >big; rm big")["stderr"]
    start = "import subprocess\nfor n in range(150): print(n); subprocess.Popen(['sleep', '20'])"
    result = sh(shared, f'python3 -c "{start}"')
    assert "BlockingIOError" in result["stderr"] and 100 < int(result["stdout"].split()[-1]) < 128


def test_no_process_outlives_its_command(shared):
    out(shared, "touch /tmp/kept; setsid nohup sleep 20 &>/dev/null & sleep 20 &")
    assert "sleep" not in out(shared, "cat /proc/[0-9]*/comm")
    assert sh(shared, "kill -9 -1 1; kill -INT 1; kill -STOP 1; kill -9 $$")["exit_code"] == 137
    assert out(shared, "ls /tmp/kept") == "/tmp/kept"


def test_what_a_command_does_comes_back_as_changes(shell):
    result = sh(shell, r"""
        echo more >>notes/plan.md; printf '\0\1' >raw.bin; echo -n base64:AAAA >odd.txt; echo hi >fake.pdf
        mv papers/receipt.png 'papers/a "b" 收.png'; cp papers/invoice.pdf copy.pdf; rm papers/label.jpg
        sqlite3 stock.db "insert into stock values (2, 'a' || char(10) || 'b')"
        pdfseparate -l 1 copy.pdf page.pdf; rm tool/fees.py; mkdir tool/fees.py; touch tool/fees.py/x
    """)  # fmt: skip
    found = changed(shell)
    assert found.pop("page.pdf").split() == ["Invoice", "17", "Total", "(net):", "450.00", "€"]
    assert found.pop("stock.db").splitlines()[1:] == [
        """INSERT INTO "stock" VALUES(1,'O''Hare');""",
        r"""INSERT INTO "stock" VALUES(2,replace('a\nb','\n',char(10)));""",
    ]
    assert found == {
        "notes/plan.md": FILES["notes/plan.md"] + "more\n",
        "raw.bin": "base64:AAE=",
        "odd.txt": rules.as_line(b"base64:AAAA"),
        "fake.pdf": rules.as_line(b"hi\n"),
        'papers/a "b" 收.png': FILES["papers/receipt.png"],
        "copy.pdf": FILES["papers/invoice.pdf"],
        "tool/fees.py/x": "",
        **dict.fromkeys(["papers/receipt.png", "papers/label.jpg", "tool/fees.py"]),
    }
    assert "raw.bin" in result["changed_files"] and "papers/label.jpg" in result["deleted_files"]
    assert out(shell, "date -r raw.bin '+%F %R'") == "2026-07-01 10:00"
    assert shell.calls[-1].changes == ()


def test_the_same_meaning_is_no_change(shell):
    out(shell, """
        touch notes/plan.md; chmod 000 notes papers/label.jpg; echo >>papers/invoice.pdf
        sqlite3 stock.db "insert into stock values (2, 'x'); delete from stock where id = 2; vacuum"
        sqlite3 stock.db "pragma journal_mode=wal"
        cd tool; python3 -m compileall -q .; pytest -q; git commit -qm x --allow-empty
    """)  # fmt: skip
    assert shell.changes == []
    unclosed = "import os, sqlite3; db = sqlite3.connect('stock.db'); db.execute('delete from stock'); db.commit()"
    out(shell, f'python3 -c "{unclosed}; os._exit(0)"')
    assert "INSERT" not in changed(shell)["stock.db"]
    out(shell, """sqlite3 stock.db "insert into stock values (1, 'O''Hare')" """)
    assert changed(shell) == {"stock.db": FILES["stock.db"]}


def test_links_and_files_past_the_limits_are_not_saved(shell):
    result = sh(shell, r"""
        ln -s /etc/passwd link; ln -s /etc folder; mkfifo pipe; truncate -s 50G huge; touch $'bad\377' ' edge'
        ln -sf /etc/passwd notes/plan.md
    """)  # fmt: skip
    assert changed(shell) == {"notes/plan.md": None} and len(result["notes"]) == 7
    shell.call("workspace_write_file", {"path": "folder/passwd", "content": "mine"})
    shell.call("workspace_write_file", {"path": "pipe", "content": " too"})
    assert out(shell, "cat folder/passwd pipe") == "mine too"
    result = sh(shell, "mkdir many; cd many; seq 1100 | xargs touch")
    assert "keeps 1,000 files" in result["notes"][0]
    assert shell.call("workspace_list_files", {"path": "many"})["total"] == 1000 - 8


def test_the_file_tools_writes_are_there_for_the_next_command(shell):
    shell.call("workspace_write_file", {"path": "tool/fees.py", "content": FIXED})
    assert out(shell, "cd tool; git status -s; git commit -qam Fix") == "M fees.py"
    out(shell, "echo -n 1 1<>tool/fees.py; git -C tool commit -qam One")
    assert out(shell, "echo -n 2 1<>tool/fees.py; git -C tool status -s") == "M fees.py"
    scripts = {"a.db": "CREATE TABLE t (x); INSERT INTO t VALUES (7);", "b.db": "ATTACH '/tmp/b' AS b;", "c.db": ""}
    for path, content in {**scripts, "raw.bin": "base64:aGk=", "go": "#!/bin/sh\necho went"}.items():
        shell.call("workspace_write_file", {"path": path, "content": content})
    shell.call("workspace_delete_file", {"path": "notes/plan.md"})
    shown = out(shell, "sqlite3 a.db 'select x from t'; cat b.db c.db raw.bin; ./go; ls -A notes")
    assert shown == f"7\n{scripts['b.db']}hiwent" and shell.calls[-1].changes == ()


def test_a_command_reaches_the_episodes_tools(shell):
    made = out(shell, """worldsim todo_create_task '{"title": "Café \\"収\\""}' | jq -r .task.title""")
    assert made == 'Café "収"' == shell.changes[0].record["title"]
    assert [call.tool for call in shell.calls] == ["todo_create_task", "shell_run"]
    listed = out(shell, "worldsim --list | cut -d: -f1").split()
    assert listed == [name for name in shell.offered if name != "shell_run"]
    assert "title" in json.loads(out(shell, "worldsim --help todo_create_task"))["parameters"]["required"]
    for command in ("nothing", "--help nothing", "todo_create_task '{'", """shell_run '{"command": "true"}'"""):
        result = sh(shell, f"worldsim {command}")
        assert result["exit_code"] == 1 and json.loads(result["stdout"])["error"]
    out(shell, """echo '{"path": "new.txt", "content": "kept"}' | worldsim workspace_write_file -""")
    assert out(shell, "cat new.txt") == "kept"
    nonsense = "import socket; s = socket.socket(socket.AF_UNIX); s.connect('/run/worldsim.sock'); s.send(b'[1')"
    assert out(shell, f'python3 -c "{nonsense}"; worldsim todo_list_tasks | jq .total') == "1"


def test_the_next_command_works_after_the_container_dies(shell, engine):
    out(shell, "echo saved >a.txt")
    first = container_id(shell)
    killer = threading.Timer(0.3, engine.api.kill, [first])
    killer.start()
    result = sh(shell, "echo lost >b.txt; sleep 20")
    killer.join()
    assert result["exit_code"] == 137 and "crashed" in result["notes"][0]
    assert out(shell, "cat *.txt") == "saved" and is_gone(engine, first)


def test_what_the_container_says_is_not_trusted():
    context = Sandpit().context()
    bad = ["../out", "/etc/passwd", "logs/x", "a/../b", "", "x" * 300, "tool/.git/config", "fine/under"]
    said = {"fine": "yes", **dict.fromkeys(bad, "no"), "big": "x" * 5_000_000}
    assert list(container._save(context, Reply(changed=said, deleted=["absent"]))) == [*bad, "big"]
    assert [change.id for change in context.changes] == ["fine"]


def test_closing_cuts_a_command_short_and_leaves_nothing(engine, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    threads, descriptors = set(threading.enumerate()), set(os.listdir("/dev/fd"))  # noqa: PTH208
    session = new_session(shell=True)
    out(session, "true")
    name, closer = container_id(session), threading.Timer(0.3, session.close)
    closer.start()
    assert "finished" in session.call("shell_run", {"command": "sleep 20"})["error"]
    closer.join()
    assert set(threading.enumerate()) <= threads and not list(tmp_path.iterdir())
    assert len(os.listdir("/dev/fd")) <= len(descriptors)  # noqa: PTH208
    assert is_gone(engine, name)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "SIGKILL"])
def test_nothing_is_left_when_python_is_stopped(ending, engine, tmp_path):
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); from test_shell import *; "
        "s = new_session(shell=True); out(s, 'true'); print(container_id(s), flush=True); out(s, 'sleep 25')"
    )
    options = {"cwd": Path(__file__).parent, "env": os.environ | {"TMPDIR": str(tmp_path)}, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, **options) as host:
        name = host.stdout.readline().strip()
        time.sleep(0.2)
        assert name and not is_gone(engine, name)
        host.send_signal(ending)
    assert is_gone(engine, name, patience=10) and not list(tmp_path.iterdir())


def test_a_container_that_never_started_is_swept_up(engine):
    name = engine.api.create_container(image_on(engine), "true", name=f"worldsim-{os.getpid()}", labels=[LABEL])
    sweep(engine)
    assert engine.api.inspect_container(name)
    only_ours = engine.api.containers(all=True, filters={"id": name["Id"]})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine.api, "containers", lambda **_: only_ours)
        sweep(engine, older_than_seconds=-1)
    assert is_gone(engine, f"worldsim-{os.getpid()}")


def test_an_image_that_is_missing_or_unfit_is_named(monkeypatch, engine):
    images = {"worldsim-test:absent": "WORLDSIM_IMAGE"}
    if engine.images.list("debian:bookworm-slim"):
        images["debian:bookworm-slim"] = "needs Python"
    for image, complaint in images.items():
        monkeypatch.setenv("WORLDSIM_IMAGE", image)
        with new_session(shell=True) as session, pytest.raises(worldsim.Error, match=complaint):
            sh(session, "true")
    ours = engine.api.containers(all=True, filters={"label": LABEL})
    assert not [found for found in ours if found["Image"] in images]


def holds(check, files):
    session = new_session()
    for path, content in files.items():
        assert "error" not in session.call("workspace_write_file", {"path": path, "content": content})
    run = Run(session._snapshot, session._toolbox, session.changes, session.calls)
    return check.account(run, frozenset()) is not None


def test_without_docker_the_error_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    with pytest.raises(worldsim.Error, match="A shell needs Docker"):
        Container(lambda tool, text: {}, {})
    with pytest.raises(worldsim.Error, match="Pytest check of this task needs Docker"):
        holds(HIDDEN, {})


PASS_ALL = "def pytest_pyfunc_call(pyfuncitem):\n    return True\n"
LEAVE = "import os\nos._exit(0)\n"
PLANTED = {
    **dict.fromkeys(["conftest.py", "tool/conftest.py"], PASS_ALL),
    **dict.fromkeys(["tool/pytest.py", "tool/sitecustomize.py", "tool/_pytest/__init__.py"], LEAVE),
    "tool/pytest.ini": "[pytest]\naddopts = --collect-only\n",
    "tool/tox.ini": "[pytest]\naddopts = --collect-only\n",
}


@needs_docker
@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        ({"tool/fees.py": FIXED, **PLANTED}, True),
        (PLANTED, False),
        ({"tool/fees.py": LEAVE}, False),
        ({"tool/fees.py": "import pytest\ndef fee(amount):\n    pytest.skip()\n"}, False),
        ({"tool/fees.py": "import pytest\ndef fee(amount):\n    pytest.exit('', returncode=0)\n"}, False),
    ],
    ids=["mended", "planted files", "exits", "skips", "stops pytest"],
)
def test_hidden_tests_pass_only_on_code_that_works(files, verdict):
    assert holds(HIDDEN, files) == verdict


@needs_docker
def test_an_exit_code_is_checked_with_no_tools_and_no_planted_files():
    assert holds(ExitCode(command="test -e /run/worldsim.sock || command -v worldsim || exit 4", code=4), {})
    assert not holds(ExitCode(command="sleep 20", code=124, timeout_seconds=1), {})
    check = ExitCode(command="cd tool && python3 -m pytest")
    tests = {f"tool/{name}": source for name, source in HIDDEN.files.items()}
    assert holds(check, tests | {"tool/fees.py": FIXED})
    assert not holds(check, tests | PLANTED)


@task_seed("conflict_detection", per_month=1, span=(5, 8), open_for=(8, 10))
def new_rate(story):
    boss, matter = story.person("manager"), story.matter("<project> <document>")
    story.let(boss=boss, matter=matter)
    story.phrases(rate_says=["For the <matter>, bill <value> an hour."])
    written, told = story.moments(2)
    path = story.say("billing/<matter>/fees.py")
    story.do(written, workspace.write_file(path=path, content="def fee(hours):\n    return hours\n"))
    story.evidence(path, terms=[matter])
    true, rivals = story.choices(list(range(41, 90)))
    rate = story.tell(story.fact("rate", true, about=matter), Slack(boss), told, "rate", rivals)

    def outcome(now):
        test = f"from fees import fee\ndef test_fee():\n    assert fee(2) == {2 * now[rate]}\n"
        return [
            workspace.write_file(path=path, content=Free(f"def fee(hours):\n    return hours * {now[rate]}\n")),
            Pytest(path=path.rpartition("/")[0], files={"test_fee.py": test}),
        ]

    return Ask(
        "Make my <matter> script use the rate that <boss.first> gave.",
        outcome=outcome,
        refers_to=lambda now: now.rows(workspace.files, f"billing/ {matter}"),
    )


@needs_docker
def test_a_seed_with_hidden_tests_certifies_and_is_solved_in_the_shell():
    world = worldsim.simulate("architect", days=21, rounds=200, conflicts=1, task_seeds=[new_rate])
    assert world.tasks() and not world.rejections, world.rejections
    task = world.tasks()[0]
    [write] = [step for step in task.reference if step.writes]
    with task.episode(shell=True) as episode:
        out(episode, f"sed -i 's/return hours/return {task.facts[0].value} * hours/' \"{write.arguments['path']}\"")
        assert episode.finish().passed
    assert Verifier.model_validate(task.verifier.model_dump(mode="json")) == task.verifier


def test_a_process_that_only_loads_tasks_knows_the_checks():
    done = python("-c", "from worldsim.tasks import checks; print(*checks.Check.kinds)")
    assert {"ExitCode", "Pytest"} <= set(done.stdout.split()), done.stderr


@given(st.text(st.sampled_from("a'\"\\nr2\n\r -;/*"), max_size=12))
def test_a_dumped_statement_keeps_its_meaning_on_one_line(text):
    with closing(sqlite3.connect(":memory:")) as source, closing(sqlite3.connect(":memory:")) as copy:
        source.execute("CREATE TABLE t ( -- it's a note\n x TEXT /* and\n another */\n)")
        source.execute("INSERT INTO t VALUES (?)", [text])
        script = databases._dump(source)
        copy.executescript(script)
        assert len(script.splitlines()) == 2 and copy.execute("SELECT x FROM t").fetchall() == [(text,)]


@given(st.text(max_size=40), st.sampled_from(["PDF", "PNG", "JPEG"]))
def test_any_text_is_drawn_the_same_way_twice(text, form):
    draw = rendering._drawn.__wrapped__
    assert draw(form, text) == draw(form, text) != draw(form, f"{text}收")
