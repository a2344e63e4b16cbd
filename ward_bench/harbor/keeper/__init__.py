"""Root's side of a task's container: it runs the simulator, ends each wake and writes the reward.

It starts anew at every wake, so it imports nothing heavy until there is a log to grade.
"""
