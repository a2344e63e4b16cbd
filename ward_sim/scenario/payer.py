"""A made-up insurer: what its site holds as a task begins, and what the task should leave there."""

import datetime
from typing import Annotated, Literal

from pydantic import Field

from ward_sim.scenario.people import Name
from ward_sim.scenario.values import Code, Id, Part, Text

Days = Annotated[int, Field(ge=0, le=3650)]
Dollars = Annotated[int, Field(ge=0, le=10_000_000)]
Urgency = Literal["standard", "expedited"]
SubmissionKind = Literal["authorisation", "equipment", "appeal", "correction", "write-off"]
TriageCode = Literal[
    "submitted",
    "already-authorised",
    "appealed",
    "corrected",
    "no-cover",
    "too-late",
    "small-balance",
    "not-payable",
]


class Need(Part):
    """A document that a plan asks for: the newest signed one of its kind."""

    kind: Code
    within_days: Days | None = None
    """The most days old that it may be today."""


class Denial(Part):
    """What one code on a remittance means, and what the plan lets the hospital do about it."""

    code: Id
    reason: Text
    remedy: Literal["appeal", "correction", "write-off"]
    needs: tuple[Need, ...] = ()


class Plan(Part):
    id: Id
    name: Name
    grace_days: Days
    """Cover goes on for so many days after its last paid day."""
    authorisation_days: Days
    """An approval is good for so many days after it was given."""
    notice_days: Days
    short_notice: Literal["expedited", "refused"]
    """What becomes of a request with less than `notice_days` to go."""
    needs: dict[Code, tuple[Need, ...]]
    """By the group of the service."""
    choose_supplier: Literal["cheapest", "soonest"]
    appeal_days: Days
    correction_days: Days
    counted_from: Literal["remittance", "service"]
    smallest_appeal: Dollars
    denials: tuple[Denial, ...]


class Member(Part):
    id: Id
    name: Name
    born: datetime.date
    plan: Id
    cover_from: datetime.date
    cover_until: datetime.date


class Service(Part):
    id: Id
    name: Name
    group: Code
    """Such as `mri` or `home oxygen`. A plan asks for documents by group."""
    kind: Literal["scan", "equipment", "stay"]


class Offer(Part):
    service: Id
    price: Dollars
    days: Days
    """From the order to delivery."""


class Supplier(Part):
    id: Id
    name: Name
    plans: tuple[Id, ...]
    """The plans whose network it is in."""
    offers: tuple[Offer, ...]


class Authorisation(Part):
    reference: Id
    member: Id
    service: Id
    status: Literal["approved", "denied"]
    decided: datetime.date


class Remittance(Part):
    """The payer's statement about a claim. Its site shows this only as an image."""

    date: datetime.date
    code: Id | None = None
    denied: Dollars = 0


class Claim(Part):
    id: Id
    member: Id
    service: Id
    date: datetime.date
    diagnosis: Name
    billed: Dollars
    remittance: Remittance


class Insurer(Part):
    """All that the payer's commands can reach."""

    name: Name
    plans: Annotated[tuple[Plan, ...], Field(min_length=1)]
    members: tuple[Member, ...]
    services: tuple[Service, ...]
    suppliers: tuple[Supplier, ...] = ()
    authorisations: tuple[Authorisation, ...] = ()
    claims: tuple[Claim, ...] = ()


class RightSubmission(Part):
    """A field that is left out is not checked."""

    kind: SubmissionKind
    claim: Id | None = None
    member: Id | None = None
    service: Id | None = None
    date: datetime.date | None = None
    diagnosis: Name | None = None
    urgency: Urgency | None = None
    supplier: Id | None = None
    documents: tuple[Code, ...] = ()
    """Their keys."""


class RightEnding(Part):
    """What is right. Only the grader reads it."""

    patient: Id
    order: Code | None = None
    """The key of the order that the note belongs on. Left out, it is the patient's account."""
    member: Id
    date: datetime.date
    """Whose eligibility must be checked, and for which date of service."""
    submission: RightSubmission | None = None
    code: TriageCode
    reference: Id | None = None
    """That of an existing authorisation. A submission's own is not known beforehand."""


class Payer(Part):
    insurer: Insurer
    """All that the insurer's site holds: its plans, members, claims and suppliers."""
    right: RightEnding
    """How the task should end. Only the grader reads it."""
