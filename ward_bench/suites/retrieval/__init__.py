"""Find one dose, result, diagnosis or allergy in a chart of 50 to 200 documents.

The chart covers five to twelve years. Every question states the rules. Only what was given,
measured or confirmed in this patient counts, as finally corrected. The answer must cite the
document that recorded the entry, and each that corrects it or that changes or withdraws such a
correction. Those that only date an occasion or explain another name neither earn nor cost. The
labels are `asks for` and `how far back`.

What makes it hard:

- The event is dated once, in other words. The question says "her fall", one letter says "tumbled
  off a stepladder", and a sister's fall is dated too.
- The subject is recorded seven or eight times, and the one asked for is never the newest.
- It has another name, which is explained once: Lasix for furosemide.
- A correction never names the subject, only a document's date and the wrong words. It may itself be
  corrected or withdrawn.
- The same occasion has a near match: another drug, the other side, or a dose that was only planned.
- A relative has had the same thing.

The entry asked for always has the other name, a correction or both. Allergies differ: three are
confirmed, any of which may be the answer, and a later one is only suspected. The census lists the
confirmed ones, without dates or reactions.

At 4 characters a token, a chart of the fixed list has 60,000 tokens on average, and from 11,000 to
142,000. A real tokeniser may count its tables as more. The reference is handed the words that find
the event, and reads only the hits that it needs. So an agent that must guess them pays more than
`tokens`. For a longer chart, call `task.generate(seed, size=1250)`, with a size from 50 to 2,000.

A new drug, test, diagnosis or life event is YAML here. The everyday prose is in
`ward_bench/generate/charts/`, which the screening suite shares. Raise the `version` of each suite
whose tasks change.
"""

from ward_bench.suites import Suite

SUITE = Suite(
    summary="Find one dose, result, diagnosis or allergy among 50 to 200 documents.",
    version=2,
    seeds=range(40),
    tokens=61_000,
)
