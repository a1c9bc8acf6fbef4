import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worldsim
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.threads import Thread

SPANS = st.tuples(st.integers(0, 60), st.integers(0, 60)).map(sorted)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(SPANS, max_size=4), SPANS)
def test_a_key_is_free_just_when_no_holder_overlaps(held, wanted):
    ledger = Ledger(20)
    ledger.hold(Thread("one", "seed", "any", keys=[("key", *span) for span in held]))
    assert ledger.key_is_free("key", *wanted) == all(wanted[1] < first or last < wanted[0] for first, last in held)


def test_a_read_that_is_not_carried_to_its_end_must_still_find_its_record():
    world = worldsim.simulate("architect", days=5, rounds=20)
    with pytest.raises(worldsim.Error, match="not found"):
        world.happen("claw_slack_get_thread", {"parent_message_id": "MSG-1"})
