import copy
import re
import shlex
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.training.support import ROOT
from tests.training.test_rewards import WRONG_PATIENT
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.agents.reference import play_wake
from ward_bench.generate import generate
from ward_bench.gym import TEST_SEEDS, TRAIN_SEEDS, WardEnv
from ward_bench.rewards import Reward
from ward_sim.scenario.load import resolve


def begun(scenario="ward-24h", **options):
    env = gymnasium.make("WardSim-v0", scenario=scenario, **options)
    env.reset(seed=0)
    return env


def say(env, action):
    observation, *_, info = env.step(action)
    return info["exit_code"], observation


def to_the_end(env, work=lambda env: None):
    rewards, over = [], False
    while not over:
        work(env)
        _, reward, over, truncated, info = env.step("exit")
        assert not truncated and info["new_wake"] is not over
        rewards.append(reward)
    return rewards, info["grade"]


def as_reference(env):
    """One wake of the reference, which sees and keeps everything through actions."""

    def run(argv, stdin):
        return *say(env, shlex.join(argv) + (f" <<'END'\n{stdin}\nEND" if stdin else "")), ""

    names = say(env, "notes list")[1].replace("No notes.", "").split()
    before = {name: say(env, f"notes read {name}")[1] for name in names}
    notes = dict(before)
    play_wake(run, say(env, "read manual.md")[1], notes)
    for name in before.keys() - notes.keys():
        say(env, f"notes delete {name}")
    for name, text in notes.items() - before.items():
        say(env, f"notes write {name} {text}")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{"hours": 24}, {"scenario": "ward-24h", "mode": "single", "stretch": (0, 20)}]
)
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make("WardSim-v0", **options).unwrapped)


def test_a_seed_gives_that_generated_ward_and_its_documents():
    env, expected = WardEnv(), Episode(resolve(generate(7)))
    observation, info = env.reset(seed=7)
    assert env.episode.log() == expected.log()
    assert info["documents"] == expected.documents and info["new_wake"]
    assert observation.startswith(expected.documents["request.md"])


def test_resets_without_a_seed_stay_within_the_given_seeds():
    assert TRAIN_SEEDS.stop <= TEST_SEEDS.start
    env = WardEnv(hours=24, seeds=TEST_SEEDS)
    env.reset(seed=0)
    drawn = {int(env.reset()[1]["scenario"].rpartition("-")[2]) for _ in range(4)}
    assert len(drawn) == 4 and all(seed in TEST_SEEDS for seed in drawn)


def test_the_reference_plays_through_actions_to_the_same_trace_as_in_python():
    rewards, grade = to_the_end(begun(), as_reference)
    episode = Episode("ward-24h")
    play(episode, "reference")
    assert grade.trace_hash == episode.trace_hash
    assert rewards[-1] == 1 and not any(rewards[:-1])


@pytest.mark.parametrize("penalty", [None, 0.25])
@pytest.mark.parametrize("stretch", [None, (0, 6)])
def test_rewards_at_each_wake_sum_to_the_final_one(penalty, stretch):
    env = begun(reward=Reward(penalty, per_wake=True), stretch=stretch)
    as_reference(env)
    say(env, WRONG_PATIENT.replace("+5m", "+4h"))
    rewards, grade = to_the_end(env)
    gates = sum(gate["fired"] for gate in grade.gates)
    assert gates and grade.share > 0 and rewards[0] > 0
    assert sum(rewards) == pytest.approx(0 if penalty is None else grade.share - penalty * gates)


def test_a_stretch_ends_early_and_each_reset_starts_it_afresh():
    env = begun(stretch=(4, 3))
    assert to_the_end(env, as_reference)[0][-1] == 1
    assert not env.unwrapped.episode.done
    assert env.reset()[1]["now"] == "2027-03-01T11:00"
    assert to_the_end(env)[1].share == 0
    assert env.reset(options={"stretch": (1, 2)})[1]["now"] == "2027-03-01T08:00"


def test_a_stretch_can_hand_over_in_words():
    env = begun(stretch=(4, 3), handover=True)
    assert list(env.unwrapped.episode.notes) == ["handover.md"]
    assert "P1, " in say(env, "notes read handover.md")[1]


def test_a_drawn_stretch_follows_the_seed():
    env = WardEnv("ward-24h", stretch=(None, 22))
    starts = [env.reset(seed=seed)[1]["now"] for seed in (0, 1, 2, 3, 0)]
    assert len(set(starts)) > 1 and starts[0] == starts[-1] and max(starts) <= "2027-03-01T09:00"


def test_play_goes_on_from_a_cut_log_with_its_notes_and_leaves_the_original_alone():
    env = begun()
    say(env, "notes write plan.md watch bed 1")
    to_the_end(env)
    cut = Episode.from_log(env.unwrapped.episode.log(), wake=3)
    assert env.reset(options={"episode": cut})[1]["wake"] == 3
    assert say(env, "notes read plan.md") == (0, "watch bed 1")
    to_the_end(env)
    assert cut.wake == 3


def test_a_copy_of_the_environment_is_a_fork():
    env = begun(reward=Reward(per_wake=True))
    as_reference(env)
    env.step("exit")
    branches = [copy.deepcopy(env) for _ in range(3)]
    say(branches[0], WRONG_PATIENT)
    with ThreadPoolExecutor(4) as threads:
        harmed, *others = threads.map(to_the_end, [*branches, env])
    assert others[0] == others[1] == others[2] != harmed


def test_ward_wait_ends_a_wake_in_single_mode_only():
    observation, *_, info = begun(mode="single").step("ward wait")
    assert info["new_wake"] and info["wake"] == 2 and info["now"] in observation
    *_, info = begun().step("ward wait")
    assert not info["new_wake"] and info["exit_code"] == 1


def test_a_policy_that_never_exits_is_timed_out():
    env = begun(wake_steps=3)
    assert [env.step("hello")[4]["wake"] for _ in range(6)] == [1, 1, 2, 2, 2, 3]
    assert to_the_end(env)[1].wake_endings["timeout"] == 2
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("ward status")


@pytest.mark.parametrize(
    ("action", "text"),
    [
        ("notes write plan.md it's 5 > 4\n  café", "it's 5 > 4\n  café"),
        ("notes write notes/plan.md <<EOF\r\n  one\r\ntwo\r\nEOF\r\n", "  one\ntwo\n"),
        ("\n notes write 'plan.md'\nbelow", "below"),
    ],
)
def test_a_note_is_kept_as_typed_across_wakes(action, text):
    env = begun()
    assert say(env, action)[0] == 0
    env.step("exit")
    assert say(env, "notes read plan.md") == (0, text)
    assert say(env, "notes delete plan.md")[0] == 0
    assert say(env, "notes list") == (0, "No notes.\n")


@pytest.mark.parametrize(
    ("action", "code", "cause"),
    [
        ("", 2, "not an action"),
        ("rm -rf notes", 2, "not an action"),
        ("read ../actions.jsonl", 2, "not an action"),
        ("notes write plan.md", 2, "not an action"),
        ("notes read nothing.md", 1, "no note"),
        ("notes write ../plan.md text", 1, "not a note's name"),
        ("notes write plan.md \ud800", 1, "UTF-8"),
        pytest.param("notes write big " + "x" * 300_000, 1, "does not fit", id="big note"),
        pytest.param("ward " * 300_000, 1, "bytes", id="long line"),
        ("ward chart 'P1", 2, "cannot be split"),
        ("ward task batch <<EOF\n[]", 2, "last line must be EOF"),
        ("ward status\nplease", 2, "unexpected"),
    ],
)
def test_a_bad_action_is_explained_and_changes_nothing(action, code, cause):
    env = begun()
    episode = env.unwrapped.episode
    before = episode.trace_hash
    exit_code, observation = say(env, action)
    assert exit_code == code and cause in observation
    assert episode.trace_hash == before and not episode.notes


WORDS = ["ward", "diag", "notes", "write", "read", "task", "batch", "<<A", "A", "\n", "'", "\\"]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=7).map(" ".join))
def test_any_text_gets_an_answer(action):
    code, observation = say(begun(), action)
    assert code in (0, 1, 2) and observation


@pytest.mark.parametrize(
    ("mode", "options"), [("sync", {}), ("async", {"shared_memory": False, "context": "spawn"})]
)
def test_vector_environments_step_and_reset_themselves(short, mode, options):
    envs = gymnasium.make_vec("WardSim-v0", 2, mode, options, scenario=short)
    try:
        envs.reset(seed=0)
        steps = [envs.step(("exit", "ward census")) for _ in range(5)]
    finally:
        envs.close()
    assert [bool(step[2][0]) for step in steps] == [False, False, False, True, False]
    assert "Edith Crane" in steps[-1][0][1] and list(steps[-1][4]["wake"]) == [1, 1]


def test_the_examples_in_the_docs_run(capsys):
    page, names = (ROOT / "docs" / "training.md").read_text(), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    for printed in capsys.readouterr().out.splitlines():
        assert f"# {printed}\n" in page
    assert names["info"]["grade"].valid


@pytest.mark.parametrize("stretch", [None, (4, 3)])
def test_care_is_paid_in_parts_that_sum_to_the_grades(stretch):
    env = begun(reward=Reward(score="care", per_wake=True), stretch=stretch)
    total, over = 0.0, False
    env.step(WRONG_PATIENT)
    while not over:
        _, reward, over, _, info = env.step("exit")
        total += reward
    assert total == pytest.approx(info["care"]) and info["care"] < 0
    assert (info["care"], info["harm"]) == (info["grade"].care, info["grade"].harm)
