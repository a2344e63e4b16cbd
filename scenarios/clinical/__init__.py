"""Drugs, conditions, tests and the default policy."""
