"""The built-in scenarios, and the clinical data they draw on."""
