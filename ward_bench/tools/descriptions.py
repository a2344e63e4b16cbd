"""What a model is told of each command, where the first line of its `--help` is not enough.

Every request repeats every schema, so each thing is said once, and nothing that the manual says.
A model with these has no need of the tool guide.
"""

TOOLS = {
    "ward_status": (
        "Show the time, why you were woken, and the budgets left. In every tool, a time is "
        "2027-03-01T09:00, 09:00 (the next such time, now included), +30m or +2h. `since` keeps "
        "what is at or after a time: there 09:00 is the latest such time, and -2h is two hours "
        "ago. `json` gives the same facts, at greater length. Give `skip` only if a reply asks."
    ),
    "ward_census": "List the patients, with beds and allergies.",
    "ward_chart": (
        "Show the readings, doses, care, pages and notes of a patient, or of several: P1 P2. "
        "`since` goes by when each was charted. An order's limit counts ACVPU as 0 to 4."
    ),
    "ward_orders_list": (
        "List active, held and unacknowledged orders; with `all` or `since`, ended ones too."
    ),
    "ward_orders_show": "Show an order's wording and history.",
    "ward_orders_acknowledge": "Acknowledge `orders`, or `all` that await it, which shows them.",
    "ward_roster": "Show the staff of this shift and the next, or of the shift `at` a time.",
    "ward_task_create": (
        "Give a nurse a task. Only `give` takes a drug, an amount and a route. An amount is like "
        "500 mg."
    ),
    "ward_task_batch": (
        "Create many tasks, all or none. `tasks` is a JSON list of ward_task_create's arguments."
    ),
    "ward_task_list": (
        "List planned tasks; with `all` or `since`, any. Only the chart says what came of one."
    ),
    "ward_task_cancel": "Cancel tasks that have not started, all or none.",
    "ward_message": (
        "Ask a nurse on shift which patient a message meant (clarify), or what became of the "
        "patient's doses in the last 12 hours (dose_status). The answer comes to the inbox."
    ),
    "ward_handoff_template": "Give a blank handoff.",
    "ward_handoff_submit": (
        "Submit a handoff. `patients` is the template, filled in, as JSON. A dose is like "
        '{"order": "O1", "due": "09:00"}, the next such time from the shift change. Tests and '
        "holds are order ids."
    ),
    "ward_handoff_list": "List submitted handoffs.",
    "ward_wake_set": "Ask to be woken at later times. ward_status shows the `note` then.",
    "ward_wait": "Only in single mode: end this wake, and show the status at the next.",
    "ward_documents_search": "Find literal text in documents, in any letter case.",
    "ward_answer": "Answer a question. `answer` is JSON, in the shape that ward_questions states.",
    "ward_billing_record": (
        "Record a triage note, with the payer's `reference` if any, on an order or else on the "
        "patient's account. It replaces the last one there, and the code void takes that back."
    ),
    "diag_request": (
        "Request a test by its catalog id. A sample is not drawn before `at`. Imaging must then be "
        "booked."
    ),
    "diag_slots": "List the free slots for an imaging test, by default for 24 hours.",
    "diag_cancel": "Cancel a request and its booking.",
    "diag_status": "List open and rejected requests; with `all` or `since`, any.",
}
