"""An OpenAI-compatible server on loopback whose replies come from a script. It is no model."""

import json
import queue
import re
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from ward_bench.agents.reference import Player

PLAN = "\n\n[Your plan]\n"
HANG, DROP, DRIP = object(), object(), object()
"""No answer; a closed connection; and keep-alive bytes, for ten seconds, before an answer."""


@dataclass
class Http:
    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


def call(name, /, **arguments):
    return {"type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def tokens_in(request):
    whole = json.dumps([request["messages"], request.get("tools")])
    text, images = re.subn(r'"data:image/[^"]*"', "", whole)
    return len(text) // 4 + 1000 * images


def last_result(request):
    return request["messages"][-1]["content"].partition(PLAN)[0]


def tool_names(request):
    return [tool["function"]["name"] for tool in request["tools"]]


def notes_in(text):
    """By name, the notes in what reading notes/* gives."""
    notes = {}
    while heading := re.match(r"\[notes/(.*) \((\d+) characters\)\]\n", text):
        end = heading.end() + int(heading[2])
        notes[heading[1]], text = text[heading.end() : end], text[end + 1 :]
    return notes


def too_long():
    message = "This model's maximum context length is 8192 tokens."
    return Http(400, {"error": {"message": message, "code": "context_length_exceeded"}})


def ending(reason, prompt_tokens=None, **message):
    """A chat completion with this `finish_reason`."""
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
    made = {"id": "1", "object": "chat.completion", "created": 0, "model": "script"}
    if prompt_tokens:
        made["usage"] = {"prompt_tokens": prompt_tokens, "completion_tokens": 10}
        made["usage"]["total_tokens"] = prompt_tokens + 10
    return Http(200, {**made, "choices": [choice]})


def in_turn(*replies):
    """Gives these replies, and then ends every wake at once."""
    left = iter(replies)
    return lambda request: next(left, "Done.")


def history_fault(messages):
    """What strict servers refuse."""
    waiting, before = [], None
    for message in messages:
        if message["role"] == "tool":
            if not waiting or waiting.pop(0) != message["tool_call_id"]:
                return "a result answers no call"
        elif waiting:
            return "a call has no result"
        elif (message["role"], before) == ("user", "tool"):
            if isinstance(message["content"], str):  # An image has no other way in.
                return "roles do not alternate"
        elif message["role"] == before:
            return "roles do not alternate"
        for made in message.get("tool_calls", ()):
            if not made["id"] or made["id"] in waiting:
                return "a call has no id of its own"
            if not isinstance(json.loads(made["function"]["arguments"]), dict):
                return "arguments are not an object"
            waiting.append(made["id"])
        before = message["role"]
    return None if before in ("user", "tool") and not waiting else "nothing to answer"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.add(self.headers["Authorization"])
        if self.path == "/v1/responses":
            reply = server.script(request)
            reply = Http(200, reply) if isinstance(reply, dict) else reply
        elif self.path != "/v1/chat/completions":
            reply = Http(404, "Not found")
        elif fault := history_fault(request["messages"]):
            reply = Http(400, fault)
        else:
            reply = server.script(request)
        if reply in (HANG, DROP, DRIP):
            if reply is HANG:
                self.rfile.read(1)  # Until the client hangs up.
            if reply is DRIP:
                self._drip()
            self.close_connection = True
            return
        reply = reply if isinstance(reply, Http) else Http(200, self._completion(request, reply))
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        headers = {"Content-Type": "application/json", "Content-Length": len(body), **reply.headers}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _drip(self):
        self.send_response(200)
        self.end_headers()
        with suppress(OSError):
            for _ in range(200):
                self.wfile.write(b"\n")
                time.sleep(0.05)
            self.wfile.write(b"Too late.")

    def _completion(self, request, reply):
        message = {"role": "assistant", "content": reply}
        if not isinstance(reply, str):
            calls = enumerate(reply if isinstance(reply, list) else [reply])
            turn = len(request["messages"])
            numbered = [{"id": f"call_{turn}_{n}", **made} for n, made in calls]
            message = {"role": "assistant", "content": None, "tool_calls": numbered}
        usage = {"prompt_tokens": tokens_in(request), "completion_tokens": 10}
        self.server.billed += sum(usage.values())
        usage["total_tokens"] = sum(usage.values())
        usage["prompt_tokens_details"] = {"cached_tokens": 20}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return {"model": request["model"], "choices": [choice], "usage": usage}

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.script, server.requests, server.keys, server.billed = in_turn(), [], set(), 0
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Reference:
    """The reference agent as a script. All that it knows, it has read in the requests."""

    def __init__(self, meanings=None):
        self._player = Player()
        self._player.meanings = meanings
        self._requests, self._replies = queue.Queue(), queue.Queue()
        threading.Thread(target=self._play, daemon=True).start()

    def __call__(self, request):
        if "tools" not in request:
            return "The summary."
        self._requests.put(request)
        return self._replies.get()

    def _play(self):
        self._request = self._requests.get()
        single = "ward wait" in self._request["messages"][1]["content"]
        try:
            manual = self._read("manual.md")
            while True:
                self._wake(manual)
                self._say(self._as_call(["ward", "wait"], None) if single else "Done.")
        except Exception as error:
            self._replies.put(Http(400, f"The script failed: {error!r}"))

    def _wake(self, manual):
        before = notes_in(self._read("notes/*"))
        notes = dict(before)
        self._player.play_wake(self._run, manual, notes)
        for name in notes.keys() | before.keys():
            if name not in notes:
                self._say(call("delete_file", path=f"notes/{name}"))
            elif notes[name] != before.get(name):
                self._say(call("write_file", path=f"notes/{name}", text=notes[name]))

    def _say(self, reply):
        self._replies.put(reply)
        self._request = self._requests.get()
        return last_result(self._request)

    def _read(self, path):
        text, more = "", True
        while more:
            part = self._say(call("read_file", path=path, offset=len(text)))
            part, more, _ = part.partition("\n[Cut: ")
            text += part
        return text

    def _run(self, argv, stdin=None):
        output, _, code = self._say(self._as_call(argv, stdin)).partition("\n[exit code ")
        return int(code.rstrip("]") or 0), output, ""

    def _as_call(self, argv, stdin):
        names = {"_".join(argv[:n]).replace("-", "_"): n for n in (2, 3)}
        if not names.keys() & set(tool_names(self._request)):
            self._say(call("search_tools", query=" ".join(names)))
        tool = next(t["function"] for t in self._request["tools"] if t["function"]["name"] in names)
        properties, words = tool["parameters"]["properties"], iter(argv[names[tool["name"]] :])
        arguments, bare = {}, [stdin] if stdin else []
        for word in words:
            if not word.startswith("--"):
                bare.append(word)
            else:
                arguments[word[2:]] = properties[word[2:]]["type"] == "boolean" or next(words)
        for word, (name, kind) in zip(bare, properties.items(), strict=False):
            if kind["type"] == "array":
                arguments[name] = bare
                break
            arguments[name] = word
        return call(tool["name"], **arguments)
