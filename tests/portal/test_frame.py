"""The guards, the two doors, and the portal as `serve` and `play` run it."""

import json
import re
import signal
import subprocess
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest

from tests.portal.support import ROOT, Visitor, logged, visit
from tests.session.support import BIN, call, code, listening, opened, parsed, request, wake_up
from tests.suites import kit
from ward_bench import Episode
from ward_bench.portal import Address, PortalError, open_portal
from ward_bench.portal.backends import InProcess, Served
from ward_bench.study.episodes import read_episode
from ward_sim.commands.wakes import SetWakeUps
from ward_sim.server.store import stored_log

_fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def post(url, path, **typed):
    """Fills in the page's last form, over HTTP."""
    page = _fetch(url + path).read().decode()
    form = page[page.rindex("<form") :]
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
    return _fetch(url + path, urlencode(hidden | typed).encode()).read().decode()


@pytest.mark.parametrize("path", ["/", "/toke/", "/tokens/orders", "/static/portal.css", "/é/"])
def test_nothing_is_served_without_the_token(path):
    response = visit(Episode("ward-24h")).client.get(path)
    assert (response.status_code, ROOT in response.text) == (403, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "ward.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_post(headers):
    episode = Episode("ward-24h")
    user = visit(episode, "/wake-ups")
    data = user.filled("wake-up", times="+1h")
    assert user.client.post(f"{ROOT}/wake-ups", data=data, headers=headers).status_code == 403
    assert logged(episode) == []
    ours = {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}
    assert user.client.post(f"{ROOT}/wake-ups", data=data, headers=ours).status_code == 303


def test_a_post_needs_a_form_of_ours_and_never_leads_elsewhere():
    user = visit(Episode("ward-24h"), "/wake-ups")
    assert "default-src 'none'" in user.response.headers["Content-Security-Policy"]
    unsigned = user.filled("wake-up", times="+1h", _once="made.up")
    assert user.client.post(f"{ROOT}/wake-ups", data=unsigned).status_code == 403
    for page in "//ward.example/x", "http://[", "http://]", "\\\\ward.example", "/a\r\nb", "/../x":
        data = user.filled("wake-up", times="+1h", _page=page)
        assert user.client.post(f"{ROOT}/wake-ups", data=data).location.startswith(f"{ROOT}/")


def test_a_browser_only_command_is_taken_from_the_portal_and_by_replay_alone(monkeypatch, tmp_path):
    monkeypatch.setattr(SetWakeUps, "browser_only", True)
    episode = Episode("ward-24h")
    assert "only in a browser" in episode.run("ward wake set +1h").stderr
    assert episode.run_in_portal({"kind": "wake_set", "times": ["+1h"]})["outcome"] == "write"
    assert [line.get("door") for line in episode.session.lines[1:]] == [None, "portal"]
    assert Episode.from_log(episode.log()).trace_hash == episode.trace_hash
    with opened(tmp_path) as (_, server):
        assert code(server.answer_agent({**wake_up(), "door": "portal"})) == "browser_only"


def test_both_doors_share_one_order_and_a_write_is_stored_before_its_reply(tmp_path):
    with opened(tmp_path) as (store, server), listening(server.answer_agent) as (path, sockets):
        backend = Served(server, store.session, sockets, None)
        command = {"kind": "wake_set", "times": ["+1h"]}
        with ThreadPoolExecutor(8) as pool:
            for n in range(20):
                pool.submit(backend.send, f"form{n // 2}", command)
                pool.submit(call, path, wake_up())
        stored = stored_log(tmp_path)
        assert [line.get("door") for line in parsed(stored)[1:]].count("portal") == 10
        assert len(call(path, request("wake_list"))["reply"]["wake_ups"]) == 30
        assert "only be read" in Visitor(backend).go("/notes").submit("note", text="x").text()
        assert Episode.from_log(store.session.log()).trace_hash == store.session.trace_hash


def test_a_port_in_use_is_named():
    backend = InProcess(Episode("ward-24h"))
    with open_portal(backend) as url:
        port = int(re.search(r":(\d+)/", url)[1])
        with pytest.raises(PortalError, match=f"port {port}"), open_portal(backend, Address(port)):
            pass


@contextmanager
def running(*arguments):
    with subprocess.Popen([BIN / "wardbench", *arguments], stdout=subprocess.PIPE, text=True) as p:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/[\w-]+/", p.stdout.readline())[0]
        finally:
            p.send_signal(signal.SIGINT)
            p.communicate()
    assert p.returncode == 0


@pytest.mark.slow
def test_play_resumes_what_serve_began_and_ends_on_the_report(tmp_path):
    with running("serve", kit.EXAMPLE, "--dir", tmp_path, "--portal", "0") as url:
        assert "Saved" in post(url, "notes", name="plan.md", text="kept")
        _fetch(f"{url}documents")
    with running("play", kit.EXAMPLE, "--out", tmp_path, "--no-browser") as url:
        assert "kept" in _fetch(f"{url}notes").read().decode()
        assert json.loads((tmp_path / "run.json").read_text())["status"] == "interrupted"
    with running("serve", kit.EXAMPLE, "--dir", tmp_path, "--portal", "0"):
        pass
    with running("play", kit.EXAMPLE, "--out", tmp_path, "--no-browser") as url:
        assert post(url, "end") == (tmp_path / "report.html").read_text(encoding="utf-8")
    attempt = read_episode(tmp_path)
    assert attempt.scored and attempt.harness == "person"
    lines = parsed((tmp_path / "actions.jsonl").read_bytes())
    assert {"plan.md": "kept\n"} in [line.get("notes") for line in lines]
