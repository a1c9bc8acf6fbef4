"""From a request to a dataset: parse, design what is missing, and write each task into a world of its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from numbers import Integral
from pathlib import Path
from statistics import mean
from typing import Any

from worldsim.asking import LLM
from worldsim.authoring.designing import design
from worldsim.authoring.parsing import Atom, Scenario, parse, scenarios
from worldsim.authoring.screening import screen
from worldsim.datasets.collecting import Collection
from worldsim.datasets.dataset import Dataset, load_dataset
from worldsim.errors import Error
from worldsim.files import StrPath, new_folder, require_vacant, write_json
from worldsim.personas import Persona, sample
from worldsim.progress import progress_bar
from worldsim.services.kit.declared import ServiceSpec
from worldsim.simulation.difficulty import settings_for
from worldsim.simulation.modelled.running import drive
from worldsim.simulation.modelled.seeds import OpenSeed
from worldsim.simulation.pack import Library, PackSource, portable
from worldsim.simulation.recipe import make_recipe
from worldsim.simulation.world import World

REPORT = "authoring.json"
Confirm = bool | Callable[[str], bool]


@dataclass(repr=False)
class Authored:
    """`validity` is the share of the tasks asked for that were certified. A model rated the other two, from 0 to 1."""

    dataset: Dataset
    services: list[str]
    atoms: list[Atom]
    validity: float
    coherence: float
    clarity: float
    failures: dict[str, str]  # why, by scenario
    new_service: Path | None
    flagged: list[str] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        figures = ("services", "validity", "coherence", "clarity", "failures")
        return {"atoms": [atom.model_dump() for atom in self.atoms], **{name: getattr(self, name) for name in figures}}

    def __repr__(self) -> str:
        tasks = self.dataset.eval
        lines = [
            f"{len(tasks)} of {len(tasks) + len(self.failures)} tasks were certified, and are in {self.dataset.path}.",
            f"Validity {self.validity:.0%}, coherence {self.coherence:.0%}, clarity {self.clarity:.0%}.",
            *(f"  {atom.type}: {atom.description}" for atom in self.atoms),
            *(f"Failed: {name}. {why}" for name, why in self.failures.items()),
            *(f"Flagged for review: {task_id}" for task_id in self.flagged),
        ]
        if self.new_service:
            lines.append(
                f"Its new service is in {self.new_service}: open it with the pack {self.new_service.parents[1]}."
            )
        return "\n".join(lines)


def author(
    request: str,
    path: StrPath,
    *,
    model: str | LLM,
    n: int = 5,
    seed: int = 0,
    personas: Iterable[StrPath | Persona] | StrPath | None = None,
    days: int = 120,
    rounds: int = 2000,
    conflicts: int = 2,
    packs: Iterable[PackSource] = (),
    pack: StrPath | None = None,
    confirm: Confirm = False,
    attempt: Any = None,
    progress: bool = True,
) -> Authored:
    """Write `n` varied tasks that test what a request asks for, as the eval split of a new dataset.

    A service that it needs and no pack has is designed, and saved in the folder `pack` if `confirm` is true, or is a
    function that returns true for its YAML. `attempt` is an agent whose failures flag tasks for review.
    """
    if not isinstance(request, str) or not request.strip() or not isinstance(n, Integral) or n < 1:
        raise Error("author takes a request in words, and a number of tasks from 1 up.")
    folder, llm = require_vacant(path), LLM.of(model)
    own_pack = Path(pack or f"{folder}-pack").expanduser().resolve()
    library = Library(portable(packs))
    sizes = {"days": days, "phone_share": 0, **settings_for("medium", rounds=rounds, conflicts=conflicts, hops=0)}
    make_recipe(library, seed, None, None, None, **sizes)  # bad settings are found before anything is paid for
    kinds = dict(map(library.kind_of_person, library.chosen(personas)))
    intent, saved = parse(llm, request, library), None
    if intent.missing_service:
        spec = design(llm, request, intent.missing_service, library.toolbox)
        saved = _saved(spec, own_pack, confirm)
        library = Library(tuple(dict.fromkeys((*library.sources, own_pack))))
        intent = intent.model_copy(update={"services": [spec.name, *intent.services]})

    def write(job: tuple[int, Scenario]) -> World:
        number, scenario = job
        own, kind = seed * 100_003 + number, kinds[scenario.persona]
        person = kind if isinstance(kind, Persona) else sample(kind, scenario.persona, own)
        added = {"id": f"{person.id}_{number}", "services": sorted({*person.services, *intent.services})}
        open_seed = OpenSeed(
            name=scenario.name,
            description=f"{scenario.sketch}\nIt is for a user who asked: {request}",
            category=intent.category,
            services=intent.services,
            must_cover={atom.name: f"{atom.type}: {atom.description}" for atom in intent.atoms},
        )
        recipe_for = partial(make_recipe, library, own, None, **sizes)
        return drive(llm, person.model_copy(update=added), library, (None, None), recipe_for, 1, False, only=open_seed)

    jobs = list(enumerate(scenarios(llm, request, intent, n, list(kinds), library)))
    failures, ratings = {}, []
    with new_folder(path) as aside, progress_bar("Tasks", n, progress) as tick:
        collection = Collection(aside, library)
        for (_, scenario), world in zip(jobs, llm.each(write, jobs), strict=True):
            found = world.written_tasks()
            collection.add(world, found)
            for fault in found.rejections:
                failures[scenario.name] = f"{fault.reason.capitalize()}: {fault.detail}"
            ratings += [matter.ratings for matter in world.recipe.matters if found.tasks]
            tick(1)
        if not ratings:
            raise Error(f"None of the {n} tasks could be certified. " + " ".join(list(failures.values())[:3]))
        collection.close({"request": request, "model": llm.name, "seed": seed, **sizes})
        coherence, clarity = (mean((one[name] - 1) / 4 for one in ratings) for name in ("coherence", "clarity"))
        figures = len(ratings) / n, coherence, clarity
        result = Authored(
            load_dataset(aside, library.sources), intent.services, intent.atoms, *figures, failures, saved
        )
        write_json(aside / REPORT, result.to_data())
    result.dataset = load_dataset(path, library.sources)
    if attempt is not None:
        result.flagged = [task.id for task in screen(result.dataset, attempt, progress=progress)]
    return result


def _saved(spec: ServiceSpec, pack: Path, confirm: Confirm) -> Path:
    import yaml

    file = pack / "services" / f"{spec.name}.yaml"
    data = spec.model_dump(exclude_defaults=True)
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    if file.exists():
        if file.read_text(encoding="utf-8") != text:
            raise Error(f"{file} holds another design: give its pack in packs= to use it, or choose another pack.")
        return file
    if not (confirm(text) if callable(confirm) else confirm):
        raise Error(
            f"The request needs a new service, and nothing was saved. Confirm it to have it kept in {file}:\n\n{text}"
        )
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Error(f"Cannot write {file}: {error.strerror}.") from None
    return file
