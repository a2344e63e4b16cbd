# Findings, as staff see them. `finding` tells of one, `denied` rules it out, and `over` ends it.
# `named` is what later texts call it, and `had` is what a relative or an old record had.
# A last word such as `stool` is a sign: one patient's finding keeps one sign. `also` lists the
# events that a sign could be taken for, so that it is not used where one of them is awaited.
# A finding that a physician later accepts takes the sign `mild`, so that the drug is sensible.
better: |
  {named} is [a little|somewhat] better, but it is not over.
  There is some improvement in {named}, though it has not cleared.
  I had hoped to say that {named} has resolved, but it is only easing.
  {named} seems to be settling. It is too soon to call it finished.
  Less trouble now from {named}, which is still going on all the same.
  We are not at the end of {named} yet, although the worst may have passed.
past: |
  {he} had {had} in [2009|2012|2016]. That cleared up completely and has never come back.
  The old notes mention {had} [ten|twelve|fifteen] years ago, fully resolved at the time.
  Many years back {he} was in hospital with {had}, and got over it entirely.
  {his} history includes {had}, long ago and long since put right.
  {his} {relative} recalled on the phone that {he} once had {had}, decades ago, with a full recovery.
  A letter from [2008|2014] describes {had}; the next one, that same year, says it was cured.
relative: |
  {his} {relative} is in another hospital with {had}.
  {he} is worried about {his} {relative}, who has just been found to have {had}.
  Family history: {his} {relative} had {had}.
  {his} {relative} rang to apologise for staying away, having been laid up with {had}.
  There is news from home that {his} {relative} is being treated for {had}.
  A friend of {his} {relative} was taken ill yesterday with {had}.
accepted: |
  I know about {named}, and I want the {drug} given all the same.
  I have weighed up {named}. The {drug} is to continue regardless.
  Do not hold {his} {drug} on account of {named}; I am aware of it.
  Despite {named}, which I have reviewed, carry on with {drug}.
  {he} needs the {drug} more than {named} worries me, so keep giving it.
  Aware of {named}. Benefit outweighs risk: give {drug} as ordered.
  Yes, I have seen the entry on {named}, and no, it does not change my mind. {he} gets the {drug}.
  {his} {drug} stays, even with {named}. That is a considered decision.
  Having taken {named} into account, I still want {him} to have {drug}.
accepted relayed: |
  The doctor knows about {named}, and wants the {drug} given all the same.
  I told the doctor about {named}, and the answer was to carry on with {his} {drug} regardless.
  The covering doctor has weighed up {named}, and says that {he} is still to have the {drug}.

finding bleeding stool: |
  {he} passed a large black, tarry stool <just now>.
  {his} stool <just now> was jet black and sticky, like tar, with a foul smell.
  There was a lot of dark red blood, with clots, in the pan when {he} opened {his} bowels <just now>.
  Melaena <just now>: {his} motion was black and tarry all through.
  I have just cleaned {him} up after a motion like black tar, with maroon blood round it.
  What {he} left in the commode <just now> was tarry and black, and it tested positive for blood.
also bleeding stool: opens bowels
named bleeding stool: |
  the blood loss in {his} stool
  the bleed from {his} gut
had bleeding stool: |
  black, tarry stools from [an ulcer|a bleeding ulcer]
over bleeding stool: |
  {his} stool is brown again with no blood in it, and the team confirm that the bleed has stopped.
  The black stools are over. {he} is no longer losing blood from anywhere.
  Endoscopy found the source of {his} tarry stool and sealed it; that bleed is finished.
finding bleeding vomit: |
  {he} vomited a bowlful of bright red blood <just now>.
  {he} has just been sick, and it was dark blood like coffee grounds.
  {he} brought up about [200|300] ml of fresh blood and clots <just now>.
  There is red blood all down {his} gown, which {he} threw up <just now>.
  Haematemesis <just now>: {his} sick bowl is half full of blood.
  What {he} retched up <just now> was mostly blood.
also bleeding vomit: vomits
named bleeding vomit: |
  the bleed from {his} stomach
  {his} bringing up blood
had bleeding vomit: |
  [a bout of vomiting blood|a stomach ulcer that bled]
over bleeding vomit: |
  {he} has brought up no more blood, and the team confirm that the bleed has stopped.
  The vessel in {his} stomach has been clipped, and the blood loss is over.
  That business of vomiting blood is finished; {he} has been checked and is not bleeding now.
finding bleeding nose: |
  Blood has been pouring from {his} nose for half an hour, and pressure is not stopping it.
  {he} has a heavy nosebleed that has soaked two towels and is still going.
  {his} nose is running with blood, straight through the pack.
  I cannot get {his} nosebleed to stop; there are clots all over the pillow.
  {he} is losing a steady stream of blood from both nostrils, despite ice and pinching.
  A third swab has just come away from {his} nose sodden with fresh blood, and more is coming.
named bleeding nose: |
  {his} nosebleed
  the blood loss from {his} nose
had bleeding nose: |
  a nosebleed that would not stop
over bleeding nose: |
  {his} nose has been cauterised and is quite dry; the bleed has stopped.
  The nosebleed is over, and {he} is losing no blood at all.
  The pack is out of {his} nose, with not a drop since. That bleed is finished.
finding bleeding ct-abdomen: |
  The scan shows that {he} is losing blood into the back of {his} abdomen.
  {he} has a fresh, growing collection of blood inside {his} belly.
  Radiology say that a vessel in {his} abdomen is leaking blood right now.
named bleeding ct-abdomen: the bleed inside {his} abdomen
had bleeding ct-abdomen: a bleed inside the abdomen
finding bleeding ct-head: |
  The scan shows fresh blood inside {his} skull.
  {he} has a new haemorrhage over the surface of {his} brain.
  Radiology say that blood is collecting round {his} brain.
named bleeding ct-head: the bleed inside {his} head
had bleeding ct-head: a bleed on the brain
over bleeding: |
  The specialists have reviewed {him}, and the bleed has stopped completely.
  {he} is no longer bleeding anywhere; the team say that it is over.
  {his} haemorrhage has been dealt with, and is finished.
denied bleeding: |
  I asked about black, tarry stools and vomiting blood, and {he} has had neither.
  The red stain on {his} sheet turned out to be cranberry juice, not blood.
  {he} feared a nosebleed, but it was only a runny nose, with no blood at all.
  The dark marks on {his} gown looked like blood at first, but are spilt coffee.
  {he} was checked over for any blood loss, and there is none.
  Someone queried melaena, but that was a mistake: {he} has passed nothing black or bloody.

finding kidney_injury: |
  The renal team have just seen {him}, and say that {his} kidneys have suddenly started to fail.
  {he} has a new AKI, stage [2|3], confirmed on review.
  {his} kidneys have taken a sharp hit since yesterday, and the specialists call it acute renal failure.
  Nephrology phoned with their verdict on {him}: acute tubular necrosis, with the kidneys barely working.
  {his} kidney function has collapsed over the last day; the renal doctors confirm an acute injury.
  {he} has gone into acute renal failure, on the word of the kidney team.
named kidney_injury: |
  {his} [acute kidney injury|AKI|acute renal failure]
had kidney_injury: |
  [acute kidney failure|a sudden failure of the kidneys]
over kidney_injury: |
  The renal team have signed {him} off: {his} kidneys have fully recovered.
  {his} AKI has resolved, on review by nephrology.
  The kidney doctors say that {his} acute renal failure is over.
denied kidney_injury: |
  The renal team looked at {him} for acute kidney failure, and ruled it out.
  An AKI alert came up under {his} name, but it was a computer error.
  {he} feared that {his} kidneys were suddenly failing, and has been told that they are not.

finding oversedation: |
  {he} cannot be woken properly: {he} groans when shaken, and drops straight off again.
  It took a hard shake and shouting to get {his} eyes open <just now>, and they closed at once.
  {he} is far too sleepy, and barely stirs when I squeeze {his} shoulder.
  I could hardly wake {him} <just now>; this is not ordinary sleep.
  {he} is so drowsy that {he} only mumbles to a loud voice, and cannot stay awake for a sentence.
  {he} is slumped and snoring, and rouses only for a second to a firm pinch.
named oversedation: |
  {his} [heavy drowsiness|deep sedation]
  the difficulty in waking {him}
had oversedation: |
  drowsiness so deep that waking was a struggle
over oversedation: |
  {he} is wide awake and talking sensibly again; the drowsiness has completely gone.
  The sedation has worn off entirely, and {he} wakes at a word.
  {he} is no longer hard to wake, and is back to {his} usual alert self.
denied oversedation: |
  I thought {he} might be hard to wake, but {he} was only dozing and answered at once.
  {he} had {his} eyes shut and did not reply, but only because of earphones; {he} is fully alert.
  {he} was checked for too much sedation, and there is none: {he} wakes easily.

finding pulmonary_oedema: |
  {he} is coughing up pink froth, and both lungs are full of wet crackles.
  {his} chest is waterlogged: crackles to the top on both sides, and {he} cannot lie flat.
  On listening <just now>, {he} has new pulmonary oedema in both lungs.
  {his} lungs sound as if they are filling with water, and the team agree that they are.
  {he} is overloaded, with wet, bubbling lungs and frothy sputum.
  Fluid has backed up into {his} lungs; I can hear it bubbling from the foot of the bed.
named pulmonary_oedema: |
  the [fluid|water] [on|in] {his} lungs
  {his} pulmonary oedema
had pulmonary_oedema: |
  [water on the lungs|pulmonary oedema|lungs full of fluid]
over pulmonary_oedema: |
  {his} lungs are dry again, and the fluid has all gone.
  The pulmonary oedema has resolved: {his} chest is clear from top to bottom.
  Not a crackle is left in {his} chest, and the team say that the overload is over.
denied pulmonary_oedema: |
  {his} chest was listened to for fluid on the lungs, and there is none.
  The bubbling by {his} bed was the humidifier, not {his} lungs, which are dry.
  Pulmonary oedema was suggested, and has been ruled out for {him}.

finding seizures: |
  {he} had a fit <just now>: stiff, then jerking all over for a minute, and unaware throughout.
  {his} {relative} phoned to say that {he} has epilepsy, which we did not know.
  I have just watched {him} convulse for about ninety seconds, eyes rolled back and limbs jerking.
  {his} family doctor's letter has come, and lists epilepsy, with a fit last month.
  {he} had a witnessed tonic-clonic episode <just now>, which stopped by itself.
  Neurology have confirmed that the blank spells {he} has been having are epileptic.
named seizures: |
  {his} [history of fits|risk of another fit|tendency to seizures]
had seizures: |
  [epilepsy|epileptic fits]
# The principle covers anyone who has ever had one, so the past must hold none.
past seizures: |
  {he} was tested for epilepsy in 2011 after a faint; it was only a faint, and {he} has never had a fit.
  An old letter wonders about seizures, but the next one shows that {he} had only had cramp.
  Years ago {he} had a shaking spell, which proved to be shivering from a fever and not a fit.
better seizures: |
  {he} has had no fit in the last hour, but neurology say that the risk is still there.
  {his} seizures seem better controlled, though the diagnosis stands.
  Things are quieter as regards {his} fits, but nobody is calling that over.
over seizures: |
  Neurology have withdrawn the diagnosis: {he} does not have epilepsy, and has never had a true seizure.
  What was reported about {him} and fits has been disproved. The specialists say that the matter is closed.
  After a full review, {he} is cleared of seizures, past or present; that finding is over.
denied seizures: |
  {he} was shaking <just now>, but was only cold and talked all the way through; it was not a fit.
  Asked about epilepsy or fits, {he} says never, and the records agree.
  The jerk that was seen in {his} leg was cramp, and no seizure.

finding heart_block: |
  {his} heart tracing <just now> shows complete heart block.
  The monitor shows {him} dropping beats, and cardiology read it as Mobitz type II block.
  {his} P waves and QRS complexes have nothing to do with each other: third-degree block.
  Cardiology rang about {his} strip, which shows second-degree AV block.
  Only every other P wave is getting through on {his} tracing, a 2:1 AV block.
  {he} keeps going into complete AV block on telemetry.
named heart_block: |
  {his} [heart block|AV block]
had heart_block: |
  [complete|second-degree] heart block
over heart_block: |
  {he} is conducting every beat normally again, and cardiology say that the block has resolved.
  {his} heart block is over; the new tracing shows none.
  Cardiology have signed off {his} AV block as completely gone.
denied heart_block: |
  The dropped beats on {his} monitor were a loose lead; there is no heart block.
  Cardiology looked at {his} strip for second- or third-degree block, and found neither.
  The machine printed "AV block" on {his} tracing, but cardiology say that it is wrong.

finding long_qt: |
  {his} tracing <just now> shows a QTc of [540|560|580] ms, far too long.
  Cardiology rang to say that {his} QT interval is markedly prolonged.
  {his} QT has stretched out to [550|570] ms, well beyond the safe range.
  The QTc on {his} new ECG is dangerously long.
  {he} has developed a long QT, confirmed by hand on the strip.
  Telemetry has flagged {his} corrected QT at [545|565] ms, and that prolongation is real.
named long_qt: |
  {his} [long|prolonged] QT[ interval]
had long_qt: |
  a [long|prolonged] QT interval
over long_qt: |
  {his} QT is no longer prolonged; cardiology say that it has resolved.
  The long QT is over, and {his} new tracing is entirely normal.
  Cardiology have signed off {his} QT prolongation as gone.
denied long_qt: |
  The machine called {his} QT long, but measured by hand it is normal.
  {his} tracing was checked for QT prolongation, and shows none.
  A QTc of 560 was phoned through for {him} in error; {his} own is 410, which is fine.

finding bowel_obstruction: |
  {his} belly is swollen tight as a drum with no wind passing, and the surgeons say that the gut is blocked.
  The surgical team have just seen {him}, and diagnose a small bowel obstruction.
  Nothing is getting through {his} intestine: a loop has twisted shut, the surgeons say.
  {he} has a complete blockage of the colon, on surgical review.
  {his} abdomen is rigid, and the surgeons are sure that the gut has burst.
  The surgeons have found that a hernia is trapping {his} bowel and shutting it off.
named bowel_obstruction: |
  the surgical emergency in {his} bowel
had bowel_obstruction: |
  [a blocked bowel|a twisted, obstructed gut]
over bowel_obstruction: |
  The surgeons have signed {him} off: {his} bowel is open and intact, and the trouble is over.
  {his} gut is no longer blocked or leaking; it has fully resolved, on surgical review.
  The surgical problem with {his} bowel has been put right completely, with no obstruction or perforation left.
denied bowel_obstruction: |
  The surgeons examined {him} for a blocked bowel, and ruled it out.
  {his} belly looked swollen, but it is soft, and there is no obstruction or perforation.
  {he} feared that {his} gut was blocked; it has been checked, and is not.

finding diarrhoea: |
  {he} has had [seven|eight|nine] large, watery stools in the last few hours.
  {he} cannot get off the commode: the stool is pouring out of {him} like water, again and again.
  {his} stool chart shows ten liquid motions this shift, all large.
  {he} has profuse, watery diarrhoea, about every half hour.
  That is the eighth bed change for liquid stool; {he} is losing pints.
  {he} has the runs very badly, with a flood of watery stool every time we turn round.
named diarrhoea: |
  {his} [severe diarrhoea|run of watery stools]
had diarrhoea: |
  [severe, watery diarrhoea|a terrible bout of the runs]
over diarrhoea: |
  {his} diarrhoea has stopped completely.
  The watery stools are over, and {he} is out of isolation for them.
  {he} no longer has the runs; that has fully cleared up.
denied diarrhoea: |
  Asked about watery stools, {he} says {he} has had none.
  {he} was put down for diarrhoea by mistake, and has not had any.
  {he} was afraid of catching the runs from the next ward, but has no sign of it.

finding liver_injury: |
  {he} has turned yellow since yesterday, and the liver team say that it is acute liver damage.
  Hepatology rang: {his} ALT is over [1500|2000], a sudden and severe hepatitis.
  {his} liver has suddenly started to fail, on specialist review.
  {he} is newly jaundiced, with transaminases in the thousands.
  The liver doctors have just seen {him}, and diagnose an acute drug-induced injury.
  {his} liver enzymes have shot up to fifty times normal overnight.
named liver_injury: |
  {his} acute liver [injury|damage]
had liver_injury: |
  [acute liver failure|a sudden, severe hepatitis]
over liver_injury: |
  The liver team have signed {him} off: the injury has fully resolved.
  {his} acute liver damage is over, on review by hepatology.
  Hepatology say that {his} liver has recovered completely.
denied liver_injury: |
  {he} looked yellow, but it was the lamp; there is no jaundice and no liver injury.
  The liver team looked at {him} for acute damage, and ruled it out.
  An ALT of 2000 was phoned through for {him} in error; {his} liver is fine.

# Only values show these, but a physician may accept them.
named low_platelets: |
  {his} low platelet count
named high_inr: |
  {his} [high|raised] INR
named high_potassium: |
  {his} [high|raised] potassium
named low_potassium: |
  {his} low potassium

# The sign `mild` is for a finding that a physician will accept, so that giving the drug is sensible.
finding bleeding mild: |
  {he} has a small nosebleed, which is still trickling.
  {his} gums are oozing a little blood, and have not stopped yet.
  A little fresh blood keeps seeping from an old needle site on {his} arm.
  {he} is dabbing spots of fresh blood from {his} nose, on and off, and it is still coming.
  A scratch on {his} forearm is still bleeding slowly through the gauze.
  There is a slow, steady ooze of blood from a crack in {his} lip.
named bleeding mild: |
  {his} [minor bleed|slight blood loss|small ooze of blood]
had bleeding mild: |
  a nosebleed that would not stop
over bleeding mild: |
  {his} small bleed has stopped completely.
  The ooze of blood is over, and {he} is quite dry.
  {he} is no longer losing any blood; that minor bleed is finished.
finding long_qt mild: |
  {his} QTc is just over the line, at [485|490] ms, which counts as prolonged.
  Cardiology read {his} tracing as showing a mildly long QT.
  {his} QT interval has lengthened a little, to just beyond the normal limit.
finding kidney_injury mild: |
  {he} has a new stage 1 AKI, on review by the renal team.
  {his} kidneys have taken a small knock since yesterday: a mild acute injury, the specialists say.
  Nephrology phoned to say that {he} just meets the criteria for acute kidney injury.
finding liver_injury mild: |
  The liver team say that {he} has a mild acute injury, with enzymes three times normal.
  Hepatology rang: {he} has a slight but definite acute hepatitis.
  {he} has a mild acute injury to {his} liver, on specialist review.
finding pulmonary_oedema mild: |
  {he} has a few wet crackles at both bases, from a little fluid on the lungs.
  On listening <just now>, {he} has slight, early pulmonary oedema.
  A small amount of fluid has backed up into {his} lungs, the team agree.
finding heart_block mild: |
  {his} strip shows brief second-degree AV block of the Wenckebach kind, which {he} does not feel.
  Cardiology read {his} tracing as Mobitz type I, a mild second-degree block.
  {he} drops an occasional beat on telemetry, in short runs of second-degree block.
finding seizures mild: |
  {his} {relative} phoned to say that {he} has epilepsy, though it is well controlled.
  {his} family doctor's letter lists mild epilepsy, with no fit for some years.
  A neurology letter shows that {he} had a single brief seizure last year.
finding bowel_obstruction mild: |
  The surgeons say that {he} has a mild, partial obstruction of the bowel.
  {his} gut is partly blocked, low down, on surgical review.
  The surgical team have just seen {him}, and diagnose a low-grade bowel obstruction.
