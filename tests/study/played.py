"""Real episodes for a study to link to. The players are scripts, and only the names are models'."""

from functools import cache

from tests.study.made_up import write_episode
from tests.training.support import routine_sample_ward
from ward_bench import Episode
from ward_bench.agents import play


@cache
def _played(agent):
    play(episode := Episode(routine_sample_ward()), agent)
    return episode.log(), episode.grade().to_json()


def write_played(folder, agent, **run):
    log, grade = _played(agent)
    (write_episode(folder, grade, **run) / "actions.jsonl").write_bytes(log)
    return folder
