"""The installed `wardbench mcp`, played by the SDK's own stdio client. `make test-mcp` runs it."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, MCPError, StdioServerParameters

from tests.llm.scripted import Reference
from ward_bench import Episode, suites
from ward_bench.agents import play as play_scripted
from ward_bench.agents.meanings import meanings_for
from ward_bench.tools import Tools

WARDBENCH = str(Path(sys.executable).with_name("wardbench"))
DOCS = (Path(__file__).parents[2] / "docs" / "mcp.md").read_text()


@pytest.fixture(autouse=True)
def _outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def connect(*args, **options):
    """The shell leaves its process id in a file, and then becomes the server."""
    shell = ["-c", 'echo $$ > pid; exec "$@"', "sh", WARDBENCH, *args]
    return Client(StdioServerParameters(command="sh", args=shell), **options)


def wardbench(*args):
    return subprocess.run([WARDBENCH, *args], input="", capture_output=True, text=True)


def stored(out, name):
    return json.loads(Path(out, name).read_text())


async def say(client, name, **arguments):
    return (await client.call_tool(name, arguments)).content[0].text


class Model:
    """The scripted reference, which knows only what the client has been sent, and `meanings`."""

    def __init__(self, meanings=None):
        self.script, self.result, self.calls = Reference(meanings), "", 0

    async def play(self, client, until=lambda name: False):
        """Returns whether the episode is over."""
        listed = (await client.list_tools()).tools
        tools = [{"function": {"name": t.name, "parameters": t.input_schema}} for t in listed]
        while True:
            texts = ["", client.instructions, self.result]
            reply = self.script({"tools": tools, "messages": [{"content": t} for t in texts]})
            made = (
                {"name": "end_wake", "arguments": "{}"} if reply == "Done." else reply["function"]
            )
            self.result = await say(client, made["name"], **json.loads(made["arguments"]))
            self.calls += 1
            ended = made["name"] in ("end_wake", "ward_wait")
            if ended and "episode is over" in self.result.lower():
                return True
            if until(made["name"]):
                return False


def by_the_reference(scenario, mode):
    episode = Episode(scenario, mode)
    play_scripted(episode, "reference")
    return episode.trace_hash


def test_the_server_is_installed_outside_the_checkout():
    where = [sys.executable, "-c", "import ward_bench; print(ward_bench.__file__)"]
    assert "site-packages" in subprocess.check_output(where, text=True)


def test_the_documented_command_plays_ward_24h_to_a_strict_pass_through_a_kill():
    configuration = json.loads(re.search(r"```json\n(.*?)```", DOCS, re.S)[1])
    *args, out = configuration["mcpServers"]["ward"]["args"]
    out = Path(out).name
    assert args[:2] == ["mcp", "ward-24h"]

    async def story():
        model = Model()
        async with connect(*args, out) as client:
            await model.play(client, until=lambda name: model.calls > 200 and name == "write_file")
            before = await say(client, "ward_status"), await say(client, "read_file", path="notes/")
            os.kill(int(Path("pid").read_text()), signal.SIGKILL)
            with pytest.raises(MCPError):
                await say(client, "ward_status")
        assert stored(out, "run.json")["status"] == "interrupted"
        async with connect(*args, out) as client:
            after = await say(client, "ward_status"), await say(client, "read_file", path="notes/")
            assert after == before
            assert await model.play(client)
            return stored(out, "grade.json")  # It is there before the client has left.

    grade = asyncio.run(story())

    assert grade["strict_pass"]
    assert grade["trace_hash"] == by_the_reference("ward-24h", "single")
    assert json.loads(wardbench("grade", f"{out}/actions.jsonl", "--json").stdout) == grade
    record = stored(out, "run.json")
    assert (record["status"], record["agent"], record["mode"]) == ("finished", "mcp", "single")
    again = wardbench(*args, out)
    assert (again.returncode, again.stdout) == (1, "")
    assert "already holds an episode" in again.stderr


def test_a_new_client_for_each_wake_passes_a_drill_on_its_notes():
    meanings = meanings_for(Episode(suites.task("drills", 0)).session.header)

    async def one_wake():
        args = ["mcp", "--suite", "drills", "--seed", "0", "--one-wake", "--out", "run"]
        async with connect(*args) as client:
            if not await Model(meanings).play(client, until=lambda name: name == "end_wake"):
                late = await client.call_tool("ward_status")
                assert late.is_error and "wake has ended" in late.content[0].text

    starts = 0
    while not Path("run/grade.json").exists():
        asyncio.run(one_wake())
        starts += 1
        assert starts < 20

    lines = map(json.loads, Path("run/actions.jsonl").read_text().splitlines())
    assert [line["cause"] for line in lines if line["type"] == "advance"] == ["exit"] * starts
    assert starts > 1
    assert stored("run", "grade.json")["strict_pass"]
    assert json.loads(wardbench("grade", "run", "--json").stdout) == stored("run", "grade.json")


@pytest.mark.parametrize("protocol", ["auto", "legacy"])
def test_the_client_gets_every_document_whole_and_every_tool(protocol):
    episode = Episode("ward-24h", "single")

    async def story():
        async with connect("mcp", "ward-24h", "--out", "run", mode=protocol) as client:
            assert client.instructions.startswith(episode.documents["request.md"])
            [prompt] = (await client.list_prompts()).prompts
            [message] = (await client.get_prompt(prompt.name)).messages
            assert message.content.text == client.instructions
            resources = (await client.list_resources()).resources
            assert {each.name for each in resources} == set(episode.documents)
            for each in resources:
                [whole] = (await client.read_resource(each.uri)).contents
                assert whole.text == episode.documents[each.name]
                assert await say(client, "read_file", path=each.name) == whole.text
            assert [
                {"name": t.name, "description": t.description, "parameters": t.input_schema}
                for t in (await client.list_tools()).tools
            ] == Tools(episode).schemas
            assert not (await client.call_tool("ward_census", {"json": "true"})).is_error
            assert (await client.call_tool("ward_orders_show", {"order": "O999"})).is_error
            assert (await client.call_tool("no_such_tool")).is_error
            with pytest.raises(MCPError, match="The resources are"):
                await client.read_resource("ward://documents/none.md")
            with pytest.raises(MCPError, match="The only prompt"):
                await client.get_prompt("none")

    asyncio.run(story())


def test_stdout_holds_only_the_protocol_and_leaving_ends_the_wake():
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "ward_status"}},
    ]
    argv = [WARDBENCH, "mcp", "--seed", "7", "--hours", "12", "--one-wake", "--out", "run"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(argv, text=True, **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                reply = json.loads(server.stdout.readline())
                assert reply["id"] == message["id"] and "result" in reply
        rest, said = server.communicate()

    assert (server.returncode, rest) == (0, "")
    assert "Stopped at wake 2" in said and "called no tool" not in said
    assert "The client called no tool" in wardbench(*argv[1:]).stderr
