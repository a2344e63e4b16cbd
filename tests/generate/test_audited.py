"""The audit's slips on a ward that has what the written ones lack."""

from ward_bench.audit.script import Script
from ward_bench.audit.slips import slips
from ward_bench.generate import generate
from ward_sim.scenario.load import resolve


def test_slips_are_made_and_caught_where_one_reading_serves_several_orders():
    script = Script(resolve(generate(1, hours=24)), sloppy=False)
    logs = {"reference": script.episode.log()}
    chosen = [
        s for s in slips(script) if s.name in ("a surplus reading", "a held dose given blind")
    ]
    checks = [slip.run(logs) for slip in chosen]
    assert [(bool(check.results), check.problems) for check in checks] == [(True, [])] * 2
