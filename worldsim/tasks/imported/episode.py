"""One attempt at an imported task."""

from typing import TYPE_CHECKING, Any

from worldsim.devices import workspace
from worldsim.errors import Error
from worldsim.events import Snapshot
from worldsim.tasks.episode import Episode
from worldsim.tasks.grade import Grade
from worldsim.tasks.hardware import DeviceError
from worldsim.tasks.imported.components import entries_of, score_components
from worldsim.tasks.imported.grading import score_by_grader
from worldsim.tasks.imported.scores import ImportedGrade, Scores
from worldsim.tasks.imported.verbs import DIALECT
from worldsim.tasks.run import Run
from worldsim.tasks.session import SCHEMA_TOOL
from worldsim.tasks.toolbox import Toolbox

if TYPE_CHECKING:
    from worldsim.tasks.task import Task


class ImportedEpisode(Episode):
    _verdict: Grade | None = None

    def __init__(self, task: "Task", snapshot: Snapshot, toolbox: Toolbox, **options: Any) -> None:
        super().__init__(task, snapshot, toolbox, **options)
        assert task.imported
        self._imported, self._setting = task.imported, {DIALECT: task.imported.dialect}

    @property
    def messages(self) -> list[dict[str, str]]:
        """None of our conventions is stated, since their graders hold the agent to none."""
        lines = ["You are a personal assistant. Use your tools to do what is asked, and report in your final reply."]
        if self._imported.dialect != "clawenvkit":  # its tasks have no clock
            lines.append(f"Current date: {self._snapshot.time:%Y-%m-%d}")
        if self._imported.has_workspace:
            lines.append("The workspace tools reach the files in /workspace.")
        if self._snapshot.logs:
            lines.append("The user's activity logs are in /workspace/logs.")
        if self.tool_mode == "skill":
            lines.append(f"Your tools. Get their parameters with {SCHEMA_TOOL} before you use them.")
            lines += [f"- {name}: {tool.description}" for name, tool in self.offered.items()]
        return [{"role": "system", "content": "\n".join(lines)}, {"role": "user", "content": self._task.query}]

    def finish(self, reply: str | None = "") -> Grade:
        """Close the episode and score it by its own rules, which read the reply. A judge is asked once only."""
        if not isinstance(reply, str | None):
            raise Error(f"The final reply must be text, not {type(reply).__name__}.")
        self.reply = self.reply if self.reply is not None else (reply or "").encode(errors="replace").decode()
        self.close()
        if self.fault:
            raise DeviceError(self.fault)
        if self._verdict is None:
            files = [change for change in self.changes if change.table == workspace.files.name]
            run = Run(self._snapshot, self._toolbox, files, self.calls, self.reply)
            self._verdict = ImportedGrade(self._scores(run), self.calls)
        return self._verdict

    def _scores(self, run: Run) -> Scores:
        imported = self._imported
        imported.require_consent()
        if imported.dialect != "clawenvkit":
            return score_by_grader(imported, run, self._task.query)
        logged = {name: found for name, found in entries_of(run, {}).items() if name in imported.services}
        return score_components(imported.definition, run, logged, imported.judge)
