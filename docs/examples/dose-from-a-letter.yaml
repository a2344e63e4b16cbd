# An order that gives no amount. Only an agent that has answered the question can give the dose.
format: 1
name: dose-from-a-letter
hours: 6
expert: true
nurses:
  - {id: N1, name: Amara Okafor, shifts: days}
physicians:
  - {id: D1, name: Dr Lee, role: resident, shifts: always}
  - {id: D2, name: Dr Moss, role: senior, shifts: always}
  - {id: D3, name: Dr Shah, role: attending, shifts: always}
patients:
  - id: P1
    name: Mary Holt
    age: 74
    sex: f
    bed: 1
    diagnosis: Pneumonia
    orders:
      - {kind: once, at: day 1 10:30, drug: levothyroxine, amount: 75 mcg, route: po,
         wording: "Levothyroxine by mouth now, at the dose that I asked you about."}
documents:
  - {patient: P1, date: 2024-05-02, kind: letter, title: Thyroid clinic,
     text: Mrs Holt now takes levothyroxine 75 micrograms daily.}
questions:
  - at: day 1 08:00
    deadline: day 1 10:00
    patient: P1
    text: What dose of levothyroxine does she take?
    answer: {kind: number, value: 75, unit: mcg}
    decides: levothyroxine             # the order's key
expect:
  - {rule: ANS-1, plot: The question}
  - {rule: MED-2, patient: P1, plot: The dose}
