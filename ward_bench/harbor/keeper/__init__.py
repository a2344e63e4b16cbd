"""Root's side of a task's container: it runs the simulator, ends each wake and writes the reward.

Harbor calls it from three hooks:

- The task's health check runs `keeper start` as root. That starts the simulator, and starts it
  again if it is ever killed.
- Each step's health check runs `begin-wake` as the agent. The first one has root note the clean
  state, with the harness installed. Each closes the reward folders to the agent.
- The collect hook, and then `tests/test.sh`, run `keeper end` as root. That stops the agent,
  cleans up, ends the wake and writes the reward. It is safe to repeat.

It refuses to run anywhere but in a task's image, where no program is setuid.
It starts anew at every wake, so it imports nothing heavy until there is a log to grade.
"""
