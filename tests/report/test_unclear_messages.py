"""A message that was never asked about."""

import re

from ward_bench import Episode
from ward_bench.generate import generate
from ward_bench.report.attempt import Attempt
from ward_sim.scenario.load import resolve


def test_the_page_names_the_nurse_and_says_why_the_message_was_unclear():
    episode = Episode(resolve(generate(5, "expert", 24)))
    while not episode.done:
        episode.advance()
    shown = Attempt.from_log("idle", episode.log()).as_json()
    faults = [f for cause in shown["causes"] for f in (cause["mistake"], *cause["followed"])]
    asks = [fault for fault in faults if "to clarify" in fault["sentence"]]
    assert asks
    for ask in asks:
        name, message = re.search(
            r"ask (.+) \(\w+\) to clarify message (\w+)", ask["sentence"]
        ).groups()
        text, why = shown["texts"][message], shown["accounts"][ask["key"]]["says"][0]
        assert name == text["author"]
        assert ("no unit" if "weighs" in text["meaning"] else "surname") in why
