"""The input tokens of careful play, as the fine-tuning export has it, at 4 characters a token.

Every request is counted whole, with its tool schemas. No old turns are summarised.
"""

import json
from contextlib import closing
from functools import cache
from typing import NamedTuple

import click

from ward_bench import Episode, suites
from ward_bench.adapters.sft.careful import CarefulPlay
from ward_bench.adapters.sft.chat import tool_call, tool_result
from ward_bench.adapters.sft.reading import call_of
from ward_bench.agents import play
from ward_bench.agents.llm import Settings, prompts
from ward_bench.agents.llm.conversation import Conversation, size
from ward_bench.agents.llm.toolbox import Toolbox
from ward_bench.agents.llm.wire import Function
from ward_bench.suites.portal.driver import browser_calls

Wakes = list[list[int]]
"""The tokens of each request of each wake."""


class Cost(NamedTuple):
    """Of one episode, or the mean of a suite's fixed list."""

    requests: float
    tokens: float
    cacheable: float
    """The share of the tokens that repeat the request before, within a wake."""
    longest: int


@cache
def cost(name: str, first: int | None = None) -> Cost:
    """`name` is a scenario, or a suite, of which only the `first` tasks may be played."""
    seeds = suites.suite(name).seeds[:first] if name in suites.names() else ()
    plays = [Episode(suites.task(name, seed)) for seed in seeds] or [Episode(name)]
    wakes = [sizes for episode in plays for sizes in _wakes(episode)]
    requests = [size for sizes in wakes for size in sizes]
    cacheable = sum(sum(sizes[:-1]) for sizes in wakes) / sum(requests)
    return Cost(len(requests) / len(plays), sum(requests) / len(plays), cacheable, max(requests))


def _wakes(episode: Episode) -> Wakes:
    play(episode, "reference")
    if episode.scenario.payer:
        return [_in_a_browser(episode)]
    return [
        [
            len(json.dumps([chat.messages[:turn], chat.tools])) // 4
            for turn, message in enumerate(chat.messages)
            if message["role"] == "assistant"
        ]
        for chat in CarefulPlay(episode.log()).chats()
    ]


def _in_a_browser(reference: Episode) -> list[int]:
    """The reference's reads on the ward, and then its clicks in Chromium, one to a request."""
    lines = map(json.loads, reference.log().splitlines()[1:])
    reads = [call_of(line)[:2] for line in lines if line.get("outcome") == "read" and line["argv"]]
    briefing = [("read_file", {"path": path}) for path in ("manual.md", "tools.md")]
    calls = [*briefing, *reads, *browser_calls(reference.scenario), ("end_wake", {})]
    episode = Episode(reference.scenario)
    settings = Settings(scenario=episode.scenario.name, model="reference", planning=False)
    talk = Conversation(opening=episode.documents["request.md"])
    toolbox, sizes = Toolbox(episode, talk, settings), []
    with closing(toolbox.browser):
        for number, (name, arguments) in enumerate(calls):
            sizes.append(size([talk.messages(prompts.system(settings)), toolbox.schemas()]) // 4)
            made = tool_call(f"call{number:05}", name, arguments)
            result = toolbox.call(Function(name=name, arguments=json.dumps(arguments)))
            turn = [{"role": "assistant", "tool_calls": [made]}, tool_result(made, result)]
            if pictures := toolbox.browser.take_pictures():
                turn.append({"role": "user", "content": pictures})
            talk.turns.append(turn)
    episode.advance()
    if episode.grade().outcome != 1:
        raise click.ClickException(f"The clicks did not finish {episode.scenario.name}.")
    return sizes


@click.command()
@click.argument("names", nargs=-1, required=True)
@click.option("--first", type=click.IntRange(1), help="Play only so many of a suite's tasks.")
def main(names: tuple[str, ...], first: int | None) -> None:
    """Measure scenarios, or the mean task of suites. `portal` needs Chromium."""
    for name in names:
        found = cost(name, first)
        click.echo(
            f"{name}: {found.requests:.0f} requests, {found.tokens:,.0f} input tokens, "
            f"{found.cacheable:.0%} cacheable, longest {found.longest:,}"
        )


if __name__ == "__main__":
    main()
