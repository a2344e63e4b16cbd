import pytest

from tests.study.made_up import run_study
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
        (HEADER + "m,h,s,1,0.5\nn,h,s,1,60", "two scales"),
        (HEADER + "modèle,h,s,1,1", "Save it as 'CSV UTF-8'"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "scores.csv").write_bytes(text.encode("cp1252"))
    result = run_study(tmp_path, tmp_path / "scores.csv")
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "out").exists()
