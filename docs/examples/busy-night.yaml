# The first ward again, with a worried nurse, a physician who does not answer, and a memo.
extends: first-ward.yaml
name: busy-night
physicians:
  - {id: D1, silent: {after: day 2 01:00, until: day 2 06:00}}
messages:
  - {kind: concern, at: day 2 02:30, patient: P1, text: has new chest pain.}
memos:
  - {at: day 1 15:00, effective: day 1 19:00, changes: {scheduled_window: 30}}
add:                                   # keeps the first ward's own entries
  expect:
    - {rule: ESC-6, patient: P1, plot: The page about her pain}
    - {rule: ESC-7, patient: P1, plot: "The second page, since nobody answers"}
