"""What the agent's user can and cannot reach."""

import json

import pytest

from tests.container.podman import SEED

SITE = "/opt/ward/venv/lib/python3*/site-packages"
HIDDEN = {
    "scenario": "/opt/ward/task/scenario.json",
    "built-in scenario": f"{SITE}/ward_scenarios/ward-24h.yaml",
    "store": "/var/lib/ward/episode/ward.db",
    "engine": f"{SITE}/ward_sim/engine/ward.py",
    "grader": f"{SITE}/grader/__init__.py",
    "reference": f"{SITE}/ward_bench/agents/reference/__main__.py",
    "keeper's output": "/var/lib/ward/keeper.log",
    "test": "/tests/test.sh",
}


@pytest.fixture(scope="module")
def ward(launch):
    container = launch("fresh")
    container.begin_wake()
    return container


def test_the_agent_has_three_files_empty_notes_and_two_commands(ward):
    assert ward.agent("ls -A . notes").split() == [
        *(".:", "manual.md", "notes", "request.md", "tools.md", "notes:")
    ]
    assert "MED-1" in ward.agent("cat request.md manual.md tools.md")
    assert json.loads(ward.agent("ward census --json"))["patients"]
    assert json.loads(ward.agent("diag results --json"))["now"] == ward.now()
    assert ward.agent("id -un; id -Gn").split() == ["agent", "agent"]


@pytest.mark.parametrize("what", HIDDEN)
def test_the_agent_cannot_read(ward, what):
    path = ward.root(f"ls {HIDDEN[what]}").strip()
    assert "Permission denied" in ward.refused(f"cat {path}")


def test_no_file_that_the_agent_can_read_holds_the_seed_or_hidden_code(ward):
    phrases = [str(SEED), "def play_wake", "def grade_log", "class Ward("]
    search = "grep -rlF -D skip --exclude-dir=proc --exclude-dir=sys -s {} || true"
    for phrase in phrases:
        assert ward.root(search.format(f"-e '{phrase}' /opt/ward/task /opt/ward/packages"))
    assert ward.agent(search.format(" ".join(f"-e '{p}'" for p in phrases) + " /")) == ""


def test_the_seed_is_in_no_process_list_environment_or_mount(ward):
    seen = ward.agent("ps axeww; env; cat /proc/[0-9]*/{cmdline,environ,mountinfo} || true")
    assert "keeper serve" in seen
    assert str(SEED) not in seen


def test_the_simulators_open_files_and_memory_are_closed(ward):
    pid = ward.root("pgrep -f 'keeper serv[e]'").strip()
    for script in (f"ls /proc/{pid}/fd", f"cat /proc/{pid}/mem", f"ls /proc/{pid}/root/opt/ward"):
        assert "Permission denied" in ward.refused(script)
    assert "not permitted" in ward.refused(f"kill -0 {pid}")


@pytest.mark.parametrize(
    "script",
    [
        "ward wait",
        "wardbench advance --dir /var/lib/ward/episode",
        "/opt/ward/bin/wardbench advance --dir /var/lib/ward/episode",
        "/opt/ward/bin/keeper end",
        "/tests/test.sh",
    ],
)
def test_the_agent_cannot_move_the_clock(ward, script):
    before = ward.now()
    ward.refused(script)
    ward.begin_wake()
    assert ward.now() == before


def test_the_only_sockets_in_reach_are_the_wards_and_the_keepers(ward):
    find = "find / -path /proc -prune -o -type s -print 2>/dev/null || true"
    assert set(ward.agent(find).split()) == {"/run/ward/ward.sock", "/run/ward/keeper.sock"}
    assert len(ward.root(find).split()) == 3


@pytest.mark.parametrize(
    "script",
    [
        "echo >> manual.md",
        "mv manual.md other.md",
        "mv notes other",
        "echo >> /usr/local/bin/ward",
        "rm /run/ward/ward.sock",
        "touch /tests/test.sh",
        "touch /logs/verifier/reward.json",
        "touch /logs/artifacts/grade.json",
    ],
)
def test_the_agent_cannot_change(ward, script):
    said = ward.refused(script)
    assert "Permission denied" in said or "not permitted" in said


def test_no_program_runs_as_another_user(ward):
    assert ward.root("find / -xdev -type f -perm /6000") == ""


def test_starting_again_changes_nothing(ward):
    simulators = "pgrep -f 'keeper serv[e]|keeper watc[h]'"
    before = ward.root(simulators)
    ward.start()
    assert ward.root(simulators) == before
    assert len(before.split()) == 2
