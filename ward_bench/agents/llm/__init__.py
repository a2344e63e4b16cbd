"""The built-in harness: a model on any OpenAI-compatible endpoint plays through tool calls."""

from ward_bench.agents.llm.play import check_setup, play_episode
from ward_bench.agents.llm.settings import BudgetSpentError, Price, Settings, SetupError

__all__ = ["BudgetSpentError", "Price", "Settings", "SetupError", "check_setup", "play_episode"]
