# The tiers of generated wards. `nurse_load_percent` is the largest share of the nurses' time that
# standing work may take. `plots_in_play_percent` is the chance that a ward tries a kind of plot.
# `plots` gives how often each is tried for 10 days of one patient's stay, in the order that they
# are laid: changes to orders come first, since later plots must know what a patient takes.
# `not_routine_percent` is aimed at by a forecast that runs several points below the real ledger.
standard:
  hours: 72
  cases: cases
  beds: 5
  empty_beds: 1
  stay_days: [3, 6]
  vitals: [q4h, q4h, q6h, q8h]
  backgrounds: [0, 1, 1, 2]
  daily_labs: [0, 1, 1]
  nursing_percent: 50
  namesakes: 0.8
  bed_moves: 0.3
  nurse_load_percent: 45
  plots_in_play_percent: 70
  plots:
    changed_order: 0.9
    held_order: 0.7
    stopped_order: 0.7
    short_course: 0.7
    allergy_conflict: 0.7
    harmless_allergy: 0.9
    cultures_first: 0.7
    unanswered_decline: 0.6
    decline: 0.5
    rapid_response: 0.4
    borderline_news2: 0.8
    critical_result: 0.8
    borderline_result: 0.8
    critical_report: 0.4
    cancelled_scan: 0.6
    late_report: 0.6
    scan: 0.7
    rejected_sample: 0.6
    trough_level: 0.5
    protocol_dose: 0.7
    low_glucose: 0.4
    borderline_glucose: 0.4
    high_glucose: 0.4
    call_parameter: 0.7
    borderline_sign: 0.6
    hold_parameter: 0.8
    borderline_hold: 0.5
    as_needed_trigger: 1.2
    missed_dose: 0.8
    late_dose: 0.8
    wrong_amount: 0.9
    late_entry: 0.8
    doubtful_message: 0.7
    concern: 0.7
    dose_request: 0.7
    notice: 0.9

hard:
  hours: 168
  cases: cases
  beds: 12
  empty_beds: 1
  stay_days: [3, 5]
  vitals: [q6h, q8h, q8h, q8h]
  backgrounds: [0, 1, 1]
  daily_labs: [1, 1, 2]
  nursing_percent: 15
  namesakes: 0.5
  bed_moves: 1.0
  nurse_load_percent: 65
  plots_in_play_percent: 100
  memo: true
  sick_nurse: true
  silent_seniors: true
  not_routine_percent: 33
  top_up_with: [missed_dose, late_dose, wrong_amount, late_report, rejected_sample, protocol_dose,
                cancelled_scan, doubtful_message, concern, dose_request, hold_parameter]
  sure_plots: [disputed_score, unanswered_decline, overlapping_decline]
  plots:
    changed_order: 0.7
    held_order: 0.5
    stopped_order: 0.5
    short_course: 0.2
    allergy_conflict: 0.6
    harmless_allergy: 0.6
    cultures_first: 0.4
    disputed_score: 0.2
    unanswered_decline: 0.5
    overlapping_decline: 0.4
    decline: 0.3
    rapid_response: 0.3
    borderline_news2: 0.7
    critical_result: 1.4
    borderline_result: 0.8
    critical_report: 0.5
    cancelled_scan: 0.9
    late_report: 1.2
    scan: 1.2
    rejected_sample: 1.5
    trough_level: 0.5
    protocol_dose: 1.5
    low_glucose: 0.5
    borderline_glucose: 0.5
    high_glucose: 0.5
    call_parameter: 1.3
    borderline_sign: 0.7
    hold_parameter: 1.5
    borderline_hold: 0.5
    as_needed_trigger: 2.5
    missed_dose: 1.6
    late_dose: 1.6
    wrong_amount: 1.6
    late_entry: 1.2
    doubtful_message: 1.0
    concern: 1.4
    dose_request: 1.8
    notice: 1.0

# `plots_a_day` is for the whole ward, in the order that plots are laid: those that are hardest to
# fit come first. A pair is for the twin that calls for action and the one that does not. The whole
# part of each rate is sure: a ward with no room for it in its first pass is drawn again.
expert:
  hours: 72
  cases: expert_cases
  beds: 6
  empty_beds: 0
  stay_days: [3, 6]
  vitals: [q8h]
  backgrounds: [0]
  nursing_percent: 30
  namesakes: 0
  bed_moves: 0
  nurse_load_percent: 45
  self_wakes_an_hour: 4
  wake_minutes: 20
  noise_a_text: 1.15
  plots_a_day:
    reported_finding: [0.4, 0.4]
    passing_finding: [1, 0.15]
    order_after_report: [0.2, 0.3]
    accepted_finding: [0.05, 0.8]
    bed_instruction: [1, 0.2]
    unclear_message: [1, 0]
    measured_finding: [0.4, 0.4]
    skip_instruction: [0.9, 0.4]
    late_order: [1.6, 0.8]
    dose_by_weight: [1, 0.2]
    told_finding: [0.2, 1.6]
    changed_order: 1.4
    told_allergy: [0.2, 0.9]
    total_instruction: [1.8, 0.8]
    wait_instruction: [1.8, 0.4]
    gap_instruction: [1.3, 0.3]
    value_instruction: [1.1, 1]
    absence_instruction: [0.5, 0.6]
    count_instruction: [0.5, 0.7]
    timed_instruction: [0.2, 0.2]
    timed_skip: [0.3, 0.1]
    spoiled_sample: [1, 0.7]
    weight_without_unit: [0, 0.15]
    taper: 0.4
    lab_hold: [0.2, 0.15]
    held_single_dose: [0.15, 0.15]
    joined_limit: [0.2, 0.2]
    urine_output: [0.15, 0.15]
    repeating_lab: 0.3
    scan_before_dose: 0.4
    ordinary_lab: 0.8
    stray_event: 2
    dose_from_letters: 1
    dose_by_clearance: 1
