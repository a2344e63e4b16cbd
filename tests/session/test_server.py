import json
import os
import sqlite3
import stat
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.session.stress import stress
from tests.session.support import (
    call,
    code,
    connect,
    listening,
    opened,
    parsed,
    reference_log,
    request,
    serving,
    short_ward,
    socket_path,
    wake_up,
    wardbench,
)
from ward_bench import Episode
from ward_bench.runs.folder import grade_path
from ward_sim import limits
from ward_sim.commands.protocol import BadRequestError, read_request
from ward_sim.log.notes import NOT_KEPT, read_notes
from ward_sim.log.replay import replay
from ward_sim.server.sockets import SocketError, Sockets
from ward_sim.server.store import Store, StoreError, stored_log


@pytest.mark.slow
def test_kills_among_many_clients_lose_nothing(tmp_path):
    assert stress(tmp_path, kills=3, clients=32, calls=400)["answered"] == 400


def test_a_known_id_gets_its_stored_reply_even_after_a_restart(tmp_path):
    sent = [wake_up("a"), request("wait", "b"), request("status", "c")]
    with opened(tmp_path) as (store, server):
        answers = [server.answer_agent(one) for one in sent]
        log = store.session.log()
    with opened(tmp_path) as (store, server):
        assert [server.answer_agent(one) for one in sent] == answers
        assert store.session.log() == log


def test_a_full_disk_refuses_the_command_and_leaves_the_episode_sound(tmp_path):
    def allow_pages(store, pages):
        # SQLite then fails exactly as on a full disk, with SQLITE_FULL.
        with store._connection.begin():
            store._connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/plan").write_text("x" * 50_000)
    long = request("wake_set", "long", times=["+1h"] * 200, note="x" * 2000)
    long["stdin"] = "x" * 50_000
    with opened(tmp_path, notes=tmp_path / "notes") as (store, server):
        server.answer_agent(wake_up())
        allow_pages(store, 1)
        for refused in server.answer_agent(long), server.answer_operator({}):
            assert (refused["outcome"], code(refused)) == ("refused", "not_saved")
            assert "disk is full" in refused["reply"]["error"]["message"]
        allow_pages(store, 1_000_000)
        assert server.answer_agent(long)["reply"]["wake_ups"][0]["id"] == "W2"
        assert server.answer_operator({"wake": 1})["reply"]["advanced"]
        assert replay(stored_log(tmp_path), cut_ok=True).log() == store.session.log()


def test_a_folder_takes_one_writer_and_one_episode(tmp_path):
    with opened(tmp_path), pytest.raises(StoreError, match="already running"):
        Store(tmp_path, Episode(short_ward(), "single").session)
    for scenario, mode, said in [
        ("ward-24h", "single", "episode of short"),
        (short_ward(5), "single", "another version"),
        (short_ward(), "fresh", "single mode"),
    ]:
        with pytest.raises(StoreError, match=said):
            Store(tmp_path, Episode(scenario, mode).session)


def test_the_views_agree_with_the_record(tmp_path):
    folder = tmp_path / "odd ?#% name"
    folder.mkdir()
    session = replay(reference_log())
    Store(folder, session).close()
    record, stamp = session.ward.record, session.ward.stamp
    with closing(sqlite3.connect(folder / "ward.db")) as db:
        tasks = db.execute("SELECT task, due FROM tasks").fetchall()
        orders = db.execute('SELECT "order", status FROM orders').fetchall()
        results = db.execute("SELECT request, test FROM results").fetchall()
    assert tasks and dict(tasks) == {t.id: stamp(t.due) for t in record.tasks.values()}
    assert dict(orders) == {
        o.id: o.changes[-1].status if o.changes else "active" for o in record.orders.values()
    }
    assert results and dict(results) == {r.id: r.test for r in record.requests.values() if r.result}


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("ward_sim.server.server.time", clock)
    return clock


def test_a_late_command_costs_one_wake_and_is_not_applied_to_the_next(tmp_path, clock):
    with opened(tmp_path, wake_seconds=600) as (store, server):
        clock.now += 5000
        assert server.answer_agent(wake_up())["outcome"] == "write"
        clock.now += 5000
        assert code(server.answer_agent(wake_up())) == "wake_timed_out"
        assert server.answer_agent(request("status"))["reply"]["wake"] == 2
        clock.now += 601
        assert server.answer_agent(request("wait"))["reply"]["wake"] == 3
        assert store.session.causes == {"timeout": 2}
        assert store.session.ward.record.wake_ups_set == 1


def test_in_fresh_mode_being_late_does_not_move_the_clock(tmp_path, clock):
    with opened(tmp_path, "fresh", wake_seconds=600) as (store, server):
        server.answer_agent(request("status"))
        clock.now += 601
        assert code(server.answer_agent(wake_up())) == "wake_timed_out"
        assert store.session.ward.wake == 1
        server.answer_operator({})
        clock.now += 5000
        assert server.answer_agent(wake_up())["outcome"] == "write"
        assert store.session.causes == {"timeout": 1}


def test_advancing_a_numbered_wake_is_safe_to_repeat(tmp_path):
    with opened(tmp_path, "fresh") as (_, server):
        replies = [server.answer_operator({"wake": 1})["reply"] for _ in range(2)]
        assert [(r["advanced"], r["wake"]) for r in replies] == [(True, 2), (False, 2)]
        assert code(server.answer_operator({"wake": 3})) == "no_such_wake"
        assert code(server.answer_agent({"wake": 2, "cause": "exit"})) == "bad_request"
        assert grade_path(tmp_path).valid
        assert [server.answer_operator({})["reply"]["done"] for _ in range(4)][-2:] == [True, True]
        assert replay((tmp_path / "actions.jsonl").read_bytes()).done


def test_notes_are_read_without_links_pipes_or_excess(tmp_path):
    notes = tmp_path / "notes"
    (notes / "deep").mkdir(parents=True)
    (tmp_path / "secret").write_text("the future")
    (notes / "deep/plan.md").write_bytes(b"caf\xc3\xa9\r\n")
    (notes / "link").symlink_to(tmp_path / "secret")
    (notes / "up").symlink_to(tmp_path)
    (notes / "hard").hardlink_to(tmp_path / "secret")
    os.mkfifo(notes / "pipe")
    with (notes / "huge").open("wb") as huge:
        huge.truncate(2**33)
    read = read_notes(notes)
    left_out = set(read.pop(NOT_KEPT).splitlines()[1:])
    assert left_out == {"'link'", "'up'", "'hard'", "'pipe'", "'huge'"}
    assert read == {"deep/plan.md": "café\r\n"}
    assert read_notes(notes / "up") == read_notes(notes / "absent") == {}


def echo(raw):
    try:
        return {"outcome": "read", "reply": {"stdin": read_request(raw).stdin}}
    except BadRequestError as error:
        return error.response


@pytest.mark.parametrize(
    "garbled",
    [b"", b"\xff\x00", b"{", b"[]", b"null", b'{"id": 1}', b"[" * 9999, b'{"id":"a","argv":[]}'],
    ids=lambda garbled: repr(garbled[:20]),
)
def test_a_garbled_request_is_refused(garbled):
    with listening(echo) as (path, _):
        assert code(call(path, garbled + b"\n")) == "bad_request"
        assert call(path, request("status"))["outcome"] == "read"


def test_an_oversized_request_is_refused_and_a_large_one_answered():
    with listening(echo) as (path, _):
        assert code(call(path, b"x" * (8 * limits.REQUEST_BYTES))) == "too_large"
        large = {**request("status"), "stdin": "x" * (limits.REQUEST_BYTES - 1000)}
        assert call(path, large)["reply"]["stdin"] == large["stdin"]


def test_stalled_clients_neither_block_others_nor_pile_up(monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 20)
    monkeypatch.setattr(limits, "BUFFERED_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 600)
    with listening(echo) as (path, sockets), ExitStack() as stalled:
        never_reads = stalled.enter_context(connect(path))
        never_reads.sendall(json.dumps({**request("status"), "stdin": "x" * 900_000}).encode())
        never_reads.sendall(b"\n")
        assert call(path, request("status"))["outcome"] == "read"
        for n in range(60):
            stalled.enter_context(connect(path)).sendall(b"x" * 60_000 * (n > 30))
        assert call(path, request("status"))["outcome"] == "read"
        clients = list(sockets._clients.values())
        assert len(clients) <= 21 and sum(client.held for client in clients) <= 1_100_000


def test_a_stalled_client_is_dropped_in_time(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with listening(echo) as (path, _), connect(path) as stalled:
        time.sleep(0.1)
        assert stalled.recv(1) == b""


def test_a_socket_path_that_cannot_be_used_is_explained(tmp_path):
    with listening(echo) as (path, _), closing(Sockets()) as second:
        path.with_name("file").write_text("mine")
        for taken, said in [
            (path, "Another simulator"),
            (path.with_name("file"), "not a socket"),
            (path.with_name("x" * 100), "103 bytes"),
        ]:
            with pytest.raises(SocketError, match=said):
                second.listen(taken, 0o600, echo)
        assert call(path, request("status"))["outcome"] == "read"


def test_serve_and_advance_from_a_deep_folder(tmp_path):
    folder, notes = tmp_path / ("deep" * 40), tmp_path / "notes"
    notes.mkdir()
    (notes / "plan.md").write_text("check P1")
    with socket_path() as path, serving(folder, path, "--mode", "fresh", "--notes", notes):
        call(path, wake_up())
        ran = wardbench("advance", "--dir", folder, "--cause", "failed", "--json")
        expected = {"now": "2027-03-01T07:30", "wake": 2, "advanced": True, "done": False}
        assert json.loads(ran.stdout) == expected
        assert stat.S_IMODE(path.stat().st_mode) == 0o666
        assert {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {0o600}
    *_, advance, end = parsed((folder / "actions.jsonl").read_bytes())
    assert (advance["cause"], advance["notes"]) == ("failed", {"plan.md": "check P1"})
    assert end["finished"] is False
    ran = wardbench("advance", "--dir", folder)
    assert ran.returncode == 3 and "wardbench serve" in ran.stderr
