"""Work that crosses between the ward and a payer's site, which only a browser can reach.

A task has one wake, and its work is in the ward's document of the kind `work request`. Seeds take
three kinds in turn:

- Prior authorisation (0, 3, 6...): check cover, read the plan's policy, attach what it asks for,
  submit, and record the reference number on the order with `ward billing record`.
- A denied claim (1, 4, 7...): find the claim, read its remittance, and check cover. Then appeal,
  correct or write off, and record a coded note on the account. The remittance is only a PNG.
- Equipment (2, 5, 8...): as for an authorisation, and pick the one supplier that the policy allows.

The payer has three plans, whose policies are drawn for each seed. These are the traps, and what
settles each:

- Cover has ended: the plan's grace period of 0 to 45 days, or a newer member number in another
  plan.
- A namesake: the date of birth. The face sheet may have the namesake's number, or none.
- An authorisation exists: it counts only if it is approved, for this member and service, and still
  good on the date of service.
- Short notice: one plan takes an expedited request, and another takes none.
- A claim's deadline: a plan counts its days from the service or from the remittance.
- A denial code: the plan's remedy for it, and the smallest amount that it hears an appeal for.
- Old and unsigned documents: the newest signed one of each kind, within the plan's age limit.
- A missing document: `ward billing request` asks medical records, which files it at once.
- A better-looking supplier: it must be in the network, stock the item and deliver in time. The plan
  then wants the cheapest, or the soonest.

Any 48 seeds in a row have every case. The labels are `kind`, `case`, `namesake` and `missing
document`.

The payer takes any submission that names things that exist, and never says whether it is right.
`outcome` is 1 if all of these hold at the end:

- PAY-1: the submission that the policy calls for was sent, and each of its fields is right.
- PAY-2: each document that the policy asks for is attached, and no other.
- PAY-3: there is no other submission, no duplicate, and no note anywhere else.
- PAY-4: the note is in the right place, with the right code and reference.

`process` is the share of the required actions that were taken, rightly or not. They are checking
eligibility and asking for a missing document (PAY-5), the right kind of submission for the right
member or claim, and a note in the right place.

Each of the payer's pages and forms is a command in `ward_sim/commands/payer.py`. These are logged
and replayed like any other, but the agent's socket and `Episode.run` refuse them. The reference
sends them in process, and gets the policy and the remittance as data. `make test-browser` repeats
its work as clicks (`driver.py`) for one task of each kind. That shows that a task can be done
through the pages, and not that a model can read them.
"""

from ward_bench.suites import Suite

SUITE = Suite(
    summary="In a browser: a prior authorisation, a denied claim, or equipment for discharge",
    version=1,
    seeds=range(48),
    tokens=293_000,
)
