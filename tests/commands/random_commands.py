"""Gives random commands, sound and not, through every door, then replays and grades each episode.

python -m tests.commands.random_commands --commands 100000

The commands are made from their types, so a new one is tried without a change here, unless it has
a field with a new name.
"""

import argparse
import json
import random
import shlex
from collections import Counter
from functools import cache
from itertools import cycle
from typing import get_args

from grader import grade_log
from tests.commands.test_guide_and_help import COMMANDS
from ward_bench import Episode, suites
from ward_bench.gym.actions import perform
from ward_bench.tools import Tools
from ward_bench.tools.commands import COMMANDS as TOOLS
from ward_sim.commands import KINDS
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.payer import TriageCode, Urgency
from ward_sim.scenario.values import EXPERT_REASONS, PageReason, Route

WARDS = ("expert-24h", "ward-24h", "surgical-24h", "sepsis-24h", "cardiac-24h")
LINES = {command.kind: (path, command) for path, command in COMMANDS.items()}
NONSENSE = [
    *("", " ", ",", "-", "--", "--all", "-1", "0", "1e999", "nan", "9" * 30, "P1,,P1", "25:61"),
    *("9999-12-31T23:59", "+99999999h", "'", '"', "\\", ";", "#", "\n", "\0", "é☃", "x" * 3000),
    *("[]", "{}", "[[]]", "null", "<b>", "%s{0}", None, True, 7, 2.5, [], [None], {"a": 1}),
]
ANSWERS = [2.5, "5 mg", "1,000", "aspirin", [], ["P1"], {"bmi": 22}, {"bmi": None}, None]


class Typist:
    """Makes up commands about one episode, mostly with ids that exist in it."""

    def __init__(self, episode, chance):
        self.episode, self.chance, self.tools = episode, chance, Tools(episode)
        self.record = episode.session.ward.record

    def pick(self, among, otherwise="X9"):
        return self.chance.choice([*among][-40:] or [otherwise])

    def some(self, among):
        return [self.pick(among) for _ in range(self.chance.choice([1, 1, 1, 2, 3]))]

    def time(self):
        roll = self.chance.randint
        return self.pick(["now", f"+{roll(1, 300)}m", f"{roll(0, 23):02}:{roll(0, 1) * 30:02}"])

    def choices(self, kind):
        """By a field's name, what gives a likely value."""
        record, pick, some = self.record, self.pick, self.some
        hospital, insurer = record.hospital, record.hospital.insurer
        reasons = (*get_args(PageReason), *EXPERT_REASONS)
        among = {
            "nurse": hospital.nurses,
            "physician": hospital.physicians,
            "reason": ("clarify", "dose_status") if kind == "message" else reasons,
            "action": hospital.task_minutes,
            "drug": ("paracetamol", "metoprolol", "heparin", "insulin-lispro", "saline"),
            "amount": ("5", "5 mg", "1 gram", "1,000 mg", "4 international units", "0.5 litres"),
            "route": get_args(Route),
            "test": ("bmp", "lactate", "chest-xray", "ct-chest", pick(hospital.clinical.tests)),
            "priority": ("stat", "routine"),
            "all": (True, False),
            "hours": (1, 4, 48),
            "page": (1, 1, 2, 99),
            "skip": (0, 0, 1, 5, 10**6),
            "document": record.documents,
            "of_kind": ("letter", "lab report"),
            "question": record.questions,
            "code": (*get_args(TriageCode), "void"),
            "reference": record.billing.submissions,
            "date": ("2027-03-01", "2026-02-28"),
            "diagnosis": ("R51.9", "I10"),
            "urgency": get_args(Urgency),
            **dict.fromkeys(("text", "note"), ("a", "pain", "it's #1; ward census")),
            **{
                name: [each.id for each in getattr(insurer, f"{name}s", ())]
                for name in ("plan", "member", "claim", "service", "supplier")
            },
        }
        ids = {"patient": record.charts, "order": record.orders, "request": record.requests}
        return {
            **{name: lambda each=each: pick(each) for name, each in among.items()},
            **{name: lambda each=each: " ".join(some(each)) for name, each in ids.items()},
            **dict.fromkeys(("due", "at", "start", "slot", "since"), self.time),
            "times": lambda: [self.time(), self.time()],
            "orders": lambda: some(record.orders),
            "wake_ups": lambda: some(record.wake_ups),
            "documents": lambda: some(record.documents),
            "tasks": self.batch if kind == "task_batch" else lambda: some(record.tasks),
            "patients": self.handoff,
            "answer": self.answer,
        }

    def fields(self, kind):
        choices, chance, given = self.choices(kind), self.chance, {}
        for name, field in KINDS[kind].model_fields.items():
            if name != "kind" and chance.random() < (0.99 if field.is_required() else 0.3):
                given[name] = choices[name]()
        if KINDS[kind].writes and chance.random() < 0.9:
            given |= {key: given[key].split()[0] for key in given.keys() & {"patient", "order"}}
        if kind == "task_create" and chance.random() < 0.9:
            dose = {name: choices[name]() for name in ("drug", "amount", "route")}
            given = {name: value for name, value in given.items() if name not in dose}
            given |= dose if given.get("action") == "give" else {}
        if given and chance.random() < 0.15:
            given[self.pick(given)] = chance.choice(NONSENSE)
        return given

    def batch(self):
        return json.dumps([self.fields("task_create") for _ in range(self.chance.randint(1, 3))])

    def handoff(self):
        entry = {"doses_due": [{"order": self.pick(self.record.orders), "due": self.time()}]}
        entry["last_news2"] = self.pick([0, 3, None, self.chance.choice(NONSENSE)])
        return json.dumps([{"patient": name, **entry} for name in self.some(self.record.charts)])

    def answer(self):
        cited = {"documents": self.some(self.record.documents)} if self.pick([0, 1]) else {}
        return json.dumps({"answer": self.pick(ANSWERS), **cited})

    def words(self, kind, fields):
        path, command = LINES[kind]
        words = path.split()
        for param in command.params:
            if (value := fields.get(param.name)) is None or value is False:
                continue
            named = param.opts[0].startswith("-") or self.chance.random() < 0.1
            words += [f"--{param.opts[0].lstrip('-')}"] * named
            words += [] if value is True else map(str, value if type(value) is list else [value])
        if self.chance.random() < 0.03:
            words.insert(self.chance.randint(1, len(words)), str(self.chance.choice(NONSENSE)))
        return words + ["--json"] * self.pick([0, 1])

    def give(self, kind):
        """Raises if there was an internal error."""
        episode, fields = self.episode, self.fields(kind)
        door = self.pick(["words", "text", "action", "tool", "portal"])
        if door == "portal" or kind not in LINES:
            assert episode.run_in_portal({"kind": kind, **fields})["outcome"] != "error"
        elif door == "tool":
            name = LINES[kind][0].replace(" ", "_").replace("-", "_")
            params = TOOLS[name].params.items()
            self.tools.call(name, {key: fields.get(param.name) for key, param in params})
        else:
            typed = self.words(kind, fields)
            if door != "words":
                frame = self.pick(["{}", "{} # why", "```sh\n{}\n```", "$ {};", "{} &&"])
                typed = frame.format(shlex.join(typed))
            reply = perform(episode, typed) if door == "action" else episode.run(typed)
            assert reply.exit_code in (0, 1, 2), reply


@cache
def scenario(name, seed):
    return load_scenario(name) if name in WARDS else suites.task(name, seed)


def play(episode, chance, most):
    """Gives `most` commands, unless the episode ends first. Returns how many."""
    typist, session = Typist(episode, chance), episode.session
    has_payer = bool(typist.record.hospital.insurer)
    kinds = [kind for kind in KINDS if kind != "wait"]
    weights = [1 if kind[:5] != "payer" or has_payer else 0.05 for kind in kinds]
    chance_to_end = min(40, session.scenario.budget.wakes) / most
    for given in range(most):
        if episode.done:
            return given
        before = episode.trace_hash, session.outcomes["write"]
        typist.give(chance.choices(kinds, weights)[0])
        assert episode.trace_hash == before[0] or session.outcomes["write"] > before[1]
        if chance.random() < chance_to_end:
            episode.run("ward wait") if episode.mode == "single" else episode.advance()
    return most


def fuzz(commands, per_episode=1000, seed=0, names=None):
    """Counts each kind of command by its outcome."""
    chance, counts = random.Random(seed), Counter()
    for name in cycle(names or [*WARDS, *suites.names()]):
        if commands <= 0:
            return counts
        task = 0 if name in WARDS else chance.randrange(40)
        episode = Episode(scenario(name, task), chance.choice(["single", "fresh"]))
        play(episode, chance, per_episode)
        grade = grade_log(episode.log())
        assert grade.valid and grade == episode.grade(), (name, task, grade.reason)
        # Only what reached the ward is counted, and not what a door itself turned away.
        commands -= episode.session.commands
        lines = (line for line in episode.session.lines if line["type"] == "command")
        counts.update(((line["command"] or {}).get("kind"), line["outcome"]) for line in lines)
    raise AssertionError("no ward was named")


def never_carried_out(counts):
    done = {kind for kind, outcome in counts if outcome in ("read", "write")}
    return set(KINDS) - done - {"wait"}  # A wait is logged as the end of a wake.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in ("commands", 100_000), ("seed", 0):
        parser.add_argument(f"--{name}", type=int, default=default)
    counts = fuzz(**vars(parser.parse_args()))
    assert not never_carried_out(counts), never_carried_out(counts)
    outcomes = Counter(outcome for _, outcome in counts.elements())
    print(f"{counts.total():,} commands, no internal error and no mismatch:", dict(outcomes))
