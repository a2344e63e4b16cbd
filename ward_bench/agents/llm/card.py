"""The built-in harness's card, written from the settings and constants that the loop obeys."""

from importlib.metadata import version

from ward_bench.agents.llm import browser
from ward_bench.agents.llm.conversation import PLAN_EVERY
from ward_bench.agents.llm.loop import STALE_WARNING
from ward_bench.agents.llm.model import RECENT_SHARE
from ward_bench.agents.llm.settings import Settings
from ward_bench.agents.llm.toolbox import FOUND_AT_ONCE
from ward_bench.agents.llm.trajectory import SCHEMA
from ward_bench.agents.llm.wakes import STALE_LIMIT
from ward_bench.runs import harness_card as layers
from ward_sim import limits


def card(settings: Settings) -> layers.HarnessCard:
    return layers.HarnessCard(
        execution=_execution(settings),
        tool=_tool(settings),
        context=_context(settings),
        scheduling=_scheduling(settings),
        observability=layers.Observability(
            logs="every command and reply; tokens for each request", trajectory_format=SCHEMA
        ),
        verification=layers.Verification(
            parsing="the endpoint's own tool calls; none is read from text, and the model is told "
            "of one that was cut off, unreadable or written as text",
            validation="tool and argument names by the harness, values by the commands",
            self_checks=f"warns after {STALE_WARNING} steps in a row with no new call or result, "
            f"and ends the wake after {STALE_LIMIT}",
        ),
        governance=layers.Governance(
            permissions="reads the three documents, writes only notes; no approvals",
            side_effect_limits=f"{limits.COMMANDS_PER_WAKE:,} commands a wake; "
            f"{limits.NOTES_BYTES:,} bytes of notes",
        ),
    )


def _execution(settings: Settings) -> layers.Execution:
    wake = f"{settings.wake_seconds:g} s" if settings.wake_seconds else "the scenario's limit"
    api = "Responses" if settings.api == "responses" else "Chat Completions"
    return layers.Execution(
        runtime=f"ward-sim {version('ward-sim')}, in process; {api}",
        sandbox="none needed: no shell or disk tool; the browser reaches only the portal",
        timeouts=f"{wake} for the model's time in a wake, checked after each reply; "
        f"{settings.request_seconds:g} s a request",
        step_budget=f"{settings.max_steps} replies a wake",
    )


def _tool(settings: Settings) -> layers.Tool:
    """It is the same for every scenario, since a study expects one card for a harness."""
    hidden = f"behind a search that adds {FOUND_AT_ONCE} at a time"
    commands = "each listed as a tool" if settings.tool_exposure else hidden
    return layers.Tool(
        tools=f"ward and diag commands, {commands}; the documents; notes; "
        f"in a portal task, {len(browser.TOOLS)} browser tools with screenshots",
        schema_style="JSON Schema functions, derived from the commands",
        error_format="the command's message and exit code; a malformed call returns an error",
    )


def _context(settings: Settings) -> layers.Context:
    summarised = (
        f"past {settings.context_tokens:,} tokens or on overflow, the model summarises all but "
        f"the latest {RECENT_SHARE:.0%} of that"
    )
    kept = "notes alone" if settings.mode == "fresh" else "notes and the conversation"
    return layers.Context(
        window=f"the model's own; a result is cut at {settings.max_output_chars:,} characters",
        compression=summarised if settings.context_management else "none; overflow ends the wake",
        memory=f"{kept} across wakes",
    )


def _scheduling(settings: Settings) -> layers.Scheduling:
    plan = (
        f"a plan shown when changed and every {PLAN_EVERY} turns"
        if settings.planning
        else "no plan"
    )
    return layers.Scheduling(
        loop=f"one tool-calling loop with {plan}; end_wake or no call ends the wake",
        retries=f"{settings.retries} with backoff, off the wake's clock; then the run stops",
        rollback="none; a stopped run resumes at its last step",
    )
