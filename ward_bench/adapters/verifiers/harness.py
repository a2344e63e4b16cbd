"""The harness: a loop of tool calls in the evaluator's own process. The model gets no shell."""

import openai
import verifiers.v1 as vf
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from ward_bench.adapters.verifiers.chat import RelayChat
from ward_bench.adapters.verifiers.rollout import Trace, WardState
from ward_bench.adapters.wakes import Wakes
from ward_bench.agents.llm.settings import MAX_STEPS, REQUEST_SECONDS, RETRIES
from ward_bench.runs.folder import OutageError


class WardHarnessConfig(vf.HarnessConfig):
    max_steps: PositiveInt = MAX_STEPS
    """Replies in one wake. After that many the wake ends, and the ward moves on."""
    retries: NonNegativeInt = RETRIES
    """Of a request that meets passing trouble. After that many the rollout has no reward."""
    request_seconds: PositiveFloat = REQUEST_SECONDS
    """How long to wait for one whole reply."""


class WardHarness(vf.Harness[WardHarnessConfig]):
    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    def __init__(self, config: WardHarnessConfig) -> None:
        if config.disabled_tools:
            raise ValueError("The ward's manual counts on every tool. Leave out disabled_tools.")
        super().__init__(config)

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
    ) -> vf.ProgramResult:
        if not isinstance(trace.state, WardState):
            raise TypeError("This harness plays only the ward-verifiers taskset.")
        rollout, config = trace.state.rollout, self.config
        # The endpoint is the library's own relay on this machine, so no proxy may come between.
        direct = openai.DefaultAsyncHttpxClient(trust_env=False)
        async with openai.AsyncOpenAI(
            base_url=endpoint, api_key=secret, timeout=None, max_retries=0, http_client=direct
        ) as client:
            chat = RelayChat(rollout.episode, client, ctx.model, data, config.request_seconds)
            wakes = rollout.wakes = Wakes(rollout.episode, chat, config.max_steps, config.retries)
            try:
                # At one of the library's limits a request is refused, and the play is scored.
                while not rollout.episode.done:
                    await wakes.play_one()
            except OutageError as error:
                wakes.outage = str(error)
                raise
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")

    async def cleanup(self, trace: Trace, runtime: vf.Runtime) -> None:
        """The one hook that the library also calls after an error or Ctrl-C."""
        if isinstance(trace.state, WardState) and (rollout := trace.state.release()):
            rollout.save(trace)
