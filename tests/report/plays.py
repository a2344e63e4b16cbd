"""Episodes to report on."""

import json

from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.agents.reference import play_wake

HOSTILE = "</script><img src=x onerror=\"document.title='hacked'\">"


def clean(scenario="ward-24h"):
    episode = Episode(scenario)
    play(episode, "reference")
    return episode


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
