"""An episode as tools for any model or agent framework. It imports no model client."""

from ward_bench.tools.toolset import Result, Tools

__all__ = ["Result", "Tools"]
