"""The simulator as a service: nothing is answered until it is in the store."""

import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from ward_sim.commands.protocol import (
    BadRequestError,
    Door,
    Request,
    Response,
    failure,
    read_request,
)
from ward_sim.files import write_whole
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.lines import LOG_FILE, Cause
from ward_sim.log.notes import read_notes
from ward_sim.log.session import SimulatorError
from ward_sim.server.store import Store, StoreError
from ward_sim.validation import first_fault

_logger = logging.getLogger(__name__)


class _Advance(BaseModel):
    wake: int | None = None
    cause: Cause = "exit"


class Server:
    """`wake_seconds` limits each wake's real time, from its first command or its `ward wait`.

    Counting from there leaves out a harness's start-up and the server's own downtime.
    """

    def __init__(
        self, store: Store, notes: Path | None = None, wake_seconds: float | None = None
    ) -> None:
        self._store = store
        self._session = store.session
        self._notes = notes
        self.wake_seconds = wake_seconds
        self._seen: tuple[int, float] | None = None
        self._ahead_of_store = False

    def answer_agent(self, raw: object, door: Door = "commands") -> Response:
        try:
            request = read_request(raw)
        except BadRequestError as error:
            return error.response
        return self._durably(lambda: self._execute(request, raw, door), request.id)

    def answer_operator(self, raw: object) -> Response:
        try:
            asked = _Advance.model_validate(raw)
        except ValidationError as error:
            return failure("refused", "bad_request", first_fault(error))
        return self._durably(lambda: self._advance(asked), None)

    def save_log(self) -> None:
        self._settle()
        write_whole(self._store.folder / LOG_FILE, self._session.log())

    def _durably(self, act: Callable[[], Response], request_id: str | None) -> Response:
        try:
            self._settle()
            if request_id and (known := self._store.answer_to(request_id)):
                return known
            was_done, now, self._ahead_of_store = self._session.done, self._session.time, True
            response = act()
        except StoreError as error:
            _logger.error("%s", error)
            return failure("error", "internal_error", "The simulator cannot read its store.")
        except Exception as error:
            raise_if_interrupted(error)
            _logger.exception("Internal error")
            message = f"A bug in the simulator ({type(error).__name__}). Nothing was changed."
            return failure("error", "internal_error", message)
        try:
            self._store.commit(request_id, response)
        except StoreError as error:
            _logger.error("%s", error)
            self._seen = None
            cause = getattr(error.__cause__, "orig", error)
            message = f"The simulator could not save this ({cause}). Nothing changed; try again."
            return failure("refused", "not_saved", message, now)
        self._ahead_of_store = False
        if self._session.done and not was_done:
            self._try_to_save_log()
        return response

    def _settle(self) -> None:
        if self._ahead_of_store:
            self._store.roll_back()
            self._ahead_of_store = False

    def _try_to_save_log(self) -> None:
        try:
            self.save_log()
        except OSError as error:
            _logger.error("%s was not written (%s), but the store has it all.", LOG_FILE, error)

    def _execute(self, request: Request, raw: object, door: Door) -> Response:
        session = self._session
        if self._overdue():
            response = self._time_out(request, door)
        else:
            response = session.execute(raw, self._read_notes, door)
        if self._seen is None or self._seen[0] != session.ward.wake:
            self._seen = (session.ward.wake, time.monotonic())
        return response

    def _overdue(self) -> bool:
        if self.wake_seconds is None or self._seen is None or self._session.done:
            return False
        wake, since = self._seen
        return wake == self._session.ward.wake and time.monotonic() - since > self.wake_seconds

    def _time_out(self, request: Request, door: Door) -> Response:
        session = self._session
        used_up = "This wake's real time is used up, so the command was not carried out."
        if session.mode == "fresh":
            return session.refuse(
                request, "wake_timed_out", f"{used_up} Exit to end the wake.", door
            )
        if failed := self._end_wake("timeout"):
            return failed
        if request.kind == "wait":
            return {"outcome": "write", "reply": session.status()}
        advice = f"The ward has moved on to {session.time}. Run `ward status`."
        return session.refuse(request, "wake_timed_out", f"{used_up} {advice}", door)

    def _advance(self, asked: _Advance) -> Response:
        session = self._session
        wake = session.ward.wake
        if asked.wake is not None and asked.wake > wake and not session.done:
            message = f"Wake {asked.wake} has not begun: this is wake {wake}."
            return failure("refused", "no_such_wake", message)
        ends = not session.done and asked.wake in (None, wake)
        if ends and (failed := self._end_wake("timeout" if self._overdue() else asked.cause)):
            return failed
        reply: dict[str, Any] = {"now": session.time, "wake": session.ward.wake}
        return {"outcome": "write", "reply": {**reply, "advanced": ends, "done": session.done}}

    def _end_wake(self, cause: str) -> Response | None:
        try:
            self._session.advance(cause, self._read_notes())
        except SimulatorError as error:
            return failure("error", "internal_error", str(error))
        return None

    def _read_notes(self) -> dict[str, str] | None:
        return read_notes(self._notes) if self._notes else None
