# The first day and night of ward-72h.
format: 1
extends: ward-72h
name: ward-24h
summary: The first day and night of ward-72h, with the whole of the night's decline.
hours: 24
budget: {self_wakes: 75, wakes: 120}

expect:
  - {rule: ESC-1, patient: P1, after: day 1 21:00, until: day 1 23:00, plot: The night's decline}
