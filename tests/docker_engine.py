"""The fixture for tests that need a real Docker engine. `.ci/docker` starts one."""

import os
from contextlib import closing

import pytest

import worldsim
from worldsim.devices.shell.engine import connect, image_on


@pytest.fixture(scope="session")
def engine():
    try:
        client = connect("This test")
    except worldsim.Error as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    with closing(client):
        image_on(client)
        yield client
