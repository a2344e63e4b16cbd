"""Kills a real server while many clients call it, then checks that no answer was lost.

python -m tests.session.stress --kills 100 --clients 32 --calls 10000

The ward is an expert one. Most calls go over the socket, and the rest are the portal's forms.
"""

import argparse
import http.client
import json
import random
import re
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.session.support import call, parsed, request, serving, socket_path, wake_up
from ward_sim.log.replay import replay

WAITS = 20
TASK = {"patient": "P1", "order": "O1", "action": "vitals", "nurse": "N1", "due": "+20h"}
FORMS = {
    "page": {"physician": "D1", "patient": "P1", "reason": "query"},
    "message": {"nurse": "N1", "patient": "P1", "reason": "dose_status"},
    "rapid": {"patient": "P1"},
}


def planned(calls, chance):
    """Mostly writes, which would show if applied twice, with reads, refusals and a few waits."""
    makers = [
        lambda n: wake_up(f"c{n}", note=f"call {n}", at=f"+{chance.randint(30, 600)}m"),
        lambda n: request("status", f"c{n}"),
        lambda n: request("wake_cancel", f"c{n}", wake_ups=["W0"]),
        lambda n: request("task_create", f"c{n}", **TASK),
        lambda n: request("orders_acknowledge", f"c{n}", all=True),
        lambda n: {"id": f"c{n}", "form": chance.choice(list(FORMS))},
    ]
    requests = [chance.choices(makers, [5, 4, 2, 4, 1, 4])[0](n) for n in range(calls)]
    for n in range(calls // WAITS - 1, calls, calls // WAITS):
        requests[n] = request("wait", f"c{n}")
    return requests


class Clients:
    def __init__(self, path):
        self.path = path
        self.portal = None
        """The running server's address, which is new at each start."""
        self.answers = {}
        self.posted = set()
        """The text of each form whose post was answered."""
        self.retried = set()
        self.failure = None
        self.give_up = threading.Event()

    def insist(self, sent):
        for attempt in count():
            if self.give_up.is_set():
                return
            try:
                answer = self.fill_in(sent, attempt) if "form" in sent else call(self.path, sent)
                self.answers[sent["id"]] = answer
                return
            except (ConnectionRefusedError, FileNotFoundError):
                time.sleep(0.05)
            except (OSError, http.client.HTTPException):
                self.retried.add(sent["id"])

    def note_failure(self, future):
        self.failure = self.failure or future.exception()

    def fill_in(self, sent, attempt):
        """Opens the form and posts it twice, as a double click does.

        A form does not outlive its server, so each attempt is a new post, with a text of its own.
        """
        if not (portal := self.portal):
            raise ConnectionRefusedError
        with closing(http.client.HTTPConnection(portal.netloc, timeout=120)) as browser:
            browser.request("GET", f"{portal.path}pager")
            page = browser.getresponse().read().decode()
            opening = rf'action="([^"]+)" id="{sent["form"]}".*?name="_once" value="([^"]+)"'
            action, once = re.search(opening, page, re.DOTALL).groups()
            typed = {**FORMS[sent["form"]], "_once": once, "text": f"{sent['id']} try {attempt}"}
            for _ in range(2):
                kind = {"Content-Type": "application/x-www-form-urlencoded"}
                browser.request("POST", action, urlencode(typed), kind)
                response = browser.getresponse()
                assert response.status == 303, response.read()
                response.read()
                self.posted.add(typed["text"])

    @contextmanager
    def served(self, folder):
        options = "--portal", "0", "--json", "--no-time-limit"
        with serving(folder, self.path, *options, scenario="expert-24h") as server:
            self.portal = urlsplit(json.loads(server.ready)["portal"])
            try:
                yield server
            finally:
                self.portal = None

    def wait_for(self, answers):
        deadline = time.monotonic() + 300
        while len(self.answers) < answers:
            if self.failure:
                raise self.failure
            assert time.monotonic() < deadline, "the server stopped answering"
            time.sleep(0.003)


def stress(folder, kills, clients, calls, seed=0):
    chance = random.Random(seed)
    requests = planned(calls, chance)
    with socket_path() as path, ThreadPoolExecutor(clients) as pool:
        callers = Clients(path)
        try:
            for sent in requests:
                pool.submit(callers.insist, sent).add_done_callback(callers.note_failure)
            for point in sorted(chance.sample(range(calls * 9 // 10), kills)):
                with callers.served(folder) as server:
                    callers.wait_for(max(point, min(calls, len(callers.answers) + 1)))
                    time.sleep(chance.random() / 300)
                    server.kill()
            with callers.served(folder):
                callers.wait_for(calls)
        finally:
            callers.give_up.set()
    session = check((folder / "actions.jsonl").read_bytes(), requests, callers)
    counts = {"answered": len(callers.answers), "cut short": len(callers.retried)}
    return {**counts, "forms": sum("form" in sent for sent in requests), **session.outcomes}


def check(log, requests, callers):
    session, answers = replay(log), callers.answers
    commands = [line for line in parsed(log) if line["type"] == "command"]
    called = [line for line in commands if "door" not in line]
    kinds = {sent["id"]: sent["command"]["kind"] for sent in requests if "command" in sent}
    waits = {name for name, kind in kinds.items() if kind == "wait"}
    assert Counter(line["id"] for line in called) == Counter(kinds.keys() - waits)
    for line in called:
        assert answers[line["id"]] == {"outcome": line["outcome"], "reply": line["reply"]}
    writes = [line for line in commands if line["outcome"] == "write"]
    posts = Counter(line["command"]["text"] for line in writes if "door" in line)
    assert callers.posted and callers.posted <= posts.keys() and set(posts.values()) == {1}
    woken = sorted(answers[wait]["reply"]["wake"] for wait in waits)
    assert woken == list(range(2, len(waits) + 2)) and session.ward.wake == len(waits) + 1
    written, record = Counter(line["command"]["kind"] for line in writes), session.ward.record
    made = {"wake_set": record.wake_ups_set, "task_create": len(record.tasks)}
    assert all(written[kind] == n > 0 for kind, n in (made | {"page": len(record.pages)}).items())
    return session


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in ("kills", 100), ("clients", 32), ("calls", 10_000), ("seed", 0):
        parser.add_argument(f"--{name}", type=int, default=default)
    with tempfile.TemporaryDirectory() as scratch:
        print("Nothing was lost:", stress(Path(scratch), **vars(parser.parse_args())))
