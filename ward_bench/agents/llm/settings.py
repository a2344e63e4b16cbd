"""All that decides one run of a model. It holds no secret, so it may be pickled or printed."""

import json
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    NonNegativeInt,
    PositiveInt,
    StringConstraints,
    field_validator,
    model_validator,
)

from ward_bench.runs.folder import OutageError
from ward_bench.runs.run_record import Switches, Tokens

HARNESS = "built-in"
MAX_STEPS = 100
REQUEST_SECONDS = 600
RETRIES = 7

# These can move a score, so runs that differ in one are neither pooled nor resumed as one.
_LIMITS = ("context_tokens", "max_steps", "max_output_chars", "wake_seconds", "api")
_OUR_PARAMETERS = {"model", "messages", "input", "tools", "stream", "n"}

_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_Seconds = Annotated[float, Field(gt=0, le=86_400)]


class SetupError(Exception):
    """No request could be made as things are set up. Nothing was written."""


class BudgetSpentError(OutageError):
    """The run stopped at its token budget, and can be resumed with a larger one."""


class Price(BaseModel):
    """US dollars for a million tokens. Cached input costs as much as the rest unless given."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    input: _Amount
    output: _Amount
    cached: _Amount | None = None

    def of(self, tokens: Tokens) -> float:
        cached = tokens.cached * (self.input if self.cached is None else self.cached)
        fresh = (tokens.input - tokens.cached) * self.input
        return (fresh + cached + tokens.output * self.output) / 1e6


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    scenario: str
    """A built-in name or a YAML file."""
    mode: Literal["fresh", "single"] = "fresh"
    repeat: NonNegativeInt = 1

    model: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    base_url: str | None = None
    api_key_env: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] = "OPENAI_API_KEY"
    api: Literal["chat", "responses"] = "chat"
    cache_markers: bool = False
    """For a provider that caches only up to a `cache_control` marker."""
    parameters: dict[str, JsonValue] = {}
    """Added to every request: `temperature`, `reasoning_effort` and the like."""
    price: Price | None = None
    token_budget: PositiveInt | None = None

    context_management: bool = True
    planning: bool = True
    tool_exposure: bool = True
    context_tokens: Annotated[int, Field(ge=1000)] = 48_000
    max_steps: PositiveInt = MAX_STEPS
    max_output_chars: Annotated[int, Field(ge=500)] = 32_000
    wake_seconds: _Seconds | None = None
    """By default the scenario's limit."""

    request_seconds: _Seconds = REQUEST_SECONDS
    retries: Annotated[int, Field(ge=0, le=100)] = RETRIES
    retry_seconds: Annotated[float, Field(ge=0, le=60)] = 1

    @field_validator("base_url")
    @classmethod
    def _an_address(cls, url: str | None) -> str | None:
        return None if url is None else checked_url(url)

    @field_validator("parameters")
    @classmethod
    def _not_ours(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if ours := sorted(_OUR_PARAMETERS & set(parameters)):
            raise ValueError(f"the harness sets {', '.join(ours)} itself")
        if "api_key" in parameters:
            raise ValueError("parameters are recorded; the API key goes in the environment")
        json.dumps(parameters, allow_nan=False)
        return parameters

    @model_validator(mode="after")
    def _markers_are_for_chat(self) -> Self:
        if self.cache_markers and self.api != "chat":
            raise ValueError("cache_markers goes with api=chat; the Responses API needs none")
        return self

    @property
    def switches(self) -> Switches:
        return Switches(**self.model_dump(include=set(Switches.model_fields)))

    @property
    def model_label(self) -> str:
        """A model at another temperature or effort is another row of a study."""
        return f"{self.model} ({_listed(self.parameters)})" if self.parameters else self.model

    @property
    def limits_label(self) -> str:
        changed = self.model_dump(include=set(_LIMITS), exclude_defaults=True)
        return _listed(changed) or "default limits"


def checked_url(url: str) -> str:
    """Errors never quote the address, in case a key was pasted into it."""
    url = url.strip()
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise ValueError("give an address such as http://localhost:8080/v1")
    if parts.username or parts.password or parts.query or parts.fragment:
        raise ValueError("it takes no password or query; the API key goes in the environment")
    return url.rstrip("/").removesuffix("/chat/completions").removesuffix("/responses")


def _listed(values: dict[str, JsonValue]) -> str:
    return ", ".join(
        f"{name}={value if isinstance(value, str) else json.dumps(value, sort_keys=True)}"
        for name, value in sorted(values.items())
    )
