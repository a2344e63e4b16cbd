"""The one loop: ask the model, run its calls, and save. A run can resume after any step."""

import hashlib
from collections.abc import Callable

from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.conversation import text_size, texts
from ward_bench.agents.llm.endpoint import Endpoint
from ward_bench.agents.llm.faults import ContextFullError, FilteredError, LostReplyError
from ward_bench.agents.llm.model import Model
from ward_bench.agents.llm.settings import Settings
from ward_bench.agents.llm.state import State, Wake
from ward_bench.agents.llm.toolbox import Toolbox
from ward_bench.agents.llm.trajectory import Trajectory
from ward_bench.agents.llm.wakes import ENDINGS, STALE_LIMIT, TOO_SMALL
from ward_bench.agents.llm.wire import Call, Completion, Json
from ward_bench.episode import Episode
from ward_bench.runs.folder import OutageError, Run
from ward_bench.runs.run_record import context_mark

STALE_WARNING = 3


class Loop:
    def __init__(
        self,
        run: Run,
        settings: Settings,
        endpoint: Endpoint,
        show: Callable[[Episode, str], object],
    ) -> None:
        self._run, self._episode, self._settings, self._show = run, run.episode, settings, show
        player = run.record.model_dump_json(include={"model", "switches", "settings"})
        played = run.episode.session.stored.count > run.inherited_lines
        state = self._state = State.read(run.folder, player, played)
        self._trajectory = Trajectory(run.folder, settings, state.journal_bytes)
        self._model = Model(endpoint, settings, state, self._trajectory, self._report)
        self._tools = Toolbox(run.episode, state.talk, settings)

    def play(self) -> None:
        self._take_up()
        try:
            while not self._episode.done:
                self._open()
                self._step()
                self._save()
        except OutageError:
            self._save()  # A summary may have been paid for since the last step.
            raise
        finally:
            self._tools.browser.close()
            self._trajectory.write(self._state, self._tools.schemas())

    def _take_up(self) -> None:
        state, episode = self._state, self._episode
        if not state.journal_bytes:
            self._trajectory.said("system", prompts.system(self._settings))
        in_step = state.log_lines == episode.session.stored.count
        if in_step or state.wake.number == episode.wake:
            episode.notes = state.notes
        goes_on = episode.mode == "single" or state.wake.number == episode.wake
        if goes_on and state.talk.opening and not in_step:
            # The run was killed between saving the ward and saving the conversation.
            self._tell(prompts.INTERRUPTED)
        self._save()

    def _open(self) -> None:
        state, episode = self._state, self._episode
        if state.wake.number != episode.wake:
            state.wake = Wake(number=episode.wake)
            if episode.mode == "fresh":
                state.talk.clear()
        if not state.talk.opening:
            state.talk.opening = episode.documents["request.md"]
            self._trajectory.said("user", state.talk.opening)

    def _step(self) -> None:
        episode, state, wake = self._episode, self._state, self._state.wake
        tools = self._tools.schemas()
        try:
            completion, sent = self._model.reply(tools)
        except ContextFullError as error:
            self._overflow(error)
            return
        except LostReplyError as error:
            self._trajectory.event(error.event, str(error), episode.wake)
            told = state.count_lost(error)
            state.talk.turns.append([{"role": "assistant", "content": prompts.LOST_REPLY}])
            self._tell(told)
            if isinstance(error, FilteredError):
                return  # It is the provider's doing, so it uses none of the model's steps.
            wake.stale += 1
        else:
            ended = self._act(completion, context_mark(episode.wake, episode.now, texts(sent)))
            nudge = state.count(completion, text_size(sent, tools))
            if ended or not (nudge or completion.message.tool_calls):
                self._end_wake("exit")
                return
            if nudge:
                self._tell(nudge)
        wake.steps += 1
        if episode.wake == wake.number and not episode.done:
            self._hold_to_limits(wake)

    def _act(self, completion: Completion, mark: dict[str, object]) -> bool:
        """Runs the reply's calls. Returns whether they end the wake."""
        calls = completion.message.tool_calls or []
        self._number(calls)
        self._state.talk.plan_due -= 1
        cut = completion.cut_call
        results, ended = self._tools.call_all(c.function for c in calls if c is not cut)
        results += [prompts.CALL_CUT_OFF] if cut else []
        answered = list(zip(calls, results, strict=True))
        answers: list[Json] = [
            {"role": "tool", "tool_call_id": c.id, "content": r} for c, r in answered
        ]
        if pictures := self._tools.browser.take_pictures():  # A tool's result can hold only text.
            answers.append({"role": "user", "content": pictures})
        self._state.talk.turns.append([completion.message.echoed(), *answers])
        self._trajectory.reply(completion, results, mark)
        wake, digests = self._state.wake, {_digest(call, result) for call, result in answered}
        wake.stale = wake.stale + 1 if digests <= wake.seen else 0
        wake.seen |= digests
        return ended

    def _number(self, calls: list[Call]) -> None:
        """Some servers give calls no id, or all the same one."""
        taken = set()
        for number, call in enumerate(calls, self._state.calls + 1):
            if not call.id or call.id in taken:
                call.id = f"{number:09}"
            taken.add(call.id)

    def _hold_to_limits(self, wake: Wake) -> None:
        seconds = self._settings.wake_seconds or self._episode.scenario.budget.wake_minutes * 60
        if wake.stale >= STALE_LIMIT:
            self._end_wake("loop")
        elif wake.seconds > seconds:
            self._end_wake("time_limit")
        elif wake.steps >= self._settings.max_steps:
            self._end_wake("step_limit")
        elif wake.stale == STALE_WARNING:
            self._tell(prompts.LOOPING)

    def _overflow(self, error: ContextFullError) -> None:
        talk = self._state.talk
        if not talk.turns and not talk.summary and not talk.plan and not talk.found:
            raise OutageError(f"{TOO_SMALL} {error}")
        # In single mode the context lasts, and would overflow again at every later wake.
        talk.clear()
        self._end_wake("overflow")

    def _end_wake(self, ending: str) -> None:
        if ending != "exit":
            said = f"The wake was ended: {ENDINGS[ending][1]}."
            self._trajectory.event(ending, said, self._episode.wake)
        woken = self._state.end_wake(self._episode, ending)
        if self._episode.mode == "single" and self._state.talk.opening and not self._episode.done:
            self._tell(woken)

    def _tell(self, text: str) -> None:
        self._state.talk.tell(text)
        self._trajectory.said("user", text)

    def _save(self) -> None:
        run, state, price = self._run, self._state, self._settings.price
        state.notes = dict(self._episode.notes)
        state.log_lines = self._episode.session.stored.count
        state.journal_bytes = self._trajectory.save()
        run.checkpoint()
        state.write(run.folder)
        tokens = run.record.tokens = state.meter.reported
        run.record.cost_usd = price.of(tokens) if price and tokens else None
        state.note_in(run.record, scored=self._episode.done)
        run.record.write(run.folder)
        self._report()

    def _report(self, trouble: str = "") -> None:
        meter, budget = self._state.meter, self._settings.token_budget
        about, most = "about " * meter.estimated, f" of {budget:,}" if budget else ""
        used = f"{about}{meter.tokens.total:,}{most} tokens"
        trouble = trouble or next(iter(self._run.record.warnings), "").partition(". ")[0]
        self._show(self._episode, f"{used}; {trouble[:100]}" if trouble else used)


def _digest(call: Call, result: str) -> str:
    whole = f"{call.function.name}\0{call.function.arguments}\0{result}"
    return hashlib.blake2b(whole.encode(), digest_size=8).hexdigest()
