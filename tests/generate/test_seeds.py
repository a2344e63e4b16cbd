"""The same seed gives the same ward, and other seeds really give others."""

import hashlib
import json
from itertools import combinations

import pytest

from tests.generate.sweep import play
from ward_bench import Episode
from ward_bench.generate import generate
from ward_bench.generate.dice import Dice
from ward_sim.scenario.load import resolve

SALT = b"5f1c0de2a9b84c7d91e3aa07b6d24f58"


def plots(written):
    return {entry["plot"].split(":")[0] for entry in written["expect"]}


def test_a_seed_gives_the_same_ward_on_every_python():
    """A change to the generator changes what seeds mean, and must change this on purpose."""
    wards = json.dumps([generate(1), generate(1, "hard", 48), generate(1, salt=SALT)])
    assert hashlib.sha256(wards.encode()).hexdigest()[:16] == "4a4aa62954468f49"


def test_a_grade_tells_this_releases_ward_from_that_of_the_same_seed_in_0_1_0():
    episode = Episode(resolve(generate(7, hours=12)))
    assert episode.grade().versions["scenario"] == 2


def test_changing_one_ward_leaves_the_next_alone():
    def empty(part):
        for inner in part.values() if isinstance(part, dict) else part:
            if isinstance(inner, dict | list):
                empty(inner)
        part.clear()

    before = json.dumps(generate(2))
    empty(generate(2))
    assert json.dumps(generate(2)) == before


def test_seeds_differ_in_plots_people_and_policy():
    for one, other in combinations([generate(seed) for seed in range(1, 13)], 2):
        assert len(plots(one) ^ plots(other)) >= 5
        assert sum(one["policy"][key] != other["policy"][key] for key in one["policy"]) >= 10
        assert one["patients"][0]["name"] != other["patients"][0]["name"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_reference_fails_with_another_seeds_policy(seed):
    scenario, other = (resolve(generate(s, hours=24)) for s in (seed, seed + 1))
    assert play(scenario).grade().strict_pass
    remembered = play(scenario, manual=Episode(other).documents["manual.md"]).grade()
    assert remembered.valid
    assert remembered.reward < 0.9


def test_a_salt_gives_an_unrelated_ward_and_is_not_in_it():
    plain, salted, resalted = (generate(7, salt=salt) for salt in (b"", SALT, SALT + b"0"))
    assert salted == generate(7, salt=SALT)
    for key in ("name", "seed", "policy", "patients", "nurses"):
        assert plain[key] != salted[key] != resalted[key]
    assert SALT.decode()[:8] not in json.dumps(salted)
    assert generate(salted["seed"])["patients"] != salted["patients"]


def test_dice_for_one_subject_ignore_other_rolls():
    fresh, used = Dice(b"key"), Dice(b"key")
    used.shuffled(range(9))
    assert fresh.about("P1").between(0, 10**9) == used.about("P1").between(0, 10**9)
    assert {fresh.between(1, 3) for _ in range(50)} == {1, 2, 3}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((-1,), "seed"),
        ((1, "easy"), "tier"),
        ((1, "hard", 30), "steps of 12"),
        ((1, "hard", 180), "168"),
        ((1, "hard", 24, b"", "words.yaml"), "Only the expert tier"),
    ],
)
def test_what_cannot_be_generated_is_refused(arguments, said):
    with pytest.raises(ValueError, match=said):
        generate(*arguments)
