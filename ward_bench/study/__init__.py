"""Statistics over many episodes. Needs the `study` extra."""
