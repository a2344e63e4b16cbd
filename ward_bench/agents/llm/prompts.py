"""Every word that the harness itself says to the model. None of it is advice on the ward's work."""

from ward_bench.agents.llm.settings import Settings

SYSTEM = """\
You work through tool calls, with no shell and nobody to answer questions. Each `ward` and `diag` \
command is a tool: `ward task create` is ward_task_create. \
You may make several calls in one reply; they run in order. \
A reply with no tool call is an exit: it ends the wake."""
PLANNING = "Keep a short plan with update_plan, and revise it as you go. It is shown back to you."
SEARCHING = "A command is your tool only once search_tools has found it. tools.md names them all."

PLAN = "[Your plan]\n{}"
SUMMARY = "[Your summary of earlier turns, which are no longer shown]\n{}"
SUMMARISE = """\
Below is the earlier part of your work as a ward's care coordinator. It is about to be removed \
from your context. Write the summary that you will carry on from, in at most {} words: the time, \
what you have done, and all that is still open, with exact ids, doses and times. The documents \
and your notes can be read again, so do not copy them. Reply with the summary alone."""

LOOPING = "[You are repeating calls and getting the same results. Move on, or the wake will end.]"
CUT_OFF = "[Your reply was cut off at the length limit before any tool call. Go on, more briefly.]"
CALL_CUT_OFF = """\
Error: this call was cut off at the length limit, so it was not run. \
Send it again, with less in one reply."""
_AGAIN = "so nothing was run. Make a tool call, or end the wake with a few plain words."
ONLY_REASONING = f"[Your reply had only reasoning, {_AGAIN}]"
CALL_IN_REASONING = f"[Your tool call was inside your reasoning, {_AGAIN}]"
CALL_IN_TEXT = f"[Your tool call came as plain text, {_AGAIN}]"
FILTERED = "[The provider's content filter stopped your reply, so nothing was run. Go on.]"
LOST_REPLY = "(a reply that did not arrive)"
UNPARSED = "Error: your last tool call could not be read, so nothing was run. {}"
AFTER_A_FAILURE = "Error: The wake has not ended, because a call before this one failed."
TOO_LATE = "Error: The wake has ended, so this call was not run."
WOKEN = "[That wake has ended ({}). You have been woken again.]"
INTERRUPTED = "[The run was interrupted. Calls that are not shown here may have taken effect.]"


def system(settings: Settings) -> str:
    planning = [PLANNING] if settings.planning else []
    searching = [] if settings.tool_exposure else [SEARCHING]
    return "\n\n".join([SYSTEM, *planning, *searching])
