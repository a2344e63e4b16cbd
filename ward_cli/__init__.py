"""`ward`, and what `diag` shares with it. Every call is a new process, so imports are kept few."""
