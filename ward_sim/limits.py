"""What one agent may ask of the simulator. A long attempt makes about 3,000 calls."""

TEXT_LENGTH = 2000
BATCH_SIZE = 200
REQUEST_BYTES = 1024 * 1024

COMMANDS_PER_WAKE = 2000
COMMANDS_PER_EPISODE = 100_000
# A command may be a batch or have a long reply, so counting commands bounds neither of these.
CHANGES_PER_EPISODE = 50_000
LOG_BYTES = 256 * 1024 * 1024

NOTES_BYTES = 256 * 1024
NOTES_FILES = 200
NOTE_NAME_BYTES = 200

REQUEST_SECONDS = 10
CONNECTIONS = 256
BUFFERED_BYTES = 32 * 1024 * 1024
