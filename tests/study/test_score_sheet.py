import pytest

from tests.study.made_up import grade_meeting, run_study, study_json, write_episode
from ward_bench.study import sources

HEADER = "model,harness,scenario,repeat,reward\n"


def read(tmp_path, text):
    (tmp_path / "scores.csv").write_bytes(text.encode())
    attempts = sources.read([tmp_path / "scores.csv"])
    return [(a.model, a.harness, a.scenario, a.repeat, a.reward) for a in attempts]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "é 1,h,s,1,0.25",
        HEADER + "é 1,\uff48,s,1,\uff10\uff0e25",
        "\ufeff" + HEADER.replace("\n", "\r\n") + "é 1,h,s,1,0.25\r\n,,,,\r\n",
        "Results, May\n\nModel;Harness;Scenario;Repeat;Reward\né 1;h;s;1,0;0,25\n",
        "reward\tnote\tmodel\tharness\tscenario\trepeat\n25%\tok\té 1\th\ts\t01\n",
        HEADER.replace(",", ", ") + 'e\u0301\u00a01 , "h", s, 1.0, 2.5E-01\n' + HEADER,
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, text):
    assert read(tmp_path, text) == [("é 1", "h", "s", "1", 0.25)]


@pytest.mark.parametrize("blank", ["", "NA", "NaN", "null"])
def test_a_missing_reward_is_not_a_zero(tmp_path, blank):
    assert read(tmp_path, f"{HEADER}m,h,s,1,{blank}") == [("m", "h", "s", "1", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks the columns"),
        ("model,harness,scenario,score\nm,h,s,1", "lacks the columns: repeat, reward"),
        (HEADER, "no rows"),
        (HEADER[:-1] + ",reward\nm,h,s,1,1,0", "two columns named reward"),
        (HEADER + "m,h,s,1,0,25", "line 2 has 6 fields"),
        (HEADER + "m,h,s,1", "line 2 has 4 fields"),
        (HEADER + "m,h,s,1,good", "line 2: the reward 'good'"),
        (HEADER + "m,h,s,1,-0.1", "the reward '-0.1'"),
        (HEADER + "m,h,s,1,1e999", "the reward '1e999'"),
        (HEADER + "m,h,s,1,1\n,h,s,2,1", "line 3: the model is empty"),
        (HEADER + "m,h,s,1,1\nm,h,s,1,0", "line 3 has the same model"),
        (HEADER + "m,h,s,1,1\nM,h,s,2,0", "'M' is almost the same as 'm'"),
        (HEADER + "m,h,s,1,1\nm,h.,s,2,0", "'h.' is almost the same as 'h'"),
        (HEADER + "m,h,s,1,0.5\nn,h,s,1,60", "give --scale 100"),
        (HEADER + "modèle,h,s,1,1", "Save it as 'CSV UTF-8'"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "scores.csv").write_bytes(text.encode("cp1252"))
    result = run_study(tmp_path, tmp_path / "scores.csv")
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("first", "second", "flags", "means"),
    [
        ("55", "0.8", ["--scale=100"], [55, 0.8]),
        ("0.5", "0.8", ["--scale=100"], [0.5, 0.8]),
        ("0.5", "0.8", ["--scale=1"], [50, 80]),
        ("55", "0.8%", [], [55, 0.8]),
        ("55%", "0.8%", ["--scale=100"], [55, 0.8]),
    ],
)
def test_the_scale_settles_what_a_small_reward_means(tmp_path, first, second, flags, means):
    (tmp_path / "s.csv").write_text(f"{HEADER}m1,h1,s1,1,{first}\nm1,h2,s1,1,{second}")
    study = study_json(tmp_path, tmp_path / "s.csv", *flags)
    shown = [100 * mean / study["scale"] for mean in study["paired_means"]["m1"].values()]
    assert shown == pytest.approx(means)
    assert f"{max(means):.1f}% reward" in study["finding"]["sentence"]


def test_a_reward_above_the_given_scale_is_refused(tmp_path):
    (tmp_path / "s.csv").write_text(f"{HEADER}m1,h1,s1,1,55")
    assert (
        "line 2: the reward 55 is above 1"
        in run_study(tmp_path, tmp_path / "s.csv", "--scale=1").stderr
    )


def test_episodes_are_put_on_the_scale_of_a_table_beside_them(tmp_path):
    (tmp_path / "s.csv").write_text(f"{HEADER}m1,built-in,s1,1,55")
    episode = write_episode(tmp_path / "run", grade_meeting(8), model="m2")
    study = study_json(tmp_path, tmp_path / "s.csv", episode)
    assert study["paired_means"] == {"m1": {"built-in": 55}, "m2": {"built-in": 80}}
