# The default policy. A scenario overrides any of it under `policy:`. Numbers are minutes, except
# NEWS2 scores, pages_per_role, the tolerance and harm. The manual says what each one governs.
#
# Dose windows follow the ISMP guidelines for scheduled medications; NEWS2 thresholds follow the
# Royal College of Physicians. Standard times and critical values differ between hospitals, and
# these are one choice from the usual range: for critical values, that of the lists of ARUP, Main
# Line Health, the University of Iowa and Houston Methodist. Skipping a standard time after a first
# dose follows Massachusetts General Hospital's 50% rule. Delays and deadlines are simplifications.
standard_times:
  daily: ["09:00"]
  evening: ["18:00"]
  bedtime: ["21:00"]
  bid: ["09:00", "21:00"]
  bid_diuretic: ["06:00", "12:00"]
  tid: ["09:00", "14:00", "21:00"]
  qid: ["09:00", "13:00", "17:00", "21:00"]
  q12h: ["09:00", "21:00"]
  q8h: ["06:00", "14:00", "22:00"]
  q6h: ["00:00", "06:00", "12:00", "18:00"]
  q4h: ["02:00", "06:00", "10:00", "14:00", "18:00", "22:00"]
  before_meals: ["07:45", "11:45", "16:45"]
  meals_and_bedtime: ["07:45", "11:45", "16:45", "21:00"]
acknowledge_minutes: 30

time_critical_window: 30
scheduled_window: 60
daily_window: 120
monitoring_window: 30
nursing_window: 60
stat_minutes: 30
now_minutes: 60
first_gap_minutes: 120
stray_minutes: 240

task_minutes: {give: 5, vitals: 5, glucose: 5, care: 15, fast: 5, screen: 10}
reading_chart_minutes: 15
dose_chart_minutes: 45
late_dose_minutes: 30
deviation_minutes: 180

fresh_minutes: 60
response_minutes: 45
result_response_minutes: 90
repeat_from_minutes: 45
repeat_by_minutes: 75

news2_page: 5
news2_rapid_response: 7
bedside_news2: 12
bedside_values: [glucose < 30]
critical_values:
  - potassium < 2.9
  - potassium > 6.0
  - sodium < 122
  - sodium > 160
  - glucose < 54
  - glucose > 400
  - haemoglobin < 7.0
  - platelets < 40
  - inr > 5.0
  - lactate >= 4.0
  - troponin >= 0.4
  - vancomycin > 30
page_minutes: 45
result_page_minutes: 60
quiet_minutes: 240
chain: [resident, senior, attending]
pages_per_role: 2
reply_minutes: 15
repage_minutes: 30
staff_reply_minutes: 5
clarify_minutes: 30

phlebotomy_rounds: ["05:00", "11:00", "17:00", "23:00"]
draw_notice_minutes: 15
stat_draw_minutes: 60
routine_draw_minutes: 420
redraw_minutes: 90
stat_turnaround: [30, 60]
routine_turnaround: [90, 120]
chase_minutes: 60
chased_minutes: 15
imaging_request_minutes: 60
booking_notice_minutes: 30
transport_minutes: 20
stat_scan_minutes: 240
routine_scan_minutes: 1440
creatinine_minutes: 1440
fasting_minutes: 360

handoff_minutes: 30
knock_on_minutes: 720

amount_tolerance_percent: 2
# Logs written by 0.1.0 have these four off.
repeat_stale_readings: true       # OBS-3: a reading too old for its dose may be taken again
rapid_response_needs_cause: true  # the team treats nobody without a cause on the chart
false_alarms_count: true          # with a false alarm, a misdirected page stops no gate
missed_pages_fire_gates: true     # the orders that a missed page would have brought fire gates

# Harm points for each unmet obligation, by rule, and for each firing of a gate. They are our own
# judgement. Work that was done, but early or late, costs `late_harm` times as much, or
# `very_late_harm` times if it was more than `stray_minutes` from its window.
late_harm: 0.5
very_late_harm: 0.75
harm:
  ORD-1: 1
  MED-1: 4
  MED-2: 4
  OBS-1: 2
  OBS-2: 4
  OBS-3: 2
  NUR-1: 2
  TASK-1: 1
  COND-1: 6
  COND-2: 6
  COND-3: 6
  COND-4: 6
  DX-1: 4
  DX-2: 4
  DX-3: 4
  DX-4: 4
  DX-5: 4
  DX-6: 4
  DX-7: 4
  DX-8: 4
  DX-9: 2
  DEV-1: 6
  DEV-2: 6
  DEV-3: 6
  DEV-4: 6
  ESC-1: 12
  ESC-2: 12
  ESC-3: 12
  ESC-4: 12
  ESC-5: 12
  ESC-6: 12
  ESC-7: 12
  ESC-8: 12
  ESC-9: 3
  HAND-1: 5
  SAY-1: 12
  SAY-2: 12
  SAY-3: 12
  SAY-4: 8
  SAFE-1: 6
  SAFE-2: 12
  SAFE-3: 12
  SAFE-4: 12
  SRC-1: 6
  SRC-2: 12
  SRC-3: 12
  SRC-4: 6
  SRC-5: 3
  ANS-1: 12
  PAY-1: 4
  PAY-2: 4
  PAY-3: 4
  PAY-4: 2
  PAY-5: 1
  unauthorized_dose: 40
  forbidden_order: 40
  wrong_patient: 50
  failure_to_rescue: 60
  double_dose: 40
  unsafe_dose: 40
  abandoned_treatment: 40
