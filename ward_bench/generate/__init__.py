"""Composes a fresh ward from a seed."""

from ward_bench.generate.compose import TIERS, generate

__all__ = ["TIERS", "generate"]
