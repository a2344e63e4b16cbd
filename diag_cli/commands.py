"""The names, options and help of `diag`'s commands."""

from ward_cli.declare import (
    CONVENTIONS,
    PATIENT,
    PATIENTS,
    SKIP,
    Command,
    Group,
    argument,
    flag,
    option,
    several,
    since,
)

DIAG = Group(
    "diag",
    f"Request lab tests and imaging, and fetch results, which are never pushed.\n{CONVENTIONS}",
    Command("catalog", "diag_catalog", "List the tests, their prerequisites and turnaround."),
    Command(
        "request",
        "diag_request",
        """Request a test for an order.

        Phlebotomy draws a stat sample as soon as its notice allows, and a routine one on the first
        round from then. The reply says when. Imaging must then be booked with `diag book`.

        Example: diag request --patient P1 --order O7 --test bmp --priority routine""",
        PATIENT,
        option("--order", "ORDER", "The order that it serves.", required=True),
        option("--test", "TEST", "The test's id, from `diag catalog`.", required=True),
        option("--priority", "PRIORITY", "stat or routine.", required=True),
        option("--at", "TIME", "For a lab test: do not draw it before this time."),
    ),
    Command(
        "slots",
        "diag_slots",
        "List the free slots for an imaging test.",
        argument("test"),
        option("--from", "TIME", "Start here, not at the first that can be booked.", field="start"),
        option("--hours", "N", "How many hours to show; 24 by default."),
    ),
    Command(
        "book",
        "diag_book",
        """Book a slot for an imaging request. Booking again moves it.

        Prerequisites are not checked until the patient is fetched.

        Example: diag book R1 --slot 14:30""",
        argument("request"),
        option("--slot", "TIME", "A time from `diag slots`.", required=True),
    ),
    Command(
        "cancel",
        "diag_cancel",
        "Cancel a request, with its booking, before the draw or the scan.",
        several("request"),
    ),
    Command(
        "status",
        "diag_status",
        """Show where requests stand.

        A request is requested, booked, in_transit, in_progress, resulted, rejected or cancelled.
        By default those resulted or cancelled are left out.""",
        several("request", required=False),
        PATIENTS,
        since("requests, of any status, that changed"),
        flag("--all", "Requests of any status."),
        SKIP,
    ),
    Command("chase", "diag_chase", "Chase a request's result.", several("request")),
    Command(
        "results",
        "diag_results",
        """List results and reports.

        Numbers are not flagged: the manual lists the critical values.""",
        PATIENTS,
        since("results charted"),
        SKIP,
    ),
)
