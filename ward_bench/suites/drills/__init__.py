"""A few hours around one difficulty, as twins of which only one needs action.

A drill lasts two to eight hours, with one or two patients and at most 12 wakes. Seeds 2n and 2n + 1
are twins, in either order. They differ in one fact. Their manual, people, times and filler words
are the same. Every drill also has an order to acknowledge and a dose to give, so doing nothing
scores 0.

There are 18 difficulties: 11 in `expert.py` and 7 in `ordinary.py`, where each function says how
its twins differ. Pairs take them in turn, so the fixed 40 pairs have each two or three times, and
26 pairs are of the expert tier. The seed draws the people, drugs, numbers, times, words and
hospital policy. The labels are `difficulty`, `tier`, `needs action` and `pair`.

The manual has only the rules in force. So it hints at the kind of difficulty, but never at which
twin this is. Its formulary has the drugs that are ordered, about six that are not, and the others
of their classes.

To add a difficulty, write a function in either file, and add it to that file's `DIFFICULTIES`. It
is run once for each twin, and may tell them apart only by `drill.either(acting, quiet)`. Give the
text in which they differ the hint `twin`, which keeps all other words the same. Then raise
`version`.
"""

from ward_bench.suites import Suite

SUITE = Suite(
    summary="A few hours around one difficulty, as twins of which only one needs action",
    version=1,
    seeds=range(80),
    tokens=107_000,
    twins=True,
)
