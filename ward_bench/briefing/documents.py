"""The agent's three files, rendered from a scenario's policy."""

import json
from functools import cache
from importlib import resources

import jinja2

from grader.rulebook import in_force
from ward_bench.briefing.formulary import formulary
from ward_sim import limits
from ward_sim.clock import time_of_day
from ward_sim.scenario.features import order_features
from ward_sim.scenario.policy import Policy
from ward_sim.scenario.rules import only_questions
from ward_sim.scenario.schema import Scenario
from ward_sim.scenario.values import plain

_TEMPLATES = {
    "request.md": "request.md.j2",
    "manual.md": "policy_manual.md.j2",
    "tools.md": "tool_guide.md.j2",
}
_FOR_QUESTIONS_ALONE = {
    "request.md": "short_request.md.j2",
    "manual.md": "short_manual.md.j2",
    "tools.md": "short_tool_guide.md.j2",
}
_FOR_A_PAYER = {
    "request.md": "payer_request.md.j2",
    "manual.md": "payer_manual.md.j2",
    "tools.md": "payer_tool_guide.md.j2",
}


class _NotedPolicy:
    """Notes each value that a template uses, so that a short task's table can have no others."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.used: set[str] = set()

    def __getattr__(self, key: str) -> object:
        self.used.add(key)
        return getattr(self._policy, key)


def documents(scenario: Scenario, mode: str) -> dict[str, str]:
    rules, gates = in_force(scenario)
    harm = {k: plain(n) for k, n in scenario.policy.harm.items() if k in rules or k in gates}
    table = scenario.policy.model_dump(mode="json") | {"harm": harm}
    expert = scenario.expert.model_dump() if scenario.expert else {}
    table |= expert
    policy = _NotedPolicy(scenario.policy)
    policy.used.update(expert)

    def has(*names: str) -> bool:
        """Whether any of these rules or gates is in force. `DX` stands for all the DX rules."""
        return any(name in names or name.split("-")[0] in names for name in (*rules, *gates))

    values = {
        "mode": mode,
        "scenario": scenario,
        "policy": scenario.policy,
        "p": policy,
        "has": has,
        "limits": limits,
        "uses": order_features(scenario),
        "budget": scenario.budget,
        "formulary": formulary(scenario),
        "tests": scenario.clinical.tests,
        "table": {key: _compact(value) for key, value in table.items()},
    }
    templates = _FOR_QUESTIONS_ALONE if only_questions(scenario) else _TEMPLATES
    templates = _FOR_A_PAYER if scenario.payer else templates
    return {name: _template(source).render(values) for name, source in templates.items()}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _source(name: str) -> str:
    return (resources.files("ward_manual") / name).read_text("utf-8")


@cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(clock=time_of_day, code=lambda text: f"`{text}`")
    return environment.get_template(name)
