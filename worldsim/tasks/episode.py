"""One attempt at a task."""

from typing import TYPE_CHECKING, Any

from worldsim.errors import Error
from worldsim.events import Snapshot
from worldsim.services.kit.context import net_changes
from worldsim.tasks.grade import Grade
from worldsim.tasks.hardware import DeviceError
from worldsim.tasks.prompt import system_prompt, user_prompt
from worldsim.tasks.run import Run
from worldsim.tasks.session import Session
from worldsim.tasks.toolbox import Toolbox

if TYPE_CHECKING:
    from worldsim.tasks.task import Task


class Episode(Session):
    """A session with its opening messages, which can be finished for a grade."""

    def __init__(self, task: "Task", snapshot: Snapshot, toolbox: Toolbox, **options: Any) -> None:
        super().__init__(snapshot, toolbox, task.setting, **options)
        self.reply: str | None = None
        self._task = task

    def __repr__(self) -> str:
        return f"<Episode of {self._task.id}, {len(self.calls)} calls>"

    @property
    def messages(self) -> list[dict[str, str]]:
        """The opening chat messages, in OpenAI's format."""
        system = system_prompt(self._snapshot, self._toolbox, self._task.instructions, self.tool_mode)
        user = user_prompt(self._task.query, self._task.answer_kind)
        return [{"role": "system", "content": system}, {"role": "user", "content": user}]

    def finish(self, reply: str | None = "") -> Grade:
        """Close the episode and grade it. The reply earns nothing, and can only fail the run by leaking a secret."""
        if not isinstance(reply, str | None):
            raise Error(f"The final reply must be text, not {type(reply).__name__}.")
        if self.reply is None:
            self.reply = reply or ""
        self.close()
        if self.fault:
            raise DeviceError(self.fault)
        run = Run(self._snapshot, self._toolbox, net_changes(self._snapshot, self._layer), self.calls, self.reply)
        return self._task.verifier.grade(run, self._task.evidence)
