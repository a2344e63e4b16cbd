"""Choose the calculators that a question calls for, find their inputs, and compute them.

A question calls for one to three calculators without naming them, and mentions two things that are
not wanted. One of the documents is the ward's handbook. It gives each calculator's use and formula
(from `ward_sim.calculators`), the unit conversions, and two rules:

- List the calculator for each thing that is wanted, and not one that only feeds or selects another.
- Use the patient's own latest measurement, by when it was taken. An estimate or a withdrawn
  measurement does not count, and a correction does.

The chart has eight to ten documents. Bedside values are only in prose, laboratory values are in
prose or tables, and each note's units are drawn by chance. Around the value that counts lie traps:

- Stale: a weight in a letter from two months ago.
- Copied forward: this morning's summary quotes the blood pressure on admission.
- Entered late: a sample from 01:20 is filed after one from 17:45.
- Withdrawn: the newest sample was drawn from the arm with the drip.
- Corrected: a later note says that an entry was mistyped.
- Estimated: "She reckons that she is about 224 lb".
- A relative's, or ruled out: a brother's stroke, or a suspected one that proved to be a palsy.

Taking a wrong measurement moves every answer that it enters by more than 2.5%, and the tolerance is
1%. The values that count stay clear of the edges of scores and of the body mass index's bands.
Measurements that the question does not need have traps too.

An omitted value is wrong. An agent that also lists the two unwanted calculators has a `process` of
0.5 to 0.75. A shortcut that is not told the calculators takes the two whose uses share the most
words with the question.

A new wording or presenting illness is YAML here. A new calculator is a function in
`ward_sim/calculators/formulas.py`, a need in `cases.yaml`, the reference's own formula in its
`solvers/calculation.py`, and a worked example in the tests. Any of these changes the tasks, so
raise `version`.
"""

from ward_bench.suites import Suite

SUITE = Suite(
    summary="Choose the calculators for a question, and find their inputs in a chart",
    version=2,
    seeds=range(40),
    tokens=23_000,
)
