# Voices, names, times, limits, and what staff call things. docs/phrasebook.md explains the notation.
# Each member of staff keeps one line of `voices`, which gives their tags. The ward adds the tags
# `doctor`, `nurse` and `awake` (no text calls the patient hard to rouse). The generator spells some
# numbers out, makes speakers correct themselves, mends capitals and commas, and names the patient
# in place of the first pronoun or in a heading.
voices: |
  terse british
  terse american
  chatty british
  chatty american
  formal british
  formal american
  abbreviating british
  abbreviating american

name full: |
  {full}
name surname: |
  {title} {surname}
  @terse @abbreviating {surname}
name bed: |
  bed {bed}
  @chatty @formal the patient in bed {bed}
header: |
  About {name}.
  @terse @abbreviating {name}:
  @abbreviating Re {name}:
  @formal [Regarding|Concerning|An update on] {name}.
  @chatty [A word about|Quick one about|While I think of it,|Just on] {name}.
answer name: |
  [Sorry, ]I meant {name}. What I said was: {text}
  That was about {name}. To repeat it: {text}
  It is {name}[ that I mean]. Here it is again: {text}
answer unit: |
  [Sorry, ]{name} weighed {weight} on the scale.
  I left off the unit. The scale showed {weight} for {name}.
corrected: |
  {wrong}, sorry, {right},
  {wrong}, no, make that {right},
  {wrong}, I mean {right},
  @formal @abbreviating {wrong} (correction: {right})
  @chatty {wrong}, no wait, {right},

time next: |
  {clock}
time today: |
  {clock} today
time tomorrow: |
  {clock} tomorrow
time dated: |
  @british {clock} on {day} {month}
  @american {clock} on {month} {day}

compare under: |
  [under|below|less than] {number}
  @formal lower than {number}
  @abbreviating < {number}
compare over: |
  [over|above|more than] {number}
  @formal [greater|higher] than {number}
  @abbreviating > {number}
compare at least: |
  {number} or [more|above|higher]
  at least {number}
  @abbreviating >= {number}
compare at most: |
  {number} or [less|below|lower]
  at or below {number}
  @abbreviating <= {number}
limit: |
  {measure} is {compare}
  @chatty @formal [the|{his}] {measure} is {compare}
  @terse @abbreviating {measure} {compare}
limit said: |
  {his} {measure} is [ever ]{compare}
  {his} {measure} [comes back|is charted as] {compare}
both: |
  {limits} [together|at the same time]
  {limits} (both are needed)

measure pulse: |
  [pulse|heart rate]
  @terse @abbreviating HR
measure systolic_bp: |
  systolic[ pressure| BP]
  @terse @abbreviating SBP
measure resp_rate: |
  [respiratory|breathing] rate
  @terse @abbreviating [RR|resp rate]
measure spo2: |
  [oxygen saturation|SpO2]
  @american O2 sat
measure temp_c: |
  temperature
  @terse @abbreviating temp
measure pain: |
  pain score
measure on_oxygen: |
  oxygen entry (1 on oxygen, 0 on air)
measure consciousness: |
  consciousness level (ACVPU as 0 to 4)
measure glucose: |
  [glucose|blood sugar|blood glucose]
measure urine_output: |
  [hourly urine output|urine output in ml/h]
measure potassium: |
  potassium
  @abbreviating K
measure magnesium: |
  magnesium
measure sodium: |
  sodium
  @abbreviating Na
measure haemoglobin: |
  @british haemoglobin
  @american hemoglobin
  @abbreviating Hb
measure white_cells: |
  white cell count
  @abbreviating WBC
measure platelets: |
  platelet count
measure inr: INR
measure crp: CRP
measure bnp: BNP
measure vancomycin: vancomycin level
measure digoxin: digoxin level

unit mg: |
  mg
  mg
  @chatty @formal milligrams
unit g: g
unit mcg: |
  [mcg|micrograms]
unit ml: |
  @british ml
  @american mL
unit per kg: |
  [/kg| per kg]
  @chatty @formal [ per kilo| per kg of body weight]
unit kg: |
  [kg|kilos|kilograms]
unit lb: |
  [lb|lbs|pounds]

route po: |
  [by mouth|orally]
  @terse @abbreviating PO
route iv: |
  IV
  @formal intravenously
  @chatty [by vein|into the vein]
route sc: |
  subcut
  @formal subcutaneously
  @chatty under the skin
  @terse @abbreviating SC
route im: |
  [IM|intramuscularly]
route neb: |
  @british [nebulised|by nebuliser]
  @american [nebulized|by nebulizer]
  @terse @abbreviating via neb
route sl: |
  [under the tongue|sublingually]
  @abbreviating SL
route pr: rectally
route top: topically

frequency daily: |
  [daily|once a day|once daily]
frequency evening: |
  [every|each] evening
frequency bedtime: |
  [every night at bedtime|at bedtime each night|nightly at bedtime]
  @terse @abbreviating at night
frequency bid: |
  twice [a day|daily]
  @american [bid|BID]
  @british BD
frequency bid_diuretic: |
  [twice a day|twice daily|bid] at [the ]diuretic times
frequency tid: |
  three times [a day|daily]
  @american [tid|TID]
  @british TDS
frequency qid: |
  four times [a day|daily]
  @american [qid|QID]
  @british QDS
frequency q12h: |
  every [12|twelve] hours
  @british 12-hourly
  @american @abbreviating q12h
frequency q8h: |
  every [8|eight] hours
  @british [8|eight]-hourly
  @american @abbreviating q8h
frequency q6h: |
  every [6|six] hours
  @british [6|six]-hourly
  @american @abbreviating q6h
frequency q4h: |
  every [4|four] hours
  @british [4|four]-hourly
  @american @abbreviating q4h
frequency before_meals: |
  before [meals|each meal]
frequency meals_and_bedtime: |
  before [meals|each meal] and at bedtime

reading vitals: |
  [vitals|vital signs]
  @british [obs|observations]
reading glucose: |
  [bedside glucose|blood sugar checks]
  @american fingerstick glucose
  @british finger-prick glucose
reading urine: |
  urine output [measurements|readings]
reading care: nursing care

# A drug with no rule goes by its name in the formulary. No brand names: they would be trivia.
drug paracetamol: |
  paracetamol
  @american acetaminophen
drug salbutamol: |
  salbutamol
  @american albuterol
drug piperacillin-tazobactam: |
  piperacillin[-|/]tazobactam
  @terse @abbreviating pip-tazo
drug amoxicillin-clavulanate: |
  amoxicillin[-|/]clavulanate
  @abbreviating amox-clav
drug vancomycin: |
  vancomycin
  @abbreviating vanc
drug potassium-chloride: |
  potassium chloride
  @abbreviating KCl
drug saline: |
  [normal ]saline
drug insulin-lispro: |
  [insulin ]lispro
drug insulin-glargine: |
  [insulin ]glargine
drug insulin-regular: regular insulin
drug red-cells: |
  [packed ]red cells
drug glucose-gel: glucose gel
drug magnesium-sulfate: magnesium sulfate
drug calcium-gluconate: calcium gluconate
drug zirconium-cyclosilicate: zirconium cyclosilicate
drug hypertonic-saline: hypertonic saline

class penicillin: |
  [penicillin|penicillins|antibiotics of the penicillin family]
class cephalosporin: |
  [cephalosporins|cephalosporin antibiotics|ceftriaxone and the other cephalosporins]
class fluoroquinolone: |
  [fluoroquinolones|quinolone antibiotics|levofloxacin and the other quinolones]
class macrolide: |
  [macrolides|macrolide antibiotics|azithromycin and the other macrolides]
class tetracycline: |
  [tetracyclines|doxycycline and the other tetracyclines]
class nsaid: |
  [NSAIDs|anti-inflammatory painkillers|ibuprofen and the other anti-inflammatories]
class opioid: |
  [opioids|opioid painkillers|morphine and the other opioids]
class sulfonamide antibiotic: |
  [sulfa antibiotics|sulfonamide antibiotics|co-trimoxazole and the other sulfonamides]
class ace inhibitor: |
  [ACE inhibitors|lisinopril and the other ACE inhibitors]
class statin: |
  [statins|atorvastatin and the other statins]

test bmp: |
  [basic metabolic panel|BMP]
test cbc: |
  [complete blood count|CBC]
  @british full blood count
test creatinine: |
  [serum ]creatinine
test potassium: |
  [serum potassium|potassium level]
test magnesium: |
  [serum magnesium|magnesium level]
test lactate: |
  [serum ]lactate
test troponin: troponin
test inr: INR
test crp: |
  [CRP|C-reactive protein]
test bnp: BNP
test liver-panel: liver panel
test vancomycin-level: vancomycin level
test digoxin-level: digoxin level
test type-and-screen: type and screen
test blood-culture: blood culture
test urine-culture: urine culture
test chest-xray: |
  chest [X-ray|film]
  @abbreviating CXR
test ct-head: |
  [CT head|head CT|CT of the head]
test ct-chest: |
  [CT chest|chest CT|CT of the chest][ with contrast]
test ct-abdomen: |
  [CT abdomen|abdominal CT|CT of the abdomen][ with contrast]
test us-abdomen: |
  [abdominal ultrasound|ultrasound of the abdomen]
test us-renal: |
  [renal ultrasound|ultrasound of the kidneys]
test us-leg: |
  [leg vein ultrasound|ultrasound of the leg veins]
test echo: |
  [echo|echocardiogram]
test mri: MRI
