"""What models are likely to use, worked out before they start from the use of careful play."""

from collections.abc import Iterable, Sequence
from functools import cache

from ward_bench import suites
from ward_bench.agents.llm import Settings
from ward_bench.batch.jobs import Generated, Job, Model, Ward
from ward_sim.scenario.schema import Scenario

# Tokens an hour, fitted to `python -m benchmarks.tokens` on the built-in wards.
_FOR_EACH_BED = 11_500
_FOR_EACH_EXPERT_WARD_PATIENT = 14_500

Play = tuple[Settings, int | None]
"""A model, and the input tokens that one episode is likely to take, if that is known."""


def likely_tokens(scenario: Scenario, stretch: tuple[float, float] | None) -> int | None:
    if scenario.suite in suites.names():
        return suites.suite(scenario.suite).tokens
    hours = stretch[1] if stretch else scenario.hours
    if scenario.expert:
        rate = _FOR_EACH_EXPERT_WARD_PATIENT * len(scenario.patients)
    else:
        rate = _FOR_EACH_BED * len({patient.bed for patient in scenario.patients})
    return round(rate * hours) or None


def plays_of(jobs: Iterable[Job]) -> list[Play]:
    @cache
    def tokens(ward: Ward, stretch: tuple[float, float] | None) -> int | None:
        return likely_tokens(ward.scenario(), stretch)

    # Generating every ward would be slow, so the first of each kind stands for the rest.
    first: dict[object, Ward] = {}
    return [
        (job.player.settings, tokens(first.setdefault(_kind(job.ward), job.ward), job.stretch))
        for job in jobs
        if isinstance(job.player, Model)
    ]


def _kind(ward: Ward) -> object:
    if isinstance(ward, Generated):
        return ward.tier, ward.hours
    return ward.suite if isinstance(ward, suites.Task) else ward


def in_words(plays: Sequence[Play]) -> str:
    known = [(s, min(n, s.token_budget or n)) for s, n in plays if n is not None]
    if not known:
        return "There is no estimate of the tokens that this will take."
    said = f"Likely use: about {_rounded(sum(n for _, n in known))} input tokens"
    said += f" over {len(known):,} episodes" if len(plays) > 1 else ""
    if costs := [n * s.price.input / 1e6 for s, n in known if s.price]:
        which = "" if len(costs) == len(known) else f" for the {len(costs):,} with prices"
        said += f", or ${sum(costs):,.2f}{which} before output and any cache discount"
    if unknown := len(plays) - len(known):
        said += f". Episodes with no estimate: {unknown:,}"
    return f"{said}. This is for careful play, and a model may use several times as much."


def _rounded(tokens: int) -> str:
    return f"{float(f'{tokens:.2g}'):,.0f}"
