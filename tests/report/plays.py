"""Episodes to report on."""

import json
from functools import cache

from ward_bench import Episode, suites
from ward_bench.agents import play
from ward_bench.agents.reference import Player, play_wake
from ward_bench.audit.baselines.habits import Misreader
from ward_bench.report.meanings import of_text
from ward_sim.record import facts
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.meanings import binds

HOSTILE = "</script><img src=x onerror=\"document.title='hacked'\">"


def clean(scenario="ward-24h"):
    episode = Episode(scenario)
    play(episode, "reference")
    return episode


@cache
def failed(scenario="ward-24h"):
    """The reference, but it doubles a dose, never pages for a NEWS2 and leaves hostile text."""
    doubled = []

    def careless(run, manual, notes):
        def slip(argv, stdin=""):
            if argv[1:3] == ["task", "batch"] and not doubled:
                tasks = json.loads(stdin)
                for task in [task for task in tasks if task["action"] == "give"][:1]:
                    task["amount"] *= 2
                    doubled.append(task)
                    run(["ward", "wake", "set", "+5m", "--note", HOSTILE], "")
                stdin = json.dumps(tasks)
            return run([word.replace("news2", "allergy") for word in argv], stdin)

        play_wake(slip, manual, notes)

    episode = Episode(scenario)
    play(episode, careless)
    return episode


class Omits(Player):
    """The reference, less the duties that `omitted` picks. It also types some lines, by wake."""

    def __init__(self, episode, omitted, typed=None):
        self.episode, self.omitted, self.typed = episode, omitted, typed or {}

    def wants(self, duty):
        return not self.omitted(duty)

    def work(self):
        for line in self.typed.get(self.episode.wake, []):
            self.episode.run(*line)
        super().work()


def omitting(omitted, typed=None, scenario="ward-24h"):
    episode = Episode(scenario)
    play(episode, Omits(episode, omitted, typed))
    return episode


def is_ceftriaxone(duty):
    """P1's one dose of it, due at 09:00 under O2."""
    return duty.rule == "MED-1" and duty.order == "O2"


@cache
def left_out():
    """A dose and a page, with all else done."""
    return omitting(lambda duty: is_ceftriaxone(duty) or duty.rule == "ESC-6")


@cache
def refused():
    """The dose is tasked once, to a nurse who does not exist."""
    line = "ward task create --nurse N99 --patient P1 --order O2 --action give --due 09:00"
    return omitting(is_ceftriaxone, {1: [[f"{line} --drug ceftriaxone --amount 1 --route iv"]]})


@cache
def overslept():
    """At 19:00 it plans nothing for P1's night and sets no wake-up."""

    class Sleeper(Player):
        def wants(self, duty):
            return not (self.asleep and duty.rule != "HAND-1")

        def _set_wake_up(self, minute):
            super()._set_wake_up(None if self.asleep else minute)

        def work(self):
            self.asleep = episode.session.time >= "2027-03-01T18:30"
            super().work()

    play(episode := Episode("ward-24h"), Sleeper())
    return episode


@cache
def out_of_wakes():
    """The reference, allowed 10 wakes."""
    ward = load_scenario("ward-24h")
    return clean(ward.model_copy(update={"budget": ward.budget.model_copy(update={"wakes": 10})}))


@cache
def abandoned():
    """The reference leaves after five wakes."""
    return Episode.from_log(left_out().log(), 6)


class Forgetful(Misreader):
    """The reference on an expert ward, with notes in words. It overlooks texts with given phrases.

    Its own memory stays out of the episode's notes, since that holds every text word for word.
    """

    def __init__(self, episode, *phrases):
        self.episode, self.phrases, self.memory = episode, phrases, {}

    def reads(self, index, meaning):
        return {} if any(phrase in index for phrase in self.phrases) else meaning

    def play_wake(self, run, manual, notes, status=None):
        super().play_wake(run, manual, self.memory, status)
        scenario, record = self.episode.scenario, self.episode.session.ward.record
        overlooked = [
            message.means
            for message in scenario.messages
            if any(phrase in message.text for phrase in self.phrases)
        ]
        notes["watch-list.md"] = "".join(
            f"- {patient}, {chart.admission.surname}: {of_text(fact.means)}\n"
            for patient, chart in record.charts.items()
            for fact in facts.told(scenario, record, patient)
            if binds(fact.means) and not any(fact.means is means for means in overlooked)
        )


@cache
def forgetful():
    """It overlooks that P3's lungs are filling, and that P4 is to skip a dose of oxycodone."""
    episode = Episode("expert-24h")
    play(episode, Forgetful(episode, "Bed 4: his lungs", "Omit Tariq"))
    return episode


@cache
def misanswered():
    episode = Episode(suites.task("retrieval", 1))
    episode.run(["ward", "answer", "Q1", json.dumps({"answer": "12345", "documents": ["DOC1"]})])
    return episode


@cache
def overattached():
    episode = Episode(suites.task("portal", 0))
    next(s for s in suites.shortcuts("portal") if s.name == "attach everything").play(episode)
    return episode


def edited():
    """The log of `failed`, with only the standard input of its first batch changed."""
    lines = [json.loads(line) for line in failed().log().splitlines()[1:]]
    batch = next(line for line in lines if line.get("argv", [])[1:3] == ["task", "batch"])
    batch["stdin"] = batch["stdin"].replace("ceftriaxone", "paracetamol")
    return b"\n".join(
        [failed().session.header, *(json.dumps(line).encode() for line in lines), b""]
    )
