"""Install into a fresh environment, as a user would, and build a dataset away from the checkout."""

import json
import subprocess
import sys

import pytest
from support import ROOT

pytestmark = pytest.mark.real


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_a_dataset(source, tmp_path):
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT, cwd=tmp_path)
        [target] = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/pip", "install", target, cwd=tmp_path)
    built = json.loads(
        run(tmp_path / "env/bin/worldsim", "build", "out", "--eval", 4, "--train", 12, "--json", cwd=tmp_path)
    )
    assert [split["tasks"] for split in built["splits"].values()] == [4, 12]
