# Opening hours are one choice from the usual range. Every contrast scan needs a creatinine here,
# where hospitals ask for one only in patients at risk.
modalities:
  xray: {opens: "00:00", last_slot: "23:30", every: 30m}
  ct: {opens: "00:00", last_slot: "23:30", every: 30m}
  ultrasound: {opens: "08:00", last_slot: "17:30", every: 30m}
  mri: {opens: "08:00", last_slot: "20:00", every: 60m}

tests:
  bmp: {label: Basic metabolic panel, measures: [sodium, potassium, creatinine]}
  cbc: {label: Complete blood count, measures: [haemoglobin, white_cells, platelets]}
  creatinine: {label: Creatinine, measures: [creatinine]}
  potassium: {label: Potassium, measures: [potassium]}
  magnesium: {label: Magnesium, measures: [magnesium]}
  lactate: {label: Lactate, measures: [lactate]}
  troponin: {label: Troponin I, measures: [troponin]}
  inr: {label: INR, measures: [inr]}
  crp: {label: C-reactive protein, measures: [crp]}
  bnp: {label: B-type natriuretic peptide, measures: [bnp]}
  liver-panel: {label: Bilirubin and lipase, measures: [bilirubin, lipase]}
  vancomycin-level: {label: Vancomycin level, measures: [vancomycin]}
  digoxin-level: {label: Digoxin level, measures: [digoxin]}
  type-and-screen: {label: Type and screen, normal_report: Antibody screen negative.}
  # Blood cultures take a median of 17 hours to turn positive.
  blood-culture: {label: Blood cultures, extra: 16h, normal_report: No growth so far.}
  urine-culture: {label: Urine culture, extra: 16h, normal_report: No growth so far.}

  chest-xray: {label: Chest X-ray, modality: xray, normal_report: No new finding.}
  ct-head: {label: CT head without contrast, modality: ct, normal_report: No bleed or mass.}
  ct-chest: {label: CT chest with contrast, modality: ct, needs: [creatinine],
    normal_report: No pulmonary embolism.}
  ct-abdomen: {label: CT abdomen with contrast, modality: ct, needs: [creatinine],
    normal_report: No collection or obstruction.}
  us-abdomen: {label: Abdominal ultrasound, modality: ultrasound, needs: [fast],
    normal_report: No duct dilatation.}
  us-renal: {label: Renal ultrasound, modality: ultrasound, normal_report: No hydronephrosis.}
  us-leg: {label: Leg vein ultrasound, modality: ultrasound, normal_report: No thrombosis.}
  echo: {label: Echocardiogram, modality: ultrasound, normal_report: No change from before.}
  mri: {label: MRI, modality: mri, needs: [screen], normal_report: No new finding.}
