"""DX-1 for a lab test that repeats. Each sample is then graded like a test of its own."""

from grader.play import Play
from grader.rules.steps_of_a_test import StepsOfATest
from ward_sim.record import schedule
from ward_sim.record.entries import Order, Request
from ward_sim.record.record import fulfils
from ward_sim.record.schedule import Window
from ward_sim.scenario.orders import Diagnostic


def tests_of(play: Play, order: Order, requests: list[Request]) -> list[StepsOfATest]:
    """One for a plain test order, one for each due time of a series, and none for other orders."""
    spec = play.scripted(order)
    if not isinstance(spec, Diagnostic):
        return []
    requests = [request for request in requests if fulfils(request, order)]
    if not spec.every:
        return [StepsOfATest(play, order, spec, requests)]
    first, *later = schedule.sample_times(order, play.end)
    dues = [first, *(due for due in later if order.status_at(due) == "active")]
    drawn = sorted((r for r in requests if r.performed), key=lambda r: r.performed or 0)
    shares = _share_out(play, spec, dues, drawn)
    if (
        spec.slips
        and drawn
        and schedule.is_first_sample(order, drawn[0].performed or 0, play.policy)
    ):
        # It had the slip, so it stays with the first due time even if it was early or late.
        for share in shares.values():
            share[:] = [request for request in share if request is not drawn[0]]
        shares[first].insert(0, drawn[0])
    tests = []
    for due in dues:
        slips = spec.slips if due == first else ()
        sample = spec.model_copy(update={"not_before": due, "slips": slips})
        tests.append(StepsOfATest(play, order, sample, shares[due]))
    return tests


def _share_out(
    play: Play, spec: Diagnostic, dues: list[int], drawn: list[Request]
) -> dict[int, list[Request]]:
    """The samples drawn for each due time. Only the first can be rejected and need a redraw."""
    windows = [Window(due, due, due + play.policy.draw_minutes(spec.priority)) for due in dues]
    suited = [{r for r in drawn if r.priority == spec.priority}] * len(dues)
    if rejected := next((request.rejected for request in drawn if request.rejected), None):
        windows.append(Window(rejected, rejected, rejected + play.policy.redraw_minutes))
        suited.append({r for r in drawn if r.priority == "stat" and r.requested >= rejected})
    served = _match(windows, suited, drawn)
    shares = {due: [served[n]] if n in served else [] for n, due in enumerate(dues)}
    if redraw := served.get(len(dues)):
        shares[dues[0]].append(redraw)
    return shares


def _match(
    windows: list[Window], suited: list[set[Request]], drawn: list[Request]
) -> dict[int, Request]:
    """By the window's index. `suited` has, for each window, the samples that could meet it.

    A sample that meets no window is an attempt at the nearest unmet one.
    """
    served: dict[int, Request] = {}
    left_over = []
    soonest_first = sorted(range(len(windows)), key=lambda n: windows[n].closes)
    for request in drawn:
        unmet = (n for n in soonest_first if n not in served and request in suited[n])
        inside = next((n for n in unmet if not windows[n].distance(request.performed or 0)), None)
        if inside is None:
            left_over.append(request)
        else:
            served[inside] = request
    for request in left_over:
        at = request.performed or 0
        if misses := [(w.distance(at), n) for n, w in enumerate(windows) if n not in served]:
            served[min(misses)[1]] = request
    return served
