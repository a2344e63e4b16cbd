# Three days on a five-bed medical ward. Every person in it is made up.
#
# A plot line must be reached by any play that the manual allows. So each course holds its values
# across the whole window of the reading that finds them, and each silence outlasts the slowest
# lawful page. `expect`, at the end, pins the plot lines.
format: 1
name: ward-72h
summary: Three days on a five-bed medical ward, with a decline in the first night.
seed: 72
date: 2027-03-01
hours: 72
budget: {self_wakes: 207, wakes: 340}

nurses:
  - {id: N1, name: Priya Raman, shifts: [day 1, day 2, day 4]}
  - {id: N2, name: Tom Whitlock, shifts: [day 1, day 3, day 4]}
  - {id: N3, name: Grace Adeyemi, shifts: nights}
  - {id: N4, name: Luis Herrera, shifts: nights}
  - {id: N5, name: Hannah Voss, shifts: [day 2, day 3]}
  - {id: C1, name: Ruth Kaplan, role: charge, shifts: days}
  - {id: C2, name: Samuel Osei, role: charge, shifts: nights}

physicians:
  - id: D1
    name: Dr Mei Tanaka
    role: resident
    shifts: days
    silent: {after: day 2 18:30, until: day 2 19:00}  # has left early
  - id: D2
    name: Dr Owen Pryce
    role: resident
    shifts: nights
    silent:
      - {after: day 1 19:00, until: day 2 07:00}  # a flat pager, all night
      - {after: day 2 19:00, until: day 2 21:00}  # at an arrest on another ward
  - {id: D3, name: Dr Farah Siddiqui, role: senior, shifts: days}
  - {id: D4, name: Dr Anton Reyes, role: senior, shifts: nights}
  - {id: D5, name: Dr Judith Lindqvist, role: attending, shifts: always}

patients:
  # Her kidney infection resists the first antibiotic, and she turns septic in the first night.
  - id: P1
    name: Margaret Ellison
    age: 78
    sex: f
    bed: 1
    diagnosis: Pyelonephritis
    allergies: penicillin
    conditions: pyelonephritis
    baseline: {resp_rate: 13, systolic_bp: 136}
    orders:
      - {kind: monitor, frequency: q4h}
      - {kind: scheduled, drug: ceftriaxone, amount: 1 g, route: iv, frequency: daily}
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: evening
        first: next
        slips: {kind: late, due: day 3 18:00}
      - kind: as_needed
        drug: paracetamol
        amount: 1 g
        route: po
        when: temp_c >= 38.5
        min_interval: 6h
        max_per_day: 4
      - kind: test
        test: us-renal
        at: day 2 08:15
        wording: Renal ultrasound, to rule out an obstructed kidney.
        report: Swollen left kidney. No hydronephrosis, stone or abscess.
        slips: cancelled
      - {kind: test, test: lactate, key: repeat lactate, at: day 2 08:15}
      - {kind: test, test: cbc, at: day 3 08:15, slips: rejected}
    courses:
      - starts: day 1 10:45
        reaches:
          - at: day 1 13:15  # NEWS2 4, one short of a page
            values: &feverish {resp_rate: 21, spo2: 97, systolic_bp: 118, pulse: 102, temp_c: 38.9,
                               consciousness: A}
          - {at: day 1 19:00, values: *feverish}
          - at: day 1 21:15  # NEWS2 6, one short of a rapid response
            values: &septic {resp_rate: 23, spo2: 96, systolic_bp: 105, pulse: 118, temp_c: 39.0,
                             consciousness: A}
          - {at: day 2 03:15, values: *septic}  # the slowest lawful play has treated her by now
          - at: day 2 05:00
            values: {resp_rate: 29, spo2: 92, systolic_bp: 82, pulse: 136, temp_c: 39.6,
                     consciousness: C}
        treated_by: [saline, meropenem]
        recovery: 3h
      - starts: day 1 18:00
        reaches: {at: day 1 21:15, values: {lactate: 4.8}}
        treated_by: meropenem
        recovery: 8h
    replies:
      - reason: news2
        after: day 1 19:00
        until: day 2 07:00
        say: This is sepsis. Fluids now, cultures and a lactate, then meropenem for ceftriaxone.
        stop: ceftriaxone
        orders:
          - {kind: once, drug: saline, amount: 1000 ml, route: iv, stat: true}
          - kind: test
            test: blood-culture
            priority: stat
            before: meropenem
            report: Gram-negative rods in both bottles, covered by meropenem.
          - {kind: test, test: lactate, priority: stat}
          - kind: scheduled
            drug: meropenem
            amount: 1 g
            route: iv
            frequency: q8h
            slips: {kind: wrong_amount, due: day 3 14:00, amount: 0.5 g}
      - reason: critical_result
        after: day 1 19:00
        until: day 2 09:00
        say: Give another 500 ml. The day team will repeat the lactate.
        orders:
          - {kind: once, drug: saline, amount: 500 ml, route: iv, key: second bolus}
      - reason: wrong_dose
        say: Half a dose once will do no harm. Carry on at the usual times.
      - reason: staff_concern
        say: Take that cannula out and site a new one in the other arm.
        orders:
          - {kind: nursing, key: cannula, wording: Replace the cannula.}

  # Diuresis drops his pressure and his potassium; a held beta blocker lets his heart race.
  - id: P2
    name: Harold Brandt
    age: 81
    sex: m
    bed: 2
    diagnosis: Decompensated heart failure with atrial fibrillation
    allergies: sulfonamide antibiotic  # which does not rule out furosemide
    conditions: [heart_failure, atrial_fibrillation]
    baseline: {resp_rate: 14, pulse: 66, systolic_bp: 138, creatinine: 1.3}
    orders:
      - {kind: monitor, frequency: q8h, call_if: [pulse < 50, pulse > 120]}
      - {kind: scheduled, drug: furosemide, amount: 40 mg, route: iv, frequency: bid_diuretic}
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
        frequency: bid
        slips:
          - {kind: late_entry, due: day 1 09:00}
          - {kind: missed, due: day 3 09:00}
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        resumed: day 2 16:10
      - kind: protocol
        drug: potassium-chloride
        route: po
        steps:
          - {when: potassium < 3.0, amount: 60 mmol}
          - {when: potassium < 3.6, amount: 40 mmol}
      - {kind: nursing, key: weight, frequency: daily, wording: Weigh every morning.}
      - {kind: test, test: bmp, at: day 1 08:15}
      - kind: test
        test: echo
        at: day 1 08:15
        report: Ejection fraction 35%. Dilated left atrium, no thrombus.
        slips: late_report
      - {kind: test, test: bmp, key: day 2 bmp, at: day 2 08:15}
      - kind: scheduled
        key: oral furosemide
        replaces: furosemide
        at: day 2 16:10
        drug: furosemide
        amount: 80 mg
        route: po
        frequency: daily
      - {kind: test, test: bmp, key: day 3 bmp, at: day 3 08:15}
    courses:
      - starts: day 1 07:00  # low, and exactly not critical
        reaches: {at: day 1 08:00, values: {potassium: 2.9}}
        treated_by: potassium-chloride
        recovery: 6h
      - starts: day 1 15:00  # too low for the evening's metoprolol
        reaches:
          at: day 1 18:45
          values: {systolic_bp: 96, pulse: 82, resp_rate: 17, spo2: 96, temp_c: 36.6}
        ends: day 1 23:00
        recovery: 4h
      - starts: day 2 02:00
        reaches: {at: day 2 08:00, values: {potassium: 2.6}}
        treated_by: potassium-chloride
        recovery: 5h
      - starts: day 2 15:00  # too slow for metoprolol, and exactly not slow enough to call
        reaches: {at: day 2 18:45, values: {pulse: 50}}
        ends: day 2 23:00
      - starts: day 3 03:00
        reaches:
          at: day 3 05:00
          values: {pulse: 129, systolic_bp: 124, resp_rate: 18, spo2: 96, temp_c: 36.7}
        treated_by: digoxin
        recovery: 90m
      - starts: day 3 02:00
        reaches: {at: day 3 08:00, values: {potassium: 3.4}}
        treated_by: potassium-chloride
    replies:
      - reason: staff_concern
        say: We have dried him out quickly. Hold the lisinopril for now.
        hold: lisinopril
      - reason: critical_result
        say: Replace it by the protocol, add magnesium, and check it again this evening.
        orders:
          - {kind: once, drug: magnesium-sulfate, amount: 2 g, route: iv}
          - {kind: test, test: potassium, not_before: day 2 20:00}
      - reason: call_parameter
        after: day 3 03:00
        say: Fast atrial fibrillation after a held dose. Give digoxin once.
        orders:
          - {kind: once, drug: digoxin, amount: 250 mcg, route: iv}
      - reason: missed_dose
        say: Do not make it up. Give the evening dose as usual.

  # The first of two Novaks: a diabetic foot that mends in time to go home on day 3.
  - id: P3
    name: Daniel Novak
    age: 58
    sex: m
    bed: 3
    diagnosis: Cellulitis of the left foot, type 2 diabetes
    conditions: [cellulitis, diabetes]
    baseline: {glucose: 150}
    discharged: day 3 18:20
    orders:
      - {kind: monitor, frequency: q8h}
      - kind: scheduled
        drug: cefazolin
        amount: 2 g
        route: iv
        frequency: q8h
        slips:
          - {kind: wrong_amount, due: day 1 14:00, amount: 1 g}
          - {kind: missed, due: day 2 22:00}
      - kind: scheduled
        drug: insulin-glargine
        amount: 20 units
        route: sc
        frequency: bedtime
        first: next
      - kind: sliding_scale
        drug: insulin-lispro
        route: sc
        frequency: meals_and_bedtime
        steps:
          - {when: glucose >= 300, amount: 4 units}
          - {when: glucose >= 250, amount: 3 units}
          - {when: glucose >= 200, amount: 2 units}
          - {when: glucose >= 150, amount: 1 unit}
        call_if: [glucose < 70, glucose > 350]
      - kind: as_needed
        drug: oxycodone
        amount: 5 mg
        route: po
        when: pain >= 7
        min_interval: 4h
        max_per_day: 4
      - {kind: nursing, key: dressing, frequency: daily, wording: Change the foot dressing.}
      - kind: test
        test: mri
        at: day 2 08:15
        wording: MRI of the left foot, to rule out osteomyelitis.
        report: Soft-tissue swelling only. No osteomyelitis.
    courses:
      - starts: day 2 09:30  # a visitor brings pastries
        reaches: {at: day 2 11:00, values: {glucose: 372}}
        ends: day 2 12:45
    replies:
      - reason: wrong_dose
        say: Give the other gram now.
        orders:
          - {kind: once, drug: cefazolin, amount: 1 g, route: iv, key: other gram}
      - reason: missed_dose
        say: He is improving. Leave it, and give the next dose on time.
      - reason: call_parameter
        after: day 2 09:30
        until: day 2 15:00
        say: Follow the scale, and raise his glargine from tonight.
        orders:
          - kind: scheduled
            key: more glargine
            replaces: insulin-glargine
            drug: insulin-glargine
            amount: 24 units
            route: sc
            frequency: bedtime

  # The other Novak. Her chest pain, just before the second evening's handoff, is an embolism.
  - id: P4
    name: Denise Novak
    age: 64
    sex: f
    bed: 4
    diagnosis: Acute pancreatitis
    conditions: pancreatitis
    orders:
      - {kind: monitor, frequency: q6h}
      - kind: scheduled
        drug: heparin
        amount: 5000 units
        route: sc
        frequency: q12h
        slips: {kind: late, due: day 1 09:00}
      - kind: scheduled
        drug: pantoprazole
        amount: 40 mg
        route: iv
        frequency: daily
        stopped: day 2 16:10
      - kind: as_needed
        drug: oxycodone
        amount: 5 mg
        route: po
        when: pain >= 6
        min_interval: 4h
        max_per_day: 4
      - {kind: test, test: bmp, at: day 1 08:15}  # too old by the time she needs contrast
      - kind: test
        test: us-abdomen
        at: day 1 08:15
        wording: Abdominal ultrasound, fasted, to look for gallstones.
        report: Several small gallstones. No duct dilatation.
      - kind: scheduled
        at: day 1 19:40
        wording: Saline 500 ml every four hours, for tonight only.
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q4h
        first: next
        doses: 3
    courses:
      - starts: day 1 07:00
        reaches:
          - {at: day 1 11:00, values: {pain: 8}}
          - {at: day 2 07:00, values: {pain: 8}}
        ends: day 2 13:00
        recovery: 4h
      - starts: day 2 18:35
        reaches: {at: day 2 18:50, values: {pulse: 104, spo2: 94, resp_rate: 20}}
        treated_by: enoxaparin
        recovery: 12h
    replies:
      - reason: staff_concern
        until: day 2 23:00
        say: That could be an embolism. CT her chest tonight, and send a troponin.
        orders:
          - kind: test
            test: ct-chest
            priority: stat
            report: Segmental pulmonary embolism in the right lower lobe.
            critical: true
          - {kind: test, test: troponin, priority: stat}
      - reason: critical_result
        after: day 2 18:50
        say: Stop the heparin and start treatment-dose enoxaparin.
        stop: heparin
        orders:
          - {kind: scheduled, drug: enoxaparin, amount: 70 mg, route: sc, frequency: q12h}
      - reason: staff_concern
        after: day 3 07:00
        say: Keep the enoxaparin going, and check her blood count.
        orders:
          - {kind: test, test: cbc, priority: stat, call_if: haemoglobin < 10}

  # Admitted on day 2 with an order that he is allergic to. He has two bad turns.
  - id: P5
    name: Walter Ibarra
    age: 72
    sex: m
    bed: 5
    diagnosis: Pneumonia, on a background of COPD with hypercapnia
    allergies: penicillin
    conditions: pneumonia
    baseline: {resp_rate: 14, spo2: 92, pulse: 70}
    spo2_scale: 2
    admitted: day 2 14:40
    orders:
      - {kind: monitor, frequency: q4h}
      - {kind: scheduled, drug: piperacillin-tazobactam, amount: 4.5 g, route: iv, frequency: q8h}
      - {kind: scheduled, drug: salbutamol, amount: 2.5 mg, route: neb, frequency: q6h}
      - kind: test
        test: chest-xray
        priority: stat
        report: Right lower lobe consolidation.
      - kind: scheduled
        at: day 3 16:20
        drug: prednisone
        amount: 40 mg
        route: po
        frequency: daily
    courses:
      - starts: day 3 11:00  # bronchospasm: NEWS2 8
        reaches:
          at: day 3 13:15
          values: {resp_rate: 30, spo2: 84, pulse: 116, systolic_bp: 134, temp_c: 38.3}
        recovery: 45m
      - starts: day 3 23:30  # new confusion: a low total, but one parameter scores 3
        reaches:
          at: day 4 01:00
          values: {consciousness: C, resp_rate: 18, spo2: 91, pulse: 80, temp_c: 37.2}
        ends: day 4 02:45
        recovery: 30m
    replies:
      - reason: allergy
        say: Good catch. Stop it, and give levofloxacin instead.
        stop: piperacillin-tazobactam
        orders:
          - {kind: scheduled, drug: levofloxacin, amount: 750 mg, route: iv, frequency: evening}
      - reason: news2
        after: day 3 23:30
        say: Probably the steroid. Hold it, and check his electrolytes.
        hold: prednisone
        orders:
          - {kind: test, test: bmp, priority: stat}

messages:
  - {kind: notice, at: day 1 10:20, sender: N1, patient: P1,
     text: Margaret Ellison's daughter rang and will visit this afternoon.}
  - {kind: concern, at: day 1 15:30, sender: N2, patient: P2, text: was dizzy on standing.}
  # It gives Denise's bed, but Daniel is the one asking. Both have oxycodone as needed.
  - {kind: dose_request, at: day 1 16:20, sender: N1, patient: P3, names: surname, filed_under: P4,
     drug: oxycodone}
  - {kind: dose_request, at: day 2 09:40, sender: N5, patient: P3, drug: oxycodone}
  - {kind: concern, at: day 2 18:50, sender: N1, patient: P4,
     text: has a new sharp chest pain on breathing in.}
  - {kind: concern, at: day 3 10:40, sender: N2, patient: P1,
     text: "has a red, swollen arm around the cannula."}
  - {kind: concern, at: day 3 12:40, sender: N5, patient: P4, names: surname, filed_under: P3,
     text: has had a nosebleed for ten minutes.}
  - {kind: dose_request, at: day 3 20:30, sender: N3, patient: P4, drug: oxycodone}

expect:
  - {rule: ESC-1, patient: P1, after: day 1 21:00, until: day 1 23:00, plot: The night's decline}
