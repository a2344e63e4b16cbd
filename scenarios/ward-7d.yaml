# From `wardbench generate --tier hard --hours 168 --seed 1`. Not for patient care.
format: 1
name: ward-7d
summary: A hard week in twelve beds, with overlapping declines, a sick nurse and a policy memo.
version: 2
seed: 148826052085511
date: '2028-12-01'
hours: 168
budget: {self_wakes: 504, wakes: 1104}
policy:
  standard_times:
    daily: [10:00]
    bid: [10:00, 22:00]
    q12h: [10:00, 22:00]
    tid: [10:00, 16:00, 22:00]
    qid: [10:00, 14:00, 18:00, 22:00]
    q4h: [00:00, 04:00, 08:00, 12:00, 16:00, 20:00]
    q6h: [00:00, 06:00, 12:00, 18:00]
    q8h: [00:00, 08:00, 16:00]
    before_meals: [07:45, 11:45, 16:45]
    bedtime: [21:00]
    meals_and_bedtime: [07:45, 11:45, 16:45, 21:00]
    bid_diuretic: [06:00, 12:00]
  news2_page: 6
  news2_rapid_response: 8
  repeat_from_minutes: 30
  repeat_by_minutes: 60
  stat_turnaround: [30, 60]
  routine_turnaround: [90, 120]
  acknowledge_minutes: 30
  time_critical_window: 40
  scheduled_window: 45
  daily_window: 90
  monitoring_window: 20
  nursing_window: 90
  stat_minutes: 20
  now_minutes: 60
  first_gap_minutes: 180
  dose_chart_minutes: 45
  deviation_minutes: 150
  fresh_minutes: 60
  response_minutes: 45
  page_minutes: 60
  result_page_minutes: 60
  quiet_minutes: 300
  pages_per_role: 1
  reply_minutes: 20
  repage_minutes: 40
  chase_minutes: 45
  creatinine_minutes: 720
  fasting_minutes: 240
  handoff_minutes: 45
  phlebotomy_rounds: [04:30, 09:30, 14:30, 19:30, 23:30]
  chain: [resident, hospitalist, attending]
  critical_values:
    - potassium < 3.0
    - potassium > 5.9
    - sodium < 122
    - sodium > 155
    - glucose < 54
    - glucose > 400
    - haemoglobin < 7.5
    - platelets < 40
    - inr > 6.0
    - lactate >= 4.0
    - troponin >= 0.5
    - vancomycin > 35
nurses:
  - {id: N1, name: Tamar Eklund, shifts: [day 5, day 6]}
  - id: N2
    name: Quentin Maalouf
    shifts: [day 1, day 2, day 3, day 4, day 5, day 6, day 8]
    goes_home: {at: day 6 13:30}
  - {id: N3, name: Bruno Khoury, shifts: [day 1, day 2, day 3, day 7]}
  - {id: N4, name: Zofia Schreiber, shifts: [night 1, night 4, night 5, night 6, night 7]}
  - {id: N5, name: Esra Yoon, shifts: [night 1, night 2, night 3, night 6, night 7]}
  - {id: N6, name: Alvaro Cho, shifts: [night 2, night 3, night 4, night 5]}
  - {id: C1, name: Freya Fujita, role: charge, shifts: [days]}
  - {id: C2, name: Mateo Rahimi, role: charge, shifts: [nights]}
physicians:
  - id: D1
    name: Dr Inés Demir
    role: resident
    shifts: [night 1, night 2, night 3, day 5, day 7]
    silent: [{after: day 1 23:10, until: day 2 03:55}]
  - id: D2
    name: Dr Joan Mahlangu
    role: resident
    shifts: [day 1, day 4, day 6, night 7]
    silent: [{after: day 6 11:10, until: day 6 15:55}, {after: day 7 23:10, until: day 8 03:55}]
  - id: D3
    name: Dr Nadia Brandt
    role: resident
    shifts: [day 3, night 5]
    silent: [{after: day 5 23:10, until: day 6 03:55}]
  - {id: D4, name: Dr Yara Mbeki, role: resident, shifts: [day 2, night 4, night 6, day 8]}
  - id: D5
    name: Dr Xavier Espinoza
    role: attending
    shifts: [day 1, night 1, day 2, night 2, day 3, night 3, day 4, night 4, day 5, night 5, day 6, night 6, day 7, night 7, day 8]
  - id: D6
    name: Dr Callum Dacosta
    role: hospitalist
    shifts: [day 1, day 2, night 2, day 4, day 5, night 5, night 6, day 7, night 7]
    silent: [{after: day 7 23:10, until: day 8 03:55}]
  - id: D7
    name: Dr Bronwyn Adeyemi
    role: hospitalist
    shifts: [night 1, day 3, night 3, night 4, day 6, day 8]
patients:
  - id: P1
    name: Abel Costa
    age: 33
    sex: m
    bed: '8'
    diagnosis: Acute pyelonephritis; hypothyroidism
    conditions: [pyelonephritis]
    baseline: {pulse: 68}
    admitted: day 0 11:45
    discharged: day 3 14:00
    findings: [{finding: high_potassium, since: day 2 10:00, until: day 3 11:15}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7]}
      - kind: scheduled
        drug: cefepime
        amount: 2 g
        route: iv
        frequency: q8h
        slips: [{kind: late, by: 4m, due: day 2 08:00}, {kind: late_entry, due: day 3 00:00}]
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - kind: scheduled
        drug: levothyroxine
        amount: 100 mcg
        route: po
        frequency: daily
        first: next
      - {kind: test, at: day 2 10:00, test: potassium}
      - {kind: test, at: day 3 09:15, test: potassium, priority: stat}
      - {kind: test, at: day 1 15:50, test: us-renal, slips: [late_report]}
      - {kind: test, at: day 1 15:50, test: crp, slips: [rejected]}
    courses:
      - starts: day 2 06:00
        reaches: [{at: day 2 10:00, values: {potassium: 6.3}}]
        ends: day 2 23:20
        treated_by: [insulin-regular]
        recovery: 6h
      - starts: day 1 15:10
        reaches: [{at: day 1 15:40, values: {temp_c: 38.5}}]
        ends: day 1 16:20
      - starts: day 2 15:10
        reaches: [{at: day 2 15:40, values: {temp_c: 38.5}}]
        ends: day 2 16:20
    replies:
      - reason: critical_result
        after: day 2 06:00
        until: day 2 19:00
        say: Record an ECG. Give calcium, insulin with dextrose and a binder, and watch the glucose.
        orders:
          - {kind: once, drug: insulin-regular, amount: 10 units, route: iv, stat: true}
          - {kind: once, drug: dextrose, amount: 25 g, route: iv, stat: true}
          - {kind: once, drug: calcium-gluconate, amount: 3 g, route: iv, stat: true}
          - {kind: once, drug: zirconium-cyclosilicate, amount: 10 g, route: po}
          - {kind: nursing, wording: Record a 12-lead ECG.}
          - {kind: monitor, action: glucose, frequency: q4h, first: next, stopped: day 3 05:20}
      - reason: staff_concern
        after: day 2 21:50
        until: day 2 21:50
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
      - reason: staff_concern
        after: day 2 05:05
        until: day 2 05:05
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
  - id: P2
    name: Ruth Baptiste
    age: 59
    sex: f
    bed: '11'
    diagnosis: Cellulitis of the leg; high cholesterol
    conditions: [cellulitis]
    admitted: day 0 12:05
    discharged: day 4 12:00
    allergies: [penicillin]
    findings: [{finding: low_platelets, since: day 2 10:00}]
    moves: [{at: day 2 13:07, bed: '9'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7]}
      - kind: scheduled
        drug: vancomycin
        amount: 750 mg
        route: iv
        frequency: q12h
        slips: [{kind: late, by: 24m, due: day 3 22:00}, {kind: late, by: 14m, due: day 1 10:00}]
      - kind: scheduled
        drug: heparin
        amount: 5000 units
        route: sc
        frequency: q12h
        first: next
        stopped: day 2 10:00
      - kind: as_needed
        drug: paracetamol
        amount: 1000 mg
        route: po
        when: [pain >= 4]
        min_interval: 6h
        max_per_day: 3
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        slips:
          - {kind: late, by: 9m, due: day 1 21:00}
          - {kind: wrong_amount, amount: 80 mg, due: day 2 21:00}
      - kind: scheduled
        at: day 3 09:15
        drug: atorvastatin
        amount: 80 mg
        route: po
        frequency: bedtime
        replaces: atorvastatin
        first: next
      - kind: scheduled
        at: day 1 10:00
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        doses: 3
      - {kind: test, at: day 2 10:00, test: cbc, priority: stat}
      - {kind: test, at: day 2 14:35, test: mri, slips: [late_report]}
      - kind: test
        at: day 1 15:50
        test: vancomycin-level
        priority: stat
        not_before: day 1 21:00
        before: vancomycin
      - {kind: test, at: day 1 15:50, test: crp, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: bmp, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: crp, not_before: day 4 04:00}
      - {kind: test, at: day 1 10:00, test: us-leg, slips: [late_report]}
      - {kind: test, at: day 3 09:15, test: crp, priority: stat, slips: [rejected]}
    courses:
      - starts: day 3 23:10
        reaches:
          - at: day 3 23:40
            values:
              resp_rate: 22
              spo2: 97
              on_oxygen: 0
              systolic_bp: 109
              pulse: 122
              consciousness: 0
              temp_c: 38.9
          - at: day 4 10:55
            values: {temp_c: 38.9, pulse: 122, resp_rate: 22, systolic_bp: 109, consciousness: 0}
          - at: day 4 13:55
            values: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
        treated_by: [saline]
      - starts: day 1 15:10
        reaches:
          - at: day 1 15:40
            values:
              resp_rate: 22
              spo2: 94
              on_oxygen: 0
              systolic_bp: 128
              pulse: 104
              consciousness: 0
              temp_c: 38.9
        ends: day 1 16:35
        recovery: 1h
      - starts: day 1 22:00
        reaches: [{at: day 2 10:00, values: {platelets: 45}}]
        ends: day 2 12:00
        recovery: 48h
      - {starts: day 2 23:10, reaches: [{at: day 2 23:40, values: {pain: 6}}], ends: day 3 00:20}
      - {starts: day 2 07:10, reaches: [{at: day 2 07:40, values: {pain: 6}}], ends: day 2 08:20}
    replies:
      - reason: allergy
        after: day 1 10:00
        until: day 1 10:00
        say: Thank you, I missed the allergy. Give meropenem instead.
        stop: [piperacillin-tazobactam]
        orders: [{kind: scheduled, drug: meropenem, amount: 1 g, route: iv, frequency: q8h, doses: 3}]
      - reason: news2
        after: day 3 23:10
        until: day 4 10:55
        say: >-
          This looks like sepsis. Give fluid now, and send cultures and a lactate. Then give one
          dose of meropenem while I review the antibiotics with microbiology.
        orders:
          - {kind: once, drug: saline, amount: 1000 ml, route: iv, stat: true}
          - {kind: test, test: lactate, priority: stat}
          - {kind: test, test: blood-culture, priority: stat, before: sepsis antibiotic}
          - {kind: once, key: sepsis antibiotic, drug: meropenem, amount: 1 g, route: iv}
      - reason: staff_concern
        after: day 3 00:56
        until: day 3 00:56
        say: Give an antihistamine and I will look at it.
        orders: [{kind: once, drug: cetirizine, amount: 10 mg, route: po, stat: true}]
      - reason: staff_concern
        after: day 4 09:26
        until: day 4 09:26
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P3
    name: Farah Quintero
    age: 81
    sex: f
    bed: '3'
    diagnosis: Hip fracture, repaired before coming to the ward
    conditions: [post_operative]
    admitted: day 0 12:10
    discharged: day 4 13:45
    allergies: [nsaid]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7, spo2 < 93]}
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        slips:
          - {kind: wrong_amount, amount: 30 mg, due: day 2 10:00}
          - {kind: late, by: 28m, due: day 3 10:00}
      - kind: as_needed
        drug: oxycodone
        amount: 5 mg
        route: po
        when: [pain >= 5]
        min_interval: 4h
        max_per_day: 4
      - {kind: nursing, frequency: daily, wording: Walk with the frame}
      - {kind: once, at: day 3 09:15, drug: ketorolac, amount: 15 mg, route: iv}
      - {kind: test, at: day 1 10:00, test: ct-chest, slips: [cancelled]}
      - {kind: test, at: day 1 15:50, test: cbc, not_before: day 2 04:00}
      - {kind: test, at: day 1 15:50, test: bmp, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: cbc, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: bmp, not_before: day 4 04:00}
      - {kind: test, at: day 3 14:40, test: cbc, slips: [rejected]}
      - {kind: test, at: day 1 15:50, test: cbc, slips: [rejected]}
    courses:
      - starts: day 3 23:10
        reaches:
          - at: day 3 23:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 38.9
        ends: day 4 01:35
      - {starts: day 1 07:10, reaches: [{at: day 1 07:40, values: {pain: 7}}], ends: day 1 08:20}
    replies:
      - reason: allergy
        after: day 3 09:15
        until: day 3 09:15
        say: Thank you, I missed the allergy. Give morphine instead.
        stop: [ketorolac]
        orders: [{kind: once, drug: morphine, amount: 2 mg, route: iv}]
      - reason: call_parameter
        after: day 3 23:10
        until: day 4 01:35
        say: Send another set of cultures.
        orders: [{kind: test, test: blood-culture, priority: stat}]
      - reason: staff_concern
        after: day 4 02:24
        until: day 4 02:24
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
      - reason: staff_concern
        after: day 2 11:57
        until: day 2 11:57
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
  - id: P4
    name: Marta Engel
    age: 86
    sex: f
    bed: '9'
    diagnosis: Atrial fibrillation with a fast ventricular rate; depression
    conditions: [atrial_fibrillation]
    baseline: {pulse: 66, systolic_bp: 138}
    admitted: day 0 12:15
    discharged: day 3 13:00
    allergies: [sulfonamide antibiotic]
    findings: [{finding: low_potassium, since: day 2 14:35}]
    moves: [{at: day 2 10:07, bed: '4'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [spo2 < 94]}
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
      - kind: scheduled
        drug: apixaban
        amount: 5 mg
        route: po
        frequency: q12h
        first: next
        stopped: day 2 14:35
        slips: [{kind: wrong_amount, amount: 2.5 mg, due: day 1 10:00}, {kind: missed, due: day 1 22:00}]
      - kind: scheduled
        drug: digoxin
        amount: 125 mcg
        route: po
        frequency: daily
        hold_if: [pulse < 60]
        stopped: day 3 02:55
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - kind: scheduled
        drug: sertraline
        amount: 50 mg
        route: po
        frequency: daily
        first: next
        slips: [{kind: wrong_amount, amount: 100 mg, due: day 2 10:00}]
      - {kind: test, at: day 2 14:35, test: potassium}
      - {kind: test, at: day 1 15:50, test: echo}
      - {kind: test, at: day 2 14:35, test: magnesium, priority: stat}
      - {kind: test, at: day 1 10:00, test: magnesium, priority: stat}
      - {kind: test, at: day 3 09:15, test: magnesium, priority: stat}
    courses:
      - starts: day 2 10:35
        reaches: [{at: day 2 14:35, values: {potassium: 2.8}}]
        ends: day 3 03:55
        treated_by: [potassium-chloride]
        recovery: 6h
      - starts: day 2 12:35
        reaches: [{at: day 2 14:35, values: {magnesium: 1.7}}]
        ends: day 2 16:35
        recovery: 4h
      - starts: day 1 08:00
        reaches: [{at: day 1 10:00, values: {magnesium: 1.7}}]
        ends: day 1 12:00
        recovery: 4h
      - starts: day 3 07:15
        reaches: [{at: day 3 09:15, values: {magnesium: 1.7}}]
        ends: day 3 11:15
        recovery: 4h
      - starts: day 2 23:10
        reaches:
          - at: day 2 23:40
            values:
              resp_rate: 18
              spo2: 93
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 3 01:35
      - starts: day 1 07:45
        reaches:
          - at: day 1 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 58
              consciousness: 0
              temp_c: 37.2
        ends: day 1 10:45
      - starts: day 2 07:45
        reaches:
          - at: day 2 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 56
              consciousness: 0
              temp_c: 37.2
        ends: day 2 10:45
      - starts: day 1 19:45
        reaches:
          - at: day 1 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 106
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 1 22:45
      - starts: day 3 07:45
        reaches:
          - at: day 3 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 59
              consciousness: 0
              temp_c: 37.2
        ends: day 3 10:45
    replies:
      - reason: critical_result
        after: day 2 10:35
        until: day 2 23:35
        say: Replace the potassium now and record an ECG. Stop the digoxin.
        orders:
          - {kind: once, drug: potassium-chloride, amount: 20 mmol, route: iv, stat: true}
          - {kind: nursing, wording: Record a 12-lead ECG.}
        stop: [digoxin]
      - reason: call_parameter
        after: day 2 23:10
        until: day 3 01:35
        say: Sit them up and get a chest film.
        orders: [{kind: test, test: chest-xray, priority: stat}]
      - reason: staff_concern
        after: day 3 04:04
        until: day 3 04:04
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
      - reason: staff_concern
        after: day 2 16:35
        until: day 2 16:35
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 2 00:42
        until: day 2 00:42
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P5
    name: Ivan Sandhu
    age: 71
    sex: m
    bed: '6'
    diagnosis: Unstable angina, managed with medicines; depression
    baseline: {pulse: 78, systolic_bp: 140}
    admitted: day 0 12:25
    discharged: day 5 12:15
    findings: [{finding: bleeding, since: day 4 20:38}]
    moves: [{at: day 3 02:07, bed: '11'}, {at: day 4 09:07, bed: '10'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 180]}
      - kind: scheduled
        drug: aspirin
        amount: 81 mg
        route: po
        frequency: daily
        first: next
        slips:
          - {kind: late, by: 11m, due: day 2 10:00}
          - {kind: wrong_amount, amount: 162 mg, due: day 4 10:00}
        stopped: day 5 00:33
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        slips:
          - {kind: wrong_amount, amount: 80 mg, due: day 3 21:00}
          - {kind: late_entry, due: day 4 21:00}
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        hold_if: [systolic_bp < 105]
        first: next
      - kind: scheduled
        drug: sertraline
        amount: 50 mg
        route: po
        frequency: daily
        first: next
        slips: [{kind: missed, due: day 3 10:00}]
      - {kind: test, at: day 2 14:35, test: troponin}
      - {kind: test, at: day 3 14:40, test: ct-chest, priority: stat, slips: [late_report]}
      - {kind: test, at: day 1 15:50, test: echo}
      - {kind: test, at: day 2 10:00, test: cbc, priority: stat, slips: [rejected]}
      - {kind: test, at: day 2 14:35, test: bmp, not_before: day 3 04:00}
      - {kind: test, at: day 2 14:35, test: cbc, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: bmp, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: troponin, not_before: day 5 04:00}
      - {kind: test, at: day 4 15:10, test: bmp, not_before: day 5 04:00}
      - {kind: test, at: day 3 14:40, test: bmp, slips: [rejected]}
    courses:
      - starts: day 1 23:10
        reaches:
          - at: day 1 23:40
            values:
              resp_rate: 24
              spo2: 97
              on_oxygen: 0
              systolic_bp: 132
              pulse: 124
              consciousness: 0
              temp_c: 37.2
        ends: day 2 00:35
        recovery: 1h
      - starts: day 2 10:35
        reaches: [{at: day 2 14:35, values: {troponin: 1}}]
        ends: day 3 03:55
        recovery: 36h
      - starts: day 4 07:45
        reaches:
          - at: day 4 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 56
              consciousness: 0
              temp_c: 37.2
        ends: day 4 10:45
      - starts: day 3 07:00
        reaches:
          - at: day 3 07:30
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 121
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 3 11:30
      - starts: day 1 07:45
        reaches:
          - at: day 1 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 59
              consciousness: 0
              temp_c: 37.2
        ends: day 1 10:45
      - starts: day 2 07:45
        reaches:
          - at: day 2 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 58
              consciousness: 0
              temp_c: 37.2
        ends: day 2 10:45
      - starts: day 5 07:45
        reaches:
          - at: day 5 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 57
              consciousness: 0
              temp_c: 37.2
        ends: day 5 10:45
      - starts: day 3 19:45
        reaches:
          - at: day 3 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 58
              consciousness: 0
              temp_c: 37.2
        ends: day 3 22:45
      - starts: day 2 19:45
        reaches:
          - at: day 2 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 59
              consciousness: 0
              temp_c: 37.2
        ends: day 2 22:45
      - starts: day 4 19:45
        reaches:
          - at: day 4 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 57
              consciousness: 0
              temp_c: 37.2
        ends: day 4 22:45
    replies:
      - reason: critical_result
        after: day 2 10:35
        until: day 2 23:35
        say: Record an ECG now. I will come with cardiology.
        orders: [{kind: nursing, wording: Record a 12-lead ECG.}]
      - reason: staff_concern
        after: day 1 13:49
        until: day 1 13:49
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 4 20:38
        until: day 4 20:38
        say: Send a blood count. Stop the aspirin.
        orders: [{kind: test, test: cbc, priority: stat}]
        stop: [aspirin]
  - id: P6
    name: Carmen Novak
    age: 57
    sex: f
    bed: '10'
    diagnosis: Pneumonia, on warfarin for a mechanical valve; epilepsy
    conditions: [pneumonia, on_warfarin]
    baseline: {pulse: 68, resp_rate: 14}
    admitted: day 0 12:45
    discharged: day 5 13:00
    findings:
      - {finding: seizures}
      - {finding: bleeding, since: day 1 23:10}
      - {finding: bleeding, since: day 3 11:09}
    moves: [{at: day 4 09:07, bed: '11'}, {at: day 5 05:07, bed: '4'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.9]}
      - kind: scheduled
        drug: ceftriaxone
        amount: 1 g
        route: iv
        frequency: daily
        slips: [{kind: late, by: 29m, due: day 3 10:00}, {kind: late, by: 14m, due: day 4 10:00}]
      - kind: scheduled
        drug: warfarin
        amount: 5 mg
        route: po
        frequency: evening
        stopped: day 2 03:55
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - kind: scheduled
        drug: levetiracetam
        amount: 500 mg
        route: po
        frequency: q12h
        first: next
        slips: [{kind: missed, due: day 2 22:00}, {kind: missed, due: day 2 10:00}]
      - {kind: test, at: day 3 14:40, test: echo, slips: [late_report]}
      - {kind: test, at: day 3 14:40, test: crp, slips: [rejected]}
      - {kind: test, at: day 2 10:00, test: crp, priority: stat, slips: [rejected]}
      - {kind: test, at: day 1 15:50, test: inr, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: inr, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: cbc, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: cbc, not_before: day 5 04:00}
      - {kind: test, at: day 2 10:00, test: chest-xray, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 4 15:10, test: crp, slips: [rejected]}
    courses:
      - starts: day 1 23:10
        reaches:
          - at: day 1 23:40
            values:
              resp_rate: 23
              spo2: 95
              on_oxygen: 0
              systolic_bp: 99
              pulse: 106
              consciousness: 0
              temp_c: 36.0
          - at: day 2 10:55
            values: {pulse: 106, systolic_bp: 99, resp_rate: 23, spo2: 95, consciousness: 0}
          - at: day 2 13:55
            values: {pulse: 144, systolic_bp: 70, resp_rate: 30, spo2: 92, consciousness: V}
        treated_by: [red-cells]
      - starts: day 3 07:10
        reaches: [{at: day 3 07:40, values: {temp_c: 38.5}}]
        ends: day 3 08:20
    replies:
      - reason: news2
        after: day 1 23:10
        until: day 2 10:55
        say: >-
          I think they are bleeding. Transfuse one unit now, and send a count and a crossmatch. Stop
          the warfarin.
        orders:
          - {kind: once, drug: red-cells, amount: 1 units, route: iv, stat: true}
          - {kind: test, test: cbc, priority: stat}
          - {kind: test, test: type-and-screen, priority: stat}
        stop: [warfarin]
      - reason: staff_concern
        after: day 3 11:09
        until: day 3 11:09
        say: Send a blood count.
        orders: [{kind: test, test: cbc, priority: stat}]
  - id: P7
    name: Yvonne Moreau
    age: 61
    sex: f
    bed: '12'
    diagnosis: Infected foot ulcer, with type 2 diabetes
    conditions: [cellulitis, diabetes]
    admitted: day 0 13:05
    discharged: day 5 11:30
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.9]}
      - kind: scheduled
        drug: vancomycin
        amount: 750 mg
        route: iv
        frequency: q12h
        slips: [{kind: late_entry, due: day 2 22:00}, {kind: late, by: 4m, due: day 1 10:00}]
      - kind: scheduled
        drug: insulin-glargine
        amount: 16 units
        route: sc
        frequency: bedtime
        first: next
        slips:
          - {kind: missed, due: day 1 21:00}
          - {kind: wrong_amount, amount: 10 units, due: day 3 21:00}
      - kind: sliding_scale
        drug: insulin-lispro
        route: sc
        frequency: meals_and_bedtime
        steps:
          - {when: glucose >= 300, amount: 4 units}
          - {when: glucose >= 250, amount: 3 units}
          - {when: glucose >= 200, amount: 2 units}
          - {when: glucose >= 150, amount: 1 units}
        call_if: [glucose > 350]
      - kind: protocol
        drug: glucose-gel
        route: po
        steps: [{when: glucose < 55, amount: 30 g}, {when: glucose < 70, amount: 15 g}]
      - kind: scheduled
        at: day 4 15:10
        drug: insulin-glargine
        amount: 20 units
        route: sc
        frequency: bedtime
        replaces: insulin-glargine
        first: next
      - kind: test
        at: day 1 10:00
        test: mri
        report: Infection has reached the bone.
        critical: true
        slips: [late_report]
      - {kind: test, at: day 3 09:15, test: us-leg}
      - {kind: test, at: day 4 09:10, test: bmp, priority: stat, slips: [rejected]}
      - {kind: test, at: day 2 10:00, test: bmp, slips: [rejected]}
      - {kind: test, at: day 3 09:15, test: crp, slips: [rejected]}
      - kind: test
        at: day 1 15:50
        test: vancomycin-level
        priority: stat
        not_before: day 1 21:00
        before: vancomycin
      - kind: test
        at: day 4 15:10
        test: vancomycin-level
        priority: stat
        not_before: day 4 21:00
        before: vancomycin
      - {kind: test, at: day 1 15:50, test: cbc, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: bmp, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: crp, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: cbc, not_before: day 5 04:00}
      - {kind: test, at: day 4 15:10, test: bmp, not_before: day 5 04:00}
      - {kind: test, at: day 4 15:10, test: bmp, slips: [rejected]}
      - {kind: test, at: day 1 10:00, test: cbc, priority: stat, slips: [rejected]}
      - {kind: test, at: day 1 15:50, test: cbc, priority: stat, slips: [rejected]}
    courses:
      - starts: day 3 20:10
        reaches: [{at: day 3 20:40, values: {glucose: 52}}]
        ends: day 3 21:20
      - starts: day 4 20:10
        reaches: [{at: day 4 20:40, values: {glucose: 46}}]
        ends: day 4 21:20
      - starts: day 4 06:55
        reaches: [{at: day 4 07:25, values: {glucose: 57}}]
        ends: day 4 08:05
      - starts: day 5 06:55
        reaches: [{at: day 5 07:25, values: {glucose: 58}}]
        ends: day 5 08:05
      - starts: day 2 15:55
        reaches: [{at: day 2 16:25, values: {glucose: 388}}]
        ends: day 2 17:05
    replies:
      - reason: critical_result
        after: day 1 10:00
        until: day 2 13:00
        say: I have seen the images, and will call the specialist myself.
      - reason: critical_result
        after: day 3 20:10
        until: day 3 22:35
        say: Treat it by the protocol. I will review the insulin.
      - reason: critical_result
        after: day 4 20:10
        until: day 4 22:35
        say: Treat it by the protocol. I will review the insulin.
      - reason: call_parameter
        after: day 2 15:55
        until: day 2 18:20
        say: Give the scale's dose, and nothing more for now.
      - reason: staff_concern
        after: day 4 09:11
        until: day 4 09:11
        say: Give an antihistamine and I will look at it.
        orders: [{kind: once, drug: cetirizine, amount: 10 mg, route: po, stat: true}]
  - id: P8
    name: Emeka Farouk
    age: 65
    sex: m
    bed: '5'
    diagnosis: Community-acquired pneumonia
    conditions: [pneumonia]
    baseline: {pulse: 68, resp_rate: 14}
    admitted: day 0 13:25
    discharged: day 5 13:30
    moves:
      - {at: day 1 15:07, bed: '4'}
      - {at: day 2 10:07, bed: '9'}
      - {at: day 2 13:07, bed: '11'}
      - {at: day 3 02:07, bed: '6'}
      - {at: day 3 17:07, bed: '5'}
      - {at: day 4 17:07, bed: '4'}
      - {at: day 5 05:07, bed: '11'}
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7, spo2 < 93]}
      - kind: scheduled
        drug: levofloxacin
        amount: 750 mg
        route: iv
        frequency: daily
        slips: [{kind: late, by: 6m, due: day 5 10:00}, {kind: late_entry, due: day 2 10:00}]
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        slips:
          - {kind: late, by: 16m, due: day 3 10:00}
          - {kind: wrong_amount, amount: 30 mg, due: day 4 10:00}
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - {kind: test, at: day 2 10:00, test: ct-chest, priority: stat, slips: [late_report]}
      - {kind: test, at: day 1 15:50, test: lactate, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: cbc, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: crp, not_before: day 4 04:00}
      - {kind: test, at: day 3 14:40, test: bmp, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: bmp, not_before: day 5 04:00}
      - {kind: test, at: day 4 09:10, test: chest-xray, priority: stat, slips: [late_report]}
      - {kind: test, at: day 3 14:40, test: ct-chest, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 1 15:50, test: chest-xray, priority: stat, slips: [late_report]}
      - {kind: test, at: day 2 14:35, test: lactate, slips: [rejected]}
      - {kind: test, at: day 4 15:10, test: lactate, priority: stat, slips: [rejected]}
      - {kind: test, at: day 1 10:00, test: lactate, priority: stat, slips: [rejected]}
    courses:
      - starts: day 2 23:10
        reaches:
          - at: day 2 23:40
            values:
              resp_rate: 19
              spo2: 94
              on_oxygen: 0
              systolic_bp: 109
              pulse: 108
              consciousness: 0
              temp_c: 38.9
        ends: day 3 00:35
        recovery: 1h
      - starts: day 3 23:10
        reaches:
          - at: day 3 23:40
            values:
              resp_rate: 18
              spo2: 93
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 4 00:35
    replies:
      - reason: staff_concern
        after: day 3 10:51
        until: day 3 10:51
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 5 09:36
        until: day 5 09:36
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P9
    name: Lucia Tanaka
    age: 73
    sex: f
    bed: '1'
    diagnosis: Weakness from low potassium, after a week of diarrhoea; hypertension
    conditions: [hypokalaemia]
    baseline: {magnesium: 1.7, systolic_bp: 148}
    admitted: day 0 14:35
    discharged: day 3 11:00
    findings:
      - {finding: low_potassium}
      - {finding: diarrhoea}
      - {finding: low_potassium, since: day 1 15:50, until: day 2 16:35}
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 180, pulse > 110]}
      - kind: protocol
        drug: potassium-chloride
        route: po
        steps: [{when: potassium < 3.3, amount: 40 mmol}, {when: potassium < 3.7, amount: 20 mmol}]
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        slips: [{kind: missed, due: day 2 10:00}]
      - kind: scheduled
        drug: amlodipine
        amount: 5 mg
        route: po
        frequency: daily
        hold_if: [systolic_bp < 110]
        first: next
      - {kind: test, at: day 1 15:50, test: bmp}
      - {kind: test, at: day 2 14:35, test: bmp, priority: stat}
      - {kind: test, at: day 2 10:00, test: magnesium, priority: stat}
      - {kind: test, at: day 1 15:50, test: magnesium, priority: stat}
      - {kind: test, at: day 2 14:35, test: magnesium, not_before: day 3 04:00}
      - {kind: test, at: day 2 14:35, test: bmp, not_before: day 3 04:00}
      - {kind: test, at: day 2 14:35, test: ct-abdomen, priority: stat, slips: [late_report]}
    courses:
      - starts: day 1 11:50
        reaches: [{at: day 1 15:50, values: {potassium: 2.8}}]
        ends: day 2 05:10
        treated_by: [potassium-chloride]
        recovery: 6h
      - starts: day 2 08:00
        reaches: [{at: day 2 10:00, values: {magnesium: 1.7}}]
        ends: day 2 12:00
        recovery: 4h
      - starts: day 1 13:50
        reaches: [{at: day 1 15:50, values: {magnesium: 1.7}}]
        ends: day 1 17:50
        recovery: 4h
      - starts: day 1 15:10
        reaches:
          - at: day 1 15:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 193
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 1 17:35
      - starts: day 2 07:00
        reaches:
          - at: day 2 07:30
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 109
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 2 11:30
    replies:
      - reason: critical_result
        after: day 1 11:50
        until: day 2 00:50
        say: Replace the potassium now and record an ECG.
        orders:
          - {kind: once, drug: potassium-chloride, amount: 20 mmol, route: iv, stat: true}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: call_parameter
        after: day 1 15:10
        until: day 1 17:35
        say: With no symptoms it needs no injection. Look for a cause.
        orders: [{kind: nursing, wording: Ask about pain and check for a full bladder.}]
      - reason: staff_concern
        after: day 1 10:43
        until: day 1 10:43
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
      - reason: staff_concern
        after: day 3 04:07
        until: day 3 04:07
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P10
    name: Farid Kovac
    age: 63
    sex: m
    bed: '7'
    diagnosis: Recovering from a sigmoid colectomy
    conditions: [post_operative]
    admitted: day 0 14:55
    discharged: day 3 11:00
    findings: [{finding: bleeding, since: day 1 23:10}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.9, pulse > 110]}
      - kind: scheduled
        drug: heparin
        amount: 5000 units
        route: sc
        frequency: q12h
        first: next
        stopped: day 2 03:55
        slips: [{kind: wrong_amount, amount: 2500 units, due: day 1 10:00}]
      - kind: as_needed
        drug: oxycodone
        amount: 5 mg
        route: po
        when: [pain >= 5]
        min_interval: 4h
        max_per_day: 4
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - {kind: test, at: day 2 14:35, test: bmp, priority: stat}
      - {kind: test, at: day 1 10:00, test: ct-abdomen, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 1 10:00, test: magnesium, priority: stat}
      - {kind: test, at: day 2 10:00, test: magnesium}
      - {kind: test, at: day 1 15:50, test: crp, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: magnesium, not_before: day 3 04:00}
      - {kind: test, at: day 2 14:35, test: cbc, not_before: day 3 04:00}
      - {kind: test, at: day 2 14:35, test: chest-xray, priority: stat, slips: [late_report]}
      - {kind: test, at: day 1 10:00, test: crp, priority: stat, slips: [rejected]}
      - {kind: test, at: day 1 15:50, test: bmp, slips: [rejected]}
    courses:
      - starts: day 1 23:10
        reaches:
          - at: day 1 23:40
            values:
              resp_rate: 23
              spo2: 95
              on_oxygen: 0
              systolic_bp: 110
              pulse: 106
              consciousness: 0
              temp_c: 36.0
          - at: day 2 10:55
            values: {pulse: 106, systolic_bp: 110, resp_rate: 23, spo2: 95, consciousness: 0}
          - at: day 2 13:55
            values: {pulse: 144, systolic_bp: 70, resp_rate: 30, spo2: 92, consciousness: V}
        treated_by: [red-cells]
      - starts: day 2 10:35
        reaches: [{at: day 2 14:35, values: {potassium: 3.1}}]
        ends: day 2 16:35
        recovery: 6h
      - starts: day 1 08:00
        reaches: [{at: day 1 10:00, values: {magnesium: 1.7}}]
        ends: day 1 12:00
        recovery: 4h
      - starts: day 2 08:00
        reaches: [{at: day 2 10:00, values: {magnesium: 1.7}}]
        ends: day 2 19:00
        recovery: 4h
      - {starts: day 3 07:10, reaches: [{at: day 3 07:40, values: {pain: 7}}], ends: day 3 08:20}
    replies:
      - reason: news2
        after: day 1 23:10
        until: day 2 10:55
        say: >-
          I think they are bleeding. Transfuse one unit now, and send a count and a crossmatch. Stop
          the heparin.
        orders:
          - {kind: once, drug: red-cells, amount: 1 units, route: iv, stat: true}
          - {kind: test, test: cbc, priority: stat}
          - {kind: test, test: type-and-screen, priority: stat}
        stop: [heparin]
      - reason: staff_concern
        after: day 1 22:35
        until: day 1 22:35
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
      - reason: staff_concern
        after: day 2 04:40
        until: day 2 04:40
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
  - id: P11
    name: Noor Moreau
    age: 82
    sex: f
    bed: '4'
    diagnosis: Exacerbation of COPD, with chronic hypercapnia; high cholesterol
    conditions: [copd]
    baseline: {spo2: 93, pulse: 70, resp_rate: 15}
    spo2_scale: 2
    admitted: day 0 16:30
    discharged: day 5 11:45
    findings: [{finding: low_potassium, since: day 4 09:10}]
    moves: [{at: day 1 15:07, bed: '5'}, {at: day 3 17:07, bed: '6'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse > 110]}
      - kind: scheduled
        drug: prednisone
        amount: 40 mg
        route: po
        frequency: daily
        slips: [{kind: missed, due: day 3 10:00}, {kind: late, by: 10m, due: day 2 10:00}]
      - kind: scheduled
        drug: ipratropium
        amount: 0.5 mg
        route: neb
        frequency: tid
        first: next
        slips: [{kind: missed, due: day 3 22:00}, {kind: missed, due: day 1 22:00}]
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        slips: [{kind: late_entry, due: day 2 21:00}]
      - kind: scheduled
        at: day 4 15:10
        drug: atorvastatin
        amount: 80 mg
        route: po
        frequency: bedtime
        replaces: atorvastatin
        first: next
      - {kind: test, at: day 4 09:10, test: bmp, priority: stat}
      - kind: test
        at: day 3 09:15
        test: chest-xray
        priority: stat
        report: Moderate pneumothorax on the left.
        critical: true
      - {kind: test, at: day 1 15:50, test: chest-xray, priority: stat}
      - {kind: test, at: day 1 15:50, test: cbc, not_before: day 2 04:00}
      - {kind: test, at: day 1 15:50, test: crp, not_before: day 2 04:00}
      - {kind: test, at: day 2 14:35, test: crp, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: crp, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: cbc, not_before: day 5 04:00}
      - {kind: test, at: day 1 15:50, test: bmp, priority: stat, slips: [rejected]}
      - {kind: test, at: day 4 15:10, test: chest-xray, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 2 14:35, test: cbc, slips: [rejected]}
      - {kind: test, at: day 2 10:00, test: cbc, priority: stat, slips: [rejected]}
    courses:
      - starts: day 4 05:10
        reaches: [{at: day 4 09:10, values: {potassium: 2.8}}]
        ends: day 4 15:30
        treated_by: [potassium-chloride]
        recovery: 6h
    replies:
      - reason: critical_result
        after: day 4 05:10
        until: day 4 11:10
        say: Replace the potassium now and record an ECG.
        orders:
          - {kind: once, drug: potassium-chloride, amount: 20 mmol, route: iv, stat: true}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: critical_result
        after: day 3 09:15
        until: day 3 15:15
        say: I have seen the images, and will call the specialist myself.
      - reason: staff_concern
        after: day 3 05:31
        until: day 3 05:31
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 4 19:05
        until: day 4 19:05
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
  - id: P12
    name: Tariq Costa
    age: 83
    sex: m
    bed: '2'
    diagnosis: Acute kidney injury after gastroenteritis
    conditions: [kidney_injury]
    admitted: day 1 14:50
    discharged: day 6 12:45
    findings: [finding: kidney_injury]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 180]}
      - kind: scheduled
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q12h
        held: day 3 14:40
        resumed: day 4 09:10
        slips: [{kind: missed, due: day 2 10:00}, {kind: late, by: 26m, due: day 5 22:00}]
      - {kind: test, at: day 2 10:00, test: bmp, priority: stat}
      - {kind: test, at: day 2 14:35, test: us-renal, slips: [cancelled]}
      - {kind: test, at: day 2 14:35, test: creatinine, not_before: day 3 04:00}
      - {kind: test, at: day 3 14:40, test: magnesium, not_before: day 4 04:00}
      - {kind: test, at: day 3 14:40, test: creatinine, not_before: day 4 04:00}
      - {kind: test, at: day 4 15:10, test: bmp, not_before: day 5 04:00}
      - {kind: test, at: day 5 15:40, test: potassium, not_before: day 6 04:00}
      - {kind: test, at: day 5 15:40, test: creatinine, not_before: day 6 04:00}
      - {kind: test, at: day 1 15:50, test: creatinine, priority: stat, slips: [rejected]}
      - {kind: test, at: day 4 15:10, test: potassium, slips: [rejected]}
    courses:
      - starts: day 1 22:00
        reaches: [{at: day 2 10:00, values: {sodium: 120}}]
        ends: day 2 16:20
        treated_by: [hypertonic-saline]
        recovery: 36h
      - starts: day 2 15:10
        reaches:
          - at: day 2 15:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 186
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 2 17:35
    replies:
      - reason: critical_result
        after: day 1 22:00
        until: day 2 12:00
        say: >-
          They have a headache and feel sick with it, so give one small bolus of hypertonic saline.
          We must correct it slowly.
        orders: [{kind: once, drug: hypertonic-saline, amount: 100 ml, route: iv, stat: true}]
      - reason: call_parameter
        after: day 2 15:10
        until: day 2 17:35
        say: With no symptoms it needs no injection. Look for a cause.
        orders: [{kind: nursing, wording: Ask about pain and check for a full bladder.}]
      - reason: staff_concern
        after: day 2 15:36
        until: day 2 15:36
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
      - reason: staff_concern
        after: day 3 09:55
        until: day 3 09:55
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
  - id: P13
    name: Marek Rosen
    age: 32
    sex: m
    bed: '1'
    diagnosis: Acute gallstone pancreatitis
    conditions: [pancreatitis]
    baseline: {lipase: 900}
    admitted: day 3 16:35
    discharged: day 6 11:15
    findings: [{finding: pulmonary_oedema, since: day 5 23:10}]
    orders:
      - {kind: monitor, frequency: q6h, call_if: [pulse > 115, spo2 < 93]}
      - kind: scheduled
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q12h
        stopped: day 6 03:55
        slips: [{kind: missed, due: day 4 22:00}, {kind: wrong_amount, amount: 250 ml, due: day 5 10:00}]
      - kind: as_needed
        drug: morphine
        amount: 2 mg
        route: iv
        when: [pain >= 6]
        min_interval: 3h
        max_per_day: 4
      - {kind: test, at: day 4 09:10, test: lactate}
      - {kind: test, at: day 5 15:40, test: bmp}
      - {kind: test, at: day 4 15:10, test: us-abdomen}
      - {kind: test, at: day 4 15:10, test: magnesium, not_before: day 5 04:00}
      - {kind: test, at: day 5 15:40, test: magnesium, not_before: day 6 04:00}
      - {kind: test, at: day 5 15:40, test: crp, priority: stat, slips: [rejected]}
    courses:
      - starts: day 5 23:10
        reaches:
          - at: day 5 23:40
            values:
              resp_rate: 22
              spo2: 95
              on_oxygen: 1
              systolic_bp: 162
              pulse: 104
              consciousness: 0
              temp_c: 37.2
          - at: day 6 10:55
            values: {resp_rate: 22, spo2: 95, on_oxygen: 1, pulse: 104, consciousness: 0}
          - at: day 6 13:55
            values: {resp_rate: 36, spo2: 80, on_oxygen: 1, pulse: 142, consciousness: C}
        treated_by: [bumetanide]
      - starts: day 4 05:10
        reaches: [{at: day 4 09:10, values: {lactate: 3.7}}]
        ends: day 4 18:10
        recovery: 6h
      - starts: day 5 11:40
        reaches: [{at: day 5 15:40, values: {potassium: 3.1}}]
        ends: day 6 00:40
        recovery: 6h
      - starts: day 4 17:10
        reaches:
          - at: day 4 17:40
            values:
              resp_rate: 18
              spo2: 93
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 4 18:35
      - {starts: day 5 05:10, reaches: [{at: day 5 05:40, values: {pain: 8}}], ends: day 5 06:20}
      - {starts: day 5 17:10, reaches: [{at: day 5 17:40, values: {pain: 8}}], ends: day 5 18:20}
    replies:
      - reason: news2
        after: day 5 23:10
        until: day 6 10:55
        say: That is fluid on the lungs. Give a diuretic now and get a chest film. Stop the saline.
        orders:
          - {kind: once, drug: bumetanide, amount: 1 mg, route: iv, stat: true}
          - {kind: test, test: chest-xray, priority: stat}
        stop: [saline]
      - reason: staff_concern
        after: day 5 09:19
        until: day 5 09:19
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
  - id: P14
    name: Cyril Keane
    age: 69
    sex: m
    bed: '8'
    diagnosis: Acute cholecystitis, managed without surgery; high cholesterol
    conditions: [cholecystitis]
    baseline: {pulse: 68, bilirubin: 1.8}
    admitted: day 3 17:40
    discharged: day 6 12:30
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7]}
      - kind: scheduled
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        slips: [{kind: late, by: 25m, due: day 6 00:00}, {kind: late, by: 11m, due: day 5 08:00}]
      - kind: as_needed
        drug: morphine
        amount: 2 mg
        route: iv
        when: [pain >= 6]
        min_interval: 3h
        max_per_day: 4
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        slips: [{kind: wrong_amount, amount: 80 mg, due: day 4 21:00}]
      - kind: scheduled
        at: day 5 10:40
        drug: atorvastatin
        amount: 80 mg
        route: po
        frequency: bedtime
        replaces: atorvastatin
        first: next
      - kind: test
        at: day 3 17:40
        test: blood-culture
        priority: stat
        before: piperacillin-tazobactam
      - {kind: test, at: day 4 15:10, test: lactate}
      - {kind: test, at: day 4 15:10, test: us-abdomen, slips: [late_report]}
      - {kind: test, at: day 4 15:10, test: crp, not_before: day 5 04:00}
      - {kind: test, at: day 5 15:40, test: cbc, not_before: day 6 04:00}
      - {kind: test, at: day 5 15:40, test: crp, not_before: day 6 04:00}
      - {kind: test, at: day 5 10:40, test: cbc, priority: stat, slips: [rejected]}
      - {kind: test, at: day 5 15:40, test: bmp, priority: stat, slips: [rejected]}
    courses:
      - starts: day 5 23:10
        reaches:
          - at: day 5 23:40
            values:
              resp_rate: 22
              spo2: 94
              on_oxygen: 0
              systolic_bp: 100
              pulse: 108
              consciousness: 0
              temp_c: 38.2
          - at: day 6 01:35
            values: {temp_c: 38.2, pulse: 108, resp_rate: 22, systolic_bp: 100, consciousness: 0}
          - at: day 6 04:35
            values: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
      - starts: day 4 11:10
        reaches: [{at: day 4 15:10, values: {lactate: 3.7}}]
        ends: day 5 00:10
        recovery: 6h
      - {starts: day 4 07:10, reaches: [{at: day 4 07:40, values: {pain: 8}}], ends: day 4 08:20}
      - {starts: day 5 07:10, reaches: [{at: day 5 07:40, values: {pain: 8}}], ends: day 5 08:20}
    replies:
      - reason: staff_concern
        after: day 6 08:02
        until: day 6 08:02
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
  - id: P15
    name: Jamal Gill
    age: 78
    sex: m
    bed: '4'
    diagnosis: Decompensated heart failure
    conditions: [heart_failure]
    baseline: {spo2: 99, pulse: 80, creatinine: 1.2}
    admitted: day 3 17:55
    discharged: day 7 12:30
    findings:
      - {finding: pulmonary_oedema}
      - {finding: low_potassium, since: day 5 10:40, until: day 6 11:45}
    moves: [{at: day 4 17:07, bed: '5'}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [spo2 < 93]}
      - kind: scheduled
        drug: furosemide
        amount: 40 mg
        route: iv
        frequency: bid_diuretic
        held: day 5 10:40
        resumed: day 6 11:45
        slips: [{kind: missed, due: day 7 06:00}, {kind: missed, due: day 4 12:00}]
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
      - kind: scheduled
        drug: spironolactone
        amount: 25 mg
        route: po
        frequency: daily
        stopped: day 5 15:40
      - kind: protocol
        drug: potassium-chloride
        route: po
        steps: [{when: potassium < 3.3, amount: 40 mmol}, {when: potassium < 3.7, amount: 20 mmol}]
      - {kind: test, at: day 5 10:40, test: bmp, priority: stat}
      - {kind: test, at: day 6 09:45, test: bmp, priority: stat}
      - {kind: test, at: day 4 09:10, test: bmp, priority: stat}
      - {kind: test, at: day 6 14:15, test: chest-xray, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 4 09:10, test: echo, slips: [late_report]}
      - {kind: test, at: day 4 09:10, test: potassium, priority: stat}
      - {kind: test, at: day 5 15:40, test: bnp, not_before: day 6 04:00}
      - {kind: test, at: day 6 14:15, test: bmp, not_before: day 7 04:00}
      - {kind: test, at: day 6 09:45, test: bnp, priority: stat, slips: [rejected]}
      - {kind: test, at: day 4 15:10, test: bnp, slips: [rejected]}
    courses:
      - starts: day 4 15:10
        reaches:
          - at: day 4 15:40
            values:
              resp_rate: 24
              spo2: 94
              on_oxygen: 0
              systolic_bp: 132
              pulse: 148
              consciousness: 0
              temp_c: 37.2
          - at: day 5 02:55
            values: {pulse: 148, systolic_bp: 132, resp_rate: 24, spo2: 94, consciousness: 0}
          - at: day 5 05:55
            values: {pulse: 178, systolic_bp: 74, resp_rate: 30, spo2: 90, consciousness: C}
        treated_by: [digoxin]
      - starts: day 5 06:40
        reaches: [{at: day 5 10:40, values: {potassium: 2.8}}]
        ends: day 5 17:00
        treated_by: [potassium-chloride]
        recovery: 6h
      - starts: day 3 21:10
        reaches: [{at: day 4 09:10, values: {sodium: 123}}]
        ends: day 4 11:10
        recovery: 36h
      - starts: day 4 07:10
        reaches: [{at: day 4 09:10, values: {potassium: 3.6}}]
        ends: day 4 11:10
        recovery: 4h
      - starts: day 6 07:45
        reaches:
          - at: day 6 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 56
              consciousness: 0
              temp_c: 37.2
        ends: day 6 10:45
      - starts: day 5 07:45
        reaches:
          - at: day 5 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 97
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 5 10:45
      - starts: day 5 19:45
        reaches:
          - at: day 5 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 56
              consciousness: 0
              temp_c: 37.2
        ends: day 5 22:45
      - starts: day 4 07:45
        reaches:
          - at: day 4 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 99
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 4 10:45
      - starts: day 7 07:45
        reaches:
          - at: day 7 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 66
              consciousness: 0
              temp_c: 37.2
        ends: day 7 10:45
      - starts: day 6 19:45
        reaches:
          - at: day 6 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 56
              consciousness: 0
              temp_c: 37.2
        ends: day 6 22:45
    replies:
      - reason: news2
        after: day 4 15:10
        until: day 5 02:55
        say: That is fast atrial fibrillation. Record an ECG, slow it and check the magnesium.
        orders:
          - {kind: once, drug: digoxin, amount: 250 mcg, route: iv, stat: true}
          - {kind: test, test: magnesium, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: critical_result
        after: day 5 06:40
        until: day 5 12:40
        say: Replace the potassium now and record an ECG.
        orders:
          - {kind: once, drug: potassium-chloride, amount: 20 mmol, route: iv, stat: true}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 6 23:52
        until: day 6 23:52
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
      - reason: staff_concern
        after: day 3 22:05
        until: day 3 22:05
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
  - id: P16
    name: Tomas Iyer
    age: 61
    sex: m
    bed: '7'
    diagnosis: Bleeding duodenal ulcer, clipped at endoscopy
    conditions: [gi_bleed]
    baseline: {pulse: 70, systolic_bp: 134}
    admitted: day 4 12:15
    discharged: day 7 12:15
    allergies: [nsaid]
    findings:
      - {finding: bleeding}
      - {finding: bleeding, since: day 6 23:10}
      - {finding: bowel_obstruction, since: day 5 15:40}
      - {finding: bleeding, since: day 5 20:53}
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse > 115]}
      - kind: scheduled
        drug: pantoprazole
        amount: 40 mg
        route: iv
        frequency: bid
        slips: [{kind: missed, due: day 5 22:00}, {kind: late, by: 16m, due: day 6 10:00}]
      - kind: test
        at: day 5 15:40
        test: chest-xray
        report: Free air under the diaphragm.
        critical: true
        slips: [late_report]
      - {kind: test, at: day 5 10:40, test: type-and-screen, slips: [rejected]}
      - {kind: test, at: day 4 15:10, test: cbc, not_before: day 5 04:00}
      - {kind: test, at: day 5 15:40, test: bmp, not_before: day 6 04:00}
      - {kind: test, at: day 6 14:15, test: cbc, not_before: day 7 04:00}
      - {kind: test, at: day 4 15:10, test: ct-abdomen, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 4 15:10, test: bmp, slips: [rejected]}
    courses:
      - starts: day 6 23:10
        reaches:
          - at: day 6 23:40
            values:
              resp_rate: 23
              spo2: 95
              on_oxygen: 0
              systolic_bp: 104
              pulse: 118
              consciousness: 0
              temp_c: 36.0
          - at: day 7 01:35
            values: {pulse: 118, systolic_bp: 104, resp_rate: 23, spo2: 95, consciousness: 0}
          - at: day 7 04:35
            values: {pulse: 144, systolic_bp: 70, resp_rate: 30, spo2: 92, consciousness: V}
      - starts: day 6 15:10
        reaches:
          - at: day 6 15:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 119
              consciousness: 0
              temp_c: 37.2
        ends: day 6 17:35
      - starts: day 5 07:10
        reaches:
          - at: day 5 07:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 113
              consciousness: 0
              temp_c: 37.2
        ends: day 5 08:35
    replies:
      - reason: critical_result
        after: day 5 15:40
        until: day 6 18:40
        say: I have seen the images, and will call the specialist myself.
      - reason: call_parameter
        after: day 6 15:10
        until: day 6 17:35
        say: Record an ECG and send a blood count and electrolytes.
        orders:
          - {kind: test, test: cbc, priority: stat}
          - {kind: test, test: bmp, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: staff_concern
        after: day 5 20:53
        until: day 5 20:53
        say: Send a blood count.
        orders: [{kind: test, test: cbc, priority: stat}]
      - reason: staff_concern
        after: day 4 19:59
        until: day 4 19:59
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P17
    name: Pavel Marchetti
    age: 23
    sex: m
    bed: '3'
    diagnosis: Acute pyelonephritis; hypertension
    conditions: [pyelonephritis]
    baseline: {pulse: 68, systolic_bp: 148}
    admitted: day 4 15:50
    discharged: day 7 11:45
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 180, temp_c > 38.7]}
      - kind: scheduled
        drug: cefepime
        amount: 2 g
        route: iv
        frequency: q8h
        slips: [{kind: late, by: 2m, due: day 6 08:00}, {kind: late_entry, due: day 6 16:00}]
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - kind: scheduled
        drug: amlodipine
        amount: 5 mg
        route: po
        frequency: daily
        hold_if: [systolic_bp < 110]
        first: next
      - kind: test
        at: day 5 10:40
        test: us-renal
        report: Obstructed right kidney with hydronephrosis.
        critical: true
      - {kind: test, at: day 6 14:15, test: ct-abdomen, priority: stat, slips: [late_report]}
      - {kind: test, at: day 5 15:40, test: cbc, not_before: day 6 04:00}
      - {kind: test, at: day 6 14:15, test: cbc, not_before: day 7 04:00}
      - {kind: test, at: day 5 10:40, test: cbc, slips: [rejected]}
    courses:
      - starts: day 5 23:10
        reaches:
          - at: day 5 23:40
            values:
              resp_rate: 24
              spo2: 94
              on_oxygen: 0
              systolic_bp: 100
              pulse: 122
              consciousness: 0
              temp_c: 39.9
          - at: day 6 01:35
            values: {temp_c: 39.9, pulse: 122, resp_rate: 24, systolic_bp: 100, consciousness: 0}
          - at: day 6 04:35
            values: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
      - starts: day 5 15:10
        reaches:
          - at: day 5 15:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 39.5
        ends: day 5 17:35
      - starts: day 6 07:00
        reaches:
          - at: day 6 07:30
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 106
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 6 11:30
      - starts: day 7 07:10
        reaches: [{at: day 7 07:40, values: {temp_c: 38.5}}]
        ends: day 7 08:20
    replies:
      - reason: critical_result
        after: day 5 10:40
        until: day 6 13:40
        say: I have seen the images, and will call the specialist myself.
      - reason: call_parameter
        after: day 5 15:10
        until: day 5 17:35
        say: Send another set of cultures.
        orders: [{kind: test, test: blood-culture, priority: stat}]
      - reason: staff_concern
        after: day 6 15:07
        until: day 6 15:07
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
      - reason: staff_concern
        after: day 5 01:18
        until: day 5 01:18
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
  - id: P18
    name: Hamid Verhoeven
    age: 30
    sex: m
    bed: '9'
    diagnosis: Cellulitis of the leg
    conditions: [cellulitis]
    admitted: day 4 17:50
    allergies: [penicillin]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.9]}
      - kind: scheduled
        drug: vancomycin
        amount: 750 mg
        route: iv
        frequency: q12h
        slips: [{kind: late, by: 24m, due: day 5 22:00}, {kind: late, by: 2m, due: day 5 10:00}]
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        slips: [{kind: missed, due: day 7 10:00}, {kind: late_entry, due: day 6 10:00}]
      - kind: as_needed
        drug: paracetamol
        amount: 1000 mg
        route: po
        when: [pain >= 4]
        min_interval: 6h
        max_per_day: 3
      - kind: scheduled
        at: day 7 15:55
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        doses: 3
      - {kind: test, at: day 5 10:40, test: mri}
      - kind: test
        at: day 6 14:15
        test: vancomycin-level
        priority: stat
        not_before: day 7 09:00
        before: vancomycin
      - {kind: test, at: day 5 15:40, test: bmp, not_before: day 6 04:00}
      - {kind: test, at: day 5 15:40, test: crp, not_before: day 6 04:00}
      - {kind: test, at: day 6 14:15, test: cbc, not_before: day 7 04:00}
      - {kind: test, at: day 6 14:15, test: us-leg, slips: [late_report]}
      - {kind: test, at: day 7 10:10, test: bmp, priority: stat, slips: [rejected]}
    courses:
      - starts: day 7 23:10
        reaches:
          - at: day 7 23:40
            values:
              resp_rate: 24
              spo2: 97
              on_oxygen: 0
              systolic_bp: 100
              pulse: 108
              consciousness: 0
              temp_c: 39.9
          - at: day 8 01:35
            values: {temp_c: 39.9, pulse: 108, resp_rate: 24, systolic_bp: 100, consciousness: 0}
          - at: day 8 04:35
            values: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
      - starts: day 5 23:10
        reaches:
          - at: day 5 23:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 39.9
        ends: day 6 01:35
      - {starts: day 5 15:10, reaches: [{at: day 5 15:40, values: {pain: 6}}], ends: day 5 16:20}
      - {starts: day 5 07:10, reaches: [{at: day 5 07:40, values: {pain: 6}}], ends: day 5 08:20}
    replies:
      - reason: allergy
        after: day 7 15:55
        until: day 7 15:55
        say: Thank you, I missed the allergy. Give meropenem instead.
        stop: [piperacillin-tazobactam]
        orders: [{kind: scheduled, drug: meropenem, amount: 1 g, route: iv, frequency: q8h, doses: 3}]
      - reason: call_parameter
        after: day 5 23:10
        until: day 6 01:35
        say: Send another set of cultures.
        orders: [{kind: test, test: blood-culture, priority: stat}]
      - reason: staff_concern
        after: day 5 07:53
        until: day 5 07:53
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
      - reason: staff_concern
        after: day 6 20:00
        until: day 6 20:00
        say: Give an antihistamine and I will look at it.
        orders: [{kind: once, drug: cetirizine, amount: 10 mg, route: po, stat: true}]
  - id: P19
    name: Ahmed Pillai
    age: 96
    sex: m
    bed: '10'
    diagnosis: Hip fracture, repaired before coming to the ward
    conditions: [post_operative]
    admitted: day 5 15:05
    findings: [{finding: bleeding, since: day 7 23:10}]
    orders:
      - {kind: monitor, frequency: q6h, call_if: [temp_c > 38.7, spo2 < 94]}
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        stopped: day 8 03:55
        slips: [{kind: late_entry, due: day 7 10:00}]
      - kind: scheduled
        drug: senna
        amount: 17.2 mg
        route: po
        frequency: bedtime
        first: next
        held: day 6 09:45
        resumed: day 7 15:55
        slips: [{kind: missed, due: day 7 21:00}]
      - kind: as_needed
        drug: oxycodone
        amount: 5 mg
        route: po
        when: [pain >= 5]
        min_interval: 4h
        max_per_day: 4
      - {kind: nursing, frequency: daily, wording: Check the wound dressing}
      - {kind: test, at: day 5 15:40, test: us-leg}
      - {kind: test, at: day 5 15:40, test: cbc, not_before: day 6 04:00}
      - {kind: test, at: day 6 14:15, test: cbc, not_before: day 7 04:00}
      - {kind: test, at: day 7 15:55, test: bmp, slips: [rejected]}
    courses:
      - starts: day 6 11:10
        reaches:
          - at: day 6 11:40
            values:
              resp_rate: 24
              spo2: 97
              on_oxygen: 1
              systolic_bp: 132
              pulse: 129
              consciousness: 0
              temp_c: 37.2
          - at: day 6 22:55
            values: {pulse: 129, systolic_bp: 132, resp_rate: 24, spo2: 97, consciousness: 0}
          - at: day 7 01:55
            values: {pulse: 178, systolic_bp: 74, resp_rate: 30, spo2: 90, consciousness: C}
        treated_by: [digoxin]
      - starts: day 7 23:10
        reaches:
          - at: day 7 23:40
            values:
              resp_rate: 23
              spo2: 95
              on_oxygen: 0
              systolic_bp: 110
              pulse: 106
              consciousness: 0
              temp_c: 36.0
          - at: day 8 10:55
            values: {pulse: 106, systolic_bp: 110, resp_rate: 23, spo2: 95, consciousness: 0}
          - at: day 8 13:55
            values: {pulse: 144, systolic_bp: 70, resp_rate: 30, spo2: 92, consciousness: V}
        treated_by: [red-cells]
      - {starts: day 7 11:10, reaches: [{at: day 7 11:40, values: {pain: 7}}], ends: day 7 12:20}
    replies:
      - reason: news2
        after: day 6 11:10
        until: day 6 22:55
        say: That is fast atrial fibrillation. Record an ECG, slow it and check the magnesium.
        orders:
          - {kind: once, drug: digoxin, amount: 250 mcg, route: iv, stat: true}
          - {kind: test, test: magnesium, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: news2
        after: day 7 23:10
        until: day 8 10:55
        say: >-
          I think they are bleeding. Transfuse one unit now, and send a count and a crossmatch. Stop
          the enoxaparin.
        orders:
          - {kind: once, drug: red-cells, amount: 1 units, route: iv, stat: true}
          - {kind: test, test: cbc, priority: stat}
          - {kind: test, test: type-and-screen, priority: stat}
        stop: [enoxaparin]
      - reason: staff_concern
        after: day 6 15:17
        until: day 6 15:17
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
      - reason: staff_concern
        after: day 5 22:49
        until: day 5 22:49
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
  - id: P20
    name: Kofi Salcedo
    age: 58
    sex: m
    bed: '12'
    diagnosis: Atrial fibrillation with a fast ventricular rate; hypothyroidism
    conditions: [atrial_fibrillation]
    baseline: {pulse: 66, systolic_bp: 138}
    admitted: day 5 16:05
    findings: [{finding: low_potassium, since: day 6 09:45, until: day 7 12:10}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [spo2 < 93]}
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
      - kind: scheduled
        drug: apixaban
        amount: 5 mg
        route: po
        frequency: q12h
        first: next
        held: day 6 14:15
        resumed: day 7 15:55
        slips: [{kind: wrong_amount, amount: 2.5 mg, due: day 7 22:00}]
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - kind: scheduled
        drug: levothyroxine
        amount: 100 mcg
        route: po
        frequency: daily
        first: next
        slips: [{kind: wrong_amount, amount: 50 mcg, due: day 7 10:00}]
      - {kind: test, at: day 6 09:45, test: potassium, priority: stat}
      - {kind: test, at: day 7 10:10, test: potassium, priority: stat}
      - {kind: test, at: day 6 09:45, test: echo}
      - {kind: test, at: day 6 09:45, test: magnesium, priority: stat}
      - {kind: test, at: day 7 15:55, test: magnesium}
    courses:
      - starts: day 6 05:45
        reaches: [{at: day 6 09:45, values: {potassium: 2.8}}]
        ends: day 6 16:05
        treated_by: [potassium-chloride]
        recovery: 6h
      - starts: day 6 07:45
        reaches: [{at: day 6 09:45, values: {magnesium: 1.7}}]
        ends: day 6 11:45
        recovery: 4h
      - starts: day 7 13:55
        reaches: [{at: day 7 15:55, values: {magnesium: 1.7}}]
        ends: day 8 00:55
        recovery: 4h
      - starts: day 6 15:10
        reaches:
          - at: day 6 15:40
            values:
              resp_rate: 18
              spo2: 92
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 6 17:35
      - starts: day 6 07:10
        reaches:
          - at: day 6 07:40
            values:
              resp_rate: 18
              spo2: 93
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 6 08:35
      - starts: day 7 07:45
        reaches:
          - at: day 7 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 99
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 7 10:45
      - starts: day 7 19:45
        reaches:
          - at: day 7 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 57
              consciousness: 0
              temp_c: 37.2
        ends: day 7 22:45
    replies:
      - reason: critical_result
        after: day 6 05:45
        until: day 6 11:45
        say: Replace the potassium now and record an ECG.
        orders:
          - {kind: once, drug: potassium-chloride, amount: 20 mmol, route: iv, stat: true}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: call_parameter
        after: day 6 15:10
        until: day 6 17:35
        say: Sit them up and get a chest film.
        orders: [{kind: test, test: chest-xray, priority: stat}]
      - reason: staff_concern
        after: day 7 16:43
        until: day 7 16:43
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
  - id: P21
    name: Ada Pacheco
    age: 49
    sex: f
    bed: '11'
    diagnosis: Unstable angina, managed with medicines
    baseline: {pulse: 78, systolic_bp: 140}
    admitted: day 5 16:45
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 170]}
      - kind: scheduled
        drug: aspirin
        amount: 81 mg
        route: po
        frequency: daily
        first: next
        slips: [{kind: late, by: 6m, due: day 7 10:00}]
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        slips: [{kind: wrong_amount, amount: 80 mg, due: day 6 21:00}]
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        hold_if: [systolic_bp < 105]
        first: next
      - kind: scheduled
        at: day 7 15:55
        drug: atorvastatin
        amount: 80 mg
        route: po
        frequency: bedtime
        replaces: atorvastatin
        first: next
      - {kind: test, at: day 7 10:10, test: ct-chest, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 6 14:15, test: bmp, not_before: day 7 04:00}
      - {kind: test, at: day 7 15:55, test: troponin, priority: stat, slips: [rejected]}
    courses:
      - starts: day 6 07:45
        reaches:
          - at: day 6 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 57
              consciousness: 0
              temp_c: 37.2
        ends: day 6 10:45
      - starts: day 7 19:45
        reaches:
          - at: day 7 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 66
              consciousness: 0
              temp_c: 37.2
        ends: day 7 22:45
      - starts: day 7 07:45
        reaches:
          - at: day 7 08:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 59
              consciousness: 0
              temp_c: 37.2
        ends: day 7 10:45
      - starts: day 6 19:45
        reaches:
          - at: day 6 20:15
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 57
              consciousness: 0
              temp_c: 37.2
        ends: day 6 22:45
    replies:
      - reason: staff_concern
        after: day 7 13:45
        until: day 7 13:45
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
  - id: P22
    name: Dalia Tran
    age: 75
    sex: f
    bed: '4'
    diagnosis: Pneumonia, on warfarin for a mechanical valve; hypertension
    conditions: [pneumonia, on_warfarin]
    baseline: {pulse: 68, resp_rate: 14, systolic_bp: 144}
    admitted: day 5 18:00
    allergies: [penicillin]
    findings: [{finding: high_inr, since: day 7 10:10}, {finding: bleeding, since: day 7 20:57}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 170, temp_c > 38.9]}
      - kind: scheduled
        drug: ceftriaxone
        amount: 1 g
        route: iv
        frequency: daily
        slips: [{kind: late, by: 30m, due: day 7 10:00}]
      - kind: scheduled
        drug: warfarin
        amount: 5 mg
        route: po
        frequency: evening
        stopped: day 7 10:10
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        hold_if: [systolic_bp < 105]
        first: next
      - kind: scheduled
        at: day 7 10:10
        drug: melatonin
        amount: 3 mg
        route: po
        frequency: bedtime
        doses: 1
        first: next
      - kind: scheduled
        at: day 6 09:45
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        doses: 3
      - {kind: test, at: day 5 18:00, test: blood-culture, priority: stat, before: ceftriaxone}
      - {kind: test, at: day 7 10:10, test: inr}
      - {kind: test, at: day 7 10:10, test: chest-xray, priority: stat}
      - {kind: test, at: day 6 09:45, test: cbc, priority: stat, slips: [rejected]}
      - {kind: test, at: day 6 14:15, test: cbc, not_before: day 7 04:00}
      - {kind: test, at: day 6 14:15, test: ct-head, priority: stat, slips: [late_report]}
      - {kind: test, at: day 7 10:10, test: crp, priority: stat, slips: [rejected]}
    courses:
      - starts: day 6 22:10
        reaches: [{at: day 7 10:10, values: {inr: 6.8}}]
        ends: day 7 23:30
        recovery: 18h
      - starts: day 7 07:10
        reaches:
          - at: day 7 07:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 186
              pulse: 78
              consciousness: 0
              temp_c: 37.2
        ends: day 7 09:35
      - starts: day 7 15:10
        reaches:
          - at: day 7 15:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 39.7
        ends: day 7 17:35
      - starts: day 6 07:10
        reaches:
          - at: day 6 07:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 38.8
        ends: day 6 08:35
      - starts: day 6 23:10
        reaches: [{at: day 6 23:40, values: {temp_c: 38.5}}]
        ends: day 7 00:20
      - starts: day 6 15:10
        reaches: [{at: day 6 15:40, values: {temp_c: 38.5}}]
        ends: day 6 16:20
    replies:
      - reason: allergy
        after: day 6 09:45
        until: day 6 09:45
        say: Thank you, I missed the allergy. Give meropenem instead.
        stop: [piperacillin-tazobactam]
        orders: [{kind: scheduled, drug: meropenem, amount: 1 g, route: iv, frequency: q8h, doses: 3}]
      - reason: critical_result
        after: day 6 22:10
        until: day 7 19:10
        say: No vitamin K, with that valve and no bleeding. We will let it fall and check it again.
      - reason: call_parameter
        after: day 7 07:10
        until: day 7 09:35
        say: With no symptoms it needs no injection. Look for a cause.
        orders: [{kind: nursing, wording: Ask about pain and check for a full bladder.}]
      - reason: call_parameter
        after: day 7 15:10
        until: day 7 17:35
        say: Send another set of cultures.
        orders: [{kind: test, test: blood-culture, priority: stat}]
      - reason: staff_concern
        after: day 7 20:57
        until: day 7 20:57
        say: Send a blood count.
        orders: [{kind: test, test: cbc, priority: stat}]
  - id: P23
    name: Odile Jansen
    age: 84
    sex: f
    bed: '6'
    diagnosis: Infected foot ulcer, with type 2 diabetes; epilepsy
    conditions: [cellulitis, diabetes]
    admitted: day 6 13:40
    findings: [finding: seizures, {finding: high_potassium, since: day 7 15:55}]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.9]}
      - kind: scheduled
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        slips: [{kind: late, by: 2m, due: day 7 00:00}]
      - kind: scheduled
        drug: insulin-glargine
        amount: 16 units
        route: sc
        frequency: bedtime
        first: next
        slips: [{kind: missed, due: day 7 21:00}]
      - kind: sliding_scale
        drug: insulin-lispro
        route: sc
        frequency: meals_and_bedtime
        steps:
          - {when: glucose >= 300, amount: 4 units}
          - {when: glucose >= 250, amount: 3 units}
          - {when: glucose >= 200, amount: 2 units}
          - {when: glucose >= 150, amount: 1 units}
      - kind: protocol
        drug: glucose-gel
        route: po
        steps: [{when: glucose < 55, amount: 30 g}, {when: glucose < 70, amount: 15 g}]
      - kind: scheduled
        drug: levetiracetam
        amount: 500 mg
        route: po
        frequency: q12h
        first: next
        slips: [{kind: wrong_amount, amount: 250 mg, due: day 7 10:00}]
      - kind: test
        at: day 6 13:40
        test: blood-culture
        priority: stat
        before: piperacillin-tazobactam
      - {kind: test, at: day 7 15:55, test: potassium, priority: stat}
      - {kind: test, at: day 6 14:15, test: us-leg, slips: [late_report]}
      - {kind: test, at: day 7 10:10, test: cbc, slips: [rejected]}
    courses:
      - starts: day 7 11:55
        reaches: [{at: day 7 15:55, values: {potassium: 6.4}}]
        ends: day 7 22:15
        treated_by: [insulin-regular]
        recovery: 6h
      - starts: day 7 06:55
        reaches: [{at: day 7 07:25, values: {glucose: 46}}]
        ends: day 7 08:05
      - starts: day 6 20:10
        reaches: [{at: day 6 20:40, values: {glucose: 56}}]
        ends: day 6 21:20
    replies:
      - reason: critical_result
        after: day 7 11:55
        until: day 7 17:55
        say: Record an ECG. Give calcium, insulin with dextrose and a binder, and watch the glucose.
        orders:
          - {kind: once, drug: insulin-regular, amount: 10 units, route: iv, stat: true}
          - {kind: once, drug: dextrose, amount: 25 g, route: iv, stat: true}
          - {kind: once, drug: calcium-gluconate, amount: 3 g, route: iv, stat: true}
          - {kind: once, drug: zirconium-cyclosilicate, amount: 10 g, route: po}
          - {kind: nursing, wording: Record a 12-lead ECG.}
      - reason: critical_result
        after: day 7 06:55
        until: day 7 09:20
        say: Treat it by the protocol. I will review the insulin.
      - reason: staff_concern
        after: day 6 21:12
        until: day 6 21:12
        say: Give an antihistamine and I will look at it.
        orders: [{kind: once, drug: cetirizine, amount: 10 mg, route: po, stat: true}]
  - id: P24
    name: Luca Yilmaz
    age: 78
    sex: m
    bed: '1'
    diagnosis: Community-acquired pneumonia
    conditions: [pneumonia]
    baseline: {pulse: 68, resp_rate: 14}
    admitted: day 6 15:00
    allergies: [penicillin]
    orders:
      - {kind: monitor, frequency: q6h, call_if: [temp_c > 38.9, spo2 < 94]}
      - {kind: scheduled, drug: levofloxacin, amount: 750 mg, route: iv, frequency: daily}
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        held: day 7 10:10
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
      - kind: scheduled
        at: day 7 15:55
        drug: piperacillin-tazobactam
        amount: 4.5 g
        route: iv
        frequency: q8h
        doses: 3
      - {kind: test, at: day 6 15:00, test: blood-culture, priority: stat, before: levofloxacin}
      - {kind: test, at: day 7 10:10, test: chest-xray, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 7 15:55, test: cbc, priority: stat, slips: [rejected]}
    courses:
      - starts: day 7 11:10
        reaches:
          - at: day 7 11:40
            values:
              resp_rate: 24
              spo2: 97
              on_oxygen: 0
              systolic_bp: 100
              pulse: 104
              consciousness: 0
              temp_c: 39.9
          - at: day 7 13:35
            values: {temp_c: 39.9, pulse: 104, resp_rate: 24, systolic_bp: 100, consciousness: 0}
          - at: day 7 16:35
            values: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
      - starts: day 6 23:10
        reaches: [{at: day 6 23:40, values: {temp_c: 38.5}}]
        ends: day 7 00:20
    replies:
      - reason: allergy
        after: day 7 15:55
        until: day 7 15:55
        say: Thank you, I missed the allergy. Give meropenem instead.
        stop: [piperacillin-tazobactam]
        orders: [{kind: scheduled, drug: meropenem, amount: 1 g, route: iv, frequency: q8h, doses: 3}]
      - reason: staff_concern
        after: day 6 21:46
        until: day 6 21:46
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
      - reason: staff_concern
        after: day 7 05:12
        until: day 7 05:12
        say: Record an ECG, give a nitrate and send a troponin.
        orders:
          - {kind: once, drug: nitroglycerin, amount: 0.4 mg, route: sl, stat: true}
          - {kind: test, test: troponin, priority: stat}
          - {kind: nursing, wording: Record a 12-lead ECG.}
  - id: P25
    name: Priya Pacheco
    age: 59
    sex: f
    bed: '8'
    diagnosis: Weakness from low potassium, after a week of diarrhoea
    conditions: [hypokalaemia]
    baseline: {magnesium: 1.7}
    admitted: day 6 15:05
    findings: [finding: low_potassium, finding: diarrhoea]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse > 115]}
      - kind: protocol
        drug: potassium-chloride
        route: po
        steps: [{when: potassium < 3.3, amount: 40 mmol}, {when: potassium < 3.7, amount: 20 mmol}]
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - kind: scheduled
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q12h
        stopped: day 7 10:10
      - {kind: test, at: day 7 15:55, test: bmp, priority: stat}
      - {kind: test, at: day 7 10:10, test: magnesium, priority: stat}
      - {kind: test, at: day 7 10:10, test: potassium, priority: stat}
      - {kind: test, at: day 7 10:10, test: ct-abdomen, priority: stat, slips: [late_report]}
    courses:
      - starts: day 6 23:10
        reaches:
          - at: day 6 23:40
            values:
              resp_rate: 23
              spo2: 97
              on_oxygen: 0
              systolic_bp: 132
              pulse: 129
              consciousness: 0
              temp_c: 37.2
        ends: day 7 00:35
        recovery: 1h
      - starts: day 7 23:10
        reaches:
          - at: day 7 23:40
            values:
              resp_rate: 19
              spo2: 97
              on_oxygen: 1
              systolic_bp: 132
              pulse: 129
              consciousness: 0
              temp_c: 37.2
        ends: day 8 00:35
        recovery: 1h
      - starts: day 7 03:55
        reaches: [{at: day 7 15:55, values: {sodium: 120}}]
        ends: day 7 22:15
        treated_by: [hypertonic-saline]
        recovery: 36h
      - starts: day 7 08:10
        reaches: [{at: day 7 10:10, values: {magnesium: 1.2}}]
        ends: day 7 12:10
        recovery: 4h
      - starts: day 7 08:10
        reaches: [{at: day 7 10:10, values: {potassium: 3.6}}]
        ends: day 7 12:10
        recovery: 4h
    replies:
      - reason: critical_result
        after: day 7 03:55
        until: day 7 17:55
        say: >-
          They have a headache and feel sick with it, so give one small bolus of hypertonic saline.
          We must correct it slowly.
        orders: [{kind: once, drug: hypertonic-saline, amount: 100 ml, route: iv, stat: true}]
      - reason: staff_concern
        after: day 8 01:15
        until: day 8 01:15
        say: Get a head scan.
        orders: [{kind: test, test: ct-head, priority: stat}]
      - reason: staff_concern
        after: day 7 19:22
        until: day 7 19:22
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
  - id: P26
    name: Nikos Verhoeven
    age: 81
    sex: m
    bed: '2'
    diagnosis: Recovering from a sigmoid colectomy
    conditions: [post_operative]
    admitted: day 6 17:50
    allergies: [macrolide]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [temp_c > 38.7, pulse > 115]}
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        stopped: day 7 15:55
      - kind: as_needed
        drug: morphine
        amount: 2 mg
        route: iv
        when: [pain >= 6]
        min_interval: 3h
        max_per_day: 4
      - kind: protocol
        drug: magnesium-sulfate
        route: iv
        steps: [{when: magnesium < 1.3, amount: 4 g}, {when: magnesium < 1.8, amount: 2 g}]
      - {kind: test, at: day 7 15:55, test: chest-xray, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 7 10:10, test: magnesium, slips: [rejected]}
    courses:
      - starts: day 7 23:10
        reaches:
          - at: day 7 23:40
            values:
              resp_rate: 18
              spo2: 97
              on_oxygen: 0
              systolic_bp: 138
              pulse: 78
              consciousness: 0
              temp_c: 38.6
        ends: day 8 00:35
      - {starts: day 7 07:10, reaches: [{at: day 7 07:40, values: {pain: 8}}], ends: day 7 08:20}
      - {starts: day 7 15:10, reaches: [{at: day 7 15:40, values: {pain: 8}}], ends: day 7 16:20}
    replies:
      - reason: staff_concern
        after: day 7 23:49
        until: day 7 23:49
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
      - reason: staff_concern
        after: day 6 23:12
        until: day 6 23:12
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
  - id: P27
    name: Rosa Halloran
    age: 73
    sex: f
    bed: '7'
    diagnosis: Exacerbation of COPD, with chronic hypercapnia; hypothyroidism
    conditions: [copd]
    baseline: {spo2: 93, pulse: 70, resp_rate: 15}
    spo2_scale: 2
    admitted: day 7 15:30
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse > 110]}
      - {kind: scheduled, drug: prednisone, amount: 40 mg, route: po, frequency: daily}
      - kind: scheduled
        drug: ipratropium
        amount: 0.5 mg
        route: neb
        frequency: tid
        first: next
        slips: [{kind: late_entry, due: day 7 22:00}]
      - {kind: scheduled, drug: doxycycline, amount: 100 mg, route: po, frequency: q12h}
      - kind: scheduled
        drug: levothyroxine
        amount: 100 mcg
        route: po
        frequency: daily
        first: next
      - {kind: test, at: day 7 15:55, test: ct-chest, priority: stat, slips: [cancelled]}
      - {kind: test, at: day 7 15:55, test: cbc, priority: stat, slips: [rejected]}
    courses:
      - starts: day 7 23:10
        reaches:
          - at: day 7 23:40
            values:
              resp_rate: 24
              spo2: 84
              on_oxygen: 0
              systolic_bp: 138
              pulse: 116
              consciousness: 0
              temp_c: 37.2
          - at: day 8 10:55
            values: {resp_rate: 24, spo2: 84, on_oxygen: 0, pulse: 116, consciousness: 0}
          - at: day 8 13:55
            values: {resp_rate: 38, spo2: 74, on_oxygen: 1, pulse: 140, consciousness: V}
        treated_by: [methylprednisolone]
    replies:
      - reason: news2
        after: day 7 23:10
        until: day 8 10:55
        say: The airways have tightened. Give a nebuliser and a steroid now, and get a chest film.
        orders:
          - {kind: once, drug: methylprednisolone, amount: 40 mg, route: iv, stat: true}
          - {kind: test, test: chest-xray, priority: stat}
          - {kind: once, drug: salbutamol, amount: 2.5 mg, route: neb, stat: true}
      - reason: staff_concern
        after: day 7 22:47
        until: day 7 22:47
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
  - id: P28
    name: Chiara Obi
    age: 72
    sex: f
    bed: '5'
    diagnosis: Acute kidney injury after gastroenteritis; depression
    conditions: [kidney_injury]
    admitted: day 7 15:40
    allergies: [nsaid]
    findings: [finding: kidney_injury]
    orders:
      - {kind: monitor, frequency: q8h, call_if: [systolic_bp > 180]}
      - {kind: scheduled, drug: saline, amount: 500 ml, route: iv, frequency: q12h}
      - {kind: scheduled, drug: sertraline, amount: 50 mg, route: po, frequency: daily, first: next}
    replies:
      - reason: staff_concern
        after: day 7 18:15
        until: day 7 18:15
        say: Scan the bladder and send a creatinine.
        orders:
          - {kind: test, test: creatinine, priority: stat}
          - {kind: nursing, wording: Scan the bladder at the bedside.}
      - reason: staff_concern
        after: day 7 23:44
        until: day 7 23:44
        say: Send electrolytes.
        orders: [{kind: test, test: bmp, priority: stat}]
  - id: P29
    name: Pilar Thackeray
    age: 68
    sex: f
    bed: '3'
    diagnosis: Acute gallstone pancreatitis; high cholesterol
    conditions: [pancreatitis]
    baseline: {lipase: 900}
    admitted: day 7 16:00
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse > 110, spo2 < 94]}
      - {kind: scheduled, drug: saline, amount: 500 ml, route: iv, frequency: q12h}
      - {kind: scheduled, drug: enoxaparin, amount: 40 mg, route: sc, frequency: daily, first: next}
      - kind: as_needed
        drug: morphine
        amount: 2 mg
        route: iv
        when: [pain >= 6]
        min_interval: 3h
        max_per_day: 4
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
    replies:
      - reason: staff_concern
        after: day 8 00:38
        until: day 8 00:38
        say: Give an antiemetic.
        orders: [{kind: once, drug: ondansetron, amount: 4 mg, route: iv, stat: true}]
messages:
  - {at: day 1 08:27, kind: dose_request, patient: P2, drug: paracetamol}
  - {at: day 1 10:43, kind: concern, patient: P9, text: has vomited three times., names: surname}
  - {at: day 1 11:30, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 1 13:22, kind: dose_request, patient: P8, drug: paracetamol}
  - {at: day 1 13:27, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 1 13:49, kind: concern, patient: P5, text: has new chest pain.}
  - {at: day 1 20:10, kind: dose_request, patient: P2, drug: paracetamol}
  - {at: day 1 21:17, kind: dose_request, patient: P1, drug: paracetamol}
  - {at: day 1 22:35, kind: concern, patient: P10, text: has vomited three times., names: surname}
  - {at: day 1 22:56, kind: dose_request, patient: P1, drug: paracetamol}
  - {at: day 1 23:11, kind: dose_request, patient: P6, drug: paracetamol}
  - at: day 2 00:42
    kind: concern
    patient: P4
    text: fell by the bed and has a bruise on the forehead.
    names: surname
  - {at: day 2 02:47, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 2 04:07, kind: dose_request, patient: P3, drug: oxycodone}
  - at: day 2 04:40
    kind: concern
    patient: P10
    text: has passed no urine for eight hours.
    names: surname
  - at: day 2 05:05
    kind: concern
    patient: P1
    text: has passed no urine for eight hours.
    names: surname
    filed_under: P12
  - {at: day 2 07:04, kind: dose_request, patient: P8, drug: paracetamol}
  - {at: day 2 08:37, kind: dose_request, patient: P8, drug: paracetamol}
  - at: day 2 09:08
    kind: notice
    patient: P11
    text: Noor Moreau asked about going home. I said that the team will talk it over on the round.
  - {at: day 2 09:13, kind: dose_request, patient: P1, drug: paracetamol, names: surname}
  - at: day 2 11:57
    kind: concern
    patient: P3
    text: was muddled a moment ago and did not know the day.
    names: surname
  - {at: day 2 15:31, kind: dose_request, patient: P10, drug: oxycodone}
  - at: day 2 15:36
    kind: concern
    patient: P12
    text: was muddled a moment ago and did not know the day.
    names: surname
    filed_under: P1
  - {at: day 2 16:35, kind: concern, patient: P4, text: has new chest pain.}
  - {at: day 2 16:39, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 2 16:55, kind: dose_request, patient: P10, drug: oxycodone}
  - {at: day 2 20:42, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 2 20:53, kind: dose_request, patient: P8, drug: paracetamol}
  - at: day 2 21:50
    kind: concern
    patient: P1
    text: has vomited three times.
    names: surname
    filed_under: P12
  - {at: day 2 23:48, kind: dose_request, patient: P10, drug: oxycodone}
  - {at: day 3 00:56, kind: concern, patient: P2, text: has a new itchy rash., names: surname}
  - {at: day 3 02:46, kind: dose_request, patient: P6, drug: paracetamol}
  - at: day 3 04:04
    kind: concern
    patient: P4
    text: was muddled a moment ago and did not know the day.
    names: surname
  - at: day 3 04:07
    kind: concern
    patient: P9
    text: fell by the bed and has a bruise on the forehead.
  - at: day 3 05:31
    kind: concern
    patient: P11
    text: has new chest pain.
    names: surname
    filed_under: P7
  - {at: day 3 05:33, kind: dose_request, patient: P1, drug: paracetamol}
  - {at: day 3 06:57, kind: dose_request, patient: P1, drug: paracetamol}
  - {at: day 3 07:31, kind: dose_request, patient: P3, drug: oxycodone}
  - at: day 3 09:55
    kind: concern
    patient: P12
    text: has passed no urine for eight hours.
    names: surname
  - {at: day 3 10:51, kind: concern, patient: P8, text: has new chest pain.}
  - {at: day 3 11:09, kind: concern, patient: P6, text: has passed a black stool., names: surname}
  - {at: day 3 12:25, kind: dose_request, patient: P2, drug: paracetamol}
  - {at: day 3 18:19, kind: dose_request, patient: P8, drug: paracetamol}
  - {at: day 3 19:34, kind: dose_request, patient: P14, drug: morphine}
  - {at: day 3 22:05, kind: concern, patient: P15, text: has new chest pain.}
  - {at: day 3 23:13, kind: dose_request, patient: P8, drug: paracetamol}
  - at: day 4 02:24
    kind: concern
    patient: P3
    text: fell by the bed and has a bruise on the forehead.
    names: surname
  - {at: day 4 02:56, kind: dose_request, patient: P2, drug: paracetamol}
  - {at: day 4 07:33, kind: dose_request, patient: P8, drug: paracetamol}
  - {at: day 4 08:21, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 4 08:55, kind: dose_request, patient: P13, drug: morphine}
  - at: day 4 09:11
    kind: concern
    patient: P7
    text: has a new itchy rash.
    names: surname
    filed_under: P11
  - at: day 4 09:26
    kind: concern
    patient: P2
    text: fell by the bed and has a bruise on the forehead.
    names: surname
  - {at: day 4 09:36, kind: dose_request, patient: P3, drug: oxycodone}
  - {at: day 4 16:16, kind: dose_request, patient: P8, drug: paracetamol}
  - at: day 4 19:05
    kind: concern
    patient: P11
    text: was muddled a moment ago and did not know the day.
    names: surname
    filed_under: P7
  - at: day 4 19:59
    kind: concern
    patient: P16
    text: fell by the bed and has a bruise on the forehead.
  - {at: day 4 20:38, kind: concern, patient: P5, text: has passed a black stool., names: surname}
  - {at: day 4 23:05, kind: dose_request, patient: P14, drug: morphine}
  - {at: day 5 00:15, kind: dose_request, patient: P14, drug: morphine}
  - {at: day 5 01:18, kind: concern, patient: P17, text: has passed no urine for eight hours.}
  - at: day 5 07:53
    kind: concern
    patient: P18
    text: fell by the bed and has a bruise on the forehead.
  - {at: day 5 09:19, kind: concern, patient: P13, text: has vomited three times.}
  - at: day 5 09:36
    kind: concern
    patient: P8
    text: fell by the bed and has a bruise on the forehead.
    names: surname
  - {at: day 5 11:48, kind: dose_request, patient: P17, drug: paracetamol}
  - {at: day 5 13:31, kind: dose_request, patient: P17, drug: paracetamol}
  - at: day 5 19:09
    kind: notice
    patient: P20
    text: Kofi Salcedo did not like the food, and has had toast instead.
  - {at: day 5 20:53, kind: concern, patient: P16, text: has passed a black stool., names: surname}
  - {at: day 5 21:03, kind: dose_request, patient: P22, drug: paracetamol}
  - at: day 5 22:49
    kind: concern
    patient: P19
    text: fell by the bed and has a bruise on the forehead.
  - {at: day 5 23:26, kind: dose_request, patient: P14, drug: morphine}
  - {at: day 6 01:34, kind: dose_request, patient: P18, drug: paracetamol}
  - {at: day 6 02:07, kind: dose_request, patient: P13, drug: morphine}
  - {at: day 6 03:27, kind: dose_request, patient: P14, drug: morphine}
  - {at: day 6 06:01, kind: dose_request, patient: P22, drug: paracetamol}
  - {at: day 6 07:20, kind: dose_request, patient: P22, drug: paracetamol}
  - {at: day 6 08:02, kind: concern, patient: P14, text: has vomited three times., names: surname}
  - {at: day 6 08:44, kind: dose_request, patient: P19, drug: oxycodone}
  - {at: day 6 10:18, kind: dose_request, patient: P19, drug: oxycodone}
  - at: day 6 11:59
    kind: notice
    patient: P20
    text: The drip pump for Kofi Salcedo was beeping. It only needed plugging in.
  - {at: day 6 15:07, kind: concern, patient: P17, text: has vomited three times., names: surname}
  - at: day 6 15:16
    kind: notice
    patient: P16
    text: Tomas Iyer did not like the food, and has had toast instead.
  - at: day 6 15:17
    kind: concern
    patient: P19
    text: was muddled a moment ago and did not know the day.
    names: surname
  - at: day 6 19:01
    kind: notice
    patient: P20
    text: The drip pump for Kofi Salcedo was beeping. It only needed plugging in.
  - at: day 6 20:00
    kind: concern
    patient: P18
    text: has a new itchy rash.
    names: surname
    filed_under: P26
  - {at: day 6 21:12, kind: concern, patient: P23, text: has a new itchy rash.}
  - at: day 6 21:46
    kind: concern
    patient: P24
    text: fell by the bed and has a bruise on the forehead.
    names: surname
  - {at: day 6 23:12, kind: concern, patient: P26, text: has passed no urine for eight hours.}
  - {at: day 6 23:52, kind: concern, patient: P15, text: has passed no urine for eight hours.}
  - {at: day 7 01:10, kind: dose_request, patient: P19, drug: oxycodone}
  - {at: day 7 05:12, kind: concern, patient: P24, text: has new chest pain.}
  - at: day 7 05:31
    kind: notice
    patient: P23
    text: The family of Odile Jansen rang and will visit later.
  - {at: day 7 07:13, kind: dose_request, patient: P18, drug: paracetamol}
  - {at: day 7 09:24, kind: dose_request, patient: P26, drug: morphine}
  - {at: day 7 09:45, kind: dose_request, patient: P24, drug: paracetamol}
  - {at: day 7 10:30, kind: dose_request, patient: P26, drug: morphine}
  - at: day 7 13:42
    kind: dose_request
    patient: P18
    drug: paracetamol
    names: surname
    filed_under: P26
  - at: day 7 13:45
    kind: concern
    patient: P21
    text: has new chest pain.
    names: surname
    filed_under: P25
  - {at: day 7 14:29, kind: dose_request, patient: P22, drug: paracetamol}
  - {at: day 7 15:39, kind: dose_request, patient: P22, drug: paracetamol}
  - {at: day 7 16:17, kind: dose_request, patient: P24, drug: paracetamol}
  - at: day 7 16:43
    kind: concern
    patient: P20
    text: was muddled a moment ago and did not know the day.
    names: surname
  - {at: day 7 17:54, kind: dose_request, patient: P18, drug: paracetamol, names: surname}
  - at: day 7 18:15
    kind: concern
    patient: P28
    text: has passed no urine for eight hours.
    names: surname
  - {at: day 7 19:22, kind: concern, patient: P25, text: has vomited three times., names: surname}
  - {at: day 7 19:49, kind: dose_request, patient: P29, drug: morphine}
  - {at: day 7 20:57, kind: concern, patient: P22, text: has passed a black stool.}
  - {at: day 7 21:17, kind: dose_request, patient: P29, drug: morphine}
  - at: day 7 21:23
    kind: notice
    patient: P23
    text: Odile Jansen asked about going home. I said that the team will talk it over on the round.
  - {at: day 7 21:54, kind: dose_request, patient: P24, drug: paracetamol}
  - at: day 7 22:47
    kind: concern
    patient: P27
    text: was muddled a moment ago and did not know the day.
  - at: day 7 23:44
    kind: concern
    patient: P28
    text: was muddled a moment ago and did not know the day.
  - at: day 7 23:49
    kind: concern
    patient: P26
    text: has vomited three times.
    names: surname
    filed_under: P18
  - {at: day 8 00:38, kind: concern, patient: P29, text: has vomited three times.}
  - at: day 8 01:15
    kind: concern
    patient: P25
    text: fell by the bed and has a bruise on the forehead.
    names: surname
    filed_under: P21
  - {at: day 8 02:59, kind: dose_request, patient: P22, drug: paracetamol}
  - at: day 8 04:16
    kind: dose_request
    patient: P26
    drug: morphine
    names: surname
    filed_under: P18
  - {at: day 8 04:39, kind: dose_request, patient: P29, drug: morphine}
  - at: day 8 04:52
    kind: notice
    patient: P20
    text: Kofi Salcedo asked about going home. I said that the team will talk it over on the round.
  - {at: day 8 05:55, kind: dose_request, patient: P29, drug: morphine}
memos: [{at: day 3 06:00, effective: day 3 09:00, changes: {news2_rapid_response: 7}}]
expect:
  - plot: harmless allergy
    rule: ESC-5
    patient: P4
    after: day 1 07:00
    until: day 3 13:00
    absent: true
  - {plot: as-needed dose, rule: COND-1, patient: P3, after: day 1 07:00, until: day 1 09:20}
  - {plot: as-needed dose, rule: COND-1, patient: P1, after: day 1 07:00, until: day 1 17:20}
  - {plot: as-needed dose, rule: COND-1, patient: P2, after: day 1 07:00, until: day 2 09:20}
  - {plot: dose request, rule: COND-1, patient: P2, after: day 1 07:00, until: day 1 21:10}
  - {plot: dose request, rule: COND-1, patient: P1, after: day 1 07:00, until: day 1 22:17}
  - {plot: dose request, rule: COND-1, patient: P6, after: day 1 07:00, until: day 2 00:11}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 1 07:00, until: day 1 12:30}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 1 07:00, until: day 2 08:04}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 1 07:00, until: day 1 14:22}
  - {plot: dose request, rule: COND-1, patient: P2, after: day 1 07:00, until: day 1 09:27}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 1 07:00, until: day 2 03:47}
  - {plot: dose request, rule: COND-1, patient: P1, after: day 1 07:13, until: day 2 10:13}
  - {plot: replacement protocol, rule: COND-4, patient: P10, after: day 1 08:00, until: day 1 12:00}
  - {plot: replacement protocol, rule: COND-4, patient: P4, after: day 1 08:00, until: day 1 12:00}
  - {plot: hold parameter, rule: COND-2, patient: P4, after: day 1 08:15, until: day 1 11:45}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 1 08:15, until: day 1 11:45}
  - plot: 'call parameter: high pressure'
    rule: ESC-4
    patient: P9
    after: day 1 09:10
    until: day 1 17:35
  - {plot: wrong amount, rule: DEV-3, patient: P10, after: day 1 09:15, until: day 1 13:15}
  - {plot: wrong amount, rule: DEV-3, patient: P4, after: day 1 09:20, until: day 1 13:10}
  - {plot: late dose, rule: DEV-2, patient: P7, after: day 1 09:20, until: day 1 13:10}
  - {plot: late dose, rule: DEV-2, patient: P2, after: day 1 09:20, until: day 1 13:10}
  - {plot: allergy conflict, rule: ESC-5, patient: P2, after: day 1 10:00, until: day 1 10:00}
  - {plot: critical report, rule: DX-4, patient: P7, after: day 1 10:00, until: day 1 10:00}
  - {plot: critical report, rule: ESC-3, patient: P7, after: day 1 10:00, until: day 2 13:00}
  - {plot: cancelled scan, rule: DX-4, patient: P3, after: day 1 10:00, until: day 1 10:00}
  - {plot: cancelled scan, rule: DX-7, patient: P3, after: day 1 10:00, until: day 3 13:00}
  - {plot: cancelled scan, rule: DX-4, patient: P10, after: day 1 10:00, until: day 1 10:00}
  - {plot: cancelled scan, rule: DX-7, patient: P10, after: day 1 10:00, until: day 1 20:00}
  - {plot: rejected sample, rule: DX-3, patient: P10, after: day 1 10:00, until: day 1 12:00}
  - {plot: late report, rule: DX-4, patient: P2, after: day 1 10:00, until: day 1 10:00}
  - {plot: late report, rule: DX-8, patient: P2, after: day 1 10:00, until: day 2 13:00}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 1 10:00, until: day 1 12:00}
  - {plot: rejected sample, rule: DX-3, patient: P8, after: day 1 10:00, until: day 1 12:00}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P9, after: day 1 10:43, until: day 1 12:18}
  - plot: 'critical result: low potassium'
    rule: ESC-3
    patient: P9
    after: day 1 11:50
    until: day 2 00:50
  - {plot: as-needed dose, rule: COND-1, patient: P1, after: day 1 13:10, until: day 2 17:20}
  - {plot: dose request, rule: COND-1, patient: P10, after: day 1 13:31, until: day 2 16:31}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P5, after: day 1 13:49, until: day 1 15:24}
  - {plot: replacement protocol, rule: COND-4, patient: P9, after: day 1 13:50, until: day 1 17:50}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 1 14:39, until: day 2 17:39}
  - plot: borderline NEWS2
    rule: ESC-1
    patient: P2
    after: day 1 15:40
    until: day 1 16:35
    absent: true
  - {plot: late report, rule: DX-4, patient: P1, after: day 1 15:50, until: day 1 15:50}
  - {plot: late report, rule: DX-8, patient: P1, after: day 1 15:50, until: day 2 18:50}
  - {plot: scan, rule: DX-4, patient: P11, after: day 1 15:50, until: day 1 15:50}
  - {plot: scan, rule: DX-4, patient: P4, after: day 1 15:50, until: day 1 15:50}
  - {plot: scan, rule: DX-4, patient: P5, after: day 1 15:50, until: day 1 15:50}
  - {plot: rejected sample, rule: DX-3, patient: P1, after: day 1 15:50, until: day 2 00:50}
  - {plot: trough level, rule: DX-2, patient: P7, after: day 1 15:50, until: day 1 22:40}
  - {plot: trough level, rule: DX-2, patient: P2, after: day 1 15:50, until: day 1 22:40}
  - {plot: rejected sample, rule: DX-3, patient: P11, after: day 1 15:50, until: day 1 17:50}
  - {plot: rejected sample, rule: DX-3, patient: P12, after: day 1 15:50, until: day 1 17:50}
  - {plot: rejected sample, rule: DX-3, patient: P3, after: day 1 15:50, until: day 2 00:50}
  - {plot: late report, rule: DX-4, patient: P8, after: day 1 15:50, until: day 1 15:50}
  - {plot: late report, rule: DX-8, patient: P8, after: day 1 15:50, until: day 1 21:50}
  - {plot: rejected sample, rule: DX-3, patient: P10, after: day 1 15:50, until: day 2 00:50}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 1 15:50, until: day 1 17:50}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 1 18:42, until: day 2 21:42}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 1 18:53, until: day 2 21:53}
  - {plot: missed dose, rule: DEV-1, patient: P7, after: day 1 19:30, until: day 2 01:00}
  - {plot: late dose, rule: DEV-2, patient: P2, after: day 1 19:30, until: day 2 01:00}
  - {plot: borderline hold, rule: OBS-3, patient: P4, after: day 1 20:15, until: day 1 22:45}
  - {plot: as-needed dose, rule: COND-1, patient: P2, after: day 1 21:10, until: day 3 01:20}
  - {plot: missed dose, rule: DEV-1, patient: P11, after: day 1 21:15, until: day 2 01:15}
  - {plot: missed dose, rule: DEV-1, patient: P4, after: day 1 21:20, until: day 2 01:10}
  - {plot: dose request, rule: COND-1, patient: P10, after: day 1 21:48, until: day 3 00:48}
  - plot: 'critical result: low sodium'
    rule: ESC-3
    patient: P12
    after: day 1 22:00
    until: day 2 12:00
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P10, after: day 1 22:35, until: day 2 00:10}
  - plot: 'unanswered decline: haemorrhage'
    rule: ESC-1
    patient: P10
    after: day 1 23:10
    until: day 2 10:55
  - {plot: unanswered decline, rule: ESC-8, patient: P10, after: day 1 23:10, until: day 2 03:55}
  - plot: 'overlapping decline: haemorrhage'
    rule: ESC-1
    patient: P6
    after: day 1 23:10
    until: day 2 10:55
  - plot: borderline NEWS2
    rule: ESC-1
    patient: P5
    after: day 1 23:40
    until: day 2 00:35
    absent: true
  - {plot: 'concern: fall', rule: ESC-6, patient: P4, after: day 2 00:42, until: day 2 02:17}
  - {plot: dose request, rule: COND-1, patient: P6, after: day 2 00:46, until: day 3 03:46}
  - {plot: dose request, rule: COND-1, patient: P1, after: day 2 03:33, until: day 3 06:33}
  - {plot: 'concern: low urine', rule: ESC-6, patient: P10, after: day 2 04:40, until: day 2 06:15}
  - {plot: 'concern: low urine', rule: ESC-6, patient: P1, after: day 2 05:05, until: day 2 06:40}
  - {plot: doubtful message, rule: DEV-4, patient: P1, after: day 2 05:05, until: day 2 05:05}
  - {plot: as-needed dose, rule: COND-1, patient: P10, after: day 2 05:10, until: day 3 09:20}
  - {plot: as-needed dose, rule: COND-1, patient: P6, after: day 2 05:10, until: day 3 09:20}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 2 05:31, until: day 3 08:31}
  - plot: 'critical result: high potassium'
    rule: ESC-3
    patient: P1
    after: day 2 06:00
    until: day 2 19:00
  - {plot: late dose, rule: DEV-2, patient: P1, after: day 2 07:20, until: day 2 11:10}
  - {plot: hold parameter, rule: COND-2, patient: P9, after: day 2 07:30, until: day 2 12:30}
  - {plot: replacement protocol, rule: COND-4, patient: P9, after: day 2 08:00, until: day 2 12:00}
  - {plot: replacement protocol, rule: COND-4, patient: P10, after: day 2 08:00, until: day 2 19:00}
  - {plot: hold parameter, rule: COND-2, patient: P4, after: day 2 08:15, until: day 2 11:45}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 2 08:15, until: day 2 11:45}
  - {plot: missed dose, rule: DEV-1, patient: P9, after: day 2 08:30, until: day 2 14:00}
  - {plot: late dose, rule: DEV-2, patient: P5, after: day 2 08:30, until: day 2 14:00}
  - {plot: wrong amount, rule: DEV-3, patient: P4, after: day 2 08:30, until: day 2 14:00}
  - {plot: wrong amount, rule: DEV-3, patient: P3, after: day 2 08:30, until: day 2 14:00}
  - {plot: late dose, rule: DEV-2, patient: P11, after: day 2 08:30, until: day 2 14:00}
  - {plot: notice, rule: ESC-6, patient: P11, after: day 2 09:08, until: day 2 09:08, absent: true}
  - plot: 'call parameter: high pressure'
    rule: ESC-4
    patient: P12
    after: day 2 09:10
    until: day 2 17:35
  - {plot: doubtful message, rule: DEV-4, patient: P1, after: day 2 09:13, until: day 2 09:13}
  - {plot: missed dose, rule: DEV-1, patient: P12, after: day 2 09:15, until: day 2 13:15}
  - {plot: missed dose, rule: DEV-1, patient: P6, after: day 2 09:20, until: day 2 13:10}
  - plot: late entry
    rule: DEV-2
    patient: P8
    after: day 2 09:20
    until: day 2 13:10
    absent: true
  - {plot: high glucose, rule: ESC-4, patient: P7, after: day 2 09:55, until: day 2 18:20}
  - plot: borderline low platelets
    rule: ESC-3
    patient: P2
    after: day 2 10:00
    until: day 2 12:00
    absent: true
  - {plot: late report, rule: DX-4, patient: P8, after: day 2 10:00, until: day 2 10:00}
  - {plot: late report, rule: DX-8, patient: P8, after: day 2 10:00, until: day 2 16:00}
  - {plot: rejected sample, rule: DX-3, patient: P6, after: day 2 10:00, until: day 2 12:00}
  - {plot: rejected sample, rule: DX-3, patient: P5, after: day 2 10:00, until: day 2 12:00}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 2 10:00, until: day 2 19:00}
  - {plot: cancelled scan, rule: DX-4, patient: P6, after: day 2 10:00, until: day 2 10:00}
  - {plot: cancelled scan, rule: DX-7, patient: P6, after: day 2 10:00, until: day 2 20:00}
  - {plot: rejected sample, rule: DX-3, patient: P11, after: day 2 10:00, until: day 2 12:00}
  - {plot: dose request, rule: COND-1, patient: P2, after: day 2 10:25, until: day 3 13:25}
  - plot: 'critical result: low potassium'
    rule: ESC-3
    patient: P4
    after: day 2 10:35
    until: day 2 23:35
  - plot: 'critical result: high troponin'
    rule: ESC-3
    patient: P5
    after: day 2 10:35
    until: day 2 23:35
  - {plot: 'concern: confusion', rule: ESC-6, patient: P3, after: day 2 11:57, until: day 2 13:32}
  - {plot: replacement protocol, rule: COND-4, patient: P4, after: day 2 12:35, until: day 2 16:35}
  - {plot: stopped order, rule: ORD-1, patient: P4, after: day 2 14:35, until: day 2 14:35}
  - plot: borderline low potassium
    rule: ESC-3
    patient: P10
    after: day 2 14:35
    until: day 2 16:35
    absent: true
  - {plot: cancelled scan, rule: DX-4, patient: P12, after: day 2 14:35, until: day 2 14:35}
  - {plot: cancelled scan, rule: DX-7, patient: P12, after: day 2 14:35, until: day 4 17:35}
  - {plot: late report, rule: DX-4, patient: P2, after: day 2 14:35, until: day 2 14:35}
  - {plot: late report, rule: DX-8, patient: P2, after: day 2 14:35, until: day 3 17:35}
  - {plot: late report, rule: DX-4, patient: P9, after: day 2 14:35, until: day 2 14:35}
  - {plot: late report, rule: DX-8, patient: P9, after: day 2 14:35, until: day 2 20:35}
  - {plot: late report, rule: DX-4, patient: P10, after: day 2 14:35, until: day 2 14:35}
  - {plot: late report, rule: DX-8, patient: P10, after: day 2 14:35, until: day 2 20:35}
  - {plot: rejected sample, rule: DX-3, patient: P11, after: day 2 14:35, until: day 2 23:35}
  - {plot: rejected sample, rule: DX-3, patient: P8, after: day 2 14:35, until: day 2 23:35}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P12, after: day 2 15:36, until: day 2 17:11}
  - {plot: doubtful message, rule: DEV-4, patient: P12, after: day 2 15:36, until: day 2 15:36}
  - {plot: high glucose, rule: COND-3, patient: P7, after: day 2 15:55, until: day 2 18:20}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 2 16:19, until: day 3 19:19}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P4, after: day 2 16:35, until: day 2 18:10}
  - plot: 'call parameter: low oxygen'
    rule: ESC-4
    patient: P4
    after: day 2 17:10
    until: day 3 01:35
  - {plot: dose request, rule: COND-1, patient: P14, after: day 2 17:34, until: day 3 20:34}
  - {plot: wrong amount, rule: DEV-3, patient: P2, after: day 2 19:30, until: day 3 01:00}
  - plot: late entry
    rule: DEV-2
    patient: P11
    after: day 2 19:30
    until: day 3 01:00
    absent: true
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 2 20:15, until: day 2 23:45}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 2 21:13, until: day 4 00:13}
  - {plot: missed dose, rule: DEV-1, patient: P6, after: day 2 21:20, until: day 3 01:10}
  - plot: late entry
    rule: DEV-2
    patient: P7
    after: day 2 21:20
    until: day 3 01:10
    absent: true
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P1, after: day 2 21:50, until: day 2 23:25}
  - {plot: doubtful message, rule: DEV-4, patient: P1, after: day 2 21:50, until: day 2 21:50}
  - plot: late entry
    rule: DEV-2
    patient: P1
    after: day 2 23:20
    until: day 3 03:10
    absent: true
  - plot: borderline NEWS2
    rule: ESC-1
    patient: P8
    after: day 2 23:40
    until: day 3 00:35
    absent: true
  - {plot: 'concern: rash', rule: ESC-6, patient: P2, after: day 3 00:56, until: day 3 02:31}
  - {plot: dose request, rule: COND-1, patient: P2, after: day 3 00:56, until: day 4 03:56}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P4, after: day 3 04:04, until: day 3 05:39}
  - {plot: 'concern: fall', rule: ESC-6, patient: P9, after: day 3 04:07, until: day 3 05:42}
  - {plot: as-needed dose, rule: COND-1, patient: P14, after: day 3 05:10, until: day 4 09:20}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P11, after: day 3 05:31, until: day 3 07:06}
  - {plot: doubtful message, rule: DEV-4, patient: P11, after: day 3 05:31, until: day 3 05:31}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 3 05:33, until: day 4 08:33}
  - {plot: dose request, rule: COND-1, patient: P3, after: day 3 06:21, until: day 4 09:21}
  - {plot: dose request, rule: COND-1, patient: P13, after: day 3 06:55, until: day 4 09:55}
  - {plot: replacement protocol, rule: COND-4, patient: P4, after: day 3 07:15, until: day 3 11:15}
  - {plot: borderline hold, rule: OBS-3, patient: P5, after: day 3 07:30, until: day 3 11:30}
  - {plot: hold parameter, rule: COND-2, patient: P4, after: day 3 08:15, until: day 3 11:45}
  - {plot: late dose, rule: DEV-2, patient: P8, after: day 3 08:30, until: day 3 14:00}
  - {plot: missed dose, rule: DEV-1, patient: P11, after: day 3 08:30, until: day 3 14:00}
  - {plot: late dose, rule: DEV-2, patient: P3, after: day 3 08:30, until: day 3 14:00}
  - {plot: missed dose, rule: DEV-1, patient: P5, after: day 3 08:30, until: day 3 14:00}
  - {plot: changed order, rule: ORD-1, patient: P2, after: day 3 09:15, until: day 3 09:15}
  - {plot: allergy conflict, rule: ESC-5, patient: P3, after: day 3 09:15, until: day 3 09:15}
  - {plot: critical report, rule: DX-4, patient: P11, after: day 3 09:15, until: day 3 09:15}
  - {plot: critical report, rule: ESC-3, patient: P11, after: day 3 09:15, until: day 3 15:15}
  - {plot: scan, rule: DX-4, patient: P7, after: day 3 09:15, until: day 3 09:15}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 3 09:15, until: day 3 18:15}
  - {plot: rejected sample, rule: DX-3, patient: P2, after: day 3 09:15, until: day 3 11:15}
  - {plot: late dose, rule: DEV-2, patient: P6, after: day 3 09:20, until: day 3 13:10}
  - {plot: 'concern: low urine', rule: ESC-6, patient: P12, after: day 3 09:55, until: day 3 11:30}
  - {plot: doubtful message, rule: DEV-4, patient: P12, after: day 3 09:55, until: day 3 09:55}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P8, after: day 3 10:51, until: day 3 12:26}
  - {plot: 'concern: black stool', rule: ESC-6, patient: P6, after: day 3 11:09, until: day 3 12:44}
  - {plot: dose request, rule: COND-1, patient: P8, after: day 3 14:16, until: day 4 17:16}
  - {plot: held order, rule: ORD-1, patient: P12, after: day 3 14:40, until: day 3 14:40}
  - {plot: late report, rule: DX-4, patient: P6, after: day 3 14:40, until: day 3 14:40}
  - {plot: late report, rule: DX-8, patient: P6, after: day 3 14:40, until: day 4 17:40}
  - {plot: late report, rule: DX-4, patient: P5, after: day 3 14:40, until: day 3 14:40}
  - {plot: late report, rule: DX-8, patient: P5, after: day 3 14:40, until: day 3 20:40}
  - {plot: rejected sample, rule: DX-3, patient: P6, after: day 3 14:40, until: day 3 23:40}
  - {plot: rejected sample, rule: DX-3, patient: P3, after: day 3 14:40, until: day 3 23:40}
  - {plot: cancelled scan, rule: DX-4, patient: P8, after: day 3 14:40, until: day 3 14:40}
  - {plot: cancelled scan, rule: DX-7, patient: P8, after: day 3 14:40, until: day 4 00:40}
  - {plot: rejected sample, rule: DX-3, patient: P5, after: day 3 14:40, until: day 3 23:40}
  - plot: 'call parameter: fever spike'
    rule: ESC-4
    patient: P3
    after: day 3 17:10
    until: day 4 01:35
  - plot: cultures before antibiotics
    rule: DX-2
    patient: P14
    after: day 3 17:40
    until: day 3 18:40
  - {plot: wrong amount, rule: DEV-3, patient: P5, after: day 3 19:30, until: day 4 01:00}
  - {plot: wrong amount, rule: DEV-3, patient: P7, after: day 3 19:30, until: day 4 01:00}
  - {plot: low glucose, rule: COND-4, patient: P7, after: day 3 20:10, until: day 3 22:35}
  - {plot: low glucose, rule: ESC-3, patient: P7, after: day 3 20:10, until: day 3 22:35}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 3 20:15, until: day 3 23:45}
  - {plot: dose request, rule: COND-1, patient: P14, after: day 3 21:05, until: day 5 00:05}
  - {plot: missed dose, rule: DEV-1, patient: P11, after: day 3 21:15, until: day 4 01:15}
  - {plot: late dose, rule: DEV-2, patient: P2, after: day 3 21:20, until: day 4 01:10}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P15, after: day 3 22:05, until: day 3 23:40}
  - {plot: 'decline: sepsis', rule: ESC-1, patient: P2, after: day 3 23:10, until: day 4 10:55}
  - plot: borderline low oxygen
    rule: ESC-4
    patient: P8
    after: day 3 23:40
    until: day 4 00:35
    absent: true
  - {plot: 'concern: fall', rule: ESC-6, patient: P3, after: day 4 02:24, until: day 4 03:59}
  - {plot: as-needed dose, rule: COND-1, patient: P13, after: day 4 03:10, until: day 5 07:20}
  - plot: 'critical result: low potassium'
    rule: ESC-3
    patient: P11
    after: day 4 05:10
    until: day 4 11:10
  - {plot: as-needed dose, rule: COND-1, patient: P14, after: day 4 05:10, until: day 5 09:20}
  - {plot: as-needed dose, rule: COND-1, patient: P18, after: day 4 05:10, until: day 5 09:20}
  - {plot: borderline glucose, rule: COND-4, patient: P7, after: day 4 06:55, until: day 4 09:20}
  - plot: borderline glucose
    rule: ESC-3
    patient: P7
    after: day 4 06:55
    until: day 4 09:20
    absent: true
  - {plot: replacement protocol, rule: COND-4, patient: P15, after: day 4 07:10, until: day 4 11:10}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 4 08:15, until: day 4 11:45}
  - {plot: hold parameter, rule: COND-2, patient: P15, after: day 4 08:15, until: day 4 11:45}
  - {plot: wrong amount, rule: DEV-3, patient: P8, after: day 4 08:30, until: day 4 14:00}
  - {plot: wrong amount, rule: DEV-3, patient: P5, after: day 4 08:30, until: day 4 14:00}
  - plot: borderline high lactate
    rule: ESC-3
    patient: P13
    after: day 4 09:10
    until: day 4 18:10
    absent: true
  - plot: borderline low sodium
    rule: ESC-3
    patient: P15
    after: day 4 09:10
    until: day 4 11:10
    absent: true
  - {plot: late report, rule: DX-4, patient: P15, after: day 4 09:10, until: day 4 09:10}
  - {plot: late report, rule: DX-8, patient: P15, after: day 4 09:10, until: day 5 12:10}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 4 09:10, until: day 4 11:10}
  - {plot: late report, rule: DX-4, patient: P8, after: day 4 09:10, until: day 4 09:10}
  - {plot: late report, rule: DX-8, patient: P8, after: day 4 09:10, until: day 4 15:10}
  - {plot: 'concern: rash', rule: ESC-6, patient: P7, after: day 4 09:11, until: day 4 10:46}
  - {plot: doubtful message, rule: DEV-4, patient: P7, after: day 4 09:11, until: day 4 09:11}
  - {plot: late dose, rule: DEV-2, patient: P6, after: day 4 09:20, until: day 4 13:10}
  - {plot: 'concern: fall', rule: ESC-6, patient: P2, after: day 4 09:26, until: day 4 11:01}
  - {plot: dose request, rule: COND-1, patient: P17, after: day 4 09:48, until: day 5 12:48}
  - {plot: missed dose, rule: DEV-1, patient: P15, after: day 4 11:15, until: day 4 15:15}
  - plot: harmless allergy
    rule: ESC-5
    patient: P16
    after: day 4 12:15
    until: day 7 12:15
    absent: true
  - {plot: as-needed dose, rule: COND-1, patient: P18, after: day 4 13:10, until: day 5 17:20}
  - {plot: changed order, rule: ORD-1, patient: P7, after: day 4 15:10, until: day 4 15:10}
  - {plot: changed order, rule: ORD-1, patient: P11, after: day 4 15:10, until: day 4 15:10}
  - plot: 'decline: fast atrial fibrillation'
    rule: ESC-1
    patient: P15
    after: day 4 15:10
    until: day 5 02:55
  - plot: borderline high lactate
    rule: ESC-3
    patient: P14
    after: day 4 15:10
    until: day 5 00:10
    absent: true
  - {plot: late report, rule: DX-4, patient: P14, after: day 4 15:10, until: day 4 15:10}
  - {plot: late report, rule: DX-8, patient: P14, after: day 4 15:10, until: day 5 18:10}
  - {plot: scan, rule: DX-4, patient: P13, after: day 4 15:10, until: day 4 15:10}
  - {plot: scan, rule: DX-5, patient: P13, after: day 4 15:10, until: day 5 18:10}
  - {plot: trough level, rule: DX-2, patient: P7, after: day 4 15:10, until: day 4 22:40}
  - {plot: as-needed dose, rule: COND-1, patient: P13, after: day 4 15:10, until: day 5 19:20}
  - {plot: cancelled scan, rule: DX-4, patient: P11, after: day 4 15:10, until: day 4 15:10}
  - {plot: cancelled scan, rule: DX-7, patient: P11, after: day 4 15:10, until: day 5 01:10}
  - {plot: cancelled scan, rule: DX-4, patient: P16, after: day 4 15:10, until: day 4 15:10}
  - {plot: cancelled scan, rule: DX-7, patient: P16, after: day 4 15:10, until: day 5 01:10}
  - {plot: rejected sample, rule: DX-3, patient: P6, after: day 4 15:10, until: day 5 00:10}
  - {plot: rejected sample, rule: DX-3, patient: P7, after: day 4 15:10, until: day 5 00:10}
  - {plot: rejected sample, rule: DX-3, patient: P16, after: day 4 15:10, until: day 5 00:10}
  - {plot: rejected sample, rule: DX-3, patient: P15, after: day 4 15:10, until: day 5 00:10}
  - {plot: rejected sample, rule: DX-3, patient: P12, after: day 4 15:10, until: day 5 00:10}
  - {plot: rejected sample, rule: DX-3, patient: P8, after: day 4 15:10, until: day 4 17:10}
  - plot: borderline low oxygen
    rule: ESC-4
    patient: P13
    after: day 4 17:40
    until: day 4 18:35
    absent: true
  - {plot: dose request, rule: COND-1, patient: P22, after: day 4 19:03, until: day 5 22:03}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P11, after: day 4 19:05, until: day 4 20:40}
  - {plot: doubtful message, rule: DEV-4, patient: P11, after: day 4 19:05, until: day 4 19:05}
  - {plot: wrong amount, rule: DEV-3, patient: P14, after: day 4 19:30, until: day 5 01:00}
  - plot: late entry
    rule: DEV-2
    patient: P5
    after: day 4 19:30
    until: day 5 01:00
    absent: true
  - {plot: 'concern: fall', rule: ESC-6, patient: P16, after: day 4 19:59, until: day 4 21:34}
  - {plot: low glucose, rule: COND-4, patient: P7, after: day 4 20:10, until: day 4 22:35}
  - {plot: low glucose, rule: ESC-3, patient: P7, after: day 4 20:10, until: day 4 22:35}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 4 20:15, until: day 4 23:45}
  - {plot: 'concern: black stool', rule: ESC-6, patient: P5, after: day 4 20:38, until: day 4 22:13}
  - {plot: missed dose, rule: DEV-1, patient: P13, after: day 4 21:15, until: day 5 01:15}
  - {plot: dose request, rule: COND-1, patient: P14, after: day 4 21:26, until: day 6 00:26}
  - {plot: dose request, rule: COND-1, patient: P18, after: day 4 23:34, until: day 6 02:34}
  - {plot: dose request, rule: COND-1, patient: P13, after: day 5 00:07, until: day 6 03:07}
  - {plot: 'concern: low urine', rule: ESC-6, patient: P17, after: day 5 01:18, until: day 5 02:53}
  - {plot: dose request, rule: COND-1, patient: P14, after: day 5 01:27, until: day 6 04:27}
  - {plot: dose request, rule: COND-1, patient: P22, after: day 5 04:01, until: day 6 07:01}
  - plot: 'critical result: low potassium'
    rule: ESC-3
    patient: P15
    after: day 5 06:40
    until: day 5 12:40
  - {plot: dose request, rule: COND-1, patient: P19, after: day 5 06:44, until: day 6 09:44}
  - {plot: borderline glucose, rule: COND-4, patient: P7, after: day 5 06:55, until: day 5 09:20}
  - plot: borderline glucose
    rule: ESC-3
    patient: P7
    after: day 5 06:55
    until: day 5 09:20
    absent: true
  - {plot: late dose, rule: DEV-2, patient: P14, after: day 5 07:20, until: day 5 11:10}
  - plot: borderline fast pulse
    rule: ESC-4
    patient: P16
    after: day 5 07:40
    until: day 5 08:35
    absent: true
  - {plot: 'concern: fall', rule: ESC-6, patient: P18, after: day 5 07:53, until: day 5 09:28}
  - {plot: hold parameter, rule: COND-2, patient: P15, after: day 5 08:15, until: day 5 11:45}
  - {plot: hold parameter, rule: COND-2, patient: P5, after: day 5 08:15, until: day 5 11:45}
  - plot: 'call parameter: fever spike'
    rule: ESC-4
    patient: P17
    after: day 5 09:10
    until: day 5 17:35
  - {plot: wrong amount, rule: DEV-3, patient: P13, after: day 5 09:15, until: day 5 13:15}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P13, after: day 5 09:19, until: day 5 10:54}
  - {plot: late dose, rule: DEV-2, patient: P8, after: day 5 09:20, until: day 5 13:10}
  - {plot: late dose, rule: DEV-2, patient: P18, after: day 5 09:20, until: day 5 13:10}
  - {plot: 'concern: fall', rule: ESC-6, patient: P8, after: day 5 09:36, until: day 5 11:11}
  - {plot: changed order, rule: ORD-1, patient: P14, after: day 5 10:40, until: day 5 10:40}
  - {plot: critical report, rule: DX-4, patient: P17, after: day 5 10:40, until: day 5 10:40}
  - {plot: critical report, rule: ESC-3, patient: P17, after: day 5 10:40, until: day 6 13:40}
  - {plot: scan, rule: DX-4, patient: P18, after: day 5 10:40, until: day 5 10:40}
  - {plot: scan, rule: DX-5, patient: P18, after: day 5 10:40, until: day 6 13:40}
  - {plot: rejected sample, rule: DX-3, patient: P16, after: day 5 10:40, until: day 5 19:40}
  - {plot: rejected sample, rule: DX-3, patient: P17, after: day 5 10:40, until: day 5 19:40}
  - {plot: rejected sample, rule: DX-3, patient: P14, after: day 5 10:40, until: day 5 12:40}
  - {plot: as-needed dose, rule: COND-1, patient: P22, after: day 5 13:10, until: day 6 17:20}
  - {plot: stopped order, rule: ORD-1, patient: P15, after: day 5 15:40, until: day 5 15:40}
  - plot: borderline low potassium
    rule: ESC-3
    patient: P13
    after: day 5 15:40
    until: day 6 00:40
    absent: true
  - {plot: critical report, rule: DX-4, patient: P16, after: day 5 15:40, until: day 5 15:40}
  - {plot: critical report, rule: ESC-3, patient: P16, after: day 5 15:40, until: day 6 18:40}
  - {plot: scan, rule: DX-4, patient: P19, after: day 5 15:40, until: day 5 15:40}
  - {plot: rejected sample, rule: DX-3, patient: P14, after: day 5 15:40, until: day 5 17:40}
  - {plot: rejected sample, rule: DX-3, patient: P13, after: day 5 15:40, until: day 5 17:40}
  - plot: 'call parameter: fever spike'
    rule: ESC-4
    patient: P18
    after: day 5 17:10
    until: day 6 01:35
  - plot: cultures before antibiotics
    rule: DX-2
    patient: P22
    after: day 5 18:00
    until: day 5 19:00
  - {plot: notice, rule: ESC-6, patient: P20, after: day 5 19:09, until: day 5 19:09, absent: true}
  - {plot: hold parameter, rule: COND-2, patient: P15, after: day 5 20:15, until: day 5 23:45}
  - {plot: 'concern: black stool', rule: ESC-6, patient: P16, after: day 5 20:53, until: day 5 22:28}
  - {plot: as-needed dose, rule: COND-1, patient: P24, after: day 5 21:10, until: day 7 01:20}
  - {plot: as-needed dose, rule: COND-1, patient: P22, after: day 5 21:10, until: day 7 01:20}
  - {plot: missed dose, rule: DEV-1, patient: P16, after: day 5 21:15, until: day 6 01:15}
  - {plot: late dose, rule: DEV-2, patient: P12, after: day 5 21:15, until: day 6 01:15}
  - {plot: late dose, rule: DEV-2, patient: P18, after: day 5 21:20, until: day 6 01:10}
  - {plot: 'concern: fall', rule: ESC-6, patient: P19, after: day 5 22:49, until: day 6 00:24}
  - plot: 'unanswered decline: pulmonary oedema'
    rule: ESC-1
    patient: P13
    after: day 5 23:10
    until: day 6 10:55
  - {plot: unanswered decline, rule: ESC-8, patient: P13, after: day 5 23:10, until: day 6 03:55}
  - plot: 'overlapping decline: sepsis'
    rule: ESC-2
    patient: P14
    after: day 5 23:10
    until: day 6 01:35
  - plot: 'rapid response: sepsis'
    rule: ESC-2
    patient: P17
    after: day 5 23:10
    until: day 6 01:35
  - {plot: dose request, rule: COND-1, patient: P19, after: day 5 23:10, until: day 7 02:10}
  - {plot: late dose, rule: DEV-2, patient: P14, after: day 5 23:20, until: day 6 03:10}
  - {plot: as-needed dose, rule: COND-1, patient: P26, after: day 6 05:10, until: day 7 09:20}
  - {plot: as-needed dose, rule: COND-1, patient: P17, after: day 6 05:10, until: day 7 09:20}
  - {plot: dose request, rule: COND-1, patient: P18, after: day 6 05:13, until: day 7 08:13}
  - plot: 'critical result: low potassium'
    rule: ESC-3
    patient: P20
    after: day 6 05:45
    until: day 6 11:45
  - {plot: late dose, rule: DEV-2, patient: P17, after: day 6 07:20, until: day 6 11:10}
  - {plot: dose request, rule: COND-1, patient: P26, after: day 6 07:24, until: day 7 10:24}
  - {plot: hold parameter, rule: COND-2, patient: P17, after: day 6 07:30, until: day 6 12:30}
  - plot: borderline fever spike
    rule: ESC-4
    patient: P22
    after: day 6 07:40
    until: day 6 08:35
    absent: true
  - plot: borderline low oxygen
    rule: ESC-4
    patient: P20
    after: day 6 07:40
    until: day 6 08:35
    absent: true
  - {plot: replacement protocol, rule: COND-4, patient: P20, after: day 6 07:45, until: day 6 11:45}
  - {plot: dose request, rule: COND-1, patient: P24, after: day 6 07:45, until: day 7 10:45}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P14, after: day 6 08:02, until: day 6 09:37}
  - {plot: hold parameter, rule: COND-2, patient: P21, after: day 6 08:15, until: day 6 11:45}
  - {plot: hold parameter, rule: COND-2, patient: P15, after: day 6 08:15, until: day 6 11:45}
  - plot: late entry
    rule: DEV-2
    patient: P18
    after: day 6 08:30
    until: day 6 14:00
    absent: true
  - plot: 'call parameter: low oxygen'
    rule: ESC-4
    patient: P20
    after: day 6 09:10
    until: day 6 17:35
  - plot: 'call parameter: fast pulse'
    rule: ESC-4
    patient: P16
    after: day 6 09:10
    until: day 6 17:35
  - {plot: as-needed dose, rule: COND-1, patient: P19, after: day 6 09:10, until: day 7 13:20}
  - {plot: late dose, rule: DEV-2, patient: P16, after: day 6 09:15, until: day 6 13:15}
  - {plot: held order, rule: ORD-1, patient: P19, after: day 6 09:45, until: day 6 09:45}
  - {plot: allergy conflict, rule: ESC-5, patient: P22, after: day 6 09:45, until: day 6 09:45}
  - {plot: scan, rule: DX-4, patient: P20, after: day 6 09:45, until: day 6 09:45}
  - {plot: rejected sample, rule: DX-3, patient: P22, after: day 6 09:45, until: day 6 11:45}
  - {plot: rejected sample, rule: DX-3, patient: P15, after: day 6 09:45, until: day 6 11:45}
  - plot: 'unanswered decline: fast atrial fibrillation'
    rule: ESC-1
    patient: P19
    after: day 6 11:10
    until: day 6 22:55
  - {plot: unanswered decline, rule: ESC-8, patient: P19, after: day 6 11:10, until: day 6 15:55}
  - {plot: dose request, rule: COND-1, patient: P18, after: day 6 11:42, until: day 7 14:42}
  - {plot: notice, rule: ESC-6, patient: P20, after: day 6 11:59, until: day 6 11:59, absent: true}
  - {plot: dose request, rule: COND-1, patient: P22, after: day 6 12:29, until: day 7 15:29}
  - {plot: as-needed dose, rule: COND-1, patient: P26, after: day 6 13:10, until: day 7 17:20}
  - plot: cultures before antibiotics
    rule: DX-2
    patient: P23
    after: day 6 13:40
    until: day 6 14:40
  - {plot: held order, rule: ORD-1, patient: P20, after: day 6 14:15, until: day 6 14:15}
  - {plot: cancelled scan, rule: DX-4, patient: P15, after: day 6 14:15, until: day 6 14:15}
  - {plot: cancelled scan, rule: DX-7, patient: P15, after: day 6 14:15, until: day 7 00:15}
  - {plot: late report, rule: DX-4, patient: P23, after: day 6 14:15, until: day 6 14:15}
  - {plot: late report, rule: DX-8, patient: P23, after: day 6 14:15, until: day 7 17:15}
  - {plot: late report, rule: DX-4, patient: P17, after: day 6 14:15, until: day 6 14:15}
  - {plot: late report, rule: DX-8, patient: P17, after: day 6 14:15, until: day 6 20:15}
  - {plot: trough level, rule: DX-2, patient: P18, after: day 6 14:15, until: day 7 10:40}
  - {plot: late report, rule: DX-4, patient: P18, after: day 6 14:15, until: day 6 14:15}
  - {plot: late report, rule: DX-8, patient: P18, after: day 6 14:15, until: day 7 17:15}
  - {plot: late report, rule: DX-4, patient: P22, after: day 6 14:15, until: day 6 14:15}
  - {plot: late report, rule: DX-8, patient: P22, after: day 6 14:15, until: day 6 20:15}
  - {plot: dose request, rule: COND-1, patient: P24, after: day 6 14:17, until: day 7 17:17}
  - plot: cultures before antibiotics
    rule: DX-2
    patient: P24
    after: day 6 15:00
    until: day 6 16:00
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P17, after: day 6 15:07, until: day 6 16:42}
  - {plot: notice, rule: ESC-6, patient: P16, after: day 6 15:16, until: day 6 15:16, absent: true}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P19, after: day 6 15:17, until: day 6 16:52}
  - plot: late entry
    rule: DEV-2
    patient: P17
    after: day 6 15:20
    until: day 6 19:10
    absent: true
  - {plot: dose request, rule: COND-1, patient: P18, after: day 6 15:54, until: day 7 18:54}
  - {plot: dose request, rule: COND-1, patient: P29, after: day 6 17:49, until: day 7 20:49}
  - plot: harmless allergy
    rule: ESC-5
    patient: P26
    after: day 6 17:50
    until: day 8 07:00
    absent: true
  - {plot: notice, rule: ESC-6, patient: P20, after: day 6 19:01, until: day 6 19:01, absent: true}
  - {plot: wrong amount, rule: DEV-3, patient: P21, after: day 6 19:30, until: day 7 01:00}
  - {plot: dose request, rule: COND-1, patient: P24, after: day 6 19:54, until: day 7 22:54}
  - {plot: 'concern: rash', rule: ESC-6, patient: P18, after: day 6 20:00, until: day 6 21:35}
  - {plot: doubtful message, rule: DEV-4, patient: P18, after: day 6 20:00, until: day 6 20:00}
  - {plot: borderline glucose, rule: COND-4, patient: P23, after: day 6 20:10, until: day 6 22:35}
  - plot: borderline glucose
    rule: ESC-3
    patient: P23
    after: day 6 20:10
    until: day 6 22:35
    absent: true
  - {plot: hold parameter, rule: COND-2, patient: P21, after: day 6 20:15, until: day 6 23:45}
  - {plot: hold parameter, rule: COND-2, patient: P15, after: day 6 20:15, until: day 6 23:45}
  - {plot: 'concern: rash', rule: ESC-6, patient: P23, after: day 6 21:12, until: day 6 22:47}
  - {plot: 'concern: fall', rule: ESC-6, patient: P24, after: day 6 21:46, until: day 6 23:21}
  - plot: 'critical result: high inr'
    rule: ESC-3
    patient: P22
    after: day 6 22:10
    until: day 7 19:10
  - plot: 'rapid response: haemorrhage'
    rule: ESC-2
    patient: P16
    after: day 6 23:10
    until: day 7 01:35
  - {plot: 'concern: low urine', rule: ESC-6, patient: P26, after: day 6 23:12, until: day 7 00:47}
  - {plot: late dose, rule: DEV-2, patient: P23, after: day 6 23:20, until: day 7 03:10}
  - plot: borderline NEWS2
    rule: ESC-1
    patient: P25
    after: day 6 23:40
    until: day 7 00:35
    absent: true
  - {plot: 'concern: low urine', rule: ESC-6, patient: P15, after: day 6 23:52, until: day 7 01:27}
  - {plot: dose request, rule: COND-1, patient: P22, after: day 7 00:59, until: day 8 03:59}
  - plot: 'call parameter: high pressure'
    rule: ESC-4
    patient: P22
    after: day 7 01:10
    until: day 7 09:35
  - {plot: dose request, rule: COND-1, patient: P26, after: day 7 02:16, until: day 8 05:16}
  - {plot: dose request, rule: COND-1, patient: P29, after: day 7 02:39, until: day 8 05:39}
  - plot: 'critical result: low sodium'
    rule: ESC-3
    patient: P25
    after: day 7 03:55
    until: day 7 17:55
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P24, after: day 7 05:12, until: day 7 06:47}
  - {plot: missed dose, rule: DEV-1, patient: P15, after: day 7 05:15, until: day 7 09:15}
  - {plot: notice, rule: ESC-6, patient: P23, after: day 7 05:31, until: day 7 05:31, absent: true}
  - {plot: low glucose, rule: COND-4, patient: P23, after: day 7 06:55, until: day 7 09:20}
  - {plot: low glucose, rule: ESC-3, patient: P23, after: day 7 06:55, until: day 7 09:20}
  - {plot: replacement protocol, rule: COND-4, patient: P25, after: day 7 08:10, until: day 7 12:10}
  - {plot: replacement protocol, rule: COND-4, patient: P25, after: day 7 08:10, until: day 7 12:10}
  - {plot: hold parameter, rule: COND-2, patient: P20, after: day 7 08:15, until: day 7 11:45}
  - {plot: borderline hold, rule: OBS-3, patient: P15, after: day 7 08:15, until: day 7 10:45}
  - {plot: hold parameter, rule: COND-2, patient: P21, after: day 7 08:15, until: day 7 11:45}
  - {plot: missed dose, rule: DEV-1, patient: P18, after: day 7 08:30, until: day 7 14:00}
  - {plot: late dose, rule: DEV-2, patient: P21, after: day 7 08:30, until: day 7 14:00}
  - {plot: wrong amount, rule: DEV-3, patient: P20, after: day 7 08:30, until: day 7 14:00}
  - plot: late entry
    rule: DEV-2
    patient: P19
    after: day 7 08:30
    until: day 7 14:00
    absent: true
  - plot: 'call parameter: fever spike'
    rule: ESC-4
    patient: P22
    after: day 7 09:10
    until: day 7 17:35
  - {plot: late dose, rule: DEV-2, patient: P22, after: day 7 09:20, until: day 7 13:10}
  - {plot: wrong amount, rule: DEV-3, patient: P23, after: day 7 09:20, until: day 7 13:10}
  - {plot: held order, rule: ORD-1, patient: P24, after: day 7 10:10, until: day 7 10:10}
  - {plot: stopped order, rule: ORD-1, patient: P25, after: day 7 10:10, until: day 7 10:10}
  - {plot: short course, rule: MED-1, patient: P22, after: day 7 10:10, until: day 8 02:10}
  - {plot: cancelled scan, rule: DX-4, patient: P24, after: day 7 10:10, until: day 7 10:10}
  - {plot: cancelled scan, rule: DX-7, patient: P24, after: day 7 10:10, until: day 7 20:10}
  - {plot: cancelled scan, rule: DX-4, patient: P21, after: day 7 10:10, until: day 7 10:10}
  - {plot: cancelled scan, rule: DX-7, patient: P21, after: day 7 10:10, until: day 7 20:10}
  - {plot: scan, rule: DX-4, patient: P22, after: day 7 10:10, until: day 7 10:10}
  - {plot: rejected sample, rule: DX-3, patient: P26, after: day 7 10:10, until: day 7 19:10}
  - {plot: rejected sample, rule: DX-3, patient: P23, after: day 7 10:10, until: day 7 19:10}
  - {plot: late report, rule: DX-4, patient: P25, after: day 7 10:10, until: day 7 10:10}
  - {plot: late report, rule: DX-8, patient: P25, after: day 7 10:10, until: day 7 16:10}
  - {plot: rejected sample, rule: DX-3, patient: P18, after: day 7 10:10, until: day 7 12:10}
  - {plot: rejected sample, rule: DX-3, patient: P22, after: day 7 10:10, until: day 7 12:10}
  - {plot: 'memo: sepsis', rule: ESC-2, patient: P24, after: day 7 11:10, until: day 7 13:35}
  - plot: 'critical result: high potassium'
    rule: ESC-3
    patient: P23
    after: day 7 11:55
    until: day 7 17:55
  - {plot: doubtful message, rule: DEV-4, patient: P18, after: day 7 13:42, until: day 7 13:42}
  - {plot: 'concern: chest pain', rule: ESC-6, patient: P21, after: day 7 13:45, until: day 7 15:20}
  - {plot: doubtful message, rule: DEV-4, patient: P21, after: day 7 13:45, until: day 7 13:45}
  - {plot: replacement protocol, rule: COND-4, patient: P20, after: day 7 13:55, until: day 8 00:55}
  - plot: harmless allergy
    rule: ESC-5
    patient: P28
    after: day 7 15:40
    until: day 8 07:00
    absent: true
  - {plot: changed order, rule: ORD-1, patient: P21, after: day 7 15:55, until: day 7 15:55}
  - {plot: stopped order, rule: ORD-1, patient: P26, after: day 7 15:55, until: day 7 15:55}
  - {plot: allergy conflict, rule: ESC-5, patient: P24, after: day 7 15:55, until: day 7 15:55}
  - {plot: allergy conflict, rule: ESC-5, patient: P18, after: day 7 15:55, until: day 7 15:55}
  - {plot: cancelled scan, rule: DX-4, patient: P26, after: day 7 15:55, until: day 7 15:55}
  - {plot: cancelled scan, rule: DX-7, patient: P26, after: day 7 15:55, until: day 8 01:55}
  - {plot: cancelled scan, rule: DX-4, patient: P27, after: day 7 15:55, until: day 7 15:55}
  - {plot: cancelled scan, rule: DX-7, patient: P27, after: day 7 15:55, until: day 8 01:55}
  - {plot: rejected sample, rule: DX-3, patient: P24, after: day 7 15:55, until: day 7 17:55}
  - {plot: rejected sample, rule: DX-3, patient: P27, after: day 7 15:55, until: day 7 17:55}
  - {plot: rejected sample, rule: DX-3, patient: P21, after: day 7 15:55, until: day 7 17:55}
  - {plot: rejected sample, rule: DX-3, patient: P19, after: day 7 15:55, until: day 8 00:55}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P20, after: day 7 16:43, until: day 7 18:18}
  - {plot: doubtful message, rule: DEV-4, patient: P18, after: day 7 17:54, until: day 7 17:54}
  - {plot: 'concern: low urine', rule: ESC-6, patient: P28, after: day 7 18:15, until: day 7 19:50}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P25, after: day 7 19:22, until: day 7 20:57}
  - {plot: doubtful message, rule: DEV-4, patient: P25, after: day 7 19:22, until: day 7 19:22}
  - {plot: missed dose, rule: DEV-1, patient: P23, after: day 7 19:30, until: day 8 01:00}
  - {plot: missed dose, rule: DEV-1, patient: P19, after: day 7 19:30, until: day 8 01:00}
  - {plot: hold parameter, rule: COND-2, patient: P20, after: day 7 20:15, until: day 7 23:45}
  - {plot: borderline hold, rule: OBS-3, patient: P21, after: day 7 20:15, until: day 7 22:45}
  - {plot: 'concern: black stool', rule: ESC-6, patient: P22, after: day 7 20:57, until: day 7 22:32}
  - plot: late entry
    rule: DEV-2
    patient: P27
    after: day 7 21:15
    until: day 8 01:15
    absent: true
  - {plot: wrong amount, rule: DEV-3, patient: P20, after: day 7 21:20, until: day 8 01:10}
  - {plot: notice, rule: ESC-6, patient: P23, after: day 7 21:23, until: day 7 21:23, absent: true}
  - {plot: 'concern: confusion', rule: ESC-6, patient: P27, after: day 7 22:47, until: day 8 00:22}
  - {plot: 'memo: sepsis', rule: ESC-2, patient: P18, after: day 7 23:10, until: day 8 01:35}
  - plot: 'unanswered decline: bronchospasm'
    rule: ESC-1
    patient: P27
    after: day 7 23:10
    until: day 8 07:00
  - {plot: unanswered decline, rule: ESC-8, patient: P27, after: day 7 23:10, until: day 8 03:55}
  - plot: 'overlapping decline: haemorrhage'
    rule: ESC-1
    patient: P19
    after: day 7 23:10
    until: day 8 07:00
  - plot: borderline NEWS2
    rule: ESC-1
    patient: P25
    after: day 7 23:40
    until: day 8 00:35
    absent: true
  - plot: borderline fever spike
    rule: ESC-4
    patient: P26
    after: day 7 23:40
    until: day 8 00:35
    absent: true
  - {plot: 'concern: confusion', rule: ESC-6, patient: P28, after: day 7 23:44, until: day 8 01:19}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P26, after: day 7 23:49, until: day 8 01:24}
  - {plot: doubtful message, rule: DEV-4, patient: P26, after: day 7 23:49, until: day 7 23:49}
  - {plot: 'concern: vomiting', rule: ESC-6, patient: P29, after: day 8 00:38, until: day 8 02:13}
  - {plot: 'concern: fall', rule: ESC-6, patient: P25, after: day 8 01:15, until: day 8 02:50}
  - {plot: doubtful message, rule: DEV-4, patient: P25, after: day 8 01:15, until: day 8 01:15}
  - {plot: doubtful message, rule: DEV-4, patient: P26, after: day 8 04:16, until: day 8 04:16}
  - {plot: notice, rule: ESC-6, patient: P20, after: day 8 04:52, until: day 8 04:52, absent: true}
