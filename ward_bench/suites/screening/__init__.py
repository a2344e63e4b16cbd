"""List every trial, of 20 to 200, that a patient can join. From one to four qualify.

The chart has 12 documents. Two more make every criterion decidable. "Drug classes" classes every
drug. "Screening rules" gives the unit conversions, the formulas and these conventions:

- What is not recorded is absent. A relative's history does not count, nor does a mere suspicion.
- A drug is still taken unless it is said to have stopped.
- The latest value counts, by the day that it was measured.
- A range includes both of its ends.

A protocol's title names its condition. It has 7 to 11 criteria, with at least one exclusion, in one
of eight layouts. It may say "a heart attack" where the chart has "a myocardial infarction", or "26
weeks" for six months. About three in four are for a condition that the patient has, and most of
those fail on exactly one criterion, such as:

- An event within some months. Letters give exact dates, and relatives have had such events too.
- A class of drug. The chart names drugs that were started, stopped, finished or declined.
- A result or a weight. There are several in two units, and the newest is only quoted in a letter.
- A computed value, such as eGFR. Its inputs are in different documents.

No value is within 2% of a limit, and no date within ten days of one. A trial's id, date, layout and
number of criteria say nothing of whether it qualifies. The label `trials` is the number of
protocols, in three bands.

At 4 characters a token, the documents of a task in the fixed list have 18,000 tokens on average,
and from 7,000 to 40,000. `tokens` is higher, because each request repeats the conversation.

A new limit, event or wording is YAML here. Conditions, drugs and tests are in
`ward_bench/generate/charts/medicine.yaml`. A new computed value also needs the reference's own
formula in its `solvers/screening.py`. Any of these changes the tasks, so raise `version`.
"""

from ward_bench.suites import Suite

SUITE = Suite(
    summary="List the trials, of 20 to 200, for which a patient meets every criterion.",
    version=2,
    seeds=range(40),
    tokens=101_000,
)
