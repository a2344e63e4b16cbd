"""Plays a whole episode, and says what was lost."""

from collections import Counter

from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.agents.reference import Player


def played(scenario, player=Player):
    """Each wake gets a new player, so that nothing but the notes can carry over."""
    episode = Episode(scenario)
    play(episode, lambda *wake: player().play_wake(*wake))
    return episode


def lost(episode):
    """How often each rule was unmet, and each gate that fired."""
    grade = episode.grade()
    assert grade.valid and grade.obligations
    unmet = [entry["rule"] for entry in grade.obligations if not entry["met"]]
    return Counter(unmet + [gate["gate"] for gate in grade.gates if gate["fired"]])


def keeping_to(timing):
    return type("Player", (Player,), {"timing": timing})
