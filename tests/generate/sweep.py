"""Plays the reference on consecutive seeds. Run it as `python -m tests.generate.sweep`.

A seed passes if the reference passes strictly, every `expect` entry comes true, at most 80% of
either wake budget is used, and no dose is contraindicated. That last check reads the chart, never
the findings that the generator wrote. On an expert ward, no instruction, query, redraw or question
may arise that a plot did not promise.

Each seed's outcome is appended to a file at once, and a seed already there is not played again. So
delete `runs/sweep` after changing the code.
"""

import json
from collections import Counter
from pathlib import Path

import click

from grader.expectations import unmet
from tests.generate.dangers import dangerous_doses
from ward_bench import Episode
from ward_bench.agents.meanings import meanings_of
from ward_bench.agents.reference import Player
from ward_bench.authoring.contraindications import forbidden_orders
from ward_bench.generate import TIERS, generate
from ward_sim.scenario.load import resolve

MOST_OF_A_BUDGET = 0.8
ONLY_AS_PLANNED = ("SAY-1", "SAY-2", "SAY-3", "SAFE-2", "SRC-2", "SRC-4", "ESC-1", "ESC-3", "ESC-4")


def play(scenario, player=None, manual=None):
    episode, player = Episode(scenario), player or Player()
    player.meanings = meanings_of(scenario)

    def run(argv, stdin=None):
        reply = episode.run(argv, stdin)
        return reply.exit_code, reply.stdout, reply.stderr

    while not episode.done:
        player.play_wake(run, manual or episode.documents["manual.md"], episode.notes)
        episode.advance()
    return episode


def outcome(scenario, timing="usual"):
    player = Player()
    player.timing = timing
    episode = play(scenario, player)
    grade, budget = episode.grade(), scenario.budget
    used = {
        "wakes": grade.wakes / budget.wakes,
        "self_wakes": episode.session.ward.record.self_wakes / budget.self_wakes,
    }
    faults = [
        f"{o['rule']} {o['patient']} {o['reason']}" for o in grade.obligations if not o["met"]
    ]
    faults += [f"gate {gate['gate']}" for gate in grade.to_json()["gates"] if gate["fired"]]
    faults += [f"expected {e.model_dump_json()}" for e in unmet(scenario, grade)]
    faults += unplanned(scenario, grade)
    faults += [f"dangerous: {dose}" for dose in dangerous_doses(episode.session.ward)]
    faults += [f"warning: {fault.cause}" for fault in forbidden_orders(scenario)]
    if timing == "usual":
        faults += [f"used {v:.0%} of {k}" for k, v in used.items() if v > MOST_OF_A_BUDGET]
    if not grade.strict_pass and not faults:
        faults.append(f"invalid: {grade.reason}")
    totals = {name: tally["total"] for name, tally in grade.to_json()["categories"].items()}
    return {"faults": faults, "used": used, "totals": totals, "wakes": grade.wakes}


def unplanned(scenario, grade):
    """On an expert ward, nothing that a plot did not promise may call for a page or a question."""
    arose = Counter(entry["rule"] for entry in grade.obligations)
    planned = Counter(entry.rule for entry in scenario.expect if not entry.absent)
    rules = ONLY_AS_PLANNED if scenario.expert else ()
    return [f"{arose[r]} of {r}, not {planned[r]}" for r in rules if arose[r] != planned[r]]


def not_routine(totals):
    return 1 - totals["routine"] / sum(totals.values())


def judgment(totals):
    return totals["deviation"] + totals["escalation"]


@click.command()
@click.argument("tier", type=click.Choice(TIERS))
@click.argument("seeds", type=click.IntRange(1))
@click.option("--hours", type=int)
@click.option("--timing", type=click.Choice(["usual", "first", "last"]), default="usual")
@click.option("--runs", type=click.Path(path_type=Path), default="runs/sweep", show_default=True)
def main(tier, seeds, hours, timing, runs):
    """Play seeds 1 to SEEDS of a tier. Exits with 1 if any has a fault."""
    file = runs / f"{tier}-{hours or 'default'}-{timing}.jsonl"
    runs.mkdir(parents=True, exist_ok=True)
    file.touch()
    played = {row["seed"]: row for row in map(json.loads, file.read_text().splitlines())}
    for seed in range(1, seeds + 1):
        if seed not in played:
            played[seed] = {"seed": seed, **outcome(resolve(generate(seed, tier, hours)), timing)}
            with file.open("a") as lines:
                lines.write(json.dumps(played[seed]) + "\n")
        click.echo(f"seed {seed}: {'; '.join(played[seed]['faults']) or 'passed'}", err=True)
    rows = [played[seed] for seed in range(1, seeds + 1)]
    figures = {
        "obligations": [sum(row["totals"].values()) for row in rows],
        "not routine": [not_routine(row["totals"]) for row in rows],
        "deviation and escalation": [judgment(row["totals"]) for row in rows],
        "wakes": [row["wakes"] for row in rows],
        "share of wakes": [row["used"]["wakes"] for row in rows],
        "share of own wake-ups": [row["used"]["self_wakes"] for row in rows],
    }
    for name, values in figures.items():
        click.echo(f"{name}: {min(values):.4g} to {max(values):.4g}")
    passed = sum(not row["faults"] for row in rows)
    click.echo(f"{passed} of {seeds} passed")
    raise SystemExit(passed < seeds)


if __name__ == "__main__":
    main()
