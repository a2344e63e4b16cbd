"""Wards put into words with the public phrasebook."""

import json
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.wording import answers, giveaways, made_up, sample
from ward_bench.authoring.words import mismatches
from ward_bench.generate.dice import Dice
from ward_bench.generate.wording import Phrasebook, put_in_words, reports
from ward_sim.scenario.load import resolve

worded = cache(made_up.worded)
SEEDS = range(25)


def said(messages=(), orders=(), times=30):
    """Omar Vogel's orders and the messages, worded afresh so many times."""
    for n in range(times):
        ward = made_up.unworded(0)
        for patient in ward["patients"]:
            patient["orders"] = [dict(order) for order in orders if patient["id"] == "P3"]
        common = {"at": "day 1 10:00", "kind": "spoken", "sender": "D1", "patient": "P3"}
        ward["messages"] = [common | message for message in messages]
        put_in_words(ward, Phrasebook.load(), Dice(b"%d" % n), held_out=True)
        yield ward["messages"] or ward["patients"][2]["orders"]


def instruction(key, limit):
    return {"means": {"kind": "instruction", "key": key, "when": {"limit": limit}, "do": "page"}}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_worded_ward_is_valid_and_its_words_agree_with_its_meanings(seed):
    assert list(mismatches(resolve(worded(seed)[0]))) == []


def test_texts_are_clean_sentences():
    texts = [t.holder[t.key] for seed in SEEDS for t in worded(seed)[1] if t.key in t.holder]
    untidy = re.compile(r"""^[a-z]|[{}\[\]|~@\x01-\x03]|  | [,.]|,[,.]|\.\.|[^."?]$""")
    assert len(texts) > 2000
    assert [text for text in texts if untidy.search(text)] == []


def test_the_same_dice_give_the_same_words():
    assert made_up.worded(3)[0] == worded(3)[0]


def test_only_test_seeds_have_the_held_out_third():
    def used(held_out):
        texts = (text for seed in range(10) for text in worded(seed, None, held_out)[1])
        return {line.number % 3 for text in texts for line in text.shapes}

    assert (used(False), used(True)) == ({1, 2}, {0, 1, 2})
    shapes = Phrasebook.load().shapes()
    assert {line.rule for line in shapes if line.held_out} == {line.rule for line in shapes}


def test_a_bed_is_the_one_at_that_minute():
    by_bed = {"hint": {"names": "bed"}}
    for before, after in said([by_bed, by_bed | {"at": "day 1 16:00"}]):
        assert "bed 3" in before["text"].lower()
        assert "bed 7" in after["text"].lower()
        assert "Vogel" not in before["text"] + after["text"]


def test_a_shared_surname_stands_alone_only_when_it_must_be_asked_about():
    allergy = {"patient": "P2", "sender": "N1", "means": {"kind": "allergy", "allergy": "nsaid"}}
    for clear, unclear in said([allergy, allergy | {"hint": {"unclear": "surname"}}]):
        assert re.search("Walter Crane|[Bb]ed 2", clear["text"])
        assert "Crane" in unclear["text"]
        assert not re.search(r"(?i)\b(walter|mr|bed 2|he|his|him|wife)\b", unclear["text"])
        assert "Walter Crane" in unclear["answer"]


def test_a_weight_with_no_unit_gets_one_in_the_answer():
    weight = {"means": {"kind": "weight", "kg": 84.8}, "hint": {"pounds": 187, "unclear": "unit"}}
    for (message,) in said([weight]):
        assert re.search(r"187(?! (lb|pounds|kg))", message["text"])
        assert re.search(r"187 (lb|pounds)|13 stone 5", message["answer"])


def test_a_finding_keeps_its_sign_and_is_never_an_event_that_is_awaited():
    bleeding = {"kind": "finding", "finding": "bleeding"}
    waits = {"kind": "instruction", "key": "a", "when": {"event": "vomits"}, "do": "page"}
    ended = {"means": bleeding | {"kind": "passed"}}
    signs = set()
    for found, over, _ in said([{"means": bleeding}, ended, {"means": waits}]):
        nose = [bool(re.search("nose|nostril", each["text"])) for each in (found, over)]
        assert nose[0] == nose[1]
        assert not re.search("vomit|stomach", over["text"])
        signs.add(nose[0])
    assert signs == {True, False}


def test_a_finding_that_will_be_accepted_is_mild():
    bleeding = {"kind": "finding", "finding": "bleeding"}
    accepted = bleeding | {"kind": "accepted", "drug": "heparin"}
    for found, _ in said([{"means": bleeding}, {"means": accepted}]):
        assert re.search("small nosebleed|ooz|seeping|spots of|scratch", found["text"])


def test_no_sentence_of_noise_comes_twice_in_a_ward():
    (messages,) = said([{"kind": "note", "sender": "N1"}] * 120, times=1)
    sentences = [s for m in messages for s in re.split(r"(?<=\.) ", m["text"]) if len(s) > 50]
    assert len(set(sentences)) == len(sentences) > 200


def test_an_amendment_says_which_instruction_and_does_not_repeat_it():
    change = {"kind": "amendment", "of": "k", "when": {"limit": "potassium < 3.3"}}
    given = [instruction("k", "potassium < 3.5"), instruction("pulse", "pulse > 110")]
    for *_, amendment in said([*given, {"at": "day 1 12:00", "means": change}]):
        assert re.search(r"(his|'s) (potassium|K)\b", amendment["text"])
        assert "3.3" in amendment["text"]
        assert "3.5" not in amendment["text"]


def test_a_later_change_names_its_first_dose_and_a_dropped_hold_is_said():
    old = {"kind": "scheduled", "drug": "metoprolol", "amount": "50 mg", "route": "po"}
    old |= {"frequency": "bid", "first": "next"}
    new = old | {"at": "day 1 10:00", "replaces": "metoprolol", "then": [{"amount": "25 mg"}]}
    for _, change in said(orders=[old | {"hold_if": ["pulse < 60"]}, new | {"doses": 1}]):
        assert re.search("tomorrow morning|tomorrow's first|09:00|9 am", change["wording"])
        assert re.search("no hold limits|limits no longer", change["wording"])
    for _, change in said(orders=[old, new | {"doses": 2}]):
        assert re.search("(21:00|9 pm) tomorrow", change["wording"])


def test_one_patients_orders_all_differ():
    (orders,) = said(orders=[{"kind": "test", "test": "inr"}] * 200, times=1)
    assert len({order["wording"] for order in orders}) == 200


def test_reports_name_only_tests_in_the_catalogue():
    told = reports(Phrasebook.load())
    assert (told["bleeding"], told["low_potassium"]) == (["ct-head", "ct-abdomen"], [])


def test_neither_length_nor_a_bag_of_words_is_a_good_guide():
    training = list(giveaways.texts(range(40), held_out=False))
    test = list(giveaways.texts(range(100, 140), held_out=True))
    assert 0.43 < giveaways.chance_longer(training) < 0.57
    assert sum(giveaways.naive_bayes(training, test)) / 2 < 0.75


def test_importing_reads_no_phrasebook():
    code = "from ward_bench.generate.wording import book; print(book._public.cache_info().currsize)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"0"


@pytest.mark.slow
def test_the_reading_check_covers_every_shape_and_scores_by_meaning(tmp_path):
    book = Phrasebook.load()
    sample.write(1, 3, tmp_path / "readers", tmp_path / "key.json", book)
    keys = json.loads((tmp_path / "key.json").read_text())
    covered = {shape for key in keys.values() for shape in key["shapes"]}
    assert all(line.id in covered or sample.is_noise(line.id) for line in book.shapes())
    items = (tmp_path / "readers/items-1.jsonl").read_text()
    assert not re.search(r'"(means|shapes|kind|hint)"', items)
    right = {name: key["means"] for name, key in keys.items()}
    assert [line[-9:] for line in sample.score(keys, right)] == ["(100.0%)."] * 2
    name = next(name for name, means in right.items() if means["kind"] == "allergy")
    first, *_ = sample.score(keys, right | {name: right[name] | {"patient": "P9"}})
    assert re.fullmatch(rf"Item {name}: allergy/\d+", first)


def test_the_scorer_takes_any_fair_form_of_an_order():
    order = {"kind": "scheduled", "drug": "vancomycin", "route": "iv", "frequency": "bid"}
    means = order | {"amount": "1 g", "first": "next", "doses": 1, "then": [{"amount": "500 mg"}]}
    key = {"means": means, "besides": [], "time": "2027-03-01T10:00"}

    def starting(time):
        return order | {"amount": "1000 mg", "then": [{"amount": "0.5 g", "from": time}]}

    assert answers.matches(starting("2027-03-02T09:00"), key)
    assert not answers.matches(starting("2027-03-02T21:00"), key)
    assert not answers.matches({"kind": "nothing"}, key)
