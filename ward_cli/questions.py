"""`ward documents`, `ward questions` and `ward answer`: their options and help."""

from ward_cli.declare import PATIENTS, Command, Group, argument, option

_KIND = option("--kind", "KIND", "Only documents of this kind.", field="of_kind")
_PAGE = option("--page", "N", "The page to show; by default the first.")

DOCUMENTS = Group(
    "documents",
    "Read letters, old notes and protocols.",
    Command("list", "documents_list", "List documents, oldest first.", PATIENTS, _KIND, _PAGE),
    Command("read", "documents_read", "Read a page of a document.", argument("document"), _PAGE),
    Command(
        "search",
        "documents_search",
        """Find literal text in documents, in any letter case, oldest first.

        Example: ward documents search "chest pain" --patient P1""",
        argument("text"),
        PATIENTS,
        _KIND,
        _PAGE,
    ),
)
QUESTIONS = Command("questions", "questions", "List physicians' questions, and your answers.")
ANSWER = Command(
    "answer",
    "answer",
    """Answer a question. The last answer by its deadline counts.

    JSON, given inline or on standard input, has the shape that `ward questions` states.

    Example: ward answer Q1 '{"answer": "2.5 mg"}'""",
    argument("question"),
    argument("answer", required=False, metavar="[JSON]"),
)
# A bare -2 is an answer, and not an option.
ANSWER.ignore_unknown_options = True
