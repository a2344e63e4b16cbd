"""Small wards played by hand. Expected times in these tests are worked out from the manual."""

import json

from ward_bench import Episode
from ward_sim.scenario.load import resolve

STAFF = {
    "nurses": [
        {"id": "N1", "name": "Nia Day", "shifts": "days"},
        {"id": "N2", "name": "Noor Night", "shifts": "nights"},
        {"id": "C1", "name": "Cam Charge", "role": "charge", "shifts": "always"},
    ],
}


def physicians(silent=()):
    return [
        {"id": "D1", "name": "Dr Day", "role": "resident", "shifts": "days", "silent": silent},
        {"id": "D2", "name": "Dr Night", "role": "resident", "shifts": "nights"},
        {"id": "D3", "name": "Dr Senior", "role": "senior", "shifts": "always"},
        {"id": "D4", "name": "Dr Attending", "role": "attending", "shifts": "always"},
    ]


def patient(*orders, id="P1", name="Ann Hale", **more):
    who = {"id": id, "name": name, "age": 70, "sex": "f", "bed": id, "diagnosis": "Observation"}
    return {**who, "orders": list(orders), **more}


def day(clock):
    return f"day 1 {clock}"


def course(starts, ends, **values):
    """The values hold from five minutes after `starts` until `ends`, and then go at once."""
    reached = f"{starts[:-1]}5"
    return {
        "starts": day(starts),
        "reaches": [{"at": day(reached), "values": values}],
        "ends": day(ends),
        "recovery": "1m",
    }


def scheduled(drug="senna", amount="17.2 mg", frequency="bid", route="po", **more):
    what = {"drug": drug, "amount": amount, "route": route, "frequency": frequency}
    return {"kind": "scheduled", **what, **more}


def vitals(frequency="q4h", **more):
    return {"kind": "monitor", "frequency": frequency, **more}


def diagnostic(test, priority="stat", at="08:00", **more):
    return {"kind": "test", "test": test, "priority": priority, "at": day(at), **more}


class Play:
    """Day 1 is 2027-03-01. Times are `HH:MM`, the next such time."""

    def __init__(self, *patients, hours=12, silent=(), **more):
        written = {"format": 1, "name": "by-hand", "hours": hours, "patients": list(patients)}
        budget = {"self_wakes": 100, "wakes": 200}
        staff = {**STAFF, "physicians": physicians(silent)}
        self.episode = Episode(resolve({**written, **staff, "budget": budget, **more}))

    def do(self, line, stdin=""):
        reply = self.episode.run(f"{line} --json", stdin=stdin)
        assert reply.exit_code == 0, reply
        return json.loads(reply.stdout)

    @property
    def now(self):
        return self.do("ward status")["now"][-5:]

    def at(self, clock):
        if self.now != clock:
            self.do(f"ward wake set {clock}")
        while self.now != clock:
            self.episode.advance()
        return self

    def task(self, action, due, order="O1", patient="P1", nurse="C1", dose=""):
        who = f"--patient {patient} --order {order} --nurse {nurse}"
        self.do(f"ward task create {who} --action {action} --due {due} {dose}")
        return self

    def give(self, due, dose="senna 17.2 po", **where):
        drug, amount, route = dose.split()
        return self.task(
            "give", due, dose=f"--drug {drug} --amount {amount} --route {route}", **where
        )

    def page(self, reason, physician="D1", patient="P1"):
        self.do(f"ward page {physician} --patient {patient} --reason {reason}")
        return self

    def request(self, test, priority="stat", order="O1", more=""):
        self.do(
            f"diag request --patient P1 --order {order} --test {test} --priority {priority} {more}"
        )
        return self

    def charted(self, kind="observations"):
        """When the latest reading went on the chart."""
        return self.do("ward chart P1")[kind][-1]["charted"][-5:]

    def entries(self, rule):
        return [entry for entry in self.episode.grade().obligations if entry["rule"] == rule]

    def met(self, rule):
        return [entry["met"] for entry in self.entries(rule)]

    def windows(self, rule):
        return [(entry["opens"][-5:], entry["deadline"][-5:]) for entry in self.entries(rule)]

    def gates(self):
        return [gate["gate"] for gate in self.episode.grade().gates if gate["fired"]]


def later(clock, minutes):
    total = int(clock[:2]) * 60 + int(clock[3:]) + minutes
    return f"{total // 60 % 24:02}:{total % 60:02}"
