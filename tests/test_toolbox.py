import subprocess
import sys
from pathlib import Path

import pytest

from worldsim import Error
from worldsim.services import builtin_service, module_names
from worldsim.services.kit import Service
from worldsim.tasks.toolbox import Toolbox, toolbox_with

TABLES = ["todo.tasks", "assistant.answers", "phone.memos"]


def test_a_service_is_named_as_its_module_is():
    named = {module: service.name for module in module_names() if (service := builtin_service(module))}
    assert len(named) > 40 and all(module == name for module, name in named.items())


def test_a_world_is_offered_the_same_tools_one_by_one_as_all_at_once():
    every = toolbox_with()
    lazy, eager = every.for_tables(TABLES), Toolbox(every.services.values()).for_tables(TABLES)
    assert [lazy.offer(name) for name in every.tools] == [eager.offered.get(name) for name in every.tools]
    assert lazy.offer("todo_get_task") and not lazy.offer("gmail_get_message") and not lazy.offer("phone_add_memo")
    assert list(lazy.offered) == list(eager.offered)


@pytest.mark.parametrize("extra", [(), (Service("other", "another"),)])
def test_a_world_whose_service_is_missing_says_so(extra):
    with pytest.raises(Error, match="has the service garden: pass the pack"):
        toolbox_with(*extra).for_tables([*TABLES, "garden.beds"])


def test_a_tool_is_found_without_importing_the_other_services():
    code = (
        "import sys; from worldsim.tasks.toolbox import toolbox_with;"
        "assert toolbox_with().for_tables(['todo.tasks', 'bank.cards']).offer('todo_get_task');"
        "assert 'worldsim.services.bank' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_stored_task_is_played_without_importing_the_simulator():
    code = (
        "import sys, worldsim;"
        "assert 'tasks' in worldsim.load_dataset(sys.argv[1]).eval[0].episode().call('todo_list_tasks');"
        "assert {'Tapped', 'Pytest', 'Imported'} <= worldsim.tasks.checks.Check.kinds.keys();"
        "heavy = ('simulation.plan', 'simulation.grammar', 'services.shop', 'devices.phone.simulated');"
        "loaded = [name for name in heavy if f'worldsim.{name}' in sys.modules];"
        "assert not loaded, loaded"
    )
    subprocess.run([sys.executable, "-c", code, Path(__file__).parent / "stored/format1/dataset"], check=True)
