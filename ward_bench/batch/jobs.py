"""One episode of a batch: all that a worker needs to play it, wherever the worker is."""

import hashlib
import pkgutil
import re
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from ward_bench.agents import AGENTS, Agent, play
from ward_bench.agents.llm import BudgetSpentError, Settings, SetupError, play_episode
from ward_bench.agents.llm.settings import HARNESS
from ward_bench.episode import Episode
from ward_bench.generate import generate
from ward_bench.rewards import Stretch
from ward_bench.runs.folder import GRADE_FILE, FolderError, OutageError, write_grade
from ward_bench.runs.run_record import JUST_STARTED, RUN_FILE, RunRecord, Status
from ward_bench.suites import Task
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.lines import LOG_FILE, Mode
from ward_sim.scenario.load import resolve
from ward_sim.scenario.schema import Scenario

_LONGEST_REASON = 1000


@dataclass(frozen=True)
class Written:
    """A scenario goes to the worker whole, since its file may not be there."""

    name: str
    resolved: str

    def scenario(self) -> Scenario:
        return Scenario.model_validate_json(self.resolved)


@dataclass(frozen=True)
class Generated:
    seed: int
    tier: str
    hours: int

    @property
    def name(self) -> str:
        return f"{self.tier}-{self.hours}h-{self.seed}"

    def scenario(self, salt: bytes = b"") -> Scenario:
        return resolve(generate(self.seed, self.tier, self.hours, salt))


@dataclass(frozen=True)
class Scripted:
    """`name` is a built-in player's, or `module:function`."""

    name: str
    mode: Mode

    @property
    def label(self) -> str:
        return self.name if self.mode == "fresh" else f"{self.name} ({self.mode})"

    @property
    def who(self) -> dict[str, Any]:
        agent = self.name if self.name in AGENTS else "python"
        return {"agent": agent, "harness": self.name, "mode": self.mode}

    def agent(self) -> Agent | str:
        agent: Agent | str = self.name if self.name in AGENTS else pkgutil.resolve_name(self.name)
        return agent

    def play(self, job: "Job", folder: Path) -> None:
        """With no store: playing again from the start costs less than keeping one."""
        episode = job.episode(self.mode, handover=self.name != "reference")
        try:
            play(episode, self.agent())
        finally:
            episode.save(folder / LOG_FILE)
        write_grade(folder / GRADE_FILE, episode.grade().to_json())
        job.record("finished").write(folder)


@dataclass(frozen=True)
class Model:
    settings: Settings

    @property
    def label(self) -> str:
        """It holds whatever can move a score, so other settings never resume this one's work."""
        settings, usual = self.settings, Settings(scenario="", model="any")
        details = [f"no {name.replace('_', ' ')}" for name in settings.switches.off]
        details += [settings.limits_label] if settings.limits_label != usual.limits_label else []
        details += [settings.mode] if settings.mode != usual.mode else []
        return f"{settings.model_label} [{', '.join(details) or 'full harness'}]"

    @property
    def who(self) -> dict[str, Any]:
        return {
            "agent": "llm",
            "model": self.settings.model_label,
            "harness": HARNESS,
            "switches": self.settings.switches,
            "settings": self.settings.limits_label,
            "mode": self.settings.mode,
        }

    def play(self, job: "Job", folder: Path) -> None:
        settings = self.settings.model_copy(update={"repeat": job.repeat})
        play_episode(settings, folder, scenario=job.episode(settings.mode, handover=True))


Ward = Written | Generated | Task
Player = Scripted | Model


@dataclass(frozen=True)
class Job:
    ward: Ward
    player: Player
    repeat: int
    stretch: tuple[float, float] | None = None

    @property
    def path(self) -> PurePath:
        """Of the episode's folder, within the batch's."""
        hours = " (stretch {:g}:{:g})".format(*self.stretch) if self.stretch else ""
        return PurePath(_safe(self.ward.name), _safe(self.player.label + hours), str(self.repeat))

    def episode(self, mode: Mode, handover: bool) -> Episode:
        episode = Episode(self.ward.scenario(), mode)
        if self.stretch:
            Stretch.begin(episode, *self.stretch, handover=handover)
            episode.session.ends_with_stretch = True
        return episode

    def record(self, status: Status, reason: str | None = None) -> RunRecord:
        facts = {"scenario": self.ward.name, "repeat": self.repeat, **self.player.who}
        record = RunRecord(status=status, reason=reason, **facts)
        return record.for_stretch(*self.stretch) if self.stretch else record

    def play(self, folder: Path) -> None:
        """However it goes, the folder's `run.json` says so. Only a failing disk raises."""
        from ward_sim.server.store import StoreError

        folder.mkdir(parents=True, exist_ok=True)
        try:
            if isinstance(self.player, Scripted):
                self.record("interrupted", JUST_STARTED).write(folder)
            self.player.play(self, folder)
        except (OutageError, SetupError, StoreError, FolderError, OSError) as error:
            spent = isinstance(error, BudgetSpentError)
            self.stop(folder, "interrupted" if spent else "infrastructure_failure", str(error))
        except (Exception, SystemExit) as error:
            raise_if_interrupted(error)
            self.stop(folder, "failed", f"{type(error).__name__}: {error}")

    def stop(self, folder: Path, status: Status, reason: str) -> None:
        """Keeps what the record holds already, such as the tokens spent."""
        folder.mkdir(parents=True, exist_ok=True)
        record = RunRecord.read(folder) if (folder / RUN_FILE).exists() else self.record(status)
        reason = reason[:_LONGEST_REASON].encode(errors="replace").decode()
        record.model_copy(update={"status": status, "reason": reason}).write(folder)


def _safe(name: str) -> str:
    """A folder name that no other name shares, even where letter case is ignored."""
    plain = re.sub(r"[^a-z0-9]+", "-", name.lower())[:80].strip("-")
    return name if plain == name else f"{plain}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
