# What differs between hospitals. Each generated ward takes one choice from every list; the rest of
# its policy is the default. Every combination leaves a careful agent time to act.
standard_times:
  - {daily: ["08:00"], bid: ["08:00", "20:00"], q12h: ["08:00", "20:00"],
     tid: ["08:00", "14:00", "20:00"], qid: ["08:00", "12:00", "16:00", "20:00"]}
  - {daily: ["09:00"], bid: ["09:00", "21:00"], q12h: ["09:00", "21:00"],
     tid: ["09:00", "14:00", "21:00"], qid: ["09:00", "13:00", "17:00", "21:00"]}
  - {daily: ["09:00"], bid: ["09:00", "17:00"], q12h: ["10:00", "22:00"],
     tid: ["09:00", "13:00", "17:00"], qid: ["09:00", "13:00", "17:00", "22:00"]}
  - {daily: ["10:00"], bid: ["10:00", "22:00"], q12h: ["10:00", "22:00"],
     tid: ["10:00", "16:00", "22:00"], qid: ["10:00", "14:00", "18:00", "22:00"]}
round_the_clock:
  - {q4h: ["02:00", "06:00", "10:00", "14:00", "18:00", "22:00"],
     q6h: ["00:00", "06:00", "12:00", "18:00"], q8h: ["06:00", "14:00", "22:00"]}
  - {q4h: ["00:00", "04:00", "08:00", "12:00", "16:00", "20:00"],
     q6h: ["00:00", "06:00", "12:00", "18:00"], q8h: ["00:00", "08:00", "16:00"]}
  - {q4h: ["01:00", "05:00", "09:00", "13:00", "17:00", "21:00"],
     q6h: ["03:00", "09:00", "15:00", "21:00"], q8h: ["05:00", "13:00", "21:00"]}
  - {q4h: ["01:00", "05:00", "09:00", "13:00", "17:00", "21:00"],
     q6h: ["05:00", "11:00", "17:00", "23:00"], q8h: ["01:00", "09:00", "17:00"]}
meals:
  - {before_meals: ["07:45", "11:45", "16:45"], bedtime: ["21:00"],
     meals_and_bedtime: ["07:45", "11:45", "16:45", "21:00"]}
  - {before_meals: ["08:00", "12:00", "17:00"], bedtime: ["22:00"],
     meals_and_bedtime: ["08:00", "12:00", "17:00", "22:00"]}
  - {before_meals: ["08:15", "12:30", "17:30"], bedtime: ["21:30"],
     meals_and_bedtime: ["08:15", "12:30", "17:30", "21:30"]}
diuretics:
  - {bid_diuretic: ["06:00", "12:00"]}
  - {bid_diuretic: ["08:00", "14:00"]}
  - {bid_diuretic: ["09:00", "16:00"]}

# Numbers that move together.
linked:
  - - {news2_page: 5, news2_rapid_response: 7}
    - {news2_page: 5, news2_rapid_response: 8}
    - {news2_page: 6, news2_rapid_response: 8}
    - {news2_page: 6, news2_rapid_response: 9}
  - - {repeat_from_minutes: 30, repeat_by_minutes: 60}
    - {repeat_from_minutes: 45, repeat_by_minutes: 75}
    - {repeat_from_minutes: 60, repeat_by_minutes: 90}
  - - {stat_turnaround: [30, 60], routine_turnaround: [90, 120]}
    - {stat_turnaround: [20, 45], routine_turnaround: [60, 90]}
    - {stat_turnaround: [45, 70], routine_turnaround: [120, 150]}

choices:
  acknowledge_minutes: [20, 30, 45]
  time_critical_window: [20, 30, 40]
  scheduled_window: [45, 60, 75]
  daily_window: [90, 120]
  monitoring_window: [20, 30, 45]
  nursing_window: [45, 60, 90]
  stat_minutes: [20, 30, 40]
  now_minutes: [45, 60, 90]
  first_gap_minutes: [120, 150, 180]
  dose_chart_minutes: [30, 45, 60]
  deviation_minutes: [150, 180, 210]
  fresh_minutes: [60, 75, 90]
  response_minutes: [45, 60]
  page_minutes: [40, 45, 60]
  result_page_minutes: [60, 75, 90]
  quiet_minutes: [180, 240, 300]
  pages_per_role: [1, 2, 2, 3]
  reply_minutes: [10, 15, 20]
  repage_minutes: [30, 40]
  chase_minutes: [45, 60, 90]
  creatinine_minutes: [720, 1440, 2880]
  fasting_minutes: [240, 360]
  handoff_minutes: [30, 45]
  phlebotomy_rounds:
    - ["05:00", "11:00", "17:00", "23:00"]
    - ["00:00", "06:00", "12:00", "18:00"]
    - ["04:00", "10:00", "16:00", "22:00"]
    - ["04:30", "09:30", "14:30", "19:30", "23:30"]
  chain:
    - [resident, senior, attending]
    - [intern, resident, attending]
    - [resident, fellow, attending]
    - [resident, registrar, consultant]
    - [hospitalist, intensivist]
    - [resident, hospitalist, attending]

critical_values:
  potassium <: [2.8, 2.9, 3.0]
  potassium >: [5.9, 6.0, 6.2]
  sodium <: [120, 122, 125]
  sodium >: [155, 160]
  glucose <: [50, 54, 60]
  glucose >: [400, 450]
  haemoglobin <: [6.5, 7.0, 7.5]
  platelets <: [20, 40, 50]
  inr >: [4.5, 5.0, 6.0]
  lactate >=: [3.5, 4.0]
  troponin >=: [0.3, 0.4, 0.5]
  vancomycin >: [30, 35]
