"""The one place that calls litellm: retries, what went wrong and whose fault it was, tokens, cost and the cap."""

import os
import time
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from typing import Any, NamedTuple

from worldsim.errors import Error

_LONGEST_WAIT = 60.0
_FIRST_WAIT = 0.5
_WORTH_RETRYING = (408, 409, 429)  # and every 5xx, which is also how litellm reports a dropped connection
_PER_MILLION = 1_000_000


class ProviderError(Error):
    """The provider gave no usable reply. It says nothing about the model's skill."""


class ContextOverflow(ProviderError):
    pass


class OverBudget(Error):
    pass


@cache
def _litellm() -> Any:
    # Otherwise importing it downloads files.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    import litellm

    litellm.suppress_debug_info = True
    return litellm


@dataclass
class Budget:
    """Dollars. No request starts once the cap is reached, so those under way can overshoot it."""

    cap: float | None = None
    spent: float = 0.0
    _lock: Lock = field(default_factory=Lock, repr=False)

    @property
    def exhausted(self) -> bool:
        return self.cap is not None and self.spent >= self.cap

    def add(self, cost: float) -> None:
        with self._lock:
            self.spent += cost


class Completion(NamedTuple):
    text: str
    calls: list[tuple[str, str, str]]  # id, name and arguments, as the model gave them
    input_tokens: int
    output_tokens: int
    cost: float | None  # None if the model has no known price
    seconds: float  # of the request that succeeded


@dataclass
class Model:
    """`price` is dollars for a million input and output tokens, for a model that litellm has no price for."""

    name: str
    budget: Budget
    api_base: str | None = None
    api_key: str | None = field(default=None, repr=False)
    price: tuple[float, float] | None = None
    request_timeout: float = 300
    retries: int = 5
    options: dict[str, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        litellm = _litellm()
        try:
            litellm.get_llm_provider(self.name, api_base=self.api_base)
        except litellm.BadRequestError:
            raise Error(f"{self.name!r} is no model that litellm knows: write it like openai/some-model.") from None
        self._listed = self.price is None and self._has_listed_price()
        if self.budget.cap is not None and self.price is None and not self._listed:
            raise Error(f"A spending cap needs the price of {self.name}: give price, in dollars per million tokens.")

    @property
    def sees(self) -> bool:
        """Whether litellm knows it to take images."""
        return bool(_litellm().supports_vision(self.name))

    def _has_listed_price(self) -> bool:
        prices = _litellm().model_cost
        return any(name in prices for name in (self.name, self.name.partition("/")[2]))

    def complete(
        self, messages: list[dict[str, Any]], tools: list[dict[str, Any]] | None = None, **more: Any
    ) -> Completion:
        attempt = 0
        while True:
            if self.budget.exhausted:
                raise OverBudget(f"The spending cap of ${self.budget.cap:g} is reached.")
            try:
                return self._request(messages, {"tools": tools or None, **more})
            except Exception as error:  # litellm's errors have no common base
                reason = self._without_key(f"{type(error).__name__}: {' '.join(str(error).split())}")[:400]
                if isinstance(error, _litellm().ContextWindowExceededError):
                    raise ContextOverflow(reason) from None
                status = getattr(error, "status_code", 500)
                if attempt == self.retries or not (status in _WORTH_RETRYING or status >= 500):
                    raise ProviderError(reason) from None
                time.sleep(min(_asked_wait(error) or _FIRST_WAIT * 2**attempt, _LONGEST_WAIT))
                attempt += 1

    def _without_key(self, text: str) -> str:
        return text.replace(self.api_key, "[key]") if self.api_key else text

    def _request(self, messages: list[dict[str, Any]], more: dict[str, Any]) -> Completion:
        litellm, started = _litellm(), time.monotonic()
        # A local server wants no key, but OpenAI's client will not go without one.
        keyless = self.api_base and self.name.startswith("openai/") and not os.environ.get("OPENAI_API_KEY")
        key = self.api_key or ("none" if keyless else None)
        request = {"api_base": self.api_base, "api_key": key, "timeout": self.request_timeout, "max_retries": 0}
        response = litellm.completion(self.name, messages, **request | more | self.options)
        message, usage = response.choices[0].message, response.usage
        cost = litellm.completion_cost(response, model=self.name) if self._listed else None
        if self.price:
            cost = (usage.prompt_tokens * self.price[0] + usage.completion_tokens * self.price[1]) / _PER_MILLION
        self.budget.add(cost or 0)
        calls = [
            (call.id, call.function.name or "", call.function.arguments or "") for call in message.tool_calls or ()
        ]
        seconds = time.monotonic() - started
        return Completion(message.content or "", calls, usage.prompt_tokens, usage.completion_tokens, cost, seconds)


def _asked_wait(error: Exception) -> float | None:
    headers = getattr(error, "litellm_response_headers", None) or {}
    try:
        return max(float(headers.get("retry-after", "")), 0.01)
    except ValueError:
        return None
