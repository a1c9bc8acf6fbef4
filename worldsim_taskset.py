"""The name under which verifiers finds worldsim's taskset, which must be a top-level module's."""

from worldsim.formats.verifiers import AssistantTaskset

# isort: split
# Named here, it is the default: the model gets the task's tools, and no shell.
from verifiers.v1.harnesses.null import NullHarness

__all__ = ["AssistantTaskset", "NullHarness"]
