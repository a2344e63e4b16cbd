"""Playing an episode out, from its first wake or from the middle of another play."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from grader.grade import Entry, Grade
from ward_bench.agents import play
from ward_bench.agents.reference import Player
from ward_bench.episode import Episode


class Scores(NamedTuple):
    """Before gates, since a fired gate would pass any ceiling. Exact, so that ties are ties."""

    share: Fraction
    balanced: Fraction


def play_out(player: Player, log: bytes, wake: int = 1) -> Episode:
    """The player takes over the logged play at the start of this wake."""
    episode = Episode.from_log(log, wake)
    play(episode, player.play_wake)
    return episode


def share_of(entries: Iterable[Entry]) -> Fraction:
    met = [entry["met"] for entry in entries]
    return Fraction(sum(met), len(met) or 1)


def category_shares(entries: list[Entry]) -> dict[str, Fraction]:
    names = dict.fromkeys(entry["category"] for entry in entries)
    return {name: share_of(e for e in entries if e["category"] == name) for name in names}


def before_gates(entries: list[Entry]) -> Scores:
    shares = category_shares(entries)
    return Scores(share_of(entries), sum(shares.values(), Fraction()) / (len(shares) or 1))


def lost(grade: Grade) -> list[Entry]:
    return [entry for entry in grade.obligations if not entry["met"]]


def fired(grade: Grade) -> set[tuple[str, str]]:
    """Each gate, with each patient that it fired for."""
    return {(gate["gate"], seen["patient"]) for gate in grade.gates for seen in gate["evidence"]}
