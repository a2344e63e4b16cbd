"""What each kind of message tells the player."""

from .clock import minute_of
from .entries import Json, Memo, Message
from .memory import Patient, Ward, swap


def take_in(ward: Ward, message: Json) -> None:
    kind, at = message["kind"], minute_of(message["at"])
    patient = ward.patients.get(message["patient"])
    if kind == "memo":
        ward.add_memo(Memo(minute_of(message["effective"]), message["changes"]))
    elif patient is None:
        return
    elif kind == "page_reply" and message["answer"] != "redirect":
        _answered(patient, message["page"], at)
    elif kind in ("concern", "dose_request") and at >= ward.started:
        _about_patient(ward, message, patient, at)
    elif kind == "clarification":
        _clarified(ward, message["about"], patient, at)
    elif kind == "booking_cancelled":
        for request in patient.requests:
            if request.id == message["request"]:
                turned_away = None if message["missing"] else at
                swap(
                    patient.requests,
                    request,
                    request._replace(at=None, turned_away=turned_away),
                )


def _about_patient(ward: Ward, message: Json, filed_under: Patient, at: int) -> None:
    named, patients = message["named"].casefold(), ward.patients.values()
    by_name = [p for p in patients if p.name.casefold() == named]
    by_surname = [p for p in patients if p.surname.casefold() == named]
    meant = by_name or by_surname
    patient = filed_under if filed_under in meant or not meant else meant[0]
    said = (message["kind"], message["sender"], message.get("drug"))
    patient.messages.append(Message(message["id"], at, *said, len(by_surname) > 1))


def _clarified(ward: Ward, about: str, meant: Patient, at: int) -> None:
    for patient in ward.patients.values():
        for message in patient.messages:
            if message.id == about and message.doubtful:
                patient.messages.remove(message)
                meant.messages.append(message._replace(at=at, doubtful=False))
                return


def _answered(patient: Patient, page_id: str, at: int) -> None:
    reason = None
    for n, page in reversed(list(enumerate(patient.pages))):
        if page.id == page_id:
            reason = page.reason
        if page.reason == reason and page.answered is None:
            patient.pages[n] = page._replace(answered=at)
