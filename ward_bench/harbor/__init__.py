"""Harbor tasks: what `wardbench export harbor` writes, and what runs inside their image."""
