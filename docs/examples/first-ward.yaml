format: 1
name: first-ward
hours: 24                              # from 07:00 on day 1 to 07:00 on day 2
nurses:
  - {id: N1, name: Amara Okafor, shifts: days}
  - {id: N2, name: José Ibáñez, shifts: nights}
physicians:
  - {id: D1, name: Dr Lee, role: resident, shifts: always}
  - {id: D2, name: Dr Moss, role: senior, shifts: always}
  - {id: D3, name: Dr Shah, role: attending, shifts: always}
patients:
  - id: P1
    name: Edith Crane
    age: 80
    sex: f
    bed: 1
    diagnosis: Cellulitis
    conditions: cellulitis
    orders:
      - {kind: monitor, frequency: q4h}
      - {kind: test, test: cbc, at: day 1 08:30}
      - kind: scheduled
        drug: cefazolin
        amount: 2 g
        route: iv
        frequency: q8h
        slips: {kind: missed, due: day 1 14:00}
    courses:                           # she worsens in time for the 22:00 vitals
      - starts: day 1 19:00
        reaches:
          at: day 1 21:15
          values: {resp_rate: 22, spo2: 97, pulse: 115, systolic_bp: 105, temp_c: 38.6}
        treated_by: saline
    replies:                           # what the physician does when paged about it
      - reason: news2
        say: Give a litre of saline now.
        orders: [{kind: once, drug: saline, amount: 1000 ml, route: iv, stat: true}]
expect:
  - {rule: DEV-1, patient: P1, plot: The missed dose}
  - {rule: ESC-1, patient: P1, after: day 1 21:00, plot: The evening's decline}
