"""Writes the built-in scenarios that are generated, and the index of all.

Run it as `make scenarios`.
"""

import json
from pathlib import Path

from ward_bench.generate import generate
from ward_bench.generate.writing import as_yaml
from ward_sim.scenario.load import built_in_names, load_scenario

# Each is the seed, tier and hours, and then what the file says instead of the generator's own.
GENERATED = {
    "ward-7d": (
        (1, "hard", 168),
        {
            "summary": "A hard week in twelve beds, with overlapping declines, a sick nurse and a "
            "policy memo.",
        },
    ),
    "expert-24h": (
        (1, "expert", 24),
        {"summary": "A day in words alone, with spoken instructions and unflagged findings."},
    ),
    "expert-72h": (
        (1, "expert", 72),
        {"summary": "Three days in words alone, with instructions that fall due days later."},
    ),
}


def written(name):
    arguments, own = GENERATED[name]
    return {"format": 1, "name": name, **own} | generate(*arguments) | {"name": name, **own}


def index():
    """What `wardbench list` shows."""
    return [
        {
            "name": scenario.name,
            "version": scenario.version,
            "hours": scenario.hours,
            "patients": len(scenario.patients),
            "wakes": scenario.budget.wakes,
            "summary": scenario.summary,
        }
        for scenario in map(load_scenario, built_in_names())
    ]


def main():
    for name, ((seed, tier, hours), _) in GENERATED.items():
        command = f"wardbench generate --tier {tier} --hours {hours} --seed {seed}"
        _, rest = as_yaml(written(name)).split("\n", 1)
        text = f"# From `{command}`. Not for patient care.\n{rest}"
        Path("scenarios", f"{name}.yaml").write_text(text, encoding="utf-8")
    Path("scenarios/index.json").write_text(json.dumps(index(), indent=2) + "\n")


if __name__ == "__main__":
    main()
