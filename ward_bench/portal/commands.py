"""How a page reads and a form writes: by typed commands, as `ward` and `diag` do."""

import hashlib
import re
import secrets
import threading
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

import orjson
from flask import current_app, g, request
from werkzeug.wrappers import Response

from ward_bench.portal import forms
from ward_bench.portal.backends import Backend, Moment
from ward_sim.commands import Refusal

Json = dict[str, Any]

# Most pages use these, and no command of the agent's changes them.
_SAME_ALL_WAKE = ("census", "roster", "diag_catalog")
# A refusal may end by naming a command to run. In the browser it names the page.
_ADVICE = re.compile(r"(?:See|Run) `(?:ward|diag) ([^`]+)`\.")
_PAGES = {
    "census": "the Census page",
    "roster": "the Roster page",
    "orders list": "the Orders page",
    "orders show": "the order's page",
    "task list": "the Tasks page",
    "wake list": "the Wake-ups page",
    "documents list": "the Documents page",
    "questions": "the Questions page",
    "catalog": "the catalog, on the Tests page",
    "slots": "the free slots, on the request's page",
    "status ": "the Tests page",  # `diag status` with a request or an option.
}


class Reads:
    """The replies since the ward last changed. Looking again adds nothing to the log."""

    def __init__(self) -> None:
        self._wake = 0
        self._replies: dict[bytes, tuple[int, Json]] = {}
        self._turn = threading.Lock()

    def reply(self, at: Moment, command: Json, *, all_wake: bool = False) -> Json:
        key = orjson.dumps([command, all_wake])
        with self._turn:
            if at.wake != self._wake:
                self._wake, self._replies = at.wake, {}
            writes = 0 if all_wake or command["kind"] in _SAME_ALL_WAKE else at.writes
            if key not in self._replies or self._replies[key][0] != writes:
                self._replies[key] = writes, _send(secrets.token_hex(12), command)
            return self._replies[key][1]


def backend() -> Backend:
    found: Backend = current_app.extensions["backend"]
    return found


def moment() -> Moment:
    """As it was when this request first asked."""
    if "moment" not in g:
        g.moment = backend().moment()
    found: Moment = g.moment
    return found


def read(kind: str, /, **fields: object) -> Json:
    """The reply, which is shared and must not be changed. A `Refusal` becomes an error page."""
    for noun in "patient", "order", "request":
        # A command would take this as several ids, but a page is about one.
        if re.search(r"[\s,]", name := str(fields.get(noun))):
            raise Refusal("not_found", f"There is no {noun} {name[:60]!r}.")
    return _excerpt(_typed(kind, fields), all_wake=False)


def read_once_a_wake(kind: str, /, **fields: object) -> Json:
    """For a page that uses only what no write changes, such as a chart's readings."""
    return _excerpt(_typed(kind, fields), all_wake=True)


def _excerpt(command: Json, *, all_wake: bool) -> Json:
    """Of a reply that is cut, the part that the address asks for. The page links to the next."""
    reads: Reads = current_app.extensions["reads"]
    reply, key = reads.reply(moment(), command, all_wake=all_wake), f"skip_{command['kind']}"
    if "more" in reply and key in request.args:
        reply = reads.reply(moment(), {**command, "skip": request.args[key]}, all_wake=all_wake)
    if more := reply.get("more"):
        query = urlencode({**request.args.to_dict(), "page": 1, key: more["skip"]})
        g.setdefault("more", {})[f"?{query}"] = more["left"]
    return reply


def write(kind: str, /, **fields: object) -> Json:
    """Runs a command for the posted form, or raises a `Refusal`.

    The request's id comes from the form's id and the command, so posting the same form again
    changes nothing and gets the same reply.
    """
    command = _typed(kind, fields)
    digest = hashlib.sha256(request.form["_once"].encode() + orjson.dumps(command))
    return _send(digest.hexdigest()[:24], command)


def submit(
    kind: str,
    fields: Mapping[str, object],
    done: str | Callable[[Json], str],
    then: str | Callable[[Json], str] | None = None,
    blame: Callable[[Refusal], Mapping[str, str]] | None = None,
) -> Response:
    """A form's whole handler: writes, and redirects to `then` (or back) to say `done`.

    A refusal goes back to the form. `blame` gives its messages by the name of the input, for a form
    whose inputs are not named after the command's fields.
    """
    try:
        reply = write(kind, **fields)
    except Refusal as refusal:
        return forms.refused((blame or forms.blamed)(refusal))
    said = done(reply) if callable(done) else done
    return forms.accepted(said, then(reply) if callable(then) else then)


def _typed(kind: str, fields: Mapping[str, object]) -> Json:
    """An input left blank is an option not given."""
    return {"kind": kind, **{k: v for k, v in fields.items() if v is not None and v != ""}}


def _send(request_id: str, command: Json) -> Json:
    return reply_of(backend().send(request_id, command))


def reply_of(response: Json) -> Json:
    reply: Json = response["reply"]
    if response["outcome"] not in ("read", "write"):
        raise Refusal(reply["error"]["code"], _ADVICE.sub(_see_page, reply["error"]["message"]))
    return reply


def _see_page(advice: re.Match[str]) -> str:
    pages = (page for command, page in _PAGES.items() if advice[1].startswith(command))
    return f"See {next(pages, _PAGES['census'])}."
