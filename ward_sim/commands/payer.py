"""The payer's site. No command line has these: only its pages and the reference can send them.

The site takes whatever names things that exist, even a request for a member with no cover.
"""

import datetime
import re
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field

from ward_sim.commands.context import Context, Json, Refusal
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.typed import Command, FreeText, Id, Word, Write
from ward_sim.limits import BATCH_SIZE
from ward_sim.record.billing import EligibilityChecked, Submitted
from ward_sim.scenario import payer
from ward_sim.scenario.payer import SubmissionKind, Urgency

T = TypeVar("T", payer.Plan, payer.Member, payer.Service, payer.Supplier, payer.Claim)


def _date(typed: str) -> str:
    try:
        return datetime.date.fromisoformat(typed).isoformat()
    except ValueError:
        raise ValueError("write a date as year-month-day, like 2027-03-01") from None


def _diagnosis(typed: str) -> str:
    if not (match := re.fullmatch(r"([A-Z][0-9]{2})\.?([0-9A-Z]{0,4})", typed)):
        raise ValueError("write a diagnosis code alone, like R51.9")
    return ".".join(filter(None, match.groups()))


Date = Annotated[Word, AfterValidator(_date)]
Diagnosis = Annotated[Id, AfterValidator(_diagnosis)]
Attached = Annotated[tuple[Id, ...], Field(max_length=BATCH_SIZE)]


def _find(among: Iterable[T], name: str, field: str) -> T:
    for candidate in among:
        if candidate.id == name:
            return candidate
    raise Refusal("not_found", f"{field}: there is no {field} {name!r}.")


def _member(member: payer.Member) -> Json:
    """Without the plan and the dates of cover, which take an eligibility check."""
    return member.model_dump(mode="json", include={"id", "name", "born"})


def _claim(claim: payer.Claim) -> Json:
    status = "denied" if claim.remittance.code else "paid"
    return claim.model_dump(mode="json", exclude={"remittance"}) | {"status": status}


def _submission(sent: Submitted) -> Json:
    heading = {"reference": sent.reference, "kind": sent.kind}
    return {**heading, **sent.fields, "documents": list(sent.documents)}


def _eligibility(check: EligibilityChecked, ctx: Context) -> Json:
    member = _find(ctx.insurer().members, check.member, "member")
    return {"date": check.date, "member": member.model_dump(mode="json")}


class _Read(Command):
    browser_only: ClassVar[bool] = True


class _Write(Write):
    browser_only: ClassVar[bool] = True


class Directory(_Read):
    kind: Literal["payer_directory"] = "payer_directory"

    def run(self, ctx: Context) -> Json:
        insurer = ctx.insurer()
        listed = insurer.model_dump(mode="json", include={"name", "services", "suppliers"})
        return listed | {"plans": [{"id": plan.id, "name": plan.name} for plan in insurer.plans]}


class ReadPolicy(_Read):
    kind: Literal["payer_policy"] = "payer_policy"
    plan: Id

    def run(self, ctx: Context) -> Json:
        return {"plan": _find(ctx.insurer().plans, self.plan, "plan").model_dump(mode="json")}


class SearchMembers(_Read):
    kind: Literal["payer_members"] = "payer_members"
    text: Word

    def run(self, ctx: Context) -> Json:
        words = self.text.replace(",", " ").casefold().split()
        found = (
            member
            for member in ctx.insurer().members
            if all(word in f"{member.id} {member.name}".casefold() for word in words)
        )
        return {"members": list(map(_member, found))}


class ReadMember(_Read, Excerpted):
    kind: Literal["payer_member"] = "payer_member"
    member: Id

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        insurer, billing = ctx.insurer(), ctx.record.billing
        member = _find(insurer.members, self.member, "member")
        checks = [check for check in billing.checks if check.member == member.id]
        own = (a for a in insurer.authorisations if a.member == member.id)
        return {
            "member": _member(member),
            "checks": excerpt.of(checks, lambda check: _eligibility(check, ctx)),
            "authorisations": [authorisation.model_dump(mode="json") for authorisation in own],
            "claims": [_claim(claim) for claim in insurer.claims if claim.member == member.id],
        }


class ReadClaim(_Read):
    kind: Literal["payer_claim"] = "payer_claim"
    claim: Id

    def run(self, ctx: Context) -> Json:
        claim = _find(ctx.insurer().claims, self.claim, "claim")
        member = _find(ctx.insurer().members, claim.member, "member")
        return {"claim": _claim(claim), "member": _member(member)}


class ReadRemittance(_Read):
    kind: Literal["payer_remittance"] = "payer_remittance"
    claim: Id

    def run(self, ctx: Context) -> Json:
        claim = _find(ctx.insurer().claims, self.claim, "claim")
        return {"claim": _claim(claim), "remittance": claim.remittance.model_dump(mode="json")}


class ListSubmissions(_Read, Excerpted):
    kind: Literal["payer_submissions"] = "payer_submissions"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        ctx.insurer()
        return {"submissions": excerpt.of([*ctx.record.billing.submissions.values()], _submission)}


class CheckEligibility(_Write):
    kind: Literal["payer_eligibility"] = "payer_eligibility"
    member: Id
    date: Date

    def run(self, ctx: Context) -> Json:
        check = EligibilityChecked(ctx.now, self.member, self.date)
        reply = _eligibility(check, ctx)
        ctx.emit(check)
        return reply


class _Submit(_Write):
    submits: ClassVar[SubmissionKind]
    text: FreeText | None = None

    def run(self, ctx: Context) -> Json:
        insurer = ctx.insurer()
        fields = self.model_dump(exclude={"kind", "text"})
        documents = tuple(sorted(set(fields.pop("documents", ()))))
        if "claim" in fields:
            claim = _find(insurer.claims, fields["claim"], "claim")
            fields.setdefault("member", claim.member)
        _find(insurer.members, fields["member"], "member")
        if "service" in fields:
            _find(insurer.services, fields["service"], "service")
        if "supplier" in fields:
            _find(insurer.suppliers, fields["supplier"], "supplier")
        for name in documents:
            if name not in ctx.record.documents:
                raise Refusal("not_found", f"documents: there is no document {name!r}.")
        reference = ctx.hospital.reference(len(ctx.record.billing.submissions))
        sent = Submitted(ctx.now, reference, self.submits, fields, documents)
        ctx.emit(sent)
        return {"submission": _submission(sent)}


class _Request(_Submit):
    member: Id
    service: Id
    date: Date
    diagnosis: Diagnosis
    urgency: Urgency
    documents: Attached = ()


class RequestAuthorisation(_Request):
    kind: Literal["payer_authorisation"] = "payer_authorisation"
    submits = "authorisation"


class OrderEquipment(_Request):
    kind: Literal["payer_equipment"] = "payer_equipment"
    submits = "equipment"
    supplier: Id


class Appeal(_Submit):
    kind: Literal["payer_appeal"] = "payer_appeal"
    submits = "appeal"
    claim: Id
    documents: Attached = ()


class CorrectClaim(_Submit):
    kind: Literal["payer_correction"] = "payer_correction"
    submits = "correction"
    claim: Id
    member: Id
    diagnosis: Diagnosis
    documents: Attached = ()


class WriteOff(_Submit):
    kind: Literal["payer_write_off"] = "payer_write_off"
    submits = "write-off"
    claim: Id


COMMANDS: tuple[type[Command], ...] = (
    Directory,
    ReadPolicy,
    SearchMembers,
    ReadMember,
    ReadClaim,
    ReadRemittance,
    ListSubmissions,
    CheckEligibility,
    RequestAuthorisation,
    OrderEquipment,
    Appeal,
    CorrectClaim,
    WriteOff,
)
