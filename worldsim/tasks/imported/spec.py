"""What an imported task keeps of its definition. It stands in its verifier as the only check."""

import os
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from pydantic import PrivateAttr

from worldsim.errors import Error
from worldsim.events import Snapshot
from worldsim.tasks.checks import Accounted, Check
from worldsim.tasks.data import Data
from worldsim.tasks.episode import Episode
from worldsim.tasks.run import Run
from worldsim.tasks.toolbox import Toolbox

Dialect: TypeAlias = Literal["claw-anything", "claw-eval", "clawenvkit"]
TRUST_VARIABLE = "WORLDSIM_TRUST_IMPORTED"


class Offer(Data):
    """A tool as their task names it. With no schema, it gets that of the route."""

    name: str
    route: str
    description: str = ""
    input_schema: dict[str, Any] | None = None


class Imported(Check):
    dialect: Dialect
    folder: str  # where it came from, and where its grader.py stays
    grader_digest: str = ""
    judge: str = ""  # the model that answers for their judge
    services: list[str]
    audits: dict[str, str] = {}  # the service behind each name that its grader knows
    offers: list[Offer]
    has_workspace: bool = False
    definition: dict[str, Any]  # its task.yaml, less any fixtures
    left_out: list[str] = []  # fixture files that no service or sandbox of the task loads
    # Consent is never stored, so that a stranger's world or run can neither run code nor spend money.
    _trusted: bool = PrivateAttr(False)
    _may_judge: bool = PrivateAttr(False)

    def consent(self, trusted: bool) -> "Imported":
        self._trusted, self._may_judge = trusted, True
        return self

    def setup(self, snapshot: Snapshot) -> tuple[type[Episode], Toolbox]:
        """Its kind of episode, and its tools."""
        from worldsim.tasks.imported.episode import ImportedEpisode
        from worldsim.tasks.imported.tools import toolbox_of

        return ImportedEpisode, snapshot.derived("their tools", lambda: toolbox_of(self))

    def require_consent(self) -> None:
        if os.environ.get(TRUST_VARIABLE) == "1":
            return
        if self.dialect != "clawenvkit" and not self._trusted:
            raise Error(
                f"This task has no score until you trust {self.folder}/grader.py, which is someone else's code: "
                f"read it, then import with trust=True or set {TRUST_VARIABLE}=1."
            )
        if self.judge and not self._may_judge:
            raise Error(f"Grading this stored task calls the model {self.judge}: set {TRUST_VARIABLE}=1 to allow that.")

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        raise Error("An imported task is graded only by finishing one of its episodes.")

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        return ((f"{service}.", "", "") for service in self.services or ["workspace"])

    def __str__(self) -> str:
        how = "its scoring components" if self.dialect == "clawenvkit" else "its grader.py"
        return f"uncertified: imported from {self.dialect}, and scored by {how}"
