# A built-in ward under another hospital's policy, with a drug that the formulary lacks.
extends: surgical-24h
name: our-hospital
policy:
  standard_times: {bid: [8:00, 20:00], mornings: [6:00, 8:00, 10:00]}   # changes one, adds one
  time_critical_window: 20                                              # minutes
clinical:
  drugs:
    tramadol: {unit: mg, usual: 50, routes: [po], classes: opioid,
               onset: 30m, peak: 2h, lasts: 6h, shifts: {pain: -2}}
