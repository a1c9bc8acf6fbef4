"""What a message must not hedge with."""

from typing import Any

from worldsim.seedkit import Fact, Now, Story


def rivals_of(story: Story, now: Now, *facts: Fact[Any]) -> dict[Any, list[Any]]:
    """For the value of each fact, those that its conflicts give."""
    return {now[fact]: [conflict.value for conflict in story.conflicts if conflict.fact is fact] for fact in facts}
