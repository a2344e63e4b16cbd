"""What one agent may ask of the simulator. A long attempt makes about 3,000 calls.

Past a limit, a command is refused with exit code 1, but `ward wait` still works. Commands past a
count of commands or past the log's size are not logged, and nor are those after the episode's end.
"""

TEXT_LENGTH = 2000
BATCH_SIZE = 200
REQUEST_BYTES = 1024 * 1024
ANSWER_LENGTH = 20_000

# These two refuse nothing. A list stops at the entry that takes it past this size, and the reply
# says how to read on. A nurse who is asked about more doses than this tells only what is new.
REPLY_BYTES = 1_000_000
DOSES_LISTED = 30

DOCUMENTS = 10_000
DOCUMENT_CHARACTERS = 12 * 1024 * 1024
PAGE_CHARACTERS = 6000
TITLES_PER_PAGE = 50
HITS_PER_PAGE = 20

COMMANDS_PER_WAKE = 2000
COMMANDS_PER_EPISODE = 100_000
# A command may be a batch or have a long reply, so counting commands bounds neither of these.
CHANGES_PER_EPISODE = 50_000
LOG_BYTES = 256 * 1024 * 1024

NOTES_BYTES = 256 * 1024
NOTES_FILES = 200
NOTE_NAME_BYTES = 200

# The server drops a client that takes longer than this to send its request or to read its reply.
# With too many connections or too much of their data, it drops the oldest or the largest.
REQUEST_SECONDS = 10
CONNECTIONS = 256
BUFFERED_BYTES = 32 * 1024 * 1024
