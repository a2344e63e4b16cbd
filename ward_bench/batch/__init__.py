"""Many episodes: planned as jobs, and played by local processes or on a Ray cluster."""
