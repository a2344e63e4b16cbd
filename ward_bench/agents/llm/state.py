"""What the harness must remember to go on from its last step."""

from pathlib import Path
from typing import Self
from uuid import uuid4

from pydantic import BaseModel, Field, ValidationError

from ward_bench.agents.llm.conversation import Conversation
from ward_bench.agents.llm.wakes import Tally
from ward_bench.runs.folder import OutageError
from ward_bench.runs.run_record import Tokens
from ward_sim.files import write_whole

STATE_FILE = "harness-state.json"
CHARS_PER_TOKEN = 4.0


class Wake(BaseModel):
    number: int = 0
    steps: int = 0
    seconds: float = 0
    seen: set[str] = set()
    """A digest of each call with its result."""
    stale: int = 0
    """Steps in a row that brought nothing new."""


class Meter(BaseModel):
    tokens: Tokens = Tokens()
    estimated: bool = False
    """Whether any reply came without its usage. Estimates count for the budget, not in a study."""
    chars_per_token: float = CHARS_PER_TOKEN
    window: int | None = None
    """How many tokens are assumed to fit, once the endpoint has refused a request as too long."""

    def count(self, used: Tokens | None, sent_chars: int, reply_chars: int) -> None:
        if used is None:
            self.estimated = True
            used = Tokens(input=self.estimate(sent_chars), output=self.estimate(reply_chars))
        else:
            # Bounded, since a server that silently drops the start reports only what it kept.
            self.chars_per_token = min(CHARS_PER_TOKEN, sent_chars / used.input)
        self.tokens += used

    def estimate(self, chars: int) -> int:
        return round(chars / self.chars_per_token)

    @property
    def reported(self) -> Tokens | None:
        return None if self.estimated or not self.tokens.total else self.tokens


class State(Tally):
    player: str
    session_id: str = Field(default_factory=lambda: str(uuid4()))
    talk: Conversation = Conversation()
    wake: Wake = Wake()
    meter: Meter = Meter()
    notes: dict[str, str] = Field(default_factory=dict)
    log_lines: int = 1
    journal_bytes: int = 0

    @classmethod
    def read(cls, folder: Path, player: str, played: bool) -> Self:
        """The saved state. Another player's is dropped, which happens only before any play."""
        path = folder / STATE_FILE
        try:
            state = cls.model_validate_json(path.read_bytes()) if path.exists() else None
        except ValidationError:
            state = None
        if played and not state:  # Going on would lose the tokens and the trajectory so far.
            raise OutageError(f"{path} is missing or damaged. Restore it, or use another folder.")
        return state if state and state.player == player else cls(player=player)

    def write(self, folder: Path) -> None:
        write_whole(folder / STATE_FILE, self.model_dump_json().encode())
