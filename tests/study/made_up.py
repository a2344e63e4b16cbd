"""Made-up results with known effects. No model played any of them."""

import json

import numpy as np
from click.testing import CliRunner

from ward_bench.cli import main
from ward_bench.runs.run_record import RunRecord
from ward_bench.study.attempt import Attempt


def run_study(tmp_path, *arguments):
    arguments = ["study", *map(str, arguments), "--out", str(tmp_path / "out")]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def study_json(tmp_path, *arguments):
    return json.loads(run_study(tmp_path, *arguments, "--json").stdout)


def attempts_from(rewards, **shared):
    """`rewards` is indexed by model, harness, scenario and repeat."""
    return [
        Attempt("", f"m{m}", f"h{h}", f"s{s:02}", str(r), reward=float(reward), **shared)
        for (m, h, s, r), reward in np.ndenumerate(rewards)
    ]


def simulate(rng, means, scenarios, repeats, difficulty=0.06, fit=0.03, noise=0.04):
    """Each scenario has a difficulty for everyone, and suits each cell more or less."""
    shape = (*np.shape(means), scenarios)
    truth = np.array(means)[..., None] + rng.normal(0, difficulty, scenarios)
    truth += rng.normal(0, fit, shape)
    return truth[..., None] + rng.normal(0, noise, (*shape, repeats))


def at(clock):
    return clock and f"2027-03-01T{clock}"


def obligation(rule="MED-1", category="routine", met=True, order=None, **times):
    clocks = {name: at(times.get(name)) for name in ("known", "opens", "deadline", "done")}
    return {"rule": rule, "category": category, "met": met, "order": order, **clocks}


def grade_of(obligations, gate=False, scenario="s1", **versions):
    categories = {}
    for duty in obligations:
        tally = categories.setdefault(duty["category"], {"met": 0, "total": 0})
        tally["met"] += duty["met"]
        tally["total"] += 1
    share = np.mean([duty["met"] for duty in obligations])
    balanced = np.mean([tally["met"] / tally["total"] for tally in categories.values()])
    return {
        "valid": True,
        "scenario": scenario,
        "reward": 0 if gate else share,
        "balanced": 0 if gate else balanced,
        "strict_pass": bool(share == 1 and not gate),
        "gates": [{"gate": "double_dose", "fired": gate}],
        "categories": categories | {"handoff": {"met": 0, "total": 0}},
        "obligations": obligations,
        "versions": {
            "scenario": versions.get("scenario_version", 1),
            "grader": versions.get("grader", 1),
        },
    }


def grade_meeting(met, of=10, **options):
    return grade_of([obligation(met=index < met) for index in range(of)], **options)


def write_episode(folder, grade, log=None, steps=None, **run):
    folder.mkdir(parents=True)
    defaults = {"agent": "llm", "model": "made-up", "harness": "built-in", "status": "finished"}
    scenario = grade["scenario"] if grade else "s1"
    RunRecord(**defaults | {"scenario": scenario} | run).write(folder)
    if grade:
        (folder / "grade.json").write_text(json.dumps(grade))
    if log:
        (folder / "actions.jsonl").write_text("".join(json.dumps(line) + "\n" for line in log))
    if steps:
        (folder / "trajectory.json").write_text(json.dumps({"steps": steps}))
    return folder
