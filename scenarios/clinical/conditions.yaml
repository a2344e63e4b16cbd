# Courses are fitted loosely to published ones, named where there is one. All rates are
# simplifications. An infection grows until antibiotics bring it to 0.
conditions:
  pneumonia:  # Halm 1998: a median of 3 days to no fever
    label: Community-acquired pneumonia
    starts: {infection: 0.55, airways: 0.3}
    grows: {infection: 0.03, airways: -0.02}
  pyelonephritis:  # Behr 1996: fever lasts a median of 34 hours
    label: Pyelonephritis
    starts: {infection: 0.58, pain: 0.3}
    grows: {infection: 0.03}
  cellulitis:
    label: Cellulitis
    starts: {infection: 0.42, pain: 0.4}
    grows: {infection: 0.03}
  cholecystitis:
    label: Acute cholecystitis
    starts: {infection: 0.45, pain: 0.6}
    grows: {infection: 0.03}
  heart_failure:  # DOSE trial: 3.6 to 4.9 L off in 72 hours
    label: Decompensated heart failure
    starts: {fluid: 0.65}
    drifts: {fluid: 0.005}
  copd:
    label: COPD exacerbation
    starts: {airways: 0.65}
    drifts: {airways: 0.002}
  atrial_fibrillation:  # the rate rebounds within a day of stopping rate control
    label: Atrial fibrillation
    starts: {rhythm: 0.4}
    grows: {rhythm: -0.05}
    drifts: {rhythm: 0.05}
    swings: {pulse: 3}
  diabetes:  # RABBIT 2: a mean of 229 mg/dL on admission
    label: Type 2 diabetes
    starts: {glucose: 0.45}
    drifts: {glucose: 0.035}
    swings: {glucose: 35}
  gi_bleed:
    label: Upper gastrointestinal bleed
    starts: {bleeding: 0.55}
    drifts: {bleeding: 0.003}
  kidney_injury:
    label: Acute kidney injury
    starts: {kidney: 0.45, fluid: -0.25}
  post_operative:  # Chapman 2011: pain falls over about 6 days in most
    label: Recovering from surgery
    starts: {pain: 0.6, bleeding: 0.3}
    swings: {pain: 1.2}
  pancreatitis:
    label: Acute pancreatitis
    starts: {pain: 0.65, fluid: -0.3}
    swings: {pain: 1.2}
  hypokalaemia:
    label: Low potassium
    starts: {potassium: -0.55}
    drifts: {potassium: -0.006}
  on_warfarin:
    label: Taking warfarin
    starts: {anticoagulation: 0.5}
