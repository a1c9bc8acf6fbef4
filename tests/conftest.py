import signal

import pytest
from hypothesis import HealthCheck, settings
from sandpit import Sandpit
from support import PLAIN

import worldsim

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
# A shell starts a background job with Ctrl-C ignored, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def world():
    """A world of the default size, in which a few seeds are told plainly and often. Tests fork it to change it."""
    return worldsim.simulate("product_manager", seed=7, **PLAIN)


@pytest.fixture(scope="session")
def task_of(world):
    def find(seed, where=lambda task: task.mode != "quiet"):
        return next(task for task in reversed(world.tasks()) if task.seed == seed and where(task))

    return find


@pytest.fixture
def pit():
    return Sandpit()


@pytest.fixture
def episode(task_of):
    return task_of("move_meeting").episode()


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    path = tmp_path_factory.mktemp("datasets") / "small"
    return worldsim.build(
        path,
        eval=13,
        train=24,
        seed=3,
        days=60,
        rounds=700,
        task_seeds=list(PLAIN["task_seeds"]),
        workers=1,
        progress=False,
    )


@pytest.fixture(scope="session")
def one_of_each(world):
    """A task of every seed, and the quiet twin."""
    return list({(task.seed, task.mode): task for task in world.tasks()}.values())
