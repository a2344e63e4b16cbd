"""Puts the data, the page's scripts and BokehJS into one file."""

import base64
import gzip
from importlib import metadata, resources
from pathlib import Path

import jinja2
import orjson

from grader import RULES
from ward_bench.report.attempt import Attempt
from ward_bench.report.manual import passages
from ward_bench.report.pairs import pair

_SCRIPTS = ("dom", "summary", "causes", "texts", "tasks", "timeline", "ledger", "detail", "main")
# Read as files: the page builds its charts itself, and importing Bokeh would take a second.
_BOKEH = ("bokeh.min.js", "bokeh-api.min.js")


def page_of(attempt: Attempt, other: Attempt | None) -> bytes:
    manual = attempt.session.documents.get("manual.md", "") if attempt.session else ""
    data = {
        "attempts": [shown.as_json() for shown in (attempt, other) if shown],
        "pairs": _pairs(attempt, other),
        "titles": {name: rule.title for name, rule in RULES.items()},
        "passages": passages(manual),
    }
    ours = resources.files("ward_bench.report")
    bokeh = Path(str(metadata.distribution("bokeh").locate_file("bokeh/server/static/js")))
    scripts = [
        *((bokeh / name).read_text("utf-8") for name in _BOKEH),
        *((ours / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
    ]
    # As base64, no text of an agent or a scenario can end the element that holds it.
    packed = base64.b64encode(gzip.compress(orjson.dumps(data), 6, mtime=0)).decode()
    template = jinja2.Template((ours / "page.html.j2").read_text("utf-8"))
    style = (ours / "page.css").read_text("utf-8")
    page: str = template.render(style=style, data=packed, scripts=scripts)
    return page.encode()


def _pairs(attempt: Attempt, other: Attempt | None) -> dict[str, str] | None:
    """None unless there are two grades to compare."""
    if other and attempt.session and other.session and attempt.grade.valid and other.grade.valid:
        return pair(attempt.session, other.session)
    return None
