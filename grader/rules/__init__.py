"""The manual's rules, a file for each part of it."""
