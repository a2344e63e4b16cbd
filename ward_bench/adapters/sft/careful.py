"""The reference's run, played again as a careful model would play it in the built-in harness.

It makes the same writes in the same wakes. It is never handed an expert text's meaning: all that
it has is the reference's log, and what the tools reply.

A wake's calls share a reply unless one needs another's result. `reading.py` chooses the reads, but
the reference's reads of slots and documents stay in place. A task with only questions has no note.
`benchmarks/tokens.py` counts these chats, so a change to the calls moves the figures of cost.
"""

import json
from collections.abc import Iterable, Iterator, Sequence

from ward_bench.adapters.sft.chat import Chat, Json, NotExportableError, tool_call, tool_result
from ward_bench.adapters.sft.reading import CHOSEN_ANEW, Call, call_of, reads_for
from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.conversation import Conversation
from ward_bench.agents.llm.settings import Settings
from ward_bench.agents.llm.toolbox import Toolbox
from ward_bench.agents.reference.client import Client
from ward_bench.agents.reference.clock import stamp_of
from ward_bench.agents.reference.memory import Ward
from ward_bench.episode import Episode
from ward_bench.rewards.handover import HANDOVER, patients_and_memos
from ward_bench.runs.run_record import ids_in
from ward_bench.tools import Tools
from ward_bench.tools.toolset import ALL_NOTES
from ward_sim.log.session import Session

_HOURS_AHEAD = 1
# A note can only be written whole, so spoken words go on in a new one past this many characters.
_SPOKEN_CHARS = 1500


class CarefulPlay:
    def __init__(self, log: bytes) -> None:
        header, *lines = log.splitlines()
        self._lines: list[Json] = [json.loads(line) for line in lines]
        episode = self.episode = Episode.of(Session(header))
        if episode.mode != "fresh":
            raise NotExportableError("the reference must play in fresh mode.")
        if episode.scenario.payer:
            raise NotExportableError("the reference uses no browser, so it has no calls to copy.")
        settings = Settings(scenario=episode.scenario.name, model="reference", planning=False)
        self._system, self._page = prompts.system(settings), settings.max_output_chars
        self._schemas = Toolbox(episode, Conversation(), settings).schemas()
        self._offered = {tool["function"]["name"] for tool in self._schemas}
        # The notes are read in pages, as in the harness. A command's reply is never cut.
        self._commands, self._files = Tools(episode), Tools(episode, max_output_chars=self._page)
        self._is_ward = "Policy table" in episode.documents["manual.md"]
        self._references_notes: dict[str, str] = {}
        self._last_wake: str | None = None
        self._spoken: list[list[str]] = []
        self._messages: list[Json] = []

    def chats(self) -> list[Chat]:
        """Plays `episode` to its end. Of a stretch, only its own wakes are given."""
        stretch, chats, made = self._lines[-1].get("stretch"), [], []
        for line in self._lines:
            if line["type"] == "command" and line["outcome"] in ("read", "write"):
                made.append(call_of(line))
            elif line["type"] == "advance":
                notes = {**self._references_notes, **line["notes"]}
                self._references_notes = {name: text for name, text in notes.items() if text}
                if made:
                    chat = self._wake(made)
                    if not stretch or stretch["start"] <= line["time"]:
                        chats.append(chat)
                made = []
                self.episode.advance(line["cause"])
                if self.episode.trace_hash != line["trace_hash"]:
                    raise NotExportableError(f"wake {line['wake']} went otherwise as tool calls.")
        return chats

    def _wake(self, made: Sequence[Call]) -> Chat:
        episode = self.episode
        self._messages = Conversation(opening=episode.documents["request.md"]).messages(
            self._system
        )
        first = [Call("read_file", {"path": path}) for path in ("manual.md", ALL_NOTES)]
        self._turn([*first, Call("ward_status", {})])
        notes = self._commands.call("read_file", {"path": ALL_NOTES})
        offsets = range(self._page, len(notes), self._page)
        self._turn(Call("read_file", {"path": ALL_NOTES, "offset": at}) for at in offsets)
        if self._is_ward:
            patients = [p["id"] for p in self._aside().ask("ward", "census")["patients"]]
            expert = episode.scenario.expert is not None
            reads = reads_for(made, patients, episode.now, self._last_wake, expert)
            self._turn(call for call in reads if call.name in self._offered)
            self._work(call for call in made if call.name not in CHOSEN_ANEW)
        else:
            self._work(call for call in made if call.name != "ward_status")
        self._end(self._notes() if self._is_ward else ())
        self._last_wake = episode.now
        return Chat(episode.wake, self._messages, self._schemas)

    def _work(self, calls: Iterable[Call]) -> None:
        """Calls share a reply, unless one needs the result of another."""
        turn: list[Call] = []
        for call in calls:
            if turn and (_waits_for(turn[-1], call) or not call.ids <= self._shown()):
                self._turn(turn)
                turn = []
            turn.append(call)
        self._turn(turn)

    def _shown(self) -> set[str]:
        return ids_in(message["content"] for message in self._messages)

    def _turn(self, calls: Iterable[Call]) -> None:
        made: list[Json] = []
        results = []
        for call in calls:
            # Nine letters and digits: the only form that Mistral's templates take.
            call_id = f"call{len(self._messages) + len(made):05}"
            made.append(tool_call(call_id, call.name, call.arguments))
            tools = self._files if call.name == "read_file" else self._commands
            result, failed = tools.run(call.name, call.arguments)
            if failed:
                raise NotExportableError(
                    f"{call.name} failed in wake {self.episode.wake}. {result}"
                )
            results.append(tool_result(made[-1], result))
        if made:
            self._messages += [{"role": "assistant", "content": "", "tool_calls": made}, *results]

    def _end(self, last_calls: Iterable[Call]) -> None:
        """The last reply ends the wake, so the model is never shown its results."""
        shown = len(self._messages)
        self._turn(last_calls)
        made = self._messages[shown]["tool_calls"] if self._messages[shown:] else []
        made.append(tool_call(f"call{shown + len(made):05}", "end_wake", {}))
        self._messages[shown:] = [{"role": "assistant", "content": "", "tool_calls": made}]

    def _aside(self) -> Client:
        """For reads in JSON that only help to word the chat, and are no part of it."""
        return Client(self.episode.run)

    def _notes(self) -> Iterator[Call]:
        client, manual = self._aside(), self.episode.documents["manual.md"]
        ward = Ward(manual, self._references_notes, client.ask("ward", "status"), meanings={})
        lines = [f"# Handover, written at {self.episode.now}"]
        if ward.wake_up:
            lines += ["", f"My next wake-up is {ward.wake_up[0]}, at {stamp_of(ward.wake_up[1])}."]
        lines += patients_and_memos(ward, client, _HOURS_AHEAD)
        yield _write(HANDOVER, lines)
        # The inbox does not keep what is spoken. Every such text is copied, since to choose among
        # them would tell which have a meaning.
        messages = client.ask("ward", "inbox")["messages"]
        if spoken := [_said(message) for message in messages if message["kind"] == "spoken"]:
            if not self._spoken or len("".join(self._spoken[-1] + spoken)) > _SPOKEN_CHARS:
                self._spoken.append(["# Said to me, word for word", ""])
            self._spoken[-1] += spoken
            yield _write(f"spoken-{len(self._spoken):03}.md", self._spoken[-1])


def _waits_for(last: Call, call: Call) -> bool:
    """What follows a read waits for its result, but listed documents can be opened together."""
    together = last.name == call.name == "ward_documents_read" and "page" not in call.arguments
    return not (last.writes or together)


def _said(message: Json) -> str:
    about = f", about {message['patient']}" if message["patient"] else ""
    return f"- {message['at']}, {message['sender']}{about}: {message['text']}"


def _write(name: str, lines: Sequence[str]) -> Call:
    return Call("write_file", {"path": f"notes/{name}", "text": "\n".join(lines) + "\n"}, True)
