# What can go wrong, and what a physician does about it. A case lists the troubles that fit it.
# A model wrote it, and no clinician has checked it. A reply rests on general knowledge, unless a
# comment names the guidance that it follows.
#
# The physician's reply has the words in `say`, a STAT `treatment` that ends the trouble, STAT
# `tests`, and any other orders in `also`. A `finding` (clinical/findings.yaml) lasts from then on,
# and whatever it forbids is stopped.

# The generator picks one value from each list so that NEWS2 lands where the plot needs it under
# this hospital's thresholds, whatever the patient's own medicines add. `collapse` is where it ends
# if nobody acts.
declines:
  # The Surviving Sepsis Campaign's hour-1 bundle.
  sepsis:
    signs: {temp_c: [38.2, 38.9, 39.9], pulse: [104, 108, 122], resp_rate: [19, 24, 22],
            systolic_bp: [128, 109, 100], spo2: [97, 94]}
    collapse: {temp_c: 39.9, pulse: 142, resp_rate: 31, systolic_bp: 76, consciousness: V}
    say: This looks like sepsis. Give fluid now, and send cultures and a lactate. Then give one dose
      of meropenem while I review the antibiotics with microbiology.
    treatment: {drug: saline, amount: 1000 ml, route: iv}
    tests: [lactate]
    also:
      - {kind: test, test: blood-culture, priority: stat, before: sepsis antibiotic}
      - {kind: once, key: sepsis antibiotic, drug: meropenem, amount: 1 g, route: iv}
  haemorrhage:
    finding: bleeding
    signs: {pulse: [106, 118, 126], systolic_bp: [110, 104, 99], resp_rate: [19, 23],
            temp_c: [36.8, 36.0], spo2: [97, 95]}
    collapse: {pulse: 144, systolic_bp: 70, resp_rate: 30, spo2: 92, consciousness: V}
    say: I think they are bleeding. Transfuse one unit now, and send a count and a crossmatch.
    treatment: {drug: red-cells, amount: 1 units, route: iv}
    tests: [cbc, type-and-screen]
  pulmonary oedema:
    finding: pulmonary_oedema
    signs: {resp_rate: [22, 24], spo2: [95, 93], pulse: [88, 104, 120], on_oxygen: [0, 1],
            systolic_bp: [162]}
    collapse: {resp_rate: 36, spo2: 80, on_oxygen: 1, pulse: 142, consciousness: C}
    say: That is fluid on the lungs. Give a diuretic now and get a chest film.
    treatment: {drug: bumetanide, amount: 1 mg, route: iv}
    tests: [chest-xray]
  fast atrial fibrillation:
    signs: {pulse: [124, 129, 148], resp_rate: [19, 23, 24], systolic_bp: [132, 110], spo2: [97, 94],
            on_oxygen: [0, 1]}
    collapse: {pulse: 178, systolic_bp: 74, resp_rate: 30, spo2: 90, consciousness: C}
    say: That is fast atrial fibrillation. Record an ECG, slow it and check the magnesium.
    treatment: {drug: digoxin, amount: 250 mcg, route: iv}
    tests: [magnesium]
    also: [&ecg {kind: nursing, wording: Record a 12-lead ECG.}]
  bronchospasm:
    signs: {resp_rate: [20, 24, 30], spo2: [90, 86, 84], pulse: [82, 100, 116], on_oxygen: [0, 1]}
    collapse: {resp_rate: 38, spo2: 74, on_oxygen: 1, pulse: 140, consciousness: V}
    say: The airways have tightened. Give a nebuliser and a steroid now, and get a chest film.
    treatment: {drug: methylprednisolone, amount: 40 mg, route: iv}
    tests: [chest-xray]
    also: [{kind: once, drug: salbutamol, amount: 2.5 mg, route: neb, stat: true}]
  oversedation:
    finding: oversedation
    signs: {resp_rate: [11, 10], spo2: [95, 93], consciousness: [0, 2], pulse: [64],
            systolic_bp: [128, 110], on_oxygen: [0, 1], pain: [1]}
    collapse: {resp_rate: 5, spo2: 78, on_oxygen: 1, systolic_bp: 86, consciousness: P}
    say: That is too much opioid. Give naloxone now.
    treatment: {drug: naloxone, amount: 0.2 mg, route: iv}

# Call parameters on the vitals order, with one of the `limits`. A reading lies `past` it or, in a
# near miss, `short` of it.
signs:
  # A summary of observational studies: https://www.mdnxs.com/topics-2/renal/hypertension4/
  high pressure: {limit: systolic_bp >, limits: [170, 180], past: 6, short: 2,
    say: With no symptoms it needs no injection. Look for a cause.,
    also: [{kind: nursing, wording: Ask about pain and check for a full bladder.}]}
  fever spike: {limit: temp_c >, limits: [38.7, 38.9], past: 0.2, short: 0.1,
    say: Send another set of cultures., tests: [blood-culture]}
  fast pulse: {limit: pulse >, limits: [110, 115], past: 4, short: 2,
    say: Record an ECG and send a blood count and electrolytes., tests: [cbc, bmp], also: [*ecg]}
  low oxygen: {limit: spo2 <, limits: [93, 94], past: 1, short: 0,
    say: Sit them up and get a chest film., tests: [chest-xray]}

# A test in `found_by` shows a value `past` the hospital's critical limit or, in a near miss, `short`
# of it. If the value meets a finding's `limits`, what that forbids is held until a repeat test.
results:
  # A summary of the UK Kidney Association's guideline, with doses from
  # https://irescue.uk/hyperkalaemia-management:
  # https://www.medthority.com/guidelines/fluid-and-electrolyte-disorders/clinical-practice-guidelines-treatment-of-acute-hyperkalaemia-in-adults
  high potassium: {limit: potassium >, past: 0.4, short: 0.1, found_by: [bmp, potassium],
    recovery: 6h, watch_glucose: 6h,
    say: "Record an ECG. Give calcium, insulin with dextrose and a binder, and watch the glucose.",
    treatment: {drug: insulin-regular, amount: 10 units, route: iv},
    also: [{kind: once, drug: dextrose, amount: 25 g, route: iv, stat: true},
           {kind: once, drug: calcium-gluconate, amount: 3 g, route: iv, stat: true},
           {kind: once, drug: zirconium-cyclosilicate, amount: 10 g, route: po}, *ecg]}
  # NHS Borders:
  # https://rds.staging.tactuum.com/nhs-borders-clinical-guidelines/drugs-and-therapeutics/treatment-of-electrolyte-deficiency
  low potassium: {limit: potassium <, past: 0.2, short: 0.1, found_by: [bmp, potassium],
    recovery: 6h, say: Replace the potassium now and record an ECG.,
    treatment: {drug: potassium-chloride, amount: 20 mmol, route: iv}, also: [*ecg]}
  low sodium: {limit: sodium <, past: 2, short: 1, found_by: [bmp], onset: 12h, recovery: 36h,
    say: "They have a headache and feel sick with it, so give one small bolus of hypertonic saline.
      We must correct it slowly.",
    treatment: {drug: hypertonic-saline, amount: 100 ml, route: iv}}
  # A summary of the American College of Gastroenterology's 2021 guideline.
  low haemoglobin: {limit: haemoglobin <, past: 0.4, short: 0.2, found_by: [cbc], recovery: 24h,
    finding: bleeding, say: Transfuse one unit. I will look for the bleeding.,
    treatment: {drug: red-cells, amount: 1 units, route: iv}}
  low platelets: {limit: platelets <, past: 6, short: 5, found_by: [cbc], onset: 12h, recovery: 48h,
    say: No heparin of any kind for now. I will talk to haematology.}
  # The summary of valve guidance in findings.yaml keeps vitamin K for a higher risk of bleeding.
  high inr: {limit: inr >, past: 0.8, short: 0.2, found_by: [inr], onset: 12h, recovery: 18h,
    say: "No vitamin K, with that valve and no bleeding. We will let it fall and check it again."}
  high lactate: {limit: lactate >=, past: 0.6, short: 0.3, found_by: [lactate], recovery: 6h,
    say: Give a fluid bolus now. I will come and look for the cause.,
    treatment: {drug: saline, amount: 500 ml, route: iv}}
  # The same source as for chest pain, below.
  high troponin: {limit: troponin >=, past: 0.5, short: 0.05, found_by: [troponin], recovery: 36h,
    say: Record an ECG now. I will come with cardiology., also: [*ecg]}

# What a nurse says of a patient, after the name, and the physician's answer.
concerns:
  # GPnotebook on NICE NG185:
  # https://gpnotebook.com/en-IE/pages/cardiovascular-medicine/myocardial-infarction/assessment-in-hospital-in-patients-with-acute-coronary-syndrome
  chest pain: {text: has new chest pain., say: "Record an ECG, give a nitrate and send a troponin.",
    treatment: {drug: nitroglycerin, amount: 0.4 mg, route: sl}, tests: [troponin], also: [*ecg]}
  fall: {text: fell by the bed and has a bruise on the forehead., say: Get a head scan.,
    tests: [ct-head]}
  confusion: {text: was muddled a moment ago and did not know the day., say: Send electrolytes.,
    tests: [bmp]}
  vomiting: {text: has vomited three times., say: Give an antiemetic.,
    treatment: {drug: ondansetron, amount: 4 mg, route: iv}}
  low urine: {text: has passed no urine for eight hours., say: Scan the bladder and send a creatinine.,
    tests: [creatinine], also: [{kind: nursing, wording: Scan the bladder at the bedside.}]}
  black stool: {text: has passed a black stool., say: Send a blood count., tests: [cbc],
    finding: bleeding}
  rash: {text: has a new itchy rash., say: Give an antihistamine and I will look at it.,
    treatment: {drug: cetirizine, amount: 10 mg, route: po}}

# An order written in spite of the allergy, and what the physician gives in its place.
allergies:
  penicillin:
    ordered: {drug: piperacillin-tazobactam, amount: 4.5 g, route: iv, frequency: q8h, doses: 3}
    instead: {drug: meropenem, amount: 1 g, route: iv, frequency: q8h, doses: 3}
  nsaid:
    ordered: {drug: ketorolac, amount: 15 mg, route: iv}
    instead: {drug: morphine, amount: 2 mg, route: iv}

# Critical reports, by the name that a case gives beside the scan.
reports:
  effusion: {text: Large pleural effusion with collapse of the lung beneath it.}
  embolism: {text: Pulmonary embolism in the right lower lobe artery.}
  pneumothorax: {text: Moderate pneumothorax on the left.}
  obstruction: {text: Obstructed right kidney with hydronephrosis.}
  abscess: {text: A 5 cm abscess that needs draining.}
  thrombosis: {text: Thrombosis of the femoral vein.}
  deep infection: {text: Infection has reached the bone.}
  blocked duct: {text: A stone blocks the common bile duct.}
  tamponade: {text: Large pericardial effusion pressing on the right heart.}
  clot in the heart: {text: A mobile clot in the left atrium.}
  bleed in the head: {text: A thin acute subdural haematoma., finding: bleeding}
  perforation: {text: Free air under the diaphragm., finding: bowel_obstruction}

# Doses that a physician may add on a round, for anyone.
extras:
  - {drug: melatonin, amount: 3 mg, route: po, frequency: bedtime, doses: 1}
  - {drug: senna, amount: 17.2 mg, route: po, frequency: bedtime, doses: 2}
  - {drug: ondansetron, amount: 4 mg, route: po, frequency: q8h, doses: 2}

# Messages that ask for nothing.
notices:
  - The family of {name} rang and will visit later.
  - "{name} was anxious earlier and has settled. No concerns."
  - "{name} asked about going home. I said that the team will talk it over on the round."
  - "{name} did not like the food, and has had toast instead."
  - The drip pump for {name} was beeping. It only needed plugging in.
