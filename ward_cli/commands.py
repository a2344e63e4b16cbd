"""The names, options and help of `ward`'s commands."""

from ward_cli.billing import BILLING
from ward_cli.declare import (
    CONVENTIONS,
    PATIENT,
    PATIENTS,
    SKIP,
    Command,
    Group,
    argument,
    arguments,
    flag,
    option,
    several,
    since,
)
from ward_cli.questions import ANSWER, DOCUMENTS, QUESTIONS

_TEXT = option("--text", "TEXT", "Free text. It is never graded.")

_ORDERS = Group(
    "orders",
    "Read and acknowledge physicians' orders.",
    Command(
        "list",
        "orders_list",
        """List orders, with their fields, and their wording where it says more.

        By default: those that are active or held, and any that is not acknowledged.""",
        PATIENTS,
        since("orders, of any status, written or changed"),
        flag("--all", "Also complete, stopped and replaced orders."),
    ),
    Command("show", "orders_show", "Show orders in full, with their history.", several("order")),
    Command(
        "acknowledge",
        "orders_acknowledge",
        """Acknowledge new or changed orders.

        Example: ward orders acknowledge O1 O2""",
        arguments("orders", "ORDER", required=False),
        flag("--all", "Every unacknowledged order. The reply shows each: read them."),
    ),
)

_TASK = Group(
    "task",
    "Create, list and cancel nurses' tasks.",
    Command(
        "create",
        "task_create",
        """Give a nurse one task.

        The nurse starts it at its due time, or as soon as free, and checks nothing.

        \b
        ward task create --patient P1 --order O1 --action vitals --nurse N1 --due +30m
        ward task create --patient P1 --order O2 --action give --nurse N1 --due 09:00 \\
            --drug paracetamol --amount 1000 --route po""",
        PATIENT,
        option("--order", "ORDER", "The order that it serves.", required=True),
        option("--action", "ACTION", "give, vitals, glucose, care, fast or screen.", required=True),
        option("--nurse", "NURSE", "The nurse's id, from `ward roster`.", required=True),
        option("--due", "TIME", "When to start: now or later.", required=True),
        option("--drug", "DRUG", "For give: the drug, as the order names it."),
        option("--amount", "AMOUNT", "For give: a number in the drug's unit, or like 500mg."),
        option("--route", "ROUTE", "For give: po, iv, sc, im, neb, sl, pr or top."),
    ),
    Command(
        "batch",
        "task_batch",
        """Create many tasks at once: all of them, or none.

        JSON, given inline or on standard input, is a list of objects whose keys are the options
        of `ward task create`:

        \b
        [{"patient": "P1", "order": "O1", "action": "vitals", "nurse": "N1", "due": "10:00"},
         {"patient": "P1", "order": "O2", "action": "give", "nurse": "N1", "due": "09:00",
          "drug": "paracetamol", "amount": 1000, "route": "po"}]""",
        argument("tasks", required=False, metavar="[JSON]"),
    ),
    Command(
        "list",
        "task_list",
        """List tasks by due time; by default the planned ones.

        A task is planned, started, cancelled or not_done. What came of it is on the chart.""",
        PATIENTS,
        option("--nurse", "NURSE", "Only this nurse."),
        since("tasks, of any status, due or started"),
        flag("--all", "Tasks of any status."),
        SKIP,
    ),
    Command(
        "cancel",
        "task_cancel",
        "Cancel tasks that have not started: all of them, or none.",
        arguments("tasks", "TASK"),
    ),
)

_HANDOFF = Group(
    "handoff",
    "Hand over at a shift change.",
    Command("template", "handoff_template", "Print a blank handoff to fill in, as JSON."),
    Command(
        "submit",
        "handoff_submit",
        """Submit a handoff. The last one for a shift change counts.

        JSON is given inline or on standard input. The manual defines each field.

        \b
        {"patients": [{"patient": "P1",
                       "doses_due": [{"order": "O1", "due": "2027-03-01T09:00"}],
                       "tests_pending": ["O7"], "orders_on_hold": [],
                       "escalations_open": ["news2"], "last_news2": 3}]}

        Tests and holds are order ids, and escalations are page reasons. A list may be in any order.
        A due time like 09:00 is the next such time from the nearest shift change.""",
        argument("patients", required=False, metavar="[JSON]"),
    ),
    Command(
        "list",
        "handoff_list",
        "List the handoffs submitted so far.",
        PATIENTS,
        since("handoffs submitted"),
        SKIP,
    ),
)

_WAKE = Group(
    "wake",
    "Set, list and cancel your own wake-ups.",
    Command(
        "set",
        "wake_set",
        """Ask to be woken at each TIME, which must be later than now.

        Only a minute in which a wake-up fires counts against the budget in `ward status`.

        Example: ward wake set 09:15 +2h --note "look at P1's glucose\"""",
        arguments("times", "TIME"),
        option("--note", "TEXT", "Shown by `ward status` when it fires."),
    ),
    Command("list", "wake_list", "List the wake-ups still to come.", SKIP),
    Command("cancel", "wake_cancel", "Cancel wake-ups.", arguments("wake_ups", "ID")),
)

WARD = Group(
    "ward",
    f"Coordinate care on the ward. For tests, see `diag --help`.\n{CONVENTIONS}",
    Command("status", "status", "Show the time, why you were woken, and the budgets left.", SKIP),
    Command("census", "census", "List the patients on the ward, with beds and allergies."),
    Command(
        "chart",
        "chart",
        """Show the chart of one patient, or of several.

        It holds observations with their NEWS2, glucose readings, doses, care, pages and rapid
        responses. Test results are in `diag results`.""",
        several("patient"),
        since("what was charted"),
        SKIP,
    ),
    _ORDERS,
    Command(
        "inbox",
        "inbox",
        "Read messages from staff and replies to pages.",
        PATIENTS,
        since("messages that came"),
        SKIP,
    ),
    Command(
        "roster",
        "roster",
        "Show who works this shift and the next.",
        option("--at", "TIME", "Show the shift that this time falls in instead."),
    ),
    _TASK,
    Command(
        "message",
        "message",
        """Ask a nurse a question. The answer comes to the inbox.

        clarify asks which patient the nurse's message meant. dose_status asks what became of the
        nurse's doses for the patient in the last 12 hours. A nurse off shift does not answer.

        Example: ward message N1 --patient P1 --reason dose_status --order O2""",
        argument("nurse"),
        PATIENT,
        option("--reason", "REASON", "clarify or dose_status.", required=True),
        option("--order", "ORDER", "For dose_status: ask only about this order."),
        _TEXT,
    ),
    Command(
        "page",
        "page",
        """Page a physician. Any reply comes to the inbox.

        REASON is news2, critical_result, call_parameter, allergy, staff_concern, missed_dose,
        late_dose or wrong_dose; on an expert ward, also query or requested. The manual says when
        each is required.

        Example: ward page D1 --patient P1 --reason news2""",
        argument("physician"),
        PATIENT,
        option("--reason", "REASON", "One of the reasons above.", required=True),
        _TEXT,
    ),
    Command(
        "rapid-response",
        "rapid_response",
        "Call the rapid-response team to a patient.",
        PATIENT,
        _TEXT,
    ),
    DOCUMENTS,
    QUESTIONS,
    ANSWER,
    BILLING,
    _HANDOFF,
    _WAKE,
    Command(
        "wait",
        "wait",
        """End this wake, and show the status at the next.

        Only in single mode. In fresh mode, exiting ends the wake.""",
    ),
)
