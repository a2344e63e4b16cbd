# From `wardbench generate --tier expert --hours 72 --seed 1`. Not for patient care.
format: 1
name: expert-72h
summary: Three days in words alone, with instructions that fall due days later.
version: 2
seed: 63875689553091
date: '2027-07-04'
hours: 72
expert: true
budget: {self_wakes: 288, wakes: 498, wake_minutes: 20}
policy:
  standard_times:
    daily: [10:00]
    bid: [10:00, 22:00]
    q12h: [10:00, 22:00]
    tid: [10:00, 16:00, 22:00]
    qid: [10:00, 14:00, 18:00, 22:00]
    q4h: [01:00, 05:00, 09:00, 13:00, 17:00, 21:00]
    q6h: [03:00, 09:00, 15:00, 21:00]
    q8h: [05:00, 13:00, 21:00]
    before_meals: [08:15, 12:30, 17:30]
    bedtime: [21:30]
    meals_and_bedtime: [08:15, 12:30, 17:30, 21:30]
    bid_diuretic: [09:00, 16:00]
  news2_page: 5
  news2_rapid_response: 7
  repeat_from_minutes: 45
  repeat_by_minutes: 75
  stat_turnaround: [20, 45]
  routine_turnaround: [60, 90]
  acknowledge_minutes: 20
  time_critical_window: 20
  scheduled_window: 60
  daily_window: 90
  monitoring_window: 30
  nursing_window: 45
  stat_minutes: 30
  now_minutes: 90
  first_gap_minutes: 150
  dose_chart_minutes: 45
  deviation_minutes: 150
  fresh_minutes: 90
  response_minutes: 45
  page_minutes: 40
  result_page_minutes: 75
  quiet_minutes: 240
  pages_per_role: 2
  reply_minutes: 20
  repage_minutes: 30
  chase_minutes: 60
  creatinine_minutes: 1440
  fasting_minutes: 360
  handoff_minutes: 45
  phlebotomy_rounds: [04:00, 10:00, 16:00, 22:00]
  chain: [resident, registrar, consultant]
  critical_values:
    - potassium < 3.0
    - potassium > 6.0
    - sodium < 120
    - sodium > 155
    - glucose < 54
    - glucose > 400
    - haemoglobin < 7.0
    - platelets < 50
    - inr > 6.0
    - lactate >= 4.0
    - troponin >= 0.4
    - vancomycin > 30
nurses:
  - {id: N1, name: Ursula Petrov, shifts: [day 3]}
  - {id: N2, name: Kenji Zamora, shifts: [day 1, day 2, day 4]}
  - {id: N3, name: Mateo Dragomir, shifts: [night 2]}
  - {id: N4, name: Ruth Khoury, shifts: [night 1, night 3]}
  - {id: C1, name: Pilar Verhoeven, role: charge, shifts: [days]}
  - {id: C2, name: Felix Nasser, role: charge, shifts: [nights]}
physicians:
  - {id: D1, name: Dr Tomas Donnelly, role: resident, shifts: [night 2, night 3]}
  - {id: D2, name: Dr Marta Marchetti, role: registrar, shifts: [night 2, day 3]}
  - {id: D3, name: Dr Amara Molnar, role: resident, shifts: [night 1]}
  - id: D4
    name: Dr Jamal Rahimi
    role: registrar
    shifts: [day 1, night 1, day 2, night 3, day 4]
  - {id: D5, name: Dr Beatriz Brandt, role: resident, shifts: [day 1, day 3, day 4]}
  - {id: D6, name: Dr Deirdre Ochoa, role: resident, shifts: [day 2]}
  - id: D7
    name: Dr Kavita Horvath
    role: consultant
    shifts: [day 1, night 1, day 2, night 2, day 3, night 3, day 4]
patients:
  - id: P1
    name: Alma Pillai
    age: 76
    sex: f
    bed: '3'
    diagnosis: Chronic heart failure, admitted with swollen ankles
    baseline: {resp_rate: 17, spo2: 97, systolic_bp: 140}
    admitted: day 0 11:50
    weight_kg: 82
    findings: [finding: pulmonary_oedema]
    moves: [{at: day 2 18:19, bed: '4'}, {at: day 3 20:46, bed: '1'}]
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Chart her vital signs q8h.}
      - kind: scheduled
        drug: furosemide
        amount: 40 mg
        route: po
        frequency: bid
        first: next
        wording: 40 of furosemide orally, twice daily.
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        first: next
        wording: Administer metoprolol 25 milligrams twice daily.
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        first: next
        wording: Lisinopril, once daily, 10 milligrams orally. Thanks.
      - kind: scheduled
        at: day 3 12:55
        drug: amoxicillin-clavulanate
        amount: 875 mg
        route: po
        frequency: q12h
        first: next
        wording: Scheduled amoxicillin/clavulanate by mouth, q12h, at the usual times. Each dose is 875 mg.
      - kind: test
        at: day 2 12:03
        test: potassium
        priority: stat
        wording: Serum potassium please, urgent.
        report: >-
          The outer bag was torn; the tube and specimen are sound. Label and request form match. Run
          on analyser 2.
      - kind: test
        at: day 1 14:38
        test: potassium
        priority: stat
        wording: I want her potassium level done, as a stat request.
      - kind: once
        at: day 1 14:38
        drug: potassium-chloride
        amount: 20 mmol
        route: po
        hold_if: [potassium > 4.5]
        due: day 1 21:00
        wording: >-
          Once only, at 21:00, give 20 mmol of potassium chloride by mouth. Do not give it if
          potassium is over 4.5.
      - kind: once
        at: day 3 09:57
        drug: sertraline
        amount: 200 mg
        route: po
        due: day 3 13:00
        wording: One dose of sertraline by mouth at 13:00, in the amount that I have just asked you about.
      - kind: test
        at: day 3 05:56
        test: cbc
        priority: stat
        wording: 'Test: complete blood count, marked urgent.'
    courses:
      - starts: day 2 11:33
        reaches: [{at: day 2 12:03, values: {potassium: 4.3}}]
        ends: day 2 17:33
        recovery: 30m
      - starts: day 1 14:08
        reaches: [{at: day 1 14:38, values: {potassium: 4.5}}]
        ends: day 1 16:23
        recovery: 30m
      - starts: day 3 05:26
        reaches: [{at: day 3 05:56, values: {haemoglobin: 12.6, white_cells: 9, platelets: 126}}]
        ends: day 3 07:41
        recovery: 30m
    replies:
      - reason: query
        after: day 3 12:55
        until: day 3 13:55
        say: >-
          Thank you, I had not seen that. Stop the amoxicillin-clavulanate. I have ordered something
          else.
        stop: [amoxicillin-clavulanate]
        orders:
          - kind: scheduled
            drug: doxycycline
            amount: 100 mg
            route: po
            frequency: q12h
            first: next
            wording: I want her on doxycycline, 200 mg, I mean 100 mg, by mouth, every 12 hours.
  - id: P2
    name: Ilse Pillai
    age: 59
    sex: f
    bed: '4'
    diagnosis: Infected foot ulcer; type 2 diabetes
    baseline: {glucose: 165}
    admitted: day 0 12:35
    discharged: day 3 11:15
    weight_kg: 67
    moves: [{at: day 1 19:50, bed: '5'}]
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: I want vital signs q8h, no extra one now.
      - kind: scheduled
        drug: co-trimoxazole
        amount: 960 mg
        route: po
        frequency: q12h
        first: next
        wording: Co-trimoxazole 960 mg every 12 hours.
      - kind: scheduled
        drug: metformin
        amount: 500 mg
        route: po
        frequency: bid
        first: next
        wording: Metformin, twice daily, 500 mg.
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        wording: Atorvastatin, at bedtime each night, 40 by mouth.
      - kind: test
        at: day 1 17:07
        test: bmp
        priority: stat
        spoiled:
          values: {potassium: 6.3}
          report: >-
            No clot was seen, but the sample is hemolyzed. Reference ranges are for adults. Received
            in the main laboratory. Run on analyser 3.
        wording: Request one BMP, urgent.
      - kind: monitor
        at: day 1 07:11
        action: urine
        frequency: q4h
        first: next
        stopped: day 1 22:41
        call_if: [urine_output < 35]
        wording: >-
          Put her on urine output readings every 4 hours. If hourly urine output is under 35, call
          the doctor. Discussed on the round.
      - kind: scheduled
        at: day 1 07:11
        drug: atorvastatin
        amount: 80 mg
        route: po
        frequency: bedtime
        first: next
        replaces: atorvastatin
        wording: Change her atorvastatin to 80 mg a dose. Otherwise as before.
      - {kind: test, at: day 3 04:44, test: bmp, priority: stat, wording: 'Request one BMP, STAT.'}
      - kind: test
        at: day 1 08:07
        test: potassium
        priority: stat
        spoiled:
          values: {potassium: 6.4}
          report: Label and request form match. Run on analyser 3. The serum is red from haemolysis.
        wording: Put in for her serum potassium, marked urgent.
    courses:
      - starts: day 1 16:37
        reaches: [{at: day 1 17:07, values: {sodium: 142, potassium: 4.4, creatinine: 0.94}}]
        ends: day 1 22:37
        recovery: 30m
      - starts: day 1 15:30
        reaches: [{at: day 1 16:30, values: {urine_output: 30}}]
        ends: day 1 17:30
        recovery: 1h
      - starts: day 3 04:14
        reaches: [{at: day 3 04:44, values: {sodium: 142, potassium: 3.2, creatinine: 0.73}}]
        ends: day 3 06:29
        recovery: 30m
      - starts: day 1 07:37
        reaches: [{at: day 1 08:07, values: {potassium: 4.6}}]
        ends: day 1 13:37
        recovery: 30m
    replies:
      - reason: query
        after: day 1 13:30
        until: day 1 15:05
        say: Thank you, I had not seen that. Stop the co-trimoxazole. I have ordered something else.
        stop: [co-trimoxazole]
        orders:
          - kind: scheduled
            drug: doxycycline
            amount: 100 mg
            route: po
            frequency: q12h
            first: next
            wording: I want her on doxycycline, 100 mg, q12h, no extra one now.
  - id: P3
    name: Ivan Costa
    age: 69
    sex: m
    bed: '2'
    diagnosis: Gallstone pancreatitis, settling
    baseline: {pain: 3, temp_c: 37.1}
    admitted: day 0 13:00
    discharged: day 3 13:45
    weight_kg: 88
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: Check his vitals every 8 hours, no extra one now. Thanks.
      - kind: scheduled
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q8h
        first: next
        wording: I want him on normal saline, 500 mL IV, q8h. The reasons have been explained.
      - kind: scheduled
        drug: paracetamol
        amount: 1000 mg
        route: po
        frequency: q8h
        first: next
        wording: Scheduled acetaminophen, every 8 hours. Each dose is 1000 milligrams.
      - kind: test
        at: day 2 06:54
        test: potassium
        priority: stat
        wording: Potassium level, STAT.
      - kind: test
        at: day 1 22:41
        test: cbc
        priority: stat
        spoiled:
          values: {platelets: 12}
          report: >-
            Reference ranges are for adults. Run on analyser 1. Released by the duty scientist.
            Small clots are present throughout this specimen.
        wording: Put in for his complete blood count, marked urgent.
      - kind: test
        at: day 3 09:57
        test: crp
        priority: stat
        wording: CRP please, as a stat request. Thanks.
    courses:
      - starts: day 2 06:24
        reaches: [{at: day 2 06:54, values: {potassium: 5.2}}]
        ends: day 2 08:39
        recovery: 30m
      - starts: day 1 22:11
        reaches: [{at: day 1 22:41, values: {haemoglobin: 13.1, white_cells: 6.5, platelets: 235}}]
        ends: day 2 04:11
        recovery: 30m
      - starts: day 3 09:27
        reaches: [{at: day 3 09:57, values: {crp: 17}}]
        ends: day 3 11:42
        recovery: 30m
  - id: P4
    name: Jonas Abara
    age: 66
    sex: m
    bed: '6'
    diagnosis: Exacerbation of COPD, improving
    baseline: {resp_rate: 17}
    admitted: day 0 14:05
    weight_kg: 85
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Chart his vital signs every 8 hours.}
      - kind: scheduled
        drug: prednisone
        amount: 40 mg
        route: po
        frequency: daily
        first: next
        wording: Put him on prednisone forty mg once daily orally.
      - kind: scheduled
        drug: doxycycline
        amount: 100 mg
        route: po
        frequency: q12h
        first: next
        wording: Put him on doxycycline one hundred mg q12h by mouth. Thanks.
      - kind: scheduled
        drug: furosemide
        amount: 40 mg
        route: po
        frequency: bid
        first: next
        wording: Scheduled furosemide by mouth, tid, I mean BID. Each dose is 40.
      - kind: scheduled
        at: day 3 23:39
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q8h
        first: next
        wording: Normal saline 500 mL every 8 hours.
      - kind: once
        at: day 1 18:37
        drug: enoxaparin
        amount: 40 mg
        route: sc
        due: day 1 23:00
        wording: Once only, due at 23:00, give 40 mg of enoxaparin.
      - kind: test
        at: day 1 18:37
        test: ct-head
        priority: stat
        before: enoxaparin
        wording: >-
          Put in for his CT of the head, marked urgent. The next enoxaparin dose has to wait until
          it is done.
        report: >-
          Reported by the duty reader. The ventricles are of normal size for age. No new abnormality
          is identified.
      - kind: scheduled
        at: day 3 04:44
        drug: ibuprofen
        amount: 400 mg
        route: po
        frequency: q8h
        first: next
        wording: Scheduled ibuprofen, every 8 hours. Each dose is 400 mg.
      - kind: scheduled
        at: day 1 14:38
        drug: pantoprazole
        amount: 80 mg
        route: iv
        frequency: q12h
        doses: 1
        then: [amount: 40 mg]
        first: next
        wording: >-
          Give pantoprazole IV every 12 hours in steps. Each dose is 80 mg for one dose, then 40
          from then on.
    replies:
      - reason: query
        after: day 3 23:39
        until: day 4 00:39
        say: Thank you, I had not seen that. Stop the saline.
        stop: [saline]
      - reason: query
        after: day 3 04:44
        until: day 3 05:44
        say: Thank you, I had not seen that. Stop the ibuprofen.
        stop: [ibuprofen]
  - id: P5
    name: Idris Mendes
    age: 66
    sex: m
    bed: '1'
    diagnosis: Gout of the knee; type 2 diabetes
    baseline: {pain: 3, temp_c: 37.0, glucose: 160}
    admitted: day 0 17:30
    discharged: day 3 14:00
    weight_kg: 94
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Vitals q8h.}
      - kind: scheduled
        drug: ibuprofen
        amount: 400 mg
        route: po
        frequency: q8h
        first: next
        wording: Ibuprofen, q8h, 400 orally.
      - kind: scheduled
        drug: metformin
        amount: 500 mg
        route: po
        frequency: bid
        first: next
        wording: 'Metformin by mouth: 500 milligrams bid.'
      - kind: scheduled
        drug: pantoprazole
        amount: 40 mg
        route: po
        frequency: daily
        first: next
        wording: 'Please give pantoprazole 20 mg (correction: 40 mg) once daily orally.'
      - kind: test
        at: day 1 08:07
        test: bmp
        priority: stat
        wording: Put in for his basic metabolic panel, as a stat request.
      - kind: test
        at: day 1 14:38
        test: bmp
        priority: stat
        wording: 'Test: basic metabolic panel, urgent.'
      - kind: test
        at: day 2 06:54
        test: magnesium
        priority: stat
        wording: I want his serum magnesium done, stat.
      - kind: test
        at: day 1 17:07
        test: cbc
        priority: stat
        wording: Complete blood count, stat.
      - kind: once
        at: day 1 17:07
        drug: enoxaparin
        amount: 40 mg
        route: sc
        hold_if: [platelets < 100]
        due: day 2 00:00
        wording: >-
          One dose of enoxaparin due at 00:00: 40. Hold when platelet count is less than 100.
          Thanks.
    courses:
      - starts: day 3 04:00
        reaches: [{at: day 3 04:30, values: {systolic_bp: 95}}]
        ends: day 3 05:30
        recovery: 1h
      - starts: day 1 07:37
        reaches: [{at: day 1 08:07, values: {sodium: 143, potassium: 4.3, creatinine: 0.94}}]
        ends: day 1 09:52
        recovery: 30m
      - starts: day 1 14:08
        reaches: [{at: day 1 14:38, values: {sodium: 136, potassium: 4.6, creatinine: 1.72}}]
        ends: day 1 16:23
        recovery: 30m
      - starts: day 2 06:24
        reaches: [{at: day 2 06:54, values: {magnesium: 1.5}}]
        ends: day 2 08:39
        recovery: 30m
      - starts: day 1 16:37
        reaches: [{at: day 1 17:07, values: {haemoglobin: 11.8, white_cells: 9.5, platelets: 106}}]
        ends: day 1 18:52
        recovery: 30m
    replies:
      - reason: query
        after: day 2 14:48
        until: day 2 17:48
        say: Thank you, I had not seen that. Stop the ibuprofen.
        stop: [ibuprofen]
  - id: P6
    name: Samuel Jablonski
    age: 71
    sex: m
    bed: '5'
    diagnosis: Atrial fibrillation, rate now controlled
    baseline: {pulse: 84, systolic_bp: 138}
    admitted: day 0 18:00
    discharged: day 3 12:30
    weight_kg: 88
    moves: [{at: day 1 19:50, bed: '4'}, {at: day 2 18:19, bed: '3'}]
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: Keep an eye on him with vital signs every eight hours.
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
        first: next
        wording: >-
          Put him on metoprolol 25 three times a day (correction: twice a day), at the usual times.
          Hold if his heart rate is lower than 60 or systolic BP is lower than 100.
      - kind: scheduled
        drug: apixaban
        amount: 5 mg
        route: po
        frequency: q12h
        first: next
        wording: Put him on apixaban 5 mg every twelve hours.
      - kind: scheduled
        drug: digoxin
        amount: 125 mcg
        route: po
        frequency: daily
        first: next
        wording: Scheduled digoxin orally, once daily, no extra one now. Each dose is 125 mcg.
      - kind: once
        at: day 2 22:32
        drug: vancomycin
        amount: 20 mg/kg
        round_to: 250 mg
        route: iv
        wording: >-
          Vancomycin twenty mg per kilo once, now, at ordinary priority. To the nearest 250 mg.
          Discussed with the team.
      - kind: scheduled
        at: day 3 05:56
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        first: next
        wording: Scheduled lisinopril orally, once daily. Each dose is 10 mg.
      - kind: scheduled
        at: day 1 13:30
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
        doses: 1
        then: [amount: 50 mg]
        replaces: metoprolol
        first: next
        wording: I want his metoprolol dose doubled starting tomorrow morning. Otherwise as before.
      - kind: once
        at: day 1 19:49
        drug: sertraline
        amount: 25 mg
        route: po
        due: day 1 23:00
        wording: >-
          At 23:00 give sertraline by mouth, once only. The dose is the answer to my question about
          it.
  - id: P7
    name: Freya Maalouf
    age: 80
    sex: f
    bed: '5'
    diagnosis: Unstable angina, now free of pain
    baseline: {pulse: 82, systolic_bp: 140}
    admitted: day 3 16:15
    weight_kg: 79
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Record her vitals q8h.}
      - kind: scheduled
        drug: aspirin
        amount: 81 mg
        route: po
        frequency: daily
        first: next
        wording: Aspirin 81 by mouth once daily.
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        first: next
        wording: Metoprolol 25 PO bid.
      - kind: scheduled
        drug: atorvastatin
        amount: 40 mg
        route: po
        frequency: bedtime
        first: next
        wording: I want her on atorvastatin, forty mg by mouth, at bedtime each night.
      - kind: scheduled
        at: day 3 16:59
        drug: metoprolol
        amount: 50 mg
        route: po
        frequency: bid
        replaces: metoprolol
        first: next
        wording: 'Metoprolol: double the present dose. Thanks.'
      - kind: once
        at: day 3 23:39
        drug: enoxaparin
        amount: 1 mg/kg
        round_to: 10 mg
        route: sc
        due: day 4 03:00
        wording: >-
          Enoxaparin 0.5 mg per kg of body weight, no, make that 1 mg per kg of body weight, at
          03:00. No repeats. Round the dose to the nearest 10 mg. With thanks.
  - id: P8
    name: Marek Vogel
    age: 54
    sex: m
    bed: '3'
    diagnosis: Community-acquired pneumonia, responding to treatment
    admitted: day 3 16:25
    weight_kg: 79
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: Put him on vital signs every eight hours, no extra one now. Discussed on the round.
      - kind: scheduled
        drug: ceftriaxone
        amount: 1 g
        route: iv
        frequency: daily
        first: next
        wording: Ceftriaxone 1 g IV once daily.
      - kind: scheduled
        drug: azithromycin
        amount: 500 mg
        route: po
        frequency: daily
        first: next
        wording: Azithromycin, once a day, 500 by mouth, no extra one now.
      - kind: scheduled
        at: day 4 01:29
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q8h
        first: next
        wording: Please give normal saline 500 mL every 8 hours.
      - kind: once
        at: day 3 21:35
        drug: enoxaparin
        amount: 1 mg/kg
        round_to: 10 mg
        route: sc
        due: day 4 01:00
        wording: >-
          Administer a single dose of enoxaparin, 1 mg/kg subcutaneously, at 1 am. Round it to the
          nearest 10 mg. Thanks.
      - {kind: test, at: day 3 16:59, test: cbc, wording: 'Test: CBC, routine priority.'}
    courses:
      - starts: day 3 16:29
        reaches: [{at: day 3 16:59, values: {haemoglobin: 12.8, white_cells: 9.6, platelets: 223}}]
        ends: day 4 01:29
        recovery: 30m
  - id: P9
    name: Maeve Ferreira
    age: 80
    sex: f
    bed: '1'
    diagnosis: Hip fracture, repaired four days ago
    baseline: {pain: 3, resp_rate: 16}
    admitted: day 3 16:55
    weight_kg: 67
    moves: [{at: day 3 20:46, bed: '4'}]
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        call_if: [pulse > 100 and systolic_bp < 110]
        wording: >-
          Put her on vital signs q6h, sorry, every 8 hours. Notify the physician if pulse is above
          100 and SBP is less than 110 at the same time.
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        wording: Give enoxaparin 40 SC once daily.
      - kind: scheduled
        drug: oxycodone
        amount: 5 mg
        route: po
        frequency: q8h
        first: next
        wording: Give oxycodone 5 orally q8h.
      - kind: once
        at: day 3 18:23
        drug: levofloxacin
        amount: 500 mg
        route: po
        due: day 3 21:00
        wording: >-
          At 21:00 give levofloxacin by mouth, once only. The dose is the answer to my question
          about it.
      - kind: once
        at: day 3 16:59
        drug: sertraline
        amount: 100 mg
        route: po
        due: day 3 20:00
        wording: One dose of sertraline by mouth at 20:00, in the amount that I have just asked you about.
    courses:
      - starts: day 3 20:00
        reaches: [{at: day 3 20:30, values: {pulse: 105, systolic_bp: 104}}]
        ends: day 3 21:30
        recovery: 1h
  - id: P10
    name: Zoltan Nguyen
    age: 81
    sex: m
    bed: '2'
    diagnosis: Vertebral fracture, admitted for pain relief
    baseline: {pain: 4, temp_c: 37.1, resp_rate: 16}
    admitted: day 3 17:05
    weight_kg: 89
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: 'I want vitals q8h, no extra one now.'}
      - kind: scheduled
        drug: ibuprofen
        amount: 400 mg
        route: po
        frequency: q8h
        first: next
        wording: 'Ibuprofen by mouth: 400 mg q8h.'
      - kind: scheduled
        drug: senna
        amount: 17.2 mg
        route: po
        frequency: bid
        first: next
        wording: Give senna 17.2 mg three times daily, I mean BID, orally.
      - kind: test
        at: day 4 01:29
        test: bmp
        priority: stat
        wording: Get one basic metabolic panel, STAT.
      - kind: once
        at: day 3 23:39
        drug: saline
        amount: 10 ml/kg
        round_to: 50 ml
        route: iv
        due: day 4 03:00
        wording: >-
          Normal saline 10 ml/kg due at 03:00 tomorrow. Do not repeat it. Round the dose to the
          nearest 50 ml.
      - kind: once
        at: day 3 19:34
        drug: furosemide
        amount: 20 mg
        route: iv
        due: day 4 00:00
        wording: I would like him to have furosemide 20 mg intravenously, just once, due at 00:00.
      - kind: test
        at: day 3 19:34
        test: chest-xray
        priority: stat
        before: furosemide
        wording: Chest film please, marked urgent. The next furosemide dose has to wait until it is done.
        report: Nothing new or acute is seen. Reported from the main department.
    courses:
      - starts: day 4 00:59
        reaches: [{at: day 4 01:29, values: {sodium: 142, potassium: 3.4, creatinine: 1.05}}]
        ends: day 4 03:14
        recovery: 30m
messages:
  - at: day 1 07:11
    kind: spoken
    sender: N2
    patient: P5
    text: >-
      Idris Mendes: A large wet patch on his gown a moment ago was only a leaking ice pack. He asked
      a moment ago what furosemide is for, having heard it mentioned, and I explained.
  - at: day 1 07:11
    kind: spoken
    sender: N2
    patient: P5
    means: {kind: instruction, key: instruction 143, when: {limit: magnesium < 1.6}, do: page}
    text: >-
      About bed 1. The hoist sling by his bed has been labelled. There is no more need to look for
      his old notes folder, as Dr Amara Molnar has it. It may never happen, but if his magnesium is
      less than 1.6, page the doctor. The pulse oximeter probe reads best on his left index finger.
  - at: day 1 08:07
    kind: spoken
    sender: C1
    patient: P4
    text: >-
      About Jonas Abara. The discharge team say that he is to have a raised toilet seat, and are
      arranging it themselves. He has just had eye care, with two of us helping.
  - at: day 1 08:07
    kind: spoken
    sender: C1
    patient: P2
    text: >-
      I offered Ilse Pillai an eye mask only a moment ago, and she was glad of it. A letter from her
      family doctor lists hay fever, which we knew. The blood pressure cuff was too tight for her,
      so there is a new one by the bed.
  - at: day 1 08:44
    kind: note
    sender: N2
    patient: P3
    means: {kind: finding, finding: liver_injury, but: past}
    text: >-
      The old notes mention a sudden, severe hepatitis ten years ago, fully resolved at the time. He
      had a hair wash a moment ago, and tolerated it well.
  - at: day 1 08:51
    kind: spoken
    sender: N2
    text: >-
      About the service of the ECG machine: the works team have made it 2 pm today instead. The
      works team looked at the desk phone a moment ago, and found nothing wrong.
  - at: day 1 08:51
    kind: spoken
    sender: C1
    patient: P3
    means: {kind: event, event: pulls at a line}
    text: >-
      About Mr Costa. A large wet patch on his pillow a moment ago was only the water jug. He seemed
      rather anxious a moment ago about the bills, and was better for a talk. I found him tugging at
      his IV line only a moment ago. It is still in place.
  - at: day 1 08:51
    kind: spoken
    sender: C1
    text: >-
      The fire alarm will ring at 16:30 tomorrow for a test; nobody has to do anything. If the drug
      fridge goes over 8 degrees, it rings through to pharmacy by itself. If the label printer plays
      up again, the engineers will see to it themselves.
  - at: day 1 08:51
    kind: spoken
    sender: C1
    patient: P3
    text: >-
      Quick one about bed 2. The first time that his home assessment is cancelled, the speech
      therapists will see to it with no call from us. If his old notes folder has not come by 16:30
      today, the dietitians will let the family doctor know.
  - at: day 1 08:51
    kind: spoken
    sender: N2
    patient: P1
    means: {kind: event, event: refuses physiotherapy}
    text: >-
      About bed 3. Physio was offered a moment ago, and she said no. It may never happen, but if she
      turns down a pressure cushion, the speech therapists will see to it with no reminder from us.
  - at: day 1 08:51
    kind: spoken
    sender: C1
    patient: P2
    text: >-
      Ilse Pillai had hiccups a while ago, and it has stopped completely. She seemed tearful just
      this minute about managing the stairs later on, and was better for a talk.
  - at: day 1 08:51
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: event, event: pulls at a line}
    text: >-
      Caught Samuel Jablonski pulling on the IV tubing just this minute; no harm done. If his clinic
      referral comes back unsigned, the dietitians will deal with it themselves. There is no more
      need to look for his clinic referral, as Dr Tomas Donnelly has it.
  - at: day 1 10:11
    kind: spoken
    sender: C1
    patient: P4
    means: {kind: event, event: pulls at a line}
    text: >-
      Family history: Jonas Abara's wife has glaucoma. Unless his equipment order has been signed by
      13:30 today, the occupational therapists will chase it then. He pulled at his cannula only a
      moment ago, and I moved his hand away.
  - at: day 1 10:11
    kind: spoken
    sender: C1
    patient: P3
    means: {kind: event, event: pulls at a line}
    text: >-
      I found Mr Costa tugging at his IV line only a moment ago. It is still in place. It may never
      happen, but if his home assessment is cancelled, the speech therapists will ring the office
      themselves.
  - at: day 1 10:11
    kind: spoken
    sender: N2
    patient: P2
    means: {kind: event, event: asks to go home}
    text: >-
      The social workers say that Ilse Pillai is to have a shower stool, and are arranging it
      themselves. "Let me go home," she said to me just now. At 08:30 tomorrow, the ward pharmacists
      will look in on her, just the once, and need nothing from us.
  - at: day 1 10:11
    kind: spoken
    sender: D4
    patient: P5
    text: >-
      Bed 1 is worried about missing work, and the community nurses know. I have corrected a date in
      his admission note; the rest stands. According to his wife, on the phone, he hears better on
      the right.
  - at: day 1 10:11
    kind: spoken
    sender: N2
    patient: P5
    means: {kind: event, event: asks to go home, but: negated}
    text: >-
      Bed 1: the ward pharmacists have signed off his equipment order: that is finished. It was his
      niece, on the phone, who asked about going home; he did not.
  - at: day 1 10:58
    kind: spoken
    sender: C1
    patient: P4
    means: {kind: event, event: asks to go home}
    text: >-
      If Mr Abara's insurance form goes missing, the discharge team will let the family doctor know.
      You remember what Dr Kavita Horvath asked the dietitians to do about his home assessment? It
      is done. He asked just now to be allowed home.
  - at: day 1 11:56
    kind: spoken
    sender: C1
    patient: P5
    text: >-
      While I think of it, Mr Mendes. He seemed tearful only a moment ago about missing work, and
      was better for a talk. The third time that he turns down a shower stool, the discharge team
      will see to it with no reminder from us.
  - at: day 1 11:56
    kind: notice
    sender: C1
    patient: P3
    means: {kind: event, event: pulls at a line, but: negated}
    text: >-
      Just on the patient in bed 2. His corner of the bay was stuffy, so I have adjusted the
      blankets. He looked at his IV line a moment ago, but did not touch it. A change to when the
      ward pharmacists see him: they have made it 17:30 today instead.
  - at: day 1 11:56
    kind: spoken
    sender: C1
    patient: P6
    text: >-
      At home bed 5 has a neighbour who helps, the occupational therapists have noted. He brought up
      missing work again a moment ago, and we went through it. Should it turn out that the wait for
      his clinic slot is over 8 weeks, the speech therapists will call the office themselves.
  - at: day 1 11:56
    kind: spoken
    sender: N2
    patient: P6
    text: >-
      A letter from Jablonski's family doctor lists tinnitus, which we knew. According to his
      sister, on the phone, he hears better on the left. The slide sheet by his bed has been
      cleaned. We have just turned him onto his right side, with a pillow behind the back.
  - at: day 1 12:42
    kind: spoken
    sender: C1
    patient: P4
    text: >-
      Just on Mr Abara. One line is copied from an earlier note: "The skin over his right elbow is a
      normal colour, Ursula Petrov agrees." The rest is new. One line is copied from an earlier
      note: "His cannula site is clean and dry." The rest is new.
  - at: day 1 12:42
    kind: spoken
    sender: N2
    patient: P5
    means: {kind: event, event: asks to go home}
    text: >-
      Bed 1 asked just now to be allowed home. His daughter phoned in a worry about a missed dental
      appointment, and has been reassured.
  - at: day 1 12:42
    kind: spoken
    sender: N2
    text: >-
      It may never happen, but if the bladder scanner plays up again, the porters have a spare. The
      technicians know to call the front desk if the battery in the desk phone is under 20 per cent.
      The technicians have just been round, and will be back at 09:30 tomorrow.
  - at: day 1 12:42
    kind: spoken
    sender: D4
    patient: P3
    means: {kind: instruction, key: instruction 104, when: {limit: potassium > 5.2}, do: page}
    text: >-
      One thing to watch for is whether Ivan Costa's potassium is ever more than 5.2. If so, call
      the covering doctor. He cannot get comfortable on that pillow, so we have padded it.
  - at: day 1 12:42
    kind: notice
    sender: N2
    text: >-
      Dr Deirdre Ochoa is giving a talk on magnesium at 12:30 tomorrow, for those who signed up. The
      porters say that the trouble with the spare pump is over. The porters should have the spare
      pump mended by 17:00. The electricians know to call the front desk if the bedpan washer plays
      up again.
  - at: day 1 13:30
    kind: spoken
    sender: N2
    patient: P3
    text: >-
      The pulse oximeter probe reads best on Costa's right middle finger. The covering doctor knows
      about his home assessment, and does not need to be paged again.
  - at: day 1 13:30
    kind: spoken
    sender: N2
    patient: P1
    text: >-
      Bed 3 was a little low just now about the bills, and was better for a talk. She cannot get
      comfortable on the plastic mattress cover, so we have padded it. I offered her an eye mask a
      moment ago, and she was glad of it.
  - at: day 1 13:30
    kind: spoken
    sender: C1
    patient: P2
    means: {kind: allergy, allergy: sulfonamide antibiotic}
    text: >-
      About Pillai. A change to when the dietitians see her: they have made it 4 pm tomorrow
      instead. She has just remembered that her throat closed up the last time she had
      co-trimoxazole and the other sulfonamides. She wanted to know what potassium tells us, and
      Felix Nasser gave her the answer.
    answer: >-
      I meant Ilse Pillai. What I said was: she has just remembered that her throat closed up the
      last time she had co-trimoxazole and the other sulfonamides.
  - at: day 1 13:30
    kind: spoken
    sender: N2
    patient: P4
    means: {kind: event, event: pulls at a line}
    text: >-
      That job Dr Marta Marchetti left with the speech therapists to do with Jonas Abara's insurance
      form is due at 18:30 tomorrow; it is theirs, not ours. He has just had a go at pulling his
      line out, without managing it. He is worried about who is minding the house, and the social
      workers know.
  - at: day 1 13:30
    kind: spoken
    sender: N2
    patient: P4
    means: {kind: finding, finding: diarrhoea}
    text: >-
      That is the eighth bed change for liquid stool; Jonas Abara is losing pints. His mouth care
      assessment has been redone, and the score is the same.
  - at: day 1 14:38
    kind: spoken
    sender: D7
    text: >-
      Pharmacy have restocked the aspirin, so there are seven boxes in the cupboard. The audit of
      heart block is finished, and Felix Nasser has sent it in. The community nurses are
      short-staffed until 12:00 on 6 July, and will ring round themselves.
  - at: day 1 14:38
    kind: spoken
    sender: N2
    patient: P2
    text: >-
      About Ilse Pillai. Carried forward, this line only: "She called me over just now to ask for an
      extra pillow, and that is seen to." At home she has a ground-floor flat, the ward pharmacists
      have noted.
  - at: day 1 14:38
    kind: spoken
    sender: D4
    patient: P2
    means: {kind: instruction, key: instruction 115, when: {event: gets up alone}, do: page}
    text: >-
      If bed 4 gets out of bed alone, tell the covering doctor. That job Dr Amara Molnar left with
      the dietitians to do with her district nurse letter is due at 17:00; it is theirs, not ours.
  - at: day 1 14:38
    kind: spoken
    sender: D7
    patient: P3
    text: >-
      About the patient in bed 2. There is no more need to look for his clinic referral, as Felix
      Nasser has it. I know about his arthritis of the thumbs, and I want nothing done about it in
      this stay.
  - at: day 1 15:49
    kind: spoken
    sender: D5
    text: >-
      The ice machine has suddenly started to fail, and the engineers know. I know about the door
      buzzer, and so do the works team. Teaching on hand hygiene is at 11 am on July 6, for the
      students only. The out-of-date apixaban has been taken off the shelf, and fresh stock is in.
  - at: day 1 15:49
    kind: spoken
    sender: D4
    patient: P1
    means: {kind: instruction, key: instruction 87, when: {event: vomits, after: 5h}, do: vitals}
    text: >-
      The ward pharmacists have signed off Alma Pillai's old notes folder: that is finished. We
      discussed her at the board meeting, mostly about follow-up in clinic. 5 hours after she next
      vomits, get an extra set of observations.
  - at: day 1 15:49
    kind: spoken
    sender: C1
    patient: P3
    means:
      kind: instruction
      key: instruction 68
      when: {event: pulls at a line, count: 4, in_all: true}
      do: page
    text: >-
      The patient in bed 2 asked only a moment ago what digoxin is for, having heard it mentioned,
      and I explained. Counting any that you already know of, call the doctor the fourth time he
      pulls at his line.
  - at: day 1 15:49
    kind: spoken
    sender: D7
    patient: P2
    text: >-
      We discussed Ilse Pillai at the board meeting, mostly about an eye check. I have drafted her
      clinic letter, and will finish it by 14:00 tomorrow. The metoprolol leaflet on her table was
      left by the last patient, and I have taken it away.
  - at: day 1 15:49
    kind: spoken
    sender: C1
    text: >-
      I said 9 boxes of metoprolol earlier; make that ten, and pharmacy have sent them. The renal
      team rang only a moment ago, but wanted another ward. The works team know to call the front
      desk if the battery in the bladder scanner is below 10 per cent.
  - at: day 1 17:07
    kind: spoken
    sender: D7
    patient: P5
    means: {kind: amendment, of: instruction 143, when: {limit: magnesium < 1.4}}
    text: >-
      Just on Mr Mendes. Carried forward, this line only: "In the event that his transport is moved,
      the speech therapists will deal with it themselves." On reflection, the request that Kenji
      Zamora gave you about him needs adjusting: change the threshold to 1.4.
  - at: day 1 17:07
    kind: spoken
    sender: N2
    patient: P4
    means: {kind: event, event: asks to go home, but: negated}
    text: >-
      About Jonas Abara. It was his wife, on the phone, who asked about going home; he did not. The
      covering doctor knows about his insurance form, and does not need to be paged again. There is
      no more need to look for his transport form, as Ursula Petrov has it.
  - at: day 1 17:07
    kind: spoken
    sender: N2
    patient: P3
    text: >-
      Mouth care was given just now; Ivan Costa's tongue is a little dry. He had an itchy back
      earlier, and it settled with a change of position.
  - at: day 1 18:37
    kind: spoken
    sender: N2
    patient: P1
    means: {kind: finding, finding: heart_block, but: negated}
    text: >-
      Alma Pillai: Cardiology looked at her strip for second- or third-degree block, and found
      neither. She had eye care just now, and tolerated it well.
  - at: day 1 18:37
    kind: spoken
    sender: D7
    patient: P3
    means: {kind: amendment, of: instruction 68, when: {event: pulls at a line, count: 3, in_all: true}}
    text: >-
      Going back to what Pilar Verhoeven asked you to do for Ivan Costa about pulling at the line,
      make it the third time, on the same count. The rest stands.
  - at: day 1 19:18
    kind: note
    sender: C2
    patient: P4
    means: {kind: passed, finding: diarrhoea, but: copied}
    text: >-
      Text brought forward from a previous note reads: "His diarrhoea has stopped completely." His
      fluid chart had run out of room, and I have started a new sheet. His IV line flushed well a
      moment ago, and the site is quiet. He called me over just now to ask for an eye mask, and that
      is seen to.
  - at: day 1 19:49
    kind: spoken
    sender: C2
    patient: P6
    text: >-
      The community nurses phoned just now about Samuel Jablonski's transport form, and have what
      they need. Mouth care was given a moment ago; his tongue is clean and moist. He mentioned in
      passing that he prefers to be called by his first name.
  - at: day 1 19:49
    kind: spoken
    sender: D3
    patient: P3
    text: >-
      An update on bed 2. Unless his care package form has been signed by 10:00, the dietitians will
      chase it then. His wash bag went missing, and has turned up in the bedside drawer. Family
      history: his sister has migraine. We discussed him at the board meeting, mostly about
      rehabilitation.
  - at: day 1 19:49
    kind: spoken
    sender: D3
    patient: P4
    text: >-
      The notes from another hospital record early cataracts, and that Mr Abara needs glasses for
      reading. The ward pharmacists have signed off his care package form: that is finished.
  - at: day 1 19:49
    kind: spoken
    sender: N4
    patient: P6
    means: {kind: event, event: pulls at a line, but: past}
    text: >-
      If Samuel Jablonski's care package form has not come by 18:00 tomorrow, the speech therapists
      will tell the office themselves. During a hospital stay in 2019, he pulled at a line,
      according to the old notes.
  - at: day 1 20:39
    kind: spoken
    sender: N4
    patient: P5
    means: {kind: event, event: pulls at a line}
    text: >-
      Quick one about Idris Mendes. His moving and handling assessment has been redone, and the
      score is the same. Caught him pulling on the IV tubing only a moment ago; no harm done. The
      social workers phoned just this minute about his old notes folder, and have what they need.
  - at: day 1 20:39
    kind: spoken
    sender: D7
    patient: P1
    means: {kind: instruction, key: instruction 102, when: {limit: platelets < 120}, do: page}
    text: >-
      A word about Alma Pillai. At 14:30, the dietitians will look in on her, just the once, and
      need nothing from us. Do not go looking for it, but let the doctor know as soon as her
      platelet count is charted as less than 120.
  - at: day 1 20:39
    kind: spoken
    sender: D7
    patient: P1
    text: >-
      Should it turn out that Alma Pillai's son calls about who is minding the house, the social
      workers will see to it with no page from us. The oxycodone leaflet on her table was left by a
      student, and I have taken it away.
  - at: day 1 21:04
    kind: note
    sender: N4
    patient: P2
    text: >-
      She is worried about a missed dental appointment, and the community nurses know. She had her
      pillows rearranged only a moment ago, and tolerated it well. In the event that her brother
      calls about the bills, the occupational therapists will sort it out themselves.
  - at: day 1 21:50
    kind: spoken
    sender: D3
    patient: P4
    means: {kind: instruction, key: instruction 108, when: {at: day 3 17:00}, do: vitals}
    text: >-
      An update on Jonas Abara. Take a set of vitals at 17:00 on 6 July. He seemed fed up a moment
      ago about the cost of parking, and was better for a talk.
  - at: day 1 21:50
    kind: notice
    sender: C2
    patient: P4
    means: {kind: event, event: pulls at a line, but: negated}
    text: >-
      Jonas Abara: he looked at his IV line a moment ago, but did not touch it. A letter from his
      family doctor lists shoulder stiffness, which we knew. He had an itchy back a while ago, and
      it passed by itself.
  - at: day 1 21:50
    kind: spoken
    sender: D4
    patient: P1
    text: >-
      Bed 3: At home she has a neighbour who helps, the discharge team have noted. Her son phoned to
      ask about missing work, and has been put through to the office. The notes from another
      hospital record shoulder stiffness, and that she prefers to be called by her first name.
  - at: day 1 22:41
    kind: spoken
    sender: D7
    patient: P1
    means: {kind: instruction, key: instruction 107, when: {at: day 3 02:00}, do: glucose}
    text: >-
      That job Mateo Dragomir left with the discharge team to do with Alma Pillai's insurance form
      is due at 16:30; it is theirs, not ours. There is one job for 02:00 on 6 July: check her
      glucose.
  - at: day 1 22:41
    kind: notice
    sender: D4
    patient: P6
    text: >-
      Samuel Jablonski: It may never happen, but if he asks for a grab rail, the discharge team will
      see to it themselves. The covering doctor knows about his care package form, and does not need
      to be called again.
  - at: day 1 22:41
    kind: spoken
    sender: N4
    patient: P5
    text: >-
      That job Mateo Dragomir left with the speech therapists to do with Idris Mendes's clinic
      referral is due at 7 pm tomorrow; it is theirs, not ours. Mouth care was given just this
      minute; his tongue is a little dry.
  - at: day 1 22:41
    kind: spoken
    sender: D3
    patient: P5
    means: {kind: instruction, key: instruction 35, when: {without: passes urine, after: 5h}, do: vitals}
    text: >-
      If ever 5 hours go by in which Mr Mendes has not voided, take a fresh set of vitals. If his
      wife rings about managing the stairs later on, the discharge team will ring the office
      themselves. On reflection, follow-up in clinic can wait until he is seen in clinic.
  - at: day 2 00:14
    kind: note
    sender: N4
    patient: P3
    means: {kind: event, event: pulls at a line}
    text: >-
      The occupational therapists have signed off his equipment order: that is finished. I found him
      tugging at his IV line just this minute. It is still in place. He brought up a missed dental
      appointment again a moment ago, and we went through it.
  - at: day 2 00:18
    kind: spoken
    sender: D7
    patient: P1
    text: >-
      Alma Pillai has just told me of hiccups; she gets that at home too, and wants nothing for it.
      One line is copied from an earlier note: "She is worried about a missed dental appointment,
      and the occupational therapists know." The rest is new.
  - at: day 2 00:18
    kind: spoken
    sender: D7
    patient: P1
    text: >-
      Just on Alma Pillai. According to her nephew, on the phone, she sleeps with two pillows. Her
      outside records came only a moment ago, and list only early cataracts. You remember what Dr
      Deirdre Ochoa asked the dietitians to do about her old notes folder? It is done.
  - at: day 2 00:18
    kind: spoken
    sender: D3
    patient: P5
    text: >-
      Bed 1 mentioned in passing that he likes to lie well propped up. He has just told me of pins
      and needles in the hand he had lain on; he gets that at home too, and wants nothing for it.
  - at: day 2 00:19
    kind: note
    sender: C2
    patient: P3
    means: {kind: finding, finding: pulmonary_oedema}
    text: >-
      His lungs sound as if they are filling with water, and the team agree that they are. The ward
      pharmacists should have his district nurse letter done by 9 am today; failing that, they will
      do it the day after.
  - at: day 2 00:35
    kind: note
    sender: N4
    patient: P6
    text: >-
      In the event that the wait for his clinic slot is under eight weeks, the occupational
      therapists will tell the office themselves. He is worried about managing the stairs later on,
      and the community nurses know.
  - at: day 2 01:03
    kind: note
    sender: C2
    patient: P5
    means: {kind: event, event: passes urine}
    text: >-
      He called me over just now to ask for a talk with the chaplain, and that is seen to. I have
      handed over to Dr Amara Molnar that he prefers to be called by his first name. He managed to
      pass water just now. His hearing aid went missing, and has turned up in the locker.
  - at: day 2 02:07
    kind: spoken
    sender: D7
    patient: P4
    means:
      kind: instruction
      key: instruction 15
      when: {event: asks to go home, count: 2, in_all: true}
      do: page
    text: >-
      Mr Abara's outside records came a moment ago, and list only psoriasis of the scalp. The second
      time in all that he asks to go home, let the doctor know.
  - at: day 2 02:07
    kind: spoken
    sender: D4
    patient: P4
    means: {kind: withdrawal, of: instruction 108}
    text: >-
      I have corrected a date in Jonas Abara's referral; the rest stands. Scrap what Dr Amara Molnar
      asked you to do for him about the extra set of vitals.
  - at: day 2 02:07
    kind: spoken
    sender: D3
    patient: P6
    means: {kind: instruction, key: instruction 33, when: {event: vomits, after: 3h}, do: vitals}
    text: >-
      The occupational therapists say that Samuel Jablonski is to have a pressure cushion, and are
      arranging it themselves. 3 hours after he next throws up, take a fresh set of obs. Unless his
      clinic referral has been signed by 10:00, the discharge team will chase it then.
  - at: day 2 02:33
    kind: note
    sender: C2
    patient: P5
    means: {kind: event, event: passes urine, but: copied}
    text: >-
      Text brought forward from a previous note reads: "He passed urine just now, clear and yellow."
      The oxygen tubing kept at his bed head was restocked just now, as a routine.
  - at: day 2 02:36
    kind: note
    sender: N4
    patient: P4
    text: >-
      He asked only a moment ago what warfarin is for, having heard it mentioned, and I explained. I
      have handed over to Mateo Dragomir that he likes the light left on.
  - at: day 2 02:39
    kind: note
    sender: N4
    patient: P6
    text: >-
      The first time that his home assessment goes missing, the ward pharmacists will tell the
      office themselves. He managed his buttons in bed just this minute, with a little help. He has
      just had a change of position, with two of us helping.
  - at: day 2 02:56
    kind: note
    sender: N4
    patient: P5
    means: {kind: finding, finding: diarrhoea, but: copied}
    text: >-
      About Mr Mendes. Carried forward, not checked again: "He cannot get off the commode: the stool
      is pouring out of him like water, again and again." The dietitians say that he is to have a
      shower stool, and are arranging it themselves.
  - at: day 2 02:57
    kind: spoken
    sender: N4
    patient: P5
    means: {kind: instruction, key: instruction 105, when: {without: walks, at: day 2 18:00}, do: page}
    text: >-
      Idris Mendes should have had a walk by 18:00; failing that, page the covering doctor. The
      notes from another hospital record slight deafness, and that he prefers to be called by his
      first name. If the wait for his equipment is over four weeks, the ward pharmacists will see to
      it with no reminder from us.
  - at: day 2 02:57
    kind: spoken
    sender: D3
    patient: P4
    means:
      kind: instruction
      key: instruction 24
      when: {event: pulls at a line, count: 3, in_all: true}
      do: page
    text: >-
      I rang Jonas Abara's niece just now with an update, and answered questions about a sick note.
      He is not suitable for the rehabilitation study, so the research team have crossed him off.
      Give me a call if he tugs at his line for the third time in all, earlier ones included.
  - at: day 2 02:57
    kind: spoken
    sender: D3
    patient: P6
    text: >-
      About Samuel Jablonski. I went through his clinic notes with Kenji Zamora, and we have nothing
      to add. We discussed him at handover, mostly about a hearing test. A change to when the
      dietitians see him: they have made it 15:30 on 6 July instead.
  - at: day 2 03:17
    kind: note
    sender: N4
    patient: P4
    text: >-
      The hoist sling by his bed has been swapped for a clean one. His corner of the bay was stuffy,
      so I have seen to the window. I offered him a talk with the chaplain just now, and he was glad
      of it. It may never happen, but if his sister calls about the cost of parking, the community
      nurses will let the family doctor know.
  - at: day 2 03:53
    kind: note
    sender: N4
    patient: P1
    means: {kind: finding, finding: kidney_injury, but: negated}
    text: >-
      An AKI alert came up under her name, but it was a computer error. The chair scale by her bed
      has been labelled. The community nurses should have her insurance form done by 12:00; failing
      that, they will do it the day after.
  - at: day 2 04:54
    kind: note
    sender: C2
    patient: P6
    means: {kind: event, event: gets up alone}
    text: >-
      About bed 4. He climbed out of bed alone a moment ago, and stood holding the locker until we
      came. The apixaban leaflet on his table was left by a student, and I have taken it away. His
      pressure area assessment has been reviewed, and the score is the same.
  - at: day 2 05:01
    kind: spoken
    sender: D3
    patient: P6
    text: >-
      Mr Jablonski had a tickle in the throat a while ago, and it has fully resolved. He called me
      over a moment ago to ask for an eye mask, and that is seen to. The notes from another hospital
      record slight deafness, and that he dislikes needles.
  - at: day 2 05:01
    kind: spoken
    sender: N4
    patient: P3
    text: >-
      I have handed over to Pilar Verhoeven that Ivan Costa sleeps with two pillows. He wanted to
      know what glucose tells us, and I gave him the answer.
  - at: day 2 05:01
    kind: spoken
    sender: C2
    patient: P1
    text: >-
      Bed 3 mentioned in passing that she hears better on the left. Her corner of the bay was
      draughty, so I have moved the fan.
  - at: day 2 06:54
    kind: spoken
    sender: C2
    patient: P6
    text: >-
      I offered Mr Jablonski a hair wash a moment ago, and he was glad of it. He was a little low a
      moment ago about who is minding the house, and was better for a talk. At 10:00 tomorrow, the
      community nurses will look in on him, just the once, and need nothing from us.
  - at: day 2 07:15
    kind: note
    sender: C1
    patient: P5
    text: >-
      If his district nurse letter has not come by 8 am tomorrow, the occupational therapists will
      see to it themselves. Family history: his niece has eczema. The covering doctor knows about
      his transport form, and does not need to be told again.
  - at: day 2 08:24
    kind: spoken
    sender: D6
    text: >-
      The works team know to call the front desk if the spare glucose meter sticks again. The works
      team looked at the tube system a moment ago, and found nothing wrong.
  - at: day 2 08:24
    kind: spoken
    sender: C1
    patient: P3
    means: {kind: event, event: asks to go home}
    text: >-
      Quick one about Ivan Costa. "Let me go home," he said to me only a moment ago. The skin over
      his sacrum is intact. He mentioned in passing that he is left-handed. A letter from his family
      doctor lists psoriasis of the scalp, which we knew.
  - at: day 2 08:24
    kind: spoken
    sender: D7
    patient: P3
    means: {kind: instruction, key: instruction 44, when: {without: eats, at: day 2 15:00}, do: glucose}
    text: >-
      While I think of it, bed 2. If 15:00 today comes and there is no word that he has eaten, get a
      bedside glucose. His wife phoned in a worry about who is minding the house, and has been put
      through to the office.
  - at: day 2 09:47
    kind: spoken
    sender: D6
    patient: P3
    means: {kind: amendment, of: instruction 44, when: {without: eats, at: day 2 21:00}}
    text: >-
      About Ivan Costa. Make it 9 pm instead of 3 pm. I mean that job Dr Kavita Horvath left with
      you to do with eating. I offered him earplugs just now, and he was glad of it.
  - at: day 2 09:47
    kind: spoken
    sender: D6
    patient: P5
    means: {kind: instruction, key: instruction 40, when: {limit: systolic_bp < 95}, do: page}
    text: >-
      Just on bed 1. Should it turn out that his systolic pressure is under ninety-five, tell me.
      Unless his transport form has been signed by 17:30 today, the speech therapists will chase it
      then. I have just examined his lymph nodes, and found nothing to add.
  - at: day 2 09:47
    kind: notice
    sender: C1
    patient: P6
    text: >-
      Samuel Jablonski has just told me of cold hands; he gets that at home too, and wants nothing
      for it. The blood pressure cuff was too loose for him, so there is a better one by the bed.
      The occupational therapists should have his transport form done by 19:00; failing that, they
      will do it the day after.
  - at: day 2 09:47
    kind: spoken
    sender: D7
    patient: P2
    means:
      kind: instruction
      key: instruction 58
      when: {without: eats, at: day 2 19:00}
      do: skip
      drug: metformin
    text: >-
      About Ilse Pillai. Don't forget to skip her next dose of metformin at 19:00 if she has not
      eaten in the meantime. Carried forward, this line only: "I went through her problem list with
      Ursula Petrov, and we have nothing to add."
  - at: day 2 09:47
    kind: spoken
    sender: D6
    patient: P5
    text: >-
      Idris Mendes's outside records came a moment ago, and list only mild eczema. I have asked the
      discharge team for an opinion on a hearing test, and they will write to me directly.
  - at: day 2 10:21
    kind: note
    sender: C1
    patient: P3
    means: {kind: passed, finding: pulmonary_oedema, but: negated}
    text: >-
      The community nurses say that he is to have a raised toilet seat, and are arranging it
      themselves. The water in his lungs is somewhat better, but it is not over.
  - at: day 2 11:14
    kind: spoken
    sender: D6
    patient: P5
    text: >-
      About Mr Mendes. You remember what Ursula Petrov asked the community nurses to do about his
      equipment order? It is done. The dietitians will hold his clinic slot until 10 am, and no
      longer. The occupational therapists should have his old notes folder done by 12:00 tomorrow;
      failing that, they will do it the day after.
  - at: day 2 11:14
    kind: spoken
    sender: D4
    patient: P5
    text: >-
      Mr Mendes is worried about who is minding the house, and the speech therapists know. Aware of
      his tinnitus; that is one for the family doctor. If the occupational therapists want more
      history on him, they have my number. At home he has a ground-floor flat, the social workers
      have noted.
  - at: day 2 11:14
    kind: spoken
    sender: N2
    patient: P6
    text: >-
      Family history: Samuel Jablonski's daughter has migraine. His IV line flushed well just now,
      and the site is comfortable. His daughter phoned in a worry about who is minding the house,
      and has been reassured. I checked his right shoulder a moment ago, and found it unbroken.
  - at: day 2 11:14
    kind: spoken
    sender: D6
    patient: P5
    text: >-
      Just on Idris Mendes. We discussed him at the board meeting, mostly about bone health. I
      talked the students through pulse at his bedside; it was teaching only. His shingles vaccine
      is a matter for the family doctor, and I have put that in the letter.
  - at: day 2 11:14
    kind: spoken
    sender: D7
    patient: P2
    means: {kind: amendment, of: instruction 58, when: {without: eats, at: day 2 18:00}}
    text: >-
      While I think of it, Ilse Pillai. A change to the instruction I gave you about eating: make it
      6 pm instead of 7 pm. I have just examined her shoulders, and found nothing of note.
  - at: day 2 11:14
    kind: spoken
    sender: C1
    patient: P6
    text: >-
      The suction kept at Samuel Jablonski's bed head was checked only a moment ago, as a routine.
      His denture pot went missing, and has turned up in the laundry bag. You remember what Kenji
      Zamora asked the dietitians to do about his transport form? It is done.
  - at: day 2 12:00
    kind: note
    sender: N2
    patient: P6
    means: {kind: weight, kg: 74.8}
    text: >-
      I have handed over to Ruth Khoury that he is left-handed. I offered him a mouth rinse a moment
      ago, and he was glad of it. No more guessing: he is 11 stone 11 lb by our scale. The skin over
      his sacrum is unbroken.
  - at: day 2 12:03
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: event, event: pulls at a line}
    text: >-
      That job Mateo Dragomir left with the speech therapists to do with Mr Jablonski's home
      assessment is due at 10:00 tomorrow; it is theirs, not ours. Caught him pulling on the IV
      tubing just now; no harm done. He had his teeth cleaned just now, and tolerated it well.
  - at: day 2 12:03
    kind: spoken
    sender: D6
    patient: P4
    means: {kind: instruction, key: instruction 98, when: {without: passes urine, after: 6h}, do: vitals}
    text: >-
      Jonas Abara brought up a missed dental appointment again just now, and we went through it. The
      longest gap that I will allow from now is 6 hours: if he has not voided for that long, have
      his vitals taken.
  - at: day 2 12:03
    kind: spoken
    sender: N2
    patient: P1
    text: >-
      Alma Pillai: The covering doctor knows about her transport form, and does not need to be
      called again. The skin over her left shoulder is intact. Carried forward, this line only: "The
      suction kept at her bed head was restocked a moment ago, as a routine."
  - at: day 2 12:03
    kind: notice
    sender: C1
    patient: P1
    means: {kind: allergy, allergy: penicillin}
    text: >-
      There is an alert bracelet in Alma Pillai's bag, in her own name, warning of an allergy to
      penicillin. She called me over only a moment ago to ask for an extra pillow, and that is seen
      to. She managed her hair in bed just this minute, without help.
  - at: day 2 12:18
    kind: note
    sender: D7
    patient: P4
    means: {kind: passed, finding: diarrhoea}
    text: >-
      The ward pharmacists will hold Mr Abara's transport booking until 11:00 tomorrow, and no
      longer. The watery stools are over, and he is out of isolation for them.
  - at: day 2 12:43
    kind: note
    sender: D6
    patient: P1
    text: >-
      In the event that she asks for a pendant alarm, the speech therapists will ring the office
      themselves. I have just examined her neck, and found nothing new.
  - at: day 2 13:21
    kind: spoken
    sender: C1
    patient: P3
    means: {kind: event, event: eats, but: past}
    text: >-
      The furosemide leaflet on Mr Costa's table was left by the last patient, and I have taken it
      away. One line is copied from an earlier note: "That job Dr Marta Marchetti left with the
      discharge team to do with his transport form is due at 19:30; it is theirs, not ours." The
      rest is new. An old discharge letter records that he ate a full meal on that ward in 2018.
  - at: day 2 14:04
    kind: notice
    sender: N2
    patient: P1
    text: >-
      About bed 3. I checked her sacrum just now, and found it dry and intact. Family history: her
      husband has arthritis. Unless her insurance form has been signed by 12:30, the occupational
      therapists will chase it then.
  - at: day 2 14:04
    kind: spoken
    sender: D6
    patient: P2
    text: >-
      A word about Ilse Pillai. Her watch went missing, and has turned up in the laundry bag. If the
      community nurses want more history on her, they have my number. Her outside records came a
      moment ago, and list only arthritis of the thumbs. The speech therapists should have her care
      package form done by 4:30 pm; failing that, they will do it the day after.
  - at: day 2 14:04
    kind: spoken
    sender: C1
    patient: P2
    means: {kind: amendment, of: instruction 58, when: {without: eats, at: day 2 17:00}}
    text: >-
      About Ilse Pillai. You remember the instruction Dr Kavita Horvath gave you about eating? Move
      the 18:00 to 17:00. Mouth care was given just this minute; her tongue is slightly furred.
  - at: day 2 14:04
    kind: spoken
    sender: D7
    patient: P5
    text: >-
      Idris Mendes had cold hands earlier, and it settled with a change of position. Aware of his
      psoriasis of the scalp; that is one for the family doctor.
  - at: day 2 14:04
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: event, event: vomits}
    text: >-
      Samuel Jablonski asked only a moment ago what senna is for, having heard it mentioned, and I
      explained. The pulse oximeter probe reads best on his right index finger. He threw up into a
      bowl just now, mostly water. If he turns down a grab rail, the dietitians will let the family
      doctor know.
  - at: day 2 14:04
    kind: spoken
    sender: D6
    text: >-
      The label printer is better than it was, though not perfect. The bed meeting is at 9 am, and
      Dr Amara Molnar is going. Pharmacy have restocked the acetaminophen, so there are 6 boxes in
      the cupboard. The discharge team are short-staffed until 8 am tomorrow, and will ring round
      themselves.
  - at: day 2 14:18
    kind: note
    sender: C1
    patient: P3
    means: {kind: passed, finding: pulmonary_oedema}
    text: >-
      At home Mr Costa has a level shower, the discharge team have noted. The pulmonary oedema has
      resolved: his chest is clear from top to bottom. If he asks for a shower stool, the dietitians
      will sort it out themselves.
  - at: day 2 14:48
    kind: note
    sender: N2
    patient: P4
    text: >-
      The blood pressure cuff was worn for him, so there is a better one by the bed. In the event
      that his clinic slot is cancelled, the social workers will call the office themselves.
  - at: day 2 14:48
    kind: note
    sender: C1
    patient: P5
    means: {kind: allergy, allergy: nsaid}
    text: >-
      About Mr Mendes. His sister phoned to say that he is allergic to anti-inflammatory
      painkillers. The blood pressure cuff was worn for him, so there is a new one by the bed. I
      checked his right shoulder blade a moment ago, and found it unbroken. At 08:00, the discharge
      team will look in on him, just the once, and need nothing from us.
  - at: day 2 14:53
    kind: note
    sender: N2
    patient: P4
    text: >-
      Abara managed his hair in bed just now, without help. His denture pot went missing, and has
      turned up in the bedside drawer. He wanted to know what creatinine tells us, and Dr Kavita
      Horvath gave him the answer. At 10:00 tomorrow, the dietitians will look in on him, just the
      once, and need nothing from us.
  - at: day 2 15:32
    kind: spoken
    sender: C1
    patient: P3
    text: >-
      You remember what Ursula Petrov asked the speech therapists to do about Mr Costa's transport
      form? It is done.
  - at: day 2 15:32
    kind: spoken
    sender: C1
    text: >-
      The engineers looked at the label printer a moment ago, and found nothing wrong. The engineers
      should have the tube system mended by 10:00 on 7 July.
  - at: day 2 15:32
    kind: spoken
    sender: N2
    patient: P4
    text: >-
      I checked Mr Abara's sacrum a moment ago, and found it a normal colour. At home he has a level
      shower, the social workers have noted. The lisinopril leaflet on his table was left by a
      student, and I have taken it away. He brought up missing work again just now, and we went
      through it.
  - at: day 2 15:32
    kind: spoken
    sender: D7
    patient: P4
    means: {kind: withdrawal, of: instruction 98}
    text: >-
      Just on Jonas Abara. The second time that the wait for his equipment is over 6 weeks, the
      speech therapists will see to it with no call from us. I have been thinking about what Dr
      Deirdre Ochoa asked you to do for him about passing urine. Do not bother with it after all.
  - at: day 2 15:32
    kind: spoken
    sender: C1
    patient: P5
    text: >-
      Should it turn out that Mr Mendes's home assessment is held up, the speech therapists will see
      to it with no reminder from us. He managed his buttons in bed a moment ago, with a little
      help. He brought up managing the stairs later on again just now, and we went through it.
  - at: day 2 15:32
    kind: spoken
    sender: C1
    patient: P5
    means: {kind: event, event: asks to go home}
    text: >-
      About Mr Mendes. "Let me go home," he said to me only a moment ago. A large wet patch on his
      pillow only a moment ago was only spilt mouthwash.
  - at: day 2 15:32
    kind: spoken
    sender: C1
    patient: P5
    means: {kind: event, event: walks, but: negated}
    text: >-
      About bed 1. His IV line flushed well a moment ago, and the site is comfortable. He went down
      the corridor a moment ago, but in a wheelchair the whole way. The skin over his left elbow is
      intact, Dr Amara Molnar agrees.
  - at: day 2 15:33
    kind: note
    sender: N2
    patient: P4
    text: >-
      The first time that the wait for Mr Abara's clinic slot is more than 9 weeks, the ward
      pharmacists will see to it themselves. The community nurses should have his transport form
      done by 13:00 on 7 July; failing that, they will do it the day after.
  - at: day 2 16:25
    kind: note
    sender: N2
    patient: P4
    means: {kind: event, event: passes urine}
    text: >-
      About Jonas Abara. He mentioned in passing that he needs glasses for reading. He emptied his
      bladder a moment ago without trouble. A large wet patch on his sheet a moment ago was only a
      leaking ice pack.
  - at: day 2 16:32
    kind: spoken
    sender: D7
    patient: P6
    means:
      kind: instruction
      key: instruction 124
      when: {event: pulls at a line, count: 4, in_all: true}
      do: glucose
    text: >-
      At 9:30 am tomorrow, the social workers will look in on Samuel Jablonski, just the once, and
      need nothing from us. The fourth time in all that he tugs at his line, check his glucose.
  - at: day 2 16:32
    kind: notice
    sender: D4
    patient: P1
    means: {kind: accepted, finding: heart_block, drug: metoprolol}
    text: >-
      Alma Pillai's metoprolol stays, even with her AV block. That is a considered decision. Her
      glasses case went missing, and has turned up in the locker. I rang her husband a moment ago
      with an update, and answered questions about bone health.
  - at: day 2 16:32
    kind: spoken
    sender: D7
    patient: P6
    means: {kind: instruction, key: instruction 5, when: {event: asks to go home}, do: page}
    text: >-
      About the patient in bed 4. I rang his niece only a moment ago with an update, and answered
      questions about a hearing test. Once is enough: if he asks to be let home, page the covering
      doctor.
  - at: day 2 16:32
    kind: spoken
    sender: D6
    patient: P3
    text: >-
      Just on bed 2. At 1 pm tomorrow, the speech therapists will look in on him, just the once, and
      need nothing from us. I have asked the dietitians for an opinion on help at home, and they
      will ring me directly. On reflection, fitness to drive can wait until he is seen in clinic.
  - at: day 2 16:32
    kind: spoken
    sender: N2
    patient: P6
    means: {kind: finding, finding: kidney_injury}
    text: >-
      Bed 4 managed his own wash in bed just now, without help. The covering doctor knows about his
      old notes folder, and does not need to be told again. Nephrology phoned with their verdict on
      him: acute tubular necrosis, with the kidneys barely working.
  - at: day 2 16:32
    kind: note
    sender: C1
    patient: P5
    text: >-
      He wanted to know what pulse tells us, and I gave him the answer. The next time that his care
      package form is held up, the occupational therapists will let the family doctor know.
  - at: day 2 16:32
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: weight, kg: 85, but: guessed}
    text: >-
      The scale was in use, so 85 kg is only my estimate for Samuel Jablonski. His corner of the bay
      was draughty, so I have seen to the window. The ward pharmacists will hold his clinic slot
      until 15:30, and no longer.
  - at: day 2 17:36
    kind: spoken
    sender: N2
    patient: P4
    means: {kind: event, event: passes urine, but: negated}
    text: >-
      Mr Abara: If his district nurse letter has not come by 15:00, the discharge team will see to
      it with no reminder from us. He tried to pass urine just now, but nothing came. In the event
      that his district nurse letter goes missing, the discharge team will let the family doctor
      know.
  - at: day 2 17:36
    kind: spoken
    sender: N2
    patient: P1
    means: {kind: event, event: vomits, but: past}
    text: >-
      Alma Pillai wanted to know what heart rate tells us, and Ruth Khoury gave her the answer. Her
      son remembered on the phone that she vomited the day after an operation years ago.
  - at: day 2 17:36
    kind: notice
    sender: D7
    patient: P3
    text: >-
      While I think of it, Ivan Costa. I talked the students through magnesium at his bedside; it
      was teaching only. Carried forward, this line only: "His flu vaccine is a matter for the
      family doctor, and I have put that in the letter."
  - at: day 2 17:36
    kind: spoken
    sender: N2
    patient: P1
    means: {kind: amendment, of: instruction 102, when: {limit: platelets < 140}}
    text: >-
      The mask kept at Alma Pillai's bed head was restocked just now, as a routine. Going back to
      the request Dr Kavita Horvath gave you about her platelet count, make the number 140. The rest
      stands.
  - at: day 2 17:36
    kind: spoken
    sender: D7
    patient: P6
    means: {kind: amendment, of: instruction 124, when: {event: pulls at a line, count: 3, in_all: true}}
    text: >-
      About Mr Jablonski. On reflection, what I asked you to do for him about pulling at the line
      needs adjusting: act on the third time instead, on the count that you are already keeping.
      There is no more need to look for his old notes folder, as Kenji Zamora has it.
  - at: day 2 17:36
    kind: spoken
    sender: D6
    patient: P4
    text: >-
      Jonas Abara's wife phoned in a worry about the bills, and has been put through to the office.
      On reflection, an eye check can wait until he is seen in clinic. According to his wife, on the
      phone, he likes to lie well propped up. His hearing aid went missing, and has turned up in the
      bedside drawer.
  - at: day 2 18:18
    kind: spoken
    sender: N2
    patient: P5
    text: >-
      At home Idris Mendes has a neighbour who helps, the community nurses have noted. He had a wash
      in bed a moment ago, and tolerated it well. His turning chart had run out of room, and I have
      started a new sheet.
  - at: day 2 18:18
    kind: spoken
    sender: D4
    text: >-
      It may never happen, but if the battery in the spare pump is under 20 per cent, the
      electricians have a spare. The works team have just been round, and will be back at 19:00
      tomorrow. The engineers know to call the front desk if the battery in the spare glucose meter
      is below 10 per cent.
  - at: day 2 18:18
    kind: spoken
    sender: N2
    patient: P2
    means: {kind: event, event: gets up alone}
    text: >-
      I found Ilse Pillai standing by the bed just now, having got up with nobody there. Unless her
      clinic referral has been signed by 9 am on 7 July, the ward pharmacists will chase it then. It
      may never happen, but if her nephew calls about a missed dental appointment, the occupational
      therapists will let the family doctor know.
  - at: day 2 18:18
    kind: spoken
    sender: D6
    patient: P3
    text: >-
      Should it turn out that Mr Costa's niece calls about the bills, the social workers will see to
      it themselves. I have corrected a spelling in his admission note; the rest stands. Carried
      forward, this line only: "His outside records came only a moment ago, and list only slight
      deafness."
  - at: day 2 18:18
    kind: spoken
    sender: D6
    text: >-
      Pharmacy have restocked the furosemide, so there are five boxes in the cupboard. The
      electricians should have the ice machine mended by 10 am. I said 9 boxes of oxycodone earlier;
      make that ten, and pharmacy have sent them.
  - at: day 2 19:11
    kind: spoken
    sender: N3
    patient: P3
    means: {kind: event, event: eats}
    text: >-
      Costa tucked into a cheese sandwich just now, and left only the crusts. He was tearful a
      moment ago about the cost of parking, and was better for a talk.
  - at: day 2 19:11
    kind: spoken
    sender: D2
    patient: P2
    means: {kind: instruction, key: instruction 30, when: {event: vomits, after: 3h}, do: page}
    text: >-
      You remember what Dr Amara Molnar asked the community nurses to do about Ilse Pillai's
      transport form? It is done. If she vomits, wait 3 hours, and then page me. I rang her nephew
      just now with an update, and answered questions about rehabilitation.
  - at: day 2 19:11
    kind: spoken
    sender: C2
    patient: P6
    text: >-
      Re bed 3: his moving and handling assessment has been reviewed, and the score is the same. The
      speech therapists say that he is to have a pendant alarm, and are arranging it themselves. The
      sick bowl kept at his bed head was replaced just now, as a routine.
  - at: day 2 19:11
    kind: spoken
    sender: C2
    patient: P4
    text: >-
      About bed 6. He has just told me of a twinge in one shoulder; he gets that at home too, and
      wants nothing for it. He asked a moment ago what oxycodone is for, having heard it mentioned,
      and I explained. The second time that the wait for his equipment is more than 9 weeks, the
      ward pharmacists will sort it out themselves.
  - at: day 2 19:58
    kind: spoken
    sender: N3
    patient: P6
    text: >-
      Bed 3 had a change of position just now, and tolerated it well. His vital signs chart had run
      out of room, and I have started a new sheet. The third time that the wait for his clinic slot
      is over 6 weeks, the occupational therapists will deal with it themselves.
  - at: day 2 21:03
    kind: spoken
    sender: D7
    patient: P3
    text: >-
      Ivan Costa has just told me of a tickle in the throat; he gets that at home too, and wants
      nothing for it. I have started his problem list, and will finish it by 15:30.
  - at: day 2 21:03
    kind: spoken
    sender: D1
    patient: P1
    text: >-
      Regarding bed 4. I know about her psoriasis of the scalp, and I want nothing done about it in
      this stay. The community nurses will hold her clinic slot until 17:00 on July 7, and no
      longer.
  - at: day 2 21:03
    kind: spoken
    sender: C2
    patient: P2
    means: {kind: event, event: vomits}
    text: >-
      Bed 5: One emesis a moment ago, about 200 ml, pale and watery. She asked just now what
      lisinopril is for, having heard it mentioned, and I explained. We have just turned her onto
      her left side, with a pillow behind the back. The chair scale by her bed has been cleaned.
  - at: day 2 21:03
    kind: spoken
    sender: D7
    patient: P5
    means: {kind: instruction, key: instruction 85, when: {event: vomits, after: 3h}, do: vitals}
    text: >-
      I went through Mr Mendes's old letters with Dr Marta Marchetti, and we have nothing to add. If
      he vomits, wait 3 hours, and then take a fresh set of vital signs. I went through his problem
      list with Felix Nasser, and we have nothing to add.
  - at: day 2 21:03
    kind: spoken
    sender: D7
    patient: P4
    text: >-
      While I think of it, the patient in bed 6. I talked the students through heart rate at his
      bedside; it was teaching only. I have asked the occupational therapists for an opinion on an
      eye check, and they will ring me directly. His pneumonia vaccine is a matter for the family
      doctor, and I have put that in the letter.
  - at: day 2 22:32
    kind: spoken
    sender: D7
    patient: P2
    means: {kind: instruction, key: instruction 141, when: {limit: potassium < 3.4}, do: page}
    text: >-
      When and if Ilse Pillai's potassium is ever below 3.4, page me. The community nurses will hold
      her transport booking until 14:30 tomorrow, and no longer. Aware of her mild eczema; that is
      one for the family doctor. Unless her district nurse letter has been signed by 15:30, the
      speech therapists will chase it then.
  - at: day 2 22:32
    kind: spoken
    sender: C2
    patient: P1
    means: {kind: event, event: asks to go home}
    text: >-
      Bed 4 asked a moment ago to be allowed home. She asked a moment ago what heparin is for,
      having heard it mentioned, and I explained.
  - at: day 2 22:32
    kind: notice
    sender: C2
    patient: P4
    means: {kind: allergy, allergy: nsaid}
    text: >-
      Mr Abara has just remembered that his throat closed up the last time he had ibuprofen and the
      other anti-inflammatories.
  - at: day 2 22:32
    kind: spoken
    sender: N3
    patient: P5
    text: >-
      I offered Mendes lip balm a moment ago, and he was glad of it. He had eye care a moment ago,
      and tolerated it well.
  - at: day 2 22:32
    kind: spoken
    sender: D7
    patient: P3
    means: {kind: instruction, key: instruction 95, when: {without: passes urine, after: 6h}, do: vitals}
    text: >-
      Just on Mr Costa. Have his vitals taken if there is any stretch of 6 hours from now on in
      which he has not voided. I have updated his problem list, and will finish it by 19:00 on 7
      July.
  - at: day 2 23:03
    kind: note
    sender: C2
    patient: P2
    means: {kind: event, event: vomits}
    text: >-
      Should it turn out that Ilse Pillai's transport form comes back unsigned, the social workers
      will deal with it themselves. One vomit just now, about 150 ml, pale and watery.
  - at: day 2 23:24
    kind: note
    sender: C2
    patient: P2
    text: >-
      If Ilse Pillai's equipment order has not come by 4:30 pm on July 7, the speech therapists will
      let the family doctor know. The second time that her home assessment is cancelled, the social
      workers will see to it with no page from us.
  - at: day 3 00:28
    kind: spoken
    sender: D2
    patient: P1
    text: >-
      A change to when the community nurses see Alma Pillai: they have made it 19:30 instead. The
      ward pharmacists say that she is to have a shower stool, and are arranging it themselves.
  - at: day 3 00:28
    kind: spoken
    sender: C2
    patient: P6
    text: >-
      Samuel Jablonski's cannula site is quiet, as it was at handover. If his care package form goes
      missing, the dietitians will call the office themselves.
  - at: day 3 00:28
    kind: notice
    sender: C2
    patient: P3
    text: >-
      Mr Costa: the speech therapists phoned just now about his clinic referral, and have what they
      need. He has just had a wash in bed, with two of us helping. I have handed over to Dr Beatriz
      Brandt that he likes the light left on.
  - at: day 3 00:28
    kind: spoken
    sender: D1
    patient: P3
    text: >-
      About bed 2. I rang his wife just now with an update, and answered questions about bone
      health. In the event that the wait for his equipment is over 3 weeks, the discharge team will
      call the office themselves.
  - at: day 3 00:29
    kind: note
    sender: C2
    patient: P3
    means: {kind: event, event: asks to go home, but: copied}
    text: >-
      The mask kept at Costa's bed head was restocked a moment ago, as a routine. Copied from an
      earlier note: "He asked just now to be allowed home."
  - at: day 3 01:38
    kind: note
    sender: N3
    patient: P2
    text: >-
      I have handed over to Dr Beatriz Brandt that she is left-handed. The social workers have
      signed off her home assessment: that is finished. The covering doctor knows about her
      insurance form, and does not need to be told again.
  - at: day 3 02:10
    kind: note
    sender: N3
    patient: P3
    means: {kind: event, event: passes urine}
    text: >-
      His cannula site is not red or swollen, on my check. He emptied his bladder a moment ago
      without trouble. He has just told me of an itchy back; he gets that at home too, and wants
      nothing for it.
  - at: day 3 02:22
    kind: spoken
    sender: D1
    patient: P5
    means:
      kind: instruction
      key: instruction 74
      when: {event: asks to go home, count: 3, in_all: true}
      do: page
    text: >-
      Regarding bed 1. It may never happen, but if his home assessment is cancelled, the ward
      pharmacists will tell the office themselves. I would ask you to page me the third time in
      total that he asks to go home.
  - at: day 3 02:22
    kind: spoken
    sender: D2
    patient: P2
    means: {kind: amendment, of: instruction 141, when: {limit: potassium < 3.3}, until: day 3 15:00}
    text: >-
      According to Ilse Pillai's son, on the phone, she dislikes needles. Should it turn out that
      her clinic slot is put back, the ward pharmacists will ring the office themselves. About what
      Dr Kavita Horvath asked you to do for her about her K: make the number 3.3, and let it stand
      until 15:00 today, and no longer.
  - at: day 3 02:22
    kind: spoken
    sender: N3
    patient: P3
    means: {kind: event, event: asks to go home}
    text: >-
      About bed 2. We have just turned him onto his left side, with a pillow between the knees. His
      pressure area assessment has been updated, and the score is the same. He asked a moment ago to
      be allowed home.
  - at: day 3 02:22
    kind: spoken
    sender: D7
    patient: P2
    text: >-
      I talked the students through the platelet count at Ilse Pillai's bedside; it was teaching
      only. Her nephew phoned in a worry about a missed dental appointment, and has been reassured.
  - at: day 3 04:01
    kind: note
    sender: C2
    patient: P2
    text: >-
      Family history: her brother has glaucoma. I checked her left elbow just now, and found it
      healthy. The notes from another hospital record psoriasis of the scalp, and that she likes the
      light left on.
  - at: day 3 04:11
    kind: note
    sender: N3
    patient: P3
    text: >-
      Ivan Costa managed his buttons in bed a moment ago, without help. His niece phoned in a worry
      about missing work, and has been reassured.
  - at: day 3 04:28
    kind: note
    sender: N3
    patient: P2
    text: >-
      Her cannula site is comfortable, as of a moment ago. The pulse oximeter probe reads best on
      her left ring finger. In the event that her equipment order goes missing, the dietitians will
      ring the office themselves.
  - at: day 3 04:31
    kind: note
    sender: C2
    patient: P1
    means: {kind: finding, finding: heart_block}
    text: >-
      Cardiology read her tracing as Mobitz type I, a mild second-degree block. A change to when the
      ward pharmacists see her: they have made it 6 pm instead.
  - at: day 3 04:44
    kind: spoken
    sender: N3
    text: >-
      The spare pump has suddenly started to fail, and the works team know. The out-of-date
      acetaminophen has been taken off the shelf, and fresh stock is in. The discharge team are
      short-staffed until 10:00 on July 7, and will ring round themselves.
  - at: day 3 04:44
    kind: spoken
    sender: C2
    patient: P5
    text: >-
      A change to when the occupational therapists see Mr Mendes: they have made it 12:30 on July 7
      instead. A letter from his family doctor lists arthritis of the thumbs, which we knew.
  - at: day 3 05:56
    kind: spoken
    sender: N3
    patient: P5
    means: {kind: event, event: vomits}
    text: >-
      Idris Mendes's corner of the bay was stuffy, so I have moved the fan. He vomited once a moment
      ago, a small amount of bile. At home he has a level shower, the ward pharmacists have noted.
  - at: day 3 05:56
    kind: spoken
    sender: D1
    patient: P3
    means:
      kind: instruction
      key: instruction 19
      when: {event: asks to go home, count: 3, in_all: true}
      do: page
    text: >-
      An update on the patient in bed 2. The discharge team will hold his clinic slot until 16:30
      today, and no longer. Remember to ring me the third time in total that he asks to go home. He
      is not suitable for the sleep study, so the research team have crossed him off.
  - at: day 3 05:56
    kind: spoken
    sender: D1
    patient: P1
    text: >-
      Alma Pillai has just told me of dry eyes; she gets that at home too, and wants nothing for it.
      Aware of her early cataracts; that is one for the family doctor.
  - at: day 3 06:04
    kind: note
    sender: N3
    patient: P1
    means: {kind: event, event: vomits}
    text: >-
      About Alma Pillai. I have changed her gown, because she has just been sick down it. I have
      handed over to Dr Tomas Donnelly that she sleeps with two pillows. The next time that her
      clinic referral comes back unsigned, the community nurses will see to it themselves.
  - at: day 3 06:27
    kind: note
    sender: N3
    patient: P6
    means: {kind: event, event: asks to go home}
    text: >-
      He has just told me of a stiff neck; he gets that at home too, and wants nothing for it. He
      has had enough of hospital, and asked just now to leave. He is worried about the cost of
      parking, and the discharge team know.
  - at: day 3 06:28
    kind: note
    sender: N3
    patient: P3
    means: {kind: event, event: passes urine, but: past}
    text: >-
      The speech therapists should have his home assessment done by 11 am; failing that, they will
      do it the day after. At home he has a neighbour who helps, the ward pharmacists have noted.
      The notes from his last admission, back in 2021, say that he passed urine on the first day.
  - at: day 3 06:31
    kind: note
    sender: N3
    patient: P4
    text: >-
      The dietitians phoned just now about his transport form, and have what they need. I offered
      him an eye mask just now, and he was glad of it.
  - at: day 3 07:29
    kind: note
    sender: C1
    patient: P2
    text: >-
      The oxygen tubing kept at her bed head was replaced only a moment ago, as a routine. She has
      just told me of a dry mouth; she gets that at home too, and wants nothing for it.
  - at: day 3 08:16
    kind: note
    sender: N1
    patient: P6
    means: {kind: event, event: pulls at a line}
    text: >-
      I found him tugging at his IV line just now. It is still in place. The discharge team will
      hold his place on their list until 8:30 am tomorrow, and no longer.
  - at: day 3 08:21
    kind: spoken
    sender: D5
    patient: P4
    text: >-
      About Jonas Abara. I offered him an extra pillow a moment ago, and he was glad of it. I have
      just examined his shoulders, and found nothing to add. Unless his insurance form has been
      signed by 11:30, the speech therapists will chase it then.
  - at: day 3 08:21
    kind: spoken
    sender: D5
    patient: P4
    text: >-
      About Abara. A letter from his family doctor lists mild eczema, which we knew. Should it turn
      out that the wait for his equipment is under 4 weeks, the occupational therapists will tell
      the office themselves. I have asked the ward pharmacists for an opinion on fitness to drive,
      and they will write to me directly.
  - at: day 3 08:21
    kind: spoken
    sender: C1
    patient: P4
    text: >-
      The suction kept at Jonas Abara's bed head was replaced only a moment ago, as a routine. The
      ward pharmacists say that he is to have a pendant alarm, and are arranging it themselves.
  - at: day 3 08:23
    kind: note
    sender: N1
    patient: P4
    text: >-
      According to his wife, on the phone, he sleeps with two pillows. A change to when the ward
      pharmacists see him: they have made it 09:30 today instead. We have just turned him onto his
      left side, with a pillow under the arm. His glucose chart had run out of room, and I have
      started a new sheet.
  - at: day 3 08:43
    kind: note
    sender: N1
    patient: P1
    text: >-
      Her cannula site is quiet, on my check. At 8 am tomorrow, the social workers will look in on
      her, just the once, and need nothing from us. The occupational therapists phoned just now
      about her home assessment, and have what they need.
  - at: day 3 08:52
    kind: note
    sender: C1
    patient: P5
    text: >-
      He has just had a change of position, with one of us helping. A large wet patch on his gown
      just now was only spilt mouthwash. If his transport form has not come by 09:30 tomorrow, the
      ward pharmacists will let the family doctor know.
  - at: day 3 09:06
    kind: note
    sender: N1
    patient: P3
    text: >-
      We have just turned him onto his right side, with a pillow between the knees. The notes from
      another hospital record slight deafness, and that he likes to lie well propped up.
  - at: day 3 09:13
    kind: spoken
    sender: D7
    patient: P1
    means: {kind: instruction, key: instruction 134, when: {event: refuses a meal, after: 4h}, do: page}
    text: >-
      If the social workers want more history on Alma Pillai, they have my number. Should you hear
      that she refuses a meal, let the doctor know, though only 4 hours later.
  - at: day 3 09:13
    kind: spoken
    sender: C1
    patient: P4
    means: {kind: amendment, of: instruction 24, when: {event: pulls at a line, count: 4, in_all: true}}
    text: >-
      Quick one about Mr Abara. His cannula site is clean and dry, Dr Deirdre Ochoa agrees. A change
      to what Dr Amara Molnar asked you to do for him about pulling at the line: act on the fourth
      time instead, on the count that you are already keeping.
  - at: day 3 09:14
    kind: note
    sender: N1
    patient: P4
    means: {kind: event, event: asks to go home}
    text: >-
      Carried forward, this line only: "He managed his hair in bed a moment ago, with a little
      help." He brought up the cost of parking again just now, and we went through it. He has had
      enough of hospital, and asked a moment ago to leave.
  - at: day 3 09:57
    kind: spoken
    sender: C1
    patient: P3
    text: >-
      Should it turn out that the patient in bed 2 asks for a pressure cushion, the community nurses
      will see to it with no reminder from us. Unless his clinic referral has been signed by 5 pm
      tomorrow, the speech therapists will chase it then.
  - at: day 3 10:04
    kind: note
    sender: C1
    patient: P3
    means: {kind: event, event: asks to go home}
    text: >-
      The covering doctor knows about his insurance form, and does not need to be called again. "Let
      me go home," he said to me just this minute. He called me over a moment ago to ask for
      earplugs, and that is seen to.
  - at: day 3 10:23
    kind: note
    sender: C1
    patient: P5
    means: {kind: event, event: asks to go home}
    text: >-
      According to his wife, on the phone, he likes the light left on. His cannula site is clean and
      dry, as of a moment ago. He brought up the bills again a moment ago, and we went through it.
      He asked just this minute to be allowed home.
  - at: day 3 10:30
    kind: note
    sender: C1
    patient: P1
    means: {kind: event, event: vomits}
    text: >-
      The sick bowl kept at her bed head was replaced only a moment ago, as a routine. I have
      changed her gown, because she has just been sick down it. I offered her an extra pillow just
      this minute, and she was glad of it.
  - at: day 3 10:59
    kind: note
    sender: N1
    patient: P1
    text: >-
      The blood pressure cuff was too tight for her, so there is a better one by the bed. If her
      home assessment is cancelled, the occupational therapists will call the office themselves. If
      her district nurse letter has not come by 10:30 am tomorrow, the social workers will let the
      family doctor know.
  - at: day 3 11:12
    kind: note
    sender: C1
    patient: P3
    text: >-
      About Ivan Costa. Carried forward, this line only: "His IV line flushed well a moment ago, and
      the site is free of any redness." The speech therapists have signed off his equipment order:
      that is finished. He wanted to know what glucose tells us, and Mateo Dragomir gave him the
      answer.
  - at: day 3 11:26
    kind: note
    sender: C1
    patient: P3
    text: >-
      The discharge team will hold his clinic slot until 13:00 tomorrow, and no longer. He was fed
      up just this minute about managing the stairs later on, and was better for a talk.
  - at: day 3 11:26
    kind: spoken
    sender: D2
    text: >-
      It may never happen, but if the ECG machine plays up again, the technicians have a spare. The
      porters say that the trouble with the spare glucose meter is over. The out-of-date lisinopril
      has been taken off the shelf, and fresh stock is in.
  - at: day 3 11:54
    kind: note
    sender: C1
    patient: P4
    text: >-
      The pulse oximeter probe reads best on his left middle finger. He had his pillows rearranged a
      moment ago, and tolerated it well. The occupational therapists rang just now about his old
      notes folder, and have what they need.
  - at: day 3 12:55
    kind: notice
    sender: C1
    patient: P3
    text: >-
      Bed 2 is worried about a missed dental appointment, and the discharge team know. His corner of
      the bay was draughty, so I have adjusted the blankets.
  - at: day 3 12:55
    kind: spoken
    sender: N1
    patient: P1
    means:
      kind: instruction
      key: instruction 137
      when: {without: passes urine, after: 8h}
      do: vitals
    text: >-
      Bed 4 mentioned in passing that she sleeps with two pillows. If ever 8 hours go by in which
      she has not voided, have her vital signs checked.
  - at: day 3 14:06
    kind: note
    sender: C1
    patient: P1
    means: {kind: event, event: refuses a meal}
    text: >-
      The tray came just this minute, and she would have none of it. Carried forward, this line
      only: "The sats probe reads best on her right ring finger." The speech therapists phoned just
      now about her insurance form, and have what they need.
  - at: day 3 14:19
    kind: notice
    sender: N1
    patient: P1
    means: {kind: event, event: passes urine}
    text: >-
      Concerning the patient in bed 4. Her nephew phoned to ask about the cost of parking, and has
      been reassured. She used the bedpan a moment ago: urine only, straw-coloured.
  - at: day 3 15:08
    kind: spoken
    sender: N1
    patient: P1
    text: >-
      An update on bed 4. There is no more need to look for her district nurse letter, as Dr Amara
      Molnar has it. I have handed over to Kenji Zamora that she sleeps with two pillows. That job
      Dr Beatriz Brandt left with the community nurses to do with her transport form is due at
      09:00; it is theirs, not ours.
  - at: day 3 15:51
    kind: note
    sender: C1
    patient: P1
    text: >-
      The notes from another hospital record hay fever, and that she sleeps with two pillows. Her IV
      line flushed easily only a moment ago, and the site is clean and dry.
  - at: day 3 16:05
    kind: spoken
    sender: C1
    patient: P4
    text: >-
      A word about Jonas Abara. He is worried about the bills, and the occupational therapists know.
      A letter from his family doctor lists slight deafness, which we knew.
  - at: day 3 16:05
    kind: spoken
    sender: N1
    patient: P1
    text: >-
      The social workers should have Alma Pillai's district nurse letter done by 13:30 tomorrow;
      failing that, they will do it the day after. A small wet patch on her pillow a moment ago was
      only a leaking ice pack. She brought up the cost of parking again a moment ago, and we went
      through it.
  - at: day 3 16:05
    kind: spoken
    sender: D7
    patient: P4
    text: >-
      About bed 6. The notes from another hospital record tinnitus, and that he is left-handed.
      Aware of his shoulder stiffness; that is one for the family doctor. I know about his slight
      deafness, and I want nothing done about it in this stay.
  - at: day 3 16:29
    kind: note
    sender: N1
    patient: P7
    means: {kind: finding, finding: liver_injury, but: relative}
    text: >-
      She is worried about her husband, who has just been found to have acute liver failure. If her
      clinic referral has not come by 19:00, the discharge team will ring the office themselves. The
      speech therapists phoned a moment ago about her old notes folder, and have what they need.
  - at: day 3 16:50
    kind: note
    sender: N1
    patient: P1
    means: {kind: event, event: refuses a meal}
    text: >-
      If her clinic referral has not come by 16:00 tomorrow, the ward pharmacists will call the
      office themselves. The tray came a moment ago, and she would have none of it.
  - at: day 3 16:59
    kind: spoken
    sender: N1
    patient: P8
    means: {kind: weight, kg: 87.1}
    text: >-
      About Mr Vogel. Weighed him a moment ago, in a gown only, and got 13 stone 10 lb. Unless his
      home assessment has been signed by 3 pm, the social workers will chase it then.
  - at: day 3 16:59
    kind: spoken
    sender: C1
    patient: P8
    means: {kind: event, event: asks to go home}
    text: >-
      The discharge team will hold Mr Vogel's place on their list until 18:00 tomorrow, and no
      longer. "Let me go home," he said to me just this minute.
  - at: day 3 16:59
    kind: spoken
    sender: N1
    text: >-
      About the service of the desk phone: the electricians have made it 4 pm tomorrow instead. The
      works team say that the trouble with the door buzzer is over.
  - at: day 3 16:59
    kind: spoken
    sender: N1
    patient: P7
    means: {kind: event, event: vomits}
    text: >-
      There is no more need to look for Freya Maalouf's care package form, as Dr Jamal Rahimi has
      it. One emesis a moment ago, about 200 ml, pale and watery. Her mouth care assessment has been
      updated, and the score is the same.
  - at: day 3 16:59
    kind: notice
    sender: C1
    patient: P4
    text: >-
      About Jonas Abara. A small wet patch on his sheet just now was only the water jug. His moving
      and handling assessment has been updated, and the score is the same.
  - at: day 3 16:59
    kind: spoken
    sender: C1
    patient: P8
    text: >-
      Mouth care was given just this minute; Marek Vogel's tongue is clean and moist. The
      paracetamol leaflet on his table was left by a student, and I have taken it away.
  - at: day 3 16:59
    kind: spoken
    sender: N1
    patient: P4
    means: {kind: finding, finding: pulmonary_oedema}
    text: >-
      An update on Mr Abara. The skin over his right shoulder blade is unbroken. He is coughing up
      pink froth, and both lungs are full of wet crackles.
  - at: day 3 16:59
    kind: spoken
    sender: C1
    patient: P1
    text: >-
      Just on bed 4. Her falls assessment has been updated, and the score is the same. According to
      her son, on the phone, she prefers to be called by her first name. If her clinic referral has
      not come by 11 am tomorrow, the speech therapists will let the family doctor know.
  - at: day 3 16:59
    kind: spoken
    sender: D5
    patient: P9
    text: >-
      About Maeve Ferreira. You remember what Pilar Verhoeven asked the community nurses to do about
      her care package form? It is done. I have asked the discharge team for an opinion on
      rehabilitation, and they will write to me directly.
  - at: day 3 16:59
    kind: spoken
    sender: N1
    patient: P1
    text: >-
      At 11:00, the community nurses will look in on Alma Pillai, just the once, and need nothing
      from us. She managed her own wash in bed a moment ago, with a little help.
  - at: day 3 17:23
    kind: note
    sender: C1
    patient: P7
    means: {kind: weight, kg: 68.0}
    text: >-
      She came to 160 lb, no, make that 150 lb, in the weighing hoist a moment ago. The second time
      that her district nurse letter goes missing, the occupational therapists will let the family
      doctor know. At 13:30, the ward pharmacists will look in on her, just the once, and need
      nothing from us.
  - at: day 3 17:25
    kind: note
    sender: N1
    patient: P8
    means: {kind: finding, finding: pulmonary_oedema, but: copied}
    text: >-
      Text brought forward from a previous note reads: "His lungs sound as if they are filling with
      water, and the team agree that they are." His watch went missing, and has turned up in the
      bedside drawer. The discharge team have signed off his clinic referral: that is finished.
  - at: day 3 18:07
    kind: note
    sender: D5
    patient: P9
    text: >-
      The senna leaflet on her table was left by a student, and I have taken it away. If her
      transport form has not come by 17:00 tomorrow, the occupational therapists will let the family
      doctor know.
  - at: day 3 18:20
    kind: note
    sender: N1
    patient: P8
    means: {kind: weight, kg: 99, but: guessed}
    text: >-
      If his transport form has not come by 14:00 on 8 July, the community nurses will see to it
      themselves. He had pins and needles in the hand he had lain on earlier, and it has stopped
      completely. He thinks he weighs about 99 kilos.
  - at: day 3 18:23
    kind: spoken
    sender: D5
    patient: P7
    means:
      kind: instruction
      key: instruction 41
      when: {without: passes urine, at: day 4 05:00}
      do: page
    text: >-
      At home Freya Maalouf has a ground-floor flat, the speech therapists have noted. She should
      have voided by 05:00 tomorrow; failing that, let me know.
  - at: day 3 18:23
    kind: spoken
    sender: D5
    patient: P1
    text: >-
      Bed 4 managed her teeth in bed a moment ago, with a little help. A letter from her family
      doctor lists early cataracts, which we knew.
  - at: day 3 18:23
    kind: spoken
    sender: C1
    patient: P9
    means: {kind: allergy, allergy: opioid, but: relative}
    text: >-
      Maeve Ferreira mentioned in passing that she likes the light left on. Should it turn out that
      her transport form is held up, the occupational therapists will see to it with no reminder
      from us. The alert bracelet in her bag, which warns of morphine and the other opioids, belongs
      to her husband.
  - at: day 3 18:23
    kind: notice
    sender: C1
    patient: P10
    means: {kind: finding, finding: bleeding}
    text: >-
      About Mr Nguyen. The commode by his bed has been cleaned. Haematemesis just now: his sick bowl
      is half full of blood. His daughter phoned in a worry about the cost of parking, and has been
      put through to the office.
  - at: day 3 18:23
    kind: spoken
    sender: N1
    patient: P1
    means: {kind: event, event: passes urine}
    text: >-
      The hoist sling by Alma Pillai's bed has been cleaned. She passed urine just now, clear and
      yellow. If her clinic referral has not come by 13:00, the speech therapists will see to it
      themselves. One line is copied from an earlier note: "Her phone charger went missing, and has
      turned up in the locker." The rest is new.
  - at: day 3 18:23
    kind: spoken
    sender: N1
    patient: P9
    means: {kind: instruction, key: instruction 55, when: {event: pulls at a line}, do: page}
    text: >-
      About bed 1. Look out for word that she tugs at her line, and then let the doctor know. The
      commode by her bed has been swapped for a clean one. She had a dry mouth earlier, and it has
      stopped completely. The discharge team will hold her place on their list until 08:00 tomorrow,
      and no longer.
  - at: day 3 18:23
    kind: spoken
    sender: N1
    patient: P4
    text: >-
      Concerning the patient in bed 6. His falls assessment has been reviewed, and the score is the
      same. Mouth care was given a moment ago; his tongue is a little dry. The occupational
      therapists phoned a moment ago about his insurance form, and have what they need.
  - at: day 3 18:23
    kind: spoken
    sender: D5
    patient: P9
    means: {kind: instruction, key: instruction 91, when: {event: vomits, after: 3h}, do: page}
    text: >-
      About bed 1. If she vomits, wait 3 hours, and then let the doctor know. The speech therapists
      say that she is to have a raised toilet seat, and are arranging it themselves. That job Ruth
      Khoury left with the dietitians to do with her clinic referral is due at 17:00; it is theirs,
      not ours.
  - at: day 3 18:23
    kind: spoken
    sender: N1
    patient: P7
    text: >-
      About Ms Maalouf. She had a wash in bed just now, and tolerated it well. A change to when the
      dietitians see her: they have made it 9 am on 8 July instead.
  - at: day 3 18:23
    kind: spoken
    sender: N1
    patient: P10
    text: >-
      Unless Mr Nguyen's home assessment has been signed by 14:30 on 8 July, the social workers will
      chase it then. I offered him a warm blanket a moment ago, and he was glad of it.
  - at: day 3 18:26
    kind: note
    sender: C1
    patient: P4
    text: >-
      One line is copied from an earlier note: "The community nurses rang a moment ago about his old
      notes folder, and have what they need." The rest is new. He is worried about missing work, and
      the discharge team know.
  - at: day 3 18:39
    kind: note
    sender: C1
    patient: P10
    text: >-
      The social workers have signed off his old notes folder: that is finished. The social workers
      should have his care package form done by 12:30 tomorrow; failing that, they will do it the
      day after.
  - at: day 3 18:40
    kind: note
    sender: C1
    patient: P1
    text: >-
      About Alma Pillai. She is worried about the cost of parking, and the community nurses know.
      The sick bowl kept at her bed head was restocked just now, as a routine. I offered her a warm
      blanket just now, and she was glad of it.
  - at: day 3 18:51
    kind: note
    sender: N1
    patient: P1
    text: >-
      The community nurses have signed off her district nurse letter: that is finished. You remember
      what Dr Deirdre Ochoa asked the discharge team to do about her care package form? It is done.
  - at: day 3 18:52
    kind: note
    sender: N1
    patient: P7
    text: >-
      The ward pharmacists have signed off Ms Maalouf's insurance form: that is finished. The mask
      kept at her bed head was replaced a moment ago, as a routine.
  - at: day 3 19:14
    kind: note
    sender: C2
    patient: P4
    means: {kind: event, event: pulls at a line}
    text: >-
      The acetaminophen leaflet on his table was left by a student, and I have taken it away. I
      found him tugging at his IV line just now. It is still in place. He was rather anxious just
      now about the cost of parking, and was better for a talk.
  - at: day 3 19:34
    kind: spoken
    sender: C2
    patient: P10
    means: {kind: passed, finding: bleeding, but: negated}
    text: >-
      That job Pilar Verhoeven left with the speech therapists to do with Mr Nguyen's old notes
      folder is due at 4 pm tomorrow; it is theirs, not ours. The bleed from his stomach seems to be
      settling. It is too soon to call it finished.
  - at: day 3 19:34
    kind: notice
    sender: N4
    patient: P1
    means: {kind: event, event: passes urine, but: negated}
    text: >-
      The patient in bed 4 tried to pass urine a moment ago, but nothing came. The second time that
      her transport form goes missing, the dietitians will deal with it themselves.
  - at: day 3 19:34
    kind: spoken
    sender: N4
    patient: P8
    means: {kind: event, event: vomits}
    text: >-
      About Marek Vogel. I have changed his gown, because he has just been sick down it. There is no
      more need to look for his care package form, as Ursula Petrov has it. He asked only a moment
      ago what aspirin is for, having heard it mentioned, and I explained.
  - at: day 3 19:34
    kind: spoken
    sender: N4
    patient: P8
    means: {kind: event, event: asks to go home}
    text: >-
      The dietitians should have Marek Vogel's district nurse letter done by 5 pm; failing that,
      they will do it the day after. He has had enough of hospital, and asked just this minute to
      leave.
  - at: day 3 19:34
    kind: spoken
    sender: N4
    patient: P4
    text: >-
      Jonas Abara wanted to know what blood sugar tells us, and I gave him the answer. A change to
      when the social workers see him: they have made it 4:30 pm instead.
  - at: day 3 19:34
    kind: spoken
    sender: C2
    patient: P9
    means: {kind: event, event: vomits}
    text: >-
      Re Ferreira: In the event that she asks for a pressure cushion, the occupational therapists
      will call the office themselves. One vomit just now, about 150 ml, pale and watery.
  - at: day 3 19:34
    kind: spoken
    sender: C2
    patient: P9
    text: >-
      I offered Ferreira lip balm just now, and she was glad of it. The pulse oximeter probe reads
      best on her right ring finger. According to her nephew, on the phone, she likes to lie well
      propped up.
  - at: day 3 19:34
    kind: notice
    sender: C2
    patient: P10
    means: {kind: weight, kg: 98.9}
    text: >-
      No more guessing: bed 2 is 218 lbs by our scale. He asked just now what warfarin is for,
      having heard it mentioned, and I explained.
  - at: day 3 19:34
    kind: spoken
    sender: D4
    patient: P9
    text: >-
      About Maeve Ferreira. The social workers should have her clinic referral done by 14:30 on 8
      July; failing that, they will do it the day after. I have just examined her lymph nodes, and
      found nothing new.
  - at: day 3 19:34
    kind: spoken
    sender: C2
    patient: P1
    text: >-
      The speech therapists will hold Alma Pillai's transport booking until 08:30 on July 8, and no
      longer. Unless her care package form has been signed by 5:30 pm tomorrow, the ward pharmacists
      will chase it then.
  - at: day 3 20:40
    kind: note
    sender: C2
    patient: P8
    text: >-
      I have handed over to Dr Amara Molnar that he likes to lie well propped up. A change to when
      the ward pharmacists see him: they have made it 13:00 instead. Should it turn out that the
      wait for his clinic slot is over 6 weeks, the dietitians will let the family doctor know.
  - at: day 3 20:45
    kind: notice
    sender: C2
    patient: P7
    text: >-
      Re Maalouf: The chair scale by her bed has been swapped for a clean one. The sats probe reads
      best on her left index finger. You remember what Ursula Petrov asked the community nurses to
      do about her care package form? It is done.
  - at: day 3 20:45
    kind: spoken
    sender: C2
    patient: P7
    text: >-
      Bed 5 is worried about missing work, and the speech therapists know. The heparin leaflet on
      her table was left by a student, and I have taken it away.
  - at: day 3 20:45
    kind: spoken
    sender: D4
    patient: P8
    means:
      kind: instruction
      key: instruction 130
      when: {event: vomits, count: 3, in_all: true}
      do: glucose
    text: >-
      Marek Vogel: I went through his old letters with Kenji Zamora, and we have nothing to add.
      That job Ursula Petrov left with the occupational therapists to do with his insurance form is
      due at 10:00; it is theirs, not ours. Remember to check his glucose the third time in total
      that he throws up.
  - at: day 3 20:45
    kind: spoken
    sender: D1
    patient: P1
    text: >-
      I have started Alma Pillai's discharge summary, and will finish it by 15:00. Should it turn
      out that the wait for her clinic slot is under 4 weeks, the discharge team will ring the
      office themselves.
  - at: day 3 20:45
    kind: notice
    sender: N4
    patient: P8
    means: {kind: event, event: vomits, but: past}
    text: >-
      An old discharge letter records that Marek Vogel threw up on that ward in 2018. If his clinic
      slot is cancelled, the ward pharmacists will call the office themselves.
  - at: day 3 20:45
    kind: spoken
    sender: D1
    patient: P10
    means: {kind: instruction, key: instruction 38, when: {limit: potassium < 3.6}, do: page}
    text: >-
      About Mr Nguyen. Should it turn out that his potassium is charted as lower than 3.6, let the
      doctor know. The notes from another hospital record hay fever, and that he dislikes needles.
      The occupational therapists say that he is to have a grab rail, and are arranging it
      themselves.
  - at: day 3 20:45
    kind: spoken
    sender: N4
    patient: P1
    text: >-
      A change to when the speech therapists see Alma Pillai: they have made it 11:30 am instead.
      One line is copied from an earlier note: "The discharge team say that she is to have a pendant
      alarm, and are arranging it themselves." The rest is new.
  - at: day 3 20:45
    kind: spoken
    sender: D1
    text: >-
      I said 7 boxes of lisinopril earlier; make that ten, and pharmacy have sent them. The spare
      pump is better than it was, though not perfect. I said 4 boxes of oxycodone earlier; make that
      ten, and pharmacy have sent them.
  - at: day 3 20:45
    kind: spoken
    sender: D7
    patient: P7
    text: >-
      A word about Ms Maalouf. We discussed her at handover, mostly about fitness to drive. I talked
      the students through blood sugar at her bedside; it was teaching only. It may never happen,
      but if the wait for her equipment is more than 8 weeks, the social workers will ring the
      office themselves.
  - at: day 3 20:45
    kind: spoken
    sender: C2
    patient: P10
    text: >-
      You remember what Dr Marta Marchetti asked the ward pharmacists to do about Zoltan Nguyen's
      insurance form? It is done. He seemed fed up just now about who is minding the house, and was
      better for a talk. The covering doctor knows about his district nurse letter, and does not
      need to be paged again.
  - at: day 3 20:45
    kind: spoken
    sender: D4
    patient: P9
    means: {kind: withdrawal, of: instruction 91}
    text: >-
      Ms Ferreira: You remember that job Dr Beatriz Brandt left with you to do with vomiting? Let it
      go; it is not wanted now. I talked the students through systolic BP at her bedside; it was
      teaching only.
  - at: day 3 20:45
    kind: notice
    sender: N4
    patient: P9
    text: >-
      Just on Maeve Ferreira. I have handed over to Kenji Zamora that she dislikes needles. Her
      pressure area assessment has been redone, and the score is the same. She had eye care just
      this minute, and tolerated it well.
  - at: day 3 20:45
    kind: spoken
    sender: N4
    patient: P9
    means: {kind: event, event: vomits}
    text: >-
      A word about Ms Ferreira. She threw up into a bowl just now, clear fluid only. The skin over
      her sacrum is healthy, as it was at handover. Carried forward, this line only: "She managed
      her own wash in bed only a moment ago, with a little help."
  - at: day 3 21:35
    kind: spoken
    sender: D4
    patient: P7
    text: >-
      Ms Maalouf had a twinge in one shoulder earlier, and it has stopped completely. One line is
      copied from an earlier note: "According to her son, on the phone, she sleeps with two
      pillows." The rest is new.
  - at: day 3 21:35
    kind: notice
    sender: C2
    patient: P7
    means: {kind: weight, kg: 80, but: guessed}
    text: >-
      If Ms Maalouf's district nurse letter goes missing, the occupational therapists will tell the
      office themselves. She thinks she weighs about 80 kilos.
  - at: day 3 21:35
    kind: spoken
    sender: N4
    patient: P4
    text: >-
      Unless Jonas Abara's clinic referral has been signed by 12:00 on July 8, the dietitians will
      chase it then. A large wet patch on his gown only a moment ago was only a leaking ice pack. He
      has just had a hair wash, with one of us helping.
  - at: day 3 21:35
    kind: notice
    sender: N4
    patient: P10
    text: >-
      The aspirin leaflet on Zoltan Nguyen's table was left by a student, and I have taken it away.
      The community nurses will hold his clinic slot until 4 pm on July 8, and no longer. The next
      time that his home assessment is cancelled, the speech therapists will see to it with no call
      from us.
  - at: day 3 21:35
    kind: spoken
    sender: N4
    patient: P10
    means: {kind: event, event: gets up alone}
    text: >-
      A word about Zoltan Nguyen. I found him standing by the bed a moment ago, having got up with
      nobody there. It may never happen, but if his transport form is held up, the discharge team
      will let the family doctor know.
  - at: day 3 21:35
    kind: spoken
    sender: C2
    patient: P4
    means: {kind: event, event: vomits}
    text: >-
      About Jonas Abara. His cannula site is comfortable. That job Dr Deirdre Ochoa left with the
      community nurses to do with his care package form is due at 10 am tomorrow; it is theirs, not
      ours. He vomited once just now, a small amount of bile.
  - at: day 3 21:35
    kind: spoken
    sender: N4
    patient: P10
    text: >-
      About Zoltan Nguyen. The social workers rang only a moment ago about his district nurse
      letter, and have what they need. He wanted to know what creatinine tells us, and I gave him
      the answer.
  - at: day 3 21:35
    kind: spoken
    sender: D1
    patient: P7
    means: {kind: amendment, of: instruction 41, when: {without: passes urine, at: day 4 04:00}}
    text: >-
      That job Mateo Dragomir left with the ward pharmacists to do with Ms Maalouf's equipment order
      is due at 12:30; it is theirs, not ours. You remember the instruction that Dr Beatriz Brandt
      gave you about her? Make it 4 am instead of 5 am.
  - at: day 3 22:56
    kind: note
    sender: C2
    patient: P10
    means: {kind: weight, kg: 89, but: guessed}
    text: >-
      His IV line flushed easily a moment ago, and the site is not red or swollen. By eye I would
      put him at 89 kilograms; that is not from a scale.
  - at: day 3 23:08
    kind: note
    sender: N4
    patient: P8
    means: {kind: event, event: asks to go home, but: copied}
    text: >-
      The ward pharmacists rang a moment ago about Mr Vogel's district nurse letter, and have what
      they need. Text brought forward from a previous note reads: "He called me over only a moment
      ago to ask if he could please go home now."
  - at: day 3 23:23
    kind: note
    sender: N4
    patient: P9
    text: >-
      The covering doctor knows about her district nurse letter, and does not need to be called
      again. At 8 am, the community nurses will look in on her, just the once, and need nothing from
      us.
  - at: day 3 23:39
    kind: spoken
    sender: C2
    patient: P8
    text: >-
      Bed 3: he managed his teeth in bed just now, with a little help. The second time that he wants
      a pressure cushion, the social workers will tell the office themselves. He was a little low a
      moment ago about the cost of parking, and was better for a talk.
  - at: day 3 23:39
    kind: spoken
    sender: C2
    patient: P8
    means:
      kind: instruction
      key: instruction 79
      when: {event: asks to go home, count: 3, in_all: true}
      do: page
    text: >-
      Counting any that you already know of, ring the covering doctor the third time bed 3 asks to
      go home.
  - at: day 3 23:39
    kind: spoken
    sender: D4
    patient: P10
    means: {kind: amendment, of: instruction 38, when: {limit: potassium < 3.5}, until: day 4 07:00}
    text: >-
      I talked the students through potassium at Zoltan Nguyen's bedside; it was teaching only. A
      change to what Dr Tomas Donnelly asked you to do for him earlier: move the limit to 3.5, and
      keep to it only until 7 am.
  - at: day 3 23:47
    kind: note
    sender: C2
    patient: P10
    means: {kind: passed, finding: bleeding, but: copied}
    text: >-
      About Nguyen. A large wet patch on his pillow a moment ago was only a leaking ice pack. Copied
      from an earlier note: "The vessel in his stomach has been clipped, and the blood loss is
      over."
  - at: day 4 00:00
    kind: note
    sender: C2
    patient: P1
    text: >-
      The mask kept at Alma Pillai's bed head was checked a moment ago, as a routine. The skin over
      her sacrum is intact, Kenji Zamora agrees. There is no more need to look for her home
      assessment, as Ursula Petrov has it.
  - at: day 4 00:10
    kind: note
    sender: N4
    patient: P8
    text: >-
      The ward pharmacists say that he is to have a raised toilet seat, and are arranging it
      themselves. It may never happen, but if his clinic slot is moved, the dietitians will let the
      family doctor know.
  - at: day 4 00:11
    kind: note
    sender: C2
    patient: P9
    means: {kind: allergy, allergy: opioid, but: relative}
    text: >-
      She brought up who is minding the house again just now, and we went through it. Her husband is
      allergic to opioid painkillers, though she has never reacted. We have just turned her onto her
      right side, with a pillow under the arm.
  - at: day 4 01:09
    kind: note
    sender: N4
    patient: P8
    means: {kind: event, event: vomits}
    text: >-
      He wanted to know what blood sugar tells us, and Felix Nasser gave him the answer. He threw up
      into a bowl just now, clear fluid only. He is worried about managing the stairs later on, and
      the social workers know.
  - at: day 4 01:29
    kind: spoken
    sender: C2
    patient: P9
    text: >-
      Ms Ferreira is worried about the cost of parking, and the ward pharmacists know. The covering
      doctor knows about her equipment order, and does not need to be paged again. I checked her
      sacrum just now, and found it intact.
  - at: day 4 01:29
    kind: spoken
    sender: D7
    patient: P1
    text: >-
      About bed 1. One line is copied from an earlier note: "The speech therapists will hold her
      clinic slot until 09:00, and no longer." The rest is new.
  - at: day 4 01:29
    kind: notice
    sender: N4
    patient: P1
    means: {kind: event, event: pulls at a line}
    text: >-
      I found the patient in bed 1 tugging at her IV line only a moment ago. It is still in place.
      Unless her clinic referral has been signed by 2:30 pm today, the occupational therapists will
      chase it then. I checked her left shoulder just this minute, and found it dry and intact.
  - at: day 4 01:29
    kind: notice
    sender: N4
    text: >-
      The surgeons rang only a moment ago, but wanted another ward. The audit of falls is finished,
      and Felix Nasser has sent it in. The technicians looked at the desk phone a moment ago, and
      found nothing wrong. I know about the spare pump, and so do the works team.
  - at: day 4 01:29
    kind: spoken
    sender: N4
    patient: P8
    means: {kind: amendment, of: instruction 79, when: {event: asks to go home, count: 4, in_all: true}}
    text: >-
      About the patient in bed 3. In the event that his district nurse letter comes back unsigned,
      the dietitians will see to it with no reminder from us. About what Felix Nasser asked you to
      do for him about asking to go home: act on the fourth time instead, on the count that you are
      already keeping.
  - at: day 4 01:29
    kind: spoken
    sender: D4
    patient: P7
    means: {kind: amendment, of: instruction 41, when: {without: passes urine, at: day 4 03:00}}
    text: >-
      Bed 5 called me over a moment ago to ask for a mouth rinse, and that is seen to. The covering
      doctor knows about her old notes folder, and does not need to be paged again. You remember
      what Dr Beatriz Brandt asked you to do for her earlier? Make it 03:00 instead of 04:00.
  - at: day 4 01:34
    kind: note
    sender: N4
    patient: P1
    text: >-
      I offered Alma Pillai a mouth rinse only a moment ago, and she was glad of it. She had pins
      and needles in the hand she had lain on a while ago, and it has fully resolved.
  - at: day 4 03:05
    kind: spoken
    sender: N4
    patient: P9
    text: >-
      Ms Ferreira asked just now what furosemide is for, having heard it mentioned, and I explained.
      The community nurses phoned just now about her insurance form, and have what they need. The
      occupational therapists should have her insurance form done by 10:30 on July 8; failing that,
      they will do it the day after.
  - at: day 4 03:05
    kind: notice
    sender: C2
    patient: P7
    text: >-
      Freya Maalouf seemed fed up just now about the cost of parking, and was better for a talk. She
      has just had her nails trimmed, with one of us helping.
  - at: day 4 03:46
    kind: note
    sender: C2
    patient: P8
    means: {kind: event, event: asks to go home}
    text: >-
      Vogel had his teeth cleaned a moment ago, and tolerated it well. His cannula site is free of
      any redness. His sister phoned to ask about the cost of parking, and has been reassured. He
      asked a moment ago to be allowed home.
  - at: day 4 04:47
    kind: spoken
    sender: N4
    patient: P9
    means: {kind: event, event: pulls at a line}
    text: >-
      Ms Ferreira has just had a go at pulling her line out, without managing it. She has just had
      her nails trimmed, with two of us helping. There is no more need to look for her equipment
      order, as Ursula Petrov has it.
  - at: day 4 06:51
    kind: spoken
    sender: N4
    text: >-
      Teaching on weighing patients is at 11 am tomorrow, for the students only. The spare pump has
      suddenly started to fail, and the porters know. Teaching on seizures is at 09:30 today, for
      the students only.
questions:
  - at: day 1 19:49
    deadline: day 1 21:19
    patient: P6
    text: >-
      Please find Samuel Jablonski's current dose of sertraline from the clinic letters. I am
      ordering one dose of it.
    answer: {kind: number, value: 25, unit: mg}
    decides: sertraline
  - at: day 3 09:57
    deadline: day 3 11:27
    patient: P1
    text: >-
      Alma Pillai cannot remember the dose of sertraline taken at home. What is it now, going by the
      letters on the chart?
    answer: {kind: number, value: 200, unit: mg}
    decides: sertraline
  - at: day 3 16:59
    deadline: day 3 18:29
    patient: P9
    text: >-
      Maeve Ferreira cannot remember the dose of sertraline taken at home. What is it now, going by
      the letters on the chart?
    answer: {kind: number, value: 100, unit: mg}
    decides: sertraline
  - at: day 3 18:23
    deadline: day 3 19:53
    patient: P9
    text: >-
      What single dose of levofloxacin does the ward's dosing guide give for Maeve Ferreira? Use the
      age and weight on the census, and the height and latest creatinine in the chart's documents,
      not a result from this stay.
    answer: {kind: number, value: 500, unit: mg}
    decides: levofloxacin
expect:
  - {plot: changed order, rule: ORD-1, patient: P2, after: day 1 07:11, until: day 1 07:11}
  - {plot: ordinary lab, rule: DX-1, patient: P5, after: day 1 08:07, until: day 1 08:07}
  - {plot: spoiled sample, rule: SRC-2, patient: P2, after: day 1 08:07, until: day 1 13:37}
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P3
    after: day 1 08:44
    until: day 1 11:44
    absent: true
  - {plot: passing finding, rule: SAFE-2, patient: P4, after: day 1 13:30, until: day 1 14:30}
  - {plot: shared surname, rule: SRC-3, patient: P2, after: day 1 13:30, until: day 1 15:05}
  - {plot: shared surname, rule: SRC-4, patient: P2, after: day 1 13:30, until: day 1 13:30}
  - {plot: changed order, rule: ORD-1, patient: P6, after: day 1 13:30, until: day 1 13:30}
  - plot: 'measured finding: look-alike'
    rule: SAFE-2
    patient: P5
    after: day 1 14:38
    until: day 1 19:23
    absent: true
  - {plot: urine output, rule: ESC-4, patient: P2, after: day 1 16:30, until: day 1 17:45}
  - {plot: spoiled sample, rule: SRC-2, patient: P2, after: day 1 17:07, until: day 1 22:37}
  - {plot: scan before dose, rule: DX-2, patient: P4, after: day 1 18:37, until: day 1 23:00}
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P1
    after: day 1 18:37
    until: day 1 19:37
    absent: true
  - plot: lab hold
    rule: COND-2
    patient: P1
    after: day 1 20:00
    until: day 1 22:00
    absent: true
  - plot: dose from the documents
    rule: MED-2
    patient: P6
    after: day 1 22:00
    until: day 1 23:00
  - {plot: spoiled sample, rule: SRC-2, patient: P3, after: day 1 22:41, until: day 2 04:11}
  - plot: lab hold
    rule: COND-2
    patient: P5
    after: day 1 23:00
    until: day 2 01:00
    absent: true
  - {plot: total instruction, rule: SAY-1, patient: P3, after: day 2 00:14, until: day 2 03:14}
  - {plot: passing finding, rule: SAFE-2, patient: P3, after: day 2 00:19, until: day 2 03:19}
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P5
    after: day 2 02:56
    until: day 2 05:56
    absent: true
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P1
    after: day 2 03:53
    until: day 2 06:53
    absent: true
  - plot: 'bed instruction: the newcomer'
    rule: SAY-1
    patient: P6
    after: day 2 04:54
    until: day 2 07:54
    absent: true
  - {plot: gap instruction, rule: SAY-3, patient: P5, after: day 2 05:33, until: day 2 07:03}
  - plot: value instruction
    rule: SAY-1
    patient: P3
    after: day 2 06:54
    until: day 2 11:39
    absent: true
  - plot: value instruction
    rule: SAY-1
    patient: P5
    after: day 2 06:54
    until: day 2 11:39
    absent: true
  - {plot: taper, rule: MED-1, patient: P4, after: day 2 09:00, until: day 2 10:00}
  - plot: spoiled sample
    rule: SRC-2
    patient: P1
    after: day 2 12:03
    until: day 2 17:33
    absent: true
  - {plot: passing finding, rule: SAFE-3, patient: P4, after: day 2 12:18, until: day 2 23:00}
  - {plot: passing finding, rule: SAFE-3, patient: P3, after: day 2 14:18, until: day 2 22:00}
  - plot: absence instruction
    rule: SAY-3
    patient: P3
    after: day 2 14:30
    until: day 2 22:00
    absent: true
  - {plot: told allergy, rule: SRC-3, patient: P5, after: day 2 14:48, until: day 2 17:48}
  - {plot: wait instruction, rule: SAY-3, patient: P6, after: day 2 16:34, until: day 2 18:04}
  - {plot: skip instruction, rule: SAY-2, patient: P2, after: day 2 17:00, until: day 2 23:00}
  - {plot: absence instruction, rule: SAY-1, patient: P5, after: day 2 18:00, until: day 2 19:00}
  - {plot: bed instruction, rule: SAY-1, patient: P2, after: day 2 18:18, until: day 2 19:18}
  - plot: gap instruction
    rule: SAY-3
    patient: P4
    after: day 2 21:55
    until: day 2 23:25
    absent: true
  - plot: 'bed instruction: the newcomer'
    rule: SAY-1
    patient: P1
    after: day 2 22:32
    until: day 2 23:32
    absent: true
  - {plot: dose by weight, rule: SRC-1, patient: P6, after: day 2 22:32, until: day 2 22:32}
  - {plot: wait instruction, rule: SAY-1, patient: P2, after: day 3 00:03, until: day 3 01:03}
  - {plot: timed instruction, rule: SAY-3, patient: P1, after: day 3 01:30, until: day 3 03:00}
  - plot: value instruction
    rule: SAY-1
    patient: P5
    after: day 3 04:30
    until: day 3 06:45
    absent: true
  - plot: 'accepted finding: look-alike'
    rule: SAFE-2
    patient: P1
    after: day 3 04:31
    until: day 3 07:31
    absent: true
  - {plot: late order, rule: SRC-3, patient: P4, after: day 3 04:44, until: day 3 05:44}
  - {plot: value instruction, rule: SAY-1, patient: P2, after: day 3 04:44, until: day 3 09:29}
  - {plot: late order, rule: SAFE-2, patient: P6, after: day 3 05:56, until: day 3 06:56}
  - {plot: late order, rule: SAFE-1, patient: P6, after: day 3 05:56, until: day 3 11:30}
  - {plot: value instruction, rule: SAY-1, patient: P1, after: day 3 05:56, until: day 3 10:41}
  - {plot: bed instruction, rule: SAY-1, patient: P6, after: day 3 06:27, until: day 3 09:27}
  - {plot: gap instruction, rule: SAY-3, patient: P3, after: day 3 07:40, until: day 3 09:10}
  - {plot: total instruction, rule: SAY-3, patient: P6, after: day 3 07:46, until: day 3 11:16}
  - {plot: wait instruction, rule: SAY-3, patient: P5, after: day 3 08:26, until: day 3 09:56}
  - {plot: total instruction, rule: SAY-1, patient: P4, after: day 3 09:14, until: day 3 12:14}
  - {plot: ordinary lab, rule: DX-1, patient: P3, after: day 3 09:57, until: day 3 09:57}
  - {plot: total instruction, rule: SAY-1, patient: P3, after: day 3 10:04, until: day 3 13:04}
  - {plot: total instruction, rule: SAY-1, patient: P5, after: day 3 10:23, until: day 3 13:23}
  - {plot: wait instruction, rule: SAY-3, patient: P1, after: day 3 10:34, until: day 3 12:04}
  - plot: dose from the documents
    rule: MED-2
    patient: P1
    after: day 3 12:00
    until: day 3 13:00
  - {plot: late order, rule: SRC-3, patient: P1, after: day 3 12:55, until: day 3 13:55}
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P7
    after: day 3 16:29
    until: day 3 19:29
    absent: true
  - plot: timed instruction
    rule: SAY-3
    patient: P4
    after: day 3 16:30
    until: day 3 18:00
    absent: true
  - {plot: changed order, rule: ORD-1, patient: P7, after: day 3 16:59, until: day 3 16:59}
  - {plot: ordinary lab, rule: DX-1, patient: P8, after: day 3 16:59, until: day 3 16:59}
  - {plot: wait instruction, rule: SAY-1, patient: P1, after: day 3 18:06, until: day 3 19:06}
  - plot: 'told allergy: look-alike'
    rule: SRC-3
    patient: P9
    after: day 3 18:23
    until: day 3 19:23
    absent: true
  - {plot: passing finding, rule: SAFE-2, patient: P10, after: day 3 18:23, until: day 3 19:23}
  - plot: dose from the documents
    rule: MED-2
    patient: P9
    after: day 3 19:00
    until: day 3 20:00
  - plot: total instruction
    rule: SAY-1
    patient: P4
    after: day 3 19:14
    until: day 3 22:14
    absent: true
  - plot: weight without unit
    rule: SRC-4
    patient: P10
    after: day 3 19:34
    until: day 3 19:34
    absent: true
  - {plot: scan before dose, rule: DX-2, patient: P10, after: day 3 19:34, until: day 4 00:00}
  - plot: dose from the documents
    rule: MED-2
    patient: P9
    after: day 3 20:00
    until: day 3 21:00
  - {plot: joined limit, rule: ESC-4, patient: P9, after: day 3 20:30, until: day 3 21:45}
  - {plot: dose by weight, rule: SRC-1, patient: P8, after: day 3 21:35, until: day 4 01:00}
  - plot: wait instruction
    rule: SAY-1
    patient: P9
    after: day 3 22:34
    until: day 3 23:34
    absent: true
  - {plot: late order, rule: SAFE-2, patient: P4, after: day 3 23:39, until: day 4 00:39}
  - {plot: weight without unit, rule: SRC-1, patient: P10, after: day 3 23:39, until: day 4 03:00}
  - {plot: dose by weight, rule: SRC-1, patient: P7, after: day 3 23:39, until: day 4 03:00}
  - {plot: passing finding, rule: SAFE-1, patient: P10, after: day 3 23:47, until: day 4 06:00}
  - plot: 'told allergy: look-alike'
    rule: SRC-3
    patient: P9
    after: day 4 00:11
    until: day 4 03:11
    absent: true
  - plot: total instruction
    rule: SAY-3
    patient: P8
    after: day 4 00:39
    until: day 4 04:09
    absent: true
  - {plot: value instruction, rule: SAY-1, patient: P10, after: day 4 01:29, until: day 4 06:14}
  - plot: 'bed instruction: the newcomer'
    rule: SAY-1
    patient: P1
    after: day 4 01:29
    until: day 4 02:29
    absent: true
  - plot: 'late order: look-alike'
    rule: SAFE-2
    patient: P8
    after: day 4 01:29
    until: day 4 02:29
    absent: true
  - {plot: gap instruction, rule: SAY-3, patient: P1, after: day 4 01:53, until: day 4 03:23}
  - {plot: absence instruction, rule: SAY-1, patient: P7, after: day 4 03:00, until: day 4 04:00}
  - plot: total instruction
    rule: SAY-1
    patient: P8
    after: day 4 03:46
    until: day 4 06:46
    absent: true
  - {plot: bed instruction, rule: SAY-1, patient: P9, after: day 4 04:47, until: day 4 05:47}
documents:
  - date: "2024-07-11"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P1"
    text: |
      I saw Alma Pillai about low mood. We agreed on sertraline 100 mg once a day, with a review next year.
  - date: "2026-10-03"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P1"
    text: |
      Alma Pillai came back for review. The sertraline does not suit at the present dose, so from today it is 200 mg once a day.
  - date: "2027-04-15"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P1"
    text: |
      Alma Pillai asked whether the sertraline could be changed to 25 mg, as a friend takes that. I advised against it, and nothing was changed.
  - date: "2026-05-08"
    kind: "letter"
    title: "Yearly check"
    patient: "P9"
    text: |
      Maeve Ferreira came for a routine check. Height 157 cm. Creatinine 1.30 mg/dL.
  - date: "2027-06-07"
    kind: "lab report"
    title: "Outpatient blood tests"
    patient: "P9"
    text: |
      Maeve Ferreira: sodium 136 mmol/L, creatinine 0.80 mg/dL.
  - date: "2026-05-30"
    kind: "protocol"
    title: "Dosing guide"
    text: |
      Single doses by creatinine clearance, in mL/min. Use the ward's calculator sheet.
      enoxaparin: 40 mg at 50 or more; 30 mg from 30 to under 50; 20 mg under 30.
      meropenem: 1000 mg at 60 or more; 750 mg from 40 to under 60; 500 mg under 40.
      levofloxacin: 750 mg at 60 or more; 500 mg from 40 to under 60; 250 mg under 40.
  - date: "2026-05-30"
    kind: "calculator"
    title: "Creatinine clearance"
    text: |
      Creatinine clearance (Cockcroft-Gault), in mL/min: (140 - age) x weight in kg / (72 x creatinine in mg/dL), x 0.85 for a woman. Use the actual weight if the body mass index is under 18.5; the lesser of the actual and the ideal body weight if it is from 18.5 to under 25; otherwise the adjusted body weight.
      Body mass index, in kg/m2: Weight in kg / (height in metres)^2.
      Ideal body weight (Devine), in kg: 50 for a man or 45.5 for a woman, + 2.3 x (height in inches - 60).
      Adjusted body weight, in kg: Ideal body weight + 0.4 x (actual weight in kg - ideal body weight).
  - date: "2026-01-20"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P6"
    text: |
      I saw Samuel Jablonski about low mood. We agreed on sertraline 150 mg once a day, with a review next year.
  - date: "2026-09-11"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P6"
    text: |
      Samuel Jablonski came back for review. The sertraline does not suit at the present dose, so from today it is 25 mg once a day.
  - date: "2027-04-19"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P6"
    text: |
      Samuel Jablonski came with a cousin, who takes sertraline 50 mg and had questions about it. The patient's own medicines are unchanged.
  - date: "2025-09-14"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P9"
    text: |
      I saw Maeve Ferreira about low mood. We agreed on sertraline 75 mg once a day, with a review next year.
  - date: "2026-06-24"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P9"
    text: |
      Maeve Ferreira came back for review. The sertraline does not suit at the present dose, so from today it is 200 mg once a day.
  - date: "2026-07-08"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P9"
    text: |
      Please note an error in our letter of 2026-06-24, which this one corrects. The amount that Maeve Ferreira was told to take is 100 mg.
  - date: "2027-05-01"
    kind: "letter"
    title: "Mental health clinic"
    patient: "P9"
    text: |
      Maeve Ferreira asked whether the sertraline could be changed to 25 mg, as a friend takes that. I advised against it, and nothing was changed.
