"""A real Dask scheduler with two worker processes, on loopback."""

import os
import shutil
import signal
import socket
import threading
import time
from pathlib import Path

import pytest
from support import contents, evaluate

import worldsim
from worldsim.datasets import cluster as clusters

distributed = pytest.importorskip("distributed")
TINY = {"days": 20, "rounds": 100, "difficulty": "easy", "task_seeds": ["move_meeting", "pick_quote"]}
BUILD = {"eval": 4, "train": 4, "personas": ["architect"], "progress": False, **TINY}
KEY = "sk-never-stored-1234"


def start(folder, workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(folder),
        silence_logs=50,
    )


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with start(tmp_path_factory.mktemp("workers"), 2) as cluster, cluster.get_client() as client:
        yield client


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("packs") / "mine" / "text").mkdir(parents=True)
    (folder / "mine.yaml").write_text("a_rule_of_mine: [one, two]\n")
    return folder.parent


@pytest.fixture(scope="module")
def local(tmp_path_factory, pack):
    return worldsim.build(tmp_path_factory.mktemp("local") / "out", workers=1, packs=[pack], **BUILD)


def sent_to_workers(client):
    return {path.name for worker in client.cluster.workers.values() for path in _kept_by(worker)}


def _kept_by(nanny):
    return Path(nanny.worker_dir, "worldsim").glob("*/*")


@pytest.mark.real
def test_a_build_has_the_local_ones_bytes_though_a_worker_is_killed(client, local, pack, tmp_path):
    killed = []

    def kill_a_busy_worker():
        while not (busy := [worker for worker, keys in client.processing().items() if keys]):
            time.sleep(0.01)
        [nanny] = [nanny for nanny in client.cluster.workers.values() if nanny.worker_address == busy[0]]
        killed.append(nanny.pid)
        os.kill(nanny.pid, signal.SIGKILL)

    threading.Thread(target=kill_a_busy_worker, daemon=True).start()
    built = worldsim.build(tmp_path / "out", cluster=client.scheduler.address, packs=[pack], **BUILD)
    assert killed and contents(built.path) == contents(local.path)
    assert "text" in sent_to_workers(client)


@pytest.mark.real
def test_a_run_is_the_local_one_and_its_key_is_stored_nowhere(client, local, pack, tmp_path):
    dataset = worldsim.load_dataset(shutil.copytree(local.path, tmp_path / "dataset"), [pack])
    tasks = [*dataset.eval[:2], worldsim.simulate("architect", seed=1, **TINY).tasks()[0]]
    settings = {"trials": 2, "error_rate": 0.2, "api_key": KEY}
    there = evaluate(tasks, "reference", cluster=client, path=tmp_path / "run", **settings)
    here = evaluate(tasks, "reference", **settings)
    assert [trial.model_dump(exclude={"started", "seconds"}) for trial in worldsim.load_run(there.path).trials] == [
        trial.model_dump(exclude={"started", "seconds"}) for trial in here.trials
    ]
    assert there.pass_all(2) == 1 and "events.jsonl" in sent_to_workers(client)
    folders = [there.path, *(path.parent for nanny in client.cluster.workers.values() for path in _kept_by(nanny))]
    assert not any(KEY.encode() in content for folder in folders for content in contents(folder).values())

    def agent(episode):
        return f"{os.getpid()} {episode._task.origin.path}"

    process, world = evaluate(tasks[0], agent, cluster=client).trials[0].reply.split(" ", 1)
    assert int(process) != os.getpid() and not world.startswith(str(dataset.path))


@pytest.mark.real
def test_what_cannot_run_there_is_refused(client, local, monkeypatch):
    lock = threading.Lock()
    with pytest.raises(worldsim.Error, match="cannot be sent to the cluster"):
        evaluate(local.eval[0], lambda _: str(lock), cluster=client)
    monkeypatch.setattr(clusters, "code_version", lambda: "another")
    with pytest.raises(worldsim.Error, match="another version"):
        evaluate(local.eval[0], "idle", cluster=client)


def test_a_cluster_that_is_not_there_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        for settings, named in (
            ({"cluster": address}, "No Dask scheduler answers"),
            ({"cluster": ""}, "address or a Client"),
            ({"cluster": address, "workers": 2}, "either workers or cluster"),
        ):
            with pytest.raises(worldsim.Error, match=named):
                worldsim.build(tmp_path / "out", **BUILD | settings)
    assert not list(tmp_path.iterdir())


@pytest.mark.real
def test_a_scheduler_that_goes_away_is_an_error(tmp_path):
    with start(tmp_path / "workers", 0) as cluster:

        def close_once_there_is_work():
            while not cluster.scheduler.tasks:
                time.sleep(0.05)
            cluster.close()

        threading.Thread(target=close_once_there_is_work, daemon=True).start()
        with pytest.raises(worldsim.Error, match="The cluster failed"):
            worldsim.build(tmp_path / "out", cluster=cluster.scheduler_address, **BUILD)
