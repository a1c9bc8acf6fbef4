"""Run the tests beside this script on the code in the current folder. Print the token only if every one passed.

The exit code would not do: the code under test can exit with 0, or skip the tests, as it is imported.
"""

import os
import sys
from pathlib import Path
from typing import Any


class Tally:
    def __init__(self) -> None:
        self.wanted = self.passed = self.other = 0

    def pytest_itemcollected(self) -> None:
        self.wanted += 1

    def pytest_collectreport(self, report: Any) -> None:
        self.other += not report.passed

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.passed += report.passed and report.when == "call"
        self.other += not report.passed


def main() -> None:
    import pytest

    here = Path(__file__).parent
    token = (here / "token").read_text()
    (here / "token").unlink()
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    # Last, so that nothing in the workspace stands in for pytest or the standard library.
    sys.path += [str(Path.cwd()), str(Path.cwd() / "src")]
    tests, tally = str(here / "tests"), Tally()
    options = ["-q", "-p", "no:cacheprovider", "-c", os.devnull, "--rootdir", tests, "--confcutdir", tests]
    if pytest.main([*options, "-o", "python_files=*.py", tests], [tally]) == 0 and not tally.other:
        print(token if 0 < tally.wanted <= tally.passed else "")


if __name__ == "__main__":
    main()
