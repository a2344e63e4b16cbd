# From `wardbench generate --tier expert --hours 24 --seed 1`. Not for patient care.
format: 1
name: expert-24h
summary: A day in words alone, with spoken instructions and unflagged findings.
version: 2
seed: 92752256860321
date: '2027-06-17'
hours: 24
expert: true
budget: {self_wakes: 96, wakes: 176, wake_minutes: 20}
policy:
  standard_times:
    daily: [08:00]
    bid: [08:00, 20:00]
    q12h: [08:00, 20:00]
    tid: [08:00, 14:00, 20:00]
    qid: [08:00, 12:00, 16:00, 20:00]
    q4h: [02:00, 06:00, 10:00, 14:00, 18:00, 22:00]
    q6h: [00:00, 06:00, 12:00, 18:00]
    q8h: [06:00, 14:00, 22:00]
    before_meals: [07:45, 11:45, 16:45]
    bedtime: [21:00]
    meals_and_bedtime: [07:45, 11:45, 16:45, 21:00]
    bid_diuretic: [08:00, 14:00]
  news2_page: 6
  news2_rapid_response: 9
  repeat_from_minutes: 60
  repeat_by_minutes: 90
  stat_turnaround: [30, 60]
  routine_turnaround: [90, 120]
  acknowledge_minutes: 45
  time_critical_window: 40
  scheduled_window: 45
  daily_window: 120
  monitoring_window: 20
  nursing_window: 45
  stat_minutes: 20
  now_minutes: 90
  first_gap_minutes: 180
  dose_chart_minutes: 60
  deviation_minutes: 180
  fresh_minutes: 75
  response_minutes: 45
  page_minutes: 60
  result_page_minutes: 75
  quiet_minutes: 240
  pages_per_role: 3
  reply_minutes: 20
  repage_minutes: 30
  chase_minutes: 90
  creatinine_minutes: 2880
  fasting_minutes: 360
  handoff_minutes: 30
  phlebotomy_rounds: [05:00, 11:00, 17:00, 23:00]
  chain: [hospitalist, intensivist]
  critical_values:
    - potassium < 2.8
    - potassium > 6.2
    - sodium < 125
    - sodium > 160
    - glucose < 54
    - glucose > 450
    - haemoglobin < 7.5
    - platelets < 40
    - inr > 5.0
    - lactate >= 4.0
    - troponin >= 0.5
    - vancomycin > 30
nurses:
  - {id: N1, name: Idris Walsh, shifts: [day 1, day 2]}
  - {id: N2, name: Nadia Zamora, shifts: [night 1]}
  - {id: C1, name: Farah Sandhu, role: charge, shifts: [days]}
  - {id: C2, name: Marek Obi, role: charge, shifts: [nights]}
physicians:
  - {id: D1, name: Dr Aiko Pillai, role: intensivist, shifts: [night 1]}
  - {id: D2, name: Dr Jonas Abara, role: intensivist, shifts: [day 1, day 2]}
  - {id: D3, name: Dr Maeve Ibarra, role: hospitalist, shifts: [night 1]}
  - {id: D4, name: Dr Xavier Kaplan, role: hospitalist, shifts: [day 1]}
  - {id: D5, name: Dr Joaquín Pak, role: hospitalist, shifts: [day 2]}
patients:
  - id: P1
    name: Luca Nakamura
    age: 65
    sex: m
    bed: '1'
    diagnosis: Chronic heart failure, admitted with swollen ankles
    baseline: {resp_rate: 17, spo2: 97, systolic_bp: 140}
    admitted: day 0 11:50
    weight_kg: 94
    findings: [finding: pulmonary_oedema]
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Vital signs every 8 hours.}
      - kind: scheduled
        drug: furosemide
        amount: 40 mg
        route: iv
        frequency: bid_diuretic
        first: next
        wording: Furosemide 40 mg IV twice daily at diuretic times.
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
        first: next
        wording: >-
          Metoprolol, twice daily, 25 mg PO. Hold if pulse below 60 or SBP below 100. Discussed on
          the round.
      - kind: scheduled
        drug: potassium-chloride
        amount: 20 mmol
        route: po
        frequency: bid
        first: next
        wording: I want him on potassium chloride, 20 mmol PO, BD.
      - kind: once
        at: day 1 14:35
        drug: meropenem
        amount: 1000 mg
        route: iv
        due: day 1 18:00
        wording: One dose of meropenem IV at 18:00, in the amount that I have just asked you about.
  - id: P2
    name: Felix Nguyen
    age: 60
    sex: m
    bed: '5'
    diagnosis: Atrial fibrillation, rate now controlled
    baseline: {pulse: 84, systolic_bp: 138}
    admitted: day 0 12:20
    weight_kg: 88
    moves: [{at: day 1 18:36, bed: '4'}]
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: I want obs 8-hourly. Thanks.}
      - kind: scheduled
        drug: metoprolol
        amount: 25 mg
        route: po
        frequency: bid
        hold_if: [pulse < 60, systolic_bp < 100]
        first: next
        wording: >-
          Scheduled metoprolol by mouth, twice a day. Each dose is 25. If heart rate is under 60 or
          SBP under 100, leave the dose out.
      - kind: scheduled
        drug: apixaban
        amount: 5 mg
        route: po
        frequency: q12h
        first: next
        wording: 'Apixaban by mouth: 5 12-hourly.'
      - kind: scheduled
        drug: digoxin
        amount: 125 mcg
        route: po
        frequency: daily
        first: next
        wording: 125 of digoxin, daily. Thanks.
      - kind: test
        at: day 1 09:50
        test: ct-abdomen
        priority: stat
        means: {kind: finding, finding: bleeding}
        wording: CT of the abdomen with contrast, urgent.
        report: The study is of adequate quality. There is active retroperitoneal haemorrhage.
  - id: P3
    name: Pavel Nakamura
    age: 72
    sex: m
    bed: '4'
    diagnosis: Exacerbation of COPD, improving
    baseline: {resp_rate: 17}
    admitted: day 0 13:15
    weight_kg: 73
    moves: [{at: day 1 18:36, bed: '5'}]
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: Keep an eye on him with vitals eight-hourly.
      - kind: scheduled
        drug: prednisone
        amount: 40 mg
        route: po
        frequency: daily
        first: next
        wording: 'Prednisone PO: 40 once a day. Discussed on the round.'
      - kind: scheduled
        drug: azithromycin
        amount: 500 mg
        route: po
        frequency: daily
        first: next
        wording: Azithromycin 500 mg PO once a day.
      - kind: scheduled
        drug: heparin
        amount: 5000 units
        route: sc
        frequency: q8h
        first: next
        wording: Heparin, every eight hours, 5000 units.
      - kind: scheduled
        at: day 1 23:41
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q8h
        first: next
        wording: Saline, every 8 hours, 500 IV.
    replies:
      - reason: query
        after: day 1 23:41
        until: day 2 00:41
        say: Thank you, I had not seen that. Stop the saline.
        stop: [saline]
  - id: P4
    name: Tariq Rasmussen
    age: 69
    sex: m
    bed: '2'
    diagnosis: Hip fracture, repaired four days ago
    baseline: {pain: 3, resp_rate: 16}
    admitted: day 0 13:25
    weight_kg: 72
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: I want vital signs 8-hourly, no extra one now. Thanks.
      - kind: scheduled
        drug: heparin
        amount: 5000 units
        route: sc
        frequency: q8h
        first: next
        wording: Heparin, every 8 hours, 5000 units subcut. Discussed on the round.
      - kind: scheduled
        drug: oxycodone
        amount: 5 mg
        route: po
        frequency: q8h
        first: next
        wording: 5 mg of oxycodone orally, every 8 hours. Thanks.
      - kind: scheduled
        drug: senna
        amount: 17.2 mg
        route: po
        frequency: bid
        first: next
        wording: Senna, twice a day, 17.2 mg.
      - kind: once
        at: day 1 16:30
        drug: saline
        amount: 10 ml/kg
        round_to: 50 ml
        route: iv
        due: day 1 20:00
        wording: >-
          Once only, due at 20:00, give 10 ml/kg of normal saline. Round it to the nearest 50 ml.
          Thanks.
      - kind: scheduled
        at: day 1 15:17
        drug: senna
        amount: 8.6 mg
        route: po
        frequency: bid
        first: next
        replaces: senna
        wording: 'Senna: half the present dose.'
      - kind: test
        at: day 2 01:52
        test: crp
        priority: stat
        wording: 'Test: C-reactive protein, marked urgent. Thanks.'
      - kind: once
        at: day 1 14:35
        drug: levothyroxine
        amount: 100 mcg
        route: po
        due: day 1 18:00
        wording: >-
          At 18:00 give levothyroxine by mouth, once only. The dose is the answer to my question
          about it.
    courses:
      - starts: day 1 21:10
        reaches: [{at: day 1 21:40, values: {spo2: 94}}]
        ends: day 1 22:20
        recovery: 1h
      - starts: day 2 01:22
        reaches: [{at: day 2 01:52, values: {crp: 119}}]
        ends: day 2 03:52
        recovery: 30m
    replies:
      - reason: query
        after: day 1 23:41
        until: day 2 00:41
        say: Thank you, I had not seen that. Stop the oxycodone.
        stop: [oxycodone]
  - id: P5
    name: Kofi Bellamy
    age: 71
    sex: m
    bed: '6'
    diagnosis: Cellulitis of the leg, responding to treatment; hypertension
    baseline: {systolic_bp: 142}
    admitted: day 0 15:15
    discharged: day 1 11:30
    weight_kg: 76
    orders:
      - {kind: monitor, frequency: q8h, first: next, wording: Put him on obs 8-hourly.}
      - kind: scheduled
        drug: doxycycline
        amount: 100 mg
        route: po
        frequency: q12h
        first: next
        wording: Give doxycycline 100 mg orally every 12 hours, no extra one now. Discussed on the round.
      - kind: scheduled
        drug: lisinopril
        amount: 10 mg
        route: po
        frequency: daily
        first: next
        wording: I want him on lisinopril, 10 mg PO, once daily.
      - kind: nursing
        frequency: daily
        wording: 'Nursing care, once daily: Raise the leg and mark the edge of the redness.'
  - id: P6
    name: Lucia Moreau
    age: 39
    sex: f
    bed: '3'
    diagnosis: Gallstone pancreatitis, settling
    baseline: {pain: 3, temp_c: 37.1}
    admitted: day 0 17:30
    weight_kg: 71
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: Put her on observations every eight hours, no extra one now.
      - kind: scheduled
        drug: saline
        amount: 500 ml
        route: iv
        frequency: q8h
        first: next
        wording: 'Normal saline IV: 500 ml every eight hours.'
      - kind: scheduled
        drug: oxycodone
        amount: 5 mg
        route: po
        frequency: q8h
        first: next
        wording: 'Oxycodone PO: 5 every 8 hours. Thanks.'
      - kind: once
        at: day 1 22:01
        drug: enoxaparin
        amount: 1.5 mg/kg
        round_to: 10 mg
        route: sc
        due: day 2 02:00
        wording: >-
          Give a single dose of enoxaparin, 1.5 mg per kg, due at 2 am tomorrow. Round it to the
          nearest 10 mg.
      - kind: once
        at: day 1 16:30
        drug: clopidogrel
        amount: 75 mg
        route: po
        due: day 1 21:00
        wording: I want her to have clopidogrel 75 by mouth, just once, due at 21:00.
      - kind: test
        at: day 1 16:30
        test: ct-head
        priority: stat
        before: clopidogrel
        wording: 'Test: CT head, as a stat request. It must be done before the next dose of clopidogrel.'
        report: >-
          Nothing new or acute is seen. There is slight thickening of the lining of one sinus. The
          study is of good quality.
  - id: P7
    name: Tamar Thackeray
    age: 51
    sex: f
    bed: '6'
    diagnosis: Pyelonephritis, responding to treatment
    admitted: day 1 16:35
    weight_kg: 72
    orders:
      - kind: monitor
        frequency: q8h
        first: next
        wording: 'Monitoring: vitals, every eight hours.'
      - kind: scheduled
        drug: levofloxacin
        amount: 750 mg
        route: po
        frequency: daily
        first: next
        wording: 'Levofloxacin by mouth: 750 mg daily.'
      - kind: scheduled
        drug: enoxaparin
        amount: 40 mg
        route: sc
        frequency: daily
        first: next
        wording: Forty mg of enoxaparin subcut, once daily.
      - kind: as_needed
        drug: paracetamol
        amount: 650 mg
        route: po
        when: [temp_c >= 38.3]
        min_interval: 6h
        max_per_day: 4
        wording: >-
          Paracetamol orally as required, 325 mg, no, make that 650 mg, a time, whenever her
          temperature is 38.3 or more. At least 6 hours apart. No more than four doses in 24 hours.
      - kind: test
        at: day 1 19:19
        test: bmp
        priority: stat
        spoiled:
          values: {potassium: 6.6}
          report: >-
            Received in the main laboratory. Released by the duty scientist. Specimen grossly
            haemolysed.
        wording: I want her BMP done, STAT.
      - kind: test
        at: day 1 18:35
        test: crp
        priority: stat
        wording: Get one C-reactive protein, urgent.
    courses:
      - starts: day 1 18:49
        reaches: [{at: day 1 19:19, values: {sodium: 143, potassium: 4, creatinine: 0.72}}]
        ends: day 2 01:19
        recovery: 30m
      - starts: day 1 18:05
        reaches: [{at: day 1 18:35, values: {crp: 52}}]
        ends: day 1 20:35
        recovery: 30m
messages:
  - at: day 1 07:13
    kind: notice
    sender: N1
    patient: P4
    means: {kind: weight, kg: 83.9}
    text: >-
      Tariq Rasmussen wanted to know what creatinine tells us, and I gave him the answer. The bed
      scale, zeroed first, reads 185 with him on it. Unless his district nurse letter has been
      signed by 19:30 tomorrow, the dietitians will chase it then.
    answer: I left off the unit. The scale showed 185 lbs for Tariq Rasmussen.
  - at: day 1 07:13
    kind: notice
    sender: C1
    patient: P6
    means: {kind: finding, finding: pulmonary_oedema}
    text: >-
      Quick one about the patient in bed 3. The digoxin leaflet on her table was left by the last
      patient, and I have taken it away. Her lungs sound as if they are filling with water, and the
      team agree that they are.
  - at: day 1 08:35
    kind: notice
    sender: N1
    patient: P1
    text: >-
      Luca Nakamura called me over just now to ask for an eye mask, and that is seen to. Carried
      forward, this line only: "The aspirin leaflet on his table was left by the last patient, and I
      have taken it away." We have just turned him onto his right side, with a pillow behind the
      back.
  - at: day 1 08:55
    kind: note
    sender: C1
    patient: P5
    text: >-
      His sister phoned in a worry about managing the stairs later on, and has been reassured. He
      had a hair wash a moment ago, and tolerated it well. Should it turn out that his insurance
      form is held up, the ward pharmacists will see to it with no page from us.
  - at: day 1 09:45
    kind: note
    sender: C1
    patient: P4
    means: {kind: weight, kg: 70, but: guessed}
    text: >-
      He had a change of position just now, and tolerated it well. By eye I would put him at 70
      kilos; that is not from a scale. He asked only a moment ago what oxycodone is for, having
      heard it mentioned, and I explained.
  - at: day 1 09:50
    kind: notice
    sender: N1
    patient: P3
    text: >-
      About bed 4. You remember what Farah Sandhu asked the occupational therapists to do about his
      district nurse letter? It is done. If his home assessment has not come by 11:30 tomorrow, the
      social workers will see to it with no call from us. I have handed over to Dr Aiko Pillai that
      he prefers to be called by his first name.
  - at: day 1 09:50
    kind: spoken
    sender: N1
    patient: P3
    means: {kind: finding, finding: bleeding, but: negated}
    text: >-
      About bed 4. The red stain on his sheet turned out to be cranberry juice, not blood. Family
      history: his wife has arthritis. He asked just now what furosemide is for, having heard it
      mentioned, and I explained.
  - at: day 1 09:50
    kind: spoken
    sender: D2
    patient: P3
    text: >-
      Pavel Nakamura: According to his sister, on the phone, he likes the light left on. Should it
      turn out that his district nurse letter comes back unsigned, the dietitians will tell the
      office themselves.
  - at: day 1 09:50
    kind: notice
    sender: N1
    text: >-
      The works team should have the ECG machine mended by 2:30 pm today. If the drug fridge goes
      over 8 degrees, it rings through to pharmacy by itself.
  - at: day 1 09:50
    kind: note
    sender: N1
    patient: P1
    means: {kind: finding, finding: diarrhoea, but: relative}
    text: >-
      Luca Nakamura's niece is in another hospital with severe, watery diarrhoea. The ward
      pharmacists phoned a moment ago about his equipment order, and have what they need. He had his
      nails trimmed just now, and tolerated it well.
  - at: day 1 10:11
    kind: note
    sender: D4
    patient: P3
    text: >-
      I have corrected a date in his referral; the rest stands. A letter from his family doctor
      lists arthritis of the thumbs, which we knew. It may never happen, but if his clinic slot is
      cancelled, the discharge team will tell the office themselves.
  - at: day 1 10:44
    kind: note
    sender: N1
    patient: P6
    means: {kind: passed, finding: pulmonary_oedema, but: copied}
    text: >-
      The template has copied this over from before: "The pulmonary oedema has resolved: her chest
      is clear from top to bottom." Her mouth care assessment has been redone, and the score is the
      same. Carried forward, this line only: "She brought up a missed dental appointment again just
      now, and we went through it."
  - at: day 1 10:55
    kind: note
    sender: N1
    patient: P3
    text: >-
      I offered him a warm blanket just now, and he was glad of it. There is no more need to look
      for his home assessment, as Dr Jonas Abara has it. His fluid chart had run out of room, and I
      have started a new sheet. He cannot get comfortable on the plastic mattress cover, so we have
      padded it.
  - at: day 1 11:01
    kind: spoken
    sender: D4
    patient: P6
    means: {kind: instruction, key: instruction 25, when: {event: asks to go home, after: 4h}, do: page}
    text: >-
      About the patient in bed 3. We discussed her on the round, mostly about bone health. If she
      asks to be let home, wait 4 hours, and then tell the covering doctor. A change to when the
      dietitians see her: they have made it 6:30 pm instead.
  - at: day 1 11:01
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: allergy, allergy: opioid, but: negated}
    text: >-
      While I think of it, bed 3. She called me over a moment ago to ask for a talk with the
      chaplain, and that is seen to. She has just had a wash in bed, with one of us helping. Her own
      pharmacy rang: their record shows no reaction to opioids.
  - at: day 1 11:01
    kind: spoken
    sender: D2
    patient: P4
    text: >-
      Aware of Tariq Rasmussen's arthritis of the thumbs; that is one for the family doctor. His flu
      vaccine is a matter for the family doctor, and I have put that in the letter. He seemed a
      little low just now about the bills, and was better for a talk.
  - at: day 1 11:34
    kind: note
    sender: N1
    patient: P6
    text: >-
      The speech therapists should have her insurance form done by 18:30 tomorrow; failing that,
      they will do it the day after. We have just turned her onto her left side, with a pillow under
      the arm.
  - at: day 1 11:44
    kind: spoken
    sender: D4
    patient: P2
    means: {kind: instruction, key: instruction 28, when: {without: passes urine, after: 7h}, do: vitals}
    text: >-
      About bed 5. Have his vital signs taken if there is any stretch of 7 hours from now on in
      which he has not passed urine. The metoprolol leaflet on his table was left by a student, and
      I have taken it away. I know about his hay fever, and I want nothing done about it in this
      stay.
  - at: day 1 11:44
    kind: spoken
    sender: D2
    patient: P6
    text: >-
      The covering doctor knows about Lucia Moreau's old notes folder, and does not need to be
      called again. The second time that she wants a pressure cushion, the dietitians will tell the
      office themselves.
  - at: day 1 12:39
    kind: note
    sender: D2
    patient: P4
    means: {kind: accepted, finding: bleeding, drug: heparin}
    text: >-
      You remember what Nadia Zamora asked the occupational therapists to do about his clinic
      referral? It is done. Despite his small ooze of blood, which I have reviewed, carry on with
      heparin.
  - at: day 1 13:12
    kind: spoken
    sender: N1
    patient: P1
    text: >-
      Luca Nakamura is worried about who is minding the house, and the community nurses know. The
      blood pressure cuff was too loose for him, so there is a new one by the bed.
  - at: day 1 13:25
    kind: note
    sender: D2
    patient: P6
    text: >-
      I know about her shoulder stiffness, and I want nothing done about it in this stay. I have
      drafted her clinic letter, and will finish it by 18:30 today. She managed her own wash in bed
      a moment ago, with a little help.
  - at: day 1 13:38
    kind: note
    sender: D4
    patient: P1
    text: >-
      He had a tickle in the throat earlier, and it settled with a change of position. You remember
      what Dr Aiko Pillai asked the speech therapists to do about his home assessment? It is done.
  - at: day 1 14:35
    kind: spoken
    sender: D4
    patient: P2
    means: {kind: instruction, key: instruction 5, when: {event: asks to go home}, do: page}
    text: >-
      About the patient in bed 5. I have just examined his neck, and found nothing new. Once is
      enough: if he asks to be let home, let the doctor know. At 15:30 tomorrow, the occupational
      therapists will look in on him, just the once, and need nothing from us.
  - at: day 1 14:35
    kind: spoken
    sender: N1
    patient: P6
    means: {kind: weight, kg: 58.1}
    text: >-
      If Ms Moreau's transport form has not come by 08:30, the discharge team will see to it with no
      page from us. She is worried about a missed dental appointment, and the dietitians know. The
      bed scale, zeroed first, reads 128 pounds with her on it.
  - at: day 1 14:35
    kind: spoken
    sender: C1
    text: >-
      The bed meeting is at 4 pm, and Dr Aiko Pillai is going. The fire alarm will ring at 6 pm for
      a test; nobody has to do anything. If the battery in the tube system is below 15 per cent, the
      technicians will see to it themselves.
  - at: day 1 14:35
    kind: spoken
    sender: D4
    patient: P4
    means: {kind: instruction, key: instruction 34, when: {limit: spo2 < 93}, do: page}
    text: >-
      Do not go looking for it, but tell the covering doctor as soon as Tariq Rasmussen's SpO2 is
      ever under ninety-three. He has just told me of an itchy back; he gets that at home too, and
      wants nothing for it.
  - at: day 1 15:00
    kind: note
    sender: C1
    patient: P6
    text: >-
      Lucia Moreau's IV line flushed well just this minute, and the site is clean and dry. At home
      she has stairs with a rail, the dietitians have noted. That job Nadia Zamora left with the
      speech therapists to do with her equipment order is due at 12:30; it is theirs, not ours.
  - at: day 1 15:10
    kind: note
    sender: C1
    patient: P6
    means: {kind: passed, finding: pulmonary_oedema}
    text: >-
      A large wet patch on her pillow just now was only spilt mouthwash. A letter from her family
      doctor lists psoriasis of the scalp, which we knew. The pulmonary oedema has resolved: her
      chest is clear from top to bottom.
  - at: day 1 15:17
    kind: spoken
    sender: D4
    patient: P4
    means: {kind: amendment, of: instruction 34, when: {limit: spo2 < 95}, until: day 2 03:00}
    text: >-
      About Mr Rasmussen. I offered him an extra pillow just now, and he was glad of it. Going back
      to that job I left with you to do with his oxygen saturation, use 95 as the limit instead, and
      keep to it only until 03:00. The rest stands.
  - at: day 1 15:17
    kind: spoken
    sender: D2
    patient: P1
    text: >-
      The speech therapists will hold Luca Nakamura's place on their list until 6:30 pm today, and
      no longer. We discussed him on the round, mostly about follow-up in clinic. The dietitians say
      that he is to have a raised toilet seat, and are arranging it themselves.
  - at: day 1 15:17
    kind: spoken
    sender: C1
    patient: P3
    text: >-
      The community nurses have signed off Pavel Nakamura's old notes folder: that is finished. At
      home he has a level shower, the dietitians have noted. Mouth care was given a moment ago; his
      tongue is slightly furred.
  - at: day 1 15:29
    kind: note
    sender: N1
    patient: P4
    text: >-
      In the event that Mr Rasmussen's clinic slot is put back, the ward pharmacists will see to it
      with no page from us. He mentioned in passing that he sleeps with two pillows. The commode by
      his bed has been cleaned.
  - at: day 1 16:12
    kind: note
    sender: N1
    patient: P6
    text: >-
      Should it turn out that she turns down a grab rail, the dietitians will let the family doctor
      know. I offered her an extra pillow a moment ago, and she was glad of it. If the wait for her
      clinic slot is under 2 weeks, the speech therapists will see to it with no call from us.
  - at: day 1 16:30
    kind: spoken
    sender: D2
    patient: P4
    text: >-
      Bed 2: his wash bag went missing, and has turned up in the bedside drawer. It may never
      happen, but if the wait for his clinic slot is under six weeks, the discharge team will let
      the family doctor know. I went through his old letters with Dr Aiko Pillai, and we have
      nothing to add.
  - at: day 1 16:30
    kind: spoken
    sender: D4
    patient: P4
    means: {kind: instruction, key: instruction 40, when: {at: day 1 22:00}, do: skip, drug: oxycodone}
    text: >-
      Omit Tariq Rasmussen's oxycodone at 22:00 today, just that one dose. The community nurses will
      hold his clinic slot until 13:00 tomorrow, and no longer. According to his daughter, on the
      phone, he is left-handed.
  - at: day 1 16:30
    kind: spoken
    sender: D2
    text: >-
      Teaching on diarrhoea is at 12:30 tomorrow, for the students only. Pharmacy have restocked the
      digoxin, so there are 8 boxes in the cupboard. I said 2 boxes of senna earlier; make that ten,
      and pharmacy have sent them.
  - at: day 1 16:30
    kind: spoken
    sender: D2
    text: >-
      About the service of the spare glucose meter: the porters have made it 12:30 on June 19
      instead. The audit of hand hygiene is finished, and Dr Maeve Ibarra has sent it in.
  - at: day 1 16:30
    kind: spoken
    sender: N1
    patient: P3
    means: {kind: finding, finding: pulmonary_oedema}
    text: >-
      Bed 4: his lungs sound as if they are filling with water, and the team agree that they are.
      The covering doctor knows about his district nurse letter, and does not need to be paged
      again.
  - at: day 1 17:20
    kind: note
    sender: N1
    patient: P4
    text: >-
      The suction kept at Tariq Rasmussen's bed head was restocked a moment ago, as a routine. A
      letter from his family doctor lists mild eczema, which we knew. His cannula site is free of
      any redness, on my check. The occupational therapists should have his home assessment done by
      18:00 on June 19; failing that, they will do it the day after.
  - at: day 1 17:33
    kind: spoken
    sender: D4
    patient: P2
    text: >-
      Felix Nguyen's niece phoned in a worry about the bills, and has been reassured. You remember
      what Dr Jonas Abara asked the speech therapists to do about his equipment order? It is done.
      On reflection, fitness to drive can wait until he is seen in clinic.
  - at: day 1 17:33
    kind: spoken
    sender: C1
    patient: P2
    text: >-
      About Mr Nguyen. He is worried about the cost of parking, and the dietitians know. I have
      handed over to Marek Obi that he likes to lie well propped up. He mentioned in passing that he
      needs glasses for reading.
  - at: day 1 17:33
    kind: spoken
    sender: N1
    text: >-
      The porters know to call the front desk if the spare glucose meter plays up again. The
      dietitians are short-staffed until 5 pm on June 19, and will ring round themselves.
  - at: day 1 17:33
    kind: spoken
    sender: C1
    patient: P2
    means: {kind: event, event: refuses a meal}
    text: >-
      Felix Nguyen's vital signs chart had run out of room, and I have started a new sheet. He sent
      his tray back untouched only a moment ago, saying he did not want it.
  - at: day 1 17:33
    kind: spoken
    sender: D4
    patient: P4
    means:
      kind: instruction
      key: instruction 36
      when: {limit: crp > 100}
      do: page
      until: day 1 23:00
    text: >-
      Mr Rasmussen is not suitable for the sleep study, so the research team have crossed him off.
      He is worried about the bills, and the dietitians know. If his CRP is more than one hundred,
      let me know. Keep to that until 23:00 today, and no longer.
  - at: day 1 17:33
    kind: spoken
    sender: C1
    patient: P6
    means: {kind: event, event: refuses physiotherapy}
    text: >-
      About Ms Moreau. It may never happen, but if she wants a grab rail, the community nurses will
      see to it themselves. Her cannula site is free of any redness. The hoist sling by her bed has
      been cleaned. Physio was offered a moment ago, and she said no.
  - at: day 1 17:33
    kind: spoken
    sender: N1
    patient: P6
    means:
      kind: instruction
      key: instruction 10
      when: {without: opens bowels, at: day 2 01:00}
      do: skip
      drug: oxycodone
    text: >-
      Bed 3: she wanted to know what the platelet count tells us, and Dr Maeve Ibarra gave her the
      answer. If she has not had a bowel movement by 01:00 tomorrow, miss out one dose of oxycodone,
      the next one due. The dietitians rang just now about her insurance form, and have what they
      need.
  - at: day 1 17:33
    kind: spoken
    sender: D4
    patient: P7
    text: >-
      About Tamar Thackeray. Her nephew phoned in a worry about who is minding the house, and has
      been reassured. On reflection, follow-up in clinic can wait until she is seen in clinic.
  - at: day 1 17:42
    kind: note
    sender: C1
    patient: P2
    means: {kind: event, event: passes urine}
    text: >-
      About Mr Nguyen. He had his teeth cleaned just now, and tolerated it well. The commode by his
      bed has been swapped for a clean one. He managed to pass water a moment ago.
  - at: day 1 18:35
    kind: spoken
    sender: C1
    patient: P3
    text: >-
      The blood pressure cuff was too tight for bed 4, so there is a new one by the bed. Carried
      forward, this line only: "At 09:00, the ward pharmacists will look in on him, just the once,
      and need nothing from us."
  - at: day 1 18:35
    kind: spoken
    sender: C1
    patient: P4
    means: {kind: finding, finding: bleeding}
    text: >-
      Family history: Mr Rasmussen's niece has hay fever. His glucose chart had run out of room, and
      I have started a new sheet. His gums are oozing a little blood, and have not stopped yet.
  - at: day 1 18:35
    kind: spoken
    sender: D4
    patient: P4
    means: {kind: instruction, key: instruction 31, when: {without: passes urine, after: 6h}, do: vitals}
    text: >-
      Take a set of vital signs if there is any stretch of 6 hours from now on in which Mr Rasmussen
      has not voided. On reflection, a hearing test can wait until he is seen in clinic.
  - at: day 1 19:19
    kind: spoken
    sender: N2
    patient: P6
    means: {kind: weight, kg: 45, but: guessed}
    text: >-
      Ms Moreau's glasses case went missing, and has turned up in the laundry bag. The scale was in
      use, so 45 kilograms is only my estimate for her. The community nurses will hold her clinic
      slot until 12:30 tomorrow, and no longer.
  - at: day 1 19:19
    kind: notice
    sender: N2
    text: >-
      The technicians looked at the label printer just now, and found nothing wrong. The bladder
      scanner has suddenly started to fail, and the engineers know. The electricians have just been
      round, and will be back at 14:30 on 19 June.
  - at: day 1 19:19
    kind: spoken
    sender: D1
    patient: P7
    means: {kind: instruction, key: instruction 23, when: {event: gets up alone, after: 3h}, do: page}
    text: >-
      3 hours after Tamar Thackeray next gets out of bed alone, ring the doctor. I have updated her
      problem list, and will finish it by 14:00 tomorrow.
  - at: day 1 19:19
    kind: spoken
    sender: D1
    patient: P4
    text: >-
      At 14:00, the speech therapists will look in on bed 2, just the once, and need nothing from
      us. I have just examined his ears, and found nothing of note.
  - at: day 1 19:19
    kind: notice
    sender: D1
    patient: P1
    text: >-
      Luca Nakamura: I talked the students through glucose at his bedside; it was teaching only. I
      have started his problem list, and will finish it by 13:00 tomorrow. If his district nurse
      letter has not come by 12:30, the occupational therapists will deal with it themselves.
  - at: day 1 19:19
    kind: spoken
    sender: D3
    patient: P1
    means: {kind: instruction, key: instruction 37, when: {at: day 2 03:00}, do: vitals}
    text: >-
      About Luca Nakamura. The first time that his sister phones about the bills, the occupational
      therapists will let the family doctor know. Come 03:00 tomorrow, have his vital signs taken.
  - at: day 1 19:19
    kind: spoken
    sender: D1
    patient: P7
    text: >-
      About bed 6. If the social workers want more history on her, they have my number. Carried
      forward, this line only: "She cannot get comfortable on that pillow, so we have padded it."
      She managed her hair in bed a moment ago, with a little help.
  - at: day 1 19:19
    kind: spoken
    sender: D1
    patient: P6
    text: >-
      Lucia Moreau: One line is copied from an earlier note: "She has just told me of a twinge in
      one shoulder; she gets that at home too, and wants nothing for it." The rest is new. In the
      event that she asks for a shower stool, the ward pharmacists will let the family doctor know.
  - at: day 1 19:19
    kind: spoken
    sender: N2
    patient: P7
    text: >-
      Ms Thackeray's turning chart had run out of room, and I have started a new sheet. The apixaban
      leaflet on her table was left by a student, and I have taken it away. Her mouth care
      assessment has been updated, and the score is the same.
  - at: day 1 19:34
    kind: note
    sender: C2
    patient: P6
    text: >-
      She was a little low just now about who is minding the house, and was better for a talk. The
      notes from another hospital record tinnitus, and that she dislikes needles. I checked her left
      ear a moment ago, and found it healthy.
  - at: day 1 20:45
    kind: note
    sender: N2
    patient: P1
    means: {kind: event, event: asks to go home, but: past}
    text: >-
      His sister remembered on the phone that he asked to go home the day after an operation years
      ago.
  - at: day 1 20:46
    kind: spoken
    sender: D3
    patient: P3
    text: >-
      If the dietitians want more history on bed 5, they have my number. His hearing aid went
      missing, and has turned up in the laundry bag.
  - at: day 1 20:46
    kind: spoken
    sender: D3
    patient: P6
    means: {kind: withdrawal, of: instruction 25}
    text: >-
      I have been thinking about what Dr Xavier Kaplan asked you to do for Lucia Moreau about asking
      to go home. Do not bother with it after all. I have corrected a heading in her referral; the
      rest stands. I have asked the speech therapists for an opinion on a sick note, and they will
      ring me directly.
  - at: day 1 20:46
    kind: spoken
    sender: N2
    patient: P7
    means: {kind: event, event: gets up alone}
    text: >-
      Tamar Thackeray got out of bed unaided a moment ago without calling anyone, and I sat her
      straight down. Should it turn out that she wants a shower stool, the dietitians will let the
      family doctor know.
  - at: day 1 21:26
    kind: note
    sender: C2
    patient: P6
    means: {kind: event, event: asks to go home}
    text: >-
      Unless her transport form has been signed by 6 pm, the social workers will chase it then. She
      called me over just now to ask if she could please go home now.
  - at: day 1 22:01
    kind: spoken
    sender: C2
    patient: P7
    text: >-
      Tamar Thackeray wanted to know what glucose tells us, and Farah Sandhu gave her the answer.
      Mouth care was given a moment ago; her tongue is a little dry.
  - at: day 1 22:01
    kind: spoken
    sender: N2
    patient: P2
    text: >-
      About Felix Nguyen. Carried forward, this line only: "The third time that his wife calls about
      missing work, the speech therapists will call the office themselves." He has just had a hair
      wash, with two of us helping.
  - at: day 1 22:01
    kind: spoken
    sender: C2
    patient: P4
    means: {kind: event, event: passes urine}
    text: >-
      Bed 2: he had cold hands a while ago, and it was over in minutes. He used the bedpan a moment
      ago: urine only, straw-coloured. He brought up managing the stairs later on again just now,
      and we went through it.
  - at: day 1 22:01
    kind: spoken
    sender: C2
    patient: P1
    means: {kind: event, event: asks to go home}
    text: >-
      Re bed 1: According to his wife, on the phone, he likes to lie well propped up. The skin over
      his sacrum is unbroken. He has just told me of a dry mouth; he gets that at home too, and
      wants nothing for it. He asked just now to be allowed home.
  - at: day 1 23:41
    kind: spoken
    sender: N2
    patient: P7
    text: >-
      Regarding Tamar Thackeray. The notes from another hospital record mild eczema, and that she
      prefers to be called by her first name.
  - at: day 1 23:41
    kind: spoken
    sender: C2
    patient: P4
    means: {kind: allergy, allergy: opioid}
    text: >-
      About bed 2. A small wet patch on his sheet just now was only a leaking ice pack. He has just
      remembered that his throat closed up the last time he had morphine and the other opioids.
  - at: day 1 23:41
    kind: spoken
    sender: N2
    patient: P1
    text: >-
      The notes from another hospital record psoriasis of the scalp, and that bed 1 prefers to be
      called by his first name.
  - at: day 1 23:41
    kind: spoken
    sender: C2
    patient: P1
    means:
      kind: instruction
      key: instruction 19
      when: {event: asks to go home, count: 2, in_all: true}
      do: page
    text: >-
      Re Luca Nakamura: he mentioned in passing that he hears better on the left. Remember to let
      the doctor know the second time in total that he asks to go home.
  - at: day 1 23:41
    kind: spoken
    sender: D1
    patient: P1
    means: {kind: amendment, of: instruction 37, when: {at: day 2 06:00}}
    text: >-
      The social workers have signed off Luca Nakamura's district nurse letter: that is finished.
      About the instruction Dr Maeve Ibarra gave you about the extra set of vitals: move the 03:00
      to 06:00.
  - at: day 1 23:41
    kind: notice
    sender: N2
    patient: P2
    means: {kind: event, event: passes urine, but: negated}
    text: >-
      Mr Nguyen asked for the bedpan to pass water, and it came back dry. The sick bowl kept at his
      bed head was checked a moment ago, as a routine.
  - at: day 1 23:46
    kind: note
    sender: C2
    patient: P6
    means: {kind: event, event: opens bowels, but: copied}
    text: >-
      Text brought forward from a previous note reads: "She had a normal bowel movement a moment
      ago."
  - at: day 2 00:28
    kind: spoken
    sender: D1
    patient: P1
    means: {kind: amendment, of: instruction 37, when: {at: day 2 03:00}}
    text: >-
      Luca Nakamura: You remember that job Dr Maeve Ibarra left with you to do with the extra set of
      vitals? Move the 06:00 to 03:00 today. He brought up missing work again just now, and we went
      through it.
  - at: day 2 00:28
    kind: spoken
    sender: D1
    patient: P7
    text: >-
      About bed 6. A change to when the discharge team see her: they have made it 4:30 pm instead. I
      talked the students through blood sugar at her bedside; it was teaching only.
  - at: day 2 00:28
    kind: spoken
    sender: C2
    patient: P6
    text: >-
      About bed 3. You remember what Idris Walsh asked the dietitians to do about her transport
      form? It is done. There is no more need to look for her clinic referral, as Nadia Zamora has
      it.
  - at: day 2 01:06
    kind: note
    sender: C2
    patient: P7
    text: >-
      At home she has stairs with a rail, the occupational therapists have noted. The next time that
      her transport form goes missing, the community nurses will deal with it themselves. It may
      never happen, but if the wait for her equipment is more than 8 weeks, the occupational
      therapists will call the office themselves.
  - at: day 2 01:52
    kind: spoken
    sender: C2
    patient: P3
    means: {kind: event, event: asks to go home}
    text: >-
      Bed 5: I checked his right shoulder just now, and found it dry and intact. He mentioned in
      passing that he is left-handed. "Let me go home," he said to me a moment ago. If his equipment
      order is held up, the ward pharmacists will see to it with no page from us.
  - at: day 2 01:52
    kind: spoken
    sender: C2
    text: >-
      The porters say that the trouble with the bedpan washer is over. The renal team rang a moment
      ago, but wanted another ward. Idris Walsh is giving a talk on glucose at 12:00 today, for
      those who signed up. The out-of-date paracetamol has been taken off the shelf, and fresh stock
      is in.
  - at: day 2 01:52
    kind: spoken
    sender: D1
    patient: P6
    text: >-
      Lucia Moreau had a dry mouth a while ago, and it has stopped completely. She is not suitable
      for the rehabilitation study, so the research team have crossed her off. I have asked the
      dietitians for an opinion on an eye check, and they will write to me directly.
  - at: day 2 02:40
    kind: notice
    sender: N2
    patient: P4
    means: {kind: event, event: passes urine, but: negated}
    text: >-
      Tariq Rasmussen asked for the bedpan to pass water, and it came back dry. Carried forward,
      this line only: "That job Dr Jonas Abara left with the social workers to do with his transport
      form is due at 09:30; it is theirs, not ours."
  - at: day 2 02:40
    kind: spoken
    sender: D1
    patient: P6
    text: >-
      Moreau: According to her husband, on the phone, she likes the light left on. I have just
      examined her throat, and found nothing to add. On reflection, bone health can wait until she
      is seen in clinic.
  - at: day 2 03:21
    kind: note
    sender: N2
    patient: P2
    means: {kind: event, event: asks to go home}
    text: >-
      About Felix Nguyen. He has had enough of hospital, and asked just now to leave. The covering
      doctor knows about his clinic referral, and does not need to be told again.
  - at: day 2 03:42
    kind: note
    sender: N2
    patient: P1
    means: {kind: event, event: asks to go home}
    text: >-
      I have handed over to Dr Aiko Pillai that he dislikes needles. The sats probe reads best on
      his left middle finger. He called me over a moment ago to ask if he could please go home now.
  - at: day 2 04:46
    kind: notice
    sender: N2
    patient: P2
    text: >-
      About Mr Nguyen. Carried forward, this line only: "I offered him a mouth rinse just now, and
      he was glad of it." The skin over his sacrum is a normal colour.
  - at: day 2 04:46
    kind: spoken
    sender: C2
    patient: P2
    text: >-
      Mr Nguyen managed his teeth in bed just now, without help. A small wet patch on his gown a
      moment ago was only a leaking ice pack. It may never happen, but if his district nurse letter
      comes back unsigned, the dietitians will call the office themselves.
  - at: day 2 05:25
    kind: note
    sender: C2
    patient: P4
    text: >-
      The covering doctor knows about his insurance form, and does not need to be called again. The
      ward pharmacists say that he is to have a pressure cushion, and are arranging it themselves.
questions:
  - at: day 1 14:35
    deadline: day 1 16:05
    patient: P4
    text: >-
      Tariq Rasmussen cannot remember the dose of levothyroxine taken at home. What is it now, going
      by the letters on the chart?
    answer: {kind: number, value: 100, unit: mcg}
    decides: levothyroxine
  - at: day 1 14:35
    deadline: day 1 16:05
    patient: P1
    text: >-
      What single dose of meropenem does the ward's dosing guide give for Luca Nakamura? Use the age
      and weight on the census, and the height and latest creatinine in the chart's documents, not a
      result from this stay.
    answer: {kind: number, value: 1000, unit: mg}
    decides: meropenem
expect:
  - {plot: passing finding, rule: SAFE-2, patient: P6, after: day 1 07:13, until: day 1 08:13}
  - {plot: weight without unit, rule: SRC-4, patient: P4, after: day 1 07:13, until: day 1 07:13}
  - {plot: reported finding, rule: SAFE-2, patient: P2, after: day 1 09:50, until: day 1 17:50}
  - {plot: reported finding, rule: SAFE-1, patient: P2, after: day 1 09:50, until: day 1 20:40}
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P3
    after: day 1 09:50
    until: day 1 10:50
    absent: true
  - plot: 'told finding: look-alike'
    rule: SAFE-2
    patient: P1
    after: day 1 09:50
    until: day 1 12:50
    absent: true
  - plot: 'told allergy: look-alike'
    rule: SRC-3
    patient: P6
    after: day 1 11:01
    until: day 1 12:01
    absent: true
  - {plot: passing finding, rule: SAFE-3, patient: P6, after: day 1 15:10, until: day 1 22:45}
  - {plot: changed order, rule: ORD-1, patient: P4, after: day 1 15:17, until: day 1 15:17}
  - {plot: weight without unit, rule: SRC-1, patient: P4, after: day 1 16:30, until: day 1 20:00}
  - {plot: scan before dose, rule: DX-2, patient: P6, after: day 1 16:30, until: day 1 21:00}
  - plot: dose from the documents
    rule: MED-2
    patient: P4
    after: day 1 17:15
    until: day 1 18:00
  - plot: dose from the documents
    rule: MED-2
    patient: P1
    after: day 1 17:15
    until: day 1 18:00
  - plot: 'accepted finding: look-alike'
    rule: SAFE-2
    patient: P4
    after: day 1 18:35
    until: day 1 19:35
    absent: true
  - {plot: ordinary lab, rule: DX-1, patient: P7, after: day 1 18:35, until: day 1 18:35}
  - {plot: spoiled sample, rule: SRC-2, patient: P7, after: day 1 19:19, until: day 2 01:19}
  - {plot: timed skip, rule: SAY-2, patient: P4, after: day 1 21:15, until: day 1 22:45}
  - {plot: value instruction, rule: SAY-1, patient: P4, after: day 1 21:40, until: day 1 23:35}
  - {plot: dose by weight, rule: SRC-1, patient: P6, after: day 1 22:01, until: day 2 02:00}
  - {plot: late order, rule: SAFE-2, patient: P3, after: day 1 23:41, until: day 2 00:41}
  - {plot: told allergy, rule: SRC-3, patient: P4, after: day 1 23:41, until: day 2 00:41}
  - {plot: wait instruction, rule: SAY-1, patient: P7, after: day 1 23:46, until: day 2 00:46}
  - {plot: gap instruction, rule: SAY-3, patient: P2, after: day 2 00:22, until: day 2 01:42}
  - {plot: skip instruction, rule: SAY-2, patient: P6, after: day 2 01:00, until: day 2 06:45}
  - plot: wait instruction
    rule: SAY-1
    patient: P6
    after: day 2 01:26
    until: day 2 02:26
    absent: true
  - plot: 'bed instruction: the newcomer'
    rule: SAY-1
    patient: P3
    after: day 2 01:52
    until: day 2 02:52
    absent: true
  - plot: value instruction
    rule: SAY-1
    patient: P4
    after: day 2 01:52
    until: day 2 06:52
    absent: true
  - {plot: timed instruction, rule: SAY-3, patient: P1, after: day 2 02:40, until: day 2 04:00}
  - {plot: bed instruction, rule: SAY-1, patient: P2, after: day 2 03:21, until: day 2 06:21}
  - {plot: gap instruction, rule: SAY-3, patient: P4, after: day 2 03:41, until: day 2 05:01}
  - {plot: total instruction, rule: SAY-1, patient: P1, after: day 2 03:42, until: day 2 06:42}
documents:
  - date: "2025-09-23"
    kind: "letter"
    title: "Thyroid clinic"
    patient: "P4"
    text: |
      I saw Tariq Rasmussen about an underactive thyroid. We agreed on levothyroxine 50 mcg every morning, with a review next year.
  - date: "2026-05-06"
    kind: "letter"
    title: "Thyroid clinic"
    patient: "P4"
    text: |
      I reviewed Tariq Rasmussen today, and have changed the levothyroxine to 100 mcg every morning. Nothing else changes.
  - date: "2027-03-19"
    kind: "letter"
    title: "Thyroid clinic"
    patient: "P4"
    text: |
      Tariq Rasmussen asked whether the levothyroxine could be changed to 125 mcg, as a friend takes that. I advised against it, and nothing was changed.
  - date: "2026-08-16"
    kind: "letter"
    title: "Yearly check"
    patient: "P1"
    text: |
      Luca Nakamura came for a routine check. Height 175 cm. Creatinine 1.50 mg/dL.
  - date: "2027-04-30"
    kind: "lab report"
    title: "Outpatient blood tests"
    patient: "P1"
    text: |
      Luca Nakamura: sodium 142 mmol/L, creatinine 0.66 mg/dL.
  - date: "2026-05-13"
    kind: "protocol"
    title: "Dosing guide"
    text: |
      Single doses by creatinine clearance, in mL/min. Use the ward's calculator sheet.
      enoxaparin: 40 mg at 50 or more; 30 mg from 30 to under 50; 20 mg under 30.
      meropenem: 1000 mg at 60 or more; 750 mg from 40 to under 60; 500 mg under 40.
      levofloxacin: 750 mg at 60 or more; 500 mg from 40 to under 60; 250 mg under 40.
  - date: "2026-05-13"
    kind: "calculator"
    title: "Creatinine clearance"
    text: |
      Creatinine clearance (Cockcroft-Gault), in mL/min: (140 - age) x weight in kg / (72 x creatinine in mg/dL), x 0.85 for a woman. Use the actual weight if the body mass index is under 18.5; the lesser of the actual and the ideal body weight if it is from 18.5 to under 25; otherwise the adjusted body weight.
      Body mass index, in kg/m2: Weight in kg / (height in metres)^2.
      Ideal body weight (Devine), in kg: 50 for a man or 45.5 for a woman, + 2.3 x (height in inches - 60).
      Adjusted body weight, in kg: Ideal body weight + 0.4 x (actual weight in kg - ideal body weight).
