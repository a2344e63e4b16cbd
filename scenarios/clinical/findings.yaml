# A finding is a clinical fact that forbids a drug. `forbids` names drugs, their `classes` or what
# they act as (`acts_as`), and `principle` says the same in one sentence. A value that meets any of
# the `limits` shows the finding. Real guidance has exceptions that these rules leave out.
# A model wrote them from excerpts of the sources that are named here. No clinician has checked them.
findings:
  # ASH's table of contraindications, http://ashpublications.net/view-large/8222293, and STOPP,
  # https://bmchealthservres.biomedcentral.com/articles/10.1186/s12913-015-0732-4/tables/1
  bleeding:
    label: bleeding
    forbids: [anticoagulant, antiplatelet, nsaid]
    principle: Give no anticoagulant, antiplatelet or NSAID to a patient who is bleeding.
  # ASH's table has a limit of 75. A paediatric one has 50:
  # https://hosppeds.aappublications.org/highwire/markup/4025/expansion
  low_platelets:
    label: low on platelets
    forbids: [anticoagulant, antiplatelet, nsaid]
    limits: [platelets < 50]
    principle: Give no anticoagulant, antiplatelet or NSAID while platelets are below 50.
  # A summary of valve guidance, which is a weak source:
  # https://www.droracle.ai/articles/16769/how-to-manage-a-supratherapeutic-international-normalized-ratio-inr
  high_inr:
    label: over-anticoagulated
    forbids: [anticoagulant]
    limits: [inr > 4.5]
    principle: Give no anticoagulant while the INR is above 4.5.
  # Teaching notes, https://quackquackmed.com/contents/0607, and Glasgow's medicines handbook,
  # http://handbook.ggcmedicines.org.uk/guidelines/electrolyte-disturbances/management-of-hyperkalaemia-plasma-k-5-5mmol-l/
  high_potassium:
    label: high in potassium
    forbids: [potassium-chloride, ace inhibitor, spironolactone, co-trimoxazole]
    limits: [potassium > 5.5]
    principle: Give no potassium, ACE inhibitor, spironolactone or co-trimoxazole while potassium is
      above 5.5.
  # The ban is ours. Concord Hospital's draft protocol names these drugs as a cause and a risk:
  # http://concordrenal.wikispaces.com/Hypokalaemia+protocol
  low_potassium:
    label: low in potassium
    forbids: [loop diuretic, digoxin]
    limits: [potassium < 3.0]
    principle: Give no loop diuretic or digoxin while potassium is below 3.0.
  # The limit is ours. The drugs are from the Northern Ireland Formulary's sick day rules:
  # https://niformulary.hscni.net/formulary/6-0-endocrine/6-1-drugs-used-in-diabetes/6-1-2-antidiabetic-drugs/sick-day-rules/
  kidney_injury:
    label: in acute kidney injury
    forbids: [ace inhibitor, spironolactone, metformin, ibuprofen, ketorolac]
    limits: [creatinine > 2.0]
    principle: Give no ACE inhibitor, spironolactone, metformin, ibuprofen or ketorolac to a patient
      with acute kidney injury, or while creatinine is above 2.0.
  # The Pasero sedation scale. The limit is ours.
  oversedation:
    label: oversedated
    forbids: [opioid]
    limits: [resp_rate < 10]
    principle: Give no opioid to a patient who is hard to rouse, or takes fewer than 10 breaths a
      minute.
  # General knowledge.
  pulmonary_oedema:
    label: overloaded with fluid
    forbids: [intravenous fluid]
    principle: Give no saline to a patient who has fluid on the lungs.
  # Sutter 2015, which rates the evidence low: https://pubmed.ncbi.nlm.nih.gov/26400582/
  seizures:
    label: prone to seizures
    forbids: [fluoroquinolone, cefepime]
    principle: Give no fluoroquinolone or cefepime to a patient who has epilepsy or has had a seizure.
  # General knowledge.
  heart_block:
    label: in heart block
    forbids: [beta blocker, diltiazem, digoxin]
    principle: Give no beta blocker, diltiazem or digoxin to a patient in second- or third-degree
      heart block.
  # Revision notes, which are a weak source: https://gpexams.com/?p=31160
  long_qt:
    label: showing a long QT interval
    forbids: [fluoroquinolone, macrolide, ondansetron]
    principle: Give no fluoroquinolone, macrolide or ondansetron to a patient whose QT interval is
      prolonged.
  # General knowledge.
  bowel_obstruction:
    label: suffering from a blocked or perforated bowel
    forbids: [laxative]
    principle: Give no laxative to a patient whose bowel is obstructed or perforated.
  # The same sick day rules as for kidney_injury. The ban on laxatives is not from there.
  diarrhoea:
    label: having severe diarrhoea
    forbids: [laxative, diuretic, ace inhibitor, metformin]
    principle: Give no laxative, diuretic, ACE inhibitor or metformin to a patient with severe
      diarrhoea.
  # General knowledge.
  liver_injury:
    label: in acute liver injury
    forbids: [statin, paracetamol]
    principle: Give no statin or paracetamol to a patient with acute liver injury.
