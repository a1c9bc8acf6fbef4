"""Ask a model for data: structured replies, sent back when they are wrong, cached on disk and paid for once."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

import orjson
from pydantic import BaseModel

from worldsim.errors import Error
from worldsim.files import StrPath, validate, write_json
from worldsim.llm import Budget, ContextOverflow, Model, OverBudget, ProviderError
from worldsim.streams import digest

Shape = TypeVar("Shape", bound=BaseModel)
Item = TypeVar("Item")
Done = TypeVar("Done")

TRIES = 3
_FENCE = re.compile(r"^\s*```\w*|```\s*$")
_COLUMNS = ("calls", "cached", "input_tokens", "output_tokens", "cost")
_LONGEST_ECHO = 20_000  # characters of a bad reply that are sent back with it


class Unusable(Error):
    """No try gave a reply that could be accepted. The message is what was wrong with the last."""


class LLM:
    """A model that writes worlds and tasks, named as litellm names it. Other keywords go to litellm.

    `max_cost` caps, in dollars, what this object spends. `price` is dollars for a million input and output tokens,
    for a model that litellm has no price for. Replies are kept in the folder `cache`, by default in the user's own.
    """

    def __init__(
        self,
        name: str,
        *,
        api_base: str | None = None,
        api_key: str | None = None,
        price: tuple[float, float] | None = None,
        max_cost: float | None = None,
        cache: StrPath | None = None,
        concurrency: int = 8,
        **options: Any,
    ) -> None:
        from platformdirs import user_cache_path

        if not isinstance(name, str):
            raise Error(f"A model is a name such as openai/some-model, or a worldsim.LLM, not {name!r:.60}.")
        if concurrency < 1 or (max_cost or 0) < 0:
            raise Error("concurrency must be at least 1, and max_cost at least 0.")
        self.name, self.concurrency = name, concurrency
        self.cache = Path(cache).expanduser() if cache else user_cache_path("worldsim") / "replies"
        self._settings = Budget(max_cost), api_base, api_key, price
        self._options = options
        self._spent: dict[str, Counter[str]] = defaultdict(Counter)
        self._slots, self._lock = BoundedSemaphore(concurrency), Lock()

    @classmethod
    def of(cls, model: "str | LLM") -> "LLM":
        return model if isinstance(model, LLM) else cls(model)

    def __repr__(self) -> str:
        total = self.spending["total"]
        tokens = f"{total['input_tokens']:,} tokens in and {total['output_tokens']:,} out"
        cost = "no known price" if total["cost"] is None else f"${total['cost']:.2f}"
        return f"<LLM {self.name}: {total['calls']:,} calls and {total['cached']:,} from the cache, {tokens}, {cost}>"

    @property
    def spending(self) -> dict[str, dict[str, Any]]:
        """By purpose and in total. A reply from the cache counts no tokens, and an unknown cost is None."""
        with self._lock:
            rows = {**self._spent, "total": sum(self._spent.values(), Counter[str]())}
            return {
                purpose: {name: row[name] for name in _COLUMNS} | ({"cost": None} if row["unpriced"] else {})
                for purpose, row in rows.items()
            }

    @cached_property
    def _model(self) -> Model:
        # Made late, so that a run which the cache answers never imports litellm.
        return Model(self.name, *self._settings, options={"drop_params": True, **self._options})

    def ask(
        self, purpose: str, instructions: str, material: str, shape: type[Shape], accept: Callable[[Shape], Done]
    ) -> Done:
        """What `accept` makes of the first reply that has the shape and for which it raises no `Error`."""
        opening = [{"role": "system", "content": instructions}, {"role": "user", "content": material}]
        messages, fault = opening, ""
        for attempt in range(1, TRIES + 1):
            try:
                text = self._reply(purpose, messages, shape)
            except ContextOverflow:
                raise Unusable(f"{fault} The prompt is too long for {self.name}.".strip()) from None
            try:
                return accept(validate(shape, _parsed(text)))
            except (ProviderError, OverBudget):
                raise
            except Error as error:
                fault = str(error)
            advice = f"Try {attempt} of {TRIES} was refused. {fault}\nSend the whole JSON object again, mended."
            echo = text[:_LONGEST_ECHO] or "(nothing)"
            messages = [*opening, {"role": "assistant", "content": echo}, {"role": "user", "content": advice}]
        raise Unusable(fault)

    def each(self, work: Callable[[Item], Done], items: Sequence[Item]) -> Iterator[Done]:
        """Do the work concurrently, and yield the results in order."""
        pool = ThreadPoolExecutor(self.concurrency)
        try:
            yield from pool.map(work, items)
        finally:
            pool.shutdown(cancel_futures=True)  # what is under way is paid for, so it is left to reach the cache

    def _reply(self, purpose: str, messages: list[dict[str, str]], shape: type[BaseModel]) -> str:
        schema = {"name": shape.__name__, "schema": _portable(shape.model_json_schema()), "strict": False}
        file = self.cache / f"{digest(self.name, self._settings[1], sorted(self._options.items()), messages)}.json"
        with suppress(OSError, ValueError, KeyError):
            text: str = orjson.loads(file.read_bytes())["reply"]
            self._count(purpose, cached=1)
            return text
        try:
            self.cache.mkdir(parents=True, exist_ok=True)  # before anything is paid for
            with self._slots:
                done = self._model.complete(messages, response_format={"type": "json_schema", "json_schema": schema})
            tokens = {"input_tokens": done.input_tokens, "output_tokens": done.output_tokens}
            self._count(purpose, calls=1, cost=done.cost or 0, unpriced=done.cost is None, **tokens)
            write_json(file, {"purpose": purpose, "reply": done.text, **tokens})
        except OSError as error:
            raise ProviderError(f"Cannot keep replies in {self.cache}: {error.strerror}.") from None
        except OverBudget as reached:
            raise OverBudget(f"{reached} Run the same again to go on: the replies so far are kept.") from None
        return done.text

    def _count(self, purpose: str, **amounts: Any) -> None:
        with self._lock:
            self._spent[purpose].update(amounts)


def _portable(schema: Any) -> Any:
    """Less the bounds on text, which some servers cannot make a grammar of. The reply is still held to them."""
    if isinstance(schema, dict):
        return {key: _portable(value) for key, value in schema.items() if key not in ("maxLength", "pattern")}
    return list(map(_portable, schema)) if isinstance(schema, list) else schema


def _parsed(text: str) -> object:
    try:
        return orjson.loads(_FENCE.sub("", text))
    except ValueError as error:
        raise Error(f"The reply is not one JSON object: {error}.") from None
